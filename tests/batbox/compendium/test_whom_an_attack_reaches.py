"""Templates, sweeps and new targets: who can be covered, who can Dodge, and what is read again."""

import pytest

from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import Table, gun, model

MISS = (1,) * 7


@pytest.fixture(params=["1.4", "app", "2023"])
def table(request):
    return Table(book_for(request.param))


def test_a_traits_template_lists_no_model_that_cannot_be_attacked(table):
    theirs = [model(), model("Plant"), model("Intel Support")]
    table.seat([model("Electric Storm"), model("Plant"), model()], theirs)
    assert table.use("A1", "Electric Storm").question.models == ["A3", "B1"]


def test_a_dominated_model_is_not_under_its_own_traits_template():
    table = Table(book_for("app")).seat(model("Mental Dominance"), [model("Detonate"), model()])
    table.set("A", suspects=1).use("A1", "Mental Dominance").take("B1").take("No Effort", 6, 6, 6)
    assert table.take("Detonate").question.models == ["A1", "B2"]


def test_a_hypnotized_model_is_not_under_its_own_weapons_template(table):
    table.seat(model(), model(weapons=[gun("Explosive", rof=1)])).start("A1")
    table.give("B1", "Hypnotize", *[6] * 3 * (table.rulebook == "1.4"))
    if table.rulebook != "1.4":
        table.take("No Effort", 6, 6)
    assert table.shot("B1", "B1").refusal == "Hypnotize"


@pytest.mark.parametrize("template", ["Expansive", "Explosive", "Grenade"])
def test_dodging_a_template_is_offered_only_as_far_as_it_can_matter(table, template):
    def limit(*rules, injury=0, **how):
        table.seat(model(weapons=[gun(template, *rules, injury=injury, rof=1)]), model("Dodge"))
        return table.shot("A1", "B1", **how).defense_limit

    assert limit("Poison") == 0
    assert limit("Poison", "CRT: Freeze") == limit(injury=1) == 1
    assert limit(injury=1, facts={"Moved first": 1}) == 0


def test_a_template_that_a_rule_aims_at_one_model_may_cover_others(table):
    bomber = model("Ricochet", weapons=[gun("Explosive", rof=1)])
    table.seat(bomber, [model(), model(), model()]).use("A1", "Ricochet").attack("A1", "B1", 5)
    table.take("Ricochet").take("B2")
    assert not table.question.accepts([0, 0, [["B3", 0, [], [], 0, 0]]])
    assert table.aim("B2", 5, 5, also=[("B3", 0, 0)]).damage("B3") == (1, 0)


def test_the_die_that_acceleration_saves_is_lost_like_any_other():
    table = Table(book_for("2023")).seat(model(weapons=[gun("Acceleration", rof=1)]))

    def dice(*facts):
        return table.plan("A1", "B1", facts=dict.fromkeys(('Beyond 8"', *facts), 1)).kinds()

    assert dice("Cover") == ["attack"] * 2
    assert dice("Moved first") == ["attack"]
    assert dice("Moved first", "Cover") == []


def test_critical_strike_is_not_rolled_for_a_further_target_of_a_sweep():
    table = Table(book_for("1.4"))
    table.seat(model("Critical Strike", "360 Strike"), [model("Bat-Armor Mk I"), model()])
    table.use("A1", "Critical Strike").use("A1", "360 Strike").attack("A1", "B1", *MISS[1:])
    assert "Knocked Down" in table.pick("B2", faces=[1, 1, 1]).marks("B2")


@pytest.mark.parametrize(("injured", "bleeds"), [("B1", False), ("B2", True)])
def test_blood_scent_goes_by_the_model_that_steps_in(injured, bleeds):
    table = Table(book_for("2023"))
    table.seat(model("Blood Scent"), [model(alias="W"), model("Protector (W)")])
    table.set(injured, injury=1).attack("A1", "B1").take("Protector", 1, 1, 1, 6, 1, 1, 1)
    assert (getattr(table.question, "key", "") == "critical") == bleeds


def test_like_flies_goes_by_the_attackers_strength_under_a_rule_that_replaces_it():
    table = Table(book_for("2023"))
    table.seat(model("One Shot Gun", strength=5), model("Like Flies to Me"))
    question = table.use("A1", "One Shot Gun").question
    assert question.shots(question.default)[0].plan.hit_on == 5
