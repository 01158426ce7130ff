"""`batbox backup`."""

from pathlib import Path

import click

from batbox.backup import outcomes
from batbox.backup.taking import dated_name, save, take
from batbox.cli.options import json_option, port_option
from batbox.cli.output import conclude
from batbox.cli.progress import progress_bar
from batbox.link import connect


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
@port_option
@json_option
def command(file: Path | None, port: str | None, as_json: bool) -> None:
    """Copy the box's games, crews and settings into FILE. The box is not changed.

    Left out, FILE is batbox-DATE-TIME.zip in this folder. An earlier backup is replaced only if
    the box still holds its crews, and every step of every game in it.
    """
    path = file or Path(dated_name())
    with connect(port) as box, progress_bar("Copying") as progress:
        backup = take(box, progress)
    save(path, backup)
    held = {"games": list(backup.games), "packs": list(backup.packs)}
    described = {"box": backup.box, "file": str(path), **held} if as_json else None
    conclude(outcomes.saved(backup, path), described)
