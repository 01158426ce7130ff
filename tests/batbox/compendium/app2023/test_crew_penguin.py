import pytest

from batbox.compendium.editions import app_2023
from batbox.crews.packing.profiles import Objective
from tests.batbox.compendium.app.moves import MISS, ONE_HIT, broken, dice, said, slots
from tests.batbox.compendium.app2023.crew_table import asked, options, remove, score, seat
from tests.batbox.compendium.app2023.moves import HIGH, roll, story
from tests.batbox.compendium.card_table import choices, pile
from tests.batbox.compendium.table import Table, gun, model
from tests.batbox.crews.hiring_hall import card

CREW = "Business Counters"
BUY = "Business: action"


def business(table):
    return table.get("A", "Business")


def gang(*traits):
    """A Boss and five Henchmen, of whom A5 and A6 get no Audacity."""
    return [model(*traits, rank="Leader"), *[model()] * 5]


def flock(*traits):
    penguins = [model("Expendable Penguin 2"), model("Expendable Penguin 1")]
    return [model(*traits, rank="Leader"), *penguins]


@story(CREW)
def test_losses_and_enemy_scores_earn_up_to_six_business(table):
    seat(table, CREW, gang(), [model(), model()])
    table.set("A2", stun=6)
    assert business(table) == 1
    remove(table, "A2")
    score(table, "B")
    assert business(table) == 3
    remove(table, "B2")
    score(table, "A")
    assert business(table) == 3
    table.set("A", Business=6)
    assert business(score(table, "B")) == 6


@story(CREW)
def test_business_goes_with_the_boss_and_the_next_starts_again(table):
    seat(table, CREW, gang()).set("A", Business=4)
    remove(table, "A1").take("A2")
    assert business(table) == 0
    assert business(remove(table, "A3")) == 1


@story(CREW)
def test_business_buys_one_action_without_audacity_while_the_boss_stands(table):
    seat(table, CREW, gang())
    assert table.refusal("A5", BUY) == "Not enough Business"
    table.set("A", Business=3)
    assert table.refusal("A2", BUY)
    table.use("A5", BUY)
    assert (business(table), slots(table, "A5")) == (2, ["any", "any"])
    assert table.refusal("A5", BUY)
    table.finish("A5").set("A1", stun=6)
    assert table.refusal("A6", BUY)


@story(CREW)
def test_each_printed_face_down_card_enervates_a_henchman_of_the_enemys_choice(table):
    seat(table, CREW, gang()).set("A", Business=2)
    table.use("A5", BUY).finish("A5").use("A6", BUY)
    assert table.get("A", "Face down") == 2
    table.next_round(stop="cost").take("Costs 2")
    assert (table.question.side, options(table)) == ("B", ["A2", "A3", "A4", "A5", "A6"])
    table.take("A3").take("Costs 0").go_on()
    assert table.marks("A3") == {"Enervating": 2}
    assert table.get("A", "Face down") == 0


@story(CREW)
def test_the_box_holds_a_face_down_card_unseen_and_then_discards_it(table):
    seat(table, CREW, gang(), decks=True).set("A", Business=1)
    table.use("A5", BUY, 1)
    assert pile(table, "A", "face_down") == ["Big"]
    assert not said(table, "Big")
    table.next_round(stop="target").take("A2")
    assert table.marks("A2") == {"Enervating": 3}
    assert (pile(table, "A", "face_down"), pile(table, "A", "bottom")) == ([], ["Big"])


@story("Criminal Empire")
def test_a_manipulate_near_the_empire_earns_business(table):
    seat(table, CREW, gang("Criminal Empire"))
    table.use("A2", "Set a Suspect").take("Criminal Empire")
    table.use("A3", "Set a Suspect").decline()
    table.move("A4")
    assert (business(table), asked(table)) == (1, "")


@story("Dealer")
def test_a_dealer_earns_for_each_card_that_the_enemy_keeps(table):
    seat(table, CREW, gang("Dealer")).start("A1")
    assert asked(table) == "choose"
    assert table.question.side == "B"
    table.take("Enemy discards 1")
    assert business(table) == 2
    assert said(table, "discards 1")


@story("I Bought this Place")
def test_business_inspires_a_free_agent(table):
    crew = [model("I Bought this Place", rank="Leader"), model(rank="Free Agent")]
    seat(table, CREW, crew, counting=True).set("A", Business=1)
    table.start("A2").take("I Bought this Place")
    assert business(table) == 0
    assert "manipulate" in slots(table, "A2")


