# The commonest short stories on ages, sharing and what is left, plainly put. Model-written.
- formula: a + b
  numbers: {a: 20..48, b: 2..15, n: 2..9, k: 2..4, y: 1950..2005, z: 2020..2040}
  wordings: |
    I am {a} and my brother is {b} years older. How old is he?
    How old will I be in {b} years if I am {a} now?
    {A} is {a} and is {b} years younger than {B}. How old is {B}?
    {b} years ago {A} was {a}. How old is {he} now?
- formula: a - b
  numbers: {a: 20..48, b: 2..15, n: 2..9, k: 2..4, y: 1950..2005, z: 2020..2040}
  wordings: |
    I am {a} and my sister is {b} years younger. How old is she?
    {A} is {a} and is {b} years older than {B}. How old is {B}?
    In {b} years I will be {a}. How old am I now?
    I am {a} and my son is {b}. How old was I when he was born?
- formula: z - y
  numbers: {a: 20..48, b: 2..15, n: 2..9, k: 2..4, y: 1950..2005, z: 2020..2040}
  wordings: |
    I was born in {y}. How old will I turn in {z}?
    How many years are there from {y} to {z}?
    What age does someone born in {y} reach in {z}?
- story: "{A} is {b} years old and {his} aunt is {k} times as old."
  numbers: {a: 20..48, b: 2..15, n: 2..9, k: 2..4, y: 1950..2005, z: 2020..2040}
  questions: |
    b * k: How old is the aunt?
    b * k + n: How old will the aunt be in {n} years?
    b * k - b: How much older is the aunt?
    b + b * k: What is the sum of their ages?
- story: "{A} is {a} and {B} is {b} years younger."
  numbers: {a: 20..48, b: 2..15, n: 2..9, k: 2..4, y: 1950..2005, z: 2020..2040}
  questions: |
    a - b: What is {B}'s age?
    a - b + n: How old will {B} be in {n} years?
    a - b - n: How old was {B} {n} years ago?
    a + a - b: What do their ages add up to?
- formula: a / n
  numbers: {a: 50..150, b: 10..24, c: 3..20, n: 2..8, k: 2..9, m: 2..5}
  wordings: |
    Share {a} sweets equally among {n} children. How many does each get?
    A teacher puts {a} students into {n} equal teams. How many are on each team?
    I cut a {a} cm rope into {n} equal pieces. How long is each piece?
    How many tables do {a} guests need if {n} sit at each?
    {A} has {a} cards, which is {n} times as many as {B}. How many does {B} have?
- formula: a - b
  numbers: {a: 50..150, b: 10..24, c: 3..20, n: 2..8, k: 2..9, m: 2..5}
  wordings: |
    I had {a} stickers and gave away {b}. How many do I have left?
    {A} has {b} stamps and wants {a}. How many more does {he} need?
    There were {a} cookies and now there are {b}. How many were eaten?
    After finding {b} coins, I have {a}. How many did I have before?
    {A} has {a} marbles, {b} more than {B}. How many does {B} have?
- formula: a + b
  numbers: {a: 50..150, b: 10..24, c: 3..20, n: 2..8, k: 2..9, m: 2..5}
  wordings: |
    I had {a} stickers and got {b} more. How many do I have now?
    After giving away {b} coins, I have {a}. How many did I have before?
    {A} has {a} marbles, {b} fewer than {B}. How many does {B} have?
- formula: a - b + c
  numbers: {a: 50..150, b: 10..24, c: 3..20, n: 2..8, k: 2..9, m: 2..5}
  wordings: |
    A bus has {a} passengers. {b} get off and {c} get on. How many are on the bus now?
    I had {a} apples, ate {b} and bought {c} more. How many do I have?
