"""Rules that meet another edition's rule, another rulebook, or a turn that is not their own."""

import pytest

from batbox.compendium.editions import app, app_2023, book_for
from batbox.crews.packing.crew_pack import compile_pack
from batbox.crews.packing.profiles import Roster
from batrules.skirmish.activation import movement
from tests.batbox.compendium.table import Table, blade, gun, model
from tests.batbox.compendium.test_loose_ends import mixed


def seated(edition, ours, theirs=None, rulebook=""):
    table = Table(book_for(edition))
    table.rulebook = rulebook or table.rulebook
    return table.seat(ours, theirs)


@pytest.mark.parametrize(("edition", "refused"), [("1.4", False), ("app", True), ("2023", True)])
def test_bluff_is_refused_where_an_alphas_attacks_cannot_fall(edition, refused):
    table = seated(edition, model("Bluff"), model("Alpha", attack=5))
    assert bool(table.refusal("A1", "Bluff")) == refused


def test_bluff_is_refused_against_one_attack():
    assert seated("1.4", model("Bluff"), model(attack=1)).refusal("A1", "Bluff")


def test_a_poison_master_may_take_a_die_from_a_friend_that_has_two():
    table = seated("app", [model("Poison Master"), model(special=2)]).give("A2", "Poison")
    assert not table.next_round(stop="fact").take("Yes", 5).get("A2", "injury")


def test_an_older_poison_master_asks_nothing_where_two_dice_are_always_left():
    table = seated("app", model("Poison Master"), rulebook="2023").give("B1", "Poison")
    assert table.next_round(stop="effort").question.key == "effort"
    assert not any(b'"fact"' in line for line in table.journal)


def test_a_penguin_lost_while_its_caller_is_ko_stays_away_that_round():
    crew = [model("Penguin Caller"), model("Expendable Penguin 1"), model()]
    table = seated("app", crew).set("A1", stun=6).use("A2", "Casualty").use("A1", "Recovers")
    assert not table.use("A1", "Place a Suspect").offers


def test_the_holiday_killer_may_risk_a_strength_hit_for_a_critical():
    table = seated("1.4", model("The Holiday Killer", weapons=[gun()]), model(reputation=60))
    table.attack("A1", "B1", 5, 5, 5, 4, facts={"Try for Critical": 1}).take("Reroll Strength", 6)
    assert "Knocked Down" in table.marks("B1")


def test_a_nightmare_that_is_placed_leaves_the_laser_behind():
    table = seated("2023", model("Laser Sight", weapons=[gun()]), model("Nightmare"))
    table.set("B", suspects=1).use("A1", "Laser Sight")
    assert "Laser Sight*" in table.marks("B1")
    assert "Laser Sight*" not in table.start("B1").take("Yes").marks("B1")


def test_todays_total_vision_sees_through_concealment_only_in_its_own_activation():
    crew = [model("Support (Batman)"), model("Total Vision", alias="Batman", weapons=[gun()])]
    table = seated("2023", crew, model("Concealment")).use("B1", "Concealment").finish("B1")
    table.use("A1", "Support").take("Attack")
    assert movement.sight(table.shot("A2", "B1").scene) == "Seen only in contact"


def test_an_owls_ninth_suspect_replaces_another():
    table = seated("2023", [model(), model()], [model(), model("Reanimated Owl")])
    table.set("A", suspects=8).set("B2", injury=6).take("Your Suspect")
    assert table.get("A", "suspects") == 8
    assert any("remove another" in note for note in table.notes)


def test_terror_cards_follow_a_template_that_rolls_an_attack_die():
    table = Table(book_for("2023")).seat(model(), model(weapons=[gun("Expansive", rof=0)]))
    table.give("B1", "Terror").attack("B1", "A1", 1, facts={"Moved first": 1})
    assert table.offers == ["Reveal Terror cards"]


def test_worsening_a_slow_that_ends_with_the_round_does_not_make_it_last():
    table = seated("2023", [model("Nature's Arm"), model("Stop!")]).use("A2", "Stop!")
    table.go_on(None, 6, 6).finish("A2").use("A1", "Nature's Arm").use("A1", "Set a Suspect")
    assert table.pick("B1").movement("B1").base == 4
    assert table.next_round().movement("B1").base == 8


def test_an_enraged_model_may_take_venom_in_an_enemys_activation():
    table = seated("app", model(), model("Venom Dose", "Venom Enrage")).start("A1")
    label = next(label for label in table.labels("A1") if label.startswith("Venom for"))
    assert "Venom Dose*" in table.use("A1", label).marks("B1")


@pytest.mark.parametrize(("traits", "offered"), [((), False), (("Dodge",), True)])
def test_raised_with_venom_offers_a_dose_only_against_a_shot_that_it_can_dodge(traits, offered):
    table = seated(
        "2023", model(weapons=[gun()]), model("Raised with Venom", "Venom Dose", *traits)
    )
    assert bool(table.attack("A1", "B1", *[] if offered else [1] * 4).offers) == offered


