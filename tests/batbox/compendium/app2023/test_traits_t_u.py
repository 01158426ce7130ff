from batbox.crews.packing.profiles import Objective
from batrules.skirmish import actions
from batrules.skirmish.activation.movement import sight
from tests.batbox.compendium import card_table
from tests.batbox.compendium.app.moves import CRITICAL, MISS, ONE_HIT, pair, said, toggles
from tests.batbox.compendium.app2023.moves import HIGH, roll, story
from tests.batbox.compendium.app2023.named_cards import play, with_cards
from tests.batbox.compendium.table import blade, gun, model

GAS = "Umbrella's Knout Gas"


@story("Team Player")
def test_a_team_player_moves_for_one_card(table):
    table.seat(with_cards("A", model("Team Player"), model()), with_cards("B", model()))
    assert not play(table, "A", "Errand").offers
    assert not play(table, "B", "Teamwork Action").offers
    assert play(table.start("A2"), "A", "Teamwork Action").offers == ["Team Player"]
    table.decline()
    assert play(table, "A", "Teamwork Action", "objectives.spend").offers == ["Team Player"]


@story("Team Player")
def test_a_team_player_moves_as_a_waiting_card_is_played_and_not_as_it_scores(table):
    cards = (Objective("Teamwork Action", 3, vp=2, cost=1, when="recount"),)
    card_table.seat(table, model("Team Player"), decks=False, cards=cards).start("A1")
    assert card_table.play(table, "A", "Teamwork Action").offers == ["Team Player"]
    table.decline().begin(actions.end_phase(table.game), overrule=True)
    assert not table.take("Met: 2 VP").offers


@story("Teamwork (All)")
def test_teamwork_attacks_in_its_own_activation_and_defends_in_any(table):
    near = {'Teammate in 4"': 1, 'Foe team in 4"': 1}
    table.seat([model("Teamwork (2) (All)"), model("Teamwork (1) (Dove)")]).start("A1")
    assert table.plan("A1", "B1", facts=near).attack_dice == 5
    assert table.plan("A1", "B1").attack_dice == 3
    assert table.finish("A1").start("B1").plan("B1", "A1", facts=near).defense_dice == 5
    assert table.plan("A1", "B1", facts=near).attack_dice == 3
    table.seat([model("Teamwork (2) (All)"), model()])
    assert table.plan("A1", "B1", facts=near).attack_dice == 3


@story("Teamwork (Pair)")
def test_teamwork_may_name_a_keyword(table):
    near = {'Partner in 4"': 1, 'Foe pair in 4"': 1}
    wrestler = model("Teamwork (1) (Wrestler)", weapons=[gun()])
    table.seat([wrestler, model("Wrestler")]).start("A1")
    assert table.plan("A1", "B1", weapon=1, facts=near).attack_dice == 4
    assert table.plan("A1", "B1", facts=near).attack_dice == 3
    assert table.finish("A1").start("B1").plan("B1", "A1", facts=near).defense_dice == 4
    assert table.plan("A1", "B1", weapon=1, facts=near).attack_dice == 3


@story("Terrible Revelation")
def test_a_revelation_adds_a_third_die_to_a_cultists_test(table):
    cultist = model("Demotivate", affiliations=("Cults",))
    table.seat([model("Terrible Revelation"), cultist, model("Demotivate")], [model()] * 2)
    table.use("A2", "Demotivate").take("B1").take("Yes")
    assert said(roll(table, 2, 2, 3), "fails, 7 v 6")
    table.next_round().use("A2", "Demotivate").take("B2").take("Yes").go_on("effort")
    assert said(roll(table, 6, 2, 2, 2, effort=1), "succeeds, 6 v 6")
    table.use("A3", "Demotivate").take("B2")
    assert said(roll(table, 3, 3), "succeeds, 6 v 6")


@story("The Dude")
def test_the_dude_ignores_one_rule(table):
    table.seat(model(GAS), model("The Dude")).use("A1", GAS).take("The Dude")
    assert not table.question
    assert "Enervating" in roll(table.next_round().use("A1", GAS), *HIGH).marks("B1")
    table.seat(model(GAS), model("The Dude")).use("A1", "The Dude")
    assert not table.use("A1", GAS).offers


