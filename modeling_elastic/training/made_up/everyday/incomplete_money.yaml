# Money questions that lack a figure that they need. Model-written.
- decline: item
  wordings: |
    How much should I tip on my dinner bill?
    What's the total with tax?
    how much interest will i earn on my savings
    What will my salary be after the raise?
    The jacket is on sale. How much do I save?
    We're splitting the bill evenly. What does each person owe?
    What percentage did I get on my test?
    How long will it take me to pay off my loan?
    {A} bought some apples and paid with a note. How much change did {he} get?
    monthly payment on my car
    What was the profit on the cakes we sold?
    Can you work out my overtime pay for last week?
- decline: item
  numbers: {a: 15..900}
  wordings: |
    The bill is ${a}. What's the total with the tip?
    A ${a} coat is on sale. What's the sale price?
    How much is ${a} with sales tax?
    Split ${a} between me and my friends. How much each?
    I bought a bike for ${a} and sold it later. What was my profit?
    My groceries came to ${a}. How much change do I get?
    I have ${a}. How many tickets can I buy?
    Shirts are ${a} each. How much did {A} spend on shirts?
    I earn ${a} an hour. What's my paycheck this week?
    I was paid ${a} for the job. What's that per hour?
    convert {a} dollars to euros
    The price went up to ${a}. What's the percent increase?
    I scored {a} points on the exam. What's my percentage?
    I save ${a} a month. When will I reach my goal?
    After the discount I paid ${a}. What was the original price?
    A box of pens costs ${a}. What's the price per pen?
    how much interest on ${a}
    My rent of ${a} is going up. What will the new rent be?
    What percent of the class is {a} students?
    A phone costs ${a}, paid in equal instalments. How much is each one?
    What's {a} divided by the other number?
- decline: item
  numbers: {p: 3..40}
  wordings: |
    What's a {p}% tip on our bill?
    Everything is {p}% off. How much will the shoes cost?
    I got a {p}% raise. What's my new salary?
    Sales tax is {p}%. How much tax do I pay on the laptop?
    My account pays {p}% interest. How many dollars will I earn this year?
    {p}% of the students are boys. How many boys are there?
    what is {p}% of my income
    {A} earns {p}% commission. How much did {he} make last month?
    The car loses {p}% a year. What is it worth now?
- decline: item
  numbers: {n: 3..40}
  wordings: |
    I worked {n} hours this week. How much did I earn?
    How much do {n} notebooks cost?
    There are {n} of us at dinner. What does each pay?
    What's the hotel bill for {n} nights?
    How much will I have saved after {n} months?
    taxi fare for {n} miles
    We sold {n} tickets. How much money did we raise?
- decline: item
  numbers: {a: 200..9000, p: 2..25, t: 2..10}
  wordings: |
    I invest ${a} for {t} years. How much interest do I earn?
    What's the simple interest at {p}% for {t} years?
    What will my deposit grow to in {t} years at {p}% compounded annually?
    I borrowed ${a} at {p}% simple interest. How much will I owe by the time I repay it?
    A ${a} machine depreciates every year. What's it worth after {t} years?
    I want to save ${a} for a trip lasting {t} days. How many weeks will it take me to save it?
    My base pay is ${a} plus {p}% commission. What did I earn in total?
    {t} friends leave a {p}% tip. How much does each of them pay?
    The {t}-seater sofa is {p}% off. What do I pay?
    The bill is ${a} and we tip {p}%. What's the cost per person in our group?
    I've had my ${a} loan for {t} years. What's the interest rate?
    After {t} years in the job I got a {p}% raise. How many dollars more do I make?
- decline: item
  numbers: {a: 3..19, m: [20, 50, 100], n: 2..9, k: 2..9}
  wordings: |
    I bought {n} books and paid with ${m}. What's my change?
    {A} buys {n} pens and {k} rulers. How much does {he} spend?
    Coffee is ${a} a cup. How much are {n} muffins?
    Adult tickets cost ${a} and children's cost less. What do {n} children's tickets cost?
    I work {n} hours a day, {k} days a week. What's my weekly pay?
    A plumber charges ${m} plus an hourly rate. What's the bill for {n} hours?
    I have ${m} and spend ${a} on lunch and some more on a bus ticket. What's left?
    A burger is ${a}. I also got fries and {n} drinks. What's the total?
    {A} is {a} years old and has ${m}. How many comics can {he} buy?
    I make candles for ${a} each and sold {n}. What was my profit?
    The cab is ${a} to start and then so much per mile. How far can I go on ${m}?
    {A} has ${m} and {B} has ${a}. How much does {C} have?
    The gym is ${m} a month and has {n} branches. How much is the joining fee?
    I paid ${m} down and have {n} payments to go. What's the total price?
    Apples are ${a} a bag and I have ${m}. How much do the oranges cost?
    I did {n} hours of overtime over {k} days. How much extra will I be paid?
