# Short stories that compare: more, fewer, times as many, half, twice, and ages. Model-written.
- story: "{A} did {b} push-ups. That is {c} more than {B} managed."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - c: How many did {B} do?
    b + b - c: How many push-ups did they do between them?
    b - c + d: If {B} does {d} more, how many will {B} have done?
    decline: How many sit-ups did {A} do?
- story: "{A} did {b} sit-ups. That is {c} fewer than {B} managed."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b + c: How many did {B} do?
    b + b + c: How many sit-ups did they do between them?
    b + d: If {A} does {d} more, how many will {he} have done?
- story: "{A} picked {b} mushrooms, and {B} picked {c} more than that."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b + c: How many did {B} pick?
    b + b + c: What was their combined haul?
    b + c - d: {B} threw out {d} bad ones. How many did {B} keep?
- story: "{A} spotted {b} butterflies, and {B} spotted {c} fewer."
  numbers: {b: 20..45, c: 3..14}
  questions: |
    b - c: How many did {B} spot?
    b + b - c: How many sightings is that in total?
    decline: How many did {C} spot?
- story: "The oak is {b} feet tall and the birch is {c} feet tall."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - c: How much taller is the oak?
    b - c: How much shorter is the birch?
    b - c: How far must the birch grow to match the oak?
    b + d: A pine is {d} feet taller than the oak. How tall is the pine?
    c + d: A maple is {d} feet taller than the birch. How tall is the maple?
- story: "A kettle costs ${b}. It is ${c} cheaper than the toaster."
  numbers: {b: 20..45, c: 3..14, k: 2..6}
  questions: |
    b + c: What does the toaster cost?
    b + b + c: What would I pay for both?
    b * k: What do {k} kettles cost?
    decline: How much is the blender?
- story: "A rucksack costs ${b}. It is ${c} dearer than the satchel."
  numbers: {b: 20..45, c: 3..14, w: [40, 50, 60, 100]}
  questions: |
    b - c: What's the price of the satchel?
    b + b - c: How much for one of each?
    w - (b - c): What change do I get from ${w} if I buy the satchel?
- story: "{A} owns {c} board games. {B} owns {k} times as many."
  numbers: {c: 3..14, k: 2..6}
  questions: |
    c * k: How many does {B} own?
    c + c * k: How many games do they own altogether?
    c * k - c: How many more games has {B} than {A}?
    decline: How many jigsaws does {B} own?
