"""Traits beginning with S."""

from batrules.skirmish.activation import movement
from tests.batbox.compendium.table import blade, gun, model, story

NO_BLOCKS = (1, 1, 1)
ONE_HIT = (3, 1, 1, 1, *NO_BLOCKS)
FLAT = [0, 0, 0, 0]
SWARM = (model(alias="Sewer Swarm", endurance=2),)


@story("Sad Life")
def test_acting_near_a_sad_life_takes_an_effort_if_one_can_be_made(table):
    table.seat(model(), model("Sad Life")).use("A1", "Place a Suspect")
    assert (table.question, table.reminders, table.damage("A1")) == (None, ["Sad Life"], (0, 0))
    table.use("A1", "Sad Life on/off").use("A1", "Place a Suspect")
    assert table.attack("A1", "B1", *[1] * 7).damage("A1") == (0, 2)
    table.set("A1", stun=5).use("A1", "Place a Suspect")
    assert (table.damage("A1"), table.get("A", "suspects")) == ((0, 5), 3)


@story("Sad Life")
def test_who_is_near_a_sad_life_is_asked_only_after_it_or_they_move(table):
    table.seat([model(), model()], [model("Sad Life"), model()]).move("B1").pick("A1")
    assert table.move("A2").question is None
    table.move("A1").take("Left Sad Life").use("A1", "Place a Suspect")
    assert (table.damage("A1"), table.damage("A2")) == ((0, 1), (0, 0))
    table.move("B1").pick("A2").set("B1", stun=6)
    assert table.use("A2", "Place a Suspect").damage("A2") == (0, 0)


@story("Sad Life")
def test_who_was_near_a_sad_life_is_forgotten_once_it_is_ko(table):
    table.seat(model(), [model(), model("Sad Life")]).use("A1", "Sad Life on/off")
    table.set("B2", stun=6).move("A1").next_round(1, 1)  # it recovers
    assert table.start("A1").reminders == ["Sad Life"]
    assert table.use("A1", "Place a Suspect").damage("A1") == (0, 0)


@story("Sapper")
def test_a_sapper_places_one_suspect_a_game(table):
    assert table.seat(model("Sapper")).use("A1", "Sapper").get("A", "suspects") == 1
    assert table.next_round().refusal("A1", "Sapper") == "Used up"


@story("Savage Fighter")
def test_a_savage_fighter_hits_more_and_pushes(table):
    table.seat(model("Savage Fighter", weapons=[gun()])).use("A1", "Savage Fighter")
    assert table.plan("A1", "B1").hit_on == 3
    assert 'pushed 2"' in table.attack("A1", "B1", 2, 2, 1, 1, *NO_BLOCKS, weapon=1).notes[-1]


@story("Scheming", "Sneaking")
def test_a_rounds_reminders_come_unless_the_model_is_ko(table):
    table.seat([model("Scheming (2)", "Sneaking"), model()])
    assert not table.next_round().reminders  # there is no Suspect to move
    assert any("may move 2" in note for note in table.notes)
    assert table.use("A2", "Place a Suspect").next_round().reminders == ["Scheming"]
    assert not table.set("A1", stun=6).next_round(6, 6).reminders


@story("Scientific")
def test_a_scientist_has_a_die_more_and_a_second_special_action(table):
    table.seat(model("Scientific", "Confusion", "Bluff"), counting=True).start("A1").go_on()
    table.use("A1", "Confusion", 1, 1, 1, 1).use("A1", "Bluff")
    assert table.refusal("A1", "Bluff") == "No action left for it"


@story("Scout")
def test_a_scout_is_told_to_move_before_the_first_round_only(table):
    assert "Scout" in table.seat(model("Scout")).reminders
    assert not table.next_round().reminders


@story("Sealed Cabin")
def test_a_sealed_cabin_has_no_hands(table):
    table.seat(model("Sealed Cabin", weapons=[gun()]))
    assert table.refusal("A1", "Place a Suspect") == "Sealed Cabin"
    assert [table.shot("A1", "B1", weapon=n).refusal for n in (0, 1)] == ["", "Sealed Cabin"]


@story("Searcher", "Strategist")
def test_resource_points_change_while_searcher_and_strategist_stand(table):
    table.seat([model("Searcher", "Strategist"), model()])
    assert (table.get("A", "resources"), table.get("B", "resources")) == (4, 2)
    table.set("A1", stun=6).next_round(6, 6)
    assert (table.get("A", "resources"), table.get("B", "resources")) == (3, 3)


