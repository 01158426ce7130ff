"""What items do in a fight."""

from dataclasses import replace

from batrules.skirmish.combat.aim import COVER
from tests.batbox.compendium.app.moves import toggles
from tests.batbox.compendium.app2023.moves import HIGH, LOW, roll, story
from tests.batbox.compendium.table import blade, gun, model


def adds(table, weapon=0):
    """The rules that A1's attack with this weapon has, with their values."""
    return {rule[0]: rule[1] for rule in table.shot("A1", "B1", weapon).scene.event["rules"]}


def armed(trait):
    return model(trait, weapons=[blade(), gun()])


@story("Acid Coating")
def test_acid_coats_a_blade_and_a_fist_but_no_bullet(table):
    table.seat(armed("Acid Coating"))
    assert [adds(table, weapon) for weapon in range(3)] == [{"Acid": 0}, {}, {"Acid": 0}]


@story("Lace")
def test_lace_makes_melee_blunt(table):
    table.seat(armed("Lace"))
    assert [adds(table, weapon) for weapon in range(3)] == [{"Blunt": 2}, {}, {"Blunt": 2}]


@story("Leather")
def test_leather_makes_melee_bleed(table):
    table.seat(armed("Leather"))
    assert [adds(table, weapon) for weapon in range(3)] == [{"Bleed": 2}, {}, {"Bleed": 2}]


@story("Smash 'n Grab")
def test_smash_and_grab_steals_in_melee(table):
    table.seat(armed("Smash 'n Grab"))
    assert [adds(table, weapon) for weapon in range(3)] == [{"Steal": 0}, {}, {"Steal": 0}]


@story("Weird Ammo")
def test_weird_ammo_is_picked_once_and_only_for_shots(table):
    for label, rules in (("Enervating 2", {"Enervating": 2}), ("Anti-Tank", {"Anti-Tank": 0})):
        table.seat(armed("Weird Ammo"), stop="choose").take(label).go_on().next_round()
        assert [adds(table, weapon) for weapon in range(2)] == [{}, rules]


@story("Ancient Plant")
def test_an_ancient_plant_strikes_from_six_inches(table):
    table.seat([model("Plant", "Ancient Plant"), model()]).use("A2", "Plant Model 1")
    assert table.plan("A1", "B1").total("reach") == 6


@story("Archie Support")
def test_archie_support_replaces_archie_with_a_blast(table):
    table.seat(model("Archie", "Archie Support"), [model(), model()])
    assert "Archie*" not in table.marks("A1")
    table.use("A1", "Archie Support").pick("B1", "B2", faces=[3, 2])
    assert (table.damage("B1"), table.marks("B1").get("Fire")) == ((1, 1), 1)
    assert (table.damage("B2"), table.marks("B2").get("Fire")) == ((0, 0), None)


@story("Archie Support")
def test_archie_support_lists_only_models_that_an_attack_reaches(table):
    table.seat([model("Archie Support"), model("Plant")], [model(), model("Intel Support (4)")])
    assert list(table.use("A1", "Archie Support").question.models) == ["A1", "B1"]


@story("Archie Support")
def test_archie_support_needs_sight(table):
    assert table.seat(model("Archie Support")).give("A1", "Blind").refusal("A1", "Archie Support")


@story("Broken Equipment")
def test_broken_archie_support_leaves_its_buyer_with_archie(table):
    owl = model("Archie", "Archie Support")
    table.seat(model("Broken Equipment"), [model(), owl], stop="choose").take("One trait, no Dose")
    assert "Archie*" in table.take("B2").take("Archie Support").go_on().marks("B2")


@story("Bubastis at Heel")
def test_bubastis_wounds_hinders_and_guards(table):
    table.seat(model("Bubastis at Heel"), model(weapons=[gun()]))
    table.attack("A1", "B1", 2, 1, 1, 1, 1, 1)  # Defense 2: a 2 hits, and two dice block
    assert table.damage("B1") == (1, 1)
    table.finish("A1").attack("B1", "A1", 6, 1, 1, 1, 1, 1, 6, 1, 1, weapon=1)
    assert table.damage("A1") == (0, 0)  # two attack dice; the reroll blocks the hit


@story("Darkness")
def test_darkness_covers_its_bearer_and_whoever_is_near(table):
    table.seat(model(weapons=[gun()]), [model("Darkness"), model()])
    shots = [("B2", {}), ("B2", {'In Darkness (4")': 1}), ("B1", {}), ("B1", {COVER: 1})]
    plans = [table.plan("A1", foe, facts=facts) for foe, facts in shots]
    assert [plan.attack_dice + plan.strength_dice for plan in plans] == [4, 3, 3, 3]


