"""Objects to a calculation that no figure can have, or that gives another kind of quantity than the one asked for."""

from collections.abc import Iterator, Sequence

from ...answers.ranking import Candidate, Objection
from ..languages.calculation import CALCULATION
from ..measures import Measure
from ..problem import GeometryProblem

Power = float | None  # Of length: 0 for an angle, a count or a ratio, 2 for an area, and None where nothing tells.

_LENGTHS = ("radius", "diameter", "circumference", "perimeter", "height", "width", "hypotenuse", "diagonal", "length")
_POWERS = {**dict.fromkeys(_LENGTHS, 1), "area": 2, "surface": 2, "volume": 3}
_POWERS |= dict.fromkeys(("angle", "complement", "supplement"), 0)
_UNIT_POWERS = {"degrees": 0, "linear": 1, "square": 2, "cubic": 3}
_KINDS = {0: "an angle or a ratio", 1: "a length", 2: "an area", 3: "a volume"}
_ALIKE = ("g_add", "g_minus", "gougu_add", "gougu_minus")
_OF_PURE_NUMBERS = ("g_sin", "g_cos", "g_tan", "g_asin", "g_acos", "sine", "cosine", "tangent", "arctangent")
# The result's power is the sum of the operands' powers, each times its weight.
_WEIGHTS: dict[str, tuple[float, ...]] = {
    **dict.fromkeys(("g_equal", "g_double", "g_half", "cal_circle_perimeter"), (1,)),
    **{"g_mul": (1, 1), "cal_cone": (1, 1), "g_divide": (1, -1), "g_bili": (1, -1, 1), "cal_circle_area": (2,)},
    **{"square": (2,), "cube": (3,), "square_root": (1 / 2,), "cube_root": (1 / 3,)},
}
_WHOLE_ANGLES = ("const_90", "const_180", "const_360")
_LONGEST_SIDE = frozenset({"role hypotenuse", "quantity hypotenuse"})


def figure_objections(problem: GeometryProblem, candidate: Candidate) -> Iterator[Objection]:
    """For a calculation that ran, on a problem that was typed whole."""
    known = {**CALCULATION.constants, **_by_name("n", problem.numbers), **_by_name("#", candidate.values)}
    reasons = {
        "angles_do_not_fit": _angles_that_do_not_fit(candidate, known),
        "misplaced_hypotenuse": _misplaced_hypotenuse(candidate, known),
        "wrong_kind": _wrong_kind(problem, candidate),
        "out_of_range": _out_of_range(problem, candidate.answer),
    }
    return (Objection(reason, check=check) for check, reason in reasons.items() if reason)


def _by_name(prefix: str, values: Sequence) -> dict:
    return {f"{prefix}{index}": value for index, value in enumerate(values)}


def _angles_that_do_not_fit(candidate: Candidate, known: dict[str, float]) -> str | None:
    """`g_minus` drops the sign, so 180 - 100 - 120 would give 40."""
    wholes = {name: known[name] for name in _WHOLE_ANGLES}
    for index, step in enumerate(candidate.program):
        if step.operator == "g_minus" and step.operands[0] in wholes:
            whole = wholes[f"#{index}"] = wholes[step.operands[0]]
            if known[step.operands[1]] >= known[step.operands[0]]:
                return (
                    f"No such figure exists: the given angles leave nothing of the {whole:g}° that they must fit into."
                )
    return None


def _misplaced_hypotenuse(candidate: Candidate, known: dict[str, float]) -> str | None:
    for step, mentions in zip(candidate.program, candidate.mentions, strict=True):
        longest = [known[one.name] for one in mentions if one and _LONGEST_SIDE & one.features.keys()]
        if len(longest) != 1:
            continue
        if step.operator == "gougu_add":
            return f"The likeliest program takes the hypotenuse, {longest[0]:g}, for a leg."
        if step.operator == "gougu_minus" and (leg := max(known[name] for name in step.operands)) > longest[0]:
            return f"No such triangle exists: a leg of {leg:g} is longer than the hypotenuse, {longest[0]:g}."
    return None


def _wrong_kind(problem: GeometryProblem, candidate: Candidate) -> str | None:
    given = [_power(problem.measures.get(value.index or 0, Measure())) for value in problem.values]
    powers: dict[str, Power] = {**dict.fromkeys(CALCULATION.constants, 0), **_by_name("n", given)}
    result: Power = None
    for index, step in enumerate(candidate.program):
        operands = [powers[name] for name in step.operands]
        stated = [power for power in operands if power is not None]
        if step.operator in _WEIGHTS:
            terms = zip(_WEIGHTS[step.operator], stated, strict=False)
            result = round(sum(weight * power for weight, power in terms), 6) if stated == operands else None
        elif step.operator in _ALIKE and len(set(stated)) > 1:
            return "The likeliest program adds or subtracts different kinds of quantity, such as a length and an angle."
        elif step.operator in _OF_PURE_NUMBERS and any(stated):
            return "The likeliest program takes a length for an angle or a ratio."
        else:
            result = 0 if step.operator in _OF_PURE_NUMBERS else next(iter(stated), None)
        powers[f"#{index}"] = result
    wanted = _wanted_power(problem)
    if wanted is None or result in (None, wanted):
        return None
    return f"The problem asks for {_KINDS[int(wanted)]}, and the likeliest program does not give one."


def _wanted_power(problem: GeometryProblem) -> Power:
    """None unless the asking words themselves name it. A length that is given too was probably misread."""
    wanted = problem.wanted
    is_given = wanted.quantity in _LENGTHS and any(one.quantity == wanted.quantity for one in problem.measures.values())
    return _power(wanted) if wanted.figures or (wanted.quantity in wanted.terms and not is_given) else None


def _power(measure: Measure) -> Power:
    """Where the unit, the figure and the words disagree, one was misread, so none counts."""
    by_figure = [{"segment": 1, "angle": 0}.get(figure.kind) for figure in measure.figures]
    powers = {_UNIT_POWERS.get(measure.unit), _POWERS.get(measure.quantity), *by_figure} - {None}
    return powers.pop() if len(powers) == 1 else None


def _out_of_range(problem: GeometryProblem, answer: float) -> str | None:
    wanted = problem.wanted
    if answer <= 0:
        return f"No such figure exists: the likeliest program gives {answer:g}."
    is_one_angle = wanted.quantity == "angle" and not wanted.terms & {"sum", "angles"}
    return f"The likeliest program gives an angle of {answer:g}°." if is_one_angle and answer > 360 else None
