"""The same cards under each rulebook."""

import pytest

from batbox.compendium.book import version_1_4
from batrules.skirmish.combat import aim
from tests.batbox.compendium.app.moves import said, slots
from tests.batbox.compendium.table import Table, gun, model


def at(rulebook):
    table = Table(version_1_4())
    table.rulebook = rulebook
    return table


def frightened(rulebook, **numbers):
    """A1 makes B1 take a Willpower roll."""
    return at(rulebook).seat(model("Inspire Fear"), model(**numbers)).use("A1", "Inspire Fear")


def test_2023_rolls_two_dice_whatever_the_special_skill():
    assert said(frightened("2023", special=5).take("No Effort", 2, 4), "succeeds, 6 v 6")


def test_2023_lets_the_roller_make_one_effort_for_a_third_die():
    table = frightened("2023")
    assert (table.question.side, len(table.question.options)) == ("B", 2)
    assert said(table.take("1 Effort", 6, 2, 4), "succeeds, 6 v 6")
    assert (table.damage("A1"), table.damage("B1")) == ((0, 0), (0, 1))


def test_1_4_lets_whoever_forces_the_roll_take_dice_away():
    table = frightened("1.4")
    assert table.question.side == "A"
    assert said(table.take("1 Effort", 3, 4), "fails, 7 v 6")


def test_a_roller_who_can_make_no_effort_is_not_asked():
    table = at("2023").seat(model("Inspire Fear")).set("B1", stun=5)
    assert said(table.use("A1", "Inspire Fear", 1, 1), "succeeds, 2 v 6")


def test_a_penalty_never_leaves_one_die_in_2023_since_that_would_help():
    table = at("2023").seat(model("Inspire Fear", "Intimidate"))
    table.use("A1", "Intimidate").use("A1", "Inspire Fear")
    assert said(table.take("No Effort", 3, 4), "fails, 7 v 6")


def test_recovery_in_2023_is_a_plain_endurance_roll():
    table = at("2023").seat([model(), model(special=5)]).set("A2", stun=6)
    assert (table.skill("A2", "attacks"), table.skill("A2", "defense")) == (2, 2)
    assert table.next_round(3, 4).get("A2", "ko")
    assert not table.next_round(3, 3).get("A2", "ko")


@pytest.mark.parametrize(
    ("rulebook", "refusal"), [("1.4", ""), ("2023", "An attack has one target")]
)
def test_only_1_4_splits_an_attack(rulebook, refusal):
    game = (
        at(rulebook).seat(model(weapons=[gun(), gun("Explosive", name="Bomb")]), [model()] * 2).game
    )
    aimed = [aim.plain_shot("B1"), ["B2", 0, [], [], 1, 0]]
    shot, blast = (aim.shots(game, "A1", w, 0, aimed)[0] for w in aim.weapons(game, "A1")[:2])
    assert (shot.refusal, blast.refusal) == (refusal, "")


def test_a_ninth_suspect_is_set_in_2023_and_refused_in_1_4():
    assert at("1.4").seat(model()).set("A", suspects=8).refusal("A1", "Place a Suspect")
    table = at("2023").seat(model()).set("A", suspects=8).use("A1", "Set a Suspect")
    assert table.get("A", "suspects") == 8
    assert said(table, "B removes another")


@pytest.mark.parametrize(
    ("rulebook", "damage", "poisoned"), [("1.4", (5, 2), True), ("2023", (0, 0), False)]
)
def test_a_casualty_returns_whole_only_in_2023(rulebook, damage, poisoned):
    table = at(rulebook).seat([model(), model()]).give("A2", "Poison").set("A2", stun=2, injury=6)
    table.begin(table._option("A2", "Returns by a rule"))
    assert (table.damage("A2"), "Poison" in table.marks("A2")) == (damage, poisoned)


@pytest.mark.parametrize(("rulebook", "extra"), [("1.4", 2), ("2023", 1)])
def test_two_inspires_add_up_only_in_1_4(rulebook, extra):
    table = at(rulebook).seat([model(), model("Inspire"), model()], counting=True).start("A3")
    while table.offers:
        table.take("Inspire")
    assert slots(table, "A3").count("manipulate") == extra


def test_the_recount_speaks_each_books_words():
    old, new = (at(name).seat(model()).next_round(stop="recount") for name in ("1.4", "2023"))
    assert "Spent Resources" in dict(old.question.items)
    assert list(dict(new.question.items)) == ["Recount Objectives"]
    assert "KO models do not count" in new.question.items[0][1]
