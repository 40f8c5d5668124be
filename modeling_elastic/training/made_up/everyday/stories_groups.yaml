# Stories of equal groups, sharing, arrays and rates, each with several questions. Model-written.
- story: "A florist ties {a} roses into bunches of {b}. Each bunch sells for ${c}."
  numbers: {a: 48..180, b: 3..12, c: 4..20, d: 2..9}
  questions: |
    a / b: How many bunches [does she make|can be tied]?
    a / b * c: How much will she take if every bunch is sold?
    c * d: What do {d} bunches cost?
    b * d: How many roses does a customer get who buys {d} bunches?
- story: "{a} campers are shared equally among {b} cabins. Every cabin has {c} windows."
  numbers: {a: 36..120, b: 3..12, c: 2..8, d: 2..5}
  questions: |
    a / b: How many campers sleep in each cabin?
    b * c: How many windows do the cabins have in all?
    a * d: How many blankets are needed if each camper gets {d}?
    decline: How many leaders are at the camp?
- story: "Each carriage of a toy train has {a} wheels and is {b} cm long. {A} has {c} carriages."
  numbers: {a: 4..12, b: 6..25, c: 3..15, d: 48..160}
  questions: |
    a * c: How many wheels are on {his} carriages?
    b * c: How long is a line of all {his} carriages, end to end?
    d / a: How many carriages could be fitted out with {d} wheels?
    d / b: How many such carriages make a line {d} cm long?
- story: "An orchard has {a} rows with {b} plum trees in each. A tree gives about {c} kg of fruit."
  numbers: {a: 6..20, b: 5..30, c: 10..60, d: 2..5}
  questions: |
    a * b: How many trees [grow in the orchard|are there]?
    b * c: About how many kilograms does one row give?
    a * b * c: About how much fruit does the whole orchard give?
    (a - d) * b: How many trees will be left if {d} rows are cleared?
- story: "It took {A} {a} days to knit {b} squares for a blanket, doing the same number daily. Each square used {c} metres of wool."
  numbers: {a: 3..14, b: 30..140, c: 4..25, d: 15..25}
  questions: |
    b / a: How many squares did {he} knit [a day|each day]?
    b * c: How much wool did {he} use?
    b / a * d: At that rate, how many squares would {he} knit in {d} days?
- story: "With {a} eggs in every tray, a farm filled {b} trays on Monday and {c} on Tuesday."
  numbers: {a: 6..30, b: 5..40, c: 5..40}
  questions: |
    a * b: How many eggs were packed on Monday?
    a * c: How many eggs were packed on Tuesday?
    b + c: How many trays were filled?
    a * (b + c): How many eggs were packed on both days together?
- story: "A zoo keeper has {a} fish for {b} penguins and {c} carrots for {d} ponies. Food is always shared out equally."
  numbers: {a: 40..200, b: 4..20, c: 24..120, d: 2..12}
  questions: |
    a / b: How many fish does each penguin get?
    c / d: How many carrots [go to each pony|does one pony get]?
    b + d: How many animals is she feeding?
    a - c: How many more fish than carrots does she have?
- story: "A minibus seats {a} passengers. {b} pupils and {c} teachers are going to the theatre."
  numbers: {a: 6..16, b: 48..160, c: 4..16, d: 2..9}
  questions: |
    (b + c) / a: How many minibuses will they fill?
    b / a: How many minibuses would the pupils alone fill?
    a * d: How many passengers fit in {d} minibuses?
    b / c: If the pupils are split evenly among the teachers, how many does each teacher look after?
- story: "{A} paid ${a} for {b} identical notebooks, each with {c} pages."
  numbers: {a: 12..72, b: 2..12, c: 40..120, d: 13..20}
  questions: |
    a / b: What did one notebook cost?
    b * c: How many pages do the notebooks have altogether?
    a / b * d: What would {d} such notebooks cost?
    decline: How much change did {he} get?
- story: "Every day a horse eats {a} kg of hay and drinks {b} litres of water. The stable has {c} kg of hay in store."
  numbers: {a: 5..14, b: 20..45, c: 150..600, d: 2..10}
  questions: |
    c / a: For how many days will the hay last the horse?
    b * d: How much does it drink in {d} days?
    a * 7: How much hay does it eat in a week?
    c - a * d: How much hay will be in store after {d} days?
- story: "A mosaic is made of {a} tiles laid in {b} equal rows. {c} of the tiles are gold."
  numbers: {a: 120..600, b: 5..20, c: 10..90, d: 2..4}
  questions: |
    a / b: How many tiles are in a row?
    a - c: How many tiles are not gold?
    a / b * d: How many tiles are in the top {d} rows?
    c * d: What did the gold tiles cost at ${d} apiece?
