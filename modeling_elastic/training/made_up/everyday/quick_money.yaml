# The commonest questions on shopping, bills, pay and savings, plainly put. Model-written.
- formula: n * a
  numbers: {a: 1.25..9.75, b: 1.50..8.50, c: 2.00..7.00, n: 2..8, m: 2..6, t: [50, 100], w: 12.00..48.00, k: 9..30}
  wordings: |
    How much are {n} coffees at ${a} each?
    Apples are ${a} a pound. What do {n} pounds cost?
    One notebook costs ${a}. How much do {n} cost?
    I bought {n} bus tickets for ${a} apiece. What did I spend?
    What do {n} meters of ribbon cost at ${a} a meter?
    Parking is ${a} an hour. How much is it for {n} hours?
- formula: w / k
  numbers: {a: 1.25..9.75, b: 1.50..8.50, c: 2.00..7.00, n: 2..8, m: 2..6, t: [50, 100], w: 12.00..48.00, k: 9..30}
  wordings: |
    {k} cans cost ${w}. How much is one can?
    What is the unit price if a pack of {k} costs ${w}?
    I paid ${w} for {k} ounces. What is the price per ounce?
    A {k} kg bag of rice is ${w}. How much is that per kilo?
    How much is each roll if I get {k} for ${w}?
    A ${w} pass covers {k} rides. What does each ride cost?
- formula: w / n * k
  numbers: {a: 1.25..9.75, b: 1.50..8.50, c: 2.00..7.00, n: 2..8, m: 2..6, t: [50, 100], w: 12.00..48.00, k: 9..30}
  wordings: |
    If {n} pens cost ${w}, how much do {k} pens cost?
    {n} kg of cherries cost ${w}. What do {k} kg cost?
    How much are {k} bagels if they are {n} for ${w}?
    I paid ${w} for {n} plants. What would {k} cost at the same price?
    Socks are ${w} for {n} pairs. Find the cost of {k} pairs.
- formula: t - w
  numbers: {a: 1.25..9.75, b: 1.50..8.50, c: 2.00..7.00, n: 2..8, m: 2..6, t: [50, 100], w: 12.00..48.00, k: 9..30}
  wordings: |
    I pay for a ${w} purchase with ${t}. What is my change?
    How much change do I get from ${t} if the total is ${w}?
    I had ${t} and spent ${w}. How much do I have left?
    I have ${w} and need ${t}. How much more do I need?
    I owe ${t} and paid back ${w}. What do I still owe?
- formula: t - n * a
  numbers: {a: 1.25..9.75, b: 1.50..8.50, c: 2.00..7.00, n: 2..8, m: 2..6, t: [50, 100], w: 12.00..48.00, k: 9..30}
  wordings: |
    I buy {n} drinks at ${a} each and pay with ${t}. What is my change?
    How much is left from ${t} after buying {n} cards for ${a} each?
    Muffins cost ${a} each. {A} buys {n} with a ${t} bill. How much change does {he} get?
    I have ${t} and spend ${a} a day. What is left after {n} days?
- formula: n * a + m * b
  numbers: {a: 1.25..9.75, b: 1.50..8.50, c: 2.00..7.00, n: 2..8, m: 2..6, t: [50, 100], w: 12.00..48.00, k: 9..30}
  wordings: |
    What is the total for {n} burgers at ${a} each and {m} sodas at ${b} each?
    Pens are ${a} and rulers are ${b}. How much are {n} pens and {m} rulers?
    I bought {n} pounds of pears at ${a} a pound and {m} pounds of plums at ${b} a pound. What did I spend?
    {n} adults pay ${a} each and {m} children pay ${b} each. What is the total?
- formula: n * a + b
  numbers: {a: 1.25..9.75, b: 1.50..8.50, c: 2.00..7.00, n: 2..8, m: 2..6, t: [50, 100], w: 12.00..48.00, k: 9..30}
  wordings: |
    I order {n} mugs at ${a} each plus ${b} shipping. What is the total?
    A taxi charges ${b} plus ${a} per mile. How much is a trip of {n} miles?
    How much are {n} tacos at ${a} each and a ${b} drink?
    Bowling is ${a} a game and shoes are ${b}. What do {n} games with shoes cost?