@story("Darkness")
def test_darkness_adds_nothing_to_other_cover(table):
    table.seat(model("Darkness", weapons=[gun()]), [model("Darkness"), model("Force Field")])
    assert table.plan("A1", "B1", facts={'In Darkness (4")': 1}).attack_dice == 3
    assert table.plan("A1", "B1").strength_dice == 0
    assert table.use("B2", "Force Field").take("B1").plan("A1", "B1").attack_dice == 3


@story("Darkness")
def test_darkness_asks_nothing_about_cover_once_a_trait_ignores_it(table):
    about_cover = {COVER, 'In Darkness (4")'}
    ours = [model("Hidden Sniper"), model("Shooter", weapons=[gun()])]
    table.seat(ours, [model("Darkness"), model()])
    assert about_cover <= set(toggles(table, "A2", "B2"))
    assert table.plan("A2", "B1").strength_dice == 0
    assert table.plan("A2", "B1", facts={'Within 8"': 1}).strength_dice == 1
    screen = table.use("A1", "Hidden Sniper").take("B2").question
    assert not about_cover & {fact[0] for fact in screen.shots(screen.default)[0].scene.facts}


@story("Darkness")
def test_darkness_has_no_toggle_for_a_model_that_hovers(table):
    table.seat(model("Darkness", weapons=[gun()]), model("Hover"))
    assert 'In Darkness (4")' in toggles(table, "A1", "B1")
    assert 'In Darkness (4")' not in toggles(table.use("B1", "Hover"), "A1", "B1")


@story("Enhanced Gas")
def test_enhanced_gas_raises_enervating_once(table):
    table.seat([model(weapons=[gun("Enervating 2", rof=1)]), model("Enhanced Gas")])
    table.attack("A1", "B1", 5, 1).take("Enhanced Gas")
    assert (table.marks("B1")["Enervating"], table.offers) == (3, [])


@story("Fear Advantage")
def test_a_nightmare_takes_the_doctors_hits_for_no_effort(table):
    table.seat(model(weapons=[gun(rof=1)]), [model("Fear Advantage"), model("Nightmare"), model()])
    table.attack("A1", "B1", 5, 1).take("Fear Advantage")
    assert [table.damage(one) for one in ("B1", "B2")] == [(0, 0), (1, 0)]


@story("Fighting Together")
def test_a_friend_in_contact_helps_only_others_to_hit(table):
    table.seat([model(), model("Fighting Together", alias="Owl")])
    touching = {"Owl touches": 1}
    assert table.plan("A1", "B1", facts=touching).total("attack_roll") == 1
    assert table.plan("A1", "B1").total("attack_roll") == 0
    assert table.plan("A2", "B1", facts=touching).total("attack_roll") == 0


@story("Fighting Together")
def test_a_friend_that_archie_has_yet_to_bring_touches_no_one(table):
    table.seat([model(), model("Archie", "Fighting Together", alias="Owl")]).set("A", suspects=1)
    assert "Owl touches" not in toggles(table, "A1", "B1")
    assert "Owl touches" in toggles(table.use("A1", "Bring in Owl"), "A1", "B1")


@story("Growing Anger")
def test_anger_needs_more_than_five_faith(table):
    table.seat(armed("Growing Anger"), rules=["Faith"]).set("A", Faith=5)
    assert table.plan("A1", "B1").total("attack_roll") == 0
    table.set("A", Faith=6)
    assert [table.plan("A1", "B1", weapon=n).total("attack_roll") for n in (0, 1)] == [1, 0]


@story("Late Hunter")
def test_a_hunter_hits_better_once_its_prey_has_acted(table):
    table.seat([model("Late Hunter"), model()], [model(), model()]).finish("A2").finish("B1")
    assert [table.plan("A1", foe).total("attack_roll") for foe in ("B1", "B2")] == [1, 0]


@story("Lightning Reflexes")
def test_reflexes_buy_rerolls_past_the_effort_limit(table):
    table.seat(model("Lightning Reflexes", attack=4, willpower=8))
    table.attack("A1", "B1", 1, 1, 1, 1, 1, 1, 1, 1)
    for _ in range(4):
        table.take("Lightning Reflexes", 5)
    assert (table.damage("A1"), table.damage("B1")) == ((0, 4), (0, 4))


