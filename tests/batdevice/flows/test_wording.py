"""Notes say what happened in the players' words, and no text is out of reach."""

import pytest

from batdevice.app import REFRESH_MS
from batdevice.ui.menu import Menu
from batdevice.ui.text import BODY, DOTS, wrap
from batrules.formats.packs import Pack
from batrules.skirmish.engine import uses
from tests.batbox.compendium.table import gun, model
from tests.batdevice.crews import seated
from tests.batdevice.flows.chronicles.table import Manor

PICK_AN_EVENT = "ok " * 7 + "left"


def notes(player):
    return [note for record in player.records() for note in record.notes]


def until(player, title):
    for _ in range(12):
        if player.title.startswith(title):
            return player
        player.press("roll" if "ROLL" in player.lines[7] else "next")
    raise AssertionError(f"no '{title}': {player.lines}")


def offered():
    ours = [model(alias="Bat", rank="Leader"), model("Daddy's Girrrl", alias="Harley")]
    return seated(ours, [model(alias="Thug")]).press("right ok").choose("Activate")


def test_the_rain_rolls_in_its_own_name_and_says_what_it_does():
    player = seated([model(alias="Bat")], [model(alias="Thug")], PICK_AN_EVENT, "Heavy Rain")
    player.load(6, 1, 4)
    until(until(player, "Take the Lead"), "Ours Audacity")
    assert notes(player)[-2:] == [
        "Heavy Rain rolls 4",
        "Heavy Rain: ranged attacks lose 1 die this round",
    ]


def test_an_offer_opens_its_summary_and_reads_it_only_then(monkeypatch):
    player, read, summary = offered(), [], Pack.summary
    monkeypatch.setattr(Pack, "summary", lambda *call: read.append(call) or summary(*call))
    offer, records = player.lines, player.game.records
    assert "read" in player.press("left").lines[7]
    assert not read
    assert player.press("ok").text.startswith("On offer Daddy's Girrrl: ")
    assert len(read) == 1
    assert (player.press("back").lines, player.game.records) == (offer, records)


def test_a_count_that_changes_is_put_in_words():
    assert "Harley: +1 Attack marker" in notes(offered().press("ok"))


@pytest.mark.parametrize(
    ("amount", "field", "words"),
    [
        (1, "free_efforts", "1 free Effort"),
        (3, "suspects", "3 Suspects"),
        (1, "attack_markers", "1 Attack marker"),
        (1, "passes", "1 Pass marker"),
        (2, "vp", "2 VP"),
        (2, "effort", "2 Effort"),
    ],
)
def test_an_amount_agrees_with_its_word(amount, field, words):
    assert uses.counted(amount, field) == words


def test_the_recounts_results_are_not_named_after_its_last_question():
    player = seated([model(alias="Bat")], [model("Poison Master", alias="Ivy")]).press("ok")
    player.choose("Correct").choose("Add an").choose("Poison").press("ok")
    assert until(player, "Poison Master").press("ok").title.startswith("Recount")


def test_reloading_says_whose_weapons_and_what_becomes_of_the_rest():
    ours = [model(alias="Bat", weapons=[gun("Reload"), gun("Reload", name="Rifle")])]
    player = seated(ours, [model(alias="Thug", endurance=20)]).press("ok ok roll next next")
    until(player, "Recount")
    player.game.state["A1"]["used"] = [[name, 0, "next_round", ""] for name in ("Gun", "Rifle")]
    assert "Bat reloads one. The rest wait" in until(player, "Reload").text


@pytest.mark.parametrize("above", range(BODY))
def test_a_list_left_alone_shows_all_of_a_long_text(above):
    text = " ".join(f"line {n} is full to its" for n in range(7))
    menu = Menu("List", [(1, "Entry", text)], ["above"] * above)
    assert {row for _ in range(60) for row in menu.rows()} >= set(wrap(text))


def test_a_long_name_shows_its_end_and_then_heads_its_summary():
    player = seated([model("Outlaw Field Commander")], [model()]).press("ok").choose("Card")
    assert player.press("ok right").lines[2].endswith(DOTS)
    player.box.wait(5 * REFRESH_MS)
    assert player.lines[2].endswith("Field Commander")
    assert player.press("left right").lines[2].endswith(DOTS)
    assert "Outlaw Field Commander: " in player.press("ok").text


def test_a_missions_correction_is_logged_in_the_forms_words():
    table = Manor("Demon").press("menu").choose("Objectives").press("ok ok right")
    board = table.box.app.screen.words[2][1]
    assert table.press("next").records()[-1].label == "Objectives: Elevator " + board


def test_activate_says_that_the_actions_follow_and_an_offer_has_its_rule_to_read():
    ours = [model(alias="Bat", rank="Leader"), model("Daddy's Girrrl", alias="Harley")]
    player = seated(ours, [model(alias="Thug")]).press("right ok")
    assert "Its actions come next" in player.text
    assert "Read the rule" in player.press("ok").lines


def test_spending_a_resource_point_says_how_many_are_left(playing):
    assert "Batman: 2 RP left" in playing.press("a a ok").lines
