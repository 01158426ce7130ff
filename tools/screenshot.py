"""Draw the picture in docs/simulator.md, of a game in play: `python -m tools.screenshot`."""

import sys
import tempfile
from pathlib import Path

from batbox.sim.box import SimulatedBox, seeded_entropy
from batbox.sim.script import GAME
from tests.batbox.sim.browser import KEYBOARD, NO_CHROMIUM, chromium, find_chromium, play, running

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "images" / "box.png"
SEED = 10
MARGIN = 44


def presses() -> list[str]:
    """The demo game as far as its first melee, which is fought with five Attacks."""
    dice_menu = GAME.index("menu")
    return [*GAME[:dice_menu], "menu", "right", "ok", "right", "right", "roll"]


def main() -> None:
    if not find_chromium():
        sys.exit(NO_CHROMIUM)
    with (
        tempfile.TemporaryDirectory() as folder,
        running(Path(folder), SEED) as live,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1440, "height": 960})
        page.goto(live.server.guard.url)
        page.wait_for_selector("[data-state=on]")
        twin = SimulatedBox(entropy=seeded_entropy(SEED))
        play(page, twin, presses(), lambda key: page.keyboard.press(KEYBOARD[key]))
        box = page.locator(".box").bounding_box()
        clip = {edge: box[edge] - MARGIN for edge in ("x", "y")}
        clip |= {side: box[side] + 2 * MARGIN for side in ("width", "height")}
        page.screenshot(path=PICTURE, clip=clip)
    print(PICTURE)


if __name__ == "__main__":
    main()
