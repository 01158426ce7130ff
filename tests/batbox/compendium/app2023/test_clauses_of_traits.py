"""Single clauses of today's traits, in the positions where they are easily got wrong."""

from tests.batbox.compendium import card_table
from tests.batbox.compendium.app.moves import (
    MISS,
    ONE_HIT,
    SHOT_MISS,
    TWO_HITS,
    pair,
    said,
    toggles,
)
from tests.batbox.compendium.app2023.moves import HIGH, LOW, roll, story
from tests.batbox.compendium.card_table import choices
from tests.batbox.compendium.table import blade, gun, model

SEWER = "Enter a Sewer"
KNOCKOUT = blade(injury=0, stun=6)


# An attack whose hits a guard takes, or that has several targets.


def guarded(table, attacker, *traits):
    table.seat(attacker, [model("Protect Me!"), model(*traits, alias="Guard")])
    return table.attack("A1", "B1", *ONE_HIT).take("Protect Me!")


@story("Interrogation")
def test_the_target_is_interrogated_and_not_its_guard(table):
    guarded(table, model("Interrogation"))
    assert table.question
    assert "Guard" not in table.question.title
    assert not roll(table, *LOW).question


@story("Red Hood Armor")
def test_red_hood_hits_back_only_at_an_attack_on_himself(table):
    assert not guarded(table, model(), "Red Hood Armor").offers
    assert table.attack("A1", "B2", *MISS).offers


@story("Sewer's Retreat")
def test_a_guard_does_not_retreat_by_sewer(table):
    assert not guarded(table, model(), "Sewer's Retreat").offers
    assert table.attack("A1", "B2", *MISS).offers


@story("Embrace the Chaos")
def test_chaos_is_embraced_once_an_attack(table):
    table.seat(model("Embrace the Chaos", weapons=[gun("Expansive", rof=0)]), pair())
    table.attack("A1", "B1", 5, 5, also=[("B2", 0, 0)])
    assert table.offers
    assert not table.take("Embrace the Chaos").offers


# Moving and placing.


@story("Bat Hooks")
def test_bat_hooks_haul_a_paralyzed_enemy(table):
    table.seat(model("Bat Hooks")).give("B1", "Paralyze").use("A1", "Bat Hooks")
    assert said(roll(table.take("Haul an enemy in"), *HIGH), "in contact with")


@story("Controlled by Drugs")
def test_a_paralyzed_model_is_still_moved_by_its_handler(table):
    table.seat([model(rank="Leader"), model("Controlled by Drugs", alias="Pawn")])
    assert said(table.give("A2", "Paralyze").use("A1", "Order Pawn"), 'move Pawn 4"')


@story("Vanish")
def test_a_model_that_came_through_a_sewer_does_not_vanish_further(table):
    table.seat(model("Vanish", weapons=[gun("Smoke", "Explosive", injury=0, rof=1)]))
    table.use("A1", SEWER).use("A1", "Vanish").pick()
    assert not table.question
    assert not said(table, 'within 4"')


@story("Bat Beacon", "Clay Body")
def test_other_rules_hear_that_the_beacon_placed_its_bearer(table):
    table.seat(model("Bat Beacon", "Clay Body")).use("A1", "Bat Beacon", 1, 1).pick()
    assert table.take("Yes").reminders == ["Clay Body"]


@story("Junk Hoarder")
def test_a_junk_hoarder_cannot_move_a_nightmare(table):
    card_table.seat(table, [model("Junk Hoarder"), model("Nightmare")], decks=False)
    assert said(table.use("A1", "Junk Hoarder").take("Menace"), "Model 1 moves")


@story("Trial")
def test_a_trial_ends_when_its_model_leaves_by_a_sewer(table):
    table.seat(model("Trial")).use("A1", "Set a Suspect").take("Yes")
    assert "Trial*" not in table.use("A1", SEWER).take("No").marks("A1")


# Free actions are still actions.


@story("Treasure Hunter")
def test_a_paralyzed_treasure_hunter_reveals_nothing(table):
    table.seat(model("Treasure Hunter", weapons=[blade("Steal")])).set("B", suspects=1)
    table.attack("A1", "B1", *ONE_HIT).go_on()
    assert table.give("A1", "Paralyze").refusal("A1", "Reveal a Treasure")


@story("Hunter")
def test_a_hunter_has_its_special_action_after_an_attack_out_of_turn(table):
    hunter = model("Hunter", "Distract", "The Voices")
    table.seat([model("Subliminal Suggestion"), hunter]).finish("B1")
    table.use("A1", "Subliminal Suggestion").take("Attack, +1 die").aim("B1")
    table.take("Special action after", 1, *MISS)
    assert table.take("Distract").skill("B1", "defense") == 2


@story("Showmanship!")
def test_showmanship_is_not_spent_while_the_enemies_are_too_far(table):
    table.seat(model("Showmanship!"), pair()).use("A1", "Showmanship!").take("No")
    assert table.use("A1", "Showmanship!").take("Yes").refusal("A1", "Showmanship!")


# Traits that are off, and how long things last.


@story("Cool Under Fire")
def test_a_veteran_may_shed_any_status(table):
    table.seat([model("Cool Under Fire"), model("Veteran")]).give("A2", "Cooled").start("A2")
    assert table.offers
    assert "Cooled" not in table.take("Cool Under Fire").marks("A2")


