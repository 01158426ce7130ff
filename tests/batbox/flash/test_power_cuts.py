"""The power fails in the middle of each flash operation of an update or a rollback."""

import random
from dataclasses import replace

import pytest

from batbox.crews.packing.starter_packs import starter_packs
from batbox.flash.installing.slots import roll_back
from tests.batbox.flash.littlefs_pico import BOOT, LittlefsPico, release
from tests.power.flash import cuts

_bytes = random.Random(0).randbytes
OLDEST, OLD, NEW = (name + _bytes(240_000) for name in (b"oldest", b"old", b"new"))
DATA = {"/data/settings": _bytes(200), "/data/games/1.log": _bytes(90_000)}
CREWS = starter_packs()
NEWER_BOOT = {name: source + b"# newer\n" for name, source in BOOT.items()}


def update_to(code):
    return lambda pico: pico.install(replace(release(code, **NEWER_BOOT), crews=CREWS))


# What the box has run before, the change, and what may run after a cut. The last is with no cut.
CHANGES = {
    "first install": ([], update_to(NEW), [None, NEW]),
    "update": ([OLDEST, OLD], update_to(NEW), [OLD, NEW]),
    "update that crashes": ([OLDEST, OLD], update_to(b"crash" + NEW), [OLD]),
    "update that hangs": ([OLDEST, OLD], update_to(b"hang" + NEW), [OLD]),
    "rollback": ([OLD, NEW], lambda pico: roll_back(pico.prompt()), [NEW, OLD]),
}


def cut_through(name, choose, seed):
    """Returns how many operations there were, and how many cuts left each allowed outcome."""
    history, change, allowed = CHANGES[name]
    pico = LittlefsPico()
    for code in history:
        pico.install(release(code))
        pico.power_on()
    for path, data in DATA.items():
        pico.write(path, data)
    before, operations = bytes(pico.flash.buffer), pico.flash.operations
    operations.clear()
    change(pico)
    assert pico.power_on() == allowed[-1]

    rng, outcomes = random.Random(seed), [0] * len(allowed)
    for number, torn in cuts(before, operations, choose(len(operations), rng), rng):
        pico = LittlefsPico(torn)
        running = pico.power_on()
        assert running in allowed, f"cut {number}"
        assert pico.power_on() == running, f"cut {number}"
        outcomes[allowed.index(running)] += 1
        if running != allowed[-1] or len(allowed) == 1:
            change(pico)
            assert pico.power_on() == allowed[-1], f"again after cut {number}"
        assert {path: pico.read(path) for path in DATA} == DATA, f"cut {number}"
    return len(operations), outcomes


@pytest.mark.parametrize("name", CHANGES)
def test_a_sample_of_cuts_leaves_the_old_firmware_or_the_new(name):
    def the_switch_and_some_more(count, rng):
        return {*range(count)[-12:], *rng.choices(range(count), k=8)}

    _, outcomes = cut_through(name, the_switch_and_some_more, seed=1)
    assert outcomes[0]


@pytest.mark.soak
@pytest.mark.parametrize("name", CHANGES)
def test_every_cut_leaves_the_old_firmware_or_the_new(name, capsys):
    runs = [cut_through(name, lambda count, _: range(count), seed) for seed in range(3)]
    operations = runs[0][0]
    outcomes = [sum(counts) for counts in zip(*(counts for _, counts in runs), strict=True)]
    with capsys.disabled():
        print(f"\n{name}: {operations} operations, each cut 3 ways; as before, changed: {outcomes}")
    assert sum(outcomes) == 3 * operations
