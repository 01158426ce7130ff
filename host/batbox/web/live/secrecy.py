"""What a visitor may know of a game in play. Whatever is not listed here stays on the laptop."""

import re
from copy import copy
from dataclasses import replace

from batbox.archive.hiding import fit_to_tell
from batbox.archive.journal import Journal
from batrules.formats.records import Change, Record
from batrules.game import SIDES
from batrules.questions import Choice, Question
from batrules.skirmish.correctable import COUNTS
from batrules.skirmish.engine.lookup import FIRED
from batrules.skirmish.engine.state import Match, Model, Side

# fmt: off
_OF_THE_GAME = {
    Match.level, Match.round, Match.phase, Match.over, Match.winner, Match.initiative, Match.turn,
    Match.active, Match.last_round, Match.minutes, Match.paused, Match.decks, Match.marks,
    Match.used, Match.rulebook, Match.encounter, Match.event,
}
_OF_A_SIDE = {
    Side.name, Side.vp, Side.resources, Side.passes, Side.models, Side.held, Side.conceded,
    Side.boss, Side.suspects, Side.tally, Side.dealt, Side.waiting, Side.scored, Side.spent,
    Side.aside, Side.resolved, Side.played_cards, Side.looked, Side.marks, Side.counters,
}
_OF_ONES_OWN_SIDE = {Side.hand, Side.told}
_OF_A_MODEL = {
    Model.name, Model.card, Model.controller, Model.audacity, Model.done, Model.ko, Model.casualty,
    Model.away, Model.injury, Model.stun, Model.marks, *dict(COUNTS),
}
_MODEL = re.compile(r"[AB]\d+")

# Steal and peek are missing on purpose: they show the other hand or the deck's order.
_QUESTIONS = {
    "mulligan", "swap", "discard", "retrieve", "search", "draw", "number", "terms", "cost",
    "objective", "shed", "type", "burn", "limited", "opening",
}
# fmt: on
# Those whose options nothing can change, so that they may be answered while another is on top.
ANY_TIME = {"terms", "cost", "objective", "type", "burn", "limited"}


def seen_by(journal: Journal, side: str = "") -> Journal:
    """The journal for one side's eyes, or with no side for anyone's."""
    records = [_filtered(record, side) for record in fit_to_tell(journal).records]
    return replace(journal, records=records)


def asked_of(question: Question[object] | None, side: str) -> Choice[object] | None:
    """The open question, if this side may answer it away from the box."""
    if side and isinstance(question, Choice) and question.side == side:
        return question if question.key in _QUESTIONS else None
    return None


def _filtered(record: Record, side: str) -> Record:
    seen = copy(record)
    seen.action, seen.answers = [], []
    seen.changes = [change for change in record.changes if _visible(change, side)]
    return seen


def _visible(change: Change, side: str) -> bool:
    entity, field = change[Change.entity], change[Change.field]
    if entity in SIDES:
        public = field in _OF_A_SIDE or field[0].isupper()  # a crew's named counter has a capital
        return public or (entity == side and field in _OF_ONES_OWN_SIDE)
    if entity == "game":
        return field in _OF_THE_GAME
    return bool(_MODEL.fullmatch(entity)) and (field in _OF_A_MODEL or field.startswith(FIRED))
