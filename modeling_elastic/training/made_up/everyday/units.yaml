# Conversions of time, length, weight and volume, and amounts per day, week, month and year. Model-written.
- formula: a * 60
  numbers: {a: 2..48, n: 2..9}
  wordings: |
    How many minutes are [there |]in {a} hours?
    {a} [hours|hrs] [in|to|into] [minutes|mins]
    [Convert|Change|Express] {a} minutes [to|into] seconds[.|]
    how many seconds [is|in|are in] {a} minutes
    The flight lasts {a} hours. What's that in minutes?
    {A} practised the violin for {a} hours last month. For how many minutes did {he} practise?
    my timer only takes seconds, what do i enter for {a} minutes
    Our {n} volunteers were on site for {a} hours. How many minutes were they there?
    A podcast episode runs {a} minutes. How many seconds long is it?
- formula: a * 60
  numbers: {a: [1.5, 2.5, 3.5, 0.75, 1.25, 2.25, 4.5, 7.5, 0.4, 1.8]}
  wordings: |
    What is {a} hours in minutes?
    The film is {a} hours long. How many minutes is that?
    My timesheet says {a} hrs, how many mins would that be
    Steep the tea for {a} minutes. How long is that in seconds?
- formula: a / 60
  numbers: {a: [90, 120, 135, 150, 180, 210, 225, 240, 270, 300, 330, 420, 450, 480, 540, 600, 750, 900], n: 2..12}
  wordings: |
    How many hours [is|are|are in] {a} minutes?
    {a} [minutes|mins|min] [in|to|into] hours
    [Convert|Turn] {a} seconds [to|into] minutes[.|]
    how many minutes is {a} seconds
    I logged {a} minutes on this client. How many hours do I bill?
    The audiobook has {n} chapters and is {a} minutes long. What is its length in hours?
    A kettle takes {a} seconds to boil. How many minutes does it take?
    My phone says I had {a} minutes of screen time, what's that in hours?
- formula: h * 60 + m
  numbers: {h: 2..11, m: 5..55}
  wordings: |
    How many minutes [is|are in] {h} hours [and |]{m} minutes?
    {h} hr {m} min in minutes
    {A} ran the course in {h} minutes and {m} seconds. What was {his} time in seconds?
    The train ride takes {h} hours {m} minutes. Give the time in minutes.
    a song is {h} min {m} sec, total seconds?
- formula: a * 3600
  numbers: {a: 2..24}
  wordings: |
    How many seconds are [there |]in {a} hours?
    {a} [hours|hrs] [to|in] seconds
    The cache should expire after {a} hours. What's that in seconds?
- formula: a / 3600
  numbers: {a: [5400, 7200, 9000, 10800, 14400, 18000, 27000, 36000, 43200, 86400]}
  wordings: |
    {a} seconds [in|to] hours
    The job ran for {a} seconds. How many hours is that?
    How many hours do {a} seconds make?
- formula: a * 24
  numbers: {a: 2..45, n: 2..8}
  wordings: |
    How many hours are [there |]in {a} days?
    {a} days [in|to] hours
    The voyage took {a} days, with {n} stops. How many hours did it take?
    A fridge uses {a} watt-hours every hour, round the clock. How much is that a day?
    {a} an hour, day and night, is how many per day
- formula: a / 24
  numbers: {a: [36, 48, 60, 72, 84, 96, 120, 144, 168, 240, 336, 500, 720]}
  wordings: |
    How many days [is|are] {a} hours?
    {a} [hours|hrs] [in|to] days
    The battery is rated for {a} hours. How many days is that?
    They said delivery within {a} hours, so how many days?
- formula: a * 24 * 60
  numbers: {a: 2..30}
  wordings: |
    How many minutes are in {a} days?
    {a} days [to|in] minutes
- formula: a * 7 * 24
  numbers: {a: 2..12}
  wordings: |
    How many hours are there in {a} weeks?
    convert {a} weeks to hours
