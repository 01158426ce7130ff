"""A pick, an offer or a toggle is there when it can matter, and only then."""

from dataclasses import replace

import pytest

from batbox import toml
from batbox.compendium.book import rules_in
from batbox.compendium.editions import book_for
from batrules.skirmish.combat.damage_plan import Harm
from batrules.skirmish.engine.scene import Scene
from batrules.skirmish.engine.state import Event
from batrules.skirmish.ops import statuses
from tests.batbox.compendium import card_table
from tests.batbox.compendium.table import Table, blade, gun, model

EDITIONS = ("1.4", "app", "2023")
MADE_UP = """
[trait.Strain]
actions = [{ spend = "free", cost = { effort = 1 }, do = [{ add = { attack_markers = 1 } }] }]

[trait.Rested]
actions = [{ spend = "free", do = [{ add = { free_efforts = 1 } }] }]

[trait.Tough]
modifiers = [{ free_efforts = 1 }]

[trait.Stunning]
modifiers = [{ when = ["attacking"], no_defense = true }]

[trait.Snap]
triggers = [{ on = "targeted", when = ["defending"], do = [{ attack = "melee", against = "foe" }] }]
"""


def at(edition):
    return Table(book_for(edition).overlaid(rules_in(toml.parse(MADE_UP), "mine.toml")))


def toggles(table, who, target):
    return str(table.shot(who, target).scene.facts)


def test_welcome_to_hell_asks_how_an_effort_is_paid_only_if_it_is():
    table = at("1.4").seat(model("Welcome to Hell", "The Dark Knight Returns", "Strain", "Rested"))
    assert not table.use("A1", "Rested").use("A1", "Strain").question
    assert table.use("A1", "Strain").take("Yes").damage("A1") == (1, 0)


def test_welcome_to_hell_asks_nothing_of_an_effort_that_a_trait_makes_free():
    veteran = ("Welcome to Hell", "The Dark Knight Returns")
    table = at("2023").seat(model(*veteran, "Strain", "Tough")).use("A1", "Strain")
    assert (table.question, table.damage("A1")) == (None, (0, 0))
    assert table.seat(model(*veteran, "Obstinate")).give("A1", "Hypnotize").question.key == "effort"
    assert "as Injury" in table.seat(model(*veteran)).give("A1", "Hypnotize").question.text


def test_a_reign_is_not_asked_about_for_a_blast_with_no_attack_die():
    table = at("app").seat(model("Flaming Wave"), model("Vampire Reign"))
    assert table.use("A1", "Flaming Wave").pick("B1", faces=[1]).question is None


@pytest.mark.parametrize("edition", EDITIONS)
def test_elusive_is_not_offered_when_moving_has_cost_every_die(edition):
    table = at(edition).seat(model(weapons=[gun(rof=1)]), model("Elusive"))
    assert not table.move("A1").attack("A1", "B1").offers


@pytest.mark.parametrize("trait", ["Luck", "Divination"])
def test_no_reroll_is_offered_for_a_lone_block_against_crushing(trait):
    table, crews = at("1.4"), (model(weapons=[blade("Crushing")]), model(trait))
    assert not table.seat(*crews).attack("A1", "B1", 5, 5, 1, 1, 1, 1, 1).offers
    assert table.seat(*crews).attack("A1", "B1", 5, 5, 1, 1, 6, 1, 1).offers == [trait]


def test_casting_fears_counts_the_card_that_the_targets_effort_adds():
    table = at("2023").seat(model("Casting Fears", "Nightmare", "Terror Invigoration"))
    table.use("A1", "Casting Fears")
    assert [table.plan("A1", "B1", defense_effort=n).attack_dice for n in (0, 1, 2)] == [3, 3, 2]


def test_no_toggle_offers_to_spare_dice_that_are_not_lost():
    table = at("app").seat(model(weapons=[gun("Assault")])).move("A1")
    assert "Use Assault" in toggles(table, "A1", "B1")
    table.seat(model(weapons=[gun("Assault", "Throwing")])).move("A1")
    assert "Use Assault" not in toggles(table, "A1", "B1")


@pytest.mark.parametrize(
    ("friend", "toggle"),
    [(model("Blackfire Totem"), "Totem block"), (model(weapons=[blade("Protective")]), "Shield")],
)
def test_no_toggle_helps_a_defence_that_is_not_rolled(friend, toggle):
    table = at("app")
    assert toggle in toggles(table.seat(model(), [model(), friend]), "A1", "B1")
    assert toggle not in toggles(table.seat(model("Stunning"), [model(), friend]), "A1", "B1")


def test_no_shield_is_offered_once_the_shooter_is_close_enough_to_ignore_cover():
    table = at("1.4").seat(
        model("Shooter", weapons=[gun()]), [model(), model(weapons=[blade("Protective")])]
    )
    assert "Shield" in toggles(table, "A1", "B1")
    assert "Shield" not in str(table.shot("A1", "B1", facts={'Within 8"': 1}).scene.facts)


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_pick_offers_a_soul_self(edition):
    table = at(edition).seat(model("Goad"), [model(), model(), model("Radioactive Soul-Self")])
    table.use("B3", "Radioactive Soul-Self").finish("B3").use("A1", "Goad")
    assert card_table.choices(table) == ["Model 1", "Model 2"]


