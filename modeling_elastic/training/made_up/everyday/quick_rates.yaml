# The commonest questions on travel, fuel, recipes, rates and averages, plainly put. Model-written.
- formula: d / s
  numbers: {d: 120..600, s: 35..80, t: 2..8, m: [10, 15, 20, 40, 45], g: 8..20, e: 21..45, c: 2.80..4.90, n: 2..5, u: 2..6, l: 5..11}
  wordings: |
    How long does it take to drive {d} miles at {s} mph?
    At {s} km/h, how many hours does a {d} km trip take?
    A train travels at {s} miles per hour. How long does it need for {d} miles?
    I have {d} km to go and I am doing {s} km/h. How long will it take?
    Find the time if the distance is {d} km and the speed is {s} km/h.
- formula: s * t
  numbers: {d: 120..600, s: 35..80, t: 2..8, m: [10, 15, 20, 40, 45], g: 8..20, e: 21..45, c: 2.80..4.90, n: 2..5, u: 2..6, l: 5..11}
  wordings: |
    How far do I go in {t} hours at {s} mph?
    A bus travels at {s} km/h for {t} hours. What distance does it cover?
    If I drive for {t} hours at {s} miles an hour, how many miles is that?
    A truck covers {s} km every hour. How far does it get in {t} hours?
- formula: d / t
  numbers: {d: 120..600, s: 35..80, t: 2..8, m: [10, 15, 20, 40, 45], g: 8..20, e: 21..45, c: 2.80..4.90, n: 2..5, u: 2..6, l: 5..11}
  wordings: |
    I drove {d} miles in {t} hours. What was my average speed?
    How fast is a train that covers {d} km in {t} hours?
    What speed do I need to travel {d} miles in {t} hours?
    A {t}-hour journey was {d} km long. Find the average speed.
- formula: s * m / 60
  numbers: {d: 120..600, s: 35..80, t: 2..8, m: [10, 15, 20, 40, 45], g: 8..20, e: 21..45, c: 2.80..4.90, n: 2..5, u: 2..6, l: 5..11}
  wordings: |
    How far does a car go in {m} minutes at {s} mph?
    I drive at {s} km/h for {m} minutes. How many kilometers do I cover?
- formula: g / s * 60
  numbers: {d: 120..600, s: 35..80, t: 2..8, m: [10, 15, 20, 40, 45], g: 8..20, e: 21..45, c: 2.80..4.90, n: 2..5, u: 2..6, l: 5..11}
  wordings: |
    How many minutes does it take to go {g} miles at {s} mph?
    Work is {g} km away and I average {s} km/h. How many minutes is the drive?
- formula: d / e
  numbers: {d: 120..600, s: 35..80, t: 2..8, m: [10, 15, 20, 40, 45], g: 8..20, e: 21..45, c: 2.80..4.90, n: 2..5, u: 2..6, l: 5..11}
  wordings: |
    My car gets {e} mpg. How many gallons do I need for {d} miles?
    How much gas does a {d}-mile trip use at {e} miles per gallon?
    A scooter does {e} km per litre. How many litres does it use in {d} km?
- formula: d / g
  numbers: {d: 120..600, s: 35..80, t: 2..8, m: [10, 15, 20, 40, 45], g: 8..20, e: 21..45, c: 2.80..4.90, n: 2..5, u: 2..6, l: 5..11}
  wordings: |
    I drove {d} miles on {g} gallons. What is my mpg?
    My car used {g} litres in {d} km. How many km per litre is that?
    What is my gas mileage if {g} gallons lasted {d} miles?
- formula: d / e * c
  numbers: {d: 120..600, s: 35..80, t: 2..8, m: [10, 15, 20, 40, 45], g: 8..20, e: 21..45, c: 2.80..4.90, n: 2..5, u: 2..6, l: 5..11}
  wordings: |
    How much will gas cost for {d} miles at {e} mpg and ${c} a gallon?
    Gas is ${c} a gallon and my car gets {e} mpg. What does a {d}-mile trip cost?
    I am driving {d} km at {e} km per litre. What is the fuel cost at ${c} a litre?
