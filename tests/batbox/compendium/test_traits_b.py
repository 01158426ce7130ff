"""Traits beginning with B."""

from batrules.skirmish.activation import movement
from tests.batbox.compendium.table import blade, gun, model, story

NO_BLOCKS = (1, 1, 1)
FLAT = [0, 0, 0, 0]


def pool(plan):
    return plan.attack_dice, plan.strength_dice


@story("Backpack")
def test_a_backpack_reveals_one_suspect_for_free(table):
    table.seat(model("Backpack"), counting=True).set("B", suspects=2).start("A1").go_on()
    table.use("A1", "Backpack").take("B")
    assert table.get("B", "suspects") == 1
    assert table.refusal("A1", "Backpack")
    assert not table.refusal("A1", "Reveal a Suspect")


@story("Backpack")
def test_a_backpack_is_no_use_to_a_model_that_cannot_manipulate(table):
    assert table.seat(model("Backpack")).give("A1", "Stunned").refusal("A1", "Backpack")


@story("Bat Cape")
def test_a_bat_cape_makes_any_fall_safe(table):
    table.seat(model("Bat Cape")).move("A1", fell=15).move("A1", fell=30)
    assert table.damage("A1") == (0, 0)
    assert not table.get("A1", "casualty")


@story("Bat-Armor Mk I")
def test_the_first_bat_armor_takes_every_strength_die(table):
    table.seat(model(weapons=[blade("Devastating"), gun()]), model("Bat-Armor Mk I"))
    assert pool(table.plan("A1", "B1")) == (3, 0)
    assert pool(table.plan("A1", "B1", weapon=1, facts={"Cover": 1})) == (2, 0)
    assert pool(table.plan("B1", "A1")) == (3, 1)


@story("Bat-Armor Mk II")
def test_only_a_natural_six_gets_through_the_second_bat_armor(table):
    table.seat(model("Brutal"), model("Bat-Armor Mk II"))
    table.attack("A1", "B1", 1, 1, 1, 5, *NO_BLOCKS)
    assert (table.damage("B1"), table.marks("B1").get("Knocked Down")) == ((0, 0), None)
    assert table.movement("B1").distance(FLAT) == 11
    assert table.attack("A1", "B1", 1, 1, 1, 6, *NO_BLOCKS).damage("B1") == (0, 1)


@story("Bat-Armor Mk III")
def test_the_third_bat_armor_also_reaches_after_a_move(table):
    table.seat(model("Bat-Armor Mk III"))
    assert pool(table.plan("B1", "A1")) == (3, 0)
    assert table.plan("A1", "B1").total("reach") == 0
    assert table.move("A1").plan("A1", "B1").total("reach") == 2


@story("Bat-Armor Mk I", "Bat-Armor Mk II", "Bat-Armor Mk III")
def test_bat_armor_stops_only_enemies(table):
    table.seat([model(), *(model(f"Bat-Armor Mk {mark}") for mark in ("I", "II", "III"))])
    for who, dice, strength_hits in (("A1", 1, True), ("B1", 0, False)):
        assert [table.plan(who, suit).strength_dice for suit in ("A2", "A4")] == [dice, dice]
        assert (table.plan(who, "A3").strength_on == 4) == strength_hits


@story("Bat-Signal")
def test_the_bat_signal_calls_a_standing_batman_and_lights_its_user(table):
    table.seat([model("Bat-Signal"), model(alias="Batman (Year One)")])
    assert table.give("A2", "Knocked Down").refusal("A1", "Bat-Signal")
    table.move("A2").use("A1", "Bat-Signal")
    assert "in contact" in table.notes[-1]
    assert movement.sight(table.shot("B1", "A1").scene) == "Seen at any distance"
    assert table.next_round().refusal("A1", "Bat-Signal") == "Used up"


@story("Batclaw")
def test_a_batclaw_adds_six_inches_over_anything_every_other_activation(table):
    table.seat(model("Batclaw")).use("A1", "Batclaw")
    assert table.movement("A1").distance([1, 1, 1, 0]) == 16
    assert table.next_round().refusal("A1", "Batclaw")
    assert table.movement("A1").distance(FLAT) == 10
    assert not table.finish("A1").next_round().refusal("A1", "Batclaw")


@story("Batclaw")
def test_a_batclaw_rests_for_an_activation_however_many_a_round_has(table):
    table.seat(model("Batclaw", "Living Legend")).use("A1", "Batclaw").go_on().finish("A1")
    assert table.refusal("A1", "Batclaw")
    assert not table.finish("A1").next_round().refusal("A1", "Batclaw")
    table.seat(model("Batclaw")).use("A1", "Batclaw").next_round()
    assert table.next_round().refusal("A1", "Batclaw")  # it sat round 2 out


