"""A hit, an Effort, moving, a name and "counts as" mean all that they say, in every edition."""

import pytest

from batbox.compendium.editions import book_for
from batbox.crews.building.offers import Offers
from batbox.crews.crew import Crew, Hire
from batbox.crews.packing.fielding import field
from tests.batbox.compendium.table import Table, blade, gun, model
from tests.batbox.crews.hiring_hall import REAL_CARDS, TODAYS_CARDS, real_library
from tests.soak.test_real_games import book

FILES = {"app": REAL_CARDS, "2023": TODAYS_CARDS}
every_edition = pytest.mark.parametrize("edition", ["1.4", "app", "2023"])
NO_BLOCKS = (1, 1, 1)


def seated(edition, ours, theirs=None):
    return Table(book_for(edition)).seat(ours, theirs)


def real(edition, *cards):
    """A crew of these cards, each by its id or its alias. The first is the Boss."""
    library = real_library(FILES[edition])
    found = [next(c for c in library.characters if each in (c.id, c.alias)) for each in cards]
    crew = Crew("Real", tuple(map(Hire, found)), boss=0, eternal=True)
    return field(Offers(library).verdict(crew).lineup).roster


@every_edition
def test_a_street_guy_has_the_strength_die_rerolled_when_it_is_the_only_hit(edition):
    table = seated(edition, model(weapons=[gun("Devastating")]), model("Street Guy"))
    assert table.attack("A1", "B1", 1, 1, 1, 5, 1, facts={"Cover": 1}).damage("B1") == (0, 0)


@every_edition
def test_welcome_to_hell_reaches_the_effort_that_a_reaction_costs(edition):
    old_guard = model("Welcome to Hell", "The Dark Knight Returns", "Bodyguard")
    table = seated(edition, model(), [model("Cop", rank="Leader"), old_guard])
    table.attack("A1", "B1", 4, 1, 1, 1, *NO_BLOCKS).take("Bodyguard").take("Yes")
    assert table.damage("B2") == (1, 1)  # the Effort, and the hit


@every_edition
def test_a_smoke_grenade_can_be_thrown_at_empty_ground(edition):
    smoke = gun("Grenade", "Smoke", injury=0, rof=0, ammo=1, name="Smoke bomb")
    table = seated(edition, model(weapons=[smoke])).use("A1", "Grenade at no model")
    assert (table.question, table.get("A1", "fired Smoke bomb")) == (None, 1)
    assert "Blind" not in table.marks("B1")
    assert table.refusal("A1", "Grenade at no model")


@pytest.mark.parametrize("edition", ["1.4", "app"])
@pytest.mark.parametrize("way", ["Boosted Jump", "Combat Flip", "Enter a Sewer", "Move"])
def test_roots_bar_every_way_of_moving(edition, way):
    table = seated(edition, model("Roots"), model("Boosted Jump", "Combat Flip"))
    assert not table.refusal("B1", way)
    assert table.use("A1", "Roots", 6, 6, 6).refusal("B1", way)


@every_edition
def test_a_sewer_costs_a_shot_no_dice_and_a_move_costs_two(edition):
    table = seated(edition, [model(weapons=[gun(rof=3)])] * 2).use("A1", "Enter a Sewer")
    assert table.plan("A1", "B1").kinds() == ["attack"] * 3 + ["strength"]
    assert table.refusal("A1", "Move")
    assert table.move("A2").plan("A2", "B1").kinds() == ["attack"] * 2


@pytest.mark.parametrize("edition", FILES)
def test_miranda_tate_is_the_talia_that_bane_loves(edition):
    table = Table(book(edition)).seat(real(edition, "Bane (Dark Knight Rises)", "Miranda Tate"))
    willpower = table.skill("A1", "willpower")
    assert table.use("A2", "Casualty").go_on().skill("A1", "willpower") == willpower + 1


@every_edition
@pytest.mark.parametrize("trait", ["True Love (Maroni)", "True Love (Salvatore)"])
def test_a_trait_names_a_friend_as_loosely_in_play_as_in_hiring(edition, trait):
    crew = [model(trait), model(alias="Sal Maroni", name="Salvatore Maroni"), model(alias="Sally")]
    table = seated(edition, crew)
    assert table.use("A3", "Casualty").skill("A1", "attacks") == 3
    assert table.use("A2", "Casualty").skill("A1", "attacks") == 4


@pytest.mark.parametrize("edition", FILES)
def test_a_removal_that_counts_as_a_casualty_for_traits_sets_off_true_love(edition):
    crew = [model("True Love (Penny)"), model("Big Bang Theory", alias="Penny")]
    table = seated(edition, crew).set("A2", injury=6).go_on()
    assert (table.get("A2", "casualty"), table.skill("A1", "attacks")) == (0, 4)


@every_edition
@pytest.mark.parametrize(("inches", "fate"), [(10, (0, 0)), (11, (2, 0)), (20, (0, 1))])
def test_a_model_pushed_off_a_roof_falls(edition, inches, fate):
    table = seated(
        edition, model(weapons=[blade("Push 2", injury=0, stun=1)]), [model(alias="Foe")]
    )
    table.attack("A1", "B1", 4, 1, 1, 1, *NO_BLOCKS).use("A1", "Foe falls").answer([inches]).go_on()
    assert (table.get("B1", "injury"), table.get("B1", "casualty")) == fate


@pytest.mark.parametrize("order", [("B1", "B2"), ("B2", "B1")])
def test_jokers_bodyguard_is_offered_in_either_order_under_a_rocket(order):
    table = Table(book("app")).seat(real("app", 689), real("app", 539, 549))
    rocket = next(n for n, name in enumerate(table.weapons("A1")) if "Rocket" in name)
    first, second = order
    table.attack("A1", first, 6, 6, weapon=rocket, also=[(second, 0, 0)]).go_on("hit")
    assert "Bodyguard" in table.offers


@every_edition
@pytest.mark.parametrize(("faces", "offers"), [((6, 4), ["Luck"]), ((6, 5), [])])
def test_luck_is_offered_only_if_a_reroll_could_pass_the_roll(edition, faces, offers):
    table = Table(book_for(edition))
    table.seat([model(), model("Luck", special=2, endurance=5)]).give("A2", "Freeze")
    table.start("A2", *faces[: 2 * (edition != "2023")])
    if edition == "2023":
        table.take("No Effort", *faces)
    assert table.offers == offers
