# Buying several things, unit prices, change and currency conversion. Model-written.
- formula: n * a
  numbers: {n: 3..24, a: 0.60..14.00, m: 25..60}
  wordings: |
    Stamps are ${a} a pop and I need {n}. How much?
    What will {n} bagels set me back at ${a} each?
    {A} fills a bag with {n} kg of plums priced ${a} a kilo. What is {he} charged?
    {n} gallons at ${a} a gallon
    Ribbon sells for ${a} per metre. Find the cost of {n} metres.
    I'm getting a ${a} party bag for each of {n} kids. What's the damage?
    A box of {m} screws is ${a}. How much are {n} boxes?
    qty {n}, unit price {a}, line total?
    If parking is ${a} an hour, what do I owe after {n} hours?
    The coach treats all {n} players to a ${a} smoothie. What does she spend?
    I buy a ${a} coffee every morning. What's that over {n} days?
    How much money is needed for {n} notebooks when a notebook costs ${a}?
- formula: a / n
  numbers: {n: 4..36, a: 3.00..45.00, m: 40..90}
  wordings: |
    A pack of {n} batteries is ${a}. What's that per battery?
    ${a} for {n} rolls, how much a roll
    What's the price per ounce of a {n} oz jar that costs ${a}?
    {A} was charged ${a} for {n} litres of fuel. Find the cost of a litre.
    Work out the unit price: {n} cans, ${a}.
    I spent ${a} on ingredients and got {n} servings. Cost per serving?
    A shop with {m} kinds of tea sells {n} sachets for ${a}. How much is a single sachet?
    If {n} pounds of potatoes come to ${a}, what are they a pound?
    The bus card is ${a} and covers {n} rides. What does each ride work out at?
    how much is each if I got {n} for {a}
- formula: a / n * m
  numbers: {n: 2..8, a: 3.00..24.00, m: 9..30}
  wordings: |
    Limes are {n} for ${a}. I want {m}. What will that be?
    {A} paid ${a} for {n} pens. At that price, what would {m} pens cost?
    How much for {m} kg of rice if {n} kg is ${a}?
    {n} yards of fabric cost me ${a} last time. Now I need {m} yards. How much should I expect to pay?
    I need {m} tiles, and they're ${a} per {n}. Cost?
    Find the price of {m} doughnuts, given that ${a} buys {n}.
- formula: a / b
  numbers: {a: [24, 36, 48, 60, 72, 96, 120, 144], b: [2, 3, 4, 6, 1.5], n: 7..11}
  wordings: |
    How many ${b} tacos can I get for ${a}?
    Rides cost ${b} each. {A} has ${a}. How many rides can {he} afford?
    I spent ${a} on seedlings at ${b} apiece. How many did I buy?
    With ${a} to spend on {n} classes, how many ${b} folders can a teacher buy?
    Petrol's ${b} a litre, how many litres does ${a} get me
    A raffle took ${a} selling tickets at ${b}. How many tickets were sold?
- formula: b - a
  numbers: {b: [20, 50, 100], a: 2.10..19.40, n: 2..9}
  wordings: |
    It came to ${a} and I gave her a ${b} note. What should I get back?
    change from {b} for {a}
    A customer hands me ${b} for a ${a} sale. What do I give back?
    {A} pays with a ${b} bill for {n} apples that cost ${a} in all. Find {his} change.
    How much is left on a ${b} gift card after a ${a} purchase?
    I gave the cashier ${b} and got ${a} back. How much did I spend?
    {A} broke a ${b} bill to buy a magazine and has ${a} left. What did the magazine cost?
    Free shipping starts at ${b} and my basket is ${a}. How much more do I need to add?
    Total due ${a}, cash tendered ${b}. Change due?
