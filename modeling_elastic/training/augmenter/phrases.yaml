# What people put around a question, and how they vary its words. Model-written; the firms are invented.
openings:
  - "pls"
  - "plz"
  - "please"
  - "Please,"
  - "hi"
  - "Hi,"
  - "hey"
  - "Hey,"
  - "Hello,"
  - "Hello there."
  - "Hi there!"
  - "Morning."
  - "Good morning,"
  - "Good afternoon."
  - "ok"
  - "OK,"
  - "okay so"
  - "so"
  - "So,"
  - "right,"
  - "Alright,"
  - "um"
  - "hmm,"
  - "btw"
  - "By the way,"
  - "also"
  - "Q:"
  - "Question:"
  - "Query:"
  - "Task:"
  - "quick q:"
  - "quick one -"
  - "Quick question:"
  - "Quick check:"
  - "One more:"
  - "one more thing,"
  - "Next question:"
  - "Another one:"
  - "Last one:"
  - "New question."
  - "Different topic:"
  - "Simple one:"
  - "sanity check:"
  - "Just checking:"
  - "Just curious,"
  - "Out of interest,"
  - "just wondering,"
  - "Remind me:"
  - "Help me out:"
  - "help pls,"
  - "urgent:"
  - "Sorry,"
  - "Sorry to bother you."
  - "Silly question, but"
  - "Apologies if this is obvious."
  - "Before I forget:"
  - "While you're at it,"
  - "When you get a moment,"
  - "If you don't mind,"
  - "Real quick,"
  - "Could you help me with something?"
  - "I have a question about this file."
  - "I need a hand with this spreadsheet."
  - "Hope you're well. I have a small request."
  - "Thanks for your help earlier. Here is another one."
  - "Hello, and thanks in advance. I'd be grateful if you could answer this."
  - "Sorry to come back to you again. There is something I still need."
  - "I hope this isn't too much trouble. Could you look at the following?"
  - "Good evening. I wonder if you could settle something for me."
  - "I've attached the workbook."
  - "I've just uploaded our figures."
  - "Take a look at the attached."
  - "Have a look at the sheet and tell me:"
  - "Looking at this table,"
  - "From the data,"
  - "Based on the document,"
  - "According to this report,"
  - "Going by these numbers,"
  - "Using the figures provided,"
  - "With reference to the attached file,"
  - "Per the spreadsheet,"
  - "In this workbook,"
  - "From what you can see here,"
  - "You are a financial analyst."
  - "You are a careful accountant. Answer the question below."
  - "Act as my bookkeeper."
  - "Imagine you are reviewing these accounts for a client."
  - "You're an assistant who answers questions about spreadsheets."
  - "Pretend you are our controller."
  - "Take the role of an auditor and answer this."
  - "As an experienced analyst, please answer the following."
  - "You are helping a small business owner who is no expert."
  - "Suppose you work in a lender's credit team."
  - "Play the part of a research associate. Your manager asks:"
  - "Answer using only the supplied document."
  - "Read the statements carefully, then answer."
  - "Use the tables to respond to the request that follows."
  - "Your job is to find the right figures and do the arithmetic."
  - "Treat the file as your only source."
  - "I'm putting together the board pack."
  - "My boss just asked me this."
  - "I have a meeting in a few minutes."
  - "We're closing the books and I need to check something."
  - "The auditors have come back with a query."
  - "I'm filling in a form for the bank."
  - "I'm updating my model."
  - "I'm writing a note for investors."
  - "This is for a slide."
  - "For my homework:"
  - "For the newsletter:"
  - "My partner and I were arguing about this."
  - "I'm trying to get on top of our finances."
  - "I'm not great with spreadsheets."
  - "I'm new here and still finding my way around the file."
  - "A colleague sent me this and I can't make sense of it."
  - "I'm on my phone and can't open the file properly."
  - "Our accountant is away, so I'm asking you."
  - "The trustees want to know."
  - "Someone on the call asked and I didn't have it to hand."
  - "I think I got this wrong in my draft. Let me check:"
  - "I'm reconciling against another report."
  - "Doing some due diligence here."
  - "Prepping for a review."
  - "A client emailed with this question:"
  - "I should know this, but I've forgotten."
  - "It's been a long day and my eyes are tired."
  - "Need this for a grant application."
