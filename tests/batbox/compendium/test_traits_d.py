"""Traits beginning with D."""

from batbox.compendium.book import version_1_4
from tests.batbox.compendium.table import Table, blade, gun, model, story

NO_BLOCKS = (1, 1, 1)
ONE_HIT = (3, 1, 1, 1, *NO_BLOCKS)
CRITICAL = (1, 1, 1, 6, *NO_BLOCKS)
FLAT = [0, 0, 0, 0]


@story("Daddy's Girrrl")
def test_starting_near_the_boss_brings_an_attack_marker(table):
    table.seat([model(), model("Daddy's Girrrl")])
    assert table.start("A2").take("Daddy's Girrrl").get("A2", "attack_markers") == 1


@story("Daddy's Girrrl")
def test_a_boss_is_always_near_itself(table):
    table.seat(model("Daddy's Girrrl")).start("A1")
    assert (table.get("A1", "attack_markers"), table.question) == (1, None)


@story("Deadliest Man on Earth")
def test_no_bodyguard_steps_in_front_of_the_deadliest_man(table):
    guarded = [model(rank="Leader"), model("Bodyguard")]
    table.seat([model("Deadliest Man on Earth"), model()], guarded)
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (0, 1)
    assert table.attack("A2", "B1", *ONE_HIT).offers == ["Bodyguard"]


@story("Deadly Strike")
def test_a_deadly_strikes_critical_kills(table):
    table.seat(model("Deadly Strike"), [model(), model()])
    assert table.attack("A1", "B1", *CRITICAL).question is None
    table.use("A1", "Deadly Strike").attack("A1", "B2", *CRITICAL).take("Casualty")
    assert table.get("B2", "casualty")


@story("Death Marks")
def test_each_kill_earns_a_choice_of_markers(table):
    table.seat(model("Death Marks", weapons=[blade()]), [model()] + [model(endurance=1)] * 3)
    assert table.attack("A1", "B1", *ONE_HIT).question is None
    rewards = {"B2": "2 Defense markers", "B3": '4" Movement Boost', "B4": "2 Attack markers"}
    for victim, reward in rewards.items():
        table.attack("A1", victim, *ONE_HIT).take(reward)
    assert [table.get("A1", f) for f in ("attack_markers", "defense_markers", "boost")] == [2, 2, 4]


@story("Death or Exile")
def test_death_or_exile_removes_a_ko_model(table):
    table.seat(model("Death or Exile"), [model(rank="Vehicle"), model()])
    assert table.set("B1", stun=6).refusal("A1", "Death or Exile")
    assert table.set("B2", stun=6).use("A1", "Death or Exile").get("B2", "casualty")


@story("Death Pack")
def test_the_pack_fights_better_together(table):
    table.seat([model("Death Pack")] * 2, model("Death Pack"))
    together, alone = (table.plan("A1", "B1", facts={"Pack in contact": n}) for n in (1, 0))
    assert (together.attack_dice, together.hit_on) == (4, 2)
    assert (alone.attack_dice, alone.hit_on) == (3, 3)
    assert table.plan("B1", "A1", facts={"Pack in contact": 1}).attack_dice == 3


@story("Defensive Stance")
def test_a_defensive_stance_keeps_its_dice_in_a_crowd_and_steers_a_push(table):
    table.seat(model(weapons=[blade("Push")]), model("Defensive Stance"))
    assert table.plan("A1", "B1", facts={"Enemies in contact": 3}).defense_dice == 3
    assert "Defensive Stance" in table.attack("A1", "B1", *ONE_HIT).reminders


def test_a_defensive_stance_is_still_outnumbered_for_a_mobster():
    table = Table(version_1_4()).seat(model("Mobster"), model("Defensive Stance"))
    assert table.plan("A1", "B1", facts={"Enemies in contact": 2}).attack_dice == 4
    assert "Never" not in table.book.read("Defensive Stance", ("trait",))[0].summary


def test_a_defensive_stance_steers_no_other_move_by_a_rule():
    table = Table(version_1_4()).seat([model("Dimensional Portal"), model("Defensive Stance")])
    assert not table.use("A1", "Dimensional Portal").take("With a friend").reminders


@story("Delirium")
def test_a_delirious_model_neither_rests_nor_recovers(table):
    table.seat([model("Delirium"), model()])
    assert table.set("A1", stun=2).next_round().damage("A1") == (0, 2)
    assert table.set("A1", stun=6).next_round().get("A1", "ko")


