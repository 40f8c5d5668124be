"""What every file reader returns, and the decoding that the text formats share."""

import re
import unicodedata
from typing import TypedDict

import chardet

from modeling_elastic.processing.tables.values import RawTable
from modeling_elastic.processing.text.document import Passage

# What spreadsheets and editors write. Left to choose among all code pages, a detector guesses on short files.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
_COLOUR_CODE = r"\x1b\[[\d;]*[mK]"  # in output piped from other commands
_PAGE_BREAK = re.compile(r"(?<![^\n])\f")
_CONTROL = re.compile(r"[\x01-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Contents(TypedDict):
    """What a file holds, before a `Document` finds its structure."""

    tables: list[RawTable]
    passages: list[Passage]


def decode(data: bytes, name: str) -> str:
    """A file's text, with Unix line ends."""
    data = re.sub(_COLOUR_CODE.encode(), b"", data)
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data))["encoding"]
    problem = f"{name} is not text in UTF-8, UTF-16 or Windows-1252; save it again as UTF-8"
    if encoding is None:
        raise ValueError(problem)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise ValueError(problem) from error
    if "\0" in text:
        raise ValueError(f"{name} holds NUL bytes, so it is damaged or not text; export it again")
    text = unicodedata.normalize("NFC", re.sub(_COLOUR_CODE, "", text))
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return _CONTROL.sub(" ", _PAGE_BREAK.sub("", text) if "\f" in text else text)
