"""An update from start to end: make the games safe, switch slots, and see the box start."""

import time
from collections.abc import Callable

from batbox.archive import Archive
from batbox.archive.sync import sync
from batbox.errors import Failed
from batbox.flash.building.release import Release, build_release
from batbox.flash.installing.board import check_board
from batbox.flash.installing.maintenance import UPDATE, maintenance_prompt, running_slot
from batbox.flash.installing.pico import Pico
from batbox.flash.installing.slots import Installed, install, read_pointer, roll_back
from batbox.link.box import Box
from batbox.link.channel import Channel, LinkLost
from batbox.link.whereabouts import Whereabouts
from batbox.reports import wording

Tell = Callable[[str], None]
Wait = bool | Callable[[], bool]  # a function is asked again and again, and may change its mind

WAITING = "Waiting for the players to finish what the box is asking. `--now` does not wait."
PAUSE_SECONDS = 0.5  # between two looks at whether they have


def flash(
    port: str | None,
    progress: Callable[[int, int], None],
    tell: Tell = lambda news: None,
    wait: Wait = True,
    release: Release | None = None,
) -> Installed:
    """Install this release and start it. `progress` is told the bytes copied, and of how many."""
    built = release or build_release()
    return _switch(port, lambda pico: install(built, pico, progress), tell, wait)


def rollback(port: str | None, tell: Tell = lambda news: None, wait: Wait = True) -> Installed:
    """Start the firmware in the box's other slot."""
    return _switch(port, roll_back, tell, wait)


def prepare_for_micropython(port: str | None, tell: Tell, wait: Wait, to_bootsel: bool) -> None:
    """Sync a box and check its board, before its MicroPython is overwritten.

    Raises NoBox if there is none to reach, and Failed if its games would not be safe.
    """
    synced = False

    def before(channel: Channel) -> None:
        nonlocal synced
        synced = secure_games(channel, tell, wait)

    with maintenance_prompt(Whereabouts(port), UPDATE, before) as pico:
        check_board(pico)
        if read_pointer(pico) and not synced:
            raise Failed(
                "The box's games could not all be synced, so its MicroPython was left alone.",
                "Let it start with no button held, and run the command again. If it cannot start"
                " or sync, plug it in with BOOTSEL held and run `batbox flash`: its files stay.",
            )
        pico.to_bootsel = to_bootsel


def secure_games(channel: Channel, tell: Tell, wait: Wait) -> bool:
    """Sync, once no action is half played: other rules might read its answers differently.

    Returns whether every game is now in the archive.
    """
    try:
        box = Box(channel)
    except LinkLost:
        raise
    except Failed as mismatch:
        tell(f"The games stay on the box, and were not synced. {mismatch.problem}")
        return False
    waits = wait if callable(wait) else lambda: wait
    if waits() and is_midway(box):
        tell(WAITING)
        while waits() and is_midway(box):
            time.sleep(PAUSE_SECONDS)
    with Archive() as archive:
        report = sync(box, archive)
    for line in report.warnings + report.failures:
        tell(line)
    tell(f"Synced {wording.counted(len(report.games), 'game')}.")
    return not report.failures


def is_midway(box: Box) -> bool:
    return bool((box.status().playing or {}).get("midway"))


def _switch(
    port: str | None, change: Callable[[Pico], Installed], tell: Tell, wait: Wait
) -> Installed:
    running, where = False, Whereabouts(port)

    def before(channel: Channel) -> None:
        nonlocal running
        running = True
        secure_games(channel, tell, wait)

    with maintenance_prompt(where, UPDATE, before) as pico:
        if not running and read_pointer(pico):
            tell("The firmware is not running, so its games were not synced. They stay on the box.")
        installed = change(pico)
    if (slot := running_slot(where, UPDATE)) != installed.slot:
        raise Failed(
            f"batbox {installed.version} did not start, so the box went back to slot {slot}.",
            "Its games are as they were. `batbox doctor` shows why.",
        )
    return installed
