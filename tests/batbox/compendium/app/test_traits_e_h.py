import pytest

from batrules.skirmish.odds import outcomes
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
    slots,
    story,
    toggles,
)
from tests.batbox.compendium.card_table import choices, pile, seat, spend
from tests.batbox.compendium.table import blade, gun, model
from tests.batbox.crews.hiring_hall import card, hire, item, leader


@story("Embrace the Chaos")
def test_a_hit_turns_up_a_free_resource(table):
    assert not seat(table, model("Embrace the Chaos")).attack("A1", "B1", *MISS).offers
    table.attack("A1", "B1", *ONE_HIT).take("Embrace the Chaos", 1)
    assert pile(table, "A", "bottom") == ["Big"]


@story("Emotion Control")
def test_each_emotion_bears_on_enemies_nearby(table):
    def feeling(name):
        return table.seat(model("Emotion Control", alias="Mask")).start("A1").take(name)

    near = {'8" of Mask': 1}
    assert feeling("Fear").plan("B1", "A1", facts=near).hit_on == 4
    assert feeling("Sadness").shot("B1", "A1", facts=near).attack_limit == 2
    feeling("Love").attack("B1", "A1", *TWO_HITS).take("Emotion Control")
    assert table.damage("A1") == (0, 1)
    feeling("Anger").attack("A1", "B1", *ONE_HIT).take("Emotion Control").take("1 more Injury")
    assert table.damage("B1") == (1, 1)


@story("Emotion Control")
def test_fear_bears_on_a_charge_that_rolls_an_attack_die(table):
    for near, stun in (("Yes", 0), ("No", 2)):
        table.seat([model("Emotion Control"), model("Bat-Armor Mk I")], model("Charge"))
        table.finish("A1").take("Fear").use("B1", "Charge").move("B1").pick("A2").take(near, 3)
        assert table.damage("A2") == (0, stun)
        assert table.plan("B1", "A1").hit_on == 3


@story("Emotion Control")
def test_anger_adds_a_marker_that_the_attacker_picks_and_the_target_can_take(table):
    table.seat(model("Emotion Control"), pair()).start("A1").take("Anger")
    assert table.attack("B1", "B2", *ONE_HIT).take("Emotion Control").question.side == "B"
    table.seat(model("Emotion Control", weapons=[blade()]), model("Incorporeal"))
    table.use("B1", "Incorporeal").start("A1").take("Anger").attack("A1", "B1", *ONE_HIT)
    assert table.take("Emotion Control").damage("B1") == (2, 0)


@story("Enemies of the Court")
def test_fallen_prey_gives_a_free_special_action(table):
    table.seat([killer(), model("Enemies of the Court", "Sapper")], pair())
    table.attack("A1", "B2", *ONE_HIT).take("Enemies of the Court").take("Sapper")
    assert (table.get("A", "suspects"), table.get("game", "active")) == (1, "A1")


@story("Enemies of the Court")
def test_fallen_prey_gives_no_shadowed_perch(table):
    table.seat([killer(), model("Enemies of the Court", "Goad", "Shadowed Perch")], pair())
    table.attack("A1", "B2", *ONE_HIT).take("Enemies of the Court")
    assert choices(table) == ["Goad", "Stop"]
    assert not table.take("Stop").refusal("A2", "Shadowed Perch")


@story("Enemies of the Court")
def test_prey_that_falls_in_the_recount_brings_no_orders_for_a_round_that_is_over(table):
    def poisoned(*traits):
        table.seat([model("Enemies of the Court", "Boss's Orders", *traits), model()], pair())
        return table.set("B2", injury=5).give("B2", "Poison")

    assert poisoned("Goad").next_round(*HIGH, stop="removed").offers == ["Enemies of the Court"]
    with pytest.raises(AssertionError, match="no question 'removed' came"):
        poisoned().next_round(*HIGH, stop="removed")
    assert table.get("B2", "casualty")


@story("Energy Absorption")
def test_energy_absorption_injures_and_heals(table):
    table.seat(model("Energy Absorption")).set("A1", injury=2).use("A1", "Energy Absorption")
    table.attack("A1", "B1", *TWO_HITS)
    assert (table.damage("A1"), table.damage("B1")) == ((0, 0), (2, 0))


