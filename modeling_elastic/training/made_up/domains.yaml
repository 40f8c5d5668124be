# What invented tables are about. Every entry is model-written.
#
# names:     pools of row or column labels; "a/b" are two names of one thing
# entities:  "noun, preposition: pool", what a table lists
# metrics:   "name, other names; kind [unit]; how one asks for it with a verb; ...", where {e} is the entity
#            kinds that add up: money, net (may be negative), count, amount
#            kinds that do not: price, percent, level, degrees (may be negative)
# relations: "metric OP metric: name, other names; a whole question; ...", where a ~ b is (a - b) / a
# groups:    sets of labels that split a metric, the way periods do

names:
  cities: >-
    Boston, Denver, Austin, Seattle, Chicago, Miami, Atlanta, Portland, Dallas, Phoenix, New York/NYC, Los Angeles/LA,
    San Diego, Toronto, Montreal, Vancouver, London, Leeds, Bristol, Glasgow, Manchester, Dublin, Paris, Lyon, Berlin,
    Munich, Hamburg, Vienna, Zurich, Milan, Rome, Madrid, Lisbon, Porto, Oslo, Bergen, Stockholm, Helsinki, Warsaw,
    Prague, Athens, Cairo, Lagos, Nairobi, Cape Town, Mumbai, Delhi, Singapore, Tokyo, Osaka, Seoul, Sydney, Perth,
    Auckland, Lima, Bogota, Santiago, Rotterdam, Antwerp, Copenhagen
  countries: >-
    United States/the US/the USA, United Kingdom/the UK/Britain, Germany, France, Italy, Spain, Portugal, Netherlands,
    Belgium, Sweden, Norway, Denmark, Finland, Poland, Austria, Switzerland, Greece, Turkey, Ireland, Canada, Mexico,
    Brazil, Argentina, Chile, Peru, China, Japan, India, Indonesia, Vietnam, Thailand, South Korea, Australia,
    New Zealand, Egypt, Kenya, Nigeria, Ghana, Morocco, South Africa
  regions: >-
    North/the North/the northern region, South/the South/the southern region, East/the East/the eastern region,
    West/the West/the western region, Central/the central region, Midlands, Coastal, Highlands, Europe,
    Asia Pacific/APAC, Latin America/LatAm, Middle East, Africa, Nordics, Overseas, Metro, Rural
  places: >-
    Downtown, Airport, Riverside, Harbour, Old Town, Main Street, Hillcrest, Lakeside, Westgate, Northfield, Oakwood,
    Maple Grove, Elm Park, Station Road, Market Square, Kingsway, Bayview, Fairmont, Greenfield, Brookside, Southbank,
    Eastwood, Pine Ridge, Cedar Hills, Mill Lane, Sunnydale, Ashford, Redcliff, Stonebridge, Willow Creek, Uptown
  people: >-
    Alice, Ben, Carla, Dmitri, Elena, Farid, Grace, Hiro, Ines, Jamal, Kate, Luis, Maya, Noah, Olga, Priya, Quinn, Rosa,
    Sam, Tariq, Uma, Victor, Wendy, Yusuf, Zoe, Anna Berg, Tom Ellis, Mei Chen, Omar Haddad, Lucy Park, Ivan Novak,
    Sara Lindgren, Paul Okafor, Nina Rossi, David Cohen, Emma Walsh, Raj Patel, Julia Santos, Mark Weber, Aisha Khan
  teams: >-
    Lions, Tigers, Eagles, Hawks, Wolves, Bears, Sharks, Falcons, Rovers, United, Rangers, Wanderers, Athletic, Comets,
    Rockets, Pirates, Knights, Dragons, Panthers, Hornets, Red Star, Blue Jays, City, Dynamo, Vikings, Otters
  departments: >-
    Marketing, Engineering, Finance, Human resources/HR, Legal, Operations, Customer support, IT/information technology,
    Research, Logistics, Procurement, Design, Facilities, Security, Training, Administration/admin, Quality assurance/QA,
    Manufacturing, Communications, Compliance
  segments: >-
    Hardware, Software, Services, Subscriptions, Licensing, Consulting, Advertising, Cloud, Retail, Wholesale, Consumer,
    Enterprise, Automotive, Aerospace, Healthcare, Energy, Insurance, Media, Gaming, Chemicals, Packaging, Beverages,
    Industrial, Mobile, Payments, Real estate, Maintenance, Freight
  goods: >-
    Laptops, Monitors, Keyboards, Printers, Tablets, Phones, Cables, Headphones, Cameras, Chairs, Desks, Lamps, Shelves,
    Sofas, Notebooks, Pens, Staplers, Folders, Jackets, Shirts, Boots, Hats, Scarves, Backpacks, Bikes/bicycles, Helmets,
    Tents, Bolts, Screws, Hinges, Washers, Valves, Pumps, Filters, Batteries, Drills, Hammers, Ladders, Widgets, Gadgets,
    Mugs, Kettles, Towels, Candles, Paint tins, Light bulbs, Steel pipes, USB hubs, Garden hoses, Oak planks
  foods: >-
    Apples, Pears, Bananas, Oranges, Lemons, Tomatoes, Potatoes, Carrots, Onions, Eggs, Bagels, Croissants, Muffins,
    Cookies, Sandwiches, Salads, Pizzas, Burgers, Lattes, Espressos, Smoothies, Brownies, Pies, Almonds, Oats, Lentils,
    Rice, Milk, Cheese, Yogurt, Bread, Pasta, Tea, Coffee, Soup, Salmon, Tofu, Orange juice, Ice cream
  expenses: >-
    Rent, Groceries/food shopping, Utilities/utility bills, Transport/transportation, Insurance, Travel/trips,
    Salaries/wages/pay, Advertising/ads, Software, Equipment, Office supplies, Repairs, Training, Fuel/petrol, Childcare,
    Entertainment, Clothing/clothes, Phone, Internet, Dining out/eating out/restaurants, Healthcare/health, Gifts,
    Catering, Cleaning, Postage, Legal fees, Electricity/power, Heating, Venue hire, Printing, Hotels/accommodation,
    Flights/air fares, Materials, Labour/labor, Permits, Parks, Libraries, Road maintenance, Police, Housing
  answers: >-
    Car/driving, Bus, Train/rail, Bicycle/bike/cycling, Walking, Tram, Email, Phone call, Live chat, Yes, No, Undecided,
    Satisfied, Neutral, Dissatisfied, Agree, Disagree, Excellent, Good, Fair, Poor, Daily, Weekly, Never, Option A,
    Option B, Football, Tennis, Swimming, Reading, Music, Cats, Dogs, Remote, Hybrid, Price, Quality, Convenience
  subjects: >-
    Maths/math/mathematics, Physics, Chemistry, Biology, History, Geography, English, French, Spanish, Art, Music,
    Economics, Computer science/computing, Law, Medicine, Nursing, Philosophy, Psychology, Drama, Statistics
  crops: >-
    Wheat, Barley, Maize/corn, Oats, Rye, Soybeans/soy, Rice, Potatoes, Sugar beet, Cotton, Sunflowers, Grapes, Olives,
    Rapeseed, Peas, Hops, Lettuce, Strawberries
  sources: >-
    Solar, Wind, Hydro/hydropower, Coal, Natural gas, Nuclear, Biomass, Oil, Geothermal, Tidal, Diesel, Waste
  channels: >-
    Organic search, Paid ads, Email/newsletters, Social media, Direct, Referrals, Affiliates, Video, Podcast, Radio,
    Home page, Blog, Pricing page, Checkout, Help centre, Mobile app, Forum
  wards: >-
    Cardiology, Oncology, Paediatrics/pediatrics, Maternity, Emergency/the ER, Surgery, Orthopaedics, Neurology,
    Radiology, Intensive care/the ICU, Dermatology, Geriatrics
  species: >-
    Robins, Sparrows, Herons, Owls, Swans, Ducks, Foxes, Deer, Badgers, Otters, Rabbits, Frogs, Bees, Butterflies, Trout,
    Seals, Bats, Finches, Gulls, Beetles
  holdings: >-
    Equities/stocks, Bonds, Cash, Property/real estate, Gold, Commodities, Private equity, Index funds, Treasury bills,
    Mortgages, Car loans, Credit cards, Student loans, Term deposits
  titles: >-
    Fiction, Biography, Poetry, Comics, Cookbooks, Travel guides, Thrillers, Romance, Science, Children's books,
    Audiobooks, Magazines, Textbooks, DVDs
  numbered: >-
    Sample, Batch, Line, Site, Plot, Unit, Route, Group, Plant, Zone, Trial, Machine, Model, Team, Class, Sensor

