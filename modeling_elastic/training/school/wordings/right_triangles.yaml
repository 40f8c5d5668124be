# Pythagoras and trigonometry. Model-written.
- formula: hyp(a, b)
  wordings: |
    if the legs of a <rt> are {a}~ and {b}~, how long is the hypotenuse?
    how long is the hypotenuse when the other two sides are {a}~ and {b}~?
    a <rt> has sides <of> {a}~ and {b}~[| at the right angle]. <len> <its> hypotenuse
    <rt> ABC has legs AC = {a}~ and BC = {b}~. <len> AB
    a path cuts diagonally across a rectangular <flat> {a}~ by {b}~. how long is the path?
    <in> △ABC, «∠A = 90°; AB = {a}~; AC = {b}~». BC = ?
    <rtABC> «AC = {a}~; BC = {b}~». <len> AB
    <rtABC> «BC = {a}~; CA = {b}~». <len> [the hypotenuse|the hypotenuse AB|AB]
    <in> △ABC, «∠C = 90°; AC = {a}~; BC = {b}~». <len> AB
    <in> △ABC, «∠B = 90°; AB = {a}~; BC = {b}~»[.|,] [<len> AC|then AC = ?]
    <len> AB in △ABC if «<C90>; AC = {a}~; BC = {b}~»
    a <rt> has legs [of |of length |measuring |]{a}~ and {b}~. <len> <its> hypotenuse
    the [legs|two legs|two shorter sides|perpendicular sides] of a <rt> [are|measure] {a}~ and {b}~[| long]. <len> the [hypotenuse|hypotenuse|longest side|third side]
    <find> the hypotenuse of a <rt> [with legs|with sides|whose legs are|with shorter sides] {a}~ and {b}~
    [<rt>, |]legs {a} and {b}, [|<find> the ]hypotenuse
    hypotenuse [of|for|if the legs are] {a} and {b}
    in a <rt>, «one leg is {a}~; another leg is {b}~». <len> the hypotenuse
    a <rt> has «a base of {a}~; a height of {b}~». <len> the hypotenuse
    [pythagoras:|use the pythagorean theorem:|in a <rt>,] a = {a}, b = {b}[.|,] <find> [c|the hypotenuse|the hypotenuse c]
    the sides that meet at the right angle of a triangle are {a}~ and {b}~. <len> the third side
    a <rect> is {a}~ by {b}~. <len> <its> diagonal
    a <rect> is «{a}~ long; {b}~ wide». <len> <its> diagonal
    <find> the [|length of the ]diagonal of a <rect> [with sides|that measures] {a}~ [and|by] {b}~
    a rectangle has «length {a}~; width {b}~». <len> <its> diagonal
    diagonal of a {a} [by|x] {b} rectangle
    in rectangle ABCD, «AB = {a}~; BC = {b}~». <len> [|diagonal |the diagonal ][AC|BD]
    a [tv|monitor|door|gate] is «{a}~ wide; {b}~ high». how far is it from corner to corner?
    [i|you|a hiker|a ship|a man] [walk|goes|travels|went] {a} [km|miles|m] [north|south] and then {b} [east|west]. how far from the start is that[| in a straight line]?
    a [girl|boat|cyclist] goes {a}~ [|due ]east, then {b}~ [|due ]north. <find> the [straight-line |]distance from the starting point
    a ladder reaches {a}~ up a wall and its [foot|base] is {b}~ from the wall. how long is the ladder?
    the [foot|bottom] of a ladder is {b}~ [|away ]from a wall and the top is {a}~ above the ground. <len> the ladder
    a [wire|cable|rope] runs from the top of a {a}~ pole to a point on the ground {b}~ from its base. how long is the [wire|cable]?
    a ramp rises {a}~ over a horizontal distance of {b}~. how long is the ramp?
    a cone has «radius {a}~; height {b}~». <find> <its> slant height
    PA is tangent to circle O at A. «OA = {a}~; PA = {b}~». <len> OP
    a tangent of length {a}~ is drawn from a point to a circle of radius {b}~. how far is the point from the <center>?
