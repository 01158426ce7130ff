import pytest

from batbox.compendium.editions import app
from tests.batbox.compendium.app.moves import (
    MISS,
    ONE_HIT,
    SHOT_HIT,
    TWO_HITS,
    broken,
    dice,
    is_lit,
    killer,
    light,
    pair,
    said,
    slots,
    story,
    tips,
    toggles,
)
from tests.batbox.compendium.card_table import choices, pile, play, seat
from tests.batbox.compendium.table import Table, blade, gun, model
from tests.batbox.crews.hiring_hall import card, judge, leader, profiles


@story("Sapper")
def test_a_sapper_digs_in_every_round(table):
    table.seat(model("Sapper")).use("A1", "Sapper").next_round().use("A1", "Sapper")
    assert table.get("A", "suspects") == 2


@story("Savage Fighter")
def test_a_savage_fighter_pushes_two_inches(table):
    table.seat(model("Savage Fighter")).use("A1", "Savage Fighter")
    assert said(table.attack("A1", "B1", 2, *MISS[1:]), 'pushed 2"')


@story("Savage Fighter")
def test_a_savage_fighter_needs_an_attack_to_come(table):
    table.seat(model("Savage Fighter"), counting=True).attack("A1", "B1", *MISS)
    assert table.refusal("A1", "Savage Fighter")


@story("Searcher")
def test_two_searchers_count_as_one(table):
    usual = table.seat(model()).get("B", "resources")
    assert table.seat([model("Searcher"), model("Searcher")]).get("B", "resources") == usual - 1
    assert table.set("A1", injury=6).go_on().next_round().get("B", "resources") == usual - 1


@story("Searcher")
def test_one_searcher_works_while_another_is_taxed(table):
    taxes = "Only 20% of Taxes!"
    table.seat([model("Searcher")] * 2, [model(), model(taxes)]).use("B2", taxes)
    table.take("A1", 6, 6, 6).go_on()
    assert table.marks("A1")[taxes + "*"] == "Searcher"
    assert table.next_round().get("B", "resources") == 2
    assert table.set("B2", injury=6).next_round().get("B", "resources") == 2


@story("Searcher", "Strategist")
def test_a_model_that_is_not_deployed_changes_no_resource_points(table):
    def points():
        return table.get("A", "resources"), table.get("B", "resources")

    crew = [model(), model("Searcher", "Strategist", "Shadowed Nightmare", alias="Dick")]
    table.seat(crew)
    assert points() == (4, 2)
    table.seat(crew, stop="setup").take("Keep Dick off").go_on()
    assert points() == (3, 3)
    for held in ("Delayed", "Secure the Area"):
        table.seat(crew[::-1], [model(), model()], card=held)
        assert (table.get("A1", "away"), points()) == (1, (3, 3))


@story("Searcher")
def test_resource_points_that_are_corrected_during_setup_stand(table):
    crew = [model(), model("Searcher", "Strategist", "Shadowed Nightmare", alias="Dick")]
    table.seat(crew, stop="setup").set("B", resources=1).go_on()
    assert (table.get("A", "resources"), table.get("B", "resources")) == (4, 1)
    table.seat(crew, stop="setup").set("B", resources=1).take("Keep Dick off").go_on()
    assert (table.get("A", "resources"), table.get("B", "resources")) == (3, 1)
    assert table.seat(crew).next_round().get("B", "resources") == 2


@story("Seasonal Criminal")
def test_the_seasons_turn_a_step_for_every_twelve_vp(table):
    def skills():
        return [table.skill("A1", name) for name in ("movement", "attacks", "defense")]

    table.seat(model("Seasonal Criminal")).set("A", vp=11).next_round()
    assert skills() == [10, 3, 3]
    table.set("B", vp=13).next_round()  # the card's own example: two steps, then three
    assert skills() == [10, 5, 3]
    table.set("A", vp=24).next_round()
    assert skills() == [14, 3, 3]
    table.seat(model("Seasonal Criminal")).set("A", vp=36).next_round()
    assert skills() == [10, 3, 5]
    assert "Handyman" in table.set("A", vp=12).next_round().marks("A1")
    assert "Handyman" not in table.next_round().marks("A1")