@story("Demon")
def test_a_demon_is_hard_to_hit_and_never_tires(table):
    table.seat(model("Demon")).set("A1", injury=3)
    assert (table.plan("B1", "A1").attack_dice, table.efforts("A1")) == (2, 3)
    assert table.seat([model("Demon"), model()]).plan("A2", "A1").attack_dice == 3


@story("Demon Curse")
def test_the_curse_brings_etrigan_sooner_as_friends_fall(table):
    crew = [model(), model("Demon Curse"), model()]
    table.seat(crew, stop="fact", reserves=(model(alias="Etrigan", attack=5),))
    table.take("No", 5, 5).go_on().set("A3", injury=6)
    table.next_round(stop="fact").take("Yes").go_on()
    assert table.get("A", "models") == 3
    table.next_round(stop="fact").take("No", 4, 5).go_on()
    assert (table.get("A2", "away"), table.skill("A4", "attacks")) == (1, 5)


@story("Demon Curse")
def test_the_curse_counts_a_casualty_that_has_come_back(table):
    crew = [model("Demon Curse"), model("Plant"), model()]
    table.seat(crew, faces=(1, 1), reserves=(model(alias="Etrigan"),))
    table.use("A1", "Plant Model 2").set("A2", injury=6).next_round(1, 1)
    assert table.next_round(stop="fact").take("No", 4, 5).get("A1", "away")
    assert "another model the Boss" in table.notes[-1]


@story("Demon Curse")
def test_the_curse_forgets_a_casualty_that_is_corrected_away(table):
    table.seat([model("Demon Curse"), model(), model(), model()], faces=(1, 1))
    table.set("A2", injury=6).next_round(1, 1).set("A3", injury=6).attack("A1", "B1", *ONE_HIT)
    assert table.marks("A1").get("Demon Curse*") == 2
    assert table.set("A3", injury=0).marks("A1").get("Demon Curse*") == 1


@story("Demoralize")
def test_demoralize_enervates_only_henchmen(table):
    table.seat(model("Demoralize"), [model(rank="Leader"), model()]).use("A1", "Demoralize")
    assert list(table.question.models) == ["B2"]
    assert table.pick("B2").efforts("B2") == 2


@story("Demotivate")
def test_a_demotivated_model_that_fails_is_enervated(table):
    table.seat(model("Demotivate"))
    assert table.use("A1", "Demotivate").take("No Effort", 3, 3, 6).efforts("B1") == 3
    assert table.use("A1", "Demotivate").take("No Effort", 3, 4, 6).efforts("B1") == 1


@story("Desensitized")
def test_stun_past_a_desensitized_models_willpower_is_injury(table):
    table.seat(model(), model("Desensitized")).set("B1", stun=5)
    assert table.attack("A1", "B1", 3, 3, 3, 1, *NO_BLOCKS).damage("B1") == (2, 6)
    assert not table.get("B1", "ko")


@story("Detective")
def test_a_detective_is_told_its_reach_when_it_manipulates(table):
    table.seat(model("Detective"))
    assert "Detective" in table.use("A1", "Place a Suspect").reminders
    assert not table.move("A1").reminders


@story("Detective Mode")
def test_detective_mode_is_blinded_by_nothing(table):
    table.seat(model("Detective Mode")).give("A1", "Blind").give("A1", "Smoke")
    assert table.plan("A1", "B1").hit_on == 3


@story("Detonate")
def test_a_detonated_suspect_hurts_those_around_it(table):
    table.seat(model("Detonate")).set("A", suspects=1).set("B", suspects=2)
    table.use("A1", "Detonate").take("Their Suspect").pick("A1", "B1", faces=[2, 3])
    assert (table.damage("A1"), table.damage("B1")) == ((0, 0), (1, 1))
    assert (table.get("A", "suspects"), table.get("B", "suspects")) == (1, 1)


@story("Detonate")
def test_a_detonated_suspect_stays_until_the_blast_is_over(table):
    table.seat(model("Detonate")).set("B", suspects=1).use("A1", "Detonate")
    assert table.get("B", "suspects") == 1
    assert table.pick("B1", faces=[3]).get("B", "suspects") == 0


@story("Detonate")
def test_a_detonation_reaches_no_model_that_is_yet_to_be_placed(table):
    table.seat([model("Detonate"), model("Plant")], [model(), model("Plant")])
    table.use("A1", "Detonate").take("Your Suspect")
    assert list(table.question.models) == ["A1", "B1"]


