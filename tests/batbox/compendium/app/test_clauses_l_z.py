"""Finer clauses of the app's traits from L to Z, and of its weapons."""

from batbox.crews.edition import rulebook_of
from batrules.skirmish.activation import movement
from batrules.skirmish.objectives import card_list, plays
from tests.batbox.compendium.app.moves import (
    HIGH,
    ONE_HIT,
    SHOT_HIT,
    SHOT_MISS,
    is_lit,
    killer,
    light,
    pair,
    said,
    story,
)
from tests.batbox.compendium.card_table import choices, pile, play, seat, spend
from tests.batbox.compendium.table import blade, gun, model

# Moving and placing.


def pin(table, who):
    """B1 has Feral, and a model that it hits cannot move this round."""
    return table.use("B1", "Feral").attack("B1", who, *ONE_HIT)


@story("Aim")
def test_a_sewer_before_the_shot_spoils_the_aim(table):
    table.seat(model(weapons=[gun("Aim"), gun(name="Other")]), model(weapons=[gun()]))
    assert [table.plan("A1", "B1", weapon=n).hit_on for n in (0, 1)] == [2, 3]
    assert table.plan("B1", "A1").hit_on == 3
    assert table.use("A1", "Enter a Sewer").plan("A1", "B1").hit_on == 3
    assert table.finish("A1").plan("A1", "B1").hit_on == 2


@story("Aim")
def test_a_move_by_a_trait_spoils_the_aim_and_bars_no_other(table):
    table.seat(model("Tracking", weapons=[gun("Aim")])).set("B", suspects=1)
    assert table.plan("A1", "B1").hit_on == 2
    assert table.use("A1", "Tracking").plan("A1", "B1").hit_on == 3
    assert not table.attack("A1", "B1", *SHOT_MISS).refusal("A1", "Move")


@story("Aim")
def test_a_template_that_gains_nothing_from_aim_may_move_after(table):
    table.seat(model(weapons=[gun("Aim", "Explosive"), gun("Aim", name="Bow")]))
    assert not table.attack("A1", "B1", 1).refusal("A1", "Move")
    assert table.attack("A1", "B1", *SHOT_MISS, weapon=1).refusal("A1", "Move")


@story("Mine")
def test_a_sewer_by_a_mine_is_one_offer(table):
    table.seat(model("Mine")).use("A1", "Place a Suspect").take("Mine")
    assert table.use("B1", "Enter a Sewer").offers == ["Mine"]


@story("Mob")
def test_a_pinned_mobster_is_not_told_to_move(table):
    pin(table.seat([model("Mob"), model("Mobster")], model("Feral")), "A2")
    assert not said(table.use("A1", "Mob"), "may move")


@story("Stay in Formation")
def test_only_a_friend_that_can_move_closes_formation(table):
    table.seat([model("Stay in Formation"), model()], model("Laser Sight"))
    assert not is_lit(light(table, "A2").use("A1", "Stay in Formation"), "A2")
    pin(table.seat([model("Stay in Formation"), model()], model("Feral")), "A2")
    assert table.refusal("A1", "Stay in Formation")


@story("Wheelchair")
def test_a_wheelchair_moves_unless_it_is_pinned(table):
    table.seat([model("Wheelchair"), model()], model("Laser Sight", "Feral"))
    assert not is_lit(light(table, "A1").use("A2", "Push Wheelchair"), "A1")
    assert pin(table, "A1").refusal("A2", "Push Wheelchair")


@story("Undercity Command")
def test_a_pinned_friend_is_not_sent_through_a_sewer(table):
    pin(table.seat([model("Undercity Command"), *pair()], model("Feral")), "A2")
    table.use("A1", "Undercity Command")
    assert [option[0] for option in table.question.options] == ["A1", "A3"]


@story("Self-Destruction")
def test_a_pinned_bomb_blows_up_where_it_stands(table):
    pin(table.seat([model("Self-Destruction"), model()], model("Feral")), "A1")
    assert said(table.use("A1", "Self-Destruction"), "cannot be moved")
    assert table.pick("B1", faces=[2]).damage("B1") == (1, 1)


@story("Reform")
def test_reforming_is_a_change_of_place(table):
    table.seat(model("Reform"), killer("Laser Sight")).set("A", suspects=1)
    assert not is_lit(light(table, "A1").attack("B1", "A1", *ONE_HIT).take("Yes"), "A1")


