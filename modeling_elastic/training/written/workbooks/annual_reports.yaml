owner: Kestrel Valley Railway | Kestrel Valley | KVR
sheets:
  - name: Diesel // Energy use
    unit: $ millions
    periods: 3 years
    rows: |
      Litres consumed (millions) | diesel volume = 1100..1700 plain
      Diesel expense // Cost of diesel | diesel bill = 900..1900
      Average price per litre | litre price = [Diesel expense] / [diesel volume] price
      Percent of operating expenses // Share of total operating costs = 11.0..23.0 percent
questions: |
  How much money was spent on diesel by {O} in {Y}? => [Diesel expense@Y]
  What percentage of {O}'s operating expenses went on diesel in {Y}? => [Percent of operating expenses@Y]
  What quantity of diesel was used by {O} in {Y}? => [diesel volume@Y]
  What was the average price per litre [of diesel|] for {O} in {Y}? => [litre price@Y]
  What was the average price per litre over all three years? => table_average([litre price@*])
  in {Y} how much {O} pay for one litre => [litre price@Y]
  Diesel made up what share of total costs at {O} in {Y}? => [Percent of operating expenses@Y]
  Give the total diesel expense of {O} for {Y}. => [Diesel expense@Y]
  Give the total diesel expense of {O} for {Y} and {Yb} together. => [Diesel expense@Y] + [Diesel expense@Yb]
  How many litres did {O}'s locomotives burn [in total|] during {Y}? => [diesel volume@Y]
  How much diesel did {O} consume in {Y}? => [diesel volume@Y]
  How many more litres did {O} consume in {Yb} than in {Y}? => [diesel volume@Yb] - [diesel volume@Y]
  {O} diesel as % of opex {Y} => [Percent of operating expenses@Y]
  % change in {O} diesel expense {Y} to {Yb} => growth([Diesel expense@Yb], [Diesel expense@Y])
  What was the operating expense of diesel, in dollars, for {O} in {Y}? => [Diesel expense@Y]
  Tell me what proportion of the operating expense is attributed to diesel in year {Y} for {O}. => [Percent of operating expenses@Y]
  What is the unit cost of the diesel that {O} bought in {Y}? => [litre price@Y]
  How much did {O} [spend on|pay for] diesel in {Y}? => [Diesel expense@Y]
  + and per litre? => [litre price@Y]
  How much did {O} spend on lubricants in {Y}? => decline item
  Of the money {O} spent running trains in {Y}, what percent bought diesel? => [Percent of operating expenses@Y]
  Pull the aggregate diesel usage of {O} for {Y} from the annual filing. => [diesel volume@Y]
  What was the cost per litre, including taxes and delivery, that {O} faced in {Y}? => [litre price@Y]
  How expensive was diesel per unit for {O} back in {Y}? => [litre price@Y]
  {O} spended how much dollars for the diesel on {Y}? => [Diesel expense@Y]
  How did diesel's share of operating expenses change from {Y} to {Yb}? => [Percent of operating expenses@Yb] - [Percent of operating expenses@Y]
---
owner: Halvorsen Tankers | Halvorsen
sheets:
  - name: Share repurchases // Issuer purchases of equity securities
    columns: ["Total number of shares purchased | shares bought", "Average price paid per share | price paid = price", "Shares purchased as part of announced plans | plan shares", "Maximum value that may yet be purchased ($ millions) | remaining authority = level"]
    rows: |
      October = 410000..900000, 31.00..48.00, 300000..400000, 700..900
      November = 410000..900000, 31.00..48.00, 300000..400000, 500..690
      December = 410000..900000, 31.00..48.00, 300000..400000, 200..490
questions: |
  What was the average price paid per share by {O} in October? => [October/price paid]
  What is the total number of shares {O} purchased in November? => [November/shares bought]
  What is the total number of shares {O} purchased in November and December? => [November/shares bought] + [December/shares bought]
  On average, how much did {O} pay for each share it bought back in December? => [December/price paid]
  What is the maximum value of shares that {O} may yet purchase as of December? => [December/remaining authority]
  How many shares did {O} buy as part of its publicly announced plans in October? => [October/plan shares]
  How many of October's shares were bought outside the announced plans? => [October/shares bought] - [October/plan shares]
  november avg price per share {O} => [November/price paid]
  how many stocks {O} has repurchased in month of december => [December/shares bought]
  How much was left under the buyback programme of {O} after October? => [October/remaining authority]
  Report the maximum dollar amount remaining for repurchases in November. => [November/remaining authority]
  In which month was the average price paid at its maximum? => which_max([*/price paid])
  At what price did {O} repurchase its common stock during November? => [November/price paid]
  By how much did the average price paid change from October to December? => [December/price paid] - [October/price paid]
  Total shares bought back by {O}, October => [October/shares bought]
  For December, list the number of shares {O} acquired under the announced program. => [December/plan shares]
  What was the average price {O} paid per share in July? => decline period
  I hold some {O} stock and wonder what the company paid per share, on average, in its October buyback. => [October/price paid]
  What's the total number of shares purchased under publicly announced plans in November? => [November/plan shares]
  How many shares in total did {O} repurchase over the three months? => table_sum([*/shares bought])
  at most how much can {O} still buy back as of november => [November/remaining authority]
  Per-share cost of the December repurchase? => [December/price paid]
---
owner: Larkspur Hotels Group | Larkspur Hotels | Larkspur
sheets:
  - name: Hotel statistics // Comparable hotels
    unit: $
    periods: 3 years
    rows: |
      Resorts:
      Average daily rate (ADR) | resort ADR = 240.00..390.00 price
      Occupancy | resort occupancy = 61.0..79.0 percent
      Revenue per available room (RevPAR) | resort RevPAR = [resort ADR] * [resort occupancy] price

      City hotels:
      Average daily rate (ADR) | city ADR = 150.00..230.00 price
      Occupancy | city occupancy = 66.0..84.0 percent
      Revenue per available room (RevPAR) | city RevPAR = [city ADR] * [city occupancy] price

      Systemwide:
      Average daily rate (ADR) | systemwide ADR = 200.00..260.00 price
      Occupancy | systemwide occupancy = 68.0..78.0 percent
      Revenue per available room (RevPAR) | systemwide RevPAR = [systemwide ADR] * [systemwide occupancy] price
      Average length of stay (nights) = 2.1..3.8 plain level
questions: |
  What was the average daily rate at {O}'s resorts in {Y}? => [resort ADR@Y]
  + and for the city hotels? => [city ADR@Y]
  What was {O}'s systemwide revenue per available room in {Y}? => [systemwide RevPAR@Y]
  {O} city hotels RevPAR {Y} => [city RevPAR@Y]
  What percentage of rooms were occupied in the resorts of {O} in {Y}? => [resort occupancy@Y]
  How much did {O} earn per available room in its resort segment in {Y}? => [resort RevPAR@Y]
  Provide the ADR of {O} for the whole system, {Y}. => [systemwide ADR@Y]
  How many nights did a guest stay with {O} on average in {Y}? => [Average length of stay (nights)@Y]
  ALOS for {O} in {Y}? => [Average length of stay (nights)@Y]
  what is occupancy rate of city hotel for {O} at {Y} => [city occupancy@Y]
  What did a night in one of {O}'s city hotels cost on average in {Y}? => [city ADR@Y]
  How much higher was the average daily rate at resorts than at city hotels in {Y}? => [resort ADR@Y] - [city ADR@Y]
  Average the resort occupancy of {Y} and {Yb}. => ([resort occupancy@Y] + [resort occupancy@Yb]) / 2
  Across the entire {O} system, what was the percent occupancy in {Y}? => [systemwide occupancy@Y]
  By what percent did systemwide RevPAR grow from {Y} to {Yb}? => growth([systemwide RevPAR@Yb], [systemwide RevPAR@Y])
  In {Y}, what revenue did each available room generate for {O}'s city hotels? => [city RevPAR@Y]
  For resorts, what ADR did {O} report for fiscal {Y}? => [resort ADR@Y]
  What was {O}'s systemwide RevPAR in {Y0-5}? => decline period
  Considering all {O} properties systemwide, what was the average rate charged per day in {Y}? => [systemwide ADR@Y]
  resort revenue per room available, {Y}, {O} => [resort RevPAR@Y]
  What share of {O}'s city hotel rooms were sold in {Y}? => [city occupancy@Y]
  How long the guests was staying in {O} averagely in {Y}? => [Average length of stay (nights)@Y]
  What was the ratio of resort RevPAR to city hotel RevPAR in {Y}? => [resort RevPAR@Y] / [city RevPAR@Y]
