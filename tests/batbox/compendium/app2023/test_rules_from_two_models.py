"""Two models with the same rule each keep the marks that they have placed."""

from tests.batbox.compendium.app2023.moves import HIGH, LOW, roll, story
from tests.batbox.compendium.table import model


def two(trait):
    return [model(trait), model(trait)]


@story("Plead")
def test_an_enemy_can_attack_neither_of_two_that_plead(table):
    table.seat([*two("Plead"), model()])
    for who in ("A1", "A2"):
        roll(table.use(who, "Plead"), *HIGH)
    assert [table.shot("B1", who).refusal for who in ("A1", "A2", "A3")] == ["Plead", "Plead", ""]


@story("Feint")
def test_two_feints_on_one_enemy_both_hold(table):
    table.seat([*two("Feint"), model()])
    for who in ("A1", "A2"):
        roll(table.use(who, "Feint"), *LOW)
    assert [table.shot(who, "B1").defense_limit for who in ("A1", "A2", "A3")] == [0, 0, 3]


@story("Disguised Sneak Attack")
def test_two_in_disguise_both_catch_their_target_off_guard(table):
    table.seat([*two("Disguised Sneak Attack"), model()])
    for who in ("A1", "A2"):
        table.use(who, "Disguised Sneak Attack").take("B1").go_on(None, *HIGH)
    assert [table.plan(who, "B1").defense_dice for who in ("A1", "A2", "A3")] == [0, 0, 3]


@story("Juggernaut")
def test_two_juggernauts_both_have_the_better_of_an_enemy(table):
    table.seat([*two("Juggernaut"), model()])
    for who in ("A1", "A2"):
        table.use(who, "Juggernaut").move(who).take("Push no one").pick("B1")
    assert [table.plan(who, "B1").hit_on for who in ("A1", "A2", "A3")] == [2, 2, 3]


@story("Provoke")
def test_a_provocation_ends_only_when_the_same_model_provokes_again(table):
    table.seat(two("Provoke"), [model(), model()])
    table.use("A1", "Provoke").take("B1").go_on(None, *HIGH)
    table.use("A2", "Provoke").take("B2").go_on(None, *HIGH)
    assert table.shot("B1", "A2").refusal == table.shot("B2", "A1").refusal == "Provoke"
    table.use("A1", "Provoke").take("B2").go_on(None, *LOW)
    assert (table.shot("B1", "A2").refusal, table.shot("B2", "A1").refusal) == ("", "Provoke")


@story("Challenge")
def test_each_model_has_a_challenge_of_its_own(table):
    table.seat(two("Challenge")).use("A1", "Challenge").use("A2", "Challenge")
    assert table.next_round().refusal("A1", "Challenge")
    for who in ("A1", "A2"):
        assert table.attack(who, "B1", *[1] * 8, effort=1).damage(who) == (0, 0)


@story("Transport (1)")
def test_a_passenger_takes_up_room_only_in_its_own_vehicle(table):
    van = model("Transport (1)", rank="Vehicle")
    table.seat([model(), model(), van, van]).use("A3", "Take a passenger").take("A1")
    assert table.refusal("A3", "Take a passenger")
    assert not table.refusal("A4", "Take a passenger")
