"""Crews that cannot be judged by a library which was imported before hiring flags were kept."""

from batbox.cards import app_notes, saved_cards
from batbox.cards.library import Library
from batbox.compendium import editions
from batbox.crews.crew import Problem
from batbox.crews.edition import imported_edition
from batbox.crews.legality.lineup import Lineup
from batbox.crews.legality.members import Member

ADVICE = "Update the cards on the page Cards, or run `batbox cards import` again."


def lacks_fields(library: Library) -> bool:
    """An older file of the app's had none of them to lose."""
    stale = any(
        p.name == saved_cards.OFFICIAL and p.format < saved_cards.WITH_HIRING_FLAGS
        for p in library.packs
    )
    return stale and imported_edition(library) == editions.APP_2023


def problem(lineup: Lineup) -> Problem | None:
    if not (lineup.by_the_app and lacks_fields(lineup.library) and (what := _doubted(lineup))):
        return None
    text = f"an earlier batbox imported these cards without the hiring rules for {what}."
    return Problem("Import", f"{text} {ADVICE}")


def lacks_links(lineup: Lineup, member: Member) -> bool:
    return member.card.id in app_notes.read().lacking.profiles and lacks_fields(lineup.library)


def _doubted(lineup: Lineup) -> str:
    lacking, crew = app_notes.read().lacking, lineup.crew
    if lineup.is_of(lacking.crews) or (crew.deck is not None and lineup.is_of(lacking.decks)):
        return lineup.affiliation
    titles = [hire.card.title for hire in crew.models if hire.card.id in lacking.characters]
    titles += [c.title for hire in crew.models for c in hire.upgrades if c.id in lacking.upgrades]
    titles += [
        c.title for pick in crew.deck or () for c in pick.cards if c.id in lacking.objectives
    ]
    return next(iter(titles), "")