---
owner: Northbeam Telecom | Northbeam
sheets:
  - name: Operating expenses
    unit: $ millions
    columns: ["2019", "2018", "Increase (decrease) // $ change | dollar change", "% change // Percent change | percentage change = percent"]
    rows: |
      Salaries and benefits | staff costs = 3300..3400, 3100..3200, 150..250, 4.8..7.9
      Network access = 1900..1950, 1700..1750, 170..230, 9.8..13.4
      Handsets and equipment = 1200..1240, 1330..1370, -150..-110, -11.2..-8.1
      Advertising = 540..560, 480..500, 45..75, 9.1..15.5
      Tower rent = 710..725, 750..765, -50..-30, -6.6..-3.9
      Depreciation and amortization | D&A = 2300..2340, 2200..2240, 75..125, 3.3..5.7
      Total operating expenses = 10000..10150, 9600..9750, 330..470, 3.4..4.9 level
questions: |
  What was the percentage change in {O}'s network access expense from 2018 to 2019? => [Network access/% change]
  What was the operating expense of tower rent for {O} in 2019? => [Tower rent/2019]
  By how many dollars did advertising increase at {O} in 2019? => [Advertising/dollar change]
  How much did {O} spend on advertising in 2018? => [Advertising/2018]
  What is the increase (decrease) in salaries and benefits reported by {O}? => [staff costs/dollar change]
  {O} handsets and equipment % change => [Handsets and equipment/% change]
  By what percent did the wage bill of {O} go up in 2019? => [staff costs/% change]
  How much of {O}'s 2019 operating expenses was for network access, in millions? => [Network access/2019]
  What percentage of {O}'s 2019 operating expenses was for network access? => [Network access/2019] / [Total operating expenses/2019]
  What did {O} pay its employees in 2018? => [staff costs/2018]
  Find the D&A that {O} recognised as part of operating expenses in 2019. => [D&A/2019]
  year over year percent change of depreciation for {O} => [D&A/% change]
  What were total operating expenses of {O} in 2018? => [Total operating expenses/2018]
  What did advertising and tower rent total in 2019? => [Advertising/2019] + [Tower rent/2019]
  What was the amount of change in tower rent between 2018 and 2019 for {O}? => [Tower rent/dollar change]
  how much is total cost of handsets of {O} on 2019 => [Handsets and equipment/2019]
  State the rate of increase in {O}'s advertising costs. => [Advertising/% change]
  What was the percentage change in {O}'s spectrum fees? => decline item
  How much did {O} spend on advertising in 2016? => decline period
  Comparing 2019 with 2018, what percent change does {O} give for total operating expenses? => [Total operating expenses/% change]
  What operating expenses did {O} incur for salaries and benefits in the year ended December 31, 2019? => [staff costs/2019]
  By how much did {O}'s total operating expenses go up in 2019, in millions? => [Total operating expenses/dollar change]
  cost of leasing masts, 2018 => [Tower rent/2018]
  How much higher was network access than advertising in 2019? => [Network access/2019] - [Advertising/2019]
---
owner: Copperhead Resources | Copperhead
sheets:
  - name: Unit costs // Production and costs
    unit: $ millions
    periods: 3 years
    rows: |
      Gold produced (thousand ounces) | gold output = 800..1300 plain
      Gold sold (thousand ounces) = 780..1280 plain
      Average realized price per ounce | realized price = 1250..2100 price
      Total cash costs = 620..990
      Total cash costs per ounce | unit cash cost = 640..910 price
      Total cash costs per ounce, excluding royalties = 540..630 price
      All-in sustaining costs (AISC) = 1000..1500
      AISC per ounce = 980..1390 price
      Average head grade (grams per tonne) | ore grade = 1.10..2.90 plain level
      Recovery rate = 84.0..95.0 percent
questions: |
  What were {O}'s total cash costs per ounce in {Y}? => [unit cash cost@Y]
  + and without royalties? => [Total cash costs per ounce, excluding royalties@Y]
  What were {O}'s total cash costs in {Y}? => [Total cash costs@Y]
  Excluding royalties, what was the cash cost of an ounce for {O} in {Y}? => [Total cash costs per ounce, excluding royalties@Y]
  How much did royalties add to the cash cost per ounce in {Y}? => [unit cash cost@Y] - [Total cash costs per ounce, excluding royalties@Y]
  What was the all-in sustaining cost per ounce of {O} in {Y}? => [AISC per ounce@Y]
  {O} AISC in $ millions, {Y} => [All-in sustaining costs (AISC)@Y]
  What average price did {O} get for its gold in {Y}? => [realized price@Y]
  How much gold did {O} [mine|dig up|turn out] in {Y}? => [gold output@Y]
  How many ounces in total did {O} sell to customers in {Y}? => [Gold sold (thousand ounces)@Y]
  What percent of the gold was recovered by {O}'s mills in {Y}? => [Recovery rate@Y]
  please the average grade of ore for {O} year {Y} => [ore grade@Y]
  What was {O}'s average yearly gold production? => table_average([gold output@*])
  Cash cost per ounce, royalties included, for {O} in {Y} => [unit cash cost@Y]
  ex-royalty unit cash cost {Y} => [Total cash costs per ounce, excluding royalties@Y]
  What is the change in the average realized price per ounce from {Y} to {Yb}? => [realized price@Yb] - [realized price@Y]
  How many grams per tonne did {O}'s ore carry in {Y}? => [ore grade@Y]
  What average price did {O} realize per ounce of silver in {Y}? => decline item
  For every ounce it sold in {Y}, how much did {O} receive? => [realized price@Y]
  What did {O} spend in total on all-in sustaining costs in {Y}? => [All-in sustaining costs (AISC)@Y]
  What's the quantity of gold that came out of {O}'s mines in calendar {Y}? => [gold output@Y]
  TCC/oz {Y} => [unit cash cost@Y]
  What was the margin per ounce between realized price and AISC in {Y}? => [realized price@Y] - [AISC per ounce@Y]
---
owner: Pemberton Mutual Insurance | Pemberton Mutual | Pemberton
sheets:
  - name: Underwriting results
    unit: $ millions
    periods: 3 years
    rows: |
      Gross premiums written (GPW) | gross premiums = 4200..5900
      Premiums ceded to reinsurers | ceded premiums = 400..900
      Net premiums written (NPW) | net written = [gross premiums] - [ceded premiums]
      Net premiums earned = 3500..4800
      Losses and loss adjustment expenses (LAE) | claims cost = 2200..3200
      Catastrophe losses = 90..480
      Loss ratio = [claims cost] / [Net premiums earned] percent
      Expense ratio = 26.0..33.0 percent
      Combined ratio = [Loss ratio] + [Expense ratio] percent
      Combined ratio excluding catastrophes | underlying combined ratio = 82.0..90.0 percent
questions: |
  What was the combined ratio of {O} in {Y}? => [Combined ratio@Y]
  What was the combined ratio of {O} in {Y}, leaving out catastrophes? => [underlying combined ratio@Y]
  What is the ratio of losses to earned premiums that {O} reported for {Y}? => [Loss ratio@Y]
  What is the ratio of ceded to gross premiums for {Y}? => [ceded premiums@Y] / [gross premiums@Y]
  How much premium did {O} earn in {Y}? => [Net premiums earned@Y]
  How much premium did {O} write before reinsurance in {Y}? => [gross premiums@Y]
  + and after? => [net written@Y]
  {O} NPW {Y} => [net written@Y]
  What was {O}'s NPE in {Y}? => [Net premiums earned@Y]
  How much did storms and other catastrophes cost {O} in {Y}? => [Catastrophe losses@Y]
  Give me {O}'s expense ratio, as a percentage, for {Y}. => [Expense ratio@Y]
  What amount {O} has passed to the reinsurers in {Y}? => [ceded premiums@Y]
  In {Y} how much did {O} record in losses and LAE combined? => [claims cost@Y]
  How many points did the loss ratio move from {Y} to {Yb}? => [Loss ratio@Yb] - [Loss ratio@Y]
  ex-cat combined ratio for {O}, {Y} => [underlying combined ratio@Y]
  Identify the total GPW for the insurer {O} in the year {Y}. => [gross premiums@Y]
  Catastrophe losses were what percent of net premiums earned in {Y}? => [Catastrophe losses@Y] / [Net premiums earned@Y]
  What was {O}'s solvency ratio in {Y}? => decline item
  What was {O}'s premium written net of reinsurance for {Y}? => [net written@Y]
  Out of each premium dollar in {Y}, what percent did {O} use for expenses? => [Expense ratio@Y]
  Determine the loss ratio of {O} for {Y}. => [Loss ratio@Y]
  how much {O} paid for claims and handling them in {Y} => [claims cost@Y]
  How many points did catastrophes add to the combined ratio in {Y}? => [Combined ratio@Y] - [underlying combined ratio@Y]
