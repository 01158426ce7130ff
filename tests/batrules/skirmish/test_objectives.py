"""The rulebook's "Using Objective Cards", with printed cards and with the box holding the decks."""

import random
from collections import Counter

import pytest

from batbox.compendium.book import version_1_4
from batbox.crews.packing.profiles import Roster
from batrules import steps
from batrules.draft import Refused
from batrules.formats.records import Record
from batrules.skirmish import actions
from batrules.skirmish.objectives import deck
from batrules.steps import Action
from tests.batbox.compendium.card_table import DEALT, DECK, NAMES, choices, pile, play, seat, spend
from tests.batbox.compendium.table import Table, model

HIDDEN = ("hand", *deck.PARTS)


@pytest.fixture
def table():
    return Table(version_1_4())


def recount(table):
    return table.begin(actions.end_phase(table.game), overrule=True)


def test_a_printed_card_scores_at_once_and_nothing_is_drawn(table):
    play(seat(table, decks=False), "A", "Big")
    assert (table.get("A", "vp"), pile(table, "A", "scored")) == (4, ["Big"])
    assert not table.get("A", "hand")


@pytest.mark.parametrize(("answer", "vp", "waiting"), [(1, 3, []), (0, 0, []), (2, 0, ["Slow"])])
def test_a_waiting_card_is_checked_at_the_recount(table, answer, vp, waiting):
    play(seat(table, decks=False), "B", "Slow")
    assert table.get("B", "vp") == 0
    assert (recount(table).question.title, table.question.side) == ("Slow", "B")
    table.answer(answer)
    assert (table.get("B", "vp"), pile(table, "B", "waiting")) == (vp, waiting)


def test_one_objective_and_one_resource_an_activation_for_each_side(table):
    seat(table, decks=False).start("A1")
    for side in "AB":
        spend(play(table, side, "Small"), side, "Small")
        with pytest.raises(Refused, match="One Objective"):
            play(table, side, "Big")
        with pytest.raises(Refused, match="One Resource"):
            spend(table, side, "Quick")
    play(table.finish("A1"), "A", "Big")
    assert table.get("A", "vp") == 5


def test_outside_the_activations_any_number_may_be_played(table):
    play(play(seat(table, decks=False, stop="audacity"), "A", "Small"), "A", "Big")
    assert table.get("A", "vp") == 5


def test_two_of_one_name_cannot_wait_or_score_together(table):
    play(seat(table, decks=False), "A", "Slow").finish("A1")
    with pytest.raises(Refused, match="name"):
        play(table, "A", "Slow")
    with pytest.raises(Refused, match="name"):
        play(recount(table).answer(1), "A", "Slow")
    play(table.go_on(), "A", "Slow")
    assert pile(table, "A", "waiting") == ["Slow"]


def test_a_refusal_can_be_overruled(table):
    play(play(seat(table, decks=False), "A", "Small"), "A", "Big", overrule=True)
    assert table.get("A", "vp") == 5
    assert Record.decode(table.journal[-1]).marks == ["override"]


def test_a_resource_must_be_paid_for_and_the_points_return_next_round(table):
    spend(seat(table, decks=False), "A", "Slow").finish("A1")
    assert table.get("A", "resources") == 1
    with pytest.raises(Refused, match="Not enough"):
        spend(table, "A", "Big")
    assert table.next_round().get("A", "resources") == 3


def test_a_card_with_no_vp_or_cost_asks_once(table):
    play(seat(table, decks=False), "A", "Blank").take("3 VP now")
    spend(table, "A", "Blank").take("Costs 1").finish("A1")
    spend(play(table, "A", "Blank"), "A", "Blank")
    assert (table.question, table.get("A", "vp"), table.get("A", "resources")) == (None, 6, 1)


def test_a_cost_that_turns_out_too_high_plays_nothing(table):
    spend(seat(table, decks=False), "A", "Blank").take("Costs 4")
    assert (table.get("A", "resources"), table.get("A", "spent_cards")) == (3, 0)


def test_an_unlisted_card_asks_each_time(table):
    play(seat(table, decks=False), "A", "A card").take("2 VP at the Recount").finish("A1")
    play(table, "A", "A card").take("5 VP at the Recount")
    assert recount(table).answer(1).answer(1).get("A", "vp") == 7


