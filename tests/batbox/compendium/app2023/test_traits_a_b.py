from tests.batbox.compendium import card_table
from tests.batbox.compendium.app.moves import (
    MISS,
    ONE_HIT,
    SHOT_MISS,
    dice,
    killer,
    pair,
    said,
    slots,
)
from tests.batbox.compendium.app2023.moves import HIGH, LOW, roll, story
from tests.batbox.compendium.table import blade, gun, model


@story("Anaphylactic Shock")
def test_anaphylactic_shock_counts_the_cards_played(table):
    card_table.seat(table, model("Anaphylactic Shock"), pair())
    assert "Enervating" not in table.attack("A1", "B2", *ONE_HIT).marks("B2")
    card_table.play(table, "B", "Quick", 1)
    assert table.attack("A1", "B2", *ONE_HIT).marks("B2").get("Enervating") == 1
    card_table.seat(table, model("Anaphylactic Shock"), decks=False)
    assert table.attack("A1", "B1", *ONE_HIT).take("3").marks("B1").get("Enervating") == 3


@story("Antagonist")
def test_an_antagonist_has_more_dice_against_the_trait_named(table):
    table.seat(model("Antagonist (2-Trickster)", weapons=[gun()]), [model("Trickster"), model()])
    assert [table.plan("A1", who, weapon=1).attack_dice for who in ("B1", "B2")] == [5, 3]
    assert [table.plan("A1", who).attack_dice for who in ("B1", "B2")] == [5, 3]
    assert [table.plan(who, "A1").defense_dice for who in ("B1", "B2")] == [5, 3]


@story("Antagonist")
def test_the_players_give_the_dice_for_another_antagonist(table):
    table.seat(model("Antagonist (1-Cop)"), model("Trickster"))
    assert table.plan("A1", "B1").attack_dice == 3
    assert table.plan("A1", "B1", facts={"Antagonist dice": 1}).attack_dice == 4


@story("Archie")
def test_archie_counts_as_in_play_and_arrives_at_a_suspect(table):
    table.seat([model(), model("Archie", alias="Owl")], pair())
    assert (table.get("A2", "audacity"), table.get("A", "passes")) == (1, 0)
    assert table.refusal("A2", "Move")
    assert table.shot("B1", "A2").refusal
    assert table.refusal("A1", "Bring in Owl")
    table.use("A1", "Set a Suspect").use("A1", "Bring in Owl")
    assert (table.get("A", "suspects"), table.refusal("A2", "Move")) == (0, "")
    assert not table.shot("B1", "A2").refusal


@story("Archie")
def test_archie_arrives_in_the_activation_of_a_friend_that_hates_humanity(table):
    table.seat([model(), model("Archie", alias="Owl"), model("Hates Humanity")])
    assert not table.set("A", suspects=1).use("A3", "Bring in Owl").marks("A2")


@story("Archie")
def test_other_rules_hear_that_archie_is_placed(table):
    table.seat([model(), model("Archie", "Clay Body", alias="Owl")]).set("A", suspects=1)
    assert "Clay Body" in table.use("A1", "Bring in Owl").reminders


@story("Arkham Asylum Dr")
def test_the_doctor_diagnoses_a_model_for_the_round(table):
    for faces, diagnosed in ((LOW, False), (HIGH, True)):
        table.seat(model("Arkham Asylum Dr")).use("A1", "Set a Suspect").take("Arkham Asylum Dr")
        assert ("Diagnosed" in roll(table, *faces).marks("B1")) == diagnosed
    assert "Diagnosed" not in table.next_round().marks("B1")


@story("Arkham Asylum Dr")
def test_the_doctor_passes_over_a_model_with_no_willpower(table):
    table.seat(model("Arkham Asylum Dr"), [model(), model(willpower=0), model()])
    table.use("A1", "Set a Suspect").take("Arkham Asylum Dr")
    assert card_table.choices(table) == ["Model 1", "Model 3"]


