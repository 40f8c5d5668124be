owner: Crumb & Kettle | the cafe
sheets:
  - name: Trading // Till summary
    unit: £
    periods: 24 months
    rows: |
      Takings:
      Hot drinks | coffee and tea | coffees = 7000..12000
      Cold drinks | juices | soft drinks = 900..3200
      Bakery | cakes | pastries = 3000..5600
      Lunches | sandwiches | soup and salads = 4200..7800
      Total takings | sales | turnover = sum

      Transactions | customers | covers = 2600..4300 plain
      Wastage | food thrown away | spoilage = 180..720
      Wages | staff costs | payroll = 5600..8200
      Days open | trading days = 22..28 plain
questions: |
  what did we ring up in {M} => [Total takings@M]
  + just on cakes => [Bakery@M]
  + and coffee => [Hot drinks@M]
  how many people did we serve in {M} => [Transactions@M]
  How much food ended up in the bin in {M}? => [Wastage@M]
  payroll {M} => [Wages@M]
  sandwiches last month => [Lunches@M0]
  how many days did we trade in {M} => [Days open@M]
  Remind me what {A} came to in {M}. => [A@M]
  juices {Q} => [Cold drinks@Q]
  all drinks, {Y} => [Hot drinks@Y] + [Cold drinks@Y]
  average spend per customer {M} => [Total takings@M] / [Transactions@M]
  + better than the month before? => [Total takings@M] / [Transactions@M] > [Total takings@M-1] / [Transactions@M-1]
  daily takings in {M} => [Total takings@M] / [Days open@M]
  wage % of sales {Q} => [Wages@Q] / [Total takings@Q]
  How did {M} sales compare with the same month a year earlier, in percent? => growth([Total takings@M], [Total takings@M-12])
  pastries {H} vs the half before => [Bakery@H] - [Bakery@H-1]
  by how much did we cut spoilage in {Y} => [Wastage@Y-1] - [Wastage@Y]
  turnover for the last three months => [Total takings@M0-2..M0]
  busiest month of {Y} by customers => which_max([Transactions@*Y])
  + what did we take that month => value_at([Total takings@*Y], which_max([Transactions@*Y]))
  slowest seller {Q} => which_min([*Takings@Q])
  What does the sales mix look like for {M}? => shares([*Takings@M])
  count months with wastage over {N} => how_many(above([Wastage@*], N))
  Have lunches ever outsold hot drinks in a month? => any_of(above(each_subtract([Lunches@*], [Hot drinks@*]), 0))
  sales {Y} in k => in thousands: [Total takings@Y]
  what did we pay the staff over {H} => [Wages@H]
  + per month on average => [avg Wages@H]
  Christmas month takings {Y} => [Total takings@Y:Dec]
  ice cream sales {M} => decline item
  tips in {M} => decline item
  takings on weekends in {M} => decline period
