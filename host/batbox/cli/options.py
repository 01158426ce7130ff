"""Options that mean the same on every command."""

import click


def _borrow_box(context: click.Context, option: click.Parameter, port: str | None) -> str | None:
    """A running web app lets go of the box for as long as the command lasts."""
    from batbox.link.port_sharing import borrowed

    context.with_resource(borrowed())
    return port


port_option = click.option(
    "--port",
    callback=_borrow_box,
    metavar="PORT",
    help="A serial device or pyserial URL. Left out, the box is found.",
)

json_option = click.option("--json", "as_json", is_flag=True, help="Print only JSON on stdout.")
