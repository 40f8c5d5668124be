# Speed, distance and time, and the fuel that a journey takes. Model-written.
- formula: d / t
  numbers: {d: 120..640, t: 2..8, n: 2..6}
  wordings: |
    We left after breakfast and pulled in {t} hours later with {d} miles on the clock. What speed did we average?
    {d} km, {t} hours, average speed?
    How fast is a coach going if it needs {t} hours for {d} kilometres?
    It took me {t} hrs to get to my sister's, {d} miles away. How many mph is that?
    A freight train hauling {n} wagons covers {d} km in {t} hours. Calculate its speed.
    I have {t} hours to reach a wedding {d} miles off. How fast must I drive?
    In {t} hours a lorry gets through {d} km of motorway. How far does it go each hour?
    Find the speed when the time is {t} h and the distance is {d} km.
    {A} rode {his} motorbike for {t} hours and ended up {d} miles down the road. What was {his} average speed?
    what's my avg speed if i did {d} miles in {t} hours
    At what steady speed would a van finish a {d} km route in exactly {t} hours?
    The {t}-hour rail journey is {d} km long. Give the mean speed in km/h.
    A flock of geese flew {d} miles south over {t} hours. How many miles per hour did they fly?
    The {n} of us drove {d} km to the festival in {t} hours. How fast were we going on average?
- formula: s * t
  numbers: {s: 30..110, t: 2..9, n: 2..7}
  wordings: |
    Cruise control is set to {s} mph. How much road do I cover in {t} hours?
    {t} hours at {s} km/h is how far?
    How far from the depot is a truck after {t} hours at a steady {s} kilometres an hour?
    The night train runs for {t} hours, averaging {s} mph. How long is the route in miles?
    Speed {s} km/h, time {t} h. Distance?
    {A} drove to the coast at {s} miles per hour and got there in {t} hours. How far away is the coast?
    if i keep doing {s} mph for another {t} hours how many miles will that be
    A bus with {n} passengers keeps to {s} km per hour. What distance has it gone after {t} hours?
    A storm is moving east at {s} km/h. How many kilometres will it shift in the next {t} hours?
    We can stand about {t} hours in the car and usually average {s} mph. How far can we get?
    Every hour a racing pigeon flies {s} km. Work out the distance it flies in {t} hours.
    After a {t}-hour drive at {s} km/h, how many km have been added to the odometer?
    Two towns are {t} hours apart when you drive at {s} mph. How many miles apart are they?
- formula: d / s
  numbers: {d: 130..900, s: 40..110, n: 2..9}
  wordings: |
    Grandma lives {d} miles away. If we average {s} mph, how many hours are we in the car?
    {d} km at {s} km/h, how long?
    How long does a train doing {s} miles an hour need for {d} miles?
    My camper won't go above {s} km/h. What's the least time a {d} km trip can take?
    Find the time taken to travel {d} kilometres at a constant {s} kilometres per hour.
    {A} still has {d} miles to go and is driving at {s} mph. In how many hours will {he} arrive?
    driving time for {d} miles going {s}
    A courier carrying {n} parcels must go {d} km. The van averages {s} km/h. How many hours should be allowed?
    At {s} mph, after how many hours will a car have gone {d} miles?
    The sign says {d} km to the border and the speedometer says {s} km/h. How long till we're there?
    A helicopter covers {s} miles each hour. The rig is {d} miles offshore. How long is the flight?
    Distance = {d} km and speed = {s} km/h. What is the time?
- formula: d / s * 60
  numbers: {d: 3..45, s: 20..80, n: 2..9}
  wordings: |
    Work is {d} miles away and traffic moves at {s} mph. How many minutes is my commute?
    {d} km at {s} km/h in minutes
    How many minutes does a tram need for {d} km if it averages {s} km per hour?
    An ambulance travelling at {s} mph is {d} miles from the hospital. How many minutes until it arrives?
    {A} rides a moped at {s} km/h. Give the time in minutes for {his} {d} km trip to college.
    The number {n} bus goes {s} km/h along a {d} km route. How long does it take, in minutes?
    going {s} mph how many mins to do {d} miles
    The tunnel is {d} km long with a limit of {s} km/h. For how many minutes are you underground at that speed?
    Our taxi averages {s} miles an hour and the airport is {d} miles out. How many minutes should we allow?
