"""The CPU time of a whole `ask`, from start to exit, over that of loading its bare backbone with transformers.

The two take turns, and each figure is the median over the rounds.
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
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    starter = json.loads((ROOT / "modeling_elastic/starters/default/starter.json").read_text(encoding="utf-8"))
    backbone = ["-c", LOAD_BACKBONE, starter["backbone"], starter.get("backbone_revision") or "main"]
    rounds = [(cpu_seconds(ASK), cpu_seconds(backbone)) for _ in range(args.rounds)]
    figures = {
        "ask_cpu_seconds": statistics.median(ask for ask, _ in rounds),
        "backbone_cpu_seconds": statistics.median(floor for _, floor in rounds),
        "ask_over_backbone": statistics.median(ask / floor for ask, floor in rounds),
    }
    print("\n".join(f"{name:24}{value:.2f}" for name, value in figures.items()))


if __name__ == "__main__":
    main()
