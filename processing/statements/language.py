"""FinQA's language, with operators whose answer is not one number: a label, a list, or a value for each label."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from ..programs.language import Rows, Series
from ..programs.parser import LABELLED_VALUES
from ..programs.program import VALUES, excerpt, step_index
from ..programs.table_operators import COMPARISON, LABELLED_CONSTANTS, LABELLED_OPERATORS, Values, add, exact_sum, sub
from .finqa import FINQA, FinQALanguage

_IN_DECIMALS: dict[str, Callable[..., float]] = {
    "add": add,
    "subtract": sub,
    "table_sum": exact_sum,
    "table_average": lambda row: exact_sum(row) / len(row),
}
_OF_FINQA = {name: replace(op, function=_IN_DECIMALS.get(name, op.function)) for name, op in FINQA.operators.items()}
OPERATORS = (*(_OF_FINQA | {"greater": COMPARISON}).values(), *LABELLED_OPERATORS)


class StatementLanguage(FinQALanguage):
    """Labelled values are written out, as in `which_max({"North": 17, "South": 23})`, or named, as a row is."""

    typed = True

    def _argument(
        self, operand: str, kind: str, numbers: Sequence[float], table: Rows | None, series: Series | None, values: list
    ) -> Any:
        if kind in ("number", "series"):
            found = read_values(operand) if kind == "series" else None
            found = found or super()._argument(operand, kind, numbers, table, series, values)
            return list(found.values()) if isinstance(found, dict) else found
        earlier = step_index(operand)
        found = read_values(operand) or (series or {}).get(operand) if earlier is None else values[earlier]
        # Labels that tie are a list.
        expected: Any = {VALUES: dict, "label": str | list, "labels": list}[kind]
        if not isinstance(found, expected):
            raise ValueError(f"{excerpt(operand)} is not of the kind {kind.rpartition('|')[2]}")
        return found


def read_values(operand: str) -> Values | None:
    """The values that an operand writes out, if it does."""
    if not LABELLED_VALUES.fullmatch(operand):
        return None
    values = json.loads(operand, parse_int=float)
    if not all(isinstance(value, float) for value in values.values()):
        raise ValueError(f"{excerpt(operand)} holds something other than numbers")
    return values


def write_values(values: Values) -> str:
    return (
        "{"
        + ", ".join(f"{json.dumps(label, ensure_ascii=False)}: {value:.15g}" for label, value in values.items())
        + "}"
    )


STATEMENTS = StatementLanguage("statements", OPERATORS, LABELLED_CONSTANTS)
