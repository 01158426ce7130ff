"""Today's rules where they meet guards, stand-ins, rerolls, second activations and returns."""

from tests.batbox.compendium.app.moves import MISS, ONE_HIT, said
from tests.batbox.compendium.app2023.moves import roll, story
from tests.batbox.compendium.app2023.named_cards import play, with_cards
from tests.batbox.compendium.table import model

SET = "Set a Suspect"
DEADLIEST = "Deadliest Man on Earth"


# Questions that could change nothing.


@story("Hand!!")
def test_hand_is_asked_about_inspire_only_for_a_suspect(table):
    table.seat([model(), model("Hand!!", rank="Free Agent")])
    assert not table.use("A2", "Enter a Sewer").question
    assert table.next_round().use("A2", SET).question
    labels = [label for _, label, _ in table.question.options]
    assert labels == ["In Inspire range", "Out of range"]


@story("Cool Under Fire")
def test_cool_under_fire_takes_a_status_and_leaves_a_penalty(table):
    table.seat([model("Cool Under Fire"), model("Veteran")])
    table.give("A2", "Attack Penalty 1").give("A2", "Blind").start("A2").take("Cool Under Fire")
    assert (table.question, list(table.marks("A2"))) == (None, ["Attack Penalty"])


@story("Family Dinner")
def test_family_dinner_takes_a_status_and_leaves_a_penalty(table):
    table.seat([model("Family Dinner"), model()])
    table.give("A1", "Defense Penalty 1").give("A1", "Blind").use("A1", "Family Dinner").take("A2")
    assert (table.question, list(table.marks("A1"))) == (None, ["Inspire", "Defense Penalty"])


# A roll that may yet be rolled again.


@story("Tangible Fear")
def test_tangible_fear_waits_until_a_failure_is_final(table):
    table.seat(model("Tangible Fear"), model("Regrets", "Luck")).start("B1")
    assert not said(roll(table.go_on("effort"), 6, 2), "may discard")
    assert said(table.decline(), "may discard")


@story("Terror", kind="effect")
def test_terror_cards_are_revealed_once_the_roll_is_final(table):
    table.seat(model(), model("Regrets", "Luck")).give("B1", "Terror").start("B1")
    assert roll(table.go_on("effort"), 6, 2).offers == ["Luck"]
    assert table.decline().offers == ["Reveal Terror cards"]


# Who the target is.


@story("Blood Scent")
def test_blood_scent_is_for_attacks_and_not_for_a_traits_blast(table):
    table.seat([model("Blood Scent", "Family Dinner"), model()]).set("A", suspects=1)
    assert table.set("B1", injury=1).plan("A1", "B1").total("strength_roll") == 1
    table.use("A1", "Family Dinner").take("A2").pick("B1", faces=[6])
    assert table.damage("B1") == (2, 1)


@story("Flying Kick")
def test_a_kicked_target_drops_the_suspect_and_not_its_guard(table):
    table.seat(model("Flying Kick"), [model("Protect Me!", alias="Don"), model()])
    table.use("A1", "Flying Kick")
    table.attack("A1", "B1", 1, *ONE_HIT).take("Protect Me!")
    assert table.get("A", "suspects") == 1
    assert said(table, "in contact with Don")


@story("Flying Kick")
def test_a_model_that_steps_in_as_the_target_drops_the_suspect(table):
    table.seat(model("Flying Kick"), [model("Spades"), model("For My Lords!", alias="Five")])
    table.use("A1", "Flying Kick").attack("A1", "B1", 1, *MISS, facts={"Five steps in": 1})
    assert said(table, "in contact with Five")


@story(DEADLIEST)
def test_the_deadliest_man_poisons_the_model_that_steps_in(table):
    table.seat(model(DEADLIEST), [model("The Fear Master"), model()]).give("A1", "Terror")
    table.attack("A1", "B1").take("The Fear Master", *ONE_HIT)
    assert (table.marks("B1").get("Poison"), table.marks("B2").get("Poison")) == (1, 1)
    assert table.question.key == "effort"  # for the Poison test


@story(DEADLIEST)
def test_the_deadliest_man_does_not_poison_a_guard(table):
    table.seat(model(DEADLIEST), [model("Protect Me!"), model()])
    table.attack("A1", "B1", *ONE_HIT).take("Protect Me!")
    assert (table.marks("B1").get("Poison"), table.marks("B2"), table.question) == (1, {}, None)


# Other rules hear of a model that is moved. Clay Body shows it.


@story("Drag")
def test_a_dragged_enemy_is_placed_though_it_cannot_move(table):
    table.seat(model("Drag"), model("Clay Body")).attack("A1", "B1", *ONE_HIT)
    assert "Clay Body" in table.give("B1", "Freeze").finish("A1").pick("B1").reminders


@story("Team Player")
def test_rules_hear_of_a_team_players_move(table):
    table.seat(with_cards("A", model("Team Player", "Clay Body")), with_cards("B", model()))
    assert play(table, "A", "Teamwork Action").offers
    assert "Clay Body" in table.take("Team Player").reminders


@story("Kobra Swarm")
def test_rules_hear_of_a_swarm_that_goes_to_a_suspect(table):
    go = "Cobras to Suspect"
    table.seat([model(), model("Kobra Swarm", "Clay Body", alias="Cobras")]).start("A1")
    assert go not in table.labels("A1")
    assert not table.use("A1", SET).question
    assert "Clay Body" in table.use("A1", go).reminders
    assert go not in table.labels("A1")


# Second activations and returns.


@story("Late Hunter")
def test_a_model_between_two_activations_has_activated(table):
    table.seat([model("Late Hunter"), model()], [model("Levy's Work"), model("Living Legend")])
    assert [table.plan("A1", foe).total("attack_roll") for foe in ("B1", "B2")] == [0, 0]
    table.finish("B2").go_on().finish("B1").take("Act again later")
    assert [table.plan("A1", foe).total("attack_roll") for foe in ("B1", "B2")] == [1, 1]


@story("Hunter")
def test_a_hunter_has_its_special_action_between_two_activations(table):
    table.seat(model("Hunter", "Sapper"), model("Levy's Work"))
    table.finish("B1").take("Act again later")
    assert table.attack("A1", "B1").question
    assert "Special action first" in [label for _, label, _ in table.question.options]


@story("Venom Laboratory")
def test_a_laboratory_serves_a_model_that_returns(table):
    lost = model("Titan Dose 2", alias="Underworlder 1")
    table.seat([model("Righteous Vengeance"), lost, model("Venom Laboratory")], model(willpower=1))
    table.use("A2", "Titan Dose").set("A2", injury=6).next_round()
    table.use("A1", "Righteous Vengeance").aim("B1").decline(*ONE_HIT)
    assert not table.refusal("A2", "Titan Dose")
