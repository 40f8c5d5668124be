# Stories of two to four steps that mix operations, many from adult life. Model-written.
- story: "Our hotel charges ${a} a night plus a one-off cleaning fee of ${b}. We are staying {n} nights, and there are {d} of us."
  numbers: {a: 50..140, b: 20..45, d: 2..9, n: 2..12, t: 800..3000}
  questions: |
    a * n + b: What is the whole bill?
    (a * n + b) / d: What is each person's share?
    t - (a * n + b): How much of our ${t} budget is left after the hotel?
- story: "Flights are ${q} per person and each checked bag is ${b}. A family of {d} takes {e} bags."
  numbers: {b: 20..45, d: 2..9, e: 2..9, q: 150..600}
  questions: |
    q * d + b * e: What do they pay the airline?
    b * e: How much would they save by checking no bags?
    (q * d + b * e) / d: What does that come to per traveller?
- story: "{A} has {q} km to drive. By lunch {he} has done {d} hours at {a} km/h."
  numbers: {a: 60..110, d: 2..4, q: 500..900}
  questions: |
    q - d * a: How far is there still to go?
    (q - d * a) / a: How many more hours will it take at the same speed?
    d * a: How far has {he} come?
- story: "A taxi meter starts at ${u} and adds ${v} for each mile. The airport is {b} miles away."
  numbers: {b: 20..45, c: 3..19, d: 2..9, u: 1.50..9.00, v: 1.20..3.50}
  questions: |
    u + v * b: What is the fare to the airport?
    (u + v * b) / d: If {d} passengers share the ride, what does each owe?
    u + v * b + c: What do I hand over if I add a ${c} tip?
- story: "A monthly rail pass is ${a}. Without it, {A} would buy {b} single tickets at ${u} each."
  numbers: {a: 50..140, b: 20..45, u: 4.00..9.00}
  questions: |
    b * u - a: How much does the pass save {him}?
    a / b: What does each journey cost with the pass?
    a / u: How many single tickets cost the same as the pass?
- story: "The odometer read {t} when we picked up the van and {q} more when we returned it. Hire was ${a} a day for {d} days."
  numbers: {a: 50..140, b: 20..45, d: 2..9, q: 150..600, t: 800..3000}
  questions: |
    t + q: What did it read at the end?
    q / d: How far did we drive per day on average?
    a * d + b: What was the bill once ${b} of insurance was added?
- story: "A walking route of {q} km is planned over {n} days. The first {d} days cover {b} km each."
  numbers: {b: 15..28, d: 2..5, n: 8..14, q: 160..300}
  questions: |
    q - d * b: What distance remains after those days?
    (q - d * b) / (n - d): How far must be walked on each remaining day?
    q / n: What is the daily average for the whole route?
- story: "Adults pay ${b} to enter the castle and children pay ${c}. A group has {d} adults and {n} children."
  numbers: {b: 20..45, c: 3..19, d: 2..9, n: 2..12, q: 150..600}
  questions: |
    b * d + c * n: What does the group pay?
    b * d - c * n: How much more do the adults cost than the children, in total?
    q - (b * d + c * n): What change is there from ${q}?
- story: "A coach costs ${q} to hire. Each of the {b} passengers also needs a ${c} lunch."
  numbers: {b: 20..45, c: 3..19, q: 150..600, x: 5..60}
  questions: |
    q + b * c: What does the outing cost?
    q / b + c: What should each passenger be charged to cover it all?
    b * x - q: If each pays ${x} for the seat alone, how much is left over after paying for the coach?
- story: "My trip has a flight of {a} minutes, a wait of {b} minutes and a second flight of {q} minutes."
  numbers: {a: 50..140, b: 20..45, q: 150..600}
  questions: |
    (a + b + q) / 60: How many hours is that altogether?
    a + q: How many minutes am I in the air?
    a + q - b: How many more minutes do I spend flying than waiting?
- story: "The luggage limit is {b} kg. My case weighs {d} kg empty and I've packed {c} kg."
  numbers: {b: 23..32, c: 8..17, d: 2..5, e: 2..9}
  questions: |
    b - d - c: How much more can I pack?
    (b - d - c) / 2: How many two-kilo bags of coffee can I still add?
    d + c + e: What will it weigh once I add {e} kg of gifts?
- story: "{A} took ${t} on holiday and spent ${a} a day for {d} days. On the way home {he} spent ${b} on presents."
  numbers: {a: 50..140, b: 20..45, d: 2..9, t: 800..3000}
  questions: |
    t - a * d - b: How much came home with {him}?
    a * d + b: What did {he} spend altogether?
    (a * d + b) / d: Counting the presents, what was {his} average daily spend?
- story: "From a {t} g sack of flour, a baker makes {d} loaves that take {q} g each."
  numbers: {a: 50..140, d: 2..6, q: 300..480, t: 3000..9000}
  questions: |
    t - d * q: How much flour remains?
    (t - d * q) / a: How many {a} g rolls can be made from what remains?
    t / q: How many loaves would the full sack make?
- story: "A tray holds {n} muffins. {A} bakes {d} trays, keeps {e} muffins and sells the others for ${u} apiece."
  numbers: {c: 3..19, d: 2..9, e: 2..9, n: 6..24, u: 1.50..9.00}
  questions: |
    n * d - e: How many are sold?
    (n * d - e) * u: How much does {he} take?
    (n * d - e) * u - c: What is the profit if ingredients cost ${c}?
