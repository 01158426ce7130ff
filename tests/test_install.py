"""batbox works once installed, far from the checkout. Needs a package index: make test-install."""

import json
import os
import subprocess
import sys
import venv

import pytest

from tests.manual import README, ROOT, commands

pytestmark = pytest.mark.install

INSTALLS = {" ".join(words): words[1:] for words in commands(README) if words[0] == "pip"}
INSTALLS["the last commit"] = ["install", f"git+{ROOT.as_uri()}"]


def run(*command, folder):
    environment = {**os.environ, "BATBOX_HOME": str(folder / "home"), "PYTHONPATH": ""}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("arguments", INSTALLS.values(), ids=INSTALLS)
def test_the_demo_runs_after_installing(arguments, tmp_path):
    venv.create(tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "venv"]
    subprocess.run([*pip, *arguments, "--quiet", "--no-compile"], cwd=ROOT, check=True)

    run(programs / "batbox", "demo", folder=tmp_path)

    [game] = json.loads(run(programs / "batbox", "games", "list", "--json", folder=tmp_path))
    assert (game["finished"], game["rounds"]) == (True, 4)
    [page] = (tmp_path / "venv").glob("**/site-packages/batbox/sim/page")
    assert set(os.listdir(page)) == set(os.listdir(ROOT / "host/batbox/sim/page"))
