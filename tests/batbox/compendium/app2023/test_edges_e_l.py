"""Today's traits from E to L, and those built on Poison and Fire, away from their usual use."""

import pytest

from batbox.compendium.editions import app_2023
from batrules.steps import Action
from tests.batbox.compendium.app.moves import MISS, ONE_HIT, SHOT_HIT, killer, pair, slots, toggles
from tests.batbox.compendium.app2023.moves import HIGH, roll
from tests.batbox.compendium.card_table import play, seat
from tests.batbox.compendium.table import Table, gun, model


@pytest.fixture
def table():
    return Table(app_2023())


def options(table):
    return [label for _, label, _ in table.question.options]


def intimidated(table, *crew):
    """B1 Intimidates A1, and ends its activation."""
    table.seat(list(crew), [model("Intimidate"), model()]).use("B1", "Intimidate")
    return (table.take("A1") if table.question else table).finish("B1")


def coordinate(table, action):
    """A1 has A2 take this action out of turn."""
    table.use("A1", "Coordination")
    return table.take(action) if action else table


# Uses that could change nothing.


@pytest.mark.parametrize(
    "trait", ["Feral", "Flying Kick", "Hear me Roar", "Kowabunga!", "Lunatic Laugh"]
)
def test_a_trait_that_lasts_the_round_is_activated_once(table, trait):
    assert table.seat(model(trait)).use("A1", trait).refusal("A1", trait)


def test_hear_me_roar_needs_a_move_left(table):
    table.seat(model("Hear me Roar"), counting=True).move("A1")
    assert table.refusal("A1", "Hear me Roar")


def test_fear_dampening_needs_a_move_left(table):
    table.seat(model(), model("Fear Dampening"), counting=True).move("A1")
    assert table.refusal("A1", "Fear Dampening")


def test_a_hound_growls_only_at_what_can_roll_and_back_away(table):
    table.seat(model("Growling Hound"), [model(rank="Vehicle", willpower=0), model("Nightmare")])
    assert table.refusal("A1", "Growling Hound")


def test_a_model_is_intimidated_once(table):
    table.seat(model("Intimidate")).use("A1", "Intimidate")
    assert table.refusal("A1", "Intimidate")


def test_instinctive_shooting_offers_no_shot_to_a_blind_model(table):
    table.seat(model("Instinctive Shooting", weapons=[gun()])).give("A1", "Blind")
    assert not table.use("A1", "Instinctive Shooting").question


def test_cooling_it_offers_no_fourth_marker(table):
    table.seat(model("Let's cool it for now")).set("B1", defense_markers=3)
    table.use("A1", "Set a Suspect").take("Let's cool it for now")
    assert table.marks("B1")["Defense Penalty"] == 1


def test_a_model_that_rolls_no_defence_has_no_toggle_for_its_dice(table):
    table.seat(model("Lunatic Laugh"), [model("Pyromania"), model()]).use("A1", "Lunatic Laugh")
    table.give("B2", "Fire").give("B1", "Knocked Down")
    assert not [text for text in toggles(table, "A1", "B1") if "laugh" in text or "Fire" in text]


def test_an_arrival_does_not_ask_about_smoke_on_a_model_that_ignores_it(table):
    seat(table, [model(), model("Explosive Arrival")], model("Echolocation"), decks=False).start(
        "A1"
    )
    play(table, "A", "Quick").take("Explosive Arrival").pick("B1")
    assert not table.question
    assert table.marks("B1")["Poison"] == 1


def test_a_dinner_that_kills_its_host_gives_her_nothing(table):
    table.seat([model("Family Dinner"), model()]).set("A1", injury=4).set("A", suspects=1)
    table.use("A1", "Family Dinner").take("A1")
    assert table.get("A1", "casualty")
    assert not table.question or table.question.key != "choose"


def test_holiday_needs_room_where_a_ninth_suspect_is_refused(table):
    table.rulebook = Table(None).rulebook
    table.seat([killer(), model("Holiday")], pair()).set("A", suspects=8)
    assert not table.attack("A1", "B2", *ONE_HIT).offers


# Out of turn.