@story("Energy Absorption")
def test_energy_absorption_needs_an_attack_to_come(table):
    table.seat(model("Energy Absorption", rank="Leader"), counting=True)
    assert table.attack("A1", "B1", *MISS).refusal("A1", "Energy Absorption")


@story("Engineer")
def test_an_engineer_hampers_the_equipped(table):
    equipped = {"Foe has equipment": 1}
    assert table.seat(model("Engineer")).plan("A1", "B1").hit_on == 3
    assert table.plan("A1", "B1", facts=equipped).hit_on == 2
    assert table.plan("B1", "A1", facts=equipped).attack_dice == 2


@story("Exalt")
def test_exalt_buys_a_cultists_attack_with_a_card(table):
    table.seat([model("Exalt"), model("Blackfire Cultist")]).use("A1", "Exalt").pick("A2")
    assert table.take("Discard 1").aim("B1", *ONE_HIT).damage("B1") == (0, 1)


@story("Exalt")
def test_an_exalted_shot_loses_dice_for_that_move_alone(table):
    cultist = model("Blackfire Cultist", weapons=[gun()])
    table.seat([model("Exalt"), cultist, cultist]).use("A1", "Exalt").pick("A3").decline()
    table.use("A1", "Exalt").pick("A2").take("Discard 1")
    assert dice(table.plan("A2", "B1")) == (2, 0)
    assert dice(table.aim("B1", 1, 1).plan("A2", "B1")) == (3, 1)


@story("Expendable Penguin", "Penguin Caller")
def test_a_penguin_acts_and_returns_only_when_called(table):
    table.seat([model("Penguin Caller"), model("Expendable Penguin 1")])
    assert table.get("A2", "done")
    table.use("A1", "Penguin Caller").take("Attack").aim("B1", *ONE_HIT)
    assert table.damage("B1") == (0, 1)
    table.set("A2", injury=6).next_round().use("A1", "Place a Suspect").take("Penguin Caller")
    assert (table.get("A2", "casualty"), table.damage("A2")) == (0, (0, 0))
    assert table.get("A", "suspects") == 0
    assert broken(table, leader(), card("Expendable Penguin 1"))


@story("Explosive Gel")
def test_spraying_gel_is_no_longer_a_special_action(table):
    table.seat(model("Explosive Gel", rank="Leader"), counting=True).use("A1", "Explosive Gel")
    assert "special" in slots(table, "A1")
    assert table.refusal("A1", "Set off Gel")
    table.finish("A1").next_round().use("A1", "Set off Gel").pick("B1", faces=[3])
    assert table.damage("B1") == (0, 2)


@story("Explosive Sense")
def test_explosive_sense_dampens_only_blasts(table):
    table.seat(model(weapons=[gun("Explosive"), gun(name="Pistol")]), model("Explosive Sense"))
    assert [table.plan("A1", "B1", weapon=n).strength_on for n in (0, 1)] == [5, 4]


@story("Explosive Sense")
def test_explosive_sense_bears_on_a_beacon_but_not_on_smoke(table):
    thrower = model("Bat Beacon", weapons=[gun("Grenade", "Smoke", injury=0, rof=1)])
    table.seat(thrower, [model("Explosive Sense", alias="Wick"), model()]).set("A", suspects=1)
    assert '6" of Wick' not in toggles(table, "A1", "B2")
    assert said(table.use("A1", "Bat Beacon", 3, 4), "1 less against friends")


@story("Explosive Sense")
def test_explosive_sense_dampens_an_ice_template(table):
    table.seat(model(weapons=[gun("Beam", "Ice Template", rof=1)]), model("Explosive Sense"))
    assert table.plan("A1", "B1").strength_on == 3


@story("Faint")
def test_a_ko_removes_the_faint(table):
    assert table.seat(model(), [model(), model("Faint")]).set("B2", stun=6).get("B2", "casualty")


@story("Falconry")
def test_falconry_shoots_from_a_suspect(table):
    table.seat(model("Falconry", weapons=[gun()])).set("A", suspects=1).use("A1", "Falconry")
    assert dice(table.plan("A1", "B1", facts={"Cover": 1})) == (3, 1)
    table.attack("A1", "B1", 1, *SHOT_MISS, facts={"Spend the Suspect": 1})
    assert table.get("A", "suspects") == 0


