"""An attack at the table. Models have Attacks 3, Strength 4+, Defense 3 and 6 of each limit."""

import pytest

from batbox.compendium.book import version_1_4
from batbox.compendium.editions import app
from batdevice.app import BANNER_MS
from tests.batbox.compendium.table import blade, gun, model
from tests.batdevice.crews import seated

# Two attack dice and the Strength die hit, and nothing is blocked.
THREE_HITS = (3, 3, 1, 4, 1, 1, 1)


def duel(attacker=(), defender=(), weapons=(), **numbers):
    ours = [model(*attacker, alias="Bat", weapons=weapons), model(alias="Robin")]
    return seated(ours, [model(*defender, alias="Thug", **numbers), model(alias="Goon")])


@pytest.fixture
def aiming():
    return duel().press("ok ok")


def damage(player, who):
    return player.get(who, "injury"), player.get(who, "stun")


def test_three_presses_make_an_attack_and_the_fourth_ends_the_activation():
    player = duel().load(*THREE_HITS).press("ok ok roll")
    assert damage(player, "B1") == (0, 3)
    assert {"Bat v Thug", "3 hits", "Thug takes 3 Stun"} <= set(player.lines)
    assert player.press("next").get("A1", "done")
    assert player.title.startswith("Theirs")


def test_a_push_on_the_result_opens_the_models_menu(aiming):
    assert aiming.load(*THREE_HITS).press("roll ok").lines[:2] == ["Bat", "Attack"]


def test_each_effort_is_one_more_press(aiming):
    aiming.press("b a a")
    assert {"Atk 4x3+ Str 1x4+", "Def 3x3+ Effort B1 A2"} <= set(aiming.lines)
    aiming.load(1, 1, 1, 1, 1, 1, 1, 1).press("roll")
    assert (damage(aiming, "A1"), damage(aiming, "B1")) == ((0, 2), (0, 1))


def test_effort_wraps_at_the_limit(aiming):
    assert "Effort B0 A3" in aiming.press("a a a").text
    assert "Effort B0 A0" in aiming.press("a").text


def test_against_a_friend_the_one_button_counts_the_defender_first(aiming):
    aiming.press("right right a a a a")
    assert {"Friend Robin", "Def 3x3+ Effort A3 A1"} <= set(aiming.lines)


def test_the_chance_of_a_ko_follows_the_press():
    player = duel(weapons=[gun(injury=1, rof=1)], endurance=1).press("ok")
    player.box.app.board.controls.poll = iter(["ok"]).__next__
    player.box.step()
    assert (player.title, player.lines[1]) == ("Bat", "Target Thug")
    player.box.app.board.controls.poll = lambda: None
    player.box.settle()
    assert player.title == "Bat KO 83%"  # unless both a 3+ and a 4+ miss: 1 - 2/6 * 3/6


@pytest.mark.parametrize("book", [version_1_4, app])
@pytest.mark.parametrize("trait", ["Hardened", "Kevlar Vest"])
def test_a_chance_that_the_target_could_change_is_not_shown_as_exact(trait, book):
    ours = [model(trait, alias="Bat", weapons=[gun(injury=1, stun=1, rof=1)])]
    theirs = [model(trait, alias="Thug", willpower=1), model(alias="Goon", willpower=1)]
    player = seated(ours, theirs, book=book()).press("ok ok")
    assert player.title.startswith("Bat KO ~")
    assert player.press("right").title == "Bat KO 83%"  # any hit drops Goon: 1 - 2/6 * 3/6


def test_a_toggle_changes_the_numbers_and_why_names_it(aiming):
    aiming.press("ok ok right")
    assert "Atk 3x2+ Str 1x4+" in aiming.lines
    assert "Outnumbered -1 Defense" in aiming.press("next").text


def test_an_adjustment_is_rolled_and_logged(aiming):
    aiming.press("next ok right right next")
    assert "Atk 5x3+" in aiming.text
    aiming.load(*[1] * 9).press("roll")
    assert "correction" in aiming.records()[-1].marks


def test_dice_can_be_split_off_to_a_second_target(aiming):
    aiming.press("ok ok ok right")
    assert "Also Goon" in aiming.text
    aiming.load(3, 3, 1, 1, 1, 1, 3, 1, 1, 1).press("roll")
    assert (damage(aiming, "B1"), damage(aiming, "B2")) == ((0, 2), (0, 1))


def test_a_template_rolls_against_everyone_added():
    player = duel(weapons=[gun("Explosive", rof=0)]).press("ok ok")
    player.press("ok ok ok ok ok right")  # past the weapon and three toggles
    assert "Also Goon" in player.text
    player.load(4, 5).press("roll")
    assert (damage(player, "B1"), damage(player, "B2")) == ((1, 0), (1, 0))


