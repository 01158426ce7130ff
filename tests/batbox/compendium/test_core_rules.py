"""The core rules, as the engine plays them with cards."""

import pytest

from batbox.compendium.book import Rule, version_1_4
from batbox.compendium.editions import book_for
from batrules.skirmish import actions
from batrules.skirmish.activation import movement
from tests.batbox.compendium.table import Table, blade, gun, model

NO_BLOCKS = (1, 1, 1)


@pytest.fixture(params=["1.4", "app", "2023"])
def table(request):
    table = Table(book_for(request.param))
    table.rulebook = "1.4"
    return table


def leader(*traits, **numbers):
    return model(*traits, rank="Leader", **numbers)


def swing(table, who="A1", target="B1"):
    return table.attack(who, target, 1, 1, 1, 1, *NO_BLOCKS)


# Actions.


def test_without_audacity_a_model_takes_one_action(table):
    table.seat(leader("Precise Blow"), counting=True).set("A1", audacity=0).move("A1")
    assert all(table.refusal("A1", label) for label in ("Move", "Attack", "Precise Blow"))


def test_audacity_gives_one_action_of_each_type(table):
    swing(table.seat(leader("Hacking"), counting=True))
    assert table.refusal("A1", "Attack") == table.refusal("A1", "Place a Suspect") != ""
    assert table.move("A1").refusal("A1", "Move")
    assert table.use("A1", "Hacking").refusal("A1", "Hacking")


def test_actions_are_not_counted_unless_the_players_ask(table):
    assert not swing(table.seat(leader()).set("A1", audacity=0)).refusal("A1", "Attack")


def test_an_extra_action_of_no_type_may_repeat_one(table):
    swing(table.seat(leader(), counting=True).set("A1", slots=["any"]))
    assert swing(table).refusal("A1", "Attack")
    assert not table.refusal("A1", "Move")


def test_a_second_attack_is_of_the_same_type_as_the_first(table):
    table.seat(leader(weapons=[gun()]), counting=True).set("A1", slots=["any"])
    aim = table.attack("A1", "B1", 1, 1, 1, 1).use("A1", "Attack").question
    assert [weapon[0] for weapon in aim.weapons if not aim.why_not(weapon)] == ["Gun"]


def test_the_knocked_down_use_no_trait_that_takes_an_action(table):
    table.seat(model("Power Supply")).give("A1", "Knocked Down")
    assert table.refusal("A1", "Drain a Streetlamp")
    assert not table.refusal("A1", "Place a Suspect")


def test_inspire_gives_a_henchman_a_manipulate_action_beside_its_attack(table):
    table.seat([leader(), model(), model(rank="Sidekick")], counting=True)
    swing(table.set("A2", audacity=0).start("A2").take("Inspire"), "A2")
    assert table.refusal("A2", "Move")
    assert table.use("A2", "Place a Suspect").refusal("A2", "Place a Suspect")
    assert table.finish("A2").start("A3").question is None


def test_a_ko_boss_does_not_inspire(table):
    table.seat([leader(), model()], counting=True).set("A1", stun=6)
    assert table.start("A2").question is None


def test_a_new_boss_inspires_within_four_inches(table):
    table.seat([leader(), model(), model()], counting=True).set("A1", injury=6).take("A3")
    assert table.get("A", "boss") == "A3"
    assert [terms for _, _, terms in table.start("A2").question.options if '4"' in terms]


# Attacks.


def test_dice_split_in_melee_meet_each_targets_own_defence(table):
    table.seat(model(), [model(), model()]).set("A1", attack_markers=1)
    table.attack("A1", "B1", 3, 3, 3, 3, 1, 1, 3, 4, *NO_BLOCKS, also=[("B2", 1, 1)])
    assert (table.damage("B1"), table.damage("B2")) == ((0, 2), (0, 2))


def test_a_split_shot_takes_one_magazine(table):
    table.seat(model(weapons=[gun()]), [model(), model()])
    table.attack("A1", "B1", 3, 4, 3, 3, also=[("B2", 2, 0)])
    assert (table.damage("B1"), table.damage("B2")) == ((2, 0), (2, 0))
    assert table.get("A1", "fired Gun") == 1


def test_no_more_dice_are_split_off_than_the_attack_has(table):
    aim = table.seat(model(), [model(), model()]).use("A1", "Attack").question
    orders = [[0, 0, [["B1", 0, [], [], 0, 0], ["B2", 0, [], [], n, 0]]] for n in (3, 4)]
    assert [bool(aim.shots(order)[0].refusal) for order in orders] == [False, True]


