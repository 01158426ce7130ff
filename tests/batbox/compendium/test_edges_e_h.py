"""Traits from E to H at their edges: out of turn, used twice, or with nothing to change."""

import pytest

from batbox.compendium.book import version_1_4
from batbox.compendium.editions import app_2023
from tests.batbox.compendium.app.moves import HIGH, ONE_HIT, SHOT_MISS, said, slots
from tests.batbox.compendium.table import Table, blade, gun, model


@pytest.fixture
def table():
    return Table(version_1_4())


def offered(table):
    return [label for _, label, _ in table.question.options]


def hypnotized(table, bearer):
    """B1 is about to take two actions for side A."""
    table.seat(model(weapons=[blade("Hypnotize")]), [bearer, model()])
    return table.attack("A1", "B1", *ONE_HIT, weapon=table.weapons("A1").index("Blade")).go_on(
        "command", *HIGH
    )


def commanded(*traits):
    """A2 is about to take an action in A1's activation."""
    crew = [model("Hidden Penguins"), model("Expendable Penguin 1", *traits)]
    return Table(app_2023()).seat(crew).use("A1", "A Penguin, free")


@pytest.mark.parametrize("trait", ["Fly", "Flying High"])
def test_flight_is_refused_once_no_move_is_left(table, trait):
    table.seat(model(trait), counting=True).move("A1")
    assert table.refusal("A1", trait)
    table.seat(model(trait, "Precise Aim", weapons=[gun()])).use("A1", "Precise Aim")
    assert table.refusal("A1", trait)


def test_flight_is_open_for_a_second_move(table):
    table.seat([model("Fly"), model("Heroic")]).use("A2", "Heroic").take("A1").move("A1")
    assert table.use("A1", "Fly").movement("A1").base == 18


@pytest.mark.parametrize("trait", ["Extended Limbs", "Feral", "Good Aim", "Gunman", "Force Field"])
def test_a_trait_that_is_on_is_not_offered_again(table, trait):
    assert table.seat(model(trait, weapons=[gun()])).use("A1", trait).refusal("A1", trait)


def test_a_second_flare_is_refused_while_the_first_burns(table):
    table.seat(model("Flare"), model("Flare")).use("A1", "Flare")
    assert table.refusal("B1", "Flare")
    assert not table.next_round().refusal("B1", "Flare")


def test_ectokinesis_needs_an_incorporeal_model(table):
    assert table.seat(model("Ectokinesis")).set("A1", magic=1).refusal("A1", "Ectokinesis")
    table.seat(model("Ectokinesis"), model("Ghost")).set("A1", magic=1).start("A1")
    assert not table.refusal("A1", "Ectokinesis")


def test_a_handshake_passes_over_the_stunned(table):
    table.seat(model("Electric Handshake")).give("B1", "Stunned")
    assert table.refusal("A1", "Electric Handshake")


def test_a_feint_is_not_made_twice_at_one_enemy(table):
    assert table.seat(model("Feint")).use("A1", "Feint", 1, 1, 1).refusal("A1", "Feint")


def test_follow_me_passes_over_a_boosted_friend(table):
    table.seat([model("Follow Me!"), model()]).use("A1", "Follow Me!")
    assert table.refusal("A1", "Follow Me!")


def test_get_em_needs_room_for_a_marker(table):
    assert table.seat(model("Get 'Em")).set("A1", attack_markers=3).refusal("A1", "Get 'Em")


def test_a_siren_gives_only_the_markers_that_fit(table):
    siren = "Gotham City Siren"
    table.seat([model(siren), model(siren)]).set("A2", attack_markers=3).use("A1", siren)
    assert table.get("A2", "defense_markers") == 2


def test_a_nightmare_is_not_goaded():
    assert Table(app_2023()).seat(model("Goad"), model("Nightmare")).refusal("A1", "Goad")


def test_green_web_needs_a_plant_that_can_attack(table):
    table.seat([model("Green Web"), model("Plant")]).use("A1", "Plant Model 2")
    assert not table.refusal("A1", "Green Web")
    assert table.give("A2", "Stunned").refusal("A1", "Green Web")


def test_a_plant_yet_to_be_planted_is_no_bomb(table):
    table.seat([model("Henchman Bomb", rank="Leader"), model("Plant")])
    assert table.refusal("A1", "Henchman Bomb")


def test_hidden_models_on_both_sides_are_told_their_order(table):
    assert said(table.seat(model("Hidden"), model("Hidden")), "setup initiative places")


def test_gunman_counts_a_shot_that_is_called_off(table):
    table.seat(model("Gunman", weapons=[gun()]), model("Disappearing"), counting=True)
    table.use("A1", "Gunman").attack("A1", "B1").take("Disappearing").take("No")
    assert "attack" in slots(table, "A1")


def test_gunman_shoots_again_out_of_turn(table):
    hypnotized(table, model("Gunman", weapons=[gun()])).take("Gunman").take("Attack")
    table.aim("B2", *SHOT_MISS, weapon=table.weapons("B1").index("Gun")).take("Gunman")
    assert table.question.key == "aim"


def test_heroic_on_itself_is_not_lost_out_of_turn(table):
    hypnotized(table, model("Heroic")).take("Heroic").take("B1").take("Move").answer([0, 0, 0, 0])
    assert "Move" in offered(table)


@pytest.mark.parametrize("trait", ["Eldritch", "Hover"])
def test_a_trait_for_its_own_activation_is_not_offered_out_of_turn(trait):
    assert trait not in offered(commanded(trait))


def test_gel_sprayed_out_of_turn_can_be_set_off():
    table = commanded("Explosive Gel").take("Explosive Gel").take("Stop").finish("A1")
    assert not table.refusal("A2", "Set off Gel")


def test_gas_jumper_flies_only_in_the_activation_of_its_use(table):
    hypnotized(table, model("Gas Jumper")).take("Gas Jumper").take("Stop").finish("A1")
    assert table.start("B1").movement("B1").base == 10


def test_genius_passes_over_a_legend_that_has_had_a_turn(table):
    table.seat([model("Genius"), model("Living Legend")]).finish("A2").go_on()
    assert table.set("A2", audacity=0).refusal("A1", "Genius")


def test_falcone_is_guarded_when_dice_are_turned_on_him(table):
    crew = [model("Disappearing"), model(alias="Carmine Falcone"), model("For the Family"), model()]
    table.seat(model(weapons=[gun(rof=4)]), crew)
    table.attack("A1", "B1", weapon=table.weapons("A1").index("Gun"), also=[("B4", 1, 0)])
    table.take("Disappearing").take("No").take("Another target").take("B2", 6, 1, 1, 1, 1)
    assert table.offers == ["For the Family"]
