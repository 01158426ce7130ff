"""Rules that meet a fallen or waiting model, or another rule that keeps track of the same thing."""

import pytest

from batbox.compendium.editions import book_for
from batrules.skirmish import actions
from tests.batbox.compendium import card_table
from tests.batbox.compendium.card_table import DECK, choices, pile, play
from tests.batbox.compendium.table import Table, gun, model
from tests.batbox.compendium.test_loose_ends import mixed

EDITIONS = ("1.4", "app", "2023")
every_edition = pytest.mark.parametrize("edition", EDITIONS)
later_editions = pytest.mark.parametrize("edition", EDITIONS[1:])


def rolling_ones(edition):
    """A table at which every die but a roll-off's shows 1, so that skill rolls are passed."""
    table = Table(book_for(edition))
    table._dice = lambda roll: [1] * len(roll.kinds)
    return table


def said(table, words):
    return any(words in note for note in table.notes)


def on_offer(table):
    return [value for value, _, _ in table.question.options]


# A model that is KO or Knocked Down.


@every_edition
def test_a_treacherous_model_is_no_heir_while_it_is_ko(edition):
    table = rolling_ones(edition).seat([model(rank="Leader"), model("Treacherous"), model()])
    assert on_offer(table.set("A2", stun=6).set("A1", injury=6)) == ["A3", ""]


@every_edition
def test_a_ko_teammate_gives_no_dice(edition):
    table = rolling_ones(edition).seat([model("Teamwork 1 (All)"), model("Teamwork 1 (All)")])
    near = {'Teammate in 4"': 1}
    assert table.plan("A1", "B1", facts=near).attack_dice == 4
    assert table.set("A2", stun=6).plan("A1", "B1", facts=near).attack_dice == 3


def test_a_ko_twin_gives_no_bonus():
    table = rolling_ones("1.4").seat([model("Grin Twins"), model("Grin Twins")])
    assert table.set("A2", stun=7).skill("A1", "attacks") == 3


def test_a_ko_detective_is_no_best_friend():
    table = rolling_ones("app").seat([model("Detective Best Friend"), model("Detective")])
    assert not table.set("A2", stun=6).use("A1", "Place a Suspect").reminders


def test_a_herald_needs_a_king_who_is_on_the_table():
    crew = [model("Herald of Spades"), model("King of Spades"), model("Spades")]
    table = rolling_ones("2023").seat(crew).start("A1")
    assert not table.refusal("A1", "Herald of Spades")
    assert table.set("A2", injury=6).refusal("A1", "Herald of Spades")


def test_a_walking_plant_withers_by_a_ko_elite_boss():
    table = rolling_ones("2023").seat([model("Walking Plant"), model("Elite Boss (Plants)")])
    assert table.set("A2", stun=6).start("A1").damage("A1") == (1, 0)


@every_edition
def test_an_unstoppable_monster_that_is_down_does_not_move(edition):
    table = rolling_ones(edition).seat(model("Unstoppable Monster")).give("A1", "Knocked Down")
    assert not said(table.start("A1"), 'moves 2"')


@later_editions
def test_a_fed_penguin_stands_up(edition):
    table = rolling_ones(edition).seat([model("Penguin Feeder"), model("Expendable Penguin 1")])
    table.give("A2", "Knocked Down").use("A1", "Penguin Feeder")
    assert "Knocked Down" not in table.marks("A2")


# A model that waits to be placed, and the order of activations.


def test_a_waiting_plant_can_be_exposed():
    table = rolling_ones("2023")
    table.seat([model(), model()], [model(), model("Plant")], card="Exposed", stop="target")
    assert on_offer(table) == ["B1", "B2"]


@pytest.mark.parametrize("trait", ["Manipulative", "The World's Greatest Detective"])
def test_a_waiting_nightmare_can_be_told_when_to_go(trait):
    table = rolling_ones("2023").seat(model(trait), [model(), model("Nightmare")])
    table.set("B2", injury=6).next_round(stop="planned").answer(1)
    assert "B2" in on_offer(table)


