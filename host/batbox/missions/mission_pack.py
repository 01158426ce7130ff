"""Compiling a mission into a pack, which the box reads from flash a part at a time."""

import functools
from typing import Any

from batbox.crews.packing.crew_pack import titled
from batbox.errors import Unusable
from batbox.missions import cast, catalogue, core, mission_file, setup_forms, sheet
from batbox.missions.mission import SIDES, Ending, Mission, Rule
from batbox.missions.tables import LABEL
from batrules.chronicles.mission import HOOKS
from batrules.formats.lines import compact, seal

MISSIONS_KEPT = 20  # missions that a box keeps

_LABELS = {"yellow": "Yel", "orange": "Org", "red": "Red", "white": "Wht", "black": "Blk"}


@functools.cache
def starter_packs() -> dict[str, bytes]:
    """The booklet's missions."""
    missions = [source.mission(core.bundled()) for source in catalogue.booklet()]
    return {f"m{number}.pack": compile_pack(each) for number, each in enumerate(missions, 1)}


def as_played(profile: Any, **_options: Any) -> bytes:
    """The pack for the mission in a journal's header, which needs nothing else."""
    try:
        return compile_pack(mission_file.read(profile, "The journal", core.bundled()))
    except Unusable as error:
        raise ValueError(error.problem) from None


def compile_pack(mission: Mission) -> bytes:
    body = bytearray()

    def add(value: Any) -> int:
        offset = len(body)
        body.extend(seal(compact(value)))
        return offset

    rules = [*mission.rules, Rule("", "How it ends", sheet.ending(mission), (), (), {})]
    offsets = []
    for rule in rules:
        offsets.append(add(rule.fields))
        add(rule.text)
    names = [source.document["name"] for source in catalogue.booklet()]
    title = {
        "format": 1,  # format 2 adds only to the Miniature Game
        "game": "chronicles",
        "name": mission.label,
        "full_name": mission.name,
        "about": mission.about,
        "order": names.index(mission.name) + 1 if mission.name in names else 0,
        "shelf": MISSIONS_KEPT,
        "facts": add(_facts(mission)),
        "opening": add(_opening(mission)),
        "asks": add(setup_forms.asks(mission)),
        "setup": add(_setup(mission)),
        "elevator": add([_item(step) for step in core.shared().elevator_steps]),
        "profiles": add(_profile(mission)),
    }
    labels, hooks = [rule.label for rule in rules], [_hooks(rule) for rule in rules]
    rest = seal(compact({"names": labels, "hooks": hooks, "offsets": offsets, "cards": []})) + body
    return titled(title, rest)


def withdrawal(name: str) -> bytes:
    """A pack that takes a mission off the box's list, by being the newest of its name.

    The mission's own pack stays for as long as a stored game needs it.
    """
    title = {"format": 1, "game": "chronicles", "name": name[:LABEL], "full_name": name}
    return titled(title | {"about": "", "order": 0, "shelf": MISSIONS_KEPT, "withdrawn": 1}, b"")


def _hooks(rule: Rule) -> int:
    return sum(1 << HOOKS.index(hook) for hook in {*rule.when, *map(SIDES.__getitem__, rule.sides)})


def _facts(mission: Mission) -> dict[str, Any]:
    verdict = mission.verdict
    return {
        "ends_after": SIDES[mission.ends_after],
        "ends_early": _outcomes(verdict.ends_early),
        "heroes_win": verdict.heroes_win.alternatives,
        "heroes": verdict.heroes,
        "villain": verdict.villain,
        "heroes_ways": _outcomes(verdict.heroes_ways),
        "villain_ways": _outcomes(verdict.villain_ways),
        "counters": [[each.name, each.most, int(each.shown)] for each in mission.counters],
        "tiles": [tile.id for tile in mission.river + mission.aside],
        "boards": core.shared().boards,
        "control": mission.elevator_control.alternatives,
    }


def _outcomes(endings: list[Ending]) -> list[list[Any]]:
    return [[ending.condition.alternatives, ending.text] for ending in endings]


def _opening(mission: Mission) -> list[list[Any]]:
    """The state before the players' answers, as [entity, field, value]."""
    figures = mission.core.figures
    state: dict[str, dict[str, Any]] = {
        "game": {
            "level": "full",
            "phase": "setup",
            "no_vp": 1,
            "round_letter": "T",
            "last_round": mission.last_turn,
            "tiles_a_turn": figures["tiles_a_turn"],
            "dredge_cost": figures["dredge_cost"],
        },
        "A": {"name": "Heroes"},
        "B": {"name": mission.villain, "river": [tile.id for tile in mission.river]},
        "count": {counter.name: counter.start for counter in mission.counters},
        "tray": {"throw": "Colours"},
    }
    state |= {id: {"name": name} for id, name in cast.short_names(mission).items()}
    for colour, faces in mission.core.dice.items():
        state[colour] = {"name": colour.title(), "label": _LABELS[colour], "faces": faces}
    for hero in mission.heroes:
        state[hero.id] |= {"recovery": hero.recovery[0], "rest": hero.recovery[1]}
    for tile in mission.river + mission.aside:
        twins = cast.twins(mission, tile)
        state[tile.id] |= {"size": tile.size, "twins": twins if twins[1:] else 0}
    return [[id, *field] for id, fields in state.items() for field in fields.items() if field[1]]


def _setup(mission: Mission) -> list[list[str]]:
    """Each is [the hero that it is for, if any, label, about]."""
    items = [["", "Boards and tokens", "As the setup diagram shows."]]
    items += [["", *_item(text)] for text in mission.setup]
    return items + [[h.id, f"{h.name}'s gear", h.equipment] for h in mission.heroes if h.equipment]


def _item(text: str) -> list[str]:
    label, _, about = text.partition(": ")
    return [label, about or (label if len(label) > 18 else "")]


def _profile(mission: Mission) -> dict[str, Any]:
    """Enough for an audit. Each journal holds it, so the rules' wording is left out."""

    def unworded(table: dict[str, Any]) -> dict[str, Any]:
        kept = {key: value for key, value in table.items() if key not in ("done", "covers")}
        return kept | ({"text": "-"} if str(table.get("text") or "").strip() else {})

    profile = {
        key: mission.document[key] for key in mission.document if key not in ("setup", "about")
    }
    for key in {"rules", "events"} & set(profile):
        tables = profile[key] if isinstance(profile[key], list) else [profile[key]]
        profile[key] = [unworded(table) for table in tables]
    return profile