- story: "I buy a sandwich for ${a} and a juice for ${b}."
  numbers: {a: 1.25..9.75, b: 1.50..8.50, c: 2.00..7.00, n: 2..8, m: 2..6, t: [50, 100], w: 12.00..48.00, k: 9..30}
  questions: |
    a + b: How much do I spend?
    t - a - b: What is my change from ${t}?
    (a + b) * n: What does that cost over {n} days if I do it daily?
    a + b + c: What is the total if I add a ${c} cookie?
- story: "{A} has ${t} and buys {n} comics at ${a} each."
  numbers: {a: 1.25..9.75, b: 1.50..8.50, c: 2.00..7.00, n: 2..8, m: 2..6, t: [50, 100], w: 12.00..48.00, k: 9..30}
  questions: |
    n * a: How much do the comics cost?
    t - n * a: How much money does {he} have left?
    t - n * a - b: How much is left after {he} also buys a ${b} snack?
- story: "A box of {k} candles costs ${w}."
  numbers: {a: 1.25..9.75, b: 1.50..8.50, c: 2.00..7.00, n: 2..8, m: 2..6, t: [50, 100], w: 12.00..48.00, k: 9..30}
  questions: |
    w / k: What does one candle cost?
    w / k * n: What do {n} candles cost at that rate?
    w * n: What do {n} boxes cost?
    k * n: How many candles are in {n} boxes?
- story: "I bought milk for ${a}, bread for ${b} and eggs for ${c}."
  numbers: {a: 1.25..9.75, b: 1.50..8.50, c: 2.00..7.00, n: 2..8, m: 2..6, t: [50, 100], w: 12.00..48.00, k: 9..30}
  questions: |
    a + b + c: What is the total?
    t - a - b - c: How much change do I get from ${t}?
    (a + b + c) / 2: How much is my half if I split it with my roommate?
- formula: a / n
  numbers: {a: 90..480, b: 10..60, c: 12..40, n: 2..8, m: 2..6}
  wordings: |
    Split ${a} between {n} people.
    The bill is ${a} and there are {n} of us. How much does each person pay?
    {n} friends share a ${a} prize equally. How much does each get?
    What is each person's share of a ${a} bill split {n} ways?
    A hotel costs ${a} for {n} nights. How much is it per night?
    I pay off ${a} in {n} equal installments. How much is each one?
    I have ${a} to last {n} days. How much can I spend a day?
    How much must I save each month to have ${a} in {n} months?
- formula: (a + b) / n
  numbers: {a: 90..480, b: 10..60, c: 12..40, n: 2..8, m: 2..6}
  wordings: |
    Dinner was ${a} and we left a ${b} tip. What does each of {n} people pay?
    {n} roommates split a ${a} power bill and a ${b} water bill. How much each?
    Food cost ${a} and drinks cost ${b}. What is the cost per person for {n} people?
- formula: (a - b) / n
  numbers: {a: 90..480, b: 10..60, c: 12..40, n: 2..8, m: 2..6}
  wordings: |
    The bill is ${a} and we have a ${b} voucher. How much does each of {n} people pay?
    I put ${b} down on a ${a} phone and pay the rest over {n} months. What is the monthly payment?
    I need ${a} and have ${b}. How much must I save a week to get there in {n} weeks?
- formula: a / b
  numbers: {a: 90..480, b: 10..60, c: 12..40, n: 2..8, m: 2..6}
  wordings: |
    How many weeks does it take to save ${a} at ${b} a week?
    How many ${b} tickets can I buy with ${a}?
    I owe ${a} and pay ${b} a month. How many months until it is paid off?
    How many hours must I work at ${b} an hour to earn ${a}?
    I spend ${b} a day. How long will ${a} last?
- formula: (a - c) / b
  numbers: {a: 90..480, b: 10..60, c: 12..40, n: 2..8, m: 2..6}
  wordings: |
    A bike costs ${a} and I have ${c}. How many weeks will it take if I save ${b} a week?
    A plumber charged ${a}, made up of a ${c} fee and ${b} an hour. How many hours did the job take?
    I have ${a} and buy a ${c} hat. How many ${b} shirts can I buy with the rest?
