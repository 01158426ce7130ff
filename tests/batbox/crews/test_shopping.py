"""The Compendium's "Equipment", and upgrades."""

import pytest

from batbox.cards.model import Bonus, Weapon
from batbox.crews.crew import Hire, Order
from batbox.crews.packing.fielding import field
from tests.batbox.crews.hiring_hall import (
    book_with,
    broken,
    card,
    hire,
    item,
    judge,
    leader,
    profiles,
    traits,
    upgrade,
)

PISTOL = Weapon(name="Pistol", injury=1, rof=3, ammo=2, rules=traits("Firearm"))
RIFLE = Weapon(name="Rifle", injury=2, rof=1, ammo=1)
KNIFE = Weapon(name="Knife", injury=1)


def buyers(*items):
    return [hire(card(), one) for one in items]


def test_each_item_is_paid_for_in_funding_and_reputation():
    flare = item("Flare", funding=300, reputation=2)
    verdict = judge(leader(), *buyers(flare, flare))
    assert (verdict.legal, verdict.funding_spent, verdict.reputation) == (True, 600, 64)
    assert broken(leader(), *buyers(flare, flare), reputation=63) == ["Reputation", "Funding"]


def test_a_crew_buys_up_to_the_limit_and_a_model_buys_once():
    flare = item("Flare", limit=2)
    assert broken(leader(), *buyers(flare, flare)) == []
    assert broken(leader(), *buyers(flare, flare, flare)) == ["Equipment"]
    assert broken(leader(), hire(card(), flare, flare)) == ["Equipment"]


def test_a_name_means_the_item_on_the_crew_s_own_list():
    theirs, ours = item("Radio", affiliations=("Cult",), funding=50), item("Radio", funding=200)
    assert judge(leader(), Hire(card(), "", (Order((theirs, ours)),))).funding_spent == 200
    assert broken(leader(), hire(card(), theirs)) == ["Equipment"]


@pytest.mark.parametrize(
    ("condition", "may", "may_not"),
    [
        ({}, card(), card(rank="Sidekick")),
        ({"ranks": ("Sidekick",)}, card(rank="Sidekick"), card()),
        ({"buyers": ("Tim Drake",)}, card(name="Tim Drake"), card()),
        ({"not_buyers": ("Tim Drake",)}, card(), card(name="Tim Drake")),
        ({"buyer_traits": ("Elite (SWAT)",)}, card("Elite (SWAT)"), card("Elite (Ninja)")),
        ({"not_buyer_traits": ("Bot",)}, card(), card("Bot")),
        ({"in_crew": ("Bird",)}, card(alias="Bird"), card()),
    ],
)
def test_conditions_on_the_buyer_and_the_crew(condition, may, may_not):
    gadget = item("Gadget", **condition)
    assert broken(leader(), hire(may, gadget)) == []
    assert broken(leader(), hire(may_not, gadget)) == ["Equipment"]


def test_an_item_can_need_a_certain_boss():
    buyer = hire(card(alias="Nyssa"), item("Bow", boss=("Nyssa",)))
    assert broken(leader(alias="Nyssa (Arkham)"), buyer) == []
    assert broken(leader(), buyer) == ["Equipment"]


def test_items_can_need_exclude_and_discount_each_other():
    lab, dose = item("Lab", discounts={"Dose": 50}), item("Dose", needs=("Lab",))
    verdict = judge(leader(), *buyers(dose, lab))
    assert (verdict.legal, verdict.funding_spent) == (True, 150)
    assert broken(leader(), *buyers(dose)) == ["Equipment"]
    assert broken(leader(), *buyers(lab, item("Still", excludes=(lab.id,)))) == ["Equipment"]


def test_a_trait_can_allow_one_more_of_items_that_exclude_each_other():
    names = ("Ray - Lounge", "Gas - Lounge", "Dose - Lounge")
    stock = buyers(*(item(name, excludes=names) for name in names))
    book = book_with(Host={"one_more": "Lounge"})
    assert broken(leader(), *stock[:2], book=book) == ["Equipment"]
    assert broken(leader("Host"), *stock[:2], book=book) == []
    assert broken(leader("Host"), *stock, book=book) == ["Equipment"]


def test_options_of_one_item_share_its_limit():
    aim, track = (item(name, option_of="Training", shared_limit=2) for name in ("Aim", "Track"))
    assert broken(leader(), *buyers(aim, track)) == []
    assert broken(leader(), *buyers(aim, track, aim)) == ["Equipment"]
    assert broken(leader(), hire(card(), aim, track)) == ["Equipment"]


def test_an_item_can_rule_out_guns():
    purist = hire(card(weapons=(RIFLE,)), item("Old Way", bans_weapon_rules=("Firearm",)))
    assert broken(leader(), purist) == []
    assert broken(leader(weapons=(PISTOL,)), purist) == ["Equipment"]