---
owner: Pennant Outfitters | Pennant
sheets:
  - name: Stores // Store league
    unit: $
    columns: [Net sales // Sales | revenue | takings, Target | goal | quota, Units sold | items | volume = plain, Footfall | traffic | visitors = plain, Staff // FTE | employees | headcount = plain, Floor space (sq ft) | square feet | selling area = plain]
    rows: |
      East:
      Albany = 420000..880000, 480000..820000, 9000..21000, 38000..82000, 6..15, 2200..5200
      Boston = 700000..1400000, 780000..1300000, 14000..30000, 70000..140000, 12..24, 3000..6800
      Hartford = 340000..720000, 380000..680000, 7000..17000, 30000..66000, 5..12, 1800..4200
      East total | eastern stores = sum
      West:
      Portland = 520000..1050000, 580000..990000, 11000..24000, 48000..99000, 8..18, 2600..5600
      Reno = 280000..610000, 320000..590000, 6000..14000, 24000..58000, 4..11, 1600..3900
      San Diego | SD = 640000..1300000, 700000..1250000, 13000..28000, 62000..130000, 10..22, 3000..6400
      West total | western stores = sum
      Chain total | all stores | company = sum all
questions: |
  Reno revenue => [Reno/Net sales]
  + its goal => [Reno/Target]
  + did it get there => [Reno/Net sales] > [Reno/Target]
  How many people work in the Boston shop? => [Boston/Staff]
  how many shoppers walked into Portland => [Portland/Footfall]
  how big is the Hartford store => [Hartford/Floor space (sq ft)]
  items shifted in SD => [San Diego/Units sold]
  What did the company sell overall, in dollars? => [Chain total/Net sales]
  {C}, {A} => [A/C]
  which shop moved the most items => which_max([*/Units sold])
  + out west => which_max([*West/Units sold])
  {A} % of target achieved => [A/Net sales] / [A/Target]
  How far short of quota did Albany fall? => [Albany/Target] - [Albany/Net sales]
  stores that missed target => below(each_subtract([*/Net sales], [*/Target]), 0)
  how many beat their goal => how_many(above(each_subtract([*/Net sales], [*/Target]), 0))
  sales per sq ft {A} => [A/Net sales] / [A/Floor space (sq ft)]
  + best store on that measure => which_max(each_divide([*/Net sales], [*/Floor space (sq ft)]))
  average selling price in Boston => [Boston/Net sales] / [Boston/Units sold]
  revenue per employee for each store => each_divide([*/Net sales], [*/Staff])
  east vs west sales => [East total/Net sales] - [West total/Net sales]
  How much of the chain's revenue comes out of San Diego, in percent? => [San Diego/Net sales] / [Chain total/Net sales]
  chain sales in $m => in millions: [Chain total/Net sales]
  headcount at the store with the least traffic => value_at([*/Staff], which_min([*/Footfall]))
  rank 2 by sales => nth_highest([*/Net sales], 2)
  what does the average store take => table_average([*/Net sales])
  weakest against target in % terms => which_min(each_divide([*/Net sales], [*/Target]))
  what was the West supposed to sell => [West total/Target]
  + and what did it sell => [West total/Net sales]
  Did every store reach its quota? => none_of(below(each_subtract([*/Net sales], [*/Target]), 0))
  Seattle sales => decline item
  Boston's profit => decline item
  Reno sales in December => decline period
---
owner: Ferrox Castings | Ferrox
sheets:
  - name: Plant KPIs // Production report
    periods: 12 months
    rows: |
      Output:
      Line 1 | first line | L1 = 18000..27000
      Line 2 | second line | L2 = 14000..24000
      Line 3 | third line | L3 = 8000..19000
      Units produced // Total output | production | parts made = sum
      Downtime (hours):
      Breakdowns | machine failures | unplanned stops = 12..85
      Changeovers | setups | tool changes = 25..60
      Planned maintenance | servicing | PM = 16..48
      Material shortage | waiting for parts = 3..30 sparse
      Total downtime | lost hours | stoppages = sum

      Scrap units | rejects | defective parts = 600..2300
      Labour hours | man hours | hours worked = 7200..9800
      OEE | equipment effectiveness = 61.0..84.0 percent
      Injuries | accidents | safety incidents = 1..4 sparse
questions: |
  how many parts did we turn out in {M} => [Units produced@M]
  + how many were bad => [Scrap units@M]
  + scrap rate then => [Scrap units@M] / [Units produced@M]
  L2 {M} => [Line 2@M]
  How long were we stopped by machine failures in {M}? => [Breakdowns@M]
  oee latest => [OEE@M0]
  how many people got hurt in {M} => [Injuries@M]
  time lost to setups, {M} => [Changeovers@M]
  Pull up man hours for {M}. => [Labour hours@M]
  annual production => [Units produced@Y0]
  third line output {Q} => [Line 3@Q]
  good units {M} => [Units produced@M] - [Scrap units@M]
  parts per labour hour in {Q} => [Units produced@Q] / [Labour hours@Q]
  What share of the year's lost hours came from breakdowns? => [Breakdowns@Y0] / [Total downtime@Y0]
  OEE points gained {M} to {Mb} => [OEE@Mb] - [OEE@M]
  reduction in rejects, {Qb} against {Q} => [Scrap units@Q] - [Scrap units@Qb]
  L1 output month on month % {M} => growth([Line 1@M], [Line 1@M-1])
  main cause of downtime in {Q} => which_max([*Downtime (hours)@Q])
  + hours? => table_max([*Downtime (hours)@Q])
  most productive line by units => which_max([*Output@Y0])
  In which month was the scrap rate at its worst? => which_max(each_divide([Scrap units@*], [Units produced@*]))
  accident-free months => equal_to([Injuries@*], 0)
  did OEE stay above {N} all year => none_of(below([OEE@*], N))
  mean OEE => table_average([OEE@*])
  sharpest monthly fall in output, which month => which_min(changes([Units produced@*]))
  If each reject costs us $14, what did scrap cost in {Q}? => [Scrap units@Q] * 14
  hours spent waiting for parts {M} => [Material shortage@M]
  cumulative output through {M} => [Units produced@ytd M]
  + and rejects => [Scrap units@ytd M]
  line 4 output {M} => decline item
  night shift production in {M} => decline item
  why did line 2 slow down in {M} => decline no_number
---
owner: Halden Distribution | Halden
sheets:
  - name: Warehouse // DC scorecard
    periods: 24 months
    rows: |
      Pallets received | inbound | goods in = 3200..5400
      Pallets dispatched | outbound | goods out = 3100..5500
      Pallets in stock | inventory | stock on hand = 7200..10800 level
      Pallet positions | capacity | racking slots = 11000..12000 level
      Orders picked | picks | orders = 21000..38000
      Picking errors | mispicks | wrong items = 40..260
      Customer returns | send-backs | RMAs = 500..1500
      On time in full | OTIF | service level = 90.0..99.4 percent
      Operatives | pickers | warehouse staff = 44..72 level
questions: |
  how many pallets arrived in {M} => [Pallets received@M]
  + and left => [Pallets dispatched@M]
  + net inflow => [Pallets received@M] - [Pallets dispatched@M]
  What are we holding at the moment? => [Pallets in stock@M0]
  otif {M} => [On time in full@M]
  how often did we pick the wrong thing in {M} => [Picking errors@M]
  How many orders came back in {M}? => [Customer returns@M]
  pickers at end of {Q} => [Operatives@Q]
  closing inventory {Y} => [Pallets in stock@Y]
  racking slots {M} => [Pallet positions@M]
  goods out during {H} => [Pallets dispatched@H]
  orders {M} to {Mb} inclusive => [Orders picked@M..Mb]
  How full was the warehouse in {M}? => [Pallets in stock@M] / [Pallet positions@M]
  + how many empty slots => [Pallet positions@M] - [Pallets in stock@M]
  pick accuracy {M} => 1 - [Picking errors@M] / [Orders picked@M]
  mispicks per 1000 orders in {Q} => [Picking errors@Q] / [Orders picked@Q] * 1000
  orders per operative {M} => [Orders picked@M] / [Operatives@M]
  return rate for {Y} => [Customer returns@Y] / [Orders picked@Y]
  months of cover at {M}'s dispatch rate => [Pallets in stock@M] / [Pallets dispatched@M]
  average stock held in {Y} => [avg Pallets in stock@Y]
  stock build between {M} and {Mb} => [Pallets in stock@Mb] - [Pallets in stock@M]
  Order volume in {Q} was up by what percentage on the same quarter of the previous year? => growth([Orders picked@Q], [Orders picked@Q-4])
  when did stock peak => which_max([Pallets in stock@*])
  {K} worst months for service level => bottom([On time in full@*], K)
  In how many months of {Y} did more come in than go out? => how_many(above(each_subtract([Pallets received@*Y], [Pallets dispatched@*Y]), 0))
  ever dipped under {N} on OTIF? => any_of(below([On time in full@*], N))
  outbound {M} => [Pallets dispatched@M]
  monthly average picks in {Q} => [avg Orders picked@Q]
  send-backs in the final quarter of {Y} => [Customer returns@Y:Q4]
  value of the stock in {M} => decline item
  damaged pallets {Q} => decline item
  picks yesterday => decline period
---
owner: Relay Support | Relay
sheets:
  - name: Contact centre // Call stats
    periods: 12 months
    columns: [Billing | accounts team | payments queue, Technical | tech support | helpdesk, Retention | cancellations team | saves desk]
    rows: |
      Calls answered | calls taken | picked up = 4200..9800
      Calls abandoned | hang-ups | dropped calls = 180..1100
      Calls offered | incoming calls | call volume = [Calls answered] + [Calls abandoned]
      Escalations | passed to a manager = 40..260
      Average wait (sec) | hold time | speed of answer | ASA = 25..210 level
      Handle time (min) | AHT | call length = 4.0..11.5 level
      Satisfaction | CSAT | happy customers = 68.0..94.0 percent
      Agents | advisors | reps = 12..34 level
questions: |
  how many people rang tech support in {M} => [Calls offered@M/Technical]
  + how many gave up waiting => [Calls abandoned@M/Technical]
  + abandon rate => [Calls abandoned@M/Technical] / [Calls offered@M/Technical]
  billing csat {M} => [Satisfaction@M/Billing]
  How long were callers kept on hold by Retention in {M}? => [Average wait (sec)@M/Retention]
  AHT {C} {M} => [Handle time (min)@M/C]
  reps on the helpdesk now => [Agents@M0/Technical]
  How many billing calls had to go to a manager in {M}? => [Escalations@M/Billing]
  {C} calls taken in {M} => [Calls answered@M/C]
  hang-ups for {C} over {Q} => [Calls abandoned@Q/C]
  call volume across all queues {M} => table_sum([Calls offered@M/*])
  total advisors in {M}, all teams => table_sum([Agents@M/*])
  calls answered per agent, {C}, {M} => [Calls answered@M/C] / [Agents@M/C]
  technical hold time {M} in minutes => [Average wait (sec)@M/Technical] / 60
  How many seconds did Billing shave off its wait between {M} and {Mb}? => [Average wait (sec)@M/Billing] - [Average wait (sec)@Mb/Billing]
  csat {C} vs {D} in {M} => [Satisfaction@M/C] - [Satisfaction@M/D]
  {C} escalations, % change {M} on prior month => growth([Escalations@M/C], [Escalations@M-1/C])
  which team had the happiest customers in {M} => which_max([Satisfaction@M/*])
  + and the longest calls => which_max([Handle time (min)@M/*])
  fastest queue to answer in {M} => which_min([Average wait (sec)@M/*])
  retention's busiest month => which_max([Calls offered@*/Retention])
  What was Technical's satisfaction in the month that its wait was longest? => value_at([Satisfaction@*/Technical], which_max([Average wait (sec)@*/Technical]))
  months billing hold time exceeded {N} => above([Average wait (sec)@*/Billing], N)
  agents by team {M} => breakdown([Agents@M/*])
  was {C} busier than {D} in {Q} => [Calls offered@Q/C] > [Calls offered@Q/D]
  yearly escalations for the saves desk => [Escalations@Y0/Retention]
  how long does a helpdesk call last, {M} => [Handle time (min)@M/Technical]
  + and a billing one => [Handle time (min)@M/Billing]
  billing calls picked up between {M} and {Mb}, in total => [Calls answered@M..Mb/Billing]
  live chats handled in {M} => decline item
  calls answered by the sales team {M} => decline item
  What hour of the day gets the most calls? => decline period
---
owner: Fernleaf | fernleaf.example
sheets:
  - name: Site traffic // Analytics
    periods: 36 months
    unit: $
    rows: |
      Sessions by channel:
      Organic search | SEO | unpaid search = 42000..98000 plain
      Paid search | PPC | search ads = 14000..46000 plain
      Social | social media | Instagram and TikTok = 6000..31000 plain
      Email | newsletter | mailings = 5000..17000 plain
      Direct | typed-in traffic = 18000..39000 plain
      Total sessions | visits | traffic = sum plain

      Page views | pages seen | hits = 380000..820000 plain
      Orders | purchases | conversions = 1900..5200 plain
      Online revenue | web sales | sales = 120000..390000
      Bounce rate | single-page visits = 34.0..58.0 percent
      Subscribers | mailing list | list size = 21000..48000 level plain
questions: |
  seo sessions {M} => [Organic search@M]
  + ppc => [Paid search@M]
  How many times was the site visited in {M}? => [Total sessions@M]
  how many people bought something in {M} => [Orders@M]
  bounce {M} => [Bounce rate@M]
  how big is the mailing list => [Subscribers@M0]
  What did the website earn in {M}? => [Online revenue@M]
  visits that the newsletter sent us in {M} => [Email@M]
  hits {M} => [Page views@M]
  traffic for {Y} => [Total sessions@Y]
  + growth on the year before => growth([Total sessions@Y], [Total sessions@Y-1])
  + same for social => growth([Social@Y], [Social@Y-1])
  conversion rate {M} => [Orders@M] / [Total sessions@M]
  AOV {Q} => [Online revenue@Q] / [Orders@Q]
  pages per visit in {M} => [Page views@M] / [Total sessions@M]
  What portion of {Q} traffic came from search ads? => [Paid search@Q] / [Total sessions@Q]
  trailing twelve month web sales => [Online revenue@M0-11..M0]
  web sales {Y}, millions => in millions: [Online revenue@Y]
  subscribers added during {Y} => [Subscribers@Y] - [Subscribers@Y-1]
  How many points lower was the bounce rate in {Mb} than in {M}? => [Bounce rate@M] - [Bounce rate@Mb]
  ytd purchases as of {M} => [Orders@ytd M]
  top channel {Q} => which_max([*Sessions by channel@Q])
  Which traffic source grew fastest in {Y}? => which_max(each_growth([*Sessions by channel@Y], [*Sessions by channel@Y-1]))
  channels down in {M} on the previous month => below(each_subtract([*Sessions by channel@M], [*Sessions by channel@M-1]), 0)
  best month ever for sales => which_max([Online revenue@*])
  monthly conversion rates through {Q} => each_divide([Orders@*Q], [Total sessions@*Q])
  typed-in traffic {M} => [Direct@M]
  H1 {Y} orders => [Orders@Y:H1]
  + vs H1 the year before => [Orders@Y:H1] - [Orders@Y-1:H1]
  mobile sessions {M} => decline item
  referral traffic {Q} => decline item
  orders on Black Friday {Y} => decline period
---
owner: Juniper Home | Juniper
sheets:
  - name: Campaigns // Channel performance
    unit: €
    periods: 4 quarters
    columns: [Spend // Cost | ad spend | outlay, Clicks | click-throughs = plain, Leads | enquiries | sign-ups = plain, Attributed revenue | revenue | sales]
    rows: |
      Search ads | Google | SEM = 18000..42000, 22000..61000, 700..2100, 62000..190000
      Paid social | Facebook | Meta = 12000..34000, 18000..72000, 420..1700, 28000..120000
      Display | banners | banner ads = 5000..16000, 6000..24000, 90..480, 4000..36000
      Video | YouTube | pre-roll = 7000..24000, 4000..19000, 110..560, 6000..58000
      Influencers | creators | sponsored posts = 4000..19000, 3000..21000, 80..720, 5000..66000
      Affiliates | partner sites = 3000..9000, 5000..15000, 160..640, 15000..52000
      All channels | total | overall = sum
questions: |
  what did we pay Google in {Q} => [Search ads@Q/Spend]
  + what did it bring back => [Search ads@Q/Attributed revenue]
  + roas => [Search ads@Q/Attributed revenue] / [Search ads@Q/Spend]
  facebook leads {Q} => [Paid social@Q/Leads]
  How many people clicked on our banners in {Q}? => [Display@Q/Clicks]
  {Q} {A} {C} => [A@Q/C]
  How much went to creators in {Q}? => [Influencers@Q/Spend]
  enquiries overall, last quarter => [All channels@Q0/Leads]
  YouTube sales {Q} => [Video@Q/Attributed revenue]
  marketing outlay for the full year => [All channels@Y0/Spend]
  partner sites sign-ups {H} => [Affiliates@H/Leads]
  cpc {A} {Q} => [A@Q/Spend] / [A@Q/Clicks]
  What did each lead from {A} cost us in {Q}? => [A@Q/Spend] / [A@Q/Leads]
  + and from {B} => [B@Q/Spend] / [B@Q/Leads]
  click to lead rate for Meta {Q} => [Paid social@Q/Leads] / [Paid social@Q/Clicks]
  revenue net of spend, video, {Q} => [Video@Q/Attributed revenue] - [Video@Q/Spend]
  SEM share of the year's spend => [Search ads@Y0/Spend] / [All channels@Y0/Spend]
  {A} leads qoq % {Q} => growth([A@Q/Leads], [A@Q-1/Leads])
  How much did we scale back display spending from {Q} to {Qb}? => [Display@Q/Spend] - [Display@Qb/Spend]
  cheapest leads in {Q} came from where => which_min(each_divide([*@Q/Spend], [*@Q/Leads]))
  Where did we get the most bang for our buck over the year? => which_max(each_divide([*@Y0/Attributed revenue], [*@Y0/Spend]))
  channels that cost more than they earned in {Q} => above(each_subtract([*@Q/Spend], [*@Q/Attributed revenue]), 0)
  did influencers pay for themselves in {Q} => [Influencers@Q/Attributed revenue] > [Influencers@Q/Spend]
  quarter with most leads overall => which_max([All channels@*/Leads])
  how was {Q} spend split, in % => shares([*@Q/Spend])
  cost per lead by channel {Q} => each_divide([*@Q/Spend], [*@Q/Leads])
  clicks from sponsored posts {Q} => [Influencers@Q/Clicks]
  second half ad spend in €k => in thousands: [All channels@Y0:H2/Spend]
  average quarterly leads from search => [avg Search ads@Y0/Leads]
  radio spend {Q} => decline item
  impressions for display in {Q} => decline item
  search clicks in [April|September|January] => decline period
---
owner: Ostrava Systems | Ostrava
sheets:
  - name: People // HR dashboard
    unit: $
    periods: 12 quarters
    rows: |
      Headcount:
      Engineering | developers | engineers | R&D = 120..190 level plain
      Sales | sellers | account executives = 48..92 level plain
      Customer support | support | service desk = 35..70 level plain
      Finance and admin | back office | G&A = 18..34 level plain
      Total headcount | employees | staff | workforce = sum level plain
      Movements:
      New hires | joiners | starters | recruits = 9..38 plain
      Resignations | quits | voluntary leavers = 5..22 plain
      Dismissals | firings | involuntary leavers = 1..7 sparse plain

      Open roles | vacancies | unfilled jobs = 8..41 level plain
      Sick days | absence | days off ill = 280..760 plain
      Payroll cost | wage bill | salaries = 5200000..8400000
      Women in workforce | female share = 29.0..44.0 percent
questions: |
  how many people work here => [Total headcount@Q0]
  + how many of them are developers => [Engineering@Q0]
  + in percent => [Engineering@Q0] / [Total headcount@Q0]
  How many people did we take on in {Q}? => [New hires@Q]
  how many handed in their notice in {Q} => [Resignations@Q]
  people we let go {Q} => [Dismissals@Q]
  vacancies {Q} => [Open roles@Q]
  back office size at year end {Y} => [Finance and admin@Y]
  What percentage of staff were female in {Q}? => [Women in workforce@Q]
  wage bill {Q} => [Payroll cost@Q]
  + for all of that year => [Payroll cost@Q:Y]
  joiners in {Y} => [New hires@Y]
  all leavers {Q} => [Resignations@Q] + [Dismissals@Q]
  starters less all leavers, {H} => [New hires@H] - [Resignations@H] - [Dismissals@H]
  quit rate {Q} => [Resignations@Q] / [Total headcount@Q]
  days off ill per employee in {Q} => [Sick days@Q] / [Total headcount@Q]
  What did the average employee cost in {Q}? => [Payroll cost@Q] / [Total headcount@Q]
  average headcount {Y} => [avg Total headcount@Y]
  How much has the support team grown since {Q}, in people? => [Customer support@Q0] - [Customer support@Q]
  salaries growth {Y} => growth([Payroll cost@Y], [Payroll cost@Y-1])
  engineers per seller => [Engineering@Q0] / [Sales@Q0]
  smallest department {Q} => which_min([*Headcount@Q])
  teams that shrank in {Q} => below(each_subtract([*Headcount@Q], [*Headcount@Q-1]), 0)
  When did we lose the most people to resignation? => which_max([Resignations@*])
  did we always hire more than quit => none_of(below(each_subtract([New hires@*], [Resignations@*]), 0))
  payroll {Y} in {U} => in U: [Payroll cost@Y]
  how many jobs are we still trying to fill => [Open roles@Q0]
  + a quarter ago => [Open roles@Q0-1]
  absence over the past four quarters => [Sick days@Q0-3..Q0]
  marketing headcount => decline item
  promotions in {Y} => decline item
  Why are so many people quitting? => decline no_number
---
owner: Corbel Construction | Corbel
sheets:
  - name: Projects // Portfolio status
    unit: $ thousands
    columns: [Approved budget // Budget | funding, Spent to date // Actual cost | spent | costs so far, Forecast at completion // EAC | expected final cost | forecast, Complete | progress | done = percent, Days late | delay | slippage = plain, Open risks | risks = plain]
    rows: |
      Harbour Bridge repair | the bridge | Harbour Bridge = 4200..6000, 1200..4000, 4100..7000, 25..85, 2..90, 2..18
      Elm Street school | the school | Elm Street = 7000..9500, 1500..6500, 6800..10500, 20..80, 2..70, 2..22
      Depot roof | the roof | reroofing = 500..800, 150..480, 480..920, 30..95, 1..40, 1..6
      Ring road resurfacing | ring road | the road job = 2400..3600, 600..2300, 2300..4100, 20..90, 1..60, 1..12
      Clinic extension | the clinic = 1500..2300, 300..1400, 1400..2700, 15..85, 1..75, 1..14
      Pump station | waterworks = 900..1500, 200..850, 850..1750, 10..90, 1..55, 1..9
questions: |
  how far along is the school => [Elm Street school/Complete]
  + how behind schedule => [Elm Street school/Days late]
  bridge budget => [Harbour Bridge repair/Approved budget]
  + and what do we now expect it to cost => [Harbour Bridge repair/Forecast at completion]
  + overrun? => [Harbour Bridge repair/Forecast at completion] - [Harbour Bridge repair/Approved budget]
  How much have we burned through on the clinic? => [Clinic extension/Spent to date]
  risks on the road job => [Ring road resurfacing/Open risks]
  {C} on {A} => [A/C]
  What's the slippage on the waterworks? => [Pump station/Days late]
  budget remaining {A} => [A/Approved budget] - [A/Spent to date]
  cost to complete for {A} => [A/Forecast at completion] - [A/Spent to date]
  What percentage of its funding has {A} used? => [A/Spent to date] / [A/Approved budget]
  earned value of the clinic (budget times % complete) => [Clinic extension/Approved budget] * [Clinic extension/Complete]
  how much of the roof is left to do => 1 - [Depot roof/Complete]
  total portfolio budget => table_sum([*/Approved budget])
  + and spent so far => table_sum([*/Spent to date])
  reroofing spend in dollars => in units: [Depot roof/Spent to date]
  ring road delay in weeks => [Ring road resurfacing/Days late] / 7
  most delayed job => which_max([*/Days late])
  Which project is closest to being finished? => which_max([*/Complete])
  projects forecast to bust their budget => above(each_subtract([*/Forecast at completion], [*/Approved budget]), 0)
  largest % overrun expected, which one => which_max(each_growth([*/Forecast at completion], [*/Approved budget]))
  how many jobs are more than {N} days late => how_many(above([*/Days late], N))
  Will {A} come in under budget? => [A/Approved budget] > [A/Forecast at completion]
  progress of the riskiest project => value_at([*/Complete], which_max([*/Open risks]))
  avg delay => table_average([*/Days late])
  EAC for the pump station => [Pump station/Forecast at completion]
  + how much of that is spent already, as a percentage => [Pump station/Spent to date] / [Pump station/Forecast at completion]
  what's left in each project's budget => each_subtract([*/Approved budget], [*/Spent to date])
  stadium budget => decline item
  who manages the bridge project => decline no_number
  labour cost on the school => decline item
---
owner: The Marram Hotel | the Marram
sheets:
  - name: Actual // Results | actuals | achieved
    unit: €
    periods: 12 months
    stop: 4
    rows: |
      Revenue:
      Rooms | accommodation | bedroom income = 150000..340000
      Food and beverage | F&B | restaurant and bar = 52000..125000
      Spa | treatments | wellness = 9000..27000
      Meetings and events | conferences | functions = 6000..48000
      Total revenue | sales | turnover = sum
      Statistics:
      Room nights available | capacity | supply = 2520..2790 plain
      Room nights sold | nights booked | rooms let = 1300..2450 plain
      Occupancy | how full = [Room nights sold] / [Room nights available] percent
      Guests | sleepers | people staying = 2100..4300 plain
      Review score | rating | guest score = 7.8..9.4 level plain
  - {name: Forecast // Target | goal | expected, like: Actual, periods: 12 months}
questions: |
  how full were we in {M} => [Occupancy@M/Actual]
  + what were we aiming for => [Occupancy@M/Forecast]
  + gap in points => [Occupancy@M/Actual] - [Occupancy@M/Forecast]
  F&B {M} => [Food and beverage@M/Actual]
  How many people slept here in {M}? => [Guests@M/Actual]
  how did guests rate us in {M} => [Review score@M/Actual]
  What are we expecting conferences to bring in for December? => [Meetings and events@Y0:Dec/Forecast]
  treatments income {M} => [Spa@M/Actual]
  nights booked, latest month => [Room nights sold@M0/Actual]
  ADR {M} => [Rooms@M/Actual] / [Room nights sold@M/Actual]
  + revpar => [Rooms@M/Actual] / [Room nights available@M/Actual]
  What did each guest spend in the restaurant and bar in {Q}, on average? => [Food and beverage@Q/Actual] / [Guests@Q/Actual]
  unsold room nights {M} => [Room nights available@M/Actual] - [Room nights sold@M/Actual]
  turnover to date => [Total revenue@ytd M0/Actual]
  + against forecast for the same months => [Total revenue@ytd M0/Actual] - [Total revenue@ytd M0/Forecast]
  How much more do we need to take to reach the full-year sales target? => [Total revenue@Y0/Forecast] - [Total revenue@ytd M0/Actual]
  what % of the annual rooms target is in the bag => [Rooms@ytd M0/Actual] / [Rooms@Y0/Forecast]
  spa % variance to target {Q} => growth([Spa@Q/Actual], [Spa@Q/Forecast])
  did bedrooms beat the forecast in {M} => [Rooms@M/Actual] > [Rooms@M/Forecast]
  non-room revenue {M} => [Total revenue@M/Actual] - [Rooms@M/Actual]
  emptiest month so far => which_min([Occupancy@*/Actual])
  months we fell short on total revenue => below(each_subtract([Total revenue@*/Actual], [Total revenue@*/Forecast]), 0)
  Which revenue stream beat its target by most in {M}? => which_max(each_subtract([*Revenue@M/Actual], [*Revenue@M/Forecast]))
  which month is forecast to be strongest for sales => which_max([Total revenue@*/Forecast])
  guests {Mb} vs {M} => [Guests@Mb/Actual] - [Guests@M/Actual]
  bedroom income target {M} => [Rooms@M/Forecast]
  first quarter turnover in thousands => in thousands: [Total revenue@Y0:Q1/Actual]
  What's forecast for the last quarter of the year in total revenue? => [Total revenue@Y0:Q4/Forecast]
  parking income {M} => decline item
  cancellations in {Q} => decline item
  occupancy over the Easter weekend => decline period
---
owner: Swiftline Couriers | Swiftline
sheets:
  - name: Fleet // Vehicle costs
    unit: £
    periods: 4 quarters
    columns: [Miles driven // Mileage | distance | miles = plain, Litres | fuel used | diesel = plain, Maintenance | repairs | garage bills, Drops | deliveries | parcels delivered = plain]
    rows: |
      Vans:
      Van 101 | 101 = 5200..9800, 700..1400, 120..1300, 2800..6200
      Van 102 | 102 = 5200..9800, 700..1400, 120..1300, 2800..6200
      Van 107 | 107 = 3800..8800, 560..1300, 150..1900, 2200..5600
      All vans | van total = sum
      Lorries:
      Box truck | the box lorry = 7000..13000, 2100..4200, 400..2900, 500..1300
      Refrigerated truck | the reefer | chilled lorry = 6500..12500, 2400..4800, 500..3600, 400..1100
      Flatbed | open lorry = 3000..8000, 1100..2900, 300..2400, 120..480
      All lorries | trucks | HGVs = sum
      Whole fleet | all vehicles | fleet total = sum all
questions: |
  how far did the reefer go in {Q} => [Refrigerated truck@Q/Miles driven]
  + how much diesel did it burn => [Refrigerated truck@Q/Litres]
  + miles per litre => [Refrigerated truck@Q/Miles driven] / [Refrigerated truck@Q/Litres]
  van 102 garage bills {Q} => [Van 102@Q/Maintenance]
  How many parcels did the vans get to customers in {Q}? => [All vans@Q/Drops]
  flatbed {C} {Q} => [Flatbed@Q/C]
  What did it cost to keep the HGVs repaired in {Q}? => [All lorries@Q/Maintenance]
  fleet fuel used last qtr => [Whole fleet@Q0/Litres]
  deliveries by {A}, {Q} => [A@Q/Drops]
  annual mileage of the box lorry => [Box truck@Y0/Miles driven]
  repairs per mile for {A} over the year => [A@Y0/Maintenance] / [A@Y0/Miles driven]
  At 1.52 a litre, what was the fleet's diesel bill in {Q}? => [Whole fleet@Q/Litres] * 1.52
  miles between drops, van 101, {Q} => [Van 101@Q/Miles driven] / [Van 101@Q/Drops]
  trucks' share of fuel {H} => [All lorries@H/Litres] / [Whole fleet@H/Litres]
  % change in fleet deliveries {Q} to {Qb} => growth([Whole fleet@Qb/Drops], [Whole fleet@Q/Drops])
  How many more miles did {A} cover than {B} in {Q}? => [A@Q/Miles driven] - [B@Q/Miles driven]
  thirstiest vehicle per mile => which_max(each_divide([*@Y0/Litres], [*@Y0/Miles driven]))
  most economical van in {Q} => which_max(each_divide([*Vans@Q/Miles driven], [*Vans@Q/Litres]))
  Which vehicle cost us most in repairs this year? => which_max([*@Y0/Maintenance])
  + how much => table_max([*@Y0/Maintenance])
  least driven {Q} => which_min([*@Q/Miles driven])
  vehicles with repairs above {N} in {Q} => above([*@Q/Maintenance], N)
  did van 107 do more drops in {Qb} than {Q} => [Van 107@Qb/Drops] > [Van 107@Q/Drops]
  fleet maintenance by quarter => breakdown([Whole fleet@*/Maintenance])
  average miles per van {Q} => table_average([*Vans@Q/Miles driven])
  107 miles {Q} => [Van 107@Q/Miles driven]
  + and in the quarter before => [Van 107@Q-1/Miles driven]
  diesel for all vehicles in the first half => [Whole fleet@Y0:H1/Litres]
  van 105 mileage {Q} => decline item
  insurance for the flatbed => decline item
  diesel used by the vans in June => decline period
---
owner: Greyling Garden Supply | Greyling
sheets:
  - name: Price list // Catalogue
    unit: $
    columns: [Unit cost // Cost price | cost | buy price = price, Trade price | wholesale | contractor price = price, Retail price // RRP | shelf price | list price = price, In stock // On hand | stock | quantity = plain, Reorder level | minimum stock | reorder point = plain]
    rows: |
      Tools:
      Spade | shovel = 11.00..16.00, 18.00..23.00, 26.00..36.00, 8..140, 20..50
      Secateurs | pruners | clippers = 6.00..10.00, 11.50..15.00, 17.00..25.00, 8..180, 25..60
      Wheelbarrow | barrow = 34.00..48.00, 55.00..68.00, 79.00..110.00, 2..45, 8..18
      Hose reel | hosepipe | hose = 17.00..25.00, 29.00..37.00, 42.00..60.00, 4..80, 12..30

      Consumables:
      Compost 50L | potting soil | compost = 2.20..3.60, 4.20..5.40, 6.50..9.50, 60..900, 150..320
      Lawn seed | grass seed = 4.00..6.50, 7.50..9.50, 11.00..16.00, 15..260, 40..90
      Plant food | fertiliser | feed = 2.80..4.40, 5.00..6.80, 8.00..12.00, 15..320, 50..110
questions: |
  how much is a shovel on the shelf => [Spade/Retail price]
  + for trade customers => [Spade/Trade price]
  + what discount is that off retail => ([Spade/Retail price] - [Spade/Trade price]) / [Spade/Retail price]
  how many barrows have we got => [Wheelbarrow/In stock]
  What do we pay our supplier for pruners? => [Secateurs/Unit cost]
  fertiliser rrp => [Plant food/Retail price]
  At what quantity do we order more grass seed? => [Lawn seed/Reorder level]
  {A} {C}? => [A/C]
  bags of potting soil left => [Compost 50L/In stock]
  hosepipe wholesale => [Hose reel/Trade price]
  what do we make on each {A} at retail => [A/Retail price] - [A/Unit cost]
  + as a margin => ([A/Retail price] - [A/Unit cost]) / [A/Retail price]
  + as a markup => growth([A/Retail price], [A/Unit cost])
  A landscaper wants 40 bags of compost at trade. What's the bill? => [Compost 50L/Trade price] * 40
  retail for a spade and a wheelbarrow together => [Spade/Retail price] + [Wheelbarrow/Retail price]
  {A} list price with 15% off => [A/Retail price] * (1 - 0.15)
  hose shelf price plus 8% tax => [Hose reel/Retail price] * (1 + 0.08)
  stock value of {A} at cost => [A/In stock] * [A/Unit cost]
  what needs reordering => below(each_subtract([*/In stock], [*/Reorder level]), 0)
  are we under the minimum on clippers => [Secateurs/Reorder level] > [Secateurs/In stock]
  cheapest tool at retail => which_min([*Tools/Retail price])
  Which product earns the most dollars per sale at list price? => which_max(each_subtract([*/Retail price], [*/Unit cost]))
  items retailing under {N} => below([*/Retail price], N)
  what do we have most of => which_max([*/In stock])
  total units on hand => table_sum([*/In stock])
  trade prices of the consumables => breakdown([*Consumables/Trade price])
  what would a contractor pay for grass seed => [Lawn seed/Trade price]
  + for 12 of them => [Lawn seed/Trade price] * 12
  how much dearer is the barrow than the hose at retail => [Wheelbarrow/Retail price] - [Hose reel/Retail price]
  price of a rake => decline item
  how many spades did we sell => decline item
  What did compost cost last year? => decline period
---
owner: Vantor Medical | Vantor
sheets:
  - name: Bookings // Closed won | sold | actual
    caption: New business by sales rep
    unit: $ thousands
    periods: 8 quarters
    rows: |
      Enterprise team:
      Amara Diallo | Amara | Diallo = 310..720
      Ben Kowalski | Ben | Kowalski = 280..690
      Chen Wei | Chen = 300..760
      Enterprise total | enterprise = sum
      Mid-market team:
      Dana Ruiz | Dana | Ruiz = 140..380
      Eli Novak | Eli | Novak = 120..350
      Farah Malik | Farah | Malik = 150..400
      Mid-market total | mid-market = sum
      All reps | the sales team | company total = sum all
  - {name: Quota // Targets | target | goal, like: Bookings, periods: 8 quarters}
questions: |
  what did Amara close in {Q} => [Amara Diallo@Q/Bookings]
  + her quota? => [Amara Diallo@Q/Quota]
  + attainment => [Amara Diallo@Q/Bookings] / [Amara Diallo@Q/Quota]
  How much business did Kowalski bring in during {Q}? => [Ben Kowalski@Q/Bookings]
  eli's number to hit for {Q} => [Eli Novak@Q/Quota]
  mid-market {Q} => [Mid-market total@Q/Bookings]
  What did the whole team sell in the most recent quarter? => [All reps@Q0/Bookings]
  {A} goal {Q} => [A@Q/Quota]
  {A} sold how much in {Y} => [A@Y/Bookings]
  Did {A} make quota in {Q}? => [A@Q/Bookings] > [A@Q/Quota]
  + what about {B} => [B@Q/Bookings] > [B@Q/Quota]
  by how much did enterprise miss in {Q} => [Enterprise total@Q/Quota] - [Enterprise total@Q/Bookings]
  Chen over target by what % in {Y} => growth([Chen Wei@Y/Bookings], [Chen Wei@Y/Quota])
  Commission is 6% of bookings. What does Dana get for {Q}? => [Dana Ruiz@Q/Bookings] * 0.06
  how much was Farah's quota raised in {Y} => [Farah Malik@Y/Quota] - [Farah Malik@Y-1/Quota]
  team bookings {Y} in $m => in millions: [All reps@Y/Bookings]
  {A}'s contribution to company bookings {H}, % => [A@H/Bookings] / [All reps@H/Bookings]
  star seller of {Y} => which_max([*@Y/Bookings])
  + who came second => nth_highest([*@Y/Bookings], 2)
  who was furthest behind target in {Q} => which_min(each_subtract([*@Q/Bookings], [*@Q/Quota]))
  Who hit their number in {Q}? => above(each_subtract([*@Q/Bookings], [*@Q/Quota]), 0)
  how many quarters has Ben missed => how_many(below(each_subtract([Ben Kowalski@*/Bookings], [Ben Kowalski@*/Quota]), 0))
  has Chen made target every quarter => none_of(below(each_subtract([Chen Wei@*/Bookings], [Chen Wei@*/Quota]), 0))
  most improved rep {Y} in percent => which_max(each_growth([*@Y/Bookings], [*@Y-1/Bookings]))
  attainment by rep {Q} => each_divide([*@Q/Bookings], [*@Q/Quota])
  average bookings per rep in {Q} => table_average([*@Q/Bookings])
  Ruiz {Q} bookings => [Dana Ruiz@Q/Bookings]
  + in whole dollars => in units: [Dana Ruiz@Q/Bookings]
  enterprise vs quota for {H} => [Enterprise total@H/Bookings] - [Enterprise total@H/Quota]
  what did Greg sell in {Q} => decline item
  Dana's pipeline => decline item
  how many deals did Amara close in {Q} => decline item
---
owner: Ironworks Gym | Ironworks
sheets:
  - name: Membership // Club numbers
    unit: $
    periods: 24 months
    rows: |
      Members:
      Full | peak members | anytime plan = 620..940 level plain
      Off-peak | daytime plan = 180..360 level plain
      Student | college plan = 90..280 level plain
      Total members | membership | member base = sum level plain

      Joiners | sign-ups | new members = 35..160 plain
      Cancellations | leavers | churned members = 30..105 plain
      Check-ins | visits | swipes = 7200..13500 plain
      Income:
      Dues | membership fees | subscriptions = 41000..62000
      Personal training | PT | one-to-ones = 6000..14000
      Shop and vending | merchandise | snacks = 900..2800
      Total income | revenue = sum
questions: |
  how many signed up in {M} => [Joiners@M]
  + and quit => [Cancellations@M]
  + net => [Joiners@M] - [Cancellations@M]
  current member base => [Total members@M0]
  How many times did people swipe in during {M}? => [Check-ins@M]
  PT takings {M} => [Personal training@M]
  people on the daytime plan in {M} => [Off-peak@M]
  How many students did we have when {Q} ended? => [Student@Q]
  snacks and merch {M} => [Shop and vending@M]
  fees collected {Q} => [Dues@Q]
  sign-ups in January {Y} => [Joiners@Y:Jan]
  churn in {M} as a % of the previous month's members => [Cancellations@M] / [Total members@M-1]
  visits per member {M} => [Check-ins@M] / [Total members@M]
  arpu {M} => [Total income@M] / [Total members@M]
  What's the annual run rate of dues, going by the latest month? => [Dues@M0] * 12
  membership now vs 12 months ago => [Total members@M0] - [Total members@M0-12]
  + pct => growth([Total members@M0], [Total members@M0-12])
  one-to-ones as part of revenue in {Y} => [Personal training@Y] / [Total income@Y]
  leavers per month on average, {Y} => [avg Cancellations@Y]
  revenue over the last six months => [Total income@M0-5..M0]
  When was membership at its all-time high? => which_max([Total members@*])
  months of {Y} when more left than joined => above(each_subtract([Cancellations@*Y], [Joiners@*Y]), 0)
  fewest check-ins in any month => table_min([Check-ins@*])
  + when was that => which_min([Check-ins@*])
  members by plan {M} => breakdown([*Members@M])
  were there more students than off-peak in {M} => [Student@M] > [Off-peak@M]
  what did the club take in {M} => [Total income@M]
  + year to date at that point => [Total income@ytd M]
  new members {Q} against the same quarter a year earlier => [Joiners@Q] - [Joiners@Q-4]
  yoga class attendance {M} => decline item
  corporate members => decline item
  how do we stop people cancelling => decline no_number
---
owner: Quillon IT Services | Quillon
sheets:
  - name: Service desk // Tickets
    periods: 12 months
    rows: |
      Tickets raised:
      Password resets | lockouts | login problems = 180..420
      Hardware | laptops | broken equipment = 70..190
      Software | applications | app faults = 120..310
      Network | wifi | connectivity = 30..150
      Access requests | permissions = 90..220
      Total raised | new tickets | tickets opened = sum

      Resolved | closed | fixed = 560..1150
      Backlog | open tickets | queue = 90..380 level
      SLA met | within SLA | SLA compliance = 82.0..98.5 percent
      Mean time to resolve (h) | MTTR | resolution time = 5.0..26.0 level
      Major outages | P1s | critical incidents = 1..4 sparse
questions: |
  wifi tickets {M} => [Network@M]
  How many people got locked out in {M}? => [Password resets@M]
  + the month after => [Password resets@M+1]
  how many did we close in {M} => [Resolved@M]
  what's still open => [Backlog@M0]
  mttr {M} => [Mean time to resolve (h)@M]
  How well did we keep to the SLA in {M}? => [SLA met@M]
  + so what share breached => 1 - [SLA met@M]
  P1s in {M} => [Major outages@M]
  broken laptops reported in {M} => [Hardware@M]
  how many tickets came in all year => [Total raised@Y0]
  critical incidents {H} => [Major outages@H]
  Did we close more than we opened in {Q}? => [Resolved@Q] > [Total raised@Q]
  backlog cleared between {M} and {Mb} => [Backlog@M] - [Backlog@Mb]
  resolution time in days for {M} => [Mean time to resolve (h)@M] / 24
  what percent of tickets are login problems => [Password resets@Y0] / [Total raised@Y0]
  hardware tickets up by what percent in {Q} on the quarter before => growth([Hardware@Q], [Hardware@Q-1])
  how far off a 95% SLA goal were we in {M}, actual minus goal => [SLA met@M] - 0.95
  app faults a month, on average => [avg Software@Y0]
  What do people contact us about the most? => which_max([*Tickets raised@Y0])
  + top three => top([*Tickets raised@Y0], 3)
  slowest month for fixes => which_max([Mean time to resolve (h)@*])
  how many months had an outage => how_many(above([Major outages@*], 0))
  category with the biggest increase from {M} to {Mb} => which_max(each_subtract([*Tickets raised@Mb], [*Tickets raised@M]))
  monthly change in the queue => changes([Backlog@*])
  SLA in the month with most new tickets => value_at([SLA met@*], which_max([Total raised@*]))
  permissions requests {M} => [Access requests@M]
  tickets fixed from {M} until {Mb} => [Resolved@M..Mb]
  size of the queue at mid-year => [Backlog@Y0:H1]
  printer tickets {M} => decline item
  tickets per technician => decline item
  what caused the outage in {M} => decline no_number
---
owner: Lumen Picturehouse | the Lumen
sheets:
  - name: Box office // Cinema results
    unit: $
    periods: 8 quarters
    columns: [Downtown | city centre, Harbourside | the harbour site, Westgate Mall | the mall | Westgate, All sites // Circuit | total | all cinemas = sum]
    rows: |
      Admissions | attendance | tickets sold = 18000..52000 plain
      Screenings | shows | showings = 700..1500 plain
      Income:
      Ticket revenue | box office takings | ticket money = 210000..620000
      Concessions | popcorn and drinks | kiosk = 70000..240000
      Screen advertising | ads | commercials = 9000..32000
      Private hire | parties | venue rental = 2000..18000
      Total income | revenue | turnover = sum
questions: |
  how many people saw a film at the mall in {Q} => [Admissions@Q/Westgate Mall]
  + downtown? => [Admissions@Q/Downtown]
  + everywhere => [Admissions@Q/All sites]
  popcorn money Harbourside {Q} => [Concessions@Q/Harbourside]
  How many shows did the city centre put on in {Q}? => [Screenings@Q/Downtown]
  {A}, {C}, for {Q} => [A@Q/C]
  What did we earn from commercials across all cinemas in {Q}? => [Screen advertising@Q/All sites]
  parties westgate latest quarter => [Private hire@Q0/Westgate Mall]
  circuit turnover {Y} => [Total income@Y/All sites]
  + in millions please => in millions: [Total income@Y/All sites]
  average ticket price at {C} in {Q} => [Ticket revenue@Q/C] / [Admissions@Q/C]
  kiosk spend per head, all sites, {Y} => [Concessions@Y/All sites] / [Admissions@Y/All sites]
  How big was the typical audience at a Harbourside showing in {Q}? => [Admissions@Q/Harbourside] / [Screenings@Q/Harbourside]
  downtown as % of total revenue {Y} => [Total income@Y/Downtown] / [Total income@Y/All sites]
  mall attendance {Q} year on year => growth([Admissions@Q/Westgate Mall], [Admissions@Q-4/Westgate Mall])
  How much less ticket money did Downtown take in {Qb} than in {Q}? => [Ticket revenue@Q/Downtown] - [Ticket revenue@Qb/Downtown]
  harbour vs mall revenue {H} => [Total income@H/Harbourside] - [Total income@H/Westgate Mall]
  which cinema drew the biggest crowds in {Y} => which_max([Admissions@Y/*])
  site with the best kiosk spend per head {Q} => which_max(each_divide([Concessions@Q/*], [Admissions@Q/*]))
  weakest quarter for total attendance => which_min([Admissions@*/All sites])
  sites whose revenue grew in {Y} => above(each_subtract([Total income@Y/*], [Total income@Y-1/*]), 0)
  Break Downtown's {Q} income down by source. => breakdown([*Income@Q/Downtown])
  did ads earn more than venue rental at {C} in {Y} => [Screen advertising@Y/C] > [Private hire@Y/C]
  quarterly average screenings Harbourside {Y} => [avg Screenings@Y/Harbourside]
  box office takings at the harbour site {Q} => [Ticket revenue@Q/Harbourside]
  + for that whole year => [Ticket revenue@Q:Y/Harbourside]
  tickets sold per site {Q} => breakdown([Admissions@Q/*])
  admissions at the airport site {Q} => decline item
  Which film sold best in {Q}? => decline item
  downtown attendance in July {Y} => decline period
---
owner: Norland Appliances | Norland
sheets:
  - name: Supplier scorecard // Vendors
    unit: € thousands
    periods: 2 years
    columns: [Purchases // Spend | bought | order value, Deliveries | shipments = plain, Late deliveries | late | delays = plain, Defect rate | faulty parts | reject rate = percent, Lead time (days) | turnaround | wait = level plain]
    rows: |
      Apex Motors | Apex = 1800..3900, 140..320, 4..42, 0.3..2.8, 14..45
      Brandt Steel | Brandt = 2400..5200, 180..380, 4..48, 0.2..1.9, 18..55
      Cordell Plastics | Cordell = 700..1900, 110..290, 3..38, 0.6..4.2, 7..28
      Daewon Electronics | Daewon = 1500..4400, 60..150, 3..30, 0.4..3.5, 35..85
      Estrela Packaging | Estrela = 250..780, 150..340, 2..26, 0.1..1.6, 3..14
      Fjord Glass | Fjord = 400..1200, 50..130, 2..22, 0.8..5.0, 15..42
questions: |
  how much did we buy from Brandt in {Y} => [Brandt Steel@Y/Purchases]
  + in euros => in units: [Brandt Steel@Y/Purchases]
  How long does Daewon take to deliver? => [Daewon Electronics@Y0/Lead time (days)]
  + and the year before => [Daewon Electronics@Y0-1/Lead time (days)]
  cordell reject rate {Y} => [Cordell Plastics@Y/Defect rate]
  how many times was Apex late in {Y} => [Apex Motors@Y/Late deliveries]
  Estrela shipments => [Estrela Packaging@Y0/Deliveries]
  What does the scorecard give for {C} at {A} in {Y}? => [A@Y/C]
  what share of Fjord's parts are faulty => [Fjord Glass@Y0/Defect rate]
  on-time % for {A} in {Y} => 1 - [A@Y/Late deliveries] / [A@Y/Deliveries]
  value of an average {A} shipment => [A@Y0/Purchases] / [A@Y0/Deliveries]
  total procurement spend {Y} => table_sum([*@Y/Purchases])
  How dependent are we on Brandt, as a share of all purchases? => [Brandt Steel@Y0/Purchases] / table_sum([*@Y0/Purchases])
  spend with {A}, yoy => growth([A@Y0/Purchases], [A@Y0-1/Purchases])
  has Cordell's quality improved => [Cordell Plastics@Y0-1/Defect rate] > [Cordell Plastics@Y0/Defect rate]
  how many days quicker is Estrela than Apex => [Apex Motors@Y0/Lead time (days)] - [Estrela Packaging@Y0/Lead time (days)]
  biggest vendor => which_max([*@Y0/Purchases])
  + their defect rate => value_at([*@Y0/Defect rate], which_max([*@Y0/Purchases]))
  Who is least reliable, by the proportion of late deliveries? => which_max(each_divide([*@Y0/Late deliveries], [*@Y0/Deliveries]))
  best quality supplier {Y} => which_min([*@Y/Defect rate])
  suppliers whose lead time got longer => above(each_subtract([*@Y0/Lead time (days)], [*@Y0-1/Lead time (days)]), 0)
  anyone over {N} on defects in {Y}? => any_of(above([*@Y/Defect rate], N))
  {K} fastest suppliers => bottom([*@Y0/Lead time (days)], K)
  spend change per vendor => each_subtract([*@Y0/Purchases], [*@Y0-1/Purchases])
  order value with Daewon => [Daewon Electronics@Y0/Purchases]
  + in {U} => in U: [Daewon Electronics@Y0/Purchases]
  mean lead time across vendors {Y} => table_average([*@Y/Lead time (days)])
  purchases from Gallo Rubber => decline item
  Apex payment terms => decline item
  late deliveries by Brandt in Q2 {Y} => decline period
---
owner: Bramley Dental | Bramley
sheets:
  - name: Appointments // Practice diary
    unit: £
    periods: 12 months
    rows: |
      Seen:
      Check-ups | exams | routine visits = 380..560 plain
      Hygiene | cleanings | scale and polish = 210..340 plain
      Fillings | cavities | restorations = 90..180 plain
      Extractions | teeth pulled = 18..52 plain
      Emergencies | urgent visits | toothache cases = 25..75 plain
      Total seen | appointments kept | visits = sum plain

      Did not attend | no-shows | missed appointments | DNAs = 25..90 plain
      New registrations | new patients = 20..70 plain
      Patient list | registered patients | people on our books = 5200..5900 level plain
      Fee income | fees | billings = 58000..94000
  - name: Goals // Practice targets | target | aim
    unit: £
    periods: 12 months
    rows: |
      Income goal | fee target | billing target = 66000..86000
      Registration goal | new patient target = 35..55 plain
questions: |
  how many teeth did we pull in {M} => [Extractions@M]
  + cavities filled? => [Fillings@M]
  no-shows {M} => [Did not attend@M]
  How many people are on our books? => [Patient list@M0]
  cleanings in {M} => [Hygiene@M]
  What did the practice bill in {M}? => [Fee income@M]
  + what should it have been => [Income goal@M]
  + over or under by how much => [Fee income@M] - [Income goal@M]
  new patient target {M} => [Registration goal@M]
  How many came in with something urgent in {M}? => [Emergencies@M]
  exams {Q} => [Check-ups@Q]
  missed appointments for the year => [Did not attend@Y0]
  Of everyone booked in {M}, seen or not, what percentage failed to show? => [Did not attend@M] / ([Total seen@M] + [Did not attend@M])
  fees per visit {Q} => [Fee income@Q] / [Total seen@Q]
  new patients as % of goal, year to {M} => [New registrations@ytd M] / [Registration goal@ytd M]
  did we reach the annual fee target => [Fee income@Y0] > [Income goal@Y0]
  shortfall on new patients {Q} => [Registration goal@Q] - [New registrations@Q]
  list growth since January => growth([Patient list@M0], [Patient list@Y0:Jan])
  If a no-show costs 45, what did they cost us in {H}? => [Did not attend@H] * 45
  least common appointment type {M} => which_min([*Seen@M])
  months billings beat target => above(each_subtract([Fee income@*], [Income goal@*]), 0)
  + best of them => which_max(each_subtract([Fee income@*], [Income goal@*]))
  second busiest month => nth_highest([Total seen@*], 2)
  most DNAs in one month => table_max([Did not attend@*])
  cleanings for every exam => [Hygiene@Y0] / [Check-ups@Y0]
  what proportion of {Q} visits was each type => shares([*Seen@Q])
  how many patients joined in {M} => [New registrations@M]
  + was that above target => [New registrations@M] > [Registration goal@M]
  billings in an average month => [avg Fee income@Y0]
  root canals {M} => decline item
  whitening income this year => decline item
  no-shows on Mondays => decline period
