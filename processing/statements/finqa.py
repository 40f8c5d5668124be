"""FinQA's ten operators, ELASTIC's `biggest` and `smallest`, and `lookup` for an answer that needs no arithmetic."""

from collections.abc import Sequence

from ..programs.language import ARITHMETIC, Language, Rows
from ..programs.program import Operator, Program, ProgramSyntaxError, Step, excerpt
from ..programs.table_operators import CONSTANTS, GREATER

SERIES = ("series",)

OPERATORS = (
    *ARITHMETIC,
    Operator("exp", 2, 2, pow, symbol="^", description="a to the power b", words="{0} to the power of {1}"),
    GREATER,
    Operator("table_sum", 1, 1, sum, SERIES, description="the sum of a row or column", words="total of {0}"),
    Operator(
        "table_average", 1, 1, lambda row: sum(row) / len(row), SERIES, description="its mean", words="average of {0}"
    ),
    Operator("table_max", 1, 1, max, SERIES, description="its largest value", words="highest value of {0}"),
    Operator("table_min", 1, 1, min, SERIES, description="its smallest value", words="lowest value of {0}"),
    Operator("biggest", 2, None, max, commutative=True, description="the largest operand", words="largest of {all}"),
    Operator("smallest", 2, None, min, commutative=True, description="the smallest operand", words="smallest of {all}"),
    Operator("lookup", 1, 1, lambda a: a, description="a itself", words="{0}"),
)
OFFICIAL_OPERATORS = frozenset(operator.name for operator in OPERATORS[:10])


class FinQALanguage(Language):
    """Its notation is the token list that FinQA's leaderboard takes."""

    def identity(self, operand: str) -> Step:
        return Step("lookup", (operand,))

    def notation(self, program: Program) -> list[str]:
        tokens = []
        for step in program:
            if step.operator == "lookup":  # the official evaluator does not know it
                tokens += ["add(", *step.operands, "const_0", ")"]
            else:
                padding = ["none"] if self.operators[step.operator].kinds == SERIES else []
                tokens += [f"{step.operator}(", *step.operands, *padding, ")"]
        return [*tokens, "EOF"]

    def parse_tokens(self, tokens: Sequence[str]) -> Program:
        tokens = list(tokens[:-1] if tokens and tokens[-1] == "EOF" else tokens)
        steps: list[Step] = []
        start = 0
        while start < len(tokens):
            if not tokens[start].endswith("(") or ")" not in tokens[start + 2 :]:
                found = excerpt(" ".join(tokens[start:]))
                raise ProgramSyntaxError(f"step #{len(steps)} should read 'operator(', operands, ')', not {found}")
            end = tokens.index(")", start + 2)
            name, operands = tokens[start][:-1], tuple(tokens[start + 1 : end])
            if name == "add" and operands[1:] == ("const_0",):
                name, operands = "lookup", operands[:1]
            elif name in self.operators and self.operators[name].kinds == SERIES and len(operands) == 2:
                operands = operands[:1]
            steps.append(Step(name, operands))
            start = end + 1
        return tuple(steps)

    def table_row(self, label: str, table: Rows) -> list[float]:
        """As FinQA reads a row: the last one with exactly this label, and every cell of it."""
        row = next((row for row in reversed(table) if len(row) and str(row[0]) == label), None)
        if row is None:
            raise ValueError(f"the table has no row {excerpt(label)}")
        values = []
        for cell in map(str, row[1:]):
            number = cell.replace("$", "").partition("(")[0].strip()
            value = self.literal_value(number.removesuffix("%").rstrip() + "%" * number.endswith("%"))
            if value is None:
                raise ValueError(f"the cell {excerpt(cell)} is not a number")
            values.append(value)
        return values


def is_official(tokens: Sequence[str]) -> bool:
    """Whether FinQA's evaluator knows every operator of a token list. Its steps are groups of four."""
    return all(token.removesuffix("(") in OFFICIAL_OPERATORS for token in tokens[:-1:4])


FINQA = FinQALanguage("finqa", OPERATORS, CONSTANTS)
