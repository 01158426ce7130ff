"""The live table's figures, worked out from a journal that `secrecy` has filtered."""

from dataclasses import dataclass

from batbox.archive.crew_names import Retelling, side_name
from batbox.archive.journal import Journal, replay
from batbox.games import kind
from batbox.missions.standing import Standing, standing
from batbox.web.live import citing
from batbox.web.live.citing import Citation, Topic
from batrules.fields import Named, Party, Progress
from batrules.game import SIDES, Game
from batrules.shapes import Count
from batrules.skirmish.correctable import COUNTS
from batrules.skirmish.engine import lookup, roster
from batrules.skirmish.engine.state import Match, Model, Side

SCENARIOS = {"Encounter": Match.encounter, "Event": Match.event}
_PHASES = {
    "setup": "Setup",
    "lead": "Take the Lead",
    "plan": "Raise the Plan",
    "execute": "Execute the Plan",
    "recount": "Recount",
}
_TURNS = {"heroes": "A", "villain": "B"}  # who acts in each phase of a mission
_STATES = {
    Model.casualty: "Casualty",
    Model.away: "Off the table",
    Model.ko: "KO",
    Model.done: "Acted",
}
_HARMS = (("Injury", Model.injury, "endurance"), ("Stun", Model.stun, "willpower"))
_MODEL_COUNTS = dict(COUNTS)
_SIDE_COUNTS = {
    Side.resources: "Resource",
    Side.passes: "Passes",
    Side.held: "Audacity held",
    Side.suspects: "Suspects",
    Side.tally: "Tally",
}


@dataclass(frozen=True)
class Harm:
    name: str
    taken: int
    most: int  # the model's Endurance or Willpower


@dataclass(frozen=True)
class ModelRow:
    id: str
    name: str
    state: str
    acting: bool
    audacity: bool
    harm: list[Harm]
    tags: list[str]
    effects: list[Citation]


@dataclass(frozen=True)
class SidePanel:
    id: str
    name: str
    vp: int
    to_act: bool
    seconds: int
    tags: list[str]
    own: list[Citation]  # its crew's counters and rules
    models: list[ModelRow]
    mission: Standing | None  # in Wayne Manor, where both sides have the same one and no models


def headline(journal: Journal, game: Game) -> str:
    if over := game.text("game", Progress.over):
        over = Retelling(journal)(over)
        winner = game.text("game", Progress.winner)
        return f"{side_name(game, winner)} won: {over}" if winner in SIDES else f"A draw: {over}"
    phase = game.text("game", Progress.phase) or "free dice"
    number = game.get("game", Progress.round)
    name = _PHASES.get(phase, phase.capitalize())
    return f"{kind(game.header.game).round.title()} {number} · {name}" if number else name


def sides(journal: Journal, game: Game) -> list[SidePanel]:
    seconds, mission = _time_used(journal), standing(game)
    return [
        SidePanel(
            id=side,
            name=side_name(game, side),
            vp=game.get(side, Party.vp),
            to_act=side == _to_act(game),
            seconds=seconds[side],
            tags=_counts(game, side, _SIDE_COUNTS) + _waiting(game, side),
            own=_own(game, side) if game.header.game == "skirmish" else [],
            models=[model(game, id) for id in roster.models(game, side)],
            mission=mission,
        )
        for side in SIDES
        if game.text(side, Named.name)
    ]


def _own(game: Game, side: str) -> list[Citation]:
    """A rule is left out if a counter or a scenario card of its name opens the same text."""
    counts = dict(roster.counters(game, side))
    counters = [Citation(f"{name} {n}", Topic("counter", name, side)) for name, n in counts.items()]
    listed = [*counts, *(card.title for card in _scenario(game))]
    return counters + [rule for rule in citing.effects(game, side) if rule.title not in listed]


def model(game: Game, id: str) -> ModelRow:
    owner = roster.owner(id)
    tags = ["Boss"] * (game.text(owner, Side.boss) == id)
    tags += _counts(game, id, _MODEL_COUNTS)
    if (controller := game.text(id, Model.controller)) and controller != owner:
        tags.append(f"Played by {side_name(game, controller)}")
    harm = [
        Harm(name, game.get(id, field), lookup.printed(game, id, skill))
        for name, field, skill in _HARMS
        if game.packs
    ]
    return ModelRow(
        id=id,
        name=roster.name(game, id),
        state=next((words for field, words in _STATES.items() if game.get(id, field)), ""),
        acting=game.text("game", Match.active) == id,
        audacity=bool(game.get(id, Model.audacity)),
        harm=harm,
        tags=tags,
        effects=citing.effects(game, id),
    )


def in_force(game: Game) -> list[Citation]:
    """The scenario, and the other effects on the whole game."""
    drawn = _scenario(game)
    names = [card.title for card in drawn]
    return drawn + [rule for rule in citing.effects(game, "game") if rule.title not in names]


def _scenario(game: Game) -> list[Citation]:
    drawn = {kind: game.text("game", field).split(". ")[0] for kind, field in SCENARIOS.items()}
    return [Citation(name, Topic("scenario", kind)) for kind, name in drawn.items() if name]


def _counts(game: Game, entity: str, names: dict[Count, str]) -> list[str]:
    return [f"{name} {n}" for field, name in names.items() if (n := game.get(entity, field))]


def _waiting(game: Game, side: str) -> list[str]:
    count = len(game.items(side, Side.waiting))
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
