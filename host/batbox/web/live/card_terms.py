"""What the players have said of a card's VP, cost, type and keywords, kept from game to game."""

from contextlib import suppress
from pathlib import Path

import msgspec

from batbox.errors import Failed
from batbox.home import home
from batbox.saving import write_whole
from batbox.web.live.moves import Request, answering, offer
from batbox.web.live.position import Position
from batrules import meanwhile
from batrules.calls import as_list, id_of
from batrules.formats.records import Answer
from batrules.questions import Choice
from batrules.skirmish import actions
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Side, Told
from batrules.skirmish.objectives import card_list, keywords, out_of_hand, resources
from batrules.skirmish.objectives.card_list import ASIDE, EXCEPTION, OPENING
from batrules.skirmish.objectives.resources import NOT_PLAYED

FORMAT = 1


class Said(msgspec.Struct, omit_defaults=True):
    terms: tuple[int, str] | None = None  # VP, and when it scores
    cost: int | None = None
    type: str = ""
    keywords: dict[str, bool] = {}  # only those that have been spoken of


class _File(msgspec.Struct):
    format: int
    cards: dict[str, Said] = {}


def remembered() -> dict[str, Said]:
    """By the card's name. A file that cannot be read only means being asked again."""
    stored = _read()
    return stored.cards if stored.format == FORMAT else {}


def recall(question: Choice[object]) -> object:
    """The answer given before, or None."""
    said = remembered().get(question.title, Said())
    answers: dict[str, object] = {word.lower(): int(has) for word, has in said.keywords.items()}
    answers |= {"terms": list(said.terms or ()), "cost": said.cost, "type": said.type}
    if said.keywords.get(EXCEPTION):
        answers["cost"] = NOT_PLAYED if question.accepts(NOT_PLAYED) else said.cost
    value = answers.get(question.key)
    return value if question.accepts(value) else None


def remember(question: Choice[object], value: object) -> None:
    match question.key, value:
        case "cost", resources.NOT_PLAYED:
            _keep(question.title, EXCEPTION, True)
        case "terms" | "cost" | "type", _:
            _keep(question.title, question.key, value)
        case "burn" | "limited", _:
            _keep(question.title, question.key.title(), bool(value))
        case "opening", card if card:
            _keep(next(name for n, name, _ in question.options if n == card), OPENING, True)


def learn(position: Position, side: str, request: Request) -> None:
    """Keep whatever this request, made at that position, says of a card."""
    question = position.question(side)
    if question and "answer" in request:
        remember(question, request["answer"][Answer.value])
    match as_list(request["do"]) if "do" in request else None:
        case [step, *_, value] if step == id_of(meanwhile.answer_ahead):
            if held_up := position.held_up(side):
                remember(held_up.question, value)
        case [step, _, card, word, has] if step == id_of(keywords.mark):
            _keep(_name(position, side, card), word, bool(has))
        case [step, _, card] if step == id_of(out_of_hand.set_aside):
            _keep(_name(position, side, card), ASIDE, True)
        case [step, _, card] if step == id_of(out_of_hand.use_in_play):
            _keep(_name(position, side, card), EXCEPTION, True)


def follow_up(position: Position, side: str) -> Request | None:
    """The request that tells the box what was said in an earlier game, if it needs that now."""
    if question := position.question(side):
        known = recall(question)
        return None if known is None else answering(question, known)
    game = position.game(side)
    for card in game.items(side, Side.resolved)[-1:] if side and game.packs else ():
        name = _name(position, side, card)
        told = [each[Told.part] for each in game.items(side, Side.told) if each[Told.card] == card]
        if ASIDE not in told and remembered().get(name, Said()).keywords.get(ASIDE):
            action = actions.by(game, side, f"Set aside {name}", out_of_hand.set_aside, card)
            return offer(action).request
    return None


def _name(position: Position, side: str, card: int) -> str:
    return card_list.listed(position.game(side), side)[card][Objective.name]


def _keep(name: str, part: str, value: object) -> None:
    """`part` is a field of Said, or a keyword."""
    stored = _read()
    if stored.format == FORMAT:
        said = stored.cards.setdefault(name, Said())
        if part in Said.__struct_fields__:
            setattr(said, part, value)
        else:
            said.keywords[part] = bool(value)
        with suppress(Failed):  # the players are only asked again
            write_whole(_path(), msgspec.json.format(msgspec.json.encode(stored)))


def _read() -> _File:
    with suppress(OSError, ValueError, msgspec.DecodeError):
        data = _path().read_text(encoding="utf-8-sig")
        match msgspec.json.decode(data):
            case {"format": int(version)} if version > FORMAT:
                return _File(version)
        return msgspec.json.decode(data, type=_File)
    return _File(FORMAT)


def _path() -> Path:
    return home() / "card-terms.json"
