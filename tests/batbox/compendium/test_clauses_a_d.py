"""The finer clauses of the effects, the weapon rules, the hiring traits and the traits A to D."""

import pytest

from batbox.compendium.editions import Edition, book_for
from batrules.skirmish.activation import movement
from tests.batbox.compendium.table import Table, blade, gun, model

NO_BLOCKS = (1, 1, 1)


def seated(ours, theirs=None, edition="1.4", **how):
    return Table(book_for(edition)).seat(ours, theirs, **how)


def pin(table, who):
    """B1 has Roots, and wins its roll. A lone A1 needs no picking."""
    if who == "A1":
        return table.use("B1", "Roots", 6, 6, 6).finish("B1")
    return table.use("B1", "Roots").take(who, 6, 6, 6).finish("B1")


def aim_at_two(table, *faces, dice=0):
    table.use("A1", "Attack").go_on("aim")
    return table.aim("B1", *faces, also=[("B2", dice, 0)])


# Moving


@pytest.mark.parametrize("label", ["Enter a Sewer", "Boosted Jump"])
def test_any_way_of_moving_rules_out_an_aimed_shot_for_that_activation(label):
    table = seated(model("Boosted Jump", weapons=[gun("Aim"), gun(name="Pistol")]))
    table.use("A1", label)
    assert table.shot("A1", "B1").refusal == "Aim"
    assert not table.shot("A1", "B1", weapon=1).refusal
    assert not table.finish("A1").next_round().shot("A1", "B1").refusal


@pytest.mark.parametrize("trait", ["Batclaw", "Charge"])
def test_a_pinned_model_spends_no_action_on_bettering_its_move(trait):
    assert pin(seated(model(trait), model("Roots")), "A1").refusal("A1", trait)


def test_a_pinned_model_is_offered_no_move():
    table = seated(model("Disappearing", "Batman Lives"), model("Roots"), counting=True)
    assert not pin(table, "A1").start("A1").offers
    assert not table.finish("A1").use("B1", "Attack").aim("A1", *[1] * 7).offers


def test_a_pinned_batman_cannot_be_signalled_but_a_paralyzed_one_can():
    crew = [model("Bat-Signal"), model(alias="Batman")]
    assert pin(seated(crew, model("Roots")), "A2").refusal("A1", "Bat-Signal")
    assert not seated(crew).give("A2", "Paralyze").refusal("A1", "Bat-Signal")


@pytest.mark.parametrize("trait", ["Carry", "Drag"])
def test_a_pinned_friend_cannot_be_brought_over_but_a_paralyzed_one_can(trait):
    crew = [model(trait), model()]
    assert not pin(seated(crew, model("Roots")), "A2").move("A1").offers
    assert seated(crew).give("A2", "Paralyze").move("A1").offers == [trait]


def test_a_portal_takes_no_pinned_passenger():
    table = pin(seated([model("Dimensional Portal"), model()], model("Roots")), "A2")
    assert not table.use("A1", "Dimensional Portal").question


@pytest.mark.parametrize("trait", ["Bat-Signal", "Carry", "Drag"])
def test_the_rules_of_a_friend_that_is_brought_over_hear_of_it(trait):
    table = seated([model(trait), model("Cloak of Bats", alias="Batman")]).move("A1")
    brought = table.use("A1", trait) if trait == "Bat-Signal" else table.take(trait)
    assert brought.offers == ["Cloak of Bats"]


def test_a_cloak_scares_those_that_it_meets_out_of_a_sewer():
    assert seated(model("Cloak of Bats")).use("A1", "Enter a Sewer").offers == ["Cloak of Bats"]


def test_a_model_can_leave_biting_behind_by_a_sewer():
    table = seated(model(), model("Biting")).use("A1", "Near Biting")
    assert "Biting*" not in table.use("A1", "Enter a Sewer").take("No").marks("A1")


def test_a_model_barred_from_sewers_cannot_swim_into_one():
    assert seated(model("Amphibious", "Pollution Hate")).refusal("A1", "Swim into a Sewer")


# One attack is one thing


@pytest.mark.parametrize("rule", ["Explosive", "Expansive"])
def test_a_split_blow_places_its_templates_once(rule):
    table = seated(model(weapons=[blade(rule)]), [model(), model()])
    aim_at_two(table, 3, 1, 1, *NO_BLOCKS, 3, *NO_BLOCKS, dice=1).pick("B1", faces=[4])
    assert not table.question
    assert (table.damage("B1"), table.damage("B2")) == ((2, 0), (1, 0))


def test_disappearing_from_a_split_attack_gives_the_enemy_no_second_attack():
    table = seated(model(weapons=[gun()]), [model("Disappearing"), model(), model()])
    aim_at_two(table, dice=1).take("Disappearing").take("No").take("Another target")
    table.take("B3").go_on(None, 3, 3, 1, 3)
    assert [table.damage(foe)[0] for foe in ("B1", "B2", "B3")] == [0, 1, 2]
    assert table.get("A1", "fired Gun") == 1


def test_ice_slows_the_speedster_under_it_and_not_its_guard():
    foes = [model("Speedster 3", rank="Leader"), model("Bodyguard")]
    table = seated(model(weapons=[gun("Ice Template", rof=1)]), foes).set("B1", power=3)
    assert table.attack("A1", "B1", 4).take("Bodyguard").get("B1", "power") == 2


