"""`batbox missions`."""

import shutil
import textwrap
from fractions import Fraction
from pathlib import Path

import click

from batbox import userfiles
from batbox.cli.options import json_option, port_option
from batbox.cli.output import print_json, say, warn
from batbox.errors import Failed, Unusable
from batbox.home import home
from batbox.missions import core, sheet
from batbox.missions.catalogue import FOLDER, Catalogue, Source
from batbox.missions.mission import Mission
from batbox.missions.mission_pack import MISSIONS_KEPT
from batrules.chronicles import odds, rolls

_FILE = click.Path(path_type=Path)
_MODIFIER = click.IntRange(0, 99)


@click.group("missions")
def command() -> None:
    """List, check and load Wayne Manor missions."""


@command.command("list")
@json_option
def list_missions(as_json: bool) -> None:
    """List the booklet's missions, and those that you have loaded."""
    missions = Catalogue(warn).missions()
    if as_json:
        print_json([_facts(mission) for mission in missions])
        return
    width = max(len(mission.name) for mission in missions)
    for mission in missions:
        say(f"{mission.name:<{width}}  {mission.last_turn:>2} turns  {mission.about}".rstrip())


@command.command()
@click.argument("name", nargs=-1, required=True)
@click.option("--toml", is_flag=True, help="Print its file, to start your own from.")
def show(name: tuple[str, ...], toml: bool) -> None:
    """Print a mission. NAME is any part of its name, or a file."""
    catalogue = Catalogue(warn)
    source = catalogue.find(" ".join(name))
    if toml:
        for line in userfiles.read_text(source.path).splitlines():
            say(line.expandtabs(4))
        return
    width = max(40, min(100, shutil.get_terminal_size().columns))
    for paragraph in sheet.paragraphs(source.mission(catalogue.core)):
        indent = "    " if paragraph.startswith(" ") else ""
        for line in textwrap.wrap(paragraph, width, subsequent_indent=indent) or [""]:
            say(line)


@command.command()
@click.argument("file", type=_FILE)
@json_option
def check(file: Path, as_json: bool) -> None:
    """Check a mission file, or a file of corrections.

    Corrections are to the dice and the core figures.
    """
    source, catalogue = Source.read(file), Catalogue(warn)
    mission = source.checked(catalogue.core) if source.is_mission else None
    figures = mission.core if mission else source.laid_over(catalogue.core)
    if as_json:
        facts = _facts(mission) if mission else {}
        print_json(facts | {"dice": figures.dice, "core": figures.figures})
    elif mission:
        say(f"{mission.name} is ready to load. {sheet.ending(mission)}")
    else:
        say("These corrections are ready to load. With them:")
        for key, value in (figures.dice | figures.figures).items():
            say(f"  {key} = {value}")


@command.command()
@click.argument("files", type=_FILE, nargs=-1)
@port_option
def load(files: tuple[Path, ...], port: str | None) -> None:
    """Send mission files to the box, and keep a copy of each.

    A mission replaces the one of the same name. With a file of corrections, or with no file, every
    mission is sent. With no file, those that the laptop lacks are taken off the box. A game in play
    keeps the mission that it has.
    """
    from batbox.link import connect
    from batbox.missions import loading

    catalogue, sources = Catalogue(warn), [Source.read(file) for file in files]
    for source in sources:
        if source.is_mission:
            source.checked(catalogue.core)
    names = [catalogue.add(source) for source in sources]
    missions = catalogue.missions()
    if len(missions) > MISSIONS_KEPT:
        fix = f"Remove some of your own from {home() / FOLDER}."
        raise Failed(f"That makes {len(missions)} missions, and a box keeps {MISSIONS_KEPT}.", fix)
    send_all = not files or "" in names  # corrections have no name, and change every mission
    sent = [mission for mission in missions if send_all or mission.name in names]
    with connect(port) as box:
        gone = loading.send(box, sent, and_no_others=not files and catalogue.is_whole)
    catalogue.save()
    for name in gone:
        say(f"Took {name} off the box, as this laptop does not have it.")
    what = sent[0].name if len(sent) == 1 else f"{len(sent)} missions"
    say(f"Loaded {what} into box {box.identity}. Start a Wayne Manor game on it.")


@command.command("odds")
@click.argument("pool", nargs=-1, required=True)
@click.option("-d", "--difficulty", type=click.IntRange(1, 99), help="Left out, every total.")
@click.option("--bonus", type=_MODIFIER, default=0, help="Successes added.")
@click.option("--hindering", type=_MODIFIER, default=0, help="Successes taken away.")
@json_option
def pool_odds(
    pool: tuple[str, ...], difficulty: int | None, bonus: int, hindering: int, as_json: bool
) -> None:
    """Work out the exact odds of a POOL of dice.

    Write it as: 2 orange 1 red 2 rerolls. Free rerolls go to blanks, on the best dice first. No
    reroll is paid for.
    """
    counts, faces = core.pool(" ".join(pool), "The pool"), Catalogue(warn).core.dice
    if not rolls.kinds(counts):
        raise Unusable("The pool has no dice.", 'Write it as "2 orange, 1 red".')
    ways = odds.ways([faces[colour] for colour in rolls.kinds(counts)], counts[rolls.FREE])
    totals: dict[int, Fraction] = {}
    for successes, weight in enumerate(ways):
        if weight:
            total = max(0, successes + bonus - hindering)
            totals[total] = totals.get(total, Fraction()) + Fraction(weight, sum(ways))

    def reaching(need: int) -> Fraction:
        return sum((chance for total, chance in totals.items() if total >= need), Fraction())

    if as_json:
        facts = {"difficulty": difficulty, "success": difficulty and str(reaching(difficulty))}
        print_json(facts | {"totals": {total: str(chance) for total, chance in totals.items()}})
        return
    for need in [difficulty] if difficulty else range(1, max(1, *totals) + 1):
        say(f"Difficulty {need:>2}  {float(reaching(need)):6.1%}  {reaching(need)}")


def _facts(mission: Mission) -> dict[str, object]:
    return {
        "name": mission.name,
        "last_turn": mission.last_turn,
        "ends_after": mission.ends_after,
        "river": [tile.name for tile in mission.river],
        "first": mission.first,
        "heroes": [hero.name for hero in mission.heroes],
    }
