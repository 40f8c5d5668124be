# Averages, sums and ranges of listed numbers. Model-written.
- formula: (a + b) / 2
  numbers: {a: 10..99, b: 10..99, n: 3..9}
  wordings: |
    [What is|What's|Find|Calculate|Work out] the [average|mean] of {a} and {b}[?|.|]
    [avg|mean|average] [of |]{a}[,| and] {b}
    I got {a} on the midterm and {b} on the final. What's my average?
    {A} scored {a} in the first innings and {b} in the second. Find {his} mean score.
    what number is halfway between {a} and {b}
    It was {a} degrees in the morning and {b} in the afternoon. What was the average temperature?
    One builder quoted ${a} an hour and another ${b}. What's the average quote?
    What is the average weight of two parcels that weigh {a} kg and {b} kg?
    midpoint of {a} and {b}
    Our team of {n} closed {a} tickets on Monday and {b} on Tuesday. How many is that per day on average?
    my parents are {a} and {b}, what's their average age
- formula: (a + b + c) / 3
  numbers: {a: 10..99, b: 10..99, c: 10..99, n: 4..12}
  wordings: |
    [What is|What's|Find|Calculate|Give me] the [average|mean|arithmetic mean] of {a}, {b}[,|] and {c}[?|.|]
    [avg|mean|average] [of |]{a}, {b}, {c}
    {a}, {b} and {c} - what's the average?
    {A}'s [three |]test [scores|marks] were {a}, {b} and {c}. What [is|was] {his} [average|mean] [score|mark]?
    I ran {a} km in week one, {b} km the week after and {c} km the week after that. Average per week?
    The highs on Friday, Saturday and Sunday were {a}, {b} and {c} degrees. What was the mean high?
    Our electricity bills were ${a}, ${b} and ${c}. What do we pay on average?
    Three friends are {a}, {b} and {c} years old. Find their average age.
    Can you average these for me: {a}, {b}, {c}
    A bakery sold {a} loaves in the morning, {b} at lunchtime and {c} in the evening. How many did it sell per shift, on average?
    {A} weighs {a} kg, {B} weighs {b} kg and {C} weighs {c} kg. What is their mean weight?
    what's my average if i got {a} in maths, {b} in english and {c} in science
    A player wearing number {n} scored {a}, {b} and {c} points in three games. How many points per game did she average?
    My commute took {a} minutes, {b} minutes and {c} minutes. How long does it take on average?
    Sales were {a} units in January, {b} in February and {c} in March. What were the average monthly sales?
    The judges in round {n} gave {a}, {b} and {c}. What is the mean of the marks?
    Three dogs weigh {a}, {b} and {c} pounds. What is the average weight?
    take the mean of the readings {a}, {b}, {c}
- formula: (a + b + c + d) / 4
  numbers: {a: 10..120, b: 10..120, c: 10..120, d: 10..120, n: 5..9}
  wordings: |
    [What is|What's|Find|Compute|Work out] the [average|mean] of {a}, {b}, {c}[,|] and {d}[?|.|]
    [avg|mean|average] [of |]{a}, {b}, {c}, {d}
    average {a} {b} {c} {d}
    My [quiz|exam|test] [scores|grades|results] are {a}, {b}, {c} and {d}. What's my average?
    Quarterly sales came to {a}, {b}, {c} and {d} units. What is the average per quarter?
    {A} shot {a}, {b}, {c} and {d} in [four|the] rounds of a golf tournament. What did {he} average?
    We spent £{a}, £{b}, £{c} and £{d} on groceries in the last four weeks. What's the average weekly spend?
    Four plants are {a} cm, {b} cm, {c} cm and {d} cm tall. Find the mean height.
    What was the average rainfall if the gauge showed {a}, {b}, {c} and {d} mm?
    A cafe had {a} customers on Monday, {b} on Tuesday, {c} on Wednesday and {d} on Thursday. How many came on an average day?
    In year {n} the classes have {a}, {b}, {c} and {d} pupils. What is the mean class size?
    lap times {a}s, {b}s, {c}s and {d}s, mean lap time?
    Temperatures of {a}, {b}, {c} and {d} degrees were recorded. What is their average?
    Hi, I have the values {a}, {b}, {c}, {d} and need their mean please.
    Over four months I read {a}, {b}, {c} and {d} articles. On average, how many a month?
- formula: (a + b + c + d + e) / 5
  numbers: {a: 6..99, b: 6..99, c: 6..99, d: 6..99, e: 6..99, n: 2..4}
  wordings: |
    [What is|What's|Find|Calculate] the [average|mean] of {a}, {b}, {c}, {d}[,|] and {e}[?|.|]
    [avg|mean|average] [of |]{a}, {b}, {c}, {d}, {e}
    From Monday to Friday the temperatures were {a}, {b}, {c}, {d} and {e} degrees. What was the average [temperature|]?
    {A} scored {a}, {b}, {c}, {d} and {e} in [five|{his}] tests. Find the mean score.
    The ages of the band members are {a}, {b}, {c}, {d} and {e}. What is the average age?
    daily orders: {a}, {b}, {c}, {d}, {e}. average per day?
    What's the typical wait, as a mean, if people waited {a}, {b}, {c}, {d} and {e} minutes?
    A driver made ${a}, ${b}, ${c}, ${d} and ${e} in tips on five nights. How much did he average a night?
    Branch {n} sold {a}, {b}, {c}, {d} and {e} phones on five days. What were its mean daily sales?
    mean of these numbers {a} {b} {c} {d} {e}
    Five boxes weigh {a}, {b}, {c}, {d} and {e} kg. What does a box weigh on average?
    I did {a}, {b}, {c}, {d} and {e} push-ups. What's my average set?
- formula: (a + b + c + d + e + f) / 6
  numbers: {a: 7..99, b: 7..99, c: 7..99, d: 7..99, e: 7..99, f: 7..99}
  wordings: |
    [What is|What's|Find|Calculate] the [average|mean] of {a}, {b}, {c}, {d}, {e}[,|] and {f}[?|.|]
    [avg|mean|average] [of |]{a}, {b}, {c}, {d}, {e}, {f}
    My gas bills for the first half of the year were {a}, {b}, {c}, {d}, {e} and {f} euros. What's the monthly average?
    A batter made {a}, {b}, {c}, {d}, {e} and {f} runs. What is her mean score?
    Six students got {a}, {b}, {c}, {d}, {e} and {f}. Find the average mark.
    readings were {a}, {b}, {c}, {d}, {e}, {f} what is the mean
    What is the average attendance if {a}, {b}, {c}, {d}, {e} and {f} people came to the meetings?
- formula: (a + b + c) / 3
  numbers: {a: 1.5..19.9, b: 1.5..19.9, c: 1.5..19.9}
  wordings: |
    {A} jumped {a} m, {b} m and {c} m. How long was {his} average jump?
    petrol was {a}, {b} and {c} at three stations, average price?
    I slept {a}, {b} and {c} hours. How much sleep did I get per night on average?
    What's the mean time for sprints of {a}, {b} and {c} seconds?
- formula: a + b + c
  numbers: {a: 5..400, b: 5..400, c: 5..400, n: 2..9}
  wordings: |
    [What is|What's|Find] the [sum|total] of {a}, {b} and {c}[?|.|]
    [add|add up|sum|total] {a}, {b}[,| and] {c}
    {A}'s three test scores were {a}, {b} and {c}. What is {his} total score?
    A bakery sold {a} loaves in the morning, {b} at lunchtime and {c} in the evening. How many did it sell that day?
    We drove {a} miles on Friday, {b} on Saturday and {c} on Sunday. How far did we go [in all|altogether|in total]?
    Our electricity bills were ${a}, ${b} and ${c}. What did we pay in total?
    Three dogs weigh {a}, {b} and {c} pounds. What is their combined weight?
    Sales were {a} units in January, {b} in February and {c} in March. How many were sold in the quarter?
    breakfast {a} calories, lunch {b}, dinner {c}. how many for the day
    A farm with {n} barns keeps {a} cows, {b} sheep and {c} goats. How many animals is that?
    How many people came if there were {a} men, {b} women and {c} children?
    The legs of the {n}-day hike are {a} km, {b} km and {c} km. How long is the hike?
- formula: a + b + c + d
  numbers: {a: 5..300, b: 5..300, c: 5..300, d: 5..300, n: 2..9}
  wordings: |
    [What is|What's|Find] the [sum|total] of {a}, {b}, {c} and {d}[?|.|]
    [add|add up|sum|total] {a}, {b}, {c}, {d}
    Quarterly sales came to {a}, {b}, {c} and {d} units. What is the total for the year?
    We spent £{a}, £{b}, £{c} and £{d} on groceries in the last four weeks. How much is that altogether?
    A cafe had {a} customers on Monday, {b} on Tuesday, {c} on Wednesday and {d} on Thursday. How many came over those days?
    In year {n} the classes have {a}, {b}, {c} and {d} pupils. How many pupils are in the year?
    rent {a}, food {b}, transport {c}, phone {d}. what do my expenses come to
    How much rain fell in all if the gauge showed {a}, {b}, {c} and {d} mm?
    A relay team ran legs of {a}, {b}, {c} and {d} seconds. What was the team's time?
- formula: a + b + c + d + e
  numbers: {a: 4..150, b: 4..150, c: 4..150, d: 4..150, e: 4..150}
  wordings: |
    [What is|What's|Find] the [sum|total] of {a}, {b}, {c}, {d} and {e}[?|.|]
    [add up|sum|total] {a}, {b}, {c}, {d}, {e}
    daily orders: {a}, {b}, {c}, {d}, {e}. how many for the week?
    A driver made ${a}, ${b}, ${c}, ${d} and ${e} in tips on five nights. How much did he make?
    Five boxes weigh {a}, {b}, {c}, {d} and {e} kg. What do they weigh together?
    I did {a}, {b}, {c}, {d} and {e} push-ups. How many did I do in total?
- formula: a + b + c + d + e + f
  numbers: {a: 4..99, b: 4..99, c: 4..99, d: 4..99, e: 4..99, f: 4..99}
  wordings: |
    [add up|sum of|total of] {a}, {b}, {c}, {d}, {e}[,| and] {f}
    My gas bills for the first half of the year were {a}, {b}, {c}, {d}, {e} and {f} euros. What's the total?
    A batter made {a}, {b}, {c}, {d}, {e} and {f} runs. How many runs did she make altogether?
    Donations of ${a}, ${b}, ${c}, ${d}, ${e} and ${f} came in. How much was raised?
- formula: m * n
  numbers: {m: 12..95, n: 3..30, k: 2..9}
  wordings: |
    The [average|mean] of {n} numbers is {m}. What is their [sum|total]?
    {A} averaged {m} points over {n} games. How many points did {he} score in all?
    mean {m}, {n} values, what's the total
    {n} suitcases weigh {m} kg on average. What is the total weight?
    What do {n} scores add up to if their average is {m}?
    A shop with {k} tills averages {m} sales a day. How many sales is that over {n} days?
    I spent an average of ${m} a day on a {n}-day trip. What did I spend overall?
- formula: t / n
  numbers: {t: 120..2400, n: 3..30, k: 2..9}
  wordings: |
    {n} numbers add up to {t}. What is their [average|mean]?
    {A} scored {t} points in {n} games. What is {his} average per game?
    total {t} over {n} tests, average?
    The total weight of {n} suitcases is {t} kg. Find the mean weight.
    I spent ${t} on a {n}-day trip. What was my average daily spend?
    Over {n} months, a dealer with {k} showrooms sold {t} cars. How many a month on average?
    What's the average order value if {n} orders brought in ${t}?
    The ages of {n} people total {t}. What's the average age?
- formula: m * 3 - a - b
  numbers: {m: 70..88, a: 60..95, b: 60..95}
  wordings: |
    I got {a} and {b} on my first two tests. What do I need on the third to average {m}?
    {A} wants an average of {m} over three exams. {A} has {a} and {b} so far. What must {he} score in the last?
    The mean of three numbers is {m}. If one is {a} and another is {b}, what is the remaining one?
    scores {a} and {b}, what next score gives an average of {m}
    What must I bowl in the next game to average {m}, after games of {a} and {b}?
- formula: m * 4 - a - b - c
  numbers: {m: 72..88, a: 60..95, b: 60..95, c: 60..95}
  wordings: |
    My marks so far are {a}, {b} and {c}. What do I need on the [fourth|next] test [to average|for an average of] {m}?
    To finish with a mean of {m} across four papers, what must {A} get after scoring {a}, {b} and {c}?
    Four numbers average {m}. They are {a}, {b}, {c} and one more. Find the missing number.
    have {a}, {b}, {c} want {m} average, one test left, score needed?
    A rep sold {a}, {b} and {c} units. How many must she sell next month to bring her monthly average to {m}?
- formula: m * 5 - a - b - c - d
  numbers: {m: 74..88, a: 60..95, b: 60..95, c: 60..95, d: 60..95}
  wordings: |
    {A} scored {a}, {b}, {c} and {d}. What does {he} need on the fifth test to average {m}?
    The average of five numbers is {m}. The others being {a}, {b}, {c} and {d}, what is the last one?
    I want a {m} average. My grades are {a}, {b}, {c}, {d} with one exam to go. What do I have to get?
- formula: m * 2 - a
  numbers: {m: 60..88, a: 50..95}
  wordings: |
    I got {a} on the first test. What do I need on the second to average {m}?
    The average of two numbers is {m} and one of them is {a}. What's the other?
    want a mean of {m} over both papers, scored {a} on one, what do i need on the other
- formula: (m * n + x) / (n + 1)
  numbers: {m: 55..90, n: 3..12, x: 40..99}
  wordings: |
    My average over {n} tests is {m}. I just got {x} on another. What's my new average?
    {n} people weigh {m} kg on average. Someone weighing {x} kg joins them. What is the mean now?
    {A} scores {x} today, after averaging {m} in {his} previous {n} matches. Find {his} new average.
- formula: (n * a + m * b) / (n + m)
  numbers: {n: 8..30, m: 8..30, a: 50..95, b: 50..95}
  wordings: |
    One class of {n} students averaged {a} and another of {m} students averaged {b}. What is the overall average?
    I bought {n} shares at ${a} and {m} at ${b}. What's my average price per share?
    The mean weight is {a} kg for {n} men and {b} kg for {m} women. Find the mean for the whole group.
- formula: h - l
  numbers: {h: 50..99, l: 5..49, n: 5..30}
  wordings: |
    The highest score was {h} and the lowest was {l}. What is the range?
    min {l}, max {h}, range?
    Prices run from ${l} to ${h}. How wide is the spread?
    In a class of {n}, the lowest mark was {l} and the top mark {h}. Find the range of the marks.
    What's the gap between {l} and {h}?
    how far apart are {h} and {l}
