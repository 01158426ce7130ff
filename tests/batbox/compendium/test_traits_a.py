"""Traits beginning with A."""

from tests.batbox.compendium.table import blade, gun, model, story

NO_BLOCKS = (1, 1, 1)
FLAT = [0, 0, 0, 0]


@story("A Challenge for You")
def test_every_suspect_of_the_crew_calls_for_a_counter(table):
    table.seat([model("A Challenge for You"), model()])
    assert "A Challenge for You" in table.use("A2", "Place a Suspect").reminders
    assert not table.use("B1", "Place a Suspect").reminders


@story("Acrobat")
def test_an_acrobat_jumps_and_stands_up_freely_and_dodges(table):
    table.seat(model("Acrobat"), model(weapons=[gun()]))
    assert table.shot("B1", "A1").defense_limit == 3
    table.give("A1", "Knocked Down")
    assert table.movement("A1").distance([0, 1, 0, 0]) == 11
    assert table.movement("A1").distance([0, 0, 1, 0]) == 7


@story("Adaptable")
def test_an_adaptable_model_picks_one_bonus_a_round(table):
    def skills():
        return [table.skill("A1", name) for name in ("attacks", "defense", "movement")]

    table.seat(model("Adaptable"), stop="choose").take("+1 Defense").go_on()
    assert skills() == [3, 4, 10]
    table.next_round(stop="choose").take("+2 Movement").go_on()
    assert skills() == [3, 3, 12]
    table.next_round(stop="choose").take("+1 Attacks").go_on()
    assert skills() == [4, 3, 10]


@story("Addict")
def test_an_addict_is_weaker_except_in_the_round_of_a_dose(table):
    table.seat(model("Addict", "Narcotic Dose"))
    assert (table.skill("A1", "attacks"), table.skill("A1", "defense")) == (2, 2)
    table.use("A1", "Narcotic Dose")
    assert (table.skill("A1", "attacks"), table.skill("A1", "defense")) == (3, 3)
    assert table.next_round().skill("A1", "attacks") == 2


@story("Agent of Chaos")
def test_a_friend_near_an_agent_of_chaos_takes_unused_audacity(table):
    table.seat([model("Agent of Chaos")] + [model()] * 4)
    assert not table.finish("A2").offers
    table.start("A5").take("Agent of Chaos")
    assert [option[0] for option in table.question.options] == ["A1", "A3", "A4"]
    table.take("A3")
    assert (table.get("A3", "audacity"), table.get("A5", "audacity")) == (0, 1)


@story("Agent of Order")
def test_terror_takes_no_action_near_an_agent_of_order(table):
    table.seat([model("Agent of Order"), model(), model()], counting=True)
    table.give("A2", "Terror 3").give("A3", "Terror 3")
    table.start("A2").take("Agent of Order").go_on()
    assert not table.refusal("A2", "Move")
    table.finish("A2").start("A3").decline()
    assert table.refusal("A3", "Move")


@story("Agent of Order")
def test_an_agent_of_order_is_not_offered_to_a_model_that_is_only_marked_done(table):
    table.seat([model("Agent of Order"), *[model(rank="Free Agent")] * 2], counting=True)
    assert not table.give("A2", "Terror 1").finish("A2").offers
    assert table.give("A3", "Terror 1").start("A3").offers == ["Agent of Order"]


@story("Agent of Order")
def test_an_agent_of_order_does_not_undo_a_friends_terror(table):
    raven = model(weapons=[gun("Explosive", "Terror 3", rof=0)])
    friends = [model("Agent of Order", rank="Free Agent"), model(rank="Free Agent")]

    def shot_by(who):
        table.seat([raven, *friends], [raven, model()], counting=True)
        return table.attack(who, "A2", 5, 5, also=[("A3", 0, 1)]).finish(who)

    assert not shot_by("B1").start("A2").refusal("A2", "Move")
    assert shot_by("A1").start("A2").refusal("A2", "Move")
    assert not table.finish("A2").start("A3").offers
    assert table.refusal("A3", "Move")


