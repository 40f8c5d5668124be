# Tips, sales tax, VAT and splitting a bill. Model-written.
- formula: p / 100 * a
  numbers: {p: [10, 12, 15, 18, 20, 22, 25], a: 14.00..220.00, n: 2..8}
  wordings: |
    Haircut was ${a}. What do I tip if I'm going with {p}%?
    what do i write on the tip line, {p}% and the check says {a}
    The cab ride came to ${a} and I like to tip {p} percent. How much extra do I give the driver?
    How big is a {p}% gratuity on ${a}?
    Table of {n}, food came to ${a}. How much does the server get at {p}%?
    {A} always tips {p}%. What tip does {he} leave for a ${a} lunch?
    tip only: {a} at {p}%
    A {p}% service charge is added to a ${a} meal. Find the service charge.
    Pizza guy is here, order is ${a}, what's a {p}% tip
    I want to give my nail tech {p}% on a ${a} manicure. How much is her tip?
    We waited {n} minutes for a table and spent ${a}. Work out a tip of {p}%.
    A waiter receives {p}% of a ${a} bill as a tip. What does he receive?
    {p} percent tip for a {a} dollar bar tab
    How much should go in the tip jar for ${a} of dog grooming, at {p}%?
- formula: a + p / 100 * a
  numbers: {p: [10, 12, 15, 18, 20, 22, 25], a: 14.00..220.00, n: 2..8}
  wordings: |
    Haircut was ${a}. What do I pay in all if I tip {p}%?
    what do i write on the total line, tipping {p}% and the check says {a}
    The cab ride came to ${a} and I like to tip {p} percent. What will the ride cost me altogether?
    What does ${a} become with a {p}% gratuity?
    Table of {n}, food came to ${a}. What's the whole bill once {p}% is added?
    {A} always tips {p}%. How much does a ${a} lunch really cost {him}?
    {a} with {p}% tip
    A {p}% service charge is added to a ${a} meal. Find the amount payable.
    Pizza guy is here, order is ${a}, what do I hand him including a {p}% tip
    How much cash should I bring to cover a ${a} massage and a {p}% tip?
    Tipping {p} percent on ${a}, what gets charged to my card?
    Brunch ${a}, tip {p}%, grand total?
- formula: p / 100 * a
  numbers: {p: [5, 6, 6.25, 7, 7.5, 8, 8.25, 8.875, 9.5, 13, 19, 20, 21], a: 15..1400, n: 2..4}
  wordings: |
    How much tax gets added to a ${a} monitor where the rate is {p}%?
    Our state charges {p}% sales tax. What does it collect on a ${a} purchase?
    I'm invoicing ${a} net. What goes on the VAT line at {p}%?
    tax on {a} at {p} percent
    A printer with a {n}-year warranty is ${a} before tax. Find the {p}% tax.
    GST is {p}%. How much GST is due on a ${a} repair?
    {A} buys ${a} of lumber. If sales tax is {p}%, how much tax does {he} pay on top?
    Subtotal ${a}, rate {p}%. What's the tax amount?
    Customs wants {p}% duty on a parcel valued at ${a}. How much duty is that?
    The hotel adds {p}% city tax to our ${a} stay. How much does that add?
- formula: a + p / 100 * a
  numbers: {p: [5, 6, 6.25, 7, 7.5, 8, 8.25, 8.875, 9.5, 13, 19, 20, 21], a: 15..1400, n: 2..4}
  wordings: |
    What will a ${a} monitor ring up as where the tax rate is {p}%?
    Our state charges {p}% sales tax. What does a ${a} purchase come to?
    I'm invoicing ${a} net. What's the gross with VAT at {p}%?
    {a} plus {p} percent tax
    A printer with a {n}-year warranty is ${a} before tax. Find the cost after {p}% tax.
    GST is {p}%. What's a ${a} repair including GST?
    The plumber quoted ${a} excluding VAT, which is {p}%. What will I actually pay?
    Sticker says ${a}, tax here is {p}%. Out the door price?
    The hotel adds {p}% city tax to our ${a} stay. What do we owe at checkout?
    How much must {A} pay for skates marked ${a} if {p}% tax is added at the register?
    ex vat {a}, vat {p}%, inc vat?
- formula: a / (1 + p / 100)
  numbers: {p: [5, 6, 7, 8, 10, 15, 19, 20, 21], a: 25.00..900.00, n: 2..6}
  wordings: |
    The receipt shows ${a} including {p}% VAT. What's the net figure?
    I paid ${a} with tax. Tax is {p}%. What was the shelf price?
    take the {p}% vat back out of {a}, what's the price without it
    inc vat {a}, vat {p}%, ex vat?
    Dinner for {n} was ${a} after a {p}% tip. What was the bill before tipping?
    I want the customer to pay exactly ${a} once {p}% tax is added. What price do I set?
    With only ${a} on me, what's the biggest bill I can cover and still tip {p}%?
    A kettle costs ${a}, inclusive of {p}% tax. Calculate its pre-tax price.
