from batbox.crews.packing.profiles import Objective
from tests.batbox.compendium.app.moves import MISS, ONE_HIT, TWO_HITS, dice, said
from tests.batbox.compendium.app2023.crew_table import asked, options, remove, resource, score, seat
from tests.batbox.compendium.app2023.moves import roll, story
from tests.batbox.compendium.card_table import choices, pile
from tests.batbox.compendium.table import blade, gun, model

CREW = "Faith"


def faith(table):
    return table.get("A", "Faith")


@story(CREW)
def test_suspects_near_the_boss_earn_faith(table):
    seat(table, CREW, [model(), model()])
    assert faith(table.use("A1", "Set a Suspect")) == 1
    assert faith(table.use("A2", "Set a Suspect").take("Gain 1 Faith")) == 2
    assert faith(table.use("A2", "Set a Suspect").decline()) == 2
    assert faith(table.use("B1", "Set a Suspect")) == 2


@story(CREW)
def test_unspent_faith_stuns_the_boss_after_it_has_rested(table):
    seat(table, CREW).set("A", Faith=3).next_round()
    assert (table.damage("A1"), faith(table)) == ((0, 3), 0)


@story(CREW)
def test_faith_is_lost_with_the_boss(table):
    seat(table, CREW, [model("Blackfire Cultist"), model()]).set("A", Faith=3)
    assert faith(remove(table, "A1")) == 0


@story(CREW)
def test_faith_is_lost_with_a_boss_whose_heir_takes_over_at_once(table):
    for heir in ("Hidden Boss", "Chain of Command"):
        crew = [model("Blackfire Cultist", "Blackfire Totem"), model(heir), model()]
        remove(seat(table, CREW, crew).set("A", Faith=3, Totem=2), "A1")
        assert (table.get("A", "boss"), asked(table)) == ("A2", "")
        assert (faith(table), table.get("A", "Totem")) == (0, 0)
        assert faith(remove(table.set("A", Faith=1), "A3")) == 1


@story(CREW)
def test_a_resource_is_asked_once_whether_it_costs_faith(table):
    seat(table, CREW).set("A", Faith=5)
    resource(table, "A").take("Yes").take("2")
    assert faith(resource(table, "A").take("1")) == 2
    resource(table, "A", 1).take("No")
    assert (asked(resource(table, "A", 1)), faith(table)) == ("", 2)


@story(CREW)
def test_a_cultist_of_the_bosss_kind_takes_what_damage_it_has_room_for(table):
    kobra = model("Kobra Cultist")
    crew = [kobra, kobra, kobra, model("Blackfire Cultist")]
    seat(table, CREW, crew, model(weapons=[blade(injury=2, stun=1)]))
    table.set("A", Faith=1).set("A2", injury=3)
    table.attack("B1", "A1", *TWO_HITS).take("A Cultist takes it")
    assert options(table) == ["A2", "A3"]
    table.take("A2")
    assert (table.damage("A1"), table.get("A2", "casualty"), faith(table)) == ((1, 0), 1, 0)


@story("Blackfire Cultist", "Fervent Follower", "Kobra Cultist")
def test_followers_earn_faith_by_planning_hitting_and_dying(table):
    seat(table, CREW, [model("Fervent Follower", "Kobra Cultist"), model("Blackfire Cultist")])
    assert faith(table) == 1
    assert faith(table.attack("A1", "B1", *MISS)) == 1
    assert faith(table.attack("A1", "B1", *TWO_HITS)) == 2
    assert faith(remove(table, "A2")) == 3


@story("Fervent Follower")
def test_faith_stuns_no_one_in_a_crew_that_is_no_cult(table):
    seat(table, "", model("Fervent Follower")).next_round()
    assert (faith(table), table.damage("A1")) == (2, (0, 0))


@story("Blackfire Totem")
def test_the_totem_takes_up_to_five_faith_in_place_of_the_pool(table):
    seat(table, CREW, model("Blackfire Totem")).set("A", Totem=4)
    table.use("A1", "Set a Suspect").take("Faith to the Totem")
    assert (table.get("A", "Totem"), faith(table)) == (5, 0)
    assert faith(table.use("A1", "Set a Suspect")) == 1


