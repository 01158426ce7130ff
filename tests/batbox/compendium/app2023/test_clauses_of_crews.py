"""The finer clauses of the crews' rules, of their traits and of equipment."""

from batbox.crews.packing.profiles import Objective
from tests.batbox.compendium.app.moves import said
from tests.batbox.compendium.app2023 import test_crew_royal_flush as poker
from tests.batbox.compendium.app2023.crew_table import asked, options, remove, score, seat
from tests.batbox.compendium.app2023.moves import HIGH, LOW, roll, story
from tests.batbox.compendium.table import blade, gun, model

ONE_HIT = (5, 1, 1, 1, 1, 1, 1)  # attack dice, Strength, defence
MISS = (1,) * 7


def with_a_waiting_nightmare(table, crew, enemy=None):
    """A2 is a Nightmare that fell in round 1, and has yet to be Set again."""
    return remove(table.seat(crew, enemy), "A2").next_round()


# Hits


@story("Kobra Cultist")
def test_a_kobra_cultist_earns_faith_by_an_automatic_hit(table):
    cultist = model("Kobra Cultist", weapons=[blade("Cryo-Weapon")])
    seat(table, "Faith", cultist, [model(), model()]).attack("A1", "B1", *ONE_HIT).pick("B2")
    assert table.get("A", "Faith") == 2


@story("True Fear", kind="weapon")
def test_true_fear_adds_its_card_before_the_damage_is_dealt(table):
    seat(table, "The Fear", model(weapons=[blade("True Fear")]), model("Kobra Armor"))
    table.set("B", Faith=1).attack("A1", "B1", *ONE_HIT)
    assert (table.offers, table.get("A", "Fear pile")) == (["Kobra Armor"], 11)


@story("Terror", kind="effect")
def test_a_guard_that_rolled_no_defence_reveals_no_terror_cards(table):
    table.seat(model(), [model("Protect Me!"), model()]).give("B1", "Terror")
    table.attack("A1", "B1", *ONE_HIT).take("Protect Me!").take("Reveal Terror cards")
    assert ("Poison" in table.marks("B1"), "Poison" in table.marks("B2")) == (True, False)


@story("Terror", kind="effect")
def test_a_new_target_that_rolled_its_defence_reveals_terror_cards(table):
    table.seat(model(), [model("The Fear Master"), model()])
    table.give("B1", "Terror").give("A1", "Terror")
    table.attack("A1", "B1").take("The Fear Master", *MISS).take("Reveal Terror cards")
    assert "Poison" in table.marks("B2")


@story("Mayor Cobblepot")
def test_the_mayors_offer_says_what_it_does(table):
    seat(table, "Business Counters", [model("Mayor Cobblepot"), model()])
    assert table.attack("B1", "A1", *ONE_HIT).offers == ["A friend takes it"]


# Offers that could change nothing


@story("Cheat")
def test_a_cheat_card_is_not_offered_for_a_shot_with_no_dice(table):
    poker.seat(table, model("Cheat", weapons=[gun(rof=1)]))
    table.attack("A1", "B1", facts={"Firing blind": 1}).take("Cheat")
    assert not table.question
    assert said(table, "discard the card")


@story("Spades")
def test_spades_is_offered_only_if_a_card_was_drawn_even_a_redrawn_one(table):
    poker.seat(table, model("Spades", weapons=[gun("Handy", rof=1), gun(rof=1, name="Other")]))
    assert (
        not table.set("A", suspects=1)
        .attack("A1", "B1", weapon=1, facts={"Firing blind": 1})
        .question
    )
    poker.seat(table, model("Spades", weapons=[blade("Handy")]), against=model("Bat-Armor Mk I"))
    table.set("A", suspects=1).attack("A1", "B1")
    poker.draw(poker.draw(table, "A", 1, 1, 1, dice=(1, 1, 1)), "A", 1, 1, 1)
    assert table.offers == ["Swap a card, at +1"]


@story("Blackfire Totem")
def test_the_totem_sells_no_dice_to_a_model_that_rolls_no_defence(table):
    seat(table, "Faith", [model("Blackfire Totem"), model()]).set("A", Totem=2)
    facts = {"Totem block dice": 2}
    table.give("A2", "Knocked Down").attack("B1", "A2", 1, 1, 1, 1, facts=facts)
    assert table.attack("B1", "A1", *MISS, 1, 1, facts=facts).get("A", "Totem") == 0