@story("Seasonal Criminal")
def test_a_season_defends_no_one_who_is_ko(table):
    table.seat([model(), model("Seasonal Criminal")]).set("A", vp=36).next_round()
    assert table.skill("A2", "defense") == 5
    assert table.set("A2", stun=6).skill("A2", "defense") == 2


@story("Self-Destruction")
def test_self_destruction_clears_suspects_too(table):
    table.seat([model(), model("Self-Destruction")]).use("A2", "Self-Destruction")
    assert table.pick("B1", faces=[2]).damage("B1") == (1, 1)
    assert table.get("A2", "casualty")
    assert said(table, "every Suspect")
    table.seat([model(), model("Self-Destruction")]).set("A", suspects=3).set("B", suspects=3)
    table.use("A2", "Self-Destruction").pick().take("1").take("2")
    assert (table.get("A", "suspects"), table.get("B", "suspects")) == (2, 1)


@story("Self-Destruction")
def test_self_destruction_lists_only_those_that_an_attack_can_reach(table):
    crew = [model(), model("Self-Destruction"), model("Plant")]
    table.seat(crew, [model(), model("Intel Support (4)")]).use("A2", "Self-Destruction")
    assert list(table.question.models) == ["A1", "B1"]


@story("Self-Destruction")
def test_no_model_is_hypnotized_into_self_destruction(table):
    table.seat([model(), model("Self-Destruction")]).start("B1")
    assert "Self-Destruction" in table.labels("A2")
    assert "Self-Destruction" not in choices(table.give("A2", "Hypnotize", 6, 6, 6))


@story("Self-Destruction")
def test_a_model_that_a_mine_removes_on_the_way_does_not_blow_up(table):
    table.seat([model(), model("Self-Destruction", endurance=2)], model("Mine"))
    table.use("B1", "Place a Suspect").take("Mine").use("A2", "Self-Destruction").take("Mine", 6)
    assert (table.get("A2", "casualty"), table.question) == (1, None)


@story("Serum Injection")
def test_a_serum_frees_efforts_whatever_the_limit(table):
    table.seat(model("Serum Injection (2)")).set("A1", injury=3).give("A1", "Enervating 2")
    table.use("A1", "Serum Injection").attack("A1", "B1", 1, 1, 1, *MISS, effort=3)
    assert table.damage("A1") == (3, 1)
    assert table.next_round().refusal("A1", "Serum Injection")


@story("Serum Injection")
def test_a_serum_keeps_the_limit_whatever_else_would_lower_it(table):
    table.seat(model("Serum Injection")).use("A1", "Serum Injection").finish("A1")
    assert table.give("A1", "Terror 2").shot("B1", "A1").defense_limit == 3
    table.seat(model("Serum Injection"), model("Exploit the Weakness", "Assassin"))
    assert table.use("A1", "Serum Injection").shot("B1", "A1").defense_limit == 3
    table.seat(model("Serum Injection", "Weak")).use("A1", "Serum Injection")
    assert table.efforts("A1") == 2  # where its limit begins is no modifier


@story("Served Well")
def test_served_well_removes_a_friend(table):
    assert (
        table.seat([model("Served Well"), model()])
        .use("A1", "Served Well")
        .take("A2")
        .get("A2", "casualty")
    )


@story("Shadowed Nightmare")
def test_a_shadowed_nightmare_takes_none_of_a_small_crews_audacity(table):
    table.seat([model(), model("Shadowed Nightmare")], stop="setup").take("Keep Model 2 off")
    table.go_on("plan").take("Audacity for Model 2").go_on()
    assert [table.get(who, "audacity") for who in ("A1", "A2")] == [1, 1]
    table.seat([*[model()] * 4, model("Shadowed Nightmare")], stop="setup").take("Keep Model 5 off")
    table.go_on("plan").take("Audacity for Model 5").go_on()
    assert [table.get(f"A{n}", "audacity") for n in range(1, 6)] == [1, 1, 1, 0, 1]