- formula: a - a / (1 + p / 100)
  numbers: {p: [5, 7, 8, 10, 15, 19, 20, 21], a: 25.00..900.00}
  wordings: |
    The receipt shows ${a} including {p}% VAT. How much of that is VAT?
    How much tax is hidden in a tax-inclusive price of ${a} when the rate is {p}%?
    I paid ${a} with the {p}% tip already in it. How much was the tip?
    gross is {a}, how much vat can I reclaim at {p}%
- formula: a / n
  numbers: {a: 36.00..480.00, n: 2..12, m: 13..30}
  wordings: |
    {n} of us, ${a} bill, what's everyone paying
    Split ${a} evenly {n} ways.
    The cabin is ${a} and {n} people are going. What should I ask each for?
    What does each of {n} flatmates owe on a ${a} water bill?
    Our {m}-mile taxi ride cost ${a}. There were {n} passengers. How much each?
    A group of {n} coworkers go in equally on a ${a} leaving gift. Find each contribution.
    The total with tip is ${a}. Divide it between {n} cards.
    going dutch, {a} between {n}
    {n} families share the ${a} cost of {m} pizzas. How much does a family pay?
    Pitch hire is ${a}. If {n} players turn up, what's it per head?
    We won ${a} at the quiz and there are {n} on the team. What's my share?
- formula: a / (n + 1)
  numbers: {a: 36.00..380.00, n: 2..8}
  wordings: |
    Me and {n} friends ran up a ${a} tab. What does each of us pay?
    {A} and {his} {n} cousins share a ${a} bill equally. How much does {A} pay?
    I'm splitting ${a} of groceries with my {n} roommates. What's my part?
    Dinner was ${a} for myself plus {n} others, how much per person?
- formula: a / 2
  numbers: {a: 24.00..380.00}
  wordings: |
    My partner and I go halves on a ${a} bill. What's my half?
    {A} and {B} split a ${a} check down the middle. What does {B} pay?
    I said I'd cover half of the ${a} repair. How much is that?
- formula: (a + p / 100 * a) / n
  numbers: {a: 45.00..420.00, n: 2..9, p: [10, 15, 18, 20, 25], m: 11..14}
  wordings: |
    {n} people, check is ${a}, tipping {p}%. How much each?
    What do we each put in if {n} of us share a ${a} meal and add {p}%?
    Add a {p}% tip to ${a}, then split it {n} ways.
    Sushi came to ${a} before the {p}% service charge. There are {n} of us. What's my share?
    bill {a} tip {p}% split {n}
    A party of {n} orders {m} dishes for ${a} in all and tips {p}%. Find the cost per diner.
    With {p}% gratuity on top, how much does each of {n} guests owe on ${a}?
    The rental is ${a} plus {p}% tax, shared by {n} friends. What does each pay?
- formula: b / a
  numbers: {a: 45.00..160.00, b: 4..14, n: 2..6}
  wordings: |
    I left ${b} on a ${a} check. What percent did I tip?
    The bill for {n} was ${a} and the tip was ${b}. Give the tip as a percentage.
    Tax on a ${a} order came to ${b}. What's the tax rate?
    what percentage is a {b} dollar tip on {a}
    They added ${b} tax to my ${a} subtotal. What rate are they charging?
- story: "{A} takes {his} parents out for a meal costing ${a} and leaves {p}% for the waiter."
  numbers: {a: 48.00..160.00, p: [10, 15, 18, 20], b: [200, 220, 250]}
  questions: |
    p / 100 * a: What does the waiter get?
    a + p / 100 * a: How much does the evening cost {him}?
    b - (a + p / 100 * a): How much of {his} ${b} does {he} have afterwards?
- story: "There are {n} of us at the diner. The check is ${a} and we want to tip {p}%."
  numbers: {n: 3..8, a: 55.00..240.00, p: [15, 18, 20, 22]}
  questions: |
    p / 100 * a: How much is the whole tip?
    p / 100 * a / n: How much tip is that from each of us?
    (a + p / 100 * a) / n: What does everybody owe, tip included?
    a / n: What's each share before the tip?
    a + p / 100 * a: What does the table pay in total?
