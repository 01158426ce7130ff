"""The table of names at the head of a `.mpy`. MicroPython keeps each one for ever, once loaded."""

import ast
import io
from collections.abc import Iterable

_HEADER = 4  # bytes
_LONGEST = 255


def names_in(mpy: bytes) -> list[str]:
    return _read(mpy)[0]


def texts_in(source: str) -> list[str]:
    """The module's strings. One that is a name takes half the heap, and compares at once."""
    tree = ast.parse(source)
    notes = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    found = [n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and id(n) not in notes]
    return [text for text in found if isinstance(text, str) and len(text.encode()) <= _LONGEST]


def with_names(mpy: bytes, names: Iterable[str]) -> bytes:
    """The same module, which also makes these names as it loads."""
    own, count, start, end = _read(mpy)
    added = [name.encode() for name in sorted(set(names) - set(own))]
    entries = b"".join(_number(len(name) << 1) + name + b"\0" for name in added)
    return mpy[:_HEADER] + _number(count + len(added)) + mpy[start:end] + entries + mpy[end:]


def _read(mpy: bytes) -> tuple[list[str], int, int, int]:
    """The names spelt out, the count of all, where that count ends and where the table does."""
    file = io.BytesIO(mpy)
    file.seek(_HEADER)
    count, start, names = _next_number(file), file.tell(), []
    _next_number(file)  # of constants
    for _ in range(count):
        length, built_in = divmod(_next_number(file), 2)
        if not built_in:
            names.append(file.read(length + 1)[:-1].decode())
    return names, count, start, file.tell()


def _next_number(file: io.BytesIO) -> int:
    value = 0
    while (byte := file.read(1)[0]) & 0x80:
        value = value << 7 | byte & 0x7F
    return value << 7 | byte


def _number(value: int, more: int = 0) -> bytes:
    return (_number(value >> 7, 0x80) if value >> 7 else b"") + bytes([value & 0x7F | more])
