"""The box's question as the table shows it, and the reminders of the turn so far."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from batbox.archive.crew_names import Retelling, side_name
from batbox.web.live import citing
from batbox.web.live.citing import Citation
from batbox.web.live.core_rules import explanation
from batbox.web.live.pending import Pending
from batbox.web.live.position import LATEST, Position
from batrules.chronicles.rolls import Gathering, Reroll
from batrules.chronicles.state import Turn
from batrules.fields import Named
from batrules.formats.records import Change
from batrules.game import SIDES, Game
from batrules.questions import (
    OF_NO_ROLL,
    Checklist,
    Choice,
    Numbers,
    Offer,
    Picks,
    Question,
    Roll,
)
from batrules.skirmish.combat.aim import Aim
from batrules.skirmish.engine import roster
from batrules.skirmish.engine.compiled import Weapon
from batrules.skirmish.engine.state import Match

if TYPE_CHECKING:
    from batrules.questions import Reminder

_BETWEEN_RULES = ("critical", "cure", "dose", "trait")  # the keys of such choices
_A_NEW_TURN = {("game", Match.phase), ("game", Match.active), ("turn", Turn.active)}


@dataclass(frozen=True)
class Option:
    label: str
    about: str = ""
    figure: str = ""  # the model, hero or tile that it stands for
    rule: Citation | None = None


@dataclass(frozen=True)
class Asked:
    """Of a question that is not in the open, only the first two are known."""

    side: str  # empty if it is for both
    whom: str
    title: str = ""
    text: str = ""
    options: list[Option] = field(default_factory=list)
    rules: list[Citation] = field(default_factory=list)  # that ask it, or bear on it
    explanation: str = ""


def asked(position: Position) -> Asked | None:
    if not position.is_asking:
        return None
    game, side = position.game(), position.asked_side()
    whom = side_name(game, side) if side else "both sides"
    if not (pending := position.open_question()):
        return Asked(side, whom)
    question, retold = pending.question, Retelling(position.journal())
    options = _options(game, pending, retold)
    abouts = {option.about for option in options}
    text = retold(_text(question))
    if len(options) > 1 and len(abouts) == 1 and not isinstance(question, Offer):
        text = "\n".join([text, *abouts]).strip()  # the box repeats it under each
        options = [Option(each.label, "", each.figure, each.rule) for each in options]
    return Asked(
        side=side,
        whom=whom,
        title="Use a rule?" if question.title == OF_NO_ROLL else retold(question.title),
        text=text,
        options=options,
        rules=citing.rules(game, _behind(pending) + pending.tips) if game.packs else [],
        explanation=explanation(game, pending),
    )


def reminded(position: Position) -> list[Citation]:
    """Since the model that is acting began, or else the phase. The latest come first."""
    found: list[Reminder] = []
    for record in reversed(position.journal().records[-LATEST:]):
        if record.number in position.reminders:
            found += position.reminders[record.number]
            changed = {(change[Change.entity], change[Change.field]) for change in record.changes}
            if changed & _A_NEW_TURN:
                break
    return citing.rules(position.game(), found)


def _text(question: Question[object]) -> str:
    if isinstance(question, Reroll):
        return f"{question.text}. Reroll any dice, or keep them."
    if isinstance(question, Picks):
        limit = f"Up to {question.most}." if question.most < len(question.models) else ""
        return "\n".join(filter(None, (question.about, limit)))
    if isinstance(question, Roll):
        count = len(question.kinds)
        return f"{question.text}\n{count} {'die' if count == 1 else 'dice'} to roll.".strip()
    return question.text


def _behind(pending: Pending) -> list[Reminder]:
    """A "fact" is titled after the rule that needs it, which may not be the one that is running."""
    question, rule = pending.question, pending.rule
    if rule and question.key == "fact" and not rule[0].startswith(question.title):
        return [(question.title, 0, rule[2]), rule]
    return [rule] if rule else []


def _options(game: Game, pending: Pending, retold: Retelling) -> list[Option]:
    question = pending.question
    if isinstance(question, Offer):
        rules = [None, *(citing.rule(game, *rule) for rule in question.rules)]
        offered = [
            Option(retold(label), retold(about), rule=rule)
            for (_, label, about), rule in zip(question.options, rules, strict=True)
        ]
        return offered[1:] + offered[:1]  # going on without any comes last
    if isinstance(question, Choice):
        return [_choice(game, question, *option, retold) for option in question.options]
    if isinstance(question, Checklist):
        return [Option(label, retold(about)) for label, about in question.items]
    if isinstance(question, Aim):
        weapons = [(each[Weapon.name], question.why_not(each)) for each in question.weapons]
        return [Option(name, refusal, question.actor) for name, refusal in weapons]
    if isinstance(question, Picks) and not isinstance(question, Reroll):
        return [Option(roster.name(game, each), figure=each) for each in question.models]
    if isinstance(question, Numbers) and not isinstance(question, Gathering):
        return [Option(label) for label, _, _, _ in question.fields]
    return []


def _choice(
    game: Game, question: Choice[object], value: object, label: str, about: str, retold: Retelling
) -> Option:
    if value in SIDES:
        return Option(side_name(game, str(value)), retold(about))
    if isinstance(value, str) and _is_a_figure(game, value):
        return Option(label, about, value)
    if question.key in _BETWEEN_RULES:
        name, _, number = label.rpartition(" ") if label[-1:].isdecimal() else (label, "", "")
        cited = citing.rules(game, [(name, number, question.side)])
        return Option(label, about, rule=next(iter(cited), None))
    return Option(label, retold(about))


def _is_a_figure(game: Game, entity: str) -> bool:
    if game.header.game == "chronicles":
        return bool(game.text(entity, Named.name))
    return entity in roster.everyone(game)
