# Angles of triangles and polygons, and pairs of angles. Model-written.
- formula: 180 - w - p
  wordings: |
    if a triangle has angles of {p}° and {w}°, how many degrees is <third>?
    in △ABC the angle at A is {w}° and the angle at B is {p}°. <ang> the angle at C
    a triangle's two known angles are {w}° and {p}°. <find> the unknown angle
    <in> △ABC, «∠A = {p}°; ∠B = {w}°». ∠C = ?
    <in> △ABC, «∠A = {w}°; ∠B = {p}°». <ang> ∠C
    <in> △ABC, «∠A = {p}°; ∠B = {w}°»[.|,] <ang> ∠C
    △ABC has «∠B = {w}°; ∠C = {p}°». <ang> ∠A
    <ang> ∠C in △ABC if «∠A = {w}°; ∠B = {p}°»
    <in> △ABC, «A = {p}°; B = {w}°». <find> [C|∠C|<third>]
    if «∠A = {w}°; ∠C = {p}°» in △ABC, [<ang> ∠B|then ∠B = ?|then ∠B is]
    two angles of a triangle [are|measure] {p}° and {w}°. <ang> <third>
    two [|interior |of the ]angles in a triangle are {w}° and {p}°[.|,] <ang> <third>
    a triangle has angles <of> {w}° and {p}°. <ang> <third>
    <find> the [third|missing] angle of a triangle [with angles|whose other two angles are|if two are] {p}° and {w}°
    the angles of a triangle are {p}°, {w}° and x[°|]. <find> [x|the value of x]
    triangle [|with ]angles {w}° and {p}°, [third angle|missing angle|other angle]?
    one angle of a triangle is {w}° and [another|a second angle|the second] is {p}°. <ang> <third>
    i measured two corners of a triangular [plot|shelf|sail] and got {p}° and {w}°. what should the third corner be?
    in a triangle «the first angle is {w}°; the second angle is {p}°». how large is the third?
    in △ABC, AB = {a}~, «∠A = {p}°; ∠B = {w}°». <ang> ∠C
    a triangle has a {p}° angle and a {w}° angle. <ang> <third>
- formula: 90 - p
  wordings: |
    a <rt> has one angle of {p}° [besides|apart from] the right angle. <ang> <third>
    ∠A is the complement of ∠B, and ∠B = {p}°. <ang> ∠A
    if two angles are complementary and one of them measures {p}°, what does the other measure?
    OA ⊥ OB and ray OC lies between them. ∠AOC = {p}°. <ang> ∠COB
    <rtABC> ∠A = {p}°. <ang> ∠B
    <in> △ABC, «∠C = 90°; ∠B = {p}°». <ang> ∠A
    one [acute |acute |]angle of a <rt> <is> {p}°. <ang> [the other acute angle|<other>|<third>]
    a <rt> has [an acute|an|one] angle of {p}°. <ang> [the other acute angle|<third>]
    in a <rt>, one of the acute angles is {p}°[.|,] <ang> <other>
    <find> the [missing|other acute|third] angle of a <rt> with a {p}° angle
    a ladder makes a {p}° angle with the ground. what angle does it make with the wall?
    <find> the complement of [|an angle of ]{p}°
    <find> the complement of a {p}° angle
    complement of {p}°
    two angles are complementary. [one|one of them|one angle|the first] <is> {p}°. <ang> <other>
    two angles are complementary and one <is> {p}°[.|,] <ang> <other>
    ∠A and ∠B are complementary[| angles][.|,] [if |]∠A = {p}°, <ang> ∠B
    ∠1 and ∠2 are complementary. ∠1 = {p}°. <ang> ∠2
    an angle <is> {p}°. <ang> its [complement|complementary angle]
    [what|which] angle is complementary to {p}°?
    if ∠A = {p}°, <find> the complement of ∠A
    one of two complementary angles is {p}°. <ang> <other>
    a right angle is [split|divided] into two angles. one is {p}°. <ang> <other>
    two angles [add up to|sum to|make] [90°|a right angle] and one is {p}°. <ang> <other>
    the complement of an angle is {p}°. <find> the angle
    AB is a diameter of [a circle|circle O] and C is [a point |]on the circle. [if |]∠CAB = {p}°, <ang> ∠ABC
    △ABC is inscribed in a circle with diameter AB. ∠A = {p}°. <ang> ∠B
    PA is tangent to circle O at A[.|,] ∠APO = {p}°. <ang> ∠AOP
    PA is [|a ]tangent at A to a circle with <center> O. if ∠AOP = {p}°, <ang> ∠OPA
    in △ABC, AD ⊥ BC at D and ∠B = {p}°. <ang> ∠BAD
