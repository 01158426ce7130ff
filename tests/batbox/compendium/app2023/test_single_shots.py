"""A trait's lone Strength die at one model is a Ranged Attack, and no template."""

from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import blade, model

GUN, THROW = "One Shot Gun", "Savage Throw"


@story(GUN)
def test_the_one_shot_gun_has_one_target(table):
    table.seat(model(GUN), [model(), model()]).use("A1", GUN).take("B2")
    both = table.question.shots([0, 0, [[who, 0, [], [], 0, 0] for who in ("B2", "B1")]])
    assert all(shot.refusal for shot in both)
    assert table.aim("B2", 2).damage("B2") == (3, 0)


@story(GUN, THROW, "Single Shot")
def test_terror_cards_may_be_revealed_after_a_single_shot(table):
    for trait in (GUN, THROW):
        table.seat(model(trait), model(weapons=[blade("Terror")]))
        table.attack("B1", "A1", 3, *[1] * 6).go_on().use("A1", trait).aim("B1", 5)
        assert "Reveal Terror cards" in table.offers


@story(GUN, THROW)
def test_a_blind_model_has_no_shot(table):
    for trait in (GUN, THROW):
        assert table.seat(model(trait)).give("A1", "Blind").refusal("A1", trait)
