r"""Parse a value such as `3x-4`, `\frac{4}{3}\sqrt{2}` or `5π`. Text is never evaluated."""

import functools
import math
import re

from .expressions import Expression, Term, apply

MAX_LENGTH = 120
NUMBER = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\.\d+"
_TOKEN = re.compile(rf"{NUMBER}|\\(?:frac|sqrt|pi|cdot|times|sin|cos|tan)|\S", re.ASCII)
_MIXED_FRACTION = re.compile(r"\\frac \{ \d+ \} \{ \d+ \}")
_SPELLINGS = str.maketrans(
    {"π": r"\pi ", "√": r"\sqrt ", "²": "^2 ", "³": "^3 ", "−": "-", "×": "*", "·": "*", "½": r"\frac{1}{2}"}
)
_CLOSING = {"(": ")", "{": "}"}
_TIMES = ("*", r"\cdot", r"\times")


@functools.lru_cache(maxsize=4096)
def parse_value(text: str) -> Term:
    r"""A float, or an expression in the lower-case letters. Adjacent factors multiply, but `3\frac{3}{5}` is 3.6."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"Cannot read the value {text[:20]!r}...: it is longer than {MAX_LENGTH} characters.")
    parser = _Parser(_TOKEN.findall(text.translate(_SPELLINGS)))
    try:
        value = parser.sum()
        parser.expect("")
    except (ValueError, ArithmeticError) as error:
        raise ValueError(f"Cannot read the value {text!r}: {error}.") from error
    return value


class _Parser:
    """Recursive descent; `MAX_LENGTH` bounds the depth. The empty token marks the end."""

    def __init__(self, tokens: list[str]) -> None:
        self.tokens = [*tokens, ""]

    def accept(self, *tokens: str) -> str | None:
        return self.tokens.pop(0) if self.tokens[0] in tokens else None

    def expect(self, token: str) -> None:
        if self.accept(token) is None:
            raise self.unexpected()

    def unexpected(self) -> ValueError:
        return ValueError(f"{self.tokens[0]!r} is out of place" if self.tokens[0] else "it ends too early")

    def sum(self) -> Term:
        value = -self.product() if self.accept("+", "-") == "-" else self.product()
        while sign := self.accept("+", "-"):
            value = apply(sign, value, self.product())
        return value

    def product(self) -> Term:
        value = self.power()
        while self.tokens[0] not in ("", "+", "-", ")", "}"):
            function = "/" if self.accept("/", *_TIMES) == "/" else "*"
            value = apply(function, value, self.power())
        return value

    def power(self) -> Term:
        base = self.atom()
        return apply("^", base, self.atom()) if self.accept("^") else base

    def atom(self) -> Term:
        if opening := self.accept(*_CLOSING):
            value = self.sum()
            self.expect(_CLOSING[opening])
            return value
        if self.accept(r"\pi"):
            return math.pi
        if self.accept(r"\sqrt"):
            return apply("^", self.atom(), 0.5)
        if function := self.accept(r"\sin", r"\cos", r"\tan"):
            return apply(function[1:], self.atom())
        if self.accept(r"\frac"):
            return apply("/", self.atom(), self.atom())
        if re.fullmatch("[a-z]", self.tokens[0]):
            return Expression(self.tokens.pop(0))
        if not re.fullmatch(NUMBER, self.tokens[0], re.ASCII):
            raise self.unexpected()
        digits = self.tokens.pop(0).replace(",", "")
        is_mixed = digits.isdigit() and _MIXED_FRACTION.fullmatch(" ".join(self.tokens[:7]))
        return float(digits) + (self.atom() if is_mixed else 0.0)
