"""Two crews made ready for the box, and sent to it."""

from dataclasses import dataclass, replace

from batbox.cards.rewording import Rewording
from batbox.crews.legality import unread
from batbox.crews.legality.check import Verdict, report
from batbox.crews.packing.fielding import Fielded, field
from batbox.crews.packing.short_names import plain
from batbox.errors import Failed
from batbox.link import Box

MOST_MODELS = 20  # a side, for the box's memory


@dataclass(frozen=True)
class Matchup:
    names: list[str]
    packs: list[bytes]
    warnings: list[str]

    def send(self, box: Box) -> tuple[str, str]:
        """Returns the packs' ids. The box lists the newest first, so A goes last."""
        second, first = box.store(self.packs[1]), box.store(self.packs[0])
        box.pair(first, second)
        return first, second


def matchup(verdicts: list[Verdict], force: bool, how: str) -> Matchup:
    """`how` tells the player the way to force an illegal crew."""
    _admit(verdicts, force, how)
    crews = _told_apart(*(field(verdict.lineup) for verdict in verdicts))
    names, packs = [crew.roster.name for crew in crews], [crew.pack() for crew in crews]
    return Matchup(names, packs, _warnings(verdicts, crews))


def rewordings(verdicts: list[Verdict]) -> list[Rewording]:
    """The unreviewed texts that these crews bring into play, each once."""
    found = [change for verdict in verdicts for change in unread.rewordings(verdict.lineup)]
    return list({change.text.id: change for change in found}.values())


def _admit(verdicts: list[Verdict], force: bool, how: str) -> None:
    for crew in [verdict.lineup.crew for verdict in verdicts]:
        if len(crew.models) > MOST_MODELS:
            raise Failed(f"{crew.name} has {len(crew.models)} models; the box plays {MOST_MODELS}.")
    illegal = [line for verdict in verdicts if not verdict.legal for line in report(verdict)]
    if illegal and not force:
        raise Failed("\n".join(illegal), f"Nothing was loaded. {how} to play it anyway.")


def _told_apart(a: Fielded, b: Fielded) -> list[Fielded]:
    """The box keeps one crew of each name."""
    if a.roster != b.roster and plain(a.roster.name) == plain(b.roster.name):
        name = f"{b.roster.name} 2"
        b = replace(b, roster=replace(b.roster, name=name))
    return [a, b]


def _warnings(verdicts: list[Verdict], crews: list[Fielded]) -> list[str]:
    found = [
        f"{crew.roster.name}: {text}"
        for verdict, crew in zip(verdicts, crews, strict=True)
        for text in (*verdict.problems, *verdict.notes, *crew.warnings)
    ]
    first, second = (verdict.lineup.crew.reputation for verdict in verdicts)
    if first != second:
        found.append(f"The crews are built to different limits: {first} and {second} Rep.")
    return list(dict.fromkeys(found))
