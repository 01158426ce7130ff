"""The box's settings. Those that a later release added are kept as they are."""

from __future__ import annotations

from batdevice.storage import documents
from batrules.shapes import Listed, Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batdevice.board import Files

FORMAT = 1

DEFAULTS: dict[str, Any] = {
    "screen": "ssd1306",
    "leds": "board",
    "brightness": 3,
    "tumble": 1,
    "by_hand": 0,
    "keep_awake": 0,
    "journal": "",  # the one in play
    "skirmish": [],  # a LastNumbered
    "crews": [],  # a LastCrews
    "picks": {},  # see `rematch.last_picks`
    "level": "rounds",  # of the last game
    "rulebook": "1.4",  # for numbered models and the free dice
    "muted": [],  # the rules whose reminders are off
}


class LastNumbered(Listed):
    """The setting "skirmish": how the last game with numbered models was set up."""

    name_a: Slot[str]
    models_a: Slot[int]
    name_b: Slot[str]
    models_b: Slot[int]
    hidden: Slot[int]  # Audacity
    minutes: Slot[int]


class LastCrews(Listed):
    """The setting "crews": how the last game with crews was set up. It may end at any slot."""

    name_a: Slot[str]
    name_b: Slot[str]
    counting: Slot[int]
    rain: Slot[int]  # the Event was Heavy Rain. Only an earlier release set this
    decks: Slot[int]
    hidden: Slot[int]
    minutes: Slot[int]
    encounter: Slot[int | str]  # how it was chosen
    event: Slot[int | str]
    rulebook: Slot[str]


class Settings:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._stored = documents.read(files, "settings")
        self._unsaved = False

    def __getitem__(self, name: str) -> Any:
        value = self._stored.get(name)
        return value if type(value) is type(DEFAULTS[name]) else DEFAULTS[name]

    def _now(self, name: str) -> Any:
        return self[name] if name in DEFAULTS else self._stored.get(name)

    def change(self, values: dict[str, Any]) -> None:
        """Store these values, in one write and only if any differs.

        If that raises OSError they still hold until power-off, and the next change tries again.
        """
        if self._unsaved or any(self._now(name) != value for name, value in values.items()):
            self._unsaved = True
            self._stored.setdefault("format", FORMAT)
            self._stored.update(values)
            documents.write(self._files, "settings", self._stored)
            self._unsaved = False