---
owner: Oakhaven Bancorp | Oakhaven
sheets:
  - name: Average balances // Average balance sheet
    unit: $ millions
    periods: 2 years
    columns: ["Average balance = level", "Interest", "Average rate // Average yield = percent"]
    rows: |
      Earning assets:
      Commercial loans | business loans = 5000..7000, 260..400, 4.80..6.40
      Residential mortgages | home loans = 3000..4500, 120..190, 3.40..4.70
      Investment securities = 1800..2900, 40..90, 1.90..3.30

      Interest-bearing liabilities:
      Savings deposits = 4000..5600, 20..70, 0.40..1.40
      Certificates of deposit (CDs) | CDs = 1500..2600, 30..80, 1.60..3.40
      Long-term borrowings = 600..1100, 25..55, 3.70..5.20
questions: |
  What was the average balance of {O}'s commercial loans in {Y}? => [Commercial loans@Y/Average balance]
  What average rate did {O} pay on savings deposits in {Y}? => [Savings deposits@Y/Average rate]
  How much interest did {O} earn on home loans in {Y}? => [home loans@Y/Interest]
  + at what rate? => [home loans@Y/Average rate]
  What percentage did the investment securities of {O} yield in {Y}? => [Investment securities@Y/Average rate]
  On average, how much did customers keep in CDs at {O} during {Y}? => [CDs@Y/Average balance]
  Among interest-bearing liabilities, what was the interest on long-term borrowings for {O} in {Y}? => [Long-term borrowings@Y/Interest]
  avg yield commercial loans {Y} {O} => [Commercial loans@Y/Average rate]
  What were {O}'s average earning assets in residential mortgages in {Y}? => [home loans@Y/Average balance]
  What was the interest on commercial loans, averaged over {Y0-1} and {Y0}? => ([Commercial loans@Y0-1/Interest] + [Commercial loans@Y0/Interest]) / 2
  How much money {O} paid as interest for the certificates of deposit in {Y}? => [CDs@Y/Interest]
  Total interest on savings deposits and CDs in {Y} => [Savings deposits@Y/Interest] + [CDs@Y/Interest]
  Total interest on savings deposits in {Y} => [Savings deposits@Y/Interest]
  State the average interest rate on the long-term debt of {O} for {Y}. => [Long-term borrowings@Y/Average rate]
  How did the average balance of securities change from {Y} to {Yb}? => [Investment securities@Yb/Average balance] - [Investment securities@Y/Average balance]
  What income did {O} make from lending to businesses in {Y}? => [Commercial loans@Y/Interest]
  What was the average rate on {O}'s credit cards in {Y}? => decline item
  For {Y}, I need the mean balance {O} held in investment securities. => [Investment securities@Y/Average balance]
  What percent interest did savers get from {O} on CDs in {Y}? => [CDs@Y/Average rate]
  What was the interest expense of savings deposits at {O} in {Y}? => [Savings deposits@Y/Interest]
  average long-term borrowings {Y} => [Long-term borrowings@Y/Average balance]
  How much more did commercial loans yield than mortgages in {Y}? => [Commercial loans@Y/Average rate] - [home loans@Y/Average rate]
---
owner: St. Brannock Health System | St. Brannock
sheets:
  - name: Payer mix // Sources of patient revenue
    caption: Percentage of net patient revenue
    periods: 3 years
    rows: |
      Medicare = 28.0..36.0 percent
      Medicaid = 9.0..16.0 percent
      Managed care | private insurers = 33.0..40.0 percent
      Self-pay | uninsured patients = 2.0..5.0 percent
      Other = 1 - [Medicare] - [Medicaid] - [Managed care] - [Self-pay] percent
      Total = 100.0..100.0 percent level
questions: |
  What percentage of {O}'s patient revenue came from Medicare in {Y}? => [Medicare@Y]
  What share of total revenue did Medicaid account for at {O} in {Y}? => [Medicaid@Y]
  Managed care as a % of total, {Y} => [Managed care@Y]
  In {Y}, what portion of its revenue did {O} collect from patients who paid for themselves? => [Self-pay@Y]
  What percentage came from Medicare and Medicaid together in {Y}? => [Medicare@Y] + [Medicaid@Y]
  how many percent of the {O} revenues is from other payers in {Y} => [Other@Y]
  What fraction of net patient revenue did {O} derive from managed care during {Y}? => [Managed care@Y]
  How dependent was {O} on Medicare in {Y}? => [Medicare@Y]
  Give the contribution of self-pay to the total for {Y}. => [Self-pay@Y]
  By how many points did Medicaid's share change between {Y} and {Yb}? => [Medicaid@Yb] - [Medicaid@Y]
  Out of all {O}'s patient revenue in {Y}, what proportion was Medicaid? => [Medicaid@Y]
  + and a year earlier? => [Medicaid@Y-1]
  What is the weight of private insurers in the payer mix of {O} for {Y}? => [Managed care@Y]
  In which year was Medicare's share highest? => which_max([Medicare@*])
  Calculate the percentage of {O}'s revenue represented by Medicare in {Y}. => [Medicare@Y]
  What percentage of {O}'s revenue came from workers' compensation in {Y}? => decline item
  Medicaid revenue divided by total patient revenue at {O}, {Y} => [Medicaid@Y]
  How much of {O}'s patient revenue was self-pay in {Y}? => [Self-pay@Y]
  For the board pack: managed care's percentage of the total in {Y}. => [Managed care@Y]
  What was Medicare's average share over the three years? => table_average([Medicare@*])
---
owner: Quillon Software | Quillon
sheets:
  - name: Market price of common stock // Stock prices
    unit: $
    periods: 2 years
    columns: ["High = price", "Low = price", "Dividend per share | dividend = price"]
    rows: |
      First quarter // 1st Quarter = 60.00..78.00, 41.00..59.00, 0.10..0.35
      Second quarter // 2nd Quarter = 60.00..78.00, 41.00..59.00, 0.10..0.35
      Third quarter // 3rd Quarter = 60.00..78.00, 41.00..59.00, 0.10..0.35
      Fourth quarter // 4th Quarter = 60.00..78.00, 41.00..59.00, 0.10..0.35
questions: |
  What was the highest price of {O}'s stock in the first quarter of {Y}? => [First quarter@Y/High]
  What was the lowest price of {O}'s stock in the third quarter of {Y}? => [Third quarter@Y/Low]
  {O} Q2 {Y} high => [Second quarter@Y/High]
  + low? => [Second quarter@Y/Low]
  How low did {O} shares trade in the last quarter of {Y}? => [Fourth quarter@Y/Low]
  What was the maximum sale price per share for {O} in Q4 {Y}? => [Fourth quarter@Y/High]
  Find the minimum share price of {O} during the first quarter of {Y}. => [First quarter@Y/Low]
  What dividend per share did {O} declare in the second quarter of {Y}? => [Second quarter@Y/dividend]
  What was the gap between the high and the low in the third quarter of {Y}? => [Third quarter@Y/High] - [Third quarter@Y/Low]
  At what price did {O} stock peak in Q3 of {Y}? => [Third quarter@Y/High]
  in {Y} second quarter what is the low price of common stock of {O} => [Second quarter@Y/Low]
  How much did {O} pay out on each share for the fourth quarter of {Y}? => [Fourth quarter@Y/dividend]
  Give the midpoint of the high and low for the first quarter of {Y}. => ([First quarter@Y/High] + [First quarter@Y/Low]) / 2
  For the 2nd quarter of {Y}, report the high market price of {O} on the exchange. => [Second quarter@Y/High]
  What was {O}'s high in the first quarter of {Y0-4}? => decline period
  What was the trading volume of {O} in the third quarter of {Y}? => decline item
  What's the most anyone paid for a share of {O} in the second quarter of {Y}? => [Second quarter@Y/High]
  cheapest {O} share price Q1 {Y} => [First quarter@Y/Low]
  What was the top of {O}'s trading range in the fourth quarter of {Y}? => [Fourth quarter@Y/High]
  Please give lowest stock value of {O} for 3rd quarter, year {Y}. => [Third quarter@Y/Low]
  How much did the high move from the first to the second quarter of {Y}? => [Second quarter@Y/High] - [First quarter@Y/High]
---
owner: Drayton Freightways | Drayton
sheets:
  - name: Fleet // Revenue equipment
    columns: ["Owned", "Leased", "Total = sum", "Average age (years) | age = level"]
    rows: |
      Sleeper tractors = 1800..3200, 300..900, 0..0, 1.8..4.2
      Day cabs = 700..1400, 100..450, 0..0, 3.0..6.5
      Dry van trailers = 9000..14000, 1000..3000, 0..0, 5.0..8.9
      Refrigerated trailers | reefers = 1500..2800, 200..800, 0..0, 3.1..6.0
      Flatbeds = 300..800, 20..150, 0..0, 6.0..11.0
      Forklifts = 400..950, 60..300, 0..0, 4.0..9.0
