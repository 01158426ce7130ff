"""What an update does before it restarts the box."""

import pytest

from batbox.archive import Archive
from batbox.flash.installing import update
from batbox.link.channel import Channel
from batdevice.link import requests
from tests.batdevice.player import TO_THE_PLAN, Player


class Cable:
    def __init__(self, box):
        self._box = box

    def write(self, data):
        self._box.serial.write(data)

    def read(self, size):
        self._box.step()
        return self._box.serial.read()


@pytest.fixture(autouse=True)
def _home(tmp_path, monkeypatch):
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path))


def secure(player, wait=True):
    told = []
    update.secure_games(Channel(Cable(player.box), "cable"), told.append, wait)
    return " ".join(told)


def archived(player):
    with Archive() as archive:
        return archive.raw(player.game.header.id)


def on_flash(player):
    return player.box.files.contents[player.box.app.table.stored_games.path(player.game.header.id)]


def test_the_games_are_synced_even_with_no_screen(playing):
    playing.box.screen.unplug()
    playing.box.power_cycle()
    assert secure(playing) == "Synced 1 game."
    assert archived(playing) == on_flash(playing)


def test_it_waits_until_the_box_has_no_question_open(monkeypatch):
    player = Player().load(6, 1, 6, 1).press(TO_THE_PLAN)
    answers = ["ok ok ok ok next", "ok ok ok ok next"]
    monkeypatch.setattr(update.time, "sleep", lambda _: player.press(answers.pop()))
    assert "Waiting" not in secure(player, wait=False)
    assert "Waiting" in secure(player)
    assert answers == []
    assert archived(player) == on_flash(player)


def test_firmware_too_old_to_sync_can_still_be_updated(playing, monkeypatch):
    monkeypatch.setattr(requests, "PROTOCOL", 0)
    assert "were not synced" in secure(playing)