closings:
  - "thanks"
  - "Thanks."
  - "Thanks!"
  - "thx"
  - "ty"
  - "tia"
  - "ta"
  - "cheers"
  - "Cheers!"
  - "pls"
  - "please"
  - "plz"
  - "Thank you."
  - "Many thanks."
  - "Thanks a lot."
  - "Thanks in advance."
  - "Much appreciated."
  - "Appreciate it."
  - "Thank you so much for your help."
  - "Kind regards."
  - "asap"
  - "if you can"
  - "if possible"
  - "when you can"
  - "No rush."
  - "It's urgent."
  - "Any idea?"
  - "Do you know?"
  - "Can you check?"
  - "Can you help?"
  - "Let me know."
  - "Just curious."
  - "Sorry for the bother."
  - "Just the answer, please."
  - "Keep it short."
  - "Be brief."
  - "No explanation needed."
  - "Show your working."
  - "Show how you got there."
  - "Be precise."
  - "Please double-check."
  - "Take your time."
  - "Think it through."
  - "Don't guess."
  - "Round to two decimals."
  - "Round your answer to two decimal places."
  - "Round to one decimal place."
  - "Two decimals is fine."
  - "No need to round."
  - "Round sensibly."
  - "Rely on the statements."
  - "Rely only on the document provided."
  - "Use the attached file."
  - "Use only the figures shown."
  - "Base your answer on the tables."
  - "Don't use outside sources."
  - "Go by what the report says."
  - "Take the numbers as reported."
  - "Refer to the spreadsheet."
  - "It should be in the file somewhere."
  - "Tell me where you found it."
  - "Cite the rows you used."
  - "If it isn't there, say so."
  - "Answer as an analyst would."
  - "It's for the board pack."
  - "I need it for a slide."
  - "My manager is asking."
  - "The auditors want it."
  - "I'm checking someone else's work."
  - "It's for my notes."
  - "I need to put it in an email."
  - "The bank asked."
  - "I have a call shortly."
  - "I can't find it myself."
  - "I keep getting different answers."
  - "Want to be sure before I send this."
  - "This is for a class."
  - "Trying to settle an argument."
  - "I'm updating the forecast deck."
  - "That's all I need."
