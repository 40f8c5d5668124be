"""The CPU time of a whole `ask`, from start to exit, over that of loading its bare backbone with transformers.

The same for a `run`, over importing duckdb and pandas. The two take turns,
and each figure is the median over the rounds.
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commands", nargs="*", metavar="ask|run")
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    starter = json.loads((ROOT / "modeling_elastic/starters/default/starter.json").read_text(encoding="utf-8"))
    backbone = ["-c", LOAD_BACKBONE, starter["backbone"], starter.get("backbone_revision") or "main"]
    pairs = {"ask": (ASK, backbone), "run": (RUN, IMPORTS)}
    for name in args.commands or pairs:
        rounds = [tuple(map(cpu_seconds, pairs[name])) for _ in range(args.rounds)]
        own, floor = map(statistics.median, zip(*rounds, strict=True))
        ratio = statistics.median(one / other for one, other in rounds)
        print(f"{name}: {own:.2f} CPU seconds, over {floor:.2f}: {ratio:.2f}")


if __name__ == "__main__":
    main()
