# Prose only. A column for each period lets a sentence say truly that a figure went up or down.
# PY is a year earlier, PQ the quarter before, YTD the year so far and PYTD the same a year earlier.
owner: Halvorsen Pumps Inc. | Halvorsen
sheets:
  - printed: false
    unit: $ millions
    periods: 8 quarters
    stop: 1
    columns: [Now, PY, YTD, PYTD]
    rows: |
      Net sales = 410.0..460.0, 350.0..405.0, 1190.0..1290.0, 1020.0..1170.0
      Gross profit = 150.0..175.0, 118.0..140.0
      Net earnings = 41.0..55.0, 28.0..39.0, 120.0..150.0, 88.0..115.0
      EPS = 1.10..1.45, 0.74..1.05, 3.20..3.95, 2.30..3.05 price
      Backlog = 610.0..690.0, 700.0..780.0 level
      Operating cash flow = 130.0..190.0
      Capex = 31.0..58.0
text: |
  {O} today reported results for {Q0}.
  Net sales for the quarter were [Net sales], [up from|compared with|versus] [Net sales/PY] in {Q0-4}.
  Gross profit rose to [Gross profit] from [Gross profit/PY].
  Net earnings were [Net earnings], or [EPS] per diluted share, compared with [Net earnings/PY], or [EPS/PY] per diluted share, a year ago.
  For the first nine months, net sales were [Net sales/YTD], against [Net sales/PYTD] in the same period of {Y0-1}.
  Nine-month net earnings totaled [Net earnings/YTD] ([EPS/YTD] per share), up from [Net earnings/PYTD] ([EPS/PYTD] per share).
  Year to date, operations provided [Operating cash flow/YTD] of cash and capital spending was [Capex/YTD].
  Backlog ended the quarter at [Backlog], down from [Backlog/PY] a year earlier.
questions: |
  [revenue|sales|top line] this quarter => [Net sales]
  + and [year to date|for the nine months] => [Net sales/YTD]
  + same period a year earlier => [Net sales/PYTD]
  What did they [earn|make] per share in {Q0}? => [EPS]
  + [and|what about] last year => [EPS/PY]
  [nine-month|YTD|9M] EPS => [EPS/YTD]
  How much [profit|net income] was there in the year-ago quarter? => [Net earnings/PY]
  [ytd|nine month] [sales|revenue] growth => growth([Net sales/YTD], [Net sales/PYTD])
  + and just the quarter => growth([Net sales], [Net sales/PY])
  What were sales in the first [half|six months] of the year? => [Net sales/YTD] - [Net sales]
  + and net earnings => [Net earnings/YTD] - [Net earnings]
  gross margin [for the quarter|{Q0}|] => [Gross profit] / [Net sales]
  + a year ago => [Gross profit/PY] / [Net sales/PY]
  + so how many points better => [Gross profit] / [Net sales] - [Gross profit/PY] / [Net sales/PY]
  [cost of sales|COGS] implied for the quarter => [Net sales] - [Gross profit]
  How much did the [order book|backlog] shrink? => [Backlog/PY] - [Backlog]
  free cash flow so far this year => [Operating cash flow/YTD] - [Capex/YTD]
  What share of nine-month sales came in the third quarter? => [Net sales] / [Net sales/YTD]
  net margin for the nine months => [Net earnings/YTD] / [Net sales/YTD]
  quarterly revenue run rate, annualized => [Net sales] * 4
  year-to-date sales in billions => in billions: [Net sales/YTD]
  By what percent did the bottom line improve in the quarter? => growth([Net earnings], [Net earnings/PY])
  [dividend per share|headcount|interest expense] => decline item
---
owner: Marchbank Garden Centres plc | Marchbank
sheets:
  - printed: false
    unit: £ millions
    periods: 2 years
    columns: [Now, PY, First]
    rows: |
      Revenue = 305.0..345.0, 262.0..299.0, 170.0..198.0
      Operating profit = 27.0..35.0, 19.0..26.0, 15.0..18.5
      Plants = 130.0..150.0, 105.0..126.0
      Restaurants = 66.0..82.0, 50.0..64.0
      Furniture = 38.0..47.0, 49.0..60.0
      Dividend = 0.11..0.16, 0.07..0.10, 0.03..0.05 price
      Net debt = 31.0..48.0, 52.0..75.0 level
      Centres = 58..66, 49..56 plain level
text: |
  {O}: final results for {Y0}.
  Revenue for the year grew to [Revenue] ({Y0-1}: [Revenue/PY]), of which [Revenue/First] was taken in the first half.
  Plant sales were [Plants] ({Y0-1}: [Plants/PY]) and our restaurants took [Restaurants] ({Y0-1}: [Restaurants/PY]).
  A wet summer held furniture back to [Furniture] ({Y0-1}: [Furniture/PY]).
  Operating profit was [Operating profit] ({Y0-1}: [Operating profit/PY]), having been [Operating profit/First] at the half year.
  The total dividend is [Dividend] a share ({Y0-1}: [Dividend/PY]), including the interim of [Dividend/First] already paid.
  Net debt fell to [Net debt] from [Net debt/PY].
  We now trade from [Centres] centres, up from [Centres/PY].
