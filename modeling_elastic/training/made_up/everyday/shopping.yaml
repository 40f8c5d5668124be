# Shopping and eating out: tips, tax, discounts, profit, shares, unit prices, change and exchange. Model-written.
- formula: p / 100 * a
  numbers: {a: 12.00..260.00, p: [10, 12, 12.5, 15, 18, 20, 22, 25], n: 2..8}
  wordings: |
    [What's a|What is a|How much is a|] {p}% tip on [$|]{a}[?|]
    tip on ${a} at {p}[%| percent]
    The [bill|check|tab] [is|came to|was] ${a}. How much [should I leave for|is] a {p}% tip?
    I want to tip {p}% on a ${a} [meal|haircut|taxi ride|delivery]. How much is the tip?
    Dinner for {n} cost ${a}. What's the tip at {p}%?
    How much do I tip on ${a} if I usually give {p} percent?
    The restaurant adds a {p}% service charge. How much is the charge on a bill of ${a}?
    {A} leaves the waiter {p}% of {his} ${a} bill. How much does the waiter get?
    our bill at table {n} is {a} dollars, whats {p}% gratuity
- formula: a + p / 100 * a
  numbers: {a: 12.00..260.00, p: [10, 12, 12.5, 15, 18, 20, 22, 25], n: 2..8}
  wordings: |
    [What's the total|Total|total] [on|for] a ${a} bill with a {p}% tip[?|]
    ${a} [plus|with|+] {p}% tip
    The [bill|check|tab] [is|came to|was] ${a}. How much do I pay [in total|altogether|all in] with a {p}% tip?
    I want to tip {p}% on a ${a} [meal|haircut|taxi ride|delivery]. What's the total?
    Dinner for {n} cost ${a}. What does it come to once we add {p}% for the server?
    The restaurant adds a {p}% service charge. What's the final bill if the food was ${a}?
    Including a {p}% tip, how much will a ${a} lunch set me back?
    {A}'s meal was ${a} and {he} tipped {p}%. How much did {he} spend?
    cab fare {a}, adding {p} percent for the driver, what do i hand over
- formula: p / 100 * a
  numbers: {a: 9.00..1400.00, p: [4, 5, 6, 6.25, 6.5, 7, 7.5, 8, 8.25, 8.875, 10, 13, 19, 20, 21], n: 2..8}
  wordings: |
    [How much is the|What's the|] [sales tax|tax|VAT|GST] on ${a} at {p}%[?|]
    Sales tax here is {p}%. How much tax will I pay on a ${a} [purchase|TV|desk]?
    A [laptop|sofa|coat] costs ${a} before tax. If the rate is {p}%, how much is the tax[| alone]?
    How much VAT do I add to an invoice of £{a} at {p}%?
    {p}% tax on {a} dollars is how much tax
    I bought {n} things totalling ${a}. With tax at {p}%, what is the tax amount?
    Import duty is {p}%. Find the duty on goods worth ${a}.
    My card gives {p}% cash back. How much do I earn on ${a} of spending?
- formula: a + p / 100 * a
  numbers: {a: 9.00..1400.00, p: [4, 5, 6, 6.25, 6.5, 7, 7.5, 8, 8.25, 8.875, 10, 13, 19, 20, 21], n: 2..8}
  wordings: |
    [What is|What's|how much is|] ${a} [plus|with|after] {p}% [tax|sales tax|VAT|GST][?|]
    Sales tax here is {p}%. How much will I pay in all for a ${a} [purchase|TV|desk]?
    A [laptop|sofa|coat] costs ${a} before tax. If the rate is {p}%, what's the [total|final price|price with tax]?
    The plumber quoted £{a} excluding VAT. What is it including VAT at {p}%?
    price after tax {a} dollars {p}%
    My cart of {n} items shows a subtotal of ${a}. Tax is {p}%. What will I be charged?
    What's the out-the-door cost of a ${a} mower with {p}% sales tax?
    {A} buys a printer marked ${a}, and {p}% tax is added at the till. How much does {he} pay?
    net {a}, vat {p}%, gross?
- formula: a / (1 + p / 100)
  numbers: {a: 20.00..1400.00, p: [5, 6, 7, 7.5, 8, 10, 15, 19, 20, 21]}
  wordings: |
    I paid ${a} including {p}% [tax|VAT|sales tax]. What was the price before tax?
    [price before tax|pre-tax price|net price] if the total is {a} and tax is {p}%
    £{a} inc VAT at {p}%, what's it ex VAT
    With a {p}% tip included, dinner came to ${a}. What was the bill before the tip?
    How do I back the {p}% tax out of a ${a} receipt? I need the amount without tax.
    A fridge sells for ${a}, which includes {p}% GST. Find its price excluding GST.
- formula: a - a / (1 + p / 100)
  numbers: {a: 20.00..1400.00, p: [5, 8, 10, 15, 19, 20, 21]}
  wordings: |
    I paid ${a} including {p}% [tax|VAT]. How much of that was tax?
    How much VAT is contained in a gross price of £{a} at {p}%?
- formula: a - p / 100 * a
  numbers: {a: 12.00..900.00, p: [5, 10, 12, 15, 20, 25, 30, 33, 35, 40, 45, 50, 60, 70], n: 2..12}
  wordings: |
    [What is|What's|whats|] ${a} with {p}% off[?|]
    [What is|What's|how much is|] {p}% off [of |]${a}[?|]
    A [jacket|shirt|dress|bike|lamp|game] costs ${a} and is {p}% off. [What's the sale price?|How much do I pay?|What does it cost now?]
    Everything in the store is {p}% off. How much is a ${a} [sweater|toaster|backpack] now?
    I have a {p}% coupon and my order is ${a}. What will I pay?
    price after {p}% discount on {a}
    The regular price of a tent is ${a}. It is reduced by {p}%. Find the [sale|reduced|new] price.
    Students get {p}% off. What would a ${a} ticket cost me as a student?
    These size {n} trainers were ${a} but they've been marked down {p}%. How much are they?
    {A} gets a staff discount of {p}%. How much does {he} pay for a ${a} pair of headphones?
    how much will a {a} dollar item be at {p} percent off
    For the next {n} days a ${a} mattress is discounted {p}%. What's the discounted price?
    list price {a}, discount {p}%, final price?
    Black Friday deal: {p}% off a monitor that's normally ${a}. What does it come to?
- formula: p / 100 * a
  numbers: {a: 12.00..900.00, p: [5, 10, 12, 15, 20, 25, 30, 33, 35, 40, 45, 50, 60, 70], n: 2..12}
  wordings: |
    A [jacket|shirt|dress|bike|lamp|game] costs ${a} and is {p}% off. How much [do I save|is the discount|is taken off]?
    How much do I save with {p}% off ${a}?
    I have a {p}% coupon and my order is ${a}. How much will it knock off?
    discount amount on {a} at {p}%
    The regular price of a tent is ${a}. It is reduced by {p}%. Find the [saving|size of the reduction].
    {A} gets a staff discount of {p}%. How much does {he} save on a ${a} pair of headphones?
    For the next {n} days a ${a} mattress is discounted {p}%. What are the savings in dollars?
- formula: a * (1 - p / 100) * (1 - q / 100)
  numbers: {a: 30..600, p: [15, 20, 25, 30, 40, 50], q: [5, 10, 15, 20]}
  wordings: |
    A ${a} coat is {p}% off, and I get an extra {q}% off at the register. What do I pay?
    ${a} with {p}% off then another {q}% off
    Successive discounts of {p}% and {q}% are given on a price of ${a}. Find the final price.
    Boots were ${a}. They were cut by {p}%, and the sale price was then cut by a further {q}%. How much are they now?
    The sale is {p}% off and my coupon takes {q}% off the reduced price. What's the cost of a ${a} bag?
- formula: a * (1 - p / 100) * (1 + q / 100)
  numbers: {a: 20..900, p: [10, 15, 20, 25, 30, 40], q: [5, 6, 6.5, 7, 8, 8.25, 9]}
  wordings: |
    A ${a} [jacket|tablet|chair] is {p}% off, and sales tax is {q}%. What's the [total|final price]?
    ${a} minus {p}% discount plus {q}% tax
    With {q}% tax, how much do I pay for a ${a} item that's on sale at {p}% off?
    I've a {p}% off code for a ${a} order, then {q}% tax goes on top. What will I be charged?
    {A} buys a camera listed at ${a}. {he} gets a {p}% discount and pays {q}% tax on the reduced price. How much does {he} pay?
- formula: a + (p + q) / 100 * a
  numbers: {a: 20..200, p: [5, 6, 7, 8, 9], q: [15, 18, 20]}
  wordings: |
    The meal is ${a}. Tax is {p}% and I tip {q}% of the pre-tax amount. What's the total?
    ${a} dinner plus {p}% tax and {q}% tip, both on the menu price. total?
- formula: a - p / 100 * a + s
  numbers: {a: 30..300, p: [10, 15, 20, 25, 30], s: 3.00..15.00}
  wordings: |
    My ${a} order gets {p}% off, but shipping is ${s}. What's the total?
    Delivery costs ${s}. What do I pay in all for a ${a} rug at {p}% off?
- formula: a - p / 100 * a - c
  numbers: {a: 60..300, p: [10, 15, 20, 25, 30], c: [5, 10, 15, 20, 25]}
  wordings: |
    A ${a} dress is {p}% off and then I use a ${c} voucher. How much is left to pay?
    take {p}% off ${a} and then another ${c} off
- formula: a + p / 100 * a
  numbers: {a: 4.00..300.00, p: [15, 20, 25, 30, 35, 40, 50, 60, 75, 80, 120]}
  wordings: |
    A shop buys [mugs|shirts|lamps] for ${a} each and marks them up {p}%. What's the selling price?
    cost ${a}, markup {p}%, [selling|retail] price?
    I want to make a {p}% profit on something that cost me ${a}. What should I sell it for?
    {A} bought a table for ${a} and sold it at a profit of {p}%. What did {he} sell it for?
    What do I charge for a part with a {p}% mark-up if wholesale is ${a}?
- formula: (b - a) / a
  numbers: {a: 10..60, b: 62..140}
  wordings: |
    I buy for ${a} and sell for ${b}. What's my [markup|mark-up] [percentage|in percent]?
    A trader sells for ${b} an article that cost ${a}. Find the profit per cent.
    cost price {a} selling price {b} profit percentage
    {A} paid ${a} for a chair and resold it for ${b}. What percent profit did {he} make?
    What percent markup is a ${b} retail price on a ${a} wholesale cost?
- formula: (b - a) / b
  numbers: {a: 10..60, b: 62..140}
  wordings: |
    I buy for ${a} and sell for ${b}. What's my [profit |gross |]margin[| in percent| percentage]?
    A product sells for ${b} and costs ${a} to make. What is the [gross|profit] margin?
    margin % on cost {a} price {b}
    Revenue was ${b} and costs were ${a}. What percentage of revenue is profit?
- formula: a / (1 - p / 100)
  numbers: {a: 5..200, p: [20, 25, 30, 35, 40, 50, 60]}
  wordings: |
    It costs me ${a} to make. What price gives a {p}% margin?
    selling price for a {p}% gross margin on a cost of ${a}
- formula: b - a
  numbers: {a: 20..400, b: 410..900, n: 2..9}
  wordings: |
    I bought a [bike|phone|dresser] for ${a} and sold it for ${b}. [What's my profit?|How much did I make?]
    The stall took ${b} and our expenses were ${a}. What was the profit?
    {A} paid ${b} for a laptop and sold it {n} years later for ${a}. How much did {he} lose?
    A TV is reduced from ${b} to ${a}. How much do I save?
    It's ${a} online and ${b} in the shop. How much cheaper is it online?
    The phone I want is ${b} and I've got ${a}. How much more do I need?
    What's the price after a ${a} rebate on a ${b} washer?
    The fare went from ${a} to ${b}. By how many dollars did it go up?
    My two purchases came to ${b}. One was ${a}. How much was the other?
- formula: n * (b - a)
  numbers: {a: 1.00..9.00, b: 10.00..25.00, n: 12..300}
  wordings: |
    I make candles for ${a} each and sell them for ${b}. What's my profit on {n}?
    {A} buys {n} hats at ${a} apiece and sells them all at ${b} apiece. How much profit does {he} make?
    bought {n} shares at ${a}, sold at ${b}, total gain?
    Lunch out is ${b} and a packed lunch costs ${a}. How much do I save over {n} days by packing it?
- formula: n * b - c
  numbers: {b: 3.00..15.00, n: 40..200, c: 20..110}
  wordings: |
    We sold {n} cakes at ${b} each and spent ${c} on ingredients. What's the profit?
    The hall cost ${c} to hire. If {n} tickets go at ${b} each, how much do we clear?
    I'm buying {n} pavers at ${b} each and have a ${c} gift card. What's left to pay?
- formula: f / (b - a)
  numbers: {f: 300..9000, a: 2..9, b: 10..30}
  wordings: |
    Fixed costs are ${f}. Each unit sells for ${b} and costs ${a} to make. How many must I sell to break even?
    break-even units: price ${b}, variable cost ${a}, fixed costs ${f}
- formula: a / n
  numbers: {a: 24.00..600.00, n: 2..12, t: 2..9}
  wordings: |
    [Split|split|Divide|Share] ${a} [between|among] {n} [people|friends|of us]
    ${a} [split|divided] {n} ways[| is how much each|?]
    The bill is ${a} and there are {n} of us. [How much each?|What does each person pay?|What's my share?]
    {n} friends share a ${a} [dinner|taxi fare|gift] equally. How much does each [pay|owe|chip in]?
    How much per person if {n} people go in on a ${a} present?
    We rented a cabin for {t} nights for ${a} in total. What's each person's share if {n} of us split it?
    {n} roommates, ${a} electric bill, what do we each owe
    Tonight's tips came to ${a}, shared evenly by {n} servers. What does each get?
    The check, tip included, was ${a}. Going Dutch among {n}, what do I put in?
    A prize of ${a} is shared equally among {n} winners. How much does each receive?
- formula: a / (n + 1)
  numbers: {a: 24.00..400.00, n: 2..7}
  wordings: |
    Me and {n} friends are splitting a ${a} bill. How much each?
    {A} and {his} {n} cousins share the ${a} cost of a boat trip equally. What does each pay?
    The internet is ${a} and I split it with my {n} housemates. What's my part?
- formula: (a + p / 100 * a) / n
  numbers: {a: 40.00..400.00, p: [10, 12, 15, 18, 20, 22, 25], n: 2..10}
  wordings: |
    The bill is ${a}, we want to tip {p}% and there are {n} of us. How much [each|does each person pay]?
    split ${a} [between|among] {n} people with [a |]{p}% tip
    {n} friends have a ${a} dinner and add a {p}% tip. What is each one's share?
    ${a} plus {p}% [tip|service|tax], divided {n} ways
    With {p}% gratuity on top, what does each of {n} diners owe on a ${a} check?
    {n} of us ate out. Food came to ${a} and service is {p}% extra. What's the cost per head?
    per person cost, {a} bill, {p} percent tip, party of {n}
    We're going to leave {p}% and split everything evenly among the {n} of us. The tab is ${a}. What do I owe?
- formula: p / 100 * a / n
  numbers: {a: 40.00..400.00, p: [10, 15, 18, 20], n: 2..8}
  wordings: |
    {n} of us are sharing just the {p}% tip on a ${a} bill. How much tip does each leave?
    tip per person on ${a} at {p}% for {n} people
- formula: (a + b) / n
  numbers: {a: 40.00..400.00, b: 8..60, n: 2..8}
  wordings: |
    The bill was ${a} and we left a ${b} tip. What's each share among {n} people?
    {n} friends split ${a} for the hotel and ${b} for gas. How much does each pay?
    Pizza was ${a}, drinks ${b}, and we're {n} people. How much per person?
    ${a} plus ${b} delivery, split {n} ways
- formula: (a - b) / n
  numbers: {a: 80.00..400.00, b: [10, 15, 20, 25, 30, 50], n: 2..8}
  wordings: |
    We have a ${b} voucher for a ${a} meal and {n} of us split the rest. How much each?
    After a ${b} coupon, {n} people share a ${a} bill. What does each one pay?
- formula: a / n
  numbers: {a: 2.00..48.00, n: 3..36, t: 2..9}
  wordings: |
    A pack of {n} [batteries|pens|yogurts|rolls|cans] costs ${a}. [How much is each?|What's the unit price?|What does one cost?]
    ${a} for {n}, how much [each|per item|is one]
    [price|cost] per [ounce|oz] if {n} oz is ${a}
    I paid ${a} for {n} kg of [potatoes|rice|apples]. What's the price per [kilo|kg]?
    {n} gallons cost me ${a}. What was that per gallon?
    What's the cost per bottle when a case of {n} goes for ${a}?
    {A} spent ${a} on {n} identical notebooks in aisle {t}. Find the cost of one notebook.
    unit price {n} for ${a}
    If {n} metres of ribbon cost ${a}, how much is a metre?
    The recipe costs ${a} to make and gives {n} servings. Cost per serving?
- formula: a / 12
  numbers: {a: 2.40..36.00}
  wordings: |
    A dozen [eggs|roses|bagels] cost ${a}. How much is one?
    price per donut at ${a} a dozen
- formula: a / g * 100
  numbers: {a: 1.20..9.00, g: [150, 200, 250, 340, 400, 450, 500, 750]}
  wordings: |
    A {g} g jar costs ${a}. What's the price per hundred grams?
- formula: a / g * 1000
  numbers: {a: 1.20..9.00, g: [150, 200, 250, 340, 400, 450, 500, 750]}
  wordings: |
    {g} grams of cheese cost ${a}. What is that per kilo?
    price per litre if a {g} ml bottle is ${a}
- formula: g / 1000 * a
  numbers: {a: 4.00..30.00, g: [150, 200, 250, 300, 400, 600, 750]}
  wordings: |
    Ham is ${a} a kilo. How much for {g} grams?
    What do {g} g of prawns cost at ${a} per kg?
- formula: a / n * m
  numbers: {a: 2.00..40.00, n: 2..8, m: 9..30}
  wordings: |
    If {n} [pens|apples|tickets|notebooks] cost ${a}, how much do {m} cost?
    Limes are {n} for ${a}. What would {m} cost at that rate?
    I paid ${a} for {n} lb of beef. How much would {m} lb be?
    What's the price of {m} metres of cable when {n} metres sell for ${a}?
- formula: a / n - b / m
  numbers: {a: 6.00..9.00, n: 3..6, b: 9.50..12.00, m: 12..24}
  wordings: |
    A pack of {n} is ${a} and a pack of {m} is ${b}. How much cheaper per item is the big pack?
    How much do I save per roll buying {m} for ${b} rather than {n} for ${a}?
- formula: n * a
  numbers: {a: 0.60..45.00, n: 2..24, t: 2..9}
  wordings: |
    {n} [tickets|coffees|shirts|books|pizzas] at ${a} each[|, total?| is how much]
    How much [do|are|for] {n} [notebooks|burgers|plants] at ${a} [each|apiece|a piece]?
    [Apples|Grapes|Tomatoes] are ${a} [a|per] pound. How much for {n} pounds?
    One [ticket|chair|tin of paint] costs ${a}. What do {n} cost?
    I'm buying {n} [towels|bulbs|cupcakes] and they're ${a} each. What's [the total|that come to]?
    Gas is ${a} a gallon and I put in {n} gallons. What did I spend?
    cost of {n} metres of fabric at ${a} per metre
    {A} sold {n} [paintings|bracelets|pies] for ${a} each. How much money did {he} take in?
    It's ${a} a head and there are {n} of us. What's the damage?
    The {t} o'clock show costs ${a} a seat. How much will {n} seats be?
    Each of the {n} guests chipped in ${a}. How much was collected?
    What's {n} shares worth at ${a} a share?
    A shop sells {t} kinds of muffin, all at ${a}. Find the cost of {n} muffins.
- formula: n * a + p / 100 * (n * a)
  numbers: {a: 3.00..60.00, n: 2..12, p: [5, 6, 7, 8, 8.5, 10, 20]}
  wordings: |
    {n} shirts at ${a} each plus {p}% tax. What's the total?
    Tickets are ${a} each before a {p}% booking fee. How much for {n}?
    With sales tax of {p}%, what do I pay for {n} books priced ${a} apiece?
- formula: n * a - p / 100 * (n * a)
  numbers: {a: 3.00..60.00, n: 2..20, p: [5, 10, 15, 20, 25, 30]}
  wordings: |
    I'm getting {n} plates at ${a} each with {p}% off. What do I pay?
    Wine is ${a} a bottle, with a {p}% discount if you buy {n}. How much is that lot?
    Groups get {p}% off. What's the total for {n} people when entry is ${a} each?
- formula: a + b
  numbers: {a: 4.00..90.00, b: 1.00..30.00, n: 2..9}
  wordings: |
    A [sandwich|burger|salad] is ${a} and a drink is ${b}. How much [for both|together|in total]?
    ${a} plus ${b} [shipping|postage|tip|tax]
    I spent ${a} on groceries and ${b} at the pharmacy. What did I spend altogether?
    After a ${b} discount I paid ${a}. What was the original price?
    The book is ${a}, and {n}-day delivery adds ${b}. What's the total?
    I paid ${a} for a lamp and want to make ${b} on it. What should I ask?
    {A} bought a scarf for ${a} and got ${b} in change. How much had {he} handed over?
- formula: a + b + c
  numbers: {a: 2.00..60.00, b: 1.00..40.00, c: 1.00..25.00}
  wordings: |
    I bought [bread|cheese] for ${a}, [milk|ham] for ${b} and eggs for ${c}. What's the total?
    starter ${b}, main ${a}, dessert ${c}, how much is the bill
    {A} spent ${a} on Monday, ${b} on Tuesday and ${c} on Wednesday. How much did {he} spend in all?
    What do a ${a} shirt, a ${b} belt and ${c} socks come to?
- formula: n * a + m * b
  numbers: {a: 2.00..25.00, b: 1.00..14.00, n: 2..8, m: 2..9}
  wordings: |
    {n} [coffees|burgers|pizzas] at ${a} and {m} [muffins|sodas|salads] at ${b}[. What's the total?|, total?]
    Adult tickets are ${a} and child tickets ${b}. How much for {n} adults and {m} children?
    We're {n} adults and {m} kids. Entry is ${a} for adults and ${b} for kids. What will it cost?
    {A} buys {n} notebooks for ${a} each and {m} pens for ${b} each. How much does {he} spend?
    What's the cost of {n} kg of apples at ${a} a kilo and {m} kg of pears at ${b} a kilo?
    Roses are ${a} a stem, tulips ${b}. I'd like {m} tulips and {n} roses. How much is that?
    We sold {n} large boxes at ${a} and {m} small ones at ${b}. What were the takings?
- formula: n * a + b
  numbers: {a: 2.00..40.00, b: 2.00..15.00, n: 2..9}
  wordings: |
    {n} [books|shirts|mugs] at ${a} each plus ${b} shipping[. Total?|]
    I got {n} tacos for ${a} apiece and one drink for ${b}. What did I spend?
    There's a ${b} fee per order and tickets are ${a} each. How much for {n} tickets?
    {A} bought a ${b} magazine and {n} comics costing ${a} each. Find the total cost.
    Pizzas are ${a} and delivery is ${b}. What's an order of {n} pizzas come to?
- formula: m - a
  numbers: {m: [20, 50, 100], a: 1.50..19.40, n: 2..6}
  wordings: |
    change from ${m} [for|on] ${a}
    I paid with a ${m} [bill|note] and the total was ${a}. How much change [do I get|should I get back]?
    Lunch cost ${a}. What's my change from ${m}?
    {A} hands the cashier ${m} for {n} items that come to ${a} together. How much does {he} get back?
    A customer's total is ${a} and she gives me ${m}. What do I owe her?
    My gift card had ${m} on it and I spent ${a}. What's the balance?
- formula: m - n * a
  numbers: {m: [20, 30, 40, 50, 100], a: 0.80..6.50, n: 2..7}
  wordings: |
    I buy {n} [drinks|pens|cards] at ${a} each and pay with a ${m} [bill|note]. What's my change?
    change from ${m} after {n} items at ${a}
    {A} has ${m}. {he} buys {n} sandwiches for ${a} each. How much money is left?
    Mangoes cost ${a} each. How much change will I get from ${m} if I take {n}?
    How much of my ${m} remains after {n} bus rides at ${a} a ride?
    {n} kilos of onions at ${a} a kilo, paid with ${m}, how much back
- formula: m - a - b
  numbers: {m: [40, 50, 60, 100], a: 3.00..22.00, b: 1.00..17.00}
  wordings: |
    I bought a book for ${a} and a pen for ${b}. What's the change from ${m}?
    {A} had ${m} and spent ${a} on lunch and ${b} on a taxi. How much has {he} got left?
    paid with ${m} for a ${a} shirt and a ${b} cap, change?
    Out of a ${m} gift card I've used ${a} and then ${b}. What remains?
- formula: m - (n * a + k * b)
  numbers: {m: [50, 60, 100], a: 1.00..6.00, b: 1.00..5.00, n: 2..5, k: 2..4}
  wordings: |
    {A} buys {n} pies at ${a} each and {k} juices at ${b} each. How much change does {he} get from ${m}?
    I've got ${m}. What's left after {n} coffees at ${a} and {k} cookies at ${b}?
- formula: floor(m / a)
  numbers: {m: 20..200, a: 1.50..18.00, n: 2..9}
  wordings: |
    How many [tickets|books|tacos|plants] can I buy with ${m} if they're ${a} each?
    [Notebooks|Cupcakes|Socks] cost ${a} each. {A} has ${m}. How many can {he} [buy|afford]?
    ${m} budget, ${a} per item, how many can i get
    What's the greatest number of ${a} rides I can take with ${m}?
    I've ${m} to spend on prizes for {n} games. At ${a} a prize, how many can I afford?
    how many ${a} coffees will a ${m} gift card cover
- formula: m / a
  numbers: {m: [24, 36, 48, 60, 72, 120, 180], a: [1.5, 2, 3, 4, 6, 12]}
  wordings: |
    I spent ${m} on [pens|tickets|bagels] at ${a} each. How many did I buy?
    Petrol is ${a} a litre. How many litres do I get for ${m}?
    The stall sold lemonade at ${a} a cup and took ${m}. How many cups were sold?
    How many raffle tickets at ${a} must we sell to raise ${m}?
    Everyone paid ${a} and the total was ${m}. How many people were there?
- formula: m - floor(m / a) * a
  numbers: {m: 20..100, a: 3..9}
  wordings: |
    With ${m}, I buy as many ${a} pens as I can. How much money is left over?
- formula: floor((m - b) / a)
  numbers: {m: 50..200, a: 3..14, b: 8..35}
  wordings: |
    I have ${m}. After buying a ${b} bag, how many ${a} books can I afford?
    Entry to the fair is ${b} and rides are ${a} each. How many rides can {A} go on with ${m}?
- formula: a / n
  numbers: {a: 240..3600, n: [3, 4, 6, 10, 12, 18, 24, 36]}
  wordings: |
    A ${a} [phone|sofa|laptop] is paid off in {n} equal [instalments|installments|payments]. How much is each?
    ${a} over {n} months interest free, what's the monthly payment
    If I spread ${a} across {n} payments, what's each one?
- formula: (a - d) / n
  numbers: {a: 600..4000, d: 50..500, n: [4, 6, 10, 12, 18, 24]}
  wordings: |
    A fridge costs ${a}. I pay ${d} down and the rest in {n} equal monthly payments. How much is each?
    After a ${d} deposit, the balance of a ${a} holiday is paid in {n} instalments. Find the instalment.
    ${a} bike, ${d} upfront, remainder over {n} months, monthly amount?
- formula: d + n * m
  numbers: {d: 50..900, m: 20..250, n: [6, 10, 12, 18, 24, 36]}
  wordings: |
    The phone is ${d} upfront and ${m} a month for {n} months. What's the total cost?
    {A} pays a ${d} deposit and {n} instalments of ${m}. How much does {he} pay altogether?
    {n} payments of ${m} plus ${d} down comes to what
- formula: d + n * m - a
  numbers: {d: 100..200, m: 45..80, n: [12, 18, 24], a: 400..620}
  wordings: |
    A TV is ${a} cash, or ${d} down and {n} payments of ${m}. How much more does the plan cost?
    How much do I save paying ${a} outright instead of a ${d} deposit and ${m} a month for {n} months?
- formula: a * r
  numbers: {a: 20..3000, r: 0.65..1.95}
  wordings: |
    [Convert|Change] {a} [dollars to euros|pounds to dollars|euros to francs] at [a rate of |]{r}
    One euro buys {r} dollars. How many dollars do I get for {a} euros?
    I'm changing £{a} and the rate is {r} euros to the pound. How many euros will I get?
    The hotel is {a} euros. What's that in dollars at {r} dollars per euro?
    If a dollar is worth {r} Canadian dollars, what is ${a} in Canadian?
    exchange rate {r} USD per GBP, {a} GBP in USD
- formula: a / r
  numbers: {a: 20..3000, r: 1.05..1.95}
  wordings: |
    One euro buys {r} dollars. How many euros do I get for {a} dollars?
    I came home with {a} euros and the rate is {r} euros to the pound. How many pounds is that?
    exchange rate {r} USD per GBP, {a} USD in GBP
    How many pounds do I need to buy ${a} when a pound is worth ${r}?
- formula: a / r
  numbers: {a: 900..60000, r: 17..160}
  wordings: |
    Dinner was {a} yen. At {r} yen to the dollar, how many dollars is that?
    A dollar is {r} [pesos|rupees]. What's {a} of them in dollars?
- formula: a * r
  numbers: {a: 20..900, r: 17..160}
  wordings: |
    At {r} yen to the dollar, how many yen is ${a}?
    I'm sending ${a} home and get {r} rupees per dollar. How many rupees arrive?
- formula: (a - f) * r
  numbers: {a: 100..2000, f: 3..15, r: 0.70..1.40}
  wordings: |
    The booth takes a ${f} fee from my ${a} and changes the rest at {r} euros per dollar. How many euros do I get?
- formula: a / 2
  numbers: {a: 8.00..400.00}
  wordings: |
    A ${a} [coat|blender] is half [price|off]. What does it cost?
    My partner and I split a ${a} bill evenly. What's my share?
    going halves on ${a}, how much each
- formula: a - a / 3
  numbers: {a: 15..300}
  wordings: |
    A railcard takes a third off a £{a} fare. What do I pay?
    price of a ${a} jumper with a third off
- formula: a + a / 2
  numbers: {a: 10.00..120.00}
  wordings: |
    Shoes are ${a} a pair, buy one get one half price. How much for both pairs?
