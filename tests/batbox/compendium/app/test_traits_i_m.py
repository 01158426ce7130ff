from batrules.skirmish import actions
from tests.batbox.compendium.app.moves import (
    CRITICAL,
    HIGH,
    LOW,
    MISS,
    ONE_HIT,
    SHOT_HIT,
    TWO_HITS,
    broken,
    dice,
    killer,
    pair,
    said,
    slots,
    story,
)
from tests.batbox.compendium.card_table import pile, play, seat, spend
from tests.batbox.compendium.table import blade, gun, model
from tests.batbox.crews.hiring_hall import card, hire, item, leader


@story("I Am Chaos")
def test_chaos_discards_a_card_for_each_enemy_near(table):
    table.seat(model("I Am Chaos"), pair()).use("A1", "I Am Chaos")
    assert said(table, "A discards a card at random")
    assert said(table.take("2"), "picks 2 to discard")


@story("I'm a Symbol")
def test_a_symbol_sends_a_friend_who_is_no_cop(table):
    table.seat([model("I'm a Symbol"), model("Cop"), model()]).use("A1", "I'm a Symbol")
    assert table.take("Yes").get("A", "suspects") == 1


@story("I'm Vengeance")
def test_vengeance_gives_way_to_hope_at_eight_cards(table):
    seat(table, [model(rank="Leader"), model("I'm Vengeance")], decks=False)
    for _ in range(8):
        assert [table.plan("A2", "B1", effort=n).attack_dice for n in (0, 1, 2)] == [3, 5, 6]
        play(table, "A", "Quick", overrule=True).go_on()
    assert table.plan("A2", "B1", effort=1).attack_dice == 4


@story("Ice Flash")
def test_an_ice_flash_freezes_or_hampers(table):
    table.seat(model("Ice Flash")).use("A1", "Ice Flash").take("No Effort", *LOW)
    assert (table.skill("B1", "defense"), table.movement("B1").base) == (2, 8)
    assert "Freeze" in table.use("A1", "Ice Flash").take("No Effort", *HIGH).marks("B1")


@story("Ice Flash")
def test_two_ice_flashes_add_up_but_for_the_move(table):
    table.seat([model("Ice Flash"), model("Ice Flash")])
    for who in ("A1", "A2"):
        table.use(who, "Ice Flash").take("B1").take("No Effort", *LOW)
    assert (table.skill("B1", "defense"), table.movement("B1").base) == (1, 8)


@story("Ice Queen")
def test_the_ice_queen_frees_an_effort_for_freezes_crew(table):
    table.seat([model("Ice Queen"), model(affiliations=("Mr. Freeze",)), model()])
    for who, stun in (("A2", 0), ("A3", 1)):
        table.attack(who, "B1", 1, *MISS, effort=1, facts={'4" of Queen or ice': 1})
        assert table.damage(who) == (0, stun)


@story("Ice Queen")
def test_each_sides_ice_queen_has_a_toggle_of_its_own(table):
    crew = [model("Ice Queen"), model(affiliations=("Mr. Freeze",))]
    for toggle, stun in (('4" of Queen or ice', [0, 1]), ("Target: Queen/ice", [1, 0])):
        table.seat(crew, crew)
        table.attack("A2", "B2", *MISS, effort=1, defense_effort=1, facts={toggle: 1})
        assert [table.get(who, "stun") for who in ("A2", "B2")] == stun


@story("Ice Queen")
def test_an_ice_queen_that_can_take_no_action_freezes_no_suspect(table):
    for effect in ("Stunned", "Paralyze", "Knocked Down"):
        assert not table.seat(model("Ice Queen")).set("A", suspects=1).refusal("A1", "Ice Queen")
        assert table.give("A1", effect).refusal("A1", "Ice Queen")


@story("Iceberg Lounge")
def test_the_iceberg_lounge_sells_one_more(table):
    first = item("Silencer - Iceberg Lounge")
    second = item("Serum - Iceberg Lounge", excludes=(first.id,))
    buyers = hire(card(), first), hire(card(), second)
    assert broken(table, leader(), *buyers)
    assert not broken(table, leader("Iceberg Lounge"), *buyers)


