"""The sequence of play: setup, then Take the Lead, Raise the Plan, Execute and Recount."""
