"""The rules: plain Python with no I/O, clock or randomness, the same on the box and the laptop."""

VERSION = "0.3.0"

# Each game has a package of this name here and in `batdevice.flows`. The first is the default.
GAMES = [
    ("skirmish", "Miniature Game"),
    ("chronicles", "Wayne Manor"),
]
