"""Every rule's reminder comes when it can be acted on, is whole, and hides no choice."""

import re
import tomllib
from functools import cache
from importlib import resources

import pytest

from batbox.compendium.editions import EDITIONS
from batbox.compendium.rule import Rule as Declared
from batbox.compendium.vocabulary import ROUND_MOMENTS
from batdevice.flows.skirmish.reminders import SPARE
from batdevice.ui.text import BODY, wrap
from batrules.skirmish.engine.compiled import Rule, Use
from tests.batbox.compendium.table import model
from tests.batdevice.crews import pack, seated, store
from tests.batdevice.player import OPENING_FACES, Player

NAMES = ("Bat", "Robin", "Wing", "Hood")
THEIRS = ("Thug", "Goon", "Mook", "Heavy")
BEFORE_A_CHOICE = {"activation", "action", "plan"}
# These have more to say than two lines hold, so before a choice they take a page and a press.
TOO_MUCH_TO_SAY = {
    *("Clay Body", "Country Girl", "Inside Man", "Power Dampening*"),
    *("Vanguard Team", "Wah! Wah! Wah!"),
}


@cache
def reminding():
    """The name, text and moments of each rule that reminds, in any edition or bundled pack."""
    found = {}
    for edition in EDITIONS.values():
        book = edition()
        for rule in book.rules:
            for name, face in book.compiled(rule).faces.items():
                moments = {use[Use.on] for use in face.get(Rule.triggers, ()) if not use[Use.ops]}
                if moments:
                    found[name, face.get(Rule.brief, f"{rule.short}: {rule.summary}")] = moments
    for file in resources.files("batbox.cards").joinpath("packs").iterdir():
        for name, rule in tomllib.loads(file.read_text("utf-8")).get("trait", {}).items():
            moments = {r if isinstance(r, str) else r["on"] for r in rule.get("reminders", ())}
            if moments:
                found[name, rule.get("brief", f"{name}: {rule['summary']}")] = moments
    return [(name, text.replace("{x}", "10"), moments) for (name, text), moments in found.items()]


def crews(*traits, book=None):
    ours = [model(*traits * (name == "Bat"), alias=name) for name in NAMES]
    return seated(ours, [model(alias=name) for name in THEIRS], book=book)


def test_a_reminder_that_comes_before_a_choice_fits_the_rows_that_can_be_spared():
    long = {
        name
        for name, text, moments in reminding()
        if moments & BEFORE_A_CHOICE and len(wrap(text)) > SPARE
    }
    assert long == TOO_MUCH_TO_SAY


def test_a_reminder_of_what_a_model_has_done_leaves_room_for_the_result():
    long = {
        name
        for name, text, moments in reminding()
        if moments - ROUND_MOMENTS and len(wrap(text)) > BODY - 2
    }
    assert long - TOO_MUCH_TO_SAY == {"Agent of Order", "Ice Template"}


# What a reminder speaks of, and the moments at which the players are doing that. The first that
# fits a reminder's words decides.
SUBJECTS = (
    ("Redeploys|After deployment|before the first round|at the start|item that", "setup"),
    ("(?i)deploy(?!ment zone)|more Sewer|After Sewers|cards (start|wait)|for dice", "scenery"),
    ("After each plan", "planned"),
    ("Raise the Plan|Faith for each|Suspects .. each|take Audacity|Tenacious", "plan"),
    ("Recount|card that waits", "recount round_end"),
    ("fall scores|Psychopaths|Intel Support|pool gains|counts for no Obj", "ko removed damaged"),
    ("no reveal|may Reveal|Sets|Ammo Crate|no melee|moves in its zone", "action placed"),
    ("Near Biting|earn 1 Business|from a Detective|with Slow", "action"),
    ("[Rr]eveals|Unveiling|Counter, it|Mind Trick", "revealing revealed"),
    ("Numeric|new Suspect|2 Suspects|Thwart! within|Suspects go|towards it|go anywhere", "placed"),
    ("another friend moves|kept aside", "placed"),
    ("Loot|Clues|Ice Age|Vigilante's Work", "played used scored"),
    ("Speed Force Pool", "round"),
    ("in 4., no Incorporeal", "pushed"),
    ("if it ended in|Tiger Progress", "activated"),
    ("Objective|enemy card", "setup recount scoring"),
    ("Push|direction|Enervating by|Spray|enemy hit|template, on", "resolved gaining gained landed"),
    ("must |activation|extra M|fewer actions|Inspire|may cast|zone", "activation action planned"),
)


