"""Fetching a file from the web. One that stops short is an error."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from batbox.errors import Failed, Unusable

_PATIENCE = 30  # seconds without a byte
_PIECE = 1 << 16
_TOO_MANY_REQUESTS, _UNAVAILABLE = 429, 503

Progress = Callable[[int, int], None]  # so many of so many, or of 0 if that is not known


class Download(NamedTuple):
    data: bytes
    surely_whole: bool  # not if the server marked the end only by closing the connection


class Busy(Failed):
    """The server wants to be left alone for a while."""

    def __init__(self, problem: str, fix: str, seconds: float | None) -> None:
        super().__init__(problem, fix)
        self.seconds = seconds  # if it said


def download(
    address: str,
    limit: int,
    fix: str,
    progress: Progress = lambda done, total: None,
    may_ask: Callable[[str], bool] = lambda address: True,
) -> Download:
    """`fix` tells the user another way to get the file. `may_ask` judges each redirect."""
    import http.client
    import urllib.error
    import urllib.request

    class Redirects(urllib.request.HTTPRedirectHandler):
        def redirect_request(self, request: Any, reply: Any, *rest: Any) -> Any:
            reply.close()  # or its body would be read, however long it is
            *_, onward = rest
            if not may_ask(onward):
                raise Failed(f"Cannot download {address}: it leads to another site.", fix)
            return super().redirect_request(request, reply, *rest)

    try:
        request = urllib.request.Request(address, headers={"User-Agent": "batbox"})
        with urllib.request.build_opener(Redirects).open(request, timeout=_PATIENCE) as reply:
            data, promised = bytearray(), reply.length
            while max(len(data), promised or 0) <= limit and (piece := reply.read1(_PIECE)):
                data += piece
                progress(len(data), promised or 0)
            if max(len(data), promised or 0) > limit:
                raise Unusable(f"{address} is larger than {limit:,} bytes.", "Check the address.")
            if len(data) < (promised or 0):
                raise http.client.IncompleteRead(b"")
            return Download(bytes(data), promised is not None or reply.chunked)
    except http.client.IncompleteRead:
        raise Failed(f"Cannot download {address}: it was cut short.", fix) from None
    except (ValueError, http.client.InvalidURL) as error:
        raise Unusable(f"{address} is not an address: {error}.") from None
    except urllib.error.HTTPError as error:
        error.close()
        problem = f"Cannot download {address}: {error}."
        wait = _seconds(error.headers.get("Retry-After", ""))
        if error.code == _TOO_MANY_REQUESTS or (error.code == _UNAVAILABLE and wait is not None):
            raise Busy(problem, fix, wait) from None
        raise Failed(problem, fix) from None
    except (OSError, http.client.HTTPException) as error:
        reason = getattr(error, "reason", error)
        raise Failed(f"Cannot download {address}: {reason}.", fix) from None


def _seconds(retry_after: str) -> float | None:
    """The header gives a number of seconds, or a date."""
    import time
    from email.utils import parsedate_to_datetime

    if retry_after.strip().isdecimal():
        return float(retry_after.strip()[:9])
    with suppress(ValueError, OverflowError):
        return max(0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    return None