questions: |
  [second half|H2] [revenue|turnover|sales] => [Revenue] - [Revenue/First]
  + and operating profit => [Operating profit] - [Operating profit/First]
  What was revenue in {Y0:H1}? => [Revenue/First]
  How much is the final dividend, after the interim? => [Dividend] - [Dividend/First]
  [DPS|dividend per share] {Y0-1} => [Dividend/PY]
  By what percentage has the [payout|dividend] been raised? => growth([Dividend], [Dividend/PY])
  How much did the [cafes|restaurants] bring in last year? => [Restaurants/PY]
  + and this year => [Restaurants]
  + as a % of revenue => [Restaurants] / [Revenue]
  Did furniture sales grow? => [Furniture] > [Furniture/PY]
  + how far did they fall, in percent => ([Furniture/PY] - [Furniture]) / [Furniture/PY]
  plants growth => growth([Plants], [Plants/PY])
  + restaurants? => growth([Restaurants], [Restaurants/PY])
  Which sells most: plants, restaurants or furniture? => which_larger([Plants], [Restaurants], [Furniture])
  net new [sites|centres] this year => [Centres] - [Centres/PY]
  [sales|revenue] per centre => [Revenue] / [Centres]
  Has the operating margin improved? => [Operating profit] / [Revenue] > [Operating profit/PY] / [Revenue/PY]
  + by how many basis points => ([Operating profit] / [Revenue] - [Operating profit/PY] / [Revenue/PY]) * 10000
  How much debt was paid down? => [Net debt/PY] - [Net debt]
  What proportion of the year's profit was made in the first six months? => [Operating profit/First] / [Operating profit]
  I inherited a few shares from my aunt and don't really follow these things. What did the company turn over in {Y0-1}? => [Revenue/PY]
  [pet supplies|online|giftware] sales => decline item
---
owner: Tessellate Cloud | Tessellate
sheets:
  - printed: false
    unit: $ millions
    periods: 8 quarters
    stop: 2
    columns: [Now, PY, PQ]
    rows: |
      Sales:
      Subscription revenue = 88.0..99.0, 60.0..74.0, 78.0..87.0
      Services revenue = 7.0..9.4, 9.6..13.0, 7.0..11.0
      Revenue = sum
      Gross margin = 76.0..80.0, 71.0..75.5, 74.0..78.0 percent
      Sales and marketing = 36.0..45.0, 29.0..35.0
      Net loss = 4.0..9.0, 11.0..19.0
      Customers = 5200..5600, 4000..4600, 4850..5150 plain level
      Net retention = 108..114, 116..124 percent
      Cash = 310.0..420.0 level
text: |
  Fellow shareholders, here is how {Q0} went at {O}.
  Total revenue was [Revenue], up from [Revenue/PQ] in the prior quarter and [Revenue/PY] a year ago.
  Subscription revenue climbed from [Subscription revenue/PY] in {Q0-4} to [Subscription revenue], while professional services slipped from [Services revenue/PY] to [Services revenue].
  Gross margin was [Gross margin], compared with [Gross margin/PY] last year and [Gross margin/PQ] in {Q0-1}.
  We spent [Sales and marketing] on sales and marketing, versus [Sales and marketing/PY].
  Our net loss narrowed to [Net loss] from [Net loss/PY] in the year-ago period.
  We ended the quarter with [Customers] customers, compared with [Customers/PQ] three months earlier and [Customers/PY] a year earlier.
  Net retention was [Net retention], down from [Net retention/PY].
  We hold [Cash] in cash and have no debt.
questions: |
  [revenue|top line] growth [yoy|on last year] => growth([Revenue], [Revenue/PY])
  + and sequentially => growth([Revenue], [Revenue/PQ])
  net [adds|new customers|customer additions] [this quarter|in the quarter] => [Customers] - [Customers/PQ]
  + over the past twelve months => [Customers] - [Customers/PY]
  How much money did they lose? => [Net loss]
  + and a year before => [Net loss/PY]
  By how much did the loss narrow? => [Net loss/PY] - [Net loss]
  gross margin expansion year over year in [bps|basis points] => ([Gross margin] - [Gross margin/PY]) * 10000
  + vs the prior quarter => ([Gross margin] - [Gross margin/PQ]) * 10000
  How many points did [NRR|net retention] drop? => [Net retention/PY] - [Net retention]
  What part of revenue is [recurring subscriptions|subscription]? => [Subscription revenue] / [Revenue]
  + same quarter last year => [Subscription revenue/PY] / [Revenue/PY]
  S&M as a percent of revenue => [Sales and marketing] / [Revenue]
  annual run rate of subscription revenue => [Subscription revenue] * 4
  quarterly revenue per customer in [whole|plain|actual] dollars => in units: [Revenue] / [Customers]
  Sales and marketing cost per net new customer this quarter, in [whole|plain|actual] dollars? => in units: [Sales and marketing] / ([Customers] - [Customers/PQ])
  How many quarters would the cash last at this quarter's loss? => [Cash] / [Net loss]
  Did services revenue fall? => [Services revenue/PY] > [Services revenue]
  [subscription|subs] revenue {Q0-4} => [Subscription revenue/PY]
  revenue {Q0-1} => [Revenue/PQ]
  revenue for the first half, both quarters together => [Revenue] + [Revenue/PQ]
  [hardware revenue|stock-based compensation|R&D expense] => decline item
---
owner: Brennholt Logistik AG | Brennholt
sheets:
  - printed: false
    unit: € millions
    periods: 8 quarters
    stop: 2
    columns: [Now, PY, YTD, PYTD]
    rows: |
      Revenue = 820..900, 740..810, 1600..1740, 1450..1590
      EBIT = 61.0..78.0, 45.0..59.0, 118.0..146.0, 92.0..114.0
      Road = 390..430
      Sea freight = 240..280
      Warehousing = 130..175
      Road growth = 2.0..11.0 percent
      Sea growth = -8.0..-1.0 percent
      Warehousing growth = 3.0..14.0 percent
      Employees = 14200..15000, 13100..14100 plain level
      Staff costs = 190..240
