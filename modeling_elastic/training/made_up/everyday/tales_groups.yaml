# Short stories of equal groups, rows, boxes, fair shares, packs and dozens. Model-written.
- story: "An allotment has {d} rows of leeks with {e} leeks to a row."
  numbers: {c: 3..14, d: 2..9, e: 10..30, k: 2..6}
  questions: |
    d * e: How many leeks are growing there?
    d * e - c: How many are left after {c} are pulled?
    (d + k) * e: How many leeks would there be with {k} more rows?
    decline: How many carrots are growing there?
- story: "{t} chairs are to be set out in {n} equal rows."
  numbers: {d: 2..9, n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many chairs go in a row?
    t / n: How long is each row, in chairs?
    t / n + d: If {d} more chairs are then added to every row, how many will a row have?
- story: "{A} is putting {t} photos in an album, {n} to a page."
  numbers: {b: 20..45, d: 2..9, n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many pages will {he} fill?
    b - t / n: The album has {b} pages. How many stay blank?
    t - n * d: How many photos are still loose after {d} pages are filled?
    decline: How many of the photos are in colour?
- story: "A crate holds {e} bottles. A lorry drops off {g} crates."
  numbers: {b: 20..45, c: 3..14, e: 10..30, g: 4..12, k: 2..6}
  questions: |
    e * g: How many bottles are delivered?
    e * g - c: {c} bottles turn out to be cracked. How many are fine?
    e * g + b: The shop already had {b} bottles. How many does it have now?
    (g - k) * e: If {k} crates are sent back, how many bottles are kept?
- story: "{n} pirates split {t} gold coins fairly."
  numbers: {d: 2..9, n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many coins does each pirate get?
    t / n - d: One pirate spends {d} of his. How many has he left?
    t - t / n: One pirate leaves with his share. How many coins do the others have in all?
- story: "Each of the {e} children in a class gets {d} crayons."
  numbers: {c: 3..14, d: 2..9, e: 10..30, l: 200..950}
  questions: |
    e * d: How many crayons are handed out?
    e * d + c: The teacher has {c} left over. How many did she start with?
    l - e * d: How many remain from a tub of {l}?
    decline: How many of the children are girls?
- story: "Burger buns come in packs of {u}, and we need {v} for the barbecue."
  numbers: {k: 2..6, p: 1.20..6.50, u: [5, 8, 10, 20], v: [40, 80, 120, 160, 200, 240, 280]}
  questions: |
    v / u: How many packs should we buy?
    v / u * p: What will the buns cost at ${p} a pack?
    v / u - k: We have {k} packs already. How many more packs do we need?
    v - u * k: How many buns are we short if we get just {k} packs?
- story: "{A} baked {a} biscuits, kept {r} and packed the others in bags of {n}."
  numbers: {a: [42, 54, 66, 78, 90], n: [2, 3, 6], p: 1.20..6.50, r: [6, 12, 18]}
  questions: |
    (a - r) / n: How many bags did {he} fill?
    a - r: How many biscuits went into bags?
    (a - r) / n * p: How much does {he} make selling every bag for ${p}?
- story: "A minibus seats {u}. {v} fans are going to the match."
  numbers: {a: 62..180, k: 2..6, u: [8, 10, 20], v: [40, 80, 120, 160, 200, 240, 280]}
  questions: |
    v / u: How many minibuses are needed?
    v - u * k: How many fans are still waiting after {k} full minibuses leave?
    v / u * a: Each minibus costs ${a} to hire. What's the total?
    decline: How far away is the match?
- story: "{A} has {d} full boxes of {e} candles plus {c} loose ones."
  numbers: {c: 3..14, d: 2..9, e: 10..30}
  questions: |
    d * e + c: How many candles is that?
    d * e: How many candles are in the boxes?
    e - c: How many more would turn the loose ones into a full box?
    d * e - c: How many more candles are boxed than loose?
- story: "After sharing {his} toffees equally among {k} friends, {A} had none left. Each friend got {c}."
  numbers: {c: 3..14, d: 2..9, k: 2..6}
  questions: |
    k * c: How many toffees did {he} share out?
    k * c: How many did {he} have to begin with?
    c - d: One friend ate {d}. How many does that friend still have?
- story: "{A} dealt {c} cards to each of {k} players and had {e} left in {his} hand."
  numbers: {c: 3..14, e: 10..30, k: 2..6}
  questions: |
    c * k + e: How many cards were in the pack?
    c * k: How many cards were dealt?
    c * k - e: How many more were dealt than were left?
    decline: How many rounds did they play?
- story: "A block of flats has {g} floors, with {k} flats on each floor and {d} windows in each flat."
  numbers: {c: 3..14, d: 2..9, g: 4..12, k: 2..6}
  questions: |
    g * k: How many flats are in the block?
    g * k * d: How many windows do all the flats have?
    k * d: How many windows are on one floor?
    g * k - c: If {c} flats are empty, how many are lived in?
- story: "The coach divides {t} players into teams of {n}."
  numbers: {d: 2..9, k: 2..6, n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many teams are there?
    t / n * d: Each team needs {d} cones. How many cones is that?
    t * k: Every player gets {k} orange slices. How many slices are needed?
- story: "There are {s} girls and {r} boys at dance class. They form groups of {n}."
  numbers: {n: [2, 3, 6], r: [6, 12, 18], s: [12, 24, 36]}
  questions: |
    (s + r) / n: How many groups are there?
    s + r: How many dancers are in the class?
    s - r: How many more girls than boys are there?
    decline: How long does the class last?
- story: "{A} bought {d} dozen bagels for a meeting."
  numbers: {c: 3..14, d: 2..9, n: [2, 3, 4, 6], p: 1.20..6.50}
  questions: |
    d - c: People ate {c}. How many bagels were left?
    d / n: How many does each of {n} tables get if they are spread evenly?
    d + c: With {c} more thrown in free, how many bagels did {he} get?
    d * p: What did they cost at ${p} per bagel?
- story: "The hens laid {t} eggs this week, and we box them by the dozen."
  numbers: {c: 3..14, p: 1.20..6.50, t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / 12: How many boxes do we fill?
    t / 12 * p: How much do we get at ${p} a box?
    t - c: If {c} get cracked, how many good eggs are there?
    decline: How many hens do we have?
- story: "A florist has a dozen vases and puts {d} lilies in each."
  numbers: {d: 2..9, k: 2..6, l: 200..950}
  questions: |
    12 * d: How many lilies does she use?
    l - 12 * d: How many of her {l} lilies are left over?
    12 * (d + k): She adds {k} roses to every vase. How many flowers are in the vases?
- story: "{A} had a dozen doughnuts and gave away {d}."
  numbers: {c: 3..14, d: 2..9, k: 2..6}
  questions: |
    12 - d: How many does {he} still have?
    12 - d + c: How many does {he} have after buying {c} more?
    12 - d - k: If {he} eats {k}, how many are left?
- story: "A caterer ordered {k} dozen sausage rolls and {b} mini quiches."
  numbers: {b: 20..45, c: 3..14, k: 2..6}
  questions: |
    k + b: How many items did she order?
    k - b: How many more sausage rolls than quiches is that?
    k - c: Guests ate all but {c} of the sausage rolls. How many sausage rolls were eaten?
- story: "A {t} cm plank is sawn into pieces {n} cm long."
  numbers: {k: 2..6, n: [4, 6, 12], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many pieces does that give?
    t - n * k: How much of the plank remains after the first {k} pieces?
    t / n * k: How many pieces would {k} such planks give?
- story: "{A} cut {d} pizzas into {g} slices each."
  numbers: {c: 3..14, d: 2..9, g: [4, 6, 8, 10, 12], n: [2, 3, 4, 6]}
  questions: |
    d * g: How many slices are there?
    d * g - c: The family ate {c} slices. How many are left?
    d * g / n: How many slices each is that for {n} people?
    decline: How much did the pizzas cost?
- story: "It takes {n} oranges to make a glass of juice. {A} has {t} oranges."
  numbers: {b: 20..45, c: 3..14, d: 2..9, n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many glasses can {he} make?
    n * c: How many oranges go into {c} glasses?
    t - n * d: How many oranges are left after {he} makes {d} glasses?
    n * b - t: How many more oranges does {he} need to make {b} glasses?
- story: "A wedding has {g} tables of {d} and a top table of {c}."
  numbers: {c: 3..14, d: 6..10, g: 4..12, k: 2..6}
  questions: |
    g * d + c: How many people can be seated?
    g * d: How many seats are there apart from the top table?
    g * d + c - k: If {k} seats stay empty, how many people came?
- story: "In the shed are {c} bicycles and {d} tricycles."
  numbers: {c: 3..14, d: 2..9}
  questions: |
    2 * c + 3 * d: How many wheels are there?
    c + d: How many cycles are in the shed?
    3 * d: How many wheels do the tricycles have?
    decline: How many scooters are in the shed?
- story: "A farmyard has {e} hens and {c} pigs."
  numbers: {c: 3..14, e: 10..30}
  questions: |
    2 * e + 4 * c: How many legs can you count?
    e + c: How many heads can you count?
    4 * c: How many legs do the pigs have?
    e - c: How many fewer pigs than hens are there?
- story: "{A} bought {k} packs of red pens and {d} packs of black pens. Every pack holds {g}."
  numbers: {d: 2..9, g: 4..12, k: 2..6}
  questions: |
    (k + d) * g: How many pens did {he} buy?
    k * g: How many red pens did {he} get?
    k + d: How many packs did {he} buy?
    (d - k) * g: How many more black pens than red did {he} get?
- story: "Small trays hold {g} seedlings and large trays hold {b}. The nursery fills {d} small trays and {k} large."
  numbers: {b: 20..45, d: 2..9, g: 4..12, k: 2..6}
  questions: |
    g * d + b * k: How many seedlings is that?
    b * k: How many seedlings are in large trays?
    b - g: How many more does a large tray hold than a small one?
    d + k: How many trays are filled?
- story: "{n} identical tins hold {t} tennis balls in all."
  numbers: {d: 2..9, n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many balls are in a tin?
    t / n * d: How many balls would {d} tins hold?
    t - t / n: How many balls remain if one tin is sold?
    decline: What does a tin weigh?
- story: "{A} picked {s} peaches and {B} picked {t}. They pack them all evenly in {n} baskets."
  numbers: {n: [2, 3, 4, 6], s: [12, 24, 36], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    (s + t) / n: How many peaches go in each basket?
    s + t: How many peaches did they pick?
    t - s: How many more did {B} pick?
- story: "A teacher had {a} sheets of card. She gave {k} to each of her {e} pupils."
  numbers: {a: 62..180, e: 12..24, k: 2..4}
  questions: |
    a - k * e: How many sheets does she have left?
    k * e: How many sheets did the pupils get in total?
    decline: How many pairs of scissors did she give out?
- story: "Out of {a} strawberries, {r} were mouldy. {n} children shared the good ones equally."
  numbers: {a: [30, 42, 48, 54, 60, 72], n: [2, 3, 6], r: [6, 12, 18]}
  questions: |
    (a - r) / n: How many did each child get?
    a - r: How many strawberries were good?
    a / n: How many would each have got if none had been mouldy?
- story: "A sheet of stickers has {g} across and {d} down."
  numbers: {c: 3..14, d: 2..9, g: 4..12, k: 2..6}
  questions: |
    g * d: How many stickers are on the sheet?
    g * d * k: How many stickers are on {k} sheets?
    g * d - c: How many are left after I peel off {c}?
- story: "A marching band of {t} stands in lines of {n}."
  numbers: {e: 10..30, n: [2, 3, 4, 6], s: [12, 24, 36], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many lines are there?
    (t + s) / n: How many lines will there be if {s} more musicians join?
    t - e: {e} of them play brass. How many don't?
    decline: How many play the drums?
- story: "{A} wants to give {k} sweets to each of {e} party guests. Sweets come in bags of {u}."
  numbers: {e: [10, 20, 30], k: 2..6, u: [5, 10]}
  questions: |
    k * e / u: How many bags does {he} need?
    k * e: How many sweets does {he} need?
    k * e - u: How many sweets short would {he} be with only one bag?
- story: "A train has {g} carriages with {b} seats in each. Today {a} seats are taken."
  numbers: {a: 62..180, b: 20..45, c: 3..14, g: 5..12}
  questions: |
    g * b - a: How many seats are free?
    g * b: How many seats does the train have?
    a - c: If {c} passengers get off, how many seats are still taken?
- story: "I have {t} books to move. A box takes {n}, and I've packed {k} boxes so far."
  numbers: {k: 2..6, n: [4, 6, 12], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n - k: How many more boxes will I need?
    t - n * k: How many books are still unpacked?
    n * k: How many books have I packed?
    t / n: How many boxes does the whole lot take?
- story: "{A} and {his} {k} cousins share {t} walnuts equally."
  numbers: {k: [2, 3, 5], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / (k + 1): How many walnuts does each get?
    t / k: How many would each cousin get if {A} took none?
    decline: How many hazelnuts does each get?
- story: "{A} and {B} went halves on a bag of {t} chestnuts."
  numbers: {d: 2..9, t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / 2: How many does each get?
    t / 2 - d: {A} roasts {d} of {his} share. How many of {his} are still raw?
    t / 3: How many would each get if {C} shared equally too?
- story: "{A}, {B} and {C} each found {c} fossils."
  numbers: {c: 3..14, d: 2..9, e: 10..30}
  questions: |
    3 * c: How many fossils did they find?
    3 * c - d: They gave {d} to the museum. How many did they keep?
    3 * c + e: Their guide found {e}. How many were found in all?
- story: "There are {e} pairs of socks in the drawer."
  numbers: {d: 2..9, e: 10..30, k: 2..6}
  questions: |
    2 * e: How many socks is that?
    2 * e - d: The wash swallows {d} socks. How many socks are left?
    e + k: How many pairs will there be if I buy {k} more pairs?
- story: "A bowling alley has {t} shoes on its rack."
  numbers: {d: 2..9, n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / 2: How many pairs is that?
    t / 2 - d: How many pairs are left after {d} pairs are hired?
    t / n: If they fill {n} shelves evenly, how many shoes are on a shelf?
- story: "A waiter can carry {n} plates at once. There are {t} plates to clear."
  numbers: {d: 2..9, k: 2..6, n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many trips must he make?
    t - n * d: How many plates are left after {d} trips?
    t / n * k: A trip takes {k} minutes. How long will the job take?
    decline: How many glasses are there to clear?
- story: "Every gift bag gets {k} pencils and {d} chocolates. {A} is making {e} bags."
  numbers: {d: 2..9, e: 10..30, k: 2..6}
  questions: |
    k * e: How many pencils does {he} need?
    d * e: How many chocolates does {he} need?
    (k + d) * e: How many items go into the bags altogether?
    k + d: How many things are in one bag?
- story: "A grocer stacks {v} cans evenly on {u} shelves."
  numbers: {c: 3..14, k: 2..6, u: [5, 8, 10, 20], v: [40, 80, 120, 160, 200, 240, 280]}
  questions: |
    v / u: How many cans are on each shelf?
    v / u * k: How many cans are on {k} of the shelves?
    v - c: How many cans remain after {c} are bought?
- story: "{A} emptied {k} bags of {s} marbles into a bowl and then sorted them into {n} equal piles."
  numbers: {k: 2..6, n: [2, 3, 4, 6], s: [12, 24, 36]}
  questions: |
    k * s / n: How many marbles are in a pile?
    k * s: How many marbles were in the bowl?
    decline: How many of the marbles are green?
- story: "Each necklace uses {u} beads. {A} has used up {v} beads."
  numbers: {d: 2..9, q: 7.00..19.00, u: [5, 8, 10, 20], v: [40, 80, 120, 160, 200, 240, 280]}
  questions: |
    v / u: How many necklaces has {he} made?
    v / u * q: What are the necklaces worth at ${q} each?
    u * d: How many beads will {he} need for {d} more necklaces?
    v + u * d: How many beads will {he} have used after making {d} more?
- story: "A school has {g} classes of {e} pupils, and {c} teachers."
  numbers: {b: 20..45, c: 3..14, e: 18..30, g: 4..12}
  questions: |
    g * e: How many pupils go there?
    g * e + c: How many pupils and teachers are there?
    g * e - b: With {b} pupils away on a trip, how many pupils are in school?
    decline: How many pupils take the bus?
- story: "A carton contains {g} packets, and a packet contains {e} crackers."
  numbers: {d: 2..9, e: 10..30, g: 4..12, k: 2..6}
  questions: |
    g * e: How many crackers are in a carton?
    g * e * k: How many crackers are in {k} cartons?
    g * k: How many packets are in {k} cartons?
    e * d: How many crackers are in {d} packets?
- story: "{A} scored {v} points by popping bubbles worth {u} points each."
  numbers: {d: 2..9, l: 200..950, u: [5, 8, 10, 20], v: [40, 80, 120, 160, 200, 240, 280]}
  questions: |
    v / u: How many bubbles did {he} pop?
    v + u * d: What will {his} score be after {d} more bubbles?
    (l - v) / u: How many more bubbles does {he} need to reach {l}?
- story: "When {A} put {his} coins in stacks of {g}, {he} got {c} stacks and {k} coins over."
  numbers: {c: 3..14, g: 5..12, k: 2..4}
  questions: |
    g * c + k: How many coins does {he} have?
    g * c: How many coins are in the stacks?
    g - k: How many more coins would complete another stack?
- story: "A zookeeper has {t} fish to divide evenly among {n} seals. She also looks after {c} otters."
  numbers: {c: 3..14, d: 2..9, n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many fish does a seal get?
    n + c: How many seals and otters does she look after?
    c * d: The otters get {d} clams each. How many clams is that?
    decline: How many fish does an otter eat?
- story: "The tiler needs {v} tiles and has {x}. They're sold in boxes of {u}."
  numbers: {u: [5, 10, 20], v: [120, 160, 200, 240], x: [20, 40, 60, 80]}
  questions: |
    (v - x) / u: How many boxes must he buy?
    v - x: How many tiles is he short?
    v / u: How many boxes would he need if he had no tiles at all?
- story: "{c} canoes went out with {k} people in each, while {e} people stayed on the bank."
  numbers: {c: 3..14, e: 10..30, k: 2..6}
  questions: |
    c * k: How many people went canoeing?
    c * k + e: How big is the whole group?
    c * k - e: How many more went out than stayed behind?
- story: "A jug of {l} ml of lemonade is poured equally into {u} cups."
  numbers: {k: 2..6, l: [600, 800, 1200, 1600, 2000], u: [4, 5, 8, 10]}
  questions: |
    l / u: How much is in each cup?
    l / u * k: How much is in {k} of the cups?
    l - l / u: How much is left after one cup is drunk?
- story: "We ordered {k} cases of water, {s} bottles to a case, for {n} days of hiking."
  numbers: {c: 3..14, k: 2..6, n: [2, 3, 4, 6], s: [12, 24, 36]}
  questions: |
    k * s: How many bottles did we order?
    k * s / n: How many bottles can we drink a day?
    k * s - c: We came back with {c} bottles. How many did we drink?
    decline: How many hikers were there?
- story: "{A} has {t} tomato plants and {s} pepper plants, and sets them out {n} to a bed."
  numbers: {n: [2, 3, 4, 6], s: [12, 24, 36], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many beds do the tomatoes take?
    s / n: How many beds do the peppers take?
    (t + s) / n: How many beds are needed for everything?
- story: "{A} threw {d} darts worth {e} points each and one worth {b}."
  numbers: {b: 20..45, d: 2..9, e: 10..30, l: 200..950}
  questions: |
    d * e + b: What did {he} score?
    d + 1: How many darts did {he} throw?
    l - (d * e + b): How many more points does {he} need to make {l}?
- story: "A chocolate box has {k} layers. Each layer has {d} rows of {g}."
  numbers: {c: 3..14, d: 2..9, g: 4..12, k: 2..6}
  questions: |
    k * d * g: How many chocolates does the box hold?
    d * g: How many are in one layer?
    k * d * g - c: How many are left when {c} have been eaten?
- story: "{n} sisters inherited {t} teacups and divided them equally. The eldest already had {c}."
  numbers: {c: 3..14, n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n + c: How many teacups does the eldest have now?
    t / n: How many did each sister inherit?
    decline: How many saucers did each get?
- story: "The farmer had {a} bales. He sold {r} and stored the remainder evenly in {n} barns."
  numbers: {a: [66, 78, 90, 102, 126], c: 3..14, n: [2, 3, 6], r: [6, 12, 18]}
  questions: |
    (a - r) / n: How many bales are in each barn?
    a - r: How many bales did he store?
    r * c: He got ${c} a bale. How much was he paid?
- story: "One coach takes {b} pupils. The school filled {k} coaches and sent {c} more pupils by car."
  numbers: {b: 20..45, c: 3..14, k: 2..6}
  questions: |
    b * k + c: How many pupils went?
    b * k: How many travelled by coach?
    b * k - c: How many more went by coach than by car?
- formula: t / n
  numbers: {n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  wordings: |
    {t} sweets, {n} kids, how many each
    How many bunches of {n} can I tie from {t} daffodils?
    If batteries come {n} to a pack, how many packs make {t}?
    Split {t} flyers evenly between {n} volunteers. How many per person?
    need {t} yoghurts, they come in {n}s, how many packs
    Each tent sleeps {n}. How many tents for {t} scouts?
    {A} hung {t} baubles, the same number on each of {n} trees. How many on one tree?
    How many cars can be fitted out with {t} speakers at {n} per car?
    We're {t} people and a taxi takes {n}. How many taxis do we book?
    Everyone took {n} dumplings and all {t} were eaten. How many people were there?
    What's each dog's share when {n} dogs get {t} treats?
    A quilt of {t} squares is {n} squares wide. How many squares long is it?
- formula: g * e
  numbers: {e: 10..30, g: 4..12}
  wordings: |
    {g} boxes with {e} in each, how many total
    How many daffodils do I need for {g} bunches of {e}?
    If teabags come {e} to a tin, how many are in {g} tins?
    {g} volunteers delivered {e} flyers apiece. How many flyers went out?
    I split my seeds into {g} envelopes and each got {e}. How many seeds did I have?
    Each dorm sleeps {g}. How many can sleep in {e} dorms?
    {A} hung {e} baubles on every one of {g} trees. How many baubles was that?
    A quilt is {g} squares wide and {e} long. How many squares are in it?
    {e} people each took {g} dumplings. How many were taken?
    How many stairs do I climb going up {g} flights of {e}?
- formula: t / 12
  numbers: {t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  wordings: |
    How many dozen is {t} muffins?
    I need {t} roses and they're sold by the dozen. How many dozen do I order?
    {t} pencils are bundled a dozen at a time. How many bundles?
    A dozen friends share {t} cherries. How many each?
- story: "A vending machine has {e} slots, and each takes {g} snacks. It holds {b} snacks right now."
  numbers: {b: 20..45, c: 3..14, e: 10..30, g: 4..12}
  questions: |
    e * g - b: How many more snacks would fill it?
    e * g: How many snacks does it hold when full?
    b - c: How many are in it after {c} are bought?
- story: "{A} pressed {t} flowers and mounts {n} on each bookmark."
  numbers: {k: 2..6, n: [2, 3, 4, 6], p: 1.20..6.50, t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many bookmarks can {he} make?
    t / n - k: If {he} gives {k} bookmarks away, how many does {he} keep?
    t / n * p: What does {he} earn selling them all at ${p}?
    decline: How many flowers are daisies?
- story: "{g} families came to the picnic, each with {k} children and {n} adults."
  numbers: {g: 4..12, k: 2..6, n: [2, 3]}
  questions: |
    g * (k + n): How many people came?
    g * k: How many children came?
    g * n: How many adults came?
- story: "{A} has {t} building bricks in {n} towers of the same height."
  numbers: {d: 2..9, n: [2, 3, 4, 6], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    t / n: How many bricks make one tower?
    t + t / n: How many bricks would {he} be using with one more such tower?
    t / n * d: How many bricks would {d} such towers take?
- story: "A pack of {u} juice boxes costs ${p}. The team drank {v} juice boxes."
  numbers: {p: 1.20..6.50, u: [5, 8, 10, 20], v: [40, 80, 120, 160, 200, 240, 280]}
  questions: |
    v / u: How many packs did they get through?
    v / u * p: What did the juice cost?
    p / u: What is the cost of one juice box?
- story: "At sports day {k} schools each enter {d} teams of {g}."
  numbers: {d: 2..9, g: 4..12, k: 2..6}
  questions: |
    k * d * g: How many children take part?
    k * d: How many teams are there?
    d * g: How many children does one school send?
    decline: How many medals are awarded?
- story: "{A} shelled {s} peas, {B} shelled {t}, and they divided the lot between {n} bowls."
  numbers: {n: [2, 3, 4, 6], s: [12, 24, 36], t: [24, 36, 48, 60, 72, 84, 96, 108, 120]}
  questions: |
    (s + t) / n: How many peas are in a bowl?
    t - s: How many fewer did {A} shell?
    s + t: How many peas were shelled?
- story: "{k} dozen roses are to be made into bouquets of {n}."
  numbers: {d: 2..9, k: 2..6, n: [2, 3, 4, 6], q: 7.00..19.00}
  questions: |
    k / n: How many bouquets will there be?
    k / n * q: What will the bouquets sell for in total at ${q} each?
    k - n * d: How many roses are left after {d} bouquets?