@story("In the End")
def test_business_buys_markers_and_cancels_resources(table):
    seat(table, model("In the End"), decks=False)
    assert not table.start("A1").question
    table.use("A1", "In the End").take("X: markers").take("2").take("1")
    assert (table.get("A1", "attack_markers"), table.get("A1", "defense_markers")) == (2, 1)
    assert spend(table.finish("A1"), "B", "Quick").offers == ["In the End"]


@story("In the End")
def test_two_penguins_bonuses_are_told_apart_and_each_comes_once(table):
    table.seat(model("In the End"), model("In the End")).use("A1", "Foe's card face up")
    assert table.labels("A1").count("In the End") == 1
    assert table.refusal("B1", "In the End")
    assert not table.refusal("A1", "In the End")


@story("Incorruptible")
def test_the_incorruptible_serve_only_their_own(table):
    assert not broken(table, leader("Corrupt"), card("Cop", crew="Police"))
    assert broken(table, leader("Corrupt"), card("Cop", "Incorruptible", crew="Police"))


@story("Inertia")
def test_inertia_follows_a_move_for_the_round(table):
    assert table.seat(model("Inertia")).plan("A1", "B1").strength_on == 4
    assert table.move("A1").attack("A1", "B1", *MISS, 2).damage("B1") == (0, 1)
    assert table.next_round().plan("A1", "B1").strength_on == 4


@story("Inertia")
def test_inertia_takes_the_players_word_for_a_move_and_counts_once(table):
    assert table.seat(model("Inertia")).plan("A1", "B1", facts={"Moved first": 1}).strength_on == 2
    assert table.move("A1").plan("A1", "B1").strength_on == 2


@story("Inertia")
def test_inertia_may_reroll_the_die_of_a_charge(table):
    table.seat(model("Inertia", "Charge")).use("A1", "Charge").move("A1").pick("B1", faces=[2])
    assert table.take("Reroll Strength", 6).damage("B1") == (0, 2)
    assert "Knocked Down" in table.marks("B1")


@story("Inside Man", "Primary Target", "Showing the Ropes", "Stalker")
def test_what_an_activation_offers_is_shown_as_it_starts(table):
    names = ["Inside Man", "Primary Target", "Showing the Ropes", "Stalker"]
    assert table.seat(model(*names)).start("A1").reminders == names


@story("Inspire", "Lieutenant")
def test_a_henchman_is_inspired_once_by_boss_or_lieutenant(table):
    crew = [
        model(alias="Boss", rank="Leader"),
        model("Lieutenant (Boss)", rank="Sidekick"),
        model(),
    ]
    assert table.seat(crew, counting=True).start("A3").offers == ["Inspire", "Lieutenant"]
    assert (slots(table.take("Lieutenant"), "A3").count("manipulate"), table.offers) == (1, [])
    crew[2] = model("Simple Mind")
    assert not table.seat(crew, counting=True).start("A3").offers
    assert "manipulate" not in slots(table, "A3")
    dear = card("Lieutenant (Boss)", funding=9000)
    assert not broken(table, leader(alias="Boss"), dear)
    assert broken(table, leader(), dear)


@story("Inspire")
def test_a_henchman_boss_is_not_asked_how_far_it_is_from_itself(table):
    table.seat(model(), counting=True).start("A1")
    assert (table.question, slots(table, "A1").count("manipulate")) == (None, 1)


@story("Lieutenant")
def test_a_lieutenant_passes_on_an_inspire_that_is_not_the_bosss(table):
    chief = model("Inspire", alias="Chief", rank="Sidekick")
    crew = [model(rank="Leader"), chief, model("Lieutenant (Chief)", rank="Sidekick"), model()]
    assert "Lieutenant" in table.seat(crew, counting=True).start("A4").offers


