"""Traits from Magic Tattoos to Non-Lethal Ammo."""

from tests.batbox.compendium.table import blade, gun, model, story

NO_BLOCKS = (1, 1, 1)
PASS, FAIL = (1, 1, 1), (6, 6, 6)  # a skill roll


@story("Magic Tattoos")
def test_magic_tattoos_keep_off_fire_and_steal_but_not_poison(table):
    table.seat(model("Magic Tattoos"))
    assert table.give("A1", "Steal").notes == ["Model resists Steal"]
    assert table.give("A1", "Fire").give("A1", "Poison").marks("A1") == {"Inspire": 8, "Poison": 1}


@story("Magical Power")
def test_magic_points_come_each_round_and_cannot_be_saved(table):
    table.seat(model("Magical Power 4"))
    assert table.get("A1", "magic") == 4
    assert table.use("A1", "Spend Magic Points").take("3").get("A1", "magic") == 1
    assert table.next_round().get("A1", "magic") == 4


@story("Make Them Perfect")
def test_a_hit_pushes_towards_pyg_when_he_is_there(table):
    table.seat([model("Make Them Perfect"), model(alias="Professor Pyg")])
    table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS)
    assert 'Model: pushed 2"' in table.notes
    assert table.reminders == ["Make Them Perfect"]
    table.set("A2", injury=6).attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS)
    assert table.reminders == []


@story("Manipulative")
def test_a_manipulated_model_activates_last(table):
    table.seat(model("Manipulative"), [model(), model()], stop="planned")
    assert "Manipulative" in table.reminders
    table.take("Manipulative").take("B1").take("No Effort", *FAIL)
    assert table.get("B1", "goes_last")
    table.next_round(stop="planned").take("Manipulative").take("B1").take("No Effort", *PASS)
    assert not table.get("B1", "goes_last")


@story("Martial Artist")
def test_a_martial_artist_is_never_outnumbered(table):
    plan = table.seat(model(), model("Martial Artist")).plan(
        "A1", "B1", facts={"Enemies in contact": 3}
    )
    assert (plan.hit_on, plan.defense_dice) == (3, 3)


@story("Martial Expert")
def test_a_martial_expert_has_a_critical_on_four(table):
    table.seat(model("Martial Expert", strength=3))
    assert "Knocked Down" not in table.attack("A1", "B1", 1, 1, 1, 3, *NO_BLOCKS).marks("B1")
    assert "Knocked Down" in table.attack("A1", "B1", 1, 1, 1, 4, *NO_BLOCKS).marks("B1")


@story("Master Criminal")
def test_a_master_criminal_helps_only_criminal_henchmen(table):
    crew = [model("Master Criminal", "Criminal", rank="Leader"), model("Criminal"), model()]
    table.seat(crew, model("Criminal"))
    assert [table.plan(who, "B1").hit_on for who in ("A1", "A2", "A3")] == [3, 2, 3]
    assert table.plan("B1", "A3").hit_on == 3


@story("Master Fighter")
def test_a_master_fighter_hits_on_one_less_with_bare_hands(table):
    table.seat(model("Master Fighter", weapons=[blade()]))
    assert [table.plan("A1", "B1", weapon=n).hit_on for n in (0, 1)] == [3, 2]


@story("Master Marksman")
def test_a_master_marksman_rerolls_missed_shots_only(table):
    table.seat(model("Master Marksman", weapons=[gun()]))
    assert table.attack("A1", "B1", 3, 1, 2, 1, 3, 1).damage("B1") == (2, 0)
    assert table.attack("A1", "B1", 1, 1, 1, 1, *NO_BLOCKS, weapon=1).damage("B1") == (2, 0)