@pytest.mark.parametrize("trait", ["You're Fun", "God's Work"])
def test_a_waiting_plant_can_be_named_for_later(trait):
    table = rolling_ones("2023").seat(model(trait), [model(), model("Plant")], stop="target")
    assert on_offer(table) == ["B1", "B2"]


@pytest.mark.parametrize(
    ("trait", "victim"), [("Manipulative", "B2"), ("The World's Greatest Detective", "B1")]
)
def test_an_exposed_model_never_leaves_its_crew_with_no_one_to_go(trait, victim):
    table = rolling_ones("2023")
    table.seat(
        model(trait), [model(willpower=1), model(willpower=1)], card="Exposed", stop="target"
    )
    table.take("B1").go_on("planned").answer(1).take(victim).go_on().finish("A1")
    refusals = [actions.activate(table.game, who).refusal for who in ("B1", "B2")]
    assert refusals == ["It cannot go first", ""]


# Trial, and a deck that the box runs.


def on_trial():
    attorney = model("Trial", "Intel Support 1")
    table = card_table.seat(rolling_ones("2023"), [attorney, model()], [model(), model()], draws=0)
    return table.use("A1", "Set a Suspect").take("Yes").finish("A1")


def test_the_reveal_that_disrupts_an_attorney_still_ends_its_trial():
    table = on_trial().use("B1", "Reveal a Suspect").answer("A")
    assert table.get("A1", "away")
    assert pile(table.take("Trial"), "B", "bottom") == ["Big"]


def test_a_trial_ends_once_its_attorney_has_left():
    table = on_trial().use("B1", "Reveal a Suspect").answer("A").decline().finish("B1")
    assert "Trial*" not in table.marks("A1")
    assert not said(table, "Top card")


def test_a_trial_shows_the_next_card_after_a_draw_and_after_the_shuffle():
    table = on_trial().start("B1")
    assert "Top card of B: Small" in play(table, "B", "Quick").go_on().notes
    assert said(table.finish("B1").next_round(), "Top card of B")
    assert said(table.use("A2", "Trial: top card"), "Top card of B")


def test_an_empty_deck_is_not_searched():
    table = card_table.seat(rolling_ones("2023"), model("Inspiration"), cards=DECK[:2], draws=0)
    play(table.start("A1"), "A", "Quick")
    assert "Search the deck" not in table.offers


# What a rule keeps on a model.


def test_being_dampened_is_no_trait_to_take_away():
    crew = [model("Power Dampening"), model("Brainwash")]
    table = rolling_ones("2023").seat(crew, model("Dodge", "Luck"))
    table.use("A1", "Power Dampening").pick("B1").use("A2", "Set a Suspect").take("Brainwash")
    assert choices(table) == ["Dodge", "Luck", "Inspire"]


@pytest.mark.parametrize("state", ["Prey", "Infected counter", "Diagnosed"])
def test_other_states_are_no_traits_either(state):
    book = book_for("2023")
    assert book.compiled(book.by_short(state)).faces[state]["no_trait"]


@later_editions
def test_the_seasons_are_no_charges_of_gel(edition):
    table = rolling_ones(edition).seat(model("Seasonal Criminal", "Explosive Gel"))
    table.set("A", vp=36).next_round()
    assert table.skill("A1", "defense") == 5
    assert table.refusal("A1", "Set off Gel")
    table.use("A1", "Explosive Gel").finish("A1").next_round()  # from step 3 round to step 2
    assert (table.skill("A1", "attacks"), table.skill("A1", "defense")) == (5, 3)
    assert not table.refusal("A1", "Set off Gel")


def test_ice_age_cards_are_no_charges_of_gel():
    table = rolling_ones("app").seat(model("A Lot Colder", "Explosive Gel"))
    assert table.use("A1", "Count Ice Age cards").take("2").refusal("A1", "Set off Gel")
    assert table.use("A1", "Count Ice Age cards").take("0").skill("A1", "attacks") == 3


