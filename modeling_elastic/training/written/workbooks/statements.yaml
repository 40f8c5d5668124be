owner: Halvorsen Tool Works, Inc. | Halvorsen | HTW
sheets:
  - name: Income Statement // IS // Operations | income statement | P&L
    caption: Consolidated Statements of Operations
    unit: $ millions
    periods: 4 years
    rows: |
      Net sales // Net revenues | revenue | sales | top line = 5200..6400
      Cost of products sold // Cost of sales | COGS | cost of goods sold = 3000..3500
      Gross profit | GP = [Net sales] - [Cost of products sold]
      Operating expenses:
      Selling, general and administrative | SG&A | SGA = 620..820
      Research and development | R&D = 140..240
      Restructuring charges | restructuring = 8..70
      Amortization of intangibles | intangible amortization = 30..60
      Total operating expenses | opex = sum
      Operating income // Income from operations | EBIT | operating profit = [Gross profit] - [Total operating expenses]
      Interest expense | interest cost = 55..95
      Interest income | interest earned = 4..22
      Income before income taxes | pretax income | EBT = [Operating income] - [Interest expense] + [Interest income]
      Provision for income taxes | income tax expense | tax charge = 90..170
      Net income // Net earnings | bottom line | net profit = [Income before income taxes] - [Provision for income taxes]
      Earnings per share:
      Basic | basic EPS = 4.60..6.90 price
      Diluted | diluted EPS = 4.40..6.70 price

      Weighted-average shares outstanding:
      Basic | basic share count = 148.0..156.0 plain level
      Diluted | diluted share count = 156.5..162.0 plain level
  - name: Balance Sheet // BS | balance sheet
    caption: Consolidated Balance Sheets
    unit: $ millions
    periods: 4 years
    rows: |
      Current assets:
      Cash and cash equivalents | cash = 300..800 level
      Accounts receivable, net | AR | receivables = 700..980 level
      Inventories | inventory = 820..1150 level
      Prepaid expenses and other | prepaids = 80..160 level
      Total current assets | current assets = sum level
      Property, plant and equipment, net | PP&E | net PPE | fixed assets = 1500..2000 level
      Goodwill = 1100..1400 level
      Other intangible assets, net | intangibles = 300..520 level
      Total assets = [Total current assets] + [PP&E] + [Goodwill] + [intangibles] level
      Current liabilities:
      Short-term borrowings | short-term debt = 60..240 level
      Accounts payable | AP | payables = 480..690 level
      Accrued compensation | accrued payroll = 130..210 level
      Total current liabilities | current liabilities = sum level
      Long-term debt | LTD = 1200..1700 level
      Deferred income taxes | deferred tax liability | DTL = 150..260 level
      Total liabilities = [Total current liabilities] + [Long-term debt] + [Deferred income taxes] level
      Total stockholders' equity | equity | book value = [Total assets] - [Total liabilities] level
  - name: Cash Flow // CF | cash flow statement
    caption: Consolidated Statements of Cash Flows
    unit: $ millions
    periods: 4 years
    rows: |
      Operating activities:
      Depreciation and amortization | D&A = 190..270
      Stock-based compensation | SBC | stock comp = 30..60
      Change in accounts receivable = 10..90 brackets
      Change in inventories = 15..120 brackets
      Net cash provided by operating activities | operating cash flow | CFO | cash from ops = 820..1250

      Investing activities:
      Purchases of property, plant and equipment | capex | capital expenditures = 210..360 brackets
      Acquisitions, net of cash acquired | M&A spend | acquisitions = 20..400 brackets
      Proceeds from sale of assets | disposal proceeds = 3..25

      Financing activities:
      Dividends paid | dividends = 170..240 brackets
      Repurchases of common stock | buybacks | share repurchases = 90..420 brackets
      Repayments of long-term debt | debt repayments = 50..300 brackets
  - name: Quarterly // Qtrs
    unit: $ millions
    periods: 8 quarters
    rows: |
      Net sales | revenue | sales = 1300..1600
      Gross profit = 500..680
      Operating income | EBIT = 220..380
      Net income = 140..210
questions: |
  {Y} capex => [capex@Y]
  + as % of sales => [capex@Y] / [Net sales@Y]
  + and the year before? => [capex@Y-1] / [Net sales@Y-1]
  What did {O} report as its top line for {Y}? => [Net sales@Y]
  diluted eps {Y} => [Earnings per share>Diluted@Y]
  + basic? => [Earnings per share>Basic@Y]
  How many diluted shares were there on average during {Y}? => [Weighted-average shares outstanding>Diluted@Y]
  AR balance at the end of {Y} => [AR@Y]
  how much stock did they buy back in {Y} => [buybacks@Y]
  net PP&E => [PP&E@Y0]
  sales {Q} => [Net sales@Q]
  + qoq growth => growth([Net sales@Q], [Net sales@Q-1])
  {Q} revenue growth yoy => growth([Net sales@Q], [Net sales@Q-4])
  op margin {Q} => [Operating income@Q] / [Net sales@Q]
  gross margin {Y} => [gross margin@Y]
  + how many bps is that up on the prior year => ([gross margin@Y] - [gross margin@Y-1]) * 10000
  FCF {Y} => [free cash flow@Y]
  What was the effective tax rate in {Y}? => [effective tax rate@Y]
  {G} for {Y} please => [G@Y]
  Could you work out {O}'s {G} in {Y}? => [G@Y]
  R&D intensity {Y} => [R&D@Y] / [Net sales@Y]
  SG&A plus R&D, {Y} => [SG&A@Y] + [R&D@Y]
  total cash returned to shareholders in {Y} (divs + buybacks) => [Dividends paid@Y] + [buybacks@Y]
  Using the income statement and the cash flow statement, calculate unadjusted EBITDA for {Y}, which we define as operating income plus depreciation and amortization. Answer in USD millions. => [Operating income@Y] + [D&A@Y]
  You are reviewing {O} for a credit committee. What is the {Y} inventory turnover? Take it as cost of goods sold over the average of inventory in {Y-1} and {Y}, and round to two decimal places. => [COGS@Y] / (([Inventories@Y-1] + [Inventories@Y]) / 2)
  Please state the amount of capital expenditure for {Y} in USD billions, relying on the statement of cash flows. => in billions: [capex@Y]
  sales cagr {Y} to {Yb} => cagr([Net sales@Yb], [Net sales@Y], span(Y, Yb))
  by how much did inventory move between {Y} and {Yb} => [Inventories@Yb] - [Inventories@Y]
  which yr had the biggest restructuring charge => which_max([restructuring@*])
  + how big was it => table_max([restructuring@*])
  largest opex line in {Y} => which_max([*Operating expenses@Y])
  Did operating cash flow cover capex and dividends in {Y}? => [CFO@Y] > [capex@Y] + [Dividends paid@Y]
  goodwill + intangibles as a share of total assets {Y} => ([Goodwill@Y] + [intangibles@Y]) / [Total assets@Y]
  {H} net sales => [Net sales@H]
  LTM operating income as of {Q} => [Operating income@Q-3..Q]
  EBIT excluding restructuring for {Y} => [Operating income@Y] + [restructuring@Y]
  net interest expense {Y} => [Interest expense@Y] - [Interest income@Y]
  show net income by year => breakdown([Net income@*])
  What's the three-year average of capex as a percentage of revenue, from {Y-2} through {Y}? => ([capex@Y-2] / [Net sales@Y-2] + [capex@Y-1] / [Net sales@Y-1] + [capex@Y] / [Net sales@Y]) / 3
  current ratio => [current ratio@Y0]
  {O} {Y} SG&A => [SG&A@Y]
  + same for R&D => [R&D@Y]
  What was owed to suppliers when {Y} closed? => [Accounts payable@Y]
  + and owed by customers => [AR@Y]
  cash from ops {Y} => [CFO@Y]
  + in billions => in billions: [CFO@Y]
  how much cash did the inventory build absorb in {Y} => [Change in inventories@Y]
  DPO {Y} => [days payable outstanding@Y]
  + DIO => [days inventory outstanding@Y]
  net debt/EBITDA {Y} => [net leverage@Y]
  incremental operating margin {Y}: change in EBIT over change in sales => ([Operating income@Y] - [Operating income@Y-1]) / ([Net sales@Y] - [Net sales@Y-1])
  Which quarter of {Y0} had the highest gross margin? => which_max(each_divide([Gross profit@*Y0/Quarterly], [Net sales@*Y0/Quarterly]))
  net income {Q} => [Net income@Q]
  + prior quarter => [Net income@Q-1]
  + difference => [Net income@Q] - [Net income@Q-1]
  advertising expense {Y} => decline item
  capex in {Y0:Q2} => decline period
  Why did gross margin move in {Y}? => decline no_number
  What were net sales of power tools in {Y}? => decline item
