"""Traits beginning with C."""

from batrules.skirmish.activation import movement
from batrules.skirmish.engine import lookup
from tests.batbox.compendium.table import blade, gun, model, story

NO_BLOCKS = (1, 1, 1)
ONE_HIT = (3, 1, 1, 1, *NO_BLOCKS)
FLAT = [0, 0, 0, 0]


def sight(table, who, target):
    return movement.sight(table.shot(who, target).scene)


@story("Can You Solve This?")
def test_a_riddle_moves_a_suspect_on_its_number_once_a_round(table):
    table.seat(model("Can You Solve This? 4")).set("A", suspects=1)
    assert "Suspect" not in table.use("A1", "Can You Solve This?", 3).notes[-1]
    assert table.refusal("A1", "Can You Solve This?")
    assert "Suspect" in table.next_round().use("A1", "Can You Solve This?", 4).notes[-1]


@story("Canary Cry")
def test_a_canary_cry_deafens_all_and_stuns_those_who_fail(table):
    table.seat(model("Canary Cry"), [model(), model()]).use("A1", "Canary Cry").pick("B1", "B2")
    table.take("No Effort", 3, 4).take("No Effort", 3, 3)
    assert (table.damage("B1"), table.damage("B2")) == ((1, 0), (0, 0))
    assert ["Stunned" in table.marks(foe) for foe in ("B1", "B2")] == [True, False]
    assert table.skill("B2", "special") == 2


@story("Canary Cry")
def test_a_canary_cry_lists_only_those_that_it_can_reach(table):
    foes = [model("Transport 1"), model(), model("Intel Support")]
    table.seat([model("Canary Cry"), model("Plant")], foes)
    table.use("B1", "Take a passenger").take("B2")
    assert list(table.use("A1", "Canary Cry").question.models) == ["B1"]


@story("Cannibal")
def test_a_cannibal_heals_on_a_melee_kill(table):
    prey = [model(), model(endurance=1), model(endurance=1, rank="Vehicle"), model(endurance=1)]
    table.seat(model("Cannibal", weapons=[blade(), gun()]), prey).set("A1", injury=3)
    table.attack("A1", "B3", *ONE_HIT).attack("A1", "B4", 3, 1, 1, 1, weapon=1)
    assert table.damage("A1") == (3, 0)
    assert table.attack("A1", "B2", *ONE_HIT).damage("A1") == (1, 0)


@story("Cannibal")
def test_a_cannibal_heals_when_a_plant_that_it_knocks_out_is_removed(table):
    prey = [model(), model("Plant", willpower=1), model(willpower=1)]
    table.seat(model("Cannibal", "Cruel"), prey).use("B1", "Plant Model 2").set("A1", injury=3)
    assert table.attack("A1", "B3", *ONE_HIT).use("A1", "Cruel").damage("A1") == (3, 0)
    assert table.attack("A1", "B2", *ONE_HIT).damage("A1") == (1, 0)


@story("Carry")
def test_a_carried_friend_is_impaired_unless_it_is_damian(table):
    table.seat([model("Carry"), model(), model(name="Damian Wayne"), model("Large")])
    table.move("A1").take("Carry")
    assert [option[0] for option in table.question.options] == ["A2", "A3"]
    assert table.take("A2").damage("A1") == (0, 1)
    assert table.finish("A1").start("A2").movement("A2").distance(FLAT) == 6
    assert not table.next_round().move("A1").offers
    table.finish("A1").next_round().move("A1").take("Carry").take("A3").finish("A1")
    assert table.start("A3").movement("A3").distance(FLAT) == 10


@story("Carry")
def test_carry_serves_each_move_of_one_activation(table):
    table.seat([model("Carry"), model("Heroic"), model()], counting=True)
    table.start("A2").go_on().use("A2", "Heroic").take("A1").finish("A2")
    assert not table.move("A1").take("Carry").take("A2").offers
    assert table.movement("A1").distance(FLAT) == 10
    assert table.move("A1").take("Carry").take("A3").damage("A1") == (0, 2)
    assert not table.finish("A1").next_round().move("A1").offers


@story("Catcher Gear")
def test_heavy_is_no_help_against_catcher_gear(table):
    table.seat(model(weapons=[blade("Heavy")]), [model("Catcher Gear"), model()])
    assert [table.plan("A1", foe).strength_on for foe in ("B1", "B2")] == [4, 3]