@story("Diagnosed")
def test_other_rules_take_a_diagnosis_for_a_mental_disorder(table):
    table.seat([model("Arkham Asylum Doctor"), model("Diagnosed"), model()], counting=True)
    assert list(table.use("A1", "Arkham Asylum Doctor").question.models) == ["A2"]
    assert slots(table.pick("A2"), "A2") == ["tactical"]


@story("Arkham's Scars")
def test_the_scars_turn_any_other_status_into_enervating(table):
    table.seat(model(weapons=[blade("Poison")]), [model(), model("Arkham's Scars")])
    table.attack("A1", "B2", *ONE_HIT).take("Scars, not Poison")
    assert table.marks("B2") == {"Enervating": 1}
    assert table.give("B2", "Blind").take("Scars, not Blind").marks("B2") == {"Enervating": 2}
    assert not table.give("B2", "Enervating 1").offers
    assert "Scared" in table.give("B2", "Scared").decline().marks("B2")


@story("Arkham's Scars")
def test_the_scars_name_each_status_that_they_could_replace(table):
    table.seat(model(weapons=[blade("Poison", "Fire")]), [model(), model("Arkham's Scars")])
    assert table.attack("A1", "B2", *ONE_HIT).offers == ["Scars, not Poison"]
    assert table.decline().take("Scars, not Fire").marks("B2") == {"Poison": 1, "Enervating": 1}


@story("Assistance")
def test_only_the_boy_wonder_himself_assists(table):
    table.seat([model("Assistance"), model("Boy Wonder", alias="Robin (Burt Ward)")])
    assert table.skill("A1", "willpower") == 6
    table.seat([model("Assistance"), model(alias="Robin (Boy Wonder)")], killer())
    assert (table.skill("A1", "willpower"), table.skill("A1", "strength")) == (7, 4)
    table.attack("B1", "A2", *ONE_HIT)
    assert (table.skill("A1", "willpower"), table.skill("A1", "strength")) == (6, 3)


@story("Bat Beacon")
def test_the_bat_beacon_goes_by_willpower_as_it_stands(table):
    table.seat(model("Bat Beacon"), [model("Grin Twins"), model("Grin Twins"), model()])
    assert table.refusal("A1", "Bat Beacon")
    table.set("B", suspects=1).use("A1", "Bat Beacon", 3, 4).pick("B2", "B3")
    assert ["Scared" in table.marks(who) for who in ("B2", "B3")] == [False, True]
    assert said(table, 'pushed 2"')
    assert said(table.take("Yes"), 'within 4"')
    assert table.next_round().refusal("A1", "Bat Beacon")


@story("Bat Hooks")
def test_bat_hooks_haul_an_enemy_or_swing(table):
    for faces, hauled in (((4, 4), False), ((4, 5), True)):
        table.seat(model("Bat Hooks"), model(endurance=8))
        roll(table.use("A1", "Bat Hooks").take("Haul an enemy in"), *faces)
        assert said(table, "in contact with") == hauled
    assert said(table.use("A1", "Bat Hooks").take('Swing 6"'), 'within 6"')


@story("Bat Hooks")
def test_bat_hooks_haul_no_passenger(table):
    table.seat(model("Bat Hooks"), [model("Transport 1", rank="Vehicle"), *pair()])
    table.use("B1", "Take a passenger").take("B2").use("A1", "Bat Hooks").take("Haul an enemy in")
    assert card_table.choices(table) == ["Model 1", "Model 3"]


@story("Batcave Support")
def test_batcave_support_counts_suspects_and_leaves_them(table):
    table.seat([model("Batcave Support", "Cop"), model()]).set("A", suspects=3)
    table.use("A1", "Batcave Support").take("2").take("Defense markers")
    assert (table.get("A2", "defense_markers"), table.get("A", "suspects")) == (3, 3)
    table.set("A", suspects=0).use("A1", "Batcave Support")  # no room for more Defense
    assert table.get("A2", "attack_markers") == 1


@story("Batcave Support")
def test_batcave_support_counts_no_suspects_with_room_for_one_marker(table):
    table.seat(model("Batcave Support")).set("A", suspects=3)
    table.set("A1", attack_markers=2, defense_markers=2).use("A1", "Batcave Support")
    assert table.take("Attack markers").get("A1", "attack_markers") == 3