def test_a_reminder_comes_at_the_moment_that_it_speaks_of():
    wrong, of_no_moment = {}, {}
    for name, text, moments in reminding():
        due = next((due for words, due in SUBJECTS if re.search(words, text)), "")
        if due and not moments & set(due.split()):
            wrong[name] = text, moments
        elif not due:
            of_no_moment[name] = moments
    assert wrong == {}
    # The rest hold all game long. They are told once before it, or as a model activates.
    assert {n: m for n, m in of_no_moment.items() if not m & {"setup", "activation"}} == {}


def first_round(*traits, book):
    """Each screen in turn, as one attack is made and the others are marked done."""
    player, screens = Player(), []
    store(player.box.files, pack("Theirs", model(alias="Thug"), book=book))
    store(player.box.files, pack("Ours", model(*traits, alias="Bat"), book=book))
    player.load(*OPENING_FACES, *[1] * 8).press("next right next")
    while player.get("game", "round") < 2 or "ROLL" not in player.lines[7]:
        screens.append(player.text)
        rolls = "ROLL" in player.text and "Theirs to" not in player.title
        player.press("roll" if rolls else "next")
    return [*screens, player.text]


def places(screens, words):
    return [place for place, text in enumerate(screens) if words in text]


@pytest.mark.parametrize(
    ("moment", "after", "by"),
    [
        ("scenery", "Who places first?", "Streetlamps"),
        ("setup", "Streetlamps", "Take the Lead"),
        ("plan", "Who goes first?", "Ours Audacity"),
        ("planned", "Theirs Audacity", "Ours to act"),
        ("activation", "Ours to act", "Target Thug"),
        ("action", "Ours to act", "Target Thug"),
        ("resolved", "Target Thug", "Theirs to act"),
        ("activated", "Target Thug", "Theirs to act"),
        ("recount", "All done", "Spent Resources"),
    ],
)
def test_a_moment_s_reminder_is_shown_once_and_in_time(moment, after, by):
    """The trait has an offer at the same moment, which must not bring the reminder twice."""
    when = ["causing"] * (moment == "resolved") + ["game.round < 2"]
    declared = {
        "summary": "Mind this.",
        "reminders": [{"on": moment, "when": when}],
        "triggers": [{"on": moment, "when": when, "may": True, "do": [{"say": "done"}]}],
    }
    book = EDITIONS["1.4"]().overlaid([Declared("Memo", "trait", declared, "this test")])
    screens = first_round("Memo", book=book)
    (shown,) = places(screens, "Memo: Mind this.")
    assert places(screens, after)[0] < shown <= places(screens, by)[0]


@pytest.mark.parametrize("edition", EDITIONS)
def test_hidden_is_told_before_deployment_and_not_after(edition):
    screens = first_round("Hidden", book=EDITIONS[edition]())
    (shown,) = places(screens, "Deploys last")
    assert shown < places(screens, "Streetlamps")[0]


@pytest.mark.parametrize("edition", EDITIONS)
def test_veteran_is_told_once_before_the_first_round(edition):
    screens = first_round("Veteran", book=EDITIONS[edition]())
    assert places(screens, "Veteran") == places(screens, "Take the Lead")[:1]


def test_fast_waits_in_the_acting_model_s_menu_and_covers_nothing():
    book = EDITIONS["2023"]()
    assert places(first_round("Fast (3)", book=book), "Fast") == []
    player = crews("Fast (3)", book=book).press("right ok").choose("Move").press("next ok")
    assert 'move Bat 3"' in player.choose("Fast: Bat").text


def test_a_turn_goes_from_a_page_of_reminders_to_the_board():
    player = crews("Bipolar (Mental Disorder)").load(6).press("next")
    assert player.lines[7] == "Turn or NEXT: go on"
    assert player.press("right next").get("B2", "done")


