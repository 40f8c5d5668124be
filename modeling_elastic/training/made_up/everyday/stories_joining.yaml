# Stories of joining, separating, parts and wholes, each with several questions. Model-written.
- story: "When the tram left the depot it carried {a} passengers. At the market {b} [got off|stepped down] and {c} [got on|climbed aboard]."
  numbers: {a: 30..70, b: 5..28, c: 3..40}
  questions: |
    a - b + c: How many passengers [are on the tram now|rode on from the market]?
    a - b: How many of the first passengers stayed on the tram?
    b - c: How many fewer passengers are on the tram now than when it left the depot?
    b + c: How many people got on or off at the market?
    decline: How many passengers got off at the hospital?
- story: "Some swallows were perched on a wire. {a} of them flew off, and {b} [stayed|were still there]. On the barn roof sat {c} pigeons."
  numbers: {a: 3..40, b: 3..40, c: 2..40}
  questions: |
    a + b: How many swallows were on the wire [at first|to begin with|before any flew off]?
    b + c: How many birds are now on the wire and the roof together?
    a - b: How many more swallows flew off than stayed?
    a + b + c: How many birds were there before the swallows flew off?
- story: "{A} has {a} conkers now, after [winning|picking up] {b} at break and {c} on the way home."
  numbers: {a: 40..90, b: 3..20, c: 3..18}
  questions: |
    a - b - c: How many conkers did {he} have [before break|at the start]?
    b + c: How many conkers did {he} gain?
    a - c: How many conkers did {he} have just before setting off for home?
- story: "A kiln was loaded with {a} mugs and {b} vases. After the firing, only {c} mugs and {d} vases were [still whole|undamaged], and the rest had cracked."
  numbers: {a: 40..90, b: 35..70, c: 10..39, d: 8..34}
  questions: |
    a - c: How many mugs cracked?
    b - d: How many vases [cracked|were spoiled in the firing]?
    c + d: How many pieces came out whole?
    a + b: How many pieces [went into|were put in] the kiln?
    a + b - c - d: How many pieces cracked in all?
- story: "There were {a} sandbags by the river wall in the morning. Volunteers brought more, and by dusk there were {b}. The wall is {c} metres long."
  numbers: {a: 20..90, b: 100..300, c: 20..200, d: 310..500}
  questions: |
    b - a: How many sandbags [did the volunteers bring|were added]?
    d - b: How many more must be brought if {d} sandbags are needed?
- story: "Of the {a} runners who started a hill race, {b} gave up on the climb and {c} on the way down. Everyone else finished."
  numbers: {a: 80..300, b: 5..35, c: 3..35}
  questions: |
    a - b - c: How many runners [finished|crossed the finish line]?
    b + c: How many runners did not finish?
    a - b: How many runners [reached the top|got past the climb]?
    decline: How many of the finishers were women?
- story: "{A} lent {a} comics to {B} and {b} to {C}. That left {c} comics on {his} shelf."
  numbers: {a: 2..25, b: 2..25, c: 4..50}
  questions: |
    a + b + c: How many comics were on the shelf [before|originally]?
    a + b: How many comics did {A} lend?
    b + c: How many comics were on the shelf after only {B} had borrowed some?
    a + c: How many comics will be on the shelf when {B} returns all that were borrowed?
- story: "A jigsaw has {a} pieces. {A} fitted {b} of them before supper, and {B} fitted {c} afterwards."
  numbers: {a: 300..900, b: 40..140, c: 30..140}
  questions: |
    b + c: How many pieces [are in place|have been fitted]?
    a - b - c: How many pieces [are still loose|remain to be fitted]?
    a - b: How many pieces were still loose at supper?
    b - c: How many fewer pieces did {B} fit than {A}?
- story: "In a rock pool {A} counted {a} crabs, {b} shrimps and {c} starfish. A wave washed {d} of the shrimps out to sea."
  numbers: {a: 3..30, b: 15..50, c: 2..25, d: 2..14}
  questions: |
    b - d: How many shrimps [remained|were left] in the pool?
    a + c: How many crabs and starfish did {he} count?
    a + b + c: How many creatures were in the pool before the wave?
    a + b - d: How many crabs and shrimps are in the pool now?
