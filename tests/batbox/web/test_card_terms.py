"""A card's cost and timing, once given on the box, a phone or the page, are known to all three."""

import html
import json
import re
import shutil
import time

import pytest
from click.testing import CliRunner

from batbox.archive import card_answers
from batbox.cards import importing, term_sources, terms
from batbox.cards.terms import Said, Topic
from batbox.cli import main
from batbox.home import home
from batbox.link import connect
from batbox.sim.port import plugged_in
from batbox.web.server.guard import Role
from batrules import steps
from batrules.skirmish.objectives import card_list
from tests.batbox.cards.picture_site import APP
from tests.batbox.web.club import BOX_RUNS_DECKS, eventually
from tests.batbox.web.decks import until
from tests.batbox.web.pages.visitor import Visitor
from tests.batbox.web.table_rig import at_the_table
from tests.batdevice.player import OPENING_FACES, Player
from tests.manual import ROOT

CREW = 'name = "Ferry"\nmodels = [1, 2]\n[objectives]\n1 = 10\n2 = 10\n4 = 10\n'
OBJECTIVES, RESOURCES = "a", "a a"


@pytest.fixture(autouse=True)
def cards(tmp_path, monkeypatch):
    """Cast Off has 2 VP in the app's file, and Make Fast none."""
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path))
    importing.import_text(json.dumps(APP), "app.json")
    (tmp_path / "crews").mkdir()
    (tmp_path / "crews/ferry.toml").write_text(CREW)


def batbox(player, *arguments):
    with plugged_in(player.box) as url:
        done = CliRunner().invoke(main, [*map(str, arguments), "--port", url])
    assert done.exit_code == 0, done.output
    return done.output


def loaded(player=None):
    player, crew = player or Player(), home() / "crews/ferry.toml"
    batbox(player, "match", "load", crew, crew)
    return player


def begun(player, setup=""):
    player.load(*OPENING_FACES)
    if player.game.records:
        player.press("menu").choose("New game").press("ok")
    else:
        player.press("next")
    return until(player.press(f"{setup} next")).press("right left")


def play(player, page, card):
    """Returns the key of what the box asks, if anything."""
    return asked(player.press(page).choose(card))


def asked(player):
    question = steps.pending(player.game)
    return question and question.key


def known():
    return dict(terms.read(home()))


def visitor(guard, role=Role.OWNER):
    browser = Visitor(guard.url)
    browser.get(guard.link(role))
    return browser


def edit(host, card, status=200, **form):
    host.get("/cards/terms", card=card)
    stamp = html.unescape(re.search(r'name="stamp" value="(.*?)"', host.source)[1])
    return host.post("/cards/terms", status, card=card, stamp=stamp, **form)


def test_answers_on_the_box_reach_the_next_load_by_a_sync_unless_they_were_undone():
    player = begun(loaded())
    assert play(player, OBJECTIVES, "Make Fast") == "terms"
    player.choose("3 VP now")
    assert play(player, RESOURCES, "Cast Off") == "cost"
    player.choose("Costs 1").press("undo").choose("Costs 2")
    assert play(player, "b b", "Bail Out") == "cost"
    batbox(player.choose("Costs 3"), "sync")
    assert known()["Bail Out"] == Said(cost=3)
    batbox(player.press("undo"), "sync")
    assert known() == {"Make Fast": Said(terms=(3, "now")), "Cast Off": Said(cost=2)}

    another = begun(loaded(Player(2)))
    assert not play(another, OBJECTIVES, "Make Fast")
    assert not play(another, RESOURCES, "Cast Off")
    assert (another.get("A", "vp"), another.get("A", "resources")) == (3, 1)
    assert play(another, "b b", "Bail Out") == "cost"
    batbox(another, "sync")
    assert CliRunner().invoke(main, ["games", "audit", "last"]).exit_code == 0


