"""Traits from Obsessive to Outlaw Field Commander."""

from tests.batbox.compendium.table import model, story

NO_BLOCKS = (1, 1, 1)


@story("Obsessive")
def test_an_obsessive_is_stronger_until_it_changes_target(table):
    table.seat(model("Obsessive"), [model(), model()]).attack("A1", "B1", 1, 1, 1, 3, *NO_BLOCKS)
    assert table.damage("B1") == (0, 1)
    assert [table.plan("A1", who).strength_on for who in ("B1", "B2")] == [3, 4]
    assert table.finish("A1").plan("A1", "B2").strength_on == 3


@story("OCD")
def test_ocd_hits_more_easily_until_it_changes_target(table):
    table.seat(model("OCD"), [model(), model()]).attack("A1", "B1", 2, 1, 1, 1, *NO_BLOCKS)
    assert table.damage("B1") == (0, 1)
    assert [table.plan("A1", who).hit_on for who in ("B1", "B2")] == [2, 3]


@story("OCD")
def test_ocd_gains_nothing_on_split_dice(table):
    table.seat(model("OCD"), [model(), model()])
    table.attack("A1", "B1", 3, 2, 1, *NO_BLOCKS, 2, *NO_BLOCKS, also=[("B2", 1, 0)])
    assert (table.damage("B1"), table.damage("B2")) == ((0, 1), (0, 0))
    assert table.finish("A1").plan("A1", "B1").hit_on == 2


@story("Obstinate")
def test_the_obstinate_make_one_free_effort_past_the_limit_each_round(table):
    table.seat(model("Obstinate", willpower=12))
    table.attack("A1", "B1", *[1] * 8, effort=1)
    assert (table.damage("A1"), table.efforts("A1")) == ((0, 1), 4)
    table.attack("A1", "B1", *[1] * 11, effort=4)
    assert (table.damage("A1"), table.efforts("A1")) == ((0, 4), 3)
    assert table.next_round().efforts("A1") == 4


@story("Obstinate")
def test_the_obstinate_free_effort_follows_the_models_own_limit(table):
    table.seat([model("Obstinate", "Weak"), model("Obstinate", "Sturdy")]).set("A2", injury=3)
    table.attack("A1", "B1", *[1] * 10, effort=3).attack("A2", "B1", *[1] * 10, effort=3)
    assert (table.damage("A1"), table.damage("A2")) == ((0, 2), (3, 3))


@story("Obstinate")
def test_the_obstinate_free_effort_follows_a_limit_that_an_effect_has_lowered(table):
    table.seat(model("Obstinate")).give("A1", "Enervating 2")
    assert table.attack("A1", "B1", *[1] * 9, effort=2).damage("A1") == (0, 1)
    table.seat(model(), model("Obstinate")).give("B1", "Terror 2").give("B1", "Enervating 2")
    assert table.efforts("B1") == 1
    assert table.attack("A1", "B1", *[1] * 6, defense_effort=1).damage("B1") == (0, 0)


@story("Obstinate")
def test_the_obstinate_free_effort_needs_no_willpower_to_spare(table):
    table.seat(model("Obstinate")).set("A1", stun=2)
    table.attack("A1", "B1", *[1] * 11, effort=4)
    assert (table.damage("A1"), table.get("A1", "ko")) == ((0, 5), 0)
    table.seat(model(), model("Obstinate")).set("B1", stun=4).give("B1", "Terror 2")
    assert table.efforts("B1") == 2
    assert table.set("B1", stun=5).efforts("B1") == 0  # Willpower stops it short of the limit


@story("Obstinate")
def test_the_obstinate_put_effort_into_one_willpower_roll_a_round(table):
    table.seat(model("Obstinate")).give("A1", "Hypnotize").take("1 Effort", 6, 6, 3, 3)
    assert (table.damage("A1"), table.question) == ((0, 1), None)
    assert table.give("A1", "Hypnotize", 1, 1, 1).question is None


@story("Occultism")
def test_an_occultist_raises_its_defense_once_a_game(table):
    assert table.seat(model("Occultism")).use("A1", "Occultism").skill("A1", "defense") == 4
    assert table.next_round().skill("A1", "defense") == 3
    assert table.refusal("A1", "Occultism") == "Used up"


@story("Offensive Defense")
def test_a_block_stuns_and_pushes_the_attacker(table):
    table.seat(model(alias="Thug"), model("Offensive Defense"))
    assert table.attack("A1", "B1", 1, 1, 1, 4, 6, 6, 6).damage("A1") == (0, 0)
    assert table.attack("A1", "B1", 3, 3, 1, 1, 3, 3, 1).damage("A1") == (0, 2)
    assert table.notes[-2:] == ['Thug: pushed 2"', "Offensive Defense: Model picks the direction"]


@story("One of the Boys")
def test_one_of_the_boys_is_inspired_while_the_boss_stands(table):
    boys = [model("One of the Boys", rank="Sidekick")] * 2
    table.seat([model(rank="Leader"), *boys], counting=True).start("A2").take("One of the Boys")
    assert "manipulate" in table.get("A2", "slots")
    assert table.finish("A2").set("A1", stun=6).start("A3").question is None


@story("One of the Boys")
def test_one_of_the_boys_that_is_only_marked_done_is_asked_nothing(table):
    boys = [model("One of the Boys", rank="Sidekick")] * 2
    table.seat([model(rank="Leader"), *boys], counting=True)
    assert not table.finish("A2").offers
    assert table.start("A3").offers == ["One of the Boys"]


@story("One Shot Gun")
def test_the_one_shot_gun_pierces_armour_once_a_game(table):
    table.seat(model("One Shot Gun"), model("Medium Armor", endurance=9)).use("A1", "One Shot Gun")
    assert table.question.shots(table.question.default)[0].plan.strength_on == 2
    assert table.aim("B1", 1, 6).take("Bleed 3").damage("B1") == (6, 0)
    assert table.next_round().refusal("A1", "One Shot Gun") == "Used up"


@story("One-Armed")
def test_the_one_armed_block_on_one_more(table):
    table.seat(model(), model("One-Armed"))
    assert (table.plan("A1", "B1").block_on, table.plan("B1", "A1").block_on) == (4, 3)


@story("Order")
def test_an_order_has_another_friend_place_a_suspect(table):
    table.seat([model("Order"), model(alias="Cop")], model("Order")).use("A1", "Order")
    assert table.notes == ["Cop places Suspect 1 of 8"]
    assert table.refusal("B1", "Order")


@story("Outlaw Field Commander")
def test_a_field_commander_hands_out_either_kind_of_marker(table):
    table.seat([model("Outlaw Field Commander"), model()])
    table.use("A1", "Outlaw Field Commander").take("2 Attack markers")
    table.use("A1", "Outlaw Field Commander").take("2 Defense markers")
    assert (table.get("A2", "attack_markers"), table.get("A2", "defense_markers")) == (2, 2)
