# Hourly and yearly pay, overtime, commission, raises and deductions. Model-written.
- formula: a * h
  numbers: {a: 11.00..48.00, h: 4..45, n: 2..3}
  wordings: |
    I did {h} hours at ${a} an hour. What am I owed?
    Babysitting {n} kids pays ${a} an hour. How much for {h} hours?
    {A}'s timesheet shows {h} hours. At a rate of ${a}, what is {his} gross pay?
    {a}/hr for {h} hrs
    What should I invoice for {h} hours of editing when my hourly rate is ${a}?
    Our cleaner gets ${a} per hour and came for {h} hours this month. What do we pay her?
    I missed {h} hours of work. At ${a} an hour, how much pay did I lose?
    A lifeguard is on duty for {h} hours, earning ${a} for each. Find her earnings.
    Minimum wage here is ${a}. What does a {h}-hour week bring in?
- formula: a / h
  numbers: {a: 180..950, h: 9..42, n: 2..6}
  wordings: |
    I got ${a} for {h} hours. What's that hourly?
    The job pays a flat ${a} and will take me {h} hours. What am I making an hour?
    Over {n} shifts {A} worked {h} hours and earned ${a}. Find {his} rate per hour.
    {h} hours, {a} paycheck, hourly wage?
    What rate per hour do I need to earn ${a} in {h} hours?
- formula: a / b
  numbers: {a: [240, 360, 480, 600, 720, 900], b: [12, 15, 20, 24, 30]}
  wordings: |
    How many hours at ${b} an hour does it take to earn ${a}?
    My check was ${a} and I'm on ${b} an hour. How many hours did they pay me for?
    {A} charges ${b} a lawn. How many lawns must {he} mow to make ${a}?
    Concert tickets are ${a}. I make ${b}/hour. How many hours of work is that?
- formula: a / 12
  numbers: {a: 22000..140000, n: 20..30}
  wordings: |
    The offer is ${a} a year. What's that monthly?
    What does a nurse on ${a} per annum gross each month?
    {a} salary, {n} days of leave, pay per month?
    {A}'s annual pay of ${a} comes in equal monthly amounts. How big is each?
- formula: a / 52
  numbers: {a: 22000..140000}
  wordings: |
    What's ${a} a year as a weekly wage?
    I'm salaried at ${a} and paid every week. How much is each check before tax?
    yearly {a}, weekly?
- formula: a / 26
  numbers: {a: 22000..140000}
  wordings: |
    I earn ${a} a year, paid biweekly. What's each paycheck?
    How much a fortnight is an annual salary of ${a}?
- formula: a * 12
  numbers: {a: 1500..9000, n: 3..5}
  wordings: |
    I'm on ${a} a month. What do I put for annual income?
    A clerk working {n} days a week is paid ${a} monthly. Find his yearly salary.
    What's the yearly equivalent of a ${a} monthly pension?
- formula: a * 52
  numbers: {a: 300..1900}
  wordings: |
    My wages are ${a} a week. What's that per annum?
    How much does a driver on ${a} weekly make in a year?
- formula: a * h * 52
  numbers: {a: 12.00..60.00, h: [20, 25, 32, 35, 37.5, 40]}
  wordings: |
    What's ${a} an hour as a yearly salary, at {h} hours a week?
    I work {h} hours every week of the year for ${a} an hour. Annual income?
    {a} hourly, {h} hr weeks, how much a year
    A job advert says {h} hours per week, ${a} per hour. What would {A} earn in a year?
- formula: a / 52 / h
  numbers: {a: 24000..130000, h: [30, 35, 37.5, 40, 45, 50]}
  wordings: |
    What's a ${a} salary per hour if I do {h} hours a week?
    Working {h}-hour weeks all year for ${a}, what does {A} make hourly?
    {a} a year to hourly, {h} hours weekly
- formula: a + p / 100 * a
  numbers: {a: 24000..120000, p: 1.5..12.0, n: 2..9}
  wordings: |
    Just got a {p}% raise on ${a}! What's my new salary?
    After {n} years on ${a}, {A} is promoted with {p}% more pay. What does {he} earn now?
    The union won {p}%. Where does that put someone on ${a}?
    I make ${a} and want to ask for {p} percent more. What figure do I name?
    Base is ${a} with a {p}% bonus. What's total comp?