@pytest.mark.parametrize(("answer", "markers"), [("Yes", 0), ("No", 1)])
def test_sadness_takes_the_last_effort_that_a_trait_needs(answer, markers):
    table = at("app").seat(model("Emotion Control"), model("Strain", endurance=9))
    table.start("A1").take("Sadness").finish("A1")
    assert not table.use("B1", "Strain").question  # it has Efforts to spare
    table.set("B1", injury=6, stun=0, attack_markers=0).use("B1", "Strain").take(answer)
    assert (table.get("B1", "attack_markers"), table.get("B1", "stun")) == (markers, markers)


def test_broken_equipment_lists_no_dose():
    enemy = model("Venom Dose", "Luck", "Medic")
    table = at("2023").seat(model("Broken Equipment"), enemy, stop="choose")
    assert card_table.choices(table.take("One trait, no Dose")) == ["Luck", "Medic"]


def test_showmanship_needs_a_resource_still_to_play():
    table = card_table.seat(at("2023"), model("Showmanship!"), [model(), model()], decks=False)
    assert not table.start("A1").refusal("A1", "Showmanship!")
    assert card_table.spend(table, "A", "Small").go_on().refusal("A1", "Showmanship!")


def test_cobras_burst_needs_the_great_plan_among_the_scored_cards():
    table = card_table.seat(at("2023"), model("Cobras's Burst"), decks=False)
    assert card_table.play(table, "A", "Quick").go_on().get("A", "scored")
    assert table.refusal("A1", "Cobras's Burst")


@pytest.mark.parametrize(("ammo", "refused"), [(1, True), (2, False)])
def test_rapid_reload_needs_a_weapon_that_could_then_fire(ammo, refused):
    weapons = [gun("Reload", rof=1, ammo=ammo), gun("Reload", name="Spare")]
    table = at("app").seat(model("Rapid Reload", weapons=weapons)).attack("A1", "B1", 1, 1)
    assert bool(table.refusal("A1", "Rapid Reload")) == refused


def test_the_court_is_not_called_on_for_orders_that_it_has_given():
    table = at("2023").seat([model("Enemies of the Court", "Boss's Orders"), model()])
    assert not table.refusal("A2", "Call on Model 1")
    assert table.use("A1", "Boss's Orders").refusal("A2", "Call on Model 1")


def test_a_conundrum_is_not_put_to_a_model_that_is_already_enervated():
    table = at("app").seat(model("Conundrum Champion"))
    assert not table.refusal("A1", "Conundrum Champion")
    assert table.give("B1", "Enervating 2").refusal("A1", "Conundrum Champion")


def test_a_pick_leaves_out_a_model_that_is_immune_to_all_that_it_brings():
    table = at("1.4").seat(model("Lunatic Laugh"), [model("Intel Support"), model()])
    assert table.use("A1", "Lunatic Laugh").question.models == ["B2"]


def test_a_teammate_is_not_asked_after_for_a_model_that_is_knocked_down():
    table = at("2023").seat(model(), [model("Teamwork 1 (Robin)"), model("Leadership")])
    assert all(word in toggles(table, "A1", "B1") for word in ("Foe pair", "Target led"))
    table.give("B1", "Knocked Down")
    assert not any(word in toggles(table, "A1", "B1") for word in ("Foe pair", "Target led"))


def test_exposed_has_to_name_a_model():
    table = at("2023").seat(model(), [model(), model()], card="Exposed", stop="target")
    assert not table.question.accepts([])
    assert table.go_on().get("B1", "not_first")


def test_an_attack_inside_another_leaves_it_its_marks():
    table = at("app").seat(model("Cryo-Charge"), model("Snap")).use("A1", "Cryo-Charge")
    table.attack("A1", "B1").aim("A1", *[1] * 7, *[1, 1, 1, 6, 1, 1, 1])
    assert "Freeze" in card_table.choices(table) or "Freeze" in table.marks("B1")
    assert "Cryo-Charge*" not in table.go_on().marks("A1")


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_condition_and_the_damage_agree_on_who_is_immune(edition):
    book = book_for(edition)
    effects = [rule.short for rule in book.rules if rule.kind == "effect"]
    traits = [rule for rule in book.rules if rule.kind == "trait"]
    proofs = [r for r in traits if any(w in str(r.declared) for w in ("'immune'", "no_effects"))]
    verdicts = set()
    for rule in proofs:
        game = Table(book).seat(model(rule.short), stop="roll_off").game
        for actor, target in (("B1", "A1"), ("A1", "B1"), ("A1", "A1"), ("B", "A1")):
            scene, harm = Scene(game), Harm(Scene(game, Event(actor=actor, target=target)))
            scene.me = actor
            for effect in effects:
                verdicts.add(verdict := harm.resists(effect))
                assert statuses.resists(scene, target, effect) == verdict, (rule.short, effect)
    assert verdicts == {True, False}


def rolling(edition, face):
    table = at(edition)
    table._dice = lambda roll: [face] * len(roll.kinds)
    return table