@story("Security Chief")
def test_a_security_chief_shields_only_a_boss_nearby(table):
    table.seat(model(), [model(), model("Security Chief")])
    assert [table.plan("A1", foe).hit_on for foe in ("B1", "B2")] == [4, 3]
    assert table.plan("A1", "B1", facts={'Chief within 4"': 0}).hit_on == 3


@story("Security Chief")
def test_a_security_chief_must_be_near_against_a_charge_too(table):
    def charge(boss, *faces):
        table.seat(model("Charge"), [boss, model("Security Chief")])
        return table.use("A1", "Charge").move("A1").pick("B1", faces=faces)

    assert charge(model("Bat-Armor Mk I")).take("Yes", 3).damage("B1") == (0, 0)
    assert charge(model("Bat-Armor Mk I")).take("No", 3).damage("B1") == (0, 2)
    assert charge(model(), 4).damage("B1") == (0, 2)  # a Strength die needs no question


@story("Self-Destruction")
def test_self_destruction_hits_on_two_and_removes_the_bomber(table):
    table.seat([model(), model("Self-Destruction")])
    table.use("A2", "Self-Destruction").pick("A1", "B1", faces=[1, 2])
    assert (table.damage("A1"), table.damage("B1")) == ((0, 0), (1, 1))
    assert table.get("A2", "casualty")


@story("Self-Discipline")
def test_a_disciplined_model_is_never_controlled(table):
    table.seat(model("Self-Discipline")).give("A1", "Hypnotize")
    assert table.question is None


@story("Self-Discipline")
def test_a_disciplined_model_is_never_possessed(table):
    assert table.seat(model("Possession"), model("Self-Discipline")).refusal("A1", "Possession")


@story("Sewer Swarm")
def test_a_swarm_takes_its_masters_hits_and_is_replaced_at_a_price(table):
    table.seat(model("Sewer Swarm 2"), model(weapons=[blade(injury=2)]), reserves=SWARM)
    assert table.get("A", "models") == 3
    assert table.refusal("A1", "Sewer Swarm")
    table.attack("B1", "A1", *ONE_HIT).take("Sewer Swarm").take("A3")
    assert (table.damage("A1"), table.get("A3", "casualty")) == ((0, 1), 1)
    passes = table.get("B", "passes")
    table.use("A1", "Sewer Swarm")
    assert (table.damage("A1"), table.get("A", "models")) == ((0, 2), 4)
    assert table.get("B", "passes") == passes + 1


@story("Sewer Swarm")
def test_a_swarm_near_its_master_makes_poison_harder_to_resist(table):
    table.seat(model("Sewer Swarm 1"), reserves=SWARM).give("B1", "Poison")
    assert table.next_round(stop="fact").take("Yes", 3, 3).damage("B1") == (1, 0)


@story("Sewer Worker")
def test_a_sewer_worker_opens_one_sewer(table):
    assert "a Sewer" in table.seat(model("Sewer Worker")).use("A1", "Sewer Worker").notes[-1]
    assert table.next_round().refusal("A1", "Sewer Worker") == "Used up"


@story("Sharpshooter")
def test_a_sharpshooter_ignores_cover(table):
    table.seat(model("Sharpshooter", weapons=[gun()]), model(weapons=[gun()]))
    assert table.plan("A1", "B1", facts={"Cover": 1}).strength_dice == 1
    assert table.plan("B1", "A1", facts={"Cover": 1}).strength_dice == 0


@story("Shockwave")
def test_a_shockwave_slows_those_nearby(table):
    table.seat(model("Shockwave"), [model(), model()]).use("A1", "Shockwave").pick("B2")
    assert [table.movement(foe).distance(FLAT) for foe in ("B1", "B2")] == [10, 8]


@story("Shooter")
def test_a_shooter_ignores_cover_up_close(table):
    table.seat(model("Shooter", weapons=[gun()]))
    plans = [table.plan("A1", "B1", facts={"Cover": 1, 'Within 8"': near}) for near in (1, 0)]
    assert [plan.strength_dice for plan in plans] == [1, 0]


@story("Simple Mind")
def test_a_simple_mind_is_not_inspired(table):
    table.seat([model(rank="Leader"), model("Simple Mind"), model()], counting=True)
    assert not table.start("A2").offers
    assert table.finish("A2").start("A3").offers == ["Inspire"]


