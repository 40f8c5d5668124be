# Common one-line calculations in pairs, and the same with one more step. Model-written.
- formula: p / 100 * a
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    On a bill of ${a}, what does a {p}% tip amount to?
    How much extra do I add to ${a} for a {p}% tip?
    What is just the tax on a ${a} phone at {p}%?
    How much cheaper is a ${a} mattress with {p}% off?
    What is a {p}% discount on ${a} worth?
    How much profit is a {p}% markup on ${a}?
    I set aside {p}% of each ${a} payment for tax. How much do I set aside?
    How much is the restocking fee if it is {p}% of ${a}?
    My employer matches {p}% of the ${a} I put in. How much is the match?
    How many of {a} flights were late if {p}% were late?
- formula: a + p / 100 * a
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    On a bill of ${a}, what do I pay with a {p}% tip?
    What is the full amount if I add {p}% to ${a} for the tip?
    What does a ${a} phone cost me with tax at {p}%?
    What price do I get with a {p}% markup on ${a}?
    How much is ${a} after a {p}% increase?
    A hotel is ${a} plus {p}% in taxes. What will I be charged?
    I lent ${a} and get it back with {p}% interest. How much do I get back?
    Last year we sold {a} units. How many is that with {p}% growth?
- formula: a - p / 100 * a
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    How much is a ${a} mattress with {p}% off?
    What is ${a} after a {p}% discount?
    What is left of a ${a} payment after I set aside {p}% for tax?
    I return a ${a} item and lose a {p}% restocking fee. What is my refund?
    How many of {a} flights were on time if {p}% were late?
    Members save {p}%. What is the member price of a ${a} course?
    What does ${a} become after a {p}% cut?
    The tag says ${a} and the sign says {p}% off. How much will it be?
- formula: (a + p / 100 * a) / n
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    How much per person is ${a} plus {p}% tip for a party of {n}?
    With a {p}% tip on ${a}, what should each of the {n} of us put in?
    Brunch for {n} was ${a} before the tip. If we leave {p}%, how much is it each?
    Divide a ${a} tab among {n} people after adding {p}%.
    A ${a} purchase plus {p}% interest is repaid in {n} equal parts. How much is each part?
- formula: (a + p / 100 * a) / 2
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    My friend and I split a ${a} bill and a {p}% tip evenly. What do I pay?
    What is half of a ${a} check after adding a {p}% tip?
- formula: (a - p / 100 * a) / n
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    We get {p}% off a ${a} bill and split it {n} ways. What does each person pay?
    {n} of us share a ${a} gift that is {p}% off. How much is that each?
    After {p}% tax, a ${a} prize is divided among {n} winners. What does each receive?
- formula: p / 100 * a / n
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    A {p}% tip on ${a} is shared by {n} servers. How much does each get?
    We are {n} people tipping {p}% on ${a}. What is the tip per person?
- formula: a + p / 100 * a + b
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    My order is ${a} plus {p}% tax, with ${b} for delivery on top. What is the total?
    What do I pay for ${a} of food with a {p}% tip on the food and a ${b} delivery fee?
    Add {p}% to ${a} and then add ${b}.
- formula: a - (c + q / 100 * c)
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    I buy a ${c} shirt with {q}% tax and pay with ${a}. What is my change?
    I have ${a}. How much is left after a ${c} meal and a {q}% tip?
- formula: a - (c - p / 100 * c)
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    A ${c} game is {p}% off. What change do I get from ${a}?
    I have ${a} and buy a ${c} hoodie at {p}% off. How much do I have left?
- formula: a + p / 100 * a - q / 100 * (a + p / 100 * a)
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    A ${a} price goes up {p}% and then down {q}%. What is it now?
    My ${a} investment gained {p}% and then lost {q}%. What is it worth?
- formula: a + p / 100 * a + q / 100 * (a + p / 100 * a)
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    A ${a} fee rises by {p}% and later by another {q}%. What is the final fee?
    I mark up a ${a} item by {p}% and then add {q}% tax. What does the buyer pay?
- formula: c + c / 2
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    Shoes are ${c} a pair and the second pair is half price. What do both pairs cost?
    An adult ticket is ${c} and a child pays half. What is the total for an adult and a child?
