"""Players join under a name, keep their own crews, hand one in, and are paired."""

import html
import re

import pytest

from batbox.archive import Archive
from batbox.web.server.guard import Role
from tests.batbox.web.club import club_night, soon

RATS, VIGIL = "dock-rats.toml", "the-vigil.toml"
LIST = "Name: Wharf Boys\nSkipper\nFirst Mate\nLookout"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def club():
    with club_night() as club:
        yield club


def test_a_player_gives_a_name_before_anything_else(club):
    phone = club.visitor(Role.PLAYER, path="/crews")
    assert phone.url.endswith("/welcome")
    assert "filed under" in phone.post("/welcome", 400, name="  ")
    assert "60 letters" in phone.post("/welcome", 400, name="x" * 61)
    assert "Zoë <b> 's crews" in phone.post("/welcome", name=" Zoë  <b> ")
    assert "Zoë <b>" in club.host.get("/join")
    assert "Zoë <b>" not in club.host.source


def test_a_name_is_one_players_and_the_host_can_give_it_back_to_them(club):
    club.join("Left").post("/crews/paste", list=LIST)
    other = club.visitor(Role.PLAYER)
    assert "has joined already" in other.post("/welcome", 409, name="LEFT")
    assert "no player's" in other.get("/welcome/guess", 409)
    club.host.get("/join", show="1p")
    own_code = re.search(r'id="link" href="http://[^/]*(.*?)"', club.host.source)[1]
    assert "Wharf Boys" in other.get(html.unescape(own_code))


def test_a_phone_is_known_again_next_week():
    with club_night() as club:
        phone = club.join("Left")
        phone.post("/crews/paste", list=LIST)
    with club_night() as club:
        assert "Scan the QR code" in phone.get(f"http://127.0.0.1:{club.guard.port}/crews", 403)
        assert "Wharf Boys" in phone.get(club.guard.link(Role.PLAYER, path="/crews"))
        phone.get(club.guard.link(Role.SPECTATOR))
        phone.get("/crews", 403)


def test_a_crew_is_its_owners_alone_until_it_is_handed_in(club):
    left, right = club.join("Left"), club.join("Right")
    assert "Added Wharf Boys" in left.post("/crews/paste", list=LIST)
    for other in (right, club.host):
        assert "Wharf Boys" not in other.get("/crews")
        assert "has not handed a crew in" in other.get("/crews/handed-in/1", 409)
        for file in ("wharf-boys.toml", "..%2F..%2F1%2Fcrews%2Fwharf-boys.toml"):
            other.get(f"/crews/{file}", 400)
            other.post(f"/crews/{file}", 400, delete="")
    club.host.post("/crews/load", 409, a="player/1", b="player/1")
    right.post("/crews/hand-in", 400, file="wharf-boys.toml")

    left.post("/crews/hand-in", file="wharf-boys.toml")
    for other in (right, club.host):
        assert "First Mate" in other.get("/crews/handed-in/1")
        other.post("/crews/wharf-boys.toml", 400, delete="")
    left.post("/crews/hand-in", back="")
    assert "Wharf Boys" not in right.get("/crews")


def test_changes_after_handing_in_stay_private_until_they_are_handed_in_too(club):
    left = club.join("Left")
    left.post("/crews/paste", list=LIST)
    assert "Hand in the changes" not in left.post("/crews/hand-in", file="wharf-boys.toml")
    left.get("/crews/wharf-boys.toml")
    left.press(hire="starter:stevedore")
    assert "Stevedore" not in club.host.get("/crews/handed-in/1")
    assert "Hand in the changes" in left.get("/crews")
    left.post("/crews/hand-in", file="wharf-boys.toml")
    assert "Stevedore" in club.host.get("/crews/handed-in/1")


def test_a_deck_is_not_shown_with_the_crew_nor_when_it_is_loaded(club):
    left, right = club.join("Left"), club.join("Right", VIGIL)
    assert "not legal" in left.post("/crews/paste", list=f"{LIST}\nObjectives:\n2x Contraband")
    assert "Contraband" in left.get("/crews/wharf-boys.toml")
    left.post("/crews/hand-in", file="wharf-boys.toml")
    shown = [visitor.get("/crews/handed-in/1") for visitor in (right, club.host)]
    shown += [club.pair("Left", "Right", 409), club.pair("Left", "Right", force="on")]
    assert "Their phone says why" in shown[2]
    assert "Loaded Wharf Boys" in shown[3]
    assert not [page for page in shown if "Contraband" in page]


def test_a_list_that_cannot_be_read_names_its_line_and_adds_nothing(club, home):
    left = club.join("Left")
    assert "line 2" in left.post("/crews/paste", 400, list="Skipper\r\nFirst Mote Prime\r\n")
    assert "no list" in left.post("/crews/paste", 400, list=" \r\n")
    assert not list(home.glob("players/*/crews/*"))


