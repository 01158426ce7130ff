"""Usage: python -m tools.profile [PRESSES]

Where the emulated box spends its time, over the first presses of the bench's heaviest game.
"""

import sys
import tempfile
from collections import Counter
from itertools import islice
from pathlib import Path

from tests.board.emulated_box import EmulatedBox, flashed_image
from tests.board.emulated_files import with_crews_of
from tests.board.mirror import Mirror
from tools.bench.workloads import HEAVIEST, SEEDS

_ROWS = 15


def main(count: int) -> None:
    """Only presses that store a record count, with the idle work that follows them."""
    twin = HEAVIEST.box()
    native: Counter[str] = Counter()
    within: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as name:
        flash = with_crews_of(twin, flashed_image(Path(name)), Path(name, "heaviest.bin"))
        with EmulatedBox(flash) as box:
            mirror = Mirror(box, twin, flash)
            box.start_profile()
            for key in islice(HEAVIEST.players(twin, SEEDS[0]).script(), count):
                mirror.press(key)
                stored = mirror.presses[-1].times("program")
                samples = box.profile()
                for functions, c_function, ms in samples if stored else ():
                    native[c_function] += ms
                    within.update(dict.fromkeys(functions, ms))
    for title, spent in (("In MicroPython's own", native), ("Within the firmware's", within)):
        print(f"{title} functions:")
        for function, ms in spent.most_common(_ROWS):
            print(f"{ms / native.total():6.0%}  {function}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
