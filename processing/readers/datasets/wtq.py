"""WikiTableQuestions, with programs from Squall's SQL where `squall.json` lies in its folder."""

import csv
import json
import re
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from modeling_elastic.processing.readers.datasets.locations import DatasetSpec, Location, Row
from modeling_elastic.processing.readers.datasets.sql.programs import translate
from modeling_elastic.processing.records.columns import Column
from modeling_elastic.processing.records.table import Records, read_records

# Squall also derives columns, such as c3_first for a part of each cell. Those have no counterpart.
_COLUMN = re.compile(r"c(\d+)(?:_(number|parsed|year))?")
_FIELDS = {"id", "utterance", "context", "targetValue"}


def read(location: Location) -> Iterator[Row]:
    folder = Path(location.path).parent.parent
    squall = Location(str(folder / "squall.json"))
    queries = {one["nt"]: one["sql"] for one in squall.records()} if Path(squall.path).is_file() else {}
    with Path(location.path).open(encoding="utf-8", newline="") as file:
        lines = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        if not _FIELDS.issubset(lines.fieldnames or ()):
            raise ValueError(
                f"{location.path} is not in WikiTableQuestions' layout. Check the file and the data set's name."
            )
        for line in lines:
            rows, records = _table(folder / line["context"])
            sql = (
                " ".join(token[1] for token in queries.get(line["id"], ()))
                .replace("\\'", "''")
                .replace("not null", "is not null")
            )
            answer = [part.replace("\\n", " ").replace("\\p", "|") for part in line["targetValue"].split("|")]
            yield {
                "id": line["id"],
                "question": line["utterance"],
                "table": rows,
                "view": "records",
                "program": translate(sql, partial(_column, records)) if sql and records else "",
                "answer": json.dumps(answer, ensure_ascii=False),
            }


@lru_cache(maxsize=4096)
def _table(path: Path) -> tuple[list[list[str]], Records | None]:
    if not path.is_file():
        raise FileNotFoundError(f"there is no table {path}; keep WikiTableQuestions' csv folder beside its data folder")
    with path.open(encoding="utf-8", newline="") as file:
        rows: Any = list(csv.reader(file, escapechar="\\"))
    return rows, read_records({"rows": rows, "header_rows": 1})


def _column(records: Records, name: str) -> Column | None:
    match = _COLUMN.fullmatch(name)
    column = next((one for one in records.columns if match and one.index == int(match[1]) - 1), None)
    kinds = {"number": ["number"], "parsed": ["date"], "year": ["date"]}.get(match[2]) if match else None
    return column if column and (not kinds or column.kind in kinds) else None


SPEC = DatasetSpec("records", "default", read, {"view": str})
