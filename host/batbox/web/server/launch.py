"""What `batbox serve` and `batbox sim` both do at the terminal."""

import signal
import threading
import webbrowser
from collections.abc import Callable


def stop_on_signals(stop: Callable[[], None]) -> None:
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda *_: stop())


def open_browser(url: str) -> None:
    """In a thread, because some browsers keep the caller waiting."""
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
