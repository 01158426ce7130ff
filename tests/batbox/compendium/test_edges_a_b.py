"""The traits A and B at their edges: out of turn, with two bearers, and with nothing to gain."""

import pytest

from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import Table, blade, gun, model


def seated(ours, theirs=None, edition="1.4", **how):
    return Table(book_for(edition)).seat(ours, theirs, **how)


def choices(table):
    return [label for _, label, _ in table.question.options]


# Nothing to gain


def test_a_second_agent_of_order_is_not_asked_about():
    crew = [model(), model("Agent of Order"), model("Agent of Order")]
    table = seated(crew, counting=True).give("A1", "Terror 1").start("A1")
    assert not table.take("Agent of Order").question


def test_a_model_that_has_used_a_sewer_this_round_cannot_swim_into_another():
    table = seated(model("Amphibious", "Living Legend")).use("A1", "Enter a Sewer")
    table.finish("A1").go_on().finish("B1").start("A1")
    assert table.refusal("A1", "Swim into a Sewer")


def test_no_action_is_spent_on_arresting_a_runaway():
    assert seated(model("Arrest"), model("Runaway")).set("B1", stun=6).refusal("A1", "Arrest")


def test_a_criminologist_is_near_enough_to_the_runaway_that_it_arrests():
    table = seated(model("Arrest", "Criminology"), model("Runaway")).set("B1", stun=6)
    assert table.use("A1", "Arrest").get("B1", "casualty")


def test_a_bot_has_nothing_to_fear_from_biting():
    assert seated(model("Bot"), model("Biting")).refusal("A1", "Near Biting")


def test_no_model_is_bluffed_twice():
    table = seated([model("Bluff"), model("Bluff")]).use("A1", "Bluff").finish("A1")
    assert table.refusal("A2", "Bluff")


def test_an_alpha_at_its_least_is_not_bluffed():
    assert seated(model("Bluff"), model("Alpha", attack=4)).refusal("A1", "Bluff")


@pytest.mark.parametrize("trait", ["Bonebreaker", "Boss's Orders"])
def test_a_trait_that_lasts_the_round_is_not_activated_again(trait):
    assert seated(model(trait)).use("A1", trait).refusal("A1", trait)


def test_a_batclaw_is_no_use_once_the_move_is_spent():
    assert seated(model("Batclaw"), counting=True).move("A1").refusal("A1", "Batclaw")


def test_a_batclaw_is_no_use_to_air_combat_once_the_attack_is_spent_too():
    table = seated(model("Batclaw", "Air Combat"), counting=True).move("A1")
    assert not table.refusal("A1", "Batclaw")
    assert table.attack("A1", "B1", *[1] * 7).refusal("A1", "Batclaw")


def test_a_batclaw_is_no_use_to_a_model_that_is_barred_its_move_action():
    table = seated(model("Batclaw", "Green Travel")).use("A1", "Green Travel")
    assert table.refusal("A1", "Batclaw")


def test_a_model_that_is_immune_to_enervating_is_not_reminded_of_biting():
    table = seated(model("Undead"), model("Biting"), "app")
    assert "Biting" not in table.use("A1", "Place a Suspect").reminders


@pytest.mark.parametrize("trait", ["Boom!", "Bot Bomb"])
def test_a_bomb_leaves_out_the_models_that_no_attack_can_reach(trait):
    foes = [model(), model("Plant"), model("Intel Support")]
    table = seated([model(trait, "Bot"), model("Plant")], foes).use("A1", trait)
    assert list(table.question.models) == ["B1"]


def test_anger_has_no_say_in_who_is_under_a_bomb():
    table = seated(model("Anger Management", "Boom!"), model("Acrobat"))
    screen = table.use("A1", "Boom!").pick("B1").question
    assert not screen.shots(screen.default)[0].tips


def test_orders_need_a_henchman():
    assert seated(model("Boss's Orders", rank="Leader")).refusal("A1", "Boss's Orders")


# Models with bans


def test_a_passenger_guards_no_one():
    foes = [model(rank="Leader"), model("Bodyguard"), model("Transport 1", rank="Vehicle")]
    table = seated(model(), foes).use("B3", "Take a passenger").take("B2").finish("B3")
    assert not table.attack("A1", "B1", 6, 6, 6, 1, 1, 1, 1).offers


def test_a_pinned_model_may_use_its_batclaw_for_air_combat():
    table = seated(model("Batclaw", "Air Combat"), model("Roots"))
    table.use("B1", "Roots", 6, 6, 6).finish("B1")
    assert table.use("A1", "Batclaw").plan("A1", "B1").hit_on == 2


def test_a_boosted_jump_is_no_action_for_paralysis_to_bar():
    table = seated(model("Boosted Jump")).give("A1", "Paralyze")
    assert not table.refusal("A1", "Boosted Jump")


# Rules that meet


def test_chaos_takes_the_marker_of_a_friend_that_was_knocked_out_before_it_acted():
    table = seated([model("Agent of Chaos")] + [model()] * 4).set("A2", stun=6)
    assert table.start("A5").take("Agent of Chaos").take("A2").get("A5", "audacity")


def test_a_push_off_a_ledge_in_its_own_activation_brings_air_combat():
    table = seated(model("Air Combat", "Bat Cape")).start("A1").give("A1", "Push")
    assert table.take("Air Combat").plan("A1", "B1").critical_on == 4


