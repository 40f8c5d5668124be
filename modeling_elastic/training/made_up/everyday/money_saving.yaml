# Budgets, saving up, instalments, subscriptions, fees with a rate, interest and depreciation. Model-written.
- formula: a / b
  numbers: {a: [300, 450, 600, 750, 900, 1200, 1500, 1800], b: [15, 25, 30, 50, 75], n: 8..14}
  wordings: |
    Putting away ${b} a week, how long until I have ${a}?
    The laptop I want is ${a}. How many months will it take if I manage ${b} a month?
    {A}, who is {n}, earns ${b} a week walking dogs. In how many weeks can {he} buy a ${a} drone?
    I owe my dad ${a} and pay back ${b} every Friday. How many payments is that?
    How many days will ${a} last at ${b} a day?
    {a} debt, no interest, {b} a month, months to clear it?
    The ${a} solar heater cuts my bills by ${b} a month. When does it pay for itself, in months?
- formula: a / n
  numbers: {a: 240..4800, n: [4, 6, 8, 9, 10, 15, 18, 20, 36], m: 2..3}
  wordings: |
    I need ${a} in {n} months. What do I have to put by monthly?
    A ${a} fridge can be paid off in {n} equal interest-free instalments. How much is each?
    We've got ${a} for {n} days away. What's our daily budget?
    To reach ${a} over {n} weeks, how much must {A} save each week?
    spread {a} over {n} payments
    A ${a} TV with a {m}-year guarantee is on a {n}-month plan at no extra cost. Find the monthly payment.
    My loan of ${a} has to last {n} weeks. How much can I spend a week?
- formula: a * n
  numbers: {a: 8..320, n: 3..48}
  wordings: |
    If I stash ${a} every payday, what will I have after {n} paydays?
    The phone is {n} payments of ${a}. What's the full cost?
    There are {n} months left on my lease at ${a} a month. How much is still to pay?
    {A} drops ${a} into a jar weekly. How much is in it after {n} weeks?
    I forgot to cancel a ${a} monthly membership for {n} months. How much did I waste?
- formula: a * 12
  numbers: {a: 4.99..89.99, n: 2..6}
  wordings: |
    My music app is ${a} a month. What's that a year?
    How much would I save annually by cancelling a ${a} monthly box?
    A streaming plan for {n} screens costs ${a} monthly. Find the yearly cost.
    {a}/month, per year?
- formula: a / 12
  numbers: {a: 60..2400, n: 2..4}
  wordings: |
    The annual plan is ${a}. What's that per month?
    Insuring {n} cars costs ${a} a year. How much should I set aside each month?
    I want ${a} saved a year from now. Monthly amount?
- formula: a * 52
  numbers: {a: 5..120}
  wordings: |
    If I save ${a} a week, how much is that in a year?
    What does a ${a} weekly takeaway habit cost per year?
- formula: a + b * n
  numbers: {a: 25..95, b: 12..70, n: 2..11, m: 13..40}
  wordings: |
    The electrician charges ${a} to come out and ${b} an hour. What's a {n} hour job?
    Joining is ${a}, then it's ${b} monthly. How much will {n} months cost me?
    Van hire: ${b} a day plus a flat ${a} for insurance. Total for {n} days?
    What's the bill for {n} guests if the venue wants ${a} plus ${b} a head?
    I have ${a} now and add ${b} each week. What will I have in {n} weeks?
    {A} pays ${a} down and {n} instalments of ${b} for a {m}-inch screen. What does {he} pay in all?
    A tutor's rate is ${b} per lesson, on top of a ${a} registration fee. Find the cost of {n} lessons.
    setup fee {a}, {b} per month, {n} months, total cost
- formula: p / 100 * a * t
  numbers: {p: 1.5..9.5, a: 500..20000, t: 2..9, n: 21..60}
  wordings: |
    How much simple interest does ${a} earn in {t} years at {p}%?
    I lent my cousin ${a} at {p}% a year, simple interest. How much interest will he owe after {t} years?
    Principal ${a}, rate {p}%, time {t} years. Find the simple interest.
    A {t}-year bond pays {p}% of its ${a} face value every year. What do the payments add up to?
    At age {n}, {A} borrows ${a} for {t} years at {p}% simple interest. What does the borrowing cost {him} in interest?
    {p}% flat rate per year on a {a} car loan over {t} years, total interest?
    With no compounding, what do I earn on ${a} over {t} years at {p} percent?
