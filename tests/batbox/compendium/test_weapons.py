"""The weapon rules."""

from batrules.skirmish.combat.aim import Aim, weapons
from tests.batbox.compendium.table import blade, gun, model, story

NO_BLOCKS = (1, 1, 1)
COVER = {"Cover": 1}


def armed(table, weapon, *target_traits):
    return table.seat(model(weapons=[weapon]), [model(*target_traits), model(), model()])


def pool(table, **how):
    plan = table.plan("A1", "B1", **how)
    return plan.attack_dice, plan.strength_dice


@story("Accurate")
def test_an_accurate_weapon_helps_only_while_it_is_used(table):
    armed(table, blade("Accurate"))
    assert [table.plan("A1", "B1", weapon=n).hit_on for n in (0, 1)] == [2, 3]


@story("Acid")
def test_acid_ignores_light_armor_and_weakens_once(table):
    assert pool(armed(table, gun("Acid"), "Light Armor")) == (3, 1)
    assert table.attack("A1", "B1", 1, 1, 1, 1).skill("B1", "defense") == 3
    table.attack("A1", "B1", 3, 1, 1, 1).attack("A1", "B1", 3, 1, 1, 1)
    assert (table.skill("B1", "attacks"), table.skill("B1", "defense")) == (2, 2)
    assert table.next_round().skill("B1", "defense") == 3


@story("Aim")
def test_an_aimed_weapon_allows_no_move_before_or_after(table):
    assert armed(table, gun("Aim")).attack("A1", "B1", 1, 1, 1, 1).refusal("A1", "Move") == "Aim"
    assert table.next_round().move("A1").shot("A1", "B1").refusal == "Aim"
    assert not table.shot("A1", "B1", weapon=1).refusal


@story("Anti-Tank")
def test_anti_tank_ignores_armour_and_rerolls_strength_against_it(table):
    armed(table, gun("Anti-Tank"), "Heavy Armor", "Kevlar Vest", "Bulletproof Vest", "Hardened")
    assert table.attack("A1", "B1", 3, 3, 1, 1, 4).damage("B1") == (3, 0)
    assert table.attack("A1", "B2", 3, 3, 1, 1).damage("B2") == (2, 0)


@story("Assault")
def test_assault_trades_the_dice_lost_to_moving_for_a_harder_roll(table):
    assert pool(armed(table, gun("Assault")).move("A1")) == (2, 0)
    plan = table.plan("A1", "B1", facts={"Use Assault": 1})
    assert (len(plan.kinds()), plan.hit_on) == (4, 4)


@story("Beam")
def test_a_beam_hits_on_two_through_cover(table):
    assert pool(armed(table, gun("Beam")), facts=COVER) == (3, 1)
    assert table.plan("A1", "B1").strength_on == 2


@story("Bleed")
def test_bleed_is_a_critical_in_place_of_knocking_down(table):
    armed(table, gun("Bleed 2")).attack("A1", "B2", 1, 1, 1, 6).take("Bleed 2")
    assert (table.damage("B2"), table.marks("B2")) == ((3, 0), {})
    assert table.attack("A1", "B3", 1, 1, 1, 5).damage("B3") == (1, 0)


@story("Blunt")
def test_blunt_is_a_critical_of_stun(table):
    armed(table, gun("Blunt 3")).attack("A1", "B2", 1, 1, 1, 6).take("Blunt 3")
    assert (table.damage("B2"), table.marks("B2")) == ((1, 3), {})


@story("Caustic")
def test_a_caustic_strength_die_injures_even_when_it_misses(table):
    armed(table, gun("Caustic", injury=0, stun=1))
    assert table.attack("A1", "B1", 1, 1, 1, 1).damage("B1") == (1, 0)
    assert table.attack("A1", "B2", 1, 1, 1, 4).damage("B2") == (0, 1)


@story("Cold")
def test_a_cold_hit_slows_the_target_and_not_the_wielder(table):
    assert armed(table, gun("Cold")).attack("A1", "B1", 1, 1, 1, 1).movement("B1").base == 10
    table.attack("A1", "B1", 3, 1, 1, 1)
    assert (table.movement("B1").base, table.movement("A1").base) == (8, 10)


@story("Crushing")
def test_three_blocks_stop_one_crushing_hit(table):
    armed(table, blade("Crushing")).attack("A1", "B1", 3, 3, 3, 1, 3, 3, 3)
    assert table.damage("B1") == (2, 0)


@story("Defensive")
def test_carrying_a_defensive_weapon_rerolls_failed_blocks(table):
    armed(table, blade("Defensive")).attack("B1", "A1", 3, 3, 3, 1, 3, 1, 1, 3, 1)
    assert table.damage("A1") == (0, 1)
    assert table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS).damage("B1") == (1, 0)


