# Stories of one or two steps in plain school English, where the question decides the operation. Model-written.
- story: "{A} had some buttons. Then {he} gave {x} buttons to {B} and {y} buttons to {C}. Now {he} has {z} buttons."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + y + z: How many buttons did {A} have [at first|at the start|initially]?
    x + y: How many buttons did {A} give away?
    x - y: How many more buttons did {he} give to {B} than to {C}?
    x + y - z: How many more buttons did {he} give away than {he} kept?
- story: "{A} had {a} beads. Then {he} lost some beads. Now {he} has {b} beads. {B} has {z} beads."
  numbers: {a: 50..140, b: 20..45, z: 2..70}
  questions: |
    a - b: How many beads did {A} lose?
    b + z: How many beads do {A} and {B} have now?
    a - b - b: How many more beads did {A} lose than {he} has left?
- story: "{A} had {b} shells and {z} stones. {B} gave {him} some more shells. Now {A} has {a} shells."
  numbers: {a: 50..140, b: 20..45, z: 2..70}
  questions: |
    a - b: How many shells did {B} give {him}?
    a - z: How many more shells than stones does {A} have now?
    b + z: How many shells and stones did {A} have at first?
- story: "There were some frogs in a pond. {c} more frogs jumped in. Now there are {a} frogs and {z} fish in the pond."
  numbers: {a: 50..140, c: 3..19, z: 2..70}
  questions: |
    a - c: How many frogs were in the pond [at first|before]?
    a + z: How many frogs and fish are in the pond now?
    a - z: How many more frogs than fish are in the pond now?
- story: "A toy shop had {a} kites. It sold {x} kites and then bought {y} new kites."
  numbers: {a: 50..140, x: 3..70, y: 3..70}
  questions: |
    x - y: How many more kites did the shop sell than it bought?
    y - x: How many more kites did the shop buy than it sold?
    a - x + y: How many kites does the shop have now?
- story: "{A} made {a} pancakes. The family ate {b} pancakes. The dog ate {c} pancakes."
  numbers: {a: 50..140, b: 20..45, c: 3..19}
  questions: |
    b + c: How many pancakes were eaten?
    a - b - c: How many pancakes [are left|were not eaten]?
    b - c: How many more pancakes did the family eat than the dog?
- story: "{A} ate {x} cherries. {A} has {y} cherries left. {B} ate {z} cherries."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + y: How many cherries did {A} have before eating any?
    y - x: How many more cherries does {A} have left than {he} ate?
    x + z: How many cherries did they eat in all?
    z - x: How many fewer cherries did {A} eat than {B}?
- story: "A farmer grew {a} pumpkins and {q} carrots. He sold {b} pumpkins and {c} carrots."
  numbers: {a: 50..140, b: 20..45, c: 3..19, q: 36..240}
  questions: |
    a - b: How many pumpkins does he still have?
    q - c: How many carrots does he still have?
    b - c: How many more pumpkins than carrots did he sell?
    a + q: How many vegetables did he grow?
- story: "On Monday {A} read {x} pages. On Tuesday {he} read {y} pages. On Wednesday {he} read {z} pages."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + z: How many pages did {he} read on Monday and Wednesday?
    y - z: How many more pages did {he} read on Tuesday than on Wednesday?
    y - x: How many fewer pages did {he} read on Monday than on Tuesday?
    x + y + z: How many pages did {he} read [in all|altogether]?
