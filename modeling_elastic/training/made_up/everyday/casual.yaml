# Everyday questions as people type them into a search box or a chat. Model-written.
- formula: p / 100 * a
  numbers: {a: 20.00..240.00, n: 2..12, p: 5..40}
  wordings: |
    server was great, wanna leave {p}% and the check says ${a}. tip?
    haircut ran me ${a}, what do i add for a {p}% tip
    bill ${a} tip {p}% just the tip amount
    they knock {p}% off if I pay cash. On ${a}, what's that worth to me?
    the app keeps {p}% of every sale. sold a lamp for ${a}, what's their cut
    Tax here is {p}%, so how much of it gets added to a ${a} purchase?
    Table of {n}, bill ${a}. How big is a {p}% tip for the whole table?
- formula: q / 100 * t
  numbers: {q: 3..12, t: 1000..30000}
  wordings: |
    agent wants {q}% on a ${t} deal, how much is that in money
    got a {q}% bonus on ${t} of sales. how much extra is coming
    need {q}% down on a ${t} car, how much cash is that
- formula: a + p / 100 * a
  numbers: {a: 20.00..240.00, p: 5..40}
  wordings: |
    ok dinner was ${a} and I always tip {p}%, what do I write on the total line
    quote says ${a} ex VAT, VAT's {p}%. what will I actually pay
    {p}% service charge gets added to our ${a} tab. damage?
    they're hiking my ${a} premium by {p}%, ugh. new premium?
    cost me ${a}, want to make {p}% on top, what do I list it at
    price before tax ${a}, tax rate {p}%, out the door price
- formula: s + q / 100 * s
  numbers: {n: 2..12, q: 3..12, s: 28000..120000}
  wordings: |
    boss offered {q}% more. I'm on ${s} now, where does that put me
    Been here {n} years, salary ${s}, raise of {q}% coming. New salary?
- formula: a - p / 100 * a
  numbers: {a: 20.00..240.00, n: 2..12, p: 5..40}
  wordings: |
    got a code for {p}% off and my cart is ${a}, what'll it come to
    boots tagged ${a}, sign says take {p}% off. what do they ring up as
    staff discount is {p}%. how much would a ${a} jacket be for me
    sold it for ${a} but the site takes {p}%. what do i end up with
    Sale ends in {n} days: {p}% off a ${a} kettle. Price?
- formula: b - p / 100 * b
  numbers: {b: 250..900, p: 5..40}
  wordings: |
    gross is ${b}, they withhold {p}%, what hits my account
    trying to cut my ${b} food spend by {p}%. what's the new target
- formula: a / (1 - p / 100)
  numbers: {a: 20.00..240.00, p: 5..40}
  wordings: |
    paid ${a} and that was with {p}% off already. what's it normally
    tag says now ${a}, save {p}%. was how much?
    I want to clear ${a} after the platform's {p}% fee. what should I charge
    they took {p}% in tax and I got ${a}. what was the gross
    down {p}% and now worth ${a}. what did it start at
- formula: a / (1 + p / 100)
  numbers: {a: 20.00..240.00, p: 5..40}
  wordings: |
    receipt total ${a}, that has {p}% tax baked in. pre-tax amount?
    card was charged ${a} with the {p}% tip included, what was the meal itself
    my bill is ${a} now, which is {p}% more than last year. what was it last year
    strip {p}% VAT out of ${a}
    shop sells it for ${a} after a {p}% markup, what did they pay
- formula: c / (p / 100)
  numbers: {c: 2.50..19.00, p: 5..40}
  wordings: |
    saved ${c} with a {p}% coupon, so what was the full price
    left a ${c} tip which was {p}%. how much was the bill
- formula: c / a
  numbers: {a: 40..120, c: 2.50..19.00}
  wordings: |
    left ${c} on a ${a} check, what percent did I tip
    charged ${c} tax on a ${a} item. what rate is that
    ${a} order, ${c} fee. fee as a percentage?
