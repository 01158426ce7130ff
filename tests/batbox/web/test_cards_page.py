"""Importing on a page, what that changed for whose crews, and the pictures."""

import json
import re
import shutil
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import Request

import pytest
from playwright.sync_api import expect

from batbox.cards import importing, official, pictures
from batbox.cards.library import Library
from batbox.crews.packing import printed
from batbox.web.club.gallery import gallery
from batbox.web.server.guard import Role
from tests.batbox.cards.picture_site import as_the_app
from tests.batbox.web.club import club_night, eventually, soon
from tests.batbox.web.test_journey import Devices, says, tap
from tests.manual import ROOT

FERRY = "Name: Ferry\nSkipper [id 1]\nDeckhand [id 2]\n10x Cast Off\n10x Make Fast\n10x Bail Out"
WATCH = "Name: Night Shift\nLamplighter [id 4]"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture(autouse=True)
def site(monkeypatch):
    with as_the_app(monkeypatch) as site:
        yield site


@pytest.fixture
def club(site):
    with club_night() as club:
        yield club


def finished(host):
    return eventually(lambda: "Importing" not in (words := host.get("/cards")) and words)


def update(host, **form):
    host.post("/cards/import", **form)
    return finished(host)


def raw(visitor, address, body=None, **headers):
    try:
        reply = visitor._opener.open(Request(urljoin(visitor.url, address), body, headers))
    except HTTPError as refusal:
        reply = refusal
    with reply:
        return reply.status, reply.headers, reply.read()


def upload(host, data, name="saved.json"):
    opening = f'--edge\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
    kind = {"Content-Type": "multipart/form-data; boundary=edge"}
    status, _, _ = raw(host, "/cards/upload", opening.encode() + data + b"\r\n--edge--\r\n", **kind)
    assert status == 200
    return finished(host)


def with_pictures(host):
    update(host)
    host.post("/cards/pictures")
    soon(host, "/cards", "9 of 9")


def shown(visitor):
    return set(re.findall(r'src="(/pictures/.*?)"', visitor.source))


def test_the_button_asks_for_the_address_that_the_readme_names(monkeypatch):
    monkeypatch.undo()
    assert f"batbox cards import {official.ADDRESS} " in (ROOT / "README.md").read_text("utf-8")


def test_one_button_imports_and_a_failure_changes_nothing(club, site, home):
    assert "Import from the app" in club.host.get("/cards")
    words = update(club.host)
    assert all(said in words for said in ("5 characters", "Go on to Crews", "Update from the app"))
    before = (home / "cards/official.json").read_bytes()
    site.replies["/gamedata"] = [(500, {}, b""), (200, {"Content-Length": 99}, b"{")]
    assert "HTTP Error 500" in update(club.host)
    assert "cut short" in update(club.host)
    assert "starts with" in club.host.post("/cards/import", 400, source=str(home / "archive"))
    assert "No card has changed" in update(club.host)
    assert (home / "cards/official.json").read_bytes() == before


def test_a_file_of_over_a_megabyte_is_taken_and_a_wrong_one_is_named(club, site, monkeypatch):
    large = json.dumps(site.cards | {"changelog": "x" * 1_100_000}).encode()
    assert "5 characters" in upload(club.host, large)
    assert "page.html is a web page" in upload(club.host, b"<html>", "page.html")
    assert "saved.json is empty" in upload(club.host, b"")
    assert "No file came" in club.host.post("/cards/upload", 400, file="saved.json")
    monkeypatch.setattr(importing, "LARGEST", 1000)
    assert "larger than 1,000 bytes" in upload(club.host, large[:5000])
    assert site.asked == []


def test_a_pack_of_ones_own_comes_and_goes(club):
    pack = b'format = 1\nname = "errands"\n[[objective]]\nname = "Errand"\n'
    assert "Your own packs errands 1 objective" in upload(club.host, pack, "errands.toml")
    for _ in range(2):
        assert "Your own packs" not in club.host.post("/cards/remove", pack="errands")


def test_the_page_mends_a_damaged_library(club, home):
    update(club.host)
    (home / "cards/official.json").write_text("{")
    assert "is damaged" in club.host.get("/cards")
    assert "5 characters" in update(club.host)


