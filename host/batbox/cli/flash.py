"""`batbox flash`."""

import sys
from functools import partial
from pathlib import Path

import click

from batbox.cli.options import port_option
from batbox.cli.output import conclude, say, warn
from batbox.cli.output_files import write_file
from batbox.cli.progress import progress_bar
from batbox.errors import Failed
from batbox.flash import flash, rollback
from batbox.flash.building.release import build_release
from batbox.flash.installing import bootsel, micropython, outcomes
from batbox.flash.installing.new_micropython import give_micropython
from batbox.printable import printable
from batrules import VERSION


@click.command("flash")
@port_option
@click.option("--rollback", "back", is_flag=True, help="Go back to the firmware before this one.")
@click.option("--now", is_flag=True, help="Do not wait for the players to finish an action.")
@click.option(
    "--image",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Only write one UF2 with MicroPython and the firmware. It erases a box's games.",
)
@click.option(
    "--micropython",
    "source",
    metavar="UF2",
    help="MicroPython's file or URL, to install. Left out, 1.25.0 is downloaded for BOOTSEL mode.",
)
@click.option("--sha256", metavar="HEX", help="That file's checksum, which a URL must have.")
@click.option(
    "--drive",
    type=click.Path(path_type=Path),
    help="The drive of a Pico in BOOTSEL mode. Left out, it is found.",
)
def command(
    port: str | None,
    back: bool,
    now: bool,
    image: Path | None,
    source: str | None,
    sha256: str | None,
    drive: Path | None,
) -> None:
    """Install or update the firmware. Games, crews and settings are kept.

    For a new Pico, plug it in with BOOTSEL held.
    """
    if back and (image or source or sha256 or drive):
        raise click.UsageError("--rollback goes only with --port and --now.")
    if image and (port or drive or now):
        raise click.UsageError("--image goes only with --micropython and --sha256.")
    if image:
        _write_image(image, source, sha256)
    elif back:
        conclude(outcomes.rolled_back(rollback(port, _tell, wait=not now)))
    else:
        drive = drive or (None if port else bootsel.find_drive())
        if drive or source or sha256:
            fetch = partial(micropython.fetch, source, sha256)
            port = give_micropython(drive, port, fetch, _tell, say, wait=not now)
        with progress_bar("Installing") as progress:
            installed = flash(port, progress, _tell, not now)
        conclude(outcomes.updated(installed))


def _tell(news: str) -> None:
    print(printable(news), file=sys.stderr)  # the bar stands in for sys.stderr, and stays below


def _write_image(path: Path, source: str | None, sha256: str | None) -> None:
    try:
        from batbox.flash.installing.image import build_image
    except ModuleNotFoundError as error:
        raise Failed(
            "--image needs littlefs-python, which has no wheel for Python 3.15 or later.",
            "Run `pip install littlefs-python`, which then needs a C compiler, or install batbox"
            " on Python 3.14. `batbox flash` without --image works as it is.",
        ) from error
    write_file(path, build_image(micropython.fetch(source, sha256), build_release()))
    say(f"Wrote batbox {VERSION} to {path}. Copy it onto a Pico in BOOTSEL mode.")
    warn("It erases that Pico's games, crews and settings. `batbox flash` alone keeps them.")