- story: "The lost property box held some gloves and {a} scarves. This week {b} more gloves were handed in, making {c} gloves."
  numbers: {a: 3..40, b: 3..19, c: 20..60}
  questions: |
    c - b: How many gloves were in the box [before this week|at first]?
    a + c: How many gloves and scarves are in it now?
    a + c - b: How many gloves and scarves did it hold before this week?
    decline: How many scarves were claimed?
- story: "A choir of {a} singers is made up of adults and children. {b} of them are children, and {c} of the adults are men."
  numbers: {a: 60..120, b: 10..30, c: 5..28, d: 2..9}
  questions: |
    a - b: How many adults sing in the choir?
    a - b - c: How many women are in the choir?
    b + d: How many children will there be if {d} more children join?
    a - d: If {d} singers are ill on the day of the concert, how many can sing?
- story: "{A} deleted {a} photos and {b} videos from {his} phone. It still holds {c} photos and {d} videos."
  numbers: {a: 10..90, b: 3..40, c: 20..200, d: 5..60}
  questions: |
    a + c: How many photos were on the phone [before|at first]?
    b + d: How many videos did {he} have before deleting any?
    a + b: How many files [did {he} delete|were removed]?
    c + d: How many photos and videos did {he} keep?
- story: "A water butt contained {a} litres. Overnight rain added {b} litres, and then {c} litres were [drawn off|used] for the beans."
  numbers: {a: 40..120, b: 8..50, c: 5..39, d: 180..250}
  questions: |
    a + b: How much water was in the butt just after the rain?
    a + b - c: How many litres are in it now?
    b - c: By how many litres has the amount in the butt risen overall?
    d - a: The butt can hold {d} litres. How much room was there in it before the rain?
- story: "By noon a stall had sold {a} pancakes. By closing time the day's total had reached {b}. It also sold {c} waffles that day."
  numbers: {a: 15..60, b: 70..160, c: 10..69}
  questions: |
    b - a: How many pancakes were sold after noon?
    b + c: How many pancakes and waffles were sold that day?
    b - c: How many fewer waffles than pancakes were sold that day?
- story: "{A} is on page {a} of a novel, having just finished that page. There are {b} pages to go, and the book has {c} chapters."
  numbers: {a: 30..200, b: 40..250, c: 8..30, d: 10..39}
  questions: |
    a + b: How many pages [long is the novel|does the novel have]?
    b - d: How many pages will be left after {he} reads another {d}?
    a + d: If {he} reads {d} more pages tonight, how many will {he} have read?
    decline: How many chapters has {he} finished?
- story: "A shepherd brought {a} ewes and {b} lambs down from the hill. He had taken {c} ewes up in spring."
  numbers: {a: 30..80, b: 20..110, c: 82..120}
  questions: |
    c - a: How many ewes [are missing|did not come down]?
    a + b: How many animals did he bring down?
    b - a: How many more lambs than ewes came down?
- story: "{a} tickets for the school play were sold at the door, and the rest were sold online. In all {b} tickets were sold. The hall has {c} seats."
  numbers: {a: 20..90, b: 100..200, c: 210..300}
  questions: |
    b - a: How many tickets were sold online?
    c - b: How many seats [were not sold|stayed empty]?
    b - a - a: How many more tickets were sold online than at the door?
- story: "After spending ${a} at the fair, {A} came home with ${b}. {B} came home with ${c}."
  numbers: {a: 5..40, b: 3..40, c: 3..40}
  questions: |
    a + b: How much money did {A} take to the fair?
    b + c: How much money did they bring home between them?
    a - b: How much more did {A} spend than bring home?
    decline: How much did {B} spend at the fair?
- story: "A hotel laundry received {a} sheets and {b} towels. So far {c} towels and {d} sheets have been washed."
  numbers: {a: 50..150, b: 60..200, c: 10..59, d: 10..49}
  questions: |
    a - d: How many sheets [are still dirty|have yet to be washed]?
    b - c: How many towels [are waiting to be washed|are not washed yet]?
    c + d: How many items have been washed?
    a + b - c - d: How many items remain to be washed?
