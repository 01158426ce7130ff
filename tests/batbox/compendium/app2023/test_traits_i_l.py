from tests.batbox.compendium.app.moves import (
    CRITICAL,
    MISS,
    ONE_HIT,
    SHOT_MISS,
    dice,
    killer,
    pair,
    said,
    slots,
    toggles,
)
from tests.batbox.compendium.app2023.moves import HIGH, roll, story
from tests.batbox.compendium.card_table import play, seat
from tests.batbox.compendium.table import blade, gun, model
from tests.batbox.crews import hiring_hall

SET = "Set a Suspect"
STATUSES = (
    *("Acid Status", "Blind", "Enervating", "Fire", "Freeze", "Hypnotize", "Knocked Down"),
    *("Paralyze", "Poison", "Quarry", "Scared", "Slow", "Sonic", "Stunned", "Terror"),
)


@story("I've Caught You", "Insider Agent")
def test_traits_for_one_objective_card_are_recalled_as_the_model_activates(table):
    table.seat(model("I've Caught You", "Insider Agent")).start("A1")
    assert table.reminders == ["I've Caught You", "Insider Agent"]


@story("Informer")
def test_two_informers_bring_one_pass_while_either_is_up(table):
    table.seat([model("Informer"), model("Informer")], pair())
    assert table.get("A", "passes") == 1
    table.finish("A1").set("A1", stun=6).set("B1", stun=6).next_round(*HIGH, *HIGH)
    assert table.get("A", "passes") == 1


@story("Informer")
def test_a_second_informer_stands_in_for_one_that_is_taxed(table):
    table.seat(
        [model(), model("Informer"), model("Informer")], [model("Only 20% of Taxes!"), *pair()]
    )
    roll(table.use("B1", "Only 20% of Taxes!").take("A2"), *HIGH)
    assert table.next_round().get("A", "passes") == 1


@story("Informer")
def test_a_second_informer_stands_in_for_a_broken_bribe(table):
    informers = [model("Informer"), model("Informer")]
    table.seat([model("Broken Equipment"), model()], informers, stop="choose")
    assert table.take("One trait, no Dose").take("B1").go_on().get("B", "passes") == 1


@story("Inspire")
def test_two_inspiring_models_give_one_manipulate_action(table):
    table.seat([model(rank="Leader"), model("Inspire", rank="Sidekick"), model()], counting=True)
    table.start("A3").answer(1)
    assert not table.question
    assert slots(table, "A3").count("manipulate") == 1


@story("Instinctive Shooting")
def test_an_instinctive_shot_is_extra_and_loses_nothing_for_moving(table):
    table.seat(model("Instinctive Shooting", rank="Leader", weapons=[gun()]), counting=True)
    table.move("A1").use("A1", "Instinctive Shooting")
    assert said(table, 'moves 4"')
    table.take("Yes").aim("B1", *SHOT_MISS)
    assert slots(table, "A1") == ["tactical"]
    assert dice(table.plan("A1", "B1")) == (2, 0)


@story("Instinctive Shooting")
def test_no_instinctive_shot_follows_a_melee_attack(table):
    table.seat(model("Instinctive Shooting", weapons=[gun()]), counting=True)
    assert not table.attack("A1", "B1", *MISS, weapon=1).use("A1", "Instinctive Shooting").question


@story("Instinctive Shooting")
def test_no_instinctive_shot_follows_a_fatal_move(table):
    table.seat(
        [model(), model("Instinctive Shooting", weapons=[gun()], endurance=1)], model("Mine")
    )
    table.use("B1", SET).take("Mine").use("A2", "Instinctive Shooting").take("Mine", 6)
    assert (table.get("A2", "casualty"), table.question) == (1, None)


@story("Instinctive Shooting")
def test_an_instinctive_shot_is_an_action_for_sad_life(table):
    table.seat(model("Instinctive Shooting", weapons=[gun()]), model("Sad Life"))
    table.use("A1", "Sad Life on/off").use("A1", "Instinctive Shooting").decline().take("Yes")
    assert table.damage("A1") == (0, 2)


@story("Intel Support")
def test_no_ground_hinders_intel_support_since_it_is_placed(table):
    assert table.seat(model("Intel Support")).movement("A1").distance([1, 0, 1, 0]) == 10


