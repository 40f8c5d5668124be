"""What a person needs to check a result, as plain text. The terminal and the page each draw it their own way."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from modeling_elastic.processing.tables.table import RawTable, read_table
from modeling_elastic.processing.text.quantities import cell_text

MAX_ROWS = 12
MAX_COLUMNS = 8
MAX_CELL_CHARACTERS = 60
MAX_CHARACTERS_BESIDE_A_NUMBER = 160
_ROWS_TO_FIND_THE_HEADER = 30
_HEADER_ROWS = 3
# Control characters and those that reverse the direction of text could redraw what is shown around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
GAP = "..."


class Piece(NamedTuple):
    """A cell, or a part of a sentence."""

    text: str
    used: bool = False


@dataclass
class Excerpt:
    """Part of a table, with its rows numbered and its columns lettered as in the user's spreadsheet."""

    title: str
    letters: list[str]
    rows: list[tuple[str, list[Piece]]]


class CitedOperand(NamedTuple):
    operand: str
    meaning: str
    place: str


@dataclass
class View:
    headline: str
    confidence: str
    declined: bool
    proof: list[str] = field(default_factory=list)
    facts: dict[str, str] = field(default_factory=dict)
    steps: list[str] = field(default_factory=list)
    excerpts: list[Excerpt] = field(default_factory=list)
    sentences: list[list[Piece]] = field(default_factory=list)
    sources: list[CitedOperand] = field(default_factory=list)
    remarks: list[tuple[str, str]] = field(default_factory=list)


def make_view(result: Mapping[str, Any], tables: Sequence[RawTable]) -> View:
    """`tables` are those that the question was asked of, in the same order."""
    view = View(printable(result["display"]), f"{result['confidence']:.0%}", declined=result["answer"] is None)
    view.remarks = [("Note", printable(note)) for note in result["notes"]]
    view.remarks += [("Not read", printable(part)) for part in result["dropped"]]
    if view.declined:
        view.facts["Reason"] = printable(result["reason"])
        guess = next((found for found in result["candidates"] if found["answer"] is not None), None)
        if guess and _is_proof(guess["answer"]):
            view.facts["Best guess"] = printable(guess["formula"])
        elif guess:
            view.facts["Best guess"] = printable(f"{guess['formula']} = {_value(guess['answer'])}")
        return view

    if _is_proof(result["answer"]):
        view.headline, view.proof = "Proof", [printable(line) for line in result["answer"].splitlines()]
        facts = {"Program": result["program"]}
    else:
        facts = {"Formula": result["formula"], "Program": result["program"]}
        view.steps = [_step(index, step) for index, step in enumerate(result["steps"])]
    facts["Spreadsheet"] = result.get("spreadsheet_formula")
    view.facts = {name: printable(text) for name, text in facts.items() if text}

    evidence = result["evidence"]
    used: dict[int, set[tuple[int, int]]] = defaultdict(set)
    for item in evidence:
        if "table" in item:
            positions = item.get("positions") or [(item["row_index"], item["column_index"])]
            used[item["table"]].update((row, column) for row, column in positions)
    view.excerpts = [_excerpt(tables[index], cells) for index, cells in used.items()]
    view.sentences = _sentences(item for item in evidence if item.get("sentence", item["text"]) != item["text"])
    view.sources = list(dict.fromkeys(map(_source, evidence)))
    return view


def printable(text: object) -> str:
    return _UNPRINTABLE.sub(lambda match: " " if match[0].isspace() else "\ufffd", str(text))


def _is_proof(answer: object) -> bool:
    return isinstance(answer, str) and answer not in ("yes", "no")


def _value(value: object) -> str:
    if not isinstance(value, float | int):
        return str(value)
    return f"{value:.6g}" if abs(value) < 1000 else f"{value:.2f}".removesuffix(".00")


def _step(index: int, step: Mapping[str, Any]) -> str:
    outcome = "" if step["value"] is None else f" = {_value(step['value'])}"
    return printable(f"#{index}  {step['operator']}({', '.join(step['operands'])}){outcome}")