@story("Fervent Follower")
def test_what_a_round_offers_is_shown_as_it_is_planned(table):
    table.seat(model("Fast (3)", "Fervent Follower"))
    assert table.reminders == ["Fervent Follower"]  # Fast is in every menu
    assert table.movement("A1").base == 10


@story("Fast")
def test_a_fast_move_follows_an_action(table):
    table.seat([model(rank="Leader"), model("Fast (3)", alias="Flash")], counting=True)
    assert table.start("A1").refusal("A1", "Fast: Flash")
    assert not table.move("A1").refusal("A1", "Fast: Flash")
    assert table.finish("A1").start("B1").refusal("B1", "Fast: Flash")
    assert said(table.move("B1").use("B1", "Fast: Flash"), 'move Flash 3"')


@story("Ferocious")
def test_the_ferocious_push_two_inches(table):
    assert said(table.seat(model("Ferocious")).attack("A1", "B1", *ONE_HIT), 'pushed 2"')


@story("Fight Me!")
def test_fight_me_takes_any_friends_hits(table):
    table.seat(model(), [model("Fight Me!"), model()]).attack("A1", "B2", *TWO_HITS)
    assert table.take("Fight Me!").damage("B1") == (0, 3)


@story("Find the Better Joker")
def test_a_fallen_enemy_leaves_a_victim(table):
    table.seat(killer("Find the Better Joker"), pair(), reserves=(model(alias="Joker's Victim 2"),))
    table.attack("A1", "B2", *ONE_HIT).take("Find the Better Joker").take("Victim 2")
    assert table.get("A", "models") == 2


@story("Find the Better Joker")
def test_a_hypnotized_joker_finds_no_victim(table):
    crew, victim = [killer("Find the Better Joker"), model()], model(alias="Joker's Victim 1")
    table.seat(crew, pair(), reserves=(victim,)).attack("A1", "B2", *ONE_HIT).decline()
    table.start("B1").give("A1", "Hypnotize", *HIGH)
    assert not table.take("Attack").aim("A2", *ONE_HIT).offers


@story("Frightening Reputation")
def test_a_frightening_reputation_works_on_henchmen(table):
    table.seat(model("Frightening Reputation"), [model(rank="Leader"), model()])
    assert [table.plan("A1", who).attack_dice for who in ("B1", "B2")] == [3, 4]
    assert [table.plan(who, "A1").hit_on for who in ("B1", "B2")] == [3, 4]


@story("Froot Loops")
def test_froot_loops_needs_raj(table):
    assert table.seat(model("Froot Loops")).start("A1").marks("A1").get("Enervating") == 1
    table.seat([model("Froot Loops"), model(alias="Rajesh Koothrappali")]).start("A1").take("Yes")
    table.attack("A1", "B1", 1, 1, *MISS, effort=2, facts={'Within 4" of Raj': 1})
    assert table.damage("A1") == (0, 1)


@story("Froot Loops")
def test_froot_loops_asks_nothing_that_cannot_matter(table):
    table.seat([model("Froot Loops"), model(alias="Rajesh Koothrappali")])
    assert 'Within 4" of Raj' in toggles(table, "B1", "A1")
    assert 'Within 4" of Raj' not in toggles(table.give("A1", "Knocked Down"), "B1", "A1")
    assert not table.give("A1", "Enervating 2").start("A1").question


@story("Fully Equipped", "Limited Equipment")
def test_limits_on_equipment(table):
    assert broken(table, leader(), hire(card("Fully Equipped"), item("Torch")))
    assert not broken(table, leader(), hire(card("Limited Equipment"), item("Torch")))
    assert broken(table, leader(), hire(card("Limited Equipment"), item("Torch"), item("Rope")))


@story("Gang Lord")
def test_a_gang_lord_trades_enervating_for_inches(table):
    table.seat([model("Gang Lord"), model("Gangsters")]).use("A2", "Gang Lord")
    assert not table.take('Enervating 2: 4"').use("A2", "Move").offers
    assert (table.question.base, table.marks("A2").get("Enervating")) == (14, 2)