- story: "For a dinner of {n} guests I allow {q} g of meat each. I already have {t} g in the freezer."
  numbers: {n: 8..20, q: 150..250, t: 400..1100}
  questions: |
    n * q - t: How many more grams must I buy?
    n * q / 1000: How many kilos do I need in all?
    t / q: How many guests would the frozen meat feed?
- story: "A joint needs {b} minutes per kilo plus an extra {c} minutes. Mine weighs {d} kilos."
  numbers: {b: 20..45, c: 3..19, d: 2..9, x: 5..60}
  questions: |
    b * d + c: How long does it cook?
    (b * d + c) / 60: What's the cooking time in hours?
    b * d + c + x: With {x} minutes of resting, how many minutes until we eat?
- story: "Punch is made from {d} litres of juice, {e} litres of soda and {n} oranges. A litre fills {m} cups."
  numbers: {d: 2..9, e: 2..9, k: 2..12, m: 2..12, n: 2..12, u: 1.50..9.00, v: 1.50..9.00}
  questions: |
    (d + e) * m: How many cups do the juice and soda fill?
    (d + e) * m / k: How many cups is that for each of {k} guests?
    d * u + e * v: What do the drinks cost if juice is ${u} a litre and soda ${v} a litre?
- story: "A caterer prepared {n} platters of {b} canapes. The {x} guests ate {d} each."
  numbers: {b: 20..45, d: 2..5, n: 8..14, x: 15..45}
  questions: |
    n * b - x * d: How many canapes were left?
    x * d: How many were eaten?
    n * b / x: How many had been prepared per guest?
- story: "{A} picked {x} kg of plums and {B} picked {y} kg. After throwing out {d} kg of bad ones they made jam, getting {e} jars from each kilo."
  numbers: {d: 2..9, e: 2..9, x: 5..60, y: 5..60}
  questions: |
    (x + y - d) * e: How many jars did they fill?
    x + y - d: How many kilos went into the jam?
    (x + y - d) * e / 2: If they split the jars evenly, how many does each take?
- story: "A bag of coffee costs ${c} and makes {b} cups. The cafe charges ${u} a cup."
  numbers: {b: 20..45, c: 3..19, d: 2..9, u: 2.50..5.50}
  questions: |
    u - c / b: How much is saved on each cup made at home?
    u * b - c: How much is saved over a whole bag?
    b / d: How many days does a bag last at {d} cups a day?
- story: "My phone plan is ${b} a month, with extra data at ${d} a gigabyte. Last month I went {e} gigabytes over."
  numbers: {a: 50..140, b: 20..45, d: 2..9, e: 2..9}
  questions: |
    b + d * e: What was the bill?
    b * 12: What would a year cost with no extras?
    (a - b) / d: If a bill comes to ${a}, how many extra gigabytes were used?
- story: "The meter went from {q} to {t} units. Each unit costs ${u}, and there is a standing charge of ${b}."
  numbers: {b: 20..45, q: 150..600, t: 800..3000, u: [0.12, 0.15, 0.18, 0.24, 0.29, 0.34]}
  questions: |
    t - q: How many units were used?
    (t - q) * u + b: What is the bill?
    (t - q) / 30: Over a month, about how many units is that per day?
- story: "Rent is ${t}, power is ${a} and internet is ${b} a month. {d} flatmates share everything equally."
  numbers: {a: 50..140, b: 20..45, d: 2..5, t: 800..3000}
  questions: |
    (t + a + b) / d: What does each pay a month?
    (t + a + b) * 12: What does the flat cost in a year?
    (a + b) / d: What is each one's share of the bills, not counting rent?
- story: "{A} brings home ${t} a month. Rent takes ${q}, food ${a} and transport ${b}."
  numbers: {a: 50..140, b: 20..45, n: 2..12, q: 150..600, t: 1200..3500}
  questions: |
    t - q - a - b: What is left each month?
    (t - q - a - b) * n: If {he} saves the rest, what will {he} have after {n} months?
    q - (a + b): How much more goes on rent than on food and transport combined?
- story: "A sofa is ${t} cash, or ${q} down and {n} payments of ${a}."
  numbers: {a: 60..120, d: 2..9, n: 9..18, q: 150..600, t: 700..1200}
  questions: |
    q + n * a: What does it cost on the payment plan?
    q + n * a - t: How much extra does the plan cost?
    (n - d) * a: What is still owed after {d} payments?
- story: "I owe my sister ${t}. So far I've made {d} repayments of ${a}."
  numbers: {a: 50..140, d: 2..9, n: 2..12, t: 800..3000}
  questions: |
    t - d * a: How much do I still owe?
    (t - d * a) / a: How many more such repayments are needed?
    (t - d * a) / n: To clear the rest in {n} months, what must I pay monthly?
- story: "The gym wants ${a} to join and then ${b} a month. {A} goes {n} times a month."
  numbers: {a: 50..140, b: 20..45, n: 2..12, q: 150..600}
  questions: |
    a + b * 12: What does the first year cost?
    b / n: Ignoring the joining fee, what does a visit cost?
    (q - a) / b: How many months would ${q} cover, including joining?
