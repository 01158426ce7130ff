"""Today's items and spells, at the edges of their texts."""

import pytest

from batbox.compendium.editions import app_2023
from tests.batbox.compendium.app.moves import MISS, said
from tests.batbox.compendium.app2023.moves import HIGH, roll
from tests.batbox.compendium.table import Table, blade, gun, model


def seat(*crews, **how):
    return Table(app_2023()).seat(*crews, **how)


def caster(power, *traits):
    return model(f"Magical Power {power}", *traits, weapons=[blade("Magic")])


def on_offer(table):
    return [label for _, label, _ in table.question.options]


# Offers that could change nothing.


def test_a_maniac_asks_about_no_enemy_that_cannot_be_scared():
    assert seat(model("Maniac"), model("Undead")).use("A1", "Attack").question.key == "aim"


def test_reflexes_offer_no_reroll_when_efforts_are_barred():
    table = seat(caster(1, "Dark Intimidation"), model("Lightning Reflexes"))
    table.use("A1", "Dark Intimidation")
    assert not table.attack("B1", "A1", *MISS, facts={'In 8": Model': 1}).offers


@pytest.mark.parametrize("spent_by", ["Venom Dose", "Dose from Doc"])
def test_an_applicator_needs_a_dose_left(spent_by):
    table = seat([model("Venom Applicator", "Venom Dose", alias="Doc"), model()])
    assert table.use("A1", spent_by).go_on().next_round().refusal("A1", "Dose from Doc")


def test_an_applicator_with_two_doses_gives_the_second():
    table = seat([model("Venom Applicator", "Venom Dose 2", alias="Doc"), model()])
    assert not table.use("A1", "Venom Dose").next_round().refusal("A1", "Dose from Doc")


def test_darkness_has_no_toggle_against_a_shot_that_ignores_cover():
    def asks(*rules):
        table = seat(model(weapons=[gun(*rules)]), [model("Darkness"), model()])
        return "In Darkness" in str(table.shot("A1", "B2").scene.facts)

    assert (asks(), asks("Scope")) == (True, False)


def test_large_roots_are_only_for_a_model_that_can_still_move():
    table = seat([model("Large Roots"), model()], counting=True)
    assert table.move("A2").refusal("A2", "Large Roots")


def test_power_dampening_is_not_used_twice_in_a_round():
    table = seat(model("Power Dampening")).use("A1", "Power Dampening").pick()
    assert table.refusal("A1", "Power Dampening")


def test_a_demon_is_not_asked_about_the_one_damage_that_it_ignores():
    table = seat(caster(1, "Demon"), caster(5)).set("A1", magic=1).set("B1", magic=5)
    assert table.next_round(stop="number").take("0").question.key != "number"
    assert (table.damage("A1"), table.damage("B1")) == ((0, 0), (5, 0))


# When a rule may be used.


@pytest.mark.parametrize("rule", ["Exorcism", "Necromancy", "King's Call", "Inspired Moment"])
def test_what_needs_its_own_activation_is_not_offered_out_of_turn(rule):
    bearer = model(rule, "Magical Power 3", rank="Free Agent")
    table = seat([model("Coordination", rank="Leader"), bearer, model("For My Lords!")])
    assert not table.set("A3", injury=6).refusal("A2", rule)
    assert rule not in on_offer(table.use("A1", "Coordination").go_on("command"))


def test_the_inspired_moment_passes_with_any_action():
    table = seat([model(rank="Leader"), model("Inspired Moment", rank="Free Agent")])
    assert table.use("A2", "Set a Suspect").refusal("A2", "Inspired Moment")


def test_an_ancient_plant_is_told_of_its_wider_zone_as_it_manipulates():
    table = seat([model("Plant", "Ancient Plant"), model()]).use("A2", "Plant Model 1")
    assert said(table.set("B", suspects=1).use("A1", "Reveal a Suspect"), 'zone is 6"')


def test_a_spell_takes_its_counter_though_charm_stops_the_dice():
    table = roll(seat(caster(2), model("Charm")).attack("A1", "B1"), *HIGH)
    assert table.get("A1", "magic") == 1


def test_a_maniac_scares_though_charm_stops_the_dice():
    table = seat(model("Maniac"), model("Charm")).use("A1", "Attack")
    assert "Scared" in roll(table.pick("B1").aim("B1"), *HIGH).marks("B1")


# Several targets, and two bearers.


def test_reflexes_reach_every_slower_target():
    table = seat(model("Lightning Reflexes"), [model(movement=8), model(movement=8)])
    table.use("A1", "Attack").take("Target is slower").pick("B1", "B2")
    roll(roll(table, *HIGH), *HIGH)
    assert [table.shot("A1", foe).defense_limit for foe in ("B1", "B2")] == [0, 0]


def test_attacker_and_defender_each_choose_how_to_pay_with_no_limits():
    table = seat(model("No Limits"), model("No Limits"))
    table.attack("A1", "B1", *MISS, effort=1, defense_effort=1, facts={"Defends on Injury": 1})
    assert (table.damage("A1"), table.damage("B1")) == ((0, 1), (1, 0))


def test_two_bits_of_magic_bring_a_conflux_with_no_caster():
    table = seat(model("A Bit of Magic"), model("A Bit of Magic"))
    table.set("A1", magic=3).set("B1", magic=3).next_round(stop="number").take("0").take("0")
    assert (table.damage("A1"), table.damage("B1")) == ((1, 0), (1, 0))


def test_when_one_of_two_dampeners_drops_the_dampened_are_picked_again():
    table = seat([model("Power Dampening"), model("Power Dampening")], [model(), model()])
    table.use("A1", "Power Dampening").pick("B1").use("A2", "Power Dampening").pick("B2")
    table.set("A2", stun=6).pick("B1")
    assert ["Dampened" in table.marks(one) for one in ("A1", "B1", "B2")] == [True, True, False]