@story("Meow")
def test_escaping_to_a_cat_is_a_change_of_place(table):
    table.seat(model("Meow"), killer("Laser Sight")).use("A1", "Place a Suspect")
    light(table.take("It is a Cat").finish("A1"), "A1").attack("B1", "A1", *ONE_HIT)
    assert not is_lit(table.take("Escape to a Cat"), "A1")


@story("Weird True Love")
def test_running_to_howard_is_a_move(table):
    table.seat([model("Weird True Love"), model(alias="Howard Wolowitz")], model("Laser Sight"))
    light(table, "A1").attack("B1", "A2", *ONE_HIT).take("Weird True Love")
    assert not is_lit(table, "A1")


@story("Shadows Command")
def test_a_ko_friend_can_be_pulled_to_a_suspect(table):
    table.seat([model("Shadows Command"), model()]).set("A", suspects=1).set("A2", stun=6)
    assert (table.use("A1", "Shadows Command").question, table.get("A", "suspects")) == (None, 0)


# Attacks.


@story("Protector (Ward)")
def test_a_protector_takes_a_share_of_a_split_attack(table):
    crew = [model(alias="Ward"), model("Protector (Ward)"), model()]
    table.seat(model(), crew).attack("A1", "B1", also=[("B3", 1, 0)])
    assert table.offers == ["Protector"]


@story("Vampire")
def test_a_vampire_heals_once_for_a_split_attack(table):
    table.seat(model("Vampire", weapons=[blade()]), pair()).start("A1").set("A1", injury=2)
    table.attack("A1", "B1", 3, 1, 1, 1, 1, 1, 3, 1, 1, 1, also=[("B2", 1, 0)])
    assert [table.damage(who) for who in ("A1", "B1", "B2")] == [(1, 0)] * 3


@story("Master Torturer")
def test_a_torturer_spares_once_from_both_fates(table):
    table.seat(model("Master Torturer", weapons=[blade(injury=6, stun=6)]))
    table.attack("A1", "B1", *ONE_HIT).take("Master Torturer")
    assert (table.question, table.damage("B1"), table.get("B1", "ko")) == (None, (4, 5), 0)


@story("Not Him")
def test_the_attacker_fells_the_follower_that_takes_the_blow(table):
    followers = [model("Not Him", "Riddler Followers"), model("Riddler Followers", endurance=4)]
    table.seat(killer("The Murderer"), followers).attack("A1", "B1", *ONE_HIT).take("Not Him")
    table.go_on()
    assert (table.damage("B1"), table.get("B2", "casualty")) == ((0, 0), 1)
    assert table.marks("A1")["The Murderer*"] == 1


@story("Punishment")
def test_the_last_of_a_quarry_still_bars_a_reaction_by_effort(table):
    table.seat(model("Punishment"), [model("Protect Me!"), model()])
    assert table.attack("A1", "B1", *ONE_HIT).offers
    table.go_on().give("B1", "Quarry 1")
    assert not table.attack("A1", "B1", *ONE_HIT).offers
    assert table.efforts("B1")


@story("Quarry")
def test_a_traits_own_die_uses_up_no_quarry(table):
    table.seat(model("New Laser")).give("B1", "Quarry 1").use("A1", "New Laser", 1)
    assert table.plan("A1", "B1").hit_on == 2


@story("Mindless Monster")
def test_a_mindless_attack_is_offered_only_if_it_can_be_made(table):
    assert table.seat(model("Mindless Monster")).move("A1").offers
    assert not table.seat(model("Mindless Monster")).give("A1", "Stunned").move("A1").offers


@story("Quilt's Helmet")
def test_the_helmet_sees_a_hidden_model(table):
    table.seat(model("Quilt's Helmet", weapons=[gun()]), model("Cloak of Bats"))
    assert movement.sight(table.shot("A1", "B1").scene) == 'Seen within 8"'


@story("Righteous Vengeance")
def test_only_an_underworlder_returns_and_with_two_efforts(table):
    crew = [model("Righteous Vengeance"), model("Weak", alias="Underworlder 1"), model()]
    table.seat(crew).set("A3", injury=6)
    assert table.refusal("A1", "Righteous Vengeance")
    table.set("A2", injury=6).use("A1", "Righteous Vengeance")
    assert table.shot("A2", "B1").attack_limit == 2


