from tests.batbox.compendium.app.moves import (
    MISS,
    ONE_HIT,
    TWO_HITS,
    dice,
    killer,
    pair,
    said,
    slots,
)
from tests.batbox.compendium.app2023.moves import HIGH, roll, story
from tests.batbox.compendium.card_table import choices
from tests.batbox.compendium.table import blade, gun, model

SET = "Set a Suspect"


@story("Made Man")
def test_a_made_mans_ko_counts_as_a_reveal_and_removes_no_suspect(table):
    table.seat(model("Made Man", "Investigator"), [model(willpower=1), model("Intel Support")])
    table.set("B", suspects=2).attack("A1", "B1", *ONE_HIT).take("An enemy Suspect")
    assert table.reminders == ["Investigator"]
    assert (table.get("B", "suspects"), table.get("B2", "power")) == (2, 0)


@story("Military Teamwork")
def test_military_teamwork_helps_its_bearer_as_well_as_friends(table):
    table.seat([model("Military Teamwork", alias="Kate"), model()])
    assert [table.plan(who, "B1").attack_dice for who in ("A1", "A2")] == [4, 3]
    plan = table.plan("A2", "B1", facts={"Foe on Kate": 1})
    assert (plan.attack_dice, plan.block_on) == (4, 4)


@story("Mind Control Device")
def test_the_device_uses_up_a_suspect_on_any_other_model(table):
    table.seat([model("Mind Control Device"), model()]).use("A1", SET)
    table.use("A1", "Mind Control Device")
    assert [option[0] for option in table.question.options] == ["A2", "B1"]
    roll(table.take("B1"), *HIGH)
    assert (table.question.key, table.get("A", "suspects")) == ("command", 0)


@story("Moment of Glory")
def test_an_effort_buys_a_moment_of_audacity(table):
    table.seat([*[model()] * 4, model("Moment of Glory", rank="Free Agent")], counting=True)
    table.start("A5").take("Moment of Glory")
    assert (slots(table, "A5"), table.damage("A5")) == (["move", "tactical", "special"], (0, 1))
    assert not table.finish("A5").get("A5", "audacity")


@story("Moment of Glory")
def test_no_moment_of_glory_is_offered_to_a_model_that_is_only_marked_done(table):
    crew = [*[model()] * 4, *[model("Moment of Glory", rank="Free Agent")] * 2]
    assert not table.seat(crew, counting=True).finish("A5").offers
    assert table.start("A6").offers == ["Moment of Glory"]


@story("Multi-purpose Pills")
def test_pills_hurt_models_or_move_markers(table):
    table.seat(model("Multi-purpose Pills"), pair())
    table.use("A1", "Multi-purpose Pills").take("1 Injury to models").pick("A1", "B2")
    assert [table.damage(who) for who in ("A1", "B1", "B2")] == [(1, 0), (0, 0), (1, 0)]
    assert said(table.use("A1", "Multi-purpose Pills").take('Move markers 4"'), 'moves 4"')


@story("Multi-purpose Pills")
def test_pills_pass_over_intel_support_and_passengers(table):
    enemies = [model("Transport 1", rank="Vehicle"), model(), model("Intel Support")]
    table.seat(model("Multi-purpose Pills"), enemies).use("B1", "Take a passenger").take("B2")
    table.use("A1", "Multi-purpose Pills").take("1 Injury to models")
    assert list(table.question.models) == ["A1", "B1"]


@story("Multi-purpose Pills")
def test_a_hypnotized_model_is_not_put_under_its_own_pills(table):
    table.seat(model("Control Pheromones"), [model("Multi-purpose Pills"), model()])
    table.use("A1", "Control Pheromones").take("B1").go_on("command", 6, 6)
    table.take("Multi-purpose Pills").take("1 Injury to models")
    assert list(table.question.models) == ["A1", "B2"]


@story("Nature's Arm")
def test_natures_arm_slows_enemies_by_the_suspect_more_each_time(table):
    table.seat(model("Nature's Arm"), pair()).use("A1", "Nature's Arm").use("A1", SET)
    assert table.reminders == ["Nature's Arm"]
    table.pick("B1").use("A1", "Reveal a Suspect").take("A").pick("B1", "B2")
    assert [table.movement(who).base for who in ("B1", "B2")] == [6, 8]


