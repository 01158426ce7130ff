"""Traits from E to F."""

from batrules.skirmish.activation.movement import sight
from tests.batbox.compendium.table import blade, gun, model, story
from tests.batbox.crews.hiring_hall import broken, card, hire, item, leader

NO_BLOCKS = (1, 1, 1)


@story("Echolocation")
def test_echolocation_sees_in_the_dark_and_cannot_be_blinded(table):
    table.seat(model("Echolocation", weapons=[gun()]))
    assert sight(table.shot("A1", "B1").scene) == "Seen at any distance"
    assert table.plan("A1", "B1", facts={"Firing blind": 1}).attack_dice == 3
    assert "Blind" not in table.give("A1", "Blind").marks("A1")


@story("ECM")
def test_ecm_is_recalled_whenever_anyone_shoots(table):
    table.seat(model(weapons=[gun()]), [model(), model("ECM")])
    assert [tip[0] for tip in table.shot("A1", "B1").tips] == ["ECM"]
    assert not table.shot("A1", "B1", weapon=1).tips


@story("Ectokinesis")
def test_ectokinesis_buys_rerolls_against_the_incorporeal_once(table):
    table.seat(model("Ectokinesis"), [model("Incorporeal"), model()])
    assert table.refusal("A1", "Ectokinesis") == "Not enough magic"
    table.set("A1", magic=2).use("A1", "Ectokinesis")
    assert table.get("A1", "magic") == 1
    assert table.plan("A1", "B1").rerolls([1, 3, 1, 1, *NO_BLOCKS]) == [0, 2, 3]
    assert table.plan("A1", "B2").rerolls([1, 3, 1, 1, *NO_BLOCKS]) == []
    assert table.refusal("A1", "Ectokinesis") == "Used up"


@story("Eldritch")
def test_eldritch_adds_an_attack_for_one_round_of_the_game(table):
    table.seat(model("Eldritch")).use("A1", "Eldritch")
    assert table.skill("A1", "attacks") == 4
    assert table.next_round().skill("A1", "attacks") == 3
    assert table.refusal("A1", "Eldritch") == "Used up"


@story("Electric Handshake")
def test_an_electric_handshake_stuns_on_a_failed_willpower_roll(table):
    table.seat(model("Electric Handshake"))
    assert (
        not table.use("A1", "Electric Handshake")
        .take("No Effort", 3, 3, 6)
        .marks("B1")
        .get("Stunned")
    )
    assert "Stunned" in table.use("A1", "Electric Handshake").take("No Effort", 3, 4, 6).marks("B1")


@story("Electric Storm")
def test_an_electric_storm_strikes_friend_and_foe_on_three(table):
    table.seat([model("Electric Storm", strength=6), model()], [model(), model()])
    table.use("A1", "Electric Storm")
    assert "A1" not in table.question.models
    table.pick("A2", "B1", "B2", faces=[3, 5, 2])
    assert [table.damage(who) for who in ("A2", "B1", "B2")] == [(0, 2), (0, 2), (0, 0)]


@story("Elusive")
def test_an_elusive_target_pays_to_have_one_hit_rerolled(table):
    table.seat(model(weapons=[gun()]), model("Elusive"))
    table.attack("A1", "B1").take("Elusive", 3, 3, 1, 1, 2)
    assert table.damage("B1") == (1, 1)
    assert not table.attack("A1", "B1", 1, 1, 1, 1, *NO_BLOCKS, weapon=1).offers


@story("EMP")
def test_emp_rerolls_strength_against_machines_only(table):
    table.seat(model("EMP"), [model("Cybernetic"), model(rank="Vehicle"), model()])
    rerolls = [table.plan("A1", who).rerolls([1] * 7) for who in ("B1", "B2", "B3")]
    assert rerolls == [[3], [3], []]


@story("Energy Field")
def test_an_energy_field_stops_each_shot_on_five_and_no_blow(table):
    table.seat(model(weapons=[gun()]), model("Energy Field"))
    table.attack("A1", "B1", 3, 3, 3, 1, 4, 5, 6)
    assert table.damage("B1") == (1, 0)
    table.attack("A1", "B1", 1, 1, 1, 6, 5)
    assert "Knocked Down" not in table.marks("B1")
    assert table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS, weapon=1).damage("B1") == (1, 1)


@story("Enhanced Vision")
def test_enhanced_vision_finds_the_concealed_and_cannot_be_blinded(table):
    table.seat([model("Enhanced Vision"), model()], model("Concealment"))
    table.use("B1", "Concealment")
    assert sight(table.shot("A1", "B1").scene) == "Seen at any distance"
    assert sight(table.shot("A2", "B1").scene) == "Seen only in contact"
    assert "Blind" not in table.give("A1", "Blind").marks("A1")


@story("Escape Artist")
def test_an_escape_artist_is_told_to_slip_away_unless_knocked_out(table):
    table.seat(model(), model("Escape Artist", willpower=2))
    assert "may move" in str(table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS).notes)
    assert "may move" not in str(table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS).notes)


