# Short lists without a total row, notes that mix scales, and series of a few years. Model-written.
owner: Tolhurst Joinery
sheets:
  - name: Timber
    caption: Timber order
    unit: £
    columns: ["Quantity | qty = plain", "Cost | spend"]
    rows: |
      Oak boards = 4..90, 20..900
      Pine battens = 4..90, 20..900
      Birch ply = 4..90, 20..900
      Wood glue = 4..90, 20..900
      Brass screws = 4..90, 20..900
      Sandpaper = 4..90, 20..900
questions: |
  [Give me|Work out] the total cost of the order. => table_sum([*/Cost])
  + and quantity => table_sum([*/Quantity])
  How much does the [whole |]order come to? => table_sum([*/Cost])
  How many [items|pieces] [did we order|are there] [in all|altogether|in total]? => table_sum([*/Quantity])
  [total|sum of] [qty|quantity] => table_sum([*/Quantity])
  What does one of the {A} cost? => [A/Cost] / [A/Quantity]
  What is the second highest cost? => value_at([*/Cost], nth_highest([*/Cost], 2))
  Which item costs the most? => which_max([*/Cost])
  total cost of {A} and {B} => [A/Cost] + [B/Cost]
  {A} as a share of the total cost => [A/Cost] / table_sum([*/Cost])
  cost of {A} => [A/Cost]
  What is the total weight? => decline item
---
owner: Marlow Rowing Club
sheets:
  - name: Regatta
    caption: Regatta expenses
    unit: £
    columns: ["Amount | spent"]
    rows: |
      Boat hire = 35.00..640.00
      Trailer fuel = 35.00..640.00
      Entry fees = 35.00..640.00
      Lunches = 35.00..640.00
      Trophies = 35.00..640.00
questions: |
  [Tell me|I need] the [total|overall amount]. => table_sum([*/Amount])
  How much did we spend [in total|altogether|overall]? => table_sum([*/Amount])
  [add|sum] [it all|everything|the amounts] up => table_sum([*/Amount])
  What is the average amount? => table_average([*/Amount])
  What is the [largest|biggest|highest] amount? => table_max([*/Amount])
  + and the smallest => table_min([*/Amount])
  total without {A} => table_sum([*/Amount]) - [A/Amount]
  What was the total for {A}? => [A/Amount]
  What percentage of everything went on {A}? => [A/Amount] / table_sum([*/Amount])
  total spent on medals and ribbons => decline item
---
owner: Kestrel Outdoor
sheets:
  - name: Sales
    caption: Sales by store
    unit: $
    columns: ["Revenue | sales | takings", "Staff | employees | headcount = plain level"]
    rows: |
      Aberdeen = 12000..98000, 4..30
      Carlisle = 12000..98000, 4..30
      Durham = 12000..98000, 4..30
      Exeter = 12000..98000, 4..30
      Ipswich = 12000..98000, 4..30
      Lincoln = 12000..98000, 4..30
questions: |
  What were our total takings? => table_sum([*/Revenue])
  [total|overall|combined] [sales|revenue] => table_sum([*/Revenue])
  Taking every [store|shop] together, how much was sold? => table_sum([*/Revenue])
  How many staff [do we have|are there] [in total|across the stores]? => table_sum([*/Staff])
  average revenue [per|of a] store => table_average([*/Revenue])
  revenue per employee overall => table_sum([*/Revenue]) / table_sum([*/Staff])
  What is the second lowest revenue? => value_at([*/Revenue], nth_lowest([*/Revenue], 2))
  + which store is that => nth_lowest([*/Revenue], 2)
  total revenue [in|for|at] {A} => [A/Revenue]
  gap between the best and worst store's sales => table_max([*/Revenue]) - table_min([*/Revenue])
  What is the total profit? => decline item
