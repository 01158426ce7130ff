"""The Fear pile, Terror, and the traits of Scarecrow's crew."""

from batbox.compendium.book import version_1_4
from batbox.compendium.editions import app, app_2023
from batbox.crews.packing.crew_pack import compile_pack
from batbox.crews.packing.profiles import Objective, Roster
from batrules.formats.records import Record
from batrules.skirmish import actions
from tests.batbox.compendium.app.moves import (
    CRITICAL,
    MISS,
    ONE_HIT,
    SHOT_MISS,
    TWO_HITS,
    killer,
    said,
)
from tests.batbox.compendium.app2023.moves import HIGH, LOW, roll, story
from tests.batbox.compendium.table import blade, gun, model
from tests.batbox.compendium.test_loose_ends import mixed

REVEAL = "Reveal Terror cards"
NAMES = ("Ant", "Bee", "Cat", "Dog", "Eel", "Fox", "Gnu")


def fearsome(table, a, b=None, **how):
    return table.seat(a, b, rules=["The Fear"], **how)


def terrified(table, cards, who="B1"):
    for _ in range(cards):
        table.give(who, "Terror")
    return table


def with_a_deck(table, a, size=7):
    """B holds Ant, Bee, Cat and Dog, since every draw takes the first card that is left."""
    deck = tuple(Objective(name, 1, 1, 1, "now") for name in NAMES[:size])
    b = Roster("B", (model(),), objectives=deck)
    return table.seat(a, b, decks=True, faces=[1] * min(4, size - 1))


def names(table, pile):
    return [NAMES[card - 1] for card in table.game.items("B", pile)]


@story("The Fear")
def test_fear_cards_go_to_the_deck_and_come_back_in_anyones_activation(table):
    fearsome(table, model())
    assert table.get("A", "Fear pile") == 12
    assert table.refusal("A1", "Fear card comes up")
    table.use("A1", "Fear card to deck").use("A1", "Fear card to deck")
    assert table.get("A", "Fear pile") == 10
    table.use("B1", "Fear card comes up")
    assert (table.get("A", "Fear pile"), table.get("B", "Fear pile")) == (11, 0)
    table.next_round(stop="round").take("Fear card comes up")
    assert table.get("A", "Fear pile") == 12
    assert not table.offers


@story("The Fear")
def test_a_crew_with_fear_cards_holds_its_own_deck(table):
    fearsome(table, model(), decks=True, objectives=(Objective("Ant", 1),))
    assert not table.get("A", "hand")


@story("Terror")
def test_terror_takes_a_card_and_no_longer_an_action(table):
    table.seat(model(weapons=[blade("Terror")]), model(rank="Vehicle"))
    table.attack("A1", "B1", *TWO_HITS)
    assert table.get("A", "Terror pile") == 1
    assert "Terror" not in table.marks("B1")
    assert said(table, "A takes the top card of B")


@story("Terror")
def test_up_to_three_cards_come_back_for_a_poison_each(table):
    terrified(table.seat(model()), 5).attack("B1", "A1", *MISS)
    assert table.take(REVEAL).question.options[0][0] == 3
    table.answer(3)
    assert (table.marks("B1")["Poison"], table.get("A", "Terror pile")) == (3, 2)
    assert not table.question
    table.attack("A1", "B1", *MISS).take(REVEAL).answer(1)  # its defence roll
    roll(table, 1, 2)  # Endurance 6 less Poison 4
    assert table.damage("B1") == (2, 0)
    assert table.get("A", "Terror pile") == 1


@story("Terror")
def test_under_the_older_rulebook_no_model_makes_efforts_against_the_piles_poison(table):
    table.rulebook = "1.4"
    terrified(table.seat(model("Poison Catalyst")), 1).attack("B1", "A1", *MISS)
    table.take(REVEAL).use("A1", "Poison Catalyst", 6, 6, 6)
    assert (table.question, table.damage("B1")) == (None, (1, 0))


@story("Terror")
def test_only_an_enemys_own_rolls_let_cards_be_revealed(table):
    terrified(table.seat(model("Inspire Fear", weapons=[gun()]), model("Inspire Fear")), 1)
    assert not table.attack("A1", "B1", *SHOT_MISS).question  # no defence roll
    assert not roll(table.use("A1", "Inspire Fear"), *LOW).question  # not its activation
    assert not roll(table.use("B1", "Inspire Fear"), *LOW).question  # no enemy of the pile
    terrified(table.seat(model(), model("Regrets")), 1).start("B1")
    assert REVEAL in roll(table.go_on("effort"), *LOW).offers


