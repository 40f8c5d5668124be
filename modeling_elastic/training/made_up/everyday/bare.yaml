# Bare arithmetic put into words, and puzzles about a number. Model-written.
- formula: a + b
  numbers: {a: 3..990, b: 2..990}
  wordings: |
    [What is|What's|whats|how much is|] {a} plus {b}[?|]
    [Add|add|Add up|Add together] {a} and {b}[.|]
    [What is|Find|Calculate|] the [sum|total] of {a} and {b}
    Add {b} to {a}. What do you get?
    What [number |]is {b} more than {a}?
    {a} increased by {b}
    What do {a} and {b} [make|add up to|come to][| together]?
    {a} added to {b} [is|equals|gives] what?
    Can you total {a} and {b} for me please
    Start at {a} and count on {b}. Where do you land?
    Which number exceeds {a} by {b}?
    A number minus {b} is {a}. What is the number?
    If I take {b} away from a number, I'm left with {a}. What was it?
    {a} is {b} less than what number?
    what minus {b} equals {a}
- formula: a + b
  numbers: {a: 0.25..99.00, b: 0.25..60.00}
  wordings: |
    [what is|What's|] {a} + {b}[?|]
    quick one, {a} and {b} added together
- formula: a - b
  numbers: {a: 100..990, b: 2..99}
  wordings: |
    [What is|What's|whats|how much is|] {a} minus {b}[?|]
    [Subtract|subtract|Take|Deduct] {b} from {a}[.|]
    {a} take away {b}
    [What is|What's|Find|] the difference between {a} and {b}
    [What is|What's|Find|] the difference between {b} and {a}
    What [number |]is {b} [less|fewer] than {a}?
    {a} [decreased|reduced] by {b}
    How much [more|bigger|greater|larger] is {a} than {b}?
    How much [less|smaller] is {b} than {a}?
    What's left when you take {b} away from {a}?
    {b} subtracted from {a} is what
    From {a}, subtract {b}.
    What must be added to {b} to [make|get|reach] {a}?
    {b} plus what [equals|is] {a}?
    A number plus {b} is {a}. Find the number.
    The sum of two numbers is {a}. One is {b}. What's the other?
    {a} is {b} more than what number?
    By how much does {a} exceed {b}?
    {a} minus what [is|gives] {b}
    How far is it from {b} to {a} on the number line?
- formula: a - b
  numbers: {a: 20.00..99.00, b: 0.25..19.00}
  wordings: |
    [what is|What's|] {a} - {b}[?|]
    could you work out {a} less {b}
- formula: a * b
  numbers: {a: 3..250, b: 2..60}
  wordings: |
    [What is|What's|whats|how much is|] {a} times {b}[?|]
    [Multiply|multiply] {a} [by|and|with] {b}[.|]
    [What is|Find|Calculate|] the product of {a} and {b}
    {a} multiplied by {b}[| equals?| is what]
    [what is|What's|] {a} [x|×|*] {b}
    What are {b} [lots|groups|sets] of {a}?
    What number is {b} times as [big|large|much] as {a}?
    I need {a} times {b}, thanks
    A number divided by {b} [is|gives|equals] {a}. What is the number?
    what divided by {b} is {a}
    If you add up {b} copies of {a}, what do you get?
- formula: a * b
  numbers: {a: 0.25..40.00, b: 1.5..12.0}
  wordings: |
    [Work out|Evaluate|what's] {a} times {b}
    {a} by {b}, multiplied
- formula: a / b
  numbers: {a: 24..1800, b: 2..24}
  wordings: |
    [What is|What's|whats|how much is|] {a} divided by {b}[?|]
    [Divide|divide] {a} by {b}[.|]
    [What is|Find|] the quotient of {a} and {b}
    How many times does {b} go into {a}?
    {a} over {b}[| as a decimal]
    [what is|What's|] {a} [÷|/] {b}
    [Split|Share|Divide] {a} into {b} equal parts. How big is each?
    {b} times what [is|equals|makes] {a}?
    A number multiplied by {b} [is|gives] {a}. What is the number?
    What do I multiply {b} by to get {a}?
    The product of two numbers is {a}. If one is {b}, find the other.
    How many times [bigger|larger|greater] is {a} than {b}?
    {a} is {b} times what number?
    {a} divided by what equals {b}
    how many {b}s are in {a}
- formula: a / b
  numbers: {a: 1..7, b: [8, 10, 16, 20, 25, 40]}
  wordings: |
    [Write|What is|Convert|] {a}/{b} as a decimal
    [What's|what is] {a} divided by {b}
    Express {a} out of {b} as a decimal.
- formula: a - floor(a / b) * b
  numbers: {a: 20..500, b: 3..17}
  wordings: |
    What's the remainder when {a} is divided by {b}?
    {a} [mod|modulo] {b}
    Divide {a} by {b}. What is left over?
- formula: floor(a / b)
  numbers: {a: 20..500, b: 3..17}
  wordings: |
    How many whole times does {b} fit into {a}?
    {a} divided by {b}, rounded down
- formula: a + b + c
  numbers: {a: 3..500, b: 3..300, c: 2..200}
  wordings: |
    [Add|Add up|Total|Sum] {a}, {b} and {c}
    [What is|what's|] {a} plus {b} plus {c}
    What's the sum of {a}, {b}, and {c}?
    Add {c} to the sum of {a} and {b}.
- formula: a + b + c + d
  numbers: {a: 3..500, b: 3..300, c: 2..200, d: 2..99}
  wordings: |
    [Add up|Find the total of|sum of] {a}, {b}, {c} and {d}
    what do {a}, {b}, {c}, {d} come to altogether
- formula: a * b * c
  numbers: {a: 2..30, b: 2..15, c: 2..12}
  wordings: |
    [What is|what's|] {a} times {b} times {c}
    Find the product of {a}, {b} and {c}.
- formula: a / 2
  numbers: {a: 6..2500}
  wordings: |
    [What is|What's|whats|] half of {a}[?|]
    [Halve|halve] {a}
    What number is half as big as {a}?
    Twice a number is {a}. What is the number?
    I doubled a number and got {a}. What did I start with?
    one half of {a} is
- formula: a / 3
  numbers: {a: 6..1500}
  wordings: |
    [What is|What's|Find|] [a|one] third of {a}
    Tripling a number gives {a}. What is it?
    Split {a} into thirds. How much is each?
- formula: a / 4
  numbers: {a: 8..2000}
  wordings: |
    [What is|What's|Find|] [a quarter|one quarter|one fourth|a fourth] of {a}
    how much is half of half of {a}
- formula: a / 5
  numbers: {a: 10..2000}
  wordings: |
    [What is|Find|] [a|one] fifth of {a}
- formula: a / 6
  numbers: {a: 12..900}
  wordings: |
    [What is|Find|] [a|one] sixth of {a}
- formula: a / 8
  numbers: {a: 16..900}
  wordings: |
    [What is|Find|] [an|one] eighth of {a}
- formula: a / 10
  numbers: {a: 10..9000}
  wordings: |
    [What is|Find|] [a|one] tenth of {a}
- formula: a / 4 * 3
  numbers: {a: 8..2000}
  wordings: |
    [What is|What's|Find|] three [quarters|fourths] of {a}
    Work out three-quarters of ${a}.
- formula: a / 3 * 2
  numbers: {a: 6..1500}
  wordings: |
    [What is|What's|Find|] two thirds of {a}
    how much is two-thirds of {a} grams
- formula: a / b * c
  numbers: {a: 1..4, b: [5, 6, 7, 8, 9, 10, 12], c: 20..960}
  wordings: |
    [What is|What's|whats|] {a}/{b} of {c}[?|]
    [Find|Calculate|Work out] {a}/{b} of [$|]{c}.
    Multiply {c} by {a}/{b}.
    {a}/{b} of the {c} [students|members|guests] are women. How many women are there?
    I have {c} and want {a}/{b} of it. How much is that?
    A {c} litre tank is {a}/{b} full. How many litres are in it?
    {A} spent {a}/{b} of {his} ${c}. How much did {he} spend?
- formula: c - a / b * c
  numbers: {a: 1..4, b: [5, 6, 7, 8, 9, 10, 12], c: 20..960}
  wordings: |
    {A} spent {a}/{b} of {his} ${c}. How much is left?
    What remains of {c} after taking away {a}/{b} of it?
    Of {c} seats, {a}/{b} are taken. How many are free?
- formula: c / (a / b)
  numbers: {a: 2..4, b: [5, 7, 9, 10], c: 12..360}
  wordings: |
    {a}/{b} of a number is {c}. What is the number?
    {c} is {a}/{b} of what?
- formula: a / b + c / d
  numbers: {a: 1..3, b: [4, 5, 8], c: 1..4, d: [5, 6, 10]}
  wordings: |
    [What is|what's|] {a}/{b} plus {c}/{d}
    Add the fractions {a}/{b} and {c}/{d}.
- formula: a / b * (c / d)
  numbers: {a: 1..3, b: [4, 5, 8], c: 1..4, d: [5, 6, 10]}
  wordings: |
    [What is|what's|] {a}/{b} [times|of] {c}/{d}
- formula: a * 2
  numbers: {a: 4..2500}
  wordings: |
    [Double|double] {a}
    [What is|What's] [twice|double] {a}?
    what do you get when {a} is doubled
    What number is twice as [big|large|much] as {a}?
    Half of a number is {a}. What's the number?
    {a} is half of what
- formula: a * 3
  numbers: {a: 4..900}
  wordings: |
    [Triple|Treble|What's triple] {a}
    A third of a number is {a}. Find the number.
    what is {a} tripled
- formula: a * 4
  numbers: {a: 4..900}
  wordings: |
    Quadruple {a}.
    {a} is a quarter of what number?
- formula: a * 1
  numbers: {a: 2..30}
  wordings: |
    How many is {a} dozen?
    How many eggs are in {a} dozen?
    I ordered {a} dozen roses. How many roses is that?
    {A} baked {a} dozen rolls. How many rolls did {he} bake?
- formula: a ^ 2
  numbers: {a: 2..99}
  wordings: |
    [What is|What's|whats|] {a} squared[?|]
    [Find|What is|Calculate] the square of {a}
    Multiply {a} by itself.
    The square root of a number is {a}. What's the number?
    square {a}
- formula: a ^ 3
  numbers: {a: 2..25}
  wordings: |
    [What is|What's|] {a} cubed[?|]
    Find the cube of {a}.
- formula: a ^ b
  numbers: {a: 2..12, b: 2..8}
  wordings: |
    [What is|What's|] {a} to the power [of |]{b}
    Raise {a} to the power {b}.
    base {a}, exponent {b}, value?
- formula: sqrt(a)
  numbers: {a: [16, 20, 49, 50, 64, 81, 121, 144, 169, 196, 200, 225, 256, 400, 625, 729, 1024]}
  wordings: |
    [What is the|What's the|Find the|] square root of {a}[?|]
    [sqrt|root|sqrt of] {a}
    What number times itself [is|gives|equals] {a}?
    A positive number squared is {a}. What is it?
- formula: 1 / a
  numbers: {a: 2..50}
  wordings: |
    What is the reciprocal of {a}?
- formula: (a + b) / 2
  numbers: {a: 2..90, b: 91..300}
  wordings: |
    What number is [halfway|midway] between {a} and {b}?
    half the sum of {a} and {b}
    Add {a} and {b}, then halve it.
    Two numbers add up to {b} and differ by {a}. What is the larger?
- formula: (b - a) / 2
  numbers: {a: 2..60, b: 70..300}
  wordings: |
    What's half the difference between {b} and {a}?
    Two numbers add up to {b} and differ by {a}. What is the smaller?
    Twice a number plus {a} is {b}. Find the number.
    I double a number, add {a} and get {b}. What's my number?
- formula: (a + b) * c
  numbers: {a: 2..90, b: 2..60, c: 2..12}
  wordings: |
    Add {a} and {b}, then multiply by {c}.
    What is {c} times the sum of {a} and {b}?
    Multiply the total of {a} and {b} by {c}
    take {a}, add {b}, times the result by {c}
    Dividing a number by {c} and then subtracting {b} gives {a}. What's the number?
- formula: (a - b) * c
  numbers: {a: 30..120, b: 2..29, c: 2..12}
  wordings: |
    Subtract {b} from {a} and multiply the [result|answer] by {c}.
    What's {c} times the difference between {a} and {b}?
    start with {a}, take away {b}, then times by {c}
    I divide a number by {c}, add {b}, and get {a}. What was the number?
- formula: a * b + c
  numbers: {a: 2..40, b: 2..15, c: 2..90}
  wordings: |
    Multiply {a} by {b} and [then |]add {c}.
    [What is|what's|] {a} times {b} plus {c}
    What is {c} more than the product of {a} and {b}?
    Add {c} to {a} times {b}.
    what's {c} plus {a} times {b}
- formula: a * b + c
  numbers: {a: 6..15, b: 3..40, c: 1..5}
  wordings: |
    A number divided by {a} gives {b} with remainder {c}. What is the number?
- formula: a * b - c
  numbers: {a: 6..40, b: 5..15, c: 2..29}
  wordings: |
    Multiply {a} by {b}, then [subtract|take away] {c}.
    [What is|what's|] {a} times {b} minus {c}
    What is {c} less than the product of {a} and {b}?
    Take {c} from {b} lots of {a}.
- formula: c - a * b
  numbers: {a: 2..12, b: 2..9, c: 110..400}
  wordings: |
    Subtract the product of {a} and {b} from {c}.
    what's {c} minus {a} times {b}
- formula: (a + b) / c
  numbers: {a: 10..200, b: 4..120, c: 2..12}
  wordings: |
    Add {a} and {b}, then divide by {c}.
    Divide the sum of {a} and {b} by {c}
    {c} times a number, minus {b}, is {a}. What is the number?
    I think of a number, multiply it by {c} and subtract {b}. The answer is {a}. What was my number?
    solve {c}x - {b} = {a}
- formula: (a - b) / c
  numbers: {a: 40..240, b: 2..39, c: 2..12}
  wordings: |
    Take {b} from {a} and divide what's left by {c}.
    What is the difference of {a} and {b}, divided by {c}?
    {c} times a number plus {b} [is|equals] {a}. Find the number.
    I'm thinking of a number. I multiply it by {c}, add {b} and get {a}. What is it?
    {a} is {b} more than {c} times a number. What's the number?
    solve {c}x + {b} = {a}[| for x]
- formula: a / b + c
  numbers: {a: 24..360, b: 2..12, c: 2..50}
  wordings: |
    Divide {a} by {b} and add {c}.
    [what is|What's|] {a} divided by {b} plus {c}
    I subtract {c} from a number, multiply by {b} and get {a}. What's the number?
- formula: a / b - c
  numbers: {a: 120..600, b: 2..8, c: 2..14}
  wordings: |
    Divide {a} by {b}, then take away {c}.
    What is {c} less than the quotient of {a} and {b}?
    {A} thinks of a number, adds {c} and multiplies by {b}. {he} gets {a}. What was the number?
- formula: a * b / c
  numbers: {a: 6..90, b: 2..30, c: 2..12}
  wordings: |
    Multiply {a} by {b} and divide by {c}.
    [what is|What's|] {a} times {b} divided by {c}
    Divide the product of {a} and {b} by {c}.
- formula: a / b * c
  numbers: {a: 24..360, b: 2..12, c: 2..15}
  wordings: |
    Divide {a} by {b}, then multiply by {c}.
    {a} divided by {b} times {c}
- formula: a + b - c
  numbers: {a: 40..500, b: 10..200, c: 2..49}
  wordings: |
    [What is|what's|] {a} plus {b} minus {c}
    Subtract {c} from the sum of {a} and {b}.
    Start with {a}, add {b} and take off {c}. What do you have?
- formula: a - b + c
  numbers: {a: 100..500, b: 10..99, c: 2..90}
  wordings: |
    [What is|what's|] {a} minus {b} plus {c}
    Take {b} from {a}, then add {c}.
- formula: a - b - c
  numbers: {a: 200..900, b: 10..99, c: 2..90}
  wordings: |
    [What is|what's|] {a} minus {b} minus {c}
    From {a} take away {b} and then {c}.
    Three numbers total {a}. Two of them are {b} and {c}. What's the third?
- formula: a * 2 + b
  numbers: {a: 4..200, b: 2..60}
  wordings: |
    Double {a} and add {b}.
    What is {b} more than twice {a}?
- formula: a * 2 - b
  numbers: {a: 30..200, b: 2..50}
  wordings: |
    What is {b} less than twice {a}?
    double {a} then subtract {b}
- formula: a / 2 + b
  numbers: {a: 10..400, b: 2..60}
  wordings: |
    Add {b} to half of {a}.
    What's half of {a}, plus {b}?
- formula: a / 2 - b
  numbers: {a: 80..400, b: 2..39}
  wordings: |
    Halve {a} and take away {b}.
    What is {b} less than half of {a}?
- formula: (a + b) * 2
  numbers: {a: 4..200, b: 2..90}
  wordings: |
    What is twice the sum of {a} and {b}?
    add {a} to {b} and double it
- formula: a ^ 2 + b ^ 2
  numbers: {a: 2..20, b: 2..20}
  wordings: |
    {a} squared plus {b} squared
    Find the sum of the squares of {a} and {b}.
- formula: a ^ 2 - b
  numbers: {a: 7..30, b: 2..45}
  wordings: |
    Square {a} and subtract {b}.
- formula: a ^ 2 + b
  numbers: {a: 3..30, b: 2..45}
  wordings: |
    what's {a} squared plus {b}
- formula: a * b + c * d
  numbers: {a: 2..20, b: 2..12, c: 2..20, d: 2..12}
  wordings: |
    {a} times {b} plus {c} times {d}
    Add the product of {a} and {b} to the product of {c} and {d}.
- formula: a * (a + 1) / 2
  numbers: {a: 10..200}
  wordings: |
    What is the sum of the first {a} positive whole numbers?
    add up all the counting numbers up to {a}
- formula: a / (k + 1)
  numbers: {a: 24..360, k: 2..9}
  wordings: |
    One number is {k} times another and their sum is {a}. Find the smaller.
    A number plus {k} times itself makes {a}. What is the number?
- formula: (a - 1) / 2
  numbers: {a: [15, 27, 41, 55, 73, 99, 131, 205]}
  wordings: |
    Two consecutive integers add up to {a}. What is the smaller one?