---
owner: Fennick Primary
sheets:
  - name: Class
    caption: Class sizes
    columns: ["Pupils | children | students", "Absent | off sick"]
    rows: |
      Robins = 18..32, 1..6
      Wrens = 18..32, 1..6
      Owls = 18..32, 1..6
      Herons = 18..32, 1..6
      Swifts = 18..32, 1..6
questions: |
  How many pupils are there[| in total| in the school]? => table_sum([*/Pupils])
  + how many are absent => table_sum([*/Absent])
  What is the total number of [pupils|children]? => table_sum([*/Pupils])
  [average|mean] class size => table_average([*/Pupils])
  What share of all pupils is absent? => table_sum([*/Absent]) / table_sum([*/Pupils])
  How many pupils are in {A}? => [A/Pupils]
  What is the lowest number of pupils in a class? => table_min([*/Pupils])
  total absent => table_sum([*/Absent])
  How many teachers are there in total? => decline item
---
owner: Orchard Lane Bakery
sheets:
  - name: Price
    caption: Price list
    unit: €
    columns: ["Price = price", "Sold | units sold = plain"]
    rows: |
      Sourdough = 1.20..7.80, 20..400
      Baguette = 1.20..7.80, 20..400
      Rye loaf = 1.20..7.80, 20..400
      Croissant = 1.20..7.80, 20..400
      Seed roll = 1.20..7.80, 20..400
      Brioche = 1.20..7.80, 20..400
questions: |
  What is the [highest|top|maximum] price? => table_max([*/Price])
  What is the [lowest|cheapest|minimum] price? => table_min([*/Price])
  Give the second[-| ][highest|largest] price. => value_at([*/Price], nth_highest([*/Price], 2))
  third[-| ]lowest price on the list => value_at([*/Price], nth_lowest([*/Price], 3))
  What's the second[-| ]cheapest price? => value_at([*/Price], nth_lowest([*/Price], 2))
  Which product is the second cheapest? => nth_lowest([*/Price], 2)
  average price => table_average([*/Price])
  How many [did we sell|were sold] [in total|altogether]? => table_sum([*/Sold])
  total units sold => table_sum([*/Sold])
  takings from {A} => [A/Price] * [A/Sold]
  price of {A} => [A/Price]
---
owner: Halden Relief Fund
sheets:
  - name: Donations
    caption: Donations received
    unit: $
    columns: ["Donation | gift | amount"]
    rows: |
      Alder Trust = 150..9000
      Birchall Ltd = 150..9000
      Corbin family = 150..9000
      Dunmore School = 150..9000
      Eastgate Parish = 150..9000
questions: |
  What is the total of the donations? => table_sum([*/Donation])
  How much [was|did we get] [donated|in] [in total|all together]? => table_sum([*/Donation])
  [grand total|total|sum] => table_sum([*/Donation])
  total donations => table_sum([*/Donation])
  + average => table_average([*/Donation])
  What was the second largest donation? => value_at([*/Donation], nth_highest([*/Donation], 2))
  Who gave the most? => which_max([*/Donation])
  {A}'s share of the total => [A/Donation] / table_sum([*/Donation])
  How much did {A} give in total? => [A/Donation]
---
owner: Quill & Vane
sheets:
  - name: Hours
    caption: Hours by project
    unit: $
    columns: ["Hours | time = plain", "Fees | billed | billings"]
    rows: |
      Website = 6..240, 800..30000
      Annual report = 6..240, 800..30000
      Rebrand = 6..240, 800..30000
      Packaging = 6..240, 800..30000
      Trade show = 6..240, 800..30000
questions: |
  What [is the total of|are the total] hours? => table_sum([*/Hours])
  + and fees => table_sum([*/Fees])
  How many hours did we [work|log] [in all|across all projects]? => table_sum([*/Hours])
  total [fees|billed|billings] => table_sum([*/Fees])
  overall fees per hour => table_sum([*/Fees]) / table_sum([*/Hours])
  total hours on {A} => [A/Hours]
  average hours per project => table_average([*/Hours])
  What's the sum of the fees column? => table_sum([*/Fees])
  total expenses => decline item
