"""Whom a rule may reach and when, where the FAQ or another rule has a say in it."""

from dataclasses import replace

import pytest

from batbox.compendium.editions import app, book_for
from tests.batbox.compendium.table import Table, blade, gun, model
from tests.batbox.compendium.test_loose_ends import mixed

EDITIONS = "1.4", "app", "2023"
FOUR_HITS = 5, 5, 5, 5, 1, 1, 1
NO_BLOCKS = 1, 1, 1


def at(edition):
    return Table(book_for(edition))


def willpower(table, face):
    """A roll with no Effort, which has a third die by the older rulebook."""
    return [face] * (2 if table.rulebook == "2023" else 3)


def striking(edition, *enemies, friends=()):
    return at(edition).seat([model("360 Strike"), *friends], list(enemies)).use("A1", "360 Strike")


@pytest.mark.parametrize("edition", EDITIONS)
def test_charm_stops_a_360_strike_at_a_further_target(edition):
    table = striking(edition, model(), model("Charm")).attack("A1", "B1", *FOUR_HITS)
    table.pick("B2").go_on(None, *willpower(table, 6))
    assert (table.damage("B1"), table.damage("B2"), table.question) == ((0, 4), (0, 0), None)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_360_strike_goes_on_when_its_first_target_charms_it(edition):
    table = striking(edition, model("Charm"), model(), model())
    table.attack("A1", "B1").go_on("fact", *willpower(table, 6)).take("Yes").aim("B2", *FOUR_HITS)
    assert list(table.question.models) == ["B3"]
    table.pick("B3", faces=NO_BLOCKS)
    assert [table.damage(who) for who in ("B1", "B2", "B3")] == [(0, 0), (0, 4), (0, 4)]


def test_a_360_strike_passes_over_a_friend_that_is_off_the_table():
    table = striking("2023", model(), friends=[model("Archie")])
    assert table.attack("A1", "B1", *FOUR_HITS).question is None


def test_a_360_strike_has_no_dice_to_split():
    table = striking("1.4", model(), model()).use("A1", "Attack")
    shots = table.question.shots([0, 0, [["B1", 0, [], [], 0, 0], ["B2", 0, [], [], 1, 0]]])
    assert shots[0].refusal == "360 Strike"


def test_a_360_strike_is_the_one_attack_on_a_computer_console():
    table = striking("app", model(), model("Computer Console", willpower=9))
    table.attack("A1", "B1", *FOUR_HITS).pick("B2", faces=NO_BLOCKS).next_round()
    assert table.shot("A1", "B2").refusal == "Computer Console"
    table.use("A1", "360 Strike").attack("A1", "B1", *[1] * 7)
    assert table.question is None


@pytest.mark.parametrize("rule", ["Savage Throw", "Hidden Sniper", "One Shot Gun"])
def test_a_traits_attack_needs_a_model_that_can_be_attacked(rule):
    assert at("2023").seat(model(rule), model("Intel Support (4)")).refusal("A1", rule)
    table = at("2023").seat(model(rule), model("Computer Console"))
    assert not table.refusal("A1", rule)
    assert table.attack("A1", "B1", *[1] * 7).next_round().refusal("A1", rule)


def test_a_provoked_template_is_aimed_at_the_provoker():
    table = at("app").seat([model(), model("Provoke")], model(weapons=[gun("Explosive", rof=0)]))
    table.use("A2", "Provoke", 6, 6, 1).use("B1", "Attack")
    for first, second, refusal in (("A1", "A2", "Provoke"), ("A2", "A1", "")):
        shots = table.question.shots([0, 0, [[who, 0, [], [], 0, 0] for who in (first, second)]])
        assert [shot.refusal for shot in shots] == [refusal, ""]


@pytest.mark.parametrize("armoured", [0, 1])
def test_no_target_of_a_split_has_the_strength_die_if_one_wears_bat_armor(armoured):
    enemies = [model("Bat-Armor Mk I") if n == armoured else model() for n in (0, 1)]
    table = at("1.4").seat(model(), enemies).use("A1", "Attack")
    order = [["B1", 0, [], [], 0, 0], ["B2", 0, [], [], 1, 1 - armoured]]
    assert [shot.plan.strength_dice for shot in table.question.shots([0, 0, order])] == [0, 0]


@pytest.mark.parametrize("edition", ["app", "2023"])
def test_a_hunter_with_no_special_action_open_is_not_asked_when(edition):
    table = at(edition).seat([model("Hunter", "Good Aim", weapons=[gun()]), model()], [model()] * 2)
    table.finish("B1").use("A1", "Good Aim").attack("A1", "B1", 1, 1, 1, 1)
    assert table.question is None