- formula: s * m / 60
  numbers: {s: 12..90, m: [10, 15, 20, 25, 30, 35, 40, 45, 50, 75, 90], n: 2..6}
  wordings: |
    How far do you get in {m} minutes at {s} km/h?
    I drove for {m} min at about {s} mph. How many miles was that?
    A ferry sails at {s} kilometres per hour and the crossing lasts {m} minutes. How wide is the channel?
    {s} mph for {m} minutes, distance?
    {A} dozed for {m} minutes on a train going {s} miles an hour. How far did it travel while {he} slept?
    The school is a {m}-minute ride away at {s} km/h. Find the distance in km.
    A scooter with {n} gears holds {s} km/h for {m} minutes. What distance is covered?
    My exercise bike showed {s} km/h for the whole {m} minute session. How many km did I pedal?
- formula: d / m * 60
  numbers: {d: 4..22, m: [15, 20, 24, 25, 30, 36, 40, 45, 50], n: 2..6}
  wordings: |
    I biked {d} km in {m} minutes. What's that in km/h?
    {d} miles in {m} mins is how many mph
    A shuttle takes {m} minutes to go {d} kilometres. Find its speed in kilometres per hour.
    I've got {m} minutes to get somewhere {d} miles away. How many miles an hour do I need to average?
    {A}'s {d} km trip to the station lasted {m} minutes. What was {his} speed in km per hour?
    The metro passes {n} stations and covers {d} km in {m} minutes. What is its average speed in km/h?
    If a boat does {d} miles every {m} minutes, how far does it go in an hour?
    What speed in mph gets you {d} miles in {m} minutes?
- formula: m / d
  numbers: {m: 28..75, d: 3..9}
  wordings: |
    Ran {d} km in {m} minutes this morning. What's my pace per km?
    {m} min for {d} miles, minutes per mile?
    To finish a {d} km race in {m} minutes, how long can each kilometre take?
    {A} jogs {d} laps in {m} minutes. How long is {he} taking over each lap?
    How many minutes a mile is a {m}-minute run over {d} miles?
- formula: p * d
  numbers: {p: 5..13, d: 3..26}
  wordings: |
    I run a mile in {p} minutes. How long will {d} miles take me?
    {d} km at a pace of {p} min per km, finish time in minutes?
    Each lap of the park takes {A} {p} minutes. How many minutes does {he} need for {d} laps?
    At {p} minutes a kilometre, what time would I get for a {d} km race?
- formula: m / p
  numbers: {p: 5..13, m: 30..120}
  wordings: |
    My pace is {p} minutes per mile. How many miles can I fit into {m} minutes?
    {A} ran for {m} minutes, taking {p} minutes over each kilometre. How far did {he} run?
    A lap takes {p} minutes. How many laps in a {m} minute session?
- formula: d / t
  numbers: {d: [100, 150, 200, 240, 300, 400], t: 22..70}
  wordings: |
    A sprinter finishes {d} m in {t} seconds. Find the speed in metres per second.
    {t} seconds to run {d} metres, how many m/s?
    A dog chases a ball {d} metres in {t} seconds. How fast does it run?
    A lift rises {d} feet in {t} seconds. How many feet does it climb each second?
- formula: s * t
  numbers: {s: 2..15, t: 8..55}
  wordings: |
    A skateboarder rolls at {s} m/s for {t} seconds. How far does she go?
    How many metres does a drone climb in {t} seconds at {s} metres a second?
    A snail creeps {s} cm a minute. How far has it crept after {t} minutes?
    A diver sinks {s} feet per second for {t} seconds. How deep does he go?
