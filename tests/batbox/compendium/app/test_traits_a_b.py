from batrules.skirmish.activation.movement import sight
from tests.batbox.compendium.app.moves import (
    HIGH,
    MISS,
    ONE_HIT,
    SHOT_MISS,
    TWO_HITS,
    broken,
    dice,
    killer,
    pair,
    said,
    story,
)
from tests.batbox.compendium.card_table import DEALT, choices, pile, seat
from tests.batbox.compendium.table import blade, gun, model
from tests.batbox.crews.hiring_hall import card, hire, item, leader


@story("A Bit of Magic")
def test_a_bit_of_magic_is_announced_at_setup(table):
    assert "A Bit of Magic" in table.seat(model("A Bit of Magic")).reminders


@story("A Lot Colder")
def test_a_lot_colder_grows_with_the_ice_age(table):
    table.seat(model("A Lot Colder", weapons=[gun()])).use("A1", "Count Ice Age cards").take("2")
    assert (table.skill("A1", "attacks"), table.skill("A1", "defense")) == (5, 3)
    plan = table.plan("A1", "B1", facts={"Moved first": 1, "Steady, at -1": 1})
    assert (dice(plan), plan.hit_on) == ((3, 1), 4)
    table.use("A1", "Count Ice Age cards").take("4")
    assert (table.skill("A1", "defense"), table.plan("A1", "B1").strength_on) == (4, 2)


@story("A Real Change")
def test_a_real_change_trades_a_look_for_a_manipulate(table):
    seat(table, model("A Real Change")).use("A1", "A Real Change")
    assert (table.question.side, choices(table)) == ("A", ["Seen", *DEALT])
    table.take("Seen").take("Place a Suspect")
    assert (table.get("B", "suspects"), pile(table, "B", "hand")) == (1, DEALT)


@story("A Real Change")
def test_the_opponent_picks_who_manipulates_for_a_real_change(table):
    table.seat(model("A Real Change"), [model(), model()]).use("A1", "A Real Change")
    assert table.question
    assert table.question.side == "B"
    assert table.take("B2").take("Place a Suspect").get("B", "suspects") == 1


@story("Absolute Power")
def test_absolute_power_inspires_four_inches_further(table):
    assert table.seat(model("Absolute Power")).marks("A1") == {"Inspire": 12}
    assert not broken(table, leader("Absolute Power"), card("Cop", crew="Police"))


@story("Accelerated Venom")
def test_accelerated_venom_swaps_the_dose_for_injury(table):
    table.seat(model("Accelerated Venom", "Venom Dose")).use("A1", "Venom Dose")
    assert table.take("Injury for Stun").plan("A1", "B1").strength_on == 4
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (1, 0)


@story("Accurate Weapon", "Defensive Weapons", "Silenced Weapons")
def test_equipment_lends_its_weapon_rule(table):
    table.seat(model("Accurate", "Defensive", "Silencer", weapons=[gun()]), model("Dodge"))
    assert (table.plan("A1", "B1").hit_on, table.shot("A1", "B1").defense_limit) == (2, 0)
    assert table.plan("A1", "B1", facts={"The Accurate one": 0}).hit_on == 3
    assert table.attack("B1", "A1", *ONE_HIT, 3, 1, 1).damage("A1") == (0, 0)


@story("Acrobat")
def test_an_acrobats_inch_is_already_on_its_card(table):
    table.seat(model(weapons=[gun()]), model("Acrobat"))
    assert table.movement("B1").distance([0, 1, 0, 0]) == 10
    assert table.shot("A1", "B1").defense_limit == 3


@story("Aggressive Preach")
def test_aggressive_preach_turns_up_an_enemy_card(table):
    seat(table, model("Aggressive Preach")).use("A1", "Place a Suspect", 1)
    assert pile(table, "B", "bottom") == ["Big"]
    assert said(table, "discards Big")
    assert table.take("Menace").pick("B1").marks("B1").get("Enervating") == 3


@story("Alpha")
def test_nothing_lowers_an_alpha(table):
    table.seat(model("Alpha", defense=5)).give("A1", "Paralyze")
    assert table.skill("A1", "defense") == 5


@story("Always Illuminated")
def test_the_always_illuminated_are_seen_from_anywhere(table):
    table.seat(model(weapons=[gun()]), model("Always Illuminated"))
    assert sight(table.shot("A1", "B1").scene) == "Seen at any distance"


@story("Amazon Lineage")
def test_amazon_lineage_goes_by_the_trait(table):
    assert not broken(table, leader("Amazon Lineage", "Amazon"), card("Amazon"))
    assert broken(table, leader("Amazon Lineage", "Amazon"), card())


