from batrules.skirmish.engine.lookup import has
from batrules.skirmish.round import card_corrections
from batrules.steps import Action
from tests.batbox.compendium.app.moves import (
    CRITICAL,
    HIGH,
    LOW,
    MISS,
    ONE_HIT,
    SHOT_HIT,
    TWO_HITS,
    broken,
    killer,
    pair,
    said,
    slots,
    story,
    tips,
    toggles,
)
from tests.batbox.compendium.card_table import choices, pile, seat
from tests.batbox.compendium.table import blade, gun, model
from tests.batbox.crews.hiring_hall import card, leader


@story("Changing the Tempo")
def test_the_tempo_lasts_until_it_is_changed(table):
    table.seat([model("Changing the Tempo", alias="Bard"), model(alias="Fan")])
    table.use("A1", "Changing the Tempo").take("1 free Effort").next_round()
    table.attack("A2", "B1", 1, *MISS, effort=1, facts={"Fan in tempo": 1})
    assert table.damage("A2") == (0, 0)
    table.use("A1", "Changing the Tempo")
    assert table.attack("A1", "B1", 1, *MISS, effort=1).damage("A1") == (0, 1)


@story("Changing the Tempo")
def test_the_tempo_asks_only_about_friends_that_could_gain(table):
    crew = [model("Changing the Tempo", rank="Leader"), model("Simple Mind"), model(alias="Fan")]
    table.seat(crew, counting=True).use("A1", "Changing the Tempo").take('Inspire +4"')
    assert not table.finish("A1").start("A2").offers
    table.seat(crew).use("A1", "Changing the Tempo").take("1 free Effort")
    assert "Fan in tempo" in toggles(table, "B1", "A3")
    assert "Fan in tempo" not in toggles(table.set("A3", stun=6), "B1", "A3")


@story("Charismatic Rat")
def test_a_charismatic_rat_calls_a_swarm_that_works_for_free(table):
    table.seat(model("Charismatic Rat"), reserves=(model("Swarm", alias="Sewer Swarm"),))
    table.use("A1", "Charismatic Rat")
    assert (table.damage("A1"), table.get("B", "passes")) == ((0, 1), 1)
    assert table.attack("A2", "B1", 1, *MISS, effort=1).damage("A2") == (0, 0)


@story("Charismatic Rat")
def test_each_swarm_in_a_fight_has_its_own_rat(table):
    crew = [model("Charismatic Rat", alias="Rat"), model("Swarm")]
    table.seat(crew, crew)
    table.attack("A2", "B2", *MISS, effort=1, defense_effort=1, facts={'8" of Rat': 0})
    assert (table.damage("A2"), table.damage("B2")) == ((0, 1), (0, 0))


@story("Charismatic Rat")
def test_a_hypnotized_rat_calls_no_swarm(table):
    table.seat(model("Charismatic Rat"), reserves=(model("Swarm", alias="Sewer Swarm"),))
    assert not table.refusal("A1", "Charismatic Rat")
    assert "Charismatic Rat" not in choices(table.start("B1").give("A1", "Hypnotize", *HIGH))


@story("Chill Touch")
def test_chill_touch_brings_cold_on_a_critical(table):
    table.seat(model("Chill Touch")).attack("A1", "B1", *CRITICAL).take("Cold")
    assert (table.damage("B1"), table.marks("B1").get("Slow")) == ((1, 0), 2)


@story("Cinnamon")
def test_taking_the_cinnamon_costs_a_card(table):
    table.seat(model("Cinnamon")).set("A", suspects=1).use("A1", "Cinnamon")
    table.use("B1", "Reveal a Suspect").take("A").take("Cinnamon")
    assert said(table, "A sees the hand of B")


@story("Cinnamon")
def test_each_cinnamon_lasts_the_round_whatever_befalls_its_owner(table):
    def taken():
        return table.use("B1", "Reveal a Suspect").take("A")

    table.seat([model(), model("Cinnamon")]).set("A", suspects=2)
    assert table.use("A2", "Cinnamon").use("A2", "Cinnamon").refusal("A2", "Cinnamon")
    table.set("A2", injury=6)
    taken().take("Cinnamon")
    taken().decline().set("A", suspects=1).next_round()
    assert not taken().offers


