"""WikiSQL: a question about one table, with a column, an aggregate and conditions.

Its aggregates are noisy: "How many points did she score?" is often labelled as a count. The subset `consistent` leaves
out the rows whose aggregate the question's words do not bear out.
"""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from modeling_elastic.processing.readers.datasets.locations import DatasetSpec, Location, Row, text_field
from modeling_elastic.processing.readers.datasets.sql.programs import Inexpressible, comparison, equality
from modeling_elastic.processing.records.columns import Column
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.operands import Operand
from modeling_elastic.processing.records.table import Records, read_records
from modeling_elastic.processing.text.quantities import cell_text

_OPERATORS = ("select", "maximum", "minimum", "count", "sum", "average")
_BORNE_OUT_BY = {
    "select": r"^(?!.*\b(?:highest|lowest|largest|smallest|average|sum)\b)",
    "maximum": r"\b(?:highest|max\w*|most|largest|greatest|biggest|latest|top)\b",
    "minimum": r"\b(?:lowest|min\w*|least|smallest|fewest|earliest)\b",
    "count": r"\b(?:how many|number of|count)\b",
    "sum": r"\b(?:sum|total|how many|how much)\b",
    "average": r"\b(?:average|mean)\b",
}
_NUMBER = re.compile(r"-?\d*\.?\d+")


def read(location: Location) -> Iterator[Row]:
    path = Path(location.path).with_suffix(".tables.jsonl")
    if not path.is_file():
        raise FileNotFoundError(f"WikiSQL's tables are not in {path}; keep that file beside {location.path}")
    tables = {table["id"]: table for table in Location(str(path)).records()}

    @lru_cache(maxsize=16)
    def table_of(name: str) -> tuple[list[list[str]], Records | None]:
        rows: Any = [list(map(cell_text, row)) for row in (tables[name]["header"], *tables[name]["rows"])]
        return rows, read_records({"rows": rows, "header_rows": 1})

    def convert(record: Any, position: int) -> Iterator[Row]:
        question, query, (rows, records) = text_field(record, "question"), record["sql"], table_of(record["table_id"])
        columns = {column.index: column for column in records.columns} if records else {}
        if location.subset and not _is_consistent(question, _OPERATORS[query["agg"]], columns.get(query["sel"])):
            return
        cells = [row[query["sel"]] for row in rows[1:] if all(_meets(row, *test) for test in query["conds"])]
        try:
            program = _program(question, query, columns, cells)
        except (Inexpressible, KeyError):
            program = ""
        answer = json.dumps(_aggregate(_OPERATORS[query["agg"]], cells), ensure_ascii=False)
        yield {"id": f"{path.name.partition('.')[0]}-{position}", "question": question, "table": rows} | {
            "program": program,
            "answer": answer,
            "view": "records",
        }

    return location.rows(convert, "WikiSQL")


def _is_consistent(question: str, operator: str, column: Column | None) -> bool:
    is_miscounted = operator == "count" and column is not None and column.kind == "number"
    return bool(re.search(_BORNE_OUT_BY[operator], question, re.IGNORECASE)) and not is_miscounted


def _program(question: str, query: Any, columns: dict[int, Column], cells: list[str]) -> str:
    tests = sorted(query["conds"], key=lambda test: question.lower().find(str(test[2]).lower()))
    rows = [
        comparison("over" if side == 1 else "under", columns[at], value) if side else equality(columns[at], value)
        for at, side, value in tests
    ]
    operator, column = _OPERATORS[query["agg"]], columns[query["sel"]]
    operands = [str(Operand(column.name)), *rows]
    if operator == "count":
        # "How many teams" counts rows only where each row is a team.
        counts_values = (
            not column.is_unique and len(set(cells)) == len(cells) and column.name.lower() in question.lower()
        )
        operator, operands = ("count_distinct", operands) if counts_values else ("count", rows)
    elif operator != "select" and column.kind == "text":
        raise Inexpressible
    return RECORDS.format(RECORDS.parse(f"{operator}({', '.join(operands)})"))


def _number(text: Any) -> float | None:
    """As WikiSQL's own engine reads one."""
    found = _NUMBER.search(str(text).replace(",", ""))
    return float(found[0]) if found else None


def _meets(row: list[str], at: int, side: int, value: Any) -> bool:
    cell, wanted = _number(row[at]), _number(value)
    if side:
        return cell is not None and wanted is not None and (cell > wanted if side == 1 else cell < wanted)
    is_number = _NUMBER.fullmatch(row[at].replace(",", "")) and _NUMBER.fullmatch(str(value).replace(",", ""))
    return cell == wanted if is_number else "".join(row[at].lower().split()) == "".join(str(value).lower().split())


def _aggregate(operator: str, cells: list[str]) -> list[Any]:
    if operator in ("select", "count"):
        return list(cells) if operator == "select" else [len(cells)]
    numbers = [number for number in map(_number, cells) if number is not None]
    functions: dict[str, Any] = {"maximum": max, "minimum": min, "sum": sum, "average": lambda a: sum(a) / len(a)}
    return [functions[operator](numbers)] if numbers else []


SPEC = DatasetSpec("records", "default", read, {"view": str}, subsets=("consistent",))