- story: "My account stood at ${q}. Wages of ${t} came in, and {d} payments of ${a} went out."
  numbers: {a: 50..140, d: 2..9, q: 150..600, t: 800..3000}
  questions: |
    q + t - d * a: What is the balance?
    t - d * a: By how much did the balance rise?
    d * a: How much went out?
- story: "We pay ${c} a month for films and ${n} a month for music. A bundle of both is ${a} a year."
  numbers: {a: 50..140, c: 3..19, n: 2..12}
  questions: |
    (c + n) * 12: What do we pay a year now?
    (c + n) * 12 - a: What would the bundle save in a year?
    a / 12: What is the bundle per month?
- story: "A plumber's call-out fee is ${a}, and labour is ${b} an hour. The job took {d} hours and needed ${x} of parts."
  numbers: {a: 50..140, b: 20..45, d: 2..9, x: 5..60}
  questions: |
    a + b * d + x: What is the invoice total?
    b * d: How much of the bill is hourly labour?
    b * d - x: How much more did the hours cost than the parts?
- story: "The garage billed me ${q}. That covered ${a} of parts and {d} hours of labour."
  numbers: {a: 50..140, d: 2..9, n: 2..12, q: 150..600}
  questions: |
    (q - a) / d: What is their hourly rate?
    q - a: What did the labour come to?
    q / n: If I spread it over {n} payments, how much is each?
- story: "{A} is paid ${c} an hour for the first {b} hours and ${x} for each hour beyond that. This week {he} did {d} extra hours."
  numbers: {b: 30..40, c: 12..19, d: 2..9, x: 20..32}
  questions: |
    c * b + x * d: What did {he} earn this week?
    b + d: How many hours did {he} work?
    (x - c) * d: How much more did the extra hours pay than they would at the normal rate?
- story: "A waitress worked {n} shifts of {d} hours at ${c} an hour, and picked up ${a} in tips."
  numbers: {a: 50..140, c: 9..19, d: 4..9, n: 2..12}
  questions: |
    n * d * c + a: What did she make in all?
    a / n: What were her tips per shift?
    a / (n * d): What were her tips per hour?
- story: "A freelancer charged ${t} for a job that took {b} hours, and had ${a} of expenses."
  numbers: {a: 50..140, b: 20..45, d: 2..9, t: 800..3000}
  questions: |
    (t - a) / b: What did she clear per hour?
    t - a: What did she clear?
    b / d: At {d} hours a day, how many days did it take?
- story: "An office gets through {n} reams of paper a week. It has {a} in stock, and a ream costs ${u}."
  numbers: {a: 50..140, d: 2..9, n: 2..12, u: 1.50..9.00}
  questions: |
    a / n: How many weeks will the stock last?
    n * u * 52: What does paper cost per year?
    a - n * d: How many reams will be left in {d} weeks?
- story: "An order for {t} brackets is due. {d} machines each turn out {b} an hour."
  numbers: {b: 20..45, d: 2..9, e: 2..9, t: 800..3000}
  questions: |
    t / (d * b): How many hours will the order take?
    t - d * b * e: How many are still to make after {e} hours?
    t / d: How many brackets does each machine make for the order?
- story: "A warehouse received {n} pallets of {b} cartons. {c} cartons were damaged, and the rest went equally to {d} shops."
  numbers: {b: 20..45, c: 3..19, d: 2..9, n: 2..12, x: 5..60}
  questions: |
    (n * b - c) / d: How many cartons did each shop get?
    n * b - c: How many cartons were fit to send?
    c * x: At ${x} a carton, what was the damage worth?
- story: "A courier gets ${a} a day and ${u} per parcel. Today she dropped {x} parcels before noon and {y} after."
  numbers: {a: 50..140, d: 2..9, u: 1.50..9.00, x: 5..60, y: 5..60}
  questions: |
    a + u * (x + y): What did she earn today?
    (x + y) / d: Over {d} hours, how many parcels an hour is that?
    u * (x - y): How much more did the morning's parcels earn than the afternoon's?
- story: "I get {b} days of leave a year and carried over {d}. I've booked {e} days in spring and {c} in summer."
  numbers: {b: 20..45, c: 3..19, d: 2..9, e: 2..9, n: 2..12}
  questions: |
    b + d - e - c: How many days do I have left?
    e + c: How many days are booked?
    (b + d) * n: At {n} hours a day, how many hours is my full allowance with the carry-over?
- story: "A teacher has {n} classes of {b} pupils. Marking one essay takes her {d} minutes."
  numbers: {b: 20..45, d: 2..9, n: 2..12, x: 5..60}
  questions: |
    n * b * d: How many minutes does it take to mark an essay from every pupil?
    n * b * d / 60: How many hours does an essay from every pupil take to mark?
    n * b - x: After she marks {x}, how many essays remain?
- story: "A stallholder bought {a} scarves for ${q} and sold them all at ${c} each. The pitch cost ${b}."
  numbers: {a: 50..140, b: 20..45, c: 8..25, q: 150..600}
  questions: |
    a * c - q - b: What was the profit after all costs?
    q / a: What did she pay for each scarf?
    c - q / a: Ignoring the pitch, what did she make on each scarf?