text: |
  Half-year statement of {O}.
  In {Q0}, group revenue amounted to [Revenue] (previous year: [Revenue/PY]) and EBIT to [EBIT] (previous year: [EBIT/PY]).
  In the first six months, revenue reached [Revenue/YTD] (previous year: [Revenue/PYTD]).
  First-half EBIT was [EBIT/YTD], after [EBIT/PYTD] in the comparable period.
  Road generated quarterly revenue of [Road], Sea freight [Sea freight] and Warehousing [Warehousing].
  Year-on-year growth was [Road growth] in Road, [Sea growth] in Sea freight and [Warehousing growth] in Warehousing.
  Staff costs in the quarter were [Staff costs].
  The group employed [Employees] people at the end of June (previous year: [Employees/PY]).
questions: |
  [Q1|first quarter] revenue => [Revenue/YTD] - [Revenue]
  + and EBIT => [EBIT/YTD] - [EBIT]
  [H1|half-year] [operating profit|EBIT] => [EBIT/YTD]
  + prior year => [EBIT/PYTD]
  + growth? => growth([EBIT/YTD], [EBIT/PYTD])
  operating profit {Q0} => [EBIT]
  [sales|turnover] in {Q0-4} => [Revenue/PY]
  What was revenue in {H0-2}? => [Revenue/PYTD]
  Which [division|segment] grew fastest? => which_larger([Road growth], [Sea growth], [Warehousing growth])
  Which [division|segment|business] [shrank|declined|went backwards]? => which_smaller([Road growth], [Sea growth], [Warehousing growth])
  smallest division by revenue => which_smaller([Road], [Sea freight], [Warehousing])
  How fast did warehousing grow? => [Warehousing growth]
  [trucking|road] share of the quarter's revenue => [Road] / [Revenue]
  + sea freight => [Sea freight] / [Revenue]
  EBIT margin for the half => [EBIT/YTD] / [Revenue/YTD]
  + and for the second quarter alone => [EBIT] / [Revenue]
  How many jobs were added over the year? => [Employees] - [Employees/PY]
  quarterly [personnel|staff] cost per head, in thousands => in thousands: [Staff costs] / [Employees]
  six-month revenue in € billions => in billions: [Revenue/YTD]
  How big is the workforce? => [Employees]
  [air freight|rail] revenue => decline item
---
owner: Corriedale Bancorp | Corriedale
sheets:
  - printed: false
    unit: $ millions
    periods: 8 quarters
    stop: 3
    columns: [Now, PQ, PY]
    rows: |
      Net income = 24.0..29.0, 20.0..23.8, 16.0..22.0
      EPS = 0.88..1.05, 0.73..0.87, 0.58..0.80 price
      Net interest income = 70.0..82.0, 66.0..76.0, 58.0..69.0
      Fee income = 14.0..21.0
      Noninterest expense = 46.0..56.0
      Provision = 2.0..3.9, 4.1..6.5
      Net interest margin = 3.41..3.70, 3.20..3.39, 2.90..3.18 percent
      Dividend = 0.26..0.36 price
      Book value per share = 31.00..35.00, 29.00..30.90 price
  - name: Balances
    printed: false
    unit: $ billions
    periods: 8 quarters
    stop: 3
    columns: [Now, PQ]
    rows: |
      Loans = 6.40..6.90, 6.00..6.35 level
      Deposits = 7.30..7.70, 7.75..8.10 level
text: |
  {O} earned [Net income], or [EPS] per diluted share, in {Q0}, compared to [Net income/PQ], or [EPS/PQ], in the linked quarter and [Net income/PY], or [EPS/PY], in {Q0-4}.
  Net interest income was [Net interest income], versus [Net interest income/PQ] in {Q0-1} and [Net interest income/PY] a year ago.
  The net interest margin widened to [Net interest margin] from [Net interest margin/PQ] in the prior quarter and [Net interest margin/PY] one year earlier.
  Fee income and noninterest expense were [Fee income] and [Noninterest expense], respectively.
  The provision for credit losses declined to [Provision] from [Provision/PQ] in the previous quarter.
  Loans grew during the quarter from [Loans/PQ] to [Loans], and deposits eased from [Deposits/PQ] to [Deposits].
  The board declared a quarterly dividend of [Dividend] per share.
  Book value per share was [Book value per share].
questions: |
  How much profit did the bank make? => [Net income]
  + the quarter before => [Net income/PQ]
  + and a year ago => [Net income/PY]
  EPS {Q0-4} => [EPS/PY]
  per-share earnings growth, year over year => growth([EPS], [EPS/PY])
  + quarter over quarter => growth([EPS], [EPS/PQ])
  NIM change from the prior quarter in bps => ([Net interest margin] - [Net interest margin/PQ]) * 10000
  + and from last year => ([Net interest margin] - [Net interest margin/PY]) * 10000
  [payout ratio|What share of earnings per share is paid out as dividend?] => [Dividend] / [EPS]
  I own a little of this stock for the income. What does the dividend come to per share over a full year? => [Dividend] * 4
  efficiency ratio: noninterest expense over (net interest income + fee income) => [Noninterest expense] / ([Net interest income] + [Fee income])
  total revenue, net interest income plus fees => [Net interest income] + [Fee income]
  loan to deposit ratio => [Loans] / [Deposits]
  + previous quarter => [Loans/PQ] / [Deposits/PQ]
  deposit outflow in millions => in millions: [Deposits/PQ] - [Deposits]
  How much was set aside for bad loans? => [Provision]
  Did lending increase? => [Loans] > [Loans/PQ]
  NII {Q0-1} => [Net interest income/PQ]
  BVPS => [Book value per share]
  [CET1 ratio|net charge-offs|mortgage originations] => decline item
---
owner: Pellucid Therapeutics | Pellucid
sheets:
  - printed: false
    unit: $ millions
    periods: 2 years
    columns: [Now, PY, Last, LastPY]
    rows: |
      Product sales = 62.0..85.0, 31.0..52.0, 20.0..27.0, 11.0..17.0
      Research = 96.0..120.0, 74.0..93.0, 25.0..33.0, 18.0..24.0
      Admin = 30.0..36.0, 37.0..44.0
      Net loss = 58.0..74.0, 77.0..96.0
      Loss per share = 1.10..1.44, 1.55..1.98 price
      Cash = 190.0..250.0, 262.0..330.0 level
      Cash used = 52.0..72.0
      Patients = 2100..2900, 1100..1800 plain level
