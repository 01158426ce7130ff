"""A friend who Hates Humanity still counts for a rule that does nothing to it."""

import pytest

from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import Table, gun, model


def beside_owlman(edition, ours, *traits, **how):
    owlman = model("Hates Humanity", *traits, rank="Free Agent")
    return Table(book_for(edition)).seat([ours, owlman], **how)


def under_owlman(edition, ours, **how):
    boss = model("Hates Humanity", rank="Free Agent")
    return Table(book_for(edition)).seat([boss, ours], **how)


@pytest.mark.parametrize(
    ("edition", "trait"), [("1.4", "Plant"), ("2023", "Plant"), ("2023", "Nightmare")]
)
def test_a_fallen_model_does_not_return_after_the_last_round_while_he_stands(edition, trait):
    table = beside_owlman(edition, model(trait))
    for _ in range(3):
        table.next_round()
    assert table.set("A1", injury=6).next_round().get("A1", "casualty")


def test_objection_may_be_aimed_at_his_audacity():
    table = beside_owlman("app", model("Objection!")).set("B1", audacity=0).set("A2", audacity=1)
    assert not table.refusal("A1", "Objection!")


@pytest.mark.parametrize("edition", ["1.4", "2023"])
def test_a_trait_for_the_round_may_be_activated_with_him_as_the_only_friend(edition):
    table = beside_owlman(edition, model("Technique"), counting=True)
    assert not table.attack("A1", "B1", *[1] * 7).refusal("A1", "Technique")


@pytest.mark.parametrize("edition", ["1.4", "2023"])
def test_he_can_be_the_partner_in_teamwork(edition):
    table = beside_owlman(edition, model("Teamwork 1 (Owlman)"))
    assert table.plan("A1", "B1", facts={'Partner in 4"': 1}).attack_dice == 4


def test_he_is_a_detective_to_his_best_friend():
    table = beside_owlman("app", model("Detective Best Friend"), "Detective")
    assert "Detective Best Friend" in table.use("A1", "Place a Suspect").reminders


def test_hand_may_be_within_his_inspire_range():
    table = under_owlman("2023", model("Hand!!"))
    assert table.use("A2", "Set a Suspect").take("In Inspire range").get("A", "suspects") == 1


def test_a_radio_reaches_him_as_the_boss():
    table = under_owlman("1.4", model("Radio"), counting=True).start("A2")
    assert not table.offers
    assert table.get("A2", "slots").count("manipulate") == 1


def test_a_true_psychopath_counts_him_if_they_fall_together():
    crew = [model("True Psychopath", endurance=1), model("Hates Humanity", endurance=1)]
    table = Table(book_for("app")).seat(crew, model(weapons=[gun()]))
    table.attack("B1", "A1", 6, 6, 6, 6, also=[("A2", 1, 0)])
    assert table.reminders.count("True Psychopath") == 1
