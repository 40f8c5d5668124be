# Scaling recipes and maps, ratios, averages and missing scores. Model-written.
- formula: a / n * m
  numbers: {a: [120, 150, 180, 200, 225, 250, 300, 350, 400, 450, 500], n: 2..8, m: 3..20, t: 20..55}
  wordings: |
    The risotto serves {n} and takes {a} g of rice. I'm feeding {m}. How much rice?
    {a} ml milk for {n} people, how much for {m}
    How much butter do I need for {m} scones when {n} scones use {a} g?
    I've got {m} guests coming but the recipe is for {n}. It says {a} grams of mince. What should I use instead?
    A pie for {n} needs {a} g of apples and {t} minutes in the oven. What weight of apples does a pie for {m} need?
    Scale {a} g of pasta from {n} servings to {m} servings.
    For every {n} eggs the custard takes {a} ml of cream. How much cream goes with {m} eggs?
    {A} used {a} g of wool for {n} hats. How much wool will {m} hats take?
    To make {m} smoothies, how much yoghurt is needed, if {a} ml makes {n}?
    {n} identical bolts weigh {a} g. What do {m} of them weigh?
    There are {a} calories in {n} biscuits. I ate {m}. How many calories was that?
    The label says {a} ml of feed to {n} litres of water. My can holds {m} litres. How much feed goes in?
    A stack of {n} books is {a} mm high. How high is a stack of {m} such books?
- formula: a / n * m
  numbers: {a: [1.5, 2, 2.5, 3, 4, 5], n: [8, 10, 12, 16, 18, 24], m: [6, 20, 30, 36, 40, 48, 60], t: [325, 350, 375]}
  wordings: |
    {a} cups of flour make {n} muffins. How many cups for {m} muffins?
    I want {m} cookies rather than {n}. The recipe has {a} cups of oats. New amount?
    A batch of {n} brownies bakes at {t} degrees and uses {a} cups of sugar. How much sugar is in {m} brownies?
    How many teaspoons of baking powder for {m} pancakes if it's {a} for {n}?
    Last year {n} guests drank {a} gallons of punch. How much should I make for {m}?
    {a} litres of paint covered {n} square metres. How many litres will cover {m} square metres?
    It takes {a} pounds of beef to make {n} burgers. Work out the beef for {m} burgers.
- formula: n / a * b
  numbers: {a: [100, 150, 200, 250, 300], n: 4..16, b: [450, 500, 600, 750, 900, 1200]}
  wordings: |
    {a} g of flour makes {n} crepes. I have {b} g. How many crepes can I make?
    How many people will {b} g of couscous feed if {a} g feeds {n}?
    With {b} ml of syrup, how many drinks can I mix? The bottle says {a} ml does {n} drinks.
    {A} gets {n} candles out of {a} g of wax. How many will {he} get from {b} g?
    A {a} g bag of seed sows {n} square metres. What area will {b} g sow?
- story: "A soup for {n} uses {a} g of carrots, {b} ml of stock and {c} onions."
  numbers: {n: [4, 6, 8], a: 200..480, b: 500..1200, c: 2..3, m: [5, 9, 10, 12, 14, 16]}
  questions: |
    a / n * m: What weight of carrots is needed for {m}?
    b / n * m: How much stock do I need to serve {m}?
    c / n * m: How many onions go in for {m} people?
    b / n: How much stock is that per person?
    decline: How much cream do I need for {m}?
- story: "My bread recipe calls for {a} g flour and {b} g water and makes {n} rolls."
  numbers: {a: 450..800, b: 260..420, n: 8..16, k: 3..6}
  questions: |
    2 * a: How much flour if I double it?
    b / 2: How much water for half a batch?
    3 * b: How much water if I triple the recipe?
    a * k: How much flour for {k} batches?
    (a + b) / n: How much dough goes into each roll?
    n * k: How many rolls do {k} batches make?
- story: "On a walking map, 1 cm stands for {k} km."
  numbers: {k: [2, 2.5, 4, 5, 8, 10, 20, 25], c: 3..18, d: 30..200, e: 2..9}
  questions: |
    c * k: Two villages are {c} cm apart on it. What is the real distance?
    d / k: How long is a {d} km trail on the map?
    (c + e) * k: My route measures {c} cm and then {e} cm more. How far will I really go?
