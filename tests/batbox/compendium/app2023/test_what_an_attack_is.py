"""What counts as an Attack, whom it was aimed at, and whose Efforts it bars."""

import pytest

from batbox.compendium.editions import app_2023
from batrules.skirmish.combat import aim
from tests.batbox.compendium.app.moves import MISS, ONE_HIT, TWO_HITS, said, toggles
from tests.batbox.compendium.table import Table, blade, gun, model


@pytest.fixture
def table():
    return Table(app_2023())


def charge(table):
    return table.use("A1", "Charge").move("A1").pick("B1", faces=[1])


def test_a_charge_is_not_the_one_attack_that_a_console_allows(table):
    charge(table.seat(model("Charge"), model("Computer Console")))
    assert not table.shot("A1", "B1").refusal


@pytest.mark.parametrize(
    "trait", ["Cryo-Charge", "Grudge Match", "Good Aim", "Bionic Eye", "Rain of Bullets"]
)
def test_a_blast_does_not_use_up_what_waits_for_the_next_attack(table, trait):
    table.seat(model(trait, "Snow Storm", weapons=[gun()])).use("A1", trait)
    table.use("A1", "Snow Storm").pick("B1", faces=[1])
    assert trait + "*" in table.marks("A1")


def test_a_blast_does_not_poison_as_an_attack_would(table):
    charge(table.seat(model("Charge", "Deadliest Man on Earth")))
    assert "Poison" not in table.marks("B1")


def test_a_provoked_models_template_may_cover_others(table):
    table.seat([model("Provoke"), model()], model(weapons=[gun("Explosive", rof=1)]))
    table.use("A1", "Provoke").answer(0, 6, 6)
    assert table.shot("B1", "A2").refusal
    order = [0, 0, [aim.plain_shot("A1"), aim.plain_shot("A2")]]
    assert not any(shot.refusal for shot in table.use("B1", "Attack").question.shots(order))


def test_an_attack_whose_hits_a_friend_takes_was_still_made_on_the_console(table):
    table.seat(model(), [model("Computer Console"), model("Fight Me!")])
    table.attack("A1", "B1", *ONE_HIT).take("Fight Me!")
    assert table.shot("A1", "B1").refusal == "Computer Console"


def test_an_attack_whose_hits_a_friend_takes_uses_up_quarry(table):
    table.seat(model(), [model(), model("Fight Me!")]).give("B1", "Quarry")
    table.attack("A1", "B1", *ONE_HIT).take("Fight Me!")
    assert "Quarry" not in table.marks("B1")


def test_breaking_the_bat_places_the_boss_and_not_its_guard(table):
    table.seat(
        model("Breaking the Bat"), [model(alias="Batman", rank="Leader"), model("Fight Me!")]
    )
    table.attack("A1", "B1", *ONE_HIT).take("Fight Me!")
    assert said(table, "place Batman within")


@pytest.mark.parametrize(
    ("trait", "stat"), [("OCD", "attack_roll"), ("Obsessive", "strength_roll")]
)
def test_an_obsession_is_with_the_model_that_was_chosen(table, trait, stat):
    table.seat(model(trait), [model(), model("Fight Me!")])
    table.attack("A1", "B1", *ONE_HIT).take("Fight Me!")
    assert [table.plan("A1", foe).total(stat) for foe in ("B1", "B2")] == [1, 0]


def test_ocd_gives_nothing_to_a_strike_at_several(table):
    table.seat(model("OCD", "360 Strike"), [model(), model()]).use("A1", "360 Strike")
    assert table.plan("A1", "B1").hit_on == 3
    assert table.plan("A1", "B1", facts={"Strikes several": 0}).hit_on == 2


@pytest.mark.parametrize("trait", ["Grudge Match", "360 Strike"])
def test_a_ban_on_everyones_efforts_keeps_a_guard_from_taking_the_hits(table, trait):
    table.seat(model(trait), [model(), model("Fight Me!")]).use("A1", trait)
    table.attack("A1", "B1", *ONE_HIT)
    assert table.damage("B1") == (0, 1)


def test_grudge_match_bars_the_efforts_of_a_dots_suit(table):
    table.seat(model("Grudge Match"), [model(), model("Dots Suit")]).use("A1", "Grudge Match")
    table.attack("A1", "B1", *MISS, facts={"Dots Suit helps": 1})
    assert table.damage("B2") == (0, 0)


def test_a_dots_suit_takes_dice_off_a_shot_at_its_wearer(table):
    table.seat(model("Dots Suit"), model(weapons=[gun()]))
    assert "Dots Suit helps" not in toggles(table, "A1", "B1")
    table.attack("B1", "A1", facts={"Dots Suit helps": 1}).take(2, 1, 1)
    assert table.damage("A1") == (0, 2)


def test_a_limited_attack_still_scores_all_of_its_hits(table):
    table.seat(model(weapons=[blade("Limited Attack")]), model("Brawler"))
    table.attack("A1", "B1", *TWO_HITS)
    assert (table.damage("B1"), table.get("B1", "defense_markers")) == ((1, 0), 2)


def test_visor_projections_outreach_the_weapon(table):
    table.seat(model("Visor Projections", weapons=[blade("Reach 2")])).start("A1").take("Reach 8")
    assert table.plan("A1", "B1").total("reach") == 8


def test_a_traits_reach_is_not_added_to_the_weapons(table):
    table.seat(model("Extended Limbs", weapons=[blade("Reach 2")])).use("A1", "Extended Limbs")
    assert table.plan("A1", "B1").total("reach") == 3
