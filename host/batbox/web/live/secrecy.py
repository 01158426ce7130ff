"""What a visitor may know of a game in play. Whatever is not listed here stays on the laptop."""

import re
from collections.abc import Collection
from copy import copy
from dataclasses import replace

from batbox.archive.hiding import fit_to_tell
from batbox.archive.journal import Journal
from batbox.compendium.vocabulary import MOMENTS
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
    Match.used, Match.rulebook, Match.encounter, Match.event, Match.counting, Match.commanded,
    Match.suspended,
}
_OF_A_SIDE = {
    Side.name, Side.vp, Side.resources, Side.passes, Side.models, Side.held, Side.conceded,
    Side.boss, Side.suspects, Side.tally, Side.dealt, Side.waiting, Side.scored, Side.spent,
    Side.aside, Side.resolved, Side.played_cards, Side.looked, Side.marks, Side.counters,
    Side.used, Side.spent_cards, Side.draws, Side.own_deck,
}
_OF_ONES_OWN_SIDE = {Side.hand, Side.told}
_OF_A_MODEL = {
    Model.name, Model.card, Model.controller, Model.audacity, Model.done, Model.ko, Model.casualty,
    Model.away, Model.injury, Model.stun, Model.marks, *dict(COUNTS),
    # Rules read these to work out the numbers on a model's card.
    Model.used, Model.moved, Model.attacked, Model.slots, Model.lost, Model.had_turn, Model.sat_out,
    Model.again, Model.goes_next, Model.goes_last, Model.not_first, Model.uncounted, Model.link,
    Model.grudge, Model.just_moved,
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

# The questions that anyone may read: their keys, by the id of the step or op that asks. A key alone
# would not do, since a "number" or a "card" may be about anything, a hand included.
_DICE = ("attack", "skill", "rule", "reroll", "drawn")
_OF_THE_TRAY = {"tray.roll": ("tray",), "tray.reroll": ("reroll",)}
IN_THE_OPEN: dict[str, dict[str, Collection[str]]] = {
    "skirmish": {
        **_OF_THE_TRAY,
        "attack.declare": ("aim",),
        "attack.roll": ("attack", "reroll", "drawn"),
        "audacity.pick": ("audacity",),
        "damage.bury": ("boss",),
        "damage.from_attack": ("critical",),
        "engine.windows.offer": MOMENTS,
        "lead.take": ("roll_off", "drawn", "initiative"),
        "manipulate.reveal": ("suspect",),
        "manipulate.streetlamp": ("weapon",),
        "movement.move": ("move",),
        "objectives.check": ("objective",),  # about a card that lies face up
        "ops.late_audacity.recount": ("taken", "slot"),
        "ops.sweep.read_again": ("reroll", "drawn"),
        "ops.templates.launch": ("aim",),
        "recount.checklist": ("recount",),
        "recount.recover": ("endurance", "recovery"),
        "scenario.choose": ("scenario", "card"),
        "scenario.draw": ("card",),
        "setup.checklist": ("pregame",),
        "setup.deploy": ("deploy",),
        "setup.initiative": ("roll_off", "drawn", "initiative"),
        "skill_roll.cast": ("skill", "reroll", "drawn", "fact"),
        "skill_roll.roll": ("effort", "skill", "reroll", "drawn", "fact"),
        "turn.command": ("command",),
        "turn.perform": ("slot",),
    },
    "ops": {
        "applicators.inject": ("dose",),
        "cards.number_suspect": ("counter",),
        "cards.score_unlisted": ("vp",),
        "configuring.mark_weapon": ("weapon",),
        "dice.plain": _DICE,
        "dice.reroll": ("die", "keep", *_DICE),
        "falls.suffer": ("fall",),
        "fight.ignore": ("ignore",),
        "fight.spend": ("slot",),
        "fight.strike": ("weapon",),
        "fight.suspect": ("suspect",),
        "flow.choose": ("choose",),
        "flow.each": ("each",),
        "flow.number": ("number",),
        "flow.target": ("target",),
        "forms.swap": ("form",),
        "magazines.hit_each": ("each",),
        "models.cure": ("cure",),
        "models.heal": ("heal",),
        "models.reload": ("weapon",),
        "poker.replace_any": ("die", "drawn"),
        "poker.replace_attacking": ("die", "drawn"),
        "prices.ask": ("price",),
        "profiles.change": ("profile",),
        "reloading.only_one": ("weapon",),
        "reveals.by_rule": ("suspect",),
        "reveals.count_as_one": ("suspect",),
        "saves.against_hits": _DICE,
        "templates.place": ("each",),
        "tolls.pay": ("slot",),
        "traits.mark_one": ("trait",),
        "weapons.fire_at_no_model": ("weapon",),
    },
    "chronicles": {
        **_OF_THE_TRAY,
        "cubes.recover": ("stance",),
        "relics.hand_out": ("bearer", "relic", "draw"),
        "relics.put_back": ("bearer",),
        "river.lay_relic": ("bearer",),
        "river.reinforce": ("reinforce",),
        "rolls.gather": ("pool", "dice"),
        "rolls.settle": ("reroll", "dice"),
        "special.effect": ("which", "reinforce", "sacrifice", "relic", "draw", "shaft", "ride"),
        "special.event": ("event",),
        "special.fire": ("rule",),
        "turn.announce": ("rule",),
        "turn.correct": ("which",),
        "turn.lay_out": ("setup",),
    },
}


def seen_by(journal: Journal, side: str = "") -> Journal:
    """The journal for one side's eyes, or with no side for anyone's."""
    records = [_filtered(record, side) for record in fit_to_tell(journal).records]
    return replace(journal, records=records)


def asked_of(question: Question[object] | None, side: str) -> Choice[object] | None:
    """The open question, if this side may answer it away from the box."""
    if side and isinstance(question, Choice) and question.side == side:
        return question if question.key in _QUESTIONS else None
    return None


def is_in_the_open(question: Question[object], table: str, asker: str) -> bool:
    """`asker` is an id in that table of `batrules.ids`."""
    # The conditions of any op may ask a "fact", which is something that the players can see.
    is_a_fact = table == "ops" and question.key == "fact"
    is_listed = question.key in IN_THE_OPEN.get(table, {}).get(asker, ())
    return (is_listed or is_a_fact) and not question.secret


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