- formula: a + b * n
  numbers: {a: 90..480, b: 10..60, c: 12..40, n: 2..8, m: 2..6}
  wordings: |
    I have ${a} and save ${b} a week. How much will I have in {n} weeks?
    A gym costs ${a} to join and ${b} a month. What do {n} months cost in total?
    If I add ${b} a month to my ${a} savings, what will I have after {n} months?
- story: "I save ${b} every week."
  numbers: {a: 90..480, b: 10..60, c: 12..40, n: 2..8, m: 2..6}
  questions: |
    b * n: How much will I have saved after {n} weeks?
    b * 52: How much is that in a year?
    a / b: How long until I have ${a}?
    b * 52 * n: How much will I save in {n} years?
- story: "My subscription costs ${b} a month."
  numbers: {a: 90..480, b: 10..60, c: 12..40, n: 2..8, m: 2..6}
  questions: |
    b * 12: How much is that per year?
    b * n: What do I pay over {n} months?
    b * 12 * n: What does it cost over {n} years?
    b / n: How much is it each if {n} of us share it?
    b * 12 - a: How much do I save with a yearly plan at ${a}?
- story: "I spend ${c} a day on food."
  numbers: {a: 90..480, b: 10..60, c: 12..40, n: 2..8, m: 2..6}
  questions: |
    c * 7: How much is that a week?
    c * 365: How much is that a year?
    c * n: How much do I spend in {n} days?
- story: "A cabin costs ${a} a night and we stay {m} nights."
  numbers: {a: 90..480, b: 10..60, c: 12..40, n: 2..8, m: 2..6}
  questions: |
    a * m: What is the total cost?
    a * m / n: How much does each of {n} people pay?
    a * m + b: What is the total with a ${b} cleaning fee?
    (a * m + b) / n: With a ${b} cleaning fee, what is each share among {n} guests?
- story: "My account had ${a}. I paid in ${b} and took out ${c}."
  numbers: {a: 90..480, b: 10..60, c: 12..40, n: 2..8, m: 2..6}
  questions: |
    a + b - c: What is my balance now?
    b - c: How much more did I pay in than take out?
- formula: r * h
  numbers: {r: 12.00..45.00, h: 15..40, d: 3..6, e: 4..10, s: 28000..120000, w: 400..1500, p: 10..30, a: 2400..6000, b: 700..1400, c: 150..600}
  wordings: |
    I work {h} hours at ${r} an hour. How much do I earn?
    What is the pay for {h} hours at ${r} per hour?
    A tutor charges ${r} an hour. What do {h} hours cost?
    My wage is ${r} an hour and I did {h} hours this week. What is my paycheck?
- formula: r * h * 52
  numbers: {r: 12.00..45.00, h: 15..40, d: 3..6, e: 4..10, s: 28000..120000, w: 400..1500, p: 10..30, a: 2400..6000, b: 700..1400, c: 150..600}
  wordings: |
    What is ${r} an hour as a yearly salary at {h} hours a week?
    I work {h} hours a week for ${r} an hour. How much do I make a year?
- formula: w / h
  numbers: {r: 12.00..45.00, h: 15..40, d: 3..6, e: 4..10, s: 28000..120000, w: 400..1500, p: 10..30, a: 2400..6000, b: 700..1400, c: 150..600}
  wordings: |
    I made ${w} in {h} hours. What is my hourly rate?
    How much is ${w} a week per hour if I work {h} hours?
    A {h}-hour job pays ${w}. What is that an hour?
- formula: s / 12
  numbers: {r: 12.00..45.00, h: 15..40, d: 3..6, e: 4..10, s: 28000..120000, w: 400..1500, p: 10..30, a: 2400..6000, b: 700..1400, c: 150..600}
  wordings: |
    What is ${s} a year per month?
    My salary is ${s}. How much do I make a month?
    Convert an annual salary of ${s} to monthly pay.