@story("Nature's Arm")
def test_natures_arm_needs_a_manipulate_to_come(table):
    table.seat(model("Nature's Arm"), counting=True).use("A1", SET)
    assert not table.refusal("A1", "Nature's Arm")
    assert table.attack("A1", "B1", *MISS).refusal("A1", "Nature's Arm")


@story("Obstinate")
def test_an_obstinate_model_has_a_free_effort_past_its_limit_in_a_fight(table):
    table.seat(model("Obstinate", willpower=9))
    assert table.attack("A1", "B1", 1, 1, 1, 1, *MISS, effort=4).damage("A1") == (0, 3)
    assert table.attack("B1", "A1", *MISS[1:], defense_effort=1).damage("A1") == (0, 3)


@story("Obstinate")
def test_obstinacy_pays_for_a_willpower_rolls_third_die_and_no_other_effort(table):
    table.seat(model("Obstinate", "Juggernaut", "Roots", endurance=12), model("Plead"))
    table.use("A1", "Juggernaut")
    assert roll(table.use("A1", "Roots"), 1, 1, 1, effort=1).damage("A1") == (0, 2)
    table.set("A1", injury=9).use("B1", "Plead")  # an Effort Limit of 0
    assert choices(table) == ["No Effort", "1 free Effort"]
    assert roll(table, 6, 1, 1, effort=1).damage("A1") == (9, 2)
    assert "Plead*" in roll(table.use("B1", "Plead"), *HIGH).marks("A1")


@story("One of the Boys")
def test_one_of_the_boys_is_inspired_like_a_henchman_and_only_once(table):
    boss = model(rank="Leader")
    boys = [model("One of the Boys", *more, rank="Sidekick") for more in ((), ("Radio",))]
    table.seat([boss, *boys], counting=True)
    table.start("A2").take("One of the Boys")
    assert (slots(table, "A2").count("manipulate"), "Inspire*" in table.marks("A2")) == (1, True)
    assert table.finish("A2").start("A3").offers == []
    assert slots(table, "A3").count("manipulate") == 1


@story("Painful Empathy")
def test_empathy_takes_any_damage_and_fights_the_better_for_it(table):
    table.seat([model("Painful Empathy"), model(rank="Vehicle")]).set("A2", injury=4, stun=2)
    table.use("A1", "Painful Empathy").take("0").take("0")
    assert table.skill("A1", "attacks") == 3
    table.use("A1", "Painful Empathy").take("3").take("2")
    assert (table.damage("A1"), table.damage("A2")) == ((3, 2), (1, 0))
    plan = table.plan("A1", "B1")
    assert (plan.attack_dice, plan.strength_on, table.skill("A1", "defense")) == (4, 3, 4)


@story("Painful Empathy")
def test_fatal_empathy_fills_its_card_and_still_takes_the_stun(table):
    table.seat([model(), model("Painful Empathy")]).set("A1", injury=3, stun=2).set("A2", injury=5)
    table.use("A2", "Painful Empathy").take("3").take("2")
    assert (table.damage("A1"), table.get("A2", "injury"), table.get("A2", "casualty")) == (
        (0, 0),
        6,
        1,
    )


@story("Paramedic")
def test_a_paramedic_heals_as_it_sets_and_a_waking_gives_a_pass(table):
    table.seat([model("Paramedic"), model(), model(rank="Vehicle")], [model()] * 3)
    assert table.set("A3", injury=2).use("A1", SET).offers == []
    table.set("A2", stun=6).use("A1", SET).take("Paramedic")
    assert (table.damage("A2"), table.get("A2", "ko"), table.get("B", "passes")) == ((0, 4), 0, 1)


@story("Parliament of Flowers")
def test_the_parliament_deploys_and_has_plants_bleed_for_suspects(table):
    tendrils = blade("Reach 4", name="Tendrils")
    floronic = model("Parliament of Flowers", "Plant", weapons=[tendrils])
    table.seat([floronic, model("Plant", alias="Fern")], model(defense=5))
    plan = table.use("A1", "Plant Fern").plan("A1", "B1", facts={'Other Plants, 8"': 2})
    assert (plan.total("reach"), plan.hit_on) == (6, 3)
    assert table.plan("A1", "B1", weapon=1, facts={'Other Plants, 8"': 2}).hit_on == 5
    table.use("A2", "Reveal a Suspect").take("2 Injury: a Suspect")
    assert (table.take("B").get("A", "suspects"), table.damage("A2")) == (2, (2, 0))