@story("Devastating Blow")
def test_a_devastating_blow_is_stronger_and_bleeds(table):
    table.seat(model("Devastating Blow", weapons=[gun()])).use("A1", "Devastating Blow")
    assert [table.plan("A1", "B1", weapon=n).strength_on for n in (0, 1)] == [4, 3]
    assert table.attack("A1", "B1", *CRITICAL, weapon=1).take("Bleed 1").damage("B1") == (1, 1)


@story("Dimensional Portal")
def test_a_portal_ends_the_activation_and_grounds_its_passenger(table):
    table.seat([model("Dimensional Portal"), model(weapons=[gun()])])
    table.use("A1", "Dimensional Portal").take("With a friend")
    assert table.refusal("A1", "Attack") == "Dimensional Portal"
    assert table.finish("A1").movement("A2").distance(FLAT) == 0
    assert table.plan("A2", "B1").attack_dice == 2
    assert table.next_round().refusal("A1", "Dimensional Portal") == "Not again so soon"
    assert table.movement("A2").distance(FLAT) == 10


@story("Dimensional Portal")
def test_a_passenger_that_had_already_acted_shoots_as_usual_next_round(table):
    table.seat([model("Dimensional Portal"), model(weapons=[gun()])]).finish("A2")
    table.use("A1", "Dimensional Portal").take("With a friend")
    assert table.next_round().plan("A2", "B1").attack_dice == 3


@story("Dimensional Portal")
def test_a_friend_comes_through_only_for_a_move_that_is_left(table):
    crew = [model("Dimensional Portal", rank="Leader"), model()]
    table.seat(crew, counting=True).give("A1", "Terror 1").use("A1", "Dimensional Portal")
    assert table.question
    table.seat(crew, counting=True).give("A1", "Terror 2").use("A1", "Dimensional Portal")
    assert table.question is None


@story("Direct Connection to the Speed Force")
def test_the_paradox_reroll_is_recalled_on_activating(table):
    name = "Direct Connection to the Speed Force"
    assert name in table.seat(model(name)).start("A1").reminders


@story("Dirty Fighter")
def test_a_dirty_fighter_shoots_better_point_blank(table):
    table.seat(model("Dirty Fighter", weapons=[gun()]))
    near, far = (table.plan("A1", "B1", facts={"Target in contact": n}) for n in (1, 0))
    assert (near.hit_on, far.hit_on, far.total("fires_in_contact")) == (2, 3, 1)


@story("Disappearing")
def test_a_shot_at_a_vanished_model_goes_to_another_for_one_magazine(table):
    table.seat(model(weapons=[gun(ammo=3)]), [model("Disappearing"), model()])
    table.attack("A1", "B1").take("Disappearing").take("No").take("Another target")
    table.aim("B2", 3, 1, 1, 1)
    assert (table.damage("B1"), table.damage("B2")) == ((0, 0), (1, 0))
    assert table.get("A1", "fired Gun") == 1
    assert table.attack("A1", "B1", 3, 1, 1, 1).damage("B1") == (1, 0)
    table.next_round().attack("A1", "B1").take("Disappearing").take("Yes", 3, 1, 1, 1)
    assert table.damage("B1") == (2, 0)


@story("Disarray")
def test_disarray_moves_an_enemys_audacity(table):
    table.seat(model("Disarray"), [model()] * 5).use("A1", "Disarray").take("B2")
    assert [table.get(f"B{n}", "audacity") for n in range(1, 6)] == [1, 0, 1, 1, 1]
    assert table.finish("B2").refusal("A1", "Disarray")


@story("Discharge")
def test_a_discharge_strengthens_one_shot_for_more_ammunition(table):
    table.seat(model("Discharge", weapons=[gun(ammo=3)])).use("A1", "Discharge")
    assert table.attack("A1", "B1", 3, 3, 1, 1).damage("B1") == (4, 0)
    assert table.attack("A1", "B1", 3, 1, 1, 1).damage("B1") == (5, 0)
    assert table.get("A1", "fired Gun") == 3


@story("Discharge")
def test_a_bomb_neither_gains_from_a_discharge_nor_spends_it(table):
    table.seat(model("Discharge", "Detonate", weapons=[gun()])).use("A1", "Discharge")
    table.set("A", suspects=1).use("A1", "Detonate").pick("B1", faces=[3])
    assert table.damage("B1") == (1, 1)
    assert table.attack("A1", "B1", 3, 1, 1, 1).damage("B1") == (3, 1)


@story("Discourage")
def test_a_discouraged_model_rolls_against_two_less_willpower(table):
    table.seat(model("Discourage", "Demotivate")).use("A1", "Discourage", 1, 3, 4)
    assert table.skill("B1", "willpower") == 6
    assert table.use("A1", "Demotivate").take("No Effort", 2, 2, 6).efforts("B1") == 3
    assert table.use("A1", "Demotivate").take("No Effort", 2, 3, 6).efforts("B1") == 1


