"""The request `play`: a correction or a card, from the laptop. Loaded only when one arrives."""

from __future__ import annotations

from batdevice.flows.questions import can_stay
from batdevice.link import replies
from batdevice.link.errors import Refused
from batrules import draft, meanwhile, steps
from batrules.calls import StepCall, id_of
from batrules.dice import fair_faces
from batrules.fields import Named, Progress
from batrules.formats.records import Change
from batrules.game import SIDES
from batrules.questions import Choice
from batrules.shapes import Listed, Slot, cast
from batrules.skirmish.combat import (
    condition,
    healing,
    interrupted,
    knockouts,
)
from batrules.skirmish.correctable import MOST_EFFECT, MOST_POINTS, Number
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.state import Mark, Model, Side
from batrules.skirmish.objectives import (
    deck_effects,
    keywords,
    out_of_hand,
    points,
    resources,
    scoring,
    waiting,
)
from batrules.skirmish.objectives.calling_off import CAN_BE_CALLED_OFF
from batrules.skirmish.round import card_corrections, corrections

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batdevice.table import Table
    from batrules.formats.records import Record
    from batrules.game import Game
    from batrules.questions import Roll

# The steps that a laptop may begin, with the kind of each argument. `_fits` checks each kind.
# One in brackets may be left out.
_IN_ANY_GAME = {
    id_of(points.gain): "side points change",
    id_of(corrections.correct): "anyone numbers",
    id_of(condition.fall): "model how [flag]",
    id_of(condition.wake): "model",
    id_of(corrections.put_back): "model",
}
_WITH_CREWS = {
    id_of(meanwhile.answer_ahead): "depth side key answer",
    id_of(meanwhile.call_off): "changes side",
    id_of(card_corrections.set_numbers): "model numbers",
    id_of(card_corrections.appoint): "model",
    id_of(card_corrections.put_back): "model",
    id_of(card_corrections.bring_back): "model",
    id_of(healing.recover): "model",
    id_of(knockouts.remove): "model",
    id_of(card_corrections.set_effect): "model effect count flag",
    id_of(scoring.play): "side count",
    id_of(waiting.check): "side claim",
    id_of(resources.spend): "side count",
    id_of(deck_effects.draw): "side",
    id_of(deck_effects.discard): "side pile",
    id_of(deck_effects.retrieve): "side",
    id_of(deck_effects.search): "side",
    id_of(keywords.mark): "side count keyword count",
    id_of(out_of_hand.use_in_play): "side count",
    id_of(out_of_hand.set_aside): "side count",
    id_of(out_of_hand.discard_aside): "side count",
}
# The keys of the questions that a laptop may answer.
_QUESTIONS = """mulligan swap discard retrieve search draw number terms cost objective
    shed type burn limited opening"""
# Those that it may answer while another lies on top: what happens meanwhile cannot change them.
_ANY_TIME = "terms cost objective type burn limited"
_LONGEST_LABEL = 100
_MOST_COUNT = 99


class _Gain(Listed):
    """A call of `points.gain`."""

    step: Slot[str]
    side: Slot[str]
    field: Slot[str]


def answer(table: Table, request: dict[str, Any], outbox: memoryview) -> int:
    """Put the reply in the outbox and return its length.

    The link calls this straight from the main loop, since the rules need all of the call stack.
    """
    id, game, error = request.get("id"), table.game, ""
    if type(id) is not int or not 0 <= id < 1 << 32:
        return 0

    def dice(roll: Roll) -> list[int] | None:
        """Only cards are drawn here. Dice wait for a press on the box."""
        return fair_faces(table.board.entropy, 1, roll.sides) if "card" in roll.kinds else None

    try:
        if not _already_played(table, request):
            before = None if "do" in request else steps.pending(game)
            if "do" in request:
                overrule = request.get("overrule") is True
                record = steps.begin(game, _action(game, request), dice, overrule)
            elif isinstance(before, Choice) and before.key in _QUESTIONS.split():
                values = [value for value, _, _ in before.options]
                key, side, value = request["answer"]
                _check((key, side) == (before.key, before.side))
                record = steps.answer(game, before, values[values.index(value)], dice)
            else:
                raise Refused("bad-request")
            _commit(table, record)
    except Refused as refusal:
        error = refusal.args[0]
    except draft.Refused:
        error = "against-the-rules"
    except OSError:
        error = "storage"
    except (LookupError, TypeError, ValueError):
        error = "bad-request"
    return replies.build(outbox, {"re": id, "error": error} if error else {"re": id})


def _already_played(table: Table, request: dict[str, Any]) -> bool:
    """Whether this is a repeat. Raises Refused if anything else has come after that record."""
    game, after = table.game, request["after"]
    _check(type(after) is int and after > 0)
    if not table.journal or request["game"] != game.header.id:
        raise Refused("moved-on")
    if after == game.records:
        _check(game.header.game == "skirmish" and game.text("A", Named.name))
        return False
    made = table.journal.find(after + 1)
    if made and (made.action or made.answers[:1]) == (request.get("do") or [request["answer"]]):
        return True
    raise Refused("moved-on")


