"""Today's real items: each does what its text says, and a reworded one is left to the players."""

import functools
import json
import re

import pytest
from msgspec import structs

from batbox.cards import items, official, pack_files, saved_cards
from batbox.cards.library import BUNDLED, Library
from batbox.cards.model import Bonus, Weapon
from batbox.compendium.book import folded
from batbox.crews.crew import Crew, Hire, Order
from batbox.crews.edition import book_with_packs
from batbox.crews.files import crew_file
from batbox.crews.legality.check import check, judged
from batbox.crews.legality.members import Reader
from batbox.crews.packing.fielding import field
from tests.batbox.cards.test_rewording import Laptop, batbox
from tests.batbox.compendium.app2023.moves import HIGH, LOW, roll
from tests.batbox.compendium.table import Table, blade, model
from tests.batbox.crews.hiring_hall import TODAYS_CARDS, real_library, todays_library


@functools.cache
def library():
    todays_library()
    imported = official.read(TODAYS_CARDS.read_text("utf-8"), "real cards")[0]
    return Library([*map(pack_files.bundled, BUNDLED), imported])


@functools.cache
def reader():
    return Reader(book_with_packs("2023", library()), library())


def imported():
    return {item.id: item for item in library().equipment if item.pack == saved_cards.OFFICIAL}


def hire(alias, *ids, rank="", **how):
    card = next(card for card in library().characters if card.alias == alias)
    return Hire(card, rank, tuple(Order((imported()[id],), **how) for id in ids))


def verdict(affiliation, *hires):
    return check(Crew("Test", hires, affiliation=affiliation), library(), reader())


def refusals(affiliation, *hires):
    problems = verdict(affiliation, *hires).problems
    return " ".join(str(problem) for problem in problems if problem.rule == "Equipment")


def bearer(*ids, **how):
    """A plain Henchman with a blade and a gun, as it is fielded with these items."""
    weapons = Weapon(name="Knife", injury=1), Weapon(name="Pistol", injury=1, rof=2, ammo=2)
    plain = hire("Beat Cop", *ids, **how)
    card = structs.replace(plain.card, traits=(), weapons=weapons)
    return field(verdict("Law Forces", Hire(card, "", plain.equipment)).lineup)


def profile(*ids, **how):
    return bearer(*ids, **how).roster.models[0]


def table_with(id, *friends, foes=None):
    fielded = bearer(id)
    return Table(fielded.book).seat([fielded.roster.models[0], *friends], foes)


def test_every_item_is_reviewed_and_every_entry_is_used():
    assert {items.fingerprint(item) for item in imported().values()} == set(items._table())


def test_every_item_is_fielded_without_a_warning_and_changes_something():
    idle = []
    for id, item in imported().items():
        fielded = bearer(id)
        assert (fielded.warnings, bool(fielded.pack())) == ([], True), item.name
        idle += [item.name] * (fielded.roster.models[0] == profile())
    only_in_hiring = ["Followers", "Followers - Henchman", "Masks of Wonderland", "Traditional Way"]
    assert sorted(idle) == only_in_hiring


def test_an_item_that_names_traits_gives_them():
    other_names = {"grapplegun": "batclaw", "poisondevice": "jokersgas", "figher": "fighter"}
    for id, item in imported().items():
        found = re.match(
            r"(?:this )?(?:model )?gains (?:the )?(.+?) (?:trait|rule)", item.text, re.I
        )
        if not found or "+" in found[1] or "CRT" in found[1]:
            continue
        given = folded("".join(profile(id).traits))
        for name in re.split(r",| and |/", re.sub(r"\(.*\)", "", found[1])):
            name = functools.reduce(
                lambda n, pair: n.replace(*pair), other_names.items(), folded(name)
            )
            assert name in given, item.name


def test_an_item_that_prints_a_weapon_gives_that_weapon():
    for item in imported().values():
        for weapon in item.weapons:
            numbers = [re.search(rf"{word}: ?(\d)", item.text, re.I) for word in ("rof", "ammo")]
            printed = [item.text.count(icon) for icon in ("{BLOOD_ICON}", "{STUN_ICON}")]
            printed += [found and int(found[1]) for found in numbers]
            assert [weapon.injury, weapon.stun, weapon.rof, weapon.ammo] == printed, item.name
            assert all(folded(rule.name)[:5] in folded(item.text) for rule in weapon.rules)


