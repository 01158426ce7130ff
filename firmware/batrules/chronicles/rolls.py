"""A pool of coloured dice: throwing it, rerolling it, and what it comes to."""

from __future__ import annotations

from batrules.chronicles import cubes, mission, river
from batrules.chronicles.compiled import Rule
from batrules.chronicles.state import Colour, Cubes, Figure, KeptDice, Pool, Turn
from batrules.dice import row
from batrules.formats.records import OVERRIDE
from batrules.questions import Numbers, Picks, Roll
from batrules.shapes import cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.dice import Row
    from batrules.draft import Draft
    from batrules.game import Game

COLOURS = ("yellow", "orange", "red", "white", "black")
MOST_DICE = 6  # of a colour
ATTACK = "Attack"  # the title of its roll
FREE = 5  # in a list of dice, the place of the free rerolls, which follow the count of each colour
_MOST_CUBES = 40  # for one roll


class Gathering(Numbers):
    """Asks for a `Pool`."""

    buys = False  # each die usually costs a cube
    reserve = 0  # the cubes that there are to pay with
    bonus = "Bonus"  # or the skill that counts


class Reroll(Picks[int]):
    """Asks for the places of the dice to roll again. Picking none keeps the roll as it lies."""

    free = spare = 0  # free rerolls, and cubes to pay for more
    payer = ""  # the hero or tile that can buy rerolls, if any
    freed: Sequence[int] = ()  # no die is rerolled free twice

    def free_of(self, places: list[int]) -> list[int]:
        return [place for place in places if place not in self.freed][: self.free]

    def accepts(self, value: object) -> bool:
        if not (isinstance(value, list) and super().accepts(value)):
            return False
        return bool(self.payer) or len(value) == len(self.free_of(value))


def counts_of(pool: Pool) -> list[int]:
    """How many dice it has of each of the `COLOURS`."""
    return [
        pool[Pool.yellow],
        pool[Pool.orange],
        pool[Pool.red],
        pool[Pool.white],
        pool[Pool.black],
    ]


def kinds(counts: Sequence[int]) -> list[str]:
    """The colour of each die."""
    return [colour for colour, count in zip(COLOURS, counts) for _ in range(count)]


def read(game: Game, counts: Sequence[int], faces: list[int]) -> tuple[list[Row], int]:
    """The dice as rows of successes, and their sum."""
    rows, start, total = [], 0, 0
    for colour, count in zip(COLOURS, counts):
        if count:
            worths = game.items(colour, Colour.faces)
            shown = [worths[face - 1] for face in faces[start : start + count]]
            rows.append(row(colour, shown, [successes > 0 for successes in shown]))
            start += count
            total += sum(shown)
    return rows, total


def why_not(game: Game, who: str, defending: bool = False) -> str:
    """Why this hero or tile cannot act now, or "" if it can."""
    side = mission.side_of(who)
    if side == mission.VILLAIN and river.is_down(game, who):
        return "Neutralized"
    if not defending and side != mission.playing(game):
        return "Not this side's turn"
    if side == mission.HEROES:
        return cubes.why_idle(game, who, defending)
    acting = game.text("turn", Turn.active) in river.twins(game, who)
    return "" if acting or defending else "Activate it first"


def is_gone(game: Game, who: str) -> bool:
    """A hero that is out of action, or a tile that is neutralized or has left the river."""
    if mission.side_of(who) == mission.HEROES:
        return bool(cubes.why_idle(game, who, True))
    return river.is_down(game, who) or who not in river.tiles(game)


def throw(
    game: Draft, who: str, title: str, rule: Rule, dice: list[int], defending: int
) -> tuple[Pool, list[int]]:
    """Ask for a pool, pay for it and roll it. With no `who`, no cube can be spent on it."""
    # All of a figure's thoughts use the same dice, and so do all of its manipulations.
    kind = " ".join([word for word in rule.get(Rule.test, "").split() if word.isalpha()]) or title
    keeper, others = river.twins(game, who)[0], []
    for kept in game.items(keeper, Figure.pools):
        if kept[KeptDice.kind] == kind:
            dice = dice or kept[KeptDice.dice]
        else:
            others.append(kept)
    buys = bool(defending) or mission.side_of(who) == mission.HEROES
    question = _gathering(game, who, title, rule, dice or [0] * (FREE + 1), buys)
    pool = cast("Pool", game.ask(question))
    faces = game.ask(Roll("dice", question.side, title, kinds(counts_of(pool))))
    if Rule.difficulty in rule and pool[Pool.need] != rule[Rule.difficulty]:
        game.mark()
    terms = _terms(game, who, pool, question.bonus)
    if terms:
        game.note(terms)
    if who:
        _pay(game, who, pool[Pool.cubes], Cubes.spent)
        kept = KeptDice(kind, counts_of(pool) + [pool[Pool.free]])
        game.set(keeper, Figure.pools, others + [kept])
    _, result = land(game, pool, faces)
    game.note(result)
    return pool, faces


