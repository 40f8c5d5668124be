"""Fits the processor's two small logistic models: the sentence ranker and the confidence calibration."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from modeling_elastic.processing.documents import read_document
from modeling_elastic.processing.evidence import spell_question, summarise, view_tables
from modeling_elastic.processing.matching import Query
from modeling_elastic.processing.quantities import find_quantities
from modeling_elastic.processing.sentences import has_number, ranker_features, split_sentences
from modeling_elastic.training.sources import Row, shared_map

_LEAST_POSITIVES = 50


def fit_logistic(features: np.ndarray, targets: np.ndarray, penalty: float = 1.0) -> list[float]:
    """Ridge logistic regression, by Newton's method."""
    weights, ridge = np.zeros(features.shape[1]), penalty * np.eye(features.shape[1])
    for _ in range(25):
        predicted = 1 / (1 + np.exp(-features @ weights))
        curvature = (features.T * predicted * (1 - predicted)) @ features + ridge
        weights -= np.linalg.solve(curvature, features.T @ (predicted - targets) + penalty * weights)
    return weights.round(4).tolist()


def fit_sentence_ranker(processor: Any, rows: Sequence[Row]) -> list[float] | None:
    """Learns which sentences hold a gold operand that the table lacks. `None` if the rows show too few."""
    with_text = [row for row in rows if row["context"] and row["program"]]
    pages = shared_map(lambda part: [_ranker_examples(processor, row) for row in part], with_text)
    targets = np.array([target for _, page in pages for target in page], dtype=float)
    if targets.sum() < _LEAST_POSITIVES:
        return None
    return fit_logistic(np.concatenate([features for features, page in pages if page]), targets)


def _ranker_examples(processor: Any, row: Row) -> tuple[Any, list[bool]]:
    language = processor.program_language
    try:
        document = read_document(row["question"], row["table"] or None, row["context"], None)
        operands = [operand for step in language.parse(row["program"]) for operand in step.operands]
    except ValueError:  # The coverage report names such rows.
        return None, []
    literals = [operand.rstrip("%") for operand in operands if not operand.startswith("const_")]
    needed = {abs(value) for value in map(language.literal_value, literals) if value is not None}
    needed -= {abs(cell.value) for table in document.tables for line in table.rows for cell in line.cells.values()}
    query = Query(spell_question(row["question"]))
    sentences = [sentence for sentence in split_sentences(document.passages) if has_number(sentence)]
    targets = [
        bool(needed) and any(abs(found.value) in needed and not found.is_date for found in find_quantities(sentence.text))
        for sentence in sentences
    ]
    return ranker_features(query, sentences, summarise(view_tables(document, query))), targets
