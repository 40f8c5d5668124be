"""An answer as a spreadsheet formula."""

from ..programs.language import Language
from ..programs.program import spell_number, step_index
from ..views.mentions import Mention
from .ranking import Candidate

_FUNCTIONS = {"sum": "SUM", "average": "AVERAGE", "max": "MAX", "min": "MIN", "biggest": "MAX", "smallest": "MIN"}
_PRECEDENCE = {">": 0, "+": 1, "-": 1, "*": 2, "/": 2, "^": 3}
_ATOM = 4


def spreadsheet_formula(language: Language, candidate: Candidate) -> str | None:
    """A formula with the same value, when every operand from the input is a cell of one sheet."""
    used = candidate.used
    if any(mention.reference is None for mention in used) or len(set(map(_sheet, used))) != 1:
        return None
    results: list[tuple[str, int]] = []
    for step, mentions in zip(candidate.program, candidate.mentions, strict=True):
        operands = []
        for operand, mention in zip(step.operands, mentions, strict=True):
            if (earlier := step_index(operand)) is not None and mention is None:
                operands.append(results[earlier])
            else:
                text = str(mention.reference) if mention else spell_number(language.constants[operand])
                operands.append((text, _ATOM))
        symbol, function = language.operators[step.operator].symbol, step.operator.removeprefix("table_")
        if symbol in _PRECEDENCE:
            (left, left_level), (right, right_level), level = *operands, _PRECEDENCE[symbol]
            text = f"{_bracket(left, left_level < level)}{symbol}{_bracket(right, right_level <= level)}"
            results.append((f'IF({text},"yes","no")', _ATOM) if symbol == ">" else (text, level))
        elif function in _FUNCTIONS:
            results.append((f"{_FUNCTIONS[function]}({','.join(text for text, _ in operands)})", _ATOM))
        elif step.operator == "lookup":
            results.append(operands[0])
        else:
            return None
    return f"={results[-1][0]}"


def _sheet(mention: Mention) -> tuple:
    """Tables of one sheet share its cell names. Any other table starts at its own A1."""
    file, sheet, table = (mention.evidence[key] for key in ("file", "sheet", "table"))
    return file, sheet, None if str(file).lower().endswith((".csv", ".tsv", ".xlsx", ".xlsm")) else table


def _bracket(text: str, needed: bool) -> str:
    return f"({text})" if needed else text
