owner: Vantry Industrial Corporation | Vantry
sheets:
  - name: Executive officers
    columns: ["Age", "Years with the company | tenure", "Years in current position | time in role"]
    rows: |
      Imogen Thackeray, Chief Executive Officer | Imogen Thackeray | the CEO = 50..66, 14..29, 2..12
      Rafael Okonjo, Chief Financial Officer | Rafael Okonjo | the CFO = 44..60, 9..20, 1..8
      Mei-Lin Strand, Chief Operating Officer | Mei-Lin Strand | the COO = 46..62, 10..24, 1..9
      Tobias Wren, General Counsel | Tobias Wren = 45..64, 8..18, 2..7
      Anjali Moreau, Chief Information Officer | Anjali Moreau | the CIO = 39..55, 6..14, 1..5
questions: |
  How old is the CEO of {O}? => [the CEO/Age]
  What is the age of Rafael Okonjo? => [the CFO/Age]
  + how long has he been with the firm? => [the CFO/tenure]
  How many years has {O}'s chief operating officer held that job? => [the COO/time in role]
  For how long has Mr. Wren worked at {O}? => [Tobias Wren/tenure]
  {O} CIO age => [the CIO/Age]
  how many years have the general counsel of {O}, his age I mean => [Tobias Wren/Age]
  What is the average age of {O}'s executive officers? => table_average([*/Age])
  What is the total number of years Imogen Thackeray has spent with {O}? => [the CEO/tenure]
  How many years older is Thackeray than Moreau? => [the CEO/Age] - [the CIO/Age]
  State how old the executive officer Mei-Lin Strand is, as listed in {O}'s filing. => [the COO/Age]
  How long has {O}'s finance chief been in his current position? => [the CFO/time in role]
  How many years was Ms. Strand at {O} before taking her present position? => [the COO/tenure] - [the COO/time in role]
  Look up the length of service of Anjali Moreau. => [the CIO/tenure]
  Who is the oldest officer? => which_max([*/Age])
  What age is the person who serves as {O}'s top lawyer? => [Tobias Wren/Age]
  How old is {O}'s chief marketing officer? => decline item
  What is the current age of the chief executive officer at {O}? => [the CEO/Age]
  Years Tobias Wren has served as general counsel => [Tobias Wren/time in role]
  since how many years the COO works in {O} => [the COO/tenure]
  What is the salary of {O}'s CFO? => decline item
---
owner: Harrowgate Realty Trust | Harrowgate
sheets:
  - name: Properties // Portfolio summary
    unit: $
    columns: ["Number of properties | buildings = plain", "Gross leasable area (GLA), thousand sq ft | GLA = plain", "Percent leased | occupancy = percent", "Average rent per square foot | rent = price", "Weighted average lease term (years) | lease term = plain level"]
    rows: |
      Offices = 20..48, 4000..8000, 78.0..92.0, 31.00..54.00, 4.0..8.0
      Shopping centres | malls = 12..35, 3000..7000, 88.0..97.0, 19.00..33.00, 4.5..7.5
      Warehouses = 50..120, 12000..25000, 93.0..99.5, 5.50..11.00, 3.0..6.5
      Laboratories | labs = 4..14, 600..1900, 85.0..98.0, 55.00..88.00, 7.0..12.0
      Data centres = 2..9, 300..1100, 80.0..99.0, 90.00..160.00, 6.0..14.0
questions: |
  How many warehouses does {O} own? => [Warehouses/buildings]
  What is the average rent per square foot of {O}'s offices? => [Offices/rent]
  What percentage of {O}'s shopping centre space is leased? => [malls/occupancy]
  What percentage of {O}'s properties are shopping centres? => [malls/buildings] / table_sum([*/buildings])
  What is the total square footage of the laboratories held by {O}? => [labs/GLA]
  What is the weighted average lease term for data centres? => [Data centres/lease term]
  {O} offices WALT => [Offices/lease term]
  How much does {O} charge per foot for warehouse space? => [Warehouses/rent]
  How full are the labs of {O}? => [labs/occupancy]
  give me GLA of the malls in {O} portfolio => [malls/GLA]
  What is the average size of a warehouse, in thousand square feet? => [Warehouses/GLA] / [Warehouses/buildings]
  On average, how many years do the leases on {O}'s warehouses run? => [Warehouses/lease term]
  What's the total count of office buildings for {O}? => [Offices/buildings]
  What's the total count of buildings for {O}? => table_sum([*/buildings])
  How big is the area that {O} can rent out in its data centres? => [Data centres/GLA]
  Please confirm the occupancy rate reported for the office segment. => [Offices/occupancy]
  What do tenants of {O}'s laboratories typically pay for a square foot? => [labs/rent]
  How many apartment blocks does {O} own? => decline item
  In {O}'s portfolio, what share of the warehouse space has a tenant? => [Warehouses/occupancy]
  rent psf, shopping centres => [malls/rent]
  How many labs is {O} the landlord of? => [labs/buildings]
  What's the average remaining term on office leases at {O}? => [Offices/lease term]
  What percentage of office space is vacant? => 1 - [Offices/occupancy]