- story: "I earn ${s} a year."
  numbers: {r: 12.00..45.00, h: 15..40, d: 3..6, e: 4..10, s: 28000..120000, w: 400..1500, p: 10..30, a: 2400..6000, b: 700..1400, c: 150..600}
  questions: |
    s / 52: How much is that a week?
    s / 26: How much is each biweekly paycheck?
    s / 52 / h: What is that per hour at {h} hours a week?
    s - p / 100 * s: What do I take home after {p}% tax?
    p / 100 * s: How much tax do I pay at {p}%?
    (s - p / 100 * s) / 12: What is my monthly pay after {p}% tax?
    s + p / 100 * s: What will I earn after a {p}% raise?
- story: "{A} earns ${r} an hour and works {e} hours a day."
  numbers: {r: 12.00..45.00, h: 15..40, d: 3..6, e: 4..10, s: 28000..120000, w: 400..1500, p: 10..30, a: 2400..6000, b: 700..1400, c: 150..600}
  questions: |
    r * e: How much does {he} earn a day?
    r * e * d: How much does {he} earn in {d} days?
    e * d: How many hours does {he} work in {d} days?
    w / (r * e): How many days does it take {him} to earn ${w}?
- story: "I worked {h} hours this week at ${r} an hour."
  numbers: {r: 12.00..45.00, h: 15..40, d: 3..6, e: 4..10, s: 28000..120000, w: 400..1500, p: 10..30, a: 2400..6000, b: 700..1400, c: 150..600}
  questions: |
    r * h + c: What did I make including ${c} in tips?
    r * h - p / 100 * (r * h): What is my pay after {p}% tax?
    r * h + 1.5 * r * e: What is my total with {e} extra hours at time and a half?
- story: "I take home ${a} a month and my rent is ${b}."
  numbers: {r: 12.00..45.00, h: 15..40, d: 3..6, e: 4..10, s: 28000..120000, w: 400..1500, p: 10..30, a: 2400..6000, b: 700..1400, c: 150..600}
  questions: |
    a - b: How much is left after rent?
    b / a: What percent of my pay goes on rent?
    b * 12: How much rent do I pay a year?
    a - b - c: What is left after rent and ${c} of bills?
    (a - b) * 12: How much do I have left over in a year after rent?
- story: "{A} earns ${a} a month and saves {p}% of it."
  numbers: {r: 12.00..45.00, h: 15..40, d: 3..6, e: 4..10, s: 28000..120000, w: 400..1500, p: 10..30, a: 2400..6000, b: 700..1400, c: 150..600}
  questions: |
    p / 100 * a: How much does {he} save each month?
    a - p / 100 * a: How much is left to spend?
    p / 100 * a * 12: How much does {he} save in a year?
    p / 100 * a * d: How much does {he} save in {d} months?
- formula: n * a
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  wordings: |
    What do I owe for {n} movie tickets if each is ${a}?
    Cheese sells for ${a} per kilo. I want {n} kilos. How much is that?
    Find the cost of {n} towels priced at ${a} each.
    Each of {n} kids needs ${a} for the trip. How much is that altogether?
    I sold {n} jars of jam for ${a} a jar. How much did I make?
    If lunch is ${a} a day, what do I spend in {n} days?
    {n} people each chip in ${a}. How much do we have?
    A pack of {k} batteries is ${a}. How much are {n} packs?
- formula: w / k
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  wordings: |
    What is the cost per item if {k} items cost ${w}?
    A case of {k} bottles sells for ${w}. What is the price of each bottle?
    Diapers are ${w} for {k}. How much is that per diaper?
    I spent ${w} on {k} litres of fuel. What was the price per litre?
    If ${w} buys {k} stamps, what does a single stamp cost?
    It cost me ${w} to bake {k} cupcakes. What is my cost per cupcake?
    A ${w} data plan gives {k} GB. What is the cost per GB?
    How much a foot is cable that costs ${w} for {k} feet?