- story: "A salesman earns ${q} a week plus ${b} for every contract. Last week he was paid ${t}."
  numbers: {b: 20..45, n: 2..12, q: 150..600, t: 650..1400}
  questions: |
    (t - q) / b: How many contracts did he sign?
    t - q: How much of that came from contracts?
    q + b * n: What would a week with {n} contracts pay?
- story: "A meeting of {a} minutes opens with a {c} minute briefing. The remaining time is shared by {d} speakers."
  numbers: {a: 50..140, c: 3..19, d: 2..9, e: 2..9}
  questions: |
    (a - c) / d: How long does each speaker get?
    a - c: How long is left after the briefing?
    a - c - d * e: If each speaks for only {e} minutes, how much time is spare?
- story: "{A} runs {d} km on each of {e} weekdays and {c} km on Sunday."
  numbers: {c: 10..22, d: 2..9, e: 2..5, m: 2..12, n: 2..12}
  questions: |
    d * e + c: How far does {he} run in a week?
    (d * e + c) * n: How far is that over {n} weeks?
    (d * e + c) * m: At {m} minutes per km, how many minutes does {he} run each week?
- story: "The pool is {b} m long. {A} aims to swim {t} m and has done {c} lengths."
  numbers: {b: 20..45, c: 3..19, t: 800..3000}
  questions: |
    t - b * c: How many metres are left?
    t / b - c: How many more lengths must {he} swim?
    b * c: How far has {he} swum?
- story: "A side has won {c} matches, drawn {d} and lost {e}. A win earns {n} points and a draw earns {m}."
  numbers: {c: 3..19, d: 2..9, e: 2..9, m: 1..2, n: 3..5}
  questions: |
    c * n + d * m: How many points do they have?
    c + d + e: How many matches have they played?
    c / (c + d + e): What percent of their matches did they win?
- story: "A barbell weighs {c} kg. {A} loads it with {d} plates of {n} kg and lifts it {m} times."
  numbers: {a: 50..140, c: 10..20, d: 2..9, m: 2..12, n: 2..12}
  questions: |
    c + d * n: What does the loaded bar weigh?
    (c + d * n) * m: What is the total weight lifted?
    a - (c + d * n): How far short of {a} kg is the loaded bar?
- story: "A stadium has {n} blocks of {q} seats. For the final, {a} seats went unsold. Tickets were ${b}."
  numbers: {a: 50..140, b: 20..45, n: 2..12, q: 150..600}
  questions: |
    n * q - a: How many seats were sold?
    (n * q - a) * b: What were the takings?
    a * b: How much was lost on unsold seats?
- story: "A club buys {c} shirts at ${b} and {n} balls at ${m}. A sponsor puts in ${a}."
  numbers: {a: 50..140, b: 20..45, c: 11..22, m: 2..12, n: 2..12}
  questions: |
    c * b + n * m - a: How much must the club find itself?
    c * b + n * m: What does the kit cost?
    c * b - n * m: How much more is spent on shirts than on balls?
- story: "A workout is {n} rounds, each with {b} seconds of effort and {c} seconds of rest."
  numbers: {b: 20..45, c: 3..19, n: 2..12}
  questions: |
    n * (b + c): How many seconds does it last?
    n * (b + c) / 60: How many minutes does it last?
    n * (b - c): How many more seconds go on effort than on rest overall?
- story: "A cyclist burns {q} calories an hour. She rides for {d} hours and eats {e} bars of {a} calories each."
  numbers: {a: 50..140, d: 2..5, e: 2..4, q: 400..700}
  questions: |
    q * d - e * a: How many more calories does she burn than eat?
    q * d: How many calories does the ride burn?
    q * d / a: How many bars would replace all she burned?
- story: "In a season a player scored {q} points in {b} home games and {a} points in {c} away games."
  numbers: {a: 50..140, b: 20..45, c: 3..19, q: 150..600}
  questions: |
    (q + a) / (b + c): What was her average per game?
    q / b: What was her average at home?
    q - a: How many more points did she score at home?
- story: "A sponsored walker is promised ${d} a mile by her aunt and ${e} a mile by a neighbour, plus a flat ${b} from work. She walks {c} miles."
  numbers: {b: 20..45, c: 3..19, d: 2..9, e: 2..9, q: 150..600}
  questions: |
    (d + e) * c + b: How much does she raise?
    d * c: How much does her aunt owe?
    q - ((d + e) * c + b): How far short of her ${q} target is she?
- story: "A wall is {n} m long and {d} m high, with a window of {e} square metres. A litre of paint covers {m} square metres."
  numbers: {d: 2..4, e: 2..4, m: 6..14, n: 5..12}
  questions: |
    n * d - e: What area needs painting?
    (n * d - e) / m: How many litres does one coat take?
    (n * d - e) * 2 / m: How many litres do two coats take?
- story: "From a {q} cm board {A} saws {d} shelves, each {b} cm long."
  numbers: {b: 20..45, c: 3..19, d: 2..9, q: 150..600}
  questions: |
    q - d * b: How long is the offcut?
    (q - d * b) / c: How many {c} cm blocks can be cut from the offcut?
    d * b: How much of the board is used?
