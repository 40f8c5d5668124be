# Discounts, coupons, sale prices and the price before a sale. Model-written.
- formula: a - p / 100 * a
  numbers: {p: [5, 10, 15, 20, 25, 30, 35, 40, 45, 60, 70], a: 18..480, n: 2..4}
  wordings: |
    These trainers are ${a} but there's {p}% off today. What'll I pay?
    {p} percent off {a} dollars, final price
    I get {p}% staff discount. What does a ${a} blender cost me?
    Everything must go, {p}% off! How much is a lamp that was ${a}?
    A tent for {n} people, normally ${a}, is reduced by {p}%. Find the sale price.
    My cart is at ${a} and I have a code for {p}% off. New total?
    Seniors pay {p}% less than the standard ${a} fare. What do they pay?
    What does a ${a} dress drop to after a {p}% markdown?
    The seller will knock {p}% off for cash. He's asking ${a}. How much cash do I need?
    was {a}, now {p}% off, so how much is it now
    {A} haggles {p}% off a ${a} carpet. What price does {he} get it for?
    Book early and save {p}% on the ${a} course fee. What's the early bird fee?
    A shop allows a discount of {p}% on a marked price of ${a}. Calculate the selling price.
    For the next {n} days the ${a} headphones are {p}% cheaper. How much are they?
    black friday {p}% off, list price {a}, what do i end up paying
    There's a scratch on it, so they're taking {p}% off the ${a}. What's left to pay?
    With my student card ({p}% off), how much is a ${a} rail pass?
    Tag says ${a}, sign says save {p}%. What will it scan at?
    Members save {p}%. Non-members pay ${a}. What's the member price?
- formula: p / 100 * a
  numbers: {p: [5, 10, 15, 20, 25, 30, 35, 40, 45, 60, 70], a: 18..480, n: 2..4}
  wordings: |
    These trainers are ${a} but there's {p}% off today. What'll I save?
    {p} percent off {a} dollars, how much comes off
    I get {p}% staff discount. What is that worth on a ${a} blender?
    Everything must go, {p}% off! How much is taken off a lamp that was ${a}?
    A tent for {n} people, normally ${a}, is reduced by {p}%. Find the reduction.
    My cart is at ${a} and I have a code for {p}% off. How much does the code save me?
    Seniors pay {p}% less than the standard ${a} fare. How many dollars less is that?
    How much does a ${a} dress drop by in a {p}% markdown?
    {A} haggles {p}% off a ${a} carpet. How much money has {he} saved?
    A shop allows a discount of {p}% on a marked price of ${a}. Calculate the discount.
    They forgot my {p}% discount and charged the full ${a}. What refund am I owed?
    savings on {a} at {p}% off
    The outlet sells everything at {p}% of the list price. What do I pay for a ${a} coat?
    Children pay {p}% of the ${a} adult fare. What's a child's fare?
- formula: a / (1 - p / 100)
  numbers: {p: [10, 15, 20, 25, 30, 35, 40, 60], a: 18..480, n: 2..4}
  wordings: |
    I paid ${a} for trainers that were {p}% off. What were they originally?
    After my {p}% staff discount a blender cost me ${a}. What do customers pay?
    sale price {a}, discount {p}%, full price?
    A tent for {n} is down to ${a} after a {p}% reduction. Find the price before the sale.
    What did a dress cost before a {p}% markdown brought it to ${a}?
    The label says "now ${a}, {p}% off". What's the old price?
    Members save {p}% and pay ${a}. What's the non-member price?
    {A} handed over ${a} for a watch, having been given {p}% off. What was the marked price?
    What list price leaves me with ${a} after giving {p}% off?
    It's ${a} today with the {p}% off. What will it go back up to when the sale ends?
    my total was {a} after a {p} percent coupon, what would it have been without
- formula: (a - b) / a
  numbers: {a: 90..160, b: 35..88, n: 2..4}
  wordings: |
    Was ${a}, now ${b}. What percent off is that?
    I got a ${a} jacket for ${b}. What percentage did I save?
    A fan with {n} speeds is on sale for ${b}, down from ${a}. Find the rate of discount.
    What % discount takes {a} to {b}?
    They want ${a} and I offered ${b}. How many percent below asking is my offer?
    Sale price ${b}, regular price ${a}. Work out the percent markdown.
    {A} paid ${b} instead of the usual ${a}. What percentage discount was {he} given?
