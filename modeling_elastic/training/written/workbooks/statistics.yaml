# Operating statistics. Many rows are named like calculations, and most questions only look one of them up.
owner: Norvale Railway Company | Norvale
sheets:
  - name: Selected operating statistics // Rail statistics
    unit: $ millions
    periods: 3 years
    rows: |
      Traffic:
      Freight revenue = 5200..6900
      Revenue ton-miles (billions) | RTMs = 140.0..185.0 plain
      Total carloads (thousands) | carloads = 2400..3100 plain
      Average length of haul (miles) | average haul = 780..940 plain level
      Freight revenue per revenue ton-mile (cents) | revenue per RTM = 3.40..4.30 plain level

      Costs:
      Operating cost per ton-mile, including fuel (cents) | unit cost with fuel = 2.40..2.90 plain level
      Operating cost per ton-mile, excluding fuel (cents) | unit cost without fuel = 1.80..2.30 plain level
      Average price per gallon of diesel // Average fuel price per gallon | diesel price = 1.90..3.90 price
      Diesel consumed (millions of gallons) | fuel consumed = 240..310 plain
      Operating ratio = 59.0..68.0 percent

      Service and safety:
      Average train speed (miles per hour) | train speed = 19.0..26.0 plain level
      Average terminal dwell (hours) | dwell = 6.2..10.9 plain level
      Injury rate per 200,000 hours worked | injury rate = 0.90..1.80 plain level
      Average number of employees | average headcount = 11000..13500 plain level
questions: |
  What was the operating cost per ton-mile, excluding fuel, for {O} in {Y}? => [unit cost without fuel@Y]
  + and with fuel [included|counted in]? => [unit cost with fuel@Y]
  How much did {O} pay [per gallon|for a gallon] of diesel in {Y}? => [diesel price@Y]
  How many carloads did {O} [haul|move|handle] in total during {Y}? => [carloads@Y]
  [Give me|Report|State] the freight revenue per revenue ton-mile for {Y}. => [revenue per RTM@Y]
  How far did {O} carry a shipment on average in {Y}? => [average haul@Y]
  avg train speed {Y} => [train speed@Y]
  + a year earlier => [train speed@Y-1]
  In {Y}, how many hours did cars typically sit in {O}'s yards? => [dwell@Y]
  List {O}'s operating ratio for {Y}. => [Operating ratio@Y]
  At what rate were {O} workers getting hurt in {Y}? => [injury rate@Y]
  What's the average number of employees at {O} for {Y}? => [average headcount@Y]
  How many gallons of fuel did {O} burn in {Y}? => [fuel consumed@Y]
  {O} cost per ton-mile incl. fuel, {Y} => [unit cost with fuel@Y]
  How many cents did {O} collect for moving one ton of freight one mile in {Y}? => [revenue per RTM@Y]
  I need the total revenue ton-miles for {Y}. => [RTMs@Y]
  What was the average fuel price per gallon in {Y} for {O}? => [diesel price@Y]
  How fast did its trains run on average in {Y}? => [train speed@Y]
  injuries per 200,000 hours worked in {Y} => [injury rate@Y]
  Leaving fuel aside, what did each ton-mile cost {O} in {Y}? => [unit cost without fuel@Y]
  Tell me the average length of haul in the latest year. => [average haul@Y0]
  How many cents did fuel add to the cost per ton-mile in {Y}? => [unit cost with fuel@Y] - [unit cost without fuel@Y]
  What was the change in the average price per gallon from {Y} to {Yb}? => [diesel price@Yb] - [diesel price@Y]
  + as a percentage => growth([diesel price@Yb], [diesel price@Y])
  What was {O}'s freight revenue per employee in {Y}, in dollars? => in units: [Freight revenue@Y] / [average headcount@Y]
  In which year was average terminal dwell the longest? => which_max([dwell@*])
  By what percentage did total carloads grow in {Y}? => growth([carloads@Y], [carloads@Y-1])
  operating ratio averaged over the three years => table_average([Operating ratio@*])
  Was the injury rate higher in {Yb} than in {Y}? => [injury rate@Yb] > [injury rate@Y]
  What was the average age of {O}'s locomotives in {Y}? => decline item
---
owner: Ellesmoor Hotels & Resorts | Ellesmoor
sheets:
  - name: Comparable hotel statistics // Lodging statistics
    unit: $
    periods: 3 years
    columns: [Owned | owned hotels, Leased | leased hotels, Franchised | franchised hotels]
    rows: |
      Number of hotels | hotel count = 40..55, 18..28, 210..290 plain level
      Total rooms | rooms = 11000..14500, 3900..5600, 29000..38000 plain level
      Average occupancy rate // Occupancy percentage | occupancy = 66.0..81.0 percent
      Average daily rate | ADR = 168.00..232.00, 142.00..190.00, 108.00..146.00 price
      Revenue per available room | RevPAR = [Average daily rate] * [occupancy] price
      Total revenue per available room, including food and beverage | TRevPAR = 215.00..290.00, 165.00..220.00, 122.00..150.00 price
      Cost per occupied room | CPOR = 44.00..72.00 price
      Average length of stay (nights) | length of stay = 1.7..3.2 plain level
      Percentage of nights booked direct | direct booking share = 38.0..61.0 percent
questions: |
  What was revenue per available room at {O}'s owned hotels in {Y}? => [RevPAR@Y/Owned]
  + [and|what about] the leased ones? => [RevPAR@Y/Leased]
  Report the average daily rate of franchised hotels for {Y}. => [ADR@Y/Franchised]
  How much did {O} charge on average for a night in the hotels it owns in {Y}? => [ADR@Y/Owned]
  leased occupancy rate {Y} => [occupancy@Y/Leased]
  What percentage of rooms were filled at the franchises in {Y}? => [occupancy@Y/Franchised]
  How many rooms in total did {O} have in leased hotels in {Y}? => [rooms@Y/Leased]
  Give me {Y} total revenue per available room, with food and beverage, for the owned estate. => [TRevPAR@Y/Owned]
  How much did {O} spend per occupied room at leased properties in {Y}? => [CPOR@Y/Leased]
  + at owned ones => [CPOR@Y/Owned]
  For how many nights did the average guest stay at a franchised {O} hotel in {Y}? => [length of stay@Y/Franchised]
  What share of nights at owned hotels was booked direct in {Y}? => [direct booking share@Y/Owned]
  RevPAR, franchised, {Y} => [RevPAR@Y/Franchised]
  + previous year => [RevPAR@Y-1/Franchised]
  List the number of hotels {O} leased in {Y}. => [hotel count@Y/Leased]
  In {Y}, what was the average room price in leased hotels for {O}? => [ADR@Y/Leased]
  Show the percentage of direct bookings for franchised hotels in {Y}. => [direct booking share@Y/Franchised]
  Counting meals and drinks, what did each available room bring in at the leased hotels in {Y}? => [TRevPAR@Y/Leased]
  How full were the hotels owned by {O}, on average, in {Y}? => [occupancy@Y/Owned]
  total franchised rooms at {O} in {Y} => [rooms@Y/Franchised]
  Look up the average length of stay for owned hotels, {Y}. => [length of stay@Y/Owned]
  How much higher was the average daily rate at owned hotels than at franchised ones in {Y}? => [ADR@Y/Owned] - [ADR@Y/Franchised]
  growth in revenue per available room at owned hotels in {Y} => growth([RevPAR@Y/Owned], [RevPAR@Y-1/Owned])
  How many rooms per hotel did the franchises have in {Y}? => [rooms@Y/Franchised] / [hotel count@Y/Franchised]
  Total rooms in owned and leased hotels together, {Y} => [rooms@Y/Owned] + [rooms@Y/Leased]
  Which type of hotel had the best occupancy rate in {Y}? => which_max([occupancy@Y/*])
  Which year had the lowest cost per occupied room at leased hotels? => which_min([CPOR@*/Leased])
  By how many points did occupancy at owned hotels change from {Y} to {Yb}? => [occupancy@Yb/Owned] - [occupancy@Y/Owned]
  How many franchised hotels did {O} add between {Y} and {Yb}? => [hotel count@Yb/Franchised] - [hotel count@Y/Franchised]
  What was the average guest review score at owned hotels in {Y}? => decline item
