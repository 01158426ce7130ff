"""One owner's crew files: the laptop's or a player's. It reaches no other file."""

import hashlib
import itertools
import re
import threading
import tomllib
from contextlib import suppress
from pathlib import Path

from batbox import userfiles
from batbox.cards import starter
from batbox.crews.crew import Crew
from batbox.crews.files import crew_file
from batbox.crews.legality.check import Verdict
from batbox.errors import BatboxError, Failed, Unusable
from batbox.home import folder
from batbox.saving import write_whole
from batbox.web.club.judge import judge
from batbox.web.club.players import Player

MOST_CREWS = 100  # of a player
WRITING = threading.RLock()  # held from reading a file until its change is saved


class CrewFolder:
    def __init__(self, player: Player | None = None) -> None:
        """With no player, it is the laptop's."""
        self.player = player
        self.place = folder("players", player.id, "crews") if player else folder("crews")

    def files(self) -> list[Path]:
        toml = (path for path in self.place.iterdir() if path.suffix.lower() == ".toml")
        return sorted(path for path in toml if path.is_file() and not path.is_symlink())

    def find(self, name: str) -> Path:
        """A name is only ever compared with those in the folder, never joined to its path."""
        for path in self.files():
            if path.name == name:
                return path
        raise Unusable(f"There is no crew file called {name!r:.80}.", "Pick one on the Crews page.")

    def judged(self) -> tuple[dict[Path, Verdict], list[BatboxError]]:
        """A verdict on each file that can be read, and what is wrong with the others."""
        current, verdicts, unreadable = judge(), {}, []
        for path in self.files():
            try:
                verdicts[path] = current.verdict(path)
            except BatboxError as error:
                unreadable.append(error)
        return verdicts, unreadable

    def create(self, crew: Crew) -> Path:
        stem = "-".join(re.findall("[a-z0-9]+", crew.name.lower()))[:60] or "crew"
        return self._add(stem, crew_file.written(crew, judge().library))

    def add_starters(self) -> int:
        """Copy those whose name no crew here has, and say how many they were."""
        held, copied = [], 0
        with WRITING:
            for path in self.files():
                with suppress(Unusable):  # the list of crews names it
                    held.append(userfiles.read_document(path).get("name"))
            for name, text in starter.crew_files().items():
                if tomllib.loads(text)["name"] not in held:
                    self._add(Path(name).stem, text)
                    copied += 1
        return copied

    def save(self, path: Path, crew: Crew) -> None:
        """A file that was written by hand may hold comments, so a copy of it is kept."""
        library = judge().library
        if userfiles.read_text(path) != crew_file.written(judge().crew(path), library):
            write_whole(self._unused(path.stem, ".toml.bak"), path.read_bytes())
        write_whole(path, crew_file.written(crew, library).encode())

    def discard(self, path: Path) -> None:
        with WRITING:
            path.rename(self._unused(path.stem, ".toml.bak"))

    def _add(self, stem: str, text: str) -> Path:
        with WRITING:
            if self.player and len(self.files()) >= MOST_CREWS:
                raise Failed(f"You have {MOST_CREWS} crews here.", "Delete one first.")
            path = self._unused(stem, ".toml")
            write_whole(path, text.encode())
        return path

    def _unused(self, stem: str, suffix: str) -> Path:
        taken = {path.name.lower() for path in self.place.iterdir()}
        is_device = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem)  # to Windows
        numbered = (f"{stem}-{number}{suffix}" for number in itertools.count(2))
        names = itertools.chain([] if is_device else [stem + suffix], numbered)
        return self.place / next(name for name in names if name.lower() not in taken)


def revision(path: Path) -> str:
    return hashlib.sha256(userfiles.read_text(path).encode()).hexdigest()[:12]
