# Bare arithmetic put in words. Model-written.
- formula: a + b
  numbers: {a: 12..950, b: 7..680}
  wordings: |
    Give the sum of {a} and {b}.
    What do {a} and {b} make together?
    Increase {a} by {b}.
    Which number is {b} greater than {a}?
    If I add {b} on to {a}, where do I end up?
    total of {a} and {b} pls
    Count on {b} from {a}.
    Taking {b} from a number leaves {a}. What's the number?
    {a} is {b} less than what?
    What number exceeds {a} by {b}?
    Two numbers differ by {b}. The smaller is {a}. Find the larger.
- formula: a - b
  numbers: {a: 120..990, b: 7..115}
  wordings: |
    Find the difference between {b} and {a}.
    Take {b} away from {a}.
    What is {b} less than {a}?
    Decrease {a} by {b}.
    What must be added to {b} to make {a}?
    {a} is {b} more than which number?
    subtract {b} from {a} for me
    How far short of {a} is {b}?
    Two numbers total {a}, and one is {b}. What is the other?
    {a} take away {b} leaves what?
    What do I take off {a} to get {b}?
    difference of {a} and {b}
- formula: a * b
  numbers: {a: 6..140, b: 3..48}
  wordings: |
    Work out the product of {a} and {b}.
    What are {b} lots of {a}?
    {a} multiplied by {b} comes to what?
    Which number is {b} times as large as {a}?
    A number divided by {b} gives {a}. Find it.
    times {a} by {b}
    How many is {b} groups of {a}?
    The quotient is {a} and the divisor is {b}. What is the dividend?
- formula: a / b
  numbers: {a: 48..980, b: 3..24}
  wordings: |
    What do you get on dividing {a} by {b}?
    Find the quotient of {a} and {b}.
    Split {a} into {b} equal parts.
    {b} times what equals {a}?
    Divide {b} into {a}.
    {a} over {b} as a decimal
    The product of two numbers is {a}. One is {b}. Find the other.
    {a} is how many times {b}?
    {a} is {b} times a number. What's the number?
    {a} shared by {b}
- formula: a / 2
  numbers: {a: 14..990}
  wordings: |
    Halve {a}.
    what would half of {a} be
    I doubled something and got {a}. What did I start with?
    {a} cut in half
- formula: 2 * a
  numbers: {a: 13..790}
  wordings: |
    What's twice {a}?
    Double {a} for me.
    Half of a number is {a}. Find the number.
    {a} is half of what?
    What is {a} added to itself?
- formula: 3 * a
  numbers: {a: 11..330}
  wordings: |
    Triple {a}.
    A third of my number is {a}. What's my number?
- formula: a / 3
  numbers: {a: 12..600}
  wordings: |
    How much is a third of {a}?
    When tripled, a number becomes {a}. What was it?
- formula: a / 4
  numbers: {a: 12..800}
  wordings: |
    Find a quarter of {a}.
    one fourth of {a} is?
- formula: a ^ 2
  numbers: {a: 4..45}
  wordings: |
    What does {a} squared equal?
    Square the number {a}.
    the square of {a}
- formula: a ^ 3
  numbers: {a: 4..15}
  wordings: |
    How much is {a} cubed?
- formula: a ^ b
  numbers: {a: 2..9, b: 3..6}
  wordings: |
    {a} to the power of {b} is what?
- formula: a + b + c
  numbers: {a: 12..400, b: 9..300, c: 5..250}
  wordings: |
    Add up {a}, {b} and {c}.
    What's {a} plus {b} plus {c}?
    Sum these: {a}, {b}, {c}
- formula: a + b + c + d
  numbers: {a: 12..400, b: 9..300, c: 5..250, d: 8..190}
  wordings: |
    What do {a}, {b}, {c} and {d} come to in total?
    add together {a}, {b}, {c}, {d}
- formula: a * b * c
  numbers: {a: 2..15, b: 3..12, c: 4..25}
  wordings: |
    Multiply {a}, {b} and {c} together.
- formula: (a + b) * c
  numbers: {a: 5..60, b: 3..45, c: 2..12}
  wordings: |
    Multiply the sum of {a} and {b} by {c}.
    Add {a} to {b}, then times the result by {c}.
    What is {c} times the total of {a} and {b}?
- formula: a * b + c
  numbers: {a: 3..25, b: 4..18, c: 5..90}
  wordings: |
    Add {c} to the product of {a} and {b}.
    What is {c} more than {a} times {b}?
    {a} times {b}, plus {c}
- formula: a * b - c
  numbers: {a: 7..25, b: 6..18, c: 3..40}
  wordings: |
    Subtract {c} from the product of {a} and {b}.
    What number is {c} less than {a} times {b}?
    Multiply {a} by {b} and take off {c}.
- formula: (a - b) * c
  numbers: {a: 30..95, b: 3..28, c: 2..12}
  wordings: |
    Multiply the difference between {a} and {b} by {c}.
    Take {b} from {a} and multiply what's left by {c}.
- formula: (a + b) / c
  numbers: {a: 20..160, b: 10..95, c: 2..12}
  wordings: |
    Divide the sum of {a} and {b} by {c}.
    Add {a} and {b}, then split the answer {c} ways.
    I multiply a number by {c} and subtract {b}, getting {a}. What is the number?
