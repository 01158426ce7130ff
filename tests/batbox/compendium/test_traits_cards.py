import pytest

from batbox.compendium.book import version_1_4
from batrules.skirmish import actions
from tests.batbox.compendium.card_table import DEALT, choices, pile, play, seat, spend
from tests.batbox.compendium.table import Table, blade, gun, model, story

ONE_HIT = (6, 1, 1, 1, 1, 1, 1)  # three attack dice, Strength, three defence dice


def killer(*traits, **more):
    return model(*traits, weapons=[blade(injury=6)], **more)


def kill(table, who, target):
    """With the blade, whose one hit is enough."""
    return table.attack(who, target, *ONE_HIT, weapon=table.weapons(who).index("Blade"))


def said(table, words):
    return any(words in note for note in table.notes)


def recount(table):
    return table.begin(actions.end_phase(table.game), overrule=True)


@story("Assassin X")
def test_an_assassin_takes_back_a_spent_card_worth_no_more_than_x(table):
    seat(table, killer("Assassin 2"), [model(), model()], stop="audacity")
    spend(spend(table, "A", "Slow", 1), "A", "Quick", 1).go_on()
    assert choices(kill(table, "A1", "B2")) == ["None", "Quick"]
    table.take("Quick").take("Big")  # a fifth card has to go
    assert pile(table, "A", "hand") == ["Quick", "Slow", "Small", "Quick"]
    assert (pile(table, "A", "spent"), pile(table, "A", "bottom")) == (["Slow"], ["Big"])
    kill(seat(table, killer("Assassin 2"), [model(), model()], decks=False), "A1", "B2")
    assert said(table, "A may take back a spent Resource of up to 2 VP")


@story("Dealer")
def test_a_dealer_answers_a_score_at_the_recount_only(table):
    assert not play(seat(table, model("Dealer"), decks=False), "B", "Quick").offers
    play(table.finish("A1"), "B", "Slow")
    recount(table).answer(1).take("Dealer").take("2 VP")
    assert (table.get("A", "vp"), table.get("B", "vp")) == (2, 5)


@story("Disturb")
def test_disturb_discards_from_the_enemy_hand_after_winning_the_roll(table):
    seat(table, model("Disturb", willpower=8), model(willpower=4))
    table.use("A1", "Disturb", 6, 6, 1)
    assert (table.question.side, table.question.secret) == ("A", True)
    assert pile(table.take("Slow", 1), "B", "hand") == ["Quick", "Quick", "Slow", "Big"]
    assert table.finish("A1").finish("B1").refusal("A1", "Disturb")


@story("Disturb")
def test_a_model_with_no_willpower_cannot_be_disturbed(table):
    assert table.seat(model("Disturb"), model(willpower=0)).refusal("A1", "Disturb")


@story("Drop a Riddle")
def test_a_riddle_is_dropped_after_two_resources_in_the_round(table):
    spend(seat(table, model("Drop a Riddle"), decks=False, stop="audacity"), "A", "Small").go_on()
    assert table.refusal("A1", "Drop a Riddle")
    spend(table, "A", "Quick").use("A1", "Drop a Riddle").take('Suspect within 4"')
    assert table.get("A", "suspects") == 1
    assert table.next_round().refusal("A1", "Drop a Riddle")


@story("Duke of Duality")
def test_the_duke_draws_on_even_and_discards_on_odd(table):
    play(seat(table, model("Duke of Duality")).start("A1"), "A", "Quick", 4, 1, 1)
    assert choices(table) == ["Quick", "Slow", "Slow", "Big", "Small"]
    play(seat(table, model("Duke of Duality")).start("A1"), "A", "Quick", 3, 1, 1, 1)
    assert pile(table, "A", "hand") == ["Slow", "Slow", "Big", "Small"]
    play(seat(table, [model("Duke of Duality"), model()]).start("A2"), "A", "Quick", 1)
    assert not table.question


@pytest.mark.parametrize(
    "trait", ["Duke of Duality", "Psychologist", "Quiz Master", "The Murderer", "Truth-Seeker"]
)
def test_a_model_does_not_score_in_an_action_out_of_turn(trait):
    table = seat(Table(version_1_4()), model("Mental Dominance"), model(trait), decks=False)
    table.set("A", suspects=1).use("A1", "Mental Dominance").go_on("command", 6, 6, 6)
    assert play(table, "A", "Quick").notes == ["A +2 VP: Quick"]
    assert not table.offers


@story("Enemies of the Court")
def test_any_friends_kill_brings_back_any_spent_card(table):
    seat(table, [model("Enemies of the Court"), killer(), model()], [killer(), model()])
    spend(table, "A", "Slow", 1)
    assert not kill(table, "B1", "A3").question
    assert choices(kill(table, "A2", "B2")) == ["None", "Slow"]