def swallow(table):
    eater = model("Slow Digestion", weapons=[blade(name="Devour"), blade()])
    table.seat([model(), eater], [model(), model(), model()])
    table.attack("A2", "B2", *ONE_HIT, weapon=1).attack("A2", "B2", 1, 1, 1, 1, *NO_BLOCKS)
    assert not table.get("B2", "away")
    assert table.attack("A2", "B2", *ONE_HIT).get("B2", "away")
    return table


@story("Slow Digestion")
def test_one_devoured_model_is_hurt_until_it_climbs_out(table):
    assert not swallow(table).attack("A2", "B3", *ONE_HIT).get("B3", "away")
    assert table.next_round(4, 4, 4).damage("B2") == (4, 0)
    assert not table.next_round(3, 3, 6).get("B2", "away")


@story("Slow Digestion")
def test_a_devoured_model_is_freed_when_its_eater_dies(table):
    assert not swallow(table).set("A2", injury=6).get("B2", "away")


@story("Slow Digestion")
def test_a_model_still_devoured_at_the_end_is_a_casualty(table):
    swallow(table)
    for _ in range(3):
        table.set("B2", injury=0).next_round(6, 6, 6)
    assert not table.get("B2", "casualty")
    assert table.next_round().get("B2", "casualty")


@story("Small")
def test_a_small_model_is_harder_to_shoot(table):
    table.seat(model(weapons=[gun()]), model("Small"))
    assert [table.plan("A1", "B1", weapon=n).hit_on for n in (0, 1)] == [4, 3]


@story("Sneak Attack")
def test_an_unseen_attacker_meets_no_effort(table):
    table.seat(model("Sneak Attack"), model("Counter Attack"))
    unseen = {"Unseen at start": 1}
    assert table.shot("A1", "B1").defense_limit == 3
    assert table.shot("A1", "B1", facts=unseen).defense_limit == 0
    assert table.attack("A1", "B1", *ONE_HIT, facts=unseen).question is None
    assert table.attack("A1", "B1").offers == ["Counter Attack"]


@story("Soul Armor")
def test_soul_armor_removes_two_markers(table):
    assert table.seat(model("Soul Armor")).refusal("A1", "Soul Armor")
    assert table.set("A1", injury=3).use("A1", "Soul Armor").damage("A1") == (1, 0)


@story("Soul Voices")
def test_the_voices_trade_audacity_for_efforts_in_defence(table):
    table.seat(model(), model("Soul Voices"))
    paid = {"facts": {"Voices: Audacity": 1}, "defense_effort": 3}
    table.attack("A1", "B1", 1, *NO_BLOCKS, **paid)
    assert (table.damage("B1"), table.get("B1", "audacity")) == ((0, 1), 0)
    assert table.attack("A1", "B1", 1, *NO_BLOCKS, **paid).damage("B1") == (0, 4)


@story("Soul Voices")
def test_the_voices_trade_an_action_for_efforts_in_attack(table):
    table.seat(model("Soul Voices", rank="Leader"), counting=True).start("A1").go_on()
    table.attack("A1", "B1", *[1] * 9, effort=2, facts={"Voices: 1 action": 1}).take("Move")
    assert (table.damage("A1"), len(table.get("A1", "slots"))) == ((0, 0), 1)


@story("Soul Voices")
def test_the_voices_are_not_heard_with_no_action_to_spare(table):
    table.seat(model("Soul Voices", rank="Leader"), counting=True).start("A1")
    assert "Voices: 1 action" in [fact[0] for fact in table.shot("A1", "B1").scene.facts]
    table.seat(model("Soul Voices", rank="Leader"), counting=True).set("A1", audacity=0)
    table.attack("A1", "B1", *[1] * 9, effort=2, facts={"Voices: 1 action": 1})
    assert table.damage("A1") == (0, 2)


@story("Speed Force Absorption")
def test_absorption_takes_a_marker_from_another_speedster(table):
    table.seat(model("Speed Force Absorption", "Speedster 1"), model("Speedster 3"))
    table.set("A1", power=1).set("B1", power=2)
    table.next_round(stop="planned").take("Speed Force Absorption")
    assert (table.get("A1", "power"), table.get("B1", "power")) == (2, 1)


@story("Speed Force Master")
def test_a_master_turns_two_speed_force_markers_to_use(table):
    name = "Speed Force Master"
    table.seat(model(name)).set("A1", power=3)
    table.use("A1", name).take("Attack marker").use("A1", name).take("Defense marker")
    assert [table.get("A1", f) for f in ("power", "attack_markers", "defense_markers")] == [1, 1, 1]
    assert table.refusal("A1", name)