def test_a_phone_is_not_advised_to_type_a_command(club):
    left = club.join("Left")
    assert "open the crew to set another" in left.post("/crews/paste", list=LIST)
    assert "`batbox cards search`" not in left.post("/crews/paste", 400, list="Skipper\n2x Zqxjkv")


def test_a_crew_shared_as_text_is_the_same_crew_on_another_phone(club, home):
    left, right = club.join("Left", RATS), club.join("Right")
    left.get(f"/crews/{RATS}")
    shared = html.unescape(re.search('id="as-text".*?>(.*?)</pre>', left.source, re.DOTALL)[1])
    right.post("/crews/paste", list=shared.replace("\n", "\r\n"))
    right.get(f"/crews/{RATS}")
    assert shared in html.unescape(right.source)
    assert "Contraband x3" in shared


def test_the_builder_can_keep_to_the_miniatures_that_a_player_owns(club):
    left, right = club.join("Left"), club.join("Right")
    for phone in (left, right):
        phone.post("/crews/paste", list="Name: Few\nSkipper")
    left.post("/crews/miniatures", own="starter:lookout")
    left.post("/crews/miniatures", own="starter:stevedore")
    left.post("/crews/miniatures", hired="")
    left.post("/crews/miniatures", disown="starter:stevedore")
    left.post("/crews/few.toml", only="mine")
    assert left.values("hire") == ["starter:lookout"]  # the Skipper is hired already
    left.get("/crews/new")
    assert left.values("hire") == ["starter:skipper"]
    right.get("/crews/few.toml")
    assert "starter:stevedore" in right.values("hire")
    left.post("/crews/few.toml", only="all")
    assert left.values("hire") == right.values("hire")


def test_each_player_gets_the_hand_of_their_own_side_at_their_own_table():
    with club_night(tables=2) as club:
        crews = {"One": RATS, "Two": VIGIL, "Three": VIGIL, "Four": RATS, "Five": RATS}
        phones = {name: club.join(name, crew) for name, crew in crews.items()}
        club.pair("One", "Two", table="1")
        club.pair("Three", "Four", table="2")
        club.start(1)
        club.start(2)
        seats = {"One": (0, "A"), "Two": (0, "B"), "Three": (1, "A"), "Four": (1, "B")}
        for name, (table, side) in seats.items():
            soon(phones[name], "/hand", "Resource")
            shown = re.findall(r"<article.*?<h2[^>]*>(.*?)</h2>", phones[name].source, re.DOTALL)
            assert list(map(html.unescape, shown)) == club.benches[table].hand(side)
            assert "not in a game" in phones[name].get("/hand", table=2 - table)
            phones[name].get("/correct/A")
            phones[name].get("/correct/A", 403, table=2 - table)
        assert "not in a game" in phones["Five"].get("/hand")
        phones["Five"].get("/correct/A", 403)
        side_a = club.visitor(Role.A, table="2")
        assert club.benches[1].hand("A")[0] in side_a.get("/hand")
        assert "not in a game" in side_a.get("/hand", table=1)
        assert "Three v Four" in club.host.get("/games")


def test_a_name_can_be_changed_until_a_game_is_filed_under_it(club):
    left, _ = club.join("Lefft", RATS), club.join("Right", VIGIL)
    left.post("/welcome", name="Left")
    club.pair("Left", "Right")
    assert "that name stays" in left.post("/welcome", 409, name="Other")


def test_nobody_is_paired_with_themselves(club):
    club.join("Left", RATS)
    assert "both sides" in club.pair("Left", "Left", 400)


def test_the_laptops_own_crews_are_filed_under_the_names_typed_for_them(club):
    club.host.post("/crews/starters")
    club.host.post("/crews/load", a=RATS, b=VIGIL, **{"player-a": "Left", "player-b": "Right"})
    club.start()
    soon(club.host, "/games", "Left v Right")
    with Archive() as archive:
        assert archive.find("last").summary.name_a == "Dock Rats"


def test_a_removed_player_loses_their_place_but_not_their_files(club, home):
    left = club.join("Left", RATS)
    club.host.post("/join", remove="1")
    left.get("/crews")
    assert left.url.endswith("/welcome")
    assert "Dock Rats" not in club.host.get("/crews")
    assert "No crews yet" in club.join("Left").get("/crews")
    assert (home / "players/1.bak/crews" / RATS).exists()


def test_a_damaged_players_file_is_named_and_left_alone(home):
    (home / "players/1").mkdir(parents=True)
    (home / "players/1/player.json").write_text('{"format": 1, "name": 3}')
    with club_night() as club:
        assert "player.json is damaged" in club.host.get("/join")
        club.join("Left")
    assert (home / "players/1/player.json").read_text() == '{"format": 1, "name": 3}'
