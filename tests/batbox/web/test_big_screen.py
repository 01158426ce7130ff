"""The Table page's cards, texts, reminders and questions."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from msgspec import structs
from playwright.sync_api import expect

from batbox.cards import saved_cards
from batbox.cards.library import Library
from batbox.cards.model import Pack, RuleText, Trait
from batbox.compendium.book import version_1_4
from batbox.crews.building.offers import Offers
from batbox.crews.crew import Crew
from batbox.crews.edition import Wording
from batbox.crews.packing.fielding import field
from batbox.web.live import core_rules, secrecy
from batbox.web.live.position import Position
from batbox.web.live.wordings import Edition, readable
from batbox.web.server.guard import Role
from batrules import ids
from batrules.formats.records import Header
from batrules.game import Game
from batrules.questions import Choice
from tests.batbox.compendium.table import gun, model
from tests.batbox.crews import hiring_hall
from tests.batbox.crews.hiring_hall import REAL_CARDS, TODAYS_CARDS, hire, real_library
from tests.batbox.web.decks import CARDS, dealing, until
from tests.batbox.web.reading import links, opened, panel, words
from tests.batbox.web.table_rig import Visitor, at_the_table
from tests.batdevice.crews import seated
from tests.batdevice.flows.chronicles.table import Manor
from tests.batdevice.flows.test_rulebooks import crew, loaded, to_the_board
from tests.batdevice.player import OPENING_FACES

THUG = model(alias="Thug")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path))
    return tmp_path


def summary(rule, x=""):
    return version_1_4().by_short(rule).summary.replace("{x}", str(x))


def test_a_card_is_as_it_stands_and_only_players_may_correct_it():
    pistol = gun("Firearm", "CRT: Bleed 2", name="Long-Barrelled Pistol", rof=2, ammo=3)
    chief = model("Acrobat", alias="The Chief of Police", weapons=[pistol])
    with at_the_table(seated([chief], [THUG])) as (bench, guard):
        side, spectator = Visitor(guard, Role.B), Visitor(guard, Role.SPECTATOR)
        for button in ("+1 Fired", "Gains Poison 2", *["+1 Injury"] * 3):
            side.tap("/correct/A1", bench, button)
        card = opened(spectator, spectator.current("/", bench), bench.get("A1", "name"))
        # Three Injury take 1 off the Effort Limit of 3.
        for shown in ("The Chief of Police", "Injury 3/6 Stun 0/6 Efforts 2", "Strength 4+"):
            assert shown in words(card)
        assert "Long-Barrelled Pistol Ammo 2/3 1 Injury · RoF 2 Firearm CRT: Bleed 2" in words(card)
        for label, text in (
            ("Acrobat", summary("Acrobat")),
            ("CRT: Bleed 2", summary("Bleed", 2)),
            ("Poison 2", summary("Poison", 2)),
        ):
            assert text in words(opened(spectator, card, label))
        assert all("?table=1" in address for address in links(card).values())
        assert "/correct/" not in card
        assert 'href="/correct/A1?table=1"' in side.fetch("/model/A1")[1]

        for _ in range(6):
            side.tap("/correct/A1", bench, "+1 Stun")
        side.tap("/correct/A1", bench, "Loses Poison")
        spectator.current("/", bench)
        # A model that is KO has 1 less in Attacks and Defense.
        assert "Attacks 2 Card 3 KO -1" in words(spectator.fetch("/model/A1")[1])
        assert "does not have it now" in opened(spectator, card, "Poison 2")


def test_every_role_may_read_and_a_wrong_address_is_told_so(playing):
    with at_the_table(playing) as (bench, guard):
        for role in (Role.OWNER, Role.A, Role.B, Role.SPECTATOR):
            visitor = Visitor(guard, role)
            assert "no card for this model" in opened(
                visitor, visitor.current("/", bench), "Joker 2"
            )
        assert Visitor(guard).fetch("/model/A1")[0] == 403
        assert visitor.fetch("/model/A1", {"move": "x"})[0] == 405
        for address in ("/text/hand", "/crew"):
            status, page = visitor.fetch(address)
            assert (status, "no such page" in page, '<a href="/"' in page) == (404, True, True)
    with at_the_table(until(dealing(names=("<script>", "Theirs")))) as (bench, guard):
        visitor = Visitor(guard, Role.A)
        visitor.current("/", bench)
        for address in (
            *(f"/model/{id}" for id in ("A3", "A", "game", "stack")),
            *(f"/text/{kind}?of=A1&name=Nothing" for kind in ("rule", "effect", "equipment")),
            *("/text/counter?of=A&name=hand", "/text/scenario?name=Event", "/text/rule"),
            "/text/rule?name=Poison&of=Z9",
        ):
            assert "has no such" in visitor.fetch(address)[1], address
        for address in ("/model/A1", "/text/rule?name=Poison&of=A1&value=%3Cscript%3E"):
            assert "&lt;script&gt;" in (page := visitor.fetch(address)[1])
            assert "<script>" not in page


def test_a_counter_an_event_and_an_encounter_open():
    player = loaded(crew("Ours", rules=("Tribute",)), crew("Theirs"))
    player.press("next" + " ok" * 6 + " right ok right")
    with at_the_table(until(player.load(*OPENING_FACES).press("next"))) as (bench, guard):
        visitor = Visitor(guard, Role.SPECTATOR)
        page = visitor.current("/", bench)
        assert "Each Suspect earns 1 Tribute." in opened(visitor, page, "Tribute 2")
        for kind in ("Encounter", "Event"):
            name = bench.get("game", kind).split(". ")[0]
            assert summary(name) in words(opened(visitor, page, name))


def imported_crew(library, *hires):
    return field(Offers(library).verdict(Crew("Ours", hires, eternal=True)).lineup)


def test_an_imported_text_is_whole_and_the_page_does_without_the_cards(home):
    said = "Take {BLOOD_ICON}.\r\n\r\n<i>Then</i> " + "wait and " * 200 + "win {+ATT_ICON}."
    text = RuleText(id=7, pack="official", name="Patience {SPECIAL_ICON}", text=said)
    boots = hiring_hall.item("Boots", "Agile", text="They fit <b>well</b>.", ranks=())
    card = structs.replace(
        hiring_hall.leader(alias="Chief"), traits=(Trait(name="Patience", id=7),)
    )
    cards = Pack(format=3, name="official", characters=(card,), equipment=(boots,), texts=(text,))
    saved_cards.keep(cards)
    ours = imported_crew(Library.load(), hire(card, boots)).pack()
    with at_the_table(to_the_board(loaded(ours, crew("Theirs")))) as (bench, guard):
        visitor = Visitor(guard, Role.SPECTATOR)
        page = opened(visitor, visitor.current("/", bench), "Chief")
        whole = opened(visitor, page, "Patience")
        assert "<p>Take [Injury].</p><p>Then wait" in whole
        assert "and win [+Attack]. What the box does The box does not apply" in words(whole)
        assert "They fit well. What the box does" in words(opened(visitor, page, "Boots"))
        assert summary("Agile") in words(opened(visitor, page, "Boots"))

        (home / "cards/official.json").write_text("damaged")
        assert "wait and wait" in opened(visitor, page, "Patience")
        assert "already in the model's numbers" in words(opened(visitor, page, "Boots"))
        assert summary("Agile") in words(opened(visitor, page, "Agile"))


@pytest.mark.parametrize(("file", "name"), [(REAL_CARDS, "app"), (TODAYS_CARDS, "2023")])
def test_each_real_trait_opens_the_text_that_its_own_card_cites(file, name):
    library = real_library(file)
    edition = Edition(name, library)
    wording = Wording(edition.book, library)
    for card in library.characters:
        profile = replace(THUG, id=card.id)
        for trait in card.traits:
            rule, _ = edition.book.read(wording.of(trait), ("trait",))
            found = edition.wording(rule.short, rule.summary, profile)
            assert found == library.text_of(trait), (card.alias, trait)
    markup = [text for text in library.texts if set("{<\r") & set("".join(readable(text.text)))]
    assert markup == []


def test_a_game_never_shows_the_wording_of_another_edition():
    old, new = real_library(REAL_CARDS), real_library(TODAYS_CARDS)

    def poison(edition, library):
        return Edition(edition, library).wording("Poison", "", None)

    assert poison("app", old).text != poison("2023", new).text
    assert [poison("2023", old), poison("app", new), poison("1.4", new)] == [None] * 3


def test_reminders_show_until_the_next_model_acts_and_go_with_an_undo():
    ours = [model("Divination", "Amphibious", alias="Seer")]
    with at_the_table(seated(ours, [THUG, THUG])) as (bench, guard):
        visitor = Visitor(guard, Role.SPECTATOR)
        assert not panel(visitor.current("/", bench), "reminders")
        with bench as player:
            player.press("ok").choose("Move")
        page = visitor.current("/", bench)
        assert f"Divination · Seer {summary('Divination')}" in words(panel(page, "reminders"))
        assert summary("Amphibious") in words(panel(page, "asked"))
        assert summary("Divination") in words(opened(visitor, page, "Divination"))
        bench.press("next")
        assert "Amphibious" in panel(visitor.current("/", bench), "reminders")
        bench.press("undo undo")
        assert "Divination" not in visitor.current("/", bench)
        with bench as player:
            player.press("ok").choose("Move").press("next next")
        page = visitor.current("/", bench)
        assert not panel(page, "reminders")
        assert "Divination" in page.split('id="log"')[1]


def test_a_question_shows_with_whom_it_is_for_its_options_and_its_rule():
    ours = [model(alias="Doc", weapons=[gun()]), model(alias="Pal")]
    with at_the_table(seated(ours, [model("Counter Attack", alias="Thug")])) as (bench, guard):
        visitor = Visitor(guard, Role.SPECTATOR)

        def asked():
            return words(panel(visitor.current("/", bench), "asked"))

        assert not asked()
        with bench as player:
            player.press("ok").choose("Attack")
        assert asked().startswith("The box asks Ours Doc attacks Gun Unarmed Pick a weapon")
        with bench as player:
            player.press("undo right ok").choose("Attack").press("roll")
        assert asked().startswith("The box asks Theirs Pal v Thug Counter Attack Thug, 1 Effort")
        assert f"{summary('Counter Attack')} Go on" in asked()


def test_a_trait_that_asks_is_shown_with_its_text():
    with at_the_table(seated([model("Plead", alias="Doc")], [THUG, THUG])) as (bench, guard):
        with bench as player:
            player.press("ok").choose("Plead")
        visitor = Visitor(guard, Role.SPECTATOR)
        question = panel(visitor.current("/", bench), "asked")
        assert f"Thug 1 Thug 2 Plead {summary('Plead')}" in words(question)
        assert "Willpower 6" in words(opened(visitor, question, "Thug 2"))
        bench.press("ok")
        question = words(panel(visitor.current("/", bench), "asked"))
        assert summary("Plead") in question
        assert "as many dice as the model's Special. Whoever forces it" in question


def test_a_hand_and_hidden_audacity_show_only_who_is_asked():
    with at_the_table(dealing(hidden=1)) as (bench, guard):
        holder, spectator = Visitor(guard, Role.A), Visitor(guard, Role.SPECTATOR)
        hidden = "The box is asking Ours something that this page does not show."
        assert words(panel(spectator.current("/", bench), "asked")) == hidden
        page = holder.current("/", bench)
        assert words(panel(page, "asked")) == f"{hidden} Answer in your hand"
        assert not any(card in page for card in CARDS["A"])
        with bench as player:
            until(player, "audacity")
        assert words(panel(holder.current("/", bench), "asked")) == hidden
    with at_the_table(until(dealing(), "audacity")) as (bench, guard):
        page = Visitor(guard, Role.SPECTATOR).current("/", bench)
        assert "Ours Audacity Ours A Thug Each side gives" in words(panel(page, "asked"))


def test_a_question_is_hidden_unless_both_its_key_and_its_asker_are_listed():
    def question(key):
        return Choice(key, "A", "Title", [(0, "", "")])

    assert secrecy.is_in_the_open(question("number"), "ops", "flow.number")
    assert not secrecy.is_in_the_open(question("number"), "ops", "card_plays.borrow")
    assert not secrecy.is_in_the_open(question("new"), "ops", "flow.number")
    assert not secrecy.is_in_the_open(question("fact"), "skirmish", "deck.mulligan")


@pytest.mark.parametrize("table", secrecy.IN_THE_OPEN)
def test_the_list_names_real_askers_and_each_core_question_has_its_rule(table):
    assert secrecy.IN_THE_OPEN[table].keys() <= ids.TABLES[table].keys()
    for asker, keys in secrecy.IN_THE_OPEN[table].items():
        for key in () if table == "ops" or asker == "engine.windows.offer" else keys:
            asked = SimpleNamespace(question=SimpleNamespace(key=key), asker=asker, rule=None)
            assert core_rules.explanation(Game(Header("", table)), asked), (asker, key)


def test_a_missions_heroes_tiles_counters_questions_and_reminders():
    table = Manor("Demon").until(1, "villain").activate("Brutes")
    table.succeed("Brutes", "Recover a relic")
    with at_the_table(table) as (bench, guard):
        visitor = Visitor(guard, Role.SPECTATOR)
        question = words(panel(visitor.current("/", bench), "asked"))
        for shown in ("Which relic? Let the box draw", "Recover a relic", "At a Relic token."):
            assert shown in question
        with bench:
            table.choose("Belphegor").go_on().do("Brutes", "Attack")
        page = visitor.current("/", bench)
        assert "Bats are the heroes' allies" in words(panel(page, "reminders"))
        assert "Add up the successes" in panel(page, "asked")
        tile = opened(visitor, page, "Brutes")
        assert "Cost 8 On the board 3 In the pool 0" in words(tile)
        assert "This tile costs 1 more." in opened(visitor, tile, "Belphegor")
        hero = opened(visitor, page, "Bruce")
        assert "Equipment Ultrasonic Emitter Recovery 2 cubes, or 5 when resting" in words(hero)
        assert "Recover a relic" not in hero
        assert "It needs Bats at 1 or more." in opened(visitor, hero, "Call the bats")
        assert "Recover a relic" in opened(visitor, page, "1")
        assert "No such hero" in visitor.fetch("/model/yellow")[1]
        assert "no such text" in visitor.fetch("/text/rule?name=-1")[1]


def test_a_position_that_goes_on_from_another_reads_as_a_fresh_one(playing):
    id = playing.game.header.id
    raw = playing.box.files.contents[playing.box.app.table.stored_games.path(id)]
    *start, third, second, last = raw.splitlines(keepends=True)
    earlier = Position(id, b"".join(start))
    for more in (third + second + last, third + last, third + second[:20] + last, third[:20]):
        longer = earlier.raw + more
        going_on, fresh = Position(id, longer, earlier), Position(id, longer)
        assert going_on.game().state == fresh.game().state != {}
        assert going_on.journal().problems == fresh.journal().problems
        assert bool(fresh.journal().problems) == (longer != raw)


def test_an_open_card_keeps_its_place_and_keeps_up_and_back_closes_it(browser):
    traits = ("Acrobat", "Agile", "Luck", "Medic", "Stealth", "Weak", "Amphibious")
    with at_the_table(seated([model(*traits, alias="Chief")], [THUG])) as (bench, guard):
        page = browser.new_page(viewport={"width": 360, "height": 640})
        page.goto(guard.link(Role.SPECTATOR))
        page.locator("#A1 .who a").click()
        sheet = page.locator("#sheet-inside")
        weak = sheet.get_by_role("link", name="Weak")
        weak.scroll_into_view_if_needed()
        scrolled = sheet.evaluate("sheet => sheet.scrollTop")
        assert scrolled > 100

        Visitor(guard, Role.A).tap("/correct/A1", bench, "+1 Injury")
        expect(sheet).to_contain_text("Injury 1/6")
        assert sheet.evaluate("sheet => sheet.scrollTop") == scrolled
        weak.click()
        expect(sheet.locator("h1")).to_have_text("Weak")
        page.reload()
        expect(sheet.locator("h1")).to_have_text("Weak")
        page.go_back()
        expect(sheet.locator("h1")).to_have_text("Chief")
        assert sheet.evaluate("sheet => sheet.scrollTop") == scrolled
        page.go_back()
        expect(sheet).to_be_hidden()
        expect(page.locator("#A1")).to_contain_text("Injury 1/6")
        page.close()
