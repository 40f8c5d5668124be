# Proportion, inverse proportion, sharing and grouping. Model-written.
- formula: b / a * c
  numbers: {a: 2..12, b: 50..900, c: 3..30, n: 15..60}
  wordings: |
    A recipe for {a} [people|servings] [needs|uses|calls for] {b} [g|grams] of [flour|rice|pasta|butter]. How much [do I need |is needed |]for {c}[ people|]?
    {b} g of sugar makes {a} cakes. How much sugar for {c} cakes?
    I'm cooking for {c} but the recipe serves {a}. It says {b} ml of stock. How much should I use?
    scale {b} g from {a} servings to {c} servings
    How much milk do I need for {c} pancakes if {a} pancakes take {b} ml?
    A pie for {a} bakes in {n} minutes and takes {b} g of apples. How many grams of apples for {c} people?
    A car goes {b} km on {a} litres. How far will it go on {c} litres?
    In {a} hours a train covers {b} km. At the same speed, how far does it go in {c} hours?
    A machine makes {b} parts in {a} minutes. How many does it make in {c} minutes?
    {a} boxes weigh {b} kg. What do {c} boxes weigh?
    If {a} tins of paint cover {b} square feet, what area do {c} tins cover?
    {A} reads {b} pages in {a} days. At that rate, how many pages will {he} read in {c} days?
    What would {c} bars have if there are {b} calories in {a} bars?
    On a map, {a} cm stands for {b} km. How far apart are towns that are {c} cm apart on the map?
    it took {b} minutes to mark {a} essays, how long for {c}
    {a} buses carry {b} passengers. How many passengers can {c} buses carry?
    I need to print for {c} minutes. The printer managed {b} pages in {a} minutes. How many pages will I get?
    {a} is to {b} as {c} is to what?
    A {n}-year-old gardener plants {b} bulbs every {a} days. How many in {c} days?
    {a} metres of chain weigh {b} grams. Find the weight of {c} metres.
- formula: b / a * c
  numbers: {a: 2..12, b: 3.00..48.00, c: 3..30, n: 2..9}
  wordings: |
    If {a} [pens|apples|notebooks|tickets|coffees] cost ${b}, [how much do|what do|what would] {c} cost?
    {a} for ${b}, how much for {c}
    I paid £{b} for {a} kg of cherries. What would {c} kg cost?
    What is the cost of {c} metres of fabric when {a} metres cost {b} euros?
    We need {c} bulbs. The shop sold us {a} for ${b} last time. At the same price each, what will we pay?
    It's ${b} for {a} pounds of beef. Price for {c} pounds?
    {A} bought {a} stamps for ${b} at counter {n}. How much would {he} pay for {c} stamps?
    cost of {c} if {a} cost {b}
- formula: b / a * c
  numbers: {a: [4, 6, 8, 12, 16, 20, 24, 30, 40], b: 2..9, c: [10, 15, 18, 32, 36, 48, 50, 60, 72, 90, 120], n: [325, 350, 375, 180, 200]}
  wordings: |
    A recipe uses {b} cups of flour for {a} cookies. How many cups for {c} cookies?
    You need {b} eggs to make {a} muffins. I want {c} muffins. How many eggs?
    {b} litres of paint cover {a} square metres. How much paint for {c} square metres?
    How many pizzas for {c} guests, if {b} pizzas feed {a}?
    It takes {b} hours to drive {a} miles on that track. How long would {c} miles take?
    {a} scones, baked at {n} degrees, need {b} tablespoons of sugar. How many tablespoons do {c} scones need?
    mix is {b} scoops per {a} oz of water, how many scoops for {c} oz
    The school wants {b} adults for every {a} children. How many adults for {c} children?
    For every {a} items we check, {b} are faulty. How many faulty ones should we expect in {c}?
    To feed {a} sheep a farmer uses {b} bales. How many bales does he use for {c} sheep?
    A pole {a} feet tall casts a shadow of {b} feet. How long is the shadow of a {c}-foot tower?
    I want to make {c} portions of soup. The card says {b} onions for {a} portions. How many onions?
    A van used {b} litres over {a} km. How many litres will it use over {c} km?
- formula: k * c
  numbers: {k: [2, 5, 10, 20, 25, 50, 75, 80, 150], c: 3..24}
  wordings: |
    On a map one cm is {k} km. A road measures {c} cm. How long is it really?
    The cities are {c} inches apart on a map where an inch represents {k} miles. What's the real distance?
    Allow {k} g of rice per person. How much for {c} people?
    One batch takes {k} ml of oil. How much oil is in {c} batches?
    {c} guests, {k} grams of cheese each, how much cheese
