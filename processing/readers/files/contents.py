"""What every file reader returns, and the decoding that the text formats share."""

import re
import unicodedata
from typing import TypedDict

import chardet
import numpy as np

from modeling_elastic.processing.tables.values import RawTable
from modeling_elastic.processing.text.document import Passage

# What spreadsheets and editors write. Left to choose among all code pages, a detector guesses on short files.
_WESTERN = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
_ENCODINGS = [*_WESTERN, *(f"cp125{last}" for last in "0134567"), "cp874", "cp932", "cp949", "gb18030", "big5hkscs"]
# The detector knows words. "£5" has none, and would be read as Polish "Ł5".
_WESTERN_SIGN = re.compile(rb"[\xa3\xa5\xbc-\xbe](?<![\x80-\xffA-Za-z].)(?:[mk]|bn)?(?![\x80-\xffA-Za-z])")
_EVIDENCE = 200_000  # bytes
_COLOUR_CODE = re.compile(rb"\x1b\[[\d;]*[mK]")  # in output piped from other commands
_PAGE_BREAK = re.compile(rb"(?<![^\n])\f")
_CONTROLS = bytes([*range(1, 9), *range(11, 32)])
_AS_SPACES = bytes.maketrans(_CONTROLS, b" " * len(_CONTROLS))
_BLOCK = 1 << 15  # bytes, which stay in the processor's cache from one search to the next
# UTF-8 that a spreadsheet opened as Windows-1252 and saved again: "Â£", "Ã©", "â‚¬".
_LATER_BYTE = "[{}]".format(bytes(range(0x80, 0xC0)).decode("cp1252", "ignore"))
_TWICE_ENCODED = re.compile(f"[ÂÃ]{_LATER_BYTE}|â{_LATER_BYTE}{{2}}")


class Contents(TypedDict):
    """What a file holds, before a `Document` finds its structure."""

    tables: list[RawTable]
    passages: list[Passage]


def decode(data: bytes, name: str) -> str:
    """A file's text, with Unix line ends."""
    return as_utf8(data, name).decode()


def as_utf8(data: bytes, name: str) -> bytes:
    """The same in bytes. A long file that needs no change is not copied."""
    if not data.isascii() or b"\0" in data:
        data = _as_text(_COLOUR_CODE.sub(b"", data) if b"\x1b" in data else data, name).encode()
    blocks = (data[start : start + _BLOCK] for start in range(0, len(data), _BLOCK))
    found = bytes({control for block in blocks for control in _CONTROLS if control in block})
    data = _COLOUR_CODE.sub(b"", data) if b"\x1b" in found else data
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in found else data
    data = _PAGE_BREAK.sub(b"", data) if b"\f" in found else data
    return data.translate(_AS_SPACES) if found.strip(b"\r") else data


def _as_text(data: bytes, name: str) -> str:
    # It judges by the start, where a long list may have nothing but ASCII.
    start = 0 if b"\0" in data[:_EVIDENCE] else data.rfind(b"\n", 0, _first_beyond_ascii(data)) + 1
    encodings = _WESTERN if _WESTERN_SIGN.search(data, start, start + _EVIDENCE) else _ENCODINGS
    encoding = chardet.detect(data[start:], include_encodings=encodings, max_bytes=len(data))["encoding"]
    problem = f"{name} is not text in a known encoding; save it again as UTF-8"
    if encoding is None:
        raise ValueError(problem)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise ValueError(problem) from error
    if "\0" in text:
        raise ValueError(f"{name} holds NUL bytes, so it is damaged or not text; export it again")
    text = _TWICE_ENCODED.sub(lambda found: found[0].encode("cp1252").decode(), text)
    return unicodedata.normalize("NFC", text).removeprefix("\ufeff").replace("\ufffe", " ").replace("\uffff", " ")


def _first_beyond_ascii(data: bytes) -> int:
    return int((np.frombuffer(data, np.uint8) > 127).argmax())