- formula: b - n * a
  numbers: {b: [40, 50, 100], a: 1.20..5.50, n: 2..7}
  wordings: |
    I bought {n} loaves at ${a} each and paid with ${b}. How much change?
    What comes back from ${b} after {n} ice creams at ${a}?
    {A} takes ${b} to the fair and goes on {n} rides costing ${a} each. How much does {he} bring home?
    Cards are ${a} each. Mum buys {n} and hands over ${b}. What change is she given?
    {n} coffees, {a} each, paying with {b}, change?
    Out of a ${b} note, {A} pays for {n} kg of onions at ${a} per kg. How much is returned to {him}?
- formula: n * a + m * b
  numbers: {n: 2..6, m: 2..9, a: 6.00..19.00, b: 1.00..5.90}
  wordings: |
    {n} burgers at ${a} and {m} sodas at ${b}, what's the total
    Paint is ${a} a tin and brushes are ${b} each. I need {n} tins and {m} brushes. How much will I spend?
    {A} orders {m} bookmarks for ${b} each along with {n} novels for ${a} each. Find the cost of the order.
    What do {n} adults and {m} children pay to swim, if it's ${a} per adult and ${b} per child?
    Ring up {n} lb of salmon at ${a}/lb and {m} lb of beans at ${b}/lb.
- formula: a + b + c
  numbers: {a: 1.00..9.00, b: 3.00..19.00, c: 2.00..30.00, n: 2..9}
  wordings: |
    Milk ${a}, cheese ${b}, chicken ${c}. What's my shop come to?
    {A} picks up a comb for ${a}, a scarf for ${b} and a hat for ${c}. How much does {he} owe?
    In {n} hours downtown I spent ${a} on the bus, ${b} on lunch and ${c} on a gift. Total spent?
    After paying ${a} for juice and ${b} for a wrap, {A} still has ${c}. How much did {he} set out with?
- formula: a * r
  numbers: {a: 20..2500, r: 1.05..1.95, n: 3..14}
  wordings: |
    Each euro is worth {r} dollars. How many dollars is {a} euros?
    Change {a} pounds into dollars at {r} dollars to the pound.
    The hotel wants {a} euros for {n} nights. At {r} dollars per euro, what's that in dollars?
    {A} swaps {a} pounds for francs and gets {r} francs for every pound. How many francs does {he} get?
    {a} usd to cad at {r} cad per usd
    A pound buys {r} euros today. What will I get for {a} pounds?
    I'm sending {a} euros home, and the rate is {r} Australian dollars a euro. How many Australian dollars arrive?
- formula: a / r
  numbers: {a: 20..2500, r: 1.05..1.95, n: 3..14}
  wordings: |
    Each euro is worth {r} dollars. How many euros is {a} dollars?
    Change {a} dollars into pounds at {r} dollars to the pound.
    The hotel wants {a} dollars for {n} nights. At {r} dollars per euro, what's that in euros?
    {A} needs {a} francs and gets {r} francs for every pound. How many pounds must {he} swap?
    {a} cad to usd at {r} cad per usd
    A pound buys {r} euros today. What's a {a} euro handbag in pounds?
- formula: a / r
  numbers: {a: 900..60000, r: 16..155}
  wordings: |
    Dinner was {a} yen. A dollar is {r} yen. What did I spend in dollars?
    At {r} pesos to the dollar, how many dollars is {a} pesos?
    I came home with {a} rupees. How many euros is that if a euro costs {r} rupees?
    The tour is {a} baht and I get {r} baht per pound. What's it in pounds?
- formula: a * r
  numbers: {a: 15..900, r: 16..155}
  wordings: |
    A dollar is {r} yen. How many yen will {a} dollars buy?
    At {r} pesos to the dollar, how many pesos is {a} dollars?
    My client pays {a} euros. How many rupees is that if a euro fetches {r} rupees?
    I get {r} baht per pound and I'm changing {a} pounds. How much baht?
- formula: b / a
  numbers: {a: 100..400, b: 410..900}
  wordings: |
    I handed over {a} dollars and got {b} zloty. How many zloty per dollar is that?
    The kiosk gave {A} {b} dirhams for {a} euros. What was the rate in dirhams per euro?