def test_a_remembered_cost_leaves_the_box_asking_for_keywords_that_no_one_has_given():
    said = {"Cast Off": Said((2, "recount"), 1), "Bail Out": Said(keywords={"Exception": True})}
    terms.write(home(), said)
    player = begun(loaded())
    assert not play(player, OBJECTIVES, "Cast Off")
    player.press(OBJECTIVES).choose("Cast Off").press("ok")  # overruling one an activation
    assert asked(player) == "limited"
    face = card_list.listed(player.game, "A")[3]
    has = [card_list.keyword(player.game, "A", 3, word, face) for word in ("Exception", "Burn")]
    assert has == [True, None]


def test_on_a_rematch_the_laptop_answers_for_the_box_which_alone_asks_again():
    player = begun(loaded())
    with at_the_table(player) as (bench, _):
        with bench:
            play(player, RESOURCES, "Cast Off")
            player.choose("Costs 2")
        eventually(known)
        with bench:
            play(begun(player), RESOURCES, "Cast Off")
        eventually(lambda: bench.get("A", "resources") == 1)
        bench.press("undo")
        time.sleep(0.3)  # in which the laptop must not answer again
        with bench:
            assert asked(player) == "cost"
            player.choose("Costs 3")
        eventually(lambda: known() == {"Cast Off": Said(cost=3)})
        bench.press("undo")
        eventually(lambda: known() == {"Cast Off": Said(cost=2)})
    assert play(begun(player.press("back")), RESOURCES, "Cast Off") == "cost"


def test_the_apps_own_vp_outranks_a_remembered_one_whose_timing_still_counts():
    before = begun(loaded())
    terms.write(home(), {"Cast Off": Said((5, "now"))})
    after = begun(loaded(Player(2)))
    assert not play(after, OBJECTIVES, "Cast Off")
    assert after.get("A", "vp") == 2
    assert play(before, OBJECTIVES, "Cast Off") == "terms"
    with at_the_table(before) as (bench, _):
        assert eventually(lambda: bench.get("A", "vp")) == 2


@pytest.mark.parametrize("clock_is_set", [False, True])
def test_an_edit_beats_an_older_game_that_comes_later_and_goes_into_the_next_load(clock_is_set):
    old = loaded(Player(2))
    if clock_is_set:
        with plugged_in(old.box) as url, connect(url) as box:
            box.set_clock(int(time.time()) - 600)
    begun(old)
    play(old, RESOURCES, "Cast Off")
    play(old.choose("Costs 1"), OBJECTIVES, "Make Fast")
    old.choose("1 VP now")
    assert bool(old.game.header.started) == clock_is_set
    with at_the_table(Player()) as (bench, guard):
        host = visitor(guard)
        assert "2 VP at the Recount Costs 3" in edit(host, "Cast Off", when="recount", cost="3")
        batbox(old, "sync")
        assert known() == {"Cast Off": Said((2, "recount"), 3), "Make Fast": Said((1, "now"))}
        host.post("/crews/load", a="ferry.toml", b="ferry.toml")
        with bench as player:
            assert not play(begun(player), RESOURCES, "Cast Off")
            assert player.get("A", "resources") == 0


def test_an_edit_stands_while_its_game_goes_on_until_the_players_answer_afresh():
    player = begun(loaded())
    with at_the_table(player) as (bench, guard):
        host = visitor(guard)
        with bench:
            play(player, RESOURCES, "Cast Off")
            player.choose("Costs 1")
        eventually(known)
        edit(host, "Cast Off", cost="2")
        with bench:
            play(player, "b b", "Bail Out")
            player.choose("Costs 1")
        eventually(lambda: known() == {"Cast Off": Said(cost=2), "Bail Out": Said(cost=1)})
        edit(host, "Bail Out", forget="")
        assert "Bail Out Forget" not in host.get("/cards/terms", card="Bail Out")
        assert dict(card_answers.known().cards) == {"Cast Off": Said(cost=2)}
        with bench:
            player.press("undo undo undo").choose("Costs 3")
        eventually(lambda: known() == {"Cast Off": Said(cost=3)})


