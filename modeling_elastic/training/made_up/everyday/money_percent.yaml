# Percentages of sums of money, shares, rises and falls, mark-up and profit. Model-written.
- formula: p / 100 * a
  numbers: {p: 2..45, a: 60..3000, n: 2..9}
  wordings: |
    The ticket site keeps {p}% of every sale. We sold ${a} worth. What do they keep?
    My landlord wants {p}% of the ${a} rent as a holding fee, how much do I send?
    Of the ${a} raised at the fair, {p}% goes to the library. What does the library receive?
    help me out, I owe my brother {p} percent of ${a}
    The caterer needs {p}% up front. Her quote for the {n} courses was ${a}. What's due now?
    What do I get back from spending ${a} on a card with {p}% cashback?
    Cancelling costs {p}% of the booking, and ours was ${a}. What's the penalty?
    {A} tithes {p}% of whatever {he} earns. Last week that was ${a}. Work out {his} gift.
    ${a} invoice, {p}% late fee. just the fee please
    How many dollars make up {p}% of a ${a} grant?
    Insurance pays {p}% of dental work. If the crown is ${a}, what will the insurer pay?
    A club with {n} teams spends {p}% of its ${a} fund on kit. How much goes on kit?
    Rent is ${a} and it's rising {p}%. How much extra will I be paying?
    My shares were worth ${a} before they slid {p}%. How much money did I lose?
    A trader marks up a ${a} rug by {p}%. What is the mark-up in dollars?
    A dealer made a {p}% profit on a clock that cost him ${a}. How much profit was that?
    I own {p}% of the stall and it cleared ${a} this month. What's my cut?
    put aside {p}% of {a} for me, how much is that
- formula: a - p / 100 * a
  numbers: {p: 2..45, a: 60..3000, n: 2..9}
  wordings: |
    The ticket site keeps {p}% of every sale. We sold ${a} worth. What do we keep?
    Insurance pays {p}% of dental work. If the crown is ${a}, what do I pay myself?
    My shares were worth ${a} before they slid {p}%. What are they worth now?
    Reduce ${a} by {p} percent.
    {a} less {p}%, what's that leave
    After {n} complaints the builder cut his ${a} quote by {p}%. What is he asking now?
    {A} paid a {p}% deposit on a ${a} piano. Find the balance {he} still owes.
    What's left of a ${a} prize once the agent has taken {p}%?
    A bike bought for ${a} is sold at a loss of {p}%. Find the selling price.
    Our department's ${a} budget is being trimmed {p}%. What will we have to work with?
    Takings were {p}% lower on Monday than Sunday's ${a}. What were Monday's takings?
    I've used up {p}% of my ${a} allowance. How much can I still spend?
    {B} has ${a}. {A} has {p}% less than that. How much has {A} got?
    sold a guitar for {a}, the site takes {p}%, what's my payout
- formula: a + p / 100 * a
  numbers: {p: 2..45, a: 60..3000, n: 2..9}
  wordings: |
    Rent is ${a} and it's rising {p}%. How much will I be paying?
    A trader marks up a ${a} rug by {p}%. What goes on the price tag?
    A dealer made a {p}% profit on a clock that cost him ${a}. What did he sell it for?
    ${a} invoice, {p}% late fee. what do I owe altogether
    Put {p} percent on top of ${a}.
    What should I charge to make {p}% on something I paid ${a} for?
    After {n} years without a change, the ${a} season ticket goes up {p}%. Find its new price.
    {B} has ${a}. {A} has {p}% more than that. How much has {A} got?
    The estimate is ${a} and I want a {p}% cushion on top. What should I budget?
    With inflation at {p}%, what will a ${a} basket of goods cost next year?
    cost {a} markup {p}% selling price?
    My coin collection has gained {p}% since it was valued at ${a}. What's its value today?
    Flights are {p}% dearer in August. The normal fare is ${a}. What's the August fare?
    bump {a} up by {p}%