- story: "Lunch was ${a} and we added a ${b} tip. We're splitting it among {n}."
  numbers: {a: 50.00..180.00, b: 9..25, n: 3..8}
  questions: |
    (a + b) / n: How much apiece?
    a + b: What did we spend altogether?
    b / a: What percent did we tip?
    b / n: How much of the tip does each person cover?
- story: "A tablet is priced at ${a}. Sales tax is {p}% and a case would be another ${b}."
  numbers: {a: 150..700, p: 4..9, b: 15..45}
  questions: |
    p / 100 * a: How much is the tax on the tablet alone?
    a + p / 100 * a: What is the tablet with tax, without the case?
    a + b + p / 100 * (a + b): What do both cost with tax?
    p / 100 * (a + b): How much tax is due if I buy both?
    a + b: What do both cost before tax?
- story: "{A} orders {n} chairs at ${a} each. VAT of {p}% is added."
  numbers: {n: 2..8, a: 25..140, p: [15, 19, 20, 21, 23]}
  questions: |
    n * a: What is the order worth before VAT?
    p / 100 * (n * a): How much VAT is on the order?
    n * a + p / 100 * (n * a): What is the invoice total?
    a + p / 100 * a: What does each chair cost with VAT?
- story: "The menu price of our food is ${a}. Tax is {p}% and we tip {q}%, both on the menu price."
  numbers: {a: 30.00..190.00, p: 5..9, q: [15, 18, 20], n: 2..4}
  questions: |
    a + p / 100 * a + q / 100 * a: What's the final amount?
    q / 100 * a: What's the tip?
    p / 100 * a: What's the tax?
    (p + q) / 100 * a: How much do tax and tip add together?
- story: "The boots were ${a} on the tag but I was charged ${b} with tax."
  numbers: {a: 80..89, b: 91.00..99.00}
  questions: |
    b - a: How much tax did I pay?
    (b - a) / a: What's the sales tax rate?
- story: "My bill was ${a}, so I left ${b} and told them to keep the change."
  numbers: {a: 36.00..44.00, b: [45, 48, 50, 55]}
  questions: |
    b - a: How much did I tip?
    (b - a) / a: What percentage tip does that work out to?
- story: "At a cafe {A} has a ${a} sandwich and {B} has a ${b} salad."
  numbers: {a: 6.00..11.00, b: 11.50..17.00, p: [10, 15, 18, 20]}
  questions: |
    (a + b) / 2: If they split the bill evenly, what does each pay?
    p / 100 * (a + b): What is a {p}% tip on their bill?
    a + b + p / 100 * (a + b): What is their bill with a {p}% tip?
    b + p / 100 * b: What does {B} pay for just the salad with a {p}% tip?
- story: "A garage's bill of ${a} already includes {p}% VAT."
  numbers: {a: 120..950, p: [10, 19, 20, 21]}
  questions: |
    a / (1 + p / 100): What is the bill without VAT?
    a - a / (1 + p / 100): How much VAT does it contain?
- story: "{n} friends owe ${a} at a restaurant and have a ${b} voucher."
  numbers: {n: 3..8, a: 90.00..260.00, b: [20, 25, 40, 50]}
  questions: |
    (a - b) / n: How much does each pay after the voucher?
    a - b: What remains to be paid?
    b / n: How much does the voucher save each of them?
    a / n: What would each pay without the voucher?
- story: "For our trip, fuel was ${a}, the campsite ${b} and food ${c}. {n} people went."
  numbers: {a: 50..140, b: 80..260, c: 60..190, n: 3..7}
  questions: |
    (a + b + c) / n: What's a fair share each?
    a + b + c: What did the trip cost?
    a / n: What does each person owe for fuel only?
    (b + c) / n: Leaving out fuel, what is it per person?
- story: "Each of {n} diners put in ${a}. The bill was ${b}, and the rest was the tip."
  numbers: {n: 4..7, a: 25..35, b: 70.00..98.00}
  questions: |
    n * a: How much did they put in?
    n * a - b: How big was the tip?
    b / n: What was each diner's share of the bill itself?
- story: "The bill is ${a}. {A} pays ${b} of it and the other {n} share the rest."
  numbers: {a: 120.00..300.00, b: 30..70, n: 2..6}
  questions: |
    (a - b) / n: What does each of the others pay?
    a - b: How much do the others pay between them?
    b / a: What percent of the bill does {A} cover?
- story: "Sales tax is {p}%, and the tax on my new desk was ${a}."
  numbers: {p: [4, 5, 6, 8], a: 9.00..40.00}
  questions: |
    a / (p / 100): What was the desk's price before tax?
    a / (p / 100) + a: What did I pay including the tax?