- formula: (b - a) / a
  numbers: {a: 250..500, b: 300..700, n: 2..12}
  wordings: |
    rent was ${a}, renewal says ${b}. what percent hike is that
    I'm at {b} followers, had {a} last month. growth in percent?
    bought in at ${a}, it's ${b} today, what's my percent return
    insurance jumped from ${a} to ${b}!! how many percent is that
    pay ${a} wholesale, charge ${b}. markup percent?
    In {n} years the fee went from ${a} to ${b}. Total percent rise?
- formula: (a - b) / a
  numbers: {a: 150..260, b: 100..200}
  wordings: |
    was ${a} now ${b}, what percent off is that really
    I weighed {a} and I'm down to {b}. what percent have I lost
    only {b} signups this week vs {a} last week, percent drop?
    haggled him down to ${b} from ${a}. what discount did I get in percent
- formula: k / d
  numbers: {d: 60..600, k: 13..60}
  wordings: |
    {k} people out of the {d} we emailed replied. response rate in percent?
    sent {d} applications, heard back from {k}. what percent is that
    done {k} of {d} pages, how far along am I percentage wise
- formula: a / n
  numbers: {a: 20.00..240.00, m: 2..12, n: 2..12}
  wordings: |
    tab came to ${a}, {n} of us, what do I send
    we're {n} and the cab was ${a}. each?
    ${a} gift, going in on it {n} ways
    paid ${a} for a {n} class pass, so what's one class costing me
    got ${a} to stretch over {n} days. daily limit?
    {n} of us ate for {m} hours and ran up ${a}. per head?
- formula: b / (n + 1)
  numbers: {b: 250..900, n: 2..12}
  wordings: |
    airbnb is ${b}, it's me plus {n} others. my share?
    splitting ${b} of bills with my {n} roommates, what do I owe
- formula: a / 2
  numbers: {a: 20.00..240.00}
  wordings: |
    going halves on a ${a} dinner, what's my bit
    my partner and I split the ${a} bill evenly. each?
- formula: (a + p / 100 * a) / n
  numbers: {a: 20.00..240.00, n: 2..12, p: 5..40}
  wordings: |
    {n} people, ${a} check, {p}% tip, per person pls
    add {p}% to ${a} then split it {n} ways
    what do we each put in if there's {n} of us, we tip {p}% and the food was ${a}
- formula: (a + c) / n
  numbers: {a: 20.00..240.00, c: 2.50..19.00, n: 2..12}
  wordings: |
    pizza ${a} plus ${c} delivery, {n} of us sharing. each?
    we tipped ${c} on top of ${a}. divide that between {n}
- formula: (a - c) / n
  numbers: {a: 20.00..240.00, c: 2.50..19.00, n: 2..12}
  wordings: |
    bill's ${a} but we have a ${c} voucher. {n} people, how much each
- formula: a - c
  numbers: {a: 20.00..240.00, c: 2.50..19.00}
  wordings: |
    had ${a} on the gift card, used ${c}. balance?
    it's ${c} cheaper online than the ${a} in store. online price?
    total was ${a} including ${c} shipping, what was the item alone
- formula: b - a
  numbers: {a: 20.00..240.00, b: 250..900}
  wordings: |
    I've put away ${a} and the ticket is ${b}. how much am I short
    one quote is ${b}, the other ${a}. what's the gap
- formula: a + c
  numbers: {a: 20.00..240.00, c: 2.50..19.00}
  wordings: |
    ${a} for the shoes and ${c} postage, all in?
    spent ${c} and still have ${a}, what did I start with
- formula: c / k
  numbers: {c: 2.50..19.00, k: 13..60}
  wordings: |
    {k} pods for ${c}, what's that a pod
    big box is ${c} and has {k} bags in it. cost of one?
    price per ounce if {k} oz costs ${c}
- formula: c / b * 100
  numbers: {b: 250..900, c: 2.50..19.00}
  wordings: |
    ${c} for {b} g, what's that per hundred grams
