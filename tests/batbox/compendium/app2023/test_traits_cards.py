"""Today's traits that touch objective cards."""

import pytest

from batbox.compendium.editions import app_2023
from batbox.crews.packing.profiles import Objective
from batrules.draft import Refused
from batrules.skirmish.objectives import deck
from tests.batbox.compendium.app2023.moves import HIGH, LOW, roll, story
from tests.batbox.compendium.card_table import choices, pile, play, spend
from tests.batbox.compendium.card_table import seat as seat_with
from tests.batbox.compendium.table import Table, blade, model


def card(name, kind, copies=1, vp=2, when="now"):
    return Objective(name, copies, vp, 1, when, type=kind)


HAND = ["Punch", "Threat", "Guard", "Watch"]
TYPED = (
    card("Punch", "Violence"),
    card("Threat", "Menace"),
    card("Guard", "Protection"),
    card("Watch", "Control", vp=3, when="recount"),
    card("Brawl", "Violence"),
    card("Patrol", "Control"),
    card("Shield", "Protection", 3),
)
ONE_HIT = (6, 1, 1, 1, 1, 1, 1)  # three attack dice, Strength, three defence dice
MISS = (1, 1, 1, 1)


def seat(table, a, b=None, *more, **how):
    """Each side holds HAND. A draw of 1 is Brawl, then Patrol, 3 Shields, and cards so named."""
    cards = TYPED + tuple(card(name, "Menace") for name in more)
    return seat_with(table, a, b, cards=cards, **how)


def hand(table, side="A"):
    return pile(table, side, "hand")


def searches(table, name):
    """The search has put this card in a hand of five, and a discard brings that back to four."""
    table.take("Punch")
    assert hand(table) == [*HAND[1:], name]
    assert pile(table, "A", "bottom") == ["Punch"]


@story("A Real Change")
def test_a_real_change_shows_their_hand_and_lends_only_a_manipulate(table):
    seat(table, model("A Real Change")).use("A1", "A Real Change")
    assert choices(table) == ["Seen", *HAND]
    table.take("Seen")
    assert "Move" not in choices(table)
    table.take("Set a Suspect")
    assert (table.get("B", "suspects"), table.get("A", "looked")) == (1, 1)
    assert table.refusal("A1", "A Real Change")


@story("Aggressive Preach")
def test_aggressive_preach_goes_by_the_type_of_their_top_card(table):
    seat(table, model("Aggressive Preach")).use("A1", "Set a Suspect", 1).pick("B1")
    assert (pile(table, "B", "bottom"), table.marks("B1")["Enervating"]) == (["Brawl"], 3)
    seat(table, model("Aggressive Preach"), decks=False).use("A1", "Set a Suspect")
    table.take("Control").pick("B1")
    assert table.question.side == "B"
    assert table.question.text.endswith("Hypnotize")


@story("Artist")
def test_an_artist_keeps_only_the_card_that_she_named(table):
    seat(table, model("Artist")).use("A1", "Artist").take("Patrol", 1)
    assert (hand(table), pile(table, "A", "bottom")) == (HAND, ["Brawl"])
    seat(table, model("Artist")).use("A1", "Artist").take("Brawl", 1)
    searches(table, "Brawl")


@story("As Blind as a Bat")
def test_as_blind_as_a_bat_springs_a_waiting_card_and_discards_it(table):
    play(seat(table, model("As Blind as a Bat")), "A", "Watch", 1)
    table.use("A1", "Set a Suspect").take("Trap: Watch")
    assert (pile(table, "A", "waiting"), pile(table, "A", "bottom")) == ([], ["Watch"])
    assert (table.get("A", "vp"), table.get("A", "resources")) == (0, 3)


@story("Assassin 2")
def test_an_assassin_draws_x_for_a_casualty(table):
    seat(table, model("Assassin 2", weapons=[blade()]), [model(endurance=1), model()])
    table.attack("A1", "B1", *ONE_HIT).go_on("draw").take("Draw 2 cards", 1, 1)
    assert choices(table) == [*HAND, "Brawl", "Patrol"]


