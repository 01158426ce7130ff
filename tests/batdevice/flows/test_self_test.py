import pytest

from batdevice import crash_notice

EVERY_CONTROL = "roll next back menu a b left right ok"


@pytest.fixture
def tester(player):
    return player.press("menu").choose("Settings").choose("Self-test")


def test_a_good_box_passes_and_is_left_as_it_was(tester):
    files, dice = dict(tester.box.files.contents), bytes(tester.box.leds.frame)
    tester.press(EVERY_CONTROL + " next next next next")
    assert tester.lines[:6] == [
        "Self-test passed",
        *(f"{part}: good" for part in ("Buttons", "LEDs", "Screen", "Storage", "Dice")),
    ]
    assert (tester.box.files.contents, tester.box.leds.frame) == (files, dice)
    assert tester.press("next").title == "Settings"


def test_dead_controls_are_named(tester):
    tester.press("roll next back a left right right right ok ok ok next next next next")
    assert "Self-test failed" in tester.title
    assert "Nothing came from MENU, Side B" in tester.text


@pytest.mark.parametrize(("layout", "count"), [("board", 96), ("panel", 256)])
def test_each_led_shows_each_colour_within_the_current_limit(player, layout, count):
    player.box.app.table.settings.change({"leds": layout})
    player.press("menu").choose("Settings").choose("Self-test").press(EVERY_CONTROL)
    for colour, channel in (("red", 1), ("green", 0), ("blue", 2)):
        frame = player.box.leds.frame
        assert colour in player.text
        assert [at for at, level in enumerate(frame) if level] == [*range(channel, 3 * count, 3)]
        assert sum(frame) * 20 / 255 <= 144  # what a panel leaves for light
        player.press("next")


def test_the_knob_finds_the_first_bad_led(tester):
    tester.press(EVERY_CONTROL + " next left left")
    assert sum(map(bool, tester.box.leds.frame)) == 94
    assert "Number 95 shows no green" in tester.press("next next").text


def test_the_frame_lies_on_the_outermost_pixels(tester):
    rows = tester.press(EVERY_CONTROL + " next next next").box.pixels()
    assert all(rows[0] + rows[63])
    assert all(row[0] and row[127] for row in rows)
    assert "Settings > Screen" in tester.press("back").text
    assert not any(row[127] for row in tester.box.pixels())


def test_full_flash_is_named(tester):
    tester.box.files.capacity = 0
    assert "Storage: Full or" in tester.press(EVERY_CONTROL + " next next next next").text


def test_dice_that_favour_a_face_are_named(tester):
    fair = tester.box.board.entropy
    tester.box.board.entropy = lambda count: bytes(b if b > 20 else 5 for b in fair(count))
    assert "Dice: Uneven" in tester.press(EVERY_CONTROL + " next next next next").text


def test_a_game_that_crashes_twice_is_put_aside_whole(playing):
    position = playing.position()
    crash_notice.prepare(playing.box.board, "crash")
    assert playing.rebooted().position() == position
    crash_notice.prepare(playing.box.board, "crashes")
    after = playing.rebooted()
    assert after.title.startswith("Ready")
    after.box.app.table.resume(playing.game.header.id)
    assert after.position() == position
