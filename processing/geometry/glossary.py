"""The words of school geometry, each with the other ways in which people write it."""


def _entries(text: str) -> dict[str, list[str]]:
    """`radius radii; area` is two words, the first with one other spelling."""
    return {entry.split()[0]: entry.split() for entry in text.split(";")}


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# What a value may measure.
QUANTITIES = _entries("""
    radius radii radiuses spoke; diameter diameters; circumference circumferences; perimeter perimeters fencing;
    area areas; surface; volume volumes capacity; height heights altitude altitudes depth; width widths breadth;
    length lengths; base bases; side edge; sides edges; leg; legs catheti; hypotenuse hypothenuse hypoteneuse hyp;
    diagonal diagonally; diagonals; ladder ramp wire rope cable string slide plank escalator guy; shadow shadows;
    distance far apart; arc arcs; chord chords; midsegment midline median; slant; apothem; ratio ratios proportion;
    scale factor; angle angled; angles; complement; supplement; sin sine; cos cosine; tan; long; wide broad;
    high tall deep up above; across; away from; around round; sided gon; times; elevation depression
""")
QUALIFIERS = _entries("""
    exterior external outside outer; interior internal inside inner remote; central; center centre centered centred;
    inscribed; vertex apex top tip; acute; obtuse; reflex major; right; equal equals congruent identical same;
    other another second remaining missing unknown third fourth fifth last rest; each every per; one; two both pair;
    three; four; sum total add adds together altogether combined; difference; larger bigger longer greater big large;
    largest biggest longest greatest; smaller shorter small short little; smallest shortest least; more exceeds;
    less fewer; half halfway; quarter; opposite facing; adjacent next consecutive neighbouring neighboring beside;
    corresponding corresponds correspond matching; alternate alternating; cointerior co allied; vertical vertically;
    complementary; supplementary; linear; parallel; perpendicular; between included; lateral curved; many number;
    wall building tree pole tower flagpole house cliff mast lighthouse window; ground horizontal horizontally floor;
    foot bottom; north south; east west; corner corners; cover covers paint carpet tile tiles
""")
SHAPES = _entries("""
    triangle triangles triangular; isosceles isoceles; equilateral; square squares; rectangle rectangles rectangular;
    parallelogram; rhombus; trapezoid trapezium trapezoidal; kite; quadrilateral quadrilaterals; polygon polygons;
    regular; circle circles circular disc disk wheel pizza; semicircle semicircular semi; sector slice slices wedge;
    tangent tangents touches; cyclic; line lines collinear; transversal; midpoint midpoints mid; segment segments;
    similar enlarged enlargement dilated dilation scaled; bisects bisect bisector bisectors bisected;
    intersect intersects intersecting intersection cross crosses crossing meet meets; extended produced;
    cube cubes cubical; box cuboid prism; cylinder cylindrical; cone conical; sphere spherical ball; hemisphere;
    pyramid; centroid; secant secants; point
""")
TERMS = QUANTITIES | QUALIFIERS | SHAPES
_GRAMMAR = _entries("""
    find what whats how calculate compute determine evaluate estimate solve work state obtain;
    with whose has have having had where when if given that which knowing; pi
""")
SPELLINGS = {other: word for word, others in (TERMS | _GRAMMAR).items() for other in others}
LETTERS = {"r": "radius", "d": "diameter", "h": "height", "l": "length", "w": "width", "s": "side"}
CAPITALS = {"A": "area", "C": "circumference", "P": "perimeter", "V": "volume"}  # Where no figure has named points.

# They say nothing about the figure.
FILLERS = _words("""
    a an the of as shown in it its it's is are was were be been being known measure measures measuring measured size
    value respectively i my me we our you your he she his her they their them this these those there please thanks
    thank hi hello hey help homework question problem can could would will do does did so also just out know got get
    suppose let consider assume now ok okay quick stuck need needs needed want wants tell 's ’s ' ’ - ! " exactly
    about approximately certain some lies lie located called labelled labeled marked diagram such must should much
""")
LENGTH_UNITS = _words("""
    mm cm dm m km in inch inches ft foot feet yd yard yards mi mile miles unit units meter meters metre metres
    centimeter centimeters centimetre centimetres millimeter millimeters millimetre millimetres kilometer kilometers
    kilometre kilometres
""")
UNITS = dict.fromkeys(LENGTH_UNITS, "linear") | dict.fromkeys(("degrees", "degree", "deg"), "degrees")
UNITS |= {"square": "square", "sq": "square", "squared": "square", "cubic": "cubic", "cubed": "cubic"}

POLYGON_SIDES = {"pentagon": 5, "hexagon": 6, "heptagon": 7, "octagon": 8, "nonagon": 9, "decagon": 10, "dodecagon": 12}
_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: value for value, word in enumerate([*_SMALL.split(), "eighteen", "nineteen"], 1)}
NUMBER_WORDS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
MULTIPLES = {"twice": 2, "double": 2, "triple": 3, "thrice": 3}