- formula: a + p / 100 * a * t
  numbers: {p: 1.5..9.5, a: 500..20000, t: 2..9, n: 21..60}
  wordings: |
    What does ${a} amount to in {t} years at {p}% simple interest?
    I lent my cousin ${a} at {p}% a year, simple interest. How much must he repay altogether after {t} years?
    Principal ${a}, rate {p}%, time {t} years, simple interest. Find the final balance.
    At age {n}, {A} borrows ${a} for {t} years at {p}% simple interest. What is the total to pay back?
    With no compounding, what will I have from ${a} after {t} years at {p} percent?
- formula: a * (1 + p / 100) ^ t
  numbers: {p: 1.5..9.5, a: 500..20000, t: 2..25, n: 26..60}
  wordings: |
    If I leave ${a} alone for {t} years at {p}% compounded yearly, what will it grow to?
    {a} at {p}% compound for {t} years
    An index fund returns {p}% a year. What would ${a} become in {t} years, with gains reinvested?
    Grandma opened an account with ${a}, {t} years ago. It has compounded at {p}% annually. What's in it now?
    I'm {n} and have ${a} in a pension growing {p}% a year. Value in {t} years?
    Prices rise {p}% every year. What will something that's ${a} today cost in {t} years?
    Find the amount when ${a} is invested for {t} years at {p}% per annum compound interest.
    A ${a} debt goes unpaid for {t} years, compounding at {p}% a year. How big does it get?
    future value, {t} yrs, {p}% annual compounding, starting with {a}
- formula: a * (1 + p / 100) ^ t - a
  numbers: {p: 1.5..9.5, a: 500..20000, t: 2..15}
  wordings: |
    If I leave ${a} alone for {t} years at {p}% compounded yearly, how much interest will it earn?
    Find the compound interest on ${a} for {t} years at {p}% per annum.
    A fund compounds at {p}% a year. What's the gain alone on ${a} after {t} years?
- formula: a * (1 - p / 100) ^ t
  numbers: {p: 6..25, a: 1500..42000, t: 2..8, n: 9..12}
  wordings: |
    My truck cost ${a} and loses {p}% of its value every year. What's it worth after {t} years?
    A machine depreciates {p}% a year on the reducing balance. Find its value in {t} years if it is ${a} new.
    What could I sell a ${a} boat for in {t} years if it drops {p}% each year?
    {t} years ago we paid ${a} for a {n}-seat minibus. Each year it has lost {p}% of its remaining value. Value now?
    car {a}, depreciation {p}% a year compounding, value after {t} years
- formula: p / 100 * a
  numbers: {p: 1.5..7.5, a: 500..40000}
  wordings: |
    My savings account pays {p}%. What's a year's interest on ${a}?
    How much does ${a} bring in annually at a {p}% yield?
    I owe ${a} at {p}% a month. What's this month's interest?
    A ${a} car loses {p}% as soon as it's driven away. How much value is lost?
- story: "{A} is saving for a ${a} trip. There is ${b} in {his} account and {he} adds ${c} a week."
  numbers: {a: [600, 800, 900, 1200], b: [100, 150, 200, 300], c: [10, 25, 50], n: 3..5}
  questions: |
    (a - b) / c: How many more weeks will it take?
    a - b: How much is still needed?
    b + c * n: What will {he} have in {n} weeks?
    a - (b + c * n): How far off will {he} be after {n} more weeks?
    b / a: What percent of the cost does {he} have already?
- story: "The wedding is {n} months away and will cost ${a}. We have ${b} put by."
  numbers: {n: 6..20, a: 8000..22000, b: 1500..7000}
  questions: |
    (a - b) / n: What do we need to save each month?
    a - b: What's the shortfall?
