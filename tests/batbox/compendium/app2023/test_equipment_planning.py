"""What items do for deployment, activations, markers and cards."""

from batrules.skirmish import actions
from tests.batbox.compendium.app2023.crew_table import options, score, seat
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import gun, model

BACK = "Model 1: Back on Track"


def said(table, words):
    return any(words in note for note in table.notes)


@story("Aerial Locator")
def test_the_locator_lights_one_model_for_one_round(table):
    table.seat(model("Aerial Locator", weapons=[gun()]), [model(), model()], stop="round")
    table.take("Aerial Locator").take("B1").go_on()
    assert [table.plan("A1", foe).total("lit") for foe in ("B1", "B2")] == [1, 0]
    assert table.next_round(stop="audacity").go_on().plan("A1", "B1").total("lit") == 0


@story("Aerial Locator", "Born in the Darkness")
def test_the_locator_opens_a_model_born_in_darkness_to_a_sneak_attack(table):
    foes = [
        model("Born in the Darkness"),
        model("Born in the Darkness"),
        model("Always Illuminated"),
    ]
    table.seat(model("Aerial Locator", "Sneak Attack"), foes, stop="round")
    assert options(table.take("Aerial Locator")) == ["A1", "B1", "B2"]
    table.take("B1").go_on()
    shots = [table.shot("A1", foe, facts={"Unseen at start": 1}) for foe in ("B1", "B2")]
    assert [shot.defense_limit for shot in shots] == [0, 3]


@story("Airborne Deployment")
def test_an_airborne_model_arrives_from_round_two_and_may_act(table):
    table.seat([model(), model("Airborne Deployment")])
    assert table.get("A2", "away")
    table.next_round(stop="round").decline().go_on()
    table.next_round(stop="round").take("Airborne Deployment").go_on()
    assert (table.get("game", "round"), table.refusal("A2", "Move")) == (3, "")


@story("Airborne Deployment")
def test_an_airborne_model_brings_its_swarms_only_once_it_has_arrived(table):
    cleo = model("Sewer Swarm 3", "Airborne Deployment")
    table.seat([model(), cleo], reserves=(model(alias="Sewer Swarm"),))
    assert table.get("A", "models") == 2
    table.next_round(stop="round").take("Airborne Deployment").go_on()
    assert not table.refusal("A2", "Sewer Swarm")


@story("Airborne Deployment")
def test_intel_support_does_not_bring_an_airborne_model_in_early(table):
    table.seat([model(), model("Intel Support (4)", "Airborne Deployment")])
    table.next_round(stop="round").decline().go_on("initiative").take("A")
    assert table.question.key == "audacity"


@story("Always Prepared")
def test_setting_a_suspect_recalls_the_thwart(table):
    assert (
        "Always Prepared"
        in table.seat(model("Always Prepared")).use("A1", "Set a Suspect").reminders
    )


@story("Back on Track")
def test_a_task_counter_buys_off_a_bomb(table):
    seat(table, "Cranial Bomb", [model("Back on Track"), model()]).next_round()
    assert (table.get("A", "Bomb pile"), bool(table.refusal("A1", BACK))) == (4, True)
    score(table.start("A1"), "A").take("Yes").use("A1", BACK)
    assert (table.get("A", "Bomb pile"), "Task*" in table.marks("A1")) == (5, False)


@story("Back on Track")
def test_back_on_track_from_an_enemys_menu_fills_its_own_pile(table):
    seat(table, "Cranial Bomb", [model("Back on Track"), model()]).next_round()
    score(table.start("A1"), "A").take("Yes").finish("A1").use("B1", BACK)
    assert [table.get(side, "Bomb pile") for side in "AB"] == [5, 0]


@story("Back on Track")
def test_back_on_track_is_in_every_models_menu(table):
    table.seat([model("Back on Track"), model("Hates Humanity")])
    assert all(BACK in table.labels(who) for who in ("A2", "B1"))


