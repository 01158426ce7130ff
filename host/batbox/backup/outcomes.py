"""What is said of a backup, and of a restore."""

from pathlib import Path

from batbox.backup.file import Backup
from batbox.backup.restoring import Report
from batbox.errors import Failed
from batbox.link import Box
from batbox.outcome import Outcome
from batbox.reports.wording import counted


def saved(backup: Backup, path: Path) -> Outcome:
    games, packs = counted(len(backup.games), "game"), counted(len(backup.packs), "pack")
    return Outcome(
        f"Saved {games}, {packs} and the settings of box {backup.box} in {path}, verified."
    )


def restored(box: Box, report: Report) -> Outcome:
    each = list(report.games.values())
    games = counted(each.count("restored") + each.count("extended"), "game")
    summary = (
        f"Restored {games} and {counted(report.packs, 'pack')} to box {box.identity}, verified."
    )
    if held := each.count("unchanged"):
        summary += f" It already had {counted(held, 'game')}."
    failure = Failed("\n".join(report.failures), "Everything else is restored.")
    return Outcome(summary, report.warnings, failure if report.failures else None)


def sent(box: Box, id: str, report: Report) -> Outcome:
    if report.failures:
        return Outcome("", report.warnings, Failed("\n".join(report.failures)))
    done = "already has" if report.games[id] == "unchanged" else "now has"
    summary = f"Box {box.identity} {done} game {id}. Take it up from MENU > Earlier games."
    return Outcome(summary, report.warnings)