---
owner: Brandt Logistik
sheets:
  - name: Stock
    caption: Stock count
    columns: ["Quantity | units | stock", "Weight (kg) | weight"]
    rows: |
      Pallets = 10..900, 40..7000
      Drums = 10..900, 40..7000
      Cartons = 10..900, 40..7000
      Crates = 10..900, 40..7000
      Sacks = 10..900, 40..7000
      Reels = 10..900, 40..7000
questions: |
  What is the total quantity? => table_sum([*/Quantity])
  What is the total weight? => table_sum([*/Weight (kg)])
  How much does [it all|everything] weigh? => table_sum([*/Weight (kg)])
  How many units are in stock[| overall| in total]? => table_sum([*/Quantity])
  How many {A} do we hold in total? => [A/Quantity]
  total weight of {A} and {B} => [A/Weight (kg)] + [B/Weight (kg)]
  What is the smallest quantity? => table_min([*/Quantity])
  third highest weight => value_at([*/Weight (kg)], nth_highest([*/Weight (kg)], 3))
  What is the total value? => decline item
---
owner: Sandoval household
sheets:
  - name: Monthly
    caption: Monthly bills
    unit: $
    columns: ["Cost | amount"]
    rows: |
      Rent = 25.00..1400.00
      Power = 25.00..1400.00
      Water = 25.00..1400.00
      Internet = 25.00..1400.00
      Phones = 25.00..1400.00
      Car insurance = 25.00..1400.00
questions: |
  [What would|How much does] paying every bill cost? => table_sum([*/Cost])
  What do [the|our|my] bills [add up to|come to|total]? => table_sum([*/Cost])
  + and for a year => table_sum([*/Cost]) * 12
  How much do we pay in all? => table_sum([*/Cost])
  everything except {A} => table_sum([*/Cost]) - [A/Cost]
  How much is the second biggest bill? => value_at([*/Cost], nth_highest([*/Cost], 2))
  average bill => table_average([*/Cost])
  How much is {A}? => [A/Cost]
---
owner: Norrland Energi
sheets:
  - name: Output
    caption: Output by plant
    columns: ["Output (GWh) | output | generation | production", "Capacity (MW) | capacity = level"]
    rows: |
      Alvik = 90..2400, 20..600
      Bergsjo = 90..2400, 20..600
      Dalfors = 90..2400, 20..600
      Edsele = 90..2400, 20..600
      Forsmo = 90..2400, 20..600
questions: |
  What [is|was] the total [output|generation]? => table_sum([*/Output (GWh)])
  total capacity => table_sum([*/Capacity (MW)])
  How much did all the plants [produce|generate] together? => table_sum([*/Output (GWh)])
  combined capacity of all plants => table_sum([*/Capacity (MW)])
  mean output => table_average([*/Output (GWh)])
  second-lowest capacity => value_at([*/Capacity (MW)], nth_lowest([*/Capacity (MW)], 2))
  What fraction of total output comes from {A}? => [A/Output (GWh)] / table_sum([*/Output (GWh)])
  total output of {A} => [A/Output (GWh)]
---
owner: Pryce Dental Supplies
sheets:
  - name: Open
    caption: Open invoices
    unit: £
    columns: ["Balance | owed | outstanding | amount due", "Days overdue = plain level"]
    rows: |
      Ashby Clinic = 120.00..8400.00, 2..95
      Bell Street Surgery = 120.00..8400.00, 2..95
      Crane Dental = 120.00..8400.00, 2..95
      Dockside Smiles = 120.00..8400.00, 2..95
      Elm Practice = 120.00..8400.00, 2..95
questions: |
  What is the total [balance|outstanding|amount due]? => table_sum([*/Balance])
  How much are we owed[| in total| altogether]? => table_sum([*/Balance])
  sum of balances => table_sum([*/Balance])
  average days overdue => table_average([*/Days overdue])
  What is the highest balance? => table_max([*/Balance])
  + and the second highest => value_at([*/Balance], nth_highest([*/Balance], 2))
  How much does {A} owe in total? => [A/Balance]
  Who owes the least? => which_min([*/Balance])
