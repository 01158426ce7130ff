import csv
import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from batbox.archive import Entry
from batbox.archive.journal import read_journal
from batbox.archive.summary import summarise
from batbox.reports import exports, story, terminal, wording
from tests.batbox.reports.sample import sample
from tests.link_rig import journal


def as_text(entry, read):
    return "\n".join([*terminal.game_table([entry]), *terminal.game_log(entry, read)]).encode()


WRITERS = [exports.as_jsonl, exports.as_csv, exports.as_html, as_text]


def written(writer, raw):
    read = read_journal("c0ffee", raw)
    return writer(Entry("c0ffee", False, 1_800_000_000, summarise(read)), read).decode("utf-8-sig")


def sheet(raw):
    return list(csv.DictReader(io.StringIO(written(exports.as_csv, raw))))


def test_jsonl_is_the_journal_without_its_checksums():
    exported = written(exports.as_jsonl, sample()).splitlines()
    assert list(map(json.loads, exported)) == [json.loads(t[9:]) for t in sample().splitlines()]


@pytest.mark.parametrize("writer", WRITERS)
def test_hidden_picks_stay_hidden_during_the_game(writer):
    text = written(writer, sample(finished=False))
    assert "Joker Audacity" in text
    assert "B7" not in text


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("how", [{"secret": "A"}, {"action": ["objectives.play", "A", 3]}])
def test_an_undone_card_is_hidden_again_until_it_is_redone_or_the_game_ends(writer, how):
    played = {"label": "Ambush as Objective", "notes": ["+2 VP: Ambush"], **how}
    undone = [played, {"label": played["label"], "marks": ["undo"], "reverts": 1}]
    assert "Ambush" not in written(writer, journal("aa", *undone))
    for then in ({"marks": ["redo"], "reverts": 2}, {"changes": [["game", "over", 0, "Time"]]}):
        assert "Ambush" in written(writer, journal("aa", *undone, then))


def test_csv_has_a_row_for_each_record():
    rows = sheet(sample())
    assert "".join(row["round"] for row in rows) == "011111122"
    assert "".join(row["undone"] for row in rows) == "000100000"
    assert "".join(row["vp_a"] for row in rows) == "000003333"
    dice = [row["dice"] for row in rows if row["dice"]]
    assert dice == ["Batman 5*; Joker 2", "Attack 6* 1 4*", "tails"]
    assert (rows[4]["label"], rows[4]["reverts"]) == ("Undo: Melee", "4")


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1"])
def test_a_name_is_never_a_formula(name):
    assert sheet(sample(name=name))[5]["label"] == f"'{name}: +3 VP"


def test_a_name_with_quotes_and_accents_survives_csv():
    assert sheet(sample(name='Ra\u2019s, "Démon"'))[5]["label"] == 'Ra\u2019s, "Démon": +3 VP'


def test_the_page_is_self_contained_and_marks_what_was_unusual():
    page = written(exports.as_html, sample(name='<script>"'))
    assert not re.search(r"<script|src=|url\(|href=\"[^#]", page)
    assert "&lt;script&gt;&#34; won by concession" in page
    page = page[page.index('<section id="round-') :]
    tags = re.findall(r'class="tag">(.*?)<', page)
    assert tags == ["dice by hand", "undone", "correction", "override"]
    assert re.findall(r'aria-label="(.*?)"', page)[2:] == ["6, a hit", "1", "4, a hit", "tails"]


def test_undoing_the_end_of_a_round_stays_in_that_round():
    def to_round(number, **more):
        return {"changes": [["game", "round", 0, number]], **more}

    raw = journal("aa", to_round(1), to_round(2), to_round(1, marks=["undo"], reverts=2), {})
    rounds = story.rounds(read_journal("aa", raw))
    assert [[step.number for step in round.steps] for round in rounds] == [[1], [2, 3, 4]]


@pytest.mark.parametrize(
    ("game", "result"),
    [
        ({"level": "dice"}, "1 step"),
        ({"level": "rounds"}, "In setup"),
        ({"level": "rounds", "round": 2}, "1-4 in round 2, unfinished"),
        ({"level": "rounds", "over": "x", "winner": "B"}, "Side B won 4-1"),
        ({"level": "rounds", "over": "x", "winner": "draw"}, "Drawn 1-4"),
    ],
)
def test_results(game, result):
    changes = [["A", "vp", 0, 1], ["B", "vp", 0, 4]] + [["game", f, 0, v] for f, v in game.items()]
    summary = summarise(read_journal("aa", journal("aa", {"changes": changes})))
    assert wording.result(summary) == result


ANY = st.recursive(
    st.none() | st.integers() | st.floats() | st.sampled_from(["A", "coin", "undo", "\ud800\0"]),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)
FIELDS = [("game", "round"), ("game", "level"), ("game", "over"), ("A", "name"), ("A", "vp")]
FIELDS += [("A1", "stun"), ("t1", "left"), ("t1", "twins"), ("e0", "attack"), ("coin", "faces")]
ROLLS = st.tuples(st.sampled_from(["attack", "dice", "tray", "aim"]), ANY, ANY, st.just(6))
RECORDS = st.fixed_dictionaries(
    {
        "t": st.integers(),
        "changes": st.lists(st.builds(lambda at, new: [*at, 0, new], st.sampled_from(FIELDS), ANY)),
        "dice": st.lists(ANY | st.tuples(ANY, st.lists(ANY, max_size=2), ANY), max_size=2),
        "answers": st.lists(ANY | ROLLS, max_size=2),
        "notes": st.lists(ANY, max_size=2),
        "marks": st.lists(ANY, max_size=2),
    }
)


@settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(st.lists(RECORDS, max_size=3), st.integers())
def test_records_with_any_values_can_be_written_out(records, started):
    raw = journal("aa", *records, started=started)
    assert all(written(writer, raw) for writer in WRITERS)
    assert len(sheet(raw)) == len(records)
