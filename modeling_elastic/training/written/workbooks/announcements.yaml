owner: Thornbury Brewing plc | Thornbury
sheets:
  - name: Results
    printed: false
    unit: £ millions
    periods: 2 years
    rows: |
      Divisions:
      Managed pubs = 210.0..290.0
      Tenanted pubs = 50.0..80.0
      Brewing and brands = 90.0..140.0
      Revenue = sum
      Operating profit = 42.0..66.0
      Finance costs = 9.0..15.0
      Profit before tax = [Operating profit] - [Finance costs]
      Capital expenditure = 22.0..48.0
      Net debt = 150.0..230.0 level
      Pubs = 330..390 plain level
      Like-for-like sales growth = 1.5..8.5 percent
  - name: Smaller amounts
    printed: false
    unit: £ thousands
    periods: 2 years
    rows: |
      Exceptional costs = 400..950
      Charitable donations = 120..380
text: |
  {O} today announces its preliminary results for {Y0}.
  Group revenue was [Revenue@Y0] ({Y0-1}: [Revenue@Y0-1]), with like-for-like sales growth of [Like-for-like sales growth@Y0].
  Managed pubs took [Managed pubs@Y0], against [Managed pubs@Y0-1] a year earlier.
  The tenanted estate and the brewing and brands division contributed [Tenanted pubs@Y0] and [Brewing and brands@Y0] respectively.
  Operating profit came to [Operating profit@Y0] ({Y0-1}: [Operating profit@Y0-1]), after exceptional costs of [Exceptional costs@Y0].
  Finance costs of [Finance costs@Y0] left profit before tax at [Profit before tax@Y0], where last year's was [Profit before tax@Y0-1].
  We invested [Capital expenditure@Y0] in the estate, and ended the year with [Pubs@Y0] pubs, having started it with [Pubs@Y0-1].
  Net debt at the year end stood at [Net debt@Y0], compared with [Net debt@Y0-1] twelve months before.
  The group gave [Charitable donations@Y0] to local charities.
  The board remains confident about the year ahead.
questions: |
  turnover => [Revenue@Y0]
  + last year? => [Revenue@Y0-1]
  + so growth was => growth([Revenue@Y0], [Revenue@Y0-1])
  LFL => [Like-for-like sales growth@Y0]
  How much did the brewing division bring in? => [Brewing and brands@Y0]
  tenanted revenue {Y0} => [Tenanted pubs@Y0]
  What was pre-tax profit in {Y0-1}? => [Profit before tax@Y0-1]
  capex => [Capital expenditure@Y0]
  op margin => [Operating profit@Y0] / [Revenue@Y0]
  + and the prior year => [Operating profit@Y0-1] / [Revenue@Y0-1]
  By how much was net debt reduced? => [Net debt@Y0-1] - [Net debt@Y0]
  net change in pub numbers => [Pubs@Y0] - [Pubs@Y0-1]
  interest cover => [Operating profit@Y0] / [Finance costs@Y0]
  operating profit before exceptionals, in £m => in millions: [Operating profit@Y0] + [Exceptional costs@Y0]
  What share of group revenue comes from managed pubs? => [Managed pubs@Y0] / [Revenue@Y0]
  did PBT improve => [Profit before tax@Y0] > [Profit before tax@Y0-1]
  How much did {O} donate? => [Charitable donations@Y0]
  donations as a % of profit before tax => [Charitable donations@Y0] / [Profit before tax@Y0]
  managed pubs sales increase in pounds => [Managed pubs@Y0] - [Managed pubs@Y0-1]
  revenue from all pubs, managed and tenanted => [Managed pubs@Y0] + [Tenanted pubs@Y0]
  Which is bigger, the tenanted estate or brewing? => which_larger([Tenanted pubs@Y0], [Brewing and brands@Y0])
  how many pubs do they have => [Pubs@Y0]
  exceptionals => [Exceptional costs@Y0]
  What was net debt a year ago? => [Net debt@Y0-1]
  + and now => [Net debt@Y0]
  final dividend => decline item
  revenue in {Y0:H1} => decline period
  why is the board confident => decline no_number
---
owner: Quillon Semiconductor | Quillon | QLN
sheets:
  - name: Quarter
    printed: false
    unit: $ millions
    periods: 8 quarters
    rows: |
      Markets:
      Data center revenue = 310..520
      Automotive revenue = 120..210
      Consumer revenue = 90..180
      Revenue = sum
      Gross margin = 51.0..62.0 percent
      Operating expenses = 170..240
      Net income = 85..170
      Diluted earnings per share = 0.62..1.35 price
      Operating cash flow = 140..260
      Capital expenditures = 25..70
      Share repurchases = 40..120
      Dividends = 18..30
  - name: Large amounts
    printed: false
    unit: $ billions
    periods: 8 quarters
    rows: |
      Cash and investments = 1.40..2.90 level