---
owner: Marlowe & Finch plc | Marlowe & Finch | M&F
sheets:
  - name: P&L // Group income statement | income statement
    caption: Consolidated income statement
    unit: £ millions
    periods: 3 years
    rows: |
      Revenue // Turnover | sales = 2100.0..2600.0
      Cost of sales | COGS = 1150.0..1350.0 brackets
      Gross profit = [Revenue] - [Cost of sales]
      Distribution costs | logistics costs = 250.0..330.0 brackets
      Administrative expenses | admin costs | overheads = 180.0..240.0 brackets
      Other operating income | other income = 5.0..22.0
      Operating profit | EBIT = [Gross profit] - [Distribution costs] - [Administrative expenses] + [Other operating income]
      Finance income | interest receivable = 1.5..9.0
      Finance costs | interest payable | interest expense = 28.0..52.0 brackets
      Profit before taxation // Profit before tax | PBT | pre-tax profit = [Operating profit] + [Finance income] - [Finance costs]
      Taxation // Income tax expense | tax charge = 45.0..90.0 brackets
      Profit for the year | PAT | net profit | profit after tax = [Profit before taxation] - [Taxation]
      Attributable to:
      Non-controlling interests | minorities | NCI = 2.0..9.0
      Owners of the parent | attributable profit = [Profit for the year] - [Non-controlling interests]

      Dividend per share (pence) | DPS = 11.0..19.0 plain level
  - name: SOFP // Financial position | balance sheet
    caption: Consolidated statement of financial position
    unit: £ millions
    periods: 3 years
    rows: |
      Non-current assets:
      Intangible assets | intangibles = 210.0..290.0 level
      Property, plant and equipment | PPE = 640.0..820.0 level
      Right-of-use assets | ROU assets | leased assets = 480.0..600.0 level
      Total non-current assets = sum level
      Current assets:
      Inventories | stock = 290.0..410.0 level
      Trade and other receivables | debtors | receivables = 90.0..160.0 level
      Cash and cash equivalents | cash = 80.0..260.0 level
      Total current assets = sum level
      Total assets = [Total non-current assets] + [Total current assets] level
      Current liabilities:
      Trade and other payables | creditors | payables = 300.0..420.0 level
      Borrowings = 15.0..70.0 level
      Lease liabilities = 70.0..100.0 level
      Total current liabilities = sum level
      Non-current liabilities:
      Borrowings = 200.0..340.0 level
      Lease liabilities = 430.0..540.0 level
      Retirement benefit obligations | pension deficit = 20.0..85.0 level
      Total non-current liabilities = sum level
      Total liabilities = [Total current liabilities] + [Total non-current liabilities] level
      Net assets // Total equity | equity | shareholders' funds = [Total assets] - [Total liabilities] level
  - name: Cash flow
    caption: Consolidated cash flow statement
    unit: £ millions
    periods: 3 years
    rows: |
      Depreciation and amortisation | D&A = 140.0..190.0
      Cash generated from operations = 480.0..680.0
      Income taxes paid | cash tax = 40.0..85.0 brackets
      Interest paid | cash interest = 25.0..48.0 brackets
      Net cash from operating activities | operating cash flow = [Cash generated from operations] - [Income taxes paid] - [Interest paid]
      Purchase of property, plant and equipment | capex = 90.0..170.0 brackets
      Purchase of intangible assets | software spend = 15.0..40.0 brackets
      Principal element of lease payments | lease repayments = 70.0..98.0 brackets
      Equity dividends paid | dividends = 50.0..95.0 brackets
  - name: Trading by quarter
    unit: £ millions
    periods: 8 quarters
    rows: |
      Store sales | shops = 350.0..480.0
      Online sales | e-commerce | web sales = 110.0..220.0
      Retail sales = sum
      Stores at period end | store count | number of shops = 410..460 plain level
questions: |
  turnover {Y} => [Revenue@Y]
  + PBT => [PBT@Y]
  + % change on the previous year => growth([PBT@Y], [PBT@Y-1])
  How much tax did the group actually pay in cash in {Y}? => [Income taxes paid@Y]
  What was the tax charge in the {Y} P&L? => [Taxation@Y]
  lease liabilities due within a year, {Y} => [Current liabilities>Lease liabilities@Y]
  long term borrowings {Y} => [Non-current liabilities>Borrowings@Y]
  total lease liabilities {Y} => [Current liabilities>Lease liabilities@Y] + [Non-current liabilities>Lease liabilities@Y]
  What do borrowings come to in {Y}, current and non-current together? => [Current liabilities>Borrowings@Y] + [Non-current liabilities>Borrowings@Y]
  + net of cash? => [Current liabilities>Borrowings@Y] + [Non-current liabilities>Borrowings@Y] - [cash@Y]
  how big is the pension deficit => [pension deficit@Y0]
  profit going to minorities in {Y} => [NCI@Y]
  divi per share {Y} => [DPS@Y]
  EBIT margin {Y} => [operating margin@Y]
  How many times did operating profit cover finance costs in {Y}? => [Operating profit@Y] / [Finance costs@Y]
  stock days {Y}, on closing stock and cost of sales => [Inventories@Y] / [Cost of sales@Y] * 365
  ROCE for {Y}, where capital employed is total assets less current liabilities => [Operating profit@Y] / ([Total assets@Y] - [Total current liabilities@Y])
  We define cash conversion as cash generated from operations divided by operating profit. What does that give for {Y}? => [Cash generated from operations@Y] / [Operating profit@Y]
  what's the {G}, {Y} => [G@Y]
  net finance costs in {Y} => [Finance costs@Y] - [Finance income@Y]
  online share of retail sales {Q} => [Online sales@Q] / [Retail sales@Q]
  + same quarter a year earlier => [Online sales@Q-4] / [Retail sales@Q-4]
  e-commerce for the whole of {Y} => [Online sales@Y]
  how many shops did we have at the end of {Q} => [store count@Q]
  net store openings between {Q} and {Qb} => [store count@Qb] - [store count@Q]
  best quarter for web sales => which_max([Online sales@*])
  store sales H2 vs H1 {Y} => [Store sales@Y:H2] - [Store sales@Y:H1]
  By what percentage did admin costs rise from {Y} to {Yb}? => growth([Administrative expenses@Yb], [Administrative expenses@Y])
  how much did debtors fall in {Y} => [debtors@Y-1] - [debtors@Y]
  {Y} revenue in £bn => in billions: [Revenue@Y]
  Were net assets higher in {Yb} than in {Y}? => [Net assets@Yb] > [Net assets@Y]
  split of current assets {Y} => breakdown([*Current assets@Y])
  total investment in tangible and intangible assets during {Y} => [capex@Y] + [Purchase of intangible assets@Y]
  For the board pack I need {Y} free cash flow after leases: net cash from operating activities, less purchases of PPE, less the principal element of lease payments. Give it in £m. => [operating cash flow@Y] - [capex@Y] - [lease repayments@Y]
  distribution costs as pct of turnover each year => each_divide([Distribution costs@*], [Revenue@*])
  net current assets {Y} => [Total current assets@Y] - [Total current liabilities@Y]
  ROU assets {Y} => [ROU assets@Y]
  creditors at the {Y} year end => [creditors@Y]
  + {Y-1} => [creditors@Y-1]
  What were shareholders' funds in {Y}? => [Net assets@Y]
  other income {Y} => [Other operating income@Y]
  PAT {Y} => [PAT@Y]
  + margin => [PAT@Y] / [Revenue@Y]
  dividend cover {Y} => [PAT@Y] / [Equity dividends paid@Y]
  acid test for {Y} => [quick ratio@Y]
  Could you tell me whether the gross margin widened between {Y} and {Yb}? => [gross margin@Yb] > [gross margin@Y]
  sales per shop in {Q} => [Store sales@Q] / [store count@Q]
  how much went on software in {Y} => [software spend@Y]
  + and on PPE => [capex@Y]
  wholesale sales {Q} => decline item
  online sales in {Y0:Nov} => decline period
  who audits {O} => decline no_number
