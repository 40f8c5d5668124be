# Percentages: of an amount, as a share, as a change, and before or after one. Model-written.
- formula: p / 100 * a
  numbers: {p: 2..95, a: 20..2400, n: 2..9}
  wordings: |
    [What is|What's|whats|what is] {p}% of {a}[?|]
    {p}% of {a}[| =| = ?|?| please]
    [Calculate|Find|Work out|Compute|Give me] {p}% of {a}[.|]
    [How much is|how much is|What's] {p} percent of ${a}[?|]
    [Can you|Could you please] [tell me|work out] what {p}% of {a} [is|comes to]?
    {p} per cent of {a} [kg|litres|metres|people|pounds] is [how much|what]?
    What number is {p}% of {a}?
    Take {a}. What is {p}% of [it|that]?
    I have ${a} and need to know what {p}% of that is.
    A school has {a} [students|pupils] and {p}% of them [walk to school|are boys|play an instrument]. How many [is that|students is that]?
    {p}% of the {a} people surveyed said yes. How many said yes?
    Out of {a} [employees|staff|workers], {p}% work from home. How many work [from home|remotely]?
    I need {p}% to pass and the exam is out of {a}. How many marks do I need?
    {A} scored {p}% on a test with {a} questions. How many did {he} get right?
    The stadium holds {a} and it's {p}% full. How many people are there?
    We're putting {p}% down on a ${a} [sofa|scooter|holiday]. How much is the [deposit|down payment]?
    A {a} g bar of chocolate is {p}% cocoa. How many grams of cocoa does it contain?
    I've read {p}% of a {a}-page book. How many pages have I read?
    A factory with {n} lines made {a} bulbs, of which {p}% were faulty. Find the number of faulty bulbs.
    how many voted if turnout was {p}% and there are {a} registered voters
    {A} donates {p}% of {his} ${a} prize to charity. How much does the charity get?
    sent {a} emails, open rate {p}%, how many opens
    In Year {n} there are {a} children. {p}% have a pet. How many children have a pet?
    A town of {a} people grew by {p}%. How many people did it gain?
    The price of a ${a} [ticket|bike|phone] goes up by {p}%. How much is the increase[| in dollars]?
    The card company charges a {p}% fee. What's the fee on a ${a} payment?
    How much alcohol is in {a} ml of a {p}% solution?
    My share is {p}% and the pot is ${a}. What do I get?
- formula: p / 100 * a
  numbers: {p: 0.5..19.5, a: 1000..450000}
  wordings: |
    [what's|What is|how much is|] {p}% of [$|]{a}
    The house costs ${a} and the bank wants a {p}% [deposit|down payment]. How much [is that|do we need]?
    Closing costs run about {p}% of the price. What would they be on a ${a} home?
    A fund charges {p}% a year. What do I pay in fees each year on ${a}?
    Our site had {a} visitors and {p}% of them bought something. How many bought?
    Unemployment stands at {p}% in a workforce of {a}. How many people are out of work?
- formula: a / b
  numbers: {a: 3..78, b: 80..400, n: 2..9}
  wordings: |
    {a} is what [percent|percentage|%] of {b}[?|]
    [What|what] [percent|percentage|per cent] of {b} is {a}[?|]
    [What is|What's|whats|] {a} out of {b} as a [percentage|percent][?|]
    [Express|Write|Give] {a} as a percentage of {b}.
    {a} of {b} in [percent|%]
    [What|what] [percentage|percent] is {a} [of|out of] {b}[?|]
    [Convert|Turn|Change] {a}/{b} [to|into] a [percent|percentage]
    I [got|scored] {a} out of {b} on my [test|exam|quiz]. What's [my percentage|that in percent|my grade as a percent]?
    The paper was marked out of {b} and {A} got {a}. What percentage did {he} score?
    There are {b} students in the year and {a} of them wear glasses. What percent wear glasses?
    {a} of our {b} customers renewed. What's the renewal rate in percent?
    Of {b} seeds planted in {n} trays, {a} sprouted. What percentage sprouted?
    A player made {a} of {b} free throws. What is her [shooting|success] percentage?
    I'm on page {a} of {b}. How far through am I, percentage-wise?
    We've raised ${a} towards a ${b} goal. What percent of the goal is that?
    I spend ${a} of my ${b} weekly budget on [coffee|transport|lunch]. What [percentage|share in percent] is that?
    {b} visitors, {a} signups, conversion rate?
    {a} defective parts were found in a batch of {b}. What is the defect rate as a percentage?
    The hotel has {b} rooms on {n} floors, and {a} are occupied. What's the occupancy percentage?
    A team played {b} games and won {a}. What percent of its games did it win?
    attended {a} classes out of {b} whats my attendance percentage
    There's {a} g of sugar in a {b} g jar. What per cent of it is sugar?
    I left a ${a} tip on a ${b} bill. What percent did I tip?
    They knocked ${a} off a ${b} jacket. What percent discount is that?
    Sales tax on a ${b} purchase came to ${a}. What's the tax rate?
    In quiz {n}, {A} answered {a} of the {b} questions correctly. What was {his} score in percent?
- formula: a / b
  numbers: {a: 200..1900, b: 2000..9000}
  wordings: |
    My rent is ${a} and I earn ${b} a month. What percent of my income goes on rent?
    I take home ${b} and save ${a} of it. What's my savings rate?
    A candidate received {a} of the {b} votes cast. What was her share of the vote in percent?
    credit limit ${b}, balance ${a}, what's my utilization percentage
    We had revenue of ${b} and a profit of ${a}. What's the profit margin?
- formula: a / b
  numbers: {a: 5..19, b: [20, 24, 25, 30, 40, 50, 60]}
  wordings: |
    {a}/{b} as a [percent|percentage]
    My daughter got {a} out of {b} in spelling, what percent is that?
    In a class of {b}, {a} are girls. What percentage of the class are girls?
    {a} right out of {b}, what's the score in %
- formula: (b - a) / b
  numbers: {a: 3..48, b: 50..200}
  wordings: |
    I got {a} wrong out of {b}. What percent did I get right?
    In a group of {b} people, {a} are children. What percentage are [adults|not children]?
    {a} of the {b} pupils were absent. What percent were present?
    A tank held {b} litres and {a} have been used. What percentage is left?
    The test had {b} questions and {A} missed {a}. What is {his} score as a percentage?
    Of {b} flights, {a} were late. What per cent were on time?
- formula: a / (a + b)
  numbers: {a: 4..60, b: 4..60}
  wordings: |
    A class has {a} boys and {b} girls. What percent of the class are boys?
    There are {b} men and {a} women in the choir. What percentage are women?
    We won {a} games and lost {b}. What's our win percentage?
    {a} wins {b} losses win rate
    {b} voted against and {a} voted for. What percent voted in favour?
    I got {a} right and {b} wrong. What percentage did I get right?
    A bag holds {b} red and {a} blue marbles. What per cent of the marbles are blue?
    You mix {a} ml of syrup with {b} ml of water. What percent of the drink is syrup?
- formula: (b - a) / a
  numbers: {a: 20..190, b: 195..400, y: 1995..2015, z: 2016..2025, n: 2..9}
  wordings: |
    [What is the|What's the|] [percent|percentage|%] [increase|change] from {a} to {b}[?|]
    {a} to {b} [is what percent increase|percent change|% increase]
    The price [went|rose|jumped|went up] from ${a} to ${b}. [What's the percent increase?|By what percentage did it rise?|How many percent is that?]
    My [electric|gas|water] bill was ${a} last month and ${b} this month. By what percent did it go up?
    It's ${b} now, up from ${a}. What's the percentage increase?
    Membership reached {b} this year, compared with {a} last year. What was the growth in percent?
    A village had {a} residents in {y} and {b} in {z}. Find the percentage increase.
    By what percent is {b} [greater|more|higher] than {a}?
    How much bigger is {b} than {a}, in percent?
    I bought a stock at ${a} and it's now at ${b}. What's my [percentage gain|return in percent|percent return]?
    old value {a} new value {b} percent change
    Over {n} months my followers grew from {a} to {b}. What percent growth is that?
    We sold {b} units in June and {a} in May. What was the percent change from May to June?
    My insurance renewal is ${b}. I used to pay ${a}. What % hike is that?
    {A} could lift {a} pounds and after {n} weeks lifts {b}. By what percentage has {he} improved?
    ROI if I put in ${a} and got back ${b}
    A plant grew from {a} cm to {b} cm. Calculate the percentage change in its height.
- formula: (b - a) / a
  numbers: {a: 1000..4900, b: 5000..7500}
  wordings: |
    Revenue [rose|climbed|increased] to ${b} from ${a}. What is the growth rate?
    The town's population went from {a} to {b}. By what percentage did it grow?
    Last quarter we did ${a} in sales, this quarter ${b}. How much are we up in percent?
- formula: (a - b) / a
  numbers: {a: 125..260, b: 40..120, n: 2..9}
  wordings: |
    [What is the|What's the|] [percent|percentage|%] [decrease|drop|reduction] from {a} to {b}[?|]
    The price [fell|dropped|went down] from ${a} to ${b}. [What's the percent decrease?|By what percentage did it fall?|How many percent did it drop?]
    Shoes were ${a}, now ${b}. What percent off is that?
    I paid ${b} for a coat that normally costs ${a}. What percentage did I save?
    A ${a} [blender|watch|chair] is on sale for ${b}. What is the [discount rate|percent discount|discount in percent]?
    I went from {a} lbs to {b} lbs in {n} months. What percent of my weight did I lose?
    Complaints are down to {b} from {a}. By what per cent have they fallen?
    By what percent is {b} [less|lower|smaller] than {a}?
    {A} bought a bike for ${a} and sold it for ${b}. What was {his} percentage loss?
    marked down from {a} to {b}, what % discount
    Attendance was {b} this week; last week it was {a}. Find the percentage decrease.
    After {n} years my ${a} camera is worth ${b}. What percent of its value has it lost?
    sale price ${b} original price ${a} percent off
- formula: a + p / 100 * a
  numbers: {a: 20..2500, p: 2..60, n: 2..9}
  wordings: |
    [Increase|increase|Raise] {a} by {p}%[.|]
    [What is|What's|] {a} [plus|increased by|+] {p}%[?|]
    [Add|add] {p}% [to|on to|onto] [$|]{a}
    What [number |]is {p}% [more|higher|greater] than {a}?
    A ${a} [ticket|fare|laptop|fee] goes up by {p}%. What's the new price?
    Prices are rising {p}%. What will something that costs ${a} now cost afterwards?
    A town of {a} people grew by {p}%. What is the population now?
    We sold {a} units last year and want to beat that by {p}%. What's the target?
    The new pack has {p}% extra free. The old one held {a} g. How much is in the new one?
    My ${a} investment gained {p}%. What's it worth now?
    I need {a} tiles for {n} walls, plus {p}% for breakage. How many should I order?
    {A} has {a} points and {B} has {p}% more. How many points does {B} have?
    After a {p}% rise, what does a ${a} season pass cost?
    was {a}, went up {p} percent, what is it now
    Enrolment is up {p}% on last year's {a}. How many are enrolled this year?
    With a {p}% surcharge, how much is a ${a} booking?
- formula: a - p / 100 * a
  numbers: {a: 20..2500, p: 2..75, n: 2..9}
  wordings: |
    [Decrease|Reduce|reduce|Cut] {a} by {p}%[.|]
    [What is|What's|] {a} [minus|less|decreased by|reduced by] {p}%[?|]
    [Take|take|Subtract] {p}% [from|off|away from] {a}
    What [number |]is {p}% [less|lower] than {a}?
    A company of {a} employees cuts {p}% of its staff. How many [remain|are left]?
    My shares were worth ${a} and fell {p}%. What are they worth now?
    {p}% of the {a} students are boys. How many are girls?
    Of {a} apples in {n} crates, {p}% are rotten. How many are good?
    I've read {p}% of a {a} page novel. How many pages [are left|do I have to go]?
    {A} had ${a} and spent {p}% of it. How much does {he} have left?
    A hall has {a} seats and {p}% are taken. How many are empty?
    I eat {a} calories a day and want to cut that by {p}%. What's my new daily amount?
    Output dropped {p}% from {a} tonnes. What is it now?
    {a} candidates sat the exam and {p}% passed. How many failed?
    We paid a {p}% deposit on a ${a} trip. How much do we still owe?
    The lake had {a} fish, but numbers have shrunk by {p}%. How many fish are there today?
- formula: a / (1 + p / 100)
  numbers: {a: 30..3000, p: [4, 5, 8, 10, 12, 15, 20, 25, 30, 40, 50], n: 2..9}
  wordings: |
    After a {p}% [increase|rise], the price is ${a}. What was [it before|the original price]?
    A number increased by {p}% is {a}. [What is the number?|Find the number.]
    {a} is {p}% more than what[| number]?
    My rent went up {p}% and is now ${a}. What was it before?
    The club has {a} members, {p}% more than last year. How many did it have last year?
    Sales grew {p}% to ${a}. What were they previously?
    original value if it's {a} after going up {p} percent
    {A} sold a guitar for ${a}, making a {p}% profit. What had {he} paid for it?
    Fares on route {n} now cost ${a} following a {p}% hike. Find the old fare.
    My portfolio is up {p}% and stands at ${a}. How much did I start with?
- formula: a / (1 - p / 100)
  numbers: {a: 18..900, p: [5, 10, 15, 20, 25, 30, 35, 40, 50, 60], n: 2..9}
  wordings: |
    After a {p}% [discount|reduction|price cut], a [jacket|lamp|TV] costs ${a}. What was the original price?
    I paid ${a} after {p}% off. What was the [full|regular|original] price?
    A number decreased by {p}% [is|gives] {a}. What is the number?
    {a} is {p}% less than what[| number]?
    sale price ${a}, discount {p}%, [original|list] price?
    Visitors fell by {p}% to {a}. How many were there before?
    These size {n} boots are ${a} in the {p}% off sale. What do they normally cost?
    {A} sold {his} phone for ${a} at a loss of {p}%. What did it cost {him}?
    Having spent {p}% of my money, I have ${a} left. How much did I have at first?
    What was the price before a {p}% markdown if it's now ${a}?
    The site keeps {p}% of each sale. What must I charge to end up with ${a}?
- formula: a / (p / 100)
  numbers: {a: 6..480, p: [2, 4, 5, 8, 10, 12, 15, 20, 25, 30, 40, 60, 75, 80]}
  wordings: |
    {a} is {p}% of what[| number][?|]
    [If |]{p}% of a number is {a}[, what is the number?|. Find the number.]
    {p}% of what [is|equals] {a}
    {a} students, or {p}% of the school, take the bus. How many students are in the school?
    I saved ${a} with a {p}% discount. What was the original price?
    The {p}% deposit was ${a}. What's the full price?
    I've done {a} km, which is {p}% of the route. How long is the whole route?
    {A} got {a} questions right and scored {p}%. How many questions were on the test?
    We've raised ${a}, and that's {p}% of our goal. What is the goal?
    A {p}% tip came to ${a}. How much was the bill?
    If {p}% of the seats are taken and {a} people are seated, how many seats are there altogether?
- formula: 100 - p
  numbers: {p: 5..95, n: 20..600}
  wordings: |
    {p}% of the class are girls. What percent are boys?
    The download is {p}% done. What percentage is left?
    If {p}% of {n} students passed, what percentage failed?
    There's a {p}% chance of rain. What's the percent chance it stays dry?
    With {p}% off, what percent of the price do I pay?
- formula: 100 - p - q
  numbers: {p: 10..48, q: 5..45}
  wordings: |
    {p}% of pupils walk, {q}% cycle and the rest come by car. What percent come by car?
    I spend {p}% of my pay on rent and {q}% on food. What percentage is left?
    In a poll {p}% said yes and {q}% said no. What per cent were undecided?
- formula: q - p
  numbers: {p: 2..30, q: 31..70}
  wordings: |
    Support rose from {p}% to {q}%. How many percentage points is that?
    Our market share is {q}%, against {p}% a year ago. By how many points has it grown?
    The rate fell from {q}% to {p}%. What's the drop in percentage points?
- formula: q / 100 * (p / 100 * a)
  numbers: {a: 200..4000, p: [20, 25, 30, 40, 50, 60, 75, 80], q: [5, 10, 15, 20, 35, 45, 70]}
  wordings: |
    What is {q}% of {p}% of {a}?
    A college has {a} students. {p}% are women, and {q}% of the women study law. How many women study law?
    {p}% of {a} recipients opened the email and {q}% of those clicked. How many clicked?
    Of {a} applicants, {p}% get an interview. If {q}% of the interviewed are hired, how many are hired?
- formula: a - (p + q) / 100 * a
  numbers: {a: 200..5000, p: 10..45, q: 5..40}
  wordings: |
    I earn ${a}, and spend {p}% of it on rent and {q}% of it on food. How much is left?
    Of {a} trees, {p}% are oak, {q}% are ash and the rest are pine. How many are pine?
    {p}% of voters chose red and {q}% chose blue. If {a} people voted, how many chose neither?
- formula: a * (1 + p / 100) * (1 + q / 100)
  numbers: {a: 40..2000, p: 2..25, q: 2..25}
  wordings: |
    A price of ${a} rises by {p}% and then by another {q}%. What is the final price?
    My rent of ${a} went up {p}% last year and {q}% this year. What is it now?
    increase {a} by {p}% then by {q}%
- formula: a * (1 + p / 100) * (1 - q / 100)
  numbers: {a: 40..2000, p: 5..40, q: 5..40}
  wordings: |
    A ${a} stock goes up {p}% and then falls {q}%. What's it worth now?
    A shop raises a ${a} price by {p}%, then takes {q}% off in a sale. What is the sale price?
    {a} is increased by {p}% and the result is decreased by {q}%. What do you get?
- formula: p / 100
  numbers: {p: 1..99}
  wordings: |
    [Write|What is|Express|] {p}% as a decimal
    convert {p} percent to a decimal
- formula: a * 100
  numbers: {a: [0.05, 0.08, 0.125, 0.2, 0.35, 0.42, 0.6, 0.75, 0.875, 0.93]}
  wordings: |
    [Write|What is|Express|] {a} as a [percent|percentage]
    turn the decimal {a} into a percentage
- formula: p / 100 * a - b
  numbers: {a: 200..400, p: [40, 50, 60, 65, 70, 75], b: 30..78}
  wordings: |
    The pass mark is {p}% of {a} points and I have {b} so far. How many more do I need?
    {A} scored {b} out of {a}, but needed {p}% to pass. By how many marks did {he} fail?
- formula: d / a
  numbers: {a: 80..1500, d: 4..75}
  wordings: |
    My ${a} rent is going up by ${d}. What percent increase is that?
    A price rose by ${d} from ${a}. What's the rise in percent?
    I weighed {a} pounds and lost {d}. What percentage did I lose?
    I made ${d} on an investment of ${a}. What is my return in percent?
