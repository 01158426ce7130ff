"""What a rule can ask of the players. Screens and web pages only ever answer these."""

from __future__ import annotations

from batrules.shapes import Generic, T, T_co, cast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batrules.dice import Row

    Option = tuple[T_co, str, str]  # value, label, a line or two about it
    NumberField = tuple[str, int, int, int]  # label, lowest, highest, default
    Reminder = tuple[str, int | str, str]  # a rule's name, its value and its bearer

DECLINED = "Declined: "  # starts the label of a step that turns an offer down
OF_NO_ROLL = "Traits"  # the title of an offer that belongs to no attack or roll


class Question(Generic[T_co]):
    """`key` names it in the journal, and `side` answers it ("" for either).

    A `Question[int]` has a number for its answer.
    """

    default = cast("T_co", 1)
    secret = False  # only `side` may see it, and the answer
    label = ""  # for the log, if the title would give a secret away
    dice: Sequence[Row] = ()  # those on the table while it is asked

    def __init__(self, key: str, side: str, title: str, text: str = "") -> None:
        self.key = key
        self.side = side
        self.title = title
        self.text = text

    def accepts(self, value: object) -> bool:
        return bool(value == 1)

    def logged_as(self, value: object) -> str:
        """What the log calls the step that gives this answer."""
        return self.label or self.title


class Checklist(Question[int]):
    """Things to do at the table, each with a line about it. The answer is 1, for done."""

    def __init__(self, key: str, title: str, items: Sequence[tuple[str, str]]) -> None:
        super().__init__(key, "", title)
        self.items = items


class Choice(Question[T_co]):
    """One of the options; the first is the default."""

    def __init__(self, key: str, side: str, title: str, options: Sequence[Option[T_co]]) -> None:
        super().__init__(key, side, title)
        self.options = options
        self.default, _, _ = options[0]

    def accepts(self, value: object) -> bool:
        return any(value == offered for offered, _, _ in self.options)


class Offer(Choice[int]):
    """Reactions that players may take up. The first option, 0, declines them all."""

    rules: Sequence[Reminder] = ()  # the one behind each of the other options

    def logged_as(self, value: object) -> str:
        labels = [label for offered, label, _ in self.options if offered and value in (0, offered)]
        if not value:
            return DECLINED + ", ".join(labels)
        return labels[0] if self.title == OF_NO_ROLL else self.title


class Picks(Question[list[T]]):
    """Up to `most` of the models; `text` says what becomes of the picks left over."""

    about = ""  # which models to pick, where the title does not say

    def __init__(
        self, key: str, side: str, title: str, models: Sequence[T], most: int, text: str = ""
    ) -> None:
        super().__init__(key, side, title, text)
        self.models = models
        self.most = most
        self.default = []

    def accepts(self, value: object) -> bool:
        return (
            isinstance(value, list)
            and all(model in self.models for model in value)
            and len(set(value)) == len(value) <= self.most
        )


class Numbers(Question[list[int]]):
    """A number for each field, ahead of a roll."""

    def __init__(self, key: str, side: str, title: str, fields: Sequence[NumberField]) -> None:
        super().__init__(key, side, title)
        self.fields = fields
        self.default = [default for _, _, _, default in fields]

    def accepts(self, value: object) -> bool:
        return _within(value, [(low, high) for _, low, high, _ in self.fields])


class Roll(Question[list[int]]):
    """Dice are answers too: a face for each of `kinds`, which say what each die is for."""

    held = False  # waits for a press of its own, where others follow on from the last press
    entered = False  # the players give the faces, whoever rolls the other dice

    def __init__(
        self, key: str, side: str, title: str, kinds: Sequence[str], sides: int = 6
    ) -> None:
        super().__init__(key, side, title)
        self.kinds = kinds
        self.sides = sides

    def accepts(self, value: object) -> bool:
        return _within(value, [(1, self.sides)] * len(self.kinds))


def _within(values: object, bounds: Sequence[tuple[int, int]]) -> bool:
    return (
        isinstance(values, list)
        and len(values) == len(bounds)
        and all(type(n) is int and low <= n <= high for n, (low, high) in zip(values, bounds))
    )
