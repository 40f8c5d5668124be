"""Find programs for calculations that have only an answer, by trying those of similar labelled problems."""

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from modeling_elastic.processing.geometry.languages.calculation import CALCULATION
from modeling_elastic.processing.geometry.words import read_words
from modeling_elastic.processing.programs.program import Program, Step

Row = dict[str, Any]

PROGRAMS_TRIED = 100
SHARPNESS = 7.0  # how much more a similar problem's program counts than a distant one's
REORDERED = 0.2  # the weight of a program whose numbers had to be exchanged
MOST_NUMBERS_REORDERED = 4


def label_by_answer(rows: Sequence[Row], labelled: Sequence[Row]) -> list[Row]:
    """`rows`, each with the likeliest borrowed program that gives its answer. Without one, it stays as it is.

    Such a program may be right by accident, or order its steps differently from the labelled ones.
    """
    if not rows or not labelled:
        return list(rows)
    owners = [CALCULATION.parse(row["program"]) for row in labelled]
    programs = list(dict.fromkeys(owners))
    owner_ids = np.array([programs.index(program) for program in owners])
    similarities = _similarities([row["question"] for row in rows], [row["question"] for row in labelled])
    result = []
    for row, similarity in zip(rows, similarities, strict=True):
        weights = np.bincount(owner_ids, np.exp(SHARPNESS * similarity))
        numbers, scores = row["numbers"], defaultdict[Program, float](float)
        for index in np.argsort(-weights, kind="stable")[:PROGRAMS_TRIED]:
            for program in _variants(programs[index], numbers, float(row["answer"])):
                scores[program] += weights[index] * (1 if program == programs[index] else REORDERED)
        result.append(row | {"program": CALCULATION.format(max(scores, key=scores.__getitem__))} if scores else row)
    return result


def _variants(program: Program, numbers: Sequence[float], answer: float) -> Iterator[Program]:
    """The ways to put the problem's numbers into the program that give the answer."""
    slots = sorted({operand for step in program for operand in step.operands if operand[0] == "n"})
    orders: Any = itertools.permutations(range(len(numbers)), len(slots))
    if len(numbers) > MOST_NUMBERS_REORDERED:
        own = [int(slot[1:]) for slot in slots]
        orders = [own] if max(own, default=0) < len(numbers) else []
    # A program that leaves out a number, other than a right angle, is mostly right by accident.
    needed = set(numbers) - {90}
    for order in orders if len(slots) >= len(needed) else ():
        if not needed <= {numbers[k] for k in order}:
            continue
        # Not `execute`, which checks the program at every call: this runs for every problem and every program.
        values = CALCULATION.constants | {slot: numbers[k] for slot, k in zip(slots, order, strict=True)}
        try:
            for index, step in enumerate(program):
                function = CALCULATION.operators[step.operator].function
                values[f"#{index}"] = result = function(*[values[operand] for operand in step.operands])
        except (ArithmeticError, ValueError):
            continue
        if abs(result - answer) < 1e-3:
            names = {slot: f"n{k}" for slot, k in zip(slots, order, strict=True)}
            yield tuple(Step(step.operator, tuple(names.get(o, o) for o in step.operands)) for step in program)


def _similarities(questions: Sequence[str], known: Sequence[str]) -> np.ndarray:
    """TF-IDF cosines on words and word pairs, `(questions, known)`."""
    bags = [_terms(question) for question in known]
    frequencies = Counter(term for bag in bags for term in bag)
    columns = {term: column for column, term in enumerate(frequencies)}
    rarity = np.array([1 + math.log(len(bags) / count) for count in frequencies.values()], np.float32)

    def vectors(term_bags: Sequence[list[str]]) -> np.ndarray:
        matrix = np.zeros((len(term_bags), len(columns)), np.float32)
        for vector, bag in zip(matrix, term_bags, strict=True):
            vector[[columns[term] for term in bag if term in columns]] = 1
        matrix *= rarity
        return matrix / np.linalg.norm(matrix, axis=1, keepdims=True).clip(1e-9)

    return vectors([_terms(question) for question in questions]) @ vectors(bags).T


def _terms(question: str) -> list[str]:
    words = [word.text for word in read_words(question)]
    return list(dict.fromkeys([*words, *map(" ".join, itertools.pairwise(words))]))
