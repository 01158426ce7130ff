from batbox.crews.packing.profiles import Objective
from batrules.steps import Action
from tests.batbox.compendium import card_table
from tests.batbox.compendium.app.moves import MISS, ONE_HIT, SHOT_HIT, pair, said, toggles
from tests.batbox.compendium.app2023.crew_table import options
from tests.batbox.compendium.app2023.moves import HIGH, LOW, roll, story
from tests.batbox.compendium.table import blade, gun, model

DECK = (
    Objective("Arson", vp=1, cost=0, when="now", type="Violence", keywords=("Burn",)),
    Objective("Brawl", vp=1, cost=0, when="now", type="Violence"),
    Objective("Stakeout", vp=1, cost=0, when="now", type="Control"),
    Objective("Ambush", vp=1, cost=0, when="recount", type="Violence"),
)


def use_card(table, side, way, name):
    """`way` is "play" for an Objective, or "spend" for a Resource."""
    number = 1 + [card.name for card in DECK].index(name)
    return table.begin(Action(name, "objectives." + way, side, number), overrule=True)


def poison(table, who):
    return table.marks(who).get("Poison", 0)


@story("Bio-Chemical Barrel")
def test_the_barrel_poisons_friend_and_foe_who_test_at_once(table):
    table.seat([model("Bio-Chemical Barrel"), model()])
    roll(roll(table.use("A1", "Bio-Chemical Barrel").pick("A2", "B1"), 2, 3), 3, 3)
    assert (poison(table, "A2"), table.damage("A2"), table.damage("B1")) == (1, (0, 0), (1, 0))
    assert table.refusal("A1", "Bio-Chemical Barrel")


@story("Bio-Chemical Recharge")
def test_recharge_may_use_the_rounds_barrel_on_an_enemy_for_free(table):
    table.seat(model("Bio-Chemical Recharge", "Bio-Chemical Barrel"), pair())
    roll(table.use("A1", "Bio-Chemical Recharge").take("B2").take("Use the Barrel"), *HIGH)
    roll(table.pick("B1"), *LOW)
    assert (table.damage("B2"), poison(table, "B2"), poison(table, "B1")) == ((1, 0), 1, 1)
    assert table.refusal("A1", "Bio-Chemical Barrel")
    assert table.refusal("A1", "Bio-Chemical Recharge")


@story("Bio-Chemical Recharge", "Bio-Chemical Barrel")
def test_the_barrel_lists_only_models_that_it_can_poison(table):
    crew = [model("Bio-Chemical Recharge", "Bio-Chemical Barrel"), model("Plant")]
    foes = [*pair(), model("Poison Immunity"), model(rank="Vehicle"), model("Intel Support (4)")]
    table.seat(crew, foes).use("A1", "Bio-Chemical Barrel")
    assert list(table.question.models) == ["A1", "B1", "B2"]
    table.pick().next_round().use("A1", "Bio-Chemical Recharge")
    assert "B5" not in options(table)
    assert list(roll(table.take("B1").take("Use the Barrel"), *LOW).question.models) == ["A1", "B2"]


@story("Deadliest Man on Earth")
def test_the_deadliest_man_poisons_any_target_and_damage_brings_a_test(table):
    table.seat(model("Deadliest Man on Earth", weapons=[blade(), gun()]))
    assert (poison(table.attack("A1", "B1", *MISS), "B1"), table.question) == (1, None)
    roll(table.attack("A1", "B1", *SHOT_HIT, weapon=1), 2, 3)  # against 6 - 2
    assert (poison(table, "B1"), table.damage("B1")) == (2, (2, 0))


@story("Deadliest Man on Earth")
def test_the_deadliest_man_poisons_a_target_whose_charm_stops_the_attack(table):
    table.seat(model("Deadliest Man on Earth"), model("Charm", "The Fear Master"))
    assert poison(roll(table.attack("A1", "B1"), *HIGH), "B1") == 1


@story("Fire")
def test_fire_hurts_when_its_own_side_scores_or_spends_a_card_with_burn(table):
    table.seat(pair(), objectives=DECK).give("A1", "Fire").give("A2", "Fire")
    use_card(use_card(table, "B", "play", "Arson"), "A", "play", "Brawl")
    assert table.damage("A1") == (0, 0)
    use_card(table, "A", "play", "Arson")
    use_card(table.move("A2"), "A", "spend", "Arson")
    assert (table.damage("A1"), table.damage("A2")) == ((2, 0), (2, 0))


@story("Fire")
def test_fire_hurts_friends_while_a_model_that_shuns_them_is_acting(table):
    table.seat([model(), model("Hates Humanity")], objectives=DECK).give("A1", "Fire")
    assert use_card(table.move("A2"), "A", "play", "Arson").damage("A1") == (1, 0)