- story: "I have {a} candies and keep {b} for myself."
  numbers: {a: 50..150, b: 10..24, c: 3..20, n: 2..8, k: 2..9, m: 2..5}
  questions: |
    a - b: How many can I give away?
    (a - b) / n: If {n} friends share the rest, how many does each get?
    (a - b) / k: How many bags of {k} can I fill with the rest?
    a - b - c: How many can I still hand out after giving {c} to my sister?
- story: "We ordered {n} pizzas with {k} slices each."
  numbers: {a: 50..150, b: 10..24, c: 3..20, n: 2..8, k: 2..9, m: 2..5}
  questions: |
    n * k: How many slices are there?
    n * k / m: How many slices does each of {m} people get?
    n * k - c: How many slices are left after we eat {c}?
    n * b: What do they cost at ${b} a pizza?
- story: "{A} buys {n} packs of {b} pencils."
  numbers: {a: 50..150, b: 10..24, c: 3..20, n: 2..8, k: 2..9, m: 2..5}
  questions: |
    n * b: How many pencils is that?
    n * b - c: How many are left after {he} gives away {c}?
    n * b + c: How many does {he} have with the {c} {he} already owned?
    (n * b - c) / m: If {he} keeps {c} and shares the rest among {m} friends, how many does each get?
- story: "A baker makes {a} rolls, then sells {b} in the morning and {c} in the afternoon."
  numbers: {a: 50..150, b: 10..24, c: 3..20, n: 2..8, k: 2..9, m: 2..5}
  questions: |
    a - b - c: How many are left?
    b + c: How many were sold?
    (b + c) * m: How much does the baker earn at ${m} a roll?
    (a - b - c) / n: How many bags of {n} can be made from the rest?
- story: "{A} has {b} books and {B} has {c} more than {A}."
  numbers: {a: 50..150, b: 10..24, c: 3..20, n: 2..8, k: 2..9, m: 2..5}
  questions: |
    b + c: How many does {B} have?
    b + b + c: How many do they have together?
- story: "{A} has {b} shells and {B} has twice as many."
  numbers: {a: 50..150, b: 10..24, c: 3..20, n: 2..8, k: 2..9, m: 2..5}
  questions: |
    2 * b: How many shells does {B} have?
    b + 2 * b: How many do they have in all?
    2 * b - c: How many does {B} have after losing {c}?
- story: "I had ${a} and spent half of it."
  numbers: {a: 50..150, b: 10..24, c: 3..20, n: 2..8, k: 2..9, m: 2..5}
  questions: |
    a / 2: How much is left?
    a / 2 - c: What is left after I spend another ${c}?
    a / 2 + c: How much do I have after earning ${c}?
- story: "A teacher has {a} crayons and gives {k} to each of {n} children."
  numbers: {a: 50..150, b: 10..24, c: 3..20, n: 2..8, k: 2..9, m: 2..5}
  questions: |
    k * n: How many does she hand out?
    a - k * n: How many does she have left?
- story: "{A} and {B} share ${a} in the ratio {m} to {k}."
  numbers: {a: 50..150, b: 10..24, c: 3..20, n: 2..8, k: 2..9, m: 2..5}
  questions: |
    a / (m + k) * m: How much does {A} get?
    a / (m + k) * k: How much does {B} get?
- formula: a - b
  numbers: {a: 26..55, b: 4..16, c: 2..9, n: 2..12, k: 2..5, y: 1945..2008, z: 2018..2045, s: 40..90}
  wordings: |
    My dad is {a} and I am {b}. How much older is he?
    What is the age gap between someone who is {a} and someone who is {b}?
    I am {a} now. How old was I {b} years ago?
    {A} is {b}. In how many years will {he} be {a}?
    I started my job {b} years ago and I am {a}. How old was I when I started?
- formula: a + b
  numbers: {a: 26..55, b: 4..16, c: 2..9, n: 2..12, k: 2..5, y: 1945..2008, z: 2018..2045, s: 40..90}
  wordings: |
    My mom was {a} when I was born and I am {b}. How old is she?
    {A} is {b} and {his} uncle is {a} years older. What is the uncle's age?
    A father is {a} and his daughter is {b}. What is their combined age?