- story: "A room is {n} m by {m} m. Flooring is ${b} per square metre and fitting costs ${a}."
  numbers: {a: 50..140, b: 20..45, m: 2..8, n: 3..9, u: 1.50..9.00}
  questions: |
    n * m * b + a: What will the new floor cost, fitted?
    n * m * b: What does the flooring alone cost?
    2 * (n + m) * u: What would skirting all round cost at ${u} a metre?
- story: "A fence of {a} feet is built from {d} foot panels costing ${b} each. Delivery is ${x}."
  numbers: {a: 50..140, b: 20..45, d: 4..8, x: 5..60}
  questions: |
    a / d: How many panels are needed?
    a / d * b + x: What is the cost, delivered?
    b / d: What do the panels cost per foot?
- story: "A patio needs {q} slabs. {A} has {b} already, and the yard sells them in packs of {n} for ${x}."
  numbers: {b: 20..45, n: 2..12, q: 150..600, x: 5..60}
  questions: |
    (q - b) / n: How many packs must {he} buy?
    (q - b) / n * x: What will the missing slabs cost?
    x / n: What is the price of one slab?
- story: "Each of {n} cupboards has {d} doors, and every door takes {e} screws. The box holds {q} screws."
  numbers: {d: 2..4, e: 2..9, n: 2..12, q: 150..600, u: 1.50..9.00}
  questions: |
    n * d * e: How many screws are needed?
    q - n * d * e: How many screws will be spare?
    n * d * u: What do handles cost at ${u} a door?
- story: "Curtains for one window take {d} metres of fabric at ${c} a metre and a ${b} pole. There are {e} windows."
  numbers: {b: 20..45, c: 3..19, d: 2..9, e: 2..9}
  questions: |
    (d * c + b) * e: What does it cost to do every window?
    d * e: How much fabric is needed in all?
    d * c + b: What does one window cost?
- story: "A water butt holds {q} litres and is full. Each evening {A} fills a {n} litre can {d} times."
  numbers: {d: 2..9, e: 2..9, n: 2..12, q: 150..600}
  questions: |
    q / (n * d): How many evenings will the water last?
    q - n * d * e: How much is left after {e} evenings?
    n * d * 7: How much does {he} use in a week?
- story: "A gardener sets {n} rows of {c} lettuces. Slugs take {d}, and she gives {e} away."
  numbers: {c: 8..19, d: 2..9, e: 2..9, n: 4..12, u: 1.50..9.00}
  questions: |
    n * c - d - e: How many does she have left?
    (n * c - d - e) * u: What would the rest fetch at ${u} each?
    n * c: How many did she plant?
- story: "Hiring a sander is ${b} for the first day and ${c} for each further day. I keep it for {d} days in total."
  numbers: {b: 20..45, c: 3..19, d: 2..9, q: 150..600}
  questions: |
    b + c * (d - 1): What do I pay?
    c * (d - 1): What do the further days cost?
    q - (b + c * (d - 1)): How much cheaper is that than buying one for ${q}?
- story: "We have {a} boxes to move. The van takes {c} at a time, and each round trip takes {b} minutes."
  numbers: {a: 50..140, b: 20..45, c: 3..19, d: 2..9}
  questions: |
    a / c: How many trips is that?
    a / c * b: How many minutes will the move take?
    a - c * d: How many boxes remain after {d} trips?
- story: "{A} buys {d} kg of apples at ${u} a kilo and {e} loaves at ${v} each, and pays with ${a}."
  numbers: {a: 50..140, d: 2..9, e: 2..9, u: 1.50..9.00, v: 1.50..9.00}
  questions: |
    d * u + e * v: What does the shopping come to?
    a - (d * u + e * v): What is {his} change?
    d * u - e * v: How much more did the apples cost than the bread?
- story: "The receipt says ${a} for {d} identical shirts and a ${c} tie."
  numbers: {a: 50..140, c: 3..19, d: 2..9, e: 2..9}
  questions: |
    (a - c) / d: What did one shirt cost?
    a - c: What did the shirts cost together?
    (a - c) / d * e: What would {e} of those shirts cost?
- story: "Yoghurts are ${u} each, or ${c} for a pack of {n}."
  numbers: {c: 3..9, d: 2..9, e: 2..9, n: 6..12, u: 1.10..2.50}
  questions: |
    u * n - c: How much does a pack save over buying that many singly?
    c / n: What is one yoghurt from the pack?
    c * d + u * e: What do {d} packs and {e} singles cost?
- story: "{A} returned {d} mugs worth ${c} each and put the refund towards a ${q} mixer."
  numbers: {c: 3..19, d: 2..9, e: 2..9, q: 150..600}
  questions: |
    q - d * c: How much more did {he} pay?
    d * c: How big was the refund?
    (q - d * c) / e: If {he} pays the balance in {e} equal parts, how much is each?
- story: "{n} colleagues chip in ${c} each for a leaving present. They buy a ${b} vase and a ${d} card."
  numbers: {b: 20..45, c: 5..15, d: 2..9, n: 6..20}
  questions: |
    n * c - b - d: How much is left over?
    (n * c - b - d) / n: How much can each get back?
    (b + d) / n: What did each really need to give?
