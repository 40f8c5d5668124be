"""FinQA: a report page, a question, and a program such as `subtract(5829, 5735), divide(#0, 5735)`."""

import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from modeling_elastic.processing.programs.printer import quote
from modeling_elastic.processing.readers.datasets.locations import (
    DatasetSpec,
    Location,
    Row,
    as_table,
    as_text,
    text_field,
)

FOOTNOTE_MARK = re.compile(r"<sup>\(?([^<>]{1,40}?)\)?</sup>")
MARKUP = re.compile(r"</?(?:i|b|u|em|strong|sup|sub)>")
SYNONYMS = {"highest(": "biggest(", "lowest(": "smallest("}  # four of ELASTIC's extended programs use these
SYNONYM = re.compile("|".join(map(re.escape, SYNONYMS)))
EXTENDED_FILE = re.compile(r"extended|new_\w+_data")  # as ELASTIC's authors name theirs
NEXT_OBJECT = re.compile(r"[^\s,]")
TABLE_STEP = re.compile(r"(table_\w{3,7})\(([^()]*), none\)")


class _ExtendedLocation(Location):
    def records(self) -> Iterator[Any]:
        """ELASTIC's authors publish theirs as one object after another, without a list's brackets."""
        path = Path(self.path)
        try:
            text = path.read_text(encoding="utf-8-sig").strip() if path.suffix == ".json" and path.is_file() else ""
            records, position = [], 0
            while text.startswith("{") and (start := NEXT_OBJECT.search(text, position)):
                record, position = json.JSONDecoder().raw_decode(text, start.start())
                records.append(record)
        except (ValueError, RecursionError) as error:
            raise ValueError(f"cannot read {path}: {error}") from None
        return iter(records) if records else super().records()


def read(location: Location) -> Iterator[Row]:
    extended = location.subset == "extended" or bool(EXTENDED_FILE.match(Path(location.path).name))
    location = _ExtendedLocation(**vars(location)) if extended else location
    return location.rows(partial(_convert, printed=location.subset == "printed", extended=extended), "FinQA")


def page_of(record: Any) -> Row:
    text = "\n".join([*_sentences(record, "pre_text"), *_sentences(record, "post_text")])
    return {"table": as_table(record.get("table")), "context": text}


def paired_labels(official: list[list[str]], printed: list[list[str]]) -> list[tuple[str, str]]:
    """Each row's label in both spellings, top first. FinQA merges header lines, so rows line up from the bottom."""
    pairs = zip(reversed(official), reversed(printed), strict=False)
    return [(ours[0], theirs[0]) for ours, theirs in pairs if ours and theirs][::-1]


def _convert(record: Any, position: int, printed: bool, extended: bool) -> Iterator[Row]:
    qa = record["qa"]
    table = as_table(record.get("table"))
    program = SYNONYM.sub(lambda name: SYNONYMS[name[0]], as_text(qa.get("program")))
    row: Row = {
        "id": as_text(record["id"]),
        "question": text_field(qa, "question"),
        **page_of(record),
        "program": program,
        "answer": as_text(qa.get("exe_ans")),
        "extended": extended,
    }
    if printed and record.get("table_ori"):
        as_printed = [[_without_markup(cell) for cell in cells] for cells in as_table(record["table_ori"])]
        labels = dict(paired_labels(table, as_printed))
        row |= {
            "table": as_printed,
            "program": TABLE_STEP.sub(lambda step: f"{step[1]}({quote(labels.get(step[2], step[2]))}, none)", program),
            "official_table": table,
            "official_program": program,
        }
    yield row


def _sentences(record: Any, key: str) -> list[str]:
    sentences = record.get(key) or []
    return [sentences] if isinstance(sentences, str) else sentences


def _without_markup(cell: str) -> str:
    # A footnote's digit gets brackets, or it would run into the number before it.
    return MARKUP.sub("", FOOTNOTE_MARK.sub(r"(\1)", cell)).strip()


# The official columns are filled in the printed subset only, where scoring still goes by FinQA's own spelling.
_COLUMNS = {"official_table": list[list[str]], "official_program": str, "extended": bool}
SPEC = DatasetSpec("finqa", "default", read, _COLUMNS, ("printed", "extended"))