- formula: y + a
  numbers: {a: 26..55, b: 4..16, c: 2..9, n: 2..12, k: 2..5, y: 1945..2008, z: 2018..2045, s: 40..90}
  wordings: |
    I was born in {y}. In what year do I turn {a}?
    What year is {a} years after {y}?
- formula: z - a
  numbers: {a: 26..55, b: 4..16, c: 2..9, n: 2..12, k: 2..5, y: 1945..2008, z: 2018..2045, s: 40..90}
  wordings: |
    Someone turns {a} in {z}. What year were they born?
    What year is {a} years before {z}?
- formula: z - y
  numbers: {a: 26..55, b: 4..16, c: 2..9, n: 2..12, k: 2..5, y: 1945..2008, z: 2018..2045, s: 40..90}
  wordings: |
    A house was built in {y}. How old is it in {z}?
    We married in {y}. Which anniversary falls in {z}?
- formula: a / k
  numbers: {a: 26..55, b: 4..16, c: 2..9, n: 2..12, k: 2..5, y: 1945..2008, z: 2018..2045, s: 40..90}
  wordings: |
    A mother is {a}, which is {k} times her son's age. How old is the son?
    {A} is {k} times as old as {B}. If {A} is {a}, how old is {B}?
- formula: a / 2
  numbers: {a: 26..55, b: 4..16, c: 2..9, n: 2..12, k: 2..5, y: 1945..2008, z: 2018..2045, s: 40..90}
  wordings: |
    I am {a} and my cousin is half my age. How old is my cousin?
    {A} is {a}, twice as old as {B}. How old is {B}?
- formula: 2 * b
  numbers: {a: 26..55, b: 4..16, c: 2..9, n: 2..12, k: 2..5, y: 1945..2008, z: 2018..2045, s: 40..90}
  wordings: |
    My brother is twice my age and I am {b}. How old is he?
    {A} is {b}, half the age of {B}. How old is {B}?
- formula: b * 12
  numbers: {a: 26..55, b: 4..16, c: 2..9, n: 2..12, k: 2..5, y: 1945..2008, z: 2018..2045, s: 40..90}
  wordings: |
    How many months old is a child who is exactly {b} years old?
- story: "{A} is {b} and {his} mother is {a}."
  numbers: {a: 26..55, b: 4..16, c: 2..9, n: 2..12, k: 2..5, y: 1945..2008, z: 2018..2045, s: 40..90}
  questions: |
    a - b: How old was the mother when {A} was born?
    a + n: How old will the mother be in {n} years?
    b + n: How old will {A} be in {n} years?
    a + b + 2 * n: What will their ages add up to in {n} years?
    s - a + b: How old will {A} be when the mother is {s}?
- story: "When I was {b}, my sister was {c}. Now I am {a}."
  numbers: {a: 26..55, b: 4..16, c: 2..9, n: 2..12, k: 2..5, y: 1945..2008, z: 2018..2045, s: 40..90}
  questions: |
    a - (b - c): How old is my sister now?
    b - c: How much older than her am I?
- story: "The ages of {A} and {B} add up to {s}, and {A} is {c} years older."
  numbers: {a: 26..55, b: 4..16, c: 2..9, n: 2..12, k: 2..5, y: 1945..2008, z: 2018..2045, s: 40..90}
  questions: |
    (s + c) / 2: How old is {A}?
    (s - c) / 2: How old is {B}?
- story: "{A} is {b}. {B} is {c} years older than {A}, and {C} is twice as old as {B}."
  numbers: {a: 26..55, b: 4..16, c: 2..9, n: 2..12, k: 2..5, y: 1945..2008, z: 2018..2045, s: 40..90}
  questions: |
    b + c: How old is {B}?
    2 * (b + c): How old is {C}?
    2 * (b + c) - b: How much older is {C} than {A}?