@story("Bat-Lenses")
def test_bat_lenses_work_through_the_right_batman(table):
    crew = [model("Bat-Lenses"), model(alias="Batman (Robert Pattinson)"), model(alias="Batman")]
    assert not seat(table, crew).use("A3", "Reveal a Suspect").answer("B").question
    assert not table.use("A2", "Reveal a Suspect").answer("A").question
    assert choices(table.use("A2", "Reveal a Suspect").answer("B")) == ["Seen", *HAND]


@story("Battle Meditation")
def test_battle_meditation_may_swap_a_card(table):
    seat(table, model("Battle Meditation")).use("A1", "Set a Suspect")
    table.take("Discard").take("Guard", 1)
    assert hand(table) == ["Punch", "Threat", "Watch", "Brawl"]
    seat(table, model("Battle Meditation"), decks=False).use("A1", "Set a Suspect")
    assert not table.question
    assert "Battle Meditation: A may discard 1" in table.notes


@story("Cleaning the Scene")
def test_cleaning_the_scene_lends_a_manipulate(table):
    crew = [model(weapons=[blade()]), model("Cleaning the Scene")]
    seat(table, crew, [model(), model(endurance=1)]).attack("A1", "B2", *ONE_HIT)
    table.take("Cleaning the Scene")
    assert choices(table) == ["Draw a card", "Manipulate"]
    assert table.take("Manipulate").take("Set a Suspect").get("A", "suspects") == 1


@story("Cobras's Burst")
def test_cobras_burst_pays_for_a_scored_great_plan_and_leaves_it_scored(table):
    seat(table, model("Cobras's Burst"), None, "The Great Plan", decks=False)
    assert table.refusal("A1", "Cobras's Burst")
    play(table, "A", "The Great Plan").use("A1", "Cobras's Burst")
    assert (table.get("A", "resources"), pile(table, "A", "scored")) == (2, ["The Great Plan"])
    assert table.refusal("A1", "Cobras's Burst")  # one Resource an activation


@story("Designated")
def test_designated_finds_the_card_as_the_app_spells_it(table):
    seat(table, model("Designated"), None, "Target Adquired").start("A1").take("Search the deck")
    searches(table, "Target Adquired")
    assert not seat(table, model("Designated")).start("A1").question


@story("Embrace the Chaos")
def test_embrace_the_chaos_uses_the_top_card_for_nothing(table):
    seat(table, model("Embrace the Chaos"), model("Exhaustive Planner"))
    assert not table.attack("A1", "B1", *MISS, 1, 1, 1).question
    table.attack("A1", "B1", *ONE_HIT).take("Embrace the Chaos", 1)
    assert table.offers == ["Exhaustive Planner"]
    table.decline()
    assert (hand(table), pile(table, "A", "bottom")) == (HAND, ["Brawl"])
    assert table.get("A", "resources") == 3


@story("Enough Evidence")
def test_enough_evidence_keeps_one_card_of_one_for_each_pair(table):
    seat(table, [model("Enough Evidence"), *[model()] * 4]).set("A", suspects=1).start("A1")
    assert choices(table) == ["2", "1", "0"]
    table.take("2", 1, 1).take("Patrol").take("Punch")
    assert (hand(table)[-1], pile(table, "A", "bottom")) == ("Patrol", ["Brawl", "Punch"])
    assert "Monitoring" in table.notes[-1]


@story("Enough Evidence")
def test_enough_evidence_counts_the_friends_that_are_on_the_table(table):
    for friend, counts in (("Hates Humanity", ["1", "0"]), ("Archie", [])):
        seat(table, [model("Enough Evidence"), model(friend)]).set("A", suspects=1)
        assert choices(table.start("A1")) == counts


@story("Enough Evidence")
def test_enough_evidence_speaks_of_discards_only_if_cards_may_have_been_drawn(table):
    crew = [model("Enough Evidence"), model()]
    assert not seat(table, crew).set("A", suspects=1).start("A1").take("0").notes
    table.seat(crew, decks=True).set("A", suspects=1).start("A1")  # it lists no cards
    assert not table.question
    assert "discard the rest" in table.notes[0]


