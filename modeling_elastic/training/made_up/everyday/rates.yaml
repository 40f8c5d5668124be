# Speed, distance, time, fuel and other rates. Model-written.
- formula: d / t
  numbers: {d: 60..900, t: 2..12, n: 2..6}
  wordings: |
    [We|They|I] [drove|covered|travelled|traveled] {d} [km|miles|kilometres] in {t} hours. What was the average speed?
    [avg |average |]speed {d} [km|miles] in {t} [hrs|h|hours]
    speed if it takes {t} hrs to do {d} km
    A [train|car|bus|truck|lorry|ferry] [travels|goes|covers] {d} [km|miles] in {t} hours. [What is its speed?|How fast is it going?|Find its average speed.|What is its average speed?]
    {A} and {n} friends took {t} hours to drive {d} km. How fast did they go?
    It took me {t} hours to get to my sister's, {d} miles away. What did I average in mph?
    How fast do I have to drive to cover {d} miles in {t} hours?
    In {t} hours a plane flies {d} kilometers. What is its speed in km/h?
    {d} miles, {t} hours, how many miles per hour
    What speed is {d} km in {t} hours?
    The coach needs {t} hours for the {d} km journey. What's its mean speed?
    A train with {n} carriages makes a {d}-mile run in {t} hours. At what speed does it travel?
    I've got {t} hours to get to an airport {d} km away. What average speed do I need?
    Calculate the velocity of an object that moves {d} metres in {t} seconds.
    A runner does {d} m in {t} minutes. How many metres per minute is that?
    after {t} hours on the road the trip meter said {d} km, how fast were we going on average
    distance {d} km, time {t} h, find the speed
    {A} rode {his} motorbike for {t} hours and covered {d} km. How many km per hour is that?
- formula: d / t
  numbers: {d: 6..90, t: [0.5, 1.5, 2.5, 3.5, 4.5, 1.25, 2.25, 0.75]}
  wordings: |
    A cyclist [rides|covers] {d} [km|miles] in {t} hours. What is [her|his|the] [average |]speed?
    hiked for {t} hours and did {d} km, average speed?
    How fast is a boat that takes {t} hours to sail {d} nautical miles?
    {A} finished a {d} km race in {t} hours. What was {his} speed?
- formula: v * t
  numbers: {v: 12..120, t: 2..11, n: 2..6}
  wordings: |
    A [car|train|bus|van] [travels|goes|moves|drives] at {v} [km/h|mph|miles per hour|km per hour] for {t} hours. How far does it [go|travel|get]?
    distance at {v} [mph|km/h|kph] for {t} [hours|hrs]
    How far [can|will|do] I get in {t} hours at {v} [mph|km/h]?
    {t} hours at {v} km/h is how many km
    We drove for {t} hours, averaging {v} miles an hour. What distance did we cover?
    {A} cycles at {v} km an hour. How many kilometres does {he} ride in {t} hours?
    The journey takes {t} hours at a steady {v} km/h. How long is the route in km?
    A family of {n} drives {t} hours at {v} mph. How many miles is the trip?
    speed {v} m/s, time {t} s, distance?
    If a ship holds {v} knots for {t} hours, how many nautical miles does it sail?
    A ball rolls at {v} cm per second. How far has it gone after {t} seconds?
    A balloon drifts for {t} hours at {v} km/h. How far away would it land?
    Bus number {n} averages {v} km/h. What distance does it cover in {t} hours?
    how many miles do you go doing {v} for {t} hours
    Find the distance travelled in {t} hours by a lorry whose average speed is {v} km/h.
- formula: v * t
  numbers: {v: 4..110, t: [0.5, 1.5, 2.5, 3.5, 4.5, 1.25, 0.75]}
  wordings: |
    How far does a [car|train|cyclist] go in {t} hours at {v} [km/h|mph]?
    Going {v} [mph|km/h] for {t} hours, what distance do I cover?
    {A} kept up {v} km per hour for {t} hours. How far did {he} travel?
- formula: d / v
  numbers: {d: 130..1200, v: 30..125, n: 2..6}
  wordings: |
    How long [does it take|will it take|would it take me] to [drive|travel|cover|go] {d} km at {v} km/h?
    time for {d} km at {v} [km/h|kph]
    At {v} miles per hour, how many hours is a {d}-mile trip?
    A train [runs|travels] at {v} km/h. How long does it need for {d} km?
    {d} miles at {v} mph how long
    My parents live {d} km away and I usually average {v} km/h. How many hours is the drive?
    A [car|truck|bus] travels {d} km at [a speed of |an average of |]{v} km per hour. How long does the journey take?
    {A} drives at {v} mph with {n} passengers. How long until {he} has gone {d} miles?
    speed {v} km/h, distance {d} km, travel time?
    How many seconds does it take to move {d} metres at {v} metres per second?
    We've still got {d} miles to go and we're doing {v}. How many more hours?
    Find the time taken by a ferry sailing at {v} km/h to make a crossing of {d} km.
    if i average {v} mph how many hours will {d} miles take
    The towns are {d} km apart. A van with {n} crates leaves one at {v} km/h. After how many hours does it reach the other?
    What's the driving time for {d} kilometres at a constant {v} km/h?
