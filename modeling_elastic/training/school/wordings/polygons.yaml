# Areas and perimeters of polygons. Model-written.
- formula: a * b
  wordings: |
    if a rectangle is {a}~ by {b}~, what's its area?
    a rectangle's «length is {a}~; width is {b}~». <find> the area
    <para> ABCD has base AB = {a}~ and height {b}~. <find> <its> area
    a <rect> is «{a}~ long; {b}~ wide». <find> <its> area
    a <rect> has «[a |]length <of> {a}~; [a |]width <of> {b}~». <find> <its> area
    <find> the area of a <rect> [with|whose] «length {a}~; [width|breadth] {b}~»
    <find> the area of a <rect> [that is|measuring|with sides] {a}~ [by|and|x] {b}~
    [<find> the |]area of a {a}~ [by|x] {b}~ <rect>
    a <rect> [measures|is] {a}~ by {b}~. <find> <its> area
    the length of a rectangle is {a}~ and <its> [width|breadth] is {b}~. <find> <its> area
    the sides of a rectangle are {a}~ and {b}~. <find> the area
    rectangle [|with ]«[base|length] {a}; [height|width] {b}», area?
    in rectangle ABCD, «AB = {a}~; BC = {b}~». <find> [<its> area|the area of ABCD]
    my [room|kitchen|lawn] is {a} [m|ft] by {b}. how [many square [meters|feet] is that|much floor area is there]?
    how much carpet covers a rectangular floor «{a}~ long; {b}~ wide»?
    a <para> has «[a |]base <of> {a}~; [a |]height <of> {b}~». <find> <its> area
    <find> the area of a [<para>|<para>|rhombus] with «base {a}~; [|perpendicular ]height {b}~»
    the base of a <para> is {a}~ and <its> height is {b}~. <find> the area
    a <para> has «base {a}~; slant side {c}~; height {b}~». <find> <its> area
- formula: double(a + b)
  wordings: |
    if a rectangle is {a}~ by {b}~, what's its perimeter?
    the sides of a rectangle are {a}~ and {b}~. <find> the perimeter
    rectangle [|with ]«length {a}; width {b}», perimeter?
    a <rect> is «{a}~ long; {b}~ wide». <find> <its> perimeter
    a <rect> has «[a |]length <of> {a}~; [a |]width <of> {b}~». <find> <its> perimeter
    <find> the perimeter of a <rect> [with|whose] «length {a}~; [width|breadth] {b}~»
    <find> the <around> of a <rect> [that is|measuring|with sides] {a}~ [by|and|x] {b}~
    [<find> the |]perimeter of a {a}~ [by|x] {b}~ <rect>
    a <rect> [measures|is] {a}~ by {b}~. <find> <its> perimeter
    the length of a rectangle is {a}~ and <its> [width|breadth] is {b}~. <find> <its> perimeter
    in [rectangle|<para>] ABCD, «AB = {a}~; BC = {b}~». <find> [<its> perimeter|the perimeter of ABCD]
    how much [fence|fencing|edging] [is needed to go|do i need] around a {a}~ by {b}~ [garden|yard|field]?
    a rectangular <flat> is {a}~ by {b}~. how far is it [all the way |]around?
    a [<para>|<para>|kite] has [|adjacent ]sides <of> {a}~ and {b}~. <find> <its> perimeter
    two adjacent sides of a <para> are {a}~ and {b}~. <find> the perimeter
- formula: s / a
  wordings: |
    a <rect> has «an area of {s}~2; a [length|side] of {a}~». <find> [<its> width|the other side]
    the area of a <rect> is {s}~2 and <its> width is {a}~. [<find> <its> length|how long is it]
    the area of a rectangle is {s}~2. if it is {a}~ long, how wide is it?
    <find> the [width of a rectangle with «area {s}~2; length {a}~»|length of a rectangle with «area {s}~2; width {a}~»]
    rectangle ABCD has «area {s}~2; AB = {a}~». <len> BC
    a <para> has «area {s}~2; base {a}~». <find> <its> height
    the area of a <para> is {s}~2 and the height is {a}~. <find> the base