- formula: a / 2
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    A ${a} coat is half price. What does it cost?
    I split a ${a} bill in half with my partner. What is my part?
- formula: a / 2 + b
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    A ${a} desk is half off and delivery is ${b}. What do I pay?
    I pay half of a ${a} bill plus a ${b} tip. How much is that?
- formula: a / n + b
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    We split ${a} among {n} people and each adds a ${b} tip. What does each pay?
    I owe my share of a ${a} bill split {n} ways, plus ${b} for my drink. What is my total?
- formula: a / n * m
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    A ${a} bill is split among {n} people and I am paying for {m} of them. What do I pay?
    A hotel charges ${a} for {n} nights. What would {m} nights cost?
    If {n} lessons cost ${a}, what is the price of {m} lessons?
    I use {a} kWh in {n} days. How much will I use in {m} days?
- formula: n * c - b
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    I buy {n} shirts at ${c} each and use a ${b} coupon. What do I pay?
    I sold {n} prints for ${c} each and paid ${b} in fees. What did I keep?
    I worked {n} hours at ${c} an hour and spent ${b} on lunch. How much is left?
- formula: n * c / m
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    {n} platters at ${c} each are shared by {m} people. What is the cost per person?
    We rent a court for {n} hours at ${c} an hour. How much does each of {m} players pay?
- formula: n * m * c
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    What do {n} rooms cost for {m} nights at ${c} per room per night?
    {n} children take {m} lessons each at ${c} a lesson. What is the total cost?
    How much is carpet for a room {n} m by {m} m at ${c} per square meter?
- formula: (c - b) * n
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    Each mug costs me ${b} and sells for ${c}. What is my profit on {n} mugs?
    How much do I save on {n} tickets by paying ${b} each instead of ${c}?
- formula: a / (c - b)
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  wordings: |
    I sell candles for ${c} and each costs ${b} to make. How many must I sell to cover ${a} of fixed costs?
    How many items must I sell to make ${a} profit if I buy at ${b} and sell at ${c}?
- story: "The subtotal is ${a}, the tax rate is {q}% and I want to tip {p}% of the subtotal."
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  questions: |
    q / 100 * a: What is the tax?
    p / 100 * a: What is the tip?
    a + q / 100 * a: What is the bill with tax but no tip?
    a + q / 100 * a + p / 100 * a: What is the total with tax and tip?
- story: "A scooter is listed at ${a}. There is a {p}% discount and {q}% sales tax."
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  questions: |
    p / 100 * a: How much is the discount?
    a - p / 100 * a: What is the price after the discount but before tax?
    a - p / 100 * a + q / 100 * (a - p / 100 * a): What is the final cost?
    q / 100 * (a - p / 100 * a): How much tax is due on the discounted price?
- story: "Jeans are ${c} a pair and are {p}% off today."
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  questions: |
    c - p / 100 * c: What does a pair cost today?
    p / 100 * c: What is the saving per pair?
    (c - p / 100 * c) * n: What do {n} pairs cost today?
    p / 100 * c * n: What is the saving on {n} pairs?
    a / (c - p / 100 * c): How many pairs can I buy today with ${a}?
- story: "My meal was ${c}, my friend's was ${b}, and we tip {p}%."
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  questions: |
    c + b: What is the bill before the tip?
    p / 100 * (c + b): How much is the tip on both meals?
    c + b + p / 100 * (c + b): What do we pay together?
    c + p / 100 * c: What do I pay for my own meal with the tip?
- story: "An orchard has {a} trees, and {p}% of them are pear trees."
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  questions: |
    p / 100 * a: How many pear trees are there?
    a - p / 100 * a: How many are not pear trees?
    p / 100 * a + b: How many pear trees will there be after {b} more are planted?
    p / 100 * a * c: How many pears grow if each pear tree gives {c}?
- story: "A mechanic charges ${c} an hour for {n} hours, plus ${a} for parts."
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  questions: |
    c * n: What is the labor cost?
    c * n + a: What is the total bill?
    c * n + a + q / 100 * (c * n + a): What is the whole bill with {q}% tax?
    (c * n + a) / m: How much is each payment if I pay in {m} installments?