- formula: d / s
  numbers: {s: 2..12, d: 60..600}
  wordings: |
    How many seconds does a runner moving at {s} m/s take over {d} m?
    A moving walkway is {d} feet long and goes {s} feet a second. How long is the ride?
    An ant walks {s} cm every second. How long before it reaches a crumb {d} cm away?
- formula: d / t * u
  numbers: {d: 90..330, t: 2..5, u: 3..11}
  wordings: |
    We've done {d} miles in {t} hours. At this rate how far would we get in {u} hours?
    How far does a train go in {u} hours if it goes {d} km in {t} hours?
    A ship needs {t} days to sail {d} miles. What distance does it sail in {u} days?
    {A} cycles {d} km every {t} weeks. How many km is that over {u} weeks?
- formula: t / d * e
  numbers: {t: 18..55, d: 2..6, e: 5..21}
  wordings: |
    {d} miles took me {t} minutes. How long for {e} miles at the same pace?
    How many minutes would {A} need for {e} km, given that {he} runs {d} km in {t} minutes?
    It takes {t} minutes to row {d} km. Find the time to row {e} km.
    A swimmer does {d} laps of the lake in {t} minutes. How long will {e} laps take?
- story: "{A} drives for {t} hours at {s} km/h and then for {u} hours at {v} km/h."
  numbers: {t: 2..5, u: 2..6, s: 70..110, v: 35..65}
  questions: |
    s * t + v * u: How far does {he} drive altogether?
    s * t: How long, in km, is the first part of the trip?
    v * u: What distance does {he} cover at the slower speed?
    t + u: How long is {he} at the wheel?
    (s * t + v * u) / (t + u): What is {his} average speed for the whole trip?
- story: "A coach is on a {d} mile journey. It has been going for {t} hours at {s} mph."
  numbers: {d: 340..620, t: 2..5, s: 40..65}
  questions: |
    d - s * t: How many miles remain?
    s * t: How far has it come?
    d / s: How long does the whole journey take at that speed?
    d / s - t: How many more hours will it need at the same speed?
- story: "Two cars leave a petrol station together, the red at {s} km/h and the blue at {v} km/h."
  numbers: {s: 80..120, v: 45..75, t: 2..6, d: 200..700}
  questions: |
    (s + v) * t: If they go opposite ways, how far apart are they after {t} hours?
    (s - v) * t: If they go the same way, how far apart are they after {t} hours?
    s - v: How much faster is the red car?
    v * t: How far has the blue car gone after {t} hours?
    d / s: How long does the red car take to go {d} km?
- story: "{A} and {B} live {d} km apart. They cycle towards each other, {A} at {s} km/h and {B} at {v} km/h."
  numbers: {d: 50..140, s: 17..26, v: 10..16}
  questions: |
    d / (s + v): After how many hours do they meet?
    s + v: By how many km does the gap shrink each hour?
    d / v: How long would {B} take to ride the whole way alone?
- story: "On a hike we walked {a} km in {t} hours before lunch and {b} km in {u} hours after it."
  numbers: {a: 11..19, b: 5..10, t: 3..5, u: 2..4}
  questions: |
    a + b: How far did we walk?
    (a + b) / (t + u): What was our average walking speed for the day?
    a / t: How fast did we walk before lunch?
    b / u: What was our speed after lunch?
    a - b: How much farther did we go in the morning?
- story: "My office is {d} miles from home and I drive there and back {n} days a week."
  numbers: {d: 7..38, n: 3..6, w: 4..46}
  questions: |
    2 * d * n: What's my weekly mileage?
    2 * d: How far do I drive on a working day?
    2 * d * n * w: How many miles is that in {w} weeks?
- story: "The lake is {d} km from our house. We drive there at {s} km/h and come home at {v} km/h."
  numbers: {d: 60..240, s: 70..100, v: 40..65}
  questions: |
    d / s + d / v: How many hours do we drive in all?
    d / v: How long does the drive home take?
    d / s: How many hours does it take to get there?
    2 * d: How long is the round trip in km?
    d / v - d / s: How many hours longer is the way back?
