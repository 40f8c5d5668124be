# Stories of more, fewer and times as many, each with several questions. Model-written.
- story: "{A} has {a} marbles. {B} has {b} more marbles than {A}, and {C} has {c} fewer than {A}."
  numbers: {a: 20..70, b: 2..30, c: 2..19}
  questions: |
    a + b: How many marbles does {B} have?
    a - c: How many marbles does {C} have?
    a + a + b: How many marbles do {A} and {B} have [together|in all]?
    b + c: How many more marbles does {B} have than {C}?
- story: "{A} has {a} stickers. That is {b} more than {B} has and {c} fewer than {C} has."
  numbers: {a: 25..90, b: 2..24, c: 2..30}
  questions: |
    a - b: How many stickers does {B} have?
    a + c: How many stickers does {C} have?
    a + a - b: How many stickers do {A} and {B} have altogether?
    decline: How many stickers did {A} give away?
- story: "A farmer has {a} cows, {b} sheep and {c} pigs."
  numbers: {a: 30..59, b: 60..150, c: 3..29}
  questions: |
    b - a: How many more sheep than cows does he have?
    a - c: How many [more cows than pigs|fewer pigs than cows] are there?
    b - c: How many more sheep than pigs are on the farm?
    b - (a + c): How many more sheep does he have than cows and pigs together?
- story: "There were {a} ducks on a lake. {b} more ducks and {c} geese came to join them."
  numbers: {a: 12..30, b: 2..11, c: 42..70}
  questions: |
    c - (a + b): How many more geese than ducks are on the lake now?
    a + b: How many ducks are on the lake now?
    a - b: How many more ducks were there at first than came later?
    c - b: How many more geese than ducks arrived?
- story: "{A} had {a} crayons. During the term {he} lost {b} and gave {c} to friends."
  numbers: {a: 90..300, b: 3..30, c: 31..58}
  questions: |
    c - b: How many more crayons did {he} give away than lose?
    b + c: How many crayons were lost or given away?
    a - b - c: How many crayons [does {he} still have|are left]?
    a - b: How many of the crayons were not lost?
- story: "A red rope is {a} feet long. It is {b} times as long as a blue rope. A green rope is {c} times as long as the red one."
  numbers: {a: 12..96, b: 2..6, c: 2..9}
  questions: |
    a / b: How long is the blue rope?
    a * c: How long is the green rope?
    a + a / b: How long are the red and blue ropes together?
    a * c - a: How much longer is the green rope than the red one?
- story: "{A} read {a} pages on Monday, {b} pages on Tuesday and {c} pages on Wednesday."
  numbers: {a: 21..40, b: 41..80, c: 4..20}
  questions: |
    b - a: How many more pages did {he} read on Tuesday than on Monday?
    a - c: How many fewer pages did {he} read on Wednesday than on Monday?
    b - c: How many more pages did {he} read on Tuesday than on Wednesday?
    a + c: How many pages did {he} read on Monday and Wednesday?
    decline: How many more pages did {he} read on Friday than on Monday?
- story: "In a jumping contest the rabbit jumped {a} inches. The hare jumped {b} inches farther than the rabbit, and the toad jumped {c} inches less than the hare."
  numbers: {a: 25..70, b: 3..30, c: 4..24}
  questions: |
    a + b: How far did the hare jump?
    a + b - c: How far did the toad jump?
    a + a + b: How far did the rabbit and the hare jump altogether?
- story: "A shop sold {a} hats and {b} scarves in the morning. In the afternoon it sold {c} hats and {d} scarves."
  numbers: {a: 41..70, b: 5..19, c: 20..40, d: 21..39}
  questions: |
    a - c: How many more hats were sold in the morning than in the afternoon?
    d - b: How many fewer scarves were sold in the morning than in the afternoon?
    a - b: How many more hats than scarves were sold in the morning?
    a + c - (b + d): How many more hats than scarves were sold that day?
- story: "{A} is {a} years old. {B} is {b} years younger than {A}. {A} is {c} years younger than {C}."
  numbers: {a: 12..50, b: 2..10, c: 2..25}
  questions: |
    a - b: How old is {B}?
    a + c: How old is {C}?
    b + c: How much older is {C} than {B}?
- story: "There are {a} girls in the hall. There are {b} more girls than boys. There are also {c} teachers."
  numbers: {a: 40..200, b: 3..25, c: 2..14}
  questions: |
    a - b: How many boys are in the hall?
    a + a - b: How many children are in the hall?
    a - c: How many more girls than teachers are there?
- story: "There are {a} girls in the gym. There are {b} more boys than girls. There are also {c} coaches."
  numbers: {a: 20..200, b: 3..45, c: 2..14}
  questions: |
    a + b: How many boys are in the gym?
    a + a + b: How many children are in the gym?
    a + b - c: How many more boys than coaches are there?
    decline: How many of the girls wear glasses?