@story("Berserker Fury")
def test_berserker_fury_lasts_its_activation(table):
    assert said(table.seat(model("Berserker Fury")).use("A1", "Berserker Fury"), "two models")
    assert table.plan("A1", "B1").hit_on == 2
    assert table.finish("A1").plan("A1", "B1").hit_on == 3


@story("Bliss Distribution")
def test_bliss_is_paid_for_as_the_friends_activation_ends(table):
    table.seat([model("Bliss Distribution"), model()]).use("A1", "Bliss Distribution").take("A2")
    assert (table.movement("A2").base, table.get("A2", "attack_markers")) == (14, 2)
    assert table.finish("A1").damage("A2") == (0, 0)
    assert table.finish("A2").damage("A2") == (2, 0)
    assert table.next_round().finish("A2").damage("A2") == (2, 0)


@story("Block it Out")
def test_batman_beyond_buys_a_manipulate_with_an_effort(table):
    label = 'Block it Out (8")'
    crew = [model("Block it Out"), model(alias="Batman (Beyond)", rank="Leader"), model()]
    assert table.seat(crew, counting=True).refusal("A3", label)
    table.use("A2", label)
    assert (table.damage("A2"), table.damage("A1")) == ((0, 1), (0, 0))
    assert "manipulate" in slots(table, "A2")
    assert table.refusal("A2", label)


@story("Blood Scent")
def test_blood_scent_needs_injury(table):
    assert table.seat(model("Blood Scent")).set("B1", stun=1).plan("A1", "B1").hit_on == 3
    plan = table.set("B1", injury=1).plan("A1", "B1")
    assert (plan.hit_on, plan.strength_on) == (2, 3)
    assert table.attack("A1", "B1", 1, 1, 1, 6, 1, 1, 1).take("Bleed 1").damage("B1") == (2, 2)


@story("Bloody Christmas")
def test_a_blood_present_needs_room(table):
    table.seat(killer("Bloody Christmas"), [model(), *pair()]).use("A1", "Bloody Christmas")
    assert table.attack("A1", "B2", *ONE_HIT).take("No").get("A", "suspects") == 0
    assert table.attack("A1", "B3", *ONE_HIT).take("Yes").get("A", "suspects") == 1


@story("Bodyguard Mission")
def test_a_bodyguard_mission_widens_security_chief(table):
    chief = model("Bodyguard Mission", "Security Chief")
    table.seat([model(rank="Leader"), model(rank="Sidekick"), model(), chief])
    assert [table.plan("B1", who).hit_on for who in ("A1", "A2", "A3")] == [4, 4, 3]
    assert table.plan("B1", "A2", facts={'Chief within 4"': 0}).hit_on == 3


@story("Bodyguard Mission")
def test_a_bodyguard_mission_must_be_near_against_a_charge_too(table):
    chief = model("Bodyguard Mission", "Security Chief")
    for near, stun in (("Yes", 0), ("No", 2)):
        table.seat(model("Charge"), [model(), model("Bat-Armor Mk I", rank="Sidekick"), chief])
        table.use("A1", "Charge").move("A1").pick("B2").take(near, 3)
        assert table.damage("B2") == (0, stun)


@story("Bodyguard Mission")
def test_a_bodyguard_mission_ends_with_security_chief(table):
    chief = model("Bodyguard Mission", "Security Chief")
    table.seat(model("Brainwash"), [model(), model(rank="Sidekick"), chief])
    assert table.plan("A1", "B2").hit_on == 4
    table.use("A1", "Set a Suspect").take("Brainwash").take("B3").take("Security Chief")
    assert table.plan("A1", "B2").hit_on == 3


def boomerang():
    return model("Boomerang's Arsenal", weapons=[gun(name="Throwing Boomerang", ammo=9)])


