"""The edges of the traits from M to O, and of the Encounters."""

import pytest

from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import Table, gun, model

MISS = [1] * 7


def seated(a, b=None, edition="1.4", **how):
    return Table(book_for(edition)).seat(a, b, **how)


def choices(table):
    return [option[0] for option in table.question.options]


# Actions and offers that could change nothing


@pytest.mark.parametrize("trait", ["Mortal Kiss", "Multifire", "One Shot Gun"])
def test_a_trait_for_attacking_is_refused_to_a_model_that_cannot_attack(trait):
    table = seated([model(trait, "Regrets", weapons=[gun()]), model()]).set("A2", stun=6)
    assert table.start("A1", 6, 6, 6).refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Menace", "Monitoring Device", "Mortal Kiss", "Multifire"])
def test_a_trait_in_force_is_not_activated_again(trait):
    assert seated(model(trait, weapons=[gun()])).use("A1", trait).refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Mind Blast", "One Shot Gun"])
def test_intel_support_is_no_target(trait):
    assert seated(model(trait), model("Intel Support")).refusal("A1", trait)


def test_mental_dominance_needs_an_enemy_that_can_be_controlled():
    table = seated(model("Mental Dominance"), model("Self-Discipline"))
    assert table.refusal("A1", "Mental Dominance")


def test_meditation_offers_only_the_efforts_that_can_be_made():
    table = seated(model("Meditation 3")).set("A1", injury=3).start("A1").take("Meditation")
    assert choices(table) == [2, 1]


def test_a_suspect_is_mined_only_once():
    table = seated(model("Mine")).set("A", suspects=1).use("A1", "Mine").next_round()
    assert table.refusal("A1", "Mine")
    assert table.set("A", suspects=0).refusal("A1", "Set off a Mine")


def test_mind_trick_is_silent_when_no_suspect_is_left():
    table = seated(model("Mind Trick")).set("A", suspects=2)
    assert "Mind Trick" in table.use("B1", "Reveal a Suspect").take("A").reminders
    assert "Mind Trick" not in table.use("B1", "Reveal a Suspect").take("A").reminders


def test_a_narcotic_is_refused_to_a_desensitized_model():
    assert seated(model("Narcotic Dose", "Desensitized")).refusal("A1", "Narcotic Dose")


def test_an_order_needs_room_for_a_suspect_and_a_friend_that_may_place_one():
    assert seated([model("Order"), model()]).set("A", suspects=8).refusal("A1", "Order")
    assert seated([model("Order"), model("Plant")]).refusal("A1", "Order")


def test_a_field_commander_gives_only_markers_that_fit():
    name = "Outlaw Field Commander"
    table = seated([model(name), model()]).set("A2", attack_markers=3).use("A1", name)
    assert (table.question, table.get("A2", "defense_markers")) == (None, 2)
    assert table.set("A2", defense_markers=3).refusal("A1", name)


def test_the_hill_asks_nothing_while_no_model_has_anything_to_shed():
    with pytest.raises(AssertionError, match="no question 'each'"):
        seated(model(), card="King of the Hill").next_round(stop="each")


def test_a_reveal_that_takes_no_suspect_finds_no_hidden_evidence():
    table = seated(model("Made Man"), [model(), model()], "2023", card="Hidden Evidences")
    table.set("B2", stun=5).attack("A1", "B2", 5, 1, 1, 1, 1, 1, 1).take("An enemy Suspect")
    assert not table.offers


# Who may be picked, and when


def test_manipulative_may_name_a_friend():
    table = seated([model("Manipulative"), model()], stop="planned").take("Manipulative")
    assert choices(table) == ["A1", "A2"]


@pytest.mark.parametrize("trait", ["Plant", "Nightmare"])
def test_secure_the_area_holds_back_no_model_that_has_its_own_way_in(trait):
    crew = [model(rank="Leader"), model(trait), model()]
    assert seated(crew, edition="2023", card="Secure the Area").get("A3", "away")


@pytest.mark.parametrize("trait", ["Narcotic Dose", "Necromancy", "Occultism"])
def test_an_action_out_of_turn_is_no_activation(trait):
    table = seated(model("Mental Dominance"), model(trait)).set("B1", magic=2)
    table.use("A1", "Mental Dominance").take("No Effort", 6, 6, 6)
    assert trait not in [label for _, label, refusal in table.question.options if not refusal]


def test_the_second_attack_of_a_mixed_style_is_an_attack_action():
    table = seated(model("Mixed Combat Style", weapons=[gun()]), model("Biting"))
    table.attack("A1", "B1", *MISS, weapon=1).use("A1", "Near Biting")
    assert table.use("A1", "Mixed Combat Style").marks("A1")["Enervating"] == 2
