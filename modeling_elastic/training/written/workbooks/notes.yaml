owner: Friends of Holt Wood | the Friends
sheets:
  - name: Newsletter
    unit: £
    periods: 2 years
    printed: false
    rows: |
      Members | supporters | membership = 240..420 level plain
      Trees planted | saplings = 600..1900 plain
      Work parties | volunteer days = 14..32 plain
      Volunteer hours = 900..2400 plain
      Plant sale | plant sale takings = 900..2600
      Donations | gifts = 2500..7200
      Path repairs | footpaths = 1500..4800
      Tools | equipment = 300..1200
      Reserves | bank balance = 6000..15000 level
text: |
  Welcome to our look back at {Y0}, a muddy but cheerful year in the wood.
  We ended it with [Members@Y0] members, against [Members@Y0-1] at the close of {Y0-1}.
  Volunteers turned out for [Work parties@Y0] work parties and gave [Volunteer hours@Y0] hours between them.
  They put [Trees planted@Y0] saplings in the ground; the tally for {Y0-1} was [Trees planted@Y0-1].
  The spring plant sale took [Plant sale@Y0], and donations came to [Donations@Y0].
  A year earlier, donations had been [Donations@Y0-1].
  Mending the footpaths cost [Path repairs@Y0], and another [Tools@Y0] went on tools.
  That leaves [Reserves@Y0] in the bank.
questions: |
  how many trees went in => [Trees planted@Y0]
  + and the year before => [Trees planted@Y0-1]
  + both years together => [Trees planted@Y0] + [Trees planted@Y0-1]
  How many supporters does the group have? => [Members@Y0]
  what did selling plants raise => [Plant sale@Y0]
  reserves => [Reserves@Y0]
  What was the bill for the paths in {Y0}? => [Path repairs@Y0]
  gifts {Y0-1} => [Donations@Y0-1]
  how many times did volunteers get together => [Work parties@Y0]
  equipment cost => [Tools@Y0]
  membership change => [Members@Y0] - [Members@Y0-1]
  + in % => growth([Members@Y0], [Members@Y0-1])
  Did people give more money in {Y0} than in {Y0-1}? => [Donations@Y0] > [Donations@Y0-1]
  donations growth => growth([Donations@Y0], [Donations@Y0-1])
  hours per work party => [Volunteer hours@Y0] / [Work parties@Y0]
  paths plus tools => [Path repairs@Y0] + [Tools@Y0]
  How much did the plant sale and donations bring in between them? => [Plant sale@Y0] + [Donations@Y0]
  average donation per member {Y0} => [Donations@Y0] / [Members@Y0]
  What's left of the year's donations after paying for the footpaths? => [Donations@Y0] - [Path repairs@Y0]
  saplings per volunteer hour => [Trees planted@Y0] / [Volunteer hours@Y0]
  would the plant sale have covered the path repairs => [Plant sale@Y0] > [Path repairs@Y0]
  how many fewer trees than in {Y0-1} => [Trees planted@Y0-1] - [Trees planted@Y0]
  bird boxes put up => decline item
  What did the insurance cost? => decline item
  trees planted in {Y0-3} => decline period
---
owner: Cedar Court Residents' Association | Cedar Court
sheets:
  - name: Minutes
    unit: $
    periods: 4 quarters
    printed: false
    rows: |
      Service charges | dues | fees collected = 38000..52000
      Arrears | unpaid dues = 2000..9000 level
      Cleaning | janitor = 4200..6800
      Elevator repairs | lift = 1500..9500
      Landscaping | gardening = 1800..4200
      Reserve fund | sinking fund = 80000..160000 level
      Roof quote A | Hartley quote = 42000..56000 level
      Roof quote B | Osei quote = 57000..74000 level
      Votes for = 22..38 plain
      Votes against = 4..17 plain
text: |
  The treasurer presented the accounts for {Q0}.
  Service charges collected were [Service charges@Q0], compared with [Service charges@Q0-1] in {Q0-1}.
  Arrears stand at [Arrears@Q0]; at the previous quarter end they were [Arrears@Q0-1].
  The association paid [Cleaning@Q0] for cleaning, [Elevator repairs@Q0] for elevator repairs and [Landscaping@Q0] for landscaping.
  The reserve fund holds [Reserve fund@Q0].
  Two quotes for the roof were tabled, [Roof quote A@Q0] from Hartley and [Roof quote B@Q0] from Osei.
  The motion to accept Hartley's was carried with [Votes for@Q0] votes in favour and [Votes against@Q0] against.
  There being no other business, the chair closed the meeting.
