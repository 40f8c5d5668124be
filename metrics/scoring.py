"""Scores predictions against a data set's rows."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from modeling_elastic.metrics import corpus, finqa, geometry, pages, records, word_problems
from modeling_elastic.metrics.predictions import index_predictions, repeats, some
from modeling_elastic.metrics.uncertainty import accuracy_of_most_confident, expected_calibration_error
from modeling_elastic.metrics.verdicts import MEASURES, Measure, Scorer, Verdict
from modeling_elastic.processing.readers.registry import rules_of

SCORERS: dict[str, Scorer] = {
    "finqa": Scorer(finqa.judge),
    "mathqa": Scorer(word_problems.judge_mathqa, measure="program"),  # a third of its gold programs miss their option
    "tatqa": Scorer(pages.judge_tatqa),
    "tatqa-spans": pages.own_scorer(),
    "convfinqa": Scorer(finqa.judge_turn),
    "hitab": Scorer(pages.judge_hitab, judge_answer=pages.judge_hitab_answer),
    **dict.fromkeys(
        ("spider", "cosql", "bird", "wikisql", "wtq"), Scorer(records.judge, judge_answer=records.judge_answer)
    ),
    "svamp": Scorer(word_problems.judge_by_answer),
    "mawps": Scorer(word_problems.judge_by_answer),
    "paramawps": Scorer(word_problems.judge_by_answer),
    "gsm8k": Scorer(word_problems.judge_by_answer),
    "unigeo-calculation": Scorer(geometry.judge_calculation, geometry.calculation_figures),
    "unigeo-proving": Scorer(geometry.judge_proof, geometry.proof_figures, measure="program"),
    "pgps9k": Scorer(geometry.judge_pgps9k, geometry.pgps9k_figures),
    "corpus": Scorer(corpus.judge, judge_answer=corpus.judge_answer),
    "jsonl": pages.own_scorer(),
}
DECISIONS = ("right", "wrong", "declined")
TOP_K = (1, 3, 5, 10)


def score(
    name: str, rows: Iterable[Mapping[str, Any]], predictions: Any, seen: Collection[str] | None = None
) -> dict[str, Any]:
    """The figures of `predictions` on all `rows` of the data set `name`; a missing prediction is wrong.

    `seen`, from `seen_problems(train_rows)`, adds the figures of seen and unseen problems apart.
    """
    return summarise(name, judge(name, rows, predictions), seen)


def judge(
    name: str, rows: Iterable[Mapping[str, Any]], predictions: Any, scorer: Scorer | None = None
) -> list[Verdict]:
    """One verdict for each row, in order."""
    scorer, rows = scorer or get_scorer(name), list(rows)
    check_rows(rows)
    by_id = index_predictions(predictions, {str(row["id"]) for row in rows})
    return [_verdict(scorer, row, by_id.get(str(row["id"]))) for row in rows]


def get_scorer(name: str) -> Scorer:
    if rules_of(name) not in SCORERS:
        raise ValueError(f"unknown data set {name!r}; choose one of {', '.join(SCORERS)}")
    return SCORERS[rules_of(name)]


def check_rows(rows: Sequence[Mapping[str, Any]]) -> None:
    if not any(row["program"] or row["answer"] or row.get("decline") for row in rows):
        raise ValueError("the data has no answers and no programs to score against; use a file with labels")
    if repeated := repeats(str(row["id"]) for row in rows):
        raise ValueError(f"{len(repeated)} id(s) occur more than once in the data: {some(repeated)}")


def summarise(name: str, verdicts: Sequence[Verdict], seen: Collection[str] | None = None) -> dict[str, Any]:
    """Flat figures. Accuracies are fractions of all the questions, and None where no question has that label."""
    scorer = get_scorer(name)
    figures = accuracies(verdicts)
    figures["missing"] = sum(verdict.prediction is None for verdict in verdicts)
    figures["failed"] = sum(bool(verdict.prediction and verdict.outcome.error) for verdict in verdicts)
    for measure in labelled_measures(verdicts):
        if unlabelled := sum(getattr(verdict.outcome, measure) is None for verdict in verdicts):
            figures[f"{measure}_unlabelled"] = unlabelled
    if seen is not None:
        for group in ("seen", "unseen"):
            members = [verdict for verdict in verdicts if familiarity(verdict, seen) == group]
            figures |= {f"{group}_{key}": value for key, value in accuracies(members).items()}
    if (width := max(len(verdict.candidates) for verdict in verdicts)) > 1:
        for k in sorted({min(k, width) for k in (*TOP_K, width)}):
            figures |= top_k(verdicts, k)
    if answers := confidences(verdicts, main_measure(name, verdicts)):
        figures["expected_calibration_error"] = expected_calibration_error(answers)
        figures["confident_half_accuracy"] = accuracy_of_most_confident(answers, 0.5)[0]
    figures |= decisions(verdicts, main_measure(name, verdicts))
    return figures | (scorer.figures(verdicts) if scorer.figures else {})


def accuracies(verdicts: Sequence[Verdict]) -> dict[str, Any]:
    right = {measure: sum(verdict.right(measure) for verdict in verdicts) for measure in labelled_measures(verdicts)}
    return {
        "total": len(verdicts),
        **{f"{m}_accuracy": right[m] / len(verdicts) if m in right else None for m in MEASURES},
        **{f"{m}_correct": right.get(m) for m in MEASURES},
    }


def decisions(verdicts: Sequence[Verdict], measure: Measure) -> dict[str, float]:
    """The shares that are right, wrong and declined at the checkpoint's threshold, over all and by `kind`."""
    if not any(verdict.prediction and "declined" in verdict.prediction for verdict in verdicts):
        return {}
    groups: dict[str, list[str]] = {}
    for verdict in verdicts:
        is_declined = not verdict.prediction or verdict.prediction.get("declined")
        decision = "declined" if is_declined else "right" if verdict.right(measure) else "wrong"
        for prefix in ["", f"{kind}: "] if (kind := verdict.row.get("kind")) else [""]:
            groups.setdefault(prefix, []).append(decision)
    return {
        f"{prefix}{name}": found.count(name) / len(found)
        for prefix, found in sorted(groups.items())
        for name in DECISIONS
    }


