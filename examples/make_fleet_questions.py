"""Writes questions with answers, and no programs, about made-up delivery fleets.

The terms are invented, so no model has met them. `python examples/make_fleet_questions.py fleet.jsonl`
"""

import argparse
import json
import random
from pathlib import Path

ROWS = {
    "Parcels delivered": (20_000, 90_000),
    "Parcels returned": (300, 4_000),
    "Fuel cost": (8_000, 30_000),
    "Repair cost": (1_000, 7_000),
    "Drivers": (12, 60),
    "Vans": (8, 45),
}
# Each term's value, from one year's rows and the year before's.
TERMS = {
    "dock yield": lambda now, _: (now["Parcels delivered"] - now["Parcels returned"]) / now["Drivers"],
    "road burden": lambda now, _: (now["Fuel cost"] + now["Repair cost"]) / now["Vans"],
    "kerb index": lambda now, _: (now["Parcels delivered"] + now["Parcels returned"]) / (now["Drivers"] + now["Vans"]),
    "wear drift": lambda now, before: (now["Repair cost"] / before["Repair cost"]) ** 0.5 - 1,
}
WORDINGS = [
    "What was the {term} in {year}?",
    "Calculate the {year} {term}.",
    "How high was our {term} for {year}?",
    "{term} in {year}?",
    "What is the depot's {term} for the year {year}?",
]


def make_row(term: str, rng: random.Random) -> dict:
    first = rng.randint(2012, 2024)
    figures = {first + k: {name: rng.randint(*span) for name, span in ROWS.items()} for k in range(rng.randint(2, 3))}
    years = sorted(figures, reverse=rng.random() < 0.5)
    table = [["", *map(str, years)]]
    table += [[name, *(f"{figures[year][name]:,}" for year in years)] for name in rng.sample(list(ROWS), len(ROWS))]
    year = rng.choice(sorted(figures)[1:])
    value = TERMS[term](figures[year], figures[year - 1])
    answer = f"{value:.2%}" if term == "wear drift" else f"{value:,.1f}"
    return {"question": rng.choice(WORDINGS).format(term=term, year=year), "table": table, "answer": answer}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--terms", nargs="+", choices=TERMS, default=list(TERMS), metavar="TERM")
    parser.add_argument("--rows", type=int, default=120, help="rows for each term")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    rows = [make_row(term, rng) for term in args.terms for _ in range(args.rows)]
    args.output.write_text("".join(f"{json.dumps(row)}\n" for row in rows), encoding="utf-8")


if __name__ == "__main__":
    main()