questions: |
  what did fixing the lift cost => [Elevator repairs@Q0]
  + and the gardening => [Landscaping@Q0]
  How much do residents still owe? => [Arrears@Q0]
  + change since the quarter before => [Arrears@Q0] - [Arrears@Q0-1]
  sinking fund => [Reserve fund@Q0]
  How much does Osei want for the roof? => [Roof quote B@Q0]
  how many voted no => [Votes against@Q0]
  dues {Q0-1} => [Service charges@Q0-1]
  janitor bill {Q0} => [Cleaning@Q0]
  how much cheaper is Hartley => [Roof quote B@Q0] - [Roof quote A@Q0]
  + as a percent of Osei's price => ([Roof quote B@Q0] - [Roof quote A@Q0]) / [Roof quote B@Q0]
  What will remain in reserve once Hartley has been paid? => [Reserve fund@Q0] - [Roof quote A@Q0]
  total votes cast => [Votes for@Q0] + [Votes against@Q0]
  what share backed the motion => [Votes for@Q0] / ([Votes for@Q0] + [Votes against@Q0])
  winning margin => [Votes for@Q0] - [Votes against@Q0]
  add up cleaning, elevator and landscaping => [Cleaning@Q0] + [Elevator repairs@Q0] + [Landscaping@Q0]
  fees collected qoq % => growth([Service charges@Q0], [Service charges@Q0-1])
  have arrears got worse => [Arrears@Q0] > [Arrears@Q0-1]
  Shared among 48 flats, what is Hartley's quote per flat? => [Roof quote A@Q0] / 48
  average of the two quotes => ([Roof quote A@Q0] + [Roof quote B@Q0]) / 2
  cleaning as a % of service charges => [Cleaning@Q0] / [Service charges@Q0]
  how many abstained => decline item
  snow removal cost => decline item
  who chaired the meeting => decline no_number
---
owner: Wellspring Relief | Wellspring
sheets:
  - name: Field report
    unit: $
    periods: 12 months
    printed: false
    rows: |
      Camp population | residents = 8200..14500 level plain
      New arrivals = 300..1400 plain
      Water delivered | litres trucked = 3200000..5900000 plain
      Consultations | clinic visits = 1800..3900 plain
      Malaria cases = 140..620 plain
      Children vaccinated | jabs = 400..1500 plain
      Latrines | toilets = 260..480 level plain
      Spending | costs = 140000..260000
      School attendance = 48.0..82.0 percent
text: |
  This report covers the Kalemi settlement in {M0}.
  The population reached [Camp population@M0] after [New arrivals@M0] people arrived during the month.
  Tankers delivered [Water delivered@M0] litres of water, following [Water delivered@M0-1] litres in {M0-1}.
  The clinic held [Consultations@M0] consultations, of which [Malaria cases@M0] were for malaria.
  In {M0-1} it had treated [Malaria cases@M0-1] malaria cases.
  Outreach teams vaccinated [Children vaccinated@M0] children.
  There are now [Latrines@M0] working latrines.
  School attendance was [School attendance@M0], against [School attendance@M0-1] the month before.
  Operations cost [Spending@M0] for the month.
questions: |
  how many people live in the camp => [Camp population@M0]
  + how many are new => [New arrivals@M0]
  + what percent is that => [New arrivals@M0] / [Camp population@M0]
  kids who got their jabs => [Children vaccinated@M0]
  How much water was trucked in during {M0-1}? => [Water delivered@M0-1]
  toilets => [Latrines@M0]
  How many patients did the medics see? => [Consultations@M0]
  what share of children go to class => [School attendance@M0]
  malaria {M0} => [Malaria cases@M0]
  + up or down by how many on the month before => [Malaria cases@M0] - [Malaria cases@M0-1]
  people per latrine => [Camp population@M0] / [Latrines@M0]
  litres per resident in {M0} => [Water delivered@M0] / [Camp population@M0]
  What fraction of clinic visits were down to malaria? => [Malaria cases@M0] / [Consultations@M0]
  consultations for anything other than malaria => [Consultations@M0] - [Malaria cases@M0]
  water deliveries % change => growth([Water delivered@M0], [Water delivered@M0-1])
  attendance movement in points => [School attendance@M0] - [School attendance@M0-1]
  cost per person => [Spending@M0] / [Camp population@M0]
  At this rate, what would a year of operations cost? => [Spending@M0] * 12
  the month's costs in thousands => in thousands: [Spending@M0]
  is malaria falling => [Malaria cases@M0-1] > [Malaria cases@M0]
  water over the two months => [Water delivered@M0] + [Water delivered@M0-1]
  cholera cases => decline item
  How many tents were handed out? => decline item
  arrivals in the first week => decline period
