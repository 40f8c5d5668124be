# Invented exports. Each line of `columns` is "kind Header|Other header; key=value; ...", or the name of a common one.
# Kinds: id, name (a different one in each row), group, text, amount (adds up), level (does not), flag, date, month,
# year, month_name, quarter. Keys:
#   of     a list in values.yaml, or person, company, title      say    what people call it besides its header
#   by     prepositions before a value                           adj    its values also stand before the rows' noun
#   in     the range of its numbers; decimals as written         unit   money, percent, or a word after a number
#   verb   base/past, as in "how much did we spend"              more   older/younger/oldest/youngest
#   is     a flag's yes, and `isnt` its no; `rate` names it      gaps   some cells are blank
#   how    old, as in "how old"                                  does   a row's verb, as in "cars that weigh over 900"
#   good   high is best, or `bad`: high is worst                 none   what a row with 0 has none of
#   unset  what a row with a blank is, as "unassigned"
# `of` may also list the values. `seen` is what happened to every row, as "surveyed".
# `grid` makes a row for each combination of periods and groups. `rows` is what a row is called.
common:
  region: group Region|Sales Region|Territory|Area; of=region; say=region; by=in|for|from|in the; adj
  city: group City|Location|Town; of=city; say=city; by=in|from|for|at
  country: group Country|Market|Country of Origin; of=country; say=country; by=in|from|for
  state: group State|Province; of=state; by=in|from
  customer: group Customer|Client|Customer Name|Account Name; of=company; say=customer|client; by=for|from|by|to|with
  supplier: group Supplier|Vendor|Vendor Name; of=company; say=supplier|vendor; by=from|to|with|for
  product: group Product|Item|Product Name; of=product; say=product|item; by=for|of|on; adj
  category: group Category|Product Category|Product Line|Type; of=category; say=category; by=in|for|on|from; adj
  channel: group Channel|Sales Channel; of=channel; by=via|through|from|for; adj
  segment: group Segment|Customer Type; of=segment; by=in|for|from; adj
  payment: group Payment Method|Payment Type|Paid With; of=payment; by=paid by|by|with|via; adj
  rep: group Sales Rep|Salesperson|Rep|Account Manager; of=person; say=rep|salesperson|seller; by=by|for|from
  department: group Department|Dept|Team|Cost Centre; of=department; say=department|dept|team; by=in|for|from; adj
  site: group Site|Branch|Store|Facility; of=site; say=site|location; by=at|in|for|from
  gender: group Gender|Sex; of=gender; say=gender|sex; by=for|among; adj
  gender_code: group Gender|Sex; of=gender_code; say=gender; by=for|among; adj
  priority: group Priority|Urgency; of=priority; by=with|at|marked; adj
  person: name Name|Full Name; of=person; say=name|person
  age: level Age|Age (years); in=18-75; unit=years; more=older/younger/oldest/youngest; how=old
  date: date Date
  month: month Month|Period
  year: year Year|Fiscal Year|Yr
  quantity: amount Quantity|Qty|Units|Units Sold; in=1-24; say=units|quantity|items|volume; verb=sell/sold; unit=units
  price: level Unit Price|Price|List Price; in=4.50-480.00; unit=money; say=price; more=more expensive/cheaper/most expensive/cheapest|pricier/less expensive/priciest/least expensive; how=expensive; does=cost|sell for
  sales: amount Sales|Revenue|Amount|Net Sales|Total|Order Value|Line Total; in=20.00-4800.00; unit=money; say=sales|revenue|turnover; verb=sell/sold|make/made|earn/earned|bring in/brought in
  profit: amount Profit|Gross Profit|Net Profit; in=5.00-900.00; unit=money; say=profit; more=more profitable/less profitable/most profitable/least profitable
  cost: amount Cost|Total Cost|COGS; in=10.00-2500.00; unit=money; say=cost|costs|spend; verb=spend/spent
  discount: level Discount|Discount %|Discount Rate; in=0-40; unit=percent; say=discount
  rating: level Rating|Stars|Review Score; in=1-5; say=rating|score; unit=stars; more=rated higher/rated lower/best rated/worst rated; gaps; good; unset=unrated
