"""The committed table card is today's, and fits one sheet."""

from tools import card

A4, LETTER = (210, 297), (215.9, 279.4)


def test_the_card_is_printed_from_todays_words_and_screens():
    is_current = card.title(card.page()).encode() in card.CARD.read_bytes()
    assert is_current, "run: make card"


def test_the_card_is_one_page_on_a4_and_on_letter():
    [(width, height)] = card.page_sizes(card.CARD.read_bytes())
    assert width <= min(A4[0], LETTER[0])
    assert height <= min(A4[1], LETTER[1])
