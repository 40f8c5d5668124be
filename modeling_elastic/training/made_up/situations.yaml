# Situations for made-up word problems. Every entry is model-written.
#
# A situation has `laws` between its quantities, and `facts` about them, a line each, in the order of events:
#   quantity: how it is told // how it is asked // what is said of it if it is asked // a question that brings its number
# Any part may be empty. A quantity that only the laws name is never told or asked. `any_order` lets the facts be
# shuffled. [a|b|] is a choice and <name> one of the `phrases`. {n} is the number, and the other slots come from `casts`:
# one line is drawn for a problem, with a value for each slot of its heading. {A}, {B} and {C} are people; {he}, {his}
# and {him} stand for {A}; {things}, {others} and {thirds} are different entries of the cast's list.

people:
  he: Omar, Luis, Ben, Ravi, Peter, Sam, Kofi, Ivan, Mark, Hugo, Jim, Daniel, Chen, George, Ali, Nick, Mr. Ortiz, the farmer, the baker, the coach, a shopkeeper, my uncle
  she: Ana, Mei, Sara, Priya, Nora, Lucy, Emma, Zoe, Ines, Kate, Fatima, Helen, Rosa, Julia, Amy, Grace, Mrs. Lane, the teacher, the florist, the librarian, a gardener, my aunt

phrases:
  first: "[at first|at the start|to begin with|initially|originally|in the beginning|before|at the beginning]"
  all: "[in all|in total|altogether|all together|in all|combined|]"
  now: "[now|now|in the end|at the end|after that|afterwards|]"
  then: "[|||then|later|after that,|the next day|today]"
  got: "[bought|found|got|received|won|collected|picked up|added|made|was given|earned]"
  lost: "[lost|sold|gave away|used|threw away|donated|dropped|used up|gave out]"
  more: "[more|more|more|extra|additional]"
  fewer: "[fewer|less]"
  each: "[each|each|every]"
  friend: "[{B}|{B}|{his} friend|{his} brother|{his} sister|{his} mother|a neighbour]"
  dollars: "[$ {n}|${n}|{n} dollars|{n} dollars]"
  money: "[how much money|how much money|how much|how many dollars]"

