"""The app's file. APP has its shape, with made-up cards."""

import copy
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from batbox.cards.library import Library

SKILLS = {"willpower": 5, "endurance": 6, "movement": 8, "attack": 3, "strength": 4, "defense": 2}
TUG = {"id": 1, "name": "Unknown", "alias": "Tug", "reputation": 30, "funding": 100, **SKILLS}
APP = {
    "version": 7,
    "from_a_later_app": {"anything": [1]},
    "affiliations": [{"id": 3, "name": "Joker"}, {"id": 9, "name": "Ferrymen", "is_team": True}],
    "traits": [{"id": 8, "name": "Skipper\u2019s\xa0Call {SPECIAL_ICON}", "description": "Ahoy."}],
    "weapons": [
        {"id": 2, "name": "Oar", "rate_of_fire": 0, "damage": [{"damage_type_id": 2, "count": 3}]}
    ],
    "characters": [
        TUG
        | {
            "affiliations": [{"affiliation_id": 9, "can_be_team_boss": True}],
            "rank_ids": [1, 2],
            "weapon_ids": [2, 2],
            "traits": [{"trait_id": 8, "alternate_name": None}],
            "linked": [2],
        },
        TUG | {"id": 2, "alias": "Barge"},
    ],
    "equipment": [{"id": 1, "name": "Rope", "funding": 50, "required_affiliation_ids": [3]}],
    "cards": [{"id": 1, "name": "Cast Off", "count": 3, "vp": 2, "affiliation_id": 9}],
}
TEXT = json.dumps(APP)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "app.json").write_text(TEXT)
    return tmp_path / "app.json"


def test_a_card_arrives_with_its_numbers_names_and_texts(cards, file):
    assert "2 characters, 1 weapon" in cards("import", file).stdout
    library = Library.load()
    tug = library.character(1)
    assert (tug.pack, tug.ranks, tug.may_lead) == (
        "official",
        ("Leader", "Sidekick"),
        ("Ferrymen",),
    )
    assert [(w.name, w.injury, w.stun, w.rof) for w in tug.weapons] == [("Oar", 0, 3, None)] * 2
    assert (tug.traits[0].name, library.text_of(tug.traits[0]).text) == ("Skipper's Call", "Ahoy.")
    assert (library.objectives[-1].vp, library.objectives[-1].cost) == (2, None)
    assert "no rules for Teams" in cards("show", "ferrymen").stdout


def test_imported_equipment_replaces_only_that_crews_list(cards, file):
    cards("import", file)
    assert [item.name for item in Library.load().equipment_for("Joker")] == ["Rope"]
    assert len(Library.load().equipment_for("Penguin")) == 11


def test_a_second_import_says_what_changed(cards, file):
    cards("import", file)
    assert "No card has changed" in cards("import", file).stdout
    later = copy.deepcopy(APP)
    later["characters"][0]["reputation"] = 31
    later["characters"][1] |= {"id": 5, "alias": "Skiff", "weapon_ids": [77]}
    later["traits"][0]["description"] = "Avast."
    file.write_text(json.dumps(later))
    result = cards("import", file)
    assert result.stdout.splitlines()[1:] == [
        "Characters added (1): Skiff; changed (1): Tug; removed (1): Barge",
        "Traits changed (1): Skipper's Call",
    ]
    assert "Skiff (5) lists weapon 77" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_any_encoding_gives_the_same_cards(cards, file, encoding):
    cards("import", file)
    text = json.dumps(APP, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    file.write_bytes(text.encode(encoding))
    assert "No card has changed" in cards("import", file).stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT[:400], "cut short"),
        (TEXT[:-1], "cut short"),
        ("", "empty"),
        ("<!doctype html><p>Sign in", "web page"),
        ("[1, 2]", "not the official app's"),
        ('{"name": "left-pad"}', "not the official app's"),
        ('{"x": ' + "[" * 100_000 + "]" * 100_000 + "}", "not the official app's"),
        (json.dumps(APP | {"characters": []}), "no characters"),
        (json.dumps(APP | {"characters": [TUG, TUG]}), "share an id"),
        (json.dumps(APP | {"characters": [TUG | {"attack": "many"}]}), "characters[0].attack"),
        (json.dumps(APP | {"characters": [TUG | {"attack": -1}]}), "characters[0].attack"),
        ('name = "a crew"', "not a card pack"),
    ],
    ids=range(12),
)
def test_a_wrong_file_changes_nothing(cards, file, home, text, cause):
    cards("import", file)
    before = {path: path.read_bytes() for path in home.glob("cards/*")}
    file.write_text(text)
    assert cause in cards("import", file, status=2).stderr
    assert {path: path.read_bytes() for path in home.glob("cards/*")} == before


def test_a_damaged_store_is_named_and_an_import_mends_it(cards, file, home):
    cards("import", file)
    (home / "cards/official.json").write_text('{"format": 1, "na')
    assert "official.json is damaged" in cards("list", status=2).stderr
    assert "kept as" in cards("import", file).stderr
    assert (home / "cards/official.json.bak").read_text() == '{"format": 1, "na'
    assert "Tug" in cards("list").stdout


def test_a_newer_store_is_left_alone(cards, file, home):
    cards("import", file)
    (home / "cards/official.json").write_text('{"format": 99}')
    assert "newer batbox" in cards("import", file, status=2).stderr


@pytest.fixture
def address(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(404 if self.path == "/gone" else 200)
            self.send_header("Content-Length", str(len(TEXT)))
            self.end_headers()
            self.wfile.write(TEXT.encode()[: 300 if self.path == "/cut" else None])

        def log_message(self, *_):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_download_is_kept_only_if_it_is_whole(cards, address, home):
    assert "404" in cards("import", address + "/gone", status=1).stderr
    assert "cut short" in cards("import", address + "/cut", status=1).stderr
    assert not home.exists()
    assert "2 characters" in cards("import", address + "/gamedata").stdout


def test_the_real_file(cards, real_cards):
    counts = json.loads(cards("import", real_cards, "--json").stdout)
    expected = {"characters": 529, "weapons": 502, "traits": 788, "equipment": 305}
    expected |= {"objectives": 269, "upgrades": 13, "affiliations": 23}
    assert {kind: counts[kind]["count"] for kind in expected} == expected
    assert counts["warnings"] == []
    listed = json.loads(cards("list", "--pack", "official", "--json").stdout)
    barsad = next(card for card in listed if card["id"] == 474)
    assert (barsad["alias"], barsad["reputation"], barsad["funding"]) == ("Barsad", 38, 600)
    assert sum(card["eternal"] for card in listed) == 151
    assert sum(not card["ranks"] for card in listed) == 7


def test_every_real_card_can_be_shown(cards, real_cards):
    from batbox.cards import faces

    cards("import", real_cards)
    library = Library.load()
    kinds = library.characters, library.equipment, library.upgrades, library.objectives
    real = [card for kind in kinds for card in kind if card.pack == "official"]
    lines = [line for card in real for line in faces.face(card, library)]
    assert {len(line) for line in lines} == {faces.WIDTH + 4}
    assert not [line for line in lines if "_ICON" in line]