---
owner: Nimbrel Software Corp. | Nimbrel | NMBL
sheets:
  - name: IS // Income
    caption: Statements of Operations
    unit: $ thousands
    periods: 3 years
    rows: |
      Revenue:
      Subscription | subscription revenue = 610000..840000
      Professional services | services revenue = 50000..90000
      Total revenue | revenue | sales = sum
      Cost of revenue:
      Subscription | cost of subscription = 100000..150000
      Professional services | cost of services = 42000..70000
      Total cost of revenue | COGS = sum
      Gross profit = [Total revenue] - [Total cost of revenue]
      Operating expenses:
      Sales and marketing | S&M = 190000..260000
      Research and development | R&D = 110000..160000
      General and administrative | G&A = 50000..80000
      Total operating expenses | opex = sum
      Income from operations // Operating income (loss) | operating income | EBIT = [Gross profit] - [Total operating expenses]
      Other income, net = 2000..16000
      Provision for income taxes | tax expense = 3000..14000
      Net income // Net income (loss) | earnings = [Income from operations] + [Other income, net] - [Provision for income taxes]
  - name: BS // Balance
    unit: $ thousands
    periods: 3 years
    rows: |
      Cash and cash equivalents | cash = 220000..480000 level
      Marketable securities | short-term investments = 150000..420000 level
      Accounts receivable, net of allowance | AR | receivables = 120000..210000 level
      Total current assets = sum level
      Deferred contract acquisition costs | capitalized commissions = 40000..85000 level
      Goodwill = 180000..260000 level
      Total assets = [Total current assets] + [capitalized commissions] + [Goodwill] level
      Accounts payable | AP = 12000..30000 level
      Deferred revenue, current = 260000..380000 level
      Total current liabilities = [Accounts payable] + [Deferred revenue, current] level
      Deferred revenue, noncurrent = 9000..28000 level
      Convertible senior notes, net | converts | convertible debt = 200000..290000 level
      Total liabilities = [Total current liabilities] + [Deferred revenue, noncurrent] + [converts] level
      Total stockholders' equity | equity = [Total assets] - [Total liabilities] level
  - name: CFS // Cash flows
    unit: $ thousands
    periods: 3 years
    rows: |
      Stock-based compensation expense | SBC | stock comp = 70000..130000
      Depreciation and amortization | D&A = 18000..34000
      Net cash provided by operating activities | OCF | operating cash flow = 150000..260000
      Purchases of property and equipment | capex = 9000..26000 brackets
      Capitalized internal-use software | capitalized software = 8000..20000 brackets
      Purchases of marketable securities = 200000..450000 brackets
      Maturities of marketable securities = 150000..400000
      Proceeds from exercise of stock options | option proceeds = 6000..24000
  - name: Quarterly metrics // KPIs
    unit: $ millions
    periods: 8 quarters
    stop: 1
    rows: |
      Total revenue | revenue = 165.0..235.0
      Calculated billings | billings = 170.0..280.0
      Annual recurring revenue | ARR = 620.0..900.0 level
      Remaining performance obligations | RPO | backlog = 800.0..1300.0 level
      Dollar-based net retention | NRR | NDR = 106..124 percent
      Customers | logos = 5200..7400 plain level
