"""A user's own operators and constants: defined by a formula, which is saved as data, or by a Python function."""

import copy
import inspect
import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from .language import MENTION, Language
from .program import MAX_CHARACTERS, Operator, Program, ProgramSyntaxError, Step, excerpt, spell_number, step_index

_DEFINITION = re.compile(r"\s*([A-Za-z]\w*)\s*(?:\(([^()]*)\)\s*)?=(.+)", re.DOTALL)
_PARAMETER = re.compile(r"[A-Za-z]\w*")
_AGGREGATES = {"sum": " + ", "product": " * "}
_PYTHON_OPERATORS: dict[str, Operator] = {}


def register_operator(function: Callable[..., float]) -> Callable[..., float]:
    """Makes a Python function known as an operator of its name and arity; with `*values` it takes two or more.

    Use it as a decorator. A checkpoint saves only the name, so register the function again before loading one.
    """
    parameters = inspect.signature(function).parameters.values()
    fixed = sum(p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD) and p.default is p.empty for p in parameters)
    variable = any(parameter.kind is parameter.VAR_POSITIONAL for parameter in parameters)
    name = function.__name__
    if not _PARAMETER.fullmatch(name) or not (fixed or variable):
        raise ValueError(f"An operator is a named function of one or more numbers, which {name} is not.")
    fewest, most = (max(fixed + 1, 2), None) if variable else (fixed, fixed)
    _PYTHON_OPERATORS[name] = Operator(name, fewest, most, function, description=inspect.getdoc(function) or "")
    return function


def extend_language(base: Language, definitions: Sequence[str]) -> Language:
    """`base` with more symbols. A definition is a registered function's name, or a formula:

    `cagr(end, start, years) = (end / start) ^ (1 / years) - 1`, `mean(values...) = sum(values) / count(values)`,
    or `vat = 0.19`. A formula may use the definitions before it.
    """
    language = base
    for definition in definitions:
        if not isinstance(definition, str) or len(definition) > MAX_CHARACTERS:
            raise ValueError(f"An operator's definition is a text of at most {MAX_CHARACTERS:,} characters.")
        try:
            language = _with_definition(language, definition)
        except ValueError as error:
            raise ValueError(f"Cannot define {excerpt(definition, 80)}: {error}") from None
    return language


def expand(language: Language, program: Program) -> Program:
    """The program with its formulas written out, so that whoever lacks their definitions can run it."""
    steps: list[Step] = []
    results: list[str] = []
    for step in program:
        kinds = language.operators[step.operator].kinds
        operands = [
            _plain(language, operand, results) if kinds == ("number",) else operand for operand in step.operands
        ]
        if step.operator in language.formulas:
            first = len(steps)
            for inner in language.formulas[step.operator](len(operands)):
                steps.append(Step(inner.operator, tuple(_bind(name, operands, first) for name in inner.operands)))
        else:
            steps.append(Step(step.operator, tuple(operands)))
        results.append(f"#{len(steps) - 1}")
    return tuple(steps)


def _plain(language: Language, operand: str, results: list[str]) -> str:
    if (earlier := step_index(operand)) is not None:
        return results[earlier]
    is_own = operand in language.named_constants and operand not in type(language).named_constants
    return spell_number(language.named_constants[operand]) if is_own else operand


def _bind(operand: str, arguments: list[str], first_step: int) -> str:
    if (earlier := step_index(operand)) is not None:
        return f"#{first_step + earlier}"
    return arguments[int(operand[1:])] if MENTION.fullmatch(operand) else operand


def _with_definition(language: Language, definition: str) -> Language:
    parts = _DEFINITION.fullmatch(definition)
    name = parts[1] if parts else definition.strip()
    if not _PARAMETER.fullmatch(name):
        raise ValueError("write name(a, b) = formula, name = number, or the name of a registered function")
    is_taken = name in language.operators and name not in language.replaceable
    if is_taken or f"const_{name}" in language.constants or MENTION.fullmatch(name):
        raise ValueError(f"the language already has {name}")
    extended = copy.copy(language)
    extended.replaceable = tuple(other for other in language.replaceable if other != name)
    if parts is None:
        if name not in _PYTHON_OPERATORS:
            raise ValueError(
                f"{name} is a Python operator that this process lacks. Define the function under "
                "@modeling_elastic.register_operator, then open the model with modeling_elastic.load."
            )
        extended.operators = language.operators | {name: _PYTHON_OPERATORS[name]}
    elif parts[2] is None:
        value = language.execute(parts[3])
        if isinstance(value, str):
            raise ValueError("a constant is a number")
        extended.constants = language.constants | {f"const_{name}": value}
        extended.named_constants = {**language.named_constants, f"const_{name}": value}
    else:
        operator, body = _formula_operator(language, name, parts[2], parts[3].strip())
        extended.operators = language.operators | {name: operator}
        extended.formulas = {**language.formulas, name: body}
    return extended


def _formula_operator(
    language: Language, name: str, header: str, text: str
) -> tuple[Operator, Callable[[int], Program]]:
    variable = header.rstrip().endswith("...")
    parameters = [parameter.strip() for parameter in header.rstrip().removesuffix("...").split(",")]
    if not all(map(_PARAMETER.fullmatch, parameters)) or len(set(parameters)) < len(parameters):
        raise ValueError("its parameters must be distinct names, and only the last may end in ...")
    if any(MENTION.fullmatch(word) and word not in parameters for word in _PARAMETER.findall(text)):
        raise ValueError("its formula names something that is not a parameter")
    names = "|".join(parameters)
    uses = re.compile(rf"\b(sum|product|count)\(\s*({names})\s*\)|(?<![\w.])({names})\b(?!\s*\()")

    @cache
    def body(arity: int) -> Program:
        def spell(use: re.Match[str]) -> str:
            first = parameters.index(use[2] or use[3])
            last = arity if variable and first == len(parameters) - 1 else first + 1
            operands = [f"n{index}" for index in range(first, last)]
            if use[1] == "count":
                return str(len(operands))
            return f"({_AGGREGATES[use[1]].join(operands)})" if use[1] else ", ".join(operands)

        program = language.check(expand(language, language.parse(uses.sub(spell, text), "infix")))
        if any("series" in language.operators[step.operator].kinds for step in program):
            raise ProgramSyntaxError("a formula cannot read a table's row")
        return program

    def run(*arguments: Any) -> Any:
        """Takes arrays as well as numbers, which the search for programs relies on."""
        values: list[Any] = []

        def value(operand: str) -> Any:
            if (earlier := step_index(operand)) is not None:
                return values[earlier]
            return arguments[int(operand[1:])] if MENTION.fullmatch(operand) else language.literal_value(operand)

        for step in body(len(arguments)):
            if values and isinstance(values[-1], str | complex):
                raise ValueError("a part of its formula is not a real number")
            values.append(language.operators[step.operator].function(*map(value, step.operands)))
        return values[-1]

    fewest = max(len(parameters), 2) if variable else len(parameters)
    body(fewest + variable)  # A fault in the formula shows now, and not at its first use.
    return Operator(name, fewest, None if variable else fewest, run, description=text), body
