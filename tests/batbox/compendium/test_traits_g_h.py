"""Traits from G to H."""

import pytest

from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import Table, blade, gun, model, story

NO_BLOCKS = (1, 1, 1)


@story("Gas Jumper")
def test_a_gas_jumper_flies_and_poisons_those_where_it_lands(table):
    table.seat(model("Gas Jumper"), [model(), model(), model("Gas Mask")]).use("A1", "Gas Jumper")
    assert table.movement("A1").distance([1, 1, 1, 0]) == 16
    assert "B3" not in table.move("A1").question.models
    assert table.pick("B2").marks("B2") == {"Poison": 1, "Enervating": 1}
    assert table.plan("A1", "B1").total("reach") == 3


@story("Gas Mask")
def test_a_gas_mask_stops_gas_and_nothing_else(table):
    weapons = [blade("Gas", "Poison"), blade("Poison", name="Dart")]
    table.seat(model(weapons=weapons), [model(), model("Gas Mask")])
    table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS)
    assert (table.damage("B2"), table.marks("B2")) == ((0, 0), {})
    table.attack("A1", "B2", 3, 1, 1, 1, *NO_BLOCKS, weapon=1)
    assert (table.damage("B2"), table.marks("B2")) == ((1, 0), {"Poison": 1})


@story("Genius")
def test_a_genius_moves_audacity_once_a_round(table):
    table.seat([model("Genius"), *[model()] * 4]).use("A1", "Genius").take("A3")
    assert (table.get("A3", "audacity"), table.get("A5", "audacity")) == (0, 1)
    assert table.refusal("A1", "Genius")


@story("Get 'Em")
def test_get_em_gives_any_friend_two_attack_markers(table):
    table.seat([model("Get 'Em"), model(rank="Leader")]).use("A1", "Get 'Em").take("A2")
    assert (table.get("A1", "attack_markers"), table.get("A2", "attack_markers")) == (0, 2)


@story("Ghost")
def test_only_magic_gets_a_grip_on_a_ghost(table):
    table.seat(model(weapons=[blade(stun=1), blade("Magic", stun=1, name="Wand")]), model("Ghost"))
    assert table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS).damage("B1") == (1, 0)
    assert "Incorporeal" not in table.labels("B1")
    assert table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS, weapon=1).damage("B1") == (2, 1)


@story("Ghost", "Power Dampening")
def test_a_dampened_ghost_takes_stun_for_the_round(table):
    table.seat(model("Power Dampening"), model("Ghost")).use("A1", "Power Dampening").pick("B1")
    assert table.attack("A1", "B1", 3, 3, 3, 1, *NO_BLOCKS).damage("B1") == (0, 3)
    table.next_round().set("B1", stun=0)
    assert table.attack("A1", "B1", 3, 3, 3, 1, *NO_BLOCKS).damage("B1") == (0, 0)


@story("Goad")
def test_goading_moves_an_enemy_whose_willpower_is_beaten(table):
    table.seat(model("Goad"), [model(), model(rank="Vehicle")])
    assert 'up to 4"' not in str(table.use("A1", "Goad", 3, 3, 1).notes)
    assert 'up to 4"' in str(table.use("A1", "Goad", 3, 4, 1).notes)


@story("Good Aim")
def test_good_aim_fires_an_aimed_weapon_on_the_move(table):
    table.seat(model("Good Aim", weapons=[gun("Aim")])).move("A1")
    assert table.shot("A1", "B1").refusal == "Aim"
    shot = table.use("A1", "Good Aim").shot("A1", "B1")
    assert (shot.refusal, shot.plan.hit_on) == ("", 2)
    assert table.plan("A1", "B1", weapon=1).hit_on == 3


