# Messages that ask for no calculation, or are not in English. Model-written.
- decline: no_number
  wordings: |
    What is the capital of [Peru|Mongolia|Canada|Kenya]?
    Who [wrote|directed|composed] [Hamlet|Jaws|the Messiah]?
    Why is the [sky blue|sea salty|grass green]?
    How do [vaccines|magnets|fridges|solar panels] work?
    How tall is [Mount Kenya|the Eiffel Tower|a giraffe]?
    How many people live in [Lagos|Iceland|Ohio]?
    How many moons does [Saturn|Neptune|Mars] have?
    How far is [the Moon|Lisbon|Chicago] from here?
    How much does a [blue whale|piano|hippo] weigh?
    How old is [the universe|the Pope|Stonehenge]?
    How long is the [Danube|Great Wall|Panama Canal]?
    How many bones are in the human [foot|body|hand]?
    When did the [Roman Empire fall|Berlin Wall come down|Titanic sink]?
    what's the price of [gold|bitcoin|oil] today
    What's the weather [like today|going to be tomorrow|in Oslo]?
    what time is it in [Tokyo|Denver|Cairo]
    Which is the largest [desert|lake|planet]?
    What language do they speak in [Brazil|Iran|Austria]?
    How many calories are in [a banana|an avocado|a bagel]?
    What percentage of the Earth is covered by forest?
    What is the average lifespan of a [parrot|tortoise|cat]?
    [Hello|Hi there|Good morning|hey]
    [Thanks, that helped|ok thanks|Goodbye|never mind]
    How are you [today|doing|feeling]?
    [Who|What] are you?
    What can you do?
    Tell me a [joke|story|riddle|secret].
    Are you a real person?
    That answer was wrong.
    I'm [bored|so tired today|feeling a bit low].
    [asdf qwer zxcv|blah blah blah|testing testing|lorem ipsum dolor sit amet]
    Write a [poem|song|limerick] about [autumn|my cat|the sea].
    Translate good evening into [Polish|Korean|Welsh].
    How do you spell [necessary|rhythm|separate]?
    What does [ubiquitous|amortise|serendipity] mean?
    Give me another word for [happy|expensive|average].
    What should I [cook tonight|wear to a wedding|name my puppy]?
    How do I get [red wine|grease|ink] out of a shirt?
    How can I [sleep better|stop procrastinating|make friends in a new town]?
    Should I [rent or buy|quit my job|learn the violin]?
    Is [tea|coffee|running] good for you?
    Do you prefer cats or dogs?
    What's the best [film|novel|album] ever made?
    What is the meaning of life?
    Explain [compound interest|inflation|long division|percentages] in plain words.
    What's the difference between a debit card and a credit card?
    What is the difference between weather and climate?
    Why do shops offer discounts?
    Is tipping rude in [Japan|Iceland|China]?
    Who invented [algebra|the calculator|the percent sign]?
    How do I ask my boss for a raise?
    How do I reverse a list in [Python|Java|Rust]?
    Write a SQL query that finds duplicate emails.
    How do I undo my last git commit?
    My [printer|laptop|router] won't turn on.
    [Play some jazz|Turn off the lights|Call my mother].
    Where is the nearest [pharmacy|petrol station|cash machine]?
    Summarise the plot of [Macbeth|Dracula|Emma].
    How much do you love me?
    How many times do I have to tell you?
