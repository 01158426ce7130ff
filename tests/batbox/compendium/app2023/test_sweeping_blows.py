"""One roll against several models is a separate attack on each."""

from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import model

STRIKE = "360 Strike"


@story(STRIKE)
def test_a_further_target_can_be_outnumbered(table):
    table.seat([model(STRIKE), model()], [model(), model()]).use("A1", STRIKE)
    table.attack("A1", "B1", 2, 2, 2, 1, 1, 1, 1).pick("B2").answer(2, 1, 1)
    assert (table.damage("B1"), table.damage("B2")) == ((0, 0), (0, 3))


@story(STRIKE, "Teamwork (1) (All)")
def test_the_attackers_extra_dice_count_against_every_target(table):
    team = "Teamwork (1) (All)"
    table.seat([model(STRIKE, team), model(team)], [model(), model()]).use("A1", STRIKE)
    table.attack("A1", "B1", 3, 3, 3, 3, 1, 1, 1, 1, facts={'Teammate in 4"': 1})
    assert table.pick("B2").answer(1, 1, 1, 1).damage("B2") == (0, 4)