- story: "The odometer read {a} when we set off and {b} when we arrived {t} hours later."
  numbers: {a: 21000..21100, b: 21290..21480, t: 4..7, g: 8..16}
  questions: |
    b - a: How far did we drive?
    (b - a) / t: What was our average speed?
    (b - a) / g: We used {g} gallons. How many miles per gallon is that?
- story: "A plane flies at {s} mph in still air. Today the wind blows at {w} mph."
  numbers: {s: 280..560, w: 15..70, t: 2..6}
  questions: |
    s + w: How fast does it go with the wind behind it?
    s - w: What is its speed flying into the wind?
    (s + w) * t: How far does it fly in {t} hours with a tailwind?
- story: "A running track is {a} metres round. {A} runs {n} laps and {B} runs {m}."
  numbers: {a: [200, 250, 300, 400], n: 8..16, m: 2..7}
  questions: |
    a * n: How many metres does {A} run?
    a * n / 1000: How many kilometres does {A} run?
    a * (n - m): How many metres farther than {B} does {A} run?
    a * (n + m): How many metres do they run between them?
- formula: d / g
  numbers: {d: 220..480, g: 8..16, n: 2..9}
  wordings: |
    Filled up with {g} gallons after {d} miles. What mpg am I getting?
    {d} miles on {g} gallons, mileage?
    How many miles per gallon does a pickup get if {g} gallons last {d} miles?
    A motorbike went {d} km on {g} litres. How far does it go on a litre?
    My {n}-year-old hatchback burned {g} gallons over {d} miles. Work out its fuel economy.
    {A} used {g} litres of petrol riding {d} km. Find the kilometres per litre.
- formula: d / e
  numbers: {d: 150..1200, e: 14..42, n: 2..6}
  wordings: |
    My car does {e} miles to the gallon. How much gas do I need for {d} miles?
    gallons needed for {d} miles at {e} mpg
    A scooter runs {e} km on each litre. How many litres will it burn in {d} km?
    We're taking {n} kids on a {d}-mile trip in a minivan that gets {e} mpg. How many gallons will we use?
    How much fuel does a {d} km drive take at {e} km per litre?
    {A} drives {d} miles a month, getting {e} miles from a gallon. How many gallons does {he} buy each month?
- formula: g * e
  numbers: {g: 3..19, e: 18..48}
  wordings: |
    There are {g} gallons left and I get {e} mpg. How far can I go?
    range of a {g} gallon tank at {e} miles per gallon
    A moped manages {e} km per litre. What distance will {g} litres take it?
    How many miles will {A} get out of {g} gallons if each gallon is good for {e} miles?
- formula: d / e * c
  numbers: {d: 120..1400, e: 18..42, c: 2.80..5.20}
  wordings: |
    Gas is ${c} a gallon, my car gets {e} mpg and the trip is {d} miles. What will I spend on gas?
    fuel cost for {d} miles, {e} mpg, ${c} per gallon
    How much does it cost to drive {d} km if a litre costs ${c} and takes me {e} km?
    {A}'s truck goes {e} miles on a gallon of diesel priced at ${c}. Find the cost of a {d}-mile haul.
    I commute {d} miles a month at {e} miles per gallon. With fuel at ${c}, what's my monthly fuel bill?
- formula: l / 100 * d
  numbers: {l: 4.5..11.5, d: 120..950}
  wordings: |
    My car uses {l} litres per 100 km. How many litres for {d} km?
    {d} km at {l} L/100 km, how much fuel?
    How much diesel does a van burn on a {d} km run if it takes {l} litres every 100 km?
- formula: l / d * 100
  numbers: {l: 28..55, d: 420..820}
  wordings: |
    I put in {l} litres after {d} km. What's that in litres per 100 km?
    A car went {d} km on {l} L. Find its consumption per 100 km.
