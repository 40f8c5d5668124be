# Areas, perimeters and volumes in plain words. Model-written.
- formula: l * w
  numbers: {l: 6..60, w: 3..30, n: 2..9}
  wordings: |
    [What is|What's|Find|Calculate] the area of a rectangle [that is |measuring |]{l} [cm |m |]by {w}[?|.|]
    area [of rectangle |]{l} [by|x] {w}
    A rectangle has length {l} cm and width {w} cm. What is its area?
    My [living room|bedroom|basement] is {l} feet by {w} feet. How many square feet is that?
    How much carpet do I need for a room {w} m wide and {l} m long?
    square footage of a {l} x {w} deck
    A garden with {n} trees is {l} metres long and {w} metres wide. Find its area.
    The wall is {w} ft high and {l} ft long. How much surface is there to paint?
    {A} wants to cover a {w} by {l} yard lawn with turf. How many square yards must {he} buy?
    The hall is {l} m long, {w} m wide and {n} m high. What's the floor area?
    width {w}, length {l}, area?
    How big is a plot of {l} m by {w} m in square metres?
    A parallelogram has a base of {l} cm and a height of {w} cm. Work out its area.
    How many square inches is a poster that's {w} inches across and {l} inches tall?
- formula: l * w
  numbers: {l: 3.0..9.9, w: 2.0..6.5}
  wordings: |
    kitchen is {l}m by {w}m, how many sq m
    We're tiling a {l} m x {w} m patio. What area do we have to cover?
    What's the area of a rug {w} feet wide and {l} feet long?
- formula: 2 * (l + w)
  numbers: {l: 6..90, w: 3..45, n: 2..9}
  wordings: |
    [What is|What's|Find|Calculate] the perimeter of a rectangle [that is |measuring |]{l} [cm |m |]by {w}[?|.|]
    perimeter [of rectangle |]{l} [by|x] {w}
    A rectangle has length {l} cm and width {w} cm. What is its perimeter?
    How much fencing do I need for a garden {w} m wide and {l} m long?
    My yard is {l} feet by {w} feet. How many feet of fence will go around it?
    A field with {n} gates is {l} metres long and {w} metres wide. How far is it all the way round?
    {A} walks once around a {l} m by {w} m playground. What distance does {he} walk?
    How much skirting board for a room that's {l} ft x {w} ft?
    I want to sew ribbon along all the edges of a {w} by {l} inch blanket. How long a ribbon?
    width {w}, length {l}, perimeter?
    A picture is {w} cm tall and {l} cm wide. What length of wood is needed to frame it?
    A pool is {l} m long, {w} m wide and {n} m deep. What's the distance around its edge?
- formula: s * s
  numbers: {s: 3..60, n: 2..9}
  wordings: |
    [What is|What's|Find] the area of a square with [side|sides of|a side length of] {s}[ cm| m| inches|][?|.|]
    area of square side {s}
    A square [patio|room|lawn] is {s} [feet|metres] on each side. What's its area?
    Each edge of a square tile measures {s} cm. How many square centimetres does it cover?
    {A} grows {n} crops on a square plot {s} yards across. How large is the plot in square yards?
    how much carpet for a square office {s} ft wide
- formula: s * 4
  numbers: {s: 3..90, n: 2..9}
  wordings: |
    [What is|What's|Find] the perimeter of a square with [side|sides of|a side length of] {s}[ cm| m| inches|][?|.|]
    perimeter of square side {s}
    A square [patio|paddock|lawn] is {s} [feet|metres] on each side. How much fence goes around it?
    {A} keeps {n} goats in a square pen {s} yards across. How long is its boundary?
    How far is one lap of a square park whose sides are {s} m?
- formula: p / 4
  numbers: {p: 12..400}
  wordings: |
    A square has a perimeter of {p} cm. How long is each side?
    I have {p} feet of fence for a square pen. How long can a side be?
    side of a square with perimeter {p}
    A wire {p} inches long is bent into a square. Find the length of one side.
- formula: sqrt(a)
  numbers: {a: [16, 25, 36, 49, 64, 81, 121, 144, 169, 196, 225, 256, 400, 625, 900, 50, 200]}
  wordings: |
    A square has an area of {a} square [cm|metres|feet]. How long is [a|each] side?
    side length of square with area {a}
    My square garden covers {a} sq ft. How wide is it?
    What are the sides of a square room of {a} square meters?
- formula: sqrt(a) * 4
  numbers: {a: [16, 25, 36, 49, 64, 81, 121, 144, 225, 400]}
  wordings: |
    The area of a square is {a} square cm. What is its perimeter?
    How much fence surrounds a square field of {a} square metres?
- formula: (p / 4) ^ 2
  numbers: {p: [12, 16, 20, 24, 28, 32, 36, 40, 48, 60, 80]}
  wordings: |
    The perimeter of a square is {p} cm. What is its area?
    {p} m of fence encloses a square plot. How many square metres are inside?
- formula: a / w
  numbers: {a: 48..600, w: 3..16, n: 2..9}
  wordings: |
    A rectangle has an area of {a} square cm and a width of {w} cm. [What is its length?|How long is it?]
    The room is {a} sq ft and one wall is {w} ft. How long is the other?
    area {a}, length {w}, find the width
    How long must a {w} m wide bed be to give {a} square metres of planting?
    A banner in {n} colours is {w} feet high and uses {a} square feet of vinyl. How wide is it?
    Carpet comes {w} feet wide. What length do I need for {a} square feet?
- formula: p / 2 - w
  numbers: {p: 60..240, w: 4..28}
  wordings: |
    A rectangle has a perimeter of {p} cm and a width of {w} cm. What is its length?
    I used {p} ft of fencing round a rectangular run that is {w} ft wide. How long is it?
    perimeter {p}, one side {w}, other side of the rectangle?
    A rectangular field is {w} m long and the walk around it is {p} m. Find its width.
- formula: b * h / 2
  numbers: {b: 4..50, h: 3..36, n: 2..9}
  wordings: |
    [What is|What's|Find] the area of a triangle with base {b} [cm |]and height {h}[?|.|]
    triangle area base {b} height {h}
    A triangular sail is {h} feet tall and {b} feet along the bottom. How much cloth is in it?
    A triangle is {h} cm high, and its base measures {b} cm. Calculate the area.
    The legs of a right triangle are {b} and {h} inches. What's its area?
    {A} plants {n} shrubs in a triangular bed with a {b} m base and a height of {h} m. What is the bed's area?
    A kite has diagonals of {b} cm and {h} cm. Find its area.
- formula: a * 2 / b
  numbers: {a: 20..300, b: 4..25}
  wordings: |
    A triangle has area {a} square cm and base {b} cm. What is its height?
    How long is the base of a triangle {b} m high with an area of {a} square metres?
- formula: a + b + c
  numbers: {a: 10..19, b: 10..19, c: 8..19}
  wordings: |
    A triangle has sides of {a}, {b} and {c} cm. What is its perimeter?
    How much edging goes round a triangular flower bed with sides {a} ft, {b} ft and {c} ft?
    perimeter of triangle {a}, {b}, {c}
- formula: p - a - b
  numbers: {p: 40..50, a: 11..18, b: 11..18}
  wordings: |
    A triangle's perimeter is {p} cm. One side is {a} cm and another {b} cm. How long is the last side?
- formula: s * 3
  numbers: {s: 4..60}
  wordings: |
    What is the perimeter of an equilateral triangle with {s} cm sides?
    Every side of a triangular sign is {s} inches. How far is it around?
- formula: s * 6
  numbers: {s: 4..60}
  wordings: |
    Find the perimeter of a regular hexagon of side {s} cm.
- formula: sqrt(a ^ 2 + b ^ 2)
  numbers: {a: 3..40, b: 4..48}
  wordings: |
    A right triangle has legs {a} and {b}. How long is the hypotenuse?
    diagonal of a {a} by {b} rectangle
    I walk {a} km north and then {b} km east. How far am I from the start in a straight line?
    A screen is {b} inches wide and {a} inches high. What does it measure corner to corner?
- formula: sqrt(c ^ 2 - a ^ 2)
  numbers: {c: 13..30, a: 3..12}
  wordings: |
    A {c} ft ladder stands {a} ft from a wall. How high up does it reach?
    hypotenuse {c}, one leg {a}, find the other leg
- formula: pi * r ^ 2
  numbers: {r: 2..40, n: 2..9}
  wordings: |
    [What is|What's|Find|Calculate] the area of a circle [with|of] radius {r}[ cm| m| inches|][?|.|]
    circle area radius {r}
    A round [rug|pond|table] has a radius of {r} feet. What area does it cover?
    A sprinkler sprays {r} m in every direction for {n} minutes. How much lawn does it water?
    The radius of a circular garden is {r} metres. How many square metres is it?
- formula: pi * (d / 2) ^ 2
  numbers: {d: 4..48, n: 6..12}
  wordings: |
    [What is|What's|Find] the area of a circle [with|of] diameter {d}[ cm| m|][?|.|]
    How many square inches is a round pizza {d} inches across, cut into {n} slices?
    A circular patio is {d} ft in diameter. What's its area?
    area of circle, diameter {d}
- formula: 2 * pi * r
  numbers: {r: 2..60}
  wordings: |
    [What is|What's|Find] the circumference of a circle [with|of] radius {r}[ cm| m|][?|.|]
    circumference radius {r}
    A round pond has a radius of {r} m. How far is it around the edge?
    How much fence for a circular pen whose radius is {r} feet?
- formula: pi * d
  numbers: {d: 4..90}
  wordings: |
    [What is|What's|Find] the circumference of a circle [with|of] diameter {d}[ cm| inches|][?|.|]
    A wheel is {d} cm across. How far does it roll in one turn?
    how much ribbon to go around a cake {d} cm in diameter
- formula: c / pi
  numbers: {c: 20..400}
  wordings: |
    A tree trunk measures {c} cm around. What's its diameter?
    diameter from circumference {c}
- formula: c / (2 * pi)
  numbers: {c: 20..400}
  wordings: |
    The circumference of a circle is {c} m. Find the radius.
- formula: d / 2
  numbers: {d: 4..120}
  wordings: |
    A circle has a diameter of {d} cm. What is its radius?
    radius of a table {d} inches across
- formula: r * 2
  numbers: {r: 3..60}
  wordings: |
    A circle has a radius of {r} cm. What is its diameter?
- formula: l * w * h
  numbers: {l: 5..60, w: 3..40, h: 2..25, n: 2..9}
  wordings: |
    [What is|What's|Find|Calculate] the volume of a box {l} [cm |]by {w} by {h}[?|.|]
    volume {l} x {w} x {h}
    A tank is {l} m long, {w} m wide and {h} m deep. How many cubic metres does it hold?
    How many cubic feet is a storage unit that's {w} ft wide, {h} ft high and {l} ft long?
    A cuboid has length {l} cm, width {w} cm and height {h} cm. Work out its volume.
    I'm digging a hole {h} feet deep, {l} feet long and {w} feet across. How much earth comes out?
    A {n} kg parcel measures {l} by {w} by {h} inches. What's its volume?
    How much water fills a {l} by {w} foot pool to a depth of {h} feet, in cubic feet?
    how much soil for a raised bed {l} x {w} x {h} inches
- formula: l * w * h / 1000
  numbers: {l: [40, 50, 60, 80, 100, 120], w: [20, 25, 30, 40], h: [25, 30, 35, 40, 50]}
  wordings: |
    My fish tank is {l} cm by {w} cm by {h} cm. How many litres does it hold?
    capacity in liters of a tub {l} cm long, {w} cm wide, {h} cm deep
- formula: s ^ 3
  numbers: {s: 2..25}
  wordings: |
    [What is|What's|Find] the volume of a cube with [side|edges of] {s}[ cm| m|][?|.|]
    A cube-shaped box is {s} inches on every edge. How many cubic inches fit inside?
    cube volume side {s}
- formula: s * s * 6
  numbers: {s: 2..25}
  wordings: |
    What is the surface area of a cube with {s} cm edges?
    I'm painting every face of a cube that's {s} inches a side. What area is that?
- formula: v / (l * w)
  numbers: {v: 120..2400, l: 5..20, w: 3..12}
  wordings: |
    A box has a volume of {v} cubic cm. It is {l} cm long and {w} cm wide. How tall is it?
    How deep is a {l} m by {w} m pool that holds {v} cubic metres?
    volume {v}, length {l}, width {w}, height?
- formula: a * h
  numbers: {a: 12..200, h: 2..12}
  wordings: |
    A room has {a} square metres of floor and is {h} m high. What's its volume?
    The base of a prism has area {a} sq cm and its height is {h} cm. Find the volume.
- formula: pi * r ^ 2 * h
  numbers: {r: 2..15, h: 3..40}
  wordings: |
    [What is|Find] the volume of a cylinder with radius {r} and height {h}[?|.|]
    A round tank is {h} ft tall with a {r} ft radius. How many cubic feet does it hold?
    can with radius {r} cm, {h} cm high, volume
- formula: (a + b) / 2 * h
  numbers: {a: 4..20, b: 8..36, h: 3..18}
  wordings: |
    A trapezoid has bases {a} and {b} and height {h}. What is its area?
    The parallel sides of a trapezium are {h} cm apart and measure {a} cm and {b} cm. Find the area.
- formula: l * w * p
  numbers: {l: 4..25, w: 3..16, p: 2.50..45.00, n: 2..9}
  wordings: |
    Carpet costs ${p} per square [metre|yard]. What does it cost for a room {l} by {w}?
    How much to tile a {l} ft x {w} ft floor at ${p} a square foot?
    The lawn is {l} m by {w} m and turf is £{p} a square metre, delivered in {n} days. Total cost?
    flooring {l} by {w} feet, ${p} per sq ft, price
- formula: 2 * (l + w) * p
  numbers: {l: 8..60, w: 5..40, p: 4.00..35.00}
  wordings: |
    Fencing costs ${p} per metre. What does it cost to fence a {l} m by {w} m garden?
    My yard is {l} feet long and {w} feet wide. How much is a fence around it at ${p} a foot?
    edging at £{p} a metre round a {l} x {w} m lawn, total?
- formula: l * w / c
  numbers: {l: 6..40, w: 3..20, c: [2, 4, 5, 8, 10, 12, 20, 25]}
  wordings: |
    A wall is {l} m by {w} m and a litre of paint covers {c} square metres. How many litres?
    Each box of laminate does {c} sq ft. How many boxes for a {l} by {w} ft room?
    How many slabs of {c} square feet each pave a patio {l} feet long and {w} feet wide?
- formula: l * w - a * b
  numbers: {l: 10..40, w: 8..25, a: 2..7, b: 2..7}
  wordings: |
    A {l} m by {w} m garden has a {a} m by {b} m pond. What area is left for grass?
    The wall is {l} ft by {w} ft, with a window {a} ft by {b} ft. How much area needs painting?
    I put a {a} x {b} rug in a {l} x {w} room. How much floor is uncovered?
- formula: l * w + a * b
  numbers: {l: 8..20, w: 6..15, a: 4..14, b: 3..12}
  wordings: |
    One room is {l} by {w} feet and the other is {a} by {b} feet. What's the total floor area?
    An L-shaped deck is a {l} m x {w} m rectangle joined to a {a} m x {b} m one. Find its area.
- formula: 2 * (l + w) * h
  numbers: {l: 4..20, w: 3..14, h: [2.4, 2.5, 3, 8, 9]}
  wordings: |
    A room is {l} long, {w} wide and {h} high. What is the total area of its walls?
- formula: 2 * (l + w) - g
  numbers: {l: 10..60, w: 8..40, g: 2..6}
  wordings: |
    I'm fencing a {l} by {w} ft garden, leaving a {g} ft gap for a gate. How much fence?
    How much baseboard for a room {l} feet by {w} feet with a doorway {g} feet wide?