- formula: half(l) - a
  wordings: |
    a <rect> has «a perimeter of {l}~; a [length|side] of {a}~». <find> [<its> width|the other side]
    the perimeter of a <rect> is {l}~ and <its> width is {a}~. [<find> <its> length|how long is it]
    the perimeter of a rectangle is {l}~. if it is {a}~ long, how wide is it?
    <find> the width of a rectangle with «perimeter {l}~; length {a}~»
    [rectangle|<para>] ABCD has «perimeter {l}~; AB = {a}~». <len> BC
    a <para> has «perimeter {l}~; one side {a}~». <len> the adjacent side
- formula: (half(l) - a) * a
  wordings: |
    a <rect> has «a perimeter of {l}~; a [length|width] of {a}~». <find> <its> area
    the perimeter of a rectangle is {l}~ and one side is {a}~. <find> the area
- formula: double(s / a + a)
  wordings: |
    a <rect> has «an area of {s}~2; a [length|width] of {a}~». <find> <its> perimeter
    the area of a rectangle is {s}~2 and one side is {a}~. <find> the perimeter
- formula: half(l) / (t + 1)
  wordings: |
    the length of a rectangle is {t} its width and the perimeter is {l}~. <find> the width
- formula: sq(a)
  wordings: |
    if a square's side [is|measures] {a}~, what's the area?
    <find> the area of a square whose sides are [|each ]{a}~ long
    a <sq> has [sides|a side|a side length] of {a}~. <find> <its> area
    <find> the area of a <sq> [with side|of side|whose side is|with side length|with sides of] {a}~
    [each|the|one] side of a <sq> is {a}~[| long]. <find> <its> area
    area of a [{a}~ square|square, side {a}]
    a <sq> is {a}~ on [each|a] side. <find> <its> area
    square ABCD has AB = {a}~. <find> <its> area
- formula: 4 * a
  wordings: |
    if a square's side [is|measures] {a}~, what's the perimeter?
    a [<sq>|<sq>|rhombus] has [sides|a side|a side length] of {a}~. <find> <its> perimeter
    <find> the perimeter of a [<sq>|<sq>|rhombus] [with side|of side|whose side is|with side length] {a}~
    [each|the|one] side of a [<sq>|rhombus] is {a}~[| long]. <find> <its> <around>
    perimeter of a [{a}~ square|square, side {a}]
    how much fencing goes around a square <flat> {a}~ on each side?
    in [square|rhombus] ABCD, AB = {a}~. <find> <its> perimeter
- formula: sqrt(s)
  wordings: |
    if a square covers {s}~2, how long is each side?
    a <sq> has [an |]area <of> {s}~2. <len> [a|each|one|its] side
    the area of a <sq> is {s}~2. <find> [<its> side length|the length of one side]
    <find> the side [|length ]of a square [with|whose] area {s}~2
    square ABCD has area {s}~2. <len> AB
- formula: l / 4
  wordings: |
    a [<sq>|<sq>|rhombus] has [a |]perimeter <of> {l}~. <len> [a|each|one|its] side
    the perimeter of a [<sq>|rhombus] is {l}~. <find> [<its> side length|the length of one side]
    <find> the side [|length ]of a square [with|whose] perimeter {l}~
    a wire {l}~ long is bent into a square. how long is each side?
- formula: sq(l / 4)
  wordings: |
    a <sq> has [a |]perimeter <of> {l}~. <find> <its> area
    the perimeter of a square is {l}~. <find> <its> area
    <find> the area of a square [with|whose] perimeter {l}~
- formula: 4 * sqrt(s)
  wordings: |
    a <sq> has [an |]area <of> {s}~2. <find> <its> perimeter
    the area of a square is {s}~2. <find> <its> perimeter
    <find> the perimeter of a square [with|whose] area {s}~2