- story: "I bought {n} shares at ${b} each and they are now ${c} each."
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  questions: |
    n * b: How much did I pay?
    n * c: What are they worth now?
    (c - b) * n: How much have I gained?
    (c - b) / b: What is my percentage gain?
- story: "A party costs ${a} for the room and ${c} per guest."
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  questions: |
    a + c * b: What is the total for {b} guests?
    c * b: What do {b} guests cost, not counting the room?
    (a + c * b) / b: What is the overall cost per guest if {b} come?
- story: "My phone plan is ${c} a month plus ${m} for each extra GB."
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  questions: |
    c + m * n: What is my bill if I use {n} extra GB?
    c * 12: What do I pay a year with no extra data?
    (a - c) / m: How many extra GB did I use if my bill is ${a}?
- story: "I have a ${a} budget for {n} days."
  numbers: {a: 40..600, p: [5, 10, 15, 18, 20, 25, 30, 35, 40], q: 3..12, n: 2..9, m: 2..7, b: 4..30, c: 12..39}
  questions: |
    a / n: What is my daily budget?
    a - c * n: What is left at the end if I spend ${c} a day?
    (a - c) / n: How much can I spend a day after buying a ${c} ticket?
    a / n / m: How much is that per person per day for {m} people?
- formula: a * r
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    How much is {a} pounds in dollars if a pound is worth {r} dollars?
    At an exchange rate of {r} dollars per euro, how many dollars is {a} euros?
    What do {a} bricks cost at ${r} each?
- formula: a / r
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    How many euros is {a} dollars if one euro costs {r} dollars?
    How many ${r} tokens can I buy with ${a}?
- formula: a * p
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    Electricity is ${p} per kWh. What do {a} kWh cost?
    How much is it to print {a} pages at ${p} a page?
- formula: a * p + b
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    I used {a} kWh at ${p} each and there is a ${b} fixed charge. What is my bill?
    A van is ${b} to hire plus ${p} a mile. What is the cost for {a} miles?
- formula: a / 1000 * c
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    Cheese is ${c} a kilo. How much is {a} grams?
    What do {a} g of prawns cost at ${c} per kg?
- formula: c / a * 1000
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    A {a} g jar costs ${c}. What is the price per kilogram?
    What is the price per litre if {a} ml costs ${c}?
- formula: r * 12
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    Roses are ${r} each. How much is a dozen?
    What does a dozen donuts cost at ${r} apiece?
- formula: c / 12
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    A dozen eggs costs ${c}. How much is one egg?
    What is the price of each bagel if a dozen is ${c}?
- formula: c / 12 * n
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    A dozen rolls costs ${c}. What do {n} rolls cost?
- formula: a / 60
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    How many hours is {a} minutes?
    I worked {a} minutes. What is that in hours?
- formula: a / 60 * b
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    What is the pay for {a} minutes at ${b} an hour?
    I bill ${b} an hour. How much do I charge for {a} minutes?
- formula: n * 60 + b
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    How many minutes is {n} hours and {b} minutes?
- formula: n * 7
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    How many days are in {n} weeks?
- formula: c * 7 * n
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    If I save ${c} a day, how much will I have in {n} weeks?
    I read {c} pages every day. How many pages is that in {n} weeks?
- formula: c * 365
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    How much is ${c} a day for a year?
    If I put ${c} in a jar every day, what will I have after a year?
- formula: s / 365
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    How much is ${s} a year per day?
    How much must I save daily to reach ${s} in a year?
- formula: a * 12 * n
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    If I save ${a} a month for {n} years, how much will I have?
    What is the total of a ${a} monthly car payment over {n} years?
- formula: s / (12 * n)
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    How much a month must I save to have ${s} in {n} years?
    What is the monthly payment on an interest-free ${s} loan over {n} years?
- formula: a * 12 * n - s
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    I borrowed ${s} and pay ${a} a month for {n} years. How much interest do I pay in total?
- formula: s / a / 12
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  wordings: |
    How many years does it take to save ${s} at ${a} a month?
- story: "I aim for {s} steps a day and have done {a} so far."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    s - a: How many more steps do I need?
    a / s: What percent of my goal is that?
    (s - a) / b: How many more minutes must I walk at {b} steps a minute?