@pytest.mark.parametrize("trait", ["This Is My City", "Hypnotic Radio Waves"])
def test_hypnosis_is_refused_against_self_discipline(trait):
    table = seated("2023", model(trait), model("Self-Discipline")).set("A", suspects=1)
    assert table.refusal("A1", trait)


@pytest.mark.parametrize(("edition", "asked"), [("1.4", True), ("2023", False)])
def test_gotham_in_flames_asks_of_a_burning_model_only_if_fire_adds_up(edition, asked):
    table = Table(book_for(edition)).seat(model(), card="Gotham in Flames")
    assert bool(table.give("A1", "Fire").finish("A1").question) == asked


def test_a_riddles_addict_reveals_while_knocked_down():
    table = seated("1.4", model("Riddles Addict")).set("B", suspects=1).give("A1", "Knocked Down")
    assert not table.use("A1", "Riddles Addict").get("B", "suspects")


@pytest.mark.parametrize("order", [1, -1])
def test_the_boss_draws_for_a_henchman_that_falls_with_it(order):
    crew = [model("The Boss", rank="Leader"), model()][::order]
    bombers = [model(weapons=[gun("Explosive", rof=0)]), model()]
    table = Table(book_for("1.4")).seat(bombers, [*crew, model()], boss=1 if order > 0 else 2)
    table.set("B1", injury=5).set("B2", injury=5).attack("A1", "B1", 5, 5, also=[("B2", 0, 0)])
    assert table.go_on().get("B1", "casualty")
    assert table.get("B2", "casualty")
    assert sum("draw" in note for note in table.notes) == 1


def test_good_aim_frees_the_move_after_the_last_shot():
    table = seated("1.4", model("Good Aim", weapons=[gun("Aim", ammo=1)]))
    assert not table.attack("A1", "B1", 1, 1, 1, 1).refusal("A1", "Good Aim")


def test_reform_makes_up_its_three_markers_with_stun():
    table = seated("app", [model("Reform"), model()]).set("A", suspects=1)
    table.set("A1", injury=1, stun=3).move("A1", fell=20).take("Yes")
    assert table.damage("A1") == (0, 1)


def test_a_plant_cannot_be_delayed():
    crew = [model("Plant"), model()]
    table = Table(book_for("1.4")).seat(crew, [model(), model()], card="Delayed")
    assert (table.get("A1", "away"), table.get("A2", "away")) == (0, 1)


@pytest.mark.parametrize("trait", ["Super Speed", "Molecular Control", "Metabolize Wounds"])
def test_cooled_bars_a_speed_power(trait):
    table = seated("2023", model(trait)).set("A1", stun=1)
    assert not table.refusal("A1", trait)
    assert table.give("A1", "Cooled").refusal("A1", trait)


def test_a_cast_fear_counts_the_terror_card_that_its_targets_effort_adds():
    table = seated("2023", [model("Casting Fears"), model("Nightmare", "Terror Invigoration")])
    table.use("A1", "Casting Fears")
    table.aim("B1", 6, 6, 6, 1, 1, 1, 1, defense_effort=1, facts={"Effort adds Terror": 1})
    assert table.get("A", "Terror pile") == 1
    assert table.damage("B1") == (0, 4)


@pytest.mark.parametrize("edition", ["1.4", "app"])
def test_an_earlier_edition_knows_every_later_status(edition):
    assert set(book_for(edition).shorts("Status")) == set(book_for("2023").shorts("Status"))


def test_an_older_undead_ignores_todays_acid():
    table = mixed(app_2023, model(weapons=[blade("Acid")]), app, model("Undead"))
    assert "Acid Status" not in table.attack("A1", "B1", 3, 1, 1, 1, 1, 1, 1).marks("B1")


@pytest.mark.parametrize("way", ["rolls", "is corrected"])
def test_an_effect_gained_while_ko_ends_as_the_immune_model_gets_up(way):
    table = seated("2023", model(weapons=[blade("Fire")]), [model("Magic Tattoos"), model()])
    assert "Fire" in table.set("B1", stun=6).attack("A1", "B1", 3, 1, 1, 1).marks("B1")
    table.next_round(1, 1) if way == "rolls" else table.set("B1", stun=0)
    assert not table.get("B1", "ko")
    assert "Fire" not in table.marks("B1")


@pytest.mark.parametrize(
    ("trait", "dice", "injury"),
    [("Survivor", [6], 5), ("Truly Immortal", [], 5), ("Reform", [], 3)],
)
def test_the_casualty_effect_fills_the_card_of_a_model_that_is_saved(trait, dice, injury):
    table = seated("app", model(weapons=[gun("CRT: Casualty", rof=1)]), [model(trait), model()])
    table.set("B", suspects=1).attack("A1", "B1", 1, 6).take("Casualty", *dice).go_on()
    assert (table.get("B1", "casualty"), table.get("B1", "injury")) == (0, injury)