@story("Devastating")
def test_both_devastating_strength_dice_count(table):
    armed(table, gun("Devastating")).attack("A1", "B1", 1, 1, 1, 4, 4)
    assert table.damage("B1") == (2, 0)


@story("Electric")
def test_electric_stuns_on_a_critical_and_rerolls_against_machines(table):
    armed(table, gun("Electric"), "Cybernetic").attack("A1", "B1", 1, 1, 1, 1, 6).take("Stunned")
    assert "Stunned" in table.marks("B1")
    assert table.attack("A1", "B2", 3, 1, 1, 1).marks("B2") == {}


@story("Expansive")
def test_a_spray_rolls_a_strength_die_whatever_the_cover(table):
    assert pool(armed(table, gun("Expansive", rof=1)), facts=COVER) == (0, 1)


@story("Explosive")
def test_an_explosion_rolls_once_for_each_model_under_it(table):
    armed(table, gun("Explosive", rof=2))
    table.attack("A1", "B1", 4, 3, 5, also=[("B2", 0, 0), ("B3", 0, 0)])
    assert [table.damage(who) for who in ("B1", "B2", "B3")] == [(1, 0), (0, 0), (1, 0)]
    assert pool(table, facts=COVER) == (1, 0)


@story("Explosive")
def test_an_explosive_blow_rolls_once_for_each_model_under_its_templates(table):
    armed(table, blade("Explosive", "Poison")).move("A1")
    assert table.attack("A1", "B1", 1, 1, 1, 1, *NO_BLOCKS).question is None
    table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS).pick("B2", "B3", faces=[4, 3])
    assert [table.damage(who) for who in ("B1", "B2", "B3")] == [(2, 0), (1, 0), (0, 0)]
    assert (table.marks("B2"), table.question) == ({"Poison": 1}, None)


@story("Expansive")
def test_a_spray_from_a_blow_never_catches_its_wielder(table):
    armed(table, blade("Expansive")).attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS)
    assert table.question
    assert table.question.models == ["B1", "B2", "B3"]
    assert table.pick("B3", faces=[4]).damage("B3") == (1, 0)


@story("Firearm")
def test_a_firearm_hits_on_two_whoever_holds_it(table):
    armed(table, gun("Firearm"))
    assert [table.plan("A1", "B1", weapon=n).strength_on for n in (0, 1)] == [2, 4]


@story("Gas")
def test_gas_ignores_armour(table):
    assert pool(armed(table, gun("Gas"), "Medium Armor")) == (3, 1)
    assert pool(table, weapon=1) == (1, 1)


@story("Grenade")
def test_a_grenade_is_a_template(table):
    assert pool(armed(table, gun("Grenade", rof=1))) == (0, 1)


@story("Ice Template")
def test_an_ice_template_rolls_only_strength_and_hinders_moves_for_the_round(table):
    table.seat(model(weapons=[gun("Ice Template", rof=1)]))
    assert table.plan("A1", "B1").kinds() == ["strength"]
    assert table.attack("A1", "B1", 1).reminders == ["Ice Template"]
    assert [tip[0] for tip in table.movement("B1").tips] == ["Ice Template"]
    assert table.use("B1", "Cross the Ice").movement("B1").base == 6
    assert "Cross the Ice" not in table.next_round().labels("B1")


@story("Ice Template")
def test_ice_costs_a_speedster_its_speed_power(table):
    table.seat(model(weapons=[gun("Ice Template", rof=1)]), model("Speedster 3")).set("B1", power=3)
    assert table.attack("A1", "B1", 1).get("B1", "power") == 2
    assert table.use("B1", "Cross the Ice").get("B1", "power") == 1


@story("Ice Template")
def test_a_crossing_of_the_ice_outlasts_a_shot_but_not_the_activation(table):
    table.seat(model(weapons=[gun("Ice Template", rof=1)])).attack("A1", "B1", 1)
    assert "Cross the Ice" in table.labels("A1")
    assert table.use("A1", "Cross the Ice").attack("A1", "B1", 1).movement("A1").base == 6
    table.give("B1", "Hypnotize", 6, 6, 6).take("Cross the Ice").take("Stop")
    assert table.finish("A1").movement("B1").base == 10


@story("Ice Template")
def test_the_ice_is_not_crossed_without_a_move_to_make(table):
    table.seat(model(rank="Leader", weapons=[gun("Ice Template", rof=1)]), counting=True)
    assert table.attack("A1", "B1", 1).move("A1").refusal("A1", "Cross the Ice")