- formula: a / n
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  wordings: |
    If {n} friends divide {a} grapes evenly, how many does each one have?
    {a} cards are dealt equally to {n} players. How many cards is that each?
    I have {a} photos and put {n} on a page. How many pages do I fill?
    How many groups of {n} can be made from {a} children?
    A farmer plants {a} trees in {n} equal rows. How many trees are in a row?
    {n} identical crates hold {a} melons. How many are in each crate?
    I have {a} problems to do in {n} days. How many should I do each day?
- formula: n * b
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  wordings: |
    Each of {n} children has {b} stickers. How many stickers are there in all?
    There are {b} crayons in a box. How many are in {n} boxes?
    I want to give {b} sweets each to {n} friends. How many do I need?
    I shared my cards among {n} friends and each got {b}. How many cards did I share?
    {A} has {b} points and {B} has {n} times as many. How many does {B} have?
    {n} buses carry {b} students each. How many students is that?
- formula: a - b
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  wordings: |
    A tree had {a} leaves and {b} fell off. How many are still on it?
    Of {a} tickets, {b} have been sold. How many are unsold?
    I cut {b} cm off a {a} cm board. How long is it now?
    We invited {a} people and {b} cannot come. How many are coming?
    I scored {a} and my friend scored {b}. By how many points did I win?
    There are {a} animals on a farm. {b} are cows and the rest are sheep. How many sheep are there?
    I used {b} of my {a} minutes. How many remain?
- formula: a + b
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  wordings: |
    A library has {a} books and receives {b} more. How many does it have now?
    There are {a} adults and {b} children at a fair. How many people are there?
    I ate {b} peanuts and {a} are left. How many were there at first?
    A plant was {a} cm tall and grew {b} cm. How tall is it now?
- formula: a - b - c
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  wordings: |
    I had {a} marbles, lost {b} and gave away {c}. How many are left?
    From a {a} m roll I cut {b} m and then {c} m. How much remains?
    A jar has {a} beads. {b} are red, {c} are blue and the rest are green. How many are green?
- formula: a + b - c
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  wordings: |
    I had {a} points, won {b} and then lost {c}. How many do I have?
    A shop has {a} hats, gets {b} more and sells {c}. How many are in stock?
- formula: a - n * k
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  wordings: |
    I have {a} eggs and use {k} in each of {n} cakes. How many eggs are left?
    {A} reads {k} pages a day of a {a}-page book. How many pages remain after {n} days?
    From {a} flowers I make {n} bunches of {k}. How many flowers are left over?
- formula: (a + b) / n
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  wordings: |
    I have {a} red beads and {b} blue ones to share equally among {n} girls. How many does each get?
    {a} students and {b} teachers fill {n} buses equally. How many ride each bus?
- formula: n * b / m
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  wordings: |
    {n} bags of {b} sweets are shared by {m} children. How many does each child get?
    I repack {n} boxes of {b} pears into bags of {m}. How many bags do I fill?
- formula: n * k * m
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  wordings: |
    A bookcase has {n} shelves with {k} books on each. How many books are in {m} bookcases?
    {n} hens each lay {m} eggs a week. How many eggs do they lay in {k} weeks?
- story: "{A} picked {a} strawberries and {B} picked {b}."
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  questions: |
    a + b: How many did they pick between them?
    a - b: How many more did {A} pick?
    a + b - c: How many are left after they eat {c}?
    (a + b) / 2: How many does each get if they share them equally?
    (a + b - c) / n: They eat {c} and put the rest equally in {n} baskets. How many go in each?
    (a - b) / 2: How many must {A} give {B} so that they have the same number?
- story: "A hall has {k} rows of {b} seats."
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  questions: |
    k * b: How many people can sit down?
    k * b - c: How many seats are filled if {c} are empty?
    k * b - d: How many seats are free after {d} people sit down?
    k * b * m: How much does a full house bring in at ${m} a seat?
    (k + n) * b: How many seats will there be with {n} more rows?