---
owner: Selwyn Chemicals | Selwyn
sheets:
  - name: Segment information // Segments
    unit: $ millions
    periods: 3 years
    rows: |
      Coatings:
      Net sales | coatings sales = 2100..3200
      Operating profit | coatings profit = 220..480
      Capital expenditures | coatings capex = 70..190
      Operating margin | coatings margin = [coatings profit] / [coatings sales] percent

      Adhesives:
      Net sales | adhesives sales = 900..1700
      Operating profit | adhesives profit = 80..210
      Capital expenditures | adhesives capex = 30..95
      Operating margin | adhesives margin = [adhesives profit] / [adhesives sales] percent

      Consolidated:
      Net sales | consolidated sales = [coatings sales] + [adhesives sales]
      Operating profit | consolidated profit = [coatings profit] + [adhesives profit]
      Capital expenditures | consolidated capex = [coatings capex] + [adhesives capex]
questions: |
  What were {O}'s consolidated net sales in {Y}? => [consolidated sales@Y]
  How much revenue did the adhesives segment of {O} generate in {Y}? => [adhesives sales@Y]
  + and coatings? => [coatings sales@Y]
  What was the total operating profit of the coatings business in {Y}? => [coatings profit@Y]
  What was the operating profit of {O} as a whole in {Y}? => [consolidated profit@Y]
  How much did {O} invest in plant and equipment for adhesives in {Y}? => [adhesives capex@Y]
  What percentage of its sales did coatings keep as operating profit in {Y}? => [coatings margin@Y]
  What percentage of consolidated sales did coatings bring in during {Y}? => [coatings sales@Y] / [consolidated sales@Y]
  {O} group capex {Y} => [consolidated capex@Y]
  Under Adhesives, what operating margin does {O} show for {Y}? => [adhesives margin@Y]
  On a consolidated basis, how much did {O} spend on capital projects in {Y}? => [consolidated capex@Y]
  in {Y} what {O} earned from operation in the adhesive division => [adhesives profit@Y]
  What was the company-wide operating margin in {Y}? => [consolidated profit@Y] / [consolidated sales@Y]
  Capital expenditures, coatings, {Y} => [coatings capex@Y]
  How much did {O} sell in {Y}, all segments included? => [consolidated sales@Y]
  Retrieve the net sales that {O} attributes to its Coatings reporting unit for {Y}. => [coatings sales@Y]
  How much more did coatings sell than adhesives in {Y}? => [coatings sales@Y] - [adhesives sales@Y]
  What net sales did {O} report for {Y}? => [consolidated sales@Y]
  What were the net sales of {O}'s fertilizer segment in {Y}? => decline item
  What did {O} record as total net sales for the Adhesives segment in the year ended {Y}? => [adhesives sales@Y]
  As a part of consolidated operating profit, how many millions did coatings earn in {Y}? => [coatings profit@Y]
  whole company capital spending {Y} => [consolidated capex@Y]
  What was the ratio of operating profit to net sales for adhesives in {Y}? => [adhesives margin@Y]
  What was the ratio of capex to net sales for adhesives in {Y}? => [adhesives capex@Y] / [adhesives sales@Y]
---
owner: Ironbridge Restaurants | Ironbridge
sheets:
  - name: Lease commitments // Future minimum lease payments
    caption: Future minimum lease payments
    unit: $ thousands
    columns: ["Operating leases", "Finance leases // Capital leases"]
    rows: |
      Within one year | first year = 40000..52000, 5000..7000
      One to three years = 70000..90000, 8000..12000
      Three to five years = 50000..69000, 6000..9000
      Thereafter | after five years = 120000..210000, 14000..26000
      Total minimum lease payments | total payments = sum
      Less amount representing interest | imputed interest = 50000..80000, 6000..11000 brackets
      Present value of minimum lease payments | lease liability = [total payments] - [imputed interest]
      Current portion = 26000..38000, 3000..4800 level
questions: |
  What are the total minimum lease payments of {O} under operating leases? => [total payments/Operating leases]
  What are the total minimum lease payments of {O}, operating and finance together? => [total payments/Operating leases] + [total payments/Finance leases]
  What is the minimum {O} must pay on finance leases within one year? => [first year/Finance leases]
  How much of {O}'s finance lease payments represents interest? => [imputed interest/Finance leases]
  What is the current portion of {O}'s operating lease obligations? => [Current portion/Operating leases]
  What portion of operating lease payments, in percent, falls due after five years? => [Thereafter/Operating leases] / [total payments/Operating leases]
  How much does {O} owe on operating leases beyond year five? => [Thereafter/Operating leases]
  PV of finance lease payments {O} => [lease liability/Finance leases]
  What are the future minimum lease payments due in three to five years for operating leases? => [Three to five years/Operating leases]
  how much {O} need pay in next 12 months for the operating leases => [first year/Operating leases]
  Net of interest, what are {O}'s operating lease payments worth today? => [lease liability/Operating leases]
  Read off the amount committed for years one to three under capital leases. => [One to three years/Finance leases]
  What is the long-term portion of the finance lease liability, after the current portion? => [lease liability/Finance leases] - [Current portion/Finance leases]
  What's the sum of all future finance lease payments for {O}? => [total payments/Finance leases]
  What amount is shown as thereafter for {O}'s finance leases? => [Thereafter/Finance leases]
  How much sublease income will {O} receive? => decline item
  What rent is {O} committed to under operating leases over years one to three? => [One to three years/Operating leases]
  Before taking out interest, how much will {O} pay on its capital leases overall? => [total payments/Finance leases]
  current part of finance lease, {O} => [Current portion/Finance leases]
  How much interest is deducted from the total operating lease payments? => [imputed interest/Operating leases]