- formula: a - b
  numbers: {a: 60.00..190.00, b: 8..55, n: 2..4, p: [10, 15, 20]}
  wordings: |
    There's ${b} off a ${a} toaster. What's the price now?
    Was ${a}, now ${b}. How much do I save?
    My groceries are ${a} and I've got a ${b} coupon. What do I owe?
    A drill with {n} batteries sells for ${a}, with a mail-in rebate of ${b}. What's the cost after the rebate?
    {A} paid ${b} instead of the usual ${a}. How many dollars was the discount?
    They'll give me ${b} trade-in against a ${a} phone. What's left to pay?
- formula: a + b
  numbers: {a: 30.00..190.00, b: 5..28}
  wordings: |
    After ${b} off, the toaster was ${a}. What was the regular price?
    I paid ${a} and the receipt says I saved ${b}. What would it have cost at full price?
    {A} used a ${b} gift card and paid the remaining ${a} in cash. How much was the purchase?
- formula: b / a
  numbers: {a: 60..240, b: 5..45}
  wordings: |
    ${b} off a ${a} item is what percent off?
    The ${a} coat has been cut by ${b}. What's the discount as a percentage?
    I saved ${b} on a list price of ${a}. Percent saved?
- formula: a / (p / 100)
  numbers: {a: 6..90, p: [10, 15, 20, 25, 30, 40]}
  wordings: |
    The {p}% discount saved me ${a}. What was the full price?
    Taking {p}% off lowers the price of a rug by ${a}. Find the original price.
    How much do I have to spend for a {p}% coupon to be worth ${a}?
- formula: a / 2
  numbers: {a: 12.00..190.00, n: 2..9}
  wordings: |
    A ${a} sweater is half price. How much is it?
    Half off everything for {n} days. What's a ${a} pan going for?
    Kids get in for half the ${a} admission. What's a kid's ticket?
- formula: 2 * a
  numbers: {a: 12.00..190.00}
  wordings: |
    I got it half price for ${a}. What's it normally?
    In a half-off sale {A} pays ${a} for skis. What was the regular price?
- story: "A winter coat has a ${a} tag, and the store is taking {p}% off."
  numbers: {a: 80..260, p: [15, 20, 25, 30, 40], q: 5..9, b: [300, 350]}
  questions: |
    p / 100 * a: How much is the markdown?
    a - p / 100 * a: What is the coat selling for?
    (a - p / 100 * a) * (1 + q / 100): What's the total once {q}% tax goes on the sale price?
    b - (a - p / 100 * a): If I have ${b}, what's left after buying it?
- story: "Towels are usually ${a} each. This week they're {p}% off and {A} buys {n}."
  numbers: {a: 8.00..24.00, p: [10, 20, 25, 30, 40], n: 3..8}
  questions: |
    a - p / 100 * a: What does each towel cost this week?
    (a - p / 100 * a) * n: How much does {he} spend?
    p / 100 * a * n: How much does {he} save in all?
    p / 100 * a: How much does {he} save on each towel?
    n * a: What would they have cost at the usual price?
- story: "I'm buying jeans for ${a} and a belt for ${b}, with {p}% off the whole purchase."
  numbers: {a: 35..90, b: 12..30, p: [10, 15, 20, 25]}
  questions: |
    a + b - p / 100 * (a + b): What will I be charged?
    p / 100 * (a + b): How much comes off?
    a + b: What's the subtotal before the discount?
    a - p / 100 * a: What do the jeans alone work out to?
- story: "A game costs ${a} and a controller ${b}. Only the game is {p}% off."
  numbers: {a: 30..70, b: 25..65, p: [10, 20, 25, 40]}
  questions: |
    a - p / 100 * a + b: How much for both?
    p / 100 * a: What is the saving?
    a - p / 100 * a: How much is the game now?
