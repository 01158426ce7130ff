"""How a job on a box ended, in the words that a command prints and a page shows."""

from dataclasses import dataclass, field

from batbox.errors import Failed


@dataclass(frozen=True)
class Outcome:
    summary: str  # empty if there is only the failure to tell of
    warnings: list[str] = field(default_factory=list)
    failure: Failed | None = None  # of some part of the job, which went on with the rest