- formula: leg(c, a)
  wordings: |
    if the hypotenuse is {c}~ and one leg is {a}~, how long is the other leg?
    a <rt> with a {c}~ hypotenuse has one side of {a}~. <len> <leg2>
    the base of a {c}~ ladder is placed {a}~ from a [wall|house]. how far up the wall is the top?
    a ladder leans against a wall. «the ladder is {c}~ long; its base is {a}~ from the wall». how high up is the top?
    <in> △ABC, «∠A = 90°; BC = {c}~; AC = {a}~». AB = ?
    <rtABC> «AB = {c}~; AC = {a}~». <len> BC
    <rtABC> «BC = {a}~; AB = {c}~». <len> AC
    <in> △ABC, «∠C = 90°; AB = {c}~; BC = {a}~». <len> AC
    <in> △ABC, «∠B = 90°; AB = {a}~; AC = {c}~»[.|,] [<len> BC|then BC = ?]
    <len> BC in △ABC if «<C90>; AC = {a}~; AB = {c}~»
    in right △ABC, «the hypotenuse AB = {c}~; AC = {a}~». <len> BC
    a <rt> has «[a |]hypotenuse <of> {c}~; [one|a] [leg|side] <of> {a}~». <len> <leg2>
    the hypotenuse of a <rt> is {c}~[| long] and one [leg|side|of the legs] is {a}~. <len> <leg2>
    one [leg|side] of a <rt> is {a}~ and the hypotenuse is {c}~. <len> <leg2>
    in a <rt>, «the hypotenuse <is> {c}~; one leg <is> {a}~». <len> <leg2>
    <find> the [missing|other] [leg|side] of a <rt> with «hypotenuse {c}~; [leg|one side] {a}~»
    «hypotenuse {c}; [leg|one leg|one side] {a}», [other leg|missing side]?
    [pythagoras:|in a <rt>,] a = {a}, [|hypotenuse ]c = {c}[.|,] <find> b
    the longest side of a <rt> is {c}~ and the shortest is {a}~. <len> the third side
    a <rt> has «hypotenuse {c}~; base {a}~». <find> <its> height
    a {c}~ ladder leans against a wall[.| and|,] its [foot|base] is {a}~ from the wall. how [high|far] up [the wall |]does it reach?
    a ladder {c}~ long [rests|leans|is placed] against a [wall|building] with its [foot|bottom] {a}~ [away|from the wall]. how high does it [reach|go]?
    a {c}~ ladder reaches [a window |]{a}~ [up a wall|above the ground]. how far is [its foot|the base of the ladder|the bottom] from the wall?
    a ladder is {c}~ long and touches a wall at a height of {a}~. <find> the distance from the wall to its foot
    a {c}~ [wire|cable] is tied from the top of a pole to the ground {a}~ from its base. how tall is the pole?
    a kite is on a {c}~ string, right above a spot {a}~ away. how high is it?
    a <rect> has «a diagonal of {c}~; a [width|side] of {a}~». <find> [<its> length|the other side]
    the diagonal of a rectangle is {c}~ and its length is {a}~. [<find> <its> width|how wide is it]
    in rectangle ABCD, «AC = {c}~; AB = {a}~». <len> BC
    PA is tangent to [circle O|a circle with <center> O] at A. «OP = {c}~; OA = {a}~». <len> PA
    a point is {c}~ from the <center> of a circle of radius {a}~. <len> the tangent from the point
    a circle has radius {a}~. <len> a tangent drawn from a point {c}~ from the <center>
    a tangent from a point {c}~ away from the <center> of a circle is {a}~ long. <find> the radius
    a cone has «slant height {c}~; radius {a}~». <find> <its> height
- formula: half(a * leg(c, a))
  wordings: |
    a <rt> has «hypotenuse {c}~; one leg {a}~». <find> <its> area
    <rtABC> «AB = {c}~; AC = {a}~». <find> the area of the triangle
- formula: a + b + hyp(a, b)
  wordings: |
    a <rt> has legs <of> {a}~ and {b}~. <find> <its> perimeter
    <find> the perimeter of a <rt> whose legs are {a}~ and {b}~
    <rtABC> «AC = {a}~; BC = {b}~». <find> the perimeter of △ABC
- formula: a * leg(c, a)
  wordings: |
    a rectangle has «a diagonal of {c}~; a [side|width|length] of {a}~». <find> <its> area
