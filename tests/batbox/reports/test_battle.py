"""The battle report's figures, against journals whose sums are worked out by hand."""

import re
from collections import Counter

import pytest

from batbox.archive import Entry
from batbox.archive.journal import read_journal
from batbox.archive.summary import summarise
from batbox.archive.wounds import tolls
from batbox.reports import story
from batbox.reports.battle import battle_report
from batbox.reports.chart import vp_chart
from batbox.reports.luck import fortunes
from batbox.sim.autoplayer import play_full_game
from batbox.sim.box import SimulatedBox, seeded_entropy
from tests.batbox.reports.sample import BLOW, fight, sample
from tests.batbox.web.decks import dealing, until
from tests.batdevice.flows.chronicles.table import Manor
from tests.link_rig import journal


def read(raw):
    return read_journal("aa", raw)


def stored(box):
    return next(raw for path, raw in box.files.contents.items() if path.endswith(".log"))


def page(raw, players=("", "")):
    return battle_report(Entry("aa", False, 0, summarise(read(raw)), players), read(raw))


def section(raw, id):
    found = re.search(f'<section id="{id}">(.*?)</section>', page(raw), re.DOTALL)
    return " ".join(re.sub("<.*?>", " ", found[1]).split())


def luck(raw):
    return {
        (side, purpose): (luck.dice, luck.rolled, pytest.approx(luck.expected))
        for side, fortune in fortunes(read(raw))[1].items()
        for purpose, luck in fortune.by_purpose.items()
    }


def damage(raw):
    return {t.name: (t.injury, t.stun, t.dealt, t.fate) for t in tolls(read(raw)) if t.card}


def test_defence_dice_are_the_targets_and_a_reroll_is_not_luck():
    assert luck(fight("aa", BLOW)) == {
        ("A", "Attack and Strength"): (3, 6 + 1 + 5, 10.5),
        ("B", "Defense"): (2, 1 + 2, 7),
    }
    assert fortunes(read(fight("aa", BLOW)))[1]["B"].overall.deviations == pytest.approx(
        -4 / (2 * 35 / 12) ** 0.5
    )
    assert "Gang : unlucky" in section(fight("aa", BLOW), "luck")


def test_each_of_two_targets_has_its_own_defence_dice():
    volley = {
        "answers": [["attack", "B", [4, 4, 1], 6], ["attack", "B", [5, 2, 3], 6]],
        "dice": [
            *(["attack", [4], 1], ["strength", [4], 1], ["defense", [1], 0]),
            *(["strength", [5], 1], ["defense", [2, 3], 0]),
        ],
    }
    assert luck(fight("aa", volley)) == {
        ("B", "Attack and Strength"): (3, 13, 10.5),
        ("A", "Defense"): (3, 6, 10.5),
    }


def test_a_targets_own_effort_is_taken_but_not_dealt():
    assert damage(fight("aa", BLOW)) == {
        "The Bat": (0, 0, 5, ""),
        "Big Thug": (3, 3, 0, "KO"),
    }


@pytest.mark.parametrize("target", ["B1", "B2"], ids=["its target", "a bodyguard"])
def test_a_blow_that_lands_after_a_reaction_is_still_the_attackers(target):
    opened = [["e0", "attack", 0, 1], ["e0", "actor", 0, "A1"], ["e0", "target", 0, target]]
    landed = {"changes": [["B1", "injury", 0, 2]]}
    assert damage(fight("aa", {"changes": opened}, landed))["The Bat"] == (0, 0, 2, "")


@pytest.mark.parametrize(
    ("efforts", "dealt"),
    [
        ([["B1", 1, 0]], 6),
        ([["B1", 1, 1], ["A1", 2, 2], ["B1", 1, 1]], 4),
        ([["B1", 2, 0, 2]], 4),
        ([7, ["B1"], ["B1", 1, "one"]], 6),
    ],
    ids=["free", "twice", "paid in Injury", "unreadable"],
)
def test_only_what_its_efforts_cost_a_target_is_kept_from_the_blow(efforts, dealt):
    assert damage(fight("aa", BLOW | {"efforts": efforts}))["The Bat"] == (0, 0, dealt, "")


