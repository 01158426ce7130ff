"""The compiler judges a declaration by its structure."""

import pytest

from batbox.compendium.declarations import _has_role
from batbox.compendium.terms import Terms


@pytest.mark.parametrize(
    ("when", "has_role"),
    [
        ("melee and not defending", True),
        ("causing", True),
        ("ask('Is it attacking from above')", False),
        ("purpose == 'defending'", False),
    ],
)
def test_only_a_condition_gives_a_role(when, has_role):
    assert _has_role(Terms(lambda name: [name], str).conditions(when)) == has_role