exports:
  - rows: order|sale
    columns:
      - id Order ID|Order No|Order Number
      - date Order Date|Date; verb=placed|ordered
      - region
      - customer
      - product
      - category
      - sales
      - quantity
      - price
      - discount
      - profit
      - group Status|Order Status; of=order_status; by=with status|marked; adj
  - rows: order|transaction|purchase
    columns:
      - id Transaction ID|Receipt No
      - date
      - site
      - product
      - quantity
      - price
      - payment
      - channel
      - flag Returned|Is Returned; is=returned; isnt=not returned|kept; rate=return
  - rows: order|shipment
    columns:
      - id Order Ref|Order ID
      - date Order Date; verb=ordered|placed
      - date Ship Date|Delivered On; verb=shipped|delivered
      - country
      - segment
      - rep
      - sales
      - cost
      - flag Late|Is Late|Delayed; is=late|delayed; isnt=on time|not late; rate=late
  - rows: transaction|payment
    columns:
      - date Date|Posted Date|Transaction Date
      - text Description|Details|Narrative|Memo; of=shop; by=at|to|on|with|from
      - group Category|Type; of=spending; by=on|for|in; adj
      - amount Amount|Value|Amount (GBP); in=-900.00-400.00; unit=money
      - level Balance|Running Balance; in=200.00-9000.00; unit=money
      - group Account; of=account; by=from|in
  - rows: transaction|line
    columns:
      - date
      - text Payee|Merchant|Description; of=shop; by=at|to|with|on
      - group Category; of=spending; by=on|for
      - amount Debit|Money Out|Withdrawals|Paid Out; in=3.00-900.00; unit=money; say=spending|outgoings|spend; verb=spend/spent|pay/paid; gaps
      - amount Credit|Money In|Deposits|Paid In; in=50.00-3000.00; unit=money; say=income|money received; verb=receive/received; gaps
      - level Balance; in=100.00-8000.00; unit=money
  - rows: entry|posting|transaction
    columns:
      - id Journal No|Entry ID
      - date Posting Date|Date; verb=posted
      - group Account|GL Account; of=line_item; by=on|for|to|in
      - department
      - amount Amount|Net Amount; in=-9000.00-7000.00; unit=money
      - group Posted By|User; of=person; by=by
  - rows: expense|claim|expense claim
    columns:
      - id Claim ID|Ref
      - date Date|Submitted; verb=submitted|filed
      - group Employee|Claimant; of=person; say=employee|person; by=by|for|from
      - department
      - group Expense Type|Category; of=expense; by=on|for; adj
      - amount Amount|Cost|Claimed; in=8.00-1900.00; unit=money; say=spend|spending|expenses; verb=spend/spent|claim/claimed
      - flag Approved; is=approved; isnt=not approved|unapproved; rate=approval
  - rows: invoice|bill
    columns:
      - "id Invoice No|Invoice Number|Invoice #"
      - customer
      - date Invoice Date|Issued; verb=issued|raised
      - date Due Date; verb=due
      - amount Amount|Invoice Total|Amount Due; in=90.00-22000.00; unit=money; say=value|billings; verb=bill/billed|invoice/invoiced
      - amount Tax|VAT; in=5.00-2000.00; unit=money; say=tax
      - group Status; of=bill_status; by=marked|with status; adj
      - level Days Overdue|Days Outstanding; in=0-120; unit=days; bad
  - rows: purchase order|purchase|order
    columns:
      - id PO Number|PO
      - date
      - supplier
      - category
      - department
      - amount Spend|Amount|PO Value; in=100-50000; unit=money; say=spend|spending; verb=spend/spent|pay/paid|buy/bought
      - level Lead Time (days)|Lead Time; in=2-60; unit=days; more=slower/faster/slowest/fastest; bad
  - rows: ticket|case|request
    columns:
      - id Ticket ID|Case Number|Ticket
      - date Created|Opened|Created At; verb=opened|created|raised|logged
      - priority
      - group Status|State; of=work_status; by=with status|marked; adj
      - group Agent|Assignee|Assigned To|Owner; of=person; say=agent; by=assigned to|handled by|for|by; verb=handle/handled|close/closed; gaps; unset=unassigned|not assigned to anyone
      - group Category|Topic|Queue; of=topic; by=about|in|for; adj
      - level Resolution Hours|Hours to Resolve|Resolution Time (h); in=0.5-96.0; say=resolution time|time to resolve; unit=hours; more=slower/faster/slowest/quickest; gaps; bad
      - level CSAT|Satisfaction|Satisfaction Score; in=1-5; say=satisfaction|customer satisfaction; gaps; good
      - flag SLA Breached|Breached SLA; is=breached|in breach of SLA; isnt=not breached|within SLA; rate=breach|SLA breach
  - rows: issue|bug|incident
    columns:
      - id Key|Issue ID
      - text Summary|Subject|Title; of=problem; by=about|mentioning|for
      - group Severity; of=severity; by=at|with severity; adj
      - group Reporter; of=person; by=reported by|from
      - group Project; of=project; by=in|on|for
      - date Reported|Opened On; verb=reported
      - date Closed On|Resolved Date; verb=closed|resolved; gaps
      - amount Story Points|Effort; in=1-13
      - flag Reopened; is=reopened; isnt=not reopened; rate=reopen
  - rows: call|contact|conversation
    columns:
      - id Call ID
      - date
      - group Agent|Operator; of=person; by=by|for|taken by; verb=take/took|answer/answered
      - group Channel; of=contact; by=by|via|over; adj
      - amount Duration (min)|Talk Time|Minutes; in=1-55; say=duration|call length; unit=minutes; more=longer/shorter/longest/shortest
      - level Wait Time|Wait (sec); in=3-600; say=wait; unit=seconds; bad
      - flag Escalated; is=escalated; isnt=not escalated; rate=escalation
  - rows: employee|person|staff member|worker
    columns:
      - id Employee ID|Emp No
      - person
      - department
      - group Job Title|Role|Job Role; of=job; say=role|job; by=working as|for|among; adj
      - gender
      - age
      - amount Salary|Annual Salary|Base Pay|Monthly Income; in=24000-160000; unit=money; say=salary|pay|income; verb=pay/paid|earn/earned; more=paid more/paid less/highest paid/lowest paid; does=earn|make
      - date Hire Date|Start Date; verb=hired|who joined
      - level Years at Company|Tenure; in=0-30; say=tenure; unit=years
      - flag Attrition|Left Company|Terminated; is=leavers|who left|gone; isnt=still employed|who stayed; rate=attrition|turnover
  - rows: employee|respondent|person
    columns:
      - age
      - gender_code
      - group Marital Status; of=marital; by=who are; adj
      - group Education|Education Level; of=education; by=with|holding
      - group Contract|Employment Type; of=contract; by=on|who are; adj
      - level Job Satisfaction|Engagement Score; in=1-5; good
      - level Distance From Home|Commute (km); in=1-60; say=commute|distance; unit=km
      - level Hourly Rate; in=12-95; unit=money
      - level Performance Rating; in=1-4; good
      - flag Overtime|Works Overtime; is=working overtime|on overtime; isnt=not working overtime; rate=overtime
      - flag Remote; is=remote; isnt=not remote
  - rows: entry|timesheet|time entry
    columns:
      - date Work Date|Date
      - group Consultant|Employee|Staff; of=person; say=person; by=by|for
      - group Project; of=project; by=on|for
      - customer
      - amount Hours|Hours Worked|Hrs; in=0.5-10.0; say=hours|time; verb=log/logged|work/worked; unit=hours
      - level Rate|Hourly Rate; in=40-220; unit=money
      - flag Billable; is=billable; isnt=non-billable|not billable
  - rows: shipment|delivery|parcel
    columns:
      - id Tracking No|Shipment ID
      - date Ship Date|Dispatched; verb=shipped|sent
      - group Carrier|Courier; of=carrier; by=by|with|via; adj
      - group Origin|From; of=city; by=from|out of
      - group Destination|Ship To; of=country; by=to|going to
      - group Mode|Service; of=mode; by=by|via; adj
      - amount Weight (kg)|Weight; in=0.5-900.0; unit=kg; verb=ship/shipped; more=heavier/lighter/heaviest/lightest; how=heavy; does=weigh
      - amount Freight Cost|Shipping Cost; in=6.00-2400.00; unit=money; say=freight|shipping; verb=spend/spent
      - level Transit Days|Days in Transit; in=1-30; say=transit time|delivery time; unit=days; bad
      - flag On Time; is=on time; isnt=late|not on time; rate=on-time
  - rows: item|product|SKU
    columns:
      - id SKU|Item Code
      - name Product Name|Item|Description; of=title; say=product|item
      - category
      - supplier
      - group Warehouse; of=site; by=in|at
      - amount Stock|On Hand|Qty in Stock; in=0-800; say=stock|units|inventory; verb=hold/held; unit=units
      - level Reorder Level|Reorder Point; in=10-200
      - price
      - flag Discontinued; is=discontinued; isnt=not discontinued
  - rows: product|listing|item
    columns:
      - name Title|Product; of=title; say=product
      - group Brand|Manufacturer; of=brand; by=from|by; adj
      - group Colour|Color; of=colour; by=in; adj
      - group Size; of=size; by=in|in size; adj
      - price
      - rating
      - amount Reviews|Number of Reviews|Review Count; in=0-4000; say=reviews; more=more reviewed/less reviewed/most reviewed/least reviewed
      - flag In Stock|Available; is=in stock|available; isnt=out of stock|unavailable
  - rows: reading|measurement|observation
    columns:
      - date Timestamp|Date|Reading Date
      - group Sensor|Station|Device; of=site; by=at|from|for
      - level Temperature|Temp (C); in=-8.0-38.0; say=temperature|temp; unit=degrees; more=warmer/colder/hottest/coldest
      - level Humidity|Humidity %; in=20-99; unit=percent
      - amount Rainfall (mm)|Precipitation; in=0.0-42.0; say=rain|rainfall; unit=mm; more=wetter/drier/wettest/driest
      - level Wind Speed; in=0-70; say=wind
      - group Conditions|Weather; of=weather; by=with|in; adj
  - rows: batch|run|production run
    columns:
      - id Batch No|Lot
      - date Production Date|Date
      - group Line|Plant|Machine; of=site; by=on|at|from
      - group Shift; of=shift; by=on|during|in the; adj
      - amount Units Produced|Output; in=200-9000; say=output|production|units; verb=produce/produced|make/made
      - amount Defects|Rejects|Scrap; in=0-90; bad
      - amount Downtime (min)|Downtime; in=0-180; unit=minutes; bad
      - group Defect Type; of=defect; by=with|for; gaps
      - flag Passed QA|Passed; is=passed; isnt=failed; rate=pass
  - rows: respondent|response|person|participant
    columns:
      - id Respondent ID|Response No
      - group Age Group|What is your age?; of=age_band; say=age group; by=aged|in
      - gender
      - country
      - group How often do you exercise?|Exercise Frequency; of=habit; say=exercise frequency|exercise answer; by=who said|answering
      - group I would recommend this service|Opinion; of=opinion; say=recommend answer|opinion; by=who said|who chose
      - level How many hours do you sleep per night?|Sleep Hours; in=4-10; say=hours of sleep; unit=hours
      - level What is your height in cm?|Height; in=150-200; say=height; unit=cm; more=taller/shorter/tallest/shortest
      - level NPS|Score; in=0-10
      - flag Do you own a pet?|Owns Pet; is=pet owners|with a pet; isnt=without a pet
  - rows: listing|property|home
    columns:
      - id Listing ID
      - group Neighbourhood|District|Suburb; of=site; say=neighbourhood|area; by=in
      - group Property Type|Room Type; of=property; say=type; by=for|of type; adj
      - level Price|Asking Price|Rent; in=60000-950000; unit=money; more=more expensive/cheaper/most expensive/cheapest
      - level Bedrooms|Beds; in=1-6; unit=bedrooms
      - level Floor Area|Sq Ft|Size (m2); in=25-320; say=size|area; more=bigger/smaller/largest/smallest
      - year Year Built; verb=built
      - group Agent|Host; of=person; by=listed by|from
      - flag Garage|Has Parking; is=with parking|with a garage; isnt=without parking
  - rows: car|vehicle
    columns:
      - id Reg|VIN|Vehicle ID
      - group Make|Manufacturer; of=make; say=make|brand; by=from|made by; adj
      - group Fuel|Fuel Type; of=fuel; by=running on; adj
      - year Model Year|Year; verb=from|made
      - amount Mileage|Odometer; in=2000-190000; say=miles|mileage; unit=miles
      - level Price; in=2500-68000; unit=money; more=more expensive/cheaper/most expensive/cheapest
      - level MPG; in=18.0-65.0; say=fuel economy|miles per gallon
      - level Horsepower|HP; in=70-450; more=more powerful/less powerful/most powerful/least powerful
      - level Doors; in=2-5; unit=doors
  - rows: customer|subscriber|account|user
    columns:
      - id Customer ID|User ID
      - name Company|Account; of=company; say=customer|company
      - group Plan|Tier|Subscription; of=plan; by=on|on the; adj
      - country
      - date Signup Date|Joined; verb=who signed up|who joined|acquired
      - amount MRR|Monthly Charges|Monthly Fee; in=9-2400; unit=money; say=monthly recurring revenue|revenue
      - amount Seats|Licences; in=1-250; unit=seats
      - flag Churned|Churn|Cancelled; is=churned|cancelled; isnt=retained|not churned; rate=churn
      - flag Active|Is Active; is=active; isnt=inactive
  - rows: deal|opportunity
    columns:
      - name Opportunity|Deal Name; of=company; say=deal
      - rep
      - group Stage; of=stage; by=in|at; adj
      - group Industry|Sector; of=industry; by=in|from; adj
      - group Lead Source|Source; of=source; by=from|via
      - amount Deal Value|Amount|ACV; in=2000-240000; unit=money; say=value|pipeline|deal size; verb=close/closed
      - level Probability; in=5-95; unit=percent
      - date Close Date; verb=closing|closed
  - rows: campaign|ad|record
    columns:
      - date
      - group Campaign; of=campaign; by=for|in|from
      - group Source|Platform; of=source; by=on|from|via; adj
      - group Device; of=device; by=on|from; adj
      - amount Spend|Ad Spend|Cost; in=20.00-3000.00; unit=money; say=spend; verb=spend/spent
      - amount Impressions|Views; in=900-250000
      - amount Clicks|Sessions|Visits; in=10-7000; verb=get/got
      - amount Conversions|Signups|Leads; in=0-240; verb=get/got
      - level CTR|Bounce Rate; in=1-60; unit=percent
  - rows: student|pupil|applicant
    columns:
      - id Student ID|Serial No.
      - person
      - group Subject|Course|Major; of=subject; by=in|taking|studying; adj
      - level Score|Exam Score|Mark; in=28-100; say=score|mark; more=scoring higher/scoring lower/best/worst
      - level GPA|CGPA; in=2.00-4.00
      - level Attendance; in=55-100; unit=percent
      - group Grade; of=grade; by=with grade|with an|graded
      - level Year Group|Class; in=1-4
      - gender
      - flag Passed|Admitted; is=passed|admitted; isnt=failed|not admitted; rate=pass|admission
      - flag Scholarship|Research; is=with a scholarship|with research; isnt=without a scholarship
  - rows: patient|admission|visit
    columns:
      - id Patient ID|MRN
      - date Admission Date|Admitted; verb=admitted
      - group Ward|Specialty; of=ward; by=in|on|to; adj
      - group Diagnosis|Condition; of=diagnosis; by=with|for; adj
      - age
      - gender_code
      - level Length of Stay|LOS (days); in=1-28; say=stay|length of stay; unit=days; more=staying longer/staying less/longest staying/shortest staying
      - level BMI; in=17.0-41.0; say=body mass index
      - amount Charges|Treatment Cost; in=300-48000; unit=money; say=cost|charges
      - flag Readmitted; is=readmitted; isnt=not readmitted; rate=readmission
      - flag Smoker; is=smokers|who smoke; isnt=non-smokers; rate=smoking
  - rows: flight|trip|journey
    columns:
      - id Flight No
      - date
      - group Airline|Operator; of=airline; by=with|on|by; adj
      - group Origin; of=airport; by=from|departing
      - group Destination|Dest; of=airport; by=to|arriving at
      - amount Passengers|Pax; in=20-380; say=passengers; verb=carry/carried; more=busier/quieter/busiest/quietest
      - level Delay (min)|Arrival Delay; in=0-190; say=delay; unit=minutes; bad
      - amount Distance; in=150-9000; unit=km; verb=fly/flew; more=longer/shorter/longest/shortest
      - flag Cancelled; is=cancelled; isnt=not cancelled; rate=cancellation
  - rows: booking|reservation|guest|stay
    columns:
      - id Booking Ref
      - name Guest|Guest Name; of=person; say=guest
      - date Check-in|Arrival Date; verb=arriving
      - date Check-out|Departure Date; verb=leaving
      - group Room Type; of=room; by=in|for; adj
      - level Class|Deck; in=1-3
      - amount Nights; in=1-14; unit=nights
      - level Children|Guests; in=0-4
      - amount Fare|Total Paid; in=60.00-2900.00; unit=money; verb=pay/paid
      - country
      - flag No Show; is=no-shows; isnt=who showed up; rate=no-show
  - rows: sale|order|receipt
    columns:
      - date
      - group Item|Dish|Menu Item; of=dish; by=of|for|on; adj
      - group Server|Cashier; of=first_name; by=by|served by
      - quantity
      - amount Bill|Total|Takings; in=3.00-140.00; unit=money; say=sales|takings|revenue; verb=take/took|sell/sold
      - amount Tip|Tips; in=0.00-25.00; unit=money
      - payment
      - site
  - rows: film|book|title
    columns:
      - name Title; of=title; say=title|film
      - group Genre; of=genre; by=in; adj
      - group Director|Author; of=person; by=by|from
      - year Release Year|Year|Published; verb=released|published
      - group Language; of=language; by=in; adj
      - level Runtime|Pages; in=80-420; say=length; more=longer/shorter/longest/shortest
      - level Rating|IMDb Score; in=3.0-9.5; say=rating; more=rated higher/rated lower/top rated/lowest rated
      - amount Box Office|Gross|Copies Sold; in=10000-9000000; verb=gross/grossed
      - amount Votes; in=50-90000
  - rows: player|athlete
    columns:
      - name Player|Player Name; of=person; say=player
      - group Team|Club; of=team; by=for|on|at|from
      - group Position|Pos; of=position; say=position; by=playing; adj
      - year Season
      - amount PTS|Points|Goals; in=0-900; say=points; verb=score/scored; unit=points
      - amount AST|Assists; in=0-300; say=assists
      - amount GP|Games Played; in=1-82; say=games|games played; verb=play/played
      - level FG%|Accuracy; in=25-70; unit=percent
      - age
  - rows: claim|policy|incident
    columns:
      - id Claim No|Policy Number
      - date Loss Date|Date; verb=filed|reported
      - group Cause|Claim Type; of=cause; by=for|from|due to; adj
      - state
      - amount Payout|Claim Amount; in=200-90000; unit=money; say=payout; verb=pay out/paid out
      - amount Premium; in=150-4000; unit=money
      - group Adjuster|Handler; of=person; by=handled by
      - flag Fraud Flag|Suspected Fraud; is=fraudulent|flagged as fraud; isnt=not flagged; rate=fraud
  - rows: loan|borrower|application
    columns:
      - id Loan ID
      - group Purpose; of=purpose; by=for; adj
      - group Risk Grade|Grade; of=grade; by=in grade|graded
      - amount Loan Amount|Principal; in=1000-60000; unit=money; say=amount lent|loan size; verb=lend/lent|borrow/borrowed
      - level Interest Rate|APR; in=3-24; unit=percent; say=interest|rate
      - level Term (months)|Term; in=6-60; unit=months
      - level Credit Score; in=480-840
      - date Issue Date; verb=issued
      - flag Default|Defaulted; is=defaulted|in default; isnt=not in default; rate=default
  - rows: trade|position
    columns:
      - date Trade Date
      - group Ticker|Symbol; of=ticker; say=stock|ticker; by=in|of|for; adj
      - group Side; of=side; by=on the; adj
      - amount Shares|Quantity; in=5-2000; verb=trade/traded; unit=shares
      - price
      - amount Commission|Fees; in=0.50-40.00; unit=money; say=fees
      - amount P&L|Gain/Loss; in=-4000.00-6000.00; unit=money; say=profit and loss|gain
  - rows: donation|gift
    columns:
      - date Gift Date|Received; verb=received|made
      - group Donor; of=person; by=from|by
      - group Fund|Appeal; of=fund; by=to|for
      - payment
      - city
      - amount Amount|Gift Amount; in=5-5000; unit=money; say=donations|giving; verb=raise/raised|give/gave|receive/received
      - flag Recurring; is=recurring; isnt=one-off|not recurring
  - rows: company|firm|business
    columns:
      - name Company|Name; of=company; say=company
      - group Industry; of=industry; by=in; adj
      - group Headquarters|HQ; of=city; by=in|based in
      - year Founded; verb=founded
      - amount Employees|Headcount; in=8-90000; say=staff|employees; verb=employ/employed
      - amount Revenue ($m)|Revenue; in=2-9000; say=revenue|sales
      - level Growth|Growth %; in=1-80; unit=percent
      - flag Public|Listed; is=public|listed; isnt=private
  - rows: sample|specimen|sighting
    columns:
      - id Sample ID
      - group Species|Variety; of=species; by=of|for; adj
      - group Site|Plot; of=site; by=at|from
      - date Collected|Survey Date; verb=collected
      - level Length (cm)|Height; in=4.0-190.0; more=longer/shorter/longest/shortest
      - level Mass|Weight (g); in=10-5200; say=weight; more=heavier/lighter/heaviest/lightest; how=heavy; does=weigh
      - level pH; in=4.5-8.9
      - amount Count|Individuals; in=1-60
      - text Notes|Comments; of=problem; by=mentioning|about; gaps
  - grid: true
    columns:
      - year
      - group District|Borough|Council|Region; of=site; by=in|for
      - amount Tonnes Collected|Waste (t); in=800-42000; say=waste|tonnage; verb=collect/collected
      - amount Households|Residents; in=4000-90000
      - level Diversion Rate|Coverage %; in=15-70; unit=percent
  - grid: true
    columns:
      - year
      - country
      - group Indicator|Measure|Metric|Series; of=indicator; by=for
      - amount Value|Amount|Figure; in=100-90000; named_by=2
  - grid: true
    columns:
      - month
      - department
      - group Scenario|Version; of=scenario; by=for|in; adj
      - amount Amount|Spend; in=2000-90000; unit=money; say=spend|costs; verb=spend/spent
  - grid: true
    columns:
      - month_name Month
      - group Line Item|Account; of=line_item; by=on|for; adj
      - amount Budget|Planned; in=1000-60000; unit=money; say=budget; verb=budget/budgeted
      - amount Actual|Actuals; in=1000-60000; unit=money; say=actual spend; verb=spend/spent
  - grid: true
    columns:
      - year
      - quarter Quarter|Qtr
      - region
      - sales
      - quantity
      - level Margin|Margin %; in=8-55; unit=percent
  - grid: true
    columns:
      - year
      - group Crop|Commodity; of=crop; by=of|for; adj
      - amount Production|Harvest (t); in=500-90000; verb=produce/produced|grow/grew
      - amount Area (ha)|Hectares; in=100-9000
      - level Yield; in=1.0-12.0
      - price
  - grid: true
    columns:
      - month
      - group Source|Fuel; of=energy; by=from|for; adj
      - amount Generation (MWh)|Output; in=200-70000; say=generation|power|electricity; verb=generate/generated
      - amount CO2 (t)|Emissions; in=0-9000; say=emissions; verb=emit/emitted
  - grid: true
    columns:
      - month
      - amount Visitors|Riders|Admissions|Footfall; in=3000-95000; say=visitors|people; verb=have/had|get/got; more=busier/quieter/busiest/quietest
      - amount Ticket Revenue|Revenue; in=9000-400000; unit=money; say=revenue|sales; verb=make/made
      - amount Operating Cost|Costs; in=8000-300000; unit=money; say=costs
      - level Occupancy|Utilisation; in=35-98; unit=percent
      - amount Complaints|Cancellations; in=0-60; bad
  - grid: true
    columns:
      - year
      - month_name Month
      - amount New Customers|Signups; in=20-900; verb=add/added
      - amount Revenue|Bookings; in=20000-700000; unit=money; say=revenue|sales
      - level Churn Rate|Conversion Rate; in=1-12; unit=percent
      - level Average Order Value|ARPU; in=20.00-190.00; unit=money
  - grid: true
    columns:
      - month
      - site
      - amount Usage (kWh)|Consumption; in=900-40000; say=usage|energy use; verb=use/used
      - cost
      - level Avg Temperature; in=2.0-29.0; say=temperature
  - rows: day
    grid: true
    columns:
      - date
      - amount Steps|Page Views|Orders; in=200-18000; verb=get/got|have/had; more=busier/quieter/busiest/quietest
      - amount Calories|Downloads; in=100-3200
      - level Close|Closing Price; in=40.00-260.00; say=price; unit=money
      - level Resting Heart Rate|Load Time; in=48-90
