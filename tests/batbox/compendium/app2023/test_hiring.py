"""Today's traits that bear on forming a crew."""

from batbox.cards.model import Affiliation
from batrules.skirmish.engine import lookup
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import model
from tests.batbox.crews.hiring_hall import broken, card, hire, item, leader, profiles, traits


@story("Batman Lives")
def test_batman_lives_finishes_off_any_ko_enemy(table):
    table.seat(model("Batman Lives"), [model(), model(affiliations=("Law Forces", "Batman"))])
    assert table.refusal("A1", "Batman Lives")
    table.set("B2", stun=6).use("A1", "Batman Lives")
    if table.question:
        table.take("B2")
    assert table.get("B2", "casualty")


@story("Batman Lives")
def test_batman_lives_offers_a_move_to_the_unseen(table):
    table.seat(model("Batman Lives", rank="Leader"), counting=True).start("A1")
    table.take("Batman Lives").move("A1").move("A1")
    assert table.refusal("A1", "Move")


@story("Batman Lives")
def test_batman_lives_hires_cobb_at_the_cost_of_outside_free_agents(table):
    own, book = "Soldiers of Fortune", table.book
    bane, cobb = leader("Batman Lives", crew=own), card(name="William Cobb", crew="Owls")
    assert broken(bane, cobb, card(rank="Free Agent", crew=own), book=book) == []
    outsider = card(rank="Free Agent", crew="Unknown")
    assert broken(bane, cobb, outsider, book=book) == ["Batman Lives"]


@story("Contractor")
def test_a_contractor_as_the_boss_gives_veterans_assassin_1(table):
    slade = card("Contractor", rank="Free Agent", crew="Unknown")
    veteran = card("Veteran", crew="Soldiers of Fortune")
    assert broken(slade, veteran, book=table.book) == []
    assert profiles(slade, veteran, book=table.book)[1].traits == ("Veteran", "Assassin 1")
    assert profiles(leader(), slade, veteran, book=table.book)[2].traits == ("Veteran",)


@story("Duo")
def test_a_duo_fills_one_place_only_at_one_rank(table):
    sugar, book = card("Duo (Spice)", alias="Sugar", rank="Sidekick"), table.book
    assert broken(leader(), sugar, card(alias="Spice", rank="Sidekick"), book=book) == []
    apart = card(alias="Spice", rank="Free Agent")
    assert broken(leader(), sugar, apart, card(rank="Sidekick"), book=book) == ["Rank"]


@story("Mentoring")
def test_a_law_forces_mentor_brings_true_love_and_boy_wonder(table):
    robin, book = card("Mentoring", name="Damian Wayne"), table.book
    bruce = leader(name="Bruce Wayne", crew="Gang/Law Forces")
    father, son = profiles(bruce, robin, book=book)
    assert father.traits == ("True Love (Damian Wayne)",)
    assert son.traits == ("Mentoring", "Boy Wonder", "True Love (Bruce Wayne)")
    unrelated = profiles(leader(name="Bruce Wayne"), robin, book=book)
    assert [one.traits for one in unrelated] == [(), ("Mentoring",)]
    assert broken(bruce, hire(robin, item("Rope"), item("Map")), book=book) == ["Mentoring"]


@story("Minion")
def test_a_minion_is_hired_as_often_as_its_card_says(table):
    for most in (3, 6):
        minion = card(f"Minion ({most})", name="Bob")
        assert broken(leader(), *[minion] * most, book=table.book) == []
        assert broken(leader(), *[minion] * (most + 1), book=table.book) == [f"Minion ({most})"]


@story("Teen Titans Founder")
def test_the_founder_needs_no_batman_under_a_teen_titan(table):
    robin = card("Teen Titans Founder", "The Sidekick", rank="Sidekick", crew="Vigilantes")
    titan, book = leader("Teen Titans", crew="Vigilantes"), table.book
    assert broken(titan, robin, book=book) == []
    founder = profiles(titan, robin, book=book)[1]
    assert (founder.willpower, founder.strength, founder.traits[-1]) == (7, 3, "Reinforced Gloves")
    assert broken(leader("Bat Family", crew="Vigilantes"), robin, book=book) == ["The Sidekick"]


@story("Vocational")
def test_a_vocational_cop_joins_any_crew_of_cops(table):
    montoya, book = card("Vocational", "Cop", crew="Birds"), table.book
    assert broken(leader("Cop"), montoya, book=book) == []
    assert profiles(leader("Cop"), montoya, book=book)[1].affiliations == ("Gang",)
    assert broken(leader("Cop"), montoya, card(), book=book) == ["Affiliation"]


@story("Bat Family", "Teen Titans")
def test_keywords_sort_a_crew_s_models_and_reach_the_box(table):
    gang = Affiliation(name="Gang", model_keywords=traits("Bat Family", "Teen Titans"))
    bat, setting = leader("Bat Family"), {"book": table.book, "others": [gang]}
    assert broken(bat, card("Bat Family", "Teen Titans"), card(), **setting) == []
    assert broken(bat, card("Teen Titans"), **setting) == ["Keyword"]
    table.seat(model("Bat Family", "Teen Titans"))
    assert lookup.has(table.game, "A1", ["Bat Family"])
    assert lookup.has(table.game, "A1", ["Teen Titans"])