@story("In the End")
def test_dice_cost_two_more_than_their_number_once_an_activation(table):
    seat(table, CREW, gang("In the End")).set("A", Business=6)
    one = {"Bought attacks": 1}
    assert dice(table.plan("A2", "B1", facts={"Bought attacks": 4})) == (7, 1)
    assert dice(table.plan("A1", "B1", facts=one)) == (3, 1)
    table.attack("A2", "B1", 1, *MISS, facts=one)
    assert business(table) == 3
    assert dice(table.plan("A2", "B1", facts=one)) == (3, 1)
    table.attack("B1", "A2", 1, *MISS, facts={"Bought blocks": 4})
    assert business(table) == 0


@story("In the End")
def test_only_one_target_of_split_dice_buys_blocks(table):
    table.rulebook = "1.4"
    seat(table, CREW, gang("In the End")).set("A", Business=6)
    bought = [["Bought blocks", 1]]
    shots = [["A2", 0, bought, [], 0, 0], ["A3", 0, bought, [], 1, 0]]
    # Two attack dice, Strength and 3 + 1 blocks; then one attack die and 3 blocks.
    table.use("B1", "Attack").answer([0, 0, shots], *[1] * 7, *[1] * 4)
    assert (business(table), table.question) == (3, None)
    assert said(table, "only one target")


@story("In the End")
def test_any_target_of_split_dice_may_buy_blocks(table):
    table.rulebook = "1.4"
    for buyer in ("A2", "A3"):
        seat(table, CREW, gang("In the End")).set("A", Business=6).use("B1", "Attack")
        facts = {"A2": [], "A3": [], buyer: [["Bought blocks", 2]]}
        order = [0, 0, [["A2", 0, facts["A2"], [], 0, 0], ["A3", 0, facts["A3"], [], 1, 0]]]
        blocks = {shot.target: shot.plan.defense_dice for shot in table.question.shots(order)}
        assert blocks == {"A2": 3, "A3": 3, buyer: 5}
        table.answer(order, *[1] * 12)  # three attack dice, Strength, and those 8 blocks
        assert (business(table), table.question) == (2, None)
        assert not said(table, "only one target")


@story("In the End")
def test_bought_dice_strike_every_target_of_a_360_strike(table):
    crew = [model("In the End", rank="Leader"), model("360 Strike")]
    seat(table, CREW, crew, [model(), model()]).set("A", Business=6).use("A2", "360 Strike")
    table.attack("A2", "B1", 1, 1, 1, 4, 1, 1, 1, 1, facts={"Bought attacks": 1})
    table.pick("B2").go_on(None, 1, 1, 1)  # B2 is not Outnumbered
    assert (table.damage("B2"), business(table)) == ((0, 1), 3)


@story("In the End", "Underworld King")
def test_business_plays_the_kings_cards_and_turns_them_back(table):
    seat(table, CREW, gang("In the End", "Underworld King")).set("A", Business=6)
    table.use("A2", "Underworld card").take("2")
    assert [table.get("A", name) for name in ("Business", "King up", "King down")] == [4, 3, 1]
    table.use("A2", "Buy a card back")
    assert (business(table), table.get("A", "King up")) == (3, 4)
    table.finish("A2").use("A3", 'Buy a 4" move')
    assert business(table) == 1
    table.use("B1", "Underworld card").take("0")
    table.next_round(stop="recount").take("Turn cards face up")
    assert (business(table), table.get("A", "King up")) == (0, 4)


@story("Underworld King")
def test_a_kings_card_is_the_one_resource_of_the_activation(table):
    seat(table, CREW, gang("Underworld King")).use("A2", "Underworld card")
    assert (table.get("A", "spent_cards"), table.get("A", "resources")) == (1, 3)
    assert table.refusal("A2", "Underworld card")


@story("Lord of Business")
def test_a_lord_of_business_funds_its_crew_and_recalls_the_extra_loot(table):
    lord = card("Lord of Business", rank="Leader", funding=2000)
    assert "Funding" not in broken(table, lord)
    assert "Funding" in broken(table, card(rank="Leader", funding=2000))
    deck = [Objective(name, 1, 2, 1, "recount") for name in ("Other", "Valuable Commodities")]
    seat(table, CREW, gang("Lord of Business"), deck=tuple(deck))
    assert score(table, "A", 1).reminders == []
    assert score(table, "A", 2).reminders == ["Lord of Business"]


@story("Mayor Cobblepot")
def test_the_mayor_starts_with_business_and_buys_a_shield(table):
    seat(table, CREW, [model("Mayor Cobblepot"), model(), model(rank="Vehicle")])
    assert business(table) == 2
    table.attack("B1", "A1", *ONE_HIT).take("A friend takes it")
    assert (business(table), table.damage("A1"), table.damage("A2")) == (1, (0, 0), (0, 1))