@story("Ice Template")
def test_a_speedster_pushed_onto_the_ice_loses_a_speed_power(table):
    crew = [model(weapons=[gun("Ice Template", rof=1)]), model(weapons=[gun("Push 2", rof=1)])]
    table.seat(crew, [model(), model("Speedster 3")]).set("B2", power=3).attack("A1", "B1", 1)
    assert table.attack("A2", "B2", 5, 1).take("Ice Template").get("B2", "power") == 2


@story("Handy")
def test_handy_rerolls_attack_dice_but_not_strength(table):
    armed(table, blade("Handy")).attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS, 3, 1)
    assert table.damage("B1") == (2, 0)


@story("Heavy")
def test_heavy_adds_one_to_strength_but_a_five_is_no_critical(table):
    armed(table, blade("Heavy"))
    assert table.attack("A1", "B1", 1, 1, 1, 3, *NO_BLOCKS).damage("B1") == (1, 0)
    assert table.attack("A1", "B2", 1, 1, 1, 5, *NO_BLOCKS).marks("B2") == {}


@story("Imprecise")
def test_imprecise_hits_on_one_more(table):
    assert armed(table, gun("Imprecise")).plan("A1", "B1").hit_on == 4


@story("Kryptonite", kind="weapon")
def test_kryptonite_strips_only_a_kryptonian(table):
    tough = ("Invulnerability 2", "Regeneration")
    table.seat(model(weapons=[gun("Kryptonite")]), [model("Kryptonian", *tough), model(*tough)])
    assert table.attack("A1", "B2", 3, 1, 1, 1).damage("B2") == (0, 0)
    table.attack("A1", "B1", 3, 1, 1, 1).attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS, weapon=1)
    assert table.damage("B1") == (1, 2)
    assert table.next_round().damage("B1") == (1, 1)


@story("Light")
def test_a_light_weapon_fires_in_contact(table):
    assert armed(table, gun("Light")).plan("A1", "B1").total("fires_in_contact")


@story("Magic")
def test_a_magic_hit_strips_invulnerability_and_tough_skin_for_the_round(table):
    armed(table, gun("Magic"), "Invulnerability 2", "Tough Skin").attack("A1", "B1", 3, 1, 1, 1)
    assert table.attack("A1", "B1", 1, 1, 1, 4, 6, 6, 6, weapon=1).damage("B1") == (1, 1)
    table.next_round().attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS, weapon=1)
    assert table.damage("B1") == (1, 0)


@story("Magic")
def test_magic_and_kryptonite_strip_the_bodyguard_that_takes_the_hit(table):
    crew = [model("Kryptonian", rank="Leader"), model("Kryptonian", "Bodyguard")]
    table.seat(model(weapons=[gun("Magic", "Kryptonite")]), crew)
    table.attack("A1", "B1", 3, 1, 1, 1).take("Bodyguard")
    stripped = {"Magic*", "Kryptonite Hit*"}
    assert [stripped & set(table.marks(who)) for who in ("B1", "B2")] == [set(), stripped]


@story("Magic", "Sonic")
def test_a_hit_with_no_roll_is_magic_and_sonic_too(table):
    grenades = gun("Grenade", "Smoke", "Magic", "Sonic", rof=1)
    table.seat(model("Vanish", weapons=[grenades])).use("A1", "Vanish").pick("B1")
    assert ("Magic*" in table.marks("B1"), table.skill("B1", "special")) == (True, 2)


@story("Mechanical")
def test_a_mechanical_weapon_hits_on_three_even_for_the_strong(table):
    table.seat(model(weapons=[gun("Mechanical")], strength=2))
    assert table.plan("A1", "B1").strength_on == 3


@story("Medium Range", "Short Range")
def test_each_range_is_shown_and_costs_a_die_beyond_it(table):
    table.seat(model(weapons=[gun("S. Range"), gun("M. Range", name="Rifle")]))
    assert [table.plan("A1", "B1", weapon=n).total("range") for n in (0, 1)] == [8, 16]
    assert pool(table, facts={"Beyond range": 1}) == (3, 0)


@story("One Use")
def test_a_one_use_weapon_is_gone_for_the_game(table):
    armed(table, gun("One Use", ammo=None)).attack("A1", "B1", 1, 1, 1, 1).next_round().next_round()
    aim = table.use("A1", "Attack").question
    assert [bool(aim.why_not(weapon)) for weapon in aim.weapons] == [True, False]


@story("Overwhelming")
def test_overwhelming_is_blocked_on_one_more(table):
    assert armed(table, blade("Overwhelming")).plan("A1", "B1").block_on == 4