@story("Explosive Personality")
def test_explosive_personality_lends_a_search_and_raises_stage_play(table):
    crew = [model(), model("Explosive Personality")]
    seat(table, crew, None, "Bite The Dust!", "Let Them In On The Joke")
    table.use("A1", "Search for a Joke")
    assert choices(table) == ["None", "Bite The Dust!", "Let Them In On The Joke"]
    searches(table.take("Bite The Dust!"), "Bite The Dust!")
    seat(table, crew, None, "Stage Play", decks=False).set("A2", injury=6)
    assert table.refusal("A1", "Search for a Joke")
    assert play(table, "A", "Stage Play").get("A", "vp") == 3
    assert play(table, "B", "Stage Play").get("B", "vp") == 2
    assert play(table, "A", "Punch", overrule=True).get("A", "vp") == 5


@story("Genius (Sheldon)")
def test_sheldon_borrows_a_card_for_its_vp_in_suspects(table):
    seat(table, model("Genius (Sheldon)")).set("A", suspects=3).use("A1", "Genius (Sheldon)")
    roll(table, *HIGH).take("Threat", 1)
    assert (table.get("A", "suspects"), pile(table, "B", "bottom")) == (1, ["Threat"])
    table.use("A1", "Play borrowed card")
    assert (table.get("A", "resources"), table.get("A", "spent_cards")) == (3, 1)
    assert "Play borrowed card" not in table.labels("A1")


@story("Groundwork")
def test_groundwork_needs_a_card_in_the_deck(table):
    seat_with(table, model("Groundwork"), cards=TYPED[:4], draws=6)
    assert table.refusal("A1", "Groundwork")


@story("Groundwork")
def test_groundwork_digs_unless_a_detective_has_revealed(table):
    crew = [model("Groundwork"), model("Detective")]
    seat(table, crew).use("A1", "Groundwork", 1, 1)
    assert (hand(table)[-1], pile(table, "A", "bottom")) == ("Patrol", ["Brawl"])
    seat(table, crew).use("A2", "Reveal a Suspect").answer("B").go_on().use("A1", "Groundwork")
    assert choices(table) == ["None", "Patrol"]


@story("Harlequin Show")
def test_harlequin_show_goes_by_the_type_of_the_discard(table):
    crew = [model("Harlequin Show"), model("Harlequin"), model()]
    seat(table, crew).set("A2", injury=3).use("A1", "Harlequin Show").take("Guard", 1)
    assert table.damage("A2") == (1, 0)
    assert table.use("A1", "Harlequin Show").take("Punch", 1).question.key == "aim"
    seat(table, crew).set("A2", audacity=0).set("A3", done=1, audacity=1)
    table.use("A1", "Harlequin Show").take("Watch", 1)
    assert (table.get("A2", "audacity"), table.get("A3", "audacity")) == (1, 0)


@story("I Am Chaos")
def test_i_am_chaos_picks_all_of_their_discards_from_the_hand_that_was_shown(table):
    seat(table, model("I Am Chaos"), [model(), model()]).use("A1", "I Am Chaos", 1, 1)
    assert choices(table.take("2").take("Punch")) == HAND[1:]
    table.take("Guard", 1, 1)
    assert hand(table, "B") == ["Threat", "Watch", "Brawl", "Patrol"]
    assert pile(table, "A", "bottom") == ["Punch"]


@story("I See the Light")
def test_i_see_the_light_finds_i_see_and_names_it(table):
    seat(table, model("I See the Light"), None, "I See...").use("A1", "I See the Light")
    assert "A took I See... from the deck" in table.notes
    searches(table, "I See...")


@story("I'm Batman")
def test_im_batman_scares_for_a_menace_or_violence_card(table):
    seat(table, model("I'm Batman")).use("A1", "I'm Batman").decline()
    assert "Scared" not in table.marks("B1")
    assert choices(table.use("A1", "I'm Batman").take("Discard")) == ["None", "Punch", "Threat"]
    assert "Scared" in table.take("Threat", 1).marks("B1")
    assert table.refusal("A1", "I'm Batman")