- story: "At the cinema a ticket is ${a} and popcorn is ${b}."
  numbers: {a: 9.00..16.00, b: 3.50..8.50, n: 3..6, m: 2..4, c: [50, 100]}
  questions: |
    n * a + b: What do {n} tickets and a popcorn cost?
    n * (a + b): How much is it for {n} people to have a ticket and popcorn each?
    n * a + m * b: What's the price of {n} tickets and {m} popcorns?
    c - a - b: What's the change from ${c} for a ticket and a popcorn?
    n * a: How much are {n} tickets with no snacks?
- story: "{A} has ${c}. At the stationer's {he} buys {n} pencils at ${a} each and a ruler for ${b}."
  numbers: {c: [15, 20, 25], n: 3..9, a: 0.30..1.10, b: 1.20..3.90}
  questions: |
    n * a: What do the pencils cost?
    n * a + b: What is {his} bill?
    c - (n * a + b): How much has {he} got afterwards?
    c - n * a: What would {he} have left if {he} put the ruler back?
- story: "The small bag of dog food is {n} kg for ${a}. The big bag is {m} kg for ${b}."
  numbers: {n: 2..4, a: 16.00..24.00, m: 12..15, b: 30.00..46.00}
  questions: |
    a / n: What's the small bag per kilo?
    b / m: What's the big bag per kilo?
    a / n - b / m: How much cheaper per kilo is the big bag?
    b - a: How much more does the big bag cost?
- story: "I paid for {n} identical mugs with ${c} and got ${b} change."
  numbers: {n: 3..8, c: [40, 50, 60], b: 1.00..14.00}
  questions: |
    c - b: What did the mugs cost altogether?
    (c - b) / n: What was the price of a mug?
- story: "{A} spent ${c} on a racket and {n} tubes of balls. The racket was ${a}."
  numbers: {c: 90..130, a: 55..80, n: 2..8}
  questions: |
    c - a: How much went on balls?
    (c - a) / n: How much was each tube?
- story: "A bakery's receipt totals ${c}: {n} muffins at ${a} each, and a cake."
  numbers: {c: 38.00..60.00, n: 3..8, a: 1.50..3.20}
  questions: |
    c - n * a: What was the cake?
    n * a: What were the muffins in total?
- story: "With ${c} of birthday money, {A} buys a ${a} backpack and spends the rest on comics at ${b} each."
  numbers: {c: [60, 80, 100], a: [20, 28, 32, 40], b: [2, 4]}
  questions: |
    (c - a) / b: How many comics does {he} get?
    c - a: How much does {he} spend on comics?
    c / b: How many comics could {he} have had without the backpack?
- story: "A dozen eggs cost ${a}."
  numbers: {a: 2.40..7.20, n: 3..30}
  questions: |
    a / 12: What's that an egg?
    a / 12 * n: What would {n} eggs cost at that rate?
- story: "Ordering online, I get {n} filters at ${a} each and shipping is a flat ${b}."
  numbers: {n: 3..12, a: 4.00..18.00, b: 3.00..9.00}
  questions: |
    n * a + b: What's the order total?
    (n * a + b) / n: What's each filter with shipping counted in?
    n * a: What's it come to if I collect and skip the shipping?
- story: "Cherries are ${a} a pound at the supermarket and ${b} a pound at the farm stand. I want {n} pounds."
  numbers: {a: 5.00..8.00, b: 2.50..4.80, n: 3..12}
  questions: |
    n * (a - b): How much do I save at the farm stand?
    n * b: What would I pay at the farm stand?
    n * a: What would I pay at the supermarket?
    a - b: What's the difference per pound?
- story: "A helmet costs ${a}. Gloves cost ${b} less than the helmet."
  numbers: {a: 40..95, b: 8..28}
  questions: |
    a - b: How much are the gloves?
    a + a - b: How much are the helmet and gloves together?
- story: "A helmet costs ${a}, which is ${b} less than a saddle."
  numbers: {a: 40..95, b: 8..28}
  questions: |
    a + b: How much is the saddle?
    a + a + b: What do both cost?