- formula: d / k
  numbers: {k: [2, 5, 8, 10, 12, 20, 25], d: 30..400}
  wordings: |
    A map's scale is one cm to {k} km. How long is a {d} km road on the map?
    A litre of paint covers {k} square metres. How many litres for {d} square metres?
    How many pounds of seed for {d} square yards of lawn if a pound does {k} square yards?
    The real tower is {d} m high and the model is {k} times smaller. How high is the model?
- formula: a * 2
  numbers: {a: 3..450, n: 4..12}
  wordings: |
    The recipe calls for {a} g of butter. How much if I double it?
    I'm making twice the amount of a dish that serves {n}. It normally takes {a} ml of cream. How much cream now?
    It's {a} km to the lake. How far is the round trip?
    How many socks are in {a} pairs?
- formula: a / 2
  numbers: {a: 4..500, n: 20..55}
  wordings: |
    The recipe calls for {a} g of butter. How much for half the recipe?
    I'm halving a cake that bakes for {n} minutes and has {a} g of sugar. How much sugar do I use?
    The round trip is {a} km. How far is it one way?
    {A} and {B} share {a} cards equally. How many does each get?
- formula: w * d / v
  numbers: {w: 2..16, d: 4..40, v: 2..20, n: 50..300}
  wordings: |
    {w} [workers|builders|men|people] [take|need] {d} days to [build a wall|finish a job|dig a trench]. How long would {v} take?
    It takes {d} hours for {w} painters to do the house. How many hours for {v} painters?
    How long will {v} pumps take to empty a pond that {w} pumps empty in {d} hours?
    The food lasts {w} campers {d} days. How many days would it last {v} campers?
    {w} people {d} days, how many days with {v} people
    We have {v} cleaners today. With {w} cleaners the {n}-room hotel takes {d} hours. How long will it take today?
    If {w} machines complete an order in {d} days, in how many days can {v} machines do it?
- formula: w * d / e
  numbers: {w: 2..16, d: 6..40, e: 2..20}
  wordings: |
    {w} workers can finish a job in {d} days. How many workers are needed to finish it in {e} days?
    To get it done in {e} hours, how many people do I need, if {w} people take {d} hours?
    A harvest takes {d} days with {w} pickers. How many pickers would bring it in within {e} days?
- formula: v * t / u
  numbers: {v: 40..100, t: 2..9, u: 45..120}
  wordings: |
    A trip takes {t} hours at {v} km/h. How long does it take at {u} km/h?
    At {v} mph I get there in {t} hours. What about at {u} mph?
    How many hours at {u} km/h for a route that needs {t} hours at {v} km/h?
- formula: q / n
  numbers: {q: 24..600, n: 3..16, k: 2..12}
  wordings: |
    [Share|Split|Divide] {q} [sweets|cookies|marbles|stickers] [equally |evenly |][among|between] {n} [children|kids|friends]. How many does each get?
    {n} people share {q} [dollars|euros|pounds] equally. How much [each|does each person get]?
    {q} split {n} ways
    A teacher puts {q} students into {n} equal groups. How many are in each group?
    I have {n} shelves and {q} books. How many books per shelf if I spread them evenly?
    A {q} cm rope is cut into {n} equal pieces. How long is each piece?
    How many cards does each of {n} players get when {q} are dealt out?
    {A}, who is {k}, packs {q} apples evenly into {n} crates. How many go in a crate?
    there are {n} of us and {q} dumplings, how many each
    The hall has {q} chairs in {n} equal rows. How many chairs are in a row?
    We picked {q} kg of plums in {k} hours and divided them among {n} families. What was each family's share?
    {n} drivers take equal turns on a {q}-mile journey. How far does each drive?
    If {n} identical bricks weigh {q} ounces, what does one weigh?
    Pour {q} ml equally into {n} glasses. How much per glass?
    {q} leaflets, {n} volunteers. How many should each one deliver?