def _terms(game: Game, who: str, pool: Pool, bonus: str) -> str:
    """What the dice do not show: who rolled, at what cost, and what was added or taken off."""
    said = []
    if who:
        cost = " for " + cubes.counted(pool[Pool.cubes]) if pool[Pool.cubes] else ""
        said.append("%s rolled%s" % (game.text(who, Figure.name), cost))
    if pool[Pool.bonus]:
        said.append("%s +%d" % (bonus, pool[Pool.bonus]))
    if pool[Pool.hindering]:
        said.append("Hindering -%d" % pool[Pool.hindering])
    return ". ".join(said)


def _pay(game: Draft, who: str, cost: int, target: cubes.Zone) -> None:
    """The screen has refused a cost that the reserve cannot meet, so such a one was overruled."""
    if cubes.short_of(game, who, cost):
        game.mark(OVERRIDE)
    cubes.pay(game, who, cost, target)


def _gathering(
    game: Game, who: str, title: str, rule: Rule, dice: list[int], buys: bool
) -> Gathering:
    """The question for a pool, which starts from these dice and from the rule's test."""
    pays = bool(who) and cubes.tracked(game)
    reserve = game.get(cubes.owner(who), Cubes.reserve) if pays else 0
    buys = buys and pays
    most, cost = _MOST_CUBES if pays else 0, sum(dice[:FREE]) if buys else 0
    fields = [(colour, 0, MOST_DICE, count) for colour, count in zip(COLOURS, dice)]
    fields += [("Free", 0, 9, dice[FREE]), ("Bonus", 0, 9, 0), ("Hinder", 0, 9, 0)]
    fields += [("Need", 0, 20, rule.get(Rule.difficulty, 0)), ("Cubes", 0, most, cost)]
    question = Gathering("pool", mission.side_of(who) if who else "", title, fields)
    question.buys, question.reserve, question.bonus = buys, reserve, rule.get(Rule.skill, "Bonus")
    return question


def offer_rerolls(
    game: Draft, who: str, title: str, result: str, pool: Pool, faces: list[int], freed: list[int]
) -> tuple[Pool, list[int], list[int]] | None:
    """Returns the pool, the faces and `freed` after one round of rerolls, or None if they keep it.

    `freed` has the places of the dice that have had a free reroll.
    """
    side = mission.side_of(who) if who else ""
    question = Reroll("reroll", side, title, list(range(len(faces))), len(faces), result)
    question.free, question.freed = min(pool[Pool.free], len(faces) - len(freed)), freed
    if who:
        reserve = game.get(cubes.owner(who), Cubes.reserve)
        question.payer, question.spare = who, reserve if cubes.tracked(game) else cubes.ALL
    chosen = sorted(game.ask(question)) if faces and question.free + question.spare else []
    if not chosen:
        if result not in game.record.notes:
            game.note("Kept: " + result if faces and question.free + question.spare else result)
        return None
    colours, faces = kinds(counts_of(pool)), list(faces)
    again = game.ask(Roll("dice", side, "Reroll", [colours[place] for place in chosen]))
    for place, face in zip(chosen, again):
        faces[place] = face
    free = question.free_of(chosen)
    pool = _pay_for_rerolls(game, who, pool, len(free), len(chosen) - len(free))
    _, result = land(game, pool, faces)
    game.note(result)
    return pool, faces, freed + free


def _pay_for_rerolls(game: Draft, who: str, pool: Pool, free: int, paid: int) -> Pool:
    """Returns the pool with the free rerolls that remain: none, once one has been paid for."""
    said = ["%d free" % free] if free else []
    if paid:
        said.append("%d for %s" % (paid, cubes.counted(paid)))
    game.note("Rerolled " + ", ".join(said))
    if paid:
        tiring = river.relic_of(game, _acting(game, who)).get(Rule.rerolls_to_fatigue)
        _pay(game, who, paid, Cubes.fatigue if tiring else Cubes.spent)
    after = pool.copy()
    after[Pool.free] = 0 if paid else pool[Pool.free] - free
    return after


def _acting(game: Game, who: str) -> str:
    """Of a character's two tiles, the one that was activated."""
    active = game.text("turn", Turn.active)
    return active if active in river.twins(game, who) else who


def land(game: Draft, pool: Pool, faces: list[int]) -> tuple[bool, str]:
    """Put the dice on the table. Returns whether they pass, and that in words."""
    rows, successes = read(game, counts_of(pool), faces)
    game.show(*rows)
    total, need = max(0, successes + pool[Pool.bonus] - pool[Pool.hindering]), pool[Pool.need]
    passed = total >= need
    if need:
        return passed, "%s, %d against %d" % ("Success" if passed else "Failure", total, need)
    return passed, "Total %d" % total
