"""The dice that a game's records hold. No rule runs."""

from collections.abc import Iterator, Sequence

from batbox.archive.journal import Journal
from batrules.formats.records import BY_HAND, Record

D6 = (1, 2, 3, 4, 5, 6)
ATTACK_ROWS = ("attack", "strength", "defense")  # of one attack's dice, in the order thrown
_DRAWS = ("card", "draw")  # asked for like a roll, but a place in a deck


def box_faces(journal: Journal) -> list[int]:
    """How often the box itself rolled each face of a D6. An undone roll was still rolled."""
    faces = [
        face
        for record in journal.records
        if BY_HAND not in record.marks
        for key, _, rolled in d6_rolls(record)
        if key not in _DRAWS
        for face in rolled
    ]
    return [faces.count(face) for face in D6]


def d6_rolls(record: Record) -> Iterator[tuple[str, str, list[int]]]:
    """The question, side and faces of each."""
    answers: Sequence[object] = record.answers  # as they were stored, so of any shape
    for answer in answers:
        match answer:
            case [str(key), str(side), list(faces), 6] if _are_faces(faces):
                yield key, side, faces


def _are_faces(faces: list[object]) -> bool:
    return all(type(face) is int and face in D6 for face in faces)
