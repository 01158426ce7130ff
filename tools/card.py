"""Print card.html, with the box's own screens and icons, as docs/table-card.pdf: `make card`."""

import hashlib
import re
import sys
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup
from PIL import Image

from batdevice.drivers import leds
from batdevice.ui import font, text
from tests.batbox.sim.browser import NO_CHROMIUM, chromium, find_chromium
from tools.pictures import ZOOM, pictures, play

SOURCE = Path(__file__).with_suffix(".html")
CARD = Path(__file__).resolve().parents[1] / "docs" / "table-card.pdf"
MANOR_SCRIPT = (("river", "right next ok" + " next" * 12 + " right"),)


def page() -> str:
    screens = pictures() | play(MANOR_SCRIPT)
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(
        SOURCE.read_text(encoding="utf-8")
    )
    return template.render(
        screen=lambda name: _screen(screens[name]), icon=_icon, text=text, leds=leds
    )


def title(html: str) -> str:
    """The PDF's title names its source, so a stale card is found without printing it again."""
    return f"batbox table card {hashlib.sha256(html.encode()).hexdigest()[:8]}"


def printed(html: str) -> bytes:
    with chromium() as browser:
        tab = browser.new_page()
        tab.set_content(html)
        tab.evaluate("title => document.title = title", title(html))
        return tab.pdf(prefer_css_page_size=True, print_background=True)


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """In millimetres. Chromium gives each page its own box, as plain text."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [(float(width) * 25.4 / 72, float(height) * 25.4 / 72) for width, height in boxes]


def _screen(picture: Image.Image) -> Markup:
    width, height = picture.width // ZOOM, picture.height // ZOOM
    pixels = picture.resize((width, height), Image.Resampling.NEAREST).tobytes()
    return _svg("screen", [pixels[at : at + width] for at in range(0, len(pixels), width)])


def _icon(character: str) -> Markup:
    start = 6 * (ord(character) - ord(text.DONE))  # the font's first glyph
    columns = font.COLUMNS[start : start + 5]
    return _svg("icon", [bytes(column >> y & 1 for column in columns) for y in range(7)])


def _svg(kind: str, rows: list[bytes]) -> Markup:
    """As outlines, which every viewer and printer keeps sharp."""
    path = "".join(
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", row)
    )
    size = f"{len(rows[0])} {len(rows)}"
    return Markup(f'<svg class="{kind}" viewBox="0 0 {size}"><path d="{path}"/></svg>')


def main() -> None:
    if not find_chromium():
        sys.exit(NO_CHROMIUM)
    pdf = printed(page())
    if (pages := len(page_sizes(pdf))) != 1:
        sys.exit(f"The card runs to {pages} pages. Shorten {SOURCE}.")
    CARD.write_bytes(pdf)
    print(CARD)


if __name__ == "__main__":
    main()
