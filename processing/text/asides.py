"""Sets aside the words around a question that ask nothing: a role to play, where to look, and how to show the answer.

A clause goes only if all of its words are accounted for, since one that is not may narrow the question.
"""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field

from .numerals import YEAR, find_currency
from .stems import Span, stem, stems, weight

_OF = r"statements? of (?:consolidated )?"
STATEMENTS = {
    "income": rf"(?:income|earnings) statements?|{_OF}(?:income|operations|earnings|profit (?:and|or) loss)"
    r"|(?:p ?& ?l|profit (?:and|&) loss)(?: statements?| accounts?)?",
    "balance sheet": rf"balance sheets?|{_OF}financial (?:position|condition)",
    "cash flow": rf"cash[- ]?flows? statements?|{_OF}cash[- ]?flows?",
}
_STATEMENT = re.compile(rf"\b(?:consolidated )?(?:{'|'.join(STATEMENTS.values())})\b", re.IGNORECASE)
_ONE = rf"(?:the |its |their |our )?{_STATEMENT.pattern}"
_SOURCE = re.compile(
    r"\b(?:according to|based on|(?:as )?(?:shown|reported|stated|listed|given) (?:in|on)|(?:as )?per|using|from|in|on)"
    rf" {_ONE}(?:(?:,| and|, and) {_ONE})*(?! (?:total|date))",
    re.IGNORECASE,
)
_COUNTS = ("zero", "one", "two", "three", "four", "five", "six")
_ROUNDING = re.compile(
    rf"\b(?P<count>[0-6]|{'|'.join(_COUNTS)})[- ]?(?:decimals?(?: places?| points?| digits?)?|d\.?p\b\.?)"
    r"|\b(?:nearest (?:whole number|integer)|no decimals?(?: places)?)",
    re.IGNORECASE,
)
_MONEY = r"(?:[$€£¥]|\b(?:usd|eur|gbp|(?:us )?dollars|euros|pounds)\b)"
_SCALE = re.compile(rf"(?:{_MONEY} ?)?\b(?P<scale>thousand|[mb]illion)s?\b(?: (?:of )?{_MONEY})?", re.IGNORECASE)
_PERCENT = re.compile(r"\b(?:as an?|in(?: units of)?) (?:%|percent(?:age)?s?\b)(?: terms)?(?! of| points?)", re.I)
_CURRENCY_NAMES = {"dollars": "$", "euros": "€", "pounds": "£", "usd": "$", "eur": "€", "gbp": "£"}
_ROLE = re.compile(
    r"\b(?:you are|you['’]re|you were|i am|i['’]m|as|like|of|being) an? (?:[\w&-]+ ){0,3}?"
    r"(?:analyst|banker|investor|accountant|auditor|cfo|manager|advis[eo]r|expert|trader|consultant|controller"
    r"|assistant|officer|student|researcher|professional|specialist|associate)\b",
    re.IGNORECASE,
)
_NARROWS = re.compile(
    r"\d|\b(?:exclu\w+|inclu\w+|except|ignor\w+|without|cover\w*|focus\w*|interested|about|for the|what|which|how)\b"
    r"|(?<=[a-z] )(?-i:[A-Z][a-z])",
    re.IGNORECASE,
)
_ABOUT_ASKING = re.compile(r"\b(?:questions?|answers?|respon\w+|reply|please|thanks?|hi|hello|help|metric)\b", re.I)
_TALK = """
a above access according account accordance agreement all also am an analysis and answer answers any anything appear
appears approach are as ask asked assume assuming at attached available base based basing be below by calculate
calculation can carefully chiefly clear clearly come compute conclusion consider considering consult contained could d
data derive detail details determine disclosed displayed do document draw drawing else estimate exclusively
explicitly express expressed fact facts figure figures filing final financial find follow following for format found
from get give given go going has have hello help here hi i if in info information into is it item items its judgement
judgment judgments just keep kindly know leverage leveraging like line lines listed look looking m mainly make me
metric mind mostly must my nearest need next no nothing number numbers of off on one only or other our out outlined
per plainly please present presented primarily problem provide provided purely put question questions quick re read
reasonable reasoning refer reference referencing referring rely relying reply report reported request requested
resource resources respond response result round rounded rounding s see seen should show shown simple simply sole
solely solution solve source sources state stated statement statements stick strictly supplied take taking task tell
thank thanks that the their them there these this through to try unit units up upon us use used using utilise
utilising utilize utilizing value values via want was we were what when will with within work working would you your
"""
TALK = frozenset(map(stem, _TALK.split()))
_SENTENCE_END = re.compile(
    r"(?<=[.?!])(?<!\b[A-Z]\.)(?<!\b(?:Co|vs|No)\.)(?<!\bInc\.)(?<!\bCorp\.)\s+(?=[A-Z])|(?<=\?)\s+|\n"
)
_CLAUSE_END = re.compile(r"[,:;]\s|\s[-–—]\s")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_RANGE_OF_YEARS = re.compile(rf"\b((?:FY ?)?{YEAR}) ?[-–] ?((?:FY ?)?{YEAR})\b", re.IGNORECASE)
_ASKS = re.compile(r"\W*(?:and )?what\b", re.IGNORECASE)