def to_the_attack(player):
    player.press("ok ok")


def to_the_move(player):
    player.press("ok").choose("Move")


def to_the_board(player):
    player.press("ok").choose("Place a Suspect")


def to_a_choice(player):
    player.press("a right ok")


def to_the_checklist(player):
    player.press("menu").choose("End of activations").press("ok")


def to_the_lead(player):
    to_the_checklist(player)
    player.press("next")


def to_the_audacity(player):
    player.press("menu").choose("End of activations")
    for _ in range(9):
        if "NEXT done" in player.lines[7] and player.get("game", "round") == 2:
            return
        hints = player.lines[7]
        player.press("roll" if "ROLL" in hints else "ok" if "anyway" in hints else "next")
    raise AssertionError(player.lines)


HAVE_NO_ROOM = (to_the_board, to_a_choice, to_the_checklist)


@pytest.mark.parametrize(
    ("go", "chosen"),
    [
        (to_the_attack, ("Target Thug", "Melee", "Atk 3x3+", "Def 3x3+")),
        (to_the_move, ("Difficult Ground", "Jumping", "Climbing", 'Up to 10"')),
        (to_the_board, NAMES + THEIRS),
        (to_a_choice, ("What does it score?", "1 VP now", "2 VP at the Recount")),
        (to_the_checklist, ("Spent Resources", "Recount Objectives")),
        (to_the_lead, ("Take the Lead", "A tie goes to")),
        (to_the_audacity, ("Audacity", "pick")),
    ],
)
def test_every_reminder_is_whole_and_hides_no_choice(go, chosen, monkeypatch):
    """Each rule's text in turn is what the last step before the screen reminds of."""
    player = crews()
    go(player)
    app, record = player.box.app, player.records()[-1]
    record.reminders, record.notes, record.dice = [("Any", 0, "A1")], [], []
    record.answers = []
    models = [name for name in NAMES + THEIRS if name in player.text]
    for name, text, _ in reminding():
        monkeypatch.setattr("batdevice.flows.skirmish.reminders.texts", lambda *_, t=text: [t])
        player.press("right left")  # which clears the last banner
        app.table.unseen, app.table.reopened = record, True
        player.box.wait(100)
        words = text.partition(": ")[2] if len(wrap(text)) > BODY else text
        assert words in player.text, name
        if player.lines[1] == wrap(words)[0]:  # a page of its own, which no choice is on
            assert go in HAVE_NO_ROOM or len(wrap(text)) > SPARE, name
            player.press("back")
        assert [each for each in (*chosen, *models) if each not in player.text] == [], name


def test_a_brief_comes_on_the_attack_screen_at_no_press():
    player = crews("Anxiety").press("ok ok")
    assert player.lines[1] == "Target Thug"
    assert player.lines[5:7] == ["Anxiety: it must move", "if it can"]


def test_the_board_s_keys_work_on_a_page_of_reminders():
    player = crews("Detective").press("ok").choose("Place a Suspect")
    assert 'Detective: Puts down or reveals a Suspect up to 3" away, in sight.' in player.text
    assert player.press("next").get("A1", "done")


def test_a_model_that_is_only_marked_done_is_not_reminded_of_its_activation():
    player = crews("Anxiety").press("next")
    assert player.get("A1", "done")
    assert "Anxiety" not in player.text


@pytest.mark.parametrize("trait", ["Veteran", "Tough Guy", "Total Vision", "Fast (3)"])
def test_a_melee_is_not_interrupted_by_a_rule_that_has_no_part_in_it(trait):
    player = crews(trait, book=EDITIONS["2023"]()).press("ok ok")
    assert player.lines[1] == "Target Thug"
    assert trait[:4] not in player.text


def test_reminders_too_long_for_one_page_are_each_whole_on_their_own():
    player = crews("Wah! Wah! Wah!", "Anxiety", book=EDITIONS["2023"]()).press("ok ok")
    pages = [player.text, player.press("next").text]
    assert any("Anxiety: it must move if it can" in page for page in pages)
    assert any("For Stage Play" in page and "having Audacity." in page for page in pages)
    assert player.press("next").lines[1] == "Target Thug"
