"""`batbox match load`."""

from pathlib import Path

import click

from batbox.archive import card_answers
from batbox.cards import rewording
from batbox.cards.library import Library
from batbox.cli.options import json_option, port_option
from batbox.cli.output import print_json, say, warn
from batbox.crews.files import crew_file
from batbox.crews.legality.check import Verdict, judged
from batbox.crews.packing.matchup import matchup, rewordings
from batbox.link import connect

_KEEP = "The box leaves those to you. Add --keep to have it play their old rules."


@click.group("match")
def command() -> None:
    """Load two crews into the box."""


@command.command()
@click.argument("a", type=click.Path(path_type=Path))
@click.argument("b", type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Load a crew even if it is not legal.")
@click.option(
    "--keep", is_flag=True, help="Play their reworded texts by the old rules, from now on."
)
@port_option
@json_option
def load(a: Path, b: Path, force: bool, keep: bool, port: str | None, as_json: bool) -> None:
    """Send the crew files A and B to the box.

    New game then offers them first. A crew replaces the box's crew of the same name. A game in
    play keeps the crews that it has.
    """
    verdicts = _judged(a, b)
    if keep and (changes := rewordings(verdicts)):
        rewording.keep([change.text.id for change in changes])
        verdicts = _judged(a, b)
    changes = rewordings(verdicts)
    reworded = [f"{change.name} has not been reviewed. {change.changes}" for change in changes]
    reworded += filter(None, [_KEEP * any(change.old for change in changes)])
    for warning in reworded:
        warn(warning)
    match = matchup(verdicts, force, "Add --force", card_answers.known())
    names, warnings = match.names, reworded + match.warnings
    for warning in match.warnings:
        warn(warning)
    with connect(port) as box:
        loaded = match.send(box)
    if as_json:
        sent = zip(names, loaded.ids, loaded.labels, strict=True)
        crews = [{"name": name, "id": id, "label": label} for name, id, label in sent]
        said = {"warnings": warnings, "notices": loaded.notices}
        print_json({"box": box.identity, "crews": crews, **said})
    else:
        say(f"Loaded {names[0]} and {names[1]} into box {box.identity}. Choose New game on it.")
        for notice in loaded.notices:
            say(notice)


def _judged(*files: Path) -> list[Verdict]:
    library = Library.load()
    return [judged(crew_file.read(file, library), library) for file in files]
