import json
import tomllib

import pytest
from click.testing import CliRunner

from batbox.cli import main
from batbox.web.club import miniatures
from batbox.web.club.judge import judge
from batbox.web.pages import workbench
from batbox.web.server.guard import Role
from tests.batbox.web.pages.visitor import Visitor

GEAR = """
format = 1
name = "gear"

[[equipment]]
name = "Rope"
funding = 100
affiliations = ["Dock Rats"]
"""


def begin(owner, name="Rats", reputation=350, status=200):
    return owner.post("/crews/new", status, name=name, reputation=reputation, hire="Skipper")


def saved(home, file="rats.toml"):
    return tomllib.loads((home / "crews" / file).read_text("utf-8"))


def test_a_crew_built_on_the_page_is_one_that_the_command_line_accepts(owner, home):
    gear = home.with_name("gear.toml")
    gear.write_text(GEAR)
    assert CliRunner().invoke(main, ["cards", "import", str(gear)]).exit_code == 0
    assert "Rep 82 of 350" in begin(owner)
    assert "Rep 140 of 350" in owner.press(hire="starter:first-mate")
    owner.press(hire="Deckhand")
    owner.get(owner.url, model=2)
    assert owner.values("buy") == ["Rope, $100"]
    owner.press(model=2, buy="Rope, $100")
    assert saved(home)["models"][2]["equipment"] == ["Rope"]
    assert "must have 20" in owner.press(objective="Warning Shot x3, Dock Rats")
    for name in ("Contr", "Press", "Our W", "Deep", "Stake", "Nothing", "Behind"):
        page = owner.press(objective=next(v for v in owner.values("objective") if name in v))
    assert "20 of 20" in page
    assert "Not legal" not in page
    checked = CliRunner().invoke(main, ["crew", "check", str(home / "crews/rats.toml"), "--json"])
    verdict = json.loads(checked.stdout)
    assert verdict["legal"]
    assert f"$ {verdict['funding_spent']} of {verdict['funding_limit']}" in page
    owner.press(model=2, sell=0)
    owner.press(drop=0)
    assert saved(home)["models"][2] == {"card": "Deckhand"}
    assert "Warning Shot" not in saved(home)["objectives"]


def test_a_search_says_what_a_card_would_break_and_it_can_still_be_hired(owner):
    begin(owner, reputation=100)
    assert "40 over the limit" in owner.get(owner.url, search="frist mate")
    assert owner.values("hire") == ["starter:first-mate"]
    assert "Not legal" in owner.press(hire="starter:first-mate")
    assert "Not legal" not in owner.press(name="Rats", reputation=350)


def test_the_boss_stays_the_boss_when_another_model_leaves(owner, home):
    begin(owner)
    owner.press(hire="First Mate")
    owner.press(hire="Deckhand")
    owner.press(model=1, lead="Dock Rats")
    owner.press(model=0, dismiss="")
    assert (saved(home)["boss"], saved(home)["affiliation"]) == ("First Mate", "Dock Rats")
    owner.press(model=1, dismiss="")
    assert "at least one model" in owner.press(400, model=0, dismiss="")


def test_a_page_that_is_out_of_date_changes_nothing(owner, home):
    begin(owner)
    path = home / "crews/rats.toml"
    path.write_text(path.read_text().replace("350", "200"))
    assert "has changed" in owner.press(409, hire="Deckhand")
    assert len(saved(home)["models"]) == 1


def test_no_file_is_ever_lost(owner, home):
    written = '# my notes\r\nname = "Mine"\r\nmodels = ["Skipper"]\r\n'.encode("utf-16")
    owner.get("/crews")
    (home / "crews/My crew.toml").write_bytes(written)
    owner.get("/crews/My%20crew.toml")
    owner.press(hire="Deckhand")
    owner.press(hire="Lookout")
    owner.press(delete="")
    begin(owner)
    begin(owner)
    names = {path.name for path in (home / "crews").iterdir()}
    assert names == {"My crew.toml.bak", "My crew-2.toml.bak", "rats.toml", "rats-2.toml"}
    assert (home / "crews/My crew.toml.bak").read_bytes() == written