- formula: a * 7
  numbers: {a: 2..45, n: 2..6}
  wordings: |
    How many days are [there |]in {a} weeks?
    {a} weeks [in|to] days
    The summer holiday lasts {a} weeks. How many days is that?
    I'm {a} weeks pregnant, how many days is that
    I walk {a} km every day. How far is that in a week?
    {a} a day is how much a week
    {A} spends ${a} on lunch each day, weekends included. What does {he} spend in a week?
    A horse eats {a} pounds of hay daily. How much hay does it need for a week?
    Our {n} hens' feed comes to {a} ounces per day. What's the weekly amount?
    How many pills in a week if you take {a} per day?
- formula: a / 7
  numbers: {a: [14, 21, 28, 35, 42, 49, 56, 63, 84, 91, 105, 140, 175, 210, 280, 350], n: 2..6}
  wordings: |
    How many weeks [is|are|are in] {a} days?
    {a} days [in|to|into] weeks
    It's {a} days until the wedding. How many weeks away is it?
    My food budget is ${a} a week. How much is that per day?
    {a} per week, daily average?
    A family of {n} uses {a} litres of drinking water in a week. How much do they use each day?
    {A} wants to finish a {a}-page book in a week. How many pages a day is that?
- formula: w * 7 + d
  numbers: {w: 2..38, d: 2..6}
  wordings: |
    How many days is {w} weeks and {d} days?
    The puppy is {w} weeks {d} days old. What is its age in days?
    {A} was abroad for {w} weeks and then {d} more days. How many days was {he} away?
- formula: a * 12
  numbers: {a: 2..40, n: 2..6}
  wordings: |
    How many months are [there |]in {a} years?
    {a} years [in|to] months
    The loan runs for {a} years. How many monthly payments is that?
    How many inches [are in|is] {a} feet?
    {a} [ft|feet] [to|in] inches
    A board is {a} feet long. What's its length in inches?
    {A} reads {a} books a month. How many does {he} read in a year?
    ${a} a month is how much a year
    The app costs £{a} monthly. What's the annual cost?
    We get through {a} bags of dog food each month, how many per year?
- formula: a / 12
  numbers: {a: [18, 24, 30, 36, 48, 54, 60, 66, 72, 84, 96, 108, 120, 144, 180, 240, 360], n: 2..6}
  wordings: |
    How many years [is|are] {a} months?
    {a} months [in|to] years
    My car lease is {a} months. What's that in years?
    {a} inches [in|to] feet
    A sofa with {n} cushions is {a} inches wide. How many feet is that?
    How many dozen is {a} [eggs|cookies|bagels]?
    The membership is ${a} a year. What does it work out to per month?
    A town gets {a} cm of rain annually. What's the monthly average?
    goal is {a} books this year, how many a month
- formula: f * 12 + i
  numbers: {f: 3..7, i: 2..11}
  wordings: |
    I'm {f} [feet|foot|ft] {i} inches tall. What's my height in inches?
    {f} ft {i} in to inches
    My nephew is {f} years and {i} months old. How many months is that?
    How many inches long is a shelf that measures {f} feet and {i} inches?
- formula: a * 52
  numbers: {a: 2..90, n: 2..6}
  wordings: |
    How many weeks are in {a} years?
    {a} a week is how much a year
    I run {a} miles every week. How many miles is that in a year?
    If {A} puts ${a} in a jar each week, how much is there after a year?
    Our office of {n} uses {a} coffee pods weekly. What's the yearly total?
    how many hours a year is {a} hours a week
- formula: a / 52
  numbers: {a: 200..9000}
  wordings: |
    {a} a year is how much per week
    I want to cycle {a} km this year. How far do I have to ride each week?
    The council collects {a} tonnes of glass annually. What is the weekly average?
    Insurance is ${a} for the year. Weekly cost?
- formula: a * 365
  numbers: {a: 2..60, n: 2..6}
  wordings: |
    How many days are [there |]in {a} years[, ignoring leap years|]?
    {a} years [in|to] days
    I'm {a} years old. Roughly how many days have I been alive?
    I spend ${a} on coffee every day. How much is that a year?
    {a} a day for a year
    A leaky tap in flat {n} wastes {a} litres a day. How much does it waste in a year?
    If you read {a} pages daily, how many pages do you read per year?
- formula: a / 365
  numbers: {a: 500..20000}
  wordings: |
    {a} days [in|to] years
    How many years is {a} days?
    We use {a} kWh a year. How much is that per day?
    I drive {a} miles annually, what's the daily average
