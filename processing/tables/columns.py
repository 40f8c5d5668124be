"""Tell the columns that name a table's rows from the columns that hold its numbers."""

import re
from itertools import pairwise

from ..text.quantities import Quantity
from .cells import NumberGrid
from .headers import NO_VALUE, has_year, is_amount

_IDENTIFIER = re.compile(
    r"(?:^|[ _])(?:id|code|sku|zip|ref|phone)$|(?-i:[a-z]I[dD]$)"
    r"|^(?:order|invoice|account|item|part) ?(?:no\.?|number|#)$",
    re.IGNORECASE,
)
_POSITION = re.compile(
    r"#|no\.?|nr\.?|index|rank|day|week|month|quarter|period|date|year|age|level|grade|account|order|invoice", re.I
)
_HOLDS_YEARS = re.compile(r"year|date|period|season|\bfy\b|founded|built|opened|acquired|expir|maturity", re.IGNORECASE)
_STAND_IN = re.compile(
    r"[$(<> ]*\d[\d.,]*(?: ?%[^-–]{0,14}| ?[-–] ?[$\d.]+[ a-z%]*$| to )|n/?[am] ?\(|\( ?\w ?\)$", re.I
)
_PADDED = re.compile(r"0\d\d")
_NOTE_COLUMN = re.compile(r"notes?", re.IGNORECASE)
# FinQA lower-cases its tables, sets "$" and brackets off by spaces, and has the code point in place of a dash.
_RESPELLED = re.compile(r"\$ [-\d.]|\( [^()]* \)")
_RESPELLED_DASH = re.compile(r"(?:\$ )?201[34](?: ?% \( (?:201[34])? % \))?(?: \( \w \))?")


def drop_respelled_dashes(texts: list[list[str]], numbers: NumberGrid, body: list[int], first: int) -> None:
    """Empty the cells in which FinQA has "2014" or "2013" for a dash. In any other table, these are numbers."""
    suspects = [
        (index, column)
        for index in body
        for column, text in enumerate(texts[index])
        if "201" in text and column > first and _RESPELLED_DASH.fullmatch(text)
    ]
    if not suspects:
        return
    whole = "\n".join("\t".join(row) for row in texts)
    if whole != whole.lower() or not _RESPELLED.search(whole):
        return
    dashes = set(suspects)
    of_years = set()
    for column in {column for _, column in suspects}:
        others = [number for index in body if (index, column) not in dashes and (number := numbers[index][column])]
        if len(others) > 1 and all(number.is_date for number in others):
            of_years.add(column)
    for index, column in suspects:
        if column not in of_years:
            texts[index][column], numbers[index][column] = "-", None


def sort_columns(
    texts: list[list[str]], numbers: NumberGrid, body: list[int], names: dict[int, str]
) -> tuple[list[int], list[int]]:
    """The columns that name a row, and the columns that hold its numbers."""
    labels: list[int] = []
    data: list[int] = []
    for column, name in names.items():
        values = [number for index in body if (number := numbers[index][column])]
        words = sum(1 for index in body if not numbers[index][column] and _is_wording(texts[index][column], labels))
        if not values and not words:
            continue
        leads = not labels and not data and len(names) > 1
        if not leads and _NOTE_COLUMN.fullmatch(name) and not any(number.currency for number in values):
            continue
        if data and not values and len(body) > 2 and len({texts[index][column] for index in body}) == 1:
            continue  # the same remark on every row tells none of them apart
        if leads:
            is_text = words + len(values) >= 2 * sum(map(is_amount, values))
        else:
            is_text = words > len(values) and not any(map(is_amount, values))
        (labels if is_text or _names_rows(name, values, leads, before_data=not data) else data).append(column)
    if not data and labels and (last := labels[-1]) != labels[0] and any(numbers[index][last] for index in body):
        data.append(labels.pop())
    if len(labels) > 1 and not names[labels[0]] and all(is_amount(numbers[index][labels[0]]) for index in body):
        del labels[0]  # the row numbers that pandas and R write
    return labels, data


def _is_wording(text: str, labels: list[int]) -> bool:
    """Whether a cell that holds no number could help to name its row. A range names one only as the first label."""
    return not NO_VALUE.fullmatch(text) and not (labels and _STAND_IN.match(text))


def _names_rows(name: str, values: list[Quantity], leads: bool, before_data: bool) -> bool:
    """Whether a column of numbers holds years, positions or identifiers."""
    if all(number.is_date for number in values) and (leads or (_HOLDS_YEARS.search(name) and not has_year(name))):
        return True
    if any(number.currency or number.percent for number in values):
        return False
    if _IDENTIFIER.search(name) or (leads and _POSITION.fullmatch(name)):
        return True
    if all(number.text.isdecimal() for number in values) and any(_PADDED.match(number.text) for number in values):
        return before_data or len({len(number.text) for number in values}) == 1
    if before_data and name.lower() in ("quarter", "month", "week", "day"):
        return True
    counts_up = len(values) > 2 and all(b.value - a.value == 1 for a, b in pairwise(values))
    return leads and all(number.text.isdecimal() for number in values) and (counts_up or not name)