- story: "A sofa listed at ${a} is {p}% off, and there's an extra {q}% off the reduced price at the till."
  numbers: {a: 400..1600, p: [20, 25, 30, 40], q: [5, 10, 15]}
  questions: |
    a * (1 - p / 100) * (1 - q / 100): What's the final price?
    a - p / 100 * a: What's the price before the extra discount?
    a - a * (1 - p / 100) * (1 - q / 100): How much is saved overall?
- story: "For a ${a} order I can use either {p}% off or a ${b} voucher."
  numbers: {a: 120..300, p: [20, 25, 30], b: [10, 12, 15, 18]}
  questions: |
    a - p / 100 * a: What do I pay with the percentage offer?
    a - b: What do I pay with the voucher?
    p / 100 * a - b: How much more does the percentage offer save?
    b / a: What percent off is the voucher equal to?
- story: "{A} bought a keyboard for ${a} in a {p}% off sale."
  numbers: {a: 36..240, p: [10, 20, 25, 40]}
  questions: |
    a / (1 - p / 100): What is its normal price?
    a / (1 - p / 100) - a: How much did the sale save {him}?
- story: "{A} bought a keyboard, normally ${a}, in a {p}% off sale."
  numbers: {a: 36..240, p: [10, 20, 25, 40], b: 5..9}
  questions: |
    a - p / 100 * a: What did {he} pay?
    p / 100 * a: How much did the sale save {him}?
    a - p / 100 * a + b: Shipping was ${b} extra. What was {his} total?
    a - p / 100 * a - b: Then {he} used a ${b} coupon on the sale price. What did {he} pay in the end?
- story: "A mattress has been marked down to ${b} from ${a}."
  numbers: {a: 600..1200, b: 350..590, n: 2..4}
  questions: |
    a - b: What's the saving in dollars?
    (a - b) / a: What's the saving in percent?
    b / a: What percentage of the old price is the new price?
    n * (a - b): How much would a guesthouse save on {n} of them?
- story: "Museum tickets are ${a}, but groups get ${b} off each ticket. A group of {n} visits."
  numbers: {a: 14..30, b: 2..6, n: 8..35}
  questions: |
    n * (a - b): What does the group pay?
    n * b: What does the group save?
    a - b: What's the price per ticket for them?
    b / a: What percent discount do groups get?
- story: "I've got {n} shirts at ${a} apiece in my basket and a coupon for ${b} off the order."
  numbers: {n: 2..6, a: 14.00..35.00, b: [8, 10, 15]}
  questions: |
    n * a - b: What's my total?
    (n * a - b) / n: What does each shirt end up costing?
    n * a: What would it be with no coupon?
- story: "Shop A has a camera for ${a} with {p}% off. Shop B sells it for ${b} with no discount."
  numbers: {a: 300..380, p: [25, 30, 35], b: 290..340}
  questions: |
    a - p / 100 * a: What does it cost at Shop A?
    b - (a - p / 100 * a): How much cheaper is it at Shop A?
    p / 100 * a: How big is Shop A's discount in dollars?
- story: "Shoes are ${a} a pair, and if you buy a pair you get another at half price."
  numbers: {a: 30..110}
  questions: |
    a + a / 2: What do both pairs cost together?
    a / 2: How much does the offer save?
- story: "Yogurts are ${a} each, or {n} for ${b} on special."
  numbers: {a: 1.30..1.90, n: 5..8, b: 4.00..6.00}
  questions: |
    n * a - b: How much does the special save over buying that many singly?
    b / n: What's each yogurt on the special?
    a - b / n: How much less is each yogurt on the special?
- story: "My broadband is ${a} a month, with {p}% off for the first {n} months."
  numbers: {a: 30..85, p: [20, 25, 30, 50], n: 3..9}
  questions: |
    a - p / 100 * a: What's the monthly price during the offer?
    p / 100 * a * n: What's the offer worth in total?
    (a - p / 100 * a) * n: What do I pay over the discounted months?
- story: "{A} wants a ${a} skateboard that is now {p}% off. So far {he} has ${b}."
  numbers: {a: 90..180, p: [10, 15, 20, 25], b: 22..60}
  questions: |
    a - p / 100 * a - b: How much more does {he} need?
    a - p / 100 * a: What is its sale price?
    a - b: How far short would {he} be at full price?