@story("Clay Body")
def test_a_clay_body_chooses_what_a_shot_does(table):
    table.seat(model("Clay Body"), model(weapons=[gun(injury=2), gun("Cold", name="Ray")]))
    assert table.get("A", "suspects") == 3
    assert table.attack("B1", "A1", *SHOT_HIT).take("Clay Body").damage("A1") == (0, 2)
    assert not table.attack("B1", "A1", *SHOT_HIT, weapon=1).offers


@story("Clay Body")
def test_free_clay_is_for_the_models_own_activation(table):
    table.seat([model("Coordination"), model("Clay Body")])
    assert not table.refusal("A2", "Add Clay, up to 3")
    assert "Add Clay, up to 3" not in choices(table.use("A1", "Coordination"))


@story(
    "Clay Slide",
    "Crucial Information",
    "Explosive Teeth",
    "Hitman",
    "Shadowed Perch",
    "Undercity Command",
)
def test_special_actions_that_move_things_say_so_and_cost_the_action(table):
    words = {
        "Clay Slide": "change places",
        "Crucial Information": 'by 4"',
        "Explosive Teeth": "take 1 off",
        "Hitman": "The Program",
        "Shadowed Perch": "Owl marker",
        "Undercity Command": "may still take its Move",
    }
    for name, word in words.items():
        table.seat(model(name, rank="Leader"), counting=True).set("A", suspects=1)
        assert said(table.use("A1", name), word)
        assert table.refusal("A1", name)


@story("Cleaning the Scene")
def test_cleaning_the_scene_rewards_a_friends_kill(table):
    table.seat([killer(), model("Cleaning the Scene")], pair()).attack("A1", "B2", *ONE_HIT)
    table.take("Cleaning the Scene").take("Manipulate")
    assert table.take("Place a Suspect").get("A", "suspects") == 1


@story(
    "Cold Acclimation",
    "Feedback Protection",
    "Harlequin",
    "Riddler Followers",
    "Saint Dumas Zealot",
    "Unmask the Truth",
)
def test_keywords_are_on_the_card_for_other_rules_to_find(table):
    names = [
        "Cold Acclimation",
        "Feedback Protection",
        "Harlequin",
        "Riddler Followers",
        "Saint Dumas Zealot",
        "Unmask the Truth",
    ]
    table.seat(model(*names))
    assert all(has(table.game, "A1", [name]) for name in names)


@story("Commissioner")
def test_a_commissioner_inspires_cops_and_frees_their_arrests(table):
    crew = [model(rank="Leader"), model("Commissioner", rank="Sidekick"), model("Cop", "Arrest")]
    table.seat(crew, pair(), counting=True).set("B2", stun=6).start("A3").take("Commissioner")
    assert (slots(table, "A3").count("manipulate"), table.offers) == (1, [])
    assert table.use("A3", 'Free Arrest (6")').get("B2", "casualty")


@story("Commissioner")
def test_a_possessed_boss_inspires_no_cop_through_a_commissioner(table):
    crew = [model(rank="Leader"), model("Commissioner", rank="Sidekick"), model("Cop")]
    table.seat(crew, model("Possession", rank="Leader"), counting=True)
    assert "Commissioner" in table.start("A3").offers
    table.seat(crew, model("Possession", rank="Leader"), counting=True)
    table.use("B1", "Possession").take("A1").go_on(None, *HIGH)
    assert not table.finish("B1").start("A3").offers


@story("Computer Console")
def test_a_console_is_attacked_once_by_each(table):
    table.seat(pair(), model("Computer Console")).attack("A1", "B1", *MISS).next_round()
    assert table.shot("A1", "B1").refusal
    assert not table.shot("A2", "B1").refusal


@story("Configurable Weapon")
def test_changing_weapons_costs_an_effort(table):
    table.seat(model("Configurable Weapon", weapons=[gun(), gun(name="Rifle")]))
    assert table.use("A1", "Configurable Weapon").damage("A1") == (0, 1)
    assert said(table, "uses Rifle")


@story("Conundrum Champion")
def test_a_conundrum_enervates_on_a_won_roll(table):
    table.seat(model("Conundrum Champion"))
    assert "Enervating" not in table.use("A1", "Conundrum Champion", *LOW).marks("B1")
    assert table.use("A1", "Conundrum Champion", *HIGH).marks("B1").get("Enervating") == 2


@story("Conundrum Champion")
def test_a_conundrum_needs_a_model_with_willpower_on_the_table(table):
    table.seat([model("Conundrum Champion"), model("Plant")], [*pair(), model(willpower=0)])
    assert [who for who, _, _ in table.use("A1", "Conundrum Champion").question.options] == [
        "B1",
        "B2",
    ]