text: |
  {O} reported revenue of [Revenue@Q0] for {Q0}, versus [Revenue@Q0-1] in the previous quarter and [Revenue@Q0-4] in the year-ago quarter.
  Data center revenue was [Data center revenue@Q0], compared with [Data center revenue@Q0-4] a year ago.
  Automotive and consumer revenue were [Automotive revenue@Q0] and [Consumer revenue@Q0], respectively.
  Gross margin was [Gross margin@Q0], following [Gross margin@Q0-1] in {Q0-1}.
  Operating expenses totaled [Operating expenses@Q0].
  Net income was [Net income@Q0], or [Diluted earnings per share@Q0] per diluted share, compared to [Net income@Q0-4], or [Diluted earnings per share@Q0-4] per diluted share, in the same period last year.
  The company generated [Operating cash flow@Q0] of cash from operations and spent [Capital expenditures@Q0] on capital expenditures.
  It repurchased [Share repurchases@Q0] of stock and paid [Dividends@Q0] in dividends.
  Cash and investments ended the quarter at [Cash and investments@Q0].
  A conference call will be held this afternoon.
questions: |
  eps => [Diluted earnings per share@Q0]
  + year ago => [Diluted earnings per share@Q0-4]
  revenue growth yoy => growth([Revenue@Q0], [Revenue@Q0-4])
  + sequentially => growth([Revenue@Q0], [Revenue@Q0-1])
  What were sales in {Q0-1}? => [Revenue@Q0-1]
  consumer rev => [Consumer revenue@Q0]
  How much did {O} earn in {Q0-4}? => [Net income@Q0-4]
  GM change qoq in bps => ([Gross margin@Q0] - [Gross margin@Q0-1]) * 10000
  gross profit in dollars => [Revenue@Q0] * [Gross margin@Q0]
  FCF for the quarter => [Operating cash flow@Q0] - [Capital expenditures@Q0]
  How much went back to shareholders in total? => [Share repurchases@Q0] + [Dividends@Q0]
  data center mix => [Data center revenue@Q0] / [Revenue@Q0]
  + a year ago => [Data center revenue@Q0-4] / [Revenue@Q0-4]
  net margin {Q0} => [Net income@Q0] / [Revenue@Q0]
  opex => [Operating expenses@Q0]
  cash and investments in millions => in millions: [Cash and investments@Q0]
  Roughly how many diluted shares does that imply, in millions? Divide net income by EPS. => [Net income@Q0] / [Diluted earnings per share@Q0]
  annualized revenue in $bn => in billions: [Revenue@Q0] * 4
  Is automotive larger than consumer? => [Automotive revenue@Q0] > [Consumer revenue@Q0]
  how much did EPS rise from last year => [Diluted earnings per share@Q0] - [Diluted earnings per share@Q0-4]
  revenue outside data center => [Revenue@Q0] - [Data center revenue@Q0]
  size of the buyback => [Share repurchases@Q0]
  cash from ops => [Operating cash flow@Q0]
  + as a % of revenue => [Operating cash flow@Q0] / [Revenue@Q0]
  last quarter's gross margin, {Q0-1} => [Gross margin@Q0-1]
  guidance for {Q0+1} revenue => decline period
  R&D spend => decline item
  Nvidia's data center revenue => decline item
---
owner: Pinecrest Community Credit Union | Pinecrest
sheets:
  - name: Balances
    printed: false
    unit: $ millions
    periods: 3 years
    rows: |
      Total assets = 610.0..780.0 level
      Member deposits = 500.0..600.0 level
      Loans outstanding = 380.0..490.0 level
      Mortgages granted = 48.0..92.0
      Auto loans granted = 30.0..58.0
      Net surplus = 3.5..8.9
      Members = 41000..52000 plain level
      Delinquency rate = 0.35..1.10 percent
      Net worth ratio = 9.0..12.0 percent
  - name: Giving
    printed: false
    unit: $ thousands
    periods: 3 years
    rows: |
      Patronage dividend = 450..980
      Scholarships = 40..95
      Community grants = 110..260
text: |
  Dear members, {Y0} was a busy year for {O}.
  There are now [Members@Y0] of you; a year ago there were [Members@Y0-1], and in {Y0-2} there were [Members@Y0-2].
  You trusted us with [Member deposits@Y0] in deposits, where the year before it was [Member deposits@Y0-1].
  Loans outstanding moved from [Loans outstanding@Y0-1] to [Loans outstanding@Y0], and total assets closed at [Total assets@Y0].
  We wrote [Mortgages granted@Y0] of new mortgages and [Auto loans granted@Y0] of auto loans.
  Our delinquency rate was [Delinquency rate@Y0] (last year, [Delinquency rate@Y0-1]).
  The year's net surplus of [Net surplus@Y0], which follows [Net surplus@Y0-1] in {Y0-1}, brings our net worth ratio to [Net worth ratio@Y0].
  Your board has returned [Patronage dividend@Y0] to you as a patronage dividend.
  We also awarded [Scholarships@Y0] in scholarships and [Community grants@Y0] in community grants.
  Thank you for banking with your neighbors.