questions: |
  How many sleeper tractors does {O} own? => [Sleeper tractors/Owned]
  + and lease? => [Sleeper tractors/Leased]
  What is the total number of day cabs in {O}'s fleet? => [Day cabs/Total]
  What is the total number of day cabs that {O} leases? => [Day cabs/Leased]
  What is the average age of {O}'s dry van trailers? => [Dry van trailers/age]
  How old are the reefers at {O}, on average? => [reefers/age]
  How many flatbeds does {O} operate, owned and leased combined? => [Flatbeds/Total]
  how many forklift is rented by {O} => [Forklifts/Leased]
  What percentage of {O}'s forklifts are leased? => [Forklifts/Leased] / [Forklifts/Total]
  Number of refrigerated trailers that belong to {O} outright => [reefers/Owned]
  How many dry vans does {O} have? => [Dry van trailers/Total]
  How many flatbeds and reefers does {O} own between them? => [Flatbeds/Owned] + [reefers/Owned]
  Tell me the mean age in years of the day cab type. => [Day cabs/age]
  Which type of equipment has the highest average age? => which_max([*/age])
  Of all the sleeper tractors in service at {O}, how many are held under lease? => [Sleeper tractors/Leased]
  count of owned flatbeds {O} => [Flatbeds/Owned]
  How many tank trailers does {O} own? => decline item
  How many units of the sleeper tractor type were in {O}'s operating fleet in all? => [Sleeper tractors/Total]
  What's the total of owned dry van trailers at {O}? => [Dry van trailers/Owned]
  avg age forklifts => [Forklifts/age]
  How many refrigerated trailers does {O} rent from lessors? => [reefers/Leased]
  How many more day cabs does {O} own than lease? => [Day cabs/Owned] - [Day cabs/Leased]
---
owner: Wexcombe Power and Light | Wexcombe
sheets:
  - name: Workforce // Employee groups
    columns: ["Number of employees | employees", "Represented by unions | union members", "Percent of workforce | share of workforce = percent"]
    rows: |
      Line workers = 3000..3200, 2300..2900, 30.0..32.0
      Plant operators = 2200..2400, 1500..2100, 22.0..24.0
      Customer service agents | call centre staff = 1500..1700, 400..1100, 15.0..17.0
      Engineers = 1200..1400, 100..400, 12.0..14.0
      Meter technicians = 600..800, 300..590, 6.0..8.0
      Management and administrative | office staff = 900..1100, 10..90, 9.0..11.0
questions: |
  How many line workers does {O} employ? => [Line workers/employees]
  What percentage of {O}'s workforce are engineers? => [Engineers/share of workforce]
  What percentage of {O}'s engineers are in a union? => [Engineers/union members] / [Engineers/employees]
  How many of the plant operators at {O} are unionized? => [Plant operators/union members]
  What is the total number of meter technicians working for {O}? => [Meter technicians/employees]
  What is the total number of employees across all groups? => table_sum([*/employees])
  Customer service agents make up what share of all {O} staff? => [call centre staff/share of workforce]
  how much people work in management and administration in {O} => [office staff/employees]
  Give the headcount of the engineer employee group at {O}. => [Engineers/employees]
  How many {O} line workers are covered by collective bargaining? => [Line workers/union members]
  + and how many are not? => [Line workers/employees] - [Line workers/union members]
  plant operators % of total employees => [Plant operators/share of workforce]
  Approximately how many active customer service agents were on the payroll of {O}? => [call centre staff/employees]
  Of {O}'s entire workforce, what proportion is meter technicians? => [Meter technicians/share of workforce]
  How many security guards does {O} employ? => decline item
  What is the average salary of {O}'s engineers? => decline item
  How many people at {O} are employed to operate its power stations? => [Plant operators/employees]
  Number of unionised meter technicians, {O} => [Meter technicians/union members]
  line workers are which percent among all workers of {O} => [Line workers/share of workforce]
  How many of {O}'s office staff belong to a labour union? => [office staff/union members]
  How many engineers and plant operators does {O} have? => [Engineers/employees] + [Plant operators/employees]
---
owner: Marlowe & Finch Stores | Marlowe & Finch
sheets:
  - name: Sales by category
    unit: $ millions
    periods: 2 years
    columns: ["Amount // Net sales", "% of total // Percent of net sales | share = percent"]
    rows: |
      Womenswear | women's clothing = 1700..1900, 34.0..38.0
      Menswear | men's clothing = 950..1100, 19.0..22.0
      Footwear | shoes = 700..850, 14.0..17.0
      Beauty | cosmetics = 600..750, 12.0..15.0
      Home = 650..800, 13.0..16.0
      Total net sales = 4900..5100, 100.0..100.0 level
questions: |
  What percentage of {O}'s total net sales came from footwear in {Y}? => [Footwear@Y/share]
  How much of {O}'s total net sales, in dollars, came from footwear in {Y}? => [Footwear@Y/Amount]
  How much money did {O} make selling cosmetics in {Y}? => [Beauty@Y/Amount]
  + what share of the total is that? => [Beauty@Y/share]
  What were the total sales of menswear at {O} in {Y}? => [Menswear@Y/Amount]
  What were the total sales at {O} in {Y}? => [Total net sales@Y/Amount]
  womenswear share of sales {Y} => [Womenswear@Y/share]
  Express home as a percent of {O}'s net sales for {Y}. => [Home@Y/share]
  What revenue did {O} generate from shoes as part of its net sales in {Y}? => [Footwear@Y/Amount]
  By what percent did womenswear sales change from {Y} to {Yb}? => growth([Womenswear@Yb/Amount], [Womenswear@Y/Amount])
  In {Y} men clothes was how many percents of all the sales of {O}? => [Menswear@Y/share]
  What is the ratio of menswear sales to womenswear sales in {Y}? => [Menswear@Y/Amount] / [Womenswear@Y/Amount]
  What share did beauty and home have jointly in {Y}? => [Beauty@Y/share] + [Home@Y/share]
  Show the value of {O}'s home category for fiscal {Y}. => [Home@Y/Amount]
  How big a slice of {O}'s business was beauty in {Y}? => [Beauty@Y/share]
  What percentage of {O}'s sales came from jewellery in {Y}? => decline item
  In {Y}, what was the contribution of womenswear to {O}'s total net sales, percentage-wise? => [Womenswear@Y/share]
  How many dollars did shoppers spend on home goods at {O} in {Y}? => [Home@Y/Amount]
  What was the proportion of footwear in the sales mix of {Y}? => [Footwear@Y/share]
  net sales, beauty, {Y}, {O} => [Beauty@Y/Amount]
  What were net sales apart from footwear in {Y}? => [Total net sales@Y/Amount] - [Footwear@Y/Amount]
---
owner: Tamarind Container Lines | Tamarind
sheets:
  - name: Statement of operations // Income statement
    unit: $ millions
    periods: 3 years
    rows: |
      Operating revenues:
      Freight = 6000..9000
      Demurrage and detention = 200..600
      Terminal services = 400..900
      Other | other revenue = 90..300
      Total operating revenues | revenue = sum
      Operating expenses:
      Bunker fuel | bunkers = 900..1700
      Crew wages and related costs | crew costs = 400..700
      Port and canal fees = 800..1200
      Vessel charter hire | ship rentals = 700..1300
      Maintenance, materials and repairs | maintenance = 200..450
      Other | other expenses = 300..600
      Total operating expenses = sum
      Operating income = [revenue] - [Total operating expenses]
