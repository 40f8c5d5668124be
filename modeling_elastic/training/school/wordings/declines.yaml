# Problems that lack something, and questions that are not about a figure. Model-written.
- decline: item
  wordings: |
    <in> △ABC, «AB = {a}~; BC = {b}~». <len> AC
    two sides of a triangle are {a}~ and {b}~. [<len> the third side|<find> the area|<find> the perimeter]
    one angle of a triangle is {p}°. <ang> [<third>|each of the other angles|the second angle]
    <in> △ABC, ∠A = {w}°. [<ang> ∠B|<len> BC]
    <in> △ABC, «∠A = {p}°; ∠B = {q}°». [<len> AB|<find> the area|<find> the perimeter]
    a <rect> is {a}~ [long|wide]. <find> <its> [area|perimeter|diagonal]
    a <rect> has [a perimeter of {l}~. <find> <its> area|an area of {s}~2. <find> <its> [perimeter|width]]
    <find> the area of a [triangle|<para>|<trap>] with [base|height] {a}~
    a <rt> has [a hypotenuse of {c}~. <len> the legs|one leg of {a}~. <len> the hypotenuse]
    <find> the [area|circumference|radius] of [a|the|this] circle
    <find> the [area|perimeter] of [a|the] [triangle|rectangle|square|shaded region]
    <find> [x|∠ABC|the missing angle|the hypotenuse|AB][| in the figure| in the diagram below| in figure {i}]
    two angles of a quadrilateral are {w}° and {y}°. <ang> the [fourth|missing] angle
    <find> the volume of a [cylinder|cone] with [radius|height] {a}~
    <find> the [arc length|area] of a sector with [radius {a}~|angle {w}°]
    a ladder [{a}~ long |]leans against a wall. how high does it reach?
    ∠A = {p}°. <ang> ∠B
    a <para> has sides {a}~ and {b}~. <find> <its> area
    a <trap> has bases {a}~ and {b}~. <find> <its> area
    a circle has radius {a}~. <find> the [area of the square|length of the chord|central angle]
- decline: no_number
  wordings: |
    who [won the cup|was president|invented the radio] in [1896|1966|2010]?
    what is the capital of [france|peru|kenya]?
    who [was pythagoras|discovered pi|proved the theorem about right triangles]?
    what is [a rhombus|an obtuse angle|the pythagorean theorem|a tangent]?
    is a triangle with sides {a}, {b} and {c} [a right triangle|isosceles|possible]?
    [draw|construct|sketch] a [circle of radius {a}~|{p}° angle|square with side {a}~]
    it is {w} degrees outside. [should i wear a coat|what is that in celsius]?
    what is the [area|population] of [texas|canada|london][| in 2020]?
    [tom|maya|a farmer] has {l} [apples|books|eggs] and [gives away|buys|sells] {a}. how many [are left|are there now]?
    a [shirt|ticket|pizza] costs ${a}. how much do {n} cost?
    what is {a}% of {l}?
    a [train|car] travels {l} km in {i} hours. <find> its [|average ]speed
    {l} [students|people] sit in a circle and {a} leave. how many remain?
    a square meal costs ${a} and the tip is {b}%. <find> the total
    [tiles|carpet|paint] [cost|costs] ${c} per square [meter|foot]. <find> the cost for a {a} by {b} [room|floor|rectangle]
    fencing is ${c} a [meter|foot]. how much does it cost to fence a rectangular field {a} by {b}?
    <find> the [average|sum|product] of {a}, {b} and {c}
    the ratio of boys to girls is {i}:{k} and there are {l} pupils. how many are girls?
    a [rope|ribbon|board] {l}~ long is cut into {n} equal pieces. how long is each piece?
    write a [poem|story] about {n} [triangles|cats]
    i earn ${a} an hour and work {l} hours. what is my pay?
