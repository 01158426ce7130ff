"""The journal's lines: one header, then records of what happened. Neither knows any game."""

from __future__ import annotations

from batrules.formats.lines import DamagedLine, sealed_pieces, unseal
from batrules.shapes import Listed, Slot, T, cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batrules.dice import Row
    from batrules.questions import Question, Reminder

FORMAT = 1
PROFILES = b',"profiles":'  # starts a header's last field, which the box writes but never reads

# What a record's `marks` can say about it.
BY_HAND = "hand"
CORRECTION = "correction"
OVERRIDE = "override"
UNDO = "undo"
REDO = "redo"

# The fields of a record that are left out when they are empty, in the order written.
_OPTIONAL = (
    "label",
    "action",
    "answers",
    "changes",
    "efforts",
    "notes",
    "dice",
    "marks",
    "reverts",
    "secret",
)


class NewerFormat(ValueError):
    """A later release wrote this; it must be left as it is."""


class Change(Listed):
    """In `old` and `new`, 0 stands for absent."""

    entity: Slot[str]
    field: Slot[str]
    old: Slot[Any]
    new: Slot[Any]


class Answer(Listed):
    key: Slot[str]  # the question's
    side: Slot[str]
    value: Slot[Any]
    sides: Slot[int] = Slot()  # of each die, if it is a roll


class Effort(Listed):
    """Efforts that a model made at one time, and the markers that they put on its card."""

    model: Slot[str]
    count: Slot[int]
    stun: Slot[int]  # less than `count` if some were free
    injury: Slot[int] = Slot()  # only for a model that pays in Injury


class Header:
    """Which game a journal holds. `started` is Unix time, or 0 if the box's clock was not set."""

    def __init__(self, id: str, game: str, box: str = "", started: int = 0) -> None:
        self.id = id
        self.game = game
        self.box = box
        self.started = started
        self.packs: list[str] = []  # the id of each side's crew pack, if it has one
        self.profiles: list[Any] = []  # each side's cards as they were played

    def encode(self) -> bytes:
        fields = [(name, getattr(self, name)) for name in ("id", "game", "box", "started")]
        more = [("packs", self.packs), ("profiles", self.profiles)]
        fields += [(name, value) for name, value in more if value]
        return b"".join(sealed_pieces([("format", FORMAT)] + fields))

    @staticmethod
    def decode(line: bytes) -> Header:
        fields = unseal(line)
        version = _field(fields, "format", 0)
        if version > FORMAT:
            raise NewerFormat("journal format %d; this release reads up to %d" % (version, FORMAT))
        if version < 1:
            raise DamagedLine("it is not a journal header")
        header = Header(
            _field(fields, "id", ""),
            _field(fields, "game", ""),
            _field(fields, "box", ""),
            _field(fields, "started", 0),
        )
        header.packs, header.profiles = _field(fields, "packs", []), _field(fields, "profiles", [])
        return header


class Record:
    """One step of a game, from a press to the next thing the players see."""

    # What `steps.pending` will give once the record is applied, if that is known. Never stored.
    waiting: Question[object] | None = None

    def __init__(self, number: int, label: str) -> None:
        self.number = number
        self.label = label
        self.seconds = 0  # on the match clock
        self.action: list[Any] = []  # [step, *arguments], if this record began one
        self.answers: list[Answer] = []
        self.changes: list[Change] = []
        self.efforts: list[Effort] = []  # so that a reader can tell their markers from damage
        self.notes: list[str] = []  # what came of it, in words
        self.dice: list[Row] = []  # as they were shown
        self.marks: list[str] = []
        self.reverts = 0  # the record that an undo or redo takes back
        self.secret = ""  # the only side that may see this record
        self.reminders: list[Reminder] = []  # never stored

    def encode(self) -> bytes:
        return b"".join(self.pieces())

    def pieces(self) -> list[bytes]:
        fields: list[tuple[str, object]] = [("n", self.number), ("t", self.seconds)]
        for name in _OPTIONAL:
            if getattr(self, name):
                fields.append((name, getattr(self, name)))
        return sealed_pieces(fields)

    @staticmethod
    def decode(line: bytes) -> Record:
        fields = unseal(line)
        record = Record(_field(fields, "n", 0), "")
        record.seconds = _field(fields, "t", 0)
        for name in _OPTIONAL:
            if name in fields:
                setattr(record, name, _field(fields, name, getattr(record, name)))
        if record.number < 1 or not _are_changes(record.changes):
            raise DamagedLine("it is not a record")
        return record


def _field(fields: object, name: str, absent: T) -> T:
    value = fields.get(name, absent) if isinstance(fields, dict) else None
    if type(value) is not type(absent):
        raise DamagedLine("its field '%s' has the wrong type" % name)
    return value


def _are_changes(changes: list[Change]) -> bool:
    for change in changes:
        if type(cast("object", change)) is not list or len(change) != 4:
            return False
        if type(change[Change.entity]) is not str or type(change[Change.field]) is not str:
            return False
    return True
