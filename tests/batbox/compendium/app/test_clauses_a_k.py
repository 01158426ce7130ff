"""Single clauses of the app edition's traits A to K, grouped by what they are about."""

import pytest

from batbox.compendium.editions import app
from tests.batbox.compendium.app.moves import (
    HIGH,
    MISS,
    ONE_HIT,
    killer,
    pair,
    said,
    story,
)
from tests.batbox.compendium.card_table import choices, seat, spend
from tests.batbox.compendium.table import Table, gun, model


@pytest.fixture
def table():
    return Table(app())


# Efforts


@story("Froot Loops")
def test_froot_loops_frees_the_effort_for_a_trait(table):
    table.seat([model("Froot Loops", "Distort Magic"), model(alias="Rajesh Koothrappali")])
    table.start("A1").take("Yes").use("A1", "Distort Magic").take("Yes")
    assert table.damage("A1") == (0, 0)


@story("Charismatic Rat")
def test_a_swarm_near_the_charismatic_rat_has_a_free_effort_for_a_trait(table):
    table.seat([model("Charismatic Rat"), model("Swarm", "Distort Magic")])
    table.use("A2", "Distort Magic").take("Yes")
    assert table.damage("A2") == (0, 0)


def test_changing_the_tempo_needs_an_inspire_range(table):
    table.seat([model(), model("Changing the Tempo", "Distort Magic")])
    table.use("A2", "Changing the Tempo").take("1 free Effort").use("A2", "Distort Magic")
    assert table.damage("A2") == (0, 1)


# Hits, and one attack on several models


def hit_back(table):
    """A1 blocks B1's one hit, and so has one automatic hit."""
    return table.attack("B1", "A1").take("Counter Attack", 3, 1, 1, 1, 6, 1, 1)


@story("Energy Absorption")
def test_energy_absorption_heals_for_an_automatic_hit(table):
    table.seat(model("Counter Attack", "Energy Absorption")).use("A1", "Energy Absorption")
    assert hit_back(table).damage("A1") == (0, 0)  # the Effort's Stun is healed


@story("Kobra Cultist")
def test_an_automatic_hit_earns_a_kobra_cultist_faith(table):
    table.seat(model("Counter Attack", "Kobra Cultist"))
    assert "Kobra Cultist" in hit_back(table).reminders


@story("Falconry")
def test_falconry_spends_one_suspect_on_a_split_shot(table):
    table.seat(model("Falconry", weapons=[gun()]), pair()).set("A", suspects=2)
    table.use("A1", "Falconry").use("A1", "Attack")
    split(table, "Spend the Suspect", *[1] * 5)
    assert table.get("A", "suspects") == 1


@story("Hold Breath")
def test_hold_breath_spends_its_markers_once_on_a_split_shot(table):
    table.seat(model("Hold Breath", weapons=[gun()]), pair()).set("A1", defense_markers=3)
    split(table.use("A1", "Attack"), "Markers to spend", *[1] * 4)
    assert table.get("A1", "defense_markers") == 2


def split(table, toggle, *faces):
    """One attack die goes to B2, and the toggle is on for both targets."""
    facts = [[toggle, 1]]
    table.answer([0, 0, [["B1", 0, facts, [], 0, 0], ["B2", 0, facts, [], 1, 0]]], *faces)


@story("Embrace the Chaos")
def test_embrace_the_chaos_turns_up_one_card_however_many_are_hit(table):
    table.seat(model("Embrace the Chaos", weapons=[gun()]), pair())
    table.attack("A1", "B1", 3, 1, 1, 3, also=[("B2", 1, 0)]).take("Embrace the Chaos")
    assert "Embrace the Chaos" not in table.offers


@story("Gangsters")
def test_a_split_attack_places_one_gangster(table):
    table.seat([model("Gangsters", weapons=[gun()]), model("Gangsters")], pair())
    table.use("A1", "Spend Blood Money").attack("A1", "B1", 1, 1, 1, 1, also=[("B2", 1, 0)])
    assert sum('up to 4"' in note for note in table.notes) == 1


@story("Interrogation")
def test_the_model_attacked_is_interrogated_and_not_its_bodyguard(table):
    table.seat(model("Interrogation"), [model(willpower=3), model("Bodyguard", willpower=9)])
    table.attack("A1", "B1", *ONE_HIT).take("Bodyguard").go_on(None, 3, 3, 3)
    assert said(table, "shows the hand")


@story("Kinetic Tornado")
def test_a_model_dodges_the_kinetic_tornado_with_an_effort_and_is_still_pushed(table):
    table.seat(model("Kinetic Tornado"), model("Acrobat")).set("A1", power=2)
    table.use("A1", "Kinetic Tornado").take("No").pick("B1").aim("B1", 1, defense_effort=1)
    assert table.damage("B1") == (0, 1)
    assert said(table, 'pushed 5"')


