# Sums of the household, work, travel, cooking, sport and events. Model-written.
- formula: a - b
  numbers: {a: 120..900, b: 15..115, n: 2..12}
  wordings: |
    My book has {a} pages and I'm on page {b}. How many [are left|to go]?
    We've driven {b} miles of a {a}-mile trip. How much farther is it?
    I used {b} g from a {a} g bag of flour. How much is left in the bag?
    The venue holds {a} and we've sold {b} tickets in {n} days. How many are still available?
    {a} invited, {b} declined, how many coming
    daily limit is {a} calories for snacks, had {b} already, what's remaining
    I cut {b} cm off a {a} cm plank. What length remains?
    There were {a} unread emails this morning and {A} got through {b}. How many are still unread?
    A car park with {n} levels has {a} spaces, and {b} are empty. How many cars are parked?
    How many more signatures do we need to reach {a} if we have {b}?
    The jar weighs {a} g full and {b} g empty. What do the contents weigh?
    Of {a} runners who started, {b} dropped out. How many finished?
    phone has {a} GB, {b} GB used, free space?
    After the party {b} of the {a} napkins were left. How many were used?
    The meter read {b} last month and reads {a} now. How many units did we use?
- formula: a + b
  numbers: {a: 20..600, b: 15..400, n: 2..9}
  wordings: |
    I drove {a} km before lunch and {b} km after. How far did I drive today?
    Prep takes {a} minutes and cooking {b}. Total time for this dish for {n}?
    The bride has {a} guests and the groom {b}. How many people do we cater for?
    I've read {a} pages and have {b} left. How long is the book?
    We had {a} in stock and a delivery of {b} just came. What's the stock now?
    After using {a} ml of oil there's {b} ml in the bottle. How much was there to begin with?
    {a} steps this morning + {b} this evening, total?
    Mix {a} g of flour with {b} g of butter. What does the mixture weigh?
    {A} sold {a} raffle tickets in {n} hours and still holds {b}. How many did {he} start with?
    home fans {a}, away fans {b}, attendance
- formula: a - b - c
  numbers: {a: 200..900, b: 15..95, c: 15..95, n: 2..9}
  wordings: |
    A book has {a} pages. I read {b} yesterday and {c} today. How many pages are left?
    From a {a} cm roll of ribbon {A} cuts {b} cm and then {c} cm. How much remains?
    We had {a} flyers, handed out {b} at the station and {c} at the mall. How many do we still have?
    The trip is {a} km. We did {b} km before breakfast and {c} km before lunch. What's left to drive?
    {a} g of sugar in the jar, {b} g for the cake, {c} g for the icing, how much left over
    Of {a} employees on {n} floors, {b} cycle and {c} walk. The rest drive. How many drive?
    A warehouse ships {b} chairs on Monday and {c} on Tuesday. It started with {a}. How many are there now?
    I need {a} points for a free flight. I earned {b} in May and {c} in June. How many more do I need?
    There are {a} seats. {b} are reserved for staff and {c} are broken. How many can be sold?
- formula: a - b + c
  numbers: {a: 50..300, b: 5..45, c: 5..60, n: 2..40}
  wordings: |
    A train has {a} passengers. At the next stop {b} get off and {c} get on. How many are aboard?
    We began the day with {a} loaves, sold {b} and baked another {c}. How many do we have?
    tank had {a} litres, used {b}, topped up {c}, how much now
    The club had {a} members. {b} left this year while {c} joined. What's the membership now?
    Branch {n} of the library had {a} DVDs, lent out {b} and got {c} back. How many are on the shelf?
    My inbox had {a} messages, I deleted {b}, then {c} new ones arrived. How many are in there?
- formula: a + b - c
  numbers: {a: 30..300, b: 20..120, c: 5..48, n: 2..9}
  wordings: |
    I baked {a} cookies on Friday and {b} on Saturday, and the kids ate {c}. How many are left?
    Stock was {a}, we received {b} and shipped {c}. Closing stock?
    {a} people booked online and {b} by phone, but {c} cancelled. How many are coming?
    {A} picked {a} tomatoes from {n} beds and {b} from the greenhouse, then threw away {c} bad ones. How many did {he} keep?
    A balloon at {a} metres climbs {b} metres and then drops {c}. How high is it?