def test_the_page_keeps_quiet_about_a_card_that_is_still_in_a_hand():
    player = begun(loaded(), BOX_RUNS_DECKS)
    with at_the_table(player) as (bench, guard):
        host, phone = visitor(guard), visitor(guard, Role.A)
        before = host.get("/cards/terms")
        for text in ("Play as Resource", "Costs 4"):  # which is more than the side has
            button = rf'value="([^"]*)"[^>]*>{text}'
            key = eventually(lambda b=button: phone.get("/hand") and re.search(b, phone.source))[1]
            moment = re.search('"moment" value="(.*?)"', phone.source)[1]
            phone.post("/hand", 204, moment=moment, move=html.unescape(key))
        assert known() == {bench.hand("A")[0]: Said(cost=4)}
        assert host.get("/cards/terms") == before
        with bench:
            player.press("menu").choose("New game").press("ok next")
        eventually(lambda: "Costs 4" in host.get("/cards/terms"))


def test_the_page_refuses_what_is_wrong_or_out_of_date():
    with at_the_table(Player()) as (_, guard):
        host = visitor(guard)
        assert "both its VP and when" in edit(host, "Make Fast", 400, when="now")
        assert "both its VP and when" in edit(host, "Make Fast", 400, vp="2")
        assert "from 0 to 99" in edit(host, "Make Fast", 400, cost="-1")
        assert "choices" in edit(host, "Cast Off", 400, when="never")
        host.post("/cards/terms", 400, card="No Such Card")
        assert not known()
        edit(host, "Make Fast", vp="1", when="now", cost="0", Burn="yes", Limited="no")
        assert "has changed since" in host.post("/cards/terms", 409, card="Make Fast", stamp="{}")
        assert known() == {"Make Fast": Said((1, "now"), 0, "", {"Burn": True, "Limited": False})}
        assert "Cast Off" not in host.get("/cards/terms", search="mkae fast")


def test_two_cards_of_one_name_are_asked_about_in_every_game():
    namesake = APP["cards"][2] | {"name": "Cast Off"}
    importing.import_text(json.dumps(APP | {"cards": [*APP["cards"], namesake | {"id": 9}]}), "app")
    terms.write(home(), {"Cast Off": Said(cost=1)})
    assert play(begun(loaded()), RESOURCES, "Cast Off") == "cost"


def test_a_slip_in_the_file_stops_no_sync_or_load_and_a_change_by_hand_is_an_edit():
    player, file = begun(loaded()), home() / terms.FILE
    play(player, RESOURCES, "Cast Off")
    play(player.choose("Costs 1"), "b b", "Bail Out")
    file.write_text('{"format": 1, "cards": {"Cast Off": {"cost": 3},}}')
    assert "card-terms.json, line 1" in batbox(player.choose("Costs 2"), "sync")
    crew = home() / "crews/ferry.toml"
    assert "may ask again" in batbox(player, "match", "load", crew, crew)
    file.write_text(file.read_text().replace("},}", "}}"))
    batbox(player, "match", "load", crew, crew)
    assert known() == {"Cast Off": Said(cost=3), "Bail Out": Said(cost=2)}
    (home() / term_sources.FILE).write_text("{")
    assert dict(card_answers.known().cards) == {"Cast Off": Said(cost=3), "Bail Out": Said(cost=2)}


def test_the_frozen_files_of_terms_and_their_sources_are_read():
    shutil.copytree(ROOT / "tests/fixtures/card-terms-1", home(), dirs_exist_ok=True)
    term_sources.hear(home(), [term_sources.Answers("b1-0002", 41, [])])  # its answers are undone
    term_sources.edit(home(), {Topic("Bail Out", "type"): "Menace"})
    assert known() == {
        "Cast Off": Said((2, "recount"), 1),
        "Make Fast": Said(keywords={"Burn": True}),
        "Bail Out": Said(type="Menace"),
    }
