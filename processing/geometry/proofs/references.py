"""Puts names in place of "the triangles", "the diagonals" and the like, where the statement has only one such."""

import re

from .phrases import CLOSES, OPENS

_SHAPE = r"(?:parallelogram|rectangle|rhombus|square|quadrilateral|kite|trapezoid|trapezium)"
_LIST = r"(?:[A-Z]{1,2}(?: ,| and| , and) )*[A-Z]{1,2}"


def with_names(text: str) -> str:
    """`text` is spelled with signs, and without fillers."""
    text = " ".join(text.split())
    triangles = list(dict.fromkeys(re.findall(r"△([A-Z]{3})\b", text)))
    if len(triangles) == 2:
        text = re.sub(r"\b(?:triangles|they) ([=~])(?! [A-Z△])", rf"△{triangles[0]} \1 △{triangles[1]}", text)
    if triangles:
        text = _in_a_triangle(text, triangles[0])
    if len(shapes := set(re.findall(r"\b[A-Z]{4}\b", text))) == 1:
        a, b, c, d = shapes.pop()
        text = re.sub(r"\bdiagonals\b", f"{a}{c} and {b}{d}", text)
        text = re.sub(rf"\b([A-Z]{{2}} and [A-Z]{{2}}) ({_SHAPE} [A-Z]{{4}}) (?=meet|bisect)", r"\2 , \1 ", text)
    centres = re.findall(r"\b(?:circle|cent(?:er|re)(?:e?d at)?) ([A-Z])\b|\b([A-Z]) cent(?:er|re) circle\b", text)
    if len(centres) == 1 and not re.search(r"\b(?:circles|(?:an)?other|second)\b", text):
        text = _in_a_circle(text, "".join(centres[0]))
    return text


def _in_a_triangle(text: str, corners: str) -> str:
    """A median or an altitude ends on the side that faces its corner, and a base faces the equal sides."""

    def with_its_side(found: re.Match[str]) -> str:
        side = corners.replace(found[1], "")
        is_clear = len(side) == 2 and found[2] not in corners and (found[4] or text.index("△") < found.start())
        return f"{f'△{corners} , ' * bool(found[4])}{found[1]}{found[2]} {found[3]} {side}" if is_clear else found[0]

    text = re.sub(r"\b(median|altitude) from [A-Z] (?=[A-Z]{2}\b)", r"\1 ", text)
    text = re.sub(r"\b(median|altitude) (?:base|hypotenuse) ", r"\1 ", text)
    if len(set(re.findall(r"△([A-Z]{3})", re.split(r"\b(?:prove|show)\b", text)[0]))) == 1:
        cevian = rf"\b([A-Z])([A-Z]) (median|altitude)(?: from \1)?( △{corners})?{CLOSES}"
        text = re.sub(cevian, with_its_side, text)
    base = rf"(isosceles △{corners}|△{corners} isosceles) , base ([{corners}])([{corners}])\b"
    return re.sub(base, lambda found: f"{found[1]} , {_legs(corners, found[2], found[3])}", text)


def _legs(corners: str, *base: str) -> str:
    apex = min({*corners} - {*base})
    return " = ".join(apex + end for end in base)


def _in_a_circle(text: str, centre: str) -> str:
    """All that is said to lie on it is as far from the centre."""
    on_it: list[str] = []

    def noted(found: re.Match[str]) -> str:
        names = re.findall("[A-Z]+", found[0])
        on_it.extend(point for point in "".join(names) if point != centre)
        if "diameter" in found[0]:
            return " , ".join(f"{centre} midpoint {name}" for name in names)
        return ","

    def kept(found: re.Match[str]) -> str:
        noted(found)
        return found[1]

    circle = rf"(?: circle(?: {centre}| , cent(?:er|re) {centre})?)"
    text = re.sub(rf"{OPENS}{_LIST} (?:on{circle}|(?:radii|radius|chords?|diameters?){circle}?){CLOSES}", noted, text)
    text = re.sub(r"\bchords? ([A-Z]{2}(?: and [A-Z]{2})?)\b", kept, text)
    text = re.sub(rf"\b(?:{centre} cent(?:er|re) circle|circle (?:, )?(?:cent\w+(?: at)? )?{centre})\b", ",", text)
    radii = [centre + point for point in dict.fromkeys(on_it)]
    return f"{' = '.join(radii)} . {text}" if len(radii) > 1 else text
