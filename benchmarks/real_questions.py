"""Right, wrong and declined at the checkpoint's threshold, on the sets of questions as people ask them.

python benchmarks/real_questions.py analyst aitqa databench financebench faults misread arithmetic geometry [--failures]
"""

import argparse
import gzip
import json
import math
import re
import shutil
import sqlite3
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from typing import Any

import modeling_elastic
from modeling_elastic.metrics.records import judge_answer
from modeling_elastic.processing.readers.datasets.label_answers import matches
from modeling_elastic.routing import first_answer, starters_for

FILES = {
    "faults": "faults/cases.jsonl",
    "misread": "misread/cases.jsonl",
    "arithmetic": "everyday/arithmetic.jsonl",
    "geometry": "everyday/geometry.jsonl",
    "sealed/analyst": "sealed/analyst/questions.jsonl",
    "sealed/conversations": "sealed/conversations/questions.jsonl",
    "sealed/kaggledbqa": "sealed/kaggledbqa/examples",
    "sealed/arithmetic": "sealed/everyday/arithmetic.jsonl",
    "sealed/geometry": "sealed/everyday/geometry.jsonl",
    "sealed/proofs": "sealed/everyday/proofs.jsonl",
}
EVERYDAY = ("arithmetic", "geometry", "sealed/arithmetic", "sealed/geometry")
INPUTS = ("question", "table", "context", "files", "history")
PICK = "one pick away"
ABOUT_RECORDS = ("records", "breakdown")


def is_right(name: str, case: dict[str, Any], result: dict[str, Any]) -> bool:
    expected, answer = case["answer"], result["answer"]
    if name == "sealed/proofs":  # Every proof that is shown has been checked.
        return case["provable"]
    if name == "sealed/kaggledbqa":
        return bool(judge_answer({"answer": json.dumps(expected), "program": ""}, answer).execution)
    if expected is None or answer is None:
        return False
    if name in ("aitqa", "financebench"):  # Without regard to sign, and with a percentage as it is printed.
        printed = re.sub(r"[-($)]", "", str(expected).removesuffix(".0"))
        if name == "financebench" and expected.startswith("$"):  # It pads a rounded amount: $303.00 for 302.578.
            printed = re.sub(r"\.0+$|(?<=\.\d)0$", "", printed)
        is_percent = (result.get("unit") or {}).get("percent")
        return isinstance(answer, float) and any(
            matches(abs(answer) * k, printed) for k in {1, 100 if is_percent else 1}
        )
    if any(text not in result["display"] for text in _listed(case.get("display_has"))):
        return False
    if any(text in result["display"] for text in _listed(case.get("display_lacks"))):
        return False
    if isinstance(expected, bool):
        return answer == ("yes" if expected else "no")
    if isinstance(expected, int | float) and isinstance(answer, int | float):
        return math.isclose(answer, expected, rel_tol=5e-3 if name in EVERYDAY else 1e-4, abs_tol=1e-7) or (
            name == "databench" and matches(answer, str(expected))
        )
    return matches(answer, expected if isinstance(expected, str) else json.dumps(expected))


def _is_right_option(name: str, case: dict[str, Any], option: dict[str, Any]) -> bool:
    return is_right(name, case, option | {"unit": {"percent": option["display"].endswith("%")}})


def _listed(texts: Any) -> list[str]:
    return [texts] if isinstance(texts, str) else texts or []


def groups_of(name: str, case: dict[str, Any]) -> list[str]:
    kind = case.get("kind") or case.get("type")
    if name == "sealed/proofs":
        return ["true claims" if case["provable"] else "false claims"]
    if name.startswith("sealed/") and name not in EVERYDAY:
        return ["all", *["answerable"] * (case["answer"] is not None), *filter(None, [case.get("work")])]
    if name in EVERYDAY:
        return ["all", "unanswerable" if case["answer"] is None else "answerable"]
    if name != "analyst":
        return ["all", *([f"kind {kind}"] if kind else [])]
    whole = "unanswerable" if case["answer"] is None else "records" if kind in ABOUT_RECORDS else "statements"
    return [whole, f"kind {kind}"]