@story("Right Motivation")
def test_without_a_task_it_manipulates_once_more(table):
    def slots(who):
        return len(table.start(who).game.items(who, "slots"))

    crew = [model(*traits, rank="Free Agent") for traits in ((), *[["Right Motivation"]] * 2)]
    seat(table, "Cranial Bomb", crew, [model(), model()], counting=True)
    score(table, "A").take("Yes").take("A3")
    usual = slots("A1")
    table.finish("A1").finish("B1")
    assert slots("A2") == usual + 1
    table.finish("A2").finish("B2")
    assert slots("A3") == usual


@story("Right Motivation")
def test_the_extra_manipulate_is_for_its_own_activation_and_not_a_hypnotists(table):
    keen = model("Right Motivation", "Distract", rank="Free Agent")
    table.seat(model(weapons=[gun("Hypnotize")], rank="Leader"), [keen, model()], counting=True)
    table.attack("A1", "B1", 1, 1, 1, 4).answer(0, 6, 6).take("Distract")
    assert not said(table, "an extra manipulate")
    assert said(table.take("Stop").finish("A1").start("B1"), "an extra manipulate")


@story("Right Motivation")
def test_the_extra_manipulate_goes_and_comes_with_the_task_until_it_is_taken(table):
    def extra():
        return list(table.game.items("A1", "slots")).count("manipulate")

    keen = model("Right Motivation", "Back on Track", rank="Free Agent")
    seat(table, "Cranial Bomb", [keen, model()], counting=True).next_round().start("A1")
    score(table, "A").take("Yes")
    assert extra() == 0
    table.use("A1", BACK)
    assert extra() == 1
    score(table.use("A1", "Set a Suspect"), "A").use("A1", BACK)
    assert list(table.game.items("A1", "slots")) == ["move", "tactical", "special"]


@story("Broken Equipment")
def test_a_broken_helmet_gives_no_trait(table):
    table.seat(model("Broken Equipment"), model("Reinforced Gloves"), stop="choose")
    table.take("One trait, no Dose").go_on()
    assert table.weapons("B1") == ["Unarmed"]


@story("Campaign Banner")
def test_the_banner_widens_inspire(table):
    assert table.seat(model("Campaign Banner", rank="Leader")).marks("A1")["Inspire"] == 12


@story("Familiar Subject")
def test_a_suspect_by_an_enemy_searches_for_its_suit(table):
    table.seat(model("Familiar Subject", "Spades"))
    table.use("A1", "Set a Suspect").take("Familiar Subject")
    assert (said(table, "Suit"), said(table, "searches")) == (True, True)


@story("Familiar Subject")
def test_only_a_model_with_a_suit_is_offered_the_search(table):
    table.seat([model("Familiar Subject"), model("Familiar Subject", "Hail to the Queen!")])
    assert table.use("A1", "Set a Suspect").offers == []
    assert table.use("A2", "Set a Suspect").offers == ["Familiar Subject"]


@story("Inspiration")
def test_inspiration_searches_only_for_its_own_card(table):
    seat(table, "", [model("Inspiration"), model()], decks=True).start("A1")
    score(table, "A").take("Search the deck")
    assert table.take("Blank").get("A", "hand") == [1, 2, 2, 5]  # and nothing is drawn
    seat(table, "", [model("Inspiration"), model()]).start("A2")
    assert not said(score(table, "A"), "search")


@story("Inspired Moment")
def test_a_free_agent_is_inspired_once_a_game(table):
    table.seat([model(rank="Leader"), model("Inspired Moment", rank="Free Agent")], counting=True)
    table.use("A2", "Inspired Moment").go_on()
    assert "Inspire*" in table.marks("A2")
    assert table.next_round().refusal("A2", "Inspired Moment") == "Used up"
    assert "One of the Boys" not in table.marks("A2")


@story("It's a Dud")
def test_a_dud_is_recalled_as_it_activates(table):
    assert "It's a Dud" in table.seat(model("It's a Dud")).start("A1").reminders


@story("King's Call")
def test_the_king_calls_back_a_servant_for_a_pass(table):
    table.seat([model("King's Call"), model("For My Lords!"), model()])
    assert table.set("A3", injury=6).refusal("A1", "King's Call")
    passes = table.set("A2", injury=6).get("B", "passes")
    table.use("A1", "King's Call")
    assert (table.get("A2", "casualty"), table.damage("A2")) == (0, (0, 0))
    assert table.get("B", "passes") == passes + 1