- formula: a - b - c - d
  numbers: {a: 300..900, b: 20..95, c: 20..95, d: 20..95}
  wordings: |
    I have to write {a} words. I did {b}, {c} and {d} in three sittings. How many remain?
    A {a} km tour has stages of {b} km, {c} km and {d} km and a final stage. How long is the final stage?
    We printed {a} programmes and gave out {b} on Friday, {c} on Saturday and {d} on Sunday. How many are spare?
- formula: n * s
  numbers: {n: 3..30, s: 4..48, k: 2..9}
  wordings: |
    I bought {n} packs of {s} [batteries|toilet rolls|water bottles]. How many is that in all?
    {A} works {s} hours a week. How many hours does {he} work in {n} weeks?
    Each guest will eat about {n} canapes and there are {s} guests. How many should I make?
    {n} sets of {s} reps, total reps
    We hired {n} coaches with {s} seats each for a {k}-day trip. How many people can go?
    The pool is {s} metres long. I swam {n} lengths. How far did I swim?
    One tray takes {s} muffins. How many muffins on {n} trays?
    It takes {s} minutes to iron a basket of laundry. How long for {n} baskets?
    There are {n} teams in the league with {s} players apiece. How many players?
    How many sheets do I need to print {s} copies of a {n}-page handout?
    A sack of compost weighs {s} kg. What's the weight of {n} sacks?
    {n} curtains, each needs {s} feet of trim, how much trim
- formula: q / n
  numbers: {q: 60..960, n: 3..24, k: 2..9}
  wordings: |
    I have {n} days to read a {q}-page book. How many pages a day?
    We want to cover {q} miles in {n} days. How far should we go each day?
    A cake has {q} calories and I cut it into {n} slices. Calories per slice?
    {q} calls shared among {n} agents, how many does each take
    The dough weighs {q} g. How heavy is each roll if I make {n}?
    {A} has {q} flashcards for {k} subjects to learn in {n} weeks. How many per week?
    How many guests per table with {n} tables and {q} guests?
    The meeting is {q} minutes and there are {n} speakers. How long does each get?
    A {q} ml bottle of shampoo lasted {n} weeks. How much did I use weekly?
    need to knit {q} rows in {n} evenings, rows per evening?
- formula: q / s
  numbers: {q: [60, 120, 180, 240, 300, 360, 420, 480, 600], s: [4, 5, 6, 10, 12, 15, 20, 30], k: 2..9}
  wordings: |
    Paper plates are sold in packs of {s}. How many packs for {q} plates?
    We're expecting {q} at the reception and each table seats {s}. How many tables should we rent?
    A box of tiles covers {s} square feet. My floor is {q} square feet. How many boxes?
    I take {s} drops a day and the bottle has {q}. How many days will it last?
    The lift takes {s} people at a time. How many trips for {q} visitors going to floor {k}?
    Fence panels are {s} ft wide. How many for a {q} ft fence?
    how many batches to get {q} cookies when a batch makes {s}
    {A} is moving {q} books and can fit {s} in a box. How many boxes does {he} need?
    One roll of turf covers {s} sq ft; the lawn is {q} sq ft. Rolls needed?
    A ferry carries {s} cars per crossing. {q} cars are waiting. How many crossings will it take?
- formula: n * s - u
  numbers: {n: 4..15, s: 10..36, u: 3..38, k: 2..9}
  wordings: |
    I bought {n} boxes of {s} eggs and used {u}. How many are left?
    A hall has {n} rows of {s} seats. {u} seats are empty. How many people are seated?
    The theater has {n} rows with {s} seats in each, and {u} are taken. How many are free?
    {A} baked {n} trays of {s} biscuits in {k} hours and gave {u} away. How many did {he} keep?
    {u} bottles broke out of {n} crates of {s}. How many are intact?
    we ordered {n} pizzas, {s} squares each, and ate {u} squares. leftovers?
    Each pack has {s} nappies. We got {n} packs and have been through {u} nappies. How many remain?
    After handing out {u} pencils from {n} boxes of {s}, how many does the teacher have?