@story("Batman's Tumbler")
def test_a_wrecked_tumbler_gives_way_to_the_batpod(table):
    tumbler = model("Batman's Tumbler", form="Batman's Tumbler", endurance=11)
    batpod = model(form="Batman's Batpod", endurance=10)
    table.seat(tumbler, model(weapons=[blade(injury=6)]), reserves=(batpod,))
    assert [tip[0] for tip in table.movement("A1").tips] == ["Batman's Tumbler"]
    table.attack("B1", "A1", 3, 1, 1, 1, *NO_BLOCKS).take("Take the Batpod").take("5")
    assert (table.damage("A1"), table.skill("A1", "endurance")) == ((1, 0), 10)
    assert not table.movement("A1").tips


@story("Bipolar")
def test_a_bipolar_model_gains_an_effort_on_even_and_loses_one_on_odd(table):
    table.seat(model("Bipolar")).start("A1", 2)
    table.attack("A1", "B1", 1, 1, 1, 1, 1, 1, *NO_BLOCKS, effort=2)
    assert table.damage("A1") == (0, 1)
    assert table.next_round().start("A1", 5).efforts("A1") == 2


@story("Biting")
def test_each_action_near_a_biting_model_is_more_enervating(table):
    table.seat(model(), model("Biting"))
    assert "Biting" in table.use("A1", "Place a Suspect").reminders
    assert (table.efforts("A1"), table.question) == (3, None)
    assert table.use("A1", "Near Biting").use("A1", "Place a Suspect").efforts("A1") == 2
    assert table.move("A1").take("No").efforts("A1") == 1
    assert table.use("A1", "Place a Suspect").efforts("A1") == 1
    assert "Near Biting" not in table.labels("B1")


@story("Biting")
def test_a_biting_model_that_is_knocked_out_tires_no_one(table):
    table.seat(model(), [model(), model("Biting")]).use("A1", "Near Biting").set("B2", stun=6)
    assert table.use("A1", "Place a Suspect").efforts("A1") == 3


@story("Blood Scent")
def test_blood_scent_needs_an_injured_target(table):
    table.seat(model("Blood Scent")).set("B1", stun=1)
    assert table.plan("A1", "B1").hit_on == 3
    plan = table.set("B1", injury=1).plan("A1", "B1")
    assert (plan.hit_on, plan.strength_on) == (2, 3)
    table.attack("A1", "B1", 1, 1, 1, 6, *NO_BLOCKS).take("Bleed 1")
    assert table.damage("B1") == (2, 2)


@story("Bloodthirsty")
def test_a_hurt_bloodthirsty_model_gains_an_attack_marker(table):
    assert not table.seat(model("Bloodthirsty")).get("A1", "attack_markers")
    assert table.set("A1", stun=2).next_round().get("A1", "attack_markers") == 1


@story("Bluff")
def test_a_bluff_takes_one_attack_for_the_round(table):
    table.seat(model("Bluff")).use("A1", "Bluff")
    assert table.skill("B1", "attacks") == 2
    assert table.next_round().skill("B1", "attacks") == 3


@story("Bonebreaker")
def test_a_bonebreaker_makes_only_bare_hands_bleed(table):
    table.seat(model("Bonebreaker", weapons=[blade()]), [model(), model()]).use("A1", "Bonebreaker")
    table.attack("A1", "B1", 1, 1, 1, 6, *NO_BLOCKS, weapon=1).take("Bleed 2")
    assert table.damage("B1") == (2, 1)
    assert table.attack("A1", "B2", 1, 1, 1, 6, *NO_BLOCKS).question is None


@story("Boom!")
def test_damage_sets_off_a_bomb_on_a_six(table):
    table.seat(model(), [model(), model("Boom!")])
    assert not table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS, 5).get("B2", "casualty")
    table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS, 6).pick("A1", "B1", faces=[3, 2])
    assert (table.damage("A1"), table.damage("B1")) == ((2, 1), (0, 0))
    assert table.get("B2", "casualty")


@story("Boom!")
def test_two_bombs_set_each_other_off_only_once(table):
    table.seat([model(), model("Boom!"), model("Boom!")])
    table.use("A2", "Boom!").pick("A3", faces=[3, 6]).pick("A2", faces=[3])
    assert [table.get(bomb, "casualty") for bomb in ("A2", "A3")] == [1, 1]
    assert table.question is None


@story("Boosted Jump")
def test_a_boosted_jump_is_made_once(table):
    table.seat(model("Boosted Jump")).use("A1", "Boosted Jump")
    assert '8"' in table.notes[-1]
    assert table.next_round().refusal("A1", "Boosted Jump") == "Used up"


@story("Born in the Darkness")
def test_darkness_helps_defence_and_foils_a_sneak_attack(table):
    table.seat(model("Sneak Attack"), model("Born in the Darkness"))
    dark = table.shot("A1", "B1", facts={"Unseen at start": 1})
    lit = table.shot("A1", "B1", facts={"Unseen at start": 1, "Target is lit": 1})
    assert (dark.plan.block_on, dark.defense_limit) == (2, 3)
    assert (lit.plan.block_on, lit.defense_limit) == (3, 0)


@story("Boss's Orders")
def test_orders_help_henchmen_in_melee_near_the_boss(table):
    table.seat([model("Boss's Orders", rank="Leader"), model(weapons=[gun()])])
    table.use("A1", "Boss's Orders").finish("A1")
    assert table.plan("A2", "B1", weapon=1).hit_on == 2
    assert table.plan("A2", "B1", weapon=1, facts={'Foe in Orders 8"': 0}).hit_on == 3
    assert table.plan("A2", "B1").hit_on == table.plan("A1", "B1").hit_on == 3


