# Standard items and metrics. `also` lists what people say and what reports print, the preferred names first.
# Of several formulas, the first whose items the document has is used. Days ratios assume a year's flows.

# Income statement
revenue:
  also: [revenues, net sales, sales, turnover, operating revenues, sales revenue, revenue from operations, sales to customers, revenue from contracts with customers, sales and other operating revenues, top line, topline, rev, revs, takings]
cost of sales:
  also: [cost of goods sold, cost of revenue, cost of revenues, COGS, cost of products sold, cost of goods and services sold, cost of merchandise sold, merchandise costs, cost of goods, direct costs]
gross profit:
  also: [GP, gross income, gross earnings]
  formula: "[revenue] - abs([cost of sales])"
research and development:
  also: [R&D, research and development expenses, research and development costs, R&D expenses, R&D spend, research development and engineering, research development and engineering expenses, research development and related expenses]
sales and marketing:
  also: [S&M, selling and marketing, sales and marketing expenses, selling and marketing expenses]
general and administrative:
  also: [G&A, general and administrative expenses, administrative expenses, admin expenses, admin costs]
selling, general and administrative:
  also: [SG&A, SGA, "selling, general and administrative expenses", SG&A expenses, selling and administrative expenses, "marketing, general and administrative"]
  formula: "abs([sales and marketing]) + abs([general and administrative])"
advertising:
  also: [advertising expense, advertising costs, ad spend, ads]
staff costs:
  also: [personnel expenses, personnel costs, employee costs, payroll, salaries and wages, wages and benefits, salaries and benefits, compensation and benefits, labor costs, labour costs, people costs, wage bill]
rent:
  also: [rent expense, rental expense, rent costs]
stock-based compensation:
  also: [share-based compensation, stock-based compensation expense, share-based compensation expense, share-based payments, equity-based compensation, stock comp, SBC]
depreciation:
  also: [depreciation expense, depreciation of property and equipment, "depreciation of property, plant and equipment", depn]
amortization:
  also: [amortisation, amortization expense, amortization of intangible assets, amortisation of intangible assets, amortization of intangibles, amortization of purchased intangibles, amortization of acquired intangible assets]
depreciation and amortization:
  also: [depreciation and amortisation, D&A, depreciation and amortization expense, "depreciation, depletion and amortization", DD&A]
  formula: ["abs([depreciation]) + abs([amortization])", "abs([depreciation])"]
restructuring:
  also: [restructuring charges, restructuring costs, restructuring expenses]
operating expenses:
  also: [opex, operating costs, operating expenditure, overheads, running costs]
total costs:
  also: [total costs and expenses, total expenses, total operating costs and expenses]
  formula: ["[revenue] - [operating income]", "abs([cost of sales]) + abs([operating expenses])"]
operating income:
  also: [operating profit, income from operations, profit from operations, operating earnings, earnings from operations, operating result, op income, op profit]
  formula: "[gross profit] - abs([operating expenses])"
ebit:
  also: [earnings before interest and taxes, earnings before interest and tax, profit before interest and tax, PBIT]
  formula: ["[operating income]", "[pre-tax income] + abs([interest expense])"]
ebitda:
  also: ["earnings before interest, taxes, depreciation and amortization", "earnings before interest, tax, depreciation and amortisation"]
  formula: "[ebit] + abs([depreciation and amortization])"
interest expense:
  also: [finance costs, interest costs, finance expense, interest and debt expense, interest charges, borrowing costs]
interest income:
  also: [finance income, interest earned]
net interest income:
  also: [NII]
  formula: "[interest income] - abs([interest expense])"
pre-tax income:
  also: [income before income taxes, income before taxes, profit before tax, profit before taxation, profit before income tax, earnings before income taxes, earnings before taxes, income before provision for income taxes, income before income tax expense, income from continuing operations before income taxes, pretax income, pre-tax profit, pre-tax earnings, PBT, EBT]
income tax:
  also: [income tax expense, provision for income taxes, income tax provision, income taxes, tax expense, taxation, tax charge, taxes on income, provision for taxes, tax]
net income:
  also: [net profit, net earnings, profit for the year, profit for the period, profit after tax, earnings after tax, net income attributable to shareholders, net income attributable to common stockholders, bottom line, PAT, NPAT]
earnings per share:
  also: [EPS, net income per share, earnings per common share]
diluted earnings per share:
  also: [diluted EPS, diluted net income per share, diluted earnings per common share, earnings per diluted share, per diluted share]