@story("I'm Batman")
def test_im_batman_spends_no_card_on_a_model_that_cannot_be_scared(table):
    fearless = [model(rank="Vehicle"), model("Intel Support (4)"), model()]
    seat(table, model("I'm Batman"), [*fearless, model(alias="Thug"), model(alias="Goon")])
    table.give("B3", "Scared").use("A1", "I'm Batman").take("Discard").take("Threat", 1)
    assert choices(table) == ["Thug", "Goon"]
    assert (
        seat(table, model("I'm Batman"), fearless).give("B3", "Scared").refusal("A1", "I'm Batman")
    )


@story("Interrogation")
def test_interrogation_discards_their_card_and_finds_one_of_its_type(table):
    seat(table, model("Interrogation")).attack("A1", "B1", *MISS, 1, 1, 1)
    assert not roll(table, *LOW).question
    roll(table.attack("A1", "B1", *MISS, 1, 1, 1), *HIGH).take("Watch", 1)
    assert choices(table.take("Search the deck")) == ["None", "Patrol"]
    assert pile(table, "B", "bottom") == ["Watch"]
    seat(table, model("Interrogation"), decks=False).attack("A1", "B1", *MISS, 1, 1, 1)
    assert "may search for a matching card" in roll(table, *HIGH).notes[-1]


@story("Junk Hoarder")
def test_a_junk_hoarder_goes_by_the_type_of_the_discard(table):
    seat(table, model("Junk Hoarder"))
    for name in ("Watch", "Punch", "Guard"):
        table.use("A1", "Junk Hoarder").take(name, 1)
    markers = table.get("A1", "attack_markers"), table.get("A1", "defense_markers")
    assert (table.get("A", "suspects"), markers) == (1, (2, 2))


@story("Law Interpretation")
def test_a_side_with_an_interpretation_deck_holds_its_own_cards(table):
    seat(table, model("Law Interpretation"), stop="scenery", draws=0).take("Law Interpretation")
    table.go_on(None, 1, 1, 1, 1)
    assert (hand(table), hand(table, "B")) == ([], HAND)
    assert "Law Interpretation" in table.use("A1", "Set a Suspect").reminders


@story("Lazarus Pit Owner")
def test_the_lazarus_pit_is_found_once_in_any_friends_activation(table):
    seat(table, [model(), model("Lazarus Pit Owner")], None, "Lazarus Pit")
    searches(table.use("A1", "Lazarus Pit Owner"), "Lazarus Pit")
    assert table.refusal("A2", "Lazarus Pit Owner") == "Used up"


@story("No More Lies")
def test_no_more_lies_bars_resources_for_two_activations(table):
    crew = [model("No More Lies"), model("Riddler Followers")]
    seat(table, crew, [model(), model()], decks=False).set("A", suspects=1)
    assert table.use("A2", "No More Lies").get("A", "suspects") == 0
    for acting in ("A2", "B1"):
        with pytest.raises(Refused, match="bars"):
            spend(table, "B", "Punch")
        table.finish(acting)
    assert spend(table, "B", "Punch").get("B", "resources") == 2


@story("Objection!")
def test_an_objection_cancels_a_resource_once_a_round_at_the_price_of_a_card(table):
    spend(seat(table, model("Objection!")).set("A", suspects=6), "B", "Punch").take("Objection!")
    assert table.question.side == "B"
    table.take("They lose a card", 2, 1, 1)
    assert "Punch is cancelled and discarded" in table.notes
    assert pile(table, "A", "bottom") == ["Threat"]
    assert not spend(table.finish("A1"), "B", "Guard", 1).question


@story("Pickpocket")
def test_a_pickpocket_needs_a_ko_enemy_and_no_action(table):
    seat(table, model("Pickpocket"), [model(), model()])
    assert table.refusal("A1", "Model pickpockets")
    table.set("B2", stun=6).use("A1", "Model pickpockets").take("Guard", 1)
    assert pile(table, "B", "bottom") == ["Guard"]
    assert table.refusal("A1", "Model pickpockets")


@story("Pickpocket")
def test_the_menu_tells_two_pickpockets_apart(table):
    table.seat(model("Pickpocket", alias="Cat"), model("Pickpocket", alias="Kite"))
    assert {"Cat pickpockets", "Kite pickpockets"} <= set(table.labels("A1"))


