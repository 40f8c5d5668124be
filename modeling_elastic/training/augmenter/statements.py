"""Variations of a question about statements and prose."""

import random
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any

from modeling_elastic.processing.programs.program import Program, ProgramSyntaxError
from modeling_elastic.processing.statements.language import STATEMENTS
from modeling_elastic.processing.tables.table import Row, Table, read_table
from modeling_elastic.processing.text.numerals import YEAR
from modeling_elastic.processing.text.periods import find_periods
from modeling_elastic.training.augmenter.sheets import Grid, sheets_of, with_grid
from modeling_elastic.training.augmenter.wording import phrases

_YEAR = re.compile(YEAR)
STAYS_IN_PLACE = re.compile(
    r"balance|beginning|\bend|opening|closing|outstanding|thereafter|less\b|\bnet\b|total|gross|before|after|of which"
)
DERIVED = re.compile(r"profit|income|margin|ebit|per |rate|ratio|cash flow|surplus|variance")  # follows from other rows
RESPELLED_CELL = re.compile(r"(?P<currency>\$ )?(?P<minus>-)?(?P<whole>\d*)(?P<decimals>\.\d+)?(?P<rest>.*)")
DASH = re.compile(r"(?:\$ )?201[34](?: ?%.*| \(.*)?")  # FinQA has the code point in place of a dash
ECHO = re.compile(r"(?: \( [\d.]+ \))?(?P<percent> ?% \( [\d.]* ?% \))?")
GENERIC_WORDS = re.compile(
    r"\b(?:what|were|which|much|many|percent\w*|change\w*|total|average|ratio|growth|rate|from|between|during|years?"
    r"|increase\w*|decrease\w*|difference|portion|amount|value|[mb]illions?|thousands?|that|this|with|considering"
    r"|observed|december|would|have|been|period|compared|does|dollars|fiscal)\b"
)


def vary(row: dict[str, Any], rng: random.Random) -> dict[str, Any]:
    """The row with other years, and its table rearranged or reprinted. The answer stays the same."""
    sheets = sheets_of(row)
    try:
        program = STATEMENTS.parse(row["program"]) if row["program"] else ()
    except ProgramSyntaxError:
        return row
    if len(sheets) > 1:
        return row | {"table": rng.sample(sheets, len(sheets))}
    cells = [list(line) for sheet in sheets for line in sheet["rows"]]
    table = read_table({"rows": cells})
    names_a_row = any(step.operator.startswith("table_") and "{" not in step.operands[0] for step in program)
    is_regular = bool(table.rows and table.columns) and len(set(map(len, cells))) == 1
    is_headed = any(sheet.get("caption") or sheet.get("sheet") for sheet in sheets)

    varied = row | {"table": cells}
    if rng.random() < 0.6 and (is_regular or not cells) and not (is_headed or row.get("history")):
        _shift_years(varied, table, program, rng.choice([-7, -5, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7, 9]))
    if is_regular:
        if rng.random() < 0.35:
            _reprint(cells, table, labels_too=not names_a_row)
        if rng.random() < 0.45:
            _reorder_columns(cells, table, rng)
        if rng.random() < 0.45:
            _reorder_rows(cells, table, rng)
        if rng.random() < 0.25 and not names_a_row:
            cells = _transposed(cells, table)
    if sheets and rng.random() < 0.25 and _needs_no_title(row, sheets[0]):
        return varied | {"table": cells}
    return varied | {"table": with_grid(row, cells) if sheets else []}


def is_anonymous(row: Mapping[str, Any]) -> bool:
    """Whether nothing says whose figures these are, so that a question may name any firm."""
    return not row["context"] and not any(sheet.get("caption") for sheet in sheets_of(row))


