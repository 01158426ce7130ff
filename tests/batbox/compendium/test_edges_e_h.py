"""Traits from E to H at their edges: out of turn, used twice, or with nothing to change."""

import pytest

from batbox.compendium.book import version_1_4
from batbox.compendium.editions import app_2023
from batrules.skirmish.activation.movement import sight
from tests.batbox.compendium.app.moves import HIGH, ONE_HIT, SHOT_MISS, said, slots, tips, toggles
from tests.batbox.compendium.table import Table, blade, gun, model


@pytest.fixture
def table():
    return Table(version_1_4())


def offered(table):
    return [label for _, label, _ in table.question.options]


def hypnotized(table, bearer):
    """B1 is about to take two actions for side A."""
    table.seat(model(weapons=[blade("Hypnotize")]), [bearer, model()])
    return table.attack("A1", "B1", *ONE_HIT, weapon=table.weapons("A1").index("Blade")).go_on(
        "command", *HIGH
    )


def commanded(*traits):
    """A2 is about to take an action in A1's activation."""
    crew = [model("Hidden Penguins"), model("Expendable Penguin 1", *traits)]
    return Table(app_2023()).seat(crew).use("A1", "A Penguin, free")


@pytest.mark.parametrize("trait", ["Fly", "Flying High"])
def test_flight_is_refused_once_no_move_is_left(table, trait):
    table.seat(model(trait), counting=True).move("A1")
    assert table.refusal("A1", trait)
    table.seat(model(trait, "Precise Aim", weapons=[gun()])).use("A1", "Precise Aim")
    assert table.refusal("A1", trait)


def test_flight_is_open_for_a_second_move(table):
    table.seat([model("Fly"), model("Heroic")]).use("A2", "Heroic").take("A1").move("A1")
    assert table.use("A1", "Fly").movement("A1").base == 18


@pytest.mark.parametrize("trait", ["Extended Limbs", "Feral", "Good Aim", "Gunman", "Force Field"])
def test_a_trait_that_is_on_is_not_offered_again(table, trait):
    assert table.seat(model(trait, weapons=[gun()])).use("A1", trait).refusal("A1", trait)


def test_a_second_flare_is_refused_while_the_first_burns(table):
    table.seat(model("Flare"), model("Flare")).use("A1", "Flare")
    assert table.refusal("B1", "Flare")
    assert not table.next_round().refusal("B1", "Flare")


def test_ectokinesis_needs_an_incorporeal_model(table):
    assert table.seat(model("Ectokinesis")).set("A1", magic=1).refusal("A1", "Ectokinesis")
    table.seat(model("Ectokinesis"), model("Ghost")).set("A1", magic=1).start("A1")
    assert not table.refusal("A1", "Ectokinesis")


def test_a_handshake_passes_over_the_stunned(table):
    table.seat(model("Electric Handshake")).give("B1", "Stunned")
    assert table.refusal("A1", "Electric Handshake")


def test_a_feint_is_not_made_twice_at_one_enemy(table):
    assert table.seat(model("Feint")).use("A1", "Feint", 1, 1, 1).refusal("A1", "Feint")


def test_follow_me_passes_over_a_boosted_friend(table):
    table.seat([model("Follow Me!"), model()]).use("A1", "Follow Me!")
    assert table.refusal("A1", "Follow Me!")


def test_get_em_needs_room_for_a_marker(table):
    assert table.seat(model("Get 'Em")).set("A1", attack_markers=3).refusal("A1", "Get 'Em")


def test_a_siren_gives_only_the_markers_that_fit(table):
    siren = "Gotham City Siren"
    table.seat([model(siren), model(siren)]).set("A2", attack_markers=3).use("A1", siren)
    assert table.get("A2", "defense_markers") == 2


def test_a_nightmare_is_not_goaded():
    assert Table(app_2023()).seat(model("Goad"), model("Nightmare")).refusal("A1", "Goad")


def test_green_web_needs_a_plant_that_can_attack(table):
    table.seat([model("Green Web"), model("Plant")]).use("A1", "Plant Model 2")
    assert not table.refusal("A1", "Green Web")
    assert table.give("A2", "Stunned").refusal("A1", "Green Web")


def test_a_plant_yet_to_be_planted_is_no_bomb(table):
    table.seat([model("Henchman Bomb", rank="Leader"), model("Plant")])
    assert table.refusal("A1", "Henchman Bomb")


def test_hidden_models_on_both_sides_are_told_their_order(table):
    assert said(table.seat(model("Hidden"), model("Hidden")), "setup initiative places")