@story("Fire Catalyst")
def test_a_fire_catalyst_makes_the_enemys_violence_cards_burn_once(table):
    table.seat(model("Fire Catalyst"), pair(), objectives=DECK).give("B1", "Fire")
    assert not use_card(table, "A", "play", "Brawl").question
    assert not use_card(table, "B", "play", "Stakeout").question
    assert not use_card(table, "B", "play", "Arson").question
    use_card(table, "B", "play", "Brawl").pick("B1")
    use_card(table, "B", "spend", "Brawl").pick("B1")
    assert (table.damage("B1"), table.damage("B2")) == ((3, 0), (0, 0))
    use_card(table, "B", "play", "Ambush").next_round(stop="objective").take("Not met: discard")
    assert table.pick("B1").damage("B1") == (4, 0)


@story("Fire Catalyst")
def test_a_fire_catalyst_burns_for_the_card_swapped_at_the_recount(table):
    card_table.seat(table, model("Fire Catalyst"), pair(), cards=DECK, draws=6).give("B2", "Fire")
    table.next_round(stop="swap").take("Keep all").take("Brawl")
    assert table.pick("B2").damage("B2") == (1, 0)
    assert table.question.key == "roll_off"


@story("Fire Catalyst")
def test_a_fire_catalyst_asks_about_a_printed_card_swapped_at_the_recount(table):
    table.seat(model("Fire Catalyst"), pair()).give("B2", "Fire").next_round(stop="each")
    assert table.pick("B2").damage("B2") == (1, 0)


@story("Vulnerability to Fire")
def test_fire_deals_one_more_injury_to_a_vulnerable_model(table):
    table.seat(model("Vulnerability to Fire"), objectives=DECK).give("A1", "Fire")
    assert use_card(table, "A", "play", "Arson").damage("A1") == (2, 0)


@story("Flaming Wave")
def test_a_flaming_wave_no_longer_stuns_its_user(table):
    table.seat(model("Flaming Wave"), pair())
    table.use("A1", "Flaming Wave").pick("B1", "B2", faces=(2, 3))
    assert (table.damage("B1"), table.damage("B2"), table.damage("A1")) == ((0, 0), (1, 0), (0, 0))
    assert table.marks("B2") == {"Fire": 0}


@story("Flaming Wave")
def test_a_flaming_wave_lists_only_models_that_an_attack_reaches(table):
    table.seat([model("Flaming Wave"), model("Plant")], [model(), model("Intel Support (4)")])
    assert list(table.use("A1", "Flaming Wave").question.models) == ["B1"]


@story("Poison Catalyst")
def test_a_poison_catalyst_brings_a_test_that_a_toxicologist_worsens(table):
    table.seat(model("Poison Catalyst", "Toxicologist"))
    assert table.refusal("A1", "Poison Catalyst")
    roll(table.give("B1", "Poison").use("A1", "Poison Catalyst"), *HIGH).take("Toxicologist")
    assert (table.damage("B1"), poison(table, "B1")) == ((2, 0), 1)


@story("Poison Master")
def test_poison_masters_make_an_enemy_add_up_three_dice(table):
    table.seat([model("Poison Master"), model("Poison Master")]).give("B1", "Poison")
    assert roll(table.give("B1", "Poison test").take("No"), 2, 2).damage("B1") == (0, 0)
    assert roll(table.give("B1", "Poison test").take("Yes"), 2, 2, 2).damage("B1") == (1, 0)
    roll(table.give("B1", "Poison test").take("Yes"), 6, 1, 2, 2, effort=1)
    assert table.damage("B1") == (1, 1)
    assert roll(table.give("A2", "Poison").give("A2", "Poison test"), *LOW).damage("A2") == (0, 0)


@story("Poisoned Signs")
def test_poisoned_signs_keep_one_of_three_cards_and_discard_the_rest(table):
    card_table.seat(table, model("Poisoned Signs")).give("B1", "Poison 2")
    table.use("A1", "Poisoned Signs", 1, 1, 1).take("Big").take("Quick")
    assert card_table.pile(table, "A", "hand") == ["Quick", "Slow", "Slow", "Big"]
    assert card_table.pile(table, "A", "bottom") == ["Small", "Small", "Quick"]
    assert poison(table, "B1") == 0


@story("Poisoned Signs")
def test_poisoned_signs_put_the_cards_back_after_poison_three(table):
    table.seat(model("Poisoned Signs")).give("B1", "Poison 3")
    assert said(table.use("A1", "Poisoned Signs"), "puts the rest back")


@story("Protected Lips")
def test_protected_lips_stop_poison_and_a_mortal_kiss(table):
    table.seat(model("Mortal Kiss", weapons=[blade("Poison")]), [model("Protected Lips"), model()])
    table.use("A1", "Mortal Kiss").attack("A1", "B1", 3, 3, 3, 1, 1, 1, 1)
    assert (table.get("B1", "casualty"), poison(table, "B1")) == (0, 0)
    assert table.attack("A1", "B2", 3, 3, 3, 1, 1, 1, 1).get("B2", "casualty")


@story("Protected Lips")
def test_protected_lips_shed_the_poison_that_came_during_a_ko(table):
    table.seat(model(weapons=[blade("Poison")]), [model(), model("Protected Lips")])
    table.set("B2", stun=6).attack("A1", "B2", 5, 1, 1, 1).use("B2", "Recovers")
    assert poison(table, "B2") == 0