questions: |
  subscription rev {Y} => [Revenue>Subscription@Y]
  + what did it cost to deliver => [Cost of revenue>Subscription@Y]
  subscription gross margin {Y} => ([Revenue>Subscription@Y] - [Cost of revenue>Subscription@Y]) / [Revenue>Subscription@Y]
  + and for services => ([Revenue>Professional services@Y] - [Cost of revenue>Professional services@Y]) / [Revenue>Professional services@Y]
  cost of professional services in {Y} => [Cost of revenue>Professional services@Y]
  S&M % of revenue {Y} => [S&M@Y] / [Total revenue@Y]
  + G&A? => [G&A@Y] / [Total revenue@Y]
  SBC {Y} in millions => in millions: [SBC@Y]
  What is non-GAAP operating income for {Y} if we simply add back stock comp? => [Income from operations@Y] + [SBC@Y]
  total deferred revenue {Y} => [Deferred revenue, current@Y] + [Deferred revenue, noncurrent@Y]
  long-term portion of deferred rev at {Y} year end => [Deferred revenue, noncurrent@Y]
  cash plus marketable securities => [cash@Y0] + [Marketable securities@Y0]
  latest ARR => [ARR@Q0]
  net new ARR in {Q} => [ARR@Q] - [ARR@Q-1]
  ARR growth y/y {Q} => growth([ARR@Q], [ARR@Q-4])
  NRR {Q} => [NRR@Q]
  How many points did net retention drop from {Q} to {Qb}? => [NRR@Q] - [NRR@Qb]
  annualised run rate off {Q} revenue => [Total revenue@Q] * 4
  ARR per customer in dollars, {Q} => in units: [ARR@Q] / [Customers@Q]
  billings for {H} => [billings@H]
  book to bill {Q} (billings / revenue) => [billings@Q] / [Total revenue@Q]
  Which quarter had the weakest billings? => which_min([billings@*])
  quarters with NDR above {N} => above([NRR@*], N)
  Management defines free cash flow as operating cash flow less purchases of property and equipment and less capitalized software. On that basis, what was it in {Y}? Report the figure in millions of dollars. => in millions: [OCF@Y] - [capex@Y] - [capitalized software@Y]
  Rule of 40 for {Y}: revenue growth plus operating margin => growth([Total revenue@Y], [Total revenue@Y-1]) + [Income from operations@Y] / [Total revenue@Y]
  DSO {Y} => [AR@Y] / [Total revenue@Y] * 365
  how fast did R&D grow in {Y} => growth([R&D@Y], [R&D@Y-1])
  Did opex grow faster than revenue in {Y}? => growth([opex@Y], [opex@Y-1]) > growth([Total revenue@Y], [Total revenue@Y-1])
  opex mix {Y} => shares([*Operating expenses@Y])
  What is the carrying value of the converts at the close of {Y}? => [converts@Y]
  How much did {O} spend buying securities in {Y}? => [Purchases of marketable securities@Y]
  RPO {Q} in $bn => in billions: [RPO@Q]
  {G} change {Y} to {Yb} => [G@Yb] - [G@Y]
  what portion of {Y} sales was recurring subscription => [Revenue>Subscription@Y] / [Total revenue@Y]
  sequential revenue growth for each quarter => growths([Total revenue@*/Quarterly metrics])
  G&A {Y} => [G&A@Y]
  + up how much on the year before => [G&A@Y] - [G&A@Y-1]
  + in percent => growth([G&A@Y], [G&A@Y-1])
  capitalized commissions balance {Y} => [capitalized commissions@Y]
  How many customers did {O} have at the end of {Q}? => [Customers@Q]
  + added in the quarter => [Customers@Q] - [Customers@Q-1]
  OCF margin {Y} => [OCF@Y] / [Total revenue@Y]
  stock comp as a percentage of sales, every year => each_divide([SBC@*], [Total revenue@*/IS])
  RPO coverage in {Q}, as a multiple of ARR => [RPO@Q] / [ARR@Q]
  What came in from option exercises in {Y}? => [option proceeds@Y]
  billings {Q} => [billings@Q]
  + growth on the year-ago quarter => growth([billings@Q], [billings@Q-4])
  Assume you are a lender. Using the balance sheet only, state the working capital of {O} at the end of {Y}, defined as total current assets less total current liabilities, in USD millions. => in millions: [Total current assets@Y] - [Total current liabilities@Y]
  hardware revenue {Y} => decline item
  gross churn {Q} => decline item
  should I buy the stock => decline no_number
---
owner: Corvane Energy Partners | Corvane
sheets:
  - name: Income // Stmt of Income
    caption: Consolidated Statement of Income
    unit: $ millions
    periods: 5 years
    rows: |
      Revenues and other income:
      Crude oil sales | oil revenue = 4200..6800
      Natural gas sales | gas revenue = 900..2100
      Natural gas liquids sales | NGL revenue | NGLs = 500..980
      Total revenues | revenue = sum
      Costs and expenses:
      Lease operating expense | LOE | lifting costs = 700..980
      Gathering, processing and transportation | GP&T | midstream costs = 380..560
      Taxes other than income | production taxes = 300..520
      Exploration | exploration expense = 40..190
      Depreciation, depletion and amortization | DD&A | D&A = 1300..1800
      Impairments | write-downs = 10..380
      General and administrative | G&A = 170..260
      Total costs and expenses | total costs = sum
      Operating income | EBIT = [Total revenues] - [Total costs and expenses]
      Interest expense, net | interest = 140..230
      Income before income taxes | pretax income = [Operating income] - [Interest expense, net]
      Income tax provision | income taxes = 250..520
      Net income | earnings = [Income before income taxes] - [Income tax provision]
      Dividends declared per share | DPS = 1.20..3.40 price
  - name: Balance sheet
    unit: $ millions
    periods: 2 years
    rows: |
      Cash and cash equivalents | cash = 400..1500 level
      Accounts receivable | receivables = 650..1050 level
      Total current assets = sum level
      Oil and gas properties, at cost | gross properties = 26000..31000 level
      Less accumulated depreciation and depletion | accumulated DD&A = 11000..14000 brackets level
      Oil and gas properties, net | net properties = [gross properties] - [accumulated DD&A] level
      Total assets = [Total current assets] + [net properties] level
      Current maturities of long-term debt | current debt = 100..600 level
      Long-term debt = 3200..4600 level
      Asset retirement obligations | ARO | decommissioning liability = 420..640 level
      Total equity | book equity = 8200..10500 level
  - name: Cash flows
    unit: $ millions
    periods: 5 years
    rows: |
      Net cash provided by operating activities | CFFO | operating cash flow = 3100..4700
      Additions to oil and gas properties | capex | capital spending = 1700..2700 brackets
      Proceeds from divestitures | asset sales = 20..600
      Borrowings under credit facility | revolver draws = 200..1400
      Repayments under credit facility | revolver repayments = 200..1400 brackets
      Dividends paid = 300..750 brackets
      Purchases of treasury stock | buybacks = 100..900 brackets
  - name: Quarterly ops
    periods: 8 quarters
    rows: |
      Production:
      Oil (MBbl) | oil volumes | oil production = 15000..21000
      Natural gas (MMcf) | gas volumes | gas production = 80000..115000

      Average realized prices:
      Oil ($ per Bbl) | realized oil price = 58.00..94.00 level
      Natural gas ($ per Mcf) | realized gas price = 1.90..6.20 level
questions: |
  LOE {Y} => [LOE@Y]
  DD&A for {Y}? => [DD&A@Y]
  How much did {O} write down in {Y}? => [Impairments@Y]
  + and over all the years shown => table_sum([Impairments@*])
  production taxes {Y} => [production taxes@Y]
  What was set aside for decommissioning at the end of {Y0}? => [ARO@Y0]
  EBITDAX {Y} = operating income + DD&A + exploration => [Operating income@Y] + [DD&A@Y] + [Exploration@Y]
  reinvestment rate (capex over CFFO) in {Y} => [capex@Y] / [CFFO@Y]
  + {Y-1}? => [capex@Y-1] / [CFFO@Y-1]
  What was left of operating cash flow after capital spending in {Y}? => [CFFO@Y] - [capex@Y]
  oil as % of revenue {Y} => [Crude oil sales@Y] / [Total revenues@Y]
  gas and NGL revenue combined {Y} => [Natural gas sales@Y] + [NGLs@Y]
  peak year for earnings => which_max([Net income@*])
  + what was capex that year => value_at([capex@*], which_max([Net income@*]))
  second biggest cost line {Y} => nth_highest([*Costs and expenses@Y], 2)
  top {K} expenses in {Y} => top([*Costs and expenses@Y], K)
  avg annual buybacks => table_average([buybacks@*])
  net revolver borrowing {Y} => [revolver draws@Y] - [revolver repayments@Y]
  total debt => [current debt@Y0] + [Long-term debt@Y0]
  Calculate debt to capitalization at the end of {Y0}. Debt includes current maturities, and capitalization is debt plus total equity. Express the result as a percentage. => ([current debt@Y0] + [Long-term debt@Y0]) / ([current debt@Y0] + [Long-term debt@Y0] + [Total equity@Y0])
  what did we get per barrel in {Q} => [realized oil price@Q]
  + vs the quarter before => [realized oil price@Q] - [realized oil price@Q-1]
  oil production full year {Y} => [oil production@Y]
  gas volumes first nine months of {Y} => [gas volumes@Y:Q1..Y:Q3]
  lowest realized gas price in any quarter => table_min([realized gas price@*])
  average of the quarterly oil prices in {Y} => [avg realized oil price@Y]
  compound annual growth in the dividend per share, {Y}-{Yb} => cagr([DPS@Yb], [DPS@Y], span(Y, Yb))
  In how many years did capex exceed {N}? => how_many(above([capex@*], N))
  net margin {Y} => [net margin@Y]
  What fraction of the properties' cost had been depleted by {Y0}? => [accumulated DD&A@Y0] / [gross properties@Y0]
  {Y} total costs, in {U} => in U: [Total costs and expenses@Y]
  payout ratio {Y}, dividends paid on net income => [Dividends paid@Y] / [Net income@Y]
  revenue swing from {Y} to {Yb} in dollars => [Total revenues@Yb] - [Total revenues@Y]
  cash in from asset sales {Y} => [asset sales@Y]
  gas revenue {Y} => [Natural gas sales@Y]
  + oil => [Crude oil sales@Y]
  + oil's change from the year before, % => growth([Crude oil sales@Y], [Crude oil sales@Y-1])
  What was spent looking for new fields in {Y}? => [Exploration@Y]
  GP&T {Y} => [GP&T@Y]
  debt due within a year => [current debt@Y0]
  cash costs {Y}, i.e. total costs without DD&A and impairments => [Total costs and expenses@Y] - [DD&A@Y] - [Impairments@Y]
  times interest earned {Y} => [interest coverage@Y]
  Were buybacks larger than dividends in {Y}? => [buybacks@Y] > [Dividends paid@Y]
  + by how much => [buybacks@Y] - [Dividends paid@Y]
  operating cash flow less capex, year by year => each_subtract([CFFO@*], [capex@*])
  gas price {Q} => [realized gas price@Q]
  proved reserves {Y} => decline item
  realized NGL price {Q} => decline item
  hedging losses {Y} => decline item