def top_k(verdicts: Sequence[Verdict], k: int) -> dict[str, float]:
    """How often one of the first `k` candidates gives the right value (any hit), or is the gold program."""
    names = {"execution": "any_hit", "program": "contains_gold"}
    return {
        f"top_{k}_{names[measure]}": sum(hit_within(verdict, k, measure) for verdict in verdicts) / len(verdicts)
        for measure in labelled_measures(verdicts)
    }


def hit_within(verdict: Verdict, k: int, measure: Measure) -> bool:
    return any(getattr(outcome, measure) for outcome in verdict.candidates[:k])


def labelled_measures(verdicts: Sequence[Verdict]) -> list[Measure]:
    return [m for m in MEASURES if any(getattr(verdict.outcome, m) is not None for verdict in verdicts)]


def main_measure(name: str, verdicts: Sequence[Verdict]) -> Measure:
    """The data set's own, unless these rows lack its label."""
    labelled, preferred = labelled_measures(verdicts), get_scorer(name).measure
    return labelled[0] if labelled and preferred not in labelled else preferred


def confidences(verdicts: Sequence[Verdict], measure: Measure) -> list[tuple[float, bool]]:
    labelled = (verdict for verdict in verdicts if getattr(verdict.outcome, measure) is not None)
    return [(verdict.confidence, verdict.right(measure)) for verdict in labelled if verdict.confidence is not None]


def familiarity(verdict: Verdict, seen: Collection[str]) -> str:
    return "seen" if word_problems.masked(verdict.row["question"]) in seen else "unseen"


def _verdict(scorer: Scorer, row: Mapping[str, Any], prediction: Mapping[str, Any] | None) -> Verdict:
    predicted = prediction["predicted"] if prediction else None
    outcome = scorer.outcome(row, predicted or "", prediction.get("answer") if prediction else None)
    if prediction is None:
        return Verdict(row, None, replace(outcome, error="no prediction"))
    candidates = [
        outcome if candidate == predicted else scorer.judge(row, candidate)
        for candidate in prediction.get("candidates") or [predicted]
    ]
    return Verdict(row, prediction, outcome, candidates)
