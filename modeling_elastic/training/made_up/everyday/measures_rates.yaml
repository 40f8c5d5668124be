# Rates of working, growing, filling, reading and printing; workers and days. Model-written.
- formula: a / t
  numbers: {a: 60..720, t: 3..15, n: 2..9}
  wordings: |
    The office copier ran off {a} sheets in {t} minutes. How many is that a minute?
    {a} words in {t} minutes, what's my wpm?
    Over {t} hours a bakery turned out {a} rolls. What was its hourly output?
    How many pages a day must I read to get through {a} pages in {t} days?
    A hose put {a} litres into the paddling pool in {t} minutes. Find the flow rate.
    {A} picked {a} apples during a {t}-hour shift. How many did {he} pick per hour?
    I've {t} weeks to learn {a} Spanish words. How many each week?
    Machine number {n} seals {a} jars every {t} minutes. What is its rate in jars per minute?
    A tree gained {a} cm over {t} years. How much did it grow in an average year?
    burned {a} calories in {t} hours of gardening, how many per hour
    Our team has {a} tickets to close and {t} days to do it. What daily rate do we need?
    It took {t} seconds to download {a} MB. What's the speed in MB per second?
    In {t} days a leaking pipe lost {a} litres. How much leaked daily?
    What is the unit rate for {a} stitches in {t} minutes?
    {A} has {n} chapters, {a} pages in all, to revise in {t} evenings. How many pages is that per evening?
    A cow gave {a} litres of milk in {t} days. Find the yield per day.
- formula: r * t
  numbers: {r: 6..65, t: 3..40, n: 2..9}
  wordings: |
    My printer does {r} pages a minute. How many will it have done after {t} minutes?
    {t} minutes of typing at {r} words per minute gives how many words?
    A tap runs at {r} litres a minute and was left on for {t} minutes. How much water came out?
    Reading {r} pages every night, how many will {A} have read in {t} nights?
    How many bricks are laid in {t} hours at {r} bricks an hour?
    Bamboo can shoot up {r} cm a day. How much taller is it {t} days later?
    A line with {n} operators packs {r} crates an hour in total. What is its output over {t} hours?
    I do {r} push-ups daily. Total after {t} days?
    It took {t} minutes to fill the tub at {r} litres per minute. How much does the tub hold?
    {A} finished a novel in {t} days by reading {r} pages a day. How long was the novel?
    A wheel turns {r} times a second. Find the number of turns in {t} seconds.
    Our hens lay {r} eggs a week between them. How many eggs can we expect in {t} weeks?
    rowing machine burns {r} calories a min, i did {t} min, calories?
    For {t} hours the pump removed {r} gallons an hour from the cellar. How many gallons did it remove?
    Each minute {r} people pass through the turnstile. How many get in during {t} minutes?
- formula: a / r
  numbers: {a: 120..960, r: 6..48, n: 2..9}
  wordings: |
    The report is {a} pages and the printer manages {r} a minute. How long will I be waiting?
    At {r} pages a day, when will I finish a {a} page book? Answer in days.
    How many minutes does a {a}-litre tank take to fill at {r} litres per minute?
    {A} types {r} words a minute. How long does {he} need for a {a}-word letter?
    {a} envelopes to stuff, {r} per hour, how many hours
    A drain lets out {r} gallons each minute. How soon is a {a} gallon hot tub empty?
    A hedge grows {r} cm a year. How many years will it take to grow {a} cm?
    I have {a} essays from {n} classes to mark and I get through {r} a day. How many days of marking is that?
    How long to upload {a} MB at {r} MB/s?
    The dog eats {r} ounces of kibble a day. How long will a {a} ounce bag last?
    A crew paves {r} metres daily. Find the number of days needed for {a} metres of path.
    If I knit {r} rows an evening, how many evenings is a scarf of {a} rows?
    An order comes in for {a} mugs. The pottery makes {r} a day. How many days until it is ready?
    Swimming burns {r} calories a minute. How long must I swim to burn {a}?
    A generator drinks {r} litres a day and we've stored {a} litres. For how many days can it run?
