"""Digits with their separators, numbers in words, and the units that stand around them."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache

from .currencies import CLEAR_MARK, COMMON_CODES, CURRENCY, HEADING_MARK

GROUP_SPACES = "\u00a0\u202f\u2009'’"

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORD_VALUES = {word: value for value, word in enumerate(_SMALL.split())}
_WORD_VALUES |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
_ONES = "|".join(_SMALL.split()[1:10])
_BELOW_HUNDRED = rf"(?:(?:{_TENS.replace(' ', '|')})(?:[- ](?:{_ONES})\b)?|{_SMALL.replace(' ', '|')})\b"
WORDS = rf"(?:(?:a|{_ONES}) (?:dozen\b|hundred\b(?: (?:and )?{_BELOW_HUNDRED})?)|{_BELOW_HUNDRED})"

SCALES = {
    "thousand": 1e3, "k": 1e3, "lakh": 1e5, "crore": 1e7,
    "million": 1e6, "m": 1e6, "mm": 1e6, "mn": 1e6, "mln": 1e6, "mio": 1e6,
    "billion": 1e9, "b": 1e9, "bn": 1e9, "bln": 1e9, "mrd": 1e9, "trillion": 1e12, "tn": 1e12,
    "bp": 1e-4, "basis point": 1e-4,
}  # fmt: skip
_SYMBOLS = {"USD": "$", "US$": "$", "DOLLAR": "$", "EUR": "€", "EURO": "€", "GBP": "£", "JPY": "¥", "INR": "₹"}
_SCALE_WORD = "thousand|million|billion|trillion|lakh|crore|mio|mrd|mln|bln|mn|bn"
_STATED_MARK = (
    rf"(?:(?<=\()|(?<=\bin )|^){HEADING_MARK}(?=\.?(?:\)|$))|(?<!\w){CLEAR_MARK}(?=\.?$)"
    rf"|(?<!\w){HEADING_MARK}(?=\.? ?(?:in )?(?:['’]?000|(?:{_SCALE_WORD})s?\b)| (?-i:[km])\b)"
)
_ANY_CURRENCY = re.compile(
    rf"{CURRENCY}|\b(?:dollar|euro)(?=s?\b)|(?<=\b[tkm])(?:{COMMON_CODES})\b|(?=[^\W\d])(?<!\w)(?:{_STATED_MARK})",
    re.IGNORECASE,
)
_MONEY = rf"(?:{CURRENCY}|(?<!\w)(?:{HEADING_MARK}|(?-i:[RN])(?=['’ ]))\.?)"
_STATED_SCALE = re.compile(
    rf"(?:\bin ?|[(\[] ?|, ?|^|{_MONEY}['’ ]?)(?P<word>{_SCALE_WORD})s?\b"
    r"|(?<![\d ]) ?\b(?P<plural>thousand|million|billion)s\b(?! of (?!dollars|euros|pounds|u\.?s))"
    rf"|(?:{CURRENCY}|\b(?:{COMMON_CODES})|(?<!\w){CLEAR_MARK}\.?)(?:['’ ]?| in )(?P<letter>k|mm?|bn?|cr)\b(?![&-])"
    rf"|\b(?P<prefix>[km]|(?-i:T)(?=€|eur|chf))(?: ?[$€£]|{COMMON_CODES})(?! ?\d|[a-z])"
    rf"|(?:{_MONEY} ?['’‘]?|(?<!\d)['’‘]|[(\[] ?|\bin |^(?=000['’]?s))(?P<zeros>000(?:,000)?)(?:['’]?s)?(?!\d|,\d)",
    re.IGNORECASE,
)
_STATED_SCALES = SCALES | {"000": 1e3, "000,000": 1e6, "t": 1e3, "cr": 1e7}


def _written_with(mark: str, separator: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{separator} {GROUP_SPACES}]\d{{3}})+"
    indian = rf"[1-9]\d?(?:[{separator}]\d\d)+[{separator}]\d{{3}}"
    return re.compile(rf"(?:{grouped}|{indian}|\d*)(?:[{mark}]\d+)?")


_WRITTEN_WITH = {".": _written_with(".", ","), ",": _written_with(",", ".")}
_TO_PYTHON = {
    ".": str.maketrans("", "", ", " + GROUP_SPACES),
    ",": str.maketrans(",", ".", ". " + GROUP_SPACES),
}
_SEPARATED = re.compile(r"(?<![\d.,])\d++(?:[.,]\d++)++")
YEAR = r"(?:19|20)\d\d"
_DATE_OR_YEARS = re.compile(rf"\d\d?\.\d\d?\.(?:\d\d|\d{{4}})|(?:\d\d?|\d{{4}})(?:,{YEAR})+")
_ENGLISH_STYLE = re.compile(r"[$£₦₱₹¥₩]|(?<![\w.,])\d{3}(?!\d|[.,]\d)")


def other_mark(decimal_mark: str) -> str:
    return "," if decimal_mark == "." else "."


def read_digits(digits: str, decimal_mark: str) -> float | None:
    """The value of "1,520.50" or "1 520", or None if nobody who uses this decimal mark would write that."""
    if not _WRITTEN_WITH[decimal_mark].fullmatch(digits):
        return None
    value = float(digits.translate(_TO_PYTHON[decimal_mark]))
    return value if math.isfinite(value) else None


def read_words(words: str) -> float:
    """The value of a match of WORDS."""
    value = 0
    for word in re.split("[- ]", words.casefold()):
        if word in ("hundred", "dozen"):
            value = (value or 1) * (100 if word == "hundred" else 12)
        else:
            value += _WORD_VALUES.get(word, 0)
    return float(value)


def spell_in_words(value: int) -> str:
    """For a value below 100."""
    words = {value: word for word, value in _WORD_VALUES.items()}
    return words.get(value) or f"{words[value - value % 10]}-{words[value % 10]}"


@lru_cache(maxsize=256)
def name_currency(mark: str) -> str:
    """A currency's symbol where it has a common one, or else its code or the letters that were written."""
    mark = mark.removesuffix(".")
    upper = mark.upper()
    return _SYMBOLS.get(upper.removesuffix("S"), upper if re.fullmatch(CURRENCY, mark, re.IGNORECASE) else mark)


