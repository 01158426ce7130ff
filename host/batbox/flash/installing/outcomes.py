"""What is said of an update, a rollback and a check."""

from batbox.errors import Failed
from batbox.flash.installing.checkup import Finding
from batbox.flash.installing.slots import Installed
from batbox.outcome import Outcome


def updated(installed: Installed) -> Outcome:
    warnings = []
    if installed.left_out:
        warnings += [
            f"The box was too full for {installed.left_out} of the starter crews and missions.",
            "It keeps those that it had. Run `batbox flash` again for the new ones.",
        ]
    if installed.kept_as:
        warnings.append(f"The Pico had another main.py, which is now {installed.kept_as}.")
    summary = (
        f"Installed batbox {installed.version} in slot {installed.slot}:"
        f" {installed.size // 1024} KB, verified and running."
    )
    return Outcome(summary, warnings)


def rolled_back(installed: Installed) -> Outcome:
    return Outcome(f"The box now runs batbox {installed.version}, from slot {installed.slot}.")


def examined(findings: list[Finding]) -> Outcome:
    faults = ", ".join(finding.part for finding in findings if not finding.ok)
    return Outcome("", failure=Failed(f"These need attention: {faults}.") if faults else None)
