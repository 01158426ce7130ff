"""`batbox status`."""

from dataclasses import asdict

import click

from batbox.archive import Archive
from batbox.cli.options import json_option, port_option
from batbox.cli.output import print_json, say
from batbox.link import connect
from batbox.reports.box_status import survey


@click.command("status")
@port_option
@json_option
def command(port: str | None, as_json: bool) -> None:
    """Show what the box is doing and what it holds. It changes nothing."""
    with connect(port) as box, Archive() as archive:
        found = survey(box, archive)
    if as_json:
        about = {"box": box.identity, "port": box.port, "version": box.version}
        games = [asdict(game) for game in found.games]
        held = {"games": games, "unsynced": found.unsynced, "damaged": found.damaged}
        print_json({**about, "runtime": box.runtime, **asdict(found.status), **held})
        return
    for heading, line in found.lines().items():
        say(f"{heading:<10}{line}")
