"""Two crews made ready for the box, and sent to it."""

from dataclasses import dataclass, replace

from batbox.cards.rewording import Rewording
from batbox.cards.terms import Known
from batbox.crews.legality import unread
from batbox.crews.legality.check import Verdict, report
from batbox.crews.packing import known_terms, playable, starter_packs
from batbox.crews.packing.crew_labels import label_for, stored_name
from batbox.crews.packing.crew_pack import open_pack, relabelled
from batbox.crews.packing.fielding import Fielded, field
from batbox.crews.packing.shelf import Shelved, leaving_notice, name_in, shelf, whole_name
from batbox.errors import Failed
from batbox.link import Box
from batrules.formats.packs import LISTED

MOST_MODELS = 20  # a side, for the box's memory


@dataclass(frozen=True)
class Loaded:
    ids: list[str]  # of A's and B's packs
    labels: list[str]  # that the box shows for them
    notices: list[str]  # of each label that is not the whole name, and each crew that made way


@dataclass(frozen=True)
class Matchup:
    names: list[str]
    packs: list[bytes]
    warnings: list[str]

    def send(self, box: Box) -> Loaded:
        names = [name_in(open_pack(pack)) for pack in self.packs]
        replaced = set(map(stored_name, names))
        others = [crew for crew in shelf(box) if crew.stored_name not in replaced]
        leaving = [whole_name(box, crew) for crew in others[LISTED - len(replaced) :]]
        labels = _labels(names, others)
        a, b = (relabelled(p, labels[name]) for name, p in zip(names, self.packs, strict=True))
        second, first = box.store(b), box.store(a)  # the box lists the newest first
        box.pair(first, second)
        notices = [f"The box shows {n} as {labels[n]}." for n in names if n != labels[n]]
        notices += map(leaving_notice, leaving)
        return Loaded([first, second], [labels[n] for n in names], list(dict.fromkeys(notices)))


def _labels(names: list[str], others: list[Shelved]) -> dict[str, str]:
    """By name. Those of the starter crews are kept free, since any update can bring them."""
    starters = [name for name in starter_packs.names() if name not in names]
    taken = [*map(label_for, starters), *(crew.label for crew in others)]
    neighbours = [*starters, *(crew.stored_name for crew in others)]
    labels: dict[str, str] = {}
    for name in sorted(dict.fromkeys(names), key=len):  # a name that fits has the first pick
        partners = [other for other in names if other != name]
        labels[name] = label_for(name, neighbours + partners, [*taken, *labels.values()])
    return labels


def matchup(verdicts: list[Verdict], force: bool, how: str, known: Known | None = None) -> Matchup:
    """`how` tells the player the way to force an illegal crew."""
    _admit(verdicts, force, how)
    crews = _told_apart(*(field(verdict.lineup) for verdict in verdicts))
    library, (said, unread_terms) = verdicts[0].lineup.library, known or Known({})
    said = known_terms.usable(said, library)
    crews = [replace(crew, roster=known_terms.filled_in(crew.roster, said)) for crew in crews]
    packs = [playable.pack_of(crew, library) for crew in crews]
    warnings = [*_warnings(verdicts, crews), *unread_terms]
    return Matchup([crew.roster.name for crew in crews], packs, warnings)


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
    if a.roster != b.roster and stored_name(a.roster.name) == stored_name(b.roster.name):
        name = f"{b.roster.name} (B)"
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
