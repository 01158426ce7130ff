"""Every rule's reminder is whole in one showing, and hides nothing that is being chosen."""

import tomllib
from functools import cache
from importlib import resources

import pytest

from batbox.compendium.editions import EDITIONS
from batbox.compendium.vocabulary import ROUND_MOMENTS
from batdevice.flows.skirmish.reminders import SPARE
from batdevice.ui.text import BODY, wrap
from batrules.skirmish.engine.compiled import Rule, Use
from tests.batbox.compendium.table import model
from tests.batdevice.crews import seated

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


def to_the_attack(player):
    player.press("ok ok")


def to_the_move(player):
    player.press("ok").choose("Move")


def to_the_board(player):
    player.press("ok").choose("Place a Suspect")


def to_the_audacity(player):
    player.press("menu").choose("End of activations")
    for _ in range(9):
        if "NEXT done" in player.lines[7] and player.get("game", "round") == 2:
            return
        hints = player.lines[7]
        player.press("roll" if "ROLL" in hints else "ok" if "anyway" in hints else "next")
    raise AssertionError(player.lines)


@pytest.mark.parametrize(
    ("go", "chosen"),
    [
        (to_the_attack, ("Target Thug", "Melee", "Atk 3x3+", "Def 3x3+")),
        (to_the_move, ("Difficult Ground", "Jumping", "Climbing", 'Up to 10"')),
        (to_the_board, NAMES + THEIRS),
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
            assert go is to_the_board or len(wrap(text)) > SPARE, name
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
