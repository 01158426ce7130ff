"""What several figures share. Each part is made when it is first wanted."""

import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future
from functools import cached_property
from pathlib import Path

from tests.board.emulated_box import flashed_image
from tools.bench.evening import Evening, play
from tools.bench.workloads import Workload


class Rig:
    def __init__(self, folder: Path, cores: Executor) -> None:
        self.folder = folder
        self.cores = cores  # for work that is not measured in real time
        self._evenings: dict[Workload, Future[Evening]] = {}

    @cached_property
    def flashed(self) -> Path:
        """The flash of a newly installed box."""
        return Path(flashed_image(self.folder))

    def start(self, workloads: Iterable[Workload]) -> None:
        """The longest go first, so that the cores finish together."""
        for workload in sorted(dict.fromkeys(workloads), key=lambda each: -each.models):
            if workload.possible:
                self._evenings[workload] = self.cores.submit(play, workload, self.flashed)
            else:
                print(f"{workload.name}: skipped, as the app's cards are missing", file=sys.stderr)

    def evenings(self, workloads: Iterable[Workload]) -> Iterator[tuple[str, Evening]]:
        """Each one that was started, after the prefix of its figures."""
        for workload in workloads:
            if workload in self._evenings:
                yield workload.prefix, self._evenings[workload].result()