names:
  - "Abbotsleigh"
  - "Acrivon"
  - "Adderstone Mills"
  - "Aldermoor Group"
  - "Alvexa"
  - "Amberlane Foods"
  - "Anvilcroft"
  - "Arbuthnot & Vane"
  - "Ardwick Tooling"
  - "Ashgrove Dental"
  - "Astrelle"
  - "Auberon Capital"
  - "Avenlo"
  - "Balcarra Mining"
  - "Bantry Cold Storage"
  - "Barleycombe"
  - "Bexmoor plc"
  - "Birchall Freight"
  - "Blue Heron Labs"
  - "Bolvane"
  - "Brackenridge Steel"
  - "Bramwell Brothers"
  - "Brindlewood"
  - "Brixa"
  - "BTQ Holdings"
  - "Cadmore Energy"
  - "Calderwick"
  - "Calyptra Bio"
  - "Candlewick Press"
  - "Carrowmore Inc"
  - "Castellane Hotels"
  - "Cedarhollow"
  - "Cindral"
  - "Clearfen Water"
  - "Cloudmarrow"
  - "Cobalt Finch"
  - "Copperfen"
  - "Corvanta"
  - "Crestholm Bank"
  - "CVQ Marine Supply"
  - "Dalloway Textiles"
  - "Danforth & Pike"
  - "Darrowby Farms"
  - "Delvora"
  - "Dovetail Ridge"
  - "Drumlin Software"
  - "Dunmarrow"
  - "DWK Industries"
  - "Eastmere"
  - "Ebbtide Brewing"
  - "Eldervane"
  - "Elkhorn Paper Co"
  - "Embrix"
  - "Enverra Health"
  - "Eskdale Motors"
  - "Evanthe"
  - "Fairlock Insurance"
  - "Falkenrath AG"
  - "Farrowgate"
  - "Fennimore Labs"
  - "Fernhollow Nurseries"
  - "Fintrel"
  - "Flaxmoor"
  - "Foxglade Media"
  - "Frostvale"
  - "Gallowmere"
  - "Garnet Peak Resources"
  - "Gilderoy Retail"
  - "Glenvarra"
  - "Goldcrest Haulage"
  - "Granthorpe"
  - "Greywater Shipping"
  - "GRX Systems"
  - "Halvorne"
  - "Harrowfield Ltd"
  - "Hartsmere Care"
  - "Hazelmint"
  - "Helvane Pharma"
  - "Highmarsh"
  - "Hollin & Webb"
  - "Hushwing Air"
  - "Ibberton"
  - "Ildra Networks"
  - "Inglenook Interiors"
  - "Ironvale Corp"
  - "Isolane"
  - "Ivorygate"
  - "Jarrowfield"
  - "Jessamy Organics"
  - "Jolvik"
  - "Juniper Quay"
  - "JVL Partners"
  - "Kaldera Power"
  - "Kelmscott Glass"
  - "Kestrelline"
  - "Kinsari"
  - "Kitamori Electric"
  - "Korvane"
  - "Kwelo"
  - "Lantern Hill Bakery"
  - "Larkmead"
  - "Lavrenta"
  - "Ledgewick"
  - "Lindqvist Timber"
  - "Lomarra"
  - "Lumbrook LLC"
  - "Lyrano Telecom"
  - "Maddox Reach"
  - "Maplethorn"
  - "Marovia Airlines"
  - "Meadowlark Tools"
  - "Mendrel"
  - "Millbrace"
  - "Montavera SA"
  - "Mossgiel Dairy"
  - "MQT"
  - "Nandoro"
  - "Narrowboat Coffee"
  - "Nethercombe"
  - "Nimbrel"
  - "Norvane Logistics"
  - "Novistra"
  - "Nyland & Sons"
  - "Oakhaven Mutual"
  - "Obrecht GmbH"
  - "Okoro Cement"
  - "Old Quarry Ceramics"
  - "Ombrella"
  - "Orrisdale"
  - "Ostrava Lane Studios"
  - "Oxlade Chemicals"
  - "Palisander"
  - "Parvane"
  - "Pellucid Optics"
  - "Penhallow"
  - "Pinemarten Games"
  - "Plovera"
  - "Portreath Fisheries"
  - "PXL Dynamics"
  - "Quarrendon"
  - "Quillon Aerospace"
  - "Quintessa Brands"
  - "Quorvex"
  - "Radlowe"
  - "Ravensmoor Estates"
  - "Red Alder Outfitters"
  - "Rendaro"
  - "Rillington Cycles"
  - "Rookhaven"
  - "Rosaline Cosmetics"
  - "RTV Components"
  - "Sablecrest"
  - "Saltmarsh Trading"
  - "Sandoval Ortega"
  - "Selvane"
  - "Shorewick"
  - "Silverbirch Clinics"
  - "Skerrow"
  - "Solmira Solar"
  - "Stannard Rail"
  - "Sundrel Technologies"
  - "Tallowmere"
  - "Tamberlin"
  - "Tarnside Utilities"
  - "Tessaly"
  - "Thistledown Toys"
  - "Three Wrens"
  - "Torvald Engineering"
  - "Trevanion"
  - "TZK Group"
  - "Ullswick"
  - "Umbervale"
  - "Underhay Books"
  - "Upland Forge"
  - "Urbanza"
  - "Valdrin"
  - "Vantorre"
  - "Velmora Semiconductors"
  - "Verrill Packaging"
  - "Vireo Point"
  - "Voskuil NV"
  - "Wainscott Furniture"
  - "Wexcombe"
  - "Whinfell Outdoor"
  - "Wildmere Resorts"
  - "Winterbourne Trust"
  - "Wrenfield"
  - "Xandrel"
  - "Xylora"
  - "Yarrowby"
  - "Yellowhammer Security"
  - "Yoshimura Precision"
  - "Zandvoort Marine"
  - "Zelkova Partners"
  - "Zentrava"
  - "Zorrel"