def test_an_item_that_raises_a_skill_raises_that_one():
    for item in imported().values():
        found = re.search(
            r"gains \+(\d) (?:to )?(?:its )?(Movement|Endurance|Defense)\b(?! roll)", item.text
        )
        if found:
            assert item.bonus == Bonus(**{found[2].lower(): int(found[1])}), item.name
    plain, ancient = profile(), profile(173)
    skills = ("willpower", "endurance", "movement", "attack", "strength", "defense")
    assert [getattr(ancient, s) - getattr(plain, s) for s in skills] == [1, 3, 1, 1, -1, 1]


@pytest.mark.parametrize(
    ("id", "knife", "pistol"),
    [
        (33, (), ("Bleed 2",)),
        (37, ("Silencer",), ("Silencer",)),
        (68, (), ("Acid",)),
        (88, (), ("Scope",)),
        (113, ("Bleed 1",), ()),
        (124, (), ("Silencer",)),
        (220, ("Red Dot",), ()),
        (263, (), ("Accurate",)),
        (303, (), ("Silencer",)),
    ],
)
def test_a_weapon_rule_goes_to_the_weapons_that_its_text_names(id, knife, pistol):
    assert ([weapon.rules for weapon in profile(id).weapons], profile(id).traits) == (
        [knife, pistol],
        (),
    )


def test_a_broken_item_is_paid_for_and_does_nothing():
    assert profile(1, 58, 249, broken=True) == profile()
    crew = verdict("Law Forces", hire("Beat Cop", 1, broken=True))
    assert crew.funding_spent == 200 + crew.lineup.members[0].card.funding
    assert "cannot pick it" in refusals("Law Forces", hire("Commissioner Gordon", 38, broken=True))


def test_a_crew_file_keeps_an_item_broken(tmp_path):
    crew = Crew("Test", (hire("Beat Cop", 1, broken=True),))
    (file := tmp_path / "crew.toml").write_text(crew_file.written(crew, library()))
    assert crew_file.read(file, library()).models[0].equipment[0].broken


def test_funding_typed_as_reputation_is_funding():
    prices = [(imported()[id].funding, imported()[id].reputation) for id in (359, 366)]
    assert prices == [(150, 0), (200, 0)]


def test_a_laboratory_makes_venom_cheaper():
    def spent(*ids):
        crew = hire("Bane (Rebirth)", *ids), hire("Stealth Op", 47)
        return verdict("Soldiers of Fortune", *crew).funding_spent

    assert spent(50) - spent() == 100 - 50


def test_followers_take_reputation_off_but_never_more_than_there_is():
    def saved(bare, equipped):
        return verdict("Law Forces", *bare).reputation - verdict("Law Forces", *equipped).reputation

    agent, boss, cop = "Deathstroke (Arkham Origins)", "Batman", hire("Beat Cop")
    assert saved([hire(agent)], [hire(agent, 215, 215)]) == 60
    assert (
        refusals("Law Forces", hire(boss, 217, 217), hire(agent, 215, 215, rank="Free Agent")) == ""
    )
    assert saved([hire(boss)], [hire(boss, 217)]) == 0
    assert saved([hire(boss), cop], [hire(boss, 217, 217), cop]) == cop.card.reputation


def test_a_contract_makes_deathstroke_a_sidekick():
    crew = verdict(
        "Soldiers of Fortune", hire("Deathstroke (Arkham Origins)", 264, rank="Sidekick")
    )
    assert [problem for problem in crew.problems if problem.rule != "Eternal"] == []


def test_cards_for_one_model_go_with_it_into_any_crew():
    slade = functools.partial(hire, "Deathstroke (The Terminator)")
    assert refusals("Joker", slade(269, 272)) == ""
    assert "cannot all be" in refusals("Joker", slade(269, 270))
    assert refusals("Law Forces", hire("Batman (Multiverse)", 326)) == ""


def test_bows_come_with_the_traditional_way_which_bars_firearms():
    def league(*ids, buyer="Ichi", also=()):
        crew = hire("Ra's Al Ghul", *ids), hire("Nyssa Al Ghul"), hire(buyer, 190), *also
        return refusals("League of Assassins", *crew)

    assert league(189) == ""
    assert "needs Traditional Way" in league()
    assert "a model of League of Assassins" in league(189, buyer="Stealth Op")
    assert "rules out Lerida" in league(189, also=[hire("Lerida")])