- formula: a / t * u
  numbers: {a: 24..240, t: 2..12, u: 5..45, n: 2..9}
  wordings: |
    A printer gets through {a} pages in {t} minutes. How many pages in {u} minutes?
    In {t} days I read {a} pages. How many will I read in {u} days if I keep it up?
    How many bottles are capped in {u} seconds by a machine that caps {a} every {t} seconds?
    {a} litres flow in {t} minutes. How much flows in {u}?
    {A} folded {a} napkins in {t} minutes. Working just as fast, how many can {he} fold in {u} minutes?
    A vine grew {a} mm in {t} days. Predict its growth over {u} days.
    Our family of {n} uses {a} eggs every {t} weeks. How many do we use in {u} weeks?
    Given {u} hours, how many cars can a car wash clean if it did {a} in {t} hours?
    It takes {t} hours to sew {a} masks. How many can be sewn in {u} hours?
    Every {t} hours a dripping tap wastes {a} ml. What does it waste in {u} hours?
- formula: t / a * b
  numbers: {a: 8..60, t: 4..45, b: 65..400}
  wordings: |
    A printer gets through {a} pages in {t} minutes. How long for {b} pages?
    I read {a} pages in {t} minutes. How many minutes will {b} pages take me?
    How long does a pump take to move {b} litres if it moves {a} litres in {t} seconds?
    It took {A} {t} minutes to peel {a} potatoes. How long would {he} spend on {b}?
    {a} invoices took {t} minutes. time for {b} invoices?
    There are {b} chairs to set out. The first {a} took {t} minutes. How long will the whole job take?
    A tiler lays {a} tiles every {t} minutes. Find the time needed to lay {b} tiles.
    In {t} days a crew dug {a} m of trench. How many days would {b} m take?
- formula: t / a
  numbers: {a: 3..16, t: 35..180}
  wordings: |
    {A} ironed {a} shirts in {t} minutes. How long did each shirt take?
    The exam is {t} minutes with {a} questions. How much time can I give each?
    How many minutes per patient if a doctor sees {a} in {t} minutes?
    {t} seconds to print {a} photos, seconds per photo?
    A barber did {a} haircuts in {t} minutes. Find the time for one haircut.
- formula: m * a
  numbers: {a: 4..36, m: 3..25}
  wordings: |
    Wrapping a present takes me {m} minutes. How long for {a} presents?
    There are {a} windows and each needs {m} minutes to clean. How many minutes is the job?
    How long does a lathe need for {a} parts at {m} minutes apiece?
    {A} spends {m} minutes on every sum. How long will a sheet of {a} sums take {him}?
- formula: t / m
  numbers: {t: 60..300, m: 4..25}
  wordings: |
    Each interview lasts {m} minutes. How many fit into {t} minutes?
    {A} makes a bracelet every {m} minutes. How many does {he} make in {t} minutes?
    In {t} minutes, how many bikes can be assembled if one takes {m} minutes?
    I've got {t} min free and a lesson on the app is {m} min. How many lessons can I do?
- formula: h * 60 / m
  numbers: {h: 2..8, m: [5, 10, 12, 15, 20, 30, 40]}
  wordings: |
    A dentist books {m}-minute slots for {h} hours. How many appointments is that?
    It takes {m} minutes to make a candle. How many can I make in {h} hours?
    How many {m} minute episodes can I watch on a {h} hour flight?
- formula: m * a / 60
  numbers: {m: [10, 15, 20, 25, 40, 45, 50], a: 6..36}
  wordings: |
    {a} episodes of {m} minutes each, how many hours is that?
    Each room takes {m} minutes to clean. How many hours for {a} rooms?
    I practise piano {m} minutes a day. How many hours will I have done in {a} days?
    How many hours does {A} need to mark {a} papers at {m} minutes per paper?
- formula: r * h * 60
  numbers: {r: 4..80, h: 2..9}
  wordings: |
    A machine stamps {r} coins a minute. How many does it stamp in {h} hours?
    A lighthouse flashes {r} times per minute. How many flashes in {h} hours?
    The sprinkler ran {h} hours at {r} litres a minute. How much water was used?
    How many labels come off a press in a {h}-hour shift at {r} per minute?
- formula: a / r / 60
  numbers: {a: 3000..30000, r: 15..70}
  wordings: |
    How many hours to fill a {a} litre pool at {r} litres a minute?
    I type {r} words per minute. How many hours would {a} words take?
    A scanner reads {r} pages a minute. Give the time in hours for an archive of {a} pages.
- story: "{A}'s library book has {a} pages. {A} has read {b} of them and reads {r} pages a day."
  numbers: {a: 260..520, b: 40..150, r: 10..30, d: 2..4}
  questions: |
    (a - b) / r: How many more days will it take to finish?
    a - b: How many pages are still unread?
    b / r: For how many days has {he} been reading?
    b + r * d: How many pages will {he} have read after {d} more days?
    a - b - r * d: How many pages will be left in {d} days' time?
