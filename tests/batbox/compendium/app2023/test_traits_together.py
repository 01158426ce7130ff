"""Traits that read, replace or share what another trait or another model has."""

import re

import pytest

from batbox.compendium.editions import app, app_2023
from batbox.crews.packing.profiles import Objective
from batrules.skirmish.round import card_corrections
from batrules.steps import Action
from tests.batbox.compendium import card_table
from tests.batbox.compendium.app.moves import ONE_HIT, TWO_HITS, killer, slots, toggles
from tests.batbox.compendium.app2023 import crew_table
from tests.batbox.compendium.app2023.moves import roll
from tests.batbox.compendium.table import Table, model


@pytest.fixture
def table():
    return Table(app_2023())


def choices(table):
    return [value for value, _, _ in table.question.options]


def test_an_accelerated_dose_still_enrages(table):
    table.seat(model("Accelerated Venom", "Venom Dose (4)", "Venom Enrage"))
    table.use("A1", "Venom Dose").take("Injury for Stun")
    assert table.plan("A1", "B1").strength_on == 4
    table.attack("B1", "A1", *TWO_HITS)
    assert table.damage("A1") == (0, 0)


def test_vengeance_counts_the_cards_scored_before_the_model_had_it(table):
    crew_table.seat(table, "", [model(), model("I'm Vengeance")])
    for _ in range(8):
        crew_table.score(table, "A").go_on()
    table.begin(Action.of("Gain", card_corrections.set_effect, "A1", "I'm Vengeance", 0, 1))
    assert table.plan("A1", "B1", effort=1).attack_dice == 4


def test_harleys_friend_gives_up_an_inspire_that_came_first(table):
    harley = model(name="Dr. Harleen Frances Quinzel", rank="Leader")
    table.seat([harley, model("Harley's Best Friends")], counting=True).start("A2")
    table.take("Inspire").take(table.offers[0])
    assert "manipulate" not in slots(table, "A2")
    assert slots(table, "A2").count("tactical") == 2


def test_exalt_gives_no_attack_without_a_violence_card(table):
    calm = (Objective("Calm", 8, vp=1, cost=0, when="now", type="Control"),)
    card_table.seat(table, [model("Exalt"), model("Blackfire Cultist")], cards=calm)
    assert not table.use("A1", "Exalt").pick("A2").take("Discard").question


def test_black_money_does_not_hypnotize_the_undead(table):
    crew_table.seat(table, "", model("This Is My City"), model("Undead"))
    table.set("A", suspects=1, **{"Black Money": 200})
    assert table.refusal("A1", "This Is My City")
    assert table.get("A", "Black Money") == 200


@pytest.mark.parametrize(("heard", "stun"), [("Yes", 0), ("No", 1)])
def test_a_solos_free_effort_pays_for_a_friends_trait(table, heard, stun):
    table.seat([model("Legendary Solo", rank="Leader"), model("Vigilante's Work")])
    table.use("A2", "Vigilante's Work").take(heard)
    assert table.damage("A2") == (0, stun)


def test_a_ko_model_keeps_no_tempo(table):
    table.seat([model("Changing the Tempo"), model()])
    table.use("A1", "Changing the Tempo").take("1 free Effort")
    assert "Model 2 in tempo" in toggles(table, "A2", "B1")
    assert "Model 2 in tempo" not in toggles(table.set("A1", stun=6), "A2", "B1")


def test_a_ko_boss_inspires_no_one_by_its_tempo(table):
    table.seat([model("Changing the Tempo", rank="Leader"), model()], counting=True)
    table.use("A1", "Changing the Tempo").take('Inspire +4"').finish("A1")
    assert not table.set("A1", stun=6).start("A2").offers


def test_only_the_lighter_cryo_armor_is_reinforced_and_not_while_ko(table):
    armored = [model(f"Cryo-Armor ({value})") for value in (2, 1, 1)]
    table.seat([model("Cryo-Reinforcement"), *armored]).set("A", suspects=1)
    assert choices(table.use("A1", "Cryo-Reinforcement")) == ["A3", "A4"]
    assert table.take("A3").plan("B1", "A3").attack_dice == 1
    assert table.set("A3", stun=6).plan("B1", "A3").attack_dice == 3


def with_a_cat(table, friend, foe=None):
    table.seat([model("Meow"), friend], foe)
    return table.use("A1", "Set a Suspect").take("It is a Cat").finish("A1")


def test_cats_belong_to_the_crew(table):
    assert with_a_cat(table, model("Meow")).start("A2").offers == ["Start at a Cat"]


def test_a_cat_can_be_revealed_while_its_owner_is_ko(table):
    with_a_cat(table, model()).set("A1", stun=6).use("B1", "Reveal a Suspect").take("A")
    assert not table.take("Meow").get("A", "Cats")


