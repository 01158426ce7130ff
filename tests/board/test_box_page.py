"""An update and a rollback from the Box page, in the middle of a game on MicroPython."""

import pytest
from playwright.sync_api import expect

from batbox.link import connect
from batbox.sim.script import GAME
from tests.batbox.web.table_rig import serving
from tests.board.box_page import roll_back, update

pytestmark = [pytest.mark.board, pytest.mark.soak]


def test_the_page_updates_a_box_and_rolls_it_back(box, browser, tmp_path, monkeypatch):
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path))
    box.press(*GAME[:30])
    with box.plugged_in() as url:
        with connect(url) as linked:
            before = linked.status().playing
        with serving(url) as guard, browser.new_context() as context:
            page = context.new_page()
            page.goto(guard.url)
            update(page)
            roll_back(page)
            page.goto(guard.url)
            expect(page.locator("#live")).to_contain_text(before["sides"][0][0])
            expect(page.locator("#trouble")).to_have_count(0)
        with connect(url) as linked:
            assert linked.status().playing == before