- formula: hyp(a, a)
  wordings: |
    <len> the diagonal of a <sq> [with side|of side|whose side is|with side length] {a}~
    a <sq> has [sides|a side|a side length] of {a}~. <len> <its> diagonal
    square ABCD has AB = {a}~. <len> [|diagonal ]AC
    [an isosceles <rt>|a 45-45-90 triangle] has [legs|a leg] of {a}~. <len> the hypotenuse
    [each leg|both legs] of a <rt> [is|measure] {a}~. <len> the hypotenuse
    <rtABC> AC = BC = {a}~. <len> AB
- formula: c / sqrt(2)
  wordings: |
    the diagonal of a square is {c}~. <len> [a|its|each] side
    [an isosceles <rt>|a 45-45-90 triangle] has a hypotenuse of {c}~. <len> [each|a|one] leg
- formula: leg(c, half(a))
  wordings: |
    an <iso> has «[equal sides|legs|two sides] of {c}~; a base of {a}~». <find> <its> [height|altitude]
    <find> the height of an <iso> with «base {a}~; [equal sides|legs] {c}~»
    in △ABC, «AB = AC = {c}~; BC = {a}~». <find> the [height|altitude] from A
    a chord [of length |of |]{a}~ is drawn in a circle of radius {c}~. how far is it from the <center>?
    a circle has «radius {c}~; a chord of length {a}~». <find> the distance from the <center> to the chord
- formula: half(a * leg(c, half(a)))
  wordings: |
    an <iso> has «[equal sides|legs] of {c}~; a base of {a}~». <find> <its> area
- formula: double(leg(c, a))
  wordings: |
    a chord is {a}~ from the <center> of a circle [of|with] radius {c}~. <len> the chord
    in a circle of radius {c}~, <len> a chord that is {a}~ [|away ]from the <center>
    a circle has a radius of {c}~. the distance from the <center> to a chord is {a}~. how long is the chord?
- formula: hyp(half(a), b)
  wordings: |
    a chord {a}~ long is {b}~ from the <center> of a circle. <find> the radius
    an <iso> has «base {a}~; height {b}~». <len> each of the equal sides
- formula: hyp(half(a), half(b))
  wordings: |
    the diagonals of a rhombus are {a}~ and {b}~. <len> [a|its|each] side
    a rhombus has diagonals <of> {a}~ and {b}~. <find> <its> side length
- formula: 4 * hyp(half(a), half(b))
  wordings: |
    a rhombus has diagonals <of> {a}~ and {b}~. <find> <its> perimeter
- formula: leg(a, half(a))
  wordings: |
    <find> the [height|altitude] of an <eq> [with side|of side length|whose sides are] {a}~
    an <eq> has sides of {a}~. [<find> <its> height|how tall is it]
- formula: hyp(hyp(a, b), c)
  wordings: |
    <find> the [space|longest] diagonal of a <box> that is {a}~ by {b}~ by {c}~
- formula: hyp(gap(a, c), gap(b, d))
  numbers: {a: &coordinate [-5, -3, -2, -1, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 10], b: *coordinate, c: *coordinate, d: *coordinate}
  wordings: |
    <find> the distance between [|the points ]({a}, {b}) and ({c}, {d})
    how far is [it from |the point ]({a}, {b}) [to|from] ({c}, {d})?
    A is ({a}, {b}) and B is ({c}, {d}). <len> AB
    <find> the length of the segment [joining|with endpoints] A({a}, {b}) and B({c}, {d})
- formula: hyp(a, b)
  numbers: {a: *coordinate, b: *coordinate}
  wordings: |
    how far is the point ({a}, {b}) from the origin?
- formula: half(c)
  wordings: |
    in a 30-60-90 triangle the hypotenuse is {c}~. <len> the [shorter leg|shortest side|short leg]
    the hypotenuse of a <rt> is {c}~. <len> the median to the hypotenuse
- formula: double(a)
  wordings: |
    the [shorter leg|shortest side] of a 30-60-90 triangle is {a}~. <len> the hypotenuse
- formula: a * sqrt(3)
  wordings: |
    in a 30-60-90 triangle the [shorter|short] leg is {a}~. <len> the [longer|long] leg
