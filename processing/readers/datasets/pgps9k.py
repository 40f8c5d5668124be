"""PGPS9K and Geometry3K: one JSON object of problems by name.

The official files find their diagrams in `../Diagram/`; records with an `image_file` in `images/` beside the file.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from modeling_elastic.processing.geometry.languages.pgps9k import PGPS9K
from modeling_elastic.processing.readers.datasets.geometry_files import diagram_bytes, read_diagram
from modeling_elastic.processing.readers.datasets.locations import DatasetSpec, Location, Row, as_text, text_field


@dataclass(frozen=True)
class _ObjectLocation(Location):
    def records(self) -> Iterator[Any]:
        try:
            problems = json.loads(Path(self.path).read_text(encoding="utf-8-sig"))
        except (ValueError, RecursionError) as error:
            raise ValueError(f"cannot read {self.path} as JSON: {error}") from None
        if not isinstance(problems, dict):
            raise ValueError(f"{self.path} is not in PGPS9K's layout: it is not an object of problems by name")
        return ({"id": name, **record} if isinstance(record, dict) else record for name, record in problems.items())


def read(location: Location) -> Iterator[Row]:
    path = Path(location.path).absolute()

    def convert(record: Any, position: int) -> Iterator[Row]:
        # By the diagram, which several problems may share.
        if not location.keeps(as_text(record.get("diagram") or record.get("id", position)), one_in=20):
            return
        is_official = "image_file" not in record and record.get("diagram")
        yield {
            "id": str(record.get("id", position)),
            "question": text_field(record, "text"),
            "clauses": [as_text(clause) for clause in record["parsing_stru_seqs"] + record["parsing_sem_seqs"]],
            "image": (
                read_diagram(path.parent.parent / "Diagram", record["diagram"])
                if is_official
                else diagram_bytes(record, path.parent / "images")
            ),
            "options": [float(choice) for choice in record.get("choices") or ()],
            "language": PGPS9K.name,
            "program": PGPS9K.format(PGPS9K.parse(record["expression"])) if record.get("expression") else "",
            "answer": as_text(record.get("answer")),
            "category": as_text(record.get("type")).strip(),
        }

    return (_ObjectLocation(location.path) if path.suffix == ".json" else location).rows(convert, "PGPS9K")


SPEC = DatasetSpec(
    PGPS9K.name,
    "geometry",
    read,
    {"clauses": list[str], "image": bytes, "options": list[float], "language": str, "category": str},
    subsets=("train", "heldout"),  # The publisher has no dev split.
)
