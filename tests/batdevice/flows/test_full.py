"""The full level, but for attacks."""

import sys
import weakref

import pytest

from batbox.compendium.book import Rule, version_1_4
from batbox.sim import script
from batbox.sim.box import SimulatedBox, seeded_entropy
from batrules import steps
from batrules.questions import Roll
from tests.batbox.compendium.table import gun, model
from tests.batdevice.crews import seated
from tests.batdevice.player import Player


def pair(*traits, setup="", **card):
    ours = [model(*traits, alias="Bat", **card), model(alias="Robin")]
    return seated(ours, [model(alias="Thug"), model(alias="Goon")], setup)


def labels(player):
    return [option[1] for option in player.box.app.screen.options]


def test_the_scripted_game_plays_to_a_verdict():
    box = SimulatedBox(entropy=seeded_entropy(script.FULL_SEED))
    box.press(*script.FULL_GAME)
    game = box.app.table.game
    assert game.get("game", "level") == "full"
    assert game.get("game", "over")
    assert any(fields.get("injury") for fields in game.state.values())


def test_the_form_sets_the_options_and_remembers_them():
    player = pair(setup="ok ok ok right ok right")
    assert player.get("game", "counting")
    assert player.get("game", "rulebook") == "2023"
    player.press("menu").choose("New game").press("ok")
    assert {"Level full", "Count actions yes", "Rulebook 2023"} <= set(player.lines)


def test_without_crews_the_full_level_says_how_to_get_them(player):
    assert "No crews are on the box" in player.press("next right").text


def test_refused_actions_come_last_with_the_reason():
    player = pair("Distract", setup="ok ok ok right", rank="Leader").press("ok")
    assert labels(player)[:3] == ["Attack", "Distract", "Move"]
    assert "-1 Defense" in player.press("right").box.app.screen.options[1][2]
    player.choose("Place a Suspect").press("ok")
    assert (player.title, labels(player)[0]) == ("Bat 0 left", "Card")
    assert "No action left" in player.press("left left left").text


def test_any_card_shows_what_stands_now():
    player = pair("Luck", weapons=[gun(ammo=2)])
    player.press("left left ok").choose("Correct").choose("Damage")
    assert "2 Inj 1 Stun" in player.press("right right ok right next left left").text
    assert "Inj 2/6 Stun 1/6" in player.press("ok ok").lines
    player.press("back back right right ok").choose("Correct").choose("Add an").choose("Slow")
    player.press("next ok").choose("Card")
    assert "Slow" in player.text


def test_a_correction_has_its_consequences():
    player = pair().press("left left ok").choose("Correct").choose("Damage")
    player.press("ok" + " right" * 6 + " next")
    assert player.get("B2", "ko")
    assert "correction" in player.records()[-1].marks


def test_the_boss_can_be_corrected():
    player = pair().press("right ok").choose("Correct").choose("Make it the Boss")
    assert player.get("A", "boss") == "A2"


def test_the_move_calculator_is_live():
    player = pair().press("ok").choose("Move")
    assert 'Up to 10"' in player.lines
    assert 'Up to 6"' in player.press("right").lines
    assert 'Bat moves up to 6"' in player.press("next").text
    assert player.get("A1", "moved")


def test_a_reminder_blocks_nothing_and_can_be_muted():
    player = pair("Luck").press("ok").choose("Move")
    table = player.box.app.table
    commit = table.commit

    def reminding(record, quiet=False):
        record.reminders.append(("Luck", 0, "A1"))
        commit(record, quiet)

    table.commit = reminding
    assert "Luck:" in player.press("next").text
    assert player.press("ok").title == "Bat"
    player.choose("Card").press("ok").choose("Luck").press("ok back back back")
    assert "Luck:" not in player.choose("Move").press("next").text


def test_stepping_down_lasts_through_a_power_cut_undo_and_redo():
    player = pair().press("menu").choose("Step down").press("ok")
    assert (player.get("game", "level"), player.game.packs) == ("rounds", {})
    assert player.rebooted().game.packs == {}
    assert player.press("next undo").game.packs == {}
    assert player.press("undo").game.packs
    assert player.press("menu").choose("Redo").game.packs == {}
    assert labels(player.press("ok"))[0].startswith("KO")


def test_running_out_of_memory_costs_only_the_press(monkeypatch):
    player = pair().press("ok")
    box, before = player.box, player.position()
    presses = iter(["ok"])

    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr(box.app.table, "commit", exhausted)
    monkeypatch.setattr(box.board.controls, "poll", lambda: next(presses, None))
    monkeypatch.setattr(box.clock, "sleep", lambda _: sys.exit())  # when it next has nothing to do
    with pytest.raises(SystemExit):
        box.app.run()
    assert "Short of memory" in player.text
    assert player.position() == before


