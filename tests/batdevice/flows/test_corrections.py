"""A correction puts the game where it would have been."""

from tests.batbox.compendium.table import blade, model
from tests.batdevice.crews import seated
from tests.batdevice.player import OPENING_FACES, TO_THE_BOARD

SIX_MORE, SIX_LESS = " right" * 6, " left" * 6


def table(*traits):
    theirs = [model(alias="Clown", rank="Leader"), model(*traits, alias="Thug")]
    return seated([model(alias="Bat", weapons=[blade(injury=3)]), model(alias="Bird")], theirs)


def menu_of(player, place):
    """Places count from 0, through our models and then theirs."""
    return player.press("menu").choose("Models").press("right " * place + "ok")


def correct(player, place, turns):
    return menu_of(player, place).choose("Correct").choose("Damage").press(turns + " next")


def test_a_wrong_ko_goes_with_its_pass_and_leaves_the_model_to_act():
    player = table()
    before = player.position()
    assert correct(player, 3, "ok" + SIX_MORE).get("B", "passes") == 1
    assert correct(player, 3, "ok" + SIX_LESS).position() == before


def test_a_wrong_casualty_gets_back_its_crown_and_its_loved_one_loses_the_bonus():
    player = table("True Love (Clown)")
    before = player.position()
    correct(player, 2, SIX_MORE).choose("Thug")
    assert (player.get("B", "boss"), player.get("B", "passes")) == ("B2", 1)
    assert correct(player, 2, SIX_LESS).position() == before


def test_a_fall_by_an_attack_is_taken_back_after_play_has_gone_on():
    player = table("True Love (Clown)").press("ok ok").load(6, 6, 1, 1, 1, 1, 1).press("roll")
    player.press("next").choose("Thug")
    assert player.get("B1", "casualty")
    player.press("next")
    correct(player, 3, "ok right" + SIX_MORE)  # with its extra Willpower: a second pass
    assert player.get("B", "passes") == 2
    correct(player, 2, " left" * 3)
    assert [player.get("B1", field) for field in ("casualty", "injury", "done")] == [0, 3, 0]
    assert (player.get("B", "passes"), player.get("B", "boss")) == (1, "B1")
    assert (player.get("B2", "ko"), player.get("B2", "marks")) == (1, 0)


def test_back_on_the_table_takes_the_pass_back_and_a_return_by_a_rule_does_not():
    player = table()
    before = player.position()
    menu_of(player, 3).choose("Casualty")
    assert menu_of(player, 3).choose("Back on the table").position() == before
    menu_of(player, 3).choose("Casualty")
    menu_of(player, 3).choose("Returns by a rule")
    assert (player.get("B2", "casualty"), player.get("B", "passes")) == (0, 1)


def test_a_model_that_really_recovers_is_knocked_down_and_sits_the_round_out():
    player = correct(table(), 3, "ok" + SIX_MORE)
    menu_of(player, 3).choose("Recovers")
    assert [player.get("B2", field) for field in ("ko", "stun", "done")] == [0, 5, 1]
    assert (player.get("B2", "marks")[0][0], player.get("B", "passes")) == ("Knocked Down", 1)


def test_a_numbered_models_pass_follows_a_correction_both_ways(player):
    before = player.load(*OPENING_FACES).press(TO_THE_BOARD).position()
    player.press("menu").choose("Correct a model").press("left ok ok ok right next")
    assert (player.get("B6", "ko"), player.get("B", "passes")) == (1, 1)
    player.press("menu").choose("Correct a model").press("left ok ok ok left next")
    assert player.position() == before