@story("Mayor Cobblepot")
def test_secret_bases_score_three_even_with_the_mayor_gone(table):
    deck = [Objective(name, 2, 2, 1, "now") for name in ("Secret Equipment Bases", "Other")]
    seat(table, CREW, [model(), model("Mayor Cobblepot")], deck=tuple(deck))
    remove(table, "A2")
    assert score(table, "A", 1).get("A", "vp") == 3
    assert score(table, "A", 2).get("A", "vp") == 5


@story("Expendable Penguin X")
def test_penguins_count_for_no_pass_activation_or_audacity(table):
    seat(table, CREW, flock("Penguin Caller"), [model(), model()])
    assert (table.get("A", "passes"), table.get("B", "passes")) == (1, 0)
    assert (table.get("A2", "done"), table.get("A2", "audacity")) == (1, 0)
    assert remove(table, "A2").get("A", "passes") == 1


@story("Expendable Penguin X")
def test_a_penguin_is_hired_with_either_kind_of_keeper(table):
    penguin = card("Expendable Penguin 1")
    assert broken(table, card(rank="Leader"), penguin)
    for keeper in ("Penguin Caller", "Hidden Penguins"):
        assert not broken(table, card(keeper, rank="Leader"), penguin)


@story("Penguin Caller", "Expendable Penguin X")
def test_a_called_penguin_never_repeats_an_action_in_a_round(table):
    def open_to(penguin):
        table.use("A1", "Penguin Caller").take(penguin)
        return [label for _, label, _ in table.question.options]

    seat(table, CREW, flock("Penguin Caller"))
    assert "Attack" in open_to("A2")
    table.take("Attack").aim("B1", *ONE_HIT)
    assert table.damage("B1") == (0, 1)
    assert {"Attack", "Move"} & set(open_to("A2")) == {"Move"}
    table.take("Stop").next_round()
    assert "Attack" in open_to("A2")


@story("Penguin Caller")
def test_a_suspect_and_business_bring_back_a_penguin_in_a_later_round(table):
    seat(table, CREW, flock("Penguin Caller")).set("A2", injury=6).set("A", Business=3)
    assert not table.use("A1", "Set a Suspect").offers
    table.next_round().set("A", Business=1)
    assert not table.use("A1", "Set a Suspect").offers
    table.set("A", Business=3).use("A1", "Set a Suspect").take("Penguin Caller")
    assert (business(table), table.get("A", "suspects")) == (1, 2)
    assert (table.get("A2", "casualty"), table.damage("A2")) == (0, (0, 0))


@story("Hidden Penguins")
def test_hidden_penguins_act_once_for_free_and_come_back_at_a_sewer(table):
    seat(table, CREW, flock("Hidden Penguins"))
    assert said(table, 'within 4" of a Sewer')
    table.use("A1", "A Penguin, free").take("A2").take("Set a Suspect")
    assert len(slots(table, "A1")) == 3
    assert table.refusal("A1", "A Penguin, free")
    table.use("A1", "A Penguin acts").take("A3").take("Stop")
    assert len(slots(table, "A1")) == 2
    remove(table, "A3").next_round().use("A1", "Set a Suspect").take("Hidden Penguins")
    assert (business(table), table.get("A", "suspects"), table.get("A3", "casualty")) == (0, 2, 0)


@story(CREW)
def test_business_offers_a_special_action_only_to_a_model_with_one_open(table):
    seat(table, CREW, gang(), counting=True).set("A", Business=1).start("A5").decline()
    assert not said(table.move("A5"), "Business")
    assert choices(table.use("A5", BUY)) == ["Attack", "Manipulate"]


@story(CREW)
def test_calling_a_penguin_leaves_the_special_action_to_be_bought(table):
    seat(table, CREW, flock("Penguin Caller", "Distract"), counting=True).set("A", Business=1)
    table.set("A1", audacity=0).use("A1", "Penguin Caller").take("A2").take("Stop")
    assert "Special" in choices(table.use("A1", BUY))


@story(CREW)
def test_business_buys_nothing_for_a_hypnotized_enemy(table):
    seat(table, CREW, gang(), gang()).set("A", Business=1).start("A1")
    assert BUY not in choices(roll(table.give("B5", "Hypnotize"), *HIGH))
    assert not table.take("Stop").refusal("A5", BUY)


