"""Work that outlasts a request, such as an update. A page starts it, and polls for how it goes."""

import asyncio
import traceback
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from aiohttp import web

from batbox.errors import BatboxError, Failed

T = TypeVar("T")


class Stopped(Failed):
    pass


@dataclass
class Job(Generic[T]):
    """Its work may call `progress` and `tell` from any thread."""

    title: str
    done: int = 0
    total: int = 0  # 0 until it is known
    news: list[str] = field(default_factory=list)
    result: T | None = None
    error: BatboxError | None = None
    is_running: bool = True
    can_stop: bool = True
    should_stop: bool = False
    is_waiting: bool = False  # for something that it can be told to do without
    should_hurry: bool = False

    def progress(self, done: int, total: int) -> None:
        """This is also where work ends that has been asked to stop."""
        self.done, self.total = done, total
        self.end_if_stopped()

    def end_if_stopped(self) -> None:
        if self.should_stop:
            raise Stopped("It was stopped.")

    def tell(self, line: str) -> None:
        self.news.append(line)


class Jobs:
    """The last job of each subject, such as a table or the cards. A subject runs one at a time."""

    def __init__(self) -> None:
        self._last: dict[str, Job[object]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def last(self, subject: str) -> Job[object] | None:
        return self._last.get(subject)

    def require_idle(self, subject: str) -> None:
        if (earlier := self.last(subject)) and earlier.is_running:
            raise Failed(f"{earlier.title} has not finished yet.", "Wait for it.")

    def start(
        self, subject: str, title: str, work: Callable[[Job[object]], Awaitable[object]]
    ) -> None:
        self.require_idle(subject)
        job = self._last[subject] = Job[object](title)
        task = asyncio.create_task(_run(job, work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def stop_all(self, app: web.Application) -> None:
        for job in self._last.values():
            job.should_stop = True
        await asyncio.gather(*self._tasks)


JOBS = web.AppKey("jobs", Jobs)


async def _run(job: Job[object], work: Callable[[Job[object]], Awaitable[object]]) -> None:
    try:
        job.result = await work(job)
    except BatboxError as error:
        job.error = error
    except Exception as crash:  # or the page would wait for ever
        traceback.print_exception(crash)
        job.error = Failed(f"batbox itself went wrong: {crash!r}.", "Please report this.")
    finally:
        job.is_running = False
