"""The fields that every game keeps in its state, so that a reader needs no rules.

Each game's own are in its `state` module. `batrules.shapes` says how these classes are used.
"""

from __future__ import annotations

from batrules.shapes import Field, Keyed


class Progress(Keyed):
    """Of the entity "game"."""

    level: Field[str] = Field("level")  # "dice", "rounds" or "full"
    round: Field[int] = Field("round")
    last_round: Field[int] = Field("last_round")
    phase: Field[str] = Field("phase")  # absent before the game and after it
    over: Field[str] = Field("over")  # why it ended
    winner: Field[str] = Field("winner")  # a side, or "draw"
    minutes: Field[int] = Field("minutes")  # the time limit
    paused: Field[int] = Field("paused")


class Named(Keyed):
    name: Field[str] = Field("name")


class Party(Named):
    """Of the sides, "A" and "B"."""

    vp: Field[int] = Field("vp")


class Tray(Keyed):
    """The last throw of the free dice. The entity "numbers" has what each throw was rolled with."""

    throw: Field[str] = Field("throw")
    faces: Field[list[int]] = Field("faces")
    rerolled: Field[list[int]] = Field("rerolled")  # the places of those dice


class History(Keyed):
    """The number of the record that each would take back."""

    undo: Field[int] = Field("undo")
    redo: Field[int] = Field("redo")
