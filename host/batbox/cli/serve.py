"""`batbox serve`."""

import asyncio

import click

from batbox.web.server.guard import Role
from batbox.web.server.launch import open_browser, stop_on_signals
from batbox.web.server.listening import lan_addresses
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
@click.option("--port", metavar="PORT", help="The box's device or URL. Left out, it is found.")
def command(headless: bool, http_port: int, lan: bool, port: str | None) -> None:
    """Open the web app: the live table, hands, crews, odds and reports.

    It follows the box, or a running `batbox sim`. Other batbox commands work meanwhile.
    """
    with web_app(port, http_port, lan) as server:
        stop_on_signals(server.stop)
        click.echo(f"The table:  {server.guard.url}")
        if lan:
            click.echo(f"Spectators: {server.guard.link(Role.SPECTATOR, lan_addresses()[0])}")
            click.echo("The QR codes for each side are on the page Join.")
        click.echo("Press Ctrl-C to stop.")
        if not headless:
            open_browser(server.guard.url)
        asyncio.run(server.run())