@story("Inertia")
def test_inertia_may_reroll_a_strength_die_that_hit(table):
    table.seat(model("Inertia")).move("A1")
    table.attack("A1", "B1", 1, 1, 1, 3, 1, 1, 1, facts={"Try for Critical": 1})
    assert "Knocked Down" in table.take("Reroll Strength", 6).marks("B1")


# Moving and placing. A Laser Sight's mark shows it, since any move takes that off.


def sighted(table, who, a, b=None):
    """The last model of the other side has a Laser Sight on `who`."""
    crews = {"A": a, "B": b or [model()]}
    other = "B" if who[0] == "A" else "A"
    crews[other] = [*crews[other], model("Laser Sight")]
    sniper = f"{other}{len(crews[other])}"
    table.seat(crews["A"], crews["B"]).set("A", suspects=1).use(sniper, "Laser Sight")
    if table.question:
        table.take(who)
    assert "Laser Sight*" in table.marks(who)
    return table


@pytest.mark.parametrize(
    ("trait", "who", "answers"),
    [
        ("Clay Slide", "A1", []),
        ("Disguise", "A1", []),
        ("Exalt", "A2", [["A2"]]),
        ("Go My Little Birds", "A2", [["A2"]]),
        ("Junk Hoarder", "A2", ["Menace", "A2"]),
        ("In the End", "A2", ['2: move 6"', "A2"]),
        ("Control Device", "B1", [["B1"]]),
    ],
)
def test_other_rules_hear_of_a_move_that_a_trait_gives(table, trait, who, answers):
    sighted(table, who, [model(trait), model("Blackfire Cultist")]).use("A1", trait)
    for answer in answers:
        table.pick(*answer) if isinstance(answer, list) else table.take(answer)
    assert "Laser Sight*" not in table.marks(who)


def test_other_rules_hear_of_a_dragged_model(table):
    sighted(table, "A2", [model("Drag"), model()]).move("A1").use("A1", "Drag")
    assert "Laser Sight*" not in table.marks("A2")


def test_other_rules_hear_of_the_placing_after_a_big_bang(table):
    sighted(table, "B1", [killer()], [model("Big Bang Theory")]).attack("A1", "B1", *ONE_HIT)
    assert "Laser Sight*" not in table.marks("B1")


def test_a_second_model_may_drag_the_same_friend(table):
    table.seat([model("Drag"), model("Drag", "Large"), model()]).move("A1").use("A1", "Drag")
    table.move("A2").use("A2", "Drag")
    assert "A3" in [option[0] for option in table.question.options]


def test_clay_follows_its_bearer_through_a_sewer(table):
    table.seat(model("Clay Body")).start("A1")
    assert "Clay Body" in table.use("A1", "Enter a Sewer").reminders


def test_a_gang_lord_stops_at_enervating_3(table):
    table.seat([model("Gang Lord"), model("Gangsters")]).give("A2", "Enervating 1")
    assert choices(table.use("A2", "Gang Lord")) == ['Enervating 1: 2"', 'Enervating 2: 4"']


# Actions that a trait gives


def test_a_real_change_gives_only_a_manipulate(table):
    table.seat(model("A Real Change")).use("A1", "A Real Change")
    assert "Place a Suspect" in choices(table)
    assert not {"Attack", "Move"} & set(choices(table))


def test_enemies_of_the_court_gives_only_a_special_action(table):
    table.seat([killer(), model("Enemies of the Court", "Feral")], pair())
    table.attack("A1", "B2", *ONE_HIT).take("Enemies of the Court")
    assert choices(table) == ["Feral", "Stop"]


def test_cleaning_the_scene_gives_a_whole_manipulate_action(table):
    table.seat(killer("Cleaning the Scene"), pair()).attack("A1", "B2", *ONE_HIT)
    assert "Enter a Sewer" in choices(table.take("Cleaning the Scene").take("Manipulate"))


def test_a_hunter_may_take_its_special_action_first(table):
    table.seat(model("Hunter", "Good Aim"), pair()).finish("B1").attack("A1", "B1")
    assert "Good Aim" in choices(table.take("Special action first"))


def test_a_country_girl_may_reach_her_zone_and_then_manipulate(table):
    table.seat(model("Country Girl", rank="Leader"), counting=True).move("A1")
    assert "manipulate" in table.use("A1", "Manipulate near zone").game.items("A1", "slots")


def test_gods_work_gives_its_manipulate_at_once(table):
    table.seat(killer("God's Work", rank="Leader"), pair(), counting=True)
    table.attack("A1", "B1", *ONE_HIT).go_on()
    assert not table.refusal("A1", "Place a Suspect")


def test_in_the_end_buys_one_special_action_a_round(table):
    table.seat([model("In the End"), model()], pair()).use("A1", "In the End")
    table.take("1: Special action").finish("A1")
    assert "1: Special action" not in choices(table.use("A1", "In the End"))