- story: "{a} pirates split a chest of gold evenly, and each came away with {b} coins. Their ship has {c} cannons."
  numbers: {a: 4..25, b: 10..90, c: 4..30, d: 2..9}
  questions: |
    a * b: How many coins [had been in the chest|were shared out]?
    b - d: How many coins has one pirate left after spending {d}?
    c * d: How many cannonballs are needed to give each cannon {d}?
    a * b / d: How many coins would each have got if only {d} pirates had shared the chest?
- story: "{A} put {a} stamps on each page of an album until all {b} of {his} stamps were in. The album has {c} pages."
  numbers: {a: 6..15, b: 60..180, c: 32..60}
  questions: |
    b / a: How many pages did {he} fill?
    a * c: How many stamps would the album hold when full?
    c - b / a: How many pages are still empty?
    a * c - b: How many more stamps will fit?
- story: "A ribbon {a} cm long is cut into {b} equal pieces. A cord {c} cm long is cut into pieces of {d} cm."
  numbers: {a: 60..300, b: 3..15, c: 60..300, d: 4..20}
  questions: |
    a / b: How long is each piece of ribbon?
    c / d: How many pieces of cord are there?
    b + c / d: How many pieces are there in all?
    a - c: Before the cutting, how much longer was the ribbon than the cord?
- story: "A machine fills {a} bottles a minute. The bottles are packed {b} to a crate."
  numbers: {a: 20..90, b: 6..24, c: 3..30, d: 240..960}
  questions: |
    a * c: How many bottles does it fill in {c} minutes?
    d / a: How many minutes does it need for {d} bottles?
    d / b: How many crates are needed for {d} bottles?
    a * c / b: How many crates can be packed from {c} minutes of filling?
    a * 60: How many bottles are filled in an hour?
- story: "There are {a} teams in a league, and each has {b} players and {c} coaches."
  numbers: {a: 4..20, b: 7..18, c: 2..5}
  questions: |
    a * b: How many players are in the league?
    a * c: How many coaches are there altogether?
    b + c: How many people belong to one team?
    a * (b + c): How many players and coaches does the league have?
    decline: How many matches does each team play?
- story: "{A} earns ${a} for each lawn {he} mows. Last month {he} earned ${b} that way, and this month {he} has mown {c} lawns."
  numbers: {a: 5..20, b: 60..300, c: 3..20}
  questions: |
    b / a: How many lawns did {he} mow last month?
    a * c: How much has {he} earned this month?
    b + a * c: How much has {he} earned over both months?
    b / a + c: How many lawns has {he} mown in both months together?
- story: "A beetle has {a} spots on its back. {A} saw {b} such beetles on a nettle and {c} on a wall."
  numbers: {a: 2..14, b: 3..20, c: 3..20, d: 42..140}
  questions: |
    a * c: How many spots were on the beetles on the wall?
    b + c: How many beetles did {he} see?
    a * (b + c): How many spots did all the beetles have?
    d / a: {B} counted {d} spots on beetles of this kind. How many beetles was that?
- story: "A block of flats has {a} floors. There are {b} flats in all, the same number on each floor, and each flat has {c} rooms."
  numbers: {a: 3..15, b: 30..120, c: 2..6}
  questions: |
    b / a: How many flats are on one floor?
    b * c: How many rooms are in the block?
    b / a * c: How many rooms are on each floor?
- story: "One jug of lemonade fills {a} glasses and takes {b} lemons to make."
  numbers: {a: 4..12, b: 3..9, c: 2..15, d: 36..120}
  questions: |
    b * c: How many lemons go into {c} jugs?
    d / b: How many jugs can be made with {d} lemons?
    d / a: How many jugs are needed to fill {d} glasses?
    a * c: How many glasses can be poured from {c} jugs?
    d / a * b: How many lemons are needed for {d} glasses?
- story: "A swimmer did {a} lengths of a {b}-metre pool in {c} minutes."
  numbers: {a: 6..30, b: 20..50, c: 30..90, d: 200..900}
  questions: |
    a * b: How far did she swim?
    c / a: How many minutes did a length take, on average?
    d / b: How many lengths make {d} metres?
    a * b / c: How many metres did she swim per minute?
