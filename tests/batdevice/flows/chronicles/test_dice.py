"""Rolls, and the cubes that pay for them."""

from tests.batdevice.flows.chronicles.table import BEST, BLANK, Manor


def test_five_colours_show_their_successes_on_the_leds_and_the_screen():
    table = Manor("Burglary").do("Alfred", "Attack")
    table.roll(6, 3, 6, 1, 6, yellow=1, orange=1, red=1, white=1, black=1)
    assert table.lines[1:7] == ["Total 10", "Yel 2", "Org 1", "Red 3", "Wht 0", "Blk 4"]
    dice = table.box.dice()[:5]
    assert [(die.face, die.hit) for die in dice] == [(2, 1), (1, 1), (3, 1), (0, 0), (4, 1)]
    assert len({tuple(round(4 * c / max(die.colour)) for c in die.colour) for die in dice}) == 5
    assert table.cubes("h1") == [5, 5, 0, 0]


def test_a_bonus_and_hindering_decide_a_test_and_only_success_moves_its_counter():
    table = Manor("Burglary").do("Alfred", "Raise security").roll(BEST, red=1, hinder=1)
    assert table.text.count("2 against 3")
    assert table.press("next").get("count", "Security") == 0
    table.do("Alfred", "Raise security")
    assert "Hacking" in table.text
    table.roll(BEST, red=1, bonus=1, hinder=1).press("next")
    assert (table.get("count", "Security"), table.get("count", "Tokens")) == (1, 2)


def test_the_pool_shows_its_odds():
    table = Manor("Burglary").do("Alfred", "Raise security").press("ok ok right")
    assert table.lines[6] == "17% to succeed"  # one red face in six is a 3


def test_free_rerolls_come_first_and_once_a_die():
    table = Manor("Burglary").do("Alfred", "Attack").roll(BLANK, BLANK, BLANK, red=3, free=2)
    table.load(BLANK).press("ok roll")
    assert table.cubes("h1") == [7, 3, 0, 0]
    assert table.press("ok").lines[7].endswith("ROLL, 1 cube")
    table.load(BEST).press("roll")
    assert table.cubes("h1") == [6, 4, 0, 0]
    assert table.press("right right ok").lines[7].endswith("ROLL, 1 cube")


def test_a_reroll_that_overdraws_the_reserve_is_refused_and_can_be_overruled():
    table = Manor("Burglary", figures={"Alfred cubes": -7}).do("Alfred", "Attack")
    table.roll(BLANK, BLANK, red=2).press("ok right ok roll")
    assert "Costs 2, reserve 1" in table.text
    assert table.press("back").cubes("h1") == [1, 2, 0, 0]
    table.load(BEST, BEST).press("roll ok")
    assert (table.faces, table.records()[-1].marks) == ([3, 3], ["override"])
    assert "Paid only 1 of 2 cubes" in table.notes()


def test_a_power_cut_and_undo_both_keep_the_dice():
    table = Manor("Burglary").do("Alfred", "Attack").roll(BEST, BLANK, red=2)
    assert table.rebooted().lines == table.lines
    assert table.press("next undo right").faces == [3, 0]


def test_real_dice_are_entered_as_successes():
    table = Manor("Burglary").press("roll menu").choose("Enter real dice").press("next")
    table.do("Alfred", "Attack").roll(black=1).press("right right next")
    assert "Blk 4" in table.lines
    assert table.records()[-1].marks == ["hand"]


def test_corrected_faces_are_rolled_and_remembered():
    table = Manor("Burglary").press("menu").choose("Correct the dice").choose("White")
    table.fill({"Face 1": 2}).do("Alfred", "Attack").roll(BLANK, white=1)
    assert table.faces == [2]
    table.press("next menu").choose("New game").press("ok next next next")
    assert table.get("B", "name") == "The Owls"
    assert table.get("white", "faces") == [2, 0, 1, 1, 1, 1]


def test_the_free_dice_have_the_colours():
    table = Manor("Burglary").load(BEST).press("roll ok right roll")
    assert "Org 2" in table.lines


def test_spent_cubes_tire_and_each_stance_recovers_its_own():
    table = Manor("Demon").wound("Bruce", "Spend", 8).wound("Julia", "Spend", 8)
    table.wound("Alfred", "Spend", 8).until(1, "villain").press("next ok next")
    assert [table.cubes(hero) for hero in ("h1", "h3", "h5")] == [
        [7, 0, 3, 0],
        [5, 0, 5, 0],
        [4, 0, 6, 0],
    ]
    assert "Resting" in table.refusal("Bruce", "Attack")
    table.end_turn().press("a").do("Bruce", "Defend").roll(BEST, red=1)
    assert table.cubes("h1") == [6, 1, 3, 0]


def test_a_fully_wounded_hero_is_out_until_healed():
    table = Manor("Burglary").wound("Alfred", "Take wounds", 12)
    assert table.cubes("h1") == [0, 0, 0, 10]
    assert "Out of action" in table.refusal("Alfred", "Defend")
    assert table.wound("Alfred", "Heal", 3).until(2, "heroes").cubes("h1") == [2, 0, 1, 7]


def test_the_suit_refills_the_reserve_and_recovers_one_or_seven():
    table = Manor("Assault").wound("Bruce", "Take wounds", 2).wound("Bruce", "Spend", 3)
    table.press("next next next ok").go_on()
    assert table.cubes("h1") == [10, 0, 0, 0]
    table.until(2, "heroes").wound("Thrasher", "Spend", 10)
    assert table.until(3, "heroes").cubes("h1") == [1, 0, 9, 0]
    assert table.until(3, "villain").press("next ok next").cubes("h1") == [8, 0, 2, 0]


def test_with_cubes_off_none_is_asked_for_or_spent():
    table = Manor("Burglary", choices={"Track cubes": 1})
    table.do("Alfred", "Attack").roll(BLANK, red=1).press("ok roll next").end_turn()
    table.activate("Brutes").activate("Brutes")
    assert table.river[-1] == "Brutes"
    assert table.cubes("B") == table.cubes("h1") == [10, 0, 0, 0]
    assert not table.saw("Who rests")
    assert not table.saw("Villain cubes")
