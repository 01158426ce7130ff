"""Looking up a name that a mission gives to something of its own, such as a tile or a counter."""

from collections.abc import Iterable

from batbox import spelling
from batbox.crews.packing.short_names import plain
from batbox.errors import Unusable


def one_of(written: str, names: Iterable[str], where: str) -> str:
    """The name that was written, whatever its case."""
    known = {name.casefold(): name for name in names}
    wanted = plain(written).casefold()
    if wanted in known:
        return known[wanted]
    fix = spelling.suggestion(wanted, known) or f"Use one of: {', '.join(known.values())}."
    raise Unusable(f"{where}: {written!r:.60} is not known.", fix if known else "Declare it first.")
