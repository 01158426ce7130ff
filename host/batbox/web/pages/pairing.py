"""The host's part: picking two crews, loading them into a table's box, and noting who plays."""

import asyncio
import time
from dataclasses import dataclass, field
from pathlib import Path

from batbox.archive import Archive, card_answers
from batbox.archive.club import two_players
from batbox.cards import rewording
from batbox.cards.rewording import Rewording
from batbox.crews.legality.check import Verdict
from batbox.crews.packing.matchup import Loaded, Matchup, matchup, rewordings
from batbox.errors import Failed
from batbox.link import Box
from batbox.web.club import handing_in
from batbox.web.club.crew_folder import WRITING, CrewFolder
from batbox.web.club.handing_in import HandedIn
from batbox.web.club.judge import judge
from batbox.web.club.players import Players
from batbox.web.live.tables import Table
from batbox.web.pages.posted import Form

_HANDED_IN = "player/"  # then their id; no file's name can start so
_OVERRULE = 'Tick "Even if not legal"'


@dataclass(frozen=True)
class Choices:
    crews: dict[str, str]  # what to call each, by the value that the form sends
    chosen: dict[str, str]  # by side, "a" or "b"


@dataclass(frozen=True)
class Outcome:
    changes: list[Rewording]  # texts of these crews that nobody has reviewed
    table: Table | None = None  # unless nothing was loaded
    names: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    has_decks: bool = False


@dataclass(frozen=True)
class _Entrant:
    verdict: Verdict
    player: str
    is_handed_in: bool


def choices(handed: list[HandedIn], own: dict[Path, str], form: Form) -> Choices:
    """Unless the form says otherwise, the last two crews to be handed in or saved are paired."""
    crews = {
        _HANDED_IN + each.player.id: f"{each.player.name}: {each.verdict.lineup.crew.name}"
        for each in handed
    }
    saved = sorted(own, key=lambda path: -path.stat().st_mtime)
    latest = [*crews, *(path.name for path in saved)][:2][::-1] or [""]
    crews |= {path.name: name for path, name in own.items()}
    return Choices(crews, {"a": form.get("a", latest[0]), "b": form.get("b", latest[-1])})


async def load(form: Form, players: Players, table: Table) -> Outcome:
    a, b = entrants = await asyncio.to_thread(_entrants, form, players)
    names, verdicts = two_players(a.player, b.player), [a.verdict, b.verdict]
    changes = await asyncio.to_thread(rewordings, verdicts)
    if "force" not in form:
        if changes and not all(verdict.legal for verdict in verdicts):
            return Outcome(changes)  # keeping a rule may make them legal
        _refuse_illegal_hand_ins(entrants)
    known = await asyncio.to_thread(card_answers.known)
    match = await asyncio.to_thread(matchup, verdicts, "force" in form, _OVERRULE, known)
    sent = await table.cable.use(lambda box: _send(box, match, names))
    secret = [entrant.verdict for entrant in entrants if entrant.is_handed_in]
    told = [warning for warning in match.warnings if not _shows_a_deck(warning, secret)]
    has_decks = all(verdict.lineup.crew.deck for verdict in verdicts)
    return Outcome(changes, table, match.names, sent.notices + told, has_decks)


def _entrants(form: Form, players: Players) -> list[_Entrant]:
    if form.get("keep", "").isdecimal():
        with WRITING:
            rewording.keep([int(form["keep"])])
    found = []
    for side in "ab":
        value = form.get(side, "")
        if value.startswith(_HANDED_IN):
            handed = handing_in.required(players.find(value.removeprefix(_HANDED_IN)))
            found.append(_Entrant(handed.verdict, handed.player.name, True))
        else:
            verdict = judge().verdict(CrewFolder().find(value))
            found.append(_Entrant(verdict, form.get(f"player-{side}", ""), False))
    return found


def _refuse_illegal_hand_ins(entrants: list[_Entrant]) -> None:
    """The usual refusal lists the reasons, and those can name a card of the deck."""
    for entrant in entrants:
        if entrant.is_handed_in and not entrant.verdict.legal:
            raise Failed(
                f"The crew that {entrant.player} handed in is not legal. Their phone says why.",
                f"Nothing was loaded. {_OVERRULE} to play it anyway.",
            )


def _shows_a_deck(warning: str, verdicts: list[Verdict]) -> bool:
    picks = [pick for verdict in verdicts for pick in verdict.lineup.crew.deck or ()]
    return any(card.name in warning for pick in picks for card in pick.cards)


def _send(box: Box, match: Matchup, players: tuple[str, str]) -> Loaded:
    sent = match.send(box)
    box.set_clock(int(time.time()))  # by which the game is seen to follow its pairing
    with Archive() as archive:
        archive.club.pair(box.identity, sent.ids, players)
    return sent