---
owner: Calder Gas Networks | Calder Gas | Calder
sheets:
  - name: Pension assumptions // Actuarial assumptions
    caption: Weighted-average assumptions
    periods: 2 years
    columns: ["Pension benefits | pension plan", "Other postretirement benefits (OPEB) | OPEB"]
    rows: |
      Discount rate = 2.60..5.70 percent
      Expected return on plan assets = 5.50..8.00 percent
      Rate of compensation increase | salary growth = 2.50..4.50 percent
      Annual increase in cost of living | inflation = 1.80..3.20 percent
questions: |
  What weighted-average discount rate did {O} use for pension benefits in {Y}? => [Discount rate@Y/pension plan]
  + for OPEB? => [Discount rate@Y/OPEB]
  What was the rate of compensation increase for {O}'s pension plan in {Y}? => [salary growth@Y/pension plan]
  What was the increase in the pension discount rate from {Y} to {Yb}? => [Discount rate@Yb/pension plan] - [Discount rate@Y/pension plan]
  By what percent did {O} assume pay would grow, for pensions, in {Y}? => [salary growth@Y/pension plan]
  What return did {O} expect to make on its other postretirement assets in {Y}? => [Expected return on plan assets@Y/OPEB]
  Give the annual increase in the cost of living assumed for OPEB in {Y}. => [inflation@Y/OPEB]
  average expected return pension {Y} {O} => [Expected return on plan assets@Y/pension plan]
  At what rate were {O}'s other postretirement obligations discounted in {Y}? => [Discount rate@Y/OPEB]
  which percentage of salary raise is assumed in {Y} for the other benefits of {O} => [salary growth@Y/OPEB]
  What is the spread between the expected return and the discount rate for pensions in {Y}? => [Expected return on plan assets@Y/pension plan] - [Discount rate@Y/pension plan]
  What inflation did the actuaries of {O} build into the pension plan for {Y}? => [inflation@Y/pension plan]
  What health care cost trend rate did {O} assume in {Y}? => decline item
  What is the weighted average long-term rate of return {O} assumed on pension assets for {Y}? => [Expected return on plan assets@Y/pension plan]
  What percentage increase in the cost of living is assumed for pension benefits in {Y}? => [inflation@Y/pension plan]
  OPEB discount rate {Y} => [Discount rate@Y/OPEB]
---
owner: Lumeris Wireless | Lumeris
sheets:
  - name: Subscriber metrics // Key operating measures
    unit: $
    periods: 5 quarters
    rows: |
      Postpaid:
      Subscribers, end of period (thousands) | postpaid subscribers = 8200..9400 plain level
      Net additions (thousands) | postpaid net adds = 40..260 plain
      Average revenue per user (ARPU) | postpaid ARPU = 44.00..58.00 price
      Average monthly churn | postpaid churn = 0.80..1.50 percent

      Prepaid:
      Subscribers, end of period (thousands) | prepaid subscribers = 2100..2900 plain level
      Net additions (thousands) | prepaid net adds = 10..120 plain
      Average revenue per user (ARPU) | prepaid ARPU = 21.00..36.00 price
      Average monthly churn | prepaid churn = 2.90..4.80 percent

      Cost per gross addition (CPGA) | acquisition cost = 280..420 price
      Minutes of use per subscriber = 520..840 plain level
