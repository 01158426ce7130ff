"""Traits beginning with I."""

from tests.batbox.compendium.table import blade, gun, model, story

NO_BLOCKS = (1, 1, 1)


@story("I Believe in Harvey Dent")
def test_dents_henchmen_toss_for_effort(table):
    table.seat([model("I Believe in Harvey Dent", rank="Leader"), model(), model()])
    assert table.finish("A2", 4).get("A2", "free_efforts") == 1
    assert table.finish("A3", 3).marks("A3") == {"Enervating": 1}
    assert table.finish("A1").question is None


@story("I Believe in Harvey Dent")
def test_the_toss_is_the_henchmans_own_die(table):
    table.seat([model("I Believe in Harvey Dent", rank="Leader"), model("Luck")]).start("A2", 3)
    assert table.take("Luck", 4).get("A2", "free_efforts") == 1


@story("I Know What I'm Doing")
def test_a_paradox_is_ignored_once_a_game(table):
    table.seat(model("I Know What I'm Doing")).use("A1", "Model: no Paradox")
    assert table.next_round().refusal("A1", "Model: no Paradox") == "Used up"


@story("I Know What I'm Doing")
def test_a_paradox_is_ignored_out_of_turn_too(table):
    table.seat(model(), model("I Know What I'm Doing")).use("A1", "Model: no Paradox")
    assert table.refusal("B1", "Model: no Paradox") == "Used up"


@story("I Know What I'm Doing")
def test_the_menu_says_whose_paradox_is_ignored(table):
    table.seat(*(model("I Know What I'm Doing", alias=alias) for alias in ("Red", "Gold")))
    assert table.use("A1", "Gold: no Paradox").refusal("A1", "Gold: no Paradox") == "Used up"
    assert not table.refusal("A1", "Red: no Paradox")


@story("I Will Break You")
def test_bane_can_choose_three_doses_to_share(table):
    table.seat([model("I Will Break You"), *[model()] * 3], stop="choose")
    table.take("3 Venom Doses").go_on()
    for who in ("A1", "A2", "A3"):
        assert table.use("A1", "Spare Venom Dose").take(who).plan(who, "B1").strength_on == 3
    assert table.refusal("A1", "Spare Venom Dose") == "Used up"
    assert table.skill("A1", "willpower") == 6


@story("I Will Break You")
def test_a_spare_dose_is_the_dose_of_the_round_and_no_bot_takes_it(table):
    crew = [model("I Will Break You"), model("Addict", "Venom Dose"), model("Bot")]
    table.seat(crew, stop="choose").take("3 Venom Doses").go_on().use("A1", "Spare Venom Dose")
    assert [option[0] for option in table.question.options] == ["A1", "A2"]
    assert table.take("A2").skill("A2", "attacks") == 3
    assert table.refusal("A2", "Venom Dose")


@story("I Will Break You")
def test_no_spare_dose_goes_to_a_friend_that_is_ko_or_not_yet_placed(table):
    table.seat([model("I Will Break You"), model(), model("Plant"), model()], stop="choose")
    table.take("3 Venom Doses").go_on().set("A2", stun=6).use("A1", "Spare Venom Dose")
    assert [option[0] for option in table.question.options] == ["A1", "A4"]


@story("I Will Break You")
def test_bane_can_choose_a_trait_instead(table):
    table.seat(model("I Will Break You"), stop="choose").take("Exhaustive Planner").go_on()
    assert table.skill("A1", "willpower") == 7
    table.seat(model("I Will Break You"), stop="choose").take("Close Combat Master").go_on()
    assert "Close Combat Master" in table.marks("A1")
    assert "Spare Venom Dose" not in table.labels("A1")


@story("I'm Batman")
def test_batman_lands_hard_and_rerolls_one_strength_die(table):
    table.seat(model("I'm Batman"), [model(), model()], stop="each")
    table.pick("B1", "B2").take("No Effort", 3, 3, 6).take("No Effort", 3, 4, 6).go_on()
    assert ["Knocked Down" in table.marks(who) for who in ("B1", "B2")] == [False, True]
    table.attack("A1", "B1", *[1] * 7).take("I'm Batman", 4)
    assert table.damage("B1") == (0, 1)
    assert not table.next_round().attack("A1", "B1", *[1] * 7).offers


