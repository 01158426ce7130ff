"""Putting missions on a box, and taking off those that the laptop no longer has."""

from batbox.link import Box
from batbox.missions.mission import Mission
from batbox.missions.mission_pack import compile_pack, withdrawal
from batrules.formats.packs import read_title

_LONGEST_TITLE = 1024  # of a mission's pack, in bytes


def send(box: Box, missions: list[Mission], and_no_others: bool) -> list[str]:
    """Returns the names of those that were taken off."""
    names = {mission.name for mission in missions}
    gone = [name for name in _offered(box) if name not in names] if and_no_others else []
    # These go first, since a box that is short of places gives up the oldest.
    for name in gone:
        box.store(withdrawal(name))
    for mission in missions:
        box.store(compile_pack(mission))
    return gone


def _offered(box: Box) -> list[str]:
    """The names of the missions that a new game can use."""
    listed: dict[str, bool] = {}
    for pack in box.packs():  # oldest first, so the newest of a name has the last word
        line, _, _ = box.read(pack.id, 0, _LONGEST_TITLE, "pack").partition(b"\n")
        try:
            title = read_title(line)
        except ValueError:  # damaged, or a later release's
            continue
        if title.get("game") == "chronicles":
            listed[title["full_name"]] = "withdrawn" not in title
    return [name for name, is_offered in listed.items() if is_offered]
