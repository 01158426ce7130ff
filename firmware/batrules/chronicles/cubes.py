"""Energy cubes, and how they move between a hero's or the villain's zones.

With cubes switched off, nothing is paid and nothing is refused for want of them.
"""

from __future__ import annotations

from batrules.chronicles.mission import HEROES, VILLAIN, side_of
from batrules.chronicles.state import Cubes, Hero, Heroes, Match
from batrules.fields import Named
from batrules.questions import Picks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.draft import Draft
    from batrules.game import Game
    from batrules.shapes import Field

    Zone = Field[int]

ZONES = (Cubes.reserve, Cubes.spent, Cubes.fatigue, Cubes.wounds)
VILLAIN_ZONES = (Cubes.reserve, Cubes.spent, Cubes.fatigue)
LOST_FIRST = (Cubes.fatigue, Cubes.spent, Cubes.reserve)  # the order that cubes are lost in
RESTING = "Resting"
TOO_FEW = "Costs %d, reserve %d"
ALL = 99  # more cubes than anyone holds


def owner(who: str) -> str:
    """A hero pays for itself, and the villain for every tile."""
    return who if side_of(who) == HEROES else VILLAIN


def tracked(game: Game) -> bool:
    return bool(game.get("game", Match.cubes))


def counted(count: int) -> str:
    return "1 cube" if count == 1 else "%d cubes" % count


def short_of(game: Game, who: str, cost: int) -> str:
    """Why this cost cannot be paid, or "" if it can."""
    reserve = game.get(owner(who), Cubes.reserve)
    return TOO_FEW % (cost, reserve) if tracked(game) and cost > reserve else ""


def why_idle(game: Game, hero: str, defending: bool = False) -> str:
    """Why this hero can do nothing, or "" if it can act. A resting hero may still defend."""
    if not tracked(game):
        return ""
    if game.get(hero, Cubes.wounds) and not sum([game.get(hero, zone) for zone in LOST_FIRST]):
        return "Out of action"
    return RESTING if game.get(hero, Hero.resting) and not defending else ""


def move(game: Draft, who: str, count: int, sources: tuple[Zone, ...], target: Zone) -> int:
    """Move up to `count` cubes, emptying the sources in order. Returns how many moved."""
    who, moved = owner(who), 0
    for source in sources if tracked(game) else ():
        taken = min(count - moved, game.get(who, source))
        game.add(who, source, -taken)
        moved += taken
    game.add(who, target, moved)
    return moved


def pay(game: Draft, who: str, cost: int, target: Zone = Cubes.spent) -> None:
    paid = move(game, who, cost, (Cubes.reserve,), target)
    if tracked(game) and paid < cost:  # the players have overruled the refusal
        game.note("Paid only %d of %s" % (paid, counted(cost)))


def spend(game: Draft, who: str, cost: int) -> None:
    """Spend cubes on moving, or on anything else that the box does not roll for."""
    game.refuse(short_of(game, who, cost) or why_idle(game, who))
    pay(game, who, cost)


def wound(game: Draft, hero: str, wounds: int) -> None:
    move(game, hero, wounds, LOST_FIRST, Cubes.wounds)
    if why_idle(game, hero, defending=True):
        game.note("%s is out of action" % game.text(hero, Named.name))


def heal(game: Draft, hero: str, wounds: int) -> None:
    move(game, hero, wounds, (Cubes.wounds,), Cubes.fatigue)


def refill(game: Draft, hero: str) -> None:
    move(game, hero, ALL, (Cubes.spent, Cubes.fatigue, Cubes.wounds), Cubes.reserve)


def tire(game: Draft, side: str) -> None:
    for who in _owners(game, side):
        move(game, who, ALL, (Cubes.spent,), Cubes.fatigue)


def recover(game: Draft, side: str) -> None:
    if not tracked(game):
        return
    owners, resting = _owners(game, side), []
    if side == HEROES:
        question = Picks("stance", side, "Who rests?", owners, len(owners))
        question.about = "The others are active"
        resting = game.ask(question)
        names = [game.text(hero, Named.name) for hero in resting]
        game.note("Resting: " + ", ".join(names) if names else "No one rests")
    said: list[str] = []
    for who in owners:
        game.set(who, Hero.resting, who in resting)
        game.set(who, Hero.tired, game.get(who, Cubes.fatigue) if side == HEROES else 0)
        due = game.get(who, Hero.rest if who in resting else Cubes.recovery)
        back = move(game, who, due, (Cubes.fatigue,), Cubes.reserve)
        said += ["%s +%d" % (game.text(who, Named.name), back)] if back else []
    if said:
        game.note("Recovery: " + ", ".join(said))


def _owners(game: Game, side: str) -> list[str]:
    return list(game.items(HEROES, Heroes.heroes)) if side == HEROES else [VILLAIN]