@story("Coordination")
def test_coordination_gives_a_friend_one_action(table):
    table.seat([model("Coordination"), model()]).use("A1", "Coordination").take("Place a Suspect")
    assert (table.get("A", "suspects"), table.question, table.get("A2", "done")) == (1, None, 0)


@story("Country Girl")
def test_a_country_girl_is_at_her_best_near_home(table):
    table.seat(model("Country Girl", rank="Leader"), counting=True).use(
        "A1", "Manipulate near zone"
    )
    assert "manipulate" in slots(table, "A1")
    assert table.attack("A1", "B1", *ONE_HIT, facts={"Near own zone": 1}).damage("B1") == (0, 2)


@story("Country Girl")
def test_a_country_girls_two_stun_replace_those_of_gloves(table):
    for traits in ((), ("Reinforced Gloves",)):
        table.seat(model("Country Girl", *traits))
        assert table.attack("A1", "B1", *ONE_HIT, facts={"Near own zone": 1}).damage("B1") == (0, 2)


@story("Criminal Empire", "He Was the Best of Us")
def test_a_manipulate_brings_up_the_empire_and_a_reveal_the_ban_on_it(table):
    table.seat([model(), model("Criminal Empire")], model("He Was the Best of Us"))
    assert table.use("A1", "Place a Suspect").reminders == ["Criminal Empire"]
    assert not table.use("B1", "Place a Suspect").reminders
    assert "He Was the Best of Us" in table.use("A1", "Reveal a Suspect").reminders


@story("Criminal Empire")
def test_an_aloof_friend_earns_for_the_empire_too(table):
    table.seat([model("Criminal Empire"), model("Hates Humanity")])
    assert table.use("A2", "Place a Suspect").reminders == ["Criminal Empire"]


@story("Cryo-Armor")
def test_cryo_armor_takes_dice_and_frees_efforts_by_the_ice(table):
    assert table.seat(model(), model("Cryo-Armor (2)")).plan("A1", "B1").attack_dice == 1
    table.attack("A1", "B1", 1, 1, 1, 1, defense_effort=3, facts={"By Frozen Suspect": 1})
    assert table.damage("B1") == (0, 1)


@story("Handyman", "Repairman", "Medic")
def test_cryo_armor_is_mended_like_a_vehicle(table):
    table.seat([model("Handyman", "Repairman", "Medic"), model("Cryo-Armor 1"), model()])
    assert table.set("A2", injury=5).refusal("A1", "Medic")
    assert table.use("A1", "Mend a Vehicle").use("A1", "Repairman").damage("A2") == (1, 0)
    assert table.set("A3", injury=3).use("A1", "Medic").damage("A3") == (1, 0)


@story("Cryo-Charge")
def test_a_cryo_charge_lasts_one_attack(table):
    table.seat(model("Cryo-Charge"), pair()).use("A1", "Cryo-Charge")
    assert "Freeze" in table.attack("A1", "B2", *CRITICAL).take("Freeze").marks("B2")
    assert not table.attack("A1", "B1", *CRITICAL).question


@story("Cryo-Charge")
def test_a_cryo_charge_is_not_offered_as_a_lone_action_out_of_turn(table):
    assert not table.seat([model("Coordination"), model("Cryo-Charge")]).refusal(
        "A2", "Cryo-Charge"
    )
    assert "Cryo-Charge" not in choices(table.use("A1", "Coordination"))


@story("Cryo-Grenade")
def test_a_cryo_grenade_spares_the_acclimatised(table):
    table.seat(model("Cryo-Grenade", "Cold Acclimation")).use("A1", "Cryo-Grenade")
    assert list(table.question.models) == ["B1"]
    assert table.pick("B1").marks("B1").get("Slow") == 2


@story("Cryo-Grenade", "Canary Cry")
def test_a_traits_template_covers_only_models_on_the_table(table):
    enemies = [model("Transport 1", rank="Vehicle"), model(), model("Intel Support (4)")]
    for trait in ("Cryo-Grenade", "Canary Cry"):
        table.seat([model(trait, "Cold Acclimation"), model("Plant")], enemies)
        table.use("B1", "Take a passenger").take("B2")
        assert list(table.use("A1", trait).question.models) == ["B1"]