---
owner: Saltmarsh Folk Festival | Saltmarsh
sheets:
  - name: Wrap-up
    unit: €
    periods: 3 years
    printed: false
    rows: |
      Weekend passes = 2800..5200 plain
      Day tickets = 1500..4200 plain
      Ticket income | gate money = 380000..690000
      Sponsorship | sponsors = 40000..120000
      Artist fees | performers = 160000..290000
      Staging | sound and lights = 70000..140000
      Security | stewarding = 28000..62000
      Acts | bands = 42..88 plain
      Pass price = 85..130 price
text: |
  Thank you to everyone who made the {Y0} festival happen.
  We sold [Weekend passes@Y0] weekend passes at [Pass price@Y0] each, along with [Day tickets@Y0] day tickets.
  In {Y0-1} we sold [Weekend passes@Y0-1] passes, and in {Y0-2} we sold [Weekend passes@Y0-2].
  Ticket income of all kinds was [Ticket income@Y0], where {Y0-1} brought [Ticket income@Y0-1].
  Sponsors added [Sponsorship@Y0].
  The [Acts@Y0] acts on the bill were paid [Artist fees@Y0] in all.
  Staging, sound and lights came to [Staging@Y0], and security to [Security@Y0].
  We hope to see you all on the marsh again next summer.
questions: |
  how many bands played => [Acts@Y0]
  + what were they paid => [Artist fees@Y0]
  + each, on average => [Artist fees@Y0] / [Acts@Y0]
  What did it cost to get in for the whole weekend? => [Pass price@Y0]
  passes {Y0-2} => [Weekend passes@Y0-2]
  gate money {Y0-1} => [Ticket income@Y0-1]
  How much did sponsors chip in? => [Sponsorship@Y0]
  sound and lights => [Staging@Y0]
  how many came for just a day => [Day tickets@Y0]
  all tickets sold {Y0}, both kinds => [Weekend passes@Y0] + [Day tickets@Y0]
  What did the weekend passes alone bring in? => [Weekend passes@Y0] * [Pass price@Y0]
  ticket income yoy => growth([Ticket income@Y0], [Ticket income@Y0-1])
  + in euros => [Ticket income@Y0] - [Ticket income@Y0-1]
  passes {Y0} vs {Y0-2} => [Weekend passes@Y0] - [Weekend passes@Y0-2]
  three year average of pass sales => ([Weekend passes@Y0] + [Weekend passes@Y0-1] + [Weekend passes@Y0-2]) / 3
  tickets and sponsorship combined => [Ticket income@Y0] + [Sponsorship@Y0]
  Take artists, staging and security off the ticket income. What's left? => [Ticket income@Y0] - [Artist fees@Y0] - [Staging@Y0] - [Security@Y0]
  performers' fees as a share of ticket income => [Artist fees@Y0] / [Ticket income@Y0]
  did sponsorship cover the staging => [Sponsorship@Y0] > [Staging@Y0]
  how much more did staging cost than security => [Staging@Y0] - [Security@Y0]
  price of a day ticket => decline item
  bar takings => decline item
  Who headlined? => decline no_number
---
owner: Redgate Farm | Redgate
sheets:
  - name: Farm letter
    unit: £
    periods: 2 years
    printed: false
    rows: |
      Ewes | breeding flock = 420..680 level plain
      Lambs born = 700..1100 plain
      Lambs lost = 25..90 plain
      Lambs sold = 480..660 plain
      Lamb price = 88..142 price
      Hay bales | hay = 900..2100 plain
      Feed bill | bought-in feed = 14000..29000
      Vet bill | animal health = 3200..7800
      Rainfall | rain = 780..1420 plain
text: |
  Here is how {Y0} went at Redgate.
  We had [Rainfall@Y0] mm of rain, after [Rainfall@Y0-1] mm in {Y0-1}.
  Our [Ewes@Y0] ewes gave birth to [Lambs born@Y0] lambs, and sadly we lost [Lambs lost@Y0] of them.
  By the autumn we had sold [Lambs sold@Y0] lambs at an average of [Lamb price@Y0] a head.
  The year before, the average price was [Lamb price@Y0-1].
  The meadows gave [Hay bales@Y0] bales of hay.
  Bought-in feed cost [Feed bill@Y0], compared with [Feed bill@Y0-1] in {Y0-1}.
  The vet's bills added up to [Vet bill@Y0].
