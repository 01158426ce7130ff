"""Edges of the app's traits from N to Q, in S, and from V to Z."""

import pytest

from batbox.compendium.editions import app
from tests.batbox.compendium.app.moves import HIGH, MISS, pair, slots, toggles
from tests.batbox.compendium.table import Table, blade, gun, model


@pytest.fixture
def table():
    return Table(app())


def options(table):
    return [option[1] for option in table.question.options]


# Actions that could do nothing.


@pytest.mark.parametrize("trait", ["Sapper", "Zoom, Zoom"])
def test_a_suspect_needs_room(table, trait):
    table.seat(model(trait)).set("A", suspects=7)
    assert not table.refusal("A1", trait)
    assert table.set("A", suspects=8).refusal("A1", trait)


@pytest.mark.parametrize("trait", ["New Laser", "Quilt's Helmet", "Shockwave", "War Scream"])
def test_intel_support_is_no_target(table, trait):
    table.seat(model(trait), model("Intel Support (4)", willpower=5))
    assert table.refusal("A1", trait)


def test_speed_force_bolts_are_not_wasted_on_intel_support(table):
    table.seat(model("Speed Force Bolts"), model("Intel Support (4)")).set("A1", power=3)
    assert table.refusal("A1", "Speed Force Bolts")


def test_war_scream_needs_a_model_with_less_willpower(table):
    assert table.seat(model("War Scream")).refusal("A1", "War Scream")


def test_shockwave_needs_an_enemy_that_is_not_as_slow_already(table):
    assert table.seat(model("Shockwave")).give("B1", "Slow 4").refusal("A1", "Shockwave")


def test_savage_fighter_is_not_taken_twice(table):
    table.seat(model("Savage Fighter")).use("A1", "Savage Fighter")
    assert table.refusal("A1", "Savage Fighter")


def test_speed_force_buys_no_fourth_marker(table):
    table.seat(model("Speed Force Master")).set("A1", power=2, attack_markers=3, defense_markers=3)
    assert table.refusal("A1", "Speed Force Master")


def test_objection_is_refused_once_its_tactical_action_is_spent(table):
    table.seat(model("Objection!"), counting=True).attack("A1", "B1", *MISS)
    table.use("A1", "Place a Suspect")  # the Boss's own Inspire
    assert table.refusal("A1", "Objection!")


@pytest.mark.parametrize(
    ("trait", "label"), [("Support (Model)", "Support"), ("Penguin Caller", "Penguin Caller")]
)
def test_a_frozen_friend_is_given_no_action(table, trait, label):
    table.seat([model(trait), model("Expendable Penguin 1")])
    assert not table.refusal("A1", label)
    assert table.give("A2", "Freeze").refusal("A1", label)


def test_shadows_command_asks_for_no_attack_that_is_barred(table):
    table.seat([model("Shadows Command"), model()]).set("A", suspects=1).give("A2", "Stunned")
    assert not table.use("A1", "Shadows Command").question


def test_the_fish_passes_over_a_model_that_is_immune(table):
    table.seat(model("Poisoned Fish"), model("Poison Immunity")).use("A1", "Poisoned Fish", 6, 6)
    assert list(table.question.models) == ["A1"]


def test_served_well_cannot_remove_a_plant_that_is_not_placed(table):
    table.seat([model("Served Well"), model("Plant"), model()]).use("A1", "Served Well")
    assert [option[0] for option in table.question.options] == ["A1", "A3"]


# Out of turn.


def supported(table, *traits):
    """A2 is about to take one action out of turn."""
    table.seat([model("Support (Model)"), model(*traits)], pair())
    table.set("A", suspects=1).set("B", suspects=1).set("A2", power=2)
    return table.use("A1", "Support")


@pytest.mark.parametrize(
    ("trait", "label"),
    [
        ("No More Lies", "No More Lies"),
        ("Primary Target", "Spend their Suspect"),
        ("Speed Force Master", "Speed Force Master"),
        ("Stay in Formation", "Stay in Formation"),
        ("Vigilante's Work", "Vigilante's Work"),
    ],
)
def test_a_trait_for_its_activation_is_not_offered_out_of_turn(table, trait, label):
    assert label not in options(supported(table, trait, "Riddler Followers"))


def test_an_action_bought_with_speed_force_out_of_turn_is_not_lost(table):
    supported(table, "Speed Force Master").take("Speed: extra action")
    table.take("Place a Suspect").take("Place a Suspect")
    assert table.get("A", "suspects") == 3


def test_a_hypnotized_model_takes_objections_action_at_once(table):
    table.seat(model("Objection!"), model("Quilt's Helmet")).use("B1", "Quilt's Helmet")
    table.go_on("command", *HIGH).take("Objection!").take("Good side").take("Attack").aim(
        "B1", *MISS
    )
    assert "Place a Suspect" in options(table)


def test_a_venom_dose_is_offered_for_an_attack_out_of_turn(table):
    table.seat([model("Shadows Command"), model("Venom Dose")]).set("A", suspects=1)
    table.use("A1", "Shadows Command").take("Yes").aim("B1")
    table.take("Venom Dose", 1, 1, 1, 3, 1, 1, 1)
    assert table.damage("B1") == (0, 1)


# Other clauses.


