"""What a later import does to a player's corrections and to the crew files that batbox wrote."""

import json
from pathlib import Path

import pytest

from batbox.cards import starter
from batbox.cards.library import Library
from batbox.crews.crew import Crew, Hire, Order, Pick
from batbox.crews.files import crew_file
from batbox.web.club.crew_folder import CrewFolder
from batbox.web.club.judge import judge
from batbox.web.pages.workbench import Workbench
from tests.batbox.cli.test_crew_commands import batbox

MADE_UP = Path(__file__).parents[2] / "fixtures/libraries/app-2022.json"
PILOT, OARSMAN = 1, 2
LIST = "Ferry\nPilot (Boss)\nOarsman + Rope\nCast Off x10\nMake Fast x10\n"


class App:
    """The official app's file, to change and import again."""

    def __init__(self, file=MADE_UP):
        self.data = json.loads(file.read_text("utf-8"))
        self.imported()

    def card(self, kind, id):
        return next(card for card in self.data[kind] if card["id"] == id)

    def change(self, kind, id, **fields):
        self.card(kind, id).update(fields)
        return self

    def copy(self, kind, id, to, **fields):
        self.data[kind].insert(0, self.card(kind, id) | {"id": to} | fields)
        return self

    def drop(self, kind, id):
        self.data[kind].remove(self.card(kind, id))
        return self

    def imported(self):
        Path("app.json").write_text(json.dumps(self.data))
        return batbox("cards", "import", "app.json")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def app():
    """Its models are renamed, or they would be namesakes of starter cards."""
    app = App().change("characters", PILOT, alias="Pilot")
    app.change("characters", OARSMAN, alias="Oarsman").imported()
    return app


def correct(tables, name="errata"):
    Path("mine.toml").write_text(f'format = 1\nname = "{name}"\n{tables}')
    return batbox("cards", "import", "mine.toml").stdout


def saved(text=LIST):
    batbox("crew", "import", "-o", "crew.toml", typed=text)


def checked(status=0):
    return json.loads(batbox("crew", "check", "crew.toml", "--json", status=status).stdout)


def ids():
    crew = crew_file.read(Path("crew.toml"), Library.load())
    items = [item.id for hire in crew.models for order in hire.equipment for item in order.items]
    deck = [card.id for pick in crew.deck or () for card in pick.cards]
    return [hire.card.id for hire in crew.models], items, deck


def test_a_correction_and_a_later_change_of_another_field_both_count(real_cards):
    app = App(real_cards)
    correct("[[character]]\nid = 474\nreputation = 40")
    done = app.change("characters", 474, willpower=9).imported()
    barsad = Library.load().character(474)
    assert (barsad.reputation, barsad.willpower, done.stderr) == (40, 9, "")


def test_a_field_that_is_given_stands_even_if_it_was_the_printed_one(app):
    correct("[[character]]\nid = 1\nrep = 30")
    said = app.change("characters", PILOT, reputation=45).imported().stderr
    assert "errata corrects Pilot (1). The app has changed its reputation, but" in said
    assert Library.load().character(PILOT).reputation == 30


def test_two_packs_can_correct_one_card(app):
    correct("[[character]]\nid = 1\nreputation = 40", "club")
    correct("[[character]]\nid = 1\nattack = 5")
    pilot = Library.load().character(PILOT)
    assert (pilot.reputation, pilot.attack) == (40, 5)


def test_importing_a_correction_again_tells_what_changed(app):
    assert "1 character" in correct("[[character]]\nid = 1\nreputation = 40")
    assert "No card has changed" in correct("[[character]]\nid = 1\nreputation = 40")
    assert "changed (1): Pilot" in correct("[[character]]\nid = 1\nreputation = 41")


def test_a_corrected_weapon_is_the_one_that_is_carried(app):
    correct("[[weapon]]\nid = 1\ninjury = 3\n[[character]]\nid = 1\nattack = 5")
    app.change("weapons", 1, name="Long Oar").imported()
    [oar] = Library.load().character(PILOT).weapons
    assert (oar.name, oar.injury) == ("Long Oar", 3)