text: |
  {O} reports fourth quarter and full year {Y0} results.
  Product sales were [Product sales/Last] for the fourth quarter and [Product sales] for the full year, compared to [Product sales/LastPY] and [Product sales/PY] for the same periods in {Y0-1}.
  Research and development expenses were [Research/Last] in the quarter and [Research] in the year, up from [Research/LastPY] and [Research/PY], respectively.
  General and administrative expenses for the year decreased to [Admin] from [Admin/PY].
  Net loss for {Y0} was [Net loss], or [Loss per share] per share, compared to [Net loss/PY], or [Loss per share/PY] per share, for {Y0-1}.
  Cash and securities were [Cash] at year end, down from [Cash/PY], and operations used [Cash used] during the year.
  There are [Patients] patients on therapy, against [Patients/PY] twelve months ago.
questions: |
  [Q4|fourth quarter] [sales|revenue] => [Product sales/Last]
  + full year => [Product sales]
  + and the year before => [Product sales/PY]
  product sales {Y0-1:Q4} => [Product sales/LastPY]
  sales in the first nine months of {Y0} => [Product sales] - [Product sales/Last]
  R&D [for the year|{Y0}] => [Research]
  + how much more than last year => [Research] - [Research/PY]
  fourth-quarter R&D growth => growth([Research/Last], [Research/LastPY])
  How much did they cut [overhead|G&A] by? => [Admin/PY] - [Admin]
  total operating expenses, R&D + G&A, {Y0} => [Research] + [Admin]
  + {Y0-1} => [Research/PY] + [Admin/PY]
  [cash runway in years|How many years will the money last at this burn?] => [Cash] / [Cash used]
  average monthly cash burn => [Cash used] / 12
  loss per share last year => [Loss per share/PY]
  How much have they got in the bank? => [Cash]
  net patients added => [Patients] - [Patients/PY]
  annual sales per patient in [whole|plain|actual] dollars => in units: [Product sales] / [Patients]
  What annual run rate does the fourth quarter's sales figure imply? => [Product sales/Last] * 4
  Is the loss smaller than last year's? => [Net loss/PY] > [Net loss]
  [royalty income|milestone payments|cost of goods] => decline item
---
owner: Kestrel Mobile | Kestrel
sheets:
  - printed: false
    unit: € millions
    periods: 8 quarters
    stop: 1
    columns: [Now, PY, PQ]
    rows: |
      Sales:
      Service revenue = 520..570, 470..515
      Handset revenue = 90..118, 121..150
      Revenue = sum
      EBITDA = 205..240, 175..200
      Capex = 70..105
      Mobile subscribers = 912000..960000, 820000..870000, 880000..909000 plain level
      Fibre homes = 310000..340000, 220000..260000, 280000..305000 plain level
      ARPU = 21.50..24.00, 19.00..21.30 price
      Churn = 0.9..1.2, 1.3..1.8 percent
      Net debt = 1900..2500 level
text: |
  {O} grew revenue to [Revenue] in {Q0}, from [Revenue/PY] in the same quarter of {Y0-1}.
  Service revenue of [Service revenue] compares with [Service revenue/PY], whereas handset sales of [Handset revenue] were below last year's [Handset revenue/PY].
  EBITDA improved to [EBITDA] ({Q0-4}: [EBITDA/PY]).
  We invested [Capex] in the network.
  The mobile base stood at [Mobile subscribers] subscribers, against [Mobile subscribers/PQ] at the end of June and [Mobile subscribers/PY] a year ago.
  Homes connected to fibre rose to [Fibre homes] from [Fibre homes/PQ] at the start of the quarter.
  Monthly revenue per user was [ARPU], up from [ARPU/PY], and churn fell from [Churn/PY] to [Churn].
  Net debt closed at [Net debt].
questions: |
  mobile net adds [this quarter|{Q0}] => [Mobile subscribers] - [Mobile subscribers/PQ]
  + fibre => [Fibre homes] - [Fibre homes/PQ]
  How many people had a mobile plan with them a year ago? => [Mobile subscribers/PY]
  subscriber growth yoy => growth([Mobile subscribers], [Mobile subscribers/PY])
  What does the typical user pay a month? => [ARPU]
  + how much more than last year => [ARPU] - [ARPU/PY]
  current churn => [Churn]
  + what was it before => [Churn/PY]
  + improvement in points => [Churn/PY] - [Churn]
  EBITDA margin => [EBITDA] / [Revenue]
  + year-ago => [EBITDA/PY] / [Revenue/PY]
  By how many percentage points did the EBITDA margin move? => [EBITDA] / [Revenue] - [EBITDA/PY] / [Revenue/PY]
  capital intensity (capex / revenue) => [Capex] / [Revenue]
  EBITDA less capex => [EBITDA] - [Capex]
  leverage, net debt to annualised EBITDA => [Net debt] / ([EBITDA] * 4)
  How much did they make from selling phones? => [Handset revenue]
  + is that up on last year => [Handset revenue] > [Handset revenue/PY]
  net debt in billions => in billions: [Net debt]
  service revenue increase in euros => [Service revenue] - [Service revenue/PY]
  [TV subscribers|roaming revenue|spectrum fees] => decline item
