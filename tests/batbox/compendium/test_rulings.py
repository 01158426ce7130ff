"""The rulings on dice, attacks, damage and the round in docs/rulings.md."""

import pytest

from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import Table, blade, gun, model

NO_BLOCKS = (1, 1, 1)


@pytest.fixture(params=["1.4", "app", "2023"])
def table(request):
    """A ruling holds for the cards of every edition."""
    return Table(book_for(request.param))


def by_the_older_book(table):
    """For a ruling on something that the 2023 rulebook does not have."""
    table.rulebook = "1.4"
    return table


def has_older_cards(table):
    return table.book is book_for("1.4")


def pool(table, **how):
    plan = table.plan("A1", "B1", **how)
    return plan.attack_dice, plan.strength_dice


# Dice.


def test_a_one_always_fails_and_a_six_always_succeeds(table):
    table.seat(model(weapons=[blade("Heavy")], attack=1, strength=2), model(defense=1))
    assert table.attack("A1", "B1", 1, 1, 1).damage("B1") == (0, 0)
    assert table.attack("A1", "B1", 2, 1, 1).damage("B1") == (1, 0)
    table.seat(model(attack=7, strength=7), model(defense=7))
    table.attack("A1", "B1", 6, 6, 5, 5, 5, 5, 5, 6, 6, 5, 5, 5, 5, 5, 5)
    assert table.damage("B1") == (0, 2)


def test_a_bonus_to_defence_rolls_changes_neither_the_skill_nor_the_dice(table):
    plan = table.seat(model(), model(weapons=[blade("Protective")])).plan("A1", "B1")
    assert (plan.block_on, plan.hit_on, plan.defense_dice) == (2, 3, 3)


def test_rules_about_attack_dice_leave_the_strength_die_alone(table):
    table.seat(model(weapons=[gun("Accurate", "Handy")])).attack("A1", "B1", 2, 2, 2, 3)
    assert table.damage("B1") == (3, 0)


def test_a_die_is_rerolled_once_and_its_new_face_is_natural(table):
    table.seat(model("Luck", weapons=[gun("Handy", "Sharp", rof=1)])).attack("A1", "B1", 1, 1, 1, 6)
    assert (table.question, "Knocked Down" in table.marks("B1")) == (None, True)


def test_special_is_three_unless_a_card_says_otherwise(table):
    assert table.seat(model()).skill("A1", "special") == 3


def test_a_skill_roll_keeps_the_best_two_dice_or_the_only_one(table):
    by_the_older_book(table).seat(model("Roots"), model(special=1, willpower=5))
    assert table.give("A1", "Hypnotize", 6, 3, 3).question is None
    assert "succeeds, 7 v 6" in table.use("A1", "Roots", 1, 3, 4).notes[0]
    assert table.give("B1", "Hypnotize", 5).question is None


def test_dice_taken_from_a_skill_roll_cannot_be_bought_back(table):
    by_the_older_book(table).seat(model("Mind Blast")).use("A1", "Mind Blast")
    assert [count for count, _, _ in table.question.options] == [0, 1, 2]
    assert table.take("1 Effort", 3, 4).damage("B1") == (2, 0)


# Attacks.


def test_an_unarmed_hit_is_one_stun(table):
    assert table.seat(model()).attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS).damage("B1") == (0, 2)


def test_a_block_must_reach_the_current_attacks_skill_and_not_the_dice_rolled(table):
    table.seat(model(attack=4), model(weapons=[gun("Acid")])).set("A1", attack_markers=2)
    assert table.plan("A1", "B1", effort=3).block_on == 4
    assert table.attack("B1", "A1", 3, 1, 1, 1).plan("A1", "B1").block_on == 3


def test_defence_dice_are_current_defense_and_markers(table):
    table.seat(model(), [model(), model()]).set("B1", defense_markers=2)
    crowds = [{"Enemies in contact": n} for n in (1, 2, 6)]
    assert [table.plan("A1", "B1", facts=crowd).defense_dice for crowd in crowds] == [5, 4, 3]
    assert table.give("B1", "Knocked Down").plan("A1", "B1").defense_dice == 0
    assert table.set("B2", stun=6).plan("A1", "B2").defense_dice == 0