@story("Protective")
def test_a_shield_helps_blocks_and_doubles_cover(table):
    table.seat(model(weapons=[gun()]), model(weapons=[blade("Protective")]))
    assert table.plan("A1", "B1", weapon=1).block_on == 2
    assert (pool(table), pool(table, facts=COVER)) == ((3, 0), (2, 0))


@story("Protective")
def test_a_shield_covers_a_friend_once_a_round(table):
    table.seat(model(weapons=[gun()]), [model(), model(alias="Cop", weapons=[blade("Protective")])])
    shielded = {"Shield: Cop": 1}
    assert (pool(table), pool(table, facts=shielded)) == ((3, 1), (3, 0))
    assert table.attack("A1", "B1", 1, 1, 1, 1).question is None
    table.attack("A1", "B1", 3, 1, 1, 1, 2, 1, 1, weapon=1, facts=shielded)
    assert table.damage("B1") == (0, 0)
    assert [table.plan("A1", who, weapon=1, facts=shielded).block_on for who in ("B1", "B2")] == [
        3,
        2,
    ]
    assert table.next_round().plan("A1", "B1", weapon=1, facts=shielded).block_on == 2


@story("Reach")
def test_reach_is_an_inch_unless_the_card_says_more(table):
    table.seat(model(weapons=[blade("Reach"), blade("Reach 3", name="Whip")]))
    assert [table.plan("A1", "B1", weapon=n).total("reach") for n in (0, 1, 2)] == [1, 3, 0]


@story("Red Dot")
def test_a_red_dot_rerolls_one_miss(table):
    assert armed(table, gun("Red Dot")).attack("A1", "B1", 1, 1, 1, 1, 3).damage("B1") == (1, 0)


@story("Reload")
def test_a_weapon_that_reloads_sits_out_a_round(table):
    aim = (
        armed(table, gun("Reload")).attack("A1", "B1", 1, 1, 1, 1).next_round().use("A1", "Attack")
    )
    assert aim.question.why_not(aim.question.weapons[0])
    table.aim("B1", 1, 1, 1, 1, *NO_BLOCKS, weapon=1).next_round().use("A1", "Attack")
    assert not table.question.why_not(table.question.weapons[0])


def loaded(table):
    aim = Aim(table.game, "A1", weapons(table.game, "A1")[:-1], ["B1"])
    return [not aim.why_not(weapon) for weapon in aim.weapons]


@story("Reload")
def test_a_model_reloads_one_weapon_a_round(table):
    table.seat(model(weapons=[gun("Reload"), gun("Reload", name="Bow")]))
    table.attack("A1", "B1", 1, 1, 1, 1).attack("A1", "B1", 1, 1, 1, 1, weapon=1).next_round()
    assert loaded(table.next_round(stop="weapon").take("Bow").go_on()) == [False, True]
    assert loaded(table.next_round()) == [True, True]
    assert "Reload*" not in table.marks("A1")


@story("Reload")
def test_nothing_is_reloaded_in_a_round_spent_ko(table):
    table.seat([model(weapons=[gun("Reload")]), model()]).attack("A1", "B1", 1, 1, 1, 1)
    assert loaded(table.next_round().set("A1", stun=6).next_round(1, 1)) == [False]
    assert loaded(table.next_round()) == [True]


@story("Remote Controlled")
def test_a_remote_controlled_weapon_flies_round_cover(table):
    assert pool(armed(table, gun("Remote Controlled")), facts=COVER) == (3, 1)


@story("Scope")
def test_a_scope_ignores_night_and_cover(table):
    assert pool(armed(table, gun("Scope")), facts=COVER | {"Firing blind": 1}) == (3, 1)


@story("Sharp")
def test_sharp_rerolls_a_missed_strength_die(table):
    armed(table, blade("Sharp")).attack("A1", "B1", 1, 1, 1, 3, *NO_BLOCKS, 4)
    assert table.damage("B1") == (1, 0)


@story("Silencer")
def test_a_silenced_shot_cannot_be_dodged(table):
    table.seat(model(weapons=[gun("Silencer"), gun(name="Loud")]), model("Dodge"))
    assert [table.shot("A1", "B1", weapon=n).defense_limit for n in (0, 1)] == [0, 3]


@story("Sonic")
def test_a_sonic_hit_lowers_special_for_the_round(table):
    assert armed(table, gun("Sonic")).attack("A1", "B1", 1, 1, 1, 1).skill("B1", "special") == 3
    assert table.attack("A1", "B1", 3, 1, 1, 1).skill("B1", "special") == 2
    assert table.next_round().skill("B1", "special") == 3


@story("Throwing")
def test_a_thrown_weapon_loses_nothing_to_moving(table):
    assert pool(armed(table, gun("Throwing")).move("A1")) == (3, 1)