- formula: c * k
  numbers: {c: 2.5..14.5, k: [5, 12, 15, 20, 25, 40, 50]}
  wordings: |
    The cities are {c} inches apart in the atlas, at {k} miles to the inch. How far apart are they really?
    map scale {k} km per cm, measured {c} cm, actual distance?
    Each inch on the blueprint is {k} feet. How long is a wall drawn {c} inches long?
    A model car is {c} cm long and the real one is {k} times as long. How long is the real car?
    A toy is built at a scale of 1:{k} and stands {c} cm high. Find the true height in cm.
- formula: d / k
  numbers: {d: 120..900, k: [10, 12, 20, 24, 25, 40, 50]}
  wordings: |
    I'm drawing a plan with {k} metres to each centimetre. How long do I draw a {d} metre road?
    How many inches on the map is {d} miles, if an inch represents {k} miles?
    A real boat is {d} cm long. How long is a 1:{k} model of it?
    A statue {d} cm tall is copied {k} times smaller. How tall is the copy?
- formula: a / n * m
  numbers: {a: [15, 20, 25, 30, 50, 75], n: 2..5, m: 6..19}
  wordings: |
    A map shows {a} km as {n} cm. What distance does {m} cm show?
    If {n} inches represent {a} miles, how many miles do {m} inches represent?
    The river is {m} cm long on a chart where {n} cm equals {a} km. Find its actual length.
    A spring stretches {a} mm under {n} kg. How far does it stretch under {m} kg?
    A banner {n} inches wide and {a} inches long is enlarged to {m} inches wide. How long is it now?
- story: "The ratio of boys to girls in a choir is {a}:{b}."
  numbers: {a: 2..4, b: 5..9, t: [36, 45, 60, 72, 84, 90, 120], x: [12, 24, 36], y: [30, 35, 40, 45, 63]}
  questions: |
    t / (a + b) * a: There are {t} singers. How many are boys?
    t / (a + b) * b: How many of its {t} members are girls?
    x / a * b: If there are {x} boys, how many girls are there?
    y / b * a: With {y} girls, how many boys are there?
    x / a * (a + b): There are {x} boys. How big is the choir?
- story: "{A} and {B} split ${t} in the ratio {a} to {b}."
  numbers: {a: 5..9, b: 2..4, t: 60..1200}
  questions: |
    t / (a + b) * a: What does {A} get?
    t / (a + b) * b: What is {B}'s share?
    t / (a + b) * (a - b): How much more does {A} receive than {B}?
    t / (a + b): How much is one part worth?
- story: "Green paint is mixed from {a} parts yellow and {b} parts blue."
  numbers: {a: 4..7, b: 2..3, t: 10..60, x: 8..30}
  questions: |
    t / (a + b) * b: How much blue is in {t} litres of green?
    t / (a + b) * a: How much yellow do I need to end up with {t} litres?
    x / a * b: I've poured {x} litres of yellow. How much blue should I add?
    x / b * a: How much yellow goes with {x} litres of blue?
- story: "Concrete is cement, sand and gravel in the ratio {a}:{b}:{c}. We need {t} kg."
  numbers: {a: [1, 2], b: 3..4, c: 5..7, t: 120..900}
  questions: |
    t / (a + b + c) * a: How much cement is that?
    t / (a + b + c) * b: Find the mass of sand.
    t / (a + b + c) * c: How many kg of gravel should we order?
- formula: x / a * b
  numbers: {a: 2..7, b: 3..11, x: 12..84}
  wordings: |
    For every {a} red tiles there are {b} white ones. How many white tiles go with {x} red?
    A team wins {a} games for each {b} it loses. It has won {x}. How many has it lost?
    Cats and dogs at the shelter are in the ratio {a} to {b}. There are {x} cats. How many dogs?
    {a} is to {b} as {x} is to what?
    The dressing is {a} spoons of vinegar to {b} of oil. How much oil for {x} spoons of vinegar?
    I can swap {a} tokens for {b} stickers. How many stickers will {x} tokens get me?
    y is proportional to x. When x is {a}, y is {b}. Find y when x is {x}.
- formula: x / b * a
  numbers: {a: 2..4, b: 5..12, x: 40..600}
  wordings: |
    {a} out of every {b} pupils bring a packed lunch. How many of {x} pupils is that?
    In a batch of {x} seeds, how many should fail if {a} in {b} usually do?
    The trip needs {a} adults for every {b} children. {x} children are going. How many adults?
    {A} scores {a} times in every {b} shots. How many goals would you expect from {x} shots?
- formula: x / k
  numbers: {x: 24..240, k: [3, 4, 6, 8, 12]}
  wordings: |
    The nursery must have one carer per {k} toddlers. How many carers for {x} toddlers?
    Squash is diluted 1 to {k} with water. How much squash goes with {x} ml of water?
    There are {x} students and {k} tutors. How many students per tutor?