---
owner: Tern Travel
sheets:
  - name: Bookings
    caption: Bookings by destination
    unit: €
    columns: ["Bookings | trips = plain", "Sales | revenue", "Commission"]
    rows: |
      Crete = 12..300, 9000..240000, 700..21000
      Madeira = 12..300, 9000..240000, 700..21000
      Sicily = 12..300, 9000..240000, 700..21000
      Malta = 12..300, 9000..240000, 700..21000
      Corsica = 12..300, 9000..240000, 700..21000
      Menorca = 12..300, 9000..240000, 700..21000
questions: |
  What are the total sales? => table_sum([*/Sales])
  + commission? => table_sum([*/Commission])
  What is the total number of bookings? => table_sum([*/Bookings])
  How much commission did we [earn|make] [overall|in total]? => table_sum([*/Commission])
  total sales for all destinations => table_sum([*/Sales])
  overall commission as a percentage of sales => table_sum([*/Commission]) / table_sum([*/Sales])
  average sales per booking across everything => table_sum([*/Sales]) / table_sum([*/Bookings])
  What is the lowest commission? => table_min([*/Commission])
  total bookings for {A} => [A/Bookings]
  total refunds => decline item
---
owner: Wexcombe Harriers
sheets:
  - name: League
    caption: League results
    columns: ["Points | score", "Races"]
    rows: |
      Imogen = 14..190, 2..12
      Tobias = 14..190, 2..12
      Farah = 14..190, 2..12
      Declan = 14..190, 2..12
      Yusuf = 14..190, 2..12
      Greta = 14..190, 2..12
questions: |
  What is the total [score|number of points]? => table_sum([*/Points])
  How many points did [the team|everyone] [score|get] between them? => table_sum([*/Points])
  What is the second[-| ][best|highest] score? => value_at([*/Points], nth_highest([*/Points], 2))
  What is the second[-| ]lowest score? => value_at([*/Points], nth_lowest([*/Points], 2))
  Who came second on points? => nth_highest([*/Points], 2)
  average score => table_average([*/Points])
  total races run => table_sum([*/Races])
  {A}'s total points => [A/Points]
---
owner: Lumen Labs
sheets:
  - name: Payroll
    caption: Payroll
    unit: $
    columns: ["Salary | pay", "Bonus"]
    rows: |
      Okafor = 48000..160000, 1000..22000
      Lindqvist = 48000..160000, 1000..22000
      Moreau = 48000..160000, 1000..22000
      Tanaka = 48000..160000, 1000..22000
      Reyes = 48000..160000, 1000..22000
questions: |
  What is the total [salary|payroll|salary bill]? => table_sum([*/Salary])
  total bonus[es|] => table_sum([*/Bonus])
  salaries and bonuses together, for everyone => table_sum([*/Salary]) + table_sum([*/Bonus])
  What is the average salary? => table_average([*/Salary])
  What is the second[-| ]highest salary? => value_at([*/Salary], nth_highest([*/Salary], 2))
  What is the lowest bonus? => table_min([*/Bonus])
  {A}'s total pay with bonus => [A/Salary] + [A/Bonus]
  total overtime => decline item
---
owner: Calder Shipping
sheets:
  - name: Large
    unit: $ billions
    periods: 2 years
    printed: false
    rows: |
      Revenue | sales = 1.1..8.9
  - name: Small
    unit: $ millions
    periods: 2 years
    printed: false
    rows: |
      Fuel costs | fuel = 120..940
      Net profit | profit = 40..480
text: |
  {O} had revenue of [Revenue@Y0] in {Y0}. Fuel costs [came to|were] [Fuel costs@Y0] in {Y0}, and net profit was [Net profit@Y0].