- story: "{A} owns {t} postcards, which is {n} times as many as {B} owns."
  numbers: {n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many does {B} own?
    t + t / n: How many postcards do they own altogether?
    t - t / n: How many fewer has {B} than {A}?
- story: "A calf weighs {t} kg and a lamb weighs {n} kg."
  numbers: {n: [3, 4, 6, 12], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many times as heavy is the calf?
    t - n: How much heavier is the calf?
    t + n: What do they weigh together?
    t / n: How many such lambs would balance the calf?
- story: "{A} swam {h} lengths. {B} swam half as many."
  numbers: {c: 3..14, h: [8, 10, 14, 16, 18, 22, 26, 28, 32, 40, 54]}
  questions: |
    h / 2: How many lengths did {B} swim?
    h + h / 2: How many lengths did the pair swim in all?
    h / 2 + c: {C} swam {c} more than {B}. How many did {C} swim?
    decline: How long is the pool?
- story: "{A} ran {h} laps, half as many as {B}."
  numbers: {d: 2..9, h: [8, 10, 14, 16, 18, 22, 26, 28, 32, 40, 54]}
  questions: |
    2 * h: How many laps did {B} run?
    h + 2 * h: What's their total number of laps?
    2 * h - d: {C} ran {d} fewer than {B}. How many did {C} run?
- story: "There are {h} ducks on the canal, twice the number of swans."
  numbers: {d: 2..9, h: [8, 10, 14, 16, 18, 22, 26, 28, 32, 40, 54]}
  questions: |
    h / 2: How many swans are there?
    h + h / 2: How many ducks and swans are there?
    h - d: How many ducks remain if {d} fly off?
- story: "There are {e} goats in a field and twice as many sheep."
  numbers: {c: 3..14, e: 10..30}
  questions: |
    2 * e: How many sheep are there?
    e + 2 * e: How many animals are in the field?
    2 * e - c: If {c} sheep are moved out, how many sheep stay?
    decline: How many cows are in the barn?
- story: "{A} is {i} years old. {B} is {d} years older."
  numbers: {d: 2..9, i: 7..16, k: 2..6}
  questions: |
    i + d: How old is {B}?
    i + i + d: What do their ages add up to?
    i + d + k: How old will {B} be in {k} years?
    i + d - k: How old was {B} {k} years ago?
- story: "{A} is {e} and is {d} years older than {his} cousin."
  numbers: {d: 2..9, e: 10..30, k: 2..6}
  questions: |
    e - d: How old is the cousin?
    e - d + k: What age will the cousin be {k} years from now?
    e + e - d: What is the sum of their ages?
    decline: How old is {his} aunt?
- story: "At {i}, {A} is {d} years younger than {B}."
  numbers: {b: 20..45, c: 3..14, d: 2..9, i: 7..16}
  questions: |
    i + d: What is {B}'s age?
    i + d + c: How old will {B} be in {c} years' time?
    i + c: How old will {A} be in {c} years' time?
    b + d: When {A} is {b}, how old will {B} be?
- story: "My mum is {o} and I'm {i}."
  numbers: {a: 55..90, d: 2..9, e: 18..30, i: 7..16, o: 36..52}
  questions: |
    o - i: How old was she when I was born?
    o - i: What's our age gap?
    o - i + e: How old will she be when I'm {e}?
    a - (o - i): How old will I be when she turns {a}?
    o + i + 2 * d: What will our ages add up to in {d} years?
- story: "In {d} years {A} will turn {b}."
  numbers: {b: 20..45, c: 3..14, d: 2..9, k: 2..6}
  questions: |
    b - d: How old is {he} today?
    b - d - k: How old was {he} {k} years ago?
    b - d + c: How old will {he} be in {c} years?
    decline: How old is {his} sister?
- story: "{d} years ago {A} was {e}."
  numbers: {d: 2..9, e: 10..30, k: 2..6, o: 31..52}
  questions: |
    e + d: How old is {he} now?
    e + d + k: How old will {he} be {k} years from now?
    o - (e + d): In how many years will {he} be {o}?
    e + d - k: What age was {he} {k} years back?
- story: "{A} is {d}, and {his} grandfather is {g} times as old."
  numbers: {d: 7..10, g: 6..9, k: 2..6}
  questions: |
    d * g: How old is the grandfather?
    d * g - d: How many years older is the grandfather?
    d * g + k: How old will the grandfather be in {k} years?
    d + d * g: What is their combined age?
- story: "A teacher aged {t} is {n} times as old as her pupil."
  numbers: {d: 2..9, n: [3, 4, 6], t: [24, 36, 48, 60]}
  questions: |
    t / n: How old is the pupil?
    t - t / n: How much younger is the pupil?
    t / n + d: How old will the pupil be in {d} years?
    decline: How long has she been teaching?
- story: "{A} was {e} when {his} daughter was born. The daughter is {c} now."
  numbers: {b: 20..45, c: 3..14, d: 2..9, e: 22..38}
  questions: |
    e + c: How old is {A}?
    e + c + d: How old will {A} be in {d} years?
    e + b: How old will {A} be when the daughter is {b}?
- story: "Our cat is {i}. Our dog is {k} years younger, and the tortoise is {b} years older than the cat."
  numbers: {b: 20..45, i: 7..16, k: 2..6}
  questions: |
    i - k: How old is the dog?
    i + b: How old is the tortoise?
    b + k: How much older is the tortoise than the dog?
    decline: How old is the rabbit?
- story: "{A} is {h}, and {his} brother is half {his} age."
  numbers: {d: 2..9, h: [8, 10, 12, 14, 16, 18, 20, 24], o: 31..52}
  questions: |
    h / 2: How old is the brother?
    h / 2 + d: How old will the brother be in {d} years?
    h + h / 2: What is the total of their ages?
    o - h / 2: When {A} is {o}, how old will the brother be?
- story: "{A} is {e}. {B} is twice as old as {A}."
  numbers: {d: 2..9, e: 10..30, k: 2..6}
  questions: |
    2 * e: How old is {B}?
    2 * e - d: How old was {B} {d} years ago?
    2 * e + d: What will {B}'s age be after {d} more years?
    2 * e + k: {C} is {k} years older than {B}. How old is {C}?
- story: "The ages of {A} and {his} uncle add up to {a}. {A} is {i}."
  numbers: {a: 45..70, d: 2..9, i: 7..16}
  questions: |
    a - i: How old is the uncle?
    a - i - i: By how many years is the uncle older?
    a - i + d: How old will the uncle be in {d} years?
- story: "{A} started at the bakery aged {e} and is now {o}."
  numbers: {a: 60..68, d: 2..9, e: 17..28, o: 31..52}
  questions: |
    o - e: How many years has {he} worked there?
    a - o: How many years until {he} retires at {a}?
    o + d: How old will {he} be after another {d} years there?
- story: "The red team has {a} points and the blue team has {b}."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b: By how many points is red ahead?
    a - b: How many points does blue need to draw level?
    a + b: How many points have been scored?
    a - (b + c): If blue scores {c} more, how far behind will it be?
    decline: How many points has the green team?
- story: "We won the basketball game by {c} points, scoring {a}."
  numbers: {a: 62..110, b: 20..45, c: 3..14}
  questions: |
    a - c: What did the other side score?
    a + a - c: How many points were scored in the game?
    a - b: We had {b} at the break. How many did we score after it?
- story: "We lost the quiz by {c} points with a score of {b}."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b + c: What did the winners get?
    b + b + c: What is our score and the winners' put together?
    b - d: The team below us had {d} fewer than we did. What was their score?
- story: "Monday's market drew {l} shoppers. Tuesday's drew {b} fewer, and Wednesday's {a} more than Tuesday's."
  numbers: {a: 62..180, b: 20..45, l: 200..950}
  questions: |
    l - b: How many came on Tuesday?
    l - b + a: How many came on Wednesday?
    l + l - b: How many came on Monday and Tuesday combined?
    a - b: How many more came on Wednesday than on Monday?
- story: "{A} has {c} keyrings. {B} has {d} more than {A}, and {C} has twice as many as {B}."
  numbers: {c: 3..14, d: 2..9}
  questions: |
    2 * (c + d): How many keyrings does {C} have?
    c + d: How many keyrings does {B} have?
    c + c + d: How many do {A} and {B} have together?
- story: "{A} made {e} bracelets. {B} made {d} more than twice that number."
  numbers: {d: 2..9, e: 10..30}
  questions: |
    2 * e + d: How many did {B} make?
    e + 2 * e + d: How many bracelets were made in all?
    decline: How many beads did they use?
- story: "{A} sold {e} raffle tickets. {B} sold {d} fewer than {k} times as many."
  numbers: {d: 2..9, e: 10..30, k: 2..6}
  questions: |
    e * k - d: How many did {B} sell?
    e + e * k - d: How many did they sell between them?
    e * k - d - e: How many more did {B} sell than {A}?
- story: "Between them, {A} and {B} have {a} seashells. {b} belong to {A}."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b: How many belong to {B}?
    a - b - b: How many more has {B} than {A}?
    a - b + c: How many will {B} have after finding {c} more?
- story: "{A} and {B} picked {t} limes in all. {A} picked {k} times as many as {B}."
  numbers: {k: [2, 3, 5], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / (k + 1): How many did {B} pick?
    t / (k + 1) * k: How many did {A} pick?
    decline: How many lemons did they pick?
- story: "A pair of shelves holds {t} books, with {n} more on the top shelf than the bottom."
  numbers: {n: [2, 4, 6, 8, 10], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    (t - n) / 2: How many are on the bottom shelf?
    (t + n) / 2: How many are on the top shelf?
    n / 2: How many books must move down to even them out?
- story: "{A} has {t} gummy bears while {B} has {h}."
  numbers: {h: [8, 10, 14, 18, 22], t: [36, 44, 48, 52, 60]}
  questions: |
    t - h: How many more must {B} get to have as many as {A}?
    (t - h) / 2: How many should {A} give {B} so that they have the same?
    (t + h) / 2: If they pool them and split them evenly, how many does each get?
    t - h: How many must {A} eat to be left with the same as {B}?
- story: "My commute takes {b} minutes by bus. Cycling is {c} minutes quicker."
  numbers: {b: 20..45, c: 3..14, k: 2..6}
  questions: |
    b - c: How long does it take by bike?
    b + b - c: How long do I travel if I take the bus there and cycle back?
    c * k: How many minutes do I save over {k} trips by cycling?
    decline: How long does it take on foot?
- story: "The short trail is {c} km. The long one is {k} times that."
  numbers: {c: 3..14, k: 2..6}
  questions: |
    c * k: How long is the long trail?
    c * k - c: How much further is the long trail?
    c + c * k: How far do you go if you hike both?
- story: "A sofa at ${l} costs {k} times what the armchair does."
  numbers: {k: 2..6, l: [360, 480, 600, 720, 840, 960]}
  questions: |
    l / k: How much is the armchair?
    l + l / k: What do the sofa and armchair cost as a set?
    l - l / k: How much less is the armchair?
- story: "{A} is {a} cm tall, {c} cm shorter than {B}."
  numbers: {a: 120..175, c: 3..14, d: 2..9}
  questions: |
    a + c: How tall is {B}?
    a + d: How tall will {A} be after growing {d} cm?
    a + c - d: {C} is {d} cm shorter than {B}. How tall is {C}?
    decline: How much does {B} weigh?
- story: "{A} threw the ball {b} metres, beating {B} by {d} metres."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - d: How far did {B} throw?
    b + c: The record is {c} metres beyond {A}'s throw. What is the record?
    b + b - d: What do both throws add up to?
- story: "There are {b} chairs in the hall and {a} people want to sit."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b: How many people won't get a chair?
    a - b: How many extra chairs should we fetch?
    a - b - c: If we find {c} more chairs, how many people must still stand?
- story: "I've got {b} envelopes but only {c} stamps."
  numbers: {b: 20..45, c: 3..14, p: 1.20..6.50}
  questions: |
    b - c: How many envelopes will have no stamp?
    b - c: How many stamps am I short?
    (b - c) * p: What will the missing stamps cost at ${p} each?
    decline: How many sheets of paper do I have?
- story: "A vet saw {c} more dogs than cats today. She saw {b} dogs."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - c: How many cats did she see?
    b + b - c: How many dogs and cats did she see?
    b - d: {d} of the dogs were puppies. How many were grown dogs?
- story: "A vet treated {c} more rabbits than hamsters this month. She treated {b} hamsters."
  numbers: {b: 20..45, c: 3..14}
  questions: |
    b + c: How many rabbits did she treat?
    b + b + c: How many of these animals did she treat in all?
    decline: How many parrots did she treat?
- story: "The cafe sold {c} fewer teas than coffees. It sold {a} teas."
  numbers: {a: 62..180, c: 3..14, p: 1.20..6.50}
  questions: |
    a + c: How many coffees were sold?
    a + a + c: How many hot drinks is that?
    a * p: What did the teas bring in at ${p} a cup?
- story: "The kiosk sold {c} fewer wraps than sandwiches. It sold {a} sandwiches."
  numbers: {a: 62..180, c: 3..14, p: 1.20..6.50}
  questions: |
    a - c: How many wraps were sold?
    a + a - c: How many wraps and sandwiches were sold?
    (a - c) * p: What did the wraps bring in at ${p} each?
- story: "A car park has {n} times as many cars as vans. There are {t} cars."
  numbers: {n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many vans are there?
    t + t / n: How many vehicles are parked?
    t - t / n: By how many do the cars outnumber the vans?
- story: "An orchard has {k} times as many apple trees as cherry trees. There are {e} cherry trees."
  numbers: {e: 10..30, k: 2..6}
  questions: |
    e * k: How many apple trees are there?
    e + e * k: How many trees does the orchard have?
    e * k - e: How many fewer cherry trees than apple trees are there?
    decline: How many plum trees are there?
- story: "{A} had ${t} and spent half of it on a concert ticket."
  numbers: {d: 2..9, e: 10..30, t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / 2: What did the ticket cost?
    t / 2: How much does {he} have left?
    t / 2 - d: Then {he} paid ${d} for the bus. What's left?
    t / 2 + e: How much does {he} have after earning another ${e}?
- story: "{A} ate half of {his} grapes and has {e} left."
  numbers: {d: 2..9, e: 10..30}
  questions: |
    2 * e: How many grapes did {he} start with?
    e - d: How many will be left after {he} eats {d} more?
    2 * e: How many grapes were in the whole bunch?
- story: "{A} gave half of {his} marbles to {B}, then lost {d}, and now has {e}."
  numbers: {d: 2..9, e: 10..30}
  questions: |
    2 * (e + d): How many marbles did {he} have originally?
    e + d: How many did {B} get?
    decline: How many marbles does {C} have?
- story: "The club had {b} members last spring. Membership has doubled since."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    2 * b: How many members are there now?
    2 * b - c: If {c} quit, how many will there be?
    a - 2 * b: How many more would bring it to {a}?
- story: "After tripling {his} savings, {A} has ${t}."
  numbers: {c: 3..14, t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / 3: How much did {he} have before?
    t - t / 3: By how much did the savings grow?
    t - c: What's left if {he} spends ${c}?
- story: "Last week I worked {b} hours, and this week {e}."
  numbers: {b: 20..45, e: 10..30}
  questions: |
    b - e: How many fewer hours did I work this week?
    e - b: How many more hours did I work this week?
    b + e: How many hours is that over the fortnight?
    decline: How much was I paid?
- story: "{A} has ${b}. {B} has ${c} less, and {C} has ${e} more than {A}."
  numbers: {b: 20..45, c: 3..14, e: 10..30}
  questions: |
    b - c: How much has {B}?
    b + e: How much has {C}?
    c + e: How much more has {C} than {B}?
    b + (b - c) + (b + e): How much do they all have together?
- story: "A small pizza has {n} slices and a party pizza has {s}."
  numbers: {k: 2..6, n: [4, 6], s: [12, 24, 36]}
  questions: |
    s / n: How many times as many slices does the party pizza have?
    s - n: How many more slices does the party pizza have?
    s + n * k: How many slices are in one party pizza and {k} small ones?
- story: "The old bridge is {a} years old. The new one was built {b} years after it."
  numbers: {a: 62..180, b: 20..45, e: 10..30, l: 200..950}
  questions: |
    a - b: How old is the new bridge?
    l - a: In how many years will the old bridge be {l} years old?
    a + e: The church was built {e} years before the old bridge. How old is the church?
- story: "{A} was born {d} years before {B}, who is {e}."
  numbers: {d: 2..9, e: 10..30, k: 2..6}
  questions: |
    e + d: How old is {A}?
    e + d + k: How old will {A} be in {k} years?
    e - k: How old was {B} {k} years ago?
- story: "{A} was born {d} years after {B}, who is {b}."
  numbers: {b: 20..45, d: 2..9, k: 2..6}
  questions: |
    b - d: How old is {A}?
    b + b - d: What do you get if you add their ages?
    b - d - k: How old was {A} {k} years ago?
    decline: In which year was {B} born?
- story: "Gran will be {a} in {d} years. Grandad is {k} years older than she is."
  numbers: {a: 70..90, d: 2..9, k: 2..6}
  questions: |
    a - d: How old is Gran now?
    a - d + k: How old is Grandad now?
    a + k: How old will Grandad be then?
- story: "A set of twins are {i}, and their big sister is {e}."
  numbers: {d: 2..9, e: 17..25, i: 7..16}
  questions: |
    e - i: How old was the sister when the twins arrived?
    2 * i + e: What is the total of all their ages?
    e + d: How old will the sister be in {d} years?
- story: "One pumpkin weighs {e} pounds. Another is triple that."
  numbers: {e: 10..30}
  questions: |
    3 * e: What does the bigger one weigh?
    e + 3 * e: What do both pumpkins weigh?
    3 * e - e: What's the difference in their weights?
- story: "{A} typed {l} words before lunch and {a} after. {B} typed {x} all day."
  numbers: {a: 62..180, l: 200..950, x: 150..600}
  questions: |
    l + a: How many words did {A} type?
    l + a - x: How many more words did {A} type than {B}?
    l - a: How many fewer did {A} type after lunch than before?
    l + a + x: How many words did both of them type in all?
- formula: b + c
  numbers: {b: 20..45, c: 3..14}
  wordings: |
    {B} has {b} hats, {c} fewer than {A}. How many hats has {A}?
    my brother is {c} years older than me and I'm {b}, how old is he
    I'm {b}. How old will I be in {c} years?
    What number is {c} more than {b}?
    How old is {A} now if {he} was {b} at a wedding {c} years ago?
    With {b} votes, {A} was {c} behind the winner. How many did the winner get?
    My wife is {b} and she's {c} years younger than me. What's my age?
    The river is {c} m wider than the {b} m canal. How wide is the river?
    {b} is {c} less than what number?
    Today I did {c} more squats than yesterday's {b}. How many today?
- formula: b - c
  numbers: {b: 20..45, c: 3..14}
  wordings: |
    {B} has {b} scarves, {c} more than {A}. How many scarves has {A}?
    my sister is {c} years younger than me and I'm {b}, how old is she
    I'm {b}. How old was I {c} years ago?
    What number is {c} less than {b}?
    How old is {A} now if {he} will be {b} in {c} years?
    With {b} votes, {A} was {c} ahead of the runner-up. How many did the runner-up get?
    My husband is {b} and he's {c} years older than me. What's my age?
    How many years until a child of {c} is {b}?
    {b} is {c} more than what number?
    I've lived here {c} years and I'm {b}. How old was I when I moved in?
- formula: t / n
  numbers: {n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  wordings: |
    {t} is {n} times what number?
    How many times bigger is {t} than {n}?
    I earn ${t} a shift, {n} times what my nephew gets. What does he get?
    A rope of {t} m is {n} times as long as a cord. Find the cord's length.
    {A} has {t} pins and {B} has {n}. {A} has how many times as many as {B}?
    Our tree has grown to {n} times its planted height and is {t} inches tall. How tall was it when planted?
- formula: e * k
  numbers: {e: 10..30, k: 2..6}
  wordings: |
    What number is {k} times as big as {e}?
    My nephew gets ${e} a shift and I earn {k} times that. What do I earn?
    A rope is {k} times as long as a {e} m cord. Find the rope's length.
    {B} has {e} pins. How many has {A}, who has {k} times as many?
    A tree planted at {e} inches is now {k} times as tall. How tall is it?
    I think of a number, divide it by {k} and get {e}. What's my number?
- story: "The north field has {a} cows, which is {b} more than the south field."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b: How many cows graze in the south field?
    a + a - b: How many cows are in the fields altogether?
    a - b + c: How many will the south field have if {c} calves are born there?
- story: "The upstairs hall has {b} lamps, which is {c} short of the number downstairs."
  numbers: {b: 20..45, c: 3..14, k: 2..6}
  questions: |
    b + c: How many lamps are downstairs?
    b + b + c: How many lamps are on both floors?
    b - k: If {k} upstairs lamps are off, how many up there are on?
- story: "{A} needed {b} seconds for the maze. {B} was {d} seconds faster and {C} was {c} seconds slower than {A}."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - d: What was {B}'s time?
    b + c: What was {C}'s time?
    c + d: How many seconds separated {B} and {C}?
- story: "A giraffe at the zoo is {s} years old, and her calf is {n}."
  numbers: {d: 2..9, n: [2, 3, 4, 6], s: [12, 24]}
  questions: |
    s / n: How many times older is the mother?
    s - n: How many years older is the mother?
    n + d: How old will the calf be in {d} years?
    decline: How tall is the calf?
- story: "{A} will be {e} in {k} years, and {B} was {c} that many years ago."
  numbers: {c: 3..14, e: 10..30, k: 2..6}
  questions: |
    e - k: How old is {A} today?
    c + k: How old is {B} today?
    e - k + c + k: What do their present ages add up to?
- story: "My step count was {l} this morning and {k} times that this afternoon."
  numbers: {k: 2..6, l: 200..950}
  questions: |
    l * k: How many steps did I take in the afternoon?
    l + l * k: How many steps did I take in all?
    l * k - l: How many more did I take in the afternoon?
- story: "{A} has a third as many badges as {B}, who has {t}."
  numbers: {t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / 3: How many badges has {A}?
    t + t / 3: How many have they got together?
    t - t / 3: How many more has {B}?
- story: "{A} has {c} rubber ducks, a third as many as {B}."
  numbers: {c: 3..14}
  questions: |
    3 * c: How many ducks has {B}?
    c + 3 * c: How many ducks do the pair own?
    decline: How many toy boats has {B}?
- story: "{A} grew {t} radishes. {B} grew {d} more than half that many."
  numbers: {d: 2..9, t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / 2 + d: How many did {B} grow?
    t + t / 2 + d: How many radishes did they grow in all?
    t - (t / 2 + d): How many fewer did {B} grow than {A}?
- story: "{A} has {e} medals. That is {k} more than twice what {B} has."
  numbers: {d: 2..9, e: [14, 16, 18, 22, 26], k: [2, 4, 6]}
  questions: |
    (e - k) / 2: How many medals has {B}?
    e + (e - k) / 2: How many medals do they have in total?
    e + d: How many will {A} have after winning {d} more?
