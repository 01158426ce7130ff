"""A whole club night in Chromium, which ends with a real box being plugged in and updated."""

import pytest

from tests.batbox.web.club_night import go, opened, play_the_evening, read_the_league
from tests.batbox.web.test_journey import says
from tests.board.box_page import update

pytestmark = [pytest.mark.board, pytest.mark.soak]


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_a_club_night(box, browser, size, tmp_path, monkeypatch):
    with opened(browser, size, tmp_path, monkeypatch) as night:
        phones = play_the_evening(night)
        with box.plugged_in() as url:
            go(night.host, "Table")
            night.usb["e6614103"] = url
            says(night.host, "h1", "No game in play")  # it has taken over from the simulated box
            update(night.host, shot=lambda name: night.look(night.host, name))
            night.usb.clear()
        read_the_league(night, phones[0])
