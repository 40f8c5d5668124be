# The commonest questions on tips, tax, discounts, mark-ups and percentages, plainly put. Model-written.
- formula: p / 100 * a
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  wordings: |
    How much is a {p}% tip on a ${a} bill?
    What should I tip on ${a} at {p}%?
    Lunch was ${a}. How much is a {p}% tip?
    I want to tip my barber {p}% on a ${a} haircut. How much is the tip?
    What is the tax on ${a} at {p}%?
    How much VAT is added to ${a} if the rate is {p}%?
    How much do I save with {p}% off ${a}?
    A ${a} coat is {p}% off. How much is the discount?
    How much money does a {p}% coupon take off a ${a} order?
    What is my commission on a ${a} sale at {p}%?
    Dinner for {n} cost ${a}. What is a {p}% tip?
    A shop marks up a ${a} lamp by {p}%. How much profit does it make?
    How much cashback do I get on ${a} at {p}%?
    My ${a} bill is rising by {p}%. How much extra will I pay?
- formula: a + p / 100 * a
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  wordings: |
    What is the total on a ${a} bill with a {p}% tip?
    Lunch was ${a}. How much do I pay if I tip {p}%?
    Add a {p}% tip to ${a}.
    My haircut is ${a} and I tip {p}%. What do I pay altogether?
    What is ${a} plus {p}% tax?
    How much is a ${a} item after {p}% sales tax?
    A printer is ${a} before tax. What does it cost with {p}% tax?
    With VAT at {p}%, what does a ${a} repair come to?
    Increase {a} by {p}%.
    What is {p}% more than {a}?
    I buy a chair for ${a} and mark it up {p}%. What is the selling price?
    What should I charge to make {p}% profit on a cost of ${a}?
    My ${a} bill is rising by {p}%. What will the new bill be?
    A ${a} ticket has a {p}% booking fee. How much is it in total?
    A club of {a} members grows by {p}%. How many members does it have now?
- formula: a - p / 100 * a
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  wordings: |
    What is {p}% off ${a}?
    How much is a ${a} coat after a {p}% discount?
    Boots cost ${a} and are {p}% off. What is the sale price?
    I have a {p}% coupon for a ${a} order. What will I pay?
    Decrease {a} by {p}%.
    What is {a} minus {p}%?
    What is {p}% less than {a}?
    Everything is reduced by {p}%. How much is a ${a} rug now?
    I earned ${a} and {p}% goes to tax. How much do I keep?
    I spent {p}% of my ${a}. How much is left?
    Of {a} students, {p}% failed. How many passed?
    A bike bought for ${a} is sold at a {p}% loss. Find the selling price.
    Staff get {p}% off. What do they pay for a ${a} blender?
- formula: a / (1 + p / 100)
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  wordings: |
    The total was ${a} including {p}% tax. What was the price before tax?
    Remove {p}% VAT from ${a}.
    I paid ${a} with a {p}% tip included. How much was the bill itself?
    After a {p}% increase, a pass costs ${a}. What did it cost before?
    A shop sells a vase for ${a} at a {p}% profit. What was the cost price?
    What number increased by {p}% gives {a}?
    What is the pre-tax price if I paid ${a} and the tax rate is {p}%?
    The price is ${a} after a {p}% markup. Find the cost.
- formula: a / (1 - p / 100)
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  wordings: |
    A coat costs ${a} after a {p}% discount. What was the original price?
    I paid ${a} in a {p}% off sale. What is the regular price?
    After {p}% tax I take home ${a}. What is my gross pay?
    What number decreased by {p}% gives {a}?
    I sold a desk for ${a} at a {p}% loss. What did I pay for it?
    After spending {p}% of my money I have ${a} left. How much did I start with?
    The sale price is ${a}, which is {p}% off. Find the full price.
- formula: a / (p / 100)
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  wordings: |
    {a} is {p}% of what number?
    If {p}% of a number is {a}, what is the number?
    A {p}% deposit is ${a}. What is the full price?
    I saved ${a} with a {p}% discount. What was the original price?
    A {p}% tip came to ${a}. How much was the bill?
    {a} students take the bus, which is {p}% of the school. How many students are there?
