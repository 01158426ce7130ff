"""What the hiring traits do to a crew list. test_traits_hiring_play.py has the table's half."""

from tests.batbox.compendium.table import model, story
from tests.batbox.crews.hiring_hall import (
    broken,
    card,
    hire,
    item,
    judge,
    leader,
    profiles,
    upgrade,
)


def cops(count):
    return [card("Cop", crew="Batman") for _ in range(count)]


@story("Absolute Power")
def test_a_boss_with_absolute_power_hires_any_number_of_cop_henchmen(table):
    boss = leader("Absolute Power")
    assert broken(boss, *cops(5), book=table.book) == []
    assert broken(boss, card(crew="Batman"), book=table.book) == ["Affiliation"]
    assert broken(boss, card("Cop", crew="Batman", rank="Sidekick")) == ["Affiliation"]
    assert broken(leader(), card("Absolute Power"), *cops(1)) == ["Affiliation"]


@story("Affinity")
def test_affinity_joins_the_named_model_s_crew_as_a_free_agent_for_hiring_only(table):
    batman = leader(alias="Batman (Rebirth)")
    gordon = leader("Affinity (Batman)", crew="Police")
    assert broken(batman, gordon, book=table.book) == []
    assert profiles(batman, gordon)[1].ranks == ("Leader",)
    assert broken(batman, gordon, card(rank="Free Agent")) == ["Rank"]
    assert broken(leader(), card("Affinity (Batman)", crew="Police")) == ["Affiliation"]
    assert "Boss" in broken(batman, hire(gordon, rank="Free Agent"), boss=1)


@story("Affinity")
def test_a_model_hired_by_affinity_invites_no_other(table):
    ivy, hyena = leader(alias="Poison Ivy"), card("Affinity (Harley)", crew="Joker")
    harley = card("Affinity (Poison Ivy)", alias="Harley", crew="Joker", rank="Sidekick")
    assert broken(ivy, harley, book=table.book) == []
    assert broken(ivy, harley, hyena) == ["Affiliation"]
    assert broken(ivy, card(alias="Harley"), hyena) == []


@story("Amazon Lineage")
def test_an_amazon_boss_hires_only_amazons(table):
    amazons = "Amazons of Themyscira"
    queen, stranger = leader("Amazon Lineage", crew=amazons), card(crew="Unknown")
    assert broken(queen, stranger, book=table.book) == ["Amazon Lineage"]
    assert broken(queen, card(crew=amazons)) == []
    assert broken(leader(), card("Amazon Lineage"), stranger) == []


@story("Animal", "Extremely Mutated", "Mentoring")
def test_some_models_buy_little_or_nothing(table):
    items = [item("Rope"), item("Torch")]
    for trait, most in (("Animal", 0), ("Extremely Mutated", 1), ("Mentoring", 1)):
        assert broken(leader(), hire(card(trait), *items[:most])) == []
        assert broken(leader(), hire(card(trait), *items[: most + 1]), book=table.book) == [trait]


@story("Aversion")
def test_aversion_keeps_two_models_apart(table):
    killer = card("Aversion (Maroni)")
    assert broken(leader(alias="Sal Maroni"), killer, book=table.book) == ["Aversion (Maroni)"]
    assert broken(leader(alias="Maroni Thug"), killer) == []


@story("Batman Lives")
def test_batman_lives_hires_cobb_at_the_cost_of_outside_free_agents(table):
    own = "Soldiers of Fortune"
    bane, cobb = leader("Batman Lives", crew=own), card(name="William Cobb", crew="Owls")
    outsider = card(rank="Free Agent", crew="Unknown")
    assert broken(bane, cobb, card(rank="Free Agent", crew=own), book=table.book) == []
    assert broken(bane, cobb, outsider) == ["Batman Lives"]
    assert broken(bane, outsider) == []


@story("Business Agent", "Millionaire", "Public Resources")
def test_some_models_bring_funding(table):
    for trait, extra in (("Business Agent", 350), ("Millionaire", 400), ("Public Resources", 300)):
        rich = card(trait, funding=1500 + extra)
        assert broken(leader(), rich, book=table.book) == []
        assert broken(leader(funding=1), rich) == ["Funding"]
    assert judge(leader("Business Agent"), card("Business Agent")).funding_limit == 2200


@story("Dirty Money", "Lord of Business")
def test_some_bring_it_only_as_the_boss(table):
    for trait, extra in (("Dirty Money", 300), ("Lord of Business", 500)):
        assert judge(leader(trait), book=table.book).funding_limit == 1500 + extra
        assert broken(leader(), card(trait, funding=1501)) == ["Funding"]


@story("Charismatic")
def test_each_charismatic_model_makes_room_for_a_free_agent(table):
    agents = [card(rank="Free Agent") for _ in range(3)]
    assert broken(leader("Charismatic"), *agents[:2], book=table.book) == []
    assert broken(leader("Charismatic"), *agents) == ["Rank"]
    assert broken(leader("Charismatic"), card("Charismatic"), *agents) == []


