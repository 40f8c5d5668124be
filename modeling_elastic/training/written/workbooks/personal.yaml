owner: Okafor household | the Okafors
sheets:
  - name: Family budget // Household // Home finances
    unit: £
    periods: 12 months
    rows: |
      Money in:
      Salaries // Take-home pay | wages | pay = 3400..3900
      Child benefit | family allowance = 160..175
      Side income | odd jobs | side hustle = 40..420 sparse
      Total in // Total income | income | earnings = sum
      Money out:
      Mortgage | home loan | house payments = 1050..1120
      Groceries // Food shopping | supermarket | the weekly shop = 420..690
      Gas and electricity | energy bills | heating and power = 90..280
      Vehicle fuel | petrol | filling up the car = 110..240
      Childcare | nursery | daycare = 380..620
      Eating out | restaurants | takeaways = 40..260
      Holidays | trips away | vacations = 150..900 sparse
      Total out // Total spending | outgoings | expenses = sum
      Left over // Surplus | spare cash | what we saved = [Total in] - [Total out]
questions: |
  petrol {M} => [Vehicle fuel@M]
  + and the supermarket? => [Groceries@M]
  + month before that => [Groceries@M-1]
  What did we pay the nursery in {M}? => [Childcare@M]
  how much came in during {M} => [Total in@M]
  [heating and power|energy bills|gas+elec] for {M} => [Gas and electricity@M]
  What were we left with at the end of {M} once everything was paid? => [Left over@M]
  {A} {M} => [A@M]
  how much did it cost to [feed us|stock the fridge] in {M} => [Groceries@M]
  what do we spend on [restaurants|takeaways|meals out] in a typical month => [avg Eating out@Y0]
  + and over the whole year? => [Eating out@Y0]
  vacation spend => [Holidays@Y0]
  house payments {Q} => [Mortgage@Q]
  I'd like to know how much of our income the mortgage swallows. => [Mortgage@Y0] / [Total in@Y0]
  + daycare too, on its own => [Childcare@Y0] / [Total in@Y0]
  savings rate {M} => [Left over@M] / [Total in@M]
  did we spend more than we earned in {M} => [Total out@M] > [Total in@M]
  energy bills {Mb} vs {M} => [Gas and electricity@Mb] - [Gas and electricity@M]
  By what percentage did the food shop go up between {M} and {Mb}? => growth([Groceries@Mb], [Groceries@M])
  [priciest|most expensive|dearest] month => which_max([Total out@*])
  + how much was it => table_max([Total out@*])
  where does most of our money go => which_max([*Money out@Y0])
  months with no side income => equal_to([Side income@*], 0)
  Were we ever in the red for a month? => any_of(below([Left over@*], 0))
  split {M} outgoings by category => breakdown([*Money out@M])
  groceries plus eating out, {M} => [Groceries@M] + [Eating out@M]
  how much had we put aside by the end of {M}, counting from January => [Left over@ytd M]
  what did we spend at the pump in {Q} => [Vehicle fuel@Q]
  + and the quarter after => [Vehicle fuel@Q+1]
  heating and power from October to December => [Gas and electricity@Y0:Oct..Y0:Dec]
  wages over the first six months => [Salaries@Y0:H1]
  water bill {M} => decline item
  What did we spend on groceries in the second week of {M}? => decline period
  why is the heating so high in {M} => decline no_number