@story("Lightning Reflexes")
def test_a_slower_target_that_fails_makes_no_effort_against_it(table):
    for faces, efforts in ((HIGH, 0), (LOW, 3)):
        table.seat([model("Lightning Reflexes"), model()], [model(movement=8), model()])
        roll(table.use("A1", "Attack").take("Target is slower").pick("B1"), *faces)
        assert table.shot("A1", "B1").defense_limit == efforts
        assert table.shot("A2", "B1").defense_limit == 3


@story("Maniac")
def test_a_maniac_scares_before_the_dice(table):
    table.seat(model("Maniac"), [model(), model(), model()])
    table.use("A1", "Attack").pick("B1", "B2").aim("B1", 5, 1, 1, 1, 3, 3, 3)
    assert ["Scared" in table.marks(one) for one in ("B1", "B2", "B3")] == [True, True, False]
    assert table.damage("B1") == (0, 1)  # a 3 no longer blocks Attacks 3


@story("Maniac")
def test_a_maniac_scares_as_it_smashes_a_streetlamp(table):
    table.seat(model("Maniac")).use("A1", "Smash a Streetlamp")
    assert "Scared" in table.pick("B1").marks("B1")


@story("Maroni's Guns")
def test_long_guns_need_maroni_as_the_boss(table):
    thug = model("Maroni's Guns", weapons=[gun("Short Range", "Firearm")])
    table.seat([replace(model(rank="Leader"), name="Salvatore Maroni"), thug], stop="each")
    assert table.pick("A2").go_on().plan("A2", "B1").total("range") == 16
    assert "Long Guns" not in table.seat([model(rank="Leader"), thug]).marks("A1")


@story("Modified Pheromone")
def test_modified_pheromones_are_resisted_on_three_dice(table):
    table.seat(model("Control Pheromones", "Modified Pheromone"))
    roll(table.use("A1", "Control Pheromones"), 6, 2, 2, 1, effort=1)
    assert any("succeeds, 5 v 6" in note for note in table.notes)


@story("No Limits")
def test_no_limits_pays_for_effort_either_way(table):
    table.seat(model("No Limits"))
    table.attack("A1", "B1", *[1] * 8, effort=1, facts={"Effort as Injury": 1})
    assert table.damage("A1") == (1, 0)
    table.next_round().attack("A1", "B1", *[1] * 8, effort=1)
    assert table.damage("A1") == (1, 1)


@story("Venom Applicator")
def test_an_applicator_gives_away_the_bearers_own_dose(table):
    table.seat([model("Venom Applicator", "Titan Dose", "Venom Dose", alias="Doc"), model()])
    table.use("A1", "Dose from Doc").take("Titan Dose")
    assert (table.skill("A2", "attacks"), table.refusal("A1", "Titan Dose")) == (4, "Used up")
    table.next_round().use("A1", "Dose from Doc")
    assert ("Venom Dose*" in table.marks("A2"), table.refusal("A1", "Venom Dose")) == (
        True,
        "Used up",
    )


@story("Venom Applicator")
def test_an_applicator_passes_over_a_friend_that_has_had_its_titan_dose(table):
    table.seat([model("Venom Applicator", "Titan Dose", alias="Doc"), model("Titan Dose")])
    assert not table.refusal("A1", "Dose from Doc")
    assert table.use("A2", "Titan Dose").next_round().refusal("A1", "Dose from Doc")


@story("Venom Applicator")
def test_a_titan_dose_counts_for_the_model_that_has_it_and_not_the_one_that_gives_it(table):
    doctors = [model("Venom Applicator", "Titan Dose 2", alias=name) for name in ("Doc", "Vet")]
    table.seat([*doctors, model()]).use("A1", "Dose from Doc").take("A2")
    assert table.use("A1", "Titan Dose").skill("A1", "attacks") == 4
    assert table.next_round().refusal("A2", "Titan Dose") == "Used up"
    assert table.use("A2", "Dose from Vet").skill("A3", "attacks") == 4


@story("Titan Taken")
def test_having_had_a_titan_dose_is_no_trait_that_an_enemy_could_take(table):
    table.seat(model("Titan Dose", "Acrobat"), model("Only 20% of Taxes!")).use("A1", "Titan Dose")
    table.use("B1", "Only 20% of Taxes!").go_on("trait", *HIGH)
    assert "Titan Taken" in table.marks("A1")
    assert "Titan Taken" not in [label for _, label, _ in table.question.options]


