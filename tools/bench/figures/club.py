"""How soon each page is served on a full club night, in real time."""

import itertools
import os
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from unittest.mock import patch

from batbox.archive import Archive
from batbox.crews.files import crew_file
from batbox.home import folder
from tests.batbox.crews.hiring_hall import TODAYS_CARDS, real_library
from tests.batbox.web.club import Club, club_night, soon
from tests.batbox.web.decks import until
from tests.batbox.web.pages.visitor import Visitor
from tests.soak.real_crews import real_crew
from tools.bench.command import run
from tools.bench.figure import Figure
from tools.bench.rig import Rig

PLAYERS, CREWS_EACH, RESULTS = 20, 10, 200
_DIFFERENT_CREWS = 25  # making one takes far longer than serving it; the rest are renamed copies
_VISITS = 3


def measure(rig: Rig) -> Iterator[Figure]:
    if not TODAYS_CARDS.exists():
        print("club_page_ms: skipped, as the app's cards are not in ../shared", file=sys.stderr)
        return
    home = rig.folder / "club"
    run(home, "cards", "import", TODAYS_CARDS)
    with patch.dict(os.environ, BATBOX_HOME=str(home)), club_night() as club:
        phones = _fill(club)
        _begin_a_game(club, phones[0])
        times = {
            f"{who} {address}": max(_served_ms(visitor, address) for _ in range(_VISITS))
            for who, visitor, address in _pages(club.host, phones[0])
        }
    slowest = max(times, key=times.__getitem__)
    print(f"club_page_ms: the slowest of {len(times)} is {slowest}", file=sys.stderr)
    yield Figure("club_page_ms", times[slowest], at_most=300)
    yield Figure("club_page_median_ms", sorted(times.values())[len(times) // 2])


def _fill(club: Club) -> list[Visitor]:
    crews = itertools.cycle([real_crew(n, "Crew", TODAYS_CARDS) for n in range(_DIFFERENT_CREWS)])
    library, phones = real_library(TODAYS_CARDS), []
    for number in range(1, PLAYERS + 1):
        phones.append(club.join(f"Player{number}"))
        for each, crew in zip(range(CREWS_EACH), crews, strict=False):
            text = crew_file.written(replace(crew, name=f"Crew {number} {each}"), library)
            (folder("players", str(number), "crews") / f"{each}.toml").write_text(text, "utf-8")
        phones[-1].post("/crews/hand-in", file="0.toml")
    for game in range(RESULTS):
        a, b = (f"Player{1 + (game + step) % PLAYERS}" for step in (0, 1 + game // PLAYERS))
        club.host.post("/history", **{"player-a": a, "player-b": b, "vp-a": game % 9, "vp-b": 4})
    return phones


def _begin_a_game(club: Club, phone: Visitor) -> None:
    club.pair("Player1", "Player2")
    club.start()
    with club.benches[0] as player:
        until(player)
    soon(phone, "/hand", "Execute the Plan")


def _pages(host: Visitor, phone: Visitor) -> Iterator[tuple[str, Visitor, str]]:
    with Archive() as archive:
        game = archive.find("last").id
    shared = ["/", "/correct/A1", "/crews", "/crews/new", "/crews/handed-in/2", "/crews/miniatures"]
    shared += ["/model/A1", "/odds", "/games", f"/games/{game}", "/history"]
    hosts = ["/join", "/box", "/cards", "/cards/changes", "/cards/terms"]
    built = [
        f"/crews/{each}.toml{query}"
        for each in range(CREWS_EACH)
        for query in ("", "?model=0", "?search=a")
    ]
    yield from (("the laptop's", host, address) for address in (*shared, *hosts))
    yield from (("a phone's", phone, address) for address in (*shared, "/hand", *built))


def _served_ms(visitor: Visitor, address: str) -> float:
    started = time.perf_counter()
    visitor.get(address)
    return 1000 * (time.perf_counter() - started)
