"""What the Box page's buttons do. Each is a job that runs the code of the command of its name."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from batbox.archive import Archive
from batbox.archive import sync as archiving
from batbox.backup import outcomes as backup_outcomes
from batbox.backup import sources, taking
from batbox.errors import BatboxError, Failed
from batbox.flash import flash, rollback
from batbox.flash.building.release import build_release
from batbox.flash.installing import bootsel, outcomes
from batbox.flash.installing.checkup import Finding, examine
from batbox.flash.installing.new_micropython import give_micropython
from batbox.flash.installing.update import PAUSE_SECONDS, WAITING, is_midway
from batbox.home import folder
from batbox.link import Box
from batbox.outcome import Outcome
from batbox.reports import syncing
from batbox.web.live.tables import Table, Tables
from batbox.web.server.buttons import on_the_box_page
from batbox.web.server.jobs import Job, Stopped

BACKUPS = "backups"  # in the data folder


@dataclass(frozen=True)
class Done:
    outcome: Outcome
    findings: list[Finding] = field(default_factory=list)
    backup: str = ""  # its file's name


Work = Callable[[Job[object]], Awaitable[Done]]


async def run(work: Work, table: Table | None, job: Job[object]) -> Done:
    try:
        done = await work(job)
    except Stopped:
        raise
    except BatboxError as error:
        raise Failed(error.problem, on_the_box_page(error.fix)) from error
    if table:  # so that the page never shows the outcome beside the status from before it
        await table.follower.look()
        await table.surveyor.read()
    return done


async def sync(table: Table, job: Job[object]) -> Done:
    def announce(synced: archiving.Synced) -> None:
        job.end_if_stopped()
        if line := syncing.announcement(synced):
            job.tell(line)

    def with_the_box(box: Box) -> Outcome:
        with Archive() as archive:
            return syncing.outcome(box, archiving.sync(box, archive, on_game=announce))

    outcome = await table.cable.occupy(job.title, with_the_box)
    table.follower.synced = archiving.Report()  # what is still wrong is in this outcome
    return Done(outcome)


async def back_up(table: Table, job: Job[object]) -> Done:
    path = folder(BACKUPS) / taking.dated_name()
    path = path.with_stem(f"{path.stem}-table-{table.key}")  # two may begin in the same second
    backup = await table.cable.occupy(job.title, lambda box: taking.take(box, job.progress))
    await asyncio.to_thread(taking.save, path, backup)
    return Done(backup_outcomes.saved(backup, path), backup=path.name)


async def restore(table: Table, read: Callable[[], sources.Source], job: Job[object]) -> Done:
    source = await asyncio.to_thread(read)
    _, outcome = await table.cable.occupy(
        job.title, lambda box: sources.put_back(box, source, job.progress)
    )
    return Done(outcome)


async def check(table: Table, restart: bool, job: Job[object]) -> Done:
    job.can_stop = False
    findings = await table.cable.hand_over(job.title, lambda port: list(examine(port, restart)))
    return Done(outcomes.examined(findings), findings)


async def update(table: Table, job: Job[object]) -> Done:
    release = await asyncio.to_thread(build_release)
    await _let_them_finish(table, job)
    tell, waits = partial(_tell, job), partial(_keeps_waiting, job)
    installed = await table.cable.hand_over(
        job.title, lambda port: flash(port, partial(_copied, job), tell, waits, release)
    )
    return Done(outcomes.updated(installed))


async def roll_back(table: Table, job: Job[object]) -> Done:
    await _let_them_finish(table, job)
    tell, waits = partial(_tell, job), partial(_keeps_waiting, job)
    installed = await table.cable.hand_over(job.title, lambda port: rollback(port, tell, waits))
    return Done(outcomes.rolled_back(installed))


async def install(tables: Tables, fetch: Callable[[], dict[int, bytes]], job: Job[object]) -> Done:
    """On the Pico that is in BOOTSEL mode."""
    tell, waits = partial(_tell, job), partial(_keeps_waiting, job)

    def on_its_drive(drive: Path) -> Outcome:
        port = give_micropython(drive, None, fetch, tell, tell, waits)
        return outcomes.updated(flash(port, job.progress, tell, waits))

    if not (drive := await asyncio.to_thread(bootsel.find_drive)):
        raise Failed(
            "No Pico in BOOTSEL mode was found.",
            "Hold its white button while you plug it in, with a cable that carries data.",
        )
    tables.installing = True
    try:
        return Done(await asyncio.to_thread(on_its_drive, drive))
    finally:
        tables.installing = False


async def _let_them_finish(table: Table, job: Job[object]) -> None:
    """The update would wait by itself, but with the cable, which the players' phones need."""
    while _keeps_waiting(job) and not table.follower.error and await table.cable.use(is_midway):
        job.is_waiting = True
        await asyncio.sleep(PAUSE_SECONDS)
    job.is_waiting = False


def _keeps_waiting(job: Job[object]) -> bool:
    job.end_if_stopped()
    return not job.should_hurry


def _tell(job: Job[object], line: str) -> None:
    """News comes just before each restart, which makes it the last good place to stop."""
    job.end_if_stopped()
    job.is_waiting = line == WAITING
    if not job.is_waiting:
        job.tell(on_the_box_page(line))


def _copied(job: Job[object], done: int, total: int) -> None:
    try:
        job.progress(done, total)
    except Stopped as stop:
        kept = "The box keeps the firmware that it ran, but has none to roll back to."
        raise Stopped(stop.problem, kept) from None
