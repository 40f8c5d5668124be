"""Reads the XML of an XLSX sheet in one pass. openpyxl takes three times as long, and tells less."""

from collections.abc import Callable
from typing import IO, NamedTuple
from xml.parsers import expat

from openpyxl.utils import column_index_from_string, range_boundaries

from modeling_elastic.processing.readers.files.marks import footnote_sign
from modeling_elastic.processing.text.quantities import Cell

Filled = dict[int, dict[int, Cell]]  # by row and column, counted from 1
Place = tuple[int, int]  # a row and a column
Range = tuple[int, int, int, int]  # top, left, bottom, right

_LAST_ROW = 2**20


class Formula(NamedTuple):
    text: str
    saved: str  # its value
    style: str


class _Reader:
    """Gathers the text of a cell or of a shared string, with a sign for each raised footnote mark."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._text = ""
        self._is_raised = self._is_reading_aid = False

    def parse(self, source: IO[bytes]) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.CharacterDataHandler = self._pieces.append
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.ParseFile(source)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "t":
            self._pieces.clear()
        elif tag == "vertAlign":
            self._is_raised = attributes.get("val") == "superscript"
        elif tag == "rPh":
            self._is_reading_aid = True
        elif ":" in tag and not tag.startswith(("xm:", "x14:")):  # Those are extensions, with an "f" of their own.
            self._start(tag.partition(":")[2], attributes)

    def _end(self, tag: str) -> None:
        if tag == "t" and not self._is_reading_aid:
            run = "".join(self._pieces)
            self._text += (self._is_raised and footnote_sign(run)) or run
        elif tag in ("r", "rPh"):
            self._is_raised = self._is_reading_aid = False
        elif ":" in tag and not tag.startswith(("xm:", "x14:")):
            self._end(tag.partition(":")[2])


class SharedStrings(_Reader):
    def __init__(self) -> None:
        super().__init__()
        self.strings: list[str] = []

    def _end(self, tag: str) -> None:
        if tag == "si":
            self.strings.append(self._text)
            self._text = ""
        else:
            super()._end(tag)


class Sheet(_Reader):
    """`read_value` makes a cell of its text, type and style, as the XML has them."""

    def __init__(self, read_value: Callable[[str, str, str], Cell], struck_styles: set[str]) -> None:
        super().__init__()
        self.filled: Filled = {}
        self.merged: list[Range] = []
        self.formulas: dict[Place, Formula] = {}
        self.hidden_rows: list[int] = []
        self.struck: list[Place] = []
        self._struck_styles = struck_styles
        self.units: set[str] = set()  # and currencies, in its number formats
        self.read_value = read_value
        self._row = self._column = 0
        self._cell: dict[str, str] = {}
        self._formula: str | None = None

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "c":
            self._cell, place = attributes, attributes.get("r")
            self._column = column_index_from_string(place.rstrip("0123456789")) if place else self._column + 1
        elif tag in ("v", "t", "f"):
            self._pieces.clear()
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            if attributes.get("hidden") in ("1", "true"):
                self.hidden_rows.append(self._row)
        elif tag == "mergeCell":
            left, top, right, bottom = range_boundaries(attributes["ref"])
            self.merged.append((top or 1, left or 1, bottom or _LAST_ROW, right or _LAST_ROW))  # "1:1" is a whole row
        elif tag != "is":
            super()._start(tag, attributes)

    def _end(self, tag: str) -> None:
        if tag == "v":
            self._text = "".join(self._pieces)
        elif tag == "c":
            text, kind, self._text = self._text, self._cell.get("t", "n"), ""
            if self._formula is not None and (text or kind != "str"):  # A formula may well give an empty text.
                self.formulas[self._row, self._column] = Formula(self._formula, text, self._cell.get("s", "0"))
            self._formula = None
            if text and (value := self.read_value(text, kind, self._cell.get("s", "0"))) != "":
                self.filled.setdefault(self._row, {})[self._column] = value
                if self._struck_styles and self._cell.get("s") in self._struck_styles:
                    self.struck.append((self._row, self._column))
        elif tag == "f":
            self._formula = "".join(self._pieces)
        elif tag != "is":
            super()._end(tag)