questions: |
  What was {O}'s average revenue per postpaid user in {Q}? => [postpaid ARPU@Q]
  prepaid arpu {Q} => [prepaid ARPU@Q]
  + postpaid => [postpaid ARPU@Q]
  How many postpaid customers did {O} add, net, in {Q}? => [postpaid net adds@Q]
  What percentage of its prepaid customers did {O} lose in an average month of {Q}? => [prepaid churn@Q]
  How much did it cost {O} to win each new customer in {Q}? => [acquisition cost@Q]
  What was the MOU per subscriber at {O} in {Q}? => [Minutes of use per subscriber@Q]
  What was the total number of prepaid subscribers {O} had at the close of {Q}? => [prepaid subscribers@Q]
  What was the total number of subscribers, prepaid plus postpaid, at the close of {Q}? => [prepaid subscribers@Q] + [postpaid subscribers@Q]
  {O} CPGA for {Q} please => [acquisition cost@Q]
  How much did {O} make from a typical prepaid user in {Q}? => [prepaid ARPU@Q]
  tell the average churn rate of postpaid of {O} on {Q} => [postpaid churn@Q]
  What was postpaid ARPU on average over the five quarters? => table_average([postpaid ARPU@*])
  How many minutes did each {O} subscriber talk in {Q}? => [Minutes of use per subscriber@Q]
  What were net additions in the prepaid segment for {O} in {Q}? => [prepaid net adds@Q]
  By what percent did the cost per gross addition change from {Q} to {Qb}? => growth([acquisition cost@Qb], [acquisition cost@Q])
  How large was {O}'s postpaid customer base in {Q}? => [postpaid subscribers@Q]
  What was {O}'s broadband ARPU in {Q}? => decline item
  During {Q}, how much did the average postpaid subscriber pay {O}? => [postpaid ARPU@Q]
  What was the net increase in prepaid subscribers that {O} reported for {Q}? => [prepaid net adds@Q]
  what percent of postpaid clients is leaving {O} per month in {Q} => [postpaid churn@Q]
  How much higher was prepaid churn than postpaid churn in {Q}? => [prepaid churn@Q] - [postpaid churn@Q]
---
owner: Norrland Pulp AB | Norrland Pulp
sheets:
  - name: Property, plant and equipment // Fixed assets
    unit: € millions
    periods: 2 years
    columns: ["Gross carrying amount // Cost | gross = level", "Accumulated depreciation = level", "Net carrying amount // Net book value | net = level"]
    rows: |
      Buildings = 900..960, 380..420, 500..560
      Machinery and equipment | machines = 4100..4300, 2500..2600, 1550..1750
      Vehicles = 140..160, 80..90, 55..75
      Forest roads = 210..230, 95..110, 105..130
      Computer hardware | IT equipment = 60..70, 40..46, 17..28
      Total property, plant and equipment | PP&E = sum
questions: |
  What was the gross amount of {O}'s buildings in {Y}? => [Buildings@Y/gross]
  + net? => [Buildings@Y/net]
  What was the value of {O}'s machinery net of depreciation at the end of {Y}? => [machines@Y/net]
  How much depreciation had accumulated on vehicles by {Y}? => [Vehicles@Y/Accumulated depreciation]
  What was {O}'s total PP&E before depreciation in {Y}? => [PP&E@Y/gross]
  Of {O}'s property, plant and equipment, what was the net amount of forest roads in {Y}? => [Forest roads@Y/net]
  What did {O}'s computers originally cost, per the {Y} figures? => [IT equipment@Y/gross]
  NBV vehicles {Y} => [Vehicles@Y/net]
  What is the total accumulated depreciation on buildings for {O} in {Y}? => [Buildings@Y/Accumulated depreciation]
  What is the total accumulated depreciation for {O} in {Y}? => [PP&E@Y/Accumulated depreciation]
  What percent of the machinery's gross amount had been depreciated by {Y}? => [machines@Y/Accumulated depreciation] / [machines@Y/gross]
  after deduct the depreciation how much is worth all fixed assets of {O} in {Y} => [PP&E@Y/net]
  What share of net PP&E was buildings in {Y}? => [Buildings@Y/net] / [PP&E@Y/net]
  At what net amount did {O} carry its IT equipment on the balance sheet in {Y}? => [IT equipment@Y/net]
  How much has {O} written off its forest roads to date, as of {Y}? => [Forest roads@Y/Accumulated depreciation]
  What was the net amount of {O}'s patents in {Y}? => decline item
  What was the historical cost of all the machinery and equipment {O} owned in {Y}? => [machines@Y/gross]
  {O} buildings less accumulated depreciation {Y} => [Buildings@Y/net]
  What are {O}'s trucks and cars worth on the books, net, in {Y}? => [Vehicles@Y/net]
  How much did net PP&E change from {Y} to {Yb}? => [PP&E@Yb/net] - [PP&E@Y/net]
---
owner: Zephyr Analytics | Zephyr
sheets:
  - name: Non-GAAP reconciliation // Reconciliation
    unit: $ millions
    periods: 3 years
    rows: |
      Operating expenses (GAAP) | reported operating expenses = 1400..1900
      Stock-based compensation (SBC) | stock compensation = 110..240
      Restructuring charges | restructuring = 15..80
      Operating expenses excluding restructuring = [reported operating expenses] - [restructuring]
      Operating expenses excluding restructuring and SBC = [Operating expenses excluding restructuring] - [stock compensation]
      Net income = 210..390
      Net income excluding one-time items | adjusted net income = 400..560
      Diluted earnings per share (EPS) | diluted EPS = 1.10..2.05 price
      Diluted EPS excluding one-time items | adjusted EPS = 2.10..2.95 price
      Weighted average diluted shares (millions) | diluted share count = 184.0..196.0 plain level
