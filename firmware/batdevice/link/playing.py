"""The request `play`: a correction or a card, from the laptop. Loaded only when one arrives."""

from __future__ import annotations

from batdevice.link import Refused, replies
from batrules import draft, steps
from batrules.dice import fair_faces
from batrules.fields import Named, Progress
from batrules.game import SIDES
from batrules.questions import Choice
from batrules.skirmish.engine import roster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batdevice.table import Table
    from batrules.formats.records import Record
    from batrules.game import Game
    from batrules.questions import Roll

# The steps that a laptop may begin, with the kind of each argument. The second lot need crews.
_STEPS = {
    "score.gain": "side points change",
    "score.correct": "anyone counts",
    "condition.drop": "model how",
    "condition.wake": "model",
    "condition.come_back": "model",
}
_WITH_CREWS = {
    "damage.correct": "model counts",
    "damage.remove": "model",
    "damage.restore": "model",
    "effects.correct": "model name number number",
    "objectives.play": "side number",
    "objectives.spend": "side number",
    "objectives.check": "side waiting",
    "deck_effects.draw": "side",
    "deck_effects.discard": "side pile",
    "deck_effects.retrieve": "side",
    "deck_effects.search": "side",
    "card_keywords.mark": "side number keyword number",
    "card_keywords.use_in_play": "side number",
    "card_keywords.set_aside": "side number",
    "card_keywords.discard_aside": "side number",
}
_QUESTIONS = """mulligan swap discard retrieve search draw number terms cost objective
    shed type burn limited opening"""
_COUNTS = "injury stun done audacity attack_markers defense_markers held suspects"
_LONGEST_LABEL = 100


def answer(table: Table, request: dict[str, Any], outbox: memoryview) -> int:
    """Put the reply in the outbox and return its length. The rules need all of the stack."""
    id, game, error = request.get("id"), table.game, ""
    if type(id) is not int or not 0 <= id < 1 << 32:
        return 0

    def dice(roll: Roll) -> Any:
        """Only cards are drawn here. Dice wait for a press on the box."""
        return fair_faces(table.board.entropy, 1, roll.sides) if "card" in roll.kinds else None

    try:
        if not _already_played(table, request):
            before = steps.pending(game)
            if "do" in request:
                overrule = request.get("overrule") is True
                record = steps.begin(game, _action(game, request), dice, overrule)
            elif isinstance(before, Choice) and before.key in _QUESTIONS.split():
                values = [option[0] for option in before.options]
                key, side, value = request["answer"]
                _check((key, side) == (before.key, before.side))
                record = steps.answer(game, before, values[values.index(value)], dice)
            else:
                raise Refused("bad-request")
            _commit(table, record, before.key if before else "")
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
    call, label = request["do"], request["label"]
    kinds = (_STEPS.get(call[0]) or (_WITH_CREWS if game.packs else {})[call[0]]).split()
    _check(len(call) == 1 + len(kinds) and isinstance(label, str) and len(label) <= _LONGEST_LABEL)
    for kind, value in zip(kinds, call[1:]):
        _check(_fits(game, kind, value))
    return steps.Action(label, *call)


def _fits(game: Game, kind: str, value: Any) -> bool:
    """A value of the wrong shape raises, and so is a bad request too."""
    if kind in ("number", "change"):
        return type(value) is int and (0 if kind == "number" else -99) <= value <= 99
    if kind == "counts":
        ((field, count),) = value
        most = 99 if field in _COUNTS.split() else _named_counters(game)[field]
        return type(count) is int and 0 <= count <= most
    if kind == "name":
        return any(value in pack.names for pack in game.packs.values())
    if kind == "waiting":
        card, vp = value
        return _fits(game, "number", card) and _fits(game, "number", vp)
    models = roster.everyone(game)
    allowed = {
        "side": SIDES,
        "model": models,
        "anyone": models + list(SIDES),
        "points": ("vp", "resources", "passes"),
        "how": ("ko", "casualty"),
        "pile": ("bottom", "removed"),
        "keyword": ("Burn", "Exception", "Limited", "Opening", "Set aside"),
    }
    return value in allowed[kind]


def _named_counters(game: Game) -> dict[str, int]:
    from batrules.skirmish.engine.lookup import counters  # a game without cards does not load it

    return {name: most for side in game.packs for name, most in counters(game, side)}


def _commit(table: Table, record: Record, asked: str) -> None:
    """As on the box, points and a Resource played into an attack leave the screen as it was."""
    table.commit(record, True)
    table.banner = table.banner or record.label
    call, stack = record.action or [""], table.game.state.get("stack", {})
    scored = (
        call[0] == "score.gain"
        and call[2] != "passes"
        and not table.game.text("game", Progress.over)
    )
    aiming = asked == "aim" and call[0] == "objectives.spend"
    aiming = aiming and stack.get(str(len(stack) - 1), [""])[0] == "attack.declare"
    table.reopened = not (scored or aiming)


def _check(holds: object) -> None:
    if not holds:
        raise Refused("bad-request")