- story: "{A} had {a} points in a quiz. A wrong answer cost {him} {b} points, and the last round earned {him} {c}. The winner scored {d}."
  numbers: {a: 30..60, b: 3..20, c: 5..35, d: 100..140}
  questions: |
    a - b + c: What was {his} final score?
    a - b: What was {his} score just after the wrong answer?
    d - (a - b + c): By how many points did the winner beat {him}?
- story: "A plank was {a} cm long. A carpenter sawed a piece off, and the plank now measures {b} cm. It is {c} cm wide."
  numbers: {a: 150..300, b: 60..140, c: 10..40, d: 10..50}
  questions: |
    a - b: How long was the piece that was sawn off?
    b - d: How long will the plank be if another {d} cm is cut from it?
    a - b + d: If a further {d} cm is sawn off, how much will have been removed in all?
- story: "The pond had {a} tadpoles and {b} newts in April. Since then some tadpoles have turned into frogs, leaving {c} tadpoles."
  numbers: {a: 50..150, b: 4..45, c: 8..49}
  questions: |
    a - c: How many tadpoles [became|turned into] frogs?
    b + c: If no newts came or went, how many newts and tadpoles are there now?
    a - b: How many more tadpoles than newts were there in April?
- story: "{B} gave {A} {a} foreign coins, and {C} gave {him} {b}. Before that {A} owned {c}."
  numbers: {a: 3..30, b: 3..30, c: 5..80}
  questions: |
    a + b: How many coins was {A} given?
    a + b + c: How many coins does {A} own now?
    a + c: How many coins would {A} have if only {B} had given any?
    b - a: How many more coins came from {C} than from {B}?
- story: "{A} gave {B} {a} of {his} {b} football cards. {B} already had {c}."
  numbers: {a: 3..19, b: 20..70, c: 5..60}
  questions: |
    b - a: How many cards [does {A} have left|did {A} keep]?
    a + c: How many cards does {B} have now?
    b + c: How many cards do they have together?
    b - c: Before the gift, how many more cards did {A} have than {B}?
- story: "A car park has {a} spaces. Cars fill {b} of them and vans fill {c}."
  numbers: {a: 120..300, b: 30..80, c: 5..35, d: 3..25}
  questions: |
    a - b - c: How many spaces are [free|empty]?
    b + c: How many spaces are [taken|occupied]?
    b - d: How many cars will be there once {d} of the cars have driven away?
    b + c + d: If {d} more vans arrive, how many vehicles will be parked?
- story: "A nurse began her shift with {a} bandages and {b} syringes. She used {c} syringes, and at the end of the shift she had {d} bandages."
  numbers: {a: 30..80, b: 25..80, c: 3..24, d: 4..29}
  questions: |
    a - d: How many bandages did she use?
    b - c: How many syringes did she have at the end?
    a - d + c: How many bandages and syringes did she use in all?
    b - c + d: How many bandages and syringes were left?
- story: "A storm blew down {a} pines in a wood, so that only {b} are standing. Foresters will plant {c} young pines next week."
  numbers: {a: 10..90, b: 50..300, c: 15..120}
  questions: |
    a + b: How many pines stood there before the storm?
    b + c: How many pines will be standing after the planting?
    c - a: How many more pines will be planted than were blown down?
    decline: How many oaks grow in the wood?
- story: "To earn a badge, a scout must hike {a} km. {A} has hiked {b} km and {B} has hiked {c} km."
  numbers: {a: 60..120, b: 10..55, c: 10..55, d: 2..5}
  questions: |
    a - b: How much farther must {A} hike?
    a - c: How many kilometres does {B} still need for the badge?
    b + c: How far have they hiked between them?
    a - c - d: How far will {B} be from the badge after hiking {d} km more?