def test_a_heatwave_allows_no_third_effort_that_would_fell_a_model_with_changed_willpower():
    table = Table(book_for("1.4")).seat(model("Titan Dose"), card="Heatwave")
    table.use("A1", "Titan Dose")
    assert table.skill("A1", "willpower") == 7
    assert [table.set("A1", stun=stun).efforts("A1") for stun in (2, 3)] == [3, 2]


def test_ice_queen_frees_an_effort_that_takes_a_die_from_an_enemys_roll():
    crew = [model(trait, affiliations=("Mr. Freeze",)) for trait in ("Ice Queen", "Ice Flash")]
    table = seated("app", crew).use("A2", "Ice Flash").take("B1").take("Yes")
    assert table.take("1 free Effort", 1, 1).damage("A2") == (0, 0)


def test_the_side_that_is_hurt_picks_what_love_spares():
    theirs = [model(weapons=[blade(stun=1)]), model()]
    table = seated("app", model("Emotion Control"), theirs).start("A1").take("Love").finish("A1")
    table.attack("B1", "B2", 3, 1, 1, 1, 1, 1, 1).take("Emotion Control")
    assert (table.question.key, table.question.side) == ("ignore", "B")


def test_a_guard_under_disguised_sneak_attack_makes_no_effort_against_its_source():
    theirs = [model(rank="Leader"), model("Bodyguard")]
    table = seated("app", [model("Disguised Sneak Attack"), model()], theirs)
    table.use("A1", "Disguised Sneak Attack").take("B2", 6, 6, 6)
    assert table.attack("A1", "B1", 3, 1, 1, 1, 1, 1, 1).offers == []
    assert table.attack("A2", "B1", 3, 1, 1, 1, 1, 1, 1).offers == ["Bodyguard"]


def test_each_coin_of_a_mirror_match_names_its_side():
    crews = [Roster(side, (model(),), rules=("The Coin",)) for side in "AB"]
    entries = [label for label in seated("2023", *crews).labels("A1") if "Coin" in label]
    assert len(set(entries)) == 2


@pytest.mark.parametrize("edition", ["1.4", "2023"])
def test_the_hill_does_not_offer_to_remove_the_slow_of_stop(edition):
    def hill():
        return Table(book_for(edition)).seat(model("Stop!"), card="King of the Hill")

    def stop(table):
        if edition == "1.4":
            return table.use("A1", "Stop!", 1, 1, 6)
        return table.use("A1", "Stop!").go_on(None, 6, 6)

    with pytest.raises(AssertionError, match="no question 'each'"):
        stop(hill()).next_round(stop="each")
    before = stop(hill().give("B1", "Slow 2"))
    after = stop(hill()).give("B1", "Slow 2")
    for table in (before, after):
        table.next_round(stop="each").pick("B1").take("Neither").go_on()
        assert table.movement("B1").base == 8


def test_counter_attack_is_not_offered_when_efforts_leave_no_die_to_block():
    def offers(dice, *faces):
        table = seated("1.4", model(attack=dice), model("Counter Attack"))
        return table.attack("A1", "B1", *faces, defense_effort=1).offers

    assert offers(2) == ["Counter Attack"]
    assert not offers(1, 1, 1, 1, 1)


@pytest.mark.parametrize("trait", ["Mindless Monster", "Mindless Gas Attack"])
def test_a_mindless_attack_follows_only_the_first_action(trait):
    assert not seated("app", model(trait)).use("A1", "Place a Suspect").move("A1").offers
    table = seated("app", model(trait)).move("A1").decline()
    assert not table.move("A1").offers
    assert table.next_round().move("A1").offers == [trait]


def test_one_of_the_boys_that_will_not_pay_for_a_solo_is_not_asked_again():
    crew = [model(rank="Leader"), model("One of the Boys", "Radio", rank="Free Agent")]
    table = Table(app())
    table.rulebook = "2023"
    table.seat(model("Legendary Solo"), crew, counting=True).finish("A1")
    assert not table.start("B2").take("Legendary Solo").take("Not Inspired").offers


def test_an_older_henchman_that_will_not_pay_for_a_solo_is_offered_no_other_inspire():
    crew = (model(rank="Leader"), model(), model("Inspire", rank="Sidekick"))
    table = Table(app()).seat(model("Legendary Solo"), list(crew), counting=True)
    table._packs["B"] = compile_pack(Roster("B", crew), book_for("1.4"))
    table._reopen()
    table.finish("A1").start("B2").answer(1).take("Legendary Solo")
    assert not table.take("Not Inspired").offers


def test_tough_skin_may_counter_attack_a_lone_strength_die():
    table = seated("1.4", model(attack=1), model("Counter Attack", "Tough Skin"))
    assert table.attack("A1", "B1", defense_effort=1).offers == ["Counter Attack"]
