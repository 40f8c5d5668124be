# Short stories of buying, change, saving up and sharing a cost. Model-written.
- story: "{A} pays for a ${q} cap with a ${w} note."
  numbers: {p: 1.20..6.50, q: 7.00..19.00, w: [20, 50]}
  questions: |
    w - q: What change does {he} get?
    w - q: How much should the cashier hand back?
    w - q - p: With the change {he} buys a ${p} drink. What's left?
    decline: How much are the gloves?
- story: "I handed over ${w} and got ${q} back."
  numbers: {k: 2..6, p: 1.20..6.50, q: 7.00..19.00, w: [40, 50, 60, 100]}
  questions: |
    w - q: How much did I spend?
    w - q: What was the bill?
    (w - q) / k: That was for {k} identical plants. What did one cost?
    q - p: What do I have after spending ${p} of the change?
- story: "{A} bought a torch for ${q} and was given ${p} in change."
  numbers: {k: 2..6, p: 1.20..6.50, q: 7.00..19.00}
  questions: |
    q + p: How much did {he} hand over?
    q * k: What would {k} torches cost?
    q - p: How much more was the torch than the change?
- story: "Smoothies are ${p} each and {A} orders {k}."
  numbers: {k: 2..6, p: 1.20..6.50, q: 7.00..19.00, w: [40, 50, 60, 100]}
  questions: |
    p * k: What does {he} pay?
    w - p * k: What is {his} change from ${w}?
    p * k + q: What's the total with a ${q} salad as well?
    decline: How much is a milkshake?
- story: "At the canteen soup is ${p} and a hot meal is ${q}."
  numbers: {k: 2..6, p: 1.20..6.50, q: 7.00..19.00, w: [40, 50, 60, 100]}
  questions: |
    p + q: What do soup and a meal come to?
    q - p: How much cheaper is the soup?
    p * k + q: What do {k} soups and one meal cost?
    (p + q) * k: What's the bill if {k} people each have both?
    w - p - q: How much change from ${w} for one of each?