questions: |
  how wet was {Y0} => [Rainfall@Y0]
  + wetter than the year before? => [Rainfall@Y0] > [Rainfall@Y0-1]
  + difference in mm => [Rainfall@Y0] - [Rainfall@Y0-1]
  size of the breeding flock => [Ewes@Y0]
  How many lambs died? => [Lambs lost@Y0]
  what did a lamb fetch in {Y0-1} => [Lamb price@Y0-1]
  bales made => [Hay bales@Y0]
  What was spent on animal health? => [Vet bill@Y0]
  how many went to market => [Lambs sold@Y0]
  lambs per ewe => [Lambs born@Y0] / [Ewes@Y0]
  lamb mortality rate => [Lambs lost@Y0] / [Lambs born@Y0]
  + how many survived => [Lambs born@Y0] - [Lambs lost@Y0]
  How much money did the lamb sales make in total? => [Lambs sold@Y0] * [Lamb price@Y0]
  lamb price % change => growth([Lamb price@Y0], [Lamb price@Y0-1])
  saving on feed compared with {Y0-1} => [Feed bill@Y0-1] - [Feed bill@Y0]
  feed and vet {Y0} => [Feed bill@Y0] + [Vet bill@Y0]
  vet cost per ewe => [Vet bill@Y0] / [Ewes@Y0]
  monthly average rainfall {Y0} => [Rainfall@Y0] / 12
  What percentage of the lambs born were sold? => [Lambs sold@Y0] / [Lambs born@Y0]
  If feed goes up 10% next year, what will it cost? => [Feed bill@Y0] * (1 + 0.1)
  wool income => decline item
  how many cattle => decline item
  rain in April => decline period
---
owner: Tidewater Bikes | Tidewater
sheets:
  - name: Staff update
    unit: $
    periods: 12 months
    printed: false
    rows: |
      Sales | takings = 82000..148000
      Sales target | goal = 95000..130000
      Bikes sold = 60..130 plain
      E-bikes sold | electric bikes = 12..44 plain
      Repair jobs | services = 180..340 plain
      Workshop income = 14000..29000
      Refunds | money back = 900..4200
      Bikes in stock | inventory = 140..290 level plain
      Five-star share = 71.0..93.0 percent
text: |
  Hi all, a quick round-up of {M0}.
  The shop took [Sales@M0] against a target of [Sales target@M0].
  For comparison, we took [Sales@M0-1] in {M0-1} and [Sales@M0-2] in {M0-2}.
  We sold [Bikes sold@M0] bikes, [E-bikes sold@M0] of them electric.
  The workshop finished [Repair jobs@M0] repair jobs, which made up [Workshop income@M0] of the takings.
  It had finished [Repair jobs@M0-1] the month before.
  Refunds came to [Refunds@M0], and [Five-star share@M0] of our reviews gave five stars.
  We closed the month with [Bikes in stock@M0] bikes in stock.
questions: |
  takings {M0} => [Sales@M0]
  + what was the goal => [Sales target@M0]
  + did we make it => [Sales@M0] > [Sales target@M0]
  How many bikes did the mechanics fix in {M0-1}? => [Repair jobs@M0-1]
  ebikes => [E-bikes sold@M0]
  how much did we give back to customers => [Refunds@M0]
  How many bikes are left on the floor? => [Bikes in stock@M0]
  top-rated reviews % => [Five-star share@M0]
  sales in {M0-2} => [Sales@M0-2]
  sales vs target => [Sales@M0] - [Sales target@M0]
  percent of goal reached => [Sales@M0] / [Sales target@M0]
  What did we take over the three months mentioned? => [Sales@M0] + [Sales@M0-1] + [Sales@M0-2]
  sales growth on {M0-1} => growth([Sales@M0], [Sales@M0-1])
  + and for repair jobs => growth([Repair jobs@M0], [Repair jobs@M0-1])
  non-electric bikes sold => [Bikes sold@M0] - [E-bikes sold@M0]
  What proportion of the bikes we sold had a motor? => [E-bikes sold@M0] / [Bikes sold@M0]
  average repair bill => [Workshop income@M0] / [Repair jobs@M0]
  takings net of refunds => [Sales@M0] - [Refunds@M0]
  How many months would the stock last at this pace? => [Bikes in stock@M0] / [Bikes sold@M0]
  workshop share of sales => [Workshop income@M0] / [Sales@M0]
  helmets sold => decline item
  what was our profit => decline item
  why were refunds so high => decline no_number