- formula: p / 100 * a
  numbers: {a: 24000..120000, p: 1.5..12.0, n: 2..9}
  wordings: |
    Just got a {p}% raise on ${a}! How much more is that a year?
    After {n} years on ${a}, {A} is promoted with {p}% more pay. How big is the raise?
    Base is ${a} with a {p}% bonus. What's the bonus?
    My employer pays {p}% of my ${a} salary into a pension. How much goes in?
    An agent on {p}% commission sells a ${a} plot of land. What does she earn?
    I closed {n} deals worth ${a} in total. My commission is {p}%. How much do I get?
    What's the broker's {p}% on a ${a} sale?
    An author's royalty is {p}%. Sales reached ${a}. Find the royalty.
    commission at {p} percent, sales {a}
- formula: a - p / 100 * a
  numbers: {a: 900..7000, p: 8..38, n: 2..9}
  wordings: |
    Gross pay is ${a} and {p}% is withheld. What lands in my account?
    What's the take-home on ${a} with {p}% going to tax?
    All {n} staff are taking a {p}% pay cut. I was on ${a} a month. What will I get?
    My ${a} bonus gets taxed at {p} percent. How much do I see?
    The gallery takes {p}% commission. What does the artist receive from a ${a} sale?
- formula: (b - a) / a
  numbers: {a: 15.00..19.50, b: 20.00..24.00, n: 2..9}
  wordings: |
    My hourly rate went from ${a} to ${b}. What percent raise is that?
    The new job pays ${b} an hour and I get ${a} now. How many percent more is it?
    After {n} months {A} was moved up to ${b} an hour from ${a}. Find the percentage increase.
- formula: a * 1.5 * h
  numbers: {a: 12.00..42.00, h: 2..16}
  wordings: |
    Overtime is time and a half. I'm on ${a} an hour and did {h} extra hours. What's the overtime pay?
    What do {h} hours at time and a half pay on a base rate of ${a}?
    {A} normally earns ${a} an hour but gets time and a half for a {h}-hour holiday shift. What does the shift pay?
- formula: 2 * a * h
  numbers: {a: 12.00..42.00, h: 3..12}
  wordings: |
    Sundays are double time. What do I get for {h} hours on Sunday if my usual rate is ${a}?
    {h} hours at double my normal ${a} an hour comes to what?
- story: "{A} works {h} hours a day, {d} days a week, for ${a} an hour."
  numbers: {h: 6..10, d: 3..5, a: 12.00..34.00, n: 2..12}
  questions: |
    a * h: What does {he} earn in a day?
    a * h * d: What is {his} weekly pay?
    a * h * d * n: How much does {he} make in {n} weeks?
    h * d: How many hours is {his} working week?
- story: "I get ${a} an hour for the first {h} hours and time and a half after that. This week I worked {t} hours."
  numbers: {a: 14.00..36.00, h: [35, 38, 40], t: 42..56}
  questions: |
    a * h + a * 1.5 * (t - h): What's my gross for the week?
    a * 1.5 * (t - h): How much is the overtime part?
    a * 1.5: What's my overtime rate?
    t - h: How many hours count as overtime?
    a * h: What's my pay without the overtime?
- story: "A welder did {h} regular hours at ${a} and {t} overtime hours at ${b}."
  numbers: {h: 30..40, a: 18..28, t: 3..14, b: 30..44}
  questions: |
    h * a + t * b: Find his total wages.
    t * b: What did he get for overtime?
    b - a: How much more does an overtime hour pay?
    t * (b - a): How much more did the overtime hours pay than they would at the regular rate?
- story: "A car salesman gets ${a} a month plus {p}% of his sales. In May he sold ${b} worth."
  numbers: {a: 1200..2800, p: 1..6, b: 20000..95000}
  questions: |
    p / 100 * b: What was his commission?
    a + p / 100 * b: What did he earn in May?
    a * 12: What is his basic pay for a year?
- story: "My base pay is ${a} and I get {p}% commission. I'd like to make ${b} this month."
  numbers: {a: 1000..2200, p: [4, 5, 8, 10], b: 2800..5000}
  questions: |
    (b - a) / (p / 100): How much do I have to sell?
    b - a: How much has to come from commission?
- story: "{A} earned ${b} in commission on ${a} of sales."
  numbers: {a: 6000..30000, b: 300..1500, c: 31000..60000}
  questions: |
    b / a: What is {his} commission rate?
    b / a * c: What would {he} earn on ${c} of sales?
    a - b: How much of the sales money did the firm keep?