- formula: a * 30
  numbers: {a: 2..80}
  wordings: |
    {a} a day is about how much a month
    The cat eats {a} grams of kibble a day. Roughly how much does it eat in a month?
    About how many days are in {a} months?
- formula: a / 30
  numbers: {a: 60..1500}
  wordings: |
    I have ${a} to last the month. About how much can I spend a day?
    {a} days is roughly how many months
- formula: a * 1000
  numbers: {a: 1.5..42.0, n: 2..9}
  wordings: |
    How many [metres|meters] [are in|is] {a} [km|kilometres|kilometers]?
    {a} km [to|in] [m|metres|meters]
    [Convert|Change] {a} [kg|kilograms] [to|into] grams[.|]
    {a} kg in g
    How many [ml|millilitres|milliliters] are in {a} [litres|liters]?
    {a} litres to ml
    A turkey for {n} weighs {a} kilos. How many grams is that?
    {A} jogged {a} km. How far did {he} jog in metres?
    The jug holds {a} liters. What is its capacity in milliliters?
    A lorry carries {a} tonnes. What's the load in kg?
    how many mg is {a} grams
    What is {a} metres in millimetres?
- formula: a / 1000
  numbers: {a: 150..9500, n: 2..9}
  wordings: |
    How many [km|kilometres|kilometers] is {a} [metres|meters|m]?
    {a} [m|meters] [to|in] km
    [Convert|Write] {a} grams [to|in] [kg|kilograms][.|]
    {a} g to kg
    {a} ml [in|to] [litres|liters]
    I drank {a} ml of water today. How many litres is that?
    The baby weighed {a} grams at {n} days old. What's that in kilos?
    A mountain is {a} m high. Express its height in kilometres.
    My car weighs {a} kg, how many tonnes?
    what's {a} mg in grams
    The plan says {a} mm. What is that in metres?
- formula: a * 100
  numbers: {a: 1.20..25.00, n: 2..6}
  wordings: |
    How many [cm|centimetres|centimeters] [are in|is] {a} [metres|meters]?
    {a} m [to|in] cm
    A curtain rail with {n} brackets is {a} metres long. How long is it in centimetres?
    How many cents are in {a} dollars?
    {A} threw the ball {a} m. Give the distance in cm.
- formula: a / 100
  numbers: {a: 45..950, n: 2..6}
  wordings: |
    {a} cm [to|in] [m|metres|meters]
    How many [metres|meters] is {a} [centimetres|centimeters]?
    The rug is {a} cm long and has {n} stripes. What's its length in metres?
    I've got {a} pennies in a jar. How many dollars is that?
    Convert {a} cm into metres, please.
- formula: a * 10
  numbers: {a: 2..90}
  wordings: |
    {a} cm [to|in] mm
    How many millimetres long is a {a} cm nail?
    How many years are in {a} decades?
- formula: a / 10
  numbers: {a: 12..900}
  wordings: |
    {a} mm [to|in] cm
    We had {a} millimetres of rain. How many centimetres is that?
- formula: a * 3
  numbers: {a: 2..100}
  wordings: |
    How many feet are in {a} yards?
    {a} yards to feet
    how many teaspoons in {a} tablespoons
- formula: a / 3
  numbers: {a: 6..300}
  wordings: |
    {a} feet [in|to] yards
    I need {a} feet of fabric but it's sold by the yard. How many yards?
- formula: a * 4
  numbers: {a: 2..40}
  wordings: |
    How many quarts are in {a} gallons?
    How many quarters make {a} dollars?
- formula: a * k
  numbers: {a: 3..260, k: [1.6, 1.61, 1.609]}
  wordings: |
    [A|One] mile is {k} km. How many km is {a} miles?
    Convert {a} miles to kilometres, at {k} km [per|to the] mile.
    The sign says {a} mph. What's that in km/h if a mile is {k} km?
    {a} miles in km ({k} km per mile)
- formula: a / k
  numbers: {a: 5..400, k: [1.6, 1.61, 1.609]}
  wordings: |
    [A|One] mile is {k} km. How many miles is {a} km?
    The route is {a} kilometres. With {k} km to a mile, how long is it in miles?
    {a} km to miles, using {k} km per mile