questions: |
  What were {O}'s operating expenses excluding restructuring in {Y}? => [Operating expenses excluding restructuring@Y]
  What were {O}'s operating expenses in {Y}? => [reported operating expenses@Y]
  + without restructuring and stock comp? => [Operating expenses excluding restructuring and SBC@Y]
  What were operating expenses excluding only SBC in {Y}? => [reported operating expenses@Y] - [stock compensation@Y]
  How much did {O} earn per diluted share in {Y}? => [diluted EPS@Y]
  How much did {O} earn per share in {Y} if one-time items are left out? => [adjusted EPS@Y]
  What was the weighted average number of diluted shares of {O} in {Y}? => [diluted share count@Y]
  How much profit did {O} make in {Y}? => [Net income@Y]
  What was {O}'s net income before one-off items in {Y}? => [adjusted net income@Y]
  What restructuring charge was excluded from {O}'s operating expenses in {Y}? => [restructuring@Y]
  How much SBC expense did {O} recognise in {Y}? => [stock compensation@Y]
  {O} opex ex restructuring {Y} => [Operating expenses excluding restructuring@Y]
  Including restructuring and everything else, what did {O} report as operating expenses for {Y}? => [reported operating expenses@Y]
  What is the difference between EPS with and without one-time items in {Y}? => [adjusted EPS@Y] - [diluted EPS@Y]
  non-GAAP net income of {O} is how much for {Y} => [adjusted net income@Y]
  What did {O} pay its staff in shares during {Y}? => [stock compensation@Y]
  Indicate the earnings per share of {O}, on a GAAP basis, for the {Y} financial year. => [diluted EPS@Y]
  What was the average net income in {Y} and {Yb}? => ([Net income@Y] + [Net income@Yb]) / 2
  What goodwill impairment did {O} recognise in {Y}? => decline item
  Stripping out restructuring and stock-based compensation, what did it cost to run {O} in {Y}? => [Operating expenses excluding restructuring and SBC@Y]
  How many diluted shares did {O} have on average in {Y}? => [diluted share count@Y]
  What was {O}'s net income in {Y}, one-time items included? => [Net income@Y]
  What was the operating expense for restructuring in {Y}? => [restructuring@Y]
---
owner: Port Meridian Authority | Port Meridian
sheets:
  - name: Traffic // Cargo statistics
    columns: ["2022", "2021", "2020", "Change 2022 vs 2021 // % change 2022-2021 | latest change = percent"]
    rows: |
      Containers (thousand TEU) | containers = 2640..2700, 2480..2520, 2100..2400, 5.0..8.8
      Dry bulk (thousand tonnes) | dry bulk = 8300..8500, 8900..9000, 7800..9400, -7.7..-4.5
      Liquid bulk (thousand tonnes) | liquid bulk = 5600..5700, 5400..5450, 4700..5300, 2.8..5.5
      Vessel calls | ship visits = 3900..3980, 3700..3750, 3200..3650, 4.0..7.5
      Average turnaround (hours) | turnaround = 21.0..21.9, 24.0..24.9, 25.0..29.0, -15.0..-9.0 level
      Moves per crane hour | crane productivity = 31.0..31.9, 28.0..28.9, 25.0..27.9, 7.5..13.5 level
questions: |
  By what percentage did container volume at {O} change in 2022 compared with 2021? => [containers/latest change]
  By what percentage did container volume at {O} change in 2021 compared with 2020? => growth([containers/2021], [containers/2020])
  How many ships called at {O} in 2021? => [Vessel calls/2021]
  What was the average turnaround at {O} in 2020? => [turnaround/2020]
  What was the percent change in average turnaround between 2021 and 2022? => [turnaround/latest change]
  How many moves per hour did a crane at {O} make in 2022? => [crane productivity/2022]
  What quantity of dry bulk did {O} handle in 2022? => [dry bulk/2022]
  liquid bulk yoy % 2022 => [liquid bulk/latest change]
  How many more vessel calls were there in 2022 than in 2020? => [Vessel calls/2022] - [Vessel calls/2020]
  How many TEUs passed through {O} in the year 2020? => [containers/2020]
  What growth rate does {O} report for vessel calls in 2022? => [Vessel calls/latest change]
  in 2021 how long time a ship stays in {O} in average => [turnaround/2021]
  Total tonnage of liquid bulk, 2021, {O} => [liquid bulk/2021]
  Total tonnage of liquid and dry bulk, 2021, {O} => [liquid bulk/2021] + [dry bulk/2021]
  Quote the % change in moves per crane hour for 2022. => [crane productivity/latest change]
  How many containers did {O} handle in 2017? => decline period
  How many cruise passengers did {O} receive in 2022? => decline item
  What's the year-on-year change in dry bulk at {O} for 2022, as a percentage? => [dry bulk/latest change]
  hourly crane moves 2020 => [crane productivity/2020]
  What total number of vessels did {O} receive during 2022? => [Vessel calls/2022]
  What was the average of vessel calls in 2020 and 2021? => ([Vessel calls/2020] + [Vessel calls/2021]) / 2
