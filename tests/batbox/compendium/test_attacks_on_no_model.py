"""A shot at a Streetlamp, or a grenade at a point, is refused and paid for as any attack is."""

import pytest

from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import Table, blade, gun, model

SMASH, THROW = "Smash a Streetlamp", "Grenade at no model"
GRENADE = gun("Grenade", "Firearm", rof=1, name="Bomb")


@pytest.fixture(params=["1.4", "app", "2023"])
def table(request):
    return Table(book_for(request.param))


def labels(table):
    return [label for _, label, _ in table.question.options]


def test_a_disrupted_model_uses_no_firearm_on_a_lamp_or_a_point(table):
    weapons = [gun("Firearm"), GRENADE, gun(name="Bow")]
    table.seat(model("Disruptor"), model(weapons=weapons)).use("A1", "Disruptor")
    assert table.refusal("B1", THROW)
    assert labels(table.use("B1", SMASH)) == ["No ammunition spent", "Bow"]


def test_a_blind_model_shoots_no_lamp(table):
    table.seat(model(weapons=[gun()])).give("A1", "Blind").use("A1", SMASH)
    assert (table.question, table.get("A1", "fired Gun")) == (None, 0)


def test_a_shot_at_a_lamp_settles_the_activations_type_of_attack(table):
    table.seat(model(weapons=[gun()]), counting=True).use("A1", SMASH).take("Gun")
    assert table.get("A1", "attacked") == "ranged"


def test_a_provoked_model_attacks_neither_a_lamp_nor_a_point():
    table = Table(book_for("2023")).seat(model("Provoke"), model(weapons=[GRENADE]))
    table.use("A1", "Provoke").take("No Effort", 6, 6).finish("A1").start("B1")
    assert table.refusal("B1", THROW)
    assert table.use("B1", SMASH).question.text == "Refused: Provoke"


def test_a_concealed_gun_takes_its_efforts_for_a_lamp():
    table = Table(book_for("app")).seat(model(weapons=[gun("Concealed")]))
    assert table.use("A1", SMASH).take("Gun").damage("A1") == (0, 2)
    table.seat(model(weapons=[gun("Concealed")])).set("A1", stun=4).use("A1", SMASH)
    assert table.question is None


@pytest.mark.parametrize("power", ["Speed Attack 2", "Fast Combo 2"])
def test_a_speed_power_is_drawn_for_and_used_up_by_a_lamp(power):
    table = Table(book_for("2023")).seat(model(weapons=[gun(power)])).use("A1", SMASH).take("Gun")
    assert any("draw 2" in note for note in table.notes)
    question = table.use("A1", "Attack").question
    assert question.why_not(question.weapons[0]) == "Not again so soon"


def test_todays_magic_weapon_casts_its_spell_on_a_lamp():
    table = Table(book_for("2023")).seat(model("Magical Power 3", weapons=[gun("Magic")]))
    assert table.use("A1", SMASH).take("Gun").get("A1", "magic") == 1


def test_the_older_aim_holds_its_wielder_still_after_a_lamp():
    table = Table(book_for("1.4")).seat(model(weapons=[gun("Aim")]))
    assert table.use("A1", SMASH).take("Gun").refusal("A1", "Move") == "Aim"


def test_a_one_use_weapon_is_used_up_by_a_counter_attack(table):
    table.seat(model(), model("Counter Attack", weapons=[blade("One Use")]))
    table.attack("A1", "B1").take("Counter Attack", 5, 5, 5, 1, 6, 6, 6).take("Blade")
    question = table.use("B1", "Attack").question
    assert question.why_not(question.weapons[0]) == "Used up"


MIXED = "Mixed: at no model"


def mixed(table):
    smoke = gun("Grenade", "Smoke", injury=0, rof=1, name="Pellets")
    fighter = model("Mixed Combat Style", weapons=[blade(), gun(), smoke])
    return table.seat(fighter, counting=True)


def test_a_mixed_style_follows_a_blow_with_smoke_on_open_ground(table):
    assert mixed(table).refusal("A1", MIXED)
    table.attack("A1", "B1", *[1] * 7).use("A1", MIXED)
    assert labels(table) == ["Gun", "Pellets"]
    assert table.take("Pellets").get("A1", "fired Pellets") == 1
    assert ("Enter the Smoke" in table.labels("B1")) == (table.rulebook == "2023")
    assert not any("Streetlamp" in note for note in table.notes)
    assert table.refusal("A1", MIXED)


def test_a_mixed_style_follows_a_shot_with_a_blow_at_a_lamp_and_no_more(table):
    mixed(table).attack("A1", "B1", 1, 1, 1, 1, weapon=1)
    assert any("Streetlamp" in note for note in table.use("A1", MIXED).notes)
    assert table.get("A1", "fired Gun") == 1
    assert table.refusal("A1", "Mixed Combat Style")


@pytest.mark.parametrize("edition", ["app", "2023"])
def test_the_virus_may_be_fired_at_a_lamp(edition):
    host = model("Interdimensional Virus", weapons=[blade(), gun()])
    table = Table(book_for(edition)).seat(host, counting=True).start("A1", 4)
    assert table.use("A1", "Virus: Streetlamp").get("A1", "fired Gun") == 1
    assert not table.refusal("A1", "Attack")
    assert table.finish("A1").damage("A1") == (0, 0)