def _source(item: Mapping[str, Any]) -> CitedOperand:
    if "positions" in item:
        meaning = f"{len(item['positions']):,} cells"
    else:
        meaning = ", ".join(filter(None, [item.get("row"), item.get("column")]))
    within = item.get("cell") or {"question": "the question", "context": "the text"}.get(item.get("source", ""))
    place = ", ".join(filter(None, [item.get("file"), item.get("sheet"), within or item.get("source")]))
    return CitedOperand(_shortened(item["text"]), _shortened(meaning), printable(place))


def _shortened(text: str) -> str:
    return printable(text if len(text) <= MAX_CELL_CHARACTERS else text[: MAX_CELL_CHARACTERS - len(GAP)] + GAP)


def _sentences(evidence: Iterable[Mapping[str, Any]]) -> list[list[Piece]]:
    """Each sentence once, with all its used numbers marked, and long stretches between them cut."""
    spans: dict[str, set[tuple[int, int]]] = defaultdict(set)
    for item in evidence:
        spans[item["sentence"]].add(tuple(item["sentence_span"]))
    reach = MAX_CHARACTERS_BESIDE_A_NUMBER
    sentences = []
    for sentence, marks in spans.items():
        pieces, position = [], 0
        for start, end in sorted(marks):
            if start < position:
                continue
            between = sentence[position:start]
            if len(between) > 2 * reach:
                between = (between[:reach] if position else "") + GAP + between[-reach:]
            pieces += [Piece(printable(between)), Piece(printable(sentence[start:end]), used=True)]
            position = end
        rest = sentence[position:]
        sentences.append([*pieces, Piece(printable(rest if len(rest) <= reach else rest[:reach] + GAP))])
    return sentences


def _excerpt(raw: RawTable, used: set[tuple[int, int]]) -> Excerpt:
    rows = raw["rows"]
    top = read_table({**raw, "rows": rows[:_ROWS_TO_FIND_THE_HEADER]})

    def text(row: int, column: int) -> str:
        return cell_text(rows[row][column]) if column < len(rows[row]) else ""

    body = top.rows[0].index if top.rows else 1
    header = range(max(0, body - _HEADER_ROWS), body)
    shown_rows = _chosen(len(rows), header, {row for row, _ in used}, MAX_ROWS)
    labels = range(min(top.columns[0].index if top.columns else 1, MAX_COLUMNS // 2))
    width = max(len(rows[row]) for row in shown_rows)
    shown_columns = _chosen(width, labels, {column for _, column in used}, MAX_COLUMNS)

    lines = _with_gaps(shown_rows, len(rows))
    lines = [row for row in lines if row is None or any(text(row, column) for column in shown_columns)]
    fields = _with_gaps(shown_columns, width)
    fields = [column for column in fields if column is None or any(text(row, column) for row in shown_rows)]
    excerpt = Excerpt(
        title=printable(", ".join(filter(None, [raw.get("file"), raw.get("sheet")]))),
        letters=[GAP if column is None else top.address(0, column).rstrip("0123456789") for column in fields],
        rows=[],
    )
    for row in lines:
        cells = [
            Piece("") if row is None or column is None else Piece(_shortened(text(row, column)), (row, column) in used)
            for column in fields
        ]
        excerpt.rows.append((GAP if row is None else str(row + raw.get("first_row", 1)), cells))
    return excerpt


def _chosen(count: int, labels: range, used: set[int], limit: int) -> list[int]:
    """All the rows or columns if they are few; else the labels and those used; of a long run, both ends."""
    if count <= limit:
        return list(range(count))
    wanted = sorted(used)
    if len(wanted) > limit:
        wanted = wanted[: limit // 2] + wanted[-(limit // 4) :]
    return sorted({*labels, *wanted})


def _with_gaps(indexes: list[int], count: int) -> list[int | None]:
    """The indexes, with None wherever some are left out."""
    spaced: list[int | None] = []
    for previous, index in zip([-1, *indexes], [*indexes, count], strict=True):
        if index > previous + 1:
            spaced.append(None)
        spaced.append(index)
    return spaced[:-1]