@story("Pyromania")
def test_a_pyromaniac_defends_better_while_it_sees_fire(table):
    table.seat(model("Pyromania", alias="Pyro"))
    sees = {"Pyro sees Fire": 1}
    assert table.plan("B1", "A1", facts=sees).defense_dice == 3
    assert table.give("B1", "Fire").plan("B1", "A1", facts=sees).defense_dice == 4
    assert table.plan("B1", "A1").defense_dice == 3
    assert table.set("A1", defense_markers=3).plan("B1", "A1", facts=sees).defense_dice == 6


@story("Pyromania")
def test_a_pyromaniac_sees_a_burning_friend_that_shuns_it(table):
    table.seat([model("Pyromania", alias="Pyro"), model("Hates Humanity")]).give("A2", "Fire")
    assert table.plan("B1", "A1", facts={"Pyro sees Fire": 1}).defense_dice == 4


@story("Sewer Swarm")
def test_swarms_are_poison_masters_that_take_hits_and_come_back(table):
    table.seat(model("Sewer Swarm 2", "Poison Master"), reserves=(model(alias="Sewer Swarm"),))
    table.give("B1", "Poison")
    assert roll(table.give("B1", "Poison test").take("Yes"), 1, 2, 2).damage("B1") == (0, 0)
    roll(table.give("B1", "Poison test").take("No").take("Yes"), 2, 2, 2)
    assert table.damage("B1") == (1, 0)
    table.attack("B1", "A1", *ONE_HIT).take("Sewer Swarm").take("A3")
    assert (table.damage("A1"), table.damage("A3")) == ((0, 1), (0, 1))
    passes = table.use("A3", "Casualty").get("B", "passes")
    table.use("A1", "Sewer Swarm")
    assert (table.get("A", "models"), table.get("B", "passes")) == (4, passes + 1)


@story("Sewer Swarm")
def test_a_swarm_guards_a_protector_but_not_against_what_cannot_hurt(table):
    cleo = model("Sewer Swarm 1", "Protector (Bob)", "Gas Mask")
    foe = model(weapons=[blade(), gun("Gas"), gun("Grenade", "Smoke", injury=0, rof=0, name="Can")])
    table.seat([cleo, model(alias="Bob")], foe, reserves=(model(alias="Sewer Swarm"),))
    assert not table.attack("B1", "A1", *SHOT_HIT, weapon=1).offers
    assert table.attack("B1", "A2").take("Protector", *ONE_HIT).offers == ["Sewer Swarm"]
    assert not table.decline().attack("B1", "A1", 5, weapon=2).offers


@story("Sewer Swarm")
def test_a_hypnotized_model_brings_no_swarm(table):
    swarm = model(alias="Sewer Swarm")
    table.seat(model("Sewer Swarm 1"), model("Control Pheromones"), reserves=(swarm,))
    assert not table.use("A2", "Casualty").refusal("A1", "Sewer Swarm")
    roll(table.use("B1", "Control Pheromones"), *HIGH)
    assert "Sewer Swarm" not in [label for _, label, _ in table.question.options]


@story("Void Priest")
def test_a_void_priest_trades_a_suspect_for_poison_as_often_as_it_likes(table):
    table.seat([model("Void Priest", alias="Eve"), model()]).set("A", suspects=2)
    paid = {"Poison: Priest": 1}
    assert poison(table.attack("A2", "B1", *ONE_HIT), "B1") == 0
    for attacker in ("A1", "A2", "A2"):
        table.attack(attacker, "B1", *ONE_HIT, facts=paid)
    assert (poison(table, "B1"), table.get("A", "suspects")) == (2, 0)


@story("Void Priest")
def test_a_void_priest_has_no_toggle_against_a_model_that_its_attack_cannot_affect(table):
    foes = [model(), model("Undead"), model("Invulnerability (1)"), model("Gas Mask")]
    table.seat(model("Void Priest", weapons=[gun("Gas")]), foes).set("A", suspects=1)
    shown = ["Poison: Priest" in toggles(table, "A1", f"B{n}") for n in (1, 2, 3, 4)]
    assert shown == [True, False, False, False]
    assert "Poison: Priest" in toggles(table, "A1", "B4", weapon=1)


@story("Void Priest")
def test_a_void_priest_has_no_toggle_where_its_poison_would_add_nothing(table):
    table.seat(model("Void Priest", weapons=[blade("Poison")]), [model(), model(rank="Vehicle")])
    table.set("A", suspects=1)
    shots = [toggles(table, "A1", foe, weapon=n) for foe, n in (("B1", 1), ("B1", 0), ("B2", 1))]
    assert ["Poison: Priest" in shown for shown in shots] == [True, False, False]


@story("Void Priest")
def test_a_void_priest_has_no_toggle_against_a_model_immune_to_poison(table):
    table.seat(model("Void Priest"), [model(), model("Protected Lips"), model("Hazard Armor")])
    table.set("A", suspects=1)
    shown = ["Poison: Priest" in toggles(table, "A1", foe) for foe in ("B1", "B2", "B3")]
    assert shown == [True, False, False]
