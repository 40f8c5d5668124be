"""TAT-QA. A derivation such as `(1,092-823)/823` becomes a program; so do spans and counts, where cells give them."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from modeling_elastic.processing.programs.program import (
    Program,
    ProgramExecutionError,
    ProgramSyntaxError,
    spell_number,
)
from modeling_elastic.processing.readers.datasets.formulas import page_numbers, with_constants
from modeling_elastic.processing.readers.datasets.label_answers import matches
from modeling_elastic.processing.readers.datasets.locations import (
    DatasetSpec,
    Location,
    Row,
    as_table,
    as_text,
    text_field,
)
from modeling_elastic.processing.statements.finqa import FINQA
from modeling_elastic.processing.statements.language import STATEMENTS, write_values
from modeling_elastic.processing.tables.series import TableValues
from modeling_elastic.processing.tables.table import read_table
from modeling_elastic.processing.text.periods import find_periods
from modeling_elastic.processing.text.quantities import find_quantities, read_cell
from modeling_elastic.processing.text.stems import stems

UNITS = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
NUMBER = r"(?<![\d,.])\d[\d,.]*"
WITH_UNIT = re.compile(rf"({NUMBER}) ?({'|'.join(UNITS)})s?", re.IGNORECASE)
IN_BRACKETS = re.compile(rf"\( ?\$? ?({NUMBER}%?) ?\)")
ROUNDING = 0.005 + 1e-9  # answers have two decimals


def read(location: Location, spans: bool = False) -> Iterator[Row]:
    return location.rows(partial(_convert, location=location, spans=spans), "TAT-QA")


def right_up_to_scale(value: float | str, answer: float, scale: str) -> bool:
    """Whether `value` rounds to `answer`, read as it is or converted to the answer's scale (a fraction to percent)."""
    if isinstance(value, str):
        return False
    factors = [1, 100 if scale == "percent" else 1 / UNITS.get(scale, 1)]
    if answer == 0:  # anything small would round to it in the coarser reading
        factors = [max(factors)]
    return any(abs(value * factor - answer) <= ROUNDING for factor in factors)


def derivation_program(derivation: str, answer: float, scale: str, on_page: set[float]) -> Program:
    """The first reading of the derivation that gives the answer; empty if none does."""
    plain = _in_one_unit(derivation, scale)
    accounting = IN_BRACKETS.sub(r"(-\1)", plain)
    for text in dict.fromkeys([plain, accounting, plain.replace("%", ""), accounting.replace("%", "")]):
        try:
            program = with_constants(FINQA.parse(text, "infix"), on_page)
            last, previous = program[-1], f"#{len(program) - 2}"
            if scale == "percent" and last.operator == "multiply" and set(last.operands) == {previous, "const_100"}:
                program = program[:-1]  # FinQA usually leaves a percentage as a fraction
            if right_up_to_scale(FINQA.execute(program), answer, scale):
                return program
        except (ProgramSyntaxError, ProgramExecutionError):
            continue
    return ()


def _in_one_unit(derivation: str, scale: str) -> str:
    """`60.3 million + 32,137 thousand` becomes `(60.3 * const_1000) + 32,137` for an answer in thousands."""
    units = [UNITS[unit.lower()] for _, unit in WITH_UNIT.findall(derivation)]
    target = UNITS.get(scale) or min(units, default=1)

    def convert(match: re.Match[str]) -> str:
        unit = UNITS[match[2].lower()]
        if unit == target:
            return match[1]
        return f"({match[1]} * const_{unit // target})" if unit > target else f"({match[1]} / const_{target // unit})"

    return WITH_UNIT.sub(convert, derivation)


def _convert(record: Any, position: int, location: Location, spans: bool) -> Iterator[Row]:
    questions, page = record["questions"], as_text(record["table"]["uid"])
    if not location.keeps(page, one_in=5):
        return
    table = as_table(record["table"]["table"])
    context = "\n".join(text_field(paragraph, "text") for paragraph in record["paragraphs"])
    for entry in questions:
        if entry.get("answer_type") not in ("arithmetic", None):  # without labels, the type is unknown
            if spans and (row := _span_row(entry, table, context)):
                yield row | {"table": table, "context": context, "page": page}
            continue
        if spans:
            continue
        question, answer, scale = text_field(entry, "question"), entry.get("answer"), as_text(entry.get("scale"))
        program: Program = ()
        if answer is not None and entry.get("derivation"):
            on_page = page_numbers(question, table, context)
            program = derivation_program(text_field(entry, "derivation"), float(answer), scale, on_page)
        yield {
            "id": as_text(entry["uid"]),
            "question": question,
            "table": table,
            "context": context,
            "program": FINQA.format(program),
            "answer": as_text(answer),
            "scale": scale,
            "page": page,
        }


def _span_row(entry: Any, rows: list[list[str]], context: str) -> Row | None:
    """A span that is one number, one label or several, or a count. A span of prose has no number, and is declined."""
    answer, question = entry["answer"], text_field(entry, "question")
    spans = list(map(as_text, answer)) if isinstance(answer, list) else [as_text(answer)]
    row = {
        "id": as_text(entry["uid"]),
        "question": question,
        "answer": spans[0] if len(spans) == 1 else json.dumps(spans),
    }
    numbers = [found for found in find_quantities(spans[0]) if not found.is_date]
    if entry["answer_type"] == "span" and len(numbers) == 1 and len(spans[0].split()) <= 3:
        cell = read_cell(spans[0]) or numbers[0]
        return row | {"program": f"lookup({spell_number(cell.value)}{'%' * cell.percent})"}
    if entry["answer_type"] == "span" and len(spans[0].split()) > 6 and not numbers:
        return row | {"answer": "", "decline": "no_number"}
    table = read_table({"rows": list(map(list, rows))})
    values, asked = TableValues(table), set(stems(question))
    lines = [
        (line.label, [c.header for _, c in s.members], s.values) for line in table.rows for s in [values.row(line)]
    ]
    lines += [
        (line.header, [r.label for r, _ in s.members], s.values)
        for line in table.columns
        for s in [values.column(line)]
    ]
    label, labels, series = max(
        lines, key=lambda line: len(asked & set(stems(line[0]))) / (1 + len(stems(line[0]))), default=("", [], [])
    )
    if len(series) < 2 or not asked & set(stems(label)):
        return row
    written = write_values(
        {
            (str(p[-1].year) if (p := find_periods(name)) and p[-1].year else name): v
            for name, v in zip(labels, series, strict=True)
        }
    )
    bounds = [
        spell_number(found.value) + "%" * found.percent for found in find_quantities(question) if not found.is_date
    ]
    lists = [f"{name}({written}, {bound})" for bound in bounds for name in ("above", "below")]
    programs = (
        [f"how_many({one})" for one in lists]
        if entry["answer_type"] == "count"
        else lists or [f"which_max({written})", f"which_min({written})"]
    )
    fitting = [program for program in programs if matches(STATEMENTS.execute(program), row["answer"])]
    return row | {"program": STATEMENTS.format(STATEMENTS.parse(fitting[0]))} if len(fitting) == 1 else row


SPANS_SPEC = DatasetSpec(
    "statements", "default", partial(read, spans=True), {"decline": str, "page": str}, ("train", "heldout")
)
SPEC = DatasetSpec("finqa", "default", read, {"scale": str, "page": str}, ("train", "heldout"))
