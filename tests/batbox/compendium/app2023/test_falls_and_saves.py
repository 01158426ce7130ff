"""What reacts to a KO or a Casualty waits for the saves, and saves keep to their limits."""

from tests.batbox.compendium.app.moves import ONE_HIT, pair, toggles
from tests.batbox.compendium.app2023.moves import HIGH, roll, story
from tests.batbox.compendium.table import blade, gun, model


def howard():
    return model("Big Bang Theory", alias="Howard Wolowitz")


def possess(table, host):
    table.seat([model("Possession"), model()], [model(), host])
    return roll(table.use("A1", "Possession").take("B2"), *HIGH)


@story("Possession")
def test_a_host_that_is_saved_stays_possessed(table):
    possess(table, model("Survivor")).set("B2", 5, injury=6)
    assert (table.get("A1", "away"), table.damage("A1")) == (1, (0, 0))
    table.set("B2", 4, injury=6)
    assert (table.get("A1", "away"), table.damage("A1")) == (0, (2, 0))
    assert possess(table, model("Truly Immortal")).set("B2", stun=6).get("A1", "away")


@story("Possession", "Big Bang Theory")
def test_a_host_that_counts_as_fallen_is_freed(table):
    possess(table, howard()).set("B2", stun=6)
    assert (table.get("B2", "controller"), table.damage("A1")) == (0, (2, 0))
    assert not table.get("B2", "ko")


@story("Truth-Seeker")
def test_truth_seeker_follows_a_fall_that_happens_or_counts(table):
    assert not table.seat(model("Truth-Seeker"), model("Survivor")).set("B1", 5, injury=6).offers
    assert table.seat(model("Truth-Seeker"), howard()).set("B1", stun=6).offers == ["Truth-Seeker"]
    table.seat(model("Truth-Seeker")).set("A1", stun=6).take("Truth-Seeker")
    assert (table.get("A", "suspects"), table.offers) == (1, [])


def shelled(table, *crew):
    """One template hits B2 and B3, for 1 Injury and 1 Stun each."""
    table.seat(model(weapons=[gun("Explosive", stun=1, rof=1)]), [model(), *crew])
    return table.attack("A1", "B2", 5, 5, also=[("B3", 0, 1)])


@story("Truth-Seeker")
def test_truth_seeker_counts_a_model_that_falls_with_it_in_either_order(table):
    for frail in {"endurance": 1}, {"willpower": 1}:
        pair = model("Truth-Seeker", **frail), model(**frail)
        for crew in pair, pair[::-1]:
            shelled(table, *crew).take("Truth-Seeker").take("Truth-Seeker")
            assert (table.get("B", "suspects"), table.offers) == (2, [])
            assert not table.set("B1", stun=6).offers


@story("Justice", "Last Service")
def test_a_friend_that_falls_with_the_bearer_counts_in_either_order(table):
    pair = model("Justice", "Last Service", endurance=1), model(endurance=1)
    for crew in pair, pair[::-1]:
        assert not shelled(table, *crew).take("Last Service").offers
        assert "Quarry" in table.marks("A1")
    assert not shelled(table, pair[0], model()).offers
    assert "Quarry" not in table.marks("A1")


@story("Righteous Vengeance")
def test_righteous_vengeance_is_not_met_by_a_foe_that_survives(table):
    for save, gone in ((5, 1), (4, 0)):
        crew = [
            model("Righteous Vengeance"),
            model(alias="Underworlder 1", weapons=[blade(injury=6)]),
        ]
        table.seat(crew, [model(), model("Survivor")]).set("A2", injury=6)
        table.use("A1", "Righteous Vengeance").aim("B2", *ONE_HIT, save)
        assert table.get("A2", "casualty") == gone


@story("Truly Immortal", "Big Bang Theory")
def test_a_model_that_cannot_fall_outlasts_being_devoured(table):
    for trait in ("Truly Immortal", "Big Bang Theory"):
        eater = model("Slow Digestion", weapons=[blade(name="Devour")])
        table.seat(eater, [model(), model(trait, endurance=3)]).attack("A1", "B2", *ONE_HIT)
        table.next_round(*HIGH)
        assert (table.get("B2", "away"), table.get("B2", "casualty")) == (1, 0)


@story("Weird True Love")
def test_weird_true_love_comes_after_the_fall(table):
    table.seat([model("Weird True Love"), howard()]).set("A2", stun=5)
    table.attack("B1", "A2", *ONE_HIT)
    assert "Big Bang Theory*" in table.marks("A2")
    assert table.offers == ["Weird True Love"]


@story("Weird True Love")
def test_weird_true_love_needs_an_action(table):
    table.seat([model("Weird True Love"), howard()]).move("A2", fell=11)
    assert table.offers == ["Weird True Love"]
    table.seat([model("Weird True Love"), howard()]).give("A2", "Poison")
    table.next_round(*HIGH, stop="roll_off")
    assert table.get("A2", "injury")
    assert not [line for line in table.journal if "Weird" in str(line)]


@story("Weird True Love")
def test_weird_true_love_follows_an_injury_that_would_have_removed_howard(table):
    crew = [model("Weird True Love"), howard()]
    table.seat(crew).set("A2", injury=5).move("A2", fell=11)
    assert (table.damage("A2"), table.offers) == ((0, 0), ["Weird True Love"])
    assert not table.take("Weird True Love").question
    assert not table.seat(crew).move("A2", fell=30).offers  # a Casualty, with no damage


@story("Power Supply")
def test_power_spent_at_the_recount_leaves_the_next_activations(table):
    table.seat(model("Power Supply")).give("A1", "Poison")
    table.next_round(*HIGH, stop="wound").take("Power: ignore 2").go_on()
    assert not table.refusal("A1", 'Power: +4" move')
    assert table.use("A1", 'Power: +4" move').get("A1", "power") == 1


@story("Kobra Armor")
def test_kobra_armor_is_once_for_a_blow_and_its_template(table):
    table.seat(model(weapons=[blade("Explosive")]), model("Kobra Armor")).set("B", Faith=3)
    table.attack("A1", "B1", *ONE_HIT).take("Kobra Armor").pick("B1", faces=[5])
    assert (table.offers, table.damage("B1"), table.get("B", "Faith")) == ([], (0, 0), 2)


@story("Emotion Control")
def test_emotion_control_stops_while_its_bearer_is_ko(table):
    table.seat([model("Emotion Control"), model()], pair()).start("A1").take("Fear").finish("A1")
    before = toggles(table, "B1", "A2")
    assert len(toggles(table.set("A1", stun=6), "B1", "A2")) == len(before) - 1