- story: "A rain barrel holds {a} litres and already contains {b}. A hose adds {r} litres a minute."
  numbers: {a: 200..400, b: 20..90, r: 5..14, t: 3..9}
  questions: |
    (a - b) / r: How long until it is full?
    b + r * t: How much is in it after {t} minutes?
    r * t: How much water does the hose add in {t} minutes?
    a / r: How long would it take to fill from empty?
    a - b: How much more can it take?
- story: "A sunflower is {h} cm tall and grows {r} cm each week."
  numbers: {h: 15..60, r: 4..14, w: 3..10, g: 100..220}
  questions: |
    h + r * w: How tall will it be in {w} weeks?
    r * w: How much will it grow in {w} weeks?
    (g - h) / r: In how many weeks will it reach {g} cm?
    g - h: How much more must it grow to be {g} cm tall?
    r / 7: How much does it grow per day?
- story: "A new candle is {h} cm long and burns down {r} cm an hour."
  numbers: {h: 20..36, r: 1.5..3.5, t: 2..6, b: 4..12}
  questions: |
    h - r * t: How long is it after {t} hours?
    h / r: How many hours will it last?
    r * t: How much of it burns away in {t} hours?
    (h - b) / r: After how many hours is it {b} cm long?
- story: "A puppy weighed {a} kg when we got it. Now, {m} months later, it weighs {b} kg."
  numbers: {a: 2..7, b: 12..30, m: 4..10}
  questions: |
    (b - a) / m: How much did it gain per month?
    b - a: How much weight has it put on?
    b / a: How many times as heavy is it now?
- story: "The library's old printer does {a} pages a minute and its new one does {b}."
  numbers: {a: 8..20, b: 24..55, t: 3..25, p: 200..900}
  questions: |
    (a + b) * t: How many pages do they print together in {t} minutes?
    (b - a) * t: How many more pages does the new one print in {t} minutes?
    p / (a + b): Using both, how long does a {p} page job take?
    p / a: How long would the old one take over {p} pages?
    p / a - p / b: How many minutes does the new one save on {p} pages?
- story: "Water runs into a {v} litre trough at {a} litres a minute but leaks out at {b} litres a minute."
  numbers: {v: 120..600, a: 12..25, b: 2..8, t: 3..9}
  questions: |
    v / (a - b): How long does it take to fill?
    a - b: How many litres does it gain each minute?
    (a - b) * t: Starting empty, how much does it hold after {t} minutes?
    b * t: How much leaks away in {t} minutes?
- story: "A workshop has {n} sewing machines. Each one finishes {r} shirts an hour, {h} hours a day."
  numbers: {n: 3..14, r: 4..15, h: 6..10, d: 4..22, o: 400..2000}
  questions: |
    n * r * h: What is the workshop's daily output?
    n * r: How many shirts are finished in an hour?
    r * h: How many shirts does a single machine finish in a day?
    n * r * h * d: How many shirts are made in {d} days?
    o / (n * r): How many working hours does an order for {o} take?
- story: "{A} packed {a} boxes in {t} hours. {B} packed {b} boxes in {u} hours."
  numbers: {a: 90..160, t: 2..4, b: 50..88, u: 5..8}
  questions: |
    a / t - b / u: How many more boxes per hour did {A} pack?
    b / u: What was {B}'s hourly rate?
    a / t + b / u: How many can they pack in an hour together?
    a + b: How many boxes got packed?
- story: "A torch battery holds {a} units of charge and loses {r} units every hour."
  numbers: {a: 55..98, r: 4..12, t: 2..4}
  questions: |
    a / r: How many hours until it dies?
    r * t: How many units will it lose in {t} hours?
- story: "I'm writing a {a} word dissertation. So far I have {b} words, and it's due in {d} days."
  numbers: {a: 8000..15000, b: 1200..6000, d: 8..40, r: 250..700}
  questions: |
    (a - b) / d: How many words a day do I need to write?
    a - b: How many words to go?
    (a - b) / r: How many days will I need at {r} words a day?
    r * d: If I write {r} words a day until then, how many will I add?