- story: "A baker made {a} pies and {b} tarts. She sold {c} pies and {d} tarts."
  numbers: {a: 91..160, b: 60..90, c: 30..59, d: 5..29}
  questions: |
    c - d: How many more pies than tarts did she sell?
    a - b: How many more pies than tarts did she make?
    a - c - (b - d): How many more pies than tarts are left?
    b - d: How many tarts does she still have?
- story: "{A} picked {a} apples. {B} picked {b} times as many. {C} picked {c} apples."
  numbers: {a: 6..30, b: 2..8, c: 2..5}
  questions: |
    a * b: How many apples did {B} pick?
    a - c: How many fewer apples did {C} pick than {A}?
    a + a * b: How many apples did {A} and {B} pick together?
    a * b - c: How many more apples did {B} pick than {C}?
- story: "{A} picked {a} pears, which is {b} times as many as {B} picked. {C} picked {c} pears."
  numbers: {a: 24..96, b: 2..8, c: 2..20}
  questions: |
    a / b: How many pears did {B} pick?
    a - a / b: How many more pears did {A} pick than {B}?
    a + c: How many pears did {A} and {C} pick?
    a / b + c: How many pears did {B} and {C} pick in all?
- story: "A shelf held {a} books and {b} magazines. Then {A} put {c} more magazines on it."
  numbers: {a: 40..80, b: 3..19, c: 2..18}
  questions: |
    a - (b + c): How many more books than magazines are on the shelf now?
    a - b: How many more books than magazines were there at first?
    b + c: How many magazines are on the shelf now?
    a + b + c: How many things are on the shelf now?
- story: "{A} had {a} toy cars. On {his} birthday {he} got {b} new ones and gave away {c} old ones."
  numbers: {a: 30..70, b: 15..29, c: 2..14}
  questions: |
    b - c: How many more cars did {he} get than give away?
    a + b - c: How many cars does {he} have now?
    b - c: How many more cars does {he} have now than before {his} birthday?
    a - c: How many old cars does {he} still have?
- story: "A jacket costs ${a}. A shirt costs ${b} less than the jacket. The jacket costs ${c} less than a coat."
  numbers: {a: 40..95, b: 5..30, c: 10..70}
  questions: |
    a - b: [What does the shirt cost|How much is the shirt]?
    a + c: [What does the coat cost|How much is the coat]?
    a + a - b: What do the jacket and the shirt cost together?
    decline: How much is a pair of boots?
- story: "An oak is {a} feet tall and a birch is {b} feet tall. A hedge beside them is {c} feet tall."
  numbers: {a: 60..120, b: 20..40, c: 2..10}
  questions: |
    a / b: How many times as tall as the birch is the oak?
    a - b: How much taller is the oak than the birch?
    b / c: The birch is how many times the height of the hedge?
    b - c: How much shorter is the hedge than the birch?
- story: "{A} ate {a} grapes at breakfast, {b} at lunch and {c} at dinner. There were {d} grapes in the bowl to begin with."
  numbers: {a: 2..9, b: 20..35, c: 10..19, d: 70..120}
  questions: |
    b - a: How many more grapes did {he} eat at lunch than at breakfast?
    c - a: How many fewer grapes did {he} eat at breakfast than at dinner?
    b + c: How many grapes did {he} eat at lunch and dinner?
    d - a - b - c: How many grapes are left?
- story: "A bus had {a} riders. At the stop {b} riders got on while some got off. Then there were {c} riders on the bus."
  numbers: {a: 40..70, b: 3..20, c: 10..39}
  questions: |
    a + b - c: How many riders got off?
    a - c: How many more riders got off than got on?
    c - b: How many of the first riders stayed on the bus?
- story: "The Lions scored {a} points. They beat the Bears by {b} points. Last week the Lions scored {c} points."
  numbers: {a: 50..110, b: 2..30, c: 20..49}
  questions: |
    a - b: How many points did the Bears score?
    a + a - b: How many points were scored in the game against the Bears?
    a - c: How many more points did the Lions score this time than last week?
- story: "The Hawks scored {a} points and lost to the Owls by {b} points. {c} people watched."
  numbers: {a: 20..90, b: 2..25, c: 100..900}
  questions: |
    a + b: How many points did the Owls score?
    a + a + b: How many points did both teams score together?
    a + b - a / 2: The Hawks got half of their points before the break. How many more is the Owls' final score than that?
    decline: How many points did the Owls score before the break?
- story: "{A} has {a} red pens, {b} blue pens, {c} black pens and {d} pencils."
  numbers: {a: 2..9, b: 20..34, c: 10..19, d: 65..90}
  questions: |
    b - a: How many more blue pens than red pens does {he} have?
    c - a: How many fewer red pens than black pens does {he} have?
    d - b: How many more pencils than blue pens does {he} have?
    d - (a + b + c): How many more pencils than pens does {he} have?
    a + b + c: How many pens does {he} have?