---
owner: Tavora Communications | Tavora
sheets:
  - name: Key operating metrics // Subscriber statistics
    unit: $ millions
    periods: 6 quarters
    rows: |
      Wireless:
      Gross additions (thousands) | wireless gross adds = 410..620 plain
      Net change in subscribers (thousands) | wireless net adds = -40..190 plain
      Average monthly revenue per user | wireless ARPU = 41.00..56.00 price
      Average monthly churn rate | wireless churn = 0.85..1.60 percent
      Cost per gross addition | wireless acquisition cost = 280..420 price

      Broadband:
      Gross additions (thousands) | broadband gross adds = 90..170 plain
      Net change in subscribers (thousands) | broadband net adds = -15..60 plain
      Average monthly revenue per user | broadband ARPU = 58.00..76.00 price
      Average monthly churn rate | broadband churn = 1.10..2.10 percent
      Average data usage per household (GB a month) | household data usage = 380..690 plain level

      Company:
      Total service revenue | service revenue = 1900..2500
      Capital expenditure as a percentage of revenue | capital intensity = 12.0..19.0 percent
      Ratio of net debt to EBITDA | leverage = 2.1..3.4 plain level
questions: |
  What was the net change in wireless subscribers for {O} in {Q}? => [wireless net adds@Q]
  + and in broadband? => [broadband net adds@Q]
  By how much did {O}'s broadband subscriber base change during {Q}? => [broadband net adds@Q]
  How many mobile customers did {O} gain in {Q}, net of those who left? => [wireless net adds@Q]
  [Give me|Pull|Find] average monthly revenue per user for wireless, {Q}. => [wireless ARPU@Q]
  How much did the average broadband customer pay {O} each month in {Q}? => [broadband ARPU@Q]
  wireless churn rate {Q} => [wireless churn@Q]
  + the quarter before => [wireless churn@Q-1]
  What percentage of broadband customers cancelled per month in {Q}? => [broadband churn@Q]
  How much did it cost {O} to win each new wireless customer in {Q}? => [wireless acquisition cost@Q]
  Report capital expenditure as a percentage of revenue for {Q}. => [capital intensity@Q]
  What is the ratio of net debt to EBITDA for {O} at the end of {Q}? => [leverage@Q]
  {O}'s total service revenue in {Q} => [service revenue@Q]
  How many gigabytes a month did a household use on average in {Q}? => [household data usage@Q]
  List broadband gross additions in {Q}. => [broadband gross adds@Q]
  capex to revenue, {Q} => [capital intensity@Q]
  In {Q}, how many times EBITDA was {O}'s net debt? => [leverage@Q]
  What was the cost per gross addition in the most recent quarter? => [wireless acquisition cost@Q0]
  Before disconnections, how many wireless subscribers did {O} sign up in {Q}? => [wireless gross adds@Q]
  net increase in mobile subs {Q} => [wireless net adds@Q]
  Could you tell me the revenue per broadband user per month for {Q}? => [broadband ARPU@Q]
  What was the net change in subscribers in {Q} for wireless and broadband combined? => [wireless net adds@Q] + [broadband net adds@Q]
  How much more revenue per user did broadband earn than wireless in {Q}? => [broadband ARPU@Q] - [wireless ARPU@Q]
  Which quarter had the highest wireless churn rate? => which_max([wireless churn@*])
  year-on-year growth of total service revenue in {Q0} => growth([service revenue@Q0], [service revenue@Q0-4])
  How did the cost per gross addition change between {Q} and {Qb}? => [wireless acquisition cost@Qb] - [wireless acquisition cost@Q]
  How many wireless subscribers disconnected in {Q}? => [wireless gross adds@Q] - [wireless net adds@Q]
  When was the net change in broadband subscribers weakest? => which_min([broadband net adds@*])
  Percentage change in data usage per household from {Q} to {Qb}? => growth([household data usage@Qb], [household data usage@Q])
  What was the average revenue per pay-TV user in {Q}? => decline item
---
owner: Harlan Ridge Electric | Harlan Ridge
sheets:
  - name: Electric operating statistics // Customer statistics
    periods: 4 years
    columns: [Residential | households, Commercial | businesses, Industrial | industry]
    rows: |
      Total sales (GWh) | electricity sold = 7200..8900, 5400..6800, 3600..5200
      Average number of customers | customers = 690000..760000, 82000..94000, 1300..1800 level
      Average annual use per customer (MWh) | use per customer = 9.8..12.4, 61.0..79.0, 2400.0..3300.0 level
      Average revenue per kWh, including fuel recovery (cents) | rate with fuel recovery = 13.10..16.40, 11.20..13.60, 7.90..9.80 level
      Average revenue per kWh, excluding fuel recovery (cents) | rate without fuel recovery = 9.60..12.40, 8.10..10.30, 5.10..7.10 level
      Approved rate increase | tariff increase = 1.2..6.8 percent
      Weather-adjusted sales growth | weather-normalized growth = -1.8..3.4 percent
      Bad debts as a percentage of billings | bad debt rate = 0.60..1.50, 0.20..0.70, 0.05..0.30 percent
  - name: System statistics
    periods: 4 years
    rows: |
      Peak demand (MW) | peak load = 3900..4700 level
      Annual load factor | load factor = 51.0..62.0 percent
      Average heat rate (Btu per kWh) | heat rate = 8600..10300 level
      Average outage minutes per customer | SAIDI = 74..148 level
      Ratio of earnings to fixed charges | fixed charge coverage = 2.60..4.40 level
