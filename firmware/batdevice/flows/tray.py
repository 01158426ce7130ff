"""Free dice: set the numbers, roll, reroll."""

from __future__ import annotations

from batdevice import keys
from batdevice.ui.form import Form
from batdevice.ui.menu import Menu
from batdevice.ui.rerolls import Rerolls
from batdevice.ui.text import BODY
from batrules import tray as rules
from batrules.fields import Progress, Tray
from batrules.skirmish.engine import rulebooks
from batrules.steps import Action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table
    from batrules.game import Game

_LAST_ROLL = "Show the last roll"
_BY_HAND = "by hand"
_RULEBOOK = "rulebook"
_OTHER_DICE = "MENU for other dice"


async def tray(table: Table, rolled: bool = False) -> None:
    """`rolled` opens it on the last throw, as after a power cut."""
    throw = rules.last_throw(table.game)
    while True:
        if rolled:
            throw, key = rules.last_throw(table.game), await _result(table)
        else:
            throw = _by_the_book(table, throw)
            form = _Numbers(throw)
            key, throw.numbers = await form, form.values
        if key == keys.MENU:
            name = await _choose(table, throw.name)
            if name == _LAST_ROLL:
                rolled = True
            elif name:
                throw = throw if name == throw.name else rules.throw(table.game, name)
                rolled = not throw.fields and await _roll(table, throw)
        elif key == keys.ROLL:
            throw = _by_the_book(table, throw)
            rolled = await _roll(table, throw) or rolled
        elif rolled and not key and throw.fields:
            rolled = False
        else:
            return


def _is_free(game: Game) -> bool:
    """Whether the dice belong to no game, or to one that is over."""
    return not game.text("game", Progress.phase)


def _rulebook(table: Table) -> str:
    name: str = table.settings["rulebook"]
    return name if _is_free(table.game) else rulebooks.of(table.game).name


def _by_the_book(table: Table, throw: rules.Throw) -> rules.Throw:
    """The throw, or the same one as the rulebook in use has it."""
    rulebook = _rulebook(table)
    for kind in rules.throws(table.game) if throw.rulebook not in ("", rulebook) else ():
        other = rules.throw(table.game, kind.name)
        if kind.rulebook == rulebook and other.label() == throw.label():
            return other
    return throw


async def _result(table: Table) -> str | None:
    """Show the last throw and make its rerolls. Gives the key that left it, or None for BACK."""
    while True:
        table.unseen, screen = None, _Result(table.game)
        places = await screen
        if not isinstance(places, list):
            return str(places) if places else None
        if not places:
            return keys.ROLL
        table.still = [None if n in places else die for n, die in enumerate(screen.dice or ())]
        await table.begin(Action.of("Reroll %d" % len(places), rules.reroll, places), quiet=True)
        table.still = ()


async def _roll(table: Table, throw: rules.Throw) -> bool:
    if not throw.kinds():
        table.banner = "That comes to no dice"
        return False
    action = Action.of(throw.label(), rules.roll, throw.name, list(throw.numbers))
    return await table.begin(action, quiet=True)


async def _choose(table: Table, current: str) -> str | None:
    rulebook, kinds = _rulebook(table), rules.throws(table.game)
    names = [kind.name for kind in kinds if kind.rulebook in ("", rulebook)]
    options = [(name, name, "") for name in names]
    by_hand = table.settings["by_hand"]
    options.append((_BY_HAND, "Let the box roll" if by_hand else "Enter real dice", ""))
    if table.game.items("tray", Tray.faces):
        options.append((_LAST_ROLL, _LAST_ROLL, ""))
    if _is_free(table.game) and len(names) < len(kinds):
        options.append((_RULEBOOK, "Rulebook " + rulebook, "Push for the other one"))
    menu = Menu("Dice", options)
    menu.cursor = names.index(current) if current in names else 0
    choice = await menu
    if choice == _RULEBOOK:
        other = rulebooks.NAMES[rulebooks.NAMES[0] == rulebook]
        table.settings.change({"rulebook": other})
        table.banner = "Rulebook " + other
        return None
    if choice == _BY_HAND:
        table.settings.change({"by_hand": 1 - by_hand})
        table.banner = "The box rolls again" if by_hand else "ROLL asks for faces"
        return None
    return choice


class _Numbers(Form):
    def __init__(self, throw: rules.Throw) -> None:
        rows = zip(throw.fields, throw.numbers)
        fields = [(label, low, high, number) for (label, low, high, _), number in rows]
        super().__init__(throw.name, fields, "ROLL roll", keys.ROLL, keys.MENU, keys.NEXT)
        if throw.words:
            self.words[len(fields) - 1] = throw.words
        if len(fields) >= BODY:
            self.corner = lambda: "MENU others"

    def body(self) -> list[str]:
        rows = super().body() or ["Nothing to set"]
        return rows if self.corner else rows + [""] * (BODY - 1 - len(rows)) + [_OTHER_DICE]


class _Result(Rerolls):
    def __init__(self, game: Game) -> None:
        throw = rules.last_throw(game)
        rows, result = throw.read(list(game.items("tray", Tray.faces)))
        super().__init__(game, throw.label(), rows, result, game.items("tray", Tray.rerolled))
        if throw.fields:
            self.corner = lambda: "BACK edit"

    def press(self, key: str) -> bool:
        if key != keys.MENU:
            return super().press(key)
        self.close(key)
        return True

    def body(self) -> list[str]:
        rows = (super().body() + [""] * BODY)[:BODY]
        if not rows[-3]:  # only where it can stand clear of the dice
            rows[-2] = _OTHER_DICE
        return rows
