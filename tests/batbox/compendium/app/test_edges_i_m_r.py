"""The app edition's traits I to M and R, where they could do nothing or come out of turn."""

import pytest

from batbox.compendium.editions import app, app_2023
from tests.batbox.compendium.app.moves import HIGH, ONE_HIT, SHOT_MISS, killer, pair
from tests.batbox.compendium.table import Table, gun, model


@pytest.fixture
def table():
    return Table(app())


def values(table):
    return [option[0] for option in table.question.options]


def test_a_symbol_asks_of_no_suspect_without_room(table):
    table.seat([model("I'm a Symbol"), model()]).set("A", suspects=8)
    assert not table.use("A1", "I'm a Symbol").question


def test_a_symbol_has_a_plant_put_down_a_suspect_once_it_is_planted(table):
    table.seat([model("I'm a Symbol"), model("Plant")]).set("A", suspects=2)
    assert table.refusal("A1", "I'm a Symbol")
    table.use("A1", "Plant Model 2")
    placed = table.get("A", "suspects")
    assert table.use("A1", "I'm a Symbol").take("Yes").get("A", "suspects") == placed + 1


def test_ice_flash_passes_over_one_that_has_all_of_it(table):
    table.seat(model("Ice Flash")).use("A1", "Ice Flash").take("No Effort", 1, 1, 1)
    assert not table.refusal("A1", "Ice Flash")
    assert table.give("B1", "Freeze").refusal("A1", "Ice Flash")


def test_business_buys_only_the_markers_that_fit(table):
    table.seat(model("In the End")).set("A1", attack_markers=2)
    assert values(table.use("A1", "In the End").take("X: markers")) == [1, 0]


@pytest.mark.parametrize("trait", ["Stupid", "Simple Mind"])
def test_no_one_asks_to_inspire_a_model_that_gains_nothing(table, trait):
    table.seat([model(rank="Leader"), model(trait)], counting=True)
    assert not table.start("A2").offers


def test_delayed_intel_support_cannot_buy_its_way_in(table):
    table.seat([model("Intel Support (3)"), model()], pair(), card="Delayed")
    assert table.get("A1", "away")
    assert "Back for 1 Audacity" not in table.next_round(stop="plan").offers


def test_the_virus_shot_needs_ammunition(table):
    table.seat(model("Interdimensional Virus", weapons=[gun(ammo=1)])).start("A1", 1)
    assert table.attack("A1", "B1", *SHOT_MISS).refusal("A1", "Virus shot")


def test_a_juggernaut_needs_a_move_to_come(table):
    table.seat(model("Juggernaut"), counting=True)
    assert not table.refusal("A1", "Juggernaut")
    assert table.move("A1").refusal("A1", "Juggernaut")


def test_justice_picks_among_those_that_can_be_a_quarry(table):
    table.seat([model("Justice"), model()], [model("Invulnerability (1)"), *pair()])
    assert values(table.set("A2", injury=6)) == ["B2", "B3"]


def test_a_solo_asks_no_effort_that_cannot_be_made(table):
    table.seat(model("Legendary Solo")).give("B1", "Cooled").start("B1")
    assert (table.offers, table.reminders) == ([], ["Legendary Solo"])


def test_a_solo_asks_nothing_with_no_one_to_inspire(table):
    assert not table.seat(model("Legendary Solo"), pair()).set("B1", stun=6).start("B2").offers


def test_lets_ride_needs_a_model_that_it_can_change(table):
    table.seat([model("Let's Ride"), model()], model("Bot")).set("A2", attack_markers=3)
    assert table.use("A1", "Let's Ride").get("A2", "defense_markers") == 2


def test_a_torturer_is_not_offered_one_that_it_cannot_heal():
    table = Table(app_2023()).seat(killer("Master Torturer"), [model(), model("Tangible Fear")])
    assert "Master Torturer" not in table.attack("A1", "B2", *ONE_HIT).offers


