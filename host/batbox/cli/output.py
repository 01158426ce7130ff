"""Printing. Results go to stdout and everything else to stderr, so `--json` can be piped."""

from pathlib import Path

import click

from batbox.outcome import Outcome
from batbox.printable import printable


def say(line: str = "") -> None:
    click.echo(printable(line))


def warn(line: str) -> None:
    click.echo(printable(f"Warning: {line}"), err=True)


def print_json(value: object) -> None:
    import json

    click.echo(json.dumps(value, indent=2))


def conclude(outcome: Outcome, json: object = None) -> None:
    """Any `json` is printed in place of the summary."""
    for warning in outcome.warnings:
        warn(warning)
    if json is not None:
        print_json(json)
    elif outcome.summary:
        say(outcome.summary)
    if outcome.failure:
        raise outcome.failure


def write_result(output: Path | None, data: bytes) -> None:
    """To stdout, if no file is named or its name is "-"."""
    if output is None or str(output) == "-":
        click.echo(data, nl=False)
    else:
        from batbox.cli.output_files import write_file

        write_file(output, data)
