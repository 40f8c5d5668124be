"""The score report: one HTML page that needs nothing else."""

import base64
import hashlib
import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jinja2

from modeling_elastic.metrics.analysis import compare
from modeling_elastic.metrics.attempts import parse_or_empty
from modeling_elastic.metrics.diagnosis import ERROR_KINDS, error_kind
from modeling_elastic.metrics.scoring import labelled_measures
from modeling_elastic.metrics.verdicts import MEASURES, Verdict
from modeling_elastic.processing.languages import get_language
from modeling_elastic.processing.programs.language import Language
from modeling_elastic.processing.readers.registry import get_dataset

FOLDER = Path(__file__).parent
MAX_SHOWN_CHARACTERS = 2_000


@dataclass(frozen=True)
class System:
    """One predictions file: its name, its verdicts and `analyse`'s figures."""

    name: str
    verdicts: Sequence[Verdict]
    figures: Mapping[str, Any]


def render_report(dataset: str, data_name: str, systems: Sequence[System]) -> str:
    """The page for one system, or for two side by side."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FOLDER),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters |= {"percent": _percent, "thousands": "{:,}".format, "figure": format_figure}
    environment.globals["on_spoke"] = _on_spoke
    spec = get_dataset(dataset)
    failures = _failures(get_language(spec.language), systems)
    script = (FOLDER / "report.js").read_text(encoding="utf-8")
    return environment.get_template("report.html").render(
        dataset=dataset,
        data_name=data_name,
        systems=systems,
        measures=labelled_measures(systems[0].verdicts),
        is_geometry=spec.starter == "geometry",
        paired=compare(systems[0].verdicts, systems[1].verdicts) if len(systems) == 2 else None,
        error_kinds=[k for k in ERROR_KINDS if any(system.figures.get("errors", {}).get(k) for system in systems)],
        failures=failures,
        failure_kinds=sorted({each["kind"] for failure in failures for each in failure["attempts"] if each["wrong"]}),
        script=script,
        # The page's policy lets only this script run, should any text ever slip past the escaping.
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def format_figure(value: Any) -> str:
    if value is None:
        return "n/a"
    return f"{value:.4f}" if isinstance(value, float) else str(value)


def _failures(language: Language, systems: Sequence[System]) -> list[dict[str, Any]]:
    """Every question that some system gets wrong by some measure."""
    groups: dict[int, dict[str, str]] = defaultdict(dict)
    for aspect, breakdown in systems[0].figures["breakdowns"].items():
        for group in breakdown:
            for member in group.members:
                groups[id(member)][aspect] = group["group"]
    failures = []
    for verdicts in zip(*(system.verdicts for system in systems), strict=True):
        attempts = [_attempt(language, verdict) for verdict in verdicts]
        if any(attempt["wrong"] for attempt in attempts):
            row = verdicts[0].row
            gold = {"gold": _shown(row["program"]), "answer": row["answer"], "groups": groups[id(verdicts[0])]}
            failures.append({"id": row["id"], "question": _shown(row["question"]), **gold, "attempts": attempts})
    return failures


def _attempt(language: Language, verdict: Verdict) -> dict[str, Any]:
    predicted = (verdict.prediction["predicted"] if verdict.prediction else None) or ""
    if not isinstance(predicted, str):
        program = parse_or_empty(language, predicted)
        predicted = language.format(program) if program else " ".join(predicted)
    value = verdict.outcome.value
    return {
        "program": _shown(predicted),
        "value": f"{value:.10g}" if isinstance(value, float) else _shown(value or ""),
        "error": verdict.outcome.error,
        "confidence": verdict.confidence,
        "kind": error_kind(language, verdict),
        "right_value": verdict.right("execution"),
        "wrong": [measure for measure in MEASURES if getattr(verdict.outcome, measure) is False],
    }


def _shown(text: str) -> str:
    hidden = len(text) - MAX_SHOWN_CHARACTERS
    return f"{text[:MAX_SHOWN_CHARACTERS]}… ({hidden:,} more characters)" if hidden > 0 else text


def _percent(fraction: float, decimals: int = 1) -> str:
    return f"{100 * fraction:.{decimals}f}%"


def _on_spoke(index: int, count: int, radius: float) -> tuple[float, float]:
    """A point of the radar, whose first spoke points up."""
    angle = 2 * math.pi * index / count
    return round(radius * math.sin(angle), 1), round(-radius * math.cos(angle), 1)
