"""Reading the files that people write: text, TOML and JSON, however their editor saved them.

Every failure is `Unusable`, and names the file, the place and the fix. `batbox.validation` then
checks what was read.
"""

import json
import re
from pathlib import Path
from typing import IO, Any

from batbox import toml
from batbox.errors import Unusable

SIZE_LIMIT = 1_000_000  # bytes, unless the caller allows more
MOST_PARTS = 150_000  # keys, values and tables; the TOML parser takes up to 700 bytes for each

_READABLE = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "cp1252"),
)
# A few names are too little text to be sure of a code page, so this one is only ever refused.
_CYRILLIC = "cp1251"
_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]|\x1a\\s*\\Z")
_FENCE = re.compile(r"\A\s*```\w*|```\s*\Z")  # copied along with an example
_JSON_SLIPS = re.compile(r'(?P<string>"(?:[^"\\\n]|\\.)*+"?)|//.*|,(?=\s{0,200}[\]}])')
_DOUBLE, _SINGLE = '"\u201c\u201d\u201e', "'\u2018\u2019"
# A string's closing quote is the one that a delimiter follows, so apostrophes stay in the text.
_END = r"(?=[ \t]*+(?:[,\]}=:.#]|$))"
# Whatever starts a token ends one, even a string that is never closed: no text is searched twice.
_TOKEN = re.compile(
    r"""(?P<long>\"\"\"|\'\'\')(?s:.*?)(?:(?P=long)|\Z)|#.*|\\."""
    rf'''|"(?:[^"\\\n]|\\.)*+"{_END}|'[^'\n]*+'{_END}'''
    rf"|[{_DOUBLE}](?P<double>.{{0,500}}?)[{_DOUBLE}]{_END}"
    rf"|[{_SINGLE}](?P<single>.{{0,500}}?)[{_SINGLE}]{_END}"
    rf"|[{_DOUBLE}{_SINGLE}].*"
    r"|(?P<truth>\b(?:True|TRUE|False|FALSE)\b)|(?P<minus>[\u2212\u2013](?=\d))",
    re.MULTILINE,
)
# By how the parser's message begins.
_TOML_FIXES = {
    "string values must be quoted": (
        'Put text in double quotes, as in kind = "melee", and a comma between the items of a list.'
    ),
    "duplicate key": "This key or table is there twice: keep one, or join the two.",
    "key with no value": "Write each line as key = value, and start a comment with #.",
    "unclosed array": "Put a comma between items, and close the list with ].",
    "missing comma between array": "Put a comma between items, and close the list with ].",
}
_TOML_OUTSIZED = re.compile("recursion|number overflowed")


def read_text(path: Path, limit: int = SIZE_LIMIT) -> str:
    """The file's text, with plain newlines."""
    try:
        with path.open("rb") as file:
            return read_stream(file, str(path), limit)
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else (error.strerror or str(error)).lower()
        raise Unusable(f"Cannot read {path}: {reason}.", "Check the file's name.") from None


def read_stream(stream: IO[bytes], name: str, limit: int = SIZE_LIMIT) -> str:
    """For text that is piped in; `name` is what errors call it."""
    data = stream.read(limit + 1)
    if len(data) > limit:
        fix = "Check that it is the right file."
        raise Unusable(f"{name} is larger than {limit:,} bytes.", fix)
    return decode(data, name)


def decode(data: bytes, name: str) -> str:
    """For text that came by another way than a file; `name` is what errors call it."""
    import chardet  # slow to load, and many commands read no file of the user's

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=(*_READABLE, _CYRILLIC), compat_names=False
    )
    if found["encoding"] == _CYRILLIC:
        raise Unusable(f"{name} is in an encoding that batbox does not read.", "Save it as UTF-8.")
    try:
        text = data.decode(found["encoding"] or "utf-8")  # none is named for a terminal's colours
    except UnicodeDecodeError:
        problem = f"{name} is not a plain text file, or is cut short."
        raise Unusable(problem, "Save it as plain text (UTF-8).") from None
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise Unusable(f"{name} is not a plain text file.", "Save it as plain text (UTF-8).")
    return tidied(text)