- formula: 180 - w
  wordings: |
    if two angles are supplementary and one of them measures {w}°, what does the other measure?
    ∠A is [supplementary to|the supplement of] ∠B, and ∠B = {w}°. <ang> ∠A
    a ray stands on a straight line and makes an angle of {w}° on one side. <ang> the angle on the other side
    an angle of {w}° and angle x [form|make] a straight line. <find> x
    <cut>. <ang> the angle that is <cointerior> with a {w}° angle
    <find> the supplement of [|an angle of ]{w}°
    <find> the supplement of a {w}° angle
    supplement of {w}°
    two angles are supplementary. [one|one of them|one angle|the first] <is> {w}°. <ang> <other>
    two angles are supplementary and one <is> {w}°[.|,] <ang> <other>
    ∠A and ∠B are supplementary[| angles][.|,] [if |]∠A = {w}°, <ang> ∠B
    ∠1 and ∠2 [are supplementary|form a linear pair]. ∠1 = {w}°. <ang> ∠2
    an angle <is> {w}°. <ang> its [supplement|supplementary angle]
    [what|which] angle is supplementary to {w}°?
    if ∠A = {w}°, <find> the supplement of ∠A
    the supplement of an angle is {w}°. <find> the angle
    two angles form a [linear pair|straight line|straight angle][.|,] one <is> {w}°. <ang> <other>
    two [|adjacent ]angles [lie|are|sit] on a straight line. [one|one of them] is {w}°. <ang> <other>
    angles on a straight line[:| are] {w}° and x. <find> x
    one angle [of|in] a linear pair is {w}°. <ang> <other>
    ∠ABD and ∠DBC form a linear pair. ∠ABD = {w}°. <ang> ∠DBC
    [AOB is a straight line|O lies on line AB|points A, O and B are collinear] and ∠AOC = {w}°. <ang> ∠COB
    lines AB and CD [intersect|cross|meet] at O. ∠AOC = {w}°. <ang> [∠AOD|∠BOC]
    two [|straight ]lines [intersect|cross]. one angle is {w}°. <ang> [the adjacent angle|an angle next to it|the angle adjacent to it]
    <cut>. one [|interior ]angle <is> {w}°. <ang> [the|its] <cointerior> angle
    <cut>. one of two <cointerior> angles is {w}°. <ang> <other>
    <cut>. ∠1 and ∠2 are <cointerior> angles and ∠1 = {w}°. <ang> ∠2
    <cointerior> angles between parallel lines: one is {w}°, <ang> <other>
    <cut>. an interior angle is {w}°. <ang> the interior angle on the same side of the transversal
    AB ∥ CD and ∠ABC and ∠BCD are <cointerior> angles. if ∠ABC = {w}°, <ang> ∠BCD
    in [<para>|<para>|rhombus] ABCD, ∠A = {w}°. <ang> [∠B|∠D]
    ABCD is a [<para>|rhombus] [with|and] ∠B = {w}°. <ang> [∠C|∠A]
    one angle of a [<para>|rhombus] is {w}°. <ang> [the adjacent|an adjacent|a consecutive|the next] angle
    a <para> has an angle of {w}°. <ang> the angle next to it
    in <trap> ABCD, «AB ∥ CD; ∠A = {w}°». <ang> ∠D
    in <trap> ABCD with AD ∥ BC, ∠B = {w}°. <ang> ∠A
    ABCD is a cyclic quadrilateral[.|,| with| and] ∠A = {w}°. <ang> ∠C
    quadrilateral ABCD is inscribed in [a circle|circle O]. [if |]∠B = {w}°, <ang> ∠D
    one angle of a cyclic quadrilateral is {w}°. <ang> the opposite angle
    a quadrilateral is inscribed in a circle and one angle <is> {w}°. <ang> the angle opposite it
    in cyclic quadrilateral ABCD, ∠ABC = {w}°. <ang> ∠ADC
    an interior angle of a [triangle|polygon] is {w}°. <ang> [the|the adjacent|its] exterior angle
    an exterior angle of a triangle is {w}°. <ang> the [adjacent interior angle|interior angle next to it]
    in △ABC, ∠C = {w}°. <ang> the exterior angle at C
    PA and PB are [tangent|tangents] to circle O at A and B. ∠APB = {w}°. <ang> ∠AOB
    tangents PA and PB touch a circle with <center> O. if ∠AOB = {w}°, <ang> ∠APB
    two tangents to a circle meet at an angle of {w}°. <ang> the [central angle|angle] between the radii to the points of contact
