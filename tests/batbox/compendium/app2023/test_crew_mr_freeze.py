"""Ice Age cards, Frozen Suspects, and the rules that use them."""

import pytest

from batbox.compendium.editions import book_for
from batbox.crews.packing.profiles import Objective, Roster
from batrules.formats.records import Record
from tests.batbox.compendium.app.moves import SHOT_HIT, SHOT_MISS, said, slots
from tests.batbox.compendium.app2023.moves import HIGH, LOW, roll, story
from tests.batbox.compendium.card_table import choices
from tests.batbox.compendium.table import Table, gun, model

NAMES = ("Ant", "Bee", "Cat", "Dog", "Eel", "Fox", "Searching for Nora")
DECK = tuple(Objective(name, 1, 1, 1, "now") for name in NAMES)
ICE = "Ice a card"


def cold(table, a, b=None, **how):
    return table.seat(a, b, rules=["Frozen"], **how)


def ice(table, *faces):
    return table.use("A1", "Ice Age cards").take(ICE, *faces)


def counts(table):
    return table.get("A", "Ice Age"), table.get("A", "Iced cards")


def names(table, side, pile):
    return [NAMES[card - 1] for card in table.game.items(side, pile)]


def reveal(table, who):
    return table.use(who, "Reveal a Suspect").take("A")


@story("Frozen")
def test_ice_flash_on_an_enemy_freezes_suspects_and_ices_a_card(table):
    cold(table, [model("Ice Flash"), model()]).set("B", suspects=1)
    roll(table.use("A1", "Ice Flash").take("A2"), *LOW)
    roll(table.use("A1", "Ice Flash").take("B1").take("No"), *LOW)
    assert counts(table) == (4, 0)
    roll(table.use("A1", "Ice Flash").take("B1").take("Yes"), *LOW)
    assert counts(table) == (3, 1)
    assert said(table, "random card from the hand")


@story("Ice Flash")
def test_an_enemy_with_nothing_left_to_lose_is_still_a_target_for_its_suspects(table):
    cold(table, [model("Ice Flash"), model()], [model(defense=2), model()]).give("B1", "Freeze")
    roll(table.use("A1", "Ice Flash").take("B1"), *LOW)
    assert "B1" not in [value for value, _, _ in table.use("A1", "Ice Flash").question.options]
    roll(table.take("A2"), *LOW).set("B", suspects=1)
    assert counts(table.use("A1", "Ice Flash").take("B1").take("Yes")) == (3, 1)


@pytest.mark.parametrize("edition", ["1.4", "app", "2023"])
def test_ice_flash_can_always_hurt_a_model_with_weakness_to_cold(edition):
    table = Table(book_for(edition)).seat(model("Ice Flash"), model("Weakness to Cold", defense=2))
    passed = LOW if edition == "2023" else (1, 1, 1)
    table.use("A1", "Ice Flash").go_on(None, *passed)
    table.give("B1", "Cooled" if edition == "1.4" else "Freeze")
    assert not table.refusal("A1", "Ice Flash")


@story("Frozen")
def test_each_action_that_freezes_a_suspect_ices_a_card_while_there_are_any(table):
    freezer = model("Cryo-Grenade", "Snow Storm", "Ice Queen", weapons=[gun("Cryo-Weapon", ammo=3)])
    cold(table, freezer)
    table.set("A", suspects=1)
    table.use("A1", "Cryo-Grenade").pick().take(ICE).use("A1", "Snow Storm").pick().take(ICE)
    assert not table.use("A1", "Ice Queen").take(ICE).attack("A1", "B1", *SHOT_MISS).question
    assert counts(table.attack("A1", "B1", *SHOT_HIT).pick().take(ICE)) == (0, 4)
    assert not table.use("A1", "Cryo-Grenade").pick().question


@story("Frozen")
def test_a_frozen_suspect_takes_a_second_action_to_reveal(table):
    leader, acclimated = model(rank="Leader"), model("Cold Acclimation", rank="Sidekick")
    cold(table, model(), [leader, acclimated], counting=True)
    table.set("A", suspects=4)
    reveal(table, "B1").take("Frozen: +1 action").take("Special")
    assert slots(table, "B1") == ["move"]
    assert table.get("A", "suspects") == 3
    assert not reveal(table, "B2").question
    assert table.get("A", "suspects") == 2
    table.next_round().set("B1", audacity=0)
    assert reveal(table, "B1").take("Frozen: +1 action").get("A", "suspects") == 2


@story("Frozen")
def test_the_box_ices_a_card_of_the_hand_and_thaws_it_onto_the_deck(table):
    cold(table, model(), Roster("B", (model(),), objectives=DECK), decks=True, faces=[1] * 4)
    ice(table, 2, 1)
    assert names(table, "B", "hand") == ["Ant", "Cat", "Dog", "Eel"]
    assert said(table, "Bee")
    assert not said(table, "Eel")
    assert Record.decode(table.journal[-1]).secret == "B"
    ice(table, 1, 1)
    assert not reveal(table, "B1").take("Not Frozen").question
    assert reveal(table, "B1").take("Frozen: +1 action").question.side == "B"
    table.take("Take a card back").take("Bee")
    assert (names(table, "B", "top"), names(table, "B", "iced")) == (["Bee"], ["Ant"])
    assert counts(table) == (3, 1)
    assert not reveal(table, "B1").take("Not Frozen").question