- story: "This year {a} pupils joined the chess club and {b} left it. It now has {c} members."
  numbers: {a: 5..25, b: 3..25, c: 30..80}
  questions: |
    c - a + b: How many members did it have [last year|before these changes]?
    a - b: By how many members did the club grow?
    c - a: How many of the present members are not new this year, if none of the new ones left?
- story: "A baker put out {a} bagels. Customers bought some in the morning and {b} in the afternoon, and {c} were unsold at closing."
  numbers: {a: 90..200, b: 15..45, c: 3..30}
  questions: |
    a - b - c: How many bagels were bought in the morning?
    a - c: How many bagels were bought that day?
    b + c: How many bagels were still there when the morning ended?
- story: "A kitten weighed {a} grams at birth. It gained {b} grams in its first week and {c} grams in its second."
  numbers: {a: 85..130, b: 50..110, c: 50..120}
  questions: |
    a + b: What did it weigh after one week?
    b + c: How much weight has it put on since birth?
    a + b + c: How heavy was it at the end of the second week?
    decline: How much did it gain in its third week?
- story: "{A} threaded {a} glass beads and some wooden beads on a string, {b} beads in all. {c} beads were left in the jar."
  numbers: {a: 8..35, b: 40..90, c: 5..80}
  questions: |
    b - a: How many wooden beads are on the string?
    b + c: If all the beads came from the jar, how many did it hold at first?
    b - a - a: How many more wooden beads than glass beads did {he} use?
- story: "At the start of the match {a} home fans and {b} away fans were in the ground. {c} away fans left at half time."
  numbers: {a: 300..900, b: 100..400, c: 10..90, d: 10..90}
  questions: |
    b - c: How many away fans stayed?
    a + b: How many fans saw the start?
    a + b - c: How many fans were still there after half time?
    a + d: How many home fans were there after {d} more of them turned up late?
- story: "A postman set out with {a} letters and {b} parcels. He has {c} letters still in his bag and has delivered {d} parcels."
  numbers: {a: 100..300, b: 25..70, c: 10..90, d: 4..24}
  questions: |
    a - c: How many letters has he delivered?
    b - d: How many parcels has he still to deliver?
    a - c + d: How many items has he delivered so far?
    a + b: How many items did he set out with?
- story: "A recipe calls for {a} cups of oats, {b} cups of milk and {c} spoons of honey. {A} has already poured in {d} cups of milk."
  numbers: {a: 3..14, b: 7..15, c: 2..12, d: 2..6, e: 2..6}
  questions: |
    b - d: How many more cups of milk [must {he} add|are needed]?
    a + b: How many cups of oats and milk does the recipe take?
    a - e: If {he} has also put in {e} cups of oats, how many cups of oats are still to go in?
    a - (b - d): How many more cups of oats than cups of milk remain to be added, if no oats are in yet?
- story: "The lift in a tower was at floor {a}. It went up {b} floors and then came down {c}."
  numbers: {a: 12..30, b: 3..25, c: 2..14, d: 60..80}
  questions: |
    a + b - c: At which floor is it now?
    a + b: What was the highest floor it reached?
    b + c: How many floors did it travel in all?
    d - a: How many floors below the top did it start, if the top is floor {d}?
- story: "{A} picked {a} figs, of which {b} were unripe and {c} had been pecked by birds. The others were good."
  numbers: {a: 45..100, b: 3..20, c: 3..20, d: 2..9}
  questions: |
    a - b - c: How many figs were good?
    b + c: How many figs were not good?
    a - c: How many figs had not been pecked?
    a - d: After eating {d} figs, how many does {he} have?
- story: "{A} had some savings. For {his} birthday {he} received ${a} from an aunt and ${b} from a neighbour, which brought the savings to ${c}."
  numbers: {a: 10..40, b: 5..30, c: 80..200, d: 210..400}
  questions: |
    c - a - b: How much had {he} saved before the birthday?
    a + b: How much birthday money did {he} get?
    d - c: How much more does {he} need for a telescope that costs ${d}?
- story: "An animal shelter found homes for {a} dogs and {b} cats in May. It took in {c} cats that month, and had begun the month with {d} cats."
  numbers: {a: 4..35, b: 4..29, c: 3..35, d: 30..70}
  questions: |
    a + b: How many animals were found homes?
    d - b + c: How many cats did it have at the end of May?
    c - b: How many more cats came in than went out?
    decline: How many dogs did it have at the end of May?