questions: |
  how many members => [Members@Y0]
  + two years ago => [Members@Y0-2]
  How many members did {O} gain over the year, net? => [Members@Y0] - [Members@Y0-1]
  membership growth since {Y0-2} => growth([Members@Y0], [Members@Y0-2])
  What was the loan book at the end of {Y0-1}? => [Loans outstanding@Y0-1]
  loans outstanding now => [Loans outstanding@Y0]
  loan growth => growth([Loans outstanding@Y0], [Loans outstanding@Y0-1])
  + deposits => growth([Member deposits@Y0], [Member deposits@Y0-1])
  loans to deposits => [Loans outstanding@Y0] / [Member deposits@Y0]
  What does the average member have on deposit, in dollars? => in units: [Member deposits@Y0] / [Members@Y0]
  car loans made this year => [Auto loans granted@Y0]
  new lending, homes and cars => [Mortgages granted@Y0] + [Auto loans granted@Y0]
  Did delinquencies get worse? => [Delinquency rate@Y0] > [Delinquency rate@Y0-1]
  last year's delinquency rate => [Delinquency rate@Y0-1]
  ROA, surplus over closing assets => [Net surplus@Y0] / [Total assets@Y0]
  what portion of the surplus was handed back as patronage => [Patronage dividend@Y0] / [Net surplus@Y0]
  scholarships and grants in total => [Scholarships@Y0] + [Community grants@Y0]
  How much was given in scholarships? => [Scholarships@Y0]
  change in surplus => [Net surplus@Y0] - [Net surplus@Y0-1]
  net worth in dollars, from the ratio and total assets => [Net worth ratio@Y0] * [Total assets@Y0]
  how big is the credit union by assets => [Total assets@Y0]
  deposits a year earlier => [Member deposits@Y0-1]
  How large was the patronage dividend? => [Patronage dividend@Y0]
  + per member, in dollars => in units: [Patronage dividend@Y0] / [Members@Y0]
  number of branches => decline item
  credit card balances => decline item
  who chairs the board => decline no_number
---
owner: Skylark Airways | Skylark
sheets:
  - name: Trading
    printed: false
    unit: € millions
    periods: 8 quarters
    rows: |
      Income:
      Ticket revenue = 620..940
      Ancillary revenue = 240..390
      Total revenue = sum
      Fuel costs = 230..380
      Non-fuel costs = 420..520
      Headline profit before tax = [Total revenue] - [Fuel costs] - [Non-fuel costs]
      Net cash = 150..620 level
      Load factor = 84.0..94.0 percent
      Aircraft = 140..175 plain level
      Average fare = 58.00..84.00 price
      Share of fuel hedged = 55..80 percent
  - name: Disruption
    printed: false
    unit: € thousands
    periods: 8 quarters
    rows: |
      Passenger compensation = 4200..9800
      Cancelled flights = 300..1400 plain
text: |
  Trading update from {O} for {Q0}.
  Total revenue reached [Total revenue@Q0], set against [Total revenue@Q0-4] in the corresponding quarter of last year.
  Of this, tickets made up [Ticket revenue@Q0] and ancillaries such as bags and seats [Ancillary revenue@Q0] (prior year: [Ticket revenue@Q0-4] and [Ancillary revenue@Q0-4]).
  The average fare went from [Average fare@Q0-4] to [Average fare@Q0], while load factor was [Load factor@Q0] versus [Load factor@Q0-4].
  The fuel bill was [Fuel costs@Q0], having been [Fuel costs@Q0-4] a year before, and all other costs were [Non-fuel costs@Q0].
  The headline result before tax was [Headline profit before tax@Q0].
  Air traffic control strikes forced us to cancel [Cancelled flights@Q0] flights, and we paid [Passenger compensation@Q0] in compensation.
  The fleet numbered [Aircraft@Q0] aircraft at the end of the quarter.
  Net cash was [Net cash@Q0], against [Net cash@Q0-1] three months earlier.
  We have hedged [Share of fuel hedged@Q0] of our fuel needs.