- formula: a / b
  numbers: {a: 15..380, b: 400..2600, n: 2..9}
  wordings: |
    I spend ${a} of my ${b} pay on food. What percent goes on food?
    Our target is ${b} and ${a} has come in. What percentage of the way are we?
    ${a} is what percent of ${b}?
    What percentage of a ${b} loan is a ${a} fee?
    Out of ${b} in takings, ${a} was cash. Give the cash as a percentage.
    {A} put ${a} into a ${b} venture with {n} partners. What percent does {he} own?
    They kept ${a} from my ${b} deposit. What % did they keep?
    Express ${a} as a percentage of ${b}.
    A shop makes ${a} profit on sales of ${b}. What is its profit margin in percent?
    My ${b} rent went up by ${a}. What percent increase is that?
    The price dropped by ${a} from ${b}. By what percentage did it drop?
    paid {a} down on a {b} sofa, what percent is that
    I invested ${b} for {n} months and made ${a}. What's my percentage return?
- formula: (b - a) / a
  numbers: {a: 40..190, b: 195..340, n: 2..9}
  wordings: |
    My electric bill jumped from ${a} to ${b}. How many percent is that?
    Car insurance is ${b} this time and was ${a} last time. What's the percent increase?
    bought at {a} sold at {b}, percent gain?
    A chair costs a shop ${a} and sells for ${b}. Find the percentage mark-up.
    By what percentage is ${b} more than ${a}?
    In {n} years the fare climbed to ${b} from ${a}. Work out the percentage rise.
    {A} got ${b} for a camera {he} had bought for ${a}. What was {his} percentage profit?
    old price {a} new price {b} % change
    How much dearer, in percent, is the ${b} room than the ${a} room?
    The stock closed at ${b} after opening at ${a}. By what percent was it up?
    What's my ROI as a percentage if I put in ${a} and got ${b} back?
- formula: (a - b) / a
  numbers: {a: 195..340, b: 60..190, n: 2..9}
  wordings: |
    My electric bill fell from ${a} to ${b}. How many percent did it fall?
    Car insurance is ${b} this time and was ${a} last time. What's the percent decrease?
    bought at {a} sold at {b}, percent loss?
    By what percentage is ${b} less than ${a}?
    {A} got only ${b} for a camera that cost {him} ${a} {n} years ago. What was {his} percentage loss?
    How much cheaper, in percent, is the ${b} room than the ${a} room?
    I sell it for ${a} and it costs me ${b}. What's the margin as a percentage of the selling price?
    We got our weekly shop down to ${b} from ${a}. What percent have we cut?
    I had ${a} and spent ${b}. What percentage of my money is left?
- formula: a / (p / 100)
  numbers: {a: 12..480, p: [4, 5, 8, 15, 20, 25, 40, 75], n: 2..3}
  wordings: |
    The deposit was ${a}, which is {p}% of the price. What's the whole price?
    {p}% of my savings comes to ${a}. How much have I saved?
    We've collected ${a}, and that's {p}% of our goal. What is the goal?
    ${a} is {p} percent of how much money?
    {A} spends {p}% of {his} pay on travel. Travel costs {him} ${a}. Find {his} pay.
    A {p}% rise added ${a} to the rent on my {n}-room flat. What was the rent before?
    If a {p}% fee came to ${a}, how big was the payment?
- formula: a / (1 + p / 100)
  numbers: {a: 60..2400, p: 3..40}
  wordings: |
    After going up {p}%, the rent is ${a}. What did it use to be?
    By selling a table for ${a}, a shop makes {p}% profit on cost. What did the table cost the shop?
    It's ${a} with a {p}% markup already in. What's the wholesale price?
    This year's takings of ${a} are {p}% above last year's. Find last year's takings.
    My fund is up {p}% and shows ${a}. How much did I put in?
- formula: a / (1 - p / 100)
  numbers: {a: 60..2400, p: 3..40}
  wordings: |
    {A} sold a scooter for ${a}, losing {p}%. What had {he} paid for it?
    I received ${a} after the platform took {p}%. What did the client pay?
    Sales fell {p}% to ${a}. What were they before?
    It costs me ${a} to make. What selling price gives a {p}% margin on that price?
    After spending {p}% of {his} money, {A} is left with ${a}. How much did {he} start with?
