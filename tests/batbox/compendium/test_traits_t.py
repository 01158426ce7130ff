"""Traits under T, and 360° Strike."""

from dataclasses import replace

import pytest

from batbox.compendium.book import version_1_4
from batrules.skirmish.activation.movement import sight
from tests.batbox.compendium.table import blade, gun, model, story

NO_BLOCKS = (1, 1, 1)


@story("360° Strike")
def test_one_roll_of_a_360_strike_counts_against_everyone_in_reach(table):
    table.seat([model("360° Strike"), model()], [model(), model(defense=4)])
    shot = table.set("A1", attack_markers=1).use("A1", "360 Strike").shot("A1", "B1")
    assert (shot.attack_limit, shot.defense_limit) == (0, 0)
    assert table.shot("A1", "A2").refusal
    table.attack("A1", "B1", 3, 4, 1, 5, 4, *NO_BLOCKS).pick("A2", "B2")
    table.answer(1).answer(1, 3, 1, 1, 1)  # neither is Outnumbered
    assert [table.damage(who) for who in ("B1", "A2", "B2")] == [(0, 4), (0, 4), (0, 2)]
    assert table.question is None


@story("Tachyon Device")
def test_a_tachyon_device_makes_two_markers_when_the_pool_is_empty(table):
    assert table.seat(model("Tachyon Device")).get("A1", "power") == 0
    assert table.next_round(stop="plan").take("Tachyon Device").take("2").get("A1", "power") == 2


@story("Take Cover!")
def test_take_cover_protects_another_henchman(table):
    table.seat([model("Take Cover!"), model(rank="Sidekick"), model()]).use("A1", "Take Cover!")
    assert [table.get(who, "defense_markers") for who in ("A1", "A2", "A3")] == [0, 0, 2]


@story("Takedown")
def test_a_takedown_turns_a_ko_into_a_casualty_for_an_effort(table):
    table.seat(model("Takedown"), [model(), model(willpower=2)])
    assert not table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS).offers
    table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS).take(1)
    assert (table.get("B2", "casualty"), table.damage("A1")) == (1, (0, 1))


@story("Taunt")
def test_a_taunted_enemy_is_fiercer_and_more_open(table):
    table.seat(model("Taunt"))
    assert table.use("A1", "Taunt", 3, 3, 1).skill("B1", "defense") == 3
    table.use("A1", "Taunt", 3, 4, 1)
    assert (table.skill("B1", "attacks"), table.skill("B1", "defense")) == (4, 1)


@pytest.mark.parametrize(
    ("printed", "name", "value"),
    [
        ("Teamwork 1 (All)", "Teamwork X (All)", 1),
        ("Teamwork (2) (All)", "Teamwork X (All)", 2),
        ("Teamwork/1 (ALL)", "Teamwork X (All)", 1),
        ("Teamwork 2 (Robin)", "Teamwork X (Model)", 2),
        ("Teamwork (1) (Allen)", "Teamwork X (Model)", 1),
    ],
)
def test_teamwork_is_read_as_cards_print_it(printed, name, value):
    rule, read = version_1_4().read(printed)
    assert (rule.name, read) == (name, value)


@story("Teamwork X (All)")
def test_teamwork_adds_dice_beside_any_team_player(table):
    near = {'Teammate in 4"': 1}
    table.seat([model("Teamwork 1 (All)"), model("Teamwork 2 (Robin)")])
    assert table.plan("A1", "B1").attack_dice == 3
    assert table.plan("A1", "B1", facts=near).attack_dice == 4
    assert table.plan("B1", "A1", facts={'Foe team in 4"': 1}).defense_dice == 4
    assert table.set("A2", injury=6).plan("A1", "B1", facts=near).attack_dice == 3


@story("Teamwork X (Model)")
def test_teamwork_adds_melee_dice_beside_the_named_partner(table):
    near = {'Partner in 4"': 1}
    table.seat([model("Teamwork 2 (Robin)", weapons=[gun()]), model(alias="Robin")])
    assert [table.plan("A1", "B1", weapon=n, facts=near).attack_dice for n in (0, 1)] == [3, 5]
    assert table.plan("B1", "A1", facts={'Foe pair in 4"': 1}).defense_dice == 5


