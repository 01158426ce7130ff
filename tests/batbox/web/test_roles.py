"""Every route against every role, held to the manual's table of who may do what."""

import re
from pathlib import Path

import pytest

from batbox.web.app import PAGES
from batbox.web.server.guard import Role
from tests.batbox.cards.picture_site import as_the_app
from tests.batbox.web.club import club_night, soon
from tests.batbox.web.pages.visitor import Visitor

MANUAL = Path(__file__).parents[3] / "docs/club-night.md"
# By how its row begins. The first that fits "METHOD /route" has it.
ROUTES = {
    "See and play a hand": r"\w+ /hand",
    "Make corrections": r"\w+ /correct/.*",
    "See a crew that": r"GET /crews/handed-in/.*",
    "Give a name": r"\w+ /welcome.*|POST /crews/hand-in",
    "Pair and load": r"POST /(crews/load|history|games/.*/players)",
    "Build, paste": r"\w+ /crews.*",
    "Invite and remove": r"\w+ /join",
    "Import cards": r"\w+ /cards.*",
    "Sync, back up": r"\w+ /box.*",
    "Work the simulated": r"GET /simulator.*",
    "See the tables": r"\w+ /|GET /(model|text|report|odds|games|history|pictures).*|POST /leave",
}
FILLED_IN = {"entity": "A", "table": "1", "player": "1", "file": "dock-rats.toml", "id": "last"}
FILLED_IN |= {"format": "csv", "key": "0" * 20, "ending": "png", "kind": "rule"}
FILLED_IN |= {"name": "batbox-1.zip"}


def manuals_table():
    """{row: {column: whether it may}}"""
    section = MANUAL.read_text("utf-8").partition("## Who may do what")[2].partition("\n## ")[0]
    head, _, *rows = (line[1:-1].split("|") for line in re.findall(r"(?m)^\|.*", section))
    return {
        row[0].strip(): {
            who.strip(): cell.strip() != "no" for who, cell in zip(head, row, strict=True)
        }
        for row in rows
    }


def every_route():
    for route in (route for page in PAGES for route in page.routes):
        plain = re.sub(r"\{(\w+):(?:[^{}]|\{\d+\})*\}", r"{\1}", route.path)
        for method in ("GET", "POST") if route.method == "*" else (route.method,):
            fits = (
                row for row, routes in ROUTES.items() if re.fullmatch(routes, f"{method} {plain}")
            )
            yield method, plain.format_map(FILLED_IN), next(fits, None)


@pytest.fixture(scope="module")
def visitors(tmp_path_factory):
    with pytest.MonkeyPatch.context() as monkeypatch, as_the_app(monkeypatch):
        monkeypatch.setenv("BATBOX_HOME", str(tmp_path_factory.mktemp("home")))
        with club_night() as club:
            player = club.join("Left", "dock-rats.toml")
            club.join("Right", "the-vigil.toml")
            club.pair("Left", "Right")
            club.start()
            soon(player, "/hand", "Resource")
            yield {
                "Laptop": club.host,
                "Player": player,
                "Side": club.visitor(Role.B),
                "Spectator": club.visitor(Role.SPECTATOR),
                "Stranger": Visitor(club.guard.link(Role.OWNER).partition("?")[0]),
            }


def test_each_route_is_in_a_row_and_each_row_has_routes():
    rows = {row for _, _, row in every_route()}
    assert rows == set(ROUTES)
    assert [sum(name.startswith(row) for row in rows) for name in manuals_table()] == [1] * len(
        rows
    )


@pytest.mark.parametrize("who", ["Laptop", "Player", "Side", "Spectator", "Stranger"])
def test_a_role_is_refused_just_where_the_manual_says_no(visitors, who):
    table, wrong = manuals_table(), []
    for method, address, row in every_route():
        may = next(cells.get(who, False) for name, cells in table.items() if name.startswith(row))
        if method == "POST" and may:  # it would change what the others see
            continue
        if (visitors[who].status(address, b"" if method == "POST" else None) != 403) != may:
            wrong.append(f"{method} {address}")
    assert wrong == []
