"""Draws pages and asks questions of them."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from modeling_elastic.processing.languages.registry import get_language
from modeling_elastic.processing.text.periods import find_periods
from modeling_elastic.training.made_up.grid import Axis, Grid, Label, Page
from modeling_elastic.training.made_up.invention import invent_grid
from modeling_elastic.training.made_up.kinds import KINDS, Draft
from modeling_elastic.training.made_up.printing import Printer
from modeling_elastic.training.made_up.real_tables import add_absent_labels, read_page
from modeling_elastic.training.made_up.wording import DoesNotFit

REAL_SHARE = 0.25
REAL_CONTEXT_SHARE = 0.3  # of the real tables, those that keep the text around them
TEXT_SHARE = 0.11
DECLINE_SHARES = {"": 0.84, "item": 0.1, "period": 0.035, "no_number": 0.025}
TRIES_PER_PAGE = 15


def make_questions(count: int, seed: int, pages: Sequence[Mapping[str, Any]] = ()) -> list[dict[str, Any]]:
    """Rows with exact programs in the finqa language, about invented tables and texts and the tables of `pages`.

    A row that cannot be answered has no program, and `decline` says why: "item", "period" or "no_number".
    """
    rng = random.Random(seed)
    real = _RealPages(pages)
    rows = []
    for number in range(count):
        decline = rng.choices(list(DECLINE_SHARES), weights=list(DECLINE_SHARES.values()))[0]
        asked = None
        while asked is None:
            page = (real.draw(rng) if rng.random() < REAL_SHARE else None) or _invent_page(rng)
            asked = _ask(page.grid, decline, rng)
        question, draft = asked
        rows.append(
            {
                "id": f"made-up-{seed}-{number}",
                "question": question,
                "table": [list(cells) for cells in page.table],
                "context": page.context,
                "program": "" if decline else get_language("finqa").format(tuple(draft.steps)),
                "answer": "" if decline else _answer(draft.value),
                "decline": decline,
            }
        )
    return rows


class _RealPages:
    """The different tables among some rows, each read when it is first drawn."""

    def __init__(self, rows: Sequence[Mapping[str, Any]]) -> None:
        self.rows = list({str(row["table"]): row for row in rows if row["table"]}.values())
        self.read: dict[int, Page | None] = {}

    def draw(self, rng: random.Random) -> Page | None:
        page, other = self._usable(rng), self._usable(rng)
        if page is None or other is None:
            return None
        page = replace(page, context=page.context if rng.random() < REAL_CONTEXT_SHARE else "")
        add_absent_labels(page, other, rng)
        return page

    def _usable(self, rng: random.Random) -> Page | None:
        for _ in range(min(len(self.rows), TRIES_PER_PAGE)):
            index = rng.randrange(len(self.rows))
            if index not in self.read:
                self.read[index] = read_page(self.rows[index])
            if self.read[index]:
                return self.read[index]
        return None


def _invent_page(rng: random.Random) -> Page:
    in_text = rng.random() < TEXT_SHARE / (1 - REAL_SHARE)
    printer = Printer(invent_grid(rng, small=in_text), rng)
    try:
        return printer.as_text() if in_text else printer.as_table()
    except DoesNotFit:
        return _invent_page(rng)


def _ask(grid: Grid, decline: str, rng: random.Random) -> tuple[str, Draft] | None:
    """An unanswerable question is an ordinary one, asked of a grid in which a label is not the one printed."""
    absent: list[Label] = []
    if decline in ("item", "period"):
        grid, absent = _with_absent_labels(grid, decline, rng)
        if not absent:
            return None
    for kind in rng.choices(list(KINDS), weights=list(KINDS.values()), k=TRIES_PER_PAGE):
        draft = Draft(grid, rng)
        try:
            question = draft.no_number() if decline == "no_number" else kind(draft)
        except DoesNotFit:
            continue
        if not absent or any(label in absent for label in draft.speaker.said + draft.implied):
            return question, draft
    return None


def _with_absent_labels(grid: Grid, decline: str, rng: random.Random) -> tuple[Grid, list[Label]]:
    candidates: list[Axis] = ["period"] if decline == "period" else ["metric", "entity"]
    axes = [axis for axis in candidates if grid.absent.get(axis)]
    if not axes:
        return grid, []
    axis = rng.choice(axes)
    labels = list(grid.labels[axis])
    absent = [rng.choice(grid.absent[axis])]
    if axis != "period":
        labels[rng.randrange(len(labels))] = absent[0]
    elif len(labels) == 2 and len(grid.absent[axis]) > 1 and rng.random() < 0.3:
        labels = absent = sorted(rng.sample(grid.absent[axis], 2), key=_order)
    else:
        labels[0 if _order(absent[0]) < _order(labels[0]) else -1] = absent[0]
    return replace(grid, labels={**grid.labels, axis: labels}), absent


def _order(period: Label) -> float:
    return next((found.order for found in find_periods(period.text)), 0.0)


def _answer(value: float) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(round(float(value), 5))