def test_what_needs_its_own_activation_is_not_offered_out_of_turn(table):
    friend = model("Bio-Chemical Recharge", "Knowledge is Power", "Criminal")
    coordinate(table.seat([model("Coordination", "Criminal"), friend]), "")
    assert not {"Bio-Chemical Recharge", "Seen their cards"} & set(options(table))


def test_a_hunter_out_of_turn_keeps_its_special_action_when_it_is_charmed(table):
    hunter = model("Hunter", "Feral", "Criminal")
    table.seat([model("Coordination", "Criminal"), hunter], [model("Charm"), model()]).finish("B1")
    coordinate(table, "Attack").aim("B1").take("Special action after")
    assert "Feral" in options(roll(table, *HIGH))


def test_delayed_intel_support_cannot_buy_its_way_in(table):
    table.seat([model(), model("Intel Support 4")], pair(), card="Delayed", stop="target")
    table.take("A2")
    while table.question and table.question.key != "audacity":
        assert "Back for 1 Audacity" not in table.offers
        answers = {"roll_off": [6, 1], "initiative": "A"}
        table.answer(answers.get(table.question.key, table.question.default))
    assert table.get("A2", "away")


# Free Special actions, and Intimidate.


def test_an_intimidated_hunter_may_pay_for_its_special_action_after_the_attack(table):
    intimidated(table, model("Hunter", "Feral")).attack("A1", "B1", *MISS)
    assert slots(table, "A1").count("special") == 2


def test_an_intimidated_court_may_pay_when_it_is_called_on(table):
    intimidated(table, model("Enemies of the Court", "Feral", alias="Court"), model(alias="Owl"))
    table.use("A2", "Court defies").use("A2", "Call on Court").take("Feral")
    assert table.damage("A1") == (0, 2)
    assert "Feral*" in table.marks("A1")


def test_intimidate_bars_the_free_special_action_of_batlings(table):
    intimidated(table, model("Enhanced Batlings", weapons=[gun()]))
    table.attack("A1", "B1", *SHOT_HIT).take("Enhanced Batlings").take("No attack")
    assert "360 Strike*" not in table.marks("A1")


def test_a_free_barrel_uses_up_what_was_paid_to_defy_intimidate(table):
    intimidated(table, model("Bio-Chemical Barrel", "Bio-Chemical Recharge"))
    table.use("A1", "Defy Intimidate").use("A1", "Bio-Chemical Recharge").take("B1")
    assert table.take("Use the Barrel").marks("A1")["Intimidate*"] == 1


# Bans, guards and second bearers.


def test_batlings_cannot_place_a_nightmare(table):
    table.seat(model("Enhanced Batlings", weapons=[gun()]), model("Nightmare"))
    assert not table.attack("A1", "B1", *SHOT_HIT).offers


def test_life_growth_passes_over_a_plant_that_cannot_move(table):
    table.seat([model("Life Growth"), model("Plant", alias="Vine")]).use("A1", "Plant Vine")
    table.set("A", suspects=1)
    assert not table.refusal("A1", "Life Growth")
    rule, _ = table.book.read("Pinned Down", ("core",))
    table.begin(Action("Give", "effects.correct", "A2", rule.short, 0, 1))
    assert table.refusal("A1", "Life Growth")


def test_protected_lips_hold_for_a_model_that_takes_the_hits_of_a_friend(table):
    table.seat(model("Mortal Kiss"), [model("Protect Me!"), model("Protected Lips")])
    table.use("A1", "Mortal Kiss").attack("A1", "B1", 3, 3, 3, 1, 1, 1, 1).take("Protect Me!")
    assert table.damage("B2") == (0, 3)
    assert not table.get("B2", "casualty")


def test_leaders_of_one_name_each_have_a_toggle(table):
    crew = [model(), model("Leadership", alias="Flag")]
    table.seat(crew, crew)
    assert {"Led by Flag", "Target led: Flag"} <= set(toggles(table, "A1", "B1"))


def test_two_void_priests_spend_one_suspect(table):
    table.seat([model(), model("Void Priest"), model("Void Priest")]).set("A", suspects=3)
    table.attack("A1", "B1", *ONE_HIT, facts={"Poison: Priest": 1})
    assert table.marks("B1")["Poison"] == 1
    assert table.get("A", "suspects") == 2