@story("Drag")
def test_a_model_that_is_ko_drags_no_enemy_in(table):
    assert table.seat(model("Drag")).attack("A1", "B1", *ONE_HIT).finish("A1").question
    table.seat([model("Drag"), model()]).attack("A1", "B1", *ONE_HIT).set("A1", stun=6)
    assert not table.finish("A1").question


@story("Brainwash")
def test_brainwash_stops_what_the_trait_had_already_given(table):
    table.seat(model("Brainwash"), model("Feral")).use("B1", "Feral").finish("B1")
    table.use("A1", "Set a Suspect")
    assert table.offers
    assert table.plan("B1", "A1").total("attack_roll") == 1
    assert table.take("Brainwash").take("Feral").plan("B1", "A1").total("attack_roll") == 0


@story("Tangible Fear")
def test_a_nightmare_that_has_yet_to_return_does_not_silence_another(table):
    nightmares = [model("Nightmare", "Tangible Fear") for _ in range(2)]
    table.seat([model(), *nightmares]).set("A2", injury=6).go_on().next_round()
    assert said(table.attack("A1", "B1", *ONE_HIT), "may discard the top card")


@story("Lunatic Laugh")
def test_the_laugh_stops_when_its_model_is_ko(table):
    table.seat([model(), model("Lunatic Laugh")]).use("A2", "Lunatic Laugh")
    assert "Hears the laugh" in toggles(table, "A1", "B1")
    assert "Hears the laugh" not in toggles(table.set("A2", stun=6), "A1", "B1")


@story("Challenge")
def test_a_challenge_ends_with_the_model_that_issued_it(table):
    table.seat([model(), model("Challenge")], model("Challenge")).use("A2", "Challenge")
    assert table.refusal("B1", "Challenge")
    assert not table.set("A2", injury=6).refusal("B1", "Challenge")


@story("Bushido Bat-Armor")
def test_bushido_armor_favours_a_challenge_that_the_enemy_issued(table):
    table.seat(model("Challenge"), model("Bushido Bat-Armor")).use("A1", "Challenge")
    assert (table.plan("B1", "A1").attack_dice, table.plan("A1", "B1").defense_dice) == (4, 4)


@story("Princess of Tamaran")
def test_the_princess_has_no_invulnerability_to_raise_against_the_supernatural(table):
    attackers = [model(*traits, weapons=[blade()]) for traits in (["Supernatural"], [])]
    table.seat(attackers, model("Princess of Tamaran", "Invulnerability 1")).set("B", suspects=1)
    assert not table.attack("A1", "B1", *TWO_HITS).offers
    assert table.attack("A2", "B1", *TWO_HITS).offers


# Nothing is asked that could change nothing.


@story("Super-Sight")
def test_super_sight_waits_in_the_menu_of_an_enemy(table):
    table.seat(model("Super-Sight"), model("Distract"))
    assert not table.use("B1", "Distract").question
    assert "Super-Sight" in table.labels("B1")


@story("Hand!!")
def test_hand_asks_nothing_when_no_friend_could_inspire_it(table):
    table.seat([model(), model("Hand!!")]).set("A1", stun=6)
    assert table.refusal("A2", "Set a Suspect")
    assert not table.use("A2", SEWER).question


@story("Kite")
def test_a_kite_is_asked_about_suspects_only_if_there_are_any(table):
    assert table.seat(model("Kite")).use("A1", "Move").question.key == "move"
    assert table.question.distance([1, 0, 0, 0]) == 10


@story("Development")
def test_development_is_offered_only_for_an_idle_invention(table):
    table.seat(model("Development", "Upgrades", "Improved Gloves"))
    assert not table.use("A1", "Set a Suspect").offers
    table.seat(model("Development", "Upgrades", "Improved Gloves", "Improved Batclaw"))
    assert table.use("A1", "Set a Suspect").take("Improved Gloves").offers


@story("Intel Support")
def test_detonating_a_friendly_suspect_is_nothing_to_intel_support(table):
    table.seat(model("Detonate"), [model(), model("Intel Support 4", alias="Oracle")])
    assert not table.set("A", suspects=1).use("A1", "Detonate").pick().question
    assert "Disrupt Oracle" in table.labels("A1")


@story("Boomerang's Arsenal")
def test_no_bouncing_boomerang_is_offered_after_a_sewer(table):
    table.seat(model("Boomerang's Arsenal", weapons=[gun()])).use("A1", SEWER).attack("A1", "B1")
    assert table.question
    assert choices(table) == ["Weighted: a Suspect", "Explosive: aim again", "None"]
    table.take("None", *SHOT_MISS)


@story("Trial")
def test_a_reveal_that_removes_no_suspect_leaves_a_trial_alone(table):
    table.seat([model("Trial"), model()], model("Made Man", weapons=[KNOCKOUT]))
    table.use("A1", "Set a Suspect").take("Yes").attack("B1", "A2", *ONE_HIT)
    assert not table.answer(table.question.default).offers


@story("Brainwash")
def test_a_reveal_that_removes_no_suspect_does_not_end_brainwash(table):
    table.seat([model("Brainwash"), model()], model("Made Man", "Dodge", weapons=[KNOCKOUT]))
    assert table.use("A1", "Set a Suspect").offers
    table.take("Brainwash").take("Dodge").attack("B1", "A2", *ONE_HIT)
    assert not table.take("An enemy Suspect").offers
