# Time spans, lengths, weights, rooms and gardens, and temperatures. Model-written.
- formula: h * 60
  numbers: {h: [1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 12]}
  wordings: |
    The slow cooker needs {h} hours but my timer only does minutes. What do I set?
    {h} hrs in mins
    A concert lasted {h} hours. Express this in minutes.
    How many seconds is a {h} minute song?
- formula: m / 60
  numbers: {m: 75..600}
  wordings: |
    My screen time says {m} minutes. How many hours is that?
    Write {m} seconds as minutes.
    I logged {m} minutes on a client's job and need it in hours for the invoice.
- formula: h * 60 + m
  numbers: {h: 2..9, m: 5..55}
  wordings: |
    The film runs {h} hours {m} minutes. How many minutes in total?
    {A} finished in {h} minutes and {m} seconds. What is {his} time in seconds?
    change {h} h {m} min to minutes
- formula: d * 24
  numbers: {d: 2..21}
  wordings: |
    The glue needs {d} days to cure. How many hours is that?
    How many hours does a {d}-day voyage last?
    The fridge was running nonstop for {d} days. For how many hours did it run?
- formula: h / 24
  numbers: {h: [36, 48, 60, 72, 96, 120, 144, 168, 240, 500]}
  wordings: |
    Delivery is promised within {h} hours. What's that in days?
    A battery lasts {h} hours of constant use. How many days is that?
- formula: w * 7
  numbers: {w: 2..40}
  wordings: |
    The cast stays on for {w} weeks. How many days?
    {w} weeks until the holidays, how many days is that
    I take a tablet every day. How many tablets for {w} weeks?
- formula: w * 7 + d
  numbers: {w: 2..38, d: 2..6}
  wordings: |
    The baby is {w} weeks and {d} days old. How many days old is she?
    An expedition lasted {w} weeks {d} days. Give its length in days.
- formula: d / 7
  numbers: {d: 14..280}
  wordings: |
    My visa is valid for {d} days. How many weeks is that?
    {d} days to go. In weeks?
- formula: y * 12
  numbers: {y: 2..30}
  wordings: |
    How many monthly payments are there in a {y}-year loan?
    {A} has lived here {y} years. How many months is that?
- formula: y * 12 + m
  numbers: {y: 2..9, m: 2..11}
  wordings: |
    My son is {y} years and {m} months. What's his age in months?
    A lease runs for {y} years {m} months. How many months long is it?
- formula: m / 12
  numbers: {m: [18, 24, 30, 36, 42, 48, 60, 72, 84, 120]}
  wordings: |
    The car finance is over {m} months. How many years is that?
    A warranty of {m} months lasts how many years?
- formula: b - a
  numbers: {a: 1948..1994, b: 1997..2025}
  wordings: |
    The shop opened in {a} and closed in {b}. How many years did it trade?
    How many years from {a} to {b}?
    We married in {a}. Which anniversary did we have in {b}?
    A bridge was repainted in {b}, having been built in {a}. How old was it then?
- formula: a + n
  numbers: {a: 1985..2024, n: 5..35}
  wordings: |
    I took out a {n}-year mortgage in {a}. In what year does it end?
    A time capsule buried in {a} is to be opened after {n} years. Which year is that?
- formula: a - n
  numbers: {a: 2005..2025, n: 10..90}
  wordings: |
    The club turned {n} in {a}. When was it founded?
    What year was it {n} years before {a}?
- formula: 12 - a + b
  numbers: {a: 6..11, b: 2..5}
  wordings: |
    I work from {a} am to {b} pm. How many hours is that?
    The market opens at {a} in the morning and shuts at {b} in the afternoon. How long is it open?
    {A} fell asleep at {a} pm and woke at {b} am. How many hours did {he} sleep?
- formula: b - a
  numbers: {a: 2..5, b: 6..11}
  wordings: |
    The party goes from {a} pm to {b} pm. How many hours does it last?
    The power went off at {a} am and came back at {b} am. How long was it out?
- story: "{A} practises the violin for {m} minutes every day."
  numbers: {m: 15..55, d: 4..25, w: 2..9, t: 300..900}
  questions: |
    m * 7: How many minutes is that a week?
    m * d: How long does {he} practise in {d} days?
    m * 7 * w: How many minutes does {he} play in {w} weeks?
    m * 365: How many minutes does that come to in a year?
    t / m: How many days does it take {him} to clock up {t} minutes?
