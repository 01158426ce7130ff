"""An activation begins before its first action."""

from tests.batbox.compendium.table import model
from tests.batdevice.crews import seated
from tests.batdevice.player import OPENING_FACES, TO_THE_BOARD


def labels(player):
    return [option[1] for option in player.box.app.screen.options]


def afflicted(effect, *friends, traits=()):
    ours = [model(*traits, alias="Bat"), *friends]
    player = seated(ours, [model(alias="Clown"), model(alias="Thug")])
    return player.press("ok").choose("Correct").choose("Add an").choose(effect)


def test_a_frozen_model_rolls_first_and_acts_if_it_passes():
    player = afflicted("Freeze").press("ok")
    assert labels(player)[:2] == ["Activate", "Card"]
    player.load(1, 2, 6).choose("Activate")
    assert "succeeds" in player.text
    assert player.press("ok").choose("Attack").title.startswith("Bat")
    assert "Target Clown" in player.lines
    assert not any(record.marks == ["override"] for record in player.records())


def test_a_frozen_model_that_fails_is_refused_its_actions():
    player = afflicted("Freeze").press("ok").load(6, 6, 6).choose("Activate").press("ok")
    assert "Attack" not in labels(player)
    assert "(Attack)" in labels(player)


def test_looking_at_a_frozen_model_rolls_nothing():
    player = afflicted("Freeze")
    before = player.position()
    assert player.press("ok").choose("Card").press("back back").position() == before


def test_marking_a_frozen_model_done_leaves_it_acting_if_it_thaws():
    player = afflicted("Freeze").load(1, 2, 6).press("next")
    assert "Bat can act now" in player.text
    assert (player.get("game", "active"), player.get("A1", "done")) == ("A1", 0)
    assert afflicted("Freeze").load(6, 6, 6).press("next").get("A1", "done")


def test_a_paralyzed_model_that_is_cured_as_it_activates_acts():
    player = afflicted("Paralyze", model("Cool Under Fire", alias="Chief"), traits=["Veteran"])
    player.press("ok").choose("Activate").choose("Cool Under Fire")
    assert labels(player)[0] == "Attack"  # its menu has opened by itself
    assert "Target Clown" in player.choose("Attack").lines


def test_the_next_model_begins_before_it_acts_too():
    player = seated([model(alias="Bat")], [model(alias="Clown")])
    player.press("right ok").choose("Correct").choose("Add an").choose("Freeze")
    player.press("ok").choose("Place a Suspect").press("right ok")
    player.load(1, 2, 6).choose("Activate")
    assert (player.get("A1", "done"), player.get("game", "active")) == (1, "B1")
    assert labels(player.press("ok"))[0] == "Attack"


def test_beginning_costs_no_press_when_nothing_is_asked():
    ours = [model("Handyman", rank="Leader", alias="Bat")]
    player = seated(ours, [model(alias="Clown")], setup="ok ok ok right")
    assert "Target Clown" in player.press("ok ok").lines


def numbered(player):
    return player.load(*OPENING_FACES).press(TO_THE_BOARD)


def test_a_numbered_model_that_drops_while_acting_earns_no_pass(player):
    numbered(player).press("ok").choose("KO while acting")
    assert (player.get("A1", "ko"), player.get("A", "passes")) == (1, 0)
    assert player.title.startswith("Joker to act")


def test_a_numbered_model_that_drops_before_acting_earns_one(player):
    numbered(player).press("ok").choose("KO, not yet acted")
    assert (player.get("A1", "ko"), player.get("A", "passes")) == (1, 1)
    assert player.title.startswith("Batman to act")
