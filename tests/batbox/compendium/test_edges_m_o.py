"""The edges of the traits from M to O, and of the Encounters."""

import pytest

from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import Table, gun, model

MISS = [1] * 7


def seated(a, b=None, edition="1.4", **how):
    return Table(book_for(edition)).seat(a, b, **how)


def choices(table):
    return [option[0] for option in table.question.options]


# Actions and offers that could change nothing


@pytest.mark.parametrize("trait", ["Mortal Kiss", "Multifire", "One Shot Gun"])
def test_a_trait_for_attacking_is_refused_to_a_model_that_cannot_attack(trait):
    table = seated([model(trait, "Regrets", weapons=[gun()]), model()]).set("A2", stun=6)
    assert table.start("A1", 6, 6, 6).refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Menace", "Monitoring Device", "Mortal Kiss", "Multifire"])
def test_a_trait_in_force_is_not_activated_again(trait):
    assert seated(model(trait, weapons=[gun()])).use("A1", trait).refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Mind Blast", "One Shot Gun"])
def test_intel_support_is_no_target(trait):
    assert seated(model(trait), model("Intel Support")).refusal("A1", trait)


def test_mental_dominance_needs_an_enemy_that_can_be_controlled():
    table = seated(model("Mental Dominance"), model("Self-Discipline"))
    assert table.refusal("A1", "Mental Dominance")


def test_meditation_offers_only_the_efforts_that_can_be_made():
    table = seated(model("Meditation 3")).set("A1", injury=3).start("A1").take("Meditation")
    assert choices(table) == [2, 1]


def test_a_suspect_is_mined_only_once():
    table = seated(model("Mine")).set("A", suspects=1).use("A1", "Mine").next_round()
    assert table.refusal("A1", "Mine")
    assert table.set("A", suspects=0).refusal("A1", "Set off a Mine")


def test_mind_trick_is_silent_when_no_suspect_is_left():
    table = seated(model("Mind Trick")).set("A", suspects=2)
    assert "Mind Trick" in table.use("B1", "Reveal a Suspect").take("A").reminders
    assert "Mind Trick" not in table.use("B1", "Reveal a Suspect").take("A").reminders


def test_a_narcotic_is_refused_to_a_desensitized_model():
    assert seated(model("Narcotic Dose", "Desensitized")).refusal("A1", "Narcotic Dose")


def test_an_order_needs_room_for_a_suspect_and_a_friend_that_may_place_one():
    assert seated([model("Order"), model()]).set("A", suspects=8).refusal("A1", "Order")
    assert seated([model("Order"), model("Plant")]).refusal("A1", "Order")


def test_a_field_commander_gives_only_markers_that_fit():
    name = "Outlaw Field Commander"
    table = seated([model(name), model()]).set("A2", attack_markers=3).use("A1", name)
    assert (table.question, table.get("A2", "defense_markers")) == (None, 2)
    assert table.set("A2", defense_markers=3).refusal("A1", name)


def test_the_hill_asks_nothing_while_no_model_has_anything_to_shed():
    with pytest.raises(AssertionError, match="no question 'each'"):
        seated(model(), card="King of the Hill").next_round(stop="each")


@pytest.mark.parametrize("edition", ["1.4", "2023"])
def test_the_hill_does_not_offer_to_remove_a_status_that_ends_with_the_round(edition):
    table = seated(model(), edition=edition, card="King of the Hill")
    with pytest.raises(AssertionError, match="no question 'each'"):
        table.give("B1", "Paralyze").give("A1", "Blind").next_round(stop="each")
    table.give("B1", "Slow 2").next_round(stop="each").pick("B1").take("Remove a Status")
    assert "Slow" not in table.marks("B1")


def test_a_reveal_that_takes_no_suspect_finds_no_hidden_evidence():
    table = seated(model("Made Man"), [model(), model()], "2023", card="Hidden Evidences")
    table.set("B2", stun=5).attack("A1", "B2", 5, 1, 1, 1, 1, 1, 1).take("An enemy Suspect")
    assert not table.offers


