"""Read a text PDF into tables and passages that know their pages."""

from contextlib import closing
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c
from tqdm import tqdm

from modeling_elastic.processing.limits import LimitError
from modeling_elastic.processing.readers.files.contents import Contents
from modeling_elastic.processing.readers.files.narrowing import name_pages
from modeling_elastic.processing.readers.files.pdf.flow import in_reading_order, page_lines, without_margins
from modeling_elastic.processing.readers.files.pdf.lines import Line
from modeling_elastic.processing.readers.files.pdf.list_tables import read_listing
from modeling_elastic.processing.readers.files.pdf.lists import find_lists
from modeling_elastic.processing.readers.files.pdf.opening import open_pdf
from modeling_elastic.processing.readers.files.pdf.prose import by_page, split_paragraphs
from modeling_elastic.processing.readers.files.pdf.regions import is_row
from modeling_elastic.processing.readers.files.pdf.rules import Rule, read_rules
from modeling_elastic.processing.readers.files.pdf.tables import read_tables
from modeling_elastic.processing.readers.files.pdf.words import UNREADABLE, Word, read_words
from modeling_elastic.processing.tables.doubts import Doubt
from modeling_elastic.processing.text.document import Passage

MAX_PAGES = 1_000
_WORDS_OF_A_STAMP = 25  # A scan may carry a line or two of real text, such as a page number.
_SHAPES_OF_DRAWN_TEXT = 200
_ROWS_OF_A_FULL_PAGE = 20


def read_pdf(data: bytes, name: str) -> Contents:
    pages: list[list[Line]] = []
    rules: dict[int, list[Rule]] = {}
    unread: list[int] = []
    with open_pdf(data, name) as document:
        if (count := len(document)) > MAX_PAGES:
            raise LimitError(
                f"{name} has {count:,} pages, past the limit of {MAX_PAGES:,} a PDF; save the pages that you need"
            )
        numbers = range(1, count + 1)
        for number in tqdm(numbers, desc="Reading the PDF", unit="page", delay=1, leave=False, disable=None):
            with closing(document[number - 1]) as page:
                words = read_words(page)
                if _is_unreadable(page, words):
                    unread.append(number)
                elif directions := page_lines(words, number):
                    pages += directions
                    if row := next(filter(is_row, directions[0]), None):
                        rules[number] = read_rules(page, row.phrases[0].words[0].turn)
    if unread and not pages:
        raise ValueError(f"{name} is scanned, or has no text that can be copied; run it through OCR first")
    contents = lay_out(pages, rules, name)
    if unread:
        verb = "was" if len(unread) == 1 else "were"
        note = (
            f"{name_pages(unread).capitalize()} of {name} {verb} not read: scanned, or with no text that can be copied."
        )
        parts: list[Any] = [*contents["tables"], *contents["passages"]]
        for part in parts:
            part["notes"] = [note]
        for table in contents["tables"]:
            own = table.get("row_pages", [table["page"]])
            # It may go on there, or have begun there.
            is_long = len(table["rows"]) > _ROWS_OF_A_FULL_PAGE and not table.get("primary")
            if is_long and not {own[0] - 1, own[-1] + 1}.isdisjoint(unread):
                table["doubts"] = [Doubt(f"{note} The list may run over it, so run the file through OCR first.")]
    return contents


def lay_out(pages: list[list[Line]], rules: dict[int, list[Rule]], name: str) -> Contents:
    pages = list(without_margins(pages))
    found = find_lists([line for lines in pages for line in lines])
    lists = [(listing, table) for listing in found if (table := read_listing(listing, name))]
    listed = {id(line) for listing, _ in lists for line in listing.lines}
    others = [[line for line in lines if id(line) not in listed] for lines in pages]
    tables, runs = read_tables(in_reading_order(others), rules, name)
    tables = sorted([*(table for _, table in lists), *tables], key=lambda table: table["page"])
    parts = (part for run in runs for paragraph in split_paragraphs(run) for part in by_page(paragraph))
    passages: list[Passage] = [{"text": text, "file": name, "page": page} for page, text in parts]
    return {"tables": tables, "passages": passages}


def _is_unreadable(page: pdfium.PdfPage, words: list[Word]) -> bool:
    """Whether a page's text is a picture, is drawn as shapes, or is in a font that does not say what its signs mean."""
    if len(words) > _WORDS_OF_A_STAMP:
        return 2 * sum(UNREADABLE in word.text for word in words) > len(words)
    objects = list(page.get_objects())
    boxes = [each.get_bounds() for each in objects if each.type == pdfium_c.FPDF_PAGEOBJ_IMAGE]
    pictured = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    if words:
        return pictured > 0.5 * page.get_width() * page.get_height()
    return bool(boxes) or len(objects) > _SHAPES_OF_DRAWN_TEXT
