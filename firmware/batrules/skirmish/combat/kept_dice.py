"""A skill roll's dice: how many are rolled, and which of them count."""

from __future__ import annotations

from batrules.dice import Row, row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batrules.skirmish.engine.rulebooks import Rulebook

SPECIAL = 3  # the usual Special skill, which printed cards leave out
KEPT = 2  # how many of the dice count


def kinds(rulebook: type[Rulebook], special: int, more: int = 0) -> list[str]:
    """Penalties leave one die, or all that a rulebook gives: fewer would be easier to pass on."""
    return ["kept"] * max(1, rulebook.skill_dice, (rulebook.skill_dice or special) + more)


def lit(dice: Row, passed: bool) -> Row:
    """The dice that count light up only if the roll has passed."""
    return dice if passed else row("kept", dice[Row.faces])


def keep(faces: list[int], opposed: bool = False, count: int = KEPT) -> tuple[Row, int]:
    """The row and total of the best dice: the lowest, or in an opposed roll the highest."""
    places, sign = range(len(faces)), -1 if opposed else 1
    kept = sorted(places, key=lambda place: (sign * faces[place], place))[:count]
    return row("kept", faces, [place in kept for place in places]), sum([faces[p] for p in kept])
