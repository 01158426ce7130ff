"""What the players have said of a card's VP, cost, type and keywords: `card-terms.json`."""

import io
import json
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from batbox import userfiles
from batbox.cards.model import CardType
from batbox.errors import Unusable
from batbox.saving import write_whole

FORMAT = 1
FILE = "card-terms.json"

When = Literal["now", "recount"]
Value = tuple[int, When] | int | str | bool


class Said(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    terms: tuple[int, When] | None = None  # VP, and when it scores
    cost: int | None = None
    type: CardType = ""
    keywords: dict[str, bool] = {}  # only those that have been spoken of


class Topic(NamedTuple):
    card: str  # its name on the box
    part: str  # "terms", "cost", "type" or a keyword


class Known(NamedTuple):
    cards: Mapping[str, Said]  # by their names on the box
    warnings: tuple[str, ...] = ()  # of why some may be missing


class _File(msgspec.Struct, forbid_unknown_fields=True):
    format: int
    cards: dict[str, Said] = {}


_PARTS = ("terms", "cost", "type")


def read(folder: Path) -> Mapping[str, Said]:
    path = folder / FILE
    try:
        with path.open("rb") as file:
            return _parsed(file.read(userfiles.SIZE_LIMIT + 1), str(path))
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise Unusable(f"Cannot read {path}: {error.strerror}.", "Check its permissions.") from None


def write(folder: Path, cards: Mapping[str, Said]) -> None:
    write_whole(folder / FILE, msgspec.json.format(msgspec.json.encode(_File(FORMAT, dict(cards)))))


def by_topic(cards: Mapping[str, Said]) -> dict[Topic, Value]:
    return {
        Topic(card, part): value
        for card, said in cards.items()
        for part, value in ({part: getattr(said, part) for part in _PARTS} | said.keywords).items()
        if value not in (None, "")
    }


def by_card(values: Mapping[Topic, Value]) -> dict[str, Said]:
    """Raises `msgspec.ValidationError` for a value that does not fit its topic."""
    parts: dict[str, dict[str, object]] = {topic.card: {} for topic in values}
    keywords: dict[str, dict[str, object]] = {card: {} for card in parts}
    for (card, part), value in values.items():
        (parts if part in _PARTS else keywords)[card][part] = value
    whole = {card: parts[card] | {"keywords": keywords[card]} for card in parts}
    return msgspec.convert(whole, dict[str, Said])


@lru_cache(1)
def _parsed(data: bytes, name: str) -> Mapping[str, Said]:
    """Strictly, since whatever was passed over would be gone once the file is written again."""
    text = userfiles.read_stream(io.BytesIO(data), name)
    document = userfiles.parse_json(text, name)
    match document:
        case {"format": int(version)} if version > FORMAT:
            raise Unusable(f"{name} was written by a newer batbox.", "Update batbox.")
    try:
        json.loads(text)
        return msgspec.convert(document, _File).cards
    except json.JSONDecodeError as error:
        problem = f"{name}, line {error.lineno}: a stray comma, a comment or a curly quote."
    except msgspec.ValidationError as error:
        problem = f"{name}: {error}."
    raise Unusable(problem, "Put that right on the laptop.")