def test_a_cat_goes_with_the_last_suspect(table):
    table.seat(model("Meow")).use("A1", "Place a Suspect").take("It is a Cat")
    assert table.set("B", suspects=1).set("A", suspects=0).refusal("A1", "A Cat reveals")


@pytest.mark.parametrize("trait", ["Mind Control", "Molecules"])
@pytest.mark.parametrize("guard", ["Bot", "Self-Discipline"])
def test_hypnosis_needs_a_mind_to_take(table, trait, guard):
    assert table.seat(model(trait), model(guard)).refusal("A1", trait)


def test_a_mine_needs_the_special_action(table):
    table.seat(model("Mine", "Revenge"), counting=True).use("A1", "Revenge")
    assert not table.use("A1", "Place a Suspect").offers


def test_the_mob_needs_a_mobster_that_can_attack(table):
    assert table.seat([model("Mob"), model("Mobster")]).give("A2", "Stunned").refusal("A1", "Mob")


def test_a_pinned_model_is_not_pinned_again(table):
    table.seat(model("Molecular Vibration")).set("A1", power=6).attack("A1", "B1", *ONE_HIT)
    table.take("Molecular Vibration").take("No").take("No Effort", *HIGH)
    assert not table.attack("A1", "B1", *ONE_HIT).offers


def test_a_loaded_gun_needs_no_rapid_reload(table):
    table.seat(model("Rapid Reload", weapons=[gun("Reload")]))
    assert table.refusal("A1", "Rapid Reload")


def test_revenge_needs_a_henchman(table):
    assert table.seat(model("Revenge", rank="Leader")).refusal("A1", "Revenge")


def test_revenge_needs_a_henchman_that_is_awake(table):
    table.seat([model("Revenge", rank="Leader"), model()])
    assert table.set("A2", stun=6).refusal("A1", "Revenge")


def test_a_lone_model_with_no_attack_left_waits_for_its_gun_to_reload(table):
    table.seat(model("Rapid Reload", rank="Leader", weapons=[gun("Reload")]), counting=True)
    table.attack("A1", "B1", 1, 1, 1, 1).next_round().use("A1", "Place a Suspect")
    assert table.refusal("A1", "Rapid Reload")


def test_a_blind_model_releases_no_dots(table):
    table.seat(model("Releasing the Dots")).set("B", suspects=1).give("A1", "Blind")
    assert table.refusal("A1", "Releasing the Dots")


def test_a_radio_hears_no_boss_that_is_possessed_or_not_yet_planted(table):
    table.seat([model("Possession"), model()], [model(), model("Radio")], counting=True)
    table.use("A1", "Possession").take("B1").take("No Effort", *HIGH).finish("A1")
    assert "manipulate" not in table.start("B2").get("B2", "slots")
    table.seat([model("Plant"), model("Radio")], counting=True)
    assert "manipulate" not in table.start("A2").get("A2", "slots")


def test_a_radio_hears_no_boss_whose_inspire_is_taxed_away(table):
    table.seat(model("Only 20% of Taxes!"), [model(), model("Radio")])
    table.use("A1", "Only 20% of Taxes!").take("B1", *HIGH).finish("A1")
    assert "Inspire*" not in table.start("B2").marks("B2")
    assert "Inspire*" in table.finish("B2").set("A1", injury=6).start("B2").marks("B2")


def drifter(table, enemy):
    """A2 becomes A3."""
    batman = (model(alias="Batman (The Batman)"),)
    return table.seat([model(), model("Reveal the Bat")], [enemy, model()], reserves=batman)


def test_batman_keeps_the_drifters_markers(table):
    markers = {"attack_markers": 2, "defense_markers": 1, "boost": 4, "penalty": 2}
    drifter(table, model()).set("A2", **markers).use("A2", "Reveal a Suspect").take("B")
    table.use("A2", "Reveal the Bat")
    assert {field: table.get("A3", field) for field in markers} == markers