questions: |
  How full were the planes? => [Load factor@Q0]
  + change on last year in points => [Load factor@Q0] - [Load factor@Q0-4]
  ancillary revenue last year => [Ancillary revenue@Q0-4]
  ancillaries growth => growth([Ancillary revenue@Q0], [Ancillary revenue@Q0-4])
  + tickets => growth([Ticket revenue@Q0], [Ticket revenue@Q0-4])
  avg fare => [Average fare@Q0]
  What did a ticket cost on average in {Q0-4}? => [Average fare@Q0-4]
  how much have fares dropped, in euros => [Average fare@Q0-4] - [Average fare@Q0]
  total costs => [Fuel costs@Q0] + [Non-fuel costs@Q0]
  fuel as a share of all costs => [Fuel costs@Q0] / ([Fuel costs@Q0] + [Non-fuel costs@Q0])
  How much extra did {O} pay for fuel compared with a year ago? => [Fuel costs@Q0] - [Fuel costs@Q0-4]
  PBT margin => [Headline profit before tax@Q0] / [Total revenue@Q0]
  fleet size => [Aircraft@Q0]
  revenue per aircraft => [Total revenue@Q0] / [Aircraft@Q0]
  compensation per cancelled flight in euros => in units: [Passenger compensation@Q0] / [Cancelled flights@Q0]
  compensation in millions => in millions: [Passenger compensation@Q0]
  what % of fuel is unhedged => 1 - [Share of fuel hedged@Q0]
  movement in net cash during the quarter => [Net cash@Q0] - [Net cash@Q0-1]
  net cash at the end of {Q0-1} => [Net cash@Q0-1]
  Did revenue grow faster than the fuel bill? => growth([Total revenue@Q0], [Total revenue@Q0-4]) > growth([Fuel costs@Q0], [Fuel costs@Q0-4])
  how many cancellations => [Cancelled flights@Q0]
  ex-fuel costs {Q0} => [Non-fuel costs@Q0]
  fuel bill => [Fuel costs@Q0]
  + a year before => [Fuel costs@Q0-4]
  + percent change => growth([Fuel costs@Q0], [Fuel costs@Q0-4])
  cargo revenue => decline item
  Ryanair load factor => decline item
---
owner: Wendle Valley Growers Co-operative | Wendle Valley | the co-op
sheets:
  - name: Season
    printed: false
    unit: $ millions
    periods: 2 years
    rows: |
      Crops:
      Apple sales = 38.0..62.0
      Pear sales = 12.0..24.0
      Cherry sales = 15.0..36.0
      Total sales = sum
      Export sales = 20.0..42.0
      Payments to growers = 42.0..60.0
      Packing and storage costs = 12.0..19.0
      Bank borrowings = 8.0..18.0 level
      Tonnes received = 52000..78000 plain
      Growers = 210..290 plain level
  - name: Projects
    printed: false
    unit: $ thousands
    periods: 2 years
    rows: |
      Cool store upgrade = 600..990
      Hail relief fund = 150..480
text: |
  To the members of {O}: here is how the {Y0} season turned out.
  Our [Growers@Y0] growers delivered [Tonnes received@Y0] tonnes of fruit, next to [Tonnes received@Y0-1] tonnes the season before.
  Sales totalled [Total sales@Y0], whereas in {Y0-1} they were [Total sales@Y0-1].
  Apples, pears and cherries fetched [Apple sales@Y0], [Pear sales@Y0] and [Cherry sales@Y0] respectively.
  The previous season's cherry crop had sold for [Cherry sales@Y0-1].
  Overseas buyers accounted for [Export sales@Y0] of our sales.
  We paid out [Payments to growers@Y0] to growers (previous season [Payments to growers@Y0-1]), and packing and storage cost [Packing and storage costs@Y0].
  The cool store upgrade was finished for [Cool store upgrade@Y0], and [Hail relief fund@Y0] went to orchards hit by hail.
  We owe the bank [Bank borrowings@Y0], down from [Bank borrowings@Y0-1].
  The annual meeting will be held in the packhouse as usual.
questions: |
  pear sales => [Pear sales@Y0]
  + cherries => [Cherry sales@Y0]
  + and last season => [Cherry sales@Y0-1]
  How much fruit came in this season? => [Tonnes received@Y0]
  % change in tonnage => growth([Tonnes received@Y0], [Tonnes received@Y0-1])
  What were growers paid in {Y0-1}? => [Payments to growers@Y0-1]
  payout per grower in dollars => in units: [Payments to growers@Y0] / [Growers@Y0]
  How many cents in each dollar of sales went to growers? Give it as a percentage. => [Payments to growers@Y0] / [Total sales@Y0]
  domestic sales => [Total sales@Y0] - [Export sales@Y0]
  export share => [Export sales@Y0] / [Total sales@Y0]
  which fruit earned the most => which_max([*Crops@Y0])
  + the least => which_min([*Crops@Y0])
  sales per tonne in $ => in units: [Total sales@Y0] / [Tonnes received@Y0]
  how much debt did the co-op pay off => [Bank borrowings@Y0-1] - [Bank borrowings@Y0]
  what did the cool store cost => [Cool store upgrade@Y0]
  cool store plus hail relief, in millions => in millions: [Cool store upgrade@Y0] + [Hail relief fund@Y0]
  What remains of sales after grower payments and packing and storage? => [Total sales@Y0] - [Payments to growers@Y0] - [Packing and storage costs@Y0]
  apples minus pears => [Apple sales@Y0] - [Pear sales@Y0]
  two seasons' sales combined => [Total sales@Y0] + [Total sales@Y0-1]
  avg tonnes per grower => [Tonnes received@Y0] / [Growers@Y0]
  current bank debt => [Bank borrowings@Y0]
  was it a better season for sales than the last => [Total sales@Y0] > [Total sales@Y0-1]
  What did apples bring in? => [Apple sales@Y0]
  + share of all sales => [Apple sales@Y0] / [Total sales@Y0]
  hail money => [Hail relief fund@Y0]
  plum sales => decline item
  exports to China => decline item
