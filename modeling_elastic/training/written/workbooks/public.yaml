owner: Kestrel Valley School District | Kestrel Valley
sheets:
  - name: Schools // School census
    periods: 3 years
    columns: [Enrolment // Pupils on roll | students | pupils = level, Teachers // Teaching staff | faculty = level, Attendance rate | attendance = percent, Suspensions | exclusions]
    rows: |
      Primary schools:
      Ashgrove = 210..420, 11..22, 91.0..97.5, 1..14
      Beacon Hill | Beacon = 180..390, 10..21, 91.0..97.5, 1..14
      St Brendan's | St Brendans = 150..330, 8..18, 91.0..97.5, 1..12
      Willow Park | Willow = 240..460, 12..25, 91.0..97.5, 1..16

      Secondary schools:
      Kingsmead High | Kingsmead = 800..1300, 48..82, 87.0..95.0, 25..110
      Northgate Academy | Northgate = 700..1250, 44..80, 87.0..95.0, 25..110
      Riverside College | Riverside = 600..1100, 40..72, 87.0..95.0, 20..95
questions: |
  how many kids go to Ashgrove => [Ashgrove@Y0/Enrolment]
  + and how many teach there => [Ashgrove@Y0/Teachers]
  + ratio of the two => [Ashgrove@Y0/Enrolment] / [Ashgrove@Y0/Teachers]
  Northgate attendance {Y} => [Northgate Academy@Y/Attendance rate]
  How many times were pupils sent home from Kingsmead in {Y}? => [Kingsmead High@Y/Suspensions]
  {A} {C} {Y} => [A@Y/C]
  size of the faculty at Riverside, {Y} => [Riverside College@Y/Teachers]
  What was the headcount of children at Willow Park back in {Y}? => [Willow Park@Y/Enrolment]
  exclusions at {A} => [A@Y0/Suspensions]
  biggest school => which_max([*@Y0/Enrolment])
  + among primaries => which_max([*Primary schools@Y0/Enrolment])
  Which school had the poorest attendance in {Y}? => which_min([*@Y/Attendance rate])
  + what was it => table_min([*@Y/Attendance rate])
  total secondary students {Y} => table_sum([*Secondary schools@Y/Enrolment])
  How many teachers does the district employ across all its schools? => table_sum([*@Y0/Teachers])
  {A} roll growth {Y} to {Yb} => growth([A@Yb/Enrolment], [A@Y/Enrolment])
  By how many points did attendance at {A} move in {Y}? => [A@Y/Attendance rate] - [A@Y-1/Attendance rate]
  absence rate at Beacon Hill {Y} => 1 - [Beacon Hill@Y/Attendance rate]
  suspensions per 100 pupils at Northgate in {Y} => [Northgate Academy@Y/Suspensions] / [Northgate Academy@Y/Enrolment] * 100
  where are there most students per teacher => which_max(each_divide([*@Y0/Enrolment], [*@Y0/Teachers]))
  schools that lost pupils in {Y} => below(each_subtract([*@Y/Enrolment], [*@Y-1/Enrolment]), 0)
  how many schools had attendance under {N} in {Y} => how_many(below([*@Y/Attendance rate], N))
  is {A} larger than {B} => [A@Y0/Enrolment] > [B@Y0/Enrolment]
  How many fewer suspensions did Riverside have in {Yb} than in {Y}? => [Riverside College@Y/Suspensions] - [Riverside College@Yb/Suspensions]
  mean primary school size {Y} => table_average([*Primary schools@Y/Enrolment])
  Kingsmead enrolment over time => breakdown([Kingsmead High@*/Enrolment])
  how good was attendance at St Brendans in {Y} => [St Brendan's@Y/Attendance rate]
  + the year before that => [St Brendan's@Y-1/Attendance rate]
  Which secondary gained the most students in {Y}? => which_max(each_subtract([*Secondary schools@Y/Enrolment], [*Secondary schools@Y-1/Enrolment]))
  exam pass rate at Northgate => decline item
  pupils at Oakfield {Y} => decline item
  Ashgrove attendance in the spring term of {Y} => decline period
---
owner: Harbury Borough Council | Harbury
sheets:
  - name: Outturn // Spent | actual | actuals
    caption: Net expenditure by service
    unit: £ thousands
    periods: 4 years
    rows: |
      People:
      Adult social care | care for the elderly | adult care = 41000..56000
      Children's services | child protection | childrens = 24000..36000
      Homelessness | temporary housing | rough sleeping = 2500..7200
      People total = sum
      Place:
      Highways | roads | potholes = 7000..12000
      Refuse collection | bins | rubbish | trash pickup = 8000..11500
      Parks and open spaces | green spaces | parks = 1800..3300
      Libraries | library service = 1500..2800
      Street lighting | lamp posts | streetlights = 900..2100
      Place total = sum
      All services // Total net expenditure | total spending | the whole council = sum all
  - {name: Budget // Approved budget | budgeted | plan, like: Outturn, periods: 4 years}
questions: |
  what did the council spend emptying bins in {Y} => [Refuse collection@Y/Outturn]
  + against a budget of? => [Refuse collection@Y/Budget]
  roads {Y} => [Highways@Y/Outturn]
  How much was allocated to looking after the elderly for {Y}? => [Adult social care@Y/Budget]
  cost of keeping the streetlights on => [Street lighting@Y0/Outturn]
  {O} total spending {Y} => [All services@Y/Outturn]
  {Y} approved amount, {A} => [A@Y/Budget]
  As a resident I'd like to see what went on green spaces in {Y}. => [Parks and open spaces@Y/Outturn]
  childrens services {Y} in millions => in millions: [Children's services@Y/Outturn]
  library spend {Y} in actual pounds => in units: [Libraries@Y/Outturn]
  overspend on temporary housing {Y} => [Homelessness@Y/Outturn] - [Homelessness@Y/Budget]
  + relative to budget, in % => growth([Homelessness@Y/Outturn], [Homelessness@Y/Budget])
  + and for the roads => growth([Highways@Y/Outturn], [Highways@Y/Budget])
  underspend on {A} in {Y} => [A@Y/Budget] - [A@Y/Outturn]
  Did the council live within its budget in {Y}? => [All services@Y/Budget] > [All services@Y/Outturn]
  how much have libraries been cut since {Y} => [Libraries@Y/Outturn] - [Libraries@Y0/Outturn]
  + percentage cut => ([Libraries@Y/Outturn] - [Libraries@Y0/Outturn]) / [Libraries@Y/Outturn]
  What proportion of all spending went to adult care in {Y}? => [Adult social care@Y/Outturn] / [All services@Y/Outturn]
  compound annual growth of child protection spend {Y}-{Yb} => cagr([Children's services@Yb/Outturn], [Children's services@Y/Outturn], span(Y, Yb))
  fastest growing service {Y} => which_max(each_growth([*@Y/Outturn], [*@Y-1/Outturn]))
  services over budget in {Y} => above(each_subtract([*@Y/Outturn], [*@Y/Budget]), 0)
  + how many is that => how_many(above(each_subtract([*@Y/Outturn], [*@Y/Budget]), 0))
  costliest Place service => which_max([*Place@Y0/Outturn])
  Has highways ever overshot its budget? => any_of(above(each_subtract([Highways@*/Outturn], [Highways@*/Budget]), 0))
  variance to budget for every service, {Y} => each_subtract([*@Y/Outturn], [*@Y/Budget])
  parks and libraries combined {Y} => [Parks and open spaces@Y/Outturn] + [Libraries@Y/Outturn]
  pothole budget {Y} => [Highways@Y/Budget]
  total budget for {Y}, expressed in {U} => in U: [All services@Y/Budget]
  What was the average yearly outlay on rubbish? => table_average([Refuse collection@*/Outturn])
  leisure centres {Y} => decline item
  spend per resident => decline item
  Why did homelessness cost more than planned? => decline no_number
---
owner: Westmarch Health Board | Westmarch
sheets:
  - name: Hospital activity // Table 4
    columns: [Beds | bed count | capacity, Admissions | inpatients | patients admitted, Emergency visits // A&E attendances | ER visits | casualty visits, Occupancy | bed occupancy = percent, Average stay (days) | length of stay | LOS = level]
    rows: |
      Royal Infirmary | the Royal = 520..840, 42000..68000, 70000..115000, 84.0..97.0, 4.2..7.4
      St Luke's | St Lukes = 300..520, 24000..45000, 38000..72000, 80.0..96.0, 3.8..6.9
      Queen Anne Hospital | Queen Anne = 350..610, 27000..52000, 44000..86000, 80.0..96.0, 3.8..6.9
      Lakeside General | Lakeside = 180..340, 14000..28000, 22000..47000, 74.0..94.0, 3.5..6.5
      Fenwick Memorial | Fenwick = 90..210, 6000..17000, 9000..26000, 70.0..92.0, 3.5..8.5
      Children's Hospital | the children's | paediatric hospital = 110..240, 11000..23000, 25000..52000, 65.0..88.0, 2.1..3.9
questions: |
  beds at Fenwick => [Fenwick Memorial/Beds]
  + how full are they => [Fenwick Memorial/Occupancy]
  How many people turned up at the Royal's emergency department? => [Royal Infirmary/Emergency visits]
  how long do patients stay at Lakeside => [Lakeside General/Average stay (days)]
  + at St Lukes? => [St Luke's/Average stay (days)]
  + how much longer is that than Lakeside => [St Luke's/Average stay (days)] - [Lakeside General/Average stay (days)]
  paediatric hospital inpatients => [Children's Hospital/Admissions]
  {C} at {A} => [A/C]
  How many patients did Queen Anne take in? => [Queen Anne Hospital/Admissions]
  LOS {A} => [A/Average stay (days)]
  fullest hospital => which_max([*/Occupancy])
  Which hospital sends people home soonest? => which_min([*/Average stay (days)])
  second busiest ER => nth_highest([*/Emergency visits], 2)
  total beds => table_sum([*/Beds])
  admissions per bed {A} => [A/Admissions] / [A/Beds]
  + who's highest on that => which_max(each_divide([*/Admissions], [*/Beds]))
  What share of the board's emergency visits does {A} handle? => [A/Emergency visits] / table_sum([*/Emergency visits])
  roughly how many beds are occupied at the Royal => [Royal Infirmary/Beds] * [Royal Infirmary/Occupancy]
  hospitals running above {N} occupancy => above([*/Occupancy], N)
  is any hospital below {N} beds => any_of(below([*/Beds], N))
  occupancy of the hospital with the most beds => value_at([*/Occupancy], which_max([*/Beds]))
  {A} vs {B} admissions => [A/Admissions] - [B/Admissions]
  How many times bigger is the Royal than Fenwick, going by beds? => [Royal Infirmary/Beds] / [Fenwick Memorial/Beds]
  ER visits per day at {A} => [A/Emergency visits] / 365
  Does {A} admit more patients than {B}? => [A/Admissions] > [B/Admissions]
  average occupancy across the sites => table_average([*/Occupancy])
  how many can Queen Anne accommodate => [Queen Anne Hospital/Beds]
  + and Lakeside => [Lakeside General/Beds]
  the two hospitals with the fewest admissions => bottom([*/Admissions], 2)
  nurses at Lakeside => decline item
  waiting time in A&E at the Royal => decline item
  St Luke's admissions in [January|March|October] => decline period
---
owner: Metro Transit Authority | Metro Transit
sheets:
  - name: Ridership // Passenger journeys
    caption: Passenger journeys by mode
    unit: thousands
    periods: 12 quarters
    rows: |
      Rail:
      Subway // Underground | the tube | metro trains = 21000..34000
      Light rail | trams | streetcars = 4200..7800
      Commuter rail | suburban trains = 6000..11000
      All rail | rail total = sum
      Road and water:
      Local bus | city buses = 18000..29000
      Express coach | coaches = 900..2100
      Ferry | boats | water crossings = 300..1200
      Paratransit | dial-a-ride | disabled transport = 120..260
      All road and water = sum
      All modes // System total | total ridership | the whole network = sum all
      On-time performance | punctuality | OTP = 78.0..94.0 percent
questions: |
  how many people rode the tram in {Q} => [Light rail@Q]
  + and took the boat? => [Ferry@Q]
  dial-a-ride {Q} => [Paratransit@Q]
  How punctual was the service in {Q}? => [On-time performance@Q]
  + points up or down on the year before => [On-time performance@Q] - [On-time performance@Q-4]
  trips on the whole network, latest quarter => [All modes@Q0]
  suburban trains {Q} => [Commuter rail@Q]
  Tell me the number of journeys made by underground during {Q}. => [Subway@Q]
  coach passengers {Q} => [Express coach@Q]
  tube trips in {Y} => [Subway@Y]
  + in millions => in millions: [Subway@Y]
  city buses {H} => [Local bus@H]
  trams yoy {Q} in % => growth([Light rail@Q], [Light rail@Q-4])
  How many riders did the ferry lose between {Q} and {Qb}? => [Ferry@Q] - [Ferry@Qb]
  annual ridership growth {Y} => growth([All modes@Y], [All modes@Y-1])
  rail's mode share {Q} => [All rail@Q] / [All modes@Q]
  What percentage of services ran late in {Q}? => 1 - [On-time performance@Q]
  average quarterly tram ridership in {Y} => [avg Light rail@Y]
  least used non-rail mode in {Y} => which_min([*Road and water@Y])
  record quarter for the subway => which_max([Subway@*])
  + and for buses => which_max([Local bus@*])
  worst quarter of {Y} for punctuality => which_min([On-time performance@*Y])
  did buses ever carry more than the subway in a quarter => any_of(above(each_subtract([Local bus@*], [Subway@*]), 0))
  quarters with OTP better than {N} => above([On-time performance@*], N)
  rail journeys by type {Y} => breakdown([*Rail@Y])
  bus trips for every tram trip, {Q} => [Local bus@Q] / [Light rail@Q]
  bus boardings {Q} => [Local bus@Q]
  + as an exact number of trips, not thousands => in units: [Local bus@Q]
  ferry trips from {Q} up to and including {Qb} => [Ferry@Q..Qb]
  bike share trips {Q} => decline item
  subway riders in [February|May|November] {Y} => decline period
  fare revenue from ferries {Y} => decline item
---
owner: Department of Agriculture | the ministry
sheets:
  - name: Crops // Harvest survey
    periods: 4 years
    columns: [Area (ha) // Hectares sown | area | land planted | acreage, Production (t) // Tonnes harvested | output | harvest | tonnage]
    rows: |
      Cereals:
      Wheat = 42000..61000, 290000..480000
      Barley = 25000..39000, 140000..260000
      Maize | corn = 12000..24000, 100000..230000
      Oats = 4000..9000, 20000..52000
      Total cereals | grain = sum
      Other crops:
      Oilseed rape | canola | rapeseed = 9000..18000, 28000..64000
      Potatoes | spuds = 3500..7000, 140000..310000
      Sugar beet | beet = 2500..6000, 170000..420000
      Total other crops = sum
      All crops | all arable = sum all
questions: |
  how much corn was grown in {Y}, in tonnes => [Maize@Y/Production (t)]
  + on how much land => [Maize@Y/Area (ha)]
  + yield? => [Maize@Y/Production (t)] / [Maize@Y/Area (ha)]
  canola acreage {Y} => [Oilseed rape@Y/Area (ha)]
  How many hectares did farmers put down to barley in {Y}? => [Barley@Y/Area (ha)]
  grain harvest => [Total cereals@Y0/Production (t)]
  tonnes of spuds lifted {Y} => [Potatoes@Y/Production (t)]
  {Y} {C} of {A} => [A@Y/C]
  How much land was under crops altogether in {Y}? => [All crops@Y/Area (ha)]
  tonnes per hectare for {A} in {Y} => [A@Y/Production (t)] / [A@Y/Area (ha)]
  Did wheat yields improve in {Y}? => [Wheat@Y/Production (t)] / [Wheat@Y/Area (ha)] > [Wheat@Y-1/Production (t)] / [Wheat@Y-1/Area (ha)]
  oat output % change {Y} to {Yb} => growth([Oats@Yb/Production (t)], [Oats@Y/Production (t)])
  by how many hectares did the beet area shrink in {Y} => [Sugar beet@Y-1/Area (ha)] - [Sugar beet@Y/Area (ha)]
  wheat's share of cereal land {Y} => [Wheat@Y/Area (ha)] / [Total cereals@Y/Area (ha)]
  + of all arable land => [Wheat@Y/Area (ha)] / [All crops@Y/Area (ha)]
  most widely planted crop => which_max([*@Y0/Area (ha)])
  highest yielding cereal {Y} => which_max(each_divide([*Cereals@Y/Production (t)], [*Cereals@Y/Area (ha)]))
  When was the bumper year for barley? => which_max([Barley@*/Production (t)])
  + and the leanest => which_min([Barley@*/Production (t)])
  crops whose harvest fell in {Y} => below(each_subtract([*@Y/Production (t)], [*@Y-1/Production (t)]), 0)
  average yearly potato tonnage => table_average([Potatoes@*/Production (t)])
  wheat output {Y} in thousands of tonnes => in thousands: [Wheat@Y/Production (t)]
  {A} harvest in {Y} and {Yb} added up => [A@Y/Production (t)] + [A@Yb/Production (t)]
  wheat yield for each year => each_divide([Wheat@*/Production (t)], [Wheat@*/Area (ha)])
  top {K} crops by tonnage {Y} => top([*@Y/Production (t)], K)
  size of the oat crop in tonnes, {Y} => [Oats@Y/Production (t)]
  + and barley's => [Barley@Y/Production (t)]
  was more land given to corn than to canola in {Y} => [Maize@Y/Area (ha)] > [Oilseed rape@Y/Area (ha)]
  soybean area {Y} => decline item
  What price did wheat fetch in {Y}? => decline item
  was drought to blame for the {Y} harvest => decline no_number
---
owner: National Grid Office | the grid
sheets:
  - name: Generation // Electricity supply
    caption: Electricity generated, GWh
    periods: 8 years
    rows: |
      Renewables:
      Onshore wind | wind farms on land = 5200..11000
      Offshore wind | wind at sea = 1800..9000
      Solar PV | solar | photovoltaics = 900..5200
      Hydro | dams | water power = 3000..5600
      Biomass | wood pellets | bioenergy = 1200..3100
      Total renewables | green power | clean energy = sum
      Conventional:
      Natural gas | gas plants | gas = 14000..26000
      Coal | coal-fired stations = 1500..12000
      Nuclear | reactors | atomic power = 9000..13500
      Total conventional = sum
      Total generation | all sources | total output = sum all
questions: |
  solar {Y} => [Solar PV@Y]
  + five years before => [Solar PV@Y-5]
  How much power came from burning coal in {Y}? => [Coal@Y]
  what did the reactors produce => [Nuclear@Y0]
  GWh from dams {Y} => [Hydro@Y]
  How much electricity did the country make in {Y}? => [Total generation@Y]
  turbines out at sea, {Y} => [Offshore wind@Y]
  green power in {Y} => [Total renewables@Y]
  + as a share of everything => [Total renewables@Y] / [Total generation@Y]
  all wind {Y} => [Onshore wind@Y] + [Offshore wind@Y]
  fossil fuels (gas and coal) as % of output in {Y} => ([Natural gas@Y] + [Coal@Y]) / [Total generation@Y]
  By what percent has coal fallen since {Y}? => ([Coal@Y] - [Coal@Y0]) / [Coal@Y]
  solar cagr {Y} to {Yb} => cagr([Solar PV@Yb], [Solar PV@Y], span(Y, Yb))
  {A} {Yb} as a multiple of {Y} => [A@Yb] / [A@Y]
  How many percentage points did the renewable share gain from {Y} to {Yb}? => [Total renewables@Yb] / [Total generation@Yb] - [Total renewables@Y] / [Total generation@Y]
  extra GWh from {A} in {Y} over the prior year => [A@Y] - [A@Y-1]
  leading renewable {Y} => which_max([*Renewables@Y])
  + runner-up => nth_highest([*Renewables@Y], 2)
  year gas peaked => which_max([Natural gas@*])
  + coal output that year => value_at([Coal@*], which_max([Natural gas@*]))
  Which source added the most output between {Y} and {Yb}? => which_max(each_subtract([*@Yb], [*@Y]))
  in which years did clean energy beat gas => above(each_subtract([Total renewables@*], [Natural gas@*]), 0)
  has solar gone up every year => none_of(below(changes([Solar PV@*]), 0))
  energy mix {Y} => shares([*@Y])
  offshore wind growth rate, each year => growths([Offshore wind@*])
  cumulative nuclear output over the whole table => table_sum([Nuclear@*])
  wood pellets {Y} => [Biomass@Y]
  gas output over the latest three years => [Natural gas@Y0] + [Natural gas@Y0-1] + [Natural gas@Y0-2]
  lowest that hydro has been => table_min([Hydro@*])
  + in what year => which_min([Hydro@*])
  geothermal {Y} => decline item
  installed solar capacity in {Y} => decline item
  hydro output winter {Y} => decline period
---
owner: Visit Calder Isles | Calder Isles
sheets:
  - name: Inbound tourism // Visitors by market
    periods: 3 years
    unit: € thousands
    columns: [Arrivals | visitors | tourists = plain, Overnight stays // Bed nights | nights = plain, Expenditure | spending | tourist spend]
    rows: |
      Europe:
      Germany | Germans = 60000..110000, 380000..760000, 48000..98000
      United Kingdom | UK | Brits | Britain = 70000..130000, 350000..800000, 52000..110000
      France | the French = 25000..60000, 120000..330000, 17000..46000
      Netherlands | Holland | the Dutch = 15000..38000, 90000..240000, 11000..31000
      Europe total | European markets = sum
      Long haul:
      United States | US | Americans = 18000..46000, 90000..260000, 26000..72000
      Japan | the Japanese = 3000..11000, 11000..44000, 4500..17000
      Australia | Aussies = 4000..12000, 30000..95000, 6000..19000
      Long haul total | overseas markets = sum
      All countries | all markets | total = sum all
questions: |
  how many Germans came in {Y} => [Germany@Y/Arrivals]
  + what did they spend => [Germany@Y/Expenditure]
  + per head, in euros => in units: [Germany@Y/Expenditure] / [Germany@Y/Arrivals]
  dutch nights {Y} => [Netherlands@Y/Overnight stays]
  How much money did American travellers leave behind in {Y}? => [United States@Y/Expenditure]
  total tourists => [All countries@Y0/Arrivals]
  {C} from {A} in {Y} => [A@Y/C]
  How many people made the trip from Japan in {Y}? => [Japan@Y/Arrivals]
  long haul spend {Y} => [Long haul total@Y/Expenditure]
  How long did the average Brit stay in {Y}? => [United Kingdom@Y/Overnight stays] / [United Kingdom@Y/Arrivals]
  + Aussies? => [Australia@Y/Overnight stays] / [Australia@Y/Arrivals]
  who stays longest per visit => which_max(each_divide([*@Y0/Overnight stays], [*@Y0/Arrivals]))
  tourist spend {Y} in €m => in millions: [All countries@Y/Expenditure]
  french arrivals growth {Y} => growth([France@Y/Arrivals], [France@Y-1/Arrivals])
  change in {C} for {A} between {Y} and {Yb} => [A@Yb/C] - [A@Y/C]
  Out of all our visitors in {Y}, what fraction were European? => [Europe total@Y/Arrivals] / [All countries@Y/Arrivals]
  number one source market by visitors {Y} => which_max([*@Y/Arrivals])
  three biggest spenders in total {Y} => top([*@Y/Expenditure], 3)
  Which market's arrivals shrank the most, in percentage terms, in {Y}? => which_min(each_growth([*@Y/Arrivals], [*@Y-1/Arrivals]))
  countries sending over {N} visitors in {Y} => above([*@Y/Arrivals], N)
  did the US outspend France in {Y} => [United States@Y/Expenditure] > [France@Y/Expenditure]
  UK vs Germany, nights, {Y} => [United Kingdom@Y/Overnight stays] - [Germany@Y/Overnight stays]
  visitors from everywhere except the UK {Y} => [All countries@Y/Arrivals] - [United Kingdom@Y/Arrivals]
  European arrivals by country for {Y} => breakdown([*Europe@Y/Arrivals])
  best year for overall spending => which_max([All countries@*/Expenditure])
  bed nights by Brits {Y} => [United Kingdom@Y/Overnight stays]
  + and by the French => [France@Y/Overnight stays]
  What does an American spend per night, in euros? => in units: [United States@Y0/Expenditure] / [United States@Y0/Overnight stays]
  italians {Y} => decline item
  German arrivals in August {Y} => decline period
  cruise passengers {Y} => decline item
---
owner: Dunmore County Police | Dunmore police
sheets:
  - name: Recorded crime // Offences
    periods: 5 years
    columns: [Recorded // Offences recorded | reported | cases, Cleared // Detected | solved | clear-ups]
    rows: |
      Against the person:
      Assault | attacks | violence = 2400..4100, 800..1700
      Robbery | muggings = 260..560, 50..190
      Harassment | stalking = 700..1600, 150..520
      Total against the person | personal crime = sum
      Against property:
      Burglary | break-ins | housebreaking = 1300..2700, 120..420
      Vehicle theft | stolen cars | car theft = 500..1200, 50..220
      Shoplifting | retail theft | stealing from shops = 1600..3800, 500..1400
      Criminal damage | vandalism = 1500..2900, 180..560
      Fraud | scams = 900..2600, 40..260
      Total against property | property crime = sum
      All offences | all crime | total crime = sum all
questions: |
  break-ins {Y} => [Burglary@Y/Recorded]
  + how many were solved => [Burglary@Y/Cleared]
  + as a rate => [Burglary@Y/Cleared] / [Burglary@Y/Recorded]
  How many cars were stolen in {Y}? => [Vehicle theft@Y/Recorded]
  how many people got mugged in {Y} => [Robbery@Y/Recorded]
  scams solved {Y} => [Fraud@Y/Cleared]
  vandalism cases => [Criminal damage@Y0/Recorded]
  I'm writing a piece on local crime and need the total number of offences reported in {Y}. => [All offences@Y/Recorded]
  {A} clear-ups in {Y} => [A@Y/Cleared]
  is crime going up, latest year on the one before => [All offences@Y0/Recorded] > [All offences@Y0-1/Recorded]
  retail theft % rise since {Y} => growth([Shoplifting@Y0/Recorded], [Shoplifting@Y/Recorded])
  + and in number of cases => [Shoplifting@Y0/Recorded] - [Shoplifting@Y/Recorded]
  drop in reported {A} from {Y} to {Yb} => [A@Y/Recorded] - [A@Yb/Recorded]
  How many assaults went unsolved in {Y}? => [Assault@Y/Recorded] - [Assault@Y/Cleared]
  overall detection rate {Y} => [All offences@Y/Cleared] / [All offences@Y/Recorded]
  property crime as a share of all reported, {Y} => [Total against property@Y/Recorded] / [All offences@Y/Recorded]
  burglaries per week in {Y} => [Burglary@Y/Recorded] / 52
  commonest offence {Y} => which_max([*@Y/Recorded])
  + rarest => which_min([*@Y/Recorded])
  Which kind of crime is least likely to be solved? => which_min(each_divide([*@Y0/Cleared], [*@Y0/Recorded]))
  worst year for stalking => which_max([Harassment@*/Recorded])
  safest year overall => which_min([All offences@*/Recorded])
  how many offence types rose in {Y} => how_many(above(each_subtract([*@Y/Recorded], [*@Y-1/Recorded]), 0))
  clear-up rate by offence {Y} => each_divide([*@Y/Cleared], [*@Y/Recorded])
  Have reported muggings always stayed below {N}? => none_of(above([Robbery@*/Recorded], N))
  yearly average of car thefts => table_average([Vehicle theft@*/Recorded])
  how many attacks were reported to police in {Y} => [Assault@Y/Recorded]
  + and the following year => [Assault@Y+1/Recorded]
  were there more scams than break-ins in {Y} => [Fraud@Y/Recorded] > [Burglary@Y/Recorded]
  murders {Y} => decline item
  arrests for shoplifting in {Y} => decline item
  burglaries in the town centre => decline item
---
owner: Northern Counties League | the league
sheets:
  - name: League table // Standings
    columns: [Won // W | wins | victories, Drawn // D | draws | ties, Lost // L | losses | defeats, Played // P | games | matches = sum, Goals for // GF | goals scored, Goals against // GA | goals conceded, Average crowd | attendance | gate = level]
    rows: |
      Ashby Rovers | Ashby | Rovers = 12..24, 3..10, 3..11, 0..0, 44..82, 22..48, 900..3200
      Colton Athletic | Colton = 10..22, 3..11, 4..13, 0..0, 38..76, 25..54, 700..2800
      Denholm Town | Denholm = 8..20, 3..11, 6..16, 0..0, 34..68, 30..60, 500..2400
      Eastwick United | Eastwick = 8..20, 3..11, 6..16, 0..0, 32..66, 30..62, 500..2400
      Farley Wanderers | Farley = 6..17, 3..12, 8..19, 0..0, 28..58, 36..70, 400..1900
      Garston City | Garston = 5..16, 3..12, 9..21, 0..0, 24..55, 38..76, 400..2100
      Holme Albion | Holme | Albion = 3..14, 2..10, 11..24, 0..0, 20..48, 44..86, 250..1400
questions: |
  how many did Colton win => [Colton Athletic/Won]
  + and lose => [Colton Athletic/Lost]
  How many goals did Farley let in? => [Farley Wanderers/Goals against]
  how many times did Ashby find the net => [Ashby Rovers/Goals for]
  Garston ties => [Garston City/Drawn]
  How many fans usually come to watch Denholm? => [Denholm Town/Average crowd]
  {A} {C} => [A/C]
  how often was Holme beaten => [Holme Albion/Lost]
  {A} goal difference => [A/Goals for] - [A/Goals against]
  + what about {B} => [B/Goals for] - [B/Goals against]
  + who has the best => which_max(each_subtract([*/Goals for], [*/Goals against]))
  With 3 points for a win and one for a draw, how many points has {A} got? => [A/Won] * 3 + [A/Drawn]
  win percentage Eastwick => [Eastwick United/Won] / [Eastwick United/Played]
  goals scored per game by {A} => [A/Goals for] / [A/Played]
  tightest defence => which_min([*/Goals against])
  + leakiest => which_max([*/Goals against])
  Who has the most potent attack? => which_max([*/Goals for])
  third best supported club => nth_highest([*/Average crowd], 3)
  teams that conceded more than they scored => above(each_subtract([*/Goals against], [*/Goals for]), 0)
  how many sides have more than {N} wins => how_many(above([*/Won], N))
  total goals scored in the league => table_sum([*/Goals for])
  how many more victories has {A} than {B} => [A/Won] - [B/Won]
  Did {A} win more often than it lost? => [A/Won] > [A/Lost]
  crowd of the top scoring team => value_at([*/Average crowd], which_max([*/Goals for]))
  matches Rovers didn't lose => [Ashby Rovers/Won] + [Ashby Rovers/Drawn]
  who drew fewer, {A} or {B} => which_smaller([A/Drawn], [B/Drawn])
  how many games have Eastwick had => [Eastwick United/Played]
  + how many ended level => [Eastwick United/Drawn]
  who lost least => which_min([*/Lost])
  red cards Colton => decline item
  How many home games did Ashby win? => decline item
  who will go up next season => decline no_number
---
owner: Office of Regional Statistics
sheets:
  - name: Labour market // Table 2.1
    caption: Unemployment rate by region and sex
    periods: 4 years
    columns: [Men // Male | males = percent, Women // Female | females = percent, Under 25 // Aged 16-24 | youth | young people = percent]
    rows: |
      Mainland:
      Capital Region | the capital = 3.5..7.0, 3.2..6.8, 9.0..17.0
      Northern Uplands | the north | Uplands = 5.0..10.5, 4.5..9.5, 12.0..24.0
      Central Plain | the centre = 3.8..7.8, 3.8..8.0, 9.0..19.0
      South Coast | the south = 4.2..9.0, 4.6..9.8, 11.0..22.0

      Islands:
      Great Skerry = 5.5..12.0, 5.0..12.0, 14.0..29.0
      Little Skerry = 5.0..13.0, 5.0..13.0, 13.0..31.0
      Outer Banks | the Banks = 4.0..11.0, 4.0..11.0, 12.0..27.0
questions: |
  youth unemployment in the capital {Y} => [Capital Region@Y/Under 25]
  + in the north => [Northern Uplands@Y/Under 25]
  + gap between the two, north minus capital => [Northern Uplands@Y/Under 25] - [Capital Region@Y/Under 25]
  What percentage of women on the South Coast were out of work in {Y}? => [South Coast@Y/Women]
  male jobless rate Great Skerry => [Great Skerry@Y0/Men]
  {A}, {C}, {Y} => [A@Y/C]
  What share of young people in the Central Plain could not find a job in {Y}? => [Central Plain@Y/Under 25]
  rate for females in {A} {Y} => [A@Y/Women]
  joblessness among men on the Banks in {Y} => [Outer Banks@Y/Men]
  women vs men in {A}, {Y} => [A@Y/Women] - [A@Y/Men]
  How many points did youth unemployment in {A} come down between {Y} and {Yb}? => [A@Y/Under 25] - [A@Yb/Under 25]
  pp change for {C} in {A}, {Y} on previous year => [A@Y/C] - [A@Y-1/C]
  how many times the male rate is the youth rate in the south => [South Coast@Y0/Under 25] / [South Coast@Y0/Men]
  Where is it hardest for young people to get work? => which_max([*@Y0/Under 25])
  + on the mainland only => which_max([*Mainland@Y0/Under 25])
  best region for women {Y} => which_min([*@Y/Women])
  which group is worst off in {A} in {Y} => which_max([A@Y/*])
  regions where women's rate exceeds men's, {Y} => above(each_subtract([*@Y/Women], [*@Y/Men]), 0)
  where did male unemployment improve most from {Y} to {Yb} => which_min(each_subtract([*@Yb/Men], [*@Y/Men]))
  places with youth rate over {N} in {Y} => above([*@Y/Under 25], N)
  + number of them => how_many(above([*@Y/Under 25], N))
  simple average of the islands' female rates {Y} => table_average([*Islands@Y/Women])
  Were men in {A} more likely to be jobless in {Yb} than in {Y}? => [A@Yb/Men] > [A@Y/Men]
  highest youth rate Little Skerry has had => table_max([Little Skerry@*/Under 25])
  range of male rates across regions {Y} => table_max([*@Y/Men]) - table_min([*@Y/Men])
  Little Skerry women {Y} => [Little Skerry@Y/Women]
  + men => [Little Skerry@Y/Men]
  youth rate by region for {Y} => breakdown([*@Y/Under 25])
  over 50s unemployment in the capital => decline item
  How many men were unemployed in the north in {Y}, as a headcount? => decline item
  what explains the islands' high rates => decline no_number
---
owner: Larchfield Public Libraries | Larchfield
sheets:
  - name: Branch statistics // Annual return
    periods: 2 years
    columns: [Visits | footfall | visitors, Loans // Issues | checkouts | books borrowed, Computer sessions | PC use | internet sessions, Active members | cardholders | borrowers = level]
    rows: |
      Town branches:
      Central Library | Central | the main library = 180000..290000, 210000..340000, 22000..41000, 14000..22000
      Moorside = 42000..88000, 50000..110000, 4000..11000, 3200..6800
      Canal Street | Canal St = 35000..80000, 38000..96000, 5000..13000, 2800..6200
      Town subtotal | town libraries = sum
      Rural branches:
      Hatherley = 9000..24000, 12000..33000, 600..2400, 800..2100
      Upton Cross | Upton = 7000..21000, 9000..30000, 500..2100, 600..1900
      Mobile library | the book bus | library van = 4000..11000, 10000..26000, 50..300, 500..1300
      Rural subtotal | village libraries = sum
      All branches | the whole service = sum all
questions: |
  how many people came through the doors at Moorside in {Y} => [Moorside@Y/Visits]
  + how many books did they take out => [Moorside@Y/Loans]
  book bus checkouts => [Mobile library@Y0/Loans]
  How many people hold a card at the main library? => [Central Library@Y0/Active members]
  PC use Canal St {Y} => [Canal Street@Y/Computer sessions]
  How many items did the whole service lend in {Y}? => [All branches@Y/Loans]
  village libraries footfall {Y} => [Rural subtotal@Y/Visits]
  need {C} for {A} => [A@Y0/C]
  + previous year => [A@Y0-1/C]
  + difference => [A@Y0/C] - [A@Y0-1/C]
  loans per borrower at Hatherley => [Hatherley@Y0/Loans] / [Hatherley@Y0/Active members]
  Upton visits yoy % => growth([Upton Cross@Y0/Visits], [Upton Cross@Y0-1/Visits])
  How many members did {A} lose over the year? => [A@Y0-1/Active members] - [A@Y0/Active members]
  Central's slice of all loans {Y} => [Central Library@Y/Loans] / [All branches@Y/Loans]
  monthly average visitors at {A} in {Y} => [A@Y/Visits] / 12
  quietest branch => which_min([*@Y0/Visits])
  + in town => which_min([*Town branches@Y0/Visits])
  Which library's lending grew quickest? => which_max(each_growth([*@Y0/Loans], [*@Y0-1/Loans]))
  branches with falling footfall => below(each_subtract([*@Y0/Visits], [*@Y0-1/Visits]), 0)
  did every branch gain members => none_of(below(each_subtract([*@Y0/Active members], [*@Y0-1/Active members]), 0))
  bottom {K} for internet sessions {Y} => bottom([*@Y/Computer sessions], K)
  town to rural ratio of visits {Y} => [Town subtotal@Y/Visits] / [Rural subtotal@Y/Visits]
  Hatherley and Upton together, cardholders => [Hatherley@Y0/Active members] + [Upton Cross@Y0/Active members]
  busier in {Y}: {A} or {B} => which_larger([A@Y/Visits], [B@Y/Visits])
  loans per visit for each branch => each_divide([*@Y0/Loans], [*@Y0/Visits])
  total visits {Y} in thousands => in thousands: [All branches@Y/Visits]
  how many times did people log on at Upton in {Y} => [Upton Cross@Y/Computer sessions]
  + and at Hatherley => [Hatherley@Y/Computer sessions]
  Moorside loans over both years => table_sum([Moorside@*/Loans])
  ebook downloads {Y} => decline item
  overdue fines at Central => decline item
  Saturday visits to Moorside => decline period
---
owner: Tarn District | Tarn
sheets:
  - name: Household waste // Waste collected
    caption: Tonnes collected
    periods: 24 months
    rows: |
      Recycled:
      Paper and card | cardboard | paper = 380..620
      Glass | bottles and jars = 210..420
      Plastics | plastic packaging = 110..220
      Metals | cans | tins = 40..95
      Garden waste | green bin | grass cuttings = 120..880
      Food waste | kitchen scraps | leftovers = 190..310
      Total recycled | recycling = sum
      Not recycled:
      Landfill | buried | the tip = 300..900
      Incineration | burned | energy from waste = 1100..1800
      Total residual | general rubbish = sum
      All waste | total collected = sum all
      Recycling rate = [Total recycled] / [All waste] percent
questions: |
  cans {M} => [Metals@M]
  How much rubbish was burned in {M}? => [Incineration@M]
  + and buried => [Landfill@M]
  recycling rate for {M} => [Recycling rate@M]
  + a year before => [Recycling rate@M-12]
  what weight of bottles did we pick up in {M} => [Glass@M]
  kitchen scraps, newest month => [Food waste@M0]
  How much did residents throw away in total in {M}? => [All waste@M]
  figure for {A} {M} => [A@M]
  cardboard {Q} => [Paper and card@Q]
  what went to the tip over {Y} => [Landfill@Y]
  + how much less than the year before => [Landfill@Y-1] - [Landfill@Y]
  green bin June to August {Y} => [Garden waste@Y:Jun..Y:Aug]
  plastics year to date at {M} => [Plastics@ytd M]
  What proportion of all waste was recycled over the whole of {Y}? => [Total recycled@Y] / [All waste@Y]
  glass share of recycling {Q} => [Glass@Q] / [Total recycled@Q]
  {A} {M} vs same month last year => [A@M] - [A@M-12]
  general rubbish, % change {Q} to {Qb} => growth([Total residual@Qb], [Total residual@Q])
  monthly mean of food waste {Y} => [avg Food waste@Y]
  peak month for grass cuttings in {Y} => which_max([Garden waste@*Y])
  heaviest recycled material {Y} => which_max([*Recycled@Y])
  Has the recycling rate ever gone past {N}? => any_of(above([Recycling rate@*], N))
  + in which months => above([Recycling rate@*], N)
  Landfill tax is 98 a tonne. What was the bill for {Q}? => [Landfill@Q] * 98
  did we recycle more than we didn't in {M} => [Total recycled@M] > [Total residual@M]
  landfill month by month in {Q} => breakdown([Landfill@*Q])
  plastic packaging {M} => [Plastics@M]
  recycling in the second half of {Y} => [Total recycled@Y:H2]
  + compared with the first half => [Total recycled@Y:H2] - [Total recycled@Y:H1]
  textiles {M} => decline item
  fly-tipping incidents in {Y} => decline item
  glass collected in the week after Christmas => decline period
---
owner: Aldermoor University | Aldermoor
sheets:
  - name: Admissions // Undergraduate entry
    periods: 3 years
    columns: [Applications | applicants, Offers | offers made | places offered, Enrolled // Entrants | intake | new students | freshers]
    rows: |
      Sciences:
      Medicine | med school = 2200..3600, 380..560, 190..280
      Computer science | computing | CS = 1500..3100, 700..1200, 180..360
      Engineering = 1300..2300, 750..1150, 200..340
      Biology | life sciences = 900..1600, 520..850, 120..240
      Sciences total | STEM = sum
      Arts and social sciences:
      Law | legal studies = 1500..2600, 650..1100, 190..330
      History = 600..1100, 380..580, 80..170
      Modern languages | French and Spanish | languages = 320..620, 200..310, 40..110
      Economics | econ = 1100..2100, 520..950, 130..270
      Arts total | humanities = sum
      University total | all subjects = sum all
questions: |
  how many tried to get into med school in {Y} => [Medicine@Y/Applications]
  + how many were offered a place => [Medicine@Y/Offers]
  + what are the odds, as a percentage => [Medicine@Y/Offers] / [Medicine@Y/Applications]
  CS intake {Y} => [Computer science@Y/Enrolled]
  How many students actually started a law degree in {Y}? => [Law@Y/Enrolled]
  econ applicants => [Economics@Y0/Applications]
  freshers across all subjects {Y} => [University total@Y/Enrolled]
  {A} — {C} — {Y} => [A@Y/C]
  STEM offers in {Y} => [Sciences total@Y/Offers]
  applicants per entrant, {A}, {Y} => [A@Y/Applications] / [A@Y/Enrolled]
  How many history applicants were turned down in {Y}? => [History@Y/Applications] - [History@Y/Offers]
  what % of engineering offers were taken up => [Engineering@Y0/Enrolled] / [Engineering@Y0/Offers]
  languages applications decline {Y} to {Yb} => [Modern languages@Y/Applications] - [Modern languages@Yb/Applications]
  growth in {A} intake since {Y} => growth([A@Y0/Enrolled], [A@Y/Enrolled])
  + and {B}? => growth([B@Y0/Enrolled], [B@Y/Enrolled])
  hardest course to get an offer for => which_min(each_divide([*@Y0/Offers], [*@Y0/Applications]))
  + easiest => which_max(each_divide([*@Y0/Offers], [*@Y0/Applications]))
  most popular subject with applicants {Y} => which_max([*@Y/Applications])
  second smallest intake in {Y} => nth_lowest([*@Y/Enrolled], 2)
  Which courses took fewer than {N} new students in {Y}? => below([*@Y/Enrolled], N)
  humanities share of entrants {Y} => [Arts total@Y/Enrolled] / [University total@Y/Enrolled]
  biology entrants, all years summed => table_sum([Biology@*/Enrolled])
  did more people apply for {A} than {B} in {Y} => [A@Y/Applications] > [B@Y/Applications]
  Show how applications changed for each science subject in {Y}. => each_subtract([*Sciences@Y/Applications], [*Sciences@Y-1/Applications])
  year law made most offers => which_max([Law@*/Offers])
  how many wanted to study history in {Y} => [History@Y/Applications]
  + and engineering => [Engineering@Y/Applications]
  Has the computing intake risen every year? => none_of(below(changes([Computer science@*/Enrolled]), 0))
  psychology applicants {Y} => decline item
  How many graduated in medicine in {Y}? => decline item
  international students in CS => decline item
---
owner: Province of Valdera | Valdera
sheets:
  - name: Municipalities // Census summary
    unit: $
    columns: [Population | residents | inhabitants = plain, Households | homes = plain, Area (sq km) | land area | size = plain, Median income | typical income | earnings = price, Aged 65 and over | pensioners | seniors = percent, Home ownership | owner-occupiers = percent]
    rows: |
      Port Ansel | Ansel = 88000..160000, 36000..62000, 60..140, 48000..72000, 12.0..20.0, 48.0..66.0
      Brisa = 30000..64000, 12000..25000, 90..320, 42000..66000, 15.0..26.0, 58.0..78.0
      Corvale = 22000..52000, 9000..20000, 150..600, 38000..60000, 16.0..28.0, 60.0..82.0
      Dos Lagos = 12000..30000, 5000..11500, 300..900, 34000..56000, 18.0..31.0, 64.0..86.0
      Elmira Heights | Elmira = 26000..58000, 10000..22000, 30..95, 60000..98000, 11.0..22.0, 62.0..85.0
      Fort Quill | Quill = 6000..16000, 2500..5800, 500..1600, 31000..50000, 17.0..33.0, 60.0..84.0
questions: |
  how many people live in Brisa => [Brisa/Population]
  + over what area => [Brisa/Area (sq km)]
  + density? => [Brisa/Population] / [Brisa/Area (sq km)]
  What does a typical family make in Elmira? => [Elmira Heights/Median income]
  % seniors Corvale => [Corvale/Aged 65 and over]
  What proportion own their own place in Dos Lagos? => [Dos Lagos/Home ownership]
  number of homes in Quill => [Fort Quill/Households]
  {A}'s {C} => [A/C]
  how many square km does Port Ansel cover => [Port Ansel/Area (sq km)]
  richest town => which_max([*/Median income])
  + poorest => which_min([*/Median income])
  + gap in income between them => table_max([*/Median income]) - table_min([*/Median income])
  Which municipality is the most crowded per square kilometre? => which_max(each_divide([*/Population], [*/Area (sq km)]))
  greyest population => which_max([*/Aged 65 and over])
  average household size in {A} => [A/Population] / [A/Households]
  About how many pensioners, in people, live in {A}? => [A/Population] * [A/Aged 65 and over]
  share who don't own their home, Ansel => 1 - [Port Ansel/Home ownership]
  population of the whole province => table_sum([*/Population])
  what percent of all residents are in {A} => [A/Population] / table_sum([*/Population])
  In percent, how much higher are earnings in Elmira than in Corvale? => growth([Elmira Heights/Median income], [Corvale/Median income])
  towns under {N} inhabitants => below([*/Population], N)
  income in the most populous town => value_at([*/Median income], which_max([*/Population]))
  is ownership higher in {A} than in {B} => [A/Home ownership] > [B/Home ownership]
  If {A} and {B} merged, how many households would there be? => [A/Households] + [B/Households]
  {K} largest by land area => top([*/Area (sq km)], K)
  which towns are above the average on income => above([*/Median income], table_average([*/Median income]))
  Dos Lagos inhabitants => [Dos Lagos/Population]
  + and Corvale's => [Corvale/Population]
  where do fewest people own their homes, proportionally => which_min([*/Home ownership])
  birth rate in Brisa => decline item
  population of San Telmo => decline item
  Corvale's population ten years ago => decline period