- formula: c * sin(p)
  numbers: &trigonometry {p: [30, 30, 30, 30, 45, 45, 60, 60, 60, 20, 25, 35, 37, 40, 50, 55, 65, 70]}
  wordings: |
    one angle of a <rt> is {p}° and the hypotenuse measures {c}~. how long is the side [opposite|facing] it?
    <rtABC> «∠A = {p}°; AB = {c}~». <len> BC
    <in> △ABC, «∠C = 90°; ∠B = {p}°; AB = {c}~». <len> AC
    in right △ABC, «the hypotenuse AB = {c}~; ∠A = {p}°». <len> BC
    a <rt> has «[a |]hypotenuse <of> {c}~; an angle of {p}°». <len> the [side|leg] opposite [that|the|this] angle
    in a <rt>, «the hypotenuse is {c}~; one [|acute ]angle is {p}°». <len> the opposite [side|leg]
    the hypotenuse of a <rt> is {c}~. <len> the [side|leg] opposite [|to ]the {p}° angle
    <find> the side opposite a {p}° angle in a <rt> with hypotenuse {c}~
    «hypotenuse {c}; angle {p}°», <find> the opposite side
    a {c}~ ladder [leans on a wall and makes|makes] [an angle of {p}°|a {p}° angle] with the ground. how high [up the wall |]does it reach?
    a kite string is {c}~ long and makes an angle of {p}° with the [ground|horizontal]. how high is the kite?
    a ramp {c}~ long [rises|is inclined|slopes] at {p}°. [how high is the top|<find> its height]
- formula: c * cos(p)
  numbers: *trigonometry
  wordings: |
    <rtABC> «∠A = {p}°; AB = {c}~». <len> AC
    <in> △ABC, «∠C = 90°; ∠B = {p}°; AB = {c}~». <len> BC
    a <rt> has «[a |]hypotenuse <of> {c}~; an angle of {p}°». <len> the [side|leg] [adjacent to|next to] [that|the|this] angle
    in a <rt>, «the hypotenuse is {c}~; one [|acute ]angle is {p}°». <len> the adjacent [side|leg]
    the hypotenuse of a <rt> is {c}~. <len> the [side|leg] adjacent to the {p}° angle
    «hypotenuse {c}; angle {p}°», <find> the adjacent side
    a {c}~ ladder makes [an angle of {p}°|a {p}° angle] with the ground. how far is its [foot|base] from the wall?
- formula: a * tan(p)
  numbers: *trigonometry
  wordings: |
    a <rt> has «an angle of {p}°; an adjacent side of {a}~». <len> the opposite side
    <rtABC> «∠A = {p}°; AC = {a}~». <len> BC
    <in> △ABC, «∠C = 90°; ∠B = {p}°; BC = {a}~». <len> AC
    in a <rt>, «one angle is {p}°; the adjacent [side|leg] is {a}~». <len> the opposite [side|leg]
    in a <rt> the [side|leg] adjacent to a {p}° angle is {a}~. <len> the opposite side
    from [a point |]{a}~ [away from|from the base of] a <tall>, the angle of elevation [of|to] the top is {p}°. how [tall|high] is it?
    the angle of elevation of the top of a <tall> is {p}° from a point {a}~ [away|from its foot]. <find> its height
    [i stand|you are standing|a man stands] {a}~ from a <tall> and [look|looks] up at {p}° to the top. <find> the height
    a <tall> casts a {a}~ shadow when the sun is {p}° above the horizon. how tall is it?
- formula: a / tan(p)
  numbers: *trigonometry
  wordings: |
    <rtABC> «∠A = {p}°; BC = {a}~». <len> AC
    in a <rt>, «one angle is {p}°; the opposite [side|leg] is {a}~». <len> the adjacent [side|leg]
    from the top of a {a}~ [cliff|tower|lighthouse] the angle of depression [of|to] a boat is {p}°. how far is the boat from the base?
    a <tall> is {a}~ tall and the sun's angle of elevation is {p}°. how long is the shadow?
- formula: a / sin(p)
  numbers: *trigonometry
  wordings: |
    <rtABC> «∠A = {p}°; BC = {a}~». <len> AB
    <in> △ABC, «∠C = 90°; ∠B = {p}°; AC = {a}~». <len> [AB|the hypotenuse]
    in a <rt> the [side|leg] opposite [a|the] {p}° angle is {a}~. <len> the hypotenuse
    a <rt> has «an angle of {p}°; an opposite side of {a}~». <len> the hypotenuse
    a ladder makes a {p}° angle with the ground and reaches {a}~ up a wall. how long is the ladder?
