"""Traits from U to Z."""

from batbox.compendium.editions import app_2023
from tests.batbox.compendium.table import blade, gun, model, story
from tests.batbox.compendium.test_loose_ends import mixed

NO_BLOCKS = (1, 1, 1)


@story("Undead")
def test_only_knocked_down_and_smoke_touch_the_undead(table):
    table.seat(model(weapons=[blade("Poison", "Blind", "Bleed 2")]), [model(), model("Undead")])
    table.attack("A1", "B2", 1, 1, 1, 6, *NO_BLOCKS)
    assert (table.damage("B2"), table.marks("B2")) == ((1, 0), {"Knocked Down": 0})
    assert "Blind" in table.give("B2", "Smoke").marks("B2")


@story("Undead")
def test_roots_cannot_pin_the_undead(table):
    table.seat(model("Roots"), model("Undead"))
    assert table.refusal("A1", "Roots")


@story("Undead")
def test_a_later_editions_critical_brings_no_fear_card_from_the_undead(table):
    nightmare = model(weapons=[blade("CRT (True Fear)")])
    table = mixed(app_2023, nightmare, lambda: table.book, model("Undead"))
    table.attack("A1", "B1", 1, 1, 1, 6, *NO_BLOCKS)
    assert not table.question  # there is no Critical to pick but Knocked Down
    assert "Knocked Down" in table.marks("B1")


@story("Undead")
def test_the_undead_is_blinded_by_its_own_smoke_but_not_by_its_own_flash(table):
    def blinded_by(rule):
        grenade = gun(rule, "Explosive", "Grenade", rof=0, injury=0)
        table.seat(model("Undead", weapons=[grenade]))
        return "Blind" in table.attack("A1", "B1", 1, 1, also=[("A1", 0, 0)]).marks("A1")

    assert blinded_by("Smoke")
    assert not blinded_by("Blind")


@story("Undercover")
def test_undercover_is_recalled_before_deployment(table):
    assert "Undercover" in table.seat(model("Undercover"), stop="pregame").reminders


@story("Unnatural Flight")
def test_unnatural_flight_grounds_a_model_after_flying_high(table):
    table.seat(model("Unnatural Flight", "Flying High", "Fly")).use("A1", "Flying High")
    assert table.movement("A1").base == 30
    assert table.move("A1").movement("A1").distance([0, 0, 0, 0]) == 0
    assert "Fly" not in table.labels("A1")
    assert table.next_round().use("A1", "Fly").movement("A1").base == 18


@story("Unpredictable")
def test_the_unpredictable_spend_the_special_action_on_a_second_attack(table):
    table.seat(model("Unpredictable", rank="Leader"), counting=True)
    table.attack("A1", "B1", *[1] * 7).attack("A1", "B1", *[1] * 7)
    assert table.refusal("A1", "Attack")


@story("Unstoppable")
def test_an_unstoppable_hit_takes_two_blocks(table):
    table.seat(model("Unstoppable"))
    assert table.attack("A1", "B1", 3, 3, 3, 1, 3, 3, 3).damage("B1") == (0, 0)
    assert table.use("A1", "Unstoppable").attack("A1", "B1", 3, 3, 3, 1, 3, 3, 3).damage("B1") == (
        0,
        2,
    )


@story("Unstoppable Monster")
def test_a_monster_lurches_on_and_stops_enemies_manipulating(table):
    table.seat(model("Unstoppable Monster"))
    assert any('2" in a straight line' in note for note in table.start("A1").notes)
    assert table.use("B1", "Place a Suspect").take("Unstoppable Monster").get("B", "suspects") == 0
    assert table.use("B1", "Place a Suspect").decline().get("B", "suspects") == 1


@story("Unstoppable Monster")
def test_a_manipulate_that_a_monster_forbids_is_given_back_as_it_was(table):
    table.seat(model("Unstoppable Monster"), model(rank="Leader"), counting=True)
    table.set("B1", audacity=0, slots=["manipulate"]).use("B1", "Place a Suspect")
    assert table.take("Unstoppable Monster").get("B1", "slots") == ["any", "manipulate"]


@story("Vanish")
def test_vanishing_spends_a_grenade_that_cannot_miss(table):
    grenades = gun("Grenade", "Smoke", injury=0, stun=1, rof=1, ammo=1, name="EM Smoke Grenades")
    table.seat(model("Vanish", "Grapple Gun", weapons=[grenades])).use("A1", "Vanish").pick("B1")
    assert 'within 4"' in str(table.take("Yes").notes)
    assert (table.damage("B1"), "Blind" in table.marks("B1")) == ((0, 1), True)
    assert table.refusal("A1", "Move") == "Vanish"
    assert "Batclaw" not in table.labels("A1")
    assert table.next_round().refusal("A1", "Vanish")


@story("Vanish")
def test_vanishing_is_one_attack_on_all_under_the_template(table):
    knight = model("Vanish", weapons=[gun("Electric", "Smoke", injury=0, stun=1, rof=1)])
    wards = [model(rank="Leader"), model(rank="Sidekick")]
    table.seat(knight, [*wards, model("Bodyguard", "Large")]).use("A1", "Vanish")
    table.pick("B1", "B2", "B3").take("Bodyguard").take("Bodyguard")
    assert table.damage("B3") == (0, 3)  # one Effort, and three hits less 1 for being Large
    table.seat(knight, [wards[0], model("Bodyguard")]).set("B2", stun=4).use("A1", "Vanish")
    assert table.pick("B1", "B2").take("Bodyguard").damage("B2") == (0, 6)  # not KO when hit


