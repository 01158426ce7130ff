"""A model that gains Audacity as it acts has one action of each kind, less what it has taken."""

import pytest

from batbox.compendium.editions import app_2023
from tests.batbox.compendium.table import Table, model

SET = "Set a Suspect"


def seated(trait, **rosters):
    """A1 has no Audacity, and the markers are held back."""
    crew = model(trait, rank="Leader")
    table = Table(app_2023()).seat(crew, counting=True, stop="audacity", **rosters)
    return table.answer([]).go_on()


def by_sauce(table):
    return table.use("A1", "Awesome-Sauce!")


def by_bomb(table):
    return table.use("A1", "Reckless Leader").pick("A1")


def by_claim(table):
    return table.use("A1", "Claim held Audacity")


WAYS = pytest.mark.parametrize(
    ("trait", "gain"),
    [("This... Is... Awesome-Sauce!", by_sauce), ("Reckless Leader", by_bomb), ("Large", by_claim)],
)


@WAYS
def test_before_any_action(trait, gain):
    table = gain(seated(trait, rules=["Cranial Bomb"]).start("A1")).use("A1", SET)
    assert table.refusal("A1", SET)
    assert not table.refusal("A1", "Move")


@WAYS
def test_after_its_one_action(trait, gain):
    table = gain(seated(trait, rules=["Cranial Bomb"]).use("A1", SET)).take("Tactical")
    assert table.refusal("A1", "Attack")
    assert table.move("A1").refusal("A1", "Move")