- story: "A washing machine is ${a} cash, or ${b} down and {n} monthly payments of ${c}."
  numbers: {a: 380..480, b: 60..120, n: [12, 15, 18], c: 37..48}
  questions: |
    b + n * c: What is the total on the payment plan?
    b + n * c - a: How much extra does the plan cost?
    n * c: What do the monthly payments add up to?
- story: "I'm buying a ${a} moped with ${b} up front and the rest over {n} months, no interest."
  numbers: {a: 1400..3600, b: 200..800, n: [6, 10, 18, 24, 36]}
  questions: |
    (a - b) / n: What's my monthly payment?
    a - b: How much am I financing?
    b / a: What percent am I paying up front?
- story: "A ${a} kitchen needs a {p}% deposit, with the balance in {n} equal instalments."
  numbers: {a: 3000..12000, p: [10, 15, 20, 25], n: [6, 8, 12, 24]}
  questions: |
    p / 100 * a: How much is paid at the start?
    a - p / 100 * a: What is the balance?
    (a - p / 100 * a) / n: How much is an instalment?
- story: "{A} borrowed ${a} from {B} and has made {n} repayments of ${b}."
  numbers: {a: [600, 750, 900, 1200], n: 2..9, b: [25, 30, 50]}
  questions: |
    a - n * b: What does {he} still owe?
    n * b: How much has {he} repaid?
    (a - n * b) / b: How many repayments are left?
- story: "I bring home ${a} a month. Rent is ${b}, bills are ${c} and food is ${d}."
  numbers: {a: 2400..4500, b: 700..1300, c: 120..340, d: 250..520}
  questions: |
    a - b - c - d: What's left over?
    b + c + d: What are my monthly outgoings?
    b / a: What percent of my income is rent?
    a - b: What do I have after rent alone?
    (a - b - c - d) * 12: If I save whatever's left, how much is that in a year?
- story: "The app is ${a} billed monthly or ${b} billed yearly."
  numbers: {a: 9.00..15.00, b: 60..99}
  questions: |
    a * 12 - b: How much does the yearly plan save in a year?
    b / 12: What's the yearly plan per month?
    a * 12: What does a year cost if I pay monthly?
    a - b / 12: How much cheaper per month is the yearly plan?
- story: "A taxi charges ${a} to start and ${b} for each mile."
  numbers: {a: 2.50..5.00, b: 1.20..3.00, n: 3..25, c: 18.00..60.00}
  questions: |
    a + b * n: What's the fare for {n} miles?
    (c - a) / b: How far did I go if the fare was ${c}?
    2 * (a + b * n): What do I pay for a {n}-mile ride taken twice?
- story: "A mechanic billed ${c} for a job: ${a} for parts and the rest for {n} hours of labour."
  numbers: {c: 320..700, a: 60..190, n: 2..6}
  questions: |
    (c - a) / n: What does she charge an hour?
    c - a: What was the labour charge?
- story: "My phone plan is ${a} a month with {n} GB included, and each extra GB is ${b}. I used {m} GB."
  numbers: {a: 18..45, n: 4..10, b: 2.00..8.00, m: 12..22}
  questions: |
    a + (m - n) * b: What's my bill?
    (m - n) * b: How much am I paying for the extra data?
    m - n: How many GB did I go over?
- story: "The climbing gym costs ${a} a visit, or ${b} for a monthly pass. I go {n} times a month."
  numbers: {a: [12, 15, 18], b: [54, 60, 72, 90], n: 8..16}
  questions: |
    n * a - b: How much would the pass save me a month?
    b / n: What's each visit cost with the pass?
    b / a: After how many visits does the pass pay off?
    n * a: What do I spend a month without the pass?
- story: "Electricity is ${b} per kWh plus a standing charge of ${a}. We used {n} kWh."
  numbers: {a: 9..28, b: 0.11..0.38, n: 150..900}
  questions: |
    a + b * n: How much is the bill?
    b * n: What's the usage part of the bill?