- story: "{A} did {a} sit-ups. {B} did {b} fewer sit-ups than {A} but {c} more than {C}."
  numbers: {a: 45..99, b: 3..20, c: 2..20}
  questions: |
    a - b: How many sit-ups did {B} do?
    a - b - c: How many sit-ups did {C} do?
    b + c: How many more sit-ups did {A} do than {C}?
- story: "A puppy weighs {a} pounds. Its mother weighs {b} times as much. A cat weighs {c} pounds more than the puppy."
  numbers: {a: 3..12, b: 3..9, c: 2..8}
  questions: |
    a * b: How much does the mother weigh?
    a + c: How heavy is the cat?
    a * b - a: How much heavier is the mother than the puppy?
    a + a * b: What do the two dogs weigh together?
- story: "{A} spent {a} minutes on math, {b} minutes on spelling and {c} minutes playing outside."
  numbers: {a: 26..45, b: 5..25, c: 75..130}
  questions: |
    a - b: How much longer did {he} spend on math than on spelling?
    c - a: How many more minutes did {he} play than do math?
    c - (a + b): How much longer did {he} play than study?
    a + b: How long did {he} spend on math and spelling?
- story: "A box had {a} candles. {A} used {b} of them and then bought {c} more."
  numbers: {a: 40..80, b: 20..39, c: 2..19}
  questions: |
    b - c: How many more candles did {he} use than buy?
    a - c: How many more candles were in the box at first than {he} bought?
    a - b + c: How many candles are there now?
    b - c: How many fewer candles are there now than at the start?
- story: "Twice as many people came to the fair on Saturday as on Friday. On Saturday {a} people came, and on Sunday {b}."
  numbers: {a: 200..800, b: 30..99}
  questions: |
    a / 2: How many people came on Friday?
    a - b: How many more came on Saturday than on Sunday?
    a + a / 2: How many people came on Friday and Saturday?
    a / 2 - b: How many fewer came on Sunday than on Friday?
- story: "Twice as many people came to the pool on Tuesday as on Monday. On Monday {a} people came, and on Wednesday {b}."
  numbers: {a: 50..200, b: 10..49}
  questions: |
    a * 2: How many people came on Tuesday?
    a + a * 2: How many people came on Monday and Tuesday?
    a * 2 - b: How many more came on Tuesday than on Wednesday?
    decline: How many people came on Thursday?
- story: "{A} has {a} shells and {B} has {b}. {C} has {c} more than both of them together."
  numbers: {a: 4..25, b: 26..60, c: 2..20}
  questions: |
    a + b + c: How many shells does {C} have?
    b - a: How many more shells does {A} need to have as many as {B}?
    b + c: How many more shells does {C} have than {A}?
    a + b: How many shells do {A} and {B} have?
- story: "Class One collected {a} cans, {b} fewer than Class Two. Class Three collected {c} cans."
  numbers: {a: 60..200, b: 5..50, c: 10..59}
  questions: |
    a + b: How many cans did Class Two collect?
    a - c: How many fewer cans did Class Three collect than Class One?
    a + b + c: How many cans did Class Two and Class Three collect together?
    a + b - c: How many more cans did Class Two collect than Class Three?
- story: "A garden has {a} tulips and {b} daisies. {A} cut {c} tulips and {d} daisies for a vase."
  numbers: {a: 30..55, b: 56..99, c: 15..29, d: 2..14}
  questions: |
    c - d: How many more tulips than daisies did {he} cut?
    b - a: How many more daisies than tulips were there before the cutting?
    b - d - (a - c): How many more daisies than tulips are still growing?
    c + d: How many flowers are in the vase?
- story: "{A} walked {a} miles, ran {b} miles and cycled {c} miles last month."
  numbers: {a: 16..35, b: 3..15, c: 55..140}
  questions: |
    a - b: How much farther did {he} walk than run?
    c - b: How much farther did {he} cycle than run?
    c - a: How many fewer miles did {he} walk than cycle?
    c - (a + b): How many more miles did {he} cover by bike than on foot?
    decline: How much farther did {he} swim than run?
- story: "A tank has {a} orange fish. It has {b} fewer orange fish than silver fish, and {c} more orange fish than black fish."
  numbers: {a: 15..50, b: 2..25, c: 2..14}
  questions: |
    a + b: How many silver fish are in the tank?
    a - c: How many black fish are in the tank?
    a + a - c: How many orange and black fish are there?
- story: "A jar has {a} green beads. It has {b} fewer white beads than green beads, and {c} more pink beads than green beads."
  numbers: {a: 25..70, b: 2..24, c: 2..30}
  questions: |
    a - b: How many white beads are in the jar?
    a + c: How many pink beads are in the jar?
    a + a + c: How many green and pink beads are there?
