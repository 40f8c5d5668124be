# Fractions of amounts. The slot `f` is the fraction. Model-written.
- formula: f * a
  numbers: {a: 24..480, b: 3..20, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    [What is|What's|Find|Work out|how much is] {f} of {a}[?|]
    {f} of ${a}
    A class library has {a} books, and {f} of them are novels. How many novels are there?
    {f} of the {a} seats are taken. How many are taken?
    {A} spent {f} of {his} ${a}. How much did {he} spend?
    Of {a} runners, {f} finished. How many finished?
    My tank holds {a} litres and is {f} full. How much is in it?
    I've read {f} of a {a} page book. How many pages have I read?
    The recipe wants {a} g of sugar but I'm making {f} of it. How much sugar?
    We have driven {f} of the way on a {a} mile trip. How far have we gone?
    {A} has {a} stamps. {B} has {f} as many. How many does {B} have?
    I own {f} of a plot of {a} acres. How many acres are mine?
    A farm has {a} sheep and {b} goats. {f} of the sheep are black. How many black sheep are there?
    The deposit is {f} of the ${a} price. How much is the deposit?
    If {f} of a school's {a} pupils walk, how many walk?
- formula: a - f * a
  numbers: {a: 24..480, b: 3..20, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    {A} had ${a} and spent {f} of it. How much is left?
    {f} of the {a} tickets have been sold. How many are unsold?
    There are {a} children at camp and {f} of them are girls. How many are boys?
    I'm {f} of the way through a {a} page book. How many pages to go?
    A ${a} coat is reduced by {f} of its price. What does it cost now?
    A {a} litre tank is {f} full. How many more litres will fill it?
    A baker made {a} rolls and sold {f} of them. How many does she still have?
    After using {f} of a {a} metre reel, how much cable remains?
    Out of {a} seeds, {f} sprouted. How many did not?
    {A} gave away {f} of {his} {a} marbles. How many did {he} keep?
    We've done {f} of the {a} km. How far is left?
    Rent eats {f} of my ${a} weekly pay. What's left for everything else?
    A shop had {a} pears and {b} melons. {f} of the pears went bad. How many good pears were there?
- formula: a / f
  numbers: {a: 24..480, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    {f} of a number is {a}. What is the number?
    {a} is {f} of what?
    {A} spent ${a}, which was {f} of {his} savings. How much had {he} saved?
    A tank is {f} full with {a} litres in it. What does it hold when full?
    I've read {a} pages, and that's {f} of the book. How long is the book?
    {f} of the members voted, {a} people in all. How many members are there?
    After {a} miles we were {f} of the way there. How long is the whole trip?
    My share is {f} of the bill and comes to ${a}. What's the whole bill?
- formula: a / (1 - f)
  numbers: {a: 24..480, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    After spending {f} of {his} money, {A} has ${a} left. How much did {he} start with?
    A stall sold {f} of its oranges and has {a} left. How many did it have at first?
    With {f} of the price taken off, a chair costs ${a}. What was the full price?
    {f} of the audience are adults. The other {a} are children. How big is the audience?
- formula: a + f * a
  numbers: {a: 24..480, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    Increase {a} by {f} of itself.
    A town had {a} homes, and {f} as many again were built. How many homes are there now?
    My ${a} rent is going up by {f} of what it is now. What will it be?
    {A} has {a} cards and {B} has {f} as many. How many do they have together?
- formula: n * f
  numbers: {f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8], n: 2..12}
  wordings: |
    Each cake takes {f} of a cup of oil. How much oil for {n} cakes?
    {n} children each eat {f} of a pizza. How many pizzas is that?
    A lap is {f} of a mile. How far is {n} laps?
    I use {f} of a tank a week. How many tanks in {n} weeks?
    {A} practises for {f} of an hour a day. How many hours is that in {n} days?
- formula: n / f
  numbers: {f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8], n: 2..12}
  wordings: |
    How many pieces, each {f} of a metre long, can be cut from {n} metres?
    A serving is {f} of a cup. How many servings are in {n} cups?
    My cat eats {f} of a tin a day. How many days will {n} tins last?
    Each bottle holds {f} of a litre. How many bottles will {n} litres fill?
- formula: f * c
  numbers: {c: 2..30, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    Cheese is ${c} a pound. What does {f} of a pound cost?
    At {c} km/h, how far do I get in {f} of an hour?
    I charge ${c} an hour. What do I bill for {f} of an hour?
- formula: c / f
  numbers: {c: 2..30, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    {f} of a kilo of prawns cost ${c}. What is the price per kilo?
    {A} cycled {c} km in {f} of an hour. What was {his} speed in km/h?
- formula: f * 60
  numbers: {f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    How many minutes is {f} of an hour?
    How many seconds are in {f} of a minute?
- formula: f * 24
  numbers: {f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    How many hours is {f} of a day?
- formula: f * 1000
  numbers: {f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    How many grams is {f} of a kilogram?
    {f} of a litre is how many ml?
- formula: f * 12
  numbers: {f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    How many months is {f} of a year?
- formula: f * 100
  numbers: {f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    What is {f} as a [percent|percentage]?
    {f} of the staff work from home. What percent is that?
- formula: (1 - f) * 100
  numbers: {f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    {f} of the job is done. What percent is left?
- formula: 1 - f
  numbers: {f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    {A} ate {f} of a pie. What part of the pie is left?
    A fence is {f} painted. What fraction is still bare?
- formula: a - f * a - b
  numbers: {a: 120..480, b: 3..20, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    {A} had ${a}. After spending {f} of it on shoes and ${b} on lunch, how much is left?
    Of {a} apples, {f} were sold and {b} were thrown out. How many remain?
    A jar held {a} sweets. The children ate {f} of them, and then Dad ate {b}. How many are left?
- formula: f * a + b
  numbers: {a: 24..480, b: 3..20, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    {A} got {f} of the {a} stickers in a pack and already had {b}. How many does {he} have now?
    What is {b} more than {f} of {a}?
- formula: f * a - b
  numbers: {a: 200..480, b: 3..20, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    {f} of the {a} guests said yes, but then {b} of those cancelled. How many are coming?
    I need {f} of the {a} votes and have {b}. How many more do I need?
- formula: f * a / n
  numbers: {a: 24..480, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8], n: 2..12}
  wordings: |
    {f} of a ${a} prize is shared equally by {n} people. What does each get?
    A grower packs {f} of her {a} peaches into {n} equal boxes. How many go in each box?
- formula: (a - f * a) / n
  numbers: {a: 24..480, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8], n: 2..12}
  wordings: |
    {A} keeps {f} of {his} {a} cards and shares the rest among {n} friends. How many does each friend get?
    I paid {f} of a ${a} bill up front and the rest in {n} equal payments. How much is each payment?
- formula: f * a * c
  numbers: {a: 24..480, c: 2..30, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    A hall has {a} seats and {f} of them were sold at ${c} each. How much was taken?
    {f} of {a} pupils each gave ${c}. How much did they give?
- formula: f * (a - b)
  numbers: {a: 24..480, b: 3..20, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    {A} had ${a}, spent ${b} and saved {f} of the rest. How much did {he} save?
    Of {a} eggs, {b} broke. {f} of the others were sold. How many were sold?
- formula: f * (a + b)
  numbers: {a: 24..480, b: 3..20, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    A club has {a} adults and {b} juniors, and {f} of all members came to the dinner. How many came?
- formula: f * a / 2
  numbers: {a: 24..480, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8]}
  wordings: |
    {f} of the {a} pupils play a sport, and half of those play tennis. How many play tennis?
- formula: p / 100 * (f * a)
  numbers: {a: 24..480, f: [0.1, 0.125, 0.2, 0.25, 0.3, 0.375, 0.4, 0.6, 0.625, 0.7, 0.75, 0.8], p: 5..40}
  wordings: |
    {f} of {a} customers replied, and {p}% of those complained. How many complained?