@story("Intel Support")
def test_intel_support_is_beyond_attacks_damage_and_statuses_but_not_other_traits(table):
    oracle = model("Intel Support 3", weapons=[gun()])
    table.seat([oracle, model("Protect Me!")], model("Provoke"))
    assert table.shot("B1", "A1").refusal == "Intel Support"
    assert [table.shot("A1", "B1", weapon=n).refusal for n in (0, 1)] == ["", "Intel Support"]
    assert table.refusal("A1", "Enter a Sewer") == "Intel Support"
    assert table.attack("B1", "A2", *ONE_HIT).offers == []
    table.attack("B1", "A1", *ONE_HIT)  # the players overrule the refusal
    for status in STATUSES:
        table.give("A1", status)
    assert (table.damage("A1"), table.marks("A1")) == ((0, 0), {"Inspire": 8})
    assert "Provoke*" in roll(table.use("B1", "Provoke").take("A1"), *HIGH).marks("A1")


@story("Intel Support", "Disruption")
def test_intel_support_leaves_on_its_last_token_and_comes_back_for_audacity(table):
    table.seat([model("Intel Support 3", alias="Oracle"), *[model()] * 4])
    table.use("B1", "Reveal a Suspect").take("B")
    table.use("B1", "Reveal a Suspect").take("A").use("B1", "Disrupt Oracle")
    assert not table.get("A1", "away")
    assert table.use("B1", "Reveal a Suspect").take("A").get("A1", "away")
    assert said(table, "counts as KO and a Casualty")
    table.next_round(stop="plan").take("Back for 1 Audacity")
    assert (table.get("A1", "away"), table.get("A1", "power"), table.question.most) == (0, 0, 3)


@story("Invulnerability")
def test_the_invulnerable_shrug_off_damage_criticals_and_statuses(table):
    table.seat(model(weapons=[blade("Poison", injury=2)]), [model(), model("Invulnerability 1")])
    table.attack("A1", "B2", *CRITICAL)
    for status in (*STATUSES, "Attack Penalty"):
        table.give("B2", status)
    assert (table.damage("B2"), table.marks("B2")) == ((1, 0), {"Attack Penalty": 1})


@story("Invulnerability")
def test_a_weakness_lets_its_status_through_invulnerability(table):
    table.seat(model(), model("Invulnerability 1", "Weakness to Cold"))
    assert "Freeze" in table.give("B1", "Freeze").marks("B1")
    assert "Stunned" not in table.give("B1", "Stunned").marks("B1")


@story("Intimidate")
def test_an_intimidated_model_pays_two_efforts_for_each_special_action(table):
    table.seat(model("Intimidate"), [model("Rapid Fire", weapons=[gun()]), model(rank="Vehicle")])
    table.use("A1", "Intimidate")
    assert table.refusal("B1", "Rapid Fire") == "Intimidate"
    table.use("B1", "Defy Intimidate").use("B1", "Rapid Fire")
    assert table.damage("B1") == (0, 2)
    assert table.refusal("B1", "Rapid Fire") == "Intimidate"
    assert not table.next_round().refusal("B1", "Rapid Fire")


@story("Intimidate")
def test_no_one_pays_to_defy_intimidation_while_another_rule_bars_the_action(table):
    court = model("Enemies of the Court", "Feral", alias="Court")
    table.seat(model("Intimidate", "Confusion"), [court, model()])
    table.use("A1", "Intimidate").take("B1")
    for effect in ("Stunned", "Paralyze"):
        assert table.give("B1", effect).refusal("B1", "Defy Intimidate")
        table.next_round().use("A1", "Intimidate").take("B1")
    assert not table.refusal("B1", "Defy Intimidate")
    assert not table.refusal("B2", "Court defies")
    roll(table.use("A1", "Confusion").take("B1"), *HIGH)
    assert table.refusal("B1", "Defy Intimidate")
    assert table.refusal("B2", "Court defies")


@story("Intimidate")
def test_intimidation_doubles_the_cost_of_a_willpower_effort_only(table):
    table.seat(model("Intimidate", "Plead")).use("A1", "Intimidate").use("A1", "Plead")
    assert roll(table, 1, 1, 1, effort=1).damage("B1") == (0, 2)
    assert table.attack("B1", "A1", 1, *MISS, effort=1).damage("B1") == (0, 3)


@story("Investigator")
def test_an_investigator_is_reminded_of_its_counter_for_an_enemy_suspect(table):
    table.seat(model("Investigator"))
    assert table.use("A1", "Reveal a Suspect").take("A").reminders == []
    assert table.use("A1", "Reveal a Suspect").take("B").reminders == ["Investigator"]