- decline: no_number
  numbers: {a: 100..900, b: 15..95, m: 13..60, n: 3..12, p: 5..60, y: 1850..2023, z: 1990..2024}
  wordings: |
    Who won the [World Cup|Tour de France|Super Bowl|Nobel Peace Prize] in {z}?
    What happened in {y}?
    Who was [president of France|king of Spain|prime minister of Canada] in {y}?
    What was the population of [London|Texas|India] in {y}?
    Which film won best picture in {z}?
    Name a famous person born in {y}.
    What did people [wear|eat|do for fun] in {y}?
    Why did the stock market fall in {z}?
    How many countries took part in the {z} championships?
    How much did a loaf of bread cost in {y}?
    What changed in music between {y} and {z}?
    I was born in {z}. What is my Chinese zodiac animal?
    Is a {z} [Corolla|Civic|Fiesta] with {b} thousand miles reliable?
    What oil does a {z} pickup take?
    best [albums|games|phones] of {z}
    Which wars were being fought in {y}?
    Where were the Olympics held in {z}?
    My house was built in {y}. Could it have lead pipes?
    What was the inflation rate in [Turkey|Japan|Britain] in {z}?
    Who painted the ceiling of the town hall in {y}?
    Which element has atomic number {b}?
    Who wore the number {n} shirt for [Brazil|Liverpool|the Bulls]?
    What is Psalm {b} about?
    What does Article {n} of the constitution say?
    Summarise chapter {n} of [Moby Dick|my biology book|Jane Eyre].
    What happens in season {n}, episode {m}?
    Which country has the dialling code {b}?
    Where does the number {b} bus go?
    Is Route {b} closed today?
    Is flight {a} on time?
    Which gate does the train on platform {n} leave from?
    Why is {n} thought to be a lucky number?
    What does it mean if I keep seeing {a}?
    Who was on board Apollo {n}?
    List the {n} longest rivers in [Asia|Africa|Europe].
    Give me {n} ideas for a [birthday party|first date|science project].
    top {n} things to do in [Rome|Seoul|Dublin]
    Name {n} animals that live in the Arctic.
    Write a {a} word essay on [climate change|friendship|the French Revolution].
    Write a story about {n} pirates and {m} parrots.
    Plan a {n} day trip to [Portugal|Vietnam|Scotland] for me.
    Suggest a {m} minute workout for beginners.
    Make up {n} quiz questions about history.
    Write a birthday message for my aunt, who is turning {b}.
    Draft an email asking for a {p}% raise.
    Write an advert for our {p}% off sale.
    Write a polite note reminding {A} that {he} owes me ${b}.
    Compose a haiku about the number {n}.
    Rewrite this more formally: we sold {a} units and {m} came back.
    Translate into German: I have {n} apples and {m} pears.
    Fix the grammar: me and {A} has {n} dog.
    Draw a picture of {n} cats in a boat.
    Recommend a book for a {n} year old.
    What's a good gift under ${b} for my [dad|teacher|neighbour]?
    best [headphones|phone|bike] for ${a}
    My {n} year old won't eat vegetables. What should I do?
    I'm {b} years old. Is it too late to learn [piano|to swim|Spanish]?
    I have {n} eggs and {a} grams of flour. What can I bake?
    I've had a cough for {n} days. Should I see a doctor?
    I slept {n} hours and still feel tired. Why?
    My dog ate {n} grapes. Is that dangerous?
    Is a resting pulse of {b} normal?
    Is {a} a good credit score?
    I have ${a} saved. Which shares should I buy?
    Is it rude to tip only {p}%?
    My landlord wants {p}% more rent. Is that legal?
    My friend borrowed ${a} and won't pay it back. What do I say?
    We have {m} guests coming on Saturday. What games could we play?
    I've been at my job for {n} years. How do I write a resignation letter?
    What should I pack for {n} nights of camping?
    My phone dies at {p}% battery. How do I fix it?
    It's {m} degrees outside. What should I wear?
    I ran {n} miles and my knee hurts. Any advice?
    How do I train for a {m} km race?
    Which plants suit a garden that gets {n} hours of sun?
    Can I freeze soup that has been in the fridge for {n} days?
    What colour should I paint a {n} by {m} foot bedroom?
    Do I need a visa to stay {m} days in Thailand?
    What can I use instead of {a} ml of buttermilk?
    My car makes a noise above {b} mph. What could it be?
    How do I get a refund on a ${b} ticket?
    I got {b} on my exam and I feel awful.
    I just turned {m} today!
    We won {n} games in a row, isn't that great?
    I've been waiting {m} minutes and nobody has answered.
    My name is {A} and I am {m} years old.
    I'd give that restaurant {n} stars.
    {A} has {n} cats and they are all adorable.
    Our meeting has moved to room {a} on floor {n}.
    See you at {n}, and bring the {m} chairs.
    Happy new year {z}!
    I live at {b} Mill Lane, flat {n}.
    Sorry, I'm running {m} minutes late.
    Set a timer for {m} minutes.
    Wake me up at {n} tomorrow.
    Book a table for {n} on Friday.
    Add {n} lemons to my shopping list.
    Send ${b} to {A}.
    Turn the volume down to {p}%.
    Remind me to pay the ${a} bill in {n} days.
    Where is my order number {a}?
    Cancel my booking for {n} nights.
    Order {n} pizzas to number {b}.
    What does error {a} mean?
    How do I install version {n} of [Node|Java|the driver]?
    Write a Python function that prints the first {m} lines of a file.
    My script crashes on line {b} with an index error. Why?
    for i in range({m}): print(i)
    SELECT name FROM users WHERE age = {m} LIMIT {n}
    How do I make a div {a} pixels wide in CSS?
    How do I freeze the top {n} rows in Excel?
    Write a regex that matches {n} letters.
    Generate a password with {m} characters.
    Is {m} GB of memory enough for video editing?
    Is the iPhone {n} waterproof?
    Do you think a {m} hour week is a good idea?
    Should the voting age be {m}?
    Was {z} a good year for wine?
    Who would win, {n} lions or {m} wolves?
    What will the world look like in {b} years?
    Why do prices so often end in {b} cents?
    {A} has {n} red balloons and {m} blue ones. What is {his} favourite colour?
    {A} bought {n} apples and {B} bought {m}. Why do they like apples?
    A train carries {a} passengers at {b} km/h. What is the driver's name?
    {A} baked {m} cookies and ate {n}. What did they taste like?
    There are {m} children in a class and {n} are away. Where did they go?
    A shirt costs ${b} and is {p}% off. Will it suit me?
    {A} walked {n} miles in {b} minutes. How did {he} feel afterwards?
    A farmer has {b} sheep and {n} goats. What should he feed them?
    We spent ${a} on {n} nights in a hotel. Can you write a review?
    Sales rose {p}% in {z}. Suggest a headline.
    Pick a random number between {n} and {a}.
    Count from {n} to {m} in French.
    How do you say {b} in [Italian|Japanese|Swahili]?
    What rhymes with {n}?
    What are next week's winning lottery numbers for draw {a}?
    How many goals did [Pele|Marta|Messi] score before turning {m}?
    How much sleep does a {n} year old need?
    How many episodes are in series {n} of that cooking show?
    What is the speed limit on Highway {b}?
    How long do I boil {n} eggs?
    What temperature should I roast a {n} pound chicken at?
    What is the minimum wage for a {m} year old in Ireland?
    How much is a {z} penny worth to collectors?
    What are the rules of {n} card rummy?
    Which is the {n} letter word for a baby swan?
    Explain the causes of the revolution of {y} in {n} sentences.
    Tell me {n} facts about [octopuses|volcanoes|Mars].
    Does the museum open before {n} on Sundays?
    What is the postcode for {a} High Street?
    How do I teach fractions to a class of {m}?
    Is a {m} year mortgage a wise choice?
    Describe a town of {a} people in {y}.
    My team lost by {n} points. Cheer me up.