@story("Blackfire Totem")
def test_the_totems_faith_buys_melee_defence_and_willpower_dice(table):
    seat(table, CREW, model("Blackfire Totem")).set("A", Totem=5)
    table.attack("A1", "B1", 1, 1, *MISS, facts={"Totem attack dice": 2})
    assert dice(table.plan("A1", "B1", facts={"Totem attack dice": 5})) == (6, 1)
    table.attack("B1", "A1", 1, *MISS, facts={"Totem block dice": 1})
    assert table.get("A", "Totem") == 2
    roll(table.give("A1", "Hypnotize")).take("Blackfire Totem").take("2", 6, 6, 1, 1)
    assert said(table, "succeeds")
    assert table.get("A", "Totem") == 0


@story("Kobra Armor")
def test_one_faith_turns_aside_two_markers(table):
    seat(table, CREW, [model(), model("Kobra Armor")], model(weapons=[blade(injury=3)]))
    table.set("A", Faith=1).attack("B1", "A2", *ONE_HIT).take("Kobra Armor")
    assert (table.damage("A2"), faith(table)) == ((1, 0), 0)
    assert table.attack("B1", "A2", *ONE_HIT).damage("A2") == (4, 0)


@story("Exalt")
def test_an_exalted_cultist_attacks_in_melee_for_a_card(table):
    seat(table, CREW, [model("Exalt"), model("Blackfire Cultist")])
    table.use("A1", "Exalt").pick("A2").take("Discard 1")
    assert table.aim("B1", *ONE_HIT).damage("B1") == (0, 1)


@story("Martyrdom")
def test_a_martyr_keeps_its_faith_and_bleeds_for_what_is_lacking(table):
    seat(table, CREW, model("Martyrdom")).set("A", Faith=3).next_round()
    assert (table.damage("A1"), faith(table)) == ((0, 0), 3)
    assert table.next_round().damage("A1") == (1, 0)


@story("Martyrdom")
def test_a_martyr_that_stays_ko_neither_bleeds_nor_keeps_its_faith(table):
    seat(table, CREW, [model("Martyrdom"), model()]).set("A", Faith=1).set("A1", stun=6)
    assert (table.next_round(6, 6).damage("A1"), faith(table)) == ((0, 6), 0)
    table.set("A", Faith=1).next_round(1, 1)  # it recovers before the Recount ends
    assert (table.get("A1", "injury"), faith(table)) == (3, 1)


@story("Martyrdom")
def test_a_falling_martyr_scores_one_card_of_as_many_as_friends_lost(table):
    seat(table, CREW, [model("Martyrdom"), model(), model()], decks=True)
    remove(remove(table, "A2"), "A3")
    remove(table, "A1").take("Martyrdom", 1, 1)
    assert choices(table) == ["Big", "Small"]
    table.take("Big")
    assert (table.get("A", "vp"), pile(table, "A", "top")) == (4, [])
    assert len(pile(table, "A", "unseen")) == 5


@story("Martyrdom")
def test_a_martyr_with_printed_cards_says_what_it_scored(table):
    seat(table, CREW, [model("Martyrdom"), model()])
    remove(remove(table, "A2"), "A1").take("Martyrdom").take("3 VP")
    assert table.get("A", "vp") == 3


@story(CREW)
def test_a_suspect_that_an_enemy_drops_earns_no_faith(table):
    seat(table, CREW, [model(), model("Drop It!")])
    assert not roll(table.use("A2", "Drop It!"), 6, 6).offers
    assert faith(table.use("A1", "Set a Suspect")) == 1


@story(CREW)
def test_faith_passes_stun_only_to_a_cultist_with_room_for_it(table):
    seat(table, CREW, [model("Kobra Cultist"), model("Kobra Cultist", "Desensitized")])
    assert table.set("A", Faith=1).attack("B1", "A1", *ONE_HIT).offers
    assert not table.decline().set("A2", stun=6).attack("B1", "A1", *ONE_HIT).offers


@story("Blackfire Totem")
def test_one_faith_on_the_totem_does_not_serve_both_sides_of_a_melee(table):
    seat(table, CREW, [model("Blackfire Totem"), model()]).set("A", Totem=3)
    plan = table.plan("A2", "A1", facts={"Totem attack dice": 2, "Totem block dice": 2})
    assert (plan.attack_dice, plan.defense_dice) == (5, 4)


