"""Reading the files that people write: text, TOML and JSON, however their editor saved them.

Every failure is `Unusable`, and names the file, the place and the fix. `batbox.validation` then
checks what was read.
"""

import codecs
import json
import re
from pathlib import Path
from typing import Any

from batbox import toml
from batbox.errors import Unusable

SIZE_LIMIT = 1_000_000  # bytes, unless the caller allows more

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # begins with UTF-16's mark, so it goes first
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]|\x1a\\s*\\Z")
_FENCE = re.compile(r"\A\s*```\w*|```\s*\Z")  # copied along with an example
_JSON_SLIPS = re.compile(r'(?P<string>"(?:[^"\\\n]|\\.)*"?)|//.*|,(?=\s{0,200}[\]}])')
_DOUBLE, _SINGLE = '"\u201c\u201d\u201e', "'\u2018\u2019"
# A string's closing quote is the one that a delimiter follows, so apostrophes stay in the text.
_END = r"(?=[ \t]*(?:[,\]}=:.#]|$))"
_TOKEN = re.compile(
    rf'''"""(?s:.*?)"""|\'\'\'(?s:.*?)\'\'\'|"(?:[^"\\\n]|\\.)*"{_END}|'[^'\n]*'{_END}|#.*'''
    rf"|[{_DOUBLE}](?P<double>.{{0,500}}?)[{_DOUBLE}]{_END}"
    rf"|[{_SINGLE}](?P<single>.{{0,500}}?)[{_SINGLE}]{_END}"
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
            data = file.read(limit + 1)
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else (error.strerror or str(error)).lower()
        raise Unusable(f"Cannot read {path}: {reason}.", "Check the file's name.") from None
    if len(data) > limit:
        raise Unusable(
            f"{path} is larger than {limit:,} bytes.", "Check that it is the right file."
        )
    return decode(data, str(path))


def decode(data: bytes, name: str) -> str:
    """For text that came by another way than a file; `name` is what errors call it."""
    text = "\0"
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
            break
        except UnicodeDecodeError:
            continue
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise Unusable(f"{name} is not a plain text file.", "Save it as plain text (UTF-8).")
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


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    if b"\0" in data[:2]:  # UTF-16 with no mark: an ASCII letter's other byte is zero
        return ["utf-16-le" if data[0] else "utf-16-be"]
    return ["utf-8", "cp1252"]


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
