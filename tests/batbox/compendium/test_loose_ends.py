"""Clauses that rest on the finer words of the vocabulary, and on two editions at one table."""

from batbox.compendium.book import version_1_4
from batbox.compendium.editions import app, app_2023
from batbox.crews.packing.crew_pack import compile_pack
from batbox.crews.packing.profiles import Roster
from tests.batbox.compendium.app.moves import (
    HIGH,
    LOW,
    MISS,
    ONE_HIT,
    SHOT_HIT,
    is_lit,
    killer,
    light,
    pair,
    said,
    slots,
    toggles,
)
from tests.batbox.compendium.app.moves import story as app_story
from tests.batbox.compendium.table import Table, blade, gun, model, story


def mixed(book, a, other_book, b):
    """Side B's cards are of another edition."""
    table = Table(book()).seat(a, model())
    table._packs["B"] = compile_pack(Roster("B", (b,)), other_book())
    table._reopen()
    return table


def test_an_older_magic_weapon_stuns_todays_ghost():
    table = mixed(app, model(weapons=[blade("Magic", injury=0, stun=2)]), app_2023, model("Ghost"))
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (0, 2)


# Room for a Suspect.


@story("Evidence Tampering")
def test_evidence_is_tampered_with_only_while_there_is_room(table):
    for own, offers in ((9, ["Evidence Tampering"]), (10, [])):
        table.seat(model("Evidence Tampering", "Mob")).set("A", suspects=own).set("B", suspects=1)
        assert table.use("A1", "Reveal a Suspect").take("B").offers == offers


@app_story("Magic Tricks")
def test_magic_tricks_need_room_for_the_suspect(table):
    table.rulebook = ""
    for own, offers in ((7, ["Magic Tricks"]), (8, [])):
        table.seat(model("Magic Tricks")).set("A", suspects=own)
        assert table.use("B1", "Place a Suspect").offers == offers


@app_story("Reanimated Owl")
def test_a_fallen_owl_leaves_no_suspect_of_a_side_without_room(table):
    table.rulebook = ""
    table.seat(killer(), [model(), model("Reanimated Owl")]).set("A", suspects=8)
    assert table.attack("A1", "B2", *ONE_HIT).question
    assert [option[1] for option in table.question.options] == ["No Suspect", "Their Suspect"]
    assert table.take("Their Suspect").get("B", "suspects") == 1


# Being moved is not acting.


@app_story("Drag")
def test_a_paralyzed_friend_can_be_dragged_but_not_a_pinned_one(table):
    table.seat([model("Drag"), model()], model("Feral")).give("A2", "Paralyze").move("A1")
    assert not table.refusal("A1", "Drag")
    table.seat([model("Drag"), model()], model("Feral"))
    assert table.use("B1", "Feral").attack("B1", "A2", *ONE_HIT).move("A1").refusal("A1", "Drag")


@story("Carry")
def test_a_plant_is_carried_only_once_it_has_grown(table):
    assert not table.seat([model("Carry"), model("Plant")]).move("A1").offers
    assert table.use("A1", "Plant Model 2").move("A1").offers == ["Carry"]


@app_story("Carry")
def test_carry_serves_a_move_out_of_turn_just_after_its_activation(table):
    table.seat([model("Carry", "Cop"), model("Coordination", "Cop")])
    table.move("A1").take("Carry").finish("A1").use("A2", "Coordination").take("Move")
    assert table.answer([0, 0, 0, 0]).offers == ["Carry"]


# Moves that other rules hear of.


@app_story("Recoil")
def test_recoil_is_a_move(table):
    table.seat(model(weapons=[gun("Recoil (3)")]), model("Laser Sight"))
    assert not is_lit(light(table, "A1").attack("A1", "B1", *SHOT_HIT), "A1")


@app_story("Motion")
def test_motion_is_a_move(table):
    table.seat(model(weapons=[gun("Motion (3)")]), model("Laser Sight"))
    assert not is_lit(light(table, "A1").attack("A1", "B1", *SHOT_HIT), "A1")


