from batrules.draft import Refused
from batrules.skirmish import actions
from batrules.skirmish.engine.expressions import CONTACT
from tests.batbox.compendium.app.moves import (
    HIGH,
    LOW,
    MISS,
    ONE_HIT,
    SHOT_MISS,
    broken,
    killer,
    pair,
    said,
    slots,
    story,
)
from tests.batbox.compendium.card_table import pile, play, seat, spend
from tests.batbox.compendium.table import blade, gun, model
from tests.batbox.crews.hiring_hall import card, leader


def is_barred(table):
    try:
        spend(table, "B", "Quick")
    except Refused:
        return True
    return False


def with_a_passenger(table, crew):
    """B1 is a Vehicle that carries B2, and B3 is on foot."""
    table.seat(crew, [model("Transport 1", rank="Vehicle"), *pair()])
    return table.use("B1", "Take a passenger").take("B2")


def listed(table):
    return [value for value, _, _ in table.question.options]


@story("New Laser")
def test_a_new_laser_passes_over_a_passenger(table):
    assert listed(with_a_passenger(table, model("New Laser")).use("A1", "New Laser")) == [
        "B1",
        "B3",
    ]


@story("No More Lies")
def test_no_more_lies_stops_resources_for_two_activations(table):
    seat(table, [model("No More Lies", "Riddler Followers"), model()], decks=False)
    table.set("A", suspects=2)
    assert not table.start("A1").question
    table.use("A1", "No More Lies").finish("A1")
    assert is_barred(table)
    assert not is_barred(table.finish("B1"))


@story("No More Lies")
def test_no_more_lies_outlasts_its_bearer(table):
    seat(table, [model("Riddler Followers"), model("No More Lies")], decks=False)
    table.set("A", suspects=1).use("A1", "No More Lies").set("A2", injury=6)
    assert is_barred(table.finish("A1"))


@story("No More Lies")
def test_no_more_lies_under_hypnosis_bars_the_bearers_own_side_twice(table):
    seat(table, model(), model("No More Lies", "Riddler Followers"), decks=False)
    table.set("A", suspects=1).start("A1").give("B1", "Hypnotize", *HIGH)
    assert is_barred(table.take("No More Lies").take("Stop").finish("A1"))


@story("No More Lies")
def test_no_more_lies_ends_with_a_rounds_last_activation(table):
    seat(table, model("No More Lies", "Riddler Followers"), decks=False).finish("B1")
    assert is_barred(table.set("A", suspects=1).use("A1", "No More Lies"))
    assert not is_barred(table.finish("A1"))


@story("Not Him")
def test_not_him_passes_on_only_a_felling_blow(table):
    followers = [model("Not Him", "Riddler Followers"), model("Riddler Followers")]
    table.seat(model(weapons=[blade(injury=3)]), followers)
    assert not table.attack("A1", "B1", *ONE_HIT).offers
    table.attack("A1", "B1", *ONE_HIT).take("Not Him")
    assert (table.damage("B1"), table.damage("B2")) == ((3, 0), (3, 0))


@story("Not Him")
def test_not_him_hands_on_the_whole_blow_through_a_hurt_follower(table):
    followers = [model("Not Him", "Riddler Followers", endurance=n) for n in (6, 5, 7)]
    table.seat(model(weapons=[blade(injury=6, stun=2)]), followers).set("B2", injury=3, stun=5)
    table.attack("A1", "B1", *ONE_HIT).take("Not Him").take("B2").take("Not Him").take("B3")
    assert [table.damage(who) for who in ("B1", "B2", "B3")] == [(0, 0), (3, 5), (6, 2)]


@story("Objection!")
def test_an_objection_goes_by_the_coin(table):
    table.seat(model("Objection!")).use("A1", "Objection!").take("Good side")
    assert "manipulate" in slots(table.attack("A1", "B1", *MISS), "A1")
    table.use("A1", "Objection!").take("Scarred side").use("A1", "Place a Suspect")
    assert "attack" in slots(table.take("Objection!"), "A1")


