"""Models with several profiles, and models that are hired as one."""

from dataclasses import replace

import pytest

from batbox.compendium.editions import app_2023
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import Table, blade, model

PROGRESS = "Shapeshifting {} Progress"


def profile(*traits, of=1, **card):
    return replace(model(*traits, **card), profile_of=of)


def dismounts_after_a_move(table, trait):
    """Both cards have one alias, as the real ones do."""
    on_foot = profile(alias="Rider", defense=5)
    table.seat(
        [model(trait, alias="Rider", rank="Leader"), model()], reserves=(on_foot,), counting=True
    )
    assert table.refusal("A1", "Dismount")
    table.set("A1", injury=2, stun=1).give("A1", "Poison")
    table.move("A1").use("A1", "Dismount")
    assert (table.skill("A1", "defense"), table.damage("A1")) == (5, (2, 1))
    assert "Poison" in table.marks("A1")
    assert table.get("A1", "slots") == ["tactical", "special"]
    assert (table.get("A1", "audacity"), table.get("A1", "name")) == (1, "Rider")
    assert (table.get("A", "boss"), table.get("A", "models")) == ("A1", 2)
    assert "Dismount" not in table.labels("A1")

    table.seat(model(trait), reserves=(on_foot,))
    table.move("A1").use("A1", "Set a Suspect")
    assert table.refusal("A1", "Dismount")


@story("Batman's Batpod")
def test_batman_leaves_his_batpod_as_a_move_ends(table):
    dismounts_after_a_move(table, "Batman's Batpod")


@story("Catwoman's Batpod")
def test_catwoman_leaves_her_batpod_as_a_move_ends(table):
    dismounts_after_a_move(table, "Catwoman's Batpod")


@story("War Goes On")
def test_war_goes_on_with_the_profile_of_that_model_and_no_other(table):
    reserves = (profile(alias="Other", of=1), profile(alias="Batman", of=2, endurance=4))
    crew = [model(), model("War Goes On", alias="Horseman", rank="Sidekick", endurance=9)]
    table.seat(crew, reserves=reserves, counting=True)
    table.set("A2", injury=3).use("A2", "War Goes On")
    assert (table.get("A2", "name"), table.skill("A2", "endurance")) == ("Batman", 4)
    assert table.get("A2", "slots") == ["move", "tactical", "special"]

    table.seat(crew, reserves=reserves)
    table.set("A2", injury=4).use("A2", "War Goes On")
    assert table.get("A2", "casualty")

    table.seat(crew).use("A2", "War Goes On")
    assert "Horseman: has no other profile" in table.notes


@story("War Goes On", "Power Supply")
def test_power_spent_in_the_armour_does_not_go_on_with_batman(table):
    table.seat(model("War Goes On", "Power Supply"), reserves=(profile(alias="Batman"),))
    table.use("A1", "Power: 2 blocks a hit").use("A1", "War Goes On")
    assert table.attack("A1", "B1", 3, 3, 3, 1, 6, 6, 1).damage("B1") == (0, 1)


@story("Reveal the Bat")
def test_the_drifter_becomes_batman_after_revealing_an_enemy_suspect(table):
    batman = profile(alias="Batman", attack=5)
    table.seat(
        model("Reveal the Bat", alias="Drifter", rank="Leader"), reserves=(batman,), counting=True
    )
    assert table.refusal("A1", "Reveal the Bat")
    table.set("B", suspects=1).use("A1", "Reveal a Suspect").go_on()
    table.use("A1", "Reveal the Bat")
    assert any("none is scored" in note for note in table.notes)
    assert (table.get("A1", "name"), table.skill("A1", "attacks")) == ("Batman", 5)
    assert table.get("A1", "slots") == ["move"]


@story("Penguin Feeder")
def test_the_penguins_move_and_their_feeder_may_leave_the_duck(table):
    crew = [model("Penguin Feeder", alias="Duck"), model("Expendable Penguin 1")]
    on_foot = (profile(alias="Penguin"),)
    table.seat(crew, reserves=on_foot).use("A1", "Penguin Feeder")
    assert any("Movement action" in note for note in table.notes)
    assert table.take("Stay on the Duck").get("A1", "name") == "Duck"
    table.seat(crew[0], reserves=on_foot).use("A1", "Penguin Feeder").take("Dismount")
    assert table.get("A1", "name") == "Penguin"


