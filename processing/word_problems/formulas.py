"""Input that already is a formula, such as `1,200 * 15%`. It is parsed and run, and needs no model."""

import re
from typing import Any

from ..answers.ranking import Candidate
from ..answers.result import make_result, unanswered
from ..programs.parser import CURRENCY, NUMBER
from ..programs.program import Program, ProgramExecutionError, ProgramSyntaxError, Step, excerpt
from ..programs.reading import read_aloud, say_constant
from ..text.numerals import YEAR, read_digits
from .language import MATHQA, problem_numbers

_LEAD_IN = re.compile(r"\s*(?:(?:what|how much)(?: is|['’]?s)|calculate|compute|evaluate)\b ?:?", re.IGNORECASE)
_TIMES = re.compile(r"(?<=[\d)%])\s*[xX·⋅]\s*(?=[\d($€£¥]|\.\d)")
_EXPONENT = r"(?<=\d)[eE][-+]?\d+"
_CALL = re.compile(r"[^\W\d]+(?=\()")
_NO_WORD = re.compile(rf"{_CALL.pattern}|\bpi\b|{_EXPONENT}")
_WRITTEN_NUMBER = re.compile(rf"(?P<digits>[.,]?\d+(?:[.,]\d+)*)(?P<exponent>{_EXPONENT})?(?P<percent> ?%)?")
_STRAY_SIGN = re.compile(r"[^\w\s.%()\[\]+*/^×÷−–$€£¥-]")
_SPELLINGS = str.maketrans({"²": "^2", "³": "^3", "π": "pi", "√": "sqrt"})

_MONTH, _DAY = r"(?:0?[1-9]|1[0-2])", r"(?:[0-2]?\d|3[01])"
_DATE = re.compile(
    rf"(?<![\d.,])(?:{_DAY}([-/]){_DAY}\1(?:\d{{4}}|\d\d)|{YEAR}([-/]){_MONTH}\2{_DAY}|{_MONTH}[-/]{YEAR}"
    rf"|{YEAR}[-/](?:0\d|1[0-2])|0\d[-/]\d\d|\d\d/0\d)(?![.,]?\d)"
)
_YEARS = re.compile(rf"(?<![\d.,])({YEAR})[-–/]({YEAR}|\d\d)(?![.,]?\d)")
_DASHED = re.compile(r"[$€£¥]?[\d.,]+%?(?:[-–][$€£¥]?[\d.,]+%?)+")


def read_formula(question: str, decimal_mark: str | None = None) -> Program | None:
    """None for a question in words. Raises `ProgramSyntaxError` for signs and digits that make no formula."""
    text = re.sub(r"√\s*(\d[\d.,]*)", r"√(\1)", _bare(question)).translate(_SPELLINGS)
    text = _TIMES.sub(" * ", text)
    if not re.search(r"\d", text) or re.search(r"[^\W\d]", _NO_WORD.sub("", text)):
        return None
    text = _WRITTEN_NUMBER.sub(lambda number: _respelled(number, decimal_mark or "."), text)
    # The language's other functions would surprise: its log is to base 2, and its angles are in radians.
    if unknown := [name for name in _CALL.findall(text) if name != "sqrt"] or _STRAY_SIGN.findall(text):
        raise ProgramSyntaxError(f"a formula has + - * / ^ %, brackets, sqrt and pi, but no {excerpt(unknown[0])}")
    if len(set(CURRENCY.findall(text))) > 1:
        raise ProgramSyntaxError("it mixes currencies")
    if NUMBER.fullmatch(text.lstrip("-$€£¥")):
        raise ProgramSyntaxError("it is one number, with nothing to compute")
    return MATHQA.parse(text, "infix")


