"""The box offers the likeliest thing first, and asks nothing that it has no use for."""

import pytest

from batbox.compendium.editions import book_for
from batbox.sim.speech import spoken
from batdevice.storage import compressing
from batdevice.storage.stored_games import ROOM
from tests.batbox.compendium.table import model
from tests.batdevice.crews import seated
from tests.batdevice.storage.test_cold import leave_free

COUNTING = "ok ok ok right"


def crews(*traits):
    ours = [model(*traits, alias="Bat"), model(alias="Robin"), model(alias="Cop")]
    return seated(ours, [model(alias="Thug"), model(alias="Goon"), model(alias="Clown")])


def turning(player, clicks, way="right"):
    return " ".join(player.press(way).box.app.screen.chosen for _ in range(clicks))


def test_the_knob_comes_first_to_those_that_could_go_next_and_then_to_all_the_rest():
    player = crews().press("right next")
    assert turning(player, 8) == "B2 B3 A1 A2 A3 B2 B3 B1"
    player.press("ok").choose("Place a Suspect")
    assert turning(player, 8) == "A1 A3 A2 B2 B3 A1 A3 B1"
    assert turning(player, 5, "left") == "A3 A1 B3 B2 A2"


def test_the_knob_meets_every_enemy_before_a_friend_whichever_way_it_turns():
    def targets(way):
        return [player.press(way).lines[1].split()[1] for _ in range(7)]

    player = crews().load(*[1] * 8).press("roll right roll ok ok")  # Goon is the last target
    assert targets("right") == ["Clown", "Thug", "Robin", "Cop", "Clown", "Thug", "Goon"]
    assert targets("left") == ["Thug", "Clown", "Cop", "Robin", "Thug", "Clown", "Goon"]


def test_roll_on_the_board_opens_the_attack_and_back_calls_it_off():
    player = crews().press("right")
    before = player.position()
    assert player.lines[6] == "1 action ROLL attack"
    assert player.press("roll").lines[:2] == ["Robin KO 0%", "Target Thug"]
    assert player.press("back").position() == before


def test_roll_has_the_next_model_attack_and_ends_the_last_activation():
    player = crews().load(*[1] * 8).press("roll roll right roll")
    assert (player.get("A1", "done"), player.lines[1]) == (1, "Target Bat")


def test_roll_opens_the_dice_on_a_model_that_is_not_to_act_or_has_attacked():
    for presses in ("right right right", "roll roll roll"):
        player = crews().load(*[1] * 8).press(presses)
        before = player.position()
        assert "ROLL" not in player.text
        assert player.press("roll").title.startswith("D6")
        assert player.position() == before


def test_roll_shows_why_a_model_cannot_attack_and_starts_nothing():
    player = crews().press("menu a ok").choose("Knocked Down")
    before = player.position()
    assert player.press("roll").lines[7].endswith("BACK close")
    assert player.position() == before


def test_roll_attacks_from_the_result_of_another_action():
    player = crews("Detective").press("ok").choose("Place a Suspect")
    assert "ROLL" not in player.text  # the page is full, so ROLL only closes it
    assert player.press("roll").title.startswith("Bat acts")
    player = crews("Confusion").press("ok").choose("Confusion").load(6, 6, 6).press("ok")
    assert player.lines[6] == "ROLL attack"
    assert player.press("roll").lines[1] == "Target Thug"


def test_roll_takes_the_lead_from_the_result_of_the_recount():
    player = crews().press("menu a ok").choose("Poison").press("next menu")
    player.choose("End of activations").press("ok").load(1, 1, 1, 6, 1).press("next")
    assert player.lines[7].endswith("ROLL lead")
    assert player.press("roll").title.startswith("Who goes first?")


def test_menu_and_a_sides_button_add_one_of_any_marker_or_effect():
    player = crews().press("menu b right next right next")
    assert (player.get("B2", "stun"), player.lines[6]) == (1, "Goon: Stun 1")
    player.press("menu b right next right ok right right next")  # a push sets any number
    assert player.get("B2", "stun") == 3
    for total in (1, 2):
        player.press("menu a left ok")
        while "[Poison" not in " ".join(spoken(player.box.app.rows)):
            player.press("left")
        assert "NEXT +1" in player.lines[7]
        player.press("next")
        assert f"Cop: Gains Poison {total}" in player.records()[-1].label


def test_back_leaves_the_lists_of_markers_one_at_a_time():
    player = crews()
    before = player.position()
    assert player.press("menu b right next back").title.startswith("Theirs")
    assert player.press("ok").title == "Add an effect"
    assert player.press("back back").title.startswith("Ours to act")
    assert player.position() == before


def test_a_yes_is_not_counted_up():
    player = crews().press("menu a next right right right next")
    assert player.press("menu a next right right right next next").get("A1", "audacity") == 1


def test_a_model_that_must_go_next_is_highlighted_and_says_so():
    player = crews("Persuasive").press("ok").choose("Persuasive").press("next").choose("Clown")
    player.press("right left")  # which clears the banner
    assert player.lines[6].startswith("goes next")
    assert player.press("next").get("B3", "done")


@pytest.mark.parametrize("edition", ["1.4", "2023"])
def test_inspire_is_asked_only_of_a_henchman_that_takes_an_action(edition):
    ours = [model(alias="Bat", rank="Leader"), model(alias="Cop", rank="Henchman")]
    player = seated(ours, [model(alias="Thug")], COUNTING, book=book_for(edition))
    assert player.press("right next").get("A2", "done")
    assert 'Within 8" of' in player.press("undo right ok ok").text


def conceded(after=""):
    """Both sides gave Audacity to one model in the game before."""
    player = crews().press("undo undo right ok next right right ok next")
    return player.press(f"{after} menu").choose("Concede").press("ok")


def rematch(setup="", player=None):
    player = player or conceded()
    return player.load(6, 1, 6, 1).press(f"next {setup} next roll next next roll next next next")


def with_audacity(player):
    return [name for name in sorted(player.game.state) if player.get(name, "audacity")]


def test_a_rematch_starts_from_the_last_games_audacity():
    assert with_audacity(rematch()) == ["A2", "B3"]


def test_it_does_so_after_the_last_game_was_put_aside_to_make_room(monkeypatch):
    def only_without_a_game():
        if player.box.app.table.journal:
            raise MemoryError
        return deflater()

    player, deflater = conceded(after="next undo " * 30), compressing.Deflater  # long enough
    monkeypatch.setattr(compressing, "Deflater", only_without_a_game)
    leave_free(player.box.files, ROOM // 2)
    player.press("next back").box.power_cycle()
    assert player.title.startswith("Ready")
    assert with_audacity(rematch(player=player)) == ["A2", "B3"]


def test_a_side_with_another_crew_starts_with_no_audacity():
    assert with_audacity(rematch("ok ok left")) == ["A2"]


def test_the_last_entries_of_a_models_menu_correct_it():
    player = crews().press("ok left ok ok b right next")
    assert player.get("A1", "defense_markers") == 1
    assert player.press("ok left left ok").title == "Add an effect"
    names = [name for name, _, _ in player.box.app.screen.options]
    player.press("b b a right ok")
    assert names[6] in player.text
