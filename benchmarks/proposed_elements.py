"""What it costs a proof when the processor proposes its elements, against the list that UniGeo gives."""

import argparse
from pathlib import Path
from typing import Any

import modeling_elastic
from modeling_elastic.metrics.word_problems import masked, seen_problems
from modeling_elastic.processing.readers.registry import inputs_of, read_rows

PROVING = modeling_elastic.get_language("unigeo-proving")


def lines(processor: Any, inputs: dict[str, Any], program: str) -> list[tuple[str, Any]]:
    """Each step's operator with its figure or constant, since the two lists number their elements differently."""
    elements = processor.prepare(**inputs | {"image": None}).content.elements
    operands = {f"e{index}": element for index, element in enumerate(elements)}
    return [(step.operator, operands.get(step.operands[0], step.operands[0])) for step in PROVING.parse(program)]


def is_gold(reasoner: Any, row: dict[str, Any], inputs: dict[str, Any]) -> bool:
    """By the paper's rules, so a proof counts even where it needs facts of the figure and is not shown."""
    result = reasoner(inputs, threshold=0)
    program = next((one["program"] for one in (result, *result["candidates"]) if one["program"]), None)
    if program is None or result["problem_type"] != PROVING.name:
        return False
    gold = lines(reasoner.processor, inputs_of(row), row["program"])
    found = lines(reasoner.processor, inputs, program)
    return len(gold) == len(found) and all(
        operator == other and (one == two if isinstance(one, str) or isinstance(two, str) else one.same_as(two))
        for (operator, one), (other, two) in zip(gold, found, strict=True)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data/unigeo/proving_val.jsonl"), metavar="FILE")
    parser.add_argument("--model", default="geometry")
    args = parser.parse_args()
    reasoner, rows = modeling_elastic.load(args.model), list(read_rows(PROVING.name, args.data))
    seen = seen_problems(read_rows(PROVING.name, args.data.with_name("proving_train.jsonl")))
    for name, change in (("listed", {}), ("proposed", {"elements": None})):
        right = [is_gold(reasoner, row, inputs_of(row) | change) for row in rows]
        unseen = [hit for hit, row in zip(right, rows, strict=True) if masked(row["question"]) not in seen]
        print(f"{name:9}{sum(right)} of {len(rows)} proofs ({sum(right) / len(rows):.1%});", end=" ")
        print(f"{sum(unseen)} of the {len(unseen)} whose statement is not in training")


if __name__ == "__main__":
    main()
