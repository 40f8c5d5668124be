# Circles, their parts and their angles. Model-written.
- formula: disc(a)
  wordings: |
    <find> the area of a circle with a {a}~ radius
    the radius is {a}~. <find> the area of the circle
    a <circle> has [a |]radius <of> {a}~. <find> <its> area
    <find> the area of a <circle> [with radius|of radius|with a radius of|whose radius is] {a}~
    the radius of a <circle> is {a}~. <find> <its> area
    [area of [a |]circle|circle area][,| with|] [radius|r =] {a}~
    circle with [radius|r =] {a}, [|<find> the ]area
    if a circle's radius is {a}~, <find> <its> area
    circle O has radius [|OA = ]{a}~. <find> the area[| of the circle]
    a [sprinkler sprays water|goat on a rope can reach] {a}~ in every direction. what area does it cover?
    how much space does a circle of radius {a}~ cover?
- formula: disc(half(a))
  wordings: |
    <find> the area of a [circle|pizza] with a {a}~ diameter
    if a circle's diameter is {a}~, <find> <its> area
    a <circle> has [a |]diameter <of> {a}~. <find> <its> area
    <find> the area of a <circle> [with diameter|of diameter|with a diameter of|whose diameter is] {a}~
    the diameter of a <circle> is {a}~. <find> <its> area
    [area of [a |]circle|circle area][,| with|] [diameter|d =] {a}~
    a [pizza|<circle>] is {a}~ [across|in diameter|wide]. <find> <its> area
    AB is a diameter of a circle and AB = {a}~. <find> the area of the circle
    a circle is inscribed in a square of side {a}~. <find> the area of the circle
- formula: rim(a)
  wordings: |
    if a circle's radius is {a}~, <find> <its> circumference
    <find> the circumference of a circle with a {a}~ radius
    a <circle> has [a |]radius <of> {a}~. <find> <its> [circumference|circumference|perimeter]
    <find> the [circumference|circumference|perimeter] of a <circle> [with radius|of radius|with a radius of|whose radius is] {a}~
    the radius of a <circle> is {a}~. <find> <its> circumference
    circumference[| of a circle][,| with| for|] [radius|r =] {a}~
    circle with [radius|r =] {a}, [|<find> the ]circumference
    how far is it around a <circle> with a radius of {a}~?
    a wheel has a radius of {a}~. how far does it [roll|travel] in one [turn|revolution]?
    circle O has radius [|OA = ]{a}~. <find> the circumference
- formula: pi * a
  wordings: |
    if a circle's diameter is {a}~, <find> <its> circumference
    <find> the circumference of a circle with a {a}~ diameter
    a <circle> has [a |]diameter <of> {a}~. <find> <its> [circumference|circumference|perimeter]
    <find> the circumference of a <circle> [with diameter|of diameter|with a diameter of|whose diameter is] {a}~
    the diameter of a [<circle>|wheel] is {a}~. <find> <its> circumference
    circumference[| of a circle][,| with| for|] [diameter|d =] {a}~
    a <circle> is {a}~ [across|in diameter]. [<find> the distance|how far is it] around[| it]?
    a [bike |]wheel has a diameter of {a}~. how far does it [roll|go] in one [turn|rotation]?
    <find> the arc length of a semicircle of radius {a}~
- formula: double(a)
  wordings: |
    a <circle> has [a |]radius <of> {a}~. <find> <its> diameter
    the radius of a circle is {a}~. <len> the [diameter|diameter|longest chord]
    <find> the diameter of a circle [with|of] radius {a}~
    AB is a diameter of circle O and OA = {a}~. <len> AB
- formula: half(a)
  wordings: |
    a <circle> has [a |]diameter <of> {a}~. <find> <its> radius
    the diameter of a [circle|wheel] is {a}~. <len> the radius
    <find> the radius of a circle [with|of] diameter {a}~
    a <circle> is {a}~ across. <find> the radius
- formula: half(l / pi)
  numbers: &lengths {l: [12, 20, 31.4, 44, 50, 62.8, 88, 100, 8π, 10π, 12π, 14π, 18π, 20π, 16pi, 24 pi]}
  wordings: |
    a <circle> has [a |]circumference <of> {l}~. <find> <its> radius
    the circumference of a circle is {l}~. <find> <its> radius
    <find> the radius of a circle [with|whose] circumference {l}~
    a <circle> is {l}~ around. <find> the radius