@story("Speed Force Bolts")
def test_a_frozen_speedster_throws_no_bolts(table):
    table.seat(model("Speed Force Bolts")).start("A1").set("A1", power=3)
    assert not table.refusal("A1", "Speed Force Bolts")
    assert table.give("A1", "Freeze").refusal("A1", "Speed Force Bolts")


@story("Molecular Vibration")
def test_a_cooled_speedster_does_not_vibrate(table):
    table.seat(model("Molecular Vibration")).set("A1", power=3)
    assert table.attack("A1", "B1", *ONE_HIT).offers
    assert not table.go_on().give("A1", "Cooled").attack("A1", "B1", *ONE_HIT).offers


@story("Molecular Vibration")
def test_an_automatic_hit_can_vibrate(table):
    table.seat(model("Molecular Vibration", weapons=[gun("Cryo-Weapon")]), pair())
    table.set("A1", power=3).attack("A1", "B1", *SHOT_HIT).decline()
    assert table.pick("B2").offers == ["Molecular Vibration"]


@story("Cryo-Weapon")
def test_a_guard_can_also_take_the_cryo_hit_that_spills_over(table):
    table.seat(model(weapons=[gun("Cryo-Weapon")]), [model(), model("Bodyguard")])
    table.attack("A1", "B1", *SHOT_HIT).take("Bodyguard")
    assert table.pick("B2").damage("B2") == (2, 1)


@story("Tamer Device")
def test_a_ko_swarm_is_not_sent_to_attack(table):
    table.seat([model("Tamer Device"), model(alias="Sewer Swarm")]).set("A2", stun=6)
    assert table.refusal("A1", "Tamer Device")


# Skills as they now stand.


@story("Poisoned Fish")
def test_the_fish_goes_by_endurance_with_a_dose(table):
    table.seat(model("Poisoned Fish"), [model("Titan Dose"), model()]).use("B1", "Titan Dose")
    table.use("A1", "Poisoned Fish", 3, 4).pick(*table.question.models)
    assert ["Poison" in table.marks(who) for who in ("B1", "B2")] == [False, True]


@story("War Scream")
def test_a_dose_lets_a_scream_scare_an_equal(table):
    table.seat(model("War Scream", "Titan Dose")).use("A1", "Titan Dose").use("A1", "War Scream")
    assert "Scared" in table.pick("B1").marks("B1")


@story("Enervating")
def test_a_forced_roll_does_not_use_up_enervating(table):
    table.rulebook = rulebook_of("2023")  # where a model may make an Effort on its own roll
    table.seat(model()).give("B1", "Enervating 3").give("B1", "Hypnotize").take("1 Effort", 1, 1, 1)
    assert not table.efforts("B1")


# Who is on the table, and in what state.


def devourer():
    return model("Slow Digestion", weapons=[blade(name="Devour")])


@story("Penguin Caller")
def test_a_penguin_comes_back_only_in_a_later_round(table):
    table.seat([model("Penguin Caller"), model("Expendable Penguin 1")]).set("A2", injury=6)
    assert not table.use("A1", "Place a Suspect").offers
    assert table.next_round().use("A1", "Place a Suspect").offers


@story("Shadowed Nightmare")
def test_a_devoured_nightmare_does_not_arrive_by_a_suspect(table):
    table.seat([model("Shadowed Nightmare"), model()], devourer(), stop="setup")
    assert table.take("Keep Model 1 off").go_on("plan").offers == ["Audacity for Model 1"]
    table.go_on().use("A2", "Place a Suspect").take("Model 1 arrives").go_on()
    table.attack("B1", "A1", *ONE_HIT)
    assert table.get("A1", "away")
    assert not table.use("A2", "Place a Suspect").offers


@story("Provoke")
def test_provocation_outlasts_a_spell_off_the_table(table):
    table.seat([model("Provoke"), model()], devourer())
    table.use("A1", "Provoke", *HIGH)
    table.attack("B1", "A1", *ONE_HIT)
    assert table.get("A1", "away")
    assert table.shot("B1", "A2").refusal


@story("Leading from the Shadows")
def test_a_ko_boss_does_not_inspire_from_the_shadows(table):
    for stun, inspired in ((0, True), (6, False)):
        table.seat([model("Leading from the Shadows"), model()]).set("A1", stun=stun)
        table.begin(table._option("A1", "Leaves the table"))
        assert ("Inspire*" in table.start("A2").marks("A2")) == inspired


