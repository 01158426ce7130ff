"""Film an attack on the simulated box, for the README and the guide: `make pictures`."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from batbox.sim.box import SimulatedBox, seeded_entropy
from batbox.sim.leds import Colour
from batbox.sim.pins import STILL_MS
from batdevice import keys
from batdevice.drivers.leds import PIPS
from batdevice.ui import font, text
from tools.pictures import INK, SEED, SIDESHOW_V_DOCK_RATS, ZOOM, follow

FILM = Path(__file__).resolve().parents[1] / "docs" / "images" / "attack.gif"
STILL = FILM.with_name("dice.png")

# Each key, and the caption that goes with it.
SCRIPT = (
    ("", "It is the Skipper's turn"),
    ("roll", "ROLL starts an attack"),
    ("right", "Turn to the target"),
    ("right", "Turn to the target"),
    ("ok", "Push for the weapon"),
    ("left", "Turn to a melee"),
    ("a", "The defender makes an Effort"),
    ("b", "The attacker makes two"),
    ("b", "The attacker makes two"),
    ("roll", "Roll attack and defence"),
    ("ok", "The box offers Luck: use it"),
    ("ok", "Reroll the 1. The box does the rest"),
)
PRESS_MS, READ_MS, DICE_MS = 300, 1100, 3000
FRAME_MS = 40  # a GIF counts in hundredths of a second, and browsers slow very short frames

SIZE = (560, 270)
CASE = (36, 38, 44)
WELL = (10, 10, 12)
UNLIT = (24, 25, 29)
LABEL = (190, 194, 204)
PRESSED = (255, 196, 60)
SCREEN_AT = (288, 14)
CAPTION_TOP = 244
DIE_PITCH = (66, 72)


class Control(NamedTuple):
    label: str
    x: int
    y: int
    radius: int


CONTROLS = {
    keys.SIDE_A: Control("SIDE A", 306, 162, 9),
    keys.SIDE_B: Control("SIDE B", 526, 162, 9),
    keys.ROLL: Control("ROLL", 330, 203, 15),
    keys.MENU: Control("MENU", 372, 203, 10),
    keys.OK: Control("", 416, 196, 22),
    keys.BACK: Control("BACK", 460, 203, 10),
    keys.NEXT: Control("NEXT", 502, 203, 15),
}
KNOB_WORDS = {keys.OK: "PUSH", keys.LEFT: "< TURN", keys.RIGHT: "TURN >"}


class Frame(NamedTuple):
    picture: Image.Image
    millis: int


def frames() -> list[Frame]:
    """Equal neighbours are joined, as a GIF joins them."""
    runs = (list(run) for _, run in groupby(_filmed(), lambda frame: frame.picture.tobytes()))
    return [Frame(run[0].picture, sum(frame.millis for frame in run)) for run in runs]


def still(film: list[Frame]) -> Image.Image:
    """The dice as they first land, with no caption."""
    landed = next(frame.picture for frame in film if frame.millis >= DICE_MS)
    return landed.crop((0, 0, SIZE[0], CAPTION_TOP - 6))


def _filmed() -> Iterator[Frame]:
    box = SimulatedBox(entropy=seeded_entropy(SEED))
    follow(box, SIDESHOW_V_DOCK_RATS + " next on")
    box.wait(5200)  # for the banner to go
    for key, caption in SCRIPT:
        lights = box.leds.lights()
        if key:
            yield Frame(_drawn(box, key, caption), PRESS_MS)
            _work(box, key)
        # `box.press` would run on until the dice had landed.
        while box.app.busy:
            if box.leds.lights() != lights:
                yield Frame(_drawn(box, "", caption), FRAME_MS)
            box.wait(FRAME_MS)
        box.wait(READ_MS)  # an attack's odds follow a pause
        yield Frame(_drawn(box, "", caption), READ_MS if box.leds.lights() == lights else DICE_MS)


def _work(box: SimulatedBox, key: str) -> None:
    if key in keys.TURNS:
        box.pins.turn(clockwise=key == keys.RIGHT)
    else:
        box.pins.set_button(key, True)
        box.clock.sleep(STILL_MS)
        box.pins.set_button(key, False)
    box.wait(STILL_MS)


def _drawn(box: SimulatedBox, pressed: str, caption: str) -> Image.Image:
    picture = Image.new("RGB", SIZE, CASE)
    pen = ImageDraw.Draw(picture)
    brightest = max(box.leds.frame)
    for place, lights in enumerate(box.leds.lights()):
        seen = [_seen(light, brightest) for light in lights]
        _die(pen, 14 + place % 4 * DIE_PITCH[0], 12 + place // 4 * DIE_PITCH[1], seen)

    screen = Image.frombytes("P", (128, 64), b"".join(box.pixels()))
    screen.putpalette((*WELL, *INK))
    left, top = SCREEN_AT
    pen.rectangle((left - 3, top - 3, left + 128 * ZOOM + 2, top + 64 * ZOOM + 2), WELL)
    picture.paste(screen.resize((128 * ZOOM, 64 * ZOOM)), SCREEN_AT)

    for key, (label, x, y, radius) in CONTROLS.items():
        if key == keys.OK and pressed in KNOB_WORDS:
            key, label = pressed, KNOB_WORDS[pressed]
        _disc(pen, x, y, radius, PRESSED if key == pressed else WELL)
        _write(pen, label, x, y + radius + 4, PRESSED if key == pressed else LABEL)
    _write(pen, caption, SIZE[0] // 2, CAPTION_TOP, INK, scale=2)
    return picture


def _die(pen: ImageDraw.ImageDraw, left: int, top: int, lights: list[Colour]) -> None:
    *pips, bar = lights
    pen.rectangle((left, top, left + 56, top + 56), WELL)
    for (column, row), light in zip(PIPS, pips, strict=True):
        _disc(pen, left + 11 + 17 * column, top + 11 + 17 * row, 6, light)
    pen.rectangle((left + 10, top + 60, left + 46, top + 63), bar)


def _seen(light: Colour, brightest: int) -> Colour:
    """An LED's bytes are linear light. The eye is not linear, and adapts to the brightest."""
    if not any(light):
        return UNLIT
    red, green, blue = (round(255 * (part / brightest) ** 0.6) for part in light)
    return red, green, blue


def _disc(pen: ImageDraw.ImageDraw, x: int, y: int, radius: int, colour: Colour) -> None:
    pen.ellipse((x - radius, y - radius, x + radius, y + radius), colour)


def _write(
    pen: ImageDraw.ImageDraw, words: str, middle: int, top: int, colour: Colour, scale: int = 1
) -> None:
    """In the box's own font, which comes out the same on every computer."""
    starts = (6 * (ord(letter) - ord(text.DONE)) for letter in words)  # the font's first glyph
    columns = b"".join(font.COLUMNS[start : start + 6] for start in starts)
    left = middle - scale * len(columns) // 2
    for across, column in enumerate(columns):
        for down in range(8):
            if column >> down & 1:
                x, y = left + scale * across, top + scale * down
                pen.rectangle((x, y, x + scale - 1, y + scale - 1), colour)


def main() -> None:
    film = frames()
    still(film).save(STILL, optimize=True)
    pictures, durations = zip(*film, strict=True)
    pictures[0].save(FILM, save_all=True, append_images=pictures[1:], duration=durations, loop=0)


if __name__ == "__main__":
    main()