- story: "{A} earned ${a} last week and ${b} this week, and spent ${c} on a game."
  numbers: {a: 20..45, b: 46..90, c: 5..19}
  questions: |
    b - a: How much more did {he} earn this week than last week?
    a + b - c: How much more did {he} earn in the two weeks than {he} spent?
    a + b: How much did {he} earn in all?
    b - c: How much less did the game cost than {he} earned this week?
- story: "A cake needs {a} cups of flour, {b} cups of sugar and {c} eggs. {A} has put in {d} cups of flour so far."
  numbers: {a: 10..16, b: 2..5, c: 2..8, d: 2..4}
  questions: |
    a - b: How many more cups of flour than sugar does the cake need?
    a - d: How many more cups of flour does {he} need to add?
    a - d - b: How many more cups of flour than sugar are still to be added?
    a + b: How many cups of flour and sugar go into the cake?
- story: "{A} found {a} coins in the park and {b} buttons in the street. At home {he} already had {c} coins."
  numbers: {a: 21..45, b: 3..20, c: 46..90}
  questions: |
    a - b: How many more coins than buttons did {he} find?
    a + c: How many coins does {he} have now?
    c - a: How many more coins did {he} have at home than {he} found?
    a + c - b: How many more coins than buttons does {he} have now?
- story: "A train is {a} times as fast as a tractor. The tractor goes {b} miles an hour and a car goes {c} miles an hour."
  numbers: {a: 6..10, b: 12..20, c: 40..70}
  questions: |
    a * b: How fast does the train go?
    c - b: How much faster is the car than the tractor?
    c / b: How many times faster than the tractor is the car?
    a * b - c: How much slower is the car than the train?
- story: "A bike costs {a} times as much as a helmet. The bike costs ${b} and a bell costs ${c}."
  numbers: {a: 3..9, b: 90..360, c: 2..9}
  questions: |
    b / a: What does the helmet cost?
    b - c: How much cheaper is the bell than the bike?
    b + b / a: What do the bike and helmet cost together?
    decline: How much more does a lock cost than the bell?
- story: "{A} is {a} cm tall. {B} is {b} cm taller than {A}, who is {c} cm taller than {C}."
  numbers: {a: 110..170, b: 2..25, c: 2..25}
  questions: |
    a + b: How tall is {B}?
    a - c: How tall is {C}?
    b + c: How much shorter is {C} than {B}?
- story: "On Monday {a} letters and {b} parcels came to an office. On Tuesday {c} letters came, and on Wednesday {d} letters."
  numbers: {a: 20..39, b: 2..9, c: 40..80, d: 10..19}
  questions: |
    c - a: How many more letters came on Tuesday than on Monday?
    a - d: How many fewer letters came on Wednesday than on Monday?
    a - b: How many more letters than parcels came on Monday?
    a + c + d: How many letters came in the three days?
- story: "{A} has half as many cards as {B}. {A} has {a} cards and {C} has {b}."
  numbers: {a: 20..60, b: 3..19}
  questions: |
    a * 2: How many cards does {B} have?
    a - b: How many more cards does {A} have than {C}?
    a * 2 + b: How many cards do {B} and {C} have together?
- story: "{A} has half as many stamps as {B}. {B} has {a} stamps and {C} has {b}."
  numbers: {a: 40..160, b: 3..19}
  questions: |
    a / 2: How many stamps does {A} have?
    a + a / 2: How many stamps do {A} and {B} have together?
    a / 2 - b: How many fewer stamps does {C} have than {A}?
- story: "There were {a} cookies in a tin. {A} ate {b} and {B} ate {c}."
  numbers: {a: 30..70, b: 8..15, c: 2..7}
  questions: |
    b - c: How many more cookies did {A} eat than {B}?
    a - b - c: How many cookies are still in the tin?
    a - b - c - (b + c): How many more cookies are left than were eaten?
    decline: How many more cookies did {B} eat than {C}?
- story: "{A} had {a} sweets and {B} had {b}. Then {A} ate {c} of {his} sweets."
  numbers: {a: 40..70, b: 5..24, c: 2..15}
  questions: |
    a - c - b: How many more sweets does {A} have than {B} now?
    a - b: How many more sweets did {A} have than {B} at first?
    a + b - c: How many sweets do they have left between them?
    a - c: How many sweets does {A} have now?
- story: "It snowed {a} inches in December. January had {b} inches more than December, and February had {c} inches more than January."
  numbers: {a: 4..25, b: 2..14, c: 2..12}
  questions: |
    a + b: How much snow fell in January?
    a + b + c: How much snow fell in February?
    b + c: How much more snow fell in February than in December?
