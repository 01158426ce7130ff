"""Fair faces from random bytes, and rows of dice as records show them."""

from __future__ import annotations

from batrules.shapes import Listed, Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence


class Row(Listed):
    """Dice of one kind, as they lie on the table."""

    kind: Slot[str]
    faces: Slot[list[int]]
    hits: Slot[int]  # a bit for each die, the first lowest


def fair_faces(entropy: Callable[[int], bytes], count: int, sides: int) -> list[int]:
    """Bytes past the last whole multiple of `sides` would favour low faces, so they are redrawn."""
    limit = 256 - 256 % sides
    faces: list[int] = []
    while len(faces) < count:
        faces.extend([byte % sides + 1 for byte in entropy(count - len(faces)) if byte < limit])
    return faces


def row(kind: str, faces: Sequence[int], hits: Sequence[bool] = ()) -> Row:
    return Row(kind, list(faces), sum([1 << place for place, hit in enumerate(hits) if hit]))