---
owner: Ansel & Daughters | Ansel
sheets:
  - printed: false
    unit: $ thousands
    periods: 3 years
    columns: [Now, PY, Before]
    rows: |
      Sales = 8200..9400, 7000..8000, 5600..6800
      Profit = 720..940, 480..690
      Wholesale = 4600..5300, 3600..4400
      Shops = 2100..2500, 2550..2900
      Payroll = 2500..3100
      New roastery = 600..980
      Distributions = 200..380
      Employees = 58..70, 46..56 plain level
      Bags = 510000..620000, 430000..500000 plain
      Distribution per share = 4.20..6.80 price
text: |
  To the shareholders of {O}: {Y0} was our best year yet.
  We sold [Sales] worth of coffee, which beats the [Sales/PY] of last year and the [Sales/Before] of the year before that.
  That is [Bags] bags, up from [Bags/PY].
  Wholesale accounts brought in [Wholesale], where last year they brought [Wholesale/PY]; our own shops went the other way, from [Shops/PY] to [Shops].
  After all the bills and taxes we kept [Profit], against [Profit/PY] in {Y0-1}.
  Our team grew from [Employees/PY] to [Employees] people, and payroll came to [Payroll].
  We put [New roastery] into the new roastery and sent [Distributions] back to you, or [Distribution per share] a share.
questions: |
  [revenue|turnover] [this year|{Y0}] => [Sales]
  + two years ago => [Sales/Before]
  net income {Y0-1} => [Profit/PY]
  [net|profit] margin => [Profit] / [Sales]
  + was it better than last year's => [Profit] / [Sales] > [Profit/PY] / [Sales/PY]
  How much did sales grow in {Y0-1}? => growth([Sales/PY], [Sales/Before])
  two-year sales CAGR => cagr([Sales], [Sales/Before], 2)
  revenue per bag, in [whole|plain|actual] dollars => in units: [Sales] / [Bags]
  + last year => in units: [Sales/PY] / [Bags/PY]
  average pay per employee => [Payroll] / [Employees]
  How many people did they hire, net? => [Employees] - [Employees/PY]
  What fraction of profit was paid out to the owners? => [Distributions] / [Profit]
  How much of the profit was retained after distributions? => [Profit] - [Distributions]
  My brother-in-law talked me into investing years ago and I never read these letters. What do I get for each share I hold? => [Distribution per share]
  wholesale as a share of the business => [Wholesale] / [Sales]
  By how much did the shops' takings drop? => [Shops/PY] - [Shops]
  sales from everything other than wholesale and the shops => [Sales] - [Wholesale] - [Shops]
  What did the roastery cost? => [New roastery]
  sales in millions => in millions: [Sales]
  wage bill => [Payroll]
  [tea sales|rent|advertising spend] => decline item
---
owner: Dunmarrow Energy Ltd | Dunmarrow
sheets:
  - printed: false
    unit: $ millions
    periods: 8 quarters
    stop: 2
    columns: [Now, PY]
    rows: |
      Revenue = 540..620, 640..760
      Operating costs = 210..245, 250..290
      Profit after tax = 82..120, 130..190
      EPS = 0.31..0.46, 0.50..0.73 price
      Barrels = 7600000..8400000, 6900000..7500000 plain
      Realised price = 66.00..74.00, 84.00..98.00 price
      Operating cash flow = 220..290
      Investment = 110..180
      Buybacks = 20..55
      Dividends = 30..48
      Gearing = 12.0..17.0, 18.0..26.0 percent
text: |
  {O}, interim report for {H0}.
  Lower prices took revenue down to [Revenue] from [Revenue/PY] in {H0-2}.
  We produced [Barrels] barrels ({H0-2}: [Barrels/PY]) and realised [Realised price] a barrel ({H0-2}: [Realised price/PY]).
  Operating costs were reduced from [Operating costs/PY] to [Operating costs].
  Profit after tax of [Profit after tax] was lower than the [Profit after tax/PY] of a year ago, and earnings per share were [EPS] against [EPS/PY].
  Operating cash flow of [Operating cash flow] funded [Investment] of capital investment, [Dividends] of dividends and [Buybacks] of buybacks.
  Gearing is [Gearing], compared with [Gearing/PY] last June.
questions: |
  [net income|net profit|earnings] [this half|{H0}|] => [Profit after tax]
  + same period last year => [Profit after tax/PY]
  + percent decline => ([Profit after tax/PY] - [Profit after tax]) / [Profit after tax/PY]
  revenue change yoy in % => growth([Revenue], [Revenue/PY])
  How much lower were sales? => [Revenue/PY] - [Revenue]
  [cost per barrel|unit operating cost] in [whole|plain|actual] dollars => in units: [Operating costs] / [Barrels]
  + a year earlier => in units: [Operating costs/PY] / [Barrels/PY]
  What did they get for their oil per barrel last year? => [Realised price/PY]
  [output|production] growth => growth([Barrels], [Barrels/PY])
  FCF => [Operating cash flow] - [Investment]
  total shareholder returns, dividends + buybacks => [Dividends] + [Buybacks]
  + as a % of operating cash flow => ([Dividends] + [Buybacks]) / [Operating cash flow]
  dividend payout ratio => [Dividends] / [Profit after tax]
  How many points has gearing come down? => [Gearing/PY] - [Gearing]
  Did EPS go up? => [EPS] > [EPS/PY]
  How much was spent buying back shares? => [Buybacks]
  first-half revenue annualised => [Revenue] * 2
  How much did they save on running costs? => [Operating costs/PY] - [Operating costs]
  [gas production|exploration write-offs|tax paid] => decline item
