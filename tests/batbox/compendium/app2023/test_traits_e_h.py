from batrules.skirmish.activation.movement import sight
from tests.batbox.compendium import card_table
from tests.batbox.compendium.app.moves import (
    MISS,
    ONE_HIT,
    SHOT_HIT,
    SHOT_MISS,
    dice,
    killer,
    pair,
    said,
    slots,
    toggles,
)
from tests.batbox.compendium.app2023.moves import HIGH, LOW, roll, story
from tests.batbox.compendium.card_table import choices
from tests.batbox.compendium.table import blade, gun, model


@story("Echolocation")
def test_echolocation_sees_far_and_through_smoke(table):
    table.seat([model(), model("Echolocation", weapons=[gun()])])
    assert table.give("A2", "Smoke").give("A2", "Blind").marks("A2") == {}
    assert sight(table.shot("A2", "B1").scene) == "Seen at any distance"


@story("Echolocation")
def test_echolocation_finds_a_concealed_model(table):
    table.seat(model("Echolocation", weapons=[gun()]), model("Concealment")).use(
        "B1", "Concealment"
    )
    assert sight(table.shot("A1", "B1").scene) == "Seen at any distance"


@story("Enemies of the Court")
def test_a_friend_lends_the_court_its_special_action(table):
    court = model("Enemies of the Court", "Distract", alias="Lady")
    table.seat([model(rank="Leader"), court], counting=True).use("A1", "Call on Lady")
    assert choices(table) == ["Distract", "Stop"]
    assert table.take("Distract").skill("B1", "defense") == 2
    assert (slots(table, "A1"), table.get("A2", "done")) == (["move", "tactical"], 0)


@story("Enhanced Batlings")
def test_enhanced_batlings_pull_a_target_into_a_360_strike(table):
    table.seat(model("Enhanced Batlings", weapons=[gun(ammo=9)]), pair())
    assert not table.attack("A1", "B1", *SHOT_MISS).offers
    table.attack("A1", "B1", *SHOT_HIT).take("Enhanced Batlings").take("Melee attack")
    table.aim("B1", *ONE_HIT).pick("B2", faces=(1, 1, 1))
    assert (table.damage("B1"), table.damage("B2")) == ((1, 1), (0, 1))
    assert not table.attack("A1", "B1", *SHOT_HIT).offers


@story("Explosive Arrival")
def test_an_explosive_arrival_comes_with_a_score(table):
    card_table.seat(table, [model(), model("Explosive Arrival")], pair(), decks=False)
    assert [table.get("A2", field) for field in ("away", "audacity")] == [1, 1]
    assert table.get("A", "passes") == 1
    assert not card_table.play(table.move("B1"), "A", "Small").offers
    card_table.play(table.move("A1"), "A", "Quick").take("Explosive Arrival")
    table.pick("B1", "B2").take("No").take("Yes")
    assert [table.marks(who).get("Poison") for who in ("B1", "B2", "A2")] == [1, 1, None]
    assert ["Blind" in table.marks(who) for who in ("B1", "B2")] == [False, True]
    assert (table.refusal("A2", "Move"), table.get("A2", "audacity")) == ("", 1)


@story("Explosive Arrival")
def test_an_explosive_arrival_poisons_only_models_on_the_table(table):
    crew = [model(), model("Explosive Arrival"), model("Plant")]
    card_table.seat(table, crew, [model(), model("Intel Support (4)")], decks=False).start("A1")
    card_table.play(table, "A", "Quick").take("Explosive Arrival")
    assert list(table.question.models) == ["A1", "B1"]


@story("Family Dinner")
def test_a_family_dinner_is_at_a_friends_expense(table):
    def dine(course):
        table.seat([model("Family Dinner"), model()]).set("A1", injury=3).give("A1", "Scared")
        table.set("A", suspects=1).use("A1", "Family Dinner").take("A2").take(course)
        assert table.damage("A2") == (2, 0)
        return table

    assert "Scared" not in dine("Remove a Status").marks("A1")
    assert dine("Heal 2 Injury").damage("A1") == (1, 0)
    assert dine("Blast at a Suspect").pick("B1", faces=(2,)).damage("B1") == (1, 1)
    assert table.get("A", "suspects") == 1
    assert table.refusal("A1", "Family Dinner")


@story("Family Dinner")
def test_family_dinner_reaches_only_models_on_the_table(table):
    table.seat(
        [model("Family Dinner"), model(), model("Plant")], [model(), model("Intel Support (4)")]
    )
    assert len(choices(table.set("A", suspects=1).use("A1", "Family Dinner"))) == 2
    assert list(table.take("A2").question.models) == ["A1", "A2", "B1"]