---
owner: Priya
sheets:
  - name: Spent // Actual | actual | what I spent
    caption: Student living costs
    unit: €
    periods: 12 months
    stop: 3
    rows: |
      Living costs:
      Accommodation // Room | rent | halls | housing = 430..520
      Food | groceries | eating = 140..260
      Public transport | bus and train | fares | travel = 25..85
      Course materials | textbooks | books = 15..140 sparse
      Mobile | phone | phone bill = 12..28
      Socialising // Going out | nights out | partying = 30..190
      Laundry | washing = 8..24
      Total | total spending | everything = sum
  - {name: Budget // Planned | plan | allowance, like: Spent, periods: 12 months}
questions: |
  rent in {M} => [Accommodation@M/Spent]
  how much did i blow on nights out in {M} => [Socialising@M/Spent]
  + what had i budgeted => [Socialising@M/Budget]
  + so how far over was i => [Socialising@M/Spent] - [Socialising@M/Budget]
  What have I set aside for textbooks in {M}? => [Course materials@M/Budget]
  latest phone bill => [Mobile@M0/Spent]
  cost of washing my clothes {M} => [Laundry@M/Spent]
  planned {A} {M} => [A@M/Budget]
  all in, what did {M} cost me => [Total@M/Spent]
  fares so far this year => [Public transport@ytd M0/Spent]
  + and food => [Food@ytd M0/Spent]
  Did I stay under my overall budget in {M}? => [Total@M/Budget] > [Total@M/Spent]
  {A} actual vs budget in {M} => [A@M/Spent] - [A@M/Budget]
  + as a % => growth([A@M/Spent], [A@M/Budget])
  how much under budget was food in {Q} => [Food@Q/Budget] - [Food@Q/Spent]
  what fraction of my {M} grocery allowance did i use up => [Food@M/Spent] / [Food@M/Budget]
  Which categories did I overspend on in {M}? => above(each_subtract([*@M/Spent], [*@M/Budget]), 0)
  + which was worst => which_max(each_subtract([*@M/Spent], [*@M/Budget]))
  number of months i went over budget => how_many(above(each_subtract([Total@*/Spent], [Total@*/Budget]), 0))
  cheapest month so far => which_min([Total@*/Spent])
  {M} spending excluding rent => [Total@M/Spent] - [Accommodation@M/Spent]
  avg monthly groceries => table_average([Food@*/Spent])
  housing as % of everything, {M} => [Accommodation@M/Spent] / [Total@M/Spent]
  I tried to cut back on partying. How much less did it cost in {Mb} than in {M}? => [Socialising@M/Spent] - [Socialising@Mb/Spent]
  full year budget for travel => [Public transport@Y0/Budget]
  my second biggest cost in {M} => nth_highest([*@M/Spent], 2)
  what was i allowed for going out in {M} => [Socialising@M/Budget]
  + and for food => [Food@M/Budget]
  How much of the year's total budget is still unspent? => [Total@Y0/Budget] - [Total@ytd M0/Spent]
  tuition fees {M} => decline item
  how much was the gym in {Q} => decline item
  should i move somewhere cheaper => decline no_number
---
owner: Thornbury Rowing Club | Thornbury RC
sheets:
  - name: Treasurer's report // Receipts and payments
    unit: £
    periods: 4 years
    rows: |
      Receipts:
      Subscriptions | subs | membership fees | dues = 18000..27000
      Bar takings | drinks sales | the bar = 6000..12000
      Regatta entries | race fees = 3000..7500
      Grants | outside funding = 1000..6000 sparse
      Boat storage | racking fees = 1500..2900
      Total receipts | income | money raised = sum
      Payments:
      Boathouse lease | rent = 7000..8500
      Coaching | trainers | instructors = 6000..11000
      Boat repairs | maintenance | fixing boats = 2000..9000
      Insurance | cover | premiums = 3200..4600
      Trailer and towing | transport = 900..2600
      Total payments | spending | expenditure = sum
      Surplus for the year | surplus | profit = [Total receipts] - [Total payments]
      Members | membership | rowers = 110..190 level plain
      Bank balance // Cash at bank | money in the bank | reserves = 9000..32000 level
questions: |
  subs {Y} => [Subscriptions@Y]
  + year after => [Subscriptions@Y+1]
  How many people belong to the club? => [Members@Y0]
  what did we take behind the bar in {Y} => [Bar takings@Y]
  how much have we got in the bank => [Bank balance@Y0]
  + is that more than a year earlier? => [Bank balance@Y0] > [Bank balance@Y0-1]
  What did it cost {O} to get its boats mended in {Y}? => [Boat repairs@Y]
  racking fees => [Boat storage@Y0]
  For the AGM I need the {Y} figure for {A}. => [A@Y]
  dues per member {Y} => [Subscriptions@Y] / [Members@Y]
  + and in {Yb} => [Subscriptions@Yb] / [Members@Yb]
  what does it cost to run the club per rower => [Total payments@Y0] / [Members@Y0]
  net new members {Y} => [Members@Y] - [Members@Y-1]
  How steeply have the premiums risen since {Y}, in percent? => growth([Insurance@Y0], [Insurance@Y])
  change in reserves {Y} to {Yb} => [Bank balance@Yb] - [Bank balance@Y]
  do subs alone cover our spending => [Subscriptions@Y0] > [Total payments@Y0]
  {A} share of {T} {Y} => [A@Y] / [T@Y]
  grants over all the years => table_sum([Grants@*])
  biggest earner in {Y} => which_max([*Receipts@Y])
  + smallest? => which_min([*Receipts@Y])
  Which of our costs went up in {Y}? => above(each_subtract([*Payments@Y], [*Payments@Y-1]), 0)
  have we always made a surplus => none_of(below([Surplus for the year@*], 0))
  bar takings in the year membership peaked => value_at([Bar takings@*], which_max([Members@*]))
  income for {Y} in thousands => in thousands: [Total receipts@Y]
  membership year by year => breakdown([Members@*])
  what would a 5% rise in subs bring in extra => [Subscriptions@Y0] * 0.05
  how much did the trainers cost us in {Y} => [Coaching@Y]
  + as a share of that year's spending => [Coaching@Y] / [Total payments@Y]
  race fees for the last two years combined => [Regatta entries@Y0] + [Regatta entries@Y0-1]
  junior members {Y} => decline item
  bar takings in [July|August|December] {Y} => decline period
  raffle income? => decline item
---
owner: Hannah and Luis
sheets:
  - name: Wedding // Wedding costs // Big day
    unit: $
    columns: [Estimate // Budgeted | budget | planned, Final price // Actual | actual cost | real cost, Paid so far // Deposit paid | paid | deposit]
    rows: |
      Ceremony:
      Officiant | celebrant | minister = 400..700, 400..800, 100..350
      Flowers | florist | bouquets = 1500..2600, 1400..3100, 300..1200
      Rings | wedding bands = 1800..3200, 1700..3400, 500..1600
      Attire | dress and suit | outfits | clothes = 2200..3900, 2000..4500, 800..1900
      Ceremony subtotal = sum
      Reception:
      Venue hire | the hall | the venue = 5000..8000, 5000..8800, 1500..4000
      Catering | food | dinner = 6000..9500, 5800..11000, 1000..5000
      Beverages | drinks | booze = 2000..3600, 1800..4200, 300..1500
      Entertainment | music | the DJ = 900..2200, 900..2400, 200..800
      Photography | photographer | pictures = 2200..3500, 2100..3800, 500..2000
      Cake | dessert = 400..800, 380..950, 50..300
      Reception subtotal = sum
      Grand total | whole wedding | total = sum all
questions: |
  what's the florist charging in the end => [Flowers/Final price]
  + how much of that have we paid => [Flowers/Paid so far]
  + so what's left => [Flowers/Final price] - [Flowers/Paid so far]
  DJ deposit => [Entertainment/Paid so far]
  What did we originally expect to spend on [booze|the bar|drinks]? => [Beverages/Estimate]
  how much is the whole thing actually costing => [Grand total/Final price]
  {C} for {A} => [A/C]
  real cost of what we're wearing => [Attire/Final price]
  How much have we handed over to the photographer already? => [Photography/Paid so far]
  reception budget => [Reception subtotal/Estimate]
  how much do we still owe overall => [Grand total/Final price] - [Grand total/Paid so far]
  are we over budget => [Grand total/Final price] > [Grand total/Estimate]
  + by what percent => growth([Grand total/Final price], [Grand total/Estimate])
  {A}: actual vs estimate => [A/Final price] - [A/Estimate]
  With 120 guests, what does dinner really come to a head? => [Catering/Final price] / 120
  food and drinks together, final => [Catering/Final price] + [Beverages/Final price]
  % of the venue paid off => [Venue hire/Paid so far] / [Venue hire/Final price]
  what part of the final bill is the reception => [Reception subtotal/Final price] / [Grand total/Final price]
  {K} most expensive things by final price => top([*/Final price], K)
  Where did we underestimate the most? => which_max(each_subtract([*/Final price], [*/Estimate]))
  anything come in cheaper than planned? list them => below(each_subtract([*/Final price], [*/Estimate]), 0)
  outstanding balance per item => each_subtract([*/Final price], [*/Paid so far])
  + who's owed the most => which_max(each_subtract([*/Final price], [*/Paid so far]))
  which ended up dearer, rings or pictures => which_larger([Rings/Final price], [Photography/Final price])
  If we split the final total 2 ways, what does each family pay? => [Grand total/Final price] / 2
  how much cheaper is the cake than the flowers at final prices => [Flowers/Final price] - [Cake/Final price]
  what did we pencil in for the hall => [Venue hire/Estimate]
  + and what's it turned out to be => [Venue hire/Final price]
  have we paid more towards the rings than the cake => [Rings/Paid so far] > [Cake/Paid so far]
  honeymoon budget => decline item
  What did we pay for the invitations? => decline item
  when is the caterer's balance due => decline no_number
---
owner: Eastside Food Pantry | the pantry
sheets:
  - name: Monthly return // Pantry log
    unit: $
    periods: 24 months
    rows: |
      Funds raised:
      Individual giving | donations from the public | personal gifts = 4000..11000
      Corporate gifts | business donations | company sponsors = 1000..8000 sparse
      Foundation grants | trusts = 5000..20000 sparse
      Events | fundraisers = 500..6000 sparse
      Total raised | fundraising | income = sum
      Costs:
      Food purchases | buying food | groceries bought = 4500..9000
      Van | delivery vehicle = 400..1100
      Premises | rent | the building = 1800..2100
      Coordinator | staff pay | salary = 3100..3500
      Total costs | running costs | spending = sum
      Activity:
      Parcels distributed | food boxes | hampers = 600..1400 plain
      Households served | families helped = 280..560 plain
      Volunteer hours | donated time = 350..820 plain
questions: |
  How many boxes did we hand out in {M}? => [Parcels distributed@M]
  + same month a year earlier => [Parcels distributed@M-12]
  families helped {M} => [Households served@M]
  what did local businesses give in {M} => [Corporate gifts@M]
  how long did our helpers work in {M} => [Volunteer hours@M]
  {M} rent => [Premises@M]
  most recent month's fundraising total => [Total raised@M0]
  Our trustees want to know what the public donated in {M}. => [Individual giving@M]
  money from trusts {Y} => [Foundation grants@Y]
  hampers {Q} => [Parcels distributed@Q]
  + vs previous quarter => [Parcels distributed@Q] - [Parcels distributed@Q-1]
  cost per parcel {Y} => [Total costs@Y] / [Parcels distributed@Y]
  + counting only the food we bought => [Food purchases@Y] / [Parcels distributed@Y]
  boxes per family in {M} => [Parcels distributed@M] / [Households served@M]
  yoy growth in personal gifts, {M} => growth([Individual giving@M], [Individual giving@M-12])
  Did we raise enough in {Q} to cover our costs? => [Total raised@Q] > [Total costs@Q]
  income minus spending {H} => [Total raised@H] - [Total costs@H]
  How reliant were we on grants in {Y}, as a share of all we raised? => [Foundation grants@Y] / [Total raised@Y]
  when did we help the most families => which_max([Households served@*])
  + how many volunteer hours that month => value_at([Volunteer hours@*], which_max([Households served@*]))
  how many months of {Y} had no fundraisers => how_many(equal_to([Events@*Y], 0))
  funding mix {Y} in percent => shares([*Funds raised@Y])
  value the {Y} volunteer time at $15 an hour => [Volunteer hours@Y] * 15
  van costs {M} through {Mb} => [Van@M..Mb]
  months with more than {N} parcels => above([Parcels distributed@*], N)
  Has demand for parcels grown? Give {Y0} on {Y0-1} in percent. => growth([Parcels distributed@Y0], [Parcels distributed@Y0-1])
  what did keeping the van on the road cost in {M} => [Van@M]
  funds raised so far this year => [Total raised@ytd M0]
  + same stretch last year => [Total raised@ytd M0-12]
  children fed in {M} => decline item
  legacies received {Y} => decline item
  Which company gave the most? => decline item
---
owner: Marlow Lettings | Marlow
sheets:
  - name: Rentals // Property ledger
    unit: £
    periods: 12 months
    rows: |
      Rent received:
      Alder Road | Alder | the Alder Road house = 1100..1250
      Station Flat | the flat by the station = 780..860
      Mill Cottage | the cottage = 900..1050 sparse
      Garage | the lock-up = 70..95
      Total rent | rental income | rent roll = sum
      Outgoings:
      Mortgage interest | loan interest | interest = 850..1100
      Letting agent | management fees | agency commission = 220..330
      Repairs | maintenance | tradesmen = 60..1300 sparse
      Landlord insurance | cover = 65..85
      Safety certificates | gas checks | inspections = 70..220 sparse
      Total outgoings | costs | expenses = sum
      Net income // Profit | what I cleared = [Total rent] - [Total outgoings]
questions: |
  what did the cottage bring in for {M} => [Mill Cottage@M]
  + the lock-up? => [Garage@M]
  How much did the Alder Road tenants pay in {M}? => [Alder Road@M]
  agent's cut {M} => [Letting agent@M]
  what did i spend fixing things in {M} => [Repairs@M]
  {M} profit => [Net income@M]
  gas checks {M} => [Safety certificates@M]
  How much did the bank charge me in interest in {M}? => [Mortgage interest@M]
  For my tax return I need the year's rental income. => [Total rent@Y0]
  + and the expenses => [Total outgoings@Y0]
  + in £k => in thousands: [Total outgoings@Y0]
  station flat {H} => [Station Flat@H]
  how many months did the cottage earn nothing => how_many(equal_to([Mill Cottage@*], 0))
  + which ones => equal_to([Mill Cottage@*], 0)
  management fees as a percentage of rent => [Letting agent@Y0] / [Total rent@Y0]
  How many times over did the rent cover the interest in {Q}? => [Total rent@Q] / [Mortgage interest@Q]
  best earning property => which_max([*Rent received@Y0])
  largest monthly repair bill => table_max([Repairs@*])
  worst month for profit => which_min([Net income@*])
  what do i clear a month on average => [avg Net income@Y0]
  How much more rent did Alder bring than the flat in {Q}? => [Alder Road@Q] - [Station Flat@Q]
  rent roll movement from {M} to {Mb} => [Total rent@Mb] - [Total rent@M]
  profit before interest {M} => [Net income@M] + [Mortgage interest@M]
  gross yield on Alder Road if it's worth 240,000 => [Alder Road@Y0] / 240000
  did repairs ever top {N} in a month => any_of(above([Repairs@*], N))
  each property's rent for {Q} => breakdown([*Rent received@Q])
  insurance premium for {M} => [Landlord insurance@M]
  rent collected April through September => [Total rent@Y0:Apr..Y0:Sep]
  + repairs over those months => [Repairs@Y0:Apr..Y0:Sep]
  council tax {M} => decline item
  repairs at the cottage only => decline item
  rent from Birch Lane in {M} => decline item
---
owner: Noor Haddad Design | Noor
sheets:
  - name: Freelance // Books // Self-employment
    unit: $
    periods: 12 months
    stop: 2
    rows: |
      Invoiced:
      Branding | logo work | identity projects = 1200..5200
      Websites | web design | site builds = 1500..6500 sparse
      Illustration | drawing | artwork = 300..2100
      Retainers | recurring clients = 1200..1800
      Total invoiced | billings | revenue = sum
      Business expenses:
      Software | apps | subscriptions = 90..180
      Coworking | desk rental | office space = 250..340
      Subcontractors | outside help | other freelancers = 300..1800 sparse
      Equipment | gear | hardware = 80..1500 sparse
      Total expenses | costs = sum
      Pre-tax profit | earnings | profit = [Total invoiced] - [Total expenses]
      Billable hours | hours billed | client hours = 70..150 plain
      Unpaid invoices | receivables | money owed to me = 1500..8000 level
questions: |
  how much did i bill in {M} => [Total invoiced@M]
  + for how many hours => [Billable hours@M]
  + so per hour? => [Total invoiced@M] / [Billable hours@M]
  logo work {M} => [Branding@M]
  What do clients owe me right now? => [Unpaid invoices@M0]
  my desk cost what in {M} => [Coworking@M]
  What did I pay other people to help out in {M}? => [Subcontractors@M]
  receivables at end of {Q} => [Unpaid invoices@Q]
  {M}: {A}? => [A@M]
  ytd profit => [Pre-tax profit@ytd M0]
  I put 25% of profit aside for tax. How much is that for {Q}? => [Pre-tax profit@Q] * 0.25
  effective hourly rate {Q} => [Total invoiced@Q] / [Billable hours@Q]
  gear bought from {M} to {Mb} => [Equipment@M..Mb]
  billings mom % {M} => growth([Total invoiced@M], [Total invoiced@M-1])
  + in dollars => [Total invoiced@M] - [Total invoiced@M-1]
  How far did my client hours drop from {M} to {Mb}? => [Billable hours@M] - [Billable hours@Mb]
  how much of {Q} revenue was recurring => [Retainers@Q] / [Total invoiced@Q]
  profit margin in {M} => [Pre-tax profit@M] / [Total invoiced@M]
  what kind of work paid best in {Q} => which_max([*Invoiced@Q])
  my {K} leanest months by billings => bottom([Total invoiced@*], K)
  month with the best hourly rate => which_max(each_divide([Total invoiced@*], [Billable hours@*]))
  Have I invoiced at least {N} every single month? => none_of(below([Total invoiced@*], N))
  annualise {M} revenue => [Total invoiced@M] * 12
  drawing or web design, which earned more in {M} => which_larger([Illustration@M], [Websites@M])
  + by how much => abs([Illustration@M] - [Websites@M])
  typical monthly costs => table_average([Total expenses@*])
  what did my apps cost in {M} => [Software@M]
  + and the desk => [Coworking@M]
  first half billings, in thousands => in thousands: [Total invoiced@Y0:H1]
  photography income {M} => decline item
  hours billed last Tuesday => decline period
  who hasn't paid me yet => decline no_number
---
owner: Tomasz
sheets:
  - name: Net worth // Balances
    caption: Balances at quarter end
    unit: $
    periods: 8 quarters
    rows: |
      What I own:
      Checking account | current account | everyday account = 1500..5200 level
      Emergency fund | rainy day money | savings = 6000..14000 level
      Retirement account // 401k | pension | nest egg = 42000..68000 level
      Brokerage | stocks | shares | investments = 9000..21000 level
      Car value | the car = 9000..15000 level
      Total assets | everything I own = sum
      What I owe:
      Student loan | college debt = 14000..24000 level
      Auto loan | car finance = 4000..11000 level
      Credit cards | plastic | card balance = 300..3800 level
      Total debts | debt | liabilities = sum
      Net worth | wealth = [Total assets] - [Total debts]
questions: |
  what am i worth => [Net worth@Q0]
  + and a year ago => [Net worth@Q0-4]
  + % change between them => growth([Net worth@Q0], [Net worth@Q0-4])
  pension pot {Q} => [Retirement account@Q]
  How much did I still owe for college at the end of {Q}? => [Student loan@Q]
  rainy day money now => [Emergency fund@Q0]
  what was on my cards in {Q} => [Credit cards@Q]
  stocks at the close of {Y} => [Brokerage@Y]
  balance of {A}, {Q} => [A@Q]
  How much of the car loan did I pay down between {Q} and {Qb}? => [Auto loan@Q] - [Auto loan@Qb]
  is the car worth more than i owe on it => [Car value@Q0] > [Auto loan@Q0]
  + what's my equity in it => [Car value@Q0] - [Auto loan@Q0]
  debt to assets {Q} => [Total debts@Q] / [Total assets@Q]
  checking + savings {Q} => [Checking account@Q] + [Emergency fund@Q]
  If I spend 2,800 a month, how many months would the emergency fund last? => [Emergency fund@Q0] / 2800
  qoq change in wealth {Q} => [Net worth@Q] - [Net worth@Q-1]
  how much of what i own is tied up in retirement, percentage wise => [Retirement account@Q0] / [Total assets@Q0]
  largest debt => which_max([*What I owe@Q0])
  when was my card balance lowest => which_min([Credit cards@*])
  Which quarter saw the biggest jump in my investments? => which_max(changes([Brokerage@*]))
  quarters where net worth went down => below(changes([Net worth@*]), 0)
  + count them => how_many(below(changes([Net worth@*]), 0))
  asset allocation {Q} => shares([*What I own@Q])
  net worth {Q} in $k => in thousands: [Net worth@Q]
  how far am i from a net worth of 100,000 => 100000 - [Net worth@Q0]
  avg credit card balance => table_average([Credit cards@*])
  how much do i owe in all => [Total debts@Q0]
  + and at the end of {Y0-1} => [Total debts@Y0-1]
  has my college debt gone down every quarter => none_of(above(changes([Student loan@*]), 0))
  mortgage balance {Q} => decline item
  what's my crypto worth => decline item
  What interest rate am I paying on the student loan? => decline item
---
owner: Maeve
sheets:
  - name: Training log // Exercise diary
    periods: 12 months
    rows: |
      Distance (km):
      Running | jogging | runs = 60..190
      Cycling | bike | riding = 80..460
      Swimming | pool | laps = 3..18 sparse
      Hiking | walking | hill walks = 10..70 sparse
      Total distance | kilometres covered | mileage = sum

      Sessions | workouts | times trained = 12..28
      Hours trained | training time = 14..42
      Weight (kg) | body weight = 61.0..67.0 level
      Resting heart rate | pulse | RHR = 48..61 level
questions: |
  how far did i run in {M} => [Running@M]
  + on the bike? => [Cycling@M]
  + both together => [Running@M] + [Cycling@M]
  What did I weigh in {M}? => [Weight (kg)@M]
  pulse {M} => [Resting heart rate@M]
  how many times did i work out in {M} => [Sessions@M]
  km in the pool {M} => [Swimming@M]
  How long did I spend exercising during {M}? => [Hours trained@M]
  current weight => [Weight (kg)@M0]
  how far did i ride this year => [Cycling@Y0]
  hill walks {Q} => [Hiking@Q]
  How many kilos did I lose between {M} and {Mb}? => [Weight (kg)@M] - [Weight (kg)@Mb]
  rhr change since {M} => [Resting heart rate@M0] - [Resting heart rate@M]
  km per workout {M} => [Total distance@M] / [Sessions@M]
  average session length in hours => [Hours trained@Y0] / [Sessions@Y0]
  My goal was to run 1,500 km this year. What percent of it did I manage? => [Running@Y0] / 1500
  jogging second half vs first half => [Running@Y0:H2] - [Running@Y0:H1]
  + in percent => growth([Running@Y0:H2], [Running@Y0:H1])
  when was i lightest => which_min([Weight (kg)@*])
  laziest month by workouts => which_min([Sessions@*])
  What was my pulse in the month I ran the furthest? => value_at([Resting heart rate@*], which_max([Running@*]))
  months i didn't swim => equal_to([Swimming@*], 0)
  how many months over {N} km running => how_many(above([Running@*], N))
  gap between my heaviest and lightest => table_max([Weight (kg)@*]) - table_min([Weight (kg)@*])
  did i cycle further than i ran in {Q} => [Cycling@Q] > [Running@Q]
  bike share of mileage {M} => [Cycling@M] / [Total distance@M]
  total km {M} => [Total distance@M]
  runs, last 3 months => [Running@M0-2..M0]
  + per month => [Running@M0-2..M0] / 3
  calories burned {M} => decline item
  how far did i run on the 14th of {M} => decline period
  rowing km this year => decline item
---
owner: the Lindqvists
sheets:
  - name: Trip costs // Summer trip
    caption: What we spent in each city
    unit: €
    columns: [Lisbon, Porto, Seville, Madrid, Whole trip // Total | overall | all cities = sum]
    rows: |
      Spending:
      Lodging | hotels | places to stay | accommodation = 280..920
      Meals | food | restaurants = 150..520
      Local transport | taxis and metro | getting around = 25..140
      Admissions | museums | sightseeing | tickets = 30..210
      Souvenirs | gifts | shopping = 15..160 sparse
      Total spent | total cost | spend = sum

      Nights | length of stay = 2..7 plain
questions: |
  hotels in Porto => [Lodging/Porto]
  + Madrid => [Lodging/Madrid]
  + per night there => [Lodging/Madrid] / [Nights/Madrid]
  What did it cost us to eat in Seville? => [Meals/Seville]
  how long did we stay in Lisbon => [Nights/Lisbon]
  what did the holiday come to altogether => [Total spent/Whole trip]
  museums, whole trip => [Admissions/Whole trip]
  getting around Madrid cost how much => [Local transport/Madrid]
  {C} {A} => [A/C]
  How much went on presents in Porto? => [Souvenirs/Porto]
  spend per night overall => [Total spent/Whole trip] / [Nights/Whole trip]
  There were 4 of us. What was the cost of the trip each? => [Total spent/Whole trip] / 4
  Lisbon vs Seville on food => [Meals/Lisbon] - [Meals/Seville]
  lisbon and porto total combined => [Total spent/Lisbon] + [Total spent/Porto]
  what percent of the trip's cost was accommodation => [Lodging/Whole trip] / [Total spent/Whole trip]
  + and sightseeing => [Admissions/Whole trip] / [Total spent/Whole trip]
  Madrid's share of the total => [Total spent/Madrid] / [Total spent/Whole trip]
  in which city did we spend most => which_max([Total spent/*])
  Where was a bed cheapest per night? => which_min(each_divide([Lodging/*], [Nights/*]))
  smallest expense in Seville => which_min([*Spending/Seville])
  was Porto cheaper than Lisbon in total => [Total spent/Lisbon] > [Total spent/Porto]
  restaurants by city => breakdown([Meals/*])
  + just the ones above {N} => above([Meals/*], N)
  everything but hotels in Lisbon => [Total spent/Lisbon] - [Lodging/Lisbon]
  We had 5,000 to spend. How much is left? => 5000 - [Total spent/Whole trip]
  how many times more on meals than on tickets over the trip => [Meals/Whole trip] / [Admissions/Whole trip]
  what did we pay for a place to sleep in Seville => [Lodging/Seville]
  + and for sightseeing there => [Admissions/Seville]
  average food bill per city => table_average([Meals/*])
  hotels in Barcelona => decline item
  what did the flights cost => decline item
  Which city did we enjoy most? => decline no_number
