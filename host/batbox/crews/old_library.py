"""Crews that cannot be judged by a library which was imported before hiring flags were kept."""

from batbox.cards import app_notes, shelf
from batbox.cards.library import Library
from batbox.compendium import editions
from batbox.crews.crew import Problem
from batbox.crews.edition import imported_edition
from batbox.crews.members import Member
from batbox.crews.muster import Muster

ADVICE = "Run `batbox cards import` again."


def lacks_fields(library: Library) -> bool:
    """An older file of the app's had none of them to lose."""
    stale = any(p.name == shelf.OFFICIAL and p.format < shelf.FORMAT for p in library.packs)
    return stale and imported_edition(library) == editions.APP_2023


def problem(muster: Muster) -> Problem | None:
    if not (muster.by_the_app and lacks_fields(muster.library) and (what := _doubted(muster))):
        return None
    text = f"an earlier batbox imported these cards without the hiring rules for {what}."
    return Problem("Import", f"{text} {ADVICE}")


def lacks_links(muster: Muster, member: Member) -> bool:
    return member.card.id in app_notes.read().lacking.profiles and lacks_fields(muster.library)


def _doubted(muster: Muster) -> str:
    lacking, crew = app_notes.read().lacking, muster.crew
    if muster.is_of(lacking.crews) or (crew.deck is not None and muster.is_of(lacking.decks)):
        return muster.affiliation
    titles = [hire.card.title for hire in crew.models if hire.card.id in lacking.characters]
    titles += [c.title for hire in crew.models for c in hire.upgrades if c.id in lacking.upgrades]
    titles += [
        c.title for pick in crew.deck or () for c in pick.cards if c.id in lacking.objectives
    ]
    return next(iter(titles), "")
