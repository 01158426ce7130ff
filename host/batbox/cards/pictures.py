"""The pictures that the app's file points to, fetched into the data folder."""

import hashlib
import io
import math
import os
import string
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, urlsplit

from batbox.cards import official
from batbox.cards.model import Pictures
from batbox.download import Busy, Progress, download
from batbox.errors import BatboxError, Failed
from batbox.home import folder, home
from batbox.saving import write_whole

LARGEST = 10_000_000  # bytes
MOST_PIXELS = 25_000_000
MOST_FAILURES = 5  # in a row
PAUSE = 0.5  # seconds between two requests
USUAL_WAIT = 30  # seconds, when a busy server does not say how long
LONGEST_WAIT = 300  # seconds; rather than wait longer, it stops
MEDIA_TYPES = {"png": "image/png", "jpg": "image/jpeg", "webp": "image/webp"}  # by ending

_ENDINGS = {"PNG": "png", "JPEG": "jpg", "MPO": "jpg", "WEBP": "webp"}  # by Pillow's name
_FOLDER = "pictures"
_TICK = 0.1  # seconds between two chances to stop
_LATER = "The pictures so far are kept, and the next try goes on from there."


@dataclass
class Fetched:
    count: int = 0
    failures: list[str] = field(default_factory=list)


def place() -> Path:
    return home() / _FOLDER


def _key(address: str) -> str:
    """A picture's file is named after its address, which the app changes with the picture."""
    return hashlib.sha256(address.encode(errors="replace")).hexdigest()[:20]


def file_of(address: str) -> str:
    """The name of its file in `place()`, or "" if it has not been fetched."""
    start, inside = _key(address), str(place())
    names = (f"{start}.{ending}" for ending in MEDIA_TYPES)
    return next((name for name in names if os.path.isfile(os.path.join(inside, name))), "")


def site(pictures: Pictures) -> str:
    """Where the file came from. One that was at hand is taken for a saved copy of the app's.

    So a file from a stranger cannot send the laptop anywhere that the app's own would not.
    """
    return urlsplit(pictures.source or official.ADDRESS).netloc.lower()


def is_own(pictures: Pictures, address: str) -> bool:
    """Whether it is on the file's own host and port, and as well protected as the file was."""
    schemes = ("https", urlsplit(pictures.source or official.ADDRESS).scheme)
    with suppress(ValueError):
        parts = urlsplit(address)
        return parts.scheme in schemes and parts.netloc.lower() == site(pictures)
    return False


def listed(pictures: Pictures) -> list[str]:
    """The objective cards come first, since their text is nowhere else."""
    return list(dict.fromkeys([*pictures.objectives.values(), *pictures.characters.values()]))


class Fetcher:
    """From one try to the next, it remembers what failed and how long it was asked to wait."""

    def __init__(self) -> None:
        self._failed: dict[str, float] = {}  # when, by address
        self._not_before: dict[str, float] = {}  # by site

    def fetch(self, pictures: Pictures, progress: Progress, tell: Callable[[str], None]) -> Fetched:
        """Those that are not here yet, one at a time. `progress` may raise, to stop it."""
        wanted = [address for address in listed(pictures) if is_own(pictures, address)]
        fetched, in_a_row = Fetched(), 0
        waiting = [address for address in wanted if not file_of(address)]
        # A few that are gone for good must not stop every later try before it reaches the rest.
        waiting.sort(key=lambda address: self._failed.get(address, 0))

        def report(*_: int) -> None:
            progress(len(wanted) - len(waiting), len(wanted))

        while waiting:
            self._wait(site(pictures), report, tell)
            address, pause = waiting[0], PAUSE
            try:
                data, ending = _picture(pictures, address, report)
            except Busy as busy:
                pause = max(PAUSE, USUAL_WAIT if busy.seconds is None else busy.seconds)
                in_a_row, problem = in_a_row + 1, busy.problem
            except BatboxError as error:
                report()  # raises again if it was no failure, but a stop
                self._failed[waiting.pop(0)] = time.time()
                in_a_row, problem = in_a_row + 1, error.problem
                fetched.failures.append(problem)
            else:
                write_whole(folder(_FOLDER) / f"{_key(waiting.pop(0))}.{ending}", data)
                fetched.count, in_a_row = fetched.count + 1, 0
            finally:
                self._not_before[site(pictures)] = time.monotonic() + pause
            if in_a_row == MOST_FAILURES and waiting:
                raise Failed(f"It stopped after {in_a_row} failures in a row. {problem}", _LATER)
        return fetched

    def _wait(self, host: str, report: Callable[[], None], tell: Callable[[str], None]) -> None:
        until = self._not_before.get(host, 0)
        seconds = until - time.monotonic()
        if seconds > LONGEST_WAIT:
            minutes = math.ceil(seconds / 60)
            raise Failed(f"{host} asks to be left alone for {minutes} minutes.", _LATER)
        if is_asked := seconds > PAUSE:
            tell(f"{host} is busy. Waiting for {math.ceil(seconds)} s.")
        report()
        while (left := until - time.monotonic()) > 0:
            time.sleep(min(_TICK, left))
            report()
        if is_asked:
            tell("")


def _picture(pictures: Pictures, address: str, progress: Progress) -> tuple[bytes, str]:
    """Its bytes, and the ending for its file."""
    from PIL import Image  # slow to load

    asked = quote(address, safe=string.punctuation, errors="replace")
    data = download(asked, LARGEST, "", progress, lambda onward: is_own(pictures, onward)).data
    # Pillow raises errors of many kinds for a damaged file.
    with (
        suppress(Exception),
        Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as image,
    ):
        if image.width * image.height <= MOST_PIXELS:
            image.load()
            return data, _ENDINGS[str(image.format)]
    raise Failed(f"{address} is not a whole PNG, JPEG or WebP picture of a usable size.")
