"""The features of a plainly worded problem: what each value measures, what is asked for, and what it is all about."""

import math
from dataclasses import replace

from ...views.features import FeatureNames
from ..glossary import QUANTITIES, TERMS
from ..measures import Measure
from ..problem import GeometryProblem, WrittenTerm
from ..scene import ROLES
from ..stated_scene import STATED_ROLES, TIES, StatedScene
from ..words import Figure

_MOST_NUMBERS = 6
_UNITS = ("linear", "square", "cubic", "degrees")
WORDING = FeatureNames(
    operands=(
        *("aside", "in list", "in letters", "near pi", "has pi", "has root", "about pi", "about unknown"),
        *(f"{name} {count}" for name in ("numbers", "number") for count in range(_MOST_NUMBERS + 1)),
        *(f"unit {unit}" for unit in _UNITS),
        *(f"{name} {quantity}" for name in ("quantity", "asks quantity", "given") for quantity in QUANTITIES),
        *(f"{name} {term}" for name in ("term", "asks term", "about") for term in TERMS),
        *(f"role {role}" for role in STATED_ROLES),
        *(f"asks role {role}" for role in (*ROLES, *STATED_ROLES)),
        *(f"asks {kind}" for kind in ("segment", "angle", "arc")),
        *(f"{tie} with {other}" for tie in TIES for other in ("target", "value")),
    )
)


def figures_of(measure: Measure) -> list[Figure]:
    """A lone point that has a value, as in `A = 50°`, is an angle."""
    return [replace(figure, kind="angle") if figure.kind == "point" else figure for figure in measure.figures]


def describe_problem(problem: GeometryProblem, scene: StatedScene, target: Figure | None) -> set[str]:
    """Every value gets these, so that one layer can weigh what it measures against what is asked."""
    numbers, wanted = problem.stated_numbers, problem.wanted
    features = {f"about {word.text}" for word in problem.parts[0] if word.kind == "word"}
    features |= {f"numbers {min(len(numbers), _MOST_NUMBERS)}", f"asks quantity {wanted.quantity}"}
    features |= {f"asks term {term}" for term in wanted.terms}
    features |= {f"given {measure.quantity}" for measure in problem.measures.values()}
    if any(word.kind == "value" and any(map(str.islower, word.text)) for word in problem.parts[0]):
        features.add("about unknown")
    if target is not None:
        features |= {f"asks {target.kind}", *(f"asks role {role}" for role in scene.roles(target))}
    return features & set(WORDING.operands)


def describe_value(
    problem: GeometryProblem, scene: StatedScene, value: WrittenTerm, others: list[Figure], target: Figure | None
) -> set[str]:
    if value.part or value.index is None:
        return set()
    word, numbers = problem.parts[0][value.index], problem.stated_numbers
    if value.index not in problem.measures:
        return set() if word.kind == "letter" else {"aside"}
    measure = problem.measures[value.index]
    flags = {
        "in list": measure.is_listed,
        "in letters": word.kind == "count",
        "near pi": isinstance(value.term, float) and abs(value.term - math.pi) < 0.003,
        "has pi": "π" in value.text or "pi" in value.text,
        "has root": "√" in value.text or "sqrt" in value.text,
    }
    features = {name for name, applies in flags.items() if applies}
    features |= {f"quantity {measure.quantity}", f"unit {measure.unit}", *(f"term {term}" for term in measure.terms)}
    if value in numbers:
        features.add(f"number {min(numbers.index(value), _MOST_NUMBERS)}")
    for figure in figures_of(measure):
        features |= {f"{tie} with value" for other in others for tie in scene.ties(figure, other)}
        features |= {f"{tie} with target" for tie in (scene.ties(figure, target) if target else ())}
    return features & set(WORDING.operands)