@story("Contractor")
def test_a_contractor_may_lead_soldiers_of_fortune_and_makes_assassins_of_veterans(table):
    slade = card("Contractor", rank="Free Agent", crew="Unknown")
    veteran = card("Veteran", crew="Soldiers of Fortune")
    assert broken(slade, veteran, book=table.book) == []
    boss, soldier = profiles(slade, veteran)
    assert (boss.affiliations, "Leader" in boss.ranks) == (("Soldiers of Fortune",), True)
    assert soldier.traits == ("Veteran", "Assassin 2")
    assert broken(hire(slade, rank="Leader"), card()) == ["Affiliation"]
    assert profiles(leader(), slade, card("Veteran"))[2].traits == ("Veteran",)


@story("Corrupt")
def test_corruption_buys_three_cops_however_many_share_it(table):
    assert broken(leader(), card("Corrupt"), *cops(3), book=table.book) == []
    assert broken(leader("Corrupt"), card("Corrupt"), *cops(4)) == ["Affiliation"]


@story("Court of Owls Crew")
def test_the_court_hires_only_its_own(table):
    court = "The Court of Owls"
    crew = leader(crew=court), card("Court of Owls Crew", crew=court)
    assert broken(*crew, card(crew="Unknown"), book=table.book) == ["Court of Owls Crew"]
    assert broken(*crew, card(crew=court)) == []


@story("Dollotrons", "Perfect Creations")
def test_pyg_and_three_free_dollotrons_come_together(table):
    pyg = card("Dollotrons", alias="Professor Pyg", rank="Free Agent")
    dolls = [card("Perfect Creations", rank="") for _ in range(3)]
    verdict = judge(leader(), pyg, *dolls, book=table.book)
    assert (verdict.legal, verdict.reputation) == (True, 40)
    assert broken(leader(), pyg, *dolls[:2]) == ["Dollotrons"]
    assert broken(leader(), dolls[0], book=table.book) == ["Perfect Creations"]


@story("Elite", "Elite Boss")
def test_one_elite_of_a_type_unless_their_boss_is_there(table):
    swat = [card("Elite (SWAT)") for _ in range(3)]
    assert broken(leader("Elite Boss (Ninja)"), *swat[:2], book=table.book) == ["Elite (SWAT)"]
    assert broken(leader(), card("Elite Boss (SWAT)"), *swat, book=table.book) == []
    assert broken(leader(), swat[0], card("Elite (Ninja)")) == []


@story("Hates")
def test_a_model_never_joins_a_crew_that_it_hates(table):
    hater = card("Hates: Joker/Penguin", crew="Unknown")
    assert broken(leader(crew="Penguin"), hater, book=table.book) == ["Hates (Joker/Penguin)"]
    assert broken(leader(crew="Riddler"), hater) == []


@story("Hates")
def test_a_hated_crew_may_have_an_ampersand_in_its_name(table):
    crew = "Harley Quinn & Friends"
    assert broken(leader(crew=crew), card(f"Hates: {crew}", crew="Unknown"), book=table.book)


@story("Heir to the Cowl")
def test_the_heir_is_a_leader_where_there_is_no_batman(table):
    heir = card("Heir to the Cowl", rank="Sidekick")
    assert broken(leader(), heir, book=table.book) == ["Rank"]
    assert profiles(heir)[0].ranks == ("Leader",)
    assert broken(leader(alias="Batman (Rebirth)"), heir) == []


@story("Iceberg Lounge")
def test_the_iceberg_lounge_sells_one_foreign_item_at_double(table):
    boss, toy = leader("Iceberg Lounge"), item("Toy", affiliations=("Joker",), funding=150)
    verdict = judge(boss, hire(card(), toy), book=table.book)
    assert (verdict.legal, verdict.funding_spent) == (True, 300)
    assert broken(boss, hire(card(), toy), hire(card(), toy)) == ["Equipment"]
    special = item("Gift", affiliations=("Joker",), in_crew=(boss.id,))
    assert broken(boss, hire(card(), special)) == ["Equipment"]
    assert broken(leader(), hire(card("Iceberg Lounge"), toy)) == ["Equipment"]


@story("Meet Goliath!")
def test_goliath_follows_damian_anywhere_but_the_court(table):
    goliath = card("Meet Goliath!", crew="Unknown")
    assert broken(leader(), goliath, book=table.book) == ["Meet Goliath!"]
    assert broken(leader(name="Damian Wayne"), goliath) == []
    assert broken(leader(name="Damian Wayne", crew="Court of Owls"), goliath) == ["Meet Goliath!"]


@story("Mentoring")
def test_bruce_wayne_loves_the_one_he_mentors(table):
    crew = profiles(leader(name="Bruce Wayne"), card("Mentoring"), card(), book=table.book)
    assert [crew[0].traits, crew[2].traits] == [("True Love (Damian Wayne)",), ()]


@story("Mercenary")
def test_a_mercenary_joins_the_league_only_with_bane(table):
    league = "League of Assassins"
    mercenary = card("Mercenary", crew=f"{league}/Gang")
    assert broken(leader(crew=league), mercenary, book=table.book) == ["Mercenary"]
    assert broken(leader(crew=league), card(crew=league, name="Bane"), mercenary) == []
    assert broken(leader(), mercenary) == []