---
owner: Aldermoor Pharma AG | Aldermoor
sheets:
  - name: Profit or loss // P&L
    caption: Consolidated statement of profit or loss
    unit: € millions
    periods: 3 years
    rows: |
      Product sales = 7200..8900
      Royalties and licence income | royalties = 300..700
      Revenue | total revenue | group sales = sum
      Cost of goods sold | COGS = 2000..2600 brackets
      Gross profit = [Revenue] - [Cost of goods sold]
      Marketing and distribution | selling costs | M&D = 1500..1900 brackets
      Research and development expenses | R&D = 1400..1900 brackets
      General and administration | G&A = 350..480 brackets
      Operating result // Operating profit | EBIT | operating income = [Gross profit] - [M&D] - [R&D] - [G&A]
      Share of profit of associates | associates income = 10..60
      Finance expenses | interest expense = 70..150 brackets
      Profit before tax | PBT = [Operating result] + [associates income] - [Finance expenses]
      Income taxes | tax expense = 220..420 brackets
      Net profit | net income = [Profit before tax] - [Income taxes]
      Basic earnings per share | basic EPS = 3.10..5.80 price
      Diluted earnings per share | diluted EPS = 3.00..5.60 price
  - name: Financial position // Balance sheet
    unit: € millions
    periods: 3 years
    rows: |
      Assets:
      Property, plant and equipment | PPE = 2800..3600 level
      Goodwill = 3000..3900 level
      Product rights and other intangibles | intangibles = 2200..3400 level
      Deferred tax assets | DTA = 400..700 level
      Inventories = 1100..1600 level
      Trade receivables | receivables = 1400..1900 level
      Cash and cash equivalents | cash = 900..2300 level
      Total assets = sum level
      Liabilities:
      Financial debt | borrowings | total debt = 3200..4700 level
      Deferred tax liabilities | DTL = 500..850 level
      Provisions = 600..1100 level
      Trade payables | payables = 700..1050 level
      Total liabilities = sum level
      Total equity | equity = [Total assets] - [Total liabilities] level
  - name: Cash flows
    unit: € millions
    periods: 3 years
    rows: |
      Depreciation of property, plant and equipment | depreciation = 280..390
      Amortisation of intangible assets | amortisation = 300..480
      Impairment of intangible assets | impairment = 20..260
      Cash flows from operating activities | operating cash flow | OCF = 1900..2900
      Purchases of property, plant and equipment | capex = 380..620 brackets
      Business combinations | acquisitions = 100..1400 brackets
      Dividends paid to shareholders | dividends = 600..850 brackets
      Proceeds from issue of bonds | bond issuance = 300..1200
  - name: Sales by quarter
    unit: € millions
    periods: 8 quarters
    rows: |
      Therapeutic areas:
      Oncology | cancer drugs = 700..1000
      Immunology = 450..680
      Neuroscience | neuro | CNS = 250..400
      Established brands | legacy products = 200..330
      Total pharmaceuticals | pharma sales = sum
questions: |
  How much went on research in {Y}? => [R&D@Y]
  + relative to revenue => [R&D@Y] / [Revenue@Y]
  royalty income {Y} => [royalties@Y]
  DTA {Y} => [DTA@Y]
  net deferred tax liability {Y} => [DTL@Y] - [DTA@Y]
  EPS growth {Y}, diluted => growth([diluted EPS@Y], [diluted EPS@Y-1])
  gap between basic and diluted EPS in {Y} => [basic EPS@Y] - [diluted EPS@Y]
  D&A {Y} => [depreciation@Y] + [amortisation@Y]
  Core operating profit is the operating result before amortisation and impairment of intangibles. Please compute it for {Y}. => [Operating result@Y] + [amortisation@Y] + [impairment@Y]
  + as a margin => ([Operating result@Y] + [amortisation@Y] + [impairment@Y]) / [Revenue@Y]
  net debt {Y} => [Financial debt@Y] - [cash@Y]
  ROE {Y} => [return on equity@Y]
  return on average equity in {Y} => [return on equity on average@Y]
  Acting as an equity analyst, and using only the statements provided, give {O}'s return on assets for {Y}. ROA is net profit divided by the average of total assets at the end of {Y-1} and {Y}. Round to two decimals. => [Net profit@Y] / (([Total assets@Y-1] + [Total assets@Y]) / 2)
  tangible book value {Y} (equity less goodwill and intangibles) => [Total equity@Y] - [Goodwill@Y] - [intangibles@Y]
  Was {G} higher in {Yb} than {Y}? => [G@Yb] > [G@Y]
  oncology {Q} => [Oncology@Q]
  + yoy => growth([Oncology@Q], [Oncology@Q-4])
  + neuro => growth([Neuroscience@Q], [Neuroscience@Q-4])
  Which therapeutic area grew fastest in {Q} against the same quarter of the year before? => which_max(each_growth([*Therapeutic areas@Q], [*Therapeutic areas@Q-4]))
  immunology sales in {H} => [Immunology@H]
  how much of {Y} pharma sales came from cancer drugs => [Oncology@Y] / [Total pharmaceuticals@Y]
  sales ex legacy products {Q} => [Total pharmaceuticals@Q] - [Established brands@Q]
  How far did established brands decline in {Qb} from {Q}? => [Established brands@Q] - [Established brands@Qb]
  biggest asset on the {Y} balance sheet => which_max([*Assets@Y])
  trade working capital {Y}: inventories + receivables - payables => [Inventories@Y] + [Trade receivables@Y] - [Trade payables@Y]
  What amount was raised from bonds in {Y}? => [bond issuance@Y]
  capex to depreciation {Y} => [capex@Y] / [depreciation@Y]
  spent on acquisitions {Y} and {Yb} together => [acquisitions@Y] + [acquisitions@Yb]
  Give me group sales for {Y} in billions of euros. => in billions: [Revenue@Y]
  liabilities / equity {Y} => [Total liabilities@Y] / [Total equity@Y]
  if revenue grows 6% from {Y0}, what is it next year => [Revenue@Y0] * (1 + 6%)
  provisions at {Y} close => [Provisions@Y]
  What did associates contribute in {Y}? => [associates income@Y]
  selling costs {Y} => [M&D@Y]
  + % of sales => [M&D@Y] / [Revenue@Y]
  + and in {Y-1} => [M&D@Y-1] / [Revenue@Y-1]
  goodwill => [Goodwill@Y0]
  How much was written off intangibles in {Y}? => [impairment@Y]
  gearing {Y} => [Financial debt@Y] / [Total equity@Y]
  asset turns {Y} using average assets => [asset turnover on average@Y]
  FCF conversion {Y} => [free cash flow conversion@Y]
  CNS sales {Q} => [Neuroscience@Q]
  + full year => [Neuroscience@Q:Y]
  By how many percentage points did the tax rate change from {Y} to {Yb}? => [effective tax rate@Yb] - [effective tax rate@Y]
  vaccines sales {Q} => decline item
  oncology sales in Japan {Q} => decline item
  what drove the impairment => decline no_number