- formula: l / pi
  numbers: *lengths
  wordings: |
    a <circle> has [a |]circumference <of> {l}~. <find> <its> diameter
    the circumference of a [circle|tree trunk|wheel] is {l}~. <find> <its> diameter
    <find> the diameter of a circle [with|whose] circumference {l}~
- formula: disc(half(l / pi))
  numbers: *lengths
  wordings: |
    a <circle> has [a |]circumference <of> {l}~. <find> <its> area
    the circumference of a circle is {l}~. <find> the area
- formula: sqrt(s / pi)
  numbers: &areas {s: [50, 78.5, 100, 154, 200, 314, 9π, 16π, 25π, 36π, 49π, 64pi, 81 pi]}
  wordings: |
    a <circle> has [an |]area <of> {s}~2. <find> <its> radius
    the area of a circle is {s}~2. <find> <its> radius
    <find> the radius of a circle [with|whose] area {s}~2
- formula: double(sqrt(s / pi))
  numbers: *areas
  wordings: |
    a <circle> has [an |]area <of> {s}~2. <find> <its> diameter
    the area of a circle is {s}~2. <find> the diameter
- formula: rim(sqrt(s / pi))
  numbers: *areas
  wordings: |
    the area of a circle is {s}~2. <find> <its> circumference
    <find> the circumference of a circle with area {s}~2
- formula: half(disc(a))
  wordings: |
    <find> the area of a [semicircle|semicircle|half circle] [with|of] radius {a}~
    a [semicircle|semicircular window] has a radius of {a}~. <find> <its> area
- formula: half(disc(half(a)))
  wordings: |
    <find> the area of a semicircle [with|of] diameter {a}~
    a [semicircle|semicircular rug] has a diameter of {a}~. <find> <its> area
- formula: pi * a + double(a)
  wordings: |
    <find> the perimeter of a semicircle [with|of] radius {a}~[|, including the diameter]
- formula: disc(a) / 4
  wordings: |
    <find> the area of a quarter [|of a ]circle [with|of] radius {a}~
- formula: disc(c) - disc(a)
  wordings: |
    a ring has «outer radius {c}~; inner radius {a}~». <find> <its> area
    two concentric circles have radii {a}~ and {c}~. <find> the area between them
- formula: scale(w, 360, rim(a))
  numbers: &central {w: [30, 36, 40, 45, 50, 60, 60, 72, 80, 90, 90, 100, 120, 120, 135, 150, 210, 270]}
  wordings: |
    <find> the [arc length|length of an arc] [for|with] «[a |]radius <of> {a}~; [a |]central angle <of> {w}°»
    a circle has [a |]radius <of> {a}~. <len> [the|an] arc [with|cut off by|subtended by] a central angle of {w}°
    <find> the length of a {w}° arc [in|of|on] a circle [of|with] radius {a}~
    a sector has «radius {a}~; [|central ]angle {w}°». <find> <its> arc length
    an arc subtends [an angle of |]{w}° at the <center> of a circle of radius {a}~. <len> the arc
    in circle O, «the radius is {a}~; ∠AOB = {w}°». <find> the length of arc AB
    arc length, «r = {a}; angle {w}°»
    in a circle of radius {a}~, a central angle measures {w}°. how long is the intercepted arc?
- formula: scale(w, 360, disc(a))
  numbers: *central
  wordings: |
    <find> the area of a sector with «[a |]radius <of> {a}~; [a |][|central ]angle <of> {w}°»
    a circle has [a |]radius <of> {a}~. <find> the area of a sector with a central angle of {w}°
    <find> the area of a {w}° sector [in|of] a circle [of|with] radius {a}~
    a sector [|of a circle ]has «radius {a}~; [|central ]angle {w}°». <find> <its> area
    in circle O, «OA = {a}~; ∠AOB = {w}°». <find> the area of sector AOB
    a slice of pizza has «an angle of {w}°; a radius of {a}~». <find> <its> area
    sector area, «r = {a}; angle {w}°»