- story: "{A} wants {n} plants costing ${a} each but has only ${b}."
  numbers: {n: 5..12, a: 6.00..14.00, b: 12..28}
  questions: |
    n * a - b: How much is {he} short?
    n * a: What would the plants cost?
- story: "{A} changes {a} dollars at {r} euros to the dollar, then spends {b} euros."
  numbers: {a: 400..1500, r: 0.82..0.97, b: 60..300}
  questions: |
    a * r: How many euros did {he} receive?
    a * r - b: How many euros has {he} left?
    b / r: How many dollars is {his} spending worth?
- story: "The exchange desk takes a fee of {b} pounds first, then gives {r} dollars per pound. I bring {a} pounds."
  numbers: {a: 150..900, b: 3..9, r: 1.15..1.45}
  questions: |
    (a - b) * r: How many dollars do I walk away with?
    a - b: How many pounds actually get converted?
    b / a: What percentage of my money is the fee?
- story: "The same watch is {a} euros in Paris and {b} dollars in Boston. A euro is {r} dollars."
  numbers: {a: 150..240, b: 300..390, r: 1.04..1.22}
  questions: |
    a * r: What's the Paris price in dollars?
    b / r: What's the Boston price in euros?
    b - a * r: How many dollars cheaper is it in Paris?
- story: "A cafe buys {n} cases of water, {m} bottles to a case, paying ${a} a case."
  numbers: {n: 3..11, m: [12, 18, 24, 36], a: 5.00..16.00}
  questions: |
    n * a: What does it pay?
    a / m: What does a bottle cost it?
    n * m: How many bottles does it get?
- story: "{A}'s purse holds {n} ${a} notes and {m} ${b} notes."
  numbers: {n: 2..4, m: 6..9, a: [20, 50], b: [5, 10], c: 22..65}
  questions: |
    n * a + m * b: How much money is that?
    n * a + m * b - c: What is left after {he} spends ${c}?
- story: "I returned a ${a} shirt and took a ${b} jacket instead."
  numbers: {a: 15.00..40.00, b: 45.00..95.00, c: [100]}
  questions: |
    b - a: How much extra do I have to pay?
    c - (b - a): What's my change if I pay the difference with ${c}?
- formula: n * a
  numbers: {n: 2..30, a: 2.00..65.00, m: 31..80}
  wordings: |
    Theatre seats go for ${a}. What's a row of {n}?
    We need {n} bags of mulch, and the garden centre has them for ${a} a bag. Total?
    {A} sold {n} bracelets for ${a} each. How much money did {he} get?
    Carpet at ${a} a square metre, {n} square metres, what's the cost
    The hostel has {m} beds at ${a} a night. What do I pay for my bed for {n} nights?
    Each of {n} pupils brings ${a} for the trip. How much is collected?
    What would I spend on {n} piano lessons priced at ${a} apiece?
- formula: a / n
  numbers: {n: 3..28, a: 30.00..340.00, m: 31..80}
  wordings: |
    The team's {n} jerseys came to ${a}. How much was each jersey?
    We paid ${a} for {n} nights at a campsite with {m} pitches. What's the nightly rate?
    {A} made ${a} selling {n} bracelets, all at the same price. What was that price?
    A block of {n} yoga classes is ${a}. What am I paying per class?
    What's the cost per foot if {n} feet of fencing is ${a}?
    It was ${a} to fill up with {n} gallons. Price per gallon?
- formula: a / n * m
  numbers: {n: 6..20, a: 9.00..60.00, m: 2..5}
  wordings: |
    A tray of {n} pastries is ${a}. I only want {m}. What's a fair price?
    If ${a} gets you {n} arcade tokens, what are {m} tokens worth?
    {n} kg of compost costs ${a}. Work out the cost of {m} kg.
    I paid ${a} for {n} beers and my friend drank {m}. What does he owe me?