@story("Venom Dose (DOSE)")
def test_venom_brings_strength_and_two_free_efforts_a_dose(table):
    table.seat(model("Venom Dose 2")).use("A1", "Venom Dose")
    table.attack("A1", "B1", *[1] * 6, 3, *NO_BLOCKS, effort=3)
    assert (table.damage("A1"), table.damage("B1")) == ((0, 1), (0, 1))
    table.next_round().use("A1", "Venom Dose")
    assert table.next_round().refusal("A1", "Venom Dose") == "Used up"


@story("Venom Enrage")
def test_venom_enrage_soaks_two_markers_in_the_round_of_a_dose(table):
    table.seat(model("Venom Enrage", "Venom Dose"), model(weapons=[blade()]))
    table.use("A1", "Venom Dose")
    assert table.attack("B1", "A1", 3, 3, 3, 1, *NO_BLOCKS).damage("A1") == (1, 0)
    assert table.next_round().attack("B1", "A1", 3, 1, 1, 1, *NO_BLOCKS).damage("A1") == (2, 0)


@story("Vertigo Dose (DOSE)")
def test_vertigo_steels_the_will(table):
    table.seat(model("Vertigo Dose"), model("Inspire Fear")).use("A1", "Vertigo Dose")
    table.use("B1", "Inspire Fear").take("No Effort", 4, 4, 4, 3, 4, 6)
    assert "Scared" not in table.marks("A1")
    assert table.next_round().skill("A1", "willpower") == 6


@story("Void Priest")
def test_a_void_priest_slows_enemies_once_a_game(table):
    table.seat(model("Void Priest"), [model(), model()]).use("A1", "Void Priest").pick("B1")
    assert (table.movement("B1").base, table.movement("B2").base) == (8, 10)
    assert table.refusal("A1", "Void Priest") == "Used up"


@story("Vulnerability to Fire")
def test_each_fire_marker_burns_the_vulnerable_twice(table):
    table.seat(model("Vulnerability to Fire")).give("A1", "Fire 2")
    assert table.next_round().damage("A1") == (4, 0)
    assert table.give("A1", "Toxic 1").damage("A1") == (5, 0)


@story("Weak")
def test_the_weak_make_two_efforts_at_most(table):
    assert table.seat(model("Weak")).efforts("A1") == 2


@story("Weakness to Cold")
def test_cold_injures_those_weak_to_it(table):
    table.seat(model("Weakness to Cold"))
    wounds = [table.give("A1", effect).damage("A1")[0] for effect in ("Slow", "Cooled", "Freeze")]
    assert wounds == [0, 1, 2]


@story("Weapon Master")
def test_a_weapon_master_needs_a_melee_weapon(table):
    table.seat(model("Weapon Master", weapons=[blade(), gun()]))
    assert [table.plan("A1", "B1", weapon=n).hit_on for n in range(3)] == [2, 3, 3]


@story("Welcome to Hell")
def test_a_traits_effort_may_be_paid_in_injury(table):
    table.seat(model("Welcome to Hell", "The Dark Knight Returns", "Swift"))
    assert table.use("A1", "Swift").take("Yes").damage("A1") == (1, 0)
    assert table.next_round().use("A1", "Swift").take("No").damage("A1") == (1, 1)


@story("Welcome to Hell")
def test_attacker_and_defender_each_choose_how_to_pay_for_effort(table):
    batman = model("Welcome to Hell", "The Dark Knight Returns")
    for toggle, paid in (("Effort as Injury", (1, 0)), ("Defends on Injury", (0, 1))):
        table.seat(batman, batman)
        table.attack("A1", "B1", *[1] * 7, effort=1, defense_effort=1, facts={toggle: 1})
        assert (table.damage("A1"), table.damage("B1")) == (paid, paid[::-1])


@story("Welcome to Hell", "The Dark Knight Returns")
def test_a_crew_of_cops_and_old_soldiers_may_bleed_for_effort(table):
    crew = [model("Welcome to Hell", "The Dark Knight Returns"), model("Cop")]
    order = {"effort": 2, "facts": {"Effort as Injury": 1}}
    assert table.seat(crew).attack("A1", "B1", *[1] * 9, **order).damage("A1") == (2, 0)
    assert table.attack("A2", "B1", *[1] * 9, **order).damage("A2") == (0, 2)
    assert table.seat([*crew, model()]).attack("A1", "B1", *[1] * 9, **order).damage("A1") == (0, 2)


@story("Wheelchair")
def test_a_friend_spends_its_own_manipulate_on_a_wheelchair(table):
    assert table.seat(model("Wheelchair")).refusal("A1", "Wheelchair")
    table.seat([model("Wheelchair", rank="Leader"), model(rank="Sidekick")], counting=True)
    table.use("A1", "Wheelchair").use("A2", "Push Wheelchair")
    assert ('up to 3"' in str(table.notes), table.get("A2", "slots")) == (True, ["move", "special"])
    assert "Push Wheelchair" not in table.next_round().labels("A2")
