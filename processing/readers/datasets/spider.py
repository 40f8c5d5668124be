"""Questions that come with SQL: Spider's, CoSQL's conversations about the same databases, and BIRD's.

A row's `table` is a list of named tables. The answer is SQLite's, and the program is translated from the SQL.
"""

import logging
import random
import re
import tarfile
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path
from typing import Any

from modeling_elastic.processing.readers.datasets.locations import DatasetSpec, Location, Row, text_field
from modeling_elastic.processing.readers.datasets.sql.databases import Database, Sheet, tables_in

logger = logging.getLogger(__name__)

_WORDINGS = {"original": "SpiderQuestion", "synonyms": "SpiderSynQuestion"}
_SHAPES = {"one-table": False, "joins": True}  # Of queries with one SELECT: whether they have a join.
_LITERAL = re.compile(r"'([^']*)'|(?<![\w.])(\d[\d.]+|(?<=[=<>] )\d)")
_MOST_TABLES = 30
_PLACEHOLDER = "I AM GPT"  # In one copy of CoSQL, it stands where a question is missing.


def read_spider(location: Location) -> Iterator[Row]:
    """Half of the questions about one table come with only that one."""

    def parse(record: Any, position: int) -> Iterator[Row]:
        sql = _standard(text_field(record, "query"))
        has_join = _SHAPES.get(location.subset or "")
        if has_join is None or (len(re.findall(r"(?i)\bselect\b", sql)), " join " in sql.lower()) == (1, has_join):
            wanted = [name for name in _WORDINGS if location.subset in (None, name)] or ["original"]
            questions = {record.get(_WORDINGS[name]) or record["question"]: name for name in reversed(wanted)}
            yield {"db_id": record["db_id"], "sql": sql, "position": position, "questions": questions}

    for database, record in _with_databases(location, parse, Path(location.path).parent, "Spider"):
        if location.subset in _SHAPES and database.is_invented:
            continue
        for turn, (question, wording) in enumerate(record["questions"].items(), record["position"]):
            named = tables_in(record["sql"])
            is_alone = len(named) == 1 and (turn % 2 or location.subset == "one-table")
            labels = database.labels(record["sql"], named if is_alone else _some(database, named, _MOST_TABLES))
            yield {"id": f"{record['position']}-{wording}", "question": question} | labels


def read_cosql(location: Location) -> Iterator[Row]:
    """A conversation ends after its first turn that has no program."""

    def parse(record: Any, position: int) -> Iterator[Row]:
        for at, turn in enumerate(record.get("interaction") or [record]):
            yield {
                "id": f"{position}-{at}",
                "db_id": record.get("db_id") or record["database_id"],
                "question": turn.get("utterance") or turn["question"],
                "sql": _standard(re.sub(r"([!<>]) =", r"\1=", text_field(turn, "query"))),
                "opens": at == 0 if "interaction" in record else "prompt" in record,  # The latter is a flat list.
            }

    earlier: list[Row] = []
    above = Path(location.path).absolute().parent.parent
    folder = above if (above / "tables.json").is_file() else above / "spider"
    for database, record in _with_databases(location, parse, folder, "CoSQL"):
        earlier = [] if record["opens"] else earlier
        if record["question"] == _PLACEHOLDER:
            earlier.append({"program": ""})
        elif all(turn["program"] for turn in earlier):
            row = record | database.labels(record["sql"], _some(database, [], _MOST_TABLES))
            yield row | {
                "history": [one["question"] for one in earlier],
                "history_programs": [one["program"] for one in earlier],
            }
            earlier.append(row)


def read_bird(location: Location) -> Iterator[Row]:
    """Only the questions that spell their query's values, since the others need the hint that comes with them."""

    def parse(record: Any, position: int) -> Iterator[Row]:
        sql, question = text_field(record, "SQL").replace("`", '"'), text_field(record, "question")
        said = question.casefold().replace(",", "")
        if all(
            (text or number).strip("%").casefold().replace(",", "") in said for text, number in _LITERAL.findall(sql)
        ):
            yield {"id": str(position), "db_id": record["db_id"], "question": question, "sql": sql}

    for database, record in _with_databases(location, parse, Path(location.path).parent, "BIRD", "*_tables.json*"):
        named = tables_in(record["sql"])
        yield record | database.labels(record["sql"], _some(database, named, len(named) + int(record["id"]) % 3))


def _standard(sql: str) -> str:
    """Spider writes texts in double quotes."""
    return re.sub(r'"([^"]*)"', lambda match: "'" + match[1].replace("'", "''") + "'", " ".join(sql.split()))


def _some(database: Database, named: list[str], most: int) -> list[str]:
    others = [name for name in database.sheets if name not in named]
    return [*named, *random.Random(" ".join(named)).sample(others, len(others))][:most]


def _with_databases(
    location: Location,
    parse: Callable[[Any, int], Iterator[Row]],
    folder: Path,
    layout: str,
    schemas: str = "tables.json",
) -> Iterator[tuple[Database, Row]]:
    """The records, database by database. A training file's long tables are cut."""
    if not (path := min(folder.glob(schemas), default=None)):
        raise FileNotFoundError(f"{layout}'s schemas are not in {folder / schemas}, where {location.path} needs them")
    known = {schema["db_id"]: schema for schema in Location(str(path)).records()}
    asked = sorted(location.rows(parse, layout), key=lambda record: record["db_id"])
    contents = _contents(folder)
    if missing := {record["db_id"] for record in asked} - contents.keys():
        logger.warning("%s: %s has no rows for %d databases, so theirs are invented", layout, folder, len(missing))
    for name, group in groupby(asked, key=lambda record: record["db_id"]):
        records, is_cut = list(group), "train" in Path(location.path).name
        database = Database(known[name], contents.get(name), [record["sql"] for record in records], is_cut)
        with closing(database.connection):
            yield from ((database, record) for record in records)


def _contents(folder: Path) -> dict[str, bytes]:
    if not (packed := folder / "database.tar.gz").is_file():
        return {path.stem: path.read_bytes() for path in folder.glob("database/*/*.sqlite")}
    with tarfile.open(packed) as archive:
        files = ((one, archive.extractfile(one)) for one in archive if one.name.endswith(".sqlite"))
        return {Path(one.name).stem: file.read() for one, file in files if file}


_COLUMNS = {"view": str, "table": list[Sheet]}
SPEC = DatasetSpec("records", "default", read_spider, _COLUMNS, subsets=(*_WORDINGS, *_SHAPES))
COSQL_SPEC = DatasetSpec(
    "records", "default", read_cosql, _COLUMNS | {"history": list[str], "history_programs": list[str]}
)
BIRD_SPEC = DatasetSpec("records", "default", read_bird, _COLUMNS)
