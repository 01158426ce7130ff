import base64
import hashlib
import json
import random
import tracemalloc
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from batdevice.storage import confirmed
from tests.link_rig import BareBox, journal, line, long_journal
from tests.power.cuts import hear

RAW = long_journal("aa", 300)
HELLO = line({"id": 7, "ask": "hello"})


@pytest.fixture
def box():
    return BareBox(aa=RAW)


def replies(said):
    lines = [text for text in said.split(b"\n") if text]
    assert all(text[:9] == b"%08x " % zlib.crc32(text[9:]) for text in lines)
    return [json.loads(text[9:]) for text in lines]


def ask(box, name, **arguments):
    (reply,) = replies(box.hear(line({"id": 1, "ask": name, **arguments})))
    assert reply.pop("re") == 1
    return reply


def test_hello_names_the_protocol_and_the_box(box):
    hello = ask(box, "hello")
    assert (hello["protocol"], hello["box"]) == (1, "b0")


def test_the_clock_can_be_set(box):
    assert ask(box, "status")["time"] == 0
    ask(box, "clock", time=1_800_000_000)
    assert ask(box, "status")["time"] == 1_800_000_000


@pytest.mark.parametrize(
    ("start", "count", "expected"),
    [
        (0, 1, RAW[:1]),
        (5, 481, RAW[5:486]),
        (9, 100_000, RAW[9:1449]),
        (len(RAW) - 2, 50, RAW[-2:]),
        (len(RAW) + 9, 50, b""),
    ],
    ids=["one", "two pieces", "limit", "end", "past the end"],
)
def test_read_gives_the_range(box, start, count, expected):
    data = ask(box, "read", game="aa", start=start, count=count)["data"]
    assert base64.b64decode(data, validate=True) == expected


def test_check_sums_a_bounded_range(box):
    reply = ask(box, "check", game="aa", start=3, count=len(RAW))
    assert reply == {"count": 16384, "crc": zlib.crc32(RAW[3 : 3 + 16384])}


def test_games_come_in_pages():
    box = BareBox(**{f"g{n}": b"x" * n for n in range(10)})
    assert ask(box, "games") == {"games": [[f"g{n}", n, 0] for n in range(8)], "more": True}
    assert ask(box, "games", after="g7") == {"games": [["g8", 8, 0], ["g9", 9, 0]], "more": False}


def test_a_confirmation_survives_a_reset_and_is_written_once(box):
    ask(box, "confirm", game="aa", size=100)
    box.reset()
    box.files.replace = lambda *_: pytest.fail("wrote to flash")
    assert ask(box, "confirm", game="aa", size=100) == {}
    assert ask(box, "games")["games"] == [["aa", len(RAW), 100]]


def test_confirmations_of_dropped_games_are_forgotten():
    box = BareBox(aa=RAW, bb=RAW)
    ask(box, "confirm", game="aa", size=1)
    box.files.remove(box.table.stored_games.path("aa"))
    ask(box, "confirm", game="bb", size=2)
    assert confirmed.sizes(box.table.stored_games) == {"bb": 2}


def test_full_flash_refuses_a_confirmation(box):
    box.files.capacity = 0
    assert ask(box, "confirm", game="aa", size=1) == {"error": "storage"}


@pytest.mark.parametrize(
    ("name", "arguments", "error"),
    [
        ("dance", {}, "unknown-request"),
        ("read", {"game": "../settings", "start": 0, "count": 9}, "no-such-game"),
        ("read", {"game": "", "start": 0, "count": 9}, "bad-request"),
        ("read", {"game": "aa", "start": -1, "count": 9}, "bad-request"),
        ("read", {"game": "aa", "start": True, "count": 9}, "bad-request"),
        ("confirm", {"game": "aa", "size": len(RAW) + 1}, "bad-request"),
        ("clock", {"time": 1 << 70}, "bad-request"),
    ],
)
def test_refusals(box, name, arguments, error):
    assert ask(box, name, **arguments) == {"error": error}


def test_a_reply_that_cannot_fit_is_refused(box):
    box.identity = "f" * 3000
    box.reset()
    assert ask(box, "hello") == {"error": "too-long"}


def test_maintenance_restarts_only_once_the_reply_is_out(box):
    box.serial.write(line({"id": 1, "ask": "maintenance"}))
    box.link.poll()
    assert box.restarts == 0
    assert replies(box.hear(b"")) == [{"re": 1}]
    assert box.restarts == 1