- formula: b - a
  numbers: {a: 20..190, b: 200..480, n: 2..9}
  wordings: |
    Picked up a dresser for ${a} and flipped it for ${b}. What did I make?
    Revenue ${b}, expenses ${a}. Profit?
    The bake sale took ${b} in {n} hours. Ingredients had cost ${a}. What was the profit?
    {A} paid ${b} for a console and let it go for ${a}. How much did {he} lose?
    By how many dollars did the bill rise when it went from ${a} to ${b}?
    A shop made ${a} profit selling a desk for ${b}. What had the desk cost?
    A phone costing ${b} was sold at a loss of ${a}. What was it sold for?
- formula: a + b
  numbers: {a: 90..480, b: 12..85}
  wordings: |
    I paid ${a} for it and want to clear ${b}. What should I list it at?
    Selling a drum kit for ${a}, {A} made a loss of ${b}. What had {he} paid?
    Cost price ${a}, profit ${b}. Find the selling price.
- formula: n * (b - a)
  numbers: {a: 1.00..7.00, b: 8.00..18.00, n: 12..150}
  wordings: |
    Candles cost me ${a} each to make and I sell them at ${b}. What's my profit on {n}?
    A stall sells {n} caps at ${b} apiece, having paid ${a} apiece. How much does it gain?
    bought {n} shares at {a}, sold them all at {b}, how much did I make
    {A} bought {n} shares at ${b} each and sold them at ${a} each. Find {his} total loss.
    What's the profit on {n} pies that sell for ${b} each and cost ${a} each to bake?
- story: "A bookshop buys an atlas for ${a} and adds a mark-up of {p}%."
  numbers: {a: 12..60, p: 15..80, n: 3..25}
  questions: |
    p / 100 * a: How much does it add?
    a + p / 100 * a: What does a customer pay?
    p / 100 * a * n: How much profit does it make on {n} atlases?
    (a + p / 100 * a) * n: What would a school pay for {n} copies?
- story: "I got an old bike for ${a}, put ${b} of parts into it and sold it for ${c}."
  numbers: {a: 30..90, b: 12..60, c: 170..320}
  questions: |
    c - a - b: How much did I come out ahead?
    a + b: What did the bike cost me all in?
    c - a: How much more did I sell it for than I bought it for, ignoring the parts?
    (c - a - b) / (a + b): What's my profit as a percent of everything I spent?
- story: "{A} spends ${a} on lemons and sugar, then sells {n} cups of lemonade for ${b} a cup."
  numbers: {a: 6..20, n: 25..80, b: 1.00..3.00}
  questions: |
    n * b: How much money does {he} take in?
    n * b - a: What is {his} profit?
    a / n: What did each cup cost {him} to make?
    a / b: How many cups did it take to cover {his} costs?
- story: "From a monthly income of ${a}, a family spends {p}% on housing and {q}% on food."
  numbers: {a: 2200..7000, p: 24..40, q: 8..22}
  questions: |
    p / 100 * a: What does their housing cost?
    q / 100 * a: What is their food bill?
    (p + q) / 100 * a: How much money goes on housing and food together?
    a - (p + q) / 100 * a: How much money remains for everything else?
    (p - q) / 100 * a: How many more dollars go on housing than on food?
- story: "A bus pass cost ${a} last year. This year it costs ${b}."
  numbers: {a: 40..70, b: 72..95}
  questions: |
    b - a: How much has it gone up?
    (b - a) / a: What percent has it gone up?
    b / a: This year's price is what percentage of last year's?
- story: "Our gas bill was ${a} in January and just ${b} in April."
  numbers: {a: 150..280, b: 45..140}
  questions: |
    a - b: How much lower was April's?
    (a - b) / a: By what percentage did it come down?
    a + b: What did we pay for those months together?
- story: "For a present, {A} chips in ${a} and {B} chips in ${b}."
  numbers: {a: 35..90, b: 10..34}
  questions: |
    a / (a + b): What percent of the money is from {A}?
    b / (a + b): What percentage of the total did {B} give?
    a + b: How much can they spend on it?
    (a - b) / 2: How much should {B} hand {A} so that they've paid equally?
- story: "A grocer pays ${a} for a crate of {n} melons and sells every melon for ${b}."
  numbers: {a: 18..45, n: 16..40, b: 3.00..6.00}
  questions: |
    n * b - a: Find the profit on the crate.
    b - a / n: Find the profit on each melon.
    a / n: What does the grocer pay per melon?
    n * b: What are the takings from the crate?
