"""Names cut down to the box's nine characters."""

import pytest

from batbox.crews.packing.short_names import WIDTH, shorten
from tests.batbox.crews.hiring_hall import real_library


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Ra's Al Ghul", "Ra's"),
        ("Poison Ivy", "PoisonIvy"),
        ("Harley Quinn (Bombshell)", "H.Quinn"),
        ("Calendar Man", "Calendar"),
        ("Alfred Pennyworth", "Alfred"),
        ("The Batman Who Laughs", "Laughs"),
        ("Deathstroke (The Terminator)", "Deathstr."),
        ("Black Mask Thug 3", "Thug 3"),
        ("Gangster 7", "Gangster7"),
        ("Weasel (The Suicide Squad", "Weasel"),
    ],
)
def test_a_long_name_keeps_whole_words_where_it_can(name, short):
    assert shorten([name]) == [short]


def test_editions_go_by_their_initials_and_twins_by_number():
    crew = ["Batman", "Batman (Arkham Knight)", "Batman (Red Rain)", "Joker Thug", "Joker Thug"]
    assert shorten(crew) == ["Batman", "Batman AK", "Batman RR", "JokerTh.1", "JokerTh.2"]


@pytest.mark.parametrize(
    "name", ["", "(", "The ", "The (x)", "# 1", "a's b's c's d's e's", "é" * 30]
)
def test_any_text_gives_two_names_that_fit(name):
    first, second = shorten([name, name])
    assert first != second
    assert max(len(first), len(second)) <= WIDTH


def test_no_two_real_cards_share_a_name_on_the_screen():
    names = shorten(sorted({card.alias for card in real_library().characters}))
    assert len({name.lower() for name in names}) == len(names)
    assert max(map(len, names)) <= WIDTH