---
owner: Thornfield Petroleum | Thornfield
sheets:
  - name: Production and prices
    unit: $
    periods: 3 years
    rows: |
      Average daily production:
      Crude oil (thousand barrels) | oil output = 110..190 plain level
      Natural gas (million cubic feet) | gas output = 400..780 plain level

      Average sales price, excluding hedges:
      Crude oil (per barrel) | unhedged oil price = 44.00..96.00 price
      Natural gas (per Mcf) | unhedged gas price = 2.10..6.20 price

      Average sales price, including hedges:
      Crude oil (per barrel) | hedged oil price = 52.00..84.00 price
      Natural gas (per Mcf) | hedged gas price = 2.60..5.10 price

      Average cost per barrel of oil equivalent (BOE):
      Lease operating expense (LOE) | lifting cost = 6.00..12.00 price
      Production taxes = 1.50..4.80 price
      Depletion = 9.00..17.00 price
questions: |
  What was {O}'s average daily production of crude oil in {Y}? => [oil output@Y]
  How much gas did {O} produce per day in {Y}? => [gas output@Y]
  What average price per barrel did {O} receive in {Y}, including hedges? => [hedged oil price@Y]
  + and excluding them? => [unhedged oil price@Y]
  Before the effect of hedging, what did {O} sell its natural gas for in {Y}? => [unhedged gas price@Y]
  How much did hedges add to the price of a barrel in {Y}? => [hedged oil price@Y] - [unhedged oil price@Y]
  What was the average cost per BOE of production taxes for {O} in {Y}? => [Production taxes@Y]
  {O} LOE per boe {Y} => [lifting cost@Y]
  what was price of gas with the hedge for {O} in {Y} => [hedged gas price@Y]
  How many barrels a day did {O} pump during {Y}? => [oil output@Y]
  State the depletion charge per barrel of oil equivalent that {O} recorded in {Y}. => [Depletion@Y]
  What did lease operating expense and production taxes come to per BOE in {Y}? => [lifting cost@Y] + [Production taxes@Y]
  What was the average sales price of oil without hedges in {Y}? => [unhedged oil price@Y]
  In which year was the unhedged oil price lowest? => which_min([unhedged oil price@*])
  For each barrel equivalent, how much did {O} spend on operating its leases in {Y}? => [lifting cost@Y]
  After hedging, what did {O} realize per Mcf in {Y}? => [hedged gas price@Y]
  What was {O}'s average daily production of crude oil in {Y0-4}? => decline period
  What was the average cost of operating leases per barrel of oil equivalent at {O} for {Y}? => [lifting cost@Y]
  crude price ex hedges {Y} {O} => [unhedged oil price@Y]
  On a typical day in {Y}, how many million cubic feet of gas did {O}'s wells yield? => [gas output@Y]
  By what percent did average daily oil production change in {Y}? => growth([oil output@Y], [oil output@Y-1])
---
owner: Fennimore Laboratories | Fennimore
sheets:
  - name: Stock option activity // Options
    unit: $
    columns: ["Number of options (thousands) // Shares (thousands) | options = plain", "Weighted-average exercise price | exercise price = price"]
    rows: |
      Outstanding at beginning of year | opening = 8000..8400, 22.00..29.00
      Granted = 1400..1700, 34.00..47.00
      Exercised = 900..1100, 14.00..21.00
      Forfeited or expired | forfeited = 150..320, 26.00..36.00
      Outstanding at end of year | closing = 8450..8800, 27.00..33.00
      Exercisable at end of year | exercisable = 4200..5600, 19.00..26.00
questions: |
  What was the weighted-average exercise price of the options {O} granted? => [Granted/exercise price]
  How many options did {O} award during the year? => [Granted/options]
  What is the total number of {O} options outstanding at year end? => [closing/options]
  + at what average price? => [closing/exercise price]
  On average, what did employees pay per share when they exercised? => [Exercised/exercise price]
  How many options lapsed or were forfeited at {O}? => [forfeited/options]
  WAEP of exercisable options => [exercisable/exercise price]
  What was the change in options outstanding over the year? => [closing/options] - [opening/options]
  With how many options outstanding did {O} start the year? => [opening/options]
  What percentage of the options outstanding at year end could be exercised? => [exercisable/options] / [closing/options]
  how many option can be exercised in the end of year at {O} => [exercisable/options]
  Find the average strike price for forfeited options of {O}. => [forfeited/exercise price]
  What number of shares did {O} issue through option exercises? => [Exercised/options]
  Average price per option at the beginning of the year, {O} => [opening/exercise price]
  How many restricted stock units vested at {O}? => decline item
  What's the average price at which the year-end outstanding options of {O} can be exercised? => [closing/exercise price]
  total options exercised, {O} => [Exercised/options]
  How many options were granted net of forfeitures? => [Granted/options] - [forfeited/options]
---
owner: Greywater Utilities | Greywater
sheets:
  - name: Quarterly results // Selected quarterly data (unaudited)
    unit: $ thousands
    periods: 2 years
    columns: ["Operating revenues | revenue", "Operating income", "Net income", "Earnings per share | EPS = price"]
    rows: |
      First quarter = 81000..99000, 17000..26000, 8000..14000, 0.21..0.38
      Second quarter = 95000..120000, 25000..36000, 14000..21000, 0.38..0.57
      Third quarter = 120000..150000, 38000..52000, 22000..33000, 0.60..0.90
      Fourth quarter = 86000..108000, 19000..30000, 9000..16000, 0.24..0.43
