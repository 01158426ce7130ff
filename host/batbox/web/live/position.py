"""The game on the box at one moment, read from its journal."""

from functools import cached_property

from batbox.archive.journal import Journal, final_state, read_journal
from batbox.web.live import secrecy
from batbox.web.live.reasons import last_roll, reasons
from batrules import steps
from batrules.fields import Progress
from batrules.formats.packs import Pack
from batrules.game import SIDES, Game
from batrules.questions import Choice, Question


class Position:
    """Pages get only what `secrecy` lets through: the whole journal stays in here."""

    def __init__(self, id: str, raw: bytes) -> None:
        self.id = id
        self.raw = raw
        self._journal = read_journal(id, raw)
        self._whole = final_state(self._journal)
        self._seen: dict[str, tuple[Journal, Game]] = {}
        self.records = self._whole.records
        self.over = bool(self._whole.text("game", Progress.over))
        self.pack_ids = self._journal.header.packs

    def give_packs(self, packs: list[Pack]) -> None:
        level = self._whole.text("game", Progress.level)
        if self._journal.header.game == "skirmish" and level == "full":
            self._whole.packs = dict(zip(SIDES, packs, strict=False))

    def journal(self, side: str = "") -> Journal:
        journal, _ = self._for(side)
        return journal

    def game(self, side: str = "") -> Game:
        _, game = self._for(side)
        return game

    def question(self, side: str) -> Choice[object] | None:
        return secrecy.asked_of(self._pending, side) if self._whole.packs else None

    @cached_property
    def reasons(self) -> list[str]:
        """For the last roll."""
        roll = last_roll(self._journal)
        return reasons(self._journal, roll, self._whole.packs) if roll else []

    @cached_property
    def _pending(self) -> Question[object] | None:
        try:
            return steps.pending(self._whole)
        except Exception:  # other firmware's step, or a damaged journal: the box still asks it
            return None

    def _for(self, side: str) -> tuple[Journal, Game]:
        if side not in self._seen:
            journal = self._journal
            if journal.header.game != "chronicles":  # where nothing is secret
                journal = secrecy.seen_by(journal, side)
            game = final_state(journal)
            game.packs = self._whole.packs
            self._seen[side] = journal, game
        return self._seen[side]