- story: "I'm on ${a} an hour, {h} hours a week, and I'm getting a {p}% raise."
  numbers: {a: 13.00..38.00, h: 20..40, p: 2..9}
  questions: |
    a + p / 100 * a: What's my new hourly rate?
    p / 100 * a: How much more is that per hour?
    p / 100 * a * h: How much more will I make a week?
    (a + p / 100 * a) * h: What will my weekly pay be?
- story: "{A}'s salary rose from ${a} to ${b} a year."
  numbers: {a: 38000..47000, b: 48000..56000}
  questions: |
    b - a: How big was the raise?
    (b - a) / a: What was the raise in percent?
    (b - a) / 12: How much more does {he} get each month?
    b / 12: What is {his} monthly pay now?
- story: "After a raise of {p}%, a teacher earns ${a}."
  numbers: {p: 2..12, a: 36000..78000}
  questions: |
    a / (1 + p / 100): What did she earn before?
    a - a / (1 + p / 100): How many dollars was the raise?
- story: "A waitress makes ${a} an hour. Tonight she worked {h} hours and got ${b} in tips."
  numbers: {a: 9.00..17.00, h: 4..8, b: 35..160}
  questions: |
    a * h + b: How much did she make tonight?
    a + b / h: What did she make per hour, counting tips?
    b / h: What were her tips per hour?
    a * h: What were her wages without tips?
- story: "My payslip shows ${a} gross, ${b} tax and ${c} for insurance."
  numbers: {a: 2000..5200, b: 280..800, c: 60..240}
  questions: |
    a - b - c: What's my net pay?
    b + c: How much was deducted?
    b / a: What percent went in tax?
- story: "{A} puts in {h} hours at ${a} an hour, and {p}% of {his} pay is taken in tax."
  numbers: {h: 15..45, a: 13.00..35.00, p: 10..28}
  questions: |
    a * h - p / 100 * (a * h): What does {he} take home?
    p / 100 * (a * h): How much tax does {he} pay?
    a * h: What is {his} pay before tax?
- story: "{A} earns ${a} an hour and {B} earns ${b}. Each works {h} hours."
  numbers: {a: 21..34, b: 12..20, h: 6..40}
  questions: |
    (a - b) * h: How much more does {A} earn?
    (a + b) * h: What do they earn between them?
    b * h: What does {B} earn?
- story: "I worked {h} hours on Saturday and {t} on Sunday, all at ${a} an hour."
  numbers: {h: 6..11, t: 2..5, a: 12.00..28.00}
  questions: |
    (h + t) * a: What did I earn over the weekend?
    (h - t) * a: How much more did Saturday pay than Sunday?
    t * a: What was Sunday's pay?
- story: "A courier is paid ${a} a day and ${b} for every parcel. Today she delivered {n}."
  numbers: {a: 40..90, b: 0.50..2.50, n: 25..110, c: 130..220}
  questions: |
    a + b * n: What is her pay for today?
    b * n: How much did the parcels earn her?
    (c - a) / b: How many parcels would she need for a day's pay of ${c}?
- story: "A job starts at ${a} a year with a {p}% raise every year."
  numbers: {a: 30000..80000, p: 2..6, t: 3..10}
  questions: |
    a * (1 + p / 100) ^ t: What's the salary after {t} raises?
    a + p / 100 * a: What's the salary after the first raise?
    p / 100 * a: How much is the first raise?
- story: "The first ${b} of income is tax-free and the rest is taxed at {p}%. {A} earns ${a}."
  numbers: {b: [10000, 12000, 12500, 15000], p: [15, 20, 22, 25], a: 22000..60000}
  questions: |
    p / 100 * (a - b): How much tax does {he} owe?
    a - b: How much of {his} income is taxable?
    a - p / 100 * (a - b): What is {his} income after tax?
- story: "We sold our house for ${a} and the realtor's commission is {p}%."
  numbers: {a: 180000..750000, p: 1.5..6.0}
  questions: |
    p / 100 * a: What does the realtor get?
    a - p / 100 * a: What do we get?
    p / 100 * a / 2: She gives half her commission to the buyer's agent. How much is that?
