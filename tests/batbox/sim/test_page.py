"""The page in Chromium, held against a headless twin with the same dice."""

import itertools
import json
import math
import os
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from batbox.archive import Archive
from batbox.archive.journal import final_state, read_journal
from batbox.archive.sync import sync
from batbox.link import connect
from batbox.sim.box import SimulatedBox, seeded_entropy
from batbox.sim.script import GAME
from hardware import layout
from tests.batbox.sim.browser import (
    KEYBOARD,
    expect_same_screen,
    play,
    running,
)

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
WINDOWS = {
    "large": {"viewport": {"width": 1600, "height": 1100}},
    "laptop": {"viewport": {"width": 1280, "height": 720}},
    "upright": PHONE,
    "sideways": PHONE | {"viewport": {"width": 640, "height": 360}},
}
ON_THE_FACE = {"a": "SIDE A", "b": "SIDE B"} | {
    k: k.upper() for k in ("roll", "menu", "back", "next")
}
BUTTONS = {
    "left": "Turn the knob left",
    "right": "Turn the knob right",
    "ok": "OK: push the knob",
    "a": "Side A",
    "b": "Side B",
}

PIXELS = """screen => {
    const { data } = screen.getContext("2d").getImageData(0, 0, screen.width, screen.height);
    const size = screen.width / 128;
    const lit = (x, y) => Number(data[4 * size * (y * screen.width + x) + 3] > 0);
    return Array.from({ length: 64 }, (_, y) => Array.from({ length: 128 }, (_, x) => lit(x, y)));
}"""
GLOWING = """dice => dice.map((die) => [".pip", ".bar"].map((kind) =>
    [...die.querySelectorAll(kind)].filter((led) => led.style.getPropertyValue("--glow") > 0).length
))"""


@pytest.fixture
def visit(browser):
    pages, errors = [], []

    def visit(live, **device):
        page = browser.new_page(**device)
        pages.append(page)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("requestfailed", lambda request: errors.append(request.url))
        page.goto(live.server.guard.url)
        expect(page.locator("body")).to_have_attribute("data-state", "on", timeout=20_000)
        return page

    yield visit
    for page in pages:
        page.close()
    # The browser fetches the tab's icon in its own time, which can be after the server has gone.
    assert [error for error in errors if not str(error).endswith("/icon.svg")] == []


@pytest.fixture
def live(tmp_path):
    with running(tmp_path, seed=1) as live:
        yield live


@pytest.fixture
def twin():
    return SimulatedBox(entropy=seeded_entropy(1))


def button(page, key):
    return page.get_by_role("button", name=BUTTONS.get(key, key))


def first_round():
    box = SimulatedBox()
    for key in GAME:
        yield key
        box.press(key)
        if box.app.table.game.get("game", "round") == 2:
            return


def test_a_round_is_played_by_keyboard_and_synced(visit, live, twin, tmp_path):
    page = visit(live)
    play(page, twin, first_round(), lambda key: page.keyboard.press(KEYBOARD[key]))
    with connect(live.serial_url) as box, Archive(tmp_path / "archive.sqlite") as archive:
        [synced] = sync(box, archive).games
    game = synced.entry.summary
    assert (game.rounds, game.vp_a, game.vp_b) == (2, 1, 1)


def test_a_phone_shows_the_boxs_own_pixels_and_dice(visit, live, twin):
    page = visit(live, **PHONE)
    presses = ["roll", "menu", "right", "ok", "right", "right", "roll"]  # a melee
    play(page, twin, presses, lambda key: button(page, key).tap())
    assert list(map(bytes, page.locator("#screen").evaluate(PIXELS))) == twin.pixels()
    assert any(die and die.hit for die in twin.dice())
    glowing = page.locator(".die").evaluate_all(GLOWING)
    assert glowing == [[die.face, die.hit] if die else [0, 0] for die in twin.dice()]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(button(page, "next")).to_be_in_viewport(ratio=1)


