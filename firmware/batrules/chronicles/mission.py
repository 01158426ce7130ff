"""Reading the mission in play: its rules by moment, its counters and its conditions.

A condition is a list of alternatives, each a list of `[left, test, right]` that must all hold.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from batrules.draft import Draft
    from batrules.formats.packs import Pack
    from batrules.game import Game

HEROES = "A"
VILLAIN = "B"
PHASES = {HEROES: "heroes", VILLAIN: "villain"}

# A rule's hooks have a bit for each of these: the sides that it is for, and when it applies.
_HOOKS = """A B setup upkeep start end action event used attack defense activated neutralized
    relic reference"""
HOOKS = _HOOKS.split()


def pack(game: Game) -> Pack:
    return game.packs[HEROES]


def facts(game: Game) -> dict[str, Any]:
    """The mission's ending, verdict, counters and boards."""
    found: dict[str, Any] = pack(game).part(pack(game).title["facts"])
    return found


def rule(game: Game, number: int) -> dict[str, Any]:
    return pack(game).rule(number)


def wording(game: Game, number: int) -> str:
    """The rule's test, if it has one, and its text."""
    return "%s%s" % (rule(game, number).get("test", ""), pack(game).summary(number))


def rules_at(game: Game, moment: str, side: str = "") -> list[int]:
    """Their numbers, in the mission's order."""
    wanted = 1 << HOOKS.index(moment) | (1 << HOOKS.index(side) if side else 0)
    return [number for number, hooks in enumerate(pack(game).hooks) if hooks & wanted == wanted]


def side_of(who: str) -> str:
    """Heroes are h1, h2 and so on, and tiles t1, t2."""
    return HEROES if who[:1] in ("h", HEROES) else VILLAIN


def playing(game: Game) -> str:
    """The side whose turn it is, or none in setup and Upkeep."""
    for side, phase in PHASES.items():
        if game.get("game", "phase") == phase:
            return side
    return ""


def holds(game: Game, condition: Sequence[list[list[Any]]] | None) -> bool:
    """No condition always holds."""
    for parts in condition or ():
        for left, test, right in parts:
            if not _is_true(game, left, test, right):
                break
        else:
            return True
    return not condition


def amount(game: Game, operand: int | str) -> int:
    """A number, or the counter of that name."""
    found: int = operand if isinstance(operand, int) else game.get("count", operand)
    return found


def count(game: Draft, name: str, change: int) -> None:
    game.add("count", name, change)
    limit_counters(game)
    game.note("%s: %d" % (name, game.get("count", name)))


def limit_counters(game: Draft) -> None:
    for name, most, _ in facts(game)["counters"]:
        game.set("count", name, min(game.get("count", name), amount(game, most)))


def remind(game: Draft, moment: str, who: str) -> None:
    """Show this moment's rules as a banner, each at most once in a side's turn."""
    for number in rules_at(game, moment, side_of(who)):
        if who in rule(game, number).get("by", [who]) and not is_used_up(game, number):
            use_up(game, number)
            game.remind(pack(game).names[number], number, who)


def is_used_up(game: Game, number: int) -> bool:
    return number in game.items("turn", "used")


def use_up(game: Draft, number: int) -> None:
    game.set("turn", "used", list(game.items("turn", "used")) + [number])


def _is_true(game: Game, left: Any, test: str, right: Any) -> bool:
    if test in ("<", ">="):
        return (amount(game, left) < amount(game, right)) == (test == "<")
    tiles = [tile for tile in left if tile in game.items(VILLAIN, "river")]
    if not tiles or test == "in river":
        return bool(tiles)
    return bool(game.get(tiles[0], "left")) == (test == "in play")