def test_only_the_crews_folder_is_reached(owner, home):
    begin(owner, name="../../Outside")
    assert [path.name for path in (home / "crews").iterdir()] == ["outside.toml"]
    (home / "other.toml").write_text('models = ["Skipper"]')
    for name in ("../other.toml", str(home / "other.toml")):
        assert "no crew file" in owner.get("/crews/" + name.replace("/", "%2F"), 400)
        assert "no crew file" in owner.post("/crews/load", 400, a=name, b="outside.toml")


def test_a_broken_file_is_named_and_the_others_are_listed(owner, home):
    begin(owner)
    (home / "crews/bad.toml").write_text('models = ["Skiper"]')
    page = owner.get("/crews")
    assert "bad.toml, model 1" in page
    assert "Rats Legal Dock Rats, 1 model" in page


@pytest.mark.parametrize("terms", [{"name": " "}, {"name": "x" * 201}, {"reputation": "lots"}])
def test_bad_terms_are_refused(owner, home, terms):
    begin(owner, status=400, **terms)
    assert not list(home.glob("crews/*"))


def test_two_crews_load_and_an_illegal_one_only_when_asked(owner, box):
    owner.post("/crews/starters")
    begin(owner, reputation=50)
    match = {"a": "rats.toml", "b": "sideshow.toml"}
    assert "Nothing was loaded" in owner.post("/crews/load", 409, **match)
    assert not [path for path in box.files.contents if path.startswith("crews/1000")]
    assert "Loaded Rats and Sideshow" in owner.post("/crews/load", force="on", **match)
    assert len([path for path in box.files.contents if path.startswith("crews/1000")]) == 2


def test_a_guest_can_change_nothing(owner, guard):
    begin(owner)
    guest = Visitor(guard.url)
    guest.get(guard.link(Role.A, path="/odds"))
    for address in ("/crews", "/crews/new", "/crews/rats.toml"):
        guest.get(address, 403)
    for address in ("new", "load", "starters", "rats.toml"):
        guest.post(f"/crews/{address}", 403, delete="")
    guest.post("/games/last/players", 403, a="Me")


def test_a_name_in_any_script_is_kept_and_its_label_is_told(owner, home):
    name = "\u062e\u0641\u0627\u0634\u200c\u0647\u0627 🦇"  # Persian needs the non-joiner
    assert name in begin(owner, name)
    [file] = (home / "crews").iterdir()
    page = owner.post("/crews/load", a=file.name, b=file.name)
    assert f"The box shows {name} as " in page


def test_a_model_that_cannot_be_hired_again_says_hired(owner):
    begin(owner)
    owner.press(hire="First Mate")
    page = owner.get(owner.url, search="first mate")
    assert "Hired" in page
    assert "2 Sidekicks" not in page
    assert owner.values("hire") == []


def test_the_bosses_are_in_order_with_eternal_cards_last(home):
    gear = home.with_name("old.toml")
    skills = "willpower = 6\nendurance = 6\nmovement = 8\nattack = 3\nstrength = 4\ndefense = 3"
    card = f'alias = "Aardvark"\nreputation = 50\nranks = ["Leader"]\neternal = true\n{skills}'
    gear.write_text(f'format = 1\nname = "old"\n[[character]]\n{card}')
    assert CliRunner().invoke(main, ["cards", "import", str(gear)]).exit_code == 0
    cards = [boss.card for boss in workbench.bosses(judge().library, "", miniatures.of(None))]
    assert [card.eternal for card in cards] == sorted(card.eternal for card in cards)
    practice = [card.alias for card in cards if card.pack == "starter"]
    assert practice == sorted(practice)
    assert "Aardvark" in [card.alias for card in cards if card.eternal]


def test_a_list_with_several_slips_names_no_command_and_suggests_a_card(owner):
    page = owner.post("/crews/paste", 400, list="Deckhand\n2x Zqxjkv\n2x The Skipper (boss)")
    assert "Check its spelling" in page
    assert "Did you mean Skipper" in page
