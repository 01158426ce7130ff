"""What a visitor may know of a game in play. Whatever is not listed here stays on the laptop."""

import re
from copy import copy
from dataclasses import replace

from batbox.archive.hiding import fit_to_tell
from batbox.archive.journal import Journal
from batrules.formats.records import Record
from batrules.game import SIDES
from batrules.questions import Choice, Question


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_OF_THE_GAME = _names("""
    level round phase over winner initiative turn active last_round minutes paused decks marks
    used rulebook Encounter Event
""")
_OF_A_SIDE = _names("""
    name vp resources passes models held conceded boss suspects tally dealt waiting scored spent
    aside resolved played_cards looked marks counters
    heroes river reserve fatigue wounds
""")
_OF_ONES_OWN_SIDE = frozenset(("hand", "told"))
_OF_A_MODEL = _names("""
    name card controller audacity done ko casualty away injury stun marks attack_markers
    defense_markers boost penalty free_efforts doses reserve fatigue wounds left
""")
_MODEL = re.compile(r"[ABht]\d+")  # in a mission, heroes and tiles

# Steal and peek are missing on purpose: they show the other hand or the deck's order.
_QUESTIONS = _names("""
    mulligan swap discard retrieve search draw number terms cost objective
    shed type burn limited opening
""")


def seen_by(journal: Journal, side: str = "") -> Journal:
    """The journal for one side's eyes, or with no side for anyone's."""
    records = [_filtered(record, side) for record in fit_to_tell(journal).records]
    return replace(journal, records=records)


def asked_of(question: Question | None, side: str) -> Choice | None:
    """The open question, if this side may answer it away from the box."""
    if side and isinstance(question, Choice) and question.side == side:
        return question if question.key in _QUESTIONS else None
    return None


def _filtered(record: Record, side: str) -> Record:
    seen = copy(record)
    seen.action, seen.answers = [], []
    seen.changes = [change for change in record.changes if _visible(change[0], change[1], side)]
    return seen


def _visible(entity: str, field: str, side: str) -> bool:
    if entity in SIDES:
        public = field in _OF_A_SIDE or field[0].isupper()  # a crew's named counter has a capital
        return public or (entity == side and field in _OF_ONES_OWN_SIDE)
    if entity == "game":
        return field in _OF_THE_GAME
    return entity == "count" or (field in _OF_A_MODEL and bool(_MODEL.fullmatch(entity)))
