"""A game in one line, from the fields that every game keeps."""

import unicodedata
from dataclasses import dataclass

from batbox.archive.crew_names import Retelling, crew_name, told_apart
from batbox.archive.journal import Journal, final_state
from batbox.games import Kind, kind
from batrules.fields import Party, Progress
from batrules.game import Game
from batrules.skirmish.engine.rulebooks import VERSION_1_4
from batrules.skirmish.engine.state import Match

VERSION = 2  # a stored summary of any other is worked out again
_LAST_DATE = 1 << 32


@dataclass(frozen=True)
class Summary:
    game: str
    level: str  # "dice", "rounds" or "full"
    box: str
    started: int  # Unix time, or 0 if the box's clock was not set
    seconds: int
    rounds: int
    over: str  # why it ended; empty until it has
    winner: str  # "A", "B" or "draw"
    name_a: str  # the crew's whole name
    name_b: str
    vp_a: int
    vp_b: int
    records: int
    problems: int
    mission: str = ""  # its name, in Wayne Manor

    @property
    def kind(self) -> Kind:
        return kind(self.game)

    @property
    def sides(self) -> dict[str, str]:
        """What to call A and B, which may both be the same crew."""
        a, b = self.name_a, self.name_b
        return {"A": told_apart(a, "A", b), "B": told_apart(b, "B", a)}

    @property
    def finished(self) -> bool:
        return bool(self.over)

    @property
    def conceded(self) -> bool:
        return self.over.endswith(" conceded")

    @property
    def has_sides(self) -> bool:
        return self.level not in ("", "dice") or self.rounds > 0


def summarise(journal: Journal) -> Summary:
    game, header = final_state(journal), journal.header
    return Summary(
        game=text(header.game),
        level=text(game.text("game", Progress.level)),
        box=text(header.box),
        started=header.started if 0 < header.started < _LAST_DATE else 0,
        seconds=max((number(record.seconds) for record in journal.records), default=0),
        rounds=number(game.get("game", Progress.round)),
        over=Retelling(journal)(text(game.text("game", Progress.over))),
        winner=text(game.text("game", Progress.winner)),
        name_a=crew_name(game, "A"),
        name_b=crew_name(game, "B"),
        vp_a=number(game.get("A", Party.vp)),
        vp_b=number(game.get("B", Party.vp)),
        records=len(journal.records),
        problems=len(journal.problems),
        mission=mission_name(journal),
    )


def mission_name(journal: Journal) -> str:
    match journal.header.game, journal.header.profiles:
        case "chronicles", [{"name": str(name)}]:
            return text(name)
    return ""


def rulebook_name(game: Game) -> str:
    """Nothing for the free dice, or for a game that has only one."""
    level = game.text("game", Progress.level)
    if game.header.game != "skirmish" or level not in ("rounds", "full"):
        return ""
    return f"rulebook {text(game.text('game', Match.rulebook)) or VERSION_1_4}"


def name_key(name: str) -> str:
    """The same for two names that differ only in case, in how an accent is encoded, or unseen."""
    seen = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFC", " ".join(seen.split()).casefold())


def text(value: object) -> str:
    """A journal's value as text that can be stored and printed, whatever it was."""
    return str(value or "").encode(errors="replace").decode()


def number(value: object) -> int:
    return value if isinstance(value, int) and abs(value) < 1 << 31 else 0