- formula: half(sq(c))
  wordings: |
    the diagonal of a square is {c}~. <find> <its> area
    <find> the area of a square with [a |]diagonal <of> {c}~
- formula: half(a * b)
  wordings: |
    if a triangle's base is {a}~ and its height is {b}~, what's the area?
    a triangle with a {a}~ base is {b}~ high. <find> <its> area
    △ABC has «base AB = {a}~; height {b}~». <find> <its> area
    a <tri> has «[a |]base <of> {a}~; [a |][height|altitude] <of> {b}~». <find> <its> area
    <find> the area of a <tri> [with|whose] «base {a}~; height {b}~»
    the base of a triangle is {a}~ and <its> [|perpendicular ]height is {b}~. <find> <its> area
    [triangle area,|area of triangle|triangle with] «base {a}; height {b}»[, area|]?
    a <tri> is «{a}~ wide at the base; {b}~ tall». <find> <its> area
    triangle with b = {a} and h = {b}. <find> the area
    in △ABC, BC = {a}~ and the [height|altitude] [from A|to BC|AD] is {b}~. <find> the area[| of △ABC]
    a <rt> has legs <of> {a}~ and {b}~. <find> <its> area
    <find> the area of a <rt> [with legs|whose legs are|with shorter sides] {a}~ and {b}~
    the legs of a <rt> are {a}~ and {b}~. <find> the area
    <rtABC> «AC = {a}~; BC = {b}~». <find> the area of [△ABC|the triangle]
    an <iso> has «base {a}~; height {b}~». <find> <its> area
    a [rhombus|rhombus|kite] has diagonals <of> {a}~ and {b}~. <find> <its> area
    the diagonals of a [rhombus|kite] [are|measure] {a}~ and {b}~. <find> the area
    <find> the area of a [rhombus|kite] [with diagonals|whose diagonals are] {a}~ and {b}~
    in rhombus ABCD, «AC = {a}~; BD = {b}~». <find> <its> area
    a regular polygon has «perimeter {a}~; apothem {b}~». <find> <its> area
- formula: half(i * j)
  numbers: {i: [3, 5, 6], j: [4, 8, 12], k: [5, 10, 13]}
  wordings: |
    a <rt> has sides <of> {i}~, {j}~ and {k}~. <find> <its> area
    a <rt> has legs {i}~ and {j}~ and hypotenuse {k}~. <find> the area
- formula: double(s) / a
  wordings: |
    a <tri> has «[an |]area <of> {s}~2; [a |]base <of> {a}~». <find> <its> height
    the area of a triangle is {s}~2 and <its> height is {a}~. <len> <its> base
    the area of a triangle is {s}~2. if the base is {a}~, <find> the [height|altitude]
    <find> the [height of a triangle with «area {s}~2; base {a}~»|base of a triangle with «area {s}~2; height {a}~»]
    a <rt> has «area {s}~2; one leg {a}~». <len> the other leg
    a [rhombus|kite] has «area {s}~2; one diagonal of {a}~». <len> the other diagonal
- formula: a + b + c
  numbers: {a: 5..9, b: 6..10, c: 4..11}
  wordings: |
    a <tri> has sides [of |of length |measuring |]{a}~, {b}~[,|] and {c}~. <find> <its> perimeter
    <find> the perimeter of a <tri> [with sides|whose sides are] {a}~, {b}~ and {c}~
    the sides of a triangle [are|measure] {a}~, {b}~ and {c}~. <find> the <around>
    <in> △ABC, «AB = {a}~; BC = {b}~; AC = {c}~». <find> [the perimeter|the perimeter of △ABC]
    perimeter of triangle {a}, {b}, {c}
- formula: a + b + c + d
  wordings: |
    a [quadrilateral|<trap>|four-sided field] has sides <of> {a}~, {b}~, {c}~ and {d}~. <find> <its> perimeter
    <find> the perimeter of a [quadrilateral|<trap>] with sides {a}, {b}, {c}, {d}