@pytest.mark.parametrize(
    "order",
    [
        "attack",
        {"weapon": 0, "effort": 0, "shots": []},
        [0, 0, []],
        [0, 0, [["B1", 0, [], [], 0, 0]], 0],
        [0, 0, [["B1", 0, [], [], 0]]],
        [0, 0, [["B1", 0, [], [], 0, 0, 0]]],
        [0, 0, [["B1", 0, [{"Cover": 1}], [], 0, 0]]],
        [0, 0, [["B1", 0, [], [{"defense": 1}], 0, 0]]],
    ],
)
def test_an_order_of_the_wrong_shape_is_no_answer(table, order):
    aim = table.seat(model()).use("A1", "Attack").question
    assert aim.accepts([0, 0, [["B1", 0, [["Cover", 1]], [["defense", 1]], 0, 0]]])
    assert not aim.accepts(order)


def test_splitting_does_not_escape_the_dice_lost_to_moving(table):
    aim = table.seat(model(weapons=[gun()]), [model()] * 2).move("A1").use("A1", "Attack").question
    orders = [[0, 0, [["B1", 0, [], [], 0, 0], ["B2", 0, [], [], n, 0]]] for n in (2, 3)]
    assert [bool(aim.shots(order)[0].refusal) for order in orders] == [False, True]


def test_a_friend_can_be_attacked_but_is_never_the_default(table):
    aim = table.seat([model(), model()]).use("A1", "Attack").question
    assert (aim.targets, aim.default[2][0][0]) == (["B1", "A2"], "B1")
    assert table.aim("A2", 3, 1, 1, 1, *NO_BLOCKS).damage("A2") == (0, 1)


def test_a_streetlamp_takes_an_attack_and_a_magazine_but_no_roll(table):
    table.seat(leader(weapons=[gun()]), counting=True).use("A1", "Smash a Streetlamp").take("Gun")
    assert (table.get("A1", "fired Gun"), table.question) == (1, None)
    assert table.refusal("A1", "Attack")


def test_an_empty_gun_cannot_shoot_a_streetlamp(table):
    table.seat(model(weapons=[gun(ammo=1)])).attack("A1", "B1", 1, 1, 1, 1)
    assert table.use("A1", "Smash a Streetlamp").question is None


def test_a_template_reads_each_model_under_it_by_its_own_traits(table):
    crew = [model(weapons=[gun("Explosive", "Firearm", rof=1)]), model()]
    table.seat(crew, [model(), model("Light Armor")])
    table.attack("A1", "B1", 2, 2, 6, also=[("B2", 0, 0), ("A2", 0, 0)])
    assert [table.damage(who) for who in ("B1", "B2", "A2")] == [(1, 0), (0, 0), (1, 0)]
    assert (table.marks("A2"), table.get("A1", "fired Gun")) == ({"Knocked Down": 0}, 1)


def test_a_gun_runs_out_unless_its_ammunition_has_no_limit(table):
    table.seat(model(weapons=[gun(), gun(ammo=None, name="Ray")]))
    for weapon in (0, 0, 1, 1, 1):
        table.attack("A1", "B1", 1, 1, 1, 1, weapon=weapon)
    aim = table.use("A1", "Attack").question
    assert [aim.why_not(weapon) for weapon in aim.weapons[:2]] == ["No ammunition", ""]


# Effort.


def test_every_third_injury_lowers_the_effort_limit(table):
    table.seat(model(endurance=12))
    limits = [table.set("A1", injury=injury).efforts("A1") for injury in (0, 2, 3, 6, 9)]
    assert limits == [3, 3, 2, 1, 0]


def test_a_shot_takes_no_effort_from_either_side_without_dodging(table):
    shot = table.seat(model(weapons=[gun()])).shot("A1", "B1")
    assert (shot.attack_limit, shot.defense_limit) == (0, 0)


# Doses and markers.


def test_a_model_takes_one_dose_a_round_of_any_kind(table):
    table.seat(model("Narcotic Dose", "Venom Dose")).use("A1", "Narcotic Dose")
    assert table.refusal("A1", "Venom Dose")
    assert not table.next_round().refusal("A1", "Venom Dose")


def test_markers_stop_at_three_and_go_on_the_first_melee(table):
    table.seat([model("Outlaw Field Commander"), model(weapons=[gun()])])
    for _ in range(2):
        table.use("A1", "Outlaw Field Commander").take("2 Attack markers")
    assert table.attack("A2", "B1", 1, 1, 1, 1).get("A2", "attack_markers") == 3
    table.next_round().set("B1", defense_markers=1).attack("A2", "B1", *[1] * 11, weapon=1)
    assert (table.get("A2", "attack_markers"), table.get("B1", "defense_markers")) == (0, 0)


