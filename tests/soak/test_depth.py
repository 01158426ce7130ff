"""The Pico's call stack overflows when a rule is read about 18 calls below the start of a step."""

import sys
from pathlib import Path

from batrules.formats.packs import Pack
from tests.soak.player import play
from tests.soak.test_real_games import book, todays_rosters

DEEPEST = 16


def calls_in_the_rules(frame):
    """From here up to where the step began, or to the caller of the rules."""
    names = []
    while "batrules" in Path(frame.f_code.co_filename).parts:
        names.append(frame.f_code.co_name)
        if Path(frame.f_code.co_filename).name == "draft.py":
            break
        frame = frame.f_back
    return names


def test_no_rule_is_read_too_deep_for_the_box(monkeypatch):
    named_rule, chains = Pack.named_rule, {}

    def watched(pack, number):
        frame, depth = sys._getframe(1), 0
        while frame := frame.f_back:
            depth += 1
        if depth not in chains:
            chains[depth] = calls_in_the_rules(sys._getframe(1))
        return named_rule(pack, number)

    monkeypatch.setattr(Pack, "named_rule", watched)
    for seed in range(4):
        play(seed, todays_rosters(seed), book)
    longest = max(chains.values(), key=len)
    assert 10 < len(longest) <= DEEPEST, longest[::-1]