def find_currency(text: str) -> str | None:
    """The first currency that a heading names."""
    match = _ANY_CURRENCY.search(text)
    return name_currency(match[0]) if match else None


def find_scale(text: str) -> float | None:
    """The scale that a heading states for other numbers: "in millions", "€m", "$'000". Not "$5 million"."""
    match = _STATED_SCALE.search(text)
    return _STATED_SCALES.get(match[match.lastgroup or 0].casefold()) if match else None


def decide_decimal_mark(texts: Iterable[str], given: str | None = None, hint: str = ".") -> tuple[str, str | None]:
    """The decimal mark that the numbers in `texts` show, and a note if they could be read with either.

    `given` is the caller's own choice, and `hint` is the mark to take when nothing tells.
    """
    if given is not None:
        if given not in (".", ","):
            raise ValueError(f"decimal_mark must be '.' or ',', not {given!r}")
        return given, None
    text = "\n".join(texts)
    votes = {".": 0, ",": 0}
    ambiguous: list[str] = []
    for digits in _SEPARATED.findall(text):
        marks = [mark for mark, pattern in _WRITTEN_WITH.items() if pattern.fullmatch(digits)]
        if len(marks) == 2:
            ambiguous.append(digits)
        elif marks and not _DATE_OR_YEARS.fullmatch(digits):
            votes[marks[0]] += 1
    mark = hint if votes["."] == votes[","] else max(votes, key=votes.__getitem__)
    if not ambiguous or votes[mark] > 3 * votes[other_mark(mark)]:
        return mark, None
    example = next((digits for digits in ambiguous if "." in digits), ambiguous[0])
    # Beside dollars, pounds and their like, or whole hundreds, "1,234" is not in doubt for an English reader.
    if "," in example and not votes[","] and _ENGLISH_STYLE.search(text):
        if mark == ".":
            return mark, None
        mark = "."
    taken, other = (example.translate(_TO_PYTHON[each]) for each in (mark, other_mark(mark)))
    return mark, (
        f"{example} is ambiguous and was read as {taken}. To read it as {other}, "
        f"set decimal_mark='{other_mark(mark)}' (--decimal-mark '{other_mark(mark)}')."
    )
