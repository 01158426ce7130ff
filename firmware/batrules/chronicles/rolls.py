"""A pool of coloured dice, its rerolls, and what comes of it."""

from __future__ import annotations

from batrules.chronicles import cubes, mission, river, special
from batrules.dice import row
from batrules.questions import Numbers, Picks, Roll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from batrules.draft import Draft
    from batrules.game import Game

COLOURS = ("yellow", "orange", "red", "white", "black")
MOST_DICE = 6  # of a colour
ATTACK = "Attack"  # the title of its roll
NO_RULE = -1  # in place of the number of the rule whose test is rolled
# A pool is a count of each colour, and then these.
FREE, BONUS, HINDERING, NEED, CUBES = range(5, 10)


class Pool(Numbers):
    buys = False  # each die usually costs a cube
    bonus = "Bonus"  # or the skill that counts


class Reroll(Picks):
    """The places of the dice to roll again. None keeps the roll as it lies."""

    free = spare = 0  # free rerolls, and cubes to pay for more
    freed: Sequence[int] = ()  # no die is rerolled free twice

    def free_of(self, places: list[int]) -> list[int]:
        return [place for place in places if place not in self.freed][: self.free]

    def accepts(self, value: Any) -> bool:
        return super().accepts(value) and len(value) - len(self.free_of(value)) <= self.spare


def kinds(pool: Sequence[int]) -> list[str]:
    return [colour for colour, count in zip(COLOURS, pool) for _ in range(count)]


def read(game: Game, pool: Sequence[int], faces: list[int]) -> tuple[list[list[Any]], int]:
    """The dice as rows of successes, and their sum."""
    rows, start = [], 0
    for colour, count in zip(COLOURS, pool):
        if count:
            shown = [game.get(colour, "faces")[face - 1] for face in faces[start : start + count]]
            rows.append(row(colour, shown, [successes > 0 for successes in shown]))
            start += count
    return rows, sum([sum(each[1]) for each in rows])


def why_not(game: Game, who: str, defending: bool = False) -> str:
    """Why this hero or tile cannot act now."""
    side = mission.side_of(who)
    if side == mission.VILLAIN and river.is_down(game, who):
        return "Neutralized"
    if not defending and side != mission.playing(game):
        return "Not this side's turn"
    if side == mission.HEROES:
        return cubes.why_idle(game, who, defending)
    acting = game.get("turn", "active") in river.twins(game, who)
    return "" if acting or defending else "Activate it first"


def begin(game: Draft, who: str, moment: str, title: str) -> None:
    """A roll that no special rule calls for: `moment` is "attack", "defense" or ""."""
    game.refuse(why_not(game, who, moment == "defense"))
    if moment:
        mission.remind(game, moment, who)
    game.then(gather, who, title, NO_RULE, [], int(moment == "defense"))


def gather(
    game: Draft, who: str, title: str, number: int, dice: list[int], defending: int = 0
) -> None:
    """Roll for rule `number`'s test, if any. With no `who`, no cube can be spent on it."""
    rule = mission.rule(game, number) if number != NO_RULE else {}
    need = rule.get("difficulty", 0)
    dice = dice or list(game.items(who, "pool")) or [0] * (FREE + 1)
    reserve = game.get(cubes.owner(who), "reserve") if who and cubes.tracked(game) else 0
    buys = bool(defending) or mission.side_of(who) == mission.HEROES
    fields = [(colour, 0, MOST_DICE, count) for colour, count in zip(COLOURS, dice)]
    fields += [("Free", 0, 9, dice[FREE]), ("Bonus", 0, 9, 0), ("Hinder", 0, 9, 0)]
    fields += [("Need", 0, 20, need), ("Cubes", 0, reserve, min(reserve, sum(dice[:FREE])) * buys)]
    question = Pool("pool", mission.side_of(who) if who else "", title, fields)
    question.buys, question.bonus = buys, rule.get("skill", "Bonus")
    pool = game.ask(question)
    faces = game.ask(Roll("dice", question.side, title, kinds(pool)))
    if need and pool[NEED] != need:
        game.mark()
    if who:
        cubes.pay(game, who, pool[CUBES])
        game.set(who, "pool", pool[: FREE + 1])
    game.note(_land(game, pool, faces)[1])
    game.then(settle, who, title, number, pool, faces, [])


def settle(
    game: Draft, who: str, title: str, number: int, pool: list[int], faces: list[int], freed: Any
) -> None:
    """Offer rerolls for as long as there are any to be had."""
    passed, result = _land(game, pool, faces)
    places: Any = list(range(len(faces)))
    question = Reroll(
        "reroll", mission.side_of(who) if who else "", title, places, len(faces), result
    )
    question.free, question.freed = min(pool[FREE], len(faces) - len(freed)), freed
    if who:
        question.spare = game.get(cubes.owner(who), "reserve") if cubes.tracked(game) else cubes.ALL
    chosen = game.ask(question) if faces and question.free + question.spare else []
    if not chosen:
        if result not in game.record.notes:
            game.note(result)
        if passed and number != NO_RULE:
            game.then(special.apply, number, who)
        return
    chosen, colours, faces = sorted(chosen), kinds(pool), list(faces)
    again = game.ask(Roll("dice", question.side, "Reroll", [colours[place] for place in chosen]))
    for place, face in zip(chosen, again):
        faces[place] = face
    free = question.free_of(chosen)
    pool = _pay_for_rerolls(game, who, pool, len(free), len(chosen) - len(free))
    game.note(_land(game, pool, faces)[1])
    game.then(settle, who, title, number, pool, faces, freed + free)


def _pay_for_rerolls(game: Draft, who: str, pool: list[int], free: int, paid: int) -> list[int]:
    """Returns the pool with the free rerolls that remain: none, once one has been paid for."""
    if paid:
        tiring = river.relic_of(game, _acting(game, who)).get("rerolls_to_fatigue")
        cubes.pay(game, who, paid, "fatigue" if tiring else "spent")
    game.note("Rerolled %d free, %d paid" % (free, paid))
    return pool[:FREE] + [0 if paid else pool[FREE] - free] + pool[FREE + 1 :]


def _acting(game: Game, who: str) -> str:
    """Of a character's two tiles, the one that was activated."""
    active: str = game.get("turn", "active")
    return active if active in river.twins(game, who) else who


def _land(game: Draft, pool: list[int], faces: list[int]) -> tuple[bool, str]:
    """Put the dice on the table. Returns whether they pass, and that in words."""
    rows, successes = read(game, pool, faces)
    game.show(*rows)
    total = max(0, successes + pool[BONUS] - pool[HINDERING])
    passed = total >= pool[NEED]
    if pool[NEED]:
        return passed, "%s, %d against %d" % ("Success" if passed else "Failure", total, pool[NEED])
    return passed, "Total %d" % total