# Who may be picked, and when


def test_manipulative_may_name_a_friend():
    table = seated([model("Manipulative"), model()], stop="planned").take("Manipulative")
    assert choices(table) == ["A1", "A2"]


@pytest.mark.parametrize("trait", ["Plant", "Nightmare"])
def test_secure_the_area_holds_back_no_model_that_has_its_own_way_in(trait):
    crew = [model(rank="Leader"), model(trait), model()]
    assert seated(crew, edition="2023", card="Secure the Area").get("A3", "away")


@pytest.mark.parametrize("trait", ["Narcotic Dose", "Necromancy", "Occultism"])
def test_an_action_out_of_turn_is_no_activation(trait):
    table = seated(model("Mental Dominance"), model(trait)).set("B1", magic=2)
    table.use("A1", "Mental Dominance").take("No Effort", 6, 6, 6)
    assert trait not in [label for _, label, refusal in table.question.options if not refusal]


def test_the_second_attack_of_a_mixed_style_is_an_attack_action():
    table = seated(model("Mixed Combat Style", weapons=[gun()]), model("Biting"))
    table.attack("A1", "B1", *MISS, weapon=1).use("A1", "Near Biting")
    assert table.use("A1", "Mixed Combat Style").marks("A1")["Enervating"] == 2


@pytest.mark.parametrize("trait", ["Mind Blast", "Mind Control Device", "Necromancy"])
def test_a_friend_that_waits_to_be_placed_is_out_of_reach(trait):
    table = seated([model(trait, "Magical Power 2"), model("Plant"), model()])
    assert choices(table.use("A1", trait)) == ["A3", "B1"]


@pytest.mark.parametrize("trait", ["Mental Dominance", "Mind Blast"])
def test_a_willpower_roll_is_not_asked_of_a_model_with_none(trait):
    assert seated(model(trait), model(willpower=0)).refusal("A1", trait)


def test_manipulative_names_no_model_without_willpower():
    table = seated([model("Manipulative"), model()], [model(), model(willpower=0)], stop="planned")
    assert choices(table.take("Manipulative")) == ["A1", "A2", "B1"]


def test_a_mine_can_be_set_off_while_an_aloof_friend_acts():
    table = seated([model("Mine"), model("Hates Humanity")]).set("A", suspects=2).use("A1", "Mine")
    assert "Set off a Mine" in table.labels("A2")
    assert table.use("A2", "Reveal a Suspect").take("A").offers == ["Mine"]


# What a trait reaches, and for how long


def test_a_master_of_stealth_does_not_hide_from_friends():
    table = seated([model(weapons=[gun()]), model("Master of Stealth")])
    assert not table.plan("A1", "A2").total("seen_within")


def test_a_master_of_stealth_has_no_bonus_out_of_turn():
    table = seated([model(), model("Master of Stealth", "Sneak Attack")]).start("A1")
    assert table.plan("A2", "B1", facts={"Unseen at start": 1}).hit_on == 3


@pytest.mark.parametrize(("aimed", "left"), [("No", ["any"]), ("Yes", [])])
def test_a_menace_is_paid_only_for_a_template_that_is_aimed_at_it(aimed, left):
    bomber = model(rank="Leader", weapons=[gun("Explosive", rof=0)])
    table = seated([model("Menace"), model()], bomber, counting=True).use("A1", "Menace")
    first, second = ("A1", "A2") if aimed == "Yes" else ("A2", "A1")
    table.move("B1").set("B1", slots=["tactical", "any"])
    table.attack("B1", first, also=[(second, 0, 1)]).take(aimed, 5, 5)
    assert (list(table.game.items("B1", "slots")), table.damage("A1")) == (left, (1, 0))