- story: "I sleep {h} hours a night and work {w} hours a day."
  numbers: {h: 6..9, w: 4..10, d: 3..6}
  questions: |
    24 - h: How many hours a day am I awake?
    24 - h - w: How many hours of the day are left over?
    h * 7: How much sleep do I get in a week?
    w * d: How many hours do I work in {d} days?
- story: "A school day has {n} lessons of {m} minutes and a lunch break of {b} minutes."
  numbers: {n: 4..8, m: [35, 40, 45, 50, 55], b: [25, 30, 60, 70], d: 3..5}
  questions: |
    n * m + b: How many minutes long is the day?
    n * m: How many minutes are spent in lessons?
    n * m / 60: How many hours of lessons are there?
    n * d: How many lessons are there in {d} days?
- story: "Getting to work, I walk {a} minutes, wait {b} minutes and ride the train for {c} minutes."
  numbers: {a: 8..18, b: 3..7, c: 20..50}
  questions: |
    a + b + c: How long is the journey?
    2 * (a + b + c): How many minutes is that there and back?
    c - a: How much longer is the ride than the walk?
    a + c: For how many minutes am I actually moving?
- story: "{A} has {h} hours for homework and has used {m} minutes."
  numbers: {h: 2..4, m: 20..95, n: 3..5}
  questions: |
    h * 60 - m: How many minutes are left?
    (h * 60 - m) / n: If the rest is shared among {n} subjects, how many minutes does each get?
- story: "A roast needs {m} minutes per kilo, plus {b} minutes at the end. Mine weighs {k} kg."
  numbers: {m: [35, 40, 45, 50], b: [15, 20, 25], k: 1.5..6.5}
  questions: |
    m * k + b: What's the total cooking time?
    m * k: How long is it in before the extra minutes?
- story: "A plank is {a} cm long. {A} saws off {n} pieces of {b} cm each."
  numbers: {a: 240..400, n: 2..6, b: 15..38}
  questions: |
    a - n * b: How much of the plank is left?
    n * b: What length does {he} saw off?
    a / 100: How many metres long was the plank?
    (a - n * b) / b: How many more such pieces could {he} cut?
- story: "The blue rope is {a} m long and the white rope is {b} m long."
  numbers: {a: 24..72, b: 4..20, n: 3..8}
  questions: |
    a + b: How far do they reach laid end to end?
    a - b: How much shorter is the white rope?
    a / b: How many times as long as the white rope is the blue?
    a / n: The blue rope is cut into {n} equal lengths. How long is each?
    b * 100: How long is the white rope in centimetres?
- story: "{A} is {a} cm tall."
  numbers: {a: 120..175, b: 4..25}
  questions: |
    a + b: {B} is {b} cm taller. How tall is {B}?
    a - b: That is {b} cm taller than {B}. How tall is {B}?
    a + b: That is {b} cm shorter than {B}. What is {B}'s height?
    a - b: {A} grew {b} cm since the last check-up. How tall was {he} then?
    a / 100: What is that in metres?
- formula: a * 100 / b
  numbers: {a: 2..12, b: [15, 20, 25, 30, 40, 50]}
  wordings: |
    How many {b} cm bows can I cut from {a} metres of ribbon?
    A path {a} m long is edged with bricks {b} cm long. How many bricks are in the row?
    I have {a} m of wire and each hook takes {b} cm. How many hooks?
- formula: a * 12 + b
  numbers: {a: 4..6, b: 2..11}
  wordings: |
    I'm {a} foot {b}. How many inches is that?
    A door frame measures {a} feet {b} inches. Give this in inches.
- formula: a * 1000
  numbers: {a: 1.2..9.8}
  wordings: |
    The fun run is {a} km. How many metres will we run?
    The baby weighed {a} kg. What's that in grams?
    How many ml does a {a} litre jug hold?
- formula: a / 1000
  numbers: {a: 250..9500}
  wordings: |
    My watch says I swam {a} m. How many km?
    The scale shows {a} grams, but the form wants kilograms. What do I put?
    {a} ml of stock is how many litres?
- formula: a * 1000 - b
  numbers: {a: 2..5, b: 150..950}
  wordings: |
    From a {a} kg bag of flour I used {b} g. How many grams are left?
    {A} has walked {b} m of a {a} km trail. How many metres remain?
    I poured {b} ml out of a {a} litre bottle. How many ml are still in it?
