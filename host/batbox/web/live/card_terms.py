"""What the players have said of a card's VP, cost, type and keywords, kept from game to game."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from batbox.errors import Failed
from batbox.home import home
from batbox.saving import write_whole
from batbox.web.live.moves import action
from batbox.web.live.position import Position
from batrules.questions import Choice
from batrules.skirmish.engine.compiled import Objective
from batrules.skirmish.engine.state import Side
from batrules.skirmish.objectives import card_list, resources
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


def recall(question: Choice) -> object:
    """The answer given before, or None."""
    said = remembered().get(question.title, Said())
    answers: dict[str, object] = {word.lower(): int(has) for word, has in said.keywords.items()}
    answers |= {"terms": list(said.terms or ()), "cost": said.cost, "type": said.type}
    if said.keywords.get(EXCEPTION):
        answers["cost"] = NOT_PLAYED if question.accepts(NOT_PLAYED) else said.cost
    value = answers.get(question.key)
    return value if question.accepts(value) else None


def remember(question: Choice, value: Any) -> None:
    match question.key, value:
        case "cost", resources.NOT_PLAYED:
            _keep(question.title, EXCEPTION, True)
        case "terms" | "cost" | "type", _:
            _keep(question.title, question.key, value)
        case "burn" | "limited", _:
            _keep(question.title, question.key.title(), bool(value))
        case "opening", card if card:
            _keep(next(name for n, name, _ in question.options if n == card), OPENING, True)


def learn(position: Position, side: str, request: dict[str, Any]) -> None:
    """Keep whatever this request, made at that position, says of a card."""
    question = position.question(side)
    if question and "answer" in request:
        remember(question, request["answer"][2])
    match request.get("do"):
        case ["card_keywords.mark", _, card, word, has]:
            _keep(_name(position, side, card), word, bool(has))
        case ["card_keywords.set_aside", _, card]:
            _keep(_name(position, side, card), ASIDE, True)
        case ["card_keywords.use_in_play", _, card]:
            _keep(_name(position, side, card), EXCEPTION, True)


def follow_up(position: Position, side: str) -> dict[str, Any] | None:
    """The request that tells the box what was said in an earlier game, if it needs that now."""
    if question := position.question(side):
        known = recall(question)
        return None if known is None else {"answer": [question.key, side, known]}
    game = position.game(side)
    for card in game.items(side, Side.resolved)[-1:] if side and game.packs else ():
        name = _name(position, side, card)
        untold = [card, ASIDE] not in [entry[:2] for entry in game.items(side, Side.told)]
        if untold and remembered().get(name, Said()).keywords.get(ASIDE):
            label = f"Set aside {name}"
            return action(game, label, label, "card_keywords.set_aside", side, card).request
    return None


def _name(position: Position, side: str, card: int) -> str:
    return str(card_list.listed(position.game(side), side)[card][Objective.name])


def _keep(name: str, part: str, value: Any) -> None:
    """`part` is a field of Said, or a keyword."""
    stored = _read()
    if stored.format == FORMAT:
        said = stored.cards.setdefault(name, Said())
        if part in Said.__struct_fields__:
            setattr(said, part, value)
        else:
            said.keywords[part] = value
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