questions: |
  What was {O}'s ratio of earnings to fixed charges in {Y}? => [fixed charge coverage@Y]
  How many times over did earnings cover fixed charges at {O} in {Y}? => [fixed charge coverage@Y]
  What rate increase was approved for residential customers in {Y}? => [tariff increase@Y/Residential]
  + for industrial => [tariff increase@Y/Industrial]
  By what percent was {O} allowed to raise commercial tariffs in {Y}? => [tariff increase@Y/Commercial]
  Report weather-adjusted sales growth for the commercial class in {Y}. => [weather-normalized growth@Y/Commercial]
  Adjusted for weather, how much did residential sales grow in {Y}? => [weather-normalized growth@Y/Residential]
  How much electricity did the average home use in {Y}? => [use per customer@Y/Residential]
  average revenue per kWh excluding fuel recovery, industrial, {Y} => [rate without fuel recovery@Y/Industrial]
  + including it => [rate with fuel recovery@Y/Industrial]
  With fuel recovery, how many cents did households pay {O} per kilowatt-hour in {Y}? => [rate with fuel recovery@Y/Residential]
  How many commercial customers did {O} serve on average in {Y}? => [customers@Y/Commercial]
  Give me total sales to industrial customers for {Y}. => [electricity sold@Y/Industrial]
  What percentage of residential billings went bad in {Y}? => [bad debt rate@Y/Residential]
  How long was the average customer without power in {Y}? => [SAIDI@Y]
  heat rate for {O}, {Y} => [heat rate@Y]
  List the annual load factor in {Y}. => [load factor@Y]
  What was the highest demand on {O}'s system during {Y}? => [peak load@Y]
  How many Btu did it take on average to generate a kWh in {Y}? => [heat rate@Y]
  commercial bad debts as % of billings {Y} => [bad debt rate@Y/Commercial]
  Please state the average annual use per industrial customer in {Y}. => [use per customer@Y/Industrial]
  earnings to fixed charges, latest year => [fixed charge coverage@Y0]
  How much of the residential revenue per kWh was fuel recovery in {Y}, in cents? => [rate with fuel recovery@Y/Residential] - [rate without fuel recovery@Y/Residential]
  How many GWh did {O} sell to all three customer classes in {Y}? => table_sum([electricity sold@Y/*])
  Which class got the largest rate increase in {Y}? => which_max([tariff increase@Y/*])
  By how much did the ratio of earnings to fixed charges change from {Y} to {Yb}? => [fixed charge coverage@Yb] - [fixed charge coverage@Y]
  What was the growth in the average number of residential customers in {Y}, in percent? => growth([customers@Y/Residential], [customers@Y-1/Residential])
  year with the fewest outage minutes per customer => which_min([SAIDI@*])
  What was the mean of peak demand over the four years? => table_average([peak load@*])
  Why did the regulator approve a rate increase? => decline no_number
  What was the average revenue per therm of gas in {Y}? => decline item
---
owner: Skerrow Bulk Carriers | Skerrow
sheets:
  - name: Fleet data // Fleet operating data
    unit: $
    periods: 3 years
    rows: |
      Fleet:
      Average number of vessels, owned | average owned vessels = 38.0..52.0 plain level
      Average number of vessels, chartered-in | average chartered vessels = 6.0..17.0 plain level
      Average age of fleet (years) | fleet age = 6.5..11.8 plain level
      Total voyage days | voyage days = 16000..22000 plain
      Total off-hire days | off-hire days = 180..520 plain
      Fleet utilization rate | utilization = 96.0..99.4 percent
      Total cargo carried (thousand tonnes) | cargo = 21000..31000 plain

      Average daily results:
      Time charter equivalent rate, Capesize | Capesize TCE = 17000..31000 price
      Time charter equivalent rate, Panamax | Panamax TCE = 9500..16500 price
      Vessel operating expenses per day, including drydocking | daily opex with drydocking = 6100..7200 price
      Vessel operating expenses per day, excluding drydocking | daily opex without drydocking = 4900..5900 price
      General and administrative expenses per day | daily overhead = 780..1350 price

      Average bunker price per tonne | bunker price = 340..720 price
questions: |
  How much did {O}'s Capesize ships earn per day in {Y}? => [Capesize TCE@Y]
  + and the Panamaxes? => [Panamax TCE@Y]
  What was the average number of owned vessels for {O} in {Y}? => [average owned vessels@Y]
  On average, how many ships did {O} charter in during {Y}? => [average chartered vessels@Y]
  How old was the typical {O} ship in {Y}? => [fleet age@Y]
  Total voyage days for {Y}, please. => [voyage days@Y]
  For how many days in all were vessels off hire in {Y}? => [off-hire days@Y]
  [Report|Show|Give] the fleet utilization rate in {Y}. => [utilization@Y]
  How much cargo did {O} carry altogether in {Y}? => [cargo@Y]
  vessel opex per day ex drydocking {Y} => [daily opex without drydocking@Y]
  + with drydocking => [daily opex with drydocking@Y]
  How much did it spend a day on running a ship in {Y}, drydocking included? => [daily opex with drydocking@Y]
  What were daily G&A expenses at {O} in {Y}? => [daily overhead@Y]
  What did {O} pay for a tonne of ship fuel in {Y}? => [bunker price@Y]
  List the average daily time charter equivalent rate for Panamax vessels in {Y}. => [Panamax TCE@Y]
  {Y} average bunker price per tonne => [bunker price@Y]
  What percentage utilization did {O} get out of its fleet in {Y}? => [utilization@Y]
  I'm looking for {O}'s general and administrative expenses per day for {Y}. => [daily overhead@Y]
  Capesize day rate in {Y}? => [Capesize TCE@Y]
  What is the average age of the fleet? => [fleet age@Y0]
  Vessel operating expenses per day, excluding drydocking, were how much for {O} in {Y}? => [daily opex without drydocking@Y]
  What did drydocking cost per vessel per day in {Y}? => [daily opex with drydocking@Y] - [daily opex without drydocking@Y]
  average number of vessels, owned plus chartered-in, {Y} => [average owned vessels@Y] + [average chartered vessels@Y]
  What was the ratio of the Capesize rate to the Panamax rate in {Y}? => [Capesize TCE@Y] / [Panamax TCE@Y]
  In which year did {O} pay the most per tonne of bunkers? => which_max([bunker price@*])
  By what percent did the Panamax rate move from {Y} to {Yb}? => growth([Panamax TCE@Yb], [Panamax TCE@Y])
  total off-hire days over all three years => table_sum([off-hire days@*])
  How many thousand tonnes were carried per voyage day in {Y}? => [cargo@Y] / [voyage days@Y]
  increase in total voyage days in {Y} over the prior year => [voyage days@Y] - [voyage days@Y-1]
  What was the time charter equivalent rate for Handysize ships in {Y}? => decline item
---
owner: Mount Ardley Minerals | Mount Ardley
sheets:
  - name: Production and cost statistics // Mine statistics
    unit: $ millions
    periods: 3 years
    rows: |
      Copper:
      Total production (thousand tonnes) | copper production = 210..320 plain
      Average head grade | copper grade = 0.48..0.92 percent
      Recovery rate | copper recovery = 83.0..91.0 percent
      Average price per tonne, including hedges | hedged copper price = 6100..9400 price
      Average price per tonne, excluding hedges | unhedged copper price = 5900..9700 price
      Cash cost per tonne, before by-product credits | gross copper cash cost = 4300..5200 price
      Cash cost per tonne, net of by-product credits | net copper cash cost = 3000..4100 price

      Gold:
      Total production (thousand ounces) | gold production = 140..260 plain
      Average head grade (grams per tonne) | gold grade = 1.10..2.40 plain level
      Recovery rate | gold recovery = 72.0..88.0 percent
      Average realized price per ounce | gold price = 1450..2300 price
      All-in sustaining cost per ounce | AISC = 940..1390 price

      Strip ratio (waste to ore) | strip ratio = 1.8..3.9 plain level
      Total exploration expenditure | exploration spend = 38..96
questions: |
  What was the average price per tonne of copper, excluding hedges, for {O} in {Y}? => [unhedged copper price@Y]
  + including them? => [hedged copper price@Y]
  After hedging, what did {O} get for each tonne of copper in {Y}? => [hedged copper price@Y]
  How much copper did {O} produce in total in {Y}? => [copper production@Y]
  + and gold => [gold production@Y]
  gold recovery rate {Y} => [gold recovery@Y]
  What percentage of the copper in the ore did {O} recover in {Y}? => [copper recovery@Y]
  Give me the cash cost per tonne net of by-product credits for {Y}. => [net copper cash cost@Y]
  Before by-product credits, how much cash did it take to produce a tonne of copper in {Y}? => [gross copper cash cost@Y]
  How much did {O} sell an ounce of gold for, on average, in {Y}? => [gold price@Y]
  Report {O}'s all-in sustaining cost per ounce in {Y}. => [AISC@Y]
  What was the ratio of waste to ore in {Y}? => [strip ratio@Y]
  How many grams of gold per tonne did the ore hold in {Y}? => [gold grade@Y]
  average copper head grade for {O} in {Y} => [copper grade@Y]
  How much did it spend on exploration in total in {Y}? => [exploration spend@Y]
  List total gold production for {Y}. => [gold production@Y]
  copper price per tonne w/o hedges, {Y} => [unhedged copper price@Y]
  How many tonnes of waste did {O} move per tonne of ore in {Y}? => [strip ratio@Y]
  {O} AISC per oz {Y} => [AISC@Y]
  + and the year before it => [AISC@Y-1]
  In {Y} the average realized price per ounce was what? => [gold price@Y]
  How much did hedges add to the average copper price per tonne in {Y}? => [hedged copper price@Y] - [unhedged copper price@Y]
  What were by-product credits worth per tonne in {Y}? => [gross copper cash cost@Y] - [net copper cash cost@Y]
  margin per ounce in {Y}, realized price less all-in sustaining cost => [gold price@Y] - [AISC@Y]
  What was the percentage change in total copper production between {Y} and {Yb}? => growth([copper production@Yb], [copper production@Y])
  Which year had the highest average price per tonne, excluding hedges? => which_max([unhedged copper price@*])
  Did the strip ratio rise in {Y}? => [strip ratio@Y] > [strip ratio@Y-1]
  What did {O} spend on exploration per year, on average over the three years? => table_average([exploration spend@*])
  gap between the copper and gold recovery rates in {Y} => [copper recovery@Y] - [gold recovery@Y]
  What was the average realized price per tonne of zinc in {Y}? => decline item
---
owner: Averill Health Partners | Averill
sheets:
  - name: Hospital operating data // Utilization statistics
    unit: $ millions
    periods: 3 years
    rows: |
      All facilities:
      Total admissions | admissions = 182000..236000 plain
      Weighted average licensed beds | licensed beds = 4900..5800 plain level
      Average daily census | daily census = 2700..3500 plain level
      Average length of stay (days) | length of stay = 4.3..5.6 plain level
      Bed occupancy rate | occupancy = 54.0..68.0 percent
      Net revenue per adjusted admission | revenue per admission = 11800..15900 price
      Total emergency room visits | ER visits = 760000..980000 plain
      Days of revenue in accounts receivable | days in receivables = 44..61 plain level

      Same-facility change from prior year:
      Increase (decrease) in admissions | same-facility admissions growth = -2.5..5.5 percent
      Increase (decrease) in surgeries | same-facility surgery growth = -3.0..6.0 percent

      As a percentage of net revenue:
      Salaries and benefits | labor cost ratio = 43.0..49.0 percent
      Supplies | supply cost ratio = 14.0..18.0 percent
      Uncompensated care | uncompensated care ratio = 5.0..9.5 percent
questions: |
  How many patients did {O} admit in total in {Y}? => [admissions@Y]
  What was the same-facility increase in admissions for {O} in {Y}? => [same-facility admissions growth@Y]
  + and in surgeries? => [same-facility surgery growth@Y]
  By what percent did surgeries change on a same-facility basis in {Y}? => [same-facility surgery growth@Y]
  What were salaries and benefits as a percentage of net revenue in {Y}? => [labor cost ratio@Y]
  + supplies? => [supply cost ratio@Y]
  What share of its revenue did {O} spend on supplies in {Y}? => [supply cost ratio@Y]
  How long did patients stay in {O}'s hospitals on average in {Y}? => [length of stay@Y]
  [List|Report] the average daily census for {Y}. => [daily census@Y]
  How many inpatients did {O} have on a typical day in {Y}? => [daily census@Y]
  net revenue per adjusted admission, {O}, {Y} => [revenue per admission@Y]
  Give me the weighted average number of licensed beds in {Y}. => [licensed beds@Y]
  What proportion of beds was occupied in {Y}? => [occupancy@Y]
  How many times did people visit {O}'s emergency rooms in {Y}? => [ER visits@Y]
  How many days of revenue were tied up in receivables in {Y}? => [days in receivables@Y]
  uncompensated care % of revenue {Y} => [uncompensated care ratio@Y]
  How much did {O} earn on each adjusted admission in {Y}? => [revenue per admission@Y]
  Same-facility admissions growth in {Y}? => [same-facility admissions growth@Y]
  Tell me the ratio of staff pay and benefits to revenue at {O} for {Y}. => [labor cost ratio@Y]
  What's the bed occupancy rate for {O} in {Y}? => [occupancy@Y]
  + one year earlier => [occupancy@Y-1]
  How many more emergency room visits were there in {Yb} than in {Y}? => [ER visits@Yb] - [ER visits@Y]
  admissions per licensed bed in {Y} => [admissions@Y] / [licensed beds@Y]
  What percentage of net revenue went on salaries, benefits and supplies together in {Y}? => [labor cost ratio@Y] + [supply cost ratio@Y]
  How fast did net revenue per adjusted admission grow in {Y}? => growth([revenue per admission@Y], [revenue per admission@Y-1])
  In which year was the average length of stay shortest? => which_min([length of stay@*])
  Which year showed the biggest same-facility increase in surgeries? => which_max([same-facility surgery growth@*])
  change in average daily census, {Y} to {Yb} => [daily census@Yb] - [daily census@Y]
  Add up total admissions for {Y0-1} and {Y0}. => [admissions@Y0-1] + [admissions@Y0]
  What was {O}'s readmission rate in {Y}? => decline item
---
owner: Pickering & Vane Stores | Pickering & Vane
sheets:
  - name: Selected store data // Store statistics
    unit: $ millions
    periods: 5 years
    rows: |
      Net sales | sales = 3100..4400

      Stores:
      Stores opened | openings = 18..52 plain
      Stores closed | closures = 6..34 plain
      Increase (decrease) in stores | net new stores = [Stores opened] - [Stores closed] plain
      Average store size (square feet) | store size = 21000..26000 plain level

      Productivity:
      Comparable sales increase (decrease), including online | comps with online = -2.0..7.5 percent
      Comparable sales increase (decrease), excluding online | comps without online = -4.0..4.5 percent
      Net sales per average square foot | sales density = 290..410 price
      Average transaction value // Average ticket | basket size = 38.00..57.00 price
      Average units per transaction | items per basket = 2.6..4.1 plain level
      Inventory turnover ratio | stock turns = 3.2..5.1 plain level

      Costs:
      Cost of goods as a percentage of sales | cost of goods ratio = 61.0..67.0 percent
      Occupancy cost as a percentage of sales | occupancy cost ratio = 6.5..9.5 percent
      Total advertising expense | advertising = 88..150
questions: |
  What was the increase in stores for {O} in {Y}? => [net new stores@Y]
  By how many did {O}'s store count change in {Y}? => [net new stores@Y]
  increase (decrease) in stores {Y} => [net new stores@Y]
  What was the comparable sales increase, including online, in {Y}? => [comps with online@Y]
  + and without online? => [comps without online@Y]
  How much did like-for-like sales grow in {Y}, leaving out e-commerce? => [comps without online@Y]
  Report net sales per average square foot for {Y}. => [sales density@Y]
  How much did {O} sell per square foot in {Y}? => [sales density@Y]
  How much did a shopper spend per purchase at {O} in {Y}? => [basket size@Y]
  How many items were in the average basket in {Y}? => [items per basket@Y]
  Give me {O}'s inventory turnover ratio for {Y}. => [stock turns@Y]
  How many times did {O} turn its stock in {Y}? => [stock turns@Y]
  What was cost of goods as a percentage of sales in {Y}? => [cost of goods ratio@Y]
  + what about occupancy cost => [occupancy cost ratio@Y]
  What percent of sales did {O} pay in occupancy costs in {Y}? => [occupancy cost ratio@Y]
  How much did it spend on ads in total in {Y}? => [advertising@Y]
  How big was the average {O} shop in {Y}? => [store size@Y]
  List the number of stores closed in {Y}. => [closures@Y]
  COGS to sales, {Y} => [cost of goods ratio@Y]
  {Y} average transaction value for {O} => [basket size@Y]
  State the percentage change in comparable sales with online counted for {Y}. => [comps with online@Y]
  What was advertising as a percentage of sales in {Y}? => [advertising@Y] / [Net sales@Y]
  What was the increase in net sales from {Y} to {Yb}? => [Net sales@Yb] - [Net sales@Y]
  + in percent => growth([Net sales@Yb], [Net sales@Y])
  How many points did online add to the comparable sales increase in {Y}? => [comps with online@Y] - [comps without online@Y]
  In which year was the increase in stores largest? => which_max([net new stores@*])
  How many stores did {O} open over the five years in total? => table_sum([openings@*])
  average price per unit sold in {Y} => [basket size@Y] / [items per basket@Y]
  In which years were sales per square foot above {N}? => above([sales density@*], N)
  What was shrinkage as a percentage of sales in {Y}? => decline item
---
owner: Caldwick Assurance Group | Caldwick
sheets:
  - name: Underwriting statistics // Selected insurance ratios
    unit: $ millions
    periods: 3 years
    columns: [Personal lines | personal, Commercial lines | commercial]
    rows: |
      Total net premiums written | premiums = 1900..2700, 1100..1750
      Policies in force (thousands) | policies = 1500..1900, 180..260 plain level
      Average premium per policy | average premium = 1150..1520, 5400..7600 price
      Average renewal rate increase | renewal price increase = 2.0..11.5 percent
      Policy retention rate | retention = 79.0..90.0 percent
      Claims per 100 policies | claim frequency = 4.2..8.9 plain level
      Average cost per claim | claim severity = 9800..15500, 42000..68000 price
      Loss ratio, including catastrophes | reported loss ratio = 64.0..76.0 percent
      Loss ratio, excluding catastrophes | underlying loss ratio = 55.0..63.0 percent
      Expense ratio = 24.0..33.0 percent
      Combined ratio = [reported loss ratio] + [Expense ratio] percent
questions: |
  What was the combined ratio in personal lines for {O} in {Y}? => [Combined ratio@Y/personal]
  + commercial? => [Combined ratio@Y/commercial]
  Give me the commercial loss ratio excluding catastrophes for {Y}. => [underlying loss ratio@Y/commercial]
  With catastrophes counted, what was {O}'s personal lines loss ratio in {Y}? => [reported loss ratio@Y/personal]
  By how much did {O} raise prices on commercial renewals in {Y}, on average? => [renewal price increase@Y/commercial]
  average renewal rate increase, personal, {Y} => [renewal price increase@Y/personal]
  How much did {O} pay per claim in commercial lines in {Y}? => [claim severity@Y/commercial]
  + and in personal lines => [claim severity@Y/personal]
  What did the average personal policy cost in {Y}? => [average premium@Y/personal]
  What percentage of its commercial policies did {O} keep in {Y}? => [retention@Y/commercial]
  Report claims per 100 policies in personal lines for {Y}. => [claim frequency@Y/personal]
  How much premium did {O} write in total in commercial lines in {Y}? => [premiums@Y/commercial]
  personal expense ratio {Y} => [Expense ratio@Y/personal]
  + year before => [Expense ratio@Y-1/personal]
  List {O}'s average premium per commercial policy in {Y}. => [average premium@Y/commercial]
  How many personal policies did {O} have on its books in {Y}? => [policies@Y/personal]
  ex-cat loss ratio for personal lines in {Y} => [underlying loss ratio@Y/personal]
  How frequent were commercial claims in {Y}? => [claim frequency@Y/commercial]
  What's the retention rate for {O} in personal lines, {Y}? => [retention@Y/personal]
  Show total net premiums written for personal lines in {Y}. => [premiums@Y/personal]
  In {Y}, what expense ratio did {O} run on its commercial book? => [Expense ratio@Y/commercial]
  How many points did catastrophes add to the personal lines loss ratio in {Y}? => [reported loss ratio@Y/personal] - [underlying loss ratio@Y/personal]
  What were net premiums written across both lines in {Y}? => [premiums@Y/personal] + [premiums@Y/commercial]
  Which line had the lower combined ratio in {Y}? => which_min([Combined ratio@Y/*])
  percentage increase in the average cost per personal claim from {Y} to {Yb} => growth([claim severity@Yb/personal], [claim severity@Y/personal])
  In which year was the commercial renewal rate increase steepest? => which_max([renewal price increase@*/commercial])
  How did the commercial expense ratio change in {Y}? => [Expense ratio@Y/commercial] - [Expense ratio@Y-1/commercial]
  What would the personal combined ratio have been in {Y} without catastrophes? => [underlying loss ratio@Y/personal] + [Expense ratio@Y/personal]
  Was retention better in commercial than in personal lines in {Y}? => [retention@Y/commercial] > [retention@Y/personal]
  What was {O}'s solvency ratio in {Y}? => decline item