def test_a_correction_goes_and_comes_back_with_its_card(app):
    correct("[[character]]\nid = 5\nreputation = 40")
    sweep = app.card("characters", 5)
    assert "Sweep (5), which the app no longer has" in app.drop("characters", 5).imported().stderr
    batbox("cards", "show", "Sweep", status=2)
    app.data["characters"].append(sweep)
    app.imported()
    assert Library.load().character("Sweep").reputation == 40


def test_a_crew_of_corrected_cards_keeps_its_rulebook():
    App(MADE_UP.with_name("app-2026.json"))
    correct("[[character]]\nid = 1\nreputation = 40")
    Path("crew.toml").write_text("models = [1]")
    assert checked()["rulebook"] == "2023"


def test_a_saved_crew_keeps_its_cards_when_namesakes_arrive(app):
    saved()
    before = checked()
    app.copy("characters", PILOT, 11, reputation=99).copy("characters", OARSMAN, 12)
    app.copy("equipment", 1, 11, funding=0).copy("cards", 1, 11).imported()
    assert (ids(), checked()) == (([1, 2], [1], [1, 2]), before)


def test_it_keeps_them_when_their_names_go_to_other_cards(app):
    saved()
    app.copy("characters", PILOT, 11).change("characters", PILOT, alias="Old Pilot")
    app.copy("equipment", 1, 11).change("equipment", 1, name="Hawser")
    app.copy("cards", 1, 11).change("cards", 1, name="Shove Off").imported()
    assert (ids(), checked()["boss"]) == (([1, 2], [1], [1, 2]), "Old Pilot")
    assert checked()["notes"] == [
        "Pilot is now called Old Pilot.",
        "Rope is now called Hawser. Check that it is the same card.",
        "Cast Off is now called Shove Off. Check that it is the same card.",
    ]


def test_it_says_what_has_changed_cost(app):
    saved()
    app.change("characters", OARSMAN, reputation=34).change("equipment", 1, funding=75).imported()
    notes = [
        "Oarsman now costs 34 Rep; it was 30 Rep when saved.",
        "Rope now costs $75; it was $50 when saved.",
    ]
    assert (checked()["reputation"], checked()["notes"]) == (64, notes)
    for way in ([], ["--html"]):
        assert notes[0] in batbox("crew", "show", "crew.toml", *way).stderr


@pytest.mark.parametrize(
    ("kind", "id", "name", "left"),
    [
        ("characters", OARSMAN, "Oarsman", ([1], [], [1, 2])),
        ("characters", PILOT, "Pilot", ([2], [1], [1, 2])),
        ("equipment", 1, "Rope", ([1, 2], [], [1, 2])),
        ("cards", 1, "Cast Off", ([1, 2], [1], [2])),
    ],
)
def test_a_card_that_has_gone_is_named_and_no_namesake_takes_its_place(app, kind, id, name, left):
    saved()
    app.copy(kind, id, 11).drop(kind, id).imported()
    problem = checked(status=1)["problems"][0]
    assert problem.startswith(f"Gone: {name} ({id}) is no longer in the library")
    assert f"Another card has that name: 11: {name}" in problem
    assert ids() == left
    assert "--force" in batbox("match", "load", "crew.toml", "crew.toml", status=1).stderr


def test_with_no_model_left_it_asks_for_the_cards(app):
    saved()
    batbox("cards", "remove", "official")
    said = batbox("crew", "check", "crew.toml", status=2).stderr
    assert "Oarsman (2) is no longer in the library" in said
    assert "batbox cards import" in said


def test_a_saved_file_can_still_be_edited_by_hand(app):
    saved()
    file = Path("crew.toml")
    file.write_text(file.read_text().replace('"Cast Off" = 10', '"Trim the Wick" = 10'))
    app.drop("cards", 1).imported()
    assert ids() == ([1, 2], [1], [3, 2])
    assert not [problem for problem in checked(status=1)["problems"] if "Gone" in problem]


