# What the wordings share. Model-written.
# A family may give a slot other numbers. Those of i, j and k ascend.
numbers:
  a: &length [2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 12, 12, 13, 14, 15, 16, 17, 18, 20, 21, 24, 25, 26,
    30, 36, 40, 50, 60, 100, 1.5, 2.5, 4.5, 6.4, 7.5, 12.5]
  b: *length
  c: *length
  d: *length
  l: &total [12, 16, 18, 20, 24, 26, 28, 30, 32, 36, 40, 42, 44, 48, 50, 54, 60, 64, 72, 80, 90, 96, 100, 120, 31.4, 62.8]
  s: [9, 12, 16, 20, 24, 25, 30, 36, 40, 45, 48, 49, 54, 60, 64, 72, 81, 84, 96, 100, 120, 144, 154, 225, 314, 78.5]
  v: [8, 27, 60, 64, 96, 120, 125, 216, 240, 343, 360, 500, 1000]
  p: &acute [15, 18, 20, 23, 25, 28, 30, 30, 32, 35, 37, 40, 40, 42, 45, 45, 48, 50, 50, 52, 55, 58, 60, 60, 63, 65, 68, 70,
    72, 75, 80, 85, 37.5]
  q: *acute
  o: [95, 100, 105, 108, 110, 112, 115, 118, 120, 120, 125, 128, 130, 135, 140, 144, 150, 160]
  w: &angle [28, 30, 35, 40, 45, 47, 50, 55, 60, 62, 65, 70, 73, 75, 80, 85, 88, 95, 100, 105, 110, 112, 115, 120, 125, 130,
    135, 140]
  y: *angle
  z: *angle
  u: *angle
  n: [5, 6, 7, 8, 9, 10, 12, 15, 18, 20, 24, five, six, seven, eight, nine, ten, twelve]
  g: [pentagon, pentagon, hexagon, hexagon, heptagon, octagon, octagon, nonagon, decagon, dodecagon]
  i: [1, 1, 2, 2, 3, 4]
  j: [2, 3, 3, 4, 5]
  k: [3, 4, 5, 5, 6, 7]
  m: [2, 3, 4, 5, 1.5, 2.5]
  t: [twice, twice, double, three times, 3 times, four times, 4 times, five times, 2 times]
  e: [2x, 3x, 4x, 5x, (2x + 10), (3x - 5), 3x + 15, (4x+8), 5x - 20, (6x + 2), 2x+6]
  f: [2x, 3x, 7x, (x + 20), (x + 30), x + 40, (2x - 10), (x+12), 2x + 25, (3x + 10)]
  h: [2x, 3x, 4x, (x - 10), x + 10, (2x + 5)]