- story: "The art teacher handed {a} brushes and {b} sheets of paper to each of {c} tables."
  numbers: {a: 3..12, b: 5..25, c: 3..12}
  questions: |
    a * c: How many brushes were handed out?
    b * c: How many sheets of paper did she hand out?
    (b - a) * c: How many more sheets than brushes were handed out in all?
    b - a: How many more sheets than brushes did one table get?
- story: "{a} kg of rice arrived at a food bank and was put into bags of {b} kg. Each family is given {c} bags."
  numbers: {a: 120..600, b: 2..10, c: 2..6, d: 5..15}
  questions: |
    a / b: How many bags were filled?
    b * c: How many kilograms does a family receive?
    a / b / c: How many families can be supplied?
    c * d: How many bags do {d} families take?
- story: "A ride on the big wheel costs {a} tokens and a ride on the ghost train costs {b}. {A} has {c} tokens."
  numbers: {a: 2..9, b: 2..9, c: 36..90, d: 2..4}
  questions: |
    c / a: How many times can {he} ride the big wheel?
    c / b: How many ghost train rides can {he} afford?
    b * d: How many tokens do {d} rides on the ghost train take?
    c - a * d: How many tokens will {he} have after {d} rides on the big wheel?
    c - a - b: How many tokens are left after one ride on each?
- story: "The same number of chairs stands at each of {a} tables in a cafe, {b} chairs in all. There are also {c} stools at the bar."
  numbers: {a: 5..20, b: 40..120, c: 4..15}
  questions: |
    b / a: How many chairs stand at each table?
    b + c: How many seats does the cafe have?
    b - c: How many fewer stools than chairs are there?
    decline: How many customers are in the cafe?
- story: "A snail crawls {a} cm every hour. A wall is {b} cm high."
  numbers: {a: 10..40, b: 200..480, c: 2..5}
  questions: |
    b / a: How many hours does the snail need to climb the wall?
    a * c: How far does it get in {c} hours?
    b - a * c: How far from the top is it after climbing from the ground for {c} hours?
- story: "{A} practises the cello for {a} minutes and the piano for {b} minutes every day."
  numbers: {a: 10..50, b: 10..50, c: 3..14, d: 200..600}
  questions: |
    a * c: How many minutes of cello is that in {c} days?
    b * 7: How long does {he} spend at the piano in a week?
    (a + b) * c: How many minutes does {he} practise in {c} days?
    d / b: How many days does it take {him} to reach {d} minutes of piano?
    a + b: How long is {his} daily practice?
- story: "{a} friends hired a boat for {b} hours and split the bill of ${c} equally."
  numbers: {a: 3..9, b: 2..8, c: 48..240}
  questions: |
    c / a: How much did each friend pay?
    c / b: What did the boat cost per hour?
    c / a / b: How much did each friend pay for each hour?
- story: "Pencils come in boxes of {a} and erasers in boxes of {b}. A school ordered {c} pencils and {d} boxes of erasers."
  numbers: {a: 6..24, b: 10..40, c: 120..720, d: 3..20}
  questions: |
    c / a: How many boxes of pencils were ordered?
    b * d: How many erasers were ordered?
    c / a + d: How many boxes will arrive?
    c + b * d: How many pencils and erasers were ordered altogether?
- story: "In a marching band, {a} musicians walk in each row. There are {b} musicians, and {c} of them play drums."
  numbers: {a: 4..10, b: 48..160, c: 5..20, d: 2..4}
  questions: |
    b / a: How many rows are there?
    b - c: How many musicians do not play drums?
    c * 2: Every drummer carries a pair of sticks. How many sticks is that?
    a * d: How many musicians are in the first {d} rows?
- story: "A beekeeper took {a} jars of honey from each hive and got {b} jars altogether. A jar holds {c} grams."
  numbers: {a: 4..20, b: 60..240, c: 200..500, d: 3..12}
  questions: |
    b / a: How many hives does he keep?
    a * c: How many grams of honey came from one hive?
    b * d: What is all the honey worth at ${d} a jar?
    b - d: How many jars can he sell if he keeps {d} for himself?
- story: "Each of {A}'s {a} aunts sent {him} {b} postcards. Each postcard had {c} stamps on it."
  numbers: {a: 2..8, b: 2..12, c: 2..5}
  questions: |
    a * b: How many postcards did {he} receive?
    b * c: How many stamps did one aunt use?
    a * b * c: How many stamps were on all the postcards?
    decline: How many letters did {his} uncles send?