- story: "At lunch we ordered {d} mains at ${c} and {e} drinks at ${u}. We had a ${n} voucher."
  numbers: {c: 9..24, d: 2..9, e: 2..9, m: 2..12, n: 2..12, u: 1.50..9.00}
  questions: |
    d * c + e * u - n: What did we pay?
    (d * c + e * u - n) / m: Split {m} ways after the voucher, what is each share?
    d * c + e * u: What was the bill before the voucher?
- story: "A dog eats {q} g of food twice a day. A sack holds {n} kg and costs ${b}."
  numbers: {b: 20..45, n: 2..12, q: 100..300}
  questions: |
    n * 1000 / (q * 2): How many days does a sack last?
    q * 2 * 7: How many grams does the dog eat in a week?
    b / n: What does a kilo of the food cost?
- story: "A bottle has {a} tablets. The dose is {d} tablets, {e} times a day."
  numbers: {a: 50..140, d: 2..3, e: 2..4, n: 2..12}
  questions: |
    a / (d * e): How many days will the bottle last?
    a - d * e * n: How many are left after {n} days?
    d * e * 7: How many are taken in a week?
- story: "A baby gets through {d} nappies a day. They come in packs of {b} for ${c}."
  numbers: {b: 20..45, c: 3..19, d: 4..9, e: 2..9}
  questions: |
    d * 30 / b: How many packs are needed for a month?
    c / b * d: What do nappies cost per day?
    b * e / d: How many days do {e} packs last?
- story: "Nursery costs ${x} a day. {A}'s son goes {d} days a week for {b} weeks, and a grant covers ${q} of the total."
  numbers: {b: 20..45, d: 2..5, q: 150..600, x: 35..80}
  questions: |
    x * d * b - q: What does {A} pay?
    d * b: How many days does he attend?
    x * d: What is the weekly fee before the grant?
- story: "A wedding has {n} tables of {d} and a top table of {m}. The meal is ${b} a head."
  numbers: {b: 20..45, d: 6..10, e: 2..9, m: 2..12, n: 2..12}
  questions: |
    n * d + m: How many people are seated?
    (n * d + m) * b: What is the catering bill?
    (n * d + m) / e: If a bottle serves {e} people, how many bottles are needed?
- story: "A school fair took ${q} on games and ${a} on cakes. Costs were ${b}. What remained was divided among {d} charities."
  numbers: {a: 50..140, b: 20..45, d: 2..9, q: 150..600}
  questions: |
    (q + a - b) / d: How much did each charity receive?
    q + a - b: What was the profit?
    q - a: How much more did games bring in than cakes?
- story: "A raffle sold {a} tickets at ${d}. The prizes were one of ${b} and {e} of ${c}."
  numbers: {a: 90..400, b: 20..45, c: 3..19, d: 2..9, e: 2..9}
  questions: |
    a * d - b - e * c: What did the raffle make after prizes?
    b + e * c: What were the prizes worth?
    (b + e * c) / d: How many tickets had to be sold to cover the prizes?
- story: "A series has {d} seasons of {n} episodes, each {b} minutes long. I've seen {e} episodes."
  numbers: {b: 20..45, d: 2..9, e: 2..9, n: 6..13}
  questions: |
    d * n - e: How many episodes have I still to watch?
    (d * n - e) * b: How many minutes of it are left for me?
    d * n * b / 60: How many hours long is the whole series?
- story: "My drive holds {q} GB. The system uses {b} GB, and I have {n} games of {c} GB each."
  numbers: {b: 20..45, c: 3..19, n: 2..12, q: 150..600}
  questions: |
    q - b - n * c: How much space is free?
    (q - b - n * c) / c: How many more games of that size would fit?
    b + n * c: How much space is used?
- story: "{A} is reading a novel of {q} pages. For {d} days {he} read {c} pages a day, and now {he} plans to read {b} a day."
  numbers: {b: 20..45, c: 3..19, d: 2..9, q: 150..600}
  questions: |
    (q - d * c) / b: How many more days will it take?
    q - d * c: How many pages remain?
    d + (q - d * c) / b: How many days will the book take from start to finish?
- story: "A thesis must reach {t} words. {A} wrote {q} and then cut {a}. There are {n} days to go."
  numbers: {a: 50..140, n: 2..12, q: 150..600, t: 800..3000}
  questions: |
    t - (q - a): How many words are still needed?
    (t - (q - a)) / n: How many words a day must {he} write?
    q - a: How long is the draft now?
- story: "Piano lessons are ${b} each, or ${q} for a term of {n}. The exam fee is ${a}."
  numbers: {a: 50..140, b: 28..45, n: 10..14, q: 200..270}
  questions: |
    b * n - q: How much is saved by paying for the term?
    q + a: What do the term and the exam cost?
    q / n: What is each lesson at the term price?
- story: "{A} has saved ${a} towards a ${q} guitar. Each week {he} earns ${b} and spends ${c} of it."
  numbers: {a: 50..140, b: 20..45, c: 3..19, n: 2..12, q: 150..600}
  questions: |
    (q - a) / (b - c): In how many weeks can {he} buy it?
    a + (b - c) * n: What will {he} have after {n} weeks?
    b - c: How much does {he} put by each week?