- story: "My daily limit is {s} calories. Lunch was {a} and a snack was {b}."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    a + b: How many calories have I eaten?
    s - a - b: How many calories do I have left?
    (s - a - b) / m: How many can I have at each of {m} more meals?
- story: "I weigh {a} pounds and lose {m} pounds a month."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    m * n: How much will I lose in {n} months?
    a - m * n: What will I weigh in {n} months?
    b / m: How many months will it take to lose {b} pounds?
- story: "{A} saves ${b} a week and {B} saves ${c} a week."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    b + c: How much do they save together each week?
    (b + c) * n: How much do they save together in {n} weeks?
    (b - c) * n: How much more has {A} saved after {n} weeks?
    a / (b + c): How many weeks until they have ${a} between them?
- story: "{A} starts with ${a} in the bank and adds ${b} a week for {n} weeks."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    b * n: How much does {he} add in total?
    a + b * n: What is {his} balance at the end?
    a + b * n - c: What is the final balance after a ${c} fee?
    s - (a + b * n): How far is {he} then from a goal of ${s}?
- story: "A school orders {n} cartons of {b} notebooks at ${r} per notebook."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    n * b: How many notebooks is that?
    b * r: What does a carton cost?
    n * b * r: What does the order cost?
    n * b / m: How many notebooks does each of {m} classes get?
- story: "A ribbon is {a} cm long and I cut off {n} pieces of {c} cm."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    n * c: How much do I cut off?
    a - n * c: How long is the piece that is left?
    (a - n * c) / m: If I cut the rest into {m} equal parts, how long is each?
- story: "A museum charges ${b} per adult and ${c} per child. We are {m} adults and {n} children."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    m * b: What do the adults pay?
    n * c: What do the children pay?
    m * b + n * c: What is our total?
    a - (m * b + n * c): What is left from ${a}?
- story: "A heater uses {m} kWh an hour and power costs ${p} per kWh."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    m * p: What does it cost to run for an hour?
    m * n * p: What does it cost to run for {n} hours?
    m * n: How many kWh does it use in {n} hours?
    m * n * b * p: What is the cost of {n} hours a day for {b} days?
- story: "A worker packs {b} boxes an hour."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    b * n: How many boxes are packed in {n} hours?
    a / b: How long does it take to pack {a} boxes?
    b * n * m: How many do {m} such workers pack in {n} hours?
    a / (b * m): How long do {m} such workers need for {a} boxes?
- story: "{A} had {a} baseball cards and gave {c} to each of {n} cousins."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    c * n: How many cards did the cousins get in all?
    a - c * n: How many did {he} keep?
    a - c * n + b: How many does {he} have after buying another {b}?
    (a - c * n) / 2: If {he} then sells half of the rest, how many does {he} sell?
- story: "A stall sold {b} melons in the morning and twice as many in the afternoon."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    2 * b: How many were sold in the afternoon?
    b + 2 * b: How many were sold that day?
    (b + 2 * b) * r: How much did the stall take that day at ${r} a melon?
    a - (b + 2 * b): How many are left if it started with {a}?
- story: "{n} friends each put in ${b} and buy a ${c} cake."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    n * b: How much did they collect?
    n * b - c: How much is left over?
    (n * b - c) / n: How much does each get back if they share the change?
- story: "I bought {n} kg of tomatoes for ${c}."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    c / n: How much were they per kilo?
    c / n * m: What would {m} kg have cost?
    b / (c / n): How many kilos could I get for ${b}?
    b - c: What was my change from ${b}?
- story: "{A} bikes at {c} mph for {m} hours and then walks {n} miles."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    c * m: How far does {he} bike?
    c * m + n: How far does {he} travel in all?
    c * m - n: How much farther does {he} bike than walk?
- story: "A bag has {a} g of flour and each loaf needs {b} g."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    a / b: How many loaves can I make?
    b * n: How much flour do {n} loaves need?
    a - b * n: How much flour is left after {n} loaves?
- story: "I make ${b} an hour, work {n} hours a day and pay ${c} a day to commute."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    b * n: What do I earn a day before commuting costs?
    b * n - c: What do I clear each day?
    (b * n - c) * m: What do I clear in {m} days?
    c * m: What does commuting cost me over {m} days?