@story("Plant")
def test_a_plant_grows_from_a_suspect_only_reveals_and_grows_again(table):
    table.seat([model(), model("Plant", alias="Fern")])
    assert (table.get("A", "suspects"), table.refusal("A2", "Attack")) == (1, "Plant")
    table.use("A1", "Plant Fern")
    assert (table.refusal("A2", SET), table.refusal("A2", "Reveal a Suspect")) == ("Plant", "")
    assert table.plan("A2", "B1").total("reach") == 4
    assert table.set("A2", boost=4).movement("A2").base == 10
    assert table.give("A2", "Poison").give("A2", "Blind").marks("A2") == {}
    assert table.set("A2", stun=6).get("A2", "casualty")
    table.next_round().use("A1", SET).use("A1", "Plant Fern")
    assert (table.damage("A2"), table.refusal("A2", "Attack")) == ((0, 0), "")


@story("Plant")
def test_a_ninth_suspect_at_setup_takes_the_place_of_another(table):
    for card, plants, others in (
        ("Plunder", 7, []),
        ("News Flies", 8, []),
        ("Hidden Evidences", 7, []),
        ("", 6, [model("Clay Body")]),
    ):
        table.seat([model(), *[model("Plant")] * plants, *others], card=card)
        assert table.get("A", "suspects") == 8
        assert sum("remove another" in note for note in table.notes) == 1


@story("Princess of Tamaran")
def test_the_princess_ignores_three_markers_in_all(table):
    table.seat(model(weapons=[blade(injury=2)]), model("Princess of Tamaran", "Invulnerability 1"))
    table.set("B", suspects=1).attack("A1", "B1", *TWO_HITS).take("Princess of Tamaran")
    assert table.damage("B1") == (1, 0)


@story("Princess of Tamaran")
def test_the_princess_has_nothing_to_raise_once_invulnerability_is_taxed(table):
    taxman = model("Only 20% of Taxes!", weapons=[blade(injury=2)])
    table.seat(taxman, model("Princess of Tamaran", "Invulnerability 1")).set("B", suspects=1)
    assert table.attack("A1", "B1", *ONE_HIT).offers
    roll(table.decline().use("A1", "Only 20% of Taxes!"), *HIGH).take("Invulnerability")
    assert not table.attack("A1", "B1", *ONE_HIT).offers


@story("Protein's Shaker")
def test_a_shaker_frees_an_effort_in_melee_and_defence_for_one_round(table):
    table.seat(model("Protein's Shaker")).use("A1", "Protein's Shaker")
    assert table.attack("A1", "B1", 1, 1, *MISS, effort=2).damage("A1") == (0, 1)
    assert table.attack("B1", "A1", *MISS[1:], defense_effort=1).damage("A1") == (0, 1)
    assert table.next_round().refusal("A1", "Protein's Shaker") == "Used up"
    assert table.attack("A1", "B1", 1, *MISS, effort=1).damage("A1") == (0, 1)


@story("Protein's Shaker")
def test_a_shaker_can_be_drunk_as_an_enemy_attacks(table):
    table.seat(model("Protein's Shaker"))
    table.attack("B1", "A1", *MISS[2:], defense_effort=2, facts={"Drinks Shaker": 1})
    assert table.damage("A1") == (0, 1)
    assert table.attack("A1", "B1", 1, *MISS, effort=1).damage("A1") == (0, 1)


@story("Psychiatrist")
def test_two_psychiatrists_lift_a_disturbed_henchman_once_while_it_is_near(table):
    near = {"Near Psychiatrist": 1, "Foe Psychiatrist": 1}
    table.seat([model("Psychiatrist"), model("Psychiatrist"), model("Paranoid")])
    table.use("A1", "Psychiatrist").use("A2", "Psychiatrist")
    assert [table.plan(who, "B1", facts=near).attack_dice for who in ("A2", "A3")] == [3, 4]
    assert [table.plan("B1", "A3", facts=facts).hit_on for facts in (near, {})] == [4, 3]
    assert table.next_round().plan("A3", "B1", facts=near).attack_dice == 3