---
owner: Merriden Financial Corporation | Merriden
sheets:
  - name: Selected ratios and other data // Financial highlights
    unit: $ millions
    periods: 5 years
    rows: |
      Per share:
      Earnings per share, basic | basic EPS = 3.45..4.90 price
      Earnings per share, diluted | diluted EPS = [basic EPS] * 0.98 price
      Tangible book value per share | tangible book value = 27.00..39.00 price

      Average balances:
      Average total loans | average loans = 14000..18500 level
      Average total deposits | average deposits = 19000..23500 level

      Ratios:
      Return on average assets | ROA = 0.85..1.45 percent
      Return on average equity | ROE = 8.5..14.5 percent
      Average rate earned on loans | loan yield = 4.10..6.60 percent
      Average rate paid on deposits | deposit cost = 0.40..2.60 percent
      Net charge-offs as a percentage of average loans | charge-off rate = 0.10..0.65 percent
      Ratio of earnings to fixed charges, including interest on deposits | coverage with deposit interest = 1.50..2.90 plain level
      Ratio of earnings to fixed charges, excluding interest on deposits | coverage without deposit interest = 3.80..7.90 plain level

      Total number of branches | branches = 190..250 plain level
questions: |
  What was the ratio of earnings to fixed charges, excluding interest on deposits, for {O} in {Y}? => [coverage without deposit interest@Y]
  + and including it? => [coverage with deposit interest@Y]
  Counting deposit interest, how many times did {O}'s earnings cover its fixed charges in {Y}? => [coverage with deposit interest@Y]
  How much did {O} earn per diluted share in {Y}? => [diluted EPS@Y]
  + basic => [basic EPS@Y]
  Report return on average equity for {Y}. => [ROE@Y]
  What return did {O} make on its average assets in {Y}? => [ROA@Y]
  What interest rate did {O} pay its depositors on average in {Y}? => [deposit cost@Y]
  average yield on loans {Y} => [loan yield@Y]
  Give me net charge-offs as a percentage of average loans in {Y}. => [charge-off rate@Y]
  What share of average loans did {O} write off, net, in {Y}? => [charge-off rate@Y]
  What were average total deposits at {O} in {Y}? => [average deposits@Y]
  How much did {O} have out on loan on average during {Y}? => [average loans@Y]
  List tangible book value per share for {Y}. => [tangible book value@Y]
  How many branches did {O} run in total in {Y}? => [branches@Y]
  {O} profit per share before dilution, {Y} => [basic EPS@Y]
  What's the average rate {O} earned on its lending in {Y}? => [loan yield@Y]
  earnings / fixed charges excl. deposit interest {Y} => [coverage without deposit interest@Y]
  Find average total loans for {O} for {Y}. => [average loans@Y]
  + and for {Y-1} => [average loans@Y-1]
  most recent average rate paid on deposits => [deposit cost@Y0]
  What was the ratio of average loans to average deposits in {Y}? => [average loans@Y] / [average deposits@Y]
  average deposits per branch, {Y} => [average deposits@Y] / [branches@Y]
  What is the difference between basic and diluted earnings per share in {Y}? => [basic EPS@Y] - [diluted EPS@Y]
  What was the spread between the rate earned on loans and the rate paid on deposits in {Y}? => [loan yield@Y] - [deposit cost@Y]
  When was return on average equity at its highest? => which_max([ROE@*])
  What was the net change in branches from {Y} to {Yb}? => [branches@Yb] - [branches@Y]
  five-year average of return on average assets => table_average([ROA@*])
  By what percentage did average total loans increase in {Y}? => growth([average loans@Y], [average loans@Y-1])
  What was {O}'s Tier 1 capital ratio in {Y}? => decline item