@story("Ice Flash")
def test_an_ice_flash_chills_even_those_who_pass(table):
    table.seat(model("Ice Flash"), [model(), model(), model()])
    table.use("A1", "Ice Flash").take("B2").take("No Effort", 3, 4, 6)
    table.use("A1", "Ice Flash").take("B3").take("No Effort", 3, 3, 6)
    assert table.marks("B2") == {"Cooled": 0}
    assert (table.skill("B3", "defense"), table.movement("B3").base) == (2, 8)


@story("Ice Flash")
def test_two_ice_flashes_each_cost_defense(table):
    table.seat([model("Ice Flash"), model("Ice Flash"), model("Plant")])
    for who in ("A1", "A2"):
        assert "A3" not in [option[0] for option in table.use(who, "Ice Flash").question.options]
        table.take("B1").take("No Effort", 1, 1, 1)
    assert (table.skill("B1", "defense"), table.movement("B1").base) == (1, 8)


@story("Impetuous")
def test_the_impetuous_trade_defence_for_dice_against_the_nearest(table):
    table.seat(model("Impetuous"))
    table.attack("A1", "B1", *[1] * 7, facts={"Was the nearest": 0})
    assert table.skill("A1", "defense") == 3
    assert table.attack("A1", "B1", *[1] * 9).skill("A1", "defense") == 2


@story("Impetuous")
def test_no_enemy_was_the_nearest_to_a_model_that_has_yet_to_activate(table):
    assert table.seat([model(), model("Impetuous")]).start("A1").plan("A2", "B1").attack_dice == 3
    assert table.finish("A2").start("B1").plan("A2", "B1").attack_dice == 5


@story("Charm")
def test_a_failed_attack_on_a_further_enemy_costs_the_impetuous_nothing(table):
    table.seat(model("Charm"), model("Impetuous"))
    table.attack("B1", "A1", facts={"Was the nearest": 0}).take("No Effort", 6, 6, 6)
    assert (table.question, table.skill("B1", "defense")) == (None, 3)


@story("Incorporeal")
def test_an_incorporeal_model_takes_no_stun_for_the_round(table):
    table.seat(model("Incorporeal"), model(weapons=[blade(stun=1)])).use("A1", "Incorporeal")
    assert table.movement("A1").tips
    assert table.attack("B1", "A1", 3, 1, 1, 1, *NO_BLOCKS).damage("A1") == (1, 0)
    assert table.next_round().attack("B1", "A1", 3, 1, 1, 1, *NO_BLOCKS).damage("A1") == (2, 1)


@story("Informer")
def test_an_informer_earns_a_pass(table):
    table.seat(model("Informer"))
    assert (table.get("A", "passes"), table.get("B", "passes")) == (1, 0)


@story("Inspire")
def test_an_inspired_henchman_has_an_extra_manipulate(table):
    table.seat([model(rank="Leader"), model(), model(rank="Sidekick")], counting=True)
    table.start("A2").take("Inspire")
    table.use("A2", "Place a Suspect").use("A2", "Place a Suspect")
    assert table.refusal("A2", "Place a Suspect")
    assert table.use("A3", "Place a Suspect").refusal("A3", "Place a Suspect")


@story("Inspire")
def test_a_henchman_boss_is_not_asked_how_far_it_is_from_itself(table):
    table.seat(model(), counting=True).start("A1")
    assert (table.question, list(table.game.items("A1", "slots")).count("manipulate")) == (None, 1)


@story("Inspire Fear")
def test_fear_grows_with_the_margin_of_failure(table):
    table.seat(model("Inspire Fear"), [model()] * 5)
    for who, face in (("B1", 3), ("B2", 4), ("B3", 5), ("B4", 6)):
        table.use("A1", "Inspire Fear").take(who).take("No Effort", face, face, 6)
    assert "Scared" not in table.marks("B1")
    assert table.marks("B2") == {"Scared": 0}
    assert table.marks("B3") == {"Scared": 0, "Terror": 1, "Slow": 2}
    assert table.get("B4", "casualty")


@story("Instinctive Shooting")
def test_instinctive_shooting_loses_nothing_for_moving(table):
    table.seat(model("Instinctive Shooting", weapons=[gun()])).move("A1")
    assert table.plan("A1", "B1").attack_dice == 2
    assert table.use("A1", "Instinctive Shooting").plan("A1", "B1").attack_dice == 3


