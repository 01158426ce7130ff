"""The finer clauses of hiring traits, and of models with several profiles."""

import pytest

from batbox.compendium.book import version_1_4
from batbox.compendium.editions import app_2023
from tests.batbox.compendium.app2023.test_linked import beast_boy, profile
from tests.batbox.compendium.table import Table, blade, model

STRENGTH_HITS = (1, 1, 1, 5, 1, 1, 1)
CHANGES = {
    "Batman's Batpod": lambda table: table.move("A1").use("A1", "Dismount"),
    "Catwoman's Batpod": lambda table: table.move("A1").use("A1", "Dismount"),
    "Penguin Feeder": lambda table: table.use("A1", "Penguin Feeder").take("Dismount"),
    "War Goes On": lambda table: table.use("A1", "War Goes On"),
    "Release the Boys!": lambda table: (
        table.use("A1", "Set a Suspect").use("A1", "Release the Boys!").answer(1)
    ),
}


@pytest.mark.parametrize("trait", CHANGES)
def test_a_change_of_profile_tells_what_becomes_of_objectives(trait):
    reserves = (profile(alias="On foot"), model(alias="Bud"), model(alias="Lou"))
    table = CHANGES[trait](Table(app_2023()).seat(model(trait), reserves=reserves))
    assert any("in contact" in note and "none is scored" in note for note in table.notes)


def test_war_goes_on_only_in_its_own_activation():
    crew = [model("War Goes On"), model("Coordination")]
    table = Table(app_2023()).seat(crew, reserves=(profile(alias="On foot"),))
    table.use("A2", "Coordination").go_on("command")
    assert "War Goes On" not in [option[1] for option in table.question.options]


def test_the_feeder_moves_only_the_penguins_that_can_move():
    penguins = [model("Expendable Penguin 1", alias=name) for name in ("Stuck", "Free")]
    table = Table(app_2023()).seat([model("Penguin Feeder"), *penguins])
    table.give("A2", "Paralyze").use("A1", "Penguin Feeder")
    moves = [note for note in table.notes if "Movement action" in note]
    assert moves == ["Penguin Feeder: Free takes a Movement action"]


def test_a_hawk_that_has_spent_its_move_cannot_fly():
    table = beast_boy(Table(app_2023()), counting=True).move("A1")
    assert table.use("A1", "Shapeshifting").take("Hawk").refusal("A1", "Fly, free")


@pytest.mark.parametrize(
    ("foe", "pulled"),
    [(model(), True), (model("Nightmare"), False), (model("Swarm", willpower=1), False)],
)
def test_a_tiger_pulls_in_only_a_foe_that_can_be_placed(foe, pulled):
    table = beast_boy(Table(app_2023()), b=[model(), foe]).use("A1", "Shapeshifting").take("Tiger")
    table.attack("A1", "B2", *STRENGTH_HITS).finish("A1")
    assert bool(table.question) == pulled


def test_a_dollotron_in_a_vehicle_takes_no_hits_for_pyg():
    crew = [
        model("Transport 1", rank="Vehicle"),
        model("Perfect Creations"),
        model(alias="Professor Pyg"),
    ]
    table = Table(version_1_4()).seat(crew).use("A1", "Take a passenger").take("A2").finish("A1")
    table.attack("B1", "A3", *STRENGTH_HITS)
    assert (table.offers, table.damage("A3")) == ([], (0, 1))


def hypnotized(trait):
    """B2 has the trait, and A picks its two actions."""
    reserves = (profile(alias="On foot", of=2), model(alias="Bud"), model(alias="Lou"))
    table = Table(app_2023()).seat(
        model(weapons=[blade("Hypnotize")]), [model(), model(trait)], reserves=reserves
    )
    return table.attack("A1", "B2", *STRENGTH_HITS).answer(0, 6, 6).go_on("command")


@pytest.mark.parametrize("trait", ["Batman's Batpod", "Catwoman's Batpod"])
def test_a_hypnotized_rider_may_dismount_after_its_last_action(trait):
    table = hypnotized(trait).take("Set a Suspect").take("Move").answer([0, 0, 0, 0])
    assert table.offers == ["Dismount"]


def test_the_passes_for_bud_and_lou_go_to_the_crew_that_faces_them():
    table = hypnotized("Release the Boys!").take("Set a Suspect").take("Release the Boys!")
    before = table.get("A", "passes")
    assert (table.answer(1).get("A", "passes"), table.get("B", "passes")) == (before + 2, 0)


@pytest.mark.parametrize("power", ["Molecular Control", "Super Speed"])
def test_a_hypnotized_speedster_that_has_moved_draws_for_no_move(power):
    table = hypnotized(power).take("Move").answer([0, 0, 0, 0])
    assert power not in [option[1] for option in table.question.options]


def test_a_new_shape_does_not_keep_the_hawk_s_flight():
    table = beast_boy(Table(app_2023())).use("A1", "Shapeshifting").take("Hawk")
    table.use("A1", "Fly, free").use("A1", "Shapeshifting").take("Tiger")
    assert table.movement("A1").base == 10


def test_a_tiger_that_has_changed_again_pulls_no_one_in():
    table = beast_boy(Table(app_2023())).use("A1", "Shapeshifting").take("Tiger")
    table.attack("A1", "B1", *STRENGTH_HITS).use("A1", "Shapeshifting").take("Hawk")
    assert not table.finish("A1").question
