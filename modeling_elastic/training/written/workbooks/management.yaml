owner: Oakhollow Joinery Ltd | Oakhollow
sheets:
  - name: Actuals // Actual | actual | actuals
    caption: Monthly management accounts
    unit: £
    periods: 12 months
    stop: 3
    rows: |
      Turnover:
      Kitchens | kitchen sales = 62000..118000
      Staircases | stairs = 21000..54000
      Windows and doors | windows = 30000..66000
      Total turnover | sales | revenue | turnover = sum
      Direct costs:
      Timber and materials | materials | timber = 30000..52000
      Workshop wages | direct labour = 24000..33000
      Subcontract fitters | subbies | subcontractors = 4000..15000
      Total direct costs | cost of sales | COGS = sum
      Gross profit | GP = [Total turnover] - [Total direct costs]
      Overheads:
      Office salaries | admin wages = 11000..14000
      Rent and rates | premises = 5200..6100
      Light and heat | utilities | energy = 1400..4200
      Motor expenses | van costs = 1500..3400
      Advertising | ads = 500..4000
      Total overheads | overheads | opex = sum
      Net profit | profit | bottom line = [Gross profit] - [Total overheads]
  - {name: Budget // Plan | budget | plan, like: Actuals, periods: 12 months}
questions: |
  {M} turnover => [Total turnover@M]
  + budget? => [Total turnover@M/Budget]
  + so what's the variance => [Total turnover@M/Actuals] - [Total turnover@M/Budget]
  what did we pay the subbies in {M!} => [Subcontract fitters@M]
  How much had we planned to spend on advertising in {M}? => [Advertising@M/Budget]
  stairs {Q} => [Staircases@Q]
  full year budgeted profit => [Net profit@Y0/Budget]
  ytd sales => [Total turnover@ytd M0]
  + against budget => [Total turnover@ytd M0/Actuals] - [Total turnover@ytd M0/Budget]
  + in % => growth([Total turnover@ytd M0/Actuals], [Total turnover@ytd M0/Budget])
  How far over budget were materials in {M}? => [materials@M/Actuals] - [materials@M/Budget]
  how much under plan did overheads come in for {Q} => [Total overheads@Q/Budget] - [Total overheads@Q/Actuals]
  did we hit the kitchen sales budget in {M!} => [Kitchens@M/Actuals] > [Kitchens@M/Budget]
  GP% {M} => [Gross profit@M] / [Total turnover@M]
  What gross margin did the budget assume for {Q}? => [Gross profit@Q/Budget] / [Total turnover@Q/Budget]
  months we missed the profit budget => below(each_subtract([Net profit@*/Actuals], [Net profit@*/Budget]), 0)
  which overhead overspent most in {M} => which_max(each_subtract([*Overheads@M/Actuals], [*Overheads@M/Budget]))
  energy bill {M} to {Mb} in total => [Light and heat@M..Mb]
  average monthly van costs in {Q} => [avg Motor expenses@Q]
  Which month has been our most profitable so far? => which_max([Net profit@*])
  + and the least => which_min([Net profit@*])
  all wages, workshop plus office, {M} => [Workshop wages@M] + [Office salaries@M]
  What percentage of the annual sales budget have we achieved to date? => [Total turnover@ytd M0/Actuals] / [Total turnover@Y0/Budget]
  how much of the year's advertising budget is left => [Advertising@Y0/Budget] - [Advertising@ytd M0/Actuals]
  windows mom change {M} => [Windows and doors@M] - [Windows and doors@M-1]
  Q2 vs Q1 net profit => [Net profit@Y0:Q2] - [Net profit@Y0:Q1]
  first half turnover in £k => in thousands: [Total turnover@Y0:H1]
  timber as a % of sales {Q} => [materials@Q] / [Total turnover@Q]
  Could you list the overheads for {M}, line by line? => breakdown([*Overheads@M])
  rent and rates latest month => [Rent and rates@M0]
  Taking actuals to September and the budget for October to December, where would turnover land for the year? => [Total turnover@Y0:Jan..Y0:Sep/Actuals] + [Total turnover@Y0:Q4/Budget]
  total costs in {M}, direct and overhead => [Total direct costs@M] + [Total overheads@M]
  {A} actual v budget {M} => [A@M/Actuals] - [A@M/Budget]
  What have we got in the budget for {A} in {M}? => [A@M/Budget]
  direct labour {M} => [Workshop wages@M]
  budgeted kitchens for December => [Kitchens@Y0:Dec/Budget]
  overheads {M} => [Total overheads@M]
  + month before => [Total overheads@M-1]
  + and for the first quarter => [Total overheads@Y0:Q1]
  kitchens variance to budget each month => each_subtract([Kitchens@*/Actuals], [Kitchens@*/Budget])
  What's budgeted for turnover in the last quarter of the year? => [Total turnover@Y0:Q4/Budget]
  is ytd profit ahead of plan => [Net profit@ytd M0/Actuals] > [Net profit@ytd M0/Budget]
  insurance {M} => decline item
  turnover in the second week of {M!} => decline period
  why were materials so high in {M!} => decline no_number
---
owner: Lumenfold Analytics | Lumenfold
sheets:
  - name: KPIs // Dashboard // SaaS metrics
    unit: $
    periods: 24 months
    rows: |
      MRR movements:
      New business MRR | new MRR = 14000..42000
      Expansion MRR | upsell | expansion = 5000..19000
      Contraction MRR | downgrades = 1000..5000 brackets
      Churned MRR | lost MRR = 4000..13000 brackets

      Ending MRR | MRR = 520000..880000 level
      Paying customers | customers | accounts = 900..1500 plain level
      New customers | new logos | signups = 28..85 plain
      Churned customers | cancellations = 8..30 plain
      Trials started | trials = 300..720 plain
      NPS | net promoter score = 31..58 plain level
      Uptime | availability = 99.10..99.99 percent
      Sales and marketing spend | S&M = 150000..270000
      Net burn | burn = 120000..340000
      Cash in bank | cash = 4200000..8900000 level
      Headcount | employees | team size = 58..92 plain level
questions: |
  mrr => [Ending MRR@M0]
  + annualised => [Ending MRR@M0] * 12
  MRR at the end of {Q} => [Ending MRR@Q]
  What was ARR in {M}? => [annual recurring revenue@M]
  how many logos did we sign in {Q} => [New customers@Q]
  + and lose => [Churned customers@Q]
  + net => [New customers@Q] - [Churned customers@Q]
  net new mrr {M} => [New business MRR@M] + [Expansion MRR@M] - [Contraction MRR@M] - [Churned MRR@M]
  logo churn {M} => [churn rate@M]
  Gross MRR churn for {M}, measured as churned MRR over the previous month's ending MRR => [Churned MRR@M] / [Ending MRR@M-1]
  CAC {Q} => [S&M@Q] / [New customers@Q]
  trial to paid conversion {M} => [New customers@M] / [Trials started@M]
  At the latest month's burn, how many months of cash do we have? => [Cash in bank@M0] / [Net burn@M0]
  avg burn last 3 months => [Net burn@M0-2..M0] / 3
  cash at {Y} year end in millions => in millions: [Cash in bank@Y]
  MRR per customer {M} => [Ending MRR@M] / [Paying customers@M]
  How many people were on the team in {M}? => [Headcount@M]
  headcount added between {M} and {Mb} => [Headcount@Mb] - [Headcount@M]
  average headcount over {Y} => [avg Headcount@Y]
  mrr growth m/m {M} => growth([Ending MRR@M], [Ending MRR@M-1])
  + y/y => growth([Ending MRR@M], [Ending MRR@M-12])
  nps {M} => [NPS@M]
  When was uptime at its worst? => which_min([Uptime@*])
  + how bad => table_min([Uptime@*])
  record month for new MRR in {Y} => which_max([New business MRR@*Y])
  how many months had more than {N} cancellations => how_many(above([Churned customers@*], N))
  upsell in {H} => [Expansion MRR@H]
  Did expansion outweigh churned MRR in {Q}? => [Expansion MRR@Q] > [Churned MRR@Q]
  SaaS quick ratio in {M}: new plus expansion, divided by contraction plus churned => ([New business MRR@M] + [Expansion MRR@M]) / ([Contraction MRR@M] + [Churned MRR@M])
  How much cash did we burn through in {Y} altogether? => [Net burn@Y]
  trailing 12 month S&M => [S&M@M0-11..M0]
  downgrades {M} => [Contraction MRR@M]
  trials, {Qb} compared with {Q}, percent => growth([Trials started@Qb], [Trials started@Q])
  ARR per head now => [Ending MRR@M0] * 12 / [Headcount@M0]
  By how much has the bank balance dropped since {M}? => [Cash in bank@M] - [Cash in bank@M0]
  customer count {Q} => [Paying customers@Q]
  the {K} months with the most trials => top([Trials started@*], K)
  burn {M} => [Net burn@M]
  + year to date at that point => [Net burn@ytd M]
  trials {M} => [Trials started@M]
  + and the month after => [Trials started@M+1]
  burn multiple {Q}: net burn over the quarter's increase in MRR times 12 => [Net burn@Q] / (([Ending MRR@Q] - [Ending MRR@Q-1]) * 12)
  compound monthly MRR growth from {M} to {Mb} => cagr([Ending MRR@Mb], [Ending MRR@M], span(M, Mb))
  enterprise MRR {M} => decline item
  daily active users {M} => decline item
  how can we reduce churn => decline no_number
---
owner: Harbourlight Hotels | Harbourlight
sheets:
  - name: Board pack // Flash // P&L vs budget
    unit: € thousands
    periods: 4 quarters
    columns: [Actual | actuals | act, Budget | plan | bud, Prior year // Last year | PY | LY]
    rows: |
      Revenue:
      Rooms | room revenue | accommodation = 2400..3900
      Food and beverage | F&B = 900..1500
      Spa and leisure | spa = 140..320
      Meetings and events | conferences | MICE = 200..560
      Total revenue | revenue | sales = sum
      Operating costs:
      Payroll | wages | staff costs = 1200..1650
      Food and drink purchases | F&B cost = 290..460
      Agent commissions | OTA commission = 180..360
      Utilities | energy = 150..290
      Repairs and maintenance | R&M = 70..170
      Total operating costs | costs | opex = sum
      Gross operating profit | GOP = [Total revenue] - [Total operating costs]
      Room nights sold | nights sold = 17000..25000 plain
      Occupancy | occ = 61.0..89.0 percent
questions: |
  GOP {Q} => [GOP@Q/Actual]
  + vs bud => [GOP@Q/Actual] - [GOP@Q/Budget]
  + vs LY => [GOP@Q/Actual] - [GOP@Q/Prior year]
  budgeted F&B revenue {Q!} => [F&B@Q/Budget]
  What does the prior-year column show for utilities in {Q!}? => [Utilities@Q/Prior year]
  how full were we in {Q!} => [Occupancy@Q/Actual]
  occupancy gap to plan {Q}, pts => [Occupancy@Q/Actual] - [Occupancy@Q/Budget]
  room revenue growth on last year in {Q!} => growth([Rooms@Q/Actual], [Rooms@Q/Prior year])
  payroll variance % {Q} => growth([Payroll@Q/Actual], [Payroll@Q/Budget])
  What was the shortfall against budget on conferences in {Q!}? => [conferences@Q/Budget] - [conferences@Q/Actual]
  full year revenue => [Total revenue@Y0/Actual]
  + what had we budgeted => [Total revenue@Y0/Budget]
  H1 spa takings => [spa@Y0:H1/Actual]
  ADR in euros for {Q!}, that's room revenue per night sold => in units: [Rooms@Q/Actual] / [Room nights sold@Q/Actual]
  food cost percentage {Q} => [F&B cost@Q/Actual] / [F&B@Q/Actual]
  GOP margin for the year => [GOP@Y0/Actual] / [Total revenue@Y0/Actual]
  + budgeted => [GOP@Y0/Budget] / [Total revenue@Y0/Budget]
  Which cost lines ran over budget in {Q}? => above(each_subtract([*Operating costs@Q/Actual], [*Operating costs@Q/Budget]), 0)
  which revenue stream beat plan by the most in {Q!} => which_max(each_subtract([*Revenue@Q/Actual], [*Revenue@Q/Budget]))
  revenue variance to budget by quarter => each_subtract([Total revenue@*/Actual], [Total revenue@*/Budget])
  Were we ahead of last year on nights sold in {Q!}? => [Room nights sold@Q/Actual] > [Room nights sold@Q/Prior year]
  OTA commission as % of rooms revenue, {Q} => [Agent commissions@Q/Actual] / [Rooms@Q/Actual]
  % of budget achieved, revenue {Q} => [Total revenue@Q/Actual] / [Total revenue@Q/Budget]
  R&M {Q} => [R&M@Q/Actual]
  busiest quarter by occupancy => which_max([Occupancy@*/Actual])
  non-room revenue {Q} => [Total revenue@Q/Actual] - [Rooms@Q/Actual]
  How much did we save on energy compared with last year in {Q!}? => [Utilities@Q/Prior year] - [Utilities@Q/Actual]
  What growth over last year did the {Q!} budget assume for total revenue? => growth([Total revenue@Q/Budget], [Total revenue@Q/Prior year])
  annual wages in € millions => in millions: [Payroll@Y0/Actual]
  YTD costs to {Q!}, actual minus budget => [Total operating costs@ytd Q/Actual] - [Total operating costs@ytd Q/Budget]
  {A} {Q} {C} => [A@Q/C]
  The owners are asking how much {A} moved between {Q} and {Qb}. => [A@Qb/Actual] - [A@Q/Actual]
  planned occupancy {Q} => [Occupancy@Q/Budget]
  nights sold {Q!} => [Room nights sold@Q/Actual]
  + budget => [Room nights sold@Q/Budget]
  + last year => [Room nights sold@Q/Prior year]
  second half F&B against plan => [F&B@Y0:H2/Actual] - [F&B@Y0:H2/Budget]
  parking revenue {Q} => decline item
  occupancy in August => decline period
  forecast GOP for {Q!} => decline item
---
owner: Fernbank Studio | Fernbank
sheets:
  - name: Cash forecast // Cashflow // CF forecast
    caption: Twelve-month cash flow forecast
    unit: $
    periods: 12 months
    rows: |
      Cash in:
      Client receipts | collections | customer payments = 88000..164000
      Retainers | retainer income = 18000..30000
      Grants | grant money = 5000..20000 sparse
      Loan drawdown | loan proceeds = 20000..60000 sparse
      Total receipts | cash in | inflows = sum
      Cash out:
      Net payroll | salaries | wages = 56000..72000
      Payroll taxes = 14000..19000
      Freelancers | contractors = 6000..28000
      Studio rent | rent = 7500..8200
      Software subscriptions | software = 1800..3400
      Sales tax remitted | sales tax = 9000..22000 sparse
      Equipment purchases | capex | kit = 2000..18000 sparse
      Loan repayments | debt service = 2400..3100
      Total payments | cash out | outflows | outgoings = sum
      Net cash flow | net movement = [Total receipts] - [Total payments]
      Closing bank balance | closing cash | bank balance | ending cash = 35000..190000 level
      Undrawn credit line | facility headroom = 40000..100000 level
questions: |
  how much will be in the bank at the end of {M!} => [Closing bank balance@M]
  + and with the undrawn line on top => [Closing bank balance@M] + [Undrawn credit line@M]
  What do we expect to collect from clients in {M}? => [Client receipts@M]
  outgoings {M!} => [Total payments@M]
  cash low point => table_min([Closing bank balance@*])
  + when => which_min([Closing bank balance@*])
  Does the balance ever dip under {N}? => any_of(below([Closing bank balance@*], N))
  which months are cash negative => below([Net cash flow@*], 0)
  + how many is that => how_many(below([Net cash flow@*], 0))
  opening balance for {M} => [Closing bank balance@M-1]
  year end cash => [Closing bank balance@Y0]
  net cash flow {Q} => [Net cash flow@Q]
  total rent for the year => [Studio rent@Y0]
  What will payroll cost in {M!} including the taxes? => [Net payroll@M] + [Payroll taxes@M]
  capex planned for H2 => [Equipment purchases@Y0:H2]
  in which months is sales tax due => above([Sales tax remitted@*], 0)
  avg monthly outflow => table_average([Total payments@*])
  freelancers {M!} through {Mb!} => [Freelancers@M..Mb]
  receipts excluding loans and grants, {Q} => [Total receipts@Q] - [Loan drawdown@Q] - [Grants@Q]
  What share of the year's inflows comes from retainers? => [Retainers@Y0] / [Total receipts@Y0]
  biggest payment in {M!} => which_max([*Cash out@M])
  + second biggest => nth_highest([*Cash out@M], 2)
  If clients pay 10% less than forecast in {M!}, what do we collect? => [Client receipts@M] * (1 - 10%)
  do receipts cover payments in {Q!} => [Total receipts@Q] > [Total payments@Q]
  change in bank balance from {M!} to {Mb!} => [Closing bank balance@Mb] - [Closing bank balance@M]
  loan repayments over the first six months => [Loan repayments@Y0:H1]
  software {M} => [software@M]
  How many months of {M!}'s payments would that month's closing cash cover? => [Closing bank balance@M] / [Total payments@M]
  closing cash {Q} in $k => in thousands: [Closing bank balance@Q]
  Show me where the money goes in {M!}. => breakdown([*Cash out@M])
  heaviest month for outflows => which_max([Total payments@*])
  + what comes in that month => value_at([Total receipts@*], which_max([Total payments@*]))
  cumulative net cash flow up to {M!} => [Net cash flow@ytd M]
  facility headroom {M!} => [Undrawn credit line@M]
  grant money expected this year => [Grants@Y0]
  retainers {M!} => [Retainers@M]
  + for the quarter to June => [Retainers@Y0:Q2]
  How much are we drawing on the loan this year? => [Loan drawdown@Y0]
  + net of repayments => [Loan drawdown@Y0] - [Loan repayments@Y0]
  dividends in {M!} => decline item
  balance on the 15th of {M!} => decline period
  which clients are late paying => decline item
---
owner: Vantorre Industrial Group | Vantorre
sheets:
  - name: Segments // By division
    unit: $ millions
    periods: 8 quarters
    rows: |
      Revenue:
      Flow Control | flow control revenue = 410..560
      Aerospace | aero revenue = 300..480
      Building Systems | building systems revenue = 220..340
      Aftermarket | aftermarket revenue = 120..210
      Total revenue | group revenue | sales = sum
      Segment profit:
      Flow Control | flow control profit = 55..105
      Aerospace | aero profit = 40..110
      Building Systems | building systems profit = 14..48
      Aftermarket | aftermarket profit = 28..60
      Total segment profit = sum
      Corporate costs | unallocated costs | head office = 18..34 brackets
      Operating profit | group EBIT = [Total segment profit] - [Corporate costs]
      Order intake | orders | bookings = 1050..1700
      Backlog | order book = 2800..3900 level
  - name: Regions // Geography
    caption: Revenue by destination
    unit: $ millions
    periods: 2 years
    rows: |
      Destination:
      United States | US | domestic = 2200..2900
      Europe, Middle East and Africa | EMEA = 1100..1600
      Asia Pacific | APAC = 700..1150
      Latin America | LatAm = 180..380
      Worldwide = sum
questions: |
  aerospace revenue {Q} => [Revenue>Aerospace@Q]
  + profit => [Segment profit>Aerospace@Q]
  + margin => [Segment profit>Aerospace@Q] / [Revenue>Aerospace@Q]
  How much did Building Systems earn in {Q}? => [Segment profit>Building Systems@Q]
  Flow Control sales for {Y} => [Revenue>Flow Control@Y]
  APAC {Y} => [APAC@Y]
  + growth => growth([APAC@Y], [APAC@Y-1])
  head office costs {H} => [Corporate costs@H]
  order book at the end of {Y} => [Backlog@Y]
  segment margins {Q} => each_divide([*Segment profit@Q], [*Revenue@Q])
  Which division had the best margin in {Q}? => which_max(each_divide([*Segment profit@Q], [*Revenue@Q]))
  + worst => which_min(each_divide([*Segment profit@Q], [*Revenue@Q]))
  smallest segment by sales {Q} => which_min([*Revenue@Q])
  aftermarket's share of segment profit in {Y} => [Segment profit>Aftermarket@Y] / [Total segment profit@Y]
  What percentage of {Y} revenue came from outside the US? => ([Worldwide@Y] - [US@Y]) / [Worldwide@Y]
  EMEA + LatAm {Y} => [EMEA@Y] + [LatAm@Y]
  fastest growing region => which_max(each_growth([*Destination@Y0], [*Destination@Y0-1]))
  did any region shrink in {Y0} => any_of(below(each_subtract([*Destination@Y0], [*Destination@Y0-1]), 0))
  regional mix {Y} => shares([*Destination@Y])
  book-to-bill {Q} => [Order intake@Q] / [Total revenue@Q]
  backlog change over {Q} => [Backlog@Q] - [Backlog@Q-1]
  How much bigger is Flow Control than Aerospace by revenue in {Q}? => [Revenue>Flow Control@Q] - [Revenue>Aerospace@Q]
  how many times larger is the US than Latin America => [US@Y0] / [LatAm@Y0]
  yoy revenue growth by segment, {Q} => each_growth([*Revenue@Q], [*Revenue@Q-4])
  What part of the group's revenue increase from {Q} to {Qb} is down to Aerospace? => ([Revenue>Aerospace@Qb] - [Revenue>Aerospace@Q]) / ([Total revenue@Qb] - [Total revenue@Q])
  group sales without Building Systems {Q} => [Total revenue@Q] - [Revenue>Building Systems@Q]
  Aftermarket margin, {Q} against {Q-4}, in basis points => ([Segment profit>Aftermarket@Q] / [Revenue>Aftermarket@Q] - [Segment profit>Aftermarket@Q-4] / [Revenue>Aftermarket@Q-4]) * 10000
  bookings {Y} in billions => in billions: [Order intake@Y]
  who made more profit in {Q}, Flow Control or Aerospace => which_larger([Segment profit>Flow Control@Q], [Segment profit>Aerospace@Q])
  group EBIT {Q} => [Operating profit@Q]
  last four quarters' orders => [Order intake@Q0-3..Q0]
  top 2 divisions on profit {Q} => top([*Segment profit@Q], 2)
  average quarterly group revenue in {Y} => [avg Total revenue@Y]
  domestic sales {Y} => [US@Y]
  orders {Q} => [Order intake@Q]
  + vs prior quarter => [Order intake@Q] - [Order intake@Q-1]
  aftermarket sales {H} => [Revenue>Aftermarket@H]
  + and its profit => [Segment profit>Aftermarket@H]
  China revenue {Y} => decline item
  EMEA in {Y0:Q3} => decline period
  aerospace backlog => decline item
---
owner: Greyfriars Housing Trust | Greyfriars | the Trust
sheets:
  - name: Cost centres // Dept spend // Budget monitor
    caption: Departmental spending, year to date
    unit: £ thousands
    columns: [Annual budget | full-year budget | FY budget, YTD budget | budget to date | phased budget, YTD actual | spend to date | actual, Forecast outturn | forecast | outturn]
    rows: |
      Front line:
      Responsive repairs | repairs = 4200..4900, 2100..2500, 1950..2800, 4100..5300
      Planned maintenance | planned works = 3100..3700, 1500..1850, 1200..1950, 2800..3800
      Tenancy support | tenant services = 900..1150, 450..570, 400..620, 850..1200
      Estates and grounds | estates = 600..780, 300..390, 270..420, 560..820
      Total front line | front line = sum
      Central services:
      Finance = 420..520, 210..260, 190..280, 400..550
      Information technology | IT | ICT = 680..860, 340..430, 320..500, 660..950
      People and culture | HR = 250..330, 125..165, 110..180, 240..350
      Legal and governance | legal = 180..280, 90..140, 70..190, 170..340
      Total central services | back office | central services = sum
      Total expenditure | total spend | grand total = sum all
questions: |
  IT spend so far => [IT/YTD actual]
  + budget for the year => [IT/Annual budget]
  + how much is left => [IT/Annual budget] - [IT/YTD actual]
  Where do we expect repairs to finish the year? => [repairs/Forecast outturn]
  HR phased budget => [HR/YTD budget]
  what's the total budget => [Total expenditure/Annual budget]
  legal ytd variance => [legal/YTD actual] - [legal/YTD budget]
  + as a percentage => growth([legal/YTD actual], [legal/YTD budget])
  By how much is planned maintenance underspent to date? => [Planned maintenance/YTD budget] - [Planned maintenance/YTD actual]
  forecast overspend on repairs => [repairs/Forecast outturn] - [repairs/Annual budget]
  % of annual budget used by estates => [estates/YTD actual] / [estates/Annual budget]
  + finance => [Finance/YTD actual] / [Finance/Annual budget]
  Is tenancy support over budget at this point in the year? => [Tenancy support/YTD actual] > [Tenancy support/YTD budget]
  will we end the year within budget overall => [Total expenditure/Annual budget] > [Total expenditure/Forecast outturn]
  who is overspent ytd => above(each_subtract([*@/YTD actual], [*@/YTD budget]), 0)
  How many cost centres are forecasting above their annual budget? => how_many(above(each_subtract([*@/Forecast outturn], [*@/Annual budget]), 0))
  largest underspend to date => which_max(each_subtract([*@/YTD budget], [*@/YTD actual]))
  which central team has the biggest budget => which_max([*Central services/Annual budget])
  back office share of spend to date => [Total central services/YTD actual] / [Total expenditure/YTD actual]
  What does the forecast imply that IT still has to spend this year? => [IT/Forecast outturn] - [IT/YTD actual]
  repairs and planned works combined, actual => [repairs/YTD actual] + [Planned maintenance/YTD actual]
  total outturn in £m => in millions: [Total expenditure/Forecast outturn]
  budget remaining by department => each_subtract([*@/Annual budget], [*@/YTD actual])
  three highest spenders so far => top([*@/YTD actual], 3)
  monthly budget for HR if spread evenly => [HR/Annual budget] / 12
  What would a 5% cut to the central services budget save? => [Total central services/Annual budget] * 5%
  {A} {C} => [A/C]
  For the trustees' report, what figure do we have under {C} for {A}? => [A/C]
  front line actual vs phased budget => [Total front line/YTD actual] - [Total front line/YTD budget]
  average annual budget per central team => table_average([*Central services/Annual budget])
  departments with a full-year budget above {N} => above([*@/Annual budget], N)
  who has used the highest proportion of their annual budget => which_max(each_divide([*@/YTD actual], [*@/Annual budget]))
  finance forecast => [Finance/Forecast outturn]
  tenancy support, spent to date => [Tenancy support/YTD actual]
  + what should it have been by now => [Tenancy support/YTD budget]
  + and where will it end up => [Tenancy support/Forecast outturn]
  marketing budget => decline item
  IT spend in March => decline period
  who signs off the legal budget => decline no_number
---
owner: Saltmarsh Outfitters | Saltmarsh
sheets:
  - name: Trading // Ecom KPIs
    unit: $
    periods: 24 months
    stop: 5
    rows: |
      Gross sales | GMV = 380000..720000
      Discounts | promos | markdowns = 20000..80000 brackets
      Returns | refunds = 25000..70000 brackets
      Net sales | revenue | net revenue = [Gross sales] - [Discounts] - [Returns]
      Product cost | COGS = 130000..210000
      Fulfilment and shipping | shipping costs | fulfilment = 32000..60000
      Marketing:
      Paid search | Google ads | PPC = 14000..38000
      Paid social | social ads = 16000..46000
      Affiliates = 2000..9000
      Email and SMS | CRM = 1200..3200
      Total marketing | ad spend | marketing spend = sum
      Contribution | contribution profit = [Net sales] - [Product cost] - [fulfilment] - [Total marketing]
      Sessions | visits | traffic = 160000..340000 plain
      Orders | order count = 3800..7400 plain
      First-time buyers | new customers = 1500..3300 plain
      Inventory at cost | stock on hand = 520000..940000 level
      On-time dispatch | OTD = 88.0..99.5 percent
questions: |
  net sales last month => [Net sales@M0]
  + same month last year => [Net sales@M0-12]
  + growth? => growth([Net sales@M0], [Net sales@M0-12])
  AOV {M} => [Net sales@M] / [Orders@M]
  conversion rate {M} => [Orders@M] / [Sessions@M]
  + for {M:Y} up to then => [Orders@ytd M] / [Sessions@ytd M]
  What proportion of gross sales was refunded in {Q}? => [Returns@Q] / [Gross sales@Q]
  how much did we give away in promos in {M} => [Discounts@M]
  PPC {M} => [Paid search@M]
  traffic {Q} => [Sessions@Q]
  How many orders came in during {M}? => [Orders@M]
  blended ROAS {M} (net sales / total marketing) => [Net sales@M] / [Total marketing@M]
  marketing spend per first-time buyer, {Q} => [Total marketing@Q] / [First-time buyers@Q]
  shipping cost per order {M} => [fulfilment@M] / [Orders@M]
  contribution margin {H} => [Contribution@H] / [Net sales@H]
  gross profit {M} => [Net sales@M] - [Product cost@M]
  YTD revenue vs the same period last year => [Net sales@ytd M0] - [Net sales@ytd M0-12]
  + pct => growth([Net sales@ytd M0], [Net sales@ytd M0-12])
  Nov and Dec {Y0-1} together as a share of that year's net sales => [Net sales@Y0-1:Nov..Y0-1:Dec] / [Net sales@Y0-1]
  stock on hand at the close of {Q} => [Inventory at cost@Q]
  months of cover in {M}: inventory over that month's product cost => [Inventory at cost@M] / [Product cost@M]
  Which channel got most of the marketing money in {M}? => which_max([*Marketing@M])
  did we spend more on social than search in {Q} => [Paid social@Q] > [Paid search@Q]
  + by how much => [Paid social@Q] - [Paid search@Q]
  months OTD fell below {N} => below([OTD@*], N)
  best ever month for orders => which_max([Orders@*])
  + what was ad spend then => value_at([Total marketing@*], which_max([Orders@*]))
  When did traffic take its biggest month-on-month drop? => which_min(changes([Sessions@*]))
  monthly net sales for {Q} => breakdown([Net sales@*Q])
  What was the average number of orders a month in {Y0-1}? => [avg Orders@Y0-1]
  GMV {Y0-1} in millions => in millions: [Gross sales@Y0-1]
  how much less did affiliates cost in {Mb} than {M} => [Affiliates@M] - [Affiliates@Mb]
  on time dispatch {M} => [OTD@M]
  annual run rate based on {M} net sales => [Net sales@M] * 12
  range between highest and lowest monthly contribution => table_max([Contribution@*]) - table_min([Contribution@*])
  refunds {M} => [Returns@M]
  + the month before => [Returns@M-1]
  + is that an increase => [Returns@M] > [Returns@M-1]
  email spend {Y0-1} => [Email and SMS@Y0-1]
  + paid social => [Paid social@Y0-1]
  TikTok spend {M} => decline item
  Black Friday sales => decline period
  cart abandonment rate {M} => decline item
---
owner: Ironbridge Castings | Ironbridge
sheets:
  - name: Actual // ACT | actuals
    caption: Plant performance
    unit: $ thousands
    periods: 12 months
    stop: 4
    rows: |
      Sales | revenue | shipments value = 2900..3900
      Conversion costs:
      Metal and alloys | raw materials | metal = 950..1350
      Direct labor | shop floor wages = 480..620
      Overtime | OT = 25..110
      Electricity and gas | energy | power = 210..360
      Tooling and consumables | tooling = 70..150
      Maintenance | maint = 80..190
      Total plant cost | plant costs | manufacturing cost = sum
      Plant margin | plant profit = [Sales] - [Total plant cost]
      Tons poured | output | tonnage = 1100..1550 plain
      Tons scrapped | scrap = 35..105 plain
      Unplanned downtime (hours) | downtime = 12..75 plain
      OEE | equipment effectiveness = 62.0..81.0 percent
      Operators | shop floor headcount = 118..140 plain level
  - {name: Forecast // FCST // Latest estimate | forecast | fcst | reforecast, like: Actual, periods: 12 months}
  - {name: AOP // Budget | budget | plan | annual operating plan, like: Actual, periods: 12 months}
questions: |
  output {M} => [Tons poured@M]
  + what was the forecast => [Tons poured@M/Forecast]
  + and the plan => [Tons poured@M/AOP]
  OT {M!} => [Overtime@M]
  How many hours did we lose to breakdowns in {Q}? => [downtime@Q]
  oee {M} => [OEE@M]
  What sales are we forecasting for November? => [Sales@Y0:Nov/Forecast]
  Q4 forecast plant margin => [Plant margin@Y0:Q4/Forecast]
  scrap rate {M} => [Tons scrapped@M] / [Tons poured@M]
  + budgeted rate => [Tons scrapped@M/AOP] / [Tons poured@M/AOP]
  energy cost per ton in dollars {M} => in units: [energy@M] / [Tons poured@M]
  sales vs fcst {M} => [Sales@M/Actual] - [Sales@M/Forecast]
  full-year sales, forecast vs plan => [Sales@Y0/Forecast] - [Sales@Y0/AOP]
  How much has the forecast taken off the budgeted plant margin for the year? => [Plant margin@Y0/AOP] - [Plant margin@Y0/Forecast]
  by what percent did metal exceed budget in {Q} => growth([metal@Q/Actual], [metal@Q/AOP])
  absolute forecast error on sales in {M} => abs([Sales@M/Actual] - [Sales@M/Forecast])
  In how many months did output beat the plan? => how_many(above(each_subtract([Tons poured@*/Actual], [Tons poured@*/AOP]), 0))
  worst month against budget for sales => which_min(each_subtract([Sales@*/Actual], [Sales@*/AOP]))
  cost variances to budget for {M}, by line => each_subtract([*Conversion costs@M/Actual], [*Conversion costs@M/AOP])
  ytd maintenance => [Maintenance@ytd M0]
  + ytd budget => [Maintenance@ytd M0/AOP]
  What do we still need to sell to reach the annual plan? => [Sales@Y0/AOP] - [Sales@ytd M0/Actual]
  8+4 view of sales: Jan-Aug actual plus Sep-Dec forecast => [Sales@Y0:Jan..Y0:Aug/Actual] + [Sales@Y0:Sep..Y0:Dec/Forecast]
  overtime as % of direct labor {Q} => [Overtime@Q] / [Direct labor@Q]
  tons per operator {M} => [Tons poured@M] / [Operators@M]
  how many operators short of plan were we in {M} => [Operators@M/AOP] - [Operators@M/Actual]
  OEE improvement {M} to {Mb} in points => [OEE@Mb] - [OEE@M]
  avg OEE {Q} => [avg OEE@Q]
  Was tooling kept below forecast in {M}? => [tooling@M/Forecast] > [tooling@M/Actual]
  good tons (poured less scrapped) in H1 => [Tons poured@Y0:H1] - [Tons scrapped@Y0:H1]
  month with most downtime => which_max([downtime@*])
  budget {A} for {Q} => [A@Q/AOP]
  How did {A} in {M} compare with the forecast, in percent? => growth([A@M/Actual], [A@M/Forecast])
  plant costs {Q} in {U} => in U: [Total plant cost@Q]
  power bill {M} => [energy@M]
  + variance to AOP => [energy@M/Actual] - [energy@M/AOP]
  + for the year to that month => [energy@ytd M/Actual] - [energy@ytd M/AOP]
  planned tonnage for the year => [Tons poured@Y0/AOP]
  + latest estimate => [Tons poured@Y0/Forecast]
  lost time injuries {M} => decline item
  night shift output {M} => decline item
  explain the scrap spike => decline no_number
---
owner: Copperleaf Cafés | Copperleaf
sheets:
  - name: Sites // P&L by site
    unit: £
    periods: 6 months
    columns: [High Street | the High St shop, Station | the station kiosk, Riverside | the riverside cafe, All sites // Total | the group | overall = sum]
    rows: |
      Takings:
      Coffee and hot drinks | coffee | hot drinks = 14000..29000
      Food | food sales = 8000..19000
      Retail beans | beans = 600..2600
      Total takings | sales | takings | revenue = sum
      Costs:
      Ingredients | cost of goods = 5800..10500
      Barista wages | wages | labour = 7200..11500
      Rent = 2200..4800
      Card fees | merchant fees = 280..700
      Waste | wastage = 200..900
      Total costs | costs = sum
      Site profit | profit = [Total takings] - [Total costs]
      Transactions | tickets | covers = 4200..8800 plain
questions: |
  station takings {M!} => [Total takings@M/Station]
  + riverside => [Total takings@M/Riverside]
  + all sites => [Total takings@M/All sites]
  What rent did High Street pay in {M}? => [Rent@M/High Street]
  coffee sales {M} => [coffee@M/All sites]
  How many tickets went through the till at Riverside in {M!}? => [Transactions@M/Riverside]
  which shop made the most profit in {M!} => which_max([Site profit@M/*])
  + how much => table_max([Site profit@M/*])
  wages by site {M} => breakdown([wages@M/*])
  labour % at Station {M} => [wages@M/Station] / [Total takings@M/Station]
  Which site has the highest wages relative to takings in {M}? => which_max(each_divide([wages@M/*], [Total takings@M/*]))
  avg spend per transaction High Street {M!} => [Total takings@M/High Street] / [Transactions@M/High Street]
  Riverside's share of group sales in {M} => [Total takings@M/Riverside] / [Total takings@M/All sites]
  High Street vs Station profit {M} => [Site profit@M/High Street] - [Site profit@M/Station]
  {Q} food sales at Riverside => [Food@Q/Riverside]
  total waste across the group for {Q} => [Waste@Q/All sites]
  How much did Station's takings grow between {M!} and {Mb!}, in percentage terms? => growth([Total takings@Mb/Station], [Total takings@M/Station])
  best month for High Street sales => which_max([Total takings@*/High Street])
  is any site losing money in {M!} => any_of(below([Site profit@M/*], 0))
  were all three profitable in {M!} => none_of(below([Site profit@M/*], 0))
  group profit margin {M} => [Site profit@M/All sites] / [Total takings@M/All sites]
  Station and Riverside beans together {M!} => [beans@M/Station] + [beans@M/Riverside]
  average rent per site {M} => table_average([Rent@M/*])
  card fees as pct of takings overall, {Q} => [Card fees@Q/All sites] / [Total takings@Q/All sites]
  biggest cost at Riverside {M!} => which_max([*Costs@M/Riverside])
  sales mix at Station in {M} => shares([*Takings@M/Station])
  What would the group have made in {M!} without Riverside? => [Site profit@M/All sites] - [Site profit@M/Riverside]
  ingredients high street {M!} to {Mb!} total => [Ingredients@M..Mb/High Street]
  {C} {A} {M} => [A@M/C]
  Did Station sell more coffee than High Street in {M}? => [coffee@M/Station] > [coffee@M/High Street]
  profit this month => [Site profit@M0/All sites]
  least waste {M!}, which site => which_min([Waste@M/*])
  wastage at Station {M!} => [Waste@M/Station]
  + High Street => [Waste@M/High Street]
  + as a % of its ingredients => [Waste@M/High Street] / [Ingredients@M/High Street]
  takings at the airport branch {M!} => decline item
  Saturday sales at Station => decline period
  tips {M} => decline item
---
owner: Whitlock Rowe LLP | Whitlock Rowe | the firm
sheets:
  - name: Fees // Practice P&L | actual
    unit: £ thousands
    periods: 8 quarters
    rows: |
      Fee income:
      Corporate | M&A team = 1900..3300
      Litigation | disputes = 1500..2600
      Real estate | property = 900..1700
      Employment = 450..850
      Private client | wills and trusts = 380..700
      Total fee income | fees | revenue | billings = sum
      Expenses:
      Fee earner salaries | lawyer pay = 1900..2400
      Support staff | business services = 650..850
      Premises | office costs = 420..520
      Professional indemnity insurance | PII | insurance = 160..230
      Bad debts | write-offs = 20..160
      Total expenses | costs = sum
      Distributable profit | partner profit | profit = [Total fee income] - [Total expenses]
  - {name: Target | targets | budget, like: Fees, periods: 8 quarters}
  - name: Practice stats // KPIs
    periods: 8 quarters
    rows: |
      Chargeable hours | billable hours = 21000..28000
      Available hours | capacity = 31000..35000
      Realisation | recovery rate = 82.0..95.0 percent
      Equity partners | partners = 16..23 level
      Fee earners | lawyers = 72..94 level
      Lock-up days | lockup = 105..160 level
questions: |
  disputes fees {Q} => [Litigation@Q]
  + target => [Litigation@Q/Target]
  What did the property team bill over {Y}? => [Real estate@Y]
  PII {Y} => [PII@Y]
  lockup {Q} => [Lock-up days@Q]
  How many lawyers did the firm have at the end of {Y}? => [Fee earners@Y]
  utilisation {Q} => [Chargeable hours@Q] / [Available hours@Q]
  + full year => [Chargeable hours@Q:Y] / [Available hours@Q:Y]
  PEP for {Y}: distributable profit per equity partner at year end => [Distributable profit@Y] / [Equity partners@Y]
  fees per lawyer {Q} => [Total fee income@Q] / [Fee earners@Q]
  What was the effective hourly rate in pounds in {Q}, taking fees over chargeable hours? => in units: [Total fee income@Q] / [Chargeable hours@Q]
  corporate attainment vs target {Q} (%) => [Corporate@Q/Fees] / [Corporate@Q/Target]
  Which teams missed their fee target in {Q}? => below(each_subtract([*Fee income@Q/Fees], [*Fee income@Q/Target]), 0)
  how far ahead of target was employment in {H} => [Employment@H/Fees] - [Employment@H/Target]
  how far behind target is profit for {Y} => [Distributable profit@Y/Target] - [Distributable profit@Y/Fees]
  fee growth {Y0} on {Y0-1} => growth([Total fee income@Y0], [Total fee income@Y0-1])
  + just private client => growth([Private client@Y0], [Private client@Y0-1])
  write-offs % fees {Y} => [Bad debts@Y] / [Total fee income@Y]
  profit margin {H} => [Distributable profit@H] / [Total fee income@H]
  How many days did we take out of lock-up between {Q} and {Qb}? => [Lock-up days@Q] - [Lock-up days@Qb]
  realisation {Q} vs a year before => [Realisation@Q] - [Realisation@Q-4]
  rank 3 practice by fees {Q} => nth_highest([*Fee income@Q], 3)
  two weakest practices in {Q} => bottom([*Fee income@Q], 2)
  people costs {Q}, lawyers and support => [Fee earner salaries@Q] + [Support staff@Q]
  ratio of fee earners to partners => [Fee earners@Q0] / [Equity partners@Q0]
  billable hours from {Q} through {Qb} => [Chargeable hours@Q..Qb]
  {Y} revenue in millions => in millions: [Total fee income@Y]
  Was the second half of {Y} stronger than the first for corporate? => [Corporate@Y:H2] > [Corporate@Y:H1]
  quarter on quarter change in costs, each quarter => changes([Total expenses@*])
  What fee target was set for the whole firm for {Y}? => [Total fee income@Y/Target]
  recovery rate => [Realisation@Q0]
  unbilled capacity in hours {Q} => [Available hours@Q] - [Chargeable hours@Q]
  bad debts {Q} => [Bad debts@Q]
  + worst quarter for them => which_max([Bad debts@*])
  number of partners => [Equity partners@Q0]
  + a year ago => [Equity partners@Q0-4]
  tax team fees {Q} => decline item
  fees in {Y0:May} => decline period
  what did the Leeds office bill in {Y} => decline item
---
owner: Redgum Freight | Redgum
sheets:
  - name: Month end // MA summary
    caption: Management accounts summary
    unit: $ thousands
    columns: [Month actual | this month | the month, Month budget | monthly budget, YTD actual | year to date | YTD, YTD budget | year-to-date budget, YTD last year | prior YTD]
    rows: |
      Income:
      Linehaul | long distance freight = 1500..1900, 1550..1850, 10500..12800, 10800..12600, 9600..11900
      Metro deliveries | last mile | metro = 620..840, 650..800, 4400..5600, 4500..5500, 3900..5200
      Warehousing | storage = 280..390, 300..370, 1950..2600, 2050..2550, 1700..2400
      Fuel surcharge | fuel levy = 140..260, 160..230, 1000..1700, 1100..1600, 950..1800
      Total income | revenue | sales = sum
      Expenditure:
      Driver wages | drivers = 800..960, 820..930, 5600..6600, 5700..6500, 5200..6200
      Diesel | fuel cost = 420..600, 450..560, 3000..4100, 3150..3900, 2900..4200
      Owner-drivers | subcontractors = 240..400, 260..350, 1700..2700, 1800..2450, 1500..2400
      Fleet repairs and tyres | fleet maintenance | R&M = 130..240, 150..200, 950..1550, 1050..1400, 900..1400
      Tolls = 45..80, 50..70, 330..520, 350..490, 300..470
      Administration | admin | overheads = 210..280, 220..260, 1500..1900, 1540..1820, 1400..1800
      Total expenditure | costs | expenses = sum
      EBITDA = [Total income] - [Total expenditure]
questions: |
  ebitda this month => [EBITDA/Month actual]
  + ytd => [EBITDA/YTD actual]
  + ytd against budget => [EBITDA/YTD actual] - [EBITDA/YTD budget]
  What have we spent on diesel so far this year? => [Diesel/YTD actual]
  tolls budget for the month => [Tolls/Month budget]
  Where was warehousing at this point last year? => [Warehousing/YTD last year]
  last mile ytd budget => [metro/YTD budget]
  linehaul variance for the month => [Linehaul/Month actual] - [Linehaul/Month budget]
  + % => growth([Linehaul/Month actual], [Linehaul/Month budget])
  revenue growth on last year => growth([Total income/YTD actual], [Total income/YTD last year])
  How much more are drivers costing us than a year ago, year to date? => [Driver wages/YTD actual] - [Driver wages/YTD last year]
  diesel net of the fuel levy, ytd => [Diesel/YTD actual] - [Fuel surcharge/YTD actual]
  What fraction of this month's diesel did the surcharge recover? => [Fuel surcharge/Month actual] / [Diesel/Month actual]
  ytd EBITDA margin => [EBITDA/YTD actual] / [Total income/YTD actual]
  + last year => [EBITDA/YTD last year] / [Total income/YTD last year]
  month's margin vs budget margin in bps => ([EBITDA/Month actual] / [Total income/Month actual] - [EBITDA/Month budget] / [Total income/Month budget]) * 10000
  income before this month (ytd less the month) => [Total income/YTD actual] - [Total income/Month actual]
  biggest adverse cost variance ytd => which_max(each_subtract([*Expenditure/YTD actual], [*Expenditure/YTD budget]))
  Which income lines are behind budget for the month? => below(each_subtract([*Income/Month actual], [*Income/Month budget]), 0)
  are we beating budget on revenue year to date => [Total income/YTD actual] > [Total income/YTD budget]
  admin underspend this month => [admin/Month budget] - [admin/Month actual]
  subcontractors as share of ytd costs => [Owner-drivers/YTD actual] / [Total expenditure/YTD actual]
  annualise this month's revenue => [Total income/Month actual] * 12
  ytd sales in $m => in millions: [Total income/YTD actual]
  growth on prior year for each income line => each_growth([*Income/YTD actual], [*Income/YTD last year])
  fleet maintenance, month => [R&M/Month actual]
  I need the year-to-date gap between actual and budget on {A} for my commentary. => [A/YTD actual] - [A/YTD budget]
  which cost rose fastest on last year => which_max(each_growth([*Expenditure/YTD actual], [*Expenditure/YTD last year]))
  drivers plus owner-drivers this month => [Driver wages/Month actual] + [Owner-drivers/Month actual]
  warehousing income this month => [Warehousing/Month actual]
  + what was the budget => [Warehousing/Month budget]
  + did we make it => [Warehousing/Month actual] > [Warehousing/Month budget]
  full year budget for diesel => decline period
  depreciation ytd => decline item
  why is linehaul behind => decline no_number
---
owner: Meadowview Clinics | Meadowview
sheets:
  - name: Financials // Monthly P&L
    unit: $ thousands
    periods: 24 months
    rows: |
      Patient revenue:
      Commercial insurance | commercial payers = 620.0..880.0
      Medicare = 310.0..460.0
      Medicaid = 110.0..210.0
      Self-pay | cash patients = 40.0..95.0
      Net patient revenue | revenue | NPR = sum
      Expenses:
      Physician compensation | doctors' pay = 360.0..440.0
      Nursing and support staff | nursing = 270.0..340.0
      Medical supplies | supplies = 80.0..140.0
      Facility costs | occupancy = 85.0..105.0
      Billing and IT = 40.0..62.0
      Total expenses | opex | costs = sum
      Operating income | operating profit = [Net patient revenue] - [Total expenses]
  - name: Balances // Working capital
    unit: $ thousands
    periods: 24 months
    rows: |
      Cash | bank balance = 900.0..2100.0 level
      Patient receivables | AR | receivables = 1500.0..2300.0 level
      Receivables over 90 days | aged AR | overdue AR = 180.0..460.0 level
      Accounts payable | AP = 240.0..480.0 level
  - name: Activity // Ops
    periods: 24 months
    rows: |
      Appointments booked | bookings = 8200..10400
      No-shows | DNAs | missed appointments = 380..900
      Patient visits | visits | encounters = [Appointments booked] - [No-shows]
      Providers (FTE) | clinicians | providers = 21.0..28.0 level
      Average wait (days) | wait time = 4.0..15.0 level
      Claim denial rate | denials = 3.5..9.8 percent
questions: |
  medicare {M} => [Medicare@M]
  + medicaid => [Medicaid@M]
  + both together => [Medicare@M] + [Medicaid@M]
  How many patients did we see in {M}? => [Patient visits@M]
  DNAs {Q} => [No-shows@Q]
  + as a rate => [No-shows@Q] / [Appointments booked@Q]
  AR at end of {Q} => [Patient receivables@Q]
  How long were patients waiting in {M}? => [wait time@M]
  denials {M} => [Claim denial rate@M]
  what's in the bank => [Cash@M0]
  revenue per visit {M}, in dollars => in units: [Net patient revenue@M] / [Patient visits@M]
  visits per provider in {M} => [Patient visits@M] / [providers@M]
  what % of AR is over 90 days => [aged AR@M0] / [Patient receivables@M0]
  Days in AR at the end of {Y}, using that year's revenue and a 365-day year => [Patient receivables@Y] / [Net patient revenue@Y] * 365
  payer mix {M} => shares([*Patient revenue@M])
  operating margin {Q} => [Operating income@Q] / [Net patient revenue@Q]
  + the quarter before => [Operating income@Q-1] / [Net patient revenue@Q-1]
  supplies {Y0} vs {Y0-1} => [supplies@Y0] - [supplies@Y0-1]
  How much did doctors' pay go up in {M} on the same month of the previous year, as a percentage? => growth([Physician compensation@M], [Physician compensation@M-12])
  staffing as a share of revenue {H}, physicians and nursing => ([Physician compensation@H] + [nursing@H]) / [Net patient revenue@H]
  cash build over {Y0} => [Cash@Y0] - [Cash@Y0-1]
  average month-end cash in {Y} => [avg Cash@Y]
  Which month of {Y} had the longest wait? => which_max([wait time@*Y])
  did the denial rate come down from {M} to {Mb} => [denials@M] > [denials@Mb]
  + by how many points => [denials@M] - [denials@Mb]
  months with operating profit under {N} => below([Operating income@*], N)
  self-pay year to date at {M} => [Self-pay@ytd M]
  last six months' operating profit => [Operating income@M0-5..M0]
  NPR for {Y} in millions please => in millions: [Net patient revenue@Y]
  receivables less payables {M} => [Patient receivables@M] - [Accounts payable@M]
  Which were the {K} busiest months by visits? => top([Patient visits@*], K)
  facility costs {H} => [Facility costs@H]
  highest monthly expenses in {Y} => table_max([Total expenses@*Y])
  clinicians {M} => [providers@M]
  AP {M} => [Accounts payable@M]
  + three months earlier => [Accounts payable@M-3]
  bookings {H} => [Appointments booked@H]
  + per month on average => [avg Appointments booked@H]
  telehealth visits {M} => decline item
  patient satisfaction {Q} => decline item
  draft an email to the partners about costs => decline no_number