@story("Terror")
def test_no_one_sees_a_card_that_the_box_takes_until_it_is_revealed(table):
    with_a_deck(table, model()).give("B1", "Terror", 2)
    assert names(table, "face_down") == ["Fox"]
    assert names(table, "unseen") == ["Eel", "Gnu"]
    assert Record.decode(table.journal[-1]).secret == "both"
    assert not said(table, "Fox")
    table.give("B1", "Terror", 1).attack("B1", "A1", *MISS).take(REVEAL).answer(1)
    assert names(table, "bottom") == ["Eel"]
    assert said(table, "Eel")
    assert not said(table, "Fox")
    assert Record.decode(table.journal[-1]).secret == "both"
    table.use("A1", "Terror pile: discard")
    assert names(table, "bottom") == ["Eel", "Fox"]
    assert not said(table, "Fox")


@story("Terror")
def test_cards_taken_off_the_count_by_hand_are_shuffled_back(table):
    with_a_deck(table, model()).give("B1", "Terror", 1).set("A", **{"Terror pile": 0})
    assert names(table.next_round(), "unseen") == ["Eel", "Fox", "Gnu"]


@story("Terror")
def test_with_no_card_to_take_it_is_two_stun(table):
    terrified(with_a_deck(table, model(), size=5), 2)
    assert table.get("A", "Terror pile") == 1
    assert table.damage("B1") == (0, 2)
    table.seat(model()).set("A", **{"Terror pile": 26}).give("B1", "Terror").take("No: it is empty")
    assert table.get("A", "Terror pile") == 26
    assert table.damage("B1") == (0, 2)


@story("Terror")
def test_terror_follows_the_edition_of_whoever_caused_it(table):
    scary = model(weapons=[blade("Terror")])
    table.seat(scary)
    table._packs["B"] = compile_pack(Roster("B", (scary,)), version_1_4())
    table._reopen()
    table.attack("A1", "B1", *ONE_HIT)
    assert table.get("A", "Terror pile") == 1
    table.take(REVEAL).attack("B1", "A1", *ONE_HIT)
    assert table.marks("B1")["Poison"] == 1
    assert table.marks("A1")["Terror"] == 1
    assert not table.get("B", "Terror pile")


@story("True Fear", kind="weapon")
def test_true_fear_adds_one_card_however_many_hits(table):
    fearsome(table, model(weapons=[blade("True Fear")]))
    assert table.attack("A1", "B1", *MISS).get("A", "Fear pile") == 12
    assert table.attack("A1", "B1", *TWO_HITS).get("A", "Fear pile") == 11


@story("Fear card")
def test_true_fear_as_a_critical_works_even_if_it_kills(table):
    fearsome(table, model(weapons=[blade("CRT (True Fear)", injury=3)]))
    assert table.attack("A1", "B1", *ONE_HIT).get("A", "Fear pile") == 12
    table.attack("A1", "B1", *CRITICAL).take("Fear card")
    assert table.get("B1", "casualty")
    assert table.get("A", "Fear pile") == 11


@story("Apparition")
def test_an_apparition_costs_the_nightmare(table):
    table.seat([model("Apparition"), model(), model("Nightmare")]).use("A1", "Apparition")
    assert table.get("A3", "casualty")
    assert table.refusal("A1", "Apparition")


@story("Back to the Nightmare")
def test_scarecrow_vanishes_once_a_round_and_arrives_by_a_suspect(table):
    table.seat([model(), model("Back to the Nightmare", "Shadowed Nightmare", alias="Crow")])
    terrified(table, 2).use("A1", "Terror pile: discard").take("Crow vanishes")
    assert table.get("A2", "away")
    assert "when a Suspect is Set" in table.notes[-1]
    table.use("A1", "Set a Suspect").take("Crow arrives").pick()
    assert not table.use("A1", "Terror pile: discard").question
    assert not table.get("A2", "away")


@story("Casting Fears")
def test_effort_against_a_cast_fear_brings_terror(table):
    table.seat([model("Casting Fears"), model("Nightmare")])
    assert not table.use("A1", "Casting Fears").aim("B1", *ONE_HIT).get("A", "Terror pile")
    assert table.damage("B1") == (0, 1)
    table.use("A1", "Casting Fears").aim("B1", *MISS[2:], defense_effort=2).decline()
    assert table.get("A", "Terror pile") == 1
    table.attack("A2", "B1", *MISS[1:], defense_effort=1)
    assert table.get("A", "Terror pile") == 1