- formula: (a + p / 100 * a) / n
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  wordings: |
    Split a ${a} bill {n} ways with a {p}% tip.
    Dinner is ${a} plus a {p}% tip. How much does each of {n} people pay?
    {n} friends share a ${a} bill and tip {p}%. What does each one owe?
    What is the cost per person for {n} people if the check is ${a} and we tip {p}%?
    We add {p}% tax to ${a} and divide it among {n} people. How much each?
    There are {n} of us and the meal was ${a}. With {p}% service added, what is my share?
    A ${a} taxi ride plus a {p}% tip is shared by {n} riders. What does each pay?
- formula: a - p / 100 * a + b
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  wordings: |
    A ${a} jacket is {p}% off and shipping is ${b}. What is the total?
    Take {p}% off ${a} and add ${b} for delivery.
    I get {p}% off my ${a} order but pay a ${b} fee. How much do I pay?
- formula: a - p / 100 * a - b
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  wordings: |
    A ${a} dress is {p}% off, and then I use a ${b} voucher. What do I pay?
    Take {p}% off ${a}, then subtract another ${b}.
    I had ${a}, spent {p}% of it and then spent ${b} more. What is left?
- formula: a - p / 100 * a + q / 100 * (a - p / 100 * a)
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  wordings: |
    A ${a} item is {p}% off. What does it cost with {q}% tax?
    What is the final price of ${a} shoes after a {p}% discount and {q}% sales tax?
    Take {p}% off ${a}, then add {q}% tax.
- formula: a - p / 100 * a - q / 100 * (a - p / 100 * a)
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  wordings: |
    A ${a} bag is {p}% off, with a further {q}% off the sale price. What does it cost?
    What is ${a} after successive discounts of {p}% and {q}%?
- formula: n * a - p / 100 * (n * a)
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  wordings: |
    I buy {n} shirts at ${a} each with {p}% off. What is the total?
    What do {n} tickets at ${a} each cost after a {p}% discount?
    A room is ${a} a night. How much are {n} nights with {p}% off?
- formula: n * a + p / 100 * (n * a)
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  wordings: |
    What do {n} chairs at ${a} each cost with {p}% tax?
    I bought {n} tires for ${a} each, plus {p}% tax. How much did I pay?
    {n} meals cost ${a} each. What is the total with a {p}% tip?
- story: "Our restaurant bill is ${a} and we want to tip {p}%."
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  questions: |
    p / 100 * a: How much should we leave as a tip?
    a + p / 100 * a: How much do we pay in all?
    (a + p / 100 * a) / n: How much is that each for {n} people?
    p / 100 * a / n: How much of the tip does each of {n} people pay?
    (a + p / 100 * a) / 2: What do I pay if I cover half of the total?
- story: "Headphones cost ${a} and sales tax is {p}%."
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  questions: |
    p / 100 * a: How much is the tax?
    a + p / 100 * a: What is the final price?
    a + p / 100 * a + b: What is the total with ${b} of untaxed shipping?
- story: "A ${a} watch is on sale at {p}% off."
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  questions: |
    p / 100 * a: How much do I save?
    a - p / 100 * a: How much does it cost now?
    p / 100 * a * n: How much do I save on {n} of them?
    (a - p / 100 * a) / n: What does each pay if {n} friends buy it together?
- story: "A store pays ${a} for a helmet and adds a {p}% markup."
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  questions: |
    p / 100 * a: How much is the markup?
    a + p / 100 * a: What does the customer pay?
    p / 100 * a * n: What is the profit on {n} helmets?
- story: "A theater has {a} seats and {p}% are empty."
  numbers: {a: 30..240, p: [10, 12, 15, 18, 20, 25], n: 2..8, b: 3..15, q: 4..9}
  questions: |
    p / 100 * a: How many seats are empty?
    a - p / 100 * a: How many seats are taken?
