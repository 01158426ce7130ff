"""Traits from J to L. Luck is with the interruptions."""

from batrules.skirmish.activation.movement import sight
from tests.batbox.compendium.table import blade, gun, model, story

NO_BLOCKS = (1, 1, 1)


@story("Joker's Gas")
def test_jokers_gas_reaches_friends_too_but_not_through_a_mask(table):
    table.seat([model("Joker's Gas"), model()], [model(), model("Gas Mask")])
    assert "B2" not in table.use("A1", "Joker's Gas").question.models
    table.pick("A2")
    assert (table.marks("A2"), table.marks("B2")) == ({"Enervating": 1, "Poison": 1}, {})


@story("Joker's Gas", "Juggernaut")
def test_a_friend_that_is_not_yet_placed_is_neither_gassed_nor_run_into(table):
    table.seat([model("Joker's Gas", "Juggernaut"), model("Plant")])
    assert list(table.use("A1", "Joker's Gas").question.models) == ["B1"]
    table.pick().use("A1", "Juggernaut").move("A1").take("Push those met")
    assert list(table.question.models) == ["B1"]


@story("Judgment")
def test_judgment_removes_a_fallen_enemy_on_an_even_roll(table):
    table.seat(model("Judgment"), [model(), model(willpower=1), model(willpower=1)])
    assert table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS, 3).get("B2", "ko")
    assert table.attack("A1", "B3", 3, 1, 1, 1, *NO_BLOCKS, 2).get("B3", "casualty")


@story("Juggernaut")
def test_a_juggernaut_pushes_and_better_hits_those_it_runs_into(table):
    table.seat([model("Juggernaut"), model()], [model(), model()]).use("A1", "Juggernaut")
    assert 'pushed 2"' in str(table.move("A1").take("Push those met").pick("B1").notes)
    pairs = (("A1", "B1"), ("A1", "B2"), ("A2", "B1"), ("B1", "A1"))
    assert [table.plan(*pair).hit_on for pair in pairs] == [2, 3, 3, 3]


@story("Juggernaut")
def test_a_second_juggernaut_pushes_only_those_that_it_meets(table):
    table.seat([model("Juggernaut")] * 2, [model(), model()])
    table.use("A1", "Juggernaut").move("A1").take("Push no one").pick("B1")
    assert "pushed" not in str(table.notes)
    table.use("A2", "Juggernaut").move("A2").take("Push those met").pick("B2")
    assert str(table.notes).count("pushed") == 1


@story("Jump Up")
def test_jumping_up_costs_an_effort(table):
    table.seat([model(), model("Jump Up")]).give("A2", "Knocked Down").take("Jump Up")
    assert (table.marks("A2"), table.damage("A2")) == ({}, (0, 1))
    assert not table.give("A2", "Scared").offers


@story("Kaos Agent")
def test_a_kaos_agent_keeps_audacity_for_its_tricksters(table):
    table.seat([model("Kaos Agent", rank="Leader"), model()], stop="audacity").pick().go_on()
    assert not table.finish("A1").offers
    table.start("A2").take("Kaos Agent")
    assert (table.get("A2", "audacity"), table.get("A", "held")) == (1, 1)
    assert table.marks("A2") == {"Trickster": 0}


@story("KaPow!!!")
def test_kapow_hits_on_one_less_with_blunt_three(table):
    table.seat(model("KaPow!!!")).use("A1", "KaPow!!!")
    table.attack("A1", "B1", 2, 1, 1, 6, *NO_BLOCKS).take("Blunt 3")
    assert table.damage("B1") == (0, 5)
    assert table.finish("A1").plan("A1", "B1").hit_on == 3


@story("Kevlar Vest")
def test_a_kevlar_vest_stops_one_marker_but_never_the_last(table):
    table.seat(model(weapons=[blade()]), model("Kevlar Vest"))
    assert table.attack("A1", "B1", 3, 3, 3, 1, *NO_BLOCKS).damage("B1") == (2, 0)
    assert table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS).damage("B1") == (3, 0)
    assert table.move("B1", fell=11).damage("B1") == (5, 0)


