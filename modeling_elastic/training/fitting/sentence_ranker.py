"""Fits the weights with which the view of a report chooses its sentences."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from modeling_elastic.processes import shared_map
from modeling_elastic.processing.statements.evidence.evidence import summarise, view_tables
from modeling_elastic.processing.tables.document import read_document
from modeling_elastic.processing.text.quantities import find_quantities
from modeling_elastic.processing.text.sentences import has_number, ranker_features, split_sentences
from modeling_elastic.training.fitting.logistic import LEAST_POSITIVES, fit_logistic
from modeling_elastic.training.sources import Row


def fit_sentence_ranker(processor: Any, rows: Sequence[Row]) -> list[float] | None:
    """Learns which sentences hold a gold operand that the table lacks. `None` if the rows show too few."""
    with_text = [row for row in rows if row["context"] and row["program"]]
    pages = shared_map(lambda part: [_ranker_examples(processor, row) for row in part], with_text)
    targets = np.array([target for _, page in pages for target in page], dtype=float)
    if targets.sum() < LEAST_POSITIVES:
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
    query, _, tables, *_ = view_tables(document, processor.answerer().view)
    sentences = [sentence for sentence in split_sentences(document.passages) if has_number(sentence)]
    targets = [
        bool(needed)
        and any(abs(found.value) in needed and not found.is_date for found in find_quantities(sentence.text))
        for sentence in sentences
    ]
    return ranker_features(query, sentences, summarise(tables)), targets