---
owner: Ashgrove Logistics REIT | Ashgrove
sheets:
  - name: Income
    printed: false
    unit: $ millions
    periods: 3 years
    rows: |
      Rental income = 380.0..520.0
      Net operating income = 280.0..370.0
      Funds from operations = 190.0..270.0
      FFO per share = 2.10..3.10 price
      Dividend per share = 1.40..1.95 price
      Acquisitions = 150.0..480.0
      Dispositions = 40.0..190.0
      Occupancy = 93.0..98.9 percent
      Average interest rate = 3.10..4.90 percent
      Properties = 180..240 plain level
  - name: Portfolio
    printed: false
    unit: $ billions
    periods: 3 years
    rows: |
      Portfolio value = 6.2..8.4 level
      Total debt = 2.0..3.1 level
text: |
  {O} has released its results for the year {Y0}.
  Rental income for {Y0}, {Y0-1} and {Y0-2} was [Rental income@Y0], [Rental income@Y0-1] and [Rental income@Y0-2], respectively.
  Net operating income (NOI) amounted to [Net operating income@Y0], relative to [Net operating income@Y0-1] for the prior year.
  Funds from operations (FFO) were [Funds from operations@Y0], equal to [FFO per share@Y0] a share, up from [Funds from operations@Y0-1] and [FFO per share@Y0-1] a share.
  Dividends declared were [Dividend per share@Y0] per share.
  During the year the trust bought warehouses for [Acquisitions@Y0] and sold others for [Dispositions@Y0].
  Its [Properties@Y0] properties were valued at [Portfolio value@Y0] at year end, and at [Portfolio value@Y0-1] one year before.
  Occupancy finished at [Occupancy@Y0]; it began the year at [Occupancy@Y0-1].
  Debt of [Total debt@Y0] carried an average interest rate of [Average interest rate@Y0].
questions: |
  NOI => [Net operating income@Y0]
  + margin on rents => [Net operating income@Y0] / [Rental income@Y0]
  rental income {Y0-2} => [Rental income@Y0-2]
  What rent did {O} collect in {Y0-1}? => [Rental income@Y0-1]
  average rental income over the three years => ([Rental income@Y0] + [Rental income@Y0-1] + [Rental income@Y0-2]) / 3
  rent CAGR {Y0-2} to {Y0} => cagr([Rental income@Y0], [Rental income@Y0-2], 2)
  ffo/share => [FFO per share@Y0]
  + growth => growth([FFO per share@Y0], [FFO per share@Y0-1])
  prior year FFO => [Funds from operations@Y0-1]
  FFO payout ratio => [Dividend per share@Y0] / [FFO per share@Y0]
  LTV => [Total debt@Y0] / [Portfolio value@Y0]
  net acquisitions => [Acquisitions@Y0] - [Dispositions@Y0]
  What is the implied cap rate, meaning NOI over portfolio value? => [Net operating income@Y0] / [Portfolio value@Y0]
  vacancy rate => 1 - [Occupancy@Y0]
  occupancy at the start of the year => [Occupancy@Y0-1]
  Estimate the annual interest bill in millions from the debt and its average rate. => in millions: [Total debt@Y0] * [Average interest rate@Y0]
  avg value per property, $m => in millions: [Portfolio value@Y0] / [Properties@Y0]
  how much did the portfolio gain in value => [Portfolio value@Y0] - [Portfolio value@Y0-1]
  Was the trust a net buyer? => [Acquisitions@Y0] > [Dispositions@Y0]
  proceeds from disposals => [Dispositions@Y0]
  cost of debt => [Average interest rate@Y0]
  quarterly dividend if paid evenly => [Dividend per share@Y0] / 4
  How many warehouses does {O} own? => [Properties@Y0]
  DPS => [Dividend per share@Y0]
  portfolio valuation {Y0-1} => [Portfolio value@Y0-1]
  AFFO => decline item
  rental income {Y0-4} => decline period