@story("Chain of Command")
def test_the_next_in_command_takes_over_at_full_range(table):
    table.seat([model(), model(), model("Chain of Command"), model()])
    assert table.set("A2", injury=6).get("A", "boss") == "A1"
    assert table.set("A1", injury=6).get("A", "boss") == "A3"
    assert table.marks("A3") == {"Inspire": 8}


@story("Chain of Command")
def test_the_player_picks_between_two_in_command(table):
    heirs = [model("Chain of Command", alias=alias) for alias in ("Ann", "Bo")]
    table.seat([model(), *heirs]).set("A1", injury=6).take("Bo")
    assert (table.get("A", "boss"), table.question) == ("A3", None)
    assert table.marks("A3") == {"Inspire": 8}


@story("Chaotic Friends")
def test_chaotic_friends_make_sirens_unpredictable(table):
    table.seat([model("Chaotic Friends"), model("Gotham City Siren"), model()]).next_round()
    assert ["Unpredictable" in table.marks(friend) for friend in ("A2", "A3")] == [True, False]


@story("Charge")
def test_a_charge_rolls_a_strength_die_at_each_model_met(table):
    table.seat(model("Charge", "Claws"), [model(), model()])
    table.use("A1", "Charge").move("A1").pick("B1", "B2", faces=[4, 3])
    assert (table.damage("B1"), table.damage("B2")) == ((0, 2), (0, 0))
    assert table.next_round().move("A1").refusal("A1", "Charge")


@story("Charge")
def test_a_charge_meets_no_friend_that_is_yet_to_be_placed(table):
    table.seat([model("Charge"), model("Plant")]).use("A1", "Charge").move("A1")
    assert list(table.question.models) == ["B1"]


@story("Charge")
def test_a_charge_is_not_a_shot(table):
    table.seat(model("Charge"), model("Energy Field", "Light Armor", defense=5))
    assert table.use("A1", "Charge").move("A1").pick("B1", faces=[4]).damage("B1") == (0, 2)


@story("Charm")
def test_a_melee_attack_on_a_charmer_needs_willpower(table):
    table.seat(model(weapons=[blade(), gun()]), model("Charm"))
    assert table.attack("A1", "B1").take("No Effort", 3, 4, 4).damage("B1") == (0, 0)
    assert table.attack("A1", "B1").take("No Effort", 3, 3, 6, *ONE_HIT).damage("B1") == (1, 0)
    assert table.attack("A1", "B1", 3, 1, 1, 1, weapon=1).damage("B1") == (2, 0)


@story("Chill Touch")
def test_a_chill_touch_injures_and_cools(table):
    table.seat(model("Chill Touch")).attack("A1", "B1", 3, 1, 1, 6, *NO_BLOCKS).take("Cooled")
    assert table.damage("B1") == (2, 0)
    assert "Cooled" in table.marks("B1")


@story("Chlorokinesis")
def test_chlorokinesis_is_a_special_action(table):
    table.seat([model("Chlorokinesis"), model("Plant")], counting=True).start("A1").go_on()
    table.use("A1", "Plant Model 2")
    assert "action zone" in table.use("A1", "Chlorokinesis").notes[-1]
    assert table.refusal("A1", "Chlorokinesis")


@story("Claws")
def test_claws_injure_and_stun(table):
    table.seat(model("Claws")).attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS)
    assert table.damage("B1") == (2, 2)


@story("Clay Body")
def test_clay_turns_shots_to_stun_and_shocks_to_injury(table):
    arms = [gun(ammo=9), gun("Cold", name="Ice"), blade("Electric", injury=0, stun=1)]
    table.seat(model("Discharge", weapons=arms), model("Clay Body", endurance=9))
    assert table.attack("A1", "B1", 3, 1, 1, 1).damage("B1") == (0, 1)
    assert table.attack("A1", "B1", 3, 1, 1, 1, weapon=1).damage("B1") == (1, 1)
    assert table.attack("A1", "B1", *ONE_HIT, weapon=2).damage("B1") == (2, 1)
    assert table.use("A1", "Discharge").attack("A1", "B1", 3, 1, 1, 1).damage("B1") == (4, 1)


