"""Getting MicroPython's UF2, from a file or a download, and checking that it suits a box."""

import hashlib
import re
from pathlib import Path

from batbox.download import download
from batbox.errors import Failed, Unusable
from batbox.flash import uf2
from batbox.home import folder
from batbox.saving import write_whole

URL = "https://micropython.org/resources/firmware/RPI_PICO-20250415-v1.25.0.uf2"
SHA256 = "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864"
OLDEST = (1, 25)
PLAIN_PICO = "Raspberry Pi Pico with RP2040"  # as its build of MicroPython names it
FILESYSTEM_AT = 0xA0000  # in that build
FILESYSTEM_SIZE = uf2.FLASH_SIZE - FILESYSTEM_AT

_LIMIT = 2 * uf2.FLASH_SIZE  # a UF2 is twice the size of what it holds
_BY_HAND = (
    "Take the UF2 from https://micropython.org/download/RPI_PICO/, and give `--micropython FILE`."
)


def fetch(source: str | None = None, sha256: str | None = None) -> dict[int, bytes]:
    """The pages of the UF2 at a path or URL; without one, of the pinned release."""
    if source is None:
        source, sha256 = URL, sha256 or SHA256
    if sha256 is not None:
        sha256 = sha256.strip().lower()
        if not re.fullmatch("[0-9a-f]{64}", sha256):
            raise Unusable("--sha256 takes 64 hexadecimal digits.")
    if not source.lower().startswith(("http://", "https://")):
        data = _verified(_read(Path(source).expanduser()), sha256, source)
    elif sha256:
        data = _downloaded(source, sha256)
    else:
        raise Unusable(f"A download from {source} has to be checked.", "Give its `--sha256`.")
    return pages_of(data, source)


def pages_of(data: bytes, name: str) -> dict[int, bytes]:
    pages = uf2.decode(data, name)
    _check_build(pages, name)
    return pages


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_LIMIT + 1)
    except OSError as error:
        raise Unusable(f"Cannot read {path}: {error.strerror}.", "Check the file's name.") from None


def _downloaded(url: str, sha256: str) -> bytes:
    kept = folder("downloads") / f"{sha256}.uf2"
    if kept.exists() and hashlib.sha256(data := _read(kept)).hexdigest() == sha256:
        return data
    data = download(url, _LIMIT, _BY_HAND).data
    write_whole(kept, _verified(data, sha256, url))
    return data


def _verified(data: bytes, sha256: str | None, name: str) -> bytes:
    if len(data) > _LIMIT:
        raise Unusable(f"{name} is larger than any UF2 for a Pico.", _BY_HAND)
    if sha256 and (found := hashlib.sha256(data).hexdigest()) != sha256:
        raise Failed(f"{name} has the SHA-256 {found}, not {sha256}. It was not used.", _BY_HAND)
    return data


def _check_build(pages: dict[int, bytes], name: str) -> None:
    program = b"".join(pages[offset] for offset in sorted(pages))
    version = re.search(rb"MicroPython v(\d{1,3})\.(\d{1,3})", program)
    if not version:
        raise Unusable(f"{name} does not hold MicroPython.", _BY_HAND)
    if (found := tuple(map(int, version.groups()))) < OLDEST:
        raise Unusable(
            f"{name} is MicroPython {found[0]}.{found[1]}, and batbox needs 1.25 or later.",
            _BY_HAND,
        )
    # Other builds keep their files elsewhere, and would format the flash.
    if PLAIN_PICO.encode() not in program:
        raise Unusable(f"{name} is built for another board than the plain Pico.", _BY_HAND)
    if max(pages) >= FILESYSTEM_AT:
        raise Unusable(f"{name} holds files too, which would replace any games.", _BY_HAND)
