"""`batbox restore`."""

import re
from dataclasses import asdict
from pathlib import Path

import click

from batbox.archive import Archive
from batbox.backup import file, sources
from batbox.cli.options import json_option, port_option
from batbox.cli.output import conclude
from batbox.cli.progress import progress_bar
from batbox.errors import Unusable
from batbox.link import connect


@click.command("restore")
@click.argument("source", metavar="FILE|ID")
@port_option
@json_option
def command(source: str, port: str | None, as_json: bool) -> None:
    """Put a backup, or one game, onto a box.

    FILE is a backup, with its games, crews and settings, or a game exported as a log. ID is a game
    in the archive, or "last". One game comes with its cards, and waits under Earlier games.

    A game is only ever lengthened, and the box's own crews stay ahead of those that are sent. It
    can be stopped and run again at any time.
    """
    found = _named(source)
    with connect(port) as box, progress_bar("Restoring") as progress:
        report, outcome = sources.put_back(box, found, progress)
    conclude(outcome, {"box": box.identity, **asdict(report)} if as_json else None)


def _named(source: str) -> sources.Source:
    path = Path(source)
    if path.is_file():
        with path.open("rb") as opened:
            return sources.in_file(path, opened)
    if not re.fullmatch(r"[0-9A-Za-z~]+", source):
        return file.read(path)  # it is no game's id, and this says why it is no file
    with Archive() as archive:
        try:
            return sources.in_archive(archive, source)
        except Unusable as error:
            raise Unusable(f"There is no file {source}. {error.problem}", error.fix) from None
