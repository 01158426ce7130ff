"""The edges of traits from 360 Strike and Take Cover! to Wheelchair."""

import pytest

from batbox.compendium.book import version_1_4
from tests.batbox.compendium.table import Table, blade, gun, model

FAIL = (6, 6, 6)  # a skill roll
ONE_HIT = (3, 1, 1, 1, 1, 1, 1)


@pytest.fixture
def table():
    return Table(version_1_4())


def choices(table):
    return [label for _, label, _ in table.question.options]


# Actions that could change nothing.


@pytest.mark.parametrize(
    "trait", ["360 Strike", "Technique", "Tireless", "Unstoppable", "Wheelchair"]
)
def test_a_trait_that_is_on_is_not_used_again(table, trait):
    assert table.seat([model(trait), model()]).use("A1", trait).refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Taunt", "To Prove a Point", "The Fear Master"])
def test_a_trait_that_spares_vehicles_needs_another_target(table, trait):
    assert table.seat(model(trait, "Inspire Fear"), model(rank="Vehicle")).refusal("A1", trait)


def test_no_cover_is_taken_by_a_friend_with_all_its_markers(table):
    table.seat([model("Take Cover!"), model()]).set("A2", defense_markers=3)
    assert table.refusal("A1", "Take Cover!")


def test_telekinetic_aim_needs_something_to_shoot(table):
    assert table.seat(model("Telekinesis")).refusal("A1", "Telekinetic aim")


def test_the_time_has_not_come_once_the_tactical_action_is_spent(table):
    table.seat(model("The Time Has Come", rank="Leader"), counting=True)
    assert not table.refusal("A1", "The Time Has Come")
    assert table.use("A1", "Place a Suspect").refusal("A1", "The Time Has Come")


def test_the_tireless_gain_nothing_once_the_move_is_spent(table):
    assert not table.seat(model("Tireless"), counting=True).refusal("A1", "Tireless")
    assert table.move("A1").refusal("A1", "Tireless")


def test_awesome_sauce_is_not_for_a_ko_friend(table):
    table.seat([model("Awesome-Sauce!"), model()]).set("A2", stun=6)
    assert table.use("A1", "Awesome-Sauce!").question is None


def test_a_void_priest_needs_an_enemy_that_can_be_slowed(table):
    assert table.seat(model("Void Priest"), model("Undead")).refusal("A1", "Void Priest")


def test_a_toxicologist_is_always_near_itself(table):
    table.seat(model("Toxicologist")).give("A1", "Poison").next_round(*FAIL)
    assert table.damage("A1") == (2, 0)


def test_a_void_priest_passes_over_an_enemy_that_is_as_slow_already(table):
    assert table.seat(model("Void Priest")).give("B1", "Slow 2").refusal("A1", "Void Priest")


def test_no_model_without_willpower_is_asked_to_roll_it(table):
    assert table.seat(model("Taunt"), model(willpower=0)).refusal("A1", "Taunt")
    enemies = [model(), model(), model(willpower=0)]
    table.seat(model("Greatest Detective"), enemies, stop="planned").take("Greatest Detective")
    assert choices(table) == ["Model 1", "Model 2"]


def test_they_are_not_cheap_for_a_crew_with_nothing_to_fire(table):
    with pytest.raises(AssertionError, match="no question 'planned'"):
        table.seat(model("They're Cheap"), stop="planned")


def test_the_tireless_go_no_further_while_blind(table):
    assert table.seat(model("Tireless")).give("A1", "Blind").refusal("A1", "Tireless")


def test_the_dynamic_duo_needs_its_robin_on_the_table(table):
    table.seat([model("The Dynamic Duo"), model(alias="Robin (Boy Wonder)")])
    assert not table.start("A2").set("A2", injury=6).finish("A2").offers


@pytest.mark.parametrize("trait", ["Awesome-Sauce!", "Time Stretch"])
def test_a_plant_that_is_not_placed_is_no_friend_within_4_inches(table, trait):
    table.seat([model(trait), model(), model("Plant")]).use("A1", trait)
    assert choices(table) == ["Model 1", "Model 2"]


