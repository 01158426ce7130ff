"""From an empty data folder to a game, in Chromium."""

import pytest

from tests.batbox.crews.hiring_hall import TODAYS_CARDS
from tests.batbox.web.club_night import (
    AtTheSimulator,
    opened,
    play_the_evening,
    read_the_league,
    shared_list,
)
from tests.batbox.web.test_journey import says

MOST_TAPS = 15
_COUNT_CLICKS = (
    "addEventListener('click', (event) => event.isTrusted && event.detail && tapped(), true)"
)
_TO_PICK_A_FILE = 2  # in the system's dialog: the file, then Open
_TO_PASTE = 2  # the hold that brings up Paste, then Paste


def test_two_pasted_lists_are_in_the_box_within_15_taps(browser, tmp_path, monkeypatch):
    with opened(browser, "phone", tmp_path, monkeypatch, lan=False) as night:
        page, taps = night.host, []
        page.expose_function("tapped", lambda: taps.append(1))
        page.add_init_script(_COUNT_CLICKS)
        page.reload()
        page.get_by_role("link", name="Get the cards").click()
        with page.expect_file_chooser() as dialog:
            page.get_by_text("Choose a file").click()
        dialog.value.set_files(TODAYS_CARDS)
        page.get_by_role("link", name="Go on to Crews").click()
        for seed, name in enumerate(("Hosts", "Visitors")):
            page.get_by_label("Paste a list").fill(shared_list(seed, name))
            page.get_by_role("button", name="Add it").click()
            says(page, "#pasted", f"Added {name}:")
        page.get_by_role("button", name="Load into the box").click()
        says(page, "#loaded", "Loaded Hosts and Visitors")
        assert 6 <= len(taps) <= MOST_TAPS - _TO_PICK_A_FILE - 2 * _TO_PASTE

        page.get_by_role("link", name="Open the simulated box").click()
        box = AtTheSimulator(page)
        box.press("next")
        assert "Hosts" in box.lines[2]
        assert "Visitors" in box.lines[3]


@pytest.mark.soak
def test_an_evening_with_no_real_box(browser, tmp_path, monkeypatch):
    with opened(browser, "phone", tmp_path, monkeypatch) as night:
        read_the_league(night, play_the_evening(night)[0])