@story("Objection!", "Pickpocket")
def test_no_card_is_asked_of_an_empty_hand(table):
    crews = [model("Objection!"), model()], model("Pickpocket")
    seat_with(table, *crews, cards=TYPED[:1], draws=0).set("A", suspects=4).set("A2", stun=6)
    assert not table.refusal("B1", "Model pickpockets")
    assert play(table, "A", "Punch").refusal("B1", "Model pickpockets")
    assert not spend(table, "B", "Punch").take("Objection!").question


@story("Pleasant Surprise")
def test_a_pleasant_surprise_is_either_of_two_cards(table):
    seat(table, model("Pleasant Surprise"), None, "Take Back What is Ours", "Informant")
    table.use("A1", "Pleasant Surprise")
    assert choices(table) == ["None", "Take Back What is Ours", "Informant"]


@story("Pop Dart")
def test_pop_dart_counts_a_card_that_waits_as_played(table):
    assert seat(table, model("Pop Dart")).finish("A1").offers == ["Pop Dart"]
    play(seat(table, model("Pop Dart")).start("A1"), "A", "Watch", 1)
    assert not table.finish("A1").offers


@story("Quiz Master")
def test_a_quiz_master_searches_instead_of_drawing_and_shows_the_card(table):
    play(seat(table, model("Quiz Master")).start("A1"), "A", "Watch")
    table.take("Search the deck").take("Shield")
    assert (hand(table), table.question) == ([*HAND[:3], "Shield"], None)
    assert "A took Shield from the deck" in table.notes
    assert hand(spend(table, "A", "Punch").decline(1))[-1] == "Brawl"


@story("Recover the Titan")
def test_recover_the_titan_stakes_the_card_that_the_enemy_picks(table):
    seat(table, model("Recover the Titan")).use("B1", "Set a Suspect").take("Recover the Titan")
    table.take("Punch").take("Watch")
    assert (table.question.side, choices(table)) == ("B", ["Punch", "Watch"])
    table.take("Punch", 1)
    assert not table.use("B1", "Set a Suspect").question
    table.next_round(stop="objective")
    assert any("Container" in note for note in table.notes)
    assert table.take("Met: 2 VP").get("A", "vp") == 2


@story("Rich Family")
def test_a_rich_family_pays_nothing_in_its_own_activation(table):
    seat(table, model("Rich Family"), [model(), model()], decks=False).set("A", resources=0)
    assert table.start("A1").get("A", "resources") == 0
    assert "Rich Family: the next Resource is free" in table.notes
    assert spend(table, "A", "Punch").get("A", "spent_cards") == 1
    seat(table, model("Rich Family"), [model(), model()], decks=False).finish("A1")
    assert spend(table, "A", "Punch").get("A", "resources") == 2


@story("Showmanship!")
def test_showmanship_needs_two_enemies_near(table):
    assert seat(table, model("Showmanship!")).refusal("A1", "Showmanship!")
    seat(table, model("Showmanship!"), [model(), model()]).use("A1", "Showmanship!").take("Yes")
    assert spend(table, "A", "Punch", 1).get("A", "resources") == 3


@story("Showmanship!")
def test_showmanship_does_not_count_an_enemy_that_has_yet_to_arrive(table):
    assert seat(table, model("Showmanship!"), [model(), model("Archie")]).refusal(
        "A1", "Showmanship!"
    )


@story("Smartest Man Alive")
def test_the_smartest_man_alive_takes_any_card_unseen(table):
    seat(table, model("Smartest Man Alive")).use("A1", "Smartest Man Alive").take("Shield")
    assert "Shield" not in " ".join(table.notes)
    searches(table, "Shield")


@story("Tactical Approach")
def test_a_tactical_approach_costs_a_card(table):
    seat(table, [model("Tactical Approach"), model()]).use("A1", "Tactical Approach")
    assert pile(table.take("Guard", 1), "A", "bottom") == ["Guard"]
    assert 'move your marker 4"' in table.notes[-1]


