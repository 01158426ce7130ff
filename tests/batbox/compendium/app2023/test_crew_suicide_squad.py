from tests.batbox.compendium.app.moves import said, tips
from tests.batbox.compendium.app2023.crew_table import asked, options, remove, score, seat
from tests.batbox.compendium.app2023.moves import HIGH, roll, story
from tests.batbox.compendium.card_table import choices
from tests.batbox.compendium.table import model

CREW = "Cranial Bomb"
BOMB = "Cranial Bomb card"


def bombs(table):
    return table.get("A", "Bomb pile")


def tasked(table):
    return [who for who in ("A1", "A2", "A3", "A4") if "Task*" in table.marks(who)]


def squad(table, *models, **how):
    """With one bomb card already out of the pile."""
    return seat(table, CREW, list(models), **how).set("A", **{"Bomb pile": 5})


@story(CREW, "Task")
def test_a_task_goes_to_the_acting_model_or_else_to_any(table):
    seat(table, CREW, [model(), model(), model()]).start("A2")
    score(table, "A").take("Yes")
    assert tasked(table) == ["A2"]
    assert said(table, "no bomb card")
    score(table.finish("A2"), "A").take("A3")
    score(table, "A", 3).take("No")
    assert tasked(table) == ["A2", "A3"]
    table.next_round()
    assert (bombs(table), tasked(table)) == (5, [])


@story(CREW)
def test_models_without_a_task_draw_on_a_pile_of_six(table):
    seat(table, CREW, [*[model()] * 5, model("Swarm")])
    assert (bombs(table), table.get("A", "own_deck")) == (6, 1)
    remove(table, "A5").next_round()
    assert bombs(table) == 2
    table.next_round()
    assert bombs(table) == 0
    assert said(table, "shuffle 2")


@story(CREW, "First to Fall")
def test_a_bomb_removes_the_acting_model_or_the_first_to_fall(table):
    squad(table, model(), model(), model("First to Fall"))
    table.use("A2", BOMB).take("It removes a model")
    assert options(table) == ["A2", "A3"]
    table.take("A3").take("Card to the pile")
    assert (table.get("A3", "casualty"), bombs(table)) == (1, 6)


@story(CREW, "First to Fall")
def test_a_bomb_in_an_enemys_activation_returns_to_the_squads_pile(table):
    squad(table, model(), model("First to Fall"))
    table.use("B1", BOMB).take("It removes no one").take("Card to the pile")
    assert (bombs(table), table.get("B", "Bomb pile")) == (6, 0)


@story("Volunteer")
def test_a_volunteer_has_no_bomb_and_may_pass_its_task_on(table):
    squad(table, model("Volunteer"), model()).use("A1", BOMB)
    assert choices(table) == ["Card to the pile", "Card elsewhere"]
    score(table.take("Card elsewhere"), "A").take("Yes").take("Pass the Task on")
    assert tasked(table) == ["A2"]


@story("A.R.G.U.S. Commander")
def test_a_task_near_the_commander_brings_one_more(table):
    squad(table, model("A.R.G.U.S. Commander"), model(), model(), model()).start("A2")
    score(table, "A").take("Yes").take("A.R.G.U.S. Commander").take("A4")
    assert (tasked(table), asked(table)) == (["A2", "A4"], "")


@story("AFK")
def test_a_bomb_is_the_end_of_intel_support_that_is_afk(table):
    squad(table, model(), model("AFK", "Intel Support 3"))
    assert "AFK" in table.use("A2", BOMB).take("It removes a model").reminders
    table.take("Card elsewhere").next_round(stop="roll_off").go_on("initiative").take("A")
    assert (table.get("A2", "casualty"), asked(table)) == (1, "audacity")


@story("Honor among Thieves")
def test_a_bomb_card_goes_back_to_the_pile_once_a_game(table):
    squad(table, model("Honor among Thieves")).use("A1", "Honor among Thieves")
    assert bombs(table) == 6
    assert table.next_round().refusal("A1", "Honor among Thieves") == "Used up"