---
owner: Dunlevy Motor Freight | Dunlevy
sheets:
  - name: Operating statistics // Key operating factors
    unit: $ millions
    periods: 8 quarters
    rows: |
      Truckload:
      Average revenue per tractor per week | weekly revenue per tractor = 3700..4900 price
      Revenue per loaded mile, including fuel surcharge | rate per mile with surcharge = 2.85..3.50 price
      Revenue per loaded mile, excluding fuel surcharge | rate per mile without surcharge = 2.20..2.80 price
      Percentage of empty miles | deadhead = 10.5..15.5 percent
      Average tractors, owned | owned tractors = 3100..3800 plain level
      Average tractors, leased | leased tractors = 450..900 plain level
      Annualized driver turnover rate | driver turnover = 48..96 percent

      Less-than-truckload:
      Total shipments (thousands) | LTL shipments = 1150..1500 plain
      Average shipments per day | daily shipments = 18000..23500 plain level
      Average weight per shipment (pounds) | shipment weight = 1180..1520 plain level
      Revenue per hundredweight | LTL yield = 21.00..31.00 price
      Cargo claims as a percentage of revenue | claims ratio = 0.20..0.90 percent
      Total revenue | LTL revenue = 360..520
questions: |
  What was {O}'s average revenue per tractor per week in {Q}? => [weekly revenue per tractor@Q]
  How much did each truck bring in weekly for {O} in {Q}? => [weekly revenue per tractor@Q]
  revenue per loaded mile ex fuel surcharge {Q} => [rate per mile without surcharge@Q]
  + with the surcharge => [rate per mile with surcharge@Q]
  What did {O} charge for a loaded mile in {Q}, fuel surcharge and all? => [rate per mile with surcharge@Q]
  What percentage of miles did {O} drive empty in {Q}? => [deadhead@Q]
  How many tractors did {O} lease on average in {Q}? => [leased tractors@Q]
  + and own? => [owned tractors@Q]
  [Report|Give me] the annualized driver turnover rate for {Q}. => [driver turnover@Q]
  At what rate were drivers quitting {O} in {Q}? => [driver turnover@Q]
  How many LTL shipments did it carry in total in {Q}? => [LTL shipments@Q]
  How many shipments did {O} handle per day in {Q}? => [daily shipments@Q]
  How heavy was the average shipment in {Q}? => [shipment weight@Q]
  List revenue per hundredweight for {O} in {Q}. => [LTL yield@Q]
  cargo claims as a percent of revenue, {Q} => [claims ratio@Q]
  What was total less-than-truckload revenue in {Q}? => [LTL revenue@Q]
  How much did {O} bill per hundred pounds of freight in {Q}? => [LTL yield@Q]
  {Q} empty mile ratio => [deadhead@Q]
  + same quarter a year before => [deadhead@Q-4]
  Show me average owned tractors for the latest quarter. => [owned tractors@Q0]
  pounds per shipment at {O} in {Q} => [shipment weight@Q]
  What was the fuel surcharge per loaded mile in {Q}? => [rate per mile with surcharge@Q] - [rate per mile without surcharge@Q]
  How many tractors did {O} run on average in {Q}, owned and leased? => [owned tractors@Q] + [leased tractors@Q]
  + what percentage of them were leased => [leased tractors@Q] / ([owned tractors@Q] + [leased tractors@Q])
  Which quarter had the lowest percentage of empty miles? => which_min([deadhead@*])
  How much did revenue per hundredweight grow in {Q} on the same quarter a year earlier, in percent? => growth([LTL yield@Q], [LTL yield@Q-4])
  change in average shipments per day from {Q} to {Qb} => [daily shipments@Qb] - [daily shipments@Q]
  What did LTL cargo claims come to in money in {Q}? => [claims ratio@Q] * [LTL revenue@Q]
  What was the highest driver turnover rate of any quarter? => table_max([driver turnover@*])
  What was the average number of trailers in {Q}? => decline item