- formula: n * s + e
  numbers: {n: 3..20, s: 6..30, e: 2..25, k: 2..9}
  wordings: |
    I have {n} full boxes of {s} and {e} loose ones. How many altogether?
    There are {n} tables of {s}, plus {e} people at the top table. How many guests?
    Roast it {s} minutes per pound plus {e} minutes. How long for a {n} pound joint?
    {n} buses took {s} pupils each and {e} more went by car. How many went on the {k}-day trip?
    My workout is a {e}-minute warm-up and {n} rounds of {s} minutes. How long is it?
    An empty crate weighs {e} kg. What does it weigh with {n} sacks of {s} kg inside?
    {A} already had {e} stamps and bought {n} books of {s}. How many has {he} got now?
- formula: q - n * s
  numbers: {q: 200..800, n: 2..9, s: 6..22, k: 2..9}
  wordings: |
    I cut {n} pieces of {s} cm from a {q} cm pole. How much is left?
    We have {q} chairs and set out {n} rows of {s}. How many stay in the store room?
    A novel is {q} pages. If I read {s} pages a night for {n} nights, how many will be left?
    {A} makes {n} coffees using {s} g each from a {q} g bag. How many grams remain?
    The van can carry {q} kg. I've loaded {n} boxes weighing {s} kg each. How much more can it take?
    {q} tickets, {n} sellers sold {s} each over {k} days, how many unsold
    My target is {q} km. I've done {n} rides of {s} km. How far am I from it?
- formula: (q - u) / n
  numbers: {q: 150..600, u: 10..120, n: 3..14, k: 2..9}
  wordings: |
    I've read {u} pages of a {q}-page book and have {n} days left. How many pages a day to finish?
    The trip is {q} miles and we've done {u}. How far per day to finish in {n} more days?
    {A} made {q} sweets, kept {u} and shared the rest among {n} neighbours. How many did each get?
    Out of {q} orders, {u} are packed. If {n} workers split the remainder equally, how many does each pack?
    {q} page thesis, {u} proofread, doing {n} pages an hour, hours remaining?
    Of {q} guests at a {k}-course dinner, {u} sit outside. The others sit at tables of {n}. How many tables is that?
    We picked {q} apples and {u} were bruised. The good ones go in bags of {n}. How many bags?
    A {q} litre tub already has {u} litres in it. How many {n} litre buckets will fill it?
- formula: (a + b) / n
  numbers: {a: 20..180, b: 4..90, n: 3..12, k: 2..9}
  wordings: |
    {a} students and {b} teachers are going on a trip. Each van holds {n}. How many vans?
    I made {a} chocolate and {b} vanilla cupcakes. How many boxes of {n} can I pack?
    {A} picked {a} plums and {B} picked {b}. They divide them equally into {n} baskets. How many per basket?
    We have {a} adults and {b} kids coming at {k} o'clock, {n} to a table. Number of tables?
    {n} of us must mark {a} essays and {b} reports. How many papers each?
    {a} old photos plus {b} new ones, {n} per page, how many pages
- formula: n * s / p
  numbers: {n: 8..60, s: 2..5, p: [4, 6, 8, 10, 12], k: 2..9}
  wordings: |
    {n} people will eat {s} slices each and a pizza has {p} slices. How many pizzas should I order?
    Sausages come in packs of {p}. I want {s} for each of {n} guests. How many packs?
    I take {s} tablets a day. A strip has {p}. How many strips for {n} days?
    Each of the {n} pupils in grade {k} needs {s} notebooks, sold in bundles of {p}. How many bundles?
    how many cases of {p} for {n} people having {s} drinks each
    {n} omelettes at {s} eggs apiece, and eggs come {p} to a carton. Cartons needed?
- formula: a * b + c * d
  numbers: {a: 2..14, b: 4..30, c: 2..14, d: 3..24}
  wordings: |
    There are {a} tables that seat {b} and {c} tables that seat {d}. How many seats in total?
    I bought {a} packs of {b} and {c} packs of {d}. How many did I get?
    {A} ran {b} km on each of {a} days and {d} km on each of {c} days. How far did {he} run?
    The truck has {a} boxes of {b} kg and {c} boxes of {d} kg. What's the load?
    A quiz has {a} questions worth {b} points and {c} worth {d} points. What's the maximum score?
    {a} shirts at {b} minutes each and {c} trousers at {d} minutes each, how long will the sewing take
    Our hotel has {a} floors with {b} rooms and {c} floors with {d} rooms. How many rooms is that?