- story: "A room is ${a} a night plus {p}% tax, and we're staying {n} nights."
  numbers: {a: 70..240, p: 8..16, n: 2..7}
  questions: |
    a + p / 100 * a: What's the nightly price with tax?
    n * a + p / 100 * (n * a): What will the stay cost us?
    p / 100 * (n * a): How much tax do we pay over the stay?
- story: "A house is assessed at ${a} and property tax is {p}% a year."
  numbers: {a: 120000..600000, p: 0.6..2.8}
  questions: |
    p / 100 * a: What's the annual tax bill?
    p / 100 * a / 12: How much is the tax per month?
- story: "My delivery order is ${a}, with a ${b} delivery fee. I tip {p}% on the food only."
  numbers: {a: 18.00..70.00, b: 1.99..6.99, p: [10, 15, 20]}
  questions: |
    p / 100 * a: What does the driver get as a tip?
    a + p / 100 * a + b: What's it all come to?
    a + b: What's the total before I tip?
- story: "The tip jar held ${a} in notes and ${b} in coins, to be shared by {n} baristas."
  numbers: {a: 40..160, b: 8.00..35.00, n: 3..7}
  questions: |
    (a + b) / n: How much does each take home?
    a + b: How much was in the jar?
- formula: p / 100 * a
  numbers: {p: [10, 12.5, 15, 18, 20, 25], a: 20.00..480.00, n: 2..6}
  wordings: |
    The movers were great. How much is {p}% of their ${a} bill as a thank-you?
    Service was slow so I'm only leaving {p}%. We spent ${a}. How much do I leave as a tip?
    how much to tip on {a} if {p}% is normal
    My tattoo took {n} hours and cost ${a}. What's {p}% for the artist?
    Calculate the gratuity for a ${a} banquet at {p} percent.
    Our guide suggests tipping {p}% of the ${a} tour price. That would be what?
    By how much does a {p}% tip raise a ${a} check?
    What's the VAT portion going to be if I add {p}% to ${a}?
    A tax of {p}% is levied on a ${a} ticket. How much goes to the government?
    I need just the tax, the item is ${a} before tax and the rate is {p}%
- formula: a + p / 100 * a
  numbers: {p: [10, 12.5, 15, 18, 20, 25], a: 20.00..480.00, n: 2..6}
  wordings: |
    The movers were great. What's their ${a} bill with {p}% extra as a thank-you?
    Service was slow so I'm only leaving {p}%. We spent ${a}. How much do I pay altogether?
    My tattoo took {n} hours and cost ${a}. What's it come to with {p}% for the artist?
    Calculate the cost of a ${a} banquet, gratuity of {p} percent included.
    What does a {p}% tip bring a ${a} check up to?
    What's the customer's price going to be if I add {p}% VAT to ${a}?
    A tax of {p}% is levied on a ${a} ticket. How much does the traveller pay?
    I need the after-tax price, the item is ${a} and the rate is {p}%
    Prices don't include the {p}% service. What would a ${a} tasting menu end up at?
    {A}'s family ate ${a} worth of barbecue and tipped {p}%. What did they spend in all?
- formula: a / n
  numbers: {a: 20.00..900.00, n: 3..9, m: 10..14}
  wordings: |
    I fronted ${a} for {n} tickets. How much does each person owe me for theirs?
    Internet is ${a} and our house has {n} people paying equally. Each?
    The {n} siblings split the ${a} cost of {m} flowering shrubs for their mother. What does each give?
    What's an even share of a ${a} dinner among {n}?
    Karaoke room ${a}, {n} singers. Per person?
    A ${a} tab is divided equally by {n} colleagues. How much is each out of pocket?
    including me there are {n} people, and the bill's {a}. what do i owe
- formula: a * n
  numbers: {a: 12.00..58.00, n: 3..9}
  wordings: |
    We split the bill {n} ways and each paid ${a}. What was the bill?
    My share came to ${a}, same as everyone's at our table of {n}. What did the table spend?
    If {n} people each chip in ${a}, how much is there for the gift?
    A set menu is ${a} a head, tip included. What's that for {n}?
- formula: a / b
  numbers: {a: [120, 180, 240, 360], b: [12, 15, 20, 30, 60]}
  wordings: |
    A ${a} bill was shared equally and everyone paid ${b}. How many people were there?
    How many of us need to go for the ${a} boat hire to be ${b} each?
- story: "The salon charges ${a} for a cut and ${b} for colour. I'm having both and tipping {p}%."
  numbers: {a: 30..75, b: 60..150, p: [15, 18, 20]}
  questions: |
    p / 100 * (a + b): How much is the tip?
    a + b + p / 100 * (a + b): How much will I spend?
    a + b: What's the bill before the tip?
