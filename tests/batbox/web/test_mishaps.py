"""A club night on which something goes wrong: a name is taken over, or a task crashes."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import aiohttp
import pytest

from batbox.archive import Archive
from batbox.archive.sync import sync
from batbox.errors import Failed, Unusable
from batbox.link import connect, port_sharing, ports
from batbox.web.club import handing_in
from batbox.web.club.players import Players
from batbox.web.live import card_terms, follower, scoreboard
from batbox.web.server import running
from batbox.web.server.guard import Role
from tests.batbox.web.club import Club, at_a_box, club_night, eventually, soon
from tests.batbox.web.pages.visitor import Visitor
from tests.batbox.web.table_rig import Bench, at_the_table, serving
from tests.batdevice.player import OPENING_FACES, TO_THE_BOARD

RATS, VIGIL = "dock-rats.toml", "the-vigil.toml"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path))
    monkeypatch.setattr(running, "_AGAIN_SECONDS", 0.05)
    monkeypatch.setattr(follower, "_SEATING_SECONDS", 0.05)
    return tmp_path


def broken(monkeypatch, owner, name, error):
    """It raises until the event that is returned is set."""
    mended, whole = threading.Event(), getattr(owner, name)

    def call(*arguments):
        if not mended.is_set():
            raise error
        return whole(*arguments)

    monkeypatch.setattr(owner, name, call)
    return mended


def test_a_hand_waits_out_a_busy_archive_and_then_nobody_can_take_its_name(monkeypatch):
    with club_night() as club:
        left, _, idle = club.join("Left", RATS), club.join("Right", VIGIL), club.join("Idle")
        club.pair("Left", "Right")
        free = broken(monkeypatch, Archive, "keep", Failed("The archive is busy."))
        club.start()
        soon(left, "/hand", "not in a game")
        free.set()
        soon(left, "/hand", "Resource")

        assert "your own code" in club.visitor(Role.PLAYER).post("/welcome", 409, name="Left")
        club.host.post("/join", remove="1")
        for phone in (left, idle):
            assert "playing under that name" in phone.post("/welcome", 409, name=" LEFT ")
            assert "not in a game" in phone.get("/hand")


def test_after_a_restart_a_player_sits_at_their_latest_game_not_one_that_was_abandoned():
    with closing(Bench(at_a_box(1))) as abandoned, closing(Bench(at_a_box(2))) as latest:
        for bench, began in ((abandoned, 1_790_000_000), (latest, 1_790_003_600)):
            with connect(bench.url) as box, Archive() as archive:
                box.set_clock(began)
                with bench as player:
                    id = player.load(*OPENING_FACES).press(TO_THE_BOARD).game.header.id
                sync(box, archive)
                archive.name_players(id, "Left", "Right")
        key = Players().join("Left").key
        with ExitStack() as stack:
            with abandoned:  # which therefore answers last
                guard = stack.enter_context(serving(abandoned.url, latest.url, lan=True))
                left = Club(guard, []).visitor(Role.PLAYER)
                left.get(f"/welcome/{key}")
                soon(left, "/", "Round 1", table=2)
            eventually(lambda: left.status("/correct/A?table=1") == 200)
            left.get("/correct/A")
            assert id in left.source


def test_letters_that_cannot_be_seen_do_not_make_another_name():
    players = Players()
    players.join("Left")
    with pytest.raises(Failed, match="joined already"):
        players.join("Le\u200bft \u2060")
    with pytest.raises(Unusable):
        players.join("\u200b")


def test_a_removed_player_stays_away_and_comes_back_under_no_one_elses_name(home):
    players = Players()
    players.remove(left := players.join("Left"))
    assert handing_in.of(left) is None  # as the host's page asks, if it was being drawn
    with pytest.raises(Unusable, match="has left"):
        players.rename(left, "Other")
    assert not (home / "players/1").exists()

    players.join("left")
    (home / "players/1.bak").rename(home / "players/1")
    players = Players()
    assert players.all() == [left]
    assert "names left, as" in players.unreadable[0].problem


def test_the_host_who_opens_the_players_link_can_go_back_and_a_phone_cannot(monkeypatch, capsys):
    monkeypatch.setattr(running, "lan_addresses", list)
    monkeypatch.setattr(running, "listen_at", lambda *_: [])
    with at_the_table(at_a_box(1), lan=False) as (_, guard):
        host = Visitor(guard.url)
        host.post("/join")
        assert guard.link(Role.OWNER) in capsys.readouterr().out
        phone = Club(guard, []).visitor(Role.PLAYER)
        host.get(guard.link(Role.PLAYER))
        assert "Back to the laptop's own pages" in host.get("/join", 403)
        assert "Back to the laptop" not in phone.get("/join", 403)
        host.post("/leave")
        host.get("/join")
        phone.post("/leave", 403)


def test_a_table_says_that_it_has_crashed_and_carries_on(playing, monkeypatch, capsys):
    mended = broken(monkeypatch, follower, "Position", KeyError("a hidden card"))
    with at_the_table(playing, lan=False) as (_, guard):
        host = Visitor(guard.url)
        assert "hidden card" not in soon(host, "/", "batbox itself went wrong")
        mended.set()
        assert "went wrong" not in soon(host, "/", "Round 1")
    assert capsys.readouterr().err.count("KeyError") == 1


def test_the_simulated_box_and_the_cards_terms_outlive_a_crash_beside_them(monkeypatch):
    broken(monkeypatch, ports, "plugged_in", OSError("USB went away"))
    broken(monkeypatch, card_terms.Keeper, "learn", KeyError("terms"))
    with serving() as guard:
        host, looks = Visitor(guard.url), []
        eventually(lambda: "Looking for the box" not in host.get("/"))
        assert "Cut the power" in host.get("/simulator/")
        monkeypatch.setattr(card_terms.Keeper, "learn", lambda *_: looks.append(1))
        eventually(lambda: looks)


def test_a_live_page_that_cannot_be_drawn_says_so_until_it_can(playing, monkeypatch):
    async def watch(bench, url):
        async with aiohttp.ClientSession() as client, client.ws_connect(url) as socket:
            assert "could not draw" in await socket.receive_str(timeout=5)
            mended.set()
            bench.press("ok").choose("KO")
            assert "Round 1" in await socket.receive_str(timeout=5)

    with at_the_table(playing, lan=False) as (bench, guard):
        soon(Visitor(guard.url), "/", "Round 1")
        mended = broken(monkeypatch, scoreboard, "headline", KeyError("headline"))
        asyncio.run(watch(bench, guard.url))


def test_one_tables_look_for_a_command_is_not_taken_for_a_command_by_another():
    with port_sharing.serving():
        with port_sharing.borrowed():
            assert port_sharing.is_wanted()
        with ThreadPoolExecutor(4) as tables:
            assert not any(tables.map(lambda _: port_sharing.is_wanted(), range(600)))


@pytest.mark.parametrize("name", ["", r"Left\nRight"])
def test_a_players_file_with_no_name_to_show_seats_nobody(home, name):
    """An empty name would be that of every side which has no player."""
    (home / "players/1").mkdir(parents=True)
    (home / "players/1/player.json").write_text(f'{{"name": "{name}", "key": "k"}}')
    players = Players()
    assert (players.all(), len(players.unreadable)) == ([], 1)