@story("Gang Lord")
def test_a_gangster_may_take_more_enervating_for_a_second_move(table):
    table.seat([model("Gang Lord"), model("Gangsters")]).use("A2", "Gang Lord")
    table.take('Enervating 1: 2"').move("A2").use("A2", "Gang Lord").take('Enervating 2: 4"')
    assert (table.movement("A2").base, table.marks("A2")["Enervating"]) == (16, 3)


@story("Gangsters")
def test_blood_money_steadies_a_gangsters_aim(table):
    table.seat(model("Gangsters", weapons=[gun()])).use("A1", "Spend Blood Money")
    plan = table.plan("A1", "B1", facts={"Moved first": 1})
    assert (dice(plan), plan.hit_on, plan.total("fires_in_contact")) == ((3, 0), 4, 1)
    assert dice(table.finish("A1").plan("A1", "B1", facts={"Moved first": 1})) == (2, 0)


@story("Gangsters")
def test_blood_money_costs_nothing_to_hit_where_a_template_keeps_no_die_by_it(table):
    table.seat(model("Gangsters", weapons=[gun("Expansive", rof=1)])).move("A1")
    assert table.use("A1", "Spend Blood Money").plan("A1", "B1").hit_on == 3


@story("Gas Jumper")
def test_a_gas_jumper_gasses_after_every_move(table):
    assert table.seat(model("Gas Jumper")).movement("A1").distance([1, 1, 1, 0]) == 10
    marks = table.move("A1").pick("B1").marks("B1")
    assert (marks.get("Poison"), marks.get("Enervating")) == (1, 1)


@story("Gas Jumper")
def test_a_gas_jumper_lists_only_those_whom_gas_reaches(table):
    table.seat([model("Gas Jumper"), model("Plant")], [model(), model("Gas Mask")]).move("A1")
    assert table.question
    assert list(table.question.models) == ["B1"]


@story("Genius")
def test_a_genius_moves_audacity_for_free(table):
    table.seat([model("Genius", rank="Leader"), *pair()], counting=True).set("A3", audacity=0)
    table.use("A1", "Genius").take("A2")
    assert (table.get("A2", "audacity"), table.get("A3", "audacity")) == (0, 1)
    assert "special" in slots(table, "A1")


@story("Genius (Sheldon)")
def test_sheldon_borrows_a_card_for_suspects(table):
    seat(table, model("Genius (Sheldon)")).set("A", suspects=3)
    table.use("A1", "Genius (Sheldon)", *HIGH).take("Quick", 1)
    assert (pile(table, "B", "bottom"), table.get("A", "suspects")) == (["Quick"], 1)


@story("Genius (Sheldon)")
def test_the_borrowed_card_outlasts_sheldon_and_serves_in_an_enemy_activation(table):
    seat(table, [model("Genius (Sheldon)"), model("Hates Humanity")], killer()).set("A", suspects=2)
    table.use("A1", "Genius (Sheldon)", *HIGH).take("Quick", 1)
    assert "Play borrowed card" in table.labels("A2")
    table.attack("B1", "A1", *ONE_HIT).go_on().use("B1", "Play borrowed card")
    assert (table.get("A", "spent_cards"), table.get("B", "spent_cards")) == (1, 0)


@story("Genius (Sheldon)")
def test_the_borrowed_card_is_no_second_resource_in_an_activation(table):
    seat(table, model("Genius (Sheldon)")).set("A", suspects=2)
    table.use("A1", "Genius (Sheldon)", *HIGH).take("Quick", 1)
    assert spend(table, "A", "Quick", 1).refusal("A1", "Play borrowed card")


@story("Go My Little Birds")
def test_little_birds_move_a_suspect(table):
    table.seat(model("Go My Little Birds")).set("A", suspects=8).use("A1", "Go My Little Birds")
    assert said(table, "Suspect 8 of 8")


@story("God's Banner")
def test_gods_banner_rallies_zealots(table):
    table.seat([model("God's Banner"), model("Saint Dumas Zealot")]).set("A2", stun=3)
    table.use("A1", "Banner (Manipulate)").take("Shed 2 Stun").pick("A2")
    assert table.damage("A2") == (0, 1)
    table.next_round().set("A2", stun=1).use("A1", "God's Banner").take("Discard cards").take("1")
    assert said(table, "A discards 1")