@app_story("Penguin Feeder", "Tamer Device")
def test_a_special_action_names_the_model_that_it_moves(table):
    for trait, friend, who in (
        ("Penguin Feeder", model("Expendable Penguin 1"), "A2"),
        ("Tamer Device", model(alias="Sewer Swarm"), "A2"),
    ):
        table.seat([model(trait), friend], model("Laser Sight"))
        assert not is_lit(light(table, who).use("A1", trait), who)


@app_story("Mob")
def test_a_mobster_has_moved_only_if_it_attacks_in_melee(table):
    for weapon, faces, lit in ((0, SHOT_HIT, True), (1, MISS, False)):
        table.seat([model("Mob"), model("Mobster", weapons=[gun()])], model("Laser Sight"))
        light(table, "A2").use("A1", "Mob").aim("B1", *faces, weapon=weapon)
        assert is_lit(table, "A2") == lit


@app_story("Pulling the Strings", "Through the Stars")
def test_the_move_that_a_suspect_gives_waits_in_the_menu(table):
    table.seat([model("Pulling the Strings", "Through the Stars"), model()], model("Laser Sight"))
    assert not light(table, "A2").use("A1", "Place a Suspect").question
    assert not is_lit(table.use("A1", "Pulling the Strings"), "A2")
    assert said(table.use("A1", "Through the Stars"), "towards that Suspect")
    assert "Pulling the Strings" not in table.labels("A1")


@story("Sneaking")
def test_a_knocked_down_model_sneaks_only_to_its_feet(table):
    table.seat(model("Sneaking")).give("A1", "Knocked Down").next_round(stop="recount")
    assert "Knocked Down" not in table.take("Sneak: stand up").marks("A1")
    assert not said(table, "may move")


# Failed dice and failed tests.


@app_story("Bazinga")
def test_bazinga_is_offered_for_two_failed_dice_and_not_for_one(table):
    table.seat(model("Bazinga", willpower=9)).use("A1", "Bazinga")
    assert not table.attack("B1", "A1", 3, 3, 1, 4, 1, 1, 1).offers
    assert table.attack("B1", "A1", 3, 3, 1, 1, 1, 1, 1).offers == ["Bazinga"]


@app_story("Bazinga")
def test_bazinga_waits_until_a_test_is_final(table):
    table.seat(model("Bazinga")).use("A1", "Bazinga").give("B1", "Freeze")
    assert table.start("B1", *HIGH).question
    assert (table.question.key, table.offers) == ("tested", ["Bazinga"])
    table.seat(model("Bazinga")).use("A1", "Bazinga").give("B1", "Freeze")
    assert not table.start("B1", *LOW).offers


# Questions that could change nothing.


def test_the_hill_offers_a_cure_only_for_a_status():
    table = Table(app_2023()).seat(model(), card="King of the Hill").set("A1", injury=1)
    assert getattr(table.next_round(stop="each").pick("B1").question, "key", "") != "choose"
    table.go_on().give("B1", "Knocked Down").next_round(stop="each").pick("B1")
    assert "Knocked Down" not in table.take("Remove a Status").marks("B1")


@app_story("Engineer", "Vampire Reign")
def test_a_shot_has_no_toggle_that_cannot_change_it(table):
    shooter = model("Engineer", "Vampire Reign", alias="Count", weapons=[gun()])
    table.seat(shooter, [model(weapons=[gun()]), model("Dodge")])
    assert "Foe has equipment" in toggles(table, "A1", "B1")
    assert "Foe has equipment" not in toggles(table, "B1", "A1")
    assert ['8" of Count' in toggles(table, "A1", who) for who in ("B1", "B2")] == [False, True]


@story("Mine")
def test_a_mine_needs_a_suspect(table):
    assert "Mine" in table.seat(model("Mine")).labels("A1")
    assert table.refusal("A1", "Mine")
    assert not table.set("A", suspects=1).use("A1", "Mine").set("A", suspects=0).move("B1").offers


# Whom and what a rule reaches.


@app_story("Revenge")
def test_revenge_is_only_against_an_enemy(table):
    table.seat([model("Revenge", alias="Joe"), model()]).use("A1", "Revenge")
    assert ['Foe 8" Joe' in toggles(table, "A2", who) for who in ("B1", "A1")] == [True, False]