@story("Only 20% of Taxes!")
def test_a_trait_stays_lost_while_the_taxman_is_off_the_table(table):
    table.seat([model("Only 20% of Taxes!"), model()], model("Master Fighter"))
    table.use("A1", "Only 20% of Taxes!").take("B1", *HIGH).take("Master Fighter")
    table.use("A1", "Leaves the table")
    assert table.plan("B1", "A2").hit_on == 3


@story("Served Well")
def test_a_model_can_have_served_well_itself(table):
    table.seat([model("Served Well"), model()]).use("A1", "Served Well").take("A1")
    assert table.get("A1", "casualty")


@story("Penguin Feeder")
def test_ko_penguins_are_not_fed(table):
    table.seat([model("Penguin Feeder"), model("Expendable Penguin 1")]).set("A2", stun=6)
    assert table.refusal("A1", "Penguin Feeder")


@story("This Is My City")
def test_a_bought_henchman_is_hypnotized_as_any_other(table):
    table.seat(model("This Is My City"), pair()).set("A", suspects=1).set("B2", stun=6)
    table.use("A1", "This Is My City").take("Yes")  # B1 is the only one standing
    assert (table.question.key, table.get("game", "commanded")) == ("command", 0)


@story("The False Boss")
def test_a_friend_inspired_afterwards_cannot_trade_actions(table):
    table.seat([model(rank="Leader"), model("The False Boss"), model()], counting=True)
    table.start("A3").take("Inspire")
    assert table.refusal("A3", "Move to Manipulate")


# Objective cards.


@story("Tough Guy")
def test_a_tough_guy_counts_twice_for_the_enemys_cards_too(table):
    seat(table, model(), model("Tough Guy"), decks=False).start("A1")
    assert "Tough Guy" in play(table, "A", "Quick").reminders


@story("Tough Guy")
def test_a_tough_guy_is_brought_up_before_any_card_is_played(table):
    assert "Tough Guy" in table.seat(model("Tough Guy")).reminders
    assert "Tough Guy" in table.next_round().reminders


@story("Reveal the Bat")
def test_objectives_follow_the_drifter_to_batman(table):
    table.seat(model("Reveal the Bat"), reserves=(model(alias="Batman (The Batman)"),))
    table.use("A1", "Reveal a Suspect").take("B")
    assert said(table.use("A1", "Reveal the Bat"), "Objectives that target")


@story("Martyrdom")
def test_a_ko_martyr_still_scores_as_it_is_removed(table):
    table.seat([model("Martyrdom"), *pair()]).set("A2", injury=6).set("A1", stun=6)
    assert table.set("A1", injury=6).offers == ["Martyrdom"]


@story("No More Lies")
def test_a_barred_resource_is_not_paid_for(table):
    seat(table, [model("No More Lies", "Riddler Followers"), model()], decks=False)
    table.set("A", suspects=1).use("A1", "No More Lies")
    assert plays.why_not(
        table.game, "B", 1, plays.AS_RESOURCE, card_list.listed(table.game, "B")[1]
    )


@story("Rich Family")
def test_a_rich_familys_resource_needs_no_points(table):
    seat(table, model("Rich Family"), decks=False).set("A", resources=0).start("A1")
    assert said(table, "free")
    assert spend(table, "A", "Slow").get("A", "resources") == 0


@story("Poisoned Signs")
def test_poisoned_signs_deal_from_a_deck_that_the_box_holds(table):
    seat(table, model("Poisoned Signs")).give("B1", "Poison").use("A1", "Poisoned Signs", 1, 1, 1)
    assert "Big" in choices(table)


@story("Pop Dart")
def test_a_card_laid_down_to_wait_is_played_for_pop_dart(table):
    assert seat(table, model("Pop Dart"), decks=False).finish("A1").offers
    play(seat(table, model("Pop Dart"), decks=False).start("A1"), "A", "Slow")
    assert not table.finish("A1").offers


@story("Quiz Master")
def test_a_card_laid_down_to_wait_brings_the_quiz_masters_search(table):
    play(seat(table, model("Quiz Master")).start("A1"), "A", "Slow")
    table.take("Search the deck").take("Blank")
    assert "Blank" in pile(table, "A", "hand")


@story("The Good Command")
def test_the_same_quarry_keeps_its_higher_value(table):
    seat(table, model("The Good Command"), pair(), decks=False)
    for card in ("Big", "Quick"):
        play(table, "A", card, overrule=True).take("The Good Command").take("B1")
    assert table.marks("B1")["Quarry"] == 4
