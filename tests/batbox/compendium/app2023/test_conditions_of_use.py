"""When a trait can be used, and whom it reaches."""

from batrules.skirmish.activation import movement
from tests.batbox.compendium.app2023.moves import story
from tests.batbox.compendium.table import blade, gun, model

LATE = "Timely Arrival"


@story("Psychiatrist")
def test_the_voices_are_a_mental_disorder(table):
    table.seat([model("Psychiatrist"), model("The Voices")]).use("A1", "Psychiatrist")
    assert table.plan("A2", "B1", facts={"Near Psychiatrist": 1}).attack_dice == 4


@story("Exorcism")
def test_exorcism_comes_before_any_spell(table):
    table.seat(model("Exorcism", "Magical Power (4)", weapons=[blade("Magic")]))
    assert not table.refusal("A1", "Exorcism")
    assert table.attack("A1", "B1", *[1] * 7).refusal("A1", "Exorcism")


@story("Speed Force Master (old)")
def test_a_frozen_speedster_spends_no_power(table):
    table.seat(model("Speed Force Master (old)")).set("A1", power=5).give("A1", "Freeze")
    assert table.refusal("A1", "Speed: a marker")
    assert table.refusal("A1", "Speed: extra action")


@story("Play Nice!", "Planning the Move", "Chaotic Friends", "The Untouchable")
def test_a_gift_to_the_crew_reaches_a_model_that_has_yet_to_arrive(table):
    givers = model("Play Nice!", "Planning the Move", "Chaotic Friends", rank="Sidekick")
    boss = model("The Untouchable", rank="Leader")
    table.seat([boss, model(LATE, "Gotham City Siren"), givers])
    assert table.get("A2", "away")
    assert table.marks("A2").keys() >= {
        "Bluff",
        "Primary Target",
        "Unpredictable",
        "For the Family",
    }


@story("Song of the Sirens")
def test_the_sirens_song_outlasts_its_bearer_and_reaches_a_bodyguard_that_returns(table):
    siren = model("Gotham City Siren")
    table.seat([model(), model("Bodyguard"), siren, model("Song of the Sirens")])
    table.set("A4", injury=6).set("A2", injury=6).use("A2", "Returns by a rule")
    assert table.attack("B1", "A3", 3, 1, 1, 1, 1, 1, 1).offers == ["Bodyguard"]


@story("Lethal Blow", "Power Strike")
def test_a_counter_attack_is_no_attack_action(table):
    for trait in ("Lethal Blow", "Power Strike"):
        table.seat(model(trait, "Counter Attack")).use("A1", trait).finish("A1")
        table.attack("B1", "A1").take("Counter Attack", 3, 1, 1, 1, 6, 1, 1)
        assert table.damage("B1") == (0, 1)
        assert not table.marks("B1").keys() & {"Stunned", "Knocked Down"}


@story("Multitask")
def test_an_explorer_is_undercover_in_time_for_deployment(table):
    assert "Undercover" in table.seat(model("Multitask")).reminders


@story("Puzzle Master")
def test_a_manipulate_that_sets_no_suspect_brings_no_second_one(table):
    table.seat([model("Puzzle Master")])
    assert not table.use("A1", "Enter a Sewer").marks("A1").keys() & {"Puzzle Master*"}
    assert table.use("A1", "Set a Suspect").offers == ["A second Suspect"]


@story("Stunned", "Penguin Caller")
def test_a_stunned_model_spends_no_action_on_a_trait(table):
    table.seat([model("Penguin Caller"), model("Expendable Penguin (1)")]).give("A1", "Stunned")
    assert table.refusal("A1", "Penguin Caller") == "Stunned"


@story("Superior Sense of Smell")
def test_a_keen_nose_finds_a_stealthy_model_within_ten_inches(table):
    table.seat(model("Superior Sense of Smell", weapons=[gun()]), model("Stealth"))
    assert movement.sight(table.shot("A1", "B1").scene) == 'Seen within 10", or lit'


@story("Weakness to Cold")
def test_the_cold_hurts_even_when_its_hit_knocks_out(table):
    table.seat(model(weapons=[blade("Freeze", injury=0, stun=2)]), model("Weakness to Cold"))
    assert table.attack("A1", "B1", 3, 3, 3, *[1] * 4).damage("B1") == (1, 6)


@story("Remote Controlled")
def test_a_guided_weapon_has_no_shot_beyond_its_range(table):
    table.seat(model(weapons=[gun("Remote Controlled", "M. Range")]))
    assert "Beyond range" not in [fact[0] for fact in table.shot("A1", "B1").scene.facts]


@story("Pickpocket")
def test_a_pocket_may_be_picked_in_an_enemys_activation(table):
    table.seat(model("Pickpocket"), [model(), model()]).set("B2", stun=6).finish("A1")
    assert table.use("B1", "Model pickpockets").go_on().get("A", "looked")
    assert table.refusal("A1", "Model pickpockets")


@story("Psychiatrist", "Revenge")
def test_a_bonus_for_being_near_a_model_ends_when_it_is_knocked_out(table):
    for trait in ("Psychiatrist", "Revenge"):
        table.seat([model(trait), model("The Voices")]).use("A1", trait)
        near = {"Near Psychiatrist": 1, 'Foe 8" Model 1': 1}
        assert table.plan("A2", "B1", facts=near).attack_dice == 4
        assert table.set("A1", stun=6).plan("A2", "B1", facts=near).attack_dice == 3


@story("Charge")
def test_a_charge_takes_no_bleed_from_a_merciless_boss(table):
    table.seat([model("No Mercy!!!", rank="Leader"), model("Charge")])
    table.use("A2", "Charge").move("A2").pick("B1", faces=[6])
    assert (table.damage("B1"), table.question) == ((0, 2), None)


@story("Song of the Sirens")
def test_a_brainwashed_bodyguard_guards_no_siren(table):
    crew = [model(), model("Bodyguard"), model("Gotham City Siren", "Song of the Sirens")]
    table.seat(crew, model("Brainwash"))
    assert table.attack("B1", "A3", 1, 1, 1, 5, 1, 1, 1).offers == ["Bodyguard"]
    table.decline().use("B1", "Set a Suspect").take("Brainwash").take("A2")
    assert not table.attack("B1", "A3", 1, 1, 1, 5, 1, 1, 1).offers


@story("The Untouchable")
def test_a_brainwashed_bodyguard_does_not_guard_the_untouchable_for_free(table):
    table.seat([model("The Untouchable", rank="Leader"), model("Bodyguard")], model("Brainwash"))
    table.use("B1", "Set a Suspect").take("Brainwash").take("A2").take("Bodyguard")
    table.attack("B1", "A1", 1, 1, 1, 5, 1, 1, 1).take("Bodyguard, free").take("No").go_on()
    assert (table.damage("A1"), table.damage("A2")) == ((0, 1), (0, 0))