questions: |
  Take fuel costs off revenue for {Y0}. How many millions are left? => in millions: [Revenue@Y0] - [Fuel costs@Y0]
  revenue [minus|less|after] net profit[| in millions] => in millions: [Revenue@Y0] - [Net profit@Y0]
  By how much did revenue exceed fuel costs, in billions? => in billions: [Revenue@Y0] - [Fuel costs@Y0]
  fuel costs as a [percentage|share|%] of revenue => in millions: [Fuel costs@Y0] / [Revenue@Y0]
  What [is|was] the ratio of revenue to net profit in {Y0}? => in millions: [Revenue@Y0] / [Net profit@Y0]
  fuel costs [plus|and] net profit [together|in total] => [Fuel costs@Y0] + [Net profit@Y0]
  What [is|was] revenue in millions? => in millions: [Revenue@Y0]
---
owner: Ostrava Steelworks
sheets:
  - name: Large
    unit: € billions
    periods: 2 years
    printed: false
    rows: |
      Total assets | assets = 1.1..8.9
  - name: Small
    unit: € millions
    periods: 2 years
    printed: false
    rows: |
      Debt | borrowings = 120..940
      Cash = 40..480
text: |
  At the end of {Y0}, total assets stood at [Total assets@Y0]. The group had debt of [Debt@Y0] and cash of [Cash@Y0] in {Y0}.
questions: |
  Take debt off total assets for {Y0}. How many millions are left? => in millions: [Total assets@Y0] - [Debt@Y0]
  total assets [minus|less|after] cash[| in millions] => in millions: [Total assets@Y0] - [Cash@Y0]
  By how much did total assets exceed debt, in billions? => in billions: [Total assets@Y0] - [Debt@Y0]
  debt as a [percentage|share|%] of total assets => in millions: [Debt@Y0] / [Total assets@Y0]
  What [is|was] the ratio of total assets to cash in {Y0}? => in millions: [Total assets@Y0] / [Cash@Y0]
  debt [plus|and] cash [together|in total] => [Debt@Y0] + [Cash@Y0]
  What [is|was] total assets in millions? => in millions: [Total assets@Y0]
---
owner: Merrow County
sheets:
  - name: Large
    unit: £ billions
    periods: 2 years
    printed: false
    rows: |
      Budget = 1.1..8.9
  - name: Small
    unit: £ millions
    periods: 2 years
    printed: false
    rows: |
      Road spending | roads = 120..940
      Library spending | libraries = 40..480
text: |
  The budget for {Y0} was [Budget@Y0]. Road spending [took|was] [Road spending@Y0] in {Y0}. Library spending was [Library spending@Y0] in {Y0}.
questions: |
  Take road spending off budget for {Y0}. How many millions are left? => in millions: [Budget@Y0] - [Road spending@Y0]
  budget [minus|less|after] library spending[| in millions] => in millions: [Budget@Y0] - [Library spending@Y0]
  By how much did budget exceed road spending, in billions? => in billions: [Budget@Y0] - [Road spending@Y0]
  road spending as a [percentage|share|%] of budget => in millions: [Road spending@Y0] / [Budget@Y0]
  What [is|was] the ratio of budget to library spending in {Y0}? => in millions: [Budget@Y0] / [Library spending@Y0]
  road spending [plus|and] library spending [together|in total] => [Road spending@Y0] + [Library spending@Y0]
  What [is|was] budget in millions? => in millions: [Budget@Y0]
---
owner: Aldine Pharma
sheets:
  - name: Large
    unit: $ billions
    periods: 2 years
    printed: false
    rows: |
      Net sales | sales | revenue = 1.1..8.9
  - name: Small
    unit: $ millions
    periods: 2 years
    printed: false
    rows: |
      Research expenses | R&D = 120..940
      Marketing costs | marketing = 40..480
text: |
  Net sales reached [Net sales@Y0] in {Y0}. Research expenses were [Research expenses@Y0] in {Y0}, while marketing costs were [Marketing costs@Y0].