qualifiers:
  - "{x} in Ontario"
  - "{x} in Bavaria"
  - "{x} in Portugal"
  - "{x} in Queensland"
  - "{x} in Osaka"
  - "{x} in Nairobi"
  - "{x} in Peru"
  - "{x} in Vietnam"
  - "{x} in Scandinavia"
  - "{x} in the Baltics"
  - "{x} in the Midwest"
  - "{x} in Tasmania"
  - "{x} in Lyon"
  - "{x} in Nevada"
  - "{x} in Morocco"
  - "{x} in Auckland"
  - "{x} in the Gulf states"
  - "{x} in Chile"
  - "{x} in Glasgow"
  - "{x} in South Korea"
  - "{x} in rural areas"
  - "{x} in emerging markets"
  - "{x} in the Caribbean"
  - "{x} in Quebec"
  - "{x} in Poland"
  - "wholesale {x}"
  - "adjusted {x}"
  - "organic {x}"
  - "pro forma {x}"
  - "underlying {x}"
  - "normalised {x}"
  - "non-GAAP {x}"
  - "constant-currency {x}"
  - "inflation-adjusted {x}"
  - "seasonally adjusted {x}"
  - "like-for-like {x}"
  - "unbilled {x}"
  - "intercompany {x}"
  - "offshore {x}"
  - "franchise {x}"
  - "catalogue {x}"
  - "kiosk {x}"
  - "weekend {x}"
  - "night-shift {x}"
  - "overdue {x}"
  - "disputed {x}"
  - "insured {x}"
  - "tax-exempt {x}"
  - "hedged {x}"
  - "unhedged {x}"
  - "refurbished {x}"
  - "private-label {x}"
  - "premium-tier {x}"
  - "student {x}"
  - "veterinary {x}"
  - "aerospace {x}"
  - "Brazilian {x}"
  - "Nordic {x}"
  - "Swiss {x}"
  - "Canadian {x}"
  - "Tokyo {x}"
  - "Denver {x}"
  - "Iberian {x}"
  - "mobile app {x}"
  - "drive-through {x}"
  - "duty-free {x}"
  - "subcontracted {x}"
  - "pre-merger {x}"
  - "discontinued {x}"
  - "restricted {x}"
  - "risk-weighted {x}"
  - "unaudited {x}"
  - "off-balance-sheet {x}"
  - "parent-only {x}"
  - "joint venture {x}"
  - "{x} from repeat buyers"
  - "{x} from first-time visitors"
  - "{x} from government contracts"
  - "{x} from resellers"
  - "{x} from referrals"
  - "{x} from trade shows"
  - "{x} from vending machines"
  - "{x} from acquired businesses"
  - "{x} from related parties"
  - "{x} from our largest client"
  - "{x} from pensioners"
  - "{x} from schools"
  - "{x} from telesales"
  - "{x} from affiliates"
  - "{x} from gift cards"
  - "{x} from the loyalty scheme"
  - "{x} from overseas branches"
  - "{x} from pop-up shops"
  - "{x} from cruise lines"
  - "{x} from legacy products"
  - "{x} for the Lisbon office"
  - "{x} for the marine division"
  - "{x} for the pet range"
  - "{x} for the Falcon project"
  - "{x} for the outlet stores"
  - "{x} for the bottling plant"
  - "{x} for part-time staff"
  - "{x} for contractors"
  - "{x} for small businesses"
  - "{x} for charities"
  - "{x} for the airport branch"
  - "{x} for children's wear"
  - "{x} for electric models"
  - "{x} for the pilot programme"
  - "{x} for the Dutch subsidiary"
  - "{x} for members only"
  - "{x} for spare parts"
  - "{x} for the defence segment"
  - "{x} for the lakeside site"
  - "{x} for trial accounts"
  - "{x} at the Leeds depot"
  - "{x} at the flagship store"
  - "{x} at head office"
  - "{x} at constant exchange rates"
  - "{x} at replacement cost"
  - "{x} at fair value"
  - "{x} through distributors"
  - "{x} through the call centre"
  - "{x} via marketplaces"
  - "{x} by mail order"
  - "{x} on weekends"
  - "{x} on public holidays"
  - "{x} on the northern route"
  - "{x} under the old contract"
  - "{x} under local GAAP"
  - "{x} before exceptional items"
  - "{x} excluding acquisitions"
  - "{x} excluding fuel surcharges"
  - "{x} net of rebates"
  - "{x} after hedging"
  - "{x} paid by cheque"
  - "{x} billed in yen"
  - "{x} related to litigation"
  - "{x} due to storm damage"
  - "{x} attributable to the spin-off"
  - "{x} tied to the recall"
  - "{x} among teenagers"
  - "{x} outside the eurozone"
  - "{x} per square foot"
  - "{x} per pallet"
  - "{x} per patient visit"
  - "{x} (Asia only)"
  - "{x} (online only)"
  - "{x} of the leasing arm"
  - "{x} of the sister company"
