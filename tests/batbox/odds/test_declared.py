"""Rules of a player's own, which the odds have to judge by their structure."""

from dataclasses import replace
from fractions import Fraction

from batbox.compendium.book import Rule, version_1_4
from batbox.odds import Stage, declared, reckon
from batrules.skirmish.engine import walk
from batrules.skirmish.engine.compiled import Op
from tests.batbox.odds.situations import sixths, staged

PISTOL = {"injury": 1, "rof": 1, "rules": ["Firearm"]}  # its Strength die hits on 2+


def book_with(**declaration):
    return version_1_4().overlaid([Rule("Own", "trait", declaration, "own.toml")])


def face_of(**declaration):
    book = book_with(**declaration)
    return book.compiled(book.by_short("Own")).faces["Own"]


def test_damage_that_depends_on_the_strength_die_is_judged_after_the_roll():
    book = book_with(modifiers=[{"when": ["attacking", "strength_missed"], "injury_per_hit": 1}])
    situation = staged(weapon=PISTOL, target={"endurance": 2}).situation
    profile = replace(situation.attacker.profile, traits=("Own",))
    attacker = replace(situation.attacker, profile=profile, book=book)
    # If the attack die hits, the second Injury comes from the Strength die or else from the trait.
    assert reckon(Stage(replace(situation, attacker=attacker))).casualty == sixths(4)


def test_a_skill_roll_that_counts_all_its_dice_is_judged_by_all():
    roll = {"roll": "willpower", "failed": [{"casualty": True}]}
    book = book_with(
        modifiers=[{"all_dice": True}],
        triggers=[{"on": "targeted", "when": ["defending"], "do": [roll]}],
    )
    situation = staged().situation
    profile = replace(situation.target.profile, traits=("Own",))
    target = replace(situation.target, profile=profile, book=book)
    # Of the 216 rolls of three dice, 20 come to its Willpower of 6 or less.
    assert reckon(Stage(replace(situation, target=target))).casualty == Fraction(196, 216)


def test_a_rule_that_counts_the_blocks_is_told_how_many():
    when = ["defending", "blocked", "blocked >= 2"]
    book = book_with(triggers=[{"on": "resolved", "when": when, "do": [{"casualty": True}]}])
    situation = staged(attacker={"attack": 2}).situation
    profile = replace(situation.target.profile, traits=("Own",))
    target = replace(situation.target, profile=profile, book=book)
    # Both attack dice hit on 3+, and in 200 rolls of 216 two of the three defence dice show 2+.
    expected = sixths(4, 4) * Fraction(200, 216)
    assert reckon(Stage(replace(situation, target=target))).casualty == expected


def test_a_name_or_a_question_is_not_taken_for_a_word():
    when = ["attacking", "foe.named('hits')", "ask('blocked')", "critical"]
    read = declared.modifiers_read(face_of(modifiers=[{"when": when, "stun_per_hit": 1}]))
    assert read & {"hits", "blocked", "critical"} == {"critical"}


def test_ops_are_found_down_every_branch():
    choice = {"choose": [{"label": "Go", "do": [{"each": "all", "do": [{"injury": 1}]}]}]}
    ops = face_of(at_once=[{"if": "melee", "do": [{"cure": True}], "else": [choice]}])["at_once"]
    ids = ["flow.branch", "flow.choose", "flow.each", "models.cure", "models.hurt"]
    assert sorted(op[Op.id] for op in walk.ops_among(ops, [*ids, "models.heal"])) == ids


def test_an_action_that_only_counts_enemies_does_not_act_on_them():
    counting = {"when": ["count(enemies)"], "do": [{"cure": True}]}
    picking = {"do": [{"target": "enemies"}, {"stun": 1}]}
    assert not declared.acts_on_enemies(face_of(actions=[counting]))
    assert declared.acts_on_enemies(face_of(actions=[counting, picking]))
