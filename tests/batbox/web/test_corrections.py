"""A correction makes the same record, whether it is made on the box or on the page."""

from functools import cache

import pytest

from batbox.crews.packing.crew_pack import compile_pack
from batbox.crews.packing.profiles import Profile, Roster, Weapon
from batbox.web.live.corrections import corrections
from batbox.web.live.position import Position
from tests.batdevice.flows.test_rulebooks import BOOK, crew, loaded, to_the_board
from tests.batdevice.link.test_playing import ask
from tests.batdevice.player import OPENING_FACES, TO_THE_BOARD, Player

# The rows of each form on the box, with their limits.
FORMS = {
    ("numbered", "A6"): {"Has acted": 1, "Audacity": 1, "KO": 1, "Casualty": 1},
    ("crews", "A"): {
        "Tribute": 6,
        "Wages": 900,
        "Suspects": 30,
        "Audacity held": 30,
        "A trait's tally": 30,
    },
    ("crews", "A2"): {
        "Injury": 30,
        "Stun": 30,
        "Has acted": 1,
        "Audacity": 1,
        "Fired Pistol": 3,
        "Attack markers": 30,
        "Defense markers": 30,
        "Movement bonus": 30,
        "Movement penalty": 30,
        "Free Efforts": 30,
        "Doses": 30,
        "Counter": 30,
        "Power": 30,
        "Magic": 30,
    },
}


@cache
def started(level):
    if level == "numbered":
        return Player().load(*OPENING_FACES).press(TO_THE_BOARD)
    pistol = Weapon("Pistol", injury=2, rof=1, ammo=3)
    models = tuple(Profile(name, 6, 6, 8, 3, 4, 3, weapons=(pistol,)) for name in ("Chief", "Thug"))
    ours = compile_pack(Roster("Ours", models, 1, rules=("Tribute",)), BOOK)
    return to_the_board(loaded(ours, crew("Theirs")))


def at_the_box(level):
    return started(level).rebooted().press("right left")  # which clears the banner


def page(player, entity):
    """What the page offers, from as much of the journal as a visitor may know."""
    id = player.game.header.id
    position = Position(id, player.box.files.contents[player.box.app.table.stored_games.path(id)])
    position.give_packs(list(player.game.packs.values()))
    return corrections(position.game(), entity)


def correcting(player, entity):
    """Open a side's or a model's corrections on the box."""
    player.press("menu")
    if entity == "A":
        return player.choose("Correct a side").press("ok")
    return player.choose("Correct a model").press("right " * (int(entity[1:]) - 1) + "ok")


def turn(player, entity, row, clicks):
    correcting(player, entity)
    if player.game.packs and entity != "A":
        player.choose("Damage and counts")
    player.press("ok " * row + ("right " if clicks > 0 else "left ") * abs(clicks) + "next")


def expect_the_same(on_the_box, on_the_page, move):
    before = on_the_page.game.records
    assert ask(on_the_page, **move.request) == {}
    made, wanted = on_the_page.records()[before], on_the_box.records()[before]
    assert (made.label, made.action, made.marks) == (wanted.label, wanted.action, wanted.marks)
    if wanted.dice:  # which the box rolls for a page only at a press
        assert on_the_page.press("roll").position() == on_the_box.position()
    else:
        assert (made.changes, made.notes) == (wanted.changes, wanted.notes)


@pytest.mark.parametrize(("level", "entity"), FORMS)
def test_the_page_has_the_rows_of_the_form(level, entity):
    points = ["VP", "Resource", "Pass marker"] if entity == "A" else []
    names = [counter.name for counter in page(started(level), entity).counters]
    assert names == points + list(FORMS[level, entity])


@pytest.mark.parametrize(
    ("level", "entity", "name"), [(*form, name) for form, rows in FORMS.items() for name in rows]
)
def test_a_number_goes_up_and_down_alike_and_to_the_same_limit(level, entity, name):
    row, limit = list(FORMS[level, entity]).index(name), FORMS[level, entity][name]

    def counter(player):
        return next(each for each in page(player, entity).counters if each.name == name)

    box, twin = at_the_box(level), at_the_box(level)
    turn(box, entity, row, 1)
    expect_the_same(box, twin, up := counter(twin).more)

    if limit > 1:
        turn(box, entity, row, 35)
    assert (counter(box).value, counter(box).more) == (str(limit) if limit > 1 else "yes", None)
    step, _, [[field, _]] = up.request["do"]
    too_high = [step, entity, [[field, limit + 1]]]
    assert ask(twin, do=too_high, label="x") == {"error": "bad-request"}

    twin = box.rebooted()
    turn(box, entity, row, -1)
    expect_the_same(box, twin, counter(twin).less)


@pytest.mark.parametrize("row", range(3))
def test_points_are_added_alike(row):
    box, twin = at_the_box("numbered"), at_the_box("numbered")
    box.press("a " * (row + 1) + "right right " * (row == 1) + "ok")  # Resource opens on -1
    expect_the_same(box, twin, page(twin, "A").counters[row].more)


def test_every_effect_is_gained_alike():
    effects = page(started("crews"), "A2").effects
    menu = correcting(at_the_box("crews"), "A2").choose("Add ").box.app.screen
    assert [effect.name for effect in effects] == [name for name, _, _ in menu.options]
    for place, effect in enumerate(effects):
        box, twin = at_the_box("crews"), at_the_box("crews")
        correcting(box, "A2").choose("Add ").press("right " * place + "ok")
        if len(effect.moves) > 1:
            box.press("right " * 15 + "next")  # as high as its number goes
        expect_the_same(box, twin, effect.moves[-1])


def test_an_effect_is_lost_alike():
    box = at_the_box("crews")
    correcting(box, "A2").choose("Add ").choose("Knocked Down")
    twin = box.rebooted()
    correcting(box, "A2").choose("Remove ").press("ok")
    [removal] = page(twin, "A2").removals
    expect_the_same(box, twin, removal)


def test_the_boss_is_changed_alike():
    box, twin = at_the_box("crews"), at_the_box("crews")
    correcting(box, "A2").choose("Make it the Boss")
    expect_the_same(box, twin, page(twin, "A2").conditions[-1])
    assert "Make it the Boss" not in [move.text for move in page(twin, "A2").moves]


@pytest.mark.parametrize(
    ("level", "labels"),
    [
        ("numbered", ["KO, not yet acted", "Recovers", "Casualty", "Back on the table"]),
        ("crews", ["Casualty", "Back on the table"]),
    ],
)
def test_a_model_falls_and_comes_back_as_from_its_own_menu(level, labels):
    box = at_the_box(level)
    for label in labels:
        box, twin = box.rebooted(), box.rebooted()
        box.press("menu").choose("Models").press("right ok").choose(label)
        [move] = [move for move in page(twin, "A2").conditions if move.text == label]
        expect_the_same(box, twin, move)