@story("Shadowed Nightmare")
def test_a_shadowed_nightmare_comes_to_anyones_suspect_and_scares_those_on_the_table(table):
    crew = [model("Hates Humanity", rank="Leader"), model("Shadowed Nightmare"), model("Plant")]
    table.seat(crew, stop="setup").take("Keep Model 2 off").go_on()
    table.use("A1", "Place a Suspect").take("Model 2 arrives")
    assert list(table.question.models) == ["B1"]


@story("Shadows Agent")
def test_a_shadows_agent_hands_over_the_crown(table):
    table.seat([model("Shadows Agent"), model()])
    assert (table.get("A", "boss"), table.marks("A1"), table.marks("A2")) == (
        "A2",
        {},
        {"Inspire": 8},
    )


@story("Shadows Command")
def test_shadows_command_strikes_from_a_suspect(table):
    table.seat([model("Shadows Command"), model()]).set("A", suspects=1)
    table.use("A1", "Shadows Command").take("Yes")
    assert (table.plan("A2", "B1").total("reach"), table.get("A", "suspects")) == (4, 0)


@story("Shady Dealings")
def test_shady_dealings_discard_two(table):
    seat(table, model("Shady Dealings")).use("A1", "Shady Dealings")
    assert pile(table.take("Slow").take("Quick", 1, 1), "A", "bottom") == ["Slow", "Quick"]


@story("Shady Dealings")
def test_shady_dealings_draw_nothing_until_both_cards_have_gone(table):
    seat(table, model("Shady Dealings")).use("A1", "Shady Dealings").take("Quick")
    assert [label for _, label, _ in table.question.options] == ["Quick", "Slow", "Slow"]
    assert pile(table.take("Slow", 1, 1), "A", "hand") == ["Quick", "Slow", "Big", "Small"]


@story("Shockwave")
def test_a_shockwave_slows_by_four(table):
    table.seat(model("Shockwave")).use("A1", "Shockwave").pick("B1")
    assert table.movement("B1").base == 6


@story("Silenced Weapons")
def test_a_traits_own_blast_is_not_silenced(table):
    table.seat(model("Silenced Weapons", "Detonate", weapons=[gun()]), model("Dodge"))
    assert table.shot("A1", "B1").defense_limit == 0
    assert table.set("A", suspects=1).use("A1", "Detonate").pick("B1").question.key == "aim"


@story("Sneaking")
def test_sneaking_is_now_four_inches(table):
    assert said(table.seat(model("Sneaking")).next_round(), 'may move 4"')
    assert '4"' in table.book.by_short("Sneaking").summary


@story("Snow Storm")
def test_a_snow_storm_stuns_on_a_three(table):
    table.seat(model("Snow Storm"), pair()).use("A1", "Snow Storm").pick("B1", "B2", faces=[3, 2])
    assert (table.damage("B1"), table.damage("B2")) == ((0, 2), (0, 0))


@story("Speed Force Bolts")
def test_speed_force_bolts_cost_three(table):
    table.seat(model("Speed Force Bolts")).set("A1", power=3).use("A1", "Speed Force Bolts")
    table.take("No", 4)
    assert (table.damage("B1"), table.get("A1", "power")) == ((1, 2), 0)


@story("Speed Force Bolts")
def test_bolts_that_a_paradox_stops_are_paid_for_and_hit_no_one(table):
    table.seat(model("Speed Force Bolts")).set("A1", power=3).use("A1", "Speed Force Bolts")
    assert (table.take("Yes").damage("B1"), table.get("A1", "power")) == ((0, 0), 0)


@story("Speed Force Bolts")
def test_bolts_need_sight_spare_a_passenger_and_leave_nothing_to_dodge(table):
    foes = [model("Transport 1", rank="Vehicle"), model(), model("Dodge")]
    table.seat(model("Speed Force Bolts"), foes).set("A1", power=6).give("B3", "Enervating 1")
    table.use("B1", "Take a passenger").take("B2").use("A1", "Speed Force Bolts").take("No")
    assert choices(table) == ["Model 1", "Model 3"]
    assert "Enervating" in table.take("B3", 1).marks("B3")
    assert table.give("A1", "Blind").refusal("A1", "Speed Force Bolts")


