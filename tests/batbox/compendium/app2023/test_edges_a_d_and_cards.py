"""The edges of today's traits from A to D, and of those that touch objective cards."""

import pytest

from batbox.compendium.editions import app_2023
from tests.batbox.compendium.app2023.crew_table import options
from tests.batbox.compendium.card_table import choices, seat
from tests.batbox.compendium.table import Table, blade, gun, model

ONE_HIT = (6, 1, 1, 1, 1, 1, 1)  # three attack dice, Strength, three defence dice


@pytest.fixture
def table():
    return Table(app_2023())


def is_open(table, who, label):
    return label in table.labels(who) and not table.refusal(who, label)


def told(table, words):
    return any(words in note for note in table.notes)


# Nothing is offered that could change nothing.


def test_arkham_asylum_dr_asks_nothing_if_all_have_a_disorder(table):
    table.seat(model("Arkham Asylum Dr"), model("The Voices")).use("A1", "Set a Suspect")
    assert not table.question


def test_batcave_support_needs_room_for_a_marker(table):
    table.seat(model("Batcave Support")).set("A1", attack_markers=3, defense_markers=3)
    assert not is_open(table, "A1", "Batcave Support")
    table.set("A1", defense_markers=0).use("A1", "Batcave Support")
    assert table.get("A1", "defense_markers") == 1


def test_berserker_fury_is_not_taken_twice(table):
    table.seat(model("Berserker Fury")).use("A1", "Berserker Fury")
    assert not is_open(table, "A1", "Berserker Fury")


def test_block_it_out_needs_an_effort(table):
    table.seat([model(alias="Batman (Beyond)"), model("Block it Out")]).start("A1")
    assert is_open(table, "A1", 'Block it Out (8")')
    assert not is_open(table.set("A1", stun=5), "A1", 'Block it Out (8")')


def test_an_explosive_boomerang_needs_a_boomerang_to_throw(table):
    table.seat(model("Boomerang's Arsenal", weapons=[gun(ammo=1, rof=1)]))
    assert is_open(table, "A1", "Explosive Boomerang")
    table.attack("A1", "B1", weapon=table.weapons("A1").index("Gun")).take("None", 1, 1)
    assert not is_open(table, "A1", "Explosive Boomerang")


# In its own activation only.


@pytest.mark.parametrize(
    ("trait", "label"),
    [
        ("I'm Batman", "I'm Batman"),
        ("Showmanship!", "Showmanship!"),
        ("Tactical Approach", "Tactical Approach"),
        ("The Voices", "The Voices"),
        ("Clay Body", "Add Clay, up to 3"),
        ("Explosive Personality", "Search for a Joke"),
        ("Block it Out", 'Block it Out (8")'),
    ],
)
def test_a_trait_for_its_activation_is_closed_out_of_turn(table, trait, label):
    crew = [model("Coordination"), model(trait, alias="Batman (Beyond)"), model("Block it Out")]
    assert is_open(seat(table, crew, [model(), model()]).start("A2"), "A2", label)
    seat(table, crew, [model(), model()]).use("A1", "Coordination").take("A2")
    assert "Attack" in choices(table)
    assert label not in choices(table)


# Models with bans of their own.


@pytest.mark.parametrize("trait", ["Challenge", "Bat Hooks"])
def test_a_soul_self_is_not_offered_as_a_target(table, trait):
    table.seat(model(trait), [model("Radioactive Soul-Self"), model(), model()])
    table.use("B1", "Radioactive Soul-Self").use("A1", trait)
    if trait == "Bat Hooks":
        table.take("Haul an enemy in")
    assert options(table) == ["B2", "B3"]


def test_archie_is_neither_moved_nor_given_bliss_before_it_arrives(table):
    crew = [model("Bliss Distribution", "Shadows Command"), model("Archie")]
    assert not is_open(table.seat(crew), "A1", "Shadows Command")
    assert table.use("A1", "Bliss Distribution").get("A1", "attack_markers") == 2


def test_canary_cry_moves_no_nightmare(table):
    table.seat(model("Canary Cry"), model("Nightmare")).use("A1", "Canary Cry").pick("B1")
    assert not told(table, "straight away")


def test_drag_pulls_in_no_nightmare(table):
    table.seat([model("Drag", weapons=[blade()]), model()], model("Nightmare"))
    table.attack("A1", "B1", *ONE_HIT).finish("A1")
    assert not table.question


# The rest.


def test_drag_pulls_in_a_model_damaged_out_of_turn(table):
    table.seat([model("Coordination"), model("Drag")]).use("A1", "Coordination")
    table.take("Attack").aim("B1", *ONE_HIT).finish("A1").pick("B1")
    assert told(table, "in contact with")


def test_arkhams_scars_may_stand_in_for_cooled(table):
    table.seat(model(weapons=[blade("Cooled")]), model("Arkham's Scars"))
    table.attack("A1", "B1", *ONE_HIT, weapon=table.weapons("A1").index("Blade"))
    assert table.take("Scars, not Cooled").marks("B1")["Enervating"] == 1
    assert "Cooled" not in table.marks("B1")


def test_a_treasure_that_has_gone_does_not_bar_the_next(table):
    table.seat(model("Treasure Hunter", "Thief")).set("B", suspects=1).use("A1", "Thief")
    table.attack("A1", "B1", *ONE_HIT).attack("A1", "B1", *ONE_HIT)
    assert told(table, "to be a Treasure")
    assert table.marks("A1")["Treasure Hunter*"] == 1


def test_trial_follows_its_suspect_in_any_activation(table):
    table.seat(model("Trial")).use("B1", "Set a Suspect").use("B1", "Trial: by a Suspect")
    assert "Trial*" in table.marks("A1")
    assert "Trial*" not in table.use("B1", "Trial: Suspect gone").marks("A1")


def test_trial_ends_when_its_bearer_has_been_off_the_table(table):
    table.seat([model("Trial", "Intel Support (1)", alias="Dent"), model()]).set("A", suspects=1)
    table.use("A1", "Trial: by a Suspect").use("B1", "Disrupt Dent").next_round(stop="plan")
    assert "Trial*" not in table.take("Back for 1 Audacity").go_on().marks("A1")
