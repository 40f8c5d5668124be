"""Each reason, as premises and a conclusion. The letters stand for any points, and two of them may be one point.

`B between AC` puts B inside the segment. `PQ across AB` and `PQ beside AB` put P and Q on opposite sides, and on the
same side, of the line. An angle comes first where there is one, since it fixes the most points.
"""

from typing import NamedTuple

from .claims import Claim


class Rule(NamedTuple):
    reason: str
    premises: tuple[Claim, ...]
    conclusion: Claim


_UNIGEO = """
reflexivity: => AB = AB
reflexivity: => ∠ABC = ∠ABC
midpoint: M midpoint AB => AM = MB
midpoint: AM = MB, M between AB => M midpoint AB
angle bisector: BD bisects ∠ABC => ∠ABD = ∠DBC
angle bisector: ∠ABD = ∠DBC => BD bisects ∠ABC
equilateral triangle: △ABC equilateral => AB = BC
equilateral triangle: AB = BC, BC = CA => △ABC equilateral
isosceles triangle: AB = AC => ∠ABC = ∠ACB
isosceles triangle: ∠ABC = ∠ACB => AB = AC
isosceles triangle: AB = AC => △ABC isosceles
vertical angles: E between AC, E between BD => ∠AEB = ∠CED
perpendicular lines: AB ⊥ BC => ∠ABC = 90°
perpendicular lines: ∠ABC = 90° => AB ⊥ BC
right angles are congruent: AB ⊥ BC, DE ⊥ EF => ∠ABC = ∠DEF
alternate interior angles: AB ∥ CD, AD across BC => ∠ABC = ∠BCD
alternate interior angles, converse: ∠ABC = ∠BCD, AD across BC => AB ∥ CD
corresponding angles: AB ∥ CD, BD beside AC, A between PC => ∠PAB = ∠ACD
corresponding angles, converse: ∠PAB = ∠ACD, A between PC, BD beside AC => AB ∥ CD
alternate exterior angles: AB ∥ CD, BD across AC, A between PC, C between AQ => ∠PAB = ∠QCD
same-side interior angles: AB ∥ CD, AD beside BC => ∠ABC + ∠BCD = 180°
same-side interior angles, converse: ∠ABC + ∠BCD = 180°, AD beside BC => AB ∥ CD
same-side exterior angles: AB ∥ CD, BD beside AC, A between PC, C between AQ => ∠PAB + ∠QCD = 180°
opposite sides of a parallelogram: AB ∥ CD, BC ∥ AD => AB = CD
SSS: AB = DE, BC = EF, CA = FD => △ABC = △DEF
SAS: ∠ABC = ∠DEF, AB = DE, BC = EF => △ABC = △DEF
ASA: ∠ABC = ∠DEF, BC = EF, ∠BCA = ∠EFD => △ABC = △DEF
AAS: ∠ABC = ∠DEF, CA = FD, ∠BCA = ∠EFD => △ABC = △DEF
parts of congruent triangles: △ABC = △DEF => AB = DE
parts of congruent triangles: △ABC = △DEF => ∠ABC = ∠DEF
congruence is transitive: △ABC = △DEF, △DEF = △GHI => △ABC = △GHI
AA similarity: ∠ABC = ∠DEF, ∠BCA = ∠EFD => △ABC ~ △DEF
SAS similarity: ∠ABC = ∠DEF, AB / DE = BC / EF => △ABC ~ △DEF
parts of similar triangles: △ABC ~ △DEF => ∠ABC = ∠DEF
parts of similar triangles: △ABC ~ △DEF => AB / DE = BC / EF
linear pair: B between AC => ∠ABD + ∠DBC = 180°
segment addition: B between AC => AB + BC = AC
angle addition: CD beside AB, AD beside BC => ∠ABD + ∠DBC = ∠ABC
acute angles of a right triangle: AB ⊥ BC => ∠BAC + ∠BCA = 90°
triangle angle sum: => ∠ABC + ∠BCA + ∠CAB = 180°
quadrilateral angle sum: BD across AC, AC across BD => ∠ABC + ∠BCD + ∠CDA + ∠DAB = 360°
"""
# UniGeo has no word for these.
_OTHERS = """
HL: AB ⊥ BC, DE ⊥ EF, AC = DF, AB = DE => △ABC = △DEF
SSS similarity: AB / DE = BC / EF, BC / EF = CA / FD => △ABC ~ △DEF
perpendicular to one line: AB ⊥ EF, CD ⊥ EF => AB ∥ CD
parallel to one line: AB ∥ EF, CD ∥ EF => AB ∥ CD
perpendicular to a parallel: AB ∥ CD, AB ⊥ EF => CD ⊥ EF
"""


def _rule(line: str) -> Rule:
    reason, _, rest = line.partition(":")
    premises, conclusion = rest.split("=>")
    return Rule(reason, tuple(Claim.of(text) for text in premises.split(",") if text.strip()), Claim.of(conclusion))


RULES = tuple(_rule(line) for line in (_UNIGEO + _OTHERS).splitlines() if line)
# These reasons need no figure. `equalities.py` decides them.
RESTATING = ("given", "supplementary angles", "equal lengths are congruent")
TRANSITIVE = ("congruence is transitive", "equality is transitive")
# A claim of these kinds is a name for an equation. Its last line is added to the proof of that.
DEFINED = {
    "midpoint": "midpoint",
    "bisects": "angle bisector",
    "isosceles": "isosceles triangle",
    "equilateral": "equilateral triangle",
}
ALGEBRAIC = ("substitution", "algebra")