def _ask(models: Any, inputs: dict[str, Any], starter: str) -> dict[str, Any]:
    return models(starter)([inputs])[0]


def read_cases(path: Path, scratch: Path) -> Iterator[dict[str, Any]]:
    if path.is_file():
        yield from ({"answer": None} | json.loads(line) for line in path.read_text("utf-8").splitlines())
        return
    shutil.unpack_archive(path.with_name("databases.tar.gz"), scratch)  # KaggleDBQA, whose labels are SQL.
    for database in sorted(scratch.glob("databases/*/*.sqlite")):
        with closing(sqlite3.connect(database)) as connection:
            for case in json.loads(gzip.decompress((path / f"{database.stem}.json.gz").read_bytes())):
                rows = [row if len(row) > 1 else row[0] for row in connection.execute(case["query"])]
                yield {"question": case["question"], "files": [database], "answer": rows}


def _find(file: str, folder: Path, data: Path) -> Path:
    """A sealed set borrows a report from FinanceBench. A missing file must not pass for a refusal."""
    found = folder / file if (folder / file).exists() else next((data / "financebench").rglob(Path(file).name), None)
    if found is None:
        raise FileNotFoundError(f"{folder} lacks {file}")
    return found


def measure(name: str, cases: Iterable[dict[str, Any]], folder: Path, models: Any, args: argparse.Namespace) -> None:
    shows_failures, counts_options = args.failures and not name.startswith("sealed/"), args.options
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for case in cases:
        inputs = {key: case[key] for key in INPUTS if case.get(key)}
        inputs |= {"files": [_find(file, folder, args.data) for file in inputs["files"]]} if "files" in inputs else {}
        result = first_answer(starters_for(inputs), partial(_ask, models, inputs))
        verdict = "declined" if result["answer"] is None else "right" if is_right(name, case, result) else "wrong"
        if (
            name in ("faults", "misread")
            and verdict == "declined"
            and (case["answer"] is None or case.get("may_decline"))
        ):
            verdict = "right"
        if (
            counts_options
            and verdict == "declined"
            and any(_is_right_option(name, case, one) for one in result["options"])
        ):
            verdict = PICK
        for group in groups_of(name, case):
            counts[group][verdict] += 1
        if shows_failures and verdict != "right" and (verdict == "wrong" or case["answer"] is not None):
            guess = result if verdict == "wrong" else next(iter(result["candidates"]), {})
            print(verdict, f"{result['confidence']:.2f}", case["question"], case["answer"], sep=" | ", end=" | ")
            print(str(guess.get("formula"))[:90], str(guess.get("answer"))[:60], result["reason"], sep=" | ")
    for group, found in sorted(counts.items(), key=lambda item: item[0].startswith("kind")):
        shares = ", ".join(f"{found[v] / found.total():6.1%} {v}" for v in ("right", "wrong", "declined"))
        if counts_options:
            shares += f", {found[PICK] / found.total():6.1%} {PICK}"
            shares += f"; {(found['right'] + found[PICK]) / found.total():6.1%} right or {PICK}"
        print(f"{name:22}{group:24}{found.total():4}: {shares}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sets", nargs="+", metavar="SET")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), metavar="DIR")
    parser.add_argument("--model", default="default")
    parser.add_argument("--math-model", default="math")
    parser.add_argument("--geometry-model", default="geometry")
    parser.add_argument(
        "--failures", action="store_true", help="print each question that was missed, unless it is sealed"
    )
    parser.add_argument("--options", action="store_true", help="count apart the declined that have a right option")
    args = parser.parse_args()
    chosen = {"default": args.model, "math": args.math_model, "geometry": args.geometry_model}
    models = cache(lambda starter: modeling_elastic.load(chosen[starter]))
    for name in args.sets:
        path = args.data / FILES.get(name, f"{name}/dev.jsonl")
        with tempfile.TemporaryDirectory() as scratch:
            measure(name, read_cases(path, Path(scratch)), path.parent, models, args)


if __name__ == "__main__":
    main()
