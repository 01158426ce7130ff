"""The league table, and games that are filed under their players with no naming."""

import time
from datetime import date, datetime, timedelta

import pytest

from batbox.archive import Archive
from batbox.reports.history import history
from batrules.formats.records import Header
from tests.batbox.reports.sample import fight

HOUR = 3600


def report(owner, a, b, vp, day="2024-03-05", status=200, **more):
    sides = {"player-a": a, "player-b": b, "vp-a": vp[0], "vp-b": vp[1]}
    return owner.post("/history", status, day=day, **sides, **more)


def table(owner, **days):
    words = owner.get("/history", **days)
    return words.partition("W-D-L VP Points ")[2].partition(" A win is")[0]


def test_points_rank_the_players_and_then_the_difference_in_vp(owner):
    report(owner, "North", "South", (10, 4))
    report(owner, "East", "West", (12, 11))
    report(owner, "south", "West", (5, 5))
    assert table(owner) == (
        "1 North 1-0-0 10:4 3 2 East 1-0-0 12:11 3 3 West 0-1-1 16:17 1 4 South 0-1-1 9:15 1"
    )


def test_players_who_are_level_share_a_place_and_a_concession_wins(owner):
    report(owner, "North", "South", (3, 3))
    report(owner, "East", "West", (9, 2), winner="B")
    assert (
        table(owner)
        == "1 West 1-0-0 2:9 3 2 North 0-1-0 3:3 1 2 South 0-1-0 3:3 1 4 East 0-0-1 9:2 0"
    )


def test_the_table_takes_in_both_of_its_days_and_games_from_a_box(owner):
    late = int(datetime(2024, 3, 7, 23, 30).timestamp())
    with Archive() as archive:
        archive.keep("aa", fight("aa", winner="B", vp=(1, 7), started=late))
        archive.name_players("aa", "North", "South")
    report(owner, "North", "South", (2, 0), day="2024-03-01")
    assert table(owner, to="2024-03-06") == "1 North 1-0-0 2:0 3 2 South 0-0-1 0:2 0"
    assert table(owner, **{"from": "2024-03-07"}) == "1 South 1-0-0 7:1 3 2 North 0-0-1 1:7 0"
    assert "1 South 1-0-1 7:3 3" in table(owner, **{"from": "2024-03-01", "to": "2024-03-07"})
    assert "falls on those days" in owner.get("/history", to="2024-02-29")
    assert "not a date" in owner.get("/history", 400, to="March")


def test_a_reported_game_counts_in_the_history_until_it_is_struck_out(owner):
    report(owner, "North", "South", (2, 0), **{"crew-a": "<Rats>"})
    with Archive() as archive:
        assert [(row.name, row.won) for row in history(archive).crews] == [("<Rats>", 1)]
    assert "<Rats>" not in owner.source
    assert "North" not in owner.post("/history", strike=owner.values("strike")[0])


@pytest.mark.parametrize(
    ("a", "b", "vp", "day", "said"),
    [
        ("North", "NORTH", (1, 0), "2024-03-05", "both sides"),
        ("North", " ", (1, 0), "2024-03-05", "both players"),
        ("North", "South", ("many", 0), "2024-03-05", "whole number"),
        ("North", "South", (1, 0), str(date.today() + timedelta(2)), "Check the date"),
    ],
)
def test_a_result_that_cannot_be_is_refused(owner, a, b, vp, day, said):
    assert said in report(owner, a, b, vp, day, 400)
    assert table(owner) == ""


def arrives(id, packs, started, box="b0"):
    header = Header(id, "skirmish", box, started and int(time.time() + started))
    header.packs = packs
    with Archive() as archive:
        return archive.keep(id, header.encode()).players


def test_a_pairing_names_the_evenings_games_with_those_crews_on_that_box(home):
    with Archive() as archive:
        archive.club.pair("b0", ["rats", "vigil"], ("North", "South"))
    assert arrives("earlier", ["rats", "vigil"], -HOUR) == ("", "")
    assert arrives("elsewhere", ["rats", "vigil"], 60, box="b1") == ("", "")
    assert arrives("others", ["rats", "clowns"], 60) == ("", "")
    assert arrives("no-clock", ["rats", "vigil"], 0) == ("North", "South")
    assert arrives("rematch", ["vigil", "rats"], 3 * HOUR) == ("South", "North")
    assert arrives("next-week", ["rats", "vigil"], 168 * HOUR) == ("", "")
    with Archive() as archive:
        archive.club.pair("b0", ["rats", "vigil"], ("East", "West"))
    assert arrives("new-pair", ["rats", "vigil"], 60) == ("East", "West")
