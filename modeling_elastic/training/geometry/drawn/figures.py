"""Families of problems whose text fits several pictures, each with a program of its own. No picture is to scale."""

import cmath
import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from modeling_elastic.training.geometry.drawn.canvas import Sketch


@dataclass(frozen=True)
class Family:
    """Texts name the sketch's points as `{A}`. `{0}` and `{1}` are drawn from `ranges`."""

    kind: str
    sketch: Callable[[str, random.Random], Sketch]  # Of a variant.
    programs: dict[str, str]  # By variant.
    ranges: tuple[range, ...]
    givens: tuple[str, ...]
    targets: tuple[str, ...]
    has_usual_reading: bool = False  # Whether people ask it without a picture too, and mean the first variant.


def _at(degrees: float, radius: float = 1.0) -> complex:
    return cmath.rect(radius, math.radians(degrees))


def _corners(left: float, right: float) -> tuple[complex, complex, complex]:
    """A triangle on the base from 0 to 1, with these angles at its ends."""
    return 0j, 1 + 0j, _at(left, math.sin(math.radians(right)) / math.sin(math.radians(left + right)))


def _triangle(order: str, left: float, right: float) -> dict[str, complex]:
    return dict(zip(order, _corners(left, right), strict=True))


def _adjacent_angles(variant: str, rng: random.Random) -> Sketch:
    whole = 90 if variant == "right" else 180
    points = {"O": 0j, "A": _at(0), "B": _at(rng.uniform(25, 65)), "C": _at(whole)}
    return Sketch(points, "AOC OB", right_angles="AOC" * (variant == "right"))


def _right_or_isosceles(bases: tuple[float, float], apex: str = "") -> Callable[[str, random.Random], Sketch]:
    """A right angle at C, or ticks on the sides that meet at `apex`, which is by default the variant's name."""

    def sketch(variant: str, rng: random.Random) -> Sketch:
        if variant == "right":
            acute = rng.uniform(30, 45)
            return Sketch(_triangle("CAB", 90, acute), "ABCA", right_angles="ACB")
        top, base = apex or variant, rng.uniform(*bases)
        left, right = (point for point in "ABC" if point != top)
        return Sketch(_triangle(left + right + top, base, base), "ABCA", ticks=f"{top}{left} {top}{right}")

    return sketch


def _cevian(variant: str, rng: random.Random) -> Sketch:
    left = rng.uniform(40, 52)
    points = _triangle("BCA", left, rng.uniform(30, 40))
    if variant == "right":
        return Sketch(points | {"D": complex(points["A"].real)}, "ABDCA AD", right_angles=rng.choice(["ADB", "ADC"]))
    foot = abs(points["A"]) / 2 / math.cos(math.radians(left))
    return Sketch(points | {"D": complex(foot)}, "ABDCA AD", ticks="AD BD")


def _crossing(variant: str, rng: random.Random) -> Sketch:
    acute = rng.uniform(35, 60)
    points = {"O": 0j, "A": _at(0), "B": _at(180), "C": _at(acute), "D": _at(acute + 180)}
    return Sketch(points, "AOB COD", marked_angles=rng.choice(["AOC", "BOD"] if variant == "acute" else ["BOC", "AOD"]))


def _transversal(variant: str, rng: random.Random) -> Sketch:
    step = _at(rng.uniform(40, 60), 0.45)
    points = {"A": -1 + step.imag * 1j, "B": 1 + step.imag * 1j, "C": -1 - step.imag * 1j, "D": 1 - step.imag * 1j}
    points |= {"P": step, "Q": -step, "E": 2.2 * step, "F": -2.2 * step}
    angles = ["EPB", "APQ", "PQD", "CQF"] if variant == "acute" else ["EPA", "BPQ", "PQC", "DQF"]
    return Sketch(points, "APB CQD EPQF", marked_angles=rng.choice(angles), unnamed="PQ")


def _extended_side(variant: str, rng: random.Random) -> Sketch:
    points = _triangle("BCA", rng.uniform(45, 75), rng.uniform(40, 60)) | {"D": complex(rng.uniform(1.4, 1.6))}
    return Sketch(points, "CAB BCD", marked_angles="ACB" if variant == "inner" else "ACD")


def _central_angle(variant: str, rng: random.Random) -> Sketch:
    half = rng.uniform(50, 70)
    third = rng.uniform(-45, 45) + 180 if variant == "major" else rng.uniform(-20, 20)
    points = {"O": 0j, "A": _at(90 - half), "B": _at(90 + half), "C": _at(90 + third)}
    return Sketch(points, "AOB ACB", has_circle=True)


def _two_inscribed(variant: str, rng: random.Random) -> Sketch:
    half = rng.uniform(45, 70)
    fourth = rng.uniform(205, 235) if variant == "same" else rng.uniform(-20, 20)
    points = {"A": _at(90 - half), "B": _at(90 + half), "C": _at(90 + rng.uniform(125, 165)), "D": _at(90 + fourth)}
    return Sketch(points, "ACB ADB", has_circle=True)