@story("Amazon's Wig")
def test_the_wig_costs_attackers_two_dice(table):
    table.seat(model("Amazon's Wig")).use("A1", "Amazon's Wig")
    assert (table.plan("B1", "A1").attack_dice, table.movement("A1").base) == (1, 6)
    assert table.next_round().start("A1").plan("B1", "A1").attack_dice == 3


@story("Anaphylactic Shock")
def test_anaphylactic_shock_enervates_by_cards_played(table):
    table.seat(model("Anaphylactic Shock")).attack("A1", "B1", *ONE_HIT).take("2")
    assert table.marks("B1").get("Enervating") == 2


@story("Anger Management")
def test_anger_costs_an_effort_unless_it_attacks(table):
    assert table.seat(model("Anger Management")).finish("A1").damage("A1") == (0, 1)
    table.seat(model("Anger Management")).attack("A1", "B1", *MISS)
    assert table.finish("A1").damage("A1") == (0, 0)


@story("Animal")
def test_an_animals_speed_is_already_on_its_card(table):
    assert table.seat(model("Animal")).movement("A1").base == 10
    assert table.give("A1", "Fire").next_round(*HIGH).refusal("A1", "Move")
    assert broken(table, leader(), hire(card("Animal"), item("Torch")))


@story("Ballistic Bat-Armor")
def test_ballistic_armor_stops_the_strength_die_and_a_bullet(table):
    table.seat(model(weapons=[gun()]), model("Ballistic Bat-Armor"))
    assert [dice(table.plan("A1", "B1", weapon=n)) for n in (0, 1)] == [(2, 0), (3, 0)]


@story("Ballistic Bat-Armor")
def test_ballistic_armor_takes_only_an_enemys_strength_die(table):
    table.seat([model(), model("Ballistic Bat-Armor")])
    assert [table.plan(who, "A2").strength_dice for who in ("A1", "B1")] == [1, 0]


@story("Bank Robber", "Good at Something")
def test_a_longer_reach_for_suspects_is_shown_on_a_manipulate(table):
    names = ["Bank Robber", "Good at Something"]
    assert table.seat(model(*names)).use("A1", "Place a Suspect").reminders == names[1:]
    assert table.use("A1", "Reveal a Suspect").go_on().reminders == names[:1]
    assert not table.attack("A1", "B1", *MISS).reminders


@story("Barrage")
def test_a_barrage_ignores_cover_at_a_price(table):
    table.seat(model("Barrage", weapons=[gun()])).use("A1", "Barrage")
    plan = table.plan("A1", "B1", facts={"Cover": 1, "Firing blind": 1})
    assert (dice(plan), plan.hit_on) == ((3, 0), 4)
    assert dice(table.plan("A1", "B1", facts={"Use Barrage": 0})) == (3, 1)


@story("Barrage")
def test_a_barrage_needs_a_shot_to_come(table):
    table.seat(model("Barrage", weapons=[gun()]), counting=True)
    assert table.attack("A1", "B1", *SHOT_MISS).refusal("A1", "Barrage")
    assert table.next_round().give("A1", "Blind").refusal("A1", "Barrage")


@story("Bat Beacon")
def test_the_bat_beacon_scares_the_weak_willed(table):
    table.seat(model("Bat Beacon"), [model(willpower=7), model()]).set("A", suspects=1)
    table.use("A1", "Bat Beacon", 3, 4)
    table.pick("B1", "B2")
    assert ("Scared" in table.marks("B1"), "Scared" in table.marks("B2")) == (False, True)
    assert said(table, 'pushed 2"')
    assert table.next_round().refusal("A1", "Bat Beacon")


@story("Bat Beacon")
def test_the_bat_beacon_lists_only_models_that_it_can_affect(table):
    table.seat([model("Bat Beacon"), model("Plant")], [model(), model("Invulnerability 1")])
    assert table.set("A", suspects=1).use("A1", "Bat Beacon", 6, 6).question.models == ["B1"]


@story("Bat-Lenses")
def test_bat_lenses_show_the_hand_for_an_enemy_suspect(table):
    seat(table, model("Bat-Lenses"), decks=False)
    assert not said(table.use("A1", "Reveal a Suspect").take("A"), "shows the hand")
    assert said(table.use("A1", "Reveal a Suspect").take("B"), "B shows the hand")


@story("Batcave Support")
def test_batcave_support_turns_suspects_into_markers(table):
    table.seat([model("Batcave Support", "Cop"), model()]).set("A", suspects=3)
    table.use("A1", "Batcave Support").take("2").take("Defense markers")
    assert (table.get("A2", "defense_markers"), table.get("A", "suspects")) == (3, 1)


@story("Bazinga")
def test_bazinga_enervates_a_fumbler(table):
    table.seat(model("Bazinga")).use("A1", "Bazinga").attack("B1", "A1", *MISS).take("Bazinga")
    assert table.marks("B1").get("Enervating") == 2


