"""Score a model on plain questions about the small documents in benchmarks/questions/.

The documents, questions and answers are model-written, and no starter is trained on them.
"""

import argparse
import json
import math
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from typing import Any

import modeling_elastic

FOLDER = Path(__file__).parent / "questions"


def read_questions() -> list[dict[str, Any]]:
    return [json.loads(line) for line in (FOLDER / "questions.jsonl").read_text(encoding="utf-8").splitlines()]


def is_right(question: dict[str, Any], answer: float | str | None) -> bool:
    """An unanswerable question must be declined. A percentage may come as a fraction or in points."""
    expected = question["answer"]
    if not isinstance(expected, int | float) or not isinstance(answer, int | float):
        return answer == expected
    readings = [expected, 100 * expected] if question.get("percent") else [expected]
    return any(math.isclose(answer, reading, rel_tol=1e-4) for reading in readings)


def summarise(questions: list[dict[str, Any]], results: list[dict[str, Any]]) -> dict[str, Any]:
    answerable, unanswerable, withheld = [], [], []
    by_kind = defaultdict(list)
    for question, result in zip(questions, results, strict=True):
        right = is_right(question, result["answer"])
        by_kind[question["kind"]].append(right)
        if question["answer"] is None:
            unanswerable.append(right)
        else:
            answerable.append(right)
            withheld.append(result["answer"] is None)
    return {
        "answerable": len(answerable),
        "right": fmean(answerable),
        "wrongly_declined": fmean(withheld),
        "unanswerable": len(unanswerable),
        "declined": fmean(unanswerable),
        "by_kind": {kind: {"right": sum(rights), "total": len(rights)} for kind, rights in sorted(by_kind.items())},
    }


def describe_failure(question: dict[str, Any], result: dict[str, Any]) -> dict[str, Any]:
    guess = next(iter(result["candidates"]), {})
    outcome = {"got": result["answer"], "best_guess": guess.get("formula"), "confidence": result["confidence"]}
    return {**question, **outcome, "reason": result["reason"]}


def print_report(report: dict[str, Any]) -> None:
    for failure in report.get("failures", []):
        print(f"{failure['file']}: {failure['question']}")
        print(
            f"    expected {failure['answer']}, got {failure['got']} "
            f"(best guess {failure['best_guess']}, confidence {failure['confidence']:.2f})"
        )
    for kind, counts in report["by_kind"].items():
        print(f"{kind:<16} {counts['right']:>3} of {counts['total']}")
    print(f"Right: {report['right']:.1%} of {report['answerable']} ({report['wrongly_declined']:.1%} were declined)")
    print(f"Declined: {report['declined']:.1%} of {report['unanswerable']} unanswerable")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", help="a starter's name, a folder or a Hub id (default: the default starter)")
    parser.add_argument("--failures", action="store_true", help="also list the questions that went wrong")
    parser.add_argument("--json", action="store_true", help="print JSON")
    args = parser.parse_args()

    reasoner = modeling_elastic.load(args.model) if args.model else modeling_elastic.load()
    questions = read_questions()
    results = [reasoner(question=each["question"], files=[str(FOLDER / each["file"])]) for each in questions]
    report = summarise(questions, results)
    if args.failures:
        report["failures"] = [
            describe_failure(question, result)
            for question, result in zip(questions, results, strict=True)
            if not is_right(question, result["answer"])
        ]
    if args.json:
        print(json.dumps(report, indent=2))
    else:
        print_report(report)


if __name__ == "__main__":
    main()
