"""Traits from Painful Empathy to Pyromania."""

from tests.batbox.compendium.table import blade, gun, model, story

NO_BLOCKS = (1, 1, 1)
PASS, FAIL = (1, 1, 1), (6, 6, 6)  # a skill roll


@story("Painful Empathy")
def test_taking_a_friends_pain_raises_attacks_and_defense(table):
    table.seat([model("Painful Empathy"), model()]).set("A2", injury=2, stun=2)
    assert table.use("A1", "Painful Empathy").take("0").take("0").skill("A1", "attacks") == 3
    table.use("A1", "Painful Empathy").take("1").take("1")
    assert (table.damage("A1"), table.damage("A2")) == ((1, 1), (1, 1))
    assert (table.skill("A1", "attacks"), table.skill("A1", "defense")) == (4, 4)


@story("Panda Costume")
def test_a_panda_spends_a_whole_action_to_stand(table):
    table.seat(model("Panda Costume", rank="Leader"), counting=True).give("A1", "Knocked Down")
    assert table.refusal("A1", "Move")
    table.use("A1", "Stand up").take("Move")
    assert "Knocked Down" not in table.marks("A1")
    assert len(table.get("A1", "slots")) == 2
    assert table.set("A1", slots=0).give("A1", "Knocked Down").refusal("A1", "Stand up")


@story("Paranoid")
def test_the_paranoid_gain_a_defense_marker_once_hurt(table):
    assert table.seat(model("Paranoid")).get("A1", "defense_markers") == 0
    assert table.set("A1", injury=1).next_round().get("A1", "defense_markers") == 1


@story("Penguin Caller")
def test_a_called_penguin_costs_a_suspect_and_gives_a_pass(table):
    penguin = model(alias="Explosive Penguin")
    table.seat([model("Penguin Caller"), penguin, penguin], [model()] * 3, reserves=(penguin,))
    table.set("A", suspects=2).use("A1", "Penguin Caller")
    assert (table.get("A", "models"), table.get("A", "suspects")) == (4, 1)
    assert table.get("B", "passes") == 1
    assert table.refusal("A1", "Penguin Caller")


@story("Penguin Feeder")
def test_the_feeder_reloads_animals_and_gives_up_its_shield(table):
    feeder = model("Penguin Feeder", weapons=[blade("Protective")])
    table.seat([feeder, model("Animal", weapons=[gun()])]).set("A", suspects=3)
    assert table.marks("A1")["Inspire"] == 10
    assert table.plan("B1", "A1").block_on == 3
    table.attack("A2", "B1", 1, 1, 1, 1).use("A1", "Penguin Feeder").pick("A2")
    assert (table.get("A2", "fired Gun"), table.get("A", "suspects")) == (0, 2)
    assert table.refusal("A1", "Penguin Feeder")


@story("Penguin Feeder")
def test_a_fed_penguin_explodes_for_one_more_injury(table):
    table.seat([model("Penguin Feeder"), model("Self-Destruction", alias="Explosive Penguin")])
    table.use("A2", "Self-Destruction").pick("B1", faces=[2]).take("Penguin Feeder")
    assert table.damage("B1") == (2, 1)


@story("Performance")
def test_a_performance_puts_off_an_attacker_that_fails_its_willpower(table):
    table.seat(model("Performance", alias="Mime"))
    assert table.attack("B1", "A1", *[1] * 7).question is None
    assert ('In 6": Mime', 0, 1) in table.shot("B1", "A1").scene.facts
    table.attack("B1", "A1", facts={'In 6": Mime': 1})
    assert table.take("No Effort", *FAIL, 3, 4, 1, 1, *NO_BLOCKS).damage("A1") == (0, 1)
    assert table.next_round().plan("B1", "A1").hit_on == 3


@story("Performance")
def test_a_performance_tests_special_actions_but_not_manipulating(table):
    table.seat(model("Performance"), model("Tireless"))
    assert table.use("B1", "Place a Suspect").question is None
    table.use("B1", "Tireless").take("Performance").take("No Effort", *FAIL)
    assert table.plan("B1", "A1").hit_on == 4


