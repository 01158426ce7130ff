"""What a page offers. A visitor posts only a move's key, so nothing else can reach the box."""

from dataclasses import dataclass
from typing import TypedDict

from batrules.calls import StepCall, as_list
from batrules.formats.records import Answer
from batrules.questions import Choice
from batrules.steps import Action

_LONGEST_LABEL = 100  # the box refuses a longer one


class Request(TypedDict, total=False):
    """The arguments of the link's request `play`: the first three, or else `answer`."""

    do: StepCall
    label: str
    overrule: bool
    answer: Answer


@dataclass(frozen=True)
class Move:
    key: str
    text: str  # on its button
    request: Request
    about: str = ""
    refusal: str = ""  # why the rules forbid it, which the players may overrule


def offer(action: Action, text: str = "", about: str = "") -> Move:
    """The action as a move. Its button has the action's label, unless `text` is given."""
    label = f"{action.subject}: {action.label}"[:_LONGEST_LABEL]
    request = Request(do=action.call, label=label, overrule=bool(action.refusal))
    key = " ".join(map(str, as_list(action.call)))
    return Move(key, text or action.label, request, about, action.refusal)


def answering(question: Choice[object], value: object) -> Request:
    return Request(answer=Answer(question.key, question.side, value))


def answers(question: Choice[object]) -> list[Move]:
    return [
        Move(f"answer {place}", text, answering(question, value), about)
        for place, (value, text, about) in enumerate(question.options)
    ]