- formula: equal(w)
  wordings: |
    two [roads|lines] cross and one of the four angles is {w}°. <ang> the angle directly opposite
    if two angles are [vertical|vertically opposite] and one measures {w}°, what does the other measure?
    <cut>. <ang> the angle that [corresponds|is alternate] to a {w}° angle
    two [|straight ]lines [intersect|cross][.|,] one angle <is> {w}°. <ang> the <vertical> angle
    two lines intersect [forming|and make] an angle of {w}°. <ang> the angle [vertically opposite|opposite|vertical to] it
    ∠1 and ∠[2|3] are [vertical|vertically opposite] angles. ∠1 = {w}°. <ang> <other>
    ∠A and ∠B are [vertical|vertically opposite] angles. [if |]∠A = {w}°, <ang> ∠B
    one of two vertical angles is {w}°. <ang> <other>
    <find> the angle vertically opposite [to |]a {w}° angle
    lines AB and CD [intersect|cross|meet] at O. ∠AOC = {w}°. <ang> ∠BOD
    <cut>. one angle <is> {w}°. <ang> [the|its] <equalpair> angle
    <cut>. one <equalpair> angle is {w}°. <ang> <other>
    <cut>. ∠1 and ∠2 are <equalpair> angles and ∠1 = {w}°. <ang> ∠2
    <equalpair> angles on parallel lines: one is {w}°, <ang> <other>
    <cut>, making an angle of {w}°. <ang> the <equalpair> angle
    AB ∥ CD. ∠ABC and ∠BCD are alternate angles and ∠ABC = {w}°. <ang> ∠BCD
    in [<para>|<para>|rhombus] ABCD, ∠A = {w}°. <ang> ∠C
    ABCD is a <para> [with|and] ∠B = {w}°. <ang> ∠D
    one angle of a [<para>|rhombus] is {w}°. <ang> the opposite angle
    [<sim>|△ABC ≅ △DEF.] ∠A = {w}°. <ang> ∠D
    [<sim>|△ABC is congruent to △DEF.] «∠B = {w}°; ∠C = {p}°». <ang> ∠E
    a central angle <is> {w}°. <find> the measure of [its|the] intercepted arc
    in circle O, [central |]∠AOB = {w}°. <find> the measure of [|minor ]arc AB
    an arc of a circle measures {w}°. <ang> its central angle
    A, B, C and D lie on a circle, with C and D on the same side of AB. ∠ACB = {w}°. <ang> ∠ADB
    two inscribed angles [intercept|subtend|stand on] the same arc. one is {w}°. <ang> <other>
- formula: equal(p)
  wordings: |
    <in> △ABC, «AB = AC; ∠B = {p}°». <ang> ∠C
    △ABC is isosceles with AB = AC. [if |]∠C = {p}°, <ang> ∠B
    one base angle of an <iso> is {p}°. <ang> the other base angle
    the angle between a tangent and a chord is {p}°. <ang> the [inscribed |]angle in the alternate segment
    in △ABC, DE ∥ BC with D on AB and E on AC. ∠ADE = {p}°. <ang> ∠ABC
