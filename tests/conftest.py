"""Fixtures for any test that needs a box or a browser."""

import os

import pytest

from tests.batdevice.player import OPENING_FACES, TO_THE_BOARD, Player


@pytest.fixture
def player():
    """At a blank box."""
    return Player()


@pytest.fixture
def playing():
    """In round 1 of Batman against Joker, six models each, with Batman to act."""
    return Player().load(*OPENING_FACES).press(TO_THE_BOARD)


@pytest.fixture(scope="module")
def browser():
    from tests.batbox.sim.browser import NO_CHROMIUM, chromium, find_chromium  # a slow import

    if not find_chromium():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(NO_CHROMIUM)
    with chromium() as browser:
        yield browser