- story: "{A} deposits ${a} for {t} years in an account paying {p}% a year."
  numbers: {a: 800..15000, t: 2..8, p: 2.0..7.5}
  questions: |
    p / 100 * a: How much interest does the first year bring?
    p / 100 * a * t: How much simple interest does {he} earn over the whole time?
    a + p / 100 * a * t: What is the closing balance with simple interest?
    a * (1 + p / 100) ^ t: What is the closing balance if interest compounds annually?
    a * (1 + p / 100) ^ t - a: How much interest does {he} earn if it compounds annually?
- story: "A loan of ${a} cost ${b} in simple interest over {t} years."
  numbers: {a: 3000..9000, b: 400..1400, t: 2..5}
  questions: |
    b / (a * t): What was the annual rate?
    b / t: How much interest was that per year?
    a + b: How much was repaid in total?
- story: "My credit card balance is ${a} at {p}% APR."
  numbers: {a: 600..9000, p: 14.0..29.9, n: 2..9}
  questions: |
    p / 100 * a / 12: Roughly what's the interest for a month?
    p / 100 * a: What's the simple interest for a full year?
    p / 100 * a * n / 12: What's the simple interest for {n} months?
- story: "A tractor bought for ${a} is worth ${b} after {t} years."
  numbers: {a: 30000..70000, b: 9000..25000, t: 3..10}
  questions: |
    (a - b) / t: What is the straight-line depreciation per year?
    a - b: How much value has it lost?
    (a - b) / a: What percentage of its value has it lost?
- story: "A copier costs ${a} and is written down by ${b} every year."
  numbers: {a: [4800, 6000, 7200], b: [400, 600], t: 2..7}
  questions: |
    a - b * t: What's its book value after {t} years?
    a / b: In how many years is it worth nothing?
    b * t: How much has been written off after {t} years?
- story: "My holiday budget is ${a} for {n} days, and the flights take ${b} of it."
  numbers: {a: 1400..3500, n: 5..14, b: 300..800}
  questions: |
    (a - b) / n: How much does that leave per day?
    a - b: What's left after flights?
    b / a: What percent of the budget is flights?
- story: "We pay ${a} a month for TV, ${b} for music and ${c} for cloud storage."
  numbers: {a: 12.00..25.00, b: 7.00..11.99, c: 1.99..5.99}
  questions: |
    a + b + c: What do our subscriptions cost monthly?
    (a + b + c) * 12: What's that over a year?
    a * 12: How much would dropping TV save in a year?
- story: "{A} gets ${a} pocket money a week, spends ${b} and saves the rest."
  numbers: {a: 12..25, b: 3..10, n: 4..30, c: 60..240}
  questions: |
    (a - b) * n: How much has {he} saved after {n} weeks?
    c / (a - b): How many weeks does {he} need to save ${c}?
    b * n: How much does {he} spend in {n} weeks?
    (a - b) / a: What percent does {he} save?
- story: "We borrowed ${a} for a car and pay ${b} a month for {t} years."
  numbers: {a: 9000..14000, b: 320..420, t: 4..6}
  questions: |
    b * 12 * t: How much will we pay in total?
    b * 12 * t - a: How much of what we pay is interest?
    b * 12: What do we pay each year?
- formula: (c - a) / b
  numbers: {c: [250, 300, 400, 500], a: [40, 60, 80, 100], b: [5, 10, 20], n: 7..13}
  wordings: |
    I've got ${a} and need ${c}. Saving ${b} a week, how many weeks to go?
    A hall costs ${a} to book plus ${b} per guest. How many guests can we have for ${c}?
    The kayak shop billed ${c}, made up of a ${a} fee and ${b} an hour. How many hours was the rental?
    {A}, aged {n}, paid ${a} toward a ${c} bike and pays ${b} weekly. How many weeks until it's paid off?
    My gym has taken ${c} so far: ${a} to sign up, then ${b} a month. How many months have I been a member?