@story("Master of Stealth")
def test_a_master_of_stealth_is_seen_late_and_sneaks_better(table):
    table.seat([model("Master of Stealth", "Sneak Attack"), model("Master of Stealth")])
    assert table.plan("B1", "A1").total("seen_within") == 6
    unseen = {text: 1 for text, _, _ in table.shot("A1", "B1").scene.facts if "contact" not in text}
    assert len(unseen) == 1  # one toggle serves both traits
    assert [table.plan(who, "B1", facts=unseen).hit_on for who in ("A1", "A2")] == [2, 3]
    assert table.plan("A1", "B1").hit_on == 3


@story("Mastermind")
def test_a_mastermind_adds_one_to_the_lead_unless_ko(table):
    table.seat([model("Mastermind"), model()], [model(), model()]).next_round(stop="roll_off")
    assert table.answer([3, 3]).question.side == "A"  # B would win the tie
    table.go_on().set("A1", stun=6).set("A", passes=0).next_round(6, 6, stop="roll_off")
    assert table.answer([3, 3]).question.side == "B"


@story("Mechanical Mount")
def test_a_mount_adds_four_inches_and_warns_against_climbing(table):
    move = table.seat(model("Mechanical Mount")).movement("A1")
    assert move.base == 14
    assert [tip[0] for tip in move.tips] == ["Mechanical Mount"]


@story("Medic")
def test_a_medic_heals_two_markers_but_no_vehicle(table):
    table.seat([model("Medic"), model(), model(rank="Vehicle")]).set("A3", injury=2)
    assert table.refusal("A1", "Medic")
    table.set("A2", injury=2, stun=2).use("A1", "Medic").take("1 Injury, 1 Stun")
    assert table.damage("A2") == (1, 1)
    assert table.get("B", "passes") == 2  # for the smaller crew, and no more


@story("Medic")
def test_waking_a_model_that_has_yet_to_act_gives_the_enemy_a_pass(table):
    table.seat([model("Medic"), model(), model()], [model()] * 3)
    table.set("A2", stun=6).use("A1", "Medic")
    assert (table.get("A2", "ko"), table.get("B", "passes")) == (0, 1)
    table.set("A2", stun=0).set("A3", done=1, stun=6).use("A1", "Medic")
    assert (table.get("A3", "ko"), table.get("B", "passes")) == (0, 1)


@story("Meditation")
def test_meditation_turns_effort_into_magic_points(table):
    table.seat(model("Meditation 2", "Magical Power 3")).start("A1").take("Meditation")
    assert [option[0] for option in table.question.options] == [2, 1]
    table.take("2")
    assert (table.damage("A1"), table.get("A1", "magic")) == ((0, 2), 5)


@story("Medium Armor")
def test_medium_armor_costs_attackers_two_dice(table):
    table.seat(model(), model("Medium Armor"))
    assert (table.plan("A1", "B1").attack_dice, table.plan("B1", "A1").attack_dice) == (1, 3)


@story("Medium Armor", "Power Armor")
def test_armor_takes_no_dice_from_a_friend(table):
    table.seat([model(attack=4), model("Medium Armor", "Power Armor")], model(attack=4))
    assert (table.plan("A1", "A2").attack_dice, table.plan("B1", "A2").attack_dice) == (4, 1)


@story("Menace")
def test_attacking_a_menace_takes_a_second_action(table):
    table.seat(model("Menace", rank="Leader"), model(rank="Leader"), counting=True)
    table.use("A1", "Menace").attack("B1", "A1").take("Special", 3, 1, 1, 1, *NO_BLOCKS)
    assert (table.get("B1", "slots"), table.damage("A1")) == (["move"], (0, 1))
    table.next_round().set("B1", audacity=0).use("A1", "Menace").attack("B1", "A1")
    assert table.damage("A1") == (0, 0)


@story("Menace")
def test_a_blast_chooses_no_target_and_pays_a_menace_nothing(table):
    table.seat(model("Menace", rank="Leader"), [model(rank="Leader"), model("Self-Destruction")])
    table.use("A1", "Menace").use("B2", "Self-Destruction").pick("A1", faces=[2])
    assert "gives up an action" not in str(table.notes)
    assert "gives up an action" in str(table.attack("B1", "A1", *[1] * 7).notes)