def tidied(text: str) -> str:
    """With plain newlines, and without what an editor or a chat app adds unseen."""
    return _INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")


def read_document(path: Path, limit: int = SIZE_LIMIT) -> dict[str, Any]:
    """A table of keys from a TOML or JSON file. Its content, not its name, says which."""
    text = _FENCE.sub("", read_text(path, limit))
    is_json = re.match(r"\s*(\{|//|\[\s*[{\]])", text)
    document = parse_json(text, str(path)) if is_json else parse_toml(text, str(path))
    if not isinstance(document, dict):
        raise Unusable(f"{path} holds a list.", "It should hold one object, in { and }.")
    if not document:
        raise Unusable(f"{path} is empty.", "Check that it is the right file, and was saved.")
    return document


def parse_toml(text: str, name: str) -> dict[str, Any]:
    _check_parts(text, name)
    text = _FENCE.sub("", text)
    try:
        try:
            return toml.parse(text)
        except toml.Malformed:
            return toml.parse(_straightened(text))
    except toml.Malformed as error:
        problem, _, place = str(error).partition(" at line ")
        if _TOML_OUTSIZED.search(problem):
            raise _outsized(name) from None
        last = text.rstrip().count("\n") + 1
        line = min(int(place.split()[0]), last) if place else last
        fixes = [fix for start, fix in _TOML_FIXES.items() if problem.startswith(start)]
        fix = fixes[0] if fixes else "Check its quotes, commas and brackets."
        problem = problem.removesuffix(", expected literal string")
        raise Unusable(f"{_place(name, text, line)}: {problem}.", fix) from None


def parse_json(text: str, name: str) -> Any:
    _check_parts(text, name)

    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if found.setdefault(key, value) is not value and found[key] != value:
                raise Unusable(f"{name}: the key {key!r:.60} is there twice.", "Keep one.")
        return found

    try:
        try:
            return json.loads(text, object_pairs_hook=once_each)
        except json.JSONDecodeError:
            tidied = _JSON_SLIPS.sub(lambda slip: slip["string"] or "", _straightened(text))
            return json.loads(tidied, object_pairs_hook=once_each)
    except json.JSONDecodeError as error:
        problem = f"{_place(name, text, error.lineno)}: {_lowered(error.msg.removesuffix(' at'))}."
        fix = "Check its quotes, commas and brackets, and that the file is whole."
        raise Unusable(problem, fix) from None
    except (RecursionError, ValueError):
        raise _outsized(name) from None


def _check_parts(text: str, name: str) -> None:
    if sum(map(text.count, ".,=[{")) > MOST_PARTS:
        problem = f"{name} has over {MOST_PARTS:,} keys, values and tables."
        raise Unusable(problem, "Check that it is the right file.")


def _straightened(text: str) -> str:
    """Undo a word processor's work on the delimiters, leaving strings and comments alone."""

    def straighten(token: re.Match[str]) -> str:
        if token.lastgroup in ("double", "single"):
            return '"{}"'.format(re.sub(r'(?<!\\)"', r'\\"', token[token.lastgroup]))
        return "-" if token["minus"] else token[0].lower() if token["truth"] else token[0]

    return _TOKEN.sub(straighten, _SPACES.sub(" ", text))


def _place(name: str, text: str, line: int) -> str:
    quoted = "".join(text.split("\n")[line - 1 : line]).strip()
    return f"{name}, line {line}" + (f" ({quoted})" if 0 < len(quoted) <= 60 else "")


def _outsized(name: str) -> Unusable:
    problem = f"{name} nests too deeply, or holds a number that is too long."
    return Unusable(problem, "Check that it is the right file.")


def _lowered(message: str) -> str:
    return message[:1].lower() + message[1:]