- formula: c / b * 1000
  numbers: {b: 250..900, c: 2.50..19.00}
  wordings: |
    {b} g pack is ${c}. per kilo?
- formula: n * c
  numbers: {c: 2.50..19.00, n: 2..12}
  wordings: |
    need {n} of them and they're ${c} a pop
    salmon's ${c} a pound, getting {n} pounds, how much
    I buy a ${c} lunch {n} times a month. what am I spending monthly
- formula: a / c
  numbers: {a: 40..240, c: 2.50..19.00}
  wordings: |
    how many ${c} tickets can I get out of ${a}
    there's ${a} on my travel card and a ride is ${c}. rides left?
- formula: n * c + g
  numbers: {c: 2.50..19.00, g: 2.60..5.40, n: 2..12}
  wordings: |
    {n} prints at ${c} each and ${g} for postage, total?
    booking fee is ${g} per order, seats ${c}, I want {n}. what's it come to
- formula: a - n * c
  numbers: {a: 100..240, c: 2.50..19.00, n: 2..12}
  wordings: |
    gave the guy ${a} for {n} plants at ${c}. what should I get back
- formula: n * c + m * g
  numbers: {c: 2.50..19.00, g: 2.60..5.40, m: 2..12, n: 2..12}
  wordings: |
    {n} burgers at ${c}, {m} sodas at ${g}. total
    grabbing {m} coffees (${g} each) and {n} sandwiches (${c} each), how much do I need
- formula: n * c * (1 - p / 100)
  numbers: {c: 2.50..19.00, n: 2..12, p: 5..40}
  wordings: |
    {n} shirts, ${c} each, {p}% off the lot. what do I pay
- formula: n * c * (1 + q / 100)
  numbers: {c: 2.50..19.00, n: 2..12, q: 3..12}
  wordings: |
    buying {n} at ${c} apiece, plus {q}% tax. total?
- formula: a * (1 - p / 100) * (1 + q / 100)
  numbers: {a: 20.00..240.00, p: 5..40, q: 3..12}
  wordings: |
    sticker ${a}, {p}% off, then {q}% tax. final?
    with {q}% sales tax, what's a ${a} blender after a {p}% discount
- formula: c / n * m
  numbers: {c: 2.50..19.00, m: 2..12, n: 2..12}
  wordings: |
    paid ${c} for {n}, so what would {m} run me
    if {n} lbs is ${c} then {m} lbs is what
- formula: i / 100 * t
  numbers: {i: 2.0..9.0, t: 1000..30000}
  wordings: |
    parking ${t} in a {i}% savings account, what does it make me a year
    loan's at {i}% and I owe ${t}. yearly interest?
- formula: p / 100 * t / 12
  numbers: {p: 15..29, t: 800..9000}
  wordings: |
    carrying ${t} on a card at {p}% APR, roughly what's one month of interest
- formula: i / 100 * t * n
  numbers: {i: 2.0..9.0, n: 2..12, t: 1000..30000}
  wordings: |
    lent my cousin ${t} at {i}% simple, {n} years. interest he owes?
    {n} yr note, {i}% simple interest, principal ${t}, total interest
- formula: t + i / 100 * t * n
  numbers: {i: 2.0..9.0, n: 2..12, t: 1000..30000}
  wordings: |
    borrowing ${t} for {n} years at {i}% simple interest, what do I pay back in all
- formula: t * (1 + i / 100) ^ n
  numbers: {i: 2.0..9.0, n: 2..12, t: 1000..30000}
  wordings: |
    if I leave ${t} alone for {n} years and it compounds at {i}% a year what do I end up with
    index fund does {i}% a year compounded. ${t} in now, value in {n} years?
    prices climb {i}% every year. what will something that's ${t} today cost in {n} years
- formula: t * (1 - p / 100) ^ n
  numbers: {n: 2..12, p: 5..40, t: 1000..30000}
  wordings: |
    car drops {p}% of its value each year, paid ${t}, worth what after {n} years
