from batbox.compendium.editions import app, app_2023
from tests.batbox.compendium.app.moves import MISS, ONE_HIT, pair, said
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import blade, gun, model
from tests.batbox.compendium.test_loose_ends import mixed


def caster(power, *traits):
    return model(f"Magical Power {power}", *traits, weapons=[blade("Magic")])


def cast(table, who, target, times):
    for _ in range(times):
        table.attack(who, target, *MISS)
    return table


@story("Magic")
def test_each_magic_attack_takes_a_counter_up_to_magical_power(table):
    table.seat(caster(2), model(weapons=[blade("Magic")]))
    assert not cast(table, "A1", "B1", 1).shot("A1", "B1").refusal
    assert cast(table, "A1", "B1", 1).shot("A1", "B1").refusal == "Magic"
    assert not table.shot("A1", "B1", weapon=1).refusal
    assert not cast(table, "B1", "A1", 1).shot("B1", "A1").refusal
    assert (table.get("A1", "magic"), table.get("B1", "magic")) == (2, 1)


@story("Magic")
def test_a_magic_weapon_no_longer_pierces_invulnerability(table):
    table.seat(caster(3), model("Invulnerability 1")).attack("A1", "B1", *ONE_HIT)
    assert (table.damage("B1"), table.get("A1", "magic")) == ((0, 0), 1)


@story("Magical Power", "Caster")
def test_six_counters_among_both_crews_casters_bring_one_conflux(table):
    table.seat(caster(4), caster(3))
    cast(cast(table, "A1", "B1", 3), "B1", "A1", 2).next_round()
    assert (table.damage("A1"), table.get("A1", "magic")) == ((0, 0), 0)
    cast(cast(table, "A1", "B1", 4), "B1", "A1", 2).next_round(stop="number")
    table.take("3").take("0").go_on()
    assert (table.damage("A1"), table.damage("B1")) == ((1, 2), (2, 0))  # the Recount sheds 1 Stun
    assert (table.get("A1", "magic"), table.get("B1", "magic")) == (0, 0)


@story("Magical Power")
def test_a_fallen_casters_counters_count_and_those_of_a_mere_wielder_do_not(table):
    table.seat([model(weapons=[blade("Magic")]), caster(6)])
    cast(cast(table, "A1", "B1", 1), "A2", "B1", 5).next_round()
    assert table.damage("A1") == (0, 0)
    cast(cast(table, "A1", "B1", 1), "A2", "B1", 6).use("A2", "Casualty")
    assert table.next_round(stop="number").take("0").damage("A1") == (1, 0)


@story("A Bit of Magic")
def test_a_bit_of_magic_adds_a_counter_an_action_and_takes_one_damage(table):
    table.seat(model("A Bit of Magic"), caster(4))
    assert table.refusal("A1", "Take a Magic Counter")
    table.move("A1").use("A1", "Set a Suspect")
    table.use("A1", "Take a Magic Counter").use("A1", "Take a Magic Counter")
    assert table.refusal("A1", "Take a Magic Counter")
    cast(table, "B1", "A1", 4).next_round(stop="number").take("0").take("0")
    assert (table.damage("A1"), table.damage("B1")) == ((1, 0), (4, 0))


@story("Dark Intimidation")
def test_dark_intimidation_stops_nearby_attackers_efforts_for_the_round(table):
    table.seat([caster(1, "Dark Intimidation"), model()]).use("A1", "Dark Intimidation")
    assert table.refusal("A1", "Dark Intimidation")
    near = {'In 8": Model 1': 1}
    assert table.shot("B1", "A2", facts=near).attack_limit == 0
    assert table.shot("B1", "A2").attack_limit == 3
    assert table.shot("A2", "B1", facts=near).defense_limit == 3
    assert table.next_round().shot("B1", "A2", facts=near).attack_limit == 3


@story("Demon")
def test_a_demon_is_hard_to_hit_tireless_and_takes_less_from_a_conflux(table):
    table.seat(caster(3, "Demon"), caster(3)).set("A1", injury=3)
    assert (table.plan("B1", "A1").attack_dice, table.efforts("A1")) == (2, 3)
    cast(table, "A1", "B1", 3)
    for _ in range(3):
        table.attack("B1", "A1", *MISS[1:])
    assert table.next_round(stop="number").take("0").damage("A1") == (5, 0)