@story("Family Dinner")
def test_a_hypnotized_model_is_not_its_own_family_dinner(table):
    table.seat(model("Family Dinner"), pair()).set("B", suspects=1).start("B1")
    roll(table.give("A1", "Hypnotize"), *HIGH).take("Family Dinner")
    assert [option[0] for option in table.question.options] == ["B1", "B2"]


@story("Fear Dampening")
def test_fear_dampening_impairs_one_move(table):
    table.seat(model("Fear Dampening"))
    assert [tip[0] for tip in table.movement("B1").tips] == ["Fear Dampening"]
    assert said(table.use("B1", "Fear Dampening").move("B1"), 'up to 6"')
    assert table.movement("B1").base == 10


@story("Fear Dampening")
def test_no_zone_impairs_a_move_that_is_a_place(table):
    ice = gun("Ice Template", rof=1)
    foes = [model("Intel Support (4)"), model()]
    table.seat(model("Fear Dampening", weapons=[ice]), foes, card="Earthquake")
    table.attack("A1", "B2", 1)
    assert "Fear Dampening" not in [tip[0] for tip in table.movement("B1").tips]
    for zone in ("Fear Dampening", "Cross the Ice", "Cross the Quake"):
        assert table.refusal("B1", zone)
        assert not table.refusal("B2", zone)


@story("Feral")
def test_feral_hits_bring_slow(table):
    table.seat(model("Feral")).use("A1", "Feral").attack("A1", "B1", 2, 1, 1, 1, 1, 1, 1)
    assert (table.damage("B1"), table.movement("B1").base) == ((0, 1), 8)


@story("Feral")
def test_feral_needs_an_attack_to_come(table):
    assert (
        table.seat(model("Feral"), counting=True).attack("A1", "B1", *MISS).refusal("A1", "Feral")
    )


@story("Find the Better Joker")
def test_only_a_lost_victim_returns(table):
    crew = [killer("Find the Better Joker"), model(alias="Joker's Victim 2")]
    assert not table.seat(crew, [killer(), *pair()]).attack("A1", "B2", *ONE_HIT).offers
    table.attack("B1", "A2", *ONE_HIT).attack("A1", "B3", *ONE_HIT).take("Find the Better Joker")
    assert (table.get("A2", "casualty"), table.damage("A2")) == (0, (0, 0))
    assert table.get("A", "models") == 2


@story("Find the Better Joker")
def test_a_victim_that_falls_in_the_same_blast_waits_for_the_next_casualty(table):
    victim = model(alias="Joker's Victim 1", endurance=1)
    crew = [killer("Find the Better Joker", "Detonate"), victim]
    table.seat(crew, [model(), model(endurance=1), model()]).set("A", suspects=1)
    table.use("A1", "Detonate").pick("A2", "B2", faces=(5, 5))
    assert (table.get("A2", "casualty"), table.get("B2", "casualty"), table.offers) == (1, 1, [])
    assert table.attack("A1", "B3", *ONE_HIT).offers == ["Find the Better Joker"]


@story("Find the Better Joker")
def test_the_victim_that_returns_is_a_new_model(table):
    crew = [killer("Find the Better Joker"), model(alias="Joker's Victim 2")]
    table.seat(crew, [killer(), model()]).finish("A2").attack("B1", "A2", *ONE_HIT)
    table.attack("A1", "B2", *ONE_HIT).take("Find the Better Joker")
    assert (table.get("A2", "done"), table.get("A2", "audacity")) == (0, 0)


@story("Flying Kick")
def test_a_flying_kick_is_one_attack_from_above(table):
    table.seat(model("Flying Kick")).use("A1", "Flying Kick")
    assert table.attack("A1", "B1", *MISS, facts={"Target was lower": 0}).get("A", "suspects") == 0
    table.attack("A1", "B1", 1, 1, 1, 4, 4, 1, 1, 1)
    assert (table.damage("B1"), table.get("A", "suspects")) == ((0, 2), 1)
    assert said(table, 'pushed 4"')
    assert dice(table.plan("A1", "B1")) == (3, 1)


@story("Flying Kick")
def test_the_kicker_is_not_the_model_that_sets_the_suspect(table):
    table.seat([model("Flying Kick", "Detective"), model()]).give("A2", "Fire")
    table.use("A1", "Flying Kick").attack("A1", "B1", 1, *ONE_HIT)
    assert (table.get("A", "suspects"), table.offers, table.reminders) == (1, [], [])


@story("Flying Kick")
def test_a_flying_kick_needs_an_attack_to_come(table):
    table.seat(model("Flying Kick"), counting=True).attack("A1", "B1", *MISS)
    assert table.refusal("A1", "Flying Kick")


