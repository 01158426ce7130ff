"""An action that could change nothing is refused, and one that still could is not."""

import pytest

from batbox.cards import pack_files
from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import Table, blade, gun, model

SHOTS_NOW = ["Gunman", "Multifire", "Precise Aim", "Rapid Fire", "Ricochet"]
SHOTS_THIS_ROUND = ["Bullet Time", "Discharge", "Good Aim", "Instinctive Shooting"]
BLOWS_NOW = ["Critical Strike", "Extended Limbs", "KaPow!!!", "Mortal Kiss"]
BLOWS_THIS_ROUND = [
    "Bonebreaker",
    "Deadly Strike",
    "Devastating Blow",
    "Disguised Sneak Attack",
    "Feint",
    "Feral",
    "Lethal Blow",
    "Power Strike",
    "Precise Blow",
    "Savage Fighter",
    "Technique",
    "Thief",
    "Unstoppable",
]


@pytest.fixture
def table():
    return Table(book_for("1.4"))


@pytest.mark.parametrize("trait", SHOTS_NOW + SHOTS_THIS_ROUND + BLOWS_NOW + BLOWS_THIS_ROUND)
def test_help_for_an_attack_needs_an_attack_to_come(table, trait):
    table.seat(model(trait, weapons=[gun()]), counting=True).start("A1")
    assert not table.refusal("A1", trait)
    table.use("A1", "Smash a Streetlamp").go_on()
    assert table.refusal("A1", trait)


@pytest.mark.parametrize("trait", SHOTS_THIS_ROUND + BLOWS_THIS_ROUND)
def test_help_for_the_round_stays_open_while_a_friend_might_give_an_attack(table, trait):
    table.seat([model(trait, weapons=[gun()]), model()], counting=True)
    table.use("A1", "Smash a Streetlamp").go_on()
    assert not table.refusal("A1", trait)


@pytest.mark.parametrize("trait", SHOTS_NOW + SHOTS_THIS_ROUND)
def test_help_for_a_shot_needs_ammunition(table, trait):
    table.seat(model(trait, weapons=[gun(ammo=1, rof=1)]))
    table.attack("A1", "B1", 1, 1).next_round()
    assert table.refusal("A1", trait)


def test_mixed_combat_style_needs_a_shot_to_follow_a_blow(table):
    table.seat(model("Mixed Combat Style")).attack("A1", "B1", *[1] * 7)
    assert table.refusal("A1", "Mixed Combat Style")


@pytest.mark.parametrize("trait", ["Batclaw", "Fly", "Flying High", "Juggernaut", "Swift"])
def test_help_for_a_move_needs_a_move_to_come(table, trait):
    table.seat([model(trait)], counting=True).start("A1")
    assert not table.refusal("A1", trait)
    assert table.move("A1").refusal("A1", trait)


@pytest.mark.parametrize("trait", ["Charge", "Fly", "Ricochet", "KaPow!!!"])
def test_a_model_with_one_action_does_not_spend_it_on_help(table, trait):
    table.seat(model(trait, weapons=[gun()]), counting=True).set("A1", audacity=0).start("A1")
    assert table.refusal("A1", trait)


@pytest.mark.parametrize(
    ("trait", "immune"),
    [
        ("Electric Handshake", "Undead"),
        ("Joker's Gas", "Gas Mask"),
        ("Joker's Gas", "Bot"),
        ("Lasso of Persuasion", "Undead"),
        ("Let's Ride", "Bot"),
        ("Roots", "Undead"),
        ("Shockwave", "Undead"),
    ],
)
def test_an_effect_needs_a_model_that_is_not_immune(table, trait, immune):
    assert not table.seat(model(trait)).refusal("A1", trait)
    assert table.seat(model(trait), model(immune)).refusal("A1", trait)


AT_AN_ENEMY = [
    "Bluff",
    "Confusion",
    "Control Pheromones",
    "Demoralize",
    "Demotivate",
    "Discourage",
    "Disguised Sneak Attack",
    "Disruptor",
    "Distract",
    "Feint",
    "Hidden Sniper",
    "Ice Flash",
    "Intimidate",
    "Intimidation",
    "Laser Sight",
    "Plead",
    "Possession",
    "Roots",
    "Stop!",
    "Taunt",
    "To Prove a Point",
]


@pytest.mark.parametrize("trait", AT_AN_ENEMY)
def test_intel_support_is_not_picked(table, trait):
    assert not table.seat(model(trait)).refusal("A1", trait)
    assert table.seat(model(trait), model("Intel Support")).refusal("A1", trait)


@pytest.mark.parametrize(
    "trait", [*AT_AN_ENEMY, "Inspire Fear", "Mental Dominance", "Mind Blast", "One Shot Gun"]
)
def test_a_soul_self_is_not_picked(table, trait):
    table.seat(model(trait), model("Radioactive Soul-Self")).use("B1", "Radioactive Soul-Self")
    assert table.refusal("A1", trait)