@story("Exhaustive Planner")
def test_the_planner_cancels_one_resource_a_game(table):
    assert not spend(seat(table, model("Exhaustive Planner")), "A", "Quick", 1).offers
    spend(table, "B", "Slow").take("Exhaustive Planner", 1)
    assert (pile(table, "B", "spent"), pile(table, "B", "bottom")) == ([], ["Slow"])
    assert table.get("B", "resources") == 1
    assert not spend(table.finish("A1"), "B", "Quick", 1).offers


@story("Expendable")
def test_an_expendable_casualty_may_draw_a_card(table):
    crews = killer(), [model(), model("Expendable")]
    kill(seat(table, *crews), "A1", "B2").take("Draw a card", 1).take("Quick")
    assert pile(table, "B", "hand") == ["Quick", "Slow", "Slow", "Big"]
    assert pile(kill(seat(table, *crews), "A1", "B2").decline(), "B", "hand") == DEALT
    assert said(kill(seat(table, *crews, decks=False), "A1", "B2"), "B may draw 1 more card")


def test_the_summary_of_greed_speaks_only_of_harm_that_it_does():
    assert "that it inflicts" in version_1_4().by_short("Greed").declared["summary"]


@story("Greed")
def test_greed_stops_a_score_for_its_own_violence(table):
    assert not play(seat(table, model("Greed")).start("A1"), "A", "Quick", 1).offers
    seat(table, model("Greed")).attack("A1", "B1", *ONE_HIT)
    assert "Greed" in table.reminders
    play(table, "A", "Quick").take("Greed: no score")
    assert (table.get("A", "vp"), pile(table, "A", "hand")) == (0, DEALT)


@story("Greed")
def test_greed_covers_harm_by_a_trait_and_lets_a_miss_be(table):
    seat(table, model("Greed", "Cruel"), [model(), model()]).set("B2", stun=6).use("A1", "Cruel")
    assert play(table, "A", "Quick").offers == ["Greed: no score"]
    seat(table, model("Greed"), decks=False).attack("A1", "B1", *[1] * 7)
    assert not play(table, "A", "Quick").offers


@story("Hidden Plans")
def test_hidden_plans_spares_the_fallen_far_from_the_boss(table):
    seat(table, [model(), model("Hidden Plans", alias="Spy")], decks=False).set("B1", stun=6)
    table.attack("A1", "B1", 6, 1, 1, 1, facts={'Boss 8" of Spy': 0})
    assert table.get("B1", "injury") == 0
    assert table.attack("A1", "B1", 6, 1, 1, 1).get("B1", "injury") == 1
    assert not play(table, "A", "Quick").offers


@story("Hidden Plans")
def test_hidden_plans_pays_a_boss_for_a_bloodless_score(table):
    play(seat(table, model("Hidden Plans"), decks=False), "A", "Quick").take("Hidden Plans")
    assert table.get("A", "resources") == 4


@story("Hidden Plans")
def test_hidden_plans_asks_about_the_boss_when_a_charge_meets_a_ko_model(table):
    for near, injury in (("Yes", 1), ("No", 0)):
        table.seat([model("Charge"), model("Hidden Plans")], [model(), model()]).set("B2", stun=6)
        table.use("A1", "Charge").move("A1").pick("B2", faces=[5]).take(near)
        assert table.get("B2", "injury") == injury
    assert table.attack("A1", "B2", 6, 1, 1, 1).get("B2", "injury") == 1


@story("Immortal")
def test_removing_an_immortal_scores_nothing(table):
    kill(seat(table, killer(), [model(), model("Immortal")], decks=False), "A1", "B2")
    assert not play(table, "B", "Quick").offers
    assert play(table, "A", "Quick").take("Immortal: no score").get("A", "vp") == 0
    assert play(table.finish("A1"), "A", "Quick").get("A", "vp") == 2
    assert "Immortal" in recount(table).reminders


@story("Joy for the Victory")
def test_joy_moves_a_standing_friend_that_scores_in_its_activation(table):
    crew = [model("Joy for the Victory"), model(weapons=[gun("Aim")])]
    assert not play(seat(table, crew, decks=False), "A", "Quick").offers
    play(table.finish("A1").start("A2"), "A", "Quick").take("Joy for the Victory")
    assert table.shot("A2", "B1").refusal == "Aim"
    seat(table, crew, decks=False).start("A2").set("A2", stun=6)
    assert not play(table, "A", "Quick").offers


@story("Joy for the Victory")
def test_joy_adds_one_to_willpower_for_a_roll(table):
    seat(table, model("Joy for the Victory"), decks=False).give("A1", "Hypnotize", 3, 4, 6)
    assert not table.question  # 7 passes against 6 + 1