@pytest.mark.parametrize("rulebook", ["1.4", "2023"])
def test_an_old_radio_gives_one_manipulate_under_either_rulebook(rulebook):
    table = rolling_ones("1.4")
    table.rulebook = rulebook
    table.seat([model(rank="Leader"), model("Radio")], counting=True).start("A2")
    assert list(table.game.items("A2", "slots")).count("manipulate") == 1


# What follows from an earlier pick or hit.


@later_editions
def test_reverberation_pushes_only_those_whom_the_cry_reached(edition):
    table = rolling_ones(edition).seat(model("Canary Cry", "Reverberation"), [model(), model()])
    table.use("A1", "Canary Cry").pick("B2").go_on("used").take("Reverberation")
    assert not table.question
    assert ["Push*" in table.marks(who) for who in ("B1", "B2")] == [False, True]
    assert not table.use("A1", "Canary Cry").pick().offers


def test_a_bodyguard_takes_a_template_that_misses():
    sprayer = model(weapons=[gun("Expansive", "Blind", injury=0, rof=0)])
    table = rolling_ones("2023").seat(sprayer, [model(rank="Leader"), model("Bodyguard")])
    table.attack("A1", "B1").take("Bodyguard").go_on()
    assert ["Blind" in table.marks(who) for who in ("B1", "B2")] == [False, True]


def test_a_pull_is_not_called_a_push():
    table = rolling_ones("app").seat(model()).give("B1", "Pull 3")
    assert said(table, "pulled")
    assert not said(table, "pushed")


def test_revenge_has_no_toggle_for_a_template():
    crew = [model("Revenge"), model(weapons=[gun("Expansive", rof=0)])]
    facts = rolling_ones("1.4").seat(crew).shot("A2", "B1").scene.facts
    assert not [text for text, _, _ in facts if text.startswith('Foe 8"')]


def test_a_joker_who_has_finished_gains_no_manipulate():
    table = card_table.seat(rolling_ones("2023"), model("You're Fun"), draws=0)
    play(table.finish("A1").start("B1"), "B", "Quick").go_on()
    assert not said(table, "extra manipulate")


# Actions that cost none, and models that another side controls.


@pytest.mark.parametrize("trait", ["Aggressive Schizophrenia", "To Prove a Point"])
def test_an_extra_action_costs_an_effort_near_sad_life(trait):
    table = rolling_ones("1.4").seat(model(trait), [model("Sad Life"), model()])
    table.use("B1", "Move").go_on("each").pick("A1").start("A1")
    if table.offers:
        table.take(trait)
    else:
        table.use("A1", trait)
    assert table.damage("A1") == (0, 1)


def test_a_mine_uses_up_the_special_action_that_defying_intimidate_allows():
    table = Table(book_for("2023")).seat(model("Intimidate"), model("Mine"))
    table.use("A1", "Intimidate").use("B1", "Defy Intimidate").use("B1", "Set a Suspect")
    assert table.take("Mine").marks("B1")["Intimidate*"] == 1


@pytest.mark.parametrize("control", ["Control Pheromones", "Mental Dominance"])
@pytest.mark.parametrize("trait", ["Flaming Wave", "Funny Bomb", "Painful Empathy"])
def test_a_controlled_model_is_not_made_to_hurt_itself(control, trait):
    table = Table(book_for("1.4")).seat([model(control), model()], model(trait))
    table._dice = lambda roll: [6] * len(roll.kinds)
    table.set("A2", injury=1).use("A1", control).go_on("command")
    assert trait not in str(table.question.options)


@pytest.mark.parametrize(
    ("edition", "trait"),
    [
        ("1.4", "Bot Bomb"),
        ("1.4", "Henchman Bomb"),
        ("app", "Served Well"),
        ("2023", "Family Dinner"),
    ],
)
def test_a_dominated_model_is_not_its_own_victim(edition, trait):
    ours = [model("Mental Dominance", "Bot"), model("Bot")]
    table = Table(book_for(edition)).seat(ours, model(trait, "Bot")).set("B1", injury=1)
    table._dice = lambda roll: [6] * len(roll.kinds)
    table.use("A1", "Mental Dominance").go_on("command").take(trait)
    assert on_offer(table) == ["A1", "A2"]