@story("Frozen")
def test_an_ice_age_card_can_leave_the_game(table):
    ice(cold(table, model())).use("A1", "Ice Age cards").take("Remove from a card")
    assert counts(table) == (3, 0)
    assert counts(table.use("A1", "Ice Age cards").take("Remove from the pile")) == (2, 0)


@story("A Lot Colder")
def test_she_grows_stronger_as_the_pile_runs_down(table):
    def bonuses():
        shot = table.plan("A1", "B1", facts={"Moved first": 1, "Steady, at -1": 1})
        skills = table.skill("A1", "attacks"), table.skill("A1", "defense")
        return shot.attack_dice, shot.hit_on, *skills, shot.strength_on

    cold(table, model("A Lot Colder", weapons=[gun()]))
    assert bonuses() == (2, 3, 3, 3, 4)
    for gained in ((3, 4, 3, 3, 4), (3, 4, 5, 3, 4), (3, 4, 5, 4, 4), (3, 4, 5, 4, 2)):
        ice(table)
        assert bonuses() == gained
    table.use("A1", "Ice Age cards").take("One back to the pile")
    assert bonuses() == (3, 4, 5, 4, 4)
    assert table.seat(model("A Lot Colder")).skill("A1", "attacks") == 3  # in another crew


@story("Freeze Well")
def test_freeze_well_has_a_target_set_a_frozen_suspect_once(table):
    cold(table, model("Freeze Well", weapons=[gun("Cryo-Weapon", ammo=9)])).set("B", suspects=1)
    table.attack("A1", "B1", *SHOT_HIT).pick().decline()
    table.use("A1", "Freeze Well").attack("A1", "B1", *SHOT_MISS).attack("A1", "B1", *SHOT_HIT)
    roll(table, *HIGH).pick()
    assert table.get("A", "suspects") == 1
    assert counts(table) == (3, 1)
    assert not table.question
    assert table.refusal("A1", "Freeze Well")
    table.next_round().use("A1", "Freeze Well").attack("A1", "B1", *SHOT_HIT)
    assert roll(table, *LOW).get("A", "suspects") == 1


@story("Ice Age")
def test_ice_age_fetches_nora_or_moves_friends_once_a_game(table):
    cold(table, model("Ice Age", "Cold Acclimation"), decks=True, objectives=DECK, faces=[1] * 8)
    table.use("A1", "Ice Age").take("Searching for Nora").go_on()
    assert "Searching for Nora" in names(table, "A", "hand")
    table.seat(model("Ice Age", "Cold Acclimation")).use("A1", "Ice Age")
    assert said(table.take('Friends move 4"').pick("A1"), "move")
    assert table.next_round().refusal("A1", "Ice Age")


@story("Ice Queen")
def test_the_queens_free_effort_serves_a_skill_roll_too(table):
    crew = [model("Ice Queen"), model(affiliations=("Mr. Freeze",))]
    table.seat(crew, model("Inspire Fear")).use("B1", "Inspire Fear").take("A2").take("Yes")
    assert roll(table, 1, 1, 1, effort=1).damage("A2") == (0, 0)
    assert table.set("A", suspects=1).use("A1", "Ice Queen").refusal("A1", "Ice Queen")


@story("Light Radiance")
def test_light_radiance_heals_no_cryo_armor(table):
    table.seat([model("Light Radiance", "Medic"), model("Cryo-Armor 1"), model(), model()])
    assert table.set("A2", injury=3).refusal("A1", "Light Radiance")
    table.set("A3", injury=3).set("A4", injury=3).use("A1", "Light Radiance").pick("A3", "A4")
    assert [table.damage(f"A{n}") for n in (2, 3, 4)] == [(3, 0), (1, 0), (1, 0)]


@story("Frozen")
def test_only_a_reveal_action_costs_a_second_and_it_always_does(table):
    cold(table, model(), model("Releasing the Dots")).set("A", suspects=4)
    assert not table.use("B1", "Releasing the Dots").question
    ice(table).use("B1", "Releasing the Dots")
    assert choices(table) == ["Not Frozen", "Frozen: no cost"]
    assert choices(reveal(table.take("Not Frozen"), "B1")) == ["Not Frozen", "Frozen: +1 action"]


@story("Frozen")
def test_two_frozen_crews_take_one_second_action_between_them(table):
    table.seat(*(Roster(side, (model(),), rules=("Frozen",)) for side in "AB")).set("A", suspects=1)
    assert not reveal(table, "B1").take("Frozen: +1 action").question
    assert table.get("A", "suspects") == 0


@story("Light Radiance")
def test_light_radiance_goes_with_medic_and_medic_outlasts_it(table):
    def brainwash(trait):
        table.seat(model("Medic", "Light Radiance"), model("Brainwash")).set("A1", injury=2)
        return table.use("B1", "Set a Suspect").take("Brainwash").take(trait).finish("B1")

    assert brainwash("Medic").refusal("A1", "Light Radiance")
    assert brainwash("Light Radiance").use("A1", "Medic").damage("A1") == (0, 0)
