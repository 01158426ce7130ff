"""Fetching the cards' pictures. Every site here is one that the test runs, on loopback."""

import json
import time
from email.utils import formatdate
from itertools import pairwise

import pytest

from batbox.cards import importing, pictures
from batbox.errors import Failed
from tests.batbox.cards.picture_site import as_the_app, drawn, serving_cards

FIRST = "/cards/1.jpg"
ALL = [f"/cards/{n}.jpg" for n in range(1, 5)] + [f"/characters/{n}.png" for n in range(1, 6)]


@pytest.fixture(autouse=True)
def site(monkeypatch):
    with as_the_app(monkeypatch) as site:
        yield site


def imported(site):
    return importing.import_pack(f"{site.url}/gamedata").pack.pictures


def fetch(addresses, fetcher=None, progress=lambda done, total: None, tell=lambda line: None):
    return (fetcher or pictures.Fetcher()).fetch(addresses, progress, tell)


def kept():
    return sorted(file.read_bytes() for file in pictures.place().glob("*"))


def test_they_come_one_at_a_time_with_a_pause_and_only_once(site, monkeypatch):
    monkeypatch.setattr(pictures, "PAUSE", 0.04)
    addresses, seen = imported(site), []
    fetch(addresses, progress=lambda *shown: seen.append(shown))
    assert site.pictures_asked() == ALL
    assert kept() == sorted(map(site.picture, ALL))
    assert all(b.time - a.time >= 0.04 for a, b in pairwise(site.asked[1:]))
    assert {each.agent for each in site.asked} == {"batbox"}
    assert list(dict.fromkeys(seen)) == [(done, 9) for done in range(9)]

    site.cards["cards"][0]["image"] = f"{site.url}/new art é.jpg"
    fetch(imported(site))
    assert site.pictures_asked()[9:] == ["/new%20art%20%C3%A9.jpg"]


def test_a_stopped_fetch_goes_on_from_there(site):
    def stop_at_three(done, total):
        if done == 3:
            raise Failed("Stop.")

    with pytest.raises(Failed, match="Stop"):
        fetch(imported(site), progress=stop_at_three)
    assert len(kept()) == 3
    fetch(imported(site))
    assert site.pictures_asked() == ALL


@pytest.mark.parametrize(
    ("headers", "body"),
    [
        ({"Content-Type": "image/jpeg"}, b"<html>Not found</html>"),
        ({"Content-Type": "image/svg+xml"}, b'<svg xmlns="http://www.w3.org/2000/svg"/>'),
        ({}, drawn("")[:8] + b"and then no picture"),
        ({"Content-Length": None}, drawn("cut", "JPEG")[:-40]),
        ({"Content-Length": 9000}, drawn("cut")),
        ({}, drawn("another kind", "BMP", (10, 10))),
        ({}, drawn("") + bytes(10_000)),
        ({"Content-Length": None}, drawn("") + bytes(10_000)),
        ({}, drawn("", size=(200, 200))),
    ],
    ids=range(9),
)
def test_only_a_whole_picture_within_the_limits_is_kept(site, monkeypatch, headers, body):
    monkeypatch.setattr(pictures, "LARGEST", 10_000)
    monkeypatch.setattr(pictures, "MOST_PIXELS", 10_000)
    site.replies[FIRST] = [(200, headers, body)]
    [failure] = fetch(imported(site)).failures
    assert FIRST in failure
    assert kept() == sorted(map(site.picture, ALL[1:]))


def test_no_other_site_is_asked_whether_the_file_or_a_redirect_names_it(site, tmp_path):
    (tmp_path / "own.png").write_bytes(drawn("on the laptop"))
    with serving_cards() as other:
        elsewhere = [other.url + FIRST, (tmp_path / "own.png").as_uri(), "http://[", 7]
        elsewhere.append(f"{site.url}@{other.url.removeprefix('http://')}{FIRST}")
        for card, address in zip(site.cards["characters"], elsewhere, strict=True):
            card["image"] = address
        site.replies[FIRST] = [(302, {"Location": other.url + FIRST}, b"")]
        site.replies["/cards/2.jpg"] = [(302, {"Location": "/hop"}, b"")]
        site.replies["/hop"] = [(307, {"Location": other.url + FIRST}, b"")]
        site.replies["/cards/3.jpg"] = [(301, {"Location": "/moved.jpg"}, b"")]
        failures = fetch(imported(site)).failures
    assert other.asked == []
    assert ["another site" in failure for failure in failures] == [True, True]
    assert kept() == sorted(map(site.picture, ["/moved.jpg", "/cards/4.jpg"]))


def test_a_file_at_hand_has_the_apps_site_and_one_from_an_address_has_that(site):
    with serving_cards() as other:
        other.cards["cards"] = site.cards["cards"]
        fetch(importing.import_text(json.dumps(other.cards), "saved.json").pack.pictures)
        assert (site.pictures_asked(), other.asked) == (ALL[:4], [])
        fetch(imported(other))
        assert (site.pictures_asked(), other.pictures_asked()) == (ALL[:4], ALL[4:])


@pytest.mark.parametrize(("status", "header", "wait"), [(429, "1", 1), (429, None, 0.2)])
def test_a_busy_site_is_given_its_time(site, monkeypatch, status, header, wait):
    monkeypatch.setattr(pictures, "USUAL_WAIT", 0.2)
    site.replies[FIRST], told = [(status, {"Retry-After": header}, b"")], []
    assert not fetch(imported(site), tell=told.append).failures
    assert site.pictures_asked() == [FIRST, *ALL]
    assert site.asked[2].time - site.asked[1].time >= wait
    assert "is busy" in told[0]


@pytest.mark.parametrize("as_a_date", [False, True])
def test_a_long_wait_stops_it_and_holds_for_the_next_try(site, as_a_date):
    header = formatdate(time.time() + 3590, usegmt=True) if as_a_date else "3600"
    site.replies[FIRST], fetcher = [(503, {"Retry-After": header}, b"")], pictures.Fetcher()
    for _ in range(2):
        with pytest.raises(Failed, match="left alone for 60 minutes"):
            fetch(imported(site), fetcher)
    assert site.pictures_asked() == [FIRST]


def test_it_stops_after_five_failures_and_the_next_try_begins_with_the_others(site):
    site.replies, fetcher = {path: [(404, {}, b"")] * 2 for path in ALL[:5]}, pictures.Fetcher()
    with pytest.raises(Failed, match=r"5 failures in a row.*404"):
        fetch(imported(site), fetcher)
    assert site.pictures_asked() == ALL[:5]
    assert len(fetch(imported(site), fetcher).failures) == 5
    assert kept() == sorted(map(site.picture, ALL[5:]))


def test_a_site_that_stays_busy_is_left_alone(site):
    site.replies[FIRST] = [(429, {"Retry-After": "0"}, b"")] * 9
    with pytest.raises(Failed, match="5 failures in a row"):
        fetch(imported(site))
    assert site.pictures_asked() == [FIRST] * 5


def test_the_real_files_pictures_are_all_on_the_apps_own_site(real_cards, monkeypatch):
    """Which is why a saved copy is held to that site. Nothing is fetched here."""
    addresses = importing.import_pack(str(real_cards)).pack.pictures
    assert len(pictures.listed(addresses)) == 529 + 269
    assert not any(pictures.is_own(addresses, each) for each in pictures.listed(addresses))
    monkeypatch.undo()
    assert all(pictures.is_own(addresses, each) for each in pictures.listed(addresses))
    assert not pictures.is_own(addresses, addresses.objectives[14].replace("https", "http"))