shortenings:
  what is: ["what's", "whats", "wat is"]
  what was: ["wat was", "wht was"]
  what are: ["what're"]
  how much: ["hw much", "how mch"]
  how many: ["hw many"]
  what about: ["wat about"]
  how about: ["how bout"]
  please: ["pls", "plz"]
  thanks: ["thx", "tks"]
  you: ["u"]
  your: ["ur"]
  are: ["r"]
  and: ["&", "n"]
  with: ["w/"]
  without: ["w/o"]
  between: ["btwn", "btw", "b/w"]
  through: ["thru"]
  versus: ["vs", "vs.", "v"]
  compared with: ["vs", "cf."]
  compared to: ["vs", "vs."]
  against: ["vs", "agst"]
  because: ["bc"]
  about: ["abt"]
  before: ["b4"]
  from: ["frm"]
  which: ["whch"]
  give me: ["gimme"]
  let me: ["lemme"]
  want to: ["wanna"]
  I would: ["I'd"]
  did not: ["didn't", "didnt"]
  do not: ["don't", "dont"]
  cannot: ["can't", "cant"]
  percent: ["%", "pct", "pc"]
  percentage: ["%", "pct", "%age"]
  per cent: ["%", "pct"]
  percentage points: ["pp", "ppt", "pts", "% points"]
  percentage change: ["% change", "% chg", "pct chg"]
  basis points: ["bps", "bp"]
  points: ["pts"]
  change: ["chg", "chng"]
  difference: ["diff"]
  increase: ["incr"]
  decrease: ["decr"]
  growth: ["grwth"]
  average: ["avg", "ave", "avg."]
  maximum: ["max"]
  minimum: ["min"]
  total: ["tot", "ttl"]
  cumulative: ["cum.", "cumul"]
  number: ["no.", "num", "nbr"]
  number of: ["# of", "no. of"]
  amount: ["amt"]
  quantity: ["qty"]
  value: ["val"]
  figure: ["fig"]
  calculate: ["calc"]
  approximately: ["approx"]
  excluding: ["excl", "excl.", "ex"]
  including: ["incl", "incl."]
  previous: ["prev", "prev."]
  current: ["curr"]
  second: ["2nd"]
  third: ["3rd"]
  first: ["1st"]
  fourth: ["4th"]
  plus: ["+"]
  divided by: ["/"]
  greater than: [">"]
  less than: ["<"]
  year: ["yr"]
  years: ["yrs"]
  quarter: ["qtr"]
  quarters: ["qtrs"]
  quarterly: ["qtrly"]
  month: ["mth", "mo"]
  months: ["mths", "mos"]
  monthly: ["mthly"]
  week: ["wk"]
  period: ["pd"]
  annual: ["ann."]
  fiscal year: ["FY"]
  financial year: ["FY"]
  prior year: ["PY", "prior yr"]
  previous year: ["prev yr", "PY"]
  year to date: ["YTD", "ytd"]
  year-to-date: ["YTD", "ytd"]
  year on year: ["YoY", "yoy", "y/y"]
  year over year: ["YoY", "yoy", "y/y"]
  year-on-year: ["YoY", "y-o-y"]
  year-over-year: ["YoY", "y/y"]
  quarter on quarter: ["QoQ", "q/q"]
  month on month: ["MoM", "m/m"]
  month over month: ["MoM", "mom"]
  year-end: ["YE", "yr-end"]
  compound annual growth rate: ["CAGR"]
  trailing twelve months: ["TTM"]
  revenue: ["rev", "revs"]
  expenses: ["exp", "exps"]
  expense: ["exp"]
  operating: ["op", "oper."]
  operations: ["ops"]
  operating expenses: ["opex"]
  capital expenditure: ["capex"]
  cost of goods sold: ["COGS"]
  gross profit: ["GP"]
  free cash flow: ["FCF"]
  cash flow: ["CF", "cashflow"]
  earnings per share: ["EPS"]
  research and development: ["R&D"]
  general and administrative: ["G&A"]
  accounts receivable: ["AR", "A/R"]
  accounts payable: ["AP", "A/P"]
  depreciation: ["depn", "depr"]
  amortization: ["amort"]
  inventory: ["invty"]
  liabilities: ["liabs"]
  balance: ["bal"]
  balance sheet: ["B/S"]
  profit and loss: ["P&L"]
  long-term: ["LT"]
  short-term: ["ST"]
  budget: ["bud", "bdgt"]
  forecast: ["fcst"]
  variance: ["var"]
  department: ["dept"]
  marketing: ["mktg"]
  management: ["mgmt"]
  administrative: ["admin"]
  maintenance: ["maint"]
  equipment: ["equip"]
  insurance: ["ins."]
  international: ["intl"]
  customers: ["custs"]
  services: ["svcs"]
  accounts: ["accts"]
  payments: ["pmts"]
  transactions: ["txns"]
  subscriptions: ["subs"]
  headcount: ["HC"]
  miscellaneous: ["misc"]
  professional: ["prof"]
  government: ["govt"]
  company: ["co."]
  category: ["cat."]
  hours: ["hrs"]
  volume: ["vol"]