def test_a_possessed_drifter_becomes_a_possessed_batman(table):
    drifter(table, model("Possession")).use("B1", "Possession").take("A2").take("No Effort", *HIGH)
    table.finish("B1").use("A2", "Reveal a Suspect").take("A").use("A2", "Reveal the Bat")
    assert (table.get("A2", "controller"), table.get("A3", "controller")) == (0, "B")


def test_hypnosis_gives_batman_no_second_activation_and_no_free_efforts(table):
    drifter(table, model("Mind Control")).finish("A2").use("B1", "Mind Control").take("A2")
    table.take("No Effort", *HIGH).take("Reveal a Suspect").take("A").take("Reveal the Bat")
    assert (table.get("A3", "done"), table.marks("A3")) == (1, {})


def test_an_underworlder_that_a_counter_attack_fells_earns_no_pass(table):
    crew = [model("Righteous Vengeance"), model(alias="Underworlder 1", endurance=1)]
    table.seat(crew, killer("Counter Attack")).set("A2", injury=1).next_round()
    passes = table.use("A1", "Righteous Vengeance").get("A", "passes")
    table.aim("B1").take("Counter Attack", 5, 5, 5, 1, 6, 6, 6).go_on()
    assert (table.get("A2", "casualty"), table.get("A", "passes")) == (1, passes)


def test_an_underworlder_that_stays_at_the_second_try_may_activate(table):
    crew = [model("Righteous Vengeance"), killer("Obstinate", alias="Underworlder 1")]
    table.seat(crew, pair()).set("A2", injury=6).use("A1", "Righteous Vengeance")
    assert table.shot("A2", "B2").attack_limit == 2
    table.aim("B2", *[1] * 7).use("A1", "Righteous Vengeance").aim("B2", *ONE_HIT)
    assert (table.get("A2", "casualty"), table.get("A2", "done")) == (0, 0)


def vibrated(book, friend, victim, pinned):
    """A1 has hit B1, whose Endurance roll failed if it is `pinned`. Every later die is a 5."""
    table = Table(book()).seat(
        [model("Molecular Vibration"), friend], [victim, model("Riddler Followers")]
    )
    table.set("A1", power=3).set("B", suspects=1, Cats=1).attack("A1", "B1", *ONE_HIT)
    table._dice = lambda roll: [6 if pinned else 1] * len(roll.kinds)
    table.take("Molecular Vibration").take("No").go_on()
    table._dice = lambda roll: [5] * len(roll.kinds)
    return table


@pytest.mark.parametrize("pinned", [False, True])
@pytest.mark.parametrize("trait", ["Not Him", "Reform", "Meow"])
def test_a_pinned_model_is_not_saved_by_being_placed(trait, pinned):
    table = vibrated(app, model(), model(trait), pinned).set("B1", stun=5).attack("A2", "B1")
    assert bool(table.get("B1", "ko")) == pinned


@pytest.mark.parametrize("pinned", [False, True])
@pytest.mark.parametrize(
    ("book", "trait"),
    [(app, "Breaking the Bat"), (app_2023, "Breaking the Bat"), (app_2023, "Drag")],
)
def test_a_blow_does_not_place_a_pinned_model(book, trait, pinned):
    table = vibrated(book, model(trait), model(), pinned).set("A", suspects=1).attack("A2", "B1")
    if trait == "Drag":
        table.finish("A2")
    else:
        table.go_on()
    placed = table.question or any("place" in note for note in table.notes)
    assert bool(placed) != pinned


@pytest.mark.parametrize("pinned", [False, True])
def test_no_device_places_a_pinned_model(pinned):
    kit = model("Electromatic Control Device", "Enhanced Batlings", weapons=[gun(rof=1)])
    table = vibrated(app_2023, kit, model(), pinned)
    assert ("B1" in table.use("A2", "Control Device").question.models) != pinned
    assert bool(table.go_on().attack("A2", "B1").offers) != pinned
    table = vibrated(app_2023, model("Bat Hooks"), model(), pinned).use("A2", "Bat Hooks")
    assert (table.take("Haul an enemy in").question.key == "target") != pinned  # else B2 is left