def test_a_template_may_cover_a_menace_with_no_action_to_spare():
    bomber = model(rank="Leader", weapons=[gun("Explosive", rof=0)])
    table = seated([model("Menace"), model()], bomber, counting=True).use("A1", "Menace")
    table.set("B1", audacity=0).use("B1", "Attack")
    order = [0, 0, [[who, 0, [], [], 0, 0] for who in ("A2", "A1")]]
    assert [shot.refusal for shot in table.question.shots(order)] == ["", ""]
    assert table.shot("B1", "A1").refusal == "Menace"


def test_one_shot_gun_is_not_wasted_on_a_menace_that_it_cannot_pay_for():
    table = seated(model("Menace"), model("One Shot Gun", rank="Leader"), counting=True)
    table.use("A1", "Menace").set("B1", audacity=0).start("B1")
    assert table.refusal("B1", "One Shot Gun")


def test_a_dominated_model_does_nothing_that_hurts_it():
    bomber = model("Self-Destruction", weapons=[gun("Explosive", rof=0)])
    table = seated(model("Mental Dominance"), bomber).use("A1", "Mental Dominance")
    table.take("No Effort", 6, 6, 6)
    assert "Self-Destruction" not in [label for _, label, _ in table.question.options]
    table.take("Attack")
    assert [table.shot("B1", who).refusal for who in ("A1", "B1")] == ["", "Mental Dominance"]


def test_todays_monitoring_device_sees_at_night_only_in_its_activation():
    table = seated([model("Monitoring Device", weapons=[gun()]), model()], edition="2023")
    assert table.use("A1", "Monitoring Device").plan("A1", "B1").total("sees_at_night")
    assert not table.start("A2").plan("A1", "B1").total("sees_at_night")


@pytest.mark.parametrize("trait", ["Mud", "No Mercy!!!"])
def test_a_traits_own_dice_gain_no_effect_from_another(trait):
    table = seated(model(trait, "Detonate")).set("A", suspects=1)
    table.use("A1", "Detonate").pick("B1", faces=[6])
    assert (table.question, table.marks("B1")) == (None, {"Inspire": 8, "Knocked Down": 0})


def test_multifire_is_refused_after_a_move_by_a_friends_trait():
    crew = [model("Military Tradition"), model("Veteran", "Multifire", weapons=[gun()])]
    table = seated(crew).use("A1", "Military Tradition").pick("A2")
    assert table.refusal("A2", "Multifire")


def test_multifire_keeps_only_its_ban_for_a_second_activation():
    table = seated(model("Multifire", weapons=[gun()])).set("A1", again=1)
    table.use("A1", "Multifire").finish("A1").start("A1")
    assert (table.plan("A1", "B1").attack_dice, table.refusal("A1", "Move")) == (3, "Multifire")
    assert table.use("A1", "Multifire").plan("A1", "B1").attack_dice == 5


def test_the_teleporter_is_recalled_before_deployment():
    name = "Multiverse Teleportation Device"
    assert name in seated([model(), model(name)]).reminders


def test_one_of_the_boys_is_silent_when_inspire_can_give_nothing():
    crew = [model(rank="Leader"), model("One of the Boys", rank="Sidekick")]
    assert not seated(crew).set("A1", stun=6).start("A2").reminders
    assert not seated(crew, counting=True).give("A2", "Stunned").start("A2").offers


def test_one_of_the_boys_that_has_lost_its_radio_is_still_inspired_in_range():
    crew = [model(rank="Leader"), model("One of the Boys", "Radio", rank="Sidekick")]
    table = seated(model("Only 20% of Taxes!"), crew, "2023", counting=True)
    table.use("A1", "Only 20% of Taxes!").take("B2").take("No Effort", 6, 6).take("Radio")
    assert table.start("B2").offers == ["One of the Boys"]


def test_a_friend_can_be_made_to_go_after_one_who_hates_humanity():
    table = seated([model("Manipulative"), model("Hates Humanity")], stop="planned")
    assert table.take("Manipulative", 6, 6, 6).get("A1", "goes_last")