- story: "My tank holds {g} gallons and the car gets {e} miles per gallon."
  numbers: {d: 120..600, s: 35..80, t: 2..8, m: [10, 15, 20, 40, 45], g: 8..20, e: 21..45, c: 2.80..4.90, n: 2..5, u: 2..6, l: 5..11}
  questions: |
    g * e: How far can I go on a full tank?
    g * c: What does a full tank cost at ${c} a gallon?
    g * e / 2: How far can I go on half a tank?
    d / e: How many gallons will I use in {d} miles?
- story: "We are driving {d} miles in a car that gets {e} mpg, and gas costs ${c} a gallon."
  numbers: {d: 120..600, s: 35..80, t: 2..8, m: [10, 15, 20, 40, 45], g: 8..20, e: 21..45, c: 2.80..4.90, n: 2..5, u: 2..6, l: 5..11}
  questions: |
    d / e: How many gallons do we need?
    d / e * c: How much will we spend on gas?
    d / e * c / n: What does each of {n} people pay for gas?
- story: "A van uses {l} litres per 100 km."
  numbers: {d: 120..600, s: 35..80, t: 2..8, m: [10, 15, 20, 40, 45], g: 8..20, e: 21..45, c: 2.80..4.90, n: 2..5, u: 2..6, l: 5..11}
  questions: |
    d / 100 * l: How much fuel does it need for {d} km?
    d / 100 * l * c: What does a {d} km trip cost at ${c} a litre?
- story: "A train covers {d} km in {t} hours."
  numbers: {d: 120..600, s: 35..80, t: 2..8, m: [10, 15, 20, 40, 45], g: 8..20, e: 21..45, c: 2.80..4.90, n: 2..5, u: 2..6, l: 5..11}
  questions: |
    d / t: What is its speed?
    d / t * u: How far does it go in {u} hours at the same speed?
- story: "I drive {t} hours at {s} mph and then {u} hours at {e} mph."
  numbers: {d: 120..600, s: 35..80, t: 2..8, m: [10, 15, 20, 40, 45], g: 8..20, e: 21..45, c: 2.80..4.90, n: 2..5, u: 2..6, l: 5..11}
  questions: |
    t * s + u * e: How far do I drive in total?
    t + u: How long do I drive?
    (t * s + u * e) / (t + u): What is my average speed?
- story: "The trip is {d} miles and I have driven {s} miles."
  numbers: {d: 120..600, s: 35..80, t: 2..8, m: [10, 15, 20, 40, 45], g: 8..20, e: 21..45, c: 2.80..4.90, n: 2..5, u: 2..6, l: 5..11}
  questions: |
    d - s: How far is there still to go?
    (d - s) / e: How long will the rest take at {e} mph?
    s / d: What percent of the trip have I done?
- story: "My commute is {g} miles each way."
  numbers: {d: 120..600, s: 35..80, t: 2..8, m: [10, 15, 20, 40, 45], g: 8..20, e: 21..45, c: 2.80..4.90, n: 2..5, u: 2..6, l: 5..11}
  questions: |
    2 * g: How long is the round trip?
    2 * g * n: How many miles do I commute in {n} days?
- story: "I ran {l} km in {s} minutes."
  numbers: {d: 120..600, s: 35..80, t: 2..8, m: [10, 15, 20, 40, 45], g: 8..20, e: 21..45, c: 2.80..4.90, n: 2..5, u: 2..6, l: 5..11}
  questions: |
    s / l: What is my pace in minutes per km?
    s / l * g: How long would {g} km take at that pace?
    l / s * 60: What is my speed in km per hour?
- formula: c / n * m
  numbers: {a: 100..600, n: 2..8, m: 9..24, c: 2..6, r: 12..60, k: 2..5}
  wordings: |
    A recipe for {n} people uses {c} cups of flour. How much do I need for {m} people?
    I need {c} eggs for {n} servings. How many eggs for {m} servings?
    How many cups of milk do I need for {m} pancakes if {n} pancakes take {c} cups?
    A soup that serves {n} calls for {c} carrots. How many do I need to serve {m}?
    If {c} pizzas feed {n} people, how many pizzas feed {m}?
    I am cooking for {m}, but the recipe is for {n} and uses {c} onions. How many onions should I use?
    It takes {c} hours to paint {n} doors. How long do {m} doors take?
- formula: a / m * n
  numbers: {a: 100..600, n: 2..8, m: 9..24, c: 2..6, r: 12..60, k: 2..5}
  wordings: |
    A recipe for {m} uses {a} g of butter. How much butter do I need for {n}?
    Scale {a} ml of stock from {m} servings down to {n}.
    {m} crackers have {a} calories. How many calories are in {n}?
    I only want {n} muffins, and {m} muffins take {a} g of sugar. How much sugar do I use?
