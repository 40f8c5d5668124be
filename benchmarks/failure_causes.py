"""Sorts a model's wrong answers on FinQA dev by cause, by comparing each program with the gold one."""

import argparse
import math
from collections import Counter
from pathlib import Path
from typing import Any

import modeling_elastic
from modeling_elastic.metrics.scoring import get_scorer
from modeling_elastic.processing.programs.program import Program
from modeling_elastic.processing.readers.registry import inputs_of, read_rows
from modeling_elastic.processing.statements.finqa import is_official

FINQA = modeling_elastic.get_language("finqa")


def numbers_in(program: Program) -> set[str]:
    """The input's numbers and rows that a program uses, without sign or percent."""
    operands = (operand for step in program for operand in step.operands if not operand.startswith(("#", "const_")))
    return {spelled(operand) for operand in operands}


def spelled(operand: str) -> str:
    value = FINQA.literal_value(operand.rstrip("%"))
    return operand.casefold() if value is None else f"{abs(value):.12g}"


def cause_of(processor: Any, row: dict[str, Any], result: dict[str, Any]) -> str:
    problem = processor.prepare(**inputs_of(row))
    try:
        processor.encode_labels(problem, row)
    except ValueError as error:
        return "evidence left out" if "leaves out" in str(error) else "bad label: a number that is not on the page"
    if result["program"] is None:
        return "no program runs"
    if not is_official(result["notation"]):
        return "an operator that FinQA lacks"
    gold, written = FINQA.parse(row["program"]), FINQA.parse(result["notation"])
    needed, used = numbers_in(gold), numbers_in(written)
    if needed == used:
        expected, answer = FINQA.literal_value(row["answer"]), result["answer"]
        if expected and answer and isinstance(answer, float):
            zeros = math.log10(abs(answer / expected))
            if round(zeros) and math.isclose(zeros, round(zeros), abs_tol=1e-3):
                return "unit"
        same_operators = sorted(step.operator for step in gold) == sorted(step.operator for step in written)
        return "operand order or sign" if same_operators else "operator"
    if needed < used or used < needed:
        return "too few or too many operands"
    missed = [mention.evidence for mention in problem.mentions if spelled(mention.name) in needed - used]
    if not any("row" in evidence for evidence in missed):
        return "wrong number in the text"
    wrong_rows = {item.get("row") for item in result["evidence"] if spelled(str(item["value"])) not in needed}
    return "wrong column" if any(evidence.get("row", ...) in wrong_rows for evidence in missed) else "wrong row"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), metavar="DIR")
    parser.add_argument("--model", default="default")
    parser.add_argument("--no-reranker", action="store_true")
    parser.add_argument("--show", action="store_true", help="print every failure")
    args = parser.parse_args()
    reasoner, rows = modeling_elastic.load(args.model), list(read_rows("finqa", args.data / "finqa/dev.json"))
    if args.no_reranker:
        reasoner.processor.clue_weights = None
    causes: Counter[str] = Counter()
    for row, result in zip(rows, reasoner([inputs_of(row) for row in rows], threshold=0), strict=True):
        if not (result["notation"] and get_scorer("finqa").judge(row, result["notation"]).execution):
            causes[cause := cause_of(reasoner.processor, row, result)] += 1
            if args.show:
                print(cause, row["question"], row["program"], result["program"], sep="\t")
    print(f"{causes.total()} of {len(rows)} answers are wrong")
    for cause, count in causes.most_common():
        print(f"{count:5} {cause}")


if __name__ == "__main__":
    main()
