"""The phrases in which a statement tells its facts, and the claims that each stands for."""

import re
from collections.abc import Iterator
from itertools import combinations

from .claims import Claim

# Applied in this order, to words without their fillers.
SIGNS = {
    r"\bm angle\b": "angle",
    r"\bangles ([A-Z]+) and ([A-Z]+)\b": r"angle \1 and angle \2",
    r"\btriangles ([A-Z]+) and ([A-Z]+)\b": r"triangle \1 and triangle \2",
    r"\bangle (?=[A-Z])(?<!right angle )": "∠",
    r"\bright angle (?=[A-Z])": "right angle at ",
    r"\btriangle (?=[A-Z])": "△",
    r"\b(?:congruent|equals?)\b": "=",
    r"\bsimilar\b": "~",
    r"\bparallel\b": "∥",
    r"\bperpendicular\b(?! bisector)": "⊥",
    r"(?<=\d) (?:\^ )?degrees?\b": "°",
    r"\bon line\b": "online",
    r"(?:\b(?:with|and)|,) diagonals? [A-Z]{2}(?: and [A-Z]{2})?(?= [,.])|\b(?:draw|join)(?: diagonal)? [A-Z]{2}\b": "",
    r"\b(?:straight )?(?:lines?|diagonals?|transversal) (?=[A-Z]{2}\b)": "",
    # What only describes a figure that is named, or says that it is there.
    r"\b(?:(?:base |opposite )?angles|base|opposite|corresponding) (?=∠)": "",
    r"(?<!\bon )\b(?:opposite|corresponding) (?=[A-Z]{2} and [A-Z]{2} [=∥])": "",
    r"\b(?:hypotenuses?|legs?) (?=[A-Z]{2}(?: and [A-Z]{2})? =)|(?<== )(?:hypotenuse|leg) (?=[A-Z]{2}\b)": "",
    r"(?:(?<=[,.] )|(?<=\band ))∠?[A-Z]{1,3} (?:common|shared|drawn|joined)(?: angle| triangles)?(?= [,.]| and\b)": "",
    r"\b(?:share|sharing|(?:have|with) common)(?: common)? [A-Z]{2}(?= [,.]| and\b)": ",",
    r"(?:^|(?<=\. )|\blet )[A-Z] (?=with\b|such that\b)|(?<=\band )that\b": "",
    r"\b(?:intersect(?:s|ing)?|meet(?:s|ing)?|cross(?:es|ing)?|cuts?)\b(?: each other)?": "meet",
    r"(?<=[=~∥⊥]) each other\b|\bit (?=given|known)": "",
    r"\b(?:such|so|known|suppose|assume) that\b|\b(?:with|let|suppose|assume|in which)\b|[;:]": ",",
    r"\b(?:given that|where)\b": ", given",
    r"\( ([A-Z∠][^()]*[=∥⊥][^()]*) \)": r", \1 ,",
    r"\b(?:ha(?:ve|s)|whose|consider|satisf(?:y|ies))\b": ",",
}
_PARTS = {
    "POINT": "[A-Z]",
    "SEGMENT": "[A-Z]{2}",
    "ANGLE": "∠(?:[A-Z]{3}|[A-Z])",
    "TRIANGLE": "△[A-Z]{3}",
    "FOUR": "([A-Z])([A-Z])([A-Z])([A-Z])",
    "LENGTH": r"(?:[A-Z]{2}|\d+(?:\.\d+)?[a-z]*)",
    "DEGREES": r"(?:∠(?:[A-Z]{3}|[A-Z])|\d+(?:\.\d+)?°?)",
}
_PARALLELOGRAM = r"\1\2\3\4 , \1\2 ∥ \3\4 , \2\3 ∥ \1\4"
_RIGHT = r" , \1\2 ⊥ \2\3 , \2\3 ⊥ \3\4 , \3\4 ⊥ \4\1 , \4\1 ⊥ \1\2"
_EQUAL = r" , \1\2 = \2\3 = \3\4 = \4\1"
_QUADRILATERALS = {
    "parallelogram": _PARALLELOGRAM,
    "rectangle": _PARALLELOGRAM + _RIGHT,
    "rhombus": _PARALLELOGRAM + _EQUAL,
    "square": _PARALLELOGRAM + _RIGHT + _EQUAL,
    "(?:quadrilateral|kite|trapezoid|trapezium)": r"\1\2\3\4",
}
_REWRITTEN = {
    **{f"(?:quadrilateral )?FOUR {name}": claims for name, claims in _QUADRILATERALS.items()},
    **{f"{name} FOUR": claims for name, claims in _QUADRILATERALS.items()},
    r"△?([A-Z]{3}) (equilateral|isosceles)(?: triangle)?": r"△\1 , △\1 \2",
    r"(equilateral|isosceles) (TRIANGLE)": r"\2 , \2 \1",
    r"(TRIANGLE) and (TRIANGLE) (equilateral|isosceles)(?: triangles)?": r"\1 , \2 , \1 \3 , \2 \3",
    r"(?:right )?△?([A-Z]{3}) and △?([A-Z]{3})(?: right(?: - angled)?)? triangles": r"△\1 , △\2",
    r"right angles at (POINT) and (POINT)(?: ,)?(?: respectively)?": r"∠\1 = 90 , ∠\2 = 90",
    r"(TRIANGLE) right (?:- )?angled at (POINT)": r"\1 , ∠\2 = 90",
    r"right(?: - angled| angled)? (TRIANGLE)|△?([A-Z]{3}) (?:right )?triangle": lambda found: (
        found[1] or f"△{found[2]}"
    ),
    r"(?:(?:right (?:- )?)?(?:angled?) at|right at) (POINT)": r"∠\1 = 90",
    r"(ANGLE) and (ANGLE) right(?: angles)?": r"\1 = 90 , \2 = 90",
    r"(ANGLE) right(?: angle)?": r"\1 = 90",
    r"(ANGLE) and (ANGLE) (supp|comp)lement(?:ary|s) (ANGLE)": r"\1 \3lementary \4 , \2 \3lementary \4",
    r"(ANGLE) and (ANGLE) supplementary(?: angles)?|(ANGLE) supplementary (ANGLE)": r"\1\3 + \2\4 = 180",
    r"(ANGLE) and (ANGLE) (?:form )?linear pair": r"\1 + \2 = 180",
    r"(ANGLE) and (ANGLE) (?:vertical|vertically opposite)(?: angles)?": r"\1 vertical \2",
    r"(ANGLE) and (ANGLE) complementary(?: angles)?|(ANGLE) complementary (ANGLE)": r"\1\3 + \2\4 = 90",
    r"(SEGMENT|ANGLE|TRIANGLE) and (SEGMENT|ANGLE|TRIANGLE) ([=~∥⊥])": r"\1 \3 \2",
    r"(POINT) and (POINT) midpoints (SEGMENT) and (SEGMENT)(?: ,)?(?: respectively)?": (
        r"\1 midpoint \3 , \2 midpoint \4"
    ),
    r"(POINT) and (POINT) on (SEGMENT) and (SEGMENT)(?: ,)?(?: respectively)?": r"\1 on \3 , \2 on \4",
    r"(POINT) and (POINT) on (SEGMENT)": r"\1 on \3 , \2 on \3",
    r"(POINT) (?:common )?midpoint (SEGMENT) and (?:midpoint )?(SEGMENT)": r"\1 midpoint \2 , \1 midpoint \3",
    r"(SEGMENT) and (SEGMENT) bisect each other at (POINT)": r"\3 midpoint \1 , \3 midpoint \2",
    r"(SEGMENT) bisects (SEGMENT) at (POINT)": r"\3 midpoint \2 , \3 online \1",
    r"(SEGMENT) perpendicular bisector (SEGMENT)(?:(?: ,| and)? meet(?: it| \2)?)? at (POINT)": (
        r"\1 ⊥ \2 , \3 midpoint \2 , \3 online \1"
    ),
    r"(SEGMENT) perpendicular bisector (SEGMENT)": lambda found: _equally_far(found[1], found[2]),
    r"(POINT) on perpendicular bisector (POINT)(POINT)|(POINT) equidistant from (POINT) and (POINT)": (
        r"\1\4\2\5 = \1\4\3\6"
    ),
    r"(POINT) on (?:angle )?bisector (ANGLE)": lambda found: (
        f"{found[2][len(found[2]) // 2]}{found[1]} bisects {found[2]}"
    ),
    r"(?:angle )?bisector (ANGLE) meet (SEGMENT) at (POINT)": lambda found: (
        f"{found[1][len(found[1]) // 2]}{found[3]} bisects {found[1]} , {found[3]} on {found[2]}"
    ),
    r"(SEGMENT) (?:bisects|(?:angle )?bisector) (ANGLE)(?: ,| and)? meet (SEGMENT) at (POINT)": (
        r"\1 bisects \2 , \4 on \3 , \4 online \1"
    ),
    r"(?:ray )?(SEGMENT) (?:bisects|(?:angle )?bisector) (ANGLE) and (ANGLE)": r"\1 bisects \2 , \1 bisects \3",
    r"(?:ray )?(SEGMENT) (?:bisects|(?:angle )?bisector) (ANGLE)": r"\1 bisects \2",
    r"(POINT)(POINT) median (SEGMENT)": r"\2 midpoint \3",
    r"(POINT)(POINT) altitude (SEGMENT)": r"\1\2 ⊥ \3 , \2 online \3",
    r"(SEGMENT) ⊥ (SEGMENT) (?:at|on) (POINT)": r"\1 ⊥ \2 , \3 online \1 , \3 online \2",
    r"(POINT) foot (?:⊥|altitude) from (POINT) (?:on(?:to)? )?(SEGMENT)": r"\2\1 ⊥ \3 , \1 online \3",
    r"(SEGMENT) and (SEGMENT) ⊥ (SEGMENT)": r"\1 ⊥ \3 , \2 ⊥ \3",
    r"(SEGMENT) meet (SEGMENT) at (POINT) and (SEGMENT) at (POINT)": r"\1 meet \2 at \3 , \1 meet \4 at \5",
    r"(SEGMENT) (?:and (SEGMENT) meet|meet (SEGMENT)) at (POINT)": r"\4 on \1 , \4 on \2\3",
    r"(POINT) on (SEGMENT)": r"\1 between \2",
    r"(POINT) between (POINT) and (POINT)": r"\1 between \2\3",
    r"(SEGMENT) extended (POINT)": lambda found: f"{found[1][1]} between {found[1][0]}{found[2]}",
    r"(POINT) on ray (SEGMENT)": r"\1 ray \2",
    r"((?:POINT(?: ,| and| , and) ){2,}POINT) (?:collinear|online|on straight line)(?: ,)? in (?:that|this) order": (
        lambda found: "line " + "".join(filter(str.isupper, found[1]))
    ),
    r"([A-Z]{3,}) straight line": r"line \1",
    r"line ([A-Z]{3,})": lambda found: " , ".join(f"{b} between {a}{c}" for a, b, c in combinations(found[1], 3)),
    r"(POINT) , (POINT)(?: ,)?(?: and)? (POINT) collinear": r"\1 online \2\3",
    r"(POINT) and (POINT) on opposite (SEGMENT)": r"\1\2 across \3",
    r"(POINT) and (POINT) on same (SEGMENT)": r"\1\2 beside \3",
}
_CLAIMS = (
    r"TRIANGLE(?: [=~] TRIANGLE| equilateral| isosceles)?|[A-Z]{4}|SEGMENT (?:[∥⊥]|across|beside) SEGMENT"
    r"|SEGMENT / SEGMENT(?: = SEGMENT / SEGMENT)+|POINT (?:midpoint|between|ray|online) SEGMENT|SEGMENT bisects ANGLE"
    r"|ANGLE (?:means|vertical) ANGLE|LENGTH(?: [+=] LENGTH)* = LENGTH(?: \+ LENGTH)*"
    r"|DEGREES(?: [+=] DEGREES)* = DEGREES(?: \+ DEGREES)*"
)
OPENS = r"(?:^|(?<=[,.] )|(?<=\band )|(?<=\bin )|(?<=\bif )|(?<=\bgiven ))"
CLOSES = r"(?= [,.]| and\b|$)"
_BREAK = re.compile(r"((?:^| )(?:[,.]|and|in|if|given)(?= |$))")


