# Midpoints, segments on a line, and similar figures. Model-written.
- formula: half(a)
  wordings: |
    segment AB is {a}~ long and M is its midpoint. how long is [AM|MB]?
    in △ABC, D and E are the midpoints of sides AB and AC, and BC is {a}~ long. DE = ?
    <mid>[.|,| and] AB = {a}~. <len> [AM|MB]
    <mid>. if AB = {a}~, <len> [AM|BM]
    AB = {a}~ and M is [its midpoint|the midpoint of AB]. <len> AM
    <len> AM if «<mid>; AB = {a}~»
    a [|line ]segment is {a}~ long. how far is its midpoint from [each|one] end?
    a segment of length {a}~ is bisected. <len> each [half|part]
    in △ABC, D and E are the midpoints of AB and AC[|, respectively]. [if |]BC = {a}~, <len> DE
    in △ABC, D is the midpoint of AB and E is the midpoint of AC. BC = {a}~. <len> DE
    DE is a midsegment of △ABC, parallel to BC. BC = {a}~. <len> DE
    [the base|the third side|one side] of a triangle is {a}~. <len> the midsegment parallel to it
    a segment joins the midpoints of two sides of a triangle. the third side is {a}~. <len> the segment
    in △ABC, AD is a median and BC = {a}~. <len> BD
    the diagonals of [<para>|rectangle] ABCD [meet|intersect] at O. AC = {a}~. <len> AO
- formula: double(a)
  wordings: |
    <mid>. AM is {a}~ long. how long is [AB|the whole segment]?
    <mid>[.|,| and] [AM|MB] = {a}~. <len> AB
    <mid>. if AM = {a}~, <len> AB
    <len> AB if «<mid>; BM = {a}~»
    the midpoint of a segment is {a}~ from one end. how long is the [|whole ]segment?
    in △ABC, D and E are the midpoints of AB and AC[|, respectively]. [if |]DE = {a}~, <len> BC
    DE is a midsegment of △ABC, parallel to BC. DE = {a}~. <len> BC
    [a|the] midsegment of a triangle is {a}~[| long]. <len> the [side parallel to it|third side|base]
    the segment joining the midpoints of two sides of a triangle is {a}~. <len> the third side
    the diagonals of [<para>|rectangle] ABCD [meet|intersect] at O. AO = {a}~. <len> AC
    the median to the hypotenuse of a <rt> is {a}~. <len> the hypotenuse
- formula: equal(a)
  wordings: |
    <mid>[.|,| and] AM = {a}~. <len> MB
    [△ABC ≅ △DEF|triangles ABC and DEF are congruent]. «AB = {a}~; BC = {b}~». <len> DE
    in [<para>|rectangle] ABCD, «AB = {a}~; BC = {b}~». <len> CD
    in rectangle ABCD, [|diagonal ]AC = {a}~. <len> BD
    <in> △ABC, «∠B = ∠C; AB = {a}~». <len> AC
    △ABC is equilateral and AB = {a}~. <len> BC
- formula: half(half(a))
  wordings: |
    <mid> and N is the midpoint of AM. AB = {a}~. <len> AN
- formula: a + b
  wordings: |
    <between>. «AB = {a}~; BC = {b}~». <len> AC
    <between>. if «AB = {a}~; BC = {b}~», <len> AC
    <len> AC if <between>, «AB = {a}; BC = {b}»
    a point [splits|divides] a segment into parts of {a}~ and {b}~. how long is the segment?
- formula: c - a
  wordings: |
    <between>. «AC = {c}~; AB = {a}~». <len> BC
    <between>. if «BC = {a}~; AC = {c}~», <len> AB
    <len> BC if <between>, «AB = {a}; AC = {c}»
    a segment {c}~ long is cut in two. one part is {a}~. <len> the other part
- formula: half(a + b)
  wordings: |
    the [bases|parallel sides] of a <trap> are {a}~ and {b}~. <len> the [midsegment|median|midline]
    <find> the [midsegment|median] of a <trap> with bases {a}~ and {b}~
    <find> the midpoint [of|between] {a} and {b} on a number line
    on a number line, A is at {a} and B is at {b}. [where is|<find>] the midpoint of AB
- formula: double(c) - a
  wordings: |
    a <trap> has «a midsegment of {c}~; one base of {a}~». <len> the other base
- formula: half(l)
  wordings: |
    a triangle has perimeter {l}~. <find> the perimeter of the triangle that joins the midpoints of its sides
- formula: scale(a, 3, 2)
  wordings: |
    a median of a triangle is {a}~ long. how far is the centroid from the vertex?
