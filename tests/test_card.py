"""The committed table card is today's, fits one sheet, and quotes the box truly."""

import re

from batbox.games import bundled_packs
from tests.batdevice.player import Player
from tools import card

A4, LETTER = (210, 297), (215.9, 279.4)


def test_the_card_is_printed_from_todays_words_and_screens():
    is_current = card.title(card.page()).encode() in card.CARD.read_bytes()
    assert is_current, "run: make card"


def test_the_card_is_one_page_on_a4_and_on_letter():
    [(width, height)] = card.page_sizes(card.CARD.read_bytes())
    assert width <= min(A4[0], LETTER[0])
    assert height <= min(A4[1], LETTER[1])


def with_crews():
    player = Player()
    player.box.give_starters(bundled_packs())
    player.press("next right next")
    for _ in range(40):
        if "actions" in player.lines[7]:
            return player
        player.press("roll" if "ROLL" in player.lines[7] else "next")
    raise AssertionError(f"the board never showed: {player.lines}")


def all_of(player):
    """A screen's text, turned through to its end."""
    return " ".join([player.text, *(player.press("right").text for _ in range(24))])


def test_the_presses_that_it_gives_lead_to_the_words_that_it_quotes(playing):
    shown = [
        all_of(Player()),
        all_of(Player().press("roll menu")),
        all_of(Player().press("menu").choose("Settings").choose("Dice")),
        all_of(playing.press("next undo menu")),
        all_of(with_crews().press("ok")),
        all_of(with_crews().press("ok ok next")),
        all_of(with_crews().press("a a a")),
    ]
    quoted = re.findall("<samp>([^<]+)</samp>", card.SOURCE.read_text(encoding="utf-8"))
    assert quoted
    assert [words for words in quoted if not any(words in text for text in shown)] == []
