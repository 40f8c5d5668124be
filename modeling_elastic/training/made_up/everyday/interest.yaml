# Interest, growth, depreciation, saving, loans and budgets. Model-written.
- formula: p / 100 * a * t
  numbers: {a: 200..25000, p: 1.5..12.0, t: 2..10, n: 20..70}
  wordings: |
    [What is the|Find the|Calculate the|] simple interest on ${a} at {p}% for {t} years
    simple interest {a} {p}% {t} [years|yrs]
    I put ${a} in an account paying {p}% simple interest. How much interest [will I earn|do I get] in {t} years?
    How much interest is owed on a {t}-year loan of ${a} at {p}% simple interest?
    {A} borrows ${a} for {t} years at a simple rate of {p}% per annum. How much interest does {he} pay?
    At {p}% a year, not compounded, what does ${a} earn over {t} years?
    principal ${a}, rate {p}%, time {t} years, simple interest?
    A bond pays {p}% a year on its ${a} face value. What's the total interest over {t} years?
    My uncle, who is {n}, lent me ${a} at {p}% simple interest. What will the interest be after {t} years?
    Over {t} years, how much simple interest builds up at {p} percent on a deposit of ${a}?
    If I withdraw the interest every year, how much will {t} years at {p}% on ${a} give me?
    A sum of £{a} is invested for {t} years at {p}% p.a. simple interest. Work out the interest earned.