---
owner: Juniper Table Restaurants | Juniper Table
sheets:
  - printed: false
    unit: $ millions
    periods: 8 quarters
    columns: [Now, PY, YTD, PYTD]
    rows: |
      Revenue = 182.0..205.0, 158.0..179.0, 700.0..770.0, 610.0..690.0
      Net income = 11.0..16.0, 6.0..10.5, 44.0..58.0, 29.0..41.0
      Adjusted EPS = 0.48..0.62, 0.30..0.44 price
      EPS = 0.36..0.46, 0.19..0.29 price
      Restaurant margin = 18.5..21.0, 15.5..18.2 percent
      Comparable sales = 2.0..7.5 percent
      Delivery = 28.0..44.0
      Opened = 18..30 plain
      Closed = 2..9 plain
      Restaurants = 240..290 plain level
text: |
  {O} announces results for {Q0} and the full year.
  Fourth quarter revenue increased to [Revenue] from [Revenue/PY], with comparable sales up [Comparable sales].
  Delivery orders accounted for [Delivery] of the quarter's revenue.
  Restaurant-level margin was [Restaurant margin], versus [Restaurant margin/PY] in the prior-year quarter.
  Quarterly net income was [Net income] versus [Net income/PY].
  Diluted EPS was [EPS] versus [EPS/PY], and adjusted diluted EPS was [Adjusted EPS] versus [Adjusted EPS/PY].
  For all of {Y0}, revenue was [Revenue/YTD] and net income [Net income/YTD], compared with [Revenue/PYTD] and [Net income/PYTD] in {Y0-1}.
  During the year we opened [Opened] restaurants and closed [Closed], ending with [Restaurants].
questions: |
  [annual|full-year|{Y0}] revenue => [Revenue/YTD]
  + growth => growth([Revenue/YTD], [Revenue/PYTD])
  + and for profit => growth([Net income/YTD], [Net income/PYTD])
  net income {Y0-1} => [Net income/PYTD]
  net income {Q0-4} => [Net income/PY]
  [adjusted|non-GAAP] EPS => [Adjusted EPS]
  + [and unadjusted|and GAAP] => [EPS]
  How big is the gap between adjusted and reported earnings per share? => [Adjusted EPS] - [EPS]
  [same-store sales growth|comps] => [Comparable sales]
  net [openings|new locations] => [Opened] - [Closed]
  How many restaurants were there at the start of the year? => [Restaurants] - [Opened] + [Closed]
  How many locations were shut? => [Closed]
  yearly revenue per restaurant => [Revenue/YTD] / [Restaurants]
  restaurant margin improvement in basis points => ([Restaurant margin] - [Restaurant margin/PY]) * 10000
  delivery mix => [Delivery] / [Revenue]
  revenue excluding delivery this quarter => [Revenue] - [Delivery]
  revenue for the first three quarters => [Revenue/YTD] - [Revenue]
  + same period a year earlier => [Revenue/PYTD] - [Revenue/PY]
  Was the quarter's net margin above the full year's? => [Net income] / [Revenue] > [Net income/YTD] / [Revenue/YTD]
  [franchise fees|catering revenue|food costs] => decline item
---
owner: Ossery Media Group | Ossery
sheets:
  - printed: false
    unit: £ millions
    periods: 2 years
    columns: [Now, PY]
    rows: |
      Sales:
      Digital = 96.0..125.0, 70.0..92.0
      Print = 58.0..72.0, 76.0..95.0
      Events = 30.0..42.0, 19.0..28.0
      Revenue = sum
      Profit before tax = 26.0..38.0, 17.0..25.0
      Tax = 6.0..9.0, 3.5..5.8
      Restructuring = 2.0..4.5, 5.0..9.0
      Subscribers = 410000..470000, 330000..395000 plain level
      Overseas share = 31..39, 22..30 percent
text: |
  {O} reports revenue of [Revenue] for {Y0}, against [Revenue/PY] for {Y0-1}.
  Digital, Print and Events contributed [Digital], [Print] and [Events] respectively ({Y0-1}: [Digital/PY], [Print/PY] and [Events/PY]).
  Customers overseas provided [Overseas share] of revenue, up from [Overseas share/PY].
  Compared with [Profit before tax/PY] last year, profit before tax rose to [Profit before tax].
  It is stated after restructuring charges of [Restructuring] ({Y0-1}: [Restructuring/PY]).
  The tax charge was [Tax] ({Y0-1}: [Tax/PY]).
  From [Subscribers/PY] a year ago, paying subscribers have reached [Subscribers].
questions: |
  print revenue last year => [Print/PY]
  + events => [Events/PY]
  + and this year => [Events]
  [online|digital] growth => growth([Digital], [Digital/PY])
  + print? => growth([Print], [Print/PY])
  [PBT|pre-tax profit] => [Profit before tax]
  [profit after tax|net profit] {Y0} => [Profit before tax] - [Tax]
  + prior year => [Profit before tax/PY] - [Tax/PY]
  effective tax rate => [Tax] / [Profit before tax]
  underlying profit, adding back restructuring => [Profit before tax] + [Restructuring]
  How much revenue came from abroad, in pounds? => [Revenue] * [Overseas share]
  What percentage of revenue is domestic? => 1 - [Overseas share]
  Did the gain in digital outweigh the fall in print? => [Digital] - [Digital/PY] > [Print/PY] - [Print]
  Did events grow faster than digital? => growth([Events], [Events/PY]) > growth([Digital], [Digital/PY])
  largest division in {Y0-1} => which_larger([Digital/PY], [Print/PY], [Events/PY])
  change in digital's share of revenue, in points => [Digital] / [Revenue] - [Digital/PY] / [Revenue/PY]
  How many paying readers do they have now? => [Subscribers]
  + net gain => [Subscribers] - [Subscribers/PY]
  one-off reorganisation costs over the two years => [Restructuring] + [Restructuring/PY]
  [radio|podcast|book publishing] revenue => decline item
