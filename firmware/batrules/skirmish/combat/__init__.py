"""Attacks, skill rolls, damage and effects, and what they do to a model."""
