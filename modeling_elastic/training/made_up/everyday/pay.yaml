# Pay, overtime, raises, commission, deductions, rent, subscriptions and fees. Model-written.
- formula: r * h
  numbers: {r: 9.00..65.00, h: 3..48, n: 16..60}
  wordings: |
    {h} hours at ${r} [an|per] hour[| is how much|?]
    I [make|earn|get] ${r} an hour and worked {h} hours. [How much did I earn?|What's my pay?|What am I owed?]
    ${r}/hr for {h} [hrs|hours]
    What's my weekly pay at ${r} an hour, {h} hours a week?
    {A} worked {h} hours this week. {his} hourly wage is ${r}. How much did {he} make?
    The [babysitter|tutor|cleaner|gardener] charges ${r} an hour. What do I owe for {h} hours?
    How much should I invoice for {h} hours if my rate is ${r}?
    I'm {n} and just got a job paying ${r} per hour. What will {h} hours bring in before tax?
    gross pay, {h} hour week, {r} hourly
    A labourer is paid £{r} for each hour. Calculate his wages for {h} hours.
    picked up {h} extra hours at {r} bucks an hour, how much extra is that
- formula: r * h
  numbers: {r: 10.00..45.00, h: [2.5, 3.5, 4.5, 6.5, 7.5, 22.5, 37.5]}
  wordings: |
    What do I get for {h} hours of work at ${r} an hour?
    My timesheet says {h} hours and I'm on ${r}. What's the pay?
- formula: r * d
  numbers: {r: 35..600, d: 2..22, n: 2..5}
  wordings: |
    My day rate is ${r}. How much for {d} days?
    A hotel is ${r} a night. What do {d} nights cost?
    {d} days of car hire at ${r} per day
    The room sleeps {n} and goes for ${r} nightly. How much is a {d}-night stay?
    {A} gets ${r} a shift and did {d} shifts. What did {he} earn?
    Daycare is ${r} a week. What will {d} weeks cost us?
- formula: r * h * d
  numbers: {r: 10.00..45.00, h: 3..10, d: 2..6}
  wordings: |
    I work {h} hours a day, {d} days a week at ${r} an hour. What's my weekly pay?
    ${r} an hour, {d} shifts of {h} hours, total?
    {A} earns ${r} per hour. How much does {he} make in {d} days if {he} works {h} hours each day?
    What does it cost to hire {d} movers for {h} hours at ${r} an hour each?
    For {d} evenings I babysat {h} hours a night, charging ${r} an hour. How much did I make?
- formula: r * h * w
  numbers: {r: 10.00..45.00, h: 10..45, w: [2, 3, 4, 6, 8, 10, 12, 48, 50, 52]}
  wordings: |
    At ${r} an hour and {h} hours a week, what do I earn in {w} weeks?
    My contract is {w} weeks, {h} hours per week, paying ${r}/hour. What's the total?
    {A} works {h} hours a week for {w} weeks. If the wage is ${r} an hour, how much does {he} earn?
- formula: r * h * 52
  numbers: {r: 10.00..70.00, h: [20, 25, 30, 32, 35, 37.5, 40, 45]}
  wordings: |
    ${r} an hour at {h} hours a week is how much a year?
    What's the annual salary for {h} hours a week at ${r} per hour?
    I make ${r} hourly and do {h}-hour weeks all year. What's my yearly income?
    hourly to yearly {r} per hour {h} hrs per week
- formula: r * h * 2
  numbers: {r: 10.00..50.00, h: [20, 25, 30, 35, 40]}
  wordings: |
    What's my [biweekly|fortnightly] paycheck at ${r} an hour, {h} hours a week?
- formula: a / h
  numbers: {a: 90..1500, h: 5..45, n: 2..6}
  wordings: |
    I [got|earned|was paid] ${a} for {h} hours. What's [my hourly rate|that per hour|that an hour]?
    ${a} for {h} hours of work, hourly?
    {A} works {h} hours a week and earns ${a} a week. How much does {he} make an hour?
    The electrician spent {h} hours on {n} rooms and billed ${a} for labour. What's her hourly charge?
    If a job pays a flat ${a} and takes me {h} hours, what am I making per hour?
    hourly wage from weekly pay of {a} and {h} hours
- formula: a / r
  numbers: {a: [180, 240, 300, 360, 480, 600, 720, 900], r: [10, 12, 15, 20, 24, 30]}
  wordings: |
    How many hours do I need to work at ${r} an hour to [make|earn] ${a}?
    My check was ${a} and I get ${r} an hour. How many hours was I paid for?
    {A} wants a ${a} console and earns ${r} an hour. How many hours must {he} work?
    At ${r} per lesson, how many lessons do I have to teach to bring in ${a}?
    hours to earn {a} at {r}/hr
- formula: a / 52 / h
  numbers: {a: 24000..140000, h: [30, 35, 37.5, 38, 40, 45]}
  wordings: |
    ${a} a year is how much an hour at {h} hours a week?
    I work {h} hours a week on a ${a} salary. What's my hourly rate?
    salary to hourly, {a} per year, {h} hour week
- formula: a / 12
  numbers: {a: 18000..160000, n: 2..20}
  wordings: |
    ${a} a year is how much [a|per] month[?|]
    My [annual |]salary is ${a}. What's that monthly?
    monthly pay on {a} per annum
    After {n} years at the firm {A} earns ${a} annually. How much does {he} get each month?
    I've been offered ${a} a year. What would my gross monthly income be?
- formula: a / 12
  numbers: {a: 60..2400}
  wordings: |
    The annual plan is ${a}. What does that work out to per month?
    Car insurance costs ${a} a year. How much should I set aside monthly?
    yearly membership {a}, monthly equivalent?
- formula: a / 52
  numbers: {a: 15000..120000}
  wordings: |
    ${a} a year is how much [a|per] week[?|]
    What's the weekly pay on a ${a} annual salary?
    {A} earns ${a} per annum and is paid weekly. How much is each pay packet?
- formula: a / 26
  numbers: {a: 25000..140000}
  wordings: |
    My salary is ${a} and I'm paid [every two weeks|biweekly|fortnightly]. How much is each paycheck?
    biweekly gross on ${a} a year
- formula: a / 24
  numbers: {a: 25000..140000}
  wordings: |
    I make ${a} a year, paid twice a month. What's each check before tax?
- formula: a / 365
  numbers: {a: 200..40000}
  wordings: |
    ${a} a year is how much per day?
    What's the daily cost of a ${a} annual pass?
- formula: a * 12
  numbers: {a: 600..9000, n: 1..4}
  wordings: |
    ${a} a month is how much a year[?|]
    I [earn|make|take home] ${a} a month. What's my [annual|yearly] income?
    Rent is ${a} per month. How much is that [a year|annually|over the year]?
    What does a year's rent come to on a {n}-bedroom flat at ${a} a month?
    annual salary if monthly is {a}
- formula: a * 12
  numbers: {a: 3.99..89.99, n: 2..6}
  wordings: |
    My [streaming|music|gym|phone] subscription is ${a} a month. What does it cost [a|per] year?
    yearly cost of {a}/month
    How much do I spend annually on a ${a} monthly plan that covers {n} devices?
- formula: a * 52
  numbers: {a: 10..1600}
  wordings: |
    ${a} a week is how much a year[?|]
    I earn ${a} weekly. What's my annual pay?
    We spend ${a} on [groceries|takeaways|fuel] every week. What's that over a year?
    If I save ${a} a week for a whole year, how much will I have?
- formula: a * 26
  numbers: {a: 900..4500}
  wordings: |
    I get ${a} every two weeks. What's that a year?
    annual income from a ${a} [biweekly|fortnightly] paycheck
- formula: a * 365
  numbers: {a: 1.50..18.00}
  wordings: |
    I spend ${a} on coffee every day. How much is that a year?
    ${a} a day for a year
- formula: a * 7
  numbers: {a: 3.00..90.00}
  wordings: |
    Parking is ${a} a day. How much for a full week?
    I spend ${a} every single day on food. What's that per week?
- formula: a * 4
  numbers: {a: 60..900}
  wordings: |
    The water bill is ${a} a quarter. What's the yearly cost?
- formula: a * 52 / 12
  numbers: {a: 120..900}
  wordings: |
    Rent is ${a} a week. What's that per calendar month?
    convert {a} weekly pay to monthly
- formula: a * 12 / 52
  numbers: {a: 700..5000}
  wordings: |
    My rent is ${a} a month. What is it per week, averaged over the year?
- formula: a * m
  numbers: {a: 9.99..1800.00, m: 2..24}
  wordings: |
    Rent is ${a} a month. How much for {m} months?
    What's the total on a {m}-month lease at ${a} per month?
    I forgot to cancel a ${a} monthly subscription for {m} months. How much did I waste?
    {m} months of storage at {a} a month
- formula: r * h + r * 1.5 * o
  numbers: {r: 12.00..42.00, h: [35, 37, 38, 40], o: 2..15}
  wordings: |
    I earn ${r} an hour for {h} hours, plus {o} hours of overtime at time and a half. What's my total pay?
    {h} regular hours and {o} overtime hours at time and a half, base rate ${r}. Gross pay?
    Overtime pays time and a half. {A} makes ${r} an hour and worked {o} hours on top of {his} usual {h}. What did {he} earn in all?
- formula: r * h + r * 1.5 * (t - h)
  numbers: {r: 12.00..42.00, h: [35, 38, 40], t: 42..58}
  wordings: |
    I worked {t} hours at ${r} an hour, with time and a half after {h}. What's my pay?
    Hours over {h} are paid at time and a half. What does a {t}-hour week pay at ${r} an hour?
    {A} is paid ${r} an hour for the first {h} hours and time and a half beyond that. Find {his} pay for {t} hours.
- formula: r * h + s * o
  numbers: {r: 12..24, s: 25..40, h: [30, 35, 38, 40], o: 2..15}
  wordings: |
    I worked {h} hours at ${r} and {o} overtime hours at ${s}. How much did I earn?
    Weekdays pay ${r} an hour and weekends ${s}. What do I get for {h} weekday hours and {o} weekend hours?
    One job is {h} hours a week at ${r}, the other {o} hours at ${s}. What's my combined weekly pay?
- formula: r * 1.5 * o
  numbers: {r: 12.00..42.00, o: 2..15}
  wordings: |
    What's {o} hours of overtime at time and a half if I normally get ${r} an hour?
    My base rate is ${r}. How much is just the overtime for {o} hours at time and a half?
- formula: r * k * o
  numbers: {r: 12.00..42.00, o: 2..15, k: [1.25, 1.5, 1.75, 2]}
  wordings: |
    Overtime is {k} times my ${r} hourly rate. What do {o} overtime hours pay?
    {o} hours at {k}x pay, normal rate ${r}
- formula: r * h + r * k * o
  numbers: {r: 12.00..42.00, h: [35, 38, 40], o: 2..15, k: [1.25, 1.5, 2]}
  wordings: |
    I did {h} hours at ${r} an hour and {o} more at {k} times that rate. What's the total?
- formula: r * 1.5
  numbers: {r: 10.00..48.00}
  wordings: |
    What's time and a half on ${r} an hour?
    I make ${r} an hour. What is my overtime rate at time and a half?
- formula: r * 2 * o
  numbers: {r: 12.00..42.00, o: 3..12}
  wordings: |
    Holidays are double time. What do I earn for {o} hours if my usual rate is ${r}?
    {o} hours double pay on Sunday, normally {r} an hour
- formula: r * h + b
  numbers: {r: 8.00..30.00, h: 4..40, b: 20..300}
  wordings: |
    I worked {h} hours at ${r} an hour and made ${b} in tips. What did I earn in total?
    {A} gets a ${b} bonus on top of {h} hours at ${r}. How much is {his} pay?
- formula: r * h - b
  numbers: {r: 14.00..35.00, h: 20..40, b: 20..150}
  wordings: |
    I work {h} hours at ${r} an hour and ${b} is deducted. What do I take home?
    After spending ${b} on gas, what do I clear from {h} hours of driving at ${r} an hour?
- formula: a + p / 100 * a
  numbers: {a: 24000..130000, p: 1.5..12.0, n: 2..15}
  wordings: |
    I make ${a} and [got|am getting] a {p}% [raise|pay rise]. What's my new salary?
    {p}% raise on ${a}, new salary?
    What will my pay be after a {p}% increase if it's ${a} now?
    After {n} years {A} is promoted with a {p} percent bump on {his} ${a}. What does {he} earn now?
    My base is ${a} with a {p}% bonus. What's the total compensation?
    salary {a} after {p}% cost of living adjustment
- formula: a + p / 100 * a
  numbers: {a: 11.00..45.00, p: 2..15}
  wordings: |
    My ${a} hourly wage is going up {p}%. What's the new rate?
    Night shifts pay {p}% more than the ${a} day rate. What's the night rate?
- formula: a + p / 100 * a
  numbers: {a: 600..3200, p: 2.0..12.0}
  wordings: |
    The landlord is raising my ${a} rent by {p}%. What will I be paying?
    rent {a}, {p}% increase, new rent
- formula: p / 100 * a
  numbers: {a: 24000..130000, p: 1.5..12.0, n: 2..15}
  wordings: |
    I make ${a} and [got|am getting] a {p}% [raise|pay rise]. How much [extra is that|more will I earn]?
    How much is a {p}% raise worth on a ${a} salary?
    My bonus is {p}% of my ${a} salary. How much is the bonus?
    I contribute {p}% of ${a} to my pension. What's the contribution?
    The recruiter, who sent {n} candidates, charges {p}% of the ${a} salary. What's the fee?
- formula: p / 100 * a / 12
  numbers: {a: 24000..130000, p: 2..12}
  wordings: |
    How much more per month is a {p}% raise on ${a} a year?
    I put {p}% of my ${a} annual salary into retirement. What's that each month?
- formula: (b - a) / a
  numbers: {a: 40000..52000, b: 52500..65000}
  wordings: |
    My salary went from ${a} to ${b}. What percent raise is that?
    The new job offers ${b} and I'm on ${a}. How much more is that in percent?
- formula: (b - a) / a
  numbers: {a: 12.00..19.00, b: 19.50..26.00}
  wordings: |
    raise from {a} to {b} an hour, what percentage
    I now get ${b} an hour instead of ${a}. What's the percent increase?
- formula: a / (1 + p / 100)
  numbers: {a: 30000..120000, p: [2, 3, 4, 5, 6, 8, 10]}
  wordings: |
    After a {p}% raise I earn ${a}. What did I make before?
    {A}'s salary is ${a} following a {p}% rise. Find {his} old salary.
- formula: (b - a) * h
  numbers: {a: 12.00..19.00, b: 19.50..26.00, h: 15..45}
  wordings: |
    My wage went from ${a} to ${b} an hour. How much more do I make in a {h}-hour week?
- formula: p / 100 * a
  numbers: {a: 1500..480000, p: 1.5..15.0, n: 2..14}
  wordings: |
    [What's|How much is|] {p}% commission on ${a}[| in sales]
    An agent sells a property for ${a} and takes {p}%. What's the commission?
    I get {p}% of what I sell. This month I closed {n} deals worth ${a} in total. What do I earn?
    {A} sold ${a} of furniture at a commission rate of {p}%. How much commission did {he} get?
    Royalties are {p}%. What does the author receive on sales of ${a}?
- formula: b + p / 100 * a
  numbers: {a: 3000..90000, p: 2..12, b: 300..3500}
  wordings: |
    I get a ${b} base plus {p}% commission. What's my pay if I sell ${a}?
    {A} sold ${a} worth of cars. {he} earns {p}% of sales on top of a ${b} salary. Find {his} total earnings.
    base {b}, sales {a}, commission {p}%, total pay
    With {p}% on ${a} of orders and a retainer of ${b}, how much does the rep make?
- formula: c / (p / 100)
  numbers: {c: 300..6000, p: [2, 2.5, 4, 5, 8, 10]}
  wordings: |
    How much do I need to sell at {p}% commission to earn ${c}?
    {A}'s {p}% commission came to ${c}. What were {his} sales?
- formula: a - p / 100 * a
  numbers: {a: 600..95000, p: 8..42}
  wordings: |
    I earn ${a} and pay {p}% tax. What's my take-home[| pay]?
    net pay on ${a} gross with {p}% [deductions|withheld]
    How much of a ${a} bonus do I keep after {p}% tax?
    The platform takes a {p}% cut. What do I get from ${a} of bookings?
    {A} accepts a {p}% pay cut on ${a}. What is {his} new pay?
    what's {a} after {p}% income tax
- formula: p / 100 * a
  numbers: {a: 600..95000, p: 8..42}
  wordings: |
    I earn ${a} and pay {p}% tax. How much tax do I pay?
    How much is withheld from a ${a} check at {p}%?
    Freelancers should set aside {p}% for taxes. How much is that on ${a}?
    If rent should be at most {p}% of income, what can I afford on ${a}?
- formula: (a - p / 100 * a) / 12
  numbers: {a: 25000..120000, p: 15..38}
  wordings: |
    My salary is ${a} a year and {p}% goes in tax. What's my monthly take-home?
    monthly net on {a} annual with {p}% deductions
- formula: r * h - p / 100 * (r * h)
  numbers: {r: 12.00..40.00, h: 15..45, p: 10..30}
  wordings: |
    I work {h} hours at ${r} an hour and lose {p}% to tax. What do I take home?
    After {p}% withholding, what's the check for {h} hours at ${r}?
- formula: p / 100 * (a - b)
  numbers: {a: 20000..70000, b: 8000..15000, p: [10, 12, 15, 19, 20, 25]}
  wordings: |
    The first ${b} is tax free and the rest is taxed at {p}%. How much tax is due on ${a}?
    I earn {p}% commission on sales above ${b}. I sold ${a}. What's my commission?
- formula: a - b - c
  numbers: {a: 1500..6000, b: 200..900, c: 40..300}
  wordings: |
    Gross pay is ${a}, with ${b} tax and ${c} insurance taken out. What's the net?
    My payslip shows ${b} of tax and ${c} of pension off ${a}. What lands in my account?
- formula: f + r * h
  numbers: {f: 25..120, r: 30..110, h: 2..9, n: 2..5}
  wordings: |
    A [plumber|electrician|locksmith] charges a ${f} call-out fee plus ${r} an hour. What's the bill for {h} hours?
    ${r} per hour plus a ${f} flat fee, {h} hours, total?
    The repair took {h} hours at ${r} an hour, and parts were ${f}. How much is it altogether?
    Renting a van costs ${f} plus ${r} a day. What do I pay for {h} days?
    {h} nights at ${r} a night and a one-time ${f} cleaning fee. What's the total?
    The gym has a ${f} joining fee and is ${r} a month. How much for the first {h} months?
    A band of {n} charges ${f} to set up and ${r} for every hour played. Find the cost of {h} hours.
- formula: f + r * d
  numbers: {f: 2.00..8.00, r: 0.80..3.50, d: 3..30}
  wordings: |
    A taxi charges ${f} plus ${r} per mile. How much is a {d}-mile ride?
    cab fare for {d} km at ${r} a km with a ${f} base fare
    The meter starts at ${f} and adds ${r} a kilometre. We went {d} km. What's the fare?
    Shipping is ${r} per pound plus ${f} handling. What does a {d} lb parcel cost?
- formula: f + r * u
  numbers: {f: 8..45, r: 0.05..0.40, u: 40..900}
  wordings: |
    My plan is ${f} a month plus ${r} per minute. What's the bill if I talk for {u} minutes?
    We used {u} kWh at ${r} each, and the standing charge is ${f}. How much is the bill?
    A rental car is ${f} for the day and ${r} a mile. What's the cost if I drive {u} miles?
- formula: r * u
  numbers: {r: 0.08..0.70, u: 40..1200}
  wordings: |
    Electricity costs ${r} per kWh. What do {u} kWh cost?
    I'm reimbursed ${r} a mile and drove {u} miles. How much do I claim?
    {u} words at ${r} a word, what's the translator's fee
- formula: c * u / 100
  numbers: {c: 5..65, u: 40..1200}
  wordings: |
    Copies are {c} cents each. How many dollars for {u} copies?
    At {c} cents per kWh, what's {u} kWh in dollars?
- formula: (t - f) / r
  numbers: {f: [20, 40, 60, 80], r: [10, 20, 40], t: [140, 180, 220, 260, 300]}
  wordings: |
    The mechanic charges ${f} plus ${r} an hour. The bill was ${t}. How many hours did he work?
    I paid ${t} to hire a boat, at ${r} a day with a ${f} booking fee. How many days was it?
    With a ${f} sign-up fee and ${r} a month, how many months does ${t} pay for?
- formula: (t - f) / h
  numbers: {f: 20..80, h: 2..8, t: 140..600}
  wordings: |
    A {h}-hour job cost ${t}, including a ${f} call-out charge. What was the hourly rate?
    The total for {h} nights was ${t}, of which ${f} was a cleaning fee. What's the nightly price?
- formula: f + m * 12
  numbers: {f: 20..200, m: 15..90}
  wordings: |
    Membership is ${m} a month with a ${f} enrolment fee. What does the first year cost?
    broadband {m} monthly plus {f} installation, total for a year?
- formula: m * 12 - y
  numbers: {m: 10.00..16.00, y: 70..115}
  wordings: |
    It's ${m} a month or ${y} a year. How much do I save by paying annually?
    The yearly plan costs ${y}. How much more would I spend over a year at ${m} monthly?
- formula: (a + b) * 12
  numbers: {a: 8.00..70.00, b: 5.00..40.00}
  wordings: |
    I pay ${a} a month for TV and ${b} a month for music. What's that per year?
    Phone ${a} and internet ${b}, both monthly. Annual total?
- formula: (a - b) * 12
  numbers: {a: 55..120, b: 15..50}
  wordings: |
    If I switch from a ${a} a month plan to a ${b} one, how much do I save in a year?
    My monthly premium rose from ${b} to ${a}. How much extra is that annually?
- formula: a / d * n
  numbers: {a: 700..2600, d: [28, 30, 31], n: 5..24}
  wordings: |
    Rent is ${a} for a {d}-day month. What's the prorated rent for {n} days?
    I'm only staying {n} of the {d} days. What's my part of the ${a} rent?
- formula: a / n * m
  numbers: {a: 60..400, n: 4..10, m: 11..40}
  wordings: |
    I earned ${a} in {n} hours. How much would I earn in {m} hours?
    {A} is paid ${a} for {n} days' work. At that rate, what does {he} get for {m} days?
