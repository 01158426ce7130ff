"""Undoing a step can put a card back in a hand, or Audacity picks back under cover."""

from copy import copy
from dataclasses import replace

from batbox.archive.journal import Journal, final_state, taken_back
from batrules.formats.records import Record

HIDDEN_STEP = "A hidden step"
_CARD_STEPS = ("objectives.", "deck.", "deck_effects.", "card_keywords.", "ops.decks.")


def back_in_hiding(journal: Journal) -> set[int]:
    """The records whose label and notes would now give a secret away. None once it is over."""
    if final_state(journal).get("game", "over"):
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
    resumed = [old for entity, _, old, _ in record.changes if entity == "stack"]
    steps = [frame[0] for frame in (record.action, *resumed) if frame and isinstance(frame, list)]
    return bool(record.secret) or any(str(step).startswith(_CARD_STEPS) for step in steps)