@story("Joy for the Victory")
def test_joy_frees_the_effort_on_a_near_friends_willpower_roll(table):
    table.seat(model("Plead"), [model("Joy for the Victory"), model()])
    roll(table.use("A1", "Plead").take("B1"), 1, 1, 1, effort=1)
    assert table.damage("B1") == (0, 0)
    for near, stun in (("Yes", 0), ("No", 1)):
        roll(table.use("A1", "Plead").take("B2").take(near), 1, 1, 1, effort=1)
        assert table.damage("B2") == (0, stun)
    assert table.attack("B1", "A1", 1, *MISS, effort=1).damage("B1") == (0, 1)


@story("Joy for the Victory")
def test_an_inspired_friend_heals_for_joy_as_it_scores(table):
    seat(table, [model("Joy for the Victory", rank="Leader"), model()], decks=False)
    table.set("A2", injury=3).start("A2")
    assert play(table, "A", "Quick").take("Joy for the Victory").damage("A2") == (1, 0)


@story("Joy for the Victory")
def test_joy_asks_nothing_about_a_friend_that_could_not_gain(table):
    crew = [model("Joy for the Victory", rank="Leader"), model("Simple Mind")]
    seat(table, crew, model("Plead"), decks=False).set("A2", injury=3).start("A2")
    assert not play(table, "A", "Quick").offers
    assert table.use("B1", "Plead").take("A2").question.key == "fact"
    table.go_on(None, *HIGH).give("A2", "Knocked Down")
    assert not table.next_round().use("B1", "Plead").take("A2", *HIGH).question


@story("Kite")
def test_a_kite_gains_four_inches_for_each_suspect(table):
    table.seat(model("Kite")).set("B", suspects=2).use("A1", "Move").take("2")
    assert table.question.distance([1, 1, 1, 0]) == 18
    assert table.answer([0, 0, 0, 0]).movement("A1").base == 10


@story("Knowledge is Power")
def test_seeing_their_cards_is_worth_one_special_action(table):
    table.seat(model("Knowledge is Power"), counting=True).use("A1", "Seen their cards")
    assert slots(table, "A1").count("special") == 2
    assert table.refusal("A1", "Seen their cards")


@story("Knowledge is Power")
def test_a_look_that_the_box_knows_of_gives_the_special_action_unasked(table):
    table.seat(model("Knowledge is Power"), counting=True).set("A", looked=1).start("A1")
    assert slots(table, "A1").count("special") == 2
    assert table.refusal("A1", "Seen their cards")


@story("Kobra Swarm")
def test_a_kobra_swarm_is_hard_to_shoot_follows_suspects_and_dies_of_a_ko(table):
    table.seat([model(), model("Kobra Swarm")], model(weapons=[gun()]))
    assert [table.plan("B1", "A2", weapon=n).hit_on for n in (0, 1)] == [4, 3]
    assert table.use("A1", SET).reminders == ["Kobra Swarm"]
    assert table.set("A2", stun=6).get("A2", "casualty")
    assert table.reminders == ["Kobra Swarm"]
    cards = hiring_hall.leader(), hiring_hall.card("Kobra Swarm")
    assert hiring_hall.broken(*cards, book=table.book) == ["Kobra Swarm"]


@story("Kobra Swarm")
def test_a_swarm_follows_even_an_aloof_friends_suspect_but_only_at_once(table):
    swarms = [model("Kobra Swarm", alias=alias) for alias in ("Asps", "Cobras")]
    entries = {"Asps to Suspect", "Cobras to Suspect"}
    table.seat([model(), model("Hates Humanity"), *swarms]).use("A2", SET)
    assert entries <= set(table.labels("A2"))
    assert entries.isdisjoint(table.move("A2").labels("A2"))


@story("Kowabunga!")
def test_kowabunga_turns_a_fatal_fall_into_a_devastating_blow(table):
    table.seat(model("Kowabunga!", weapons=[blade()])).use("A1", "Kowabunga!")
    table.move("A1").take("No")
    assert table.plan("A1", "B1", weapon=1).strength_dice == 1
    table.move("A1", fell=25).take("Yes")
    assert said(table, '4" more')
    assert (table.damage("A1"), table.get("A1", "casualty")) == ((0, 0), 0)
    assert [table.plan("A1", "B1", weapon=n).strength_dice for n in (0, 1)] == [1, 2]