def test_gunman_counts_a_shot_that_is_called_off(table):
    table.seat(model("Gunman", weapons=[gun()]), model("Disappearing"), counting=True)
    table.use("A1", "Gunman").attack("A1", "B1").take("Disappearing").take("No")
    assert "attack" in slots(table, "A1")


def test_gunman_shoots_again_out_of_turn(table):
    hypnotized(table, model("Gunman", weapons=[gun()])).take("Gunman").take("Attack")
    table.aim("B2", *SHOT_MISS, weapon=table.weapons("B1").index("Gun")).take("Gunman")
    assert table.question.key == "aim"


def test_heroic_on_itself_is_not_lost_out_of_turn(table):
    hypnotized(table, model("Heroic")).take("Heroic").take("B1").take("Move").answer([0, 0, 0, 0])
    assert "Move" in offered(table)


@pytest.mark.parametrize("trait", ["Eldritch", "Hover"])
def test_a_trait_for_its_own_activation_is_not_offered_out_of_turn(trait):
    assert trait not in offered(commanded(trait))


def test_gel_sprayed_out_of_turn_can_be_set_off():
    table = commanded("Explosive Gel").take("Explosive Gel").take("Stop").finish("A1")
    assert not table.refusal("A2", "Set off Gel")


def test_gas_jumper_flies_only_in_the_activation_of_its_use(table):
    hypnotized(table, model("Gas Jumper")).take("Gas Jumper").take("Stop").finish("A1")
    assert table.start("B1").movement("B1").base == 10


def test_genius_passes_over_a_legend_that_has_had_a_turn(table):
    table.seat([model("Genius"), model("Living Legend")]).finish("A2").go_on()
    assert table.set("A2", audacity=0).refusal("A1", "Genius")


def test_falcone_is_guarded_when_dice_are_turned_on_him(table):
    crew = [model("Disappearing"), model(alias="Carmine Falcone"), model("For the Family"), model()]
    table.seat(model(weapons=[gun(rof=4)]), crew)
    table.attack("A1", "B1", weapon=table.weapons("A1").index("Gun"), also=[("B4", 1, 0)])
    table.take("Disappearing").take("No").take("Another target").take("B2")
    table.go_on("hit", 6, 1, 1, 1, 1)
    assert table.offers == ["For the Family"]


def out_of_reach(table, bearer):
    """A2 waits to be planted, B2 is Intel Support, and B4 rides in B3."""
    enemies = [model(), model("Intel Support"), model("Transport 1"), model()]
    table.seat([bearer, model("Plant")], enemies)
    return table.use("B3", "Take a passenger").take("B4")


def listed(table):
    return [who for who, _, _ in table.question.options]


@pytest.mark.parametrize("trait", ["Flaming Wave", "Funny Bomb"])
def test_a_blast_lists_only_models_that_it_can_affect(table, trait):
    assert list(out_of_reach(table, model(trait)).use("A1", trait).question.models) == ["B1", "B3"]


@pytest.mark.parametrize("trait", ["Electric Handshake", "Feint"])
def test_a_touch_passes_over_the_absent_and_the_knocked_out(table, trait):
    assert listed(out_of_reach(table, model(trait)).use("A1", trait)) == ["B1", "B3"]
    table.seat(model(trait), [model(), model(), model()]).set("B2", stun=6)
    assert listed(table.use("A1", trait)) == ["B1", "B3"]


@pytest.mark.parametrize("trait", ["Electric Handshake", "Feint"])
def test_a_touch_needs_a_model_with_willpower(table, trait):
    assert table.seat(model(trait), model(rank="Vehicle", willpower=0)).refusal("A1", trait)


def test_a_feint_passes_over_one_that_makes_no_effort_this_round(table):
    assert table.seat(model("Feint")).give("B1", "Cooled").refusal("A1", "Feint")
    assert Table(app_2023()).seat(model("Feint"), model("Intel Support")).refusal("A1", "Feint")


def test_gas_jumper_lists_only_models_that_breathe_its_gas(table):
    table.seat([model("Gas Jumper"), model("Plant")], [model(), model("Gas Mask"), model("Bot")])
    assert list(table.use("A1", "Gas Jumper").move("A1").question.models) == ["B1"]


def test_a_force_field_goes_only_where_cover_can_help(table):
    table.seat([model("Force Field"), model(), model("Hover"), model("Plant")]).use("A3", "Hover")
    assert listed(table.use("A1", "Force Field")) == ["A1", "A2"]