- formula: t / b
  numbers: {b: 250..900, t: 1000..30000}
  wordings: |
    owe ${t}, no interest, can do ${b} a month. how many months
    putting aside ${b} monthly, when do I hit ${t}
- formula: t / k
  numbers: {k: 13..60, t: 1000..30000}
  wordings: |
    want ${t} saved in {k} months, what's that monthly
    interest free over {k} months on ${t}, payment?
- formula: (t - b) / k
  numbers: {b: 250..900, k: 13..60, t: 1000..30000}
  wordings: |
    ${t} bike, ${b} down, rest over {k} months with no interest. monthly?
    goal is ${t}, I have ${b}, {k} weeks left. how much a week
- formula: b * k
  numbers: {b: 250..900, k: 13..60}
  wordings: |
    lease is ${b} a month for {k} months. what's that all told
- formula: b * k + t
  numbers: {b: 250..900, k: 13..60, t: 1000..5000}
  wordings: |
    ${t} due at signing then ${b} a month for {k} months. total cost?
- formula: (x + y + z) / 3
  numbers: {x: 55..99, y: 55..99, z: 55..99}
  wordings: |
    got {x}, {y} and {z} on my exams, what am I averaging
    last three bills: ${x}, ${y}, ${z}. typical bill, on average?
    bowled {x} then {y} then {z}. avg?
- formula: (x + y + z + w) / 4
  numbers: {w: 55..99, x: 55..99, y: 55..99, z: 55..99}
  wordings: |
    groceries were ${x}, ${y}, ${z} and ${w} these past weeks. weekly average?
    pulse readings {x}, {y}, {z}, {w}, mean pls
- formula: (x + y) / 2
  numbers: {x: 55..99, y: 55..99}
  wordings: |
    midterm {x}, final {y}, equal weight. my grade?
    he says ${x}, I say ${y}. what's meeting in the middle
- formula: w * 3 - x - y
  numbers: {w: 70..88, x: 55..99, y: 55..99}
  wordings: |
    sitting on a {x} and a {y} with one test left. want a {w} average, what do I need
- formula: t / n
  numbers: {n: 2..12, t: 1000..30000}
  wordings: |
    walked {t} steps over {n} days, daily average?
- formula: d / v
  numbers: {d: 60..600, n: 2..12, v: 40..110}
  wordings: |
    {d} miles to go, doing {v}. how many hours
    cruise control at {v} mph, how long for {d} miles
    we're {n} in the car with {d} km ahead at {v} km/h. hours on the road?
- formula: d / n
  numbers: {d: 60..600, n: 2..12}
  wordings: |
    did {d} miles in {n} hours, how fast was I going on average
    took us {n} hrs to cover {d} km. avg speed
- formula: v * n
  numbers: {n: 2..12, v: 40..110}
  wordings: |
    been driving {n} hours at about {v} mph, how far have I come
- formula: k / v * 60
  numbers: {k: 13..60, v: 40..110}
  wordings: |
    work is {k} miles away and I average {v} mph. commute in minutes?
- formula: k / n
  numbers: {k: 25..70, n: 3..8}
  wordings: |
    ran {n} miles, watch says {k} minutes. minutes per mile?
- formula: n * k
  numbers: {k: 5..26, n: 5..11}
  wordings: |
    I hold a {n} minute mile. finish time in minutes for {k} miles?
- formula: n / k * 60
  numbers: {k: 13..60, n: 2..12}
  wordings: |
    biked {n} miles in {k} min, what's that in mph
- formula: d / v + n
  numbers: {d: 60..600, n: 2..3, v: 40..110}
  wordings: |
    {d} mile drive at {v} mph plus {n} hours of stops. total hours?
- formula: d / e
  numbers: {d: 60..600, e: 22..48}
  wordings: |
    truck does {e} to the gallon, going {d} miles, how much gas