- story: "{n} people each order the ${a} buffet, and the restaurant adds {p}% service."
  numbers: {n: 3..12, a: 14.00..42.00, p: [10, 12, 15, 18]}
  questions: |
    n * a + p / 100 * (n * a): What's the table's bill?
    a + p / 100 * a: What does each person pay?
    p / 100 * (n * a): How much service is added in total?
    n * a: What's the bill without service?
- story: "{A} takes ${c} to buy a ${a} video game. Tax is {p}%."
  numbers: {c: [70, 80, 100], a: 24.99..59.99, p: 4..9}
  questions: |
    a + p / 100 * a: What does the cashier ask for?
    c - (a + p / 100 * a): How much change does {he} get?
    p / 100 * a: How much tax is charged?
- story: "A ${a} camera is taxed at {p}% in the city and {q}% across the state line."
  numbers: {a: 250..1400, p: 8..10, q: 3..6}
  questions: |
    (p - q) / 100 * a: How much would I save buying it across the line?
    a + p / 100 * a: What's the full price in the city?
    a + q / 100 * a: What's the full price across the line?
    p / 100 * a: How much is the city's tax?
- story: "We ordered {n} pizzas at ${a} each, and {m} of us are paying."
  numbers: {n: 2..5, a: 9.00..19.00, m: 6..12, b: 4..10}
  questions: |
    n * a / m: What do we each owe?
    n * a: What's the order cost?
    (n * a + b) / m: With a ${b} tip on top, what's it each?
- story: "Rent is ${a} and utilities are ${b}, all shared equally by {n} housemates."
  numbers: {a: 1200..3200, b: 120..420, n: 2..5}
  questions: |
    (a + b) / n: What does each pay in total?
    a / n: What is each person's rent?
    b / n: What does each put toward utilities?
- story: "A server's tables spent ${a} tonight and tipped {p}% on average. She passes ${b} to the kitchen."
  numbers: {a: 600..1800, p: 14..22, b: 15..50}
  questions: |
    p / 100 * a: How much was she tipped?
    p / 100 * a - b: How much of her tips does she keep?
- story: "Before tax my receipt says ${a}. The tax line says ${b}."
  numbers: {a: 60.00..140.00, b: 4.00..12.00}
  questions: |
    a + b: What's the total?
    b / a: What percent is the tax?
- story: "With tax my receipt says ${a}. The tax line says ${b}."
  numbers: {a: 60.00..140.00, b: 4.00..12.00}
  questions: |
    a - b: What was the subtotal?
    b / (a - b): What's the tax rate on the pre-tax price?
- story: "Drinks came to ${a} for the {n} of us."
  numbers: {a: 32.00..140.00, n: 3..7, p: [15, 18, 20], b: 6..16}
  questions: |
    a / n: What's that each?
    (a + p / 100 * a) / n: What's that each if we tip {p}%?
    p / 100 * a: What would {p}% for the bartender be?
    a + p / 100 * a: What's the tab with {p}% added?
    (a + b) / n: What's that each if we add ${b} for the bartender?
- story: "I'm buying a used car for ${a}. Sales tax is {p}% and registration is ${b}, untaxed."
  numbers: {a: 4000..26000, p: 4.0..9.5, b: 80..420}
  questions: |
    p / 100 * a: How much sales tax will I owe?
    a + p / 100 * a + b: What's the full cost of getting it on the road?
    p / 100 * a + b: How much do I need on top of the price?
    a + p / 100 * a: What's the car with tax, before registration?
- story: "A decorator charges ${a} an hour for {h} hours and adds {p}% VAT."
  numbers: {a: 20..55, h: 4..30, p: [10, 19, 20, 21]}
  questions: |
    a * h: What's the net amount?
    p / 100 * (a * h): What's the VAT?
    a * h + p / 100 * (a * h): What does the client pay?
- story: "{A} and {n} friends share a ${a} cab ride equally."
  numbers: {n: 2..4, a: 18.00..75.00, p: [10, 15, 20]}
  questions: |
    a / (n + 1): What does each rider pay?
    (a + p / 100 * a) / (n + 1): What does each rider pay with a {p}% tip?
    p / 100 * a: What's a {p}% tip for the driver?
- story: "The card slip shows ${a}, and that includes the {p}% tip. We were {n}."
  numbers: {a: 60.00..300.00, p: [10, 15, 20], n: 3..6}
  questions: |
    a / n: What's each person's share?
    a / (1 + p / 100): What did the food itself cost?
    a - a / (1 + p / 100): How much of it was tip?
