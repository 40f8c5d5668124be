owner: Granite Pass Railroad | Granite Pass | GPR
sheets:
  - name: Selected Financial Data // Five-year summary
    unit: $ millions
    periods: 5 years
    rows: |
      For the year:
      Operating revenues | revenue = 8800..11900
      Operating expenses | operating costs = 5600..7200
      Operating income | operating profit = [Operating revenues] - [Operating expenses]
      Net income | earnings = 1500..2900
      Capital investments | capex = 1600..2400

      Per common share:
      Net income, basic | basic EPS = 5.20..9.80 price
      Net income, diluted | diluted EPS = 5.10..9.70 price
      Dividends declared | dividend per share = 1.80..3.60 price
      Book value | book value per share = 38.00..56.00 price

      At year end:
      Total assets = 31000..39000 level
      Long-term obligations | long-term debt = 9800..14500 level
      Common shareholders' equity | equity = 12000..16000 level

      Additional data:
      Operating ratio = 58.0..67.0 percent
      Average employees | workforce | headcount = 18000..26000 plain level
      Route miles | network length = 19000..21000 plain level
questions: |
  How much revenue did {O} generate from its operations in {Y}? => [Operating revenues@Y]
  What did it cost {O} to run the railroad in {Y}? => [Operating expenses@Y]
  What was the net income of {O} for the year {Y}? => [Net income@Y]
  + and per diluted share? => [diluted EPS@Y]
  How much dividend did {O} declare on each share in {Y}? => [Dividends declared@Y]
  How many people worked for {O} on average in {Y}? => [Average employees@Y]
  What was the worth of all of {O}'s assets as {Y} closed? => [Total assets@Y]
  In {Y}, how long was the network operated by {O}? => [Route miles@Y]
  Find the book value of one {O} share in {Y}. => [Book value@Y]
  how much {O} invested in capital in {Y} => [Capital investments@Y]
  operating ratio {Y} => [Operating ratio@Y]
  + best year for it, meaning lowest => which_min([Operating ratio@*])
  In which year did {O} report its highest earnings? => which_max([Net income@*])
  At what annual rate did the dividend compound from {Y0-4} to {Y0}? => cagr([Dividends declared@Y0], [Dividends declared@Y0-4], 4)
  How many jobs did {O} shed between {Y} and {Yb}? => [Average employees@Y] - [Average employees@Yb]
  five-year average operating income => table_average([Operating income@*])
  long-term obligations to equity {Y} => [Long-term obligations@Y] / [equity@Y]
  what percent did total assets change from {Y} to {Yb} => growth([Total assets@Yb], [Total assets@Y])
  revenue per employee in dollars, {Y} => in units: [Operating revenues@Y] / [Average employees@Y]
  What was the stake of common shareholders in {O} worth on the books in {Y}? => [equity@Y]
  What were the basic earnings for one share of {O} in {Y}? => [basic EPS@Y]
  + the year before that => [basic EPS@Y-1]
  How much long-term debt was {O} carrying in {Y}? => [Long-term obligations@Y]
  + in billions => in billions: [Long-term obligations@Y]
  List the years in which revenue topped {N}. => above([Operating revenues@*], N)
  How many locomotives did {O} own in {Y}? => decline item
  How much did {O} earn from hauling coal in {Y}? => decline item
---
owner: Coralline Cruises | Coralline
sheets:
  - name: Operating statistics // Statistical information
    periods: 3 years
    rows: |
      Ocean:
      Passengers carried (thousands) | ocean guests = 2100..3200
      Available berth days (thousands) | ocean capacity = 16000..22000
      Occupancy | ocean occupancy = 92.0..107.0 percent
      Ships in service | ocean ships = 18..26 level

      River:
      Passengers carried (thousands) | river guests = 150..290
      Available berth days (thousands) | river capacity = 1300..2100
      Occupancy | river occupancy = 84.0..97.0 percent
      Ships in service | river ships = 30..48 level

      Fleetwide:
      Fuel consumed (thousands of metric tons) | fuel consumption = 620..880
      Fuel cost per metric ton (dollars) | fuel price = 410..790 level
      Net yield per berth day (dollars) | net yield = 182.00..264.00 level
      Average length of cruise (nights) | cruise length = 6.4..8.9 level
      Shipboard employees | crew = 21000..31000 level
      Shoreside employees | office staff = 2800..4300 level