@story("Observation")
def test_observation_favours_going_last(table):
    table.seat(model("Observation"))
    assert (table.plan("B1", "A1").block_on, table.plan("A1", "B1").hit_on) == (2, 3)
    plan = table.set("B1", done=1).set("A1", done=1).plan("A1", "B1")
    assert (plan.hit_on, plan.strength_on, table.plan("B1", "A1").block_on) == (2, 3, 3)


@story("Obstinate")
def test_the_obstinate_have_a_fourth_effort_and_three_dice(table):
    table.seat(model("Obstinate", special=2)).attack("A1", "B1", 1, 1, 1, 1, *MISS, effort=4)
    assert table.damage("A1") == (0, 3)
    assert not table.give("A1", "Hypnotize", 6, 1, 1).question


@story("Obstinate")
def test_the_obstinate_keep_their_free_effort_however_low_the_limit(table):
    table.seat(model("Obstinate")).set("A1", injury=3).give("A1", "Enervating 3")
    assert table.shot("A1", "B1").attack_limit == 1
    assert table.attack("A1", "B1", 1, *MISS, effort=1).damage("A1") == (3, 0)


@story("Only 20% of Taxes!")
def test_a_taxed_model_loses_a_trait_until_the_next_try_or_the_taxmans_end(table):
    name = "Only 20% of Taxes!"
    table.seat([model(), model(name)], model("Light Armor", "Rapid Fire"))
    table.use("A2", name).take("B1", *HIGH).take("Light Armor")
    assert table.next_round().plan("A1", "B1").attack_dice == 3
    assert table.use("A2", name).take("B1", *LOW).plan("A1", "B1").attack_dice == 2
    assert "Rapid Fire" not in table.use("A2", name).take("B1", *HIGH).take("Rapid Fire").labels(
        "B1"
    )
    assert "Rapid Fire" in table.set("A2", injury=6).labels("B1")


@story("Only 20% of Taxes!")
def test_only_a_model_on_the_table_with_a_will_is_taxed(table):
    name = "Only 20% of Taxes!"
    table.seat([model(name), model("Plant"), model()], [model(), model(willpower=0)])
    assert listed(table.use("A1", name)) == ["A3", "B1"]


@story("Only 20% of Taxes!")
def test_the_next_try_frees_even_a_casualty_of_its_tax(table):
    name = "Only 20% of Taxes!"
    table.seat(model(name), [model(), model("Light Armor")]).use("A1", name).take("B2", *HIGH)
    assert table.set("B2", injury=6).use("A1", name, *LOW).marks("B2") == {}


@story("Penguin Feeder")
def test_a_feeder_needs_penguins(table):
    assert table.seat(model("Penguin Feeder")).refusal("A1", "Penguin Feeder")
    table.seat([model("Penguin Feeder"), model("Expendable Penguin 1")])
    assert said(table.use("A1", "Penguin Feeder"), "Movement action")


@story("Poisoned Fish")
def test_a_fish_poisons_the_frail(table):
    table.seat(model("Poisoned Fish", endurance=7)).use("A1", "Poisoned Fish", 3, 4)
    assert list(table.question.models) == ["B1"]
    assert table.pick("B1").marks("B1").get("Poison") == 1


@story("Poisoned Fish")
def test_a_fish_meets_no_vehicle_passenger_or_waiting_model(table):
    with_a_passenger(table, [model("Poisoned Fish"), model("Plant")]).use(
        "A1", "Poisoned Fish", 6, 6
    )
    assert list(table.question.models) == ["A1", "B3"]


@story("Poisoned Signs")
def test_poisoned_signs_draw_out_poison(table):
    assert table.seat(model("Poisoned Signs")).refusal("A1", "Poisoned Signs")
    assert "Poison" not in table.give("B1", "Poison").use("A1", "Poisoned Signs").marks("B1")


@story("Pop Dart")
def test_pop_dart_rewards_an_activation_without_cards(table):
    assert seat(table, model("Pop Dart"), decks=False).finish("A1").offers == ["Pop Dart"]
    spend(seat(table, model("Pop Dart"), decks=False).start("A1"), "A", "Quick")
    assert not table.finish("A1").offers