@story("Boomerang's Arsenal")
def test_an_explosive_boomerang_is_a_firearms_template_once(table):
    table.seat(boomerang()).use("A1", "Explosive Boomerang")
    plan = table.plan("A1", "B1")
    assert (dice(plan), plan.strength_on) == ((0, 1), 2)
    assert table.attack("A1", "B1", 2).damage("B1") == (1, 0)
    assert dice(table.plan("A1", "B1")) == (3, 1)


@story("Boomerang's Arsenal")
def test_other_boomerangs_set_a_suspect_or_move_their_thrower(table):
    table.seat(boomerang()).attack("A1", "B1").take("Weighted: a Suspect", *SHOT_MISS)
    assert table.get("A", "suspects") == 1
    assert said(table.attack("A1", "B1").take('Bouncing: move 4"', *SHOT_MISS), '4"')
    assert table.get("A", "suspects") == 1
    assert not table.attack("A1", "B1", *MISS, weapon=1).question


@story("Boomerang's Arsenal")
def test_a_boomerang_made_explosive_once_aimed_is_aimed_again(table):
    table.seat(model("Boomerang's Arsenal", weapons=[gun()]), pair()).attack("A1", "B1")
    table.take("Explosive: aim again").aim("B1", 2, 2, also=[("B2", 0, 1)])
    assert (table.damage("B1"), table.damage("B2")) == ((1, 0), (1, 0))
    assert table.get("A1", "fired Gun") == 1
    assert table.give("A1", "Blind").refusal("A1", "Explosive Boomerang")


@story("Boomerang's Arsenal")
def test_a_ricochet_has_a_boomerang_of_its_own(table):
    table.seat(model("Boomerang's Arsenal", "Ricochet", weapons=[gun(rof=1)]), pair())
    table.use("A1", "Ricochet").use("A1", "Explosive Boomerang").attack("A1", "B1", 5)
    table.take("Ricochet").aim("B2").take("Weighted: a Suspect", 5, 5)
    assert (table.damage("B2"), table.get("A", "suspects")) == ((2, 0), 1)


def brainwashed(table):
    table.seat(model("Brainwash"), model("Dodge", "Heavy Armor")).use("A1", "Set a Suspect")
    return table.take("Brainwash").take("Heavy Armor")


@story("Brainwash")
def test_brainwash_takes_a_trait_for_the_round(table):
    assert brainwashed(table).plan("A1", "B1").attack_dice == 3
    assert table.next_round().plan("A1", "B1").attack_dice == 0


@story("Brainwash")
def test_brainwash_ends_with_its_suspect(table):
    assert not brainwashed(table).use("B1", "Reveal a Suspect").take("B").offers
    table.use("B1", "Reveal a Suspect").take("A").take("End Brainwash")
    assert table.plan("A1", "B1").attack_dice == 0
    brainwashed(table).use("A1", "Free Model of Brainwash")
    assert table.plan("A1", "B1").attack_dice == 0


@story("Brainwash")
def test_a_model_that_hates_humanity_can_end_a_friends_brainwash(table):
    table.seat(model("Brainwash"), [model("Hates Humanity"), model("Dodge")])
    table.use("A1", "Set a Suspect").take("Brainwash").take("B2")
    assert not table.use("B1", "Reveal a Suspect").take("A").take("End Brainwash").marks("B2")


@story("Bushido Bat-Armor")
def test_bushido_armor_stops_strength_and_favours_a_challenge(table):
    table.seat(model("Bushido Bat-Armor", "Challenge"), pair()).use("A1", "Challenge").take("B1")
    assert [table.plan("A1", who).attack_dice for who in ("B1", "B2")] == [4, 3]
    assert [table.plan(who, "A1").defense_dice for who in ("B1", "B2")] == [4, 3]
    assert table.plan("B2", "A1").strength_dice == 0


@story("Breaking the Bat")
def test_a_nightmare_boss_is_not_thrown(table):
    for traits, thrown in ((["Nightmare"], False), ([], True)):
        table.seat(model("Breaking the Bat"), model(*traits)).attack("A1", "B1", *MISS)
        assert said(table, 'within 4"') == thrown