@story("Menace")
def test_a_grenade_is_thrown_at_a_point_and_pays_a_menace_nothing(table):
    thrower = model(rank="Leader", weapons=[gun("Grenade", "Smoke", injury=0, rof=1)])
    for audacity, left in ((0, []), (1, ["move", "special"])):
        table.seat(model("Menace", rank="Leader"), thrower, counting=True).use("A1", "Menace")
        table.set("B1", audacity=audacity).attack("B1", "A1", 1)
        assert "Blind" in table.marks("A1")
        assert list(table.game.items("B1", "slots")) == left


@story("Mental Dominance")
def test_a_dominated_enemy_takes_one_action(table):
    table.seat(model("Mental Dominance"), [model(), model()]).use("A1", "Mental Dominance")
    table.take("B1").take("No Effort", *FAIL).take("Attack").aim("B2", 3, 1, 1, 1, *NO_BLOCKS)
    assert (table.damage("B2"), table.question) == ((0, 1), None)
    assert table.refusal("A1", "Mental Dominance")


@story("Military Teamwork")
def test_teamwork_adds_to_a_friends_attacks_skill(table):
    table.seat([model("Military Teamwork", alias="Bird"), model()])
    plan = table.plan("A2", "B1", facts={"Foe on Bird": 1})
    assert (plan.attack_dice, plan.block_on) == (4, 4)
    assert table.plan("A2", "B1").attack_dice == 3


@story("Military Tradition")
def test_military_tradition_needs_another_veteran(table):
    table.seat([model("Military Tradition"), model("Veteran")], model("Military Tradition"))
    assert 'may move 2"' in table.use("A1", "Military Tradition").pick("A2").notes[-1]
    assert table.refusal("B1", "Military Tradition")


@story("Mind Blast")
def test_a_mind_blast_injures_on_a_failed_willpower_roll(table):
    table.seat(model("Mind Blast"), [model(), model(rank="Vehicle")])
    assert table.use("A1", "Mind Blast").take("No Effort", *PASS).damage("B1") == (0, 0)
    assert table.use("A1", "Mind Blast").take("No Effort", *FAIL).damage("B1") == (2, 0)


@story("Mind Control Device")
def test_the_device_spends_a_suspect_to_hypnotize(table):
    table.seat(model("Mind Control Device")).set("A", suspects=2).set("B", suspects=2)
    table.use("A1", "Mind Control Device").take("No").take("No Effort", *FAIL)
    assert (table.question.key, table.question.side) == ("command", "A")
    assert (table.get("A", "suspects"), table.get("B", "suspects")) == (2, 1)


@story("Mind Control Substance")
def test_drugged_henchmen_recover_with_no_roll_and_keep_their_willpower(table):
    crew = [model("Mind Control Substance", rank="Leader"), model(), model()]
    table.seat(crew).set("A1", stun=6).set("A2", stun=6).next_round(6, 6)
    assert (table.get("A1", "ko"), table.get("A2", "ko")) == (1, 0)
    table.give("A3", "Terror 2").give("A3", "Hypnotize", 3, 3, 6)
    assert table.question is None


@story("Mind Trick")
def test_mind_trick_is_recalled_when_anyone_reveals(table):
    table.seat(model("Mind Trick"))
    assert table.use("B1", "Place a Suspect").reminders == []
    assert table.use("B1", "Reveal a Suspect").take("A").reminders == ["Mind Trick"]


@story("Mine")
def test_a_mine_goes_off_once_even_after_its_layer_is_gone(table):
    table.seat([model("Mine"), model()]).set("A", suspects=2).use("A1", "Mine").use("A1", "Mine")
    table.move("B1").take("Mine", 1).decline()
    assert (table.damage("B1"), table.get("A", "suspects")) == ((0, 0), 1)
    table.set("A1", injury=6).go_on().move("B1").take("Mine", 2)
    assert table.damage("B1") == (2, 0)
    assert table.move("B1").question is None