- formula: w * p + d
  numbers: {w: 4..28, p: [3], d: 2..14, l: 2..12}
  wordings: |
    A win is {p} points and a draw is a single point. We have {w} wins and {d} draws. How many points?
    {w} wins, {d} draws, {l} losses. {p} points for a win, a point for a draw. Total?
- formula: a * 3 + b * 2
  numbers: {a: 2..12, b: 2..20}
  wordings: |
    {A} sank {a} three-pointers and {b} two-pointers. How many points did {he} score?
    How many wheels do {a} tricycles and {b} bicycles have?
- formula: a * 4 + b * 2
  numbers: {a: 3..30, b: 3..40}
  wordings: |
    A farm has {a} cows and {b} chickens. How many legs are there?
    {a} cars and {b} motorbikes, how many wheels
- formula: a * b * c
  numbers: {a: 3..10, b: 2..6, c: 3..40, k: 18..60}
  wordings: |
    I work {a} hours a day, {b} days a week. How many hours in {c} weeks?
    {A}, aged {k}, jogs {a} km {b} times a week. How far does {he} jog in {c} weeks?
    {c} hikers each need {b} litres of water a day for {a} days. How many litres?
    Take {b} capsules {a} times a day for {c} days. How many capsules is that?
    {a} cases, {b} packs in a case, {c} cans in a pack. total cans
    A crew of {c} worked {b} shifts of {a} hours. How many person-hours?
- formula: d * 2 * n
  numbers: {d: 4..45, n: 3..22}
  wordings: |
    Work is {d} miles from home. How far do I drive there and back in {n} days?
    my commute is {d} minutes each way, {n} days a month, total minutes?
    {A} walks the dog twice a day, {d} minutes each time. How many minutes over {n} days?
    How many km are {n} round trips to a town {d} km away?
- formula: d / e * p
  numbers: {d: 90..900, e: 12..45, p: 1.40..4.90, n: 2..5}
  wordings: |
    My car gets {e} mpg and gas is ${p} a gallon. What will a {d} mile drive cost?
    Fuel cost for {d} km at {e} km per litre and £{p} a litre
    {n} of us are driving {d} miles. The van does {e} miles to the gallon, and a gallon costs ${p}. What's the whole fuel bill?
    Diesel is {p} euros per litre. How much do I pay to go {d} km if a litre takes me {e} km?
- formula: d / e * p / n
  numbers: {d: 150..900, e: 18..45, p: 2.80..4.90, n: 2..6}
  wordings: |
    A {d} mile road trip at {e} mpg with gas at ${p} is split between {n} people. What does each pay?
    {n} friends share the petrol for {d} km. The car does {e} km a litre and a litre is ${p}. Cost per person?
- formula: q / s * p
  numbers: {q: [24, 48, 60, 72, 96, 120, 180, 240], s: [4, 6, 12], p: 2.50..39.00}
  wordings: |
    I need {q} cups. They come in packs of {s} at ${p} a pack. What will I spend?
    A tin of paint costs £{p} and covers {s} square metres. How much to paint {q} square metres?
    Tables seat {s} and rent for ${p} each. What's the rental for {q} guests?
    tiles are ${p} per box, {s} in a box, need {q} tiles, cost?
- formula: n * s - a - b
  numbers: {n: 4..12, s: 12..30, a: 3..20, b: 3..20}
  wordings: |
    I bought {n} packs of {s} juice boxes. We drank {a} on Saturday and {b} on Sunday. How many are left?
    A plane has {n} rows of {s} seats. {a} adults and {b} children have boarded. How many seats are empty?
    {A} planted {n} rows of {s} lettuces. Slugs ate {a} and {he} picked {b}. How many are still growing?
- formula: (n * s - u) / p
  numbers: {n: 4..12, s: 10..24, u: 2..18, p: 2..8}
  wordings: |
    {A} bakes {n} trays of {s} cookies, eats {u}, and packs the rest in bags of {p}. How many bags?
    We opened {n} boxes of {s} markers and binned {u} dry ones. The rest went equally to {p} classrooms. How many each?
    {n} cartons with {s} eggs each, {u} cracked, {p} eggs per cake. how many cakes
