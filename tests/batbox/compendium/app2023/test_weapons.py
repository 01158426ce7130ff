import json

import pytest

from batbox.compendium import editions
from tests.batbox.compendium.app.moves import MISS, ONE_HIT, SHOT_HIT, SHOT_MISS, dice, pair
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import blade, gun, model
from tests.batbox.crews.hiring_hall import TODAYS_CARDS


@story("Acceleration")
def test_beyond_eight_inches_acceleration_stops_dodging_and_keeps_a_die(table):
    table.seat(model(weapons=[gun("Acceleration", "Medium Range", rof=1)]), model("Dodge"))
    far = {'Beyond 8"': 1}
    assert table.shot("A1", "B1").defense_limit == 3
    assert table.shot("A1", "B1", facts=far).defense_limit == 0
    assert dice(table.plan("A1", "B1", facts={"Cover": 1})) == (1, 0)
    assert dice(table.plan("A1", "B1", facts=far)) == (1, 1)
    assert dice(table.plan("A1", "B1", facts=far | {"Cover": 1})) == (2, 0)
    assert dice(table.plan("A1", "B1", facts={"Beyond range": 1, "Cover": 1})) == (1, 0)


@story("Acid")
def test_acid_ignores_light_armor_and_its_damage_leaves_a_status(table):
    table.seat(model(weapons=[blade("Acid")]), model("Light Armor"))
    assert table.attack("A1", "B1", *MISS).skill("B1", "defense") == 3
    assert table.attack("A1", "B1", *ONE_HIT).skill("B1", "defense") == 2
    assert "Acid Status" in table.marks("B1")


@story("Boosted")
def test_boosted_adds_dice_without_making_them_harder_to_block(table):
    plan = table.seat(model(weapons=[blade("Boosted (2)")])).plan("A1", "B1")
    assert (dice(plan), plan.block_on) == ((5, 1), 3)


@story("Brutal", kind="weapon")
def test_a_brutal_weapon_has_a_critical_on_five(table):
    table.seat(model(weapons=[gun("Brutal")])).attack("A1", "B1", 1, 1, 1, 5)
    assert "Knocked Down" in table.marks("B1")
    assert table.plan("A1", "B1", weapon=1).critical_on == 6


@story("Expansive")
def test_a_spray_that_deals_no_damage_brings_its_statuses_without_a_hit(table):
    spores = gun("Expansive", "Poison", "Toxic 1", injury=0, rof=1, ammo=None)
    table.seat(model(weapons=[spores, blade("Expansive")]), pair())
    table.attack("A1", "B2", 1, facts={"Cover": 1})
    assert (table.marks("B2"), table.damage("B2")) == ({"Poison": 1}, (0, 0))
    table.attack("A1", "B2", 6)
    assert (table.marks("B2"), table.damage("B2")) == ({"Poison": 2}, (1, 0))
    assert table.attack("A1", "B1", *ONE_HIT, weapon=1).pick("B2", faces=[4]).damage("B2") == (2, 0)


@story("Explosive")
def test_an_explosive_needs_a_hit_for_its_statuses_only_if_it_deals_damage(table):
    weapons = [gun("Explosive", "Poison", injury=injury, rof=1) for injury in (1, 0)]
    table.seat(model(weapons=[*weapons, blade("Explosive")]), pair())
    assert table.attack("A1", "B2", 1).marks("B2") == {}
    assert table.attack("A1", "B2", 1, weapon=1).marks("B2") == {"Poison": 1}
    assert table.attack("A1", "B1", *ONE_HIT, weapon=2).pick("A1", faces=[4]).damage("A1") == (1, 0)


@story("Grenade")
def test_a_grenade_needs_no_model_for_a_target(table):
    smoke = gun("Grenade", "Smoke", injury=0, rof=1, ammo=1, name="Pellets")
    table.seat(model(weapons=[smoke, gun()]))
    assert (dice(table.plan("A1", "B1")), dice(table.plan("A1", "B1", weapon=1))) == (
        (0, 1),
        (3, 1),
    )
    assert table.use("A1", "Grenade at no model").get("A1", "fired Pellets") == 1
    assert "Enter the Smoke" in table.labels("B1")
    assert table.refusal("A1", "Grenade at no model")


