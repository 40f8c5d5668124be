# Ages, years and everyday comparisons. Model-written.
- formula: a + d
  numbers: {a: 6..70, d: 2..28, n: 2..5}
  wordings: |
    {A} is {a}[ years old|]. {B} is {d} years older[ than {A}|]. How old is {B}?
    My [brother|sister|husband|cousin] is {d} years older than me and I'm {a}. [How old is that?|What age does that make them?]
    {B} is {d} years older than {A}, who is {a}. What is {B}'s age?
    {A} is {a} and is {d} years younger than {B}. How old is {B}?
    I'm {d} years younger than my wife. I am {a}. How old is she?
    I'm {a} [now|today]. How old will I be in {d} years?
    In {d} years, how old will a {a}-year-old be?
    {A} is {a} years old and has {n} pets. What will {his} age be {d} years from now?
    {d} years ago {A} was {a}. How old is {he} now?
    age {a} now, age in {d} yrs
    My aunt was {a} when she moved here, and that was {d} years ago. What's her age today?
    {A} was born {d} years before {B}. If {B} is {a}, how old is {A}?
    The oak is {a} years old, and the church is {d} years older than that. Find the age of the church.
    if my friend is {a} and her boss is older by {d} years how old is the boss
    {A} started the job at {a} and stayed for {d} years. How old was {he} on leaving?
- formula: a - d
  numbers: {a: 22..85, d: 2..20, n: 2..5}
  wordings: |
    {A} is {a}[ years old|]. {B} is {d} years younger[ than {A}|]. How old is {B}?
    My [brother|sister|husband|cousin] is {d} years younger than me and I'm {a}. [How old is that?|What age does that make them?]
    {B} is {d} years younger than {A}, who is {a}. What is {B}'s age?
    {A} is {a} and is {d} years older than {B}. How old is {B}?
    I'm {d} years older than my wife. I am {a}. How old is she?
    I'm {a} [now|today]. How old was I {d} years ago?
    {d} years ago, how old was someone who is now {a}?
    In {d} years {A} will be {a}. How old is {he} now?
    Grandpa, who has {n} grandchildren, turns {a} in {d} years' time. What's his present age?
    A mother is {a} and her son is {d}. How old was she when he was born?
    {A} was born {d} years after {B}. If {B} is {a}, how old is {A}?
    my dad is {a} and my mum is younger by {d} years, her age?
    {A} has taught for {d} years and is {a}. At what age did {he} start?
- formula: a - b
  numbers: {a: 35..80, b: 5..34, n: 2..5}
  wordings: |
    {A} is {a} and {B} is {b}. How much older is {A}?
    {A} is {b} and {B} is {a}. How many years younger is {A} than {B}?
    What's the age [gap|difference] between a {b} year old and a {a} year old?
    I'm {b}. How many years until I turn {a}?
    I plan to retire at {a} and I am {b} now, with {n} kids. How long do I have to go?
    By how many years is my uncle, {a}, older than my cousin, {b}?
    In {n} years, what will be the difference in age between {A}, now {a}, and {B}, now {b}?
    {A} is {a}. How many years ago was {he} {b}?
    Together {A} and {B} are {a} years old. {A} is {b}. How old is {B}?
- formula: a * k
  numbers: {a: 4..16, k: 3..7, n: 2..6}
  wordings: |
    {A} is {a}. {B} is {k} times as old. How old is {B}?
    A father is {k} times as old as his {a}-year-old daughter. What is his age?
    My gran is {k} times my age and I'm {a}. How old is she?
    How old is the teacher if she's {k} times older than a pupil of {a} in class {n}?
    my dog is {a}, whats that in dog years if each year counts as {k}
    {A}'s age is {k} times {B}'s. {B} is {a} years old. Find {A}'s age.