@story("Gotham City Siren")
def test_a_siren_helps_another_siren_once(table):
    table.seat([model("Gotham City Siren"), model(), model("Gotham City Siren")])
    table.use("A1", "Gotham City Siren").take("2 Defense markers")
    table.use("A3", "Gotham City Siren").take("2 Attack markers")
    assert (table.get("A3", "defense_markers"), table.get("A1", "attack_markers")) == (2, 2)
    assert table.refusal("A1", "Gotham City Siren") == "Used up"


@story("Grand Strategist")
def test_a_grand_strategist_brings_resources_while_awake(table):
    table.seat([model(), model("Grand Strategist")])
    assert (table.get("A", "resources"), table.get("B", "resources")) == (5, 3)
    assert table.set("A2", stun=6).next_round(6, 6).get("A", "resources") == 3


@story("Grapple Gun")
def test_a_grapple_gun_is_a_batclaw(table):
    table.seat(model("Grapple Gun")).use("A1", "Batclaw")
    assert table.movement("A1").distance([1, 0, 1, 0]) == 16


@story("Green Magic")
def test_green_magic_heals_two_for_a_magic_point_once(table):
    table.seat(model("Green Magic")).set("A1", injury=3, magic=2).use("A1", "Green Magic")
    assert (table.damage("A1"), table.get("A1", "magic")) == ((1, 0), 1)
    assert table.refusal("A1", "Green Magic") == "Used up"


@story("Green Travel")
def test_green_travel_and_a_move_never_share_a_round(table):
    table.seat(model("Green Travel")).move("A1")
    assert table.refusal("A1", "Green Travel")
    assert table.next_round().use("A1", "Green Travel").refusal("A1", "Move") == "Green Travel"
    assert table.next_round().refusal("A1", "Green Travel")


@story("Green Web")
def test_the_green_web_has_a_plant_attack(table):
    table.seat([model("Green Web"), model(), model("Plant", attack=2)])
    assert table.refusal("A1", "Green Web")
    table.use("A1", "Plant Model 3")
    table.use("A1", "Green Web").aim("B1", 3, 3, 1, *NO_BLOCKS)
    assert table.damage("B1") == (0, 2)
    assert not table.get("A3", "done")


@story("Grin Twins")
def test_grin_twins_are_stronger_until_one_is_lost(table):
    table.seat([model("Grin Twins"), model("Grin Twins")])
    skills = ("attacks", "defense", "willpower")
    assert [table.skill("A1", skill) for skill in skills] == [4, 4, 7]
    table.set("A2", injury=6)
    assert [table.skill("A1", skill) for skill in skills] == [3, 3, 6]


@story("Gunman")
def test_a_gunman_shoots_twice_and_no_more(table):
    table.seat(model("Gunman", weapons=[gun(ammo=5)]), counting=True).use("A1", "Gunman")
    table.go_on().attack("A1", "B1", 1, 1, 1, 1).attack("A1", "B1", 1, 1, 1, 1)
    assert table.refusal("A1", "Attack") == "No action left for it"


@story("Hacking")
def test_hacking_tells_the_players_to_shift_markers(table):
    assert "two markers" in str(table.seat(model("Hacking")).use("A1", "Hacking").notes)


@story("Hallucination")
def test_a_hallucination_calls_bat_mite_if_he_is_standing(table):
    table.seat([model("Hallucination"), model(alias="Bat-Mite")])
    assert "place Bat-Mite" in str(table.use("A1", "Hallucination").notes)
    assert table.give("A2", "Knocked Down").refusal("A1", "Hallucination")


@story("Handyman")
def test_a_handyman_mends_a_vehicle_and_still_attacks(table):
    table.seat([model("Handyman", rank="Leader"), model(rank="Vehicle")], counting=True)
    assert table.refusal("A1", "Mend a Vehicle")
    table.set("A2", injury=3).use("A1", "Mend a Vehicle")
    assert table.damage("A2") == (1, 0)
    assert not table.refusal("A1", "Attack")