def test_a_firer_can_be_added_under_its_own_template():
    player = duel(weapons=[gun("Explosive", rof=0)]).press("ok ok")
    assert "Friend Bat" in player.press("ok ok ok ok ok left").text
    player.load(1, 5).press("roll")
    assert (damage(player, "B1"), damage(player, "A1")) == ((0, 0), (1, 0))


def test_a_traits_template_opens_on_the_model_that_can_dodge():
    player = duel(["Flaming Wave"], ["Acrobat"], defense=4)
    player.press("ok right ok right ok right ok next")  # Thug and Robin are under it
    assert "Target Thug" in player.text
    player.load(3, 3).press("b roll")
    assert (damage(player, "B1"), damage(player, "A2")) == ((0, 1), (1, 0))


def test_a_gun_shows_its_range_and_sight_and_an_empty_one_needs_overruling():
    player = duel(weapons=[gun("Short Range", rof=1, ammo=1)]).press("ok ok")
    assert {'Shoot 8" Gun', 'Seen to 12", or lit'} <= set(player.lines)
    player.load(1, 1).press("roll ok ok ok right roll")
    assert "No ammunition" in player.text
    player.load(1, 1).press("ok")
    assert player.records()[-1].marks == ["override"]


def test_back_calls_the_attack_off():
    player = duel()
    before = player.position()
    assert "Undid: Robin: Attack" in player.press("right ok ok back").text
    assert player.position() == before
    assert player.press("ok").title == "Robin"


def test_a_reaction_shows_the_dice_and_back_cannot_take_them_away():
    player = duel(attacker=["Luck"]).load(*THREE_HITS).press("ok ok roll")
    assert player.lines[:4] == ["3 hits R1 0:00", "Atk 3 3 1 Str 4", "Def 1 1 1", "Luck"]
    assert "Hold BACK to undo" in player.press("back").text
    assert player.rebooted().lines[:4] == player.press("right").lines[:4]
    assert damage(player.press("next"), "B1") == (0, 3)


def test_the_damage_after_an_offer_has_a_page_that_costs_no_press():
    player = duel(attacker=["Luck"]).load(3, 1, 1, 1, 1, 1, 1).press("ok ok roll next")
    player.box.wait(2 * BANNER_MS)
    assert "Thug takes 1 Stun" in player.lines
    assert player.press("next").get("A1", "done")


def test_a_push_takes_the_reaction():
    player = duel(attacker=["Luck"]).load(*THREE_HITS).press("ok ok roll ok")
    player.load(5).choose("Attack die: 1")
    assert damage(player, "B1") == (0, 4)


def test_the_screen_names_the_buttons_that_can_add_effort(aiming):
    assert "A, B: one more Effort" in aiming.lines
    assert "more Effort" not in duel(weapons=[gun(rof=1, ammo=1)]).press("ok ok").text


def test_a_long_result_is_cut_down_so_that_the_casualty_shows():
    ours = [model(alias="Bat", weapons=[blade(injury=2, stun=1)])]
    player = seated(ours, [model(alias="Gunrunner"), model(alias="Goon")])
    player.load(3, 3, 3, 4, 6, 1, 1).press("ok ok roll")
    assert {"3 hits, 1 blocked", "Gunrunner: Casualty"} <= set(player.lines)


def test_a_further_target_starts_with_what_was_said_of_the_weapon():
    ours = [model("Living Arsenal", alias="Bat", weapons=[gun()])]
    player = seated(ours, [model(alias="Thug"), model(alias="Goon")], book=app()).press("ok ok")
    player.press("ok ok right")  # Explosive shot
    while "Also no one" not in player.text:
        player.press("ok")
    player.press("right").load(5, 5).press("roll")
    assert (damage(player, "B1"), damage(player, "B2")) == ((1, 0), (1, 0))


def test_a_toggle_that_has_left_the_screen_is_not_paid_for():
    ours = [model("Void Priest", alias="Bat", weapons=[blade(), blade("Poison", name="Fang")])]
    player = seated(ours, [model(alias="Thug")], book=app()).press("ok ok ok ok right")
    assert "Poison: Bat yes" in player.text
    player.press("ok ok ok right")  # round to the weapon
    assert "Fang" in player.text
    assert "Poison: Bat" not in player.text
    player.load(*[1] * 7).press("roll")
    assert not player.get("A1", "marks")[1:]  # only a Boss's Inspire


def test_back_calls_off_a_refused_attack_on_a_streetlamp():
    ours = [model("Intel Support (4)", alias="Oracle")]
    player = seated(ours, [model(alias="Thug")], book=app()).press("ok")
    assert "Refused: Intel" in player.choose("Smash a Streetlamp").text
    assert not player.press("back").get("game", "active")