@story("Lieutenant")
def test_a_henchman_lieutenant_inspires_itself_unasked(table):
    table.seat([model(rank="Leader", alias="Bane"), model("Lieutenant (Bane)")], counting=True)
    assert (slots(table.start("A2"), "A2").count("manipulate"), table.offers) == (1, [])


@story("Inspiring Presence")
def test_an_inspiring_presence_needs_its_hero(table):
    crew = [
        model(),
        model("Inspiring Presence (Hero (TV))"),
        model(alias="Hero (TV)"),
    ]
    assert table.seat(crew, counting=True).set("A1", stun=6).start("A2").offers == []
    table.seat(crew, counting=True).start("A2").take("Inspiring Presence")
    assert "manipulate" in slots(table, "A2")


@story("Inspiring Presence")
def test_a_presence_is_not_asked_about_by_a_model_that_cannot_manipulate(table):
    crew = [model(rank="Leader", alias="Hero"), model("Inspiring Presence (Hero)")]
    assert "Inspiring Presence" in table.seat(crew, counting=True).start("A2").offers
    assert not table.seat(crew, counting=True).give("A2", "Stunned").start("A2").offers


@story("Intel Support", "Unmask the Truth")
def test_intel_support_leaves_at_x_disruption_and_returns(table):
    table.seat([model(), model("Intel Support (3)")], [model(), model("Unmask the Truth")])
    assert table.shot("B1", "A2").refusal
    assert table.shot("A2", "B1").refusal
    assert not table.use("B1", "Reveal a Suspect").take("A").get("A2", "away")
    assert table.use("B2", "Reveal a Suspect").take("A").get("A2", "away")
    assert not table.next_round(stop="plan").take("Back for 1 Audacity").get("A2", "away")


@story("Intel Support")
def test_a_trait_that_removes_a_suspect_disrupts_too(table):
    table.seat([model(), model("Intel Support (1)")], model("Tracking")).set("A", suspects=1)
    assert table.use("B1", "Tracking").take("Intel Support").get("A2", "away")


@story("Intel Support")
def test_no_ground_hinders_intel_support_since_it_is_placed(table):
    assert table.seat(model("Intel Support (4)")).movement("A1").distance([1, 1, 1, 0]) == 10


@story("Interdimensional Virus")
def test_the_virus_must_be_fired(table):
    host = model("Interdimensional Virus", weapons=[gun()])
    assert table.seat(host).finish("A1", 5).damage("A1") == (0, 0)
    assert table.seat(host).finish("A1", 4).damage("A1") == (1, 1)
    table.seat(host).start("A1", 4).use("A1", "Virus shot").aim("B1", *SHOT_HIT)
    assert table.finish("A1").damage("A1") == (0, 0)


@story("Interrogation")
def test_an_interrogation_spends_an_enemy_card(table):
    seat(table, model("Interrogation")).attack("A1", "B1", *MISS).take("No Effort", *LOW)
    assert not table.question
    table.attack("A1", "B1", *MISS).take("No Effort", *HIGH).take("Slow", 1)
    assert (pile(table, "B", "spent"), len(pile(table, "B", "hand"))) == (["Slow"], 4)


@story("Interrogation")
def test_a_protector_that_only_takes_the_hits_is_not_interrogated(table):
    table.seat(model("Interrogation"), [model("Protect Me!"), model("Protector (Other)")])
    table.attack("A1", "B1", *ONE_HIT).take("Protect Me!").take("No Effort", *LOW)
    assert not table.question


@story("Investigator")
def test_an_investigator_is_reminded_of_enemy_suspects(table):
    assert not table.seat(model("Investigator")).use("A1", "Reveal a Suspect").take("A").reminders
    assert table.use("A1", "Reveal a Suspect").take("B").reminders == ["Investigator"]


