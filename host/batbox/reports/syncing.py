"""What is said of a sync."""

from batbox.archive.sync import Report, Synced
from batbox.errors import Failed
from batbox.link import Box
from batbox.outcome import Outcome
from batbox.reports import wording


def announcement(synced: Synced) -> str:
    """Empty for a game that the archive already had."""
    if synced.outcome == "unchanged":
        return ""
    id, game = synced.entry.id, synced.entry.summary
    return f"{synced.outcome.title():<8}  {id}  {wording.title(game)}: {wording.result(game)}"


def outcome(box: Box, report: Report) -> Outcome:
    if report.failures:
        failure = Failed("\n".join(report.failures), "Everything else is copied. Try again.")
        return Outcome("", report.warnings, failure)
    held = wording.counted(len(report.games), "game")
    return Outcome(f"Up to date with box {box.identity}, which holds {held}.", report.warnings)