- story: "A small box holds {a} crayons. A large box holds {b}. A tub holds {c} times as many as the large box."
  numbers: {a: 4..12, b: 24..72, c: 2..6}
  questions: |
    b / a: How many times as many crayons does the large box hold as the small one?
    b - a: How many more crayons does the large box hold than the small one?
    b * c: How many crayons does the tub hold?
    b * c - a: How many fewer crayons fit in the small box than in the tub?
- story: "At camp {a} children chose swimming, {b} chose archery, {c} chose hiking and {d} chose crafts."
  numbers: {a: 50..80, b: 5..19, c: 35..49, d: 20..34}
  questions: |
    a - d: How many more children chose swimming than crafts?
    c - b: How many more chose hiking than archery?
    d - b: How many fewer chose archery than crafts?
    a - c: How many fewer chose hiking than swimming?
    b + c: How many chose archery or hiking?
- story: "{A} sold {a} raffle tickets on the first day. On the second day {he} sold {b} fewer than that. Each ticket cost ${c}."
  numbers: {a: 25..80, b: 2..20, c: 2..6}
  questions: |
    a - b: How many tickets did {he} sell on the second day?
    a + a - b: How many tickets did {he} sell over both days?
    a * c: How much money did {he} take on the first day?
    b * c: How much less money did {he} take on the second day?
- story: "{A} has {a} more blocks than {B}. {B} has {b} blocks and {c} dolls."
  numbers: {a: 2..30, b: 15..60, c: 2..14}
  questions: |
    a + b: How many blocks does {A} have?
    b - c: How many more blocks than dolls does {B} have?
    a + b + b: How many blocks do the two children have?
    decline: How many dolls does {A} have?
- story: "{A} has {a} more puzzles than {B}. {A} has {b} puzzles and {c} kites."
  numbers: {a: 2..15, b: 18..60, c: 2..9}
  questions: |
    b - a: How many puzzles does {B} have?
    b + c: How many puzzles and kites does {A} have?
    b + b - a: How many puzzles do the two children have?
    decline: How many more kites does {A} have than {B}?
- story: "{A} has {a} fewer rings than {B}. {A} has {b} rings and {C} has {c}."
  numbers: {a: 2..15, b: 12..40, c: 2..11}
  questions: |
    a + b: How many rings does {B} have?
    b - c: How many fewer rings does {C} have than {A}?
    a + b - c: How many more rings does {B} have than {C}?
- story: "{A} has {a} fewer badges than {B}. {B} has {b} badges and {C} has {c}."
  numbers: {a: 2..15, b: 30..60, c: 2..14}
  questions: |
    b - a: How many badges does {A} have?
    b + c: How many badges do {B} and {C} have?
    b - a + c: How many badges do {A} and {C} have together?
- story: "A cafe had {a} customers. {b} of them left, and later {c} new customers came in."
  numbers: {a: 20..40, b: 3..19, c: 41..70}
  questions: |
    c - b: How many more customers came in than left?
    c - a: How many more customers came in later than were there at the start?
    a - b + c: How many customers are there now?
    a - b: How many customers were there just before the new ones came?
- story: "A library has {a} novels. It has {b} times as many novels as atlases and {c} more picture books than novels."
  numbers: {a: 120..720, b: 4..12, c: 10..95}
  questions: |
    a / b: How many atlases does it have?
    a + c: How many picture books does it have?
    a - a / b: How many more novels than atlases are there?
- story: "A park has {a} benches. It has {b} times as many trees as benches and {c} fewer bins than benches."
  numbers: {a: 14..40, b: 3..12, c: 2..12}
  questions: |
    a * b: How many trees are in the park?
    a - c: How many bins are in the park?
    a * b - a: How many more trees than benches are there?
    decline: How many swings are in the park?
- story: "{A} scored {a} on the first test and {b} on the second. {B} scored {c} on the first and {d} on the second."
  numbers: {a: 40..59, b: 85..99, c: 70..84, d: 60..69}
  questions: |
    b - a: By how many points did {A} improve?
    c - d: By how many points did {B}'s score drop?
    c - a: How many more points did {B} get than {A} on the first test?
    b - d: How far ahead of {B} was {A} on the second test?
- story: "A mill is {a} miles from {A}'s house. A lake is {b} miles farther away than the mill, and a school is {c} miles closer than the mill."
  numbers: {a: 10..40, b: 2..25, c: 2..9}
  questions: |
    a + b: How far from the house is the lake?
    a - c: How far from the house is the school?
    a * 2: How far is it from the house to the mill and back?
- story: "{A} made {a} paper boats and {b} paper planes. {B} made {c} paper planes."
  numbers: {a: 3..14, b: 30..60, c: 15..29}
  questions: |
    b - a: How many more planes than boats did {A} make?
    b - c: How many more planes did {A} make than {B}?
    b + c - a: How many more planes than boats were made?
    b + c: How many planes did they make?
