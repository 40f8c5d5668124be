"""A baseline for MathQA with no model: copy the program of the nearest training problem, by TF-IDF."""

import argparse
import re
from collections import Counter
from pathlib import Path

import numpy as np

from modeling_elastic.metrics.scoring import score
from modeling_elastic.metrics.word_problems import masked, seen_problems
from modeling_elastic.processing.readers.registry import read_rows


def terms(question: str) -> Counter[str]:
    """Words, signs and adjacent pairs of them, with every number as one word."""
    words = re.findall(r"\w+|\S", masked(question).lower())
    return Counter([*words, *(f"{first} {second}" for first, second in zip(words, words[1:], strict=False))])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data/mathqa/test.json"), metavar="FILE")
    path = parser.parse_args().data
    train, test = (list(read_rows("mathqa", file)) for file in (path.with_name("train.json"), path))
    postings: dict[str, list[tuple[int, int]]] = {}
    for index, row in enumerate(train):
        for term, count in terms(row["question"]).items():
            postings.setdefault(term, []).append((index, count))
    squares, index_of = np.zeros(len(train)), {}
    for term, found in postings.items():
        rows, counts = np.array(found).T
        rarity = 1 + np.log(len(train) / len(rows))
        index_of[term] = rows, counts * rarity**2
        squares[rows] += (counts * rarity) ** 2

    predictions = []
    for row in test:
        products = np.zeros(len(train))
        for term, count in terms(row["question"]).items():
            if term in index_of:
                products[index_of[term][0]] += count * index_of[term][1]
        predictions.append({"id": row["id"], "predicted": train[int(np.argmax(products / squares**0.5))]["program"]})
    figures = score("mathqa", test, predictions, seen_problems(train))
    for group in ("", "unseen_"):
        print(f"{group}program_accuracy {figures[f'{group}program_accuracy']:.2%} of {figures[f'{group}total']}")


if __name__ == "__main__":
    main()