- formula: w / k * n
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  wordings: |
    {k} donuts cost ${w}. How much should {n} cost?
    What would I pay for {n} yards of fabric if {k} yards are ${w}?
    I need only {n} tiles, and a box of {k} is ${w}. What are {n} worth?
    At ${w} for {k} pounds, how much is a piece of ham that weighs {n} pounds?
- formula: w / a
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  wordings: |
    How many ${a} burritos can I get for ${w}?
    I spent ${w} on grapes at ${a} a kilo. How many kilos did I buy?
    Fuel is ${a} a gallon. How many gallons does ${w} buy?
    Tickets are ${a} each and the total was ${w}. How many were bought?
- formula: w + a
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  wordings: |
    A book is ${w} and shipping is ${a}. What is the total?
    The meal was ${w} and I tipped ${a}. How much did I spend?
    I had ${w} and found ${a}. How much do I have?
    I spent ${a} and have ${w} left. How much did I start with?
    A hat is ${w} and a scarf costs ${a} more. How much is the scarf?
    The price is ${w} after a ${a} discount. What was it before?
- formula: w - a
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  wordings: |
    What is the price of a ${w} shirt with ${a} off?
    I paid ${w} including a ${a} tip. What was the bill?
    One store charges ${w} and another charges ${a}. What is the difference?
    A hat is ${w} and a scarf costs ${a} less. How much is the scarf?
    I handed over ${w} and got ${a} back. What did it cost?
    My gift card has ${w} on it. What is the balance after a ${a} purchase?
- formula: t - n * a
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  wordings: |
    What change is due from ${t} for {n} pizzas at ${a} each?
    My budget is ${t}. If I get {n} gifts for ${a} each, how much remains?
    {A} pays for {n} kg of nuts at ${a} a kilo with ${t}. How much does {he} get back?
- formula: (t - w) / n
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  wordings: |
    I bought {n} plates with ${t} and got ${w} change. How much was each plate?
    {n} shirts and a ${w} belt cost ${t} in all. What does one shirt cost?
    I had ${t}, spent ${w} and split the rest among {n} kids. How much did each get?
- formula: n * a + m * b
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  wordings: |
    How much do {n} coffees at ${a} and {m} scones at ${b} come to?
    I need {n} cans of paint for ${a} each and {m} brushes for ${b} each. How much will I spend?
    We sold {n} pies at ${a} and {m} cookies at ${b}. How much did we raise?
    Entry is ${a} for adults and ${b} for kids. What do {n} adults and {m} kids pay?
- formula: t - (n * a + m * b)
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  wordings: |
    I buy {n} wraps at ${a} each and {m} teas at ${b} each. What is my change from ${t}?
    {A} has ${t} and gets {n} books at ${a} each and {m} pens at ${b} each. How much is left?
- story: "A hot dog costs ${a} and a lemonade costs ${b}."
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  questions: |
    n * a: How much are {n} hot dogs?
    m * b: How much are {m} lemonades?
    n * a + b: What do {n} hot dogs and a lemonade cost?
    a + m * b: What do a hot dog and {m} lemonades cost?
    n * a + m * b: What do {n} hot dogs and {m} lemonades cost?
    (a + b) * n: What is the total if {n} people each have both?
    a - b: How much more is the hot dog than the lemonade?
- story: "We order {n} pizzas at ${a} each, and delivery is ${c}."
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  questions: |
    n * a: What do the pizzas alone cost?
    n * a + c: What does the order come to?
    (n * a + c) / m: What does each of {m} people owe?
    t - (n * a + c): What is the change from ${t}?
- story: "A small pack has {n} bars for ${a} and a big pack has {k} bars for ${w}."
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  questions: |
    a / n: What is the price per bar in the small pack?
    w / k: What is the price per bar in the big pack?
    a / n - w / k: How much cheaper per bar is the big pack?
- story: "I buy {k} water bottles for ${w} in total and sell them for ${a} each."
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  questions: |
    k * a: How much money do I take in?
    k * a - w: What is my profit?
    w / k: What did each bottle cost me?
    a - w / k: What is my profit per bottle?
- story: "A cab ride starts at ${b} and costs ${c} per km."
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  questions: |
    b + c * k: What is the fare for {k} km?
    (w - b) / c: How far can I ride for ${w}?
    (b + c * k) / n: What does each of {n} passengers pay for a {k} km ride?
