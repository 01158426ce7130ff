"""Two crews whose cards all have different names, so that a name on a page gives a card away."""

from batbox.compendium.book import version_1_4
from batbox.crews.packing.crew_pack import compile_pack
from batbox.crews.packing.profiles import Objective, Profile, Roster
from batrules import steps
from tests.batdevice.crews import store
from tests.batdevice.player import OPENING_FACES, Player

CARDS = {side: [f"{word}-{n}-card" for n in range(10, 22)] for side, word in ("AX", "BY")}
WITH_TEXT = {"vp": 2, "cost": 1, "when": "now", "objective": "Do it.", "resource": "Gain it."}


def dealing(terms=WITH_TEXT, names=("Ours", "Theirs"), hidden=0, rulebook="1.4"):
    """As far as side A's first swap, with the box running the decks."""
    player = Player()
    for side, name in zip("AB", names, strict=True):
        models = tuple(
            Profile(alias, 6, 6, 8, 3, 4, 3, traits=("Master Fighter",))
            for alias in (name, f"{side} Thug")
        )
        cards = tuple(Objective(card, **terms) for card in CARDS[side])
        store(player.box.files, compile_pack(Roster(name, models, 1, (), cards), version_1_4()))
    setup = {"level": "full", "crews": [*names, 0, 0, 1, hidden, 0, 0, 0, rulebook]}
    player.box.app.table.settings.change(setup)
    return until(player.load(*OPENING_FACES).press("next next"), "mulligan")


def until(player, key=None):
    """Take each default until the box asks this, or else until the first activation."""
    for _ in range(40):
        question = steps.pending(player.game)
        if (question.key if question else None) == key and player.get("game", "phase"):
            return player
        player.press("roll" if "ROLL roll" in player.text else "next")
    raise AssertionError(player.lines)