def test_each_sees_what_changed_for_their_own_crews_only(club, site):
    update(club.host)
    club.host.post("/crews/paste", list=FERRY)
    phone = club.join("Left")
    phone.post("/crews/paste", list=WATCH)
    skipper, deckhand, _, lamplighter, _ = site.cards["characters"]
    skipper["endurance"], deckhand["reputation"], lamplighter["strength"] = 7, 35, 3
    site.cards["weapons"][0]["damage"][0]["count"] = 3
    site.cards["traits"][0]["description"] = "A made-up password."
    update(club.host)
    site.cards["cards"][0]["vp"] = 3
    update(club.host)
    words = update(club.host)  # which changes nothing more, and so hides nothing

    own = words.partition("Changed for your crews")[2].partition("All that changed")[0]
    assert "Skipper: Endurance 7, was 6; Oar: Stun 3, was 2." in own
    assert "Deckhand now costs 35 Rep; it was 30 Rep when saved." in own
    assert "Cast Off: VP 3, was 2." in own
    assert not any(other in own for other in ("Reputation 35", "Lamplighter", "Night"))
    assert "Night Shift" not in words + club.host.get("/cards/changes")
    assert "Deckhand : Reputation 35, was 30" in club.host.get("/cards/changes")

    theirs = phone.get("/crews")
    assert "Lamplighter: Strength 3+, was 4+." in theirs
    assert "Night Watch: Reworded: A made-up [keyword. -> password.]" in theirs
    assert "Skipper" not in theirs
    phone.post("/crews/seen", 400, file="ferry.toml")
    assert "Lamplighter" not in phone.post("/crews/seen", file="night-shift.toml")
    assert "Nothing, since each" in club.host.post("/crews/seen", file="ferry.toml")


def test_news_of_a_card_that_has_gone_cannot_be_dismissed(club, site, home):
    update(club.host)
    club.host.post("/crews/paste", list=FERRY)
    before = (home / "crews/ferry.toml").read_text()
    del site.cards["characters"][1]
    assert "Deckhand (2) is no longer in the library" in update(club.host)
    assert club.host.values("file") == []
    assert "no longer" in club.host.post("/crews/seen", file="ferry.toml")
    assert (home / "crews/ferry.toml").read_text() == before


def test_a_reworded_text_is_kept_from_the_page(club, site):
    site.cards["traits"][1] |= {"name": "Luck", "description": "Made-up words for a real rule."}
    assert "New wording" in update(club.host)
    assert club.host.values("keep") == ["2", "100001", "2 100001"]  # the made-up Rope too
    assert "Old rule kept" in club.host.post("/cards/keep", keep="2")
    assert [text.kept for text in Library.load().texts[:2]] == [False, True]
    assert "Old rule kept" not in club.host.post("/cards/keep", drop="2")


def test_an_old_library_opens_and_an_update_brings_the_addresses(site, home):
    shutil.copytree(Path(ROOT, "tests/fixtures/libraries/format-1-2026/cards"), home / "cards")
    with club_night() as club:
        assert "Update them first" in club.host.get("/cards")
        club.host.post("/cards/pictures", 409)
        assert "0 of 9" in update(club.host)
        assert "No import has changed a card" in club.host.get("/cards/changes")


def test_the_fetch_shows_progress_stops_and_goes_on(club, site):
    site.replies["/cards/3.jpg"] = [(429, {"Retry-After": "60"}, b"")]
    update(club.host)
    club.host.post("/cards/pictures")
    assert "2 of 9" in soon(club.host, "/cards", "is busy")
    assert "not finished yet" in club.host.post("/cards/pictures", 409)
    club.host.post("/cards/pictures", stop="")
    assert "Fetch the rest" in soon(club.host, "/cards", "Stopped")
    club.host.post("/cards/pictures")
    soon(club.host, "/cards", "is busy")  # and the app must still close at once
    assert len(site.pictures_asked()) == 3