- story: "A pond holds {a} gallons. A pump takes out {r} gallons an hour."
  numbers: {a: 900..3000, r: 40..120, t: 2..7, b: 200..600}
  questions: |
    a - r * t: How much is left after {t} hours?
    a / r: How long does it take to empty the pond?
    (a - b) / r: How long until only {b} gallons remain?
    r * 24: How much could the pump move in a full day?
- story: "A heater uses {k} kW and runs {h} hours a day. Electricity is ${c} per kWh."
  numbers: {k: [1.2, 1.8, 2, 2.5, 3], h: 3..12, c: 0.12..0.42, d: 5..31}
  questions: |
    k * h * c: What does it cost per day?
    k * h: How many kWh does it use daily?
    k * h * c * d: What will it cost over {d} days?
    k * c: What does an hour of heat cost?
- formula: n * d / m
  numbers: {n: 3..18, d: 4..36, m: 2..24, k: 100..900}
  wordings: |
    {n} builders can put up a barn in {d} days. How long would {m} builders take?
    A job takes {d} hours with {n} people. How many hours with {m}?
    How many days will {m} painters need for work that {n} painters do in {d} days?
    With {n} pumps going, the flood clears in {d} hours. What if there are {m} pumps?
    There's enough hay to feed {n} horses for {d} days. How long would it feed {m} horses?
    {n} workers {d} days, {m} workers how many days
    It took {n} volunteers {d} hours to deliver {k} leaflets. How long would {m} volunteers have taken?
    We planned on {n} movers for {d} hours, but {m} turned up. How long will the move take now?
    A camp's food lasts {d} days for {n} scouts. For how many days will it last {m} scouts?
    If {n} identical taps fill a cistern in {d} minutes, find the time {m} taps take.
- formula: n * d / e
  numbers: {n: 3..18, d: 6..36, e: 2..24}
  wordings: |
    {n} roofers need {d} days. How many roofers would get it done in {e} days?
    The harvest must be in within {e} days. It takes {n} pickers {d} days. How many pickers are needed?
    How many cleaners does it take to do in {e} hours what {n} do in {d} hours?
    A road is resurfaced in {d} weeks by {n} crews. Find the number of crews required for a deadline of {e} weeks.
    {n} machines complete the order in {d} hours. I want it in {e} hours. How many machines do I run?
- formula: n * d
  numbers: {n: 3..15, d: 4..30}
  wordings: |
    {n} people spent {d} hours each on the project. How many person-hours is that?
    A wall takes {n} masons {d} days. How long would one mason take alone?
    How many workers could do in a single day what {n} workers do in {d} days?
- formula: a * b / (a + b)
  numbers: {a: 2..12, b: 3..18}
  wordings: |
    {A} can weed the plot in {a} hours and {B} can in {b}. How long if they do it together?
    The hot tap fills the bath in {a} minutes, the cold in {b} minutes. How long with both on?
    Alone, I'd paint the flat in {a} days. My brother would take {b}. How many days working together?
    How long do both machines need for a batch that takes one {a} hours and the other {b} hours?
    pipe A fills a tank in {a} h, pipe B in {b} h, time together?
- story: "A crew of {n} can fence a field in {d} days."
  numbers: {n: 6..14, d: 10..30, k: 2..5, e: 3..9}
  questions: |
    n * d / (n + k): How long will it take if {k} more people join?
    n * d / (n - k): How long will it take if {k} of them are away?
    n * d / e - n: How many extra people are needed to finish in {e} days?
    n * d: How many worker-days is the job?
- story: "{n} bakers ice {a} cakes in {h} hours."
  numbers: {n: 2..8, a: 96..480, h: 3..8, m: 9..15, u: 9..14}
  questions: |
    a / n: How many cakes does each baker ice?
    a / n / h: How many does each baker ice per hour?
    a / n * m: How many could {m} bakers ice in the same time?
    a / h * u: How many would the same team ice in {u} hours?
    n * h / m: How long would {m} bakers take over the same cakes?
- story: "A bottling machine fills {r} bottles a minute."
  numbers: {r: 15..90, t: 4..45, a: 300..3000, h: 2..8, k: [6, 8, 12]}
  questions: |
    r * t: How many are filled in {t} minutes?
    a / r: How many minutes does it take over {a} bottles?
    r * 60: How many is that an hour?
    r * h * 60: How many does it fill in {h} hours?
    r * t / k: How many crates of {k} does it fill in {t} minutes?
    decline: How long does it take to fill today's order?