@story("Bazinga")
def test_bazinga_adds_up_the_misses_of_one_template(table):
    table.seat([model("Bazinga"), model()], model(weapons=[gun("Explosive", rof=1, ammo=3)]))
    both = [("A2", 0, 1)]
    table.use("A1", "Bazinga").attack("B1", "A1", 1, 5, also=both)
    assert not table.attack("B1", "A1", 5, 1, also=both).offers
    assert table.attack("B1", "A1", 1, 1, also=both).offers == ["Bazinga"]
    assert not table.decline().offers


@story("Bazinga")
def test_bazinga_counts_the_failed_blocks_of_a_protector(table):
    table.seat(model("Bazinga"), [model(alias="Ward"), model("Protector (Ward)")])
    table.use("A1", "Bazinga").attack("A1", "B1").take("Protector", *ONE_HIT)
    assert table.take("Bazinga").marks("B2") == {"Enervating": 2}


@story("Big Bang Theory")
def test_a_fall_costs_the_big_bang_crew_only_audacity(table):
    table.seat([model("Big Bang Theory"), *pair(), *pair()], killer(), stop="audacity")
    usual = table.question.most
    table.go_on().attack("B1", "A1", *ONE_HIT)
    assert (table.get("A1", "casualty"), table.damage("A1")) == (0, (0, 0))
    assert table.next_round(stop="audacity").question.most == usual - 1
    assert table.go_on().next_round(stop="audacity").question.most == usual


@story("Big Bang Theory")
def test_a_model_that_falls_twice_costs_one_audacity(table):
    table.seat([model("Big Bang Theory"), *pair(), *pair()]).set("A1", stun=6).set("A1", injury=6)
    assert table.next_round(stop="audacity").question.most == 3


@story("Big Guy")
def test_a_big_guy_takes_two_less_but_at_least_one(table):
    table.seat(model(weapons=[blade(injury=2)]), model("Big Guy"))
    assert table.attack("A1", "B1", *TWO_HITS).damage("B1") == (2, 0)
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (3, 0)


@story("Bionic Eye")
def test_a_bionic_eye_sees_at_night_and_steadies_one_shot(table):
    table.seat(model("Bionic Eye", weapons=[gun()])).use("A1", "Bionic Eye")
    plan = table.plan("A1", "B1", facts={"Firing blind": 1})
    assert (dice(plan), plan.hit_on) == ((3, 1), 2)
    assert table.attack("A1", "B1", *SHOT_MISS).plan("A1", "B1").hit_on == 3


@story("Black Bats")
def test_black_bats_enervate_for_two_speed_power(table):
    table.seat(model("Black Bats"), stop="audacity").set("A1", power=2).go_on("planned")
    assert table.take("Black Bats").pick("B1").marks("B1").get("Enervating") == 2
    assert table.get("A1", "power") == 0


@story("Blackfire Cultist", "Bloodlust", "True Psychopath")
def test_a_casualty_brings_up_faith_and_the_psychopaths_card(table):
    table.seat([killer("Bloodlust"), model("True Psychopath")], model("Blackfire Cultist"))
    assert not table.attack("A1", "B1", *MISS).reminders
    found = table.attack("A1", "B1", *ONE_HIT).reminders
    assert sorted(found) == ["Blackfire Cultist", "Bloodlust", "True Psychopath"]


@story("Bloodlust")
def test_bloodlust_counts_an_enemy_that_falls_with_its_bearer(table):
    table.seat(model("Bloodlust", weapons=[gun("Explosive", injury=6, rof=1)]))
    assert "Bloodlust" in table.attack("A1", "B1", 5, 5, also=[("A1", 0, 1)]).reminders


@story("True Psychopath")
def test_a_true_psychopath_counts_a_friend_that_falls_with_it(table):
    def reminders(bearer, ko=False):
        crew = [model("True Psychopath", **bearer), model(endurance=1), model()]
        table.seat(crew, model(weapons=[gun("Explosive", stun=1, rof=1)])).set("A1", stun=6 * ko)
        table.attack("B1", "A1", 5, 5, also=[("A2", 0, 1)]).go_on()
        return table.reminders.count("True Psychopath")

    assert [reminders(bearer) for bearer in ({}, {"endurance": 1}, {"willpower": 1})] == [1, 1, 1]
    assert not reminders({}, ko=True)


@story("Blackfire Totem")
def test_the_totems_faith_adds_dice(table):
    table.seat([model("Blackfire Totem"), model()])
    assert table.plan("A2", "B1", facts={"Totem attack dice": 2}).attack_dice == 5
    assert table.plan("B1", "A2", facts={"Totem block dice": 1}).defense_dice == 4


@story("Blackfire Totem")
def test_the_totems_dice_are_bought_once_for_a_split_attack(table):
    table.seat(model("Blackfire Totem"), [model(), model()]).use("A1", "Attack").go_on("aim")
    shots = table.question.shots([0, 0, [["B1", 0, [], [], 0, 0], ["B2", 0, [], [], 1, 0]]])
    offered = ["Totem attack dice" in [fact[0] for fact in shot.scene.facts] for shot in shots]
    assert offered == [True, False]