- formula: scale(b, a, c)
  wordings: |
    <sim> «AB = {a}; BC = {c}; DE = {b}». EF = ?
    <sim> «AC = {a}~; DF = {b}~; AB = {c}~». <len> DE
    one triangle has sides {a}~ and {c}~. in a similar triangle the first of these is {b}~. <len> the second
    in two similar triangles, a side of {a}~ in the first corresponds to {b}~ in the second. another side of the first is {c}~. <len> the corresponding side
    <sim> «AB = {a}~; DE = {b}~; BC = {c}~». <len> EF
    <sim> AB = {a}~, BC = {c}~[,| and] DE = {b}~. <len> EF
    <sim> if «AB = {a}; AC = {c}; DE = {b}», <len> DF
    <sim> «DE = {a}~; AB = {b}~; EF = {c}~». <len> BC
    <sim> «BC = {a}; EF = {b}; AC = {c}». <len> DF
    <len> EF if △ABC ~ △DEF, «AB = {a}; BC = {c}; DE = {b}»
    two triangles are similar. the first has sides {a}~ and {c}~. the side [matching|corresponding to] the {a} is {b}~. <len> the side [matching|corresponding to] the {c}
    two [triangles|figures] are similar. a side of {a}~ [corresponds to|matches] a side of {b}~. what does a side of {c}~ correspond to?
    a rectangle is {a}~ wide and {c}~ long. a similar rectangle is {b}~ wide. how long is it?
    a photo {a}~ wide and {c}~ tall is enlarged to a width of {b}~. <find> the new height
    a {c}~ [pole|stick|post|person|man] casts a {a}~ shadow. at the same time a <tall> casts a {b}~ shadow. how tall is it?
    a <tall> casts a shadow {b}~ long [when|while] a {c}~ [pole|stick|girl] casts a shadow {a}~ long. <find> its height
    a [boy|woman|post] {c}~ tall has a shadow of {a}~. a <tall> nearby has a shadow of {b}~. how tall is that?
    in △ABC, D is on AB and E is on AC with DE ∥ BC. «AD = {a}~; DB = {b}~; AE = {c}~». <len> EC
    in △ABC, DE ∥ BC. «AD = {a}; DB = {b}; AE = {c}». <len> EC
    in △ABC, AD bisects ∠A, with D on BC. «AB = {a}; AC = {b}; BD = {c}». <len> DC
- formula: scale(k, i, c)
  numbers: {i: 2..9, k: 6..20}
  wordings: |
    in △ABC, D is on AB and E is on AC with DE ∥ BC. «AD = {i}~; AB = {k}~; DE = {c}~». <len> BC
- formula: scale(l, i, k)
  numbers: {i: 3..5, j: 4..7, k: 5..8, l: 9..20}
  wordings: |
    a triangle has sides {i}, {j} and {k}. the shortest side of a similar triangle is {l}~. <len> its longest side
- formula: a * m
  wordings: |
    two [triangles|figures|polygons] are similar with a scale factor of {m}. a side of the smaller is {a}~. <len> the [corresponding|matching] side of the larger
    a [triangle|shape] is [enlarged|dilated] by a [|scale ]factor of {m}. one side was {a}~. how long is it now?
    a side of {a}~ is [scaled|enlarged] by a factor of {m}. <find> the new length
    the scale factor from △ABC to △DEF is {m}. AB = {a}~. <len> DE
- formula: a / m
  wordings: |
    two triangles are similar with a scale factor of {m}. a side of the larger is {a}~. <len> the corresponding side of the smaller
- formula: scale(k, i, a)
  wordings: |
    two similar triangles have sides in the ratio {i}:{k}. a side of the smaller is {a}~. <len> the [corresponding|matching] side of the larger
    the ratio of two similar [triangles|polygons] is {i}:{k}. the smaller has perimeter {a}~. <find> the perimeter of the larger
    △ABC ~ △DEF with ratio {i}:{k}. AB = {a}~. <len> DE
- formula: scale(i, k, a)
  wordings: |
    two similar triangles have sides in the ratio {i}:{k}. a side of the larger is {a}~. <len> the corresponding side of the smaller
- formula: b / a
  wordings: |
    <sim> «AB = {a}~; DE = {b}~». <find> the scale factor from ABC to DEF
    a side of {a}~ becomes {b}~ in a similar figure. <find> the scale factor
- formula: s * sq(m)
  wordings: |
    two [triangles|figures] are similar with a scale factor of {m}. the smaller has area {s}~2. <find> the area of the larger
    a shape with an area of {s}~2 is enlarged by a [|scale ]factor of {m}. <find> the new area
- formula: s * sq(k / i)
  wordings: |
    two similar triangles have sides in the ratio {i}:{k}. the smaller has an area of {s}~2. <find> the area of the larger
    <sim> «AB = {i}~; DE = {k}~». the area of △ABC is {s}~2. <find> the area of △DEF