@story("Speedster")
def test_a_speedster_is_quick_and_only_another_can_block_it(table):
    table.seat(model("Speedster 3"), [model(), model("Speedster 2")])
    move = table.movement("A1")
    assert (move.distance([1, 0, 1, 0]), move.distance([0, 1, 0, 0])) == (12, 8)
    assert [table.plan("A1", foe).defense_dice for foe in ("B1", "B2")] == [0, 3]


@story("Stay in Formation")
def test_a_friend_is_called_into_formation_once(table):
    table.seat([model("Stay in Formation"), model()]).use("A1", "Stay in Formation")
    assert '6"' in table.notes[-1]
    assert table.next_round().refusal("A1", "Stay in Formation") == "Used up"


@story("Stealth")
def test_a_stealthy_model_is_seen_within_eight_inches(table):
    table.seat(model("Stealth"))
    assert movement.sight(table.shot("B1", "A1").scene) == 'Seen within 8", or lit'
    assert movement.sight(table.shot("A1", "B1").scene) == 'Seen within 12", or lit'


@story("Steel Hands")
def test_steel_hands_deal_three_stun_and_push(table):
    assert table.seat(model("Steel Hands")).attack("A1", "B1", *ONE_HIT).damage("B1") == (0, 3)
    assert 'pushed 1"' in table.notes[-1]


@story("Stop!")
def test_stop_lowers_defense_and_slows_for_the_round(table):
    def state():
        return table.skill("B1", "defense"), table.movement("B1").distance(FLAT)

    table.seat(model("Stop!")).use("A1", "Stop!", 3, 3, 3)
    assert state() == (3, 10)
    table.use("A1", "Stop!", 1, 3, 4).move("B1").use("A1", "Stop!", 6, 6, 6)
    assert state() == (2, 6)
    table.next_round()
    assert state() == (3, 10)


@story("Street Fighter")
def test_a_street_fighter_spends_a_suspect_on_two_efforts(table):
    table.seat(model("Street Fighter")).set("A", suspects=3)
    table.attack("A1", "B1", *[1] * 10, effort=3, facts={"Attacker: Suspect": 1})
    table.attack("B1", "A1", *[1] * 5, defense_effort=2, facts={"Target: Suspect": 1})
    assert (table.damage("A1"), table.get("A", "suspects")) == ((0, 1), 1)
    table.attack("A1", "B1", *[1] * 8, effort=1)
    assert (table.damage("A1"), table.get("A", "suspects")) == ((0, 2), 1)


@story("Street Fighter")
def test_a_street_fighter_has_no_toggle_at_an_effort_limit_of_0(table):
    def offered():
        facts = table.shot("A1", "B1").scene.facts + table.shot("B1", "A1").scene.facts
        return [fact[0] for fact in facts if "Suspect" in fact[0]]

    table.seat(model("Street Fighter")).set("A", suspects=1).give("A1", "Enervating 2")
    assert offered() == ["Attacker: Suspect", "Target: Suspect"]
    table.set("A1", injury=3)
    assert offered() == []
    table.seat(model("Street Fighter", "Sturdy")).set("A", suspects=1).set("A1", injury=3)
    table.give("A1", "Enervating 2")
    assert len(offered()) == 2


@story("Street Guy")
def test_a_street_guy_in_cover_has_one_hit_rerolled(table):
    table.seat(model(weapons=[gun()]), model("Street Guy"))
    assert table.attack("A1", "B1", 3, 3, 1, 2, facts={"Cover": 1}).damage("B1") == (1, 0)
    assert table.attack("A1", "B1", 3, 3, 1, 1).damage("B1") == (3, 0)


@story("Street Guy")
def test_the_hit_that_a_street_guy_has_rerolled_may_be_the_strength_die(table):
    table.seat(model(weapons=[gun("Devastating")]), model("Street Guy"))
    assert table.attack("A1", "B1", 1, 1, 1, 6, 1, facts={"Cover": 1}).damage("B1") == (0, 0)
    assert table.attack("A1", "B1", 3, 1, 1, 5, 1, facts={"Cover": 1}).damage("B1") == (1, 0)


@story("Stretching")
def test_a_stretching_model_keeps_one_size_until_it_next_activates(table):
    table.seat(model("Stretching"), model(weapons=[gun()])).use("A1", "Grow")
    assert table.refusal("A1", "Shrink")
    assert table.attack("A1", "B1", 1, 1, 1, 3, *NO_BLOCKS).damage("B1") == (0, 2)
    assert table.next_round().skill("A1", "defense") == 2
    table.use("A1", "Shrink")
    assert (table.skill("A1", "defense"), table.plan("A1", "B1").strength_on) == (4, 5)
    assert table.shot("B1", "A1").defense_limit == 3


