"""An attack plan's numbers in words, for the odds and the live table."""

_ALL = 99  # the amount of a modifier that says "all"
_COUNTED = ("dice", "roll", "hit", "attacks", "defense", "strength", "share")
# Those whose names would mean nothing to a player.
_SPELT_OUT = {
    "aimed_dice": "{} of the attack dice hit on 2+",
    "combo": "one more hit for every two",
    "double_blocks": "it takes two blocks to stop a hit",
    "ignore_stun": "ignores {} Stun",
    "numb": "never KO: at its Willpower, Stun becomes Injury",
    "shrug": "ignores {} of the damage",
    "soak": "ignores {} of the damage each round",
    "soften": "ignores {} of the damage, but never all",
    "spare_ko": "no extra Injury on a KO target",
    "steady": "loses no dice for moving",
    "strength_always": "Strength {}+",
    "strength_is": "Strength {}+",
    "strength_last": "attack dice are lost before Strength dice",
    "sustained_blocks": "one more block for every two",
    "to_injury": "Stun becomes Injury",
    "to_stun": "Injury becomes Stun",
    "unflinching": "never KO: Stun past Willpower becomes Injury",
}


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
    if stat in _SPELT_OUT:
        return _SPELT_OUT[stat].format(amount)
    if stat == "critical":
        return f"Critical on {6 - amount}+"
    if stat.endswith(_COUNTED) and not stat.startswith("no_"):
        return f"{amount:+} {words}"
    return words if amount == 1 else f"{words} {amount}"