@story("Kevlar Vest")
def test_a_kevlar_vest_may_stop_the_stun_that_would_knock_out(table):
    table.seat(model(weapons=[blade(stun=1)]), model("Kevlar Vest", willpower=2))
    assert table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS).damage("B1") == (0, 1)
    table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS).take("Kevlar: stop a Stun")
    assert table.damage("B1") == (1, 1)


@story("Kevlar Vest")
def test_a_kevlar_vest_offers_nothing_against_stun_that_knocks_out_anyway(table):
    table.seat(model(weapons=[blade(stun=1)]), model("Kevlar Vest")).set("B1", stun=5)
    assert table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS).damage("B1") == (1, 6)


@story("Kevlar Vest")
def test_a_kevlar_vest_offers_nothing_to_a_model_that_is_removed_either_way(table):
    def shot(injury, *traits):
        vests = [model(), model("Kevlar Vest", *traits)]
        table.seat(model(weapons=[gun(injury=2, stun=1)]), vests).set("B2", injury=injury, stun=5)
        return table.attack("A1", "B2", 3, 1, 1, 1)

    assert shot(4).offers == shot(5, "Survivor").offers == ["Kevlar: stop a Stun"]
    assert shot(5).get("B2", "casualty")


@story("Kill Them!")
def test_kill_them_arms_another_henchman(table):
    table.seat([model("Kill Them!"), model(rank="Sidekick"), model()]).use("A1", "Kill Them!")
    assert [table.get(who, "attack_markers") for who in ("A1", "A2", "A3")] == [0, 0, 2]


@story("Kite")
def test_a_kite_rides_two_inches_on_each_suspect(table):
    table.seat(model("Kite")).set("A", suspects=2).use("A1", "Move").take("2")
    assert table.question.distance([1, 1, 1, 0]) == 14
    assert table.answer([0, 0, 0, 0]).movement("A1").base == 10


@story("Kobra Armor")
def test_kobra_armor_buys_a_defense_marker_once_a_round(table):
    table.seat(model("Kobra Armor")).use("A1", "Kobra Armor")
    assert (table.get("A1", "defense_markers"), table.damage("A1")) == (1, (0, 1))
    assert table.refusal("A1", "Kobra Armor")


@story("Kryptonian (X)")
def test_a_kryptonians_powers_grow_with_its_level(table):
    table.seat(model(weapons=[blade(injury=6)]), [model(f"Kryptonian {n}") for n in range(1, 7)])
    crew = [f"B{n}" for n in range(1, 7)]
    powers = ("Super Jump", "Fly", "Hover", "Flying High")
    assert [sum(p in table.labels(who) for p in powers) for who in crew] == [0, 1, 1, 1, 3, 3]
    assert [table.plan("A1", who).strength_on for who in crew] == [4, 4, 4, 5, 5, 5]
    wounds = [table.attack("A1", who, 3, 1, 1, 1, *NO_BLOCKS).damage(who)[0] for who in crew]
    assert wounds == [5, 4, 3, 3, 2, 1]
    assert table.movement("B1").base == 12


@story("Kryptonian (X)")
def test_by_day_a_kryptonian_is_tougher_and_regenerates(table):
    table.seat(model(weapons=[blade(injury=6)]), model("Kryptonian 4"), stop="setup")
    table.take("Kryptonian").go_on().attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS)
    assert table.damage("B1") == (2, 0)
    assert table.next_round().damage("B1") == (1, 0)


@story("Kryptonite", kind="trait")
def test_nearby_kryptonite_stops_invulnerability_and_regeneration(table):
    table.seat(
        [model(weapons=[blade()]), model("Kryptonite")], model("Kryptonian 3", "Regeneration")
    )
    assert table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS).damage("B1") == (0, 0)
    table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS, facts={'Kryptonite in 4"': 1})
    assert table.next_round(stop="each").pick("B1").go_on().damage("B1") == (1, 0)