- formula: a / k
  numbers: {a: [24, 30, 36, 42, 48, 54, 60, 72, 84], k: [3, 4, 6], n: 2..5}
  wordings: |
    {A} is {a}, which is {k} times as old as {B}. How old is {B}?
    A father is {k} times as old as his daughter. He is {a}. What is her age?
    My gran is {k} times my age and she's {a}. How old am I?
    At {a}, the coach of {n} teams is {k} times the age of his youngest player. How old is the player?
- formula: a * 2
  numbers: {a: 4..45, n: 2..6}
  wordings: |
    {A} is twice as old as {B}. {B} is {a}. How old is {A}?
    I'm {a} and my uncle is double my age. How old is he?
    {A} is {a}, half the age of {B}. How old is {B}?
    A crate is twice as heavy as a box that weighs {a} kg and holds {n} lamps. What does the crate weigh?
    My commute is {a} minutes and my partner's takes twice as long. How long is that?
- formula: a / 2
  numbers: {a: 10..90, n: 2..6}
  wordings: |
    {A} is twice as old as {B}. {A} is {a}. How old is {B}?
    I'm {a} and my niece is half my age. How old is she?
    {B} is half as old as {A}, who is {a} and has {n} brothers. Find {B}'s age.
    The pine is {a} feet tall, twice the height of the birch. How tall is the birch?
    A lamb weighs half as much as a {a} kg ewe. What does it weigh?
- formula: a / b
  numbers: {a: [36, 48, 60, 72, 84, 96, 120], b: [3, 4, 6, 12]}
  wordings: |
    Grandma is {a} and {A} is {b}. How many times as old as {A} is she?
    A cat weighs {b} pounds and a dog {a} pounds. How many times heavier is the dog?
    How many times taller is a {a} m tower than a {b} m house?
    The bus takes {a} minutes, the train {b}. How many times longer does the bus take?
- formula: y - b
  numbers: {y: 2015..2040, b: 1935..2012, n: 2..28}
  wordings: |
    I was born in {b}. How old [will I be|am I|do I turn] in {y}?
    born {b}, age in {y}
    It's {y}. How old is someone born in {b}?
    {A} was born in {b}. What age does {he} reach in {y}?
    Our house was built in {b} and has {n} windows. How old is it in {y}?
    How many years [are there |]between {b} and {y}?
    They married in {b}. Which anniversary do they celebrate in {y}?
    The shop opened in {b} and closed in {y}. For how many years did it trade?
    If the year is {y}, how long ago was {b}?
    My grandfather was born on May {n}, {b} and died in December {y}. How old was he?
    how old is a {b} car in {y}
    from {b} to {y} is how many years
- formula: y - a
  numbers: {y: 2015..2030, a: 5..90, n: 2..6}
  wordings: |
    {A} [is|turns] {a} in {y}. [In what year was {he} born?|What is {his} birth year?]
    It's {y} and I just turned {a}. What year was I born?
    birth year if {a} years old in {y}
    What year was it {a} years before {y}?
    In {y} the club, which has {n} teams, celebrated {a} years. When was it founded?
    A bridge was {a} years old in {y}. In which year was it built?
- formula: b + a
  numbers: {b: 1950..2024, a: 5..70, n: 2..6}
  wordings: |
    I was born in {b}. In what year [will|do] I turn {a}?
    {A} was born in {b} and got a first passport at {a}. What year was that?
    What year is {a} years after {b}?
    We took out a {a}-year lease on {n} fields in {b}. When does it end?
    born {b}, can retire at {a}, which year
    {A} was born in {b}. {B} is {a} years younger. In what year was {B} born?
- formula: b - d
  numbers: {b: 1960..2020, d: 2..30}
  wordings: |
    {A} was born in {b}. {B} is {d} years older. In what year was {B} born?
    My sister came along {d} years before me, and I was born in {b}. What's her birth year?
