"""Traits from A to H whose texts are older than today's cards, played by the 2023 rulebook."""

import pytest

from batbox.compendium.editions import app, app_2023
from tests.batbox.compendium.app.moves import MISS, ONE_HIT, SHOT_MISS, killer, pair, said, slots
from tests.batbox.compendium.app2023.moves import HIGH, LOW, roll, story
from tests.batbox.compendium.card_table import choices
from tests.batbox.compendium.table import Table, blade, gun, model


@pytest.mark.parametrize(
    "trait", ["Boosted Jump", "Clay Slide", "Combat Flip", "Dimensional Portal"]
)
@pytest.mark.parametrize("book", [app, app_2023])
def test_a_model_that_cannot_move_is_not_moved_by_its_trait(book, trait):
    table = Table(book()).seat(model(trait, weapons=[gun("Aim")])).set("A", suspects=1)
    assert not table.refusal("A1", trait)
    assert table.attack("A1", "B1", *SHOT_MISS).refusal("A1", trait)


@story("Backpack")
def test_a_backpack_is_no_use_to_one_that_cannot_manipulate(table):
    table.seat([model("Backpack"), model("Backpack", "Stupid")]).set("A", suspects=1)
    assert [bool(table.refusal(who, "Backpack")) for who in ("A1", "A2")] == [False, True]


@story("Big Bang Theory")
def test_other_traits_take_a_big_bang_for_a_casualty(table):
    table.seat(killer("Cannibal"), model("Big Bang Theory")).set("A1", injury=2)
    table.attack("A1", "B1", *ONE_HIT)
    assert (table.damage("A1"), table.damage("B1"), table.get("B1", "casualty")) == (
        (0, 0),
        (0, 0),
        0,
    )


@story("Bot Mechanic")
def test_a_mechanic_may_mend_any_bot(table):
    table.seat(model("Bot Mechanic"), model("Bot")).set("B1", injury=4)
    assert table.use("A1", "Bot Mechanic").damage("B1") == (1, 0)


@story("Brawler")
def test_a_brawler_counts_hits_that_were_not_rolled(table):
    table.seat(model("Brawler"), model("Counter Attack")).attack("A1", "B1")
    assert table.take("Counter Attack", 3, 3, 1, 1, 3, 3, 1).get("A1", "defense_markers") == 2


@story("Breaking the Bat")
def test_a_broken_boss_is_thrown_onto_a_suspect(table):
    table.seat(killer("Breaking the Bat"), pair()).set("B", suspects=2)
    assert not table.attack("A1", "B2", *MISS).question
    table.attack("A1", "B1", *ONE_HIT).take("B2").take("Their Suspect")
    assert table.get("B", "suspects") == 1


@story("Changing the Tempo")
def test_the_tempo_pays_for_an_effort_on_a_skill_roll(table):
    table.seat([model("Changing the Tempo"), model("Goad")]).use("A1", "Changing the Tempo")
    table.take("1 free Effort").use("A2", "Goad").take("Yes")
    assert roll(table, 1, 1, 1, effort=1).damage("A2") == (0, 0)


@story("Charismatic Rat")
def test_the_rat_pays_for_a_swarms_effort_on_a_skill_roll(table):
    table.seat([model("Charismatic Rat"), model("Swarm", "Goad")]).use("A2", "Goad").take("Yes")
    assert roll(table, 1, 1, 1, effort=1).damage("A2") == (0, 0)


@story("Commissioner")
def test_a_confused_cop_has_no_free_arrest(table):
    table.seat([model("Commissioner"), model("Arrest")], [model("Confusion"), model()])
    assert not table.set("B2", stun=6).refusal("A2", 'Free Arrest (6")')
    roll(table.use("B1", "Confusion").take("A2"), *HIGH)
    assert table.refusal("A2", 'Free Arrest (6")')


@story("Commissioner", "Changing the Tempo")
def test_a_brainwashed_boss_inspires_no_one_from_further_off(table):
    crew = [model("Changing the Tempo", rank="Leader"), model("Commissioner", rank="Sidekick")]
    table.seat([*crew, model("Cop")], model("Brainwash", rank="Leader"), counting=True)
    table.use("A1", "Changing the Tempo").take('Inspire +4"').use("B1", "Set a Suspect")
    table.take("Brainwash").take("A1").take("Inspire").finish("B1").start("A3")
    table.take("Changing the Tempo").take("No").take("Commissioner").take("No")
    assert "manipulate" not in slots(table, "A3")


@story("Commissioner")
def test_a_cop_that_has_lost_arrest_has_no_free_one(table):
    table.seat([model("Commissioner"), model("Arrest")], [model("Brainwash"), model()])
    table.set("B2", stun=6).use("B1", "Set a Suspect").take("Brainwash").take("A2")
    assert not table.use("A2", 'Free Arrest (6")').take("No").get("B2", "casualty")


@story("Control Device")
def test_the_device_shifts_an_undead_model_that_is_knocked_down(table):
    table.seat(model("Control Device"), [model(), model("Undead")]).give("B2", "Knocked Down")
    assert list(table.use("A1", "Control Device").question.models) == ["B1", "B2"]


@story("Control Device")
def test_the_device_shifts_no_nightmare_even_one_that_could_stand_up(table):
    table.seat(model("Control Device"), [model(), model("Nightmare")]).give("B2", "Knocked Down")
    assert list(table.use("A1", "Control Device").question.models) == ["B1"]


