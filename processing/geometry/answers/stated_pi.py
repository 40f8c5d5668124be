"""Where a problem says which value to take for π, a program computes with that value."""

from collections.abc import Sequence

from ...answers.ranking import Candidate
from ...programs.program import Step
from ...views.mentions import Mention

# The steps that stand for an operator with π in it. `a` and `b` are its operands, and `#` is the step before.
_WRITTEN_OUT = {
    "cal_circle_area": (("square", "a"), ("g_mul", "const_pi", "#")),
    "cal_circle_perimeter": (("g_double", "const_pi"), ("g_mul", "#", "a")),
    "cal_cone": (("g_mul", "const_pi", "a"), ("g_mul", "#", "b")),
}


def use_stated_pi(candidate: Candidate, pi: str, mentions: Sequence[Mention]) -> None:
    """Rewrites the program, with the operand `pi` in place of the constant."""
    steps: list[Step] = []
    names = {"const_pi": pi}
    for index, step in enumerate(candidate.program):
        own = dict(zip("abc", (names.get(name, name) for name in step.operands), strict=False))
        for operator, *operands in _WRITTEN_OUT.get(step.operator, [(step.operator, *own)]):
            known = own | {"const_pi": pi, "#": f"#{len(steps) - 1}"}
            steps.append(Step(operator, tuple(known[name] for name in operands)))
        names[f"#{index}"] = f"#{len(steps) - 1}"
    by_name = {mention.name: mention for mention in mentions}
    candidate.program = tuple(steps)
    candidate.mentions = [[by_name.get(name) for name in step.operands] for step in steps]
