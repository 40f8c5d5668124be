"""UniGeo's calculations and proofs: the official pickles, or JSON Lines with the diagrams in `images/` beside them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from modeling_elastic.processing.geometry.languages.calculation import CALCULATION
from modeling_elastic.processing.geometry.languages.proving import PROVING
from modeling_elastic.processing.readers.datasets.geometry_files import diagram_bytes, load_pickle
from modeling_elastic.processing.readers.datasets.locations import DatasetSpec, Location, Row, as_text, text_field

CALCULATION_TASKS = {"angle": "Angle", "length": "Length"}  # any other is "Other"
PROVING_TASKS = {
    "parallel": "Parallel",
    "triangle": "Triangle",
    "proportions": "Triangle",
    "quadrilateral": "Quadrangle",
    "congruent": "Congruent",
    "similarity": "Similarity",
}
_PICKLES = (".pk", ".pkl")


@dataclass(frozen=True)
class _PickleLocation(Location):
    def records(self) -> Iterator[Any]:
        return iter(load_pickle(Path(self.path), list))


def read_calculations(location: Location) -> Iterator[Row]:
    path = Path(location.path)
    task_file = path.with_name("sub_dataset_dict.pk")
    tasks = load_pickle(task_file, dict) if path.suffix in _PICKLES and task_file.exists() else {}

    def convert(record: Any, position: int) -> Iterator[Row]:
        options = [math.nan if option is None else float(option) for option in record.get("choice_nums", ())]
        label, program = record.get("label"), record.get("manual_program")
        task = record.get("problem_type") or tasks.get(record.get("id"))
        yield {
            "id": str(record.get("id", position)),
            "question": text_field(record, "English_problem"),
            "numbers": [float(number) for number in record["numbers"]],
            "image": diagram_bytes(record, path.parent / "images"),
            "options": [option for option in options if not math.isnan(option)],
            "language": CALCULATION.name,
            "program": CALCULATION.format(CALCULATION.parse(program)) if program else "",
            "answer": as_text(record.get("answer_value") if label is None else options[label]),
            "category": CALCULATION_TASKS.get(task, "Other") if task else "",
        }

    return _with_pickles(location).rows(convert, "UniGeo calculation")


def read_proofs(location: Location) -> Iterator[Row]:
    def convert(record: Any, position: int) -> Iterator[Row]:
        statement, _, listed = text_field(record, "input_text").partition("(Elements:")
        program = record.get("proving_sequence")
        yield {
            "id": str(record.get("id", position)),
            "question": statement.strip(),
            "elements": [element.strip() for element in listed.rstrip(" )").split(",") if element.strip()],
            "image": diagram_bytes(record, Path(location.path).parent / "images"),
            "language": PROVING.name,
            "program": PROVING.format(PROVING.parse(program)) if program else "",
            "category": PROVING_TASKS.get(record.get("problem_type"), ""),
        }

    return _with_pickles(location).rows(convert, "UniGeo proving")


def _with_pickles(location: Location) -> Location:
    return _PickleLocation(location.path) if Path(location.path).suffix in _PICKLES else location


# The choices are `options`, which is not an input: the published metrics apply them to the model's own ranking.
_COLUMNS = {"image": bytes, "language": str, "category": str}
CALCULATION_SPEC = DatasetSpec(
    CALCULATION.name, "geometry", read_calculations, {**_COLUMNS, "numbers": list[float], "options": list[float]}
)
PROVING_SPEC = DatasetSpec(PROVING.name, "geometry", read_proofs, {**_COLUMNS, "elements": list[str]})
