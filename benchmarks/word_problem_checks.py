"""How many gold programs the checks on word problems refuse, and how many of GSM8K's rows have one. It needs no model.

python benchmarks/word_problem_checks.py [--data DIR]
"""

import argparse
from pathlib import Path
from typing import Any

from modeling_elastic.metrics.attempts import parse_or_empty
from modeling_elastic.metrics.scoring import get_scorer
from modeling_elastic.processing.readers.registry import read_rows
from modeling_elastic.processing.word_problems.checks import object_to_program
from modeling_elastic.processing.word_problems.language import MATHQA, problem_numbers
from modeling_elastic.processing.word_problems.numbers import in_digits
from modeling_elastic.processing.word_problems.quantities import object_to_quantities


def constants_of(program: str) -> set[str]:
    return {name for step in parse_or_empty(MATHQA, program) for name in step.operands if name.startswith("const_")}


def is_refused(row: dict[str, Any], value: Any) -> bool:
    text, constants = (
        in_digits(row["question"]),
        [MATHQA.literal_value(one) or 0 for one in constants_of(row["program"])],
    )
    return bool(object_to_program(text, constants) or object_to_quantities(text, value))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), metavar="DIR")
    data = parser.parse_args().data
    for name, file in (("mathqa", "mathqa/dev.json"), ("mawps", "svamp/mawps.csv")):
        rows = [row for row in read_rows(name, data / file) if problem_numbers(row["question"])]
        refused = [row for row in rows if is_refused(row, get_scorer(name).judge(row, row["program"]).value)]
        right = sum(bool(get_scorer(name).judge(row, row["program"]).execution) for row in refused)
        print(f"{file}: {len(rows)} with digits, {len(refused)} refused, of which {right} give the labelled answer")
    for file in ("gsm8k/train.jsonl", "gsm8k/test.jsonl"):
        programs = [row["program"] for row in read_rows("gsm8k", data / file)]
        found = list(filter(None, programs))
        writable = sum(constants_of(program) <= MATHQA.constants.keys() for program in found)
        print(f"{file}: {len(programs)} rows, {len(found)} with a program, {writable} with the language's constants")


if __name__ == "__main__":
    main()
