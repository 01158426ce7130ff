"""One box's status, read beside the pages, so that none of them has to wait for the box."""

import asyncio
import time
from contextlib import suppress

from batbox.archive import Archive
from batbox.errors import BatboxError
from batbox.link import Box
from batbox.reports.box_status import Survey, survey
from batbox.web.live.follower import Follower
from batbox.web.server.cable import Cable

_FRESH_SECONDS = 10  # for what the follower cannot see change, such as the free flash


class Surveyor:
    def __init__(self, cable: Cable, follower: Follower) -> None:
        self.last: Survey | None = None
        self._cable = cable
        self._follower = follower
        self._reading: asyncio.Task[None] | None = None
        self._read_at = 0.0
        self._seen: object = None

    def freshen(self) -> asyncio.Task[None]:
        """Read it again if it may have changed. The task is that of the latest reading."""
        follower = self._follower
        seen = follower.position, follower.trouble, follower.synced
        is_stale = seen != self._seen or time.monotonic() > self._read_at + _FRESH_SECONDS
        if not self._reading or (is_stale and self._reading.done()):
            self._seen, self._read_at = seen, time.monotonic()
            self._reading = asyncio.create_task(self.read())
        return self._reading

    async def read(self) -> None:
        with suppress(BatboxError):  # the follower says what is wrong with the box
            if self._follower.is_answered:
                self.last = await self._cable.use(self._survey)

    def _survey(self, box: Box) -> Survey:
        with Archive() as archive:
            return survey(box, archive, self.last)