- story: "A concert raised ${a}. {p}% of it paid for the hall and the rest went to charity."
  numbers: {a: 800..9000, p: 8..35, n: 2..6}
  questions: |
    p / 100 * a: What did the hall cost?
    a - p / 100 * a: What did charity get?
    (a - p / 100 * a) / n: If {n} charities shared that equally, what did each get?
- story: "I put ${a} into crypto. It rose {p}% in the spring and then fell {q}% in the summer."
  numbers: {a: 200..5000, p: 10..60, q: 5..45}
  questions: |
    a + p / 100 * a: What was it worth at the end of spring?
    p / 100 * a: How much did I gain in the spring?
    a * (1 + p / 100) * (1 - q / 100): What was it worth after the summer?
- story: "A jeweller sells a ring for ${a}, which is {p}% more than she paid."
  numbers: {a: 150..1800, p: 10..70}
  questions: |
    a / (1 + p / 100): What did she pay?
    a - a / (1 + p / 100): How many dollars profit does she make?
- story: "Printing T-shirts costs ${a} to set up and ${b} a shirt. We sell them for ${c} each."
  numbers: {a: 120..600, b: 3..8, c: 14..25, n: 110..300}
  questions: |
    c - b: Leaving out the set-up, what do we make per shirt?
    a / (c - b): How many must we sell to break even?
    a + b * n: What does it cost to print {n}?
    n * (c - b) - a: What's our overall profit if we print and sell {n}?
- story: "The school needs ${a} for a new playground. Parents have given ${b} so far."
  numbers: {a: 5000..20000, b: 900..4800}
  questions: |
    b / a: What percent of the cost is covered?
    (a - b) / a: What percent is still to be found?
    a - b: How much is still to be found?
- story: "{A} inherits ${a} and gives {p}% to {his} niece and ${b} to a shelter."
  numbers: {a: 4000..30000, p: 5..30, b: 200..900}
  questions: |
    p / 100 * a: What does the niece get?
    p / 100 * a + b: How much does {he} give away?
    a - p / 100 * a - b: How much does {he} keep?
    b / a: What percentage goes to the shelter?
- story: "A painting bought for ${a} was auctioned {n} years later for ${b}."
  numbers: {a: 300..1500, b: 1600..4500, n: 3..15}
  questions: |
    b - a: What was the gain?
    (b - a) / a: What was the percentage gain?
    (b - a) / n: How many dollars a year did it gain on average?
- story: "Nursery fees of ${a} a month are going up {p}%."
  numbers: {a: 450..1400, p: 3..14}
  questions: |
    p / 100 * a: How much more is that a month?
    a + p / 100 * a: What's the new monthly fee?
    p / 100 * a * 12: How much more will we pay over a year?
    (a + p / 100 * a) * 12: What will a full year cost at the new fee?
- story: "A farmer bought {n} lambs for ${a} each and sold the whole flock for ${b}."
  numbers: {n: 8..25, a: 40..90, b: 2400..4500}
  questions: |
    b - n * a: How much profit did he make?
    b / n: How much did he get per lamb?
    n * a: How much had he paid for the flock?
    b / n - a: What did he gain on each lamb?
- story: "The card reader charges {p}% plus ${b} on each payment. A customer pays ${a}."
  numbers: {p: 1.2..3.5, b: 0.10..0.50, a: 20..400}
  questions: |
    p / 100 * a + b: What's the charge?
    a - p / 100 * a - b: How much reaches my account?
- formula: p / 100 * a
  numbers: {p: 3..80, a: 40..1800, n: 2..9}
  wordings: |
    Dad says he'll cover {p}% of my ${a} flight. How much is he paying?
    The scholarship is worth {p}% of tuition, and tuition is ${a}. Its value?
    A refund of {p}% was given on a ${a} ticket after a {n}-hour delay. How much was refunded?
    We've reached {p}% of a ${a} target. How much money is in?
    I'm trying to figure out {p}% of ${a} for a donation
    Which amount is {p} per cent of ${a}?
    {A} spent {p}% of {his} ${a} on books. What did the books cost?
    There's a restocking charge of {p}%. The speaker was ${a}. What's the charge?
    Labour makes up {p}% of the ${a} estimate. How much is for labour?
    my boss matches {p}% of what I donate, I gave {a}, what does she add
    A pawnshop lends {p}% of an item's value. What will it lend on a ${a} necklace?
    Out of ${a} in winnings, the coach receives {p}%. Calculate the coach's share.