- formula: (a + b) * n
  numbers: {a: 5..60, b: 5..45, n: 3..30, k: 2..9}
  wordings: |
    Every day I practise piano for {a} minutes and guitar for {b}. How many minutes in {n} days?
    Each party bag gets {a} sweets and {b} stickers. How many items for {n} bags?
    The cat has {a} g in the morning and {b} g at night. How much food for {n} days away?
    {n} classes, each with {a} girls and {b} boys, share {k} buses. How many children are there?
    It takes {a} minutes to wash a car and {b} to wax it. How long to do both on {n} cars?
- formula: (a - b) * n
  numbers: {a: 30..90, b: 5..28, n: 3..30}
  wordings: |
    The bus takes {a} minutes and the train {b}. How much time does the train save over {n} journeys?
    A bath uses {a} gallons, a shower {b}. How much water do I save by showering for {n} days?
    The bakery makes {a} pies a day and {b} go unsold. How many does it sell in {n} days?
    {A} reads {a} pages a day and {B} reads {b}. How many more has {A} read after {n} days?
- formula: q / (a + b)
  numbers: {q: 120..900, a: 4..30, b: 4..30}
  wordings: |
    One dog eats {a} oz a day and the other {b} oz. How many days does a {q} oz bag last?
    {A} folds {a} leaflets a minute and {B} folds {b}. How long do they need for {q} together?
    I read {a} pages each morning and {b} each night. In how many days will I finish {q} pages?
- formula: q / (n * s)
  numbers: {q: 120..960, n: 2..8, s: 2..12}
  wordings: |
    {n} horses each eat {s} kg of hay a day. How long will {q} kg last?
    We have {q} boxes to pack. {n} people each pack {s} an hour. How many hours?
    A bookcase has {n} shelves holding {s} binders each. How many bookcases for {q} binders?
- formula: q / 2 - u
  numbers: {q: 60..400, u: 3..25}
  wordings: |
    I baked {q} rolls, froze half and served {u} of the others. How many fresh ones are left?
    {A} gave half of {his} {q} seedlings to a neighbour and then lost {u} to frost. How many has {he} now?
- formula: q - q / 4
  numbers: {q: 40..480}
  wordings: |
    I've read a quarter of a {q}-page book. How many pages are left?
    A quarter of the {q} seats are empty. How many are taken?
- formula: q - q / 3
  numbers: {q: 30..600}
  wordings: |
    We've done a third of the {q} km drive. How far is left?
    A third of my {q} vacation hours are used up. How many do I still have?
- formula: q / 4 * 3
  numbers: {q: 20..800}
  wordings: |
    The tank holds {q} litres and is three quarters full. How much is in it?
    Three quarters of the {q} people invited said yes. How many is that?
- formula: a - u
  numbers: {a: 3..10, u: 3..30}
  wordings: |
    I bought {a} dozen eggs and used {u}. How many are left?
    The office got {a} dozen doughnuts and {u} were eaten by noon. How many remain?
- formula: a / n
  numbers: {a: 2..10, n: [3, 4, 6, 8, 9]}
  wordings: |
    {a} dozen cookies are shared among {n} kids. How many does each get?
    How many vases of {n} can a florist fill with {a} dozen tulips?
- formula: h * 60 - a - b
  numbers: {h: 2..5, a: 15..55, b: 15..55}
  wordings: |
    I have {h} hours free. Shopping takes {a} minutes and cleaning {b}. How many minutes are left?
    An exam lasts {h} hours. {A} spends {a} minutes on reading and {b} on the essay. How many minutes remain?
- formula: l * w / (s * s)
  numbers: {l: [120, 180, 240, 300, 360, 480], w: [60, 120, 180, 240], s: [10, 15, 20, 30, 60]}
  wordings: |
    How many {s} cm square tiles cover a floor {l} cm by {w} cm?
    A wall is {l} inches by {w} inches. The tiles are squares {s} inches on a side. How many do I need?
- formula: l / s + 1
  numbers: {l: [24, 36, 48, 60, 72, 96, 120], s: [2, 3, 4, 6]}
  wordings: |
    A straight fence is {l} m long with a post every {s} m, including both ends. How many posts?
    Trees are planted {s} yards apart along a {l} yard drive, starting and ending with a tree. How many trees?