@story("Kryptonite", kind="trait")
def test_kryptonite_is_asked_about_in_a_charge(table):
    table.seat(model("Kryptonite", "Charge"), model("Kryptonian 2")).use("A1", "Charge").move("A1")
    assert table.pick("B1", faces=[5]).take("Kryptonite").damage("B1") == (0, 2)


@story("Lantern")
def test_a_lantern_shows_its_bearer_for_the_round(table):
    table.seat(model("Lantern")).use("A1", "Lantern")
    assert sight(table.shot("B1", "A1").scene) == "Seen at any distance"
    assert sight(table.next_round().shot("B1", "A1").scene) == 'Seen within 12", or lit'


@story("Large")
def test_a_large_model_ignores_one_stun_of_each_attack(table):
    table.seat(model(weapons=[blade(stun=1)]), model("Large"))
    assert table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS).damage("B1") == (2, 1)


@story("Laser Sight")
def test_a_laser_sight_lights_its_target_until_it_moves(table):
    table.seat(model("Laser Sight")).use("A1", "Laser Sight")
    assert sight(table.shot("A1", "B1").scene) == "Seen at any distance"
    assert sight(table.move("B1").shot("A1", "B1").scene) == 'Seen within 12", or lit'
    table.use("A1", "Laser Sight").use("B1", "Enter a Sewer")
    assert sight(table.shot("A1", "B1").scene) == 'Seen within 12", or lit'


@story("Lasso of Persuasion")
def test_the_lasso_hypnotizes_once_a_game(table):
    table.seat(model("Lasso of Persuasion"), [model(), model(rank="Vehicle")])
    table.use("A1", "Lasso of Persuasion")
    assert table.take("No Effort", 3, 4, 6).get("B1", "controller") == "A"
    assert table.take("Stop").refusal("A1", "Lasso of Persuasion") == "Used up"


@story("Lasso of Persuasion")
def test_the_lasso_needs_a_model_with_a_will(table):
    table.seat(model("Lasso of Persuasion"), model(willpower=0))
    assert table.refusal("A1", "Lasso of Persuasion")


@story("Leadership")
def test_leadership_gives_a_nearby_friend_a_second_willpower_roll(table):
    table.seat(model("Inspire Fear"), [model("Leadership"), model()])
    table.use("A1", "Inspire Fear").take("B2").take("No Effort", 4, 4, 4).take("Yes", 1, 1, 1)
    assert table.marks("B2") == {}
    table.use("A1", "Inspire Fear").take("B2").take("No Effort", 4, 4, 4).take("No")
    assert table.marks("B2") == {"Scared": 0}


@story("Let's Ride")
def test_lets_ride_spurs_a_friend_or_tires_an_enemy(table):
    table.seat([model("Let's Ride"), model()])
    table.use("A1", "Let's Ride").take("A2").take("2 Attack markers")
    assert table.get("A2", "attack_markers") == 2
    assert table.refusal("A1", "Let's Ride")
    assert table.next_round().use("A1", "Let's Ride").take("B1").efforts("B1") == 1


@story("Lethal Blow")
def test_a_lethal_blow_stuns_whom_it_damages_but_no_vehicle(table):
    table.seat(model("Lethal Blow"), [model(), model(), model(rank="Vehicle")])
    table.use("A1", "Lethal Blow")
    assert table.attack("A1", "B2", *[1] * 7).marks("B2") == {}
    assert table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS).marks("B2") == {"Stunned": 0}
    assert table.attack("A1", "B3", 3, 1, 1, 1, *NO_BLOCKS).marks("B3") == {}


@story("Light Armor")
def test_light_armor_costs_an_enemy_a_die(table):
    table.seat(model(), [model("Light Armor"), model()])
    assert (table.plan("A1", "B1").attack_dice, table.plan("B2", "B1").attack_dice) == (2, 3)


@story("Light Radiance")
def test_a_radiant_medic_heals_everyone_near_and_pays_for_waking_one(table):
    table.seat([model("Light Radiance", "Medic"), model(), model()], [model()] * 3)
    table.set("A2", injury=3).set("A3", stun=6).use("A1", "Light Radiance").pick("A2", "A3")
    assert (table.damage("A2"), table.damage("A3"), table.get("B", "passes")) == ((1, 0), (0, 4), 1)