def _pattern(text: str) -> str:
    return re.sub("|".join(_PARTS), lambda name: _PARTS[name[0]], text)


def _equally_far(line: str, ends: str) -> str:
    return " , ".join([f"{line} ⊥ {ends}", *(f"{point}{ends[0]} = {point}{ends[1]}" for point in line)])


def claims_in(text: str) -> tuple[list[Claim], list[str]]:
    """The claims, where one without a sign introduces a shape; and the phrases that were not understood."""
    text = re.sub(r"\bthen\b", ",", text)
    text = re.sub(_pattern(r"\bin (TRIANGLE|[a-z]+ [A-Z]{4})(?= [A-Z∠])"), r"in \1 ,", " ".join(text.split()))
    text = re.sub(_pattern(r"(?<=[A-Z°]) in (?=TRIANGLE)"), " , in ", text)
    for phrase, claims in _REWRITTEN.items():
        text = re.sub(f"{OPENS}(?:{_pattern(phrase)}){CLOSES}", claims, text)  # type: ignore[call-overload]
    found: list[Claim] = []
    unread: list[str] = []
    for sentence in text.split(" ."):
        phrases = [phrase for phrase in map(str.strip, _BREAK.split(sentence)[::2]) if phrase]
        is_read = [bool(re.fullmatch(_pattern(_CLAIMS), phrase)) for phrase in phrases]
        for index, phrase in enumerate(phrases):
            # In "the sum of ∠A and ∠B is 90°", what follows the "and" is no claim of its own.
            ends_a_list = index > 0 and not is_read[index - 1] and phrases[index - 1][-1].isupper()
            begins_one = not all(is_read[index + 1 : index + 2]) and re.match(
                r"[∠△A-Z]+(?: [a-z]+)?$", phrases[index + 1]
            )
            if is_read[index] and not ends_a_list and not begins_one:
                found += _claims(phrase)
            else:
                unread.append(phrase)
    return found, unread


def _claims(phrase: str) -> Iterator[Claim]:
    if "∠" in phrase:
        phrase = re.sub(r"(\d)(?= |$)", r"\1°", phrase)
    if "=" not in phrase:
        yield Claim.of(phrase.replace("online", "on"))
    yield from (Claim.of(" = ".join(pair)) for pair in combinations(phrase.split(" = "), 2))