- formula: a - p / 100 * a
  numbers: {p: 3..70, a: 40..1800, n: 2..9}
  wordings: |
    Dad says he'll cover {p}% of my ${a} flight. How much am I paying?
    The scholarship is worth {p}% of tuition, and tuition is ${a}. What's left for me to find?
    We've reached {p}% of a ${a} target. How much money is still missing?
    {A} spent {p}% of {his} ${a} on books. What has {he} got now?
    There's a restocking charge of {p}%. The speaker was ${a}. What's my refund?
    Labour makes up {p}% of the ${a} estimate and the rest is materials. How much is for materials?
    Air fares have come down {p}% from ${a} in {n} months. Where are they now?
    subtract {p}% from ${a}
    Switching supplier should shave {p}% off my ${a} bill. What would the bill be?
    A ${a} sculpture has lost {p}% of its worth. How much would it fetch?
- formula: a + p / 100 * a
  numbers: {p: 3..60, a: 40..1800, n: 2..9}
  wordings: |
    Air fares have gone up {p}% from ${a} in {n} months. Where are they now?
    The vet is raising prices {p}%. A ${a} operation will then be how much?
    I pay the factory ${a} and resell at {p}% over cost. What's my price?
    What sum is {p}% greater than ${a}?
    Rush orders carry a {p}% surcharge. What's a ${a} order if I rush it?
    We went {p}% over our ${a} budget. What did we spend?
    A ${a} sculpture has appreciated by {p}%. How much would it fetch?
    Last month the stall took ${a}. This month was {p}% better. How much this month?
    To gain {p}%, for how much must {A} sell a bicycle that cost ${a}?
    Tickets are ${a} plus a {p}% booking fee. What's the real price?
- formula: a / b
  numbers: {a: 8..190, b: 200..1500, n: 2..9}
  wordings: |
    {A} had ${b} and spent ${a}. What percentage did {he} spend?
    How much of ${b} is ${a}, in percent?
    The fee was ${a} on a transfer of ${b}. What's that as a percent?
    I save ${a} out of every ${b} I earn. What's my savings rate?
    Shipping for {n} boxes is ${a} of the ${b} total. What percent of the total is shipping?
    A share priced ${b} pays ${a} a year. What's the percentage yield?
    On an article costing ${b}, a trader gains ${a}. Find the gain percent.
    I lost ${a} of the ${b} I invested. What percent is gone?
- formula: (b - a) / a
  numbers: {a: 2.00..4.40, b: 4.50..6.90, n: 2..9}
  wordings: |
    Butter used to be ${a} and now it's ${b}. What's the rise in percent?
    A latte is ${b} these days. {n} years back it was ${a}. Percent increase?
    What percent markup is it if I buy at ${a} and sell at ${b}?
    from ${a} to ${b} is up how many percent
    The toll was raised to ${b}. It had been ${a}. By what per cent was it raised?
- formula: (a - b) / a
  numbers: {a: 4.50..6.90, b: 2.00..4.40, n: 2..9}
  wordings: |
    Butter used to be ${a} and now it's ${b}. What's the drop in percent?
    from ${a} to ${b} is down how many percent
    The toll was lowered to ${b}. It had been ${a}. By what per cent was it lowered?
    A share slumped from ${a} to ${b} within {n} days. Find the percentage fall.
- story: "A florist buys roses at ${a} a bunch and sells them at ${b}."
  numbers: {a: 3.00..7.00, b: 9.00..18.00, n: 10..80, c: 100..600}
  questions: |
    b - a: What does she make on a bunch?
    (b - a) / a: What is her percent mark-up on cost?
    (b - a) / b: What percent of the selling price is profit?
    n * (b - a): How much profit comes from {n} bunches?
    c / (b - a): How many bunches must she sell to make ${c} profit?