- story: "A tank with {q} litres in it gains {b} litres a minute from a hose and loses {d} a minute through a crack."
  numbers: {b: 20..45, d: 2..9, n: 2..12, q: 150..600, t: 800..3000}
  questions: |
    q + (b - d) * n: How much is in it after {n} minutes?
    (t - q) / (b - d): How many minutes until it holds {t} litres?
    d * 60: How much leaks out in an hour?
- story: "A farmer's {b} hens each lay {d} eggs a week. She sells the eggs at ${u} a dozen."
  numbers: {b: 20..45, d: 3..7, n: 2..12, u: 1.50..9.00}
  questions: |
    b * d / 12: How many dozen does she get a week?
    b * d / 12 * u: What does she take a week?
    b * d * n: How many eggs are laid in {n} weeks?
- story: "A dairy milks {b} cows, each giving {c} litres a day. It keeps {x} litres and pours the rest into {n} litre churns."
  numbers: {b: 20..45, c: 12..30, n: 2..12, x: 5..60}
  questions: |
    (b * c - x) / n: How many churns are filled a day?
    b * c - x: How many litres go into churns a day?
    b * c * 7: How much milk do the cows give in a week?
- story: "A lift can carry {t} kg. {d} people averaging {a} kg step in with a {b} kg trolley."
  numbers: {a: 60..90, b: 20..45, d: 2..9, t: 800..1200}
  questions: |
    t - d * a - b: How much more weight can it take?
    d * a + b: What is the load?
    (t - b) / a: With the trolley aboard, how many such people could it carry at most?
- story: "Parking is ${u} for the first hour and ${v} for each hour after. {A} stays {d} hours."
  numbers: {a: 50..140, d: 2..9, e: 2..9, u: 1.50..9.00, v: 1.50..9.00}
  questions: |
    u + v * (d - 1): What does {he} pay?
    (u + v * (d - 1)) * e: What would {e} such stays cost?
    a - (u + v * (d - 1)): What is left on {his} ${a} parking card afterwards?
- story: "{A} drives {c} miles each way to work, {d} days a week. The car does {b} miles to the gallon and fuel is ${u} a gallon."
  numbers: {b: 20..45, c: 3..19, d: 3..6, u: 2.80..5.20}
  questions: |
    c * 2 * d: How far does {he} commute in a week?
    c * 2 * d / b: How many gallons does a week's commute use?
    c * 2 * d / b * u: What does a week's commute cost?
- story: "Running my car costs ${q} a year in insurance, ${a} a month in fuel and ${b} a month in parking."
  numbers: {a: 50..140, b: 20..45, q: 150..600}
  questions: |
    q + (a + b) * 12: What is the yearly total?
    q / 12 + a + b: What is the monthly total?
    (a - b) * 12: How much more goes on fuel than on parking in a year?
- story: "{A} has {x} cards. {B} has {d} times as many, and {C} has {c} fewer than {B}."
  numbers: {c: 3..19, d: 2..9, x: 10..40}
  questions: |
    x * d - c: How many cards does {C} have?
    x + x * d: How many do {A} and {B} hold between them?
    x * d - c - x: How many more does {C} have than {A}?
- story: "{A} collected {x} conkers and {B} collected {c} more than that. They pooled them and made {d} equal heaps."
  numbers: {c: 3..19, d: 2..9, x: 5..60}
  questions: |
    (x + c + x) / d: How many were in each heap?
    x + c + x: How many did they pool?
    x + c: How many did {B} bring?
- story: "{A} opened {d} packets of {n} stickers, found that {e} were doubles and swapped those for {c} new ones."
  numbers: {c: 3..19, d: 2..9, e: 2..9, n: 6..12}
  questions: |
    d * n - e + c: How many stickers does {he} have now?
    d * n - e: How many of the stickers from the packets did {he} keep?
    c - e: How many did {he} gain by swapping?
- story: "A squirrel gathered {c} nuts a day for {n} days. A jay stole {d}. In winter the squirrel eats {e} a day."
  numbers: {c: 8..25, d: 2..9, e: 2..9, m: 2..12, n: 2..12}
  questions: |
    (c * n - d) / e: How many days will its store last?
    c * n - d: How many nuts were left after the theft?
    c * n - d - e * m: How many are left after {m} days of winter?
- story: "Half of the {q} pupils at a school have hot lunch. {b} go home, and the others bring sandwiches."
  numbers: {b: 20..45, q: 150..600, u: 1.50..9.00}
  questions: |
    q / 2 - b: How many bring sandwiches?
    q / 2 * u: What do the hot lunches cost at ${u} each?
    q - b: How many stay at school for lunch?
- story: "In a quiz a right answer wins {n} points and a wrong one loses {d}. {A} answered {b} questions and got {e} wrong."
  numbers: {b: 20..45, d: 2..4, e: 2..9, n: 5..12}
  questions: |
    (b - e) * n - e * d: What was {his} score?
    b * n: What was the highest possible score?
    (b - e) * n: How many points did {his} right answers win?
- story: "A train has {n} carriages of {a} seats. {q} passengers board at the start, and {b} more at the next stop."
  numbers: {a: 60..90, b: 20..45, c: 3..19, n: 6..12, q: 150..300}
  questions: |
    n * a - q - b: How many seats are still free?
    (q + b) / n: How many passengers is that per carriage?
    (q + b) * c: What do their fares total at ${c} each?