- formula: d / n
  numbers: {d: 220..480, n: 8..16}
  wordings: |
    filled up with {n} gallons after {d} miles. what mileage am I getting
- formula: d / e * g
  numbers: {d: 60..600, e: 22..48, g: 2.60..5.40}
  wordings: |
    gas is ${g}, I get {e} mpg, visiting my mom {d} miles away. one way cost?
    road trip: {d} miles, {e} mpg, ${g} a gallon. gas money?
- formula: d * 2 / e * g
  numbers: {d: 60..600, e: 22..48, g: 2.60..5.40}
  wordings: |
    it's {d} miles each way, {e} mpg, gas ${g}. round trip fuel cost
- formula: n * g
  numbers: {g: 2.60..5.40, n: 2..12}
  wordings: |
    tank takes {n} gallons and it's ${g} a gallon, cost to fill?
- formula: k / g
  numbers: {g: 2.60..5.40, k: 13..60}
  wordings: |
    put ${k} in at ${g} a gallon, how many gallons did I get
- formula: n * e
  numbers: {e: 22..48, n: 2..12}
  wordings: |
    {n} gallons left and I get {e} mpg. range?
- formula: d / 100 * q
  numbers: {d: 60..600, q: 3..12}
  wordings: |
    car drinks {q} litres per hundred km. litres for {d} km?
- formula: b / n * m
  numbers: {b: 250..900, m: 2..12, n: 2..12}
  wordings: |
    recipe feeds {n}, I've got {m} coming. it says {b} g pasta, how much do I use
    {b} ml stock for {n} portions, scale it to {m}
    cooking for {m} but the recipe's for {n} and uses {b} g of beef. beef needed?
- formula: n / k * d
  numbers: {d: 40..120, k: 12..36, n: 2..5}
  wordings: |
    {n} eggs makes {k} cookies and I need {d} cookies. eggs?
- formula: b * 3
  numbers: {b: 250..900}
  wordings: |
    tripling a recipe that has {b} g flour. flour now?
- formula: b / 2
  numbers: {b: 250..900}
  wordings: |
    only want half a batch. it calls for {b} ml milk
- formula: b * 1.5
  numbers: {b: 250..900}
  wordings: |
    making one and a half times the recipe, normally {b} g oats
- formula: b / n
  numbers: {b: 250..900, n: 2..12}
  wordings: |
    whole pan is {b} calories and I cut it in {n}. per piece?
- formula: k * n
  numbers: {k: 13..60, n: 2..12}
  wordings: |
    turkey is {n} lbs, {k} min a pound, how many minutes in the oven
    {k} g of rice a head, {n} heads. how much rice
- formula: r * h
  numbers: {h: 10..48, k: 13..60, r: 12.00..45.00}
  wordings: |
    clocked {h} hrs this week, I make ${r} an hour. gross?
    sitter charges ${r} hourly and did {h} hours, what do I owe her
    I'm {k} and earn ${r} an hour. pay for {h} hours?
- formula: r * h * 52
  numbers: {h: 10..48, r: 12.00..45.00}
  wordings: |
    offer is ${r} an hour, {h} hrs a week, what's that as a yearly salary
- formula: s / 52 / h
  numbers: {h: 10..48, s: 28000..120000}
  wordings: |
    on ${s} a year working {h} hour weeks, what am I making hourly
- formula: s / 12
  numbers: {s: 28000..120000}
  wordings: |
    new job pays ${s} a year. monthly before tax?
- formula: s * (1 - p / 100) / 12
  numbers: {p: 5..40, s: 28000..120000}
  wordings: |
    ${s} salary, about {p}% goes to tax. monthly take home?
- formula: r * 1.5 * n
  numbers: {n: 2..12, r: 12.00..45.00}
  wordings: |
    did {n} hours overtime at time and a half, base is ${r}. overtime pay?
- formula: r * h + r * 1.5 * n
  numbers: {h: 10..48, n: 2..12, r: 12.00..45.00}
  wordings: |
    {h} regular hours plus {n} at time and a half, rate ${r}. whole check?