@story("I Bought this Place")
def test_no_inspire_is_sold_to_a_free_agent_that_gains_nothing_by_it(table):
    agents = [model(*traits, rank="Free Agent") for traits in (["Stupid"], ["Simple Mind"], [])]
    seat(table, CREW, [model("I Bought this Place", rank="Leader"), *agents]).set("A", Business=1)
    assert [bool(table.start(who).offers) for who in ("A2", "A3", "A4")] == [False, False, True]


@pytest.mark.parametrize(
    ("boss", "friend"),
    [
        (["I Bought this Place"], model(rank="Free Agent")),
        ([], model("Inspiring Presence (Boss)")),
        ([], model("Cop")),
        (["I'm Vengeance"], model()),
        (["Changing the Tempo"], model()),
    ],
)
def test_no_inspire_is_offered_to_a_model_that_is_only_marked_done(boss, friend):
    table = Table(app_2023())
    crew = [
        model(*boss, alias="Boss", rank="Leader"),
        friend,
        model("Commissioner", "Lieutenant (Boss)"),
    ]
    seat(table, CREW, crew, counting=True).set("A", Business=1)
    if "Changing the Tempo" in boss:
        table.use("A1", "Changing the Tempo").take('Inspire +4"').finish("A1")
    for _ in range(8 * ("I'm Vengeance" in boss)):
        score(table, "A").go_on()
    assert not table.finish("A2").offers
    assert table.next_round().start("A2").offers


@story("I Bought this Place")
def test_a_boss_that_has_lost_inspire_sells_none(table):
    crew = [model("I Bought this Place", rank="Leader"), *[model(rank="Free Agent")] * 2]
    seat(table, CREW, crew, model("Brainwash")).set("A", Business=2)
    table.start("A2").take("I Bought this Place")
    table.use("B1", "Set a Suspect").take("Brainwash").take("A1").take("Inspire")
    assert not table.start("A3").offers


@story("Mayor Cobblepot")
def test_no_friend_takes_a_cloud_of_smoke_for_the_mayor(table):
    thrower = model(weapons=[gun("Smoke", "Grenade", injury=0, rof=1)])
    seat(table, CREW, gang("Mayor Cobblepot"), thrower)
    assert (table.attack("B1", "A1", 5).offers, business(table)) == ([], 2)


@story("Underworld King", "Criminal Empire", "In the End")
def test_business_goes_on_while_an_aloof_friend_acts(table):
    boss = model("Underworld King", "Criminal Empire", "In the End")
    seat(table, CREW, [boss, model("Hates Humanity")]).use("A2", "Underworld card")
    assert said(table, "costs 0")
    table.use("A2", "Set a Suspect").take("Criminal Empire").use("A2", "Buy a card back")
    assert table.get("A", "King up") == 4


@story("Penguin Caller")
def test_a_penguin_with_no_kind_of_action_left_is_not_called(table):
    def call_thrice(*traits):
        seat(table, CREW, [model("Penguin Caller"), model("Expendable Penguin 1", *traits)])
        table.use("A1", "Penguin Caller").take("Move").answer([0, 0, 0, 0])
        table.use("A1", "Penguin Caller").take("Attack").aim("B1", *MISS)
        return table.use("A1", "Penguin Caller").take("Set a Suspect")

    assert call_thrice().refusal("A1", "Penguin Caller")
    assert not call_thrice("Self-Destruction").refusal("A1", "Penguin Caller")


@story("Expendable Penguin X")
def test_a_hypnotized_penguins_actions_are_apart_from_those_it_is_called_for(table):
    seat(table, CREW, flock("Penguin Caller"))
    table.use("A1", "Penguin Caller").take("A2").take("Attack").aim("B1", *MISS).start("B1")
    assert "Attack" in choices(roll(table.give("A2", "Hypnotize"), *HIGH))
    table.take("Move").answer([0, 0, 0, 0]).take("Stop").use("A1", "Penguin Caller").take("A2")
    assert {"Attack", "Move"} & set(choices(table)) == {"Move"}


@story(CREW)
def test_business_is_lost_with_a_boss_whose_heir_takes_over_at_once(table):
    seat(table, CREW, [model(), model("Hidden Boss"), model()]).set("A", Business=3)
    assert business(remove(table, "A1")) == 0
    assert business(remove(table, "A3")) == 1


@story(CREW)
def test_an_inspired_manipulate_is_not_the_own_action_that_business_waits_for(table):
    seat(table, CREW, gang(), counting=True).set("A", Business=1).start("A5").take("Inspire")
    assert table.use("A5", "Set a Suspect").refusal("A5", BUY)
    assert choices(table.attack("A5", "B1", *MISS).use("A5", BUY)) == []  # only a Move is left
    assert slots(table, "A5") == ["move"]
