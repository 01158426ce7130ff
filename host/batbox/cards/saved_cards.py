"""The packs kept in the data folder: the imported one, and the player's own."""

import threading
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import structs

from batbox.cards import corrections
from batbox.cards.model import Pack
from batbox.compendium.book import folded
from batbox.errors import Unusable
from batbox.home import folder, home
from batbox.saving import keep_a_copy, write_whole

OFFICIAL = "official"
FORMAT = 3
WITH_HIRING_FLAGS = 2  # the first format that kept them
CHANGING = threading.Lock()  # held from reading a pack until its change is kept


class DamagedPack(Unusable):
    pass


class _Version(msgspec.Struct):
    format: int


def packs() -> list[Pack]:
    """The imported pack first, so that the player's own can correct it."""
    files = sorted(home().glob("cards/*.json"), key=lambda file: (file.stem != OFFICIAL, file.name))
    found = [_read(file) for file in files]
    if not found or found[0].name != OFFICIAL:
        return found
    return [found[0], *(corrections.separated(pack, found[0]) for pack in found[1:])]


def is_kept(name: str) -> bool:
    return _path(name).exists()


def kept(name: str) -> Pack | None:
    return _read(_path(name)) if is_kept(name) else None


def keep(pack: Pack) -> None:
    """The imported pack keeps its `format`, which tells what the import may have left out."""
    if pack.name == OFFICIAL:
        _update_own_packs()
    else:
        imported = kept(OFFICIAL)
        pack = corrections.separated(pack, imported) if imported else pack
        pack = structs.replace(pack, format=FORMAT)
    write_whole(folder("cards") / _file_name(pack.name), msgspec.json.encode(pack))


def own_packs() -> list[Pack]:
    """Those that can be read. `packs` names one that cannot."""
    found = []
    for file in sorted(home().glob("cards/own-*.json")):
        with suppress(Unusable):
            found.append(_read(file))
    return found


def _update_own_packs() -> None:
    """Turn older formats' whole copies of cards into corrections, before the import changes.

    What the player changed in a copy can be told only by comparing it with the card it came from.
    """
    for pack in own_packs():
        with suppress(DamagedPack):
            if pack.format < FORMAT and kept(OFFICIAL):
                keep(pack)


def copy_of(name: str) -> Path:
    """Keep a pack's file under another name too, and return that."""
    return keep_a_copy(_path(name))


def remove(name: str) -> None:
    if not _path(name).exists():
        raise Unusable(f"No imported pack is called {name!r}.", "See `batbox cards packs`.")
    if folded(name) == OFFICIAL:
        _update_own_packs()
    _path(name).unlink()


def _path(name: str) -> Path:
    return home() / "cards" / _file_name(name)


def _file_name(name: str) -> str:
    return f"{OFFICIAL}.json" if folded(name) == OFFICIAL else f"own-{folded(name)}.json"


def _read(file: Path) -> Pack:
    try:
        data = file.read_bytes()
        if msgspec.json.decode(data, type=_Version).format > FORMAT:
            raise Unusable(f"{file} was written by a newer batbox.", "Update batbox.")
        pack = msgspec.json.decode(data, type=Pack)
    except OSError as error:
        raise Unusable(f"Cannot read {file}: {error.strerror}.", "Check its permissions.") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        fix = "Import that pack again, or delete the file."
        raise DamagedPack(f"{file} is damaged: {error}.", fix) from None
    return _without_zero_vp(pack) if pack.name == OFFICIAL and pack.format == 1 else pack


def _without_zero_vp(pack: Pack) -> Pack:
    """Format 1 kept the 0 that the app writes where it gives no VP."""
    cards = tuple(structs.replace(card, vp=card.vp or None) for card in pack.objectives)
    return structs.replace(pack, objectives=cards)
