from batrules.skirmish.combat import aim
from tests.batbox.compendium.app.moves import MISS, SHOT_MISS, broken, said
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import blade, gun, model
from tests.batbox.crews.hiring_hall import card


def why_not(table, who):
    """Why the attack screen would refuse the model's first weapon."""
    weapons = aim.weapons(table.game, who)
    return aim.Aim(table.game, who, weapons, ["B1"]).why_not(weapons[0])


@story("Speedster")
def test_a_crew_has_one_speedster_which_has_lost_its_old_gifts(table):
    table.seat(model("Speedster"))
    assert "Speedster" in table.reminders
    assert (table.movement("A1").base, table.plan("A1", "B1").defense_dice) == (10, 3)
    first = card("First", "Speedster", rank="Leader")
    assert not broken(table, first, card("Other"))
    assert broken(table, first, card("Second", "Speedster"))


@story("Black Bats Trail")
def test_black_bats_may_follow_a_move_once_a_round(table):
    bats = gun("Speed Attack 1", "Expansive", rof=1, ammo=None, name="Black Bats")
    table.seat(model("Black Bats Trail", weapons=[blade(), bats]), counting=True)
    table.move("A1").take("Black Bats Trail").aim("B1", 6)
    assert table.damage("B1") == (1, 0)
    assert not table.refusal("A1", "Attack")
    assert not table.use("A1", "Set a Suspect").next_round().move("A1").decline().question


def red_death(*traits):
    bats = gun("Speed Attack 1", "Expansive", rof=1, ammo=None, name="Black Bats")
    fists = blade("Fast Combo 1", name="Speed Attack")
    return model("Black Bats Trail", *traits, weapons=[bats, fists])


@story("Black Bats Trail")
def test_black_bats_may_follow_super_speed(table):
    table.seat(red_death("Super Speed 1")).use("A1", "Super Speed")
    assert table.offers == ["Black Bats Trail"]
    assert not table.take("Black Bats Trail").aim("B1", 1).move("A1").offers


@story("Black Bats Trail")
def test_black_bats_are_not_offered_to_the_blind(table):
    assert table.seat(red_death()).move("A1").offers
    assert not table.seat(red_death()).give("A1", "Blind").move("A1").offers


@story("Black Bats Trail")
def test_other_rules_hear_of_black_bats_as_an_attack_action(table):
    table.seat(red_death("Lightning Reflexes"), model(movement=8)).move("A1")
    assert table.take("Black Bats Trail").question.key != "aim"


@story("Speed Attack")
def test_a_weapon_called_speed_attack_does_not_use_up_the_power(table):
    table.seat(red_death()).attack("A1", "B1", *MISS, weapon=1).move("A1")
    assert said(table.take("Black Bats Trail").aim("B1", 1), "Speed Attack: draw 1")
    assert why_not(table, "A1")


@story("Fast Combo", "Speed Attack")
def test_a_speed_weapon_may_be_aimed_again_after_disappearing(table):
    for power in ("Fast Combo 1", "Speed Attack 1"):
        table.seat(model(weapons=[blade(power)]), [model("Disappearing"), model()])
        table.attack("A1", "B1").take("Disappearing").answer(0).take("Another target")
        assert not why_not(table, "A1")
        assert len([note for note in table.aim("B2", *MISS).notes if "draw" in note]) == 1
        assert why_not(table, "A1")


@story("Fast Combo")
def test_fast_combo_adds_a_hit_for_every_two_once_a_round(table):
    table.seat(model(weapons=[blade("Fast Combo 1")]))
    assert table.attack("A1", "B1", 3, 1, 1, 4, 1, 1, 1).damage("B1") == (3, 0)
    assert said(table, "draw 1 from the Speedforce deck")
    assert why_not(table, "A1")
    assert not why_not(table.next_round(), "A1")
    assert table.give("A1", "Freeze").shot("A1", "B1").refusal


@story("Metabolize Wounds")
def test_metabolize_wounds_heals_three_once_a_round(table):
    table.seat(model("Metabolize Wounds 2")).set("A1", injury=4)
    assert table.use("A1", "Metabolize Wounds").damage("A1") == (1, 0)
    assert said(table, "draw 2")
    assert table.refusal("A1", "Metabolize Wounds")
    assert table.next_round().give("A1", "Freeze").refusal("A1", "Metabolize Wounds")


@story("Molecular Control")
def test_molecular_control_ignores_terrain_for_one_move(table):
    table.seat(model("Molecular Control"))
    assert said(table.use("A1", "Molecular Control"), "draw 1")
    assert table.movement("A1").distance([1, 0, 1, 0]) == 10
    assert table.move("A1").movement("A1").distance([1, 0, 1, 0]) == 2
    assert table.refusal("A1", "Molecular Control")


@story("Speed Attack")
def test_a_speed_attack_draws_its_cards_once_a_round(table):
    table.seat(model(weapons=[gun("Speed Attack 2")]))
    assert said(table.attack("A1", "B1", *SHOT_MISS), "draw 2")
    assert why_not(table, "A1")
    assert table.next_round().give("A1", "Freeze").shot("A1", "B1").refusal


@story("Speed Force Master")
def test_a_speed_force_master_draws_for_a_die_on_any_melee_roll(table):
    table.seat(model("Speed Force Master 1", alias="Kid", weapons=[blade(), gun()]))
    drawn = {"Speed to attack": 1, "Speed to defend": 1}
    assert not said(table.attack("A1", "B1", *MISS), "draw")
    assert said(table.attack("A1", "B1", 1, *MISS, facts=drawn), "draw 1")
    assert table.plan("B1", "A1", facts=drawn).defense_dice == 4
    assert table.plan("A1", "B1", weapon=1, facts=drawn).attack_dice == 3
    assert table.give("A1", "Freeze").plan("B1", "A1", facts=drawn).defense_dice == 2


@story("Speed Force Master (old)")
def test_the_older_speed_force_master_spends_markers_two_at_a_time(table):
    table.seat(model("Speed Force Master (old)")).set("A1", power=5)
    table.use("A1", "Speed: a marker").take("Attack marker")
    table.use("A1", "Speed: a marker").take("Defense marker")
    table.use("A1", "Speed: extra action").use("A1", "Speed: extra action")
    counts = [table.get("A1", count) for count in ("attack_markers", "defense_markers", "power")]
    assert counts == [1, 1, 1]
    assert table.refusal("A1", "Speed: a marker")
    assert table.refusal("A1", "Speed: extra action")


@story("Speed Force Master (old)")
def test_the_older_master_takes_an_extra_action_out_of_turn_at_once(table):
    table.seat([model("Coordination"), model("Speed Force Master (old)")]).set("A2", power=1)
    table.use("A1", "Coordination").go_on("command").take("Speed: extra action")
    table.take("Set a Suspect").take("Set a Suspect")
    assert (table.get("A", "suspects"), table.get("A2", "power")) == (2, 0)


@story("Speed Force Master (old)")
def test_the_older_master_buys_no_action_that_it_cannot_take(table):
    table.seat(model("Speed Force Master (old)")).set("A1", power=1).give("A1", "Paralyze")
    assert table.refusal("A1", "Speed: extra action")


@story("Super Speed")
def test_super_speed_adds_four_inches_a_card_to_one_move(table):
    table.seat(model("Super Speed 3")).use("A1", "Super Speed").take("2")
    assert said(table, "draw 2")
    assert table.movement("A1").base == 18
    assert table.move("A1").movement("A1").base == 10
    assert table.refusal("A1", "Super Speed")