@story("Power Dampening", "Dampened")
def test_power_dampening_holds_only_while_a_model_is_near(table):
    table.seat(
        model("Power Dampening", weapons=[gun()]),
        caster(3, "Dark Intimidation", "Invulnerability 1"),
    )
    table.use("A1", "Power Dampening").pick("B1")
    assert table.shot("B1", "A1").refusal
    assert "Dark Intimidation" not in table.labels("B1")
    assert table.attack("A1", "B1", 3, 1, 1, 1).damage("B1") == (1, 0)
    table.use("B1", "Who is Dampened").pick()
    assert not table.shot("B1", "A1").refusal
    assert table.attack("A1", "B1", 3, 1, 1, 1).damage("B1") == (1, 0)


@story("Power Dampening", "Dampened")
def test_power_dampening_stops_free_efforts_its_bearers_too(table):
    table.seat(model("Power Dampening")).set("A1", free_efforts=1)
    table.use("A1", "Power Dampening").pick()
    assert table.attack("A1", "B1", 1, *MISS, effort=1).damage("A1") == (0, 1)
    assert "Dampened" not in table.next_round().marks("A1")


@story("Exorcism", "Green Magic", "Necromancy")
def test_a_magic_point_is_paid_by_taking_a_counter(table):
    table.seat([caster(3, "Green Magic", "Necromancy", "Exorcism"), caster(1, "Exorcism")], pair())
    assert table.set("A1", injury=4).use("A1", "Green Magic").damage("A1") == (2, 0)
    table.use("A1", "Necromancy").take("B2")
    assert (table.damage("A1"), table.damage("B2"), table.get("A1", "magic")) == ((1, 0), (1, 0), 3)
    assert table.refusal("A1", "Exorcism")
    assert said(table.use("A2", "Exorcism"), "+1 on Magical tests")
    assert table.get("A2", "magic") == 1


def test_an_older_casters_points_are_no_counters():
    table = mixed(app_2023, caster(6), app, model("Magical Power 6")).next_round()
    assert table.next_round().damage("B1") == (0, 0)
    table.set("A1", magic=6).next_round(stop="number").take("3").go_on()
    assert (table.damage("A1"), table.damage("B1")) == ((3, 2), (0, 0))


def test_dampening_works_between_editions():
    older = model("Magical Power 3", "Ghost")
    table = mixed(app_2023, model("Power Dampening"), app, older).next_round()
    assert table.use("A1", "Power Dampening").pick("B1").refusal("B1", "Spend Magic Points")
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (0, 1)
    table = mixed(app_2023, caster(3, "Dark Intimidation"), app, model("Power Dampening"))
    assert table.use("B1", "Power Dampening").pick("A1").refusal("A1", "Dark Intimidation")
    assert table.shot("A1", "B1").refusal


def test_an_older_magic_weapon_lifts_no_casters_limit():
    table = mixed(app_2023, caster(3), app, model(weapons=[blade("Magic")]))
    assert table.attack("B1", "A1", *ONE_HIT).set("A1", magic=3).shot("A1", "B1").refusal


@story("Dark Intimidation")
def test_dark_intimidation_stops_the_efforts_that_a_shot_needs(table):
    table.seat(caster(3, "Dark Intimidation"), model(weapons=[gun("Concealed")]))
    table.use("A1", "Dark Intimidation")
    assert table.shot("B1", "A1", facts={'In 8": Model': 1}).refusal


@story("Power Dampening")
def test_dampening_is_picked_among_those_on_the_table_and_after_any_move(table):
    table.seat([model("Power Dampening"), model("Plant"), model("Hates Humanity")])
    assert list(table.use("A1", "Power Dampening").question.models) == ["B1"]
    assert "Who is Dampened" in table.pick().labels("A3")
    assert "Power Dampening" in table.use("B1", "Enter a Sewer").reminders


@story("Exorcism")
def test_necromancy_is_no_spell_to_bar_an_exorcism(table):
    table.seat(caster(4, "Exorcism", "Necromancy")).use("A1", "Necromancy")
    assert not table.refusal("A1", "Exorcism")


@story("Green Magic")
def test_green_magic_heals_in_any_activation(table):
    table.seat(caster(5, "Green Magic")).set("A1", injury=3).use("B1", "Green Magic")
    assert (table.damage("A1"), table.get("A1", "magic")) == ((1, 0), 1)


@story("Necromancy")
def test_intel_support_is_never_in_contact_for_necromancy(table):
    assert table.seat(caster(4, "Necromancy"), model("Intel Support 4")).refusal("A1", "Necromancy")