basic earnings per share:
  also: [basic EPS, basic net income per share, basic earnings per common share]
dividends per share:
  also: [DPS, dividends declared per share, cash dividends declared per share, dividends declared per common share]
shares outstanding:
  also: [common shares outstanding, shares in issue, share count]

# Balance sheet
cash:
  also: [cash and cash equivalents, cash and equivalents, cash at bank and in hand, cash at bank, cash balance, cash on hand, closing cash, ending cash]
short-term investments:
  also: [marketable securities, short-term marketable securities, current investments]
accounts receivable:
  also: [trade receivables, receivables, trade accounts receivable, trade and other receivables, accounts and notes receivable, trade debtors, debtors, AR, A/R]
inventory:
  also: [inventories, merchandise inventories, merchandise inventory, stock on hand, stock in trade]
prepaid expenses:
  also: [prepayments, prepaids]
current assets:
  also: [short-term assets]
property, plant and equipment:
  also: [property and equipment, PP&E, PPE, PPNE, fixed assets, tangible fixed assets, plant and equipment]
intangible assets:
  also: [intangibles, other intangible assets, acquired intangible assets]
total assets:
  also: [asset base, balance sheet total]
accounts payable:
  also: [trade payables, payables, trade accounts payable, trade and other payables, trade creditors, AP, A/P]
accrued expenses:
  also: [accrued liabilities, accruals]
deferred revenue:
  also: [unearned revenue, deferred income, contract liabilities]
short-term debt:
  also: [short-term borrowings, current debt, current borrowings, short-term loans, debt due within one year, short-term borrowings and current portion of long-term debt, short-term debt and current portion of long-term debt, commercial paper and other short-term debt, short-term debt obligations, ST debt]
current portion of long-term debt:
  also: [current maturities of long-term debt, long-term debt due within one year]
current liabilities:
  also: [short-term liabilities, creditors due within one year]
long-term debt:
  also: [long-term borrowings, non-current borrowings, long-term loans, long-term debt less current portion, long-term debt excluding current maturities, long-term debt obligations, LT debt]
total liabilities:
  formula:
    - "[total liabilities and equity] - [equity] - optional([non-controlling interests])"
    - "[total assets] - [equity] - optional([non-controlling interests])"
retained earnings:
  also: [retained profits, accumulated earnings, reinvested earnings]