---
owner: Tri-County Bancorp | Tri-County | the bank
sheets:
  - name: Income statement // Earnings
    unit: $ thousands
    periods: 3 years
    rows: |
      Interest income:
      Loans, including fees | interest on loans = 180000..250000
      Investment securities | interest on securities = 22000..41000
      Total interest income = sum
      Interest expense:
      Deposits | interest on deposits = 30000..78000
      Borrowings | interest on borrowings = 5000..16000
      Total interest expense | funding costs = sum
      Net interest income | NII = [Total interest income] - [Total interest expense]
      Provision for credit losses | PCL | loan loss provision = 4000..19000
      Noninterest income:
      Service charges on deposit accounts | service charges = 11000..16000
      Wealth management fees | trust fees = 8000..14000
      Mortgage banking = 3000..12000
      Total noninterest income | fee income = sum
      Noninterest expense:
      Salaries and employee benefits | comp | personnel costs = 58000..74000
      Occupancy and equipment | premises costs = 12000..17000
      FDIC insurance | deposit insurance = 1800..4200
      Total noninterest expense | NIE = sum
      Income tax expense | taxes = 9000..17000
      Net income | earnings = [NII] - [PCL] + [fee income] - [NIE] - [Income tax expense]
  - name: Condition // Balance sheet
    caption: Consolidated Statements of Financial Condition
    unit: $ millions
    periods: 3 years
    rows: |
      Cash and due from banks | cash = 150.0..420.0 level
      Securities available for sale | AFS securities = 700.0..980.0 level
      Securities held to maturity | HTM securities = 200.0..380.0 level
      Loans held for investment | gross loans | loan book = 3700.0..4400.0 level
      Allowance for credit losses | ACL | loan loss reserve = 42.0..62.0 brackets level
      Net loans = [gross loans] - [ACL] level
      Total assets = [cash] + [AFS securities] + [HTM securities] + [Net loans] level
      Deposit balances:
      Noninterest-bearing | free deposits = 950.0..1300.0 level
      Interest-bearing = 2900.0..3400.0 level
      Total deposits = sum level
      FHLB advances = 100.0..380.0 level
      Total shareholders' equity | equity = 520.0..660.0 level
  - name: Cash flow
    unit: $ thousands
    periods: 3 years
    rows: |
      Net cash from operating activities | operating cash flow = 70000..110000
      Net increase in loans = 90000..340000 brackets
      Purchases of premises and equipment | capex = 3000..9000 brackets
      Cash dividends paid | dividends = 19000..28000 brackets
  - name: Quarterly ratios
    periods: 8 quarters
    rows: |
      Net interest margin | NIM = 3.05..3.85 percent
      Cost of deposits = 0.60..2.20 percent
      Common equity tier 1 ratio | CET1 = 10.8..13.2 percent
      Nonperforming loans to total loans | NPL ratio = 0.30..0.95 percent
      Full-time equivalent employees | FTEs | headcount = 720..810 level
questions: |
  NII {Y} => [NII@Y]
  + growth => growth([NII@Y], [NII@Y-1])
  How much interest did the bank pay depositors in {Y}? => [Interest expense>Deposits@Y]
  total deposits {Y} => [Total deposits@Y]
  what did the loan book earn in {Y} => [interest on loans@Y]
  provision {Y} => [PCL@Y]
  How large was the loan loss reserve when {Y} ended? => [ACL@Y]
  + as a percent of gross loans => [ACL@Y] / [gross loans@Y]
  loan to deposit ratio {Y}, gross => [gross loans@Y] / [Total deposits@Y]
  Efficiency ratio for {Y}, i.e. noninterest expense over the sum of net interest income and noninterest income => [NIE@Y] / ([NII@Y] + [fee income@Y])
  PPNR {Y} (NII + fee income - NIE) => [NII@Y] + [fee income@Y] - [NIE@Y]
  net income over year-end assets, {Y} => [Net income@Y] / [Total assets@Y]
  NIM {Q} => [NIM@Q]
  + change from the prior quarter in bps => ([NIM@Q] - [NIM@Q-1]) * 10000
  By how many basis points did the margin compress between {Q} and {Qb}? => ([NIM@Q] - [NIM@Qb]) * 10000
  cet1 now => [CET1@Q0]
  when did NPLs peak => which_max([NPL ratio@*])
  Has CET1 been below {N} in any quarter? => any_of(below([CET1@*], N))
  FTEs at the end of {Y} => [FTEs@Y]
  AFS + HTM {Y} => [AFS securities@Y] + [HTM securities@Y]
  What share of deposits paid no interest in {Y}? => [Noninterest-bearing@Y] / [Total deposits@Y]
  main source of fee income {Y} => which_max([*Noninterest income@Y])
  comp as a proportion of noninterest expense in {Y} => [comp@Y] / [NIE@Y]
  loan growth {Y} => growth([gross loans@Y], [gross loans@Y-1])
  Please report total assets as of year-end {Y}, expressed in billions of dollars with one decimal. => in billions: [Total assets@Y]
  earnings {Y} in $m => in millions: [Net income@Y]
  equity/assets {Y} => [equity@Y] / [Total assets@Y]
  How much more did FDIC insurance cost in {Yb} than in {Y}? => [FDIC insurance@Yb] - [FDIC insurance@Y]
  what percent of {Y} earnings was paid out => [dividends@Y] / [Net income@Y]
  cost of deposits by quarter for {Y} => breakdown([Cost of deposits@*Y])
  trust fees {Y} => [Wealth management fees@Y]
  + mortgage banking => [Mortgage banking@Y]
  + how much did that drop from the year before => [Mortgage banking@Y-1] - [Mortgage banking@Y]
  FHLB borrowings outstanding {Y} => [FHLB advances@Y]
  What did borrowed funds cost the bank in interest in {Y}? => [Interest expense>Borrowings@Y]
  loan yield {Y}: interest on loans over year-end gross loans => [interest on loans@Y] / [gross loans@Y]
  NPL ratio {Q} => [NPL ratio@Q]
  + in basis points => [NPL ratio@Q] * 10000
  average NIM across the quarters of {Y} => [avg NIM@Y]
  deposit inflow in {Y} => [Total deposits@Y] - [Total deposits@Y-1]
  pretax income {Y} => [Net income@Y] + [Income tax expense@Y]
  net charge-offs {Y} => decline item
  gross margin {Y} => decline item
  NIM for {Y0:Feb} => decline period