- formula: b / a
  numbers: {a: 60..200, b: 20..58, n: 2..9}
  wordings: |
    What percent of {a} is {b}?
    {b} is what percentage of {a}?
    What is {b} out of {a} as a percentage?
    I got {b} out of {a} on my test. What percent is that?
    I left a ${b} tip on a ${a} bill. What percent did I tip?
    Of {a} guests, {b} are children. What percentage are children?
    We won {b} of our {a} games. What is our win percentage?
    I have saved ${b} of my ${a} goal. What percent have I saved?
    I saved ${b} on a ${a} coat. What percent off was it?
- formula: (a - b) / b
  numbers: {a: 60..200, b: 20..58, n: 2..9}
  wordings: |
    What is the percent increase from {b} to {a}?
    A price rose from ${b} to ${a}. By what percentage did it rise?
    I bought it for ${b} and sold it for ${a}. What is my percent profit?
    What is the markup percentage if the cost is ${b} and the price is ${a}?
    {a} is what percent more than {b}?
    We had {a} orders this week, up from {b}. What is the percentage growth?
    I invested ${b} and now have ${a}. What is my percentage return?
- formula: (a - b) / a
  numbers: {a: 60..200, b: 20..58, n: 2..9}
  wordings: |
    What is the percent decrease from {a} to {b}?
    A shirt was ${a} and is now ${b}. What percent off is that?
    I paid ${b} instead of ${a}. What percentage did I save?
    {b} is what percent less than {a}?
    I missed {b} of {a} questions. What percent did I get right?
    What is the profit margin in percent if I sell for ${a} and my cost is ${b}?
    Sales fell to {b} from {a}. What is the percentage drop?
- story: "A game was reduced from ${a} to ${b}."
  numbers: {a: 60..200, b: 20..58, n: 2..9}
  questions: |
    a - b: How much cheaper is it?
    (a - b) / a: What is the percent discount?
    (a - b) * n: How much do I save on {n} copies?
- story: "A camp has {a} girls and {b} boys."
  numbers: {a: 60..200, b: 20..58, n: 2..9}
  questions: |
    a / (a + b): What percent of the campers are girls?
    b / (a + b): What percentage are boys?
    a + b: How many campers are there?
    a - b: How many fewer boys are there than girls?
- story: "{A} buys mirrors for ${b} each and sells them for ${a} each."
  numbers: {a: 60..200, b: 20..58, n: 2..9}
  questions: |
    a - b: What is the profit on one?
    (a - b) * n: How much profit does {he} make on {n} mirrors?
    (a - b) / b: What is the markup as a percentage?
- formula: p / 100 * a * t
  numbers: {a: 500..20000, p: 2..9, t: 2..15, m: 3..11}
  wordings: |
    What is the simple interest on ${a} at {p}% for {t} years?
    I borrow ${a} for {t} years at {p}% simple interest. How much interest do I pay?
    How much simple interest does ${a} earn in {t} years at {p}% a year?
    Find the simple interest if the principal is ${a}, the rate is {p}% and the time is {t} years.
    At {p}% simple interest, what is the interest on a {t}-year loan of ${a}?
    A ${a} bond pays {p}% a year. How much does it pay out in interest over {t} years?
- formula: a + p / 100 * a * t
  numbers: {a: 500..20000, p: 2..9, t: 2..15, m: 3..11}
  wordings: |
    I borrow ${a} at {p}% simple interest for {t} years. How much do I repay in total?
    What will ${a} grow to in {t} years at {p}% simple interest?
    An account pays {p}% simple interest. What is the balance after {t} years on ${a}?
    Find the total amount on ${a} after {t} years of simple interest at {p}%.
- formula: a * (1 + p / 100) ^ t
  numbers: {a: 500..20000, p: 2..9, t: 2..15, m: 3..11}
  wordings: |
    What is ${a} worth after {t} years at {p}% compounded annually?
    If I invest ${a} at {p}% compound interest, how much will I have in {t} years?
    What does ${a} grow to in {t} years at {p}% a year, compounded yearly?
    Find the future value of ${a} at {p}% for {t} years with annual compounding.
    A town of {a} people grows {p}% each year. What is the population after {t} years?
    My rent is ${a} and rises {p}% every year. What will it be in {t} years?
    With {p}% inflation a year, what will something that costs ${a} cost in {t} years?
