"""The files that go onto a box, made from the firmware that came with this tool."""

import ast
import importlib.util
import subprocess
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType

from batbox.errors import Failed
from batbox.flash.building.bundle import bundle, key
from batbox.flash.building.in_place import deferred
from batbox.flash.building.linker import Unit, link
from batbox.flash.building.mpy import Mpy
from batbox.flash.building.shrink import shrink
from batbox.flash.building.writing_in import write_in
from batbox.games import bundled_packs
from batrules import ids

_PACKAGES = ("batrules", "batdevice")
_LONGEST_NAME = 255  # bytes
_LAPTOP_ONLY = ("batrules.ids", "batrules.shapes", "batrules.skirmish.engine.natures")
_LOADER = ("batdevice.bundle", "batdevice.in_place")

# What is linked into one unit, with all that it imports. Each game's `at_hand` keeps some loaded.
TOGETHER = {
    "core": ("batdevice.pico", "batdevice.flows.play", "batdevice.link.errors"),
    "menu": ("batdevice.flows.menu",),
    "skirmish": ("batdevice.flows.skirmish",),
    # The free dice use these, and would otherwise need all of a later unit.
    "plan": ("batrules.skirmish.combat.attack_plan", "batrules.skirmish.engine.rulebooks"),
    "rerolls": ("batdevice.ui.rerolls",),
    "free_dice": ("batdevice.flows.tray",),
    "rounds": (
        "batdevice.flows.skirmish.board",
        "batdevice.flows.skirmish.menu",
        "batrules.skirmish.combat.condition",
        "batrules.skirmish.combat.drawing",
    ),
    "engine": (
        "batdevice.flows.skirmish.results",
        "batrules.skirmish.combat.effort",
        "batrules.skirmish.combat.damage",
        "batrules.skirmish.combat.wearing_off",
    ),
    "attack": (
        "batdevice.flows.skirmish.attack",
        "batdevice.flows.skirmish.model",
        "batdevice.flows.skirmish.move",
        "batrules.skirmish.activation.acting",
        "batrules.skirmish.combat.attack",
    ),
    "objectives": (
        "batdevice.flows.skirmish.objective_cards",
        "batrules.skirmish.objectives.resources",
        "batrules.skirmish.objectives.schedule",
        "batrules.skirmish.objectives.scoring",
    ),
    "manor": (
        "batdevice.flows.chronicles.board",
        "batdevice.flows.chronicles.dice",
        "batdevice.flows.chronicles.results",
        "batrules.chronicles.elevator",
        "batrules.chronicles.turn",
    ),
}
# A built-in is looked for among a unit's own names first, and a long search fails slowly.
# So these units are given the commonest as names of their own.
_LARGEST = ("core", "engine", "attack")
_COMMON_BUILT_INS = ("len", "isinstance", "list", "str", "bool", "min", "max", "any")


@dataclass(frozen=True)
class Release:
    slot: dict[str, bytes]  # by path within an update slot
    boot: dict[str, bytes]  # by name, in the root folder
    crews: dict[str, bytes] = field(default_factory=dict)  # the starter packs
    modules: tuple[str, ...] = ()

    @property
    def mpy_version(self) -> int:
        return self.slot["bundle.mpy"][1]


def build_release() -> Release:
    compiler()  # if it is missing, say so before the slow part
    loader, units = linked_firmware()
    slot = {"bundle.mpy": compile_module("bundle", loader)}
    slot |= bundle(units, compiled(units), _functions_by_key())
    boot = Path(__file__).with_name("boot")  # where a wheel has it
    if not boot.is_dir():
        boot = _folder_of(_PACKAGES[0]).with_name("boot")
    root = {path.name: path.read_bytes() for path in sorted(boot.glob("*.py"))}
    return Release(
        slot, root, bundled_packs(), tuple(name for unit in units for name in unit.modules)
    )