---
owner: Open Lantern Foundation | Open Lantern | the charity
sheets:
  - name: Year
    printed: false
    unit: £ thousands
    periods: 2 years
    rows: |
      Income:
      Individual donations = 420..780
      Legacies = 90..410
      Grants from trusts = 300..620
      Shop income = 140..260
      Total income = sum
      Spending:
      Charitable activities = 780..1250
      Fundraising costs = 120..260
      Governance costs = 25..60
      Total spending = sum
      Free reserves = 380..820 level
      People helped = 5200..9400 plain
      Volunteers = 180..340 plain level
text: |
  The trustees of {O} are pleased to report on {Y0}.
  We raised [Total income@Y0] in all, after [Total income@Y0-1] the year before.
  Individuals gave [Individual donations@Y0] ([Individual donations@Y0-1] in {Y0-1}), and gifts in wills brought a further [Legacies@Y0].
  Trusts and foundations granted us [Grants from trusts@Y0], while our shops took [Shop income@Y0] to the previous year's [Shop income@Y0-1].
  We spent [Total spending@Y0]: [Charitable activities@Y0] on our charitable work, [Fundraising costs@Y0] on raising funds and [Governance costs@Y0] on governance.
  Spending in {Y0-1} had been [Total spending@Y0-1].
  With the help of [Volunteers@Y0] volunteers we supported [People helped@Y0] people, compared with [People helped@Y0-1] last year.
  Free reserves at the close of the year were [Free reserves@Y0].
  We are grateful to everyone who made this possible.
questions: |
  legacy income => [Legacies@Y0]
  How much did the charity raise last year, in {Y0-1}? => [Total income@Y0-1]
  surplus => [Total income@Y0] - [Total spending@Y0]
  + the year before => [Total income@Y0-1] - [Total spending@Y0-1]
  What percentage of spending goes to the cause? => [Charitable activities@Y0] / [Total spending@Y0]
  fundraising cost per pound raised => [Fundraising costs@Y0] / [Total income@Y0]
  how many people were helped => [People helped@Y0]
  + how many more than last year => [People helped@Y0] - [People helped@Y0-1]
  charitable spend per person helped, in pounds => in units: [Charitable activities@Y0] / [People helped@Y0]
  How many months of spending would the reserves cover? => [Free reserves@Y0] / [Total spending@Y0] * 12
  biggest source of income => which_max([*Income@Y0])
  shop takings {Y0-1} => [Shop income@Y0-1]
  donations growth => growth([Individual donations@Y0], [Individual donations@Y0-1])
  non-charitable spending => [Fundraising costs@Y0] + [Governance costs@Y0]
  did they spend more than they raised => [Total spending@Y0] > [Total income@Y0]
  income in £m => in millions: [Total income@Y0]
  How reliant is {O} on trust grants, as a share of income? => [Grants from trusts@Y0] / [Total income@Y0]
  volunteer numbers => [Volunteers@Y0]
  rise in expenditure => [Total spending@Y0] - [Total spending@Y0-1]
  What did it cost to raise funds? => [Fundraising costs@Y0]
  reserves => [Free reserves@Y0]
  governance costs => [Governance costs@Y0]
  + % of total spend => [Governance costs@Y0] / [Total spending@Y0]
  What did members of the public give in {Y0-1}? => [Individual donations@Y0-1]
  chief executive's salary => decline item
  corporate donations => decline item
---
owner: Karrow Ridge Mining | Karrow Ridge | KRM
sheets:
  - name: Operations
    printed: false
    unit: $ millions
    periods: 8 quarters
    rows: |
      Mines:
      Dunmore production = 42000..68000 plain
      Eastfall production = 25000..47000 plain
      Gold production = sum plain
      Gold sold = 66000..112000 plain
      Realised gold price = 1850..2450 price
      All-in sustaining cost = 1150..1600 price
      Revenue = 140.0..250.0
      Sustaining capital = 14.0..30.0
      Growth capital = 8.0..42.0
      Cash and bullion = 90.0..260.0 level
      Debt = 30.0..85.0 level
  - name: Exploration
    printed: false
    unit: $ thousands
    periods: 8 quarters
    rows: |
      Exploration spending = 2400..7800
text: |
  {O} produced [Gold production@Q0] ounces of gold in {Q0} (previous quarter: [Gold production@Q0-1] ounces).
  The Dunmore mine poured [Dunmore production@Q0] ounces and Eastfall [Eastfall production@Q0], against [Dunmore production@Q0-1] and [Eastfall production@Q0-1] respectively in {Q0-1}.
  Sales of [Gold sold@Q0] ounces at an average realised price of [Realised gold price@Q0] an ounce were recorded, and revenue was [Revenue@Q0].
  All-in sustaining cost (AISC) was [All-in sustaining cost@Q0] an ounce, from [All-in sustaining cost@Q0-1] in the preceding quarter and [All-in sustaining cost@Q0-4] a year ago.
  Sustaining capital absorbed [Sustaining capital@Q0] and growth projects [Growth capital@Q0].
  Another [Exploration spending@Q0] was spent on exploration drilling.
  Cash and bullion stood at [Cash and bullion@Q0] at quarter end, having opened the quarter at [Cash and bullion@Q0-1].
  Drawn debt was [Debt@Q0].
  Guidance for the full year is unchanged.