- story: "A supplier gives {p}% off an invoice of ${a} if it's paid within {n} days."
  numbers: {p: 2..6, a: 400..8000, n: [7, 10, 14, 30]}
  questions: |
    p / 100 * a: What do we save by paying early?
    a - p / 100 * a: What do we transfer if we pay early?
- formula: a - p / 100 * a
  numbers: {p: [10, 12, 15, 20, 25, 30, 33, 40, 55, 65, 75], a: 9.99..299.99, n: 2..9}
  wordings: |
    Clearance rack is {p}% off the ticket. The ticket says ${a}. How much?
    What's the discounted price of a ${a} puzzle at {p}% off?
    ${a} minus a {p}% discount
    My dentist takes {p}% off if I pay today. The cleaning is ${a}. What's today's price?
    A florist slashes prices by {p}% at closing time. What does a ${a} bouquet go for then?
    Season {n} on DVD is ${a}, less {p}% for club members. What does a member hand over?
    {A} finds a ${a} wetsuit with a "{p}% off" sticker. What does it cost {him}?
    first order gets {p}% off and mine is {a}, what will they bill me
    All furniture is reduced {p} per cent. Work out the new price of a ${a} stool.
    If I apply a {p}% promo to ${a}, what's the balance?
    The display model is {p}% below the regular ${a}. How much is it?
    After {p}% off, what's a {n}-pack that lists at ${a}?
    I want to give a friend {p}% off my usual ${a}. What do I charge her?
    A yearly pass, regularly ${a}, is offered at a {p}% saving. How much is the pass?
- formula: p / 100 * a
  numbers: {p: [10, 12, 15, 20, 25, 30, 33, 40, 55, 65, 75], a: 9.99..299.99, n: 2..9}
  wordings: |
    Clearance rack is {p}% off the ticket. The ticket says ${a}. How much gets deducted?
    What's the discount on a ${a} puzzle at {p}% off?
    My dentist takes {p}% off if I pay today. The cleaning is ${a}. How much less would I pay?
    A florist slashes prices by {p}% at closing time. How much cheaper is a ${a} bouquet then?
    {A} finds a ${a} wetsuit with a "{p}% off" sticker. What does the sticker save {him}?
    All furniture is reduced {p} per cent. Work out the amount knocked off a ${a} stool.
    If I apply a {p}% promo to ${a}, what's the promo worth?
    By how much does {p}% off lower a {n}-pack that lists at ${a}?
    I want to give a friend {p}% off my usual ${a}. How much am I giving up?
    A yearly pass, regularly ${a}, is offered at a {p}% saving. How much is the saving?
- formula: a / (1 - p / 100)
  numbers: {p: [10, 15, 20, 25, 30, 40, 60, 75], a: 12..300, n: 2..9}
  wordings: |
    Clearance rack is {p}% off the ticket, and I paid ${a}. What did the ticket say?
    The discounted price of a puzzle at {p}% off is ${a}. What's the undiscounted price?
    All furniture is reduced {p} per cent. A stool now costs ${a}. Work out its old price.
    The display model is ${a}, {p}% below regular. How much is regular?
    A {n}-pack sells for ${a} once {p}% has come off. How much was it to start with?
    what price minus {p}% gives {a}
    {A} saved {p}% on a wetsuit, paying just ${a}. What was it listed at?
    They say ${a} is already {p}% off. Off what?
- formula: (a - b) / a
  numbers: {a: 40..75, b: 18..38}
  wordings: |
    The ticket had ${a} crossed out and ${b} written in. How big is the discount in percent?
    Members pay ${b} and everyone else pays ${a}. What percent do members get off?
    I want to drop my price from ${a} to ${b}. What percent off can I advertise?
    A ${a} annual pass is going for ${b}. Calculate the percentage reduction.
- story: "Every book in the shop is {p}% off. {A} picks a ${a} cookbook and a ${b} thriller."
  numbers: {p: [10, 20, 25, 30], a: 18..40, b: 7..16}
  questions: |
    a + b - p / 100 * (a + b): What does {he} pay for the pair?
    p / 100 * (a + b): What are {his} total savings?
    b - p / 100 * b: What's the thriller's sale price?
    p / 100 * a: How much is the cookbook reduced by?