def test_a_modem_probe_and_its_own_echo_get_no_answer(box):
    assert box.hear(b"AT+GCAP\r~\x00x\xf0~\x03\x04\r\n") == b""
    assert box.hear(box.hear(HELLO)) == b""


def test_requests_may_arrive_in_any_pieces(box):
    said = b"".join(box.hear(bytes([byte])) for byte in HELLO.replace(b"\n", b"\r\n"))
    assert [reply["re"] for reply in replies(said + box.hear(HELLO * 40))] == [7] * 41


def test_the_longest_request_is_512_bytes(box):
    spare = 512 - len(line({"id": 1, "ask": "hello", "pad": ""}))
    assert box.hear(line({"id": 1, "ask": "hello", "pad": "x" * spare}))
    assert not box.hear(line({"id": 1, "ask": "hello", "pad": "x" * (spare + 1)}))
    assert not box.hear(b"x" * 512 + HELLO)


def test_an_endless_line_takes_no_memory(box):
    tracemalloc.start()
    for _ in range(300):
        box.hear(b"x" * 1000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000
    assert replies(box.hear(b"\n" + HELLO))[0]["re"] == 7


def test_a_laptop_that_stops_reading_lets_the_box_sleep(box):
    box.serial.write(line({"id": 1, "ask": "read", "game": "aa", "start": 0, "count": 1440}))
    assert [box.link.poll() for _ in range(100)][-1] is False
    said = box.serial.read() + box.hear(HELLO)
    assert [reply["re"] for reply in replies(said)] == [1, 7]


def test_mangled_lines_never_crash_or_jam_the_parser(box):
    rng = random.Random(1)
    for _ in range(2000):
        noise = bytearray(rng.choice([HELLO, rng.randbytes(rng.randrange(1, 1200))]))
        noise[rng.randrange(len(noise))] = rng.randrange(256)
        box.hear(bytes(noise))
        assert replies(box.hear(b"\n" + line({"id": 9, "ask": "games"})))[-1]["re"] == 9


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4) | st.just("aa"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("id"), inner),
    max_leaves=3,
)
NAMES = st.sampled_from(["hello", "status", "clock", "games", "read", "check", "confirm"])
ARGUMENTS = dict.fromkeys(["game", "start", "count", "size", "time", "after"], VALUES)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(VALUES | st.fixed_dictionaries({"id": st.just(1), "ask": NAMES | VALUES, **ARGUMENTS}))
def test_no_checked_line_crashes_the_box_or_changes_a_journal(request_):
    box = BareBox(aa=journal("aa"))
    assert len(replies(box.hear(line(request_)))) <= 1
    assert box.files.contents[box.table.stored_games.path("aa")] == journal("aa")


def test_no_run_of_writing_requests_crashes_the_box_or_loses_a_step(playing):
    rng, files, id = random.Random(1), playing.box.files, playing.game.header.id
    before, opened, works = dict(files.contents), set(), files.open
    files.open = lambda path, mode: opened.add(path) or works(path, mode)
    names = [id, hashlib.sha256(b"abc").hexdigest()[:12], "../main.py", "/", "", 0, [], None]
    choices = {
        "ask": ["put", "put", "restore", "restore", "keep", "pair", "crews", "read", "check"],
        "as": ["game", "crew", "starter", "settings", "../x", 1],
        "data": ["YWJj", "YWJj", "", "!", 3],
        **dict.fromkeys(["file", "pack", "game", "a", "b", "settings"], names + names[:2] * 6),
        **dict.fromkeys(["start", "size", "count"], (0, 0, 3, 3, 1 << 31, "3")),
    }
    errors = set()
    for number in range(3000):
        request = {name: rng.choice(of) for name, of in choices.items() if rng.random() < 0.9}
        request |= {"id": number, "ask": rng.choice(choices["ask"])}
        if rng.random() < 0.5:  # so that there is something to keep or restore
            whole = {"file": names[1], "size": 3, "start": 0, "data": "YWJj"}
            hear(playing.box, line({"id": 0, "ask": "put", **whole}))
        (reply,) = replies(hear(playing.box, line(request)))
        errors.add(reply.get("error"))
    assert {None, "bad-request", "bad-pack", "would-lose", "no-such-file"} <= errors
    assert all(files.contents[path] == data for path, data in before.items())
    assert not any(".." in path or path.startswith("/") for path in opened | set(files.contents))
