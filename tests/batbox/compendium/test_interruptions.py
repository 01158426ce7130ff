"""The five rules that interrupt an action in different ways."""

from tests.batbox.compendium.table import blade, gun, model, story

MISS_DEFENCE = (1, 1, 1)


@story("Luck")
def test_luck_rerolls_one_shown_die_once_a_round(table):
    table.seat(model("Luck"))
    table.attack("A1", "B1", 1, 3, 3, 2, *MISS_DEFENCE)
    assert table.offers == ["Luck"]
    table.take("Luck").take("Strength die: 2", 4)
    assert table.damage("B1") == (0, 3)
    table.attack("A1", "B1", 1, 1, 1, 1, *MISS_DEFENCE)
    assert table.question is None
    table.next_round().attack("A1", "B1", 1, 1, 1, 1, *MISS_DEFENCE)
    assert table.offers == ["Luck"]


@story("Luck")
def test_a_lucky_defender_rerolls_only_defence_dice(table):
    table.seat(model(), model("Luck"))
    table.attack("A1", "B1", 3, 1, 1, 1, *MISS_DEFENCE).take("Luck", 3)
    assert table.damage("B1") == (0, 0)


@story("Luck")
def test_luck_rerolls_a_critical_on_a_friend(table):
    table.seat([model("Luck", weapons=[gun("Explosive", rof=0)]), model()])
    table.attack("A1", "B1", 6, 6, also=[("A2", 0, 1)]).take("Luck", 1)
    assert (table.damage("A2"), table.damage("B1")) == ((0, 0), (1, 0))


@story("Luck", "Divination")
def test_no_reroll_is_offered_to_a_model_that_has_nothing_to_gain(table):
    for name in ("Luck", "Divination"):
        table.seat(model(), model(name))
        assert not table.attack("A1", "B1", 3, 1, 1, 1, 3, 1, 1).question  # the hit is blocked
        assert not table.give("B1", "Hypnotize", 1, 1, 1).question
        assert table.give("B1", "Hypnotize", 6, 6, 2).offers == [name]


@story("Luck", "Divination")
def test_a_second_reroll_is_offered_only_for_a_failed_die_that_is_not_yet_rerolled(table):
    both = model("Luck", "Divination")
    for first, second in (("Luck", "Divination"), ("Divination", "Luck")):
        for other, face, offers in ((6, 1, []), (2, 1, [second]), (2, 6, [second])):
            table.seat(both).attack("A1", "B1", 1, other, 6, 6, *MISS_DEFENCE)
            table.take(first).take("Attack die: 1", face)
            if table.question and table.question.key == "keep":
                table.take("Keep the new 6")
            assert table.offers == offers

            table.seat(model(), both).attack("A1", "B1", 6, 6, 6, 1, 1, other, 6)
            table.take(first).take("Defense die: 1", face)
            if table.question and table.question.key == "keep":
                table.take("Keep the new 6")
            assert table.offers == offers


@story("Bodyguard")
def test_a_bodyguard_takes_the_hits_and_their_effects(table):
    table.seat(model(weapons=[blade("Poison")]), [model(rank="Leader"), model("Bodyguard")])
    table.attack("A1", "B1", 3, 3, 1, 1, *MISS_DEFENCE).take("Bodyguard")
    assert table.damage("B1") == (0, 0)
    assert table.damage("B2") == (2, 1)
    assert table.marks("B2") == {"Poison": 1}


@story("Bodyguard")
def test_a_bodyguard_takes_split_dice_that_found_a_new_target(table):
    table.seat(model(), [model("Disappearing"), model(rank="Leader"), model("Bodyguard")])
    table.attack("A1", "B1", also=[("B3", 1, 0)]).take("Disappearing").take("No")
    table.take("Another target").answer("B2", 3, 3, 3, 3, *[1] * 6).take("Bodyguard")
    assert table.damage("B2") == (0, 0)


@story("Power Armor")
def test_power_armor_costs_the_attacker_a_die_and_buys_off_damage(table):
    table.seat(model(weapons=[blade(injury=2)]), model("Power Armor"))
    table.attack("A1", "B1", 3, 3, 4, *MISS_DEFENCE)
    table.take("Power Armor").take("Power Armor").decline()
    assert table.damage("B1") == (2, 2)


@story("Counter Attack")
def test_each_block_of_a_counter_attack_is_a_hit_back(table):
    table.seat(model(), model("Counter Attack", weapons=[blade()]))
    table.attack("A1", "B1").take("Counter Attack", 3, 3, 3, 1, 3, 3, 1).take("Blade")
    assert table.damage("B1") == (0, 2)  # the Effort, and one hit
    assert table.damage("A1") == (2, 0)


@story("Hypnotize")
def test_a_hypnotized_model_takes_two_different_actions_for_the_enemy(table):
    table.seat(model(weapons=[blade("Hypnotize", injury=0)]), [model(), model()])
    table.attack("A1", "B1", 3, 1, 1, 1, *MISS_DEFENCE)
    table.take("1 Effort", 3, 4)  # one die fewer; 7 fails against Willpower 6
    assert table.question.side == "A"
    table.take("Attack").aim("B2", 3, 3, 1, 1, *MISS_DEFENCE)
    assert table.damage("B2") == (0, 2)
    assert "Attack" not in [option[1] for option in table.question.options]
    table.take("Move").answer([0, 0, 0, 0])
    assert table.question is None
    assert table.get("game", "active") == "A1"
    assert not table.get("B1", "controller")
    assert not table.get("B1", "done")