- formula: d / v
  numbers: {d: 9..60, v: 3..8}
  wordings: |
    {A} walks at {v} km/h. How long will {he} take to walk {d} km?
    how many hours to hike {d} miles at {v} miles an hour
    The trail is {d} km and we manage {v} km each hour. How long will we be out?
- formula: d / v * 60
  numbers: {d: 2..40, v: 12..100, n: 2..9}
  wordings: |
    How many minutes does it take to [drive|go|cover] {d} km at {v} km/h?
    At {v} mph, how many minutes for {d} miles?
    Work is {d} km away and I cycle at {v} km/h. How long is my ride in minutes?
    {d} miles at {v} mph in minutes
    The number {n} tram averages {v} km/h on a {d} km line. How many minutes does the run take?
    A scooter does {v} km per hour. Give the time in minutes for a trip of {d} km.
- formula: d / m * 60
  numbers: {d: 2..40, m: [10, 12, 15, 20, 24, 25, 30, 36, 40, 45, 50, 75, 90]}
  wordings: |
    I [ran|cycled|rode] {d} km in {m} minutes. What is my speed in km/h?
    {d} miles in {m} minutes is how many mph
    It takes {m} minutes to drive {d} km. What's the average speed in kilometres per hour?
    speed in mph for {m} min over {d} miles
    A train covers {d} miles in {m} minutes. How many miles per hour is that?
    {A} needs {m} minutes for {his} {d} km commute. Find {his} speed in km per hour.
- formula: v * m / 60
  numbers: {v: 8..120, m: [10, 12, 15, 20, 25, 30, 40, 45, 50, 75, 90]}
  wordings: |
    How far do I go in {m} minutes at {v} [km/h|mph]?
    A [car|train|bus] travels at {v} km/h for {m} minutes. What distance does it cover?
    {m} min at {v} mph, how many miles
    {A} rides at {v} miles an hour. How far does {he} get in {m} minutes?
    The drive takes {m} minutes at an average of {v} km per hour. How many km is it?
- formula: m / d
  numbers: {m: 22..130, d: 3..21, n: 2..6}
  wordings: |
    I ran {d} [km|miles] in {m} minutes. What [was|is] my pace?
    pace for {m} min over {d} km
    {A} took {m} minutes to jog {d} miles. How many minutes per mile is that?
    What pace per km do I need to finish {d} km in {m} minutes?
    I run {n} times a week, {d} km in {m} minutes. How long does each kilometre take?
    {d} laps took {m} minutes. time per lap?
- formula: p * d
  numbers: {p: 4.0..11.5, d: 3..42}
  wordings: |
    At {p} minutes per mile, how long will {d} miles take?
    finish time for {d} km at a pace of {p} min/km
    {A} runs a mile in {p} minutes. How many minutes does {he} need for {d} miles?
    I'm doing {d} laps and each one takes {p} minutes. How long will I be running?
- formula: (a + b) / (s + t)
  numbers: {a: 60..300, b: 60..300, s: 2..5, t: 2..6}
  wordings: |
    A car goes {a} km in {s} hours and then {b} km in {t} hours. What is its average speed for the whole trip?
    We drove {s} hours before lunch, covering {a} miles, and {t} hours after, covering {b}. Overall average speed?
    {a} km in {s} h plus {b} km in {t} h, avg speed
- formula: u * s + v * t
  numbers: {u: 30..110, v: 30..110, s: 2..5, t: 2..6}
  wordings: |
    {A} drives {s} hours at {u} km/h and then {t} hours at {v} km/h. How far does {he} go?
    A train runs at {u} mph for {s} hours and at {v} mph for {t} hours. Find the total distance.
    {s} h at {u} kph then {t} h at {v} kph, total km?
    One machine makes {u} parts an hour for {s} hours; another makes {v} an hour for {t} hours. How many parts are made?
- formula: d / (u + v)
  numbers: {d: 200..900, u: 40..110, v: 40..110}
  wordings: |
    Trains {d} km apart head towards each other at {u} km/h and {v} km/h. After how many hours do they meet?
    One tap gives {u} litres a minute and another {v}. How long do both take to fill {d} litres?
    {A} packs {u} boxes an hour and {B} packs {v}. How many hours do they need together for {d} boxes?