- story: "{A} drew {x} cats and {y} dogs in the morning. In the afternoon {he} drew {z} cats and {w} dogs."
  numbers: {w: 2..70, x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + z: How many cats did {he} draw?
    y + w: How many dogs did {he} draw in all?
    z + w: How many animals did {he} draw in the afternoon?
    x - z: How many more cats did {he} draw in the morning than in the afternoon?
    x + z - (y + w): How many more cats than dogs did {he} draw that day?
- story: "{A} has {n} jars. There are {m} snails in each jar. {A} also has {z} worms."
  numbers: {m: 2..14, n: 2..14, z: 2..70}
  questions: |
    n * m: How many snails does {he} have?
    n * m + z: How many snails and worms does {he} have?
    n * m - z: How many more snails than worms does {he} have?
- story: "{A} has {q} stamps and {z} coins."
  numbers: {c: 3..19, n: 2..14, q: 36..240, z: 2..70}
  questions: |
    q / n: If {he} puts {n} stamps on each page, how many pages will {he} fill?
    z / n: If {he} shares the coins equally among {n} friends, how many coins will each friend get?
    q - c: If {he} uses {c} stamps, how many stamps will be left?
    z + c: If {he} finds {c} more coins, how many coins will {he} have?
- story: "Each basket holds {n} peaches. There are {q} peaches and {z} melons."
  numbers: {b: 20..45, n: 2..14, q: 36..240, z: 2..70}
  questions: |
    q / n: How many baskets are needed for the peaches?
    q - z: How many more peaches than melons are there?
    (q + b) / n: If {b} more peaches are picked, how many baskets will the peaches fill?
- story: "A teacher has {q} pencils and {a} erasers. She shares them equally among {n} tables."
  numbers: {a: 50..140, n: 2..14, q: 36..240}
  questions: |
    q / n: How many pencils does each table get?
    a / n: How many erasers does each table get?
    (q + a) / n: How many things does each table get?
- story: "{A} gave {n} nuts to each of {m} squirrels. Then {he} had {z} nuts left."
  numbers: {m: 2..14, n: 2..14, z: 2..70}
  questions: |
    n * m: How many nuts did the squirrels get?
    n * m + z: How many nuts did {he} have at first?
    n * m - z: How many more nuts did {he} give away than {he} kept?
- story: "{A} picked {a} daisies. {c} of the daisies were broken, so {he} threw them away."
  numbers: {a: 50..140, c: 3..19, n: 2..14, y: 3..70}
  questions: |
    a - c: How many good daisies did {he} have?
    (a - c) / n: If {he} put the rest in vases with {n} in each vase, how many vases did {he} use?
    a - c + y: If {he} then picked {y} more, how many daisies did {he} have?
- story: "{A} has {x} toy cars. {A} has {c} fewer toy cars than {B}. {C} has {z} toy cars."
  numbers: {c: 3..19, x: 3..70, z: 2..70}
  questions: |
    x + c: How many toy cars does {B} have?
    x + z: How many toy cars do {A} and {C} have?
    x + c + x: How many toy cars do {A} and {B} have together?
- story: "{A} jumped {c} more times than {B}. {A} jumped {a} times. {C} jumped {b} times."
  numbers: {a: 50..140, b: 20..45, c: 3..19}
  questions: |
    a - c: How many times did {B} jump?
    a - b: How many more times did {A} jump than {C}?
    a - c + b: How many times did {B} and {C} jump in all?
- story: "There are {a} children in the yard. {b} of them are girls. {c} of the girls wear hats."
  numbers: {a: 50..140, b: 20..45, c: 3..19}
  questions: |
    a - b: How many boys are in the yard?
    b - c: How many girls do not wear hats?
    a - b - b: How many more boys than girls are in the yard?
- story: "{x} bees were in a hive. {y} bees flew in. Then {z} more bees flew in."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    y + z: How many bees flew in?
    x + y + z: How many bees are in the hive now?
    x + y: How many bees were in the hive just before the last group came?
- story: "{x} owls and {y} crows sat in a tree. {z} more owls came to the tree."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + z: How many owls are in the tree now?
    x + z - y: How many more owls than crows are in the tree now?
    y - (x + z): How many more crows than owls are in the tree now?
    x + y + z: How many birds are in the tree now?
- story: "{a} people were on a ferry. Some people got off at the island. Then there were {b} people on the ferry."
  numbers: {a: 50..140, b: 20..45, c: 3..19, d: 2..9}
  questions: |
    a - b: How many people got off?
    b + c: If {c} people get on next, how many people will be on the ferry?
    (a - b) / d: If the people who got off left in cars of {d}, how many cars did they fill?
- story: "{b} people were on a train. At the station {y} people got on and some got off. Now there are {c} people on the train."
  numbers: {b: 20..45, c: 3..19, y: 3..70}
  questions: |
    b + y - c: How many people got off?
    b - c: How many fewer people are on the train now than before?
    y - c: How many more people got on than are on the train now?
- story: "{a} people were in a museum. {b} people went home and some new people came. Now there are {q} people in the museum."
  numbers: {a: 50..140, b: 20..45, q: 141..220}
  questions: |
    q - (a - b): How many new people came?
    q - a: How many more people came than went home?
    a - b: How many of the first people stayed?
- story: "{A} had ${a}. {A} spent ${b} on a game and ${c} on a ball."
  numbers: {a: 50..140, b: 20..45, c: 3..19}
  questions: |
    b + c: How much did {he} spend?
    a - b - c: How much money does {he} have left?
    b - c: How much more did the game cost than the ball?
- story: "{A} bought a drum for ${x}. Now {he} has ${y} left. A flute costs ${z}."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + y: How much money did {he} have at first?
    z - y: How much more money does {he} need to buy the flute?
    x + z: How much do the drum and the flute cost together?
- story: "A cap costs ${n}. A scarf costs ${m}. {A} has ${q}."
  numbers: {k: 2..14, m: 2..14, n: 2..14, q: 36..240}
  questions: |
    q / n: How many caps can {he} buy?
    k * m: How much do {k} scarves cost?
    q - m: If {he} buys a scarf, how much money will {he} have left?
    n + m: How much do a cap and a scarf cost?
- story: "{A} wants to make {a} paper stars. {A} made {b} stars yesterday and {c} stars today."
  numbers: {a: 50..140, b: 20..45, c: 3..19}
  questions: |
    a - b - c: How many more stars does {he} need to make?
    b + c: How many stars has {he} made so far?
    b - c: How many fewer stars did {he} make today than yesterday?
- story: "A soup needs {b} potatoes and {c} onions. The cook has already put in {d} potatoes."
  numbers: {b: 10..20, c: 8..25, d: 2..9}
  questions: |
    b - d: How many more potatoes does the cook need to put in?
    b - c: How many more potatoes than onions does the soup need?
    c - (b - d): How many more onions than potatoes does the cook still need to put in?
- story: "A wall needs {a} red bricks and {b} grey bricks. {A} has laid {c} grey bricks and {x} red bricks."
  numbers: {a: 50..140, b: 20..45, c: 3..19, x: 5..45}
  questions: |
    b - c: How many grey bricks are still to be laid?
    a - x: How many red bricks are still to be laid?
    a + b: How many bricks does the wall need in total?
    x - c: How many more red bricks than grey bricks has {he} laid?
- story: "Now {A} has {a} tickets. Earlier {he} won {b} tickets and used {c} tickets."
  numbers: {a: 50..140, b: 20..45, c: 3..19, n: 2..14}
  questions: |
    a - b + c: How many tickets did {he} have to begin with?
    b - c: How many more tickets did {he} win than use?
    a / n: If a prize costs {n} tickets, how many prizes can {he} get now?
- story: "{x} rolls are left in the bakery. The baker sold {y} rolls and {z} buns today."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + y: How many rolls were there before he sold any?
    y - x: How many more rolls were sold than are left?
    y + z: How many rolls and buns did he sell?
- story: "After {B} took {x} of {A}'s crayons, {A} had {y} crayons."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + y: How many crayons did {A} have before?
    y + z: If {A} buys {z} new crayons, how many will {he} have?
    x + z: If {B} had {z} crayons before that, how many does {B} have now?
- story: "After getting {c} books for {his} birthday, {A} has {a} books and {z} puzzles."
  numbers: {a: 50..140, c: 3..19, n: 2..14, z: 2..70}
  questions: |
    a - c: How many books did {he} have before {his} birthday?
    a - z: How many fewer puzzles than books does {he} have?
    a / n: If {n} books fit on a shelf, how many shelves do {his} books fill?
- story: "There are {n} rows of desks. Each row has {m} desks. There are {z} chairs."
  numbers: {m: 2..14, n: 2..14, z: 2..70}
  questions: |
    n * m: How many desks are there?
    n * m - z: How many more desks than chairs are there?
    z / n: If the chairs are shared equally among the rows, how many chairs are in each row?
- story: "{A} planted {q} seeds in {n} pots. Each pot got the same number of seeds. It took {z} minutes."
  numbers: {c: 3..19, n: 2..14, q: 36..240, z: 2..70}
  questions: |
    q / n: How many seeds went in each pot?
    z / n: How many minutes did each pot take?
    q - c: If {c} seeds did not grow, how many seeds grew?
- story: "Every child got {n} balloons and {m} sweets at a party. There were {k} children."
  numbers: {k: 2..14, m: 2..14, n: 2..14}
  questions: |
    n * k: How many balloons did the children get?
    m * k: How many sweets were given out?
    (n + m) * k: How many balloons and sweets were given out in all?
    n - m: How many more balloons than sweets did each child get?
- story: "{A} handed out {q} flyers. Each house got {d} flyers. There are {z} trees on the street."
  numbers: {b: 20..45, d: 2..9, q: 36..240, z: 2..70}
  questions: |
    q / d: How many houses got flyers?
    q + b: If {he} still has {b} flyers, how many did {he} start with?
    decline: How many flyers does {he} have left?
- story: "A rabbit eats {n} carrots a day. A horse eats {b} carrots a day."
  numbers: {b: 20..45, m: 2..14, n: 2..14, q: 36..240}
  questions: |
    n * m: How many carrots does the rabbit eat in {m} days?
    q / b: How many days will {q} carrots last the horse?
    (n + b) * m: How many carrots do they eat together in {m} days?
    b - n: How many more carrots does the horse eat each day?
- story: "{A} took {n} days to read a book. The book has {q} pages and {m} chapters."
  numbers: {m: 2..14, n: 2..14, q: 36..240}
  questions: |
    q / n: If {he} read the same number of pages each day, how many pages did {he} read a day?
    q / m: If all the chapters are the same length, how many pages are in a chapter?
    n / m: How many days did {he} spend on each chapter, on average?
- story: "A comic has {b} pages. Each page has {n} pictures. {A} has read {c} pages."
  numbers: {b: 20..45, c: 3..19, n: 2..14}
  questions: |
    b * n: How many pictures are in the comic?
    b - c: How many pages has {he} not read?
    c * n: How many pictures are on the pages {he} has read?
    (b - c) * n: How many pictures are on the pages {he} has not read?
- story: "There are {n} crates. Each crate has {x} green apples and {y} red apples."
  numbers: {n: 2..14, x: 3..70, y: 3..70}
  questions: |
    n * y: How many red apples are there?
    x + y: How many apples are in each crate?
    n * (x + y): How many apples are there in all?
    x - y: How many more green apples than red apples are in each crate?
- story: "There are {x} big dogs, {y} small dogs and {z} cats at a shelter."
  numbers: {d: 2..9, x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + y: How many dogs are at the shelter?
    x + y - z: How many more dogs than cats are there?
    y - x: How many more small dogs than big dogs are there?
    (x + y) * d: If each dog gets {d} treats, how many treats do the dogs get?
- story: "A bowl has {a} pieces of fruit. {b} are plums, {c} are figs and the rest are limes."
  numbers: {a: 70..120, b: 20..45, c: 3..19}
  questions: |
    a - b - c: How many limes are in the bowl?
    a - b: How many pieces of fruit are not plums?
    b + c: How many pieces of fruit are not limes?
- story: "{A} and {B} built {a} sandcastles together. {B} built {b} of them. A wave knocked down {c} sandcastles."
  numbers: {a: 50..140, b: 20..45, c: 3..19}
  questions: |
    a - b: How many sandcastles did {A} build?
    a - c: How many sandcastles are still standing?
    a - b - b: How many more sandcastles did {A} build than {B}?
- story: "{A} found {x} pine cones. {A} lost {c} old pine cones and gave away {d}."
  numbers: {c: 3..19, d: 2..9, x: 3..70}
  questions: |
    c + d: How many pine cones did {he} lose or give away?
    x - c: How many more pine cones did {he} find than lose?
    c - d: How many more pine cones did {he} lose than give away?
- story: "{A} had {a} toy soldiers. {A} threw away {x} old ones and got {y} new ones."
  numbers: {a: 50..140, x: 3..45, y: 3..70}
  questions: |
    y - x: How many more toy soldiers does {he} have now than before?
    x - y: How many more did {he} throw away than {he} got?
    a - x + y: How many toy soldiers does {he} have now?
- story: "A library had {q} books. Children borrowed {b} books on Friday. They brought back {c} books on Saturday."
  numbers: {b: 20..45, c: 3..19, q: 100..900}
  questions: |
    q - b + c: How many books are in the library now?
    b - c: How many of the borrowed books have not come back?
    q - b: How many books were in the library on Friday night?
- story: "A snail crawled {x} cm. A beetle crawled {y} cm. An ant crawled {z} cm."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    y - x: How much farther did the beetle crawl than the snail?
    y - z: How much less did the ant crawl than the beetle?
    x + z: How far did the snail and the ant crawl altogether?
- story: "A sunflower was {b} inches tall. It grew some more. Now it is {a} inches tall. The fence is {z} inches tall."
  numbers: {a: 50..140, b: 20..45, z: 2..70}
  questions: |
    a - b: How many inches did the sunflower grow?
    a - z: How much taller than the fence is the sunflower now?
    z - b: How much shorter than the fence was the sunflower before?
- story: "{A} cut {c} inches off a ribbon. The ribbon is now {x} inches long."
  numbers: {c: 3..19, d: 2..9, x: 3..70}
  questions: |
    c + x: How long was the ribbon before?
    x - d: If {he} cuts off {d} more inches, how long will it be?
    c + d: If {he} cuts off {d} more inches, how much will {he} have cut off in all?
    x / d: How many {d} inch pieces can {he} cut from what is left?
- story: "A barrel had {a} litres of water. Some water leaked out. {b} litres are left."
  numbers: {a: 50..140, b: 20..45, d: 2..9, y: 3..70}
  questions: |
    a - b: How much water leaked out?
    b + y: If {A} pours in {y} litres, how much water will be in the barrel?
    (a - b) / d: If it leaked for {d} hours, how many litres leaked out each hour?
- story: "{A} spent {x} minutes on spelling, {y} minutes on maths and {z} minutes playing outside."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + y: How long did {he} spend on spelling and maths?
    z - y: How much longer did {he} play than do maths?
    x + y - z: How much more time did {he} spend on the school subjects than on playing?
- story: "{A} had {a} sums to do. {A} did some at school and has {c} left to do. {A} also has {z} words to learn."
  numbers: {a: 50..140, c: 3..19, d: 2..9, z: 2..70}
  questions: |
    a - c: How many sums did {he} do at school?
    c * d: If each sum takes {d} minutes, how long will the remaining sums take?
    z - c: How many more words than sums does {he} have left?
- story: "{A} gets {n} points for each star in a game. {A} scored {q} points and played for {z} minutes."
  numbers: {c: 3..19, m: 2..14, n: 2..14, q: 36..240, z: 2..70}
  questions: |
    q / n: How many stars did {he} get?
    q + n * m: If {he} gets {m} more stars, what will {his} score be?
    q - c: If {he} loses {c} points, how many points will {he} have?
- story: "A game has {b} levels. Each level gives {n} coins. {A} finished all but {d} levels."
  numbers: {b: 20..45, d: 2..9, n: 2..14}
  questions: |
    b - d: How many levels did {he} finish?
    (b - d) * n: How many coins did {he} get?
    d * n: How many more coins can {he} still get?
- story: "{b} guests were invited to a picnic. {c} guests did not come. Each guest who came brought {d} sandwiches."
  numbers: {b: 20..45, c: 3..19, d: 2..9}
  questions: |
    b - c: How many guests came?
    (b - c) * d: How many sandwiches did the guests bring?
    b - c - c: How many more guests came than stayed away?
- story: "{x} boys and {y} girls went to camp. They slept in tents. Each tent held {d} children."
  numbers: {d: 2..9, x: 3..70, y: 3..70}
  questions: |
    x + y: How many children went to camp?
    (x + y) / d: How many tents did they need?
    y - x: How many fewer boys than girls went to camp?
- story: "A hen house has {q} eggs. The farmer keeps {c} eggs. He packs the other eggs equally in {n} boxes."
  numbers: {c: 3..19, m: 2..14, n: 2..14, q: 36..240}
  questions: |
    q - c: How many eggs does he pack?
    (q - c) / n: How many eggs go in each box?
    n * m: If he sells each box for ${m}, how much money does he get?
- story: "{A} has {n} packs of cards. {B} has {m} packs of cards. There are {k} cards in every pack."
  numbers: {k: 2..14, m: 2..14, n: 2..14}
  questions: |
    n * k: How many cards does {A} have?
    n + m: How many packs do they have together?
    (n + m) * k: How many cards do they have together?
    (m - n) * k: How many more cards does {B} have than {A}?
- story: "{A} has {x} marbles. {B} has {d} times as many marbles as {A}. {C} has {z} marbles."
  numbers: {d: 2..9, x: 3..70, z: 2..70}
  questions: |
    x * d: How many marbles does {B} have?
    z - x: How many more marbles does {C} have than {A}?
    x * d - x: How many more marbles does {B} have than {A}?
- story: "A goat weighs {q} pounds. That is {d} times as much as a goose. A cat weighs {c} pounds."
  numbers: {c: 3..19, d: 2..9, q: 36..240}
  questions: |
    q / d: How much does the goose weigh?
    q / c: How many times as heavy as the cat is the goat?
    q - c: How much lighter is the cat than the goat?
- story: "Last year a school had {q} pupils. This year {b} pupils left and {y} new pupils came."
  numbers: {b: 20..45, q: 150..900, y: 3..70}
  questions: |
    q - b + y: How many pupils does the school have now?
    y - b: By how many pupils did the school grow?
    q - b: How many of last year's pupils are still there?
- story: "A park has {x} oak trees and {y} elm trees. Workers will plant {z} oak trees today and {w} oak trees tomorrow."
  numbers: {w: 2..70, x: 3..70, y: 3..70, z: 2..70}
  questions: |
    z + w: How many trees will the workers plant?
    x + z + w: How many oak trees will the park have when they finish?
    x + y: How many trees does the park have before the planting?
- story: "There were {b} plates on the table. {A} put more plates on the table. Now there are {a} plates and {z} cups."
  numbers: {a: 50..140, b: 20..45, z: 2..70}
  questions: |
    a - b: How many plates did {A} put on the table?
    a - z: How many more cups are needed so that every plate has a cup?
    a + z: How many plates and cups are on the table now?
- story: "There are {a} dogs and {b} bones. Each dog wants a bone. There are {c} balls too."
  numbers: {a: 50..140, b: 20..45, c: 3..19, d: 2..9}
  questions: |
    a - b: How many dogs will not get a bone?
    b - c: How many more bones than balls are there?
    a * d: If each dog eats {d} biscuits, how many biscuits are eaten?
- story: "{A} washed {x} shirts and {y} socks. {A} still has {z} shirts to wash."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + z: How many shirts did {he} have to wash in all?
    x + y: How many things has {he} washed?
    z - x: How many more shirts are still dirty than are washed?
- story: "{A} had {a} emails and {b} letters. {A} answered {x} emails and {c} letters."
  numbers: {a: 50..140, b: 20..45, c: 3..19, x: 3..45}
  questions: |
    a - x: How many emails are not answered yet?
    b - c: How many letters does {he} still have to answer?
    x + c: How many messages did {he} answer?
    a - x - (b - c): How many more emails than letters are still unanswered?
- story: "A postman took {x} letters to Hill Road and {y} letters to Park Road. He also took {z} parcels to Park Road."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + y: How many letters did he deliver?
    y + z: How many things did he take to Park Road?
    x + y - z: How many more letters than parcels did he deliver?
- story: "{q} people came to a fair on Saturday. {b} fewer people came on Sunday. A ticket cost ${d}."
  numbers: {b: 20..45, d: 2..9, q: 80..700}
  questions: |
    q - b: How many people came on Sunday?
    q + q - b: How many people came on the two days?
    q * d: How much did the people pay for tickets on Saturday?
- story: "{A} sold {c} more cups of juice than cups of milk. {A} sold {x} cups of milk and {z} cakes."
  numbers: {c: 3..19, x: 3..70, z: 2..70}
  questions: |
    x + c: How many cups of juice did {he} sell?
    x + c + x: How many cups did {he} sell in all?
    z - x: How many more cakes than cups of milk did {he} sell?
- story: "There are {c} fewer swans than geese on a river. There are {x} swans. There are {z} boats."
  numbers: {c: 3..19, x: 3..70, z: 2..70}
  questions: |
    x + c: How many geese are there?
    x + x + c: How many birds are on the river?
    x - z: How many fewer boats than swans are there?
- story: "The red team scored {a} points. It won by {c} points. The game lasted {z} minutes."
  numbers: {a: 50..140, c: 3..19, z: 2..70}
  questions: |
    a - c: How many points did the other team score?
    a + a - c: How many points were scored in the game?
    decline: How many points did the captain score?
- story: "A team won {x} games and lost {y} games. It has {z} games still to play."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + y: How many games has it played?
    x - y: How many more games did it win than lose?
    x + y + z: How many games are in the whole season?
- story: "{A} is {c} years old. {A}'s mother is {b} years older than {him}. {A}'s brother is {d} years old."
  numbers: {b: 20..45, c: 3..19, d: 2..9, n: 2..14}
  questions: |
    c + b: How old is {his} mother?
    c - d: How much older is {A} than {his} brother?
    c + n: How old will {A} be in {n} years?
- story: "A bus makes {n} trips a day. It carries {b} people on each trip. Each trip is {m} miles long."
  numbers: {b: 20..45, d: 2..9, m: 2..14, n: 2..14}
  questions: |
    n * b: How many people does it carry in a day?
    n * m: How many miles does it go in a day?
    n * b * d: How many people does it carry in {d} days?
- story: "A ride has {n} cars. {q} children are waiting. Each car has {d} seats."
  numbers: {d: 2..9, n: 2..14, q: 36..240}
  questions: |
    n * d: How many children can ride at one time?
    q - n * d: How many children must wait for a later turn?
    q / d: How many cars would it take to seat all the children?
- story: "It takes {n} sticks to make a raft. {A} has {q} sticks and {z} leaves."
  numbers: {d: 2..9, n: 2..14, q: 36..240, z: 2..70}
  questions: |
    q / n: How many rafts can {he} make?
    n * d: How many sticks does {he} need for {d} rafts?
    q - n * d: If {he} makes {d} rafts, how many sticks will be left?
- story: "{A} made {n} necklaces. {A} used {q} beads and {m} metres of string."
  numbers: {k: 2..14, m: 2..14, n: 2..14, q: 36..240, z: 2..70}
  questions: |
    q / n: If each necklace has the same number of beads, how many beads are on each?
    q + z: If {z} beads are left, how many beads did {he} have at first?
    n * k: If {he} sells them for ${k} each, how much will {he} earn?
- story: "{A} earned ${q} by washing cars. {A} was paid ${n} for each car. Then {he} spent ${c}."
  numbers: {c: 3..19, m: 2..14, n: 2..14, q: 36..240}
  questions: |
    q / n: How many cars did {he} wash?
    q - c: How much of the money is left?
    (q - c) / m: How many ${m} toys can {he} buy with the rest?
- story: "{A} earned ${x} raking leaves and ${y} walking dogs. {A} spends ${n} a week."
  numbers: {d: 2..9, n: 2..14, x: 3..70, y: 3..70}
  questions: |
    x + y: How much did {he} earn?
    (x + y) / n: How many weeks will the money last?
    n * d: How much does {he} spend in {d} weeks?
- story: "{A} had ${b}. Grandma gave {him} some money. Now {he} has ${a}. A bike costs ${q}."
  numbers: {a: 50..140, b: 20..45, q: 145..300}
  questions: |
    a - b: How much did Grandma give {him}?
    q - a: How much more does {he} need for the bike?
    q - b: How much was {he} short of the price of the bike before Grandma's gift?
- story: "{n} friends ate lunch. Each friend paid ${m}. They stayed for {z} minutes."
  numbers: {d: 2..9, m: 2..14, n: 2..14, z: 2..70}
  questions: |
    n * m: How much did the lunch cost?
    (n + d) * m: If {d} more friends had come and paid the same, what would the lunch have cost?
    decline: How much money did they have left?
- story: "{A} puts {his} photos in an album. {n} photos fit on a page. {A} has {x} old photos and {y} new photos."
  numbers: {n: 2..14, x: 3..70, y: 3..70}
  questions: |
    (x + y) / n: How many pages will {he} need for all the photos?
    y / n: How many pages will the new photos fill?
    x - y: How many more old photos than new photos are there?
- story: "{A} has {n} shelves of story books and {m} shelves of picture books. Each shelf holds {b} books."
  numbers: {b: 20..45, m: 2..14, n: 2..14}
  questions: |
    m * b: How many picture books does {he} have?
    (n + m) * b: How many books does {he} have?
    n - m: How many more shelves have story books than picture books?
- story: "A cook had {a} tomatoes. She used {b} tomatoes for lunch. She uses {d} tomatoes in each salad for dinner."
  numbers: {a: 50..140, b: 20..45, d: 2..9, e: 2..9}
  questions: |
    a - b: How many tomatoes were left after lunch?
    (a - b) / d: How many salads can she make with the rest?
    b + d * e: If she makes {e} salads, how many tomatoes will she have used today?
- story: "{A} had {x} sweets. {B} had {y} sweets. They ate {c} of the sweets."
  numbers: {c: 3..19, x: 12..60, y: 12..60}
  questions: |
    x + y - c: How many sweets do they have left?
    x + y: How many sweets did they have before eating?
    y - x: How many more sweets did {B} have than {A} at first?
- story: "{A} had {a} stickers and {B} had {x}. Then {A} gave {B} {c} stickers."
  numbers: {a: 50..140, c: 3..19, x: 3..70}
  questions: |
    a - c: How many stickers does {A} have now?
    x + c: How many stickers does {B} have now?
    a + x: How many stickers do they have together?
- story: "{B} gave {A} {x} acorns. {C} gave {A} {y} acorns. Now {A} has {q} acorns."
  numbers: {q: 145..220, x: 3..70, y: 3..70}
  questions: |
    q - x - y: How many acorns did {A} have at first?
    x + y: How many acorns was {A} given?
    y - x: How many more acorns did {C} give than {B}?
- story: "A tray had {a} biscuits. {A} ate {c} biscuits. {B} ate some too. {b} biscuits are left."
  numbers: {a: 66..99, b: 20..45, c: 3..19}
  questions: |
    a - c - b: How many biscuits did {B} eat?
    a - b: How many biscuits were eaten in all?
    b - c: How many more biscuits are left than {A} ate?
- story: "A pet shop had some mice. It sold {x} mice. It put the other mice in {n} cages with {m} mice in each cage."
  numbers: {d: 2..9, m: 2..14, n: 2..14, x: 3..70}
  questions: |
    n * m: How many mice were not sold?
    n * m + x: How many mice did the shop have at first?
    x * d: If each mouse sold for ${d}, how much did the shop get?
- story: "{A} ran {x} laps and swam {y} laps. {B} ran {z} laps and swam {w} laps."
  numbers: {w: 2..70, x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x - z: How many more laps did {A} run than {B}?
    w - y: How many more laps did {B} swim than {A}?
    z - w: How many more laps did {B} run than swim?
    y + w: How many laps did they swim in all?
    x + y: How many laps did {A} do altogether?
- story: "{A} bought {x} pens and {y} pads. {A} sold {c} of the pens."
  numbers: {c: 3..19, x: 20..70, y: 3..70}
  questions: |
    x - c: How many pens does {he} have now?
    y - (x - c): How many more pads than pens does {he} have now?
    x + y: How many things did {he} buy?
- story: "{A} had {b} limes and {a} lemons. After making juice {he} had {c} limes and {x} lemons."
  numbers: {a: 50..140, b: 20..45, c: 3..19, x: 3..45}
  questions: |
    b - c: How many limes did {he} use?
    a - x: How many lemons did {he} use?
    x - c: How many more lemons than limes are left?
    a - x + (b - c): How many fruits did {he} use in all?
- story: "A garden had {a} weeds. {A} pulled out {b} weeds. Overnight {c} new weeds grew. There are {z} roses in the garden."
  numbers: {a: 50..140, b: 20..45, c: 3..19, z: 2..70}
  questions: |
    a - b + c: How many weeds are there now?
    b - c: How many more weeds were pulled out than grew?
    a - z: How many more weeds than roses were there at first?
- story: "A path is {a} metres long. {A} has walked {b} metres of it. {B} has walked {c} metres of it."
  numbers: {a: 50..140, b: 20..45, c: 3..19}
  questions: |
    a - b: How far does {A} still have to walk?
    a - c: How far is {B} from the end?
    b - c: How far ahead of {B} is {A}?
- story: "{A} has walked {x} steps. {A} must walk {y} more steps to reach the gate."
  numbers: {c: 3..19, x: 3..70, y: 3..70}
  questions: |
    x + y: How many steps is the whole walk?
    y - x: How many more steps are left than {he} has walked?
    y - c: If {he} walks {c} more steps, how many steps will be left?
- story: "A machine makes {b} toys an hour. It worked {n} hours yesterday and {m} hours today."
  numbers: {b: 20..45, m: 2..14, n: 2..14}
  questions: |
    b * n: How many toys did it make yesterday?
    b * m: How many toys did it make today?
    b * (n + m): How many toys did it make on both days?
    n + m: How many hours did it work?
- story: "A tailor sewed {x} coats last week and {y} coats this week. Each coat has {d} buttons."
  numbers: {d: 2..9, x: 3..70, y: 3..70}
  questions: |
    y * d: How many buttons did he use this week?
    (x + y) * d: How many buttons did he use in all?
    x - y: How many fewer coats did he sew this week?
- story: "A house has {n} floors. Each floor has {m} rooms. Each room has {d} windows."
  numbers: {d: 2..9, m: 2..14, n: 2..14}
  questions: |
    n * m: How many rooms does the house have?
    m * d: How many windows are on each floor?
    n * m * d: How many windows does the house have?
- story: "{q} children stand in {n} equal lines. {d} teachers watch them."
  numbers: {d: 2..9, n: 2..14, q: 36..240}
  questions: |
    q / n: How many children are in each line?
    q + d: How many people are there?
    q / d: If the teachers share the children equally, how many children does each teacher get?
- story: "{A} sorts {his} rocks into piles of {n}. There are {m} piles. {A} sorts {his} {q} leaves into {k} equal piles."
  numbers: {k: 2..14, m: 2..14, n: 2..14, q: 36..240}
  questions: |
    n * m: How many rocks does {he} have?
    q / k: How many leaves are in each pile?
    m + k: How many piles are there in all?
- story: "A box of chalk has {n} sticks and costs ${m}. {A} bought {k} boxes."
  numbers: {d: 2..9, k: 2..14, m: 2..14, n: 2..14}
  questions: |
    n * k: How many sticks of chalk did {he} buy?
    m * k: How much did {he} pay?
    n * k - d: If {d} sticks broke, how many sticks were not broken?
- story: "{A} paid ${q} for {n} bags of sand. Each bag weighs {b} pounds."
  numbers: {b: 20..45, n: 2..14, q: 36..240, z: 2..70}
  questions: |
    q / n: How much did each bag cost?
    n * b: How much does the sand weigh in all?
    q + z: If {he} has ${z} left, how much did {he} have before?
- story: "If {A} had {c} more coins, {he} would have {a} coins. {B} has {b} coins."
  numbers: {a: 50..140, b: 20..45, c: 3..19}
  questions: |
    a - c: How many coins does {A} have?
    a - c + b: How many coins do they have together?
    a - b: How many more coins does {B} need to have {a}?
- story: "If {A} gives away {c} plums, {he} will have {x} plums left. {A} has {z} pears."
  numbers: {c: 3..19, x: 3..70, z: 2..70}
  questions: |
    c + x: How many plums does {he} have now?
    c + x + z: How many plums and pears does {he} have now?
    z - x: How many more pears than plums will {he} have then?
- story: "{x} cars drove out of a car park. {y} cars stayed. There were {z} vans too."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + y: How many cars were there at first?
    x - y: How many more cars left than stayed?
    y + z: How many cars and vans are there now?
- story: "A car park has {a} spaces. {b} spaces have cars and {c} spaces have bikes."
  numbers: {a: 70..200, b: 20..45, c: 3..19}
  questions: |
    a - b - c: How many spaces are empty?
    b + c: How many spaces are taken?
    b * 4: If each car has four wheels, how many wheels do the cars have?
- story: "Some children were playing tag. {x} children went home and {y} children joined. Now {a} children are playing."
  numbers: {a: 50..140, n: 2..14, x: 3..40, y: 3..40}
  questions: |
    a + x - y: How many children were playing at first?
    x - y: How many more children went home than joined?
    a / n: If they make {n} equal teams now, how many children are on each team?
- story: "A waiter had {b} tables to clean. He cleaned {c} tables. Each table has {d} chairs."
  numbers: {b: 20..45, c: 3..19, d: 2..9}
  questions: |
    b - c: How many tables are left to clean?
    b * d: How many chairs are there?
    (b - c) * d: How many chairs are at the tables that are not clean yet?
- story: "{A} saw {x} crabs on the first day and {y} crabs on the second day. In three days {he} saw {q} crabs."
  numbers: {q: 145..220, x: 3..70, y: 3..70}
  questions: |
    q - x - y: How many crabs did {he} see on the third day?
    q - x: How many crabs did {he} see after the first day?
    y - x: How many more crabs did {he} see on the second day than on the first?
- story: "A class needs {q} bottle tops. The class has {b}. It collects {n} more every day."
  numbers: {b: 20..45, d: 2..9, n: 2..14, q: 80..300}
  questions: |
    q - b: How many more bottle tops does the class need?
    (q - b) / n: How many days will it take to get enough?
    b + n * d: How many bottle tops will it have after {d} days?
- story: "{A} drinks {d} glasses of water and {e} glasses of milk every day."
  numbers: {d: 2..9, e: 2..9, n: 2..14, q: 36..240}
  questions: |
    d * n: How many glasses of water does {he} drink in {n} days?
    e * 7: How many glasses of milk does {he} drink in a week?
    q / d: In how many days does {he} drink {q} glasses of water?
    (d + e) * n: How many glasses does {he} drink in {n} days?
- story: "A box with toys in it weighs {a} ounces. The empty box weighs {c} ounces. There are {n} toys, all alike."
  numbers: {a: 50..140, b: 20..45, c: 3..19, n: 2..14}
  questions: |
    a - c: How much do the toys weigh?
    (a - c) / n: How much does each toy weigh?
    a + b: If {A} adds a book that weighs {b} ounces, how much will the box weigh?
- story: "{A} scored {x} points, which is {c} points less than {his} best score. {B} scored {z} points."
  numbers: {c: 3..19, x: 3..70, z: 2..70}
  questions: |
    x + c: What is {A}'s best score?
    z - x: By how many points did {B} beat {A}?
    x + z: How many points did they score together?
- story: "A lamp costs ${c} more than a clock. The lamp costs ${a}. A rug costs ${z}."
  numbers: {a: 50..140, c: 3..19, z: 2..70}
  questions: |
    a - c: How much does the clock cost?
    a + a - c: How much do the lamp and the clock cost together?
    a - z: How much cheaper is the rug than the lamp?
- story: "In the morning a stall had {a} melons. By noon it had {b} melons. By night it had {c} melons."
  numbers: {a: 50..140, b: 20..45, c: 3..19}
  questions: |
    a - b: How many melons were sold before noon?
    b - c: How many melons were sold after noon?
    a - c: How many melons were sold that day?
- story: "{A} had {c} fish in May, {b} fish in June and {a} fish in July."
  numbers: {a: 50..140, b: 20..45, c: 3..19}
  questions: |
    a - b: How many fish did {he} gain from June to July?
    a - c: How many more fish did {he} have in July than in May?
    b - c: How many fewer fish did {he} have in May than in June?
- story: "A monkey had {a} bananas. It hid {b} bananas and ate the rest. A parrot ate {c} bananas from a tree."
  numbers: {a: 50..140, b: 20..45, c: 3..19}
  questions: |
    a - b: How many bananas did the monkey eat?
    a - b + c: How many bananas did the monkey and the parrot eat?
    a - b - b: How many more bananas did the monkey eat than hide?
- story: "{A} wrote {x} cards and received {y} cards. {A} posted {c} of the cards {he} wrote."
  numbers: {c: 3..19, x: 20..70, y: 3..70}
  questions: |
    x - c: How many cards does {he} still have to post?
    y - x: How many more cards did {he} receive than write?
    y - c: How many more cards did {he} receive than post?
- story: "A store got {x} new hats. It already had {y} hats. Then it sold {c} hats and {z} belts."
  numbers: {c: 3..19, x: 3..70, y: 20..70, z: 2..70}
  questions: |
    x + y - c: How many hats does it have now?
    c + z: How many things did it sell?
    x - c: How many more hats did it get than sell?
- story: "{A} broke {c} of {his} {a} crayons and lost {d} others."
  numbers: {a: 50..140, c: 3..19, d: 2..9}
  questions: |
    a - c - d: How many good crayons does {he} still have?
    c - d: How many more crayons did {he} break than lose?
    a - c: How many crayons did {he} not break?
- story: "Out of {a} seeds, {b} grew into beans and {c} grew into peas. The others did not grow."
  numbers: {a: 70..150, b: 20..45, c: 3..19, d: 2..9}
  questions: |
    b + c: How many seeds grew?
    a - b - c: How many seeds did not grow?
    b * d: If each bean plant has {d} pods, how many bean pods are there?
- story: "Each of {n} children brought {m} cans to school. The teacher brought {z} cans."
  numbers: {m: 2..14, n: 2..14, z: 2..70}
  questions: |
    n * m: How many cans did the children bring?
    n * m + z: How many cans were brought in all?
    z - m: How many more cans did the teacher bring than each child?
- story: "{A} and {his} {d} friends picked {q} berries. They all took the same number. They picked for {z} minutes."
  numbers: {d: 2..9, q: 36..240, z: 2..70}
  questions: |
    q / (d + 1): How many berries did each of them take?
    d + 1: How many people picked berries?
    q / z: How many berries did they pick each minute?
- story: "{A} had {q} raisins. {A} kept {c} and gave the rest to {his} friends. Each friend got {n} raisins."
  numbers: {c: 3..19, n: 2..14, q: 36..240}
  questions: |
    (q - c) / n: How many friends got raisins?
    q - c: How many raisins did {he} give away?
    c - n: How many more raisins did {he} keep than each friend got?
- story: "A pizza has {n} slices. {A} bought {m} pizzas. {A}'s friends ate {c} slices."
  numbers: {c: 3..19, k: 2..14, m: 4..9, n: 6..12}
  questions: |
    n * m: How many slices did {he} buy?
    n * m - c: How many slices were left?
    m * k: If each pizza cost ${k}, how much did {he} spend?
- story: "There are {x} spiders and {y} flies in a shed. Each spider spins {d} webs."
  numbers: {d: 2..9, x: 3..70, y: 3..70}
  questions: |
    x * d: How many webs are spun?
    y - x: How many more flies than spiders are there?
    y / x: If the spiders share the flies equally, how many flies does each get?
- story: "A pond has {q} tadpoles. {b} tadpoles are hiding. There are {c} lily pads."
  numbers: {b: 20..45, c: 3..19, d: 2..9, q: 60..240}
  questions: |
    q - b: How many tadpoles are not hiding?
    b - c: How many more hiding tadpoles than lily pads are there?
    q - b + d: If {d} tadpoles come out of hiding, how many tadpoles will not be hiding?
- story: "{A} needs {a} blocks for a tower and {b} blocks for a bridge. {A} has {c} blocks."
  numbers: {a: 50..140, b: 20..45, c: 3..19}
  questions: |
    a + b: How many blocks do the tower and the bridge take?
    a + b - c: How many more blocks does {he} need to build both?
    b - c: How many more blocks does {he} need to build just the bridge?
- story: "{A} used {x} nails for a bench and {y} nails for a gate. {z} nails are still in the tin."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + y: How many nails did {he} use?
    x + y + z: How many nails were in the tin at first?
    z - (x + y): How many more nails are left than were used?
- story: "A farm sent {x} sacks of corn to the mill and kept {y} sacks. It also kept {z} sacks of oats."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + y: How many sacks of corn did the farm have?
    y + z: How many sacks did the farm keep?
    x - y: How many more sacks of corn were sent than kept?
- story: "{x} children chose red, {y} chose blue, {z} chose green and {w} chose pink."
  numbers: {w: 2..70, x: 3..70, y: 3..70, z: 2..70}
  questions: |
    y + w: How many children chose blue or pink?
    z - x: How many more children chose green than red?
    y - w: How many fewer children chose pink than blue?
    x + y + z: How many children did not choose pink?
- story: "Class A has {x} boys and {y} girls. Class B has {z} boys and {w} girls."
  numbers: {w: 6..20, x: 6..20, y: 6..20, z: 6..20}
  questions: |
    y + w: How many girls are in the classes?
    z + w: How many children are in Class B?
    z - x: How many more boys are in Class B than in Class A?
    x + y + z + w: How many children are there in all?
- story: "{A} can fold {n} boats in an hour. {B} can fold {m} boats in an hour."
  numbers: {d: 2..9, m: 2..14, n: 2..14, q: 36..240}
  questions: |
    n * d: How many boats can {A} fold in {d} hours?
    q / m: How many hours does {B} need to fold {q} boats?
    n + m: How many boats can they fold together in an hour?
- story: "A frog goes {n} inches with each hop. It hopped {q} inches to a log. A toad hopped {z} inches."
  numbers: {d: 2..9, n: 2..14, q: 36..240, z: 2..70}
  questions: |
    q / n: How many hops did the frog take?
    q - z: How much farther did the frog go than the toad?
    q + n * d: If the frog takes {d} more hops, how far will it have gone?
- story: "{A} has {x} songs. {A} wants to have {a} songs. Each song costs ${d}."
  numbers: {a: 50..140, d: 2..9, x: 5..45}
  questions: |
    a - x: How many more songs does {he} need?
    (a - x) * d: How much will the new songs cost?
    x * d: How much did the songs {he} has cost?
- story: "{A} returned {x} bottles. {A} got {n} cents for each bottle. {B} returned {z} bottles."
  numbers: {n: 2..14, x: 3..70, z: 2..70}
  questions: |
    x * n: How many cents did {A} get?
    x + z: How many bottles did they return?
    x - z: How many fewer bottles did {B} return than {A}?
- story: "{A} paid for a puzzle with ${a} and got ${c} back. The puzzle has {q} pieces."
  numbers: {a: 50..140, b: 20..45, c: 3..19, d: 2..9, q: 36..240}
  questions: |
    a - c: How much did the puzzle cost?
    q - b: If {he} has placed {b} pieces, how many are left to place?
    c - d: If {he} spends ${d} of the change, how much of it is left?
- story: "Dad caught {x} fish. That was {c} more than {A} caught. They fished for {d} hours."
  numbers: {c: 3..19, d: 2..9, x: 20..50}
  questions: |
    x - c: How many fish did {A} catch?
    x + x - c: How many fish did they catch together?
    x / d: How many fish did Dad catch per hour?
- story: "A queen had some rings. She bought {x} more rings and {z} crowns. Then she had {q} rings."
  numbers: {q: 75..200, x: 3..70, z: 2..70}
  questions: |
    q - x: How many rings did she have before?
    x + z: How many things did she buy?
    x - z: How many more rings than crowns did she buy?
- story: "A dragon had {q} gems. A knight took some of the gems and {z} coins. The dragon has {b} gems now."
  numbers: {b: 20..45, q: 60..400, z: 2..70}
  questions: |
    q - b: How many gems did the knight take?
    q - b + z: How many gems and coins did the knight take?
    decline: How many coins does the dragon have now?
- story: "Some snowballs were in a pile. {A} threw {x} of them. {y} of them melted. None were left."
  numbers: {x: 3..70, y: 3..70}
  questions: |
    x + y: How many snowballs were in the pile?
    x - y: How many more snowballs were thrown than melted?
    y - x: How many more snowballs melted than were thrown?
- story: "{A} filled {n} bags with {m} shells each. {c} shells did not fit. {B} has {z} shells."
  numbers: {c: 3..19, m: 2..14, n: 2..14, z: 2..70}
  questions: |
    n * m + c: How many shells does {A} have?
    n * m: How many shells are in the bags?
    z / m: How many bags of the same size could {B} fill?
- story: "A hotel has {a} rooms. {b} rooms are empty. There are {d} guests in each of the other rooms."
  numbers: {a: 50..140, b: 20..45, d: 2..9, e: 2..9}
  questions: |
    a - b: How many rooms have guests?
    (a - b) * d: How many guests are in the hotel?
    b * e: If each empty room has {e} beds, how many beds are in the empty rooms?
- story: "{A} climbed up {a} steps, went down {b} steps and climbed up {c} steps."
  numbers: {a: 50..140, b: 20..45, c: 3..19}
  questions: |
    a + c: How many steps did {he} climb up?
    a - b + c: How many steps above the start is {he}?
    a + b + c: How many steps did {he} take in all?
- story: "It rained on {c} days in a holiday of {a} days. It snowed on {d} other days."
  numbers: {a: 50..140, c: 3..19, d: 2..9}
  questions: |
    a - c: On how many days did it not rain?
    a - c - d: How many days had no rain and no snow?
    c - d: On how many more days did it rain than snow?
- story: "{A} borrowed {x} books. {A} gave back {d} books and then borrowed {y} more."
  numbers: {d: 2..9, x: 10..30, y: 2..20}
  questions: |
    x - d + y: How many borrowed books does {he} have now?
    x + y: How many books did {he} borrow in all?
    x - y: How many more books did {he} borrow the first time than the second time?
- story: "A band has {x} drummers. It has {c} more singers than drummers. It has {d} fewer pipers than drummers."
  numbers: {c: 3..19, d: 2..9, x: 10..40}
  questions: |
    x + c: How many singers are in the band?
    x - d: How many pipers are in the band?
    c + d: How many more singers than pipers are there?
- story: "{A} has {q} grapes, twice as many as {B}. {C} has {z} grapes."
  numbers: {q: 36..240, z: 2..70}
  questions: |
    q / 2: How many grapes does {B} have?
    q + z: How many grapes do {A} and {C} have?
    q + q / 2: How many grapes do {A} and {B} have?
- story: "{A} baked {n} dozen scones and {z} tarts."
  numbers: {c: 3..19, d: 2..9, n: 2..8, z: 2..70}
  questions: |
    n * 12: How many scones did {he} bake?
    n * 12 - c: If {he} sold {c} scones, how many scones are left?
    z / d: If {he} puts {d} tarts on each plate, how many plates does {he} need?
- story: "{A} had {q} feathers. {A} gave half of them to {B}. {B} already had {z} feathers."
  numbers: {q: 36..240, z: 2..70}
  questions: |
    q / 2: How many feathers did {A} keep?
    q / 2 + z: How many feathers does {B} have now?
    q + z: How many feathers do they have in all?
- story: "There are {n} pairs of boots and {z} hats in the hall."
  numbers: {c: 3..19, n: 2..14, z: 2..70}
  questions: |
    n * 2: How many boots are there?
    z - c: If {c} hats are taken, how many hats are left?
    n * 2 + z: How many boots and hats are there?
- story: "The zoo has {q} fish for its seals. There are {n} seals and {m} penguins."
  numbers: {d: 2..9, m: 2..14, n: 2..14, q: 36..240}
  questions: |
    q / n: If the seals share the fish equally, how many does each seal get?
    m * d: If each penguin eats {d} shrimps, how many shrimps do the penguins eat?
    q - n * d: If each seal eats {d} fish, how many fish are left?
- story: "{A} put {x} coins in {his} bank on Friday. On Sunday {he} took out {y} coins. Now there are {q} coins in it."
  numbers: {q: 80..200, x: 3..70, y: 3..70}
  questions: |
    q + y - x: How many coins were in the bank before Friday?
    q + y: How many coins were in the bank on Saturday?
    x - y: How many more coins did {he} put in than take out?
- story: "{A} had {a} balloons. {A} sold {b} balloons, and then {he} blew up some more. Now {he} has {q} balloons."
  numbers: {a: 50..140, b: 20..45, q: 125..200}
  questions: |
    q - (a - b): How many balloons did {he} blow up after selling?
    a - b: How many balloons did {he} have just after selling?
    q - a: How many more balloons does {he} have now than at first?
- story: "A vet saw {x} cats before lunch. After lunch she saw {y} cats and {z} rabbits."
  numbers: {x: 3..70, y: 3..70, z: 2..70}
  questions: |
    x + y: How many cats did she see?
    y + z: How many animals did she see after lunch?
    y + z - x: How many more animals did she see after lunch than before?
- story: "{n} vans took children to a farm. There were {m} children in each van. {z} more children went by bus."
  numbers: {m: 2..14, n: 2..14, z: 2..70}
  questions: |
    n * m + z: How many children went to the farm?
    n * m: How many children went by van?
    z - n * m: How many more children went by bus than by van?
- story: "A giant eats {q} pies in {n} days. He eats the same number every day."
  numbers: {d: 2..9, m: 2..14, n: 2..14, q: 36..240}
  questions: |
    q / n: How many pies does he eat in a day?
    q / n * m: How many pies does he eat in {m} days?
    q * d: If each pie has {d} apples in it, how many apples does he eat in those days?
- story: "{A} lives {x} blocks from school and {y} blocks from the pool."
  numbers: {d: 2..9, x: 2..20, y: 2..20}
  questions: |
    x * 2: How many blocks does {he} walk to school and back?
    y - x: How much closer to {his} home is the school than the pool?
    y * 2 * d: If {he} walks to the pool and back {d} times, how many blocks does {he} walk?
- story: "A quiz had {b} questions. {A} got {d} wrong. {B} got {c} right."
  numbers: {b: 20..45, c: 10..19, d: 2..9, e: 2..9}
  questions: |
    b - d: How many questions did {A} get right?
    b - c: How many questions did {B} get wrong?
    (b - d) * e: If each right answer is worth {e} points, how many points did {A} get?
- story: "{A} sold {x} tickets. {B} sold {y} tickets. They must sell {q} tickets in all."
  numbers: {d: 2..9, q: 145..300, x: 3..70, y: 3..70}
  questions: |
    q - x - y: How many tickets are left to sell?
    (x + y) * d: If a ticket costs ${d}, how much money have they taken?
    x - y: How many more tickets must {B} sell to catch up with {A}?
- story: "A tree had {q} leaves. The wind blew off {b} leaves on Monday. It blew off {c} more on Tuesday."
  numbers: {b: 20..45, c: 3..19, q: 80..400}
  questions: |
    b + c: How many leaves did the tree lose?
    q - b - c: How many leaves are still on the tree?
    q - b: How many leaves were on the tree before Tuesday?
- story: "Together a puppy and a kitten weigh {b} pounds. The kitten weighs {d} pounds. A pony weighs {q} pounds."
  numbers: {b: 20..45, d: 2..9, q: 200..500}
  questions: |
    b - d: How much does the puppy weigh?
    q - d: How much heavier is the pony than the kitten?
    b - d - d: How much heavier is the puppy than the kitten?
- story: "{A} collected {x} eggs from the brown hens and some eggs from the white hens. {A} collected {q} eggs in all and dropped {d}."
  numbers: {d: 2..9, n: 2..14, q: 75..150, x: 3..70}
  questions: |
    q - x: How many eggs came from the white hens?
    q - d: How many eggs were not dropped?
    (q - d) / n: How many boxes of {n} can {he} fill with the eggs {he} did not drop?
- story: "{A} will give {d} stickers to every child in {his} class. The class has {x} boys and {y} girls."
  numbers: {d: 2..9, x: 6..20, y: 6..20}
  questions: |
    d * (x + y): How many stickers does {he} need?
    d * y: How many stickers will the girls get?
    d * x: How many stickers will the boys get?
- story: "For a play, {q} chairs were set out in rows of {n}. {b} people came."
  numbers: {b: 20..45, d: 2..9, n: 2..14, q: 60..240}
  questions: |
    q / n: How many rows were there?
    q - b: How many chairs stayed empty?
    b * d: If each person paid ${d}, how much was paid?
- story: "{A} packed {x} toys in the first box. {A} packed {c} more toys in the second box than in the first. {z} toys are not packed."
  numbers: {c: 3..19, x: 3..70, z: 2..70}
  questions: |
    x + c: How many toys are in the second box?
    x + x + c: How many toys are packed?
    z - x: How many more toys are unpacked than are in the first box?
- story: "There are {q} ants in a nest. Each day {n} ants leave and none come back."
  numbers: {d: 2..9, n: 2..14, q: 130..400}
  questions: |
    q / n: After how many days will the nest be empty?
    n * d: How many ants leave in {d} days?
    q - n * d: How many ants are in the nest after {d} days?
- story: "{A} has {x} ribbons. {B} has the same number of ribbons as {A}. {C} has {z} ribbons."
  numbers: {x: 3..70, z: 2..70}
  questions: |
    x * 2: How many ribbons do {A} and {B} have together?
    z - x: How many more ribbons does {C} have than {B}?
    x * 2 + z: How many ribbons do they all have?
- story: "{A} picked {x} pears and bought {y} pears. Then {he} cooked {c} pears and gave away {d}."
  numbers: {c: 3..19, d: 2..9, x: 15..60, y: 15..60}
  questions: |
    x + y - c - d: How many pears does {he} have left?
    x - c: How many more pears did {he} pick than cook?
    y - d: How many more pears did {he} buy than give away?
    x + y: How many pears did {he} get?
