"""Pressing the Box page's firmware buttons in a browser. `page` is the laptop's, anywhere."""

from playwright.sync_api import expect

_SLOW_MS = 600_000  # the emulator runs far slower than a Pico


def _panel(page, table):
    page.get_by_role("navigation", name="Pages").get_by_role("link", name="Box").click()
    return page.get_by_role("region", name=f"Table {table}")


def _finish(panel, title):
    """Returns the lines with which the job ended."""
    expect(panel.get_by_role("progressbar", name=title)).to_be_visible(timeout=30_000)
    ended = panel.locator(".job :is(.good, .bad)")
    waits = panel.get_by_role("button", name="Do not wait")
    expect(ended.or_(waits).first).to_be_visible(timeout=_SLOW_MS)
    if waits.count():
        waits.click()
    expect(ended).to_be_visible(timeout=_SLOW_MS)
    return ended.inner_text()


def update(page, table=1, shot=lambda name: None):
    """The table's box must run slot a. Any action in play is not waited for."""
    panel = _panel(page, table)
    expect(panel).to_contain_text("slot a)", timeout=_SLOW_MS)
    panel.get_by_role("button", name="Update firmware").click()
    said = _finish(panel, "Updating the firmware")
    assert "in slot b" in said, said
    expect(panel).to_contain_text("slot b)")
    shot("box-updated")


def roll_back(page, table=1):
    panel = _panel(page, table)
    page.once("dialog", lambda dialog: dialog.accept())
    panel.get_by_role("button", name="Roll back").click()
    said = _finish(panel, "Rolling back")
    assert "from slot a" in said, said
    expect(panel).to_contain_text("slot a)")
