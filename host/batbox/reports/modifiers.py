"""An attack plan's numbers in words, for the odds and the live table."""

_ALL = 99  # the amount of a modifier that says "all"
_COUNTED = ("dice", "roll", "hit", "attacks", "defense", "strength", "soften", "soak", "share")


def face_needed(need: int) -> str:
    """A 1 always fails and a 6 always succeeds."""
    return f"{min(6, max(2, need))}+"


def worded(stat: str, amount: int | list[str]) -> str:
    words = "attack dice" if stat == "share" else stat.replace("_", " ")
    if isinstance(amount, list):
        return f"{words}: {', '.join(amount)}"
    if stat.startswith("reroll_"):
        dice = words if stat == "reroll_hits" else f"{words} dice"
        return f"{dice}: {'all' if amount >= _ALL else amount}"
    if stat in ("strength_is", "strength_always"):
        return f"Strength {amount}+"
    if stat == "critical":
        return f"Critical on {6 - amount}+"
    if stat.endswith(_COUNTED) and not stat.startswith("no_"):
        return f"{amount:+} {words}"
    return words if amount == 1 else f"{words} {amount}"