questions: |
  How many guests sailed on {O}'s ocean ships in {Y}? => [Ocean>Passengers carried (thousands)@Y]
  + on the rivers? => [river guests@Y]
  How full were the river vessels of {O} during {Y}? => [River>Occupancy@Y]
  How much fuel did {O} burn in {Y}? => [fuel consumption@Y]
  What did {O} pay on average for a ton of fuel in {Y}? => [fuel price@Y]
  How long did a typical {O} cruise last in {Y}? => [cruise length@Y]
  What number of staff did {O} employ on land in {Y}? => [Shoreside employees@Y]
  What is the ocean capacity offered by {O} for {Y}? => [ocean capacity@Y]
  Report the net yield for {O} in {Y}. => [net yield@Y]
  How many seagoing ships was {O} operating in {Y}? => [Ocean>Ships in service@Y]
  whole fleet, ocean plus river, {Y} => [Ocean>Ships in service@Y] + [River>Ships in service@Y]
  How many employees did {O} have altogether in {Y}? => [Shipboard employees@Y] + [Shoreside employees@Y]
  ocean vs river occupancy {Y} => [Ocean>Occupancy@Y] - [River>Occupancy@Y]
  By what percent did the fuel price change in {Y}? => growth([fuel price@Y], [fuel price@Y-1])
  Which year saw the most river passengers? => which_max([river guests@*])
  river ships added from {Y} to {Yb} => [river ships@Yb] - [river ships@Y]
  Did {O} use less fuel in {Yb} than in {Y}? => [fuel consumption@Y] > [fuel consumption@Yb]
  crew size => [crew@Y0]
  What occupancy did {O} achieve at sea in {Y}? => [Ocean>Occupancy@Y]
  + and in {Y-1} => [Ocean>Occupancy@Y-1]
  How many berth days did {O} make available on rivers in {Y}? => [river capacity@Y]
  How many people worked aboard the ships of {O} in {Y}? => [crew@Y]
  + per ship, counting both fleets => [crew@Y] / ([ocean ships@Y] + [river ships@Y])
  What was {O}'s onboard revenue in {Y}? => decline item
  How many passengers did {O} carry in the summer of {Y}? => decline period
---
owner: Stonemere Life Holdings | Stonemere
sheets:
  - name: Fair value measurements // Fair value hierarchy
    caption: Assets and liabilities measured at fair value on a recurring basis
    unit: $ millions
    periods: 2 years
    columns: [Level 1 | quoted prices in active markets, Level 2 | observable inputs, Level 3 | unobservable inputs, Total | total fair value = sum]
    rows: |
      Assets:
      U.S. government securities | Treasuries = 1800..3200, 200..700, 1..9 level
      Corporate bonds | corporate debt = 10..60, 7200..9800, 200..620 level
      Mortgage-backed securities | MBS = 1..12, 2100..3400, 60..280 level
      Equity securities | stocks | equities = 600..1300, 20..110, 15..90 level
      Derivatives | derivative assets = 3..25, 180..520, 8..60 level
      Total assets at fair value | total assets = sum level
      Liabilities:
      Derivatives | derivative liabilities = 2..18, 120..410, 5..45 level
      Contingent consideration | earn-outs = 1..3, 1..6, 30..120 level
      Total liabilities at fair value | total liabilities = sum level
