"""Describe each operand to the model: named yes-or-no features, and keys by which it is compared with other operands.

They state what an operand is and where it stands. Which operator follows from that is left to the model.
"""

import itertools
from dataclasses import dataclass

from ...views.features import FeatureNames
from ..algebra.expressions import Expression, unknowns_of
from ..facts import RELATIONS, Fact
from ..problem import GeometryProblem, WrittenTerm
from ..scene import PLACEMENTS, ROLES, Scene
from ..stated_scene import StatedScene
from ..words import Figure, Word, find_figures
from .wording import WORDING, describe_problem, describe_value, figures_of

# Where a name has two parts, the first is a value's and the second an element's.
KEYS = (
    "position",
    "size or goal",
    "letter or triangles",
    "kind",
    "first point",
    "last point or corner",
    "line or fact",
)
COMMON_ANGLES = (30, 45, 60, 90, 120, 180)
_KINDS = ("segment", "angle", "triangle", "arc", "circle", "polygon", "point")
_MEASURES = (
    "radius",
    "diameter",
    "perimeter",
    "circumference",
    "area",
    "height",
    "length",
    "ratio",
    "sin",
    "cos",
    "tan",
)
_TOUCHES = ("named", "inside", "side", "vertex", "holds first", "holds last", "half")
_COUNTED = {"value": 8, "values": 8, "rank": 6, "of kind": 7, "goal": 4, "triangle": 4, "corner": 3, "fact": 4}
_COUNTED |= {"names": 4, "lines": 9, "circles": 3, "size": 5, "holds goal": 2, "in goal": 2}

VERSION_1 = FeatureNames(
    keys=KEYS,
    operands=(
        *("number", "expression", "letter", "unknown", "element", "target"),
        *("in clause", "unnamed", "whole", "largest", "smallest", "repeated", "asked", "has asked letter"),
        *("listed", "last of kind", "alphabetical", "one letter", "shares vertex"),
        *(f"is {angle}" for angle in COMMON_ANGLES),
        *_KINDS,
        *(f"measures {measure}" for measure in _MEASURES),
        *(f"role {role}" for role in ROLES),
        *(f"{placement} to {other}" for placement in PLACEMENTS for other in ("target", "value")),
        *(f"{touch} {relation}" for touch in (*_TOUCHES, "prove") for relation in RELATIONS),
        *(f"{name} {count}" for name, limit in _COUNTED.items() for count in range(limit)),
    ),
)
OFFERED = VERSION_1 + WORDING


@dataclass
class Description:
    features: set[str]
    keys: tuple[float, ...] = (0,) * len(KEYS)  # 0 is unknown


def describe_operands(problem: GeometryProblem) -> list[Description]:
    """The values, the unknowns, the elements, and last what the problem asks for."""
    subjects = [_subjects(problem, value) for value in problem.values]
    right = [
        figures[0]
        for value, figures in zip(problem.values, subjects, strict=True)
        if value.term == 90 and figures and figures[0].kind == "angle"
    ]
    asking = problem.parts[0][problem.asked.start : problem.asked.stop]
    letters = {unknown.text for unknown in problem.unknowns if unknown.part == 0 and unknown.index in problem.asked}
    wanted = [
        figure
        for value, figures in zip(problem.values, subjects, strict=True)
        if unknowns_of(value.term) & letters
        for figure in figures
    ]
    target = next(iter(figures_of(problem.wanted) + find_figures(asking) * (not problem.is_plain) + wanted), None)
    if problem.is_plain:
        measured = [*itertools.chain(*subjects), *filter(None, [target])]
        scene: Scene = StatedScene(problem.parts, measured, right)
    else:
        scene = Scene(problem.parts)
        for angle in right:
            scene.add_right_angle(angle)

    values = [_value(problem, scene, subjects, index, target, letters) for index in range(len(problem.values))]
    unknowns = [
        Description({"unknown", "asked"} if unknown.text in letters else {"unknown"}) for unknown in problem.unknowns
    ]
    whole = {"target", _count("values", len(values)), _count("lines", len(scene.lines))}
    whole |= {_count("circles", len(scene.circles)), *_measures(asking), *(["asked"] if letters else [])}
    if target is not None:
        whole |= {target.kind, *(f"role {role}" for role in scene.roles(target))}
    if isinstance(scene, StatedScene):
        shared = describe_problem(problem, scene, target)
        whole |= shared
        for index, (value, description) in enumerate(zip(problem.values, values, strict=True)):
            others = [figures[0] for k, figures in enumerate(subjects) if k != index and figures]
            own = describe_value(problem, scene, value, others, target)
            description.features = own if "aside" in own else description.features | own | shared
    return [*values, *unknowns, *_elements(problem), Description(whole)]


def _count(name: str, count: int) -> str:
    return f"{name} {min(count, _COUNTED[name] - 1)}"


def _measures(words: list[Word]) -> set[str]:
    return {f"measures {word.text}" for word in words if word.text in _MEASURES}


def _phrase(problem: GeometryProblem, value: WrittenTerm) -> list[Word]:
    """The words that lead up to a value."""
    words = problem.parts[value.part][: value.index or 0]
    ends = (k + 1 for k, word in enumerate(words) if word.text in (",", ".", ";", "and") or word.kind == "placeholder")
    return words[max(ends, default=0) :]


def _subjects(problem: GeometryProblem, value: WrittenTerm) -> list[Figure]:
    """The figures that have this value: both of `AB = CD = 5`."""
    if value.part == 0 and value.index in problem.measures:
        return figures_of(problem.measures[value.index])
    words = _phrase(problem, value)
    figures = find_figures(words)
    subjects = figures[-1:]
    for earlier, later in reversed(list(itertools.pairwise(figures[-5:]))):
        if not any(word.text == "=" for word in words[earlier.end : later.start]):
            break
        subjects.insert(0, earlier)
    return subjects


