"""Which starter fits an input. The kind of input decides; for a question on its own, whether it is about a figure."""

import re
from collections.abc import Callable, Mapping
from typing import Any

STARTER_NAMES = ("default", "math", "geometry")
_GEOMETRY_INPUTS = ("image", "choices", "clauses", "elements", "numbers", "problem_type")
# Only geometry speaks like this.
_GEOMETRY = re.compile(
    r"(?i:\b(?:(?:tri)?angle[ds]?|hypot\w+|pythag\w+|isos?celes|equilateral|quadrilaterals?|parallelograms?|rhombus"
    r"|trapez\w+|(?:poly|penta|hexa|hepta|octa|nona|(?:do)?deca|\d-)gons?|radius|radii|diameters?|circumference"
    r"|semicircles?|chords?|arc length|tangents?|mid(?:point|segment)s?|transversal|collinear|bisect\w+|apothem"
    r"|(?:co)?sine|scale factor|slant height)\b"
    r"|\b(?:sin|cos|tan)\b ?[(\dθ]|\b(?:comp|supp)lement(?:ary)? (?:of|to) \d|\bladder\b.*\b(?:wall|building|house)\b"
    r"|\bcasts?\b.*\bshadow\b)"
    r"|[∠△⊙⊥⟂∥≅]|(?i:\b(?:prove|show that)\b).*\b[A-Z]{2}"
    r"|\\(?:angle|triangle)|(?<!\w)m?<[A-Z]{1,3}\b|\b[A-Z]{2} ?= ?\d.*\b[A-Z]{2}\b"
    r"|(?:\(-?[\d.]+, ?-?[\d.]+\).*){2}",
    re.DOTALL,
)
# So may a story about a garden or a journey.
_SHAPES = re.compile(
    r"\b(?:area|perimeter|volume|rectangle|rectangular|triangular|circle|circular|diagonal\w*|cube|cuboid|prism|cylind\w+"
    r"|cone|sphere|pyramid|arc|sector|legs? (?:are |of )?\d|(?:comp|supp)lementary|similar|ladder|ramp"
    r"|segment|shadow|enlarged|corner to corner|the origin|\d(?=°(?! ?[cf]\b))|(?-i:points? (?:on )?[A-Z]{1,2})"
    r"|square(?! (?:root|of|f[eo]+t|met|inch|yard|mile|kilo))|(?:north|south)\b.*\b(?:east|west)"
    r"|(?:east|west)\b.*\b(?:north|south)|(?:wire|cable|rope)\b.*\bpole|pole\b.*\b(?:wire|cable|rope))\b",
    re.IGNORECASE | re.DOTALL,
)
_MONEY = re.compile(r"[$€£¥%]|\b(?:costs?|prices?|dollars?|euros?|cents?|pay|percent)\b", re.IGNORECASE)
_READ = 2000  # Characters; the patterns above are slow on a long text.


def starters_for(inputs: Mapping[str, Any]) -> list[str]:
    """The starter to ask, and then the one to ask if that declines.

    `math` knows no theorems, and would guess at a problem in geometry's own terms. It gets one only if money is in it.
    """
    given = {name for name, value in inputs.items() if value is not None and not _is_empty(value)}
    if given.intersection(_GEOMETRY_INPUTS):
        return ["geometry"]
    if given & {"table", "context", "files"}:
        return ["default"]
    question = str(inputs.get("question", ""))[:_READ]
    if given & {"decimal_mark", "glossary", "history"}:  # The geometry starter takes none of these.
        return ["math"]
    has_money = _MONEY.search(question)
    if _GEOMETRY.search(question):
        return ["geometry", "math"] if has_money else ["geometry"]
    return ["geometry", "math"] if _SHAPES.search(question) and not has_money else ["math"]


def starter_for(inputs: Mapping[str, Any]) -> str:
    return starters_for(inputs)[0]


def first_answer(starters: list[str], ask: Callable[[str], dict[str, Any]]) -> dict[str, Any]:
    """The result of the first starter that answers, or else the first one's refusal."""
    refusals = []
    for starter in starters:
        try:
            result = ask(starter)
        except ValueError:  # What one cannot read, the next may.
            if starter == starters[-1]:
                raise
            continue
        if result["answer"] is not None:
            return result
        refusals.append(result)
    return refusals[0]


def _is_empty(value: Any) -> bool:
    return isinstance(value, str | list | tuple) and not value