---
owner: Flickerby Entertainment | Flickerby
sheets:
  - name: Membership statistics // Streaming metrics
    unit: $ millions
    periods: 3 years
    columns: [Domestic | at home, International | abroad]
    rows: |
      Total streaming revenue | streaming revenue = 3300..4600, 1700..2900
      Average paying members (millions) | paying members = 24.0..31.0, 19.0..29.0 plain level
      Net change in paid memberships (thousands) | net additions = -600..2900, 400..4800 plain
      Average monthly revenue per member, with advertising | ad-tier ARPU = 7.10..9.90, 4.20..6.60 price
      Average monthly revenue per member, ad-free | ad-free ARPU = 12.40..16.80, 8.10..11.20 price
      Average viewing hours per member per day | daily viewing = 1.3..2.6 plain level
      Trial conversion rate | trial conversion = 41.0..68.0 percent
      Content cost as a percentage of revenue | content cost ratio = 44.0..58.0, 55.0..74.0 percent
      Revenue growth in constant currency | constant-currency growth = 2.0..14.0, 8.0..29.0 percent
      Total marketing expense | marketing = 280..460, 240..420
questions: |
  What was the net change in paid memberships abroad for {O} in {Y}? => [net additions@Y/International]
  + domestically? => [net additions@Y/Domestic]
  How many domestic paid memberships did {O} add on a net basis in {Y}? => [net additions@Y/Domestic]
  What was international revenue growth in constant currency in {Y}? => [constant-currency growth@Y/International]
  At constant exchange rates, by what percent did {O}'s domestic revenue rise in {Y}? => [constant-currency growth@Y/Domestic]
  Give me the average monthly revenue per ad-free member, domestic, {Y}. => [ad-free ARPU@Y/Domestic]
  + and on the plan with ads => [ad-tier ARPU@Y/Domestic]
  How much did {O} make a month from each overseas member on the advertising plan in {Y}? => [ad-tier ARPU@Y/International]
  How many hours a day did the average domestic member watch in {Y}? => [daily viewing@Y/Domestic]
  intl trial conversion rate {Y} => [trial conversion@Y/International]
  What percentage of domestic trials turned into subscriptions in {Y}? => [trial conversion@Y/Domestic]
  Report international content cost as a percentage of revenue for {Y}. => [content cost ratio@Y/International]
  What share of domestic revenue did {O} spend on films and shows in {Y}? => [content cost ratio@Y/Domestic]
  How many paying members did {O} average internationally in {Y}? => [paying members@Y/International]
  List total domestic streaming revenue in {Y}. => [streaming revenue@Y/Domestic]
  How much did it spend on marketing outside its home market in {Y}? => [marketing@Y/International]
  {O} viewing hours per member per day, international, {Y} => [daily viewing@Y/International]
  average domestic paying members in {Y} => [paying members@Y/Domestic]
  Tell me what a foreign ad-free member was worth per month to {O} in {Y}. => [ad-free ARPU@Y/International]
  What is {O}'s total international streaming revenue for {Y}? => [streaming revenue@Y/International]
  FX-neutral growth rate, international, {Y} => [constant-currency growth@Y/International]
  What was the worldwide net change in paid memberships in {Y}? => [net additions@Y/Domestic] + [net additions@Y/International]
  What was domestic marketing as a percentage of domestic revenue in {Y}? => [marketing@Y/Domestic] / [streaming revenue@Y/Domestic]
  international marketing expense per paying member in {Y} => [marketing@Y/International] / [paying members@Y/International]
  How much more a month did an ad-free domestic member bring in than one with advertising in {Y}? => [ad-free ARPU@Y/Domestic] - [ad-tier ARPU@Y/Domestic]
  Which year had the largest net change in international memberships? => which_max([net additions@*/International])
  growth rate of domestic marketing expense in {Y} => growth([marketing@Y/Domestic], [marketing@Y-1/Domestic])
  Was the trial conversion rate higher at home than abroad in {Y}? => [trial conversion@Y/Domestic] > [trial conversion@Y/International]
  By how many points did international content cost as a percentage of revenue move from {Y} to {Yb}? => [content cost ratio@Yb/International] - [content cost ratio@Y/International]
  How does {O} define a paying member? => decline no_number
---
owner: Sable Mesa Resources | Sable Mesa
sheets:
  - name: Production, prices and costs // Operating summary
    unit: $ millions
    periods: 3 years
    rows: |
      Average daily volumes:
      Crude oil (barrels per day) | daily oil volume = 62000..88000 plain level
      Natural gas liquids (barrels per day) | daily NGL volume = 17000..29000 plain level
      Natural gas (boe per day) | daily gas volume = 34000..52000 plain level
      Total average daily volume (boe per day) | total daily volume = sum

      Average sales prices:
      Oil per barrel, including derivatives | hedged oil price = 52.00..84.00 price
      Oil per barrel, excluding derivatives | unhedged oil price = 46.00..92.00 price
      Natural gas per Mcf | gas price = 1.90..5.60 price

      Average costs per boe:
      Lease operating expense | lifting cost = 5.20..9.40 price
      Gathering and transportation | transport cost = 2.10..4.20 price
      Depletion rate | depletion = 10.50..16.00 price

      Production taxes as a percentage of sales | production tax rate = 5.2..7.9 percent
      Reserve replacement ratio | reserve replacement = 95..240 percent
      Net increase in proved reserves (million boe) | reserve increase = 4..62 plain
      Total wells drilled | wells = 84..170 plain
questions: |
  What was the total average daily volume for {O} in {Y}? => [total daily volume@Y]
  How many barrels of oil equivalent did {O} produce per day altogether in {Y}? => [total daily volume@Y]
  How much crude did {O} pump on an average day in {Y}? => [daily oil volume@Y]
  + and NGLs? => [daily NGL volume@Y]
  average daily natural gas volume {Y} => [daily gas volume@Y]
  Report the average oil price per barrel, excluding derivatives, for {Y}. => [unhedged oil price@Y]
  + including derivatives => [hedged oil price@Y]
  What did {O} receive for a barrel of oil after hedges in {Y}? => [hedged oil price@Y]
  At what average price did {O} sell its gas in {Y}? => [gas price@Y]
  Give me lease operating expense per boe for {Y}. => [lifting cost@Y]
  How much did it spend per boe on gathering and transportation in {Y}? => [transport cost@Y]
  {O}'s depletion rate in {Y} => [depletion@Y]
  What percentage of sales did {O} pay in production taxes in {Y}? => [production tax rate@Y]
  List the reserve replacement ratio for {Y}. => [reserve replacement@Y]
  What was the net increase in proved reserves in {Y}? => [reserve increase@Y]
  By how many million boe did {O}'s proved reserves grow in {Y}? => [reserve increase@Y]
  How many wells did {O} drill in all in {Y}? => [wells@Y]
  LOE per boe, {Y} => [lifting cost@Y]
  price per Mcf for {O} in {Y} => [gas price@Y]
  What percent of its production did {O} replace with new reserves in {Y}? => [reserve replacement@Y]
  total daily output, latest year => [total daily volume@Y0]
  Show the change in proved reserves for {Y}. => [reserve increase@Y]
  What percentage of total average daily volume was crude oil in {Y}? => [daily oil volume@Y] / [total daily volume@Y]
  What was the increase in total average daily volume from {Y} to {Yb}? => [total daily volume@Yb] - [total daily volume@Y]
  + as a growth rate => growth([total daily volume@Yb], [total daily volume@Y])
  What did {O} gain per barrel from derivatives in {Y}? => [hedged oil price@Y] - [unhedged oil price@Y]
  lease operating plus gathering and transportation cost per boe in {Y} => [lifting cost@Y] + [transport cost@Y]
  Which of the average costs per boe was largest in {Y}? => which_max([*Average costs per boe@Y])
  Which year had the best reserve replacement ratio? => which_max([reserve replacement@*])
  How many wells did {O} drill per year on average? => table_average([wells@*])
  What was the average depth of the wells drilled in {Y}? => decline item
---
owner: Ember & Rye Restaurant Group | Ember & Rye
sheets:
  - name: Restaurant operating data // Supplemental restaurant data
    unit: $ thousands
    periods: 3 years
    rows: |
      Company-operated:
      Net change in restaurants | company net openings = -6..28 plain
      Average unit volume | company AUV = 2900..3900 level
      Same-restaurant sales growth | company comps = -2.5..8.5 percent
      Average check per guest | company check = 19.50..27.00 price

      Franchised:
      Net change in restaurants | franchise net openings = -4..44 plain
      Average unit volume | franchise AUV = 2300..3100 level
      Same-restaurant sales growth | franchise comps = -3.0..7.5 percent
      Average royalty rate | royalty rate = 3.8..5.2 percent

      Costs as a percentage of restaurant sales:
      Food and beverage | food cost ratio = 27.0..33.0 percent
      Labor | labor cost ratio = 30.0..36.0 percent
      Rent and utilities | rent and utilities ratio = 7.0..10.5 percent

      Average menu price increase | menu price increase = 1.5..7.8 percent
      Change in guest traffic | traffic change = -4.5..4.0 percent
      Average pre-opening cost per restaurant | pre-opening cost = 380..640 level