def test_a_record_stored_but_not_taken_in_restarts_the_box_and_counts_once(monkeypatch):
    player = pair().press("a")
    box, presses = player.box, iter(["ok"])

    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr(box.app.table.journal, "_apply", exhausted)
    monkeypatch.setattr(box.board.controls, "poll", lambda: next(presses, None))
    monkeypatch.setattr(box.board.system, "restart", sys.exit)
    with pytest.raises(SystemExit):
        box.app.run(100)
    assert player.rebooted().get("A", "vp") == 1


def test_idle_work_that_finds_no_memory_is_left_undone(monkeypatch):
    player = pair()

    def exhausted():
        raise MemoryError

    monkeypatch.setattr(player.box.app.screen, "finish", exhausted)
    assert "Attack" in labels(player.press("right left ok"))


def test_a_rule_that_runs_out_of_memory_is_run_again_with_more_room(monkeypatch):
    player, begin, made_room = pair(), steps.begin, []

    def short_of_memory(*arguments):
        if not made_room:
            raise MemoryError
        return begin(*arguments)

    monkeypatch.setattr(steps, "begin", short_of_memory)
    monkeypatch.setattr(player.box.app.table.heap, "make_room", lambda: made_room.append("room"))
    assert player.press("next").get("A1", "done")
    assert made_room == ["room"]


def test_a_models_menu_has_left_the_heap_before_the_rules_run(monkeypatch):
    player, begin, held = pair(), steps.begin, []
    player.box.wait(500)  # so that the menu is made ahead
    menu = weakref.ref(player.press("ok").box.app.screen)

    def watched(*arguments):
        held.append(menu())
        return begin(*arguments)

    monkeypatch.setattr(steps, "begin", watched)
    player.choose("Attack")
    assert held == [None]


def test_a_sides_cards_open_after_the_game_has_ended():
    player = pair().press("menu").choose("Concede").press("ok")
    assert player.title.startswith("The winner is")
    assert "NEXT cards" in player.press("a").text
    assert player.press("next").title.startswith("Objective")
    assert player.press("a").title.startswith("Resource")
    assert player.press("a").title.startswith("More")


def test_a_draw_neither_tumbles_nor_is_entered_by_hand(player):
    table, draw = player.box.app.table, Roll("draw", "A", "Draw", ["card"], 20)
    (face,) = table._replay([])(draw)
    assert 1 <= face <= 20
    assert not table.lights.tumbling


def test_the_next_models_action_ends_the_activation_before_it():
    player = pair().press("ok").choose("Place a Suspect").press("right ok")
    assert player.title == "Thug goes next"
    player.choose("Place a Suspect")
    assert (player.get("A1", "done"), player.get("game", "active")) == (1, "B1")
    assert (player.get("B", "suspects"), player.records()[-1].marks) == (1, [])


def test_looking_at_the_next_model_or_calling_its_action_off_ends_nothing():
    player = pair().press("ok").choose("Place a Suspect")
    before = player.position()
    assert player.press("right ok back").position() == before
    assert player.press("ok").choose("Attack").press("back").position() == before


def test_a_friend_cannot_go_next_while_the_other_side_has_a_model_to_act():
    player = pair().press("ok").choose("Place a Suspect").press("left left left ok")
    assert player.title == "Robin"
    assert "(Attack)" in labels(player)


def test_next_ends_the_activation_in_hand_wherever_the_highlight_is():
    player = pair().press("ok").choose("Place a Suspect").press("right right next")
    assert [player.get(model, "done") for model in ("A1", "B2")] == [1, 0]
    assert player.box.app.screen.chosen == "B2"


def test_the_roll_off_is_not_repeated_over_the_checklist():
    player = Player(files=SimulatedBox().files).load(6, 1).press("next right next roll")
    assert "6 to 1 for" in player.text
    assert player.press("next").title == "Before the game"
    assert "6 to 1" not in player.text


def test_side_a_goes_back_up_a_long_form():
    player = Player(files=SimulatedBox().files).press("next right ok ok ok ok a right")
    assert "Count actions yes" in player.lines


def test_the_attack_screen_is_made_while_a_roll_before_it_is_read():
    lunge = {
        "summary": "A die, then an attack.",
        "actions": [{"do": [{"dice": 1}, {"attack": "any"}]}],
    }
    book = version_1_4().overlaid([Rule("Lunge", "trait", lunge, "this test")])
    player = seated([model("Lunge")], [model()], book=book).load(2).press("ok").choose("Lunge")
    assert "(Lunge)" in player.text
    player.box.wait(500)
    _, prepared = player.box.app.table.heap._ahead
    assert player.press("next").box.app.screen is prepared
    assert "Target" in player.text
