"""The live table's figures, worked out from a journal that `secrecy` has filtered."""

from dataclasses import dataclass

from batbox.archive.journal import Journal, replay
from batbox.archive.summary import rulebook_name, side_name
from batbox.games import kind
from batrules.fields import Named, Party, Progress
from batrules.game import SIDES, Game
from batrules.skirmish.engine import lookup, roster
from batrules.skirmish.engine.state import Bearer, Match

_PHASES = {
    "setup": "Setup",
    "lead": "Take the Lead",
    "plan": "Raise the Plan",
    "execute": "Execute the Plan",
    "recount": "Recount",
}
_TURNS = {"heroes": "A", "villain": "B"}
_STATES = {"casualty": "Casualty", "away": "Off the table", "ko": "KO", "done": "Acted"}
_MODEL_COUNTS = {
    "attack_markers": "Attack",
    "defense_markers": "Defense",
    "boost": "Movement bonus",
    "penalty": "Movement penalty",
    "free_efforts": "Free Efforts",
    "doses": "Doses",
    "left": "Left",
}
_CUBES = {"reserve": "Reserve", "fatigue": "Fatigue", "wounds": "Wounds"}
_SIDE_COUNTS = {
    "resources": "Resource",
    "passes": "Passes",
    "held": "Audacity held",
    "suspects": "Suspects",
    "tally": "Tally",
}


@dataclass(frozen=True)
class Harm:
    name: str
    taken: int
    printed: int  # the card's Endurance or Willpower


@dataclass(frozen=True)
class Model:
    id: str
    name: str
    state: str
    acting: bool
    audacity: bool
    harm: list[Harm]
    tags: list[str]


@dataclass(frozen=True)
class Side:
    id: str
    name: str
    vp: int
    to_act: bool
    seconds: int
    tags: list[str]
    models: list[Model]


def headline(game: Game) -> str:
    if over := game.text("game", Progress.over):
        winner = game.text("game", Progress.winner)
        return f"{side_name(game, winner)} won: {over}" if winner in SIDES else f"A draw: {over}"
    phase, number = (
        game.text("game", Progress.phase) or "free dice",
        game.get("game", Progress.round),
    )
    name = _PHASES.get(phase, phase.capitalize())
    return f"{kind(game.header.game).round.title()} {number} · {name}" if number else name


def sides(journal: Journal, game: Game) -> list[Side]:
    seconds = _time_used(journal)
    return [
        Side(
            id=side,
            name=side_name(game, side),
            vp=game.get(side, Party.vp),
            to_act=side == _to_act(game),
            seconds=seconds[side],
            tags=_side_tags(game, side),
            models=[model(game, id) for id in _models(game, side)],
        )
        for side in SIDES
        if game.text(side, Named.name)
    ]


def _side_tags(game: Game, side: str) -> list[str]:
    named = roster.counters(game, side) if game.header.game == "skirmish" else []
    counters = [f"{name} {value}" for name, value in named]
    return counters + _counts(game, side, _SIDE_COUNTS | _CUBES) + _waiting(game, side)


def model(game: Game, id: str) -> Model:
    tags = ["Boss"] * (game.get(id[0], "boss") == id)
    tags += _effects(game, id) + _counts(game, id, _MODEL_COUNTS | _CUBES)
    if (controller := game.get(id, "controller")) and controller != id[0]:
        tags.append(f"Played by {side_name(game, controller)}")
    harm = [
        Harm(field.title(), game.get(id, field), lookup.printed(game, id, skill))
        for field, skill in (("injury", "endurance"), ("stun", "willpower"))
        if game.packs
    ]
    return Model(
        id=id,
        name=roster.name(game, id),
        state=next((words for field, words in _STATES.items() if game.get(id, field)), ""),
        acting=game.text("game", Match.active) == id,
        audacity=bool(game.get(id, "audacity")),
        harm=harm,
        tags=tags,
    )


def in_force(game: Game) -> list[str]:
    """The rulebook, the scenario, the effects on the whole game, and a mission's counters."""
    counters = [f"{name} {count}" for name, count in game.state.get("count", {}).items()]
    drawn = [str(game.get("game", kind) or "").split(". ")[0] for kind in ("Encounter", "Event")]
    named = [rulebook_name(game), *drawn, *_effects(game, "game")]
    return [*filter(None, dict.fromkeys(named)), *counters]


def _effects(game: Game, entity: str) -> list[str]:
    return [lookup.title(mark[0], mark[1]) for mark in game.items(entity, Bearer.marks)]


def _models(game: Game, side: str) -> list[str]:
    return [*roster.models(game, side), *game.items(side, "heroes"), *game.items(side, "river")]


def _counts(game: Game, entity: str, names: dict[str, str]) -> list[str]:
    return [f"{name} {n}" for field, name in names.items() if (n := game.get(entity, field))]


def _waiting(game: Game, side: str) -> list[str]:
    count = len(game.items(side, "waiting"))
    return [f"Objectives waiting {count}"] if count else []


def _to_act(game: Game) -> str:
    phase = game.text("game", Progress.phase)
    return roster.to_act(game) if phase == roster.EXECUTE else _TURNS.get(phase, "")


def _time_used(journal: Journal) -> dict[str, int]:
    """The wait for each record goes to the side whose turn it was."""
    used, then = dict.fromkeys(SIDES, 0), 0
    for record, before in replay(journal):
        if record.seconds > then and (side := _to_act(before)):
            used[side] += record.seconds - then
        then = record.seconds
    return used