- formula: a * n
  numbers: {a: 90..420, n: 3..22, h: 6..10}
  wordings: |
    My day rate is ${a}. The project is {n} days. What do I bill?
    A substitute teacher gets ${a} for each {h}-hour day. What does she earn for {n} days?
    {A} picked up {n} shifts paying ${a} a shift. How much will {he} be paid?
    Summer job: ${a} a week for {n} weeks. How much in total?
    I get ${a} for every policy I sell, and I sold {n}. What's my commission?
    What's the daily wage bill for {n} workers on ${a} a day?
- formula: a / n
  numbers: {a: 900..5200, n: 4..22, h: 6..10}
  wordings: |
    They're offering ${a} for {n} days of work. What day rate is that?
    {A} earned ${a} over {n} weeks. What did {he} average a week?
    A ${a} bonus pool is shared equally by {n} employees. What does each receive?
    A painter working {h}-hour days was paid ${a} for {n} days. Find his pay per day.
- formula: a / n * m
  numbers: {a: 60..240, n: 4..9, m: 10..40}
  wordings: |
    I made ${a} in {n} hours. What would I make in {m}?
    For {n} hours of gardening {A} is paid ${a}. How much is {he} paid for {m} hours?
    What should {m} hours pay if a {n}-hour shift pays ${a}?
- formula: a * h * n
  numbers: {a: 11.00..30.00, h: 8..30, n: 3..14}
  wordings: |
    {h} hours a week at ${a} an hour for {n} weeks, what will I earn
    A cafe pays {n} staff ${a} an hour for {h} hours each. What's the payroll?
    Over a {n}-week break, {A} works {h} hours weekly at ${a} per hour. Find {his} total earnings.
    A nanny costs ${a} an hour and we need {h} hours a week. What do {n} weeks cost?
- formula: a / (h * d)
  numbers: {a: 400..1500, h: 6..10, d: 3..5}
  wordings: |
    I get ${a} a week for {d} days of {h} hours. What's my hourly pay?
    A cook earns ${a} for {d} shifts, each {h} hours long. How much is that per hour?
- formula: a * 26
  numbers: {a: 800..4200}
  wordings: |
    My check is ${a} biweekly. What's my annual pay?
    {A} is paid ${a} a fortnight. How much is that in a year?
- formula: a + p / 100 * a
  numbers: {a: 12.00..45.00, p: 2..30, n: 2..9}
  wordings: |
    Nights pay {p}% more than the ${a} day rate. What's the night rate?
    I'm putting my ${a} hourly fee up by {p}%. What do I tell clients it is now?
    {a} an hour plus a {p}% raise
    After {n} months' probation, a wage of ${a} increases {p}%. Find the new wage.
    What will I be on after a {p}% cost of living bump to my ${a} an hour?
- formula: p / 100 * a
  numbers: {a: 400..9000, p: 3..30, n: 2..9}
  wordings: |
    How much should I hold back for tax from a ${a} freelance payment, at {p}%?
    A stylist earns {p}% on products she sells. She sold ${a} worth in {n} weeks. What's her commission?
    {p}% of my ${a} paycheck goes to my retirement plan. How many dollars is that?
    The auction house charges sellers {p}%. My lot made ${a}. What's their commission?
    {A} earns ${a} a month and is given a {p}% rise. By how much does {his} pay go up?
    Holiday pay is {p}% of earnings. I earned ${a}. What's my holiday pay?
- formula: a / (1 - p / 100)
  numbers: {a: 900..5000, p: [15, 20, 22, 25, 30]}
  wordings: |
    I take home ${a} after {p}% in deductions. What's my gross?
    What do I need to earn to be left with ${a} once {p}% tax is gone?
    Following a {p}% pay cut, {A} gets ${a} a month. What did {he} get before?
- formula: a / (p / 100)
  numbers: {a: 150..2400, p: [2, 3, 4, 5, 6, 8, 12]}
  wordings: |
    My commission at {p}% was ${a}. How much did I sell?
    What sales does a rep on {p}% need for ${a} in commission?
    A {p}% raise gave {A} ${a} more a year. What was {his} salary before?
- story: "I'm getting a raise of ${b} an hour on my current ${a}. I work {h} hours a week."
  numbers: {a: 13.00..30.00, b: 0.75..3.00, h: 18..40}
  questions: |
    a + b: What's my new rate?
    b / a: What percent raise is it?
    b * h: How much extra is that each week?
    (a + b) * h: What will a week pay now?
    b * h * 52: How much extra is that over a year?