phrases:
  find: "[find|find|find|find|what is|what is|what is|what's|what's|calculate|calculate|work out|determine|compute|how do i find|can you find]"
  ang: "[<find>|<find>|<find>|<find> the measure of|<find> the size of|how big is|how many degrees is]"
  len: "[<find>|<find>|<find>|<find> the length of|<find> the length of|how long is]"
  its: "[its|the|the]"
  is: "[is|is|is|measures|equals]"
  of: "[of|of|]"
  in: "[in|in|in|in|given|for]"
  rt: "[right triangle|right triangle|right triangle|right-angled triangle|right angled triangle]"
  iso: isosceles triangle
  eq: equilateral triangle
  C90: "[∠C = 90°|∠C = 90°|∠C = 90°|∠C is a right angle|the right angle is at C|AC ⊥ BC]"
  rtABC: "[<in> △ABC, <C90>,|<in> △ABC, <C90>,|in right △ABC, <C90>,|△ABC is right-angled at C[,|.| with]|△ABC has a right angle at C[,|.]|ABC is a <rt> with <C90>[,|.]|in <rt> ABC with hypotenuse AB,|in △ABC with <C90>,|<rt> ABC, <C90>,]"
  rect: "[rectangle|rectangle|rectangle|rectangular <flat>]"
  sq: "[square|square|square|square <flat>]"
  circle: "[circle|circle|circle|circle|circular <round>|round <round>]"
  tri: "[triangle|triangle|triangle|triangular [sail|flag|garden|sign|plot]]"
  trap: "[trapezoid|trapezoid|trapezium]"
  para: parallelogram
  flat: "[garden|field|room|table|rug|poster|lawn|pool|yard|plot|screen|park|photo|patio|sheet of paper|playground]"
  round: "[pond|table|garden|plate|rug|track|clock|pool|lawn|mirror|coin|fountain]"
  box: "[box|box|cuboid|rectangular prism|rectangular prism|rectangular tank|rectangular box]"
  cyl: "[cylinder|cylinder|cylinder|cylindrical [tank|can|pipe|jar]]"
  tall: "[tree|building|tower|flagpole|lighthouse|cliff|pole|statue|monument|chimney]"
  center: "[center|centre]"
  onO: "[A, B and C [are points|lie|are] on a circle with <center> O[.|,]|in circle O,|in ⊙O,|points A, B, C lie on circle O[.|,]|O is the <center> of a circle through A, B and C.|△ABC is inscribed in circle O[.|,]|in a circle with <center> O,]"
  cut: "[two parallel lines are [cut|crossed|intersected] by a transversal|a transversal [cuts|crosses|intersects] two parallel lines|lines l and m are parallel[| and cut by a transversal]|parallel lines with a transversal|a line crosses a pair of parallel lines]"
  cointerior: "[co-interior|same-side interior|consecutive interior|same side interior|allied]"
  equalpair: "[corresponding|alternate interior|alternate|alternate exterior]"
  vertical: "[vertical|vertically opposite|opposite]"
  sim: "[△ABC is similar to △DEF[.|,| with]|△ABC ~ △DEF[.|,]|△ABC ∽ △DEF,|triangles ABC and DEF are similar[.|,| with]|△ABC and △DEF are similar.|given similar triangles ABC and DEF,]"
  mid: "[M is the midpoint of [|segment |line segment ]AB|point M is the midpoint of AB|M is the midpoint of AB|the midpoint of AB is M|M bisects [|segment ]AB|segment AB has midpoint M]"
  between: "[B is between A and C|point B lies on [|segment |line segment ]AC|B lies between A and C on a line|A, B and C are collinear with B between A and C|B is a point on AC|points A, B, C lie on a line in that order]"
  third: "[the third angle|the third angle|the missing angle|the remaining angle|the other angle|the third|the last one]"
  other: "[the other|the other one|the other angle|the second angle]"
  leg2: "[the other leg|the other leg|the missing side|the third side|the remaining side|the other side|the missing leg]"
  around: "[perimeter|perimeter|perimeter|total distance around]"
  poly: "[polygon with {n} sides|{n}-sided polygon|{n}-gon|{g}|{g}|{g}]"

openers:
  - "[hi,|hey,|help:|quick question:|homework:|please help.|i'm stuck on this one:|geometry question:|ok so]"
  - "[my [son|daughter|kid] has this for homework:|this is from my worksheet.|can you help me with this?|for my test tomorrow:]"
  - "[as shown in the figure,|suppose|we know that|it is given that|in the diagram,]"
  - "[i'm in [grade|year] [7|8|9].|page [12|48|131], last one.|this is worth [2|3|5] marks.]"
closers:
  - "[thanks|thanks!|please|thank you.|i don't get it.|show the steps.|no calculator.]"
  - "[round to the nearest tenth.|round to 2 decimal places.|give your answer to 1 decimal place.|round your answer to the nearest whole number.]"
about_pi:
  - "[use|take] [π = 3.14|pi = 3.14|π = 22/7|3.14 for pi|π ≈ 3.14|pi as 3.14]."
  - "[(use π = 3.14)|leave your answer in terms of π.|round to two decimals.]"