def test_a_passenger_is_no_bomb(table):
    table.seat([model("Henchman Bomb", rank="Leader"), model("Transport 1"), model(), model()])
    table.use("A2", "Take a passenger").take("A4")
    assert listed(table.use("A1", "Henchman Bomb")) == ["A2", "A3"]


def test_a_henchman_bomb_can_set_off_its_own_boom(table):
    table.seat([model("Henchman Bomb", rank="Leader"), model("Boom!")])
    table.use("A1", "Henchman Bomb").pick("A2", faces=[2, 6]).pick("B1", faces=[3])
    assert (table.damage("B1"), table.get("A2", "casualty")) == ((2, 1), 1)


def test_a_passenger_does_not_guard_falcone(table):
    crew = [model(alias="Carmine Falcone"), model("For the Family"), model("Transport 1")]
    table.seat(model(), crew).use("B3", "Take a passenger").take("B2")
    assert not table.attack("A1", "B1", *ONE_HIT).offers


@pytest.mark.parametrize(
    ("trait", "effect"),
    [("Fire Immunity", "Fire"), ("Hazard Armor", "Fire"), ("Hazard Armor", "Poison")],
)
def test_what_landed_during_a_ko_ends_as_the_immune_model_recovers(table, trait, effect):
    table.seat([model(weapons=[blade(effect)]), model()], [model("Medic"), model(trait)])
    table.set("B2", stun=6).attack("A1", "B2", 3, 1, 1, 1)
    assert effect in table.marks("B2")
    assert effect not in table.use("B2", "Recovers").marks("B2")


def test_a_flare_leaves_no_darkness(table):
    table.seat(model("Flare", weapons=[gun()]), model("Born in the Darkness")).use("A1", "Flare")
    assert "Firing blind" not in toggles(table, "A1", "B1")
    assert table.plan("A1", "B1", weapon=1).block_on == 3
    assert table.next_round().plan("A1", "B1", weapon=1).block_on == 2


def test_a_flare_opens_one_born_in_the_darkness_to_a_sneak_attack(table):
    table.seat(model("Flare", "Sneak Attack"), model("Born in the Darkness")).use("A1", "Flare")
    assert "Target is lit" not in toggles(table, "A1", "B1")
    assert table.shot("A1", "B1", facts={"Unseen at start": 1}).defense_limit == 0


def test_ecm_is_recalled_where_light_matters_in_melee(table):
    assert "ECM" in tips(table.seat(model("ECM"), model("Born in the Darkness")), "A1", "B1")


def test_echolocation_finds_a_cloaked_model(table):
    table.seat(model("Echolocation", weapons=[gun()]), model("Cloak of Bats"))
    assert sight(table.shot("A1", "B1").scene) == "Seen at any distance"


@pytest.mark.parametrize("trait", ["Exorcism", "Hover"])
def test_what_comes_before_any_spell_is_refused_after_one(table, trait):
    table.seat(model(trait, "Magical Power 3")).use("A1", "Spend Magic Points").take("1")
    assert table.refusal("A1", trait)
    assert not table.next_round().refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Ectokinesis", "Eldritch", "Gas Jumper"])
def test_help_is_refused_with_no_move_or_attack_to_come(table, trait):
    table.seat(model(trait, "Magical Power 1"), model("Ghost"), counting=True).move("A1")
    assert not table.refusal("A1", trait)
    assert table.use("A1", "Smash a Streetlamp").refusal("A1", trait)


def test_ectokinesis_is_not_for_its_own_bearer(table):
    table.seat(model("Ectokinesis", "Magical Power 1", "Ghost"))
    assert table.refusal("A1", "Ectokinesis")


@pytest.mark.parametrize("trait", ["Extended Limbs", "Fly", "Flying High", "Gunman"])
def test_one_action_out_of_turn_is_not_spent_on_help(trait):
    table = Table(app_2023()).seat([model("Coordination"), model(trait, weapons=[gun()])])
    assert trait not in offered(table.use("A1", "Coordination"))


def test_a_gunman_needs_two_shots_and_its_sight(table):
    assert table.seat(model("Gunman", weapons=[gun(ammo=1)])).refusal("A1", "Gunman")
    table.seat(model("Gunman", weapons=[gun(ammo=1), gun(ammo=1, name="Spare")]))
    assert not table.refusal("A1", "Gunman")
    assert table.give("A1", "Blind").refusal("A1", "Gunman")


def test_a_weakness_is_exploited_in_a_friend_too(table):
    table.seat([model("Exploit the Weakness", "Assassin 1"), model()])
    assert table.shot("A1", "A2").defense_limit == 2