@story("Objectives? Puzzles Everywhere!!!")
def test_puzzles_score_by_the_counters_on_suspects_alone(table):
    riddler = model("Objectives? Puzzles Everywhere!!!", affiliations=("Riddler",))
    seat(table, [riddler, model(affiliations=("Riddler",)), model(affiliations=("Unknown",))])
    assert play(table, "A", "Quick").get("A", "vp") == 0
    table.use("A3", "Place a Suspect").use("A2", "Place a Suspect", 3)
    table.use("A1", "Place a Suspect", 1)
    recount(table).go_on("number")
    assert choices(table)[:-2] == ["Score Slow", "Score Slow"]
    table.take("Score Slow").take("Keep the counter", 1)
    assert (table.get("A", "vp"), table.get("A", "numbers")) == (3, [1])


@story("Objectives? Puzzles Everywhere!!!")
def test_puzzles_score_nothing_once_every_suspect_is_gone(table):
    seat(table, model("Puzzles Everywhere"), decks=False).use("A1", "Place a Suspect", 2)
    assert table.use("B1", "Reveal a Suspect").take("A").next_round().get("A", "vp") == 0


@story("Objectives? Puzzles Everywhere!!!")
def test_puzzles_say_that_a_waiting_card_cannot_score(table):
    spend(seat(table, model("Puzzles Everywhere")).start("A1"), "A", "Quick", 1)
    assert not recount(table).reminders
    play(seat(table, model("Puzzles Everywhere")), "A", "Slow", 1)
    assert recount(table).reminders == ["Puzzles Everywhere"]
    assert choices(table.go_on("objective")) == ["Discard", "Not due yet"]
    assert said(table.take("Discard"), "discarded Slow")
    assert table.get("A", "vp") == 0


@story("Objectives? Puzzles Everywhere!!!")
def test_puzzles_bar_only_their_own_crews_waiting_cards_even_from_a_casualty(table):
    seat(table, [model("Puzzles Everywhere"), model()], killer())
    play(play(table, "A", "Slow", 1), "B", "Slow", 1)
    assert kill(table, "B1", "A1").get("A1", "casualty")
    assert choices(recount(table).go_on("objective")) == ["Discard", "Not due yet"]
    assert table.take("Not due yet").take("Met: 3 VP").get("B", "vp") == 3


@story("Pickpocket")
def test_a_pickpocket_steals_from_the_knocked_out(table):
    assert seat(table, model("Pickpocket")).refusal("A1", "Pickpocket")
    table.set("B1", stun=6).use("A1", "Pickpocket").take("Quick", 1)
    assert pile(table, "B", "bottom") == ["Quick"]


@story("Psychologist")
def test_a_psychologist_tires_or_soothes_a_scorer(table):
    assert not play(seat(table, model("Psychologist"), decks=False), "B", "Quick").offers
    table.set("A1", stun=2).start("A1")
    play(table, "A", "Quick").take("Psychologist").take("Remove 1 Stun").finish("A1").start("B1")
    play(table, "B", "Quick").take("Psychologist")
    assert (table.damage("A1"), table.marks("B1").get("Enervating")) == ((0, 1), 1)


@story("Quiz Master")
def test_a_quiz_master_fetches_a_copy_if_the_deck_has_one(table):
    seat(table, model("Quiz Master")).start("A1")
    assert not play(table, "A", "Quick", 2).question  # the other copy is in the hand
    play(table.finish("A1").start("A1"), "A", "Small").take("Small")
    assert pile(table, "A", "hand") == ["Quick", "Slow", "Slow", "Small"]
    seat(table, model("Quiz Master"), decks=False).start("A1")
    assert not said(play(table, "A", "Big"), "copy")
    assert said(play(table.finish("A1").start("A1"), "A", "Small"), "copy")


@story("Steal", "Thief")
def test_a_thiefs_hit_discards_a_card_of_the_attackers_choice(table):
    assert not seat(table, model("Thief")).attack("A1", "B1", *ONE_HIT).question
    table.use("A1", "Thief").attack("A1", "B1", *ONE_HIT)
    assert choices(table) == DEALT
    assert table.question.side == "A"
    assert pile(table.take("Slow", 1), "B", "hand") == ["Quick", "Quick", "Slow", "Big"]
    seat(table, model("Thief"), decks=False).use("A1", "Thief").attack("A1", "B1", *ONE_HIT)
    assert said(table, "A sees the hand of B")


@story("Safe Hands")
def test_safe_hands_lose_nothing(table):
    seat(table, model("Thief"), model("Safe Hands")).use("A1", "Thief")
    assert not table.attack("A1", "B1", *ONE_HIT).question


@story("The Boss")
def test_the_boss_makes_henchmen_expendable(table):
    crew = [model("The Boss"), model(), model(rank="Sidekick")]
    assert not kill(seat(table, killer(), crew), "A1", "B3").offers
    assert kill(table, "A1", "B2").offers == ["Draw a card"]
    assert not kill(seat(table, killer(), [model(), *crew]), "A1", "B3").offers