@story("Cryo-Reinforcement")
def test_cryo_reinforcement_thickens_armor_and_lengthens_range(table):
    friend = model("Cryo-Armor (1)", weapons=[gun("Short Range")])
    table.seat([model("Cryo-Reinforcement"), friend]).set("A", suspects=1)
    table.use("A1", "Cryo-Reinforcement").next_round()
    assert table.plan("B1", "A2").attack_dice == 1
    assert not table.plan("A2", "B1").total("range")
    assert table.set("A1", injury=6).go_on().plan("B1", "A2").attack_dice == 2


@story("Cryo-Reinforcement")
def test_reinforcement_does_not_return_with_its_engineer(table):
    table.seat([model("Cryo-Armor (1)"), model("Cryo-Reinforcement")]).set("A", suspects=1)
    table.use("A2", "Cryo-Reinforcement").set("A2", injury=6)
    table.begin(Action.of("Returns by a rule", card_corrections.bring_back, "A2"))
    assert table.plan("B1", "A1").attack_dice == 2


@story("He Freed Me")
def test_the_laughing_batmans_followers_need_him(table):
    assert not broken(table, leader(alias="The Batman Who Laughs"), card("He Freed Me"))
    assert broken(table, leader(), card("He Freed Me"))


@story("Dark Influence")
def test_dark_influence_joins_the_laughing_batmans_team_though_he_is_a_free_agent(table):
    team = "The Batman Who Laughs"
    batman = card(alias=team, rank="Free Agent", crew=team)
    assert not broken(table, batman, card("Dark Influence", rank="Sidekick", crew=team))
    assert broken(table, leader(), card("Dark Influence"))


@story("Deadliest Man on Earth")
def test_the_deadliest_man_picks_a_trait_for_the_game(table):
    table.seat(model("Deadliest Man on Earth"), stop="choose").take("Scheming 3")
    assert table.go_on().next_round().marks("A1").get("Scheming") == 3


@story("Dealer")
def test_a_dealer_lets_the_enemy_discard(table):
    seat(table, model("Dealer")).start("A1").take("1").take("Slow", 1)
    assert pile(table, "B", "bottom") == ["Slow"]
    assert said(table, "less 1")


@story("Desensitized")
def test_only_later_attacks_injure_the_desensitized(table):
    table.seat(model(weapons=[blade(injury=0, stun=4)]), model("Desensitized"))
    table.attack("A1", "B1", *TWO_HITS)
    assert (table.damage("B1"), table.get("B1", "ko")) == ((0, 6), 0)
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (4, 6)


@story("Detective Best Friend")
def test_a_detectives_friend_needs_a_detective(table):
    assert not table.seat(model("Detective Best Friend")).use("A1", "Place a Suspect").reminders
    table.seat([model("Detective Best Friend"), model("Detective")])
    assert table.use("A1", "Place a Suspect").reminders == ["Detective Best Friend"]


@story("Disguise")
def test_a_disguise_spends_a_suspect(table):
    table.seat(model("Disguise")).set("A", suspects=2).use("A1", "Disguise")
    assert table.get("A", "suspects") == 1


@story("Disguise", "Don't Mind Me")
def test_a_disguise_makes_defence_free_again(table):
    table.seat(model("Disguise", "Don't Mind Me")).set("A", suspects=1)
    table.attack("A1", "B1", *MISS).use("A1", "Disguise")
    assert table.attack("B1", "A1", 1, 1, 1, 1, defense_effort=3).damage("A1") == (0, 0)


@story("Dispersion")
def test_dispersion_shows_on_a_template_attack(table):
    assert not tips(table.seat(model("Dispersion", weapons=[gun("Explosive")])), "A1", "B1")
    assert tips(table.use("A1", "Dispersion"), "A1", "B1") == ["Dispersion"]


@story("Dispersion")
def test_dispersion_serves_its_bearers_own_explosion(table):
    table.seat([model("Dispersion", "Boom!"), model()]).use("A1", "Dispersion")
    assert table.use("A1", "Boom!").reminders == ["Dispersion"]


@story("Detachable Arms")
def test_detachable_arms_reach_for_a_suspect_and_not_for_a_sewer(table):
    table.seat([model("Order"), model("Detachable Arms")])
    assert table.use("A1", "Order").go_on().reminders == ["Detachable Arms"]
    assert not table.use("A2", "Enter a Sewer").reminders


@story("Disposable Minions")
def test_only_the_freed_are_disposable(table):
    table.seat(model(), [model("Disposable Minions"), model(), model("He Freed Me")])
    table.attack("A1", "B1", *TWO_HITS).take("Disposable Minions")
    assert (table.damage("B1"), table.damage("B3")) == ((0, 1), (0, 2))


