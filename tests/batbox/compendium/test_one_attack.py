"""One attack is one thing, however many models it reaches."""

import pytest

from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import Table, blade, gun, model

EDITIONS = ["1.4", "app", "2023"]
ROCKET = gun("Explosive", injury=3, rof=0)
NO_BLOCKS = (1, 1, 1)


def seated(edition, ours, theirs):
    return Table(book_for(edition)).seat(ours, theirs)


def boss(*traits, **numbers):
    return model(*traits, rank="Leader", alias="Boss", **numbers)


def template(table, *faces, at):
    first, *others = at
    return table.attack("A1", first, *faces, also=[(other, 0, 0) for other in others])


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("order", [("B1", "B2"), ("B2", "B1")])
def test_a_guard_that_the_same_rocket_fells_can_still_step_in(edition, order):
    table = seated(edition, model(weapons=[ROCKET]), [boss(), model("Bodyguard", endurance=3)])
    template(table, 6, 6, at=order).take("Bodyguard")
    assert table.damage("B1") == (0, 0)
    assert table.get("B2", "casualty")


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_guard_takes_its_own_hit_and_a_friends_as_one(edition):
    gas = gun("Explosive", "Poison", injury=0, stun=2, rof=0)
    table = seated(edition, model(weapons=[gas]), [boss(), model("Bodyguard", willpower=3)])
    template(table, 4, 4, at=("B1", "B2")).take("Bodyguard")
    assert table.marks("B2") == {"Poison": 1}
    assert table.get("B2", "ko")
    assert table.damage("B2") == (0, 3)  # it was standing before the attack, so no Injury


@pytest.mark.parametrize("edition", EDITIONS)
def test_armour_takes_its_share_once_from_all_that_a_guard_takes(edition):
    bomb = gun("Explosive", injury=2, rof=0)
    table = seated(edition, model(weapons=[bomb]), [boss(), model("Bodyguard", "Kevlar Vest")])
    assert template(table, 4, 4, at=("B1", "B2")).take("Bodyguard").damage("B2") == (3, 1)


@pytest.mark.parametrize("edition", EDITIONS[1:])
def test_one_effort_takes_the_hits_of_two_friends(edition):
    bomb = gun("Explosive", rof=0)
    table = seated(edition, model(weapons=[bomb]), [model(), model(), model("Fight Me!")])
    template(table, 4, 4, at=("B1", "B2")).take("Fight Me!").take("Fight Me!")
    assert [table.damage(each) for each in ("B1", "B2", "B3")] == [(0, 0), (0, 0), (2, 1)]


def test_one_effort_guards_a_leader_and_a_sidekick():
    crew = [boss(), model(rank="Sidekick"), model("Bodyguard")]
    table = seated("1.4", model(weapons=[gun("Explosive", rof=0)]), crew)
    template(table, 4, 4, at=("B1", "B2")).take("Bodyguard").take("Bodyguard")
    assert table.damage("B3") == (2, 1)


@pytest.mark.parametrize("edition", EDITIONS[:2])
def test_charm_cancels_one_target_of_a_split_and_no_cost(edition):
    table = seated(edition, model(), [model("Charm"), model()]).set("A1", attack_markers=2)
    table.attack("A1", "B1", effort=3, also=[("B2", 1, 0)])
    table.take("No Effort", 6, 6, 6, 4, *NO_BLOCKS)  # the Willpower roll, and one die at B2
    assert (table.damage("A1"), table.get("A1", "attack_markers")) == ((0, 3), 0)
    assert [table.damage(each) for each in ("B1", "B2")] == [(0, 0), (0, 1)]


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_loved_ones_fall_comes_too_late_to_save_a_model_from_the_same_blast(edition):
    bomb = gun("Explosive", injury=1, stun=3, rof=0)
    crew = [model(alias="Beloved", endurance=1), model("True Love (Beloved)", willpower=3)]
    table = seated(edition, model(weapons=[bomb]), crew)
    template(table, 4, 4, at=("B1", "B2")).go_on()
    assert table.get("B1", "casualty")
    assert table.get("B2", "ko")


@pytest.mark.parametrize("edition", EDITIONS[:2])
def test_blocks_stay_with_the_model_that_made_them_when_a_guard_takes_the_hits(edition):
    crew = [boss("Offensive Defense"), model("Bodyguard", "Offensive Defense")]
    table = seated(edition, model(), crew).attack("A1", "B1", 4, 4, 1, 1, 6, 1, 1)
    assert table.take("Bodyguard").damage("A1") == (0, 2)
    assert sum(note.endswith('pushed 2"') for note in table.notes) == 1


@pytest.mark.parametrize("edition", EDITIONS[:2])
def test_what_a_hit_leaves_goes_to_the_model_that_takes_it(edition):
    table = seated(edition, model(weapons=[blade("Magic")]), [boss(), model("Bodyguard")])
    table.attack("A1", "B1", 4, 1, 1, 1, *NO_BLOCKS).take("Bodyguard")
    assert ("Magic*" in table.marks("B1"), "Magic*" in table.marks("B2")) == (False, True)


@pytest.mark.parametrize("edition", EDITIONS[:2])
@pytest.mark.parametrize(
    ("faces", "hurt"), [((1, 1, 1, 1, 1, 5), (1, 0)), ((5, 5, 1, 1, 1, 5), (2, 1))]
)
def test_a_red_dot_rerolls_one_die_of_a_split_attack(edition, faces, hurt):
    table = seated(edition, model(weapons=[gun("Red Dot", rof=4)]), [model(), model()])
    table.attack("A1", "B1", *faces, also=[("B2", 2, 0)])
    assert (table.get("B1", "injury"), table.get("B2", "injury")) == hurt


@pytest.mark.parametrize("faces", [(3, 1), (1, 3)])
def test_dice_that_disappearing_turns_on_another_target_hit_it_once(faces):
    table = seated("1.4", model(weapons=[gun(rof=2)]), [model("Disappearing"), model()])
    table.attack("A1", "B1", also=[("B2", 1, 0)]).take("Disappearing").take("No")
    table.take("Another target").go_on(None, faces[0], 1, faces[1])
    assert table.damage("B2") == (1, 0)
