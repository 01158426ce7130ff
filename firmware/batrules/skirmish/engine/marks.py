"""What a model carries for a time: rules it has gained, and uses of rules that have a limit."""

from __future__ import annotations

from batrules.skirmish.engine import lookup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.game import Game


# A mark. A use has the same shape, with its limit's key as the RULE and no VALUE or SOURCE.
RULE, VALUE, UNTIL, SOURCE = range(4)
SEWER = "Sewer"  # a use for the round; a second one frees the model to move on


def put(game: Draft, model: str, name: str, value: Any, until: str, source: str) -> Any:
    """A second mark of a rule replaces the first and keeps the higher value, unless it stacks.

    An effect that is stronger but briefer goes in front of the lasting one, which outlives it.
    """
    rule = lookup.rule(game, name, source or model)
    value, until = value or rule.get("default", 0), until or rule.get("until", "round")
    most, before, after = rule.get("stacks"), [], []
    if "default" in rule and not ("until" in rule or most) and isinstance(value, int):
        value = max(value, lookup.value_of(game, model, name))  # the mark hides a printed trait
    for mark in game.items(model, "marks"):
        numbers = isinstance(value, int) and isinstance(mark[VALUE], int)
        apart = numbers and not most and name[-1] != lookup.MARK
        other = mark[RULE] != name or ("each_source" in rule and mark[SOURCE] != source)
        if other or (apart and until == "game" != mark[UNTIL] and mark[VALUE] > value):
            before.append(mark)
        elif apart and mark[UNTIL] == "game" != until and value > mark[VALUE]:
            after.append(mark)
        else:
            if numbers:
                value = min(most, mark[VALUE] + value) if most else max(value, mark[VALUE])
            until = "game" if mark[UNTIL] == "game" else until
    game.set(model, "marks", before + [[name, value, until, source]] + after)
    return value


def use(game: Draft, model: str, key: str, until: str) -> None:
    game.set(model, "used", list(game.items(model, "used")) + [[key, 0, until, ""]])


def times_used(game: Game, model: str, key: str) -> int:
    times = 0
    for entry in game.items(model, "used"):
        times += entry[RULE] == key
    return times


def loaded(game: Game, model: str, weapons: list[lookup.Weapon]) -> list[lookup.Weapon]:
    """Those that have ammunition, and are not reloading or used up."""
    return [
        weapon
        for weapon in weapons
        if not 0 < weapon[lookup.AMMO] <= game.get(model, lookup.FIRED + weapon[lookup.NAME])
        and not times_used(game, model, weapon[lookup.NAME])
    ]


def is_stuck(game: Game, model: str) -> bool:
    """It has come through a Sewer in this activation, and can be moved no further."""
    return bool(game.get(model, "moved")) and times_used(game, model, SEWER) == 1