- formula: c - a - b
  numbers: {c: [30, 40, 50, 100], a: 2.00..13.00, b: 3.00..15.00, n: 2..9}
  wordings: |
    Shampoo ${a}, razors ${b}, I pay with ${c}. What's my change?
    {A} goes out with ${c}, spends ${a} on the tram and ${b} at the museum. How much remains?
    What's left of ${c} after a ${a} toy and a ${b} book?
    From a ${c} voucher I used ${a} on Monday and ${b} {n} days later. What's the balance?
    A shopper buys soup for ${a} and a pie for ${b}. How much should she get back from ${c}?
    I bought tape for ${a} and glue, paid with ${c} and got ${b} back. How much was the glue?
- formula: n * a + b
  numbers: {n: 2..9, a: 1.00..12.00, b: 3.00..28.00}
  wordings: |
    What's the total for a ${b} frame and {n} prints at ${a} each?
    {A} gets {n} balls of wool at ${a} a ball, plus needles for ${b}. What's {his} bill?
    After buying {n} hot dogs at ${a} each I had ${b} left. How much did I start with?
    Bowling is ${a} a game and shoes are ${b}. What do {n} games with shoes cost?
- formula: a - b
  numbers: {a: 30.00..95.00, b: 6.00..28.00, n: 2..9}
  wordings: |
    Brand name is ${a}, generic is ${b}. What's the price difference?
    I have ${b} and the game is ${a}. How much more do I need?
    A scarf and a hat together cost ${a}. The hat is ${b}. How much is the scarf?
    They charged me ${a} for {n} items but it should have been ${b}. How much was I overcharged?
    My account had ${a} and a ${b} payment just went out. Balance?
- formula: a * r
  numbers: {a: 10..1200, r: 0.62..0.94, n: 2..9}
  wordings: |
    The bank's giving {r} euros per dollar. I have {a} dollars. How many euros is that?
    What's {a} dollars in sterling when a dollar makes {r} pounds?
    {A} earned {a} Canadian dollars in {n} days. Each is worth {r} US dollars. Find the value in US dollars.
    convert {a} euros to pounds, rate is {r} pounds per euro
- formula: a / r
  numbers: {a: 10..1200, r: 0.62..0.94, n: 2..9}
  wordings: |
    The bank's giving {r} euros per dollar. I want {a} euros. How many dollars is that?
    A {n}-day London pass is {a} pounds, and a dollar makes {r} pounds. What's the pass in dollars?
    convert {a} pounds to euros, rate is {r} pounds per euro
- formula: b / a * c
  numbers: {a: [10, 20, 50, 100], b: 110..900, c: 25..450}
  wordings: |
    If {a} dollars gets me {b} kronor, how many kronor would {c} dollars get?
    {A} received {b} lira for {a} euros. At the same rate, how many lira will {he} get for {c} euros?
- story: "At the zoo, adults are ${a} and kids are ${b}. Our group has {n} adults and {m} kids."
  numbers: {a: 16..32, b: 7..15, n: 2..5, m: 3..9, c: [300, 350]}
  questions: |
    n * a + m * b: What's admission for everyone?
    m * b: What do the kids' tickets come to?
    n * a: How much for just the adults?
    c - (n * a + m * b): What's left of our ${c} after we all get in?
    a - b: How much more is an adult ticket than a kid's?
- story: "{A} bought {n} cupcakes for ${a} each."
  numbers: {n: 3..9, a: 1.50..4.00, c: [40, 50], m: 10..20}
  questions: |
    n * a: How much did {he} pay?
    c - n * a: What change did {he} get from ${c}?
    m * a: How much would {m} have cost?
- story: "{A} bought {n} cupcakes for ${a} altogether."
  numbers: {n: 3..9, a: 9.00..27.00, c: [40, 50], m: 10..20}
  questions: |
    a / n: How much was each?
    c - a: What change did {he} get from ${c}?
    a / n * m: How much would {m} have cost?