- formula: l / d * e
  numbers: {l: 12..40, d: 150..450, e: 90..900}
  wordings: |
    A car needs {l} litres for {d} km. How many litres does it need for {e} km?
    How much petrol will {e} miles take if {d} miles took {l} litres?
    Last trip was {d} km and used {l} litres. The next is {e} km. How much fuel should I expect to use?
- formula: d / l * m
  numbers: {l: 12..30, d: 150..450, m: 5..60}
  wordings: |
    A car goes {d} km on {l} litres. How far will it go on {m} litres?
    With {m} litres in the tank, how far can I drive if {l} litres usually last {d} km?
    {l} litres took {A} {d} miles. How many miles would {m} litres take {him}?
- story: "My tank holds {a} litres and has {b} litres in it. Petrol is ${c} a litre."
  numbers: {a: 42..70, b: 5..28, c: 1.30..2.10, e: 11..19}
  questions: |
    (a - b) * c: What will it cost to fill up?
    a - b: How many more litres will fit?
    a * c: What does a full tank cost from empty?
    b * e: At {e} km per litre, how far can I go without refuelling?
    decline: How many km can I drive on a full tank?
- story: "{n} friends share a {d} mile road trip. The car gets {e} mpg and gas costs ${c} a gallon."
  numbers: {n: 3..5, d: 300..1500, e: 20..38, c: 2.90..4.90}
  questions: |
    d / e * c / n: What does each pay for gas?
    d / e * c: What is the total gas bill?
    d / e: How many gallons will they need?
    d / n: If they share the driving equally, how far does each drive?
    c / e: What does the gas cost per mile?
- story: "{A} paid ${p} for {l} litres of diesel, which lasted {d} km."
  numbers: {p: 55..110, l: 32..54, d: 450..850}
  questions: |
    p / l: What was the price per litre?
    p / d: What did each kilometre cost?
    d / l: How many km did {he} get from a litre?
    decline: How fast did {he} drive?
- story: "Our old car got {a} mpg and the new one gets {b} mpg. We drive {d} miles a year."
  numbers: {a: 17..26, b: 31..52, d: 6000..16000}
  questions: |
    d / a - d / b: How many gallons a year do we save?
    d / b: How many gallons a year does the new car use?
    b - a: How much farther does the new one go on a gallon?
    d / 12: How many miles do we drive in an average month?
- story: "An electric car has a {b} kWh battery and goes {e} miles per kWh. Charging costs ${c} per kWh."
  numbers: {b: 40..90, e: 2.8..4.6, c: 0.12..0.48, d: 50..300}
  questions: |
    b * e: What is its range?
    b * c: How much is a full charge?
    d / e: How many kWh does a {d} mile drive use?
- story: "A cyclist plans to ride {d} km in {n} days, and is in the saddle {h} hours a day."
  numbers: {d: 350..900, n: 5..10, h: 4..7}
  questions: |
    d / n: How far must she ride each day?
    d / n / h: What speed must she average?
    n * h: How many hours will she ride in all?
- formula: d / s + b
  numbers: {d: 250..700, s: 50..100, b: [0.5, 1.5, 2, 2.5]}
  wordings: |
    It's {d} km at {s} km/h, plus we'll stop for {b} hours. How long is the whole trip?
    A trucker drives {d} miles at {s} mph and rests {b} hours on the way. How many hours pass from start to finish?
    Including {b} hours of breaks, how long does a {d} mile drive take at {s} mph?
- formula: 2 * d / s
  numbers: {d: 20..180, s: 30..70}
  wordings: |
    The beach is {d} miles each way. How many hours is the round trip at {s} mph?
    A van goes to a depot {d} km away and straight back, at {s} km/h throughout. Find the total time.