- formula: l - a - b
  wordings: |
    a triangle has a perimeter of {l}~. two [of its |]sides are {a}~ and {b}~. <len> the third side
    two sides of a triangle are {a}~ and {b}~ and the perimeter is {l}~. <len> the [third|missing] side
    △ABC has «perimeter {l}~; AB = {a}~; BC = {b}~». <len> AC
- formula: 3 * a
  wordings: |
    an <eq> has [sides|a side|a side length] of {a}~. <find> <its> perimeter
    <find> the perimeter of an <eq> [with side|of side length|whose sides are] {a}~
    [each|one] side of an <eq> is {a}~. <find> the perimeter
    △ABC is equilateral and AB = {a}~. <find> <its> perimeter
- formula: l / 3
  wordings: |
    an <eq> has a perimeter of {l}~. <len> [each|one|a] side
    the perimeter of an <eq> is {l}~. <find> <its> side length
    equilateral △ABC has perimeter {l}~. <len> AB
- formula: sq(a) * sqrt(3) / 4
  wordings: |
    <find> the area of an <eq> [with side|of side length|whose sides are] {a}~
    an <eq> has [sides|a side] of {a}~. <find> <its> area
    each side of an <eq> is {a}~. <find> the area
- formula: double(c) + a
  wordings: |
    an <iso> has «[two equal sides|legs|equal sides] of {c}~; a base of {a}~». <find> <its> perimeter
    <find> the perimeter of an <iso> with «base {a}~; [legs|equal sides] {c}~[| each]»
    <in> △ABC, «AB = AC = {c}~; BC = {a}~». <find> the perimeter
    the equal sides of an <iso> are {c}~ each and the third side is {a}~. <find> the perimeter
- formula: half(l - a)
  wordings: |
    an <iso> has «a perimeter of {l}~; a base of {a}~». <len> each [leg|equal side|of the equal sides]
    the perimeter of an <iso> is {l}~ and its base is {a}~. <len> one of the equal sides
- formula: l - double(a)
  wordings: |
    an <iso> has «a perimeter of {l}~; [legs|equal sides] of {a}~». <len> the base
    the perimeter of an <iso> is {l}~ and each equal side is {a}~. <len> the [base|third side]
- formula: half(a + b) * c
  wordings: |
    a <trap> has «[bases|parallel sides] <of> {a}~ and {b}~; [a |]height <of> {c}~». <find> <its> area
    <find> the area of a <trap> with «[bases|parallel sides] {a}~ and {b}~; height {c}~»
    the [parallel sides|bases] of a <trap> are {a}~ and {b}~[.|,| and] the [height|distance between them] is {c}~. <find> the area
    the parallel sides of a <trap> measure {a}~ and {b}~ and are {c}~ apart. <find> <its> area
    <trap> [|with ]«top {a}; bottom {b}; height {c}», area?
    in <trap> ABCD, AB ∥ CD, «AB = {a}~; CD = {b}~; the height is {c}~». <find> the area
    a <trap> is {c}~ high. one base is {a}~ and the other is {b}~. <find> <its> area
- formula: s / half(a + b)
  wordings: |
    a <trap> has «area {s}~2; [bases|parallel sides] {a}~ and {b}~». <find> <its> height
    the area of a <trap> is {s}~2 and its parallel sides are {a}~ and {b}~. <find> the height
- formula: g * a
  wordings: |
    a regular {g} has [sides|a side|a side length] of {a}~. <find> <its> perimeter
    <find> the perimeter of a regular {g} [with side|of side length|whose sides are] {a}~
    each side of a regular {g} is {a}~. <find> the perimeter
- formula: n * a
  wordings: |
    a regular polygon has {n} sides, each {a}~[| long]. <find> <its> perimeter
- formula: l / g
  wordings: |
    a regular {g} has a perimeter of {l}~. <len> [each|one] side
    the perimeter of a regular {g} is {l}~. <find> <its> side length
- formula: sq(a) * sqrt(3) / 4 * g
  numbers: {g: [hexagon]}
  wordings: |
    <find> the area of a regular {g} with side {a}~