- story: "My food truck took in ${a} last week. Supplies were ${b} and wages ${c}."
  numbers: {a: 3000..6500, b: 700..1400, c: 500..1200}
  questions: |
    a - b - c: What did I clear?
    b + c: What were my costs?
    (a - b - c) / a: What's my profit margin as a percent?
    c / a: Wages were what percent of takings?
- story: "{A} and {B} share a profit of ${a}. {A} gets {p}% and {B} the remainder."
  numbers: {a: 500..9000, p: [55, 60, 65, 70, 75]}
  questions: |
    p / 100 * a: How much is {A}'s share?
    a - p / 100 * a: How much is {B}'s share?
- story: "A house bought for ${a} has risen in value by {p}%."
  numbers: {a: 120000..520000, p: 4..45}
  questions: |
    p / 100 * a: By how much has its value risen?
    a + p / 100 * a: What is it valued at today?
- story: "A house is valued at ${a} after rising {p}% since it was bought."
  numbers: {a: 120000..520000, p: 4..45}
  questions: |
    a / (1 + p / 100): What was it bought for?
    a - a / (1 + p / 100): By how much has its value risen?
- story: "{A} spent ${a} at the arcade, which was {p}% of {his} money."
  numbers: {a: 6..48, p: [10, 20, 25, 30, 40, 60]}
  questions: |
    a / (p / 100): How much money did {he} have to begin with?
    a / (p / 100) - a: How much does {he} have left?
- story: "Groceries cost us ${a} last month and ${b} more than that this month."
  numbers: {a: 320..780, b: 20..110}
  questions: |
    a + b: What did they cost this month?
    b / a: What's the percentage increase?
    a + a + b: What did we spend over both months?
- story: "A class washed {n} cars for ${a} each and gave {p}% of the money to the food bank."
  numbers: {n: 15..70, a: 5..14, p: [20, 25, 40, 60, 75]}
  questions: |
    n * a: How much did they collect?
    p / 100 * (n * a): What did the food bank receive?
    n * a - p / 100 * (n * a): What did the class keep?
- story: "My water bill was ${a}. The next is going to be {p}% higher."
  numbers: {a: 40..190, p: 3..25}
  questions: |
    a + p / 100 * a: What should I expect to pay?
    p / 100 * a: How big is the increase?
    a + (a + p / 100 * a): What do both bills come to?
- story: "My water bill was ${a}. The next is going to be {p}% lower."
  numbers: {a: 40..190, p: 3..25}
  questions: |
    a - p / 100 * a: What should I expect to pay?
    p / 100 * a: How big is the decrease?
- story: "{A} bought a kayak for ${a} and later sold it at a {p}% loss."
  numbers: {a: 200..900, p: 5..45}
  questions: |
    p / 100 * a: How much money did {he} lose on it?
    a - p / 100 * a: What did the buyer pay?
- story: "{A} bought a kayak for ${a} and later sold it at a {p}% profit."
  numbers: {a: 200..900, p: 5..45}
  questions: |
    p / 100 * a: How much money did {he} make on it?
    a + p / 100 * a: What did the buyer pay?
- story: "I own {n} shares that cost ${a} each. Today they trade at ${b}."
  numbers: {n: 10..200, a: 12.00..38.00, b: 40.00..75.00}
  questions: |
    n * b: What's my holding worth?
    n * a: How much did I invest?
    n * (b - a): How many dollars am I up?
    (b - a) / a: How many percent am I up?
    b - a: What's the gain per share?
- story: "Of a ${a} party budget, ${b} went on food and ${c} on music."
  numbers: {a: 600..1500, b: 180..340, c: 60..170}
  questions: |
    b / a: What percent went on food?
    c / a: What percent went on music?
    (b + c) / a: What percentage of the budget has been used?
    a - b - c: How much is there still to spend?
- story: "Health cover: I pay the first ${b} of a ${a} hospital bill and then {p}% of the rest."
  numbers: {a: 1800..9000, b: [250, 500, 1000], p: [10, 20, 30]}
  questions: |
    b + p / 100 * (a - b): What's my total share?
    a - b: How much is left after that first part?