@story("Evidence Tampering")
def test_evidence_tampering_swaps_an_enemy_suspect_for_its_own(table):
    table.seat(model("Evidence Tampering")).set("B", suspects=1)
    table.use("A1", "Reveal a Suspect").take("B").take("Evidence Tampering")
    assert (table.get("A", "suspects"), table.get("B", "suspects")) == (1, 0)
    assert not table.use("A1", "Reveal a Suspect").take("A").offers


@story("Exorcism")
def test_exorcism_spends_a_magic_point_once_a_game(table):
    table.seat(model("Exorcism")).set("A1", magic=2).use("A1", "Exorcism")
    assert table.get("A1", "magic") == 1
    assert table.refusal("A1", "Exorcism") == "Used up"


@story("Experimental Ammo")
def test_experimental_ammo_is_recalled_as_its_bearer_manipulates(table):
    table.seat(model("Experimental Ammo"))
    assert table.use("A1", "Place a Suspect").reminders == ["Experimental Ammo"]


@story("Expert Marksman")
def test_an_expert_marksman_shoots_on_one_less(table):
    table.seat(model("Expert Marksman", weapons=[gun()]))
    assert (table.plan("A1", "B1").hit_on, table.plan("A1", "B1", weapon=1).hit_on) == (2, 3)


@story("Exploit the Weakness")
def test_a_nearby_assassins_target_has_less_effort(table):
    table.seat([model("Exploit the Weakness"), model("Assassin 1"), model()])
    near = {'Assassin in 8"': 1}
    assert table.shot("A2", "B1", facts=near).defense_limit == 2
    assert table.shot("A2", "B1").defense_limit == 3
    assert table.shot("A3", "B1", facts=near).defense_limit == 3


@story("Explosive Gel")
def test_gel_from_earlier_activations_goes_off_for_one_manipulate(table):
    table.seat(model("Explosive Gel")).set("B", suspects=1).use("A1", "Explosive Gel")
    assert table.refusal("A1", "Explosive Gel")
    assert table.refusal("A1", "Set off Gel")
    table.next_round().use("A1", "Explosive Gel").next_round()
    table.use("A1", "Set off Gel").pick("B1", faces=[3]).take("Remove enemy Suspect")
    table.take("Set off more Gel").pick("B1", faces=[2])
    assert (table.damage("B1"), table.get("B", "suspects")) == ((0, 2), 0)
    assert table.question is None


@story("Extended Limbs")
def test_extended_limbs_reach_three_inches_once_used(table):
    table.seat(model("Extended Limbs"))
    assert table.plan("A1", "B1").total("reach") == 0
    assert table.use("A1", "Extended Limbs").plan("A1", "B1").total("reach") == 3
    assert table.finish("A1").plan("A1", "B1").total("reach") == 0


@story("Fast")
def test_a_fast_model_moves_two_inches_further(table):
    assert table.seat(model("Fast")).movement("A1").base == 12


@story("Feint")
def test_a_feint_denies_effort_against_the_feinter_alone(table):
    table.seat([model("Feint"), model()])
    assert table.use("A1", "Feint", 3, 4, 6).shot("A1", "B1").defense_limit == 3
    assert table.use("A1", "Feint", 3, 3, 6).shot("A1", "B1").defense_limit == 0
    assert table.shot("A2", "B1").defense_limit == 3


@story("Feint")
def test_a_feinted_model_cannot_pay_for_a_reaction(table):
    table.seat(model("Feint"), model("Counter Attack")).use("A1", "Feint", 3, 3, 6)
    assert table.attack("A1", "B1", *[1] * 7).question is None


@story("Feral")
def test_a_feral_model_hits_on_one_less_and_pins(table):
    table.seat(model("Feral"))
    assert table.plan("A1", "B1").hit_on == 3
    table.use("A1", "Feral").attack("A1", "B1", 2, 1, 1, 1, *NO_BLOCKS)
    assert (table.damage("B1"), table.refusal("B1", "Move")) == ((0, 1), "Pinned Down")
    assert not table.next_round().refusal("B1", "Move")


@story("Pinned Down", kind="core")
def test_a_pinned_model_can_still_attack(table):
    table.seat(model(weapons=[blade("Pinned Down")])).attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS)
    assert (table.refusal("B1", "Move"), table.refusal("B1", "Attack")) == ("Pinned Down", "")


@story("Ferocious")
def test_ferocious_blows_push_and_shots_do_not(table):
    table.seat(model("Ferocious", weapons=[gun()]))
    assert 'pushed 2"' in str(table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS, weapon=1).notes)
    assert "pushed" not in str(table.attack("A1", "B1", 3, 3, 1, 1).notes)


@story("Fire Immunity")
def test_fire_immunity_leaves_only_the_wound(table):
    table.seat(model(weapons=[blade("Fire")]), [model(), model("Fire Immunity")])
    table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS)
    assert (table.damage("B2"), table.marks("B2")) == ((1, 0), {})