questions: |
  How much revenue did {O} generate in the third quarter of {Y}? => [Third quarter@Y/revenue]
  What did {O} earn per share in the first quarter of {Y}? => [First quarter@Y/EPS]
  What was {O}'s total net income for the second quarter of {Y}? => [Second quarter@Y/Net income]
  Q4 {Y} operating income, {O} => [Fourth quarter@Y/Operating income]
  + net? => [Fourth quarter@Y/Net income]
  Report the unaudited EPS of {O} for Q3 {Y}. => [Third quarter@Y/EPS]
  how much profit from operations {O} had at 1st quarter {Y} => [First quarter@Y/Operating income]
  What was the bottom line at {O} in the final quarter of {Y}? => [Fourth quarter@Y/Net income]
  How much did revenue rise from the second to the third quarter of {Y}? => [Third quarter@Y/revenue] - [Second quarter@Y/revenue]
  What were total operating revenues in Q2 of {Y} for {O}? => [Second quarter@Y/revenue]
  What was the net margin in the third quarter of {Y}? => [Third quarter@Y/Net income] / [Third quarter@Y/revenue]
  In the second quarter of {Y}, what were the earnings for each {O} share? => [Second quarter@Y/EPS]
  What dividend per share did {O} pay in the first quarter of {Y}? => decline item
  For the three months that made up the fourth quarter of {Y}, what revenues did {O} book? => [Fourth quarter@Y/revenue]
  net income per share Q4 {Y} => [Fourth quarter@Y/EPS]
  How much did {O} make after tax in the third quarter of {Y}? => [Third quarter@Y/Net income]
---
owner: Bellwether Bakeries | Bellwether
sheets:
  - name: Ingredient costs // Commodities
    unit: $ millions
    periods: 2 years
    columns: ["Tonnes used (thousands) | quantity = plain", "Cost | spend", "Average cost per tonne | unit cost = price", "Percentage of cost of sales | share of costs = percent"]
    rows: |
      Flour = 410..450, 170..200, 390..470, 17.0..21.0
      Sugar = 90..105, 60..75, 600..790, 6.0..8.0
      Butter = 18..22, 85..110, 4300..5600, 8.5..11.5
      Cocoa = 6..8, 19..30, 2700..4200, 1.9..3.2
questions: |
  How much money did {O} spend on flour in {Y}? => [Flour@Y/spend]
  + how much did it use? => [Flour@Y/quantity]
  + and per tonne, what did it cost? => [Flour@Y/unit cost]
  What percentage of {O}'s cost of sales went on butter in {Y}? => [Butter@Y/share of costs]
  What quantity of sugar was used by {O} in {Y}? => [Sugar@Y/quantity]
  What was the average cost per tonne of cocoa for {O} in {Y}? => [Cocoa@Y/unit cost]
  What was the total cost of butter for {O} in {Y}? => [Butter@Y/spend]
  What was the total cost of butter and sugar for {O} in {Y}? => [Butter@Y/spend] + [Sugar@Y/spend]
  At what price did {O} buy a tonne of sugar in {Y}? => [Sugar@Y/unit cost]
  cocoa is how much part of the cost of sales for {O} in {Y} => [Cocoa@Y/share of costs]
  How much butter did {O}'s ovens get through in {Y}? => [Butter@Y/quantity]
  What was the cost of sales attributable to sugar in {Y}, in dollars? => [Sugar@Y/spend]
  How large was {O}'s cocoa bill in {Y}? => [Cocoa@Y/spend]
  By what percentage did the cost per tonne of flour change between {Y} and {Yb}? => growth([Flour@Yb/unit cost], [Flour@Y/unit cost])
  Flour cost relative to total cost of sales, {Y} => [Flour@Y/share of costs]
  Which ingredient cost the most per tonne in {Y}? => which_max([*@Y/unit cost])
  How much money did {O} spend on eggs in {Y}? => decline item
  What volume of flour did {O} consume in the course of {Y}? => [Flour@Y/quantity]
  What's the share of sugar in {O}'s overall cost of sales for {Y}? => [Sugar@Y/share of costs]
  one tonne butter is costing how much to {O} in {Y} => [Butter@Y/unit cost]
  Dollar amount {O} paid for sugar, {Y} => [Sugar@Y/spend]
  How many more tonnes of flour than sugar were used in {Y}? => [Flour@Y/quantity] - [Sugar@Y/quantity]
---
owner: Corvid Semiconductor | Corvid
sheets:
  - name: Cash flows // Statement of cash flows
    unit: $ millions
    periods: 3 years
    rows: |
      Changes in operating assets and liabilities:
      Increase in receivables = 20..140
      Increase in inventories = 15..190
      Increase (decrease) in accounts payable | change in payables = -60..110
      Change in deferred revenue = 10..95

      Net cash provided by operating activities | operating cash flow = 1100..1900
      Purchases of property and equipment | capex = 400..700 brackets
      Repurchases of common stock | buybacks = 100..250 brackets
      Effect of exchange rate changes on cash | currency effect = -18..22
      Net increase in cash and equivalents | net change in cash = [operating cash flow] - [capex] - [buybacks] + [currency effect]
      Cash and equivalents at end of year | closing cash = 1500..3100 level