def linked_firmware() -> tuple[str, list[Unit]]:
    """The loader's source, and the units that it loads."""
    paths = {
        name: path for each in _PACKAGES for name, path in modules_in(_folder_of(each)).items()
    }
    sources = {name: paths[name].read_text("utf-8") for name in paths if name not in _LAPTOP_ONLY}
    stored = {(function.__module__, function.__name__): id for function, id in ids.ID_OF.items()}
    shrunk = shrink(write_in(sources, stored))
    [loader] = link({name: shrunk.pop(name) for name in _LOADER}, {"bundle": _LOADER})
    units, functions = link(shrunk, TOGETHER, stored), _functions_by_key()
    for unit in units:
        entries = [
            f"{each}: {unit.names[module, name]}"
            for module in unit.modules
            for each, name in functions.get(module, {}).items()
        ]
        if unit.name in _LARGEST:
            unit.source += "".join(f"\n{name} = {name}" for name in _COMMON_BUILT_INS)
        unit.source += f"\nby_key = {{{', '.join(entries)}}}" if entries else ""
    return loader.source, units


def _functions_by_key() -> dict[str, dict[int, str]]:
    """The names of each module's steps and ops, by the keys that the box looks their ids up by."""
    found: dict[str, dict[int, str]] = {}
    for table, functions in ids.TABLES.items():
        for id, function in functions.items():
            found.setdefault(function.__module__, {})[key(id, table)] = function.__name__
    return found


def compiled(units: list[Unit]) -> list[Mpy]:
    """The strings of the units that stay loaded become names, which take less heap."""
    sources = {unit.name: deferred(unit.source) for unit in units}  # `ast` is not thread-safe
    with ThreadPoolExecutor() as pool:
        codes = pool.map(compile_module, sources, sources.values())
        built = dict(zip(sources, map(Mpy, codes), strict=True))
    for unit in units:
        if unit.name in TOGETHER:
            built[unit.name].add_names(_texts_in(unit.source))
    return list(built.values())


def _texts_in(source: str) -> list[str]:
    """The module's strings, but for docstrings and any that is too long for a name."""
    tree = ast.parse(source)
    notes = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    found = [n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and id(n) not in notes]
    return [text for text in found if isinstance(text, str) and len(text.encode()) <= _LONGEST_NAME]


def modules_in(package: Path) -> dict[str, Path]:
    found = {}
    for source in sorted(package.rglob("*.py")):
        parts = source.relative_to(package.parent).with_suffix("").parts
        if not any(part.startswith(".") for part in parts):
            found[".".join(parts).removesuffix(".__init__")] = source
    return found


def compiler() -> ModuleType:
    """pip leaves it out on Windows for ARM, which can run its x86 program all the same."""
    try:
        return importlib.import_module("mpy_cross")
    except ModuleNotFoundError as error:
        options = f'--platform win32 --only-binary :all: --target "{sysconfig.get_path("purelib")}"'
        raise Failed(
            "Building the firmware needs mpy-cross, which has no wheel for Windows on ARM.",
            f'Install the one for x86: `pip install {options} "mpy-cross<2"`',
        ) from error


def compile_module(name: str, source: str) -> bytes:
    """Without line numbers, to spare the heap."""
    with tempfile.TemporaryDirectory() as folder:
        module, target = Path(folder, "module.py"), Path(folder, "module.mpy")
        module.write_text(source, "utf-8")
        options = ("-O3", "-s", name, "-o", str(target), str(module))
        process = compiler().run(*options, stderr=subprocess.PIPE)
        complaint = process.communicate()[1].decode(errors="replace").strip()
        if process.returncode:
            raise Failed(f"MicroPython cannot compile {name}: {complaint.splitlines()[-1]}")
        return target.read_bytes()


def _folder_of(package: str) -> Path:
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise Failed(f"The firmware's package {package} is missing.", "Install batbox again.")
    return Path(spec.origin).parent