@story("Technique")
def test_technique_paralyzes_whom_it_damages_once_activated(table):
    table.seat(model("Technique"), [model(), model()])
    assert table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS).marks("B2") == {}
    table.use("A1", "Technique").attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS)
    assert table.marks("B2") == {"Paralyze": 0}
    table.seat(model("Technique", "Counter Attack")).use("A1", "Technique").finish("A1")
    table.attack("B1", "A1").take("Counter Attack", 3, 1, 1, 1, 6, 1, 1)
    assert (table.damage("B1"), "Paralyze" in table.marks("B1")) == ((0, 1), False)


@story("Telekinesis")
def test_telekinesis_steadies_shots_or_strengthens_blows(table):
    table.seat(model("Telekinesis", weapons=[gun()], strength=5), model("Tough Skin"))
    assert table.use("A1", "Telekinetic aim").move("A1").plan("A1", "B1").attack_dice == 3
    assert table.refusal("A1", "Telekinetic blows")
    table.next_round().use("A1", "Telekinetic blows")
    assert table.attack("A1", "B1", 1, 1, 1, 3, *NO_BLOCKS, weapon=1).damage("B1") == (0, 3)


@story("Tension")
def test_tension_needs_an_injury(table):
    assert table.seat(model("Tension")).set("A1", stun=2).skill("A1", "attacks") == 3
    table.set("A1", injury=1)
    assert (table.skill("A1", "attacks"), table.skill("A1", "defense")) == (4, 4)


@story("The Devil You Know")
def test_the_devil_you_know_is_recalled_as_its_bearer_activates(table):
    assert table.seat(model("The Devil You Know")).start("A1").reminders == ["The Devil You Know"]


@story("The Dynamic Duo")
def test_the_dynamic_duo_acts_straight_after_the_boy_wonder(table):
    crew = [model("The Dynamic Duo"), model(alias="Robin (Boy Wonder)"), model(alias="Robin")]
    table.seat(crew, [model()] * 3)
    assert not table.finish("A3").offers
    table.finish("B1").finish("A2").take("The Dynamic Duo")
    assert (table.get("game", "turn"), table.get("A1", "goes_next")) == ("A", 1)


@story("The Fear Master")
def test_the_fear_master_gasses_friend_and_foe(table):
    table.seat(
        [model("The Fear Master", "Inspire Fear"), model()], [model(), model(), model("Gas Mask")]
    )
    assert "B3" not in table.use("A1", "The Fear Master").question.models
    table.pick("A2", "B2", faces=[4, 4, 4]).take("No Effort", 5, 5, 5)
    assert table.marks("A2") == {"Scared": 0}
    assert table.marks("B2") == {"Scared": 0, "Terror": 2, "Slow": 4}


@story("The Fear Master")
def test_the_fear_master_is_no_different_special_action_from_inspire_fear(table):
    scarecrow = model("The Fear Master", "Inspire Fear", "Scientific", "Distract")
    table.seat(scarecrow, counting=True).use("A1", "Inspire Fear").take("No Effort", 1, 1, 1)
    assert table.refusal("A1", "The Fear Master")
    assert not table.refusal("A1", "Distract")
    table.next_round().use("A1", "The Fear Master").pick("B1").take("No Effort", 1, 1, 1)
    assert table.refusal("A1", "Inspire Fear")
    assert not table.refusal("A1", "Distract")
    table.next_round().use("A1", "Distract")
    assert not table.refusal("A1", "Inspire Fear")
    assert not table.refusal("A1", "The Fear Master")


@story("The Holiday Killer")
def test_the_holiday_killer_rerolls_against_the_famous(table):
    table.seat(model("The Holiday Killer"), [model(reputation=51), model(reputation=50)])
    assert [table.plan("A1", who).rerolls([1] * 7) for who in ("B1", "B2")] == [[0, 1, 2, 3], []]


@story("The Hunter")
def test_the_hunter_follows_one_enemy_move_a_round(table):
    table.seat([model("The Hunter"), model()])
    assert not table.move("A2").offers
    assert 'up to 4"' in str(table.move("B1").take("The Hunter").notes)
    assert not table.move("B1").offers