- formula: a + b
  numbers: {a: 5..60, b: 5..60, n: 2..5}
  wordings: |
    {A} is {a} and {B} is {b}. What is the sum of their ages?
    my {n} cats aside, i'm {a} and my flatmate is {b}. our combined age?
    {A} was {a} when {his} daughter was born. She is {b} now. How old is {A}?
- formula: a + d + t
  numbers: {a: 6..50, d: 2..12, t: 2..20}
  wordings: |
    {A} is {a}. {B} is {d} years older. How old will {B} be in {t} years?
    My brother is {d} years older than me. I'm {a}. What age will he be {t} years from now?
    {d} years ago I was {a}. How old will I be in {t} years?
- formula: a - d + t
  numbers: {a: 15..60, d: 2..12, t: 2..20}
  wordings: |
    {A} is {a}. {B} is {d} years younger. How old will {B} be in {t} years?
    My sister is {d} years younger than me, and I'm {a}. Her age {t} years from now?
    In {d} years {A} will be {a}. How old will {he} be in {t} years?
- formula: a + d - t
  numbers: {a: 15..60, d: 2..12, t: 2..12}
  wordings: |
    {B} is {d} years older than {A}, who is {a}. How old was {B} {t} years ago?
    I am {a} and my husband is {d} years older. We met {t} years ago. How old was he then?
- formula: a - d - t
  numbers: {a: 28..70, d: 2..12, t: 2..12}
  wordings: |
    {A} is {a} and {B} is {d} years younger. How old was {B} {t} years ago?
    I'll be {a} in {d} years. What was my age {t} years ago?
- formula: a * k + t
  numbers: {a: 4..14, k: 3..6, t: 2..15}
  wordings: |
    {A} is {k} times as old as {B}, who is {a}. How old will {A} be in {t} years?
    A boy is {a}. His mother is {t} years more than {k} times his age. How old is she?
    My son is {a} and I am {k} times his age. What will my age be {t} years from now?
- formula: a * 2 + t
  numbers: {a: 5..35, t: 2..15}
  wordings: |
    {A} is {a}. {B} is twice as old. How old will {B} be in {t} years?
    {B} is {t} years more than twice {A}'s age. If {A} is {a}, how old is {B}?
- formula: a * 2 - t
  numbers: {a: 9..35, t: 2..12}
  wordings: |
    {B} is {t} years less than twice as old as {A}, who is {a}. Find {B}'s age.
    I'm {a} and my aunt is twice my age. How old was she {t} years ago?
- formula: a + a + d
  numbers: {a: 6..45, d: 2..15}
  wordings: |
    {A} is {a} and {B} is {d} years older. What do their ages add up to?
    One bag weighs {a} kg and the other is {d} kg heavier. What do they weigh together?
    I ran {a} km on Saturday and {d} km farther than that on Sunday. Total for the weekend?
- formula: a + a - d
  numbers: {a: 18..60, d: 2..15}
  wordings: |
    {A} is {a} and {B} is {d} years younger. What is their combined age?
    A plank is {a} inches long and another is {d} inches shorter. How long are they end to end?
- formula: a + a * k
  numbers: {a: 4..15, k: 3..6}
  wordings: |
    {A} is {a}, and {his} dad is {k} times as old. What is the sum of their ages?
    A puppy weighs {a} lb and its mother {k} times as much. What do both weigh?
- formula: (s + d) / 2
  numbers: {s: 30..110, d: 2..20}
  wordings: |
    The ages of two sisters add up to {s}, and they are {d} years apart. How old is the older one?
    {A} is {d} years older than {B}. Together they are {s}. How old is {A}?
    sum is {s}, difference is {d}, what's the larger number
- formula: (s - d) / 2
  numbers: {s: 30..110, d: 2..20}
  wordings: |
    The ages of two sisters add up to {s}, and they are {d} years apart. How old is the younger one?
    {A} is {d} years older than {B}. Together they are {s}. How old is {B}?
    sum is {s}, difference is {d}, what's the smaller number