- formula: a * k
  numbers: {a: 3..120, k: [2.2, 2.205]}
  wordings: |
    I weigh {a} kg. What's that in pounds if a kilo is {k} pounds?
    There are {k} lb in a kilogram. How many pounds is a {a} kg suitcase?
    {a} kg to lbs at {k} lbs per kg
- formula: a / k
  numbers: {a: 10..260, k: [2.2, 2.205]}
  wordings: |
    I weigh {a} pounds. What's that in kg if a kilo is {k} pounds?
    Given {k} pounds per kilogram, convert {a} pounds to kilograms.
    my dog is {a} lbs, the vet wants kilos, one kg is {k} lbs
- formula: a * k
  numbers: {a: 4..85, k: [2.54, 2.5]}
  wordings: |
    An inch is {k} cm. How many centimetres is a {a}-inch screen?
    {a} inches in cm if one inch equals {k} cm
- formula: a / k
  numbers: {a: 10..200, k: [2.54, 2.5]}
  wordings: |
    An inch is {k} cm. How many inches is {a} cm?
    The frame is {a} cm wide. How wide is it in inches, at {k} cm per inch?
- formula: a * k
  numbers: {a: 2..30, k: [16]}
  wordings: |
    There are {k} ounces in a pound. How many ounces are in {a} pounds?
    How many cups are in {a} gallons, if a gallon has {k} cups?
- formula: a / k
  numbers: {a: 24..400, k: [16]}
  wordings: |
    A parcel weighs {a} ounces. How many pounds is that, with {k} ounces to the pound?
    A cup is {k} tablespoons. How many cups do {a} tablespoons make?
- formula: a * k
  numbers: {a: 2..40, k: [3.785, 3.8, 3.79, 4.55]}
  wordings: |
    My tank holds {a} gallons. A gallon is {k} litres. How many litres does it hold?
    at {k} liters per gallon what is {a} gallons in liters
- formula: a / k
  numbers: {a: 10..300, k: [3.785, 3.8, 3.79, 4.55]}
  wordings: |
    How many gallons is {a} litres if there are {k} litres in a gallon?
    One gallon equals {k} liters. The aquarium takes {a} liters. What's that in gallons?
- formula: a * k
  numbers: {a: 2..12, k: [240, 250, 237]}
  wordings: |
    A cup is {k} ml. The recipe wants {a} cups of broth. How many ml?
    {a} cups in ml, my cup measures {k} ml
- formula: a * 1000 / s
  numbers: {a: 2..12, s: [50, 100, 125, 200, 250, 400, 500]}
  wordings: |
    How many {s} ml glasses can I fill from {a} litres of juice?
    A {a} kg sack of rice is split into {s} g bags. How many bags?
    how many laps of a {s} m track is {a} km
    The dog gets {s} grams a day. How many days does a {a} kg bag last?
- formula: n * s / 1000
  numbers: {n: 4..48, s: [150, 200, 250, 330, 400, 500, 750]}
  wordings: |
    How many litres are in {n} bottles of {s} ml?
    {A} ran {n} laps of a {s}-metre track. How many kilometres did {he} run?
    Each tin weighs {s} g. What do {n} tins weigh in kg?
- formula: n * m / 60
  numbers: {n: 4..40, m: [15, 20, 25, 30, 40, 45, 50, 90]}
  wordings: |
    {n} episodes of {m} minutes each is how many hours?
    I practise {m} minutes a day. How many hours is that over {n} days?
    A tutor gives {n} lessons, each {m} minutes long. For how many hours does she teach?
- formula: h * 60 / m
  numbers: {h: 2..9, m: [5, 10, 12, 15, 20, 30, 40, 45]}
  wordings: |
    How many {m}-minute appointments fit into {h} hours?
    A bus leaves every {m} minutes. How many leave in {h} hours?
    I have {h} hours and each card takes {m} minutes to make. How many can I make?
- formula: a * 7 * w
  numbers: {a: 2..40, w: 2..12}
  wordings: |
    {A} does {a} sit-ups every day for {w} weeks. How many is that?
    How many tablets do I need for {w} weeks at {a} a day?
    {a} pages daily, {w} weeks, total pages
- formula: a * 12 * y
  numbers: {a: 5..300, y: 2..10}
  wordings: |
    ${a} a month for {y} years comes to how much?
    Over {y} years, how many parcels do we send if we send {a} each month?
