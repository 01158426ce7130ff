"""The one TOML parser.

It is rtoml rather than the standard library's, because most commands load the whole Compendium and
rtoml reads that eight times as fast.
"""

from importlib.resources.abc import Traversable
from typing import Any

import rtoml

Malformed = rtoml.TomlParsingError


def parse(text: str) -> dict[str, Any]:
    """Raises `Malformed`. For what a user wrote, `userfiles.parse_toml` explains that."""
    return rtoml.loads(text)


def bundled(file: Traversable) -> dict[str, Any]:
    """A file that comes with batbox."""
    return parse(file.read_text("utf-8"))
