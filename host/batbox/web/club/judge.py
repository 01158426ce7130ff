"""The card library and its verdicts on crew files, kept from one request to the next."""

import threading
from functools import lru_cache
from pathlib import Path

from batbox import userfiles
from batbox.cards.library import Library
from batbox.crews.building.offers import Offers
from batbox.crews.crew import Crew
from batbox.crews.files import crew_file
from batbox.crews.legality.check import Verdict
from batbox.home import home

_VERDICTS_KEPT = 2000
_LOADING = threading.Lock()

_Stamp = tuple[Path, int, int, int]  # differs once a file has been saved again


class Judge:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.offers = Offers(self.library)
        self._judged = lru_cache(_VERDICTS_KEPT)(self._judge)

    def crew(self, path: Path) -> Crew:
        document = userfiles.read_document(path)
        return crew_file.crew_from(document, path.name, self.library, path.stem)

    def verdict(self, path: Path) -> Verdict:
        return self._judged(path, _stamp(path))

    def _judge(self, path: Path, stamp: _Stamp) -> Verdict:
        return self.offers.verdict(self.crew(path))


def judge() -> Judge:
    """A new one once the cards have changed, whether on a page or by a command."""
    with _LOADING:
        return _for(home(), tuple(map(_stamp, sorted(home().glob("cards/*.json")))))


@lru_cache(1)
def _for(home: Path, cards: tuple[_Stamp, ...]) -> Judge:
    return Judge(Library.load())


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:  # reading it will say what is wrong
        return path, 0, 0, 0
    return path, status.st_ino, status.st_mtime_ns, status.st_size