- story: "A recipe uses {a} g of rice and serves {n}."
  numbers: {a: 100..600, n: 2..8, m: 9..24, c: 2..6, r: 12..60, k: 2..5}
  questions: |
    a / n: How much rice is that per person?
    a / n * m: How much rice do I need for {m} people?
    2 * a: How much rice do I need if I double it?
    a / 2: How much rice do I need for half the recipe?
    a / n * m - a: How much extra rice do I need to serve {m}?
- story: "One batch makes {m} cookies and takes {c} cups of oats."
  numbers: {a: 100..600, n: 2..8, m: 9..24, c: 2..6, r: 12..60, k: 2..5}
  questions: |
    c * k: How many cups do I need for {k} batches?
    m * k: How many cookies do {k} batches make?
    a / m: How many batches make {a} cookies?
    a / m * c: How many cups do I need for {a} cookies?
- formula: a / r
  numbers: {a: 100..600, n: 2..8, m: 9..24, c: 2..6, r: 12..60, k: 2..5}
  wordings: |
    I read {r} pages a day. How many days will a {a}-page book take?
    How long does it take to type {a} words at {r} words a minute?
    A hose delivers {r} litres a minute. How long does it take to fill a {a}-litre tank?
    How many boxes do I need for {a} books if each holds {r}?
- formula: r * m
  numbers: {a: 100..600, n: 2..8, m: 9..24, c: 2..6, r: 12..60, k: 2..5}
  wordings: |
    A printer prints {r} pages a minute. How many does it print in {m} minutes?
    I practice {r} minutes a day. How many minutes is that in {m} days?
    How many chairs are in {m} rows of {r}?
- story: "A machine fills {a} bottles in {m} minutes."
  numbers: {a: 100..600, n: 2..8, m: 9..24, c: 2..6, r: 12..60, k: 2..5}
  questions: |
    a / m: How many does it fill per minute?
    a / m * r: How many does it fill in {r} minutes?
    a / m * 60: How many does it fill in an hour?
- story: "My book has {a} pages and I have read {r}."
  numbers: {a: 100..600, n: 2..8, m: 9..24, c: 2..6, r: 12..60, k: 2..5}
  questions: |
    a - r: How many pages are left?
    (a - r) / n: How many pages a day must I read to finish in {n} days?
    (a - r) / m: How many more days will it take at {m} pages a day?
- formula: (a + b) / 2
  numbers: {a: 60..99, b: 60..99, c: 60..99, d: 60..99, e: 60..99, t: 75..88, n: 3..9, s: 200..900}
  wordings: |
    What is the average of {a} and {b}?
    What number is halfway between {a} and {b}?
    I got {a} on the midterm and {b} on the final. What is my average?
- formula: (a + b + c) / 3
  numbers: {a: 60..99, b: 60..99, c: 60..99, d: 60..99, e: 60..99, t: 75..88, n: 3..9, s: 200..900}
  wordings: |
    Find the mean of {a}, {b} and {c}.
    My test scores are {a}, {b} and {c}. What is my average?
    The temperatures were {a}, {b} and {c} degrees. What was the mean temperature?
    What is my average bill if I paid ${a}, ${b} and ${c}?
- formula: (a + b + c + d) / 4
  numbers: {a: 60..99, b: 60..99, c: 60..99, d: 60..99, e: 60..99, t: 75..88, n: 3..9, s: 200..900}
  wordings: |
    What is the average of {a}, {b}, {c} and {d}?
    I scored {a}, {b}, {c} and {d}. What is my mean score?
    Some parcels weigh {a}, {b}, {c} and {d} grams. What is their average weight?
- formula: (a + b + c + d + e) / 5
  numbers: {a: 60..99, b: 60..99, c: 60..99, d: 60..99, e: 60..99, t: 75..88, n: 3..9, s: 200..900}
  wordings: |
    Average these numbers: {a}, {b}, {c}, {d}, {e}.
    My grades are {a}, {b}, {c}, {d} and {e}. What is the average?
