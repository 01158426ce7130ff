"""The odds trust each op's `@nature`, so it is held to what the op's code does."""

import ast
import inspect

import pytest

from batrules.ids import OPS
from batrules.skirmish import ops
from batrules.skirmish.engine import natures

# What an op has to name in order to have each nature.
SIGNS = {
    natures.DAMAGES: {
        "damage.inflict",
        "damage.deal",
        "healing.heal",
        "knockouts.remove",
        "Model.injury",
        "Model.stun",
    },
    natures.ATTACKS: {"attack.declare", "attack.launch", "attack.strike", "attack.land"},
    natures.ROLLS: {"skill_roll.start", "skill_roll.start_plain"},
}
# It adds to any count. Were it DAMAGES, a rule that only gives a marker would make odds inexact.
EXCUSED = {"models.add"}


def named_by(function, seen=()):
    """Each `name` and `module.name` in it, and in any function of the ops that it names."""
    found = set()
    for node in ast.walk(ast.parse(inspect.getsource(function))):
        match node:
            case ast.Name(name):
                meant = function.__globals__.get(name)
            case ast.Attribute(ast.Name(module), name):
                meant = getattr(function.__globals__.get(module), name, None)
            case _:
                continue
        found.add(ast.unparse(node))
        is_of_the_ops = inspect.isfunction(meant) and meant.__module__.startswith(ops.__name__)
        if is_of_the_ops and meant not in seen:
            found |= named_by(meant, (*seen, meant))
    return found


@pytest.mark.parametrize("nature", SIGNS)
def test_an_op_that_harms_or_rolls_says_so(nature):
    showing = {id for id, op in OPS.items() if named_by(op, (op,)) & SIGNS[nature]}
    assert showing
    assert showing - set(natures.ids_with(nature)) <= EXCUSED