- formula: scale(w, 360, l)
  numbers: *central
  wordings: |
    a circle has a circumference of {l}~. <find> the length of a {w}° arc
    a circle has an area of {l}~2. <find> the area of a {w}° sector
- formula: scale(a, rim(c), 360)
  numbers: {a: 3..14, c: 5..15}
  wordings: |
    an arc {a}~ long lies on a circle of radius {c}~. <find> the central angle
- formula: half(a * b)
  wordings: |
    a sector has «radius {a}~; arc length {b}~». <find> <its> area
- formula: half(w)
  wordings: |
    in a circle, central ∠AOB is {w}°. <ang> inscribed ∠ACB[| on the same arc]
    <ang> an inscribed angle that intercepts an arc of {w}°
    <onO> [|central ]∠AOB = {w}°. <ang> [|inscribed ]∠ACB
    <onO> if ∠BOC = {w}°, <ang> ∠BAC
    in circle O, ∠AOB = {w}° and C is [a point |]on the major arc[| AB]. <ang> ∠ACB
    a central angle [|of a circle ]<is> {w}°. <ang> [the|an] inscribed angle [on|that intercepts|subtending|standing on] the same arc
    the angle at the <center> of a circle is {w}°. <ang> the angle at the circumference[| on the same arc]
    an inscribed angle [intercepts|cuts off|subtends] [an arc of {w}°|a {w}° arc]. <ang> the [|inscribed ]angle
    an arc [|of a circle ]measures {w}°. <ang> an inscribed angle that intercepts it
    <find> the inscribed angle if the [central angle|intercepted arc] is {w}°
    an arc subtends {w}° at the <center>. what angle does it subtend at [the circumference|a point on the circle]?
    A, B and C are on a circle and arc AB = {w}°. <ang> [|inscribed ]∠ACB
    a tangent and a chord cut off an arc of {w}°. <ang> the angle between them
    an inscribed angle and a central angle share an arc. the central angle is {w}°. <ang> the inscribed angle
- formula: double(p)
  wordings: |
    in a circle, inscribed ∠ACB is {p}°. <ang> central ∠AOB[| on the same arc]
    an inscribed angle of {p}° intercepts an arc. how many degrees is the arc?
    <onO> [|inscribed ]∠ACB = {p}°. <ang> [|central ]∠AOB
    <onO> if ∠BAC = {p}°, <ang> ∠BOC
    an inscribed angle [|in a circle ]<is> {p}°. <ang> the central angle [on|that intercepts|subtending] the same arc
    the angle at the circumference of a circle is {p}°. <ang> the angle at the <center>[| on the same arc]
    an inscribed angle <is> {p}°. <find> the measure of [its intercepted arc|the arc it intercepts]
    <find> the [central angle|intercepted arc] if the inscribed angle is {p}°
    an arc subtends {p}° at the circumference. what angle does it subtend at the <center>?
    A, B and C are on a circle and [|inscribed ]∠ACB = {p}°. <find> the measure of arc AB
    an inscribed angle and a central angle share an arc. the inscribed angle is {p}°. <ang> the central angle
- formula: half(w + y)
  wordings: |
    two chords intersect inside a circle and intercept arcs of {w}° and {y}°. <ang> the angle between the chords
- formula: half(o - p)
  wordings: |
    two secants meet outside a circle and intercept arcs of {o}° and {p}°. <ang> the angle between them
- formula: equal(a)
  wordings: |
    PA and PB are [tangent|tangents] to [a circle|circle O][| at A and B]. PA = {a}~. <len> PB
    two tangents are drawn to a circle from the same point. one is {a}~ long. <len> the other
- formula: a * b / c
  wordings: |
    chords AB and CD [intersect|meet|cross] at P. «AP = {a}~; PB = {b}~; CP = {c}~». <len> PD
    two chords cross in a circle. one is cut into parts of {a}~ and {b}~. one part of the other is {c}~. <len> its other part
- formula: sqrt(i * k)
  numbers: {i: 2..9, k: 8..25}
  wordings: |
    PC is tangent to a circle and a secant from P meets it at A and B. «PA = {i}; PB = {k}». <len> PC
    the altitude of a <rt> splits the hypotenuse into parts of {i}~ and {k}~. <len> the altitude