- formula: 3 * t - a - b
  numbers: {a: 60..99, b: 60..99, c: 60..99, d: 60..99, e: 60..99, t: 75..88, n: 3..9, s: 200..900}
  wordings: |
    I scored {a} and {b}. What do I need on the next test to average {t}?
    What score after {a} and {b} gives me an average of {t}?
- formula: 4 * t - a - b - c
  numbers: {a: 60..99, b: 60..99, c: 60..99, d: 60..99, e: 60..99, t: 75..88, n: 3..9, s: 200..900}
  wordings: |
    My marks are {a}, {b} and {c}. What must I get next for an average of {t}?
    I want to average {t} and so far have {a}, {b} and {c}. What do I need on the last quiz?
- formula: t * n
  numbers: {a: 60..99, b: 60..99, c: 60..99, d: 60..99, e: 60..99, t: 75..88, n: 3..9, s: 200..900}
  wordings: |
    The average of {n} numbers is {t}. What is their sum?
    I averaged {t} points over {n} games. How many points did I score in total?
- formula: s / n
  numbers: {a: 60..99, b: 60..99, c: 60..99, d: 60..99, e: 60..99, t: 75..88, n: 3..9, s: 200..900}
  wordings: |
    {n} numbers add up to {s}. What is their mean?
    I spent ${s} in {n} days. What is my daily average?
- story: "A cafe sold {a} coffees on Friday, {b} on Saturday and {c} on Sunday."
  numbers: {a: 60..99, b: 60..99, c: 60..99, d: 60..99, e: 60..99, t: 75..88, n: 3..9, s: 200..900}
  questions: |
    a + b + c: How many did it sell in all?
    (a + b + c) / 3: How many did it sell per day on average?
    b + c: How many did it sell on Saturday and Sunday together?
    (a + b + c) * n: How much did it take at ${n} a coffee?
- formula: d / s
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  wordings: |
    How many hours is a {d}-mile drive if I average {s} mph?
    The coast is {d} km away. How long will I be driving at {s} km/h?
    Going {s} miles an hour, how long until I have covered {d} miles?
    What is the travel time for {d} kilometers at a steady {s} km per hour?
    A coach with {b} passengers goes {d} km at {s} km/h. How long is the journey?
- formula: s * t
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  wordings: |
    What distance is covered in {t} hours at a speed of {s} km/h?
    We were on the road for {t} hours, averaging {s} mph. How far did we travel?
    A ferry ride takes {t} hours at {s} km/h. How long is the route in km?
    How many miles can I drive at {s} mph in {t} hours?
- formula: d / t
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  wordings: |
    It took {t} hours to go {d} miles. How fast were we going?
    What is the speed in km/h of a car that does {d} km in {t} hours?
    How many miles per hour is {d} miles in {t} hours?
    I must be there in {t} hours and it is {d} km away. How fast do I have to drive?
- formula: k / m * 60
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  wordings: |
    I cycled {k} km in {m} minutes. What was my speed in km/h?
    What is {k} miles in {m} minutes in miles per hour?
    A {k}-mile drive took {m} minutes. What was the average speed in mph?
- formula: k / w
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  wordings: |
    How many hours does it take to walk {k} km at {w} km/h?
    I hike at {w} miles an hour. How long will a {k}-mile trail take?
- formula: b / k
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  wordings: |
    I ran {k} miles in {b} minutes. How many minutes per mile is that?
    What is my pace per km if {k} km takes me {b} minutes?
- formula: k * m
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  wordings: |
    I walk a mile in {m} minutes. How long will {k} miles take?
    Each lap takes {m} minutes. How long do {k} laps take?
- formula: g * c
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  wordings: |
    How much does it cost to buy {g} gallons of gas at ${c} a gallon?
    Petrol is ${c} a litre. What do {g} litres cost?
    I pumped {g} gallons at ${c}. What was the total?
- formula: g * e
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  wordings: |
    How many miles can I drive on {g} gallons at {e} mpg?
    My bike does {e} km to the litre and has {g} litres left. What is its range?
- formula: d / e * c
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  wordings: |
    What will I spend on fuel for a {d}-mile road trip if I get {e} mpg and pay ${c} per gallon?
    At ${c} a gallon and {e} miles per gallon, how much does it cost to drive {d} miles?
    I drive {d} miles a week. With gas at ${c} and a car that does {e} mpg, what is my weekly fuel cost?
