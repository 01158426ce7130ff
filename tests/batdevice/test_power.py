"""Power cuts, a full flash, dimming, and keeping a power bank awake."""

from itertools import count

import pytest

from batbox.sim.files import MemoryFiles
from batbox.sim.script import GAME
from tests.batdevice.player import Player


def test_a_cut_after_any_press_of_a_game_loses_nothing(player):
    for key in GAME:
        player.press(key)
        assert player.rebooted().game.state == player.game.state
        assert player.rebooted(without=["snapshot", "settings"]).game.state == player.game.state
    assert "snapshot" in player.box.files.contents


def test_a_cut_between_a_roll_and_its_reroll(playing):
    playing.load(1, 2, 3, 6, 5).press("roll right right roll")
    shown = playing.box.pixels(), playing.box.dice()
    playing.box.power_cycle()
    assert (playing.box.pixels(), playing.box.dice()) == shown
    assert playing.press("ok roll").faces == [6, 2, 3]
    playing.box.power_cycle()
    assert playing.press("ok roll").faces == [6, 5, 3]  # the first die has had its reroll
    assert playing.press("next").title.startswith("Batman to act")


def test_a_cut_after_a_roll_off_keeps_its_dice_and_its_winner(player):
    before = player.load(2, 5).press("next next roll").lines
    player.box.power_cycle()
    assert (player.lines, player.faces) == (before, [2, 5])


def test_the_match_clock_resumes_from_the_last_record(playing):
    playing.box.clock.sleep(7 * 60_000)
    assert playing.press("next").rebooted().title.endswith("0:07")


class PowerCut(BaseException):
    pass


class Fused(MemoryFiles):
    """Loses power in place of its nth write or rename."""

    fuse = -1

    def _burn(self):
        self.fuse -= 1
        if self.fuse == -1:
            raise PowerCut

    def _store(self, path, data):
        self._burn()
        super()._store(path, data)

    def replace(self, source, target):
        self._burn()
        super().replace(source, target)


def until_a_snapshot():
    """Rolls, after which one more writes the first."""
    player, rolls = Player(), 0
    while "snapshot" not in player.press("roll").box.files.contents:
        rolls += 1
    return "roll " * rolls


def test_a_snapshot_waits_until_the_dice_have_landed():
    player = Player().press(until_a_snapshot())
    box, before = player.box, player.game.records
    box.pins.set_button("roll", True)
    while player.game.records == before or box.app.table.lights.tumbling:
        box.wait(20)
        assert "snapshot" not in box.files.contents or not box.app.table.lights.tumbling
    box.settle()
    assert "snapshot" in box.files.contents


@pytest.mark.parametrize(
    ("before", "key"),
    [("roll", "roll"), ("roll roll next next", "next"), (until_a_snapshot(), "roll")],
    ids=["first record", "new game", "snapshot"],
)
def test_a_cut_inside_a_press_leaves_it_done_or_not_done(before, key):
    whole = Player().press(before)
    either = [whole.position(), whole.press(key).position()]
    for fuse in count():
        player = Player(files=Fused()).press(before)
        player.box.files.fuse = fuse
        try:
            player.press(key)
        except PowerCut:
            assert player.rebooted().position() in either
        else:
            break
    assert fuse >= 3


def test_a_full_flash_is_reported_and_the_game_stays_whole(playing):
    playing.box.files.capacity = 0
    for _ in range(50):
        if "Not saved" in playing.press("a ok").text:
            break
    assert "Not saved" in playing.text
    assert playing.rebooted().game.state == playing.game.state
    points, playing.box.files.capacity = playing.get("A", "vp"), 10**6
    assert playing.press("a ok").get("A", "vp") == points + 1


def test_looking_around_writes_nothing(playing):
    before = dict(playing.box.files.contents)
    playing.press("right ok back a back roll right back menu").choose("Log").press("left back")
    assert playing.box.files.contents == before


def test_the_screen_dims_after_two_minutes_and_a_press_still_acts(playing):
    box = playing.box
    bright = box.screen.contrast
    box.wait(118_000)
    assert box.screen.contrast == bright
    box.wait(4000)
    assert box.screen.contrast < bright
    assert playing.press("next").get("A1", "done")
    assert box.screen.contrast == bright


@pytest.mark.parametrize("wanted", [False, True])
def test_the_power_bank_setting_pulses_the_leds_and_puts_the_dice_back(player, wanted):
    if wanted:
        player.press("menu").choose("Settings").choose("Power bank").press("back")
    box = player.press("roll roll").box
    dice, pulses = box.leds.frame, 0
    for _ in range(300):  # half a minute
        was = box.leds.frame
        box.wait(100)
        pulses += was == dice != box.leds.frame
    assert (pulses, box.leds.frame) == (3 if wanted else 0, dice)