- formula: a * 1000 / b
  numbers: {a: 2..12, b: [125, 200, 250, 400, 500]}
  wordings: |
    How many {b} g bags can be filled from {a} kg of coffee?
    A {a} litre urn fills how many {b} ml cups?
    The cat eats {b} grams a day. How many days will {a} kilos last?
- story: "An empty crate weighs {c} kg. It is loaded with {n} melons of {w} kg each."
  numbers: {c: 2..7, n: 8..24, w: 1.5..4.5, k: 3..9}
  questions: |
    c + n * w: What does the full crate weigh?
    n * w: What do the melons alone weigh?
    (c + n * w) * k: How heavy are {k} full crates?
- story: "The airline allows {a} kg. My suitcase weighs {b} kg and my backpack {c} kg."
  numbers: {a: [28, 30, 32, 35, 40], b: 14..21, c: 3..6}
  questions: |
    a - b - c: How much more can I pack?
    b + c: What does my luggage weigh altogether?
    b - c: How much lighter is the backpack than the suitcase?
- story: "{A} weighs {a} pounds and wants to get down to {b}."
  numbers: {a: 190..250, b: 150..185, r: [1.5, 2, 2.5, 3], w: 10..30}
  questions: |
    a - b: How much does {he} have to lose?
    (a - b) / r: How many weeks will it take at {r} pounds a week?
    (a - b) / w: To do it in {w} weeks, how much must {he} lose each week?
    a - r * w: What will {he} weigh after losing {r} pounds a week for {w} weeks?
- story: "A jar of {n} sweets weighs {a} g. The jar by itself is {b} g."
  numbers: {n: 20..60, a: 500..900, b: 150..320}
  questions: |
    a - b: What is the weight of the sweets?
    (a - b) / n: How heavy is each sweet?
- formula: l * w
  numbers: {l: 9..28, w: 6..18, h: 7..10}
  wordings: |
    My bedroom is {l} by {w} feet. How many square feet is that?
    area of a {l} m x {w} m lawn
    How much carpet covers a floor {w} ft wide and {l} ft long?
    The lounge is {l} ft long, {w} ft wide and {h} ft high. What's the floor area?
    {A} is turfing a yard that measures {l} metres by {w} metres. How many square metres of turf does {he} need?
    A tarp is {w} feet across and {l} feet long. How much ground does it cover?
    Work out the area of a rectangular playground with sides of {l} m and {w} m.
    sq ft for a {l} x {w} deck?
    We want to tile a patio {l} feet by {w} feet. What area do I tell the shop?
- formula: 2 * (l + w)
  numbers: {l: 9..40, w: 4..18, h: 2..6}
  wordings: |
    How much fence goes round a garden {l} m long and {w} m wide?
    perimeter of a {l} by {w} room
    I'm putting skirting board all around a {l} ft x {w} ft room. How many feet do I buy?
    {A} walks once round the edge of a field measuring {l} m by {w} m. How far does {he} walk?
    A pen {w} feet wide and {l} feet long needs a fence {h} feet high. What length of fence is needed?
    What length of lace will trim all sides of a cloth {l} inches by {w} inches?
    A picture is {l} cm by {w} cm. How much moulding does its frame take?
    Find the distance around a pool of length {l} m and width {w} m.
- formula: a / w
  numbers: {a: 60..480, w: 4..15}
  wordings: |
    A room has {a} square feet of floor and is {w} feet wide. How long is it?
    One side of a {a} m² plot is {w} m. Find the other side.
    I have enough seed for {a} square metres. If the bed is {w} m across, how long can it be?
    A litre of paint covers {w} square metres. How many litres for {a} square metres?
    Flooring comes in boxes of {w} sq ft. How many boxes for {a} sq ft?
- formula: p / 2 - w
  numbers: {p: 50..140, w: 5..12}
  wordings: |
    A rectangular garden has a perimeter of {p} m and a width of {w} m. How long is it?
    With {p} feet of fencing I'm making a rectangular run {w} feet wide. What length will it be?
- story: "Our vegetable patch is a rectangle {l} m long and {w} m wide."
  numbers: {l: 8..24, w: 3..7, c: 4..28, g: [1.2, 2, 2.5]}
  questions: |
    l * w: What is its area?
    2 * (l + w): How many metres of edging go around it?
    2 * (l + w) * c: What does fencing it cost at ${c} a metre?
    l * w * c: What does topsoil cost at ${c} a square metre?
    2 * (l + w) - g: How much fence is needed, leaving a {g} m gap for the gate?
    l - w: How much longer is it than it is wide?
