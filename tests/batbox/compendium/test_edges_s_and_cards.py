"""Edges of the Compendium's traits from Sad Life to Swift, and of those that touch cards."""

import pytest

from batbox.compendium.book import version_1_4
from batbox.compendium.editions import book_for
from tests.batbox.compendium.card_table import choices, play, seat
from tests.batbox.compendium.table import Table, blade, gun, model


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


def toggles(table, who, target):
    return [fact[0] for fact in table.shot(who, target).scene.facts]


def hypnotized(table, *traits):
    table.seat(model(), [model(), model(*traits)], counting=True).start("A1")
    return table.give("B2", "Hypnotize", 6, 6, 6, *[6] * ("Scientific" in traits))


def test_a_hypnotized_scientist_earns_no_third_action(table):
    hypnotized(table, "Scientific", "Super Jump").take("Super Jump")
    assert "an extra" not in " ".join(table.notes)


def test_a_scientist_does_without_its_die_when_all_are_added_up():
    table = Table(book_for("app")).seat(model("Scientific"), model("Terrible Revelation"))
    table.start("A1").give("A1", "Hypnotize").take("Yes", 2, 2, 2)
    assert "succeeds, 6 v 6" in " ".join(table.notes)


def test_each_schemer_is_told_how_many_suspects_it_moves(table):
    table.seat([model("Scheming 1"), model("Scheming 2")]).set("B", suspects=2).next_round()
    assert all(f"may move {count}" in " ".join(table.notes) for count in (1, 2))


def test_a_hypnotized_model_does_not_self_destruct(table):
    assert "Self-Destruction" not in choices(hypnotized(table, "Self-Destruction"))


def test_self_destruction_lists_only_models_that_it_can_reach(table):
    table.seat([model("Self-Destruction"), model("Plant")], [model(), model("Intel Support")])
    assert list(table.use("A1", "Self-Destruction").question.models) == ["B1"]


def test_a_swarm_may_leave_a_poisoned_friend_a_lone_die(table):
    swarms = (model(alias="Sewer Swarm"),)
    table.seat([model("Sewer Swarm 1"), model(special=2)], reserves=swarms).give("A2", "Poison")
    assert table.next_round(stop="fact").take("Yes", 4).damage("A2") == (0, 0)


def test_other_rules_hear_that_a_new_shape_is_placed(table):
    hawk, ape = (model("Shapeshifting", form=form) for form in ("Hawk Form", "Ape Form"))
    table.seat(hawk, model("Sad Life"), reserves=(ape,)).use("A1", "Sad Life on/off")
    assert table.next_round(stop="plan").take("Shapeshifting").offers == ["Left Sad Life"]


def eater():
    return model("Slow Digestion", weapons=[blade(name="Devour")])


def test_other_rules_hear_that_a_devoured_model_is_placed(table):
    table.seat([model(), eater()], [model(), model("Sad Life")])
    table.attack("A2", "B2", 6, *[1] * 6).set("A2", injury=6)
    assert list(table.question.models) == ["A1"]


@pytest.mark.parametrize("edition", ["1.4", "app", "2023"])
def test_a_devoured_model_has_its_traits_for_the_roll_to_climb_out(edition):
    table = Table(book_for(edition))
    table.seat(eater(), [model(), model("Resilient")]).attack("A1", "B2", 3, *[1] * 6)
    dice = 2 if edition == "2023" else 3
    table.next_round(*[6] * dice, *[6] * dice)
    assert (table.get("B2", "away"), table.damage("B2")) == (1, (3, 0))
    assert not [note for note in table.notes if "the table" in note or "away" in note.lower()]
    table.next_round(*[6] * dice, *[1] * dice)
    assert (table.get("B2", "away"), table.damage("B2")) == (0, (3, 0))


def test_the_eater_picks_which_of_two_models_it_swallows(table):
    table.seat(eater(), [model(), model()])
    table.attack("A1", "B1", 6, 6, 1, 1, 1, 1, 6, 1, 1, 1, also=[("B2", 1, 0)])
    table.take("No").take("Yes")
    assert (table.get("B1", "away"), table.get("B2", "away")) == (0, 1)


@pytest.mark.parametrize("trait", ["Protect Me!", "Disposable Minions", "Elusive", "Power Armor"])
def test_a_sneak_shot_can_stop_a_trait_that_costs_effort(trait):
    table = Table(book_for("2023"))
    table.seat(model("Sneak Attack", weapons=[gun(rof=1)]), [model(trait), model("He Freed Me")])
    assert "Unseen at start" in toggles(table, "A1", "B1")
    faces = [5] * (1 if trait == "Power Armor" else 2)
    assert not table.attack("A1", "B1", *faces, facts={"Unseen at start": 1}).offers


def test_a_sneak_attack_has_no_toggle_against_a_model_that_is_down(table):
    table.seat(model("Sneak Attack")).give("B1", "Knocked Down")
    assert "Unseen at start" not in toggles(table, "A1", "B1")


def test_stop_needs_a_willpower_to_oppose(table):
    assert table.seat(model("Stop!"), model(willpower=0)).refusal("A1", "Stop!")


def test_stop_is_not_cried_twice_at_a_model_that_cannot_be_slowed():
    table = Table(book_for("app")).seat(model("Stop!"), model("Invulnerability 1"))
    assert table.use("A1", "Stop!", 6, 6, 6).refusal("A1", "Stop!")


@pytest.mark.parametrize(
    ("trait", "toggle"),
    [("Street Fighter", "Target: Suspect"), ("Soul Voices", "Voices: Audacity")],
)
def test_free_efforts_are_not_sold_to_a_model_that_can_make_none(table, trait, toggle):
    table.seat(model("Sneak Attack"), model(trait)).set("B", suspects=1)
    table.attack("A1", "B1", *[1] * 7, facts={"Unseen at start": 1, toggle: 1})
    assert (table.get("B", "suspects"), table.get("B1", "audacity")) == (1, 1)
    assert toggle not in toggles(table.give("B1", "Knocked Down"), "A1", "B1")


def test_stretching_goes_by_willpower_as_it_stands(table):
    table.seat([model("Stretching", "True Love (Boy)"), model(alias="Boy")]).set("A2", injury=6)
    table.set("A1", injury=2, stun=5).start("A1")
    assert table.take("Injury to Stun").damage("A1") == (1, 6)


@pytest.mark.parametrize("edition", ["1.4", "2023"])
def test_a_suggestion_moves_no_disciplined_enemy_and_no_passenger(edition):
    enemies = [model("Transport 1"), model("OCD"), model("OCD", "Self-Discipline")]
    table = Table(book_for(edition)).seat(model("Subliminal Suggestion"), enemies)
    assert table.use("B1", "Take a passenger").take("B2").refusal("A1", "Subliminal Suggestion")


def test_sustained_defense_stops_no_more_of_a_friends_hits(table):
    table.seat([model(), model("Sustained Defense")]).attack("A1", "A2", 6, 6, 6, 1, 6, 6, 1)
    assert table.damage("A2") == (0, 1)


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