questions: |
  What was the net change in franchised restaurants for {O} in {Y}? => [franchise net openings@Y]
  + company-operated? => [company net openings@Y]
  By how many did the number of company-run restaurants change in {Y}? => [company net openings@Y]
  What was the change in guest traffic in {Y}? => [traffic change@Y]
  By what percent did footfall at {O} go up or down in {Y}? => [traffic change@Y]
  How much did {O} put up its menu prices in {Y}? => [menu price increase@Y]
  average menu price increase {Y} => [menu price increase@Y]
  + and the prior year => [menu price increase@Y-1]
  Report same-restaurant sales growth at company-operated restaurants for {Y}. => [company comps@Y]
  How fast did comparable sales grow at {O}'s franchises in {Y}? => [franchise comps@Y]
  How much did the average franchised restaurant sell in {Y}? => [franchise AUV@Y]
  Give me the company-operated average unit volume in {Y}. => [company AUV@Y]
  How much did each diner spend on average at {O} in {Y}? => [company check@Y]
  What royalty rate did franchisees pay {O} in {Y}? => [royalty rate@Y]
  What was labor as a percentage of restaurant sales in {Y}? => [labor cost ratio@Y]
  What share of sales did {O} spend on food and drink in {Y}? => [food cost ratio@Y]
  rent and utilities, % of sales, {Y} => [rent and utilities ratio@Y]
  List the average pre-opening cost per restaurant for {Y}. => [pre-opening cost@Y]
  How much did {O} lay out on each new restaurant before it opened in {Y}? => [pre-opening cost@Y]
  check per guest for {O}, {Y} => [company check@Y]
  I want the ratio of wages to restaurant sales in {Y}. => [labor cost ratio@Y]
  What was the net change in restaurants across the system, company and franchised, in {Y}? => [company net openings@Y] + [franchise net openings@Y]
  Food and beverage plus labor as a percentage of sales in {Y}? => [food cost ratio@Y] + [labor cost ratio@Y]
  By how much did company average unit volume exceed the franchised figure in {Y}? => [company AUV@Y] - [franchise AUV@Y]
  What was the percentage increase in the average check in {Y}? => growth([company check@Y], [company check@Y-1])
  Which year saw the biggest menu price increase? => which_max([menu price increase@*])
  Which cost took the largest percentage of restaurant sales in {Y}? => which_max([*Costs as a percentage of restaurant sales@Y])
  How much royalty did an average franchised restaurant pay in {Y}? => [franchise AUV@Y] * [royalty rate@Y]
  change in average pre-opening cost per restaurant between {Y} and {Yb} => [pre-opening cost@Yb] - [pre-opening cost@Y]
  What was delivery as a percentage of sales in {Y}? => decline item
---
owner: Roadwell Car Hire plc | Roadwell
sheets:
  - name: Key rental statistics // Rental metrics
    unit: £ millions
    periods: 3 years
    columns: [Cars | car hire, Vans | van hire]
    rows: |
      Total rental revenue | rental revenue = 620..880, 210..340
      Total rental days (millions) | rental days = 16.0..21.0, 4.2..6.1 plain
      Average fleet, owned | owned fleet = 44000..56000, 11000..15500 plain level
      Average fleet, leased | leased fleet = 12000..19000, 2200..4800 plain level
      Revenue per day | daily rate = [Total rental revenue] / [rental days] price
      Utilisation rate | utilisation = 69.0..84.0 percent
      Depreciation per vehicle per month | monthly depreciation = 190..310, 240..380 price
      Average gain per vehicle sold | disposal gain = 150..1400 price
      Average holding period (months) | holding period = 9..16, 28..44 plain level
      Average rental length (days) | rental length = 4.1..6.4, 7.5..14.0 plain level
      Damage cost as a percentage of revenue | damage ratio = 3.0..7.5 percent
questions: |
  What was revenue per day on cars for {O} in {Y}? => [daily rate@Y/Cars]
  + on vans => [daily rate@Y/Vans]
  How much did {O} take for each day a van was hired out in {Y}? => [daily rate@Y/Vans]
  Give me the van utilisation rate for {Y}. => [utilisation@Y/Vans]
  What percentage of the time were {O}'s cars out on hire in {Y}? => [utilisation@Y/Cars]
  How many cars did {O} own on average in {Y}? => [owned fleet@Y/Cars]
  + and lease? => [leased fleet@Y/Cars]
  average leased van fleet {Y} => [leased fleet@Y/Vans]
  How much value did each car lose per month in {Y}? => [monthly depreciation@Y/Cars]
  Report depreciation per vehicle per month for vans in {Y}. => [monthly depreciation@Y/Vans]
  What profit did {O} make on the average car it sold in {Y}? => [disposal gain@Y/Cars]
  How long did {O} keep its vans, on average, in {Y}? => [holding period@Y/Vans]
  For how many days did customers typically hire a car in {Y}? => [rental length@Y/Cars]
  List damage cost as a percentage of revenue for vans, {Y}. => [damage ratio@Y/Vans]
  total car rental days in {Y} => [rental days@Y/Cars]
  What did van rentals bring {O} in total in {Y}? => [rental revenue@Y/Vans]
  gain per van sold, {O}, {Y} => [disposal gain@Y/Vans]
  What proportion of car revenue went on damage in {Y}? => [damage ratio@Y/Cars]
  Can I have the average van rental length for {Y}? => [rental length@Y/Vans]
  + for the year before too => [rental length@Y-1/Vans]
  {O}'s average holding period for cars in {Y} => [holding period@Y/Cars]
  What was the total average car fleet, owned and leased, in {Y}? => [owned fleet@Y/Cars] + [leased fleet@Y/Cars]
  What was the ratio of owned to leased vans in {Y}? => [owned fleet@Y/Vans] / [leased fleet@Y/Vans]
  How much was depreciation per car for the whole of {Y}? => [monthly depreciation@Y/Cars] * 12
  By what percentage did car revenue per day change from {Y} to {Yb}? => growth([daily rate@Yb/Cars], [daily rate@Y/Cars])
  Which had the higher utilisation rate in {Y}, cars or vans? => which_max([utilisation@Y/*])
  best year for average gain per car sold => which_max([disposal gain@*/Cars])
  rental revenue from cars and vans together, {Y} => [rental revenue@Y/Cars] + [rental revenue@Y/Vans]
  How many days longer was the average van rental than the average car rental in {Y}? => [rental length@Y/Vans] - [rental length@Y/Cars]
  What percentage of the car fleet was electric in {Y}? => decline item
---
owner: Starlane Theatres | Starlane
sheets:
  - name: Other operating data // Theatre statistics
    unit: $ millions
    periods: 4 years
    rows: |
      Total attendance (millions) | attendance = 58.0..84.0 plain
      Average number of screens | screens = 2300..2800 plain level
      Average screens per theatre | screens per site = 11.2..13.9 plain level
      Net increase (decrease) in theatres | net new theatres = -9..14 plain

      Per patron:
      Average ticket price, standard formats | standard ticket price = 8.40..10.90 price
      Average ticket price, premium formats | premium ticket price = 13.20..17.60 price
      Concession revenue per patron | concession spend = 4.60..7.90 price
      Concession cost per patron | concession cost = 0.80..1.45 price

      Other:
      Film rental as a percentage of admissions revenue | film rental rate = 51.0..58.0 percent
      Percentage of tickets sold online | online share = 34..68 percent
      Change in industry box office | industry growth = -9.0..12.0 percent
      Total screen advertising revenue | advertising revenue = 36..64
      Total rent expense | rent = 150..205
questions: |
  How many people went to {O}'s cinemas in total in {Y}? => [attendance@Y]
  What was concession revenue per patron for {O} in {Y}? => [concession spend@Y]
  + and the cost per patron? => [concession cost@Y]
  How much did the average moviegoer spend on snacks and drinks in {Y}? => [concession spend@Y]
  What did {O} charge on average for a premium-format seat in {Y}? => [premium ticket price@Y]
  + a standard one => [standard ticket price@Y]
  average ticket price standard formats {Y} => [standard ticket price@Y]
  Report the net increase in theatres for {Y}. => [net new theatres@Y]
  How many cinemas did {O} gain or lose, net, in {Y}? => [net new theatres@Y]
  How many screens did a typical {O} theatre have in {Y}? => [screens per site@Y]
  Give me the average number of screens in {Y}. => [screens@Y]
  What percentage of admissions revenue did {O} pay for film rental in {Y}? => [film rental rate@Y]
  What cut of its ticket sales did {O} hand to the studios in {Y}? => [film rental rate@Y]
  share of tickets sold online, {Y} => [online share@Y]
  What was the change in industry box office in {Y}? => [industry growth@Y]
  By what percentage did the whole industry's box office grow in {Y}? => [industry growth@Y]
  List total screen advertising revenue for {Y}. => [advertising revenue@Y]
  How much did it spend on rent in {Y}? => [rent@Y]
  screens per theatre at {O} in {Y} => [screens per site@Y]
  What did concessions cost {O} for each customer in {Y}? => [concession cost@Y]
  Total attendance for {O}, most recent year? => [attendance@Y0]
  What was advertising revenue per patron in {Y}? => [advertising revenue@Y] / [attendance@Y]
  rent per screen in dollars for {Y} => in units: [rent@Y] / [screens@Y]
  What was the change in total attendance in {Y}? => [attendance@Y] - [attendance@Y-1]
  + in percentage terms => growth([attendance@Y], [attendance@Y-1])
  How much dearer was a premium ticket than a standard one in {Y}? => [premium ticket price@Y] - [standard ticket price@Y]
  What was the concession profit per patron in {Y}? => [concession spend@Y] - [concession cost@Y]
  Which year had the highest concession revenue per patron? => which_max([concession spend@*])
  How much concession revenue did {O} take in all in {Y}, in millions? => [concession spend@Y] * [attendance@Y]
  What was the average number of seats per screen in {Y}? => decline item
