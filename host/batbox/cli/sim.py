"""`batbox sim`."""

import asyncio
from contextlib import nullcontext

import click
import segno

from batbox.home import folder
from batbox.listening import lan_addresses, listen
from batbox.sim.live import simulator
from batbox.sim.mirror import mirrored
from batbox.web.box_alone import box_alone
from batbox.web.server.guard import Role
from batbox.web.server.launch import open_browser, stop_on_signals

_PORT = click.IntRange(0, 65535)


@click.command("sim")
@click.option("--headless", is_flag=True, help="Open no browser.")
@click.option("--serial-port", type=_PORT, default=0, metavar="N", help="Default: any free port.")
@click.option("--http-port", type=_PORT, default=0, metavar="N", help="Default: any free port.")
@click.option("--lan", is_flag=True, help="Let a tablet on this network be the box, by QR code.")
@click.option("--oled", is_flag=True, help="Also show the screen on a real SSD1306, over I2C.")
def command(headless: bool, serial_port: int, http_port: int, lan: bool, oled: bool) -> None:
    """Run a simulated box in the browser, without the rest of the web app.

    It runs the real firmware and keeps its games from one run to the next.
    """
    with (
        simulator(folder("sim"), serial_port=serial_port) as face,
        listen(http_port, "--http-port", lan) as listener,
        mirrored(face.screen, click.echo) if oled else nullcontext(),
    ):
        server = box_alone(face, listener, lan)
        stop_on_signals(server.stop)
        click.echo(f"The box:     {server.guard.url}")
        click.echo(f"Serial port: {face.serial_url}")
        if lan:
            links = [server.guard.link(Role.OWNER, address) for address in lan_addresses()]
            click.echo("\n".join(f"On a tablet: {link}" for link in links))
            segno.make(links[0]).terminal(compact=True)
        click.echo("Press Ctrl-C to stop. The game is kept.")
        if not headless:
            open_browser(server.guard.url)
        asyncio.run(server.run())