- formula: r * h * (1 - p / 100)
  numbers: {h: 10..48, p: 5..40, r: 12.00..45.00}
  wordings: |
    {h} hours, ${r} an hour, minus {p}% deductions. net?
- formula: b / h
  numbers: {b: 250..900, h: 10..48}
  wordings: |
    gig paid ${b} and ate {h} hours of my life. hourly?
- formula: b / r
  numbers: {b: 250..900, r: 12.00..45.00}
  wordings: |
    how many hours at ${r} do I have to put in to afford a ${b} phone
- formula: g * h
  numbers: {g: 2.60..5.40, h: 10..48}
  wordings: |
    got a ${g} an hour raise, I do {h} hours a week. extra per week?
- formula: c * 12
  numbers: {c: 2.50..19.00}
  wordings: |
    just noticed I'm paying ${c} a month for an app I never open. what's that a year
- formula: c * 12 - a
  numbers: {a: 60..105, c: 9.00..19.00}
  wordings: |
    ${c} monthly or ${a} for the year, how much do I save going annual
- formula: g * n * 52
  numbers: {g: 2.60..5.40, n: 2..7}
  wordings: |
    ${g} latte, {n} times a week. yearly damage?
- formula: b * u
  numbers: {b: 250..900, u: [0.79, 0.85, 0.92, 1.08, 1.27, 1.36, 17.2, 83, 148]}
  wordings: |
    rate's {u} to the dollar, changing {b} dollars. what do I get
    a pound buys {u} of the local money. how much for {b} pounds
    {b} euros at an exchange rate of {u} per euro
- formula: b / u
  numbers: {b: 250..900, u: [7.8, 10.5, 17.2, 18.4, 20]}
  wordings: |
    souvenir is {b} pesos and a dollar is {u} pesos. in dollars?
    getting {u} pesos per euro, so what's a {b} peso dinner in euros
- formula: k * u
  numbers: {k: 13..60, u: [1.6, 1.61, 1.609]}
  wordings: |
    a mile's {u} km right? so {k} miles is how many km
- formula: d / u
  numbers: {d: 60..600, u: [1.6, 1.61, 1.609]}
  wordings: |
    sign says {d} km. with {u} km to a mile, what's that in miles
- formula: x * u
  numbers: {u: [2.2, 2.205], x: 55..99}
  wordings: |
    I'm {x} kg, and a kilo is {u} lbs. weight in lbs?
- formula: d / u
  numbers: {d: 110..260, u: [2.2, 2.205]}
  wordings: |
    scale says {d} lbs. at {u} lbs per kg what's that in kg
- formula: k * u
  numbers: {k: 13..60, u: [2.5, 2.54]}
  wordings: |
    tv is {k} inches, an inch being {u} cm. size in cm?
- formula: n * m
  numbers: {m: 2..12, n: 2..12}
  wordings: |
    bedroom's {n} by {m} metres, how much floor is that
- formula: n * m * r
  numbers: {m: 2..12, n: 2..12, r: 12.00..45.00}
  wordings: |
    carpet at ${r} a square metre for a {n} by {m} metre room, cost?
- formula: 2 * (n + k)
  numbers: {k: 13..60, n: 2..12}
  wordings: |
    yard is {k} ft by {n} ft, how much fence to go all the way round
- formula: b / d
  numbers: {b: 250..900, d: 80..200}
  wordings: |
    a can covers {d} sq ft and I have {b} sq ft of wall. cans?
- formula: b / k
  numbers: {b: 250..900, k: 13..60}
  wordings: |
    {b} pages, I manage {k} a night. how many nights
    file's {b} MB, downloading at {k} MB a second. seconds?
- formula: k * n / 60
  numbers: {k: 13..60, n: 2..12}
  wordings: |
    {n} episodes, {k} min each, how many hours is that binge
