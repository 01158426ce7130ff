"""Setup, timed rules, the elevator and the Batcave's systems."""

import pytest

from tests.batdevice.flows.chronicles.table import BEST, BLANK, Manor
from tests.batdevice.walk import Walk

CHAOS = "Chaos"


def shown_at(table, title):
    """The turn and phase of each time that this rule was put before the players."""
    state, found = {"round": 0, "phase": 0}, []
    for record in table.records():
        if record.label.startswith(title):
            found.append((state["round"], state["phase"]))
        state |= {field: new for entity, field, _, new in record.changes if entity == "game"}
    return found


@pytest.mark.parametrize(
    ("mission", "title", "moments"),
    [
        ("Assault", "First passage", [(3, "upkeep")]),
        ("Assault", "Second passage", [(6, "upkeep")]),
        ("Assault", "T-Rex on guard", [(turn, "heroes") for turn in range(1, 9)]),
        ("Assault", "Bat-Robots act", [(turn, "heroes") for turn in range(1, 9)]),
        ("Burglary", "New reinforcements", [(5, "heroes")]),
        ("Burglary", "Weapons cache", [(5, "heroes")]),
        ("Burglary", "Bat-Robot", []),
        ("Jungle", "Turrets reset", [(turn, "heroes") for turn in range(1, 7)]),
    ],
)
def test_timed_rules_fire_by_themselves(mission, title, moments):
    assert shown_at(Manor(mission).to_the_end(), title) == moments


def test_a_passage_brings_two_points():
    table = Manor("Assault", figures={"Thugs minis": -3}).until(3, "heroes")
    assert table.get("t1", "left") == 2


def test_a_robot_acts_for_each_computer():
    table = Manor("Burglary")
    for _ in range(2):
        table.succeed("Alfred", "Raise security").go_on()
    titles = [table.press(key).title for key in ("next", "ok", "ok")]
    assert titles[:2] == ["Bat-Robot 1/2", "Bat-Robot 2/2"]
    assert table.moment == (1, "villain")


def test_a_clean_terminal_wakes_one_levels_defenses():
    table = Manor("Batcave Blitz").succeed("Oracle", "Disable malware").go_on().end_turn()
    assert table.press("next").title == "Defenses 1/1"
    table.press("ok ok").load(BEST, BLANK).press("roll")
    assert ("Free rerolls: 2" in table.lines, table.faces) == (True, [2, 0])
    table.go_on()
    assert shown_at(table, "Bat-Robot acts") == shown_at(table, "T-Rex acts") == [(2, "heroes")]


def test_setup_is_remembered_and_the_villain_can_go_first():
    table = Manor("Party", {"First": 1, "1 Bruce": 1, "1 Alfred": 1}, {"Villain cubes": 3})
    assert table.moment == (1, "villain")
    table.box.power_cycle()
    table.press("menu").choose("New game").press("ok").choose("Party").press("next next").go_on()
    assert (table.get("A", "heroes"), table.get("B", "reserve")) == (["h2", "h3"], 13)
    assert table.moment == (1, "villain")


def test_the_elevator_moves_once_a_side_by_its_five_steps():
    table = Manor("Batcave Blitz")
    assert table.press("right").lines[6] == "Elevator Computer Rm"
    table.do("Batman", "Call the elevator").choose("Dock").press("ok ok ok ok")
    assert all(table.saw(f" {step} ") for step in ("1 We", "2 We", "3 Move", "4 All", "5 All"))
    assert table.press("next").cubes("h1") == [9, 1, 0, 0]
    assert "has moved" in table.refusal("Oracle", "Hack the elevator")
    table.end_turn().activate("Bane").do("Bane", "Hack the elevator").roll(BLANK, red=1)
    assert table.press("next").get("elevator", "at") == 5
    table.succeed("Bane", "Hack the elevator").choose("Armory").go_on()
    assert table.get("elevator", "at") == 3


def test_a_mission_without_an_elevator_offers_none():
    table = Manor("Party").pick("Bruce").press("right " * 8)
    assert not table.saw("the elevator")


def test_each_security_token_wins_the_next_system():
    table = Manor(CHAOS, figures={"Security tokens": 1, "Batman cubes": 10})
    assert "villain controls it" in table.refusal("Batman", "Call the elevator")
    for action in ("Car: elevator", "Car: tower", "Car: Bat-Robot"):
        assert "Needs Held" in table.refusal("Batman", action)
        table.succeed("Batman", "Regain control").go_on().do("Batman", action).go_on()
        assert "already this turn" in table.refusal("Batman", action)
    assert (
        table.until(2, "heroes").do("Batman", "Call the elevator").title.startswith("Elevator to")
    )


def test_only_the_first_hero_drives_and_a_hack_rolls_one_yellow():
    table = Manor(CHAOS).pick("Nightw").press("right " * 12 + "back")
    assert not table.saw("Car:")
    table.do("Batman", "Car: disable robot").load(BEST).press("roll")
    assert table.lines[1:3] == ["Yel 2", "Total 2"]


def test_the_protocol_offers_the_villains_systems_and_a_hack_offers_all():
    table = Manor(CHAOS).succeed("Batman", "Regain control").go_on().end_turn()
    table.activate("Event").choose("3 RP + Protocol").go_on()
    offered = [bool(shown_at(table, name)) for name in ("Elevator sys", "Defense To", "Bat-Robots")]
    assert offered == [False, True, True]
    table.activate("Gang 1").go_on().succeed("Gang 1", "Hack security").choose("Elevator sys")
    assert table.press("next").title.startswith("Elevator to")


def test_a_correction_can_bring_the_early_end_on_and_call_it_off():
    table = Manor("Party").press("menu").choose("Objectives").fill({"Clues found": 4}).go_on()
    assert table.title.endswith("T1!")
    table.press("menu").choose("Objectives").fill({"Clues found": -1}).end_turn()
    assert table.moment == (1, "villain")


def test_the_rules_and_the_legend_can_be_read():
    table = Manor("Party").press("menu").choose("Reference").choose("Crime Alley")
    assert "by night" in table.text
    assert "turn 6" in table.press("menu").choose("Mission").choose("How it ends").text


def test_the_other_game_is_a_menu_entry_away():
    table = Manor("Party").press("menu").choose("Play Miniature").press("ok next")
    assert table.game.header.game == "skirmish"
    table.press("menu").choose("Earlier games").choose("Party Crashers")
    assert table.moment == (1, "heroes")


@pytest.mark.parametrize(
    "mission", ["Assault", "Party", "Burglary", "Jungle", "Batcave Blitz", "Demon", CHAOS]
)
def test_random_presses_never_break_or_lose_a_mission(mission):
    seen = Walk(Manor(mission), seed=len(mission)).run(1000)
    assert seen["phase:villain"]
