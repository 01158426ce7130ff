"""Traits from Radio to Runaway."""

from tests.batbox.compendium.table import gun, model, story

NO_BLOCKS = (1, 1, 1)


@story("Radio")
def test_a_radio_hears_no_boss_that_waits_to_be_planted(table):
    crew = [model("Plant", rank="Leader"), model("Radio"), model("Radio")]
    table.seat(crew, counting=True).set("A", suspects=1).start("A2")
    assert not any("extra" in note for note in table.notes)
    table.use("A2", "Plant Model 1").finish("A2").start("A3")
    assert any("extra" in note for note in table.notes)


@story("Radio")
def test_a_radio_brings_inspire_once_and_with_no_question(table):
    table.seat([model(rank="Leader"), model("Radio"), model("Radio")], counting=True).start("A2")
    assert table.question is None
    assert table.get("A2", "slots").count("manipulate") == 1
    table.finish("A2").set("A1", stun=6).start("A3")
    assert "manipulate" not in table.get("A3", "slots")


@story("Radioactive Soul-Self")
def test_the_soul_self_is_untouchable_until_its_next_activation_ends(table):
    table.seat(model("Radioactive Soul-Self"), model(defense=4)).use("A1", "Radioactive Soul-Self")
    plan = table.plan("A1", "B1")
    assert (plan.attack_dice, plan.hit_on, plan.total("reach")) == (4, 2, 8)
    assert table.attack("A1", "B1", 2, *[1] * 8).damage("B1") == (0, 2)
    assert table.refusal("A1", "Move")
    assert table.refusal("A1", "Place a Suspect")
    table.next_round().give("A1", "Fire").attack("B1", "A1", 3, 3, 3, 1, *NO_BLOCKS)
    assert (table.damage("A1"), "Fire" in table.marks("A1")) == ((0, 0), False)
    assert table.shot("B1", "A1").refusal
    assert table.refusal("A1", "Radioactive Soul-Self")
    assert not table.finish("A1").shot("B1", "A1").refusal


@story("Radioactive Soul-Self")
def test_no_trait_can_target_the_soul_self(table):
    table.seat(model("Radioactive Soul-Self"), model("Mental Dominance"))
    assert table.use("A1", "Radioactive Soul-Self").refusal("B1", "Mental Dominance")


@story("Raised in the Sewers")
def test_deploying_at_a_sewer_is_recalled_at_setup(table):
    assert table.seat(model("Raised in the Sewers")).reminders == ["Raised in the Sewers"]


@story("Ranged Master")
def test_a_ranged_master_is_an_expert_marksman_and_no_more(table):
    table.seat(
        [model("Ranged Master", *more, weapons=[gun()]) for more in ([], ["Expert Marksman"])]
    )
    assert [table.plan(who, "B1").hit_on for who in ("A1", "A2")] == [2, 2]


@story("Rapid Fire")
def test_rapid_fire_adds_a_shot_for_the_activation(table):
    table.seat(model("Rapid Fire", weapons=[gun()])).use("A1", "Rapid Fire")
    assert [table.plan("A1", "B1", weapon=n).attack_dice for n in (0, 1)] == [4, 3]
    assert table.finish("A1").plan("A1", "B1").attack_dice == 3


@story("Rat Tamer")
def test_a_rat_tamer_spurs_the_swarms_near_it(table):
    table.seat([model("Rat Tamer"), *[model(alias="Sewer Swarm")] * 2]).use("A1", "Rat Tamer")
    assert table.question.models == ["A2", "A3"]
    table.pick("A2")
    assert (table.get("A2", "attack_markers"), table.movement("A2").base) == (1, 12)
    assert table.movement("A3").base == 10


@story("Really Huge")
def test_the_really_huge_shrug_off_two_stun_but_no_injury(table):
    table.seat(model(weapons=[gun(stun=1)]), model("Really Huge"))
    assert table.attack("A1", "B1", 3, 3, 3, 1).damage("B1") == (3, 1)


@story("Reanimated Owl")
def test_an_owl_rerolls_its_recovery_and_its_loss_pays_the_enemy(table):
    table.seat([model(), model("Reanimated Owl")]).set("A2", stun=6).next_round(6, 6, 1, 1)
    assert (table.get("A2", "ko"), table.get("B", "resources")) == (0, 3)
    assert table.set("A2", injury=6).get("B", "resources") == 4