@story("Speed Force Master")
def test_speed_force_buys_no_action_for_a_model_that_can_take_none(table):
    table.seat(model("Speed Force Master")).set("A1", power=2).give("A1", "Paralyze")
    assert table.refusal("A1", "Speed: extra action")
    table.next_round().use("A1", "Speed: extra action").give("A1", "Paralyze")
    assert table.refusal("A1", "Speed: second action")


@story("Stealthy Cats")
def test_stealthy_cats_need_a_cat_and_move_their_owner_only_if_one_ends_near(table):
    table.seat(model("Stealthy Cats", "Meow"), model("Laser Sight"))
    assert table.refusal("A1", "Stealthy Cats")
    light(table, "A1").use("A1", "Place a Suspect").take("It is a Cat")
    assert is_lit(table.use("A1", "Stealthy Cats").take("No"), "A1")
    assert not is_lit(table.use("A1", "Stealthy Cats").take("Yes"), "A1")


@story("Suspicious Plant")
def test_a_suspicious_plant_puts_down_suspects_and_is_not_recalled_at_a_reveal(table):
    table.seat([model(), model("Plant", "Suspicious Plant")]).use("A1", "Plant Model 2")
    assert table.use("A2", "Place a Suspect").get("A", "suspects") == 1
    assert not table.use("A2", "Reveal a Suspect").reminders


@story("Speed Force Master")
def test_speed_force_buys_two_actions_a_round(table):
    table.seat(model("Speed Force Master")).set("A1", power=4)
    table.use("A1", "Speed: extra action").use("A1", "Speed: second action")
    assert slots(table, "A1").count("any") == 2
    assert table.refusal("A1", "Speed: second action")
    assert table.use("A1", "Speed Force Master").take("Attack marker").get("A1", "power") == 1


@story("Steel Hands")
def test_steel_hands_push_four_inches(table):
    assert table.seat(model("Steel Hands")).attack("A1", "B1", *ONE_HIT).damage("B1") == (0, 3)
    assert said(table, 'pushed 4"')


@story("Suit of Sorrows")
def test_the_suit_of_sorrows_turns_a_marker_and_frees_an_effort(table):
    table.seat(model(), model("Suit of Sorrows")).attack(
        "A1", "B1", 3, 1, 1, 1, 1, 1, defense_effort=1
    )
    assert table.damage("B1") == (0, 0)


@story("Superior Sense of Smell")
def test_a_nose_is_never_blind_but_needs_a_line_to_shoot(table):
    table.seat(model("Superior Sense of Smell", weapons=[gun()])).give("A1", "Blind")
    assert "Blind" not in table.marks("A1")
    assert tips(table, "A1", "B1") == ["Superior Sense of Smell"]


@story("Support")
def test_support_gives_the_named_friend_an_action(table):
    table.seat([model("Support (Batman)"), model(), model(alias="Batman (Year One)")])
    assert table.use("A1", "Support").take("Attack").question.actor == "A3"


@story("Tamer Device")
def test_a_tamer_sets_swarms_on_an_enemy(table):
    table.seat([model("Tamer Device"), model(alias="Sewer Swarm")]).use("A1", "Tamer Device")
    assert table.pick("A2").plan("A2", "B1", facts={"Other Swarms": 2}).attack_dice == 5


@story("Telekinesis")
def test_telekinesis_is_picked_as_it_activates(table):
    table.seat(model("Telekinesis", weapons=[gun()])).start("A1").take("Telekinetic aim")
    assert dice(table.plan("A1", "B1", facts={"Moved first": 1})) == (3, 1)
    table.next_round().start("A1").take("Telekinetic blows")
    assert table.attack("A1", "B1", 1, 1, 1, 3, 1, 1, 1, weapon=1).damage("B1") == (0, 3)


@story("Telekinesis")
def test_telekinesis_keeps_its_first_pick_through_a_second_activation(table):
    table.seat(model("Telekinesis", "Living Legend", weapons=[gun()]))
    table.start("A1").take("Telekinetic blows").finish("A1").start("A1").move("A1")
    assert table.weapons("A1") == ["Gun", "Unarmed, 3 Stun"]
    assert dice(table.plan("A1", "B1")) == (3, 1)