- story: "{A} goes shopping with ${t} and buys a ${w} bag and a ${a} book."
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  questions: |
    w + a: How much does {he} spend?
    t - w - a: How much does {he} come home with?
    w - a: How much less is the book than the bag?
    (t - w - a) / b: How many ${b} pens can {he} buy with what is left?
- story: "I buy a ${c} latte {n} times a week."
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  questions: |
    c * n: What do I spend a week?
    c * n * 52: What do I spend a year?
    c * n * k: What does that add up to in {k} weeks?
- story: "A bus fare is ${c} and a monthly pass is ${w}."
  numbers: {a: 2.00..14.00, b: 1.00..9.00, c: 1.50..6.00, n: 2..7, m: 2..6, t: [100, 150, 200], w: 15.00..60.00, k: 8..36}
  questions: |
    w / c: How many rides cost as much as the pass?
    c * k - w: How much does the pass save me if I ride {k} times?
    2 * c * n: What do {n} round trips cost without the pass?
- formula: a / n
  numbers: {a: 600..4800, b: 40..250, c: 100..500, d: 30..150, n: 2..6, m: 6..24, p: [10, 15, 20, 25, 30]}
  wordings: |
    Rent is ${a} and {n} of us split it evenly. What do I pay?
    How much does each of {n} siblings get from ${a} divided equally?
    A holiday for {n} costs ${a}. How much is that per head?
    {n} families are sharing a ${a} rental. What is the cost for each family?
    We made ${a} and there are {n} equal partners. What is each partner's cut?
- formula: a / m
  numbers: {a: 600..4800, b: 40..250, c: 100..500, d: 30..150, n: 2..6, m: 6..24, p: [10, 15, 20, 25, 30]}
  wordings: |
    What is the monthly payment on ${a} over {m} months with no interest?
    I want to save ${a} in {m} weeks. How much is that each week?
    To clear a ${a} debt in {m} months, how much should I pay a month?
    I saved ${a} over {m} months. How much did I save per month on average?
- formula: a / 12
  numbers: {a: 600..4800, b: 40..250, c: 100..500, d: 30..150, n: 2..6, m: 6..24, p: [10, 15, 20, 25, 30]}
  wordings: |
    My insurance is ${a} a year. What is that monthly?
    How much should I put away each month to save ${a} in a year?
    Spread a yearly cost of ${a} evenly over the months. How much is each month?
- formula: a / 52
  numbers: {a: 600..4800, b: 40..250, c: 100..500, d: 30..150, n: 2..6, m: 6..24, p: [10, 15, 20, 25, 30]}
  wordings: |
    How much a week do I need to save to reach ${a} in a year?
    What is the weekly cost of a ${a} annual fee?
- formula: b * m
  numbers: {a: 600..4800, b: 40..250, c: 100..500, d: 30..150, n: 2..6, m: 6..24, p: [10, 15, 20, 25, 30]}
  wordings: |
    If I put aside ${b} a month, how much will I have in {m} months?
    What do {m} payments of ${b} add up to?
    My phone plan is ${b} a month for {m} months. What is the total cost?
    How much is saved in {m} weeks at ${b} per week?
- formula: a / b
  numbers: {a: 600..4800, b: 40..250, c: 100..500, d: 30..150, n: 2..6, m: 6..24, p: [10, 15, 20, 25, 30]}
  wordings: |
    At ${b} a month, how long will it take me to save ${a}?
    How many payments of ${b} will clear a ${a} loan?
    My savings are ${a} and I take out ${b} a week. How many weeks will they last?
    How many sales at ${b} each do I need to make ${a}?
- formula: a - b * m
  numbers: {a: 600..4800, b: 40..250, c: 100..500, d: 30..150, n: 2..6, m: 6..24, p: [10, 15, 20, 25, 30]}
  wordings: |
    I owe ${a} and pay ${b} a month. What do I owe after {m} months?
    I have ${a} and withdraw ${b} each week. How much is left after {m} weeks?
    After {m} payments of ${b}, what remains on a ${a} loan?