- story: "{A} spent ${c} on lunch, then half of what was left on a book. That morning {he} had ${a}."
  numbers: {a: 50..140, c: 3..19}
  questions: |
    (a - c) / 2: How much has {he} got now?
    c + (a - c) / 2: How much did {he} spend?
    a - c: What did {he} have just after lunch?
- story: "After buying {d} tickets at ${c} each and a ${n} programme, {A} has ${b} left."
  numbers: {b: 20..45, c: 3..19, d: 2..9, n: 2..12}
  questions: |
    d * c + n + b: How much did {he} set out with?
    d * c + n: What did {he} spend?
    b / c: How many more tickets could {he} afford?
- story: "I think of a number, multiply it by {d} and add {c}. The result is {a}."
  numbers: {a: 50..140, c: 3..19, d: 2..9}
  questions: |
    (a - c) / d: What was my number?
    a - c: What did I have before adding?
    (a - c) / d * 2: What is double my number?
- story: "A {a} page report is printed for {n} people. Printing is {d} cents a page and binding is {b} cents a copy."
  numbers: {a: 50..140, b: 20..45, d: 2..9, n: 2..12}
  questions: |
    a * n: How many pages are printed?
    (a * d + b) * n: What is the total in cents?
    a * d + b: How many cents does one bound copy cost?
- story: "A shop had {q} umbrellas. It sold {p}% of them in April at ${c} each, and {b} more in May."
  numbers: {b: 20..45, c: 3..19, p: 5..40, q: 150..600}
  questions: |
    q - p / 100 * q - b: How many are left?
    p / 100 * q * c: What did April's sales bring in?
    p / 100 * q + b: How many were sold over both months?
- story: "{d} friends book a cabin for {n} nights at ${a} a night and get {p}% off."
  numbers: {a: 50..140, d: 2..9, n: 2..12, p: 5..40}
  questions: |
    n * a * (1 - p / 100): What do they pay in total?
    n * a * (1 - p / 100) / d: What does each pay?
    p / 100 * (n * a): How much is the discount worth?
- story: "{A} works {b} hours a week at ${c} an hour, and {p}% is withheld in tax."
  numbers: {b: 20..45, c: 12..35, n: 2..12, p: 5..40}
  questions: |
    b * c * (1 - p / 100): What is {his} weekly take-home pay?
    p / 100 * (b * c): How much tax is withheld each week?
    b * c * n: What does {he} earn before tax in {n} weeks?
- story: "A choir of {b} members needs ${t} for a tour. A concert raised ${q}, and the members will share the rest."
  numbers: {b: 20..45, c: 3..19, q: 150..600, t: 800..3000}
  questions: |
    (t - q) / b: What must each member pay?
    q / t: What percent of the cost did the concert raise?
    q / c: If concert seats were ${c}, how many were sold?
- story: "A laundrette charges ${u} a wash and ${v} a dry. {A} washes and dries {d} loads a week."
  numbers: {d: 2..5, q: 150..600, u: 1.50..9.00, v: 1.50..9.00}
  questions: |
    (u + v) * d: What does {he} spend a week?
    (u + v) * d * 52: What does {he} spend a year?
    q / ((u + v) * d): After how many weeks has {he} spent the price of a ${q} machine?
- story: "A knitter needs {d} balls of wool for a jumper and {e} for a scarf. She has {a} balls and makes {n} jumpers."
  numbers: {a: 50..140, d: 6..9, e: 2..4, n: 2..5, u: 1.50..9.00}
  questions: |
    (a - d * n) / e: How many scarves can she make from the rest?
    a - d * n: How many balls remain after the jumpers?
    d * n * u: What did the jumpers' wool cost at ${u} a ball?
- story: "A shift runs for {d} hours, with {e} breaks of {c} minutes. A packer finishes a box every {n} working minutes."
  numbers: {c: 3..19, d: 6..10, e: 2..3, n: 2..12}
  questions: |
    d * 60 - e * c: How many minutes are worked?
    (d * 60 - e * c) / n: How many boxes are packed in a shift?
    e * c: How many minutes go on breaks?
- story: "A candle is {b} cm tall and burns down {d} cm an hour. It was lit for {e} hours on Friday and {n} on Saturday."
  numbers: {b: 30..45, d: 2..3, e: 2..5, n: 2..6}
  questions: |
    b - d * (e + n): How tall is it now?
    d * (e + n): How much has burned away?
    b / d - e - n: For how many more hours will it burn?
- story: "One printer firm charges ${b} for setup and ${d} a shirt. Another charges a flat ${c} a shirt. We need {x} shirts."
  numbers: {b: 20..45, c: 10..19, d: 2..9, x: 20..80}
  questions: |
    b + d * x: What would the first firm charge?
    c * x - (b + d * x): How much cheaper is the first firm?
    b / (c - d): For how many shirts would both cost the same?
- story: "A food bank packs {d} tins and {e} packets into each parcel. It made {x} parcels on Monday and {y} on Tuesday."
  numbers: {d: 2..9, e: 2..9, x: 5..60, y: 5..60}
  questions: |
    (x + y) * d: How many tins did it use?
    (d + e) * x: How many items went out on Monday?
    (x + y) * (d + e): How many items were packed over both days?
