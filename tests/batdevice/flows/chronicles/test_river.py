import pytest

from tests.batdevice.flows.chronicles.table import BEST, BLANK, Manor

RICH = {"Villain cubes": 20}


def villain(mission, **options):
    return Manor(mission, figures=options.pop("figures", RICH), **options).until(1, "villain")


def with_relic(relic, tile="Brutes"):
    table = villain("Demon").activate(tile).succeed(tile, "Recover a relic")
    return table.choose(relic).go_on()


def test_a_tile_costs_its_position_and_goes_to_the_end():
    table = villain("Burglary").activate("Tusk")
    assert table.cubes("B") == [27, 0, 3, 0]
    assert table.river == ["Brute", "Thugs 1", "Event", "Thugs 2", "Prisoners", "Brutes", "Tusk"]
    table.activate("Tusk")
    assert table.cubes("B") == [20, 0, 10, 0]
    assert "2 tiles have acted" in table.refusal("Thugs 1", "Activate")
    assert table.until(2, "villain").cubes("B") == [25, 0, 5, 0]


def test_a_tile_that_cannot_be_paid_for_is_refused_and_can_be_overruled():
    table = villain("Burglary", figures={"Villain cubes": -8})
    assert "Costs 3, reserve 2" in table.refusal("Tusk", "Activate")
    table.activate("Tusk").press("ok")
    assert table.river[-1] == "Tusk"
    assert table.records()[-1].marks == ["override"]


def test_reinforcements_cost_what_setup_said_and_revive_a_tile():
    table = villain("Party", figures={"Thug RP": 1}).wound("Thug", "Lose miniatures", 4)
    table.wound("Brute", "Lose miniatures", 1)
    assert "Neutralized" in table.refusal("Thug", "Activate")
    table.activate("Event").choose("Thug")
    assert table.title.startswith("Reinforce: 1 RP")
    assert "Thug" not in table.lines
    table.choose("Brute")
    assert (table.get("t1", "left"), table.get("t2", "left")) == (4, 1)


@pytest.mark.parametrize(
    ("mission", "name", "event", "life", "tiles"),
    [("Assault", "Talon", "2 RP + Res", 3, "t2 t6"), ("Demon", "Ra's", "3 RP + Reb", 5, "t4 t7")],
)
def test_both_of_a_characters_tiles_fall_and_rise_together(mission, name, event, life, tiles):
    table = villain(mission).wound(name, "Lose life", 6)
    assert table.go_on().saw(": Lay")
    assert [table.get(tile, "left") for tile in tiles.split()] == [0, 0]
    table.activate("Event").choose(event).go_on()
    assert [table.get(tile, "left") for tile in tiles.split()] == [life, life]


def test_dredging_loses_two_cubes_and_with_no_tile_there_is_no_resurrection():
    table = villain("Assault")
    assert "not neutralized" in table.refusal("Talon", "Dredge")
    table.wound("Talon", "Lose life", 6).go_on().do("Talon", "Dredge").do("Talon", "Demobilize")
    assert "Talon" not in table.river
    assert (table.cubes("B"), table.get("B", "lost")) == ([28, 0, 0, 0], 2)
    table.activate("Event")
    assert table.notes()[-2] == "Event: 3 RP"


def test_bane_swaps_in_place_and_enhanced_venom_costs_him_two_life_afterwards():
    table = villain("Batcave Blitz").activate("Bane").do("Bane", "Take the Venom").go_on()
    assert table.river[-1] == "Venom Bane"
    assert "Bane" not in table.river
    table.activate("Event").choose("4 RP + Enhanced").go_on()
    assert table.saw("Joker venom token")
    assert (table.get("turn", "active"), table.get("t9", "left")) == ("t9", 6)
    table.end_turn()
    assert table.get("t9", "left") == 4


def test_an_events_parts_need_their_characters_in_play():
    table = villain("Batcave Blitz").wound("Scarecrow", "Lose life", 6)
    table.wound("Gang", "Lose miniatures", 1).activate("Event").choose("4 RP + Fear")
    table.choose("Spend no more")
    assert table.title.startswith("Come, my penguins")
    table.press("ok")
    assert table.get("t7", "left") == 4
    assert not table.saw("fear toxin token")


def test_fertilize_needs_ivy_and_circle_of_life_trades_a_miniature_for_a_plant():
    table = villain("Jungle", figures={"Plants minis": -2})
    table.activate("Event").choose("0 RP").press("next ok")
    assert "Poison Ivy" not in table.text
    table.choose("Prisoners").go_on()
    assert [table.get("count", "Active"), table.get("t2", "left"), table.get("t5", "left")] == [
        1,
        3,
        3,
    ]
    table.until(2, "villain").wound("Poison Ivy", "Lose life", 6)
    table.activate("Event").choose("0 RP").go_on()
    assert table.get("count", "Active") == 1


@pytest.mark.parametrize(
    ("relic", "last", "first"),
    [("Belphegor", 8, 2), ("Night's Thurible", 6, 1), ("Scales", 7, 1), ("Garuda", 7, 1)],
)
def test_a_relic_changes_its_tiles_cost(relic, last, first):
    table = with_relic(relic)
    assert f"Activate, {last} cube" in table.pick("Brutes").press("left left left left").text
    table.choose("Correct").fill({"Position (0: out)": -6})
    assert f"Activate, {first} cube" in table.pick("Brutes").press("left left left left").text


def test_a_tile_keeps_its_one_relic_and_is_reminded_of_it():
    table = with_relic("Garuda")
    assert "hold a relic" in table.refusal("Brutes", "Recover a relic")
    table.until(2, "villain").activate("Brutes")
    assert "Garuda's Talons" in table.text
    table.wound("Brutes", "Lose miniatures", 3)
    assert "holds a relic" in table.refusal("Brutes", "Dredge")
    assert "holds a relic" in table.refusal("Brutes", "Demobilize")


@pytest.mark.parametrize(("relic", "cubes"), [("Mask", [27, 0, 3, 0]), ("Scales", [27, 1, 2, 0])])
def test_the_mask_sends_reroll_cubes_to_fatigue(relic, cubes):
    table = with_relic(relic).do("Brutes", "Attack").roll(BLANK, red=1)
    assert table.load(BEST).press("ok roll next").cubes("B") == cubes


def test_ras_has_two_tiles_for_two_relics_and_none_is_drawn_twice():
    table = villain("Demon").activate("Ra's").succeed("Ra's", "Recover a relic")
    table.load(2).press("ok").choose("Position 7").go_on()
    table.succeed("Ra's", "Recover a relic").load(2).press("ok").go_on()
    names = table.game.packs["A"].names
    held = [names[table.get(tile, "relic") - 1] for tile in ("t4", "t7")]
    assert held == ["Belphegor's Scepter", "Scales of Eons"]
    assert "hold a relic" in table.refusal("Ra's", "Recover a relic")


def test_a_result_is_not_titled_with_the_question_just_answered():
    assert with_relic("Night's Thurible").saw("Result Night's Thurible")
