"""What Efforts cost each model, so that a report does not take those markers for damage dealt."""

from collections.abc import Sequence
from functools import cached_property
from math import inf

from batbox.archive.journal import Journal
from batbox.archive.summary import number
from batbox.errors import BatboxError
from batrules.formats.packs import Pack
from batrules.formats.records import Record
from batrules.game import Game
from batrules.skirmish.engine.state import Model


class Efforts:
    """A record notes its Efforts, unless release 0.2.0 wrote it. Then it is run again for them.

    A box may be updated in the middle of a game, so any record before the first such note is
    taken for an old one.
    """

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._first_noted = next((each.number for each in journal.records if each.efforts), inf)

    def cost(self, before: Game, record: Record, model: str, field: str) -> int:
        """The markers that the model's Efforts added to this field, in this record."""
        efforts: Sequence[object] = record.efforts  # as they were stored, so of any shape
        if record.number < self._first_noted and self._packs:
            from batbox.archive.rerun import efforts_in  # it loads the rules, which is slow

            efforts = efforts_in(before, record, self._packs)
        markers = 0
        for effort in efforts:
            match effort:
                case [maker, _, stun, *_] if (maker, field) == (model, Model.stun):
                    markers += number(stun)
                case [maker, _, _, injury, *_] if (maker, field) == (model, Model.injury):
                    markers += number(injury)
        return markers

    @cached_property
    def _packs(self) -> dict[str, Pack]:
        """Empty if the journal has no crews that this release can read."""
        from batbox.archive.rerun import packs_as_played

        try:
            return packs_as_played(self._journal)
        except BatboxError:
            return {}