@story("Stretching")
def test_a_stretching_model_turns_injury_into_stun(table):
    table.seat(model("Stretching")).set("A1", injury=3).start("A1")
    assert table.take("Injury to Stun").take("2").damage("A1") == (1, 2)


@story("Stupid")
def test_a_stupid_model_cannot_manipulate(table):
    table.seat(model("Stupid"))
    assert [table.refusal("A1", label) for label in ("Place a Suspect", "Attack")] == ["Stupid", ""]


@story("Sturdy")
def test_injury_leaves_a_sturdy_models_effort_limit_alone(table):
    table.seat(model("Sturdy")).set("A1", injury=3).set("B1", injury=3)
    assert (table.efforts("A1"), table.efforts("B1")) == (3, 2)


@story("Subliminal Suggestion")
def test_a_suggestion_needs_a_mental_disorder(table):
    name = "Subliminal Suggestion"
    assert table.seat(model(name)).refusal("A1", name)
    table.seat(model(name), model("Anxiety", alias="Nervy")).use("A1", name)
    assert 'move Nervy up to 4"' in table.notes[-1]


@story("Super Jump")
def test_a_super_jump_goes_six_inches(table):
    assert '6"' in table.seat(model("Super Jump")).use("A1", "Super Jump").notes[-1]


@story("Goad")
def test_self_discipline_cannot_be_goaded(table):
    table.seat(model("Goad"), [model("Self-Discipline"), model(), model()]).use("A1", "Goad")
    assert [option[0] for option in table.question.options] == ["B2", "B3"]


@story("Super Jump")
def test_a_rooted_model_cannot_jump(table):
    table.seat(model("Roots"), model("Super Jump")).use("A1", "Roots", 6, 6, 6)
    assert table.refusal("B1", "Super Jump")


@story("Superior Sense of Smell")
def test_a_keen_nose_is_never_blind(table):
    table.seat(model("Superior Sense of Smell", weapons=[gun()])).give("A1", "Blind")
    shot = table.shot("A1", "B1")
    assert (shot.refusal, [tip[0] for tip in shot.tips]) == ("", ["Superior Sense of Smell"])


@story("Supernatural")
def test_a_supernatural_attack_is_magic(table):
    table.seat(model("Supernatural"), model("Invulnerability (1)"))
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (0, 1)
    assert "Magic*" in table.marks("B1")


@story("Surgical Madness")
def test_a_mad_surgeon_heals_more_and_leaves_a_trait(table):
    traits = ("Weak", "Stupid", "Aggressive Schizophrenia", "The Voices", "OCD", "Desensitized")
    for face, trait in enumerate(traits, 1):
        table.seat([model("Surgical Madness", "Medic"), model()]).set("A2", injury=4)
        table.use("A1", "Medic", face)
        assert (table.damage("A2"), list(table.marks("A2"))) == ((1, 0), [trait])
    assert not table.finish("A2").marks("A2")
    assert table.set("A1", injury=3).set("A2", injury=0).use("A1", "Medic", 1).damage("A1") == (
        0,
        0,
    )


@story("Survivor")
def test_a_survivor_stays_on_a_five(table):
    table.seat(model(weapons=[blade(injury=3)]), [model(), model("Survivor")]).set("B2", injury=4)
    table.attack("A1", "B2", *ONE_HIT, 5)
    assert (table.damage("B2"), table.get("B2", "casualty")) == ((5, 0), 0)
    assert table.attack("A1", "B2", *ONE_HIT, 4).get("B2", "casualty")


@story("Sustained Defense")
def test_two_sustained_blocks_stop_three_hits(table):
    table.seat(model(), model("Sustained Defense"))
    assert table.attack("A1", "B1", 3, 3, 3, 1, 3, 3, 1).damage("B1") == (0, 0)
    assert table.attack("A1", "B1", 3, 3, 3, 1, 3, 1, 1).damage("B1") == (0, 2)


@story("Swift")
def test_a_swift_model_buys_two_inches_for_the_round(table):
    table.seat(model("Swift")).use("A1", "Swift")
    assert (table.movement("A1").distance(FLAT), table.damage("A1")) == (12, (0, 1))
    assert table.next_round().movement("A1").distance(FLAT) == 10