def formula_result(question: str, decimal_mark: str | None, withholds: bool) -> dict[str, Any] | None:
    """None unless the question is a formula. `withholds` says whether one that is in doubt gets no answer."""
    try:
        program = read_formula(question, decimal_mark)
    except ProgramSyntaxError:
        return None
    if program is None:
        return None
    try:
        values = MATHQA.trace(program)
    except ProgramExecutionError as error:
        return unanswered(f"The formula cannot be computed: {error}.")
    answer = values[-1] + 0.0
    reading = read_aloud(program, MATHQA.operators, lambda index, k: say_constant(MATHQA, program[index].operands[k]))
    notation = _notation(program, question)
    candidate = Candidate(program, [], 1.0, MATHQA.formula(program), reading, notation, values, answer)
    doubt = _looks_like_a_date(question, answer) or _adds_a_percentage(program)
    display = f"{answer:,.15g}" if answer.is_integer() else f"{answer:,.12g}"
    if doubt and withholds:
        option = {"program": candidate.formula, "answer": answer, "reading": reading, "display": display}
        return make_result(MATHQA, [candidate], 1.0, doubt) | {"options": [option]}
    return make_result(MATHQA, [candidate], 1.0, None) | {
        "written_by": "user",
        "named_formula": candidate.formula,
        "display": display,
        "evidence": _evidence(question, decimal_mark or "."),
        "unit": {"currency": None, "scale": 1.0, "percent": False},
        "notes": [doubt] if doubt else [],
    }


def _bare(question: str) -> str:
    lead_in = _LEAD_IN.match(question)
    return " ".join(question[lead_in.end() if lead_in else 0 :].split()).lstrip("= ").rstrip("=?. ")


def _respelled(number: re.Match[str], decimal_mark: str) -> str:
    """Without separators, since to the parser a stray comma starts another step."""
    if read_digits(number["digits"], decimal_mark) is None:
        advice = "; for a decimal comma, set the decimal mark" if decimal_mark == "." and "," in number[0] else ""
        raise ProgramSyntaxError(f"{excerpt(number['digits'])} is not a number{advice}")
    digits = number["digits"].replace("," if decimal_mark == "." else ".", "").replace(",", ".")
    return digits + (number["exponent"] or "") + "%" * bool(number["percent"])


def _notation(program: Program, question: str) -> str:
    """As MathQA writes a program: `n0` for the question's first number."""
    names: dict[float | None, str] = {
        value: f"n{k}" for k, value in reversed(list(enumerate(problem_numbers(question))))
    }
    steps = [
        Step(step.operator, tuple(names.get(MATHQA.literal_value(operand), operand) for operand in step.operands))
        for step in program
    ]
    return MATHQA.notation(tuple(steps))


def _evidence(question: str, decimal_mark: str) -> list[dict[str, Any]]:
    return [
        {
            "value": MATHQA.literal_value(_respelled(number, decimal_mark)),
            "text": number[0],
            "file": None,
            "source": "question",
            "span": list(number.span()),
            "sentence": question,
            "sentence_span": list(number.span()),
        }
        for number in _WRITTEN_NUMBER.finditer(question)
    ]


def _looks_like_a_date(question: str, answer: float) -> str | None:
    """Spaces around the signs, or an equals sign, say that arithmetic is meant."""
    if "=" in question:
        return None
    text = _bare(question)
    spans_of_years = (years for years in _YEARS.finditer(text) if _is_later(years[2], years[1]))
    found = _DATE.search(text) or next(spans_of_years, None) or (answer < 0 and _DASHED.fullmatch(text))
    if not found:
        return None
    return f"{found[0]} looks like a date or a range. To compute it, put spaces around its signs or = before it."


def _is_later(end: str, start: str) -> bool:
    return int(end) > int(start) if len(end) == 4 else 0 < (int(end) - int(start)) % 100 <= 10


def _adds_a_percentage(program: Program) -> str | None:
    """`80 + 15%` is 92 on a calculator and 80.15 in a spreadsheet. `1 + 15%` and `5% + 15%` are not in doubt."""
    rates = {"1"}
    for index, step in enumerate(program):
        left, right = step.operands[0], step.operands[-1]
        if step.operator in ("add", "subtract") and right.endswith("%"):
            if left not in rates and not left.endswith("%"):
                sign = MATHQA.operators[step.operator].symbol
                return (
                    f"It is not clear what {right} is a percentage of. To change an amount by it, "
                    f"write amount * (1 {sign} {right})."
                )
            rates.add(f"#{index}")
    return None
