"""A rule can use only a Suspect that is on the table, and a barred Reveal costs no action."""

import pytest

from batbox.compendium.editions import app_2023
from tests.batbox.compendium import card_table
from tests.batbox.compendium.app.moves import MISS, ONE_HIT, pair, said, slots, toggles
from tests.batbox.compendium.app2023.moves import HIGH, roll, story
from tests.batbox.compendium.table import Table, blade, gun, model


@pytest.mark.parametrize(
    ("trait", "owners"),
    [
        ("Truth-Seeker", "A"),
        ("Cinnamon", "A"),
        ("This Is My City", "A"),
        ("Tracking", "B"),
        ("Widespread Corruption", "B"),
        ("Releasing the Dots", "B"),
        ("Riddles Addict", "B"),
        ("Mind Control Device", "AB"),
        ("Backpack", "AB"),
        ("Time Bomb", "AB"),
        ("Computer Intrusion", "AB"),
        ("Crucial Information", "AB"),
    ],
)
def test_an_action_needs_a_suspect_of_the_right_side(trait, owners):
    table = Table(app_2023())
    assert table.seat(model(trait)).refusal("A1", trait)
    for side in "AB":
        table.seat(model(trait)).set(side, suspects=1)
        assert bool(table.refusal("A1", trait)) == (side not in owners)


@story("Street Fighter")
def test_a_street_fighter_pays_for_efforts_with_no_suspect(table):
    for suspects, stun in ((0, 2), (1, 0)):
        table.seat(model("Street Fighter")).set("A", suspects=suspects)
        table.attack("A1", "B1", 1, 1, *MISS, effort=2, facts={"Attacker: Suspect": 1})
        assert (table.damage("A1"), table.get("A", "suspects")) == ((0, stun), 0)


@story("Street Fighter")
def test_street_fighters_under_one_template_each_need_a_suspect(table):
    dodges = [[who, 1, [["Target: Suspect", 1]], [], 0, 0] for who in ("B1", "B2")]
    for suspects, stun in ((1, [0, 1]), (2, [0, 0])):
        fighters = [model("Street Fighter", "Acrobat")] * 2
        table.seat(model(weapons=[gun("Explosive", rof=1)]), fighters).set("B", suspects=suspects)
        table.use("A1", "Attack").answer([0, 0, dodges], 1, 1)
        assert [table.get(who, "stun") for who in ("B1", "B2")] == stun
        assert table.get("B", "suspects") == 0
        table.set("B", suspects=1).use("A1", "Attack").answer([0, 0, dodges[1:]], 1)
        assert (table.get("B2", "stun"), table.get("B", "suspects")) == (stun[1], 0)


@story("Falconry")
def test_falconry_does_nothing_with_no_suspect(table):
    table.seat(model("Falconry", weapons=[gun()])).use("A1", "Falconry")
    assert not [text for text in toggles(table, "A1", "B1") if "Suspect" in text]
    table.set("A", suspects=1)
    assert "Spend the Suspect" in toggles(table, "A1", "B1")


@story("Riddles Addict")
def test_only_an_enemy_suspect_is_revealed_and_no_one_is_asked_whose(table):
    table.seat(model("Riddles Addict")).set("A", suspects=1).set("B", suspects=1)
    assert not table.use("A1", "Riddles Addict").question
    assert (table.get("A", "suspects"), table.get("B", "suspects")) == (1, 0)


@story("Treasure Hunter")
def test_a_treasure_has_to_be_an_enemy_suspect(table):
    for suspects in (0, 1):
        table.seat(model("Treasure Hunter", weapons=[blade("Steal")])).set("B", suspects=suspects)
        table.attack("A1", "B1", *ONE_HIT).go_on()
        assert table.marks("A1").get("Treasure Hunter*", 0) == suspects


@story("Genius (Sheldon)")
def test_sheldon_only_looks_at_a_card_that_he_cannot_pay_for(table):
    card_table.seat(table, model("Genius (Sheldon)")).set("A", suspects=1)
    roll(table.use("A1", "Genius (Sheldon)"), *HIGH).take("Quick")  # worth 2 VP
    assert said(table, "too few Suspects")
    assert card_table.pile(table, "B", "hand") == card_table.DEALT
    assert table.get("A", "suspects") == 1
    assert "Play borrowed card" not in table.labels("A1")


@story("Genius (Sheldon)")
def test_sheldon_is_asked_the_price_of_a_printed_card(table):
    table.seat(model("Genius (Sheldon)")).set("A", suspects=2)
    roll(table.use("A1", "Genius (Sheldon)"), *HIGH)
    assert card_table.choices(table) == ["2", "1", "0"]
    assert table.take("2").get("A", "suspects") == 0


@story("It's Mine", "He Was the Best of Us")
def test_a_forbidden_reveal_keeps_its_action(table):
    for trait in ("It's Mine", "He Was the Best of Us"):
        table.seat(model(), model(trait), counting=True).set("B", suspects=1).start("A1")
        before = slots(table, "A1")
        table.use("A1", "Reveal a Suspect").take("B").answer(1)
        assert (slots(table, "A1"), table.get("B", "suspects")) == (before, 1)


@story("It's Mine")
def test_a_forbidden_free_reveal_gives_back_no_other_action(table):
    table.seat(model("Releasing the Dots"), model("It's Mine"), counting=True).set("B", suspects=1)
    left = [slot for slot in slots(table.use("A1", "Set a Suspect"), "A1") if slot != "special"]
    table.use("A1", "Releasing the Dots").answer(1)
    assert (slots(table, "A1"), table.get("B", "suspects")) == (left, 1)


@story("Frozen")
def test_a_frozen_suspect_that_cannot_be_paid_for_costs_nothing(table):
    table.seat([model()] * 5, pair(), rules=["Frozen"], counting=True).set("B", suspects=1)
    table.use("A5", "Reveal a Suspect").decline().take("B").take("Frozen: +1 action")
    assert (slots(table, "A5"), table.get("B", "suspects")) == (["any"], 1)


@story("Mud")
def test_a_move_that_mud_forbids_keeps_its_action(table):
    table.seat([model()] * 5, model("Mud"), counting=True).use("A5", "Move")
    table.decline().take("Mud")  # the first offer is Inspire
    assert (slots(table, "A5"), table.get("A5", "moved")) == (["any"], 0)


@story("Soul Voices")
def test_soul_voices_needs_an_action_to_spare(table):
    voices = {"effort": 2, "facts": {"Voices: 1 action": 1}}
    table.seat([model("Soul Voices")] * 5, counting=True)
    table.attack("A5", "B1", 1, 1, *MISS, **voices)
    assert said(table, "hit")
    assert table.damage("A5") == (0, 2)
    table.seat([model("Soul Voices")] * 5, counting=True)
    table.attack("A1", "B1", 1, 1, *MISS, **voices).take("Special")
    assert (table.damage("A1"), slots(table, "A1")) == ((0, 0), ["move", "manipulate"])
