"""What the hiring traits do at the table."""

from batbox.crews.packing.profiles import Objective
from tests.batbox.compendium.app2023.crew_table import score, seat
from tests.batbox.compendium.table import blade, gun, model, story

MISS_DEFENCE = (1, 1, 1)


@story("Absolute Power")
def test_absolute_power_doubles_a_boss_s_inspire(table):
    table.seat([model("Absolute Power"), model()], [model(), model("Absolute Power")])
    assert (table.marks("A1")["Inspire"], table.marks("B1")["Inspire"]) == (16, 8)
    assert "Inspire" not in table.marks("B2")


@story("Animal")
def test_an_animal_is_quick_and_may_freeze_when_on_fire(table):
    table.seat(model("Animal", "Luck"))
    assert table.movement("A1").base == 12
    assert table.movement("A1").tips
    table.next_round().give("A1", "Fire")
    table.next_round(6, 6, 6)
    assert table.refusal("A1", "Move")
    table.next_round(1, 1, 1)
    assert not table.refusal("A1", "Move")


@story("Arsenal", "Public Resources", "Volunteer")
def test_what_the_players_do_before_the_game_is_shown_at_setup(table):
    names = ["Arsenal", "Public Resources", "Volunteer"]
    table.seat(model(*names))
    assert set(names) <= set(table.reminders)
    assert not table.next_round().reminders


@story("Batman Lives")
def test_batman_lives_finishes_off_the_ko_who_are_not_batman_s(table):
    table.seat(model("Batman Lives"), [model(affiliations=("Batman",)), model(), model()])
    table.set("B1", stun=6)
    assert "Batman Lives" not in table.labels("A1") or table.refusal("A1", "Batman Lives")
    table.set("B2", stun=6).use("A1", "Batman Lives")
    if table.question:
        table.take("B2")
    assert [bool(table.get(who, "casualty")) for who in ("B1", "B2", "B3")] == [False, True, False]


@story("Batman Lives")
def test_batman_lives_offers_no_move_to_a_model_that_is_only_marked_done(table):
    assert not table.seat(model("Batman Lives"), counting=True).finish("A1").offers
    assert table.seat(model("Batman Lives"), counting=True).start("A1").offers == ["Batman Lives"]


@story("Batman Lives")
def test_batman_lives_offers_a_move_to_the_unseen(table):
    table.seat(model("Batman Lives", rank="Leader"), counting=True).start("A1")
    assert table.offers == ["Batman Lives"]
    table.take("Batman Lives").move("A1")
    assert not table.refusal("A1", "Move")
    assert table.move("A1").refusal("A1", "Move")
    assert "Batman Lives" in table.seat(model("Batman Lives")).start("A1").reminders


@story("Batman Lives")
def test_the_extra_move_of_batman_lives_comes_before_any_other_action(table):
    table.seat(model("Batman Lives"), counting=True).start("A1")
    assert table.offers
    assert table.take("Batman Lives").refusal("A1", "Attack")
    assert not table.move("A1").refusal("A1", "Attack")


@story("Batman Lives")
def test_batman_lives_spares_the_law_forces_of_today_s_cards(table):
    table.seat(model("Batman Lives"), [model(), model(affiliations=("Law Forces",))])
    assert table.set("B2", stun=6).refusal("A1", "Batman Lives")


@story("Lord of Business")
def test_the_extra_loot_is_recalled_as_its_card_is_played(table):
    deck = tuple(Objective(name, 1, 2, 1, "recount") for name in ("Other", "Valuable Commodities"))
    seat(table, "", model("Lord of Business"), deck=deck)
    assert score(table, "A", 1).reminders == []
    assert score(table, "A", 2).reminders == ["Lord of Business"]


@story("Meet Goliath!")
def test_goliath_makes_two_free_efforts_however_hurt(table):
    table.seat(model("Meet Goliath!", endurance=9), model("Meet Goliath!"))
    assert table.set("A1", injury=6).efforts("A1") == 3
    table.attack("A1", "B1", *[1] * 8, effort=3, defense_effort=2)
    assert (table.damage("A1"), table.damage("B1")) == ((6, 1), (0, 0))