def _value(
    problem: GeometryProblem,
    scene: Scene,
    subjects: list[list[Figure]],
    index: int,
    target: Figure | None,
    asked_letters: set[str],
) -> Description:
    value, own = problem.values[index], subjects[index]
    numbers = [other.term for other in problem.values if not isinstance(other.term, Expression)]
    letters = unknowns_of(value.term)
    features = {_count("value", index), _count("names", len(own)), *_measures(_phrase(problem, value))}
    flags = {"in clause": value.part > 0, "unnamed": value.index is None, "has asked letter": letters & asked_letters}
    if isinstance(value.term, Expression):
        features.add("expression" if value.term.arguments else "letter")
        size = 0.0
    else:
        size = value.term
        features |= {"number", _count("size", sum(size > bound for bound in (2, 15, 45, 90)))}
        flags |= {"whole": size.is_integer(), "largest": size == max(numbers), "smallest": size == min(numbers)}
        flags |= {"repeated": numbers.count(size) > 1, **{f"is {angle}": size == angle for angle in COMMON_ANGLES}}
    features |= {name for name, applies in flags.items() if applies}

    others = [figures[0] for k, figures in enumerate(subjects) if k != index and figures]
    for figure in own:
        features |= {figure.kind, *(f"role {role}" for role in scene.roles(figure))}
        features |= {f"{scene.placement(figure, other)} to value" for other in others}
        if target is not None:
            features.add(f"{scene.placement(figure, target)} to target")

    keys: tuple[float, ...] = (0, 0, 0, 0)
    if own:
        figure = scene.spelled_out(own[0])
        ends = (figure.vertex, figure.vertex) if figure.vertex else (min(figure.points), max(figure.points))
        line = scene.line(*figure.points) if figure.kind == "segment" else sorted(figure.points)
        keys = (1 + _KINDS.index(figure.kind), _code(ends[0]), _code(ends[1]), _code("".join(line)))
    return Description(features, (index + 1, min(size, 1e9), _code(min(letters, default="")), *keys))


def _code(name: str) -> int:
    """A name as a number that a float holds exactly; 0 for no name."""
    return int.from_bytes(name.encode(), "big") % 1_000_003


def _elements(problem: GeometryProblem) -> list[Description]:
    ordered = sorted(problem.elements, key=element_order)
    givens, goal = (problem.givens, problem.goal) if ordered else ([], Fact("", ()))
    triangles = [element for element in ordered if element.kind == "triangle"]
    descriptions = []
    for element in problem.elements:
        of_kind = [other for other in ordered if other.kind == element.kind]
        features = {"element", element.kind, _count("rank", of_kind.index(element)), _count("of kind", len(of_kind))}
        flags = {
            "listed": problem.elements_listed,
            "last of kind": element == of_kind[-1],
            "alphabetical": list(element.points) == sorted(element.points),
            "one letter": len(element.points) == 1,
            "shares vertex": element.vertex and sum(other.vertex == element.vertex for other in of_kind) > 1,
            f"prove {goal.relation}": goal.relation,
        }
        features |= {name for name, applies in flags.items() if applies}

        in_goal = [position for position, figure in enumerate(goal.figures) if figure.same_as(element)]
        features |= {_count("goal", position) for position in in_goal}
        for position, figure in enumerate(goal.figures[:2]):
            holds = {"holds goal": figure.within(element), "in goal": element.within(figure)}
            features |= {_count(name, position) for name, applies in holds.items() if applies}

        homes = [position for position, triangle in enumerate(triangles) if element.within(triangle)]
        features |= {_count("triangle", position) for position in homes}
        corner = _corner(element, triangles[homes[0]]) if homes else None
        features |= set() if corner is None else {_count("corner", corner)}

        touches = [_touches(element, fact) for fact in givens]
        features |= {f"{touch} {fact.relation}" for fact, found in zip(givens, touches, strict=True) for touch in found}
        facts = [k for k, found in enumerate(touches) if found & {"named", "half"}]
        facts = facts or [k for k, found in enumerate(touches) if found & {"inside", "side"}]
        features |= {_count("fact", position) for position in facts}
        keys = (
            1 + ordered.index(element),
            1 + min(in_goal, default=-1),
            sum(1 << position for position in homes[:16]),
            1 + _KINDS.index(element.kind),
            _code(element.vertex or ""),
            0 if corner is None else 1 + corner + 3 * (element.kind == "angle"),
            1 + min(facts, default=-1),
        )
        descriptions.append(Description(features, keys))
    return descriptions


def element_order(element: Figure) -> tuple[int, tuple[str, ...]]:
    return _KINDS.index(element.kind), element.points


def _corner(element: Figure, triangle: Figure) -> int | None:
    """The position in a triangle's name of an angle's vertex, or of the corner that faces a side."""
    corners = [point for point in triangle.points if point not in element.points]
    corner = element.vertex or (corners[0] if element.kind == "segment" and corners else None)
    return None if corner is None else triangle.points.index(corner)


def _touches(element: Figure, fact: Fact) -> set[str]:
    first, last = fact.figures[0], fact.figures[-1]
    inside = set(element.points) <= fact.points
    holds = {
        "named": any(element.same_as(figure) for figure in fact.figures),
        "inside": inside,
        "side": any(f.kind == "segment" and element.vertex in f.points and f.within(element) for f in fact.figures),
        "vertex": element.vertex in set(first.points) & set(last.points),
        "holds first": first.within(element),
        "holds last": last.within(element),
        "half": inside and first.within(element) and element.kind == last.kind and not last.within(element),
    }
    return {touch for touch, applies in holds.items() if applies}