@story("Terrible Revelation")
def test_a_revelation_adds_up_every_die(table):
    table.seat(model("Terrible Revelation"))
    assert not table.give("B1", "Hypnotize").take("No", 2, 2, 3).question
    assert table.give("B1", "Hypnotize").take("Yes", 2, 2, 3).question.key == "command"


@story("The Crew")
def test_the_crew_moves_two_inches_further(table):
    table.seat([model("The Crew"), model()]).use("A1", "The Crew").pick("A2")
    assert table.movement("A2").base == 12


@pytest.mark.parametrize("trait", ["The Crew", "Awesome-Sauce!"])
def test_help_for_friends_nearby_passes_over_one_that_is_not_on_the_table(trait):
    question = Table(app()).seat([model(trait), model("Plant"), model()]).use("A1", trait).question
    assert not question.accepts(["A2"] if trait == "The Crew" else "A2")
    assert question.accepts(["A3"] if trait == "The Crew" else "A3")


@story("The False Boss")
def test_a_false_boss_turns_a_move_into_a_manipulate(table):
    table.seat([model(rank="Leader"), model("The False Boss", rank="Sidekick")], counting=True)
    table.start("A1").use("A1", "Move to Manipulate")
    assert slots(table, "A1") == ["tactical", "special", "manipulate"]


@story("The Good Command")
def test_the_good_command_has_one_quarry_at_a_time(table):
    seat(table, model("The Good Command"), pair(), decks=False)
    for who in ("B1", "B2"):
        play(table, "A", "Quick", overrule=True).take("The Good Command").take(who)
    assert [table.marks(who).get("Quarry") for who in ("B1", "B2")] == [None, 2]


@story("The Good Command")
def test_the_good_command_leaves_a_quarry_that_another_rule_gave(table):
    seat(table, model("The Good Command"), pair(), decks=False)
    play(table, "A", "Small").take("The Good Command").take("B1")
    table.attack("A1", "B1", *MISS).give("B1", "Quarry 2")
    play(table, "A", "Big", overrule=True).take("The Good Command").take("B2")
    assert [table.marks(who).get("Quarry") for who in ("B1", "B2")] == [2, 4]


@story("The Main Man")
def test_the_main_man_steps_up_once(table):
    table.seat(model(), model("The Main Man"))
    assert table.attack("A1", "B1", *[1] * 7).question is None
    steps_up = {"defense_effort": 3, "facts": {"The Main Man": 1}}
    table.attack("A1", "B1", 1, 1, 1, 1, 1, **steps_up)  # Strength, and four defence dice
    assert (table.damage("B1"), table.skill("B1", "attacks")) == ((0, 0), 4)
    assert table.next_round().refusal("B1", "Model: Main Man")
    assert table.plan("A1", "B1", **steps_up).defense_dice == 3


@story("The Main Man")
def test_the_main_man_waits_for_an_action_to_end_in_anyones_activation(table):
    entry = "Lobo: Main Man"
    table.seat(model(), model("The Main Man", alias="Lobo")).move("A1").next_round()
    assert table.refusal("B1", entry)
    assert "The Main Man" not in toggles(table.use("A1", "Attack"), "A1", "B1")
    assert table.aim("B1", *MISS).use("A1", entry).skill("B1", "defense") == 4
    assert "The Main Man" not in toggles(table.use("A1", "Attack"), "A1", "B1")


@story("Through the Stars")
def test_through_the_stars_follows_the_suspect_at_once_even_out_of_turn(table):
    table.seat([model("Order"), model("Through the Stars")]).use("A1", "Order").go_on()
    assert said(table.use("A1", "Through the Stars"), 'up to 4"')
    assert "Through the Stars" not in table.use("A2", "Place a Suspect").move("A2").labels("A2")


@story("Titan Dose")
def test_a_titan_dose_may_be_taken_against_a_trait_or_for_an_attack_out_of_turn(table):
    table.seat(model(), model("Titan Dose", alias="Thug")).use("A1", "Titan for Thug")
    assert table.skill("B1", "willpower") == 7
    assert table.next_round().refusal("B1", "Titan Dose")
    table.seat([model("Shadows Command"), model("Titan Dose")]).set("A", suspects=1)
    assert table.use("A1", "Shadows Command").take("Yes").aim("B1").offers == ["Titan Dose"]