- story: "This year a farm grew {a} pumpkins. That is {b} more than last year. It also grew {c} melons this year."
  numbers: {a: 120..600, b: 10..90, c: 20..119}
  questions: |
    a - b: How many pumpkins did it grow last year?
    a - c: How many fewer melons than pumpkins did it grow this year?
    a + a - b: How many pumpkins did it grow in the two years?
    decline: How many melons did it grow last year?
- story: "{A} has {a} dollars. If {he} had {b} dollars more, {he} would have as much as {B}. {C} has {c} dollars."
  numbers: {a: 20..70, b: 3..30, c: 2..19}
  questions: |
    a + b: How much money does {B} have?
    a - c: How much would {A} have to spend to have the same as {C}?
    a + a + b: How much do {A} and {B} have together?
- story: "A bag of potatoes weighs {a} kg, a bag of onions {b} kg and a bag of carrots {c} kg."
  numbers: {a: 20..50, b: 2..5, c: 6..15}
  questions: |
    a - c: How much heavier are the potatoes than the carrots?
    c - b: How much lighter are the onions than the carrots?
    a / b: How many times as heavy as the onions are the potatoes?
    a - (b + c): How much more do the potatoes weigh than the other two bags together?
- story: "{A} planted {a} seeds. {B} planted {b} more than twice as many as {A}. {C} planted {c} fewer than {A}."
  numbers: {a: 12..40, b: 2..15, c: 2..11}
  questions: |
    a * 2 + b: How many seeds did {B} plant?
    a - c: How many seeds did {C} plant?
    a + a - c: How many seeds did {A} and {C} plant?
- story: "A brown hen laid {a} eggs, and a white hen laid {b}. A speckled hen laid {c} times as many as the white hen."
  numbers: {a: 16..30, b: 6..15, c: 3..5}
  questions: |
    b * c: How many eggs did the speckled hen lay?
    a - b: How many more eggs did the brown hen lay than the white hen?
    b * c - a: How many more eggs did the speckled hen lay than the brown hen?
    a + b + b * c: How many eggs did the three hens lay?
- story: "There are {a} cars in a lot. {b} of them are white, {c} are black, and the rest are red."
  numbers: {a: 90..160, b: 21..35, c: 5..20}
  questions: |
    b - c: How many more white cars than black cars are there?
    a - b - c: How many cars are red?
    a - b - c - b: How many more red cars than white cars are there?
    a - c: How many cars are not black?
- story: "{A} had {a} songs on a phone. After deleting some and adding {b} new ones, {he} had {c}."
  numbers: {a: 60..120, b: 3..25, c: 30..59}
  questions: |
    a + b - c: How many songs did {he} delete?
    a - c: How many more songs did {he} delete than add?
    c - b: How many of the old songs did {he} keep?
- story: "Before lunch {A} had {a} berries. Then {he} picked some more and ate {b}. Now {he} has {c}."
  numbers: {a: 10..30, b: 2..15, c: 35..80}
  questions: |
    c + b - a: How many berries did {he} pick?
    c - a: How many more berries did {he} pick than eat?
    c + b: How many berries would {he} have if {he} had eaten none?
    decline: How many of the berries are ripe?
- story: "A movie lasts {a} minutes. It is {b} minutes longer than a play and {c} times as long as a cartoon."
  numbers: {a: 90..180, b: 5..45, c: 3..10}
  questions: |
    a - b: How long is the play?
    a / c: How long is the cartoon?
    a + a - b: How long would it take to watch the movie and the play?
- story: "A quiz lasts {a} minutes. A lesson is {b} minutes longer, and an exam is {c} times as long as the quiz."
  numbers: {a: 10..25, b: 15..40, c: 4..9}
  questions: |
    a + b: How long is the lesson?
    a * c: How long is the exam?
    a * c - (a + b): How much longer is the exam than the lesson?
- story: "{A} and {B} have {a} acorns together. {A} has {b} of them. {C} has {c} acorns."
  numbers: {a: 60..99, b: 10..29, c: 2..9}
  questions: |
    a - b: How many acorns does {B} have?
    a - b - b: How many more acorns does {B} have than {A}?
    b - c: How many more acorns does {A} have than {C}?
    a + c: How many acorns do all three have?
- story: "A school bought {a} boxes of chalk with {b} sticks in each, and {c} loose markers."
  numbers: {a: 5..15, b: 8..24, c: 5..39}
  questions: |
    a * b - c: How many more sticks of chalk than markers did it buy?
    a * b: How many sticks of chalk did it buy?
    a * b + c: How many sticks of chalk and markers is that in all?
