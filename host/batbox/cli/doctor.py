"""`batbox doctor`."""

from dataclasses import asdict

import click

from batbox.cli.options import json_option, port_option
from batbox.cli.output import conclude, say
from batbox.flash.installing import outcomes
from batbox.flash.installing.checkup import Finding, examine


@click.command("doctor")
@port_option
@click.option("--no-restart", is_flag=True, help="Skip the wiring, the slots and the last crash.")
@json_option
def command(port: str | None, no_restart: bool, as_json: bool) -> None:
    """Check the box and this computer, and name what is wrong.

    It restarts the box, and a game in progress resumes. For the LEDs, the knob and the dice, run
    MENU > Settings > Self-test on the box.
    """
    findings = []
    for finding in examine(port, restart=not no_restart):
        findings.append(finding)
        if not as_json:
            _show(finding)
    conclude(outcomes.examined(findings), list(map(asdict, findings)) if as_json else None)


def _show(finding: Finding) -> None:
    label = f"{'ok' if finding.ok else 'FAULT':<6}{finding.part}"
    for line in [*finding.text.splitlines(), *finding.fix.splitlines()]:
        say(f"{label:<16}{line}")
        label = ""