def test_the_hatter_hands_out_three_masks_one_to_a_model():
    thugs = [hire(f"Black Mask Thug {n}", 322 + n) for n in (1, 2, 3)]
    assert refusals("Organized Crime", hire("Mad Hatter", 140), *thugs) == ""
    assert "needs Masks" in refusals("Organized Crime", hire("Mad Hatter"), *thugs)
    greedy = hire("Black Mask Thug 1", 323, 324)
    assert "may have it once" in refusals("Organized Crime", hire("Mad Hatter", 140), greedy)


@pytest.mark.parametrize(
    ("crew", "id", "friend", "buyer", "other"),
    [
        ("Law Forces", 15, "Batman", "SWAT QRT 1", "Stealth Op"),
        ("Law Forces", 36, "Oracle", "Batgirl", "Beat Cop"),
        ("Riddler", 221, "Echo", "Echo", "Query"),
        ("Riddler", 222, "Query", "Query", "Echo"),
        ("Law Forces", 370, "Lucius Fox", "Batman", "Beat Cop"),
        ("Law Forces", 371, "Lucius Fox", "Batman (Classic)", "Beat Cop"),
        ("Law Forces", 372, "Lucius Fox", "Batman", "Beat Cop"),
        ("Law Forces", 373, "Lucius Fox", "Batman", "Beat Cop"),
    ],
)
def test_an_item_is_only_for_those_whom_its_list_names(crew, id, friend, buyer, other):
    assert refusals(crew, hire(friend), hire(buyer, id)) == ""
    assert "it is for" in refusals(crew, hire(friend), hire(other, id))


def test_the_hook_pistol_needs_jason_todd_as_the_boss():
    crew = "Soldiers of Fortune"
    assert refusals(crew, hire("Arkham Knight", 69)) == ""
    assert "Boss must be" in refusals(crew, hire("Bane (Rebirth)"), hire("Arkham Knight", 69))


def test_bubastis_is_an_item_or_a_model_but_not_both():
    problems = verdict("Watchmen", hire("Ozymandias", 253), hire("Bubastis")).problems
    assert "Bubastis at Heel" in [problem.rule for problem in problems]


def test_an_antidote_and_a_cowl_keep_off_poison_and_criticals():
    assert "Poison" not in table_with(8).give("A1", "Poison").marks("A1")
    for id, felled in ((17, False), (8, True)):
        table = table_with(id, foes=model(weapons=[blade()]))
        table.attack("B1", "A1", 1, 1, 1, 6, *[1] * table.skill("A1", "defense"))
        assert ("Knocked Down" in table.marks("A1")) == felled


def test_a_shock_droid_has_a_critical_that_stuns():
    assert ["Stunned", 0, 1] in table_with(156).shot("A1", "B1").scene.event["rules"]


def test_a_med_pack_heals_two_once():
    table = table_with(87, model()).set("A2", injury=3).use("A1", "Med-pack")
    assert (table.damage("A2"), table.next_round().refusal("A1", "Med-pack")) == ((1, 0), "Used up")


def test_corrosive_blood_burns_those_who_fail():
    table = table_with(171, model(), foes=model()).set("A1", injury=9).pick("A2", "B1")
    roll(roll(table, *LOW), *HIGH)
    assert (table.damage("A2"), table.damage("B1")) == ((0, 0), (1, 0))


def test_improved_armor_goes_to_bots():
    table = table_with(158, model("Bot"), model())
    assert ["Light Armor" in table.marks(one) for one in ("A2", "A3")] == [True, False]


def test_the_serum_adds_a_strength_die_and_costs_an_injury():
    table = table_with(227, model("Reanimated Owl")).next_round(stop="plan")
    table.take("Talon Serum Infusion").pick("A2").go_on()
    assert table.plan("A2", "B1").strength_dice == 2
    assert table.next_round().damage("A2") == (1, 0)


def test_a_secret_laboratory_makes_fear_harder_to_resist():
    table = table_with(62, model("Inspire Fear")).use("A2", "Inspire Fear")
    assert "Scared" in roll(table, 3, 3).marks("B1")


def test_a_heliport_shoots_through_cover_even_after_a_move():
    fielded = bearer(38)
    table = Table(fielded.book).seat(model("Air Support", *fielded.roster.models[0].traits))
    table.move("A1").use("A1", "Air Support").take("Heliport").aim("B1", 5, 1)
    assert table.damage("B1") == (2, 0)