@dataclass
class Request:
    """A question, with what its asides say about the answer."""

    typed: str
    kept: str  # As long as `typed`, with blanks for what was set aside.
    statements: list[str] = field(default_factory=list)  # The kinds that it says to read.
    scale: str = ""  # Such as "million".
    currency: str | None = None
    percent: bool = False
    decimals: int | None = None
    unadjusted: bool = False
    owner: str | None = None  # A name that the input lacks, taken for whose figures it holds.
    owner_is_a_firm: bool = False
    unchecked_period: str | None = None  # One that it names, of a table that does not say when its numbers are from.
    stranger: str | None = None  # A name that is neither that of a report's firm nor in its tables.

    def blank(self, start: int, end: int, leaving: str = "") -> None:
        self.kept = self.kept[:start] + leaving.ljust(end - start)[: end - start] + self.kept[end:]

    def sentences(self) -> Iterator[Span]:
        yield from _pieces(self.typed, _SENTENCE_END, 0, len(self.typed))

    @property
    def text(self) -> str:
        """What is left, with its unit in the plainest words."""
        if self.kept == self.typed:
            return self.typed
        text = re.sub(r"\( *\)", "", " ".join(self.kept.split()))
        text = re.sub(r"[ ,:;]+(?=[,?]|\.?$)", "", text).lstrip(",:;. ")
        text = _RANGE_OF_YEARS.sub(r"\1 to \2", text)
        unit = f" in {self.scale}s" if self.scale else " in percent" * (self.percent and not _has_percent(text))
        end = len(text.rstrip("?.")) if "?" not in text else text.rindex("?")
        return text[:end] + unit + text[end:]


def kind_of_statement(title: str) -> str | None:
    return next((kind for kind, names in STATEMENTS.items() if re.search(rf"\b(?:{names})\b", title, re.I)), None)


def set_asides(question: str, statements: Collection[str | None], names_an_item: Callable[[str], bool]) -> Request:
    """`statements` are the kinds that the input has. A pointer to any other stays in the question."""
    request = Request(question, question)
    for found in _BRACKETS.finditer(question):
        _set_aside(request, *found.span(), statements, names_an_item)
    for sentence in request.sentences():
        if not _set_aside(request, *sentence, statements, names_an_item):
            for clause in _pieces(request.kept, _CLAUSE_END, *sentence):
                _set_aside(request, *clause, statements, names_an_item)
    for found in _SOURCE.finditer(request.kept):
        if set(kinds := _kinds(found[0])) <= set(statements):
            request.statements += kinds
            request.blank(*found.span())
    # "Can you give me that in millions?" is all that a follow-up asks.
    return request if any(weight(word) > 0.1 for word in stems(request.kept)) else Request(question, question)


def _set_aside(
    request: Request, start: int, end: int, statements: Collection[str | None], names_an_item: Callable[[str], bool]
) -> bool:
    clause = rest = request.kept[start:end]
    kinds, role = _kinds(clause), _ROLE.search(clause)
    rounding, scale, percent = (pattern.search(clause) for pattern in (_ROUNDING, _SCALE, _PERCENT))
    if not (kinds or role or rounding or scale or percent or _ABOUT_ASKING.search(clause)):
        return False
    for pattern in (_STATEMENT, _ROLE, _ROUNDING, _SCALE, _PERCENT):
        rest = pattern.sub(" ; ", rest)
    others = [word for word in re.findall(r"\w+|%", rest) if stem(word) not in TALK]
    if role:  # A story may go with it, in any words.
        asks_nothing = not (_NARROWS.search(rest) or names_an_item(rest))
    else:  # So may a verb or an adverb with "the balance sheet".
        is_manner = kinds and all(re.fullmatch(r"[A-Za-z][a-z]+(?:ing|ly)", word) for word in others)
        asks_nothing = not others or bool(is_manner and not (_NARROWS.search(rest) or names_an_item(" ".join(others))))
    if not asks_nothing or _ASKS.match(clause) or not set(kinds) <= set(statements):
        return False
    request.statements += kinds
    request.percent |= bool(percent)
    if rounding:
        count = (rounding["count"] or "0").lower()
        request.decimals = int(count) if count.isdecimal() else _COUNTS.index(count)
    if scale:
        named = (sign for name, sign in _CURRENCY_NAMES.items() if name in scale[0].lower())
        request.scale, request.currency = scale["scale"].lower(), next(named, None) or find_currency(scale[0])
    request.blank(start, end)
    return True


def _kinds(text: str) -> list[str]:
    return [kind for found in _STATEMENT.finditer(text) if (kind := kind_of_statement(found[0]))]


def _has_percent(text: str) -> bool:
    return bool(re.search(r"%|percent|margin", text, re.IGNORECASE))


def _pieces(text: str, boundary: re.Pattern[str], start: int, end: int) -> list[Span]:
    cuts = [start, *(found.end() for found in boundary.finditer(text, start, end)), end]
    return list(zip(cuts, cuts[1:], strict=False))