---
owner: Pellucid Foods Company | Pellucid Foods | Pellucid
sheets:
  - name: Model IS // Earnings
    caption: Consolidated Statements of Earnings
    unit: $ millions
    periods: 5 years
    rows: |
      Net revenue | sales | revenue = 11800.0..13900.0
      Cost of goods sold | COGS = 7600.0..8500.0
      Gross profit = [Net revenue] - [Cost of goods sold]
      Advertising and promotion | A&P | marketing = 600.0..820.0
      Selling, general and administrative expenses | SG&A = 1300.0..1600.0
      Operating profit | operating income | EBIT = [Gross profit] - [A&P] - [SG&A]
      Interest expense = 260.0..380.0
      Earnings before income taxes | pretax earnings = [Operating profit] - [Interest expense]
      Income taxes | tax expense = 260.0..470.0
      Earnings from continuing operations = [pretax earnings] - [Income taxes]
      Loss from discontinued operations, net of tax | discontinued ops = 5.0..90.0 brackets
      Net earnings | net income = [Earnings from continuing operations] - [discontinued ops]
      Net earnings attributable to noncontrolling interests | minority interest = 8.0..30.0
      Net earnings attributable to Pellucid | earnings attributable to shareholders = [Net earnings] - [minority interest]
      Earnings per share - diluted | EPS = 2.60..4.40 price
  - name: Model BS // Balance Sheets
    unit: $ millions
    periods: 5 years
    rows: |
      Cash and cash equivalents | cash = 350.0..900.0 level
      Receivables | accounts receivable | AR = 1100.0..1500.0 level
      Inventories | inventory = 1400.0..1950.0 level
      Total current assets = sum level
      Land, buildings and equipment, net | PP&E | fixed assets = 3300.0..3900.0 level
      Goodwill = 8000.0..9200.0 level
      Total assets = [Total current assets] + [PP&E] + [Goodwill] level
      Accounts payable | AP = 2100.0..2900.0 level
      Current portion of long-term debt = 300.0..1100.0 level
      Notes payable | commercial paper = 50.0..600.0 level
      Total current liabilities = [Accounts payable] + [Current portion of long-term debt] + [Notes payable] level
      Long-term debt = 5200.0..6500.0 level
      Total liabilities = [Total current liabilities] + [Long-term debt] level
      Total equity | equity = [Total assets] - [Total liabilities] level
      Retained earnings = 9000.0..12000.0 level
      Common stock in treasury, at cost | treasury stock = 4200.0..6400.0 brackets level
  - name: Model CF // Cash Flows
    unit: $ millions
    periods: 5 years
    rows: |
      Depreciation and amortization | D&A = 420.0..540.0
      Pension contributions = 20.0..70.0 brackets
      Net cash provided by operating activities | cash from operations | CFO = 1800.0..2600.0
      Purchases of land, buildings and equipment | capital expenditures | capex = 400.0..640.0 brackets
      Net cash used by investing activities | investing cash flow | CFI = 650.0..1300.0 brackets
      Issuance of long-term debt | new debt = 400.0..1500.0
      Payment of long-term debt | debt paid down = 400.0..1400.0 brackets
      Dividends paid = 750.0..950.0 brackets
      Net cash used by financing activities | financing cash flow | CFF = 900.0..1700.0 brackets
  - name: Quarters
    unit: $ millions
    periods: 12 quarters
    stop: 2
    rows: |
      Net revenue | sales = 2900.0..3500.0
      Cost of goods sold | COGS = 1900.0..2150.0
      Operating profit = 420.0..700.0
questions: |
  What is the year-end {Y} amount of inventories for {O}? Answer in USD millions, using the balance sheet. => [Inventories@Y]
  Base your answer on the cash flow statement: how much did {O} pay out in cash dividends in {Y}? Give it in billions. => in billions: [Dividends paid@Y]
  I'd like days payable outstanding for {Y}. Compute it as 365 times average accounts payable over {Y-1} and {Y}, divided by {Y} COGS. Two decimals will do. => 365 * (([AP@Y-1] + [AP@Y]) / 2) / [COGS@Y]
  Fixed asset turnover is revenue divided by the mean of opening and closing net PP&E. What was it for {O} in {Y}? => [Net revenue@Y] / (([PP&E@Y-1] + [PP&E@Y]) / 2)
  From the statements alone, work out the {Y} operating cash flow ratio, meaning cash from operations over total current liabilities. => [CFO@Y] / [Total current liabilities@Y]
  For a lender's covenant test we need the EBITDA margin in {Y}. Treat EBITDA as operating profit with D&A from the cash flow statement added back, and show a percentage. => ([Operating profit@Y] + [D&A@Y]) / [Net revenue@Y]
  Kindly determine the retention ratio for {Y}, being one minus cash dividends over net earnings attributable to shareholders. => 1 - [Dividends paid@Y] / [earnings attributable to shareholders@Y]
  What was the year-over-year change in operating profit from {Y-1} to {Y}, in percent, to one decimal place? => growth([Operating profit@Y], [Operating profit@Y-1])
  two-year revenue CAGR ending {Y} => cagr([Net revenue@Y], [Net revenue@Y-2], 2)
  EBITDA less capex {Y} => [Operating profit@Y] + [D&A@Y] - [capex@Y]
  quick ratio {Y} => [quick ratio@Y]
  working capital {Y} => [working capital@Y]
  + a year earlier => [working capital@Y-1]
  {Y} {G} => [G@Y]
  + and in {Y-1} => [G@Y-1]
  cogs % {Y} => [COGS@Y] / [Net revenue@Y]
  income from continuing ops {Y} => [Earnings from continuing operations@Y]
  what did discontinued operations lose in {Y} => [discontinued ops@Y]
  net income to common shareholders {Y} => [earnings attributable to shareholders@Y]
  cash used in financing {Y} => [CFF@Y]
  treasury stock {Y} => [treasury stock@Y]
  net debt issuance in {Y} => [new debt@Y] - [debt paid down@Y]
  All interest-bearing debt at {Y}: notes payable, the current portion and long-term => [Notes payable@Y] + [Current portion of long-term debt@Y] + [Long-term debt@Y]
  gross profit {Q} => [Net revenue@Q] - [COGS@Q]
  ytd sales through {Q} => [Net revenue@ytd Q]
  Q4 share of {Y0-1} operating profit, on the quarterly sheet => [Operating profit@Y0-1:Q4/Quarters] / [Operating profit@Y0-1/Quarters]
  Did {O} use more cash in investing or in financing in {Y}? => which_larger([CFI@Y], [CFF@Y])
  years when A&P was under {N} => below([A&P@*], N)
  In which year did EPS rise the most? => which_max(changes([EPS@*]))
  cumulative capex over the five years => table_sum([capex@*])
  is the debt load lighter in {Yb} than {Y}, long-term only => [Long-term debt@Y] > [Long-term debt@Yb]
  A&P {Y} => [A&P@Y]
  cash conversion cycle {Y} => [cash conversion cycle@Y]
  ROIC {Y} => [return on invested capital@Y]
  + previous year => [return on invested capital@Y-1]
  Looking only at the balance sheet, what is the {Y} net PP&E of {O}? State it in USD billions. => in billions: [PP&E@Y]
  Give the three-year average net profit margin for {Y-2} to {Y}, as a percentage with one decimal. => ([Net earnings@Y-2] / [Net revenue@Y-2] + [Net earnings@Y-1] / [Net revenue@Y-1] + [Net earnings@Y] / [Net revenue@Y]) / 3
  What is the D&A margin of {O} in {Y}? Take D&A from the cash flow statement and divide by net revenue. => [D&A@Y] / [Net revenue@Y]
  CP outstanding {Y} => [commercial paper@Y]
  pension contributions {Y} => [Pension contributions@Y]
  + total for all years => table_sum([Pension contributions@*])
  retained earnings movement in {Y} => [Retained earnings@Y] - [Retained earnings@Y-1]
  op profit {Q} => [Operating profit@Q]
  + margin => [Operating profit@Q] / [Net revenue@Q]
  R&D {Y} => decline item
  inventories at the end of {Y0-1:Q1} => decline period
  Summarise the main risks facing {O}. => decline no_number
