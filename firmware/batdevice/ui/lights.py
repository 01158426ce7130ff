"""The LED dice: what they show, and their tumble."""

from __future__ import annotations

from batdevice.drivers import leds
from batrules.dice import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from batdevice.board import Board
    from batdevice.storage.settings import Settings

    Die = tuple[int, tuple[int, int, int], int] | None

TUMBLE_MS = 400  # from the press
_BRIEFEST_MS = 200  # when the rules took long to call for dice
FRAME_MS = 20
_EARLY_MS = 6  # so that a frame which came late does not cost the next one
# Power banks switch off after some seconds of light load.
PULSE_EVERY_MS = 8000
PULSE_MS = 300

_OF_AN_ATTACK = ("attack", "strength", "defense")
_COLOURS = {
    "attack": leds.AMBER,
    "strength": leds.BLUE,
    "defense": leds.GREEN,
    "A": leds.AMBER,
    "B": leds.BLUE,
    "yellow": leds.YELLOW,
    "orange": leds.ORANGE,
    "red": leds.RED,
    "black": leds.VIOLET,
}


def on_leds(rows: Sequence[Row]) -> list[Die]:
    """A record's dice, as far as twelve go. A Strength die is never the one left out."""
    dice: list[Die] = []
    for row in rows:
        kind, faces = row[Row.kind], row[Row.faces]
        if kind == "strength":
            del dice[12 - len(faces) :]
        for index, face in enumerate(faces):
            state = leds.HIT if row[Row.hits] >> index & 1 else leds.MISS
            state = leds.PLAIN if kind in ("plain", "coin") else state
            if face > 6 and kind in _OF_AN_ATTACK:  # a drawn card, which counts as a 6 there
                face = 6
            dice.append((face, _COLOURS.get(kind, leds.WHITE), state) if face <= 6 else None)
    return dice[:12]


class Lights:
    def __init__(self, board: Board, settings: Settings) -> None:
        self._board = board
        self._settings = settings
        self._dice: Sequence[Die] = ()
        self._frames: list[bytearray] = []  # of the tumble, while there is one
        self._lands_at = self._next_frame = self._next_pulse = 0
        self._pulsing = False
        self.pressed_at = 0
        self.configure()

    def configure(self) -> None:
        self._leds = leds.Leds(self._board.send_leds, self._settings["leds"])
        self._send(self._dice)

    @property
    def tumbling(self) -> bool:
        return bool(self._frames)

    def show(self, dice: Sequence[Die]) -> None:
        """Now, or when the tumble ends."""
        if dice != self._dice:
            self._dice = dice
            if not self._frames:
                self._send(dice)

    def tumble(self, kinds: Sequence[str], still: Sequence[Die] = ()) -> None:
        """Show meaningless faces at once, on all dice but those that lie `still`."""
        if kinds and self._settings["tumble"] and not self._frames:
            now = self._board.clock.millis()
            self._lands_at = max(now + _BRIEFEST_MS, self.pressed_at + TUMBLE_MS)
            self._next_frame = now + FRAME_MS - _EARLY_MS
            colours = [_COLOURS.get(kind, leds.WHITE) for kind in kinds[:12]]
            self._board.clock.every(FRAME_MS, self._spin)  # so they move while the rules run
            for beat in range(6):
                dice = _tumbled(colours, still, beat)
                frame = self._leds.frame(dice, self._settings["brightness"])
                if not beat:  # sending holds up the rules, so only this one goes past the dice
                    self._leds.send(frame)
                    reach = self._leds.reach(len(dice))
                self._frames.append(frame[:reach])
                self._spin(None)

    def land(self) -> None:
        self._board.clock.every(FRAME_MS, None)
        self._frames = []
        self._send(self._dice)

    def animate(self) -> None:
        now = self._board.clock.millis()
        if self._frames:
            if now >= self._lands_at:
                self.land()
            else:
                self._spin(None)
        elif now >= self._next_pulse and (self._pulsing or self._settings["keep_awake"]):
            self._pulsing = not self._pulsing
            self._next_pulse = now + (PULSE_MS if self._pulsing else PULSE_EVERY_MS)
            self._leds.draw_current(self._pulsing)

    def _spin(self, _: object) -> None:
        """It may break into a deep rule, so it calls little: the frames are ready made."""
        now = self._board.clock.millis()
        if self._frames and now >= self._next_frame:
            self._next_frame = now + FRAME_MS - _EARLY_MS
            left = (self._lands_at - now) // FRAME_MS
            beat = left * left // 40 if left > 0 else left // 3  # they slow as they come to land
            self._leds.send(self._frames[beat % len(self._frames)])

    def _send(self, dice: Sequence[Die]) -> None:
        self._leds.show(list(dice), self._settings["brightness"])
        self._pulsing, self._next_pulse = False, self._board.clock.millis() + PULSE_EVERY_MS


def _tumbled(colours: list[leds.Colour], still: Sequence[Die], beat: int) -> list[Die]:
    dice = list(still) or [None] * len(colours)
    moving = [place for place, die in enumerate(dice) if not die]
    for place, colour in zip(moving, colours):
        dice[place] = ((beat + place) * (5 if place & 1 else 1) % 6 + 1, colour, leds.PLAIN)
    return dice
