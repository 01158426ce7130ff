"""Finding a box again after a restart, when its port may have another name."""

import os

from batbox.link import ports


class Whereabouts:
    """Of the box that is at `port` now; without one, of the box that can be found.

    A Pico leaves USB as it restarts, and another may take its port's name meanwhile. So it is
    known by its serial number. Anything else, such as a URL, is looked for as it was at first.
    """

    def __init__(self, port: str | None) -> None:
        self._given = port
        name = port or ports.find_port()
        names = (name, os.path.realpath(name))  # it may be a link, such as /dev/serial/by-id has
        plugged = ports.plugged_in().items()
        self.serial = next((serial for serial, at in plugged if at in names and serial != at), "")

    def port(self) -> str:
        """Raises NoBox while the Pico is away."""
        if not self.serial:
            return self._given or ports.find_port()
        if found := ports.plugged_in().get(self.serial):
            return found
        raise ports.NoBox("The box is unplugged.", "Plug it in again.")
