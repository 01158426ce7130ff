"""The dice and core figures: the bundled ones, and a file's corrections to them."""

import functools
import re
from pathlib import Path

from batbox import toml, validation
from batbox.errors import Unusable
from batbox.missions.mission import Core
from batbox.missions.naming import one_of
from batbox.missions.tables import CorrectionsFile, SharedFile
from batrules.chronicles.rolls import COLOURS, MOST_DICE

DATA = Path(__file__).with_name("data")


@functools.cache
def shared() -> SharedFile:
    return validation.read(SharedFile, toml.bundled(DATA / "core.toml"), "core.toml")


def bundled() -> Core:
    return corrected(Core({}, {}), shared())


def corrected(core: Core, file: CorrectionsFile) -> Core:
    """With the file's [dice] and [core] laid over it."""
    return Core(core.dice | validation.given(file.dice), core.figures | validation.given(file.core))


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
