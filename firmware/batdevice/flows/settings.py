"""The box's settings."""

from __future__ import annotations

from batdevice.flows import self_test
from batdevice.tasks import Task
from batdevice.ui.menu import Menu
from batdevice.ui.text import KNOB, WIDTH, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table

_BUILDS = (("board", "96 board"), ("panel", "16x16"), ("bright", "96 bright"))
_ON_OFF = ((0, "off"), (1, "on"))

# Name, label, values with their words, and what it is for.
_SETTINGS: tuple[tuple[str, str, tuple[tuple[int | str, str], ...], str], ...] = (
    ("by_hand", "Dice", ((0, "rolled"), (1, "entered")), "Rolled by the box, or real dice entered"),
    ("brightness", "Brightness", tuple((n, str(n)) for n in range(1, 6)), "Of the LED dice"),
    ("tumble", "Tumble", _ON_OFF, "Off shows a roll at once"),
    ("keep_awake", "Power bank", _ON_OFF, "On stops a power bank switching itself off"),
    ("leds", "LEDs", _BUILDS, "Your build. 96 bright is too much for 16x16"),
    (
        "screen",
        "Screen",
        (("ssd1306", "SSD1306"), ("sh1106", "SH1106")),
        "Picture shifted? Try the other",
    ),
)


async def settings(table: Table) -> None:
    menu = _Settings(table)
    while await menu is not None:
        if menu.cursor == len(_SETTINGS):
            await Task(self_test.self_test)
            continue
        name, _, values, _ = _SETTINGS[menu.cursor]
        choices, now = [value for value, _ in values], table.settings[name]
        following = choices.index(now) + 1 if now in choices else 0
        table.settings.change({name: choices[following % len(choices)]})
        table.lights.configure()


class _Settings(Menu[str]):
    def __init__(self, table: Table) -> None:
        options = [(name, label, about) for name, label, _, about in _SETTINGS]
        super().__init__("Settings", options + [("", "Self-test", "Check each part of the box")])
        self._stored = table.settings

    def label(self, index: int) -> str:
        if index == len(_SETTINGS):
            return super().label(index)
        name, label, values, _ = _SETTINGS[index]
        return spread(label, dict(values).get(self._stored[name], "?"), WIDTH - 1)

    def body(self) -> list[str]:
        verb = " start" if self.cursor == len(_SETTINGS) else " change"
        self.hints = spread(KNOB + verb, "BACK close")
        return super().body()
