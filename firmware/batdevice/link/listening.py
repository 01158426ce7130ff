"""Taking in requests and sending replies. The handlers load when a laptop first speaks."""

from __future__ import annotations

from batrules.formats.lines import DamagedLine, unseal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from batdevice.board import Board
    from batdevice.link.requests import Requests
    from batdevice.table import Table

REQUEST_LIMIT = 512
REPLY_LIMIT = 2048

# Passes of the main loop to stay busy after any traffic, so that it does not sleep in mid-sync.
_EAGER_PASSES = 50
_QUIET_PASSES = 2000  # more of them, a few seconds' worth, and the laptop has finished


class Link:
    def __init__(self, board: Board, table: Table) -> None:
        self._board = board
        self._table = table
        self._inbox = memoryview(bytearray(REQUEST_LIMIT))
        self._outbox = memoryview(bytearray(REPLY_LIMIT))
        self._received = 0
        self._scanned = 0  # this much of the inbox holds no newline
        self._too_long = False
        self._sent = self._reply_size = 0
        self._eager, self._eagerness = 0, _EAGER_PASSES
        self._requests: Requests | None = None
        self._play: dict[str, Any] | None = None  # a request to play a step

    @property
    def inflating(self) -> bool:
        return bool(self._requests and self._requests.reader)

    def poll(self) -> bool:
        """Do a little work without waiting. True while the main loop should not sleep."""
        if self._send() if self._sent < self._reply_size else self._receive():
            self._eager = self._eagerness
        elif self._eager > -_QUIET_PASSES:
            self._eager -= 1
        elif self._requests:
            self._requests.rest()
        if self._play:  # answered from here, since the rules need the stack that reading it took
            request, self._play = self._play, None
            from batdevice.link.playing import answer

            self._reply_size = answer(self._table, request, self._outbox)
        return self._eager > 0

    def _send(self) -> bool:
        before = self._sent
        while self._sent < self._reply_size:
            count = self._board.serial.write(self._outbox[self._sent : self._reply_size])
            if not count:
                return self._sent > before
            self._sent += count
        if self._requests:
            self._requests.after_reply()
        return True

    def _receive(self) -> bool:
        inbox = self._inbox
        if self._scanned == self._received:
            self._received += self._board.serial.read_into(
                inbox[self._received :] if self._received else inbox  # a slice makes garbage
            )
            if self._scanned == self._received:
                return False
        held = bytes(inbox[: self._received])
        end = held.find(b"\n", self._scanned) + 1
        if end:
            self._received -= end
            self._scanned = 0
            inbox[: self._received] = held[end:]
            if end > 1 and not self._too_long:  # a laptop starts each request with a newline
                self._answer(held[:end])
            self._too_long = False
        elif self._received == REQUEST_LIMIT:
            self._received = self._scanned = 0
            self._too_long = True
        else:
            self._scanned = self._received
        return True

    def _answer(self, line: bytes) -> None:
        try:
            request = unseal(line)
            if not self._requests:
                from batdevice.link.requests import Requests

                self._requests = Requests(self._board, self._table)
            self._sent = self._reply_size = 0
            ask = request.get("ask") if isinstance(request, dict) else ""
            # A watch comes all evening, and must leave the main loop time for its idle work.
            self._eagerness = 1 if ask == "watch" else _EAGER_PASSES
            if ask == "play":
                self._play = request
            else:
                self._reply_size = self._requests.answer(request, self._outbox)
        except (DamagedLine, MemoryError):
            pass  # noise gets no reply, and a laptop asks again
