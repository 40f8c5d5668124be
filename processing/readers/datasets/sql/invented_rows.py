"""Rows for a schema that comes without any. They hold the values that its queries name."""

import random
import re
import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from modeling_elastic.processing.records.execution.sql import identifier

_TEST = re.compile(
    r"""(?:"([^"]+)"|(\w+))\s*(?:[!<>]?=|[<>]|\blike|\bbetween)\s*(?:'([^']*)'|(-?\d[\d.]*))""", re.IGNORECASE
)
_SYLLABLES = (
    "ka", "lo", "mi", "ren", "dor", "sa", "vel", "tu", "nis", "bra", "fen", "go", "pil", "mar", "the", "ol",
)  # fmt: skip
_ROWS = 40


def invent(database: sqlite3.Connection, schema: Any, queries: Iterable[str]) -> None:
    """Fills an empty database. `schema` is an entry of Spider's `tables.json`."""
    wanted, rng = defaultdict[str, dict[str, None]](dict), random.Random(schema["db_id"])
    for quoted, bare, text, number in (test for sql in queries for test in _TEST.findall(sql)):
        wanted[(quoted or bare).lower()][text or number] = None
    columns, pointers = list(enumerate(schema["column_names_original"]))[1:], dict(schema.get("foreign_keys", ()))
    keys, cells = [*schema["primary_keys"], *pointers.values()], {}
    for index, (_, name) in columns:
        is_key = index in keys or bool(re.fullmatch(r"(?:\w*_)?(?:name|title)", name.lower()))
        cells[index] = _cells(name.lower(), schema["column_types"][index], is_key, list(wanted[name.lower()]), rng)
    for index, key in pointers.items():
        cells[index] = rng.sample(cells[key], _ROWS) if index in keys else rng.choices(cells[key][:-4], k=_ROWS)
    for at, table in enumerate(schema["table_names_original"]):
        own = {index: name for index, (owner, name) in columns if owner == at}
        if not table.startswith("sqlite_"):
            names = ", ".join(
                f"{identifier(name)} COLLATE NOCASE{_reference(schema, pointers.get(index))}"
                for index, name in own.items()
            )
            database.execute(f"CREATE TABLE {identifier(table)} ({names})")
            places = ", ".join("?" * len(own))
            database.executemany(
                f"INSERT INTO {identifier(table)} VALUES ({places})", zip(*map(cells.get, own), strict=True)
            )


def _reference(schema: Any, key: int | None) -> str:
    if key is None:
        return ""
    table, name = schema["column_names_original"][key]
    return f" REFERENCES {identifier(schema['table_names_original'][table])} ({identifier(name)})"


def _cells(name: str, kind: str, is_key: bool, wanted: list[str], rng: random.Random) -> list[Any]:
    numbers = [float(text) for text in wanted if re.fullmatch(r"-?\d+(?:\.\d+)?", text)]
    pool: list[Any]
    if kind in ("time", "date", "datetime") or "date" in name:
        pool = [
            *wanted,
            *(f"{rng.randint(2005, 2020)}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}" for _ in range(_ROWS)),
        ]
    elif kind in ("number", "integer", "real") or (wanted and len(numbers) == len(wanted)):
        is_year = "year" in name or "founded" in name or any(1800 < number < 2030 for number in numbers[:1])
        middle = int(numbers[0]) if numbers else 2000 if is_year else rng.choice([20, 50, 400])
        spread = range(middle - 25, middle + 25) if is_year else range(1, min(2 * abs(middle), 10**12) + _ROWS + 1)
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