@pytest.mark.parametrize(
    ("edition", "trait"),
    [
        ("1.4", "Archie"),
        ("1.4", "Timely Arrival"),
        ("1.4", "Multiverse Teleportation Device"),
        ("2023", "Timely Arrival"),
        ("2023", "Explosive Arrival"),
        ("2023", "Airborne Deployment"),
    ],
)
def test_a_model_that_secure_the_area_holds_back_does_not_arrive_by_its_trait(edition, trait):
    table = Table(book_for(edition))
    table.seat([model(rank="Leader"), model(trait)], model(rank="Leader"), card="Secure the Area")
    table.begin(actions.end_phase(table.game), overrule=True)
    while table.question.key != "audacity":
        assert not table.offers
        table.answer([6, 1] if table.question.key == "roll_off" else table.question.default)
    assert table.get("A2", "away")


# The Boss's Inspire.


@pytest.mark.parametrize("trait", ["One of the Boys", "Inspiring Presence (Sam)"])
def test_no_one_is_inspired_for_a_boss_that_is_off_the_table(trait):
    follower = model(trait, rank="Sidekick" if trait == "One of the Boys" else "Henchman")
    crew = [model("Plant", rank="Leader"), follower, model(alias="Sam")]
    assert not Table(book_for("app")).seat(crew, counting=True).start("A2").offers


def test_an_inspired_moment_needs_a_boss_on_the_table():
    crew = [model("Plant", rank="Leader"), model("Inspired Moment", rank="Sidekick")]
    assert Table(book_for("2023")).seat(crew).refusal("A2", "Inspired Moment")


def test_inspiring_presence_does_not_ask_about_a_simple_mind():
    crew = [model(rank="Leader"), model("Inspiring Presence (Sam)", "Simple Mind")]
    table = Table(book_for("app")).seat([*crew, model(alias="Sam")], counting=True)
    assert not table.start("A2").offers


@every_edition
def test_an_heir_with_absolute_power_inspires_further_as_owlman_activates(edition):
    crew = [model(rank="Leader"), model("Absolute Power", rank="Sidekick"), model("Hates Humanity")]
    table = rolling_ones(edition).seat(crew).set("A1", injury=6).go_on()
    assert table.start("A3").marks("A2")["Inspire"] == 8


def test_absolute_power_doubles_the_full_inspire_of_a_chain_of_command():
    heir = model("Absolute Power", "Chain of Command", rank="Sidekick")
    table = rolling_ones("1.4").seat([model(rank="Leader"), heir]).set("A1", injury=6).go_on()
    assert table.start("A2").marks("A2")["Inspire"] == 16


def test_owlmans_menu_has_the_fall_of_a_friend_that_is_pushed():
    table = Table(book_for("2023")).seat([model(), model("Hates Humanity")])
    table.start("A2").give("A1", "Push 2")
    assert any(label.endswith("falls") for label in table.labels("A2"))


@pytest.mark.parametrize("trait", ["Fight Me!", "For the Family"])
def test_a_protector_that_has_stepped_in_can_be_guarded(trait):
    protector = model("Protector (Sam)", alias="Carmine Falcone", rank="Leader")
    table = Table(book_for("app")).seat(model(), [protector, model(alias="Sam"), model(trait)])
    table._dice = lambda roll: [4 if kind == "strength" else 1 for kind in roll.kinds]
    assert table.attack("A1", "B2").take("Protector").offers == [trait]


@pytest.mark.parametrize("edition", ["app", "2023"])
@pytest.mark.parametrize("trait", ["Bodyguard", "Protect Me!"])
def test_a_later_deadliest_man_lets_a_new_target_be_guarded(edition, trait):
    own, others = ([trait], []) if trait == "Protect Me!" else ([], [trait])
    foes = [model("Protector (Sam)", *own, rank="Leader"), model(alias="Sam"), model(*others)]
    table = Table(book_for(edition)).seat(model("Deadliest Man on Earth"), foes)
    table._dice = lambda roll: [4 if kind == "strength" else 1 for kind in roll.kinds]
    assert table.attack("A1", "B2").take("Protector").offers == [trait]