def test_a_traits_own_die_is_no_attack_for_blood_scent_or_make_them_perfect():
    table = Table(app()).seat(model("Blood Scent", "Make Them Perfect", "Speed Force Bolts"))
    table.set("A1", power=6).set("B1", injury=1)
    assert table.use("A1", "Speed Force Bolts").take("No", 3).damage("B1") == (1, 0)
    assert not said(table.use("A1", "Speed Force Bolts").take("No", 4), "pushed")


@app_story("Speed Force Master", "Black Bats", "Kinetic Tornado")
def test_a_cooled_speedster_has_no_speed_powers(table):
    table.seat(model("Speed Force Master", "Kinetic Tornado")).set("A1", power=4)
    assert {"Speed: extra action", "Kinetic Tornado"} <= set(table.labels("A1"))
    table.use("A1", "Speed: extra action").give("A1", "Cooled")
    assert table.refusal("A1", "Speed: second action")
    assert table.refusal("A1", "Kinetic Tornado")
    table.seat(model("Black Bats")).set("A1", power=2).next_round(stop="planned").decline()
    table.go_on().give("A1", "Freeze").next_round(stop="audacity")
    while table.question:
        assert not table.offers
        table.pick()


def test_a_genius_of_any_edition_takes_a_spent_marker_or_a_ko_friends():
    for book in (version_1_4, app):
        for spend in (lambda t: t.finish("A2"), lambda t: t.set("A2", stun=6)):
            table = Table(book()).seat([model("Genius"), *pair()]).set("A3", audacity=0)
            spend(table).use("A1", "Genius").take("A2")
            assert (table.get("A2", "audacity"), table.get("A3", "audacity")) == (0, 1)


@app_story("Intel Support")
def test_a_mind_control_device_disrupts_intel_support(table):
    table.seat(model("Mind Control Device"), [model(), model("Intel Support 4")])
    table.set("B", suspects=1).use("A1", "Mind Control Device").take("B2")
    assert table.go_on("used").take("Intel Support").get("B2", "power") == 1


@app_story("One of the Boys")
def test_one_of_the_boys_is_inspired_once(table):
    crew = [model(rank="Leader"), model("One of the Boys", rank="Free Agent")]
    table.seat(crew, counting=True).start("A2").take("One of the Boys")
    assert (slots(table, "A2").count("manipulate"), table.offers) == (1, [])


def test_a_plant_places_no_suspect_unless_it_is_a_suspicious_one():
    for book, more, refusal in (
        (version_1_4, [], "Plant"),
        (app, [], "Plant"),
        (app, ["Suspicious Plant"], ""),
    ):
        table = Table(book()).seat([model(), model("Plant", *more)]).use("A1", "Plant Model 2")
        assert table.refusal("A2", "Place a Suspect") == refusal
    assert not said(table.use("A2", "Place a Suspect"), "only reveal")
    assert said(table.use("A2", "Reveal a Suspect"), "only reveal")


@story("Kaos Agent")
def test_a_henchman_that_joins_later_is_a_trickster_too(table):
    caller = model("Kaos Agent", "Penguin Caller", rank="Leader")
    table.seat(caller, reserves=(model(alias="Explosive Penguin"),)).set("A", suspects=1)
    assert "Trickster" in table.use("A1", "Penguin Caller").go_on().start("A2").marks("A2")


@story("The Untouchable")
def test_an_untouchable_heir_has_the_family_at_once(table):
    heir = model("The Untouchable", rank="Sidekick", name="Carmine Falcone")
    table.seat(killer(), [model(rank="Leader"), heir, model()])
    table.attack("A1", "B1", *ONE_HIT).take("B2")
    assert table.attack("A1", "B2", *ONE_HIT).offers == ["For the Family"]