def test_business_buys_a_move_only_before_the_first_action():
    crew = [model("In the End", rank="Leader"), model(), model()]
    table = at("2023").seat(crew, [model()] * 2, rules=["Business Counters"]).set("A", Business=6)
    assert table.use("A2", "Set a Suspect").refusal("A2", 'Buy a 4" move')
    assert not table.finish("A2").finish("B1").start("A3").refusal("A3", 'Buy a 4" move')


def test_business_buys_markers_only_before_the_first_action():
    table = at("app").seat([model("In the End", rank="Leader"), model()])
    table.use("A1", "Place a Suspect").use("A1", "In the End")
    assert [label for _, label, _ in table.question.options] == [
        "1: card face up",
        "1: Special action",
    ]


def test_telekinesis_comes_before_a_manipulate_too():
    table = at("1.4").seat(model("Telekinesis"))
    assert table.use("A1", "Place a Suspect").refusal("A1", "Telekinetic blows")


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_plant_can_be_ordered_to_place_a_suspect(edition):
    table = at(edition).seat([model("Order"), model("Plant")])
    assert table.refusal("A1", "Order")
    table.use("A1", "Plant Model 2")
    assert table.use("A1", "Order").get("A", "suspects") == 1


def test_ice_age_cards_are_counted_in_any_models_activation():
    table = at("app").seat(model("A Lot Colder"), [model(), model()])
    table.use("A1", "Count Ice Age cards").take("3").finish("A1")
    table.use("B1", "Count Ice Age cards").take("2")
    assert (table.plan("B2", "A1").hit_on, table.get("game", "active")) == (3, "B1")


def test_one_heavy_blow_ends_an_addicts_dose():
    addict = model("Titan Addict", "Titan Dose (4)", endurance=14)
    table = at("2023").seat(model(weapons=[gun(injury=2)]), addict).use("B1", "Titan Dose")
    assert "Titan Dose*" not in table.attack("A1", "B1", 6, 6, 6, 4).marks("B1")


@pytest.mark.parametrize("edition", ["app", "2023"])
def test_a_fed_penguins_move_uses_up_slow_and_a_boost(edition):
    crew = [model("Penguin Feeder"), model("Expendable Penguin 1")]
    table = at(edition).seat(crew, model(weapons=[blade()])).give("A2", "Slow 4").set("A2", boost=2)
    table.use("A1", "Penguin Feeder")
    assert ("Slow" in table.marks("A2"), table.get("A2", "boost")) == (False, 0)


@pytest.mark.parametrize("edition", ["app", "2023"])
@pytest.mark.parametrize(("put_out", "left"), [(0, 2), (1, 1), (2, None)])
def test_a_fed_penguin_may_put_out_fire_markers(edition, put_out, left):
    crew = [model("Penguin Feeder"), model("Expendable Penguin 1")]
    table = mixed(lambda: book_for(edition), crew, app, model(weapons=[blade("Fire")]))
    table.attack("B1", "A2", 5, 1, 1, 1, *NO_BLOCKS).attack("B1", "A2", 5, 1, 1, 1, *NO_BLOCKS)
    table.use("A1", "Penguin Feeder").answer(put_out)
    assert table.marks("A2").get("Fire") == left


def test_a_fed_penguin_cannot_put_out_todays_fire():
    table = at("2023").seat([model("Penguin Feeder"), model("Expendable Penguin 1")])
    table.give("A2", "Fire").use("A1", "Penguin Feeder").take("Stay on the Duck")
    assert "Fire" in table.marks("A2")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("effect", "refused"), [("Paralyze", 1), ("Freeze", 1), ("Stunned", 0)])
def test_only_a_model_that_could_move_is_goaded(edition, effect, refused):
    table = at(edition).seat(model("Goad")).give("B1", effect)
    assert bool(table.refusal("A1", "Goad")) == refused


def test_a_walking_plant_is_not_reminded_of_a_zone():
    table = at("2023").seat(model("Ancient Plant", "Walking Plant", endurance=9))
    assert "Ancient Plant" not in table.start("A1").reminders


def test_a_fall_in_its_own_move_impairs_a_model_once():
    move = at("2023").seat(model()).movement("A1")
    answers = [0, 0, 0, 0], [0, 0, 0, 3], [0, 1, 0, 3], [0, 0, 1, 3]
    assert [move.distance(answer) for answer in answers] == [10, 6, 6, 6]


def test_a_model_with_an_upgrade_card_uses_no_sewer():
    table = at("app").seat([model(), replace(model(), form="Duck")])
    assert [table.refusal(who, "Enter a Sewer") for who in ("A1", "A2")] == ["", "Its Upgrade card"]
