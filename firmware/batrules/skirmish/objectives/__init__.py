"""Objective cards, whether the players hold them or the box runs the decks.

A card is its place in the crew's list, from 1. UNLISTED is a printed card that the list lacks.
"""
