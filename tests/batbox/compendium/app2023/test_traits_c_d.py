from tests.batbox.compendium.app.moves import (
    MISS,
    ONE_HIT,
    SHOT_HIT,
    TWO_HITS,
    dice,
    killer,
    pair,
    said,
    slots,
    tips,
)
from tests.batbox.compendium.app2023.moves import roll, story
from tests.batbox.compendium.card_table import choices
from tests.batbox.compendium.table import gun, model


@story("Canary Cry")
def test_the_canary_cry_tests_endurance_with_sonic_in_hand(table):
    table.seat(model("Canary Cry"), model(endurance=8, willpower=4))
    assert said(table.use("A1", "Canary Cry").pick("B1"), '2" straight away')
    roll(table).take("Save it for later", 4, 4)
    assert (table.damage("B1"), "Sonic" in table.marks("B1")) == ((0, 0), True)
    roll(table.use("A1", "Canary Cry").pick("B1")).take("Add 2 to the roll", 4, 3)
    assert (table.damage("B1"), "Stunned" in table.marks("B1")) == ((1, 0), True)


@story("Canary Cry")
def test_the_canary_cry_lists_only_models_that_it_can_hit(table):
    table.seat([model("Canary Cry"), model("Plant")], [model(), model("Intel Support (4)")])
    assert table.use("A1", "Canary Cry").question.models == ["B1"]


@story("Catwoman's Target")
def test_catwoman_and_her_target_make_free_efforts(table):
    table.seat([model(alias="Catwoman (Modern Age)"), model()], model("Catwoman's Target"))
    near = {'Catwoman in 8"': 1}
    table.attack("A1", "B1", 1, 1, *MISS, effort=3, defense_effort=1, facts=near)
    assert (table.damage("A1"), table.damage("B1")) == ((0, 1), (0, 1))
    table.attack("A2", "B1", *MISS, effort=1, defense_effort=1, facts=near)
    assert (table.damage("A2"), table.damage("B1")) == ((0, 1), (0, 1))
    assert table.attack("B1", "A2", 1, *MISS, effort=1, facts=near).damage("B1") == (0, 1)
    assert table.attack("B1", "A2", 1, *MISS, effort=1).damage("B1") == (0, 2)


@story("Challenge")
def test_a_challenge_makes_efforts_free_between_the_two(table):
    table.seat(killer("Challenge"), [model(), *pair()]).use("A1", "Challenge").take("B2")
    table.next_round().attack("A1", "B2", *MISS, effort=3, defense_effort=3)
    table.attack("B2", "A1", *MISS, effort=2, defense_effort=2)
    assert (table.damage("A1"), table.damage("B2")) == ((0, 0), (0, 0))
    assert table.attack("A1", "B3", 1, *MISS, effort=1).damage("A1") == (0, 1)
    assert table.refusal("A1", "Challenge")
    assert not table.attack("A1", "B2", *ONE_HIT).refusal("A1", "Challenge")


@story("Challenge")
def test_a_challenge_ends_with_a_model_that_counts_as_a_casualty(table):
    table.seat(killer("Challenge"), model("Big Bang Theory")).use("A1", "Challenge")
    assert not table.attack("A1", "B1", *ONE_HIT).refusal("A1", "Challenge")


@story("Challenge")
def test_a_brainwashed_challenger_pays_for_its_efforts(table):
    table.seat(model("Brainwash"), model("Challenge")).use("B1", "Challenge")
    table.use("A1", "Set a Suspect").take("Brainwash").take("Challenge")
    table.attack("B1", "A1", *MISS, effort=2, defense_effort=2)
    assert (table.damage("A1"), table.damage("B1")) == ((0, 0), (0, 2))


@story("Clay Body")
def test_a_clay_body_turns_any_shot_but_cold_and_shocks(table):
    table.seat(model("Discharge", weapons=[gun(), gun("Electric")]), model("Clay Body"))
    table.use("A1", "Discharge").attack("A1", "B1", *SHOT_HIT).take("Clay Body")
    assert table.damage("B1") == (0, 2)
    assert not table.attack("A1", "B1", *SHOT_HIT, weapon=1).offers
    assert not table.attack("A1", "B1", *ONE_HIT, weapon=2).offers