- formula: a + p / 100 * a * t
  numbers: {a: 200..25000, p: 1.5..12.0, t: 2..10, n: 20..70}
  wordings: |
    I put ${a} in an account paying {p}% simple interest. [How much will I have|What's the balance] after {t} years?
    What's the total to repay on a {t}-year loan of ${a} at {p}% simple interest?
    {A} borrows ${a} for {t} years at a simple rate of {p}% per annum. How much does {he} pay back altogether?
    [final amount|total amount|maturity value] {a} at {p}% simple interest for {t} years
    At {p}% a year, not compounded, what does ${a} grow to in {t} years?
    A sum of £{a} is invested for {t} years at {p}% p.a. simple interest. Work out the value of the investment at the end.
    Principal plus simple interest on ${a} after {t} years at {p}%?
    {A}, aged {n}, lends a friend ${a} at {p}% simple interest. What is {he} owed in all after {t} years?
- formula: p / 100 * a
  numbers: {a: 300..60000, p: 0.5..9.0}
  wordings: |
    How much interest will ${a} earn in [a|one] year at {p}%?
    My savings account pays {p}%. What's the [yearly|annual] interest on ${a}?
    a year's interest on {a} at {p} percent
    I owe ${a} at {p}% APR. Roughly what is that costing me in interest per year?
    A stock yields {p}%. What dividends do I get each year on ${a} invested?
    The card charges {p}% a month. What's this month's interest on a ${a} balance?
    Property tax is {p}% of assessed value. What's the tax on a plot assessed at ${a}?
- formula: a + p / 100 * a
  numbers: {a: 300..60000, p: 0.5..9.0}
  wordings: |
    I deposit ${a} at {p}% interest. How much will I have after [a|one] year?
    What's the balance in a year's time on ${a} earning {p}%?
    {A} borrowed ${a} and must repay it with {p}% interest. How much does {he} repay?
    With inflation at {p}%, what will a ${a} expense cost next year?
- formula: p / 100 * a / 12
  numbers: {a: 500..250000, p: 2.0..24.0}
  wordings: |
    What's the monthly interest on ${a} at {p}% [a year|APR|per annum]?
    My credit card balance is ${a} and the APR is {p}%. How much interest is that for one month?
    interest-only payment per month on a ${a} loan at {p}%
    At an annual rate of {p}%, how much does ${a} earn each month?
    How much of my first monthly payment is interest if I borrow ${a} at {p}% a year?
- formula: p / 100 * a * m / 12
  numbers: {a: 500..20000, p: 2.0..12.0, m: [3, 4, 6, 8, 9, 18]}
  wordings: |
    Find the simple interest on ${a} for {m} months at {p}% per year.
    A {m}-month CD pays {p}% a year, simple. How much interest will ${a} make?
    I borrowed ${a} at {p}% annual simple interest and repaid it after {m} months. What was the interest?
- formula: p / 100 * a * d / 365
  numbers: {a: 500..20000, p: 2.0..12.0, d: [14, 30, 45, 60, 90, 180]}
  wordings: |
    What's the simple interest on ${a} for {d} days at {p}% a year?
    An invoice for ${a} is {d} days overdue, with interest at {p}% per annum. How much interest is due?
- formula: i / (a * t)
  numbers: {a: 2000..9000, i: 150..900, t: 2..6}
  wordings: |
    ${a} earned ${i} in simple interest over {t} years. What was the [annual |]rate?
    At what rate of simple interest will ${a} yield ${i} in {t} years?
    I paid ${i} of simple interest on a {t}-year loan of ${a}. What percent a year is that?
- formula: i / a
  numbers: {a: 2000..9000, i: 40..600}
  wordings: |
    I earned ${i} interest on ${a} in a year. What's the interest rate?
    A ${a} holding pays ${i} a year in dividends. What is the yield?
- formula: i / (p / 100 * a)
  numbers: {a: [1000, 2000, 2500, 4000, 5000], i: [400, 600, 800, 1000, 1200], p: [2, 4, 5, 8, 10]}
  wordings: |
    How many years will it take ${a} to earn ${i} at {p}% simple interest?
    At {p}% simple interest, how long before the interest on ${a} reaches ${i}?
- formula: i / (p / 100)
  numbers: {i: 200..30000, p: [2, 2.5, 3, 4, 5, 6, 8]}
  wordings: |
    How much do I need invested at {p}% to get ${i} a year in interest?
    A year's interest at {p}% came to ${i}. What was the principal?
- formula: a * (1 + p / 100) ^ t
  numbers: {a: 500..50000, p: 1.5..10.0, t: 2..25, n: 22..55}
  wordings: |
    ${a} at {p}% compounded [annually|yearly] for {t} years[|, final amount?| is how much]
    [If I invest|I invest|Say I put away] ${a} at {p}% compound interest. [How much will I have|What will it be worth] [after|in] {t} years?
    [future value of|FV of] {a} at {p}% [for|over|in] {t} years
    What will ${a} grow to in {t} years at {p}% a year, compounded annually?
    {A} deposits ${a} in an account that pays {p}% interest compounded yearly. Find the balance after {t} years.
    After {t} years of {p}% annual returns, what is a ${a} investment worth?
    I'm {n} and have ${a} in an index fund. If it grows {p}% a year, what will I have in {t} years?
    A savings bond compounds at {p}% per annum. What's the value of £{a} after {t} years?
    leave {a} dollars alone for {t} years at {p} percent compounding, what do i end up with
    With compound interest of {p}%, how much will be owed on a ${a} debt after {t} years of no payments?
    A {t}-year fixed deposit pays {p}%, with interest reinvested each year. What does ${a} mature to?
    A town of {a} people grows by {p}% [a|each|per] year. What will the population be in {t} years?
    If inflation runs at {p}% a year, what will something costing ${a} today cost in {t} years?
    Our revenue is ${a} and growing {p}% annually. Where will it be {t} years from now?
    We have {a} users and grow {p}% every month. How many will we have after {t} months?
    Land bought for ${a} appreciates at {p}% a year. What's it worth after {t} years?
    A colony of {a} bacteria increases by {p}% every hour. How many are there after {t} hours?
    My ${a} salary rises {p}% every year. What will it be in {t} years?
- formula: a * (1 + p / 100) ^ t - a
  numbers: {a: 500..50000, p: 1.5..10.0, t: 2..15}
  wordings: |
    How much interest does ${a} earn in {t} years at {p}% compounded annually?
    [Find|Calculate] the compound interest earned on ${a} for {t} years at {p}% per annum.
    I invest ${a} at {p}% compound interest. How much will I have gained after {t} years?
    interest only, not the balance, on {a} compounding yearly at {p}% for {t} years
    {A} leaves ${a} for {t} years in an account compounding at {p}% a year. How much interest does {he} make?
    By how much does a ${a} fund grow in {t} years at {p}% a year compounded?
- formula: a * (1 + p / 100 / 12) ^ (t * 12)
  numbers: {a: 500..50000, p: 1.5..9.0, t: 2..15}
  wordings: |
    ${a} at {p}% compounded monthly for {t} years[|, what's the balance]
    I deposit ${a} at an annual rate of {p}%, compounded monthly. How much will I have in {t} years?
    What's the value after {t} years of ${a} earning {p}% with monthly compounding?
    An account pays {p}% a year and compounds every month. Find what ${a} becomes in {t} years.
    future value, {t} years, {p}% APR compounded monthly, starting with {a}
- formula: a * (1 + p / 100 / 12) ^ m
  numbers: {a: 500..20000, p: 1.5..9.0, m: [6, 9, 18, 24, 30, 36]}
  wordings: |
    What's ${a} worth after {m} months at {p}% a year compounded monthly?
    A {m}-month CD has an annual rate of {p}%, compounded monthly. What do I get back on ${a}?
- formula: a * (1 + p / 100 / 4) ^ (t * 4)
  numbers: {a: 500..50000, p: 2..10, t: 2..12}
  wordings: |
    ${a} at {p}% compounded quarterly for {t} years[|, what's the balance]
    {A} invests ${a} at {p}% a year, compounded quarterly. How much has {he} after {t} years?
    Find the amount after {t} years if ${a} earns {p}% with quarterly compounding.
    The bank compounds its {p}% annual rate every quarter. What will my ${a} be in {t} years?
- formula: a * (1 + p / 100 / 2) ^ (t * 2)
  numbers: {a: 500..50000, p: 2..10, t: 2..12}
  wordings: |
    What does ${a} amount to in {t} years at {p}% compounded [semi-annually|semiannually|half-yearly]?
    Interest of {p}% a year is compounded twice a year. Find the value of ${a} after {t} years.
- formula: a * (1 + p / 100 / 365) ^ (t * 365)
  numbers: {a: 500..50000, p: 1.5..6.0, t: 2..8}
  wordings: |
    ${a} at {p}% compounded daily for {t} years
    My account compounds daily at {p}% a year. What will ${a} be after {t} years?
- formula: a / (1 + p / 100) ^ t
  numbers: {a: 2000..90000, p: 2..9, t: 2..20}
  wordings: |
    How much must I invest today at {p}% compounded annually to have ${a} in {t} years?
    present value of ${a} in {t} years at {p}%
    What is ${a} received {t} years from now worth today, discounting at {p}% a year?
    After {t} years of {p}% compound interest my account holds ${a}. What did I deposit?
- formula: a * (1 - p / 100) ^ t
  numbers: {a: 800..45000, p: 4..25, t: 2..9, y: 2012..2024}
  wordings: |
    A ${a} [car|van|machine] [depreciates|loses value at] {p}% [a|per] year. What's it worth after {t} years?
    value after {t} years of {p}% annual depreciation on {a}
    I bought my {y} hatchback for ${a}. If it loses {p}% of its value each year, what will it be worth in {t} years?
    A population of {a} falls by {p}% every year. What will it be after {t} years?
    Equipment costing ${a} is written down {p}% a year on the reducing balance. Find its book value after {t} years.
    We lose {p}% of our subscribers each month. How many of {a} remain after {t} months?
    A {a} mg sample decays by {p}% an hour. How much is left after {t} hours?
- formula: a * 2 ^ t
  numbers: {a: 5..900, t: 3..10}
  wordings: |
    {a} cells double every hour. How many are there after {t} hours?
    If ${a} doubles {t} times, how much is it?
    A channel with {a} followers doubles each month. How many will it have in {t} months?
- formula: (a - s) / t
  numbers: {a: 8000..50000, s: 500..6000, t: 3..12}
  wordings: |
    A machine costs ${a} and has a salvage value of ${s} after {t} years. What's the annual straight-line depreciation?
    My car went from ${a} to ${s} in {t} years. How much did it lose per year on average?
- formula: a - d * t
  numbers: {a: 9000..30000, d: 200..900, t: 2..9}
  wordings: |
    A ${a} truck loses ${d} in value each year. What's it worth after {t} years?
    I owe ${a} and pay off ${d} a month. What's left after {t} months?
    After {t} payments of ${d}, how much remains on an interest-free ${a} loan?
    {A} has ${a} saved and draws ${d} every week. How much will be left in {t} weeks?
    remaining balance on {a} after paying {d} {t} times
- formula: m * t
  numbers: {m: 5..600, t: 3..48, n: 8..17}
  wordings: |
    If I save ${m} a week, [what|how much] will I have after {t} weeks?
    I put aside ${m} a month. How much will I have in {t} months?
    saving {m} dollars a day for {t} days
    {A}, who is {n}, saves ${m} of {his} pocket money every week. How much has {he} saved after {t} weeks?
    My car payment is ${m} a month for {t} months. What will I pay in total?
    What do {t} monthly payments of ${m} add up to?
    How much is in the jar after {t} weeks of dropping in ${m} a week?
- formula: m * 12 * t
  numbers: {m: 25..1900, t: 2..30}
  wordings: |
    If I save ${m} a month for {t} years, how much is that without interest?
    My mortgage is ${m} a month over {t} years. What's the total I'll pay?
    total of a {t}-year loan at ${m} per month
    {A} has paid ${m} into a fund every month for {t} years. How much has {he} paid in?
- formula: a + m * t
  numbers: {a: 50..5000, m: 10..400, t: 3..24}
  wordings: |
    I have ${a} saved and add ${m} a month. How much will I have [in|after] {t} months?
    {A} saves ${m} each week. {he} started with ${a}. What does {he} have after {t} weeks?
    starting balance {a}, deposit {m} monthly for {t} months, no interest, ending balance?
    In {t} weeks, what will my ${a} emergency fund be if I top it up by ${m} weekly?
    A piggy bank holds ${a}. Every day for {t} days, ${m} more goes in. How much is in it then?
- formula: g / m
  numbers: {g: [600, 900, 1200, 1500, 1800, 2400, 3000, 6000], m: [20, 25, 30, 50, 60, 75, 100, 150], n: 2..9}
  wordings: |
    How many [weeks to save|weeks will it take to save] ${g} at ${m} a week?
    I can save ${m} a month. How long until I have ${g}?
    {A} wants a ${g} [bike|laptop|guitar] and puts by ${m} every week. How many weeks will it take?
    I owe my mum ${g} and pay back ${m} a month. How many months to clear it?
    How many months will ${g} last if I spend ${m} a month?
    months to pay off {g} at {m} per month, no interest
    Solar panels on {n} sheds cost ${g} in all and save ${m} a month. How many months until they pay for themselves?
    With ${g} of spending money and ${m} a day, how many days can I travel?
- formula: g / t
  numbers: {g: 300..15000, t: 4..36, n: 2..6}
  wordings: |
    I want to save ${g} in {t} months. How much [a month|per month|each month]?
    How much must I put away each week to reach ${g} in {t} weeks?
    The wedding is {t} months away and we need ${g}. What's the monthly savings target?
    I have ${g} to last {t} days. What's my daily budget?
    A trip to {n} cities will cost ${g} in total. With {t} weeks to go, what should I save weekly?
    pay off {g} in {t} months with no interest, how much monthly
    {A} spent ${g} over {t} weeks. How much is that per week?
- formula: (g - a) / m
  numbers: {g: [800, 1000, 1200, 1500, 2000, 5000], a: [100, 150, 200, 250, 300, 500], m: [10, 25, 50]}
  wordings: |
    I need ${g} and already have ${a}. Saving ${m} a week, how many weeks will it take?
    {A} has ${a} and saves ${m} a month. In how many months will {he} have ${g}?
    At ${m} a week, how long to get from ${a} to ${g}?
    A ${g} sofa is bought with ${a} down and ${m} a month. How many monthly payments are there?
    goal {g}, saved {a} so far, adding {m} per month, months left?
- formula: (g - a) / t
  numbers: {g: 1500..12000, a: 100..1400, t: 3..24}
  wordings: |
    My goal is ${g} and I've saved ${a}. How much a month do I need to get there in {t} months?
    With {t} weeks left and ${a} in the bank, what must I save each week to afford a ${g} trip?
    We've raised ${a} of ${g}. How much per day do we need over the remaining {t} days?
- formula: m * t - a
  numbers: {a: 5000..9000, m: 260..420, t: [36, 48, 60]}
  wordings: |
    I borrow ${a} and repay ${m} a month for {t} months. How much interest do I pay in total?
    {t} payments of ${m} on a ${a} loan, what's the cost of borrowing
    {A}'s car loan takes {t} instalments of ${m}. The amount financed was ${a}. Find the finance charge.
- formula: (a + p / 100 * a) / n
  numbers: {a: 500..9000, p: 4..18, n: [6, 10, 12, 18, 24]}
  wordings: |
    A flat {p}% is added to a ${a} loan, which is repaid in {n} equal instalments. How much is each?
    I'm paying for a ${a} bed over {n} months with a one-off {p}% charge. What's the monthly payment?
- formula: a - b
  numbers: {a: 1800..7000, b: 300..1750, n: 2..28}
  wordings: |
    I earn ${a} a month and spend ${b}. How much [can I save|is left]?
    After paying ${b} rent out of my ${a} paycheck, what's left?
    Our budget is ${a} and we've used ${b}. What remains?
    balance {a}, withdrew {b}, new balance?
    I've paid ${b} of a ${a} loan in {n} months. What do I still owe?
    We budgeted ${b} but spent ${a}. How far over budget are we?
    My ${b} deposit has grown to ${a}. How much interest did it earn?
    The car is ${a} and my trade-in is worth ${b}. How much do I need to finance?
- formula: a - b - c
  numbers: {a: 2500..7000, b: 600..1700, c: 100..700}
  wordings: |
    I take home ${a}. Rent is ${b} and bills are ${c}. What's left [over|for everything else]?
    From a ${a} budget we spent ${b} on flights and ${c} on the hotel. How much remains?
    rent {b}, groceries {c}, income {a}, leftover?
    {A} wrote checks for ${b} and ${c} on an account holding ${a}. Find the new balance.
- formula: a - b - c - d
  numbers: {a: 3000..7000, b: 600..1700, c: 200..700, d: 50..400}
  wordings: |
    My income is ${a} a month. I pay ${b} rent, ${c} for food and ${d} for transport. How much can I save?
    The venue is ${b}, catering ${c} and music ${d}. What's left of our ${a}?
- formula: a + b - c
  numbers: {a: 400..4000, b: 50..1500, c: 20..390}
  wordings: |
    I had ${a} in my account, deposited ${b} and withdrew ${c}. What's the balance?
    Balance was ${a}. A ${c} bill went out and ${b} of wages came in. What is it now?
    {A} owes ${a} on a card, charges another ${b} and pays off ${c}. What does {he} owe?
- formula: a + b + c + d
  numbers: {a: 600..1900, b: 150..600, c: 40..250, d: 15..120}
  wordings: |
    Rent ${a}, food ${b}, utilities ${c}, phone ${d}. What are my total monthly expenses?
    The trip cost ${a} for flights, ${b} for lodging, ${c} for meals and ${d} for taxis. What was the total?
- formula: (a - b) * t
  numbers: {a: 2500..6000, b: 1200..2400, t: 3..18}
  wordings: |
    I earn ${a} a month and spend ${b}. How much will I save in {t} months?
    Over {t} months, with ${b} going out and ${a} coming in each month, what builds up?
- formula: (a - b) * 12
  numbers: {a: 2500..6000, b: 1200..2400}
  wordings: |
    {A} makes ${a} a month and {his} monthly expenses are ${b}. How much does {he} save in a year?
- formula: p / 100 * a * 12
  numbers: {a: 1800..8000, p: [5, 8, 10, 12, 15, 20, 25]}
  wordings: |
    I save {p}% of my ${a} monthly pay. How much is that in a year?
    Monthly income is ${a}. If {p}% goes into a pension, what's the yearly contribution?
- formula: p / 100 * a * t
  numbers: {a: 1800..8000, p: [5, 8, 10, 12, 15, 20, 25], t: 3..18}
  wordings: |
    {A} earns ${a} a month and saves {p}% of it. How much does {he} save in {t} months?
    Putting {p}% of each ${a} paycheck aside, what will I have after {t} paychecks?
- formula: a - p / 100 * a
  numbers: {a: 15000..600000, p: [3.5, 5, 10, 15, 20, 25]}
  wordings: |
    The house is ${a} and we put {p}% down. How big is the mortgage?
    loan amount on a {a} purchase with a {p}% down payment
    A ${a} vehicle loses {p}% in its first year. What is it worth then?