---
owner: Quenby Exchange Group | Quenby
sheets:
  - name: Trading statistics // Volume and rate summary
    unit: $
    periods: 6 quarters
    rows: |
      Average daily volume (thousands of contracts):
      Interest rates | interest rate ADV = 3100..4900 plain level
      Equity indexes | equity index ADV = 1700..2900 plain level
      Commodities | commodity ADV = 800..1500 plain level
      Total average daily volume | total ADV = sum

      Average rate per contract:
      Before rebates | gross rate per contract = 0.780..0.920 price
      After rebates | net rate per contract = 0.610..0.760 price

      Other data:
      Number of trading days | trading days = 61..64 plain
      Highest single-day volume (thousands of contracts) | peak day volume = 11000..17500 plain level
      Percentage of volume traded electronically | electronic share = 86.0..95.0 percent
      Change in open interest | open interest growth = -6.0..11.0 percent
      Average order response time (microseconds) | latency = 38..95 plain level
      Ratio of orders to trades | order-to-trade ratio = 14.0..32.0 plain level
questions: |
  What was {O}'s total average daily volume in {Q}? => [total ADV@Q]
  + just commodities => [commodity ADV@Q]
  How many contracts changed hands per day on {O} in {Q}, all products together? => [total ADV@Q]
  average daily volume in interest rates, {Q} => [interest rate ADV@Q]
  How many equity index contracts did {O} trade on an average day in {Q}? => [equity index ADV@Q]
  Report the average rate per contract after rebates for {Q}. => [net rate per contract@Q]
  + before rebates => [gross rate per contract@Q]
  How much did {O} charge per contract in {Q}, before giving rebates? => [gross rate per contract@Q]
  What did {O} keep on each contract, net of rebates, in {Q}? => [net rate per contract@Q]
  What was the highest single-day volume in {Q}? => [peak day volume@Q]
  How many contracts traded on the busiest day of {Q}? => [peak day volume@Q]
  Give me the percentage of volume traded electronically in {Q}. => [electronic share@Q]
  What was the change in open interest for {O} in {Q}? => [open interest growth@Q]
  By what percent did open interest rise during {Q}? => [open interest growth@Q]
  How quickly did {O} respond to an order on average in {Q}? => [latency@Q]
  List the ratio of orders to trades for {Q}. => [order-to-trade ratio@Q]
  How many orders were sent per trade in {Q}? => [order-to-trade ratio@Q]
  On how many days was {O} open for trading in {Q}? => [trading days@Q]
  total ADV {Q} => [total ADV@Q]
  + prior quarter => [total ADV@Q-1]
  What's the latest daily average for commodity contracts? => [commodity ADV@Q0]
  What was the average rebate per contract in {Q}? => [gross rate per contract@Q] - [net rate per contract@Q]
  How many thousand contracts were traded over the whole of {Q}? => [total ADV@Q] * [trading days@Q]
  interest rates as a percentage of total average daily volume in {Q} => [interest rate ADV@Q] / [total ADV@Q]
  In which quarter was total average daily volume highest? => which_max([total ADV@*])
  What was the percentage change in total average daily volume from {Q} to {Qb}? => growth([total ADV@Qb], [total ADV@Q])
  How did the ratio of orders to trades change in {Q} against the quarter before? => [order-to-trade ratio@Q] - [order-to-trade ratio@Q-1]
  What was the ratio of the highest single-day volume to total average daily volume in {Q}? => [peak day volume@Q] / [total ADV@Q]
  quarter with the fastest average order response time => which_min([latency@*])
  What was the average daily volume in currency futures in {Q}? => decline item
---
owner: Brackenfeld Cement AG | Brackenfeld
sheets:
  - name: Key operating figures // Operating indicators
    unit: € millions
    periods: 4 years
    rows: |
      Volumes and prices:
      Total cement sold (million tonnes) | cement volume = 17.0..24.0 plain
      Average selling price per tonne, delivered | delivered price = 104.00..138.00 price
      Average selling price per tonne, ex works | ex-works price = 82.00..102.00 price
      Like-for-like price increase | price increase = 0.8..12.5 percent
      Kiln utilisation rate | kiln utilisation = 66.0..86.0 percent

      Costs:
      Energy cost per tonne | unit energy cost = 17.00..31.00 price
      Distribution cost as a percentage of sales | distribution cost ratio = 14.0..21.0 percent
      Total maintenance expenditure | maintenance = 120..195

      Environment and safety:
      CO2 per tonne of cement, gross (kg) | gross carbon intensity = 610..690 plain level
      CO2 per tonne of cement, net (kg) | net carbon intensity = 520..600 plain level
      Reduction in water use against base year | water saving = 6.0..27.0 percent
      Clinker-to-cement ratio | clinker factor = 68.0..79.0 percent
      Lost-time injuries per million hours | injury frequency = 0.7..2.6 plain level
questions: |
  What was the average selling price per tonne, ex works, for {O} in {Y}? => [ex-works price@Y]
  + delivered? => [delivered price@Y]
  What did customers pay {O} for a tonne of cement with delivery in {Y}? => [delivered price@Y]
  How many tonnes of cement did {O} sell in total in {Y}? => [cement volume@Y]
  What was the like-for-like price increase in {Y}? => [price increase@Y]
  On a comparable basis, by what percent did {O} lift its prices in {Y}? => [price increase@Y]
  kiln utilisation rate, {Y} => [kiln utilisation@Y]
  How much did {O} spend on energy for every tonne in {Y}? => [unit energy cost@Y]
  + and a year before that? => [unit energy cost@Y-1]
  Report distribution cost as a percentage of sales for {Y}. => [distribution cost ratio@Y]
  How much did it spend on upkeep altogether in {Y}? => [maintenance@Y]
  Give me gross CO2 per tonne of cement in {Y}. => [gross carbon intensity@Y]
  How much carbon dioxide did {O} emit per tonne, net, in {Y}? => [net carbon intensity@Y]
  What was the reduction in water use against the base year in {Y}? => [water saving@Y]
  By what percentage had {O} cut its water use from the base year by {Y}? => [water saving@Y]
  List {O}'s clinker-to-cement ratio for {Y}. => [clinker factor@Y]
  lost-time injuries per million hours {Y} => [injury frequency@Y]
  What percentage of its kiln capacity did {O} use in {Y}? => [kiln utilisation@Y]
  In {Y}, what proportion of the cement was clinker? => [clinker factor@Y]
  How much of its sales did {O} spend on distribution in {Y}, in percent? => [distribution cost ratio@Y]
  {O} accident frequency rate for {Y} => [injury frequency@Y]
  What was maintenance expenditure per tonne sold in {Y}? => [maintenance@Y] / [cement volume@Y]
  difference between gross and net CO2 per tonne in {Y} => [gross carbon intensity@Y] - [net carbon intensity@Y]
  What was the reduction in net CO2 per tonne from {Y} to {Yb}? => [net carbon intensity@Y] - [net carbon intensity@Yb]
  What was the increase in energy cost per tonne in {Y}, in percent? => growth([unit energy cost@Y], [unit energy cost@Y-1])
  Which year had the smallest like-for-like price increase? => which_min([price increase@*])
  Energy cost per tonne was what percentage of the ex-works price in {Y}? => [unit energy cost@Y] / [ex-works price@Y]
  How much cement did {O} sell over the four years together? => table_sum([cement volume@*])
  Did the kiln utilisation rate improve in {Y}? => [kiln utilisation@Y] > [kiln utilisation@Y-1]
  What was the average selling price per cubic metre of concrete in {Y}? => decline item