# When a trait starts and ends.


def test_the_tireless_pay_for_each_move(table):
    table.seat(model("Tireless")).use("A1", "Tireless").move("A1")
    assert table.movement("A1").base == 10


def test_telekinesis_is_too_late_after_another_special_action(table):
    table.seat(model("Telekinesis", "Tireless")).use("A1", "Tireless")
    assert table.refusal("A1", "Telekinetic blows")


def test_a_second_activation_adds_the_other_telekinesis(table):
    table.seat(model("Telekinesis", "Living Legend", weapons=[gun()])).start("A1").go_on()
    table.use("A1", "Telekinetic blows").finish("A1").start("A1")
    assert table.refusal("A1", "Telekinetic blows")
    table.use("A1", "Telekinetic aim").move("A1")
    assert "Unarmed, 3 Stun" in table.weapons("A1")
    assert table.plan("A1", "B1").attack_dice == 3


def test_a_stretched_friend_costs_its_crew_a_pass(table):
    table.seat([model("Time Stretch"), model()], [model()] * 4)
    assert table.use("A1", "Time Stretch").take("A2").get("A", "passes") == 1


def test_a_stretched_friend_keeps_the_audacity_that_it_has_just_been_given(table):
    table.seat([model("Time Stretch", "Awesome-Sauce!"), model()]).finish("A2")
    table.use("A1", "Awesome-Sauce!").take("A2").use("A1", "Time Stretch").take("A2")
    assert table.get("A2", "audacity")


@pytest.mark.parametrize("stun", [5, 6])
def test_a_weakness_to_cold_is_off_only_for_a_model_that_was_ko_already(table, stun):
    """Then its one Injury is that for hitting a KO model."""
    table.seat(model(weapons=[blade("Freeze", injury=0, stun=1)]), model("Weakness to Cold"))
    table.set("B1", stun=stun).attack("A1", "B1", *ONE_HIT[: 4 if stun == 6 else 7])
    assert table.damage("B1") == (1, 6)


# Passengers.


def test_a_passenger_is_put_down_when_the_tumbler_gives_way_to_the_batpod(table):
    tumbler = model("Batman's Tumbler", "Transport 1", form="Batman's Tumbler")
    batpod = model(form="Batman's Batpod")
    table.seat([model(), tumbler], model(weapons=[blade()]), reserves=(batpod,))
    table.use("A2", "Take a passenger").attack("B1", "A2", *ONE_HIT).take("Take the Batpod").go_on()
    assert not table.shot("B1", "A1").refusal


def test_a_fallen_passenger_does_not_return_aboard(table):
    table.seat([model("Transport 1", rank="Vehicle"), model()]).use("A1", "Take a passenger")
    assert "Transport*" not in table.set("A2", injury=6).marks("A2")


def test_a_passenger_that_is_made_stupid_cannot_get_out(table):
    table.seat([model("Surgical Madness", "Medic"), model(), model("Transport 1", rank="Vehicle")])
    table.set("A2", injury=4).use("A3", "Take a passenger").take("A2").next_round()
    assert not table.refusal("A2", "Disembark")
    assert table.use("A1", "Medic", 2).refusal("A2", "Disembark")


def test_no_one_boards_beside_an_unstoppable_monster(table):
    table.seat([model("Transport 1", rank="Vehicle"), model()], model("Unstoppable Monster"))
    assert "Transport*" not in table.use("A1", "Take a passenger").take(
        "Unstoppable Monster"
    ).marks("A2")


def test_a_passenger_does_not_guard_the_untouchable(table):
    van = model("Transport 1", rank="Vehicle")
    table.seat([model("The Untouchable", rank="Leader"), model("Bodyguard"), van])
    assert not table.use("A3", "Take a passenger").take("A2").attack("B1", "A1", *ONE_HIT).offers


def test_vanish_lists_only_those_that_an_attack_can_reach(table):
    crew = [model("Vanish", weapons=[gun("Smoke")]), model("Transport 1"), model(), model("Plant")]
    table.seat(crew, [model(), model("Intel Support")]).use("A2", "Take a passenger").take("A3")
    assert table.use("A1", "Vanish").question.models == ["A2", "B1"]