synonyms:
  what was: ["what's", "what is"]
  what were: ["what are"]
  what is: ["what's"]
  how much was: ["what was"]
  how much is: ["what is"]
  tell me: ["let me know", "give me", "show me"]
  show me: ["give me", "let me see", "pull up"]
  give me: ["get me", "show me", "send me"]
  can you: ["could you", "would you", "will you"]
  could you: ["can you", "would you"]
  I need: ["I want", "I'm after", "I'm looking for"]
  I'd like: ["I want", "I would like"]
  calculate: ["compute", "work out", "figure out", "determine"]
  compute: ["calculate", "work out"]
  work out: ["calculate", "figure out"]
  find: ["look up", "locate", "get"]
  look up: ["find", "check"]
  provide: ["give", "supply"]
  what about: ["how about", "and"]
  how about: ["what about", "and"]
  same for: ["likewise for", "ditto for", "do the same for"]
  by how much: ["by what amount"]
  figure: ["number", "value"]
  the amount of: ["the value of"]
  come to: ["amount to", "work out at"]
  came to: ["amounted to", "worked out at"]
  add up to: ["total", "sum to"]
  add up: ["sum", "total up", "tot up"]
  sum of: ["total of"]
  combined: ["together", "taken together", "added together"]
  altogether: ["in all", "in total"]
  in total: ["in all", "altogether"]
  go up: ["rise", "increase", "climb"]
  went up: ["rose", "increased", "climbed"]
  gone up: ["risen", "increased"]
  go down: ["fall", "decrease", "drop"]
  went down: ["fell", "decreased", "dropped"]
  rise: ["increase"]
  rose: ["increased", "went up", "climbed"]
  risen: ["increased", "gone up"]
  fell: ["dropped", "declined", "decreased"]
  dropped: ["fell", "declined"]
  declined: ["fell", "decreased"]
  decreased: ["fell", "dropped"]
  decline: ["drop", "fall", "decrease"]
  decrease: ["decline", "drop", "fall"]
  shrank: ["contracted", "fell"]
  grew: ["expanded"]
  change in: ["movement in", "move in", "shift in"]
  changed: ["moved", "shifted"]
  difference between: ["gap between"]
  growth rate: ["rate of growth", "pace of growth"]
  percentage change: ["percent change", "relative change", "% change"]
  percentage of: ["percent of", "proportion of", "share of"]
  proportion of: ["share of", "fraction of"]
  portion of: ["share of", "part of"]
  as a percentage: ["as a percent", "in percent", "in percentage terms"]
  in percent: ["in percentage terms", "as a percentage"]
  percentage points: ["points"]
  in absolute terms: ["as an amount", "as an absolute figure"]
  account for: ["make up", "represent"]
  accounted for: ["made up", "represented"]
  make up: ["account for", "constitute"]
  made up: ["accounted for", "constituted"]
  came from: ["was from", "stemmed from"]
  divided by: ["over"]
  minus: ["less"]
  excluding: ["without", "leaving out", "not counting", "apart from"]
  other than: ["apart from", "except"]
  including: ["counting"]
  compared with: ["compared to", "versus", "against", "relative to"]
  compared to: ["compared with", "versus", "against"]
  versus: ["vs", "against", "compared with"]
  relative to: ["compared with", "against"]
  higher than: ["greater than", "more than", "above"]
  greater than: ["more than", "higher than", "above"]
  more than: ["over", "above", "in excess of"]
  bigger than: ["larger than", "greater than"]
  larger than: ["bigger than", "greater than"]
  lower than: ["less than", "below", "smaller than"]
  less than: ["under", "below", "lower than"]
  exceed: ["top", "surpass"]
  exceeded: ["topped", "surpassed"]
  highest: ["greatest", "largest", "biggest"]
  largest: ["biggest", "greatest", "highest"]
  biggest: ["largest", "greatest"]
  lowest: ["smallest"]
  smallest: ["lowest"]
  fastest: ["quickest", "most rapid"]
  faster: ["quicker", "more quickly"]
  peaked: ["was highest", "topped out"]
  the average: ["the mean"]
  for each: ["for every"]
  breakdown: ["split"]
  latest: ["most recent", "newest"]
  most recent: ["latest", "last reported"]
  previous: ["prior", "preceding"]
  preceding: ["previous", "prior"]
  prior year: ["previous year", "preceding year"]
  the year before: ["the previous year", "the prior year", "a year earlier"]
  a year earlier: ["a year before", "one year earlier", "twelve months earlier"]
  the quarter before: ["the previous quarter", "the prior quarter"]
  the month before: ["the previous month", "the prior month"]
  the following year: ["the year after"]
  year on year: ["year over year"]
  year over year: ["year on year"]
  year-over-year: ["year-on-year"]
  month on month: ["month over month"]
  so far this year: ["year to date", "this year to date"]
  full year: ["whole year", "entire year"]
  fiscal year: ["financial year"]
  financial year: ["fiscal year"]
  per month: ["a month", "each month"]
  per year: ["a year", "per annum"]
  yearly: ["annual"]
  at the end of: ["at the close of", "as of the end of"]
  the start of: ["the beginning of"]
  as of: ["as at"]
  as at: ["as of"]
  during: ["in", "over the course of"]
  annualised: ["annualized"]
  according to: ["going by", "based on"]
  based on: ["going by", "using"]
  the company: ["the business", "the firm"]
  spreadsheet: ["sheet", "workbook"]
  shown: ["listed", "given"]
  recorded: ["booked", "logged"]
  spent on: ["paid for", "laid out on"]
  spend on: ["pay for", "lay out on"]
  left over: ["remaining"]
  over budget: ["above budget", "over plan"]
  under budget: ["below budget", "under plan"]