- formula: (a + b) / 2
  numbers: {a: 40..98, b: 35..99, n: 3..9}
  wordings: |
    mean of {a} and {b}
    Which number lies halfway between {a} and {b}?
    The twins, aged {n}, weigh {a} and {b} pounds. Find their mean weight.
    Saturday brought {a} customers and Sunday {b}. What was the daily average for the weekend?
    One quote is ${a}, the other ${b}. What's the average quote?
    What is the midpoint of {a} and {b}?
    The high was {a} degrees and the low {b}. Average the two.
- formula: (a + b + c) / 3
  numbers: {a: 55..190, b: 50..180, c: 60..200, n: 3..9}
  wordings: |
    I bowled {a}, {b} and {c} tonight. What's my average game?
    avg of {a}, {b}, {c}
    The last three gas bills were ${a}, ${b} and ${c}. What do I pay on average?
    {A} is {a} cm tall, {B} is {b} cm and {C} is {c} cm. Work out their mean height.
    What's the mean mass of parcels weighing {a} g, {b} g and {c} g?
    Stall {n} sold {a} pies on Friday, {b} on Saturday and {c} on Sunday. How many did it sell per day on average?
    My pulse readings were {a}, then {b}, then {c}. Average them for me.
    Over three innings a batter made {a}, {b} and {c} runs. Find the mean score.
- formula: (a + b + c + d) / 4
  numbers: {a: 50..99, b: 45..98, c: 55..100, d: 40..97, n: 5..9}
  wordings: |
    Quiz marks: {a}, {b}, {c}, {d}. Average?
    What do {a}, {b}, {c} and {d} average out to?
    My four rounds of golf came in at {a}, {b}, {c} and {d}. What is my mean round?
    In grade {n}, {A} got {a} in maths, {b} in English, {c} in science and {d} in art. Calculate {his} mean mark.
    Groceries cost ${a}, ${b}, ${c} and ${d} over the past month's shops. What does an average shop cost?
    Rainfall by season was {a} mm, {b} mm, {c} mm and {d} mm. Find the seasonal mean.
    Find the average load of lorries carrying {a}, {b}, {c} and {d} sacks.
- formula: (a + b + c + d + e) / 5
  numbers: {a: 12..48, b: 10..45, c: 14..50, d: 11..40, e: 15..55}
  wordings: |
    Monday to Friday my commute took {a}, {b}, {c}, {d} and {e} minutes. What's the average?
    average {a} {b} {c} {d} {e}
    A guard scored {a}, {b}, {c}, {d} and {e} points. How many points per game is that?
    The band members are {a}, {b}, {c}, {d} and {e} years old. What is their mean age?
    Calculate the arithmetic mean of the data set {a}, {b}, {c}, {d}, {e}.
    Five seedlings measure {a} mm, {b} mm, {c} mm, {d} mm and {e} mm. Find the mean height.
- formula: (a + b + c + d + e + g) / 6
  numbers: {a: 10..90, b: 10..90, c: 10..90, d: 10..90, e: 10..90, g: 10..90}
  wordings: |
    What's the mean of {a}, {b}, {c}, {d}, {e} and {g}?
    From January to June we sold {a}, {b}, {c}, {d}, {e} and {g} bikes. Find the monthly average.
    The judges gave {a}, {b}, {c}, {d}, {e} and {g}. What was the average mark?
    tips this week were {a}, {b}, {c}, {d}, {e}, {g} whats the average
    Six buses carried {a}, {b}, {c}, {d}, {e} and {g} passengers. How many rode on the average bus?
- formula: 2 * m - a
  numbers: {m: 70..90, a: 62..96}
  wordings: |
    I scored {a} on the first paper. What do I need on the second to average {m}?
    Two numbers have a mean of {m}. One is {a}. What's the other?
    {A} and {B} weigh {m} kg on average. {A} weighs {a} kg. How heavy is {B}?
- formula: 3 * m - a - b
  numbers: {m: 72..88, a: 62..95, b: 65..94}
  wordings: |
    With {a} and {b} so far, what must my third test be for an average of {m}?
    The mean of three numbers is {m}. Two of them are {a} and {b}. Find the third.
    {A} wants to average {m} over three rounds. {A} has shot {a} and {b}. What does {he} need in the last?
    The average of {a}, {b} and x is {m}. What is x?