- story: "A ferry keeps up {s} km/h."
  numbers: {s: 18..45, t: 2..9, d: 50..300, m: [10, 15, 20, 40, 45, 50]}
  questions: |
    s * t: How far from port is it {t} hours after sailing?
    d / s: The island is {d} km off. How long is the crossing?
    s * m / 60: What distance does it make in {m} minutes?
    d / s * 60: How many minutes does it need for {d} km?
    decline: How long does it take to reach the island?
- story: "{A} walks {d} km in {t} hours."
  numbers: {d: 9..24, t: 2..5, u: 6..9, e: 26..45}
  questions: |
    d / t: How fast does {he} walk?
    d / t * u: How far could {he} walk in {u} hours?
    t / d * e: How long would {e} km take {him}?
    t * 60 / d: How many minutes does each kilometre take?
- story: "By car at {s} km/h, the trip to the city takes {t} hours."
  numbers: {s: 55..85, t: 3..7, v: 90..160, u: 2..6}
  questions: |
    s * t / v: How long does it take by train at {v} km/h?
    s * t / u: How fast would you have to go to do it in {u} hours?
    s * t: How far is the city?
    t - s * t / v: How many hours would you save at {v} km/h?
- story: "Our road trip is {d} miles. We drove {a} on Saturday and {b} on Sunday."
  numbers: {d: 850..1400, a: 250..380, b: 120..240, s: 45..70, n: 2..4}
  questions: |
    d - a - b: How far is there still to go?
    a + b: How many miles are behind us?
    (d - a - b) / s: How many hours will the rest take at {s} mph?
    (d - a - b) / n: To finish in {n} more days, how far must we drive each day?
    a - b: How much less did we drive on Sunday?
- story: "A runner has a {d} m head start and goes {v} m/s. A cyclist chases her at {s} m/s."
  numbers: {d: 60..400, v: 3..5, s: 7..12, t: 10..50}
  questions: |
    d / (s - v): How many seconds does the cyclist need to catch up?
    s - v: How many metres does the cyclist gain each second?
    s * t: How far does the cyclist ride in {t} seconds?
- story: "A delivery van does {d} km a day and gets {e} km from a litre."
  numbers: {d: 90..320, e: 8..15, n: 4..24, c: 1.30..2.10}
  questions: |
    d / e: How much fuel does it use daily?
    d * n: How far does it go in {n} days?
    d / e * n: How many litres does it need for {n} days?
    d / e * c: At ${c} a litre, what's the fuel bill for a day?
    decline: What does the fuel cost each day?
- story: "My car burns {l} litres per 100 km and fuel is ${c} a litre."
  numbers: {l: 4.8..10.5, c: 1.30..2.20, d: 120..900, t: 35..65}
  questions: |
    l / 100 * d * c: What will a {d} km journey cost?
    l * c: What does it cost to drive 100 km?
    t / l * 100: How far can I go on {t} litres?
    t * c: How much do I pay for {t} litres?
- story: "{A} cycles to school at {s} km/h and it takes {m} minutes."
  numbers: {s: 10..22, m: [12, 15, 20, 24, 30, 40], n: 3..5}
  questions: |
    s * m / 60: How far away is the school?
    2 * m: How many minutes does {he} ride there and back?
    2 * m * n: Riding both ways, how many minutes does {he} cycle in {n} days?
- formula: d / t
  numbers: {d: 900..4800, t: 3..9, n: 120..300}
  wordings: |
    The flight is {d} km and lasts {t} hours. How fast does the plane go?
    A jet with {n} people aboard crosses {d} miles in {t} hours. What is its average speed?
    We want to see {d} miles of coast in {t} weeks. How many miles a week is that?
    Whales migrated {d} km over {t} months. How far did they swim per month?
- formula: s * t
  numbers: {s: 3..16, t: [1.5, 2, 2.5, 3, 3.5, 4, 6], n: 2..5}
  wordings: |
    walked {t} hours at roughly {s} km an hour, how far did i go
    A canoe drifts downstream at {s} km/h. Where is it, in km from the start, after {t} hours?
    What distance does a horse trotting at {s} mph put behind it in {t} hours?
    {A} and {n} friends skied for {t} hours at {s} km/h. How long was their route?
    The treadmill was on {s} km/h and I stayed on it for {t} hours. Distance?