def test_a_model_never_has_a_trait_twice_but_doses_add_up():
    assert broken(leader(), hire(card("Medic"), item("Kit", "Medic"))) == ["Equipment"]
    user = hire(
        card("Venom Dose", "Medic"), item("Vial", "Venom Dose"), item("Bag", "Medic", "Luck")
    )
    assert broken(leader(), user) == []
    assert profiles(leader(), user)[1].traits == ("Medic", "Luck", "Venom Dose (2)")


def test_an_item_can_give_the_rank_that_its_buyer_is_hired_with():
    contract = item("Contract", ranks=("Free Agent",), gains_rank="Sidekick")
    slade = hire(card(rank="Free Agent"), contract)
    assert broken(leader(), slade, card(rank="Free Agent")) == []
    assert profiles(leader(), slade)[1].ranks == ("Free Agent", "Sidekick")


def test_equipment_changes_the_card_that_is_played():
    suit = item("Suit", "Luck", bonus=Bonus(endurance=1, strength=-1), weapons=(RIFLE,))
    edge = item("Edge", weapon_rules=traits("Bleed 1"), fits="melee")
    buyer = hire(card(weapons=(KNIFE, PISTOL)), item("Magazine", ammunition=1), edge, suit)
    played = profiles(leader(), buyer)[1]
    assert (played.endurance, played.strength, played.traits) == (7, 3, ("Luck",))
    assert [(w.ammo, w.rules) for w in played.weapons] == [
        (None, ("Bleed 1",)),
        (3, ("Firearm",)),
        (1, ()),
    ]


def test_a_magazine_goes_to_the_weapon_named_and_a_useless_item_is_pointed_out():
    magazine = item("Magazine", ammunition=1)
    buyer = Hire(card(weapons=(PISTOL, RIFLE)), "", (Order((magazine,), "Rifle"),))
    assert [weapon.ammo for weapon in profiles(leader(), buyer)[1].weapons] == [2, 2]
    idle = hire(card(alias="Thug"), magazine, item("Map", text="Redeploy."))
    assert field(judge(leader(), idle).lineup).warnings == [
        "Thug has no weapon that Magazine fits.",
        "The box does not apply Map. Redeploy.",
    ]


def test_a_model_buys_one_of_its_own_upgrades():
    bike = upgrade("Bike", "Large", reputation=35, funding=100, bonus=Bonus(movement=2))
    tank = upgrade("Tank", reputation=80, eternal=True, gains_rank="Vehicle")
    rider = leader(upgrades=(bike.id, tank.id))
    verdict = judge(hire(rider, upgrades=[bike]))
    assert (verdict.legal, verdict.reputation, verdict.funding_spent) == (True, 55, 100)
    [played] = field(verdict.lineup).roster.models
    assert (played.movement, played.traits) == (12, ("Large",))
    assert broken(hire(leader(), upgrades=[bike])) == ["Upgrades"]
    assert broken(hire(rider, upgrades=[bike, tank]), eternal=True) == ["Upgrades"]
    assert broken(hire(rider, upgrades=[tank]), card(rank="Vehicle")) == ["Rank", "Eternal"]


def test_an_upgrade_s_other_forms_are_held_in_reserve():
    tank = upgrade("Tank", "Cabin", reputation=80, strength=2, weapons=(RIFLE,))
    bike = upgrade("Bike", reputation=35)
    rider = leader(weapons=(KNIFE,), upgrades=(tank.id, bike.id))
    book = book_with(Cabin={"stows_weapons": True})
    roster = field(
        judge(hire(rider, upgrades=[tank]), book=book, others=[tank, bike]).lineup
    ).roster
    assert [
        (card.form, card.strength, [weapon.name for weapon in card.weapons])
        for card in (*roster.models, *roster.reserves)
    ] == [("Tank", 2, ["Rifle"]), ("Bike", 4, ["Knife"])]
    assert field(judge(rider, others=[tank, bike]).lineup).roster.reserves == ()


def test_a_trait_can_open_another_model_s_kit():
    batman = leader(alias="Batman")
    cowl = item("Cowl", affiliations=("Batman",), ranks=(), buyers=(batman.id,))
    settings = {"book": book_with(Heir={"kit_of": "Batman"}), "others": [batman]}
    assert broken(hire(leader("Heir"), cowl), **settings) == []
    assert broken(hire(leader(), cowl), **settings) == ["Equipment"]


def test_a_card_that_a_rule_can_summon_is_held_in_reserve():
    boss, swarm = leader("Sewer Swarm 2"), card("Swarm", alias="Sewer Swarm", rank="")
    fielded = field(judge(boss, others=[swarm]).lineup)
    assert ([model.alias for model in fielded.roster.reserves], fielded.warnings) == (
        ["Sewer Swarm"],
        [],
    )
    assert "No card is called Sewer Swarm" in field(judge(boss).lineup).warnings[0]
