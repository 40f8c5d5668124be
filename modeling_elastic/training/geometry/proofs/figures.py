"""The figures of school proofs. All the facts of one hold together, so any of them can be given, and any asked for."""

from typing import NamedTuple


class Figure(NamedTuple):
    """In each text, `;` separates facts and `|` the ways to put one. `&` joins facts that are told together."""

    settings: str  # One of them is told. It may be nothing.
    facts: str
    shared: str = ""  # Other elements that its proofs use.
    lone: str = ""  # The points where one letter names an angle.
    sums: tuple[str, ...] = ()  # The reasons with a sum that its proofs may use.
    givens: tuple[int, ...] = (2, 2, 3)  # How many of the facts are given.


_TWO_TRIANGLES = "|In △ABC and △DEF,|In triangles ABC and DEF,|Triangles ABC and DEF have|"
_PARTS = "AB ≅ DE; BC ≅ EF; AC ≅ DF; ∠BAC ≅ ∠EDF; ∠ABC ≅ ∠DEF; ∠ACB ≅ ∠DFE; △ABC ≅ △DEF"
_RIGHT_ANGLES = "∠ABC = 90° & ∠DEF = 90°|∠ABC and ∠DEF are right angles|AB ⊥ BC & DE ⊥ EF"
_PROPORTIONS = "AB / DE = BC / EF; BC / EF = AC / DF; AB / DE = AC / DF"
_KITE = (
    "AB ≅ AD; BC ≅ DC; ∠BAC ≅ ∠DAC; ∠BCA ≅ ∠DCA; ∠ABC ≅ ∠ADC; △ABC ≅ △ADC;"
    "AC bisects ∠BAD|AC is the bisector of ∠BAD; AC bisects ∠BCD"
)
_SIDES = "AB ≅ CD; AD ≅ BC; AB ∥ CD; AD ∥ BC"
_HALVES = "∠BAC ≅ ∠DCA; ∠BCA ≅ ∠DAC; ∠ABC ≅ ∠CDA; △ABC ≅ △CDA"
_OTHER_HALVES = "BD ∠ABD ∠CDB ∠ADB ∠CBD △ABD △CDB"
_CEVIAN = (
    "AB ≅ AC; BD ≅ CD; ∠ABD ≅ ∠ACD; ∠BAD ≅ ∠CAD; ∠ADB ≅ ∠ADC; △ABD ≅ △ACD; AD ⊥ BC|AD is the altitude to BC;"
    "D is the midpoint of BC|AD is the median to BC; AD bisects ∠BAC|AD is the bisector of ∠BAC"
)
_CROSSING = (
    "AE ≅ CE; BE ≅ DE; AB ≅ CD; AB ∥ CD; ∠BAE ≅ ∠DCE; ∠ABE ≅ ∠CDE; ∠AEB ≅ ∠CED; △ABE ≅ △CDE; E is the midpoint of AC;"
    "E is the midpoint of BD"
)
_MEET = "AC and BD intersect at E.|Segments AC and BD meet at E.|Lines AC and BD cross at point E."
_ON_TWO_SIDES = "In △ABC, D is on AB and E is on AC.|In △ABC, points D and E lie on AB and AC respectively."

