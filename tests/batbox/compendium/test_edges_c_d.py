"""The edges of the traits C and D: what they refuse, and what they do not offer."""

import pytest

from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import Table, blade, gun, model


def seated(ours, theirs=None, edition="1.4", **how):
    return Table(book_for(edition)).seat(ours, theirs, **how)


# Actions that could change nothing


@pytest.mark.parametrize(
    "trait",
    [
        "Charge",
        "Concealment",
        "Critical Strike",
        "Deadly Strike",
        "Devastating Blow",
        "Discharge",
        "Disruptor",
        "Distract",
        "Demoralize",
    ],
)
def test_a_trait_that_is_in_force_is_not_used_again(trait):
    table = seated(model(trait, weapons=[gun()]), model(weapons=[gun("Firearm")])).use("A1", trait)
    if table.question:
        table.pick("B1")
    assert table.refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Confusion", "Discourage", "Disguised Sneak Attack"])
def test_an_opposed_roll_that_is_won_is_not_made_again(trait):
    assert seated(model(trait)).use("A1", trait, 6, 6, 6).refusal("A1", trait)


@pytest.mark.parametrize("immunity", ["Bot", "Undead"])
@pytest.mark.parametrize("trait", ["Control Pheromones", "Demoralize", "Demotivate"])
def test_an_effect_needs_a_model_that_can_suffer_it(trait, immunity):
    assert seated(model(trait), model(immunity)).refusal("A1", trait)


def test_a_bot_makes_no_roll_for_touching_a_cloak_of_bats():
    assert seated(model("Bot"), model("Cloak of Bats")).refusal("A1", "Touch Cloak of Bats")


def test_chlorokinesis_needs_a_plant_on_the_table():
    assert seated(model("Chlorokinesis")).refusal("A1", "Chlorokinesis")


def test_chlorokinesis_is_refused_after_a_sewer():
    table = seated([model("Chlorokinesis"), model("Plant")]).use("A1", "Plant Model 2")
    assert not table.refusal("A1", "Chlorokinesis")
    assert table.use("A1", "Enter a Sewer").refusal("A1", "Chlorokinesis")


def test_a_free_arrest_is_refused_when_only_a_runaway_is_down():
    table = seated(model("Commissioner", "Arrest"), [model(), model("Runaway")]).set("B2", stun=6)
    assert table.refusal("A1", 'Free Arrest (6")')


def test_a_friend_that_is_yet_to_be_placed_cannot_be_carried():
    table = seated([model("Carry"), model("Archie")], edition="2023").move("A1")
    assert not table.offers


@pytest.mark.parametrize(
    "trait",
    [
        "Confusion",
        "Control Pheromones",
        "Demotivate",
        "Discourage",
        "Disguised Sneak Attack",
        "Drop It!",
    ],
)
def test_a_willpower_roll_needs_a_model_with_willpower(trait):
    assert not seated(model(trait), edition="app").refusal("A1", trait)
    assert seated(model(trait), model(willpower=0), "app").refusal("A1", trait)


def test_a_cloak_asks_nothing_about_a_model_without_willpower():
    table = seated(model("Cloak of Bats"), model(willpower=0)).move("A1")
    assert not table.offers
    assert table.refusal("B1", "Touch Cloak of Bats")


# Offers that could change nothing


def test_no_counter_attack_is_offered_without_defence_dice():
    table = seated(model("Speedster 3"), model("Counter Attack"))
    assert not table.attack("A1", "B1", 1, 1, 1, 1).offers


def test_death_marks_offers_no_markers_to_a_model_that_has_three():
    table = seated(model("Death Marks", weapons=[blade()]), [model(endurance=1), model()])
    table.set("A1", defense_markers=3).attack("A1", "B1", 6, 1, 1, 1, 1, 1, 1)
    assert [label for _, label, _ in table.question.options] == [
        "2 Attack markers",
        '4" Movement Boost',
    ]


def test_divination_is_not_offered_when_no_die_could_be_better():
    table = seated(model("Divination")).attack("A1", "B1", 6, 6, 6, 6, 1, 1, 1)
    assert not table.offers
    table = seated(model(attack=4), model("Divination"))
    assert not table.attack("A1", "B1", 6, 6, 6, 6, 1, 6, 6, 6).offers


# During its activation


@pytest.mark.parametrize("trait", ["Can You Solve This? 4", "Divine Magic"])
def test_a_trait_for_its_own_activation_is_refused_outside_it(trait):
    table = seated([model("Coordination"), model(trait)], edition="app")
    table.set("A", suspects=1).set("A2", injury=1, magic=1).use("A1", "Coordination")
    assert table.question.key == "command"
    assert not [label for _, label, _ in table.question.options if label[:6] == trait[:6]]


# A KO model


def test_a_ko_friend_is_no_competition():
    assert seated([model("Competitive")] * 2).set("A2", stun=7).skill("A1", "defense") == 3


# Another target


def test_after_disappearing_the_enemy_keeps_its_weapon_and_takes_another_target():
    table = seated(model(weapons=[gun(), gun(name="Rifle")]), [model("Disappearing"), model()])
    table.attack("A1", "B1").take("Disappearing").take("No").take("Another target")
    assert table.shot("A1", "B1").refusal
    assert table.shot("A1", "B2", weapon=1).refusal
    assert not table.shot("A1", "B2").refusal
    assert table.aim("B2", 5, 5, 5, 1).get("A1", "fired Gun") == 1
    assert not table.shot("A1", "B1", weapon=1).refusal


def test_an_attack_may_turn_from_a_vanished_model_to_its_friend_who_hates_humanity():
    table = seated(model(), [model("Disappearing"), model("Hates Humanity")])
    table.attack("A1", "B1").take("Disappearing").take("No").take("Another target")
    assert table.aim("B2", 3, 1, 1, 1, 1, 1, 1).damage("B2") == (0, 1)


def test_split_dice_may_turn_to_a_friend_who_hates_humanity():
    table = seated(
        model(weapons=[gun()]), [model("Disappearing"), model(), model("Hates Humanity")]
    )
    table.attack("A1", "B1", also=[("B2", 1, 0)])
    table.take("Disappearing").take("No").take("Another target")
    assert "B3" in [value for value, _, _ in table.question.options]


def test_a_charmed_360_strike_goes_on_to_a_friend_who_hates_humanity():
    table = seated(model("360 Strike"), [model("Charm"), model("Hates Humanity")])
    table.use("A1", "360 Strike").attack("A1", "B1").answer(0, 6, 6, 6).take("Yes")
    assert table.question.key == "aim"
