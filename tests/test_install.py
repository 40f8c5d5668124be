"""The package, installed outside the checkout. It borrows this environment's other packages."""

import json
import os
import subprocess
import sys

import pytest
from conftest import ROOT

PIP = [sys.executable, "-m", "pip", "--quiet"]
TABLE = ",2024,2023\nRevenue,5829,5735\nCosts,3412,3398\n"


def source_files(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"}


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this copy is not a git checkout")
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_command_answers_from_standard_input(tmp_path, source):
    requirement = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run(["git", "clone", "--quiet", ROOT, tmp_path / "clone"], check=True)
        subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", tmp_path, tmp_path / "clone"], check=True)
        (requirement,) = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    subprocess.run([*PIP, "install", "--no-deps", "--target", site, requirement], check=True)

    package = site / "modeling_elastic"
    assert source_files(package) >= source_files(ROOT / "modeling_elastic")
    for folder in ("processing", "metrics", "hub_cards"):
        assert source_files(package / folder) == source_files(ROOT / folder)
    command = [sys.executable, site / "bin" / "elastic-reasoner", "ask", "What was revenue in 2023?", "--json"]
    environment = os.environ | {"PYTHONPATH": str(site)}
    done = subprocess.run(command, input=TABLE, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout)["answer"] == 5735