- story: "A car uses one litre of fuel for every {a} km. Its tank holds {b} litres, and fuel costs ${c} a litre."
  numbers: {a: 8..20, b: 30..70, c: 1.20..2.40, d: 120..600}
  questions: |
    a * b: How far can it go on a full tank?
    b * c: What does it cost to fill the empty tank?
    d / a: How many litres are used on a trip of {d} km?
    d / a * c: What does the fuel for {d} km cost?
- story: "{A} baked {a} trays of scones, {b} scones in all, and {c} trays of flapjacks with {d} on each."
  numbers: {a: 2..9, b: 36..108, c: 2..9, d: 8..24}
  questions: |
    b / a: How many scones were on a tray, if each held the same number?
    c * d: How many flapjacks did {he} bake?
    a + c: How many trays did {he} bake?
    b + c * d: How many scones and flapjacks were baked?
- story: "A bricklayer lays {a} bricks an hour and works {b} hours a day. A garden wall needs {c} bricks."
  numbers: {a: 30..80, b: 4..9, c: 900..3600, d: 2..6}
  questions: |
    a * b: How many bricks does he lay in a day?
    c / a: How many hours will the wall take?
    c / (a * b): How many days will the wall take?
    b * d: How many hours does he work in {d} days?
- story: "A pack of {a} cards is dealt out evenly to {b} players. A game lasts {c} minutes."
  numbers: {a: 24..108, b: 2..9, c: 5..30, d: 2..9}
  questions: |
    a / b: How many cards is each player dealt?
    c * d: How long do {d} games last?
    a * d: How many cards are in {d} such packs?
- story: "For every {a} bottle tops collected, a charity plants one tree. Class Red collected {b} tops and Class Blue collected {c}."
  numbers: {a: 10..50, b: 200..900, c: 200..900, d: 3..30}
  questions: |
    b / a: How many trees will be planted for Class Red?
    c / a: How many trees did Class Blue earn?
    (b + c) / a: How many trees did both classes earn together?
    a * d: How many tops does it take to get {d} trees planted?
- story: "A stack of {a} identical dictionaries is {b} cm high and weighs {c} kg."
  numbers: {a: 3..12, b: 24..96, c: 12..48, d: 13..20}
  questions: |
    b / a: How thick is one dictionary?
    c / a: What does each dictionary weigh?
    b / a * d: How high would a stack of {d} be?
- story: "A vet gives a dog {a} tablets a day. The bottle held {b} tablets when new and cost ${c}."
  numbers: {a: 2..6, b: 48..120, c: 10..60, d: 3..7}
  questions: |
    b / a: How many days does a bottle last?
    a * d: How many tablets are taken in {d} days?
    b - a * d: How many tablets are in the bottle after {d} days?
    c * d: What is the price of {d} bottles?
- story: "Seats in a puppet theatre are set out in {a} rows of {b}. Tonight {c} seats are empty. Tickets cost ${d}."
  numbers: {a: 6..15, b: 8..20, c: 3..30, d: 3..12}
  questions: |
    a * b: How many seats are there?
    a * b - c: How many seats are taken tonight?
    b * d: How much does one full row bring in?
    c * d: How much more would the theatre take if the empty seats were sold?
- story: "{A} shared {a} cherries equally among {his} {b} nieces, and kept {c} plums for {him}self."
  numbers: {a: 24..96, b: 2..8, c: 3..20, d: 2..3}
  questions: |
    a / b: How many cherries did each niece get?
    a / b - d: How many cherries did a niece have after eating {d}?
    a + c: How many pieces of fruit did {A} have to start with?
    decline: How many plums did {his} nephew eat?
- story: "Each lap of a track is {a} metres. {A} ran {b} laps, while {B} ran {c} metres."
  numbers: {a: 100..400, b: 3..15, c: 800..4000}
  questions: |
    a * b: How many metres did {A} run?
    c / a: How many laps did {B} run?
    a * b + c: How many metres did they run between them?
    b - c / a: How many more laps did {A} run than {B}?
- story: "It takes {a} matchsticks to build a model hut and {b} to build a model bridge."
  numbers: {a: 12..60, b: 20..90, c: 2..12, d: 240..900, e: 2..9}
  questions: |
    b * c: How many matchsticks are needed for {c} bridges?
    d / a: How many huts can be built from {d} matchsticks?
    a * c + b: How many matchsticks do {c} huts and one bridge take?
    a * c + b * e: How many matchsticks go into {c} huts and {e} bridges?
