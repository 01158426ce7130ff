"""Names that fit the box's screen, no two of them alike."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from anyascii import anyascii

WIDTH = 9
_EPITHETS = ("al", "of", "the", "who")  # each starts what can be left off a name
_SLIGHT = 3  # letters; a word this short, such as "Man", names no one by itself


def plain(text: str) -> str:
    """The text in the letters that the box's font has."""
    letters = text if text.isascii() else anyascii(unicodedata.normalize("NFC", text))
    return " ".join("".join(c for c in letters if c.isprintable() or c.isspace()).split())


def card_name(name: str) -> str:
    """What the box calls an objective card. The app adds a crew's name in brackets."""
    return plain(name).split(" (")[0]


def shorten(names: Sequence[str], width: int = WIDTH) -> list[str]:
    """Each name's most natural short form that no other name shares; twins are numbered."""
    whole = [plain(name) for name in names]
    if len({name.lower() for name in whole if 0 < len(name) <= width}) == len(names):
        return whole
    forms = {name: list(_forms(plain(name) or "?", width)) for name in names}
    chosen: dict[str, str] = {}
    for name in sorted(forms, key=len):
        others = {
            forms[other][0].lower() for other in forms if other != name and len(other) >= len(name)
        }
        taken = {short.lower() for short in chosen.values()}
        fits = forms[name][0] == plain(name)
        free = [
            f for f in forms[name] if f.lower() not in taken and (fits or f.lower() not in others)
        ]
        chosen[name] = (free or forms[name])[0]
    counts = Counter(chosen[name].lower() for name in names)
    found: list[str] = []
    for name in names:
        short, number = chosen[name], 0
        while short.lower() in map(str.lower, found) or (not number and counts[short.lower()] > 1):
            number += 1
            short = tagged(chosen[name], str(number), width)
        found.append(short)
    return found


def _forms(name: str, width: int) -> Iterator[str]:
    """Best first. Whole words read better than pieces, and a word that is cut ends in a stop."""
    bare = re.sub(r"^The |\s*\(.*", "", name).strip() or name
    *words, last = bare.split()
    if words and re.fullmatch(r"#?\w{1,2}", last) and not last.istitle():
        forms = [tagged(_stem(words, width - 1), last.lstrip("#"), width)]  # "Cop 2"
    else:
        forms = list(_phrases([*words, last], width))
    editions = ["".join(re.findall(r"\b(?!The\b)\w", text)) for text in name.split("(")[1:]]
    by_edition = [tagged(forms[0], edition[:2], width) for edition in editions if edition]
    # Editions with one initial, such as The Clown and The Criminal, go by their own word.
    titled = re.findall(r"\(The (\w+)\)$", name)
    for form in (name, bare, forms[0], *by_edition, *forms[1:], *titled, _cut(bare, width)):
        if len(form) <= width:
            yield form


def _stem(words: list[str], width: int) -> str:
    """A numbered model goes by what it is: the last word, whole if it can be."""
    return " ".join(words) if len(" ".join(words)) < width else words[-1]


def _phrases(words: list[str], width: int) -> Iterator[str]:
    """What people would call it, ending with one that is sure to fit."""
    ends = [n for n, word in enumerate(words) if n and word.lower() in _EPITHETS]
    own = words[: ends[0]] if ends else words
    forms = [" ".join(words)]
    if ends and words[ends[0]].lower() == "who":  # or it would pass for the plain hero
        forms.append(words[-1])
    forms.append(" ".join(own))
    if len(own) == 2 and "'" not in own[0] and all(word[0].isupper() for word in own):
        forms.append("".join(own))
    forms += [" ".join(own[start:]) for start in range(1, len(own) - 1) if own[start][0].isupper()]
    if len(own) == 2 and own[0].isalpha() and len(own[1]) > _SLIGHT:
        forms.append(f"{own[0][0]}.{own[1]}")
    weighty = [word for word in (*reversed(own), *words[len(own) + 1 :]) if len(word) > _SLIGHT]
    weighty = [word for word in weighty if not word.endswith(("'s", "."))] or own[-1:]
    forms += weighty
    yield from (form for form in forms if len(form) <= width)
    yield _cut(weighty[0], width)


def tagged(stem: str, tag: str, width: int) -> str:
    """With a number or an edition's initials after it."""
    room = width - len(tag)
    if len(stem) < room or (len(stem) == room and tag.isdigit() and stem[-1].isalpha()):
        return stem + " " * (len(stem) < room) + tag
    return f"{stem[: room - 1].rstrip(' .')}.{tag}"


def _cut(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1].rstrip(" .") + "."
