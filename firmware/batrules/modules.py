"""Loading a module by name, when it is first wanted."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

importer: Callable[[str], object] = __import__  # the Pico has one that spares its stack


def load(name: str) -> Any:
    # CPython's import is quick for a loaded module, and waits for one that a thread is loading.
    if importer is __import__ or name not in sys.modules:
        importer(name)
    return sys.modules[name]