- story: "A gardener has {a} bulbs and {b} pots. She wants {c} bulbs in every pot."
  numbers: {a: 100..200, b: 5..12, c: 3..8}
  questions: |
    b * c: How many bulbs will go into the pots she has?
    a / c: How many pots would she need to plant all the bulbs that way?
    a - b * c: How many bulbs will be left over when her pots are planted?
    a / b: If instead she spreads all the bulbs evenly over her pots, how many go in each?
- story: "A dripping tap wasted {a} litres in {b} days. A bucket holds {c} litres."
  numbers: {a: 60..300, b: 3..15, c: 4..15, d: 2..9}
  questions: |
    a / b: How many litres were wasted per day?
    a / c: How many buckets would the wasted water fill?
    c * d: How much do {d} buckets hold?
- story: "A baker's van delivers {a} loaves to each shop on its round. It calls at {b} shops in the town and {c} in the villages."
  numbers: {a: 10..60, b: 3..15, c: 3..15}
  questions: |
    a * c: How many loaves go to the villages?
    a * b: How many loaves are delivered in the town?
    a * (b - c): How many more loaves go to the town than to the villages?
    b + c: At how many shops does the van call?
- story: "A series has {a} episodes, each {b} minutes long. {A} watches {c} episodes every evening."
  numbers: {a: 18..60, b: 15..55, c: 2..5, d: 2..3}
  questions: |
    a / c: How many evenings will the series take {him}?
    b * c: For how many minutes does {he} watch each evening?
    a * b: How many minutes long is the whole series?
    a - c * d: How many episodes are unwatched after {d} evenings?
- story: "When {a} dancers formed circles of equal size, there were {b} circles. Each dancer held {c} ribbons."
  numbers: {a: 30..120, b: 3..10, c: 2..6}
  questions: |
    a / b: How many dancers were in a circle?
    a * c: How many ribbons were there?
    a / b * c: How many ribbons were held in each circle?
- story: "A crate of melons weighs {a} kg. A trolley can carry {b} kg, and {c} crates are waiting in the yard."
  numbers: {a: 8..25, b: 100..300, c: 30..90, d: 2..6}
  questions: |
    b / a: How many crates can the trolley carry at once?
    a * c: What do the waiting crates weigh in all?
    c / d: If {d} porters each move the same number of crates, how many does each move?
    decline: How many melons are in a crate?
- story: "In a video game each gem is worth {a} points and each key {b} points. {A} got {c} points from gems and also found {d} keys."
  numbers: {a: 5..25, b: 10..50, c: 100..600, d: 2..12}
  questions: |
    c / a: How many gems did {he} collect?
    b * d: How many points did the keys give {him}?
    c + b * d: What was {his} total score?
    b - a: How much more is a key worth than a gem?
- story: "A newspaper round covers {a} streets with {b} houses on each. The round takes {c} minutes."
  numbers: {a: 3..12, b: 8..30, c: 36..120, d: 2..6}
  questions: |
    a * b: How many houses are on the round?
    c / a: How many minutes does a street take, on average?
    c * d: How many minutes are spent on the round in {d} mornings?
- story: "A potter needs {a} grams of clay for a bowl. She made {b} bowls today and packed them {c} to a box."
  numbers: {a: 150..600, b: 24..72, c: 2..8, d: 5..25}
  questions: |
    a * b: How much clay did she use today?
    b / c: How many boxes did she pack?
    c * d: What is one box worth if a bowl sells for ${d}?
    b / c * d: How much is the postage for all the boxes at ${d} a box?
- story: "{A} saves the same amount every week. After {a} weeks {he} has ${b}. A skateboard costs ${c}."
  numbers: {a: 3..12, b: 24..96, c: 100..200}
  questions: |
    b / a: How much does {he} save a week?
    c - b: How much more must {he} save for the skateboard?
    c / (b / a): How many weeks of saving does the skateboard take in all?
- story: "Along a fence {a} posts are to be painted. One tin of paint covers {b} posts and costs ${c}."
  numbers: {a: 40..200, b: 4..20, c: 5..25, d: 2..9}
  questions: |
    a / b: How many tins are needed?
    a / b * c: What will the paint for the fence cost?
    b * d: How many posts can be painted with {d} tins?
    a / d: How many posts does each person paint if {d} people share the work equally?
- story: "A pet shop keeps {a} guppies in each of its {b} small tanks and {c} goldfish in each of its {d} large tanks."
  numbers: {a: 5..30, b: 3..12, c: 5..30, d: 2..10}
  questions: |
    a * b: How many guppies does it have?
    c * d: How many goldfish are in the shop?
    b + d: How many tanks are there?
    a * b + c * d: How many fish are there in all?
    decline: How many angelfish does it have?