@story("Control Through Fear")
def test_only_a_scared_enemy_is_controlled(table):
    assert table.seat(model("Control Through Fear")).refusal("A1", "Control Through Fear")
    table.give("B1", "Scared").use("A1", "Control Through Fear")
    assert table.get("A", "Terror pile") == 1
    assert said(table, '4"')


@story("Disposable Nightmare")
def test_a_disposable_nightmare_discards_from_the_deck(table):
    table.seat([model(), model("Disposable Nightmare")], killer()).attack("B1", "A2", *ONE_HIT)
    assert said(table, "A shows the top card of the deck, and discards it")


@story("Fear of the Dark")
def test_each_enemy_in_the_dark_picks_stun_or_terror(table):
    table.seat(model("Fear of the Dark"), [model(), model(), model()]).set("A", suspects=1)
    assert table.use("A1", "Set a Suspect").question
    assert table.question.most == 2
    assert table.pick("B1", "B3").question.side == "B"
    table.take("2 Stun").take("Terror")
    assert table.damage("B1") == (0, 2)
    assert table.get("A", "Terror pile") == 1


@story("Induction")
def test_induction_adds_one_fear_card_a_round(table):
    fearsome(table, model("Induction", "Inspire Fear"))
    assert not roll(table.use("A1", "Inspire Fear"), *LOW).question
    roll(table.use("A1", "Inspire Fear"), 3, 4).take("Induction")
    assert not table.use("A1", "Set a Suspect").question
    assert table.get("A", "Fear pile") == 11
    table.next_round().use("A1", "Set a Suspect").take("Induction")
    assert table.get("A", "Fear pile") == 10


@story("Insidious")
def test_insidious_models_add_up_in_one_question(table):
    table.seat([model("Inspire Fear"), model("Insidious"), model("Insidious")])
    roll(table.use("A1", "Inspire Fear")).answer(2, 2, 2)
    assert "Scared" not in table.marks("B1")
    roll(table.use("A1", "Inspire Fear")).answer(2, 2, 3)
    assert "Scared" in table.marks("B1")


@story("Inspire Fear")
def test_inspired_fear_grows_with_the_shortfall(table):
    def after(*faces):
        table.seat(model("Inspire Fear"), model(endurance=7))
        marks = roll(table.use("A1", "Inspire Fear"), *faces).marks("B1")
        terror, injury = table.get("A", "Terror pile"), table.get("B1", "injury")
        return "Scared" in marks, marks.get("Slow"), terror, injury

    assert after(3, 3) == (False, None, 0, 0)
    assert after(4, 4) == (True, None, 0, 0)
    assert after(4, 5) == after(5, 6) == (True, 4, 1, 0)
    assert after(*HIGH) == (True, 4, 1, 3)


@story("Intense Fear")
def test_intense_fear_starts_with_a_card_in_the_deck(table):
    assert fearsome(table, model("Intense Fear")).get("A", "Fear pile") == 11


@story("Intensive Treatment")
def test_a_treated_nightmare_may_move_first(table):
    doctor = model("Intensive Treatment", "Subliminal Suggestion")
    table.seat([doctor, model("Nightmare", "Paranoid"), model("Paranoid")])
    table.use("A1", "Subliminal Suggestion").take("A3").take('Move 4"')
    assert not table.offers
    table.use("A1", "Subliminal Suggestion").take("A2").take("Intensive Treatment")
    assert said(table, 'moves up to 4"')
    assert not said(table, "stays")
    assert table.question.key == "aim"


@story("Nightmare")
def test_a_nightmare_stays_put_and_handles_one_suspect(table):
    table.seat(model("Nightmare"))
    assert table.refusal("A1", "Move")
    assert table.plan("A1", "B1").total("reach") == 4
    table.use("A1", "Set a Suspect")
    assert table.refusal("A1", "Set a Suspect")
    assert table.refusal("A1", "Reveal a Suspect")
    assert said(table.next_round().start("A1"), "may be placed")
    assert not table.refusal("A1", "Set a Suspect")