@story("Mine")
def test_a_mine_goes_with_its_suspect(table):
    table.seat(model("Mine")).set("A", suspects=2).set("B", suspects=1)
    table.use("A1", "Mine").use("A1", "Mine").use("A1", "Mine")
    assert table.set("A", suspects=0).use("B1", "Place a Suspect").marks("A1")["Mine*"] == 1
    assert not table.use("B1", "A Mine is gone").move("B1").offers


@story("Mixed Combat Style")
def test_a_mixed_style_follows_a_blow_with_a_shot(table):
    table.seat(model("Mixed Combat Style", weapons=[blade(), gun()]))
    assert table.refusal("A1", "Mixed Combat Style")
    table.attack("A1", "B1", 1, 1, 1, 1, *NO_BLOCKS).use("A1", "Mixed Combat Style")
    assert [weapon[0] for weapon in table.question.weapons] == ["Gun"]
    assert table.aim("B1", 3, 3, 1, 1).damage("B1") == (2, 0)


@story("Mob")
def test_a_mob_may_have_ten_suspects(table):
    table.seat(model("Mob")).set("A", suspects=9).use("A1", "Place a Suspect")
    assert table.get("A", "suspects") == 10
    assert table.notes[-1].endswith("10 of 10")


@story("Mobster")
def test_a_mobster_rolls_one_more_die_against_the_outnumbered(table):
    table.seat(model("Mobster"))
    assert table.plan("A1", "B1", facts={"Enemies in contact": 2}).attack_dice == 4
    assert table.plan("A1", "B1").attack_dice == 3


@story("Monitoring Device")
def test_a_monitoring_device_sees_past_night_and_cover_for_the_round(table):
    table.seat(model("Monitoring Device", weapons=[gun()])).use("A1", "Monitoring Device")
    facts = {"Cover": 1, "Firing blind": 1}
    assert "Total Vision" in table.marks("A1")
    assert len(table.plan("A1", "B1", facts=facts).kinds()) == 4
    assert len(table.next_round().plan("A1", "B1", facts=facts).kinds()) == 1


@story("Moral Compass")
def test_a_moral_compass_spares_the_ko(table):
    table.seat(model("Moral Compass"), [model(), model()]).set("B2", stun=6)
    assert [table.shot("A1", who).refusal for who in ("B1", "B2")] == ["", "Moral Compass"]


@story("Mortal Kiss")
def test_three_hits_after_a_mortal_kiss_remove_a_model(table):
    table.seat(model("Mortal Kiss"), [model(), model(), model(rank="Vehicle")])
    table.use("A1", "Mortal Kiss").attack("A1", "B1", 3, 3, 3, 1, 3, 1, 1)
    table.attack("A1", "B2", 3, 3, 1, 4, *NO_BLOCKS).attack("A1", "B3", 3, 3, 3, 1, *NO_BLOCKS)
    assert [table.get(who, "casualty") for who in ("B1", "B2", "B3")] == [0, 1, 0]


@story("Mud")
def test_mud_slows_its_target_and_takes_a_special_action_to_leave(table):
    table.seat(model("Mud", rank="Leader"), model(rank="Leader"), counting=True)
    assert table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS).movement("B1").base == 6
    table.use("B1", "Move").take("Mud").go_on()
    assert table.get("B1", "slots") == ["tactical"]
    table.next_round().set("B1", audacity=0).use("B1", "Move").take("Mud")
    assert (table.question, table.get("B1", "moved")) == (None, 0)