casts:
  owned:
    - "things: marbles, stickers, cards, coins, stamps, books, pencils, crayons, shells, toy cars, balloons, buttons, erasers, beads, tickets, blocks, games, bottle caps, photos, red pens, blue pens"
    - "things: apples, oranges, pears, cookies, cakes, candies, eggs, peaches, muffins, nuts, plums, carrots, tomatoes, pieces of gum, bananas, pies, green grapes, red grapes, rolls"
    - "things: roses, tulips, daisies, plants, seeds, lilies, trees, white flowers, yellow flowers"
    - "things: shirts, socks, hats, chairs, plates, cups, bottles, nails, bricks, lamps, towels, candles, bags, tiles"
  holder:
    - "box boxes: box/boxes, bag/bags, crate/crates, pack/packs, basket/baskets, jar/jars, carton/cartons, tray/trays, shelf/shelves, pile/piles, row/rows, group/groups, bundle/bundles, case/cases, drawer/drawers"
  done:
    - "do did: read/read, write/wrote, print/printed, copy/copied; things: pages, poems, letters, stories, chapters, reports, articles"
    - "do did: pick/picked, eat/ate, sell/sold, buy/bought, pack/packed, grow/grew, harvest/harvested; things: apples, pears, melons, berries, potatoes, onions, lemons, ripe figs, turnips"
    - "do did: bake/baked, make/made, sell/sold, eat/ate, serve/served, order/ordered; things: cookies, cakes, pies, loaves, pastries, buns, pizzas, sandwiches"
    - "do did: run/ran, walk/walked, cycle/cycled, drive/drove, swim/swam, travel/travelled; things: miles, kilometers, laps, meters"
    - "do did: do/did, finish/finished, complete/completed; things: sums, puzzles, push-ups, exercises, tasks, levels, sit-ups, worksheets"
    - "do did: score/scored, win/won, earn/earned; things: points, goals, medals, stars, tokens"
    - "do did: wash/washed, paint/painted, fix/fixed, build/built, clean/cleaned, deliver/delivered; things: cars, chairs, bikes, tables, windows, doors, shelves"
    - "do did: see/saw, count/counted, catch/caught, feed/fed; things: fish, birds, crabs, frogs, butterflies, ducks, beetles"
    - "do did: receive/received, send/sent, answer/answered; things: emails, letters, calls, parcels, messages"
    - "do did: use/used, add/added, need/needed, buy/bought; things: cups of flour, cups of sugar, liters of milk, grams of butter, spoons of salt, pounds of rice"
  times:
    - "t1 t2 t3: on Monday/on Tuesday/on Wednesday, in the morning/in the afternoon/in the evening, yesterday/today/last week, on Friday/on Saturday/on Sunday, in May/in June/in July, last year/this year/two years ago, before lunch/after lunch/at night, at home/at school/at the park, on the first day/on the second day/on the third day"
  period:
    - "day days: day/days, day/days, hour/hours, week/weeks, minute/minutes, month/months, trip/trips, round/rounds, game/games"
  crowd:
    - "place: on the bus, on the train, in the hall, at the party, in the shop, at the pool, in the class, at the camp, in the queue, at the museum; things: people, children, students, adults, girls, boys, visitors, customers, teachers, guests; came come: arrived/arrive, came in/come in, joined/join, got on/get on, entered/enter, showed up/show up; went go: left/leave, went home/go home, got off/get off, went out/go out"
    - "place: in the tree, on the roof, by the pond, in the field, on the lake, in the barn; things: birds, ducks, geese, crows, bees, swans, pigeons, sheep, goats; came come: arrived/arrive, came/come, landed/land, joined them/join them; went go: left/leave, flew away/fly away, ran off/run off, went away/go away"
    - "place: on the shelf, in the basket, in the vase, on the table, in the store, in the garden, in the car park; things: books, jars, apples, roses, bottles, plants, boxes, toys, cars; came come: were added/were added, were put in/were put in, were delivered/were delivered; went go: were taken/were taken, were sold/were sold, were removed/were removed"
  goods:
    - "item items: ticket/tickets, book/books, pen/pens, shirt/shirts, toy/toys, cake/cakes, ball/balls, lamp/lamps, sandwich/sandwiches, plant/plants; extra: hat, bag, drink, scarf, map, puzzle, chocolate bar, game"
  size:
    - "unit: inches, feet, meters, centimeters; long longer shorter: long/longer/shorter, tall/taller/shorter, high/higher/lower, wide/wider/narrower; things: rope, fence, tower, ladder, wall, pole, bridge, red ribbon, blue ribbon, table"
    - "unit: pounds, kilograms, grams; long longer shorter: in weight/heavier/lighter; things: dog, parcel, pumpkin, suitcase, goat, melon, sack"
    - "unit: years; long longer shorter: old/older/younger; things: oak, house, horse, church, car, school, cat"