- story: "{A} saw {a} robins and {b} crows on Saturday. On Sunday {he} saw {c} robins and {d} squirrels."
  numbers: {a: 20..35, b: 10..19, c: 36..60, d: 2..9}
  questions: |
    c - a: How many more robins did {he} see on Sunday than on Saturday?
    a + c - b: How many more robins than crows did {he} see that weekend?
    b - d: How many fewer squirrels than crows did {he} see?
    a + b + c: How many birds did {he} see?
- story: "The old bridge is {a} metres shorter than the new bridge. The new bridge is {b} metres long and {c} metres wide."
  numbers: {a: 10..90, b: 120..600, c: 6..25}
  questions: |
    b - a: How long is the old bridge?
    b - c: How much greater is the new bridge's length than its width?
    b + b - a: What is the combined length of the two bridges?
    decline: How wide is the old bridge?
- story: "The north trail is {a} km shorter than the south trail. The north trail is {b} km long, and the east trail is {c} km long."
  numbers: {a: 2..12, b: 10..25, c: 2..9}
  questions: |
    a + b: How long is the south trail?
    b - c: What is the difference in length between the north and east trails?
    a + b + c: How long are the south and east trails together?
- story: "{A} takes {a} minutes to walk to school. {B} takes {b} minutes, and {C} takes {c} minutes less than {B}."
  numbers: {a: 5..14, b: 25..50, c: 2..10}
  questions: |
    b - a: How much longer does {B} take than {A}?
    b - c: How long does {C} take?
    b - c - a: How many minutes quicker is {A} than {C}?
- story: "A toy store had {a} robots and {b} teddy bears. It sold {c} teddy bears."
  numbers: {a: 10..39, b: 70..130, c: 5..30}
  questions: |
    b - c - a: How many more teddy bears than robots does it have now?
    b - a: How many fewer robots than teddy bears did it have before the sale?
    b - c: How many teddy bears are unsold?
    b - c - c: How many more teddy bears are left than were sold?
- story: "{A} bought a ball for ${a}, a bat for ${b} and a glove for ${c}."
  numbers: {a: 2..9, b: 30..60, c: 10..20}
  questions: |
    b - a: How much more did the bat cost than the ball?
    b - c: How much less did the glove cost than the bat?
    c - a: What is the difference in price between the glove and the ball?
    a + b + c: How much did {he} spend?
    decline: How much money does {he} have left?
- story: "Grandpa is {a} times as old as {A}. {A} is {b} years old, and {his} sister is {c}."
  numbers: {a: 6..9, b: 8..11, c: 2..7}
  questions: |
    a * b: How old is Grandpa?
    b - c: How many years older than {his} sister is {A}?
    a * b - b: How many years older than {A} is Grandpa?
- story: "Grandma is {a} times as old as {A}. Grandma is {b} years old, and Grandpa is {c} years older than Grandma."
  numbers: {a: 4..9, b: 56..84, c: 2..9}
  questions: |
    b / a: How old is {A}?
    b + c: How old is Grandpa?
    b - b / a: How much younger than Grandma is {A}?
- story: "A hotel has {a} guests this week. It had {b} guests last week and expects {c} more next week than this week."
  numbers: {a: 90..200, b: 30..89, c: 5..50}
  questions: |
    a - b: How many more guests does it have this week than last week?
    a + c: How many guests does it expect next week?
    a + b: How many guests has it had in this week and last week together?
    a + c - b: How many more guests are expected next week than came last week?
- story: "{A} washed {a} plates and {b} cups. {B} dried {c} of the plates and {d} of the cups."
  numbers: {a: 31..50, b: 16..30, c: 9..15, d: 2..8}
  questions: |
    a - b: How many more plates than cups were washed?
    c - d: How many more plates than cups were dried?
    a - c: How many more plates were washed than dried?
    b - d: How many cups are still wet?
- story: "Three times as many children as adults went on a boat trip. {a} children went, and the boat had {b} seats."
  numbers: {a: 24..90, b: 125..180}
  questions: |
    a / 3: How many adults went?
    a + a / 3: How many people went on the trip?
    b - a: How many seats were not taken by children?
- story: "Four times as many children as adults went to a magic show. {a} adults went, and the room had {b} seats."
  numbers: {a: 8..30, b: 160..250}
  questions: |
    a * 4: How many children went?
    a + a * 4: How many people went to the show?
    b - (a + a * 4): How many seats were empty?
- story: "{A} got {a} cards from {his} aunt and {b} from {his} uncle. Before that {he} had {c} cards."
  numbers: {a: 15..29, b: 2..14, c: 50..90}
  questions: |
    a - b: How many more cards did {his} aunt give than {his} uncle?
    a + b: How many more cards does {he} have now than before?
    c - (a + b): How many more cards did {he} have before than {he} was given?
    a + b + c: How many cards does {he} have now?