- story: "{A} has ${t} to spend on comics that cost ${n} each."
  numbers: {b: 20..45, d: 2..9, n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many can {he} buy?
    t - n * d: How much is left if {he} buys {d}?
    n * b - t: How much more would {he} need to buy {b}?
- story: "{A} spent ${t} on {n} cinema tickets."
  numbers: {c: 3..14, d: 2..9, n: [2, 3, 4, 6], t: [24, 36, 48, 60]}
  questions: |
    t / n: What was the price of a ticket?
    t / n * d: How much would {d} tickets be?
    t + c: Popcorn added ${c}. What did the outing cost?
    decline: How long was the film?
- story: "The scooter {A} wants is ${a}, and {he} has ${b}."
  numbers: {a: 62..180, b: 20..45, e: 10..30, k: 2..6}
  questions: |
    a - b: How much is {he} short?
    a - b - e: After a birthday gift of ${e}, how much does {he} still need?
    (a - b) / k: How much must {he} save a week to buy it in {k} weeks?
    b + e: How much will {he} have after earning ${e}?
- story: "{A} is ${c} short of the price of a ${b} jersey."
  numbers: {b: 20..45, c: 3..14, e: 10..30}
  questions: |
    b - c: How much money does {he} have?
    b - c + e: How much will {he} have if {his} dad gives {him} ${e}?
    e - c: If {he} gets ${e} and buys the jersey, what will be left?
- story: "{A} has ${b} and needs another ${c} to afford a tennis racket."
  numbers: {b: 20..45, c: 3..14, p: 1.20..6.50}
  questions: |
    b + c: What does the racket cost?
    b + c + p: What would the racket and a ${p} grip cost?
    decline: What does a tube of balls cost?
- story: "Zoo entry is ${e} for adults and ${d} for children. We are {k} adults and {c} children."
  numbers: {c: 3..14, d: 2..9, e: 10..30, k: 2..6}
  questions: |
    e * k + d * c: What do we pay altogether?
    d * c: What do the children's tickets come to?
    e * k: What do the adults pay in all?
    k + c: How many tickets do we need?
    e - d: How much less is a child's ticket?
- story: "{A} went out with ${a}, bought {k} T-shirts at ${c} each and came straight home."
  numbers: {a: 62..180, c: 3..14, k: 2..6, p: 1.20..6.50}
  questions: |
    a - k * c: How much did {he} come home with?
    k * c: How much did {he} spend?
    a - k * c - p: Later {he} paid ${p} for a coffee. How much does {he} have now?
- story: "After buying {k} paintbrushes at ${p} each, {A} has ${e} left."
  numbers: {d: 2..9, e: 10..30, k: 2..6, p: 1.20..6.50}
  questions: |
    k * p + e: How much did {he} have at first?
    k * p: What did the brushes cost?
    e - d: What will {he} have after buying a ${d} sketchpad too?
    decline: How much was the paint?
- story: "A bat and {n} balls cost ${a} in all. The bat was ${t}."
  numbers: {a: [54, 60, 66, 72], n: [2, 3, 6], t: [24, 36, 42]}
  questions: |
    (a - t) / n: What did each ball cost?
    a - t: How much was spent on balls?
    t - (a - t): How much more was the bat than all the balls?
- story: "{n} flatmates buy a ${t} microwave and a ${s} kettle and split the cost evenly."
  numbers: {n: [2, 3, 4, 6], s: [12, 24, 36], t: [60, 72, 84, 96, 120]}
  questions: |
    (t + s) / n: What does each pay?
    t + s: What do they spend in total?
    t / n: What is each one's share of the microwave alone?
    t - s: How much more is the microwave than the kettle?
- story: "{g} of us chipped in ${c} each for a leaving present."
  numbers: {a: 62..180, c: 3..14, e: 10..30, g: 4..12}
  questions: |
    g * c: How much did we collect?
    g * c - e: The present was ${e}. How much is left over?
    a - g * c: How much more do we need for a ${a} hamper?
    decline: How much was the card?
- story: "{A} washed {g} cars for ${c} apiece and spent ${q} on soap."
  numbers: {c: 3..14, g: 4..12, k: 2..6, q: 7.00..19.00}
  questions: |
    g * c: How much did {he} take in?
    g * c - q: What did {he} make after paying for the soap?
    (g + k) * c: What would {he} have taken in with {k} more cars?
- story: "{A} made {b} jars of chutney and sold all but {d} at ${p} a jar."
  numbers: {b: 20..45, d: 2..9, p: 1.20..6.50}
  questions: |
    (b - d) * p: How much money did {he} get?
    b - d: How many jars did {he} sell?
    d * p: What are the unsold jars worth?
    b * p: What would {he} have got for selling every jar?
- story: "A lemonade stand took ${t} selling cups at ${n} each."
  numbers: {c: 3..14, n: [2, 3, 4], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many cups were sold?
    t - c: Lemons and sugar cost ${c}. What was the profit?
    t / 2: If half goes to charity, how much is donated?
    decline: How many lemons were used?
- story: "{A} bought an old bike for ${b} and sold it for ${a}."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b: How much did {he} gain?
    a - b - c: What was {his} profit after ${c} for repairs?
    b + c: With ${c} of repairs, how much had the bike cost {him}?
- story: "In {A}'s wallet are {k} notes of ${u} and ${p} in coins."
  numbers: {c: 3..14, k: 2..6, p: 1.20..6.50, u: [5, 10, 20]}
  questions: |
    k * u + p: How much money is in the wallet?
    k * u: How much is in notes?
    k * u + p - c: What will {he} have after paying ${c} for lunch?
- story: "My shopping came to ${b}. The chicken was ${q} and the rest was vegetables."
  numbers: {b: 20..45, d: 2..9, q: 7.00..19.00, w: [40, 50, 60, 100]}
  questions: |
    b - q: What did the vegetables cost?
    w - b: What change did I get from ${w}?
    b - d: What do I pay after a ${d} voucher?
    decline: What did the onions cost?
- story: "{A} has ${e} and {B} has ${b}. They want a ${a} tent."
  numbers: {a: 80..160, b: 20..45, e: 10..30}
  questions: |
    a - e - b: How much more do they need?
    e + b: How much do they have between them?
    b - e: How much less does {A} have than {B}?
    (a - e - b) / 2: If they split the shortfall equally, how much more must each find?
- story: "Rides at the funfair take {n} tokens each. {A} bought {t} tokens and has used {r}."
  numbers: {n: [2, 3, 6], r: [6, 12, 18], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    (t - r) / n: How many more rides can {he} go on?
    r / n: How many rides has {he} been on?
    t - r: How many tokens has {he} got left?
    t / n: How many rides do all the tokens pay for?
- story: "{A} buys {k} kg of apples at ${p} a kilo and a melon for ${d}."
  numbers: {d: 2..9, k: 2..6, p: 1.20..6.50, w: [40, 50, 60, 100]}
  questions: |
    k * p + d: What is the total?
    k * p: How much are the apples?
    w - (k * p + d): How much change is due from ${w}?
    decline: How much does the melon weigh?
- story: "A single yoghurt is ${p}, and a pack of {g} is ${q}."
  numbers: {g: [6, 8, 10], k: 2..6, p: 1.60..2.50, q: 6.00..9.00}
  questions: |
    p * g - q: How much do I save with the pack over the same number of singles?
    q / g: What does one yoghurt in the pack cost?
    q * k: What do {k} packs cost?
    g * k: How many yoghurts are in {k} packs?
- story: "{A} got ${a} for {his} birthday, put ${b} in the bank and spent ${e} on a puzzle."
  numbers: {a: 62..180, b: 20..45, e: 10..30}
  questions: |
    a - b - e: How much cash does {he} still have?
    a - e: How much of the money is unspent, counting what's in the bank?
    b - e: How much more did {he} bank than spend?
- story: "{A} gave each of {his} {k} grandchildren ${e} and had ${b} left in {his} purse."
  numbers: {b: 20..45, e: 10..30, k: 2..6}
  questions: |
    k * e + b: How much was in the purse before?
    k * e: How much did {he} give away?
    decline: How old is the eldest grandchild?
- story: "Cupcakes cost ${q} a dozen, and {A} needs {t} cupcakes."
  numbers: {q: 7.00..19.00, t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / 12 * q: How much will {he} pay?
    t / 12: How many dozen should {he} order?
    q / 12: What does that work out to per cupcake?
- story: "{A} ordered a dozen pencils at ${p} each."
  numbers: {d: 2..9, p: 0.30..1.50, w: [40, 50, 60, 100]}
  questions: |
    12 * p: What did they cost?
    w - 12 * p: What was left of {his} ${w}?
    12 * p + d: What's the total with ${d} postage?
- story: "I returned a ${b} jumper and took a ${q} scarf instead."
  numbers: {b: 20..45, p: 1.20..6.50, q: 7.00..19.00}
  questions: |
    b - q: How much do I get refunded?
    b - q - p: If I add ${p} socks, how much comes back to me?
    b + q: What would it have cost to keep both?
- story: "{A} earned ${b} babysitting and ${e} walking dogs, then spent half of the money."
  numbers: {b: 20..45, e: 10..30}
  questions: |
    (b + e) / 2: How much does {he} have left?
    b + e: How much did {he} earn?
    b - e: How much more did babysitting pay?
    decline: How many hours did {he} babysit?
- story: "{A} bought {d} postcards and {B} bought {c}. Postcards are ${p} each."
  numbers: {c: 3..14, d: 2..9, p: 1.20..6.50}
  questions: |
    (d + c) * p: How much did they spend in all?
    d * p: How much did {A} spend?
    (c - d) * p: How much more did {B} spend than {A}?
    d + c: How many postcards did they buy?
- story: "With ${a} I bought a ${t} jacket and spent the remainder on socks at ${n} a pair."
  numbers: {a: [60, 66, 72, 78], n: [2, 3, 6], t: [36, 42, 48]}
  questions: |
    (a - t) / n: How many pairs did I get?
    a - t: How much went on socks?
    t - n: How much more was the jacket than one pair of socks?
- formula: w - q
  numbers: {q: 7.00..19.00, w: [40, 50, 60, 100]}
  wordings: |
    change from ${w} for something that costs ${q}
    The taxi was ${q} and I gave the driver ${w}. What do I get back?
    How much is left on a ${w} gift card after a ${q} purchase?
    {A} got ${q} change out of ${w}. How much was {his} haircut?
    A customer owes ${q} and gives me ${w}. How much do I give her?
    My budget's ${w} and I've used ${q}. What can I still spend?
- formula: w - k * p
  numbers: {k: 2..6, p: 1.20..6.50, w: [40, 50, 60, 100]}
  wordings: |
    {k} coffees at ${p}, paid with ${w}, change?
    What's my change from ${w} if I get {k} loaves costing ${p} each?
    Pears are ${p} a bag. {A} takes {k} bags and offers ${w}. How much is returned to {him}?
    Out of ${w}, {A} buys {k} bus tickets for ${p} apiece. What remains?
    I had ${w} and gave ${p} to each of {k} buskers. What have I got now?
- story: "A notebook is ${p}. A diary costs ${d} more."
  numbers: {d: 2..9, k: 2..6, p: 1.20..6.50}
  questions: |
    p + d: How much is the diary?
    p + p + d: What do a notebook and a diary cost together?
    (p + d) * k: What do {k} diaries cost?
    decline: How much is a calendar?
- story: "{A} paid for {n} tacos with ${w} and got ${h} back."
  numbers: {h: [18, 22, 26, 28, 32], n: [2, 4], p: 1.20..6.50, w: [40, 50]}
  questions: |
    (w - h) / n: What does a taco cost?
    w - h: How much did the tacos cost in all?
    h - p: How much has {he} left after a ${p} soda?
- story: "{A} buys a mop for ${q}, a bucket for ${d} and a sponge for ${p}."
  numbers: {d: 2..9, p: 1.20..6.50, q: 7.00..19.00, w: [40, 50, 60, 100]}
  questions: |
    q + d + p: What does it all come to?
    w - (q + d + p): How much change is there from ${w}?
    q - d: How much more is the mop than the bucket?
    q + d: What would {he} pay without the sponge?
- story: "Each guest's meal costs ${e}, and the cake is ${b}. There will be {g} guests."
  numbers: {b: 20..45, e: 10..30, g: 4..12, l: 200..950}
  questions: |
    e * g + b: What will the party cost?
    e * g: What do the meals cost?
    l - (e * g + b): How much of a ${l} budget is left?
- story: "{A} sold {g} old games for ${d} each and used the money towards a ${a} console."
  numbers: {a: 120..300, d: 2..9, g: 4..12}
  questions: |
    a - g * d: How much more did {he} have to find?
    g * d: How much did the games bring in?
    decline: How much is a controller?
- story: "{A} is paying off a ${v} guitar at ${u} a week."
  numbers: {k: 2..6, u: [5, 8, 10, 20], v: [120, 160, 200, 240, 280]}
  questions: |
    v / u: How many weeks will it take?
    v - u * k: What does {he} owe after {k} weeks?
    u * k: How much has {he} paid after {k} weeks?
- story: "My piggy bank had ${b}. I took out ${p} for a magazine and later dropped in ${c}."
  numbers: {b: 20..45, c: 3..14, p: 1.20..6.50}
  questions: |
    b - p + c: How much is in it now?
    b - p: How much was in it right after I bought the magazine?
    c - p: How much more is in it than at first?
- story: "Plants are ${n} each. {A} spent ${t} on them and {B} spent ${r}."
  numbers: {n: [2, 3, 6], r: [6, 12, 18], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many plants did {A} buy?
    (t + r) / n: How many plants did they buy in all?
    (t - r) / n: How many more plants did {A} buy than {B}?
    t - r: How much less did {B} spend?
- story: "A skirt costs ${h}, and a belt costs half as much."
  numbers: {h: [8, 10, 14, 16, 18, 22, 26, 28, 32, 40, 54], k: 2..6}
  questions: |
    h / 2: What does the belt cost?
    h + h / 2: What is the price of both?
    h / 2 * k: What do {k} belts cost?
    decline: What does a blouse cost?
- story: "{A} and {B} share a ${t} prize equally. {A} then spends ${c}."
  numbers: {c: 3..14, t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / 2 - c: How much of {his} share is left?
    t / 2: How much did {B} get?
    t - c: How much of the prize do they still have between them?
- story: "{A} has ${c}, and a ride on the dodgems costs ${k}."
  numbers: {c: 3..14, g: 4..12, k: 2..6}
  questions: |
    c - k: What will {he} have after one ride?
    k * g: What would {g} rides cost?
    k * g - c: How much more does {he} need for {g} rides?
- story: "A set of {n} mugs sells for ${s}."
  numbers: {k: 2..6, n: [2, 3, 4, 6], s: [12, 24, 36]}
  questions: |
    s / n: How much is that a mug?
    s * k: What do {k} sets cost?
    n * k: How many mugs are in {k} sets?
    decline: What does a teapot cost?
- story: "After paying ${q} for a haircut and tipping ${k}, {A} had ${e}."
  numbers: {e: 10..30, k: 2..6, p: 1.20..6.50, q: 7.00..19.00}
  questions: |
    q + k + e: How much did {he} walk in with?
    q + k: How much did the visit cost {him}?
    e - p: What has {he} left after a ${p} bus fare?
- story: "The class needs ${l} for a trip. Each of {e} pupils has brought ${d}."
  numbers: {d: 2..9, e: 10..30, l: 200..950}
  questions: |
    l - e * d: How much is still to be raised?
    e * d: How much has been brought in?
    l / e: What would each have to bring to cover the whole cost?