- formula: a - b * n
  numbers: {a: 700..3000, b: 15..60, n: 3..11}
  wordings: |
    I start with ${a} and withdraw ${b} a week. What's left after {n} weeks?
    A ${b} subscription comes out of a ${a} account every month. Find the balance after {n} months.
    After {n} payments of ${b} on a ${a} loan with no interest, what's outstanding?
    Our budget is ${a}. We've booked {n} rooms at ${b} each. How much is unspent?
    {A} spends ${b} a day for {n} days out of ${a} travel money. How much has {he} still got?
- formula: a + b * n
  numbers: {a: 3.00..30.00, b: 0.10..0.95, n: 12..240, m: 2..9}
  wordings: |
    Scooter unlock is ${a} and then ${b} a minute. What's a {n} minute ride?
    The rental costs ${a} plus ${b} per mile. I drove {n} miles with {m} passengers. What do I owe?
    A print shop adds a ${a} handling charge to ${b} a page. How much are {n} pages?
    {A} sent {n} texts at ${b} each on a plan with a ${a} base fee. Find {his} bill.
    Water is billed at ${b} a unit on top of a fixed ${a}. What do {n} units cost?
- formula: a * 365
  numbers: {a: 1.00..14.00}
  wordings: |
    If I put ${a} in a jar every day, what's there at the end of a year?
    I spend ${a} daily on snacks. How much is that annually?
- formula: a * 12 * t
  numbers: {a: 15..450, t: 2..10}
  wordings: |
    What does ${a} a month add up to over {t} years?
    The contract runs {t} years at ${a} a month. What am I committing to in total?
    {A} saves ${a} monthly with no interest. How much will {he} have in {t} years?
- formula: a / (t * 12)
  numbers: {a: 2400..30000, t: 2..6}
  wordings: |
    I want ${a} for a deposit in {t} years. How much a month is that?
    A ${a} interest-free loan is repaid monthly over {t} years. Find each payment.
- formula: p / 100 * a * t
  numbers: {p: 2..12, a: 200..9000, t: 2..7}
  wordings: |
    A credit union pays {p}% simple interest. {A} leaves ${a} there for {t} years. What interest is {he} paid?
    simple interest {a} dollars {t} years {p} percent
    Over {t} years, how much simple interest builds up on a {p}% loan of ${a}?
    I take out the interest each year from ${a} saved at {p}%. How much will I have taken out in {t} years?
    Calculate the interest on ${a} at a simple annual rate of {p}% for {t} years.
- formula: a + p / 100 * a * t
  numbers: {p: 2..12, a: 200..9000, t: 2..7}
  wordings: |
    A credit union pays {p}% simple interest. {A} leaves ${a} there for {t} years. What is {his} balance then?
    What will it take to settle a {p}% simple-interest loan of ${a} after {t} years?
    Calculate principal plus interest for ${a} at a simple annual rate of {p}% for {t} years.
    My ${a} certificate matures in {t} years at {p}% simple. What's the payout with my money back?
- formula: a * (1 + p / 100) ^ t
  numbers: {p: 2..9, a: 600..9000, t: 2..12}
  wordings: |
    Rent of ${a} goes up {p}% each year. What will it be in {t} years?
    A bank adds {p}% to the balance at the end of every year. What does a ${a} deposit reach after {t} years?
    How much is ${a} worth after {t} years of {p}% annual growth?
    {A} locks ${a} away for {t} years, earning {p}% interest compounded annually. How much can {he} withdraw at the end?
    Tuition is ${a} and climbs by {p}% year on year. Estimate it {t} years from now.
- formula: a * (1 - p / 100) ^ t
  numbers: {p: 10..35, a: 500..3000, t: 2..5}
  wordings: |
    A ${a} laptop is worth {p}% less every year than the year before. What's its value after {t} years?
    Phones lose about {p}% a year. Mine is {t} years old and was ${a}. What's it worth?
    Find the value of a ${a} treadmill after {t} years of {p}% annual depreciation, compounded.
- formula: b / (p / 100)
  numbers: {b: 120..6000, p: [2, 2.5, 4, 5, 6, 8]}
  wordings: |
    How much must I invest at {p}% to get ${b} interest a year?
    A year's interest at {p}% came to ${b}. What was the principal?
