"""The last few lines of a journal, held in a file so small that storing them erases nothing.

littlefs copies a file's last block for each append, but keeps a small file within its folder's log.
The tail names its journal and that file's size, so it lapses in the very step that the file grows.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from batdevice.board import Files

PATH = "tail"


def heading(files: Files, path: str) -> bytes:
    return b"1 " + path.encode() + b" %d\n" % files.size(path)


def read(files: Files) -> tuple[str, bytes]:
    """The path of a journal and the lines that follow its file; both empty if there are none."""
    try:
        with files.open(PATH, "rb") as file:
            held = file.read(1024)
        start = held.index(b"\n") + 1
        path = held[:start].split()[1].decode()
        if held[:start] == heading(files, path):
            return path, held[start:]
    except (OSError, ValueError, IndexError):
        pass
    return "", b""


def of(files: Files, path: str) -> bytes:
    owner, lines = read(files)
    return lines if owner == path else b""


def fold(files: Files) -> None:
    """Move the lines into their journal's file, which ends the tail."""
    path, lines = read(files)
    if lines:
        with files.open(path, "ab") as file:
            file.write(lines)