FIGURES = (
    *[Figure(_TWO_TRIANGLES, _PARTS, lone="ABCDEF", givens=(3,))] * 8,
    Figure("△ABC ≅ △DEF.", _PARTS, lone="ABCDEF", givens=(0,)),
    Figure(_TWO_TRIANGLES, f"{_PARTS}; {_RIGHT_ANGLES}", lone="ABCDEF", givens=(3,)),
    *[
        Figure(
            "In △ABC and △DEF, ∠ABC = 90° and ∠DEF = 90°.|"
            "△ABC and △DEF are right triangles with right angles at B and E.|"
            "AB ⊥ BC and DE ⊥ EF.|∠ABC and ∠DEF are right angles.",
            _PARTS,
            lone="ABCDEF",
            givens=(2,),
        )
    ]
    * 3,
    Figure(
        _TWO_TRIANGLES,
        "AB = 5 & DE = 5; BC = 7 & EF = 7; AC = 8 & DF = 8; ∠BAC = 60° & ∠EDF = 60°; ∠ACB = 38° & ∠DFE = 38°;"
        "∠ABC = 82° & ∠DEF = 82°; △ABC ≅ △DEF; △ABC ~ △DEF; AC ≅ DF",
        lone="ABCDEF",
        givens=(2, 3, 3),
    ),
    Figure(
        _TWO_TRIANGLES,
        f"∠BAC ≅ ∠EDF; ∠ABC ≅ ∠DEF; ∠ACB ≅ ∠DFE; △ABC ~ △DEF; {_PROPORTIONS}",
        lone="ABCDEF",
        sums=("triangle angle sum",),
        givens=(1, 2, 2, 2),
    ),
    *[Figure("||In quadrilateral ABCD,|In kite ABCD,", _KITE, "AC", "BD")] * 2,
    Figure("AB ⊥ BC and AD ⊥ DC.|∠ABC and ∠ADC are right angles.", _KITE, "AC", "BD", givens=(1,)),
    Figure("", f"AB ≅ CD; AD ≅ BC; {_HALVES}", "AC", "BD", givens=(2,)),
    Figure("AB ⊥ BC and AD ⊥ DC.|∠ABC = 90° and ∠CDA = 90°.", f"AB ≅ CD; AD ≅ BC; {_HALVES}", "AC", givens=(1,)),
    *[
        Figure(
            "In quadrilateral ABCD,|ABCD is a quadrilateral.",
            f"{_SIDES}; {_HALVES}; ABCD is a parallelogram",
            f"AC {_OTHER_HALVES}",
            "BD",
            givens=(2,),
        )
    ]
    * 2,
    Figure(
        "ABCD is a parallelogram.|Let ABCD be a parallelogram.|ABCD is a rhombus.",
        f"AB ≅ CD; AD ≅ BC; {_HALVES}; ∠BAD ≅ ∠BCD; △ABD ≅ △CDB; ∠ABC + ∠BCD = 180°; ∠BAD + ∠ABC = 180°",
        f"AC {_OTHER_HALVES}",
        "ABCD",
        ("same-side interior angles",),
        (0,),
    ),
    Figure(
        "ABCD is a rectangle.|ABCD is a square.",
        "AC ≅ BD; △ABC ≅ △BAD; ∠BAC ≅ ∠ABD; AD ≅ BC",
        "AB ∠ABC ∠BAD",
        givens=(0,),
    ),
    Figure("ABCD is a rhombus.|ABCD is a square.", f"{_KITE}; ∠BAC ≅ ∠BCA", "AC", "BD", givens=(0,)),
    Figure(
        "ABCD is a parallelogram whose diagonals meet at E.|In parallelogram ABCD, AC and BD intersect at E.",
        _CROSSING,
        givens=(0,),
    ),
    *[Figure("In △ABC, D is on BC.|D lies on side BC of △ABC.", _CEVIAN, "AD", "BC", ("linear pair",), (2,))] * 2,
    Figure("In △ABC,|", _CEVIAN, "AD", "BC", ("linear pair",), (2,)),
    Figure("In △ABC, AB ≅ AC.|△ABC is isosceles with AB ≅ AC.", _CEVIAN, "AD", "BC", ("linear pair",), (1,)),
    Figure("AD is the perpendicular bisector of BC at D.", _CEVIAN, "AD", "BC", givens=(0,)),
    *[Figure(_MEET, _CROSSING, lone="ABCD", givens=(0, 2, 2, 2))] * 2,
    Figure("E is the midpoint of AC and BD.|AC and BD bisect each other at E.", _CROSSING, lone="ABCD", givens=(0,)),
    Figure(_MEET, "AB ∥ CD; ∠BAE ≅ ∠DCE; △ABE ~ △CDE; AE / CE = BE / DE", "∠AEB ∠CED ∠ABE ∠CDE", "ABCD", givens=(1,)),
    Figure(
        _MEET,
        "∠AEB ≅ ∠CED; ∠AED ≅ ∠BEC; ∠AEB + ∠BEC = 180°; ∠AEB = 90°; AC ⊥ BD; ∠AEB ≅ ∠BEC",
        sums=("linear pair",),
        givens=(0, 1),
    ),
    *[
        Figure(
            "In △ABC,|In △ABC,|",
            "AB ≅ AC; ∠ABC ≅ ∠ACB; △ABC is isosceles; AB ≅ BC; ∠BAC ≅ ∠ACB; AC ≅ BC; △ABC is equilateral",
            lone="ABC",
            givens=(1, 1, 1, 2),
        )
    ]
    * 2,
    Figure(
        "In △ABC,",
        "∠ABC = 90°|∠ABC is a right angle; AB ⊥ BC; ∠BAC + ∠ACB = 90°|∠BAC and ∠ACB are complementary",
        lone="ABC",
        sums=("acute angles of a right triangle", "triangle angle sum"),
        givens=(1,),
    ),
    Figure(
        _ON_TWO_SIDES,
        "DE ∥ BC; ∠ADE ≅ ∠ABC; ∠AED ≅ ∠ACB; △ADE ~ △ABC; AD / AB = AE / AC; AB ≅ AC; AD ≅ AE; ∠ADE ≅ ∠AED",
        "∠BAC",
        "ABC",
        givens=(1, 1, 2),
    ),
    Figure(
        _ON_TWO_SIDES,
        "AB ≅ AC; AD ≅ AE; BE ≅ CD; ∠ABE ≅ ∠ACD; ∠AEB ≅ ∠ADC; △ABE ≅ △ACD; BD ≅ CE; △DBC ≅ △ECB",
        "∠BAC BC ∠ABC ∠ACB",
        "A",
        givens=(2,),
    ),
    Figure(
        "In △ABC, D and E are on BC, and D is between B and E.",
        "AB ≅ AC; BD ≅ CE; AD ≅ AE; △ABD ≅ △ACE; ∠BAD ≅ ∠CAE; ∠ABD ≅ ∠ACE",
        lone="BC",
        givens=(2,),
    ),
    Figure("", "AC ≅ BD; AD ≅ BC; ∠BAC ≅ ∠ABD; ∠ABC ≅ ∠BAD; ∠ACB ≅ ∠BDA; △ABC ≅ △BAD", "AB", "CD", givens=(2,)),
    Figure(
        "O is the center of a circle, and A, B, C and D are on the circle.",
        "AB ≅ CD; ∠AOB ≅ ∠COD; △AOB ≅ △COD; ∠OAB ≅ ∠OBA",
        givens=(0, 1, 1),
    ),
    Figure(
        "EF meets AB at G and CD at H. G is between E and H, and H is between G and F. "
        "A and C are on the same side of EF.",
        "AB ∥ CD; ∠AGH ≅ ∠DHG; ∠EGB ≅ ∠GHD; ∠EGA ≅ ∠FHD; ∠BGH + ∠DHG = 180°|∠BGH and ∠DHG are supplementary",
        sums=("same-side interior angles",),
        givens=(1,),
    ),
    Figure("", "AB ∥ CD; CD ∥ EF; AB ∥ EF; AB ⊥ GH; CD ⊥ GH", givens=(2,)),
    *[Figure("", "AB ≅ CD; CD ≅ EF; AB ≅ EF; EF ≅ GH; AB ≅ GH")] * 2,
    Figure("", "∠ABC ≅ ∠DEF; ∠DEF ≅ ∠GHJ; ∠ABC ≅ ∠GHJ; ∠ABC = 40°; ∠GHJ = 40°", lone="BEH", givens=(2,)),
    Figure("", "△ABC ≅ △DEF; △DEF ≅ △GHJ; △ABC ≅ △GHJ; AB ≅ GH", "DE", givens=(2,)),
    Figure("", "∠1 ≅ ∠2|∠1 and ∠2 are vertical angles; ∠2 ≅ ∠3; ∠1 ≅ ∠3; ∠3 ≅ ∠4; ∠1 ≅ ∠4"),
    Figure(
        "",
        "∠1 and ∠2 are supplementary|∠1 + ∠2 = 180°|∠1 and ∠2 form a linear pair; ∠3 and ∠2 are supplementary; ∠1 ≅ ∠3",
        givens=(2,),
    ),
    Figure("", "∠A and ∠B are complementary|∠A + ∠B = 90°; ∠C is complementary to ∠B; ∠A ≅ ∠C", givens=(2,)),
    Figure("", f"{_RIGHT_ANGLES}; ∠ABC ≅ ∠DEF", lone="BE", givens=(1,)),
    Figure("", "B is the midpoint of AC; AB ≅ BC; BC ≅ CD; AB ≅ CD; C is the midpoint of BD", givens=(1, 2, 2)),
    Figure("", "BD bisects ∠ABC|ray BD bisects ∠ABC; ∠ABD ≅ ∠DBC; ∠DBC ≅ ∠EFG; ∠ABD ≅ ∠EFG", givens=(1, 2)),
    Figure(
        "A, B, C and D lie on a line in that order.|B is between A and C, and C is between B and D.",
        "AB ≅ CD; AC ≅ BD; AB + BC = AC",
        "AD",
        sums=("segment addition",),
        givens=(1,),
    ),
)
