# Questions on rates, averages, shapes and stories that lack a figure that they need. Model-written.
- decline: item
  numbers: {a: 40..300, b: 13..39, m: 2..12, n: 2..12}
  wordings: |
    How long will the drive take?
    What was my average speed?
    What's the area of my living room?
    How much paint do I need for the fence?
    What is the average of my marks?
    Find the volume of the box.
    How much flour do I need for more people?
    {A} had some stickers and gave a few away. How many are left?
    I drove {a} miles. What was my average speed?
    A train runs for {n} hours. How far does it go?
    How long does it take to get to the coast at {a} km/h?
    The lake is {b} km away. How many minutes will it take to cycle there?
    I ran for {b} minutes. What was my pace per mile?
    My car gets {b} mpg. How much gas will the trip take?
    What will fuel cost for a {a} mile journey?
    I put {b} litres in the tank. What's my fuel economy?
    A tap fills {n} litres a minute. How long until the bath is full?
    A tank holds {a} litres. How long does the pump take to empty it?
    {A} types {b} words a minute. How long will {his} essay take?
    A book has {a} pages. How many days will {A} need to read it?
    A machine ran for {n} hours. How many parts did it make?
    {n} painters are working on a house. How many days will they take?
    What's the average age of the {b} people in my club?
    The scores add up to {a}. What is the mean?
    I got {b} on the first quiz. What's my average over all the quizzes?
    My marks are {b} and {n}. What do I need next time to reach my target average?
    The highest temperature was {b} degrees. What was the range?
    A rectangle is {b} cm long. What is its [area|perimeter|width]?
    A triangle has a base of {b} cm. Find its area.
    A box is {b} cm long and {n} cm wide. What is its volume?
    A cylinder is {b} cm tall. How much does it hold?
    My garden is {n} metres wide. How much fencing goes round it?
    How many tiles do I need for a {n} by {b} foot floor?
    Carpet is ${b} a square metre. What will my bedroom cost?
    The area of a rectangle is {a} square metres. How long is it?
    One side of a triangle is {n} cm and another is {m} cm. What's the perimeter?
    A recipe serves {n}. How much rice do I need for {b}?
    The recipe uses {a} g of sugar. How much for {n} people?
    The towns are {n} cm apart on the map. How far apart are they really?
    A rope of {b} metres is cut into equal pieces. How long is each?
    {A} is {n} years older than {B}. How old is {A}?
    {A} is {b}. How old is {his} brother?
    {A} had {b} crayons and lost some. How many does {he} have now?
    {A} had some shells. Then {he} found {n} more. How many shells does {he} have now?
    Some ducks were on a pond. {n} flew away. How many are left?
    {A} gave {B} {n} cards. How many cards did {A} have at first?
    There are {b} people on a bus. At the stop some get off and {n} get on. How many are on the bus now?
    {A} has {n} more pencils than {B}. How many pencils do they have together?
    {A} has {n} times as many coins as {B}. How many coins does {A} have?
    {A} picked {b} plums. {B} picked some too. How many did they pick in all?
    {A} read {b} pages. How many more pages did {he} read than {B}?
    There are {n} boxes of candles. How many candles are there?
    Each bag holds {n} oranges. How many oranges did {A} buy?
    {A} shares {b} sweets equally among {his} friends. How many does each get?
    {a} pupils are going on a trip. How many coaches are needed?
    A hall has {b} rows of chairs. How many chairs are there altogether?
    A baker sold {b} loaves on Monday and {a} on Tuesday. How many loaves are left?
    {A} spent ${b} on a hat and ${n} on socks. How much money does {he} have left?
    {A} has {b} apples and {n} pears. How many bananas does {he} have?
    A farm has {a} hens and {b} ducks. How many more hens than pigs are there?
    A ship carries {b} crates and {n} barrels. How old is the captain?
    {A} swam {b} laps on Monday and {n} on Tuesday. How many did {he} swim on Friday?
    {A} has {b} stamps and {B} has {a}. How many stamps does {C} have?
    There are {b} girls and {n} teachers in the hall. How many boys are there?
    {A} bought {n} pens and {m} rulers. How much did {he} pay?
    A jar has {a} red beads and {b} blue beads. How much does the jar weigh?
    {A} planted {n} rows of {b} tulips. How many of them bloomed?
    A lorry carries {b} sacks for {a} miles. How long does the journey take?
    A class of {b} pupils sits at {n} tables. How many books does each pupil have?
    {A} baked {b} muffins and {n} pies. How many muffins did {he} sell?
    A shop has {a} kites at ${n} each. How many were sold today?
    {A} is {b} years old and has {n} cousins. How tall is {he}?
    A team played {b} games with {n} players. How many games did it win?
    {A} walks {n} km a day and sleeps {m} hours a night. How far did {he} walk on {his} holiday?
    A library lent {a} novels and {b} comics. How many were returned late?
    A pool is {b} m long and {n} m wide. How deep is it?
    {A} scored {b} points in round one and {n} in round two. By how many points did {he} beat {B}?
    A zoo has {n} lions and {b} monkeys. How much food do they eat in a day?
    {A} caught {b} fish in {n} hours. How many did {B} catch?
    If {A} has {b} balloons and some of them pop, how many are left?
    If each shelf holds {b} books, how many shelves does {A} need?
    If {n} children share a bag of nuts equally, how many nuts does each get?
    After eating {n} grapes, {A} put the rest away. How many did {he} put away?
    {A} needs {a} points to win. How many more points does {he} need?
    A plant grew {n} cm this week and {m} cm last week. How tall is it now?
    My flight is {n} hours and the ticket was ${a}. How many miles is it?
    I've lost {n} kg in {b} weeks. What do I weigh now?
    My heater was on for {b} hours. What did the electricity cost?
    We used {a} litres of water. How much is that per person?
    A bus leaves every {b} minutes and seats {a}. How many passengers rode it today?