@story("Disguised Sneak Attack")
def test_a_duped_target_is_helpless_against_that_attacker_alone(table):
    table.seat([model("Disguised Sneak Attack"), model()], model("Counter Attack"))
    table.use("A1", "Disguised Sneak Attack").take("B1", 1, 3, 4)
    shots = [table.shot(who, "B1") for who in ("A1", "A2")]
    assert [(shot.plan.defense_dice, shot.defense_limit) for shot in shots] == [(0, 0), (3, 3)]
    assert table.attack("A1", "B1", 3, 1, 1, 1).damage("B1") == (0, 1)


@story("Disruptor")
def test_a_disruptor_silences_firearms_and_beams_for_the_round(table):
    arms = [gun("Firearm"), gun("Beam"), gun("Mechanical")]
    table.seat(model("Disruptor"), model(weapons=arms)).use("A1", "Disruptor")
    assert [bool(table.shot("B1", "A1", weapon=n).refusal) for n in range(3)] == [True, True, False]
    assert not table.next_round().shot("B1", "A1").refusal


@story("Disruptor")
def test_a_disruptor_does_not_reach_a_hidden_sniper(table):
    table.seat(model("Disruptor"), model("Hidden Sniper")).use("A1", "Disruptor")
    aim = table.use("B1", "Hidden Sniper").question
    assert not aim.shots(aim.default)[0].refusal


@story("Distort Magic")
def test_distorting_magic_takes_an_effort(table):
    assert table.seat(model("Distort Magic")).use("A1", "Distort Magic").damage("A1") == (0, 1)
    assert table.set("A1", stun=5).refusal("A1", "Distort Magic")


@story("Distract")
def test_two_distractions_take_one_defense_for_the_round(table):
    table.seat([model("Distract")] * 2).use("A1", "Distract")
    assert table.refusal("A2", "Distract")
    assert table.skill("B1", "defense") == 2
    assert table.next_round().skill("B1", "defense") == 3


@story("Divination")
def test_a_diviner_rerolls_once_a_game_and_may_keep_the_old_face(table):
    table.seat(model("Divination")).attack("A1", "B1", 1, 1, 1, 4, *NO_BLOCKS)
    table.take("Divination").take("Strength die: 4", 2).take("Keep the old 4")
    assert table.damage("B1") == (0, 1)
    assert not table.next_round().attack("A1", "B1", *ONE_HIT).offers


@story("Divination")
def test_a_diviner_can_save_a_skill_roll(table):
    table.seat(model("Divination", "Confusion")).use("A1", "Confusion", 3, 3, 3)
    table.take("Divination", 4).take("Keep the new 4")
    assert table.skill("B1", "defense") == 2


@story("Divine Magic")
def test_divine_magic_heals_once_for_a_magic_point(table):
    table.seat(model("Divine Magic")).set("A1", injury=2)
    assert table.refusal("A1", "Divine Magic") == "Not enough magic"
    table.set("A1", magic=2).use("A1", "Divine Magic")
    assert (table.damage("A1"), table.get("A1", "magic")) == ((1, 0), 1)
    assert table.refusal("A1", "Divine Magic") == "Used up"


@story("Dodge")
def test_each_effort_of_a_dodge_takes_a_die_from_a_shot(table):
    table.seat(model(weapons=[gun()]), [model("Dodge"), model()])
    plan = table.plan("A1", "B1", defense_effort=2)
    assert (plan.attack_dice, plan.strength_dice) == (2, 0)
    assert table.shot("A1", "B2").defense_limit == 0


@story("Drag")
def test_a_dragged_friend_is_impaired_for_one_activation(table):
    table.seat([model("Drag"), model(), model("Huge")])
    table.move("A1").take("Drag").finish("A1")
    assert table.damage("A1") == (0, 1)
    assert table.start("A2").movement("A2").distance(FLAT) == 6
    assert not table.next_round().move("A1").offers
    assert table.start("A2").movement("A2").distance(FLAT) == 10


@story("Duelist")
def test_a_duelist_rerolls_against_a_lone_enemy(table):
    table.seat(model("Duelist"))
    faces = [1, 3, 2, 1, *NO_BLOCKS]
    assert table.plan("A1", "B1").rerolls(faces) == [0, 2]
    assert not table.plan("A1", "B1", facts={"Touches 1 enemy": 0}).rerolls(faces)