- story: "{A} read {a} pages in {t} hours."
  numbers: {a: 60..200, t: 2..5, u: 6..12, b: 220..600}
  questions: |
    a / t: What is {his} reading speed in pages per hour?
    a / t * u: How many pages would {he} read in {u} hours?
    t / a * b: How many hours would a {b}-page book take {him}?
    t * 60 / a: How many minutes does {he} spend on a page?
- story: "My shower uses {r} litres a minute and I stay in for {m} minutes each day."
  numbers: {r: 7..16, m: 6..18, d: 5..31, k: 2..5}
  questions: |
    r * m: How much water does a shower take?
    r * m * d: How many litres is that over {d} days?
    r * k: How much would I save per shower by getting out {k} minutes sooner?
    r * (m - k): How much would a shower use if it were {k} minutes shorter?
    r * m * 7: How much water do my showers use a week?
- story: "Hair grows about {r} cm a month. Mine is {a} cm long."
  numbers: {r: [1.2, 1.3, 1.5, 2], a: 10..30, b: 35..60, m: 3..18}
  questions: |
    a + r * m: How long will it be in {m} months?
    (b - a) / r: How many months until it's {b} cm?
    r * 12: How much does it grow in a year?
- story: "Snow fell at {r} cm an hour for {t} hours, on top of {a} cm already lying."
  numbers: {r: 2..6, t: 3..11, a: 8..40}
  questions: |
    a + r * t: How deep is the snow now?
    r * t: How much new snow fell?
- story: "A village had {a} residents. {t} years later it had {b}."
  numbers: {a: 400..900, b: 1000..1800, t: 4..20, u: 3..10}
  questions: |
    (b - a) / t: By how many people did it grow per year?
    b - a: How many residents did it gain?
    b + (b - a) / t * u: Gaining the same number each year, how many will it have after another {u} years?
- story: "{A} shells {a} peas a minute and {B} shells {b}."
  numbers: {a: 26..50, b: 10..24, t: 4..20, p: 300..1200}
  questions: |
    a * t: How many does {A} shell in {t} minutes?
    (a + b) * t: How many have they shelled between them after {t} minutes?
    (a - b) * t: After {t} minutes, how far ahead is {A}?
    p / (a + b): How long do {p} peas take them together?
    p / b: How long would {B} need for {p} peas alone?
- story: "We have {a} invitations to write. After {t} hours, {b} are done."
  numbers: {a: 150..320, b: 40..110, t: 2..5}
  questions: |
    b / t: How many are we writing an hour?
    t / b * (a - b): How many more hours will it take at this rate?
    t / b * a: How long will the whole lot take from start to finish?
    a - b: How many are still to write?
- story: "Each of our {n} goats eats {r} kg of hay a day."
  numbers: {n: 3..16, r: 2..4, d: 5..30, a: 200..900}
  questions: |
    n * r: How much hay do we get through daily?
    n * r * d: How much hay do we need for {d} days?
    a / (n * r): How long will {a} kg last?
    r * d: How much does a single goat eat in {d} days?
- story: "A booklet has {p} pages and we need {n} copies. The copier does {r} pages a minute."
  numbers: {p: 8..40, n: 25..150, r: 20..60}
  questions: |
    p * n / r: How many minutes will the printing take?
    p * n: How many pages must be printed?
    p / r: How many minutes does a single copy take?
- story: "A bucket holds {b} litres and a fish tank holds {a} litres."
  numbers: {b: 4..12, a: 90..300, n: 2..7}
  questions: |
    a / b: How many bucketfuls fill the tank?
    a - n * b: After {n} buckets go into the empty tank, how many litres are still needed?
    n * b: How much water is in {n} buckets?
- story: "Mowing a lawn takes {A} {m} minutes."
  numbers: {m: [20, 25, 30, 40, 45], n: 3..12, h: 2..8, t: 120..400}
  questions: |
    m * n: How many minutes do {n} such lawns take?
    m * n / 60: How many hours do {n} such lawns take?
    h * 60 / m: How many can {he} mow in {h} hours?
    t / m: How many can {he} mow in {t} minutes?
- formula: a / t
  numbers: {a: 1500..24000, t: 5..30}
  wordings: |
    I walked {a} steps over {t} days. Daily average?
    Our video got {a} views in its first {t} hours. How many views an hour is that?
    The target is {a} units in {t} working days. How many must come off the line each day?
    Solar panels made {a} kWh in {t} months. What is that monthly?
    How fast must a pump work, in litres per hour, to shift {a} litres in {t} hours?
