from tests.batbox.compendium.app.moves import MISS, ONE_HIT, dice, pair, said, toggles
from tests.batbox.compendium.app2023.moves import roll, story
from tests.batbox.compendium.card_table import choices
from tests.batbox.compendium.table import blade, gun, model

SEWER = "Enter a Sewer"


@story("Savage Throw")
def test_a_savage_throw_is_one_ranged_strength_die(table):
    table.seat(model("Savage Throw")).use("A1", "Savage Throw")
    assert said(table, "marker")
    assert table.aim("B1", 4).damage("B1") == (0, 2)
    assert table.use("A1", "Savage Throw").aim("B1", 3).damage("B1") == (0, 2)
    # Cover turns it into an attack die, which needs the target's Defense of 3.
    assert table.use("A1", "Savage Throw").aim("B1", 3, facts={"Cover": 1}).damage("B1") == (0, 4)


@story("Scientific")
def test_a_scientist_drops_one_of_three_willpower_dice(table):
    table.seat(model("Scientific", "Taunt", "Tireless"), counting=True).use("A1", "Taunt")
    assert roll(table, 1, 3, 4).skill("B1", "defense") == 1  # 7 beats a Willpower of 6
    assert table.use("A1", "Tireless").refusal("A1", "Taunt") == "No action left for it"


@story("Sealed Off")
def test_sealed_off_needs_another_suspect(table):
    assert not table.seat(model("Sealed Off")).use("A1", "Set a Suspect").reminders
    assert table.use("A1", "Set a Suspect").reminders == ["Sealed Off"]


@story("Served Well")
def test_served_well_removes_a_friend_or_the_model_itself(table):
    table.seat([model(), model("Served Well"), model()]).use("A2", "Served Well").take("A3")
    assert table.get("A3", "casualty")
    assert table.use("A2", "Served Well").take("A2").get("A2", "casualty")


@story("Sewer's Assault")
def test_a_sewer_brings_a_free_attack_and_no_second_one(table):
    table.seat(model("Sewer's Assault"), counting=True).use("A1", SEWER).take("Attack")
    assert table.aim("B1", *ONE_HIT).damage("B1") == (0, 1)
    assert table.refusal("A1", "Attack") == "Sewer's Assault"
    assert not table.refusal("A1", "Set a Suspect")  # the Boss has Inspired itself


@story("Sewer's Assault")
def test_a_sewer_brings_a_free_suspect_and_no_second_one(table):
    table.seat(model("Sewer's Assault")).use("A1", SEWER).take('Set within 2"')
    assert (table.get("A", "suspects"), table.refusal("A1", "Attack")) == (1, "")
    assert table.refusal("A1", "Set a Suspect") == "Sewer's Assault"
    table.next_round().use("A1", SEWER).take('Reveal within 2"').take("A")
    assert table.get("A", "suspects") == 0


@story("Sewer's Assault")
def test_a_sewer_does_not_repeat_an_earlier_action(table):
    table.seat(model("Sewer's Assault")).use("A1", "Set a Suspect").use("A1", SEWER)
    assert choices(table) == ["Attack", "No action"]
    table.take("No action").next_round().attack("A1", "B1", *MISS).use("A1", SEWER)
    assert choices(table) == ['Set within 2"', 'Reveal within 2"', "No action"]


@story("Sewer's Retreat")
def test_a_retreat_is_once_a_round_and_not_when_ko(table):
    table.seat(model(), [model(), model("Sewer's Retreat")])
    assert said(table.attack("A1", "B2", *MISS).take("Sewer's Retreat"), "another Sewer")
    assert not table.attack("A1", "B2", *MISS).offers
    assert not table.next_round().set("B2", stun=5).attack("A1", "B2", *ONE_HIT).offers


@story("Sewers Nightmare")
def test_a_nightmare_needs_a_sewer_and_serves_one_attack(table):
    table.seat(model("Sewers Nightmare")).use("A1", "Sewers Nightmare")
    assert table.plan("A1", "B1").hit_on == 3
    table.use("A1", SEWER).attack("A1", "B1", 2, 1, 1, *MISS, effort=3)
    assert (table.damage("A1"), table.damage("B1")) == ((0, 1), (0, 1))
    assert table.plan("A1", "B1").hit_on == 3
    assert table.next_round().use("A1", SEWER).plan("A1", "B1").hit_on == 3
    assert table.use("A1", "Sewers Nightmare").plan("A1", "B1").hit_on == 2
    assert table.finish("A1").plan("A1", "B1").hit_on == 3


@story("Spiked-Batarmor")
def test_spikes_stop_strength_dice_and_cut_back_in_melee(table):
    table.seat(model(weapons=[gun()]), model("Spiked-Batarmor"))
    assert dice(table.plan("A1", "B1")) == dice(table.plan("A1", "B1", weapon=1)) == (3, 0)
    assert not table.attack("A1", "B1", 1, 1, 1).offers
    table.attack("A1", "B1", *[1] * 6, weapon=1).take("Spiked-Batarmor")
    assert (table.damage("A1"), table.damage("B1")) == ((2, 0), (0, 2))
    assert not table.set("B1", stun=4).attack("A1", "B1", *[1] * 6, weapon=1).offers


@story("Spiked-Batarmor")
def test_spikes_come_after_an_attack_that_allowed_no_effort(table):
    table.seat(model("Sneak Attack", "360 Strike"), model("Spiked-Batarmor"))
    table.attack("A1", "B1", *[1] * 6, facts={"Unseen at start": 1}).take("Spiked-Batarmor")
    table.use("A1", "360 Strike").attack("A1", "B1", *[1] * 6).take("Spiked-Batarmor")
    assert table.damage("A1") == (4, 0)