@story("Personalities")
def test_a_personality_is_drawn_each_round_and_may_forbid_weapons(table):
    table.seat(model("Personalities", weapons=[blade()]))
    assert "Personalities: shuffle and draw a card" in table.notes
    assert [bool(table.shot("A1", "B1", n).refusal) for n in (0, 1)] == [True, False]
    table.set("B", vp=5).next_round(stop="fact")
    assert "draw 3" in table.notes[-1]
    assert not table.take("Yes").go_on().shot("A1", "B1").refusal


@story("Persuasive")
def test_a_persuaded_enemy_must_go_next(table):
    table.seat(model("Persuasive"), [model(), model()]).use("A1", "Persuasive")
    assert table.refusal("A1", "Persuasive")
    table.finish("A1").take("B2")
    assert (table.get("B1", "goes_next"), table.get("B2", "goes_next")) == (0, 1)


@story("Planning the Move")
def test_the_other_sirens_gain_primary_target(table):
    siren = "Gotham City Siren"
    table.seat([model("Planning the Move", siren), model(siren), model()]).next_round()
    assert ["Primary Target" in table.marks(m) for m in ("A1", "A2", "A3")] == [False, True, False]


@story("Plant")
def test_a_plant_grows_from_a_suspect_dies_at_ko_and_grows_again(table):
    table.seat([model(), model("Plant", alias="Vine")])
    assert (table.get("A", "suspects"), table.get("A2", "audacity")) == (1, 1)
    assert table.refusal("A2", "Attack")
    assert table.shot("B1", "A2").refusal
    assert not table.start("A1").question
    table.use("A1", "Plant Vine")
    assert (table.get("A", "suspects"), table.refusal("A2", "Attack")) == (0, "")
    assert table.set("A2", injury=2, stun=6).get("A2", "casualty")
    assert table.next_round().refusal("A1", "Plant Vine")  # no Suspect to grow from
    table.use("A1", "Place a Suspect").use("A1", "Plant Vine")
    assert (table.get("A2", "casualty"), table.damage("A2")) == (0, (0, 0))


@story("Plant")
def test_plants_bring_no_ninth_suspect(table):
    for card in ("Plunder", "News Flies", "Hidden Evidences"):
        table.seat([model(), *[model("Plant")] * 8], card=card)
        assert table.get("A", "suspects") == 8
        assert not any("remove another" in note for note in table.notes)


@story("Plant")
def test_a_plant_reaches_four_inches_and_resists_four_effects(table):
    table.seat([model(), model("Plant")]).set("A2", boost=4)
    assert (table.plan("A2", "B1").total("reach"), table.movement("A2").base) == (4, 10)
    for effect in ("Poison", "Knocked Down", "Hypnotize", "Blind"):
        assert "resists" in table.give("A2", effect).notes[0]


@story("Play Nice!")
def test_henchmen_who_play_nice_have_bluff(table):
    table.seat([model("Play Nice!", rank="Leader"), model()]).next_round()
    assert ["Bluff" in table.marks(who) for who in ("A1", "A2", "B1")] == [False, True, False]


@story("Plead")
def test_a_plea_protects_only_the_one_who_made_it(table):
    table.seat([model("Plead"), model()]).use("A1", "Plead").take("No Effort", *FAIL)
    assert [table.shot("B1", who).refusal for who in ("A1", "A2")] == ["Plead", ""]
    assert not table.next_round().shot("B1", "A1").refusal


@story("Poison Immunity")
def test_poison_immunity_leaves_only_the_wound(table):
    table.seat(model(weapons=[blade("Poison")]), [model(), model("Poison Immunity")])
    table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS)
    assert (table.damage("B2"), table.marks("B2")) == ((1, 0), {})


@story("Poison Master")
def test_poison_is_resisted_with_one_die_fewer_near_its_master(table):
    table.seat(model("Poison Master")).give("B1", "Poison").next_round(stop="fact")
    assert table.take("Yes", 3, 3).damage("B1") == (1, 0)