@story("In the End")
def test_business_buys_no_dice_for_a_model_that_rolls_no_defence(table):
    seat(table, "Business Counters", [model("In the End"), model()]).set("A", Business=3)
    facts = {"Bought blocks": 1}
    table.give("A2", "Knocked Down").attack("B1", "A2", 1, 1, 1, 1, facts=facts)
    assert table.attack("B1", "A1", *MISS, 1, facts=facts).get("A", "Business") == 0


@story("Faith", kind="crew")
def test_faith_passes_no_stun_to_a_ko_cultist_and_nothing_from_a_ko_boss(table):
    for who, faces in (("A2", ONE_HIT), ("A1", ONE_HIT[:4])):
        seat(table, "Faith", [model("Kobra Cultist")] * 2).set("A", Faith=1)
        assert not table.set(who, stun=6).attack("B1", "A1", *faces).question
    seat(table, "Faith", [model("Kobra Cultist")] * 2).set("A", Faith=1)
    assert table.attack("B1", "A1", *ONE_HIT).offers == ["A Cultist takes it"]


@story("Blackfire Cultist")
def test_a_falling_boss_is_not_asked_where_its_faith_goes(table):
    seat(
        table,
        "Faith",
        [model("Blackfire Cultist", "Blackfire Totem"), *[model("Blackfire Cultist")] * 2],
    )
    assert remove(table, "A2").take("Faith to the pool").get("A", "Faith") == 1
    assert asked(remove(table, "A1")) == "boss"


@story("Maniac")
def test_a_maniac_does_not_ask_about_a_vehicle(table):
    table.seat(model("Maniac"), [model(), model(rank="Vehicle")]).use("A1", "Attack")
    assert asked(table) == "each"
    assert list(table.question.models) == ["B1"]


# Moving and placing


def test_a_trait_that_only_moves_its_bearer_is_refused_after_a_sewer():
    for trait in ("Apparition", "Shadowed Perch", "Super Speed (2)", "Molecular Control (1)"):
        label = trait.split(" (")[0]

        @story(trait)
        def tell(table, trait=trait, label=label):
            table.seat([model(trait), model("Nightmare")])
            assert not table.refusal("A1", label)
            assert table.use("A1", "Enter a Sewer").refusal("A1", label)

        tell()


@story("Exalt")
def test_only_a_cultist_that_was_exalted_moves_and_attacks(table):
    cultist = model("Blackfire Cultist", "Clay Body")
    seat(table, "Faith", [model("Exalt"), cultist, cultist, cultist]).use("A1", "Exalt")
    assert "Clay Body" in table.pick("A2", "A4").reminders
    assert options(table.take("Discard 1")) == ["A2", "A4"]


@story("Ice Age")
def test_rules_hear_of_the_moves_of_an_ice_age(table):
    table.seat([model("Ice Age"), model("Cold Acclimation", "Clay Body")])
    assert "Clay Body" in table.use("A1", "Ice Age").take('Friends move 4"').pick("A2").reminders


@story("In the End")
def test_rules_hear_of_a_bought_move(table):
    seat(table, "Business Counters", [model("In the End", rank="Leader"), model("Clay Body")])
    assert "Clay Body" in table.set("A", Business=2).use("A1", 'Buy a 4" move').reminders


@story("Gangsters")
def test_rules_hear_of_a_gangster_being_placed(table):
    table.seat([model("Gangsters"), model("Gangsters", "Clay Body")])
    assert "Clay Body" in table.use("A1", "Spend Blood Money").use("A1", "Attack").reminders


@story("Level Up")
def test_no_model_sets_the_suspects_of_level_up(table):
    table.seat(model("Level Up", "Always Prepared"), stop="plan").take("Level Up")
    assert (table.get("A", "suspects"), table.reminders) == (1, [])


# A Nightmare that waits to be Set


@story("Insidious")
def test_a_waiting_nightmare_does_not_silence_an_insidious_one(table):
    nightmare = model("Nightmare", "Insidious")
    with_a_waiting_nightmare(table, [model("Inspire Fear"), nightmare, nightmare])
    table.use("A1", "Inspire Fear").answer(0)
    assert asked(table) == "fact"
    assert "Scared" in table.take("1", 3, 3).marks("B1")