def listed(table):
    """The models that the pending pick lists."""
    question = table.question
    return list(getattr(question, "models", ()) or [option[0] for option in question.options])


@pytest.mark.parametrize(
    ("edition", "trait"),
    [
        ("1.4", "Attorney's Allegation"),
        ("1.4", "Demotivate"),
        ("1.4", "Disguised Sneak Attack"),
        ("1.4", "Get 'Em"),
        ("1.4", "Kill Them!"),
        ("1.4", "Laser Sight"),
        ("1.4", "Let's Ride"),
        ("1.4", "Lunatic Laugh"),
        ("1.4", "Take Cover!"),
        ("1.4", "The Fear Master"),
        ("app", "Batcave Support"),
        ("app", "Let's Ride"),
        ("2023", "Follow Me!"),
    ],
)
def test_a_trait_with_a_range_does_not_list_a_friend_that_is_off_the_table(edition, trait):
    waiting = model("Archie" if edition == "2023" else "Plant")
    table = at(edition).seat([model(trait, "Inspire Fear"), waiting, model(), model()])
    assert {"A2", "A3"} & set(listed(table.use("A1", trait))) == {"A3"}


def test_nor_does_a_landing_a_mine_or_the_hill():
    table = at("1.4").seat([model("Plant"), model("I'm Batman", "Mine"), model()], stop="each")
    assert listed(table) == ["A3", "B1"]
    table.go_on().use("A2", "Mine").use("A2", "Set off a Mine")
    assert listed(table) == ["A2", "A3", "B1"]
    table = at("1.4").seat([model(), model("Plant")], card="King of the Hill")
    assert listed(table.set("A1", injury=1).next_round(stop="each")) == ["A1", "B1"]


@pytest.mark.parametrize("kind", ["Violence", "Protection"])
@pytest.mark.parametrize("trait", ["Junk Hoarder", "Aggressive Preach"])
def test_nor_does_a_trait_that_goes_by_a_cards_type(trait, kind):
    table = at("app").seat([model(trait), model("Plant"), model(), model()])
    table.use("A1", trait if trait == "Junk Hoarder" else "Place a Suspect").take(kind)
    assert {"A2", "A3"} & set(listed(table)) == {"A3"}


@pytest.mark.parametrize(
    ("edition", "trait", "passed_over"),
    [
        ("1.4", "Goad", model(willpower=0)),
        ("1.4", "Necromancy", model("Intel Support")),
        ("2023", "Vanish", model("Intel Support (4)")),
    ],
)
def test_a_trait_does_not_list_an_enemy_that_it_could_do_nothing_to(edition, trait, passed_over):
    bearer = model(trait, weapons=[gun("Smoke", "Grenade", injury=0, rof=1)])
    table = at(edition).seat(bearer, [passed_over, model(), model()]).set("A1", magic=2)
    assert listed(table.use("A1", trait)) == ["B2", "B3"]


GUARDS = [
    ("1.4", model(rank="Leader"), model("Bodyguard")),
    ("1.4", model(alias="Carmine Falcone"), model("For the Family")),
    ("1.4", model(alias="Professor Pyg"), model("Perfect Creations")),
    ("1.4", model("Protect Me!"), model()),
    ("1.4", model("The Untouchable"), model("Bodyguard")),
    ("1.4", model("Gotham City Siren", "The Song of the Sirens"), model("Bodyguard")),
    ("app", model(), model("Fight Me!")),
    ("app", model("Disposable Minions"), model("He Freed Me")),
]


@pytest.mark.parametrize(("edition", "ward", "guard"), GUARDS)
def test_no_guard_is_offered_against_smoke_or_against_gas_that_does_nothing(edition, ward, guard):
    def is_offered(weapon, *traits):
        table = rolling(edition, 5).seat(
            model(weapons=[weapon]), [replace(ward, traits=ward.traits + traits), guard]
        )
        return bool(table.attack("A1", "B1").offers)

    assert is_offered(gun("Gas", rof=1))
    assert not is_offered(gun("Gas", rof=1), "Gas Mask")
    assert not is_offered(gun("Smoke", "Grenade", injury=0, rof=1))


@pytest.mark.parametrize(
    ("trait", "toggle"), [("Catwoman's Target", "Catwoman in"), ("Protein's Shaker", "Shaker")]
)
def test_free_efforts_have_no_toggle_for_a_model_that_is_knocked_down(trait, toggle):
    table = at("2023").seat([model(), model(alias="Catwoman")], model(trait))
    assert toggle in toggles(table, "A1", "B1")
    assert toggle not in toggles(table.give("B1", "Knocked Down"), "A1", "B1")


@pytest.mark.parametrize(
    ("trait", "deed"),
    [("Bank Robber", "Reveal a Suspect"), ("Good at Something", "Place a Suspect")],
)
def test_a_reminder_about_suspects_does_not_come_for_a_sewer(trait, deed):
    table = at("app").seat(model(trait)).set("B", suspects=1)
    assert trait in table.use("A1", deed).go_on().reminders
    assert trait not in table.use("A1", "Enter a Sewer").reminders