- story: "Adult entry to the water park is ${a}. Children get {p}% off."
  numbers: {a: 20..55, p: [20, 25, 30, 40], n: 2..6}
  questions: |
    a - p / 100 * a: What's a child's entry?
    (a - p / 100 * a) * n: What's entry for {n} children?
    p / 100 * a: How much less does a child pay?
    a + (a - p / 100 * a): What does an adult with a child pay?
- story: "A grill is ${a}. I have a {p}% coupon, and delivery is ${b}, which the coupon doesn't cover."
  numbers: {a: 150..600, p: [10, 15, 20], b: 15..49}
  questions: |
    a - p / 100 * a + b: What's the delivered price with my coupon?
    a + b: What's the delivered price if the coupon has expired?
    p / 100 * a: What's the coupon worth?
- story: "{n} roommates buy a ${a} TV at {p}% off and share the cost."
  numbers: {n: 2..5, a: 300..1100, p: [10, 15, 20, 30]}
  questions: |
    (a - p / 100 * a) / n: How much does each pay?
    a - p / 100 * a: What does the TV cost them?
    p / 100 * a / n: How much does each save?
- story: "A bike's price was cut by ${b} to ${a}."
  numbers: {a: 180..520, b: 25..120}
  questions: |
    a + b: What was it before?
    b / (a + b): What percent was it cut by?
- story: "A bike's price was cut by ${b} from ${a}."
  numbers: {a: 180..520, b: 25..120}
  questions: |
    a - b: What is it now?
    b / a: What percent was it cut by?
- story: "Tyres are ${a} each, but order {n} and you get {p}% off the lot."
  numbers: {a: 60..180, n: 2..6, p: [5, 10, 12, 15]}
  questions: |
    n * a - p / 100 * (n * a): What's the price of that order?
    p / 100 * (n * a): How much is the bulk discount?
- story: "A ${a} phone is on offer at {p}% off, with {q}% sales tax charged after the discount."
  numbers: {a: 200..950, p: [10, 15, 20, 25], q: 5..9}
  questions: |
    (a - p / 100 * a) * (1 + q / 100): How much do I pay at the register?
    q / 100 * (a - p / 100 * a): How much is the tax?
    a - p / 100 * a: What's the price before tax?
- story: "Glasses frames: regular ${a}, today {p}% off."
  numbers: {a: 70..320, p: [15, 20, 30, 35, 40]}
  questions: |
    a - p / 100 * a: Price today?
    p / 100 * a: Amount saved?
- story: "Glasses frames: today ${a}, after {p}% off."
  numbers: {a: 70..320, p: [15, 20, 30, 35, 40]}
  questions: |
    a / (1 - p / 100): Regular price?
    a / (1 - p / 100) - a: Amount saved?
- story: "A hotel takes {p}% off its ${a} nightly rate for a stay of {n} nights."
  numbers: {p: [10, 15, 20, 25], a: 80..260, n: 3..9}
  questions: |
    a - p / 100 * a: What's the reduced rate per night?
    (a - p / 100 * a) * n: What's the bill for the stay?
    p / 100 * a * n: How much is saved over the stay?
    n * a: What would the stay be at the full rate?
- story: "My shop rang up at ${a}. Then I used a ${b} coupon and ${c} in loyalty points."
  numbers: {a: 55.00..190.00, b: 5..15, c: 2.00..18.00}
  questions: |
    a - b - c: What did I actually pay?
    b + c: How much did I get off?
    (b + c) / a: What percent of the bill did I save?
- story: "A ${a} suitcase is half price, and {A} also has a ${b} voucher."
  numbers: {a: 80..260, b: [5, 10, 15, 20]}
  questions: |
    a / 2 - b: What does {he} pay?
    a / 2: What's the price before the voucher?
    a / 2 + b: How much does {he} save altogether?
- story: "A store raises the price of a ${a} mixer by {p}%, then advertises {q}% off the new price."
  numbers: {a: 80..400, p: [10, 20, 25], q: [15, 30, 40]}
  questions: |
    a + p / 100 * a: What is the raised price?
    a * (1 + p / 100) * (1 - q / 100): What does a shopper pay in the end?