- formula: n * k * u
  numbers: {k: 13..60, n: 2..4, u: [0.12, 0.16, 0.22, 0.28, 0.35]}
  wordings: |
    heater pulls {n} kW, ran it {k} hours, power's ${u} a kWh. cost?
- formula: (a - c) * k
  numbers: {a: 20..60, c: 2.50..19.00, k: 13..60}
  wordings: |
    each one costs me ${c} and sells for ${a}. moved {k} this month, profit?
- formula: b / (a - c)
  numbers: {a: 20..60, b: 250..900, c: 2.50..19.00}
  wordings: |
    stall fee's ${b}, I sell at ${a} and they cost ${c} to make. how many to break even
- formula: b - a - c
  numbers: {a: 20.00..240.00, b: 250..900, c: 2.50..19.00}
  wordings: |
    flipped a desk: bought ${a}, supplies ${c}, sold ${b}. what did I make
- formula: t - b - a
  numbers: {a: 20.00..240.00, b: 250..900, t: 1500..5000}
  wordings: |
    paycheck ${t}, rent ${b}, utilities ${a}. what's left to live on
- formula: a + c + g
  numbers: {a: 20.00..240.00, c: 2.50..19.00, g: 2.60..5.40}
  wordings: |
    ${a} groceries, ${c} lunch, ${g} bus. what did today cost me
- formula: p / 100 * x
  numbers: {p: 5..40, x: 55..99}
  wordings: |
    need {p}% to pass and the paper's out of {x}. marks needed?
- formula: k / x
  numbers: {k: 30..54, x: 55..99}
  wordings: |
    got {k} right on a {x} question test, what's my grade in percent
- formula: (x - n) / x
  numbers: {n: 2..12, x: 55..99}
  wordings: |
    missed {n} on a test with {x} questions. percent score?
- formula: b / t
  numbers: {b: 250..900, t: 1800..6000}
  wordings: |
    I bring in ${t} and ${b} goes to the car. what percent of my pay is that
- formula: a / n * m
  numbers: {a: 20.00..240.00, m: 2..5, n: 6..12}
  wordings: |
    paid ${a} for {n} sessions and have {m} unused. what's a fair refund
- formula: b / 30 * k
  numbers: {b: 250..900, k: 5..25}
  wordings: |
    rent's ${b} a month, moving in for just {k} days. prorated?
- formula: t * q / 100 + b
  numbers: {b: 250..900, q: 3..12, t: 1000..30000}
  wordings: |
    I get ${b} base and {q}% of sales. sold ${t}. total pay?
- formula: b / c
  numbers: {b: 250..900, c: 2.50..19.00}
  wordings: |
    the ${b} solar kit saves me ${c} a month. months until it pays for itself?
- formula: k * u
  numbers: {k: 40..600, u: [0.45, 0.58, 0.67, 0.7]}
  wordings: |
    work reimburses ${u} a mile and I logged {k}. what do I claim
- formula: a - a / (1 + p / 100)
  numbers: {a: 20.00..240.00, p: 5..40}
  wordings: |
    how much of this ${a} receipt is the {p}% VAT
- formula: (a - c) / a
  numbers: {a: 20..40, c: 2.50..19.00}
  wordings: |
    selling at ${a}, my cost is ${c}. what margin am I on, in percent
- formula: a * (1 - p / 100) * (1 - q / 100)
  numbers: {a: 20.00..240.00, p: 5..40, q: 3..12}
  wordings: |
    already {p}% off and my card gives another {q}% off that. list price ${a}. I pay?
- formula: b * (1 + q / 100) * 12
  numbers: {b: 250..900, q: 3..12}
  wordings: |
    rent's ${b} a month and going up {q}%. what will a full year cost then
- formula: n * 60 + k
  numbers: {k: 5..55, n: 2..4}
  wordings: |
    movie runs {n} hr {k} min, what's that in minutes
