"""Rules that meet another edition's rule, another rulebook, or a turn that is not their own."""

import pytest

from batbox.compendium.editions import book_for
from batrules.skirmish.activation import movement
from tests.batbox.compendium.table import Table, gun, model


def seated(edition, ours, theirs=None, rulebook=""):
    table = Table(book_for(edition))
    table.rulebook = rulebook or table.rulebook
    return table.seat(ours, theirs)


@pytest.mark.parametrize(("edition", "refused"), [("1.4", False), ("app", True), ("2023", True)])
def test_bluff_is_refused_where_an_alphas_attacks_cannot_fall(edition, refused):
    table = seated(edition, model("Bluff"), model("Alpha", attack=5))
    assert bool(table.refusal("A1", "Bluff")) == refused


def test_bluff_is_refused_against_one_attack():
    assert seated("1.4", model("Bluff"), model(attack=1)).refusal("A1", "Bluff")


def test_a_poison_master_may_take_a_die_from_a_friend_that_has_two():
    table = seated("app", [model("Poison Master"), model(special=2)]).give("A2", "Poison")
    assert not table.next_round(stop="fact").take("Yes", 5).get("A2", "injury")


def test_an_older_poison_master_asks_nothing_where_two_dice_are_always_left():
    table = seated("app", model("Poison Master"), rulebook="2023").give("B1", "Poison")
    assert table.next_round(stop="effort").question.key == "effort"
    assert not any(b'"fact"' in line for line in table.journal)


def test_a_penguin_lost_while_its_caller_is_ko_stays_away_that_round():
    crew = [model("Penguin Caller"), model("Expendable Penguin 1"), model()]
    table = seated("app", crew).set("A1", stun=6).use("A2", "Casualty").use("A1", "Recovers")
    assert not table.use("A1", "Place a Suspect").offers


def test_the_holiday_killer_may_risk_a_strength_hit_for_a_critical():
    table = seated("1.4", model("The Holiday Killer", weapons=[gun()]), model(reputation=60))
    table.attack("A1", "B1", 5, 5, 5, 4, facts={"Try for Critical": 1}).take("Reroll Strength", 6)
    assert "Knocked Down" in table.marks("B1")


def test_a_nightmare_that_is_placed_leaves_the_laser_behind():
    table = seated("2023", model("Laser Sight", weapons=[gun()]), model("Nightmare"))
    table.set("B", suspects=1).use("A1", "Laser Sight")
    assert "Laser Sight*" in table.marks("B1")
    assert "Laser Sight*" not in table.start("B1").take("Yes").marks("B1")


def test_todays_total_vision_sees_through_concealment_only_in_its_own_activation():
    crew = [model("Support (Batman)"), model("Total Vision", alias="Batman", weapons=[gun()])]
    table = seated("2023", crew, model("Concealment")).use("B1", "Concealment").finish("B1")
    table.use("A1", "Support").take("Attack")
    assert movement.sight(table.shot("A2", "B1").scene) == "Seen only in contact"


def test_an_owls_ninth_suspect_replaces_another():
    table = seated("2023", [model(), model()], [model(), model("Reanimated Owl")])
    table.set("A", suspects=8).set("B2", injury=6).take("Your Suspect")
    assert table.get("A", "suspects") == 8
    assert any("remove another" in note for note in table.notes)


def test_terror_cards_follow_a_template_that_rolls_an_attack_die():
    table = Table(book_for("2023")).seat(model(), model(weapons=[gun("Expansive", rof=0)]))
    table.give("B1", "Terror").attack("B1", "A1", 1, facts={"Moved first": 1})
    assert table.offers == ["Reveal Terror cards"]


def test_worsening_a_slow_that_ends_with_the_round_does_not_make_it_last():
    table = seated("2023", [model("Nature's Arm"), model("Stop!")]).use("A2", "Stop!")
    table.go_on(None, 6, 6).finish("A2").use("A1", "Nature's Arm").use("A1", "Set a Suspect")
    assert table.pick("B1").movement("B1").base == 4
    assert table.next_round().movement("B1").base == 8