@story("Hard Guys")
def test_a_hard_boss_gives_knuckles_and_gloves_a_strength_reroll(table):
    thugs = [model(weapons=[blade(name="Brass Knuckles")]), model("Reinforced Gloves"), model()]
    table.seat([model("Hard Guys"), *thugs])
    rerolls = [table.plan(who, "B1").rerolls([1] * 7) for who in ("A2", "A3", "A4")]
    assert rerolls == [[3], [3], []]
    assert not table.seat([*thugs, model("Hard Guys")]).plan("A1", "B1").rerolls([1] * 7)


@story("Hardened")
def test_a_hardened_model_changes_one_marker_a_round(table):
    table.seat(model(weapons=[blade()]), model("Hardened"))
    table.attack("A1", "B1", 3, 3, 1, 1, *NO_BLOCKS).take("Hardened: to Stun")
    assert (table.damage("B1"), table.question) == ((1, 1), None)
    assert not table.attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS).offers
    table.next_round().attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS, weapon=1)
    assert table.take("Hardened: to Injury").damage("B1") == (3, 0)


@story("Hardened")
def test_hardened_offers_no_swap_of_a_marker_that_desensitized_would_make_injury(table):
    def offers(stun):
        table.seat(model(weapons=[blade(injury=1, stun=2)]), model("Hardened", "Desensitized"))
        return table.set("B1", stun=stun).attack("A1", "B1", 3, 1, 1, 1, *NO_BLOCKS).offers

    assert offers(3) == ["Hardened: to Stun", "Hardened: to Injury"]
    assert offers(4) == ["Hardened: to Injury"]
    assert offers(5) == []


@story("Hates Humanity")
def test_no_friends_trait_reaches_one_who_hates_humanity(table):
    table.seat([model("Get 'Em"), model("Hates Humanity"), model()], model("Intimidate"))
    assert [option[0] for option in table.use("A1", "Get 'Em").question.options] == ["A1", "A3"]
    assert "Intimidate*" in table.take("A3").use("B1", "Intimidate").take("A2").marks("A2")


@pytest.mark.parametrize("rule", ["Explosive", "Expansive", "Cryo-Weapon"])
def test_a_friends_weapon_hits_one_who_hates_humanity(rule):
    crew = [model(weapons=[blade(rule)]), model("Hates Humanity")]
    table = Table(book_for("app")).seat(crew).attack("A1", "B1", 5, 1, 1, 1, *NO_BLOCKS)
    strength_die = () if rule == "Cryo-Weapon" else (5,)
    assert table.pick("A2", faces=strength_die).damage("A2") == (1, 0)


@story("Hazard Armor")
def test_hazard_armor_costs_a_die_and_keeps_out_poison_and_fire(table):
    table.seat(
        model(weapons=[blade("Poison", "Fire", "Toxic 2")]), [model(), model("Hazard Armor")]
    )
    table.attack("A1", "B2", 3, 1, 1, *NO_BLOCKS)
    assert (table.damage("B2"), table.marks("B2")) == ((1, 0), {})


@story("Heavy Armor")
def test_heavy_armor_costs_an_enemy_three_dice(table):
    table.seat(model(attack=5), [model("Heavy Armor"), model()])
    assert (table.plan("A1", "B1").attack_dice, table.plan("B2", "B1").attack_dice) == (2, 3)


@story("Henchman Bomb")
def test_a_henchman_bomb_costs_the_henchman(table):
    table.seat([model("Henchman Bomb", rank="Leader"), model(), model()], [model(), model()])
    table.use("A1", "Henchman Bomb").take("A2").pick("B1", "B2", faces=[2, 1])
    assert (table.damage("B1"), table.damage("B2")) == ((3, 0), (0, 0))
    assert table.get("A2", "casualty")
    assert table.refusal("A1", "Henchman Bomb") == "Used up"