@story("Tactical Approach")
def test_a_tactical_approach_measures_from_any_friend_on_the_table(table):
    for friend, refused in (("Hates Humanity", False), ("Archie", True)):
        seat(table, [model("Tactical Approach"), model(friend)])
        assert bool(table.refusal("A1", "Tactical Approach")) == refused


@story("Tangible Fear")
def test_tangible_fear_weakens_the_weak_willed(table):
    seat(table, model("Tangible Fear"), [model(willpower=5), model()], decks=False)
    assert [table.plan(who, "A1").attack_dice for who in ("B1", "B2")] == [2, 3]
    assert [table.plan("A1", who).defense_dice for who in ("B1", "B2")] == [2, 3]


@story("Tangible Fear")
def test_tangible_fear_discards_one_top_card_however_many_have_it(table):
    seat(table, [model("Tangible Fear"), model("Tangible Fear"), model("Interrogation")])
    table.attack("A3", "B1", *ONE_HIT).take("Discard top card", 1)
    roll(table, *HIGH).take("Discard top card", 1)
    assert (pile(table, "A", "bottom"), table.question.key) == (["Brawl", "Patrol"], "steal")


@story("Tangible Fear")
def test_tangible_fear_hears_of_a_hit_on_a_friend_that_hates_humanity(table):
    seat(table, [model("Tangible Fear"), model("Hates Humanity")])
    assert table.attack("B1", "A2", *ONE_HIT).offers == ["Discard top card"]


@story("Tangible Fear")
def test_a_second_tangible_fear_works_when_the_first_is_taxed_away(table):
    seat(table, [model("Tangible Fear")] * 2, model("Only 20% of Taxes!"))
    roll(table.use("B1", "Only 20% of Taxes!").take("A1"), *HIGH).go_on()
    assert table.attack("B1", "A2", *ONE_HIT).offers == ["Discard top card"]


@story("Tangible Fear")
def test_no_other_model_heals_a_tangible_fear(table):
    seat(table, [model("Harlequin Show"), model("Harlequin", "Tangible Fear")]).set("A2", injury=3)
    assert table.use("A1", "Harlequin Show").take("Guard", 1).damage("A2") == (3, 0)


@story("The One and Only Joker")
def test_the_one_and_only_joker_finds_the_joke_with_no_enemy_near(table):
    seat(table, model("The One and Only Joker"), None, "Let Them In On The Joke").start("A1")
    searches(table.take("Search for the Joke"), "Let Them In On The Joke")


@story("The Target of the Bat")
def test_bruce_wayne_searches_for_knocking_out_his_target(table):
    seat(table, model(alias="Bruce Wayne"), [model(), model("The Target of the Bat", willpower=1)])
    table.attack("A1", "B2", *ONE_HIT).take("Search the deck").take("Patrol")
    searches(table, "Patrol")


@story("The Tomorrow Knight")
def test_the_tomorrow_knight_finds_his_card_or_is_told_to(table):
    seat(table, model("The Tomorrow Knight"), None, "None of you are Safe").start("A1")
    searches(table.take("Search the deck"), "None of you are Safe")
    seat(table, model("The Tomorrow Knight"), None, "None of you are Safe", decks=False).start("A1")
    assert not table.question
    assert "may search for None of you are Safe" in table.notes[-1]


@story("The Voices")
def test_the_voices_swap_a_card_for_another_of_its_type_with_no_draw(table):
    seat(table, model("The Voices")).use("A1", "The Voices").take("Punch")
    assert choices(table) == ["None", "Brawl"]
    assert hand(table.take("Brawl")) == [*HAND[1:], "Brawl"]
    assert (len(deck.contents(table.game, "A")), pile(table, "A", "bottom")) == (5, [])


@story("Treasure Hunter")
def test_a_treasure_hunter_reveals_what_his_steal_marked(table):
    seat(table, model("Treasure Hunter", weapons=[blade("Steal")])).set("B", suspects=1)
    assert "Reveal a Treasure" not in table.labels("A1")
    table.attack("A1", "B1", *ONE_HIT).take("Guard", 1).use("A1", "Reveal a Treasure")
    searches(table.take("Search the deck").take("Shield"), "Shield")
    assert table.get("B", "suspects") == 0
    assert "Reveal a Treasure" not in table.labels("A1")