---
owner: Larchmont Homes | Larchmont
sheets:
  - printed: false
    unit: $ billions
    periods: 8 quarters
    stop: 2
    columns: [Now, PY, YTD]
    rows: |
      Revenue = 1.62..1.90, 1.30..1.58, 3.10..3.50
      Backlog = 3.10..3.70, 3.80..4.60 level
  - name: Smaller amounts
    printed: false
    unit: $ millions
    periods: 8 quarters
    stop: 2
    columns: [Now, PY, YTD]
    rows: |
      Net income = 170..220, 120..165, 320..390
      Land = 380..520
      Repurchases = 50..125
      Shares = 610000..980000 plain
      Deliveries = 3300..3800, 2800..3250, 6300..7000 plain
      Orders = 2900..3200, 3300..3900 plain
      Gross margin = 21.0..23.4, 23.6..26.5 percent
      Cancellation rate = 14..19, 8..13 percent
text: |
  {O} delivered [Deliveries] homes in {Q0}, up from [Deliveries/PY] a year ago, bringing the six-month total to [Deliveries/YTD].
  Revenues were [Revenue] for the quarter, compared with [Revenue/PY], and [Revenue/YTD] for the year to date.
  Gross margin contracted to [Gross margin] from [Gross margin/PY] on higher incentives.
  Net income of [Net income] exceeded the prior year's [Net income/PY]; for the six months it was [Net income/YTD].
  New orders fell to [Orders] homes from [Orders/PY], as the cancellation rate went from [Cancellation rate/PY] to [Cancellation rate].
  Backlog was valued at [Backlog], versus [Backlog/PY].
  In the quarter we spent [Land] on land and repurchased [Shares] shares for [Repurchases].
questions: |
  How many houses did they hand over this quarter? => [Deliveries]
  + in the first quarter => [Deliveries/YTD] - [Deliveries]
  average revenue per home delivered, in thousands => in thousands: [Revenue] / [Deliveries]
  + last year => in thousands: [Revenue/PY] / [Deliveries/PY]
  net margin [this quarter|{Q0}] => [Net income] / [Revenue]
  + year to date => [Net income/YTD] / [Revenue/YTD]
  quarterly revenue in millions => in millions: [Revenue]
  How many basis points of gross margin were lost? => ([Gross margin/PY] - [Gross margin]) * 10000
  Did margins improve? => [Gross margin] > [Gross margin/PY]
  gross profit for the quarter in $m => in millions: [Revenue] * [Gross margin]
  average price paid per share in the buyback, in [whole|plain|actual] dollars => in units: [Repurchases] / [Shares]
  orders to deliveries => [Orders] / [Deliveries]
  percentage drop in orders => ([Orders/PY] - [Orders]) / [Orders/PY]
  rise in cancellations, percentage points => [Cancellation rate] - [Cancellation rate/PY]
  profit in {Q0-1} => [Net income/YTD] - [Net income]
  land spend as a % of revenue => [Land] / [Revenue]
  What was the backlog worth a year ago? => [Backlog/PY]
  [mortgage income|lots owned|EBITDA] => decline item
---
owner: Fjellstad Seafood ASA | Fjellstad
sheets:
  - printed: false
    unit: € millions
    periods: 8 quarters
    stop: 1
    columns: [Now, PY, YTD, PYTD]
    rows: |
      Revenue = 240.0..280.0, 195.0..235.0, 690.0..780.0, 580.0..670.0
      Operating profit = 31.0..42.0, 44.0..58.0, 135.0..160.0, 105.0..130.0
      Harvest = 27000..32000, 21000..26000, 76000..88000, 62000..73000 plain
      Feed = 82.0..104.0, 60.0..79.0
      Europe = 140.0..165.0
      Asia = 42.0..60.0
      Equity ratio = 47.0..52.0, 53.0..59.0 percent
text: |
  {O}, report for {Q0}. Figures in brackets are for the same period last year.
  Operating revenue in the quarter was [Revenue] ([Revenue/PY]), and operating profit was [Operating profit] ([Operating profit/PY]).
  The harvest was [Harvest] tonnes ([Harvest/PY]).
  Feed cost [Feed] ([Feed/PY]).
  Europe bought [Europe] of the quarter's sales and Asia [Asia].
  So far this year, revenue is [Revenue/YTD] ([Revenue/PYTD]), operating profit [Operating profit/YTD] ([Operating profit/PYTD]) and the harvest [Harvest/YTD] tonnes ([Harvest/PYTD]).
  The equity ratio was [Equity ratio] ([Equity ratio/PY]).
questions: |
  EBIT {Q0-4} => [Operating profit/PY]
  Is operating profit up for the quarter? => [Operating profit] > [Operating profit/PY]
  + and year to date => [Operating profit/YTD] > [Operating profit/PYTD]
  + by how much => [Operating profit/YTD] - [Operating profit/PYTD]
  How much fish was harvested in the first nine months of last year? => [Harvest/PYTD]
  volume growth this quarter => growth([Harvest], [Harvest/PY])
  feed cost per tonne in [whole|plain|actual] euros => in units: [Feed] / [Harvest]
  + year-ago quarter => in units: [Feed/PY] / [Harvest/PY]
  operating margin {Q0} => [Operating profit] / [Revenue]
  + ytd => [Operating profit/YTD] / [Revenue/YTD]
  How many points did the quarter's operating margin fall? => [Operating profit/PY] / [Revenue/PY] - [Operating profit] / [Revenue]
  Asia's share of sales => [Asia] / [Revenue]
  sales outside Europe => [Revenue] - [Europe]
  tonnes harvested in the first half => [Harvest/YTD] - [Harvest]
  last year's equity ratio => [Equity ratio/PY]
  How much dearer was feeding the fish than a year ago? => [Feed] - [Feed/PY]
  sales to [Brazil|Canada|Africa] => decline item
