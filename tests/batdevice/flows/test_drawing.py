"""A crew that draws cards in place of dice, by presses, and what the laptop makes of its game."""

from batbox.archive.audit import audit
from batbox.archive.journal import read_journal
from batbox.compendium.editions import APP_2023, app_2023
from batbox.crews.packing.crew_pack import compile_pack
from batbox.crews.packing.profiles import Roster
from batbox.reports.luck import fortunes
from tests.batbox.compendium.table import gun, model
from tests.batdevice.crews import store
from tests.batdevice.player import Player

UNTURNED = 3  # where the form starts each value


def enter(player, *values):
    assert " draws" in player.title, player.lines
    for value in values:
        player.press(("right " if value > UNTURNED else "left ") * abs(value - UNTURNED) + "ok")
    return player.press("next")


def at_the_roll_off(player, *traits, weapons=(), both=False):
    """The Gang, with Ace, is side A. The Cops, with Cop, are B."""
    ace = model(*traits, alias="Ace", weapons=weapons)
    for name, one, draws in (("Cops", model(alias="Cop"), both), ("Gang", ace, True)):
        rules = ("Poker Deck",) * draws
        crew = Roster(name, (one,), edition=APP_2023, rulebook="2023", rules=rules)
        store(player.box.files, compile_pack(crew, app_2023()))
    return player.press("next right next")


def seated(*traits, **how):
    player = at_the_roll_off(Player(), *traits, **how)
    for _ in range(30):
        if player.get("game", "phase") == "execute":
            return player.press("right left")
        if " draws" in player.title:
            enter(player.load(*[] if how.get("both") else [1]), 7 if "Gang" in player.title else 1)
        else:
            player.press("next")
    raise AssertionError(f"the game did not start: {player.lines}")


def attack(player):
    return player.press("ok").choose("Attack").press("roll")


def journal(player):
    id = player.game.header.id
    return read_journal(id, player.box.files.contents[player.box.app.table.stored_games.path(id)])


def test_a_roll_off_takes_the_gangs_card_and_rolls_the_other_sides_die():
    player = at_the_roll_off(Player())
    assert "Setup initiative" in player.text
    assert "Lay out the scenery" in player.text
    assert "7 to 2 for Gang" in enter(player.load(2), 7).text
    assert player.faces == [2]  # pips cannot show a 7


def test_the_strength_card_is_entered_first_and_a_seven_lights_a_six():
    player = attack(seated())
    assert player.lines[1:5] == ["Strength 3", "Attack 1 3", "Attack 2 3", "Attack 3 3"]
    enter(player.load(3, 1, 1), 7, 8, 3, 1)
    assert player.lines[1:3] == ["Atk 8 3 1 Str 7", "Def 3 1 1"]
    assert player.faces == [6, 3, 1, 6, 3, 1, 1]
    assert player.get("B1", "stun") == 2


def test_the_gang_draws_its_defence_and_two_gangs_draw_in_turn():
    player = attack(seated().press("next"))
    assert player.lines[:2] == ["Gang draws R1 0:00", "Defense 1 3"]
    assert enter(player.load(3, 3, 3, 1), 7, 1, 1).get("A1", "stun") == 2
    player = enter(attack(seated(both=True)), 4, 1, 3, 3)
    assert player.title.startswith("Cops draws")
    assert enter(player, 3, 1, 1).get("B1", "stun") == 2


def test_a_power_cut_before_a_redraw_keeps_the_cards_that_were_drawn():
    player = enter(attack(seated(weapons=[gun("Handy")])), 4, 1, 3, 2).rebooted()
    assert "Reroll" in player.lines
    assert player.faces == [1, 3, 2, 4]
    assert enter(player, 7, 1).get("B1", "injury") == 3


def test_back_loses_nothing_and_undo_has_the_cards_entered_again():
    player = attack(seated(weapons=[gun()]))
    assert "Hold BACK to undo" in player.press("back").lines
    assert enter(player, 4, 3, 3, 3).get("B1", "injury") == 4
    player.press("undo")
    assert not player.get("B1", "injury")
    assert enter(player, 1, 3, 1, 1).get("B1", "injury") == 1
    assert audit(journal(player)) == []


def test_real_dice_are_entered_after_the_cards():
    player = seated()
    player.box.app.table.settings.change({"by_hand": 1})
    enter(attack(player), 1, 3, 3, 1)
    assert player.title == "Enter: Ace v Cop"
    assert player.lines[1] == "Defense 1 3"
    assert player.press("ok left ok left next").get("B1", "stun") == 1
    assert audit(journal(player)) == []


def test_a_skill_roll_is_drawn_once_the_effort_is_settled():
    player = seated("Regrets").press("ok").choose("Activate").choose("1 Effort")
    assert player.lines[1:4] == ["Card 1 3", "Card 2 3", "Card 3 3"]
    assert "succeeds, 5 v 6" in enter(player, 7, 2, 3).text


def test_a_cheat_replaces_a_value_that_is_showing():
    player = attack(seated("Cheat")).choose("Cheat").press("next")
    enter(player.load(3, 1, 1), 1, 3, 1, 1).choose("Use the Cheat").choose("Defense: 3")
    assert "Def 1 1 1" in enter(player, 1).lines
    assert player.get("B1", "stun") == 1
    assert audit(journal(player)) == []


def test_the_report_counts_only_dice_as_luck():
    player = enter(attack(seated()).load(3, 1, 1), 6, 6, 6, 6).press("next next")
    assert fortunes(journal(player))[1]["B"].by_purpose["Defense"].rolled == 1
    player = enter(attack(seated().press("next")).load(3, 3, 1, 4), 6, 6, 6)
    counted, sides = fortunes(journal(player))
    assert (counted, list(sides)) == ("Successes", ["B"])
    assert (sides["B"].overall.dice, sides["B"].overall.rolled) == (4, 3)


def test_a_roll_offs_lone_die_is_the_luck_of_the_side_that_rolled_it():
    _, sides = fortunes(journal(seated()))
    assert list(sides) == ["B"]
    assert sides["B"].by_purpose["Roll-offs"].dice == 2
