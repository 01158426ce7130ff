"""Helping a player to build a crew, and showing the result."""
