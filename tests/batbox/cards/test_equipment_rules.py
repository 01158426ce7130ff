"""Stories for the traits that the equipment lists bring with them."""

from functools import cache, partial

from batbox.cards import pack_files
from batbox.compendium.book import version_1_4
from tests.batbox.compendium import table as tables
from tests.batbox.compendium.card_table import choices, play, seat, spend
from tests.batbox.compendium.table import blade, model

CRITICAL = (1, 1, 1, 6, 1, 1, 1)  # three attack dice, Strength, three defence dice


@cache
def equipped():
    return version_1_4().overlaid(pack_files.rules_of(pack_files.bundled("rulebook")))


story = partial(tables.story, book=equipped)


@story("Broken Equipment", "Secret Laboratory")
def test_choices_made_before_the_game_are_brought_up(table):
    table.seat(model("Broken Equipment", "Secret Laboratory"))
    assert {"Broken Equipment", "Secret Laboratory"} <= set(table.reminders)


@story("Millennia-old Roots", "Venom Applicator", "Venom Laboratory", "Large Roots")
def test_what_the_players_apply_is_brought_up_as_a_model_acts(table):
    own = {"Millennia-old Roots", "Venom Applicator", "Venom Laboratory", "Large Roots"}
    assert own <= set(table.seat(model(*own, "Titan Dose")).use("A1", "Move").reminders)


@story("Enhanced Gas")
def test_enhanced_gas_comes_up_when_an_enemy_is_enervated(table):
    assert not table.seat(model("Enhanced Gas")).give("A1", "Enervating 1").reminders
    assert table.give("B1", "Enervating 1").reminders == ["Enhanced Gas"]


@story("Campaign Banner")
def test_the_banner_lengthens_a_leaders_inspire(table):
    for rank, inches in (("Leader", 12), ("Sidekick", 8)):
        table.seat([model(rank=rank), model("Campaign Banner")])
        assert table.marks("A1")["Inspire"] == inches


@story("Corrosive Blood")
def test_corrosive_blood_burns_those_in_contact_who_fail(table):
    table.seat([model(), model()], [model(), model("Corrosive Blood")]).set("B2", injury=6)
    table.pick("A1", "A2").go_on(None, 6, 6, 6, 1, 1, 1)
    assert (table.damage("A1"), table.damage("A2")) == ((1, 0), (0, 0))


@story("Heliport")
def test_the_heliport_shoots_under_air_support_whatever_the_cover(table):
    table.seat(model("Heliport", "Air Support")).use("A1", "Air Support").take("Heliport")
    assert table.aim("B1", 6, 2, facts={"Cover": 1}).damage("B1") == (4, 0)


@story("Improved Armor")
def test_improved_armor_goes_on_the_crews_bots(table):
    table.seat([model("Improved Armor"), model("Bot")], model("Bot"))
    assert ["Light Armor" in table.marks(who) for who in ("A1", "A2", "B1")] == [False, True, False]


@story("Inspiration")
def test_inspiration_takes_back_a_spent_card(table):
    spend(seat(table, model("Inspiration")), "A", "Slow", 1).start("A1")
    assert choices(play(table, "A", "Quick")) == ["None", "Slow"]


@story("Kevlar Cowl")
def test_the_cowl_stops_a_critical(table):
    table.seat(model(), model("Kevlar Cowl")).attack("A1", "B1", *CRITICAL)
    assert (table.question, table.damage("B1"), list(table.marks("B1"))) == (
        None,
        (0, 1),
        ["Inspire"],
    )


@story("Shock Droid")
def test_a_shock_droid_may_stun_on_a_critical(table):
    assert "Stunned" in choices(table.seat(model("Shock Droid")).attack("A1", "B1", *CRITICAL))


@story("Level Up")
def test_level_up_places_two_suspects_and_slows_who_reveals_one(table):
    table.seat(model("Level Up"), stop="plan").take("Level Up").take("Level Up")
    assert (table.offers, table.get("A", "suspects")) == ([], 2)
    assert table.go_on().use("B1", "Reveal a Suspect").take("A").marks("B1")["Slow"] == 2


@story("Med-pack")
def test_a_med_pack_heals_two_once(table):
    table.seat([model("Med-pack"), model()]).set("A2", injury=3).use("A1", "Med-pack").go_on()
    assert (table.damage("A2"), table.refusal("A1", "Med-pack")) == ((1, 0), "Used up")


@story("Modified Pheromones")
def test_modified_pheromones_take_a_second_enemy_and_never_the_first_again(table):
    table.seat([model("Control Pheromones"), model("Modified Pheromones")], [model(), model()])
    table.use("A1", "Control Pheromones").take("B1").take("No Effort", 1, 1, 1)
    table.take("Modified Pheromones").take("No Effort", 6, 6, 6)
    assert table.get("B2", "controller") == "A"


@story("Secret Laboratory")
def test_the_laboratory_turns_a_bare_pass_into_fear(table):
    table.seat(model("Secret Laboratory", "Inspire Fear")).use("A1", "Inspire Fear")
    assert "Scared" in table.take("No Effort", 3, 3, 6).marks("B1")


@story("Talon Serum Infusion")
def test_the_serum_adds_a_strength_die_and_costs_an_injury(table):
    owl = model("Reanimated Owl", weapons=[blade()])
    table.seat([model("Talon Serum Infusion"), owl], stop="plan")
    table.take("Talon Serum Infusion").pick("A2").go_on()
    assert table.attack("A2", "B1", 1, 1, 1, 4, 4, 1, 1, 1).damage("B1") == (2, 0)
    assert table.next_round().damage("A2") == (1, 0)


def test_each_of_them_has_a_story():
    declared = {rule.short for rule in pack_files.rules_of(pack_files.bundled("rulebook"))}
    assert declared == {name for book, name in tables.TOLD if book == "equipped"}


def test_inspiration_takes_back_nothing_in_an_action_out_of_turn():
    table = seat(
        tables.Table(equipped()), model("Mental Dominance"), model("Inspiration"), decks=False
    )
    table.use("A1", "Mental Dominance").go_on("command", 6, 6, 6)
    assert play(table, "A", "Quick").notes == ["A +2 VP: Quick"]