- formula: a * (1 + p / 100) ^ t - a
  numbers: {a: 500..20000, p: 2..9, t: 2..15, m: 3..11}
  wordings: |
    What is the compound interest on ${a} at {p}% for {t} years?
    How much interest does ${a} earn in {t} years at {p}% compounded annually?
    I invest ${a} for {t} years at {p}%, compounded yearly. How much do I gain?
- formula: a * (1 - p / 100) ^ t
  numbers: {a: 500..20000, p: 2..9, t: 2..15, m: 3..11}
  wordings: |
    A ${a} car loses {p}% of its value each year. What is it worth after {t} years?
    What is a ${a} machine worth in {t} years if its value falls {p}% every year?
- formula: p / 100 * a / 12
  numbers: {a: 500..20000, p: 2..9, t: 2..15, m: 3..11}
  wordings: |
    How much interest a month does ${a} earn at {p}% a year?
    What is the monthly interest on a ${a} balance at {p}% APR?
- story: "I put ${a} in an account that pays {p}% a year."
  numbers: {a: 500..20000, p: 2..9, t: 2..15, m: 3..11}
  questions: |
    p / 100 * a: How much interest do I get in a year?
    a + p / 100 * a: What is my balance after a year?
    p / 100 * a * t: How much simple interest do I earn in {t} years?
    a * (1 + p / 100) ^ t: How much will I have after {t} years of yearly compounding?
    a * (1 + p / 100) ^ t - a: How much compound interest do I earn in {t} years?
- story: "{A} takes a ${a} loan for {t} years at {p}% simple interest."
  numbers: {a: 500..20000, p: 2..9, t: 2..15, m: 3..11}
  questions: |
    p / 100 * a * t: How much interest does {he} owe?
    a + p / 100 * a * t: How much does {he} pay back altogether?
    (a + p / 100 * a * t) / t: How much must {he} repay each year in equal payments?
- story: "I make ${a} a month and am getting a {p}% raise."
  numbers: {a: 500..20000, p: 2..9, t: 2..15, m: 3..11}
  questions: |
    p / 100 * a: How much more will I get each month?
    a + p / 100 * a: What is my new monthly pay?
    p / 100 * a * 12: How much extra is that a year?
    (a + p / 100 * a) * 12: What will I make in a year?
- formula: p / 100 * a
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  wordings: |
    How much do I leave the waiter if I tip {p}% on ${a}?
    Calculate a {p}% gratuity on a check of ${a}.
    The delivery came to ${a}. What would {p}% be for the driver?
    If the service charge is {p}%, how much is it on a ${a} meal?
    My massage cost ${a}. What tip is {p}%?
    How much sales tax will I owe on a ${a} purchase if the rate is {p}%?
    Find the amount of GST on ${a} at {p}%.
    By how much does a {p}% discount lower a price of ${a}?
    What are the savings on a ${a} tent that is marked down {p}%?
    How many dollars come off a ${a} suit in a {p}% sale?
    An app keeps {p}% of every sale. How much does it keep from ${a}?
    The late fee is {p}% of a ${a} invoice. How much is the fee?
    I need to pay {p}% of ${a} up front. How much is that?
    How many questions is {p}% of a {a}-question exam?
    A player made {p}% of {a} shots. How many shots went in?
    I weigh {a} pounds and want to lose {p}%. How many pounds is that?
    Insurance covers {p}% of my ${a} dental bill. How much does it cover?
    I planted {a} seeds in {n} trays and {p}% sprouted. How many sprouted?
    A {a} GB drive is {p}% full. How many GB are used?
    What is the duty on ${a} of goods at a rate of {p}%?