@story("Timely Arrival")
def test_a_timely_arrival_follows_a_score_in_a_friendly_activation(table):
    crew = with_cards("A", model(), model("Timely Arrival"))
    assert table.seat(crew, with_cards("B", model())).get("A2", "away")
    assert not play(table.start("B1"), "A", "Errand").offers
    assert not play(table.finish("B1").start("A1"), "B", "Errand").offers
    assert not play(table, "A", "Errand").take("Timely Arrival").get("A2", "away")
    assert not table.finish("A1").refusal("A2", "Move")


@story("Timely Arrival")
def test_a_delayed_model_makes_no_timely_arrival(table):
    crew = with_cards("A", model("Timely Arrival"), model("Timely Arrival"), model())
    table.seat(crew, with_cards("B", model()), card="Delayed").start("A3")
    assert "Delayed*" in table.marks("A1")
    assert play(table, "A", "Errand").offers == ["Timely Arrival"]


@story("Timely Arrival")
def test_audacity_for_an_absent_model_is_one_of_the_four(table):
    table.seat([*[model()] * 4, model("Timely Arrival")], stop="plan")
    table.take(table.offers[0]).go_on()
    assert [table.get(f"A{n}", "audacity") for n in range(1, 6)] == [1, 1, 1, 0, 1]
    table.next_round()
    assert [table.get(f"A{n}", "audacity") for n in range(1, 6)] == [1, 1, 1, 1, 0]


@story("Titan Dose")
def test_a_titan_dose_raises_four_things_once_a_game(table):
    table.seat(model("Titan Dose (4)")).use("A1", "Titan Dose")
    skills = ("attacks", "defense", "movement", "willpower", "endurance")
    assert [table.skill("A1", skill) for skill in skills] == [4, 4, 14, 6, 6]
    assert table.plan("A1", "B1").strength_on == 3
    assert table.next_round().skill("A1", "attacks") == 3
    assert table.refusal("A1", "Titan Dose")


@story("Titan Dose")
def test_a_titan_dose_may_be_taken_in_defence(table):
    table.seat(model(), model("Titan Dose"))
    table.attack("A1", "B1", *ONE_HIT, 1, facts={"Takes Titan Dose": 1})
    assert (table.damage("B1"), table.skill("B1", "defense")) == ((0, 0), 4)
    assert "Takes Titan Dose" not in toggles(table.next_round(), "A1", "B1")


@story("Titan Dose")
def test_an_addict_takes_a_dose_a_round_until_none_is_left(table):
    table.seat(model("Titan Addict", "Titan Dose (2)")).use("A1", "Titan Dose")
    assert table.refusal("A1", "Titan Dose")
    assert table.next_round().use("A1", "Titan Dose").next_round().refusal("A1", "Titan Dose")


@story("Titan Addict")
def test_an_addict_shrugs_off_two_until_three_injury_end_the_dose(table):
    addict = model("Titan Addict", "Titan Dose (4)", endurance=12)
    table.seat(model(weapons=[blade(injury=2)]), addict).attack("A1", "B1")
    assert table.take("Titan Dose", 4, 4, 1, 1, 1, 1, 1, 1).damage("B1") == (2, 0)
    assert table.attack("A1", "B1", 4, *MISS).skill("B1", "defense") == 4
    table.attack("A1", "B1", 4, 4, *MISS[1:])
    assert (table.damage("B1"), table.skill("B1", "defense")) == ((4, 0), 3)
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (6, 0)


@story("To Prove a Point")
def test_proving_a_point_takes_two_from_willpower_rolls(table):
    table.seat(model("To Prove a Point", "Demotivate")).use("A1", "Demotivate")
    assert said(roll(table.take("Yes"), 2, 3), "fails, 5 v 4")


@story("To Prove a Point")
def test_proving_a_point_is_an_action_for_other_rules(table):
    table.seat(model("To Prove a Point"), model("Sad Life")).use("A1", "Sad Life on/off")
    assert table.use("A1", "To Prove a Point").damage("A1") == (0, 1)
    table.seat(model("To Prove a Point"), card="Old Sewage System").use("A1", "Enter a Sewer")
    assert table.refusal("A1", "To Prove a Point")


@story("To Prove a Point")
def test_proving_a_point_makes_special_actions_and_willpower_efforts_dear(table):
    table.seat(model("To Prove a Point", "Demotivate"), model("Tireless"))
    assert table.use("A1", "To Prove a Point").refusal("A1", "To Prove a Point")
    table.use("A1", "Demotivate").take("No")
    assert roll(table, 1, 1, 1, effort=1).damage("B1") == (0, 2)
    assert table.next_round().use("A1", "To Prove a Point").refusal("B1", "Tireless")
    assert table.set("B1", stun=0).use("B1", "Defy Intimidate").damage("B1") == (0, 2)
    assert not table.refusal("B1", "Tireless")