questions: |
  Take research expenses off net sales for {Y0}. How many millions are left? => in millions: [Net sales@Y0] - [Research expenses@Y0]
  net sales [minus|less|after] marketing costs[| in millions] => in millions: [Net sales@Y0] - [Marketing costs@Y0]
  By how much did net sales exceed research expenses, in billions? => in billions: [Net sales@Y0] - [Research expenses@Y0]
  research expenses as a [percentage|share|%] of net sales => in millions: [Research expenses@Y0] / [Net sales@Y0]
  What [is|was] the ratio of net sales to marketing costs in {Y0}? => in millions: [Net sales@Y0] / [Marketing costs@Y0]
  research expenses [plus|and] marketing costs [together|in total] => [Research expenses@Y0] + [Marketing costs@Y0]
  What [is|was] net sales in millions? => in millions: [Net sales@Y0]
---
owner: Tasman Grocers
sheets:
  - name: Large
    unit: $ billions
    periods: 2 years
    printed: false
    rows: |
      Turnover | revenue = 1.1..8.9
  - name: Small
    unit: $ millions
    periods: 2 years
    printed: false
    rows: |
      Wages | staff costs = 120..940
      Rent = 40..480
text: |
  {O} reported turnover of [Turnover@Y0] for {Y0}. It paid wages of [Wages@Y0] and rent of [Rent@Y0] in {Y0}.
questions: |
  Take wages off turnover for {Y0}. How many millions are left? => in millions: [Turnover@Y0] - [Wages@Y0]
  turnover [minus|less|after] rent[| in millions] => in millions: [Turnover@Y0] - [Rent@Y0]
  By how much did turnover exceed wages, in billions? => in billions: [Turnover@Y0] - [Wages@Y0]
  wages as a [percentage|share|%] of turnover => in millions: [Wages@Y0] / [Turnover@Y0]
  What [is|was] the ratio of turnover to rent in {Y0}? => in millions: [Turnover@Y0] / [Rent@Y0]
  wages [plus|and] rent [together|in total] => [Wages@Y0] + [Rent@Y0]
  What [is|was] turnover in millions? => in millions: [Turnover@Y0]
---
owner: Garnet Tools
sheets:
  - name: Years
    unit: $
    periods: 2 years
    rows: |
      Sales | turnover = 1200..9800
questions: |
  By [what|how many] percent did {A} [rise|increase|go up|change] in {Y}? => growth([A@Y], [A@Y-1])
  What percentage did {A} [grow|climb] by in {Y}? => growth([A@Y], [A@Y-1])
  By what [percentage|proportion] has {A} [grown|moved] between {Y} and {Yb}? => growth([A@Yb], [A@Y])
  {A} growth {Y} => growth([A@Y], [A@Y-1])
  By how much did {A} [grow|change] in {Y}? => [A@Y] - [A@Y-1]
  What [was|were] {A} in {Y}? => [A@Y]
  average {A} over the years => table_average([A@*])
---
owner: Ives Cycles
sheets:
  - name: Years
    unit: £
    periods: 3 years
    rows: |
      Profit | earnings = 300..4200
questions: |
  By [what|how many] percent did {A} [rise|increase|go up|change] in {Y}? => growth([A@Y], [A@Y-1])
  What percentage did {A} [grow|climb] by in {Y}? => growth([A@Y], [A@Y-1])
  By what [percentage|proportion] has {A} [grown|moved] between {Y} and {Yb}? => growth([A@Yb], [A@Y])
  {A} growth {Y} => growth([A@Y], [A@Y-1])
  By how much did {A} [grow|change] in {Y}? => [A@Y] - [A@Y-1]
  What [was|were] {A} in {Y}? => [A@Y]
  average {A} over the years => table_average([A@*])
---
owner: Penhale Museum
sheets:
  - name: Years
    periods: 2 years
    rows: |
      Visitors | visits = 21000..88000