@story("Configurable Weapon")
def test_only_the_configured_weapon_fires(table):
    def refused():
        return [bool(table.shot("A1", "B1", weapon=n).refusal) for n in range(3)]

    guns = [gun(name="Machine Gun"), gun(name="Cybernetic Gun")]
    table.seat(model("Configurable Weapon", weapons=guns), stop="weapon").take("Cybernetic Gun")
    table.go_on().next_round()
    assert refused() == [True, False, False]
    assert table.use("A1", "Configurable Weapon").damage("A1") == (0, 1)
    assert refused() == [False, True, False]


@story("Counter Attack")
def test_blocks_are_countered_though_a_guard_takes_the_rest(table):
    table.seat(model(), [model("Counter Attack"), model("Bodyguard")]).attack("A1", "B1")
    table.take("Counter Attack", 4, 5, 6, 4, 4, 5, 1).take("Bodyguard")
    assert [table.damage(who) for who in ("A1", "B1", "B2")] == [(0, 2), (0, 1), (0, 3)]
    assert table.attack("A1", "B2", *MISS).damage("A1") == (0, 2)
    table.attack("A1", "B1", 4, 5, 1, 1, 4, 1, 1).decline()
    assert table.damage("A1") == (0, 3)


@story("Demotivate", "Disguised Sneak Attack")
def test_any_other_model_may_be_demotivated_or_surprised(table):
    table.seat([model("Demotivate", "Disguised Sneak Attack"), model()])
    assert len(choices(table.use("A1", "Disguised Sneak Attack"))) == 2
    roll(table.take("A2"), *LOW).use("A1", "Demotivate").take("A2")
    assert roll(table, *HIGH).marks("A2") == {"Enervating": 2}


@story("Dolphins or Zack?")
def test_zack_keeps_his_action_when_too_far_from_sheldon(table):
    table.seat([model(alias="Sheldon Cooper"), model("Dolphins or Zack?", rank="Sidekick")])
    table.use("A2", "Set a Suspect").take("No")
    assert (table.get("A", "suspects"), "tactical" in slots(table, "A2")) == (0, True)
    assert table.use("A2", "Set a Suspect").take("Yes").get("A", "suspects") == 1


@story("Don't Mind Me")
def test_even_an_attack_that_fails_gets_a_model_noticed(table):
    table.seat(model("Don't Mind Me"), model("Charm"))
    assert table.attack("B1", "A1", *MISS[1:], defense_effort=1).damage("A1") == (0, 0)
    roll(table.attack("A1", "B1"), *HIGH)
    assert table.attack("B1", "A1", *MISS[1:], defense_effort=1).damage("A1") == (0, 1)


@story("Emotion Control")
def test_sadness_lowers_the_limit_for_a_skill_roll(table):
    table.seat(model("Emotion Control"), model("Goad", endurance=9)).set("B1", injury=6)
    table.finish("A1").take("Sadness")
    assert said(table.use("B1", "Goad").take("Yes", *LOW), "fails")


@story("Fight Me!")
def test_one_effort_covers_a_whole_template(table):
    table.seat(model(weapons=[gun("Explosive")]), [*pair(), model("Fight Me!")])
    table.attack("A1", "B1", 4, 4, also=[("B2", 0, 0)]).take("Fight Me!").take("Fight Me!")
    assert [table.damage(who) for who in ("B1", "B2", "B3")] == [(0, 0), (0, 0), (2, 1)]
    assert table.attack("A1", "B1", 4).take("Fight Me!").damage("B3") == (3, 2)


@story("Froot Loops")
def test_raj_pays_for_an_effort_on_a_skill_roll(table):
    table.seat([model("Froot Loops"), model(alias="Rajesh Koothrappali")], model("Demotivate"))
    table.use("B1", "Demotivate").take("A1").take("Yes")
    assert roll(table, 1, 1, 1, effort=1).damage("A1") == (0, 0)


@story("Go My Little Birds")
def test_the_birds_need_a_suspect_to_move(table):
    assert table.seat(model("Go My Little Birds")).refusal("A1", "Go My Little Birds")
    assert table.set("A", suspects=1).use("A1", "Go My Little Birds").get("A", "suspects") == 1


@story("Goad")
def test_the_self_disciplined_cannot_be_goaded(table):
    table.seat(model("Goad"), [model("Self-Discipline"), *pair()]).use("A1", "Goad")
    assert [option[0] for option in table.question.options] == ["B2", "B3"]


@story("God's Work")
def test_a_weapon_that_injures_is_only_for_those_named(table):
    table.seat(model("God's Work", weapons=[blade(), blade(injury=0, stun=2, name="Rod")]), pair())
    assert [bool(table.shot("A1", who).refusal) for who in ("B1", "B2")] == [False, True]
    assert not table.shot("A1", "B2", weapon=1).refusal


@story("Gunman")
def test_a_gunmans_second_shot_is_earned_by_its_first_alone(table):
    table.seat(model("Gunman", "Electric Storm", weapons=[gun()], rank="Leader"))
    table.use("A1", "Gunman").use("A1", "Electric Storm").pick("B1", faces=(1,))
    assert "attack" not in slots(table, "A1")
    assert "attack" in slots(table.attack("A1", "B1", *SHOT_MISS), "A1")
    assert "attack" not in slots(table.attack("A1", "B1", *SHOT_MISS), "A1")


@story("He Was the Best of Us")
def test_the_best_of_us_stops_a_reveal(table):
    table.seat(model(), model("He Was the Best of Us")).set("B", suspects=1)
    assert table.use("A1", "Reveal a Suspect").take("B").take("No reveal").get("B", "suspects") == 1
    assert table.use("A1", "Reveal a Suspect").take("B").decline().get("B", "suspects") == 0