- story: "{a} children were on the ice rink when a school party arrived. Then there were {b} children on the ice, watched by {c} parents."
  numbers: {a: 10..45, b: 50..95, c: 5..45, d: 3..30}
  questions: |
    b - a: How many children were in the school party?
    b + c: How many children and parents were there after the party arrived?
    b - d: If {d} children now go home, how many are still skating?
- story: "A printer tray was filled with {a} sheets. {A} printed on {b} of them and {B} on {c}, and {d} more were ruined in a jam."
  numbers: {a: 200..500, b: 15..80, c: 15..80, d: 2..20}
  questions: |
    b + c: How many sheets were printed on?
    a - b - c - d: How many sheets are left in the tray?
    b + c + d: How many sheets have gone from the tray?
    c - d: How many more sheets did {B} print than were ruined?
- story: "The road from Elm to Ashby passes through Holt. Elm is {a} miles from Holt and {b} miles from Ashby."
  numbers: {a: 15..60, b: 70..150, c: 3..14}
  questions: |
    b - a: How far is Holt from Ashby?
    a - c: A cyclist has ridden {c} miles from Elm along this road. How far is she from Holt?
    b - c: How far has a driver from Elm come if he is {c} miles short of Ashby?
    2 * b: How long is the trip from Elm to Ashby and back?
- story: "A museum owns {a} paintings. {b} hang in the galleries, {c} are on loan abroad, and the rest are in storage. It also owns {d} statues."
  numbers: {a: 200..500, b: 60..140, c: 5..50, d: 20..150}
  questions: |
    a - b - c: How many paintings are in storage?
    a + d: How many paintings and statues does it own?
    a - b: How many of its paintings do not hang in its galleries?
    a - c: How many paintings are not on loan?
- story: "{A} blew up {a} balloons for a party. Some burst, and {he} blew up {b} more, ending with {c}."
  numbers: {a: 40..70, b: 3..15, c: 20..39}
  questions: |
    a + b - c: How many balloons burst?
    a + b: How many balloons did {he} blow up altogether?
    c - b: How many balloons were there just before {he} blew up the extra ones?
- story: "A squirrel buried {a} acorns under an oak and {b} by a fence. In winter it dug up {c} from under the oak and {d} from beside the fence."
  numbers: {a: 30..90, b: 30..90, c: 5..29, d: 5..29}
  questions: |
    a - c: How many acorns are still under the oak?
    b - d: How many acorns remain by the fence?
    c + d: How many acorns did it dig up?
    a + b: How many acorns [were buried|did it hide]?
    a + b - c - d: How many acorns are still in the ground?
- story: "The temperature in a greenhouse rose by {a} degrees during the morning to reach {b} degrees at noon. By night it had fallen {c} degrees from there."
  numbers: {a: 3..14, b: 22..38, c: 4..18}
  questions: |
    b - a: What was the temperature before it rose?
    b - c: What was the temperature at night?
    c - a: How much greater was the fall than the rise?
- story: "A tailor cut {a} metres from a roll of linen and {b} metres from a roll of silk. {c} metres of silk and {d} metres of linen remain."
  numbers: {a: 2.0..15.0, b: 2.0..15.0, c: 3.0..30.0, d: 3.0..30.0}
  questions: |
    a + d: How long was the roll of linen before the cut?
    b + c: How much silk was on the roll to start with?
    a + b: How much cloth was cut off?
    d - c: How much more linen than silk is left?
- story: "{A} must write {a} thank-you notes. On Friday {he} wrote {b}, on Saturday {c}, and on Sunday {d}."
  numbers: {a: 50..80, b: 3..16, c: 3..16, d: 3..16}
  questions: |
    c + d: How many notes did {he} write on Saturday and Sunday?
    b + c + d: How many notes has {he} written?
    a - b - c: How many were still unwritten on Saturday night?
    a - b: How many notes were left to write after Friday?
    decline: How many notes did {he} write on Thursday?