def test_bracelets_are_used_up_by_a_shot_that_cannot_be_redirected():
    shooter = model("Deadliest Man on Earth", weapons=[gun()])
    table = seated(shooter, model("Bracelets of Submission")).attack("A1", "B1", 3, 1, 1)
    assert table.plan("A1", "B1").attack_dice == 3


def test_no_protector_steps_in_front_of_the_deadliest_man():
    book = Edition([*book_for("1.4").rules, book_for("app").by_short("Protector")])
    foes = [model(alias="Ward"), model("Protector (Ward)")]
    assert Table(book).seat(model(), foes).attack("A1", "B1").offers
    table = Table(book).seat(model("Deadliest Man on Earth"), foes)
    assert not table.attack("A1", "B1", *[1] * 7).offers


# A trait's own dice are not an Attack


def test_a_charge_brings_no_bleeding_from_blood_scent():
    table = seated(model("Charge", "Blood Scent")).set("B1", injury=1)
    assert table.use("A1", "Charge").move("A1").pick("B1", faces=[3]).damage("B1") == (1, 0)


@pytest.mark.parametrize("trait", ["Arrogant", "Cyclops", "Dirty Fighter"])
def test_a_detonation_is_no_shot_by_its_maker(trait):
    table = seated(model("Detonate", trait), model(reputation=5, defense=5)).set("A", suspects=1)
    assert table.use("A1", "Detonate").pick("B1", faces=[3]).damage("B1") == (1, 1)


# Names, friends and enemies


def test_assistance_is_for_one_robin_and_not_for_every_boy_wonder():
    table = seated([model("Assistance"), model("Boy Wonder", alias="Robin (Classic)")])
    assert table.skill("A1", "willpower") == 6
    assert table.set("A2", injury=6).skill("A1", "strength") == 4


def test_a_friends_blow_brings_no_counter_attack_and_follows_no_orders():
    table = seated([model("Boss's Orders"), model("Counter Attack")]).use("A1", "Boss's Orders")
    assert table.plan("A1", "A2").hit_on == 3
    assert not table.attack("A1", "A2", *[1] * 7).offers


def test_cooperative_fighting_works_from_the_end_of_a_long_weapon():
    table = seated([model("Cooperative Fighting", weapons=[blade("Reach")]), model()])
    table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS, facts={"Friend in contact": 1})
    assert table.damage("B1") == (1, 1)


@pytest.mark.parametrize("trait", ["Cloak of Bats", "Concealment"])
def test_a_hidden_model_is_smelled_only_within_ten_inches(trait):
    table = seated(model(trait), model("Superior Sense of Smell"))
    if trait == "Concealment":
        table.use("A1", trait)
    assert movement.sight(table.shot("B1", "A1").scene) == 'Seen within 10"'


# Effects


def test_terror_suffered_in_an_activation_bites_at_once_and_lifts_at_the_next():
    table = seated(model()).start("A1").give("A1", "Terror 2")
    assert table.efforts("A1") == 1
    assert table.finish("A1").next_round().start("A1").efforts("A1") == 3


def test_an_agent_of_order_gives_back_only_what_terror_took():
    table = seated(model("Agent of Order"), counting=True).give("A1", "Terror 1")
    assert table.start("A1").get("A1", "lost") == 0


@pytest.mark.parametrize("effect", ["Cooled", "Freeze"])
def test_a_chilled_speedster_spends_no_speed_force(effect):
    table = seated(model("Speed Force Master")).set("A1", power=2).start("A1")
    assert table.give("A1", effect).refusal("A1", "Speed Force Master") == effect


def test_cool_under_fire_lifts_an_effect_that_only_the_apps_cards_have():
    table = seated([model("Cool Under Fire"), model("Veteran")], edition="app")
    table.give("A2", "Quarry 1").start("A2").take("Cool Under Fire")
    assert "Quarry" not in table.marks("A2")


def test_a_commissioners_free_arrest_is_an_action_for_biting():
    table = seated(model("Commissioner", "Arrest"), [model("Biting"), model()]).set("B2", stun=6)
    table.use("A1", "Near Biting").use("A1", 'Free Arrest (6")')
    assert (table.get("B2", "casualty"), table.marks("A1").get("Enervating")) == (1, 1)


# Offers that could change nothing


@pytest.mark.parametrize("effect", ["Stunned", "Knocked Down"])
def test_a_model_that_cannot_attack_is_not_asked_to_lash_out(effect):
    table = seated(model("Aggressive Schizophrenia")).give("A1", effect)
    assert not table.start("A1").offers


def test_an_agent_of_order_only_reminds_where_actions_are_not_counted():
    table = seated([model("Agent of Order"), model()]).give("A2", "Terror 1").start("A2")
    assert (table.offers, table.reminders) == ([], ["Terror", "Agent of Order"])


def test_a_cloak_asks_nothing_about_enemies_that_it_cannot_scare():
    table = seated(model("Cloak of Bats"), model(rank="Vehicle"))
    assert not table.move("A1").offers
    assert table.refusal("B1", "Touch Cloak of Bats")


def test_a_shield_is_not_spent_on_a_friend_that_rolls_no_defence():
    table = seated(model(), [model(), model(weapons=[blade("Protective")])])
    facts = table.give("B1", "Knocked Down").shot("A1", "B1").scene.facts
    assert not [text for text, _, _ in facts if text.startswith("Shield")]
