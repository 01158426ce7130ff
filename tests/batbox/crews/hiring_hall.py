"""Made-up cards and crews for the hiring tests, and the real library where it is at hand."""

import functools
import itertools
from pathlib import Path

import pytest

from batbox.cards import official, pack_files
from batbox.cards.library import RULEBOOK, Library
from batbox.cards.model import Affiliation, Character, Equipment, Objective, Pack, Trait, Upgrade
from batbox.compendium.book import rules_in, version_1_4
from batbox.crews.crew import Crew, Hire, Order
from batbox.crews.legality.check import check
from batbox.crews.packing.fielding import field

REAL_CARDS = Path(__file__).parents[4] / "shared/cards/gamedata-2022-10-28.json"
TODAYS_CARDS = REAL_CARDS.with_name("gamedata-2026-09-01.json")
_ids = itertools.count(10_000)


def traits(*names):
    return tuple(Trait(name=name) for name in names)


def card(*printed, rank="Henchman", crew="Gang", alias=None, **fields):
    """20 Rep, Willpower 6 and Strength 4+. `rank` and `crew` may list several, with slashes."""
    id = next(_ids)
    usual = {"willpower": 6, "endurance": 6, "movement": 10, "attack": 3, "strength": 4}
    return Character(
        id=id,
        alias=alias or f"Model {id}",
        ranks=tuple(filter(None, rank.split("/"))),
        affiliations=tuple(crew.split("/")),
        traits=traits(*printed),
        **usual | {"defense": 3, "reputation": 20} | fields,
    )


def leader(*printed, **fields):
    return card(*printed, rank="Leader", **fields)


def item(name, *gives, **fields):
    usual = {"affiliations": ("Gang",), "ranks": ("Henchman",), "funding": 100}
    return Equipment(id=next(_ids), name=name, traits=traits(*gives), **usual | fields)


def upgrade(name, *gives, **fields):
    return Upgrade(id=next(_ids), name=name, traits=traits(*gives), **fields)


def objective(name, copies, affiliation="Gang", **fields):
    return Objective(id=next(_ids), name=name, copies=copies, affiliation=affiliation, **fields)


def hire(model, *items, rank="", upgrades=()):
    return Hire(model, rank, tuple(Order((one,)) for one in items), tuple(upgrades))


def book_with(**tables):
    declared = {name: {"summary": "", "hiring": table} for name, table in tables.items()}
    return version_1_4().overlaid(rules_in({"trait": declared}, "mine.toml"))


def judge(*models, book=None, others=(), **settings):
    hires = tuple(one if isinstance(one, Hire) else Hire(one) for one in models)
    cards = (*(one.card for one in hires), *(o for o in others if isinstance(o, Character)))
    upgrades = tuple(other for other in others if isinstance(other, Upgrade))
    crews = tuple(other for other in others if isinstance(other, Affiliation))
    pack = Pack(format=1, name="test", affiliations=crews, characters=cards, upgrades=upgrades)
    library = Library([pack])
    return check(Crew("Test", hires, **settings), library, book or version_1_4())


def broken(*models, **settings):
    """The rules that the crew breaks."""
    return [problem.rule for problem in judge(*models, **settings).problems]


def profiles(*models, **settings):
    return field(judge(*models, **settings).lineup).roster.models


@functools.cache
def real_library(file=REAL_CARDS):
    if not file.exists():
        pytest.skip("Knight Models' card file is not in ../shared/cards")
    # The bundled cards are left out, but some of today's items play by the rules beside them.
    rules = Pack(format=1, name=RULEBOOK, rules=pack_files.bundled(RULEBOOK).rules)
    imported = official.read(file.read_text("utf-8"), "real cards")[0]
    return Library([rules, imported] if file == TODAYS_CARDS else [imported])


def todays_library():
    return real_library(TODAYS_CARDS)