def test_a_mulligan_sends_cards_under_the_deck_and_draws_as_many(table):
    seat(table, stop="mulligan")
    assert table.question.secret
    assert choices(table) == ["Keep all", *DEALT]
    table.take("Slow").take("Quick").take("Keep these", 1, 1, 1, 1, 1, 1)
    assert pile(table, "A", "hand") == ["Quick", "Slow", "Big", "Small"]
    assert pile(table, "A", "bottom") == ["Slow", "Quick"]
    assert table.question.side == "B"


def test_only_a_card_in_hand_is_played_and_the_hand_is_drawn_back_up(table):
    with pytest.raises(Refused, match="not in your hand"):
        play(seat(table), "A", "Big")
    spend(play(table, "A", "Quick", 1), "A", "Slow", 5)
    assert pile(table, "A", "hand") == ["Quick", "Slow", "Big", "Blank"]
    assert (pile(table, "A", "scored"), pile(table, "A", "spent")) == (["Quick"], ["Slow"])


def test_the_recount_returns_spent_and_failed_cards_then_swaps_and_shuffles(table):
    spend(play(seat(table), "A", "Slow", 1), "A", "Quick", 1)
    recount(table).answer(0)
    assert pile(table, "A", "bottom") == ["Quick", "Slow"]
    table.go_on("swap").take("Big", 2)  # of the shuffled Quick, Slow, Big, 2 Small, 2 Blank
    assert pile(table, "A", "hand") == ["Quick", "Slow", "Small", "Slow"]
    assert not table.get("A", "bottom")


def test_discards_come_back_in_order_once_the_rest_is_drawn(table):
    seat(table)
    for draws in [[1]] * 5 + [[], []]:
        table.begin(Action("Discard", "deck_effects.discard", "A")).answer(1, *draws)
    assert pile(table, "A", "hand") == ["Small", "Blank", "Blank", "Quick"]


def test_a_crew_with_no_list_keeps_its_printed_cards(table):
    table.seat(Roster("A", (model(),), objectives=DECK), model(), stop="roll_off")
    table.journal = []
    table._reopen()
    table.begin(Action("Start", "upkeep.crews", 0, 0, 0, 0, 1)).go_on(None, 1, 1, 1, 1)
    assert play(table, "B", "A card").take("2 VP now").get("B", "vp") == 2
    assert pile(table, "A", "hand") == DEALT


@pytest.mark.parametrize("seed", range(8))
def test_random_play_loses_no_card_and_shows_no_hand(table, seed):
    chance = random.Random(seed)

    def dice(roll):
        return [chance.randint(1, roll.sides) for _ in roll.kinds]

    seat(table)._dice = dice
    effects = ["draw", "discard", "discard_at_random", "steal", "retrieve", "search"]
    for _ in range(60):
        side, question = chance.choice("AB"), table.question
        hand = table.get(side, "hand") or [1]
        if question:
            options = getattr(question, "options", None)
            value = chance.choice(options)[0] if options else question.default
            value = dice(question) if hasattr(question, "kinds") else value
            record = steps.answer(table.game, question, value, dice)
        elif table.get("game", "over"):
            break
        else:
            call = chance.choice(
                [["deck_effects." + effect, side] for effect in effects]
                + [["deck_effects.peek", side, chance.choice("AB")], ["activation.end_phase"]]
                + [["objectives." + use, side, chance.choice(hand)] for use in ("play", "spend")]
                * bool(table.get(side, "hand"))
            )
            record = steps.begin(table.game, Action("", *call), dice, True)
        table._commit(record)
        shown = {side for side, field, _, _ in record.changes if field in HIDDEN}
        assert not shown or record.secret == "both" or shown == {record.secret}
        if not table.question:
            for owner in "AB":
                piles = (*HIDDEN, "waiting", "scored", "spent")
                found = Counter(name for part in piles for name in pile(table, owner, part))
                assert found == {card.name: card.copies for card in DECK}
                assert len(pile(table, owner, "hand")) == 4 or not deck.contents(table.game, owner)


def test_no_note_or_label_names_a_card_that_was_not_played(table):
    seat(table)
    for effect, draws in (("draw", [1]), ("discard", []), ("steal", []), ("search", [])):
        table.begin(Action("", "deck_effects." + effect, "A"), *draws)
        table.go_on(None, *[1] * (effect in ("discard", "steal")))
    words = " ".join(f"{r.label} {r.notes} {r.dice}" for r in map(Record.decode, table.journal))
    assert "discarded a card" in words
    assert not [name for name in NAMES[1:] if name in words]
