"""The Events and Encounters that touch what the box tracks."""

from batrules.skirmish import actions
from batrules.skirmish.activation.movement import sight
from tests.batbox.compendium.app.moves import ONE_HIT, dice, pair, said
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import blade, gun, model


def shooter():
    return model(weapons=[gun()])


@story("Data Extraction")
def test_a_side_at_the_data_may_search_its_deck(table):
    assert said(table.seat(model(), card="Data Extraction"), "B places the marker")
    table.next_round(stop="round_end")
    assert table.question.side == "A"
    assert said(table.take("Data Extraction"), "deck")
    assert (table.question.key, table.question.side) == ("round_end", "B")


@story("Delayed")
def test_a_delayed_model_arrives_in_round_two(table):
    table.seat(pair(), [model(), model(), model()], card="Delayed")
    assert [table.get(m, "away") for m in ("A1", "A2", "B1")] == [1, 0, 1]
    table.next_round(stop="plan").take("Arrive in its zone").go_on()
    assert [table.get(m, "away") for m in ("A1", "B1")] == [0, 1]
    assert table.get("A1", "audacity")


@story("Earthquake", "Power Outage", "Suspect Escapes", "Fight for Territory")
def test_cards_that_move_markers_are_recalled_in_time(table):
    assert "Power Outage" in table.seat(model(), card="Power Outage").reminders
    assert "Fight for Territory" in table.seat(model(), card="Fight for Territory").reminders
    assert "Suspect Escapes" in table.seat(model(), card="Suspect Escapes").next_round().reminders
    assert [tip[0] for tip in table.seat(model(), card="Earthquake").movement("B1").tips] == [
        "Earthquake"
    ]


@story("Earthquake")
def test_an_earthquake_impairs_one_move_even_of_a_model_that_ignores_rough_ground(table):
    table.seat(model("Kite"), card="Earthquake")
    assert table.use("A1", "Cross the Quake").movement("A1").distance([1, 0, 0, 0]) == 6
    assert table.move("A1").movement("A1").base == 10


@story("Exhausted")
def test_each_sides_first_strength_die_of_a_round_is_an_attack_die(table):
    table.seat(pair(), card="Exhausted")
    assert dice(table.plan("A1", "B1")) == (4, 0)
    table.attack("A1", "B1", 1, 1, 1, 1, 1, 1, 1)
    assert (dice(table.plan("A2", "B1")), dice(table.plan("B1", "A1"))) == ((3, 1), (4, 0))
    assert dice(table.next_round().plan("A2", "B1")) == (4, 0)


@story("Exhausted")
def test_an_attack_with_no_strength_die_does_not_use_up_exhausted(table):
    table.seat(model(), [model("Bat-Armor Mk I"), model()], card="Exhausted")
    table.attack("A1", "B1", 1, 1, 1, 1, 1, 1)
    assert dice(table.plan("A1", "B2")) == (4, 0)


@story("Exhausted")
def test_only_the_first_strength_die_of_any_template_is_exhausted(table):
    """A 3 hits as an attack die, and misses as a Strength die."""
    for template in ("Explosive", "Grenade", "Ice Template"):
        crews = model(weapons=[gun(template, rof=1)]), [model(), model(), model()]
        others = [("B2", 0, 0), ("B3", 0, 0)]
        table.seat(*crews, card="Exhausted").attack("A1", "B1", 3, 3, 3, also=others)
        assert [table.get(m, "injury") for m in ("B1", "B2", "B3")] == [1, 0, 0]
        table.next_round().attack("A1", "B1", 1, 3, 3, also=others, facts={"Cover": 1})
        assert [table.get(m, "injury") for m in ("B2", "B3")] == [1, 0]


@story("Exhausted")
def test_only_one_of_two_strength_dice_that_are_split_is_exhausted(table):
    table.rulebook = "1.4"
    table.seat(model(attack=1, weapons=[blade("Devastating")]), pair(), card="Exhausted")
    table.attack("A1", "B1", 1, 3, 1, 1, 1, 3, 1, 1, 1, also=[("B2", 0, 1)])
    assert (table.damage("B1"), table.damage("B2")) == ((1, 0), (0, 0))


@story("Exhausted")
def test_a_360_strike_reads_its_exhausted_die_against_every_target(table):
    table.seat(model("360 Strike"), pair(), card="Exhausted").use("A1", "360 Strike")
    table.attack("A1", "B1", 3, 3, 3, 3, 1, 1, 1).pick("B2", faces=(1, 1, 1))
    assert (table.damage("B2"), dice(table.plan("A1", "B1"))) == ((0, 4), (3, 1))


