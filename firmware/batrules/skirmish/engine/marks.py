"""What a model carries for a time: rules it has gained, and uses of rules that have a limit."""

from __future__ import annotations

from batrules.skirmish import roster
from batrules.skirmish.engine import cards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.draft import Draft
    from batrules.game import Game

# A mark. A use has the same shape, with its limit's key as the RULE and no VALUE or SOURCE.
RULE, VALUE, UNTIL, SOURCE = range(4)
SEWER = "Sewer"  # a use for the round; a second one frees the model to move on
_MOST_LOST = 3  # what rules can take from Willpower or Endurance between them


def put(game: Draft, model: str, name: str, value: Any, until: str, source: str) -> Any:
    """A second mark of a rule replaces the first and keeps the higher value, unless it stacks.

    An effect that is stronger but briefer goes in front of the lasting one, which outlives it.
    """
    rule = cards.rule(game, name, source or model)
    value, until = value or rule.get("default", 0), until or rule.get("until", "round")
    most, before, after = rule.get("stacks"), [], []
    if "default" in rule and not ("until" in rule or most) and isinstance(value, int):
        value = max(value, cards.value_of(game, model, name))  # the mark hides a printed trait
    for mark in game.items(model, "marks"):
        numbers = isinstance(value, int) and isinstance(mark[VALUE], int)
        apart = numbers and not most and name[-1] != cards.MARK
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


def take_off(game: Draft, model: str, name: str, amount: int = 0) -> None:
    """Remove a mark, or only so much of its value."""
    kept = []
    for mark in game.items(model, "marks"):
        if mark[RULE] != name:
            kept.append(mark)
        elif 0 < amount < mark[VALUE]:
            kept.append([name, mark[VALUE] - amount, mark[UNTIL], mark[SOURCE]])
    if len(kept) < len(game.items(model, "marks")):
        recheck(game, model)
    game.set(model, "marks", kept)


def use(game: Draft, model: str, key: str, until: str) -> None:
    game.set(model, "used", list(game.items(model, "used")) + [[key, 0, until, ""]])


def times_used(game: Game, model: str, key: str) -> int:
    times = 0
    for entry in game.items(model, "used"):
        times += entry[RULE] == key
    return times


def loaded(game: Game, model: str, weapons: list[cards.Weapon]) -> list[cards.Weapon]:
    """Those that have ammunition, and are not reloading or used up."""
    return [
        weapon
        for weapon in weapons
        if not 0 < weapon[cards.AMMO] <= game.get(model, cards.FIRED + weapon[cards.NAME])
        and not times_used(game, model, weapon[cards.NAME])
    ]


def is_stuck(game: Game, model: str) -> bool:
    """It has come through a Sewer in this activation, and can be moved no further."""
    return bool(game.get(model, "moved")) and times_used(game, model, SEWER) == 1


def expire(game: Draft, until: str, becomes: str = "", only: str = "") -> None:
    """End what lasts `until` now, on one model or all; or move it on to a nearer end."""
    for model in [only] if only else cards.UNCARDED + roster.everyone(game):
        fields = game.state.get(model, ())
        for field in ("marks", "used"):
            entries = game.items(model, field) if field in fields else ()
            if entries and until in [entry[UNTIL] for entry in entries]:
                moved = [
                    [e[RULE], e[VALUE], becomes, e[SOURCE]] if e[UNTIL] == until else e
                    for e in entries
                ]
                game.set(model, field, [entry for entry in moved if entry[UNTIL]])
                if field == "marks":
                    recheck(game, model)


def recheck(game: Draft, model: str) -> None:
    """A skill may have fallen to the markers on the card. Only a model near its limits can drop."""
    for field, skill in (("stun", "willpower"), ("injury", "endurance")):
        taken = game.get(model, field)
        if taken and taken + _MOST_LOST >= cards.printed(game, model, skill):
            game.then("damage.check", model)
            return