questions: |
  What was the operating expense of bunker fuel for {O} in {Y}? => [bunkers@Y]
  What was {O}'s operating revenue from terminal services in {Y}? => [Terminal services@Y]
  What was the revenue from freight as part of {O}'s total operating revenues in {Y}? => [Freight@Y]
  What was the revenue from freight as a percentage of {O}'s total operating revenues in {Y}? => [Freight@Y] / [revenue@Y]
  How much other operating revenue did {O} record in {Y}? => [other revenue@Y]
  How much did {O} report as other under operating expenses in {Y}? => [other expenses@Y]
  What is the total amount {O} spent on repairing its ships in {Y}? => [maintenance@Y]
  Within total operating expenses, how much was port and canal fees in {Y}? => [Port and canal fees@Y]
  What were total operating expenses without port and canal fees in {Y}? => [Total operating expenses@Y] - [Port and canal fees@Y]
  How much did {O} pay its seafarers in {Y}? => [crew costs@Y]
  what is the expenses for renting vessels of {O} company in {Y} => [ship rentals@Y]
  List the operating revenues attributable to demurrage and detention for {O} in {Y}. => [Demurrage and detention@Y]
  What did {O} earn from carrying cargo in {Y}? => [Freight@Y]
  What was the sum of all {O}'s operating expenses in {Y}? => [Total operating expenses@Y]
  What was the sum of crew costs and maintenance in {Y}? => [crew costs@Y] + [maintenance@Y]
  How much profit did {O} make from operations in the year ended {Y}? => [Operating income@Y]
  {O} total freight revenue {Y} => [Freight@Y]
  operating expenses - maintenance, materials and repairs - {Y} => [maintenance@Y]
  What was the operating expense of insurance for {O} in {Y}? => decline item
  Under the heading of operating expenses, how much does {O} list for vessel charter hire in {Y}? => [ship rentals@Y]
  What total cost did {O} bear for fuelling its ships in {Y}? => [bunkers@Y]
  How much did terminal services contribute to the total operating revenues of {O} in {Y}? => [Terminal services@Y]
  What's the crew wages component of {O}'s {Y} operating expenses? => [crew costs@Y]
  What share of operating expenses was bunker fuel in {Y}? => [bunkers@Y] / [Total operating expenses@Y]
---
owner: Ashgrove University | Ashgrove
sheets:
  - name: Key indicators // Five-year trends
    unit: $
    periods: 4 years
    rows: |
      Full-time equivalent (FTE) students | FTE enrolment = 14000..19000 plain level
      Increase in enrolment over prior year | enrolment growth = 0.4..5.9 percent
      Student-to-faculty ratio = 11.0..17.0 plain level
      Percentage of applicants admitted | acceptance rate = 31.0..58.0 percent
      Average class size = 22..38 plain level
      Tuition per student = 21000..34000 price
      Average aid award = 8000..15000 price
      Maximum aid award = 28000..42000 price
      Endowment per student = 61000..98000 price
questions: |
  What was the average class size at {O} in {Y}? => [Average class size@Y]
  What was the maximum aid award that {O} gave in {Y}? => [Maximum aid award@Y]
  What was the maximum tuition per student over the years shown? => table_max([Tuition per student@*])
  What increase in enrolment did {O} report for {Y}? => [enrolment growth@Y]
  What was the increase in tuition per student from {Y} to {Yb}? => [Tuition per student@Yb] - [Tuition per student@Y]
  How many students were there per faculty member at {O} in {Y}? => [Student-to-faculty ratio@Y]
  What percentage of those who applied got into {O} in {Y}? => [acceptance rate@Y]
  How many FTEs studied at {O} in {Y}? => [FTE enrolment@Y]
  How much did {O} charge each student in {Y}? => [Tuition per student@Y]
  how much aid a student of {O} get in average, {Y} => [Average aid award@Y]
  What was the largest award a student could get from {O} in {Y}? => [Maximum aid award@Y]
  Work out the endowment per student of {O} for {Y}. => [Endowment per student@Y]
  ratio of students to faculty {Y} => [Student-to-faculty ratio@Y]
  ratio of the average aid award to tuition {Y} => [Average aid award@Y] / [Tuition per student@Y]
  By what percent did {O}'s enrolment grow in {Y}? => [enrolment growth@Y]
  What was {O}'s graduation rate in {Y}? => decline item
  My daughter is applying to {O}. How big was a typical class in {Y}? => [Average class size@Y]
  What's the percentage change in enrolment at {O} for {Y}? => [enrolment growth@Y]
  max aid {Y} => [Maximum aid award@Y]
  How selective was {O} in {Y}, going by the share admitted? => [acceptance rate@Y]
  What was tuition per student net of the average aid award in {Y}? => [Tuition per student@Y] - [Average aid award@Y]
---
owner: Brindle Coachways | Brindle
sheets:
  - name: Advertising
    unit: £ millions
    periods: 3 years
    rows: |
      Advertising expense // Advertising and promotion | ad spend = 14.0..39.0
      As a percentage of revenue = 1.1..3.4 percent
questions: |
  How much did {O} spend on advertising in {Y}? => [ad spend@Y]
  What percentage of revenue did {O} spend on advertising in {Y}? => [As a percentage of revenue@Y]
  What was the total advertising cost incurred by {O} during {Y}? => [ad spend@Y]
  What was the total advertising cost over the three years? => table_sum([ad spend@*])
  {O} ads relative to revenue, {Y} => [As a percentage of revenue@Y]
  I am writing a paper on coach operators and need the amount that {O} expensed for promoting its services in {Y}. => [ad spend@Y]
  which share from revenues goes to advertisement in {Y} for {O} => [As a percentage of revenue@Y]
  By what percentage did advertising rise from {Y} to {Yb}? => growth([ad spend@Yb], [ad spend@Y])
  Pounds spent on ads by {O} in {Y}? => [ad spend@Y]
  Give {O}'s ratio of advertising to revenue for {Y}. => [As a percentage of revenue@Y]
  How much did {O} spend on advertising in {Y0+1}? => decline period
  How many pence in each pound of revenue, as a percent, did advertising take at {O} in {Y}? => [As a percentage of revenue@Y]
  What advertising costs did {O} recognise in its accounts for {Y}? => [ad spend@Y]
---
owner: Cascadia Northern Lines | Cascadia Northern | CNL
sheets:
  - name: Operating statistics // Rail statistics
    unit: $
    periods: 3 years
    rows: |
      Gross ton-miles (GTMs) (billions) | GTMs = 380..470 plain
      Revenue ton-miles (RTMs) (billions) | RTMs = 190..250 plain
      Carloads (thousands) = 4800..6100 plain
      Freight revenue per RTM (cents) | yield = 4.10..6.30 plain level
      Freight revenue per carload = 2100..2900 price
      Operating expenses per GTM (cents) | unit cost = 1.70..2.40 plain level
      Operating expenses per GTM, excluding fuel (cents) | ex-fuel unit cost = 1.25..1.68 plain level
      Average length of haul (miles) = 610..940 plain level
      Average train speed (miles per hour) | velocity = 18.0..27.0 plain level
      Gallons of fuel per thousand GTMs | fuel efficiency = 0.84..1.15 plain level
      On-time performance = 71.0..93.0 percent
questions: |
  How many revenue ton-miles did {O} haul in {Y}? => [RTMs@Y]
  What was {O}'s freight revenue per revenue ton-mile in {Y}? => [yield@Y]
  {O} GTM {Y} => [GTMs@Y]
  What were {O}'s operating expenses per gross ton-mile in {Y}? => [unit cost@Y]
  + not counting fuel? => [ex-fuel unit cost@Y]
  What was the fuel part of operating expenses per GTM in {Y}? => [unit cost@Y] - [ex-fuel unit cost@Y]
  How much did {O} earn on each carload in {Y}? => [Freight revenue per carload@Y]
  How far did {O} carry the average shipment in {Y}? => [Average length of haul (miles)@Y]
  How fast did {O}'s trains go in {Y}? => [velocity@Y]
  What percentage of {O}'s trains arrived on time in {Y}? => [On-time performance@Y]
  OTP for {O}, {Y} => [On-time performance@Y]
  how many gallon {O} use per 1000 GTM in {Y} => [fuel efficiency@Y]
  What is the total number of carloads moved by {O} over the course of {Y}? => [Carloads (thousands)@Y]
  What was the ratio of RTMs to GTMs in {Y}? => [RTMs@Y] / [GTMs@Y]
  In cents, give the cost per GTM ex fuel that {O} achieved in {Y}. => [ex-fuel unit cost@Y]
  What was the average number of carloads a year? => table_average([Carloads (thousands)@*])
  Report the average miles per hour of trains on the {O} network for {Y}. => [velocity@Y]
  What was {O}'s average terminal dwell in {Y}? => decline item
  What did it cost {O} to move one gross ton-mile in {Y}, fuel included? => [unit cost@Y]
  What's the average freight revenue per carload for {O} in {Y}? => [Freight revenue per carload@Y]
  How punctual was {O} in {Y}? => [On-time performance@Y]
  ALOH {Y} => [Average length of haul (miles)@Y]
  How much did revenue per RTM change between {Y} and {Yb}? => [yield@Yb] - [yield@Y]
---
owner: Solvane Energy | Solvane
sheets:
  - name: Customers and sales // Electric operating data
    unit: $ millions
    periods: 2 years
    rows: |
      Revenues:
      Residential | residential revenue = 2100..2900
      Commercial | commercial revenue = 1400..2000
      Industrial | industrial revenue = 600..1100
      Total revenues = sum
      Sales (GWh):
      Residential | residential sales volume = 15000..19000 plain
      Commercial | commercial sales volume = 12000..14900 plain
      Industrial | industrial sales volume = 8000..11900 plain
      Total sales (GWh) | total volume = sum
      Average number of customers (thousands):
      Residential | residential customers = 1400..1700 plain level
      Commercial | commercial customers = 150..210 plain level
      Industrial | industrial customers = 4..9 plain level
