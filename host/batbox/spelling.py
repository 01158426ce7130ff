"""Finding what a misspelt word was meant to be.

Each function imports RapidFuzz for itself, so that a command with no misspelling never loads it.
"""

from collections.abc import Iterable, Mapping

_WORTH_SUGGESTING = 60  # as a `likeness`
_LONGEST = 200  # characters that are compared


def likeness(one: str, other: str) -> float:
    """From 0, for no letter in common, to 100 for the same text."""
    from rapidfuzz import fuzz

    return fuzz.ratio(one, other)


def nearest(written: str, words: Iterable[str], least: float = _WORTH_SUGGESTING) -> list[str]:
    """The words that have at least this likeness to what was written, the nearest first."""
    scores = {word: likeness(written[:_LONGEST], word) for word in words}
    return sorted((word for word in scores if scores[word] >= least), key=lambda w: -scores[w])


def nearest_in_part(written: str, names: Iterable[str], most: int) -> list[str]:
    """The nearest names, however far they are. A part counts: "owls" is near "Court of Owls"."""
    from rapidfuzz import process

    found = process.extract(written, list(names), processor=str.casefold, limit=most)
    return [name for name, _score, _place in found]


def suggestion(written: str, spellings: Mapping[str, str], most: int = 1) -> str:
    """A question such as "Did you mean Sharp?", or "" if nothing is near.

    `spellings` maps each form that is compared to the name that is shown for it.
    """
    return did_you_mean(spellings[word] for word in nearest(written, spellings)[:most])


def did_you_mean(names: Iterable[str]) -> str:
    """The question that offers the first three of these, or "" if there are none."""
    offered = list(dict.fromkeys(names))[:3]
    return f"Did you mean {' or '.join(offered)}?" if offered else ""
