"""Free dice, for any game or none. The last throw stays in the state, so it can be rerolled."""

from __future__ import annotations

from batrules import modules
from batrules.dice import row
from batrules.fields import Progress, Tray
from batrules.questions import Roll
from batrules.shapes import Field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.dice import Row
    from batrules.draft import Draft
    from batrules.game import Game
    from batrules.questions import NumberField

    Reading = tuple[list[Row], str]  # rows of dice, and what they come to


class Throw:
    """A kind of free roll, with the numbers typed in for its `fields`."""

    name = ""
    fields: Sequence[NumberField] = ()
    words: Sequence[str] = ()  # shown in place of the last field's numbers
    needs_packs = False
    rulebook = ""  # the only one that has this throw, if others do not

    def __init__(self, game: Game, numbers: Sequence[int]) -> None:
        self.game = game  # for dice whose faces are the game's to say
        self.numbers = numbers

    def sides(self) -> int:
        return 6

    def label(self) -> str:
        return self.name

    def kinds(self) -> list[str]:
        return ["plain"]

    def read(self, faces: list[int]) -> Reading:
        return [row("plain", faces)], "Result: %d" % faces[0]


class D6(Throw):
    name = "D6"
    fields = (("Dice", 1, 24, 1), ("Hit on", 0, 6, 0))
    words = ("add them up", "1+", "2+", "3+", "4+", "5+", "6")

    def label(self) -> str:
        count, _ = self.numbers
        return "%dD6" % count

    def kinds(self) -> list[str]:
        count, _ = self.numbers
        return ["plain"] * count

    def read(self, faces: list[int]) -> Reading:
        _, need = self.numbers
        if not need:
            return [row("plain", faces)], "Total: %d" % sum(faces)
        hits = [face >= need for face in faces]
        result = "%d hit%s, on %s" % (sum(hits), "" if sum(hits) == 1 else "s", self.words[need])
        return [row("attack", faces, hits)], result


class D3(Throw):
    name = "D3"

    def read(self, faces: list[int]) -> Reading:
        """A D6 halved, so that a physical die can be entered as it lies."""
        result = (faces[0] + 1) // 2
        return [row("plain", [result])], "D3: %d" % result


class Coin(Throw):
    name = "Coin"

    def sides(self) -> int:
        return 2

    def kinds(self) -> list[str]:
        return ["coin"]

    def read(self, faces: list[int]) -> Reading:
        return [row("coin", faces)], "Heads" if faces[0] == 1 else "Tails"


class Pick(Throw):
    name = "Pick one"
    fields = (("Out of", 2, 99, 4),)

    def sides(self) -> int:
        (out_of,) = self.numbers
        return out_of

    def label(self) -> str:
        return "One of %d" % self.sides()


def throws(game: Game) -> list[type[Throw]]:
    """The game's own come straight after D6, ahead of those that are seldom needed."""
    own: list[type[Throw]] = modules.load("batrules.%s.throws" % game.header.game).THROWS
    return [D6] + [kind for kind in own if game.packs or not kind.needs_packs] + [D3, Coin, Pick]


def throw(game: Game, name: str) -> Throw:
    """This kind of throw, with the numbers it was last rolled with."""
    kind = next(kind for kind in throws(game) if kind.name == name)
    return kind(
        game, game.items("numbers", _numbers(name)) or [usual for _, _, _, usual in kind.fields]
    )


def _numbers(throw: str) -> Field[list[int]]:
    """The entity "numbers" has a field for each kind of throw, with what it was last given."""
    return Field(throw)


def last_throw(game: Game) -> Throw:
    return throw(game, game.text("tray", Tray.throw) or D6.name)


def roll(game: Draft, name: str, numbers: list[int]) -> None:
    game.set("game", Progress.level, game.text("game", Progress.level) or "dice")
    game.set("numbers", _numbers(name), numbers)
    game.set("tray", Tray.throw, name)
    game.set("tray", Tray.rerolled, 0)
    dice = throw(game, name)
    _land(game, dice, game.ask(Roll("tray", "", dice.label(), dice.kinds(), dice.sides())))


def reroll(game: Draft, places: list[int]) -> None:
    dice = last_throw(game)
    before = list(game.items("tray", Tray.rerolled))
    game.refuse("No die is rerolled twice" if any(place in before for place in places) else "")
    kinds, faces = dice.kinds(), list(game.items("tray", Tray.faces))
    again = game.ask(Roll("reroll", "", "Reroll", [kinds[place] for place in places], dice.sides()))
    for place, face in zip(places, again):
        faces[place] = face
    game.set("tray", Tray.rerolled, sorted(set(before + places)))
    _land(game, dice, faces)


def _land(game: Draft, dice: Throw, faces: list[int]) -> None:
    game.set("tray", Tray.faces, faces)
    rows, result = dice.read(faces)
    game.show(*rows)
    game.note(result)
