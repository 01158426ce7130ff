"""Attacks that are called off, and attackers that fall."""

from batrules.skirmish.combat import aim
from batrules.skirmish.engine import marks
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import gun, model


def slip_away(table, *faces):
    return table.take("Disappearing").take("No").take("No attack", *faces)


@story("Disappearing")
def test_a_shot_that_is_called_off_leaves_its_weapon_as_it_was(table):
    for rule in ("Reload", "One Use"):
        table.seat(model(weapons=[gun(rule)]), [model("Disappearing"), model()])
        slip_away(table.attack("A1", "B1"))
        assert (table.get("A1", "fired Gun"), marks.times_used(table.game, "A1", "Gun")) == (0, 0)


@story("Disappearing")
def test_a_template_that_one_model_escapes_still_takes_its_magazine(table):
    table.seat(model(weapons=[gun("Explosive", rof=1)]), [model("Disappearing"), model()])
    slip_away(table.attack("A1", "B1", also=[("B2", 0, 0)]), 5)
    assert (table.damage("B1"), table.damage("B2")) == ((0, 0), (1, 0))
    assert table.get("A1", "fired Gun") == 1


@story("Menace")
def test_a_menace_is_no_target_without_an_action_to_spare(table):
    table.seat(model("Menace"), model(rank="Leader", weapons=[gun()]), counting=True)
    table.use("A1", "Menace").finish("A1").set("B1", audacity=0).use("B1", "Attack").go_on("aim")
    assert table.question.shots([0, 0, [aim.plain_shot("A1")]])[0].refusal == "Menace"
    assert table.aim("A1").get("B1", "fired Gun") == 0


@story("Menace")
def test_a_ko_model_is_no_menace(table):
    table.seat([model("Menace"), model()], model(weapons=[gun()]), counting=True)
    table.use("A1", "Menace").finish("A1").set("A1", stun=6).set("B1", audacity=0)
    assert table.attack("B1", "A1", 3, 1, 1, 1).damage("A1") == (2, 6)


@story("Henchman Bomb")
def test_a_blast_keeps_its_rules_when_it_fells_the_bomber(table):
    table.seat([model("Henchman Bomb", rank="Leader"), model()], [model("Flak Armor"), model()])
    table.set("A1", injury=3).use("A1", "Henchman Bomb").pick("A1", "B1", "B2", faces=[2, 2, 2])
    assert table.go_on().get("A1", "casualty")
    assert (table.damage("B1"), table.damage("B2")) == ((0, 0), (3, 0))


@story("Harlequin Show")
def test_no_rule_makes_a_ko_model_attack(table):
    table.seat([model("Harlequin Show"), model("Harlequin")]).set("A2", stun=6)
    assert table.use("A1", "Harlequin Show").take("Violence").question is None