@story("Living Legend")
def test_a_living_legend_acts_twice_but_not_in_a_row(table):
    table.seat([model("Living Legend"), model(), model()], [model()] * 5)
    assert table.get("A", "passes") == 1
    table.finish("A1").decline().finish("B1")
    assert (table.get("A1", "done"), table.get("A1", "audacity")) == (0, 0)
    assert table.get("A1", "goes_last")
    assert not table.finish("A2").get("A1", "goes_last")
    assert table.finish("B2").finish("A1").get("A1", "done")


@story("Living Legend")
def test_the_turn_of_an_aloof_friend_frees_a_living_legend(table):
    table.seat([model("Living Legend"), model("Hates Humanity"), model()])
    assert table.start("A1").decline().finish("A1").get("A1", "goes_last")
    assert not table.finish("A2").get("A1", "goes_last")


@story("Living Legend")
def test_a_living_legend_cancels_one_trait_a_round(table):
    table.seat(model("Intimidate"), model("Living Legend"))
    assert "Intimidate*" not in table.use("A1", "Intimidate").take("Living Legend").marks("B1")
    assert "Intimidate*" in table.use("A1", "Intimidate").marks("B1")


@story("Living Legend")
def test_a_living_legend_may_keep_its_audacity_for_the_second_activation(table):
    table.seat([model("Living Legend"), model()], [model()] * 3)
    assert not table.start("A1").take("Save Audacity").get("A1", "audacity")
    table.finish("A1").finish("B1").finish("A2").finish("B2")
    assert table.start("A1").get("A1", "audacity")


@story("Living Legend")
def test_a_living_legend_costs_its_pass_even_when_knocked_out(table):
    table.seat([model(), model("Living Legend")], [model("Intimidate"), model(), model()])
    assert table.set("A2", stun=6).next_round(6, 6).get("A", "passes") == 1
    assert not table.use("B1", "Intimidate").take("A2").offers


@story("Long Guns")
def test_long_guns_lengthen_three_henchmens_short_firearms(table):
    thug = model(weapons=[gun("Short Range", "Firearm"), gun("Short Range", name="Bow")])
    table.seat([model("Long Guns", rank="Leader"), *[thug] * 4], stop="each")
    assert table.question.most == 3
    table.pick("A2").go_on().next_round()
    shots = (("A2", 0), ("A2", 1), ("A3", 0))
    assert [table.plan(who, "B1", weapon=n).total("range") for who, n in shots] == [16, 8, 8]


@story("Lord of the Sewers")
def test_the_lord_of_the_sewers_moves_on_from_one_once(table):
    assert "Lord of the Sewers" in table.seat(model("Lord of the Sewers")).reminders
    assert table.use("A1", "Enter a Sewer").refusal("A1", "Move")
    assert table.use("A1", "Move from the Sewer").question.key == "move"
    assert "Move from the Sewer" not in table.go_on().labels("A1")
    assert "Move from the Sewer" not in table.next_round().use("A1", "Enter a Sewer").labels("A1")


@story("Lord of the Sewers")
def test_the_lord_of_the_sewers_cannot_move_on_after_another_action(table):
    table.seat(model("Lord of the Sewers")).move("A1").attack("A1", "B1", *[1] * 7)
    assert table.use("A1", "Enter a Sewer").refusal("A1", "Finish the Move")
    assert "Move from the Sewer" not in table.attack("A1", "B1", *[1] * 7).labels("A1")


@story("Lunatic Laugh")
def test_a_lunatic_laugh_costs_a_die_of_the_next_defence_roll(table):
    table.seat(model("Lunatic Laugh"), [model(), model(rank="Vehicle")]).use("A1", "Lunatic Laugh")
    assert table.question.models == ["B1"]
    assert table.pick("B1").next_round().plan("A1", "B1").defense_dice == 2
    assert table.attack("A1", "B1", *[1] * 6).plan("A1", "B1").defense_dice == 3