_SAME, _COMPLEMENT, _SUPPLEMENT = "g_equal(n0)", "g_minus(const_90, n0)", "g_minus(const_180, n0)"
_MARKED = ("the marked angle", "the angle that is marked", "the size of the marked angle")
_IN_TRIANGLE = ("in △{A}{B}{C}, ", "in triangle {A}{B}{C}, ", "{A}{B}{C} is a triangle and ")
_WITH_FOOT = tuple(
    start + foot for start in _IN_TRIANGLE for foot in ("{D} lies on {B}{C}, ", "{D} is a point on {B}{C} and ")
)


def _each(starts: tuple[str, ...], *ends: str) -> tuple[str, ...]:
    return tuple(start + end for start in starts for end in ends)


FAMILIES = (
    Family(
        "right-angle mark",
        _adjacent_angles,
        {"right": _COMPLEMENT, "straight": _SUPPLEMENT},
        (range(15, 76),),
        ("∠{A}{O}{B} = {0}°", "angle {A}{O}{B} is {0} degrees", "the measure of ∠{B}{O}{A} is {0}°"),
        ("∠{B}{O}{C}", "angle {C}{O}{B}", "the measure of ∠{B}{O}{C}"),
    ),
    Family(
        "right-angle mark",
        _right_or_isosceles((65, 75), apex="B"),
        {"right": "gougu_add(n0, n1)", "ticks": "g_equal(n1)"},
        (range(2, 9), range(9, 21)),
        _each(_IN_TRIANGLE, "{A}{C} = {0} and {B}{C} = {1}, and no side is longer than {A}{B}"),
        ("{A}{B}", "the length of {A}{B}"),
    ),
    Family(
        "equal-side ticks",
        _right_or_isosceles((32, 52), apex="C"),
        {"right": _COMPLEMENT, "ticks": _SAME},
        (range(20, 56),),
        _each(_IN_TRIANGLE, "∠{C} is the largest angle and ∠{A} = {0}°", "∠{A} = {0}° and the longest side is {A}{B}"),
        ("∠{B}", "angle {B}", "∠{A}{B}{C}"),
    ),
    Family(
        "equal-side ticks",
        _cevian,
        {"right": _COMPLEMENT, "ticks": _SAME},
        (range(25, 60),),
        _each(_WITH_FOOT, "∠{B} = {0}°", "angle {A}{B}{D} is {0}°"),
        ("∠{B}{A}{D}", "angle {D}{A}{B}"),
    ),
    # Three of these differ only in their letters. A model that cannot read those learns to doubt here.
    Family(
        "equal-side ticks",
        _right_or_isosceles((45, 72)),
        {
            "right": _COMPLEMENT,
            "A": "g_minus(const_180, n0), g_half(#0)",
            "B": "g_double(n0), g_minus(const_180, #0)",
            "C": _SAME,
        },
        (range(32, 80),),
        _each(_IN_TRIANGLE, "∠{A} = {0}°", "angle {A} is {0} degrees"),
        ("∠{B}", "angle {B}"),
    ),
    Family(
        "marked angle",
        _crossing,
        {"acute": _SAME, "obtuse": _SUPPLEMENT},
        (range(25, 76),),
        (
            "two lines cross at an acute angle of {0}°",
            "lines {A}{B} and {C}{D} meet at {O}, and the smaller angle between them is {0}°",
        ),
        _MARKED,
    ),
    Family(
        "marked angle",
        _transversal,
        {"acute": _SAME, "obtuse": _SUPPLEMENT},
        (range(25, 76),),
        (
            "{A}{B} ∥ {C}{D}, and {E}{F} crosses them at an acute angle of {0}°",
            "a transversal meets two parallel lines at an acute angle of {0}°",
        ),
        _MARKED,
    ),
    Family(
        "marked angle",
        _extended_side,
        {"inner": "g_minus(const_180, n0), g_minus(#0, n1)", "outer": "g_add(n0, n1)"},
        (range(50, 80), range(46, 76)),
        _each(_IN_TRIANGLE, "∠{A} = {0}° and ∠{B} = {1}°", "{B}{C} is extended to {D}, ∠{A} = {0}°, ∠{B} = {1}°"),
        (*_MARKED, "the marked angle at {C}"),
    ),
    Family(
        "arc",
        _central_angle,
        {"major": "g_half(n0)", "minor": "g_half(n0), g_minus(const_180, #0)"},
        (range(70, 160, 2),),
        (
            "{A}, {B} and {C} lie on ⊙{O}, and ∠{A}{O}{B} = {0}°",
            "in ⊙{O}, ∠{A}{O}{B} = {0}°",
            "{C} is a point on the circle with center {O}, and angle {A}{O}{B} is {0}°",
        ),
        ("∠{A}{C}{B}", "angle {A}{C}{B}"),
        has_usual_reading=True,
    ),
    Family(
        "arc",
        _two_inscribed,
        {"same": _SAME, "opposite": _SUPPLEMENT},
        (range(35, 80),),
        (
            "{A}, {B}, {C} and {D} lie on a circle, and ∠{A}{C}{B} = {0}°",
            "points {A}, {B}, {C}, {D} are on one circle and angle {A}{C}{B} is {0}°",
        ),
        ("∠{A}{D}{B}", "angle {A}{D}{B}"),
        has_usual_reading=True,
    ),
)