- formula: half(180 - w)
  wordings: |
    if the vertex angle of an <iso> is {w}°, what does each base angle measure?
    an <iso> has its equal sides meeting at {w}°. <ang> each of the other angles
    <in> △ABC, «AB = AC; ∠A = {w}°». <ang> [∠B|∠C]
    △ABC is isosceles with AB = AC[.|,| and] ∠A = {w}°. <ang> [∠B|∠C]
    in isosceles △ABC, «AB = AC; ∠BAC = {w}°». <ang> ∠ABC
    <ang> ∠B in △ABC if «AB = AC; ∠A = {w}°»
    the [vertex|apex|top] angle of an <iso> <is> {w}°. <ang> [each|a|one] base angle
    an <iso> has [a vertex|an apex|a top] angle of {w}°. [<ang> each base angle|what are the base angles|<ang> each of the other two angles]
    <find> the base angles of an <iso> [with|whose] [vertex|apex] angle {w}°
    in an <iso> the angle between the [two |]equal sides is {w}°. <ang> [each base angle|one of the equal angles]
    isosceles, [apex|vertex angle] {w}°, base angle?
    isosceles △ABC has base BC and ∠A = {w}°. <ang> ∠C
    a triangle has two equal angles and the third is {w}°. <ang> each of the equal angles
    in △ABC, «∠B = ∠C; ∠A = {w}°». <ang> ∠B
    A and B lie on a circle with <center> O and ∠AOB = {w}°. <ang> ∠OAB
    PA and PB are tangent to a circle at A and B. ∠APB = {w}°. <ang> ∠PAB
- formula: half(180 - o)
  wordings: |
    one angle of an <iso> is {o}°. <ang> [each of the other two angles|each base angle]
    an <iso> has an obtuse angle of {o}°. <ang> each of the other angles
- formula: 180 - double(p)
  wordings: |
    if each of the equal angles of an <iso> is {p}°, <ang> <third>
    isosceles △ABC has base BC and ∠B = {p}°. <ang> ∠A
    <in> △ABC, «AB = AC; ∠B = {p}°». <ang> ∠A
    △ABC is isosceles with AB = AC[.|,| and] ∠C = {p}°. <ang> ∠A
    in isosceles △ABC, «AB = AC; ∠ABC = {p}°». <ang> ∠BAC
    <ang> ∠A in △ABC if «AB = AC; ∠C = {p}°»
    [a|each|one] base angle of an <iso> <is> {p}°. <ang> the [vertex|apex|top] angle
    an <iso> has [base angles|a base angle|two equal angles] of {p}°[| each]. <ang> the [vertex|apex|third] angle
    the base angles of an <iso> are [|each |both ]{p}°. <ang> [the vertex angle|<third>]
    <find> the [vertex|apex] angle of an <iso> [with|whose] base angles {p}°
    isosceles, base angle {p}°, [apex|top angle|vertex angle]?
    two angles of a triangle are [both|each] {p}°. <ang> <third>
    in △ABC, ∠A = ∠B = {p}°. <ang> ∠C
    A and B lie on a circle with <center> O and ∠OAB = {p}°. <ang> ∠AOB
- formula: p + q
  wordings: |
    an exterior angle of a triangle has remote interior angles of {p}° and {q}°. <ang> [it|the exterior angle]
    ∠ACD is an exterior angle of △ABC. «∠A = {p}°; ∠B = {q}°». <ang> ∠ACD
    <in> △ABC, «∠A = {p}°; ∠B = {q}°». <ang> the exterior angle at [|vertex ]C
    in △ABC, [|side ]BC is [extended|produced] to D. «∠A = {p}°; ∠B = {q}°». <ang> ∠ACD
    the two [remote|opposite|non-adjacent] interior angles of a triangle are {p}° and {q}°. <ang> the exterior angle
    two [|interior ]angles of a triangle are {p}° and {q}°. <ang> the exterior angle at the third [vertex|corner]
    <find> the exterior angle of a triangle whose [remote|opposite] interior angles are {p}° and {q}°
    a triangle has angles of {p}° and {q}°. <ang> the exterior angle [opposite them|of the third angle]
    [ray OB|point B] [lies|is] inside ∠AOC. «∠AOB = {p}°; ∠BOC = {q}°». <ang> ∠AOC
    ∠ABD and ∠DBC are adjacent[| angles]. «∠ABD = {p}°; ∠DBC = {q}°». <ang> ∠ABC
    two adjacent angles measure {p}° and {q}°. <ang> the [whole angle|angle that they make together]