@story("Pollination")
def test_pollination_is_recalled_only_with_a_plant(table):
    table.seat([model("Pollination"), model("Plant")], model("Pollination"))
    assert "Pollination" not in table.use("B1", "Place a Suspect").reminders
    table.start("A1").use("A1", "Plant Model 2")
    assert "Pollination" in table.use("A1", "Place a Suspect").go_on().reminders


@story("Pollution Hate")
def test_pollution_hate_keeps_out_of_the_sewers(table):
    table.seat(model("Pollution Hate"))
    assert table.refusal("A1", "Enter a Sewer") == "Pollution Hate"


def possess(table):
    table.seat([model("Possession"), model()], [model(), model("Bot")])
    return table.use("A1", "Possession").take("No Effort", 3, 3, 3)  # 6 fails against 6 - 1


@story("Possession")
def test_possession_lasts_until_the_host_passes_its_willpower(table):
    possess(table)
    assert (table.get("B1", "controller"), table.get("A1", "away")) == ("A", 1)
    assert table.finish("B1").take("Yes", 3, 3, 3).get("B1", "controller") == "A"
    table.next_round().finish("B1").take("Yes", 2, 3, 6)
    assert (table.get("B1", "controller"), table.get("game", "turn")) == (0, "B")
    assert (table.get("A1", "away"), table.get("A1", "done")) == (0, 1)


@story("Possession")
def test_a_possessor_may_leave_freely_but_is_hurt_if_its_host_falls(table):
    possess(table).finish("B1").take("No")
    assert (table.get("A1", "away"), table.damage("A1")) == (0, (0, 0))
    possess(table).set("B1", stun=6)
    assert (table.get("A1", "away"), table.damage("A1")) == (0, (2, 0))
    assert not table.get("B1", "controller")


@story("Power Armor MkII")
def test_the_second_power_armor_stops_criticals_and_costs_no_die(table):
    table.seat(model(weapons=[blade()]), [model(), model("Power Armor MkII")])
    table.attack("A1", "B2", 3, 3, 1, 6, *NO_BLOCKS).take("Power Armor MkII").decline()
    assert (table.damage("B2"), table.marks("B2")) == ((1, 1), {})


@story("Power Armor")
def test_power_armor_stops_at_the_effort_limit(table):
    table.seat(model(weapons=[blade(injury=3)]), model("Power Armor"))
    table.attack("A1", "B1", 3, 3, 4, *NO_BLOCKS)
    table.take("Power Armor").take("Power Armor").take("Power Armor")
    assert (table.question, table.damage("B1")) == (None, (3, 3))


@story("Power Dampening")
def test_dampening_strips_invulnerability_from_those_near(table):
    table.seat(model("Power Dampening"), [model("Invulnerability 2")] * 2)
    table.use("A1", "Power Dampening").pick("B1")
    assert table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS).damage("B1") == (0, 2)
    assert table.attack("A1", "B2", 3, 3, 1, 1, *NO_BLOCKS).damage("B2") == (0, 0)


@story("Power Dampening")
def test_a_dampened_model_spends_no_magic_on_spells_this_round(table):
    table.seat(model("Power Dampening"), model("Magical Power 3")).use("A1", "Power Dampening")
    assert "Spend Magic Points" not in table.pick("B1").labels("B1")
    assert not table.next_round().refusal("B1", "Spend Magic Points")


@story("Power Strike")
def test_a_power_strike_knocks_down_what_it_damages_in_melee(table):
    table.seat(model("Power Strike", weapons=[blade(), gun()]), [model(), model(rank="Vehicle")])
    table.use("A1", "Power Strike").attack("A1", "B1", 3, 1, 1, 1, weapon=1)
    assert "Knocked Down" not in table.marks("B1")
    assert "Knocked Down" not in table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS).marks("B2")
    assert "Knocked Down" in table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS).marks("B1")