@story("Spiked-Batarmor", "Red Hood Armor")
def test_armor_strikes_back_once_the_defence_has_used_up_enervating(table):
    for armor, damage in (("Spiked-Batarmor", (2, 0)), ("Red Hood Armor", (0, 2))):
        table.seat(model(), model(armor)).give("B1", "Enervating 3")
        assert table.shot("A1", "B1").defense_limit == 0
        table.attack("A1", "B1", *[1] * len(table.plan("A1", "B1").kinds())).take(armor)
        assert (table.damage("A1"), "Enervating" in table.marks("B1")) == (damage, False)


@story("Spiked-Batarmor")
def test_spikes_are_not_offered_where_they_can_do_no_damage(table):
    table.seat(model("Radioactive Soul-Self"), model("Spiked-Batarmor"))
    assert not table.use("A1", "Radioactive Soul-Self").attack("A1", "B1", *[1] * 7).offers
    table.seat(model(), model("Spiked-Batarmor"), card="Stand-Off")
    assert not table.attack("A1", "B1", *[1] * 6).offers
    assert table.next_round().attack("A1", "B1", *[1] * 6).offers


@story("Subliminal Suggestion")
def test_a_suggestion_moves_no_enemy_nightmare(table):
    table.seat(model("Subliminal Suggestion"), [model("OCD", "Nightmare"), model("OCD", alias="X")])
    assert said(table.use("A1", "Subliminal Suggestion"), 'move X 4"')


@story("Sad Life")
def test_an_attack_out_of_turn_costs_the_effort_of_a_sad_life(table):
    table.seat([model("OCD"), model("Subliminal Suggestion")], model("Sad Life"))
    table.use("A1", "Sad Life on/off").use("A2", "Subliminal Suggestion").take("Attack, +1 die")
    assert table.aim("B1", *[1] * 8).damage("A1") == (0, 1)


@story("Subliminal Suggestion")
def test_a_suggestion_moves_anyone_or_has_a_friend_attack(table):
    patient = model("The Voices")
    table.seat([model("Subliminal Suggestion"), patient], [model(), patient])
    table.use("A1", "Subliminal Suggestion")
    assert [option[0] for option in table.question.options] == ["A2", "B2"]
    assert said(table.take("B2"), '4", with no fall')
    table.use("A1", "Subliminal Suggestion").take("A2").take("Attack, +1 die")
    assert table.aim("B1", 3, 3, 3, 3, 1, 1, 1, 1).damage("B1") == (0, 4)
    assert dice(table.plan("A2", "B1")) == (3, 1)


@story("Super-Sight")
def test_super_sight_frees_three_efforts_once_a_round(table):
    assert not table.seat(model("Super-Sight")).give("A1", "Blind").marks("A1").keys() & {"Blind"}
    table.attack("A1", "B1", 1, 1, 1, *MISS, effort=3, facts={"Super-Sight": 1})
    assert table.damage("A1") == (0, 0)
    assert "Foe Super-Sight" not in toggles(table, "B1", "A1")
    foe = {"Foe Super-Sight": 1}
    table.next_round().attack("B1", "A1", 1, 1, 1, 1, defense_effort=3, facts=foe)
    assert table.damage("A1") == (0, 0)


@story("Super-Sight")
def test_super_sight_serves_for_an_effort_outside_an_attack(table):
    table.seat(model("Super-Sight", "Swift"), model("Umbrella's Knout Gas"))
    assert table.use("A1", "Super-Sight").use("A1", "Swift").damage("A1") == (0, 0)
    assert table.attack("A1", "B1", 1, *MISS, effort=1).damage("A1") == (0, 1)
    table.next_round().use("B1", "Super-Sight").use("B1", "Umbrella's Knout Gas")
    assert roll(table, 1, 1, 1, effort=1).damage("A1") == (0, 0)


@story("Supernatural")
def test_the_supernatural_ignores_four_protections(table):
    armoured = model("Light Armor", "Medium Armor", "Tough Skin", "Invulnerability 1")
    table.seat([model("Supernatural", weapons=[blade("Scared")]), model()], armoured)
    table.attack("A1", "B1", 1, 1, 1, 4, 6, 6, 6)
    assert (table.damage("B1"), "Scared" in table.marks("B1")) == ((1, 0), True)
    plan = table.plan("A2", "B1")
    assert (plan.attack_dice, plan.strength_on) == (0, 5)


@story("Stop!")
def test_stop_is_won_on_two_dice(table):
    table.seat(model("Stop!"), pair())
    assert roll(table.use("A1", "Stop!").take("B2"), 3, 3).skill("B2", "defense") == 3
    for _ in range(2):
        roll(table.move("B2").use("A1", "Stop!").take("B2"), 3, 4)
    assert (table.skill("B2", "defense"), table.movement("B2").base) == (2, 6)
    assert table.next_round().movement("B2").base == 10


@story("Suspicious Plant")
def test_a_suspicious_plant_may_set_suspects(table):
    table.seat([model(), model("Plant", "Suspicious Plant"), model("Plant")])
    for label in [label for label in table.labels("A1") if label.startswith("Plant")]:
        table.use("A1", label)
    assert [table.refusal(who, "Set a Suspect") for who in ("A2", "A3")] == ["", "Plant"]
