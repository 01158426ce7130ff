from tests.batbox.compendium.app.moves import (
    HIGH,
    MISS,
    ONE_HIT,
    SHOT_HIT,
    SHOT_MISS,
    dice,
    pair,
    said,
    story,
    toggles,
)
from tests.batbox.compendium.table import blade, gun, model


@story("Aim")
def test_aim_rewards_standing_still_and_no_longer_forbids_moving(table):
    table.seat(model(weapons=[gun("Aim")]))
    assert table.plan("A1", "B1").hit_on == 2
    assert table.plan("A1", "B1", facts={"Will move after": 1}).hit_on == 3
    moved = table.shot("A1", "B1", facts={"Moved first": 1})
    assert (moved.plan.hit_on, moved.refusal) == (3, "")
    assert table.attack("A1", "B1", *SHOT_MISS).refusal("A1", "Move")
    table.next_round().attack("A1", "B1", *SHOT_MISS, facts={"Will move after": 1})
    assert not table.refusal("A1", "Move")


@story("Concealed")
def test_a_concealed_weapon_costs_two_efforts(table):
    table.seat(model(weapons=[gun("Concealed")])).attack("A1", "B1", *SHOT_MISS)
    assert table.damage("A1") == (0, 2)
    assert table.set("A1", stun=4).shot("A1", "B1").refusal


@story("Cryo-Weapon")
def test_a_cryo_weapon_spills_one_hit_and_its_effects(table):
    table.seat(model(weapons=[gun("Cryo-Weapon", "Cold")]), pair())
    table.attack("A1", "B1", 3, 3, 1, 1).pick("B2")
    assert (table.damage("B2"), table.marks("B2")) == ((1, 0), {"Slow": 2})
    assert not table.question
    assert not table.attack("A1", "B1", *SHOT_MISS).question


@story("Exposure")
def test_exposure_adds_a_marker_for_each_hit_after_the_first(table):
    table.seat(model(weapons=[gun("Exposure")]))
    table.attack("A1", "B1", 3, 3, 3, 1).take("1")
    assert table.damage("B1") == (4, 1)
    assert table.attack("A1", "B1", *SHOT_HIT).damage("B1") == (5, 1)


@story("Exposure")
def test_exposure_does_not_offer_stun_against_a_ko_model(table):
    table.seat(model(weapons=[gun("Exposure")]), model(endurance=9)).set("B1", stun=6)
    assert table.attack("A1", "B1", 3, 3, 1, 1).damage("B1") == (5, 6)  # 2 a hit, and 1 more


@story("Exposure")
def test_exposure_deals_injury_to_a_model_that_can_take_no_stun(table):
    for trait, injury, stun in ("Desensitized", 5, 6), ("Ghost", 4, 0):  # a Ghost ignores 1
        table.seat(model(weapons=[gun("Exposure")]), model(trait)).set("B1", stun=stun)
        assert table.attack("A1", "B1", 5, 5, 5, 1).damage("B1") == (injury, stun)


@story("Emotion Control")
def test_anger_adds_injury_to_an_attack_on_a_numbed_model(table):
    table.seat(model("Emotion Control", weapons=[gun()]), model("Desensitized")).set("B1", stun=6)
    table.start("A1").take("Anger").attack("A1", "B1", 5, 1, 1, 1).take("Emotion Control")
    assert table.damage("B1") == (2, 6)


@story("High Caliber")
def test_high_caliber_loses_its_strength_die_last_within_range(table):
    table.seat(model(weapons=[gun("High Caliber", "Short Range", rof=2)]))
    assert dice(table.plan("A1", "B1", facts={"Moved first": 1})) == (0, 1)
    assert dice(table.plan("A1", "B1", facts={"Moved first": 1, "Cover": 1})) == (0, 0)
    assert dice(table.plan("A1", "B1", facts={"Beyond range": 1})) == (2, 0)


@story("Limited Attack")
def test_a_limited_attack_hurts_once_and_never_knocks_down(table):
    table.seat(model(weapons=[gun("Limited Attack", injury=2)])).attack("A1", "B1", 3, 3, 3, 6)
    assert (table.damage("B1"), "Knocked Down" in table.marks("B1")) == ((2, 0), False)


@story("Motion", "Recoil")
def test_motion_follows_a_hit_and_recoil_any_shot(table):
    table.seat(model(weapons=[gun("Motion (2)", "Recoil (3)")]))
    assert said(table.attack("A1", "B1", *SHOT_MISS), 'moves 3"')
    assert not said(table, "Motion")
    assert said(table.attack("A1", "B1", *SHOT_HIT), 'moves 3"')
    assert said(table, 'may move 2"')


@story("Protective")
def test_protective_cover_holds_against_a_scope(table):
    guns = [gun(), gun("Scope", name="Rifle")]
    table.seat(model(weapons=guns), [model(weapons=[blade("Protective")]), model()])
    assert [dice(table.plan("A1", "B1", weapon=n)) for n in (0, 1)] == [(3, 0), (3, 0)]
    assert dice(table.plan("A1", "B1", facts={"Cover": 1})) == (2, 0)
    assert table.plan("A1", "B1", weapon=2).block_on == 2
    shielded = {"Shield: Model 1": 1}
    table.attack("A1", "B2", 3, 1, 1, weapon=1, facts=shielded)
    assert dice(table.plan("A1", "B2", facts=shielded)) == (3, 1)  # once a round