def test_the_file_of_2022_is_left_as_it_was():
    assert not any(item.reviewed for item in real_library().equipment)


class Shop(Laptop):
    """Batman, and a Beat Cop with one item."""

    def imports(self, id=0, **changes):
        data = json.loads(TODAYS_CARDS.read_text("utf-8"))
        for item in data["equipment"]:
            item.update(changes if item["id"] == id else {})
        (self.folder / "cards.json").write_text(json.dumps(data))
        return batbox("cards", "import", self.folder / "cards.json").output

    def buys(self, id):
        boss, cop = (hire(alias).card.id for alias in ("Batman", "Beat Cop"))
        self.crew.parent.mkdir(exist_ok=True)
        self.crew.write_text(
            f'name = "Mine"\naffiliation = "Law Forces"\n[[models]]\ncard = {boss}\n'
            f"[[models]]\ncard = {cop}\nequipment = [{id}]\n"
        )
        return self

    def has(self, trait):
        cards = Library.load()
        return (
            trait
            in field(judged(crew_file.read(self.crew, cards), cards).lineup).roster.models[1].traits
        )


@pytest.fixture
def shop(monkeypatch, tmp_path):
    todays_library()
    monkeypatch.setenv("BATBOX_HOME", str(tmp_path / "home"))
    shop = Shop(tmp_path)
    assert "Not reviewed" not in shop.imports()
    return shop


def unreviewed():
    report = json.loads(batbox("rules", "coverage", "--json").output)
    return [
        rule["name"] for rule in report["rules"] if rule["support"] in ("unreviewed", "unknown")
    ]


def test_a_reworded_item_is_shown_and_not_applied_until_it_is_kept(shop):
    assert (shop.buys(8).has("Poison Immunity"), unreviewed()) == (True, [])
    text = imported()[8].text + " Only in round 1."
    assert re.search("Not reviewed.*Antidote", shop.imports(8, description=text))
    assert (shop.has("Poison Immunity"), unreviewed()) == (False, ["Antidote"])
    shop.imports(8, description=text)
    assert "[nothing -> Only in round 1.]" in shop.loads().output
    shop.loads("--keep")
    shop.imports(8, description=text)
    assert (shop.has("Poison Immunity"), unreviewed()) == (True, [])
    shop.imports(8, description=text + " Or 2.")
    assert not shop.has("Poison Immunity")


def test_keeping_an_item_keeps_what_its_old_fields_gave(shop):
    dodge = next(text.id for text in library().texts if text.name == "Dodge")
    shop.imports(10, description="Now it dodges.", traits=[{"trait_id": dodge}])
    assert (shop.buys(10).has("Hardened"), shop.has("Dodge")) == (False, False)
    batbox("rules", "keep", "Helmet")
    assert (shop.has("Hardened"), shop.has("Dodge")) == (True, False)
    batbox("rules", "keep", "Helmet", "--undo")
    assert not shop.has("Hardened")


def test_a_reworded_item_that_bears_on_hiring_holds_up_the_verdict(shop):
    shop.imports(8, description="Only a Leader may buy this.")
    checked = batbox("crew", "check", shop.buys(8).crew)
    assert "may bear on who can be hired" in checked.output
    batbox("rules", "keep", re.search(r"rules keep (\d+)", checked.output)[1])
    assert "may bear" not in batbox("crew", "check", shop.crew).output


def test_a_library_stored_without_items_texts_is_reviewed_as_it_loads(shop):
    shop.imports(8, description="Something else.")
    pack = saved_cards.kept(saved_cards.OFFICIAL)
    texts = tuple(text for text in pack.texts if not items.is_of_an_item(text))
    saved_cards.keep(structs.replace(pack, texts=texts, earlier_items=()))
    assert unreviewed() == ["Antidote"]
    batbox("rules", "keep", "Antidote")
    assert shop.buys(8).has("Poison Immunity")


def test_a_players_correction_outranks_the_review_and_keeps_the_rest(shop):
    (file := shop.folder / "mine.toml").write_text(
        'format = 1\nname = "mine"\n[[equipment]]\nid = 125\nlimit = 2\n'
    )
    batbox("cards", "import", file)
    cleaner = next(item for item in Library.load().equipment if item.id == 125)
    assert (cleaner.limit, [trait.name for trait in cleaner.traits]) == (2, ["The Cleaner"])