def without_what_it_needs(
    row: Mapping[str, Any], other_row: Mapping[str, Any], rng: random.Random
) -> dict[str, Any] | None:
    """Takes away the row that is looked up, narrows its item, moves the years, or asks `other_row`'s question."""
    if (named := _named_line(row)) is not None:
        cells = sheets_of(row)[0]["rows"]
        if rng.random() < 0.6:
            return {"table": with_grid(row, [line for line in cells if line is not named]), "decline": "item"}
        narrow = rng.choice(phrases()["qualifiers"]).replace("{x}", named[0].lower())
        return {"question": row["question"].lower().replace(named[0].lower(), narrow, 1), "decline": "item"}
    page = _page_text(row)
    years = _years(row["question"])
    if years and all(str(year) in page for year in years) and rng.random() < 0.45:
        shifts = [by for by in range(-8, 9) if not any(str(year + by) in page for year in years)]
        if not shifts:
            return None
        question, decline = _shifted(row["question"], rng.choice(sorted(shifts, key=abs)[:4])), "period"
    else:
        question, decline = other_row["question"], "item"
        if other_row.get("history") or not _is_foreign(GENERIC_WORDS.sub("", question.lower()), page):
            return None
        # With years that fit the page, only the missing item gives the question away.
        if years and (other_years := _years(question)):
            question = _shifted(question, max(years) - max(other_years))
    return {"question": question, "decline": decline} if question else None


def _needs_no_title(row: Mapping[str, Any], sheet: Mapping[str, Any]) -> bool:
    asked = " ".join([row["question"], *(row.get("history") or ())]).lower()
    title = f"{sheet.get('caption', '')} {sheet.get('sheet', '')}".lower()
    is_about_units = "1000" in row["program"] or re.search("illion|thousand", asked)
    return bool(row["program"]) and not is_about_units and not any(w in asked for w in re.findall(r"\w{4,}", title))


def _named_line(row: Mapping[str, Any]) -> list[str] | None:
    """A plain row of the only table that the question names in full, and the program reads."""
    if len(sheets := sheets_of(row)) != 1 or row["context"]:
        return None
    cells, read = sheets[0]["rows"], set(re.findall(r"\d[\d.]*", row["program"]))
    for line in cells[1:]:
        label = line[0].lower()
        is_read = any(re.sub(r"[^\d.]", "", cell) in read for cell in line[1:])
        is_plain = len(label) > 4 and not (find_periods(label) or STAYS_IN_PLACE.search(label) or DERIVED.search(label))
        is_alone = sum(label in other[0].lower() for other in cells) == 1
        if is_read and is_plain and is_alone and label in row["question"].lower():
            return line
    return None


def _page_text(row: Mapping[str, Any]) -> str:
    lines = [[sheet.get("caption", ""), *map(" ".join, sheet["rows"])] for sheet in sheets_of(row)]
    return " ".join([*map(" ".join, lines), row["context"]]).lower()


def _is_foreign(phrase: str, text: str) -> bool:
    """Whether at least half of a phrase's longer words are missing from a text, in any inflection."""
    words = re.findall(r"[a-z]{4,}", phrase.lower())
    return bool(words) and 2 * sum(word.removesuffix("s")[:5] not in text for word in words) >= len(words)


def _years(text: str) -> list[int]:
    return [period.year for period in find_periods(text) if period.year]


def _shifted(text: str, by: int) -> str | None:
    """None if a year is written with two digits, as in "12/31/09" or "2010-11"."""
    for period in find_periods(text):
        if period.year:
            spelled = text[period.start : period.end]
            if str(period.year) not in spelled:
                return None
            text = text[: period.start] + spelled.replace(str(period.year), str(period.year + by)) + text[period.end :]
    return text


def _shift_years(row: dict[str, Any], table: Table, program: Program, by: int) -> None:
    """Shifts every year, or none where one cannot be shifted or the program computes with what may be a year."""
    if any(_YEAR.fullmatch(operand) for step in program if "table_" not in step.operator for operand in step.operands):
        return
    cells = row["table"]
    body = {line.index for line in table.rows}
    numbers = {column.index for column in table.columns}
    labels = {
        (line, column): text
        for line, texts in enumerate(cells)
        for column, text in enumerate(texts)
        if text and (line not in body or not (column in numbers or (column and DASH.fullmatch(text))))
    }
    series = [step.operands[0] for step in program if step.operator.startswith("table_")]
    if any("{" in name for name in series):  # Its values may look like years.
        return
    texts = [row["question"], row["context"], *labels.values(), *series]
    shifted = {text: moved for text in texts if (moved := _shifted(text, by)) is not None}
    page = " ".join(shifted.get(text, "") for text in texts[1:])
    if len(shifted) < len(set(texts)) or any(str(year + by) not in page for year in _years(row["question"])):
        return
    row["question"], row["context"] = shifted[row["question"]], shifted[row["context"]]
    for (line, column), text in labels.items():
        cells[line][column] = shifted[text]
    if series:
        steps = [
            replace(step, operands=(shifted[step.operands[0]],)) if step.operator.startswith("table_") else step
            for step in program
        ]
        row["program"] = STATEMENTS.format(tuple(steps))


