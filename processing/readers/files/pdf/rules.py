"""The level rules of a page. One under a heading shows which columns that heading covers."""

import ctypes
from dataclasses import dataclass

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c

from modeling_elastic.processing.readers.files.pdf.lines import Line, Phrase

_THICKEST = 3.0  # Points.


@dataclass(slots=True)
class Rule:
    """Placed as a `Word` is."""

    level: float
    left: float
    right: float


def read_rules(page: pdfium.PdfPage, turn: int) -> list[Rule]:
    """The rules that are level for text with this turn."""
    rules = []
    bounds = [ctypes.c_float() for _ in range(4)]
    for index in range(pdfium_c.FPDFPage_CountObjects(page.raw)):
        shape = pdfium_c.FPDFPage_GetObject(page.raw, index)
        if pdfium_c.FPDFPageObj_GetType(shape) != pdfium_c.FPDF_PAGEOBJ_PATH:
            continue
        pdfium_c.FPDFPageObj_GetBounds(shape, *bounds)
        x0, y0, x1, y1 = (bound.value for bound in bounds)
        left, right, top, bottom = ((x0, x1, -y1, -y0), (y0, y1, x0, x1), (-x1, -x0, y0, y1), (-y1, -y0, -x1, -x0))[
            turn
        ]
        if bottom - top < _THICKEST and right - left > bottom - top:
            rules.append(Rule((top + bottom) / 2, left, right))
    return rules


def underline(phrase: Phrase, line: Line, rules: list[Rule]) -> Rule | None:
    """The unbroken rule just under a phrase, unless it also runs under another phrase of the line."""
    near = sorted((rule for rule in rules if 0 < rule.level - line.baseline < 0.8 * line.size), key=lambda r: r.left)
    joined: list[Rule] = []
    for rule in near:  # Each cell of a table may draw its own piece.
        if joined and rule.left < joined[-1].right + 1:
            joined[-1].right = max(joined[-1].right, rule.right)
        else:
            joined.append(Rule(rule.level, rule.left, rule.right))
    for rule in joined:
        if rule.left < phrase.left + line.size and rule.right > phrase.right - line.size and rule.right > phrase.centre:
            return rule if sum(rule.left < other.centre < rule.right for other in line.phrases) == 1 else None
    return None