@pytest.mark.parametrize(
    ("trait", "label"), [("Biting", "Near Biting"), ("Cloak of Bats", "Touch Cloak of Bats")]
)
def test_a_model_that_is_immune_has_no_need_to_say_that_it_is_near(table, trait, label):
    assert not table.seat(model(), model(trait)).refusal("A1", label)
    assert table.seat(model("Intel Support"), model(trait)).refusal("A1", label)


def test_a_penguin_feeder_reloads_only_what_was_fired(table):
    table.seat([model("Penguin Feeder"), model("Animal", weapons=[gun()])]).set("A", suspects=1)
    assert table.refusal("A1", "Penguin Feeder")


@pytest.mark.parametrize(
    ("trait", "label"), [("Bullet Time", "Bullet Time"), ("Telekinesis", "Telekinetic aim")]
)
def test_assault_is_not_asked_of_a_model_that_loses_no_dice(table, trait, label):
    table.seat(model(trait, weapons=[gun("Assault")])).use("A1", label).move("A1")
    assert "Use Assault" not in str(table.shot("A1", "B1").scene.facts)


def test_no_shield_is_offered_against_a_sharpshooter(table):
    shielded = [model(), model(weapons=[blade("Protective")])]
    table.seat(model(weapons=[gun()]), shielded)
    assert "Shield" in str(table.shot("A1", "B1").scene.facts)
    table.seat(model("Sharpshooter", weapons=[gun()]), shielded)
    assert "Shield" not in str(table.shot("A1", "B1").scene.facts)


@pytest.mark.parametrize("trait", ["Rapid Fire", "Precise Blow"])
def test_a_hunter_readies_the_attack_that_it_has_begun(trait):
    table = Table(book_for("app")).seat(model("Hunter", trait, weapons=[gun()]), counting=True)
    table.finish("B1").attack("A1", "B1").take("Special action first")
    assert trait in str(table.question.options)


def test_a_penguin_model_readies_an_attack_that_it_may_buy():
    table = Table(book_for("2023"))
    table.seat(model("KaPow!!!", affiliations=("Penguin",)), counting=True)
    assert not table.set("A1", audacity=0).start("A1").refusal("A1", "KaPow!!!")


def test_the_laboratory_helps_the_fear_master():
    table = Table(book_for("1.4").overlaid(pack_files.rules_of(pack_files.bundled("rulebook"))))
    table.seat(model("Secret Laboratory", "Inspire Fear", "The Fear Master"))
    table.use("A1", "The Fear Master").pick("B1")
    assert "Scared" in table.take("No Effort", 3, 3, 6).marks("B1")


@pytest.mark.parametrize(
    ("edition", "trait"),
    [
        *[("1.4", trait) for trait in ["Gunman", "Rapid Fire", "Ricochet", *SHOTS_THIS_ROUND]],
        *[("app", trait) for trait in ["Barrage", "Bionic Eye", "Dispersion", "Falconry"]],
        *[("2023", trait) for trait in ["Freeze Well", "Good Aim", "Rain of Bullets"]],
    ],
)
def test_help_for_a_shot_needs_sight_or_smoke_that_it_can_walk_out_of(edition, trait):
    shooter = model(trait, weapons=[gun(), gun("Explosive", name="Bomb")])
    table = Table(book_for(edition)).seat(shooter)
    assert not table.give("A1", "Smoke").refusal("A1", trait)
    assert table.seat(shooter).give("A1", "Blind").refusal("A1", trait)


@pytest.mark.parametrize(
    ("trait", "label"), [("Multifire", "Multifire"), ("Telekinesis", "Telekinetic aim")]
)
def test_a_blind_model_takes_no_aim(table, trait, label):
    assert table.seat(model(trait, weapons=[gun()])).give("A1", "Blind").refusal("A1", label)


def test_a_blind_model_has_no_shot_from_mixed_combat_style_or_a_virus(table):
    table.seat(model("Mixed Combat Style", weapons=[blade(), gun()])).give("A1", "Blind")
    assert table.attack("A1", "B1", *[1] * 7).refusal("A1", "Mixed Combat Style")
    table = Table(book_for("app")).seat(model("Interdimensional Virus", weapons=[gun()]))
    assert table.give("A1", "Blind").start("A1", 1).refusal("A1", "Virus shot")


def test_falconry_needs_an_attack_to_come():
    table = Table(book_for("app")).seat(model("Falconry", weapons=[gun()]), counting=True)
    assert table.use("A1", "Smash a Streetlamp").go_on().refusal("A1", "Falconry")


@pytest.mark.parametrize("trait", ["Grudge Match", "Dispersion"])
def test_help_for_an_attack_is_not_a_commanded_models_one_action(trait):
    commanded = model(trait, alias="Sam", weapons=[gun("Explosive")])
    table = Table(book_for("app")).seat([model("Support (Sam)"), commanded], counting=True)
    assert trait not in str(table.use("A1", "Support").question.options)


def test_a_lone_gangster_with_no_gun_spends_no_blood_money():
    table = Table(book_for("app")).seat(model("Gangsters"))
    assert table.refusal("A1", "Spend Blood Money")