- formula: o - p
  wordings: |
    an exterior angle of a triangle <is> {o}°[.|,| and] one [remote|opposite|non-adjacent] interior angle is {p}°. <ang> [<other>|the other remote interior angle|the other opposite interior angle]
    a triangle has «an exterior angle of {o}°; one opposite interior angle of {p}°». <ang> the other opposite interior angle
    <in> △ABC, «the exterior angle at C is {o}°; ∠A = {p}°». <ang> ∠B
    in △ABC, BC is [extended|produced] to D. «∠ACD = {o}°; ∠B = {p}°». <ang> ∠A
    one of the remote interior angles is {p}° and the exterior angle is {o}°. <ang> <other>
    [ray OB|point B] [lies|is] inside ∠AOC. «∠AOC = {o}°; ∠AOB = {p}°». <ang> ∠BOC
    an angle of {o}° is [split|divided] into two parts. one is {p}°. <ang> <other>
    two angles add up to {o}°. one is {p}°. <ang> <other>
- formula: 360 - w - y - z
  wordings: |
    if three of the four angles in a quadrilateral are {w}°, {y}° and {z}°, how big is the other one?
    three angles of a quadrilateral [are|measure] {w}°, {y}°[,|] and {z}°. <ang> the [fourth|fourth|missing|remaining] angle
    a [quadrilateral|four-sided shape] has angles <of> {w}°, {y}° and {z}°. <ang> the [fourth|last|missing] [angle|one]
    in quadrilateral ABCD, «∠A = {w}°; ∠B = {y}°; ∠C = {z}°». <ang> ∠D
    ABCD is a quadrilateral with «∠A = {w}°; ∠C = {y}°; ∠D = {z}°». <ang> ∠B
    the angles of a quadrilateral are {w}°, {y}°, {z}° and x[°|]. <find> x
    <find> the [fourth|missing] angle of a quadrilateral with angles {w}°, {y}°, {z}°
    four angles [meet at|lie around] a point. three of them are {w}°, {y}° and {z}°. <ang> the fourth
    angles around a point are {w}°, {y}°, {z}° and x. <find> x
- formula: 360 - w - y - 90
  wordings: |
    a quadrilateral has a right angle and angles of {w}° and {y}°. <ang> the fourth angle
- formula: 360 - o - w
  wordings: |
    three angles [meet at|lie around|are around] a point. two [of them |]are {o}° and {w}°. <ang> <third>
    angles [around|at] a point[:| are] {w}°, {o}° and x. <find> x
    two exterior angles of a triangle are {o}° and {w}°. <ang> the third exterior angle
    two of the three angles around a point measure {w}° and {o}°. <ang> the remaining one
- formula: 180 - p - q
  wordings: |
    three angles [lie on|form|make] a straight line. two [of them |]are {p}° and {q}°. <ang> <third>
    angles on a straight line are {p}°, x and {q}°. <find> x
    <sim> «∠A = {p}°; ∠B = {q}°». <ang> ∠F
- formula: 360 - w
  wordings: |
    an angle is {w}°. <ang> the reflex angle
    <find> the reflex angle of {w}°
    a minor arc measures {w}°. <find> the measure of the major arc
    two angles make a full turn. one is {w}°. <ang> <other>
- formula: half(w)
  wordings: |
    [|ray ]BD bisects ∠ABC[.|,| and] ∠ABC = {w}°. <ang> [∠ABD|∠DBC]
    OC is the [|angle ]bisector of ∠AOB. if ∠AOB = {w}°, <ang> ∠AOC
    an angle of {w}° is bisected. <ang> each [half|part|of the two angles]
    a ray bisects a {w}° angle. <ang> each [new|smaller] angle
    in △ABC, AD bisects ∠BAC and ∠BAC = {w}°. <ang> ∠BAD