@story("Power Supply")
def test_one_power_counter_is_spent_in_any_activation(table):
    table.seat(model("Power Supply")).use("A1", 'Power: +4" move')
    assert table.movement("A1").base == 14
    assert table.refusal("A1", "Power: 2 blocks a hit")
    table.attack("B1", "A1", 3, 3, 3, 1, *NO_BLOCKS).take("Power: ignore 2")
    assert table.damage("A1") == (0, 1)
    table.next_round().attack("A1", "B1", *[1] * 7).use("A1", "Power: 2 blocks a hit")
    assert not table.attack("A1", "B1", 3, 3, 3, 1, 3, 3, 3).plan("A1", "B1").total("double_blocks")
    assert (table.damage("B1"), table.get("A1", "power")) == ((0, 2), 0)
    assert table.use("A1", "Drain a Streetlamp").get("A1", "power") == 2


@story("Precise Aim")
def test_precise_aim_is_for_a_model_that_stands_still(table):
    table.seat(model("Precise Aim", weapons=[gun()]), model("Precise Aim", defense=5))
    table.use("A1", "Precise Aim")
    assert [table.plan("A1", "B1", weapon=n).hit_on for n in (0, 1)] == [3, 5]
    assert table.refusal("A1", "Move")
    assert table.move("B1").refusal("B1", "Precise Aim")


@story("Precise Blow")
def test_a_precise_blow_hits_more_easily_and_rerolls_strength(table):
    assert table.seat(model("Precise Blow")).plan("A1", "B1").hit_on == 3
    table.use("A1", "Precise Blow").attack("A1", "B1", 2, 1, 1, 1, *NO_BLOCKS, 4)
    assert (table.damage("B1"), table.question) == ((0, 2), None)
    assert table.attack("A1", "B1", 1, 1, 1, 4, *NO_BLOCKS).question is None
    assert ("Try for Critical", 0, 1) in table.shot("A1", "B1").scene.facts
    table.attack("A1", "B1", 1, 1, 1, 4, *NO_BLOCKS, facts={"Try for Critical": 1})
    table.take("Reroll Strength", 6)
    assert "Knocked Down" in table.marks("B1")


@story("Primary Target")
def test_primary_target_is_recalled_on_activating(table):
    assert "Primary Target" in table.seat(model("Primary Target")).start("A1").reminders


@story("Protect Me!")
def test_a_friend_is_made_to_take_the_hits(table):
    table.seat(model(), [model("Protect Me!"), model(), model(rank="Vehicle")])
    table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS).take("Protect Me!")
    assert (table.damage("B1"), table.damage("B2")) == ((0, 1), (0, 2))


@story("Psychiatrist")
def test_a_psychiatrists_patients_improve_until_the_next_plan(table):
    table.seat([model("Psychiatrist", "OCD", rank="Leader"), model("OCD"), model()])
    assert table.use("A1", "Psychiatrist").question.models == ["A2"]
    table.pick("A2").next_round(stop="audacity")
    assert (table.skill("A2", "attacks"), table.skill("A2", "defense")) == (4, 4)
    assert table.go_on().skill("A2", "attacks") == 3


@story("Psycho")
def test_terror_does_not_lower_a_psychos_willpower(table):
    table.seat(model("Psycho")).give("A1", "Terror 2").give("A1", "Hypnotize", 3, 3, 6)
    assert table.question is None


@story("Psychoanalysis")
def test_psychoanalysis_lifts_a_disorder_for_the_round(table):
    table.seat(model("Psychoanalysis"), model("OCD")).use("A1", "Psychoanalysis")
    assert table.plan("B1", "A1").hit_on == 3
    assert table.next_round().plan("B1", "A1").hit_on == 2


@story("Puzzle Master")
def test_a_puzzle_master_places_two_suspects_with_each_action(table):
    table.seat(model("Puzzle Master")).use("A1", "Place a Suspect").take("A second Suspect")
    assert (table.get("A", "suspects"), table.question) == (2, None)
    assert table.use("A1", "Place a Suspect").offers == ["A second Suspect"]


@story("Pyromania")
def test_a_pyromaniac_is_heartened_by_fire(table):
    assert table.seat(model("Pyromania")).finish("A1").question is None
    table.next_round().give("B1", "Fire").start("A1").take("Pyromania")
    assert table.get("A1", "defense_markers") == 1