@story("Protect the Shadows")
def test_an_effort_stops_a_reveal(table):
    table.seat(model(), model("Protect the Shadows")).set("B", suspects=1)
    table.use("A1", "Reveal a Suspect").take("B").take("Protect the Shadows")
    assert (table.question, table.get("B", "suspects"), table.damage("B1")) == (None, 1, (0, 1))


@story("Protect the Shadows")
def test_the_shadows_are_protected_from_any_reveal_and_from_nothing_else(table):
    table.seat(model("Backpack"), model("Protect the Shadows")).set("B", suspects=1)
    assert table.use("A1", "Place a Suspect").question is None
    assert table.use("A1", "Reveal a Suspect").take("A").question is None
    assert table.use("A1", "Backpack").take("B").offers == ["Protect the Shadows"]


@story("Primary Target")
def test_a_rule_can_spend_one_enemy_suspect_as_a_primary_target(table):
    table.seat([model("Primary Target"), model("Plant", alias="Fern")]).set("B", suspects=2)
    table.use("A1", "Spend their Suspect").use("A1", "Plant Fern")
    assert [table.get(side, "suspects") for side in "AB"] == [1, 1]
    assert table.refusal("A1", "Spend their Suspect")


@story("Protector")
def test_a_protector_becomes_the_target_in_place_of_its_ward(table):
    table.seat(model(), [model("Protector (Cleo)", defense=4), model(alias="Cleo"), model()])
    assert table.attack("A1", "B3", *MISS).offers == []
    table.attack("A1", "B2").take("Protector", 3, 4, 1, 1, 1, 1, 1, 1)
    assert (table.damage("B1"), table.damage("B2")) == ((0, 1), (0, 0))


@story("Protector")
def test_a_protector_has_its_own_cover_and_not_that_of_its_ward(table):
    for ward, own, dice in ((1, "No", 4), (0, "Yes", 3)):
        table.seat(model(weapons=[gun()]), [model("Protector (Cleo)"), model(alias="Cleo")])
        table.attack("A1", "B2", facts={"Cover": ward}).take("Protector")
        assert table.question.text.endswith("Cover?")
        table.take(own).go_on(None, *[5] * dice)
        assert table.damage("B1") == (dice, 0)


@story("Protector")
def test_a_protector_is_not_outnumbered_by_those_around_its_ward(table):
    table.seat(pair(), [model("Protector (Cleo)"), model(alias="Cleo")])
    table.attack("A1", "B2", facts={CONTACT: 2}).take("Protector").take("1", 2, 2, 3, 1, 1, 1, 1)
    assert table.damage("B1") == (0, 1)


@story("Protector")
def test_a_protector_cannot_draw_an_ice_template_away(table):
    shooter = model(weapons=[gun("Ice Template", rof=1), gun(name="Pistol")])
    table.seat(shooter, [model("Protector (Cleo)"), model(alias="Cleo")])
    assert table.attack("A1", "B2", 4).damage("B2") == (1, 0)
    assert table.attack("A1", "B2", weapon=1).offers == ["Protector"]


@story("Provoke")
def test_the_provoked_attack_no_one_else(table):
    table.seat([model(), model("Provoke")]).use("A2", "Provoke", *HIGH).next_round()
    assert table.shot("B1", "A1").refusal
    assert not table.shot("B1", "A2").refusal
    assert not table.set("A2", injury=6).shot("B1", "A1").refusal


@story("Provoke")
def test_a_provoked_models_grenade_may_cover_others(table):
    smoke = gun("Grenade", "Smoke", injury=0, rof=1)
    table.seat([model("Provoke"), model()], model(weapons=[smoke])).use("A1", "Provoke", *HIGH)
    aimed = [[who, 0, [], [], 0, 0] for who in ("A1", "A2")]
    shots = table.use("B1", "Attack").question.shots([0, 0, aimed])
    assert [shot.refusal for shot in shots] == ["", ""]


@story("Provoke")
def test_a_provoked_models_ice_template_may_cover_others(table):
    table.seat([model("Provoke"), model()], model(weapons=[gun("Ice Template", rof=1)]))
    table.use("A1", "Provoke", *HIGH).use("B1", "Attack")
    for order, refused in ((("A1", "A2"), False), (("A2", "A1"), True)):
        shots = table.question.shots([0, 0, [[who, 0, [], [], 0, 0] for who in order]])
        assert any(shot.refusal for shot in shots) == refused


