"""The CPU time of a whole `ask`, from start to exit, over that of loading its bare backbone with transformers.

The same for a `run`, over importing duckdb and pandas. `offline` is the wall time of an `ask` whose Hub refuses every
connection, over that of a usual one. The two take turns, and each figure is the median over the rounds.
"""

import argparse
import json
import os
import resource
import socket
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

ROOT = Path(__file__).parent.parent
ASK = ["-m", "modeling_elastic.cli", "ask", "What was revenue in 2024?", str(ROOT / "examples" / "income.csv")]
RUN = ["-m", "modeling_elastic.cli", "run", 'sum([Sales], [Region] = "West")', str(ROOT / "examples" / "orders.csv")]
IMPORTS = ["-c", "import duckdb, pandas"]
LOAD_BACKBONE = (
    "import sys; from transformers import AutoModel, AutoTokenizer; name, revision = sys.argv[1:];"
    "AutoTokenizer.from_pretrained(name, revision=revision); AutoModel.from_pretrained(name, revision=revision)"
)


def cpu_seconds(arguments: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def wall_seconds(arguments: list[str], **environment: str) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True, env=os.environ | environment)
    return time.perf_counter() - start


def offline_seconds(arguments: list[str]) -> float:
    with socket.socket() as closed:  # Bound, and not listening.
        closed.bind(("127.0.0.1", 0))
        return wall_seconds(arguments, HF_ENDPOINT=f"http://127.0.0.1:{closed.getsockname()[1]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commands", nargs="*", metavar="ask|run|offline")
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    starter = json.loads((ROOT / "modeling_elastic/starters/default/starter.json").read_text(encoding="utf-8"))
    backbone = ["-c", LOAD_BACKBONE, starter["backbone"], starter.get("backbone_revision") or "main"]
    pairs = {
        "ask": (partial(cpu_seconds, ASK), partial(cpu_seconds, backbone)),
        "run": (partial(cpu_seconds, RUN), partial(cpu_seconds, IMPORTS)),
        "offline": (partial(offline_seconds, ASK), partial(wall_seconds, ASK)),
    }
    for name in args.commands or pairs:
        rounds = [[measure() for measure in pairs[name]] for _ in range(args.rounds)]
        own, floor = map(statistics.median, zip(*rounds, strict=True))
        ratio = statistics.median(one / other for one, other in rounds)
        print(f"{name}: {own:.2f} seconds, over {floor:.2f}: {ratio:.2f}")


if __name__ == "__main__":
    main()
