"""Results over all the games: by player, crew and model, and the fairness of the dice."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, time
from typing import TypeVar

from batbox.archive import Archive, Entry
from batbox.archive.club import Reported
from batbox.archive.summary import Summary, name_key
from batbox.archive.tally import Showing
from batbox.reports.fairness import Fairness, fairness
from batrules.game import SIDES, opponent


@dataclass
class Results:
    name: str
    games: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0

    def count(self, game: Summary, side: str) -> None:
        self.games += 1
        self.won += game.winner == side
        self.lost += game.winner == opponent(side)
        self.drawn += game.winner not in SIDES


@dataclass
class SideResults(Results):
    vp_for: int = 0
    vp_against: int = 0

    def count(self, game: Summary, side: str) -> None:
        super().count(game, side)
        vp = {"A": game.vp_a, "B": game.vp_b}
        self.vp_for += vp[side]
        self.vp_against += vp[opponent(side)]


@dataclass
class ModelResults(Results):
    dealt: int = 0
    taken: int = 0
    casualties: int = 0  # the times that it became one


@dataclass(frozen=True)
class History:
    finished: int  # only these have results
    unfinished: int
    unnamed: int  # finished games in which a side has no player's name
    demos_left_out: int
    players: list[SideResults]
    crews: list[SideResults]
    models: list[ModelResults]
    dice: Fairness
    boxes: dict[str, Fairness]  # by identity


Row = TypeVar("Row", bound=Results)


def history(archive: Archive, demos: bool = False) -> History:
    everything = archive.entries()
    entries = once_each([entry for entry in everything if demos or not entry.demo])
    tallies = archive.tallies()
    games = [entry for entry in entries if entry.summary.has_sides]
    finished = [entry for entry in games if entry.summary.finished]
    reported = [as_entry(game) for game in archive.club.reported()]
    players: dict[str, SideResults] = {}
    crews: dict[str, SideResults] = {}
    models: dict[str, ModelResults] = {}
    for entry in finished + reported:
        game = entry.summary
        names = zip(SIDES, players_of(entry), (game.name_a, game.name_b), strict=True)
        for side, player, crew in names:
            if player:
                _row(players, SideResults, player).count(game, side)
            if crew:
                _row(crews, SideResults, crew).count(game, side)
    for entry in finished:
        _count_models(models, entry.summary, tallies[entry.id].models)
    faces = defaultdict(list)
    for entry in entries:
        faces[entry.summary.box].append(tallies[entry.id].faces)
    boxes = {box: _judged(counts) for box, counts in faces.items()}
    return History(
        finished=len(finished) + len(reported),
        unfinished=len(games) - len(finished),
        unnamed=sum(not all(players_of(entry)) for entry in finished),
        demos_left_out=0 if demos else sum(entry.demo for entry in everything),
        players=_ranked(players),
        crews=_ranked(crews),
        models=_ranked(models),
        dice=_judged(box.faces for box in boxes.values()),
        boxes={box: dice for box, dice in boxes.items() if dice.dice},
    )


def as_entry(game: Reported) -> Entry:
    """A game played without a box, in the form in which the others are counted."""
    noon = int(datetime.combine(game.day, time(12)).timestamp())
    summary = Summary(
        game="skirmish",
        level="rounds",
        box="",
        started=noon,
        seconds=0,
        rounds=0,
        over="reported",
        winner=game.winner,
        name_a=game.crews[0],
        name_b=game.crews[1],
        vp_a=game.vp[0],
        vp_b=game.vp[1],
        records=0,
        problems=0,
    )
    return Entry("", False, noon, summary, game.players)


def once_each(entries: list[Entry]) -> list[Entry]:
    """Copies of a game that went different ways share their first dice, so only one counts.

    That is the longest of those that were finished, or else the longest.
    """
    best_last = sorted(entries, key=lambda entry: (entry.summary.finished, entry.summary.records))
    counted = set({(e.journal_id, e.summary.box): e.id for e in best_last}.values())
    return [entry for entry in entries if entry.id in counted]


def players_of(entry: Entry) -> tuple[str, str]:
    """Release 0.2.0 let one player be named for both sides, which says nothing of who won."""
    a, b = entry.players
    return ("", "") if name_key(a) == name_key(b) else (a, b)


def _row(rows: dict[str, Row], kind: type[Row], name: str) -> Row:
    return rows.setdefault(name_key(name), kind(name))


def _count_models(rows: dict[str, ModelResults], game: Summary, showings: list[Showing]) -> None:
    for side, card in dict.fromkeys((showing.side, showing.card) for showing in showings):
        _row(rows, ModelResults, card).count(game, side)  # three of a card play one game
    for showing in showings:
        row = _row(rows, ModelResults, showing.card)
        row.dealt += showing.dealt
        row.taken += showing.taken
        row.casualties += showing.casualty


def _ranked(rows: dict[str, Row]) -> list[Row]:
    return sorted(rows.values(), key=lambda row: (-row.won, -row.games, row.name.casefold()))


def _judged(counts: Iterable[list[int]]) -> Fairness:
    return fairness([sum(column) for column in zip([0] * 6, *counts, strict=True)])