questions: |
  AISC => [All-in sustaining cost@Q0]
  + a year ago => [All-in sustaining cost@Q0-4]
  aisc qoq % => growth([All-in sustaining cost@Q0], [All-in sustaining cost@Q0-1])
  How many ounces came out of Eastfall in {Q0-1}? => [Eastfall production@Q0-1]
  dunmore output => [Dunmore production@Q0]
  + its share of the total => [Dunmore production@Q0] / [Gold production@Q0]
  margin per ounce over AISC => [Realised gold price@Q0] - [All-in sustaining cost@Q0]
  What price did {O} get for its gold? => [Realised gold price@Q0]
  ounces sold => [Gold sold@Q0]
  production less sales, oz => [Gold production@Q0] - [Gold sold@Q0]
  total capex => [Sustaining capital@Q0] + [Growth capital@Q0]
  + including exploration, in millions => in millions: [Sustaining capital@Q0] + [Growth capital@Q0] + [Exploration spending@Q0]
  net cash => [Cash and bullion@Q0] - [Debt@Q0]
  How much cash was added in the quarter? => [Cash and bullion@Q0] - [Cash and bullion@Q0-1]
  gold produced over the last two quarters => [Gold production@Q0] + [Gold production@Q0-1]
  how far did Eastfall's production fall => [Eastfall production@Q0-1] - [Eastfall production@Q0]
  which mine produced more => which_larger([Dunmore production@Q0], [Eastfall production@Q0])
  are unit costs lower than a year ago => [All-in sustaining cost@Q0-4] > [All-in sustaining cost@Q0]
  annualised production => [Gold production@Q0] * 4
  drilling spend => [Exploration spending@Q0]
  opening cash and bullion => [Cash and bullion@Q0-1]
  revenue => [Revenue@Q0]
  growth capex => [Growth capital@Q0]
  + sustaining => [Sustaining capital@Q0]
  silver production => decline item
  AISC at Dunmore => decline item
  what is the outlook for gold => decline no_number
---
owner: Bellwether Home Stores | Bellwether
sheets:
  - name: Summary // Financial highlights
    unit: $ millions
    periods: 2 years
    rows: |
      Net sales | revenue | sales = 3100.0..3900.0
      Gross profit = 1100.0..1400.0
      Selling, general and administrative expenses | SG&A = 780.0..950.0
      Operating income | EBIT = [Gross profit] - [SG&A]
      Net income | earnings = 120.0..260.0
      Diluted earnings per share | EPS = 2.10..4.60 price
  - name: Commentary
    printed: false
    unit: $ millions
    periods: 2 years
    rows: |
      Online sales = 480.0..820.0
      Store closure charges = 6.0..28.0
      Inventory = 560.0..760.0 level
      Share repurchases = 60.0..210.0
      Stores = 410..470 plain level
      Stores opened = 12..30 plain
      Stores closed = 3..11 plain
      Comparable sales growth = 0.8..6.4 percent
text: |
  {O} today reported results for {Y0}, which are summarized in the table.
  Comparable sales rose [Comparable sales growth@Y0], on top of a gain of [Comparable sales growth@Y0-1] in {Y0-1}.
  Online sales, which are included in net sales, were [Online sales@Y0] as against [Online sales@Y0-1].
  SG&A includes [Store closure charges@Y0] of store closure charges.
  The company opened [Stores opened@Y0] stores and closed [Stores closed@Y0], finishing with [Stores@Y0].
  Inventory was [Inventory@Y0] at year end and [Inventory@Y0-1] at the end of the prior year.
  Share repurchases came to [Share repurchases@Y0].
  Management thanked associates for their work during the holiday season.
