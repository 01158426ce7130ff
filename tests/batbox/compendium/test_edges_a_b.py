"""The traits A and B at their edges: out of turn, with two bearers, and with nothing to gain."""

import pytest

from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import Table, gun, model


def seated(ours, theirs=None, edition="1.4", **how):
    return Table(book_for(edition)).seat(ours, theirs, **how)


def choices(table):
    return [label for _, label, _ in table.question.options]


# Nothing to gain


def test_a_second_agent_of_order_is_not_asked_about():
    crew = [model(), model("Agent of Order"), model("Agent of Order")]
    table = seated(crew, counting=True).give("A1", "Terror 1").start("A1")
    assert not table.take("Agent of Order").question


def test_a_model_that_has_used_a_sewer_this_round_cannot_swim_into_another():
    table = seated(model("Amphibious", "Living Legend")).use("A1", "Enter a Sewer")
    table.finish("A1").go_on().finish("B1").start("A1")
    assert table.refusal("A1", "Swim into a Sewer")


def test_no_action_is_spent_on_arresting_a_runaway():
    assert seated(model("Arrest"), model("Runaway")).set("B1", stun=6).refusal("A1", "Arrest")


def test_a_criminologist_is_near_enough_to_the_runaway_that_it_arrests():
    table = seated(model("Arrest", "Criminology"), model("Runaway")).set("B1", stun=6)
    assert table.use("A1", "Arrest").get("B1", "casualty")


def test_a_bot_has_nothing_to_fear_from_biting():
    assert seated(model("Bot"), model("Biting")).refusal("A1", "Near Biting")


def test_no_model_is_bluffed_twice():
    table = seated([model("Bluff"), model("Bluff")]).use("A1", "Bluff").finish("A1")
    assert table.refusal("A2", "Bluff")


def test_an_alpha_at_its_least_is_not_bluffed():
    assert seated(model("Bluff"), model("Alpha", attack=4)).refusal("A1", "Bluff")


@pytest.mark.parametrize("trait", ["Bonebreaker", "Boss's Orders"])
def test_a_trait_that_lasts_the_round_is_not_activated_again(trait):
    assert seated(model(trait)).use("A1", trait).refusal("A1", trait)


def test_a_batclaw_is_no_use_once_the_move_is_spent():
    assert seated(model("Batclaw"), counting=True).move("A1").refusal("A1", "Batclaw")


def test_orders_need_a_henchman():
    assert seated(model("Boss's Orders", rank="Leader")).refusal("A1", "Boss's Orders")


# Models with bans


def test_a_passenger_guards_no_one():
    foes = [model(rank="Leader"), model("Bodyguard"), model("Transport 1", rank="Vehicle")]
    table = seated(model(), foes).use("B3", "Take a passenger").take("B2").finish("B3")
    assert not table.attack("A1", "B1", 6, 6, 6, 1, 1, 1, 1).offers


def test_a_pinned_model_may_use_its_batclaw_for_air_combat():
    table = seated(model("Batclaw", "Air Combat"), model("Roots"))
    table.use("B1", "Roots", 6, 6, 6).finish("B1")
    assert table.use("A1", "Batclaw").plan("A1", "B1").hit_on == 2


def test_a_boosted_jump_is_no_action_for_paralysis_to_bar():
    table = seated(model("Boosted Jump")).give("A1", "Paralyze")
    assert not table.refusal("A1", "Boosted Jump")


# In and out of turn


def coordinated(*traits, **card):
    """A2 is about to take an action in A1's activation."""
    table = seated([model("Coordination"), model(*traits, **card)], edition="app")
    return table.set("B", suspects=1)


@pytest.mark.parametrize("trait", ["Backpack", "Batclaw", "Boom!", "Boosted Jump"])
def test_a_trait_for_its_own_activation_is_not_offered_out_of_turn(trait):
    offered = choices(coordinated(trait).use("A1", "Coordination"))
    assert "Move" in offered
    assert trait not in offered


def test_a_fall_out_of_turn_brings_no_air_combat():
    table = coordinated("Air Combat").use("A1", "Coordination").take("Move").answer([0, 0, 0, 2])
    assert "Air Combat*" not in table.marks("A2")


def test_bullet_time_gives_its_second_shot_at_once_out_of_turn():
    table = coordinated("Bullet Time", weapons=[gun(), gun(name="Rifle")])
    table.use("A2", "Bullet Time").finish("A2").use("A1", "Coordination").take("Attack")
    assert table.aim("B1", 1, 1, 1, 1).take("Yes").question.key == "aim"


def test_bullet_time_earns_its_second_shot_though_the_target_disappears():
    shooter = model("Bullet Time", weapons=[gun(), gun(name="Rifle")])
    table = seated(shooter, model("Disappearing"), counting=True).use("A1", "Bullet Time")
    table.attack("A1", "B1").take("Disappearing").take("No")
    assert not table.refusal("A1", "Attack")
