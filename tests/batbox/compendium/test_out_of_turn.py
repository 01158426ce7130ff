"""Actions that a rule gives out of turn, attacks inside attacks, and what counts as an action."""

import pytest

from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import Table, blade, gun, model

MISS = (1,) * 7
BLOCKED = (5, 5, 5, 1, 6, 6, 6)


def at(edition):
    return Table(book_for(edition))


def labels(table):
    return [label for _, label, _ in table.question.options]


def hypnotized(table, who):
    return table.give(who, "Hypnotize", 6, 6, 6)


def test_a_friend_that_falls_in_an_action_out_of_turn_earns_a_pass():
    ours = [model("Coordination"), model(endurance=1)]
    table = at("2023").seat(ours, [model("Counter Attack", weapons=[blade()]), model()])
    table.use("A1", "Coordination").take("Attack").aim("B1").take("Counter Attack", *BLOCKED)
    assert table.take("Blade").get("A2", "casualty")
    assert (table.get("A", "passes"), table.get("B", "passes")) == (1, 0)


def test_a_model_felled_by_an_action_out_of_turn_in_its_own_activation_earns_no_pass():
    table = at("app").seat([model(willpower=1), model()], [model(), model()]).start("A1")
    hypnotized(table, "B1").take("Attack").aim("A1", 1, 1, 1, 5, 1, 1, 1)
    assert (table.get("A1", "ko"), table.get("A", "passes")) == (1, 0)


def test_a_hypnotized_model_pays_menace_with_its_second_action():
    table = at("app").seat([model("Menace"), model()], counting=True).use("A1", "Menace")
    hypnotized(table.start("B1"), "A2").take("Attack")
    assert table.shot("A2", "A1").refusal == ""
    assert table.aim("A1", *MISS).question is None


def test_a_hypnotized_model_pays_mud_with_its_second_action():
    table = at("app").seat([model("Mud"), model()], counting=True).start("B1")
    assert hypnotized(table, "A2").take("Move").take("Mud").question.key == "move"
    assert table.answer([0, 0, 0, 0]).question is None


def test_a_commanded_model_is_offered_no_help_for_an_action_that_it_cannot_have():
    table = at("2023").seat([model("Coordination"), model("KaPow!!!")]).use("A1", "Coordination")
    assert "KaPow!!!" not in labels(table)


def test_a_ricochet_has_no_good_aim_from_the_shot_before():
    table = at("app").seat(model("Ricochet", "Good Aim", weapons=[gun(rof=1)]), [model(), model()])
    table.use("A1", "Ricochet").use("A1", "Good Aim").attack("A1", "B1", 2, 1).take("Ricochet")
    assert table.aim("B2", 2, 1).damage("B2") == (0, 0)
    assert table.damage("B1") == (1, 0)


def test_a_model_hypnotized_by_a_sneak_attack_makes_efforts_in_its_own_attack():
    sneak = model("Sneak Attack", weapons=[blade("Hypnotize")])
    table = at("1.4").seat(sneak, [model(), model()])
    facts = {text: 1 for text, _, _ in table.shot("A1", "B1").scene.facts}
    table.attack("A1", "B1", 1, 1, 1, 5, 1, 1, 1, facts=facts).take("No Effort", 6, 6, 6)
    assert table.take("Attack").shot("B1", "B2").attack_limit == 3


def test_a_friend_that_time_stretch_wakes_has_still_activated():
    table = at("2023").seat([model("Time Stretch"), model()], model("Hunter")).finish("A2")
    table.use("A1", "Time Stretch").take("A2").attack("B1", "A2", *MISS)
    assert any("special action" in note.lower() for note in table.notes)


def test_voices_gained_in_an_activation_free_its_tactical_action():
    table = at("app").seat(model("Surgical Madness", "Medic"), counting=True).set("A1", injury=4)
    assert table.use("A1", "Medic", 4).move("A1").refusal("A1", "Move") == ""


def test_the_old_sewage_system_leaves_no_free_entry_open():
    table = at("1.4").seat([model("Sewer Worker"), model()], card="Old Sewage System")
    assert table.use("A1", "Enter a Sewer").refusal("A1", "Sewer Worker") == "Old Sewage System"


@pytest.mark.parametrize("edition", ["app", "2023"])
def test_drag_is_only_for_the_move_just_made(edition):
    table = at(edition).seat([model("Drag"), model()]).move("A1")
    assert table.refusal("A1", "Drag") == ""
    assert table.attack("A1", "B1", *MISS).refusal("A1", "Drag")


def test_mud_takes_no_toll_of_a_trait_that_only_spends_the_movement_action():
    table = at("2023").seat(model("Shadowed Perch"), model("Mud"), counting=True)
    assert "Mud" not in table.use("A1", "Shadowed Perch").offers


def test_an_effort_that_sadness_rules_out_costs_no_action():
    sad = model("Configurable Weapon", endurance=12, weapons=[gun(), blade()])
    table = at("app").seat(model("Emotion Control"), sad, counting=True)
    table.start("A1").take("Sadness").finish("A1").set("B1", injury=6).start("B1")
    slots = table.get("B1", "slots")
    table.use("B1", "Configurable Weapon").take("Yes")
    assert (table.get("B1", "slots"), table.damage("B1")) == (slots, (6, 0))


def test_the_2022_batman_who_is_revealed_has_still_come_through_a_sewer():
    ours, batman = [model(), model("Reveal the Bat")], model(alias="Batman (The Batman)")
    table = at("app").seat(ours, reserves=(batman,)).use("A2", "Enter a Sewer")
    table.use("A2", "Reveal a Suspect").take("B").use("A2", "Reveal the Bat")
    assert table.refusal("A3", "Move") == "It came through a Sewer"


def test_undercity_command_passes_over_a_friend_that_has_used_a_sewer():
    table = at("app").seat([model("Undercity Command"), model(), model()])
    table.use("A2", "Enter a Sewer").finish("A2").use("A1", "Undercity Command")
    assert [who for who, _, _ in table.question.options] == ["A1", "A3"]


def test_a_model_hypnotized_in_its_own_activation_pays_mud_with_its_second_action():
    table = at("app").seat([model("Mud"), model()], counting=True).start("A2").go_on()
    before = table.get("A2", "slots")
    hypnotized(table, "A2").take("Move").take("Mud").answer([0, 0, 0, 0])
    assert (table.question, table.get("A2", "slots")) == (None, before)