- formula: b - a + c
  numbers: {a: 8..25, b: 30..70, c: 4..50}
  wordings: |
    {A} is {a} and {B} is {c}. How old will {B} be when {A} is {b}?
    When I was {a}, my cousin was {c}. Now I'm {b}. How old is my cousin?
- formula: a + d
  numbers: {a: 60..185, d: 3..35, n: 8..17}
  wordings: |
    {A} is {a} cm tall. {B} is {d} cm taller. How tall is {B}?
    {A} is {d} cm shorter than {B}. {A} is {a} cm. What is {B}'s height?
    My {n}-year-old was {a} cm and has grown {d} cm since. Height now?
    A piano is {d} kg heavier than a {a} kg sofa. How much does the piano weigh?
    At {a} pounds, {A} is {d} pounds lighter than {B}. What does {B} weigh?
    The scenic road is {d} miles longer than the highway, which is {a} miles. How long is the scenic road?
    It's {a} degrees in the greenhouse and {d} degrees hotter in the boiler room. What's the temperature there?
    I weighed {a} lbs and put on {d}. What do I weigh now?
    {A} finished in {a} seconds, {d} seconds faster than {B}. What was {B}'s time?
    The blue coat is ${d} more expensive than the ${a} red one. Price of the blue coat?
    We scored {a} points and lost by {d}. What did the other team score?
- formula: a - d
  numbers: {a: 60..195, d: 3..35, n: 8..17}
  wordings: |
    {A} is {a} cm tall. {B} is {d} cm shorter. How tall is {B}?
    {A} is {d} cm taller than {B}. {A} is {a} cm. What is {B}'s height?
    My {n}-year-old is {a} cm after growing {d} cm. How tall was she before?
    A sofa is {d} kg lighter than a {a} kg piano. How much does the sofa weigh?
    At {a} pounds, {A} is {d} pounds heavier than {B}. What does {B} weigh?
    The shortcut is {d} km shorter than the usual {a} km route. How long is it?
    It was {a} degrees at noon and {d} degrees cooler by night. What was the night temperature?
    i was {a} lbs and lost {d}, new weight?
    {A} finished in {a} seconds and {B} was {d} seconds faster. What was {B}'s time?
    The red coat is ${d} cheaper than the ${a} blue one. What does the red one cost?
    We scored {a} points and won by {d}. What did the other team score?
- formula: a - b
  numbers: {a: 130..200, b: 55..128, n: 3..12}
  wordings: |
    {A} is {a} cm tall and {B} is {b} cm. How much taller is {A}?
    How much shorter is a {b} m tower than a {a} m one?
    One suitcase is {b} lb, the trunk is {a} lb. How much heavier is the trunk?
    I went from {a} pounds to {b} pounds in {n} months. How much weight did I lose?
    My sunflower was {b} cm in June and {a} cm in August. How much did it grow?
    The train does {a} km/h and the car {b} km/h. How much faster is the train?
    Lake Town is {a} miles away and Hill City {b}. How much closer is Hill City?
    final score {a} to {b}, what was the winning margin
    I weigh {a} and my target is {b}. How much more do I have to lose?
    A ride needs you to be {a} cm. My son, aged {n}, is {b} cm. How much must he grow?
- formula: a * k
  numbers: {a: 3..60, k: 3..12}
  wordings: |
    A tree is {k} times as tall as a {a}-foot pole. How tall is the tree?
    A calf weighs {a} kg. The cow is {k} times as heavy. What does the cow weigh?
    My walk is {a} minutes, and the hike is {k} times longer. How long is the hike?
- formula: a / k
  numbers: {a: 60..720, k: 3..12}
  wordings: |
    A {a}-foot tower is {k} times as tall as a tree. How tall is the tree?
    A cow weighs {a} kg, {k} times as much as her calf. What does the calf weigh?
    The jet is {k} times as fast as the car. The jet goes {a} mph. How fast is the car?
