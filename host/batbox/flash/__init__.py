"""Installing the firmware on a box (docs/updating.md)."""

from batbox.flash.installing.slots import Installed
from batbox.flash.installing.update import flash, rollback

__all__ = ["Installed", "flash", "rollback"]
