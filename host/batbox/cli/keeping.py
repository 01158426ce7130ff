"""`batbox rules keep`: playing a reworded text by the rule that it was."""

import click

from batbox.cards import rewording
from batbox.cards.library import Library
from batbox.cards.official import tidy
from batbox.cli.output import say
from batbox.compendium.book import folded
from batbox.errors import Unusable


@click.command("keep")
@click.argument("names", metavar="NAME|ID...", nargs=-1, required=True)
@click.option("--undo", is_flag=True, help="Leave these texts to the players again.")
def command(names: tuple[str, ...], undo: bool) -> None:
    """Play texts that the app has reworded by their old rules.

    That holds until the app changes them again. Load the crews again afterwards.
    """
    texts = Library.load().texts
    for name in names:
        ids = [text.id for text in texts if name == str(text.id) or _is_called(text.name, name)]
        changes = rewording.keep(ids, not undo) if ids else []
        if not changes:
            problem = f"{name!r:.60} is no reworded text that has an old rule."
            raise Unusable(problem, "`batbox rules coverage` lists those that are not reviewed.")
        for change in changes:
            say(f"{change.name}: " + ("left to the players." if undo else "plays by its old rule."))


def _is_called(printed: str, name: str) -> bool:
    """With or without its placeholder: "Fast" is "Fast (X)"."""
    return folded(name) in (folded(tidy(printed)), folded(tidy(printed).partition("(")[0]))