equity:
  also: [shareholders' equity, stockholders' equity, shareowners' equity, owners' equity, shareholders' funds, book value]
non-controlling interests:
  also: [noncontrolling interests, minority interests, NCI]
total liabilities and equity:
  also: [total liabilities and shareholders' equity, total liabilities and stockholders' equity]

# Cash flows
operating cash flow:
  also: [cash provided by operating activities, cash from operating activities, cash generated from operating activities, cash flows from operating activities, cash used in operating activities, cash flow from operations, cash provided by operations, cash from operations, cash from ops, OCF, CFO]
investing cash flow:
  also: [cash used in investing activities, cash provided by investing activities, cash from investing activities, cash flows from investing activities, cash from investing, CFI]
financing cash flow:
  also: [cash used in financing activities, cash provided by financing activities, cash from financing activities, cash flows from financing activities, cash from financing, CFF]
capital expenditure:
  also: [capex, capital expenditures, purchases of property and equipment, "purchases of property, plant and equipment", "additions to property, plant and equipment", additions to property and equipment, "payments for property, plant and equipment", "acquisition of property, plant and equipment", purchases of fixed assets, capital spending, capital spend]
dividends:
  also: [dividends paid, cash dividends paid, cash dividends, dividend payments, payment of dividends, dividends paid to shareholders, dividends paid to stockholders, dividends paid to common shareholders, dividends paid to common stockholders]
share repurchases:
  also: [repurchases of common stock, purchases of treasury stock, common stock repurchased, common shares repurchased, purchases of common stock, repurchases of common stock for treasury, purchase of own shares, stock repurchases, share buybacks, stock buybacks, buybacks]
free cash flow:
  also: [FCF, free cashflow]
  formula: "[operating cash flow] - abs([capital expenditure])"
cash returned to shareholders:
  also: [shareholder distributions, capital returned to shareholders]
  formula: "abs([dividends]) + abs([share repurchases])"

# Margins and rates
gross margin:
  also: [gross profit margin, GM, GP margin, gross margin percentage, gross margin ratio]
  formula: "[gross profit] / [revenue]"
  unit: percent
operating margin:
  also: [operating profit margin, operating income margin, op margin, EBIT margin]
  formula: "[ebit] / [revenue]"
  unit: percent
ebitda margin:
  formula: "[ebitda] / [revenue]"
  unit: percent
pre-tax margin:
  also: [pretax margin, pre-tax profit margin, PBT margin]
  formula: "[pre-tax income] / [revenue]"
  unit: percent
net margin:
  also: [net profit margin, net income margin, profit margin, after-tax margin]
  formula: "[net income] / [revenue]"
  unit: percent
free cash flow margin:
  also: [FCF margin]
  formula: "[free cash flow] / [revenue]"
  unit: percent
operating expense ratio:
  also: [opex ratio, overhead ratio]
  formula: "abs([operating expenses]) / [revenue]"
  unit: percent
research intensity:
  also: [R&D intensity]
  formula: "abs([research and development]) / [revenue]"
  unit: percent
capex intensity:
  also: [capex ratio]
  formula: "abs([capital expenditure]) / [revenue]"
  unit: percent
effective tax rate:
  also: [ETR, effective income tax rate, tax rate]
  formula: "abs([income tax]) / [pre-tax income]"
  unit: percent
payout ratio:
  also: [dividend payout ratio, dividend payout]
  formula: ["abs([dividends]) / [net income]", "[dividends per share] / [earnings per share]"]
  unit: percent
retention ratio:
  also: [earnings retention ratio, plowback ratio]
  formula: "1 - [payout ratio]"
  unit: percent
free cash flow conversion:
  also: [FCF conversion]
  formula: "[free cash flow] / [net income]"
  unit: percent

# Capital and returns
total debt:
  also: [gross debt, total borrowings]
  formula:
    - "[long-term debt] + optional([short-term debt]) + optional([current portion of long-term debt])"
net debt:
  also: [net borrowings, net financial debt]
  formula: "[total debt] - [cash]"
working capital:
  also: [net working capital, NWC, net current assets]
  formula: "[current assets] - [current liabilities]"
capital employed:
  formula: "[total assets] - [current liabilities]"
invested capital:
  formula: "[total debt] + [equity] - [cash]"
nopat:
  also: [net operating profit after tax]
  formula: "[ebit] * (1 - [effective tax rate])"
return on equity:
  also: [ROE, return on shareholders' equity]
  formula: "[net income] / balance([equity])"
  unit: percent
return on assets:
  also: [ROA]
  formula: "[net income] / balance([total assets])"
  unit: percent
return on invested capital:
  also: [ROIC]
  formula: "[nopat] / balance([invested capital])"
  unit: percent
return on capital employed:
  also: [ROCE]
  formula: "[ebit] / balance([capital employed])"
  unit: percent

# Turnover and days
asset turnover:
  also: [asset turnover ratio, asset turns]
  formula: "[revenue] / balance([total assets])"
  unit: plain
fixed asset turnover:
  also: [fixed asset turnover ratio, PP&E turnover]
  formula: "[revenue] / balance([property, plant and equipment])"
  unit: plain
inventory turnover:
  also: [inventory turnover ratio, inventory turns, stock turnover, stock turns]
  formula: "abs([cost of sales]) / balance([inventory])"
  unit: plain
receivables turnover:
  also: [receivables turnover ratio, accounts receivable turnover, AR turnover, debtor turnover]
  formula: "[revenue] / balance([accounts receivable])"
  unit: plain
payables turnover:
  also: [payables turnover ratio, accounts payable turnover, AP turnover, creditor turnover]
  formula: "abs([cost of sales]) / balance([accounts payable])"
  unit: plain
days sales outstanding:
  also: [DSO, debtor days, receivable days, collection period, days of receivables, days sales in receivables]
  formula: "balance([accounts receivable]) / [revenue] * 365"
  unit: plain
days inventory outstanding:
  also: [DIO, inventory days, stock days, days of inventory on hand, days of inventory, days in inventory, days of stock, days sales of inventory]
  formula: "balance([inventory]) / abs([cost of sales]) * 365"
  unit: plain
days payable outstanding:
  also: [DPO, days payables outstanding, creditor days, payable days, days of payables]
  formula: "balance([accounts payable]) / abs([cost of sales]) * 365"
  unit: plain
cash conversion cycle:
  also: [CCC, cash cycle, working capital cycle]
  formula: "[days sales outstanding] + [days inventory outstanding] - [days payable outstanding]"
  unit: plain

# Liquidity, leverage and coverage
current ratio:
  also: [working capital ratio]
  formula: "[current assets] / [current liabilities]"
  unit: plain
quick ratio:
  also: [acid test, acid-test ratio]
  formula:
    - "([cash] + [accounts receivable] + optional([short-term investments])) / [current liabilities]"
    - "([current assets] - [inventory]) / [current liabilities]"
  unit: plain
cash ratio:
  formula: "[cash] / [current liabilities]"
  unit: plain
operating cash flow ratio:
  also: [OCF ratio]
  formula: "[operating cash flow] / [current liabilities]"
  unit: plain
debt to equity:
  also: [debt to equity ratio, D/E, gearing, gearing ratio]
  formula: "[total debt] / [equity]"
  unit: plain
debt to assets:
  also: [debt to assets ratio, debt ratio]
  formula: "[total debt] / [total assets]"
  unit: plain
equity ratio:
  formula: "[equity] / [total assets]"
  unit: percent
equity multiplier:
  also: [financial leverage]
  formula: "[total assets] / [equity]"
  unit: plain
net leverage:
  also: [net debt to EBITDA, net leverage ratio]
  formula: "[net debt] / [ebitda]"
  unit: plain
interest coverage:
  also: [interest coverage ratio, interest cover, times interest earned]
  formula: "[ebit] / abs([interest expense])"
  unit: plain
dividend cover:
  also: [dividend coverage]
  formula: "[net income] / abs([dividends])"
  unit: plain

# Subscriptions
monthly recurring revenue:
  also: [MRR, ending MRR, closing MRR]
annual recurring revenue:
  also: [ARR, annualized recurring revenue, annualised recurring revenue]
  formula: "[monthly recurring revenue] * 12"
customers:
  also: [customer count, number of customers, active customers, paying customers, ending customers, clients]
subscribers:
  also: [subscriber count, paid subscribers, subs]
new customers:
  also: [customers added, customers acquired, new clients, new logos]
churned customers:
  also: [lost customers, customers churned, cancelled customers, canceled customers]
churn rate:
  also: [customer churn rate, logo churn]
  formula: "abs([churned customers]) / previous([customers])"
  unit: percent
average revenue per user:
  also: [ARPU, ARPA, revenue per customer]
  formula: ["[revenue] / [customers]", "[monthly recurring revenue] / [customers]", "[revenue] / [subscribers]"]
customer acquisition cost:
  also: [CAC, cost per new customer]
  formula: "abs([sales and marketing]) / [new customers]"
monthly burn:
  also: [monthly cash burn, monthly net burn, burn rate, net burn, cash burn]
runway:
  also: [cash runway, months of runway]
  formula: "[cash] / abs([monthly burn])"
  unit: plain

# Retail, people and operations
orders:
  also: [order count, number of orders]
units sold:
  also: [unit sales, quantity sold, volume sold]
average order value:
  also: [AOV, average basket, revenue per order]
  formula: "[revenue] / [orders]"
average selling price:
  also: [ASP, revenue per unit]
  formula: "[revenue] / [units sold]"
gross merchandise value:
  also: [GMV, gross merchandise volume]
comparable sales:
  also: [same-store sales, like-for-like sales, comparable store sales, comps, LFL sales]
stores:
  also: [store count, number of stores, shops]
passengers:
  also: [pax]
footfall:
  also: [foot traffic, store traffic]
headcount:
  also: [employees, number of employees, employee count, head count, workforce, staff numbers, HC]
full-time equivalents:
  also: [FTE, FTEs]
hires:
  also: [new hires, joiners, new starters]
leavers:
  also: [staff departures, separations]
attrition rate:
  also: [attrition, staff turnover rate, employee turnover]
  formula: "abs([leavers]) / balance([headcount])"
  unit: percent
revenue per employee:
  also: [sales per employee, revenue per head]
  formula: "[revenue] / [headcount]"

# Shorthand
quantity:
  also: [qty]
amount:
  also: [amt]
budget:
  also: [plan, budgeted, planned, bud]
actual:
  also: [actuals, act]
forecast:
  also: [fcst, projection, projected]
variance:
  also: [var]
average:
  also: [avg, mean]
department:
  also: [dept]
marketing:
  also: [mktg]
human resources:
  also: [HR]
maintenance:
  also: [maint, upkeep]
miscellaneous:
  also: [misc, sundries]
international:
  also: [intl, overseas]
travel and entertainment:
  also: [T&E]
foreign exchange:
  also: [FX, forex]
