"""Whose turn it is, and the actions that a model takes in it."""
