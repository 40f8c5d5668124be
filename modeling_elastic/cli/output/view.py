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
from modeling_elastic.processing.answers.display import display_cell, display_number
from modeling_elastic.processing.answers.options import MOST_OPTIONS
from modeling_elastic.processing.tables.table import RawTable
from modeling_elastic.processing.views.mentions import Unit

UNSURE_BELOW = 0.7
MAX_ALTERNATIVES = 4
_WORTH_OFFERING = 0.01  # The least probability of a candidate that is shown beside an unsure answer.
_LONGEST_LIST = 80  # Characters. A longer one is left to its table.


class CitedOperand(NamedTuple):
    operand: str
    meaning: str
    place: str


class Part(NamedTuple):
    """One label of a breakdown."""

    label: str
    value: float
    text: str


class ShownTable(NamedTuple):
    columns: list[str]
    rows: list[list[str]]
    has_numbers: list[bool]  # for each column


class Alternative(NamedTuple):
    """An option or a candidate that the user may pick in place of the answer."""

    program: str
    reading: str
    value: str


@dataclass
class View:
    headline: str
    confidence: str
    declined: bool
    unsure: bool
    reading: str = ""
    proof: list[str] = field(default_factory=list)
    table: ShownTable | None = None
    parts: list[Part] = field(default_factory=list)  # For a chart.
    facts: dict[str, str] = field(default_factory=dict)
    details: dict[str, str] = field(default_factory=dict)  # Shown only on request.
    steps: list[str] = field(default_factory=list)
    working: list[str] = field(default_factory=list)  # The steps as a student would write them.
    excerpts: list[Excerpt] = field(default_factory=list)
    sentences: list[tuple[str, list[Piece]]] = field(default_factory=list)
    sources: list[CitedOperand] = field(default_factory=list)
    remarks: list[tuple[str, str]] = field(default_factory=list)
    suggestions: list[str] = field(default_factory=list)
    options: list[Alternative] = field(default_factory=list)  # Offered at once.
    alternatives: list[Alternative] = field(default_factory=list)  # On request.


def make_view(result: Mapping[str, Any], tables: Sequence[RawTable]) -> View:
    """`tables` are those that the question was asked of, in the same order."""
    answer, declined = result["answer"], result["answer"] is None
    view = View(printable(result["display"]), _confidence(result), declined, is_unsure(result))
    view.remarks = [("Note", printable(note)) for note in result["notes"]]
    if declined or view.unsure:  # Only then may what was left out be the cause of anything.
        view.remarks += [("Not read", printable(part)) for part in result["dropped"]]
    view.alternatives = _alternatives(result)
    offered = [*result.get("options", ()), *filter(None, [result.get("together")])]
    view.options = [_alternative(result, one) for one in offered]
    if view.unsure:
        likely = {one["program"] for one in result["candidates"] if one["probability"] >= _WORTH_OFFERING}
        view.options += [one for one in view.alternatives if one.program in likely][:MOST_OPTIONS]
    if declined:
        view.facts["Reason"] = printable(result["reason"])
        view.suggestions = list(map(printable, result.get("rephrased", ())))
        if result.get("suggestions") and not view.suggestions:
            view.facts["The input holds"] = printable("; ".join(result["suggestions"]))
        return view

    if is_proof(result, answer):
        view.headline, view.proof = "Proof", [printable(line) for line in answer.splitlines()]
        facts = {}
    else:
        facts = {"Choice": result.get("choice_text"), "Formula": result["formula"]}
        view.reading = printable(result["reading"]) if result["reading"] != result["formula"] else ""
        view.steps = [_step(index, step) for index, step in enumerate(result["steps"])]
        view.working = [printable(step["text"]) for step in result["steps"] if "text" in step]
    facts["Spreadsheet"] = result.get("spreadsheet_formula")
    by_name = result.get("named_formula") if result.get("named_formula") != result["formula"] else None
    details = {"By name": by_name, "Program": result["program"], "SQL": result.get("sql")}
    view.facts, view.details = (
        {name: printable(text) for name, text in one.items() if text} for one in (facts, details)
    )
    if (table := result.get("table")) and table["rows"]:
        view.table, count = _shown_table(result), len(table["rows"])
        if count > 1 and (isinstance(answer, dict) or len(view.headline) > _LONGEST_LIST):
            view.headline = f"{count:,} {'values' if isinstance(answer, dict) else 'rows'}"
        if isinstance(answer, dict) and column_in_unit(result) == 1:
            view.parts = make_parts(answer, unit_of(result))
    view.excerpts = table_excerpts(result["evidence"], tables)
    view.sentences = sentence_excerpts(result["evidence"])
    view.sources = cited_operands(result)
    return view


def is_unsure(result: Mapping[str, Any]) -> bool:
    return result["answer"] is not None and not is_chosen(result) and result["confidence"] < UNSURE_BELOW


def is_chosen(result: Mapping[str, Any]) -> bool:
    """By the user or an assistant, so that the model's confidence says nothing."""
    return bool(result.get("picked")) or result.get("written_by") in ("user", "assistant")


def is_proof(result: Mapping[str, Any], answer: object) -> bool:
    return isinstance(answer, str) and "problem_type" in result


def cited_operands(result: Mapping[str, Any]) -> list[CitedOperand]:
    return list(dict.fromkeys(map(_source, result["evidence"])))


def make_parts(values: Mapping[str, float | None], unit: Unit) -> list[Part]:
    return [
        Part(shortened(str(label)), value or 0.0, "" if value is None else display_number(value, unit))
        for label, value in values.items()
    ]


def column_in_unit(result: Mapping[str, Any]) -> int | None:
    """The column of the table that has the answer's unit. Rows and figures side by side have several."""
    has_several = result["steps"][-1]["operator"] in ("select", "show", "together")
    return None if has_several else len(result["table"]["columns"]) - 1


def _shown_table(result: Mapping[str, Any]) -> ShownTable:
    table, in_unit, unit = result["table"], column_in_unit(result), unit_of(result)
    rows = [
        [
            "" if cell is None else shortened(display_cell(cell, unit if at == in_unit else Unit()))
            for at, cell in enumerate(row)
        ]
        for row in table["rows"]
    ]
    has_numbers = [any(isinstance(cell, float) for cell in column) for column in zip(*table["rows"], strict=True)]
    return ShownTable(list(map(shortened, table["columns"])), rows, has_numbers)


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
    if result["answer"] is None:  # It is that of a guess, which may have been refused for another reason.
        return ""
    if result.get("written_by") == "assistant":
        return "the assistant's program"
    if is_chosen(result):
        return "your choice" if result.get("picked") else "your program"
    threshold = result.get("threshold")
    return f"confidence {result['confidence']:.0%}" + ("" if threshold is None else f", threshold {threshold:.0%}")


def _alternatives(result: Mapping[str, Any]) -> list[Alternative]:
    """The likeliest candidate for each other answer."""
    others: dict[str, Mapping[str, Any]] = {}
    for found in result["candidates"]:
        if (value := plain(found["answer"])) not in (plain(None), plain(result["answer"])):
            others.setdefault(value, found)
    return [_alternative(result, found) for found in list(others.values())[:MAX_ALTERNATIVES]]


def _alternative(result: Mapping[str, Any], found: Mapping[str, Any]) -> Alternative:
    value = "" if is_proof(result, found["answer"]) else shortened(found.get("display") or plain(found["answer"]))
    return Alternative(found["program"], printable(found["reading"]), value)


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