@story("Nightmare")
def test_a_nightmare_spends_its_move_to_stand_up_and_goes_nowhere(table):
    table.seat([model("Subliminal Suggestion"), model("Nightmare", "OCD")], counting=True)
    assert table.give("A2", "Knocked Down").refusal("A2", "Move")
    assert table.refusal("A1", "Subliminal Suggestion")
    table.start("A2").decline().use("A2", "Stand up")
    assert "Knocked Down" not in table.marks("A2")
    assert table.give("A2", "Knocked Down").refusal("A2", "Stand up")


@story("Nightmare")
def test_a_nightmare_that_stays_off_is_not_inspired(table):
    table.seat([model(), model("Nightmare")], counting=True).set("A2", injury=6)
    assert table.next_round().get("A2", "audacity")
    assert said(table.start("A2"), "stays off")
    assert not table.offers


@story("Nightmare")
def test_a_fallen_nightmare_gets_audacity_and_returns_by_a_suspect(table):
    table.seat([model(), model("Nightmare")]).give("A2", "Slow 2").set("A2", injury=1, stun=6)
    assert table.get("A2", "casualty")
    table.next_round()
    assert table.get("A2", "audacity")
    assert table.damage("A2") == (0, 0)
    assert "Slow" not in table.marks("A2")
    assert table.start("A2").refusal("A2", "Attack")  # it has no Suspect to come back by
    table.next_round().use("A1", "Set a Suspect").finish("A1").start("A2")
    assert not table.take("Set it by a Suspect").refusal("A2", "Attack")


@story("Small Nightmare")
def test_a_small_nightmare_returns_only_with_a_fear_card(table):
    small = model("Nightmare", "Small Nightmare", alias="Imp")
    fearsome(table, [model(), small], model(weapons=[gun()]))
    assert (table.plan("B1", "A2").hit_on, table.plan("B1", "A2", weapon=1).hit_on) == (4, 3)
    assert table.set("A2", stun=6).next_round().get("A2", "away")
    table.use("A1", "Set a Suspect").use("A1", "Fear card to deck")
    table.use("A1", "Fear card comes up").take("Imp comes back").finish("A1").finish("B1")
    assert table.damage("A2") == (0, 0)
    assert not actions.activate(table.game, "A2").refusal
    table.finish("A2").set("A2", stun=6).use("A1", "Fear card to deck")
    table.use("A1", "Fear card comes up").take("Imp comes back")
    assert table.get("A2", "done")


@story("Terrible Visage")
def test_terrible_visage_is_recalled_as_it_activates(table):
    table.seat(model("Terrible Visage")).set("A", suspects=1)
    assert "Terrible Visage" in table.start("A1").reminders


@story("Terror Invigoration")
def test_the_terror_pile_adds_attack_and_defence_dice(table):
    terrified(table.seat(model("Terror Invigoration")), 2)
    assert (table.plan("A1", "B1").attack_dice, table.plan("B1", "A1").defense_dice) == (5, 5)
    assert (table.plan("A1", "B1").defense_dice, table.plan("B1", "A1").attack_dice) == (3, 3)


@story("The Fear Master")
def test_the_fear_master_cannot_hide_behind_a_nightmare_that_is_not_set(table):
    crew = [model("The Fear Master", "Back to the Nightmare"), model("Nightmare"), model(), model()]
    table.seat(crew).set("A2", injury=6).go_on().next_round().set("A", **{"Terror pile": 1})
    table.attack("B1", "A1").take("The Fear Master")
    assert [option[0] for option in table.question.options] == ["A3", "A4"]


@story("The Fear Master")
def test_the_fear_master_has_free_efforts_and_turns_an_attack_aside(table):
    crew = [model("The Fear Master", "Back to the Nightmare"), model(defense=2)]
    terrified(table.seat(crew), 2).attack("A1", "B1", *MISS, 1, 1, 1, effort=3).decline()
    assert table.damage("A1") == (0, 1)
    table.attack("B1", "A1").take("The Fear Master", 2, 1, 1, 1, 1, 1)
    assert table.offers == [REVEAL]  # the discard sets nothing off
    assert table.damage("A2") == (0, 1)
    assert table.get("A", "Terror pile") == 1


@story("Working in Advance")
def test_working_in_advance_starts_the_terror_pile(table):
    assert table.seat(model("Working in Advance")).get("A", "Terror pile") == 1


@story("The Fear")
def test_an_empty_fear_pile_is_no_choice_of_critical(table):
    fearsome(table, model(weapons=[blade("CRT (True Fear)")])).set("A", **{"Fear pile": 0})
    assert "Knocked Down" in table.attack("A1", "B1", *CRITICAL).marks("B1")