@story("Minion")
def test_a_minion_is_hired_three_times(table):
    minion = card("Minion", name="Bob")
    assert broken(leader(), *[minion] * 3, book=table.book) == []
    assert broken(leader(), *[minion] * 4) == ["Minion"]


@story("My Idol!")
def test_bat_mite_needs_his_idol(table):
    assert broken(leader(alias="Batman"), card("My Idol!"), book=table.book) == ["My Idol!"]
    assert broken(leader(alias="Zur-En-Arrh Batman"), card("My Idol!")) == []


@story("Possessed")
def test_a_possessed_boss_takes_three_henchmen_and_changes_them(table):
    boss, taken = leader("Possessed"), [card(crew="Joker") for _ in range(4)]
    assert broken(boss, *taken[:3], book=table.book) == []
    _, thrall, own = profiles(boss, taken[0], card())
    assert (thrall.willpower, thrall.traits) == (5, ("Self-Discipline",))
    assert thrall.affiliations == ("Gang",)
    assert (own.willpower, own.traits) == (6, ())
    assert broken(boss, *taken) == ["Affiliation"]
    assert broken(boss, card("Bot", crew="Joker")) == ["Affiliation"]
    assert broken(leader(), card("Possessed"), taken[0]) == ["Affiliation"]


@story("Psycho")
def test_a_possessed_boss_cannot_lower_a_psychos_willpower(table):
    thrall = profiles(leader("Possessed"), card("Psycho", crew="Joker"), book=table.book)[1]
    assert (thrall.willpower, thrall.traits) == (6, ("Psycho", "Self-Discipline"))


@story("Riddler Bots")
def test_riddler_bots_trade_their_riddle_for_repairs(table):
    bot = card("Can You Solve This? 4", "Bot")
    changed = profiles(leader("Riddler Bots"), bot, book=table.book)[1]
    assert changed.traits == ("Autorepair 4", "Multitask", "Bot")
    assert profiles(leader(), bot)[1].traits == ("Can You Solve This? 4", "Bot")


@story("Smuggler")
def test_a_smuggler_halves_the_price_of_magazines_and_radios(table):
    buyer = hire(card(), item("Magazine", funding=200), item("Radio"), item("Rope"))
    assert judge(leader("Smuggler"), buyer, book=table.book).funding_spent == 100 + 50 + 100
    assert judge(leader(), buyer).funding_spent == 400


@story("Swarm")
def test_a_swarm_is_never_hired(table):
    assert broken(leader(), card("Swarm"), book=table.book) == ["Swarm"]
    assert broken(leader("Sewer Swarm 2")) == []


@story("The Sidekick", "Teen Titans Founder")
def test_the_sidekick_follows_one_batman_or_founds_the_titans(table):
    robin = card("The Sidekick", "Teen Titans Founder", crew="Gang/Teen Titans")
    batman, titan = leader(alias="Batman (Modern Age)"), leader(crew="Teen Titans")
    assert broken(batman, robin) == []
    assert broken(leader(alias="Batman (Rebirth)"), robin, book=table.book) == ["The Sidekick"]
    assert broken(titan, robin, book=table.book) == []
    founder = profiles(titan, robin)[1]
    assert (founder.willpower, founder.strength, founder.traits[-1]) == (7, 3, "Reinforced Gloves")
    assert profiles(batman, robin)[1].willpower == 6


@story("Treacherous")
def test_the_treacherous_are_never_the_boss(table):
    sidekicks = card("Treacherous", rank="Sidekick"), card(rank="Sidekick")
    assert broken(*sidekicks, book=table.book) == ["Treacherous"]
    assert broken(*sidekicks, boss=1) == []


@story("Vocational")
def test_a_vocation_opens_a_batman_crew_of_cops(table):
    chief, montoya = leader("Cop", crew="Batman"), card("Vocational", "Cop", crew="Birds")
    assert broken(chief, montoya, book=table.book) == []
    assert broken(chief, montoya, card(crew="Batman")) == ["Affiliation"]
    assert broken(leader("Cop"), montoya) == ["Affiliation"]


@story("Volunteer")
def test_the_boss_of_a_suicide_squad_is_a_volunteer(table):
    squad = profiles(leader(crew="Suicide Squad"), card(crew="Suicide Squad"), book=table.book)
    assert [model.traits for model in squad] == [("Volunteer",), ()]
    assert profiles(leader())[0].traits == ()


@story("War Goes On")
def test_war_goes_on_throws_in_another_upgrade(table):
    horse, armor = upgrade("Horse", "War Goes On", reputation=35), upgrade("Armor", reputation=50)
    batman = hire(leader(upgrades=(horse.id, armor.id)), upgrades=[armor, horse])
    verdict = judge(batman, book=table.book)
    assert (verdict.legal, verdict.reputation) == (True, 20 + 35)
    assert profiles(batman)[0].traits == ()


@story("Treacherous")
def test_the_treacherous_never_inherit_the_crown(table):
    table.seat([model(rank="Leader"), model("Treacherous"), model()]).set("A1", injury=6)
    assert [option[0] for option in table.question.options] == ["A3", ""]
