"""Edges of the Compendium's traits from Sad Life to Swift, and of those that touch cards."""

import pytest

from batbox.compendium.book import version_1_4
from tests.batbox.compendium.card_table import choices, play, seat
from tests.batbox.compendium.table import Table, gun, model


@pytest.fixture
def table():
    return Table(version_1_4())


@pytest.mark.parametrize("trait", ["Savage Fighter", "Thief"])
def test_a_trait_that_is_on_is_not_switched_on_again(table, trait):
    assert table.seat(model(trait)).use("A1", trait).refusal("A1", trait)


def test_a_sapper_needs_room_for_its_suspect(table):
    assert table.seat(model("Sapper")).set("A", suspects=8).refusal("A1", "Sapper")


def test_with_no_room_for_a_suspect_only_a_riddle_is_dropped(table):
    table.seat(model("Drop a Riddle")).set("A", suspects=8, spent_cards=2)
    assert "Riddle marker" in " ".join(table.use("A1", "Drop a Riddle").notes)


def test_swarms_return_only_for_efforts_that_can_be_made(table):
    table.seat(model("Sewer Swarm 2")).set("A1", stun=5)
    assert table.refusal("A1", "Sewer Swarm")


def test_a_shockwave_needs_an_enemy_that_it_would_slow(table):
    assert table.seat(model("Shockwave")).give("B1", "Slow 2").refusal("A1", "Shockwave")


def test_stop_is_not_cried_twice_at_one_model(table):
    assert table.seat(model("Stop!")).use("A1", "Stop!", 6, 6, 6).refusal("A1", "Stop!")


def test_speed_force_is_not_spent_on_markers_that_do_not_fit(table):
    table.seat(model("Speed Force Master")).start("A1").set("A1", power=1, attack_markers=3)
    assert not table.refusal("A1", "Speed Force Master")
    assert table.set("A1", defense_markers=3).refusal("A1", "Speed Force Master")


@pytest.mark.parametrize("trait", ["Swift", "Subliminal Suggestion"])
def test_a_move_is_not_bought_for_a_friend_that_cannot_move(table, trait):
    table.seat(model(trait, "OCD")).use("A1", "Enter a Sewer")
    assert table.refusal("A1", trait)


@pytest.mark.parametrize(
    ("trait", "toggle"),
    [("Street Fighter", "Target: Suspect"), ("Soul Voices", "Voices: Audacity")],
)
def test_free_efforts_against_a_shot_are_only_for_a_dodger(table, trait, toggle):
    for more in ((), ("Acrobat",)):
        table.seat(model(weapons=[gun()]), model(trait, *more)).set("B", suspects=1)
        assert (toggle in [fact[0] for fact in table.shot("A1", "B1").scene.facts]) == bool(more)


def test_a_sneak_attack_is_only_for_its_own_activation(table):
    table.seat(model("Sneak Attack")).start("B1")
    assert "Unseen at start" not in [fact[0] for fact in table.shot("A1", "B1").scene.facts]


def test_a_further_special_action_earns_a_scientist_another(table):
    table.seat(model("Scientific", "Thief", "Savage Fighter", "Sapper"))
    told = [
        "different one" in " ".join(table.use("A1", trait).notes)
        for trait in ("Thief", "Savage Fighter", "Sapper")
    ]
    assert told == [True, False, True]


def test_an_immortal_that_falls_in_its_own_activation_scores_the_enemy_nothing(table):
    seat(table, [model("Immortal"), model()], decks=False).move("A1", fell=40).go_on()
    assert play(table, "B", "Quick").offers == ["Immortal: no score"]


def test_a_psychologist_leaves_be_a_scorer_that_it_cannot_change(table):
    seat(table, model("Psychologist"), decks=False).start("B1").give("B1", "Enervating 1")
    assert not play(table, "B", "Quick").offers


def test_time_control_names_no_model_twice(table):
    seat(table, model("Time Control")).use("A1", "Place a Suspect").take("Time Control")
    assert not table.use("A1", "Place a Suspect").offers


@pytest.mark.parametrize(
    "trait",
    ["Sewer Worker", "Speed Force Master", "Stay in Formation", "Stretching", "Truth-Seeker"],
)
def test_what_is_for_its_activation_is_not_offered_out_of_turn(table, trait):
    table.seat(model("Mental Dominance"), [model(trait), model()]).set("A", suspects=1)
    table.set("B1", power=1)
    table.use("A1", "Mental Dominance").take("B1").take("No Effort", 6, 6, 6)
    assert table.question.key == "command"
    assert not {trait, "Grow", "Shrink"} & set(choices(table))
