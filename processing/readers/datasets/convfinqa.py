"""ConvFinQA: a FinQA page and a dialogue about it. Each turn is a row, with the questions before it as `history`."""

from collections.abc import Iterator
from typing import Any

from modeling_elastic.processing.readers.datasets.finqa import page_of
from modeling_elastic.processing.readers.datasets.locations import DatasetSpec, Location, Row, as_text


def read(location: Location) -> Iterator[Row]:
    return location.rows(_convert, "ConvFinQA")


def _convert(record: Any, position: int) -> Iterator[Row]:
    dialogue, page = record["annotation"], page_of(record)
    questions = list(map(as_text, dialogue["dialogue_break"]))
    # A turn that only reads a number has that number as its program.
    programs = [text if "(" in text else f"lookup({text})" for text in map(as_text, dialogue.get("turn_program", ()))]
    answers = dialogue.get("exe_ans_list", ())
    for turn, question in enumerate(questions):
        yield page | {
            "id": f"{as_text(record['id'])}_{turn}",
            "question": question,
            "history": questions[:turn],
            "history_programs": programs[:turn],
            "program": programs[turn] if programs else "",
            "answer": as_text(answers[turn]) if answers else "",
            "extended": False,  # FinQA's evaluator scores it.
        }


_COLUMNS = {"history": list[str], "history_programs": list[str], "extended": bool}
SPEC = DatasetSpec("statements", "default", read, _COLUMNS)
