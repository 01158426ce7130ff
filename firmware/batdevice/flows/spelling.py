"""Spelling a name with the knob."""

from __future__ import annotations

from batdevice import keys
from batdevice.ui.screen import Screen
from batdevice.ui.text import KNOB, big, lit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.table import Table

_LONGEST = 9  # with the cursor, all that a line of big letters holds
_LETTERS = "abcdefghijklmnopqrstuvwxyz -0123456789"


async def spell(table: Table, title: str) -> str | None:
    return await _Speller(title)


class _Speller(Screen[str]):
    """Gives the name, or the title if nothing was spelled."""

    hints = KNOB + " add       NEXT done"
    _name = ""
    _cursor = 0

    def press(self, key: str) -> bool:
        if key in keys.TURNS:
            self._cursor = (self._cursor + keys.TURNS[key]) % len(_LETTERS)
        elif key == keys.OK:
            self._name = (self._name + self._letter(0))[:_LONGEST]
        elif key == keys.BACK and self._name:
            self._name = self._name[:-1]
        elif key == keys.NEXT:
            self.close(self._name.strip() or self.title)
        else:
            return False
        return True

    def body(self) -> list[str]:
        wheel = " ".join([lit(self._letter(step), not step) for step in range(-5, 6)])
        return big(self._name + "_") + ["", wheel, "", "BACK rubs one out"]

    def _letter(self, step: int) -> str:
        letter = _LETTERS[(self._cursor + step) % len(_LETTERS)]
        starts_a_word = self._name[-1:] in ("", " ", "-")
        return letter.upper() if starts_a_word else letter