@story("Heroic")
def test_a_hero_gives_a_friend_a_second_attack(table):
    table.seat([model("Heroic", rank="Leader"), model(rank="Sidekick")], counting=True)
    table.use("A1", "Heroic").take("A2")
    table.attack("A2", "B1", *[1] * 7).attack("A2", "B1", *[1] * 7)
    assert table.refusal("A2", "Attack")


@story("Hidden")
def test_hidden_is_recalled_at_deployment(table):
    assert "Hidden" in table.seat(model("Hidden")).reminders


@story("Hidden Boss")
def test_a_hidden_boss_takes_the_crown_when_the_boss_falls(table):
    table.seat([model(), model("Hidden Boss"), model()])
    assert table.set("A3", injury=6).get("A", "boss") == "A1"
    assert table.set("A1", injury=6).get("A", "boss") == "A2"
    assert (table.marks("A2")["Inspire"], table.skill("A2", "willpower")) == (8, 7)


@story("Hidden Boss")
def test_the_player_chooses_between_two_hidden_bosses(table):
    table.seat([model(), model("Hidden Boss"), model("Hidden Boss")]).set("A1", injury=6)
    assert [option[0] for option in table.question.options] == ["A2", "A3"]
    assert (table.take("A3").get("A", "boss"), table.question) == ("A3", None)


@story("Hidden Sniper")
def test_a_hidden_sniper_ignores_cover_and_the_spotters_move(table):
    table.seat(model("Hidden Sniper")).move("A1").use("A1", "Hidden Sniper")
    assert table.aim("B1", 3, 2, facts={"Cover": 1}).damage("B1") == (4, 0)


@story("Hidden Sniper")
def test_a_snipers_target_reacts_as_to_any_shot(table):
    table.seat(model("Hidden Sniper"), model("Elusive", "Disappearing"))
    assert set(table.use("A1", "Hidden Sniper").aim("B1").offers) == {"Elusive", "Disappearing"}


@story("Hockey Gear")
def test_hockey_gear_blunts_sharp_weapons_only(table):
    table.seat(model(weapons=[blade("Sharp", "Heavy")]), model("Hockey Gear"))
    plan = table.plan("A1", "B1")
    assert (plan.strength_on, plan.rerolls([1] * 7)) == (3, [])


@story("Hold Breath")
def test_holding_breath_turns_an_idle_activation_into_a_better_shot(table):
    table.seat(model("Hold Breath", weapons=[gun()]), model(defense=5))
    table.finish("A1").take("Hold Breath").take("3")
    assert (table.get("A1", "attack_markers"), table.marks("A1")["Enervating"]) == (3, 3)
    table.next_round().attack("A1", "B1", 3, 2, 1, 4, facts={"Markers to spend": 2})
    assert (table.damage("B1"), table.get("A1", "attack_markers")) == ((2, 0), 1)
    assert "Knocked Down" in table.marks("B1")
    assert not table.finish("A1").offers


@story("Homo Magi")
def test_homo_magi_is_recalled_as_its_bearer_activates(table):
    assert table.seat(model("Homo Magi")).start("A1").reminders == ["Homo Magi"]


@story("Hover")
def test_a_hovering_model_is_hard_to_punch_and_easy_to_shoot(table):
    table.seat(model("Hover"), model(weapons=[gun()])).use("A1", "Hover")
    assert table.refusal("A1", "Place a Suspect") == "Hover"
    assert table.plan("B1", "A1", facts={"Cover": 1}).strength_dice == 1
    assert table.attack("B1", "A1", 6, 5, 5, 5, *NO_BLOCKS, weapon=1).damage("A1") == (0, 1)
    assert table.next_round().move("A1").refusal("A1", "Hover")


@story("Huge")
def test_a_huge_model_ignores_two_stun_of_each_attack(table):
    table.seat(model(weapons=[blade(stun=1)]), model("Huge"))
    assert table.attack("A1", "B1", 3, 3, 3, 1, *NO_BLOCKS).damage("B1") == (3, 1)
