# Short stories of getting, giving, losing and using up, asked forwards and backwards. Model-written.
- story: "{A} blew up {a} balloons for the fair, but {b} burst in the sun."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b: How many balloons are still whole?
    a - b: How many didn't burst?
    a - b - c: If another {c} float away, how many will {he} have?
    a - b + c: {A} blows up {c} more. How many good balloons are there then?
- story: "After handing out {x} leaflets, {A} still has {y} in {his} bag."
  numbers: {c: 3..14, x: 4..90, y: 3..70}
  questions: |
    x + y: How many leaflets did {he} set out with?
    x + y: What was the number in the bag to begin with?
    y - c: How many will be in the bag once {he} hands out {c} more?
    decline: How many houses did {he} call at?
- story: "I had {b} followers last week and today I'm up to {a}."
  numbers: {a: 62..180, b: 20..45, c: 3..14, l: 200..950}
  questions: |
    a - b: How many did I gain?
    a - b: How many new followers is that?
    l - a: How many more until I reach {l}?
    a + c: If {c} more follow me, what will I be on?
- story: "The ferry left with {a} passengers. At the island {b} went ashore and {c} came aboard."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b + c: How many passengers is it carrying now?
    b - c: How many fewer passengers are on board than when it left?
    a - b: How many stayed on board at the island?
    a + c: How many different passengers used the ferry?