- formula: (u + v) * t
  numbers: {u: 20..90, v: 20..90, t: 2..8}
  wordings: |
    A car and a van leave town in opposite directions at {u} and {v} mph. How far apart are they after {t} hours?
    {A} packs {u} boxes an hour and {B} packs {v}. How many do they pack together in {t} hours?
    In {t} minutes, how many pages come out of a pair of printers doing {u} and {v} pages a minute?
- formula: d / f
  numbers: {d: 150..800, f: 8..60, n: 2..12}
  wordings: |
    My car went {d} miles on {f} gallons. What's the [mpg|mileage|fuel economy]?
    mpg for {f} gallons and {d} miles
    A van uses {f} litres to travel {d} km. How many km per litre does it get?
    I filled up with {f} gallons after driving {d} miles. How many miles per gallon is that?
    {d} km on {f} liters, km per liter?
    Our {n}-year-old truck did {d} miles on {f} gallons of diesel. How far does it go on one gallon?
- formula: d / e
  numbers: {d: 100..1500, e: 9..55, n: 2..7}
  wordings: |
    My car gets {e} [mpg|miles per gallon|miles to the gallon]. How many gallons do I need for {d} miles?
    How much [fuel|petrol] for {d} km at {e} km per litre?
    gas needed, {d} mile trip, {e} mpg
    A motorbike does {e} km on a litre. How many litres will it use over {d} km?
    We're driving {d} miles over {n} days in a car that averages {e} mpg. How much gas will we burn?
- formula: e * f
  numbers: {e: 9..55, f: 5..60}
  wordings: |
    My car gets {e} mpg. How far can I go on {f} gallons?
    range with {f} litres in the tank at {e} km per litre
    The tank holds {f} gallons and the truck does {e} miles per gallon. How many miles on a full tank?
    A scooter travels {e} km on each litre. What distance will {f} litres take it?
- formula: d / e * p
  numbers: {d: 100..1200, e: 12..50, p: 1.20..4.99}
  wordings: |
    A trip is {d} miles, my car gets {e} mpg and gas is ${p} a gallon. What will the fuel cost?
    Petrol costs £{p} a litre and the car does {e} km per litre. How much is the petrol for {d} km?
    fuel cost {e} mpg, ${p} per gallon, {d} miles
    How much will I spend on diesel at {p} per litre to drive {d} km, at {e} km a litre?
- formula: d / h * f
  numbers: {d: 120..950, h: [100], f: 4.0..12.5}
  wordings: |
    My car uses {f} litres per {h} km. How much fuel do I need for {d} km?
    How many litres for a {d} km trip at {f} L per {h} km?
    A van burns {f} liters every {h} kilometers. We drive {d} kilometers. How many liters is that?
    {d} km drive, consumption {f} l/{h} km, litres used?
- formula: q / t
  numbers: {q: 90..3000, t: 3..45, n: 2..9}
  wordings: |
    A printer [prints|does|turns out] {q} pages in {t} minutes. How many pages [per|a] minute?
    I typed {q} words in {t} minutes. What's my [typing speed|wpm]?
    In {t} days {A} read {q} pages. How many pages a day is that?
    A factory makes {q} [units|bottles|chairs] in {t} hours. What is the hourly [rate|output]?
    {q} litres in {t} min, flow rate?
    I have {t} days to read a {q}-page book. How many pages do I need to read each day?
    A tree grew {q} cm in {t} years. How much did it grow per year?
    It took {t} minutes to fill a {q}-gallon tank. How many gallons went in per minute?
    Our site had {q} visitors over {t} days. Visitors per day?
    A call centre on floor {n} handled {q} calls in {t} hours. How many calls an hour is that?
    burned {q} calories in {t} minutes how many per minute
    To save ${q} in {t} months, how much should I put away each month?
    A {q} MB file downloaded in {t} seconds. What was the download speed?
    Over {t} weeks a hen house with {n} coops gave {q} eggs. What's the weekly rate?
    My essay must be {q} words and it's due in {t} days. What is my daily target?
    We used {q} kWh in {t} days. What's our daily usage?
    A heart beats {q} times in {t} minutes. Find the beats per minute.