@story("Back to the Nightmare")
def test_a_passenger_that_vanishes_leaves_its_vehicle(table):
    crew = [model("Back to the Nightmare", alias="Crow"), model("Transport 1", rank="Vehicle")]
    terrified(table.seat(crew), 1).use("A2", "Take a passenger")
    table.use("A2", "Terror pile: discard").take("Crow vanishes")
    assert "Transport*" not in table.marks("A1")


@story("Induction")
def test_a_fear_that_is_wholly_resisted_induces_nothing(table):
    fearsome(table, model("Induction", "Inspire Fear"), model("Invulnerability 1"))
    assert not roll(table.use("A1", "Inspire Fear"), 4, 5).offers
    assert roll(table.use("A1", "Inspire Fear"), *HIGH).offers == ["Induction"]


@story("Induction")
def test_a_bot_that_is_only_slowed_is_affected_by_the_fear(table):
    fearsome(table, model("Induction", "Inspire Fear"), model("Bot", willpower=4))
    assert not roll(table.use("A1", "Inspire Fear"), 3, 3).offers
    assert roll(table.use("A1", "Inspire Fear"), 3, 4).offers == ["Induction"]


@story("Induction")
def test_the_worst_failure_by_intel_support_induces_nothing(table):
    fearsome(table, model("Induction", "Inspire Fear", "Tangible Fear"), model("Intel Support 4"))
    assert not roll(table.use("A1", "Inspire Fear"), *HIGH).offers
    assert table.use("A1", "Set a Suspect").offers == ["Induction"]


@story("Inspire Fear")
def test_intel_support_is_worth_frightening_only_for_tangible_fear(table):
    remote = model("Intel Support 4")
    assert table.seat(model("Inspire Fear"), remote).refusal("A1", "Inspire Fear")
    table.seat(model("Inspire Fear", "Tangible Fear"), remote)
    assert not table.refusal("A1", "Inspire Fear")


def test_inspire_fear_counts_an_older_titan_dose():
    dosed = model("Titan Dose (1)", endurance=7, willpower=5)
    table = mixed(app_2023, model("Inspire Fear"), app, dosed).use("B1", "Titan Dose")
    assert roll(table.use("A1", "Inspire Fear"), *HIGH).damage("B1") == (4, 0)


@story("Insidious")
def test_a_brainwashed_bearer_does_not_silence_an_insidious_one(table):
    table.seat(model("Brainwash", "Regrets"), [model(), *[model("Insidious")] * 2])
    table.start("A1").go_on(None, *LOW).use("A1", "Set a Suspect").take("Brainwash").take("B2")
    table.next_round().start("A1")
    assert roll(table.go_on("effort")).question.key == "fact"


@story("The Fear Master")
def test_the_fear_master_turns_no_template_aside_and_hides_behind_no_passenger(table):
    crew = [model("The Fear Master"), model("Transport 1", rank="Vehicle"), model(), model()]
    terrified(table.seat(crew, model(weapons=[gun("Expansive", rof=1)])), 1)
    assert not table.attack("B1", "A4", 1, 1, also=[("A1", 0, 0)]).offers
    table.use("A2", "Take a passenger").take("A3")
    table.attack("B1", "A1", weapon=1).take("The Fear Master")
    assert [option[0] for option in table.question.options] == ["A2", "A4"]


def test_an_older_rule_that_would_move_a_nightmare_is_told_that_it_stays():
    table = mixed(app_2023, model("Nightmare", "OCD"), app, model("Subliminal Suggestion"))
    assert said(table.use("B1", "Subliminal Suggestion"), "stays where it is")


@story("Terror")
def test_terror_cards_wait_until_the_action_with_the_willpower_roll_is_resolved(table):
    terrified(table.seat(model("Charm"), model()), 1).attack("B1", "A1")
    assert roll(table, *LOW, *ONE_HIT).damage("A1") == (0, 1)
    assert table.offers == [REVEAL]
    assert table.decline().question is None


@story("Terror")
def test_terror_cards_are_offered_once_for_an_attack_on_two(table):
    table.rulebook = "1.4"
    terrified(table.seat([model(), model()], model()), 1)
    table.attack("B1", "A1", *[1] * 10, also=[("A2", 1, 0)])
    assert table.offers == [REVEAL]
    assert table.decline().question is None