questions: |
  How much money did {O} collect from residential customers in {Y}? => [residential revenue@Y]
  How much electricity did {O} sell to residential customers in {Y}? => [residential sales volume@Y]
  How many residential customers did {O} serve in {Y}? => [residential customers@Y]
  What was the average number of commercial customers of {O} in {Y}? => [commercial customers@Y]
  What was the average revenue per commercial customer in {Y}, in thousands of dollars? => [commercial revenue@Y] / [commercial customers@Y]
  What were total revenues from the industrial class for {O} in {Y}? => [industrial revenue@Y]
  What were {O}'s total GWh sold in {Y}? => [total volume@Y]
  How many gigawatt-hours did factories buy from {O} in {Y}? => [industrial sales volume@Y]
  {Y} commercial revenues {O} => [commercial revenue@Y]
  + and GWh => [commercial sales volume@Y]
  what {O} earn from all the customers together in {Y} => [Total revenues@Y]
  What share of total revenues was industrial in {Y}? => [industrial revenue@Y] / [Total revenues@Y]
  As a component of total revenues, what amount did households contribute in {Y}? => [residential revenue@Y]
  Tell me the count of industrial accounts at {O} for {Y}. => [industrial customers@Y]
  How many customers did {O} have in all three classes in {Y}? => [residential customers@Y] + [commercial customers@Y] + [industrial customers@Y]
  What were {O}'s wholesale revenues in {Y}? => decline item
  In the revenues section, what does {O} show for commercial in {Y}? => [commercial revenue@Y]
  How much power did shops and offices, the commercial class, use in {Y}? => [commercial sales volume@Y]
  On average how many homes did {O} supply in {Y}? => [residential customers@Y]
  What percent of GWh sold went to residential in {Y}? => [residential sales volume@Y] / [total volume@Y]
---
owner: Redfern Hospitals | Redfern
sheets:
  - name: Utilization // Operating data
    unit: $
    periods: 3 years
    rows: |
      Number of hospitals at end of period | hospitals = 38..61 plain level
      Licensed beds at end of period = 9000..11000 plain level
      Weighted average licensed beds = 8700..10800 plain level
      Admissions = 410000..520000 plain
      Admissions growth = 0.5..6.5 percent
      Average daily census (ADC) | daily census = 5200..6900 plain level
      Average length of stay (days) | length of stay = 4.2..5.4 plain level
      Revenue per admission = 12000..17500 price
      Emergency room (ER) visits | ER visits = 1500000..2200000 plain
      Outpatient revenues as a percentage of patient revenues | outpatient share = 34.0..46.0 percent
      Days revenue in accounts receivable | days in receivables = 44..59 plain level
questions: |
  How many hospitals did {O} run at the end of {Y}? => [hospitals@Y]
  What was the weighted average number of licensed beds at {O} in {Y}? => [Weighted average licensed beds@Y]
  How many licensed beds did {O} have as {Y} ended? => [Licensed beds at end of period@Y]
  What was the average number of beds per hospital at the end of {Y}? => [Licensed beds at end of period@Y] / [hospitals@Y]
  How many patients were in {O}'s beds on an average day in {Y}? => [daily census@Y]
  What was the growth in admissions at {O} in {Y}? => [Admissions growth@Y]
  What was the growth in ER visits at {O} in {Y}, in percent? => growth([ER visits@Y], [ER visits@Y-1])
  How long did patients stay on average in {Y}? => [length of stay@Y]
  What were outpatient revenues as a percentage of patient revenues for {O} in {Y}? => [outpatient share@Y]
  How much revenue did {O} make per admission in {Y}? => [Revenue per admission@Y]
  ADC {Y} => [daily census@Y]
  how many times people came to emergency of {O} in {Y} => [ER visits@Y]
  How many days did it take {O} to collect its bills in {Y}? => [days in receivables@Y]
  What is the total number of patients {O} admitted in {Y}? => [Admissions@Y]
  What part of {O}'s patient revenues was earned from outpatients in {Y}? => [outpatient share@Y]
  What were total admissions over {Y0-1} and {Y0}? => [Admissions@Y0-1] + [Admissions@Y0]
  How many surgeries did {O} perform in {Y}? => decline item
  By what percentage did admissions to {O} increase in {Y}? => [Admissions growth@Y]
  What was the average amount {O} billed for each admitted patient in {Y}? => [Revenue per admission@Y]
  {O} ALOS, {Y} => [length of stay@Y]
  How many ER visits were there per admission in {Y}? => [ER visits@Y] / [Admissions@Y]
---
owner: Pinecrest Outfitters | Pinecrest
sheets:
  - name: Results as a percentage of sales // Common-size income statement
    caption: Items as a percentage of net sales
    periods: 3 years
    rows: |
      Net sales = 100.0..100.0 percent
      Cost of goods sold | COGS = 58.0..64.0 percent
      Gross profit = [Net sales] - [COGS] percent
      Selling, general and administrative expenses | SG&A = 22.0..27.0 percent
      Store opening costs = 0.2..0.9 percent
      Operating income = [Gross profit] - [SG&A] - [Store opening costs] percent
      Income taxes = 1.4..2.6 percent
      Net income = [Operating income] - [Income taxes] percent

      Increase in comparable store sales | comps = 0.5..8.5 percent
      Increase in total sales = 3.0..14.0 percent
questions: |
  What was cost of goods sold as a percentage of net sales for {O} in {Y}? => [COGS@Y]
  What percent of {O}'s sales was left as net income in {Y}? => [Net income@Y]
  What was the ratio of SG&A to sales at {O} in {Y}? => [SG&A@Y]
  By what percentage did {O}'s total sales increase in {Y}? => [Increase in total sales@Y]
  How much did same-store sales grow at {O} in {Y}? => [comps@Y]
  gross profit % of sales {Y} => [Gross profit@Y]
  What share of net sales did {O} spend on opening stores in {Y}? => [Store opening costs@Y]
  income tax was how many percent from sales in {Y} for {O} => [Income taxes@Y]
  Relative to net sales, how big was {O}'s operating income in {Y}? => [Operating income@Y]
  How many points did SG&A as a percentage of sales change from {Y} to {Yb}? => [SG&A@Yb] - [SG&A@Y]
  Give the percentage increase in comparable store sales for {Y}. => [comps@Y]
  What was the average increase in comparable store sales over the three years? => table_average([comps@*])
  Of every sales dollar, what percentage did {O} pay for merchandise in {Y}? => [COGS@Y]
  What was interest expense as a percentage of sales in {Y}? => decline item
  What proportion of revenue did {O}'s selling, general and administrative expenses eat up in {Y}? => [SG&A@Y]
  net income over net sales, {O}, {Y} => [Net income@Y]
  What was the growth rate of total sales at {O} in {Y}? => [Increase in total sales@Y]
  What percentage of sales went on COGS and SG&A together in {Y}? => [COGS@Y] + [SG&A@Y]
---
owner: Galloway Distillers | Galloway
sheets:
  - name: Revenue by geography // Geographic information
    unit: £ millions
    periods: 3 years
    rows: |
      Domestic (United Kingdom) | UK = 300..520
      North America = 700..1200
      Europe, Middle East and Africa (EMEA) | EMEA = 450..800
      Asia Pacific = 250..690
      Latin America and Caribbean = 90..240
      Total revenue = sum
      Percentage earned outside the United Kingdom | international share = ([Total revenue] - [UK]) / [Total revenue] percent
questions: |
  How much of its total revenue did {O} earn in North America in {Y}, in pounds? => [North America@Y]
  What was {O}'s total revenue in the Asia Pacific region in {Y}? => [Asia Pacific@Y]
  What was {O}'s total revenue across all regions in {Y}? => [Total revenue@Y]
  {O} APAC {Y} => [Asia Pacific@Y]
  + LatAm => [Latin America and Caribbean@Y]
  What did {O} make in its home market in {Y}? => [UK@Y]
  What percentage of {O}'s revenue came from abroad in {Y}? => [international share@Y]
  What percentage of {O}'s revenue came from EMEA in {Y}? => [EMEA@Y] / [Total revenue@Y]
  How much revenue did {O} recognise from Europe, the Middle East and Africa in {Y}? => [EMEA@Y]
  How much revenue came from North America and Asia Pacific in {Y}? => [North America@Y] + [Asia Pacific@Y]
  How much revenue came from Latin America and the Caribbean in {Y}? => [Latin America and Caribbean@Y]
  sales of {O} in britain for {Y} how much => [UK@Y]
  For the geographic area EMEA, extract the revenue from external customers of {O} for {Y}. => [EMEA@Y]
  What was the non-UK share of the total in {Y}? => [international share@Y]
  What was {O}'s worldwide turnover in {Y}? => [Total revenue@Y]
  What was {O}'s operating profit in North America in {Y}? => decline item
  Within {O}'s total revenue for {Y}, what amount is domestic? => [UK@Y]
  What portion of sales did {O} generate internationally in {Y}? => [international share@Y]
  How much revenue, in pounds, was earned outside the United Kingdom in {Y}? => [Total revenue@Y] - [UK@Y]