---
owner: Kestrel Telecom Group | Kestrel
sheets:
  - name: Group P&L // Income
    unit: € millions
    periods: 4 years
    rows: |
      Revenues:
      Mobile service revenue | mobile = 3800..4500
      Fixed service revenue | fixed line | broadband revenue = 1700..2200
      Equipment revenue | handset sales | devices = 800..1200
      Total revenue | revenue = sum
      Operating costs:
      Interconnect and roaming costs | interconnect = 600..820
      Cost of equipment sold | handset costs = 760..1100
      Employee benefits expense | staff costs | payroll = 850..1050
      Network and IT costs | network opex = 700..900
      Total operating costs | opex = sum
      EBITDA = [Total revenue] - [Total operating costs]
      Depreciation and amortisation | D&A = 1500..1900 brackets
      Operating profit | EBIT = [EBITDA] - [D&A]
      Net financing costs | interest expense = 240..380 brackets
      Income tax expense | tax = 150..320 brackets
      Profit for the period | net income = [Operating profit] - [Net financing costs] - [Income tax expense]
  - name: Group BS // Position
    unit: € millions
    periods: 4 years
    rows: |
      Licences and spectrum | spectrum = 2400..3300 level
      Network assets | PPE = 6800..8200 level
      Contract assets = 300..480 level
      Trade receivables | receivables = 900..1250 level
      Cash and cash equivalents | cash = 500..1400 level
      Total assets = sum level
      Bonds = 4200..5400 level
      Bank loans = 700..1400 level
      Contract liabilities | deferred income = 350..520 level
      Equity attributable to owners | shareholders' equity = 4100..5200 level
  - name: Group CF // Cash
    unit: € millions
    periods: 4 years
    rows: |
      Net cash inflow from operating activities | operating cash flow = 2600..3400
      Payments for network assets | capex = 1100..1550 brackets
      Payments for spectrum | spectrum payments = 40..700 brackets
      Interest paid = 220..350 brackets
      Dividends paid = 380..520 brackets
  - name: Quarterly KPIs
    unit: €
    periods: 8 quarters
    rows: |
      Mobile:
      Customers (000s) | mobile subs = 17500..19800 plain level
      ARPU | mobile ARPU = 17.2..20.4 price
      Churn | mobile churn = 1.0..1.9 percent

      Broadband:
      Customers (000s) | broadband subs = 4100..4900 plain level
      ARPU | broadband ARPU = 33.0..39.5 price
      Churn | broadband churn = 0.7..1.4 percent
questions: |
  ebitda {Y} => [EBITDA@Y]
  + margin => [EBITDA@Y] / [Total revenue@Y]
  + how does that compare with {Y-1}, in points => [EBITDA@Y] / [Total revenue@Y] - [EBITDA@Y-1] / [Total revenue@Y-1]
  total service revenue {Y} => [Mobile service revenue@Y] + [Fixed service revenue@Y]
  What profit did {O} make on handsets in {Y}? => [Equipment revenue@Y] - [Cost of equipment sold@Y]
  wage bill {Y} => [staff costs@Y]
  book value of spectrum {Y} => [Licences and spectrum@Y]
  How much cash went out for spectrum in {Y}? => [Payments for spectrum@Y]
  capital intensity {Y}, network capex / revenue => [capex@Y] / [Total revenue@Y]
  Leverage here means bonds plus bank loans minus cash, all over EBITDA. Where did it stand in {Y}? => ([Bonds@Y] + [Bank loans@Y] - [cash@Y]) / [EBITDA@Y]
  OpFCF (EBITDA minus capex) for {Y} => [EBITDA@Y] - [capex@Y]
  mobile arpu {Q} => [Mobile>ARPU@Q]
  + broadband => [Broadband>ARPU@Q]
  What was churn among broadband customers in {Q}? => [Broadband>Churn@Q]
  mobile net adds {Q} => [mobile subs@Q] - [mobile subs@Q-1]
  How much higher is broadband ARPU than mobile? => [Broadband>ARPU@Q0] - [Mobile>ARPU@Q0]
  worst quarter for mobile churn => which_max([Mobile>Churn@*])
  broadband base growth over the twelve months to {Q} => growth([broadband subs@Q], [broadband subs@Q-4])
  Which revenue stream added the most between {Y} and {Yb}? => which_max(each_subtract([*Revenues@Yb], [*Revenues@Y]))
  cost lines that went up in {Y} => above(each_subtract([*Operating costs@Y], [*Operating costs@Y-1]), 0)
  interest paid vs financing costs in the P&L, {Y} => [Interest paid@Y] - [Net financing costs@Y]
  contract liabilities {Y} => [Contract liabilities@Y]
  how much did interconnect come down from {Y} to {Yb}, % => ([interconnect@Y] - [interconnect@Yb]) / [interconnect@Y]
  Tell me the {G} that the {Y} accounts imply. => [G@Y]
  revenue split for {Y} in percent => shares([*Revenues@Y])
  D&A {Y} in {U} => in U: [D&A@Y]
  EBITDA year by year growth => growths([EBITDA@*])
  avg monthly staff cost in {Y} => [staff costs@Y] / 12
  bonds outstanding {Y} => [Bonds@Y]
  + bank loans => [Bank loans@Y]
  What did running the network cost in {Y}? => [network opex@Y]
  fixed line revenue {Y} => [fixed line@Y]
  + share of total => [fixed line@Y] / [Total revenue@Y]
  + mobile's => [Mobile service revenue@Y] / [Total revenue@Y]
  How many broadband customers were there in {Q}? => [broadband subs@Q]
  avg mobile churn {Y} => [avg Mobile>Churn@Y]
  profit before tax {Y} => [Operating profit@Y] - [Net financing costs@Y]
  Is the {Y} dividend covered by operating cash flow after network capex and spectrum? => [operating cash flow@Y] - [capex@Y] - [spectrum payments@Y] > [Dividends paid@Y]
  TV subscribers {Q} => decline item
  EBITDA of the mobile business {Y} => decline item
  EBITDA {Y0:Q3} => decline period