- formula: (a - b) / c
  numbers: {a: 60..200, b: 4..48, c: 2..12}
  wordings: |
    Subtract {b} from {a}, then divide by {c}.
    I think of a number, multiply it by {c} and add {b}. The answer is {a}. What was my number?
    {b} more than {c} times a number is {a}. Find the number.
- formula: a / b + c
  numbers: {a: 24..240, b: 2..12, c: 5..60}
  wordings: |
    Divide {a} by {b} and then add {c}.
    Increase the quotient of {a} and {b} by {c}.
- formula: a + b - c
  numbers: {a: 40..300, b: 20..200, c: 5..55}
  wordings: |
    Take {c} away from the sum of {a} and {b}.
    Start at {a}, go up {b}, then down {c}. Where are you?
- formula: a - (b + c)
  numbers: {a: 150..600, b: 10..70, c: 5..65}
  wordings: |
    Subtract the sum of {b} and {c} from {a}.
    Three numbers total {a}. Two are {b} and {c}. What is the third?
- formula: 2 * a - b
  numbers: {a: 25..90, b: 3..40}
  wordings: |
    Double {a}, then knock off {b}.
- formula: a / 2 + b
  numbers: {a: 20..200, b: 3..40}
  wordings: |
    Halve {a} and put {b} on top.
- formula: a / 2 - b
  numbers: {a: 90..300, b: 3..40}
  wordings: |
    What's {b} fewer than half of {a}?
- formula: (a - b) / 2
  numbers: {a: 45..190, b: 3..35}
  wordings: |
    Twice a number plus {b} makes {a}. What's the number?
    Two numbers add to {a} and differ by {b}. Find the smaller.
- formula: (a + b) / 2
  numbers: {a: 45..190, b: 3..35}
  wordings: |
    Two numbers add to {a} and differ by {b}. Find the larger.
    What is half the sum of {a} and {b}?
- story: "Take the numbers {a} and {b}."
  numbers: {a: 12..48, b: 2..11}
  questions: |
    2 * (a + b): What is twice their sum?
    a * b / 2: What is half their product?
    a ^ 2 + b ^ 2: What is the sum of their squares?
    (a + b) ^ 2: What is the square of their sum?
    a ^ 2 - b ^ 2: What is the difference of their squares?
    a * b - (a + b): How much greater is their product than their sum?
- formula: a + b
  numbers: {a: 1.25..90.75, b: 0.5..40.5}
  wordings: |
    What do I get by putting {a} and {b} together?
    {b} added to {a} is
    Make {a} bigger by {b}.
- formula: a - b
  numbers: {a: 45.5..99.5, b: 1.25..40.75}
  wordings: |
    Reduce {a} by {b}.
    How much smaller is {b} than {a}?
    {b} subtracted from {a} is
    What's the gap between {a} and {b}?
    From {a}, deduct {b}.
- formula: a * b
  numbers: {a: 1.5..60.5, b: 3..30}
  wordings: |
    product of {b} and {a}?
    Scale {a} up by a factor of {b}.
    What does {b} times {a} give?
- formula: a / b
  numbers: {a: 20.5..400.5, b: 2..16}
  wordings: |
    Can you do {a} divided by {b}?
    How many lots of {b} make {a}?
    What must I multiply {b} by to reach {a}?
    Using {b} as the divisor, divide {a}.
- formula: a * b / c
  numbers: {a: 6..60, b: 4..30, c: 2..12}
  wordings: |
    Take {a} times {b} and share it by {c}.
- formula: a * b + c * d
  numbers: {a: 3..15, b: 4..20, c: 2..12, d: 5..25}
  wordings: |
    What do {a} lots of {b} and {c} lots of {d} make?
- formula: a - b * c
  numbers: {a: 150..500, b: 3..12, c: 4..12}
  wordings: |
    Take {b} times {c} away from {a}.
    How much bigger is {a} than the product of {b} and {c}?
- formula: a ^ 2 + b
  numbers: {a: 3..20, b: 4..60}
  wordings: |
    Square {a} and add {b}.
    What is {b} more than the square of {a}?
- formula: a ^ 2 - b
  numbers: {a: 8..25, b: 4..60}
  wordings: |
    What is {a} squared, minus {b}?
    Take {b} off the square of {a}.
- formula: (a - b) * c
  numbers: {a: 20..60, b: 3..15, c: 2..9}
  wordings: |
    A number is divided by {c} and {b} is added, giving {a}. What was it?
- formula: a / c - b
  numbers: {a: 90..300, b: 2..9, c: 2..8}
  wordings: |
    I add {b} to a number and multiply by {c}, and get {a}. What's the number?
    Divide {a} by {c}, then subtract {b}.
- formula: a / 2 * b
  numbers: {a: 10..120, b: 3..12}
  wordings: |
    Multiply half of {a} by {b}.
- formula: 2 * a + b / 2
  numbers: {a: 6..60, b: 10..120}
  wordings: |
    What is twice {a} plus half of {b}?
- formula: 2 * (a - b)
  numbers: {a: 40..120, b: 5..35}
  wordings: |
    What is twice the difference of {a} and {b}?
