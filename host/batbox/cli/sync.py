"""`batbox sync`."""

import click

from batbox.archive import Archive
from batbox.archive.sync import Report, Synced, sync
from batbox.cli.options import json_option, port_option
from batbox.cli.output import conclude, say
from batbox.link import connect
from batbox.reports import syncing


@click.command("sync")
@port_option
@json_option
def command(port: str | None, as_json: bool) -> None:
    """Copy the box's games into the archive, and set its clock.

    It fetches only what is new, and can be stopped and run again at any time.
    """
    with connect(port) as box, Archive() as archive:
        report = sync(box, archive) if as_json else sync(box, archive, on_game=_announce)
    described = {"box": box.identity, **_described(report)} if as_json else None
    conclude(syncing.outcome(box, report), described)


def _announce(synced: Synced) -> None:
    if line := syncing.announcement(synced):
        say(line)


def _described(report: Report) -> dict[str, object]:
    games = [
        {"id": synced.entry.id, "outcome": synced.outcome, "fetched": synced.fetched}
        for synced in report.games
    ]
    return {"games": games, "warnings": report.warnings, "failures": report.failures}