- formula: (x - y) / n
  numbers: {n: 2..12, x: 80..120, y: 58..79}
  wordings: |
    I'm {x} kg, want to be {y} in {n} months. kilos per month?
- formula: t / (b - a)
  numbers: {a: 20.00..240.00, b: 250..900, t: 2000..9000}
  wordings: |
    I save ${b} a month but dip into it for ${a} a month. months to reach ${t}?
- formula: c * n / m
  numbers: {c: 2.50..19.00, m: 2..12, n: 2..12}
  wordings: |
    bought {n} bottles at ${c} for the party, {m} of us are covering it. each?
- formula: a / (n * m)
  numbers: {a: 20.00..240.00, m: 2..12, n: 2..12}
  wordings: |
    ${a} for {n} cases with {m} cans in each. per can?
- formula: r * n * m
  numbers: {m: 2..6, n: 4..10, r: 12.00..45.00}
  wordings: |
    {m} shifts of {n} hours, ${r} an hour. what'll I make
- formula: d / v * 60
  numbers: {d: 15..90, v: 40..110}
  wordings: |
    how many minutes is {d} km if the train does {v} km/h
- formula: n * k + m
  numbers: {k: 13..60, m: 2..12, n: 2..12}
  wordings: |
    {n} full boxes of {k} plus {m} strays. how many is that
- formula: b - p / 100 * b - a
  numbers: {a: 20.00..240.00, b: 500..900, p: 5..40}
  wordings: |
    invoice ${b}, set aside {p}% of it for tax, ${a} went on materials. what's mine
- formula: (b - a) / n
  numbers: {a: 100..240, b: 250..900, n: 2..12}
  wordings: |
    trip was ${b}, we got ${a} refunded, {n} of us. net cost each?
- formula: a * n + k
  numbers: {a: 20.00..240.00, k: 13..60, n: 2..12}
  wordings: |
    room's ${a} a night, {n} nights, plus a single ${k} resort fee. total?
- formula: a * n * (1 + q / 100)
  numbers: {a: 20.00..240.00, n: 2..12, q: 3..12}
  wordings: |
    hotel ${a} a night for {n} nights with {q}% tax on top, all in?
- formula: x * p / 100 + y * (100 - p) / 100
  numbers: {p: 5..40, x: 55..99, y: 55..99}
  wordings: |
    coursework is {p}% of the grade and I got {x}. exam is the rest, got {y}. overall?
- formula: d / e * g / n
  numbers: {d: 60..600, e: 22..48, g: 2.60..5.40, n: 2..5}
  wordings: |
    carpooling {d} miles, {n} of us, {e} mpg, gas at ${g}. what do we each chip in
- formula: c / n - g / m
  numbers: {c: 9.00..19.00, g: 2.60..5.40, m: 3..12, n: 2..6}
  wordings: |
    name brand is ${c} for {n}, store brand ${g} for {m}. how much more is the name brand per item
- formula: k / n * 60
  numbers: {k: 13..60, n: 5..20}
  wordings: |
    packed {k} orders in {n} minutes. hourly pace?
- formula: q / 100 * b * 12
  numbers: {b: 250..900, q: 2..5}
  wordings: |
    card gives {q}% back and I spend ${b} a month. cashback per year?
- formula: b * 12 / 52
  numbers: {b: 250..900}
  wordings: |
    I set aside ${b} a month, what's that weekly across the year
- formula: a * 2 + c
  numbers: {a: 20.00..240.00, c: 2.50..19.00}
  wordings: |
    two tickets at ${a} and ${c} to park. night out total?
- formula: n * c - a
  numbers: {a: 20..90, c: 6.00..15.00, n: 10..30}
  wordings: |
    pass is ${a}, otherwise it's ${c} a visit and I'd go {n} times. savings with the pass?
- formula: t / (1 + i / 100) ^ n
  numbers: {i: 2.0..9.0, n: 2..12, t: 1000..30000}
  wordings: |
    want ${t} in {n} years, account compounds {i}% yearly. what do I put in now