- formula: a / cos(p)
  numbers: *trigonometry
  wordings: |
    <rtABC> «∠A = {p}°; AC = {a}~». <len> AB
    in a <rt> the [side|leg] adjacent to [a|the] {p}° angle is {a}~. <len> the hypotenuse
    a <rt> has «an angle of {p}°; an adjacent side of {a}~». <len> the hypotenuse
    the foot of a ladder is {a}~ from a wall and it makes {p}° with the ground. how long is the ladder?
- formula: atan(a / b)
  wordings: |
    <rtABC> «BC = {a}~; AC = {b}~». <ang> ∠A
    in a <rt>, «the opposite side is {a}~; the adjacent side is {b}~». <find> the angle
    a ramp rises {a}~ over a horizontal distance of {b}~. <find> the angle [of elevation|it makes with the ground]
    a {a}~ <tall> casts a shadow {b}~ long. <find> the angle of elevation of the sun
- formula: asin(a / c)
  wordings: |
    <rtABC> «BC = {a}~; AB = {c}~». <ang> ∠A
    in a <rt>, «the opposite side is {a}~; the hypotenuse is {c}~». <find> the angle
    a {c}~ ladder reaches {a}~ up a wall. what angle does it make with the ground?
- formula: acos(a / c)
  wordings: |
    <rtABC> «AC = {a}~; AB = {c}~». <ang> ∠A
    in a <rt>, «the adjacent side is {a}~; the hypotenuse is {c}~». <find> the angle
    the foot of a {c}~ ladder is {a}~ from a wall. what angle does it make with the ground?
- formula: i / k
  numbers: &sides {i: [3, 4, 5, 6, 7, 8, 9, 12], k: [5, 10, 13, 15, 17, 25]}
  wordings: |
    <rtABC> «BC = {i}; AB = {k}». <find> [sin A|sin(A)|cos B]
    <rtABC> «AC = {i}; AB = {k}». <find> [cos A|cos(A)|sin B]
    in a <rt>, «the side opposite an angle is {i}; the hypotenuse is {k}». <find> the sine of the angle
    in a <rt>, «the adjacent side is {i}; the hypotenuse is {k}». <find> the cosine of the angle
- formula: a / b
  wordings: |
    <rtABC> «BC = {a}; AC = {b}». <find> [tan A|tan(A)]
    in a <rt>, «the opposite side is {a}; the adjacent side is {b}». <find> [tan|the tangent] of the angle
- formula: a / hyp(a, b)
  wordings: |
    <rtABC> «BC = {a}; AC = {b}». <find> [sin A|cos B]
- formula: c * m
  numbers: &ratios {m: [0.5, 0.6, 0.8, 3/5, 4/5, 5/13, 1/2]}
  wordings: |
    <rtABC> «sin A = {m}; AB = {c}~». <len> BC
    <rtABC> «cos A = {m}; AB = {c}~». <len> AC
    <rtABC> «tan A = {m}; AC = {c}~». <len> BC
- formula: leg(1, m)
  numbers: *ratios
  wordings: |
    ∠A is acute and [sin A = {m}. <find> cos A|cos A = {m}. <find> sin A]
- formula: sin(p)
  numbers: *trigonometry
  wordings: |
    [<find> |][sin {p}°|sin({p}°)|the sine of {p}°]
- formula: cos(p)
  numbers: *trigonometry
  wordings: |
    [<find> |][cos {p}°|cos({p}°)|the cosine of {p}°]
- formula: tan(p)
  numbers: *trigonometry
  wordings: |
    [<find> |][tan {p}°|tan({p}°)|the tangent of {p}°]
- formula: half(a * b * sin(w))
  wordings: |
    two sides of a triangle are {a}~ and {b}~ and the [included angle|angle between them] is {w}°. <find> the area
    <in> △ABC, «AB = {a}~; AC = {b}~; ∠A = {w}°». <find> the area
- formula: scale(a, sin(p), sin(q))
  wordings: |
    <in> △ABC, «∠A = {p}°; ∠B = {q}°; BC = {a}~». <len> AC
- formula: sqrt(sq(a) + sq(b) - double(a * b) * cos(w))
  wordings: |
    two sides of a triangle are {a}~ and {b}~ and the [included angle|angle between them] is {w}°. <len> the third side
    <in> △ABC, «AB = {a}~; AC = {b}~; ∠A = {w}°». <len> BC
