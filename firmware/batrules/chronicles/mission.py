"""Reading the mission in play: its rules by moment, its conditions and its counters."""

from __future__ import annotations

from batrules.chronicles.compiled import Clause, Counter, Facts, Rule
from batrules.chronicles.state import Match, Tile, Turn, Villain
from batrules.shapes import Count, cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.chronicles.compiled import Condition, Operand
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


def side_of(who: str) -> str:
    """Heroes are h1, h2 and so on, and tiles t1, t2."""
    return HEROES if who[:1] in ("h", HEROES) else VILLAIN


def playing(game: Game) -> str:
    """The side whose turn it is, or "" in setup and Upkeep."""
    for side, phase in PHASES.items():
        if game.text("game", Match.phase) == phase:
            return side
    return ""


def pack(game: Game) -> Pack:
    return game.packs[HEROES]


def facts(game: Game) -> Facts:
    return cast("Facts", pack(game).part(pack(game).title["facts"]))


def rule(game: Game, number: int) -> Rule:
    return cast("Rule", pack(game).rule(number))


def wording(game: Game, number: int) -> str:
    """The rule's test, if it has one, and its text."""
    return rule(game, number).get(Rule.test, "") + pack(game).summary(number)


def rules_at(game: Game, moment: str, side: str = "") -> list[int]:
    """The numbers of the rules for this moment, in the mission's order."""
    wanted = 1 << HOOKS.index(moment) | (1 << HOOKS.index(side) if side else 0)
    return [number for number, hooks in enumerate(pack(game).hooks) if hooks & wanted == wanted]


def remind(game: Draft, moment: str, who: str) -> None:
    """Show this moment's rules as a banner, each at most once in a side's turn."""
    for number in rules_at(game, moment, side_of(who)):
        if who in rule(game, number).get(Rule.by, [who]) and not is_used_up(game, number):
            use_up(game, number)
            game.remind(pack(game).names[number], number, who)


def is_used_up(game: Game, number: int) -> bool:
    return number in game.items("turn", Turn.used)


def use_up(game: Draft, number: int) -> None:
    game.set("turn", Turn.used, list(game.items("turn", Turn.used)) + [number])


def holds(game: Game, condition: Condition | None) -> bool:
    """Where there is no condition, the answer is yes."""
    for clauses in condition or ():
        for clause in clauses:
            if not _is_true(game, clause):
                break
        else:
            return True
    return not condition


def _is_true(game: Game, clause: Clause) -> bool:
    left, relation = clause[Clause.left], clause[Clause.relation]
    if not isinstance(left, list):
        return (amount(game, left) < amount(game, clause[Clause.right])) == (relation == "<")
    if relation == "in pool":
        return any(pooled(game, tile) for tile in left)
    tiles = [tile for tile in left if tile in game.items(VILLAIN, Villain.river)]
    if not tiles or relation == "in river":
        return bool(tiles)
    return bool(game.get(tiles[0], Tile.left)) == (relation == "in play")


def pooled(game: Game, tile: str) -> int:
    """How many of a group's miniatures are off the board."""
    return max(0, game.get(tile, Tile.size) - game.get(tile, Tile.left))


def amount(game: Game, operand: Operand) -> int:
    """A number, or the counter of that name."""
    return operand if isinstance(operand, int) else game.get("count", Count(operand))


def count(game: Draft, name: str, change: int) -> None:
    game.add("count", Count(name), change)
    limit_counters(game)
    if name in shown_counters(game):
        game.note("%s: %d" % (name, amount(game, name)))


def shown_counters(game: Game) -> list[str]:
    """The players follow these. The others are the mission's own book-keeping."""
    return [each[Counter.name] for each in facts(game)[Facts.counters] if each[Counter.shown]]


def limit_counters(game: Draft) -> None:
    """Check them all, since one counter may be the limit of another."""
    for counter in facts(game)[Facts.counters]:
        name, most = counter[Counter.name], amount(game, counter[Counter.most])
        game.set("count", Count(name), min(amount(game, name), most))