@story("Healing Radiance")
def test_healing_radiance_heals_a_friend_near_the_target_even_on_a_miss(table):
    table.seat([model(weapons=[gun("Healing Radiance")]), model()])
    assert not table.attack("A1", "B1", *SHOT_MISS).question
    table.set("A2", injury=2).attack("A1", "B1", *SHOT_MISS).pick("A2")
    assert table.damage("A2") == (1, 0)


@story("Red Dot")
def test_a_red_dot_rerolls_one_miss_in_any_attack(table):
    table.seat(model(weapons=[blade("Red Dot"), gun("Red Dot")]))
    assert table.attack("A1", "B1", *MISS, 3).damage("B1") == (1, 0)
    assert table.attack("A1", "B1", *SHOT_MISS, 3, weapon=1).damage("B1") == (2, 0)


@story("Shield Breaker")
def test_a_shield_breaker_ignores_shields_parries_and_armour(table):
    guard = model("Heavy Armor", alias="Guard", weapons=[blade("Protective", "Defensive")])
    table.seat(model(weapons=[blade("Shield Breaker")]), [guard, model()])
    plan = table.plan("A1", "B1")
    assert (plan.attack_dice, plan.block_on, plan.total("reroll_defense")) == (3, 3, 0)
    shielded = {"Shield: Guard": 1}
    assert table.plan("A1", "B2", facts=shielded).block_on == 3
    assert table.plan("A1", "B2", facts=shielded, weapon=1).block_on == 2


@story("Shield Breaker")
def test_a_shield_breaker_ignores_bought_parries_and_a_friends_shield(table):
    ours = [model(weapons=[blade("Shield Breaker")]), model(weapons=[blade("Protective")])]
    table.seat(ours, model("Defensive Weapons"))
    assert not table.plan("A1", "B1").total("reroll_defense")
    assert table.plan("A1", "A2").block_on == 3


@story("Suggest")
def test_suggest_is_not_offered_where_no_suspect_may_be_added(table):
    table.rulebook = "1.4"
    table.seat(model(weapons=[gun("Suggest")])).set("B", suspects=8)
    assert not table.attack("A1", "B1", 3, 1, 1, 1).offers
    assert table.set("B", suspects=7).attack("A1", "B1", 3, 1, 1, 1).offers


@story("Suggest")
def test_suggest_sets_an_enemy_suspect_after_damage(table):
    table.seat(model(weapons=[gun("Suggest")]), pair())
    assert not table.attack("A1", "B1", *SHOT_MISS).question
    table.attack("A1", "B1", *SHOT_HIT).take("Suggest")
    assert (table.get("A", "suspects"), table.get("B", "suspects")) == (0, 1)
    table.set("B", suspects=8).attack("A1", "B1", *SHOT_HIT).take("Suggest")
    assert table.get("B", "suspects") == 8


@pytest.fixture(scope="module")
def printed():
    """The rules of each of today's weapons, by its id, as the box would hold them."""
    if not TODAYS_CARDS.exists():
        pytest.skip("Knight Models' card file is not in ../shared/cards")
    file = json.loads(TODAYS_CARDS.read_text("utf-8"))
    traits = {trait["id"]: trait for trait in file["traits"]}

    def read(cited):
        trait, label = traits[cited["trait_id"]], cited["alternate_name"] or ""
        name, words = trait["name"], trait["description"]
        text = editions.trait_text(name, words, label, weapon=True, edition=editions.APP_2023)
        return editions.app_2023().weapon_rule(text)

    return {weapon["id"]: list(map(read, weapon["traits"])) for weapon in file["weapons"]}


def test_no_weapon_of_today_has_a_rule_that_is_only_shown(printed):
    shown = {rule[0] for rules in printed.values() for rule in rules if " ?" in rule[0]}
    assert (len(printed), shown) == (579, set())


@pytest.mark.parametrize(
    ("weapon", "rule"),
    [
        (42, ["Push", 4, 1]),
        (184, ["Enervating", 2, 1]),
        (190, ["Bleed", 1]),  # it cites Paralyze
        (217, ["Poison", 0]),
        (392, ["Blunt", 2]),
        (483, ["Medium Range", 0]),  # it cites Medium Armor
        (531, ["Boosted", 3]),
        (557, ["Brutal weapon", 0]),
        (557, ["Freeze", 0, 1]),
        (559, ["Fast Combo", 1]),
        (559, ["Speed Attack", 2]),
        (602, ["Stunned", 0, 1]),
    ],
)
def test_a_weapon_has_the_rule_and_value_that_it_prints(printed, weapon, rule):
    assert rule in printed[weapon]