- story: "I spent ${c} on {n} kg of apples and {m} kg of pears. Apples were ${a} a kilo."
  numbers: {c: 22.00..34.00, n: 2..5, m: 3..7, a: 1.50..3.20}
  questions: |
    c - n * a: What did the pears cost in all?
    (c - n * a) / m: What were pears per kilo?
    n * a: What did I spend on apples?
- story: "A printer costs ${a}, and a laptop costs {n} times as much."
  numbers: {a: 70..220, n: 3..8}
  questions: |
    n * a: What's the laptop's price?
    n * a + a: What would it cost to buy both?
    n * a - a: How much dearer is the laptop?
- story: "A school lunch is ${a}. A packed lunch costs about ${b}. There are {n} school days this term."
  numbers: {a: 3.50..6.00, b: 1.20..3.00, n: 45..75}
  questions: |
    n * a: What would school lunches cost for the term?
    n * (a - b): How much would packing lunch save over the term?
    n * b: What would packed lunches cost for the term?
- story: "In Mexico I paid {a} pesos for a hotel and {b} pesos for meals. The rate was {r} pesos per dollar."
  numbers: {a: 2000..9000, b: 600..1900, r: 16..21}
  questions: |
    (a + b) / r: How many dollars did I spend in all?
    a / r: What was the hotel in dollars?
    a + b: How many pesos did I spend?
- story: "Fuel is ${a} a litre and {A} puts in {n} litres, then buys a ${b} car wash."
  numbers: {a: 1.30..2.10, n: 15..40, b: 5..14, c: [100, 120]}
  questions: |
    n * a: What's the fuel cost?
    n * a + b: What's the total at the till?
    c - (n * a + b): What's {his} change from ${c}?
- story: "A multipack of {n} juice boxes is ${a}. Bought singly they're ${b} each."
  numbers: {n: 8..16, a: 3.00..6.00, b: 0.85..1.50}
  questions: |
    a / n: What's a juice box in the multipack?
    n * b: What would the same number cost singly?
    n * b - a: How much cheaper is the multipack?
- story: "{A} has ${a} and {B} has ${b}. Together they want a ${c} board game."
  numbers: {a: 12..19, b: 5..11, c: 32..60}
  questions: |
    a + b: How much do they have between them?
    c - a - b: How much more do they need?
    c - a: How much would {A} be short buying it alone?
- story: "We need {n} paper plates. They come in packs of {m}, at ${a} a pack."
  numbers: {n: [40, 80, 120, 160], m: [8, 10, 20], a: 1.50..5.00}
  questions: |
    n / m * a: What will the plates cost?
    n / m: How many packs do we buy?
    a / m: What's the cost per plate?
- story: "{A} hands over ${c} for {n} notebooks at ${a} each and {m} erasers at ${b} each."
  numbers: {c: [40, 50], n: 2..6, a: 2.00..4.50, m: 2..8, b: 0.40..1.20}
  questions: |
    c - (n * a + m * b): How much change is due?
    n * a + m * b: What does everything cost?
    n * a - m * b: How much more do the notebooks cost than the erasers?
    m * b: What do the erasers cost?
- story: "Souvenir mugs are {a} euros each and I'm buying {n}. A euro costs me {r} dollars."
  numbers: {a: 6..18, n: 2..8, r: 1.05..1.25}
  questions: |
    n * a * r: What's the total in dollars?
    a * r: What's each mug in dollars?
    n * a: What's the total in euros?
- formula: a * r
  numbers: {a: 30..900, r: 3.10..9.90}
  wordings: |
    How many kroner do I get for {a} dollars at {r} kroner per dollar?
    With {r} reais to the euro, {a} euros is how many reais?
    A tourist exchanges {a} dollars, receiving {r} yuan for each. How many yuan is she given?
- formula: a / r
  numbers: {a: 100..4000, r: 3.10..9.90}
  wordings: |
    How many dollars do I get for {a} kroner at {r} kroner per dollar?
    With {r} reais to the euro, {a} reais is how many euros?
    A tourist is given {a} yuan, at {r} yuan for each dollar. How many dollars did she exchange?