@story("Distort Magic")
def test_distort_magic_costs_an_effort_and_no_action(table):
    table.seat(model("Distort Magic", rank="Leader"), counting=True).use("A1", "Distort Magic")
    assert table.damage("A1") == (0, 1)
    assert "special" in slots(table, "A1")


@story("Dolphins or Zack?")
def test_zack_manipulates_only_with_sheldon(table):
    table.seat([model("Dolphins or Zack?"), model(alias="Sheldon Cooper")])
    assert not table.refusal("A1", "Place a Suspect")
    assert table.set("A2", injury=6).refusal("A1", "Place a Suspect")


@story("Don't Mind Me")
def test_defence_is_free_until_it_attacks(table):
    table.seat(model(), model("Don't Mind Me"))
    assert table.attack("A1", "B1", 1, 1, 1, 1, defense_effort=3).damage("B1") == (0, 0)
    table.attack("B1", "A1", *MISS).next_round()
    assert table.attack("A1", "B1", 1, 1, 1, 1, defense_effort=3).damage("B1") == (0, 3)


@story("Don't Mind Me")
def test_a_charge_is_no_attack_action(table):
    table.seat(model("Don't Mind Me", "Charge")).use("A1", "Charge").move("A1").pick(
        "B1", faces=[1]
    )
    assert table.attack("B1", "A1", 1, 1, 1, 1, defense_effort=3).damage("A1") == (0, 0)


@story("Dots Suit")
def test_the_dots_suit_shields_a_friend(table):
    table.seat(model(), [model(), model("Dots Suit")])
    assert not table.attack("A1", "B1", *MISS).question
    assert "Dots Suit helps" in toggles(table, "A1", "B1")
    table.attack("A1", "B1", facts={"Dots Suit helps": 1}).take("2", 3, 1, 1, 1, 1)
    assert (table.damage("B1"), table.damage("B2")) == ((0, 1), (0, 2))
    assert table.movement("B2").distance([1, 1, 1, 0]) == 10


@story("Drag")
def test_the_same_friend_is_not_dragged_two_rounds_running(table):
    table.seat([model("Drag"), model(), model("Large")]).set("A", suspects=1)
    assert table.refusal("A1", "Drag")  # it has not moved
    table.move("A1").use("A1", "Drag")
    assert (table.damage("A1"), table.start("A2").movement("A2").base) == ((0, 1), 6)
    table.finish("A2").next_round().move("A1")
    assert table.refusal("A1", "Drag")
    assert not table.refusal("A1", "Drag a Suspect")
    assert table.start("A2").movement("A2").base == 10
    assert not table.next_round().move("A1").refusal("A1", "Drag")


@story("Drop It!")
def test_drop_it_plants_a_suspect_on_a_won_roll(table):
    assert table.seat(model("Drop It!")).use("A1", "Drop It!", *LOW).get("A", "suspects") == 0
    assert table.use("A1", "Drop It!", *HIGH).get("A", "suspects") == 1


@story("Duo")
def test_a_duo_fills_one_place(table):
    sugar = card("Duo (Spice)", alias="Sugar", rank="Sidekick")
    assert not broken(table, leader(), sugar, card("Duo (Sugar)", alias="Spice", rank="Sidekick"))
    assert broken(table, leader(), sugar, card(rank="Sidekick"))


@story("Control Device")
def test_the_control_device_enervates_enemies_near_it(table):
    table.seat(model("Control Device")).use("A1", "Control Device")
    assert table.start("B1").take("Control Device").marks("B1").get("Enervating") == 2


@story("Control Device")
def test_the_device_stays_until_the_recount_whatever_befalls_its_owner(table):
    table.seat([model(), model("Control Device")]).use("A2", "Control Device").pick()
    assert table.set("A2", injury=6).start("B1").offers == ["Control Device"]
    assert not table.decline().next_round().start("B1").offers


@story("Control Device")
def test_the_device_spares_a_passenger_and_a_move_out_of_turn(table):
    table.seat(model("Control Device"), [model("Transport 1", rank="Vehicle"), model()])
    table.use("B1", "Take a passenger").use("A1", "Control Device")
    assert list(table.question.models) == ["B1"]
    table.seat(model("Control Device"), [model("Coordination"), model()])
    table.use("A1", "Control Device").pick().start("B1").decline()
    assert not table.use("B1", "Coordination").take("Move").answer([0, 0, 0, 0]).offers
