"""Objects to a calculation that no figure can have, or that gives another kind of quantity than the one asked for."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import cast

from ...answers.ranking import Candidate, Objection
from ...text.measurements import Measurement
from ..languages.calculation import CALCULATION, POWERS
from ..measures import Measure
from ..problem import GeometryProblem
from ..words import find_figures

Power = float | None  # Of length: 0 for an angle, a count or a ratio, 2 for an area, and None where nothing tells.

_LENGTHS = ("radius", "diameter", "circumference", "perimeter", "height", "width", "hypotenuse", "diagonal", "length")
_POWERS = {**dict.fromkeys(_LENGTHS, 1), "area": 2, "surface": 2, "volume": 3}
_POWERS |= dict.fromkeys(("angle", "complement", "supplement"), 0)
_UNIT_POWERS = {"degrees": 0, "linear": 1, "square": 2, "cubic": 3}
_KINDS = {0: "an angle or a ratio", 1: "a length", 2: "an area", 3: "a volume"}
_WHOLE_ANGLES = ("const_90", "const_180", "const_360")
_OF_TWO_FIGURES = frozenset({"similar", "other", "box", "pyramid", "scale", "ratio", "square", "rectangle"})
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


def impossible_figure(problem: GeometryProblem) -> str | None:
    """Whatever the program: a negative length, an angle without a complement, or sides that make no triangle."""
    words = {word.text for word in problem.parts[0]}
    measured = [(cast(float, value.term), problem.measure_of(value)) for value in problem.stated_numbers]
    for size, measure in measured:
        if size <= 0 and _POWERS.get(measure.quantity):
            return f"No such figure exists: its {measure.quantity} cannot be {size:g}."
        whole = {"complement": 90, "supplement": 180}.get(problem.wanted.quantity, math.inf)
        if size >= whole and len(measured) == 1 and not {"complement", "supplement"} <= words:
            return f"No such angle exists: {size:g}° leaves nothing of the {whole}° that both must fit into."
    segments = {
        frozenset(one.points): size for size, measure in measured for one in measure.figures if one.kind == "segment"
    }
    triangles = [figure.points for figure in find_figures(problem.parts[0]) if figure.kind == "triangle"]
    triples = [
        [segments[side] for side in sides]
        for sides in (list(map(frozenset, combinations(corners, 2))) for corners in triangles)
        if len(sides) == 3 and all(side in segments for side in sides)
    ]
    listed = [
        size for size, measure in measured if measure.quantity in ("side", "sides", "length") and not measure.figures
    ]
    if len(listed) == len(measured) == 3 and "triangle" in words and not words & _OF_TWO_FIGURES:
        triples.append(listed)
    is_one_unit = len(set(problem.measurements.numbers) - {Measurement()}) < 2
    for a, b, c in map(sorted, triples if is_one_unit else ()):
        if a + b <= c:
            return f"No such triangle exists: sides of {a:g} and {b:g} together are no longer than one of {c:g}."
    return None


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
    given = [_power(problem.measure_of(value)) for value in problem.values]
    powers: dict[str, Power] = {**dict.fromkeys(CALCULATION.constants, 0), **_by_name("n", given)}
    result: Power = None
    for index, step in enumerate(candidate.program):
        operands = [powers.get(name, 0) for name in step.operands]
        stated = [power for power in operands if power is not None]
        if (weights := POWERS[step.operator]) == (0,):
            if any(stated):
                return "The likeliest program takes a length for an angle or a ratio."
            result = 0
        elif isinstance(weights, tuple):
            terms = zip(weights, stated, strict=False)
            result = round(sum(weight * power for weight, power in terms), 6) if stated == operands else None
        elif len(set(stated)) > 1:
            return "The likeliest program adds or subtracts different kinds of quantity, such as a length and an angle."
        else:
            result = next(iter(stated), None)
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