@story("Honor among Thieves", "Reckless Leader")
def test_there_are_no_bomb_cards_in_another_crew(table):
    seat(table, "", [model("Honor among Thieves", "Reckless Leader"), *[model()] * 4])
    assert table.refusal("A1", "Honor among Thieves")
    assert table.refusal("A1", "Reckless Leader")


@story("Precognition")
def test_precognition_draws_and_sees_the_attackers_effort(table):
    squad(table, model("Precognition")).start("A1")
    assert said(table, "may draw")
    assert said(table, "may be a Cranial Bomb")
    assert tips(table, "B1", "A1") == ["Precognition"]


@story("Really Tenacious")
def test_the_tenacious_come_back_at_a_suspect(table):
    squad(table, model(), model("Really Tenacious")).use("A1", "Set a Suspect")
    table.set("A2", injury=6).next_round(stop="plan").take("Really Tenacious")
    assert (table.get("A2", "casualty"), table.damage("A2")) == (0, (0, 0))


@story("Really Tenacious")
def test_the_tenacious_do_not_come_back_from_either_bomb(table):
    squad(table, model("Henchman Bomb"), *[model("Really Tenacious")] * 3)
    table.use("A1", "Set a Suspect").use("A1", "Henchman Bomb").take("A2").pick()
    table.use("A3", BOMB).take("It removes a model").take("Card elsewhere")
    remove(table, "A4").next_round(stop="plan")
    assert table.offers == ["Really Tenacious"]
    table.take("Really Tenacious")
    assert [table.get(who, "casualty") for who in ("A2", "A3", "A4")] == [1, 1, 0]


@story("Reckless Leader")
def test_a_bomb_card_in_hand_buys_two_audacity_markers(table):
    squad(table, *[model()] * 4, model("Reckless Leader"), model(), model())
    table.use("A5", "Reckless Leader")
    assert (list(table.question.models), table.question.most) == (["A5", "A6", "A7"], 2)
    table.pick("A5", "A7")
    assert (bombs(table), table.get("A5", "audacity"), table.get("A7", "audacity")) == (4, 1, 1)
    table.finish("A5").set("A", **{"Bomb pile": 0})
    assert table.refusal("A5", "Reckless Leader") == "Not enough Bomb pile"


@story("Really Tenacious")
def test_under_the_older_rulebook_too_the_tenacious_come_back_unhurt(table):
    table.rulebook = "1.4"
    squad(table, model(), model("Really Tenacious")).use("A1", "Place a Suspect")
    table.set("A2", injury=6).next_round(stop="plan").take("Really Tenacious")
    assert (table.get("A2", "casualty"), table.damage("A2")) == (0, (0, 0))


@story(CREW)
def test_a_task_does_not_go_by_an_action_out_of_turn(table):
    squad(table, model("Coordination"), model()).use("A1", "Coordination")
    assert options(score(table, "A").take("Yes")) == ["A1", "A2"]
    roll(squad(table, model("Mind Control")).use("A1", "Mind Control"), *HIGH)
    assert tasked(score(table, "A").take("Yes")) == ["A1"]


@story("Task", "Volunteer")
def test_a_model_may_hold_two_tasks_and_spend_one(table):
    squad(table, model("Volunteer"), model("Back on Track")).start("A1")
    score(table, "A").take("Yes").take("Pass the Task on")
    score(table, "A").take("Pass the Task on")
    assert tasked(table.use("A2", "Model 2: Back on Track")) == ["A2"]


@story(CREW)
def test_a_ko_model_is_not_the_first_to_fall(table):
    squad(table, model(), model("First to Fall")).set("A2", stun=6)
    assert table.refusal("B1", BOMB)
    assert table.use("A1", BOMB).take("It removes a model").get("A1", "casualty")


@story("A.R.G.U.S. Commander")
def test_the_commander_sees_the_task_of_a_model_that_hates_humanity(table):
    squad(table, model("A.R.G.U.S. Commander"), model("Hates Humanity")).start("A2")
    assert tasked(score(table, "A").take("Yes").take("A.R.G.U.S. Commander")) == ["A1", "A2"]