---
owner: Wrenfield Tutors plc | Wrenfield
sheets:
  - printed: false
    unit: £ thousands
    periods: 2 years
    columns: [Now, PY, Second]
    rows: |
      Revenue = 14200..16800, 11500..13900, 7600..8900
      Gross profit = 6400..7700, 4700..5900
      Marketing = 1500..2100, 1100..1450
      Adjusted EBITDA = 2100..2900, 1300..1950, 1200..1550
      Receivables = 1300..2100 level
      Net cash = 3600..5200, 2000..3400 level
      New pupils = 5200..6900, 4100..5000 plain
      Leavers = 2400..3900 plain
      EPS = 0.14..0.21, 0.08..0.13 price
text: |
  {O} is pleased to update the market on {Y0}.
  Revenue: [Revenue] (FY {Y0-1}: [Revenue/PY]), with [Revenue/Second] in the second half.
  Gross profit: [Gross profit] (FY {Y0-1}: [Gross profit/PY]).
  Adjusted EBITDA: [Adjusted EBITDA] (FY {Y0-1}: [Adjusted EBITDA/PY]), of which the second half delivered [Adjusted EBITDA/Second].
  Basic earnings per share: [EPS] (FY {Y0-1}: [EPS/PY]).
  Marketing of [Marketing], up from [Marketing/PY], won [New pupils] new pupils, up from [New pupils/PY].
  In the year [Leavers] pupils left us.
  We closed with net cash of [Net cash] (FY {Y0-1}: [Net cash/PY]) and trade receivables of [Receivables].
questions: |
  [H1|first half] revenue => [Revenue] - [Revenue/Second]
  + EBITDA => [Adjusted EBITDA] - [Adjusted EBITDA/Second]
  Was the second half bigger than the first for revenue? => [Revenue/Second] > [Revenue] - [Revenue/Second]
  second-half EBITDA margin => [Adjusted EBITDA/Second] / [Revenue/Second]
  What did it cost in marketing to win each new pupil, in [whole|plain|actual] pounds? => in units: [Marketing] / [New pupils]
  + and last year => in units: [Marketing/PY] / [New pupils/PY]
  net student additions => [New pupils] - [Leavers]
  [debtor days|DSO] => [Receivables] / [Revenue] * 365
  GM% {Y0-1} => [Gross profit/PY] / [Revenue/PY]
  gross margin movement in bps => ([Gross profit] / [Revenue] - [Gross profit/PY] / [Revenue/PY]) * 10000
  turnover in £m => in millions: [Revenue]
  How much did the cash pile grow, in pounds? => [Net cash] - [Net cash/PY]
  EPS growth => growth([EPS], [EPS/PY])
  advertising budget spent this year => [Marketing]
  + as a % of sales => [Marketing] / [Revenue]
  I'm writing this up for our investment club on Thursday. What did each share earn the year before? => [EPS/PY]
  [number of tutors|dividend|capex] => decline item
---
owner: Calloway Outdoor Brands | Calloway
sheets:
  - printed: false
    unit: $ millions
    periods: 8 quarters
    stop: 3
    columns: [Now, PY]
    rows: |
      Sales:
      Footwear = 210.0..260.0, 170.0..205.0
      Apparel = 120.0..145.0, 148.0..175.0
      Equipment = 52.0..70.0, 40.0..51.0
      Net revenue = sum
      Americas growth = -6.0..-0.5 percent
      Europe growth = 2.0..15.0 percent
      Asia growth = 4.0..18.0 percent
      Overheads = 128.0..150.0, 110.0..126.0
      Operating margin = 9.0..10.9, 11.1..13.5 percent
      Inventories = 300.0..350.0, 365.0..440.0 level
      Tax rate = 19.0..22.5, 23.0..26.0 percent
      Dividend = 0.22..0.27, 0.17..0.21 price
text: |
  In {Q0}, {O} had net revenue of [Net revenue], as compared to [Net revenue/PY] in the prior-year period.
  Footwear increased to [Footwear] from [Footwear/PY], apparel decreased to [Apparel] from [Apparel/PY], and equipment was [Equipment], up from [Equipment/PY].
  By region, revenue changed by [Americas growth] in the Americas, [Europe growth] in Europe and [Asia growth] in Asia.
  Selling, general and administrative expenses were [Overheads], compared with [Overheads/PY].
  Operating margin was [Operating margin], down from [Operating margin/PY], and the effective tax rate was [Tax rate] versus [Tax rate/PY].
  Inventories of [Inventories] were below the [Inventories/PY] held a year ago.
  The quarterly dividend rises from [Dividend/PY] to [Dividend] per share.
questions: |
  How much did they sell in shoes? => [Footwear]
  + and clothing => [Apparel]
  + a year ago => [Apparel/PY]
  Which region had the strongest growth? => which_larger([Americas growth], [Europe growth], [Asia growth])
  In which region did sales [fall|drop]? => which_smaller([Americas growth], [Europe growth], [Asia growth])
  growth in Europe => [Europe growth]
  equipment growth => growth([Equipment], [Equipment/PY])
  How many dollars of sales did footwear add? => [Footwear] - [Footwear/PY]
  footwear and apparel together as a share of revenue => ([Footwear] + [Apparel]) / [Net revenue]
  operating income in dollars => [Net revenue] * [Operating margin]
  op margin change in bps => ([Operating margin] - [Operating margin/PY]) * 10000
  SG&A ratio => [Overheads] / [Net revenue]
  + last year => [Overheads/PY] / [Net revenue/PY]
  By what percent is stock on hand down? => ([Inventories/PY] - [Inventories]) / [Inventories/PY]
  What's the new dividend? => [Dividend]
  + the old one => [Dividend/PY]
  + size of the raise in % => growth([Dividend], [Dividend/PY])
  Did SG&A grow faster than revenue? => growth([Overheads], [Overheads/PY]) > growth([Net revenue], [Net revenue/PY])
  [accessories|eyewear|licensing] revenue => decline item