- formula: g / d * 100
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  wordings: |
    I used {g} litres over {d} km. What is that in litres per 100 km?
- formula: d * c
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  wordings: |
    I am paid ${c} a mile. How much do I get for {d} miles?
    Shipping costs ${c} per km. What is the cost for {d} km?
- story: "I filled up with {g} gallons for ${b} and drove {d} miles on it."
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  questions: |
    b / g: What was the price per gallon?
    d / g: How many miles per gallon did I get?
    b / d: What did the fuel cost per mile?
    b / n: How much does each of {n} riders owe for the gas?
- story: "A town is {d} km away and I drive at {s} km/h."
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  questions: |
    d / s: How long does it take to get there?
    2 * d / s: How long does the drive there and back take?
    d - s * u: How far is left after {u} hours?
    d / s + u: How long is the trip if I also stop for {u} hours?
    d / s * 60: How many minutes will it take?
- story: "A car going {s} mph and a truck going {v} mph leave the same place together."
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  questions: |
    (s + v) * t: How far apart are they after {t} hours in opposite directions?
    (s - v) * t: How far ahead is the car after {t} hours on the same road?
    s * t: How far does the car go in {t} hours?
    v * t: How far does the truck go in {t} hours?
- story: "{A} jogs {k} km every day."
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  questions: |
    k * 7: How far does {he} jog in a week?
    k * g: How far does {he} jog in {g} days?
    d / k: How many days does it take {him} to reach {d} km?
- story: "We drove {d} miles on Monday and {b} miles on Tuesday."
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  questions: |
    d + b: How far did we drive altogether?
    d - b: How much farther did we drive on Monday?
    (d + b) / e: How many gallons did we use at {e} mpg?
    (d + b) / t: What was our average speed if the driving took {t} hours in all?
- story: "My car gets {e} mpg and gas is ${c} a gallon."
  numbers: {d: 150..900, s: 40..110, v: 30..70, t: 2..9, u: 2..5, m: [10, 12, 15, 20, 30, 40, 45, 50], k: 3..18, w: 3..6, g: 8..25, e: 18..42, c: 1.40..4.80, n: 2..6, b: 30..90}
  questions: |
    c / e: What does it cost to drive a mile?
    b / c * e: How far can I drive on ${b} of gas?
    2 * d / e * c: What is the gas cost for a round trip of {d} miles each way?
- formula: a / n * m
  numbers: {a: 120..900, n: 2..8, m: 9..30, c: 2..7, r: 10..60, k: 2..6, x: [180, 200, 350, 375]}
  wordings: |
    A pasta dish for {n} needs {a} g of spaghetti. How many grams do I need for {m}?
    How much cream do I use for {m} portions if {n} portions take {a} ml?
    Adjust {a} g of flour in a recipe for {n} so that it serves {m}.
    I have {m} guests coming. The recipe lists {a} g of chicken for {n} people. How much chicken should I buy?
    {n} bricks weigh {a} ounces. How much do {m} bricks weigh?
    If {n} gallons of paint cover {a} square feet, how much do {m} gallons cover?
    I earned ${a} in {n} days. How much will I earn in {m} days at that rate?
    A cake for {n} uses {a} g of sugar and bakes at {x} degrees. How much sugar do I need for {m} people?
- formula: c / m * n
  numbers: {a: 120..900, n: 2..8, m: 9..30, c: 2..7, r: 10..60, k: 2..6, x: [180, 200, 350, 375]}
  wordings: |
    The recipe makes {m} servings with {c} cups of broth. How much broth for just {n} servings?
    I am cutting a recipe from {m} portions to {n}. It calls for {c} tablespoons of oil. How much do I use?
    How much sugar goes in {n} cookies if {m} cookies need {c} cups?
- formula: m / c * n
  numbers: {a: 120..900, n: 2..8, m: 9..30, c: 2..7, r: 10..60, k: 2..6, x: [180, 200, 350, 375]}
  wordings: |
    {c} cups of flour make {m} biscuits. How many biscuits can I make with {n} cups?
    I get {m} crepes from {c} eggs. How many can I make with {n} eggs?
    If {c} pounds of beef feed {m} people, how many people will {n} pounds feed?
- formula: 2 * c
  numbers: {a: 120..900, n: 2..8, m: 9..30, c: 2..7, r: 10..60, k: 2..6, x: [180, 200, 350, 375]}
  wordings: |
    I am doubling a recipe that calls for {c} cups of flour. How much do I need?
    What is double {c} teaspoons of salt?