@story("The Murderer")
def test_each_murder_adds_an_inch_and_an_effort(table):
    table.seat(killer("The Murderer"), [model(), *pair()])
    table.attack("A1", "B2", *ONE_HIT).pick().attack("A1", "B3", *ONE_HIT).pick("B1")
    assert (table.movement("A1").base, "Scared" in table.marks("B1")) == (12, True)
    assert table.attack("A1", "B1", 1, 1, 1, *MISS, effort=3).damage("A1") == (0, 1)


@story("The Quiver")
def test_each_arrow_of_the_quiver_is_used_once(table):
    table.seat(model("The Quiver", weapons=[gun()])).start("A1").take("+2 RoF")
    assert dice(table.plan("A1", "B1")) == (5, 1)
    assert choices(table.next_round().start("A1")) == ["Stunning", "Blunt", "Grapple Gun"]
    assert "Stunned" in table.take("Stunning").attack("A1", "B1", *SHOT_HIT).marks("B1")


@story("This Is My City")
def test_black_money_spares_the_roll_unless_incorruptible(table):
    table.seat(model("This Is My City")).set("A", suspects=1)
    table.use("A1", "This Is My City").take("Yes")
    assert (table.question.key, table.question.side) == ("command", "A")
    table.seat(model("This Is My City"), model("Incorruptible")).set("A", suspects=1)
    table.use("A1", "This Is My City")
    assert table.question.key == "effort"


@story("Three Jokers")
def test_the_three_jokers_come_together(table):
    jokers = [
        leader("Three Jokers"),
        card("Three Jokers", rank="Sidekick"),
        card("Three Jokers", rank="Free Agent"),
    ]
    assert judge(*jokers[:2], book=table.book, others=jokers[2:]).problems
    assert all("Leader" in one.ranks for one in profiles(*jokers, book=table.book))
    assert not broken(table, *jokers)


@story("Titan Dose")
def test_a_titan_dose_can_answer_an_attack(table):
    taken = {"Takes Titan Dose": 1}
    table.seat(model(), model("Titan Dose"))
    assert table.plan("A1", "B1", facts=taken).defense_dice == 4
    table.attack("A1", "B1", *ONE_HIT, 1, facts=taken)
    assert (table.damage("B1"), table.skill("B1", "attacks")) == ((0, 0), 4)
    assert table.plan("A1", "B1", facts=taken).defense_dice == 4
    assert table.next_round().refusal("B1", "Titan Dose")
    assert "Takes Titan Dose" not in [fact[0] for fact in table.shot("A1", "B1").scene.facts]


@story("Titan Dose")
def test_a_titan_dose_stops_only_an_attack_that_has_no_screen(table):
    table.seat(model("Electric Storm"), model("Titan Dose"))
    assert table.attack("A1", "B1", *ONE_HIT).question is None
    assert table.use("A1", "Electric Storm").pick("B1").offers == ["Titan Dose"]


@story("Tough Guy", "Underestimated")
def test_scoring_brings_up_who_counts_for_it(table):
    seat(table, model("Tough Guy"), model("Underestimated"), decks=False)
    assert play(table, "A", "Quick").reminders == ["Underestimated"]
    assert play(table, "B", "Quick").reminders == ["Tough Guy"]


@story("Tracking")
def test_tracking_follows_an_enemy_suspect(table):
    table.seat(model("Tracking")).set("B", suspects=2).use("A1", "Tracking")
    assert table.get("B", "suspects") == 1
    assert table.refusal("A1", "Tracking")
    assert not table.get("A1", "moved")  # only a Movement action costs a shot its dice


@story("Song of the Sirens")
def test_bodyguards_guard_a_siren_who_is_not_the_boss(table):
    siren = model("Gotham City Siren", "Song of the Sirens", rank="Sidekick")
    table.seat(model(), [model(), siren, model("Bodyguard")]).attack("A1", "B2", *ONE_HIT)
    table.take("Bodyguard")
    assert (table.damage("B2"), table.damage("B3")) == ((0, 0), (0, 2))