- formula: r * 7
  numbers: {r: 2..45}
  wordings: |
    I drink {r} glasses of water a day. How many a week?
    A chick puts on {r} g daily. How much does it gain in a week?
    {r} pages a day is how many pages a week
- formula: r * 24
  numbers: {r: 3..60}
  wordings: |
    A drip loses {r} ml an hour. How much is lost in a day?
    The plant runs round the clock, making {r} engines an hour. How many a day?
- formula: r * 52
  numbers: {r: 2..40}
  wordings: |
    I cycle {r} miles every week. How many miles a year?
    We throw out {r} kg of rubbish weekly. What does that come to in a year?
- formula: a / 12
  numbers: {a: 24..600}
  wordings: |
    My goal is {a} books this year. How many a month?
    A town gets {a} cm of rain a year. What's the monthly average?
- formula: a / 60
  numbers: {a: 120..3600}
  wordings: |
    A conveyor moves {a} parcels an hour. How many a minute?
    A fan spins {a} times a minute. How many turns is that per second?
- formula: n * d / m
  numbers: {n: 2..12, d: 3..24, m: 3..16}
  wordings: |
    if {n} of us can clear the garage in {d} hours how long for {m} of us
    Using {n} tractors, a farmer ploughs his land in {d} days. How long with {m} tractors?
    Our water supply would do {n} people for {d} days. We are {m}. How long will it hold out?
    {m} typists are given a manuscript that {n} typists would finish in {d} hours. When will they be done, in hours?
    Reading {n} chapters a day, I'd finish in {d} days. How many days at {m} chapters a day?
- formula: a / n * m
  numbers: {n: 2..8, a: 24..160, m: 9..20}
  wordings: |
    If {n} workers dig {a} holes in a day, how many do {m} workers dig in a day?
    {n} ovens bake {a} loaves a shift. How many loaves would {m} ovens bake?
    How many baskets can {m} pickers fill in the time that {n} pickers fill {a}?
    With {n} hives we got {a} jars of honey. What could we expect from {m} hives?
- story: "A cartridge prints {a} pages and costs ${c}. We print {r} pages a week."
  numbers: {a: 300..1500, c: 18..60, r: 20..90, w: 2..3}
  questions: |
    a / r: How many weeks does a cartridge last?
    c / a: What does the ink cost per page?
    r * 52: How many pages do we print a year?
    a - r * w: How many pages are left in a new cartridge after {w} weeks?
- story: "A well is to be {a} m deep. The drill has gone {b} m in {t} days."
  numbers: {a: 80..160, b: 18..55, t: 3..7}
  questions: |
    b / t: How many metres does it drill a day?
    a - b: How much deeper must it go?
    t / b * (a - b): How many more days are needed at this pace?
- story: "A clerk answers {r} calls an hour and works {h} hours a day, {d} days a week."
  numbers: {r: 8..22, h: 6..9, d: 3..5, a: 300..900}
  questions: |
    r * h: How many calls does she take in a day?
    r * h * d: How many calls does she take in a week?
    h * d: How many hours a week does she work?
    a / r: How many hours do {a} calls take her?
    60 / r: How many minutes does an average call take?
- story: "A bottle holds {a} ml of plant food. I use {b} ml, {n} times a week."
  numbers: {a: [250, 300, 500, 750], b: [5, 10, 15, 20], n: 2..4, w: 2..3}
  questions: |
    a / b: How many feeds are in the bottle?
    b * n: How much do I use each week?
    a / (b * n): How many weeks will the bottle last?
    a - b * n * w: How much is left after {w} weeks?
- formula: a / r
  numbers: {a: 40..400, r: 3..20, n: 2..9}
  wordings: |
    The waiting list has {a} names and shrinks by {r} a week. How many weeks until it's cleared?
    How many nights to finish a {a} piece jigsaw if I place {r} pieces a night?
    A glacier creeps {r} m a year. How long does it take to move {a} m?
    Gate {n} checks {r} tickets a minute and {a} fans are queuing. How long before they're all in?
- formula: r * t
  numbers: {r: 3..30, t: 4..28, n: 2..9}
  wordings: |
    A cliff wears back {r} cm every year. How much is lost in {t} years?
    If {A} learns {r} new words a day, how many has {he} learned by the end of day {t}?
    Kiln {n} fires {r} pots per day. What's its output for {t} days?
    How much sand pours out in {t} seconds at {r} grams a second?
