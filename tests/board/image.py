"""What the emulator needs first: a MicroPython image, its npm packages and its compiled C."""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

import platformdirs

RECIPE = Path(__file__).with_name("build-image.sh")
EMULATOR = Path(__file__).with_name("emulator")
SUITES = {"1.25": "trixie", "1.26": "forky"}  # of Debian, by the MicroPython that each carries
INSTALLED = "1.25"  # by `batbox flash`
_C_OPTIONS = (
    *("-shared", "-fPIC", "-Wall", "-Inode_modules/node-api-headers/include"),
    *("-O2", "-fno-tree-vectorize"),  # vector instructions slow the look-up in the cache
)


def micropython_image(version=INSTALLED):
    """The folder with firmware.bin and symbols.txt, built once per recipe for all checkouts."""
    cache = platformdirs.user_cache_path("batbox", ensure_exists=True)
    recipe = hashlib.sha256(RECIPE.read_bytes()).hexdigest()[:12]
    image = cache / f"micropython-{version}-{recipe}"
    if not image.exists():
        print(f"Building MicroPython into {image}", flush=True)
        with tempfile.TemporaryDirectory(dir=cache) as work:
            _run(["bash", RECIPE, work, SUITES[version]])
            built = Path(work, "image")
            built.mkdir()
            for name in ("firmware.bin", "symbols.txt"):
                shutil.move(Path(work, name), built)
            if not image.exists():  # another checkout may have been quicker
                built.rename(image)
    return image


def install_emulator():
    installed = EMULATOR / "node_modules" / ".package-lock.json"
    wanted = EMULATOR / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < wanted.stat().st_mtime - 1:
        if not shutil.which("npm"):
            raise RuntimeError("The emulator needs Node.js 20 or later, with npm.")
        _run(["npm", "ci", "--no-audit", "--no-fund"], cwd=EMULATOR)
    _compile_the_processor()


def _compile_the_processor():
    built = EMULATOR / "build" / "core.node"
    sources = list((EMULATOR / "core").iterdir())
    if built.exists() and built.stat().st_mtime > max(path.stat().st_mtime for path in sources):
        return
    built.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=built.parent) as work:  # others may be loading it
        fresh = Path(work, built.name)
        _run(["cc", *_C_OPTIONS, "core/addon.c", "-o", fresh], cwd=EMULATOR)
        fresh.replace(built)


def _run(command, cwd=None):
    done = subprocess.run(
        command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    if done.returncode:
        raise RuntimeError(f"{command[0]} {command[1]} failed:\n{done.stdout[-3000:]}")


if __name__ == "__main__":
    install_emulator()
    micropython_image()