questions: |
  What was the net increase in cash for {O} in {Y}? => [net change in cash@Y]
  What was the increase in inventories at {O} in {Y}? => [Increase in inventories@Y]
  What was the increase in operating cash flow from {Y} to {Yb}? => [operating cash flow@Yb] - [operating cash flow@Y]
  By how much did {O}'s receivables grow during {Y}? => [Increase in receivables@Y]
  What change in deferred revenue did {O} record for {Y}? => [Change in deferred revenue@Y]
  How did accounts payable change in {Y}, according to {O}'s cash flow statement? => [change in payables@Y]
  How much did exchange rate changes affect {O}'s cash in {Y}? => [currency effect@Y]
  How much cash did {O} generate from running its business in {Y}? => [operating cash flow@Y]
  How much did {O} spend buying back its own shares in {Y}? => [buybacks@Y]
  {O} CFO (cash from ops) {Y} => [operating cash flow@Y]
  what is total change of cash of {O} during {Y} => [net change in cash@Y]
  How much cash was {O} left with when {Y} ended? => [closing cash@Y]
  What was the percent change in buybacks in {Y}? => growth([buybacks@Y], [buybacks@Y-1])
  Under changes in operating assets and liabilities, what's the figure for receivables in {Y}? => [Increase in receivables@Y]
  What did {O} lay out for new equipment in {Y}? => [capex@Y]
  Operating cash flow less capex for {Y} => [operating cash flow@Y] - [capex@Y]
  What was the increase in prepaid expenses at {O} in {Y}? => decline item
  How much did {O}'s cash go up by in {Y}? => [net change in cash@Y]
  What was the increase or decrease in what {O} owed suppliers in {Y}? => [change in payables@Y]
  inventory change {Y} {O} => [Increase in inventories@Y]
  What was the total increase in receivables and inventories in {Y}? => [Increase in receivables@Y] + [Increase in inventories@Y]
---
owner: Alderney Ferries | Alderney
sheets:
  - name: Employees
    periods: 3 years
    rows: |
      Average number of full-time equivalent employees | average FTEs = 1800..2700 level
questions: |
  What was the average number of employees at {O} in {Y}? => [average FTEs@Y]
  How many people did {O} employ in {Y}? => [average FTEs@Y]
  {O} FTE {Y} => [average FTEs@Y]
  How big was the workforce of {O} during {Y}, on average? => [average FTEs@Y]
  What was the mean of the employee numbers across the three years? => table_average([average FTEs@*])
  total staffs of {O} in the year {Y} is how many => [average FTEs@Y]
  Could you dig out the full-time equivalent headcount that {O} disclosed for {Y}? => [average FTEs@Y]
  How many employees did {O} add between {Y} and {Yb}? => [average FTEs@Yb] - [average FTEs@Y]
  How many vessels did {O} have in {Y}? => decline item
  How many people did {O} employ in {Y0-3}? => decline period
---
owner: Montclair Asset Management | Montclair
sheets:
  - name: Auditor fees // Principal accountant fees
    unit: $ thousands
    periods: 2 years
    rows: |
      Audit fees = 2100..3900
      Audit-related fees = 150..600
      Tax fees = 90..700
      All other fees = 5..60
      Total fees = sum
      Non-audit fees as a percentage of total | non-audit share = ([Total fees] - [Audit fees]) / [Total fees] percent
questions: |
  What were the total audit fees {O} paid in {Y}? => [Audit fees@Y]
  What were the total fees {O} paid its auditor in {Y}? => [Total fees@Y]
  How much was {O} billed for audit-related work in {Y}? => [Audit-related fees@Y]
  What did all other fees add up to in {Y}? => [All other fees@Y]
  What percentage of total fees was for non-audit work in {Y}? => [non-audit share@Y]
  What percentage of total fees was for tax work in {Y}? => [Tax fees@Y] / [Total fees@Y]
  Out of the total fees, how many dollars went on tax advice for {O} in {Y}? => [Tax fees@Y]
  how much costed the audit of {O} in {Y} => [Audit fees@Y]
  Give the ratio of non-audit fees to total fees at {O} for {Y}. => [non-audit share@Y]
  Audit plus audit-related, {Y} => [Audit fees@Y] + [Audit-related fees@Y]
  What did the accountants charge {O} altogether for {Y}? => [Total fees@Y]
  What legal fees did {O} pay in {Y}? => decline item
  What were the aggregate fees for tax services rendered to {O} by its independent accountants in {Y}? => [Tax fees@Y]
  other fees {O} {Y} => [All other fees@Y]
  By what percent did audit fees change in {Y}? => growth([Audit fees@Y], [Audit fees@Y-1])