@story("Psycho")
def test_a_psycho_passes_willpower_two_higher(table):
    assert not table.seat(model("Psycho")).give("A1", "Hypnotize", 4, 4, 6).question
    assert table.give("A1", "Hypnotize", 4, 5, 6).question.key == "command"


@story("Pulling the Strings", "Through the Stars")
def test_a_new_suspect_lets_models_be_moved(table):
    names = ["Pulling the Strings", "Through the Stars"]
    assert table.seat([model(*names), model()]).use("A1", "Place a Suspect").reminders == names


@story("Pulling the Strings")
def test_strings_are_pulled_from_the_menu_of_the_model_that_gave_the_order(table):
    table.seat([model("Pulling the Strings"), model("Order")]).use("A2", "Order")
    if table.question:
        table.take("A1")
    assert said(table.use("A2", "Pulling the Strings"), 'move Model 2 8"')


@story("Punishment")
def test_a_quarry_cannot_resist_punishment(table):
    assert table.seat(model("Punishment")).shot("A1", "B1").defense_limit == 3
    assert table.give("B1", "Quarry").shot("A1", "B1").defense_limit == 0


@story("Quiz Master")
def test_a_quiz_master_searches_instead_of_drawing(table):
    for use in (play, spend):
        use(seat(table, model("Quiz Master")).start("A1"), "A", "Quick")
        table.take("Search the deck").take("Blank")
        assert (pile(table, "A", "hand"), table.question) == (
            ["Quick", "Slow", "Slow", "Blank"],
            None,
        )


@story("Radio")
def test_a_radio_is_in_range_for_what_its_boss_gives_to_all_in_inspire_range(table):
    table.seat([model("Legendary Solo"), model("Radio")])
    assert table.attack("A2", "B1", 1, *MISS, effort=1).damage("A2") == (0, 0)
    table.seat([model("Changing the Tempo"), model("Radio")])
    table.use("A1", "Changing the Tempo").take("1 free Effort")
    assert table.attack("A2", "B1", 1, *MISS, effort=1).damage("A2") == (0, 0)
    table.seat([model(), model("Radio"), model("Legendary Solo")])
    assert table.attack("A2", "B1", 1, *MISS, effort=1).damage("A2") == (0, 1)


@story("Radio")
def test_a_radio_inspires_once_and_unasked(table):
    table.seat([model(rank="Leader"), model("Radio")], counting=True).start("A2")
    assert (slots(table, "A2").count("manipulate"), table.question) == (1, None)


@story("Inspire")
def test_a_radio_does_not_shut_out_another_models_inspire(table):
    table.seat([model(), model("Radio"), model("Inspire")], counting=True)
    table.set("A1", stun=6).start("A2").take("Inspire")
    assert slots(table, "A2").count("manipulate") == 1


@story("Rapid Reload")
def test_a_rapid_reload_readies_the_gun(table):
    table.seat(model("Rapid Reload", weapons=[gun("Reload")])).attack("A1", "B1", *SHOT_MISS)
    question = table.next_round().use("A1", "Rapid Reload").use("A1", "Attack").question
    assert not question.why_not(question.weapons[0])


@story("Really Huge")
def test_the_really_huge_ignore_three_stun(table):
    table.seat(model(weapons=[blade(stun=4)]), model("Really Huge"))
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (1, 1)


@story("Reanimated Owl")
def test_an_owl_mends_and_leaves_a_suspect(table):
    table.seat([model(), model("Reanimated Owl")]).set("A2", injury=2)
    assert table.next_round().damage("A2") == (1, 0)
    assert table.set("A2", injury=6).question.side == "B"
    assert table.take("Your Suspect").get("B", "suspects") == 1


@story("Reanimated Owl")
def test_an_owl_that_is_ko_heals_and_so_comes_round(table):
    table.seat([model(), model("Reanimated Owl")]).set("A2", stun=6)
    assert not table.next_round().get("A2", "ko")