@story("Bot")
def test_a_bot_shrugs_off_guns_and_fear_but_never_recovers(table):
    table.seat([model("Bot", "Narcotic Dose"), model()], model(weapons=[gun("Beam"), gun()]))
    assert [pool(table.plan("B1", "A1", weapon=n)) for n in (0, 1)] == [(3, 0), (3, 1)]
    assert "Narcotic Dose" not in table.labels("A1")
    for effect in ("Enervating 1", "Hypnotize", "Poison", "Scared", "Terror 1"):
        assert "resists" in table.give("A1", effect).notes[-1]
    assert table.set("A1", stun=2).next_round().damage("A1") == (0, 2)
    assert table.set("A1", stun=6).next_round().get("A1", "ko")


@story("Bot Bomb")
def test_a_bot_bomb_spends_a_bot_on_a_blast(table):
    table.seat([model("Bot Bomb", strength=2), model("Bot")], [model(), model()])
    table.use("A1", "Bot Bomb").pick("B1", "B2", faces=[4, 3])
    assert (table.damage("B1"), table.damage("B2")) == ((2, 0), (0, 0))
    assert table.get("A2", "casualty")
    assert table.refusal("A1", "Bot Bomb")


@story("Boom!", "Bot Bomb", "Detonate")
def test_flak_armor_stops_every_kind_of_bomb(table):
    table.seat([model("Bot Bomb", "Detonate"), model("Bot"), model("Boom!")], model("Flak Armor"))
    table.set("A", suspects=1).use("A1", "Detonate").pick("B1", faces=[5])
    table.use("A1", "Bot Bomb").pick("B1", faces=[5])
    assert table.use("A3", "Boom!").pick("B1", faces=[5]).damage("B1") == (0, 0)


@story("Bot Mechanic")
def test_a_mechanic_mends_three_markers_on_a_bot(table):
    table.seat([model("Bot Mechanic"), model("Bot")])
    assert table.set("A1", injury=1).refusal("A1", "Bot Mechanic")
    table.set("A2", injury=2, stun=2).use("A1", "Bot Mechanic").take("2 Injury, 1 Stun")
    assert table.damage("A2") == (0, 1)


@story("Boy Wonder")
def test_handy_gives_no_reroll_against_the_boy_wonder(table):
    table.seat(model(weapons=[blade("Handy", "Sharp")]), model("Boy Wonder"))
    assert table.plan("A1", "B1").rerolls([1] * 7) == [3]


@story("Boy Wonder", "Catcher Gear")
def test_a_friends_weapon_stays_handy_and_heavy(table):
    thug = model(weapons=[blade("Handy", "Heavy")])
    table.seat([thug, model("Boy Wonder", "Catcher Gear")], thug)
    plans = [table.plan(who, "A2") for who in ("A1", "B1")]
    assert [(p.rerolls([1] * 7), p.strength_on) for p in plans] == [([0, 1, 2], 3), ([], 4)]


@story("Bracelets of Submission")
def test_the_bracelets_slow_the_first_shot_of_each_round(table):
    table.seat(model(weapons=[gun()]), model("Bracelets of Submission"))
    assert pool(table.plan("A1", "B1")) == (2, 1)
    assert pool(table.plan("A1", "B1", weapon=1)) == (3, 1)
    assert pool(table.attack("A1", "B1", 1, 1, 1).plan("A1", "B1")) == (3, 1)
    assert pool(table.next_round().plan("A1", "B1")) == (2, 1)


@story("Brutal")
def test_a_brutal_five_is_a_critical(table):
    table.seat(model("Brutal"))
    assert "Knocked Down" not in table.attack("A1", "B1", 1, 1, 1, 4, *NO_BLOCKS).marks("B1")
    assert "Knocked Down" in table.attack("A1", "B1", 1, 1, 1, 5, *NO_BLOCKS).marks("B1")


@story("Bullet Time")
def test_bullet_time_fires_two_different_guns_on_the_move(table):
    table.seat(model("Bullet Time", weapons=[gun(), gun(name="Rifle")]), counting=True)
    table.start("A1").go_on().use("A1", "Bullet Time").move("A1").attack("A1", "B1", 1, 1, 1, 1)
    screen = table.use("A1", "Attack").question
    assert [bool(screen.why_not(weapon)) for weapon in screen.weapons] == [True, False]
    table.aim("B1", 1, 1, 1, 1, weapon=1)
    assert table.refusal("A1", "Attack")
    assert table.next_round().refusal("A1", "Bullet Time") == "Used up"


@story("Bulletproof Vest")
def test_a_vest_costs_only_a_firearm_a_die(table):
    table.seat(model(weapons=[gun("Firearm"), gun("Beam")]), model("Bulletproof Vest"))
    assert [pool(table.plan("A1", "B1", weapon=n)) for n in (0, 1)] == [(3, 0), (3, 1)]