@story("The Professional")
def test_the_professional_is_paid_for_all_but_henchmen(table):
    marks = [model(), model(endurance=1), model(rank="Free Agent", endurance=1)]
    table.seat(model("The Professional", weapons=[blade()]), marks)
    assert table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS).get("A", "resources") == 3
    assert table.attack("A1", "B3", 3, 1, 1, 1, *NO_BLOCKS).get("A", "resources") == 4


@story("The Song of the Sirens")
def test_bodyguards_answer_the_song_of_the_sirens(table):
    crew = [model("The Song of the Sirens"), model("Gotham City Siren"), model("Bodyguard")]
    table.seat(model(), crew)
    assert not table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS).offers
    table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS).take("Bodyguard")
    assert (table.damage("B2"), table.damage("B3")) == ((0, 0), (0, 2))


@story("The Time Has Come")
def test_the_time_comes_for_one_activation(table):
    table.seat(model("The Time Has Come")).use("A1", "The Time Has Come")
    assert table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS).damage("B1") == (0, 2)
    assert table.finish("A1").weapons("A1") == ["Unarmed"]
    assert table.refusal("A1", "The Time Has Come") == "Used up"


@story("The Untouchable")
def test_the_untouchable_boss_is_guarded_for_nothing(table):
    boss = model("The Untouchable", rank="Leader", name="Carmine Falcone")
    table.seat(model(), [boss, model("Bodyguard")]).attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS)
    assert table.offers == ["Bodyguard, free", "For the Family"]
    assert table.take("Bodyguard, free").damage("B2") == (0, 1)
    assert table.seat([model(), boss, model()]).marks("A3") == {}


@story("The Voices (Mental Disorder)")
def test_the_voices_spend_the_tactical_action_on_a_second_move(table):
    table.seat(model("The Voices", rank="Leader"), counting=True).move("A1").move("A1")
    assert table.refusal("A1", "Attack")


@story("The Wizard")
def test_the_wizard_aims_for_free_and_slips_away_once(table):
    wizard = model("The Wizard", "Good Aim", weapons=[gun()])
    assert 'up to 4"' in str(table.seat(wizard, stop="plan").take("The Wizard").notes)
    assert table.go_on().start("A1").plan("A1", "B1").hit_on == 2
    assert table.next_round(stop="initiative").take("A").question.key == "audacity"


@story("The World's Greatest Detective")
def test_the_greatest_detective_picks_who_must_go_first(table):
    table.seat(model("The World's Greatest Detective"), [model(), model()], stop="planned")
    table.take("Greatest Detective").take("B2").take("No Effort", 3, 3, 6)
    assert not table.get("B2", "goes_next")
    table.next_round(stop="planned").take("Greatest Detective").take("B2")
    assert table.take("No Effort", 3, 4, 6).get("B2", "goes_next")


@story("They're Cheap")
def test_bullets_are_free_for_one_round(table):
    table.seat([model("They're Cheap"), model(weapons=[gun()])], stop="planned")
    table.take("They're Cheap")
    assert table.attack("A2", "B1", 1, 1, 1, 1).get("A2", "fired Gun") == 0
    assert table.next_round().attack("A2", "B1", 1, 1, 1, 1).get("A2", "fired Gun") == 1


@story("Thirty Days Has…")
def test_calendar_man_is_lucky_in_march(table):
    table.seat(model("Thirty Days Has…"), stop="choose")
    assert len(table.question.options) == 12
    table.take("March").go_on().next_round()
    assert table.attack("A1", "B1", *[1] * 7).offers == ["Luck"]


@story("This... Is... Awesome-Sauce!")
def test_awesome_sauce_gives_audacity_and_strength(table):
    table.seat([model("This... Is... Awesome-Sauce!"), *[model()] * 4])
    table.use("A1", "Awesome-Sauce!").take("A5")
    assert (table.get("A5", "audacity"), table.plan("A5", "B1").strength_on) == (1, 3)
    assert table.next_round().plan("A5", "B1").strength_on == 4