@story("Clay Body")
def test_clay_charges_endures_and_cannot_be_robbed(table):
    table.seat(model("Clay Body"))
    assert "Charge" in table.labels("A1")
    assert "resists" in table.give("A1", "Steal").notes[-1]
    assert table.give("A1", "Poison").next_round(3, 3, 6).damage("A1") == (0, 0)  # 6 - 1 against 5


@story("Clay Body")
def test_clay_may_change_form_as_it_activates(table):
    solid = model("Clay Body", form="Solid Form", endurance=9)
    table.seat(model("Clay Body", form="Mud Form"), reserves=(solid,))
    assert table.start("A1").decline().skill("A1", "endurance") == 6
    assert table.next_round().start("A1").take("Change form").skill("A1", "endurance") == 9


@story("Climbing Claws")
def test_climbing_claws_ease_only_climbing(table):
    move = table.seat(model("Climbing Claws")).movement("A1")
    assert (move.distance([0, 0, 1, 0]), move.distance([0, 1, 0, 0])) == (10, 6)


@story("Cloak of Bats")
def test_a_cloak_of_bats_hides_and_scares(table):
    table.seat(model("Cloak of Bats"), [model(), model("Night Vision")])
    assert sight(table, "B1", "A1") == "Seen only in contact"
    assert sight(table, "B2", "A1") != "Seen only in contact"
    table.move("A1").take("Cloak of Bats").pick("B1").take("No Effort", 4, 4, 4)
    assert table.finish("A1").move("B2").question is None
    assert [tip[0] for tip in table.movement("B2").tips] == ["Cloak of Bats"]
    table.use("B2", "Touch Cloak of Bats").take("No Effort", 3, 3, 3)
    assert ["Scared" in table.marks(foe) for foe in ("B1", "B2")] == [True, False]


@story("Cloak of Bats")
def test_a_cloak_of_bats_scares_an_enemy_that_is_pushed_into_it(table):
    table.seat([model(weapons=[blade("Push")]), model("Cloak of Bats")])
    table.attack("A1", "B1", *ONE_HIT).take("Cloak of Bats").take("No Effort", 6, 6, 6)
    assert "Scared" in table.marks("B1")


@story("Cloak of Bats")
def test_a_cloak_of_bats_hides_from_neither_a_friend_nor_enhanced_vision(table):
    table.seat([model("Cloak of Bats"), model()], [model(), model("Enhanced Vision")])
    hidden = [sight(table, who, "A1") == "Seen only in contact" for who in ("A2", "B1", "B2")]
    assert hidden == [False, True, False]


@story("Close Combat Master")
def test_a_close_combat_master_rerolls_only_unarmed(table):
    table.seat(model("Close Combat Master", weapons=[blade()]))
    faces = [1, 3, 2, 1, *NO_BLOCKS]
    assert [table.plan("A1", "B1", weapon=n).rerolls(faces) for n in (0, 1)] == [[], [0, 2]]


@story("Combat Flip")
def test_a_combat_flip_moves_three_inches(table):
    assert '3"' in table.seat(model("Combat Flip")).use("A1", "Combat Flip").notes[-1]


@story("Combo")
def test_a_combo_adds_a_hit_for_every_two_with_its_weapon(table):
    table.seat(model("Combo: Blade", weapons=[blade()]), model(endurance=9))
    assert table.attack("A1", "B1", 3, 3, 3, 4, 3, 1, 1).damage("B1") == (5, 0)
    assert table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS, weapon=1).damage("B1") == (5, 2)


@story("Combo")
def test_a_combo_can_name_bare_hands_or_claws(table):
    table.seat(model("Combo: Unarmed"), model("Claws", "Combo: Claws"))
    assert table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS).damage("B1") == (0, 3)
    assert table.attack("B1", "A1", 3, 3, 1, 1, *NO_BLOCKS).damage("A1") == (3, 3)


@story("Combo")
def test_the_servo_engines_combo_finds_the_mechs_claw(table):
    table.seat(model("Combo: Mechanical Claw", weapons=[blade(name="Mechanic Claw")]))
    assert table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS).damage("B1") == (3, 0)