- story: "The kitchen floor measures {l} feet by {w} feet."
  numbers: {l: 12..22, w: 8..11, c: 2.50..9.50, b: 15..28, h: 7..10}
  questions: |
    l * w * c: How much will vinyl cost at ${c} per square foot?
    l * w / b: How many packs of tiles do I need if each covers {b} square feet?
    l * w * h: The ceiling is {h} feet up. What is the volume of the room?
    2 * (l + w) * h: With walls {h} feet high, what is the wall area?
    l * w / 9: How many square yards is that?
- story: "A square courtyard is {s} metres on each side."
  numbers: {s: 5..35, c: 6..40, n: 2..9}
  questions: |
    s * s: What area does it cover?
    4 * s: How far is it all the way round?
    s * s * c: Find the cost of paving it at ${c} per square metre.
    4 * s * n: How far do you walk going round it {n} times?
- story: "A yard {l} m by {w} m has a shed on it that is {a} m by {b} m. The rest is grass."
  numbers: {l: 14..30, w: 8..13, a: 4..6, b: 2..3}
  questions: |
    l * w - a * b: What is the area of the grass?
    a * b: How much ground does the shed take up?
    l * w: How big is the whole yard in square metres?
    2 * (l + w): What is the yard's perimeter?
- story: "{A} is painting {n} walls, each {l} m long and {h} m high."
  numbers: {n: 2..6, l: 4..9, h: [2.4, 2.5, 2.7, 3], c: [10, 11, 12, 14]}
  questions: |
    n * l * h: What area does {he} have to paint?
    l * h: What is the area of each wall?
    n * l * h / c: A litre covers {c} square metres. How many litres does {he} need?
- story: "A round flower bed has a radius of {r} m."
  numbers: {r: 2..12}
  questions: |
    pi * r ^ 2: How many square metres does it cover?
    2 * pi * r: How long is its border?
    2 * r: How wide is it across the middle?
- formula: p / 4
  numbers: {p: 24..200}
  wordings: |
    It took {p} m of fence to enclose a square paddock. How long is each side?
    A square rug has a perimeter of {p} inches. How wide is it?
- story: "At dawn it was {a} degrees. By noon it was {b} degrees."
  numbers: {a: 4..15, b: 20..34, c: 2..9, t: 5..7}
  questions: |
    b - a: How much had it warmed up?
    b - c: It then fell {c} degrees by evening. What was the evening temperature?
    b + c: It climbed another {c} degrees after lunch. How hot did it get?
    (b - a) / t: That took {t} hours. What was the rise per hour?
    (a + b) / 2: What is the mean of the two readings?
- story: "A pan of water is at {a} °C and heats up {r} degrees a minute."
  numbers: {a: 12..28, r: 4..9, t: 2..7, g: 70..98}
  questions: |
    a + r * t: How hot is it after {t} minutes?
    (g - a) / r: How many minutes does it take to reach {g} °C?
    r * t: By how much does it warm in {t} minutes?
- story: "A pie comes out of the oven at {a} degrees and cools {r} degrees each minute."
  numbers: {a: 160..210, r: 3..8, t: 5..15, g: 40..70}
  questions: |
    a - r * t: What is its temperature {t} minutes later?
    (a - g) / r: How long until it is down to {g} degrees?
    a - g: How many degrees must it lose to reach {g}?
- formula: a + b
  numbers: {a: 2..18, b: 3..25}
  wordings: |
    Overnight it was {a} degrees below zero and now it's {b} above. How much has it risen?
    After dropping {a} degrees, the temperature is {b}. What was it before?
    It's {b} °C in Leeds and {a} degrees warmer in Rome. What's the temperature in Rome?
    The freezer is at {a} below zero and the kitchen is {b} degrees. What's the difference?
- formula: a - b
  numbers: {a: 60..99, b: 5..35}
  wordings: |
    Yesterday hit {a} °F. Today is {b} degrees cooler. What is it today?
    The temperature rose {b} degrees to reach {a}. Where did it start?
    It's {a} indoors and {b} outside. How much colder is it outside?
- story: "Summer camp lasts {w} weeks, and {d} days have gone by."
  numbers: {w: 3..8, d: 4..19}
  questions: |
    w * 7 - d: How many days are left?
    w * 7: How many days long is the camp?
    d * 24: How many hours have gone by?