- formula: 3 * c
  numbers: {a: 120..900, n: 2..8, m: 9..30, c: 2..7, r: 10..60, k: 2..6, x: [180, 200, 350, 375]}
  wordings: |
    How many eggs do I need to triple a recipe with {c} eggs?
    A batch takes {c} cups of sugar. How much is in a triple batch?
- formula: a / 2
  numbers: {a: 120..900, n: 2..8, m: 9..30, c: 2..7, r: 10..60, k: 2..6, x: [180, 200, 350, 375]}
  wordings: |
    I want to make half of a recipe that uses {a} g of butter. How much butter is that?
    What is half of {a} ml of milk?
- formula: r * n
  numbers: {a: 120..900, n: 2..8, m: 9..30, c: 2..7, r: 10..60, k: 2..6, x: [180, 200, 350, 375]}
  wordings: |
    Allowing {r} g of cheese per person, how much do I need for {n} people?
    A roast needs {r} minutes per pound. How long do I cook {n} pounds?
    One serving has {r} calories. How many are in {n} servings?
    A tap leaks {r} litres a day. How much is wasted in {n} days?
- formula: a / m
  numbers: {a: 120..900, n: 2..8, m: 9..30, c: 2..7, r: 10..60, k: 2..6, x: [180, 200, 350, 375]}
  wordings: |
    I read {a} pages in {m} days. How many pages a day is that?
    I typed {a} words in {m} minutes. What is my speed in words per minute?
    A pot of stew has {a} calories and makes {m} servings. How many calories are in a serving?
- formula: n * m / k
  numbers: {a: 120..900, n: 2..8, m: 9..30, c: 2..7, r: 10..60, k: 2..6, x: [180, 200, 350, 375]}
  wordings: |
    {n} workers finish a job in {m} days. How long would {k} workers take?
    It takes {n} pumps {m} hours to drain a pool. How many hours would {k} pumps need?
    Food lasts {n} people {m} days. How long would it last {k} people?
- formula: n * m / (n + m)
  numbers: {a: 120..900, n: 2..8, m: 9..30, c: 2..7, r: 10..60, k: 2..6, x: [180, 200, 350, 375]}
  wordings: |
    I can paint a room in {n} hours and my friend can do it in {m}. How long do we take together?
    One pipe fills a tank in {n} hours and another in {m} hours. How long do both take together?
- story: "I am hosting {m} people and each will eat {c} slices of pizza."
  numbers: {a: 120..900, n: 2..8, m: 9..30, c: 2..7, r: 10..60, k: 2..6, x: [180, 200, 350, 375]}
  questions: |
    m * c: How many slices do I need?
    m * c / n: How many pizzas is that at {n} slices each?
    m * c / n * r: What will it cost if a pizza has {n} slices and costs ${r}?
- story: "I use {c} cups of water for every {n} cups of juice."
  numbers: {a: 120..900, n: 2..8, m: 9..30, c: 2..7, r: 10..60, k: 2..6, x: [180, 200, 350, 375]}
  questions: |
    c / n * m: How much water goes with {m} cups of juice?
    n / c * m: How much juice goes with {m} cups of water?
- story: "My dog eats {c} cups of food a day."
  numbers: {a: 120..900, n: 2..8, m: 9..30, c: 2..7, r: 10..60, k: 2..6, x: [180, 200, 350, 375]}
  questions: |
    c * 7: How much does it eat in a week?
    c * m: How much food do I need for {m} days?
    a / c: How many days will a {a}-cup bag last?
    a - c * m: How much of a {a}-cup bag is left after {m} days?
- story: "A bottle has {a} tablets and I take {k} a day."
  numbers: {a: 120..900, n: 2..8, m: 9..30, c: 2..7, r: 10..60, k: 2..6, x: [180, 200, 350, 375]}
  questions: |
    a / k: How long will the bottle last?
    a - k * m: How many are left after {m} days?
- story: "{A} studies {r} minutes a day, {k} days a week."
  numbers: {a: 120..900, n: 2..8, m: 9..30, c: 2..7, r: 10..60, k: 2..6, x: [180, 200, 350, 375]}
  questions: |
    r * k: How many minutes is that a week?
    r * k / 60: How many hours is that a week?
    r * k * m: How many minutes does {he} study in {m} weeks?