@story("Large Roots")
def test_roots_impair_friend_and_foe(table):
    table.seat([model("Large Roots"), model()])
    impaired = table.movement("A2").distance([1, 0, 0, 0])
    for mover in ("A2", "B1"):
        assert (
            table.use(mover, "Large Roots").movement(mover).distance([0, 0, 0, 0]) == impaired < 10
        )
        table.finish(mover)


@story("Large Roots")
def test_the_roots_of_both_sides_add_up_but_do_not_hinder_intel_support(table):
    table.seat([model("Large Roots"), model()], [model("Large Roots"), model("Intel Support (4)")])
    assert table.refusal("B2", "Large Roots")
    table.start("A2")
    for _ in range(2):
        menu = actions.options(table.game, "A2")
        roots = [a for a in menu if a.label == "Large Roots" and not a.refusal]
        assert roots
        table.begin(roots[0])
    assert table.movement("A2").base == 2


@story("Last Service")
def test_a_lost_friend_searches_the_deck(table):
    table.seat([model("Last Service"), model()]).set("A2", injury=6)
    assert said(table.take("Last Service"), "searches for any card")


@story("Level Up")
def test_levelling_up_sets_two_suspects_in_round_one(table):
    table.seat(model("Level Up"), stop="plan").take("Level Up").take("Level Up")
    assert (table.offers, table.get("A", "suspects")) == ([], 2)


@story("Levy's Work")
def test_a_second_activation_costs_two_injury(table):
    table.seat([model("Levy's Work"), model()], [model(), model()])
    table.finish("A1").take("Act again later").finish("B1")
    assert (table.get("A1", "done"), table.damage("A1")) == (0, (0, 0))
    table.finish("A1")
    assert (table.get("A1", "done"), table.damage("A1"), table.offers) == (1, (2, 0), [])


@story("Levy's Work")
def test_a_servant_called_back_between_its_activations_still_pays_for_the_second(table):
    table.seat([model("King's Call"), model("Levy's Work", "For My Lords!")])
    table.finish("A2").take("Act again later").set("A2", injury=6).use("A1", "King's Call")
    assert table.finish("A2").damage("A2") == (2, 0)


@story("Lords of Gotham")
def test_the_extra_sewer_is_recalled(table):
    assert "Lords of Gotham" in table.seat(model("Lords of Gotham")).reminders


@story("Silver Dollar")
def test_a_casualty_earns_blood_money(table):
    table.seat(model("Silver Dollar", weapons=[gun(rof=1)]), [model(), model(endurance=1)])
    assert table.attack("A1", "B1", 5, 1).get("A", "Blood Money") == 0
    assert table.next_round().attack("A1", "B2", 5, 1).get("A", "Blood Money") == 1


@story("The Cleaner")
def test_the_cleaner_draws_for_an_enemy_suspect(table):
    table.seat(model("The Cleaner")).set("B", suspects=1)
    assert said(table.use("A1", "Reveal a Suspect").take("B"), "may draw")


@story("Upgraded CPU")
def test_the_extra_clues_are_recalled_with_their_trait(table):
    table.seat(model("Upgraded CPU", "Can You Solve This? 2")).set("A", suspects=1)
    assert "Upgraded CPU" in table.use("A1", "Can You Solve This?", 3).reminders


@story("Inspiration")
def test_inspiration_does_not_search_in_an_action_out_of_turn(table):
    seat(table, "", [model("Support (Sam)"), model("Inspiration", alias="Sam")])
    assert not said(score(table.use("A1", "Support"), "A"), "search")
    assert said(score(table.take("Stop").start("A2"), "A"), "search")


@story("King's Call")
def test_an_overruled_first_action_still_goes_ahead_once_its_slot_is_chosen(table):
    table.seat([model("King's Call"), model("For My Lords!")], counting=True).set("A1", audacity=1)
    offered = {action.label: action for action in actions.options(table.game, "A1")}
    assert "King's Call" in offered
    assert offered["King's Call"].refusal  # no servant has fallen
    table.begin(offered["King's Call"], overrule=True)
    assert table.question.title == "Spend which?"
    left = table.answer("tactical").get("A1", "slots")
    assert {"move", "tactical", "special"} - set(left) == {"tactical"}
