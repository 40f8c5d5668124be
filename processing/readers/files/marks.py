"""What stands among a table's text and is no part of it: raised footnote marks, and the lines at a page break."""

import re

_FOOTNOTE_MARK = re.compile(r"(?:[(\[]?(?:\d\d?|[a-z]|[*†‡]+)[)\]]?,? ?){1,3}")
_CONTINUED = re.compile(
    r"[-–—,( ]{0,4}\b(?:continued|cont(?:['’]?d)?)\b\.?(?: (?:on|from|overleaf)\b.{0,30})?\)?$", re.I
)
_PAGE_NUMBER = re.compile(r"(?:.{0,60} )?page \d+(?: ?(?:of|/) ?\d+)?|- ?\d{1,3} ?-|\d{1,3} of \d{1,3}", re.IGNORECASE)


def footnote_sign(raised: str) -> str | None:
    """What to write for raised text that marks a footnote, so that it joins no number. A 2 may also square a unit."""
    text = raised.strip()
    return ("²" if text == "2" else "*") if _FOOTNOTE_MARK.fullmatch(text) else None


def is_page_line(text: str) -> bool:
    """Whether a line only numbers a page or says that something goes on."""
    return bool(_PAGE_NUMBER.fullmatch(text) or _CONTINUED.fullmatch(text))


def continues(text: str, title: str) -> bool:
    """Whether a line above a repeated header says nothing that the table's `title` has not said."""
    return (
        is_page_line(text)
        or bool(_CONTINUED.search(text))
        or (text.isdecimal() and len(text) < 4)
        or f" {text} " in f" {title} "
    )
