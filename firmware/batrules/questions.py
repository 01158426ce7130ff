"""What a rule can ask of the players. Screens and web pages only ever answer these."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Option = tuple[Any, str, str]  # value, label, a line or two about it
    Field = tuple[str, int, int, int]  # label, lowest, highest, default


class Question:
    """`key` names it in the journal, and `side` answers it ("" for either)."""

    default: Any = 1
    secret = False  # only `side` may see the answer
    dice: Sequence[list[Any]] = ()  # those on the table while it is asked

    def __init__(self, key: str, side: str, title: str, text: str = "") -> None:
        self.key = key
        self.side = side
        self.title = title
        self.text = text

    def accepts(self, value: Any) -> bool:
        return bool(value == 1)


class Checklist(Question):
    """Things to do at the table, each with a line about it. The answer is 1, for done."""

    def __init__(self, key: str, title: str, items: Sequence[tuple[str, str]]) -> None:
        super().__init__(key, "", title)
        self.items = items


class Choice(Question):
    """One of the options; the first is the default."""

    def __init__(self, key: str, side: str, title: str, options: Sequence[Option]) -> None:
        super().__init__(key, side, title)
        self.options = options
        self.default = options[0][0]

    def accepts(self, value: Any) -> bool:
        return any(value == option[0] for option in self.options)


class Offer(Choice):
    """Reactions that players may take up. The first option, 0, declines them all."""

    rules: Sequence[tuple[str, Any, str]] = ()  # the name, value and bearer behind each of the rest


class Picks(Question):
    """Up to `most` of the models; `text` says what becomes of the picks left over."""

    about = ""  # which models to pick, where the title does not say

    def __init__(
        self, key: str, side: str, title: str, models: Sequence[str], most: int, text: str = ""
    ) -> None:
        super().__init__(key, side, title, text)
        self.models = models
        self.most = most
        self.default = []

    def accepts(self, value: Any) -> bool:
        return (
            isinstance(value, list)
            and all(model in self.models for model in value)
            and len(set(value)) == len(value) <= self.most
        )


class Numbers(Question):
    """A number for each field, ahead of a roll."""

    def __init__(self, key: str, side: str, title: str, fields: Sequence[Field]) -> None:
        super().__init__(key, side, title)
        self.fields = fields
        self.default = [field[3] for field in fields]

    def accepts(self, value: Any) -> bool:
        return _within(value, [field[1:3] for field in self.fields])


class Roll(Question):
    """Dice are answers too: a face for each of `kinds`, which say what each die is for."""

    held = False  # waits for a press of its own, where others follow on from the last press
    entered = False  # the players give the faces, whoever rolls the other dice

    def __init__(
        self, key: str, side: str, title: str, kinds: Sequence[str], sides: int = 6
    ) -> None:
        super().__init__(key, side, title)
        self.kinds = kinds
        self.sides = sides

    def accepts(self, value: Any) -> bool:
        return _within(value, [(1, self.sides)] * len(self.kinds))


def _within(values: Any, bounds: Sequence[tuple[int, int]]) -> bool:
    return (
        isinstance(values, list)
        and len(values) == len(bounds)
        and all(type(n) is int and low <= n <= high for n, (low, high) in zip(values, bounds))
    )
