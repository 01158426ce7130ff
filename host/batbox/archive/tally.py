"""What the statistics need from one game. It is stored, so that they never read a journal."""

import msgspec

from batbox.archive.journal import Journal
from batbox.archive.rolls import box_faces
from batbox.archive.wounds import tolls

VERSION = 2  # a stored tally of any other is worked out again


class Showing(msgspec.Struct, array_like=True):
    """One model's game."""

    side: str
    card: str
    dealt: int
    taken: int
    casualty: bool


class Tally(msgspec.Struct):
    faces: list[int]  # how often the box rolled each
    models: list[Showing]  # those with cards

    def encode(self) -> bytes:
        return msgspec.json.encode(self)

    @staticmethod
    def decode(stored: bytes) -> "Tally":
        return msgspec.json.decode(stored, type=Tally)


def tally(journal: Journal) -> Tally:
    models = [
        Showing(toll.side, toll.card, toll.dealt, toll.taken, toll.fate == "Casualty")
        for toll in tolls(journal)
        if toll.card
    ]
    return Tally(box_faces(journal), models)