@story("Trial")
def test_a_trial_shows_their_top_card_until_its_suspect_goes(table):
    seat(table, model("Trial"), [model(), model()]).use("A1", "Set a Suspect").take("Yes", 2)
    assert "Top card of B: Patrol" in table.notes
    assert "Top card of B: Patrol" in table.finish("A1").notes
    table.use("B1", "Reveal a Suspect").answer("A").take("Trial")
    assert pile(table, "B", "bottom") == ["Patrol"]
    assert not [note for note in table.finish("B1").notes if "Top card" in note]


@story("Trial")
def test_a_trial_hears_of_a_reveal_by_a_friend_that_hates_humanity(table):
    table.seat([model("Trial"), model("Hates Humanity")]).use("A1", "Set a Suspect").take("Yes")
    assert table.use("A2", "Reveal a Suspect").answer("A").offers == ["Trial"]


@story("Troublemaker")
def test_a_troublemaker_finds_only_violence(table):
    assert choices(seat(table, model("Troublemaker")).use("A1", "Troublemaker")) == [
        "None",
        "Brawl",
    ]


def emptied(table):
    """Terror takes all of side A's deck, a card at a time."""
    while pile(table, "A", "unseen"):
        table.give("A1", "Terror", *[1] * (len(pile(table, "A", "unseen")) > 1))
    assert not any(pile(table, "A", part) for part in ("top", "unseen", "bottom"))
    return table


@pytest.mark.parametrize("trait", ["Artist", "Smartest Man Alive", "Resourceful Vigilante"])
def test_an_action_that_needs_a_card_is_refused_with_an_empty_deck(trait):
    table = seat(Table(app_2023()), model(trait))
    assert not table.refusal("A1", trait)
    assert emptied(table).refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Brain Enhancers", "Pop Dart", "Enough Evidence"])
def test_no_card_is_offered_from_an_empty_deck(trait):
    table = emptied(seat(Table(app_2023()), [model(trait), model()])).set("A", suspects=1)
    assert not table.start("A1").question
    assert not table.use("A1", "Set a Suspect").question
    assert not table.finish("A1").question


def test_a_trap_laid_in_this_activation_is_not_sprung():
    table = play(seat(Table(app_2023()), model("As Blind as a Bat")).start("A1"), "A", "Watch", 1)
    assert not table.use("A1", "Set a Suspect").question
    assert table.finish("A1").use("A1", "Set a Suspect").offers == ["Trap: Watch"]


def test_puzzles_score_no_card_that_they_have_just_drawn():
    table = seat(Table(app_2023()), model("Puzzles Everywhere"))
    table.use("A1", "Set a Suspect", 2).use("A1", "Set a Suspect", 2).next_round(stop="number")
    assert choices(table.take("Score Punch"))[:-2] == ["Score Threat", "Score Guard"]


@pytest.mark.parametrize("left", [0, 1])
def test_puzzles_keep_no_more_counters_than_there_are_suspects(left):
    table = Table(app_2023()).seat(model("Puzzles Everywhere"))
    table.use("A1", "Set a Suspect", 2).use("A1", "Set a Suspect", 2).set("A", suspects=left)
    table.next_round()
    assert (table.get("A", "vp"), table.get("A", "numbers")) == (2 * left, 0)


@pytest.mark.parametrize(("answer", "treasures"), [("Yes", 1), ("No", 2)])
def test_a_treasure_is_gone_when_a_friend_reveals_it(answer, treasures):
    hunter = model("Treasure Hunter", weapons=[blade("Steal")])
    table = Table(app_2023()).seat([hunter, model()]).set("B", suspects=3)
    table.attack("A1", "B1", *ONE_HIT).attack("A1", "B1", *ONE_HIT)
    table.use("A2", "Reveal a Suspect").take("B").take(answer)
    assert table.marks("A1")["Treasure Hunter*"] == treasures
    table.set("B", suspects=0).finish("A2").set("B", suspects=1)
    assert "Reveal a Treasure" not in table.labels("A1")