@story("The Murderer")
def test_the_murderer_scores_only_for_violence(table):
    seat(table, [model("The Murderer"), model()], decks=False).start("A1")
    assert play(table, "A", "Quick").take("Murderer: no score").get("A", "vp") == 0
    assert play(table, "A", "Quick").decline().get("A", "vp") == 2
    assert not play(table.finish("A1").start("A2"), "A", "Quick").offers


@story("The Target of the Bat")
def test_only_bruce_wayne_is_rewarded_for_the_ko(table):
    for name, offered in (("Bruce Wayne", ["None", "Quick"]), ("Dick Grayson", [])):
        seat(table, model(name=name), model("The Target of the Bat", willpower=1))
        assert choices(spend(table, "A", "Quick", 1).attack("A1", "B1", *ONE_HIT)) == offered


@story("Time Control")
def test_time_control_searches_unless_its_victim_goes_next(table):
    for first, searches in (("B1", True), ("", False)):
        seat(table, model("Time Control"), [model(), model()])
        table.use("A1", "Place a Suspect").take("Time Control").take("B2").finish("A1")
        if first:
            table.finish(first)
        table.use("B2", "Place a Suspect")
        assert choices(table) == (["None", "Big", "Small", "Blank"] if searches else [])
        assert not searches or table.question.side == "A"


@story("Time Manipulation")
def test_time_manipulation_orders_the_top_two_cards(table):
    seat(table, model("Time Manipulation"))
    assert not table.use("A1", "Reveal a Suspect").take("A").offers
    table.use("A1", "Reveal a Suspect").take("B").take("Time Manipulation")
    table.take("Your deck", 6, 1).take("Big")
    assert (pile(table, "A", "top"), pile(table, "A", "bottom")) == (["Blank"], ["Big"])
    assert pile(play(table, "A", "Quick"), "A", "hand")[-1] == "Blank"


@story("Truth-Seeker")
def test_a_truth_seeker_gains_suspects_and_spends_them(table):
    seat(table, killer("Truth-Seeker"), [model(), model(), model()])
    for fallen in ("B2", "B3"):
        kill(table, "A1", fallen).take("Truth-Seeker")
    assert table.get("A", "suspects") == 2
    assert said(table.use("A1", "Truth-Seeker"), 'move up to 4"')
    play(table, "A", "Quick").take("Truth-Seeker", 1, 1)
    assert (table.get("A", "suspects"), len(choices(table))) == (0, 5)


@story("Truth-Seeker")
def test_a_truth_seeker_hears_of_the_fall_of_a_friend_that_hates_humanity(table):
    table.seat([model("Truth-Seeker"), model("Hates Humanity")])
    assert table.set("A2", stun=6).offers == ["Truth-Seeker"]


@story("Underworld King")
def test_the_kings_counter_is_added_at_the_end(table):
    seat(table, [model("Underworld King"), model()], decks=False)
    play(table.start("A1"), "A", "Small").finish("A1")
    play(table.start("A2"), "A", "Small").take("Underworld King").finish("A2")
    play(table.start("B1"), "B", "Small").finish("B1")
    play(table, "B", "Small")  # in no one's activation
    for _ in range(4):
        table.next_round()
    assert (table.get("A", "vp"), table.get("game", "winner")) == (3, "A")


def test_the_kings_counter_does_not_rise_past_six_or_for_a_ko_king():
    table = Table(version_1_4())
    seat(table, [model("Underworld King"), model()], decks=False).set("A", tally=6)
    assert not play(table.start("A2"), "A", "Small").offers
    seat(table, model("Underworld King"), decks=False).start("A1").set("A1", stun=6)
    assert play(table, "A", "Small").get("A", "tally") == 0


@story("Veteran")
def test_a_veteran_is_reminded_before_the_first_round(table):
    assert seat(table, [model(), model("Veteran")], decks=False).reminders == ["Veteran"]


@story("Wizard of Quiz")
def test_the_wizard_discards_one_of_the_enemys_top_two(table):
    seat(table, model("Wizard of Quiz")).use("A1", "Place a Suspect").take("Wizard of Quiz", 1, 1)
    assert (table.question.side, choices(table)) == ("A", ["Big", "Small"])
    table.take("Big")
    assert (pile(table, "B", "top"), pile(table, "B", "bottom")) == (["Small"], ["Big"])


def test_the_kings_counter_does_not_fall_for_a_score_in_an_action_out_of_turn():
    table = Table(version_1_4())
    seat(table, [model("Mental Dominance")], [model("Underworld King"), model()], decks=False)
    table.set("B", tally=2).use("A1", "Mental Dominance").take("B2").go_on("command", 6, 6, 6)
    assert play(table, "A", "Small").get("B", "tally") == 2
