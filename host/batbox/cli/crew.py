"""`batbox crew`. Each command imports what only it needs, which keeps `check` quick."""

import shutil
import sys
from dataclasses import replace
from pathlib import Path

import click

from batbox import userfiles
from batbox.cards.library import Library
from batbox.cli.options import json_option
from batbox.cli.output import print_json, say, warn, write_result
from batbox.crews.crew import MOST_REPUTATION, STANDARD_REPUTATION, UNNAMED, Crew, tidy_name
from batbox.crews.files import crew_file
from batbox.crews.legality.check import judged, report
from batbox.errors import Failed, Unusable
from batbox.printable import printable

_PATH = click.Path(path_type=Path)
_LIMITS = click.IntRange(1, MOST_REPUTATION)
_eternal_option = click.option("--eternal", is_flag=True, help="Allow Eternal cards.")
_name_option = click.option("--name", help="The crew's name.")


@click.group("crew")
def command() -> None:
    """Build, check and print a crew."""


@command.command("check")
@click.argument("file", type=_PATH)
@json_option
def check_file(file: Path, as_json: bool) -> None:
    """Check a crew file: hiring, equipment and deck."""
    library = Library.load()
    verdict = judged(crew_file.read(file, library), library)
    if as_json:
        boss = verdict.lineup.boss
        print_json(
            {
                "legal": verdict.legal,
                "reputation": verdict.reputation,
                "reputation_limit": verdict.lineup.crew.reputation,
                "funding_spent": verdict.funding_spent,
                "funding_limit": verdict.funding_limit,
                "affiliation": verdict.lineup.affiliation,
                "rulebook": verdict.lineup.rulebook,
                "boss": boss and boss.card.alias,
                "problems": [str(problem) for problem in verdict.problems],
                "notes": verdict.notes,
            }
        )
    else:
        for line in report(verdict):
            say(line)
    sys.exit(0 if verdict.legal else Failed.exit_status)


@command.command()
@click.argument("file", type=_PATH, required=False)
@_name_option
@click.option("--reputation", type=_LIMITS, help="The agreed limit. Left out, you are asked.")
@_eternal_option
def new(file: Path | None, name: str | None, reputation: int | None, eternal: bool) -> None:
    """Build a legal crew by question and answer, and save it as FILE."""
    from batbox.crews.building.interview import Interview
    from batbox.crews.building.offers import Offers
    from batbox.crews.legality import old_library

    def ask(question: str) -> str:
        return str(click.prompt(printable(question), default="", show_default=False))

    if file:
        _must_be_new(file)
    library = Library.load()
    if old_library.lacks_fields(library):
        warn(f"Some crews are not offered: their hiring rules were not kept. {old_library.ADVICE}")
    typed = name or click.prompt("Name", default=file.stem if file else UNNAMED)
    name = tidy_name(typed) or UNNAMED
    file = file or Path("".join(c if c.isalnum() else "-" for c in name.lower())[:60] + ".toml")
    _must_be_new(file)
    limit = reputation or click.prompt("Reputation", default=STANDARD_REPUTATION, type=_LIMITS)
    crew = Interview(Offers(library), ask, say).build(Crew(name, (), limit, eternal=eternal))
    write_result(file, crew_file.written(crew, library).encode())
    for line in ("", *report(judged(crew, library)), f"Saved as {file}."):
        say(line)


@command.command("import")
@click.argument("source", type=_PATH, default="-")
@click.option("-o", "--output", type=_PATH, help="A new crew file. Left out, stdout.")
@_name_option
@click.option("--reputation", type=_LIMITS, help="The agreed limit. Left out, the list's or 350.")
@_eternal_option
def import_list(
    source: Path, output: Path | None, name: str | None, reputation: int | None, eternal: bool
) -> None:
    """Make a crew file of a plain list, a model a line. Without SOURCE, paste the list in."""
    from batbox.crews.files import pasted

    if output:
        _must_be_new(output)
    piped = str(source) == "-"
    label = "The list" if piped else str(source)
    library = Library.load()
    text = _pasted() if piped else userfiles.read_text(source)
    crew, notes = pasted.crew_in(text, label, library, reputation)
    name = tidy_name(name or crew.name or (output or source).stem.strip("-")) or UNNAMED
    crew = replace(crew, name=name, eternal=eternal or crew.eternal)
    write_result(output, crew_file.written(crew, library).encode())
    for line in (*notes, *report(judged(crew, library))):
        click.echo(printable(line), err=True)


@command.command()
@click.argument("file", type=_PATH)
@click.option("--html", is_flag=True, help="A page to print. An --output ending .html implies it.")
@click.option("--text", "as_list", is_flag=True, help="A plain list, which `import` reads back.")
@click.option("-o", "--output", type=_PATH, help="Left out, stdout.")
def show(file: Path, html: bool, as_list: bool, output: Path | None) -> None:
    """Print a crew sheet, with equipment applied, and the deck."""
    from batbox.crews.building import sheet
    from batbox.crews.files import plain_list
    from batbox.crews.packing.fielding import field

    if html and as_list:
        raise Unusable("--html and --text are two ways to print the crew.", "Choose one.")
    library = Library.load()
    verdict = judged(crew_file.read(file, library), library)
    for warning in (*verdict.lineup.crew.since.gone, *verdict.news):
        warn(warning)
    if as_list:
        text = "".join(printable(line) + "\n" for line in plain_list.lines(verdict))
        write_result(output, text.encode())
        return
    fielded = field(verdict.lineup)
    if html or (output and output.suffix.lower() in (".html", ".htm")):
        text = sheet.as_html(verdict, fielded)
    else:
        lines = sheet.as_lines(verdict, fielded, min(100, shutil.get_terminal_size().columns))
        text = "".join(printable(line) + "\n" for line in lines)
    write_result(output, text.encode())
    for warning in fielded.warnings:
        warn(warning)


def _pasted() -> str:
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        click.echo(f"Paste the list, then press {end}.", err=True)
    return userfiles.read_stream(sys.stdin.buffer, "The list")


def _must_be_new(file: Path) -> None:
    if file.exists():
        raise Unusable(f"{file} is already there.", "Choose another name, or remove it first.")
    if not file.parent.is_dir():
        raise Unusable(f"There is no folder {file.parent}.", "Make it, or choose another.")
