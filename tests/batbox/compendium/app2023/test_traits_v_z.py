from batrules.skirmish.engine import lookup
from batrules.steps import Action
from tests.batbox.compendium.app.moves import MISS, ONE_HIT, pair, said, slots
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.app2023.named_cards import play, with_cards
from tests.batbox.compendium.table import blade, gun, model


def values(table):
    return [option[0] for option in table.question.options]


@story("Vanguard Team")
def test_the_vanguard_team_is_recalled_for_its_cards(table):
    table.seat(with_cards("A", model("Vanguard Team")))
    assert table.start("A1").reminders == ["Vanguard Team"]
    assert not play(table, "A", "Errand").reminders
    assert play(table, "A", "Misunderstood Orders").reminders == ["Vanguard Team"]


@story("Vanish")
def test_vanishing_spends_a_grenade_and_leaves_smoke_that_blinds_only_others(table):
    grenades = gun("Smoke", "Explosive", injury=0, rof=1, ammo=2)
    table.seat(model("Vanish", weapons=[grenades]), pair()).use("A1", "Vanish").pick()
    assert said(table.take("Yes"), 'within 4"')
    assert (table.refusal("A1", "Move"), table.refusal("A1", "Attack")) == ("Vanish", "")
    assert "Blind" in table.use("B1", "Enter the Smoke").marks("B1")
    table.next_round().move("A1").use("A1", "Vanish").pick("B2")
    assert not said(table, 'within 4"')
    assert ["Blind" in table.marks(who) for who in ("A1", "B2")] == [False, True]
    assert table.refusal("A1", "Vanish")


@story("Vanish")
def test_a_guard_takes_all_the_hits_of_vanishing_as_one(table):
    knight = model("Vanish", weapons=[gun("Electric", "Smoke", injury=0, stun=1, rof=1)])
    table.seat(knight, [model(), model("Bodyguard", "Large")]).use("A1", "Vanish")
    assert table.pick("B1", "B2").take("Bodyguard").damage("B2") == (0, 2)


@story("Vendetta")
def test_a_vendetta_reveals_when_it_does_damage(table):
    table.seat(model("Vendetta", weapons=[gun()])).set("B", suspects=1)
    assert not table.attack("A1", "B1", *MISS, weapon=1).offers
    assert table.attack("A1", "B1", 3, 1, 1, 1).take("Vendetta").get("B", "suspects") == 0
    assert not table.attack("A1", "B1", *ONE_HIT, weapon=1).offers


@story("Vengeance")
def test_vengeance_turns_stun_to_injury_on_one_enemy(table):
    enemies = [model(rank="Leader"), model(rank="Sidekick"), model()]
    table.seat([model("Vengeance"), model()], enemies, stop="target")
    assert values(table) == ["B1", "B2"]
    table.take("B2").go_on().attack("A1", "B2", *ONE_HIT).attack("A1", "B1", *ONE_HIT)
    assert (table.damage("B1"), table.damage("B2")) == ((0, 1), (1, 0))
    assert table.attack("A2", "B2", *ONE_HIT).damage("B2") == (1, 1)
    assert values(table.seat(model("Vengeance"), pair(), stop="target")) == ["B1", "B2"]


@story("Vengeance")
def test_a_dirty_job_scores_two_even_with_the_avengers_gone(table):
    crew = with_cards("A", model(), model("Vengeance"), model("Vengeance"))
    table.seat(crew, with_cards("B", model()))
    assert play(table, "A", "Errand").get("A", "vp") == 1
    assert play(table, "A", "Dirty Job").get("A", "vp") == 3
    assert play(table.set("A2", injury=6).set("A3", injury=6), "A", "Dirty Job").get("A", "vp") == 5
    assert play(table, "B", "Dirty Job").get("B", "vp") == 1


@story("Vengeance")
def test_a_dirty_job_is_worth_two_while_any_avenger_keeps_the_trait(table):
    table.seat(with_cards("A", model("Vengeance"), model("Vengeance")), model("Brainwash"))
    table.use("B1", "Set a Suspect").take("Brainwash").take("A1").finish("B1")
    assert play(table, "A", "Dirty Job").get("A", "vp") == 2
    assert [vp for _, vp in table.game.items("A", "scored")] == [2]


@story("Vengeance")
def test_the_players_say_whether_an_unlisted_card_was_a_dirty_job(table):
    table.seat(model("Vengeance")).begin(Action("Card", "objectives.play", "A", 0))
    assert table.take("1 VP now").take("Vengeance").get("A", "vp") == 2


@story("Veteran")
def test_a_veteran_is_recalled_before_the_first_round(table):
    assert table.seat(model("Veteran")).reminders == ["Veteran"]
    assert not table.start("A1").reminders


@story("Wah! Wah! Wah!")
def test_the_penguins_laugh_is_recalled_before_cards_are_judged(table):
    assert table.seat(model("Wah! Wah! Wah!")).start("A1").reminders == ["Wah! Wah! Wah!"]
    assert table.next_round(stop="recount").reminders == ["Wah! Wah! Wah!"]


@story("Walking Plant")
def test_a_walking_plant_thrives_near_its_elite_boss_and_wilts_elsewhere(table):
    table.seat([model("Elite Boss (Plants)", "Walking Plant"), model("Walking Plant")])
    assert table.set("A1", injury=2).start("A1").damage("A1") == (1, 0)
    assert table.finish("A1").start("A2").take("No").damage("A2") == (1, 0)
    assert table.next_round().start("A2").take("Yes").damage("A2") == (0, 0)
    table.seat([model("Elite Boss (Ninja)"), model("Walking Plant")])
    assert table.start("A2").damage("A2") == (1, 0)


@story("Walking Plant")
def test_a_walking_plant_strikes_only_in_contact(table):
    table.seat([model(), model("Plant", "Walking Plant")])
    table.use("A1", next(label for label in table.labels("A1") if label.startswith("Plant")))
    assert table.go_on().plan("A2", "B1").total("reach") == 0
    assert table.finish("A1").start("A2").damage("A2") == (1, 0)


@story("Walking Suspects")
def test_a_walking_suspect_is_lost_to_its_own_manipulate(table):
    walker = model("Walking Suspects", "Sapper")
    table.seat([model(), walker, walker]).use("A2", "Enter a Sewer").use("A2", "Sapper")
    assert not table.get("A2", "casualty")
    assert table.use("A2", "Set a Suspect").get("A2", "casualty")
    assert table.use("A3", "Reveal a Suspect").take("A").get("A3", "casualty")
    assert table.get("A", "suspects") == 1


@story("Weakness to Cold")
def test_cold_and_freeze_each_cost_an_injury(table):
    table.seat(model(weapons=[blade("Cold", injury=0, stun=1)]), model("Weakness to Cold"))
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (1, 1)
    assert table.give("B1", "Freeze").damage("B1") == (2, 1)


@story("Wrestler")
def test_wrestler_is_a_keyword_on_the_box(table):
    assert lookup.has(table.seat(model("Wrestler")).game, "A1", ["Wrestler"])


@story("You're Fun")
def test_a_score_in_the_playmates_activation_earns_a_manipulate(table):
    table.seat(with_cards("A", model("You're Fun")), with_cards("B", *pair()), stop="target")
    table.take("B2").go_on()
    assert slots(play(table.start("B1"), "B", "Errand"), "A1") == []
    assert slots(play(table.finish("B1").start("B2"), "B", "Errand"), "A1") == ["manipulate"]
    assert slots(play(table, "A", "Errand"), "A1") == ["manipulate"] * 2
    assert slots(table.next_round(), "A1") == []