- formula: d / s
  numbers: {d: 12..90, s: 3..18, n: 2..6}
  wordings: |
    The trail is {d} km and we hike about {s} km an hour. How long should we plan for?
    how long to bike {d} miles at {s} mph
    A barge moves at just {s} km/h. How many hours does it spend on a {d} km canal?
    Walking {s} miles a day, how many days does a {d} mile pilgrimage take?
    With {n} huskies a sled makes {s} mph. The cabin lies {d} miles north. How long is the run?
- formula: d * c
  numbers: {d: 40..900, c: 0.12..0.70}
  wordings: |
    Work pays ${c} a mile and I drove {d} miles. What can I claim?
    Running my car costs ${c} per km. What does {d} km cost?
    {d} miles at ${c} per mile
- formula: g * c
  numbers: {g: 8..55, c: 1.40..4.80, n: 2..9}
  wordings: |
    I pumped {g} gallons at ${c}. What's the damage?
    With diesel at ${c} a litre, how much is {g} litres?
    At pump {n}, {A} buys {g} litres of unleaded for ${c} per litre. What does {he} pay?
- formula: p / c
  numbers: {p: [20, 25, 30, 40, 50, 60], c: 1.40..4.80}
  wordings: |
    How many gallons does ${p} buy at ${c} a gallon?
    Petrol's ${c} a litre and I only have ${p}. How many litres can I get?
- story: "The express covers {d} km in {t} hours. The stopping train takes {u} hours over the same line."
  numbers: {d: 240..600, t: 2..4, u: 5..8}
  questions: |
    d / t: How fast is the express?
    d / u: What speed does the stopping train average?
    d / t - d / u: How many km/h faster is the express?
    u - t: How much time does the express save?
- story: "{A} swims {n} lengths of a {l} m pool in {m} minutes."
  numbers: {n: 16..60, l: [20, 25, 50], m: 15..45}
  questions: |
    n * l: How far does {he} swim?
    n * l / m: How many metres a minute is that?
    m / n: How long does a length take {him}?
    m * 60 / n: How many seconds does each length take?
- story: "A boat's engine burns {r} litres an hour at {s} km/h. The tank has {a} litres."
  numbers: {r: 6..20, s: 22..45, a: 90..240, t: 2..4}
  questions: |
    a / r: For how many hours can it run?
    a / r * s: How far can it go?
    r * t: How much fuel goes in {t} hours?
    a - r * t: How much fuel is left after {t} hours?
    s * t: What distance does it cover in {t} hours?
- story: "{A} runs {a} miles on each weekday and {b} miles on Sunday, resting on Saturday."
  numbers: {a: 2..6, b: 7..15, w: 3..12}
  questions: |
    5 * a + b: How far does {he} run in a week?
    (5 * a + b) * w: How far does {he} run in {w} weeks?
    b - a: How much longer is the Sunday run than a weekday run?
- formula: d / t
  numbers: {d: 15..95, t: [1.5, 2.5, 3, 3.5, 4, 5], n: 2..6}
  wordings: |
    My ride today was {d} km and took {t} hours. How quick was I?
    A yacht with {n} crew logged {d} miles in {t} hours. What speed did it make?
    Tide turns in {t} hours and the harbour is {d} km away. What speed do we need?
    How many miles an hour is a tractor doing if {d} miles take it {t} hours?
- formula: d / s
  numbers: {d: 680..5100, s: [330, 340, 343]}
  wordings: |
    Sound travels {s} m a second. How long does thunder take to reach me from {d} m away?
- formula: s * t
  numbers: {t: 2..15, s: [330, 340, 343]}
  wordings: |
    I counted {t} seconds from flash to thunder. With sound at {s} m/s, how far off was the lightning?