- formula: double(p)
  wordings: |
    [|ray ]BD bisects ∠ABC[.|,| and] ∠ABD = {p}°. <ang> ∠ABC
    OC is the [|angle ]bisector of ∠AOB. if ∠BOC = {p}°, <ang> ∠AOB
    an angle is bisected and each half is {p}°. <ang> the [whole|original] angle
- formula: half(180 - p - q)
  wordings: |
    in △ABC, «∠B = {p}°; ∠C = {q}°». AD bisects ∠BAC. <ang> ∠BAD
- formula: (n - 2) * 180
  wordings: |
    <find> the sum of the [interior |interior |]angles of a [polygon with {n} sides|{n}-sided polygon|{n}-gon]
    a [|convex |regular ]polygon has {n} sides. [<find> the sum of its interior angles|what do its angles add up to]
    [interior angle sum|angle sum|sum of angles] [of|for] a {n}-sided [polygon|shape]
- formula: (g - 2) * 180
  wordings: |
    <find> the sum of the [interior |interior |]angles [of|in] a [|regular |convex ]{g}
    what do the [interior |inside |]angles of a {g} add up to?
    [interior angle sum|angle sum|sum of interior angles] of a {g}
    how many degrees are there in [total in a|all the angles of a] {g}?
- formula: 180 - 360 / n
  wordings: |
    <ang> [each|one|an] [interior |interior |]angle of a regular [polygon with {n} sides|{n}-sided polygon|{n}-gon]
    a regular polygon has {n} sides. <ang> [each|one] interior angle
    interior angle of a regular {n}-gon
- formula: 180 - 360 / g
  wordings: |
    <ang> [each|one|an|the] [interior |interior |]angle [of|in] a regular {g}
    how many degrees are in each [interior angle|corner] of a regular {g}?
    regular {g}, [each |one |]interior angle?
    a [tile|sign|table] is a regular {g}[| with sides of {a}~]. <ang> each of its [interior |]angles
- formula: 360 / n
  wordings: |
    <ang> [each|one|an] exterior angle of a regular [polygon with {n} sides|{n}-sided polygon|{n}-gon]
    a regular polygon has {n} sides. <ang> [each|one] [exterior|exterior|central] angle
    a [pizza|circle|cake] is cut into {n} equal [slices|sectors|pieces]. <find> the [|central ]angle of each
- formula: 360 / g
  wordings: |
    <ang> [each|one|an|the] [exterior|exterior|central] angle of a regular {g}
    regular {g}, exterior angle?
    how many degrees are in each exterior angle of a regular {g}?
- formula: 360 / p
  numbers: {p: [10, 12, 15, 18, 20, 24, 30, 36, 40, 45, 60, 72]}
  wordings: |
    [each|an|one] exterior angle of a regular polygon <is> {p}°. how many sides [does it have|has it|are there]?
    a regular polygon has [an exterior angle|exterior angles] of {p}°. <find> the number of sides
    how many sides does a regular polygon have if each exterior angle is {p}°?
- formula: 360 / (180 - o)
  numbers: {o: [108, 120, 135, 140, 144, 150, 156, 160, 162]}
  wordings: |
    [each|an|one] interior angle of a regular polygon <is> {o}°. how many sides [does it have|has it|are there]?
    a regular polygon has [an interior angle|interior angles|angles] of {o}°. <find> the number of sides
    how many sides does a regular polygon have if each interior angle is {o}°?
- formula: o / 180 + 2
  numbers: {o: [540, 720, 900, 1080, 1260, 1440, 1800]}
  wordings: |
    the interior angles of a polygon [add up to|sum to|total] {o}°. how many sides does it have?
    the sum of the [interior |]angles of a polygon is {o}°. <find> the number of sides
    how many sides has a polygon with an angle sum of {o}°?
- formula: (g - 2) * 180 - o - w - y - z
  numbers: {g: [pentagon], w: 95..130, y: 85..125, z: 80..120}
  wordings: |
    four angles of a {g} are {o}°, {w}°, {y}° and {z}°. <ang> the [fifth|missing] angle
    a {g} has angles of {w}°, {o}°, {y}°, {z}° and x. <find> x
