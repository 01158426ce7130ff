"""How a page names something that has a text of its own. `texts` opens it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal
from urllib.parse import urlencode

from batbox.archive.crew_names import side_name
from batrules.chronicles import mission
from batrules.game import SIDES, Game
from batrules.skirmish.engine import lookup, roster
from batrules.skirmish.engine.state import Bearer, Mark

if TYPE_CHECKING:
    from batrules.questions import Reminder

Kind = Literal["rule", "effect", "counter", "scenario", "equipment"]


@dataclass(frozen=True)
class Topic:
    """An "effect" is a rule as a model bears it now, so its value is not in the address."""

    kind: Kind
    name: str  # a mission's rules go by their numbers
    of: str = ""  # the model or side that has it, since two crews may differ on a rule
    value: str = ""

    @property
    def parameters(self) -> str:
        given = {"name": self.name, "of": self.of, "value": self.value}
        return urlencode({key: text for key, text in given.items() if text})


@dataclass(frozen=True)
class Citation:
    title: str
    topic: Topic
    summary: str = ""  # what the box does with it
    bearer: str = ""  # by name


def rules(game: Game, found: list[Reminder]) -> list[Citation]:
    """Each once, with its summary. Those that no pack of this game has are left out."""
    if game.header.game == "chronicles":
        cited = [mission_rule(game, int(number)) for _, number, _ in found]
    else:
        cited = [rule(game, *each) for each in found if is_packed(game, each[0])]
    return list(dict.fromkeys(cited))


def rule(game: Game, name: str, value: int | str, bearer: str) -> Citation:
    topic = Topic("rule", name, bearer, str(value or ""))
    summary = lookup.summary(game, name, named(game, value), bearer)
    whose = "" if bearer == "game" else called(game, bearer)
    return Citation(title(game, name, value), topic, summary, whose)


def mission_rule(game: Game, number: int) -> Citation:
    name = mission.pack(game).names[number]
    return Citation(name, Topic("rule", str(number)), mission.wording(game, number))


def effects(game: Game, bearer: str) -> list[Citation]:
    """The marks of a model, a side or the game. The table lists many, so no text is read."""
    marks = [(mark[Mark.rule], mark[Mark.value]) for mark in game.items(bearer, Bearer.marks)]
    cited = [Citation(title(game, *mark), Topic("effect", mark[0], bearer)) for mark in marks]
    return list(dict.fromkeys(cited))


def title(game: Game, name: str, value: int | str = 0) -> str:
    return lookup.title(name.partition(lookup.UNREAD)[0], named(game, value))


def named(game: Game, value: int | str) -> int | str:
    """A mark's value may be a model or a side."""
    is_someone = isinstance(value, str) and value in (*SIDES, *roster.everyone(game))
    return called(game, str(value)) if is_someone else value


def called(game: Game, entity: str) -> str:
    return side_name(game, entity) if entity in SIDES else roster.name(game, entity)


def is_packed(game: Game, name: str) -> bool:
    return any(pack.names.find(name) >= 0 for pack in game.packs.values())