- formula: c + b * m
  numbers: {a: 600..4800, b: 40..250, c: 100..500, d: 30..150, n: 2..6, m: 6..24, p: [10, 15, 20, 25, 30]}
  wordings: |
    A sofa is ${c} down and {m} monthly payments of ${b}. What is the total price?
    Starting with ${c}, I deposit ${b} every month. What do I have after {m} months?
    A lawyer charges ${c} up front and ${b} an hour. What is the bill for {m} hours?
- story: "I want a ${a} laptop and have saved ${c} so far."
  numbers: {a: 600..4800, b: 40..250, c: 100..500, d: 30..150, n: 2..6, m: 6..24, p: [10, 15, 20, 25, 30]}
  questions: |
    a - c: How much more do I need?
    (a - c) / b: How many months will it take at ${b} a month?
    (a - c) / m: How much do I need to save monthly to buy it in {m} months?
    c / a: What percent of the price have I saved?
    a - c - b * n: How much will I still need after saving ${b} a week for {n} weeks?
- story: "A fridge costs ${a} in cash, or {m} payments of ${b}."
  numbers: {a: 600..4800, b: 40..250, c: 100..500, d: 30..150, n: 2..6, m: 6..24, p: [10, 15, 20, 25, 30]}
  questions: |
    b * m: What do the payments total?
    b * m - a: How much extra do I pay with installments?
- story: "I put {p}% down on a ${a} motorbike."
  numbers: {a: 600..4800, b: 40..250, c: 100..500, d: 30..150, n: 2..6, m: 6..24, p: [10, 15, 20, 25, 30]}
  questions: |
    p / 100 * a: What is the down payment?
    a - p / 100 * a: How much do I need to borrow?
    (a - p / 100 * a) / m: What do I pay a month if the rest is spread over {m} months?
- story: "Each month we pay ${a} for rent, ${b} for power and ${d} for internet."
  numbers: {a: 600..4800, b: 40..250, c: 100..500, d: 30..150, n: 2..6, m: 6..24, p: [10, 15, 20, 25, 30]}
  questions: |
    a + b + d: What are our monthly costs?
    (a + b + d) / n: What does each of {n} housemates pay?
    (a + b + d) * 12: What does that come to in a year?
    b + d: How much do we pay apart from rent?
    (a + b + d) / 2: How much is half of the total?
- story: "{A} earns ${a} a month and spends ${c}."
  numbers: {a: 600..4800, b: 40..250, c: 100..500, d: 30..150, n: 2..6, m: 6..24, p: [10, 15, 20, 25, 30]}
  questions: |
    a - c: How much does {he} save a month?
    (a - c) * m: How much does {he} save in {m} months?
    (a - c) * 12: What are {his} yearly savings?
    (a - c) / a: What percent of {his} income does {he} save?
- story: "For our trip, flights are ${c} each and the hotel is ${a} in total. There are {n} of us."
  numbers: {a: 600..4800, b: 40..250, c: 100..500, d: 30..150, n: 2..6, m: 6..24, p: [10, 15, 20, 25, 30]}
  questions: |
    c * n: What do the flights cost altogether?
    c * n + a: What does the whole trip cost?
    c + a / n: What is the cost per person?
- story: "A rental car is ${d} a day and I need it for {n} days."
  numbers: {a: 600..4800, b: 40..250, c: 100..500, d: 30..150, n: 2..6, m: 6..24, p: [10, 15, 20, 25, 30]}
  questions: |
    d * n: How much is the rental?
    d * n + b: What is the total with a one-time ${b} insurance fee?
    d * n - p / 100 * (d * n): What do I pay with {p}% off?
    d * n + p / 100 * (d * n): What do I pay with {p}% tax?
- story: "I switched from a ${b} monthly plan to a ${d} one."
  numbers: {a: 600..4800, b: 40..250, c: 100..500, d: 30..150, n: 2..6, m: 6..24, p: [10, 15, 20, 25, 30]}
  questions: |
    b - d: How much do I save each month?
    (b - d) * 12: How much do I save a year?
    (b - d) * m: How much will I save over {m} months?