- story: "A show has {m} episodes of {r} minutes each."
  numbers: {a: 120..900, n: 2..8, m: 9..30, c: 2..7, r: 10..60, k: 2..6, x: [180, 200, 350, 375]}
  questions: |
    m * r: How many minutes long is the whole show?
    m * r / 60: How many hours does it take to watch?
    m / k: How many days will it take at {k} episodes a day?
    (m - n) * r: How many minutes are left after {n} episodes?
- formula: (a + b) / 2
  numbers: {a: 12..95, b: 12..95, c: 12..95, d: 12..95, e: 12..95, t: 50..85, n: 3..9, m: 10..25, s: 150..800}
  wordings: |
    One quote is ${a} and the other is ${b}. What is the average?
    Find the midpoint of {a} and {b}.
    I walked {a} minutes yesterday and {b} today. What is the average per day?
- formula: (a + b + c) / 3
  numbers: {a: 12..95, b: 12..95, c: 12..95, d: 12..95, e: 12..95, t: 50..85, n: 3..9, m: 10..25, s: 150..800}
  wordings: |
    What do {a}, {b} and {c} average out to?
    {A} scored {a}, {b} and {c} points in {his} last games. What is {his} average per game?
    My relatives are aged {a}, {b} and {c}. What is their average age?
    I spent ${a} on Monday, ${b} on Tuesday and ${c} on Wednesday. What did I spend per day on average?
- formula: (a + b + c + d) / 4
  numbers: {a: 12..95, b: 12..95, c: 12..95, d: 12..95, e: 12..95, t: 50..85, n: 3..9, m: 10..25, s: 150..800}
  wordings: |
    Work out the mean of {a}, {b}, {c} and {d}.
    My weekly grocery bills were ${a}, ${b}, ${c} and ${d}. What is the average bill?
    My commutes took {a}, {b}, {c} and {d} minutes. How long was the average commute?
- formula: (a + b + c + d + e) / 5
  numbers: {a: 12..95, b: 12..95, c: 12..95, d: 12..95, e: 12..95, t: 50..85, n: 3..9, m: 10..25, s: 150..800}
  wordings: |
    What is the mean of {a}, {b}, {c}, {d} and {e}?
    A batter made {a}, {b}, {c}, {d} and {e} runs. Find the average score.
    Daily sales were {a}, {b}, {c}, {d} and {e}. What were the average daily sales?
- formula: a + b + c + d
  numbers: {a: 12..95, b: 12..95, c: 12..95, d: 12..95, e: 12..95, t: 50..85, n: 3..9, m: 10..25, s: 150..800}
  wordings: |
    My receipts are for ${a}, ${b}, ${c} and ${d}. What is the total?
    I scored {a}, {b}, {c} and {d}. What is my total score?
- formula: 2 * t - a
  numbers: {a: 12..95, b: 12..95, c: 12..95, d: 12..95, e: 12..95, t: 50..85, n: 3..9, m: 10..25, s: 150..800}
  wordings: |
    The average of {a} and another number is {t}. What is the other number?
    I got {a} on the first exam. What do I need on the second to average {t}?
- formula: (t * n + a) / (n + 1)
  numbers: {a: 12..95, b: 12..95, c: 12..95, d: 12..95, e: 12..95, t: 50..85, n: 3..9, m: 10..25, s: 150..800}
  wordings: |
    My average over {n} tests is {t}. What is my new average if I score {a} on the next?
    {n} people have a mean age of {t}. What is the mean after someone aged {a} joins?
- formula: (n * a + m * b) / (n + m)
  numbers: {a: 12..95, b: 12..95, c: 12..95, d: 12..95, e: 12..95, t: 50..85, n: 3..9, m: 10..25, s: 150..800}
  wordings: |
    I bought {n} shares at ${a} and {m} shares at ${b}. What is my average price per share?
    {n} students averaged {a} and {m} students averaged {b}. What is the overall average?
- formula: s / m
  numbers: {a: 12..95, b: 12..95, c: 12..95, d: 12..95, e: 12..95, t: 50..85, n: 3..9, m: 10..25, s: 150..800}
  wordings: |
    A player scored {s} points in {m} games. How many points per game is that?
    {m} boxes weigh {s} kg in total. What is the average weight?
