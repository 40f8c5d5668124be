"""A user's own questions, one JSON object a line: a `question`, its inputs, and a `program` or an `answer`."""

import json
import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from modeling_elastic.processing.programs.language import language_of
from modeling_elastic.processing.programs.program import excerpt
from modeling_elastic.processing.readers.datasets.formulas import page_numbers, with_constants
from modeling_elastic.processing.readers.datasets.locations import DatasetSpec, Location, Row, as_table, as_text
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.statements.language import STATEMENTS

logger = logging.getLogger(__name__)

KEYS = ("id", "question", "table", "context", "files", "history", "program", "answer", "kind", "view")
VIEWS = ("", STATEMENTS.name, RECORDS.name)
MAX_REPORTED = 20

Reader = Callable[[str], Iterable[Mapping[str, Any]]]  # From a path to objects like the lines of such a file.


def read(location: Location, reader: Reader | None = None) -> Iterator[Row]:
    """Check every row first, so that all mistakes are reported together and before any work starts."""
    _check(location, reader)
    for number, record in _numbered(location, reader):
        yield _convert(_decode(record), number, location)


def _check(location: Location, reader: Reader | None) -> None:
    problems: list[str] = []
    lines_by_id: dict[str, int] = {}
    unknown_keys: set[str] = set()
    for number, line in _numbered(location, reader):
        try:
            record = _decode(line)
            unknown_keys |= record.keys() - KEYS
            identifier = _convert(record, number, location)["id"]
            if (first := lines_by_id.setdefault(identifier, number)) != number:
                raise ValueError(f"its id {excerpt(identifier)} is also that of line {first}")
        except ValueError as error:
            problems.append(f"  line {number}: {error}")
    if problems:
        more = [f"  and {len(problems) - MAX_REPORTED} more"] if len(problems) > MAX_REPORTED else []
        heading = f"{location.path} has {len(problems)} bad row(s); each line is an object with {', '.join(KEYS)}:"
        raise ValueError("\n".join([heading, *problems[:MAX_REPORTED], *more]))
    if unknown_keys:
        names = ", ".join(map(excerpt, sorted(unknown_keys)[:MAX_REPORTED]))
        logger.warning("%s: ignoring the keys %s; those read are %s", location.path, names, ", ".join(KEYS))


def _numbered(location: Location, reader: Reader | None) -> Iterator[tuple[int, Any]]:
    path = Path(location.path)
    if reader or not path.is_file() or path.suffix.lower() == ".parquet":
        yield from enumerate(reader(location.path) if reader else location.records(), 1)
        return
    with path.open("rb") as file:
        yield from ((number, line) for number, line in enumerate(file, 1) if line.strip())


def _decode(record: Any) -> dict[str, Any]:
    if isinstance(record, bytes):
        try:
            record = json.loads(record.decode("utf-8-sig"))
        except UnicodeError:
            raise ValueError("it is not UTF-8 text") from None
        except (ValueError, RecursionError) as error:
            raise ValueError(f"it is not JSON ({getattr(error, 'msg', 'too large or too deep')})") from None
    if not isinstance(record, dict):
        raise ValueError("it is not an object")
    return record


def _convert(record: dict[str, Any], number: int, location: Location) -> Row:
    training_language = location.training_language
    question, context = record.get("question"), record.get("context") or ""
    if not isinstance(question, str) or not question.strip():
        raise ValueError("it has no question")
    context = "\n".join(map(as_text, context)) if isinstance(context, list) else as_text(context)
    table = as_table(table_rows(record.get("table")))
    answer = record.get("answer")
    decline = (
        "item"
        if "answer" in record and answer is None and not record.get("program") and _has_null_answers(location)
        else ""
    )
    answer = answer_text(answer)
    if answer[:1] in ("[", "{") and not isinstance(record["answer"], list | dict):
        raise ValueError("its answer is a text that opens with a bracket; give a list or an object as such")
    program, view = record.get("program") or "", as_text(record.get("view"))
    if view not in VIEWS:
        raise ValueError(f"its view is {excerpt(view)}, not {' or '.join(VIEWS[1:])}")
    if program:
        languages = {STATEMENTS.name: training_language or STATEMENTS, RECORDS.name: RECORDS}
        language = languages.get(view) or language_of(program, list(languages.values()))
        steps = language.parse(program)
        if language is not RECORDS:
            steps = with_constants(steps, page_numbers(question, table, context))
        program = language.format(steps)
    if training_language and not (program or answer or decline):
        raise ValueError("it has neither a program nor an answer to learn from")
    identifier = as_text(record.get("id")) or str(number)
    # A file is found from the folder of the list that names it.
    files = [str(Path(location.path).parent / name) for name in _texts(record, "files")]
    values = (identifier, question, table, context, files, _texts(record, "history"), program, answer)
    return dict(zip(KEYS, (*values, as_text(record.get("kind")), view), strict=True)) | {
        "decline": decline,
        "line": number,
    }


def answer_text(answer: Any) -> str:
    """A list or an object becomes JSON."""
    if isinstance(answer, list | dict):
        return json.dumps(answer, ensure_ascii=False)
    return ("no", "yes")[answer] if isinstance(answer, bool) else as_text(answer).strip()


def _texts(record: dict[str, Any], key: str) -> list[str]:
    given = record.get(key) or []
    texts = [given] if isinstance(given, str) else given
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise ValueError(f"its {key} is not a list of texts")
    return texts


def _has_null_answers(location: Location) -> bool:
    """In Parquet and in a `datasets` folder, null is how a row lacks a key."""
    return Path(location.path).is_file() and Path(location.path).suffix.lower() != ".parquet"


def table_rows(table: Any) -> Any:
    """Rows as they are; a list of objects or an object of columns gets its keys as the header."""
    if isinstance(table, dict) and all(isinstance(column, list) for column in table.values()):
        if len({len(column) for column in table.values()}) > 1:
            raise ValueError("the columns of its table differ in length")
        return [list(table), *map(list, zip(*table.values(), strict=True))] if table else []
    if isinstance(table, list) and table and all(isinstance(row, dict) for row in table):
        header = list(dict.fromkeys(key for row in table for key in row))
        return [header, *([row.get(key) for key in header] for row in table)]
    return table


SPEC = DatasetSpec(
    "finqa",
    "default",
    read,
    columns={"files": list[str], "history": list[str], "kind": str, "view": str, "decline": str, "line": int},
)
