"""The dice and core figures: the bundled ones, and a file's corrections to them."""

import functools
import re
from pathlib import Path
from typing import Any

from batbox import toml
from batbox.errors import Unusable
from batbox.missions.entries import Entries, one_of
from batbox.missions.mission import Core
from batrules.chronicles.rolls import COLOURS, MOST_DICE

DATA = Path(__file__).with_name("data")
FORMAT = 1
MOST_SUCCESSES = 6  # on a face, which is all that an LED die can show

_FIGURES = {
    "tiles_a_turn": (1, 9),
    "dredge_cost": (0, 9),
    "active_recovery": (0, 20),
    "resting_recovery": (0, 20),
}


@functools.cache
def shared() -> dict[str, Any]:
    return toml.bundled(DATA / "core.toml")


def bundled() -> Core:
    return Core(shared()["dice"], shared()["core"])


def corrected(core: Core, file: Entries) -> Core:
    """With the file's [dice] and [core] laid over it."""
    if file.number("format", 1, 999, FORMAT) > FORMAT:
        raise file.wrong("format", "is from a later batbox", "Update batbox.")
    dice = Entries(file.value("dice", {}), " ".join(COLOURS), f"{file.where}, [dice]")
    figures = Entries(file.value("core", {}), " ".join(_FIGURES), f"{file.where}, [core]")
    return Core(
        core.dice | {colour: _faces(dice, colour) for colour in dice.values},
        {key: figures.number(key, *span, core.figures[key]) for key, span in _FIGURES.items()},
    )


def pool(text: str, where: str) -> list[int]:
    """A count for each colour and then of free rerolls, from "2 orange, 1 red, 2 rerolls"."""
    kinds = [*COLOURS, "reroll"]
    counts = dict.fromkeys(kinds, 0)
    part = r"(?:(\d{1,4})\s*x?\s*)?([a-z]+?)s?\b[\s,+]*"
    words = re.sub(r"\b(free|dice|die|and)\b", "", text.lower()).strip()
    if len(words) > 200 or re.sub(part, "", words) or not words:
        raise Unusable(
            f"{where}: {text!r:.60} is no pool of dice.", 'Write it as "2 orange, 1 red".'
        )
    for count, kind in re.findall(part, words):
        counts[one_of(kind, kinds, where)] += int(count or 1)
    if max(counts[colour] for colour in COLOURS) > MOST_DICE or counts["reroll"] > 9:
        fix = f"Use at most {MOST_DICE} of a colour, and 9 rerolls."
        raise Unusable(f"{where}: {text!r:.60} is too many.", fix)
    return list(counts.values())


def _faces(dice: Entries, colour: str) -> list[int]:
    faces = dice.value(colour)
    if not isinstance(faces, list) or len(faces) != 6:
        raise dice.wrong(colour, "should list six faces", "Write it as [0, 0, 1, 1, 2, 2].")
    return [dice.as_number(f"a face of {colour}", face, 0, MOST_SUCCESSES) for face in faces]