@story("Invulnerability")
def test_invulnerability_works_every_time_and_stops_effects(table):
    weak = model("Invulnerability (1)", "Weakness to Cold")
    table.seat(
        model(weapons=[blade("Poison", "Cold")]), [model(), model("Invulnerability (1)"), weak]
    )
    table.attack("A1", "B2", *CRITICAL).attack("A1", "B2", *TWO_HITS)
    assert (table.damage("B2"), table.marks("B2")) == ((1, 0), {})
    assert table.attack("A1", "B3", *ONE_HIT).marks("B3") == {"Slow": 2}


@story("Kevlar Vest")
def test_a_kevlar_vest_s_choice_stays_open_if_a_torturer_may_spare_its_wearer(table):
    def struck(*traits):
        attacker = model(*traits, weapons=[blade(injury=2, stun=1)])
        table.seat(attacker, [model(), model("Kevlar Vest")]).set("B2", injury=5, stun=5)
        return table.attack("A1", "B2", *ONE_HIT)

    assert struck().get("B2", "casualty")
    assert struck("Master Torturer").offers == ["Kevlar: stop a Stun"]


@story("Kevlar Vest")
def test_a_kevlar_vest_offers_nothing_if_the_torturer_could_not_spare_its_wearer(table):
    def seated(weapon):
        ours = [model(weapons=[weapon]), model("Master Torturer")]
        return table.seat(ours, [model(), model("Kevlar Vest")]).set("B2", injury=5, stun=5)

    seated(blade(injury=2, stun=1)).attack("A1", "B2", *ONE_HIT)
    assert table.offers == ["Kevlar: stop a Stun"]
    assert seated(gun(injury=2, stun=1)).attack("A1", "B2", 5, 1, 1, 1).get("B2", "casualty")
    seated(blade(injury=2, stun=1)).set("A2", stun=6)
    assert table.attack("A1", "B2", *ONE_HIT).get("B2", "casualty")


@story("Juggernaut")
def test_a_juggernaut_pays_an_effort(table):
    table.seat(model("Juggernaut")).use("A1", "Juggernaut").move("A1").take("Push those met").pick(
        "B1"
    )
    assert said(table, 'pushed 2"')
    assert (table.damage("A1"), table.plan("A1", "B1").hit_on) == ((0, 1), 2)


@story("Juggernaut")
def test_a_juggernaut_that_has_moved_is_too_late(table):
    assert table.seat(model("Juggernaut")).move("A1").refusal("A1", "Juggernaut")


@story("Junk Hoarder")
def test_junk_becomes_markers(table):
    seat(table, model("Junk Hoarder")).use("A1", "Junk Hoarder").take("Slow", 1).take("Violence")
    assert (pile(table, "A", "bottom"), table.get("A1", "attack_markers")) == (["Slow"], 2)


@story("Justice")
def test_justice_marks_a_quarry(table):
    assert (
        table.seat([model("Justice"), model()]).set("A2", injury=6).marks("B1").get("Quarry") == 1
    )


@story("Kinetic Tornado")
def test_a_kinetic_tornado_pushes_and_stuns(table):
    assert table.seat(model("Kinetic Tornado")).refusal("A1", "Kinetic Tornado")
    table.set("A1", power=2).use("A1", "Kinetic Tornado").take("No").pick("B1", faces=[4])
    assert table.damage("B1") == (0, 2)
    assert said(table, 'pushed 5"')


@story("Kobra Cultist")
def test_a_cultists_hit_earns_faith(table):
    assert not table.seat(model("Kobra Cultist")).attack("A1", "B1", *MISS).reminders
    assert table.attack("A1", "B1", *ONE_HIT).reminders == ["Kobra Cultist"]


@story("Lazarus Pit Owner", "Lord of the Sewers", "Undercity Knowledge", "Underworld King")
def test_what_bears_on_the_whole_game_is_shown_at_setup(table):
    names = ["Lazarus Pit Owner", "Lord of the Sewers", "Undercity Knowledge", "Underworld King"]
    assert set(table.seat(model(*names)).reminders) == set(names)
    table.use("A1", "Enter a Sewer").use("A1", "Move from the Sewer").answer([0, 0, 0, 0])
    assert table.next_round().reminders == ["Underworld King"]
    assert "Move from the Sewer" not in table.use("A1", "Enter a Sewer").labels("A1")