@story("Undercity Command")
def test_a_friend_sent_through_a_sewer_may_still_move(table):
    table.seat([model("Undercity Command"), model()]).use("A1", "Undercity Command").take("A2")
    assert table.refusal("A2", "Enter a Sewer") == "One Sewer a round"
    assert not table.refusal("A2", "Move")


@story("Undercity Command")
def test_a_friend_that_has_acted_is_promised_no_move_after_the_sewer(table):
    table.seat([model("Undercity Command"), model()]).finish("A2").use("A1", "Undercity Command")
    assert not said(table.take("A2"), "may still")


@story("Undercity Command")
def test_a_commander_that_has_moved_is_promised_no_second_move(table):
    table.seat(model("Undercity Command"), counting=True).move("A1")
    assert not said(table.use("A1", "Undercity Command"), "may still")
    assert said(table.next_round().use("A1", "Undercity Command"), "may still")


@story("Underworld King")
def test_an_underworld_kings_cards_are_recalled_once_he_has_gone(table):
    table.seat([model(), model("Underworld King")]).set("A2", injury=6)
    assert table.next_round(stop="recount").reminders == ["Underworld King"]


@story("Vampire")
def test_a_vampire_feeds_and_rests_in_the_dark(table):
    table.seat(model("Vampire", weapons=[blade()])).set("A1", injury=3).start("A1").take("Vampire")
    assert table.attack("A1", "B1", *TWO_HITS).damage("A1") == (1, 0)
    assert table.plan("B1", "A1").attack_dice == 2


@story("Vampire Reign")
def test_a_vampires_reign_unnerves_enemies_nearby(table):
    table.seat([model("Vampire Reign", alias="Count"), model(weapons=[gun()])], model("Dodge"))
    assert (table.plan("B1", "A1").hit_on, table.plan("A1", "B1").block_on) == (4, 4)
    assert [table.shot("A2", "B1", facts={'8" of Count': n}).defense_limit for n in (0, 1)] == [
        3,
        0,
    ]


@story("Vampire Reign")
def test_a_vampires_reign_hinders_a_charge_that_rolls_an_attack_die(table):
    armored = [model("Vampire Reign", "Bat-Armor Mk I"), model("Bat-Armor Mk I"), model()]

    def charge(target, *faces):
        table.seat(model("Charge"), armored).use("A1", "Charge").move("A1")
        return table.pick(target, faces=faces)

    assert [charge("B1", face).damage("B1") for face in (3, 4)] == [(0, 0), (0, 2)]
    assert charge("B2").take("Yes", 3).damage("B2") == (0, 0)
    assert charge("B2").take("No", 3).damage("B2") == (0, 2)
    assert charge("B3", 4).damage("B3") == (0, 2)


@story("Venom Dose", "Venom Enrage")
def test_an_enraged_dose_answers_an_attack(table):
    table.seat(model(), model("Venom Dose", "Venom Enrage")).attack("A1", "B1")
    assert table.take("Venom Dose", 3, 3, 3, 1, 1, 1, 1).damage("B1") == (0, 1)
    assert table.plan("B1", "A1").strength_on == 3
    assert not table.seat(model(), model("Venom Dose")).attack("A1", "B1", *MISS).offers


@story("Vigilante's Work")
def test_an_effort_buys_a_manipulate(table):
    table.seat(model("Vigilante's Work")).use("A1", "Vigilante's Work")
    assert table.damage("A1") == (0, 1)
    assert "manipulate" in slots(table, "A1")
    assert table.refusal("A1", "Vigilante's Work")


@story("Vigilante's Work")
def test_an_effort_buys_the_way_out_of_a_sealed_cabin(table):
    crew = [model("Transport 1", "Sealed Cabin"), model("Vigilante's Work", rank="Sidekick")]
    table.seat(crew, counting=True).use("A1", "Take a passenger").finish("A1").start("A2")
    assert table.refusal("A2", "Vigilante's Work")  # it cannot leave in this round
    table.next_round().use("A2", "Vigilante's Work").use("A2", "Disembark")
    assert not table.refusal("A2", "Attack")


