"""What the box asks and tells in mid-game: whole, plain, and with no press to spare."""

from batbox.sim.box import SimulatedBox
from batdevice.ui.text import DOTS, RULED
from tests.batbox.compendium.table import blade, gun, model
from tests.batdevice.crews import seated
from tests.batdevice.flows.chronicles.table import Manor
from tests.batdevice.flows.test_attack import THREE_HITS, duel
from tests.batdevice.flows.test_cards import at_the_board, hand
from tests.batdevice.player import Player

COUNTING = "ok ok ok right"  # on the form


def test_a_reactions_terms_show_whole_under_a_long_outcome():
    theirs = [model(alias="Thug", rank="Leader"), model("Bodyguard", alias="Goon")]
    player = seated([model(alias="Bat", weapons=[blade()])], theirs)
    player.load(3, 3, 3, 6, 6, 1, 1).press("ok ok roll")
    assert player.title == "3 hits CRT, 1 blocked"
    assert 'Goon, 1 Effort. Within 4" of Thug, in sight?' in player.text


def test_a_reaction_that_asks_about_the_table_takes_yes_or_no():
    ours = [model(alias="Bat", rank="Leader"), model(alias="Robin")]
    player = seated(ours, [model(alias="Thug")], COUNTING).press("right ok").choose("Activate")
    assert player.lines[1] == "Inspire"
    assert player.lines[7].endswith("yes, use it NEXT no")


def test_a_reaction_taken_does_not_put_a_page_before_the_action():
    ours = [model(alias="Bat", rank="Leader"), model("Daddy's Girrrl", alias="Stevedore")]
    player = seated(ours, [model(alias="Thug")]).press("right ok").choose("Activate").press("ok")
    assert player.lines[:2] == ["Stevedore", "Attack"]
    assert "Stevedore: +1 Attack marker" in player.text


def test_a_reroll_goes_straight_to_the_next_reaction():
    player = duel(attacker=["Luck"], defender=["Luck"]).load(*THREE_HITS).press("ok ok roll")
    player.load(5).press("right ok")  # the defender's dice are all alike, so it need not pick one
    assert "use it" in player.lines[7]
    assert player.lines[2] == "Def 5 1 1"


def test_a_rule_parts_a_question_from_its_answers():
    rows = at_the_board(0).press("a").choose("A card").box.app.rows
    assert rows[1] == RULED + "What does it score?"


def test_a_hand_to_swap_from_shows_whole():
    player = Player(files=SimulatedBox().files).load(6, 1)
    player.press("next right ok ok ok ok ok right next roll next next next")
    assert player.title == "Swap which?"
    assert player.lines[1:6] == ["Keep all", *hand(player, "A")]


def test_one_thing_to_do_is_no_checklist():
    player = Player(files=SimulatedBox().files).load(6, 1)
    player.press("next right ok ok ok ok ok right next roll" + " next" * 6)
    assert (player.title, player.lines[7]) == ("Deploy", "NEXT go on")
    assert player.lines[1].startswith("By halves")


def test_drawn_cards_do_not_bring_the_roll_off_back():
    player = Player(files=SimulatedBox().files).load(6, 1)
    player.press("next right" + " ok" * 6 + " right next roll next")
    assert player.title == "Before the game"
    assert "Encounter: " in player.text


def test_whoever_has_their_hand_open_is_not_handed_the_box_again():
    player = at_the_board(1).press("a next next a a").choose("Remove a card")
    first = hand(player, "A")[0]
    assert player.title.startswith("Remove which?")
    assert player.rebooted().title.startswith("Hand it over")
    assert player.lines[1] == first
    assert len(player.press("ok").game.items("A", "removed")) == 1
    assert "NEXT done" in player.lines[7]


def test_a_long_page_says_that_it_scrolls():
    player = at_the_board(0).press("a a a").choose("Read the cards")
    assert player.lines[7] == "Turn: more BACK close"
    assert player.press("back").choose("The piles").lines[7] == "BACK close"


def test_entering_dice_names_a_long_roll_in_full():
    player = seated([model(alias="Stevedore")], [model(alias="Fumigator")])
    player.press("menu").choose("Settings").press("ok back ok ok roll")
    assert (player.title, player.lines[6]) == ("Enter: your dice", "Stevedore v Fumigator")


def test_a_lone_die_to_enter_says_to_turn(player):
    player.press("roll menu").choose("Enter real dice").press("roll")
    assert player.lines[7] == "Turn knob NEXT done"


def test_a_fall_says_what_to_measure():
    player = duel().press("ok").choose("Move").press("ok ok ok")
    assert player.lines[4:7] == ["Inches if it fell 0", 'Up to 10"', "From start to landing"]


def test_a_cut_weapon_shows_whole_while_it_is_highlighted():
    player = duel(weapons=[gun(name="Rocket Launcher")]).press("ok ok")
    assert DOTS in player.text
    assert "Rocket Launcher" in player.press("ok").lines


def test_a_refusal_says_that_it_names_a_rule():
    player = duel(weapons=[gun("Aim")]).press("ok").choose("Move").press("next ok").choose("Attack")
    assert "Refused by the rule Aim" in player.text


def test_why_puts_modifiers_in_the_players_words():
    player = duel(attacker=["Brutal"], weapons=[blade("Reach (2)")]).press("ok ok next")
    assert {"Brutal Critical on 5+", 'Reach 2"'} <= set(player.lines)


def test_a_correction_says_what_it_changed_and_so_does_the_log():
    player = (
        duel().press("ok").choose("Correct").choose("Damage").press("right right ok right next")
    )
    assert "Bat: Injury 2, Stun 1" in player.lines
    assert "Bat: Injury 2, Stun 1" in player.press("menu").choose("Log").lines


def test_an_effects_number_shows_in_its_summary_and_a_push_adds_it():
    player = duel().press("ok").choose("Correct").choose("Add an").choose("Slow").press("right")
    assert player.lines[1] == "Its number 3"
    assert "3" in " ".join(player.lines[2:7])
    assert "Bat: Slow 3" in player.press("ok").lines


def test_conceding_asks_who(playing):
    assert playing.press("menu").choose("Concede").title == "Who concedes?"
    assert "Ends the game. Undo takes that back." in playing.text
    assert playing.press("ok").get("game", "over")
    assert not playing.press("undo").get("game", "over")


def test_no_name_is_cut_in_earlier_games():
    player = Manor("Burglary").press("menu").choose("Earlier games")
    assert player.lines[1] == "Burglary at Manor"
    assert "Burglary at Wayne Manor" in player.text
    player = Player(files=SimulatedBox().files)
    player.box.app.table.settings.change({"level": "full", "crews": ["Dock Rats", "Poisoners"]})
    assert (
        player.press("next next menu").choose("Earlier games").lines[1] == "Dock Rats v Poisoners"
    )