questions: |
  By [what|how many] percent did {A} [rise|increase|go up|change] in {Y}? => growth([A@Y], [A@Y-1])
  What percentage did {A} [grow|climb] by in {Y}? => growth([A@Y], [A@Y-1])
  By what [percentage|proportion] has {A} [grown|moved] between {Y} and {Yb}? => growth([A@Yb], [A@Y])
  {A} growth {Y} => growth([A@Y], [A@Y-1])
  By how much did {A} [grow|change] in {Y}? => [A@Y] - [A@Y-1]
  What [was|were] {A} in {Y}? => [A@Y]
  average {A} over the years => table_average([A@*])
---
owner: Corvo Coffee
sheets:
  - name: Years
    unit: €
    periods: 4 years
    rows: |
      Revenue | sales = 2100..7400
      Costs = 900..2000
questions: |
  By [what|how many] percent did {A} [rise|increase|go up|change] in {Y}? => growth([A@Y], [A@Y-1])
  What percentage did {A} [grow|climb] by in {Y}? => growth([A@Y], [A@Y-1])
  By what [percentage|proportion] has {A} [grown|moved] between {Y} and {Yb}? => growth([A@Yb], [A@Y])
  {A} growth {Y} => growth([A@Y], [A@Y-1])
  By how much did {A} [grow|change] in {Y}? => [A@Y] - [A@Y-1]
  What [was|were] {A} in {Y}? => [A@Y]
  average {A} over the years => table_average([A@*])
---
owner: Sable Press
sheets:
  - name: Years
    periods: 3 years
    rows: |
      Subscribers | readers = 4000..19000 level
questions: |
  By [what|how many] percent did {A} [rise|increase|go up|change] in {Y}? => growth([A@Y], [A@Y-1])
  What percentage did {A} [grow|climb] by in {Y}? => growth([A@Y], [A@Y-1])
  By what [percentage|proportion] has {A} [grown|moved] between {Y} and {Yb}? => growth([A@Yb], [A@Y])
  {A} growth {Y} => growth([A@Y], [A@Y-1])
  By how much did {A} [grow|change] in {Y}? => [A@Y] - [A@Y-1]
  What [was|were] {A} in {Y}? => [A@Y]
  average {A} over the years => table_average([A@*])
---
owner: Juniper Farms
sheets:
  - name: Years
    unit: $
    periods: 2 years
    rows: |
      Income = 5000..9000
      Expenses | spending = 2000..4800
questions: |
  By [what|how many] percent did {A} [rise|increase|go up|change] in {Y}? => growth([A@Y], [A@Y-1])
  What percentage did {A} [grow|climb] by in {Y}? => growth([A@Y], [A@Y-1])
  By what [percentage|proportion] has {A} [grown|moved] between {Y} and {Yb}? => growth([A@Yb], [A@Y])
  {A} growth {Y} => growth([A@Y], [A@Y-1])
  By how much did {A} [grow|change] in {Y}? => [A@Y] - [A@Y-1]
  What [was|were] {A} in {Y}? => [A@Y]
  average {A} over the years => table_average([A@*])
---
owner: Rook Software
sheets:
  - name: Years
    unit: $
    periods: 2 years
    rows: |
      Revenue = 800..9900
questions: |
  By [what|how many] percent did {A} [rise|increase|go up|change] in {Y}? => growth([A@Y], [A@Y-1])
  What percentage did {A} [grow|climb] by in {Y}? => growth([A@Y], [A@Y-1])
  By what [percentage|proportion] has {A} [grown|moved] between {Y} and {Yb}? => growth([A@Yb], [A@Y])
  {A} growth {Y} => growth([A@Y], [A@Y-1])
  By how much did {A} [grow|change] in {Y}? => [A@Y] - [A@Y-1]
  What [was|were] {A} in {Y}? => [A@Y]
  average {A} over the years => table_average([A@*])