def test_the_knob_turns_by_wheel_and_drag_and_a_drag_is_no_push(visit, live):
    page, sent = visit(live), []
    page.on("websocket", lambda link: link.on("framesent", lambda m: sent.append(json.loads(m))))
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-state", "on")
    knob = button(page, "ok").bounding_box()
    radius = knob["width"] / 2

    def move_to(degrees):
        x, y = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        page.mouse.move(knob["x"] + radius * (1 + 0.8 * x), knob["y"] + radius * (1 + 0.8 * y))

    move_to(150)
    page.mouse.wheel(0, -120)
    page.mouse.down()
    for degrees in (165, 190, 210, 230, 250):
        move_to(degrees)
    page.mouse.up()
    button(page, "menu").click()
    expect(page.locator("#rows")).not_to_contain_text("Ready")
    assert sent == [["turn", False], *[["turn", True]] * 3, ["menu", True], ["menu", False]]


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("window", WINDOWS)
def test_the_page_is_arranged_like_the_real_face(visit, live, window):
    page, face = visit(live, **WINDOWS[window]), layout.PCB
    if folder := os.environ.get("BATBOX_SCREENSHOTS"):
        page.keyboard.type("rr")
        expect(page.locator("#faces")).to_contain_text("Dice", timeout=20_000)
        page.screenshot(path=Path(folder, f"simulator-{window}.png"))
    controls = {key: button(page, key).bounding_box() for key in (*ON_THE_FACE, *BUTTONS)}
    screen, case = page.locator("#screen").bounding_box(), page.locator(".box").bounding_box()
    dice = [die.bounding_box() for die in page.locator(".die").all()]
    parts = [(screen, face.screen), (controls["ok"], face.knob)]
    parts += [(controls[key], face.buttons[name]) for key, name in ON_THE_FACE.items()]
    lights = list(zip(dice, face.dice, strict=True))

    def order(a, b):
        return 0 if abs(a - b) < 1 else 1 if a > b else -1

    for axis, things in ((0, parts), (0, lights), (1, parts + lights)):
        for (one, real_one), (other, real_other) in itertools.combinations(things, 2):
            shown = order(middle(one)[axis], middle(other)[axis])
            assert shown == order(real_one[axis], real_other[axis]), (real_one, real_other)

    mm = case["width"] / face.size[0]
    if window != "upright":  # where a screen to scale would be too small to read
        assert screen["width"] / mm == pytest.approx(layout.SCREEN.picture[0], rel=0.06)
        for box, (x, _) in parts:
            assert (middle(box)[0] - case["x"]) / mm == pytest.approx(x, abs=0.5)
    if window == "large":
        for box, (x, y) in parts + lights:
            assert (middle(box)[0] - case["x"]) / mm == pytest.approx(x, abs=0.5)
            assert (middle(box)[1] - middle(screen)[1]) / mm == pytest.approx(
                y - face.screen[1], abs=5
            )

    assert screen["width"] >= 255.5
    size = WINDOWS[window]["viewport"]
    for box in (screen, *dice, *controls.values()):
        assert 0 <= box["x"] <= size["width"] - box["width"]
        assert 0 <= box["y"] <= size["height"] - box["height"]
    assert min(min(box["width"], box["height"]) for box in controls.values()) >= 44


def test_a_tap_that_slides_still_counts(visit, live):
    page, sent = visit(live, **PHONE), []
    page.on("websocket", lambda link: link.on("framesent", lambda m: sent.append(json.loads(m))))
    page.reload()
    expect(page.locator("body")).to_have_attribute("data-state", "on", timeout=20_000)
    finger = page.context.new_cdp_session(page)
    for key in ("ok", "right", "menu"):
        x, y = middle(button(page, key).bounding_box())
        for kind, slid in (("Start", 0), ("Move", 5), ("Move", 12), ("End", None)):
            points = [] if slid is None else [{"x": x + slid, "y": y}]
            finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    page.wait_for_function("!document.querySelector('.down')")
    expect(page.locator("#rows")).not_to_contain_text("Ready", timeout=20_000)
    assert sent == [["ok", True], ["ok", False], ["turn", True], ["menu", True], ["menu", False]]


def test_holding_back_undoes(visit, live, twin):
    page = visit(live)
    play(page, twin, ["roll", "roll"], lambda key: button(page, key).click())
    button(page, "back").hover()
    page.mouse.down()
    expect(page.locator("#rows")).to_contain_text("Und")
    page.mouse.up()


@pytest.mark.parametrize("keys", [["undo", "next"], ["undo", "undo"]])
def test_keys_struck_during_an_undo_wait_their_turn(visit, live, twin, keys):
    page = visit(live)
    play(page, twin, GAME[:8], lambda key: page.keyboard.press(KEYBOARD[key]))
    twin.press(*keys, "menu")
    for key in (*keys, "menu"):
        page.keyboard.press(KEYBOARD[key])
    expect_same_screen(page, twin)
    with connect(live.serial_url) as box:
        id, _ = box.watch()
        raw = b""
        while piece := box.read(id, len(raw), 1024):
            raw += piece
    journal, game = read_journal(id, raw), twin.app.table.game
    assert (len(journal.records), final_state(journal).state) == (game.records, game.state)


def test_a_key_struck_before_escape_is_let_go_comes_after_it(visit, live, twin):
    page = visit(live)
    play(page, twin, ["menu"], lambda key: page.keyboard.press(KEYBOARD[key]))
    page.keyboard.down("Escape")
    page.keyboard.press("n")
    page.keyboard.up("Escape")
    twin.press("back", "next")
    expect_same_screen(page, twin)


def test_the_game_survives_a_power_cut_and_a_restart(visit, twin, tmp_path):
    with running(tmp_path) as live:
        page = visit(live)
        play(page, twin, GAME[:8], lambda key: button(page, key).click())
        page.get_by_role("button", name="Cut the power").click()
        expect(page.locator("#rows")).to_be_empty()
        page.get_by_role("button", name="Plug it back in").click()
        twin.power_cycle()
        expect_same_screen(page, twin)
    expect(page.get_by_role("status")).to_contain_text("Lost the simulator")
    with running(tmp_path, http_port=urlsplit(live.server.guard.url).port):
        expect(page.locator("body")).to_have_attribute("data-state", "on", timeout=20_000)
        twin.entropy = seeded_entropy(1)  # as the new simulator's is
        twin.power_cycle()
        play(page, twin, GAME[8:9], lambda key: button(page, key).click())
