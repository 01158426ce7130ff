"""The edges of the app's traits from T to U, and of its weapons and Statuses."""

import pytest

from batbox.compendium.editions import app, app_2023
from tests.batbox.compendium.app.moves import MISS, ONE_HIT, SHOT_HIT, killer, pair, said, toggles
from tests.batbox.compendium.card_table import play, seat
from tests.batbox.compendium.table import Table, blade, gun, model

SWARM = model(alias="Sewer Swarm")


@pytest.fixture
def old():
    return Table(app())


@pytest.fixture
def today():
    return Table(app_2023())


def choices(table):
    return [option[0] for option in table.question.options]


def board(table, vehicle, passenger):
    table.use(vehicle, "Take a passenger")
    return (table.take(passenger) if table.question else table).finish(vehicle)


# Picks and offers that could change nothing.


def test_a_swarm_that_cannot_attack_is_not_picked_to(old):
    old.seat([model("Tamer Device"), SWARM, SWARM]).give("A2", "Knocked Down")
    assert list(old.use("A1", "Tamer Device").question.models) == ["A3"]


def test_the_crew_needs_a_friend_without_its_boost(old):
    assert old.seat(model("The Crew")).set("A1", boost=2).refusal("A1", "The Crew")


def test_a_false_boss_has_no_trade_for_a_model_with_one_action(old):
    old.seat([model(rank="Leader"), model("The False Boss")], counting=True)
    assert not old.set("A1", audacity=0).start("A1").question
    assert old.refusal("A1", "Move to Manipulate")


def test_the_good_command_passes_over_the_invulnerable(old):
    seat(old, model("The Good Command"), [*pair(), model("Invulnerability 1")], decks=False)
    play(old, "A", "Quick", overrule=True).take("The Good Command")
    assert choices(old) == ["B1", "B2"]


def test_the_murderer_scares_no_vehicle(old):
    old.seat(killer("The Murderer"), [*pair(), model(rank="Vehicle")])
    assert list(old.attack("A1", "B2", *ONE_HIT).question.models) == ["B1"]


def test_this_is_my_city_needs_an_enemy_that_can_be_controlled(old):
    old.seat(model("This Is My City"), model("Self-Discipline")).set("A", suspects=1)
    assert old.refusal("A1", "This Is My City")


def test_awesome_sauce_is_not_given_twice(old):
    old.seat([model("Awesome-Sauce!"), model("Awesome-Sauce!"), model()])
    old.use("A1", "Awesome-Sauce!").take("A3").finish("A1").use("A2", "Awesome-Sauce!")
    assert choices(old) == ["A1", "A2"]


def test_healing_radiance_passes_over_a_friend_that_takes_no_aid(today):
    today.seat([model(weapons=[gun("Healing Radiance")]), model("Tangible Fear")])
    assert not today.set("A2", injury=1).attack("A1", "B1", 1, 1, 1, 1).question


def test_an_invulnerable_model_need_not_enter_the_smoke(today):
    today.seat(model(weapons=[gun("Grenade", "Smoke")]), model("Invulnerability 1"))
    assert today.use("A1", "Grenade at no model").refusal("B1", "Enter the Smoke")


# Models with bans of their own.


def test_through_the_stars_moves_no_nightmare(today):
    today.seat(model("Through the Stars"), model("Nightmare")).use("A1", "Set a Suspect")
    assert today.refusal("A1", "Through the Stars")


def test_a_passenger_guards_no_siren(old):
    sirens = model("The Song of the Sirens", "Gotham City Siren")
    old.seat([model(), sirens, model("Bodyguard"), model("Transport 1", rank="Vehicle")])
    assert not board(old, "A4", "A3").attack("B1", "A2", *ONE_HIT).offers


def test_a_passenger_shields_no_one(old):
    old.seat([model(), model(weapons=[blade("Protective")]), model("Transport 1", rank="Vehicle")])
    assert toggles(board(old, "A3", "A2"), "B1", "A1") == ["Enemies in contact"]


def test_recoil_does_not_move_a_passenger(old):
    old.seat([model(weapons=[gun("Recoil 2")]), model("Transport 1", rank="Vehicle")])
    assert not said(board(old, "A2", "A1").attack("A1", "B1", *SHOT_HIT), "straight back")


def test_a_tracker_that_cannot_move_still_removes_the_suspect(old):
    old.seat([model("Tracking"), model("Transport 1", rank="Vehicle")]).set("B", suspects=1)
    assert board(old, "A2", "A1").use("A1", "Tracking").get("B", "suspects") == 0


def test_a_friend_that_hates_humanity_puts_out_fire(today):
    today.seat([model("Hates Humanity"), model()]).give("A2", "Fire")
    assert today.use("A1", "Set a Suspect").offers == ["Put out Fire"]


# Attacks.


def test_a_cryo_weapon_splashes_neither_its_guarded_target_nor_intel_support(old):
    enemies = [model(), model("Bodyguard"), model("Intel Support (4)")]
    old.seat(model(weapons=[gun("Cryo-Weapon")]), enemies).attack("A1", "B1", *SHOT_HIT)
    assert list(old.take("Bodyguard").question.models) == ["A1", "B2"]


def test_a_shield_breaker_ignores_a_friends_shield_too(today):
    shielded = [model(), model(weapons=[blade("Protective")])]
    today.seat(model(weapons=[blade("Shield Breaker")]), shielded)
    assert toggles(today, "A1", "B1") == ["Enemies in contact"]


def test_a_defence_that_is_not_rolled_spends_no_markers(today):
    today.seat(model("Disguised Sneak Attack")).give("B1", "Defense Penalty 1")
    today.set("B1", defense_markers=2).use("A1", "Disguised Sneak Attack").go_on(None, 6, 6)
    today.attack("A1", "B1", *MISS[:4])
    assert (today.marks("B1").get("Defense Penalty"), today.get("B1", "defense_markers")) == (1, 2)
