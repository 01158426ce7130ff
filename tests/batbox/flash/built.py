"""The real firmware, built once for all the tests that only read it."""

import functools

from batbox.flash.building.release import build_release, linked_firmware

built_release = functools.cache(build_release)


@functools.cache
def built_units():
    _, units = linked_firmware()
    return units