- formula: 4 * m - a - b - c
  numbers: {m: 74..88, a: 68..95, b: 65..94, c: 70..96}
  wordings: |
    My grades are {a}, {b} and {c}. What do I need on the next test to have a {m} average?
    Four crates average {m} kg. Three of them weigh {a}, {b} and {c} kg. What does the last weigh?
    What score brings {a}, {b} and {c} to a mean of {m}?
    need avg {m}, have {a} {b} {c}, one exam left, what do i need
- formula: 5 * m - a - b - c - d
  numbers: {m: 76..86, a: 70..92, b: 68..92, c: 70..94, d: 66..90}
  wordings: |
    {A} has marks of {a}, {b}, {c} and {d}. What fifth mark gives {him} a mean of {m}?
    The mean of five readings is {m}. I can make out {a}, {b}, {c} and {d}, but the last is smudged. What is it?
    To average {m} sales a day, how many do I need on Friday after {a}, {b}, {c} and {d}?
- formula: m * n
  numbers: {m: 12..85, n: 4..25}
  wordings: |
    The mean of {n} numbers is {m}. What is their sum?
    {n} suitcases average {m} pounds. What do they weigh altogether?
    {A} averaged {m} points across {n} games. How many points did {he} score in all?
- formula: t / n
  numbers: {t: 150..990, n: 4..18}
  wordings: |
    {n} numbers add up to {t}. What's their mean?
    The total mass of {n} pupils is {t} kg. Find the average.
    We scored {t} points over a season of {n} matches. What did we average per match?
- story: "{A} swam {a} lengths on Monday, {b} on Wednesday and {c} on Friday."
  numbers: {a: 12..24, b: 26..36, c: 38..50, m: 36..44}
  questions: |
    (a + b + c) / 3: What was {his} average per swim?
    a + b + c: What was {his} total?
    c - a: What is the range of these figures?
    4 * m - a - b - c: How many must {he} swim on Sunday to average {m} per swim?
- story: "After {n} tests my average is {m}."
  numbers: {n: 3..8, m: 68..82, x: 85..99, g: 80..85}
  questions: |
    (m * n + x) / (n + 1): What will it be if I get {x} on the next?
    g * (n + 1) - m * n: What do I need on the next test to lift it to {g}?
    m * n: How many marks have I earned altogether?
- story: "A class has {n} girls with a mean score of {a} and {m} boys with a mean score of {b}."
  numbers: {n: 8..18, m: 7..17, a: 60..90, b: 55..88}
  questions: |
    (a * n + b * m) / (n + m): What is the mean for the whole class?
    a * n: What do the girls' scores add up to?
    n + m: How many pupils are in the class?
- story: "{n} bags of compost weigh {a} kg and fill {p} pots."
  numbers: {n: 2..6, a: 40..150, p: 18..60, m: 7..16, q: 70..200}
  questions: |
    a / n * m: What do {m} bags weigh?
    p / n * m: How many pots will {m} bags fill?
    n / p * q: How many bags do I need for {q} pots?
    a / n: How heavy is a bag?
    a / p: How much compost goes in each pot?
- story: "Lemonade for {n} glasses takes {a} lemons and {b} spoons of sugar."
  numbers: {n: [4, 6, 8, 10], a: 3..7, b: 5..12, m: [12, 16, 20, 24, 30], x: 9..28}
  questions: |
    a / n * m: How many lemons for {m} glasses?
    b / n * m: How much sugar for {m} glasses?
    n / a * x: How many glasses can I make from {x} lemons?
    b / a * x: If I squeeze {x} lemons, how many spoons of sugar should go in?
- story: "Allow {a} g of potatoes per person. We'll be {n} adults and {m} teenagers."
  numbers: {a: [150, 180, 200, 250], n: 3..12, m: 2..7, b: 200..600}
  questions: |
    a * (n + m): How many grams should I peel?
    a * (n + m) / 1000: How many kilos should I buy?
    a * (n + m) - b: I already have {b} g. How many more grams do I need?
- story: "A necklace has {a} gold beads for every {b} black beads."
  numbers: {a: 2..4, b: 5..9, x: [12, 24, 36, 48], t: [42, 56, 63, 70, 84, 99]}
  questions: |
    x / a * b: How many black beads go with {x} gold ones?
    x / b * a: How many gold beads go with {x} black ones?
    t / (a + b) * a: Of {t} beads in all, how many are gold?
    t / (a + b) * b: Of {t} beads in all, how many are black?
    decline: How many beads are on the necklace?