@story("Commissioner")
def test_near_a_commissioner_an_arrest_takes_no_action(table):
    crew = [model("Commissioner"), model("Arrest")]
    table.seat(crew, [model(), model()], counting=True).set("B2", stun=6).start("A2").go_on()
    assert table.use("A2", 'Free Arrest (6")').get("B2", "casualty")
    assert len(table.get("A2", "slots")) == 3
    assert "Commissioner" in table.seat(crew).set("B1", stun=6).start("A2").reminders


@story("Commissioner")
def test_a_free_arrest_needs_the_trait_and_a_model_fit_to_use_it(table):
    table.seat([model("Commissioner"), model("Arrest")], [model(), model()]).set("B2", stun=6)
    assert table.refusal("A1", 'Free Arrest (6")')
    assert not table.refusal("A2", 'Free Arrest (6")')
    assert table.give("A2", "Knocked Down").refusal("A2", 'Free Arrest (6")')


@story("Commissioner")
def test_a_free_arrest_is_the_friends_own_deed(table):
    table.seat([model("Commissioner"), model("Arrest", "Death Marks")], [model(), model()])
    table.set("B2", stun=6).use("A2", 'Free Arrest (6")').take("2 Attack markers")
    assert table.get("A2", "attack_markers") == 2


@story("Commissioner")
def test_a_free_arrest_passes_over_a_runaway_unless_it_is_a_criminologists(table):
    crew = [model("Commissioner"), model("Arrest"), model("Arrest", "Criminology")]
    foes = [model(), model(), model("Runaway")]
    table.seat(crew[:2], foes).set("B2", stun=6).set("B3", stun=6)
    assert table.use("A2", 'Free Arrest (6")').get("B2", "casualty")
    table.seat(crew, foes).set("B3", stun=6)
    assert table.use("A3", 'Free Arrest (6")').get("B3", "casualty")


@story("Competitive")
def test_competitive_models_are_better_while_both_are_in_play(table):
    def skills():
        return [table.skill("A1", name) for name in ("attacks", "defense", "willpower")]

    table.seat([model("Competitive")] * 2, model("Competitive"))
    assert skills() == [4, 4, 7]
    table.set("A2", injury=6)
    assert skills() == [3, 3, 6]


@story("Computer Intrusion")
def test_an_intrusion_moves_two_suspects(table):
    table.seat(model("Computer Intrusion")).set("A", suspects=1).use("A1", "Computer Intrusion")
    assert "2 Suspects" in table.notes[-1]


@story("Concealment")
def test_concealment_hides_for_the_round_but_not_from_total_vision(table):
    table.seat(model("Concealment"), [model(), model("Total Vision")]).use("A1", "Concealment")
    assert sight(table, "B1", "A1") == "Seen only in contact"
    assert sight(table, "B2", "A1") != "Seen only in contact"
    assert sight(table.next_round(), "B1", "A1") == 'Seen within 12", or lit'


@story("Concealment")
def test_concealment_does_not_hide_from_a_friend(table):
    table.seat([model("Concealment"), model()]).use("A1", "Concealment")
    assert sight(table, "A2", "A1") == 'Seen within 12", or lit'


@story("Confusion")
def test_confusion_has_to_beat_the_targets_willpower(table):
    table.seat(model("Confusion"), [model("Bluff"), model(rank="Vehicle")])
    assert table.use("A1", "Confusion", 3, 3, 3).skill("B1", "attacks") == 3
    table.use("A1", "Confusion", 1, 3, 4)
    assert (table.skill("B1", "attacks"), table.skill("B1", "defense")) == (2, 2)
    assert table.refusal("B1", "Bluff") == "Confusion"


@story("Control Pheromones")
def test_pheromones_hypnotize(table):
    table.seat(model("Control Pheromones"), [model(), model(rank="Vehicle")])
    table.use("A1", "Control Pheromones").take("No Effort", 4, 4, 4)
    assert (table.question.key, table.question.side) == ("command", "A")


@story("Cool Under Fire")
def test_a_cool_head_brings_a_resource_and_steadies_veterans(table):
    table.seat([model("Cool Under Fire", "Veteran", alias="Bane"), model("Veteran"), model()])
    assert (table.get("A", "resources"), table.get("B", "resources")) == (4, 3)
    for friend in ("A1", "A3"):
        assert not table.give(friend, "Scared").finish(friend).offers
    assert not table.give("A2", "Scared").start("A2").take("Cool Under Fire").marks("A2")
    assert table.set("A1", injury=6).go_on().next_round().get("A", "resources") == 4