situations:
  - weight: 3
    casts: [owned]
    laws: [end = start + gain]
    facts: |
      start: {he} [had|had|has|started with|owned] {n} {things} [<first>|||in {his} collection|at home] // how many {things} did {he} [have <first>|have <first>|start with] // {he} had some {things}
      gain: <then> [{he} <got> {n} [more|more {things}|new {things}|{things}]|<friend> gave {him} {n} [more|more {things}|{things}]] // how many [|more|new] {things} [did {he} [get|buy|find|receive|add]|were given to {him}] // [{he} <got> some more|<friend> gave {him} some more {things}]
      end: [now {he} has {n} {things}|{he} [now has|ended up with|has a total of] {n} {things}] // how many {things} [does {he} have [<now>|<all>]|will {he} have <now>|did {he} end up with]
  - weight: 3
    casts: [owned]
    laws: [start = loss + end]
    facts: |
      start: {he} [had|had|has|started with|bought|made] {n} {things} [<first>||] // how many {things} did {he} [have <first>|have <first>|start with] // {he} had some {things}
      loss: <then> [{he} <lost> {n} [{things}|of them|of the {things}]|{he} gave {n} [{things}|of them] to <friend>|<friend> took {n} [{things}|of them]] // how many {things} [did {he} [lose|sell|give away|use|part with]|were [taken|used|sold|lost]] // {he} <lost> some [of them|{things}]
      end: [now {he} has {n} {things} [left|]|{he} [still has|has only|was left with|kept] {n} {things}|{n} {things} [are left|remain]] // how many {things} [does {he} [have left|still have|have <now>]|are left|remain|did {he} keep]
  - weight: 5
    casts: [owned]
    laws: [middle = start - loss, end = middle + gain, net = loss - gain, net = start - end]
    facts: |
      start: {he} [had|has|started with|made] {n} {things} [<first>||] // how many {things} did {he} have <first> // {he} had some {things}
      loss: {he} [sold|gave away|lost|used|threw out] {n} [{things}|of them|old ones] // how many {things} did {he} [sell|give away|lose|use] // {he} <lost> some of them
      gain: <then> {he} <got> {n} [more|new] [{things}|ones] // how many [new|more|] {things} did {he} [buy|get|find|make] //
      end: [now {he} has|{he} ended up with] {n} {things} // how many {things} [does|would|will] {he} [have <now>|still have|have left]
      net: // how many [more {things} did {he} [sell|give away|lose|use] than [{he} |][bought|got|found]|<fewer> {things} does {he} have now than <first>]
  - weight: 3
    casts: [owned]
    laws: [middle = start + gain, end = middle - loss, net = gain - loss, net = end - start]
    facts: |
      start: {he} [had|has] {n} {things} [<first>||] // how many {things} did {he} have <first> // {he} had some {things}
      gain: [{he} <got>|<friend> gave {him}] {n} [more|more {things}|new {things}] // how many [new|more|] {things} did {he} [buy|get|find|receive] // {he} <got> some more
      loss: <then> {he} <lost> {n} [{things}|of them] // how many {things} did {he} [sell|give away|lose|use] //
      end: [now {he} has {n} {things}|{he} has {n} {things} left] // how many {things} does {he} [have <now>|have left]
      net: // how many more {things} [did {he} [buy|get|find] than {he} [sold|lost|used|gave away]|does {he} have now than <first>]
  - weight: 3
    casts: [owned]
    laws: [gone = first + second, start = gone + end, gap = first - second]
    facts: |
      start: {he} [had|has|bought] {n} {things} // how many {things} did {he} have <first> // {he} had some {things}
      first: {he} gave {n} [{things}|of them|] to {B} // how many {things} did [{he} give to {B}|{B} get] //
      second: {he} [also|then|] gave {n} [{things}|] to {C} // how many {things} did [{he} give to {C}|{C} get] //
      end: {he} [has {n} {things} left|kept {n} {things}|still has {n}] // how many {things} [does {he} have left|are left|does {he} still have]
      gone: // how many {things} did {he} give away <all>
      gap: // how many [more {things} did {he} give to {B} than to {C}|<fewer> {things} did {C} get than {B}]
  - weight: 5
    casts: [crowd]
    laws: [middle = start - loss, end = middle + gain, net = loss - gain, fall = start - end]
    facts: |
      start: [there were {n} {things} {place}|{n} {things} were {place}] [<first>||] // how many {things} were [there|] {place} <first> // [there were some {things}|some {things} were] {place}
      loss: <then> {n} [{things}|of them|of the {things}] {went} // how many {things} {went} // some [{things}|of them] {went}
      gain: <then> {n} [more|new|other] {things} {came} // how many [new|] {things} {came} // some more {came}
      end: [now there are {n} {things} {place}|then there were {n} {things} {place}] // how many {things} are [{place} <now>|there now|{place}]
      net: // how many more {things} {went} than {came}
      fall: // how many <fewer> {things} are {place} now than <first>
  - weight: 2
    casts: [crowd]
    laws: [end = start + gain, both = end + other, lead = end - other]
    facts: |
      start: [there were {n} {things} {place}|{n} {things} were {place}] // how many {things} were {place} <first> // some {things} were {place}
      other: [there were [also|] {n} {others} [{place}|]|{n} {others} were [there too|{place}]] // //
      gain: <then> {n} more {things} {came} // how many [more|] {things} {came} // some more {things} {came}
      end: now there are {n} {things} {place} // how many {things} are {place} [<now>|<all>]
      both: // how many {things} and {others} are {place} <now>
      lead: // how many more {things} than {others} are {place} <now>
  - weight: 2
    casts: [crowd]
    laws: [start = end + loss, lead = end - other]
    facts: |
      start: [there were {n} {things} {place}|{n} {things} were {place}] // how many {things} were {place} <first> // there were some {things} {place}
      other: there were [also|] {n} {others} [{place}|] // //
      loss: <then> {n} {things} {went} // how many {things} {went} // some {things} {went}
      end: [{n} {things} [are still|remain|were left] {place}|now there are {n} {things} {place}] // how many {things} [are left|are still {place}|remain|are {place} now]
      lead: // how many more {things} than {others} are [left|{place} now]
  - weight: 6
    any_order: true
    casts: [done, times]
    laws: [two = first + second, gap = first - second, three = two + third, later = second + third]
    facts: |
      first: [{he} {did} {n} {things} {t1}|{t1} {he} {did} {n} {things}] // how many {things} did {he} {do} {t1}
      second: [{he} {did} {n} {things} {t2}|{t2} {he} {did} {n} [{things}|]] // how many {things} did {he} {do} {t2}
      third: {he} {did} {n} {things} {t3} // how many {things} did {he} {do} {t3}
      gap: [{he} {did} {n} more {things} {t1} than {t2}|{t2} {he} {did} {n} <fewer> {things} than {t1}] // how many [more {things} did {he} {do} {t1} than {t2}|<fewer> {things} did {he} {do} {t2} than {t1}]
      two: {t1} and {t2} {he} {did} {n} {things} <all> // how many {things} did {he} {do} {t1} and {t2} <all>
      later: // how many {things} did {he} {do} {t2} and {t3}
      three: // how many {things} did {he} {do} [in all|altogether|in total]
  - weight: 6
    any_order: true
    casts: [done]
    laws: [two = first + second, gap = first - second]
    facts: |
      first: {he} {did} {n} {things} // how many {things} did {he} {do}
      second: {he} [also|] {did} {n} {others} // how many {others} did {he} {do}
      spare: {he} {did} {n} {thirds} //
      gap: {he} {did} {n} [more {things} than {others}|<fewer> {others} than {things}] // how many [more {things} than {others} did {he} {do}|more {things} did {he} {do} than {others}|<fewer> {others} than {things} did {he} {do}]
      two: {he} {did} [a total of|] {n} {things} and {others} <all> // how many {things} and {others} did {he} {do} <all>
  - weight: 6
    any_order: true
    casts: [owned]
    laws: [first = second + gap, two = first + second, second = third + step, three = two + third]
    facts: |
      first: {A} has {n} {things} // how many {things} does {A} have
      second: {B} has {n} {things} // how many {things} does {B} have
      third: {C} has {n} {things} // how many {things} does {C} have
      gap: [{A} has {n} [more {things}|{things} more] than {B}|{B} has {n} <fewer> {things} than {A}] // how many [more {things} does {A} have than {B}|<fewer> {things} does {B} have than {A}|more {things} does {B} need to have as many as {A}]
      step: [{B} has {n} more {things} than {C}|{C} has {n} <fewer> {things} than {B}] // how many more {things} does {B} have than {C}
      two: {A} and {B} have {n} {things} <all> // how many {things} do {A} and {B} have [together|<all>]
      three: // how many {things} do [the three of them|all three] have <all>
  - weight: 4
    any_order: true
    casts: [done]
    laws: [first = second + gap, two = first + second]
    facts: |
      first: {A} {did} {n} {things} // how many {things} did {A} {do}
      second: {B} {did} {n} {things} // how many {things} did {B} {do}
      spare: {C} {did} {n} {things} //
      gap: [{A} {did} {n} [more {things}|{things} more] than {B}|{B} {did} {n} <fewer> {things} than {A}] // how many [more {things} did {A} {do} than {B}|<fewer> {things} did {B} {do} than {A}]
      two: [together|between them,] {A} and {B} {did} {n} {things} // how many {things} did [{A} and {B}|they] {do} [together|<all>]
  - weight: 4
    any_order: true
    casts: [crowd]
    laws: [first = second + gap, two = first + second]
    facts: |
      first: [there are {n} {things}|{n} {things} are] {place} // how many {things} are [there|] {place}
      second: [there are {n} {others}|{n} {others} are] {place} // how many {others} are [there|] {place}
      spare: there are {n} {thirds} [{place}|] //
      gap: there are {n} [more {things} than {others}|<fewer> {others} than {things}] [{place}|] // how many [more {things} than {others} are [there|{place}]|more {things} are there than {others}|<fewer> {others} than {things} are there]
      two: there are {n} {things} and {others} {place} <all> // how many {things} and {others} are [there|{place}] <all>
  - weight: 3
    any_order: true
    casts: [size]
    laws: [first = second + gap, two = first + second]
    facts: |
      first: the {things} is {n} {unit} {long} // how many {unit} {long} is the {things}
      second: the {others} is {n} {unit} {long} // how many {unit} {long} is the {others}
      spare: the {thirds} is {n} {unit} {long} //
      gap: [the {things} is {n} {unit} {longer} than the {others}|the {others} is {n} {unit} {shorter} than the {things}] // how [much|many {unit}] [{longer} is the {things} than the {others}|{shorter} is the {others} than the {things}]
      two: // how many {unit} are the {things} and the {others} together
  - weight: 4
    casts: [done, times]
    laws: [done = first + second, goal = done + rest]
    facts: |
      goal: {he} [has to|wants to|needs to|plans to|must] {do} {n} {things} <all> // how many {things} [does {he} have to|did {he} plan to] {do} <all> //
      first: {he} {did} {n} [{things}|of them] {t1} // how many {things} did {he} {do} {t1}
      second: {he} {did} {n} [{things}|more] {t2} // how many {things} did {he} {do} {t2} // {he} {did} some more {t2}
      rest: {he} still has {n} {things} [left|] to {do} // how many [more {things} does {he} [need|have] to {do}|{things} [are left|does {he} still have] to {do}]
  - weight: 3
    casts: [done]
    laws: [goal = done + rest, gap = goal - other]
    facts: |
      goal: {he} [has to|wants to|needs to|is asked to] {do} {n} {things} // how many {things} does {he} [have|need] to {do} <all>
      other: {he} [also|] [has to|wants to] {do} {n} {others} //
      done: [so far {he}|{he} already|{he}] {did} {n} [{things}|of the {things}] // how many {things} did {he} {do} [already|so far]
      rest: {he} [still needs to {do} {n} {things}|has {n} {things} left to {do}] // how many [more {things} does {he} [need|have] to {do}|{things} does {he} still [need|have] to {do}]
      gap: // how many more {things} than {others} does {he} have to {do}
  - weight: 7
    any_order: true
    casts: [owned, holder]
    laws: [total = count * each]
    facts: |
      count: [{he} [has|bought|filled|packed] {n} {boxes} [of {things}|]|there are {n} {boxes} [of {things}|]] // how many {boxes} [does {he} [have|need]|are there|can {he} fill|are needed|did {he} use]
      each: [<each> {box} [has|holds|contains] {n} {things}|a {box} [holds|has room for] {n} {things}|there are {n} {things} in <each> {box}|{he} puts {n} {things} in <each> {box}|the {things} come in {boxes} of {n}] // how many {things} [are [there|] in each {box}|does each {box} [hold|have]|go in one {box}|are there per {box}] // each {box} has the same number of {things}
      total: [{he} has {n} {things} <all>|there are {n} {things} <all>|{he} [wants to pack|needs|has to store] {n} {things}] // how many {things} [does {he} have <all>|are there <all>|are in the {boxes}|are in all the {boxes}]
      spare: [<each> {box} costs <dollars>|{he} also has {n} {others}|{B} has {n} {boxes} of {others}|<each> {box} weighs {n} pounds] //
  - weight: 3
    any_order: true
    casts: [owned]
    laws: [total = count * each]
    facts: |
      total: {he} [has|shares|hands out|bought] {n} {things} // how many {things} [does {he} need|did {he} give away|did {he} share] <all>
      count: {he} [shares them equally among|divides the {things} evenly between|gives the same number to each of|has|invites] {n} [friends|children|guests|students] // [how many friends|how many people] [get {things}|can {he} give {things} to|are there]
      each: [each of them gets|{he} gives each person|everyone receives|each friend is to get] {n} {things} // how many {things} [does each [one|person] get|will each of them receive|did {he} give to each]
      spare: [{he} also has {n} {others}|{he} keeps {n} {others} at home] //
  - weight: 6
    any_order: true
    casts: [done, period]
    laws: [total = count * each, other_total = count * other]
    facts: |
      each: [{he} {did} {n} {things} [each|every|per|a] {day}|[each|every] {day} {he} {did} {n} {things}|{he} can {do} {n} {things} in [one|a] {day}] // how many {things} did {he} {do} [each|per|in one] {day}
      other: {he} {did} {n} {others} [each|every|per] {day} //
      count: {he} [did so|kept it up|went on|worked] for {n} {days} // [how many {days} [did it take|will it take {him}|does {he} need]|how long did it take|for how many {days} did {he} {do} {things}]
      total: {he} [{did}|wants to {do}|has to {do}] {n} {things} <all> // how many {things} did {he} {do} <all>
      other_total: // how many {others} did {he} {do} <all>
  - weight: 3
    casts: [done, period]
    laws: [total = count * each, later_total = later * each]
    facts: |
      total: {he} {did} {n} {things} //
      count: [that took|it took {him}] {n} {days} //
      each: [{he} can {do} {n} {things} [a|per|each] {day}] // how many {things} did {he} {do} [per|each] {day}
      later: // // // how many {things} [can|will|would] {he} {do} in {n} {days}
      later_total: // // // [how many {days}|how long] [will it take|does {he} need] to {do} {n} {things}
  - weight: 2
    casts: [owned, holder]
    laws: [total = count * each]
    facts: |
      each: [a|each|one|every] {box} [holds|has|contains|can take] {n} {things} //
      spare: [a {box} costs <dollars>|{he} has {n} {others}] //
      count: // // // how many {things} [are [there|] in|fit in|do you get from] {n} {boxes}
      total: // // // how many {boxes} [are needed for|does {he} need for|can be filled with] {n} {things}
  - weight: 2
    casts: []
    laws: [distance = speed * time]
    facts: |
      speed: a [car|train|bus|cyclist|boat] [moves|travels|goes] at {n} [miles per hour|km per hour|km an hour|mph] // [what is [its|the] [average|] speed|how fast does it go|how far does it go in one hour]
      distance: [a train|a car|a ship|a truck] [covers|travels|goes] {n} [miles|km|kilometers] // [how far does it [go|travel]|what distance does it cover]
      time: [the trip takes|it is on the way for|it takes] {n} hours // [how long does [it|the trip] take|how many hours does it need]
  - weight: 3
    casts: [owned, holder]
    laws: [rest = count * each, start = rest + loss]
    facts: |
      start: {he} [had|has|made] {n} {things} // how many {things} did {he} have <first> // {he} had some {things}
      loss: {he} <lost> {n} [of them|{things}] // how many {things} did {he} [lose|use|give away] //
      each: {he} put [the rest|the remaining {things}|what was left] into {boxes} [of|with] {n} [each|] // how many {things} [went into|are in] each {box} // {he} shared the rest equally among some {boxes}
      count: {he} [filled|used|needed] {n} {boxes} [for the rest|] // how many {boxes} [did {he} [fill|use|need]|can {he} fill]
  - weight: 3
    casts: [owned, holder]
    laws: [count = first + second, total = count * each, first_total = first * each]
    facts: |
      first: {he} has {n} {boxes} of {things} // how many {boxes} of {things} does {he} have
      second: {he} [also|] has {n} {boxes} of {others} // how many {boxes} of {others} does {he} have
      each: [<each> {box} [holds|has]|there are] {n} [items|pieces] [|in it] // how many [items|pieces] are in each {box}
      total: {he} has {n} [items|pieces] <all> // how many [items|pieces|{things} and {others}] does {he} have <all>
      first_total: // how many {things} does {he} have
  - weight: 2
    casts: [owned, holder]
    laws: [packed = count * each, total = packed + loose]
    facts: |
      count: {he} has {n} {boxes} of {things} // how many {boxes} does {he} have
      each: <each> {box} [holds|has|contains] {n} {things} // how many {things} are in each {box}
      loose: {he} [also has {n} [loose|extra|single] {things}|has {n} more {things} that are not in a {box}] // how many {things} are [left over|not in a {box}]
      total: {he} has {n} {things} <all> // how many {things} does {he} have <all>
      packed: // how many {things} are in the {boxes}
  - weight: 1
    any_order: true
    casts: [owned, holder]
    laws: [inner = count * each, total = inner * rooms]
    facts: |
      rooms: [there are|{he} has] {n} [rooms|trucks|cupboards] // how many [rooms|trucks|cupboards] are there
      count: each [of them|one] has {n} {boxes} //
      each: <each> {box} [holds|has] {n} {things} // how many {things} are in each {box}
      total: there are {n} {things} <all> // how many {things} are there <all>
  - weight: 5
    casts: [goods]
    laws: [cost = count * price, bill = cost + other, start = bill + left]
    facts: |
      start: {he} [had|took] <dollars> // <money> did {he} have <first>
      count: {he} [bought|wants|ordered] {n} {items} // how many {items} [did|can] {he} buy // {he} bought some {items}
      price: [<each> {item} [costs|cost]|one {item} is|the price of a {item} is] <dollars> // [<money> [does|did] [each|one] {item} cost|what is the price of one {item}]
      cost: [{he} [paid|spent] <dollars> [for|on] the {items}|the {items} cost <dollars> <all>] // <money> [did {he} [pay for|spend on] the {items}|do the {items} cost]
      other: {he} [also|] bought a {extra} for <dollars> // <money> did the {extra} cost // {he} also bought a {extra}
      bill: {he} spent <dollars> in total // <money> did {he} [spend|pay] [in all|in total|altogether]
      left: {he} has <dollars> left // <money> [does {he} have left|is left]
  - weight: 4
    casts: [goods]
    laws: [bill = first + second, gap = first - second, start = bill + left]
    facts: |
      start: {he} [had|has|was given] <dollars> // <money> did {he} have <first> //
      first: [{he} [bought a {item} for|paid for a {item} with] <dollars>|{he} spent <dollars> on a {item}|a {item} costs <dollars>] // <money> did the {item} cost // {he} bought a {item}
      second: [{he} bought a {extra} for <dollars>|{he} spent <dollars> on a {extra}|a {extra} costs <dollars>] // <money> did the {extra} cost // {he} bought a {extra}
      gap: [the {item} costs <dollars> more than the {extra}|the {extra} is <dollars> cheaper than the {item}] // how much [more does the {item} cost than the {extra}|more did {he} spend on the {item} than on the {extra}|cheaper is the {extra}]
      bill: {he} [spent|paid] <dollars> <all> // <money> [did {he} spend <all>|do the {item} and the {extra} cost together]
      left: {he} has <dollars> left // <money> [does {he} have left|is left|change does {he} get]
  - weight: 1
    any_order: true
    casts: [goods]
    laws: [full = paid + off]
    facts: |
      full: a {item} [normally|usually|] costs <dollars> // what [was|is] the [original|full|usual] price [of the {item}|]
      off: [there is a discount of|the price is cut by|a coupon saves] <dollars> // [how much is the discount|<money> does {he} save]
      paid: [after the discount|in the sale] a {item} costs <dollars> // <money> does {he} pay [after the discount|in the sale]
      spare: the shop has {n} {items} //
  - weight: 2
    any_order: true
    casts: [owned]
    laws: [first = second * factor, two = first + second]
    facts: |
      first: {A} has {n} {things} // how many {things} does {A} have
      second: {B} has {n} {things} // how many {things} does {B} have
      factor: {A} has {n} times [as many {things} as|more {things} than] {B} // how many times as many {things} does {A} have as {B}
      two: // how many {things} do they have [together|<all>]
  - weight: 3
    casts: [owned, holder]
    laws: [known = first + second, total = known + rest, gap = first - second]
    facts: |
      total: [there are {n} {things} in a {box}|{he} has {n} {things} <all>] // how many {things} [are there|does {he} have] <all> //
      first: {n} [of them|{things}|of the {things}] are [big|new|large] // how many {things} are [big|new|large]
      second: {n} [of them|{things}|] are [small|old|tiny] // how many {things} are [small|old|tiny]
      rest: [the other|the remaining] {n} are [broken|spoiled|missing] // how many {things} are [broken|spoiled|missing] // the rest are [broken|spoiled|missing]
      gap: // how many more [big {things} than small|new {things} than old] ones are there