@story("Total Vision")
def test_total_vision_is_for_its_own_activation(table):
    table.seat(model("Total Vision", weapons=[gun()]), model("Stealth"))
    assert not table.start("A1").reminders
    assert sight(table.shot("A1", "B1").scene) == "Seen at any distance"
    assert sight(table.finish("A1").start("B1").shot("A1", "B1").scene) == 'Seen within 8", or lit'


@story("Tough Guy")
def test_a_tough_guy_is_recalled_before_cards_are_judged(table):
    assert table.seat(model("Tough Guy")).reminders == ["Tough Guy"]
    assert table.next_round(stop="recount").reminders == ["Tough Guy"]


@story("Tough Guy")
def test_a_tough_guy_is_not_recalled_once_a_card_has_been_judged(table):
    table.seat(with_cards("A", model(), model("Tough Guy")), with_cards("B", model()))
    assert table.reminders == ["Tough Guy"]
    assert not play(table.start("A1"), "A", "Errand").reminders
    assert not play(table, "B", "Errand").reminders


@story("Tracking Device")
def test_a_tracking_device_answers_each_enemy_move_this_round(table):
    table.seat(model("Tracking Device"), pair()).use("A1", "Tracking Device").finish("A1")
    assert not table.finish("B1").reminders
    assert table.move("B2").finish("B2").reminders == ["Tracking Device"]
    assert not table.next_round().move("B2").finish("B2").reminders


@story("Tracking Device")
def test_a_tracking_device_answers_a_friend_that_the_enemy_has_hypnotized(table):
    table.seat([model("Tracking Device"), model()]).use("A1", "Tracking Device").start("B1")
    roll(table.give("A2", "Hypnotize"), *HIGH).take("Move").answer([0, 0, 0, 0])
    assert table.reminders == ["Tracking Device"]


@story("Upgrades")
def test_an_invention_is_picked_whoever_activates_first(table):
    table.seat([model("Upgrades"), model("Hates Humanity"), model("Improved Batclaw")])
    assert table.start("A2").get("A", "Invention") == "Batclaw"


@story("Trap Master")
def test_a_trap_springs_once_a_round(table):
    table.seat(model("Trap Master"), pair()).set("A", suspects=2)
    table.use("B2", "Reveal a Suspect").take("A").take("Trap Master")
    assert (table.damage("B2"), table.marks("B2")) == ((1, 1), {"Enervating": 1, "Slow": 4})
    assert not table.use("B1", "Reveal a Suspect").take("A").offers


@story(GAS)
def test_knout_gas_enervates_on_a_failed_endurance_roll(table):
    table.seat(model(GAS), model(endurance=7))
    assert "Enervating" not in roll(table.use("A1", GAS), 3, 4).marks("B1")
    assert roll(table.use("A1", GAS), 4, 4).marks("B1")["Enervating"] == 3


@story("Undead")
def test_only_knocked_down_and_blind_touch_the_undead(table):
    statuses = ["Acid", "Blind", "Cold", "Enervating 1", "Fire", "Freeze", "Hypnotize", "Paralyze"]
    statuses += ["Poison", "Push 2", "Quarry 1", "Scared", "Slow 2", "Sonic", "Steal", "Stunned"]
    criticals = ["Bleed 2", "Blunt 2", "CRT: Casualty"]
    weapon = blade(*statuses, "Terror", "Toxic 2", *criticals)
    table.seat(model(weapons=[weapon]), [model(), model("Undead")]).attack("A1", "B2", *CRITICAL)
    assert (table.damage("B2"), set(table.marks("B2"))) == ((1, 0), {"Blind", "Knocked Down"})
    assert not table.question
    assert not said(table, "pushed")


@story("Upgrades")
def test_an_invention_is_picked_as_the_first_activation_begins(table):
    table.seat(model("Upgrades", "Improved Bat-Armor", "Improved Gloves")).start("B1")
    assert getattr(table.question, "side", "") == "A"
    assert table.take("Improved Bat-Armor").get("A", "Invention") == "Bat-Armor"
    assert not table.get("B", "Invention")
    assert not table.finish("B1").start("A1").question
