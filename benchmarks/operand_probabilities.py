"""Plots the probability that GAPS gives each operand along a gold program, as in its paper's Figure 7."""

import argparse
from html import escape
from pathlib import Path
from typing import Any

import torch

import modeling_elastic
from modeling_elastic.processing.readers.registry import inputs_of, read_rows

KITE = {
    "question": "Given AB ≅ AD and BC ≅ CD. Prove that ∠B ≅ ∠D.",
    "elements": ["△ADC", "∠B", "AC", "△ABC", "∠D"],
    "language": "unigeo-proving",
    "program": "reflexivity(e2), congruent(e2), sss(e3), congruent(e0), "
    "parts_of_congruent_triangles(e1), congruent(e4)",
}
LEAST_SHOWN = 0.005
LEFT, WIDTH, HEIGHT = 230, 76, 26

Choice = tuple[str, str, dict[str, float]]  # An operator, its gold operand, and each operand's probability.


@torch.no_grad()
def operand_choices(reasoner: Any, row: dict[str, Any]) -> list[Choice]:
    """The model is fed the gold program so far, so that one mistake does not hide the later choices."""
    processor, symbols = reasoner.processor, reasoner.processor.symbols
    problem = processor.prepare(**inputs_of(row))
    labels = processor.encode_labels(problem, row)
    batch = {
        name: tensor.to(reasoner.device) for name, tensor in processor.collate([problem.features | labels]).items()
    }
    probabilities = reasoner.model(**batch).operand_log_probs[0].exp()
    names = ["(no more)", *symbols.constant_ids, *(f"#{step}" for step in range(processor.max_steps))]
    names += [f"{mention.name} {mention.evidence.get('text', '')}".strip() for mention in problem.mentions]
    operators = ["", *symbols.operator_ids]
    return [
        (operators[operator], names[gold], dict(zip(names, probabilities[step, position].tolist(), strict=True)))
        for step, (operator, *operands) in enumerate(labels["labels"].tolist())
        for position, gold in enumerate(operands)
        if gold > 0
    ]


def draw(panels: dict[str, list[Choice]]) -> str:
    """One heat map for each model, with the same columns. The gold operand has a frame."""
    choices = [choice for panel in panels.values() for choice in panel]
    shown = {name for _, gold, shares in choices for name in shares if name == gold or shares[name] >= LEAST_SHOWN}
    columns = [name for name in dict.fromkeys(name for *_, shares in choices for name in shares) if name in shown]
    parts, y = [], 0

    def text(x: float, words: str, anchor: str = "middle") -> None:
        parts.append(f'<text x="{x}" y="{y + 17}" text-anchor="{anchor}">{escape(words)}</text>')

    for title, panel in panels.items():
        text(8, f"{title}: probability of each operand; the gold one is framed", "start")
        y += HEIGHT
        for column, name in enumerate(columns):
            text(LEFT + WIDTH * (column + 0.5), name)
        for operator, gold, shares in panel:
            y += HEIGHT
            text(LEFT - 8, operator, "end")
            for column, name in enumerate(columns):
                share, x = shares.get(name, 0.0), LEFT + WIDTH * column
                paint = f'fill="#4c8be0" fill-opacity="{share:.3f}" stroke="{"#1c2230" if name == gold else "#e2e5eb"}"'
                parts.append(f'<rect x="{x + 1}" y="{y + 1}" width="{WIDTH - 2}" height="{HEIGHT - 2}" {paint}/>')
                if share >= LEAST_SHOWN:
                    text(x + WIDTH / 2, f"{share:.2f}")
        y += HEIGHT + 10
    size = f'width="{max(LEFT + WIDTH * len(columns) + 10, 600)}" height="{y}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    return "\n".join([head, f'<rect {size} fill="white"/>', *parts, "</svg>\n"])


def main(words: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the SVG file to write")
    parser.add_argument("--model", nargs="+", default=["geometry"], help="several are drawn one above the other")
    parser.add_argument("--dataset", default="unigeo-proving")
    parser.add_argument("--data", metavar="FILE", help="by default, a proof about a kite")
    parser.add_argument("--id", help="the problem in --data; by default the first")
    args = parser.parse_args(words)
    rows = read_rows(args.dataset, args.data) if args.data else [KITE]
    if (row := next((row for row in rows if args.id in (None, row.get("id"))), None)) is None:
        parser.error(f"--data has no problem {args.id}")
    panels = {model: operand_choices(modeling_elastic.load(model), row) for model in args.model}
    args.output.write_text(draw(panels), encoding="utf-8")


if __name__ == "__main__":
    main()