@story("This... Is... Awesome-Sauce!")
def test_awesome_sauce_works_on_its_own_bearer(table):
    table.seat(model("This... Is... Awesome-Sauce!", rank="Leader"), counting=True)
    table.set("A1", audacity=0).use("A1", "Awesome-Sauce!")
    assert (table.get("A1", "slots"), table.plan("A1", "B1").strength_on) == (
        ["move", "tactical"],
        3,
    )


@story("Time Bomb")
def test_a_time_bomb_goes_off_on_the_third_manipulate_nearby(table):
    table.seat(model("Time Bomb"), [model(), model()]).set("A", suspects=1).use("A1", "Time Bomb")
    table.use("B1", "Place a Suspect").decline()
    for _ in range(3):
        table.use("B1", "Place a Suspect").take("Time Bomb ticks")
    table.take("Yes").pick("B2")
    assert (table.damage("B2"), table.marks("B2")) == ((1, 0), {"Slow": 4})
    assert not table.use("B1", "Place a Suspect").offers


@story("Time Stretch")
def test_a_time_stretch_gives_a_friend_a_second_activation(table):
    table.seat([model("Time Stretch"), model()]).use("A1", "Time Stretch").take("A2")
    assert not table.finish("A2").get("A2", "done")
    assert table.finish("A2").get("A2", "done")
    assert table.next_round().finish("A2").get("A2", "done")
    assert table.refusal("A1", "Time Stretch") == "Used up"


@story("Time Stretch")
def test_a_time_stretch_recalls_a_friend_that_has_acted(table):
    table.seat([model("Time Stretch"), model()]).finish("A2").use("A1", "Time Stretch").take("A2")
    assert (table.get("A2", "done"), table.get("A2", "audacity")) == (0, 0)


@story("Timely Arrival")
def test_a_timely_arrival_joins_in_round_two(table):
    assert table.seat([model(), model("Timely Arrival")]).get("A2", "away")
    table.next_round(stop="plan").take("Timely Arrival")
    assert table.question.models == ["A1", "A2"]


@story("Tireless")
def test_the_tireless_spend_a_special_action_on_two_inches(table):
    assert table.seat(model("Tireless")).movement("A1").base == 10
    assert table.use("A1", "Tireless").movement("A1").base == 12


@story("Titan Dose (DOSE)")
def test_one_titan_dose_a_game_raises_every_basic_skill(table):
    table.seat(model("Titan Dose 2")).use("A1", "Titan Dose")
    skills = ("willpower", "endurance", "movement", "attacks", "strength", "defense")
    assert [table.skill("A1", skill) for skill in skills] == [7, 7, 11, 4, 3, 4]
    assert table.next_round().refusal("A1", "Titan Dose") == "Used up"


@story("To Prove a Point")
def test_proving_a_point_shakes_those_near_and_intimidates_one(table):
    table.seat(model("To Prove a Point", "Inspire Fear"))
    table.use("A1", "Inspire Fear").take("No").take("No Effort", 3, 3, 6)
    assert "Scared" not in table.marks("B1")
    table.use("A1", "To Prove a Point").use("A1", "Inspire Fear").take("Yes")
    assert "Scared" in table.take("No Effort", 3, 3).marks("B1")
    assert table.refusal("A1", "To Prove a Point")


@story("Total Vision")
def test_total_vision_sees_even_the_concealed(table):
    table.seat(model("Total Vision"), model("Concealment")).use("B1", "Concealment")
    assert sight(table.shot("A1", "B1").scene) == "Seen at any distance"


@story("Tough Skin")
def test_tough_skin_resists_and_blocks_the_strength_die(table):
    table.seat(model(), model("Tough Skin"))
    assert table.attack("A1", "B1", 1, 1, 1, 4, *NO_BLOCKS).damage("B1") == (0, 0)
    assert table.attack("A1", "B1", 1, 1, 1, 5, 3, 1, 1).damage("B1") == (0, 0)
    assert table.attack("A1", "B1", 1, 1, 1, 5, *NO_BLOCKS).damage("B1") == (0, 1)


@story("Tough Skin")
def test_tough_skin_blocks_no_shot_and_says_so(table):
    plan = table.seat(model(weapons=[gun()]), model("Tough Skin")).plan("A1", "B1")
    assert (plan.strength_on, plan.defense_dice) == (5, 0)
    assert "in melee" in table.book.by_short("Tough Skin").summary