- formula: r * t
  numbers: {r: 6..250, t: 3..45, n: 2..9}
  wordings: |
    A printer [prints|does] {r} pages [per|a] minute. How many pages [does it print |]in {t} minutes?
    I type {r} words a minute. How many words can I type in {t} minutes?
    If {A} reads {r} pages every day for {t} days, how many pages will {he} have read?
    How many [units|bottles|parts] does a machine make in {t} hours at {r} an hour?
    {r} litres per min for {t} min
    A tree grows {r} cm a year. How much does it grow in {t} years?
    A hose runs for {t} minutes, delivering {r} gallons each minute. How much water comes out?
    Rowing burns {r} calories a minute. What does a {t}-minute session burn?
    saving {r} a week, how much after {t} weeks
    Each page takes {r} seconds to scan. How many seconds for {t} pages?
    Our {n} dogs eat {r} grams of treats a day between them. How much do they get through in {t} days?
    Over {t} days, how many emails arrive if I get {r} daily?
    A bakery with {n} ovens bakes {r} loaves per day. What is its output over {t} days?
    There are {r} words on a page and {t} pages. How many words?
    A leak wastes {r} ml every hour. How much is lost after {t} hours?
    {t} episodes, {r} minutes each, total minutes?
- formula: q / r
  numbers: {q: 150..4000, r: 5..120, n: 2..9}
  wordings: |
    A printer [prints|does] {r} pages [per|a] minute. How long [will it take|does it need] to print {q} pages?
    How many minutes to type {q} words at {r} [wpm|words per minute]?
    My book has {q} pages and I read {r} a day. How many days will it take?
    A machine makes {r} parts an hour. How many hours for an order of {q}?
    time to fill {q} litres at {r} litres/min
    A tree grows {r} cm a year. How many years will it take to grow {q} cm?
    A {q}-gallon pool is drained at {r} gallons per minute. How long until it's empty?
    If I put away ${r} a week, how many weeks until I have ${q}?
    how long to download {q} MB at {r} MB per second
    We use {r} kg of flour a day. How many days will {q} kg last?
    {A} has {q} envelopes of {n} colours to stuff and does {r} an hour. How long will {he} be at it?
    At {r} calories a minute, how long do I have to exercise to burn {q}?
    A bottle has {q} ml and the dose is {r} ml a day. For how many days is that enough?
    The team of {n} lays {r} metres of cable daily. When will {q} metres be done, in days?
    There are {q} tickets in the backlog and we clear {r} per day. Days to clear it?
- formula: r * h * 60
  numbers: {r: 4..90, h: 2..9}
  wordings: |
    A machine fills {r} bottles a minute. How many does it fill in {h} hours?
    How many words is {h} hours of typing at {r} words per minute?
    tap runs {r} litres per minute for {h} hours, total litres
    In {h} hours, how many times does a heart beat at {r} beats a minute?
- formula: r * 60
  numbers: {r: 3..95}
  wordings: |
    A printer does {r} pages a minute. How many is that in an hour?
    {r} per minute is how many per hour
    A tap drips {r} times a minute. How many drips an hour?
    A drone flies {r} metres a second. How far does it go in a minute?
- formula: s + r * t
  numbers: {s: 40..900, r: 3..35, t: 2..15}
  wordings: |
    A tree is {s} cm tall and grows {r} cm a year. How tall will it be in {t} years?
    A tank has {s} litres in it. Water flows in at {r} litres a minute for {t} minutes. How much is in it now?
    We gain {r} members a month and have {s} now. How many after {t} months?
    For {t} weeks {A} adds {r} stamps a week to the {s} {he} started with. How many does {he} have then?
    start at {s}, go up by {r} a day for {t} days
- formula: s - r * t
  numbers: {s: 200..900, r: 3..25, t: 2..12}
  wordings: |
    A tank holds {s} litres and leaks {r} litres an hour. How much is left after {t} hours?
    {A} reads {r} pages a day of a {s}-page book. How many pages remain after {t} days?
    After {t} days of using {r} kg a day, how much of our {s} kg of rice is left?
    A candle is {s} mm tall and burns down {r} mm per hour. What is its height {t} hours later?
    We've cycled {t} hours at {r} km/h on a {s} km tour. How far is there still to go?
- formula: (b - a) / t
  numbers: {a: 40..150, b: 160..400, t: 2..15}
  wordings: |
    A tree grew from {a} cm to {b} cm in {t} years. How many cm did it grow per year?
    Over {t} months our membership went from {a} to {b}. How many members did we add a month, on average?
    I weighed {b} pounds and {t} months later I weigh {a}. How many pounds did I lose per month?
    The odometer read {a} km at the start and {b} km after {t} hours. What was the average speed?
    I have ${a} and want ${b} in {t} weeks. How much must I save weekly?
- formula: a * b / (a + b)
  numbers: {a: 2..12, b: 3..20}
  wordings: |
    {A} can paint a room in {a} hours and {B} in {b} hours. How long do they take together?
    One pipe fills a tank in {a} minutes, another in {b}. How long with both open?
    job takes me {a} days, takes my brother {b} days, how many days if we both work on it
