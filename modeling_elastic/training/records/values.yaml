# Values for the columns in exports.yaml. A table takes a few of a list, so the others can be asked for in vain.
region: North, South, East, West, Central, Midlands, Northeast, Southwest, Highlands, Coastal, EMEA, APAC, Americas, Nordics
city: Leeds, Porto, Denver, Osaka, Lyon, Austin, Perth, Cork, Ghent, Turin, Boston, Nairobi, Quito, Malmö, San Diego, New York, Cape Town, São Paulo, Glasgow, Seattle, Munich, Toronto, Dubai, Manila
country: Canada, Brazil, Germany, France, Japan, Kenya, India, Mexico, Norway, Spain, Italy, Australia, United States, United Kingdom, South Africa, New Zealand, Chile, Egypt, Ethiopia, Colombia, Vietnam, Sweden
state: Texas, Ohio, Oregon, Nevada, Florida, California, New Jersey, Georgia, Utah, Maine, TX, CA, NY, WA, IL
first_name: Amara, Ben, Chloe, Dmitri, Elena, Farid, Grace, Hiro, Ines, Jonas, Kavya, Liam, Mei, Noor, Oscar, Priya, Quinn, Rosa, Sam, Tomas, Uma, Victor, Wanda, Yusuf, Zoe, Marcus, Helen, Diego
last_name: Adler, Banerjee, Costa, Dubois, Eze, Fischer, Garcia, Haddad, Ito, Jensen, Kowalski, Lindqvist, Moreau, Novak, Okafor, Patel, Rossi, Silva, Tanaka, Underwood, Varga, Walsh, Young, Zhang, O'Neill
brand: Alder, Bluefin, Corvus, Dunmore, Everly, Foxglove, Granite, Halcyon, Ironwood, Juniper, Kestrel, Lumen, Marlow, Nimbus, Orchard, Pinnacle, Quill, Redwood, Solstice, Tern, Umber, Vantage, Wexford, Zephyr
trade: Ltd, Inc, Group, Foods, Labs, Logistics, Partners, Supply, Media, GmbH, Holdings, Systems, "& Co"
product: Desk Lamp, Office Chair, Monitor, Keyboard, Notebook, Backpack, Kettle, Toaster, Headphones, Webcam, Standing Desk, Router, Tent, Water Bottle, Yoga Mat, Printer, Laptop, Cable, Blender, Widget A, Widget B, Coffee Grinder
category: Furniture, Electronics, Stationery, Clothing, Toys, Garden, Kitchen, Sports, Beauty, Books, Hardware, Software, Accessories, Office Supplies, Home & Living, Outdoor
channel: Online, Retail, Wholesale, Phone, Marketplace, Direct, Partner, In-store, Mobile App, Catalogue
segment: Consumer, Corporate, Enterprise, SMB, Government, Education, Mid-Market, Nonprofit, Startup
payment: Cash, Credit Card, Debit Card, Bank Transfer, PayPal, Voucher, Cheque, Direct Debit, Gift Card
order_status: Shipped, Delivered, Cancelled, Pending, Returned, Refunded, Processing, On Hold, Completed, Backordered
bill_status: Paid, Unpaid, Overdue, Draft, Disputed, Void, Approved, Rejected, Submitted
work_status: Open, Closed, Resolved, In Progress, Blocked, Waiting, Reopened, Done, New, Escalated
priority: Low, Medium, High, Urgent, Critical, Normal
severity: P1, P2, P3, P4, Minor, Major, Blocker
department: Finance, Marketing, Engineering, Sales, Human Resources, Legal, Operations, IT, Research & Development, Customer Support, Procurement, Facilities, Design
job: Analyst, Manager, Engineer, Director, Technician, Accountant, Sales Executive, Designer, Nurse, Research Scientist, Intern, Consultant, Team Lead
gender: Female, Male
gender_code: F, M
marital: Single, Married, Divorced, Widowed
education: High School, Bachelor, Master, PhD, Diploma, Apprenticeship
contract: Full-time, Part-time, Contractor, Temporary, Seasonal
spending: Groceries, Rent, Utilities, Dining, Transport, Insurance, Entertainment, Subscriptions, Fuel, Travel, Childcare, Health, Gifts, Clothing, Eating Out, Mortgage
expense: Travel, Meals, Lodging, Software, Training, Mileage, Equipment, Postage, Advertising, Consulting, Repairs, Cleaning
account: Checking, Savings, Payroll, Petty Cash, Receivables, Inventory, Accruals, Reserve
shop: Freshmart, Corner Deli, City Cabs, Streamly, Petrolux, Bookbarn, Powergrid, Aquaflow, Gymnation, Pizzeria Roma, Cinemax, Rail Direct, Pharma Plus, Bean House, Megastore
shop_note: card payment, POS 4471, online, ref 2210, store 18, contactless, direct debit, London, monthly, 0093
problem: password reset, printer jam, login failure, refund request, slow network, broken screen, missing invoice, VPN access, email bounce, damaged parcel, billing error, timeout
problem_note: again, reported by phone, on second floor, since update, for new starter, follow-up, cannot reproduce, second time
topic: Billing, Login, Network, Hardware, Shipping, Returns, Access, Bug, Feature Request, Onboarding
contact: Email, Chat, Phone, Portal, Walk-in, Social
plan: Free, Basic, Starter, Pro, Premium, Team, Business, Enterprise, Gold, Silver
carrier: DHL, FedEx, UPS, Maersk, Royal Mail, DPD, Swiftline, Cargolux
mode: Air, Sea, Road, Rail, Courier, Express, Standard, Economy
site: Plant A, Plant B, Dock 4, Riverside, Hilltop, Eastgate, Old Town, Airport, Main Street, Harbour, Lakeside, University, Depot North
shift: Morning, Afternoon, Night, Evening, Day
defect: Scratch, Crack, Dent, Misalignment, Leak, Discolouration, Warping
property: Apartment, House, Studio, Townhouse, Bungalow, Loft, Villa, Private room, Shared room
colour: Red, Blue, Black, White, Green, Grey, Yellow, Silver, Navy
size: Small, Medium, Large, XL, XS
make: Toyota, Ford, Honda, Volvo, BMW, Kia, Tesla, Renault, Skoda, Nissan
fuel: Petrol, Diesel, Electric, Hybrid, Gas
genre: Drama, Comedy, Thriller, Documentary, Romance, Horror, Fantasy, Science Fiction, Biography, Jazz, Poetry
language: English, Spanish, French, Mandarin, Arabic, Hindi, German, Portuguese
title_word: Silent, Golden, Broken, Hidden, Distant, Crimson, Winter, Paper, Electric, Hollow, Wild, Midnight
title_noun: River, Garden, Empire, Letters, Harbour, Machine, Orchard, Signal, Kingdom, Voyage, Mirror, Bridge
subject: Maths, Physics, History, Biology, Art, Chemistry, Economics, Geography, Music, Computer Science
grade: A, B, C, D, E
ward: Cardiology, Oncology, Maternity, Orthopaedics, Paediatrics, Emergency, Neurology, Intensive Care
diagnosis: Asthma, Fracture, Diabetes, Pneumonia, Migraine, Stroke, Hypertension, Influenza
source: Google, Facebook, Newsletter, Referral, Organic Search, LinkedIn, Podcast, Trade Show, Instagram, Affiliate
device: Desktop, Mobile, Tablet, Smart TV
campaign: Spring Launch, Black Friday, Back to School, Summer Promo, Winback, Brand Awareness, Holiday Push
stage: Lead, Qualified, Proposal, Negotiation, Won, Lost
industry: Banking, Retail, Healthcare, Energy, Telecom, Mining, Insurance, Aerospace, Agriculture, Hospitality
team: Falcons, Rovers, Tigers, Mariners, Comets, Wolves, Pirates, Rangers, LAL, BOS, CHI
position: Guard, Forward, Center, Goalkeeper, Defender, Midfielder, Striker
airline: Aerlink, SkyWest, Lufthansa, Qantas, JetBlue, Iberia, Emirates
airport: LHR, JFK, CDG, SFO, DXB, AMS, SIN, ORD
room: Single, Double, Suite, Twin, Family, Deluxe
dish: Latte, Espresso, Croissant, Caesar Salad, Burger, Margherita, Green Tea, Cheesecake, Ramen, Falafel Wrap
crop: Wheat, Barley, Maize, Rice, Potatoes, Soybeans, Coffee, Cotton, Apples
energy: Solar, Wind, Hydro, Coal, Nuclear, Natural Gas, Biomass
species: Oak, Birch, Heron, Otter, Salmon, Pine, Kestrel, Badger, Maple
weather: Sunny, Rain, Cloudy, Snow, Fog, Storm
opinion: Agree, Disagree, Neutral, Strongly agree, Strongly disagree, Not sure
habit: Daily, Weekly, Rarely, Sometimes, Often, Once a month
age_band: 18-24, 25-34, 35-44, 45-54, 55-64, 65+
cause: Fire, Theft, Flood, Collision, Vandalism, Storm Damage, Injury, Fraud
purpose: Car, Home Improvement, Education, Wedding, Debt Consolidation, Small Business, Medical
indicator: Population, Exports, Imports, Employment, Emissions, Visitors, Births, Housing Starts, Investment, Enrolment
line_item: Revenue, Payroll, Rent, Marketing, Materials, Freight, Depreciation, Interest, Utilities
scenario: Actual, Budget, Forecast
ticker: AAPL, MSFT, NVDA, TSLA, AMZN, KO, XOM, JPM
side: Buy, Sell
project: Apollo, Website Redesign, Migration, Atlas, Audit, Phoenix, Data Platform, Rollout
fund: General Fund, Scholarships, Capital Appeal, Emergency Relief, Endowment, Youth Programme
# Unfamiliar words, so that the model learns to follow a match and not only a meaning.
odd_name: acidity, altitude, aroma, backlog, bandwidth, bonus, buffer, caliber, cargo, churn, clarity, cohort, credits, density, deposit, depth, dosage, downtime, draft, exposure, fibre, flux, footfall, freight, friction, glucose, grants, hardness, harvest, humidity, impact, intake, latency, leakage, levy, load, lumens, mileage, moisture, nitrate, offset, output, overhead, payload, pitch, pressure, protein, quota, radius, reach, rebate, reserve, residue, royalty, runoff, salinity, sediment, shrinkage, signal, slack, sodium, stamina, subsidy, surplus, tariff, tension, throughput, torque, traction, uptake, usage, variance, viscosity, voltage, wastage, wingspan, yield
odd_group: alloy, basin, batch, blend, borough, breed, bureau, chapter, circuit, clan, cluster, corridor, council, crew, cultivar, dialect, diocese, division, dynasty, edition, faction, family, finish, fleet, format, formation, franchise, genus, guild, habitat, hub, lane, league, lineage, method, module, origin, parish, party, pattern, phase, platform, port, precinct, protocol, province, regime, route, sector, series, squad, strain, style, terrain, theme, tier, tribe, variety, venue, wing
odd_prefix: net, gross, daily, annual, base, peak, initial, final, estimated, primary, local, monthly, total, num, avg