@story("Aggressive Schizophrenia")
def test_an_aggressive_model_in_contact_opens_with_a_free_attack(table):
    table.seat([model("Aggressive Schizophrenia"), model()], counting=True)
    table.start("A1").take("Aggressive Schizophrenia").aim("A2", 3, 1, 1, 1, *NO_BLOCKS).go_on()
    assert table.damage("A2") == (0, 1)
    assert not table.refusal("A1", "Attack")


@story("Agile")
def test_an_agile_model_survives_all_but_a_fatal_fall(table):
    table.seat(model("Agile")).move("A1", fell=11)
    assert table.damage("A1") == (0, 0)
    assert table.move("A1", fell=12).get("A1", "casualty")


@story("Air Combat")
def test_air_combat_follows_a_batclaw_or_a_fall(table):
    def needs():
        plan = table.plan("A1", "B1")
        return plan.hit_on, plan.strength_on, plan.critical_on

    table.seat(model("Air Combat", "Batclaw")).move("A1")
    assert needs() == (3, 4, 6)
    table.use("A1", "Batclaw")
    assert needs() == (2, 3, 4)
    table.finish("A1")
    assert needs() == (3, 4, 6)
    table.next_round().move("A1", fell=3)
    assert needs() == (2, 3, 4)


@story("Air Support")
def test_air_support_is_a_special_action_that_lights_one_place(table):
    table.seat(model("Air Support"), counting=True).start("A1").go_on().use("A1", "Air Support")
    assert "lit this round" in table.notes[-1]
    assert table.refusal("A1", "Air Support")


@story("Alpha")
def test_nothing_takes_an_alpha_below_four(table):
    table.seat(model("Alpha", "Addict", attack=4, defense=5)).give("A1", "Paralyze")
    assert (table.skill("A1", "attacks"), table.skill("A1", "defense")) == (4, 4)
    assert table.plan("B1", "A1", facts={"Enemies in contact": 3}).defense_dice == 4


@story("Always on the Move")
def test_the_move_screen_says_that_an_attack_may_break_it(table):
    table.seat(model("Always on the Move"))
    assert [tip[0] for tip in table.movement("A1").tips] == ["Always on the Move"]


@story("Amazon")
def test_an_amazon_hits_and_blocks_better_and_costs_attackers_a_die(table):
    table.seat(model("Amazon"))
    mine, theirs = table.plan("A1", "B1"), table.plan("B1", "A1")
    assert (mine.hit_on, mine.strength_on, mine.block_on, mine.attack_dice) == (2, 4, 3, 3)
    assert (theirs.hit_on, theirs.block_on, theirs.attack_dice) == (3, 2, 2)


@story("Amazon")
def test_a_friend_loses_no_die_against_an_amazon(table):
    table.seat([model("Amazon"), model()])
    assert [table.plan(who, "A1").attack_dice for who in ("A2", "B1")] == [3, 2]


@story("Amazon Princess")
def test_an_amazon_princess_trades_her_gear_for_a_charge(table):
    gear = [blade(name="Lasso of Hestia"), blade("Protective", name="Magic Shield")]
    princess = model("Amazon Princess", "Bracelets of Submission", weapons=gear)
    table.seat(princess, model(weapons=[gun()]))
    assert table.shot("A1", "B1").refusal == "Amazon Princess"
    shot = table.plan("B1", "A1")
    assert (shot.attack_dice, shot.strength_dice) == (3, 1)
    table.use("A1", "Charge").move("A1").pick("B1", faces=[1])
    assert table.plan("A1", "B1", weapon=2).block_on == 4


@story("Amphibious")
def test_an_amphibious_model_enters_a_sewer_without_an_action(table):
    table.seat(model("Amphibious"), counting=True).start("A1").go_on()
    assert [tip[0] for tip in table.movement("A1").tips] == ["Amphibious"]
    table.use("A1", "Swim into a Sewer")
    assert "another Sewer" in table.notes[-1]
    assert not table.refusal("A1", "Attack")