@story("Protective")
def test_a_shield_never_stops_play_and_is_a_toggle_only_where_it_would_help(table):
    table.seat(model(weapons=[gun()]), [model(weapons=[blade("Protective")], alias="Cop"), model()])
    assert not table.attack("A1", "B2", *ONE_HIT, weapon=1).question
    assert "Shield: Cop" in toggles(table, "A1", "B2", weapon=1)
    assert "Shield: Cop" not in toggles(table.give("B2", "Knocked Down"), "A1", "B2", weapon=1)
    assert "Shield: Cop" in toggles(table, "A1", "B2")


@story("Reload")
def test_a_reload_weapon_rests_for_a_round(table):
    table.seat(model(weapons=[gun("Reload")])).attack("A1", "B1", *SHOT_MISS).next_round()
    assert table.use("A1", "Attack").question.default[0] == 1  # bare hands
    table.aim("B1", *MISS, weapon=1).next_round()
    assert table.use("A1", "Attack").question.why_not(table.question.weapons[0]) == ""


@story("Small Caliber")
def test_small_caliber_loses_two_dice_beyond_range(table):
    table.seat(model(weapons=[gun("Small Caliber", "Short Range")]))
    assert dice(table.plan("A1", "B1")) == (3, 1)
    assert dice(table.plan("A1", "B1", facts={"Beyond range": 1})) == (2, 0)


@story("Blind")
def test_the_blind_move_impaired(table):
    table.seat(model(weapons=[gun()])).give("A1", "Blind")
    assert table.movement("A1").base == 6
    assert table.shot("A1", "B1").refusal
    assert table.plan("A1", "B1", weapon=1).hit_on > 6


@story("Cold")
def test_cold_piles_on_slow(table):
    table.seat(model(weapons=[gun("Cold")]))
    assert table.attack("A1", "B1", *SHOT_HIT).marks("B1").get("Slow") == 2
    assert table.attack("A1", "B1", 3, 3, 1, 1).marks("B1").get("Slow") == 4


@story("Enervating")
def test_the_enemy_picks_when_enervating_bites(table):
    table.seat(model(alias="Hero")).give("A1", "Enervating 2")
    assert table.shot("A1", "B1").attack_limit == 1
    table.attack("A1", "B1", 1, 1, *MISS, effort=2, facts={"Let Hero off": 1})
    assert table.marks("A1").get("Enervating") == 2
    assert "Enervating" not in table.attack("A1", "B1", *MISS).marks("A1")


@story("Enervating")
def test_enervating_holds_to_the_end_of_the_attack_that_uses_it_up(table):
    table.seat(model(), [model("Protect Me!"), model()]).give("B1", "Enervating 3")
    assert not table.attack("A1", "B1", *ONE_HIT).offers
    assert table.attack("A1", "B1", *ONE_HIT).offers == ["Protect Me!"]


@story("Enervating")
def test_a_model_that_is_let_off_enervating_can_pay_for_a_trait(table):
    table.seat(model(), [model("Protect Me!", alias="Ivy"), model()]).give("B1", "Enervating 3")
    table.attack("A1", "B1", *ONE_HIT, facts={"Let Ivy off": 1}).take("Protect Me!").go_on()
    assert (table.damage("B2"), table.efforts("B1")) == ((0, 1), 0)


@story("Hypnotize")
def test_a_model_that_falls_while_hypnotized_earns_its_side_a_pass(table):
    theirs = [model(endurance=1), model("Counter Attack", weapons=[blade()]), model()]
    table.seat([model(), model(), model()], theirs).start("A1").give("B1", "Hypnotize", *HIGH)
    table.take("Attack").aim("B2").take("Counter Attack", 5, 5, 5, 1, 6, 6, 6).go_on()
    assert (table.get("B1", "casualty"), table.get("B", "passes")) == (1, 1)


@story("Hypnotize")
def test_the_hypnotized_make_two_free_efforts_and_no_more(table):
    table.seat(model(weapons=[blade("Hypnotize", injury=0)]), pair())
    table.attack("A1", "B1", *ONE_HIT).take("No Effort", *HIGH).take("Attack")
    assert table.shot("B1", "B2").attack_limit == 2
    table.aim("B2", 1, 1, *MISS, effort=2)
    assert (table.damage("B1"), table.efforts("B1")) == ((0, 0), 0)
    assert table.take("Stop").efforts("B1") == 3


@story("Pull")
def test_pull_draws_the_target_in(table):
    table.seat(model(weapons=[gun("Pull (4)")], alias="Hero")).attack("A1", "B1", *SHOT_HIT)
    assert said(table, "towards Hero")
    assert said(table, '4"')


@story("Quarry")
def test_quarry_wears_off_an_attack_at_a_time(table):
    table.seat(model(), pair()).give("B1", "Quarry 2")
    assert (table.plan("A1", "B1").hit_on, table.plan("B2", "B1").hit_on) == (2, 3)
    assert table.attack("A1", "B1", *MISS).marks("B1").get("Quarry") == 1


@story("Smoke")
def test_smoke_blinds_only_those_inside_it(table):
    table.seat(model(weapons=[gun("Smoke", injury=0)])).attack("A1", "B1", *SHOT_MISS)
    assert "Blind" in table.marks("B1")
    assert "Blind" not in table.move("B1").take("Smoke").marks("B1")