- story: "A film is {a} minutes long. I've watched {b} minutes."
  numbers: {a: 95..180, b: 15..80, c: 10..25}
  questions: |
    a - b: How much is left to watch?
    a / 60: How long is the film in hours?
    a + c: How long is a showing with {c} minutes of trailers?
    a / 2 - b: How many minutes until the halfway point?
- story: "{A} spent {a} months in Peru and {y} years in Chile."
  numbers: {a: 3..11, y: 2..6}
  questions: |
    y * 12 + a: How many months was {he} abroad?
    y * 12 - a: How many months longer was {he} in Chile?
    y * 12: How many months did {he} live in Chile?
- story: "Our course meets {n} times a week for {w} weeks, {h} hours at a time."
  numbers: {n: 2..5, w: 6..16, h: [1.5, 2, 2.5, 3]}
  questions: |
    n * w * h: How many hours is the whole course?
    n * w: How many meetings are there?
    n * h: How many hours a week does it take?
- story: "A playlist has {n} songs of about {m} minutes each."
  numbers: {n: 12..60, m: 3..5, t: 10..35}
  questions: |
    n * m: How long does it play?
    n * m / 60: How many hours of music is that?
    n * m - t: How many minutes are left after listening for {t}?
- story: "A roll has {a} m of fabric. A curtain takes {b} m."
  numbers: {a: 24..60, b: [1.5, 2, 2.5, 3, 4], n: 2..5}
  questions: |
    a / b: How many curtains can be made?
    a - n * b: How much remains after {n} curtains?
    n * b: How much fabric do {n} curtains take?
- story: "A tower block has {n} floors, each {h} m high, and a {a} m mast on the roof."
  numbers: {n: 8..40, h: [2.8, 3, 3.2, 3.5, 4], a: 5..25}
  questions: |
    n * h + a: How high is the tip of the mast?
    n * h: How tall is the building without the mast?
- story: "A lift can carry {a} kg. Each box weighs {b} kg and the porter weighs {c} kg."
  numbers: {a: [450, 500, 630, 800, 1000], b: 15..45, c: 62..95, n: 3..7}
  questions: |
    (a - c) / b: How many boxes can go up with the porter?
    a / b: How many boxes can go up on their own?
    n * b + c: What is the load with the porter and {n} boxes?
    a - n * b: With just {n} boxes inside, how much more can it take?
- story: "A calf weighs {a} kg."
  numbers: {a: 40..120, k: 3..9, b: 8..35}
  questions: |
    a * k: Its mother is {k} times as heavy. What does she weigh?
    a / k: It is {k} times as heavy as a lamb. What does the lamb weigh?
    a + b: A foal is {b} kg heavier. What does the foal weigh?
    a - b: It is {b} kg heavier than at birth. What was its birth weight?
    a * k - a: The bull weighs {k} times as much. How many kg heavier is the bull?
- story: "A rectangular lawn is {w} m wide and {k} times as long as it is wide."
  numbers: {w: 4..14, k: 2..5}
  questions: |
    w * k: How long is it?
    w * k * w: Find its area.
    2 * (w * k + w): Find its perimeter.
- story: "A hall is {l} m long. Its width is {d} m less than its length."
  numbers: {l: 12..30, d: 2..8}
  questions: |
    l - d: How wide is it?
    l * (l - d): What is the floor area?
    2 * (l + (l - d)): What is the distance round its walls?
- story: "The living room is {a} by {b} feet and the study is {c} by {d} feet."
  numbers: {a: 16..24, b: 12..15, c: 10..11, d: 7..9}
  questions: |
    a * b + c * d: How much flooring covers both?
    a * b - c * d: How many square feet bigger is the living room?
    c * d: What's the area of the study?
    2 * (a + b): What's the perimeter of the living room?
- story: "An allotment covers {a} square metres and is {w} m wide."
  numbers: {a: 120..400, w: 5..10, n: 3..8, g: 20..60}
  questions: |
    a / w: How long is it?
    2 * (a / w + w): How much fence would enclose this rectangle?
    a / n: It is divided into {n} equal beds. How big is each?
    a * g: How many grams of fertiliser does it need at {g} g per square metre?
- story: "A triangular corner of the garden has a base of {b} m and a height of {h} m."
  numbers: {b: 4..18, h: 3..12, c: 5..30}
  questions: |
    b * h / 2: What's its area?
    b * h / 2 * c: What will gravel for it cost at ${c} per square metre?