- story: "A truck weighs {a} kg when loaded with gravel and {b} kg when empty. Its driver weighs {c} kg."
  numbers: {a: 5000..9000, b: 2000..4000, c: 60..110, d: 200..900}
  questions: |
    a - b: How heavy is the gravel?
    b + c: What do the empty truck and the driver weigh together?
    a - b - d: How much gravel is still aboard after {d} kg is tipped out?
- story: "Before lunch a window cleaner did {a} windows, which left {b} to do. After lunch he did {c} of those."
  numbers: {a: 10..60, b: 30..70, c: 5..29}
  questions: |
    a + b: How many windows did the whole job have?
    b - c: How many windows are still dirty?
    a + c: How many windows has he cleaned?
- story: "In the school vote, {a} pupils chose the zoo and {b} chose the beach. The other pupils chose the castle. {c} pupils voted."
  numbers: {a: 20..70, b: 20..70, c: 150..240}
  questions: |
    c - a - b: How many pupils chose the castle?
    c - b: How many voters did not choose the beach?
    a + b: How many chose either the zoo or the beach?
    a - b: By how many votes did the zoo beat the beach?
- story: "{A} caught {a} perch and {b} trout, but threw {c} perch back. {B} caught {d} trout and nothing else."
  numbers: {a: 10..30, b: 2..20, c: 2..9, d: 2..20}
  questions: |
    a - c: How many perch did {A} keep?
    b + d: How many trout were caught?
    a + b - c: How many fish did {A} take home?
    a + b + d: How many fish were caught in all, counting those thrown back?
- story: "There are {a} books on the returns trolley now. Earlier the librarian shelved {b} from it, and readers have since added {c}."
  numbers: {a: 30..70, b: 8..40, c: 4..25}
  questions: |
    a + b - c: How many books were on the trolley before she began shelving?
    a - c: How many books were on the trolley just before the readers added theirs?
    b - c: How many more books were taken off than put on?
- story: "A diver is {a} metres below the surface. A wreck lies on the seabed, {b} metres below the surface."
  numbers: {a: 10..25, b: 30..60, c: 2..9}
  questions: |
    b - a: How much deeper must she go to reach the wreck?
    a + c: How deep will she be after sinking {c} metres more?
    a - c: If she rises {c} metres, how deep is she?
    b - a + c: How far above the wreck will she be if she rises {c} metres?
- story: "A farm shop had {a} jars of honey and {b} jars of chutney. A delivery brought the honey up to {c} jars and the chutney up to {d}."
  numbers: {a: 5..35, b: 5..35, c: 40..90, d: 40..90}
  questions: |
    c - a: How many jars of honey were delivered?
    d - b: How many jars of chutney came in the delivery?
    c + d: How many jars does the shop have now?
    a + b: How many jars did it have before the delivery?
    c + d - a - b: How many jars were delivered altogether?
- story: "{A} invited {a} classmates and {b} cousins to a picnic. {c} of those invited could not come."
  numbers: {a: 12..30, b: 4..15, c: 2..11}
  questions: |
    a + b: How many people were invited?
    a + b - c: How many guests came?
    a - c: If all who stayed away were classmates, how many classmates came?
    decline: How many sandwiches were eaten?
- story: "Having lost {a} tent pegs at one camp and {b} at another, the guides bought {c} new ones. They had set out with {d}."
  numbers: {a: 2..15, b: 2..15, c: 5..35, d: 40..80}
  questions: |
    a + b: How many pegs were lost?
    d - a - b: How many pegs did they have just before buying more?
    d - a - b + c: How many pegs do they have now?
    c - (a + b): How many more pegs did they buy than lose?
- story: "A candle was {a} mm tall when it was lit. After {b} hours it was {c} mm tall."
  numbers: {a: 150..300, b: 2..9, c: 50..140, d: 10..45}
  questions: |
    a - c: How many millimetres burned away?
    c - d: How tall will it be when another {d} mm has burned?
    (a - c) / b: How many millimetres burned each hour, on average?
