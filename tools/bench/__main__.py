"""Usage: python -m tools.bench [MODULE...], where the modules are those in `figures`."""

import importlib
import json
import pkgutil
import sys
import tempfile
import traceback
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from types import ModuleType

from tools.bench import figures
from tools.bench.rig import Rig

REPORT = Path("build/bench.json")


def main(wanted: list[str]) -> None:
    known = [module.name for module in pkgutil.iter_modules(figures.__path__)]
    if unknown := set(wanted) - set(known):
        sys.exit(f"No figures called {', '.join(sorted(unknown))}. There are: {', '.join(known)}.")
    modules = [importlib.import_module(f"{figures.__name__}.{name}") for name in wanted or known]
    playing = [module for module in modules if hasattr(module, "WORKLOADS")]
    values = json.loads(REPORT.read_text()) if wanted and REPORT.exists() else {}
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(mp_context=get_context("spawn")) as cores,
    ):
        rig = Rig(Path(folder), cores)
        # Figures in real time need a quiet computer, so the workloads start after them.
        finished = [_measured(module, rig, values) for module in modules if module not in playing]
        rig.start(workload for module in playing for workload in module.WORKLOADS)
        finished += [_measured(module, rig, values) for module in playing]
    if not all(finished):
        sys.exit("Some figures could not be measured: see the errors above.")


def _measured(module: ModuleType, rig: Rig, values: dict[str, float]) -> bool:
    """A module that fails does not cost the others their hour's work."""
    try:
        for figure in module.measure(rig):
            print(figure, flush=True)
            values[figure.name] = round(figure.value, 2)
    except Exception:
        traceback.print_exc()
        return False
    finally:
        REPORT.parent.mkdir(exist_ok=True)
        REPORT.write_text(json.dumps(values, indent=2, sort_keys=True) + "\n")
    return True


if __name__ == "__main__":
    main(sys.argv[1:])
