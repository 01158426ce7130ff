"""The app's traits D to H at their edges: idle actions, two bearers, and acting out of turn."""

import pytest

from batbox.compendium.editions import app, book_for
from tests.batbox.compendium.app.moves import MISS, SHOT_MISS, pair, said, toggles
from tests.batbox.compendium.card_table import choices
from tests.batbox.compendium.table import Table, gun, model


@pytest.fixture
def table():
    return Table(app())


# Actions and questions that could change nothing


@pytest.mark.parametrize(
    "trait", ["Dispersion", "Energy Absorption", "Falconry", "Good Aim", "Grudge Match"]
)
def test_a_trait_that_is_already_on_is_refused(table, trait):
    table.seat(model(trait, weapons=[gun("Explosive")])).use("A1", trait)
    assert table.refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Dispersion", "Falconry", "Good Aim"])
def test_a_trait_for_shooting_needs_ammunition(table, trait):
    table.seat(model(trait, weapons=[gun("Explosive", rof=1, ammo=1)])).attack("A1", "B1", 1)
    assert table.next_round().refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Dispersion", "Good Aim", "Grudge Match"])
def test_a_trait_for_this_activations_attack_is_refused_after_it(table, trait):
    table.seat(model(trait, weapons=[gun("Explosive", rof=1)]), counting=True)
    assert table.attack("A1", "B1", 1).refusal("A1", trait)


def test_drop_it_needs_room_for_a_suspect(table):
    assert table.seat(model("Drop It!")).set("A", suspects=8).refusal("A1", "Drop It!")


def test_a_dots_suit_is_offered_only_the_efforts_that_it_can_make(table):
    table.seat(model(), [model(), model("Dots Suit")]).give("B2", "Enervating 1")
    assert choices(table.attack("A1", "B1", facts={"Dots Suit helps": 1})) == ["2", "1"]


def test_a_gang_lord_adds_nothing_once_the_move_is_spent(table):
    table.seat([model("Gang Lord"), model("Gangsters")], counting=True).move("A2")
    assert table.refusal("A2", "Gang Lord")


def test_a_ko_friend_does_not_follow_the_little_birds(table):
    table.seat([model("Go My Little Birds"), model()]).set("A", suspects=1).set("A2", stun=6)
    assert list(table.use("A1", "Go My Little Birds").question.models) == ["A1"]


def test_gods_banner_only_discards_if_no_zealot_has_stun(table):
    table.seat(model("God's Banner", "Saint Dumas Zealot")).use("A1", "God's Banner")
    assert said(table, "A discards 1")


def test_gods_work_asks_for_no_enemy_twice(table):
    table.seat(model("God's Work"), pair()).next_round()
    assert "God's Work*" in table.marks("B2")


def test_harlequin_show_gives_no_model_a_second_audacity(table):
    table.seat([model("Harlequin Show"), model("Harlequin"), model()]).finish("A3")
    table.use("A1", "Harlequin Show").take("Control")
    assert (table.get("A2", "audacity"), table.get("A3", "audacity")) == (1, 1)


def test_hypnotic_radio_waves_need_a_henchman_that_is_awake(table):
    table.seat(model("Hypnotic Radio Waves"), [model(rank="Leader"), model()]).set("B2", stun=6)
    assert table.refusal("A1", "Hypnotic Radio Waves")


def test_a_control_device_does_not_shift_a_nightmare():
    table = Table(book_for("2023")).seat(model("Control Device"), [model(), model("Nightmare")])
    assert list(table.use("A1", "Control Device").question.models) == ["B1"]


# Two bearers


def test_each_of_two_engineers_has_its_own_toggle(table):
    table.seat(model("Engineer"), model("Engineer"))
    plan = table.plan("A1", "B1", facts={"Foe has equipment": 1})
    assert (plan.attack_dice, plan.hit_on) == (3, 2)


def test_froot_loops_on_both_sides_has_two_toggles(table):
    crew = [model("Froot Loops"), model(alias="Rajesh Koothrappali")]
    assert len([text for text in toggles(table.seat(crew, crew), "A1", "B1") if "Raj" in text]) == 2


def test_emotion_control_on_both_sides_has_two_toggles(table):
    table.seat(model("Emotion Control"), model("Emotion Control"))
    table.finish("A1").take("Fear").finish("B1").take("Fear")
    assert len([text for text in toggles(table, "A1", "B1") if '8"' in text]) == 2


def test_a_second_drag_does_not_lift_the_first_bearers_ban(table):
    table.seat([model("Drag", "Large"), model("Drag", "Large"), model()])
    table.move("A1").use("A1", "Drag").move("A2").use("A2", "Drag")
    assert table.next_round().move("A1").refusal("A1", "Drag")


# When it happens


def test_a_dragged_friend_is_impaired_however_late_it_activates(table):
    table.seat([model("Drag"), model()]).move("A1").use("A1", "Drag").next_round().next_round()
    assert table.start("A2").movement("A2").base == 6


def test_any_attack_action_shifts_a_gangster(table):
    table.seat([model("Gangsters"), model("Gangsters")]).use("A1", "Spend Blood Money")
    assert said(table.use("A1", "Smash a Streetlamp"), 'up to 4"')


def test_groundwork_counts_a_reveal_made_while_it_was_ko(table):
    table.seat([model("Groundwork"), model("Detective")]).set("B", suspects=1).set("A1", stun=6)
    table.use("A2", "Reveal a Suspect").go_on().set("A1", stun=0)
    assert said(table.use("A1", "Groundwork"), "search")


def test_a_hunter_has_its_special_action_after_an_attack_out_of_turn(table):
    table.seat([model("Harlequin Show"), model("Harlequin", "Hunter", "Distract")]).finish("B1")
    table.use("A1", "Harlequin Show").take("Violence").aim("B1")
    assert table.take("Special action after", *MISS).take("Distract").skill("B1", "defense") == 2


def test_a_hunter_may_take_good_aim_before_its_last_shot(table):
    table.seat(model("Hunter", "Good Aim", weapons=[gun(ammo=1)]), counting=True).finish("B1")
    table.attack("A1", "B1").take("Special action first").take("Good Aim", 2, *SHOT_MISS[1:])
    assert table.damage("B1") == (1, 0)