def test_the_builder_and_a_hand_show_pictures_and_nobody_learns_a_hand_by_them(club, site):
    with_pictures(club.host)
    phones = [club.join(name) for name in ("Left", "Right")]
    for phone in phones:
        phone.post("/crews/paste", list=FERRY)
        phone.post("/crews/hand-in", file="ferry.toml")
    phone.get("/crews/ferry.toml")
    in_the_builder = {raw(phone, address)[2] for address in shown(phone)}
    wanted = ["/characters/1.png", "/characters/2.png", "/cards/1.jpg", "/cards/4.jpg"]
    assert in_the_builder >= set(map(site.picture, wanted))

    club.pair("Left", "Right")
    club.start()
    soon(phones[1], "/hand", "Keep all")
    numbers = {card["name"]: card["id"] for card in site.cards["cards"]}
    held = [site.picture(f"/cards/{numbers[name]}.jpg") for name in club.benches[0].hand("B")]
    addresses = re.findall(r'src="(/pictures/.*?)"', phones[1].source)
    assert [raw(phones[1], address)[2] for address in addresses] == held

    watcher = club.visitor(Role.SPECTATOR)
    cards = {gallery().of(card) for card in Library.load().objectives} - {""}
    for visitor in (watcher, club.host):
        visitor.get("/")
        assert not shown(visitor) & cards
    for address in cards:  # in a hand or not, each is answered alike
        status, headers, _ = raw(watcher, address)
        assert (status, headers["Content-Type"]) == (200, "image/jpeg")
        assert "immutable" in headers["Cache-Control"]
    for address in ("/pictures/" + "0" * 20 + ".png", "/pictures/..%2Farchive.sqlite"):
        assert raw(watcher, address)[0] == 404

    shutil.rmtree(pictures.place())
    assert "Keep all" in phones[1].get("/hand")
    assert not shown(phones[1])


def test_namesakes_get_their_own_pictures_or_none(site):
    characters, cards = site.cards["characters"], site.cards["cards"]
    for card in characters:
        card["alias"] = "Twin"
    characters[2] |= {key: characters[0][key] for key in ("weapon_ids", "rank_ids")}
    cards[1] |= {"name": "Cast Off", "count": 1}
    addresses = importing.import_pack(official.ADDRESS).pack.pictures
    pictures.Fetcher().fetch(addresses, lambda done, total: None, print)
    library, pictured = Library.load(), gallery()
    twins = [library.character(id) for id in range(1, 6)]
    own = list(map(pictured.of, twins))
    assert [pictured.of_model(printed.profile(card)) for card in twins] == [
        "",
        own[1],
        "",
        *own[3:],
    ]
    for card in [card for card in library.objectives if card.name == "Cast Off"]:
        assert pictured.of_objective(printed.objective(card, card.copies), []) == pictured.of(card)
        assert pictured.of(card)


def test_the_cards_are_the_laptops_alone(club, site):
    others = [club.join("Left"), *map(club.visitor, (Role.A, Role.B, Role.SPECTATOR))]
    for visitor in others:
        assert "Cards" not in visitor.get("/odds").partition("History")[0]
        for page in ("", "/changes", "/terms"):
            visitor.get(f"/cards{page}", 403)
        for action in ("import", "upload", "remove", "keep", "pictures", "terms"):
            visitor.post(f"/cards/{action}", 403)
    for visitor in others[1:]:
        visitor.post("/crews/seen", 403)
    assert site.asked == []


def test_choosing_a_file_imports_it_and_leads_on_to_the_crews(browser, club, site, tmp_path):
    (tmp_path / "saved.json").write_text(json.dumps(site.cards))
    devices = Devices(browser, club.guard, "phone")
    page = devices.open(Role.OWNER, "/")
    page.get_by_role("link", name="Get the cards").click()
    page.get_by_label("Choose a file").set_input_files(tmp_path / "saved.json")
    says(page, "#imported", "are imported")
    tap(page, "Fetch the pictures")
    says(page, "#pictures", "9 of 9")
    devices.look(page, "cards")
    page.get_by_role("link", name="Go on to Crews").click()
    page.get_by_role("link", name="New crew").click()
    page.get_by_label("Search cards").fill("Lamplighter")
    expect(page.locator("#candidates img").first).to_have_js_property("naturalWidth", 50)
    assert devices.errors == []
    devices.close()