- story: "A red bucket holds {a} litres, which is {b} litres less than a barrel holds. A jug holds {c} litres less than the bucket."
  numbers: {a: 10..20, b: 30..150, c: 3..8}
  questions: |
    a + b: How much does the barrel hold?
    a - c: How much does the jug hold?
    b + c: How much more does the barrel hold than the jug?
- story: "In the spring {a} lambs and {b} calves were born on a farm. {c} of the lambs were sold."
  numbers: {a: 60..140, b: 5..25, c: 26..34}
  questions: |
    a - b: How many more lambs than calves were born?
    a - c: How many lambs were kept?
    a - c - b: How many more lambs than calves are there after the sale?
    decline: How many more calves than foals were born?
- story: "{A} can type {a} words a minute and {B} can type {b}."
  numbers: {a: 45..90, b: 15..44, c: 2..15}
  questions: |
    a - b: How many more words a minute can {A} type?
    (a - b) * c: How many more words than {B} can {A} type in {c} minutes?
    b * c: How many words can {B} type in {c} minutes?
    a + b: How many words can they type in a minute between them?
- story: "One tower has {a} bricks. A second tower has {b} bricks fewer than the first. A third has {c} times as many as the second."
  numbers: {a: 20..50, b: 2..15, c: 2..5}
  questions: |
    a - b: How many bricks are in the second tower?
    (a - b) * c: How many bricks are in the third tower?
    a + a - b: How many bricks are in the first two towers?
- story: "{A} caught {a} bugs. {B} caught the same number as {A}, and {C} caught {b} more than {B}."
  numbers: {a: 5..40, b: 2..20}
  questions: |
    a + b: How many bugs did {C} catch?
    a * 2: How many bugs did {A} and {B} catch together?
    a * 3 + b: How many bugs did all three catch?
- story: "A village has {a} men, {b} women and {c} children."
  numbers: {a: 200..399, b: 400..600, c: 50..199}
  questions: |
    b - a: How many more women than men live there?
    a + b - c: How many more adults than children live there?
    a - c: By how many do the men outnumber the children?
    a + b: How many adults live in the village?
    decline: How many more boys than girls live there?
- story: "{A} lost {a} tennis balls in June and {b} in July. In August {he} found {c}."
  numbers: {a: 12..25, b: 26..40, c: 2..11}
  questions: |
    b - a: How many more balls did {he} lose in July than in June?
    a + b - c: How many more balls did {he} lose than find?
    a + b: How many balls did {he} lose?
- story: "A sandwich costs ${a} more than a drink. A drink costs ${b} and a salad costs ${c}."
  numbers: {a: 1.50..5.00, b: 1.00..3.50, c: 9.00..14.00}
  questions: |
    a + b: What does a sandwich cost?
    c - b: How much more is a salad than a drink?
    a + b + b: What do a sandwich and a drink cost together?
    c - (a + b): How much cheaper is a sandwich than a salad?
- story: "A pizza costs ${a} more than a burger. A pizza costs ${b} and a milkshake costs ${c}."
  numbers: {a: 2.00..6.00, b: 12.00..20.00, c: 2.50..5.50}
  questions: |
    b - a: What does a burger cost?
    b + c: What do a pizza and a milkshake cost together?
    b - a - c: How much more is a burger than a milkshake?
- story: "{A} has {a} bags of {b} nuts each. {B} has {c} bags of {d} nuts each."
  numbers: {a: 6..12, b: 10..20, c: 2..5, d: 3..9}
  questions: |
    a - c: How many more bags does {A} have than {B}?
    a * b - c * d: How many more nuts does {A} have than {B}?
    b - d: How many more nuts are in one of {A}'s bags than in one of {B}'s?
    c * d: How many nuts does {B} have?
- story: "At noon it was {a} degrees. That was {b} degrees warmer than at dawn and {c} degrees cooler than at teatime."
  numbers: {a: 16..30, b: 3..14, c: 2..8}
  questions: |
    a - b: What was the temperature at dawn?
    a + c: What was the temperature at teatime?
    b + c: How much warmer was it at teatime than at dawn?
- story: "A pond had {a} frogs on its bank and {b} in the water. Then {c} frogs jumped from the bank into the water."
  numbers: {a: 12..25, b: 26..50, c: 2..11}
  questions: |
    b - a: How many more frogs were in the water than on the bank at first?
    b + c: How many frogs are in the water now?
    a - c: How many frogs are on the bank now?
    b + c - (a - c): How many more frogs are in the water than on the bank now?
- story: "{A} drew {a} pictures last month and {b} this month. {B} drew {c} this month."
  numbers: {a: 4..12, b: 24..60, c: 13..23}
  questions: |
    b / a: How many times as many pictures did {A} draw this month as last month?
    b - a: How many more pictures did {A} draw this month than last?
    b - c: How many fewer pictures did {B} draw than {A} this month?
    decline: How many pictures did {B} draw last month?
