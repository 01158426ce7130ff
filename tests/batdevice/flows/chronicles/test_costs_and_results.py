"""What a roll costs and starts from, what is offered, and what the players are told of it."""

import pytest

from tests.batdevice.flows.chronicles.table import BEST, BLANK, Manor


def pool(table):
    """The dice of each colour, the free rerolls and the cubes."""
    values = table.box.app.screen.values
    return values[:5], values[5], values[9]


@pytest.mark.parametrize("reserve", [0, 2])
def test_more_dice_than_cubes_are_refused_and_can_be_overruled(reserve):
    table = Manor("Burglary", figures={"Alfred cubes": reserve - 10}).do("Alfred", "Attack")
    before = table.game.records
    table.roll(*[BEST] * 8, yellow=2, red=6)
    assert f"Costs 8, reserve {reserve}" in table.text
    assert table.press("back").game.records == before
    assert pool(table) == ([2, 0, 6, 0, 0], 0, 8)
    table.press("roll ok")
    assert (len(table.faces), table.records()[-1].marks) == (8, ["override"])
    assert table.cubes("h1") == [0, reserve, 0, 0]


def test_dice_that_are_said_to_be_free_need_no_overruling():
    table = Manor("Burglary", figures={"Alfred cubes": -8}).do("Alfred", "Attack")
    table.roll(BEST, BEST, BEST, red=3, cubes=2)
    assert (table.faces, table.records()[-1].marks) == ([3, 3, 3], [])


def test_each_kind_of_roll_starts_from_its_own_last_pool():
    table = Manor("Batcave Blitz", figures={"Batman cubes": 20})
    table.do("Batman", "Attack").roll(BEST, BEST, BEST, red=3, free=2).go_on()
    assert pool(table.do("Batman", "Defend")) == ([0, 0, 0, 0, 0], 0, 0)
    table.roll(BEST, orange=1).go_on()
    assert pool(table.do("Batman", "Defuse a bomb")) == ([0, 0, 0, 0, 0], 0, 0)
    table.roll(BLANK, BLANK, white=2).go_on()
    for action, wanted in (
        ("Attack", ([0, 0, 3, 0, 0], 2, 3)),
        ("Defend", ([0, 1, 0, 0, 0], 0, 1)),
        ("Disable malware", ([0, 0, 0, 2, 0], 0, 2)),  # a thought, as defusing is
    ):
        assert pool(table.do("Batman", action)) == wanted
        table.press("back")


@pytest.mark.parametrize("wait", [0, 10_000])
def test_next_closes_a_short_result_and_does_not_end_the_turn(wait):
    table = Manor("Burglary").do("Alfred", "Attack").roll(BEST, red=1).press("next")
    table.box.wait(wait)
    assert "Kept: Total 3" in table.text
    before = table.game.records
    assert "Total 3" not in table.press("next").text
    assert table.game.records == before
    assert table.press("next").moment == (1, "villain")


def test_a_short_result_costs_no_press_to_those_who_play_on():
    table = Manor("Burglary").do("Alfred", "Attack").roll(BEST, red=1).press("next")
    assert table.press("ok").title == "Alfred"


@pytest.mark.parametrize("action", ["Raise security", "Attack"])
def test_roll_with_no_dice_asks_for_some(action):
    table = Manor("Burglary").do("Alfred", action)
    before = table.game.records
    assert "Set some dice first" in table.press("roll").text
    assert table.game.records == before


def test_an_automatic_defense_needs_no_dice():
    table = Manor("Burglary").press("b").do("Tusk", "Defend").roll(bonus=2)
    assert table.notes()[-2:] == ["Tusk rolled. Bonus +2", "Total 2"]


def test_a_hack_does_not_offer_an_elevator_that_has_moved():
    table = Manor("Chaos", figures={"Villain cubes": 20}).until(1, "villain").activate("Gang 1")
    table.go_on().do("Gang 1", "Call the elevator").go_on().succeed("Gang 1", "Hack security")
    assert [label for _, label, _ in table.box.app.screen.options] == [
        "Defense Towers",
        "Bat-Robots",
    ]
    table.go_on().seen.clear()
    table.activate("Event").choose("3 RP + Protocol").go_on()
    assert (table.saw("Elevator system"), table.saw("Defense Towers")) == (False, True)


def test_no_miniature_is_offered_from_an_empty_pool():
    table = Manor("Jungle").activate("Poison Ivy").go_on()
    assert "Plants in pool" in table.refusal("Poison Ivy", "Grow a plant")
    table.succeed("Poison Ivy", "Plant a stack").go_on()
    assert not table.saw("Circle of life")


def test_the_elevators_limit_stands_when_an_overruled_hack_fails():
    table = Manor("Batcave Blitz").do("Batman", "Call the elevator").choose("Dock").go_on()
    table.do("Oracle", "Hack the elevator").press("ok").roll(BLANK, red=1).go_on()
    assert "has moved" in table.refusal("Batman", "Call the elevator")
    table.do("Oracle", "Hack the elevator").press("ok").roll(BEST, red=1).press("next")
    assert table.choose("Armory").go_on().get("elevator", "at") == 3


@pytest.mark.parametrize(
    ("suit", "objectives", "froze", "erased"),
    [(0, 0, True, False), (1, 3, False, True), (0, 3, True, True)],
)
def test_a_lost_assault_says_how_it_was_lost(suit, objectives, froze, erased):
    table = Manor("Assault").press("menu").choose("Objectives")
    over = table.fill({"Objectives": objectives, "Suit": suit}).to_the_end().get("game", "over")
    assert table.get("game", "winner") == "B"
    assert ("froze" in over, "evidence" in over) == (froze, erased)


def test_no_more_can_be_lost_or_healed_than_there_is():
    table = Manor("Burglary").press("b").wound("Thugs 1", "Lose miniatures", 6).go_on()
    table.wound("Alfred", "Take wounds", 2).wound("Alfred", "Heal wounds", 5)
    table.wound("Alfred", "Take wounds", 15)
    assert [record.label for record in table.records()[-4:]] == [
        "Thugs 1: Lose miniatures: 3",
        "Alfred: Take wounds: 2",
        "Alfred: Heal wounds: 2",
        "Alfred: Take wounds: 10",
    ]


def test_the_log_has_each_cost_stance_and_declined_offer():
    table = Manor("Assault").do("Bruce", "Attack").roll(BLANK, BLANK, red=2, free=1, hinder=1)
    table.load(BEST, BEST).press("ok right ok roll").go_on()
    table.do("Bruce", "Call the elevator").go_on().end_turn().activate("Thugs").go_on()
    table.succeed("Thugs", "Release prisoner").go_on().press("next ok next")
    assert {
        "No one rests",
        "Bruce rolled for 2 cubes. Hindering -1",
        "Rerolled 1 free, 1 for 1 cube",
        "Kept: Total 5",
        "Paid 1 cube",
        "Skipped: Put on the suit",
        "Objectives: 1",
        "Resting: Bruce",
    } <= set(table.notes())
    assert "Lock: 0" not in table.notes()  # the mission's own book-keeping


def test_a_roll_is_dropped_when_its_tile_is_neutralized_meanwhile():
    table = Manor("Burglary").until(1, "villain").activate("Tusk").do("Tusk", "Pillage")
    table.press("b").wound("Tusk", "Lose life", 6)
    assert ("stack" in table.game.state, table.notes()[-1]) == (False, "Pillage called off")
    table.go_on().do("Tusk", "Attack").press("ok").roll(BEST, red=1)  # unless that is overruled
    assert table.faces == [3]