---
owner: Westmark Savings Bank | Westmark
sheets:
  - name: Capital ratios // Regulatory capital
    unit: $ millions
    periods: 2 years
    columns: ["Actual amount | amount = level", "Actual ratio | ratio = percent", "Minimum required ratio | minimum = percent"]
    rows: |
      Common equity tier 1 (CET1) capital | CET1 = 1500..1800, 10.5..12.4, 4.5..7.0
      Tier 1 capital = 1810..2000, 12.5..13.9, 6.0..8.5
      Total capital = 2100..2500, 14.0..16.8, 8.6..10.5
      Leverage capital | leverage = 1810..2000, 8.0..10.2, 4.0..5.0
questions: |
  What was {O}'s CET1 ratio in {Y}? => [CET1@Y/ratio]
  + and the minimum? => [CET1@Y/minimum]
  + how far above it was the bank? => [CET1@Y/ratio] - [CET1@Y/minimum]
  How much total capital did {O} hold in {Y}? => [Total capital@Y/amount]
  What was the total capital ratio of {O} in {Y}? => [Total capital@Y/ratio]
  What is the minimum tier 1 ratio {O} had to keep in {Y}? => [Tier 1 capital@Y/minimum]
  What's the lowest leverage ratio that regulators allowed {O} in {Y}? => [leverage@Y/minimum]
  tier 1 capital in dollars {Y} => [Tier 1 capital@Y/amount]
  What leverage ratio did {O} actually report at the end of {Y}? => [leverage@Y/ratio]
  what percent is required at least for total capital of {O} in {Y} => [Total capital@Y/minimum]
  What was the ratio of tier 1 capital to total capital, by amount, in {Y}? => [Tier 1 capital@Y/amount] / [Total capital@Y/amount]
  Disclose the amount of common equity tier one held by {O} as at {Y}. => [CET1@Y/amount]
  What was {O}'s liquidity coverage ratio in {Y}? => decline item
  Under the capital rules, what minimum CET1 ratio applied to {O} in {Y}? => [CET1@Y/minimum]
  What was {O}'s tier 1 capital as a percentage in {Y}? => [Tier 1 capital@Y/ratio]
  How did the total capital ratio change from {Y} to {Yb}? => [Total capital@Yb/ratio] - [Total capital@Y/ratio]
---
owner: Ostrava Steelworks | Ostrava Steel
sheets:
  - name: Sensitivity // Market risk
    unit: € millions
    periods: 2 years
    rows: |
      Effect on profit of a 10% increase in iron ore prices | ore sensitivity = 80..190
      Effect on profit of a 10% increase in electricity prices | power sensitivity = 25..75
      Effect on interest expense of a one point rise in rates | rate sensitivity = 6..24

      Value at risk (VaR):
      Average | average VaR = 11.0..16.0 level
      High // Maximum | highest VaR = 17.0..29.0 level
      Low // Minimum | lowest VaR = 4.0..9.0 level
      At year end | closing VaR = 9.1..16.9 level
questions: |
  What was {O}'s average value at risk in {Y}? => [average VaR@Y]
  What was the maximum VaR of {O} during {Y}? => [highest VaR@Y]
  + minimum? => [lowest VaR@Y]
  How high did value at risk get at {O} in {Y}? => [highest VaR@Y]
  What was the lowest VaR that {O} recorded in {Y}? => [lowest VaR@Y]
  What was the range between the highest and lowest VaR in {Y}? => [highest VaR@Y] - [lowest VaR@Y]
  How much would a 10% increase in iron ore prices change {O}'s profit, as of {Y}? => [ore sensitivity@Y]
  If rates rose by one point, by how much would {O}'s interest expense increase in {Y}? => [rate sensitivity@Y]
  impact of 10 percent higher electricity price {Y} {O} => [power sensitivity@Y]
  Where did {O}'s VaR stand at the close of {Y}? => [closing VaR@Y]
  mean VaR {Y} => [average VaR@Y]
  How did average VaR change from {Y} to {Yb}? => [average VaR@Yb] - [average VaR@Y]
  What would a 10% increase in coal prices do to {O}'s profit in {Y}? => decline item
  What was the peak value at risk at {O} in {Y}? => [highest VaR@Y]
  On an average trading day of {Y}, how much did {O} have at risk? => [average VaR@Y]
---
owner: Hollins Cinemas | Hollins
sheets:
  - name: Monthly attendance
    unit: $
    columns: ["Attendance (thousands) | attendance = plain", "Average ticket price | ticket price = price", "Concession spend per patron | snack spend = price", "Change in attendance from prior year | attendance change = percent"]
    rows: |
      January = 900..1500, 9.10..11.90, 4.80..7.40, -9.0..14.0
      February = 800..1400, 9.10..11.90, 4.80..7.40, -9.0..14.0
      March = 1000..1700, 9.10..11.90, 4.80..7.40, -9.0..14.0
      April = 1000..1800, 9.10..11.90, 4.80..7.40, -9.0..14.0
      May = 1300..2100, 9.10..11.90, 4.80..7.40, -9.0..14.0
      June = 1500..2400, 9.10..11.90, 4.80..7.40, -9.0..14.0
questions: |
  What was the average ticket price at {O} in March? => [March/ticket price]
  How many people went to {O} in February? => [February/attendance]
  How much did each patron spend on concessions in June? => [June/snack spend]
  What was the change in attendance from the prior year in April at {O}? => [April/attendance change]
  What was the change in attendance from April to May? => [May/attendance] - [April/attendance]
  january total attendance {O} => [January/attendance]
  How much did {O} charge for a ticket in May, on average? => [May/ticket price]
  June yoy attendance % => [June/attendance change]
  what is food and drink money per one visitor in january for {O} => [January/snack spend]
  What did a patron pay for ticket and concessions together in March? => [March/ticket price] + [March/snack spend]
  By what percent was {O}'s February attendance up or down on last year? => [February/attendance change]
  What was the average ticket price at {O} in September? => decline period
  What was the mean price of admission to {O} in April? => [April/ticket price]
  How many tickets did {O} sell in June? => [June/attendance]
  What percentage increase in attendance did {O} see in March against the year before? => [March/attendance change]
---
owner: Tremont Packaging | Tremont
sheets:
  - name: Long-term debt // Borrowings
    unit: $ millions
    periods: 2 years
    rows: |
      Senior unsecured notes | bonds = 1200..2100 level
      Term loan = 400..900 level
      Revolving credit facility | revolver = 50..350 level
      Total debt = sum
      Less current maturities | current portion = 60..240 level
      Long-term debt, net of current maturities | long-term portion = [Total debt] - [current portion] level
      Maximum borrowing capacity under the revolver | credit limit = 600..1000 level
      Average revolver borrowings during the year = 90..400 level
      Weighted average interest rate = 3.20..6.90 percent
      Ratio of earnings to fixed charges | fixed charge coverage = 2.10..6.80 plain level
      Debt to total capitalization = 34.0..58.0 percent
questions: |
  What was {O}'s ratio of earnings to fixed charges in {Y}? => [fixed charge coverage@Y]
  What was the ratio of the term loan to total debt in {Y}? => [Term loan@Y] / [Total debt@Y]
  What is the most {O} could borrow under its revolver in {Y}? => [credit limit@Y]
  How much had {O} drawn on its revolving credit facility at the end of {Y}? => [revolver@Y]
  + and on average during the year? => [Average revolver borrowings during the year@Y]
  How much of the revolver's capacity was unused at the end of {Y}? => [credit limit@Y] - [revolver@Y]
  What average interest rate did {O} pay on its debt in {Y}? => [Weighted average interest rate@Y]
  What was {O}'s long-term debt less current maturities in {Y}? => [long-term portion@Y]
  What percentage of {O}'s total capitalization was debt in {Y}? => [Debt to total capitalization@Y]
  What is the current portion of the total debt of {O} for {Y}? => [current portion@Y]
  How much did {O} owe in all in {Y}? => [Total debt@Y]
  {O} total debt in senior notes {Y} => [bonds@Y]
  how many times the earnings of {O} covers fixed charges in {Y} => [fixed charge coverage@Y]
  RCF balance {Y} => [revolver@Y]
  Compute {O}'s debt-to-capitalization ratio for {Y}. => [Debt to total capitalization@Y]
  How much commercial paper did {O} have outstanding in {Y}? => decline item
  What was the average amount {O} borrowed on its revolver in {Y}? => [Average revolver borrowings during the year@Y]
  Excluding what is due within a year, how much long-term debt did {O} carry in {Y}? => [long-term portion@Y]
  max revolver capacity {Y} => [credit limit@Y]
  What was the average of total debt in {Y0-1} and {Y0}? => ([Total debt@Y0-1] + [Total debt@Y0]) / 2
