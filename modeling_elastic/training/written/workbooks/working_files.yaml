owner: Pennywell Software | Pennywell
sheets:
  - name: Actuals // Spend | actual
    caption: Departmental spend
    unit: $ thousands
    periods: 12 months
    stop: 5
    rows: |
      Departments:
      Engineering | R&D | dev = 310..420
      Sales = 180..290
      Marketing = 70..160
      Customer support | support = 55..85
      Finance = 30..48
      Total spend | opex = sum
  - {name: Budget // Plan | budget | plan, like: Actuals, periods: 12 months}
questions: |
  engineering vs budget {M} to {Mb} => [Engineering@M..Mb/Actuals] - [Engineering@M..Mb/Budget]
  + marketing => [Marketing@M..Mb/Actuals] - [Marketing@M..Mb/Budget]
  + as a % of budget => growth([Marketing@M..Mb/Actuals], [Marketing@M..Mb/Budget])
  How much does {A} have left to spend this year? => [A@Y0/Budget] - [A@ytd M0/Actuals]
  Taking January to July as spent and August to December at plan, what will marketing's full year be? => [Marketing@ytd M0/Actuals] + [Marketing@Y0:Aug..Y0:Dec/Budget]
  + and sales => [Sales@ytd M0/Actuals] + [Sales@Y0:Aug..Y0:Dec/Budget]
  full-year outlook for total spend: actuals for January to July plus budget for August to December => [Total spend@ytd M0/Actuals] + [Total spend@Y0:Aug..Y0:Dec/Budget]
  Which department overspent the most in {M}? => which_max(each_subtract([*Departments@M/Actuals], [*Departments@M/Budget]))
  + and which was furthest under => which_min(each_subtract([*Departments@M/Actuals], [*Departments@M/Budget]))
  Who blew their budget in {M!}? => above(each_subtract([*Departments@M/Actuals], [*Departments@M/Budget]), 0)
  I'm meeting the head of support in ten minutes and haven't prepared. How far over plan is her team year to date? => [support@ytd M0/Actuals] - [support@ytd M0/Budget]
  Are we within budget so far this year? => [Total spend@ytd M0/Budget] > [Total spend@ytd M0/Actuals]
  What percent of its annual budget has finance used up? => [Finance@ytd M0/Actuals] / [Finance@Y0/Budget]
  (sales + marketing) to total spend, {Q} => ([Sales@Q] + [Marketing@Q]) / [Total spend@Q]
  What did the developers cost us in {M}? => [Engineering@M]
  + annualised => [Engineering@M] * 12
  How much did we pencil in for {A} in {Q}? => [A@Q/Budget]
  two costliest teams in {M} => top([*Departments@M], 2)
  [legal|HR|facilities|procurement] vs budget {M} => decline item
  How much has the [design|security|recruiting] team spent so far? => decline item
---
owner: Rafferty household | the Raffertys
sheets:
  - name: Spending // Household
    unit: $
    periods: 12 months
    rows: |
      Income:
      Salary = 5200..5900
      Side jobs = 150..900 sparse
      Total income = sum
      Expenses:
      Mortgage = 1650..1700
      Groceries = 520..880
      Dining out = 90..380
      Fuel = 110..260
      Electricity = 70..210
      Vet = 60..420 sparse
      Clothing = 40..310 sparse
      Total expenses = sum
      Left over = [Total income] - [Total expenses]
questions: |
  My wife swears we went overboard at restaurants in {M!} and I'd like to settle it. What did we actually blow? => [Dining out@M]
  + and the month after => [Dining out@M+1]
  + as a % of what we earned => [Dining out@M+1] / [Total income@M+1]
  We're wondering whether pet insurance would be worth it. How much did we fork out at the vet over the whole year? => [Vet@Y0]
  Which months did we get away without a vet bill? => equal_to([Vet@*], 0)
  + how many is that => how_many(equal_to([Vet@*], 0))
  How much did filling up the car set us back in {Q}? I'm thinking about going electric. => [Fuel@Q]
  What does it cost to keep the lights on in a typical month? My sister pays way less, apparently. => table_average([Electricity@*])
  The kids are eating us out of house and home. What did the supermarket run come to from {M} to {Mb}? => [Groceries@M..Mb]
  Did we manage to put anything aside in {M}? => [Left over@M] > 0
  + how much => [Left over@M]
  I've been picking up odd gigs on weekends, and the accountant wants to know what they brought in for the year. => [Side jobs@Y0]
  months with no side income => equal_to([Side jobs@*], 0)
  Trying to get on top of things before the baby comes. What were the three things that ate most of our money in {M}? => top([*Expenses@M], 3)
  food, at home and out, over take-home in {M} => ([Groceries@M] + [Dining out@M]) / [Total income@M]
  When did we splurge most on clothes? => which_max([Clothing@*])
  The bank is asking for this for the refinance, so what slice of our income went on the home loan in {Q}? => [Mortgage@Q] / [Total income@Q]
  Were we ever in the red? => any_of(below([Left over@*], 0))
  We keep meaning to cancel it, so what did [the gym|Netflix|the storage unit] cost us this year? => decline item
  How much was [the water bill|daycare|car insurance] in {M}? => decline item
---
owner: Tamarind Hospitality | Tamarind
sheets:
  - name: By city // Hotels
    unit: € thousands
    periods: 3 years
    rows: |
      Lisbon:
      Revenue = 5200..7400
      Staff costs = 1600..2300
      Operating profit = 700..1500
      Rooms = 110..130 plain level

      Porto:
      Revenue = 3100..4600
      Staff costs = 1000..1550
      Operating profit = 350..900
      Rooms = 70..90 plain level

      Seville:
      Revenue = 3900..5800
      Staff costs = 1200..1900
      Operating profit = 420..1200
      Rooms = 85..110 plain level
questions: |
  Porto operating margin {Y} => [Porto>Operating profit@Y] / [Porto>Revenue@Y]
  + Seville? => [Seville>Operating profit@Y] / [Seville>Revenue@Y]
  + and the year before => [Seville>Operating profit@Y-1] / [Seville>Revenue@Y-1]
  staff costs over revenue for Lisbon in {Y} => [Lisbon>Staff costs@Y] / [Lisbon>Revenue@Y]
  + same for Porto => [Porto>Staff costs@Y] / [Porto>Revenue@Y]
  revenue per room, Seville, {Y} => [Seville>Revenue@Y] / [Seville>Rooms@Y]
  + what about Lisbon => [Lisbon>Revenue@Y] / [Lisbon>Rooms@Y]
  Porto revenue to Lisbon revenue {Y} => [Porto>Revenue@Y] / [Lisbon>Revenue@Y]
  Seville {Y} revenue less staff costs => [Seville>Revenue@Y] - [Seville>Staff costs@Y]
  Lisbon + Porto operating profit {Y} => [Lisbon>Operating profit@Y] + [Porto>Operating profit@Y]
  Did Seville's margin improve in {Y}? => [Seville>Operating profit@Y] / [Seville>Revenue@Y] > [Seville>Operating profit@Y-1] / [Seville>Revenue@Y-1]
  Was Lisbon's operating margin higher than Porto's in {Y}? => [Lisbon>Operating profit@Y] / [Lisbon>Revenue@Y] > [Porto>Operating profit@Y] / [Porto>Revenue@Y]
  What did the Porto hotel take in {Y}? The owners are visiting next week. => [Porto>Revenue@Y]
  + growth on the year before => growth([Porto>Revenue@Y], [Porto>Revenue@Y-1])
  + and Seville => growth([Seville>Revenue@Y], [Seville>Revenue@Y-1])
  labour productivity (revenue / staff costs) in Seville, {Y} => [Seville>Revenue@Y] / [Seville>Staff costs@Y]
  Has Lisbon's profit risen every year? => none_of(below(changes([Lisbon>Operating profit@*]), 0))
  Lisbon's share of the three hotels' revenue in {Y} => [Lisbon>Revenue@Y] / ([Lisbon>Revenue@Y] + [Porto>Revenue@Y] + [Seville>Revenue@Y])
  [Madrid|Faro|Valencia] operating margin {Y} => decline item
  revenue per room in [Barcelona|Coimbra] => decline item
---
owner: Nimbleworks | Nimbleworks Inc
sheets:
  - name: Cash model // Monthly
    unit: $
    periods: 12 months
    stop: 4
    rows: |
      Revenue | sales = 48000..96000
      Costs:
      Payroll | salaries = 120000..150000
      Hosting | cloud = 9000..19000
      Contractors = 4000..22000 sparse
      Paid ads | advertising = 8000..26000
      Total costs = sum
      Net burn | burn = [Total costs] - [Revenue]
      Closing cash | cash = 1100000..1900000 level
      New customers = 14..48 plain
      Team size | headcount = 12..17 plain level
questions: |
  runway at the end of {M}, on that month's burn => [Closing cash@M] / [Net burn@M]
  + and in {Mb} => [Closing cash@Mb] / [Net burn@Mb]
  An investor just asked me on a call and I blanked. How many months until we run out of money at the latest burn? => [Closing cash@M0] / [Net burn@M0]
  months of runway = cash / net burn, {M} => [Closing cash@M] / [Net burn@M]
  June cash over the average monthly burn in Q2 => [Closing cash@Y0:Jun] / [avg Net burn@Y0:Q2]
  [ARR|revenue run rate] [off|as of] {M} => [Revenue@M] * 12
  + in millions => in millions: [Revenue@M] * 12
  run rate on {Q} revenue => [Revenue@Q] * 4
  CAC {M}, paid ads per new customer => [Paid ads@M] / [New customers@M]
  + for {Q} => [Paid ads@Q] / [New customers@Q]
  payroll per head {M} => [Payroll@M] / [Team size@M]
  revenue minus hosting {Q} => [Revenue@Q] - [Hosting@Q]
  + as a % of revenue => ([Revenue@Q] - [Hosting@Q]) / [Revenue@Q]
  people cost ratio, (payroll + contractors) to total costs, {M} => ([Payroll@M] + [Contractors@M]) / [Total costs@M]
  In which months did we use no contractors? => equal_to([Contractors@*], 0)
  Has revenue gone up every single month? => none_of(below(changes([Revenue@*]), 0))
  Our CTO thinks the servers are getting out of hand. How much more did we shell out on them in {Mb} than in {M}? => [Hosting@Mb] - [Hosting@M]
  Which cost grew fastest between {M} and {Mb}? => which_max(each_growth([*Costs@Mb], [*Costs@M]))
  [office rent|legal fees|travel] {M} => decline item
---
owner: Stroud Valley Cycles | Stroud Valley
sheets:
  - name: Accounts // Summary
    unit: £ thousands
    periods: 4 years
    rows: |
      Revenue | sales | turnover = 8200..11800
      Cost of sales | COGS = 5100..6600
      Gross profit = [Revenue] - [Cost of sales]
      Net profit | earnings = 380..920
      Dividends paid | dividends = 90..300
      Depreciation = 140..260
      Capital expenditure | capex = 150..520

      Balance sheet:
      Cash = 300..1100 level
      Trade debtors | receivables = 900..1600 level
      Stock | inventory = 1200..2100 level
      Trade creditors | payables = 650..1250 level
      Bank loans | debt = 800..1900 level
      Equity = 2600..3900 level
questions: |
  debtor days {Y} => [Trade debtors@Y] / [Revenue@Y] * 365
  + creditor days => [Trade creditors@Y] / [Cost of sales@Y] * 365
  + and a year earlier => [Trade creditors@Y-1] / [Cost of sales@Y-1] * 365
  How long did customers take to pay us in {Y}, in days? => [Trade debtors@Y] / [Revenue@Y] * 365
  days of stock on hand {Y}, stock over cost of sales x 365 => [Stock@Y] / [Cost of sales@Y] * 365
  payout {Y}, dividends over net profit => [Dividends paid@Y] / [Net profit@Y]
  + {Y-1} => [Dividends paid@Y-1] / [Net profit@Y-1]
  dividend cover (earnings / dividends) {Y} => [Net profit@Y] / [Dividends paid@Y]
  (cash + debtors) to creditors {Y} => ([Cash@Y] + [Trade debtors@Y]) / [Trade creditors@Y]
  trade working capital {Y}: debtors + stock - creditors => [Trade debtors@Y] + [Stock@Y] - [Trade creditors@Y]
  + as a % of sales => ([Trade debtors@Y] + [Stock@Y] - [Trade creditors@Y]) / [Revenue@Y]
  loans less cash, over equity, {Y} => ([Bank loans@Y] - [Cash@Y]) / [Equity@Y]
  debt to (debt + equity) {Y} => [Bank loans@Y] / ([Bank loans@Y] + [Equity@Y])
  capex to depreciation {Y} => [Capital expenditure@Y] / [Depreciation@Y]
  net profit + depreciation {Y} => [Net profit@Y] + [Depreciation@Y]
  Did the gross margin get better in {Y}? => [Gross profit@Y] / [Revenue@Y] > [Gross profit@Y-1] / [Revenue@Y-1]
  Dad is handing the firm over to me and I'm still finding my feet. How much did we owe our suppliers at the end of {Y}? => [Trade creditors@Y]
  How much was tied up in unsold bikes and parts in {Y}? The warehouse looked rammed. => [Stock@Y]
  Have we been profitable every year? => none_of(below([Net profit@*], 0))
  [goodwill|lease liabilities|pension deficit] to equity {Y} => decline item
---
owner: Mossgiel Bakery | Mossgiel
sheets:
  - name: Sales // By product
    unit: £
    periods: 8 quarters
    rows: |
      Bread:
      Sourdough = 18000..31000
      Baguettes = 7000..15000
      Rye = 4000..11000
      Bagels = 3000..12000
      Total bread = sum
      Sweet:
      Croissants = 12000..24000
      Brownies = 5000..13000
      Doughnuts = 6000..16000
      Mince pies = 2000..9000 sparse
      Total sweet = sum
      Total sales | takings | revenue = [Total bread] + [Total sweet]
questions: |
  top {K} breads {Q} => top([*Bread@Q], K)
  + and on the sweet side => top([*Sweet@Q], K)
  Which two sweet things sold worst in {Q}? => bottom([*Sweet@Q], 2)
  quarters with no mince pie sales => equal_to([Mince pies@*], 0)
  Which bread grew fastest between {Q} and {Qb}? => which_max(each_growth([*Bread@Qb], [*Bread@Q]))
  + slowest => which_min(each_growth([*Bread@Qb], [*Bread@Q]))
  Which breads sold less in {Q} than a year earlier? => below(each_subtract([*Bread@Q], [*Bread@Q-4]), 0)
  + and which sold more => above(each_subtract([*Bread@Q], [*Bread@Q-4]), 0)
  croissants {Q} => [Croissants@Q]
  + same period a year earlier => [Croissants@Q-4]
  + so growth of => growth([Croissants@Q], [Croissants@Q-4])
  + and sequentially => growth([Croissants@Q], [Croissants@Q-1])
  I'm toying with dropping rye because it's such a faff to make. What did it pull in over {Y}? => [Rye@Y]
  + as a % of all bread => [Rye@Y] / [Total bread@Y]
  + of total sales => [Rye@Y] / [Total sales@Y]
  How much did we ring up altogether in {Q}? The landlord wants it for the rent review. => [Total sales@Q]
  sweet to bread {Q} => [Total sweet@Q] / [Total bread@Q]
  What did we shift in donuts in {H}? => [Doughnuts@H]
  [focaccia|ciabatta|muffins|scones] {Q} => decline item
  A customer asked about them today, so how are the [pretzels|eclairs] selling in {Q}? => decline item
---
owner: St Brendan's Primary PTA | the PTA
sheets:
  - name: Budget report
    unit: £
    columns: [Budget | planned, Spent // Actual | actual]
    rows: |
      Activities:
      School trips | outings = 2400..4200
      Library books | books = 700..1700
      Playground = 1500..3800
      Summer fair = 800..1600
      Music lessons | music = 900..2200
      Sports kit = 400..1200
      Total = sum
questions: |
  I've just taken over as treasurer and the head is asking for more books. How much is still in the pot for them? => [Library books/Budget] - [Library books/Spent]
  + and for trips => [School trips/Budget] - [School trips/Spent]
  Where have we overspent? => above(each_subtract([*Activities/Spent], [*Activities/Budget]), 0)
  + which is the worst => which_max(each_subtract([*Activities/Spent], [*Activities/Budget]))
  + by how much => value_at(each_subtract([*Activities/Spent], [*Activities/Budget]), which_max(each_subtract([*Activities/Spent], [*Activities/Budget])))
  Which line has the most money left? => which_max(each_subtract([*Activities/Budget], [*Activities/Spent]))
  Which activity is most over budget in percentage terms? => which_max(each_growth([*Activities/Spent], [*Activities/Budget]))
  What did we set aside for the playground? => [Playground/Budget]
  + and how much has gone => [Playground/Spent]
  + as a % of that => [Playground/Spent] / [Playground/Budget]
  Did the summer fair cost more than we'd allowed? A parent was grumbling at the gate. => [Summer fair/Spent] > [Summer fair/Budget]
  How much have we got to play with overall? => [Total/Budget] - [Total/Spent]
  music + sports kit spent => [Music lessons/Spent] + [Sports kit/Spent]
  How many lines are still under budget? => how_many(below(each_subtract([*Activities/Spent], [*Activities/Budget]), 0))
  What did taking the children on outings end up costing? => [School trips/Spent]
  How much is left for [the Christmas disco|swimming|art supplies]? => decline item
---
owner: Orlo Instruments | Orlo
sheets:
  - name: Segments
    unit: $ millions
    periods: 6 quarters
    rows: |
      Revenue:
      Medical = 210..320
      Industrial = 150..240
      Aerospace = 80..170
      Total revenue = sum
      Operating income:
      Medical = 40..78
      Industrial = 14..38
      Aerospace = 6..29
      Total operating income = sum
      Capital expenditures | capex:
      Medical = 8..21
      Industrial = 6..17
      Aerospace = 3..12
      Total capital expenditures = sum
questions: |
  industrial operating income / revenue {Q} => [Operating income>Industrial@Q] / [Revenue>Industrial@Q]
  + aerospace => [Operating income>Aerospace@Q] / [Revenue>Aerospace@Q]
  + same quarter a year earlier => [Operating income>Aerospace@Q-4] / [Revenue>Aerospace@Q-4]
  medical segment margin {Q} => [Operating income>Medical@Q] / [Revenue>Medical@Q]
  + and for the whole company => [Total operating income@Q] / [Total revenue@Q]
  capex to sales for aerospace in {Q} => [capex>Aerospace@Q] / [Revenue>Aerospace@Q]
  + medical => [capex>Medical@Q] / [Revenue>Medical@Q]
  {Q} industrial operating income less capex => [Operating income>Industrial@Q] - [capex>Industrial@Q]
  medical's share of operating income {Q} => [Operating income>Medical@Q] / [Total operating income@Q]
  + and of revenue => [Revenue>Medical@Q] / [Total revenue@Q]
  aerospace revenue growth yoy {Q} => growth([Revenue>Aerospace@Q], [Revenue>Aerospace@Q-4])
  + and sequentially => growth([Revenue>Aerospace@Q], [Revenue>Aerospace@Q-1])
  + industrial => growth([Revenue>Industrial@Q], [Revenue>Industrial@Q-1])
  Which segment had the best margin in {Q}? => which_max(each_divide([*Operating income@Q], [*Revenue@Q]))
  top two segments by capex {Q} => top([*capex@Q], 2)
  Which segments' operating income fell in {Q} from the quarter before? => below(each_subtract([*Operating income@Q], [*Operating income@Q-1]), 0)
  slowest-growing segment by revenue, {Q} to {Qb} => which_min(each_growth([*Revenue@Qb], [*Revenue@Q]))
  Did the industrial margin widen from {Q} to {Qb}? => [Operating income>Industrial@Qb] / [Revenue>Industrial@Qb] > [Operating income>Industrial@Q] / [Revenue>Industrial@Q]
  medical revenue run rate, {Q} x 4 => [Revenue>Medical@Q] * 4
  [automotive|consumer|energy] segment margin {Q} => decline item
---
owner: Ines Carvalho Photography | Ines
sheets:
  - name: Books // Income and costs
    unit: €
    periods: 12 months
    rows: |
      Income:
      Weddings = 1800..7200 sparse
      Portraits = 600..2100
      Commercial = 900..3800
      Total income = sum
      Outgoings:
      Studio rent = 700..760
      Equipment = 150..1900 sparse
      Travel = 80..520
      Software = 55..95
      Total outgoings = sum
      Profit = [Total income] - [Total outgoings]
      Shoots = 6..19 plain
questions: |
  It felt like I never stopped that month, but what did I actually clear in {M!} after costs? => [Profit@M]
  + per shoot => [Profit@M] / [Shoots@M]
  My tax return is due and I've left it late again. How much did I splash out on cameras and gear this year? => [Equipment@Y0]
  Which months had no weddings at all? => equal_to([Weddings@*], 0)
  Was there a month when I bought no equipment? => any_of(equal_to([Equipment@*], 0))
  What did getting to and from jobs cost me over {Q}? I may start charging for it. => [Travel@Q]
  + as a % of income => [Travel@Q] / [Total income@Q]
  + and in the quarter before => [Travel@Q-1] / [Total income@Q-1]
  A friend has offered to share her space with me. What am I handing the landlord over a year as it is? => [Studio rent@Y0]
  Where did most of my money come from in {M}? => which_max([*Income@M])
  Did I make a profit every month? => none_of(below([Profit@*], 0))
  How much did I invoice between {M} and {Mb}? I need it for a mortgage application. => [Total income@M..Mb]
  When was I busiest, by number of shoots? => which_max([Shoots@*])
  If I could keep up {M!} all year, what would I be earning before costs? => [Total income@M] * 12
  portraits plus commercial over total income, {H} => ([Portraits@H] + [Commercial@H]) / [Total income@H]
  I forget what all those editing apps add up to. What did they come to in the first half? => [Software@Y0:H1]
  How much did I make from [print sales|workshops|stock photos] in {Q}? => decline item
---
owner: Brackwater Marine Supplies | Brackwater
sheets:
  - name: Actual // Bookings | actual | actuals
    caption: Sales by branch
    unit: $ thousands
    periods: 12 months
    stop: 3
    rows: |
      Branches:
      Portland = 210..340
      Tacoma = 160..290
      Astoria = 70..150
      Eureka = 90..180
      All branches | total sales = sum
  - {name: Target // Plan | target | plan | budget, like: Actual, periods: 12 months}
questions: |
  Tacoma against target, {M} through {Mb} => [Tacoma@M..Mb/Actual] - [Tacoma@M..Mb/Target]
  + Eureka => [Eureka@M..Mb/Actual] - [Eureka@M..Mb/Target]
  How much more does {A} have to sell to hit its annual target? => [A@Y0/Target] - [A@ytd M0/Actual]
  + and {B} => [B@Y0/Target] - [B@ytd M0/Actual]
  Where does Portland finish, on January to September actuals and the Q4 plan? => [Portland@ytd M0/Actual] + [Portland@Y0:Q4/Target]
  actuals so far plus plan for the rest of the year, all branches => [All branches@ytd M0/Actual] + [All branches@Y0/Target] - [All branches@ytd M0/Target]
  ytd attainment for Astoria => [Astoria@ytd M0/Actual] / [Astoria@ytd M0/Target]
  + Tacoma? => [Tacoma@ytd M0/Actual] / [Tacoma@ytd M0/Target]
  Which branch missed target by the most in {M}? => which_min(each_subtract([*Branches@M/Actual], [*Branches@M/Target]))
  + who beat it by the most => which_max(each_subtract([*Branches@M/Actual], [*Branches@M/Target]))
  Bonuses go out on Friday, so which branches beat their number in {M!}? => above(each_subtract([*Branches@M/Actual], [*Branches@M/Target]), 0)
  Has Eureka made target every month? => none_of(below(each_subtract([Eureka@*/Actual], [Eureka@*/Target]), 0))
  How far behind plan is Astoria so far this year? => [Astoria@ytd M0/Target] - [Astoria@ytd M0/Actual]
  What were we hoping Portland would do in {Q}? => [Portland@Q/Target]
  + and what did it do => [Portland@Q/Actual]
  Portland to Tacoma sales ratio {M} => [Portland@M] / [Tacoma@M]
  [Seattle|Newport|Anchorage] against target {M} => decline item
---
owner: Ridgeway Couriers | Ridgeway
sheets:
  - name: Depots
    periods: 2 years
    columns: [Leeds, Derby, Exeter]
    rows: |
      Parcels delivered | parcels = 410000..920000
      Late deliveries = 6000..31000
      Complaints = 400..2400
      Miles driven | mileage = 380000..860000
      Fuel cost = 90000..210000
      Wages = 620000..1150000
      Drivers = 22..48 level
      Vans = 20..44 level
questions: |
  parcels per driver at Derby in {Y} => [parcels@Y/Derby] / [Drivers@Y/Derby]
  + Exeter => [parcels@Y/Exeter] / [Drivers@Y/Exeter]
  + and the year before => [parcels@Y-1/Exeter] / [Drivers@Y-1/Exeter]
  Leeds late rate {Y}, late deliveries over parcels => [Late deliveries@Y/Leeds] / [parcels@Y/Leeds]
  + same for Derby => [Late deliveries@Y/Derby] / [parcels@Y/Derby]
  Exeter fuel cost per mile {Y} => [Fuel cost@Y/Exeter] / [Miles driven@Y/Exeter]
  cost per drop = (wages + fuel cost) / parcels. Leeds, {Y} => ([Wages@Y/Leeds] + [Fuel cost@Y/Leeds]) / [parcels@Y/Leeds]
  + and Exeter => ([Wages@Y/Exeter] + [Fuel cost@Y/Exeter]) / [parcels@Y/Exeter]
  on-time parcels at Derby in {Y}, delivered less late => [parcels@Y/Derby] - [Late deliveries@Y/Derby]
  complaints per 1000 parcels, Derby {Y} => [Complaints@Y/Derby] / [parcels@Y/Derby] * 1000
  drivers to vans Exeter {Y} => [Drivers@Y/Exeter] / [Vans@Y/Exeter]
  Leeds wages over Derby wages {Y} => [Wages@Y/Leeds] / [Wages@Y/Derby]
  Which depot got moaned about most in {Y}? => which_max([Complaints@Y/*])
  The union rep is coming in tomorrow. What did we pay the average Leeds driver in {Y}? => [Wages@Y/Leeds] / [Drivers@Y/Leeds]
  How much ground did the Exeter vans cover in {Y}? => [Miles driven@Y/Exeter]
  parcels per driver at [Bristol|York|Swindon] in {Y} => decline item
---
owner: Adeyemi family | the Adeyemis
sheets:
  - name: Spent // Actual | actual
    unit: £
    periods: 12 months
    stop: 6
    rows: |
      Categories:
      Food shopping | groceries = 380..620
      Childcare | nursery = 640..900
      Transport = 120..290
      Gas and electric | energy = 90..260
      Holidays = 150..1100 sparse
      Gifts = 20..190 sparse
      Total = sum
  - {name: Budget | budget | plan, like: Spent, periods: 12 months}
questions: |
  We promised ourselves we'd be stricter this year. How far over did we go on food in {M!}? => [groceries@M/Spent] - [groceries@M/Budget]
  + and so far this year => [groceries@ytd M0/Spent] - [groceries@ytd M0/Budget]
  I've seen a cottage I'd love to book. How much of this year's holiday money haven't we touched yet? => [Holidays@Y0/Budget] - [Holidays@ytd M0/Spent]
  With what we paid from January to June and the budget for July to December, what will nursery have cost us? => [Childcare@ytd M0/Spent] + [Childcare@Y0:H2/Budget]
  + and everything together => [Total@ytd M0/Spent] + [Total@Y0:H2/Budget]
  What did we allow ourselves for presents in {Q}? => [Gifts@Q/Budget]
  Where did we overshoot the most in {M}? I have a feeling I know. => which_max(each_subtract([*Categories@M/Spent], [*Categories@M/Budget]))
  It was freezing and we had the heating on nonstop. What did that come to for January to March? => [energy@Y0:Jan..Y0:Mar]
  + against what we'd planned => [energy@Y0:Jan..Y0:Mar/Spent] - [energy@Y0:Jan..Y0:Mar/Budget]
  Did we live within our budget in {M}? => [Total@M/Budget] > [Total@M/Spent]
  Which months did we spend nothing on holidays? => equal_to([Holidays@*/Spent], 0)
  How much did getting around cost us in {M}? Thinking of buying a bike. => [Transport@M]
  + as a share of everything we spent => [Transport@M] / [Total@M]
  My mum has offered to have the little one on Fridays. What have we paid for looking after her so far this year? => [Childcare@ytd M0]
  How much is left in the budget for [haircuts|takeaways|broadband]? => decline item
---
owner: Glenhaven Allotment Society | Glenhaven
sheets:
  - name: Accounts
    unit: £
    periods: 5 years
    rows: |
      Receipts:
      Plot rents = 5200..7400
      Seed shop = 1400..3100
      Open day = 500..1900
      Donations = 200..1500
      Total receipts = sum
      Payments:
      Water = 1100..2900
      Insurance = 600..980
      Skip hire = 300..1200
      Fence repairs = 400..2600
      Lease = 2400..3000
      Total payments = sum
      Surplus = [Total receipts] - [Total payments]
      Grants received | grants = 500..4000 sparse
      Members = 110..160 plain level
questions: |
  top 3 payments {Y} => top([*Payments@Y], 3)
  + and the two biggest receipts => top([*Receipts@Y], 2)
  Which years did we get no grant? => equal_to([grants@*], 0)
  Which of our costs has shot up fastest from {Y} to {Yb}? => which_max(each_growth([*Payments@Yb], [*Payments@Y]))
  Which sources of income dropped in {Y}? => below(each_subtract([*Receipts@Y], [*Receipts@Y-1]), 0)
  + which went up => above(each_subtract([*Receipts@Y], [*Receipts@Y-1]), 0)
  Someone at the AGM is bound to ask this. Did we end {Y} in the black? => [Surplus@Y] > 0
  + and the year before => [Surplus@Y-1] > 0
  Has the insurance gone up every year? => none_of(below(changes([Insurance@*]), 0))
  People left the hoses running all summer. What did water work out at for each member in {Y}? => [Water@Y] / [Members@Y]
  + and in {Y-1} => [Water@Y-1] / [Members@Y-1]
  Did plot rents cover the lease and water in {Y}? => [Plot rents@Y] > [Lease@Y] + [Water@Y]
  What did we cough up for mending the fence in {Y}, after the storm? => [Fence repairs@Y]
  How much did well-wishers chip in during {Y}? => [Donations@Y]
  What did [the compost delivery|the website|pest control] cost in {Y}? => decline item
