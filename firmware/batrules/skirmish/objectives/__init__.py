"""Objective cards, whether the players hold them or the box runs the decks.

A `card` is a number: its place in the crew's list, from 1. UNLISTED is a printed card that the list
lacks. A `face` is what is printed on a card, as an `Objective`.
"""