---
owner: Kingsmead Homes | Kingsmead
sheets:
  - name: Five-year performance // Shareholder return
    unit: $
    periods: 5 years
    rows: |
      Total shareholder return (TSR) | TSR = 2.0..34.0 percent
      Return on average equity = 9.0..24.0 percent
      Return on invested capital = 7.0..18.0 percent
      Dividend payout ratio = 18.0..45.0 percent
      Book value per share = 21.00..48.00 price
      Highest share price = 58.00..84.00 price
      Lowest share price = 31.00..49.00 price
      Average selling price of homes | house price = 340000..520000 price
      Homes delivered | closings = 6100..11800 plain
questions: |
  What total return did {O}'s shareholders get in {Y}? => [TSR@Y]
  {O} ROIC {Y} => [Return on invested capital@Y]
  + ROAE? => [Return on average equity@Y]
  What was the highest share price of {O} in {Y}? => [Highest share price@Y]
  What was the highest share price of {O} in the whole five years? => table_max([Highest share price@*])
  What was the lowest that {O}'s stock fell to in {Y}? => [Lowest share price@Y]
  What was the ASP of a {O} home in {Y}? => [house price@Y]
  What percentage of its earnings did {O} pay out as dividends in {Y}? => [Dividend payout ratio@Y]
  How many houses did {O} hand over to buyers in {Y}? => [closings@Y]
  BVPS of {O} at {Y} => [Book value per share@Y]
  for how much in average {O} sold one house in {Y} => [house price@Y]
  What return on average equity did {O} generate in {Y}? => [Return on average equity@Y]
  What was the five-year average of return on invested capital? => table_average([Return on invested capital@*])
  By how much did the average selling price go up between {Y} and {Yb}? => [house price@Yb] - [house price@Y]
  What was {O}'s cancellation rate in {Y}? => decline item
  What was the minimum price per share of {O} in {Y}? => [Lowest share price@Y]
  What ratio of dividends to earnings did {O} report in {Y}? => [Dividend payout ratio@Y]
  How many homes in total did {O} complete and deliver in {Y}? => [closings@Y]
  How many homes in total did {O} deliver over the five years? => table_sum([closings@*])
---
owner: Bramblewood Care Homes | Bramblewood
sheets:
  - name: Facilities // Communities by state
    columns: ["Owned", "Leased", "Managed", "Total = sum"]
    rows: |
      Ohio = 8..30, 3..19, 1..9
      Texas = 20..55, 6..28, 2..14
      Florida = 15..48, 5..25, 2..12
      Oregon = 3..14, 1..9, 1..5
      All other states = 25..70, 12..44, 4..20
      Total communities = sum
questions: |
  How many communities does {O} own in Texas? => [Texas/Owned]
  How many communities does {O} have in Texas? => [Texas/Total]
  How many communities does {O} own in total? => [Total communities/Owned]
  What is the total number of leased facilities in Florida? => [Florida/Leased]
  How many homes does {O} run on behalf of others in Ohio? => [Ohio/Managed]
  How many sites does {O} have altogether? => [Total communities/Total]
  oregon, owned + leased + managed => [Oregon/Total]
  oregon, owned + leased only => [Oregon/Owned] + [Oregon/Leased]
  how many facility {O} is renting in all the other states => [All other states/Leased]
  What share of all {O} communities is in Florida? => [Florida/Total] / [Total communities/Total]
  Across every state, how many communities are managed by {O}? => [Total communities/Managed]
  Give the number of Ohio properties that are the company's own. => [Ohio/Owned]
  How many communities does {O} own in Canada? => decline item
  What's the total for Ohio at {O}? => [Ohio/Total]
  How many of {O}'s Texas communities are under lease? => [Texas/Leased]
  number of care homes {O} possess in florida as owner => [Florida/Owned]
---
owner: Nimbus Cloud Services | Nimbus
sheets:
  - name: Financial highlights // Highlights
    unit: $ millions
    columns: ["2024", "2023", "Increase // Change | dollar increase", "% increase // Growth (%) | growth = percent"]
    rows: |
      Subscription revenue = 1480..1500, 1240..1260, 225..255, 18.0..20.8
      Professional services revenue | consulting = 212..218, 195..200, 13..22, 6.5..11.5
      Annual recurring revenue (ARR) | ARR = 1640..1670, 1380..1400, 245..285, 17.5..20.9
      Remaining performance obligations | backlog = 2900..2950, 2300..2350, 560..640, 24.0..28.0
      Research and development = 390..398, 350..356, 35..47, 9.8..13.5
      Sales and marketing = 610..620, 570..578, 33..49, 5.8..8.6
      Free cash flow = 320..330, 240..248, 74..89, 30.0..37.0
questions: |
  What was the percentage increase in {O}'s subscription revenue in 2024? => [Subscription revenue/growth]
  What was the dollar increase in {O}'s subscription revenue from 2023 to 2024? => [Subscription revenue/dollar increase]
  How fast did ARR grow at {O}? => [ARR/growth]
  What was {O}'s RPO in 2023? => [backlog/2023]
  How much did {O} spend on R&D in 2024? => [Research and development/2024]
  + how much more is that than in 2023? => [Research and development/dollar increase]
  + in percent? => [Research and development/growth]
  {O} FCF 2023 => [Free cash flow/2023]
  S&M expense of {O} for fiscal 2024 => [Sales and marketing/2024]
  What was the ratio of R&D to subscription revenue in 2024? => [Research and development/2024] / [Subscription revenue/2024]
  how much percent the free cash flow of {O} was increased => [Free cash flow/growth]
  What revenue did {O} earn from consulting work in 2023? => [consulting/2023]
  What was revenue from subscriptions and professional services combined in 2024? => [Subscription revenue/2024] + [consulting/2024]
  By what amount did remaining performance obligations go up year on year? => [backlog/dollar increase]
  What was {O}'s annual recurring revenue in 2021? => decline period
  State the year-over-year growth in {O}'s professional services revenue. => [consulting/growth]
  How many million dollars of ARR did {O} add in 2024? => [ARR/dollar increase]
  How much of its contracted revenue had {O} yet to recognise in 2024, the RPO? => [backlog/2024]
  How much more did {O} spend on sales and marketing than on R&D in 2024? => [Sales and marketing/2024] - [Research and development/2024]
---
owner: Eastmoor Transit | Eastmoor
sheets:
  - name: Labour costs
    unit: $ millions
    periods: 3 years
    rows: |
      Wages and benefits | labour cost = 420..690
      Percent of total operating expenses | labour share = 52.0..68.0 percent
      Hours worked (millions) | hours = 11.0..15.5 plain
      Cost per hour worked | hourly cost = [labour cost] / [hours] price
      Change in cost per hour from prior year | hourly cost change = 0.8..7.5 percent
questions: |
  How much money went to wages and benefits at {O} in {Y}? => [labour cost@Y]
  What percent of total operating expenses were wages and benefits for {O} in {Y}? => [labour share@Y]
  What did an hour of work cost {O} in {Y}? => [hourly cost@Y]
  How many hours did {O}'s staff put in during {Y}? => [hours@Y]
  What was the change in cost per hour at {O} in {Y}, in percent? => [hourly cost change@Y]
  What was the change in hours worked at {O} in {Y}, in percent? => growth([hours@Y], [hours@Y-1])
  What amount of {O}'s operating expenses was wages and benefits in {Y}, in millions? => [labour cost@Y]
  labour share of opex {Y} => [labour share@Y]
  {O} payroll {Y} => [labour cost@Y]
  In {Y}, pay accounted for what fraction of everything {O} spent on operations? => [labour share@Y]
  what is average hourly cost of worker in {O} for {Y} => [hourly cost@Y]
  How much more did {O} spend on wages and benefits in {Yb} than {Y}? => [labour cost@Yb] - [labour cost@Y]
  How much did {O} spend on electricity in {Y}? => decline item
  What's the total amount {O} paid its drivers and other staff, benefits included, in {Y}? => [labour cost@Y]
  By what percent did the hourly cost go up at {O} in {Y}? => [hourly cost change@Y]
  Quantity of labour hours used in {Y} => [hours@Y]