@story("Leading from the Shadows", "Shadowed Nightmare")
def test_a_boss_in_the_shadows_inspires_everyone_until_it_arrives(table):
    boss = model("Leading from the Shadows", "Shadowed Nightmare", rank="Leader")
    table.seat([boss, model()], stop="setup").take("Keep Model 1 off").go_on()
    assert table.get("A1", "away")
    assert "manipulate" in slots(table.start("A2"), "A2")
    table.use("B1", "Place a Suspect").take("Model 1 arrives").pick("B1")
    assert (table.get("A1", "away"), table.marks("B1").get("Enervating")) == (0, 1)


@story("Legendary Solo")
def test_a_solo_frees_an_effort_for_those_who_hear_it(table):
    table.seat([model("Legendary Solo"), model(alias="Fan")])
    table.attack("A2", "B1", 1, 1, *MISS, effort=2, facts={"Fan hears it": 1})
    assert table.damage("A2") == (0, 1)
    assert table.start("B1").take("Legendary Solo").damage("B1") == (0, 1)


@story("Legendary Solo")
def test_an_enemy_that_hears_the_solo_pays_to_be_inspired(table):
    for choice, extra in (("1 Effort", 1), ("Not Inspired", 0)):
        table.seat(model("Legendary Solo"), [model(rank="Leader"), model("Radio")], counting=True)
        table.finish("A1").start("B2").take("Legendary Solo").take(choice).go_on()
        assert (slots(table, "B2").count("manipulate"), table.damage("B2")) == (extra, (0, extra))


@story("Legendary Solo")
def test_an_enemy_that_will_not_pay_is_offered_no_other_inspire(table):
    gordon = model("Commissioner", "Lieutenant (Bruce)", rank="Sidekick", alias="Gordon")
    cop = model("Cop", "Radio", "Inspiring Presence (Gordon)")
    crew = [model(rank="Leader", alias="Bruce"), cop, gordon]
    table.seat(model("Legendary Solo"), crew, counting=True).finish("A1").start("B2")
    assert not table.take("Legendary Solo").take("Not Inspired").offers


@story("Let's Ride", "Awesome-Sauce!", "Stay in Formation")
def test_three_actions_are_no_longer_special(table):
    table.seat(
        [model("Let's Ride", "Awesome-Sauce!", "Stay in Formation", rank="Leader"), model()],
        counting=True,
    )
    assert table.use("A1", "Let's Ride").take("B1").marks("B1").get("Enervating") == 2
    table.set("A2", audacity=0).use("A1", "Awesome-Sauce!").take("A2")
    assert (table.get("A2", "audacity"), table.plan("A2", "B1").strength_on) == (1, 3)
    assert "special" in slots(table.use("A1", "Stay in Formation"), "A1")


@story("Like Flies to Me")
def test_its_defense_is_the_attackers_strength(table):
    table.seat([model(strength=5), model(strength=2)], model("Like Flies to Me"))
    assert [table.plan(who, "B1").hit_on for who in ("A1", "A2")] == [5, 2]


@story("Like Flies to Me")
def test_like_flies_goes_by_the_wielders_strength_and_not_the_guns(table):
    guns = [gun(rule, name=rule) for rule in ("Firearm", "Beam", "Mechanical")]
    table.seat(model(strength=5, weapons=guns), model("Like Flies to Me"))
    assert [table.plan("A1", "B1", weapon=n).hit_on for n in range(3)] == [5, 5, 5]


@story("Living Arsenal")
def test_a_living_arsenal_has_three_loads(table):
    table.seat(model("Living Arsenal", weapons=[gun("Short Range")]))
    assert table.plan("A1", "B1").total("reroll_attack") == 1
    assert dice(table.plan("A1", "B1", facts={"Explosive shot": 1})) == (0, 1)
    scoped = table.plan("A1", "B1", facts={"Scoped shot": 1, "Cover": 1})
    assert (dice(scoped), scoped.total("range"), scoped.total("reroll_attack")) == ((3, 1), 16, 0)


