"""Putting missions on a box, and taking off those that the laptop no longer has."""

from batbox.crews.packing.shelf import titles
from batbox.link import Box
from batbox.missions.mission import Mission
from batbox.missions.mission_pack import compile_pack, withdrawal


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
    for title in reversed(list(titles(box))):  # so the newest of a name has the last word
        if title.get("game") == "chronicles":
            listed[title["full_name"]] = "withdrawn" not in title
    return [name for name, is_offered in listed.items() if is_offered]