@story("Radio")
def test_a_radio_brings_nothing_from_a_boss_brainwashed_of_inspire(table):
    table.seat(model("Brainwash"), [model(rank="Leader"), model("Radio"), model("Radio")])
    assert "Inspire*" in table.start("B2").marks("B2")
    table.use("A1", SET).take("Brainwash").take("B1")
    assert table.start("B3").marks("B3") == {}


@story("Rain of Bullets")
def test_a_rain_of_bullets_makes_the_next_shot_a_heavier_spray(table):
    table.seat(model("Rain of Bullets", weapons=[gun("Firearm")]), pair())
    table.use("A1", "Rain of Bullets").attack("A1", "B1", 2, 2, also=[("B2", 0, 0)])
    assert [table.damage(who) for who in ("B1", "B2")] == [(2, 0), (2, 0)]
    assert dice(table.plan("A1", "B1")) == (3, 1)


@story("Rain of Bullets")
def test_a_rain_of_bullets_needs_a_shot_still_to_come(table):
    table.seat(model("Rain of Bullets", weapons=[gun()]), counting=True)
    assert table.attack("A1", "B1", 1, 1, 1, 1).refusal("A1", "Rain of Bullets")


@story("Raised with Venom")
def test_venom_frees_two_efforts_in_defence_for_one_raised_with_it(table):
    table.seat(model("Raised with Venom", "Venom Dose"))
    assert table.attack("B1", "A1", defense_effort=1).decline(*MISS[1:]).damage("A1") == (0, 1)
    table.attack("B1", "A1", defense_effort=3).take("Venom Dose", *MISS[3:])
    assert table.damage("A1") == (0, 2)


@story("Red Hood Armor")
def test_red_hood_armor_stops_a_marker_and_shocks_a_melee_attacker(table):
    table.seat(model(weapons=[gun()]), model("Red Hood Armor"))
    table.attack("A1", "B1", 3, 3, 1, 1)
    assert (table.damage("B1"), table.offers) == ((1, 0), [])
    table.attack("A1", "B1", *ONE_HIT, weapon=1).take("Red Hood Armor")
    assert (table.damage("A1"), table.damage("B1")) == ((0, 2), (1, 1))


@story("Red Hood Armor")
def test_red_hood_armors_effort_comes_after_the_attacks_bans(table):
    table.seat(model("Punishment"), model("Red Hood Armor")).give("B1", "Quarry 1")
    assert table.attack("A1", "B1", *MISS).take("Red Hood Armor").damage("A1") == (0, 2)


@story("Red Hood Armor")
def test_red_hood_armor_is_offered_only_if_its_stun_could_land(table):
    def offers(*traits, stun=0, **how):
        table.seat(model(*traits), model("Red Hood Armor"), **how).set("A1", stun=stun)
        return table.attack("A1", "B1", *MISS).offers

    assert offers("Invulnerability 1")
    assert not offers("Invulnerability 2")
    assert not offers("Ghost")
    assert not offers("Desensitized", stun=6)
    assert not offers(card="Stand-Off")


@story("Righteous Vengeance")
def test_a_lost_underworlder_has_two_free_efforts_and_stays_only_if_it_fells(table):
    crew = [model("Righteous Vengeance"), killer(alias="Underworlder 3"), model()]
    table.seat(crew, pair()).set("A3", injury=6)
    assert table.refusal("A1", "Righteous Vengeance")
    table.set("A2", injury=6).use("A1", "Righteous Vengeance")
    assert table.aim("B2", 1, 1, *MISS, effort=3).get("A2", "casualty")
    table.use("A1", "Righteous Vengeance").aim("B2", 3, 1, *MISS, effort=2)
    assert (table.get("A2", "casualty"), table.damage("A2")) == (0, (0, 0))


@story("Roots")
def test_roots_slow_an_enemy_whose_endurance_is_beaten(table):
    table.seat(model("Roots"))
    assert roll(table.use("A1", "Roots"), 3, 3).movement("B1").base == 10
    assert roll(table.use("A1", "Roots"), 3, 4).movement("B1").base == 6


@story("Mixed Combat Style")
def test_a_mixed_styles_smoke_leaves_a_marker(table):
    smoke = gun("Grenade", "Smoke", injury=0, rof=1)
    table.seat(model("Mixed Combat Style", weapons=[blade(), smoke])).attack("A1", "B1", *[1] * 7)
    assert "Enter the Smoke" in table.use("A1", "Mixed: at no model").labels("B1")