@story("Cooperative Fighting")
def test_cooperation_adds_stun_against_a_surrounded_enemy(table):
    table.seat(model("Cooperative Fighting", weapons=[blade()]))
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (1, 0)
    table.attack("A1", "B1", 2, 2, 1, 1, 1, 1, facts={"Enemies in contact": 2})
    assert table.damage("B1") == (3, 2)


@story("Cop", "Criminal")
def test_cop_and_criminal_are_there_for_other_rules_to_find(table):
    table.seat(model("Cop"), model("Criminal"))
    assert [lookup.has(table.game, who, ["Cop"]) for who in ("A1", "B1")] == [True, False]
    assert [lookup.has(table.game, who, ["Criminal"]) for who in ("A1", "B1")] == [False, True]


@story("Countermeasures")
def test_one_countermeasure_lasts_until_the_next_activation(table):
    table.seat(
        model("Countermeasures", "Bulletproof Vest"), model(weapons=[gun("Firearm", "Anti-Tank")])
    )
    table.start("A1").take("Ignore Anti-Tank").next_round()
    assert table.plan("B1", "A1").strength_dice == 0
    table.start("A1").take("Stealth").next_round()
    assert table.plan("B1", "A1").strength_dice == 1
    assert sight(table, "B1", "A1") == 'Seen within 8", or lit'
    table.start("A1").take("Night Vision")
    assert set(table.marks("A1")) == {"Inspire", "Night Vision"}


@story("Countermeasures")
def test_a_countermeasure_that_the_model_has_anyway_is_not_offered(table):
    table.seat(model("Countermeasures", "Stealth", "Night Vision")).start("A1")
    assert table.question is None
    assert "Countermeasures*" in table.marks("A1")


@story("Coward's Reward")
def test_leaving_contact_costs_an_injury_unless_the_bearer_is_ko(table):
    table.seat(model(), model("Coward's Reward"))
    assert [tip[0] for tip in table.movement("A1").tips] == ["Coward's Reward"]
    assert table.move("A1").question is None
    assert table.use("A1", "Leave the Coward").damage("A1") == (1, 0)
    assert "Leave the Coward" not in table.labels("B1") + table.set("B1", stun=6).labels("A1")


@story("Criminology")
def test_a_runaway_is_arrested_near_a_criminologist(table):
    table.seat([model("Arrest"), model("Criminology")], [model(), model("Runaway")])
    assert not table.set("B2", stun=6).use("A1", "Arrest").take("No").get("B2", "casualty")
    assert table.use("A1", "Arrest").take("Yes").get("B2", "casualty")


@story("Critical Strike")
def test_a_critical_strike_needs_no_strength_roll(table):
    table.seat(model("Critical Strike", weapons=[gun()])).use("A1", "Critical Strike")
    assert table.attack("A1", "B1", 1, 1, 1, 1).damage("B1") == (0, 0)
    assert table.attack("A1", "B1", 1, 1, 1, *NO_BLOCKS, weapon=1).damage("B1") == (0, 1)
    assert "Knocked Down" in table.marks("B1")


@story("Cruel")
def test_a_cruel_model_finishes_off_a_ko_enemy(table):
    table.seat(model("Cruel"), [model(rank="Vehicle"), model()])
    assert table.set("B1", stun=6).refusal("A1", "Cruel")
    assert table.set("B2", stun=6).use("A1", "Cruel").get("B2", "casualty")


@story("Cybernetic")
def test_a_cyborg_blocks_better_and_rerolls_its_recovery(table):
    table.seat([model("Cybernetic"), model()])
    assert table.plan("B1", "A1").block_on == 2
    assert not table.set("A1", stun=6).next_round(6, 6, 3, 3).get("A1", "ko")


@story("Cyclops")
def test_a_cyclops_shoots_worse_beyond_eight_inches(table):
    table.seat(model("Cyclops", weapons=[gun()]))
    assert [table.plan("A1", "B1", facts={'Beyond 8"': far}).hit_on for far in (0, 1)] == [3, 4]