- formula: r * e
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  wordings: |
    How much do I get for a shift of {e} hours at ${r} an hour?
    {A} babysits for {e} hours and charges ${r} an hour. How much is {he} paid?
    A cleaner worked {e} hours at an hourly rate of ${r}. What do I owe?
- formula: r * e * d
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  wordings: |
    I work {e} hours a day, {d} days a week, at ${r} an hour. What is my weekly pay?
    What do {d} shifts of {e} hours pay at ${r} an hour?
    I pay {d} movers ${r} an hour each for {e} hours. What is the total?
- formula: r * h * d
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  wordings: |
    How much will I earn in {d} weeks at ${r} an hour and {h} hours a week?
    I do {h} hours a week for ${r} an hour. What do I make over {d} weeks?
- formula: r * h * 52
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  wordings: |
    What annual income is ${r} per hour for {h} hours a week?
    Convert ${r} an hour to a yearly figure, working {h} hours every week.
- formula: r * h + o * e
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  wordings: |
    I worked {h} hours at ${r} and {e} overtime hours at ${o}. What is my total pay?
    One job pays ${r} an hour for {h} hours and another pays ${o} an hour for {e} hours. How much do I earn?
- formula: g / e
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  wordings: |
    I was paid ${g} for {e} hours of work. How much is that per hour?
    What hourly wage is ${g} a day for {e} hours?
- formula: w / r
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  wordings: |
    How many hours at ${r} an hour does it take to make ${w}?
    My check was ${w} and I earn ${r} an hour. How many hours did I work?
- formula: w * 52
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  wordings: |
    What is ${w} a week per year?
    I get paid ${w} weekly. What is my annual income?
- formula: w * 26
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  wordings: |
    I get ${w} every other week. How much is that a year?
    What yearly salary is a biweekly paycheck of ${w}?
- formula: a * 12
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  wordings: |
    How much is ${a} a month in a year?
    My monthly salary is ${a}. What is my annual salary?
- formula: s / 52 / h
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  wordings: |
    What is a ${s} salary per hour if I work {h} hours a week?
    I work {h} hours a week for ${s} a year. What is my hourly wage?
- story: "My day rate is ${g}."
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  questions: |
    g * d: What do I earn in {d} days?
    g * d * 52: What do I earn a year at {d} days a week?
    w / g: How many days must I work to earn ${w}?
    g / e: What is that per hour for a day of {e} hours?
- story: "I make ${r} an hour and just got a {p}% raise."
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  questions: |
    r + p / 100 * r: What is my new hourly wage?
    p / 100 * r: How much more do I get per hour?
    (r + p / 100 * r) * h: What will I now earn for {h} hours?
    p / 100 * r * h: How much extra is that for a {h}-hour week?
- story: "My normal wage is ${r} an hour."
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  questions: |
    1.5 * r: What is time and a half?
    1.5 * r * e: What do {e} hours pay at time and a half?
    2 * r * e: What do {e} hours pay at double time?
- story: "{A} has a salary of ${s} and gets a ${b} bonus."
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  questions: |
    s + b: What is {his} total pay for the year?
    b / s: What percent of the salary is the bonus?
    (s + b) / 12: What is {his} average monthly income with the bonus?
    b - p / 100 * b: How much of the bonus is left after {p}% tax?
- story: "My gross pay is ${a} and {p}% is withheld."
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  questions: |
    p / 100 * a: How much is withheld?
    a - p / 100 * a: What is my net pay?
    a - p / 100 * a - w: What is left after that and ${w} of rent?
- story: "{A} gets ${r} of pocket money a week and spends ${e} of it."
  numbers: {r: 11.00..38.00, h: 16..40, d: 3..6, e: 3..9, w: 350..1400, g: 80..260, a: 2000..7000, p: 3..25, o: 40..60, s: 30000..95000, b: 500..5000}
  questions: |
    r - e: How much does {he} save a week?
    (r - e) * h: How much will {he} have saved in {h} weeks?
    g / (r - e): How many weeks will it take {him} to save ${g}?