@story("Sad Life")
def test_two_sad_lives_cost_one_effort(table):
    table.seat(model(), [model("Sad Life"), model("Sad Life")])
    assert "Sad Life on/off" in table.labels("A1")
    assert table.use("A1", "Sad Life on/off").use("A1", "Place a Suspect").damage("A1") == (0, 1)
    table.set("B1", stun=6).pick("A1")
    assert table.use("A1", "Place a Suspect").damage("A1") == (0, 2)


@app_story("Dots Suit")
def test_a_dots_suit_has_one_effort_limit_for_a_split_attack(table):
    table.rulebook = ""
    table.seat(model(attack=6), [model(), model(), model("Dots Suit")]).use("A1", "Attack")
    helped = [["Dots Suit helps", 1]]
    table.go_on("aim").answer([0, 0, [["B1", 0, helped, [], 0, 0], ["B2", 0, helped, [], 3, 0]]])
    assert table.question
    table.take("2", *[1] * 10)
    assert table.damage("B3") == (0, 3)


# Two editions at one table.


def test_a_torturer_cannot_spare_a_model_that_it_cannot_heal():
    table = mixed(app, killer("Master Torturer"), app_2023, model("Tangible Fear"))
    table.attack("A1", "B1", *ONE_HIT)
    assert table.get("B1", "casualty")


def test_the_fire_of_2022_stays_so_on_a_crew_of_2023():
    table = mixed(app, model(weapons=[blade("Fire")]), app_2023, model(endurance=9))
    table.attack("A1", "B1", *ONE_HIT)
    assert [table.next_round().damage("B1")[0] for _ in range(2)] == [2, 4]


def test_a_deadliest_man_is_answered_by_a_rule_for_hits_that_were_not_redirected():
    table = mixed(app_2023, model("Red Hood Armor"), version_1_4, model("Deadliest Man on Earth"))
    assert table.attack("B1", "A1", *ONE_HIT).take("Red Hood Armor").damage("B1") == (0, 2)


def test_a_hypnotized_model_spends_no_ammunition_on_a_streetlamp():
    table = Table(app_2023()).seat(model(), model(weapons=[gun()]))
    table.give("B1", "Hypnotize").answer(0, 6, 6).take("Smash a Streetlamp").take("Gun")
    assert table.take("Stop").get("B1", "fired Gun") == 0
    assert table.use("B1", "Smash a Streetlamp").take("Gun").get("B1", "fired Gun") == 1


def test_todays_magic_does_not_stun_an_older_ghost():
    table = mixed(app_2023, model(weapons=[blade("Magic", injury=0, stun=2)]), app, model("Ghost"))
    assert table.attack("A1", "B1", *ONE_HIT).damage("B1") == (0, 0)


def test_stealth_hides_a_model_only_from_enemies():
    table = Table(app()).seat([model(weapons=[gun()]), model("Stealth")], model("Stealth"))
    assert [table.plan("A1", who).total("seen_within") for who in ("A2", "B1")] == [0, 8]


def test_divination_may_reroll_its_critical_on_a_friend():
    table = Table(app_2023()).seat(
        [model("Divination", weapons=[gun("Explosive", rof=0)]), model()]
    )
    assert table.attack("A1", "B1", 6, 6, also=[("A2", 0, 1)]).offers == ["Divination"]


def test_the_older_green_magic_heals_in_any_activation():
    table = Table(app()).seat(model("Green Magic")).set("A1", injury=3, magic=1).start("B1")
    assert table.use("B1", "Green Magic").damage("A1") == (1, 0)


def test_the_move_that_pulling_the_strings_gives_does_not_wait_for_a_later_action():
    table = Table(app()).seat([model("Pulling the Strings"), model()]).use("A1", "Place a Suspect")
    assert "Pulling the Strings" in table.labels("A1")
    assert "Pulling the Strings" not in table.move("A1").labels("A1")


def test_a_paradox_stops_a_kinetic_tornado_and_a_molecular_vibration():
    table = Table(app()).seat(model("Kinetic Tornado", "Molecular Vibration")).set("A1", power=5)
    assert not table.use("A1", "Kinetic Tornado").take("Yes").question
    table.attack("A1", "B1", *ONE_HIT).take("Molecular Vibration").take("Yes")
    assert (table.question, table.get("A1", "power")) == (None, 0)