@story("Exposed")
def test_an_exposed_model_waits_for_a_friend(table):
    table.seat(pair(), pair(), card="Exposed", stop="target").take("B1").take("A1").go_on()
    assert actions.activate(table.game, "A1").refusal == "It cannot go first"
    table.finish("A2").finish("B2")
    assert actions.activate(table.game, "A1").refusal == ""


@story("Full Moon")
def test_a_full_moon_halves_the_cost_of_firing_blind(table):
    blind = {"Firing blind": 1}
    table.seat(shooter(), card="Full Moon", faces=[4])
    assert dice(table.plan("A1", "B1", facts=blind)) == (3, 0)
    assert dice(table.next_round(3).plan("A1", "B1", facts=blind)) == (2, 0)


@story("Gotham in Flames")
def test_the_flames_catch_whoever_stops_near_them_and_drift(table):
    table.seat(model(), card="Gotham in Flames").finish("A1").take("Gotham in Flames")
    assert "Fire" in table.marks("A1")
    assert said(table.next_round(3, 4), 'moves the marker 7"')


@story("Heatwave")
def test_three_efforts_cost_four_stun_in_a_heatwave(table):
    table.seat(model(), card="Heatwave")
    table.attack("A1", "B1", 1, 1, 1, 1, 1, 1, 1, 1, effort=3, defense_effort=2)
    assert (table.damage("A1"), table.damage("B1")) == ((0, 4), (0, 2))


@story("Heatwave")
def test_a_heatwave_allows_no_third_effort_that_would_knock_the_model_out(table):
    table.seat(model(), card="Heatwave")
    assert [table.set("A1", stun=stun).efforts("A1") for stun in (1, 2, 3)] == [3, 2, 2]
    assert table.set("A1", stun=2, free_efforts=1).efforts("A1") == 3


@story("Heavy Rain")
def test_heavy_rain_takes_a_die_from_every_shot(table):
    assert dice(table.seat(shooter(), card="Heavy Rain", faces=[4]).plan("A1", "B1")) == (3, 0)


@story("In the Spotlight")
def test_each_side_rolls_for_its_streetlamp(table):
    table.seat(model(), card="In the Spotlight", faces=[2, 5])
    assert said(table, 'A moves a Streetlamp 2"')
    assert said(table, 'B moves a Streetlamp 5"')


@story("In the Spotlight")
def test_a_streetlamp_and_its_direction_are_picked_before_the_die(table):
    table.seat(model(), card="In the Spotlight", stop="choose")
    assert not said(table, "rolls")
    assert said(table.take("Lamp and way picked", 3), 'A moves a Streetlamp 3"')
    assert not said(table.take("No Streetlamp left"), "B moves")


@story("Labyrinthine Sewer")
def test_the_labyrinth_is_enervating(table):
    table.seat(model(), card="Labyrinthine Sewer").use("B1", "Enter a Sewer")
    assert table.marks("B1").get("Enervating") == 1


@story("Low Fog")
def test_fog_shortens_the_night(table):
    table.seat(shooter(), card="Low Fog", faces=[4])
    assert sight(table.shot("A1", "B1").scene) == 'Seen within 8", or lit'
    assert sight(table.next_round(3).shot("A1", "B1").scene) == 'Seen within 12", or lit'


@story("Old Sewage System")
def test_the_old_sewers_end_an_activation(table):
    table.seat([model(), model("Amphibious")], card="Old Sewage System")
    assert table.use("A1", "Enter a Sewer").refusal("A1", "Attack") == "Old Sewage System"
    assert table.use("A2", "Enter a Sewer").go_on().refusal("A2", "Attack") == ""


@story("Old Sewage System")
def test_the_old_sewers_end_nothing_for_a_model_that_is_sent_through_out_of_turn(table):
    table.seat([model("Undercity Command"), model()], card="Old Sewage System")
    assert not said(table.use("A1", "Undercity Command").take("A2"), "no more")
    assert said(table.use("A1", "Enter a Sewer"), "no more")