def test_a_vampire_takes_no_die_from_a_traits_own_roll(table):
    table.seat(model("New Laser"), model("Vampire")).use("A1", "New Laser", 2)
    assert table.damage("B1") == (2, 0)


def test_a_vampire_does_not_heal_under_a_flare(table):
    table.seat(model("Vampire"), model("Flare")).set("A1", injury=1).use("B1", "Flare")
    assert not table.start("A1").offers


def test_the_reign_hinders_the_attack_die_that_armour_leaves_a_blast(table):
    table.seat(model("Flaming Wave"), model("Vampire Reign", "Bat-Armor Mk I"))
    table.use("A1", "Flaming Wave").pick("B1").aim("B1", 3, facts={"Attacker in Reign": 1})
    assert table.damage("B1") == (0, 0)


def test_a_void_priest_is_not_offered_where_its_poison_adds_nothing(table):
    priest = model("Void Priest", alias="Eve", weapons=[blade("Poison")])
    table.seat(priest, [model(), model(rank="Vehicle")])
    assert "Poison: Eve" in toggles(table, "A1", "B1", weapon=1)
    assert "Poison: Eve" not in toggles(table, "A1", "B1") + toggles(table, "A1", "B2", weapon=1)


def test_a_weakness_to_cold_is_off_while_ko(table):
    table.seat(model(weapons=[blade("Cold", injury=0, stun=1)]), model("Weakness to Cold"))
    table.set("B1", stun=6).attack("A1", "B1", 3, 1, 1, 1)
    assert table.damage("B1") == (1, 6)  # the Injury for hitting a KO model


@pytest.mark.parametrize("stun", [5, 6])
def test_weird_true_love_follows_an_automatic_hit_that_leaves_howard_ko(table, stun):
    smoker = model("Vanish", weapons=[gun("Smoke", injury=0, stun=1)])
    table.seat([model("Weird True Love"), model(alias="Howard Wolowitz")], smoker)
    table.set("A2", stun=stun).use("B1", "Vanish").pick("A2")
    assert table.offers == ["Weird True Love"]


def test_zooming_spends_the_move_but_is_no_moving(table):
    table.seat(model("Zoom, Zoom"), model("Mud"), counting=True).give("A1", "Fire")
    assert not table.use("A1", "Zoom, Zoom").offers
    assert (table.get("A", "suspects"), bool(table.refusal("A1", "Move"))) == (1, True)


def test_a_hypnotized_model_does_not_both_zoom_and_move(table):
    table.seat(model("Control Pheromones"), model("Zoom, Zoom"))
    table.use("A1", "Control Pheromones").take("No Effort", *HIGH).take("Zoom, Zoom")
    assert not {"Move", "Zoom, Zoom"} & set(options(table))


def test_the_wizard_has_its_good_aim_for_a_second_shot(table):
    table.seat(model("The Wizard", "Good Aim", weapons=[gun()])).attack("A1", "B1", 1, 1, 1, 1)
    assert table.use("A1", "Attack").plan("A1", "B1").aimed == 1


def test_the_reigns_of_two_sides_have_a_toggle_each(table):
    count = model("Vampire Reign", alias="Count")
    table.seat([model(weapons=[gun()]), count], [model("Dodge"), count])
    assert {"Attacker in Reign", '8" of Count'} <= set(toggles(table, "A1", "B1"))


def test_objection_counts_an_attack_that_is_called_off(table):
    table.seat(model("Charm"), model("Objection!"), counting=True)
    before = slots(table.use("B1", "Objection!").take("Good side"), "B1").count("manipulate")
    table.attack("B1", "A1").go_on(None, *HIGH)
    assert slots(table, "B1").count("manipulate") == before + 1


def test_observation_knows_a_model_that_will_activate_again(table):
    table.seat(model("Observation")).set("B1", again=1).finish("B1")
    assert table.plan("A1", "B1").total("attack_roll") == 1


def test_each_suspect_pulls_one_string(table):
    table.seat([model("Pulling the Strings"), model()])
    table.use("A1", "Place a Suspect").use("A1", "Place a Suspect")
    assert "Pulling the Strings" in table.use("A1", "Pulling the Strings").labels("A1")
    assert "Pulling the Strings" not in table.use("A1", "Pulling the Strings").labels("A1")


def test_a_second_eraser_leaves_the_first_ones_mark(table):
    eraser = model("Only 20% of Taxes!")
    table.seat([eraser, model("Sturdy")], eraser)
    for who in ("A1", "B1"):
        table.use(who, "Only 20% of Taxes!").take("A2", *HIGH).go_on()
    assert len(table.game.items("A2", "marks")) == 2


def test_a_delayed_shadowed_nightmare_does_not_arrive_by_a_suspect(table):
    table.seat([model("Shadowed Nightmare"), model()], pair(), card="Delayed")
    assert not table.use("A2", "Place a Suspect").offers


def test_a_suspect_taken_anyway_from_a_side_with_none_leaves_it_at_none(table):
    table.seat(model("Primary Target")).start("A1")
    spending = table._option("A1", "Spend their Suspect")
    assert spending.refusal
    table.begin(spending, overrule=True)
    assert (table.game.get("A", "suspects"), table.game.get("B", "suspects")) == (1, 0)
