"""The result that both models give: a plain dict with the same keys, with or without an answer."""

from typing import Any

from ..programs.language import Language
from .ranking import Candidate

NOTHING_RUNS = "None of the programs that the model wrote can be computed."


def unanswered(reason: str | None, certainty: float = 0.0) -> dict[str, Any]:
    """A result with every key, and no answer."""
    return {
        "answer": None,
        "display": "No answer",
        **dict.fromkeys(
            ("reading", "written_by", "program", "formula", "named_formula", "spreadsheet_formula", "sql", "notation")
        ),
        "table": None,
        "steps": [],
        "evidence": [],
        "confidence": certainty,
        "reason": reason,
        "notes": [],
        "meanings": [],
        "dropped": [],
        "options": [],
        "candidates": [],
        "suggestions": [],
        "rephrased": [],
        "together": None,
        "unit": None,
        "threshold": None,
    }


def make_result(language: Language, ranked: list[Candidate], certainty: float, reason: str | None) -> dict[str, Any]:
    """The first candidate is the answer, unless there is a `reason` to withhold it."""
    described = _describe(language, ranked)
    if reason is not None:
        return unanswered(reason, certainty) | {"candidates": described}
    best = ranked[0].shown
    return unanswered(None, certainty) | {
        **{name: described[0][name] for name in ("answer", "reading", "program", "formula", "notation")},
        "written_by": "model",
        "steps": [
            {"operator": step.operator, "operands": list(step.operands), "value": value}
            for step, value in zip(best.program, best.values, strict=True)
        ],
        "evidence": _evidence(best),
        "candidates": described[1:],
    }


def not_sure_enough(certainty: float, threshold: float) -> str:
    return f"The model is not sure enough: its confidence is {certainty:.2f} and the threshold is {threshold:g}."


def _evidence(candidate: Candidate) -> list[dict[str, Any]]:
    cited = [one.evidence for mention in candidate.used for one in (mention, *mention.rests_on) if one.evidence]
    return list({repr(item): item for item in cited}.values())


def _describe(language: Language, candidates: list[Candidate]) -> list[dict[str, Any]]:
    """The candidates as plain data. Those that differ only in which copy of a value they point at become one."""
    described: dict[str, dict[str, Any]] = {}
    for candidate in candidates:
        entry = {
            "reading": candidate.reading or candidate.formula,
            "program": language.format(candidate.shown.program),
            "formula": candidate.formula,
            "answer": candidate.answer,
            "probability": 0.0,
            "notation": candidate.notation,
        }
        described.setdefault(repr((candidate.notation, candidate.answer)), entry)["probability"] += (
            candidate.probability
        )
    return list(described.values())