- story: "A juice box costs ${r} and each of {b} children gets {m}."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    b * m: How many juice boxes are needed?
    b * m * r: What is the total cost?
    m * r: What is the cost per child?
- story: "{A} spent ${b} on a gift and ${c} on a card, and has ${a} left."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    a + b + c: How much did {he} have to begin with?
    b + c: What did {he} spend altogether?
    b - c: How much more was the gift than the card?
- story: "There are {a} pages to copy and {b} are done."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    a - b: How many still need copying?
    (a - b) / c: How many more minutes will it take at {c} pages a minute?
    (a - b) * p: What will the rest cost at ${p} a page?
    b / a: What percentage is done?
- story: "A cafe has {c} tables with {m} chairs each, and {n} spare chairs."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    c * m: How many chairs are at the tables?
    c * m + n: How many chairs does it have in total?
    (c * m + n) * b: What would it cost to replace every chair at ${b} each?
- story: "{A} buys {n} packs of {c} balloons and {m} of the balloons pop."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    n * c - m: How many balloons are left?
    n * c: How many balloons did {he} buy?
    n * r: What did {he} pay at ${r} a pack?
- story: "We collected {a} cans on Monday and {b} fewer on Tuesday."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    a - b: How many did we collect on Tuesday?
    a + a - b: How many did we collect over both days?
    (a + a - b) * p: What are all the cans worth at ${p} each?
- story: "A shirt costs ${b} and a jacket costs {m} times as much."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    b * m: What is the price of the jacket?
    b + b * m: What do both cost?
    a - (b + b * m): What is my change from ${a} if I buy both?
- story: "A pool holds {s} gallons and a pump moves {b} gallons a minute."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    s / b: How many minutes does it take to empty?
    s / b / 60: How many hours does it take to empty?
    s - b * c: How much water is left after {c} minutes of pumping it out?
- story: "My car cost ${s} and loses ${a} in value each year."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    s - a * n: What is it worth after {n} years?
    a * n: How much value does it lose in {n} years?
    s / a: In how many years will it be worth nothing?
- story: "I get {b} vacation days a year and have used {c}."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    b - c: How many do I have left?
    b - c - m: How many will be left after {m} more days off?
    b / 12: How many days do I earn a month?
- story: "Wrapping a gift takes {c} minutes and I have {b} gifts."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    c * b: How many minutes will it take?
    c * b / 60: How many hours will it take?
    (b - n) * c: How many minutes are left once {n} are wrapped?
    c * b / m: How many minutes will it take if {m} of us share the work?
- story: "A zoo had {a} visitors on Saturday and {b} more than that on Sunday."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    a + b: How many came on Sunday?
    a + a + b: How many came over the weekend?
    (a + b) * c: What did Sunday's tickets bring in at ${c} each?
    b / a: By what percent did visitors increase on Sunday?
- story: "{A} has {n} bags of {b} marbles and {c} loose marbles."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    n * b + c: How many marbles does {he} have?
    n * b: How many marbles are in bags?
    (n * b + c) / m: How many does each get if all are shared among {m} children?
    a - (n * b + c): How many more does {he} need to have {a}?
- story: "The dinner bill is ${a}. {A} pays ${b} and {n} others split the rest."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    a - b: How much do the others pay in total?
    (a - b) / n: How much does each of the others pay?
    b / a: What percent of the bill does {A} pay?
- story: "A smoothie for {m} people takes {c} strawberries and {n} bananas."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    c / m * b: How many strawberries do I need for {b} people?
    n / m * b: How many bananas do I need for {b} people?
    c / m: How many strawberries is that per person?
    2 * n: How many bananas go in a double batch?
- story: "I sold {n} paintings at ${a} each after spending ${b} on supplies."
  numbers: {a: 90..720, b: 15..60, c: 5..14, n: 2..9, m: 2..6, r: 1.10..4.90, p: 0.12..0.45, s: 1200..9000}
  questions: |
    n * a: What were my sales?
    n * a - b: What was my profit?
    (n * a - b) / n: What was my profit per painting?
    (n * a - b) / c: What did I make per hour after costs if it took {c} hours?