groups:
  - Men/males, Women/females
  - Adults, Children/kids, Seniors, Students
  - Online, In store, Phone orders
  - Domestic, International
  - Morning, Afternoon, Evening, Night
  - Under 30, 30 to 49, Over 50
  - Small, Medium, Large
  - Basic, Standard, Premium
  - Weekdays, Weekends
  - Urban, Suburban, Rural
  - New customers, Returning customers
  - Full-time, Part-time

text_columns:
  Code: "[A|B|K|X][D|M|P|T]-[1|2|5|8][0|3|6|7][1|4|9]"
  Status: "[Active|Active|Closed|Pending|New]"
  Type: "[Core|Extra|Seasonal|Special]"
  Contact: "[Adams|Baker|Costa|Diaz|Evans|Fischer|Gupta|Horvat]"
  Checked: "[Done|Not yet|Partly]"

domains:
  - weight: 5
    entities: ["company, of: coined", "segment, for: segments", "division, for: segments", "region, in: regions"]
    metrics:
      - Revenue, sales, net sales, revenues, turnover, net revenue; money; how much revenue did {e} [make|generate|earn|report|bring in]
      - Cost of sales, cost of goods sold, COGS, cost of revenue; money
      - Gross profit; money; how much gross profit did {e} [make|earn]
      - Operating expenses, opex, operating costs; money
      - Operating income, operating profit, EBIT, income from operations; net
      - Net income, net profit, net earnings, profit after tax; net; how much [net profit|profit|net income] did {e} [make|earn|report]
      - Research and development, R&D, R&D expense, research spending; money; how much did {e} spend on [research|R&D|research and development]
      - Marketing, marketing expense, marketing costs, marketing spend; money; how much did {e} spend on marketing
      - General and administrative, G&A, administrative expenses, admin costs; money
      - Interest expense, interest, finance costs; money; how much interest did {e} pay
      - Income tax, tax, taxes, income tax expense, provision for income taxes; money; how much tax did {e} pay
      - Depreciation, depreciation and amortization, D&A; money
      - EBITDA, adjusted EBITDA; net
      - Staff costs, payroll, personnel expenses, wages and salaries; money; how much did {e} spend on [staff|wages]
      - Employees, headcount, staff, number of employees; count; how many [people|employees] did {e} [employ|have]
      - Earnings per share, EPS, diluted EPS; price
      - Dividends paid, dividends; money; how much did {e} pay in dividends
      - Shares outstanding, shares, number of shares; count
      - Return on equity, ROE; percent
    relations:
      - "Gross profit / Revenue: gross margin, gross profit margin, gross margin percentage"
      - "Operating income / Revenue: operating margin, operating profit margin, EBIT margin"
      - "Net income / Revenue: net margin, net profit margin, profit margin, net income margin"
      - "EBITDA / Revenue: EBITDA margin"
      - "Revenue - Cost of sales: gross profit, revenue less cost of sales"
      - "Revenue ~ Cost of sales: gross margin, gross profit margin"
      - "Gross profit - Operating expenses: operating income, operating profit"
      - "Revenue / Employees: revenue per employee, sales per head"
      - "Staff costs / Employees: cost per employee, average pay per employee"
      - "Net income / Shares outstanding: earnings per share, EPS, profit per share"
      - "Dividends paid / Net income: payout ratio, dividend payout ratio"
      - "Operating income / Interest expense: interest cover, interest coverage ratio"
  - weight: 2
    entities: ["company, of: coined", "subsidiary, of: countries"]
    metrics:
      - Cash and cash equivalents, cash, cash balance; money; how much cash did {e} [have|hold]
      - Accounts receivable, receivables, trade receivables; money
      - Inventories, inventory, stock; money; how much inventory did {e} [hold|carry]
      - Property and equipment, PP&E, fixed assets; money
      - Goodwill; money
      - Current assets; money
      - Current liabilities; money
      - Accounts payable, payables, trade payables; money; how much did {e} owe to suppliers
      - Long-term debt, debt, borrowings; money; how much debt did {e} [have|carry]
      - Shareholders' equity, equity, stockholders' equity; money
      - Retained earnings; net
      - Deferred revenue; money
      - Operating cash flow, cash from operations, net cash from operating activities; net
      - Capital expenditure, capex, capital spending; money; how much did {e} [invest|spend on capex]
      - Share buybacks, share repurchases, buybacks; money; how much did {e} spend on buybacks
      - Net financing cash flow, cash flow from financing; net
    relations:
      - "Current assets / Current liabilities: current ratio"
      - "Current assets - Current liabilities: working capital, net working capital"
      - "Long-term debt / Shareholders' equity: debt-to-equity ratio, debt to equity, gearing"
      - "Long-term debt - Cash and cash equivalents: net debt"
      - "Operating cash flow - Capital expenditure: free cash flow"
  - weight: 3
    entities: ["store, at: places", "shop, in: cities", "branch, at: places", "region, in: regions", "rep, for: people", "market, in: countries"]
    metrics:
      - Sales, revenue, takings, turnover; money; how much did {e} [sell|make|earn|take|bring in]
      - Costs, expenses, spending; money; how much did {e} spend
      - Profit, earnings; net; how much profit did {e} [make|earn]
      - Units sold, units, items sold, volume; count; how many [units|items] did {e} sell; how many [units|items] were sold [by|in] {e}
      - Customers, shoppers, clients; count; how many customers did {e} [serve|have|get]
      - Orders, transactions, purchases; count; how many orders did {e} [receive|take|get|handle]
      - Returns, returned orders, refunds; count; how many returns did {e} [get|have|process]
      - Staff, employees, workers; count; how many people did {e} employ; how many people work [at|in] {e}
      - Floor area, floor space, size; amount m2
      - Target, sales target, quota, goal; money
      - Discount, discount rate; percent
      - Rating, customer rating, review score; level
    relations:
      - "Sales - Costs: profit, net result; how much profit did {e} make"
      - "Profit / Sales: profit margin, margin"
      - "Sales ~ Costs: profit margin, margin"
      - "Sales / Units sold: average price, revenue per unit, average price per unit, average selling price"
      - "Sales / Orders: average order value, revenue per order"
      - "Sales / Customers: average spend per customer, sales per customer"
      - "Sales / Staff: sales per employee, revenue per worker"
      - "Returns / Orders: return rate; what [share|percentage|fraction] of orders were returned at {e}"
      - "Sales - Target: amount over target; by how much did {e} [beat|exceed] the target"
      - "Sales / Floor area: sales per square metre"
  - weight: 3
    entities: ["product, of: goods", "item, for: goods", "item, of: foods"]
    metrics:
      - Units sold, quantity sold, sold, number sold; count; how many {e} were sold; how many {e} did we sell
      - Price, unit price, price each, selling price; price; how much do {e} [cost|sell for]; how much did we charge for {e}
      - Revenue, sales, income; money; how much did we [make|earn] [from|on] {e}; how much did {e} bring in
      - In stock, stock, on hand, inventory, stock level; count; how many {e} are [in stock|left|on hand]; how many {e} did we have in stock
      - Unit cost, cost per unit, purchase cost; price
      - Weight, unit weight; level kg; how much do {e} weigh
      - Damaged, defective, faulty units; count; how many {e} were [damaged|faulty]
      - Reorder level, minimum stock; level
      - Shipped, delivered, units shipped; count; how many {e} were [shipped|delivered]; how many {e} did we ship
    relations:
      - "Units sold * Price: revenue, total revenue, sales value; how much did we [make|earn] [from|on] {e}; how much money did {e} bring in"
      - "In stock * Unit cost: stock value, inventory value, value of the stock; how much is the stock of {e} worth"
      - "In stock * Price: stock value, total value; how much are the {e} in stock worth"
      - "Revenue / Units sold: average price, revenue per unit, price per unit"
      - "Price - Unit cost: profit per unit, unit margin"
      - "Damaged / Shipped: defect rate, damage rate; what [share|percentage] of shipped {e} were damaged"
  - weight: 2
    entities: ["item, of: goods", "item, for: foods"]
    metrics:
      - Quantity, qty, number ordered, units, count; count; how many {e} were [ordered|bought|purchased]; how many {e} did we [buy|order]
      - Unit price, price, price per unit, cost each, rate; price; how much is one of the {e}
      - Shipping, delivery charge, freight; money
      - VAT rate, tax rate; percent
    relations:
      - "Quantity * Unit price: total cost, line total, total price, total value, order value; how much did we [pay for|spend on] {e}; [what|how much] did [all the|the] {e} cost [in total|altogether]"
  - weight: 3
    entities: ["category, for: expenses", "expense, on: expenses", "department, for: departments", "project, for: coined"]
    metrics:
      - Spending, actual, spent, spend, cost, expenses, amount; money; how much [was spent|did we spend|did I spend] on {e}; how much did {e} cost; how much did we pay for {e}; how much went [to|on] {e}
      - Budget, planned, budgeted amount, allocation; money; how much was [budgeted|planned|allocated|set aside] for {e}; how much did we budget for {e}
      - Forecast, projection, estimate; money
      - Invoices, bills, number of invoices; count
    relations:
      - "Spending - Budget: overspend, variance, budget variance; how [much|far] over budget [was|is] {e}; by how much did {e} [exceed|go over] [its|the|] budget"
      - "Budget - Spending: remaining budget, underspend, unspent budget; how much [budget|of the budget|] is left for {e}; how [much|far] under budget was {e}"
      - "Spending / Budget: budget utilisation; what [share|percentage|fraction] of the budget for {e} was [spent|used]"
  - weight: 2
    entities: ["answer, for: answers", "option, for: answers", "candidate, for: people", "choice, for: foods"]
    metrics:
      - Responses, respondents, count, people, number of responses; count; how many [people|respondents] [chose|picked|said|answered|preferred|selected] {e}
      - Votes, ballots, number of votes; count; how many votes did {e} [get|receive|win]; how many people voted for {e}
      - Approval, approval rating, support; percent
  - entities: ["team, for: teams", "club, of: cities", "player, for: people"]
    weight: 2
    metrics:
      - Goals, goals scored, goals for; count; how many goals did {e} score
      - Goals conceded, goals against; count; how many goals did {e} concede
      - Games, played, matches, games played, appearances; count; how many [games|matches] did {e} play
      - Wins, won, victories; count; how many [games|matches] did {e} win
      - Losses, lost, defeats; count; how many [games|matches] did {e} lose
      - Draws, drawn, ties; count; how many games did {e} draw
      - Points, pts; count; how many points did {e} [get|earn|have|collect]
      - Assists; count; how many assists did {e} [make|have]
      - Shots, attempts; count; how many shots did {e} take
      - Attendance, crowd, spectators; count; how many [people|fans] watched {e}
      - Gold medals, golds; count; how many gold medals did {e} win
    relations:
      - "Goals / Games: goals per game, average goals per match"
      - "Points / Games: points per game"
      - "Wins / Games: win rate, winning percentage; what [share|percentage|fraction] of [its|their] games did {e} win"
      - "Goals - Goals conceded: goal difference"
      - "Goals / Shots: conversion rate"
  - entities: ["school, at: places", "course, in: subjects", "subject, in: subjects", "class, in: numbered"]
    weight: 2
    metrics:
      - Students, enrolment, enrollment, pupils, enrolled; count; how many [students|pupils] [are enrolled|enrolled|were there|study] in {e}; how many students did {e} have
      - Teachers, teaching staff, faculty; count; how many teachers did {e} [have|employ]
      - Passed, passes; count; how many students passed [in|at] {e}
      - Failed, failures; count; how many students failed [in|at] {e}
      - Applicants, applications; count; how many [people|students] applied to {e}
      - Admitted, offers, accepted; count; how many students did {e} [admit|accept]
      - Mean grade, grade, mark; level
      - Attendance rate, attendance; percent
      - Tuition, fee, tuition fee; price; how much did {e} charge
      - Funding, grant; money; how much funding did {e} [get|receive]
    relations:
      - "Students / Teachers: student-teacher ratio, students per teacher, number of pupils per teacher"
      - "Passed / Students: pass rate; what [share|percentage|proportion] of students passed in {e}"
      - "Admitted / Applicants: acceptance rate, admission rate"
      - "Funding / Students: funding per student"
      - "Students * Tuition: fee income, total tuition income"
  - entities: ["student, for: people", "participant, of: people"]
    metrics:
      - Score, test score, mark, result; level; how many points did {e} [score|get]
      - Age; level; how old is {e}
      - Height; level cm; how tall is {e}
      - Weight, body weight; level kg; how much did {e} weigh
      - Steps, step count; count; how many steps did {e} [take|walk]
      - Distance, distance run; amount km; how far did {e} [run|cycle|walk]; how many [kilometres|km] did {e} [run|cover]
      - Time, duration; amount min; how long did {e} take; how many minutes did {e} [take|need]
      - Books read, books; count; how many books did {e} read
      - Donations, money raised; money; how much [money|] did {e} raise
      - Absences, days absent; count; how many days did {e} miss
    relations:
      - "Time / Distance: pace, minutes per km"
      - "Distance / Time: speed, average speed"
  - entities: ["employee, for: people", "contractor, of: people", "department, in: departments"]
    metrics:
      - Hours, hours worked; count; how many hours did {e} [work|log|bill]
      - Hourly rate, rate, pay per hour, wage; price; how much did {e} charge per hour
      - Salary, annual salary, base pay; money; how much did {e} [earn|make|get paid]
      - Bonus; money; how much bonus did {e} [get|receive]
      - Overtime, overtime hours; count; how many overtime hours did {e} work
      - Sick days, sick leave; count; how many sick days did {e} take
      - Tickets closed, tickets, cases resolved; count; how many tickets did {e} [close|resolve]
      - Calls, calls handled; count; how many calls did {e} [handle|take|make]
    relations:
      - "Hours * Hourly rate: total pay, gross pay, labour cost; how much [did|should] {e} [earn|get paid|be paid]"
      - "Salary + Bonus: total compensation, total pay including bonus"
      - "Tickets closed / Hours: tickets per hour"
  - entities: ["department, in: departments", "office, in: cities"]
    metrics:
      - Headcount, employees, staff, FTEs; count; how many [people|employees] [work|worked|are] in {e}
      - New hires, hires, joiners; count; how many people did {e} hire; how many people joined {e}
      - Leavers, departures, resignations; count; how many people left {e}
      - Vacancies, open positions; count
      - Payroll, wage bill; money
      - Engagement, engagement score; percent
    relations:
      - "Leavers / Headcount: attrition rate, staff turnover rate"
      - "Payroll / Headcount: average salary, payroll per employee"
      - "New hires - Leavers: net hiring"
  - entities: ["city, in: cities", "station, at: places"]
    weight: 2
    metrics:
      - Rainfall, rain, precipitation; amount mm; how much rain [fell|was recorded] in {e}; how much rain did {e} [get|have]; how much did it rain in {e}
      - Temperature, temp, mean temperature; degrees °C; how [warm|hot|cold] was it in {e}
      - High, daytime high, max temp; degrees °C
      - Low, overnight low, min temp; degrees °C
      - Sunshine, sunshine hours, hours of sun; amount h; how many hours of [sun|sunshine] did {e} [get|have]
      - Snowfall, snow; amount cm; how much snow fell in {e}
      - Wind speed, wind; level km/h
      - Humidity, relative humidity; percent
      - Rainy days, wet days; count; how many [rainy|wet] days did {e} have
      - Pressure, air pressure; level hPa
      - Water level, river level; level m
    relations:
      - "High - Low: temperature range, gap between the high and the low"
      - "Rainfall / Rainy days: rain per rainy day"
  - entities: ["country, of: countries", "city, of: cities", "district, in: places"]
    weight: 2
    metrics:
      - Population, inhabitants, residents; count; how many people [live|lived] in {e}; how many [inhabitants|residents] did {e} have
      - Area, land area; amount km2; how [large|big] is {e}
      - GDP, gross domestic product, economic output; money
      - Exports; money; how much did {e} export
      - Imports; money; how much did {e} import
      - Unemployment rate, unemployment, jobless rate; percent
      - Inflation, inflation rate; percent
      - Births; count; how many [babies|children] were born in {e}
      - Deaths; count; how many people died in {e}
      - Households, homes; count
      - Emissions, CO2 emissions, carbon emissions; amount t; how much [CO2|carbon] did {e} emit
      - Tourists, tourist arrivals; count; how many tourists visited {e}
      - House price, median house price; price
      - Life expectancy; level years
      - Waste collected, waste; amount t; how much waste did {e} [collect|produce]
      - Recycled, recycling; amount t; how much did {e} recycle
    relations:
      - "Population / Area: population density, people per square kilometre, density"
      - "GDP / Population: GDP per capita, GDP per person"
      - "Exports - Imports: trade balance, trade surplus, net exports"
      - "Emissions / Population: emissions per capita, emissions per person"
      - "Population / Households: average household size, people per household"
      - "Recycled / Waste collected: recycling rate"
  - entities: ["route, on: numbered", "station, at: places", "airport, at: cities", "vehicle, for: coined"]
    metrics:
      - Passengers, riders, ridership, travellers; count; how many [passengers|people] did {e} [carry|handle]; how many [people|passengers] used {e}
      - Trips, journeys, departures, flights; count; how many trips did {e} [run|make]
      - Delays, late arrivals, delayed trips; count; how many trips were [late|delayed] on {e}
      - Cars, car traffic; count; how many cars [passed|were counted at] {e}
      - Trucks, lorries; count; how many trucks [passed|were counted at] {e}
      - Cyclists, bikes; count; how many cyclists passed {e}
      - Accidents, crashes, collisions; count; how many accidents [happened|occurred|were there] at {e}
      - Distance, mileage, distance driven; amount km; how far did {e} [travel|go|drive]
      - Fuel used, fuel, fuel consumption; amount l; how much fuel did {e} [use|burn]
      - Fare, ticket price; price
      - Punctuality, on-time rate; percent
    relations:
      - "Passengers / Trips: passengers per trip, average load"
      - "Delays / Trips: delay rate; what [share|percentage] of trips were late on {e}"
      - "Distance / Fuel used: km per litre, fuel economy"
      - "Passengers * Fare: fare revenue, ticket income"
  - entities: ["channel, from: channels", "campaign, for: coined", "site, on: coined", "plan, for: segments"]
    weight: 2
    metrics:
      - Visits, sessions, traffic, visitors; count; how many [visits|visitors] did {e} [get|have|bring]; how many visitors came from {e}
      - Sign-ups, signups, registrations, new users; count; how many people signed up [through|via|from] {e}
      - Clicks; count; how many clicks did {e} [get|receive]
      - Impressions, views, page views; count; how many [views|impressions] did {e} get
      - Ad spend, spend, cost; money; how much did we spend on {e}
      - Subscribers, members, paying users; count; how many subscribers did {e} have
      - Cancellations, churned users; count; how many [people|users] cancelled {e}
      - Downloads, installs; count; how many downloads did {e} [get|have]
      - Bounce rate; percent
      - Response time, latency; level ms
      - Errors, failed requests; count
      - Monthly fee, subscription price; price
    relations:
      - "Sign-ups / Visits: conversion rate, sign-up rate; what [share|percentage] of visitors from {e} signed up"
      - "Clicks / Impressions: click-through rate, CTR"
      - "Ad spend / Clicks: cost per click"
      - "Ad spend / Sign-ups: cost per sign-up, acquisition cost"
      - "Cancellations / Subscribers: churn rate, churn"
      - "Subscribers * Monthly fee: monthly revenue, recurring revenue"
  - entities: ["sample, of: numbered", "trial, in: numbered", "material, of: coined"]
    metrics:
      - Mass, weight; amount g; how much did {e} weigh; how heavy is {e}
      - Volume; amount ml
      - Length; amount cm; how long is {e}
      - Width; level cm; how wide is {e}
      - Depth; level m; how deep is {e}
      - Temperature, temp; degrees °C
      - pH, acidity; level
      - Concentration; level mg/l
      - Voltage; level V
      - Current; level A
      - Reaction time, time; level s; how long did {e} take
      - Purity; percent
      - Offset, drift, deviation; degrees mm
    relations:
      - "Mass / Volume: density, mass per unit volume"
      - "Length * Width: area, surface area"
      - "Voltage * Current: power"
  - entities: ["plant, at: cities", "line, on: numbered", "factory, at: places"]
    metrics:
      - Output, production, units produced; count; how many [units|parts] did {e} [produce|make|build]
      - Defects, rejects, defective units; count; how many defects did {e} [have|report]
      - Downtime, hours down; amount h; how long was {e} down
      - Running hours, operating hours; amount h; how many hours did {e} run
      - Electricity use, electricity, power consumption, energy use; amount kWh; how much [electricity|energy|power] did {e} [use|consume]
      - Water use, water, water consumption; amount m3; how much water did {e} [use|consume]
      - Tariff, price per kWh; price
      - Production cost, cost; money
      - Capacity; count
      - Efficiency; percent
    relations:
      - "Defects / Output: defect rate, reject rate; what [share|percentage] of the output of {e} was defective"
      - "Output / Running hours: output per hour, hourly output"
      - "Production cost / Output: cost per unit, unit cost"
      - "Output / Capacity: capacity utilisation, utilization"
      - "Electricity use * Tariff: electricity bill, electricity cost"
  - entities: ["source, from: sources"]
    metrics:
      - Generation, output, electricity generated, production; amount GWh; how much [electricity|power|energy] did {e} [generate|produce|supply]; how much [electricity|power] came from {e}
      - Installed capacity, capacity; amount MW
      - Investment; money; how much was invested in {e}
      - Emissions, CO2; amount t
  - entities: ["crop, of: crops"]
    metrics:
      - Harvest, production, output; amount t; how much {e} was [harvested|grown|produced]; how many tonnes of {e} did we [harvest|grow]
      - Area planted, area, hectares; amount ha; how many hectares of {e} were planted
      - Price per tonne, price; price
      - Fertiliser, fertilizer used; amount kg
      - Moisture; percent
    relations:
      - "Harvest / Area planted: yield, yield per hectare, tonnes per hectare"
      - "Harvest * Price per tonne: crop value, value of the harvest"
  - entities: ["ward, in: wards", "hospital, at: places", "clinic, in: cities"]
    metrics:
      - Patients, admissions, patients treated; count; how many patients did {e} [treat|admit|see]; how many patients were [admitted to|treated in] {e}
      - Beds; count; how many beds did {e} have
      - Occupied beds, beds in use; count
      - Nurses, nursing staff; count; how many nurses work in {e}
      - Doctors, physicians; count
      - Waiting time, wait; level min; how long did patients wait in {e}
      - Operations, procedures; count; how many operations did {e} perform
      - Vaccinations, doses; count; how many doses did {e} give
      - Readmission rate; percent
    relations:
      - "Occupied beds / Beds: occupancy rate, bed occupancy"
      - "Patients / Nurses: patients per nurse"
  - entities: ["venue, at: places", "museum, at: coined", "event, at: cities", "hotel, at: coined"]
    metrics:
      - Visitors, attendance, guests, attendees; count; how many people [visited|attended|came to] {e}; how many [visitors|guests] did {e} [have|get|welcome]
      - Tickets sold, tickets; count; how many tickets did {e} sell; how many tickets were sold [at|for] {e}
      - Ticket price, admission fee, entry price; price; how much did a ticket cost at {e}
      - Seats, capacity; count
      - Bookings, reservations; count; how many bookings did {e} [take|get]
      - Donations, gifts received; money; how much was donated to {e}; how much did {e} raise
      - Donors, supporters; count; how many people donated to {e}
      - Volunteers; count; how many people volunteered at {e}
      - Complaints; count; how many complaints did {e} [get|receive]
      - Occupancy; percent
    relations:
      - "Tickets sold * Ticket price: ticket revenue, box office takings; how much did {e} [make|earn|take] from tickets"
      - "Donations / Donors: average donation, donation per donor"
      - "Seats - Tickets sold: number of unsold seats; how many seats were [empty|unsold] at {e}"
  - entities: ["holding, of: holdings", "fund, of: coined", "stock, of: coined"]
    metrics:
      - Value, market value, balance; money; how much [is|was] [held|invested] in {e}
      - Shares, shares held, units held; count; how many shares of {e} did we [own|hold]
      - Share price, price, closing price; price
      - Gain, gain or loss, profit; net
      - Return, annual return; percent
      - Interest rate, rate; percent
      - Fees, charges; money
    relations:
      - "Shares * Share price: market value, position value; how much [is|are] [our|my|the] {e} shares worth"
      - "Value * Interest rate: annual interest, interest for a year"
  - entities: ["species, of: species"]
    metrics:
      - Sightings, count, number seen, observations; count; how many {e} were [seen|counted|spotted|recorded]; how many {e} did we [see|count]
      - Tagged, number tagged; count; how many {e} were tagged
      - Body length, length; level cm
  - entities: ["genre, of: titles", "category, for: titles"]
    metrics:
      - Loans, checkouts, times borrowed; count; how many {e} were [borrowed|lent|checked out]
      - Copies, titles held; count; how many {e} did we have
      - Fines, late fees; money
    relations:
      - "Loans / Copies: loans per copy"
  - entities: ["food, in: foods"]
    metrics:
      - Calories, energy, kcal; count; how many calories are [there|] in {e}
      - Protein; amount g; how much protein is [there|] in {e}
      - Fat; amount g; how much fat is in {e}
      - Sugar, sugars; amount g; how much sugar did {e} contain
      - Fibre, fiber; amount g
      - Salt, sodium; amount mg
      - Servings, portions; count
    relations:
      - "Calories / Servings: calories per serving"
