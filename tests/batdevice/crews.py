"""A box with chosen crews on it, played as far as the first activation."""

from batbox.compendium.book import version_1_4
from batbox.crews.packing.crew_pack import compile_pack
from batbox.crews.packing.profiles import Roster
from batdevice.storage import crews
from tests.batdevice.player import OPENING_FACES, Player


def pack(name, *models, book=None):
    return compile_pack(Roster(name, models), book or version_1_4())


def store(files, data):
    files.contents["upload"] = data
    return crews.add(files, "upload")


def seated(a, b, setup="", card="", book=None):
    """Crews "Ours" and "Theirs", with no Audacity placed. `setup` is presses on the form.

    `card` is the Encounter or Event to pick, if the form asks for that.
    """
    player = Player()
    store(player.box.files, pack("Theirs", *b, book=book))
    store(player.box.files, pack("Ours", *a, book=book))
    player.load(*OPENING_FACES).press(f"next right {setup} next")
    for _ in range(30):
        if player.get("game", "phase") == "execute":
            return player.press("right left")  # which clears any banner
        if player.title.startswith(("Encounter", "Event")) and "pick" in player.lines[7]:
            player.choose(card)
        player.press("roll" if "ROLL" in player.lines[7] else "next")
    raise AssertionError(f"the game did not start: {player.lines}")