questions: |
  What was the fair value of the corporate bonds that {O} classed as Level 3 in {Y}? => [Corporate bonds@Y/Level 3]
  + and Level 2 => [Corporate bonds@Y/Level 2]
  How much did {O} hold in Treasuries in total at the end of {Y}? => [Treasuries@Y/Total]
  What amount of {O}'s stocks was valued from quoted prices in {Y}? => [Equity securities@Y/Level 1]
  How much did {O} owe on derivatives measured with observable inputs in {Y}? => [Liabilities>Derivatives@Y/Level 2]
  level 2 derivative assets {Y} => [Assets>Derivatives@Y/Level 2]
  What were the earn-out obligations of {O} worth in {Y}? => [Contingent consideration@Y/Total]
  Give the total of assets valued with unobservable inputs for {Y}. => [Total assets at fair value@Y/Level 3]
  + what share of all fair value assets is that => [Total assets at fair value@Y/Level 3] / [Total assets at fair value@Y/Total]
  MBS => [MBS@Y0/Total]
  net derivative position {Y} => [Assets>Derivatives@Y/Total] - [Liabilities>Derivatives@Y/Total]
  How did Level 3 mortgage-backed securities change from {Y0-1} to {Y0}? => [MBS@Y0/Level 3] - [MBS@Y0-1/Level 3]
  Which asset class made up most of Level 1 in {Y}? => which_max([*Assets@Y/Level 1])
  In which level do most of the corporate bonds sit in {Y}? => which_max([Corporate bonds@Y/*])
  L1 + L2 assets {Y} => [Total assets at fair value@Y/Level 1] + [Total assets at fair value@Y/Level 2]
  corporate debt {Y} in billions => in billions: [Corporate bonds@Y/Total]
  What does {O} show under {C} for {A} in {Y}? => [A@Y/C]
  growth in total fair value liabilities => growth([Total liabilities at fair value@Y0/Total], [Total liabilities at fair value@Y0-1/Total])
  How much in equities did {O} carry at fair value overall in {Y}? => [Equity securities@Y/Total]
  + of which level 3 => [Equity securities@Y/Level 3]
  What were {O}'s Level 3 liabilities in all for {Y}? => [Total liabilities at fair value@Y/Level 3]
  Government securities in Level 2 for {O} came to how much in {Y}? => [Treasuries@Y/Level 2]
  What was the value of {O}'s municipal bonds in {Y}? => decline item
  How does {O} decide what goes in Level 3? => decline no_number
---
owner: Altamira Utilities | Altamira
sheets:
  - name: Contractual obligations // Commitments
    caption: Payments due by period
    unit: $ millions
    columns: [Less than 1 year | within a year | the next twelve months, 1-3 years | one to three years, 3-5 years | three to five years, More than 5 years // Thereafter | after five years | beyond five years, Total | all periods = sum]
    rows: |
      Obligations:
      Long-term debt | debt principal = 300..900, 900..1900, 800..2100, 6000..9800
      Interest on long-term debt | interest payments = 350..480, 640..900, 560..800, 3100..5200
      Operating leases = 30..60, 50..105, 35..80, 90..260
      Finance leases | capital leases = 6..18, 10..32, 8..25, 20..90
      Purchased power agreements | PPAs | power purchases = 420..700, 750..1250, 600..1050, 2200..4600
      Fuel supply contracts | fuel contracts = 280..560, 300..700, 120..380, 80..420
      Pension funding | pension contributions = 40..110, 70..200, 50..170, 20..140
      Total contractual obligations | total obligations | total commitments = sum
questions: |
  How much debt does {O} have to repay within the next year? => [Long-term debt/Less than 1 year]
  + with interest => [Long-term debt/Less than 1 year] + [Interest on long-term debt/Less than 1 year]
  What is {O} committed to pay for electricity bought from others beyond five years? => [PPAs/More than 5 years]
  What are the total operating lease commitments of {O}? => [Operating leases/Total]
  How much must {O} put into its pension plans in one to three years? => [Pension funding/1-3 years]
  capital leases 3-5 yrs => [Finance leases/3-5 years]
  What is the sum of everything {O} is contractually bound to pay? => [Total contractual obligations/Total]
  How much interest will {O} pay over the remaining life of its debt? => [Interest on long-term debt/Total]
  What falls due in the coming twelve months, all obligations together? => [Total contractual obligations/Less than 1 year]
  + as a percentage of the total => [Total contractual obligations/Less than 1 year] / [Total contractual obligations/Total]
  debt maturing in the next three years => [Long-term debt/Less than 1 year] + [Long-term debt/1-3 years]
  fuel contracts due after the first year => [Fuel supply contracts/Total] - [Fuel supply contracts/Less than 1 year]
  What portion of total obligations is long-term debt? => [Long-term debt/Total] / [Total contractual obligations/Total]
  all leases, total => [Operating leases/Total] + [Finance leases/Total]
  Which obligation is the largest in the first year? => which_max([*Obligations/Less than 1 year])
  maturity profile of the debt => breakdown([Long-term debt/*])
  PPAs due within five years => [PPAs/Total] - [PPAs/More than 5 years]
  Are the power purchase commitments greater than the fuel contracts overall? => [PPAs/Total] > [Fuel supply contracts/Total]
  total commitments in $bn => in billions: [Total contractual obligations/Total]
  How much rent under operating leases does {O} owe in the coming year? => [Operating leases/Less than 1 year]
  + and after five years => [Operating leases/More than 5 years]
  What has {O} agreed to pay fuel suppliers in all? => [Fuel supply contracts/Total]
  What principal matures for {O} in three to five years? => [Long-term debt/3-5 years]
  + share of all its debt => [Long-term debt/3-5 years] / [Long-term debt/Total]
  How much does {O} owe for nuclear decommissioning? => decline item
  debt due in the next 90 days => decline period
---
owner: Juniper Lane Brands | Juniper Lane
sheets:
  - name: Quarterly financial data (unaudited) // Selected quarterly data
    unit: $ thousands
    periods: 8 quarters
    rows: |
      Net sales | revenue | sales = 310000..520000
      Gross profit = 120000..210000
      Restructuring and impairment charges | restructuring = 500..14000
      Net earnings | net income | profit = 12000..58000
      Net earnings per share:
      Basic | basic EPS = 0.30..1.45 price
      Diluted | diluted EPS = 0.28..1.42 price

      Cash dividends per share | quarterly dividend = 0.14..0.24 price
      Market price of common stock:
      High | share price high = 46.00..62.00 price
      Low | share price low = 31.00..45.00 price
      Close | closing share price = 45.00..46.00 price
questions: |
  What were the sales made by {O} in {Q}? => [Net sales@Q]
  What was the highest price at which {O} stock traded in {Q}? => [High@Q]
  + and the lowest => [Low@Q]
  + so the range was => [High@Q] - [Low@Q]
  Where did the shares of {O} finish {Q}? => [Close@Q]
  How much did {O} earn for each diluted share in {Q}? => [Diluted@Q]
  What dividend did a holder of one {O} share receive for {Q}? => [Cash dividends per share@Q]
  How much profit was left to {O} in {Q} after all costs and taxes? => [Net earnings@Q]
  What charge did {O} take for restructuring during {Q}? => [restructuring@Q]
  basic eps {Q} => [Basic@Q]
  What do the four quarters of {Y} add up to in net sales? => [Net sales@Y]
  gross margin {Q} => [Gross profit@Q] / [Net sales@Q]
  Which quarter of {Y} was the most profitable for {O}? => which_max([Net earnings@*Y])
  What was the stock's peak price during {Y}? => table_max([High@*Y])
  fourth quarter sales, {Y0} against {Y0-1}, % => growth([Net sales@Y0:Q4], [Net sales@Y0-1:Q4])
  net earnings for the first nine months of {Y} => [Net earnings@Y:Q1..Y:Q3]
  midpoint of the high and low in {Q} => ([High@Q] + [Low@Q]) / 2
  second-half gross profit {Y} in millions => in millions: [Gross profit@Y:H2]
  dividends per share for all of {Y} => table_sum([Cash dividends per share@*Y])
  How much gross profit was achieved by {O} in {Q}? => [Gross profit@Q]
  + same quarter of the previous year => [Gross profit@Q-4]
  How low did the {O} share price go in {Q}? => [Low@Q]
  share price return over {Q}, close to close => growth([Close@Q], [Close@Q-1])
  What was the trading volume of {O} stock in {Q}? => decline item
  What did {O} sell in {Y0:Dec}? => decline period
---
owner: Tessellate Networks | Tessellate
sheets:
  - name: Issuer purchases of equity securities // Share repurchases
    periods: 3 months
    rows: |
      Total number of shares purchased | shares repurchased | shares bought back = 620000..1400000
      Average price paid per share ($) | average price | repurchase price = 48.00..79.00 level
      Shares purchased as part of publicly announced programs | program shares = 400000..610000
      Dollar value that may yet be purchased under the programs ($ millions) | remaining authorization = 310.0..940.0 level
questions: |
  How many of its own shares did {O} buy in {M}? => [shares repurchased@M]
  + at what price => [average price@M]
  + so how much did that cost => [shares repurchased@M] * [average price@M]
  What did {O} pay on average for each share in {M!}? => [average price@M]
  How much room was left under the buyback authorization at the end of {M!}? => [remaining authorization@M]
  How many shares were bought under the announced plan by {O} during {M}? => [program shares@M]
  shares bought outside the program in {M!} => [shares repurchased@M] - [program shares@M]
  total shares repurchased in the quarter => table_sum([shares repurchased@*])
  What percentage of the quarter's repurchases took place in {M!}? => [shares repurchased@M] / table_sum([shares repurchased@*])
  In which month did {O} pay the most per share? => which_max([average price@*])
  remaining authorization => [remaining authorization@M0]
  price change {M!} to {Mb!}, percent => growth([average price@Mb], [average price@M])
  Did {O} buy more shares in {Mb!} than in {M!}? => [shares repurchased@Mb] > [shares repurchased@M]
  What volume of stock did {O} take off the market in {Mb!}? => [shares repurchased@Mb]
  + how many of those were under the program => [program shares@Mb]
  cheapest month to buy => which_min([average price@*])
  How many shares did {O} issue to employees in {M}? => decline item
  Why is {O} buying back stock? => decline no_number
---
owner: Fjordline Seafoods ASA | Fjordline Seafoods
sheets:
  - name: Note 7 Personnel // Employee costs and fees
    unit: € thousands
    periods: 2 years
    columns: [Group | consolidated | the group, Parent company // Company | the parent]
    rows: |
      Staff costs:
      Wages and salaries | salaries | pay = 142000..188000, 9000..14000
      Social security costs | employer's contributions = 16000..25000, 1300..2200
      Pension costs, defined contribution | DC pensions = 6000..9800, 500..950
      Pension costs, defined benefit | DB pensions = 700..2100, 120..420
      Share-based payments | share awards = 1200..4200, 600..1150
      Total staff costs | personnel expenses = sum
      Auditor's remuneration:
      Statutory audit | audit fee = 620..940, 130..240
      Tax advisory services | tax advice = 40..190, 10..38
      Other assurance services = 30..140, 8..28
      Total fees to the auditor | auditor's fees = sum
      Average number of full-time equivalents | FTEs | employees = 2900..3700, 70..115 plain level
questions: |
  How much did the {O} group pay its staff in wages in {Y}? => [Wages and salaries@Y/Group]
  + the parent alone? => [Wages and salaries@Y/Parent company]
  What was the total cost of employing people at {O} in {Y}? => [Total staff costs@Y/Group]
  What did the parent company pay to have its accounts audited in {Y}? => [Statutory audit@Y/Parent company]
  How much was the auditor paid by the group for advice on tax in {Y}? => [Tax advisory services@Y/Group]
  What expense did {O} recognise for defined benefit schemes in {Y}, consolidated? => [DB pensions@Y/Group]
  How many full-time staff did the parent have in {Y}? => [FTEs@Y/Parent company]
  What were the social charges borne by the group in {Y}? => [Social security costs@Y/Group]
  share awards, parent, {Y} => [Share-based payments@Y/Parent company]
  group pension costs in all, {Y} => [DC pensions@Y/Group] + [DB pensions@Y/Group]
  non-audit fees for the group {Y} => [Total fees to the auditor@Y/Group] - [Statutory audit@Y/Group]
  + as a share of the audit fee => ([Total fees to the auditor@Y/Group] - [Statutory audit@Y/Group]) / [Statutory audit@Y/Group]
  What was the average salary in the group in {Y}, in euros? => in units: [Wages and salaries@Y/Group] / [FTEs@Y/Group]
  How many of the group's employees worked outside the parent company in {Y}? => [FTEs@Y/Group] - [FTEs@Y/Parent company]
  growth in group personnel expenses => growth([Total staff costs@Y0/Group], [Total staff costs@Y0-1/Group])
  group staff costs {Y} in € million => in millions: [Total staff costs@Y/Group]
  Did the group's audit fee go up in {Y0}? => [Statutory audit@Y0/Group] > [Statutory audit@Y0-1/Group]
  How much did {O} as a group put into defined contribution pensions in {Y}? => [DC pensions@Y/Group]
  What did the auditors receive from the group in total for {Y}? => [Total fees to the auditor@Y/Group]
  + from the parent => [Total fees to the auditor@Y/Parent company]
  What was the size of the {O} workforce in {Y}? => [FTEs@Y/Group]
  + change on the year before => [FTEs@Y/Group] - [FTEs@Y-1/Group]
  What bonus did the CEO of {O} receive in {Y}? => decline item
  training costs {Y} => decline item
---
owner: Marchetti Motor Corporation | Marchetti
sheets:
  - name: Segment information // Note 19 Segments
    unit: $ millions
    periods: 3 years
    columns: [Motorcycles | the motorcycle segment | bikes, Marine | the marine segment | boats, Financial Services | the finance arm, Consolidated // Total | the whole company = sum]
    rows: |
      Revenue from external customers | external sales | revenue = 3800..5200, 1100..1900, 500..820
      Intersegment revenue | internal sales = 30..110, 10..60, 15..70
      Segment operating income | operating profit = 350..720, 90..260, 140..280
      Depreciation and amortization | D&A = 130..200, 40..85, 6..18
      Interest expense = 10..35, 4..16, 160..290
      Additions to long-lived assets | capex = 150..290, 45..120, 4..15
      Goodwill = 60..140, 200..380, 10..30 level
      Identifiable assets | segment assets = 2600..3500, 1200..1800, 7000..9200 level
questions: |
  How much did {O} sell to outside customers in its marine business in {Y}? => [external sales@Y/Marine]
  What profit did the finance arm of {O} make from operations in {Y}? => [Segment operating income@Y/Financial Services]
  + and motorcycles => [Segment operating income@Y/Motorcycles]
  What were the company-wide revenues of {O} in {Y}? => [external sales@Y/Consolidated]
  How much did the motorcycle segment sell to other segments in {Y}? => [Intersegment revenue@Y/Motorcycles]
  What amount of goodwill was allocated to Marine in {Y}? => [Goodwill@Y/Marine]
  How much was invested in long-lived assets for bikes by {O} in {Y}? => [capex@Y/Motorcycles]
  What is the interest cost incurred by Financial Services for {Y}? => [Interest expense@Y/Financial Services]
  total D&A {Y} => [D&A@Y/Consolidated]
  Which segment of {O} held the most assets in {Y}? => which_max([Identifiable assets@Y/*])
  marine operating margin {Y} => [Segment operating income@Y/Marine] / [external sales@Y/Marine]
  What proportion of consolidated revenue came from motorcycles in {Y}? => [external sales@Y/Motorcycles] / [external sales@Y/Consolidated]
  boats revenue growth {Y} => growth([external sales@Y/Marine], [external sales@Y-1/Marine])
  motorcycle EBITDA {Y} => [Segment operating income@Y/Motorcycles] + [D&A@Y/Motorcycles]
  operating profit over assets for each segment in {Y} => each_divide([Segment operating income@Y/*], [Identifiable assets@Y/*])
  In which year was Marine's capex at its lowest? => which_min([capex@*/Marine])
  Marine revenue including intersegment, {Y} => [external sales@Y/Marine] + [Intersegment revenue@Y/Marine]
  Tell me the {A} of {C} for {Y}. => [A@Y/C]
  What was the value of the assets used in the motorcycle business of {O} in {Y}? => [Identifiable assets@Y/Motorcycles]
  + marine => [Identifiable assets@Y/Marine]
  How much depreciation was charged to boats in {Y}? => [D&A@Y/Marine]
  What did {O} as a whole earn from operations in {Y}? => [Segment operating income@Y/Consolidated]
  + split by segment => breakdown([Segment operating income@Y/*])
  What did {O}'s snowmobile segment earn in {Y}? => decline item
  How many motorcycles did {O} ship in {Y}? => decline item
---
owner: Evermont Paper Company | Evermont
sheets:
  - name: Retirement plans // Pension and postretirement benefits
    unit: $ millions
    periods: 2 years
    columns: [Pension benefits // Pension plans | pension | the pension plans, Other postretirement benefits // Other benefits | OPEB | retiree medical]
    rows: |
      Change in benefit obligation:
      Service cost = 40..85, 2..9
      Interest cost = 110..190, 8..20
      Actuarial loss = 15..240, 2..30
      Benefits paid = 180..260, 18..36 brackets
      Benefit obligation at end of year | PBO | projected benefit obligation = 3400..4200, 240..380 level

      Change in plan assets:
      Actual return on plan assets | investment return = 90..420, 2..11
      Employer contributions | company contributions = 30..160, 12..30
      Participant contributions | employee contributions = 2..8, 3..9
      Fair value of plan assets at end of year | plan assets = 2700..3350, 40..95 level

      Assumptions:
      Discount rate = 2.80..5.60 percent
      Expected long-term return on assets | expected return = 5.50..7.25 percent
questions: |
  How much did {O} contribute to its pension plans in {Y}? => [Employer contributions@Y/pension]
  + what about retiree medical => [Employer contributions@Y/OPEB]
  What was paid out to pensioners from the pension plans of {O} in {Y}? => [Benefits paid@Y/pension]
  Which discount rate did {O} use for other postretirement benefits in {Y}? => [Discount rate@Y/OPEB]
  What did the pension fund's investments actually earn in {Y}? => [Actual return on plan assets@Y/pension]
  What return was {O} assuming on pension assets in {Y}? => [expected return@Y/pension]
  How large was the pension obligation of {O} when {Y} ended? => [PBO@Y/pension]
  OPEB service cost {Y} => [Service cost@Y/OPEB]
  How much did employees themselves pay towards the other benefits in {Y}? => [Participant contributions@Y/OPEB]
  By how much were the pension plans underfunded in {Y}? => [PBO@Y/pension] - [plan assets@Y/pension]
  + funded ratio => [plan assets@Y/pension] / [PBO@Y/pension]
  interest cost across both kinds of plan, {Y} => [Interest cost@Y/pension] + [Interest cost@Y/OPEB]
  pension discount rate change in basis points => ([Discount rate@Y0/pension] - [Discount rate@Y0-1/pension]) * 10000
  What was the percentage change in pension plan assets in {Y0}? => growth([plan assets@Y0/pension], [plan assets@Y0-1/pension])
  Did the company's pension contributions exceed service cost in {Y}? => [Employer contributions@Y/pension] > [Service cost@Y/pension]
  service plus interest cost, pension, {Y} => [Service cost@Y/pension] + [Interest cost@Y/pension]
  What were the assets of {O}'s pension plans worth at the end of {Y}? => [plan assets@Y/pension]
  + the other benefits' => [plan assets@Y/OPEB]
  How big a loss from actuarial changes did the pension plans record in {Y}? => [Actuarial loss@Y/pension]
  How much did {O} pay in retiree medical benefits during {Y}? => [Benefits paid@Y/OPEB]
  What rate of salary increase did {O} assume in {Y}? => decline item
  401(k) match {Y} => decline item
---
owner: Sunward Grocers | Sunward
sheets:
  - name: Property and equipment // Note 5
    unit: $ thousands
    periods: 2 years
    rows: |
      At cost:
      Land = 210000..290000 level
      Buildings and improvements | buildings = 980000..1350000 level
      Leasehold improvements = 320000..460000 level
      Fixtures and equipment | store equipment = 760000..1020000 level
      Transportation equipment | trucks | vehicles = 60000..110000 level
      Capitalized software | software = 90000..170000 level
      Construction in progress | CIP | assets under construction = 30000..140000 level
      Property and equipment, gross | gross PP&E | total cost = sum level
      Less: accumulated depreciation | accumulated depreciation = 1050000..1400000 brackets level
      Property and equipment, net | net PP&E | net book value = [gross PP&E] - [accumulated depreciation] level
questions: |
  What was the cost of the land owned by {O} in {Y}? => [Land@Y]
  How much did {O} have tied up in unfinished building projects at the end of {Y}? => [CIP@Y]
  What is the recorded cost of {O}'s delivery fleet for {Y}? => [trucks@Y]
  How much depreciation had {O} built up by {Y}? => [accumulated depreciation@Y]
  + as a fraction of cost => [accumulated depreciation@Y] / [gross PP&E@Y]
  What was the carrying amount of the property and equipment of {O} in {Y}? => [net PP&E@Y]
  + before depreciation => [gross PP&E@Y]
  How much had {O} spent improving rented premises as of {Y}? => [Leasehold improvements@Y]
  software => [software@Y0]
  land and buildings {Y} => [Land@Y] + [buildings@Y]
  Which class of asset increased the most in {Y0}? => which_max(each_subtract([*At cost@Y0], [*At cost@Y0-1]))
  How many asset classes were above {N} in {Y}? => how_many(above([*At cost@Y], N))
  average net PP&E for the two years => ([net PP&E@Y0] + [net PP&E@Y0-1]) / 2
  What was the decrease in construction in progress? => [CIP@Y0-1] - [CIP@Y0]
  gross PP&E excluding land, {Y}, in millions => in millions: [gross PP&E@Y] - [Land@Y]
  store equipment % of gross {Y} => [store equipment@Y] / [gross PP&E@Y]
  What did the buildings of {O} cost, as shown for {Y}? => [buildings@Y]
  + fixtures => [store equipment@Y]
  How much software had {O} capitalized at {Y}? => [software@Y]
  + percent change over the two years => growth([software@Y0], [software@Y0-1])
  What is the useful life of {O}'s buildings? => decline item
---
owner: Calloway Medical Devices | Calloway
sheets:
  - name: Income taxes // Provision for income taxes
    unit: $ millions
    periods: 3 years
    rows: |
      Current:
      Federal = 120.0..240.0
      State and local | state = 14.0..42.0
      Foreign = 60.0..150.0
      Total current | current tax = sum
      Deferred:
      Federal = 5.0..48.0
      State and local = 1.0..9.0
      Foreign = 2.0..26.0
      Total deferred | deferred tax = sum
      Total provision for income taxes | total tax expense | tax provision = [Total current] + [Total deferred]
      Income before taxes:
      United States | domestic pretax income = 700.0..1100.0
      International | foreign pretax income = 500.0..950.0
      Total income before taxes | pretax income = sum
      Income taxes paid, net of refunds | cash taxes = 190.0..420.0
questions: |
  How much current tax did {O} owe to the federal government for {Y}? => [Current>Federal@Y]
  + deferred? => [Deferred>Federal@Y]
  What was the deferred portion of {O}'s foreign taxes in {Y}? => [Deferred>Foreign@Y]
  What did {O} book as current state taxes in {Y}? => [Current>State and local@Y]
  How much did {O} earn abroad before tax in {Y}? => [International@Y]
  What was the overall income tax expense recorded by {O} in {Y}? => [tax provision@Y]
  How much money did {O} actually hand over to tax authorities in {Y}? => [cash taxes@Y]
  US pretax profit {Y} => [United States@Y]
  total foreign tax {Y} => [Current>Foreign@Y] + [Deferred>Foreign@Y]
  + what rate is that on international income => ([Current>Foreign@Y] + [Deferred>Foreign@Y]) / [International@Y]
  ETR {Y} => [tax provision@Y] / [pretax income@Y]
  What percentage of the {Y} provision was deferred? => [Total deferred@Y] / [tax provision@Y]
  What would the tax have been in {Y} at a statutory rate of 21%? => [pretax income@Y] * 21%
  cash taxes minus the provision, {Y} => [cash taxes@Y] - [tax provision@Y]
  three-year total of current tax => table_sum([Total current@*])
  Was more earned at home than abroad in {Y}? => [United States@Y] > [International@Y]
  change in current federal tax from {Y} to {Yb} => [Current>Federal@Yb] - [Current>Federal@Y]
  What was the current tax charged to {O} by other countries in {Y}? => [Current>Foreign@Y]
  + the prior year => [Current>Foreign@Y-1]
  How much of the state tax of {O} was deferred in {Y}? => [Deferred>State and local@Y]
  What did {O} make worldwide before taxes in {Y}? => [pretax income@Y]
  + after => [pretax income@Y] - [tax provision@Y]
  What were {O}'s unrecognized tax benefits in {Y}? => decline item
  How much tax did {O} pay in Ireland in {Y}? => decline item
---
owner: Ravenscar Interactive | Ravenscar
sheets:
  - name: Stock awards // Share-based award activity
    columns: ["Number of shares (thousands) | number | shares = plain", "Weighted-average price // Weighted-average price per share | average price | price = price"]
    unit: $
    rows: |
      Stock options:
      Outstanding at beginning of year | opening options = 5200..6800, 21.00..29.00
      Granted | options granted = 600..1400, 38.00..54.00
      Exercised | options exercised = 500..1500, 14.00..22.00
      Forfeited or expired | options forfeited = 60..320, 27.00..41.00
      Outstanding at end of year | closing options = 4900..6900, 25.00..34.00
      Exercisable at end of year | vested options = 2600..3900, 18.00..25.00

      Restricted stock units:
      Unvested at beginning of year | opening RSUs = 1900..2700, 31.00..39.00
      Granted | RSUs granted = 800..1400, 40.00..55.00
      Vested | RSUs vested = 600..1100, 29.00..38.00
      Forfeited | RSUs forfeited = 70..260, 33.00..44.00
      Unvested at end of year | closing RSUs = 2000..2900, 36.00..47.00
questions: |
  How many stock options did {O} hand out during the year? => [options granted/number]
  + at what strike => [options granted/average price]
  How many restricted units were awarded by {O}? => [RSUs granted/number]
  At what average price did employees of {O} exercise their options? => [options exercised/average price]
  How many options could be exercised when the year ended? => [vested options/number]
  What number of RSUs did {O} start the year with? => [opening RSUs/number]
  What was the average value per unit of the RSUs that vested? => [RSUs vested/average price]
  options lapsed => [options forfeited/number]
  How many options at year end were not yet exercisable? => [closing options/number] - [vested options/number]
  total awards granted, options and RSUs => [options granted/number] + [RSUs granted/number]
  What proportion of closing options is exercisable? => [vested options/number] / [closing options/number]
  cash from option exercises, in thousands: number times price => [options exercised/number] * [options exercised/average price]
  change in unvested RSUs over the year => [closing RSUs/number] - [opening RSUs/number]
  Were more options exercised than granted? => [options exercised/number] > [options granted/number]
  RSU forfeitures as % of the opening balance => [RSUs forfeited/number] / [opening RSUs/number]
  How many options were outstanding at {O} at year end? => [closing options/number]
  + with what average exercise price => [closing options/average price]
  How many restricted stock units were given up by employees? => [RSUs forfeited/number]
  What was the grant price of the new RSUs? => [RSUs granted/average price]
  What volatility did {O} assume for its options? => decline item
  performance shares granted => decline item
---
owner: Bluestem Parcel | Bluestem
sheets:
  - name: Operating expenses // Results of operations
    unit: $ millions
    periods: 3 years
    rows: |
      Operating revenue:
      Domestic package | domestic deliveries = 9200..11800
      International package | cross-border = 2600..3900
      Freight and other | freight = 900..1600
      Total operating revenue | revenue = sum
      Operating expense:
      Salaries, wages and benefits | staff costs | labor = 5200..6300
      Purchased transportation | outside carriers = 1900..2700
      Vehicle and aircraft fuel | fuel = 700..1400
      Rentals and landing fees | rent = 480..680
      Maintenance, materials and repairs | maintenance = 420..610
      Depreciation and amortization | D&A = 620..850
      Special charges | one-off charges = 10..240
      Other operating expenses | other costs = 700..1000
      Total operating expense | total costs | opex = sum
      Operating income | operating profit = [Total operating revenue] - [Total operating expense]
      Nonoperating items:
      Interest expense = 110..190 brackets
      Interest capitalized | capitalized interest = 10..35
      Interest income = 8..60
questions: |
  How much did {O} pay its staff in {Y}? => [staff costs@Y]
  + what part of total costs was that => [staff costs@Y] / [Total operating expense@Y]
  What did {O} spend on filling up its trucks and planes in {Y}? => [fuel@Y]
  How much was paid by {O} to third parties to carry its parcels in {Y}? => [Purchased transportation@Y]
  What was the cost of keeping {O}'s equipment in repair for {Y}? => [maintenance@Y]
  How much money did {O} make from shipping packages abroad in {Y}? => [International package@Y]
  What is the amount of interest that {O} capitalised in the year {Y}? => [Interest capitalized@Y]
  Show me the landing fees and rentals of {O} in {Y}. => [rent@Y]
  Did {O} have special charges in {Y}, and how much were they? => [Special charges@Y]
  What {O} earned in interest in {Y}? => [Interest income@Y]
  How much were the total expenses of operating for {O} in {Y}? => [Total operating expense@Y]
  For {Y}, what figure did {O} report for {A}? => [A@Y]
  opex ex fuel and special charges {Y} => [Total operating expense@Y] - [fuel@Y] - [Special charges@Y]
  In what year did {O} spend the least on fuel? => which_min([fuel@*])
  What was {O}'s second largest expense in {Y}? => nth_highest([*Operating expense@Y], 2)
  package revenue {Y}, domestic and international => [Domestic package@Y] + [International package@Y]
  How much cheaper was fuel for {O} in {Yb} than in {Y}? => [fuel@Y] - [fuel@Yb]
  labor cost inflation {Y} (% change) => growth([staff costs@Y], [staff costs@Y-1])
  What revenue was earned by {O} from deliveries at home in {Y}? => [Domestic package@Y]
  + freight => [freight@Y]
  How much did borrowing cost {O} in {Y}? => [Interest expense@Y]
  What was the wear and tear expense, depreciation that is, of {O} for {Y}? => [D&A@Y]
  + in {Y-1} => [D&A@Y-1]
  How many gallons of fuel did {O} use in {Y}? => decline item
  What did {O} pay its pilots in {Y}? => decline item
