"""Real littlefs on a model of the Pico's NOR flash, as the box's `Files`."""

import io
from contextlib import contextmanager, suppress
from typing import NamedTuple

from littlefs import LittleFS, LittleFSError, UserContext, lfs

from batdevice.storage import cold, tail
from batdevice.storage.stored_games import is_cold, journal_size

BLOCK, BLOCKS, PAGE = 4096, 352, 256

# As MicroPython's VfsLfs2 sets it up on a Pico.
_CONFIG = {
    "block_size": BLOCK,
    "block_count": BLOCKS,
    "read_size": 32,
    "prog_size": PAGE,
    "cache_size": 4 * PAGE,
    "lookahead_size": 32,
    "block_cycles": 100,
}

# Power goes before the operation starts, part of the way along, or with every cell part-way there.
TEARS = ("clean", "cut short", "scrambled")


class Operation(NamedTuple):
    """A program can only clear bits, and an erase only set them."""

    kind: str
    address: int
    data: bytes

    @classmethod
    def of(cls, event):
        """From an emulated Pico's event."""
        return cls(event.kind, int.from_bytes(event.data[:3]), event.data[3:] or b"\xff" * BLOCK)

    def finish(self, image):
        self._change(image, b"\xff" * len(self.data))

    def interrupt(self, image, tear, rng):
        size = len(self.data)
        if tear == "cut short":
            self._change(image, (b"\xff" * rng.randrange(1, size)).ljust(size, b"\0"))
        elif tear == "scrambled":
            self._change(image, rng.randbytes(size))

    def _change(self, image, reached):
        place = slice(self.address, self.address + len(self.data))
        cells, data, reached = map(int.from_bytes, (image[place], self.data, reached))
        cells = cells | reached if self.kind == "erase" else cells & (data | ~reached)
        image[place] = cells.to_bytes(len(self.data))


def cuts(before, operations, chosen, rng):
    """For each chosen operation, its number and the flash as a cut part-way through leaves it."""
    image = bytearray(before)
    for number, operation in enumerate(operations):
        if number in chosen:
            torn = bytearray(image)
            operation.interrupt(torn, rng.choice(TEARS[1:]), rng)
            yield number, torn
        operation.finish(image)


class Chip(UserContext):
    def __init__(self, image):
        super().__init__(buffer=image)
        self.operations = []

    def read(self, cfg, block, off, size):
        return self.buffer[block * BLOCK + off : block * BLOCK + off + size]

    def prog(self, cfg, block, off, data):
        return self._do(Operation("program", block * BLOCK + off, bytes(data)))

    def erase(self, cfg, block):
        return self._do(Operation("erase", block * BLOCK, b"\xff" * BLOCK))

    def _do(self, operation):
        operation.finish(self.buffer)
        self.operations.append(operation)
        return 0


@contextmanager
def _as_os_error():
    try:
        yield
    except LittleFSError as error:
        raise OSError(-error.code, error.name) from error


class LittleFiles:
    inline_limit = BLOCK // 8

    def __init__(self, image=None):
        """An image that does not mount raises, where MicroPython would reformat it."""
        self.chip = Chip(bytearray(image or b"\xff" * (BLOCK * BLOCKS)))
        self.volume = LittleFS(self.chip, mount=False, **_CONFIG)
        self._open = []  # littlefs points at each open file, so none may be freed
        if not image:
            self.volume.format()
        self.volume.mount()
        self.make_folder("")

    @property
    def image(self):
        return bytes(self.chip.buffer)

    def open(self, path, mode):
        with _as_os_error():
            handle = lfs.file_open(self.volume.fs, f"/data/{path}", mode)
            self._open.append(handle)
            file = _Writer(self, handle)
            if mode != "rb":
                return file
            with file:
                size = lfs.file_size(self.volume.fs, handle)
                return io.BytesIO(lfs.file_read(self.volume.fs, handle, size) if size else b"")

    def line_at(self, path, offset):
        with self.open(path, "rb") as file:
            file.seek(offset)
            return file.readline()

    def names(self, folder):
        try:
            return self.volume.listdir(f"/data/{folder}")
        except LittleFSError:
            return []

    def size(self, path):
        with _as_os_error():
            return self.volume.stat(f"/data/{path}").size

    def make_folder(self, path):
        with _as_os_error(), suppress(FileExistsError):
            self.volume.mkdir(f"/data/{path}".rstrip("/"))

    def replace(self, source, target):
        with _as_os_error():
            self.volume.rename(f"/data/{source}", f"/data/{target}")

    def remove(self, path):
        with _as_os_error():
            lfs.remove(self.volume.fs, f"/data/{path}")

    def free_bytes(self):
        return BLOCK * (BLOCKS - self.volume.used_block_count)

    def read(self, path):
        return self.open(path, "rb").read()

    def journal(self, path):
        """All that the link would send of it."""
        if is_cold(path):
            return cold.Reader(self, path).read(journal_size(self, path))
        return self.read(path) + tail.of(self, path)

    def write(self, path, data):
        with self.open(path, "wb") as file:
            file.write(data)

    def fill(self, leaving=0):
        """Take up the flash with files that are not the box's."""
        for size in (16 * BLOCK - 256, BLOCK):
            while self.free_bytes() >= leaving + -(-size // BLOCK) * BLOCK:
                try:
                    self.write(f"../filler{len(self.chip.operations)}", bytes(size))
                except OSError:
                    break


class _Writer:
    """Unbuffered, like MicroPython's."""

    def __init__(self, files, handle):
        self._files, self._handle = files, handle

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def write(self, data):
        with _as_os_error():
            return lfs.file_write(self._files.volume.fs, self._handle, bytes(data))

    def close(self):
        self._files._open.remove(self._handle)
        with _as_os_error():
            lfs.file_close(self._files.volume.fs, self._handle)