@story("Reflexes")
def test_reflexes_make_a_shooter_reroll_its_hits(table):
    table.seat(model(weapons=[gun()]), model("Reflexes"))
    assert table.attack("A1", "B1", 3, 3, 1, 4, 1, 3, 1).damage("B1") == (1, 0)
    assert table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS, weapon=1).damage("B1") == (1, 1)


@story("Regeneration")
def test_regeneration_heals_one_more_marker_unless_ko(table):
    table.seat([model("Regeneration")] * 2).set("A1", injury=2, stun=2).set("A2", injury=2, stun=6)
    table.next_round(6, 6)
    assert (table.damage("A1"), table.damage("A2")) == ((1, 1), (2, 6))


@story("Regrets")
def test_regrets_grow_with_each_fallen_friend(table):
    table.seat([model("Regrets", "Flaming Wave"), model(), model()]).start("A1", 3, 3, 6)
    assert not table.refusal("A1", "Attack")
    table.next_round().set("A2", stun=6).set("A3", injury=6).start("A1", 2, 3, 6)
    assert table.refusal("A1", "Attack") == "Regrets"
    assert "Flaming Wave" not in table.labels("A1")


@story("Reinforced Gloves")
def test_reinforced_gloves_stun_twice_a_hit(table):
    table.seat(model("Reinforced Gloves")).attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS)
    assert table.damage("B1") == (0, 4)


@story("Repairman")
def test_a_repairman_mends_only_vehicles(table):
    table.seat([model("Repairman"), model(rank="Vehicle")]).set("A1", injury=3)
    assert table.refusal("A1", "Repairman")
    assert table.set("A2", injury=3).use("A1", "Repairman").damage("A2") == (1, 0)


@story("Resilient")
def test_the_resilient_reroll_endurance_but_not_willpower(table):
    table.seat(model("Resilient")).give("A1", "Poison").next_round(6, 6, 6, 1, 1, 1)
    assert table.damage("A1") == (0, 0)
    assert table.give("A1", "Hypnotize", 6, 6, 6).question.key == "command"


@story("Retractable Claws")
def test_retractable_claws_cut_and_are_sharp(table):
    table.seat(model("Retractable Claws")).attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS, 4)
    assert table.damage("B1") == (2, 2)


@story("Revenge")
def test_henchmen_avenge_with_one_more_die(table):
    table.seat([model("Revenge", rank="Leader", alias="Bane"), model()])
    near = {'Foe 8" Bane': 1}
    assert [table.plan(who, "B1", facts=near).attack_dice for who in ("A1", "A2")] == [3, 4]
    assert table.plan("A2", "B1").attack_dice == 3


@story("Ricochet")
def test_a_ricochet_bounces_once_for_no_ammunition(table):
    table.seat(model("Ricochet", weapons=[gun("Short Range")]), [model(), model()])
    table.use("A1", "Ricochet").attack("A1", "B1", 3, 1, 1, 1).take("Ricochet")
    table.aim("B2", 3, 3, 1, 1, facts={"Cover": 1, "Beyond range": 1, "Firing blind": 1})
    assert (table.damage("B2"), table.get("A1", "fired Gun"), table.question) == ((2, 0), 1, None)


@story("Riddles Addict")
def test_a_riddles_addict_reveals_for_free_once_a_round(table):
    table.seat(model("Riddles Addict", rank="Leader"), counting=True).set("B", suspects=2)
    table.use("A1", "Riddles Addict")
    assert (table.get("B", "suspects"), len(table.get("A1", "slots"))) == (1, 3)
    assert table.refusal("A1", "Riddles Addict")


@story("Rock")
def test_rock_is_overwhelming(table):
    table.seat(model("Rock"))
    assert (table.plan("A1", "B1").block_on, table.plan("B1", "A1").block_on) == (4, 3)


@story("Roots")
def test_roots_hold_an_enemy_whose_endurance_is_beaten(table):
    assert not table.seat(model("Roots")).use("A1", "Roots", 1, 3, 3).refusal("B1", "Move")
    assert table.use("A1", "Roots", 1, 3, 4).refusal("B1", "Move") == "Pinned Down"
    assert not table.next_round().refusal("B1", "Move")


@story("Runaway")
def test_a_runaway_cannot_be_arrested(table):
    table.seat(model("Arrest"), [model(), model("Runaway")]).set("B2", stun=6)
    assert table.refusal("A1", "Arrest")
    assert table.set("B1", stun=6).use("A1", "Arrest").get("B1", "casualty")
