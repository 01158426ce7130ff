"""The count behind `presses_per_game`, and the check that a game was the workload."""

from collections import Counter

import pytest

from batbox.compendium.editions import book_for
from tests.batbox.compendium.table import gun, model
from tests.batdevice.crews import seated
from tools.bench.figures.presses import checked_corrections
from tools.bench.regulars.hand import clicks, presses
from tools.bench.regulars.tally import WORKLOAD, shortfalls, tally


def test_a_run_of_clicks_is_one_press_but_each_push_counts():
    pressed = ["right"] * 3 + ["left", "ok", "ok", "right", "next"]
    assert (presses(pressed), clicks(pressed)) == (6, 5)


def test_the_tally_counts_what_the_journal_holds():
    ours = [model("Distract", alias="Bat")]
    player = seated(ours, [model(alias="Thug", weapons=[gun(rof=1, ammo=1)])])
    player.load(*[1] * 8).press("ok ok a roll ok").choose("Distract")
    player.press("a right ok ok  a a right ok ok")  # "A card", in both ways
    player.load(1, 1).press("next ok ok roll")
    held = +tally(player.box)
    assert held == dict.fromkeys(held, 1) | {"attacks": 2}
    assert set(held) == {*WORKLOAD, "melees", "melees with Effort"} - {"rounds"}


def test_the_inputs_counted_for_each_correction_make_it():
    player = seated([model(alias="Bat")], [model(alias="Thug", weapons=[gun(ammo=2)])])
    found = checked_corrections(player.box)
    player.press("undo")
    assert {"Poison", "Magic", "Injury"} <= {each.name for each in found}
    for each in found:
        again = player.rebooted()
        again.box.press(*each.inputs)
        labels = [record.label for record in again.records()[-2:]]
        assert any(each.name in label and each.model in label for label in labels)


@pytest.mark.soak
@pytest.mark.parametrize(("edition", "most"), [("1.4", 10), ("app", 10), ("2023", 11)])
def test_few_inputs_add_any_marker_or_effect_to_any_of_sixteen_models(edition, most):
    crew = [model(alias=f"Thug {n}", weapons=[gun(ammo=2)]) for n in range(8)]
    found = checked_corrections(seated(crew, crew, book=book_for(edition)).box)
    assert len({(each.inputs[1], each.model) for each in found}) == 16
    assert max(len(each.inputs) for each in found) <= most


def test_a_thin_game_is_refused():
    full = Counter(WORKLOAD | {"melees": 15, "melees with Effort": 8})
    assert not shortfalls(full)
    assert shortfalls(full - Counter(["specials", "melees with Effort"])) == [
        "15 specials, not 16",
        "7 melees with Effort, not 8",
    ]
