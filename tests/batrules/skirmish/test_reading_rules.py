"""The box reads rules from flash, which is slow, so it reads few that cannot matter."""

from functools import cache

from batbox.compendium.book import Rule, version_1_4
from batrules.formats.packs import Pack
from batrules.skirmish.engine import affects
from tests.batbox.compendium import table as stories
from tests.batbox.compendium.table import Table, model


def test_a_rule_is_read_once_for_a_moment_that_only_shares_its_bit(monkeypatch):
    assert affects.moment_bit("action") == affects.moment_bit("targeted")
    monkeypatch.setattr(stories, "open_pack", cache(stories.open_pack))  # as the box keeps them
    trigger = {"on": "targeted", "when": ["defending"], "do": [{"add": {"counter": 1}}]}
    wary = Rule("Wary", "trait", {"summary": "Counts attacks.", "triggers": [trigger]}, "this test")
    table = Table(version_1_4().overlaid([wary])).seat(model("Wary"), model())
    table.move("A1")
    named_rule, read = Pack.named_rule, []
    monkeypatch.setattr(
        Pack, "named_rule", lambda pack, at: read.append(pack.names[at]) or named_rule(pack, at)
    )
    table.move("A1")
    assert "Wary" not in read
    assert table.attack("B1", "A1", *[1] * 7).get("A1", "counter") == 1