@story("God's Banner")
def test_gods_banner_serves_once_for_each_action(table):
    table.seat(model("God's Banner", "Saint Dumas Zealot"), counting=True).set("A1", stun=4)
    for label in ("God's Banner", "Banner (Manipulate)"):
        table.use("A1", label).take("Shed 2 Stun").pick("A1")
    assert table.damage("A1") == (0, 0)


@story("God's Work")
def test_gods_work_names_an_enemy_and_rewards_its_end(table):
    table.seat(killer("God's Work"), pair(), stop="target")
    assert table.question.text.endswith(" names a foe")
    table.take("B2").go_on()
    assert [table.plan("A1", who).hit_on for who in ("B1", "B2")] == [3, 2]
    table.attack("A1", "B2", *ONE_HIT).next_round().start("A1")
    assert "manipulate" in slots(table, "A1")


@story("God's Work")
def test_gods_work_adds_nothing_to_a_traits_own_die(table):
    table.seat(model("God's Work", "Flaming Wave"), model("Bat-Armor Mk I"))
    assert table.plan("A1", "B1").hit_on == 2
    assert table.use("A1", "Flaming Wave").pick("B1", faces=[2]).damage("B1") == (0, 0)


@story("Good Aim")
def test_good_aim_lands_one_die_on_a_two(table):
    table.seat(model("Good Aim", weapons=[gun("Handy")]), model(defense=5)).use("A1", "Good Aim")
    assert table.attack("A1", "B1", 2, 2, 2, 1, 2, 2).damage("B1") == (1, 0)  # two are rerolled
    assert table.attack("A1", "B1", 2, 2, 2, 1, 2, 2, 2).damage("B1") == (1, 0)


@story("Good Aim")
def test_good_aim_needs_a_shot_to_come_even_on_a_hunter(table):
    hunter = model("Good Aim", "Hunter", weapons=[gun(ammo=1)])
    assert table.seat(hunter).attack("A1", "B1", *SHOT_MISS).next_round().refusal("A1", "Good Aim")
    table.seat(hunter, counting=True).attack("A1", "B1", *MISS, weapon=1)
    assert table.refusal("A1", "Good Aim")
    assert table.seat(hunter).give("A1", "Blind").refusal("A1", "Good Aim")


@story("Good Aim")
def test_good_aim_is_no_use_as_a_lone_action_out_of_turn(table):
    table.seat([model("Coordination"), model("Good Aim", weapons=[gun()])])
    assert not table.refusal("A2", "Good Aim")
    assert "Good Aim" not in choices(table.use("A1", "Coordination"))


@story("Good Aim")
def test_a_shot_that_is_called_off_uses_up_good_aim(table):
    table.seat(model("Good Aim", weapons=[gun()]), model("Disappearing")).use("A1", "Good Aim")
    table.attack("A1", "B1").take("Disappearing").take("No")
    assert (table.question, "Good Aim*" in table.marks("A1")) == (None, False)


@story("Good Aim")
def test_the_odds_count_the_aimed_die(table):
    table.seat(model("Good Aim", weapons=[gun(rof=1)]), model(defense=5)).use("A1", "Good Aim")
    ways = outcomes(table.plan("A1", "B1"))
    missed = sum(count for (hits, *_), count in ways.items() if not hits)
    assert 12 * missed == sum(ways.values())  # a 1, and Strength under 4


@story("Groundwork")
def test_groundwork_takes_a_card_from_the_deck(table):
    seat(table, model("Groundwork", "Detective")).use("A1", "Reveal a Suspect").take("B")
    table.use("A1", "Groundwork").take("Blank").take("Quick")
    assert "Blank" in pile(table, "A", "hand")


@story("Grudge Match")
def test_a_grudge_match_forbids_both_efforts(table):
    shot = table.seat(model("Grudge Match")).use("A1", "Grudge Match").shot("A1", "B1")
    assert (shot.attack_limit, shot.defense_limit) == (0, 0)
    assert table.attack("A1", "B1", *MISS).shot("A1", "B1").defense_limit == 3