@story("Release the Boys!")
def test_the_boys_arrive_ready_and_the_opponent_gains_two_passes(table):
    reserves = (profile(alias="Harley"), model(alias="Bud"), model(alias="Lou"))
    table.seat(model("Release the Boys!", alias="The Boys"), reserves=reserves)
    assert table.refusal("A1", "Release the Boys!")
    table.use("A1", "Set a Suspect").use("A1", "Release the Boys!").answer(0)
    assert table.get("A", "models") == 1
    table.use("A1", "Release the Boys!").answer(1)
    assert [table.get(who, "name") for who in ("A1", "A2", "A3")] == ["Harley", "Bud 2", "Lou 3"]
    assert (table.get("B", "passes"), table.get("A", "passes")) == (2, 0)
    assert (table.get("A2", "done"), table.get("game", "active")) == (0, "A1")


def beast_boy(table, friends=(), **options):
    def shape(name, *traits, **card):
        alias = f"Beast Boy - {name} (Teen Titans)"
        return profile("Shapeshifting", PROGRESS.format(name), *traits, alias=alias, **card)

    human = replace(shape("Human", "Vigilante's Work", rank="Leader"), profile_of=0)
    shapes = shape("Gorilla", "Obstinate"), shape("Hawk", "Fly", endurance=4), shape("Tiger")
    return table.seat([human, *friends], reserves=shapes, **options)


@story("Shapeshifting")
def test_a_new_shape_has_one_damage_less(table):
    beast_boy(table, counting=True).set("A1", injury=4).use("A1", "Shapeshifting")
    assert [option[1] for option in table.question.options] == ["Gorilla", "Hawk", "Tiger"]
    table.take("Hawk")
    assert (table.damage("A1"), table.get("A1", "casualty")) == ((3, 0), 0)
    assert table.get("A1", "slots") == ["move", "tactical"]
    table.next_round().use("A1", "Shapeshifting")
    assert [option[1] for option in table.question.options] == ["Human", "Gorilla", "Tiger"]
    assert table.take("Human").skill("A1", "endurance") == 6


@story(PROGRESS.format("Gorilla"))
def test_a_new_gorilla_has_three_free_efforts_for_the_round(table):
    beast_boy(table).use("A1", "Shapeshifting").take("Gorilla")
    table.attack("A1", "B1", *[1] * 10, effort=3)
    assert table.damage("A1") == (0, 0)
    table.next_round().attack("A1", "B1", *[1] * 10, effort=3)
    assert table.damage("A1") == (0, 2)


@story(PROGRESS.format("Hawk"))
def test_a_new_hawk_flies_for_no_action(table):
    beast_boy(table, counting=True).use("A1", "Shapeshifting").take("Hawk")
    table.use("A1", "Fly, free")
    assert table.movement("A1").distance([0, 0, 0, 0]) == 18
    assert table.get("A1", "slots") == ["move", "tactical"]
    assert table.refusal("A1", "Fly, free")
    assert table.next_round().refusal("A1", "Fly, free")


@pytest.mark.parametrize(("first", "second"), [("Fly", "Fly, free"), ("Fly, free", "Fly")])
def test_a_hawk_flies_once_a_round_whether_free_or_not(first, second):
    table = beast_boy(Table(app_2023())).use("A1", "Shapeshifting").take("Hawk")
    assert not table.refusal("A1", second)
    assert table.use("A1", first).refusal("A1", second)


@story(PROGRESS.format("Human"))
def test_a_new_human_is_reminded_that_his_work_reaches_further(table):
    beast_boy(table).use("A1", "Vigilante's Work")
    assert table.reminders == []
    table.use("A1", "Shapeshifting").take("Tiger").go_on().next_round()
    table.use("A1", "Shapeshifting").take("Human").use("A1", "Vigilante's Work")
    assert table.reminders == [PROGRESS.format("Human")]


