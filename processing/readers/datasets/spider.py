"""Spider's questions about one table, in Spider-Syn's layout. The subsets are its two wordings.

There are schemas but no rows, so each table gets invented rows that hold its queries' values. SQLite gives the answer.
"""

import json
import random
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from modeling_elastic.processing.readers.datasets.locations import DatasetSpec, Location, Row, text_field
from modeling_elastic.processing.readers.datasets.sql_programs import translate
from modeling_elastic.processing.records.sql import identifier
from modeling_elastic.processing.records.table import read_records

_WORDINGS = {"original": "SpiderQuestion", "synonyms": "SpiderSynQuestion"}
_ONE_TABLE = re.compile(
    r"(?!.*\b(?:join|union|intersect|except)\b)(?!.+\bselect\b)select .*?\bfrom\s+(\w+)", re.I | re.S
)
_TEST = re.compile(r"(\w+)\s*(?:[!<>]?=|[<>]|\blike|\bbetween)\s*(?:'([^']*)'|(-?\d[\d.]*))", re.IGNORECASE)
_SYLLABLES = (
    "ka", "lo", "mi", "ren", "dor", "sa", "vel", "tu", "nis", "bra", "fen", "go", "pil", "mar", "the", "ol",
)  # fmt: skip
_ROWS = 24


def read(location: Location) -> Iterator[Row]:
    path = Path(location.path).with_name("tables.json")
    if not path.is_file():
        raise FileNotFoundError(f"Spider's schemas are not in {path}; keep that file beside {location.path}")
    schemas = {schema["db_id"]: schema for schema in Location(str(path)).records()}

    def parse(record: Any, position: int) -> Iterator[Row]:
        sql = re.sub(r'"([^"]*)"', lambda match: "'" + match[1].replace("'", "''") + "'", text_field(record, "query"))
        if match := _ONE_TABLE.match(sql.strip()):
            yield {**record, "sql": sql, "position": position, "table": (record["db_id"], match[1].lower())}

    asked = list(location.rows(parse, "Spider"))
    values: dict[tuple, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for record in asked:
        for column, text, number in _TEST.findall(record["sql"]):
            values[record["table"]][column.lower()].append(text or number)
    tables = {key: _invent(schemas[key[0]], key[1], values[key]) for key in {record["table"] for record in asked}}
    for record in asked:
        rows: Any = [list(map(str, row)) for row in tables[record["table"]]]
        records = read_records({"rows": rows, "header_rows": 1})
        columns = {column.name.lower(): column for column in records.columns} if records else {}
        program = translate(record["sql"], lambda name, known=columns: known.get(name.lower()))  # type: ignore[misc]
        labels = {
            "view": "records",
            "table": rows,
            "program": program,
            "answer": _answer(record, tables[record["table"]]),
        }
        questions = {
            record.get(key) or record["question"]: name
            for name, key in reversed(_WORDINGS.items())
            if location.subset in (None, name)
        }
        for question, wording in questions.items():
            yield {"id": f"{record['position']}-{wording}", "question": question} | labels


def _invent(schema: Any, table: str, named: dict[str, list[str]]) -> list[list[Any]]:
    at = [name.lower() for name in schema["table_names_original"]].index(table)
    rng, columns = random.Random(f"{schema['db_id']} {table}"), []
    for index, (owner, name) in enumerate(schema["column_names_original"]):
        if owner == at:
            is_key = index in schema["primary_keys"] or bool(re.fullmatch(r"(?:\w*_)?(?:name|title)", name.lower()))
            kind, wanted = schema["column_types"][index], list(dict.fromkeys(named.get(name.lower(), ())))
            columns.append([name, *_cells(name.lower(), kind, is_key, wanted, rng)])
    return [list(row) for row in zip(*columns, strict=True)]


def _cells(name: str, kind: str, is_key: bool, wanted: list[str], rng: random.Random) -> list[Any]:
    numbers = [float(text) for text in wanted if re.fullmatch(r"-?\d+(?:\.\d+)?", text)]
    pool: list[Any]
    if kind == "time" or "date" in name:
        pool = [
            *wanted,
            *(f"{rng.randint(2005, 2020)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}" for _ in range(_ROWS)),
        ]
    elif kind == "number" or (wanted and len(numbers) == len(wanted)):
        is_year = "year" in name or "founded" in name or any(1800 < number < 2030 for number in numbers[:1])
        middle = int(numbers[0]) if numbers else 2000 if is_year else rng.choice([20, 50, 400])
        spread = range(middle - 15, middle + 15) if is_year else range(1, 2 * abs(middle) + _ROWS + 1)
        pool = [*(int(number) if number % 1 == 0 else number for number in numbers), *rng.sample(spread, _ROWS)]
    else:
        words = ["".join(rng.choices(_SYLLABLES, k=3)).title() for _ in range(2 * _ROWS)]
        pool = [
            text.replace("%", f" {rng.choice(words)} ").strip() for text in wanted for _ in range(1 + ("%" in text))
        ]
        pool += words if is_key else words[: max(2, 5 - len(pool))]
    pool = list(dict.fromkeys(pool))[: _ROWS if is_key else max(len(wanted), 8 if name.endswith("id") else 18)]
    cells = [*pool, *rng.choices(pool, k=_ROWS)][:_ROWS]
    return rng.sample(cells, _ROWS)


def _answer(record: Row, rows: list[list[Any]]) -> str:
    """Its rows, each a value or a list of values."""
    table, names = identifier(record["table"][1]), ", ".join(f"{identifier(name)} COLLATE NOCASE" for name in rows[0])
    with closing(sqlite3.connect(":memory:")) as database:
        try:
            database.execute(f"CREATE TABLE {table} ({names})")
            database.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows[1:])
            found = database.execute(record["sql"]).fetchall()
        except sqlite3.Error:
            found = []
    return json.dumps([row[0] if len(row) == 1 else row for row in found], ensure_ascii=False)


SPEC = DatasetSpec("records", "default", read, {"view": str}, subsets=tuple(_WORDINGS))
