"""What must be so after every record of any game."""

import json
import re

from batrules.formats.records import REDO, UNDO
from batrules.questions import Roll
from batrules.skirmish.combat.damage_plan import KNOCKED_DOWN, Harm
from batrules.skirmish.engine import lookup, roster
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.objectives import deck, piles

MOST = {"attack_markers": 3, "defense_markers": 3, "audacity": 1, "ko": 1, "casualty": 1, "done": 1}
MOST_RAISED = 6  # above the printed skill, which no stack of rules should pass


class Referee:
    """Call `before` and `after` around applying each record."""

    def __init__(self, game):
        self.game = game
        limits = [pack.aside("counters") for pack in game.packs.values()]
        self._counters = {name: most for each in limits for name, most in each.items()}
        self._states = [{}]  # after each record

    def before(self, record):
        assert self.game.state == self._states[-1], "working out a record changed the game"
        for text in (record.label, *record.notes):
            assert text.isascii(), f"the box cannot show {text!r}"
            assert "{" not in text, f"a value was not filled in: {text!r}"

    def after(self, record):
        game = self.game
        self._states.append(json.loads(json.dumps(game.state)))
        assert game.state == self._states[-1], "the state does not survive JSON"
        if {UNDO, REDO} & set(record.marks):
            then = self._states[record.reverts - 1]
            assert _table(game.state) == _table(then), "taking a record back left something over"
        for entity in (*"AB", *roster.everyone(game)):
            _counts_are_in_bounds(game, entity, self._counters)
        if "stack" in game.state:
            return
        _nothing_is_left_open(game)
        if game.packs and not game.get("game", "over"):
            _no_hand_keeps_growing(game)
            for model in roster.everyone(game):
                _markers_agree_with_its_state(game, model)

    def asked(self, question):
        assert isinstance(question, Roll) or question.accepts(question.default), "a bad default"
        assert question.side in ("", "A", "B"), f"{question.title} is put to {question.side!r}"
        assert question.title, f"the question {question.key} has no title"


def _table(state):
    return {entity: fields for entity, fields in state.items() if entity != "history"}


def _counts_are_in_bounds(game, entity, counters):
    most = MOST | counters
    for field, value in game.state.get(entity, {}).items():
        if isinstance(value, int):
            least = -99 if field == "lost" else 0  # a rule may lift the limit on actions
            assert least <= value <= most.get(field, 999), f"{entity} has {value} {field}"
    assert not (game.get(entity, "ko") and game.get(entity, "casualty")), f"{entity} fell twice"
    held = [_told_apart(game, entity, *mark) for mark in game.items(entity, "marks")]
    assert len(set(held)) == len(held), f"{entity} has one mark twice: {held}"
    assert game.get(entity, "models") <= roster.MOST_MODELS


def _told_apart(game, entity, name, value, until, source):
    """A lasting mark may have a briefer one before it, and some rules mark once for each bearer.

    Once the players have stepped down to rounds, no pack is left to say which rules do.
    """
    each = not game.packs or "each_source" in lookup.rule(game, name, source or entity)
    return name, until == "game", source * each


def _nothing_is_left_open(game):
    left = [entity for entity in game.state if re.fullmatch(r"e\d+|given", entity)]
    assert not left, f"no step is under way, but {left} are open"
    held = [
        model
        for model in roster.everyone(game)
        if game.get(model, "controller") and not lookup.has(game, model, ["Possession*"])
    ]
    assert not held, f"no step is under way, but {held} are still controlled"
    phase = game.get("game", "phase")
    assert phase == roster.EXECUTE or game.get("game", "over"), f"nothing is pending in {phase}"


def _no_hand_keeps_growing(game):
    for side in "AB":
        if piles.dealt(game, side):
            assert len(game.items(side, "hand")) <= 2 * deck.HAND, f"{side}'s hand keeps growing"


def _markers_agree_with_its_state(game, model):
    if not roster.in_play(game, model):
        return
    harm = Harm(Scene(game, {"target": model}))
    card = f"{harm.injury}/{harm.endurance} Injury and {harm.stun}/{harm.willpower} Stun"
    fate = harm.fate(harm.injury, harm.stun)
    assert fate != "casualty", f"{model} is in play with {card}"
    assert harm.stun <= harm.willpower + MOST_RAISED, f"{model} has {card}"
    if game.get(model, "ko"):
        assert harm.stun, f"{model} is KO with {card}, so it can never recover"
        assert KNOCKED_DOWN not in [mark[0] for mark in game.items(model, "marks")]
    else:
        assert not fate, f"{model} stands with {card}"