@story("Blood Scent")
def test_blood_scent_smells_stun_too(table):
    assert table.seat(model("Blood Scent")).plan("A1", "B1").hit_on == 3
    plan = table.set("B1", stun=1).plan("A1", "B1")
    assert (plan.hit_on, plan.strength_on) == (2, 3)


@story("Bloody Christmas")
def test_bloody_christmas_leaves_a_present(table):
    table.seat(killer("Bloody Christmas"), pair()).use("A1", "Bloody Christmas")
    assert table.attack("A1", "B2", *ONE_HIT).take("Yes").get("A", "suspects") == 1


@story("Blow Up the Moon", "New Laser")
def test_the_new_laser_scares_and_lets_a_friend_move(table):
    table.seat([model("New Laser"), model("Blow Up the Moon")])
    table.use("A1", "New Laser").take("B1", 2)
    assert (table.damage("B1"), "Scared" in table.marks("B1")) == ((2, 0), True)
    assert said(table.take("Blow Up the Moon"), 'up to 6"')


@story("Blow Up the Moon")
def test_other_rules_hear_of_the_move_after_a_new_laser(table):
    table.seat([model("New Laser"), model("Blow Up the Moon")], model("Laser Sight"))
    table.use("B1", "Laser Sight").take("A2").use("A1", "New Laser").take("B1", 1)
    assert "Laser Sight*" not in table.take("Blow Up the Moon").marks("A2")


@story("Bodyguard")
def test_a_bodyguard_now_guards_the_boss_alone(table):
    table.seat(model(), [model(), model("Bodyguard"), model(rank="Sidekick")])
    assert not table.attack("A1", "B3", *ONE_HIT).offers
    table.attack("A1", "B1", *TWO_HITS).take("Bodyguard")
    assert (table.damage("B1"), table.damage("B2")) == ((0, 0), (0, 3))


@story("Bodyguard")
def test_a_bodyguard_guards_a_boss_that_has_stepped_in_for_another(table):
    table.seat(model(), [model("Protector (Ward)"), model("Bodyguard"), model(alias="Ward")])
    assert table.attack("A1", "B3").take("Protector", *ONE_HIT).offers == ["Bodyguard"]


@story("Bodyguard")
def test_a_bodyguard_is_not_offered_smoke_or_gas_that_the_boss_ignores(table):
    for rule, offered in (("Gas", False), ("Smoke", False), ("Poison", True)):
        thrower = model(weapons=[gun("Grenade", rule, injury=0, rof=1)])
        table.seat(thrower, [model("Gas Mask"), model("Bodyguard")])
        assert bool(table.attack("A1", "B1", 5).offers) == offered


@story("Bounty Hunter")
def test_a_bounty_hunter_attacks_on_revealing(table):
    table.seat(model("Bounty Hunter"))
    assert not table.use("A1", "Reveal a Suspect").take("A").offers
    table.use("A1", "Reveal a Suspect").take("B").take("Bounty Hunter").aim("B1", *ONE_HIT)
    assert table.damage("B1") == (0, 1)


@story("Bounty Hunter")
def test_a_bounty_hunter_needs_an_enemy_to_attack(table):
    for enemy, offered in ((model("Intel Support (4)"), False), (model(), True)):
        table.seat(model("Bounty Hunter"), enemy).use("A1", "Reveal a Suspect").take("B")
        assert bool(table.offers) == offered


@story("Brain Enhancers")
def test_brain_enhancers_draw_for_any_suspect(table):
    table.seat(model("Brain Enhancers"))
    assert said(table.use("A1", "Place a Suspect"), "may draw")
    assert said(table.use("A1", "Reveal a Suspect").take("A"), "may draw")


@story("Brawler")
def test_a_brawler_gains_a_marker_a_hit(table):
    table.seat(model(), model("Brawler")).attack("A1", "B1", *TWO_HITS)
    assert table.get("B1", "defense_markers") == 2


@story("Breaking the Bat")
def test_breaking_the_bat_finds_criticals_on_the_boss(table):
    table.seat(model("Breaking the Bat"), pair())
    assert [table.plan("A1", who).critical_on for who in ("B1", "B2")] == [3, 6]


@story("Breaking the Bat")
def test_a_boss_that_escapes_to_a_cat_is_not_thrown(table):
    table.seat(killer("Breaking the Bat"), model("Meow")).set("B", suspects=2, Cats=1)
    assert not table.attack("A1", "B1", *ONE_HIT).take("Escape to a Cat").question
    assert table.attack("A1", "B1", *MISS).take("Their Suspect").get("B", "suspects") == 0