@story("Flying Kick")
def test_an_attack_that_is_called_off_uses_up_a_flying_kick(table):
    table.seat(model("Flying Kick"), model("Charm")).use("A1", "Flying Kick")
    assert "Flying Kick*" not in roll(table.attack("A1", "B1"), *HIGH).marks("A1")


@story("Flying Kick")
def test_a_casualty_of_a_flying_kick_drops_nothing(table):
    table.seat(killer("Flying Kick"), pair()).use("A1", "Flying Kick")
    table.attack("A1", "B2", 1, *ONE_HIT)
    assert (table.get("B2", "casualty"), table.get("A", "suspects")) == (1, 0)


@story("For My Lords!")
def test_the_attack_is_rolled_against_the_one_who_steps_in(table):
    table.seat(model(), [model("Spades"), model("For My Lords!", alias="Five", defense=4)])
    assert "Five steps in" in toggles(table, "A1", "B1")
    table.attack("A1", "B1", 3, 4, 1, 1, 1, 1, 1, 1, facts={"Five steps in": 1})
    assert (table.damage("B1"), table.damage("B2")) == ((0, 0), (0, 1))
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (0, 1)


@story("For My Lords!")
def test_in_melee_the_screen_allows_the_efforts_of_the_one_who_steps_in(table):
    def limit(*who):
        return table.shot("A1", "B1", facts={f"{name} steps in": 1 for name in who}).defense_limit

    fives = [model("For My Lords!", "Spades", alias=name) for name in ("Five", "Tired")]
    table.seat(model(), [model("Spades"), *fives]).set("B3", stun=4)
    assert (limit(), limit("Five"), limit("Tired")) == (3, 3, 1)
    table.set("B1", stun=6).go_on()
    assert (limit(), limit("Five"), limit("Tired")) == (0, 3, 1)
    both = {"Five steps in": 1, "Tired steps in": 1}
    table.attack("A1", "B1", 1, 1, 1, 1, 1, defense_effort=2, facts=both)  # 1 attack die is left
    assert [table.damage(who) for who in ("B1", "B2", "B3")] == [(0, 6), (0, 2), (0, 4)]
    assert limit("Tired") == 1


@story("For My Lords!")
def test_no_one_steps_in_under_a_template(table):
    shooter = model(weapons=[gun(), gun("Explosive", rof=1, name="Bomb")])
    table.seat(shooter, [model("Spades"), model("For My Lords!", alias="Five")])
    assert ["Five steps in" in toggles(table, "A1", "B1", weapon=n) for n in (0, 1)] == [
        True,
        False,
    ]


@story("For My Lords!")
def test_the_shield_of_one_that_steps_in_serves_where_a_fallen_friends_does_not(table):
    shield = [blade("Protective")]
    crew = [model("Spades", weapons=shield), model("For My Lords!", alias="Five", weapons=shield)]
    table.seat(model(weapons=[gun()]), crew).set("B1", stun=6)
    assert dice(table.plan("A1", "B1", facts={"Five steps in": 1})) == (3, 0)


@story("Gambling Time")
def test_a_gambler_is_called_to_mind_unless_ko(table):
    assert "Gambling Time" in table.seat([model(), model("Gambling Time")]).reminders
    table.set("A2", stun=6).next_round(6, 6)
    assert "Gambling Time" not in table.reminders


@story("Gang Lord")
def test_a_gang_lords_gangsters_reveal_from_afar(table):
    table.seat([model("Gang Lord"), model("Gangsters")])
    assert "Gang Lord" in table.use("A2", "Reveal a Suspect").reminders
    table.seat([model(), model("Gang Lord", "Gangsters")])
    assert "Gang Lord" not in table.use("A2", "Reveal a Suspect").reminders


@story("Gang Lord")
def test_a_gang_lord_comes_up_only_for_a_reveal(table):
    table.seat([model("Gang Lord"), model("Gangsters")])
    assert not table.use("A2", "Set a Suspect").reminders
    assert table.use("A2", "Reveal a Suspect").reminders == ["Gang Lord"]


@story("Genius")
def test_a_genius_may_pass_on_a_spent_marker(table):
    table.seat([model("Genius"), *pair(), *pair()]).finish("A2").use("A1", "Genius").take("A2")
    assert [table.get(who, "audacity") for who in ("A2", "A5")] == [0, 1]
    assert table.refusal("A1", "Genius")


@story("Ghost")
def test_a_ghost_takes_no_stun_even_from_magic(table):
    table.seat(model(weapons=[blade("Magic", injury=2, stun=3)]), model("Ghost"))
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (1, 0)
    assert "Incorporeal" not in table.labels("B1")


@story("Growling Hound")
def test_a_growl_drives_an_enemy_back_by_its_shortfall(table):
    table.seat(model("Growling Hound"))
    assert not said(roll(table.use("A1", "Growling Hound"), *LOW), "straight away")
    assert said(roll(table.use("A1", "Growling Hound"), 4, 5), ' 3" straight away')


