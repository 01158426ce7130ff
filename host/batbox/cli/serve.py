"""`batbox serve`."""

import asyncio

import click

from batbox.listening import lan_addresses
from batbox.web.server.guard import Role
from batbox.web.server.launch import open_browser, stop_on_signals
from batbox.web.serving import web_app


@click.command("serve")
@click.option("--headless", is_flag=True, help="Open no browser.")
@click.option(
    "--http-port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="N",
    help="Default: any free port.",
)
@click.option("--lan", is_flag=True, help="Let phones on this network join, by QR code.")
@click.option(
    "--port",
    "ports",
    metavar="PORT",
    multiple=True,
    help="A box's device or URL, once for each table. Left out, they are found.",
)
def command(headless: bool, http_port: int, lan: bool, ports: tuple[str, ...]) -> None:
    """Open the web app: cards, crews, the live table, hands, reports and the box's upkeep.

    With no box plugged in, it has a simulated one. Other batbox commands work meanwhile.
    """
    with web_app(ports, http_port, lan) as server:
        stop_on_signals(server.stop)
        click.echo(f"The table:  {server.guard.url}")
        if lan:
            click.echo(f"Spectators: {server.guard.link(Role.SPECTATOR, lan_addresses()[0])}")
            click.echo("The players' QR code is on the page Join.")
        click.echo("Press Ctrl-C to stop.")
        if not headless:
            open_browser(server.guard.url)
        asyncio.run(server.run())
