"""What a player sees, and what the box plays, after the app has changed a text."""

import json
import re

import pytest
from click.testing import CliRunner

from batbox.cards.library import Library
from batbox.cli import main
from batbox.crews.files import crew_file
from batbox.crews.legality.check import judged
from batbox.crews.packing.fielding import field
from batbox.sim.port import plugged_in
from tests.batbox.compendium.app.moves import dice
from tests.batbox.compendium.table import Table, model
from tests.batbox.crews.hiring_hall import REAL_CARDS, TODAYS_CARDS, todays_library
from tests.batbox.web.pages.visitor import Visitor
from tests.batbox.web.table_rig import serving
from tests.batdevice.flows.test_rulebooks import to_the_board
from tests.batdevice.player import Player

ARMOR = "Bat-Armor Mk I"


def batbox(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


class Laptop:
    def __init__(self, folder):
        self.folder, self.player = folder, Player()
        self.crew = folder / "home" / "crews" / "mine.toml"

    def imports(self, change=lambda trait: None):
        data = json.loads(TODAYS_CARDS.read_text("utf-8"))
        for trait in data["traits"]:
            trait["description"] = change(trait) or trait["description"]
        (self.folder / "cards.json").write_text(json.dumps(data))
        return batbox("cards", "import", self.folder / "cards.json").output

    def hires(self, trait):
        """A Leader alone, with this trait."""
        leaders = [card for card in Library.load().characters if "Leader" in card.ranks]
        self.crew.parent.mkdir(exist_ok=True)
        for card in leaders:
            if any(held.name == trait for held in card.traits):
                self.crew.write_text(f'name = "Mine"\n[[models]]\ncard = {card.id}\n')
                if not batbox("crew", "check", self.crew).exit_code:
                    return self
        raise AssertionError(f"no Leader with {trait} can be a crew alone")

    def loads(self, *options):
        with plugged_in(self.player.box) as url:
            return batbox("match", "load", self.crew, self.crew, "--port", url, *options)

    def table(self):
        library = Library.load()
        fielded = field(judged(crew_file.read(self.crew, library), library).lineup)
        return Table(fielded.book).seat(model(), fielded.roster)


@pytest.fixture
def laptop(monkeypatch, tmp_path):
    todays_library()
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path / "home"))
    laptop = Laptop(tmp_path)
    laptop.imports()
    return laptop


def adding(name, words):
    return lambda trait: trait["description"] + words if trait["name"].startswith(name) else None


def strength_dice(laptop):
    return dice(laptop.table().plan("A1", "B1"))[1]


def test_an_import_is_a_few_lines_whatever_has_changed(laptop):
    batbox("cards", "import", REAL_CARDS)
    assert len(laptop.imports().splitlines()) <= 10
    everything = laptop.imports(adding("", " Twice."))
    assert len(everything.splitlines()) <= 10
    assert len(everything) < 1000
    assert "Not reviewed, so not applied (8" in everything


def test_retyping_every_text_changes_nothing(laptop):
    def retyped(trait):
        return re.sub(r"[.,:;]", " ", trait["description"] or "").upper()

    assert "Not reviewed" not in laptop.imports(retyped)


def test_loading_shows_the_changed_words_and_one_command_keeps_the_old_rule(laptop):
    assert strength_dice(laptop.hires(ARMOR)) == 0
    laptop.imports(adding(ARMOR, " Only in round 1."))
    assert "[nothing -> Only in round 1.]" in laptop.loads().output
    assert strength_dice(laptop) == 1
    assert "reviewed" not in laptop.loads("--keep").output
    assert strength_dice(laptop) == 0


def test_a_kept_rule_lasts_until_its_text_changes_again(laptop):
    laptop.hires(ARMOR).imports(adding(ARMOR, " Only in round 1."))
    assert batbox("rules", "keep", ARMOR).exit_code == 0
    laptop.imports(adding(ARMOR, " Only in round 1."))
    assert strength_dice(laptop) == 0
    batbox("rules", "keep", ARMOR, "--undo")
    assert strength_dice(laptop) == 1
    batbox("rules", "keep", ARMOR)
    laptop.imports(adding(ARMOR, " Only in round 2."))
    assert "[nothing -> Only in round 2.]" in laptop.loads().output
    assert batbox("rules", "keep", "Luck").exit_code == 2


def test_a_crew_is_not_legal_while_a_text_about_hiring_is_unread(laptop):
    laptop.hires(ARMOR).imports(adding(ARMOR, " It cannot be recruited alone."))
    checked = batbox("crew", "check", laptop.crew)
    assert "Mine is not legal" in checked.output
    batbox(*re.search(r"batbox (rules keep \d+)", checked.output)[1].split())
    assert "Mine is legal" in batbox("crew", "check", laptop.crew).output


def test_one_tap_keeps_the_old_rule(laptop):
    laptop.hires(ARMOR).imports(adding(ARMOR, " It cannot be recruited alone."))
    with plugged_in(laptop.player.box) as url, serving(url) as guard:
        owner, crews = Visitor(guard.url), {"a": "mine.toml", "b": "mine.toml"}
        assert "Nothing was loaded" in owner.post("/crews/load", **crews)
        [text] = owner.values("keep")
        assert "Loaded Mine" in owner.post("/crews/load", keep=text, **crews)
    assert strength_dice(laptop) == 0


def test_on_the_box_an_unapplied_action_is_one_line_and_still_in_the_menu(laptop):
    laptop.hires("Combat Flip").imports(adding("Combat Flip", " Only in round 1."))
    laptop.loads()
    player = to_the_board(laptop.player.rebooted()).press("ok").choose("Combat Flip")
    assert "By hand: Combat Flip" in player.lines
    assert "contact" not in player.text


def test_a_text_that_still_has_its_2022_wording_plays_as_it_did_then(laptop):
    old = {trait["id"]: trait for trait in json.loads(REAL_CARDS.read_text("utf-8"))["traits"]}

    def declared():
        return laptop.table().book.by_short("Leadership").declared

    laptop.hires("Leadership")
    today = declared()
    said = laptop.imports(
        lambda t: old[t["id"]]["description"] if t["name"] == "Leadership" else ""
    )
    assert "Not reviewed" not in said
    assert "free_efforts" in str(today)
    assert "free_efforts" not in str(declared())