def test_an_escape_to_a_cat_spares_the_rest_of_the_trait(table):
    with_a_cat(table, model(), model("Canary Cry")).set("A1", injury=5)
    table.use("B1", "Canary Cry").pick("A1")
    roll(table).take("Save it for later", 6, 6).take("Escape to a Cat")
    assert not {"Stunned", "Meow*"} & set(table.marks("A1"))


def test_a_taxed_trait_takes_with_it_the_traits_that_it_grants(table):
    table.seat(model("Only 20% of Taxes!"), model("Grapple Gun", "Luck"))
    assert "Batclaw" in table.labels("B1")
    table.use("A1", table.labels("A1")[1]).answer(0, 6, 6).take("Grapple Gun")
    assert "Batclaw" not in table.labels("B1")


def test_not_him_needs_a_friend_with_the_keyword(table):
    table.seat([model("Not Him", "Riddler Followers"), model()], killer())
    assert "Not Him" not in table.attack("B1", "A1", *ONE_HIT).offers


def test_a_shadows_agent_does_not_make_a_traitor_the_boss(table):
    table.seat([model("Shadows Agent"), model(), model(), model("Treacherous")], stop="target")
    assert choices(table) == ["A2", "A3"]


def test_a_dropped_suspect_is_not_set_by_the_model_that_demanded_it(table):
    table.seat([model("Drop It!", "Pulling the Strings"), model()])
    table.use("A1", "Drop It!").answer(0, 6, 6)
    assert (table.get("A", "suspects"), table.reminders) == (1, [])


def test_the_dots_reveal_only_an_enemy_suspect(table):
    table.seat(model("Releasing the Dots"))
    assert table.refusal("A1", "Releasing the Dots")
    table.set("B", suspects=1).use("A1", "Releasing the Dots")
    assert table.get("B", "suspects") == 0


def test_a_war_scream_goes_by_willpower_as_it_stands(table):
    planner = model("I Will Break You", "Exhaustive Planner", willpower=5)
    table.seat(model("War Scream"), [planner, model(willpower=5)])
    table.use("A1", "War Scream").pick(*table.question.models)
    assert ["Scared" in table.marks(foe) for foe in ("B1", "B2")] == [False, True]


def _taxed(table, trait):
    return roll(table.use("A1", "Only 20% of Taxes!"), 6, 6).take(trait)


@pytest.mark.parametrize(
    ("trait", "option", "given"),
    [
        ("Thirty Days Has", "January", "Demotivate"),
        ("Multitask", "Defender: +2 Endur.", "Force Field"),
    ],
)
def test_a_taxed_trait_takes_with_it_the_action_that_it_gave(trait, option, given):
    table = Table(app_2023()).seat(model("Only 20% of Taxes!"), model(trait), stop="choose")
    assert given in table.take(option).go_on().labels("B1")
    assert given not in _taxed(table, trait).labels("B1")
    assert given in table.set("A1", injury=6).go_on().labels("B1")


def test_a_brainwashed_calendar_man_has_his_months_trait_back_next_round():
    table = Table(app_2023()).seat(model("Brainwash"), model("Thirty Days Has"))  # January
    table.use("A1", "Set a Suspect").take("Brainwash").take("Thirty Days Has")
    assert "Demotivate" not in table.labels("B1")
    assert "Demotivate" in table.next_round().labels("B1")


@pytest.mark.parametrize("book", [app, app_2023])
@pytest.mark.parametrize(
    "trait",
    [
        "Thirty Days Has",
        "Multitask",
        "I Will Break You",
        "Deadliest Man on Earth",
        "Seasonal Criminal",
    ],
)
def test_a_trait_lists_each_one_that_it_gives_its_bearer_for_the_game(book, trait):
    declared = book().read(trait, ("trait",))[0].declared
    given = re.findall(r"'give': '([^']+)', 'until': 'game'", str(declared))
    assert declared.get("gives", []) == given


def test_a_swarm_does_not_follow_a_suspect_that_an_enemy_drops(table):
    table.seat([model("Drop It!"), model("Kobra Swarm", alias="Cobras")])
    assert not roll(table.use("A1", "Drop It!"), 6, 6).reminders
    assert "Cobras to Suspect" not in table.labels("A1")
    assert "Cobras to Suspect" in table.use("A1", "Set a Suspect").labels("A1")


def test_a_suspect_that_a_friend_is_made_to_drop_is_not_placed_by_an_enemy(table):
    for trait in ("Magic Tricks", "Recover the Titan"):
        table.seat(model("Drop It!"), model(trait))
        assert not roll(table.use("A1", "Drop It!"), 6, 6).offers
        assert table.use("A1", "Set a Suspect").offers == [trait]