@story("Multifire")
def test_multifire_trades_moving_for_two_dice(table):
    table.seat(model("Multifire", weapons=[gun()]), model("Multifire")).use("A1", "Multifire")
    assert [table.plan("A1", "B1", weapon=n).attack_dice for n in (0, 1)] == [5, 3]
    assert table.refusal("A1", "Move")
    assert table.move("B1").refusal("B1", "Multifire")


@story("Multitask")
def test_each_multitask_role_has_its_own_gains(table):
    table.seat([model("Multitask")] * 4, stop="choose")
    table.answer(0).answer(1).answer(2).answer(3).go_on().next_round()
    assert [table.movement(who).base for who in ("A1", "A2")] == [12, 10]
    assert (table.skill("A2", "willpower"), table.skill("A3", "endurance")) == (7, 8)
    assert (table.skill("A4", "attacks"), table.skill("A4", "defense")) == (4, 4)
    gained = ("Undercover", "Computer Intrusion", "Force Field", "Claws")
    assert all(trait in table.marks(f"A{n}") for n, trait in enumerate(gained, 1))


@story("Multiverse Teleportation Device")
def test_the_teleporter_arrives_in_round_two(table):
    table.seat([model(), model("Multiverse Teleportation Device")])
    assert table.get("A2", "away")
    table.next_round()
    assert (table.get("A2", "away"), table.get("A2", "audacity")) == (0, 1)


@story("Narcotic Dose")
def test_a_narcotic_dose_desensitizes_for_one_round(table):
    table.seat(model("Narcotic Dose")).use("A1", "Narcotic Dose")
    assert "Desensitized" in table.marks("A1")
    assert "Desensitized" not in table.next_round().marks("A1")
    assert table.refusal("A1", "Narcotic Dose") == "Used up"


@story("Natural Immunities")
def test_natural_immunities_do_not_reach_to_fire(table):
    table.seat([model(), model("Natural Immunities")])
    assert "resists Steal" in table.give("A2", "Steal").notes[0]
    table.give("A2", "Blind").give("A2", "Poison").give("A2", "Fire")
    assert table.marks("A2") == {"Fire": 1}


@story("Necromancy")
def test_a_necromancer_drains_life_once_a_game(table):
    table.seat(model("Necromancy", "Magical Power 4")).set("A1", injury=2).use("A1", "Necromancy")
    assert (table.damage("A1"), table.damage("B1")) == ((1, 0), (1, 0))
    assert (table.get("A1", "magic"), table.refusal("A1", "Necromancy")) == (2, "Used up")


@story("Negative Speed Force")
def test_the_smaller_pool_is_recalled_each_round(table):
    assert table.seat(model("Negative Speed Force")).reminders == ["Negative Speed Force"]


@story("Night Vision")
def test_night_vision_never_fires_blind(table):
    table.seat(model("Night Vision", weapons=[gun()]), model(weapons=[gun()]))
    assert len(table.plan("A1", "B1", facts={"Firing blind": 1}).kinds()) == 4
    assert len(table.plan("B1", "A1", facts={"Firing blind": 1}).kinds()) == 2


@story("No Mercy!!!")
def test_no_mercy_lets_henchmen_choose_bleed(table):
    table.seat([model("No Mercy!!!", rank="Leader"), model()])
    assert table.attack("A2", "B1", 1, 1, 1, 6, *NO_BLOCKS).take("Bleed 1").damage("B1") == (1, 1)
    assert table.attack("A1", "B1", 1, 1, 1, 6, *NO_BLOCKS).damage("B1") == (1, 2)


@story("Non-Lethal Ammo")
def test_non_lethal_shots_stun_all_but_vehicles(table):
    table.seat(model("Non-Lethal Ammo", weapons=[gun(), blade()]), [model(), model(rank="Vehicle")])
    assert table.attack("A1", "B1", 3, 3, 1, 1).damage("B1") == (0, 2)
    assert table.attack("A1", "B2", 3, 3, 1, 1).damage("B2") == (2, 0)
    assert table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS, weapon=1).damage("B1") == (1, 2)