- story: "{A} won {c} tokens at the arcade, which brought {his} total to {b}."
  numbers: {a: 62..180, b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - c: How many tokens did {he} have before winning?
    b - c: What was {his} total earlier?
    a - b: A teddy takes {a} tokens. How many is {he} short?
    b - d: How many remain if {he} now spends {d}?
- story: "A roll held {a} metres of ribbon. The florist has snipped off {b} metres."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b: What length is still on the roll?
    a - b - c: How much will be left after she cuts {c} metres more?
    b + c: She cuts a further {c} metres. How much has she cut off in total?
    decline: What does a metre of the ribbon cost?
- story: "Our freezer had {b} ice pops in it on Friday. By Sunday only {c} were left."
  numbers: {b: 20..45, c: 3..14, e: 10..30}
  questions: |
    b - c: How many got eaten over the weekend?
    b - c: How many ice pops disappeared?
    c + e: We put in {e} new ones. How many are in there now?
    b - c: How many must I buy to get back to Friday's number?
- story: "{B} lent {A} {c} comics. {A} already owned {b}."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b + c: How many comics does {A} have at home now?
    b - c: How many more does {A} own than {he} borrowed?
    b + c - d: If {he} returns {d}, how many comics will {he} have at home?
    decline: How many comics does {B} have left?
- story: "A squirrel buried {x} acorns in September and {y} in October."
  numbers: {c: 3..14, x: 4..90, y: 3..70}
  questions: |
    x + y: How many acorns did it bury?
    x - y: How many fewer did it bury in October?
    y - x: How many more went into the ground in October than in September?
    x + y - c: A jay stole {c} of them. How many are still buried?
- story: "Some cyclists started a race. {c} dropped out along the way and {a} crossed the finish line."
  numbers: {a: 62..180, c: 3..14}
  questions: |
    a + c: How many started?
    a + c: Find the number of cyclists at the starting line.
    a - c: How many more finished than dropped out?
- story: "There were {a} emails in my inbox. I deleted {b} and then {c} new ones arrived."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b + c: How many are in my inbox now?
    a - b: How many of the old emails are still there?
    b - c: By how many has my inbox shrunk?
    decline: How many of them are unread?
- story: "{A} is knitting a scarf of {a} rows and has done {b}."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b: How many rows are still to knit?
    a - b: How many more rows until it is finished?
    b + c: Tonight {he} knits {c} more. How many rows are done then?
    a - b - c: After another {c} rows, how many will remain?
- story: "The animal shelter found homes for {c} cats this week, leaving it with {b}."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b + c: How many cats did it have at the beginning of the week?
    b + d: If {d} strays are brought in, how many cats will it have?
    b - c: How many more cats are waiting than were adopted?
    decline: How many dogs were adopted?
- story: "{A} dropped a tray of {b} glasses. Just {c} survived."
  numbers: {b: 20..45, c: 3..14, p: 1.20..6.50}
  questions: |
    b - c: How many broke?
    b - c: How many glasses got smashed?
    b - c - c: How many more broke than survived?
    (b - c) * p: Replacements are ${p} each. What will it cost to replace the broken ones?
- story: "Overnight {c} chicks hatched, so the farm now has {a}."
  numbers: {a: 62..180, b: 20..45, c: 3..14, d: 2..9}
  questions: |
    a - c: How many chicks did it have yesterday?
    a - b: If the farmer sells {b}, how many will she keep?
    a + d: Another {d} hatch at noon. How many chicks are there then?
- story: "A plumber began the day with {a} washers. He used {b} on one job and {c} on the next."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b - c: How many washers does he take home?
    b + c: How many did he use?
    a - b: How many did he have between the jobs?
    b - c: How many fewer did the later job need?
- story: "{A} gave {c} conkers to {B} and lost {d} through a hole in {his} pocket. That left {him} with {b}."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b + c + d: How many conkers had {he} collected?
    c + d: How many fewer conkers does {he} have than before?
    b + c: How many would {he} have if {he} had kept those {he} gave away?
    decline: How many conkers does {B} have now?
- story: "The water butt held {b} litres before the storm and {a} litres after it."
  numbers: {a: 62..180, b: 20..45, e: 10..30, l: 200..950}
  questions: |
    a - b: How much rain did it catch?
    a - b: By how many litres did the amount go up?
    a - e: We then used {e} litres on the garden. How much is in it now?
    l - a: It can take {l} litres. How much more will fit?
- story: "{A} had ${a} in {his} account. A payment went out and the balance dropped to ${b}."
  numbers: {a: 62..180, b: 20..45, c: 3..14, e: 10..30}
  questions: |
    a - b: How big was the payment?
    a - b: How much was taken out?
    b + e: What is the balance after {he} pays in ${e}?
    b - c: What's left if {he} withdraws a further ${c}?
- story: "A street seller has sold {b} umbrellas and has {c} still on the stall."
  numbers: {b: 20..45, c: 3..14, q: 7.00..19.00}
  questions: |
    b + c: How many umbrellas did she bring?
    b - c: How many more are sold than unsold?
    b * q: At ${q} each, how much has she taken so far?
    c * q: What will the remaining ones bring in at ${q} apiece?
- story: "My phone had {l} photos on it. I took {b} more at the wedding."
  numbers: {b: 20..45, c: 3..14, l: 200..950}
  questions: |
    l + b: How many photos are on it now?
    l + b - c: I deleted {c} blurry ones. How many does that leave on the phone?
    b - c: {c} of the wedding photos were blurry. How many of the wedding photos were sharp?
    decline: How many videos did I record?
- story: "{A} planted {b} sunflower seeds, and all but {c} came up."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - c: How many came up?
    b - c: How many seedlings did {he} get?
    b - c - d: Slugs then ate {d} seedlings. How many are still growing?
- story: "When the cafe opened there were {a} clean mugs. Customers have used {b}, and {c} of those have been washed again."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b + c: How many clean mugs are there now?
    b - c: How many mugs are still dirty?
    a - b: How many mugs haven't been used at all?
- story: "{A} needs {a} signatures for a petition. On Saturday {he} got {b} and on Sunday {e}."
  numbers: {a: 62..180, b: 20..45, e: 10..30}
  questions: |
    a - b - e: How many more does {he} need?
    b + e: How many people signed over the weekend?
    a - b: How many was {he} still missing on Saturday night?
    decline: How many people refused to sign?
- story: "A lift goes up with some people in it. {c} step out at the top floor and {d} remain inside."
  numbers: {c: 3..14, d: 2..9, k: 2..6}
  questions: |
    c + d: How many rode up?
    c + d: How many people were in the lift on the way up?
    d + k: Then {k} get in. How many are in the lift now?
- story: "Grandpa gave {A} ${e} and Grandma gave {him} ${c}. Now {he} has ${a}."
  numbers: {a: 62..180, b: 20..45, c: 3..14, e: 10..30}
  questions: |
    a - e - c: How much did {he} have before the gifts?
    e + c: How much was {he} given?
    e - c: How much more did Grandpa give than Grandma?
    a - b: How much will {he} have after buying a ${b} game?
- story: "The school library owns {l} books, and {a} are out on loan."
  numbers: {a: 62..180, b: 20..45, l: 200..950}
  questions: |
    l - a: How many are on the shelves?
    a - b: If {b} come back today, how many will still be out?
    l - a + b: How many will be on the shelves when {b} are returned?
    l + b: How many will it own after buying {b} more?
- story: "{A} scored {a} points in a video game, then hit a trap and lost {b}."
  numbers: {a: 62..180, b: 20..45, e: 10..30, l: 200..950}
  questions: |
    a - b: What is {his} score now?
    a - b + e: Next {he} picks up a bonus of {e}. What is {his} score?
    l - (a - b): How far is {he} now from the record of {l}?
    decline: How many lives does {he} have left?
- story: "We started the camping trip with {b} eggs and came home with {d}."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - d: How many did we use?
    b - d: How many eggs went on the trip's meals?
    b - d - c: {c} were scrambled and the others we used were boiled. How many were boiled?
- story: "A puzzle has {l} pieces. {A} has placed {a} and {B} has placed {b}."
  numbers: {a: 62..180, b: 20..45, l: 200..950}
  questions: |
    l - a - b: How many pieces are still loose?
    a + b: How many have they put in between them?
    a - b: How many more has {A} placed than {B}?
- story: "{A} swapped {c} of {his} {b} football cards for {d} rare ones."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - c + d: How many cards does {he} own after the swap?
    b - c: How many of {his} old cards did {he} hang on to?
    c - d: How many more cards did {he} hand over than receive?
- story: "By lunchtime the baker had sold {a} rolls. She sold {b} more after lunch and threw away the last {c}."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a + b + c: How many rolls had she baked?
    a + b: How many rolls were sold that day?
    a - b: How many fewer did she sell after lunch than before?
    decline: How much did she charge for a roll?
- story: "A choir had {b} members. Some new singers joined, making {a}."
  numbers: {a: 48..70, b: 20..45, c: 3..14}
  questions: |
    a - b: How many joined?
    a - b: What is the number of newcomers?
    a - c: If {c} leave in the summer, how big will the choir be?
- story: "{A} weighed {a} kg in January and has since lost {c} kg."
  numbers: {a: 70..115, c: 3..14, d: 2..9, k: 2..6}
  questions: |
    a - c: What does {he} weigh now?
    a - c - d: What will {he} weigh after losing {d} kg more?
    a - c + k: If {he} puts {k} kg back on, what will {he} weigh?
    decline: How tall is {he}?
- story: "The puppy has put on {d} pounds since we got her and now weighs {e} pounds."
  numbers: {b: 20..45, d: 2..9, e: 10..30, k: 2..6}
  questions: |
    e - d: What did she weigh when we got her?
    e + k: What will she weigh after gaining {k} more?
    b - e: How much more must she gain to reach {b} pounds?
- story: "A wind blew {b} pears off a tree. {a} are still hanging on it."
  numbers: {a: 62..180, b: 20..45, c: 3..14, e: 10..30}
  questions: |
    a + b: How many pears were on the tree before the wind?
    a - b: How many more are on the tree than on the ground?
    b - c: {c} of the fallen pears are bruised. How many fallen pears are fine?
    a - e: How many will be on the tree after we pick {e}?
- story: "{A} brought {b} cupcakes to work. Colleagues took some, and {he} carried {d} home."
  numbers: {b: 20..45, d: 2..9, k: 2..6}
  questions: |
    b - d: How many did the colleagues take?
    b - d: How many cupcakes went at work?
    d - k: At home {he} ate {k}. How many are left now?
    decline: How many colleagues does {he} have?
- story: "The printer tray had {a} sheets. I added {l} and then printed a {b}-sheet report."
  numbers: {a: 62..180, b: 20..45, l: 200..950}
  questions: |
    a + l - b: How many sheets are in the tray?
    a + l: How many sheets were there just before I printed?
    l - b: How many more sheets are in the tray than at the start?
- story: "{A} poured {l} ml of milk from a carton, and {a} ml stayed in it."
  numbers: {a: 62..180, b: 20..45, l: 200..950}
  questions: |
    l + a: How much was in the carton beforehand?
    l - a: How much more was poured than stayed?
    a - b: How much is in the carton after {he} adds {b} ml of it to {his} tea?
- story: "Of the {a} tickets printed for the school play, {b} are unsold."
  numbers: {a: 62..180, b: 20..45, c: 3..14, d: 2..9}
  questions: |
    a - b: How many have been sold?
    (a - b) * d: Tickets are ${d}. How much money has come in?
    b - c: If {c} more are sold at the door, how many go unsold?
    a - b + c: How many will have been sold once {c} more are bought?
- story: "A beekeeper filled {b} jars last year. This year she filled {a} and gave {c} to neighbours."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - c: How many of this year's jars does she still have?
    a - b: How many more jars did she fill this year than last?
    a + b: How many jars did she fill over both years?
    decline: How many hives does she keep?
- story: "{A} thinks of a number and takes away {y}. The result is {x}."
  numbers: {x: 4..90, y: 3..70}
  questions: |
    x + y: What was the number?
    x + y: Which number did {he} think of?
    x + y + y: What would {he} have got by adding {y} instead?
- story: "{A} adds {c} to a secret number and gets {a}."
  numbers: {a: 62..180, c: 3..14}
  questions: |
    a - c: What is the secret number?
    a - c - c: What would the answer have been if {he} had subtracted {c}?
    2 * (a - c): What is double the secret number?
- story: "At the start of term a teacher had {a} glue sticks. {b} dried out, so she ordered {e} more."
  numbers: {a: 62..180, b: 20..45, e: 10..30}
  questions: |
    a - b + e: How many usable glue sticks does she have once the order arrives?
    a - b: How many were usable before the order came?
    b - e: How many more should she order to replace all the dried ones?
- story: "There's ${b} on my travel card. Today's fares will come to ${q}."
  numbers: {b: 20..45, e: 10..30, q: 7.00..19.00}
  questions: |
    b - q: What will be on the card tonight?
    b - q + e: If I also top up ${e}, what will the balance be tonight?
    b + e: What's the balance if I add ${e} before travelling?
    decline: How much did yesterday's fares cost?
- story: "{A} caught {b} crabs off the pier and let {c} go. {B} caught {e}."
  numbers: {b: 20..45, c: 3..14, e: 10..30}
  questions: |
    b - c: How many crabs did {A} keep?
    b + e: How many crabs were caught altogether?
    b - e: How many more did {A} catch than {B}?
    b - c + e: If {B} kept every one, how many did they keep between them?
- story: "The waiting list had {a} names. This month {b} people were given a place and {c} withdrew."
  numbers: {a: 62..180, b: 20..45, c: 3..14, e: 10..30}
  questions: |
    a - b - c: How many are still waiting?
    b + c: How many names came off the list?
    a - b - c + e: With {e} new names added, how long is the list?
- story: "{A} spent ${b} at the market and came home with ${q}."
  numbers: {b: 20..45, c: 3..14, q: 7.00..19.00}
  questions: |
    b + q: How much did {he} take to the market?
    b + q: How much money did {he} leave home with?
    b - q: How much more did {he} spend than bring back?
    b - c: Cheese took ${c} of the spending. How much went on other things?
- story: "A snail climbed {a} cm up a wall, slid back {b} cm, then climbed {e} cm."
  numbers: {a: 62..180, b: 20..45, e: 10..30}
  questions: |
    a - b + e: How high up is it?
    a + e: How far did it climb, not counting the slide?
    a + b + e: What distance did it move altogether?
- story: "In the morning {x} swallows sat on the wire. Later {y} more landed beside them."
  numbers: {c: 3..14, x: 4..90, y: 3..70}
  questions: |
    x + y: How many swallows are on the wire now?
    x - y: How many more were there in the morning than landed later?
    x + y - c: A bang scares off {c}. How many stay?
    decline: How many sparrows are on the roof?
- story: "{A} has read up to the end of page {b} in a book of {a} pages."
  numbers: {a: 62..180, b: 20..45, e: 10..30}
  questions: |
    a - b: How many pages has {he} yet to read?
    b + e: What page will {he} have finished after {e} more?
    a - b - e: If {he} reads {e} at bedtime, how many are left for tomorrow?
    a - b - b: How many more pages are unread than read?
- story: "Someone's been at my chocolates! The box had {b} and I only ate {d}, but there are just {c} left."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - d - c: How many did the thief take?
    b - c: How many chocolates are gone in all?
    b - d: How many should be left?
- story: "A warehouse shipped {a} chairs and took delivery of {b}. It now has {l} in stock."
  numbers: {a: 62..180, b: 20..45, e: 10..30, l: 200..950}
  questions: |
    l + a - b: How many chairs did it have before?
    a - b: By how many did the stock fall?
    l - e: How many will it have after shipping another {e}?
    decline: How many tables are in stock?
- story: "{A} found {c} golf balls in the hedge and hit {d} into the lake. {A} finished with {b}."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - c + d: How many balls did {he} begin with?
    c - d: How many more did {he} find than lose?
    b + d: How many would {he} have now if none had gone in the lake?
- story: "The hairdresser cut {c} cm off {A}'s hair, which is now {b} cm long."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b + c: How long was it before the cut?
    b + d: How long will it be after growing {d} cm?
    b - c: How much longer is the hair that's left than the piece cut off?
- story: "I owed my sister ${a} and I've paid back ${b}."
  numbers: {a: 62..180, b: 20..45, c: 3..14, e: 10..30}
  questions: |
    a - b: What do I still owe?
    a - b + c: I just borrowed another ${c}. What's my debt now?
    a - b - e: What will I owe after giving her ${e} on Friday?
    decline: How much do I owe my brother?
- story: "{A} folded {x} paper cranes. {B} folded {y} and gave them all to {A}."
  numbers: {c: 3..14, l: 200..950, x: 4..90, y: 3..70}
  questions: |
    x + y: How many cranes has {A} got now?
    x - y: How many more did {A} fold than {B}?
    l - x - y: {A} wants {l}. How many more are needed?
    x + y - c: How many does {A} have after hanging {c} at a friend's house?
- story: "A candle was {e} cm tall when lit and {d} cm tall when blown out."
  numbers: {d: 2..9, e: 10..30, k: 2..6}
  questions: |
    e - d: How much of it burned away?
    e - d: How many centimetres shorter did it get?
    (e - d) / k: It burned for {k} hours. How much did it lose each hour?
- story: "The hotel had {a} guests last night. {b} checked out this morning, and {e} are due this evening."
  numbers: {a: 62..180, b: 20..45, e: 10..30}
  questions: |
    a - b + e: How many guests will sleep there tonight?
    a - b: How many guests are staying on?
    b - e: How many more are leaving than arriving?
    decline: How many rooms are empty?
- story: "{A} used {c} stamps on birthday cards and {b} on invitations, which finished the book."
  numbers: {b: 20..45, c: 3..14, p: 1.20..6.50}
  questions: |
    b + c: How many stamps were in the book?
    b - c: How many more went on invitations than on cards?
    (b + c) * p: What were they all worth at ${p} a stamp?
- story: "{A} has {b} toy cars and {B} has {e}. {A} gives {B} {d}."
  numbers: {b: 20..45, d: 2..9, e: 10..30}
  questions: |
    b - d: How many cars does {A} have afterwards?
    e + d: How many cars does {B} have afterwards?
    b + e: How many cars do they have together?
    b - d - (e + d): How many more than {B} does {A} have now?
- story: "A sack had {b} kg of flour in it. The cook used some for bread and {d} kg for pies, leaving {c} kg."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - d - c: How much went into the bread?
    b - c: How much flour did the cook use in total?
    b - d: How much would be left if she had only made the pies?
- story: "Half an hour into the party {c} guests had gone home, {d} more had turned up, and there were {b} in the room."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b + c - d: How many guests were there when it began?
    b - d: How many of those in the room had been there from the start?
    b + c: How many guests have come in all?
- story: "The odometer read {l} miles when we set off, and we drove {a} miles."
  numbers: {a: 62..180, b: 20..45, l: 200..950}
  questions: |
    l + a: What does it read now?
    l + a + a: What will it read once we have driven the same way back?
    a - b: We stopped for coffee after {b} miles. How far did we drive after that?
    decline: How much fuel did we use?
- story: "{A} cleared out {his} wardrobe, donating {c} shirts and binning {d}. There had been {b}."
  numbers: {b: 20..45, c: 3..14, d: 2..9, k: 2..6}
  questions: |
    b - c - d: How many shirts did {he} keep?
    c + d: How many shirts did {he} get rid of?
    b - c - d + k: Then {he} bought {k} new ones. How many shirts does {he} own?
- story: "A pond was stocked with {a} trout. Herons have taken {c} and anglers {b}."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b - c: How many trout are still swimming in it?
    b + c: How many trout must be added to get back to the original number?
    b - c: How many fewer did the herons take than the anglers?
- story: "With the {c} badges {he} earned at camp, {A} has {b} badges."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    b - c: How many did {he} have before camp?
    b - c - c: How many more did {he} earn before camp than at it?
    a - b: How many more would make {a}?
    decline: How many days did the camp last?
- story: "{A} would have {a} stickers if {B} gave {him} {c}."
  numbers: {a: 62..180, c: 3..14, e: 10..30}
  questions: |
    a - c: How many stickers does {A} have?
    a - c: How many has {he} really got?
    a - c + e: How many would {he} have if {B} gave {him} {e} instead?
- story: "If {A} sold {c} of {his} records, {he} would be down to {a}."
  numbers: {a: 62..180, b: 20..45, c: 3..14, q: 7.00..19.00}
  questions: |
    a + c: How many records does {he} own?
    a + c - b: How many would be left if {he} sold {b} instead?
    c * q: What would the sale bring in at ${q} a record?
- formula: a - b
  numbers: {a: 62..180, b: 20..45}
  wordings: |
    had {a} screws, used {b}, how many left
    {b} of my {a} tulips got eaten by deer. How many have I still got?
    What remains of {a} bricks once {b} are laid?
    How many coupons did I use if I went from {a} down to {b}?
    I'm on level {b} and want to get to level {a}. How many levels to go?
    The jar is up to {a} coins since {A} dropped in {b}. How many were in it before?
    started with {b} chips and ended with {a}, how many did I win
    Take {b} nails out of a tin of {a}. How many stay in the tin?
    How many seats are still free if {b} of the {a} have been booked?
    We need {a} sandbags and have filled {b} so far. How many more?
    {A} mislaid {b} of the {a} pegs. Work out how many {he} can still use.
    What must be added to {b} to make {a}?
- formula: x + y
  numbers: {x: 4..90, y: 3..70}
  wordings: |
    gave away {x} and still have {y}, how many did I start with
    How many plums were there if {x} went into jam and {y} are left over?
    I've walked {x} km and have {y} km to go. How long is the trail?
    Even after losing {x} sheep, the shepherd has {y}. How big was the flock?
    {y} candles remain after {x} were burned. Find the original number.
    How much did I have if I spent ${x} and there's ${y} left?
    {A} already had {x} magnets when {y} more came in the post. How many now?
    We sold {x} raffle tickets on top of the {y} we'd sold before. Total?
    The gardener pulled up {x} weeds and missed {y}. How many weeds had there been?
    {x} people got off the tram and {y} stayed on. How many had been riding?
    What number leaves {y} when {x} is taken from it?
    Moths ruined {x} of the shop's jumpers; the other {y} were saved. How many did the shop have?
- story: "A skating rink lent out {b} pairs of skates and has {a} pairs on the racks."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a + b: How many pairs does it own?
    a + c: How many pairs are on the racks after {c} come back?
    b - c: How many pairs are still out after {c} come back?
- story: "{A} took {c} biscuits from the tin and {B} took {d}. The tin had held {b}."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - c - d: How many biscuits does it hold now?
    c + d: How many were taken?
    c - d: How many fewer did {B} take?
    decline: How many did {C} take?
- story: "Thanks to a donation of {b} blankets, the hostel now has {a}."
  numbers: {a: 62..180, b: 20..45, e: 10..30, l: 200..950}
  questions: |
    a - b: How many did it have before the donation?
    a - e: How many will it have after handing out {e}?
    l - a: How many more does it need to have {l}?
- story: "{A} has {c} lives in a game after losing {d}."
  numbers: {c: 3..14, d: 2..9, k: 2..6}
  questions: |
    c + d: How many lives did {he} have earlier?
    c + k: How many will {he} have after gaining {k}?
    c - k: How many will {he} have after losing {k} more?
- story: "A builder ordered {a} slabs, but only {b} were delivered."
  numbers: {a: 62..180, b: 20..45, c: 3..14, d: 2..9}
  questions: |
    a - b: How many are missing?
    b - c: He lays {c} of them. How many does he have waiting?
    (a - b) * d: At ${d} a slab, what refund is due for those that never came?
- story: "{A} whittled {e} spoons, broke {k} and gave {d} as presents."
  numbers: {d: 2..9, e: 16..30, k: 2..6}
  questions: |
    e - k - d: How many spoons has {he} left?
    e - k: How many spoons were not broken?
    d - k: How many more did {he} give away than break?
    decline: How many bowls did {he} carve?
- story: "The tide washed up {x} jellyfish and later carried {y} back out."
  numbers: {c: 3..14, d: 2..9, x: 4..90, y: 3..70}
  questions: |
    x - y: How many are still on the beach?
    x - y + c: The next tide leaves {c} more. How many are on the beach then?
    x - y - d: A ranger rescues {d} of the stranded ones. How many remain?
- story: "{A} wants to finish the day with {a} bales stacked. There were {b} at breakfast and {he} has added {c}."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b - c: How many more must {he} stack?
    b + c: How many are stacked now?
    a - b: How many will {he} have added since breakfast when {he} is done?
- story: "We handed out {a} treats at Halloween and were left with {c}."
  numbers: {a: 62..180, c: 3..14, k: 2..6}
  questions: |
    a + c: How many treats had we bought?
    a / k: Every child got {k}. How many children came?
    c - k: I ate {k} of the leftovers. How many are there now?
- formula: a - b
  numbers: {a: 62..180, b: 20..45}
  wordings: |
    The stack went from {a} plates to {b}. How many were taken off?
    Some pigeons joined the {b} in the square, and now I count {a}. How many joined?
    {A} let {b} of {his} {a} tadpoles go. How many did {he} hold on to?
    There are {a} steps in the course and I have {b} to go. How many have I completed?
    Who knows how many nuts I had, but with {b} more I've got {a}. How many was it?
    How many did the shop sell if its {a} kites dwindled to {b}?
    {a} minus the {b} I gave back leaves me with how many?
    By how many does {a} exceed {b}?