@story("Venom Applicator")
def test_an_applicator_works_in_an_enemys_activation(table):
    table.seat([model("Venom Applicator", "Titan Dose", alias="Doc"), model()]).start("B1")
    assert table.use("B1", "Dose from Doc").skill("A2", "defense") == 4


@story("Venom Laboratory")
def test_a_laboratory_allows_a_second_titan_dose_after_its_owner_has_gone(table):
    table.seat([model("Titan Dose 2"), model("Venom Laboratory")]).use("A1", "Titan Dose")
    table.set("A2", injury=6).next_round().use("A1", "Titan Dose")
    assert table.skill("A1", "attacks") == 4
    assert table.next_round().refusal("A1", "Titan Dose") == "Used up"


def invented(table, active, *traits, weapons=(), foe=None):
    inventor = model("Upgrades", "Improved Batclaw", "Improved Gloves", "Improved Bat-Armor")
    table.seat([model(*traits, weapons=weapons), inventor], foe)
    return table.start("A1").take(active)


@story("Improved Bat-Armor")
def test_improved_armor_blocks_better_while_active(table):
    for active, bonus in (("Improved Bat-Armor", 1), ("Improved Gloves", 0)):
        invented(table, active, "Bat-Armor Mk II", "Improved Bat-Armor")
        assert table.plan("B1", "A1").total("defense_roll") == bonus


@story("Improved Bat-Armor")
def test_improved_armor_needs_the_armor_to_be_working(table):
    taxes = "Only 20% of Taxes!"
    invented(table, "Improved Bat-Armor", "Bat-Armor Mk II", "Improved Bat-Armor", foe=model(taxes))
    assert table.plan("B1", "A1").block_on == 2
    table.use("B1", taxes).take("A1").go_on("trait", *HIGH).take("Bat-Armor Mk II")
    assert table.plan("B1", "A1").block_on == 3


@story("Improved Batclaw")
def test_an_improved_batclaw_adds_eight_inches_while_active(table):
    for active, inches in (("Improved Batclaw", 18), ("Improved Gloves", 16)):
        invented(table, active, "Batclaw", "Improved Batclaw")
        assert table.movement("A1").distance([0, 0, 0, 0]) == 10
        assert table.use("A1", "Batclaw").movement("A1").distance([0, 0, 0, 0]) == inches


@story("Improved Batlings")
def test_improved_batlings_hit_on_two_and_three_while_active(table):
    for active, injury in (("Improved Batlings", 2), ("Improved Gloves", 0)):
        invented(table, active, "Improved Batlings", weapons=[gun("Throwing", rof=2)])
        assert table.attack("A1", "B1", 2, 1, 3).damage("B1") == (injury, 0)


@story("Improved Batlings")
def test_improved_batlings_leave_a_beam_its_strength_die_of_two(table):
    for rules, injury in ((("Beam",), 2), (("Firearm",), 2), (("Mechanical",), 1)):
        weapons = [gun("Throwing", *rules, rof=2)]
        invented(table, "Improved Batlings", "Improved Batlings", weapons=weapons)
        assert table.attack("A1", "B1", 2, 1, 2).damage("B1") == (injury, 0)


@story("Improved Gloves")
def test_improved_gloves_are_harder_to_block_while_active(table):
    for active, stun in (("Improved Gloves", 2), ("Improved Batclaw", 0)):
        invented(table, active, "Reinforced Gloves", "Improved Gloves")
        assert table.attack("A1", "B1", 5, 1, 1, 1, 3, 1, 1).damage("B1") == (0, stun)


@story("Improved Gloves")
def test_a_hypnotized_model_keeps_its_crews_invention(table):
    ivy = model("Control Pheromones")
    invented(table, "Improved Gloves", "Reinforced Gloves", "Improved Gloves", foe=ivy)
    roll(table.use("B1", "Control Pheromones").take("A1"), *HIGH)
    assert table.plan("A1", "A2").block_on == 4


@story("Fear Advantage")
def test_no_nightmare_takes_gas_that_does_nothing(table):
    for mask, offers in ((), ["Fear Advantage"]), (("Gas Mask",), []):
        crew = [model("Fear Advantage", *mask), model("Nightmare")]
        table.seat(model(weapons=[gun("Gas", rof=1)]), crew)
        assert table.attack("A1", "B1", 5, 5).offers == offers