@story("Clay Body")
def test_clay_markers_are_suspects(table):
    assert table.seat(model("Clay Body")).get("A", "suspects") == 3
    assert table.move("A1").reminders == ["Clay Body"]
    assert table.set("A", suspects=2).use("A1", "Add Clay, up to 3").get("A", "suspects") == 3
    assert table.next_round().give("A1", "Stunned").refusal("A1", "Add Clay, up to 3")


@story("Combat Flip")
def test_a_combat_flip_may_end_in_contact(table):
    assert said(table.seat(model("Combat Flip")).use("A1", "Combat Flip"), "or into contact")


@story("Combo")
def test_a_combo_is_with_its_weapon_or_else_in_melee(table):
    for trait, stun in (("Combo", 3), ("Combo (Unarmed)", 3), ("Combo (Knife)", 2)):
        assert table.seat(model(trait)).attack("A1", "B1", *TWO_HITS).damage("B1") == (0, stun)
    table.seat(model("Combo", weapons=[gun()]))
    assert table.attack("A1", "B1", 3, 3, 1, 1).damage("B1") == (2, 0)


def drugged(table, **how):
    crew = [model(rank="Leader"), killer("Controlled by Drugs", alias="Bat"), killer()]
    return table.seat(crew, pair(), **how)


@story("Controlled by Drugs")
def test_the_drugged_need_a_handler_for_audacity_and_efforts(table):
    assert drugged(table).get("A2", "audacity") == 1
    assert [table.shot("A2", "B1", facts={'Handler in 4"': n}).attack_limit for n in (1, 0)] == [
        3,
        0,
    ]
    drugged(table, stop="fact").take("No").go_on()
    assert (table.get("A2", "audacity"), table.get("A", "held")) == (0, 1)
    table.seat(model("Controlled by Drugs"))
    assert (table.get("A1", "audacity"), table.efforts("A1")) == (0, 0)
    assert table.shot("B1", "A1").defense_limit == 3


@story("Controlled by Drugs")
def test_a_kill_beside_the_drugged_stuns_the_killer(table):
    drugged(table).attack("A3", "B2", *ONE_HIT).take("Controlled by Drugs")
    assert (table.damage("A3"), table.damage("A2")) == ((0, 2), (0, 0))


@story("Controlled by Drugs")
def test_a_handler_orders_a_move_and_a_tactical_action(table):
    assert drugged(table).refusal("A3", "Order Bat")
    assert said(table.use("A1", "Order Bat"), '4"')
    assert "Move" not in choices(table)
    assert table.take("Attack").aim("B2", *MISS).refusal("A1", "Order Bat")
    assert not table.get("A2", "done")


@story("Controlled by Drugs")
def test_the_drugged_need_a_handler_for_a_traits_effort(table):
    table.seat([model(rank="Leader"), model("Controlled by Drugs", "Drag")]).set("A", suspects=1)
    assert table.move("A2").use("A2", "Drag a Suspect").take("No").damage("A2") == (0, 0)


@story("Cool Under Fire")
def test_cool_under_fire_lifts_any_of_todays_statuses(table):
    table.seat([model("Cool Under Fire"), model("Veteran")]).give("A2", "Sonic")
    assert table.get("A", "resources") == 4
    assert table.use("A2", "Set a Suspect").take("Cool Under Fire").marks("A2") == {}


@story("Country Girl")
def test_a_country_girl_may_walk_home_first(table):
    table.seat(model("Country Girl", rank="Leader"), counting=True).move("A1")
    assert "manipulate" in slots(table.use("A1", "Manipulate near zone"), "A1")
    assert table.attack("A1", "B1", *ONE_HIT, facts={"Near own zone": 1}).damage("B1") == (0, 2)


@story("Detective Mode")
def test_detective_mode_ignores_smoke_and_no_other_blindness(table):
    table.seat(model("Detective Mode", weapons=[gun()]))
    assert tips(table, "A1", "B1") == ["Detective Mode"]
    assert "Blind" not in table.give("A1", "Smoke").marks("A1")
    assert "Blind" in table.give("A1", "Blind").marks("A1")