@story("Kowabunga!")
def test_kowabunga_gives_nothing_for_a_fall_back_to_the_foot_of_a_wall(table):
    table.seat(model("Kowabunga!")).use("A1", "Kowabunga!")
    table.move("A1", climb=1, fell=14).take("No")
    assert not said(table, '4" more')
    assert table.plan("A1", "B1").strength_dice == 1


@story("Kowabunga!")
def test_kowabungas_extra_inches_can_set_off_a_mine(table):
    table.seat(model("Kowabunga!"), model("Mine")).use("B1", SET).take("Mine")
    assert table.use("A1", "Kowabunga!").move("A1", fell=3).take("Yes").offers == ["Mine"]
    assert table.decline().offers == ["Mine"]


@story("Leadership")
def test_leadership_frees_another_friends_effort_in_attack_and_defence(table):
    table.seat([model("Leadership", alias="Flag"), model()])
    led = {"Led by Flag": 1, "Target led: Flag": 1}
    assert table.attack("A2", "B1", 1, 1, *MISS, effort=2, facts=led).damage("A2") == (0, 1)
    assert table.attack("B1", "A2", *MISS[1:], defense_effort=1, facts=led).damage("A2") == (0, 1)
    assert table.attack("A2", "B1", 1, *MISS, effort=1).damage("A2") == (0, 2)
    assert table.attack("A1", "B1", 1, *MISS, effort=1, facts=led).damage("A1") == (0, 1)


@story("Leadership")
def test_leadership_does_nothing_for_a_skill_roll(table):
    table.seat([model("Leadership", alias="Flag"), model()], model("Plead"))
    assert "Led by Flag" in toggles(table, "A2", "B1")
    roll(table.use("B1", "Plead").take("A2"), 6, 6, 6, effort=1)
    assert (table.damage("A2"), list(table.marks("A2"))) == ((0, 1), ["Plead*"])


@story("Let's cool it for now")
def test_cooling_it_gives_or_takes_a_defence_die_once_a_round(table):
    name = "Let's cool it for now"
    table.seat([model(name), model()]).use("A1", SET).take(name).take("B1").take("Defense Penalty")
    assert table.plan("A1", "B1").defense_dice == 2
    assert table.use("A1", SET).offers == []
    table.next_round().use("A1", SET).take(name).take("A2").take("Defense marker")
    assert table.plan("B1", "A2").defense_dice == 4


@story("Let's cool it for now")
def test_cooling_it_passes_over_a_plant_that_is_yet_to_grow(table):
    name = "Let's cool it for now"
    table.seat([model(name), model("Plant"), model()]).use("A1", SET).take(name)
    assert [who for who, _, _ in table.question.options] == ["A3", "B1"]


@story("Life Growth")
def test_life_growth_trades_a_suspect_for_moving_a_plant_in_play(table):
    table.seat([model("Life Growth"), model("Plant"), model("Plant", alias="Fern")])
    assert table.refusal("A1", "Life Growth")
    table.use("A1", "Plant Fern").use("A1", "Life Growth")
    assert said(table, "place Fern")
    assert table.get("A", "suspects") == 0


@story("Life-altering Injuries")
def test_a_life_altering_casualty_counts_as_ko_and_leaves_a_suspect(table):
    table.seat(killer("Life-altering Injuries"), pair()).attack("A1", "B2", *ONE_HIT)
    assert said(table, "is KO and no Casualty")
    assert table.take("Yes").get("A", "suspects") == 1


@story("Lights Out")
def test_lights_out_takes_the_special_action(table):
    table.seat(model("Lights Out"), counting=True).use("A1", "Lights Out")
    assert said(table, "off or on")
    assert "special" not in slots(table, "A1")


@story("Lunatic Laugh")
def test_the_laugh_costs_near_enemies_a_defence_die_all_round(table):
    near = {"Hears the laugh": 1}
    table.seat([model("Lunatic Laugh"), model()]).use("A1", "Lunatic Laugh")
    table.attack("A2", "B1", *MISS[:6], facts=near)
    assert table.plan("A1", "B1", facts=near).defense_dice == 2
    assert table.plan("A1", "B1").defense_dice == 3
    assert table.plan("B1", "A2", facts=near).defense_dice == 3
    assert table.next_round().plan("A1", "B1", facts=near).defense_dice == 3
