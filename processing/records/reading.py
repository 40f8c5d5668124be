"""A program over records in plain words. It needs only the program, and runs no query."""

from collections.abc import Sequence

from ..programs.program import Program, Step, spell_number, step_index
from ..programs.reading import Phrase, as_sentence, listed, say_number, say_steps
from ..text.periods import MONTHS
from .language import RECORDS
from .operands import read_operand
from .operators import ROWS

_RELATIONS = {"=": "is", "in": "is in", "has": "contains"}
_PARTS = {"daytype": "kind of day", "daypart": "time of day", "item_count": "number of items"}


class Reading:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.said = say_steps(
            program, RECORDS.operators, lambda index, k: _say(program[index].operands[k]), self._clause
        )

    def __str__(self) -> str:
        return as_sentence(self.said[len(self.program) - 1].text)

    def phrase(self, operand: str) -> Phrase:
        return _say(operand) if (earlier := step_index(operand)) is None else self.said[earlier]

    @property
    def titles(self) -> list[str]:
        """What the last step's operands compute, as headings of figures side by side."""
        return [as_sentence(self.phrase(one).value or self.phrase(one).text) for one in self.program[-1].operands]

    def conditions(self, step: Step) -> str:
        """Those on a step's rows; "" for all rows."""
        operands = row_operands(step)
        return _joined(operands, list(map(self.phrase, operands)))

    def _clause(self, index: int, phrases: Sequence[Phrase]) -> tuple[int, str]:
        operands = row_operands(self.program[index])
        named = len(phrases) - len(operands)
        return named, f", where {_joined(operands, phrases[named:])}" if operands else ""


def reads_rows(step: Step) -> bool:
    return RECORDS.operators[step.operator].kinds[-1] == ROWS


def row_operands(step: Step) -> Sequence[str]:
    """Those that choose a step's rows. A share's first condition only marks a part of them."""
    return step.operands[len(RECORDS.operators[step.operator].kinds) - 1 :] if reads_rows(step) else ()


def _say(text: str) -> Phrase:
    if (operand := read_operand(text)) is None:
        return say_number(RECORDS.constant_value(text))
    if operand.is_table:
        return Phrase(f"the rows are those of {operand.column.rpartition('.')[0]}")
    name = f"{_PARTS.get(operand.part, operand.part)} of {operand.column}" if operand.part else operand.column
    name += f" (in years from {MONTHS[operand.opens - 1].title()})" * (operand.opens > 1)
    if not operand.relation:
        return Phrase(name)
    value = operand.value if isinstance(operand.value, str) else spell_number(operand.value)
    return Phrase(f"{name} {_RELATIONS[operand.relation]} {value}", name, value)


def _joined(operands: Sequence[str], phrases: Sequence[Phrase]) -> str:
    """Several values of one column are alternatives."""
    groups: dict[tuple, list[Phrase]] = {}
    for text, phrase in zip(operands, phrases, strict=True):
        operand = read_operand(text)
        groups.setdefault(operand[:3] if operand else (text,), []).append(phrase)
    texts = [
        listed(
            [(first.bracketed() if first.trails and len(groups) > 1 else first).text, *(p.value for p in rest)], "or"
        )
        for first, *rest in groups.values()
    ]
    return (", and " if len(groups) < len(operands) else " and ").join(texts)