- formula: half(g * (g - 3))
  wordings: |
    how many diagonals does a {g} have?
    <find> the number of diagonals [of|in] a {g}
- formula: half(n * (n - 3))
  wordings: |
    how many diagonals [are there in|has] a polygon with {n} sides?
- formula: equal(360)
  wordings: |
    <find> the sum of the exterior angles of [a <poly>|any polygon|a triangle]
    what do the exterior angles of a <poly> add up to?
    <find> the sum of the [interior |]angles [of|in] a [quadrilateral|rectangle|<para>|<trap>]
- formula: equal(180)
  wordings: |
    <find> the sum of the [interior |]angles [of|in] a triangle
    what do [the angles of a triangle|two supplementary angles|angles on a straight line] add up to?
- formula: equal(60)
  wordings: |
    <ang> [each|one|an] [|interior ]angle [of|in] an <eq>[|| with side {a}~]
    △ABC is equilateral[|| with AB = {a}~]. <ang> ∠A
    in △ABC, AB = BC = CA. <ang> ∠B
- formula: half(90)
  wordings: |
    <ang> each [acute|base] angle of an isosceles <rt>
    <rtABC> AC = BC. <ang> ∠A
- formula: equal(90)
  wordings: |
    AB is a diameter of [a circle|circle O] and C is [a point |]on the circle. <ang> ∠ACB
    <ang> an angle inscribed in a semicircle
    <ang> the angle between a tangent and the radius at the point of contact
- formula: scale(180, i + j + k, k)
  wordings: |
    the angles of a triangle are in the ratio [|of ]{i}:{j}:{k}. <ang> the [largest|biggest] angle
    a triangle's angles are in a {i} : {j} : {k} ratio. <ang> the largest [one|angle]
    <find> the largest angle of a triangle whose angles are in the ratio {i}:{j}:{k}
- formula: scale(180, i + j + k, i)
  wordings: |
    the angles of a triangle are in the ratio [|of ]{i}:{j}:{k}. <ang> the smallest angle
    <find> the smallest angle of a triangle whose angles are in the ratio {i} : {j} : {k}
- formula: scale(180, i + k, k)
  wordings: |
    two supplementary angles are in the ratio {i}:{k}. <ang> the [larger|bigger] [angle|one]
- formula: scale(180, i + k, i)
  wordings: |
    two supplementary angles are in the ratio {i}:{k}. <ang> the smaller [angle|one]
- formula: scale(90, i + k, k)
  wordings: |
    [two complementary angles|the acute angles of a <rt>] are in the ratio {i}:{k}. <ang> the larger [angle|one]
- formula: scale(90, i + k, i)
  wordings: |
    [two complementary angles|the acute angles of a <rt>] are in the ratio {i}:{k}. <ang> the smaller [angle|one]
- formula: 180 / (t + 1)
  wordings: |
    two angles are supplementary[.|,| and] one is {t} the other. <ang> the smaller [angle|one]
    one of two supplementary angles is {t} [as large as |]the other. <ang> the smaller
- formula: 180 / (t + 1) * t
  wordings: |
    two angles are supplementary[.|,| and] one is {t} the other. <ang> the larger [angle|one]
    an angle is {t} its supplement. <find> the angle
- formula: 90 / (t + 1)
  wordings: |
    two angles are complementary[.|,| and] one is {t} the other. <ang> the smaller [angle|one]
    one acute angle of a <rt> is {t} the other. <ang> the smaller
- formula: 90 / (t + 1) * t
  wordings: |
    two angles are complementary[.|,| and] one is {t} the other. <ang> the larger [angle|one]
    an angle is {t} its complement. <find> the angle
- formula: half(180 + p)
  wordings: |
    an angle is {p}° more than its supplement. <find> the angle
    two supplementary angles differ by {p}°. <ang> the larger
- formula: half(90 + p)
  wordings: |
    an angle is {p}° more than its complement. <find> the angle
    two complementary angles differ by {p}°. <ang> the larger
- formula: half(180 - p)
  wordings: |
    an angle is {p}° less than its supplement. <find> the angle
- formula: half(90 - p)
  wordings: |
    an angle is {p}° less than its complement. <find> the angle