# Removals, targets and placing.


def test_a_time_bomb_hears_a_friend_that_hates_humanity_and_spares_intel_support(table):
    crew = [model("Time Bomb"), model("Hates Humanity"), model("Plant")]
    table.seat(crew, [model(), model("Intel Support")]).set("A", suspects=1).use("A1", "Time Bomb")
    for _ in range(3):
        table.use("A2", "Place a Suspect").take("Time Bomb ticks")
    assert table.take("Yes").question.models == ["A1", "B1"]


def test_a_friend_that_hates_humanity_is_no_cop_for_welcome_to_hell(table):
    table.seat([model("Welcome to Hell", "The Dark Knight Returns"), model("Hates Humanity")])
    assert "Effort as Injury" not in str(table.shot("A1", "B1").scene.facts)


@pytest.mark.parametrize("trait", ["Undead", "Invulnerability 1"])
def test_the_fear_master_removes_a_model_that_resists_effects(table, trait):
    table.seat(model("The Fear Master", "Inspire Fear"), [model(), model(trait)])
    table.use("A1", "The Fear Master").pick("B2").take("No Effort", *FAIL)
    assert table.get("B2", "casualty")


def test_a_360_strike_passes_over_a_model_that_cannot_be_attacked(table):
    table.seat(model("360 Strike"), [model(), model(), model("Intel Support")])
    table.use("A1", "360 Strike").attack("A1", "B1", *[1] * 7)
    assert table.question.models == ["B2"]


def test_a_passenger_cannot_get_out_beside_an_unstoppable_monster(table):
    table.seat([model("Transport 1", rank="Vehicle"), model()], model("Unstoppable Monster"))
    table.use("A1", "Take a passenger").decline().next_round()
    table.use("A2", "Disembark").take("Unstoppable Monster")
    assert "Transport*" in table.marks("A2")


def test_a_vanishing_model_may_stay_where_it_is(table):
    table.seat(model("Vanish", weapons=[gun("Smoke")])).use("A1", "Vanish").pick().take("No")
    assert "place" not in str(table.notes)


def test_a_friend_that_cannot_move_does_not_follow_the_wheelchair(table):
    table.seat([model("Wheelchair"), model("Precise Aim", weapons=[gun()])])
    table.use("A1", "Wheelchair").use("A2", "Precise Aim")
    assert "cannot be moved" in str(table.use("A2", "Push Wheelchair").notes)


# Out of turn, and with other rules.


def commanded(table, *traits):
    """B1, which has these traits, is about to take an action for A1."""
    table.seat(model("Mental Dominance"), model(*traits, weapons=[gun()]))
    return table.use("A1", "Mental Dominance").take("No Effort", *FAIL)


@pytest.mark.parametrize("trait", ["Vertigo Dose", "Telekinesis", "Titan Dose", "Venom Dose"])
def test_what_belongs_to_an_activation_is_not_done_on_command(table, trait):
    assert not [label for label in choices(commanded(table, trait)) if label[:7] == trait[:7]]


@pytest.mark.parametrize("trait", ["The Time Has Come", "Tireless"])
def test_one_action_on_command_is_not_spent_helping_another(table, trait):
    assert trait not in choices(commanded(table, trait))


def test_the_wizard_has_its_good_aim_while_hypnotized(table):
    table.seat(model("Control Pheromones"), model("The Wizard", "Good Aim", weapons=[gun()]))
    table.use("A1", "Control Pheromones").take("No Effort", *FAIL).take("Attack")
    assert "Good Aim*" in table.marks("B1")


def test_the_wizard_has_its_good_aim_on_command(table):
    assert "Good Aim*" in commanded(table, "The Wizard", "Good Aim").take("Attack").marks("B1")


def test_vanishing_spends_no_grenade_while_they_are_cheap(table):
    table.seat(model("Vanish", "They're Cheap", weapons=[gun("Smoke")]), stop="planned")
    table.take("They're Cheap").go_on().use("A1", "Vanish").pick().take("No")
    assert not table.get("A1", "fired Gun")