- formula: a + p / 100 * a
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  wordings: |
    How much is ${a} with a {p}% gratuity on top?
    The check says ${a}. What should I pay in total to leave {p}%?
    What does a ${a} meal come to once a {p}% service charge is added?
    If I tip {p}% on a ${a} cab fare, how much do I hand over?
    Sales tax here is {p}%. How much will I pay at the register for a ${a} monitor?
    The quote is ${a} excluding VAT. What is it including {p}% VAT?
    Find the after-tax price of a ${a} desk when tax is {p}%.
    Put {p}% on top of ${a}.
    Prices are going up {p}%. What will a ${a} service cost?
    I charge ${a} a day and want to raise my rate by {p}%. What is the new rate?
    A trader buys a radio for ${a} and sells it at a {p}% gain. What does he sell it for?
    The wholesale price is ${a} and the markup is {p}%. What is the retail price?
    My ${a} of shares went up {p}%. What are they worth now?
    A {a} g pack now comes with {p}% extra. How much does it weigh?
    I need {a} tiles plus {p}% for waste. How many should I buy?
    What do I owe on a ${a} invoice after a {p}% late fee?
    A table for {n} ran up a ${a} bill. What is the whole bill with a {p}% tip?
    My phone cost ${a} and yours cost {p}% more. How much was yours?
- formula: a - p / 100 * a
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  wordings: |
    If something costs ${a} and is {p}% off, how much is it?
    What do I pay for ${a} sneakers with a {p}% student discount?
    A ${a} grill is marked down by {p}%. What is its new price?
    Find the discounted price of a ${a} stroller at {p}% off.
    Subtract {p}% from ${a}.
    Knock {p}% off a price of ${a}. What is left?
    The list price is ${a} and the discount is {p}%. What is the net price?
    My promo code gives {p}% off. How much will my ${a} cart cost?
    I sold something for ${a} and the site takes {p}%. How much do I receive?
    Insurance covers {p}% of my ${a} dental bill. How much do I pay?
    My ${a} of shares fell {p}%. What are they worth now?
    I weighed {a} pounds and lost {p}%. What do I weigh now?
    A {a} GB drive is {p}% full. How many GB are free?
    I paid a {p}% deposit on a ${a} booking. What is the remaining balance?
    A firm with {a} workers cuts {p}% of its staff. How many remain?
    For the next {n} days, a ${a} camera is {p}% off. What does it sell for?
    My phone cost ${a} and yours cost {p}% less. How much was yours?
- formula: a / (1 + p / 100)
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  wordings: |
    What is ${a} without the {p}% tax that is included in it?
    My receipt shows ${a} with {p}% VAT. What is the net amount?
    A fare went up {p}% to ${a}. What was the old fare?
    After a {p}% raise I earn ${a} a day. What did I earn before?
    {a} is {p}% more than what number?
    Membership grew by {p}% and is now {a}. What was it before?
    The bill came to ${a} after {p}% service was added. What was the subtotal?
    By selling a clock for ${a}, {A} gains {p}%. How much did {he} buy it for?
    I can spend ${a} including {p}% tax. What is the highest sticker price I can afford?
- formula: a / (1 - p / 100)
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  wordings: |
    What was the price before a {p}% discount if it is now ${a}?
    With {p}% off, my boots came to ${a}. How much were they originally?
    A TV was reduced by {p}% to ${a}. What did it cost before?
    {a} is {p}% less than what number?
    What must I charge to keep ${a} after a {p}% fee?
    My shares dropped {p}% and are now worth ${a}. What were they worth before?
    A coupon took off {p}% and I paid ${a}. What would I have paid without it?
    My cost is ${a}. What price gives a profit margin of {p}% of the selling price?
- formula: a / (p / 100)
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  wordings: |
    {p}% of what is {a}?
    I paid ${a} in tax at a rate of {p}%. What amount was taxed?
    My {p}% commission was ${a}. How big was the sale?
    I have read {a} pages, which is {p}% of the book. How long is the book?
    How much must I sell to earn ${a} at {p}% commission?
    If {p}% of my budget is ${a}, what is my whole budget?
- formula: a + p / 100 * a + q / 100 * a
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  wordings: |
    The meal is ${a}. What is the total with {q}% tax and a {p}% tip, both on the pre-tax amount?
    Add {q}% tax and a {p}% tip to ${a}, each worked out on the original bill.