@story("Living Arsenal")
def test_a_living_arsenal_does_not_load_a_traits_blast(table):
    table.seat(model("Living Arsenal", "Detonate", weapons=[gun()])).set("A", suspects=1)
    assert table.plan("A1", "B1").total("reroll_attack") == 1
    assert not table.use("A1", "Detonate").pick("B1", faces=[1]).question


@story("Magic Tricks")
def test_magic_tricks_answer_one_suspect_a_round(table):
    table.seat(model(), model("Magic Tricks")).use("A1", "Place a Suspect").take("Magic Tricks")
    assert table.get("B", "suspects") == 1
    assert not table.use("A1", "Place a Suspect").offers


@story("Make Them Perfect")
def test_make_them_perfect_pushes_four_inches(table):
    assert said(table.seat(model("Make Them Perfect")).attack("A1", "B1", *ONE_HIT), 'pushed 4"')


@story("Martyrdom")
def test_a_martyr_that_stays_ko_does_not_bleed(table):
    table.seat([model("Martyrdom"), model()]).set("A1", stun=6)
    table.begin(actions.end_phase(table.game), 6, 6, overrule=True)
    assert table.question.key != "number"  # its Faith is not asked for
    assert table.go_on().damage("A1") == (0, 6)
    table.next_round(1, 1, stop="number").take("1")  # it recovers before the Recount ends
    assert table.get("A1", "injury") == 3


@story("Martyrdom")
def test_a_martyr_bleeds_for_lack_of_faith_and_scores_in_death(table):
    table.seat([model("Martyrdom"), model()]).next_round(stop="number").take("1").go_on()
    assert table.damage("A1") == (1, 0)
    table.set("A2", injury=6).set("A1", injury=6).take("Martyrdom").take("3 VP")
    assert table.get("A", "vp") == 3


@story("Master Torturer", "Boom!")
def test_a_master_torturer_cannot_spare_a_model_that_has_blown_up(table):
    table.seat(killer("Master Torturer"), [model(), model("Boom!"), model("Boom!")])
    table.attack("A1", "B2", *ONE_HIT, 6).pick("A1", faces=[3])
    assert (table.offers, table.get("B2", "casualty")) == ([], 1)
    assert table.attack("A1", "B3", *ONE_HIT, 5).offers == ["Master Torturer"]


@story("Master Torturer")
def test_a_torturer_spares_a_victim(table):
    table.seat(killer("Master Torturer")).set("B1", stun=3)
    table.attack("A1", "B1", *ONE_HIT).take("Master Torturer")
    assert (table.get("B1", "casualty"), table.damage("B1")) == (0, (3, 3))
    table.give("B1", "Hypnotize").take("Yes", 3, 3, 6)  # 6 would pass Willpower 6
    assert table.question.key == "command"


@story("Meow")
def test_a_cat_saves_catwoman(table):
    table.seat(model("Meow"), killer()).use("A1", "Place a Suspect").take("It is a Cat")
    table.finish("A1").attack("B1", "A1", *ONE_HIT).take("Escape to a Cat")
    assert (table.damage("A1"), table.get("A", "suspects")) == ((0, 0), 0)
    assert table.attack("B1", "A1", *ONE_HIT).get("A1", "casualty")


@story("Meow")
def test_an_escape_to_a_cat_leaves_the_attacks_effects_behind_too(table):
    table.seat(model("Meow"), model(weapons=[blade("Poison", injury=6)]))
    table.use("A1", "Place a Suspect").take("It is a Cat").finish("A1")
    assert table.attack("B1", "A1", *CRITICAL).take("Escape to a Cat").marks("A1") == {"Inspire": 8}


