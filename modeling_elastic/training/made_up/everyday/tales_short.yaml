# Very short stories with two or three numbers, most of whose questions use them all. Model-written.
- story: "{A} has {t} buttons and {n} jars."
  numbers: {n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: If each jar gets the same number, how many go in a jar?
    t - n: {A} drops one button in each jar. How many buttons are left out?
    t - n: How many more buttons than jars has {he}?
    decline: How many of the buttons are brass?
- story: "There are {g} nests in the barn, each with {k} eggs."
  numbers: {c: 3..14, g: 4..12, k: 2..6}
  questions: |
    g * k: How many eggs are in the barn?
    g * k: Count the eggs in all the nests.
    g * k - c: If {c} hatch, how many eggs are unhatched?
- story: "{x} people are queuing outside the museum and {y} are already inside."
  numbers: {x: 4..90, y: 3..70}
  questions: |
    x + y: How many will be inside once the whole queue has gone in?
    x - y: How many more are outside than inside?
    y - x: How many fewer are outside than inside?
    x + y: How many visitors is that altogether?
- story: "{A} knocked down {x} skittles today and {y} yesterday."
  numbers: {x: 4..90, y: 3..70}
  questions: |
    x + y: What is {his} total for both days?
    x - y: How many more did {he} get today?
    y - x: How many fewer did {he} get today?
    decline: How many did {he} knock down last week?
- story: "A recipe calls for {e} cherries. {A} has put in {d} so far."
  numbers: {d: 2..9, e: 10..30, k: 2..6}
  questions: |
    e - d: How many more should go in?
    e - d: How many cherries are yet to be added?
    2 * e: How many cherries would a double batch take?
    e * k: How many are needed to make the recipe {k} times?
- story: "{A} meant to buy {c} lightbulbs but came home with {b}."
  numbers: {b: 20..45, c: 3..14, p: 1.20..6.50}
  questions: |
    b - c: How many extra did {he} buy?
    b - c: How many too many is that?
    (b - c) * p: What refund does {he} get for the extras at ${p} each?
- story: "The baker expected to sell {b} pies and actually sold {a}."
  numbers: {a: 62..180, b: 20..45, d: 2..9}
  questions: |
    a - b: By how many did she beat her estimate?
    a - b: How many more did she sell than expected?
    a * d: What did she take at ${d} a pie?
    decline: How many tarts did she sell?
- story: "{A} sharpened {x} pencils, {B} sharpened {y} and {C} sharpened {z}."
  numbers: {x: 4..90, y: 3..70, z: 2..40}
  questions: |
    x + y + z: How many pencils got sharpened?
    x + y - z: How many more did {A} and {B} together do than {C}?
    y + z: How many did {B} and {C} do?
    x - z: How many fewer did {C} do than {A}?
- story: "The toy box had {b} blocks. {A} took out {c} and later put {d} back."
  numbers: {b: 20..45, c: 10..18, d: 2..9}
  questions: |
    b - c + d: How many blocks are in the box?
    c - d: How many blocks are still out?
    b - c: How many were in the box before any were put back?
- story: "{A} gathered {x} pine cones, then {y} more, and burned {c} on the campfire."
  numbers: {c: 3..14, x: 4..90, y: 3..70}
  questions: |
    x + y - c: How many has {he} got left?
    x + y - c: How many pine cones escaped the fire?
    x + y: How many did {he} gather?
    decline: How many sticks did {he} gather?
- story: "A pet shop has {g} tanks of {e} goldfish and sells {c} fish."
  numbers: {c: 3..14, e: 10..30, g: 4..12, p: 1.20..6.50}
  questions: |
    g * e - c: How many goldfish remain?
    g * e: How many were there before the sale?
    c * p: What does it take in at ${p} a fish?
- story: "{A} had {a} seeds, spilled {r} and planted what was left in {n} equal rows."
  numbers: {a: [48, 54, 66, 72, 90], n: [2, 3, 6], r: [6, 12, 18]}
  questions: |
    (a - r) / n: How many seeds went in each row?
    (a - r) / n: Find the number of seeds per row.
    a - r: How many seeds were planted?
- story: "{A} had {s} sweets, was given {r} more and then shared them all among {n} children."
  numbers: {n: [2, 3, 6], r: [6, 12, 18], s: [12, 24, 36]}
  questions: |
    (s + r) / n: How many did each child receive?
    s + r: How many sweets were shared out?
    decline: How many of the sweets were mints?
- story: "{A} had {c} batteries and bought {k} packs of {g}."
  numbers: {c: 3..14, g: 4..12, k: 2..6}
  questions: |
    c + k * g: How many batteries does {he} have now?
    k * g: How many batteries did {he} buy?
    k * g - c: How many more did {he} buy than {he} already had?
- story: "A shelf holds {n} board games. The shop has {s} old games and {t} new ones to display."
  numbers: {n: [2, 3, 4, 6], s: [12, 24, 36], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    (s + t) / n: How many shelves will they fill?
    t / n: How many shelves do the new ones need?
    s + t: How many games are there to display?
- story: "Each level of a game gives {u} stars. There are {e} levels, and {A} has {d} still to play."
  numbers: {d: 2..9, e: 10..30, u: [5, 8, 10, 20]}
  questions: |
    (e - d) * u: How many stars has {he} earned?
    d * u: How many stars can {he} still earn?
    e * u: How many stars does the whole game give?
    e - d: How many levels has {he} played?
- story: "A bus set off empty, picked up {b} people at the station and {c} at the park, and let {d} off at the school."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b + c - d: How many passengers are riding now?
    b + c: How many people got on?
    decline: How many stops are left?
- story: "{A} is on step {b} of a lighthouse with {a} steps."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - b: How many more steps to the top?
    b + c: Which step is {he} on after climbing {c} more?
    b - c: Which step is {he} on after going down {c}?
    2 * a: How many steps is it all the way up and back down?
- story: "It was {c} degrees at dawn and {e} degrees by noon."
  numbers: {c: 3..14, d: 2..9, e: 15..32, k: 2..6}
  questions: |
    e - c: How much warmer did it get?
    e - d: It cooled by {d} degrees from noon to dusk. What was it at dusk?
    e + k: It rose {k} more degrees after noon. What did it reach?
- story: "There are {t} apples, and a pie takes {n}."
  numbers: {g: 4..12, n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many pies can be baked?
    t - n: How many apples are left after one pie?
    t / n * g: Each pie is cut into {g} slices. How many slices can we get in all?
    decline: How much sugar is needed?
- story: "{A} wrote {k} poems with {g} lines each."
  numbers: {c: 3..14, d: 2..9, g: 4..12, k: 2..6}
  questions: |
    k * g: How many lines did {he} write?
    k * g * d: With {d} words to a line, how many words is that?
    k * g + c: Then {he} wrote a poem of {c} lines. How many lines are there now?
- story: "{t} runners were handed {k} gels each."
  numbers: {k: 2..6, l: 200..950, n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t * k: How many gels were given out?
    l - t * k: How many of the {l} gels in stock were left?
    t / n: The runners set off in {n} equal waves. How many were in a wave?
- story: "A box had some crayons in it. {A} added {c}, {B} added {d}, and then there were {b}."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - c - d: How many were in the box to start with?
    c + d: How many crayons were added?
    b - d: How many were in it just before {B} added any?
- story: "{A} had {b} grapes, ate some, was given {d} more and ended up with {e}."
  numbers: {b: 20..45, d: 2..9, e: 10..30}
  questions: |
    b + d - e: How many did {he} eat?
    e - d: How many did {he} have just before being given more?
    b + d: How many would {he} have if {he} hadn't eaten any?
    decline: How many plums did {he} eat?
- story: "{A} had {b} pogs, lost {c} at break and won some at lunch. Now {he} has {a}."
  numbers: {a: 46..80, b: 20..45, c: 3..14}
  questions: |
    a - (b - c): How many did {he} win at lunch?
    b - c: How many did {he} have after break?
    a - b: How many more has {he} now than at the start?
- story: "Our tree has {x} red lights and {c} more white lights than red."
  numbers: {c: 3..14, x: 4..90}
  questions: |
    x + c: How many white lights does it have?
    x + x + c: How many lights are on the tree?
    decline: How many blue lights does it have?
- story: "A lorry carries {a} melons, {b} more than a van does."
  numbers: {a: 62..180, b: 20..45, k: 2..6}
  questions: |
    a - b: How many does the van carry?
    a + a - b: How many can both carry at once?
    (a - b) * k: How many can the van move in {k} trips?
    a * k: How many can the lorry move in {k} trips?
- story: "A novel has {a} pages, {b} fewer than its sequel."
  numbers: {a: 62..180, b: 20..45, e: 10..30}
  questions: |
    a + b: How long is the sequel?
    a + a + b: How many pages are in both books?
    a - e: I'm {e} pages from the end of the first book. How many have I read?
- story: "{B} has {k} times as many hair clips as {A}, who has {g}."
  numbers: {g: 4..12, k: 2..6}
  questions: |
    k * g: How many clips has {B}?
    k * g + g: How many clips have they got in total?
    k * g - g: How many more would {A} need to match {B}?
- story: "{B}, who has {t} trading cards, has {n} times as many as {A}."
  numbers: {n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many cards has {A}?
    t / n + t: How many cards have they got in total?
    t - t / n: How many more would {A} need to match {B}?
    decline: How many of the cards are shiny?
- story: "{A} ate {d} dumplings. {B} ate double that."
  numbers: {b: 20..45, d: 2..9}
  questions: |
    2 * d: How many did {B} eat?
    d + 2 * d: How many dumplings were eaten?
    b - d - 2 * d: How many are left from a plate of {b}?
- story: "{A} solved {h} clues, which is double what {B} solved."
  numbers: {h: [8, 10, 14, 16, 18, 22, 26, 28, 32, 40, 54], k: 2..6}
  questions: |
    h / 2: How many did {B} solve?
    h + h / 2: How many clues did they solve in all?
    h / 2 + k: How many will {B} have solved after {k} more?
- story: "{A} is {i} and {B} is {e}."
  numbers: {e: 17..30, i: 7..16}
  questions: |
    e - i: How much younger is {A}?
    e - i: How old was {B} when {A} was born?
    e + i: What is their total age?
    e + (e - i): How old will {B} be when {A} is as old as {B} is now?
- story: "Next year {A} will be {e}."
  numbers: {d: 2..9, e: 10..30, k: 2..6}
  questions: |
    e - 1: How old is {he} now?
    e - 1 + d: How old will {he} be {d} years from now?
    e - 1 - k: How old was {he} {k} years ago?
- story: "A father is {o}. His son is {e} years younger."
  numbers: {d: 2..9, e: 22..30, o: 36..58}
  questions: |
    o - e: How old is the son?
    o - e + d: How old will the son be in {d} years?
    o + o - e: What do the ages of father and son total?
    decline: How old is the daughter?
- story: "My niece is {d}. I am {k} times her age."
  numbers: {c: 3..14, d: 6..11, k: 3..5}
  questions: |
    d * k: How old am I?
    d * k - d: How old was I when she was born?
    d * k + c: How old will I be in {c} years?
- story: "We bought our car {d} years ago, when it was {k} years old."
  numbers: {c: 3..14, d: 2..9, e: 10..30, k: 2..6}
  questions: |
    d + k: How old is the car now?
    d + k + c: How old will it be in {c} years?
    e - (d + k): In how many years will it be {e} years old?
- story: "A spider has {d} flies in its web and catches {k} more each day."
  numbers: {d: 2..9, g: 4..12, k: 2..6}
  questions: |
    d + k * g: How many will it have after {g} days if it eats none?
    k * g: How many new flies does it catch in {g} days?
    d + k: How many will it have after one more day?
- story: "A barrel holds {a} litres and leaks {k} litres an hour."
  numbers: {a: 62..180, d: 2..9, k: 2..6}
  questions: |
    a - k * d: How much is in it after {d} hours?
    k * d: How much leaks out in {d} hours?
    a / k: How many hours until it is empty?
    decline: How much does the barrel weigh?
- story: "{A} blew {x} bubbles. {B} popped {y} of them."
  numbers: {d: 2..9, x: 4..90, y: 3..70}
  questions: |
    x - y: How many bubbles floated away unpopped?
    x - y: How many did {B} miss?
    x - y - d: {C} popped {d} of the others. How many were left?
- story: "The lost property box gained {c} hats this week and now has {b}."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - c: How many hats did it have last week?
    b - d: How many will it have if {d} are claimed?
    b + d: How many will it have if {d} more are handed in?
- story: "The nursery used up {b} wipes today and has {a} left."
  numbers: {a: 62..180, b: 20..45, l: 200..950}
  questions: |
    a + b: How many wipes did it have this morning?
    a - b: How many will be left if it uses the same number tomorrow?
    a + l: How many will it have after a delivery of {l}?
    decline: How many children attend?
- story: "{n} boats share a catch of {t} lobsters equally."
  numbers: {n: [2, 3, 4, 6], q: 7.00..19.00, t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: What is one boat's share?
    t / n * q: What does one boat earn at ${q} a lobster?
    t * q: What is the whole catch worth at ${q} each?
- story: "A tray bakes {u} cookies at a time. {A} wants {v}."
  numbers: {c: 3..14, u: [5, 8, 10, 20], v: [40, 80, 120, 160, 200, 240, 280]}
  questions: |
    v / u: How many trays must {he} bake?
    v / u * c: At {c} minutes a tray, how long will the baking take?
    v - u: How many are still to bake after the first tray?
- story: "A stadium block has {e} rows. Each row seats {b}."
  numbers: {a: 62..180, b: 20..45, e: 10..30, k: 2..6}
  questions: |
    e * b: What is the capacity of the block?
    e * b - a: With {a} fans seated, how many places are empty?
    (e - k) * b: How many seats can be used if {k} rows are closed?
    decline: How many blocks does the stadium have?
- story: "{A} tied {g} bundles of {c} sticks and had {k} sticks spare."
  numbers: {c: 7..14, g: 4..12, k: 2..6, p: 1.20..6.50}
  questions: |
    g * c + k: How many sticks had {he} collected?
    g * c: How many sticks are in bundles?
    g * p: What do the bundles fetch at ${p} each?
- story: "{A} bought {k} dozen tulip bulbs and planted {c}."
  numbers: {c: 3..14, d: 2..9, k: 2..6}
  questions: |
    k - c: How many bulbs are not yet planted?
    k * 1: How many bulbs did {he} buy?
    k - c - d: If {d} of the rest are rotten, how many good ones are left to plant?
- story: "A shop got {d} boxes of mugs, a dozen to a box."
  numbers: {c: 3..14, d: 2..9, p: 1.20..6.50}
  questions: |
    d * 12: How many mugs came?
    d * 12 - c: How many are whole if {c} arrived broken?
    d * 12 * p: What are the mugs worth at ${p} each?
- story: "There are {x} boys and {y} girls in the pool. {c} of the children get out."
  numbers: {c: 3..14, x: 4..90, y: 3..70}
  questions: |
    x + y - c: How many children stay in the water?
    x + y: How many children came to the pool?
    x - y: How many fewer girls than boys came?
    decline: How many of the girls stay in?
- story: "{A} raised ${x} on a sponsored walk, and {B} raised ${y}."
  numbers: {l: 200..950, x: 4..90, y: 3..70}
  questions: |
    x + y: How much did they raise jointly?
    x - y: By how much did {A} beat {B}?
    l - x - y: How far are they from their ${l} goal?
    2 * (x + y): A firm doubles their total. What does it come to?
- story: "Balloons cost ${p} a bag and there are {e} in a bag. {A} gets {k} bags."
  numbers: {d: 2..9, e: 10..30, k: 2..6, p: 1.20..6.50}
  questions: |
    p * k: How much does {he} spend?
    e * k: How many balloons does {he} get?
    p / e: What does one balloon cost?
    e * k - d: How many are left if {d} pop?
- story: "{A} can fold {g} napkins in a minute."
  numbers: {a: 62..180, c: 3..14, g: 4..12, k: 2..6, t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    g * c: How many can {he} fold in {c} minutes?
    t / g: How long does {he} need for {t} napkins?
    a - g * k: How many of {a} napkins are unfolded after {k} minutes?
- story: "A ribbon was cut into {g} pieces, each {e} cm long."
  numbers: {e: 10..30, g: 4..12, k: 2..6}
  questions: |
    g * e: How long was the ribbon?
    (g - k) * e: If {k} pieces are used, what length is left?
    decline: How wide is the ribbon?
- story: "{A} keeps {e} stamps for {his} own album and gives {k} friends {d} each, which uses them all."
  numbers: {d: 2..9, e: 10..30, k: 2..6}
  questions: |
    e + k * d: How many stamps did {he} have?
    k * d: How many did the friends get altogether?
    e - d: How many more did {he} keep than one friend got?
- story: "A scout troop sold {x} boxes of fudge in the first week and twice as many in the second."
  numbers: {d: 2..9, x: 4..90}
  questions: |
    2 * x: How many did it sell in the second week?
    x + 2 * x: How many did it sell over both weeks?
    (x + 2 * x) * d: How much did it raise in all at ${d} a box?
- story: "The pantry has {b} tins. {c} are beans and the others are soup."
  numbers: {b: 20..45, c: 3..14, k: 2..6}
  questions: |
    b - c: How many tins of soup are there?
    b - c - k: How many soups are left once we open {k} of them?
    b - c - c: How many more soups than beans are there?
    decline: How many of the soups are tomato?
- story: "{A} needs {v} bricks for a wall and carries {u} at a time in a barrow."
  numbers: {k: 2..6, p: 1.20..6.50, u: [5, 8, 10, 20], v: [40, 80, 120, 160, 200, 240, 280]}
  questions: |
    v / u: How many barrow loads is that?
    v - u * k: How many bricks are left to move after {k} loads?
    v * p: What do the bricks cost at ${p} each?
- story: "A ferris wheel has {e} cabins that take {k} riders each."
  numbers: {c: 3..14, d: 2..9, e: 10..30, k: 2..6}
  questions: |
    e * k: How many can ride at once?
    e * k * d: How many people ride in {d} full turns?
    e * k - c: How many are riding if {c} places are empty?
- story: "{A} got {b} cards and {c} presents for {his} birthday. {B} got {e} cards."
  numbers: {b: 20..45, c: 3..14, e: 10..30}
  questions: |
    b + e: How many cards did they both get in total?
    b - e: How many more cards did {A} get than {B}?
    b - c: How many fewer presents than cards did {A} get?
    decline: How many presents did {B} get?
- story: "The laundry washed {a} towels and {b} sheets. {c} of the towels are still wet."
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  questions: |
    a - c: How many towels are dry?
    a + b: How many things were washed?
    a - b: How many more towels than sheets were washed?
- story: "There were {b} ants on a crumb. {c} wandered off, and then {e} others arrived."
  numbers: {b: 20..45, c: 3..14, e: 10..30}
  questions: |
    b - c + e: How many ants are on the crumb now?
    e - c: How many more ants are there than before?
    b - c: How many of the first ants stayed?
- story: "{A} downloaded {c} apps and removed {d}. Now {his} tablet has {b}."
  numbers: {b: 20..45, c: 3..14, d: 2..9}
  questions: |
    b - c + d: How many apps did it have before?
    c - d: By how many did the number of apps go up?
    decline: How much storage is free?
- story: "Each of {k} shelves has {c} cookbooks and {d} atlases."
  numbers: {c: 3..14, d: 2..9, k: 2..6}
  questions: |
    k * (c + d): How many books are there in all?
    k * c: How many cookbooks are there?
    k * d: How many atlases are there?
    k * (c - d): How many more cookbooks than atlases are there overall?
- story: "{A} divided {his} {t} toy soldiers into {n} equal armies and gave one army to {B}."
  numbers: {n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many soldiers did {B} receive?
    t - t / n: How many soldiers did {A} keep?
    n - 1: How many armies does {A} still have?
- story: "A picnic needs {k} sandwiches a head, and {e} people are coming. We've made {c}."
  numbers: {c: 3..14, e: 10..30, k: 2..6}
  questions: |
    k * e - c: How many more sandwiches must we make?
    k * e: How many sandwiches are needed in all?
    decline: How many drinks are needed?
- story: "{A} jogged {x} minutes on Tuesday and {y} on Thursday. {A} aims for {l} minutes a month."
  numbers: {l: 200..480, x: 4..90, y: 3..70}
  questions: |
    l - x - y: How many minutes are left to reach the goal?
    x + y: How long did {he} jog on those days?
    y - x: How much longer was Thursday's jog?
- story: "A magician pulled {d} scarves from each of {k} hats and {c} from his sleeve."
  numbers: {c: 3..14, d: 2..9, k: 2..6}
  questions: |
    d * k + c: How many scarves appeared?
    d * k: How many came out of hats?
    d * k - c: How many more came from the hats than from his sleeve?
- story: "The tuck shop began with {k} boxes of {b} lollies and has {c} lollies left."
  numbers: {b: 20..45, c: 3..14, k: 2..6, p: 1.20..6.50}
  questions: |
    k * b - c: How many lollies were sold?
    k * b: How many lollies did it begin with?
    (k * b - c) * p: How much was taken at ${p} a lolly?
- story: "{A} cracked {d} of the {b} tiles, and {B} cracked {k}."
  numbers: {b: 20..45, d: 2..9, k: 2..6}
  questions: |
    b - d - k: How many tiles are undamaged?
    d + k: How many tiles were cracked?
    decline: How many tiles did {C} lay?
- formula: a - b - c
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  wordings: |
    {a} cookies, I ate {c} and my roommate ate {b}, how many left
    From {a} sheets of foil we used {b} on Monday and {c} on Tuesday. What's left?
    How many of {a} lanterns are still lit if {b} blew out and {c} burned down?
    {A} gave {b} beads to {B} and {c} to {C} out of a tub of {a}. How many did {he} keep?
    A bar of {a} squares loses {b} to me and {c} to my son. How many squares survive?
    I had ${a}. Petrol took ${b} and parking ${c}. How much have I got?
    Of {a} guests, {b} want fish, {c} want the vegan dish and the rest want beef. How many want beef?
    After {b} sheep are sold and {c} stray, how many of a flock of {a} remain?
    We need {a} points. I've got {b} and my partner has {c}. How many more do we need?
    {c} of the {a} lockers are broken and {b} others are taken. How many can I choose from?
- formula: a - b + c
  numbers: {a: 62..180, b: 20..45, c: 3..14}
  wordings: |
    had {a} credits, spent {b}, earned {c}, what's my balance
    A rack of {a} coats has {b} collected and {c} more hung up. How many are on it?
    {b} of the {a} cars drove off and {c} others pulled in. How many are parked now?
    How many hens do I have if I had {a}, sold {b} and bought {c}?
    My list had {a} jobs. I ticked off {b} but thought of {c} more. How many now?
    {A} lost {b} of {his} {a} darts, then {B} gave {him} {c}. How many has {he}?
    Start at {a}, go down {b} and up {c}. Where do you end?
    The ward had {a} patients; {b} went home and {c} were admitted. How many are there tonight?
- formula: g * e + c
  numbers: {c: 3..14, e: 10..30, g: 4..12}
  wordings: |
    {g} packs of {e} plus {c} singles is how many
    I've filled {g} pages with {e} stamps each and have {c} left to stick in. How many stamps do I own?
    Besides {c} loose onions, the cook has {g} nets of {e}. How many onions is that?
    After giving {e} flyers to each of {g} helpers, I still hold {c}. How many did I print?
    How many people are there in {g} teams of {e} along with {c} referees?
    {A} had ${c} and then saved ${e} a week for {g} weeks. What has {he} now?
    Multiply {g} by {e} and put {c} on top. What do you get?
- formula: l - g * e
  numbers: {e: 10..30, g: 4..12, l: 200..950}
  wordings: |
    From {l} napkins I put {e} on each of {g} tables. How many are spare?
    {l} pages, read {e} a day for {g} days, how many to go
    How much of ${l} is left after {g} payments of ${e}?
    A mill had {l} sacks and sent {g} carts off with {e} each. How many sacks stayed?
    {g} pupils each take {e} counters from a tub of {l}. How many are still in the tub?
    I cut {g} lengths of {e} cm from {l} cm of string. How much string remains?
- formula: (t - r) / n
  numbers: {n: [2, 3, 6], r: [6, 12, 18], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  wordings: |
    {t} brownies, keep {r}, split the rest between {n} neighbours, how many each
    After eating {r} of {t} olives, we put the others equally on {n} pizzas. How many per pizza?
    {r} of the {t} campers went home. The rest sleep {n} to a tent. How many tents are used?
    I've done {r} of {t} lessons. At {n} a week, how many weeks are left?
    {A} spent ${r} of ${t} and divided the remainder among {n} nephews. What did each get?
    How many bags of {n} can be made from {t} lemons once {r} soft ones are thrown out?
    I multiply a number by {n}, add {r} and get {t}. What is the number?
- formula: x + y + z
  numbers: {x: 4..90, y: 3..70, z: 2..40}
  wordings: |
    {x} on Monday, {y} on Tuesday, {z} on Wednesday. How many parcels in total?
    How many animals are {x} cows, {y} sheep and {z} goats?
    I gave {x} mints to one friend and {y} to another and have {z} left. How many did I buy?
    After paying ${x} for shoes and ${y} for a bag, {A} has ${z}. What did {he} start with?
    The drive has legs of {x} km, {y} km and {z} km. How far is it?
    {A} had {x} bottle caps, found {y} and was given {z}. How many now?
- formula: 2 * e
  numbers: {e: 10..30}
  wordings: |
    I have {e} and my friend has twice as many. How many does she have?
    {e} of my coins are old, and that is half of them. How many coins do I have?
    How many gloves are in {e} pairs?
    {A} cut {e} sandwiches in half. How many pieces are there?
    I'm half my uncle's age and I'm {e}. How old is he?
    After spending half my money I have ${e}. What did I have?
- formula: h / 2
  numbers: {h: [8, 10, 14, 16, 18, 22, 26, 28, 32, 40, 54]}
  wordings: |
    I have {h}, twice as many as my friend. How many does she have?
    Half of my {h} coins are silver. How many is that?
    How many pairs can {h} dancers make?
    {A} is twice {his} sister's age. {A} is {h}. How old is she?
    I doubled my number and got {h}. What was it?
    We used half of the {h} candles. How many are unused?
