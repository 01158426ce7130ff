"""Claiming what the web app needs, and making its server."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from batbox.link import port_sharing
from batbox.listening import listen
from batbox.web.app import application
from batbox.web.live.tables import Tables
from batbox.web.server.guard import Guard
from batbox.web.server.running import Server


@contextmanager
def web_app(ports: Sequence[str] = (), http_port: int = 0, lan: bool = False) -> Iterator[Server]:
    """`ports` are the boxes', unless they are to be found. The pages are served during `run()`."""
    with port_sharing.serving(), listen(http_port, "--http-port", lan) as listener:
        guard = Guard(listener.getsockname()[1], lan)
        yield Server(application(guard, Tables(ports)), listener)