- formula: l * w * h
  numbers: {l: 5..14, w: 2..6, h: [0.5, 1.5, 2, 3]}
  wordings: |
    How many cubic feet of soil fill a raised bed {l} ft by {w} ft and {h} ft deep?
    A pit is {h} m deep, {w} m wide and {l} m long. How much earth was dug out?
    volume of a {l} x {w} x {h} metre container
- formula: a + b + c
  numbers: {a: 12..24, b: 14..26, c: 15..25}
  wordings: |
    A three-sided plot has sides of {a} m, {b} m and {c} m. How much fence surrounds it?
    Shelves of {a}, {b} and {c} inches are set end to end. How long is the run?
    My parcels weigh {a} kg, {b} kg and {c} kg. What's the shipment's weight?
- formula: a / 12
  numbers: {a: 24..150}
  wordings: |
    The sofa is {a} inches long. What's that in feet?
    How many feet of chain is {a} inches?
- formula: a * 3
  numbers: {a: 4..120}
  wordings: |
    The green is {a} yards away. How many feet?
    I bought {a} yards of cord. How many feet have I got?
- formula: a * 10
  numbers: {a: 2.5..45.5}
  wordings: |
    The gap is {a} cm. What's that in millimetres?
    A beetle measures {a} cm. Give its length in mm.
- formula: a / 100
  numbers: {a: 120..950}
  wordings: |
    The window is {a} cm across. How many metres is that?
    A long jump of {a} cm is how many metres?
- formula: h * 3600
  numbers: {h: 2..12}
  wordings: |
    How many seconds pass during a {h} hour exam?
    I need {h} hours in seconds for a timeout setting.
- formula: y * 365
  numbers: {y: 2..60}
  wordings: |
    Ignoring leap years, how many days has a {y} year old lived?
    Roughly how many days are {y} years?
- formula: y * 52
  numbers: {y: 2..10}
  wordings: |
    How many weeks does a {y}-year apprenticeship last?
- story: "At the foot of the mountain it is {a} °C. It gets {r} degrees colder for each km you climb."
  numbers: {a: 24..34, r: 5..7, k: 2..3}
  questions: |
    a - r * k: What is the temperature {k} km up?
    r * k: How much colder is it {k} km up?
    a / r: How many km up does it reach zero?
- story: "The thermostat is set to {a} degrees and the room is at {b}."
  numbers: {a: 20..24, b: 9..17, r: [1.5, 2, 3], m: 5..15}
  questions: |
    a - b: How many degrees too cold is the room?
    (a - b) / r: It warms {r} degrees an hour. How long until it's up to temperature?
    (a - b) * m: Each degree takes {m} minutes. How long will it take to warm up?
- story: "A photo is {l} cm by {w} cm."
  numbers: {l: 15..40, w: 8..14, n: 2..9, k: 2..4}
  questions: |
    l * w: How much of the page does it cover?
    2 * (l + w): How much tape goes once around its edge?
    l * w * n: What area do {n} of them cover?
    l * k: Enlarged by a scale factor of {k}, how long is its longer side?
- story: "A sack held {a} kg of rice. The cook used {b} kg on Monday and {c} kg on Tuesday."
  numbers: {a: 25..50, b: 3.5..9.5, c: 2.5..8.5, n: 3..8}
  questions: |
    a - b - c: What does the remaining rice weigh?
    b + c: What weight of rice was cooked?
    (a - b - c) / n: The rest goes equally into {n} tubs. How much is in each?
- story: "A baker starts at {a} am and works for {h} hours, with {m} minutes off in that time."
  numbers: {a: 3..5, h: 4..6, m: [15, 20, 30, 45], d: 4..6}
  questions: |
    a + h: At what hour does she finish?
    h * 60 - m: How many minutes does she actually work?
    h * 60: How many minutes long is the shift, break included?
    m * d: How many minutes off does she get in {d} shifts?
- story: "The river was {a} cm deep on Monday. It rose {b} cm on Tuesday and fell {c} cm on Wednesday."
  numbers: {a: 80..220, b: 25..60, c: 5..22}
  questions: |
    a + b - c: How deep is it now?
    a + b: How deep was it at its highest?
    b - c: How much deeper is it now than on Monday?
- story: "A jug holds {a} ml. I fill {n} glasses from it with {b} ml each."
  numbers: {a: [1200, 1500, 1800, 2000], n: 2..5, b: [150, 180, 200, 220]}
  questions: |
    a - n * b: How much stays in the jug?
    n * b: How much have I poured?
    a / b: How many glasses could the full jug fill?
