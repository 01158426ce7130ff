from tests.batbox.compendium.app.moves import MISS, ONE_HIT, SHOT_HIT, SHOT_MISS, dice, pair, said
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import blade, gun, model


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
    assert said(table.use("A1", "Grenade at no model"), "no ammunition")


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


@story("Suggest")
def test_suggest_sets_an_enemy_suspect_after_damage(table):
    table.seat(model(weapons=[gun("Suggest")]), pair())
    assert not table.attack("A1", "B1", *SHOT_MISS).question
    table.attack("A1", "B1", *SHOT_HIT).take("Suggest")
    assert (table.get("A", "suspects"), table.get("B", "suspects")) == (0, 1)
    table.set("B", suspects=8).attack("A1", "B1", *SHOT_HIT).take("Suggest")
    assert table.get("B", "suspects") == 8
