"""Refusing a request.

The build keeps this module loaded. The link's other modules come and go, and one that was loaded
later must raise the very class that an earlier one catches.
"""


class Refused(Exception):
    """Its argument is the reply's `error`."""