@story("Detonate")
def test_detonate_takes_a_friendly_suspect(table):
    assert table.seat(model("Detonate"), pair()).set("B", suspects=1).refusal("A1", "Detonate")
    table.set("A", suspects=1).use("A1", "Detonate").pick("B1", "B2", faces=(3, 2))
    assert (table.damage("B1"), table.damage("B2")) == ((1, 1), (0, 0))
    assert (table.get("A", "suspects"), table.get("B", "suspects")) == (0, 1)


@story("Detonate")
def test_detonate_lists_only_models_that_it_can_hit(table):
    table.seat([model("Detonate", "Intel Support (4)"), model("Archie")], [model(), model("Plant")])
    assert table.set("A", suspects=1).use("A1", "Detonate").question.models == ["B1"]


@story("Development")
def test_development_changes_the_active_invention(table):
    bought = ("Improved Batclaw", "Improved Gloves", "Improved Batlings")
    table.seat(model("Development", "Upgrades", *bought)).use("A1", "Set a Suspect")
    table.take("Improved Batclaw").take("Development")
    assert choices(table) == ["Improved Batlings", "Improved Gloves"]
    assert table.take("Improved Gloves").get("A", "Invention") == "Gloves"


@story("Disguise")
def test_a_disguise_costs_a_suspect_and_no_dice(table):
    table.seat(model("Disguise", "Don't Mind Me", weapons=[gun()]))
    assert table.attack("A1", "B1", *SHOT_HIT).refusal("A1", "Disguise")
    table.set("A", suspects=1).use("A1", "Disguise")
    assert (table.get("A", "suspects"), dice(table.plan("A1", "B1"))) == (0, (3, 1))
    assert table.attack("B1", "A1", *MISS[1:], defense_effort=1).damage("A1") == (0, 0)


@story("Drag")
def test_a_dragged_friend_is_impaired_and_not_dragged_next_round(table):
    table.seat([model("Drag"), model(), model("Large")]).set("A", suspects=1)
    assert table.refusal("A1", "Drag")  # it has not moved
    table.move("A1").use("A1", "Drag")
    assert table.damage("A1") == (0, 1)
    assert said(table.move("A2"), 'up to 6"')
    assert table.finish("A2").next_round().move("A1").refusal("A1", "Drag")
    assert said(table.move("A2"), 'up to 10"')
    assert table.move("A1").use("A1", "Drag a Suspect").damage("A1") == (0, 1)


@story("Drag")
def test_an_enemy_damaged_in_melee_is_dragged_at_the_end(table):
    assert not table.seat(model("Drag")).attack("A1", "B1", *MISS).finish("A1").question
    table.next_round().attack("A1", "B1", *ONE_HIT).finish("A1")
    assert said(table.pick("B1"), "in contact")


@story("Drag")
def test_drag_is_open_only_straight_after_a_move(table):
    table.seat([model("Drag"), model()]).move("A1").attack("A1", "B1", *MISS)
    assert table.refusal("A1", "Drag")
    assert not table.move("A1").refusal("A1", "Drag")


@story("Drag", "Mauled")
def test_an_enemy_that_was_carried_under_hypnosis_is_pulled_in_only_if_damaged(table):
    table.seat([model("Drag"), model()], [model(), model()]).start("B1").give("A1", "Hypnotize")
    roll(table, 6, 6).take("Move").answer([0, 0, 0, 0]).take("Drag").take("B2").take("Stop")
    assert not table.finish("B1").question
    table.attack("A1", "B2", *ONE_HIT).finish("A1")
    assert said(table.pick("B2"), "in contact")
    assert not table.finish("B2").question
    assert "Mauled*" not in table.marks("B2")


@story("Drag")
def test_a_hypnotized_model_drags_its_victim_in_as_the_control_ends(table):
    table.seat([model("Drag"), model()]).start("B1").give("A1", "Hypnotize")
    roll(table, 6, 6).take("Attack").aim("A2", *ONE_HIT).take("Stop")
    assert said(table.pick("A2"), "in contact")
