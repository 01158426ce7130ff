"""`batbox serve` keeps the port open, and lends it to any other command that wants the box.

File locks do it, which the system frees if a program dies: `serving` while the web app runs,
`port-N` for whoever has table N's port, and `wanted` while a command waits for a box or has it.
"""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from filelock import FileLock, Timeout

from batbox.errors import Failed
from batbox.home import folder, home

_PATIENCE_SECONDS = 30
_THIS_THREAD = threading.local()  # `holds` is set in a thread of the web app that has a port
_LOOKING = threading.Lock()  # a look takes the lock, which another table's thread must not see


class Lent(Failed):
    """Another command has the box."""


@contextmanager
def borrowed() -> Iterator[None]:
    """Have a running web app let go of the box until the block ends. It may be nested."""
    with ExitStack() as stack:
        if _is_held("serving") and not getattr(_THIS_THREAD, "holds", False):
            with suppress(Timeout):  # opening the port will then say what is in the way
                for path in (folder("serve") / "wanted", *folder("serve").glob("port-*")):
                    lock = FileLock(path, is_singleton=True)
                    stack.enter_context(lock.acquire(_PATIENCE_SECONDS, poll_interval=0.01))
        yield


@contextmanager
def serving() -> Iterator[None]:
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(folder("serve") / "serving", timeout=0.2))
        except Timeout:
            raise Failed(
                f"`batbox serve` is already running on {home()}.",
                "Use that one or stop it. For a second box, set BATBOX_HOME to another folder.",
            ) from None
        yield


@contextmanager
def holding(table: str) -> Iterator[None]:
    """The web app's claim on a table's port, to be given up as soon as `is_wanted`."""
    with ExitStack() as stack:
        with suppress(Timeout):
            if not is_wanted():
                stack.enter_context(FileLock(folder("serve") / f"port-{table}", timeout=0))
                stack.callback(setattr, _THIS_THREAD, "holds", False)
                _THIS_THREAD.holds = True
                yield
                return
        raise Lent("Another batbox command is using the box.", "It comes back by itself.")


def is_wanted() -> bool:
    return _is_held("wanted")


def _is_held(name: str) -> bool:
    path = home() / "serve" / name
    try:
        if path.exists():
            with _LOOKING, FileLock(path, timeout=0):
                pass
    except Timeout:
        return True
    except OSError:
        pass  # no web app can be running on a folder that cannot be written
    return False