def test_a_protector_that_steps_in_rolls_against_atomica():
    foes = [model(alias="Ward", willpower=0), model("Protector (Ward)")]
    table = seated(model("Atomica"), foes, "2023").attack("A1", "B1").take("Protector")
    assert table.go_on(None, 6, 6, *[1] * 6).skill("B2", "defense") == 2


@pytest.mark.parametrize(
    ("way", "reach"), [("Fast: Model", 2), ("Enter a Sewer", 2), ("Boosted Jump", 0)]
)
def test_the_third_bat_armor_reaches_further_after_any_move_but_not_a_placing(way, reach):
    table = seated(model("Bat-Armor Mk III", "Fast (3)", "Boosted Jump"), edition="2023")
    table.use("A1", "Set a Suspect").use("A1", way)
    assert table.plan("A1", "B1").total("reach") == reach
    assert not table.finish("A1").plan("A1", "B1").total("reach")


def test_a_bomb_that_a_fatal_blow_sets_off_has_fallen_to_its_attacker():
    table = seated(model("Assassin 2", weapons=[blade(injury=6)]), [model(), model("Boom!")])
    table.attack("A1", "B2", 6, 1, 1, 1, 1, 1, 1, 6).pick()
    assert table.get("B2", "casualty")
    assert any(note.startswith("Assassin") for note in table.notes)


def test_damage_from_a_card_can_set_off_a_bomb():
    table = seated(model(), [model(), model("Boom!", alias="Bomb")]).start("A1")
    assert table.refusal("A1", "A card hurt Bomb")
    assert not table.set("B2", injury=1).use("A1", "A card hurt Bomb", 5).question
    table.use("A1", "A card hurt Bomb", 6).pick("A1", faces=[3])
    assert (table.damage("A1"), table.get("B2", "casualty")) == ((2, 1), 1)


def test_a_master_of_stealth_gains_nothing_against_one_born_in_the_darkness():
    table = seated(model("Sneak Attack", "Master of Stealth"), model("Born in the Darkness"))
    unseen = {"Unseen at start": 1}
    assert table.plan("A1", "B1", facts=unseen).hit_on == 3
    assert table.plan("A1", "B1", facts=unseen | {"Target is lit": 1}).hit_on == 2


@pytest.mark.parametrize("light", ["Flare", "Laser Sight"])
def test_a_light_that_the_box_knows_of_ends_the_darkness(light):
    table = seated(model("Sneak Attack", light), model("Born in the Darkness")).use("A1", light)
    shot = table.shot("A1", "B1", facts={"Unseen at start": 1})
    assert (shot.plan.block_on, shot.defense_limit) == (3, 0)


def test_bullet_time_allows_neither_weapon_a_second_shot():
    table = seated(model("Bullet Time", weapons=[gun(), gun(name="Rifle")]))
    table.use("A1", "Bullet Time").attack("A1", "B1", 1, 1, 1, 1)
    screen = table.attack("A1", "B1", 1, 1, 1, 1, weapon=1).use("A1", "Attack").question
    assert [bool(screen.why_not(weapon)) for weapon in screen.weapons] == [True, True, False]


# In and out of turn


def hypnotized(*traits, **card):
    """A1 is about to take an action for B1."""
    table = seated([model(*traits, **card), model()]).start("B1")
    return table.give("A1", "Hypnotize", 6, 6, 6)


def test_a_hypnotized_bomb_is_not_set_off():
    offered = choices(hypnotized("Boom!"))
    assert "Move" in offered
    assert "Boom!" not in offered


def test_bullet_time_gives_a_hypnotized_model_its_second_shot_at_once():
    table = hypnotized("Bullet Time", weapons=[gun(), gun(name="Rifle")])
    table.take("Bullet Time").take("Attack").aim("A2", 1, 1, 1, 1)
    assert table.take("Yes").question.key == "aim"


def test_an_action_out_of_turn_near_a_biting_model_is_enervating():
    table = seated([model("A Real Change"), model("Biting")], edition="app")
    table.use("A1", "A Real Change").take("Place a Suspect").take("Biting")
    assert table.marks("B1")["Enervating"] == 1


def coordinated(*traits, **card):
    """A2 is about to take an action in A1's activation."""
    table = seated([model("Coordination"), model(*traits, **card)], edition="app")
    return table.set("B", suspects=1)


@pytest.mark.parametrize("trait", ["Backpack", "Batclaw", "Boom!", "Boosted Jump"])
def test_a_trait_for_its_own_activation_is_not_offered_out_of_turn(trait):
    offered = choices(coordinated(trait).use("A1", "Coordination"))
    assert "Move" in offered
    assert trait not in offered


def test_a_fall_out_of_turn_brings_no_air_combat():
    table = coordinated("Air Combat").use("A1", "Coordination").take("Move").answer([0, 0, 0, 2])
    assert "Air Combat*" not in table.marks("A2")


def test_bullet_time_gives_its_second_shot_at_once_out_of_turn():
    table = coordinated("Bullet Time", weapons=[gun(), gun(name="Rifle")])
    table.use("A2", "Bullet Time").finish("A2").use("A1", "Coordination").take("Attack")
    assert table.aim("B1", 1, 1, 1, 1).take("Yes").question.key == "aim"


def test_bullet_time_earns_its_second_shot_though_the_target_disappears():
    shooter = model("Bullet Time", weapons=[gun(), gun(name="Rifle")])
    table = seated(shooter, model("Disappearing"), counting=True).use("A1", "Bullet Time")
    table.attack("A1", "B1").take("Disappearing").take("No")
    assert not table.refusal("A1", "Attack")
