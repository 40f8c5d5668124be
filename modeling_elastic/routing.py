"""Which starter fits an input. The kind of input decides, never the question's wording."""

from collections.abc import Mapping
from typing import Any

STARTER_NAMES = ("default", "math", "geometry")
_GEOMETRY_INPUTS = ("image", "choices", "clauses", "elements", "numbers", "problem_type")


def starter_for(inputs: Mapping[str, Any]) -> str:
    """`geometry` for a diagram or choices, `default` for a table or a text, `math` for a question on its own."""
    given = {name for name, value in inputs.items() if value is not None and not _is_empty(value)}
    if given.intersection(_GEOMETRY_INPUTS):
        return "geometry"
    return "default" if given & {"table", "context", "files"} else "math"


def _is_empty(value: Any) -> bool:
    return isinstance(value, str | list | tuple) and not value