- formula: a + c + q / 100 * (a + c)
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  wordings: |
    I buy a ${a} jacket and a ${c} shirt. What is the total with {q}% tax?
    What do a ${a} printer and ${c} of ink cost after {q}% sales tax?
    Food was ${a} and drinks were ${c}. What do we pay with {q}% service?
- formula: a + c - p / 100 * (a + c)
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  wordings: |
    I buy ${a} shoes and a ${c} belt with {p}% off everything. What do I pay?
    What is the total for a ${a} table and a ${c} stool after a {p}% discount on both?
- formula: a - b + q / 100 * (a - b)
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  wordings: |
    I use a ${b} coupon on a ${a} order, and then {q}% tax is added. What do I pay?
    Take ${b} off ${a} and then add {q}% tax.
- story: "A ${a} jacket is discounted by {p}%."
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  questions: |
    p / 100 * a: How much is taken off?
    a - p / 100 * a: What is the reduced price?
    (a - p / 100 * a) * n: How much would {n} of them cost?
    a - p / 100 * a + q / 100 * (a - p / 100 * a): What do I pay once {q}% tax is added?
    a - p / 100 * a + b: What does it come to with ${b} postage?
    a - p / 100 * a - b: What do I still owe after using a ${b} gift card?
- story: "{n} coworkers have a ${a} lunch and add {p}% for the server."
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  questions: |
    p / 100 * a: How much does the server get?
    a + p / 100 * a: What is the grand total?
    (a + p / 100 * a) / n: What does each of them pay?
    a / n: What is each share before the tip?
    p / 100 * a / n: How much does each person tip?
- story: "Concert tickets are ${c} each and I am buying {n}."
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  questions: |
    c * n: What do they cost together?
    c * n + q / 100 * (c * n): What is the total after a {q}% fee?
    c * n - p / 100 * (c * n): What do I pay with a {p}% group discount?
    p / 100 * (c * n): How much does a {p}% discount save me?
    q / 100 * (c * n): How much is the tax at {q}%?
    c * n + b: What is the total with a single ${b} booking fee?
- story: "I paid ${a} for a speaker, including {q}% tax."
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  questions: |
    a / (1 + q / 100): What did it cost before tax?
    a - a / (1 + q / 100): How much of that was tax?
- story: "A sweater sells for ${a} after {p}% was taken off."
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  questions: |
    a / (1 - p / 100): What was its usual price?
    a / (1 - p / 100) - a: How much money was taken off?
- story: "A test has {a} questions and {A} gets {p}% of them wrong."
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  questions: |
    p / 100 * a: How many does {he} get wrong?
    a - p / 100 * a: How many does {he} get right?
- story: "{A} has ${a} and spends {p}% of it on clothes."
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  questions: |
    p / 100 * a: What do the clothes cost?
    a - p / 100 * a: How much does {he} still have?
    a - p / 100 * a - b: How much is left after a ${b} lunch as well?
    a - p / 100 * a - q / 100 * (a - p / 100 * a): How much is left if {he} then spends {q}% of the rest?
- story: "In a survey of {a} people, {p}% chose tea, {q}% chose juice and the rest chose coffee."
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  questions: |
    p / 100 * a: How many chose tea?
    q / 100 * a: How many chose juice?
    a - p / 100 * a - q / 100 * a: How many chose coffee?
- story: "My insurance is ${a} a month and is going up by {p}%."
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  questions: |
    p / 100 * a: How big is the monthly increase?
    a + p / 100 * a: What will I pay each month?
    (a + p / 100 * a) * 12: What will I pay for a year at the new price?
    p / 100 * a * 12: How much more will I pay per year?
- story: "A necklace costs me ${c} to make and I mark it up by {p}%."
  numbers: {a: 25..400, p: 5..45, n: 2..8, b: 3..20, q: [5, 6, 7, 8, 10], c: 15..90}
  questions: |
    c + p / 100 * c: What do I sell it for?
    p / 100 * c: What is my profit on each one?
    (c + p / 100 * c) * n: How much do I take in from selling {n}?
    c + p / 100 * c - q / 100 * (c + p / 100 * c): What is the price if I then give {q}% off?