- story: "A floor plan uses 1 inch for {k} feet. On it the hall is {a} inches by {b} inches."
  numbers: {k: [2, 3, 4, 6, 8], a: 5..12, b: 2..4}
  questions: |
    a * k: How long is the hall's longer side in real life?
    b * k: What is the real length of the shorter side?
    a * k * (b * k): What is the hall's real area in square feet?
- formula: t / (a + b) * a
  numbers: {a: 5..9, b: 2..4, t: 40..720}
  wordings: |
    Divide {t} in the ratio {a}:{b}. What is the larger part?
    Share {t} sweets in the ratio {b}:{a}. How many are in the bigger share?
    A {t} cm rod is cut in the ratio {a} to {b}. Find the longer piece.
    Brass is copper and zinc, {a}:{b}. How much copper is in {t} g?
- formula: t / (a + b) * b
  numbers: {a: 5..9, b: 2..4, t: 40..720}
  wordings: |
    Divide {t} in the ratio {a}:{b}. What is the smaller part?
    split {t} in ratio {b}:{a}, smaller share?
    A {t} ml drink is juice and water in the ratio {b} to {a}. How much is juice?
    Wins to losses stand at {a}:{b} after {t} games with no draws. How many were lost?
- formula: a * m
  numbers: {a: [1.5, 2, 2.5, 3, 40, 60, 75, 125], m: 3..14}
  wordings: |
    Each loaf takes {a} ounces of seeds. How much for {m} loaves?
    The recipe is for one and has {a} g of spice. I'm cooking for {m}. How much do I use?
    I'm making {m} times the recipe. What does {a} tablespoons become?
- formula: a / 2
  numbers: {a: [3, 5, 150, 250, 350, 450], n: [4, 6, 8]}
  wordings: |
    I'm halving a recipe that serves {n}. What does {a} g of ginger become?
    Only making half the batter. It says {a} ml of vanilla. How much now?
- formula: (a + b + c) / 3
  numbers: {a: 6.5..14.5, b: 6.0..15.0, c: 7.0..16.0, n: 2..8}
  wordings: |
    Three timings came out at {a} s, {b} s and {c} s. What's the mean time?
    I slept {a} hours, then {b}, then {c}. How much do I sleep on an average night?
    In lane {n} a thrower reached {a} m, {b} m and {c} m. Find her average throw.
    Pumpkins of {a} kg, {b} kg and {c} kg were entered. How heavy was the average pumpkin?
- story: "Midday temperatures on four days were {a}, {b}, {c} and {d} degrees."
  numbers: {a: 17..21, b: 27..33, c: 10..15, d: 22..26}
  questions: |
    (a + b + c + d) / 4: What was the mean temperature?
    b - c: What was the range?
    (a + b) / 2: What was the average of the first two days?
- story: "A café served {a} lunches in week one, {b} in week two and {c} in week three."
  numbers: {a: 180..260, b: 270..330, c: 200..340, m: 260..300}
  questions: |
    (a + b + c) / 3: How many did it serve in an average week?
    a + b + c: How many lunches is that in all?
    4 * m - a - b - c: How many must it serve next week for a weekly average of {m}?
    b - a: How many more did it serve in the second week than the first?
- story: "The average weight of {n} rowers is {m} kg."
  numbers: {n: 4..9, m: 68..88, x: 52..66}
  questions: |
    m * n: What does the crew weigh?
    m * n + x: What is the total once a {x} kg cox gets in?
    (m * n + x) / (n + 1): A cox of {x} kg joins them. What is the new average?
    (m * n - x) / (n - 1): One who weighs {x} kg leaves. What do the others average?
- story: "{A} got {a} in the first spelling test and {b} in the second."
  numbers: {a: 55..75, b: 77..95, c: 60..99, m: 74..84}
  questions: |
    (a + b) / 2: What is {his} mean mark?
    b - a: By how much did {he} improve?
    (a + b + c) / 3: The third brings {c}. What is {his} average now?
    3 * m - a - b: What does {he} need in the third for a mean of {m}?
    decline: What is {his} average after the third test?
- story: "Porridge takes {a} cups of milk for every {b} cups of oats."
  numbers: {a: [3, 5, 7], b: [2, 4], x: 6..16}
  questions: |
    x / b * a: How much milk for {x} cups of oats?
    x / a * b: How many cups of oats for {x} cups of milk?
    a / b: How much milk is that per cup of oats?
- story: "A length of {n} metres of chain weighs {a} kg."
  numbers: {n: 3..9, a: 5..28, m: 10..40, b: 30..90}
  questions: |
    a / n * m: How heavy is {m} metres of it?
    n / a * b: How long is a piece that weighs {b} kg?
    a / n: What does it weigh per metre?