def test_rapid_fire_is_refused_with_only_an_ice_template_to_fire():
    shooter = model("Rapid Fire", weapons=[gun("Ice Template", rof=1)])
    assert Table(book_for("1.4")).seat(shooter).start("A1").refusal("A1", "Rapid Fire")


def test_for_the_family_yields_to_the_deadliest_man_on_earth():
    family = [model(alias="Carmine Falcone"), model("For the Family")]
    table = Table(book_for("1.4")).seat(model("Deadliest Man on Earth"), family)
    assert not table.attack("A1", "B1", 1, 1, 1, 5, 1, 1, 1).offers


@pytest.mark.parametrize("trait", ["One Shot Gun", "Hidden Sniper"])
def test_a_traits_own_gun_finds_another_target_after_disappearing(trait):
    table = Table(book_for("2023")).seat(model(trait), [model(), model("Disappearing")])
    table._dice = lambda roll: [5] * len(roll.kinds)
    table.use("A1", trait).take("B2").aim("B2").take("Disappearing").take("No")
    assert table.take("Another target").go_on().damage("B1")[0] >= 3


def test_tough_skin_takes_one_from_a_mines_strength_die():
    for face, injury in (2, 0), (3, 2):
        table = Table(book_for("1.4")).seat(model("Mine"), model("Tough Skin"))
        table.set("A", suspects=1).use("A1", "Mine").move("B1").take("Mine", face)
        assert table.damage("B1") == (injury, 0)


def test_the_2022_invulnerability_is_not_pinned_down():
    table = Table(book_for("app")).seat(model("Feral"), model("Invulnerability 1"))
    table.use("A1", "Feral").attack("A1", "B1", 5, 1, 1, 1, 1, 1, 1)
    assert "Pinned Down" not in table.marks("B1")


@later_editions
@pytest.mark.parametrize("trait", ["Intel Support 4", "Invulnerability 1"])
def test_the_2022_roots_pin_no_model_that_is_immune_to_effects(edition, trait):
    book, other_book = (lambda: book_for("app")), (lambda: book_for(edition))
    assert not mixed(book, model("Roots"), other_book, model()).refusal("A1", "Roots")
    assert mixed(book, model("Roots"), other_book, model(trait)).refusal("A1", "Roots")


def pinned_by_older_roots(*traits):
    table = mixed(lambda: book_for("app"), model("Roots"), lambda: book_for("2023"), model(*traits))
    assert table.use("A1", "Roots", 6, 6, 6).refusal("B1", "Move") == "Pinned Down"
    return table


def test_todays_cool_under_fire_frees_a_pinned_veteran():
    table = pinned_by_older_roots("Cool Under Fire", "Veteran").start("B1")
    assert not table.take("Cool Under Fire").refusal("B1", "Move")


def test_a_family_dinner_frees_a_pinned_model():
    table = pinned_by_older_roots("Family Dinner")
    assert not table.refusal("B1", "Family Dinner")
    assert not table.use("B1", "Family Dinner").take("Remove a Status").refusal("B1", "Move")


def test_raised_with_venom_takes_its_dose_before_an_attack_is_aimed():
    table = Table(book_for("2023")).seat(model("Raised with Venom", "Venom Dose (2)"))
    table.set("A1", stun=5).start("B1").use("B1", "Venom for Model")
    assert table.shot("B1", "A1").defense_limit == 2


def test_a_void_priests_slow_outlasts_that_of_stop():
    table = Table(book_for("1.4")).seat([model("Stop!"), model("Void Priest")])
    table._dice = lambda roll: [6] * len(roll.kinds)
    table.use("A1", "Stop!").go_on()
    assert not table.refusal("A2", "Void Priest")


def test_leading_from_the_shadows_inspires_no_simple_mind():
    boss = model("Leading from the Shadows", "Timely Arrival", rank="Leader")
    table = Table(book_for("app")).seat([boss, model(), model("Simple Mind")], counting=True)
    assert ["Inspire*" in table.start(who).marks(who) for who in ("A2", "A3")] == [True, False]