- formula: b / a
  numbers: {a: 70..500, b: 25..68, c: 3..20, n: 2..9}
  wordings: |
    Write {b} out of {a} as a percent.
    What grade in percent is {b} correct out of {a}?
    The tax on a ${a} purchase was ${b}. What is the tax rate?
    I paid a ${b} fee on ${a}. What percentage is the fee?
    {b} of {a} people replied. What is the response rate in percent?
    What percentage of my ${a} budget is ${b}?
    In a box of {a} bulbs, {b} are broken. What percent are broken?
    I earned ${b} interest on ${a} in a year. What was the interest rate?
    I am on page {b} of {a}. What percent have I read?
- formula: (a - b) / b
  numbers: {a: 70..500, b: 25..68, c: 3..20, n: 2..9}
  wordings: |
    My bill went from ${b} to ${a}. What percent did it go up?
    By what percent did my followers grow if I had {b} and now have {a}?
    The check was ${b} and I paid ${a} with the tip. What percent was the tip?
    A toy is ${b} before tax and ${a} after. What is the tax rate?
    What percent raise is it to go from ${b} to ${a} an hour?
    Find the profit percent when the cost price is ${b} and the selling price is ${a}.
    How much bigger is {a} than {b} in percent?
- formula: (a - b) / a
  numbers: {a: 70..500, b: 25..68, c: 3..20, n: 2..9}
  wordings: |
    What is the discount rate if a ${a} chair sells for ${b}?
    My bill went from ${a} to ${b}. What percent did it go down?
    I bought a phone for ${a} and sold it for ${b}. What is my loss percent?
    Attendance dropped from {a} to {b}. By what percent did it fall?
    The sale price is ${b} and the regular price is ${a}. What is the percentage discount?
    Out of {a} students, {b} are absent. What percent are present?
    I used {b} of my {a} GB. What percentage is left?
- story: "{A} bought a guitar for ${b}, spent ${c} on repairs and sold it for ${a}."
  numbers: {a: 70..500, b: 25..68, c: 3..20, n: 2..9}
  questions: |
    b + c: What did the guitar cost {him} in all?
    a - b - c: What was {his} profit?
    (a - b - c) / (b + c): What was the profit as a percentage of {his} total cost?
- story: "A team won {b} games and lost {c}."
  numbers: {a: 70..500, b: 25..68, c: 3..20, n: 2..9}
  questions: |
    b / (b + c): What percent of its games did it win?
    c / (b + c): What percent did it lose?
    b + c: How many games did it play?
- story: "My weekly shop rose from ${b} to ${a}."
  numbers: {a: 70..500, b: 25..68, c: 3..20, n: 2..9}
  questions: |
    a - b: How much did it go up in dollars?
    (a - b) / b: What is the percentage increase?
    (a - b) * 52: How much more is that a year?
- formula: p / 100 * a
  numbers: {a: 1000..50000, p: 1.5..9.5, t: 2..20, m: 3..11, i: 100..900, d: 200..900}
  wordings: |
    How much interest will ${a} earn in a year at {p}%?
    What is the annual interest on a ${a} loan at {p}%?
    My savings rate is {p}%. What do I get per year on ${a}?
    A stock yields {p}%. What is the yearly dividend on ${a}?
    An agent takes {p}% of a ${a} sale. What is the agent's fee?
- formula: p / 100 * a * t
  numbers: {a: 1000..50000, p: 1.5..9.5, t: 2..20, m: 3..11, i: 100..900, d: 200..900}
  wordings: |
    Calculate the simple interest on a deposit of ${a} held for {t} years at {p}%.
    {A} lends ${a} at {p}% simple interest. How much interest has built up after {t} years?
    What does it cost in interest to borrow ${a} for {t} years at a flat {p}% a year?
    Without compounding, how much interest does ${a} make at {p}% over {t} years?
    Over {t} years, what simple interest is due on ${a} at {p}% per annum?
- formula: a + p / 100 * a * t
  numbers: {a: 1000..50000, p: 1.5..9.5, t: 2..20, m: 3..11, i: 100..900, d: 200..900}
  wordings: |
    What is the principal plus simple interest on ${a} at {p}% after {t} years?
    {A} deposits ${a} for {t} years at {p}% simple interest. How much does {he} have at the end?
    How much do I owe after {t} years on a ${a} loan with {p}% simple interest?
    At a simple rate of {p}% a year, what does ${a} amount to in {t} years?
