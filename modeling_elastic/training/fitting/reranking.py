"""Fits the weights with which the processor moves probability towards programs whose values are plausible."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import torch

from modeling_elastic.pipeline_reasoning import DEFAULT_NUM_BEAMS
from modeling_elastic.processes import shared_map
from modeling_elastic.processing.answers.plausibility import ANY_QUESTION, Clues, question_words
from modeling_elastic.processing.answers.scorer import ClueWeights
from modeling_elastic.training.evaluation import scorer_for
from modeling_elastic.training.sources import Row, prepare_row

_WORDS = 100
_LEAST_QUESTIONS = 8  # A clue that fewer questions show gets no weight.
_PENALTY_ALONE, _PENALTY_BESIDE_A_WORD = 2.0, 10.0
_SMALLEST_WEIGHT = 0.03
_BATCH_SIZE = 16


class Contest(NamedTuple):
    """One question's words, and its candidates that ran."""

    words: set[str]
    clues: list[list[str]]
    right: list[bool]


def fit_reranker(model: Any, processor: Any, rows: Sequence[Row]) -> ClueWeights | None:
    """Searches training rows, and learns what tells their right programs from the wrong ones."""
    return fit_clue_weights(shared_map(lambda part: _contests(model, processor, part), rows))


def fit_clue_weights(contests: Iterable[Contest]) -> ClueWeights | None:
    """Maximises the summed probability of the right candidates. `None` if there is too little to learn from.

    The model's own probabilities take no part: it knows its training rows too well to leave anything to learn.
    """
    open_ = [contest for contest in contests if any(contest.right) and not all(contest.right)]
    counts = Counter(clue for contest in open_ for clue in sorted(set().union(*contest.clues)))
    clues = [clue for clue, count in counts.items() if count >= _LEAST_QUESTIONS]
    if not clues:
        return None
    words = [word for word, _ in Counter(word for c in open_ for word in sorted(c.words)).most_common(_WORDS)]
    ids = {clue: index for index, clue in enumerate(clues)}
    beams, most = max(len(c.right) for c in open_), max(len(found) for c in open_ for found in c.clues)

    def padded(items: list, length: int, fill: Any) -> list:
        return items + [fill] * (length - len(items))

    # Rare clues and padding point at one more column, which stays zero.
    shown = torch.tensor(
        [
            [
                padded([ids.get(clue, len(ids)) for clue in found], most, len(ids))
                for found in padded(c.clues, beams, [])
            ]
            for c in open_
        ]
    )
    asked = torch.tensor([[word in c.words for word in words] for c in open_], dtype=torch.float)
    right = torch.tensor([padded(c.right, beams, False) for c in open_])
    padding = torch.tensor([padded([0.0] * len(c.right), beams, -torch.inf) for c in open_])
    penalties = [_PENALTY_ALONE if word == ANY_QUESTION else _PENALTY_BESIDE_A_WORD for word in words]
    spread = torch.tensor(penalties)[:, None].rsqrt()
    standardised = torch.zeros(len(words), len(clues), requires_grad=True)
    optimizer = torch.optim.LBFGS([standardised], max_iter=50, history_size=8, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        by_clue = torch.nn.functional.pad(asked @ (spread * standardised), (0, 1))
        scores = padding + by_clue.gather(1, shown.flatten(1)).view(shown.shape).sum(-1)
        total = (scores.logsumexp(1) - scores.masked_fill(~right, -torch.inf).logsumexp(1)).sum()
        total = total + standardised.square().sum() / 2
        total.backward()
        return total

    optimizer.step(loss)
    weights = {
        clue: {
            word: round(weight, 2)
            for word, weight in zip(words, column, strict=True)
            if abs(weight) >= _SMALLEST_WEIGHT
        }
        for clue, column in zip(clues, (spread * standardised).T.tolist(), strict=True)
    }
    return {clue: by_word for clue, by_word in weights.items() if by_word}


def _contests(model: Any, processor: Any, rows: Sequence[Row]) -> list[Contest]:
    language, contests = processor.program_language, []
    for start in range(0, len(rows), _BATCH_SIZE):
        part = rows[start : start + _BATCH_SIZE]
        inputs = processor.batch([prepare_row(processor, row) for row in part]).to(model.device)
        outputs = model.generate(**inputs, num_beams=DEFAULT_NUM_BEAMS)
        for row, problem, programs in zip(part, inputs.problems, processor.programs_in(outputs), strict=False):
            if problem.view != processor.language or not processor.answerer().reranks(problem):
                continue
            scorer = scorer_for(row.get("dataset", "jsonl"), processor)
            clues = Clues(problem.mentions, language.constants)
            ran = [c for c in processor.answerer().execute(problem, programs) if c.values]
            right = [bool(getattr(scorer.outcome(row, c.notation, c.answer), scorer.measure)) for c in ran]
            contests.append(Contest(question_words(problem.question), list(map(clues.of, ran)), right))
    return contests
