"""Templates, whether a weapon or a trait places them."""

from batbox.compendium.editions import app_2023
from tests.batbox.compendium.app.moves import pair, toggles
from tests.batbox.compendium.table import Table, blade, gun, model


def seat(*crews, **options):
    return Table(app_2023()).seat(*crews, **options)


def smoke(*rules, **numbers):
    return gun("Smoke", "Grenade", *rules, **{"injury": 0, "rof": 1} | numbers)


def gas():
    return model(weapons=[gun("Expansive", "Poison", injury=0, rof=0)])


def test_a_traits_template_can_be_dodged():
    table = seat(model("Flaming Wave"), model("Acrobat", defense=4))
    table.use("A1", "Flaming Wave").pick("B1").aim("B1", 3, defense_effort=1)
    assert table.damage("B1") == (0, 1)  # the 3 would have hit as a Strength die


def test_a_friend_that_a_template_removes_can_still_take_anothers_hit():
    table = seat(model("Flaming Wave"), [model(), model("Protect Me!")]).set("B1", injury=5)
    table.use("A1", "Flaming Wave").pick("B1", "B2", faces=(3, 3))
    assert table.offers == ["Protect Me!"]


def test_explosive_sense_is_asked_about_under_a_traits_template():
    table = seat(model("Detonate"), [model("Explosive Sense", alias="S"), model()])
    table.set("A", suspects=1).use("A1", "Detonate").pick("B2")
    assert table.aim("B2", 3, facts={'6" of S': 1}).damage("B2") == (0, 0)


def test_explosive_sense_does_not_hinder_the_blow_that_places_a_template():
    table = seat(model(weapons=[blade("Explosive")]), model("Explosive Sense"))
    assert table.plan("A1", "B1").hit_on == 3


def test_rain_takes_nothing_from_a_traits_template():
    table = seat(model("Flaming Wave"), model(defense=5), rain=True, faces=[6])
    assert table.use("A1", "Flaming Wave").pick("B1", faces=[3]).damage("B1") == (1, 0)


def test_a_round_template_cannot_go_beyond_range():
    for rule in ("Grenade", "Explosive"):
        table = seat(model(weapons=[gun(rule, "Short Range")]))
        assert "Beyond range" not in toggles(table, "A1", "B1")


def test_a_template_can_catch_its_firer_and_a_bullet_cannot():
    table = seat(model(weapons=[gun("Explosive", rof=1), gun(name="Pistol")]))
    assert table.shot("A1", "A1", weapon=1).refusal
    assert table.attack("A1", "B1", 1, 4, also=[("A1", 0, 0)]).damage("A1") == (1, 0)


def test_vanish_spares_its_bearer_its_own_smoke():
    table = seat(model("Vanish", weapons=[smoke(stun=1)]))
    table.attack("A1", "B1", 4, 4, also=[("A1", 0, 0)])
    assert (table.damage("A1"), table.damage("B1")) == ((0, 0), (0, 1))
    assert "Blind" not in table.use("A1", "Enter the Smoke").take("No").marks("A1")


def test_protective_shields_one_friend_under_a_template():
    shield = model(alias="S", weapons=[blade("Protective")])
    table = seat(model(weapons=[gun("Explosive", rof=1)]), [shield, *pair()])
    shots = [[friend, 0, [["Shield: S", 1]], [], 0, 0] for friend in ("B2", "B3")]
    table.use("A1", "Attack").answer([0, 0, shots], 3, 3)  # a 3 hits only as an attack die
    assert (table.damage("B2"), table.damage("B3")) == ((1, 0), (0, 0))
    assert "Shield: S" not in toggles(table, "A1", "B2")


def test_good_aim_gives_a_template_one_die_in_all():
    table = seat(model("Good Aim", weapons=[gun("Explosive", rof=1)]), pair())
    table.use("A1", "Good Aim").move("A1").attack("A1", "B1", 2, 2, also=[("B2", 0, 0)])
    assert (table.damage("B1"), table.damage("B2")) == ((1, 0), (0, 0))


def test_a_template_does_not_use_up_the_bracelets():
    weapons = [gun("Explosive", rof=1), gun(name="Pistol")]
    table = seat(model(weapons=weapons), model("Bracelets of Submission")).attack("A1", "B1", 1)
    assert table.plan("A1", "B1", weapon=1).attack_dice == 2


def test_a_friend_can_take_a_status_that_needs_no_hit():
    table = seat(gas(), [model("Protect Me!"), model()]).attack("A1", "B1", 1).take("Protect Me!")
    assert "Poison" in table.marks("B2")
    assert "Poison" not in table.marks("B1")


def test_an_energy_field_stops_a_status_that_needs_no_hit():
    for die in (1, 4):
        for save, poisoned in ((4, True), (5, False)):
            table = seat(gas(), model("Energy Field")).attack("A1", "B1", die, save)
            assert ("Poison" in table.marks("B1")) == poisoned


def test_an_energy_field_makes_no_roll_against_smoke():
    table = seat(model(weapons=[smoke()]), model("Energy Field")).attack("A1", "B1", 4)
    assert "Blind" in table.marks("B1")


def test_smoke_stays_on_the_table_though_its_target_ignores_it():
    table = seat(model(weapons=[smoke()]), [model("Echolocation"), model()]).attack("A1", "B1", 4)
    assert not table.refusal("B2", "Enter the Smoke")
    assert table.refusal("B1", "Enter the Smoke")
    assert not table.movement("B1").tips