def _reprint(cells: Grid, table: Table, labels_too: bool) -> None:
    """Undoes FinQA's respelling: "$ -9457 ( 9457 )" becomes "$(9,457)"."""
    if any(text != text.lower() for texts in cells for text in texts):
        return
    rows = {line.index: line for line in table.rows}
    for index, texts in enumerate(cells):
        for column, text in enumerate(texts):
            if index in rows and column in rows[index].cells:
                texts[column] = _printed_number(text)
            elif index in rows and column and DASH.fullmatch(text):
                texts[column] = "—"
            elif labels_too:
                texts[column] = text.capitalize().replace("( ", "(").replace(" )", ")").replace(" ,", ",")


def _printed_number(text: str) -> str:
    match = RESPELLED_CELL.fullmatch(text)
    echo = match and ECHO.fullmatch(match["rest"])
    if not match or not echo or not (match["whole"] or match["decimals"]):
        return text
    digits = f"{int(match['whole'] or 0):,}{match['decimals'] or ''}"
    return "$" * bool(match["currency"]) + (f"({digits})" if match["minus"] else digits) + "%" * bool(echo["percent"])


def _reorder_columns(cells: Grid, table: Table, rng: random.Random) -> None:
    headers = [column.header for column in table.columns]
    if not all(headers) or len(set(headers)) < len(headers):
        return
    dated = [column.index for column in table.columns if find_periods(column.header)]
    movable = dated or [column.index for column in table.columns if not column.is_total]
    # A heading that spans the columns stays where it is; with several, moving a column could change its heading.
    body = {line.index for line in table.rows}
    filled = [sum(bool(texts[column]) for column in movable) for texts in cells]
    spanning = [index for index, count in enumerate(filled) if index not in body and 0 < count < len(movable)]
    if any(filled[index] > 1 for index in spanning) or (spanning and len(movable) < len(headers)):
        return
    order = movable[::-1] if dated else rng.sample(movable, len(movable))
    for index, texts in enumerate(cells):
        if index not in spanning:
            for column, text in zip(movable, [texts[source] for source in order], strict=True):
                texts[column] = text


def _reorder_rows(cells: Grid, table: Table, rng: random.Random) -> None:
    """Shuffles each run of rows between totals, balances and section headings."""
    counts = Counter(line.label for line in table.rows)
    first_column = table.columns[0].index

    def can_move(line: Row) -> bool:
        is_labelled = counts[line.label] == 1 and all(cells[line.index][:first_column]) and line.label
        return bool(is_labelled and not line.is_total and not STAYS_IN_PLACE.search(line.label.lower()))

    movable = [line for line in table.rows if can_move(line)]
    for _, numbered in groupby(enumerate(movable), key=lambda pair: pair[1].index - pair[0]):
        run = [line for _, line in numbered]
        dated = sum(bool(find_periods(line.label)) for line in run)
        if dated in (0, len(run)):
            order = run[::-1] if dated else rng.sample(run, len(run))
            cells[run[0].index : run[-1].index + 1] = [cells[line.index] for line in order]


def _transposed(cells: Grid, table: Table) -> Grid:
    """The table on its side, if it is a small, full grid under one header, and still reads the same."""
    is_full = len(table.rows) == len(cells) - 1 and len(table.columns) == len(cells[0]) - 1
    labels = [texts[0] for texts in cells[1:]]
    if not is_full or len(labels) > 6 or len(table.columns) < 2 or not all(labels) or len(set(labels)) < len(labels):
        return cells
    turned = [list(texts) for texts in zip(*cells, strict=True)]
    return turned if _values(read_table({"rows": turned})) == _values(table) else cells


def _values(table: Table) -> list[float]:
    return sorted(cell.value for line in table.rows for cell in line.cells.values())