questions: |
  comps => [Comparable sales growth@Y0]
  + prior year => [Comparable sales growth@Y0-1]
  two-year stacked comp => [Comparable sales growth@Y0] + [Comparable sales growth@Y0-1]
  net sales {Y} => [Net sales@Y]
  e-commerce penetration => [Online sales@Y0] / [Net sales@Y0]
  + in {Y0-1} => [Online sales@Y0-1] / [Net sales@Y0-1]
  How much was sold in stores, as opposed to online? => [Net sales@Y0] - [Online sales@Y0]
  adjusted operating income excluding the closure charges => [Operating income@Y0] + [Store closure charges@Y0]
  underlying SG&A without closure costs => [SG&A@Y0] - [Store closure charges@Y0]
  net new stores => [Stores opened@Y0] - [Stores closed@Y0]
  How many stores did {O} shut? => [Stores closed@Y0]
  sales per store => [Net sales@Y0] / [Stores@Y0]
  gross margin => [Gross profit@Y0] / [Net sales@Y0]
  EPS growth => growth([EPS@Y0], [EPS@Y0-1])
  Did inventory grow faster than sales? => growth([Inventory@Y0], [Inventory@Y0-1]) > growth([Net sales@Y0], [Net sales@Y0-1])
  buybacks relative to net income => [Share repurchases@Y0] / [Net income@Y0]
  cost of sales {Y} => [Net sales@Y] - [Gross profit@Y]
  average inventory => ([Inventory@Y0] + [Inventory@Y0-1]) / 2
  online growth => growth([Online sales@Y0], [Online sales@Y0-1])
  What were earnings in {Y0-1}? => [Net income@Y0-1]
  revenue in billions => in billions: [Net sales@Y0]
  last year's closing inventory => [Inventory@Y0-1]
  store count => [Stores@Y0]
  + how many were opened => [Stores opened@Y0]
  What did closing stores cost? => [Store closure charges@Y0]
  holiday quarter sales => decline period
  furniture sales => decline item
---
owner: Northgate Mutual Insurance | Northgate
sheets:
  - name: Premiums // Gross written premium
    caption: Gross written premiums by line
    unit: € millions
    periods: 2 years
    rows: |
      Lines:
      Motor | car insurance = 520..700
      Home | household = 300..430
      Commercial | business insurance = 210..360
      Pet and travel = 40..95
      Gross written premiums | GWP | total premiums = sum
  - name: Narrative
    printed: false
    unit: € millions
    periods: 2 years
    rows: |
      Claims paid = 640..890
      Storm claims = 35..140
      Investment income = 28..75
      Profit before tax = 45..150
      Member rebate = 10..32
      Loss ratio = 60.0..71.0 percent
      Expense ratio = 24.0..29.5 percent
      Solvency ratio = 165..225 percent
  - name: Funds
    printed: false
    unit: € billions
    periods: 2 years
    rows: |
      Invested assets = 1.8..2.7 level
text: |
  The premiums that {O} wrote in each line are shown in the table.
  We paid [Claims paid@Y0] in claims during {Y0}, of which [Storm claims@Y0] followed the winter storms; the figures for {Y0-1} were [Claims paid@Y0-1] and [Storm claims@Y0-1].
  The loss ratio was [Loss ratio@Y0] ({Y0-1}: [Loss ratio@Y0-1]) and the expense ratio [Expense ratio@Y0] ({Y0-1}: [Expense ratio@Y0-1]).
  Invested assets of [Invested assets@Y0] earned [Investment income@Y0].
  Profit before tax of [Profit before tax@Y0] compares with [Profit before tax@Y0-1] last time.
  The board proposes to share [Member rebate@Y0] with members as a rebate.
  Our solvency ratio, at [Solvency ratio@Y0] against [Solvency ratio@Y0-1], remains well above the regulatory minimum.
  We will write to each member with details in the spring.
questions: |
  GWP => [GWP@Y0]
  motor premiums {Y0-1} => [Motor@Y0-1]
  combined ratio => [Loss ratio@Y0] + [Expense ratio@Y0]
  + last year => [Loss ratio@Y0-1] + [Expense ratio@Y0-1]
  What did the storms cost in {Y0-1}? => [Storm claims@Y0-1]
  claims excluding storms => [Claims paid@Y0] - [Storm claims@Y0]
  claims paid as % of premiums written => [Claims paid@Y0] / [GWP@Y0]
  investment yield => [Investment income@Y0] / [Invested assets@Y0]
  solvency => [Solvency ratio@Y0]
  + how many points did it move => [Solvency ratio@Y0] - [Solvency ratio@Y0-1]
  How much are members getting back? => [Member rebate@Y0]
  + as a share of profit => [Member rebate@Y0] / [Profit before tax@Y0]
  which line grew fastest => which_max(each_growth([*Lines@Y0], [*Lines@Y0-1]))
  household share of GWP {Y} => [Home@Y] / [GWP@Y]
  By how many points did the expense ratio improve? => [Expense ratio@Y0-1] - [Expense ratio@Y0]
  profit growth => growth([Profit before tax@Y0], [Profit before tax@Y0-1])
  PBT without investment income => [Profit before tax@Y0] - [Investment income@Y0]
  were storm claims bigger than pet and travel premiums => [Storm claims@Y0] > [Pet and travel@Y0]
  loss ratio {Y0-1} => [Loss ratio@Y0-1]
  size of the investment portfolio in millions => in millions: [Invested assets@Y0]
  extra commercial premium written this year over last => [Commercial@Y0] - [Commercial@Y0-1]
  total claims paid => [Claims paid@Y0]
  + the year before => [Claims paid@Y0-1]
  What did the investments earn? => [Investment income@Y0]
  life insurance premiums => decline item
  motor loss ratio => decline item
  when will the rebate be paid => decline no_number