@story("Toxicologist")
def test_a_toxicologist_swaps_poison_or_makes_it_worse(table):
    table.seat(model("Toxicologist", weapons=[blade("Poison")]), [model()] * 4)
    for who, facts in (("B2", {"Swap: Scared": 1}), ("B3", {"Swap: Enervating": 1}), ("B4", {})):
        table.attack("A1", who, 3, 1, 1, 1, *NO_BLOCKS, facts=facts)
    effects = [table.marks(who) for who in ("B2", "B3", "B4")]
    assert effects == [{"Scared": 0}, {"Enervating": 2}, {"Poison": 1}]
    table.next_round(stop="recount").answer(1, 6, 6, 6)
    assert table.take("Toxicologist").damage("B4") == (3, 0)


@story("Tracking")
def test_a_tracker_moves_a_die_at_the_recount(table):
    assert 'may move 5"' in str(table.seat(model("Tracking")).next_round(5).notes)


@story("Transport X")
def test_a_passenger_is_safe_until_it_leaves_in_a_later_round(table):
    table.seat([model(), model("Transport 1", rank="Vehicle"), model()])
    table.use("A2", "Take a passenger").take("A3")
    assert table.refusal("A2", "Take a passenger")
    assert table.refusal("A3", "Disembark")
    assert table.shot("B1", "A3").refusal == "Transport"
    assert not table.next_round().use("A3", "Disembark").shot("B1", "A3").refusal
    table.use("A2", "Take a passenger").take("A3").set("A2", injury=6)
    assert table.marks("A3") == {}


@story("Transport X")
def test_a_passenger_in_a_sealed_cabin_manipulates_only_to_leave(table):
    crew = [model(rank="Leader"), model("Transport 1", "Sealed Cabin", rank="Vehicle")]
    table.seat(crew, counting=True).use("A2", "Take a passenger").next_round()
    assert table.refusal("A1", "Place a Suspect") == "Transport"
    assert table.use("A1", "Disembark").get("A1", "slots") == ["move", "special"]


@story("Trickster")
def test_a_trickster_takes_unspent_audacity(table):
    table.seat([*[model()] * 4, model("Trickster")]).finish("A1").start("A5").take("Trickster")
    assert [option[0] for option in table.question.options] == ["A2", "A3", "A4"]
    table.take("A2")
    assert (table.get("A2", "audacity"), table.get("A5", "audacity")) == (0, 1)
    assert not table.seat([model("Trickster"), model()]).start("A1").offers


@story("Trickster")
def test_a_trickster_may_take_the_marker_of_a_friend_who_is_ko(table):
    table.seat([*[model()] * 4, model("Trickster")]).set("A2", stun=6).start("A5")
    assert table.take("Trickster").take("A2").get("A5", "audacity")


@story("True Love (Name)")
def test_a_true_love_may_go_by_a_longer_name(table):
    miranda = replace(model(alias="Miranda Tate"), name="Talia Al Ghul")
    tiger = model(alias="Beast Boy - Tiger (Teen Titans)")
    table.seat([model("True Love (Talia)"), model("True Love (Beast Boy)"), miranda, tiger])
    assert [table.set("A3", injury=6).skill(m, "attacks") for m in ("A1", "A2")] == [4, 3]
    assert table.set("A4", injury=6).skill("A2", "attacks") == 4


@story("True Love (Name)")
def test_losing_a_true_love_hardens_the_heart_for_good(table):
    table.seat([model("True Love (Joker (Clown))"), model(), model(alias="Joker (Clown)")])
    assert table.set("A2", injury=6).skill("A1", "attacks") == 3
    table.set("A3", injury=6).next_round()
    assert (table.skill("A1", "attacks"), table.skill("A1", "willpower")) == (4, 7)


@story("Truly Immortal")
def test_the_truly_immortal_stays_one_marker_short(table):
    table.seat(model(weapons=[blade(injury=6, stun=6)]), model("Truly Immortal"))
    table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS)
    assert (table.damage("B1"), table.get("B1", "ko"), table.get("B1", "casualty")) == (
        (5, 5),
        0,
        0,
    )