- story: "I pay myself first: {p}% of my ${a} monthly pay goes into savings."
  numbers: {p: [5, 10, 15, 20], a: 1800..6000, n: 3..10, c: 3000..12000}
  questions: |
    p / 100 * a: How much do I save a month?
    a - p / 100 * a: How much do I have to live on?
    p / 100 * a * 12: How much do I save in a year?
    p / 100 * a * n: What will I have saved in {n} months?
    c / (p / 100 * a): How many months until I've saved ${c}?
- story: "Gym A charges ${a} to join and ${b} a month. Gym B charges ${c} a month and nothing to join."
  numbers: {a: [40, 60, 80], b: 18..28, c: 38..55, n: 9..18}
  questions: |
    a + b * n: What do {n} months at Gym A cost?
    c * n: What do {n} months at Gym B cost?
    c * n - (a + b * n): How much cheaper is Gym A over {n} months?
    a / (c - b): After how many months have they cost the same?
- story: "{A} borrows ${a} and must repay it with a flat {p}% added, in {n} equal payments."
  numbers: {a: 500..6000, p: 4..18, n: [6, 10, 12, 24]}
  questions: |
    p / 100 * a: How much interest is {he} charged?
    a + p / 100 * a: How much does {he} repay in all?
    (a + p / 100 * a) / n: How much is each payment?
- story: "A new van costs ${a} and loses {p}% of its value in the first year."
  numbers: {a: 22000..55000, p: 12..28}
  questions: |
    p / 100 * a: How much is the first year's depreciation?
    a - p / 100 * a: What is it worth when it's a year old?
- story: "{A} has saved ${a} a month for {n} months toward a ${c} guitar."
  numbers: {a: [20, 25, 40, 50], n: 2..7, c: [400, 600, 800]}
  questions: |
    a * n: How much is in {his} guitar fund?
    c - a * n: How much more must {he} save?
    c / a: How many months does the whole thing take from the start?
    (c - a * n) / a: How many more months must {he} save?
- story: "I've budgeted ${a} a week for food. This week I spent ${b} at the supermarket and ${c} eating out."
  numbers: {a: 90..120, b: 80.00..115.00, c: 42.00..75.00}
  questions: |
    b + c - a: How far over budget am I?
    b + c: What did food cost me this week?
    a * 52: What's my food budget for a year?
- story: "A family streaming plan is ${a} a month, shared by {n} people."
  numbers: {a: 14.99..26.99, n: 3..6}
  questions: |
    a / n: What does each pay a month?
    a * 12: What's the plan cost a year?
    a * 12 / n: What does each pay a year?
- story: "My subscription is going from ${a} to ${b} a month."
  numbers: {a: 7.99..11.99, b: 12.99..16.99}
  questions: |
    (b - a) * 12: How much more is that a year?
    b - a: How much more is that a month?
    (b - a) / a: What percent hike is that?
    b * 12: What will a year cost now?
- story: "A storage unit cost me ${c} for {n} months, including a ${a} admin fee."
  numbers: {c: 380..900, n: 4..9, a: 15..50}
  questions: |
    (c - a) / n: What was the monthly rent?
    c - a: What did I pay apart from the fee?
- story: "{A} put ${a} in the bank, and a year later it had become ${b}."
  numbers: {a: [2000, 2020, 2040], b: 2060..2170}
  questions: |
    b - a: How much interest was added?
    (b - a) / a: What was the interest rate?
- story: "I can put ${a} in a bank paying {p}% or a bank paying {q}%."
  numbers: {a: 2000..30000, p: 3.6..5.5, q: 1.1..3.2}
  questions: |
    (p - q) / 100 * a: How much more would the better rate earn in a year?
    a + p / 100 * a: What would I have after a year at the higher rate?
    q / 100 * a: What's a year's interest at the lower rate?
- story: "Moving in, I owe {n} months' rent in advance at ${a} a month, and a ${b} deposit."
  numbers: {n: 2..4, a: 600..1900, b: 400..1500}
  questions: |
    n * a + b: How much do I need on the day?
    n * a: How much of what I owe is rent?