def test_the_higher_boost_stands_and_serves_one_move(table):
    table.seat([model("Rat Tamer"), model(alias="Sewer Swarm")]).set("A2", boost=4)
    assert table.use("A1", "Rat Tamer").pick("A2").movement("A2").base == 14
    assert table.move("A2").movement("A2").base == 10


def test_a_numeric_counter_stays_between_none_and_six():
    turns = [
        {"label": label, "spend": "free", "do": [{"add": {"counter": amount}}]}
        for label, amount in (("Wind", 4), ("Unwind", -4))
    ]
    clock = Rule("Clock", "trait", {"summary": "A counter.", "actions": turns}, "this test")
    table = Table(version_1_4().overlaid([clock])).seat(model("Clock"))
    labels = ("Wind", "Wind", "Unwind", "Unwind")
    assert [table.use("A1", label).get("A1", "counter") for label in labels] == [4, 6, 2, 0]


# Suspects and Sewers.


def test_a_crew_has_eight_suspects_at_most(table):
    table.seat(model()).set("A", suspects=7).use("A1", "Place a Suspect")
    assert table.refusal("A1", "Place a Suspect")
    assert table.use("B1", "Reveal a Suspect").take("A").get("A", "suspects") == 7


def test_a_sewer_is_entered_once_a_round_and_ends_moving(table):
    table.seat(model()).use("A1", "Enter a Sewer")
    assert table.refusal("A1", "Enter a Sewer")
    assert table.refusal("A1", "Move")
    assert not table.next_round().refusal("A1", "Enter a Sewer")


# KO, Casualty and recovery.


def test_a_ko_model_loses_skills_and_its_knock_down_and_earns_a_pass(table):
    table.seat([model(), model()], [model(), model()]).give("B2", "Knocked Down").set("B2", stun=6)
    assert [table.skill("B2", name) for name in ("attacks", "defense", "special")] == [2, 2, 2]
    assert (table.give("B2", "Knocked Down").marks("B2"), table.get("B", "passes")) == ({}, 1)


def test_injury_equal_to_endurance_is_a_casualty(table):
    table.seat(model(weapons=[blade(injury=2)]), [model(), model(endurance=5)])
    assert not table.attack("A1", "B2", 3, 3, 1, 1, *NO_BLOCKS).get("B2", "casualty")
    table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS)
    assert (table.get("B2", "casualty"), table.damage("B2")) == (1, (5, 0))


def test_the_recount_takes_off_a_stun_and_rolls_two_dice_for_each_ko(table):
    table.seat([model()] * 3).set("A1", stun=2, injury=1).set("A2", stun=6).set("A3", stun=6)
    table.next_round(3, 3, 3, 4)
    assert [table.damage(who) for who in ("A1", "A2", "A3")] == [(1, 1), (0, 5), (0, 6)]
    assert (table.marks("A2"), table.get("A2", "done")) == ({"Knocked Down": 0}, 0)
    assert table.get("A3", "ko")


def test_a_model_healed_out_of_ko_sits_out_the_round(table):
    table.seat([model("Medic"), model()]).set("A2", stun=6).use("A1", "Medic")
    assert (table.get("A2", "ko"), table.get("A2", "done")) == (0, 1)


def test_the_game_ends_when_a_crew_has_no_one_standing_after_recovery(table):
    assert not table.seat(model()).set("B1", stun=6).next_round(3, 3).get("game", "over")
    assert table.set("B1", stun=6).next_round(6, 6).get("game", "over")


# Moving and seeing.


def test_each_hindrance_costs_four_inches_and_so_does_standing_up(table):
    table.seat(model(movement=14))
    assert table.movement("A1").distance([1, 1, 1, 0]) == 2
    assert table.give("A1", "Knocked Down").movement("A1").distance([0, 0, 1, 0]) == 6


@pytest.mark.parametrize(
    ("attacker", "target", "inches"),
    [
        (model(), model(), '12"'),
        (model(), model("Stealth"), '8"'),
        (model(), model("Stealth", "Master of Stealth"), '6"'),
        (model("Night Vision"), model("Master of Stealth"), "any distance"),
    ],
)
def test_night_limits_sight(table, attacker, target, inches):
    assert inches in movement.sight(table.seat(attacker, target).shot("A1", "B1").scene)


def test_an_overruled_effort_that_fills_willpower_knocks_the_model_out():
    table = Table(version_1_4()).seat(model("Kobra Armor")).set("A1", stun=5)
    [action] = [a for a in actions.options(table.game, "A1") if a.rule]
    table.begin(action, overrule=True)
    assert (table.get("A1", "stun"), table.get("A1", "ko")) == (6, 1)
