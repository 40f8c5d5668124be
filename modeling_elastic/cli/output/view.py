"""What a person needs to check a result, as plain text. The terminal, the page and the workbook each draw it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from modeling_elastic.cli.output.excerpts import (
    Excerpt,
    Piece,
    origin,
    printable,
    sentence_excerpts,
    shortened,
    table_excerpts,
)
from modeling_elastic.processing.answers.display import display_number
from modeling_elastic.processing.tables.table import RawTable
from modeling_elastic.processing.views.mentions import Unit

UNSURE_BELOW = 0.7
MAX_ALTERNATIVES = 4


class CitedOperand(NamedTuple):
    operand: str
    meaning: str
    place: str


class Part(NamedTuple):
    """One label of a breakdown."""

    label: str
    value: float
    text: str


class Alternative(NamedTuple):
    """A candidate that the user may pick in place of the answer."""

    position: int  # Among the result's candidates.
    text: str


@dataclass
class View:
    headline: str
    confidence: str
    declined: bool
    unsure: bool
    proof: list[str] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)
    steps: list[str] = field(default_factory=list)
    working: list[str] = field(default_factory=list)  # The steps as a student would write them.
    excerpts: list[Excerpt] = field(default_factory=list)
    sentences: list[list[Piece]] = field(default_factory=list)
    sources: list[CitedOperand] = field(default_factory=list)
    remarks: list[tuple[str, str]] = field(default_factory=list)
    suggestions: list[str] = field(default_factory=list)
    alternatives: list[Alternative] = field(default_factory=list)


def make_view(result: Mapping[str, Any], tables: Sequence[RawTable]) -> View:
    """`tables` are those that the question was asked of, in the same order."""
    answer, declined = result["answer"], result["answer"] is None
    view = View(printable(result["display"]), _confidence(result), declined, is_unsure(result))
    view.remarks = [("Note", printable(note)) for note in result["notes"]]
    if declined or view.unsure:  # Only then may what was left out be the cause of anything.
        view.remarks += [("Not read", printable(part)) for part in result["dropped"]]
    view.alternatives = _alternatives(result)
    if declined:
        view.facts["Reason"] = printable(result["reason"])
        if view.alternatives:
            view.facts["Best guess"] = view.alternatives[0].text
        view.suggestions = list(map(printable, result.get("rephrased") or result.get("suggestions") or []))
        return view

    if is_proof(result, answer):
        view.headline, view.proof = "Proof", [printable(line) for line in answer.splitlines()]
        facts = {"Program": result["program"]}
    else:
        facts = {"Choice": result.get("choice_text"), "Formula": result["formula"], "Program": result["program"]}
        view.steps = [_step(index, step) for index, step in enumerate(result["steps"])]
        view.working = [printable(step["text"]) for step in result["steps"] if "text" in step]
    facts |= {"Spreadsheet": result.get("spreadsheet_formula"), "SQL": result.get("sql")}
    view.facts = {name: printable(text) for name, text in facts.items() if text}
    if isinstance(answer, dict) and answer:
        view.headline = f"{len(answer):,} values" if len(answer) > 1 else view.headline
        view.parts = make_parts(answer, unit_of(result))
    view.excerpts = table_excerpts(result["evidence"], tables)
    view.sentences = sentence_excerpts(result["evidence"])
    view.sources = cited_operands(result)
    return view


def is_unsure(result: Mapping[str, Any]) -> bool:
    return result["answer"] is not None and not result.get("picked") and result["confidence"] < UNSURE_BELOW


def is_proof(result: Mapping[str, Any], answer: object) -> bool:
    return isinstance(answer, str) and "problem_type" in result


def cited_operands(result: Mapping[str, Any]) -> list[CitedOperand]:
    return list(dict.fromkeys(map(_source, result["evidence"])))


def make_parts(values: Mapping[str, float | None], unit: Unit) -> list[Part]:
    return [
        Part(shortened(str(label)), value or 0.0, "" if value is None else display_number(value, unit))
        for label, value in values.items()
    ]


def unit_of(result: Mapping[str, Any]) -> Unit:
    unit = result.get("unit") or {}
    fraction = bool(unit.get("percent"))
    points = not fraction and result["display"].endswith("%")
    return Unit(unit.get("currency"), unit.get("scale", 1.0), fraction, points)


def plain(value: object) -> str:
    """Any value of a step or a candidate, on one line."""
    if isinstance(value, dict):
        return "; ".join(f"{label}: {plain(number)}" for label, number in value.items())
    if isinstance(value, list):
        return ", ".join(map(plain, value)) or "none"
    if not isinstance(value, float | int):
        return str(value)
    return f"{value:.6g}" if abs(value) < 1000 else f"{value:.2f}".removesuffix(".00")


def _confidence(result: Mapping[str, Any]) -> str:
    if result.get("picked"):
        return "your choice"
    threshold = result.get("threshold")
    return f"confidence {result['confidence']:.0%}" + ("" if threshold is None else f", threshold {threshold:.0%}")


def _alternatives(result: Mapping[str, Any]) -> list[Alternative]:
    """The likeliest candidate for each other answer."""
    seen, others = {plain(None), plain(result["answer"])}, []
    for index, found in enumerate(result["candidates"]):
        if (value := plain(found["answer"])) not in seen:
            seen.add(value)
            formula, shown = found["formula"], shortened(found.get("display") or value)
            is_bare = formula == shown or is_proof(result, found["answer"])
            others.append(Alternative(index, printable(formula if is_bare else f"{formula} = {shown}")))
    return others[:MAX_ALTERNATIVES]


def _step(index: int, step: Mapping[str, Any]) -> str:
    outcome = "" if step["value"] is None else f" = {shortened(plain(step['value']))}"
    return printable(f"#{index}  {step['operator']}({', '.join(step['operands'])}){outcome}")


def _source(item: Mapping[str, Any]) -> CitedOperand:
    if "rows" in item or "condition" in item or "text" not in item:  # A column of records.
        count = item.get("rows")
        matched = "" if count is None else f"{count:,} row{'s' * (count != 1)}"
        meaning = ", ".join(filter(None, [item.get("condition"), matched]))
        return CitedOperand(shortened(item.get("column") or item.get("text", "")), printable(meaning), origin(item))
    if "positions" in item:
        meaning = f"{len(item['positions']):,} cells"
    else:
        meaning = ", ".join(filter(None, [item.get("row"), item.get("column")]))
    source = item.get("source") or ""
    within = item.get("cell") or {"question": "the question", "context": "the text"}.get(source, source)
    place = origin(item) if item.get("page") else ", ".join(filter(None, [origin(item), printable(within)]))
    return CitedOperand(shortened(item["text"]), shortened(meaning), place)
