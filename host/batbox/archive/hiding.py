"""Undoing a step can put a card back in a hand, or Audacity picks back under cover."""

from copy import copy
from dataclasses import replace

from batbox.archive.journal import Journal, final_state, taken_back
from batrules.fields import Progress
from batrules.formats.records import Change, Record
from batrules.skirmish.engine.state import Side

HIDDEN_STEP = "A hidden step"
# How the stored ids of the steps that handle objective cards start. See `batrules.ids`.
_CARD_STEPS = ("objectives.", "deck.", "deck_effects.", "card_keywords.", "ops.decks.")
_ON_THE_TABLE = (Side.waiting, Side.scored, Side.spent, Side.resolved, Side.aside, Side.iced)


def back_in_hiding(journal: Journal) -> set[int]:
    """The records whose label and notes would now give a secret away. None once it is over."""
    if final_state(journal).text("game", Progress.over):
        return set()
    void, hidden = taken_back(journal), set()
    for record in journal.records:
        undone = record.number in void and not record.reverts
        if record.reverts in hidden or (undone and _showed_a_secret(record)):
            hidden.add(record.number)
    return hidden


def fit_to_tell(journal: Journal) -> Journal:
    """The journal with no label or note that would give a secret away."""
    hidden = back_in_hiding(journal)
    records = [_untold(record) if record.number in hidden else record for record in journal.records]
    return replace(journal, records=records, lines=[])


def _untold(record: Record) -> Record:
    untold = copy(record)
    untold.label, untold.notes = HIDDEN_STEP, []
    return untold


def _showed_a_secret(record: Record) -> bool:
    resumed = [change[Change.old] for change in record.changes if change[Change.entity] == "stack"]
    moved = any(change[Change.field] in _ON_THE_TABLE for change in record.changes)
    return bool(record.secret) or moved or any(map(_handles_cards, [record.action, *resumed]))


def _handles_cards(call: object) -> bool:
    match call:
        case [str(step), *_]:
            return step.startswith(_CARD_STEPS)
    return False