@story("Amphibious")
def test_an_amphibious_model_swims_once_a_round_and_only_if_it_can_act(table):
    table.seat([model("Amphibious")] * 3).use("A1", "Swim into a Sewer")
    assert table.refusal("A1", "Swim into a Sewer")
    assert table.use("A3", "Enter a Sewer").refusal("A3", "Swim into a Sewer")
    assert table.give("A2", "Paralyze").refusal("A2", "Swim into a Sewer")


@story("Anger Management")
def test_an_angry_model_is_told_whom_to_shoot(table):
    table.seat(model("Anger Management", weapons=[gun()]))
    assert [tip[0] for tip in table.shot("A1", "B1").tips] == ["Anger Management"]
    assert not table.shot("A1", "B1", weapon=1).tips


@story("Anxiety")
def test_an_anxious_model_is_quick_and_has_to_move(table):
    table.seat(model("Anxiety"))
    assert table.movement("A1").distance(FLAT) == 12
    assert "Anxiety" in table.start("A1").reminders


@story("Archie")
def test_archie_arrives_in_the_round_that_his_player_picks(table):
    table.seat([model(), model("Archie")])
    assert table.get("A2", "away")
    table.next_round(stop="plan").take("Archie").go_on()
    assert not table.get("A2", "away")
    assert table.get("A2", "audacity")


@story("Arkham Asylum Doctor")
def test_a_doctors_patient_has_a_second_tactical_action(table):
    crew = [model("Arkham Asylum Doctor"), model("Anxiety", rank="Free Agent")]
    table.seat(crew, counting=True).use("A1", "Arkham Asylum Doctor").pick("A2")
    assert table.finish("A1").start("A2").get("A2", "slots").count("tactical") == 2


@story("Arrest")
def test_only_a_ko_enemy_that_is_no_vehicle_or_runaway_is_arrested(table):
    table.seat(model("Arrest"), [model(rank="Vehicle"), model("Runaway"), model()])
    assert table.set("B1", stun=6).refusal("A1", "Arrest")
    assert table.set("B2", stun=6).refusal("A1", "Arrest")
    assert table.set("B3", stun=6).use("A1", "Arrest").get("B3", "casualty")


@story("Arrogant")
def test_an_arrogant_model_tries_less_against_its_inferiors(table):
    table.seat(model("Arrogant"), [model(reputation=19), model(reputation=20)])
    assert [table.plan("A1", foe).attack_dice for foe in ("B1", "B2")] == [2, 3]


@story("Assistance")
def test_assistance_turns_from_willpower_to_strength_when_robin_falls(table):
    table.seat([model("Assistance"), model(alias="Robin (Boy Wonder)"), model()])
    table.set("A3", injury=6)
    assert (table.skill("A1", "willpower"), table.skill("A1", "strength")) == (7, 4)
    table.set("A2", injury=6).next_round()
    assert (table.skill("A1", "willpower"), table.skill("A1", "strength")) == (6, 3)


@story("Atomica")
def test_atomicas_target_rolls_willpower_before_the_dice(table):
    table.seat(model("Atomica"), [model(), model(rank="Vehicle")])
    table.attack("A1", "B1").take("No Effort", 4, 4, 4, 2, 2, 1, 1, 1, 1)
    assert table.damage("B1") == (0, 2)
    assert table.attack("A1", "B2", 2, 2, 1, 1, *NO_BLOCKS).damage("B2") == (0, 0)
    assert table.next_round().skill("B1", "defense") == 3


@story("Attorney's Allegation")
def test_an_allegation_gives_henchmen_an_action_once(table):
    table.seat([model("Attorney's Allegation", rank="Leader"), model(), model()])
    table.use("A1", "Attorney's Allegation")
    assert list(table.question.models) == ["A2", "A3"]
    table.pick("A2")
    assert (list(table.get("A2", "slots")), table.get("A3", "slots")) == (["any"], 0)
    assert table.next_round().refusal("A1", "Attorney's Allegation") == "Used up"


@story("Autorepair")
def test_autorepair_mends_a_marker_on_its_number(table):
    table.seat(model("Autorepair 4")).next_round().set("A1", injury=2)
    assert table.next_round(3).damage("A1") == (2, 0)
    assert table.next_round(4).damage("A1") == (1, 0)
