"""The app's traits from A to C at their edges: idle offers, actions out of turn, failed attacks."""

import pytest

from batbox.compendium.editions import app, book_for
from tests.batbox.compendium.app.moves import HIGH, MISS, ONE_HIT, killer, pair, said, toggles
from tests.batbox.compendium.table import Table, gun, model


@pytest.fixture
def table():
    return Table(app())


def options(table):
    return [option[1] for option in table.question.options]


def barred(table, who, label):
    return label not in table.labels(who) or bool(table.refusal(who, label))


def out_of_turn(table, bearer, **how):
    """A2 is about to take the action that Coordination gives it."""
    return table.seat([model("Coordination"), bearer], **how).use("A1", "Coordination")


# What could change nothing.


@pytest.mark.parametrize(
    "trait", ["Barrage", "Bazinga", "Bionic Eye", "Bloody Christmas", "Cryo-Charge"]
)
def test_a_trait_that_is_on_is_not_turned_on_again(table, trait):
    assert barred(table.seat(model(trait, weapons=[gun()])).use("A1", trait), "A1", trait)


@pytest.mark.parametrize("trait", ["Barrage", "Bionic Eye"])
def test_a_trait_for_shooting_needs_ammunition(table, trait):
    table.seat(model(trait, weapons=[gun(ammo=1)])).attack("A1", "B1", 1, 1, 1, 1)
    assert barred(table.next_round(), "A1", trait)


def test_cryo_charge_needs_an_attack_to_come(table):
    table.seat(model("Cryo-Charge", rank="Leader"), counting=True).attack("A1", "B1", *MISS)
    assert barred(table, "A1", "Cryo-Charge")


def test_black_bats_need_an_enemy_to_enervate(table):
    table.seat(model("Black Bats")).set("A1", power=2).give("B1", "Enervating 2")
    with pytest.raises(AssertionError, match="no question"):
        table.next_round(stop="planned")


def test_anaphylactic_shock_asks_nothing_about_a_model_at_its_worst(table):
    table.seat(model("Anaphylactic Shock")).give("B1", "Enervating 3")
    assert not table.attack("A1", "B1", *ONE_HIT, facts={"Let Model off": 1}).question


def test_bloody_christmas_asks_nothing_with_no_suspect_left(table):
    table.seat(killer("Bloody Christmas"), pair()).set("A", suspects=8)
    assert not table.use("A1", "Bloody Christmas").attack("A1", "B2", *ONE_HIT).question


def test_clay_is_not_added_with_no_suspect_left(table):
    assert barred(table.seat(model("Clay Body")).set("A", suspects=8), "A1", "Add Clay, up to 3")


def test_the_totem_offers_no_block_dice_to_a_model_that_is_down(table):
    table.seat(model(), model("Blackfire Totem")).give("B1", "Knocked Down")
    assert "Totem block dice" not in toggles(table, "A1", "B1")


def test_a_real_change_passes_over_a_model_that_cannot_manipulate(table):
    table.seat(model("A Real Change"), model("Sealed Cabin"))
    assert not table.use("A1", "A Real Change").question


def test_cleaning_the_scene_offers_no_manipulate_to_a_model_that_cannot(table):
    table.seat([model("Cleaning the Scene"), killer("Sealed Cabin")], pair())
    assert not table.attack("A2", "B2", *ONE_HIT).answer(1).question


def test_a_commissioner_inspires_no_model_that_cannot_manipulate(table):
    crew = [model(rank="Leader"), model("Commissioner"), model("Cop", "Sealed Cabin")]
    assert "Commissioner" not in str(table.seat(crew, counting=True).start("A3").offers)


def test_the_tempo_changes_to_the_other_one(table):
    table.seat(model("Changing the Tempo")).use("A1", "Changing the Tempo").take("1 free Effort")
    assert said(table.next_round().use("A1", "Changing the Tempo"), '4" further')


def test_cryo_reinforcement_moves_to_another_friend(table):
    armored = model("Cryo-Armor (1)")
    table.seat([model("Cryo-Reinforcement"), armored, armored]).set("A", suspects=2)
    table.use("A1", "Cryo-Reinforcement").take("A2").next_round().use("A1", "Cryo-Reinforcement")
    assert [table.plan("B1", who).attack_dice for who in ("A2", "A3")] == [2, 1]


# Actions out of turn.


@pytest.mark.parametrize("trait", ["A Real Change", "Charismatic Rat", "Configurable Weapon"])
def test_a_trait_for_its_activation_is_not_used_out_of_turn(table, trait):
    assert trait not in options(out_of_turn(table, model(trait, weapons=[gun()])))


def test_a_country_girl_out_of_turn_manipulates_at_once(table):
    out_of_turn(table, model("Country Girl")).take("Manipulate near zone").take("Place a Suspect")
    assert table.get("A", "suspects") == 1
    assert "Attack" in options(table)


def test_accelerated_venom_injures_for_one_activation(table):
    table.seat(model("Accelerated Venom", "Venom Dose")).use("A1", "Venom Dose")
    table.take("Injury for Stun").finish("A1").set("A1", done=0)
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (0, 1)


def test_accelerated_venom_offers_no_injury_out_of_turn(table):
    out_of_turn(table, model("Accelerated Venom", "Venom Dose")).take("Venom Dose")
    assert options(table) == ["The usual dose", 'Shove 2"']


def test_accelerated_venom_under_hypnotize_does_not_last_to_its_own_activation(table):
    table.seat(model("Accelerated Venom", "Venom Dose")).start("B1").give("A1", "Hypnotize", *HIGH)
    table.take("Venom Dose").take("Injury for Stun").take("Stop").finish("B1")
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (0, 1)


def test_an_angry_model_that_can_make_no_effort_is_told_that_it_had_to_attack(table):
    assert said(table.seat(model("Anger Management")).set("A1", stun=5).finish("A1"), "to attack")


def test_absolute_power_adds_to_a_banner():
    table = Table(book_for("2023")).seat(model("Campaign Banner", "Absolute Power"))
    assert table.marks("A1")["Inspire"] == 16


def test_a_dose_in_defence_may_be_accelerated(table):
    table.seat(model(), model("Accelerated Venom", "Venom Dose", "Venom Enrage"))
    assert options(table.attack("A1", "B1").answer(1)) == ["The usual dose", 'Shove 2"']


# What counts as an attack, or as being placed.


def test_a_failed_attack_on_the_console_is_the_only_one(table):
    table.seat(model(), model("Computer Console", "Charm")).attack("A1", "B1").take(
        "No Effort", *HIGH
    )
    assert table.next_round().shot("A1", "B1").refusal


def test_a_failed_attack_uses_up_cryo_charge(table):
    table.seat(model("Cryo-Charge"), model("Charm")).use("A1", "Cryo-Charge")
    assert "Cryo-Charge*" not in table.attack("A1", "B1").take("No Effort", *HIGH).marks("A1")


def test_the_bat_beacon_places_its_bearer(table):
    table.seat(model("Bat Beacon", "Clay Body")).use("A1", "Bat Beacon", 1, 1).pick().take("Yes")
    assert "Clay Body" in table.reminders