@story("Fear Advantage")
def test_a_waiting_nightmare_takes_no_hits(table):
    with_a_waiting_nightmare(table, [model("Fear Advantage"), *[model("Nightmare")] * 2])
    assert table.attack("B1", "A1", *ONE_HIT).take("Fear Advantage").damage("A3") == (0, 1)


# Who counts


@story("A.R.G.U.S. Commander")
def test_a_task_that_the_commander_passes_on_brings_a_second(table):
    seat(table, "Cranial Bomb", [model("A.R.G.U.S. Commander", "Volunteer"), *[model()] * 3])
    score(table.start("A1"), "A").take("Yes").take("Pass the Task on").take("A2")
    table.take("A.R.G.U.S. Commander").take("A3")
    assert ["Task*" in table.marks(who) for who in ("A2", "A3", "A4")] == [True, True, False]
    assert not table.question


@story("Black Market", kind="crew")
def test_whoever_can_be_inspired_may_buy_on_the_black_market(table):
    crew = [model(rank="Leader"), model("One of the Boys", rank="Free Agent"), model()]
    seat(table, "Black Market", crew).set("A", **{"Black Money": 100})
    assert not table.refusal("A2", "Black Market")
    assert table.set("A1", stun=6).refusal("A3", "Black Market")


@story("Order in the Court")
def test_one_of_the_boys_has_the_courts_free_effort(table):
    seat(
        table, "The Coin", [model("Order in the Court"), model("One of the Boys", rank="Sidekick")]
    )
    table.attack("B1", "A2", *MISS[1:], defense_effort=1, facts={"In Inspire range": 1})
    assert table.damage("A2") == (0, 0)


@story("Hail to the Queen!", "Clubs", "Diamonds", "Hearts")
def test_a_boss_of_all_suits_scores_for_each(table):
    names = [f"Ace of {suit}" for suit in ("Spades", "Clubs", "Diamonds", "Hearts")]
    deck = [Objective(name, 1, 1, 1, "now") for name in names]
    table.seat(model("Hail to the Queen!"), rules=("Poker Deck",), objectives=tuple(deck))
    for card in range(1, 5):
        score(table, "A", card)
    assert poker.end(table).get("A", "vp") == 8


@story("Modified Pheromone")
def test_modified_pheromones_leave_another_hypnosis_alone(table):
    table.seat(model("Control Pheromones", "Modified Pheromone", weapons=[blade("Hypnotize")]))
    roll(table.use("A1", "Control Pheromones"), *LOW, 1)
    assert not roll(table.attack("A1", "B1", *ONE_HIT), *LOW).question


# Amounts


@story("Inspire Fear")
def test_inspire_fear_halves_a_raised_endurance(table):
    table.seat(model("Inspire Fear"), model("Multitask"), stop="choose")
    table.take("Defender: +2 Endur.").go_on()
    assert roll(table.use("A1", "Inspire Fear"), *HIGH).damage("B1") == (4, 0)


@story("Lightning Reflexes")
def test_a_reflex_reroll_is_an_effort_and_needs_a_miss(table):
    table.seat(model("Lightning Reflexes", endurance=12)).set("A1", injury=9, free_efforts=1)
    table.attack("A1", "B1", 5, 5, 1, 1, 1, 1, 1).take("Lightning Reflexes").take(
        "Attack die: 1", 5
    )
    assert (table.question, table.damage("A1"), table.damage("B1")) == (None, (9, 0), (0, 3))


@story("Bubastis at Heel")
def test_bubastis_does_not_hinder_a_foe_that_strikes_from_further_off(table):
    table.seat(model("Bubastis at Heel"), model(weapons=[blade("Reach 3")]))
    assert table.plan("B1", "A1").attack_dice == 2
    assert table.plan("B1", "A1", facts={'Within 2"': 0}).attack_dice == 3


@story("Underworld King")
def test_two_kings_lay_four_cards_each_and_spend_what_the_recount_earns(table):
    seat(table, "Business Counters", [model("Underworld King")] * 2)
    assert table.get("A", "King up") == 8
    table.use("A1", "Underworld card").next_round(stop="recount")
    score(table, "B").go_on("round_end")
    assert table.answer(1).get("A", "King up") == 8


@story("The Coin", kind="crew")
def test_the_coin_recalls_what_its_deck_needs(table):
    assert said(seat(table, "The Coin", stop="choose").take("Good side"), "needs 7 cards")