@story("Flak Armor")
def test_flak_armor_stops_blasts_but_not_bullets(table):
    table.seat(model(weapons=[gun("Explosive"), gun(name="Pistol")]), model("Flak Armor"))
    assert table.attack("A1", "B1", 4).damage("B1") == (0, 0)
    assert table.attack("A1", "B1", 1, 1, 1, 4, weapon=1).damage("B1") == (1, 0)


@story("Flaming Wave")
def test_a_flaming_wave_burns_others_and_tires_its_maker(table):
    table.seat(model("Flaming Wave"), [model(), model()])
    table.use("A1", "Flaming Wave").pick("B1", "B2", faces=[2, 3])
    assert (table.damage("B2"), table.marks("B2")) == ((1, 0), {"Fire": 1})
    assert (table.damage("B1"), table.damage("A1")) == ((0, 0), (0, 1))


@story("Flare")
def test_a_flare_lights_everyone_for_one_round(table):
    table.seat([model("Flare"), model()]).use("A1", "Flare")
    assert sight(table.shot("B1", "A2").scene) == "Seen at any distance"
    assert sight(table.next_round().shot("B1", "A2").scene) == 'Seen within 12", or lit'
    assert table.refusal("A1", "Flare") == "Used up"


@story("Fly")
def test_flying_lengthens_one_move_a_round_over_any_ground(table):
    table.seat(model("Fly")).use("A1", "Fly")
    assert table.movement("A1").distance([1, 1, 1, 0]) == 18
    assert table.move("A1").movement("A1").base == 10
    assert table.refusal("A1", "Fly")
    assert not table.next_round().refusal("A1", "Fly")


@story("Flying High")
def test_flying_high_adds_twenty_inches_once_a_game(table):
    table.seat(model("Flying High")).use("A1", "Flying High")
    assert table.movement("A1").distance([1, 1, 1, 0]) == 30
    assert table.next_round().refusal("A1", "Flying High") == "Used up"


@story("Follow Me!")
def test_follow_me_boosts_another_henchman(table):
    table.seat([model("Follow Me!"), model(rank="Sidekick"), model()]).use("A1", "Follow Me!")
    assert [table.movement(who).base for who in ("A1", "A2", "A3")] == [10, 10, 14]


@story("Football Gear")
def test_football_gear_blunts_sharp_and_heavy_weapons(table):
    table.seat(model(weapons=[blade("Sharp", "Heavy")]), [model("Football Gear"), model()])
    padded, bare = table.plan("A1", "B1"), table.plan("A1", "B2")
    assert (padded.strength_on, padded.rerolls([1] * 7)) == (4, [])
    assert (bare.strength_on, bare.rerolls([1] * 7)) == (3, [3])


@story("For the Family")
def test_the_family_shields_falcone_from_all_but_selina(table):
    family = [model(name="Carmine Falcone"), model("For the Family")]
    table.seat([model(), model(name="Selina Kyle")], family)
    table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS).take("For the Family")
    assert (table.damage("B1"), table.damage("B2")) == ((0, 0), (0, 3))
    assert table.attack("A2", "B1", 3, 1, 1, 1, *NO_BLOCKS).damage("B1") == (0, 1)


@story("Force Field")
def test_a_force_field_is_cover_that_does_not_add_to_cover(table):
    table.seat([model("Force Field"), model()], model(weapons=[gun()])).use(
        "A1", "Force Field"
    ).take("A2")
    for facts in ({}, {"Cover": 1}):
        plan = table.plan("B1", "A2", facts=facts)
        assert (plan.attack_dice, plan.strength_dice) == (3, 0)
    assert table.next_round().plan("B1", "A2").strength_dice == 1


@story("Force Field")
def test_a_force_field_brings_no_cover_toggle_to_a_shot_that_ignores_cover(table):
    table.seat(model("Force Field"), model(weapons=[gun(), gun("Scope", name="Rifle")]))
    assert table.use("A1", "Force Field").plan("B1", "A1").strength_dice == 0
    assert "Cover" not in [fact[0] for fact in table.shot("B1", "A1", weapon=1).scene.facts]


@story("Fully Equipped")
def test_the_fully_equipped_buy_jason_todds_kit_from_any_list(table):
    jason = card(name="Jason Todd", crew="Heroes")
    kit = item("Grapple", affiliations=("Heroes",), ranks=(), buyers=(jason.id,))
    other = item("Radio", affiliations=("Heroes",), ranks=())

    def problems(buyer, bought):
        return broken(leader(), hire(buyer, bought), book=table.book, others=[jason])

    assert problems(card("Fully Equipped"), kit) == []
    assert problems(card("Fully Equipped"), other) == problems(card(), kit) == ["Equipment"]


@story("Funny Bomb")
def test_a_funny_bomb_takes_its_bearer_with_it(table):
    table.seat([model(), model("Funny Bomb")], [model(), model()])
    table.use("A2", "Funny Bomb").pick("B1", "B2", faces=[3, 2])
    assert (table.damage("B1"), table.damage("B2")) == ((1, 1), (0, 0))
    assert table.get("A2", "casualty")