@story("Hand!!")
def test_hand_needs_an_inspire_range_for_suspects(table):
    table.seat([model(), model("Hand!!", rank="Free Agent")], counting=True)
    table.use("A2", "Set a Suspect").take("Out of range")
    assert (table.get("A", "suspects"), slots(table, "A2")) == (0, ["move", "tactical", "special"])
    assert table.use("A2", "Set a Suspect").take("In Inspire range").get("A", "suspects") == 1
    table.seat([model(), model("Hand!!")]).set("A1", stun=6)
    assert table.refusal("A2", "Set a Suspect")


@story("Hand!!")
def test_an_order_to_set_a_suspect_reminds_hand_of_the_inspire_range(table):
    crew = [model(), model("Hand!!"), model("Order")]
    assert "Hand!!" in table.seat(crew).use("A3", "Order").take("A2").reminders
    assert "Hand!!" not in table.use("A3", "Order").take("A1").reminders
    assert "Hand!!" not in table.use("A2", "Set a Suspect").take("In Inspire range").reminders
    table.seat([model("Hand!!"), model("Order")])
    assert "Hand!!" not in table.use("A2", "Order").reminders


@story("Hand!!")
def test_hand_is_always_in_range_of_a_boss_that_leads_from_the_shadows(table):
    def in_the_wings(*traits):
        boss = model("Explosive Arrival", *traits, rank="Leader")
        return table.seat([boss, model("Hand!!")])

    assert in_the_wings().refusal("A2", "Set a Suspect")
    in_the_wings("Leading from the Shadows").use("A2", "Set a Suspect")
    assert table.get("A", "suspects") == 1
    assert table.set("A1", stun=6).refusal("A2", "Set a Suspect")


@story("Hardened")
def test_hardened_swaps_one_marker_of_each_damage(table):
    table.seat(model(weapons=[blade(injury=2), blade(stun=1)]), model("Hardened"))
    assert table.attack("A1", "B1", *ONE_HIT).take("Hardened: swap one").damage("B1") == (1, 1)
    table.attack("A1", "B1", *ONE_HIT, weapon=1).take("Hardened: swap one").take("Stun to Injury")
    assert (table.damage("B1"), table.offers) == ((3, 1), [])


@story("Harlequinade")
def test_harley_manipulates_only_near_batman(table):
    assert table.seat(model("Harlequinade")).refusal("A1", "Set a Suspect")
    table.seat([model("Harlequinade"), model(alias="Batman (The Animated Series)")])
    assert table.use("A1", "Set a Suspect").take("No").get("A", "suspects") == 0
    assert table.use("A1", "Set a Suspect").take("Yes").get("A", "suspects") == 1


@story("Hear me Roar")
def test_a_roar_shows_on_the_move_screen(table):
    assert not table.seat(model("Hear me Roar")).movement("A1").tips
    assert table.use("A1", "Hear me Roar").movement("A1").tips


@story("Holiday")
def test_holiday_sets_a_suspect_for_a_casualty_of_either_side(table):
    table.seat([killer("Holiday"), model()], [killer(), model()])
    assert table.attack("A1", "B2", *ONE_HIT).take("Holiday").get("A", "suspects") == 1
    assert table.attack("B1", "A2", *ONE_HIT).take("Holiday").get("A", "suspects") == 2


@story("Honor")
def test_honor_accepts_a_challenge_or_is_enervated(table):
    table.seat(model("Honor", "Challenge", alias="Bushi"), pair())
    assert table.use("B2", "Challenge Bushi").take("Accept").refusal("A1", "Challenge")
    table.attack("B2", "A1", *MISS, effort=2, defense_effort=2)
    assert (table.damage("A1"), table.damage("B2")) == ((0, 0), (0, 0))
    assert table.use("B1", "Challenge Bushi").take("Decline").marks("A1")["Enervating"] == 3


@story("Honor")
def test_honor_is_not_asked_of_a_model_that_is_challenged_already(table):
    table.seat(model("Honor", "Challenge", alias="Bushi"), model("Honor", "Challenge"))
    assert table.use("B1", "Challenge").refusal("B1", "Challenge Bushi")


@story("Hunter")
def test_a_hunter_takes_its_special_action_before_or_after(table):
    table.seat(model("Hunter", "Distract", rank="Leader"), pair())
    assert not table.attack("A1", "B1", *MISS).question
    table.finish("B1").attack("A1", "B1").take("Special action first").take("Distract")
    assert table.take("B1", 2, 1, 1, 1, 1, 1).damage("B1") == (0, 1)
    table.attack("A1", "B1").take("Special action after", *MISS[1:])
    assert slots(table, "A1").count("special") == 2