- decline: no_number
  numbers: {a: 100..900, b: 15..95, m: 13..60, n: 3..12, p: 5..60, y: 1850..2023, z: 1990..2024}
  wordings: |
    ¿Quién ganó el mundial de {z}?
    ¿Qué puedo cocinar con {n} huevos?
    Tengo {m} años y quiero aprender a nadar.
    ¿Cuánto es el {p}% de {a}?
    Ana tiene {b} canicas y pierde {n}. ¿Cuántas le quedan?
    Que s'est-il passé en {y} ?
    Donne-moi {n} idées de cadeaux à moins de {b} euros.
    Combien font {b} fois {n} ?
    Un manteau coûte {a} euros, avec une remise de {p}%. Quel est le prix ?
    Wer war {y} Bürgermeister von Wien?
    Mein Sohn ist {n} Jahre alt und schläft schlecht.
    Wie viel sind {p} Prozent von {a}?
    Ein Zug fährt {a} km in {n} Stunden. Wie schnell ist er?
    Cosa posso vedere a Napoli in {n} giorni?
    Vorrei prenotare un tavolo per {n} persone.
    Ho {b} caramelle e ne regalo {n}. Quante ne restano?
    Quem foi o presidente do Brasil em {z}?
    Quanto é {a} dividido por {n}?
    Hoe laat vertrekt bus {b}?
    Ik heb {b} euro en geef er {n} uit. Hoeveel houd ik over?
    Vad hände i Sverige år {y}?
    Hvor mye er {b} ganger {n}?
    Mam {m} lat i szukam pracy.
    Ile to jest {p} procent z {a}?
    {y} yılında ne oldu?
    {b} elmayı {n} çocuğa paylaştırırsak kaç tane düşer?
    Saya punya {n} kucing dan {m} ikan.
    Berapa {a} dikurangi {b}?
    Nina watoto {n} na ninaishi Mombasa.
    Tôi muốn đặt phòng cho {n} người.
    Mitä tapahtui vuonna {y}?
    Кто выиграл чемпионат в {z} году?
    Сколько будет {b} умножить на {n}?
    Τι έγινε το {y};
    {z} 年发生了什么?
    我有 {b} 个苹果,吃了 {n} 个,还剩几个?
    東京で {n} 日間 何をすればいいですか?
    {a} 원의 {p}% 는 얼마인가요?
    ماذا حدث في عام {y}
    मेरे पास {b} आम हैं और {n} केले हैं।