@story("Meow")
def test_a_cat_saves_her_from_a_fatal_critical_but_not_at_the_recount(table):
    table.seat(model("Meow"), model(weapons=[blade("CRT: Casualty")]))
    for _ in range(2):
        table.use("A1", "Place a Suspect").take("It is a Cat")
    table.finish("A1").attack("B1", "A1", *CRITICAL).take("Casualty").take("Escape to a Cat")
    assert (table.get("A1", "casualty"), table.damage("A1")) == (0, (0, 0))
    table.set("A1", injury=5).give("A1", "Fire").next_round(stop="recount")
    assert table.answer(table.question.default).get("A1", "casualty")


@story("Meow")
def test_a_revealed_cat_is_gone(table):
    table.seat(model("Meow")).use("A1", "Place a Suspect").take("It is a Cat")
    assert table.use("B1", "Reveal a Suspect").take("A").take("Meow").refusal("A1", "A Cat reveals")


@story("Mindless Gas Attack", "Mindless Monster")
def test_the_mindless_attack_what_they_run_into(table):
    for name in ("Mindless Gas Attack", "Mindless Monster"):
        table.seat(model(name)).move("A1").take(name).aim("B1", *ONE_HIT)
        assert table.damage("B1") == (0, 1)
        assert not table.move("A1").offers


@story("Mine")
def test_a_mine_goes_off_on_a_three(table):
    for face, injury in ((2, 0), (3, 2)):
        table.seat(model("Mine")).use("A1", "Place a Suspect").take("Mine")
        table.move("B1").take("Mine", face)
        assert (table.damage("B1"), table.get("A", "suspects")) == ((injury, 0), 0)


@story("Mine")
def test_a_mine_is_laid_only_in_the_models_own_activation(table):
    assert not table.seat([model("Order"), model("Mine")]).use("A1", "Order").offers
    assert table.use("A2", "Place a Suspect").offers == ["Mine"]


@story("Mine")
def test_a_mine_does_not_hear_of_intel_support_which_is_placed(table):
    table.seat([model("Mine"), model("Plant")], [model(), model("Intel Support (4)")])
    assert not table.use("A1", "Place a Suspect").take("Mine").move("B2").offers
    assert [option[0] for option in table.use("B2", "Set off a Mine").question.options] == [
        "A1",
        "B1",
    ]


@story("Mine")
def test_a_friend_that_hates_humanity_is_spared_by_a_mine_but_can_reveal_it(table):
    table.seat([model("Mine"), model("Hates Humanity")]).use("A1", "Place a Suspect").take("Mine")
    assert not table.move("A2").offers
    assert "Set off a Mine" in table.labels("A2")
    assert table.use("A2", "Reveal a Suspect").take("A").offers == ["Mine"]


@story("Mine")
def test_a_crews_mines_are_counted_together(table):
    table.seat([model("Mine"), model("Mine")])
    for layer in ("A1", "A2"):
        table.use(layer, "Place a Suspect").take("Mine")
    assert (table.marks("A"), table.move("B1").offers) == ({"Mine*": 2}, ["Mine"])


@story("Mine")
def test_a_mine_goes_with_the_last_suspect(table):
    table.seat([model("Mine"), model()]).use("A1", "Place a Suspect").take("Mine")
    assert table.finish("A1").marks("A") == {"Mine*": 1}
    table.set("A", suspects=0).use("A2", "Place a Suspect")
    assert not table.move("B1").offers


@story("Mine")
def test_a_mine_that_a_card_removes_is_struck_off_from_the_menu(table):
    table.seat(model("Mine")).set("A", suspects=1).use("A1", "Place a Suspect").take("Mine")
    assert not table.set("A", suspects=1).use("B1", "A Mine is gone").move("B1").offers
    assert table.get("A", "suspects") == 1


@story("Meow")
def test_a_cat_goes_with_the_last_suspect(table):
    table.seat([model("Meow"), model()]).use("A1", "Place a Suspect").take("It is a Cat")
    assert table.finish("A1").get("A", "Cats") == 1
    assert table.set("A", suspects=0).use("A2", "Place a Suspect").get("A", "Cats") == 0