@story("Intel Support")
def test_intel_support_is_hurt_only_by_lost_suspects_and_comes_back(table):
    table.seat([*[model()] * 4, model("Intel Support", endurance=2)], model("Joker's Gas"))
    assert table.shot("B1", "A5").refusal == "Intel Support"
    assert "A5" not in table.use("B1", "Joker's Gas").question.models
    table.pick()
    assert table.use("B1", "Reveal a Suspect").take("A").damage("A5") == (1, 0)
    table.use("B1", "Reveal a Suspect").take("A")
    assert (table.damage("A5"), table.get("A5", "away"), table.get("A5", "casualty")) == (
        (0, 0),
        1,
        0,
    )
    table.next_round(stop="plan").take("Back for 1 Audacity")
    assert (table.get("A5", "away"), table.question.most) == (0, 3)


@story("Intel Support")
def test_a_suspect_that_is_blown_up_hurts_intel_support_too(table):
    table.seat([model(), model("Intel Support")], model("Detonate")).set("A", suspects=1)
    table.use("B1", "Detonate").pick().take("Intel Support")
    assert table.damage("A2") == (1, 0)


@story("Interrogation")
def test_two_hits_of_an_interrogation_turn_up_a_suspect(table):
    table.seat(model("Interrogation"))
    assert not table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS).question
    table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS).take("Place a Suspect")
    assert table.get("A", "suspects") == 1


@story("Interrogation")
def test_the_hits_of_a_360_strike_count_apart_for_an_interrogation(table):
    table.seat(model("Interrogation", "360 Strike"), [model(), model()]).use("A1", "360 Strike")
    table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS).pick("B2", faces=NO_BLOCKS)
    assert not table.question
    table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS).pick("B2", faces=NO_BLOCKS)
    assert table.take("Place a Suspect").take("Place a Suspect").get("A", "suspects") == 2


@story("Intimidate")
def test_an_intimidated_enemy_has_no_special_action_and_less_nerve(table):
    table.seat(model("Intimidate", "Inspire Fear"), model("Fly")).use("A1", "Intimidate")
    assert table.refusal("B1", "Fly") == "Intimidate"
    assert "Scared" in table.use("A1", "Inspire Fear").take("No Effort", 3, 4).marks("B1")
    assert not table.next_round().refusal("B1", "Fly")


@story("Intimidation")
def test_intimidation_forbids_melee_on_a_failed_roll(table):
    table.seat(model("Intimidation"), model(weapons=[gun()]))
    table.use("A1", "Intimidation").take("No Effort", 3, 3, 6)
    assert not table.shot("B1", "A1", weapon=1).refusal
    table.use("A1", "Intimidation").take("No Effort", 3, 4, 6)
    assert [table.shot("B1", "A1", weapon=n).refusal for n in (0, 1)] == ["", "Intimidation"]


@story("Intimidation")
def test_intimidation_passes_over_the_ko_and_is_shown_at_a_streetlamp(table):
    table.seat(model("Intimidation"), [model(), model()]).set("B2", stun=6)
    table.use("A1", "Intimidation").take("No Effort", 6, 6, 6)
    assert table.use("B1", "Smash a Streetlamp").reminders == ["Intimidation"]


@story("Invaluable")
def test_losing_the_invaluable_pays_the_enemy(table):
    table.seat([model(), model("Invaluable")])
    assert table.set("A2", stun=6).get("B", "resources") == 3
    assert table.set("A2", injury=6).get("B", "resources") == 4


@story("Invulnerability (X)")
def test_invulnerability_soaks_markers_each_round_and_fatal_criticals(table):
    table.seat(model(weapons=[blade("CRT: Casualty")]), model("Invulnerability 2"))
    assert table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS).damage("B1") == (0, 0)
    assert table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS).damage("B1") == (1, 0)
    table.next_round().attack("A1", "B1", 3, 1, 1, 6, *NO_BLOCKS)
    assert (table.damage("B1"), table.get("B1", "casualty"), table.question) == ((1, 0), 0, None)


@story("It's Mine")
def test_its_mine_keeps_a_near_suspect_from_the_enemy(table):
    table.seat([model("It's Mine"), model()]).use("A2", "Place a Suspect")
    assert table.use("B1", "Reveal a Suspect").take("B").offers == []
    assert table.use("B1", "Reveal a Suspect").take("A").take("It's Mine").get("A", "suspects") == 1
    assert table.use("B1", "Reveal a Suspect").take("A").decline().get("A", "suspects") == 0