@story("Reanimated Owl", "Regeneration")
def test_healing_at_the_recount_asks_only_when_the_choice_matters(table):
    for name in ("Reanimated Owl", "Regeneration"):
        table.seat(model(name)).set("A1", injury=2, stun=1)
        assert table.begin(actions.end_phase(table.game), overrule=True).question.key == "recount"
        assert table.answer(table.question.default).damage("A1") == (1, 0)
        assert table.go_on().set("A1", stun=2).next_round(stop="heal").question


@story("Reform")
def test_clay_reforms_while_a_marker_is_left(table):
    table.seat(killer(), [model(), model("Reform")]).set("B", suspects=2)
    table.attack("A1", "B2", *ONE_HIT).take("Yes")
    assert (table.damage("B2"), table.get("B2", "casualty")) == ((3, 0), 0)
    assert table.attack("A1", "B2", *ONE_HIT).take("No").get("B2", "casualty")


@story("Releasing the Dots")
def test_the_dots_reveal_a_suspect(table):
    table.seat(model("Releasing the Dots")).set("B", suspects=2).use("A1", "Releasing the Dots")
    assert table.get("B", "suspects") == 1


@story("Required")
def test_required_names_who_must_be_hired(table):
    boy = card("Required (Batman (Adam West))")
    assert not broken(table, leader(alias="Batman (Adam West)"), boy)
    assert broken(table, leader(alias="Batman (Year One)"), boy)


@story("Reveal the Bat")
def test_the_drifter_becomes_batman_in_mid_activation(table):
    table.seat(model("Reveal the Bat"), reserves=(model(alias="Batman (The Batman)"),))
    assert table.set("A1", injury=2).refusal("A1", "Reveal the Bat")
    table.use("A1", "Reveal a Suspect").take("B").use("A1", "Reveal the Bat")
    assert (table.get("game", "active"), table.get("A", "boss")) == ("A2", "A2")
    assert (table.damage("A2"), slots(table, "A2")) == ((2, 0), ["move"])
    assert (table.get("A1", "casualty"), table.get("A", "passes")) == (1, 0)


@story("Revenge")
def test_revenge_is_now_a_special_action(table):
    near = {'Foe 8" Boss': 1}
    table.seat([model("Revenge", alias="Boss"), model()])
    assert table.plan("A2", "B1", facts=near).attack_dice == 3
    assert table.use("A1", "Revenge").plan("A2", "B1", facts=near).attack_dice == 4


@story("Reverberation", "Canary Cry", "Under the Cry")
def test_a_reverberating_cry_pushes(table):
    table.seat(model("Canary Cry", "Reverberation")).use("A1", "Canary Cry")
    table.pick("B1").go_on("used", 1, 1)
    assert said(table.take("Reverberation"), 'pushed 4"')
    assert table.damage("A1") == (0, 1)
    assert not table.use("A1", "Canary Cry").pick().offers


@story("Rich Family")
def test_a_rich_family_pays_for_one_resource(table):
    before = seat(table, model("Rich Family"), decks=False).start("A1").get("A", "resources")
    assert spend(table, "A", "Quick").get("A", "resources") == before
    assert spend(table.finish("A1").start("B1"), "A", "Quick").get("A", "resources") == before - 1


@story("Righteous Vengeance")
def test_the_returned_stay_only_if_they_fell_someone(table):
    for faces, gone in ((MISS, 1), (ONE_HIT, 0)):
        table.seat([model("Righteous Vengeance"), killer(alias="Underworlder 1")], pair()).set(
            "A2", injury=6
        )
        assert table.use("A1", "Righteous Vengeance").shot("A2", "B2").attack_limit == 2
        table.aim("B2", *faces[:1], 1, 1, *faces[1:], effort=2)
        assert (table.get("A2", "casualty"), table.damage("A2")) == (gone, (0, 0))


@story("Plant")
def test_only_a_suspicious_plant_places_suspects(table):
    table.seat([model(), model("Plant"), model("Plant", "Suspicious Plant")]).set("A", suspects=2)
    assert "Plant Model 2" in table.labels("A1")
    table.use("A1", "Plant Model 2").use("A1", "Plant Model 3")
    assert [table.refusal(who, "Place a Suspect") for who in ("A2", "A3")] == ["Plant", ""]