@story("Old Sewage System")
def test_the_old_sewers_end_nothing_for_a_commanded_model_but_stop_a_hypnotized_one(table):
    table.seat([model("Coordination"), model()], card="Old Sewage System")
    assert not said(table.use("A1", "Coordination").take("Enter a Sewer"), "no more")
    assert "Old Sewage System*" not in table.marks("A2")
    table.give("B1", "Hypnotize").go_on("command", 6, 6)
    assert said(table.take("Enter a Sewer"), "no more")


def _rat(table, *traits):
    crews = [model(rank="Leader"), model(*traits)], model(rank="Leader")
    return table.seat(*crews, card="The Rat")


@story("The Rat")
def test_a_rat_that_can_take_no_such_action_leaves_no_suspect(table):
    for status, left in (("Stunned", 0), ("Paralyze", 0), ("Knocked Down", 1)):
        assert _rat(table).give("A2", status).finish("A2").go_on().get("A", "suspects") == left


@story("The Rat")
def test_a_plant_that_grows_again_is_still_the_rat(table):
    _rat(table, "Plant").use("A1", "Plant Model 2").use("A2", "Casualty").next_round()
    table.set("A", suspects=1).use("A1", "Plant Model 2")
    assert table.finish("A2").go_on().get("A", "suspects") == 1


@story("The Rat")
def test_the_rat_leaves_a_suspect_after_each_activation(table):
    table.seat([model(rank="Leader"), model()], card="The Rat").finish("A1")
    assert table.get("A", "suspects") == 0
    assert table.finish("A2").go_on().get("A", "suspects") == 1
    assert table.next_round().finish("A2").go_on().get("A", "suspects") == 2


@story("Hidden Evidences")
def test_hidden_evidence_starts_on_the_table_and_buys_a_discard(table):
    table.seat(model(), card="Hidden Evidences")
    assert [table.get(side, "suspects") for side in "AB"] == [2, 2]
    assert said(table.use("A1", "Reveal a Suspect").take("B").take("Discard a card"), "A discards")


@story("Hidden Evidences")
def test_there_is_no_fifth_piece_of_hidden_evidence(table):
    table.seat(model(), card="Hidden Evidences")
    for finder, owner in (("A1", "B"), ("A1", "A"), ("B1", "A"), ("B1", "B")):
        table.use(finder, "Reveal a Suspect").take(owner).take("Discard a card")
    assert not table.use("B1", "Set a Suspect").use("B1", "Reveal a Suspect").take("B").offers


@story("King of the Hill")
def test_the_hill_gives_no_cover_and_heals_its_holder(table):
    table.seat(shooter(), card="King of the Hill").set("B1", injury=3)
    facts = {"Cover": 1, "Firing blind": 1}
    assert dice(table.plan("A1", "B1", facts=facts)) == (1, 0)
    assert dice(table.plan("A1", "B1", facts=facts | {"On the hill": 1})) == (3, 1)
    table.next_round(stop="each").pick("B1").take("Heal 2 damage")
    assert table.damage("B1") == (1, 0)


@story("News Flies", "Plunder")
def test_some_encounters_start_with_suspects(table):
    for card, count in (("News Flies", 1), ("Plunder", 2)):
        table.seat(model(), card=card)
        assert [table.get(side, "suspects") for side in "AB"] == [count, count]


@story("Secure the Area")
def test_a_waiting_henchman_arrives_by_a_suspect(table):
    table.seat([model(rank="Leader"), model()], model(rank="Leader"), card="Secure the Area")
    assert (table.get("A1", "away"), table.get("A2", "away")) == (0, 1)
    table.use("A1", "Set a Suspect").next_round(stop="round").take("Arrive by a Suspect")
    assert (table.get("A2", "away"), table.question.key) == (0, "roll_off")


@story("Stand-Off")
def test_a_stand_off_spares_a_possessor_whose_host_falls_in_round_1(table):
    for later, injury in ((False, 0), (True, 2)):
        table.seat([model("Possession"), model()], [model(), model()], card="Stand-Off")
        if later:
            table.next_round()
        table.use("A1", "Possession").take("B2").take("No Effort", 6, 6).move("B2", fell=24)
        assert (table.get("A1", "away"), table.damage("A1")) == (0, (injury, 0))


@story("Stand-Off")
def test_no_one_is_hurt_in_the_first_round_of_a_stand_off(table):
    assert table.seat(model(), card="Stand-Off").attack("A1", "B1", *ONE_HIT).damage("B1") == (0, 0)
    assert table.next_round().attack("A1", "B1", *ONE_HIT).damage("B1") == (0, 1)