@story("Blackfire Totem")
def test_the_targets_of_split_dice_share_the_totems_faith(table):
    table.rulebook = "1.4"
    seat(table, CREW, [model("Blackfire Totem"), model()]).set("A", Totem=3)
    table.attack("B1", "A1", also=[("A2", 1, 0)]).take("Blackfire Totem").take("2")
    # Two attack dice, Strength and 3 + 2 blocks; then one attack die and 3 + 1 blocks.
    table.take("Blackfire Totem", *[1] * 8, *[1] * 5)
    assert table.get("A", "Totem") == 0


@story("Blackfire Totem")
def test_the_totems_dice_are_bought_once_for_a_split_attack(table):
    table.rulebook = "1.4"
    seat(table, CREW, model("Blackfire Totem"), [model(), model()]).set("A", Totem=3)
    aimed = [["B1", 0, [], [], 0, 0], ["B2", 0, [], [], 1, 0]]
    shots = table.use("A1", "Attack").go_on("aim").question.shots([0, 0, aimed])
    offered = ["Totem attack dice" in [fact[0] for fact in shot.scene.facts] for shot in shots]
    assert offered == [True, False]


@story("Blackfire Totem")
def test_the_totems_dice_strike_every_target_of_a_360_strike(table):
    seat(table, CREW, model("Blackfire Totem", "360 Strike"), [model()] * 3).set("A", Totem=2)
    table.use("A1", "360 Strike")
    table.attack("A1", "B1", 1, 1, 1, 4, 4, 1, 1, 1, 1, facts={"Totem attack dice": 2})
    table.pick("B2", "B3", faces=[1] * 6)
    assert [table.damage(who) for who in ("B1", "B2", "B3")] == [(0, 2)] * 3
    assert table.get("A", "Totem") == 0


@story("Kobra Armor")
def test_kobra_armor_works_once_against_a_template_and_the_bosss_share_of_it(table):
    crew = [model("Kobra Cultist"), model("Kobra Cultist", "Kobra Armor")]
    seat(table, CREW, crew, model(weapons=[gun("Explosive", rof=0, injury=2)])).set("A", Faith=4)
    table.attack("B1", "A1", 5, 5, also=[("A2", 0, 1)]).take("A Cultist takes it")
    assert not table.take("Kobra Armor").offers
    assert table.damage("A2") == (2, 0)


@story("Kobra Armor")
def test_kobra_armor_ignores_two_markers_that_one_action_deals_apart(table):
    crew = [model("Kobra Cultist"), model("Kobra Cultist", "Kobra Armor")]
    seat(table, CREW, crew, model(weapons=[gun("Explosive", rof=0)])).set("A", Faith=2)
    table.attack("B1", "A1", 5, 5, also=[("A2", 0, 1)]).take("A Cultist takes it")
    assert table.take("Kobra Armor").damage("A2") == (0, 0)


@story("Kobra Armor")
def test_kobra_armor_saves_nothing_for_a_later_action(table):
    seat(table, CREW, model("Kobra Armor"), model(weapons=[blade()])).set("A", Faith=1)
    table.attack("B1", "A1", *ONE_HIT).take("Kobra Armor")
    assert table.attack("B1", "A1", *ONE_HIT).damage("A1") == (1, 0)


@story("Kobra Armor")
def test_kobra_armor_helps_with_a_fall_but_not_with_a_burn_card(table):
    deck = (Objective("Torch", 1, 1, 1, "now", keywords=("Burn",)),)
    seat(table, CREW, model("Kobra Armor"), deck=deck).set("A", Faith=2).give("A1", "Fire")
    assert not score(table.start("A1"), "A").offers
    assert table.move("A1", fell=8).take("Kobra Armor").damage("A1") == (1, 0)


@story("Exalt")
def test_the_attack_is_for_a_cultist_of_this_exalt_and_not_an_earlier_one(table):
    seat(table, CREW, [model("Exalt"), *[model("Blackfire Cultist")] * 2])
    table.use("A1", "Exalt").pick("A2").decline().use("A1", "Exalt").pick("A3").take("Discard 1")
    assert (asked(table), table.question.actor) == ("aim", "A3")
