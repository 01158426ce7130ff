"""The self-test: the builder checks each part in turn, and the last page names what is wrong."""

from __future__ import annotations

from batdevice import keys
from batdevice.drivers.leds import chain_length
from batdevice.ui.page import Page
from batdevice.ui.screen import Screen
from batdevice.ui.text import BOX, TICKED, fit, wrap
from batrules.dice import fair_faces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from batdevice.board import Board, Files
    from batdevice.table import Table

_CONTROLS = (
    (keys.ROLL, "ROLL"),
    (keys.NEXT, "NEXT"),
    (keys.BACK, "BACK"),
    (keys.MENU, "MENU"),
    (keys.SIDE_A, "Side A"),
    (keys.SIDE_B, "Side B"),
    (keys.LEFT, "Turn <"),
    (keys.RIGHT, "Turn >"),
    (keys.OK, "Knob push"),
)
_COLOURS = (("red", b"\0\6\0"), ("green", b"\6\0\0"), ("blue", b"\0\0\6"))  # 120 mA on a panel
_SCRATCH = "self-test"
_PIECES = 16  # of 256 bytes, to fill a flash block
_ROLLS = 3000
_CHI_SQUARED = 21  # fair dice pass this under once in a thousand runs


class _Controls(Screen[list[str]]):
    """Gives the names of those never heard from."""

    hints = "To skip, press one 3x"

    def __init__(self) -> None:
        super().__init__("Work each control")
        self._heard: list[str] = []

    def press(self, key: str) -> bool:
        self._heard.append(key)
        dead = [name for each, name in _CONTROLS if each not in self._heard]
        if not dead or (self._heard[-3:] == [key] * 3 and key not in keys.TURNS):
            self.close(dead)
        return True

    def body(self) -> list[str]:
        cells = [(TICKED if key in self._heard else BOX) + name for key, name in _CONTROLS] + [""]
        return [fit(cells[at], 11) + cells[at + 1] for at in range(0, len(_CONTROLS), 2)]


class _Leds(Screen[int]):
    """Lights the chain as far as the knob says, and gives how many LEDs were good."""

    hints = "NEXT yes    BACK skip"

    def __init__(self, board: Board, count: int, colour: str, led: bytes) -> None:
        super().__init__("LEDs")
        self._board, self._colour, self._led = board, colour, led
        self._count = self._lit = count

    def press(self, key: str) -> bool:
        if key in keys.TURNS:
            self._lit = (self._lit + keys.TURNS[key]) % (self._count + 1)
        elif key in (keys.NEXT, keys.OK):
            self.close(self._lit)
        return key != keys.BACK

    def body(self) -> list[str]:
        dark = bytes(3 * (self._count - self._lit))
        self._board.send_leds(bytearray(self._led * self._lit + dark))
        which = "the first" if dark else "all"
        ask = "Are %s %d %s?" % (which, self._lit, self._colour)
        return wrap(ask + "\n\nIf not, turn the knob until that is true.")


class _Edges(Screen[bool]):
    """A frame on the outermost pixels, which the wrong controller shifts off one side."""

    def press(self, key: str) -> bool:
        if key in (keys.NEXT, keys.OK, keys.BACK):
            self.close(key != keys.BACK)
        return True

    def rows(self) -> list[str]:
        ask = [" Is there a line on", " all four edges?"]
        return ["", " " + self.title, ""] + ask + ["", "", " NEXT yes    BACK no"]

    def paint(self, pages: list[bytearray]) -> list[bytearray]:
        inside = [b"\x01" * 126] + [bytes(page[1:-1]) for page in pages[1:-1]]
        inside.append(bytes([column | 0x80 for column in pages[-1][1:-1]]))
        return [bytearray(b"\xff" + page + b"\xff") for page in inside]


async def self_test(table: Table) -> None:
    board = table.board
    dead = await _Controls()
    found = [("Buttons", "Nothing came from " + ", ".join(dead) if dead else "")]
    found.append(("LEDs", await _leds(table)))
    framed = await _Edges("Screen")
    found.append(("Screen", "" if framed else "Try the other kind, in Settings > Screen"))
    found.append(("Storage", _storage(board.files, board.entropy(256))))
    found.append(("Dice", _dice(board.entropy)))
    lines = []
    for part, fault in found:
        lines += wrap("%s: %s" % (part, fault)) if fault else []
    title = "Self-test failed" if lines else "Self-test passed"
    lines += [part + ": good" for part, fault in found if not fault]
    await Page(title, lines, "NEXT close", keys.NEXT, keys.OK)


async def _leds(table: Table) -> str:
    count, fault = chain_length(table.settings["leds"]), ""
    for colour, led in _COLOURS:
        good = await _Leds(table.board, count, colour, led)
        if good is None:
            fault = "Skipped"
            break
        if good < count:
            fault = "Number %d shows no %s. Check its joints, and its feed" % (good + 1, colour)
            break
    table.lights.configure()  # puts the dice back
    return fault


def _storage(files: Files, piece: bytes) -> str:
    try:
        with files.open(_SCRATCH, "wb") as file:
            for _ in range(_PIECES):
                file.write(piece)
        with files.open(_SCRATCH, "rb") as file:
            same = all(file.read(len(piece)) == piece for _ in range(_PIECES))
        files.remove(_SCRATCH)
    except OSError:
        return "Full or faulty. Run batbox doctor"
    return "" if same else "It read back wrongly. Sync, and change the Pico"


def _dice(entropy: Callable[[int], bytes]) -> str:
    counts, even = [0] * 6, _ROLLS // 6
    for _ in range(_ROLLS // 100):
        for face in fair_faces(entropy, 100, 6):
            counts[face - 1] += 1
    if sum([(count - even) ** 2 for count in counts]) <= _CHI_SQUARED * even:
        return ""
    return "Uneven: %s. Luck does that once in 1000, so run it again" % " ".join(map(str, counts))