@story("HandsOff Mode")
def test_handsoff_mode_runs_models_down_once(table):
    table.seat(model("HandsOff Mode"))
    assert table.move("A1").take("HandsOff Mode").pick("B1", faces=[2]).damage("B1") == (2, 0)
    assert not table.next_round().move("A1").offers


@story("HandsOff Mode")
def test_handsoff_mode_comes_only_with_a_move_and_reaches_only_the_table(table):
    table.seat([model("HandsOff Mode"), model("Plant")], [model(), model("Intel Support (4)")])
    assert "HandsOff Mode" not in table.labels("A1")
    assert list(table.move("A1").take("HandsOff Mode").question.models) == ["B1"]


@story("Harlequin Show")
def test_the_show_heals_or_hands_on_audacity(table):
    table.seat([model("Harlequin Show"), model("Harlequin"), model()])
    table.set("A2", stun=3, audacity=0).use("A1", "Harlequin Show").take("Protection")
    assert table.damage("A2") == (0, 1)
    table.set("A3", done=1).use("A1", "Harlequin Show").take("Control")
    assert (table.get("A2", "audacity"), table.get("A3", "audacity")) == (1, 0)


@story("Harley's Best Friends")
def test_a_hyena_is_clever_near_harley(table):
    harley = model(alias="Dr. Harleen Frances Quinzel", rank="Leader")
    table.seat([harley, model("Harley's Best Friends", "Stupid")], counting=True)
    table.start("A2").take("Harley's Best Friends")
    assert (slots(table, "A2").count("tactical"), table.offers) == (2, [])
    assert not table.refusal("A2", "Place a Suspect")


@story("Hold 'em Still")
def test_hold_em_still_needs_numbers(table):
    assert table.seat(model("Hold 'em Still")).plan("A1", "B1").hit_on == 3
    table.attack("A1", "B1", 1, 1, 1, 6, 1, 1, facts={"Enemies in contact": 2}).take("Bleed 2")
    assert table.damage("B1") == (2, 1)


@story("Hold 'em Still")
def test_hold_em_still_helps_a_shot(table):
    table.seat(model("Hold 'em Still", weapons=[gun()]))
    assert table.plan("A1", "B1", facts={"Enemies in contact": 2}).hit_on == 2


@story("Hold Breath")
def test_hold_breath_runs_on_defense_markers(table):
    table.seat(model("Hold Breath", weapons=[gun()])).finish("A1").take("Hold Breath").take("2")
    assert (table.get("A1", "defense_markers"), table.marks("A1").get("Enervating")) == (2, 2)
    plan = table.plan("A1", "B1", facts={"Markers to spend": 2})
    assert (plan.hit_on, plan.critical_on) == (1, 4)
    table.next_round().attack("A1", "B1", *SHOT_MISS, facts={"Markers to spend": 1})
    assert table.get("A1", "defense_markers") == 1


@story("Horde")
def test_a_horde_is_hired_four_times(table):
    one = card("Horde")
    assert not broken(table, leader(), *[one] * 4)
    assert broken(table, leader(), *[one] * 5)


@story("Hunter")
def test_a_hunter_gains_a_special_action_on_spent_prey(table):
    table.seat(model("Hunter", "Sapper"), pair()).set("B2", done=1)
    assert slots(table.attack("A1", "B1", *MISS), "A1").count("special") == 1
    table.attack("A1", "B2").take("Special action after", *MISS)
    assert slots(table, "A1").count("special") == 2


@story("Hypnotic Radio Waves", "Mind Control", "Quilt's Helmet")
def test_three_ways_to_hypnotize(table):
    for name in ("Hypnotic Radio Waves", "Mind Control", "Quilt's Helmet"):
        table.seat(model(name)).use("A1", name).take("No Effort", *HIGH)
        assert (table.question.key, table.question.side) == ("command", "A")
    assert "Blind" not in table.take("Stop").give("A1", "Blind").marks("A1")
    table.seat(model("Hypnotic Radio Waves"), model(rank="Leader"))
    assert table.refusal("A1", "Hypnotic Radio Waves")


@story("Feedback Protection")
def test_feedback_protection_ignores_riddles(table):
    table.seat([model(), model("Intel Support (1)", "Feedback Protection")])
    assert not table.use("B1", "Reveal a Suspect").take("A").take("Yes").get("A2", "away")