def test_luck_is_in_hits_against_what_each_die_needed():
    player = until(dealing()).press("ok").choose("Attack").load(6, 2, 1, 1, 1, 1, 1).press("roll")
    # Attack dice need 2+ (Defense 3, with Master Fighter), Strength 4+, and blocks 3+ (Attacks 3).
    assert luck(stored(player.box)) == {
        ("A", "Attack and Strength"): (4, 2, 3 * 5 / 6 + 3 / 6),
        ("B", "Defense"): (3, 0, 3 * 4 / 6),
    }
    assert "Successes Expected Attack and Strength 4 2 3.0" in section(stored(player.box), "luck")


def test_healing_leaves_damage_taken_and_a_correction_takes_it_back():
    healed = {"changes": [["B1", "injury", 3, 2]]}
    corrected = {"changes": [["B1", "injury", 2, 0]], "marks": ["correction"]}
    assert damage(fight("aa", BLOW, healed, corrected))["Big Thug"][0] == 1


def test_an_undone_blow_is_listed_and_counts_for_nothing_until_it_is_redone():
    back = [[model, field, new, old] for model, field, old, new in BLOW["changes"]]
    undo = {"label": "Bat attacks", "marks": ["undo"], "reverts": 2, "changes": back}
    undone = fight("aa", BLOW, undo)
    assert (luck(undone), damage(undone)["Big Thug"]) == ({}, (0, 0, 0, ""))
    assert "Round 1 Bat attacks undone" in section(undone, "undone")
    redo = {"marks": ["redo"], "reverts": 3, "changes": BLOW["changes"]}
    assert damage(fight("aa", BLOW, undo, redo)) == damage(fight("aa", BLOW))


def test_overrides_and_corrections_are_gathered():
    assert section(sample(), "overrides") == (
        "Overrides and corrections Round 1 Batman: +3 VP VP 3-0 correction Round 1 Recount override"
    )


def test_the_vp_line_rises_to_each_score():
    scores = [{"changes": [["A", "vp", 0, vp]]} for vp in (2, 4)]
    raw = journal("aa", {"changes": [["game", "round", 0, 1]]}, *scores)
    chart = vp_chart(story.rounds(read(raw))[1:])
    heights = dict(chart.ticks)
    levels = [[y1 for _, y1, _, y2 in lines if y1 == y2] for lines in chart.lines]
    assert levels[0] == pytest.approx([heights[0], heights[2], heights[4]], abs=1)
    assert levels[1] == pytest.approx([heights[0]], abs=1)


def test_every_name_stays_text():
    name = "<script>=1+1"
    made = page(fight("aa", BLOW, crew=name, card=name), players=(name, name))
    assert "<script" not in made
    assert made.count("&lt;script&gt;=1+1") >= 6


def test_a_wayne_manor_game_has_wounds_and_successes_but_no_vp():
    table = Manor("Burglary").do("Alfred", "Attack").roll(6, 1, red=2).press("next")
    table.wound("Alfred", "Take wounds", 2).end_turn().wound("Thugs 1", "Lose miniatures", 3)
    raw = b"".join(line.encode() for line in (table.game.header, *table.records()))
    hurt = {toll.name: toll.taken for toll in tolls(read(raw)) if toll.taken}
    assert hurt == {"Alfred": 2, "Thugs 1": 3}
    assert luck(raw) == {("A", "Red"): (2, 3, 2 * 9 / 6)}  # a red die has nine successes on it
    assert "Alfred 2" in section(raw, "damage")
    assert "VP" not in page(raw)


def test_a_played_games_attack_dice_and_blows_are_all_accounted_for():
    box = SimulatedBox(entropy=seeded_entropy(3))
    play_full_game(box)
    played = read(stored(box))
    answers = [answer for record in played.records for answer in record.answers]
    thrown = sum(len(answer[2]) for answer in answers if answer[0] == "attack")
    unit, by_side = fortunes(played)
    assert unit == "Successes"
    assert sum(fortune.overall.dice for fortune in by_side.values()) == thrown > 100
    dealt, taken = Counter(), Counter()
    for toll in tolls(played):
        dealt[toll.side] += toll.dealt
        taken[toll.side] += toll.taken
    assert 0 < dealt["A"] <= taken["B"]
    assert 0 < dealt["B"] <= taken["A"]