def test_a_weakness_is_exploited_by_a_shot_that_cannot_be_dodged(table):
    crew = [model("Exploit the Weakness"), model("Assassin 1", weapons=[gun()])]
    table.seat(crew, model("Elusive", endurance=9)).set("B1", injury=6)  # an Effort Limit of 1
    assert 'Assassin in 8"' in toggles(table, "A2", "B1")
    assert not table.attack("A2", "B1", *SHOT_MISS, facts={'Assassin in 8"': 1}).offers


@pytest.mark.parametrize("armor", ["Power Armor", "Power Armor MkII"])
def test_an_exploited_weakness_leaves_two_efforts_for_power_armor(table, armor):
    crew = [model("Exploit the Weakness"), model("Assassin 1", weapons=[gun(injury=3, rof=2)])]
    table.seat(crew, model(armor, endurance=12))
    assert 'Assassin in 8"' in toggles(table, "A2", "B1")
    hits = (5, 5) if armor == "Power Armor" else (5, 5, 1)
    table.attack("A2", "B1", *hits, facts={'Assassin in 8"': 1}).take(armor).take(armor)
    assert (table.offers, table.damage("B1")) == ([], (2, 2))


def spray_a_guard(attackers, guard="Bodyguard", ward="Boss", effect="", facts=None):
    """A2 aims a template at B2, whose Effort Limit is 1, and hits only B1. What is offered?"""
    enemies = [model(rank="Leader", alias=ward), model(guard, endurance=8)]
    table = Table(app_2023()).seat(attackers, enemies).set("B2", injury=6)
    if effect:
        table.give("B2", effect)
    table.use("A2", "Attack").go_on("aim")
    aimed, _ = table.question.shots([0, 0, [[who, 0, [], [], 0, 1] for who in ("B2", "B1")]])
    assert set(facts or ()) <= {fact[0] for fact in aimed.scene.facts}
    return table.aim("B2", 1, 5, also=[("B1", 0, 1)], facts=facts).offers


def sprayer(*traits):
    return model(*traits, weapons=[gun("Expansive", rof=1)])


@pytest.mark.parametrize(
    ("guard", "ward"),
    [
        ("Bodyguard", "Boss"),
        ("Fight Me!", "Boss"),
        ("For the Family", "Carmine Falcone"),
        ("Perfect Creations", "Professor Pyg"),
    ],
)
def test_an_exploited_target_has_no_effort_left_to_guard_a_friend(guard, ward):
    crew = [model("Exploit the Weakness"), sprayer("Assassin 1")]
    assert spray_a_guard(crew, guard, ward) == [guard]
    assert not spray_a_guard(crew, guard, ward, facts={'Assassin in 8"': 1})
    assert not spray_a_guard([model(), sprayer("Exploit the Weakness", "Assassin 1")], guard, ward)


def test_a_target_that_may_make_no_effort_guards_no_friend():
    sneak, punisher = [model(), sprayer("Sneak Attack")], [model(), sprayer("Punishment")]
    assert spray_a_guard(sneak) == spray_a_guard(punisher) == ["Bodyguard"]
    assert not spray_a_guard(sneak, facts={"Unseen at start": 1})
    assert not spray_a_guard(punisher, effect="Quarry 2")


def test_an_exploited_weakness_can_keep_hits_from_a_disposable_minion():
    crew = [model("Exploit the Weakness"), model("Assassin 1", weapons=[gun()])]
    enemies = [model("Disposable Minions", endurance=9), model("He Freed Me")]
    table = Table(app_2023()).seat(crew, enemies).set("B1", injury=6)  # an Effort Limit of 1
    assert 'Assassin in 8"' in toggles(table, "A2", "B1")
    assert not table.attack("A2", "B1", 5, 1, 1, 1, facts={'Assassin in 8"': 1}).offers


def test_hardened_is_not_offered_once_all_stun_becomes_injury(table):
    table.seat(model(), model("Hardened", "Desensitized")).set("B1", stun=6)
    assert not table.attack("A1", "B1", *ONE_HIT).offers


def test_the_order_of_hidden_models_is_told_once(table):
    table.seat([model("Hidden"), model("Hidden")], model("Hidden"))
    assert sum("setup initiative places" in note for note in table.notes) == 1


@pytest.mark.parametrize("trait", ["Flaming Wave", "Funny Bomb"])
def test_a_hypnotized_model_sets_off_no_blast_that_hurts_it(table, trait):
    assert trait not in offered(hypnotized(table, model(trait)))