@story("Mine")
def test_a_move_that_a_rule_gives_sets_a_mine_off_from_the_menu(table):
    table.seat(model("Mine"), pair()).use("A1", "Place a Suspect").take("Mine")
    assert table.use("B1", "Set off a Mine").take("B2", 3).damage("B2") == (2, 0)
    assert "Set off a Mine" not in table.labels("B1")


@story("Mine")
def test_a_mine_takes_the_special_action_and_a_push_sets_it_off(table):
    table.seat(model("Mine", rank="Leader"), counting=True)
    assert slots(table.use("A1", "Place a Suspect").take("Mine"), "A1") == ["move"]
    assert table.give("B1", "Push 2").take("Mine", 3).damage("B1") == (2, 0)


@story("Mob")
def test_a_mobster_sent_to_shoot_may_still_use_its_fists_in_its_own_activation(table):
    table.seat([model("Mob"), model("Mobster", weapons=[gun()])], counting=True)
    table.use("A1", "Mob").aim("B1", *SHOT_HIT)
    assert len(table.use("A2", "Attack").go_on("aim").question.weapons) == 2


@story("Mob")
def test_a_mobster_that_falls_on_its_move_makes_no_attack(table):
    table.seat([model("Mob"), model("Mobster", endurance=2)], model("Mine"))
    table.use("B1", "Place a Suspect").take("Mine").use("A1", "Mob").aim("B1").take("Mine", 3)
    assert (table.get("A2", "casualty"), table.damage("B1")) == (1, (0, 0))


@story("Mob")
def test_the_mob_sends_a_mobster_in(table):
    table.seat([model("Mob"), model("Mobster")]).use("A1", "Mob")
    assert table.question.actor == "A2"
    assert table.seat(model("Mob")).refusal("A1", "Mob")


@story("Molecular Vibration")
def test_molecular_vibration_pins_its_victim(table):
    table.seat(model("Molecular Vibration")).set("A1", power=3).attack("A1", "B1", *ONE_HIT)
    assert (
        table.take("Molecular Vibration").take("No").take("No Effort", *HIGH).refusal("B1", "Move")
    )


@story("Molecules")
def test_molecules_take_two_failed_rolls(table):
    assert (
        not table.seat(model("Molecules")).use("A1", "Molecules").take("No Effort", *LOW).question
    )
    table.use("A1", "Molecules").take("No Effort", *HIGH).take("No Effort", *HIGH)
    assert table.question.key == "command"


@story("I Will Break You")
def test_a_spare_dose_can_be_taken_in_defence(table):
    bane = model("I Will Break You", "Venom Enrage")
    table.seat(bane, model(weapons=[gun(ammo=9)]))
    table.use("A1", "Spare Venom Dose").next_round().use("A1", "Spare Venom Dose").next_round()
    table.attack("B1", "A1").take("Spare Venom Dose", 3, 3, 3, 1)
    assert table.damage("A1") == (1, 0)
    assert table.next_round().refusal("A1", "Spare Venom Dose")


@story("I Will Break You")
def test_a_spare_dose_can_be_taken_against_an_enemys_trait(table):
    table.seat(model("I Will Break You", "Venom Enrage")).use("A1", "Spare Venom Dose").next_round()
    table.use("A1", "Spare Venom Dose").next_round().use("B1", "Spare Venom: Model")
    assert "Venom Dose*" in table.marks("A1")
    assert table.next_round().refusal("A1", "Spare Venom Dose") == "Used up"


@story("Light Radiance")
def test_light_radiance_heals_no_cryo_armor(table):
    table.seat([model("Medic", "Light Radiance"), model("Cryo-Armor 1"), model()])
    assert table.set("A2", injury=1).refusal("A1", "Light Radiance")
    assert table.set("A3", injury=1).use("A1", "Light Radiance").pick("A3").damage("A3") == (0, 0)
