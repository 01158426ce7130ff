"""What a page offers. A visitor posts only a move's key, so nothing else can reach the box."""

from dataclasses import dataclass
from typing import Any

from batrules.game import Game
from batrules.questions import Choice
from batrules.skirmish.engine import roster


@dataclass(frozen=True)
class Move:
    key: str
    text: str  # on its button
    request: dict[str, Any]  # the arguments of `play`
    about: str = ""
    refusal: str = ""  # why the rules forbid it, which the players may overrule


def action(
    game: Game, text: str, label: str, step: str, entity: str, *arguments: Any, refusal: str = ""
) -> Move:
    request = {
        "do": [step, entity, *arguments],
        "label": f"{roster.name(game, entity)}: {label}"[:100],
        "overrule": bool(refusal),
    }
    return Move(" ".join(map(str, [step, entity, *arguments])), text, request, refusal=refusal)


def answers(question: Choice) -> list[Move]:
    return [
        Move(f"answer {place}", text, {"answer": [question.key, question.side, value]}, about)
        for place, (value, text, about) in enumerate(question.options)
    ]
