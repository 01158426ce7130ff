"""`batbox sim`."""

import asyncio
from contextlib import nullcontext

import click
import segno

from batbox.home import folder
from batbox.sim.live import simulator
from batbox.sim.mirror import mirrored
from batbox.web.server.guard import Role
from batbox.web.server.launch import open_browser, stop_on_signals
from batbox.web.server.listening import lan_addresses

_PORT = click.IntRange(0, 65535)


@click.command("sim")
@click.option("--headless", is_flag=True, help="Open no browser.")
@click.option("--serial-port", type=_PORT, default=0, metavar="N", help="Default: any free port.")
@click.option("--http-port", type=_PORT, default=0, metavar="N", help="Default: any free port.")
@click.option("--lan", is_flag=True, help="Let a tablet on this network be the box, by QR code.")
@click.option("--oled", is_flag=True, help="Also show the screen on a real SSD1306, over I2C.")
def command(headless: bool, serial_port: int, http_port: int, lan: bool, oled: bool) -> None:
    """Run a simulated box in the browser.

    It runs the real firmware and keeps its games from one run to the next.
    """
    with (
        simulator(folder("sim"), serial_port=serial_port, http_port=http_port, lan=lan) as running,
        mirrored(running.screen, click.echo) if oled else nullcontext(),
    ):
        server = running.server
        stop_on_signals(server.stop)
        click.echo(f"The box:     {server.url}")
        click.echo(f"Serial port: {running.serial_url}")
        if lan:
            links = [server.guard.link(Role.OWNER, address) for address in lan_addresses()]
            click.echo("\n".join(f"On a tablet: {link}" for link in links))
            segno.make(links[0]).terminal(compact=True)
        click.echo("Press Ctrl-C to stop. The game is kept.")
        if not headless:
            open_browser(server.url)
        asyncio.run(server.run())
