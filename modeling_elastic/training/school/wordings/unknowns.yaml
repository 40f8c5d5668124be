# Measures that hold an unknown. Model-written.
- formula: Sum e f 180 Get x
  wordings: |
    two supplementary angles [are|measure] {e}° and {f}°. [<find> x|solve for x|<find> the value of x]
    angles [|of ]{e}° and {f}° [are supplementary|form a linear pair|lie on a straight line]. [<find> x|solve for x]
    ∠A and ∠B are supplementary. «∠A = {e}°; ∠B = {f}°». <find> x
    <cut>. two <cointerior> angles are {e}° and {f}°. <find> x
    in <para> ABCD, «∠A = {e}°; ∠B = {f}°». <find> x
- formula: Sum e w 180 Get x
  wordings: |
    angles on a straight line are {e}° and {w}°. <find> x
    {w}° and {e}° are supplementary angles. solve for x
- formula: Sum e f 90 Get x
  wordings: |
    two complementary angles [are|measure] {e}° and {f}°. [<find> x|solve for x|<find> the value of x]
    angles [|of ]{e}° and {f}° are complementary. [<find> x|solve for x]
    ∠A and ∠B are complementary. «∠A = {e}°; ∠B = {f}°». <find> x
    the acute angles of a <rt> are {e}° and {f}°. <find> x
- formula: Sum e f h 180 Get x
  wordings: |
    the angles of a triangle [are|measure] {e}°, {f}° and {h}°. [<find> x|solve for x|<find> the value of x]
    <in> △ABC, «∠A = {e}°; ∠B = {f}°; ∠C = {h}°». <find> x
- formula: Sum x e h 180 Get x
  wordings: |
    the angles of a triangle are x°, {e}° and {h}°. <find> x
    a triangle has angles x, {e} and {h}. [<find> x|solve for x]
- formula: Sum e h p 180 Get x
  wordings: |
    a triangle has angles <of> {e}°, {h}° and {p}°. <find> x
- formula: Sum x e 180 Get x
  wordings: |
    two supplementary angles are x and {e}. <find> x
- formula: Sum x e 90 Get x
  wordings: |
    two complementary angles are x and {e}. <find> x
- formula: Sum e f h w 360 Get x
  wordings: |
    the angles [of a quadrilateral|around a point] are {e}°, {f}°, {h}° and {w}°. <find> x
- formula: Equal e f Get x
  wordings: |
    two [vertical|vertically opposite] angles [are|measure] {e}° and {f}°. [<find> x|solve for x]
    <cut>. two <equalpair> angles are {e}° and {f}°. <find> x
    <mid>. «AM = {e}; MB = {f}». <find> x
    the base angles of an <iso> are {e}° and {f}°. <find> x
    BD bisects ∠ABC. «∠ABD = {e}°; ∠DBC = {f}°». <find> x
- formula: Equal e w Get x
  wordings: |
    [vertical|vertically opposite|corresponding] angles measure {e}° and {w}°. [<find> x|solve for x]
- formula: Equal e f Get e
  wordings: |
    <mid>. «AM = {e}; MB = {f}». <find> AM
- formula: Sum e f l Get x
  wordings: |
    <between>. «AB = {e}; BC = {f}; AC = {l}». <find> x