def test_smashing_a_streetlamp_is_not_holding_breath(table):
    table.seat(model("Hold Breath"), pair()).use("A1", "Smash a Streetlamp").finish("A1")
    assert table.offers == []


def test_genius_may_take_the_marker_of_a_friend_that_has_acted(table):
    table.seat([model("Genius"), *pair(), *pair()]).finish("A2").use("A1", "Genius")
    assert table.take("A2").get("A5", "audacity") == 1


def test_an_expendable_penguin_earns_the_enemy_no_pass(table):
    table.seat([model(), model("Expendable Penguin 1")])
    assert table.get("B", "passes") == 0


def test_a_commissioner_inspires_no_one_while_the_boss_is_ko(table):
    crew = [model(), model("Commissioner", rank="Sidekick"), model("Cop")]
    assert table.seat(crew, counting=True).set("A1", stun=6).start("A3").offers == []


# Objective cards


def test_anaphylactic_shock_counts_the_cards_that_the_box_has_seen_played(table):
    spend(seat(table, model("Anaphylactic Shock")).start("A1"), "B", "Quick", 1)
    assert table.attack("A1", "B1", *ONE_HIT).marks("B1").get("Enervating") == 1


def test_aggressive_preach_may_fall_on_a_friend(table):
    table.seat([model("Aggressive Preach"), model()]).use("A1", "Place a Suspect")
    assert table.take("Menace").pick("A2").marks("A2") == {"Enervating": 3}


def test_groundwork_searches_only_after_a_detective_has_revealed(table):
    table.seat([model("Groundwork"), model("Detective")]).set("B", suspects=1)
    assert said(table.use("A1", "Groundwork"), "discards from the top")
    table.use("A2", "Reveal a Suspect").take("B")
    assert said(table.use("A1", "Groundwork"), "searches for a Control card")


def test_any_friend_may_play_the_card_that_sheldon_borrowed(table):
    seat(table, [model("Genius (Sheldon)"), model()]).set("A", suspects=2)
    table.use("A1", "Genius (Sheldon)", *HIGH).take("Quick", 1)
    assert "Play borrowed card" in table.labels("A2")


# Bearers, targets and offers


def test_amazons_wig_does_nothing_for_a_ko_model(table):
    table.seat([model("Amazon's Wig"), model()]).use("A1", "Amazon's Wig").set("A1", stun=6)
    assert table.plan("B1", "A1").attack_dice == 3


def test_bazinga_is_not_offered_for_a_ko_bearer(table):
    table.seat([model("Bazinga"), model()]).use("A1", "Bazinga").set("A1", stun=6)
    assert table.attack("B1", "A2", *MISS).offers == []


def test_a_control_device_is_not_offered_on_an_enervated_model(table):
    table.seat(model("Control Device")).use("A1", "Control Device").go_on().finish("A1")
    assert table.give("B1", "Enervating 2").start("B1").offers == []


def test_bat_beacon_goes_by_willpower_as_it_stands(table):
    table.seat(model("Bat Beacon"), model("I Will Break You", "Exhaustive Planner"))
    table.set("A", suspects=1).use("A1", "Bat Beacon", 3, 4).pick("B1")
    assert "Scared" not in table.marks("B1")


def test_bloody_christmas_needs_room_for_its_suspect(table):
    table.seat(killer("Bloody Christmas"), pair()).use("A1", "Bloody Christmas")
    assert table.attack("A1", "B2", *ONE_HIT).take("No").get("A", "suspects") == 0


@pytest.mark.parametrize("trait", ["Batcave Support", "Clay Slide", "Ice Queen"])
def test_a_trait_with_nothing_to_work_on_is_refused(table, trait):
    assert table.seat(model(trait, "Cop")).refusal("A1", trait)


def test_the_empire_markers_are_called_for_before_deployment(table):
    assert "Criminal Empire" in table.seat(model("Criminal Empire"), stop="pregame").reminders


def test_another_traits_penalty_reaches_intel_support(table):
    table.seat(model("Distract"), model("Intel Support 2")).use("A1", "Distract")
    assert table.skill("B1", "defense") == 2


def test_the_enemy_records_a_suspect_that_a_card_takes_from_intel_support(table):
    table.seat(model(), [model("Intel Support 1", alias="Eye"), model()])
    assert table.use("A1", "Disrupt Eye").get("B1", "away")


def test_a_bounty_hunter_that_cannot_attack_is_offered_no_attack(table):
    table.seat(model("Bounty Hunter")).give("A1", "Knocked Down").set("B", suspects=1)
    assert table.use("A1", "Reveal a Suspect").take("B").offers == []


def test_harlequin_show_settles_the_cards_type_before_its_target(table):
    table.seat([model("Harlequin Show"), model("Harlequin"), model("Harlequin")])
    table.set("A2", stun=3).set("A3", stun=1)
    table.use("A1", "Harlequin Show").take("Protection").take("A2")
    assert table.damage("A2") == (0, 1)
