"""The pages that show odds, games and history."""

from fractions import Fraction

from batbox.archive import Archive
from tests.batbox.reports.sample import BLOW, fight, sample

NAME = "=1+1<script>\"'"


def keep(id, raw, demo=False):
    with Archive() as archive:
        archive.keep(id, raw, demo)


def test_the_odds_of_a_shot(owner):
    # Two dice against Defense 3, and a Firearm's Strength die on 2+.
    page = owner.get("/odds", attacker="Skipper", target="First Mate", weapon="Hand Cannon")
    none, every = Fraction(1, 3) ** 2 / 6, Fraction(2, 3) ** 2 * 5 / 6
    assert f"0 hits {float(none):.1%}" in page
    assert f"3 hits {float(every):.1%}" in page


def test_a_melee_has_an_effort_table_and_forgets_another_cards_weapon(owner):
    page = owner.get("/odds", attacker="Deckhand", target="Lookout", weapon="Hand Cannon", effort=1)
    assert "Deckhand attacks Lookout: Unarmed" in page
    assert "by Effort Target 0 Target 1" in page


def test_odds_that_cannot_be_had_say_why(owner):
    assert "Did you mean Skipper" in owner.get("/odds", 400, attacker="Skiper")
    pair = {"attacker": "Skipper", "target": "Lookout"}
    assert "already a Casualty" in owner.get("/odds", 400, injury=30, **pair)
    assert "whole number" in owner.get("/odds", 400, stun="-1", **pair)


def test_games_are_listed_newest_first_a_page_at_a_time(owner, monkeypatch):
    assert "No games yet" in owner.get("/games")
    monkeypatch.setattr("batbox.web.pages.reports.GAMES_A_PAGE", 1)
    keep("aa", sample("aa"))
    keep("bb", fight("bb", winner="B"))
    assert "Vigil v Gang" in owner.get("/games")
    assert "Batman v Joker" in owner.get("/games", page=2)
    owner.get("/games", 400, page=3)
    assert "No game's id" in owner.get("/games/cc", 400)


def test_players_named_on_the_list_reach_the_history(owner):
    keep("aa", fight("aa", BLOW, winner="A", vp=(5, 1)), demo=True)
    assert "First v Second" in owner.post("/games/aa/players", a="First", b="Second")
    assert "First 1-0-0" not in owner.get("/history")
    assert "First 1-0-0 5 1 Second 0-0-1 1 5" in owner.get("/history", demos="")


def test_an_unfinished_games_picks_are_on_no_page(owner):
    keep("aa", sample("aa", finished=False))
    for address in ("/games/aa", "/games/aa/report.html", "/games/aa/report.csv"):
        assert "Joker Audacity" in owner.get(address)
        assert "B7" not in owner.source


def test_names_stay_text_on_every_page(owner):
    def is_text(words):
        return NAME in words and "<script>" not in owner.source

    keep("aa", fight("aa", {**BLOW, "label": NAME}, winner="A", crew=NAME, card=NAME))
    assert is_text(owner.post("/games/aa/players", a=NAME, b=NAME + "2"))
    assert is_text(owner.post("/crews/new", name=NAME, reputation=350, hire="Skipper"))
    assert is_text(owner.get(owner.url, search=NAME))
    assert is_text(owner.post("/crews/load", a="1-1-script.toml", b="1-1-script.toml"))
    for address in ("/crews", "/games/aa", "/games/aa/report.html", "/history"):
        assert is_text(owner.get(address)), address
    owner.get("/odds", 400, attacker=NAME, stun=NAME)
    assert "<script>" not in owner.source
    owner.get("/games/aa/report.csv")
    assert ",\"'=1+1" in owner.source
