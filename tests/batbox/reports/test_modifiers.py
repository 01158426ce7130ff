"""No reason, on the laptop or on the box, shows a number that only stands for "none" or "all"."""

import re

import pytest

from batbox.compendium.vocabulary import STATS
from batbox.missions.core import DATA as MISSIONS
from batbox.reports.modifiers import worded
from batdevice.flows.skirmish.why import _change
from batrules.skirmish.engine import affects

DATA = MISSIONS.parents[1] / "compendium" / "data"


def declared():
    """Each stat of an attack that some rule gives such a number."""
    text = "".join(path.read_text("utf-8") for path in DATA.rglob("*.toml"))
    for stat, amount in set(re.findall(r'(\w+) = (-9+|99|"all")[, ]', text)):
        if STATS.get(stat) in (affects.ATTACK, affects.HARM):
            yield stat, 99 if amount == '"all"' else int(amount)


@pytest.mark.parametrize("words", [worded, _change])
def test_none_and_all_are_put_in_words(words):
    said = {stat: words(stat, amount) for stat, amount in declared()}
    assert {"strength_dice", "ammo_cost", "template", "reroll_attack"} <= set(said)
    assert [text for text in said.values() if "9" in text] == []
    assert said["strength_dice"].lower().startswith("no strength di")