@story(PROGRESS.format("Tiger"))
def test_a_new_tiger_may_pull_in_a_foe_that_it_damaged(table):
    beast_boy(table).use("A1", "Shapeshifting").take("Tiger").finish("A1")
    assert not table.question
    beast_boy(table).use("A1", "Shapeshifting").take("Tiger")
    table.attack("A1", "B1", 1, 1, 1, 5, 1, 1, 1).finish("A1")
    assert any("in contact with" in note for note in table.pick("B1").notes)
    table.next_round().attack("A1", "B1", 1, 1, 1, 5, 1, 1, 1).finish("A1")
    assert not table.question


@pytest.mark.parametrize(("pulled", "lit"), [(["B2"], False), ([], True)])
def test_a_foe_that_the_tiger_pulls_in_leaves_a_laser_sight(pulled, lit):
    table = beast_boy(Table(app_2023()), b=[model("Laser Sight"), model()])
    table.use("B1", "Laser Sight").take("B2").finish("B1")
    table.use("A1", "Shapeshifting").take("Tiger").attack("A1", "B2", 1, 1, 1, 5, 1, 1, 1)
    assert ("Laser Sight*" in table.finish("A1").pick(*pulled).marks("B2")) == lit


def test_a_hypnotized_tiger_pulls_as_the_control_ends():
    table = beast_boy(Table(app_2023()), friends=[model()], b=model(weapons=[blade("Hypnotize")]))
    table.attack("B1", "A1", 1, 1, 1, 5, 1, 1, 1).answer(0, 6, 6).go_on("command")
    table.take("Shapeshifting").take("Tiger").take("Attack").go_on("aim")
    table.aim("A2", 1, 1, 1, 5, 1, 1, 1).pick("A2")
    assert not table.finish("B1").question


@story("Three Jokers")
def test_a_joker_takes_the_audacity_of_one_that_has_acted(table):
    joker = model("Three Jokers", "Trickster")
    table.seat([joker, model(), joker])
    table.set("A3", audacity=0).finish("A2").finish("A1").start("A3")
    table.take("Three Jokers")
    assert [table.get(who, "audacity") for who in ("A1", "A2", "A3")] == [0, 1, 1]
    assert table.get("A3", "slots")[:3] == ["move", "tactical", "special"]


def test_a_new_shape_is_placed_and_so_leaves_a_laser_sight():
    table = Table(app_2023())
    beast_boy(table, b=model("Laser Sight")).use("B1", "Laser Sight")
    assert "Laser Sight*" in table.marks("A1")
    assert "Laser Sight*" not in table.use("A1", "Shapeshifting").take("Tiger").marks("A1")


def test_the_tiger_pulls_in_no_foe_that_cannot_be_placed():
    table = beast_boy(Table(app_2023()), [model("Molecular Vibration")]).set("A2", power=3)
    table.attack("A2", "B1", 1, 1, 1, 5, 1, 1, 1).take("Molecular Vibration").take("No")
    table.go_on(None, 6, 6).use("A1", "Shapeshifting").take("Tiger")
    assert not table.attack("A1", "B1", 1, 1, 1, 5, 1, 1, 1).finish("A1").question


@story("Reveal the Bat", "Disguised Sneak Attack")
def test_a_disguised_sneak_attack_by_or_on_the_drifter_does_not_pass_to_batman(table):
    sneak = "Disguised Sneak Attack"
    table.seat(model("Reveal the Bat", sneak), model(sneak), reserves=(profile(alias="Batman"),))
    table.use("B1", sneak).go_on(None, 6, 6).use("A1", sneak).go_on(None, 6, 6)
    assert [table.plan(*pair).defense_dice for pair in (("A1", "B1"), ("B1", "A1"))] == [0, 0]
    table.set("B", suspects=1).use("A1", "Reveal a Suspect").go_on().use("A1", "Reveal the Bat")
    assert [table.plan(*pair).defense_dice for pair in (("A1", "B1"), ("B1", "A1"))] == [3, 3]