@story("Mentoring")
def test_a_mentored_model_only_stuns_even_once_its_mentor_is_lost(table):
    robin = model("Mentoring", weapons=[blade(injury=2)])
    batman = model(rank="Leader", name="Bruce Wayne", affiliations=("Batman",))
    table.seat([robin, batman]).set("A2", injury=6).go_on()
    assert table.skill("A1", "willpower") == 7  # True Love
    table.attack("A1", "B1", 3, 1, 1, 1, 1, *MISS_DEFENCE)
    assert table.damage("B1") == (0, 2)
    table.seat([robin, model(rank="Leader")]).attack("A1", "B1", 3, 1, 1, 1, *MISS_DEFENCE)
    assert table.damage("B1") == (2, 0)


@story("Mentoring")
def test_a_mentored_model_keeps_the_true_love_on_its_card(table):
    robin = model("True Love (Talia)", "Mentoring")
    table.seat([robin, model(alias="Talia"), model(name="Bruce Wayne")])
    assert table.set("A2", injury=6).skill("A1", "willpower") == 7
    assert table.set("A3", injury=6).skill("A1", "willpower") == 8


@story("My Idol!")
def test_bat_mite_is_braver_while_his_idol_stands(table):
    table.seat([model("My Idol!"), model(alias="Zur-En-Arrh Batman")])
    assert table.skill("A1", "willpower") == 7
    assert table.set("A2", stun=6).skill("A1", "willpower") == 6


@story("Perfect Creations")
def test_dollotrons_shield_pyg_and_go_with_him(table):
    dolls = [model("Perfect Creations"), model("Perfect Creations")]
    table.seat(model(weapons=[blade()]), [model(), model(alias="Professor Pyg"), *dolls])
    table.set("B4", stun=6).attack("A1", "B2", 3, 3, 1, 1, *MISS_DEFENCE)
    assert len(table.offers) == 1
    table.take(table.offers[0])
    assert (table.damage("B2"), table.damage("B3")) == ((0, 0), (2, 1))
    table.set("B2", injury=6)
    assert [bool(table.get(who, "casualty")) for who in ("B1", "B3", "B4")] == [False, True, True]
    assert "Perfect Creations" in table.reminders


@story("Swarm")
def test_a_swarm_is_hard_to_shoot_and_never_lies_ko(table):
    table.seat(model(weapons=[gun(rof=1), blade()]), [model(), model("Swarm")])
    assert table.refusal("B2", "Place a Suspect")
    table.attack("A1", "B2", 3, 1, weapon=table.weapons("A1").index("Gun"))
    assert table.damage("B2") == (0, 0)
    table.attack("A1", "B2", 3, 1, 1, 1, *MISS_DEFENCE, weapon=table.weapons("A1").index("Blade"))
    assert table.damage("B2") == (1, 0)
    assert table.set("B2", stun=6).get("B2", "casualty")


@story("The Sidekick")
def test_the_sidekick_hits_harder_beside_batman_and_mourns_him(table):
    batman = model(alias="Batman (Modern Age)")
    table.seat([model("The Sidekick"), batman])
    table.attack("A1", "B1", 1, 1, 1, 3, *MISS_DEFENCE)
    assert table.damage("B1") == (0, 1)
    table.set("A2", injury=6).attack("A1", "B1", 1, 1, 1, 3, *MISS_DEFENCE)
    assert table.damage("B1") == (0, 1)
    assert table.next_round().skill("A1", "willpower") == 5


@story("War Goes On")
def test_war_goes_on_offers_the_other_upgrade_before_deployment(table):
    armor = (model(alias="Batman", form="Armor", endurance=9),)
    table.seat(model("War Goes On", alias="Batman", form="Horse"), reserves=armor, stop="scenery")
    assert table.take("Another upgrade").go_on().skill("A1", "endurance") == 9