def _action(game: Game, request: dict[str, Any]) -> steps.Action:
    step, *arguments = request["do"]
    label = request["label"]
    kinds = (_IN_ANY_GAME.get(step) or (_WITH_CREWS if game.packs else {})[step]).split()
    _check(len(kinds) - (kinds[-1][0] == "[") <= len(arguments) <= len(kinds))
    _check(isinstance(label, str) and len(label) <= _LONGEST_LABEL)
    if step == id_of(meanwhile.answer_ahead):
        return steps.Action(label, step, *_ahead(game, *arguments))
    for kind, value in zip(kinds, arguments):
        if kind == "changes":
            _check_calling_off(game, *arguments)
        elif kind == "numbers":
            _check_numbers(game, *arguments)
        elif kind == "effect":
            _check_effect(game, *arguments)
        else:
            _check(_fits(game, kind.strip("[]"), value))
    return steps.Action(label, step, *arguments)


def _ahead(game: Game, depth: int, side: str, key: str, value: object) -> list[object]:
    """The arguments of `answer_ahead`, if the step at that depth takes this answer."""
    from batrules.meanwhile import question_at  # seldom, so loaded now

    _check(_within(depth, 0, len(game.under_way()) - 2) and key in _ANY_TIME.split())
    asked = question_at(game, depth)
    if not (isinstance(asked, Choice) and (key, side) == (asked.key, asked.side)):
        raise Refused("bad-request")
    values = [offered for offered, _, _ in asked.options]
    return [depth, side, key, values[values.index(value)]]


def _check_calling_off(game: Game, changes: list[Change], side: str) -> None:
    """It may only drop a step that waits on a question which the laptop could answer."""
    from batrules.meanwhile import question_at  # seldom, so loaded now

    depth = int(changes[0][Change.field])
    asked = question_at(game, depth) if depth >= 0 else None
    _check(asked and asked.side == side and asked.key in _QUESTIONS.split())
    call = game.under_way()[depth]
    _check(call[StepCall.step] in CAN_BE_CALLED_OFF)
    _check(changes == [Change("stack", str(depth), [id_of(interrupted.dropped)], call)])


def _fits(game: Game, kind: str, value: Any) -> bool:
    """A value of the wrong shape raises, and so is a bad request too."""
    if kind == "count":
        return _within(value, 0, _MOST_COUNT)
    if kind == "flag":
        return _within(value, 0, 1)
    if kind == "change":
        return _within(value, -MOST_POINTS, MOST_POINTS)
    if kind == "claim":
        card, vp = value
        return _within(card, 0, _MOST_COUNT) and _within(vp, 0, _MOST_COUNT)
    if kind == "points":
        from batrules.skirmish.correctable import POINTS  # late: a card's play does not need it

        return value in [field for field, _ in POINTS]
    models = roster.everyone(game)
    allowed = {
        "side": SIDES,
        "model": models,
        "anyone": models + list(SIDES),
        "how": (Model.ko, Model.casualty),
        "pile": (Side.bottom, Side.removed),
        "keyword": ("Burn", "Exception", "Limited", "Opening", "Set aside"),
    }
    return value in allowed[kind]


def _check_numbers(game: Game, entity: str, values: list[tuple[str, object]]) -> None:
    """Each must be on the list of corrections, and within its limit."""
    from batrules.skirmish.correctable import numbers

    offered: dict[str, Number] = {each[Number.field]: each for each in numbers(game, entity)}
    _check(values)
    for field, value in values:
        _check(_within(value, 0, offered[field][Number.limit]))


def _check_effect(game: Game, model: str, name: str, value: int, on: int) -> None:
    """It must put on an effect that the box's own menu offers, or take off a mark that is there."""
    from batrules.skirmish.correctable import is_effect

    if on:
        pack = game.packs[roster.owner(model)]
        _check(isinstance(name, str))
        place = pack.names.index(name)
        _check(is_effect(pack, place))
        _check(value <= MOST_EFFECT)  # 0 stands for its usual value
    else:
        _check(name in [mark[Mark.rule] for mark in game.items(model, Model.marks)])


def _within(value: object, lowest: int, highest: int) -> bool:
    return type(value) is int and lowest <= value <= highest


def _commit(table: Table, record: Record) -> None:
    """As on the box, points and a Resource played into an action leave the screen as it was."""
    table.commit(record, True)
    table.banner = table.banner or record.label
    game, call = table.game, cast("StepCall", record.action or [""])
    stays = call[StepCall.step] == id_of(meanwhile.answer_ahead)
    if call[StepCall.step] == id_of(points.gain):
        is_pass = cast("_Gain", call)[_Gain.field] == Side.passes
        stays = not (is_pass or game.text("game", Progress.over))
    elif call[StepCall.step] == id_of(resources.spend):
        stays = can_stay(record, record.waiting)
    table.reopened = not stays


def _check(holds: object) -> None:
    if not holds:
        raise Refused("bad-request")