- story: "{A}'s salary is ${a} a year, and {p}% of it goes in tax."
  numbers: {a: 28000..98000, p: 14..34}
  questions: |
    p / 100 * a: What is {his} yearly tax?
    a - p / 100 * a: What does {he} keep per year?
    (a - p / 100 * a) / 12: What is {his} monthly take-home pay?
    a / 12: What is {his} monthly pay before tax?
- story: "A job offer pays ${a} a year. Another pays ${b} a month."
  numbers: {a: 52000..68000, b: 3000..4200}
  questions: |
    b * 12: What is the monthly offer worth per year?
    a / 12: What is the yearly offer worth per month?
    a - b * 12: How much more per year does the yearly offer pay?
- story: "At ${a} an hour, a packer works {h} normal hours plus {t} hours at time and a half."
  numbers: {a: 13..26, h: 32..40, t: 2..12}
  questions: |
    a * h + a * 1.5 * t: Calculate her pay for the week.
    a * 1.5 * t: Calculate her overtime earnings.
    h + t: How many hours does she work?
- story: "Weekday work pays ${a} an hour and weekends pay double. I did {h} weekday hours and {t} weekend hours."
  numbers: {a: 13.00..30.00, h: 15..38, t: 3..12}
  questions: |
    a * h + 2 * a * t: What should my check be?
    2 * a * t: What did the weekend earn me?
    2 * a: What's the weekend rate?
- story: "{A} made ${c} last week, of which ${b} was a bonus. The rest was for {h} hours."
  numbers: {c: 560..980, b: 40..150, h: 25..40}
  questions: |
    (c - b) / h: What is {his} hourly rate?
    c - b: How much was ordinary pay?
    b / c: What percent of the week's money was bonus?
- story: "I tutor {h} hours a week at ${a} an hour and also do {t} hours in a shop at ${b}."
  numbers: {h: 3..10, a: 22..50, t: 11..25, b: 11..18}
  questions: |
    h * a + t * b: What's my weekly income?
    h * a: How much comes from tutoring?
    t * b: How much comes from the shop?
- story: "A rep sells {n} vacuum cleaners at ${a} each and earns {p}% of the price."
  numbers: {n: 3..20, a: 150..650, p: 5..18}
  questions: |
    p / 100 * (n * a): What's the rep's total commission?
    p / 100 * a: What's the commission on each?
    n * a: What is the value of the sales?
- story: "{A} earns ${a} an hour at the pool and wants a ${c} phone."
  numbers: {a: [12, 15, 16, 20], c: [480, 720, 960], h: [6, 8, 10]}
  questions: |
    c / a: How many hours must {he} work for it?
    c / (a * h): Working {h} hours a week, how many weeks will it take?
    c - a * h: How much does {he} still need after a shift of {h} hours?
- story: "I was paid ${c} for {h} hours, but my rate is supposed to be ${a} an hour."
  numbers: {c: 280..420, h: 28..38, a: 16..22}
  questions: |
    a * h: What should I have been paid?
    a * h - c: How much was I underpaid?
    c / h: What rate did they actually pay?
- story: "I make ${a} a month and my partner makes ${b}."
  numbers: {a: 3200..5800, b: 1800..3100}
  questions: |
    a + b: What's our household income a month?
    (a + b) * 12: What do we make together in a year?
    a / (a + b): What percent of our income is mine?
    a - b: How much more do I make a month?
- story: "A rideshare driver took ${a} in fares over {h} hours and spent ${b} on gas."
  numbers: {a: 140..380, h: 5..11, b: 20..65}
  questions: |
    a - b: What did he net?
    (a - b) / h: What did he net per hour?
    a / h: What did he gross per hour?
- story: "A shop assistant gets ${a} a week plus {p}% of sales above ${b}. Her sales were ${c}."
  numbers: {a: 300..600, p: 3..12, b: [1000, 1500, 2000], c: 2600..7000}
  questions: |
    p / 100 * (c - b): Find her commission.
    a + p / 100 * (c - b): Find her pay for the week.
    c - b: On how much of her sales is commission paid?
- story: "An apprentice starts on ${a} a year and gets ${b} more each year."
  numbers: {a: 18000..28000, b: 800..2500, t: 2..6}
  questions: |
    a + b * t: What is the salary after {t} raises?
    b / a: What percent is the first raise?
    b / 12: How much does a raise add per month?
