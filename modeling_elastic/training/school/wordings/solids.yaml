# Volumes and surfaces. Model-written.
- formula: a * b * c
  wordings: |
    <find> the volume of a <box> [that is|measuring|with dimensions] {a}~ [by|x] {b}~ by {c}~
    a <box> is «{a}~ long; {b}~ wide; {c}~ [high|tall|deep]». <find> <its> volume
    a <box> has «length {a}~; width {b}~; height {c}~». [<find> <its> volume|how much does it hold]
    volume of a {a} x {b} x {c} <box>
- formula: double(a * b + a * c + b * c)
  wordings: |
    <find> the [|total ]surface area of a <box> that is {a}~ by {b}~ by {c}~
    a <box> has «length {a}~; width {b}~; height {c}~». <find> <its> surface area
- formula: v / (a * b)
  wordings: |
    a <box> has «volume {v}~3; length {a}~; width {b}~». <find> <its> height
- formula: cube(a)
  wordings: |
    <find> the volume of a cube with [side|edge|side length|edges of] {a}~
    a cube has [edges|sides|an edge] of {a}~. <find> <its> volume
    each [edge|side] of a cube is {a}~. <find> the volume
- formula: 6 * sq(a)
  wordings: |
    <find> the [|total ]surface area of a cube with [side|edge|side length] {a}~
    a cube has [edges|sides] of {a}~. <find> <its> surface area
- formula: cbrt(v)
  wordings: |
    a cube has a volume of {v}~3. <len> [each|one|an] edge
    the volume of a cube is {v}~3. <find> <its> side length
- formula: disc(a) * b
  wordings: |
    <find> the volume of a <cyl> with «radius {a}~; height {b}~»
    a <cyl> has «a radius of {a}~; a height of {b}~». <find> <its> volume
    a <cyl> is {b}~ tall and its radius is {a}~. how much does it hold?
    cylinder volume, «r = {a}; h = {b}»
- formula: disc(half(a)) * b
  wordings: |
    a <cyl> has «a diameter of {a}~; a height of {b}~». <find> <its> volume
    <find> the volume of a <cyl> «{a}~ across; {b}~ tall»
- formula: rim(a) * b
  wordings: |
    <find> the [lateral|curved] [|surface ]area of a cylinder with «radius {a}~; height {b}~»
- formula: rim(a) * (a + b)
  wordings: |
    <find> the [|total ]surface area of a [|closed ]cylinder with «radius {a}~; height {b}~»
    a cylinder has «a radius of {a}~; a height of {b}~». <find> <its> [|total ]surface area
- formula: disc(a) * b / 3
  wordings: |
    <find> the volume of a cone with «[|base ]radius {a}~; height {b}~»
    a cone has «a radius of {a}~; a height of {b}~». <find> <its> volume
- formula: cone(a, c)
  wordings: |
    a cone has «radius {a}~; slant height {c}~». <find> <its> [lateral|curved surface] area
- formula: scale(4, 3, pi * cube(a))
  wordings: |
    <find> the volume of a [sphere|ball] [with|of] radius {a}~
    a sphere has a radius of {a}~. <find> <its> volume
- formula: scale(4, 3, pi * cube(half(a)))
  wordings: |
    a [sphere|ball] has a diameter of {a}~. <find> <its> volume
- formula: 4 * disc(a)
  wordings: |
    <find> the surface area of a [sphere|ball] [with|of] radius {a}~
    a sphere has a radius of {a}~. <find> <its> surface area
- formula: sq(a) * b / 3
  wordings: |
    a pyramid has «a square base of side {a}~; a height of {b}~». <find> <its> volume
- formula: s * b / 3
  wordings: |
    a [pyramid|cone] has «a base area of {s}~2; a height of {b}~». <find> <its> volume
- formula: s * b
  wordings: |
    a [prism|cylinder] has «a base area of {s}~2; a height of {b}~». <find> <its> volume