def test_an_item_of_many_lists_follows_the_crew_and_only_its_own_cost_is_told(app):
    app.copy("equipment", 1, 2, required_affiliation_ids=[2], funding=60).imported()
    saved("Ferry\nPilot (Boss)\nOarsman + Rope\n")
    app.change("equipment", 2, funding=70).imported()
    assert (checked()["funding_spent"], checked()["notes"]) == (50, [])
    file = Path("crew.toml")
    text = file.read_text().replace('boss = "Pilot"', "")
    text = text.replace('card = "Pilot"', 'card = "Lamplighter"')
    file.write_text(text.replace('card = "Oarsman"', 'card = "Sweep"'))
    assert (checked()["affiliation"], checked()["funding_spent"]) == ("Vigilantes", 70)


def test_a_renamed_weapon_and_affiliation_do_not_shut_the_file(app):
    library = Library.load()
    rope = Order((library.equipment_for("Ferrymen")[0],), "Oar")
    crew = Crew("Ferry", (Hire(library.character(PILOT), "", (rope,)),), affiliation="Ferrymen")
    Path("crew.toml").write_text(crew_file.written(crew, library))
    app.change("weapons", 1, name="Paddle").change("affiliations", 1, name="Boatmen").imported()
    now = crew_file.read(Path("crew.toml"), Library.load())
    assert (now.models[0].equipment[0].weapon, now.affiliation) == ("Paddle", "")
    assert now.since.notes == (
        "There is no affiliation Ferrymen now, so the crew takes its Boss's.",
    )


def test_the_builder_mends_a_crew_that_has_lost_a_card(app):
    library = Library.load()
    hires = tuple(Hire(library.character(id)) for id in (PILOT, OARSMAN))
    path = CrewFolder().create(Crew("Ferry", hires))
    before = path.read_text()
    app.copy("characters", OARSMAN, 11).drop("characters", OARSMAN).imported()
    bench = Workbench(judge().crew(path), judge())
    assert not bench.verdict.legal
    CrewFolder().save(path, bench.changed({"hire": "11"}))
    assert Workbench(judge().crew(path), judge()).verdict.legal
    assert path.with_suffix(".toml.bak").read_text() == before


def test_a_copy_of_a_starter_crew_keeps_its_deck(app):
    Path("crew.toml").write_text(starter.crew_files()["dock-rats.toml"])
    before = ids()
    app.copy("cards", 1, 11, name="Stake a Claim", affiliation_id=None).imported()
    assert ids() == before


def test_every_real_card_of_2022_is_itself_or_gone_in_2026(real_cards):
    batbox("cards", "import", str(real_cards))
    old = Library.load()
    hired = [card for card in old.characters if card.pack == "official"]
    cards = [card for card in old.objectives if card.pack == "official"]
    crews = [
        Crew("Old", tuple(map(Hire, hired[n::20])), deck=tuple(Pick((c,), 1) for c in cards[n::20]))
        for n in range(20)
    ]
    texts = [crew_file.written(crew, old) for crew in crews]
    batbox("cards", "import", str(real_cards.with_name("gamedata-2026-09-01.json")))
    new = Library.load()
    characters, objectives = (
        {card.id for card in kind} for kind in (new.characters, new.objectives)
    )
    for crew, text in zip(crews, texts, strict=True):
        Path("crew.toml").write_text(text, "utf-8")
        now = crew_file.read(Path("crew.toml"), new)
        models = [hire.card.id for hire in crew.models if hire.card.id in characters]
        deck = [pick.cards[0].id for pick in crew.deck if pick.cards[0].id in objectives]
        assert [hire.card.id for hire in now.models][: len(models)] == models
        assert [card.id for pick in now.deck for card in pick.cards] == deck
        assert len(now.since.gone) == len(crew.models) + len(crew.deck) - len(models) - len(deck)


def test_the_rulebooks_item_gives_way_to_the_imported_one(real_cards):
    saved("Rats\nSkipper (Boss)\nDeckhand + Flashlight\n")
    assert "rulebook:" in Path("crew.toml").read_text()
    batbox("cards", "import", str(real_cards))
    crew = crew_file.read(Path("crew.toml"), Library.load())
    items = crew.models[1].equipment[0].items
    assert ({item.name for item in items}, crew.since.gone) == ({"Flashlight"}, ())
    assert "official" in {item.pack for item in items}
