from tests.batbox.compendium.app.moves import ONE_HIT, said, slots
from tests.batbox.compendium.app2023.crew_table import remove, resource, score, seat
from tests.batbox.compendium.app2023.moves import roll, story
from tests.batbox.compendium.table import blade, model

OWLS = "Owl Markers"


def prey(table):
    return [who for who in ("B1", "B2") if "Prey" in table.marks(who)]


@story("Thwart!")
def test_thwarts_are_set_before_deployment_and_either_sides_suspect_moves_one(table):
    assert "Thwart!" in seat(table, "Thwart!", stop="pregame").reminders
    table.go_on()
    for who in ("A1", "B1"):
        assert said(table.use(who, "Set a Suspect"), "may move one")


@story("Agent of Order", "Put More Effort")
def test_traits_for_thwart_cards_remind_as_their_models_act(table):
    seat(table, "Thwart!", model("Agent of Order", "Put More Effort"))
    assert "Put More Effort" in table.use("A1", "Set a Suspect").reminders
    assert "Agent of Order" in table.finish("A1").reminders


@story("Countermeasures")
def test_countermeasures_buy_a_thwart_or_waive_a_resources_cost(table):
    seat(table, "Thwart!", model("Countermeasures")).use("A1", "Set a Suspect")
    table.use("A1", "Countermeasures").take("1 RP: a Thwart!")
    assert table.get("A", "resources") == 2
    table.use("A1", "Countermeasures").take("A free Resource")
    assert resource(table, "A", 2).get("A", "resources") == 2


@story("Resourceful Vigilante")
def test_a_resourceful_vigilante_draws_or_searches(table):
    trait = "Resourceful Vigilante"
    seat(table, "Thwart!", model(trait))
    assert said(table.use("A1", trait).take("Draw a card"), "draws 1")
    assert said(table.use("A1", trait).take("Search the deck"), "When Scoring")


@story("Soul-Self")
def test_soul_self_costs_a_counter_for_each_taken_and_ignores_two_damage(table):
    seat(table, "", model("Soul-Self", "Magical Power 3"), model(weapons=[blade(injury=3)]))
    table.use("A1", "Soul-Self").take("2")
    assert (table.get("A1", "magic"), "move" in slots(table, "A1")) == (3, False)
    assert table.refusal("A1", "Soul-Self")
    assert table.attack("B1", "A1", *ONE_HIT).damage("A1") == (1, 0)
    assert table.attack("B1", "A1", *ONE_HIT).damage("A1") == (4, 0)


@story(OWLS)
def test_owls_are_set_before_deployment_and_a_friendly_suspect_moves_one(table):
    assert OWLS in seat(table, OWLS, stop="pregame").reminders
    assert said(table.go_on().use("A1", "Set a Suspect"), "Owls")
    assert not said(table.use("B1", "Set a Suspect"), "Owls")


@story(OWLS)
def test_a_suspect_that_an_enemy_drops_moves_no_owl(table):
    seat(table, OWLS, model("Drop It!"))
    assert not said(roll(table.use("A1", "Drop It!"), 6, 6), "Owls")
    assert said(table.use("A1", "Set a Suspect"), "Owls")


@story("Thwart!")
def test_a_dropped_suspect_lets_the_owner_of_the_model_that_dropped_it_move_a_thwart(table):
    roll(seat(table, "Thwart!", model("Drop It!")).use("A1", "Drop It!"), 6, 6)
    assert said(table, "its owner may move one")
    assert not said(table, "A may move one")


@story(OWLS, "Prey")
def test_one_model_is_prey_and_a_second_in_the_round_costs_a_point(table):
    seat(table, OWLS, model(), [model(), model()]).use("A1", "Set a Suspect")
    resource(table, "A").take("Yes").take("Talon's Prey").take("B1")
    assert (prey(table), table.get("A", "resources")) == (["B1"], 3)
    resource(table, "A").take("Talon's Prey").take("B2")
    assert (prey(table), table.get("A", "resources")) == (["B2"], 2)
    played = table.set("A", resources=0).get("A", "spent_cards")
    assert said(resource(table, "A"), "1 Resource point more")
    assert (prey(table), table.get("A", "spent_cards")) == (["B2"], played)
    assert prey(table.next_round()) == ["B2"]
    assert prey(remove(table, "B2")) == []


@story("Shadowed Perch")
def test_the_perch_takes_the_movement_action_and_nothing_speeds_the_model(table):
    seat(table, OWLS, model("Shadowed Perch")).set("A1", boost=2)
    assert table.movement("A1").base == 10
    assert slots(table.use("A1", "Shadowed Perch"), "A1") == ["tactical", "special"]


@story("Vandalized!")
def test_a_score_is_the_moment_to_vandalize(table):
    assert said(score(seat(table, "Vandalized!"), "A"), "mark scenery")
    assert not said(score(table, "B"), "mark scenery")


@story("Spray Can")
def test_each_spray_can_is_used_once(table):
    seat(table, "Vandalized!", model("Spray Can", "Spray Can"))
    for _ in range(2):
        assert said(table.use("A1", "Set a Suspect").take("Spray Can"), "Vandalized")
    assert not table.use("A1", "Set a Suspect").offers


@story("Countermeasures")
def test_countermeasures_free_no_resource_once_one_has_been_played(table):
    resource(seat(table, "Thwart!", model("Countermeasures")).start("A1"), "A")
    assert table.refusal("A1", "Countermeasures")
    assert table.set("A", suspects=1).use("A1", "Countermeasures").get("A", "resources") == 2


@story(OWLS)
def test_a_cancelled_card_marks_no_prey(table):
    seat(table, OWLS, model(), [model("Exhaustive Planner"), model()]).use("A1", "Set a Suspect")
    assert resource(table, "A").take("Yes").offers == ["Talon's Prey", "Exhaustive Planner"]
    assert prey(table.take("Exhaustive Planner").go_on()) == []
