"""Runs Python as someone would who has a checkpoint, but not this package."""

import json
import os
import subprocess
import sys

BLOCK_THE_PACKAGE = """
import sys

class Blocker:
    def find_spec(self, name, path=None, target=None):
        if name.split(".")[0] in ("modeling_elastic", "processing"):
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, Blocker())
"""


def run_without_the_package(code, folder, **environment):
    """The last line that `code` prints, as JSON. The cache is empty and, unless told otherwise, the Hub is off."""
    variables = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "PYTHONPATH"))}
    variables |= {"HF_HOME": str(folder / "empty-cache"), "HF_HUB_OFFLINE": "1", **environment}
    command = [sys.executable, "-c", BLOCK_THE_PACKAGE + code]
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])
