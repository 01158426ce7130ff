"""Choosing the rulebook at the box, and a crew's counters on its screens."""

import rtoml

from batbox.compendium.book import rules_in, version_1_4
from batbox.crews.packing.crew_pack import compile_pack
from batbox.crews.packing.matchup import Matchup
from batbox.crews.packing.profiles import Roster
from batbox.link import connect
from batbox.sim.port import plugged_in
from tests.batbox.compendium.table import model
from tests.batdevice.player import OPENING_FACES, TO_THE_BOARD, Player

TRIBUTE = """
[crew.Tribute]
affiliation = "Gang"
summary = "Each Suspect earns 1 Tribute."
counters = { Tribute = 6, Wages = 900 }
starts = { Tribute = 2 }
triggers = [{ on = "placed", to = "friends", do = [{ add = { Tribute = 1 } }] }]
"""
BOOK = version_1_4().overlaid(rules_in(rtoml.loads(TRIBUTE), "test"))


def crew(name, **more):
    return compile_pack(Roster(name, (model(alias=name),), **more), BOOK)


def loaded(*packs, player=None):
    player = player or Player()
    with plugged_in(player.box) as url, connect(url) as box:
        Matchup([], list(packs), []).send(box)
    return player.rebooted()


def to_the_board(player):
    player.load(*OPENING_FACES).press("next next")
    while player.get("game", "phase") != "execute":
        player.press("roll" if "ROLL" in player.lines[7] else "next")
    return player.press("right left")


def rulebook_row(player):
    return next(line for line in player.lines if line.startswith("Rulebook"))[9:].rstrip("\x1b")


def test_the_rulebook_follows_the_crews_that_are_chosen():
    player = loaded(crew("Third"), crew("Fourth"))
    player = loaded(crew("Old"), crew("New", rulebook="2023"), player=player).press("next")
    assert rulebook_row(player) == "2023"
    assert rulebook_row(player.press("ok ok right")) == "1.4"
    assert rulebook_row(player.press("left")) == "2023"
    assert player.press("next").get("game", "rulebook") == "2023"


def test_the_players_choice_holds_for_a_rematch_but_not_for_crews_loaded_later():
    packs = crew("Old"), crew("New", rulebook="2023")
    player = loaded(*packs).press("next ok ok ok ok right next")
    assert player.get("game", "rulebook") == "1.4"
    assert rulebook_row(player.press("menu").choose("New game").press("ok")) == "1.4"
    player = loaded(*packs, player=player)
    assert rulebook_row(player.press("menu").choose("New game").press("ok")) == "2023"


def test_loading_todays_cards_sets_the_rulebook_of_the_free_dice_and_of_rounds():
    player = loaded(crew("Old"), crew("New", rulebook="2023"))
    player.press("roll menu").choose("Skill roll").load(3, 4).press("roll")
    assert (player.faces, "Failed" in player.text) == ([3, 4], True)
    player = player.rebooted(without=[p for p in player.box.files.contents if "games/" in p])
    assert player.press("next right next").get("game", "rulebook") == "2023"


def test_the_free_dice_change_rulebook_and_remember_it(player):
    player.press("roll menu").choose("Skill roll").press("roll")
    assert len(player.faces) == 3
    player.press("menu").choose("Rulebook 1.4").press("roll")
    assert len(player.faces) == 2
    assert len(player.rebooted().press("menu").choose("Rulebook 2023").press("roll").faces) == 3


def test_recovery_at_rounds_asks_for_no_special_skill_in_2023(player):
    player.load(*OPENING_FACES).press("next" + " ok" * 7 + " right" + TO_THE_BOARD[4:])
    player.press("ok").choose("KO").press("menu").choose("End of activations").press("ok")
    while "recovery" not in player.title:
        player.press("next")
    assert "Special" not in player.text
    assert not player.load(3, 3).press("roll").get("A1", "ko")


def test_a_crews_counter_is_on_the_board_and_can_be_corrected():
    player = to_the_board(loaded(crew("Ours", rules=("Tribute",)), crew("Theirs")))
    assert player.lines[2].startswith("Tribute 2")
    player.press("ok").choose("Place a Suspect").press("right left")
    assert player.lines[2].startswith("Tribute 3")
    player.press("menu").choose("Correct a side").press("ok left left next")
    assert player.get("A", "Tribute") == 1
    text = player.press("right left menu").choose("Rules in force").text
    assert "Rulebook 1.4 OURS Tribute 1 Tribute: Each Suspect" in text


def test_a_sum_of_dollars_is_corrected_by_fifties():
    player = to_the_board(loaded(crew("Ours", rules=("Tribute",)), crew("Theirs")))
    player.press("menu").choose("Correct a side").press("ok ok right right right next")
    assert player.get("A", "Wages") == 150
