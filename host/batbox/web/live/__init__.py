"""Following the game on the box, and playing into it from a phone."""