@story("Visor Projections")
def test_the_visor_changes_its_weapon(table):
    table.seat(model("Visor Projections", weapons=[blade(injury=0, stun=2)])).start("A1")
    assert table.take("Reach 8").plan("A1", "B1").total("reach") == 8
    table.next_round().start("A1").take("Injury")
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (2, 0)


@story("Void Priest")
def test_a_void_priest_poisons_one_attack_a_round(table):
    paid = {"Poison: Eve": 1}
    table.seat([model(), model("Void Priest", alias="Eve")]).attack("A1", "B1", *ONE_HIT)
    assert (table.question, table.marks("B1").get("Poison")) == (None, None)
    assert said(table.attack("A1", "B1", *MISS, facts=paid), "2 Faith Points")
    assert "Poison" not in table.attack("A1", "B1", *ONE_HIT, facts=paid).marks("B1")
    assert table.next_round().attack("A1", "B1", *ONE_HIT, facts=paid).marks("B1").get("Poison")


@story("Void Priest")
def test_a_void_priest_has_no_toggle_against_a_model_that_its_attack_cannot_affect(table):
    foes = [model(), model("Undead"), model("Invulnerability (1)"), model("Gas Mask")]
    table.seat(model("Void Priest", alias="Eve", weapons=[gun("Gas")]), foes).set("A", suspects=1)
    shown = ["Poison: Eve" in toggles(table, "A1", f"B{n}") for n in (1, 2, 3, 4)]
    assert shown == [True, False, False, False]
    assert "Poison: Eve" in toggles(table, "A1", "B4", weapon=1)


@story("Void Priest")
def test_a_void_priest_has_no_toggle_against_a_model_immune_to_poison(table):
    table.seat(model("Void Priest", alias="Eve"), [model(), model("Poison Immunity"), model("Bot")])
    shown = ["Poison: Eve" in toggles(table, "A1", foe) for foe in ("B1", "B2", "B3")]
    assert shown == [True, False, False]
    assert "Poison: Eve" in toggles(table.set("B2", stun=6), "A1", "B2")


@story("Street Fighter")
def test_a_street_fighter_that_is_let_off_enervating_has_its_toggle(table):
    table.seat(model("Street Fighter")).set("A", suspects=1).give("A1", "Enervating 3")
    assert "Attacker: Suspect" not in toggles(table, "A1", "B1")
    assert "Attacker: Suspect" in toggles(table, "A1", "B1", facts={"Let Model off": 1})


@story("War Scream")
def test_a_war_scream_scares_the_weaker(table):
    table.seat(model("War Scream"), [model(), model(willpower=5)]).use("A1", "War Scream")
    table.pick(*table.question.models)
    assert ["Scared" in table.marks(who) for who in ("B1", "B2")] == [False, True]


@story("Weakness to Cold")
def test_cold_injures_the_weak(table):
    table.seat(model("Weakness to Cold"))
    assert table.give("A1", "Cooled").damage("A1") == (0, 0)
    assert table.give("A1", "Cold").give("A1", "Freeze").damage("A1") == (2, 0)


@story("Weird True Love")
def test_weird_true_love_patches_howard_up(table):
    table.seat(model(), [model(alias="Howard Wolowitz"), model("Weird True Love")])
    assert table.attack("A1", "B1", *TWO_HITS).take("Weird True Love").damage("B1") == (0, 1)


@story("Wheelchair")
def test_a_friend_may_push_the_wheelchair_at_any_time(table):
    table.seat([model("Wheelchair"), model()])
    assert "Push Wheelchair" not in table.labels("A1")
    assert said(table.use("A2", "Push Wheelchair"), 'rolls up to 3"')


@story("Widespread Corruption")
def test_corruption_turns_a_suspect(table):
    table.seat(model("Widespread Corruption")).set("B", suspects=1).use(
        "A1", "Widespread Corruption"
    )
    assert (table.get("A", "suspects"), table.get("B", "suspects")) == (1, 0)


@story("Zoom, Zoom")
def test_zoom_zoom_spends_the_move_on_a_suspect(table):
    table.seat(model("Zoom, Zoom")).use("A1", "Zoom, Zoom")
    assert (table.get("A", "suspects"), slots(table, "A1")) == (1, ["tactical", "special"])
