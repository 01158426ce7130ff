"""Free dice, as journeys of presses."""

from batdevice.ui.text import INVERT
from tests.batdevice.player import TO_THE_LEAD


def test_rolling_the_same_dice_again_takes_one_press(player):
    player.load(1, 2, 3, 4, 5, 6).press("roll right right roll")
    assert (player.faces, player.lines[1]) == ([1, 2, 3], "Total: 6")
    player.press("roll")
    assert (player.faces, player.lines[1]) == ([4, 5, 6], "Total: 15")


def test_a_melee_lights_its_hits_in_the_colours_of_its_dice(player):
    player.press("roll menu").choose("Melee").load(3, 2, 5, 6, 3, 1, 2).press("roll")
    assert player.lines[1:4:2] == ["2 hits", "Critical, 1 blocked"]
    dice = player.box.dice()[:7]
    assert [die.hit for die in dice] == [True, False, True, True, True, False, False]
    strongest = ["rgb"[die.colour.index(max(die.colour))] for die in dice]
    assert "".join(strongest) == "rrrbggg"


def test_a_die_can_be_rerolled_only_once(player):
    player.load(1, 2, 5, 6).press("roll right roll  ok roll")
    assert player.faces == [5, 2]
    assert player.press("ok roll").faces == [5, 6]
    assert player.press("right ok").lines[7] == "ROLL again NEXT done"


def test_the_largest_pool_shows_whole_with_the_strength_dice_on_the_leds(player):
    most = "right " * 9
    player.press("roll menu").choose("Melee")
    player.press(f"{most} ok ok {most} ok {most} ok ok {most} ok ok ok ok right")
    player.load(*[6] * 34).press("roll")
    assert player.lines[1] == "6 hits, Critical"
    assert sum(row.count(INVERT + "6") for row in player.box.app.rows) == 18 + 2 + 14
    assert [die.colour[0] == 0 for die in player.box.dice()] == [False] * 10 + [True] * 2


def test_a_shot_with_no_dice_left_is_not_rolled(player):
    player.press("roll menu").choose("Ranged").press("ok ok ok right right right roll")
    assert "comes to no dice" in player.text
    assert player.game.records == 0


def test_a_coin_is_tossed_as_soon_as_it_is_chosen(player):
    assert player.load(2).press("roll menu").choose("Coin").lines[1] == "Tails"


def test_real_dice_can_be_entered_and_the_log_says_so(player):
    player.press("roll right menu").choose("Enter real dice")
    player.press("roll right right ok left next")
    assert player.faces == [5, 2]
    assert "(dice entered)" in player.press("next menu").choose("Log").text


def test_backing_out_of_entering_dice_records_nothing(player):
    player.press("roll menu").choose("Enter real dice").press("roll right back")
    assert (player.game.records, player.title) == (0, "D6")


def test_the_dice_leave_the_screen_beneath_as_it_was(playing):
    before = playing.press("right right").lines
    assert playing.press("roll roll next").lines == before


def test_the_menu_has_dice_for_when_roll_is_taken(player):
    player.load(6, 1, 4).press(TO_THE_LEAD + " menu").choose("Roll dice")
    assert player.press("roll").faces == [4]
    assert player.press("next").title.startswith("Take the Lead")


def test_a_roll_is_on_flash_while_it_tumbles_and_a_press_only_lands_it(player):
    box = player.load(4).press("roll").box
    for _ in range(2):
        box.pins.set_button("roll", True)
        box.clock.sleep(30)
        box.step()
        assert [record.notes for record in player.records()] == [["Total: 4"]]
        tumbling = box.app.table.lights.tumbling
        assert tumbling == ("Total: 4" not in player.lines)
        box.pins.set_button("roll", False)
        box.clock.sleep(30)
    assert (tumbling, player.faces) == (False, [4])


def test_menu_on_a_result_changes_the_kind_and_back_returns_to_the_result(player):
    result = player.load(4).press("roll roll").lines
    assert "MENU for other dice" in result
    assert player.press("menu back").lines == result
    assert player.press("menu").choose("Skill").title == "Skill roll"


def test_a_throw_with_nothing_to_set_has_no_form_behind_its_result(player):
    assert player.press("roll menu").choose("D3").title == "D3"
    assert player.press("back").title.startswith("Ready")


def test_hits_are_counted_against_a_number(player):
    player.load(3, 4, 6).press("roll right right ok" + " right" * 4)
    assert "Hit on 4+" in player.lines
    assert player.press("roll").lines[2:4] == ["2 hits", "on 4+"]