- story: "I baked {n} trays of {b} cookies and burned {c} of the cookies."
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  questions: |
    n * b: How many cookies did I bake?
    n * b - c: How many good cookies do I have?
    (n * b - c) / k: How many boxes of {k} can I fill with the good ones?
    (n * b - c) * m: How much do I make selling the good ones at ${m} each?
    n * b - c - d: How many good ones remain after we eat {d}?
- story: "A farmer collects {a} eggs and {c} of them break."
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  questions: |
    a - c: How many are not broken?
    (a - c) / k: How many cartons of {k} can be filled?
    (a - c) / k * m: How much do the unbroken eggs earn at ${m} per carton of {k}?
    a - c - b: How many whole eggs are left after selling {b}?
- story: "A train leaves with {a} people. At the first stop {b} get off and {c} get on."
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  questions: |
    a - b + c: How many are on board now?
    a - b + c - d: How many are on board after {d} more get off?
    b - c: How many more got off than got on?
- story: "{A} has ${b}, gets ${a} for {his} birthday and spends ${c} on a toy."
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  questions: |
    b + a - c: How much money does {he} have now?
    b + a: How much did {he} have before buying the toy?
    (b + a - c) / k: How many ${k} books can {he} buy with the rest?
    (b + a - c) / 2: If {he} saves half of what is left, how much does {he} save?
- story: "{A} earns ${b} for each lawn and mows {k} lawns."
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  questions: |
    b * k: How much does {he} make?
    b * k - d: How much is left after paying ${d} for fuel?
    b * k + c: How much does {he} make with ${c} in tips?
    (b * k - d) / 2: After paying ${d} for fuel, {he} gives half to a friend. How much does the friend get?
- story: "There are {n} boxes of {b} markers and {m} boxes of {k} markers."
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  questions: |
    n * b + m * k: How many markers are there altogether?
    n + m: How many boxes are there?
    n * b + m * k - c: How many markers work if {c} have dried out?
- story: "{A} has {a} cards. {B} has {b} fewer than {A}."
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  questions: |
    a - b: How many cards does {B} have?
    a + a - b: How many cards do both have in total?
    a - b + c: How many will {B} have after buying {c} more?
- story: "{A} scored {b} goals and {B} scored {n} times as many."
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  questions: |
    b * n: How many did {B} score?
    b + b * n: How many did they score together?
    b * n - b: How many more did {B} score than {A}?
- story: "A class has {b} boys and {d} girls."
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  questions: |
    b + d: How many pupils are in the class?
    (b + d) / m: How many teams of {m} can they form?
    (b + d) * n: How many sheets are needed to give each pupil {n}?
    b + d - c: How many are present if {c} are away?
- story: "A tank holds {a} litres and now has {b} litres in it."
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  questions: |
    a - b: How much more water will fill it?
    (a - b) / k: How many minutes will it take to fill at {k} litres a minute?
    b + n * m: How much is in it after I add {n} buckets of {m} litres?
- story: "I have {a} stamps and give half to my brother."
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  questions: |
    a / 2: How many does he get?
    a / 2 - c: How many do I have after I also use {c}?
    a / 2 + b: How many do I have after buying {b} more?
    a / 2 / n: If I split my half among {n} albums, how many go in each?
- story: "Our club needs ${a} and has sold {k} cakes at ${m} each."
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  questions: |
    k * m: How much have we raised?
    a - k * m: How much more must we raise?
    (a - k * m) / m: How many more cakes must we sell?
- story: "{A} and {B} have {a} coins together, and {A} has {m} times as many as {B}."
  numbers: {a: 60..180, b: 12..30, c: 3..15, d: 4..20, n: 2..8, k: 3..12, m: 2..6}
  questions: |
    a / (m + 1): How many coins does {B} have?
    a / (m + 1) * m: How many coins does {A} have?