def test_a_ko_target_has_no_armour_and_can_be_outnumbered(table):
    table.seat(model(), [model("Medium Armor", defense=5), model()]).set("B1", stun=6)
    plan = table.plan("A1", "B1", facts={"Enemies in contact": 2})
    assert (plan.attack_dice, plan.hit_on) == (3, 3)


def test_a_shot_is_never_blocked(table):
    table.seat(model(weapons=[gun()])).set("B1", defense_markers=2).attack("A1", "B1", 3, 1, 1, 1)
    assert (table.damage("B1"), table.get("B1", "defense_markers")) == ((1, 0), 2)


def test_melee_penalties_come_after_bonuses_and_spare_the_strength_die(table):
    table.seat(model(attack=1), model("Medium Armor"))
    assert pool(table) == pool(table, effort=1) == (0, 1)
    assert pool(table.set("A1", attack_markers=2), defense_effort=1, effort=1) == (1, 1)


def test_ranged_penalties_take_the_strength_die_first(table):
    table.seat(model("Rapid Fire", weapons=[gun()]), model("Light Armor", "Dodge"))
    assert pool(table) == (3, 0)
    assert pool(table, defense_effort=1, facts={"Cover": 1}) == (1, 0)
    assert pool(table.use("A1", "Rapid Fire").move("A1"), facts={"Cover": 1}) == (1, 0)
    assert pool(table, facts={"Cover": 1, "Firing blind": 1}) == (0, 0)


@pytest.mark.parametrize("armour", ["Bat-Armor Mk I", "Bat-Armor Mk III"])
def test_bat_armor_takes_every_strength_die_before_other_penalties(table, armour):
    table.seat(model(weapons=[gun("Devastating")]), model(armour))
    assert (pool(table), pool(table, facts={"Cover": 1})) == ((3, 0), (2, 0))


def test_against_the_second_bat_armor_only_a_six_hits_or_is_critical(table):
    table.seat(model("Martial Expert", weapons=[gun("Sharp")]), [model(), model("Bat-Armor Mk II")])
    table.attack("A1", "B2", 1, 1, 1, 5, 5)
    assert (table.damage("B2"), table.marks("B2")) == ((0, 0), {})
    table.attack("A1", "B2", 1, 1, 1, 5, 6)
    assert (table.damage("B2"), table.marks("B2")) == ((1, 0), {"Knocked Down": 0})


def test_a_template_always_keeps_one_attack_die(table):
    table.seat(model(weapons=[gun("Explosive", rof=1)]), model("Heavy Armor")).move("A1")
    assert pool(table, facts={"Cover": 1}) == (1, 0)


def test_a_weapons_strength_replaces_the_wielders_and_takes_modifiers(table):
    weapons = [blade("Mechanical", "Heavy"), gun("Beam"), gun(name="Sling")]
    table.seat(model(weapons=weapons, strength=5))
    assert [table.plan("A1", "B1", weapon=n).strength_on for n in range(3)] == [2, 2, 5]


def test_a_critical_face_counts_even_when_the_die_misses(table):
    table.seat(model("Martial Expert", strength=5)).attack("A1", "B1", 1, 1, 1, 4, *NO_BLOCKS)
    assert (table.damage("B1"), "Knocked Down" in table.marks("B1")) == ((0, 0), True)


def test_two_criticals_have_one_effect(table):
    table.seat(model(weapons=[gun("Devastating", "Bleed 2")])).attack("A1", "B1", 1, 1, 1, 6, 6)
    assert (table.take("Bleed 2").damage("B1"), table.question) == ((4, 0), None)


def test_tough_skin_blocks_the_critical_first(table):
    table.seat(model(), [model(), model("Tough Skin")]).attack("A1", "B2", 3, 1, 1, 6, 3, 1, 1)
    assert (table.damage("B2"), table.marks("B2")) == ((0, 1), {})


def test_combo_counts_strength_hits_and_can_be_blocked(table):
    table.seat(model("Combo: Unarmed"), [model(), model()])
    assert table.attack("A1", "B1", 3, 1, 1, 4, *NO_BLOCKS).damage("B1") == (0, 3)
    assert table.attack("A1", "B2", 3, 1, 1, 4, 3, 3, 3).damage("B2") == (0, 1)


