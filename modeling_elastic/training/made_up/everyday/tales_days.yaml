# Short stories of so many a day, week or hour, and of the parts of a whole. Model-written.
- story: "{A} practises the cello for {b} minutes every day."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b * d: How many minutes is that in {d} days?
    b * 7: How many minutes does {he} practise in a week?
    (b + c) * d: If {he} added {c} minutes a day, how long would {he} practise in {d} days?
    decline: How long does {he} spend on homework?
- story: "A horse eats {n} kg of hay a day. The stable has {t} kg."
  numbers: {b: 20..45, d: 2..9, n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many days will the hay last?
    t - n * d: How much is left after {d} days?
    n * 7: How much does the horse eat in a week?
    n * b - t: How much more hay is needed to last {b} days?
- story: "{A} finished a {v}-page novel in {u} days, reading the same amount daily."
  numbers: {k: 2..6, u: [5, 8, 10, 20], v: [40, 80, 120, 160, 200, 240, 280]}
  questions: |
    v / u: How many pages a day was that?
    v / u * k: How many pages had {he} read after {k} days?
    v - v / u: How many pages were left after the first day?
- story: "I put ${e} in a jar every week, and I've been at it for {g} weeks."
  numbers: {b: 20..45, e: 10..30, g: 4..12, k: 2..6, l: 200..950}
  questions: |
    e * g: How much is in the jar?
    l - e * g: How far am I from ${l}?
    e * (g + k): How much will I have after {k} more weeks?
    e * g - b: What's left if I take out ${b}?
- story: "{A} has ${x} and saves ${u} a week towards a ${v} skateboard."
  numbers: {k: 2..6, u: [4, 5, 10], v: [80, 100, 120, 160], x: [20, 40, 60]}
  questions: |
    (v - x) / u: How many weeks until {he} can buy it?
    v - x: How much more does {he} need?
    x + u * k: How much will {he} have in {k} weeks?
    decline: How much does the helmet cost?
- story: "The bottle has {t} tablets and the dose is {n} a day."
  numbers: {c: 3..14, n: [2, 3, 4], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How long will the bottle last, in days?
    t - n * 7: How many tablets are left after a week?
    n * c: How many tablets should I pack for {c} days?
- story: "A postman delivers {a} letters and {c} parcels each day."
  numbers: {a: 62..180, c: 3..14, k: 2..6}
  questions: |
    a * k: How many letters does he deliver in {k} days?
    c * k: How many parcels does he deliver in {k} days?
    (a + c) * k: How many items does he deliver over {k} days?
    a - c: How many more letters than parcels is that per day?
- story: "{A} walks {k} km in the morning and {d} km in the evening, every day."
  numbers: {c: 3..14, d: 2..9, k: 2..6}
  questions: |
    k + d: How far does {he} walk in a day?
    (k + d) * 7: How far does {he} walk in a week?
    (k + d) * c: What distance does {he} cover in {c} days?
    d * c: How far do {his} evening walks come to in {c} days?
- story: "A potter made {g} bowls a day for {d} days, then sold {c} of them."
  numbers: {c: 3..14, d: 2..9, g: 4..12, q: 7.00..19.00}
  questions: |
    g * d - c: How many bowls are unsold?
    g * d: How many bowls did she make?
    c * q: What did she earn at ${q} a bowl?
    decline: How many mugs did she make?
- story: "A bamboo shoot is {b} cm tall and grows {d} cm a day."
  numbers: {a: 62..180, b: 20..45, d: 2..9, g: 4..12, k: 2..6}
  questions: |
    b + d * g: How tall will it be in {g} days?
    d * g: How much will it grow in {g} days?
    b - d * k: How tall was it {k} days ago?
    (a - b) / d: In how many days will it reach {a} cm?
- story: "We have {k} cats and each eats {n} pouches a day."
  numbers: {c: 3..14, k: 2..6, n: [2, 3, 4], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    k * n: How many pouches do we get through daily?
    k * n * c: How many pouches do we need for {c} days?
    t / (k * n): How many days will a box of {t} last?
    k * n * 7: How many pouches is that a week?
- story: "{A} has {a} sums to do. So far {he} has done {g} a day for {k} days."
  numbers: {a: 62..180, g: 4..12, k: 2..6, n: [2, 3, 4, 6]}
  questions: |
    a - g * k: How many sums are left?
    g * k: How many has {he} done?
    (a - g * k) / n: How many a day must {he} do to finish the rest in {n} days?
- story: "A road crew lays {u} metres of kerb an hour and has {v} metres to do."
  numbers: {k: 2..6, u: [5, 8, 10, 20], v: [40, 80, 120, 160, 200, 240, 280]}
  questions: |
    v / u: How many hours will it take?
    u * k: How much is laid in {k} hours?
    v - u * k: How much is still to lay after {k} hours?
    decline: How many workers are in the crew?
- story: "On weekdays {A} does {e} skips a day. At the weekend {he} does {b} a day."
  numbers: {b: 20..45, e: 10..30}
  questions: |
    e * 5 + b * 2: How many skips does {he} do in a week?
    e * 5: How many does {he} do from Monday to Friday?
    b * 2: How many does {he} do over Saturday and Sunday?
    b - e: How many more does {he} do on a Sunday than on a Monday?
- story: "{A} learns {d} new Spanish words a day and {B} learns {e}."
  numbers: {d: 2..9, e: 10..30, g: 4..12}
  questions: |
    (d + e) * g: How many words do they learn between them in {g} days?
    (e - d) * g: After {g} days, how many more has {B} learned?
    d * g: How many does {A} learn in {g} days?
    e * 7: How many does {B} learn in a week?
- story: "A cafe got through {t} litres of milk in {n} days."
  numbers: {c: 3..14, n: [2, 3, 4, 6], p: 1.20..6.50, t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How much is that per day?
    t / n * c: At that rate how much does it need for {c} days?
    t * p: What did the milk cost at ${p} a litre?
    decline: How many coffees did it serve?
- story: "{A} trains {k} times a week and swims {e} lengths each time."
  numbers: {e: 10..30, g: 4..12, k: 2..6}
  questions: |
    k * e: How many lengths is that a week?
    k * e * g: How many lengths does {he} swim in {g} weeks?
    k * g: How many times does {he} train in {g} weeks?
- story: "A series has {t} episodes. I've seen {r} and I watch {n} a night."
  numbers: {d: 2..9, n: [2, 3], r: [6, 12, 18], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    (t - r) / n: How many more nights will it take me?
    t - r: How many episodes haven't I seen?
    r + n * d: How many will I have seen after {d} more nights?
    t / n: How many nights does the whole series take at my pace?
- story: "The woodpile had {a} logs. We've burned {d} every evening for {g} evenings."
  numbers: {a: 62..180, b: 20..45, d: 2..9, g: 4..12}
  questions: |
    a - d * g: How many logs are on the pile now?
    d * g: How many logs have we burned?
    a - d * g + b: How many will there be once we add {b} more?
- story: "After feeding the birds {k} scoops a day for {g} days, {A} has {c} scoops of seed left."
  numbers: {c: 3..14, g: 4..12, k: 2..6}
  questions: |
    k * g + c: How many scoops did the bag hold when full?
    k * g: How many scoops have the birds had?
    c / k: How many more days will the seed last?
    decline: How many birds come to the feeder?
- story: "{A} gets ${c} pocket money a week and spends ${k} of it."
  numbers: {c: 3..14, g: 4..12, k: 2..6}
  questions: |
    c - k: How much does {he} save each week?
    (c - k) * g: How much has {he} saved after {g} weeks?
    k * g: How much does {he} spend in {g} weeks?
    c * g: How much is {he} given in {g} weeks?
- story: "A window cleaner does {g} houses a day, {k} days a week, at ${e} a house."
  numbers: {e: 10..30, g: 4..12, k: 2..6}
  questions: |
    g * k: How many houses does he do in a week?
    g * e: What does he earn in a day?
    g * k * e: What does he earn in a week?
- story: "A hiker covered {e} miles a day for {k} days and {c} miles on the final day."
  numbers: {c: 3..14, e: 10..30, k: 2..6}
  questions: |
    e * k + c: How long was the hike?
    k + 1: How many days was she walking?
    e - c: How much shorter was the final day than the others?
- story: "I drink {k} cups of tea a day."
  numbers: {e: 10..30, k: 2..6}
  questions: |
    k * 7: How many cups is that a week?
    k * 365: How many cups do I drink in a year?
    k * e: How many in {e} days?
    decline: How much do I spend on tea?
- story: "{A} borrows {d} library books a month."
  numbers: {d: 2..9, k: 2..6, t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    d * 12: How many does {he} borrow in a year?
    d * k: How many does {he} borrow in {k} months?
    t / d: How many months does it take {him} to borrow {t}?
- story: "A class of {b} has {c} pupils who wear glasses."
  numbers: {b: 20..45, c: 3..14}
  questions: |
    b - c: How many don't wear glasses?
    b - c - c: How many more are without glasses than with?
    decline: How many pupils are left-handed?
- story: "A bag of {a} jelly beans has {b} red ones and {e} green ones. The rest are yellow."
  numbers: {a: 62..180, b: 20..45, e: 10..30}
  questions: |
    a - b - e: How many are yellow?
    a - b: How many are not red?
    b + e: How many are red or green?
    a - e: How many are red or yellow?
    b - e: How many more are red than green?
- story: "The aquarium tank has {x} guppies, {y} tetras and {c} snails."
  numbers: {c: 3..14, x: 4..90, y: 3..70}
  questions: |
    x + y: How many fish are in the tank?
    x + y + c: How many creatures live in it?
    x - y: How many more guppies than tetras are there?
    decline: How many shrimp are in the tank?
- story: "{l} people came to the fete. {a} of them were children."
  numbers: {a: 62..180, b: 20..45, d: 2..9, l: 200..950}
  questions: |
    l - a: How many adults came?
    l - a - a: How many more adults than children came?
    a - b: {b} of the children were boys. How many were girls?
    (l - a) * d: Only adults paid, ${d} each. How much was collected?
- story: "Half of the {t} seats in a studio theatre are booked."
  numbers: {d: 2..9, q: 7.00..19.00, t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / 2: How many seats are free?
    t / 2 + d: How many will be booked if {d} more people reserve?
    t / 2 - d: How many will be free after {d} more bookings?
    t / 2 * q: What are the bookings worth at ${q} a seat?
- story: "A third of {A}'s {t} stamps are foreign."
  numbers: {c: 3..14, t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / 3: How many are foreign?
    t - t / 3: How many are not foreign?
    t / 3 + c: How many foreign stamps will {he} have after getting {c} more of them?
- story: "A quarter of the {t} cakes at the sale were lemon and the others were chocolate."
  numbers: {t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / 4: How many lemon cakes were there?
    t - t / 4: How many chocolate cakes were there?
    decline: How many cakes were sold?
- story: "In a test of {b} questions {A} got {d} wrong and skipped {k}."
  numbers: {b: 20..45, d: 2..9, k: 2..6, n: [2, 3, 4, 6]}
  questions: |
    b - d - k: How many did {he} get right?
    b - k: How many did {he} attempt?
    d + k: How many did {he} fail to get right?
    (b - d - k) * n: Each right answer earns {n} marks. What was {his} score?
- story: "Our team played {b} matches, winning {c} and drawing {d}."
  numbers: {b: 20..45, c: 3..14, d: 2..9, k: 2..6}
  questions: |
    b - c - d: How many did we lose?
    b - c: How many did we not win?
    c + d: In how many were we unbeaten?
    c * k: A win is worth {k} points and a draw nothing. How many points did we get?
- story: "A triathlete's race is {b} km in all: a {k} km swim, a {c} km run and a bike ride."
  numbers: {b: 30..60, c: 3..14, k: 2..3}
  questions: |
    b - k - c: How long is the ride?
    k + c: How far does she go without the bike?
    b - k: How much of the race is on land?
- story: "A suitcase weighs {e} kg packed and {k} kg empty."
  numbers: {b: 20..45, d: 2..9, e: 10..30, k: 2..6}
  questions: |
    e - k: What do the contents weigh?
    b - e: How much more can go in under a {b} kg limit?
    e - d: What will it weigh if I take out {d} kg?
    decline: What does the hand luggage weigh?
- story: "In a survey {x} pupils chose football, {y} chose swimming and {z} chose tennis."
  numbers: {x: 4..90, y: 3..70, z: 2..40}
  questions: |
    x + y + z: How many pupils answered?
    y + z: How many did not choose football?
    x - z: How many more chose football than tennis?
    y + z - x: How many more chose swimming or tennis than football?
- story: "A street has {a} houses. {b} have a red door, and {c} of those also have a porch."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b: How many houses don't have a red door?
    b - c: How many red-doored houses have no porch?
    decline: How many houses have a garage?
- story: "Over Friday, Saturday and Sunday a stall sold {l} crepes. Friday accounted for {b} and Saturday for {a}."
  numbers: {a: 62..180, b: 20..45, l: 260..420}
  questions: |
    l - a - b: How many were sold on Sunday?
    l - b: How many were sold on Saturday and Sunday together?
    a - b: How many more were sold on Saturday than on Friday?
- story: "{A} had {a} minutes of free time. Drawing took {b} minutes, a snack took {c}, and {he} played outside for the rest."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b - c: How long did {he} play outside?
    b + c: How long did the drawing and the snack take together?
    b - c: How much longer did {he} draw than eat?
- story: "My playlist has {x} rock songs and {y} jazz songs, and nothing else."
  numbers: {k: 2..6, x: 4..90, y: 3..70}
  questions: |
    x + y: How many songs are on it?
    (x + y) * k: How long does it run if a song lasts {k} minutes?
    x - y: How many jazz songs should I add to make the numbers equal?
    decline: How many albums are they from?
- story: "A fruit bowl holds {b} pieces of fruit. {c} are bananas, and there are twice as many apples as bananas. The rest are kiwis."
  numbers: {b: 26..40, c: 3..8}
  questions: |
    2 * c: How many apples are there?
    b - c - 2 * c: How many kiwis are there?
    b - c: How many pieces are not bananas?
- story: "{A} invited {b} people. {d} said no and {c} haven't replied."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - d - c: How many said yes?
    b - c: How many have replied?
    b - d: What is the most guests {he} could end up with?
- story: "A fence has {t} panels. {A} painted half on Saturday and {d} more on Sunday."
  numbers: {d: 2..9, t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / 2 - d: How many panels are still bare?
    t / 2 + d: How many are painted?
    t / 2: How many did {he} paint on Saturday?
- story: "There are {h} girls in the drama club, and they make up half of it."
  numbers: {c: 3..14, d: 2..9, h: [8, 10, 14, 16, 18, 22, 26, 28, 32, 40, 54]}
  questions: |
    2 * h: How many members has the club?
    2 * h + c: How many members will it have if {c} more join?
    h + d: How many girls will there be if {d} more girls sign up?
- story: "A machine seals {b} jars a minute. It ran for {g} minutes and {c} of the seals failed."
  numbers: {b: 20..45, c: 3..14, g: 4..12}
  questions: |
    b * g - c: How many jars were sealed properly?
    b * g: How many jars went through the machine?
    b * 60: How many jars can it do in an hour?
- formula: d * e
  numbers: {d: 2..9, e: 10..30}
  wordings: |
    {e} pages a night for {d} nights is how many pages
    How many miles do I drive in {d} days at {e} a day?
    For {d} weeks running, {A} picked up {e} bits of litter a week. How many in all?
    The baby goes through {d} nappies a day. How many for {e} days?
    If a cow gives {e} litres daily, what does she give in {d} days?
    I send about {e} texts an hour. How many over {d} hours?
    Every month the club plants {d} trees. How many will it have planted after {e} months?
    A {d}-day fair sells {e} goldfish each day. Find the total sold.
- formula: v / u
  numbers: {u: [5, 8, 10, 20], v: [40, 80, 120, 160, 200, 240, 280]}
  wordings: |
    {v} pages at {u} a night is how many nights
    How many days to drive {v} miles doing {u} a day?
    I have {u} days to write {v} cards. How many per day?
    We use {u} nappies a day. How long will {v} last?
    A goat gave {v} litres over {u} weeks. How much a week?
    How many weeks of saving ${u} does it take to get ${v}?
    {A} wants to do {v} sit-ups spread evenly over {u} days. What's the daily target?
    Planting {u} trees a month, when will the club reach {v}? Answer in months.
- story: "A lighthouse keeper burns {k} litres of oil a night and has enough for {e} nights."
  numbers: {d: 2..9, e: 10..30, k: 2..6}
  questions: |
    k * e: How many litres has he got?
    k * e - k * d: How many litres will he have after {d} nights?
    e - d: How many nights' worth is left after {d} nights?
- story: "{A} sticks {d} gold stars on a chart each school day, {k} days a week."
  numbers: {d: 2..9, g: 4..12, k: 3..5}
  questions: |
    d * k: How many stars is that a week?
    d * k * g: How many stars go up in {g} weeks?
    decline: How many silver stars does {he} use?
- story: "A tailor sewed {t} shirts in {n} weeks, the same number each week."
  numbers: {d: 2..9, g: 4..12, n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many did he sew a week?
    t / n * g: How many would he sew in {g} weeks?
    t * d: With {d} buttons on a shirt, how many buttons did he use?
- story: "I do {e} minutes of stretching twice a day."
  numbers: {d: 2..9, e: 10..30}
  questions: |
    2 * e: How many minutes is that daily?
    2 * e * d: How many minutes over {d} days?
    2 * e * 7: What's my weekly total in minutes?
- story: "A dairy bottles {a} pints a day and sells {b} of them at the gate. The rest go to shops."
  numbers: {a: 62..180, b: 20..45, d: 2..9}
  questions: |
    a - b: How many pints a day go to shops?
    (a - b) * d: How many go to shops in {d} days?
    b * d: How many are sold at the gate in {d} days?
    a * 7: How many pints are bottled in a week?
- story: "{A} will be away for {k} weeks and takes {n} vitamins a day."
  numbers: {k: 2..6, n: [2, 3, 4]}
  questions: |
    k * 7 * n: How many vitamins should {he} pack?
    k * 7: How many days is {he} away?
    decline: What do the vitamins cost?
- story: "The orchestra has {b} string players, {c} wind players and {k} drummers."
  numbers: {b: 20..45, c: 3..14, k: 2..6}
  questions: |
    b + c + k: How many musicians is that?
    c + k: How many don't play strings?
    b - (c + k): How many more play strings than everything else combined?
- story: "A garden of {t} plants has a row of {r} roses. Half of the other plants are herbs."
  numbers: {r: [6, 12, 18], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    (t - r) / 2: How many herbs are there?
    t - r: How many plants are not roses?
    r + (t - r) / 2: How many plants are roses or herbs?
- story: "{a} pupils stay for lunch. {b} bring their own, and everyone else buys it."
  numbers: {a: 62..180, b: 20..45, p: 1.20..6.50}
  questions: |
    a - b: How many buy lunch?
    (a - b) * p: What do the buyers pay in total at ${p} a meal?
    (a - b) * 5: How many lunches are bought from Monday to Friday if every day is the same?
    decline: How many pupils go home for lunch?
- story: "{A} took {a} shots in training and missed {b}."
  numbers: {a: 62..180, b: 20..45, k: 2..6}
  questions: |
    a - b: How many went in?
    a - b - b: How many more did {he} score than miss?
    (a - b) * k: At {k} points a basket, what did {he} score?
- story: "A robin brings {e} worms to the nest every hour for {g} hours."
  numbers: {e: 10..30, g: 4..12, k: 2..6}
  questions: |
    e * g: How many worms does it bring?
    e * g / k: How many does each of {k} chicks get, if they share equally?
    decline: How many beetles does it bring?
- story: "{A} colours {k} pictures a day and has done {s} so far."
  numbers: {d: 2..9, k: [2, 3, 4, 6], s: [12, 24, 36], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    s / k: For how many days has {he} been colouring?
    s + k * d: How many will be done in {d} more days?
    (t - s) / k: How many more days until all {t} in the book are done?
- story: "The office uses {g} reams of paper a week and has {a} in the cupboard."
  numbers: {a: 62..180, g: 4..12, k: 2..6}
  questions: |
    a - g * k: How many reams will be left in {k} weeks?
    a / g: How many weeks will the supply last?
    g * 52: How many reams does it use in a year?
- story: "A bookcase has {a} books: {b} are mysteries, {e} are histories, and the rest are poetry."
  numbers: {a: 62..180, b: 20..45, e: 10..30}
  questions: |
    a - b - e: How many poetry books are there?
    a - e: How many are not histories?
    b + e: How many are not poetry?
- story: "{A} picks {d} baskets of berries an hour and {B} picks {g}. They both work {k} hours."
  numbers: {d: 2..9, g: 4..12, k: 2..6}
  questions: |
    (d + g) * k: How many baskets do they fill?
    g * k: How many does {B} fill?
    (g - d) * k: How many more does {B} fill than {A}?
    d + g: How many do they fill together in one hour?