- formula: q / s
  numbers: {q: [48, 72, 96, 120, 144, 168, 192, 240, 288, 360, 480, 600, 720], s: [2, 3, 4, 6, 8, 12, 24], k: 2..9}
  wordings: |
    How many boxes do I need for {q} [eggs|cupcakes|mugs] if each box holds {s}?
    A minibus seats {s}. How many minibuses are needed for {q} people?
    {q} students are put in teams of {s}. How many teams are there?
    {q} guests, {s} per table, how many tables
    A truck carries {s} tonnes a trip. How many trips to move {q} tonnes?
    How many {s} cm pieces can be cut from a ribbon {q} cm long?
    {A} puts {s} photos on each page. {A} has {q} photos from {k} holidays. How many pages will {he} fill?
    Buns come in packs of {s} and I need {q}. How many packs should I buy?
    Each child gets {s} crayons. For how many children are {q} crayons enough?
    how many {s} oz servings in {q} oz
    A pizza has {s} slices. We want {q} slices for {k} classes. How many pizzas is that?
    How many times does {s} go into {q}?
- formula: floor(q / s)
  numbers: {q: 40..500, s: 6..24, k: 2..5}
  wordings: |
    {A} has {q} eggs and each carton holds {s}. How many cartons can {he} fill completely?
    How many full boxes of {s} can be made from {q} [candles|bottles|oranges]?
    {q} players, {s} to a side. How many complete teams?
    Tickets are ${s} each. How many whole tickets can I afford with ${q}?
    How many whole {s} cm lengths can I cut from {q} cm of pipe?
    A baker with {k} helpers bags {q} rolls, {s} to a bag. How many full bags are there?
    how many full shifts do {q} hours make at {s} hours a shift
- formula: q - floor(q / s) * s
  numbers: {q: 40..500, s: 6..24}
  wordings: |
    {A} has {q} eggs and each carton holds {s}. How many eggs are left over after filling as many cartons as possible?
    If {q} [sweets|marbles|coins] are shared equally among {s} children, how many are left over?
    [What is the |]remainder when {q} is divided by {s}
    {q} players, {s} to a side. How many are left without a team?
    Tickets are ${s} each. I buy as many as I can with ${q}. How much money remains?
    After cutting as many {s} cm lengths as I can from {q} cm of pipe, how long is the offcut?
    Rolls go {s} to a bag and there are {q}. How many don't make a full bag?
- formula: r * c
  numbers: {r: 4..40, c: 5..36, k: 2..6}
  wordings: |
    A [theatre|hall|cinema|theater] has {r} rows of {c} seats. How many seats are there?
    {r} rows, {c} columns, how many cells
    An orchard has {c} trees in each of its {r} rows. How many trees?
    How many tiles are on a floor that is {r} tiles by {c} tiles?
    There are {c} bottles in a crate. How many bottles are in {r} crates?
    A block with {k} lifts has {r} floors with {c} flats on each. How many flats is that?
    I want to give {c} stickers to each of {r} kids. How many do I need?
    {r} tables with {c} guests at each. Total guests?
- formula: a * b * c
  numbers: {a: 2..12, b: 4..24, c: 3..30}
  wordings: |
    A pallet has {a} layers of {b} boxes with {c} cans in each box. How many cans?
    {a} bookcases have {b} shelves each, and a shelf holds {c} books. How many books fit?
    {a} machines each make {b} parts an hour. How many parts in {c} hours?
    How many biscuits do {a} dogs eat in {c} days if each eats {b} a day?
    I swim {b} lengths of a {c} m pool {a} times a month. How many metres a month?
- formula: a * b / n
  numbers: {a: 2..12, b: 6..36, n: 3..16}
  wordings: |
    {a} pizzas with {b} slices each are shared by {n} people. How many slices each?
    {n} children split {a} bags of {b} sweets equally. How many does each child get?
    I have {a} trays of {b} seedlings and plant them {n} to a row. How many rows?
    Each of {b} guests drinks {a} glasses, and a jug pours {n} glasses. How many jugs are needed?
    There are {b} pills in a pack and I have {a} packs. At {n} pills a week, how many weeks will they last?
- formula: q / (n + 1)
  numbers: {q: 24..360, n: 2..9}
  wordings: |
    {A} shares {q} grapes equally between {him}self and {n} friends. How many does each person get?
    Me and {n} friends are splitting {q} tokens evenly. How many each?
    {A} and {his} {n} cousins divide {q} shells equally. What is each one's share?
- formula: q / (a + b) * a
  numbers: {q: 40..900, a: 2..7, b: 2..9}
  wordings: |
    {A} and {B} share ${q} in the ratio {a} to {b}. How much does {A} get?
    The ratio of boys to girls is {a} to {b} and there are {q} pupils. How many are boys?
    Mix {b} parts sand with {a} parts cement. How much cement is in {q} kg of the mix?
    I need {q} ml of drink made of {a} parts juice and {b} parts water. How much juice?