def test_split_dice_take_each_targets_modifiers(table):
    table.seat(model(attack=5), [model(), model("Light Armor", defense=2)]).use("A1", "Attack")
    shots = table.question.shots([0, 1, [["B1", 1, [], [], 0, 0], ["B2", 0, [], [], 3, 1]]])
    plans = [(s.plan.attack_dice, s.plan.strength_dice, s.plan.hit_on) for s in shots]
    assert plans == [(2, 0, 3), (2, 1, 2)]
    assert [shot.plan.block_on for shot in shots] == [5, 5]


def test_free_efforts_cost_no_stun_and_count_towards_the_limit(table):
    assert table.seat(model()).set("A1", free_efforts=2).efforts("A1") == 3
    assert table.attack("A1", "B1", *[1] * 10, effort=3).damage("A1") == (0, 1)


def test_effort_is_not_damage(table):
    table.seat(model("Invulnerability 2")).attack("A1", "B1", *[1] * 9, effort=2)
    assert table.damage("A1") == (0, 2)


def test_a_desensitized_model_at_its_willpower_makes_no_effort(table):
    table.seat(model("Desensitized")).set("A1", stun=6, free_efforts=1)
    assert (table.get("A1", "ko"), table.efforts("A1")) == (0, 0)


def test_the_defender_picks_the_weapon_of_an_unblockable_counter_attack(table):
    table.seat(model(), model("Counter Attack", weapons=[blade()]))
    table.attack("A1", "B1").take("Counter Attack", 3, 1, 1, 1, 3, 1, 1)
    assert table.question.side == "B"
    assert table.take("Unarmed").damage("A1") == (0, 1)


# Damage.


def test_the_extra_injury_is_for_a_model_already_ko_and_not_for_a_critical(table):
    table.seat(model(weapons=[gun("Bleed 1", injury=0, stun=3)]), [model(), model()])
    assert table.attack("A1", "B2", 3, 3, 3, 1).damage("B2") == (0, 6)
    assert table.attack("A1", "B2", 1, 1, 1, 6).damage("B2") == (2, 6)


def test_damage_changes_type_before_it_is_ignored_and_overflows_last(table):
    target = model("Large", "Kevlar Vest", "Invulnerability 1", "Desensitized", willpower=2)
    table.seat(model("Non-Lethal Ammo", weapons=[gun(injury=2)]), target)
    # 6 less 1, 1 and 1. The app's Desensitized turns only a later attack's Stun to Injury.
    injury = 1 if has_older_cards(table) else 0
    assert table.attack("A1", "B1", 3, 3, 3, 1).damage("B1") == (injury, 2)


def test_only_the_larger_size_counts_and_kevlar_brings_nothing_back(table):
    table.seat(model(), [model("Large", "Really Huge"), model("Large", "Kevlar Vest")])
    ignored = 2 if has_older_cards(table) else 3
    assert table.attack("A1", "B1", 3, 3, 3, 4, *NO_BLOCKS).damage("B1") == (0, 4 - ignored)
    assert table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS).damage("B2") == (0, 0)


def test_claws_and_gloves_are_a_choice_and_never_add_up(table):
    table.seat(model("Claws", "Reinforced Gloves"), [model(), model()])
    table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS)
    table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS, weapon=1)
    assert (table.damage("B1"), table.damage("B2")) == ((1, 1), (0, 2))


def test_a_fall_of_exactly_the_move_is_safe_and_of_exactly_double_fatal(table):
    move = table.seat(model()).movement("A1")
    fates = [move.fall([0, 0, 0, inches]) for inches in (6, 7, 11, 12)]  # 10", less 4"
    assert fates == ["", "injury", "injury", "casualty"]


# The round.


def test_the_side_with_initiative_rolls_to_recover_first(table):
    table.seat([model(), model()], [model(), model()], stop="initiative").take("A")
    table.go_on("initiative").take("B").go_on()
    table.set("A2", stun=6).set("B2", stun=6).next_round(1, 1, 6, 6)
    assert (table.get("B2", "ko"), table.get("A2", "ko")) == (0, 1)