- formula: a * (1 + p / 100) ^ t
  numbers: {a: 1000..50000, p: 1.5..9.5, t: 2..20, m: 3..11, i: 100..900, d: 200..900}
  wordings: |
    How much will ${a} be in {t} years if it earns {p}% compound interest?
    I leave ${a} in a fund that grows {p}% a year. What is it worth after {t} years?
    Compound ${a} at {p}% a year for {t} years. What is the final amount?
    My salary is ${a}. What will it be after {t} yearly raises of {p}%?
    Land worth ${a} appreciates {p}% a year. What is its value in {t} years?
    After {t} years, what is the balance on ${a} at {p}% interest compounded once a year?
    A ${a} debt compounds at {p}% a year. How big is it after {t} years?
- formula: a * (1 + p / 100) ^ t - a
  numbers: {a: 1000..50000, p: 1.5..9.5, t: 2..20, m: 3..11, i: 100..900, d: 200..900}
  wordings: |
    Find the interest earned on ${a} over {t} years at {p}% compound interest.
    By how much does ${a} increase in {t} years if it compounds at {p}% a year?
    How much compound interest do I pay on ${a} borrowed for {t} years at {p}%?
- formula: a * (1 + p / 100 / 12) ^ (12 * t)
  numbers: {a: 1000..50000, p: 1.5..9.5, t: 2..20, m: 3..11, i: 100..900, d: 200..900}
  wordings: |
    What is ${a} worth after {t} years at {p}% compounded monthly?
    I deposit ${a} at {p}% a year, compounded monthly. What is the balance in {t} years?
    How much will I have in {t} years if ${a} earns {p}% with monthly compounding?
- formula: a * (1 - p / 100) ^ t
  numbers: {a: 1000..50000, p: 1.5..9.5, t: 2..20, m: 3..11, i: 100..900, d: 200..900}
  wordings: |
    A van bought for ${a} depreciates by {p}% of its value each year. Find its value after {t} years.
    A population of {a} shrinks {p}% a year. What is it after {t} years?
- formula: p / 100 * a * m / 12
  numbers: {a: 1000..50000, p: 1.5..9.5, t: 2..20, m: 3..11, i: 100..900, d: 200..900}
  wordings: |
    What is the simple interest on ${a} for {m} months at {p}% a year?
    How much simple interest does a {m}-month deposit of ${a} earn at an annual rate of {p}%?
- formula: i / a / t
  numbers: {a: 1000..50000, p: 1.5..9.5, t: 2..20, m: 3..11, i: 100..900, d: 200..900}
  wordings: |
    ${a} earned ${i} of simple interest in {t} years. What was the annual rate?
    What yearly simple interest rate gives ${i} on ${a} over {t} years?
- formula: i / (p / 100)
  numbers: {a: 1000..50000, p: 1.5..9.5, t: 2..20, m: 3..11, i: 100..900, d: 200..900}
  wordings: |
    How much must I invest at {p}% to earn ${i} a year?
    My account paid ${i} of interest this year at {p}%. How much was in it?
- story: "A bank lends me ${a} at {p}% simple interest for {t} years."
  numbers: {a: 1000..50000, p: 1.5..9.5, t: 2..20, m: 3..11, i: 100..900, d: 200..900}
  questions: |
    p / 100 * a: What is the interest each year?
    p / 100 * a * t: What is the total interest?
    a + p / 100 * a * t: What is the total to repay?
    (a + p / 100 * a * t) / (12 * t): What is each equal monthly payment?
- story: "{A} gets a base pay of ${d} plus {p}% commission, and sells ${a} of goods."
  numbers: {a: 1000..50000, p: 1.5..9.5, t: 2..20, m: 3..11, i: 100..900, d: 200..900}
  questions: |
    p / 100 * a: How much is the commission?
    d + p / 100 * a: What is {his} total pay?
