# Problems of measure that lack a figure, and questions off the subject that hold numbers. Model-written.
- decline: item
  numbers: {d: 120..640, s: 40..95, t: 2..8, n: 2..6, m: 15..55, c: 2.80..4.90, g: 8..18}
  wordings: |
    We left after breakfast and drove {d} miles. What speed did we average?
    Cruise control is set to {s} mph. How long until we reach Grandma's?
    A freight train hauling {n} wagons runs for {t} hours. How far does it go?
    How many minutes is my commute if traffic moves at {s} km/h?
    {A} rode {his} motorbike for {t} hours with {n} stops. What was {his} average speed?
    {d} km trip with {n} passengers, how long will it take
    I jogged for {m} minutes this morning. What's my pace per km?
    Gas is ${c} a gallon and the trip is {d} miles. What will I spend on gas?
    My tank holds {g} gallons. How far can I go on it?
    Filled up with {g} gallons at ${c} each. What mpg am I getting?
    Two cyclists set off towards each other from {d} km apart. After how many hours do they meet?
    A bus does {s} km/h for {t} hours, then slows down for the rest of the way. How long is the route?
    A red car goes {s} mph and a blue car goes faster. How far apart are they after {t} hours?
- decline: item
  numbers: {a: 120..720, r: 6..45, t: 3..14, n: 2..9, m: 10..24}
  wordings: |
    The report is {a} pages and I need {n} copies. How long will the printer take?
    I read {r} pages every night. How many nights will my book take?
    How many minutes does a {a}-litre tank take to fill from the garden hose?
    A tap runs at {r} litres a minute and was left on for a while. How much water came out?
    A sunflower grows {n} cm each week. How tall will it be in {t} weeks?
    {n} builders can put up a barn. How long would {m} builders take?
    A job takes {t} days. How many days will it take with {n} more workers?
    {A} can weed the plot in {t} hours. How long will it take with {B} helping?
    A workshop has {m} machines running {n} hours a day. How many shirts does it make daily?
    How long to upload {a} MB on my connection?
    The dog's food comes in {m} kg bags. How many days does a bag last?
    {A} typed for {r} minutes and made {n} mistakes. How many words per minute is that?
    A candle burns down {n} cm an hour. How much is left after {t} hours?
- decline: item
  numbers: {a: 150..500, n: 2..8, m: 9..20, x: 62..95, y: 60..98, g: 75..90}
  wordings: |
    The risotto takes {a} g of rice. How much do I need for {m} people?
    This recipe serves {n} and I'm feeding {m}. How many grams of butter?
    A cake uses {a} g of flour and {n} eggs. How much sugar for a double batch?
    Two villages are {m} cm apart on the map. What is the real distance?
    The ratio of cats to dogs is {n}:{m}. How many dogs are there?
    {A} and {B} split ${a} in an agreed ratio. What does {B} get?
    I got {x} and {y} on two of my three tests. What's my average for all three?
    My marks are {x} and {y}. What do I need next to hit my target average?
    The mean of some numbers is {g}. What is their sum?
    Four crates average {g} kg. One weighs {x} kg. What does the heaviest weigh?
    The team scored {a} points this season. What did it average per match?
    A model ship is {x} cm long. How long is the real ship?
- decline: item
  numbers: {l: 9..30, w: 4..8, c: 3..25, a: 40..190, y: 1950..2010, n: 2..9}
  wordings: |
    My bedroom is {l} feet long. How many square feet is it?
    How much fence goes round a rectangular garden {w} m wide?
    The kitchen is {l} by {w} feet. What will new flooring cost?
    Carpet is ${c} a square metre. How much for my {n} bedrooms?
    A pool is {l} m long and {w} m wide. How many cubic metres of water does it hold?
    {A} saws {n} pieces off a {a} cm plank. How much is left?
    {B} is {w} cm taller than {A}. How tall is {B}?
    An empty crate weighs {w} kg. What does it weigh with {l} melons in it?
    The temperature fell {w} degrees in {n} hours. What is it now?
    It was {l} degrees at noon. How much colder was it at midnight?
    The shop opened in {y} and closed some years later. How long did it trade?
    My shift starts at {w} am. How many hours do I work?
    A school day has {n} lessons. How many minutes of lessons is that?
    Find the product of {a} and another number.
    The sum of two numbers is {a}. What is the larger one?
    What is {l} less than my number?
    {A} lost {c} pounds in {n} months. What does {he} weigh now?
- decline: no_number
  numbers: {n: 2..9, m: 10..45, a: 50..480, y: 1950..2022, t: [325, 350, 375, 400]}
  wordings: |
    Who won the Tour de France in {y}?
    Suggest a scenic route for a {n} day drive through Scotland.
    Why does my car shake above {a} km/h?
    Is it safe to drive on a spare tyre for {m} miles?
    Which running shoes are best for a {m} km race?
    Does the number {m} bus stop at the hospital?
    My printer shows error {a}. How do I clear it?
    Recommend a novel under {a} pages for a {m} year old.
    Summarise chapter {n} of Great Expectations.
    Why are the leaves on my {n} tomato plants turning yellow?
    What can I cook with {n} eggs and {a} g of spinach?
    Should I cover the chicken when roasting at {t} degrees?
    What can I use instead of {n} tablespoons of buttermilk?
    What colour should I paint a {n} by {m} foot hallway?
    Give me layout ideas for a {a} square foot studio.
    What should I wear when it's {m} degrees and windy?
    I've had a headache for {n} days. Should I see a doctor?
    Write a thank-you note to the {n} builders who finished our roof.
    Translate "the train leaves in {m} minutes" into German.
    Is flight {a} delayed today?
    What happened in Berlin in {y}?
    Name {n} animals that run faster than a horse.
    How do I get my {n} month old to sleep through the night?
    Remind me in {n} weeks to renew my passport.
    Make me a {m} minute workout with no equipment.
    Where is gate {m} in terminal {n}?
    I got {m} on my maths test and feel awful. Any advice?
    What does the number {a} mean in a dream?
    Tell me a joke about the number {n}.
    Which oil does a {y} Toyota take?
    How do I fix a tap that has dripped for {n} weeks?
    Plan a birthday party for {m} children aged {n}.
    Write a {a} word story about a lighthouse.
    What's a good film from {y} that's under {n} hours?
    Is a {m} inch monitor good for photo editing?
    Can I freeze soup that's been in the fridge {n} days?
    Who wore the number {m} shirt for Brazil?
    Explain ratios to a class of {m} without using any sums.
    My order {a} arrived with {n} parts missing. Draft a complaint.
    Which shrubs grow well in zone {n}?
    How do I reset the thermostat in room {a}?
    What are the top {n} things to see in Lisbon?
    Why is my laptop slow with only {m} tabs open?
    Play track {n} from the {y} album.
