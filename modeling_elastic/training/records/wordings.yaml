# How questions about records are put. `(a|b|)` is a choice, `<name>` one of `phrases`, and `{slot}` a part of the table:
#   m, m2   columns that add up     l  one that does not     x, x2  either     s  one with both signs     main  the first m
#   g, h    columns of groups       t  a period to group by  u      g or t     k  the column that names a row  d, d2  dates
#   e, e2   one row, by its name    v, v2  two values of g   p, p2  two periods, the later first    n  a count
#   c       a condition, as "are late"     f  a flag         z  a number in x's range     any  any column
#   years   from p2 to p            only  the table's one column of numbers      j  one where high is good or bad
#   equal, none, gap, span   conditions: a small number, a count of 0, a blank or filled cell, a range of periods
#   seen    a verb that holds of every row. "best" and "worst" change places where high is bad
#   w       further conditions, which also supply the adjectives in {a} and {rows}
# After a dot comes another form: g.s the plural, v.by with a preposition, m.did and m.done its verb, x.most "oldest".
# A slot in `program` is the same part, as an operand. `conditions` weighs none, one, two and three in w.
phrases:
  what: (what is|what was|what's|what's|what is|what were|show|show me|give me|tell me|find|get|calculate|I need|can you give me|could you work out|I'd like to know|do you know|work out|compute|return)
  the: (<what> the|<what> the|<what> the|<what> our|the|||)
  list: (list|show|show me|give me|name|what are|what were|find|which are|get|can you list)
  which: (which|which|which|what)
  total: (total|total|total|overall|combined|sum of|sum of the|total amount of|cumulative|aggregate)
  average: (average|average|average|mean|avg|typical)
  highest: (highest|highest|largest|biggest|greatest|top|maximum|max)
  lowest: (lowest|lowest|smallest|minimum|min|least)
  most: (most|highest|highest|largest|biggest|greatest|best|top)
  least: (least|lowest|lowest|smallest|worst|weakest)
  had: (had|has|has|had|got|saw|shows|generated|recorded|accounts for|with)
  by: (by|by|by|per|for each|for every|in each|split by|broken down by|grouped by|across)
  count: "(how many|how many|how many|how many|number of|<what> the number of|count of|count|count the|total number of|<what> the total number of|no. of|# of)"
  there: (are there|were there|do we have|did we have|did we get|are listed|are in the (data|file|dataset|list)|in total|||||)
  share: (percentage|percent|share|proportion|fraction|%|portion)
  different: (different|distinct|unique|separate)
  common: (most common|most frequent|most popular|commonest|most frequently occurring|most usual)
  rare: (least common|rarest|least frequent|least popular)
  versus: (vs|vs.|versus|compared to|compared with|against|relative to)
  over: (over|above|more than|greater than|higher than|exceeding|>|in excess of|bigger than)
  under: (under|below|less than|lower than|<|smaller than|fewer than)
  and: (and|and|what about|how about|and what about|now|same for|and for|ok and|same but|what about for|do the same for)
  only: (only|just|only count|now only|now just|restrict that to|and only|limit it to|what about just|filter to)
  opening: "(hi,|hey,|quick question:|quick one -|please|for the board pack,|for my report,|sorry, one more:|looking at this file,|in this dataset,|based on the data,|from this export,|just checking:|hello, could you help?|my manager is asking:|according to the table,|I am putting together a summary.|ok so|before the meeting,|out of curiosity,|hi team,|for tomorrow's review:)"
  scope: (overall|so far|to date|all time|ever|for the whole period|across the business|company-wide|across the board|for the whole company|everywhere|all told|all in|right now|currently|at the moment|in our system|on the books|in the export|in the log|in the register|in this list|in the survey|that we know of|as things stand|when all is counted|in the sample|worldwide)
  closing: (please|thanks|thank you|pls|roughly|exactly|for me|if you can|asap|in the dataset|in this file|in the data|in the table|on record|according to this sheet)
  seen: (recorded|listed|included|on file|on record|covered|captured|entered|tracked|documented|shown|represented|registered|counted)
  source: (in (the|this|our|my) (data set|dataset|dataset|data|file|spreadsheet|sheet|table|database|CSV|download|sample|extract)|in (the|this|our) {row} (data|dataset|list|log)|(according to|based on|going by|using) (the|this) (data|file|dataset|information provided)|(recorded|listed|found|present|reported) (here|in the data|in the dataset)|here)
  among: ((among|across|for|of|over) (all|all the|the|our|these) {rows} ({seen}|in the dataset||)|(considering|counting|taking) (all|all the) {rows}|for the {rows} (we have|I have|{seen}))
  whatever: "((across|over|for) all (the|) {all}|, all {all} (together|combined|included|taken together)|(,|) regardless of {one}|, any {one}|(,|) (whatever|no matter|irrespective of) the {one}|(,|) (for|of|in) any {one}|, (including|and that includes) {value}|, counting every {one})"
  firm: (Ltd|Trust|Institute|Council|Foundation|Associates|Agency|Cooperative|& Sons|Analytics|Society)
  context: "(I (work|volunteer|am an intern|just started|do the reporting) (at|for|with) {firm}.|(This is|Attached is|Here is|I have) (the|a) (list|file|export|spreadsheet) of {rows} (that|) {firm} (sent us|keeps|published|gave me).|We are {firm}.|{firm} (wants to know|asked me|needs this):|I'm (writing|preparing|finishing|drafting) (an article|my thesis|a grant application|a blog post|a presentation|a briefing|some slides|my homework|a newsletter) (about these {rows}|on this|).|My (boss|editor|teacher|supervisor|colleague|sister|accountant|partner) (wants to know|asked me this|is curious|needs a figure)(:|.)|I (downloaded|found|inherited|pulled|was sent) this (online|from our portal|from a colleague|and am a bit lost).|I'm (not good with spreadsheets|new to this|no statistician|in a hurry|trying to settle an argument|doing some research|checking someone's work).|We have (an audit|a review|a committee meeting|an inspection|a pitch) coming up.|(Help me understand|I'm looking into|I am studying|Let's look at|Thinking about) (these|our|the) {rows}.|(Good morning|Hello there|Sorry to bother you|Thanks for the help).)"
  range: "(from {0} to {1}|from {0} to {1}|between {0} and {1}|between {0} and {1}|from {0} (through|thru|until|till|up to|through to) {1}|(for|in|during|over) {0} (to|through|-) {1}|(from {0} to|between {0} and|{0} through) {1}(,|) (inclusive|inclusively|both included)|(in|over|during|for) the (period|span) (from {0} to|{0} to|between {0} and) {1}|starting {0} and ending {1}|from the start of {0} to the end of {1}|{0} to {1}|in {0}-{1})"
  filled: "(a {0} (recorded|filled in|given|entered|on file|listed|provided|assigned|specified|)|a (known|non-empty|non-null|valid|recorded) {0}|(something|a value|an entry) (in|for|under) {0})"
  blank: "(with no {0} (recorded|given|entered|on file|listed|assigned|||)|without (a|any|) {0}|(missing|lacking) (a|the|their) {0}|where (the|) {0} (is|was) (blank|empty|missing|null|not filled in|left blank|not given|NaN|not set)|with (a blank|an empty|a null|missing|unspecified) {0}|with nothing (in|under|for) {0})"
  lacks: "(have no {0} (recorded|given|entered|on file|listed|assigned|yet|||)|are missing (a|the|their|) {0}|have (a blank|an empty|a missing|an unknown|a null|an unspecified) {0}|lack (a|any|) {0}|(don't|do not) (have|list|show|give) (a|any) {0}|(have|left) (the|their|) {0} (blank|empty|unfilled)|are without (a|) {0}|have (missing|null|no) (values|data) (for|in) {0})"
  values: (values|values|figures|amounts|numbers|readings)
  confirm: (is it true that|is it correct that|would you say|can you confirm that|check whether|tell me if|am I right that|true or false,)

# How the answer should look, by the start of the program. The first match counts.
answer_forms:
  "greater|same|exists|every|among": (Yes or no|Answer (yes or no|true or false|with True or False)|Just (say|tell me) yes or no|A simple yes or no will do).
  "top|bottom|above|below|select.*\\{n\\}": (Give (me|) a list|Answer (as|with) a list|Separate them with commas|Just list them|In order, please|A plain list is fine|No explanation needed).
  "which|nth|select": (Just the answer|No explanation needed|Keep it short|Answer briefly|Write it as it appears in the file|Nothing else, thanks).
  "breakdown|shares|each": (A small table is fine|Put it in a table|No chart needed|Keep it simple|I will paste it into an email).
  "count|how_many": (Just the number|Answer with (an integer|a number|a whole number)|Digits only|A figure is enough|No explanation needed).
  "\\w": (Just the (number|figure)|Answer with a number|Round (it|the result|) (sensibly|if needed|to two decimals|to 2 decimal places)|No need to show the working|A rough figure is fine|Be precise|Give the exact figure).

questions:
  - weight: 11
    program: sum({m}, {w})
    conditions: [1, 6, 4, 1]
    say:
      - <the> <total> {a} {m} {w}
      - <the> <total> {m} (of|for|from|across|on) (all|the|) {rows} {w}
      - (<what> (the|our|)|||) {a} {m} {w}
      - "{a} {m} {w} (total|in total|altogether|overall|combined|)"
      - (add up|sum|total up|sum up|tally) (the|all the|all|) {a} {m} {w}
      - "{m.how} {a} {m} (did we (have|get|do|record|see)|was there|were there|came in|do we have|is there|) {w} (in total|altogether||)"
      - "{m.what} did (we|I|they) {m.did} {w} (in total|altogether|overall|||)"
      - "{m.what} (was|were|have we|has been) {m.done} {w}"
      - what (do|did) (the|all) {rows} {w} (add up to|come to|total) in {m}
  - weight: 2
    program: sum({m}, {v}, {w})
    conditions: [3, 2, 0, 0]
    say:
      - "{m.what} did {v} {m.did} {w}"
      - (<what>|) {v}'s (total|) {m} {w}
      - "{m.how} {m} (did|does) {v} (have|get|bring in|generate|account for|do) {w}"
  - weight: 1
    program: sum({main}, {w})
    conditions: [1, 5, 2, 0]
    say:
      - <the> (total|combined|total) (value|worth|amount) of (the|all|) {rows} {w}
      - how much (are|were) (the|all|our) {rows} {w} worth
      - (<what> the|) (total|grand total) {w}
      - how much {w} (in total|altogether|)
  - weight: 7
    program: average({x}, {w})
    conditions: [3, 6, 2, 0.5]
    say:
      - <the> <average> {a} {x} {w}
      - <the> <average> {x} (of|for|among|across|on) (all|the|) {rows} {w}
      - <the> <average> {x} per {row} {w}
      - on average, (what is|what was|how high is) the {x} (of|for) {rows} {w}
      - "{a} {x} {w} (on average|average|avg|mean)"
      - <average> {row} {x} {w}
  - weight: 1
    program: average({l}, {w})
    conditions: [0, 5, 2, 0]
    say: ["<the> {a} {l} {w}", "how (is|was) the {l} {w}"]
  - weight: 0.7
    program: average({main}, {w})
    say: ["<the> <average> {a} {row} (value|size|amount|) {w}", "how (big|much|large) (is|was) the <average> {a} {row} {w}"]
  - weight: 1.5
    program: median({x}, {w})
    say: ["<the> median {a} {x} {w}", "<the> (median|middle) {x} (of|for|among) (the|) {rows} {w}", "{x} median {w}"]
  - weight: 1
    program: deviation({x}, {w})
    say: ["<the> (standard deviation|std dev|stdev|std) (of|in|for) (the|) {x} (of {rows}|) {w}", "{x} standard deviation {w}"]
  - weight: 3.2
    program: maximum({x}, {w})
    opposite: true
    say:
      - <the> <highest> (single|individual|||) {a} {x} (recorded|ever|value||||) {w}
      - <the> <highest> {x} (of|for|among|on|in) (a|any|one|a single) {row} {w}
      - <the> <highest> {x} (of|among|across) (the|all|) {rows} {w}
      - (<what> the|) {x} of the {x.most} {a} {row} {w}
  - weight: 0.7
    program: maximum({main}, {w})
    opposite: true
    say: ["<the> <highest> (single|individual|) {a} {row} (value|amount|) {w}", "how (big|much|large) was the <highest> {a} {row} {w}"]
  - weight: 0.5
    program: subtract(maximum({x}, {w}), minimum({x}, {w}))
    conditions: [4, 1, 0, 0]
    say: ["<the> (range|spread) of (the|) {x} {w}", "<the> (difference|gap) between the <highest> and (the|) <lowest> {x} {w}"]
  - weight: 0.5
    program: maximum({d}, {w})
    say: ["when (was|is) the (last|latest|most recent) {a} {row} {w}", "<the> (latest|most recent|last) {d} {w}", "date of the (last|latest) {a} {row} {w}"]
  - weight: 0.5
    program: minimum({d}, {w})
    say: ["when (was|is) the (first|earliest) {a} {row} {w}", "<the> (earliest|first|oldest) {d} {w}", "date of the (first|earliest) {a} {row} {w}"]
  - weight: 8
    program: count({w})
    conditions: [0.7, 6, 3.5, 0.7]
    say: ["<count> {rows} {w}", "how many {rows} <there> {w}", "how many {rows} {w} <there>", "{rows} {w} (count|- how many|, how many)", "{a} {row} count {w}", "how many (rows|records|entries|times) {w}"]
  - weight: 5
    program: count({c}, {w})
    conditions: [5, 3, 0.5, 0]
    say: ["how many (of the|of our||||) {rows} {w} {c}", "how many {rows} {c} {w}", "<count> {rows} (that|which|who) {c} {w}", "how many {c} {w}"]
  - weight: 0.8
    program: count({v}, {w})
    say: ["how many {rows} (did|does) {v} (have|get|handle|make|place|log|receive) {w}", "how (many times|often) (does|did) {v} (appear|occur|come up|show up) {w}"]
  - weight: 3
    program: count_distinct({g}, {w})
    conditions: [5, 3, 0.5, 0]
    say:
      - <count> <different> {g.s} <there> {w}
      - how many {g.s} <there> {w}
      - how many (<different>|) {g.s} (have|had|appear in|are represented in|placed|are covered by) (the|) {rows} {w}
      - how many (kinds|types|sorts) of {g} <there> {w}
      - (distinct|unique) {g} count {w}
  - weight: 0.5
    program: count_distinct({any})
    say: ["how many <different> (values|entries) (are there in|does|are in|appear in) (the|) {any} (column|field|)", "<count> <different> {any.s}"]
  - weight: 1.8
    program: select({g}, {w})
    conditions: [3, 4, 1, 0]
    say: ["<list> (the|all the|all|our) (<different>|) {g.s} {w}", "<which> {g.s} (are there|do we have|appear|are represented) {w}", "<which> {g.s} (have|had) {rows} {w}", "<different> (values of|) {g} {w}"]
  - weight: 1.5
    program: select({k}, {c}, {w})
    conditions: [4, 2, 0, 0]
    say: ["which {rows} {w} {c}", "<list> (the|all) {k.s} of (the|) {rows} {w} (that|which) {c}", "<list> (the|all|) {rows} (that|which) {c} {w}"]
  - weight: 4
    program: select({any}, {e})
    say: ["<the> {any} (of|for|on) {e}", "(<what>|) {e}'s {any}", "{e} {any}", "{any} (for|of|) {e}", "<which> {any} (does|did) {e} have", "look up the {any} (of|for) {e}"]
  - weight: 0.5
    program: select({d}, {e})
    say: ["when (was|is) {e}", "(on|) what date (was|is) {e}"]
  - weight: 0.6
    program: subtract(value_of({x}, {e}), value_of({x}, {e2}))
    say: ["<the> (difference|gap) in {x} between {e} and {e2}", "how much (higher|more|greater) is the {x} of {e} than (that of|) {e2}"]
  - weight: 0.4
    program: greater(value_of({x}, {e}), value_of({x}, {e2}))
    say: ["(is|was) the {x} of {e} (higher|greater|more|bigger) than (that of|) {e2}", "(does|did) {e} have (a higher|more|a bigger) {x} than {e2}"]

  - weight: 6.5
    program: which_max(sum_by({u}, {m}, {w}))
    opposite: true
    say:
      - <which> {u} <had> the <most> (total|overall|||) {a} {m} {w}
      - (<what> the|the|) {u} with (the|) <most> (total||) {a} {m} {w}
      - (<what> (the|our)||) (top|best|biggest|leading|strongest|number one) {u} (by|for|in terms of|on) (total||) {a} {m} {w}
      - <which> {u} {m.done} the most {m.noun} {w}
      - (in|for|on) which {u} (was|were|is|are) {a} {m} (the|) <most> {w}
      - <which> {u} did we {m.did} the most {m.noun} (in|on|with|) {w}
      - <most> {m} {u} {w}
      - (<what> the|) {m.most} {u} {w}
  - weight: 0.8
    program: which_max(sum_by({who}, {m}, {w}))
    opposite: true
    say: ["who <had> the <most> (total|) {m} {w}", "who {m.done} the most {m.noun} {w}", "who (is|was) (our|the) (top|best|biggest) {who} by {m} {w}"]
  - weight: 1
    program: which_max(sum_by({u}, {main}, {w}))
    opposite: true
    say: ["(<what> (the|our)|) (best|top|biggest|best performing|strongest) {u} {w}", "<which> {u} (did|performed|does) best {w}", "(best selling|top selling) {u} {w}"]
  - weight: 0.5
    program: which_max(sum_by({t}, {m}, {w}))
    opposite: true
    say: ["<the> peak {t} for {m} {w}", "(in|) <which> {t} did {m} peak {w}"]
  - weight: 3
    program: which_max(average_by({u}, {x}, {w}))
    opposite: true
    say:
      - <which> {u} <had> the <most> <average> {x} {w}
      - (<what> the|) {u} with the <most> <average> {x} {w}
      - on average, <which> {u} <had> the <most> {x} {w}
      - <which> {u} (is|was|has the) {x.most} ({rows}|) on average {w}
      - (top|best) {u} by <average> {x} {w}
  - weight: 1.3
    program: which_max(average_by({u}, {l}, {w}))
    opposite: true
    say: ["<which> {u} <had> the <most> {l} {w}", "{u} with the <most> {l} {w}", "(<what> the|) {l.most} {u} {w}", "(best|top) {u} (for|by) {l} {w}"]
  - weight: 4.5
    program: which_max(count_by({u}, {w}))
    opposite: true
    say:
      - <which> {u} <had> the (most|<highest> number of|<highest> count of) {rows} {w}
      - <the> <common> {u} (among|of|for|in) (the|) {rows} {w}
      - <the> <common> {u} {w}
      - <which> {u} (appears|occurs|comes up|is used|shows up) (the|) most (often|frequently|) {w}
      - (<what> the|) {u} with the most {rows} {w}
      - (busiest|top) {u} by (number of {rows}|{row} count|{row} volume) {w}
      - (in|from|on) which {u} (are|were|do we get) (the|) most {rows} {w}
  - weight: 0.5
    program: which_max(count_by({who}, {w}))
    opposite: true
    say: ["who (has|had|handled|made|got|logged) the most {rows} {w}"]
  - weight: 0.5
    program: which_max(count_by({x}, {w}))
    say: ["<the> <common> {x} (value|) {w}", "<the> mode of (the|) {x} {w}"]
  - weight: 0.6
    program: which_max(distinct_by({g}, {h}, {w}))
    opposite: true
    say: ["<which> {g} <had> the most (<different>|) {h.s} {w}", "{g} with the <highest> number of <different> {h.s} {w}"]
  - weight: 0.7
    program: which_max(share_by({u}, {f}, {w}))
    opposite: true
    say: ["<which> {u} <had> the <most> {f.rate} rate {w}", "<which> {u} <had> the <most> <share> of {rows} (that are|) {f} {w}"]
  - weight: 0.5
    program: nth_highest(sum_by({u}, {m}, {w}), {n})
    opposite: true
    say: ["<which> {u} <had> the {n.th} <highest> (total|) {m} {w}", "{n.th} (best|biggest|largest) {u} by {m} {w}", "<which> {u} (came|ranks|is) {n.th} (in|by|for) {m} {w}"]
  - weight: 0.4
    program: nth_highest(count_by({u}, {w}), {n})
    say: ["<the> {n.th} <common> {u} {w}", "<which> {u} <had> the {n.th} most {rows} {w}"]
  - weight: 2.5
    program: top(sum_by({u}, {m}, {w}), {n})
    opposite: true
    say: ["(<list> (the|our)||) top {n} {u.s} (by|for|in terms of|ranked by) (total||) {m} {w}", "(<list> the|which) {n} {u.s} (with|have|had) the <most> (total||) {m} {w}", "(<list> the|) {n} (biggest|best|largest) {u.s} by {m} {w}"]
  - weight: 0.5
    program: top(sum_by({g}, {main}, {w}), {n})
    opposite: true
    say: ["(<list> (the|our)|who are our|) (top {n}|{n} biggest|{n} best) {g.s} {w}"]
  - weight: 1.7
    program: top(count_by({u}, {w}), {n})
    opposite: true
    say: ["(<list> the|) (top|) {n} <common> {u.s} (among {rows}|) {w}", "(<list> the|) top {n} {u.s} (by number of|with the most|by count of) {rows} {w}", "which {n} {u.s} (have|had) the most {rows} {w}"]
  - weight: 0.4
    program: top(count_by({x}, {w}), {n})
    opposite: true
    say: ["(<list> the|) (top|) {n} <common> ({x.s}|{x} values) {w}"]
  - weight: 0.9
    program: top(average_by({u}, {x}, {w}), {n})
    opposite: true
    say: ["(<list> the|) top {n} {u.s} by <average> {x} {w}", "(<list> the|which) {n} {u.s} (with|have) the <most> <average> {x} {w}"]
  - weight: 3
    program: select({k}, {w}, highest({x}, 1))
    opposite: true
    say: ["which {a} {row} <had> the <most> {x} {w}", "(<what> the|) {k} of the {a} {row} with the <most> {x} {w}", "(which|what|who) (is|was) the {x.most} {a} {row} {w}", "{a} {row} with the <most> {x} {w}", "<which> {k} <had> the <most> {x} {w}"]
  - weight: 2
    program: select({any}, {w}, highest({x}, 1))
    opposite: true
    say: ["<the> {any} of the {a} {row} with the <most> {x} {w}", "<the> {any} of the {x.most} {a} {row} {w}", "<which> {any} (does|did) the {row} with the <most> {x} (have|belong to) {w}", "<which> {any} <had> the <highest> (single|individual) {x} {w}"]
  - weight: 1.2
    program: select({k}, {w}, highest({x}, {n}))
    opposite: true
    say: ["(<list> the|) top {n} {rows} by {x} {w}", "(<list> the|which) {n} {rows} (with|have) the <most> {x} {w}", "(<list> the|who are the|) {n} {x.most} {rows} {w}"]
  - weight: 1.2
    program: select({x}, {w}, highest({x}, {n}))
    opposite: true
    say: ["(<list> the|) (top {n}|{n} <highest>|<highest> {n}|top {n} <highest>) ({x.s}|{x} values) (of {rows}|) {w}"]
  - weight: 1
    program: select({any}, {w}, highest({x}, {n}))
    opposite: true
    say: ["(<list> the|) {any.s} of the (top|) {n} {rows} with the <most> {x} {w}", "(<list> the|) {any.s} (of|for) the top {n} {rows} by {x} {w}", "{any.s} of the {n} {x.most} {rows} {w}"]
  - weight: 0.3
    program: sum({m}, {w}, highest({m}, {n}))
    say: ["<the> <total> {m} of the (top {n}|{n} <highest>) {rows} {w}"]
  - weight: 0.8
    program: select({any}, {w}, last({d}))
    say: ["<the> {any} (of|on|for) the (last|latest|most recent|newest) {a} {row} {w}", "<the> (latest|most recent|last recorded) {any} {w}"]
  - weight: 0.6
    program: select({l}, {w}, last({d}))
    conditions: [3, 1, 0, 0]
    say: ["<the> (closing|final|ending|current|latest) {l} {w}"]
  - weight: 0.4
    program: select({l}, {p}, last({d}))
    say: ["<the> {l} at the end of {p}", "(closing|ending) {l} {p.by}"]
  - weight: 0.4
    program: select({any}, {w}, first({d}))
    say: ["<the> {any} (of|on|for) the (first|earliest) {a} {row} {w}", "<the> (opening|starting|earliest) {any} {w}"]
  - weight: 0.8
    program: largest_of(sum_by({u}, {m}, {w}))
    opposite: true
    say: ["<the> <highest> total {m} (for|of|in) (any|a single|one) {u} {w}", "how much {m} did the (top|best) {u} have {w}", "<the> {m} (of|in) the (top|best) {u} {w}"]
  - weight: 0.4
    program: largest_of(count_by({u}, {w}))
    say: ["how many {rows} (does|did) the (top|<common>|busiest) {u} have {w}", "<the> <highest> number of {rows} (in|for) (a single|one|any) {u} {w}"]
  - weight: 0.9
    program: average_of(sum_by({t}, {m}, {w}))
    say: ["<the> <average> {t.ly} {m} {w}", "<the> <average> {m} (per|a|each) {t} {w}", "{m.what} (do|did) (we|I) {m.did} (per|a|each) {t} on average {w}"]
  - weight: 0.6
    program: average_of(count_by({u}, {w}))
    say: ["<the> <average> number of {rows} per {u} {w}", "how many {rows} (per|a) {u} on average {w}"]

  - weight: 4.5
    program: breakdown(sum_by({u}, {m}, {w}))
    say: ["(<the>|) (total||) {a} {m} <by> {u} {w}", "(<the>|) (total|) {a} {m} {w} <by> {u}", "(break down|split|summarise|group|pivot) (the|) {m} {w} by {u}", "(breakdown|split|summary|table) of {m} by {u} {w}", "{m.what} did each {u} {m.did} {w}", "{m.how} {m} (does|did) each {u} have {w}", "{u} (breakdown of|totals for|-wise) {m} {w}"]
  - weight: 0.7
    program: breakdown(sum_by({t}, {m}, {w}))
    say: ["(<the>|) {t.ly} (total|) {m} (totals|figures|) {w}", "{m} {t} by {t} {w}"]
  - weight: 2.7
    program: breakdown(count_by({u}, {w}))
    say: ["<count> {rows} <by> {u} {w}", "{rows} {w} (by|per) {u}", "how many {rows} (are there in|does|did|were in) each {u} (have|) {w}", "(<the>|) (distribution|breakdown|split) of {rows} (by|across) {u} {w}", "{u} (counts|distribution|breakdown|frequencies) {w}", "{row} (count|volume) <by> {u} {w}"]
  - weight: 2
    program: breakdown(average_by({u}, {x}, {w}))
    say: ["(<the>|) <average> {x} <by> {u} {w}", "<average> {x} (of|for) {rows} {w} <by> {u}", "for each {u}, <what> the <average> {x} {w}", "compare (the|) <average> {x} (across|between) {u.s} {w}"]
  - weight: 0.5
    program: breakdown(average_by({u}, {l}, {w}))
    say: ["{l} <by> {u} {w}"]
  - weight: 0.7
    program: breakdown(maximum_by({u}, {x}, {w}))
    opposite: true
    say: ["(<the>|) <highest> {x} (for each|in each|per|by|for every) {u} {w}"]
  - weight: 0.3
    program: breakdown(median_by({u}, {x}, {w}))
    say: ["(<the>|) median {x} <by> {u} {w}"]
  - weight: 0.3
    program: breakdown(distinct_by({g}, {h}, {w}))
    say: ["<count> (<different>|) {h.s} <by> {g} {w}"]
  - weight: 0.5
    program: breakdown(share_by({u}, {f}, {w}))
    say: ["(<the>|) {f.rate} rate <by> {u} {w}", "<share> of {rows} (that are|) {f} <by> {u} {w}"]
  - weight: 0.5
    program: shares(sum_by({u}, {m}, {w}))
    say: ["(<the>|) <share> of (total|) {m} <by> {u} {w}", "each {u}'s <share> of {m} {w}", "{m} (mix|percentage split) by {u} {w}"]
  - weight: 0.3
    program: shares(count_by({u}, {w}))
    say: ["(<the>|) <share> of {rows} <by> {u} {w}", "{u} (split|distribution) in percent {w}"]
  - weight: 0.4
    program: growths(sum_by({t}, {m}, {w}))
    say: ["{t} (over|on) {t} {m} (growth|% change) {w}", "{m} growth (rate|) (by|for each|per) {t} {w}"]
  - weight: 0.2
    program: changes(sum_by({t}, {m}, {w}))
    say: ["change in {m} from each {t} to the next {w}", "{t} to {t} (change|difference) in {m} {w}"]
  - weight: 0.4
    program: which_max(changes(sum_by({t}, {m}, {w})))
    say: ["<which> {t} <had> the (biggest|largest) (increase|jump|rise) in {m} {w}"]
  - weight: 0.25
    program: which_min(changes(sum_by({t}, {m}, {w})))
    say: ["<which> {t} <had> the (biggest|largest|sharpest) (drop|fall|decline) in {m} {w}"]
  - weight: 0.5
    program: which_max(each_growth(sum_by({g}, {m}, {p}), sum_by({g}, {m}, {p2})))
    say: ["<which> {g} grew (its|) {m} (the|) (most|fastest) (from {p2} to {p}|between {p2} and {p})", "{g} with the <highest> {m} growth (from {p2} to {p}|in {p} <versus> {p2})"]
  - weight: 0.3
    program: which_max(each_subtract(sum_by({g}, {x}, {p}), sum_by({g}, {x}, {p2})))
    say: ["<which> {g} <had> the (biggest|largest) (increase|gain|rise|improvement) in {x} (from {p2} to {p}|between {p2} and {p})", "<which> {g} improved its {x} most from {p2} to {p}"]
  - weight: 0.4
    program: which_max(each_divide(sum_by({u}, {m}, {w}), sum_by({u}, {m2}, {w})))
    opposite: true
    conditions: [3, 1, 0, 0]
    say: ["<which> {u} <had> the <most> ({m} per {m2}|ratio of {m} to {m2}) {w}"]
  - weight: 0.3
    program: each_divide(sum_by({u}, {m}, {w}), sum_by({u}, {m2}, {w}))
    conditions: [3, 1, 0, 0]
    say: ["({m} per {m2}|ratio of {m} to {m2}|{m} as a <share> of {m2}) (by|for each) {u} {w}"]
  - weight: 0.6
    program: above(sum_by({u}, {m}, {w}), {z})
    opposite: true
    conditions: [4, 1, 0, 0]
    say: ["(which|list the|what) {u.s} (have|had|with) (total|) {m} <over> {z} {w}", "{u.s} with <over> {z} in (total|) {m} {w}"]
  - weight: 0.4
    program: how_many(above(sum_by({u}, {m}, {w}), {z}))
    opposite: true
    conditions: [4, 1, 0, 0]
    say: ["(how many|in how many|number of) {u.s} (have|had|with|saw) (total|) {m} <over> {z} {w}"]
  - weight: 0.4
    program: how_many(above(count_by({g}), {n}))
    opposite: true
    say: ["how many {g.s} (have|had|with|appear in) <over> {n} {rows}"]
  - weight: 0.3
    program: above(average_by({g}, {x}), {z})
    opposite: true
    say: ["(which|list the) {g.s} (have|with) an <average> {x} <over> {z}"]

  - weight: 3
    program: share({c}, {w})
    conditions: [5, 2, 0.3, 0]
    say: ["what <share> of (the|all|our||) {rows} {w} {c}", "(<the>|) <share> of {rows} {w} (that|which|) {c}", "(of|among|out of) (the|all) {rows} {w}, (what <share>|how many percent) {c}"]
  - weight: 1
    program: share({f}, {w})
    say: ["<the> (overall|) {f.rate} (rate|rate|percentage|%) {w}", "<the> {f.rate} rate (of|for|among) {rows} {w}"]
  - weight: 2.2
    program: share_of({m}, {v}, {w})
    conditions: [5, 2, 0, 0]
    say: ["what <share> of (total|the|our|all|) {m} {w} (came from|comes from|is|was|is from|goes to|went on) {v}", "(<what>|) {v}('s|) <share> of (total|the|) {m} {w}", "{v} {m} as a <share> of (the|) total {w}", "how much of (the|our) {m} {w} (is|was|came from) {v}, (in percent|as a percentage)", "what <share> of {m} (does|did) {v} (make up|account for|represent|contribute) {w}"]
  - weight: 0.6
    program: share_of({m}, {c}, {w})
    conditions: [5, 1, 0, 0]
    say: ["what <share> of (total|) {m} {w} (comes|came|is) from {rows} that {c}"]
  - weight: 1.5
    program: divide(sum({m}, {w}), sum({m2}, {w}))
    say: ["<the> (overall|) {m} per {m2} {w}", "<the> ratio of (total|) {m} to (total|) {m2} {w}", "{m} as a <share> of {m2} {w}", "(total|) {m} (divided by|over|/) (total|) {m2} {w}"]
  - weight: 0.8
    program: subtract(sum({m}, {w}), sum({m2}, {w}))
    say: ["(total|) {m} (minus|less|net of) (total|) {m2} {w}", "<the> (difference|gap|variance) between (total|) {m} and {m2} {w}", "by how much did {m} exceed {m2} {w}"]
  - weight: 0.3
    program: add(sum({m}, {w}), sum({m2}, {w}))
    say: ["(total|) {m} plus {m2} {w}", "{m} and {m2} (combined|together|added together) {w}"]
  - weight: 0.7
    program: sum(times({m}, {l}), {w})
    say: ["(<the> total|sum of|) {m} (times|x|*|multiplied by) {l} {w}", "<the> total value {w}, (as|i.e.|meaning) {m} (times|x) {l}"]
  - weight: 0.9
    program: sum(times({units}, {price}), {w})
    say: ["<the> (total|) (revenue|sales value|value|turnover) {w}", "how much (revenue|money) did we (make|take) {w}", "what (is|are) the {rows} {w} worth"]
  - weight: 0.4
    program: which_max(sum_by({u}, times({units}, {price}), {w}))
    opposite: true
    say: ["<which> {u} <had> the <most> (revenue|value) {w}", "top {u} by revenue {w}"]
  - weight: 0.3
    program: breakdown(sum_by({u}, times({units}, {price}), {w}))
    say: ["(total|) (revenue|value) <by> {u} {w}"]
  - weight: 0.4
    program: average(minus({d2}, {d}), {w})
    say: ["<the> <average> (number of days|days|time|gap) (between {d} and {d2}|from {d} to {d2}) {w}"]
  - weight: 1.3
    program: subtract(sum({m}, {v}, {w}), sum({m}, {v2}, {w}))
    conditions: [3, 1, 0, 0]
    say: ["<the> (difference|gap) in (total|) {m} between {v} and {v2} {w}", "how much (more|higher) {m} (did|does) {v} have than {v2} {w}", "{v} (minus|<versus>) {v2} {m} (difference|gap) {w}", "how much more did {v} {m.did} than {v2} {w}", "{m} {v.by} minus {v2} {w}"]
  - weight: 0.6
    program: subtract(count({v}, {w}), count({v2}, {w}))
    conditions: [3, 1, 0, 0]
    say: ["how many more {rows} (does|did) {v} have than {v2} {w}", "how many more {rows} {v.by} than {v2.by} {w}", "difference in the number of {rows} between {v} and {v2} {w}"]
  - weight: 0.6
    program: subtract(average({x}, {v}), average({x}, {v2}))
    say: ["<the> (difference|gap) in <average> {x} between {v} and {v2}", "how much higher is the <average> {x} {v.by} than {v2.by}"]
  - weight: 0.4
    program: divide(sum({m}, {v}), sum({m}, {v2}))
    say: ["<the> ratio of {v} {m} to {v2} ({m}|)", "how many times (bigger|higher) is {m} {v.by} than {v2.by}"]
  - weight: 0.3
    program: divide(count({v}), count({v2}))
    say: ["<the> ratio of {v} to {v2} {rows}"]
  - weight: 0.8
    program: which_max(sum_by({g}, {m}, {v}, {v2}, {w}))
    conditions: [3, 1, 0, 0]
    say: ["(which|who|which {g}) (had|has) (more|higher) {m} {w}, {v} or {v2}", "{v} or {v2}(:|,| -) (which|who) {m.done} more {w}"]
  - weight: 0.4
    program: which_max(count_by({g}, {v}, {v2}))
    say: ["(which|who) (has|had) more {rows}, {v} or {v2}", "are there more {v} or {v2} {rows}"]
  - weight: 0.4
    program: breakdown(sum_by({g}, {m}, {v}, {v2}, {w}))
    conditions: [3, 1, 0, 0]
    say: ["compare {m} (for|in|between) {v} and {v2} {w}", "{m} {v} (vs|versus) {v2} {w}"]
  - weight: 2.2
    program: growth(sum({m}, {p}, {w}), sum({m}, {p2}, {w}))
    conditions: [3, 2, 0, 0]
    say: ["(<the>|) {a} {m} (growth|growth rate|% change|percentage change) {w} (from {p2} to {p}|between {p2} and {p}|{p} <versus> {p2})", "(<the>|) (growth|percent change|percentage increase|% change) (in|of) {m} {w} from {p2} to {p}", "by what (percent|percentage) did {m} {w} (grow|change|increase|rise|fall) (from {p2} to {p}|between {p2} and {p}|in {p} <versus> {p2})", "how (much|fast) did {m} {w} grow from {p2} to {p}", "{m} {w} {p} <versus> {p2} (in percent|%|growth)"]
  - weight: 1.5
    program: subtract(sum({m}, {p}, {w}), sum({m}, {p2}, {w}))
    conditions: [3, 2, 0, 0]
    say: ["(<the>|) (change|increase|difference|movement) in {a} {m} {w} (from {p2} to {p}|between {p2} and {p})", "(by|) how much did {m} {w} (change|increase|go up|rise|move) (from {p2} to {p}|between {p2} and {p})", "how much (higher|more) was {m} {w} in {p} than in {p2}", "{m} {w} {p} (minus|<versus>) {p2}", "how many more {m} {w} in {p} than {p2}"]
  - weight: 0.7
    program: subtract(average({l}, {p}, {w}), average({l}, {p2}, {w}))
    conditions: [2, 2, 0, 0]
    say: ["(<the>|) change in (the|average|) {l} {w} (from {p2} to {p}|between {p2} and {p})", "how (much|) did (the|) {l} {w} (change|move|improve) from {p2} to {p}"]
  - weight: 0.5
    program: growth(count({p}, {w}), count({p2}, {w}))
    conditions: [3, 1, 0, 0]
    say: ["(growth|% change|percentage change) in (the|) number of {rows} {w} from {p2} to {p}", "by what percent did {row} (count|volume) {w} (change|grow) between {p2} and {p}"]
  - weight: 0.4
    program: subtract(count({p}, {w}), count({p2}, {w}))
    conditions: [3, 1, 0, 0]
    say: ["how many more {rows} {w} (were there|) in {p} than (in|) {p2}", "change in (the|) number of {rows} {w} from {p2} to {p}"]
  - weight: 0.9
    program: growth(sum({m}, {p}, {w}), sum({m}, {p.before}, {w}))
    conditions: [3, 1, 0, 0]
    say: ["{a} {m} growth {p.by} {w}", "how much did {m} {w} grow {p.by}", "{m} {w} {p.by} <versus> the (previous|prior) {p.unit}, in percent", "{p.unit} (on|over) {p.unit} {m} growth {p.by} {w}"]
  - weight: 0.4
    program: subtract(sum({m}, {p}, {w}), sum({m}, {p.before}, {w}))
    conditions: [3, 1, 0, 0]
    say: ["(change|increase) in {m} {w} {p.by}", "how did {m} {w} change {p.by} (from|<versus>) the {p.unit} before"]
  - weight: 0.5
    program: growth(sum({m}, {p}, {w}), sum({m}, {p.year_before}, {w}))
    conditions: [3, 1, 0, 0]
    say: ["(yoy|year on year|year-over-year) {m} (growth|% change) {p.by} {w}", "{m} growth {w} {p.by} <versus> (a year earlier|the same {p.unit} a year before)"]

  - weight: 1.2
    program: cagr(sum({m}, {p}, {w}), sum({m}, {p2}, {w}), {years})
    conditions: [2, 2, 0, 0]
    say: ["<the> {a} {m} (CAGR|compound annual growth rate) {w} (from {p2} to {p}|between {p2} and {p})", "(compound|annualised) growth (rate|) (in|for) {m} {w} over {p2} - {p}"]
  - weight: 0.35
    program: divide(sum({m}, {w}), 1000)
    say: ["<the> (total|) {a} {m} {w}(,|) (in|expressed in|give it in) thousands"]
  - weight: 0.35
    program: divide(sum({m}, {w}), 1000000)
    say: ["<the> (total|) {a} {m} {w}(,|) (in|expressed in|give it in) millions"]
  - weight: 0.5
    program: breakdown(share_by({u}, {c}))
    say: ["for each {u}, what <share> of {rows} {c}", "<share> of {rows} that {c}, <by> {u}"]
  - weight: 0.3
    program: which_max(share_by({u}, {c}))
    opposite: true
    say: ["<which> {u} <had> the <most> <share> of {rows} that {c}"]

  - weight: 2
    program: exists({c}, {w})
    conditions: [4, 2, 0, 0]
    say: ["(are|were) there any {rows} {w} (that|which|who) {c}", "do any (of the|) {rows} {w} {c}", "is there (a|any|at least one) {row} {w} that {c}", "do we have (any|) {rows} {w} that {c}"]
  - weight: 1
    program: exists({w})
    conditions: [0, 3, 3, 0]
    say: ["(are|were) there (any|) {rows} {w}", "(is|was) there (a|any) {a} {row} {w}", "(did|do) we have any {rows} {w}", "any {rows} {w}", "does the (data|dataset|file) (contain|include|have) (any|) {rows} {w}"]
  - weight: 0.9
    program: every({c}, {w})
    conditions: [4, 2, 0, 0]
    say: ["(do|did|is it true that) all (the|of the|) {rows} {w} {c}", "(does|is it the case that) every {a} {row} {w} {c}"]
  - weight: 0.6
    program: exists({e}, {c})
    say: ["(is it true that|can you confirm that|does) {e} {c}"]
  - weight: 0.7
    program: exists({c}, highest({x}, 1))
    opposite: true
    say: ["(does|did|is it true that) the {row} with the <most> {x} {c}", "(is it true that|does) the {x.most} {row} {c}"]
  - weight: 0.8
    program: greater(average({x}, {w}), {z})
    opposite: true
    say: ["(is|was) the <average> {x} (of {rows}|) {w} <over> {z}"]
  - weight: 0.5
    program: greater(sum({m}, {w}), {z})
    opposite: true
    say: ["(is|was|were|did we get) (total|the total|) {m} {w} <over> {z}"]
  - weight: 0.3
    program: greater(maximum({x}), {z})
    say: ["(is|was) the <highest> {x} <over> {z}"]
  - weight: 0.3
    program: greater(count({w}), {n})
    opposite: true
    say: ["(are|were) there <over> {n} {rows} {w}"]
  - weight: 0.25
    program: greater(count_distinct({g}), {n})
    say: ["(are there|do we have) <over> {n} (<different>|) {g.s}"]
  - weight: 0.3
    program: same(maximum({x}), {z})
    opposite: true
    say: ["(is|was) the <highest> {x} (exactly|equal to|) {z}"]
  - weight: 0.7
    program: greater(sum({m}, {v}, {w}), sum({m}, {v2}, {w}))
    opposite: true
    conditions: [3, 1, 0, 0]
    say: ["(did|does) {v} have (more|higher) {m} than {v2} {w}", "(is|was|were) {m} {v.by} higher than {v2.by} {w}", "did {v} {m.did} more than {v2} {w}"]
  - weight: 0.6
    program: greater(count({v}), count({v2}))
    opposite: true
    say: ["(are|were) there more {rows} {v.by} than {v2.by}", "are there more {v} {rows} than {v2} (ones|{rows}|)"]
  - weight: 0.4
    program: greater(average({x}, {v}), average({x}, {v2}))
    opposite: true
    say: ["(is|was) the <average> {x} {v.by} higher than {v2.by}"]
  - weight: 0.5
    program: greater(sum({m}, {p}), sum({m}, {p2}))
    say: ["did {m} (go up|increase|grow|rise) from {p2} to {p}", "(was|were) {m} higher in {p} than in {p2}"]
  - weight: 0.5
    program: greater(share({c}), 0.5)
    say: ["(do|is it true that) (most|the majority of|more than half of the) {rows} {c}"]
  - weight: 0.7
    program: among(which_max(count_by({g})), {v})
    opposite: true
    say: ["is {v} the <common> {g}", "is the <common> {g} {v}", "does {v} have the most {rows}"]
  - weight: 0.4
    program: among(which_max(sum_by({g}, {m})), {v})
    opposite: true
    say: ["(is|was) {v} the {g} with the <most> {m}", "(did|does) {v} have the <most> (total|) {m}"]

  - weight: 2.2
    program: abs(sum({s}, under({s}, 0), {w}))
    conditions: [1, 6, 4, 0]
    say: ["how much (did|have) (I|we) (spend|spent|pay|pay out) {w}", "(<the>|) (total|) {a} (spend|spending|outgoings|expenses|money out|outflows|debits) {w}", "what did (I|we) (spend|pay) {w}", "how much (went out|was spent) {w}"]
  - weight: 1
    program: sum({s}, over({s}, 0), {w})
    say: ["how much (money|) (came in|did (I|we) (receive|earn|get paid)) {w}", "(<the>|) (total|) (income|money in|inflows|deposits|credits|receipts) {w}"]
  - weight: 0.5
    program: sum({s}, {w})
    say: ["<the> net (cash flow|total|movement|change|amount) {w}", "money in minus money out {w}"]
  - weight: 0.6
    program: abs(minimum({s}, {w}))
    say: ["<the> (biggest|largest) (single|) (expense|payment|purchase|outgoing|debit|withdrawal) {w}"]
  - weight: 0.7
    program: which_min(sum_by({u}, {s}, under({s}, 0), {w}))
    say: ["<which> {u} did (I|we) spend (the|) most (on|in|) {w}", "(biggest|top|highest) (spending|expense) {u} {w}", "{u} with the <most> (spend|spending|outgoings) {w}"]
  - weight: 0.3
    program: bottom(sum_by({u}, {s}, under({s}, 0), {w}), {n})
    say: ["top {n} {u.s} by (spend|spending) {w}", "{n} biggest (spending|expense) {u.s} {w}"]
  - weight: 0.6
    program: breakdown(sum_by({u}, {s}, under({s}, 0), {w}))
    say: ["(spend|spending|expenses|outgoings) <by> {u} {w}", "how much did (I|we) spend (per|in each|on each) {u} {w}"]
  - weight: 0.4
    program: abs(average_of(sum_by({t}, {s}, under({s}, 0), {w})))
    say: ["<the> <average> {t.ly} (spend|spending) {w}", "how much do (I|we) spend (per|a) {t} {w} (on average|)"]

  # A column that is named by an adjective or a verb.
  - weight: 2.2
    program: average({x}, {w})
    say: ["how {x.adj} (are|were) (the|our|) {rows} {w} on average", "on average, how {x.adj} (is|was) a {a} {row} {w}", "how {x.adj} is the (average|typical) {a} {row} {w}", "how much (do|did) {rows} {w} {x.do} on average", "(what|how much) does (the average|a typical) {a} {row} {w} {x.do}", "on average, (what|how much) do {rows} {w} {x.do}"]
  - weight: 1.3
    program: maximum({x}, {w})
    opposite: true
    say: ["how {x.adj} (is|was) the {x.most} {a} {row} {w}", "(what|how much) (does|did) the {x.most} {a} {row} {w} {x.do}", "what is the most (that|) (any|a) {a} {row} {w} {x.does}"]
  - weight: 0.9
    program: select({x}, {e})
    say: ["how {x.adj} (is|was) {e}", "(how much|what) (does|did) {e} {x.do}"]
  - weight: 2
    program: select({k}, {w}, highest({x}, 1))
    opposite: true
    say: ["(which {a} {row}|who|which one) {x.does} the most {w}", "(name|find|identify|show me|) the {x.most} {a} {row} {w}", "{x.most} {a} {row} {w}", "which (of the {rows}|{a} {row}) {w} is the {x.most}", "what is the {x.most} {a} {row} {w} called", "(identify|name|find) the {a} {row} {w} (that has|having|whose record shows) the <highest> {x}"]
  - weight: 1
    program: which_max(average_by({g}, {x}, {w}))
    opposite: true
    say: ["(in|for) which {g} (do|did) {rows} {w} {x.do} the most on average", "which {g} has the {x.most} {rows} {w} on average", "which {g} tends to have the <highest> {x} {w}", "(in|for) which {g} is the <average> {x} (the|) <highest> {w}"]
  - weight: 1.4
    program: which_max(average_by({g}, {j}, {w}))
    opposite: true
    say: ["<which> {g} (has|had|shows) the best (average|) {j} {w}", "<which> {g} (does|did|performs|fares|comes out) best (on|for|in terms of) {j} {w}", "best {g} (for|by|on) {j} {w}", "(in|for) which {g} is {j} (the|) best {w}"]
  - weight: 1
    program: select({k}, {w}, highest({j}, 1))
    opposite: true
    say: ["which {a} {row} (has|had|got) the best {j} {w}", "best {a} {row} (by|for|on) {j} {w}", "(name|find|) the {a} {row} with the best {j} {w}"]
  - weight: 0.6
    program: maximum({j}, {w})
    opposite: true
    say: ["<the> best {j} ({seen}|of any {row}|) {w}"]
  - weight: 0.5
    program: select({k}, {w}, highest({j}, {n}))
    opposite: true
    say: ["(<list> the|) {n} best {rows} (by|for|on) {j} {w}", "which {n} {rows} have the best {j} {w}"]

  # The highest values, the rows that have them, and the groups that add up to most.
  - weight: 3.2
    program: select({x}, {w}, highest({x}, {n}))
    opposite: true
    say:
      - <list> the {n} <highest> {a} ({x.s}|{x} <values>) ({seen}|) {w}
      - <list> the <highest> {n} (<values> (of|for|in) (the|) {x}|{x} <values>|{x.s}) {w}
      - (<list> the|) top {n} ({x.s}|{x} <values>) (among|of|for|across) (the|all|) {rows} {w}
      - (among|for|of) (the|) {rows} {w}, what are the {n} <highest> ({x.s}|{x} <values>)
      - "{n} <highest> {x} (<values>|) {w}"
      - how {x.adj} are the {n} {x.most} {rows} {w}
      - (<list> the|) {x.s} of the {n} {x.most} {rows} {w}
  - weight: 1.6
    program: select({k}, {w}, highest({x}, {n}))
    opposite: true
    say: ["<list> the {k.s} of the (top|) {n} {rows} {w} with the <highest> {x}", "(name|identify|which are|who are) the {n} {rows} {w} (with|that have|having) the <highest> {x}", "which {n} {rows} {w} {x.do} the most", "(rank|sort) the {rows} {w} by {x} and (give|show) me the top {n}", "{n} {x.most} {rows} {w}"]
  - weight: 2
    program: select({any}, {w}, highest({x}, {n}))
    opposite: true
    say: ["<list> the ({any.s}|{any}|{any} values) (of|for|associated with|belonging to) the {n} {rows} {w} (with|that have) the <highest> {x}", "(for|take|of) the {n} {rows} {w} with the <highest> {x}, (what are|list|give me) their {any.s}", "what {any} do the {n} {x.most} {rows} {w} have", "<list> the {any.s} (for|behind|that go with) the {n} <highest> {x} <values> {w}"]
  - weight: 1.2
    program: select({any}, {w}, highest({x}, 1))
    opposite: true
    say: ["(what|which) {any} (is associated with|goes with|corresponds to) the <highest> {x} {w}", "(for|take|find) the {a} {row} {w} with the <highest> {x}(,|:) what is (its|their|the) {any}", "what {any} does the {x.most} {a} {row} {w} have", "<the> {any} of the {a} {row} {w} that {x.does} the most"]
  - weight: 2
    program: which_max(sum_by({g}, {m}, {w}))
    opposite: true
    say: ["<which> {g} (had|has|got|racked up|accumulated|reported|ended up with) the most {m} (overall|in total|altogether|all told|||) {w}", "(adding everything up|overall|all in all|summed over all {row.s}), <which> {g} <had> the <highest> {m} {w}", "<which> {g} (came|comes) out (at the|) top (for|on|in) {m} {w}", "most {m} {w}(,|:| -) which {g}"]
  - weight: 1
    program: top(sum_by({g}, {m}, {w}), {n})
    opposite: true
    say: ["(which|name the) {n} {g.s} (with|had|have) the most {m} (overall|in total|combined|) {w}", "<list> the {n} {g.s} (that account for|contributing) the most {m} {w}"]
  - weight: 1.3
    program: which_max(count_by({g}, {w}))
    opposite: true
    say: ["<which> {g} is (the|) <common> (with|among|for) {rows} {w}", "(what|which) {g} do (the|) most {rows} {w} (have|fall under|belong to|share)", "<which> {g} (is|was) {seen} (the|) most (often|frequently) {w}", "<common> {g} {w}", "<which> {g} has the most (entries|records|occurrences|appearances) {w}"]
  - weight: 0.8
    program: top(count_by({any}, {w}), {n})
    opposite: true
    say: ["<list> the {n} <common> ({any.s}|{any} values) ({seen}|) {w}", "which {n} {any.s} (appear|occur|come up) (the|) most (often|frequently) {w}"]

  # Counts, sums, different values and lists, in like words.
  - weight: 2.5
    program: count({w})
    conditions: [1, 5, 3, 0.5]
    say: ["how many {rows} (were|have been|are|got) {seen} {w}", "<what> the (total|overall|) (number|count|tally) of {rows} {seen} {w}", "how many {rows} {w} (does|did) (the data|this file|the dataset|the list) (contain|cover|include|hold)", "(in total|altogether|all told), how many {rows} {w}", "total {rows} {seen} {w}"]
  - weight: 1.8
    program: count({equal}, {w})
    conditions: [4, 2, 0, 0]
    say: ["how many {rows} {w} {equal.verb}", "<count> {rows} {equal.by} {w}", "{rows} {equal.by} {w}(,| -) how many"]
  - weight: 0.9
    program: count({none}, {w})
    conditions: [4, 2, 0, 0]
    say: ["how many {rows} {w} {none.verb}", "<count> {rows} {none.by} {w}"]
  - weight: 1.3
    program: count({gap}, {w})
    conditions: [4, 2, 0, 0]
    say: ["how many (of the|) {rows} {w} {gap.verb}", "<count> {rows} {gap.by} {w}"]
  - weight: 0.7
    program: share({gap}, {w})
    conditions: [4, 1, 0, 0]
    say: ["what <share> of (the|) {rows} {w} {gap.verb}", "<share> of {rows} {w} {gap.by}"]
  - weight: 0.5
    program: exists({gap})
    say: ["(are there|do we have) any {rows} {gap.by}", "do (any|some) (of the|) {rows} {gap.verb}"]
  - weight: 2
    program: sum({m}, {w})
    conditions: [1, 5, 3, 0.5]
    say: ["{m.how} {m} (were|was|have been) (recorded|reported|logged|counted|registered) {w} (in total|in all|)", "{m.how} {m} (do|did) (the|all the|) {rows} {w} (have|account for|get) (between them|in total|altogether|combined)", "<the> total (number|amount) of {m} {w}", "(all together|in all|taken together), {m.how} {m} {w}"]
  - weight: 1.6
    program: sum({only}, {v}, {p}, {w})
    conditions: [4, 1, 0, 0]
    say: ["{v} {p.by} {w}", "{v} {w} {p}", "{p} {v} {w}", "(how much|how many|<what> the (figure|number|total) for|what about) {v} {w} {p.by}", "what (did|does) {v} (come to|total|report) {w} {p.by}"]
  - weight: 0.5
    program: which_max(sum_by({u}, {only}, {w}))
    opposite: true
    say: ["<which> {u} (had|has|saw) the most {w}", "(top|biggest) {u} {w}", "<which> {u} (was|is|ranks) <highest> {w}"]
  - weight: 1.5
    program: count_distinct({g}, {w})
    conditions: [5, 2, 0, 0]
    say: ["how many {g.s} (do we (have|deal with|cover|use)|does the (data|file|dataset) (cover|include|span)|are (represented|covered|listed|on offer|included)) {w}", "(across|in|from) how many (<different>|) {g.s} (are|were) (the|) {rows} {w}", "<what> the (number|count) of (<different>|possible) ({g.s}|{g} values|{g} categories) {w}", "how many <different> {g.s} (do|did) (the|) {rows} {w} (have|come from|use)"]
  - weight: 1.4
    program: select({g}, {w})
    conditions: [5, 2, 0, 0]
    say: ["<list> (the|all the|all) (<different>|possible|available|various|existing) ({g.s}|{g} values|{g} options|values of {g}|kinds of {g}) {w}", "what (kinds|types|sorts) of {g} (are there|exist|can be found|are listed|occur) {w}", "what values (can|does) {g} (take|have) {w}", "(enumerate|list out|name) every {g} {w}"]
  - weight: 1
    program: breakdown(count_by({t}, {w}))
    say: ["{rows} (per|by|each|every) {t} {w}", "how many {rows} (were {seen}|were there|did we have) (each|per|in each|every) {t} {w}", "{t.ly} (number of {rows}|{row} counts|{row} numbers) {w}"]
  - weight: 0.9
    program: breakdown(sum_by({u}, {m}, {w}))
    say: ["{m} (per|for each) {u} {w}", "{m.how} {m} (per|for each|in each) {u} {w}", "how (is|are|was) (the|) {m} {w} (spread|split|divided|distributed) (across|among|between) {u.s}"]
  - weight: 1.2
    program: minimum({x}, {w})
    say: ["how low (does|did) (the|) {x} (go|get|fall) {w}", "<what> the <lowest> {x} (value|figure|) (that|) (any|a) {a} {row} (has|had|reached) {w}", "<what> the <lowest> {x} (ever|) {seen} {w}", "<lowest> {x} {w}"]
  - weight: 1.2
    program: sum({m}, {span}, {w})
    conditions: [2, 3, 0.5, 0]
    say: ["<the> <total> {a} {m} {w} {span}", "{m.how} {m} {w} {span}", "{span}, <what> the total {m} {w}", "{a} {m} {span} {w}"]
  - weight: 0.8
    program: count({span}, {w})
    conditions: [2, 3, 0.5, 0]
    say: ["<count> {rows} {w} {span}", "how many {rows} {w} were {seen} {span}"]
  - weight: 0.4
    program: average({x}, {span}, {w})
    say: ["<the> <average> {a} {x} {w} {span}"]
  - weight: 1.3
    program: share({c}, {w})
    conditions: [0, 5, 1, 0]
    say: ["(among|of|out of|within|looking only at|considering) (the|) {rows} {w}, (what|which) <share> {c}", "what <share> of (the|) {rows} {w} {c}", "how (likely|common) is it that {rows} {w} {c}", "{rows} {w}(:|,| -) <share> that {c}"]
  - weight: 0.7
    program: share_of({m}, {v}, {w})
    conditions: [0, 5, 1, 0]
    say: ["(of|out of|within) (the|all) {m} {w}, what <share> (was|is|came from) {v}", "what <share> of (the|all) {m} {w} (was|is) {v.by}"]
  - weight: 0.9
    program: growth(sum({m}, {p}, {w}), sum({m}, {p2}, {w}))
    conditions: [2, 3, 0, 0]
    say: ["(compared (with|to)|relative to|against) {p2}, (by what percent|how many percent) (did|had) {m} {w} (grow|change|drop) (in|by) {p}", "(between {p2} and|from {p2} to) {p}, <what> the (percentage change|growth rate|relative change) (in|of) {m} {w}", "how many percent (higher|up) was {m} {w} in {p} than in {p2}", "{m} {w} (growth|pct change) {p2} (to|-) {p}", "(percent change|growth) in {m} {w} in {p} (over|on|from) {p2}"]
  - weight: 1
    program: cagr(sum({m}, {p}, {w}), sum({m}, {p2}, {w}), {years})
    conditions: [2, 3, 0, 0]
    say: ["at what (compound|compounded|annualized) (annual|yearly|) rate did {m} {w} grow (from {p2} to|between {p2} and) {p}", "{m} {w} cagr {p2} (to|-|through) {p}", "(from {p2} to|between {p2} and) {p}, <what> the CAGR (of|for) {m} {w}", "CAGR of {m} {w} (to {p} from|for {p} against) {p2}"]
  - weight: 0.7
    program: average(minus({d2}, {d}), {w})
    say: ["how (many days|long) (does it take|did it take|passed|is it) (from {d} to|between {d} and) {d2} on average {w}", "on average, how many days after (the|) {d} (is|was|comes) (the|) {d2} {w}", "<average> (days|turnaround|lag) {d} to {d2} {w}"]
  - weight: 0.3
    program: maximum(minus({d2}, {d}), {w})
    say: ["<the> (longest|maximum) (time|gap|wait|number of days) (from {d} to|between {d} and) {d2} {w}"]
  - weight: 0.3
    program: count(over(minus({d2}, {d}), {n}))
    say: ["how many {rows} (took|had) (more than|over|longer than) {n} days (from {d} to|between {d} and) {d2}"]

  # Yes or no.
  - weight: 1.2
    program: exists(over({x}, {z}), {w})
    conditions: [4, 1, 0, 0]
    say: ["(is there|was there) (a|any) {a} {row} {w} (with|whose) {x} <over> {z}", "(does|did) any {a} {row} {w} (have (a|) {x} <over>|exceed (a|) {x} of|{x.do} more than) {z}", "(has|did|does) (the|) {x} ever (exceed|go above|top|pass) {z} {w}", "is (any|anyone's) {x} (value|) <over> {z} {w}", "is any {a} {row} {w} {x.more} than {z}", "any {x} <over> {z} {w}"]
  - weight: 0.9
    program: exists(under({x}, {z}), {w})
    conditions: [4, 1, 0, 0]
    say: ["(is there|was there) (a|any) {a} {row} {w} (with|whose) {x} <under> {z}", "(does|did) any {a} {row} {w} (have (a|) {x} <under>|{x.do} less than) {z}", "(did|does) (the|) {x} ever (fall|drop|go) (below|under) {z} {w}", "is any {a} {row} {w} {x.less} than {z}", "any {x} <under> {z} {w}"]
  - weight: 0.7
    program: exists({equal})
    say: ["is there (a|any|at least one) {row} {equal.by}", "(do|did) any (of the|) {rows} {equal.verb}", "<confirm> some {rows} {equal.verb}"]
  - weight: 0.6
    program: every(over({x}, {z}), {w})
    conditions: [4, 1, 0, 0]
    say: ["(are all (the|) {x} <values>|is every {x}) <over> {z} {w}", "is (the|) {x} always <over> {z} {w}", "(do all {rows}|does (every|each) {a} {row}) {w} have (a|) {x} <over> {z}", "are all (the|) {rows} {w} {x.more} than {z}"]
  - weight: 0.6
    program: every(under({x}, {z}), {w})
    conditions: [4, 1, 0, 0]
    say: ["(are all (the|) {x} <values>|is every {x}) <under> {z} {w}", "(is|does) (the|) {x} (always|stay) <under> {z} {w}", "(do all {rows}|does (every|each) {a} {row}) {w} have (a|) {x} <under> {z}", "are all (the|) {rows} {w} {x.less} than {z}"]
  - weight: 0.8
    program: exists({v})
    say: ["(is {v} (listed|included|present|mentioned)|does {v} (appear|show up)) (among the {g.s}|as a {g}|anywhere|)", "is {v} one of the {g.s}", "is there (a|any) {g} (called|named|) {v}", "do the {g.s} include {v}"]
  - weight: 0.9
    program: greater(count({v}, {w}), count({v2}, {w}))
    conditions: [4, 1, 0, 0]
    say: ["(are there|do we have|<confirm> there are) more {rows} {v.by} than {v2.by} {w}", "do {v} {rows} outnumber {v2} (ones|) {w}", "is {v} (a more common {g}|more (common|frequent|popular)) than {v2} {w}", "is the number of {rows} {v.by} (greater|higher|larger) than {v2.by} {w}"]
  - weight: 0.6
    program: greater(count({v2}, {w}), count({v}, {w}))
    conditions: [4, 1, 0, 0]
    say: ["(are there|do we have|<confirm> there are) fewer {rows} {v.by} than {v2.by} {w}", "is {v} (rarer|less common|less frequent) than {v2} {w}", "is the number of {rows} {v.by} (smaller|lower|less) than {v2.by} {w}"]
  - weight: 0.6
    program: greater(average({x}, {v}), average({x}, {v2}))
    say: ["(do|did) {rows} {v.by} have a (higher|greater) <average> {x} than (those|) {v2.by}", "on average, are {rows} {v.by} {x.more} than (those|) {v2.by}", "is the <average> {x} {v.by} (above|greater than|more than) (that|the one) {v2.by}"]
  - weight: 0.7
    program: greater(average({x}, {v2}), average({x}, {v}))
    say: ["(do|did) {rows} {v.by} have a (lower|smaller) <average> {x} than (those|) {v2.by}", "on average, are {rows} {v.by} {x.less} than (those|) {v2.by}", "is the <average> {x} {v.by} (below|less than|lower than|under) (that|the one|the average) {v2.by}"]
  - weight: 0.5
    program: greater(average({x}, {w}), {z})
    say: ["does the <average> {x} {w} (exceed|top|go beyond) {z}", "<confirm> the <average> {x} {w} is <over> {z}", "on average, are {rows} {w} {x.more} than {z}"]
  - weight: 0.6
    program: greater({z}, average({x}, {w}))
    say: ["does the <average> {x} {w} (fall short of|stay under|fall below) {z}", "(is|<confirm>) the <average> {x} {w} <under> {z}", "on average, are {rows} {w} {x.less} than {z}"]
  - {weight: 0.3, program: "greater(maximum({x}, {w}), {z})", say: ["(does|did) the <highest> {x} {w} exceed {z}", "is the {x.most} {a} {row} {w} <over> {z}"]}
  - {weight: 0.4, program: "greater({z}, maximum({x}, {w}))", say: ["(is|was) the <highest> {x} {w} <under> {z}"]}
  - {weight: 0.3, program: "greater(minimum({x}, {w}), {z})", say: ["(is|was) the <lowest> {x} {w} <over> {z}"]}
  - {weight: 0.3, program: "greater({z}, minimum({x}, {w}))", say: ["(is|was) the <lowest> {x} {w} <under> {z}", "is the {x.least} {a} {row} {w} <under> {z}"]}
  - {weight: 0.3, program: "greater(count({w}), {n})", say: ["does the (data|dataset|file) (have|contain|hold) <over> {n} {rows} {w}", "is the (total|) number of {rows} {w} <over> {n}"]}
  - {weight: 0.4, program: "greater({n}, count({w}))", say: ["(are there|do we have) (fewer than|less than|under) {n} {rows} {w}", "is the (total|) number of {rows} {w} <under> {n}"]}
  - {weight: 0.5, program: "same(count({w}), {n})", say: ["(are there|do we have|does the dataset contain) (exactly|precisely) {n} {rows} {w}", "is the number of {rows} {w} (exactly|equal to) {n}"]}
  - {weight: 0.3, program: "same(count_distinct({g}), {n})", say: ["are there (exactly|precisely) {n} (<different>|) {g.s}"]}
  - {weight: 0.3, program: "same(average({x}), {z})", say: ["is the <average> {x} (exactly|equal to|precisely) {z}"]}
  - weight: 0.5
    program: same(count_distinct({any}), count())
    say: ["are all (the|) ({any.s}|{any} values) (unique|distinct|different)", "does (every|each) {row} have (a unique|a different|its own) {any}", "is {any} unique (for|to) (each|every) {row}"]
  - weight: 0.25
    program: same(count_distinct({k}), count())
    say: ["are (all|) (the|) {k.s} (all|) (unique|distinct)", "is (every|each) {k} (unique|listed only once)"]
  - weight: 0.5
    program: same(count_distinct({any}, {w}), 1)
    conditions: [4, 1, 0, 0]
    say: ["(do|did) all (the|) {rows} {w} (have|share) the same {any}", "is (the|) {any} (the same|identical) (for|in|across) (all {rows}|every {a} {row}) {w}", "are all (the|) {any} values {w} (the same|equal|identical)"]
  - weight: 0.5
    program: among(which_max(count_by({g}, {w})), {v})
    opposite: true
    say: ["(is|was) {v} the <common> {g} (among|for|of) (the|) {rows} {w}", "<confirm> {v} is the <common> {g} {w}", "does {v} (appear|occur) (the|) most often {w}"]

  - weight: 2.2
    decline: no_number
    say:
      - why (did|is|was|are|were) {x} (so low|so high|drop|fall|go up|rising|down|different) {w}
      - why (do|did) (we have|we get) so (many|few) {rows} {w}
      - what (caused|explains|drove|is behind) the (drop|rise|spike|change) in {x} {w}
      - (how can we|how do we|what should we do to) (improve|increase|reduce|cut) {x} {w}
      - (forecast|predict|project|estimate) {x} (for|) next (month|quarter|year|week)
      - what will {x} be next (month|quarter|year) {w}
      - should we (drop|keep|invest in|focus on|close|expand) {v}
      - (summarise|describe|explain|write a report on|any insights on|what do you think of) (this file|the data|the {rows}|these numbers)
      - (plot|chart|draw a graph of|make a histogram of) {x} {w}
      - (delete|remove|email me|export|rename|update) (the|all) {rows} {w}
      - what does (the|) {any} (column|) mean
      - (is there a correlation|<what> the correlation|<what> the relationship) between {x} and {x2}
      - <the> (variance|90th percentile|skewness|interquartile range|moving average|geometric mean) of {x} {w}
      - who (prepared|owns|exported|is responsible for) this (file|report|data)

# The same question from the other end. Each pair is swapped in the wording and in the program.
opposites:
  words:
    - [<highest>, <lowest>]
    - [<most>, <least>]
    - [<common>, <rare>]
    - [<over>, <under>]
    - [".most}", ".least}"]
    - ["the most {rows}", "the fewest {rows}"]
    - [most, least]
    - [top, bottom]
    - [best, worst]
    - [biggest, smallest]
    - [largest, smallest]
    - [strongest, weakest]
    - [busiest, quietest]
    - [leading, weakest]
    - [number one, lowest]
    - [more, less]
    - [higher, lower]
    - [peak, dip]
  operators:
    {which_max: which_min, top: bottom, nth_highest: nth_lowest, highest: lowest, maximum: minimum, maximum_by: minimum_by, largest_of: smallest_of, above: below}

# What may follow a question. `new` binds slots afresh, `add` adds a condition, and `when` and `then` rewrite the program.
follow_ups:
  - {weight: 6, change: value, say: ["<and> {new}", "<and> {new.by}", "{new}", "and {new.by}", "{new} instead", "how does that look {new.by}"]}
  - {weight: 4, change: period, say: ["<and> {new}", "<and> {new.by}", "{new}", "same thing {new.by}"]}
  - {weight: 1.5, change: before, say: ["(and|what about|) the (previous|prior) {new.unit}", "(and|what about) the {new.unit} before (that|)"]}
  - {weight: 1, change: year_before, say: ["(and|what about|) (a year before|one year back|twelve months earlier)", "(and|how about) that {new.unit} (of|in) the (previous|prior) year"]}
  - {weight: 5, change: add, say: ["<only> (the|) {new.ones}", "<only> {new.by}", "(and|but) {new.by}", "{new.by} only", "(of those|out of those|of these), (just|only|) {new.by}"]}
  - {weight: 1, change: drop, say: ["and (overall|in total|for everything|across the board)", "(without|remove|drop) (the|that) filter", "what about all of them"]}
  - {weight: 2.5, new: m, when: "\\{m\\}", say: ["<and> {m}", "{m} instead", "same (thing|question|) (for|with|by) {m}"]}
  - {weight: 1.5, new: x, when: "\\{x\\}", say: ["<and> {x}", "{x} instead", "same for {x}"]}
  - {weight: 1.5, new: u, when: "\\{u\\}", say: ["(and|now|what about|same) by {u}", "by {u} instead", "(and|what about) (which|per) {u}"]}
  - {weight: 0.5, new: n, when: "^(top|select(?=.*highest)).*\\{n\\}\\)+$", say: ["(and the|just the|now the|show the) top {n}"]}
  - {weight: 0.5, new: n, when: "\\{n\\}\\)+$", say: ["make (it|that) {n}", "{n} instead"]}
  - {weight: 2, change: opposite, say: ["(and|what about|now) the (lowest|smallest|worst|least|bottom)", "(and|) the other end", "lowest"]}
  - {weight: 1.5, when: "^(sum|median|maximum|minimum)\\(", then: "average(", say: ["(and|what about) the <average>", "on average", "<average> instead"]}
  - {weight: 0.6, when: "^(sum|average)\\(", then: "median(", say: ["(and|what about) the median", "median instead"]}
  - {weight: 0.6, when: "^(sum|average|median|minimum)\\(", then: "maximum(", say: ["(and|what about) the <highest>", "the biggest one"]}
  - {weight: 1.2, when: "^(sum|average)\\(\\{\\w+\\}, ", then: "count(", say: ["how many {row.s} (is|was) that", "(and|) (over|from) how many {row.s}", "and the (count|number of {row.s})"]}
  - {weight: 1, new: m, when: "^count\\(", then: "sum({m}, ", say: ["(and|what is|what's) their total {m}", "total {m} (of|for) those", "and the {m} on those"]}
  - {weight: 0.8, new: x, when: "^count\\(", then: "average({x}, ", say: ["(and|what is) their <average> {x}", "<average> {x} (of|for) those"]}
  - {weight: 2.5, new: u, when: "^(sum|average|count)\\((.*)\\)$", then: "breakdown(\\1_by({u}, \\2))", say: ["(break|split) (that|it|this) (down|) by {u}", "(and|now|) (by|per) {u}", "(show|) that for each {u}"]}
  - {weight: 1, new: u, when: "^(sum|count)\\((.*)\\)$", then: "which_max(\\1_by({u}, \\2))", say: ["which {u} (had|has|accounts for) (the|) most (of that|of those|of them|)", "(and the|) top {u} (for that|there|)"]}
  - {weight: 2, change: share, when: "^sum\\(\\{m\\}, \\{w\\}\\)$", then: "share_of({m}, {w})", say: ["(and|what's that|) as a <share> (of the total|of total|)", "what <share> (of the total|) is that"]}
  - {weight: 1.5, change: share, when: "^count\\((\\{w\\}|\\{c\\}, \\{w\\})\\)$", then: "share(\\1)", say: ["(and|what's that|) as a <share> (of all {row.s}|of the total|)", "what <share> is that"]}
  - {weight: 1.2, when: "^which_max\\(", then: "largest_of(", say: ["(and|) how (much|many) (was|is) (that|it)", "what was (its|their) (total|figure|number)"]}
  - {weight: 1, new: n, when: "^(which_max|breakdown)\\((.*)\\)$", then: "top(\\2, {n})", say: ["(and the|just the|show the|only the|) top {n}"]}
  - {weight: 0.8, when: "^breakdown\\(", then: "which_max(", say: ["which (one|) (is|was) (the|) (highest|biggest|top)"]}
  - {weight: 0.6, when: "^breakdown\\((sum|count)", then: "shares(\\1", say: ["as (percentages|shares|% of total)", "in percent"]}
  - {weight: 0.6, when: "^subtract\\((sum|count)(?=.*\\{p\\})", then: "growth(\\1", say: ["(and|) (in percent|as a percentage|in % terms)"]}
  - {weight: 0.8, new: k, when: "^maximum\\(\\{x\\}, \\{w\\}\\)$", then: "select({k}, {w}, highest({x}, 1))", say: ["(and|) which {row} (is|was) that", "which {row} (has|had) it"]}
  - {weight: 0.6, new: k, when: "^select\\(\\{x\\}, \\{w\\}", then: "select({k}, {w}", say: ["(and|) which {row.s} are (those|they)", "(give me|and) their {k.s}"]}
  - {weight: 0.8, when: "^select\\(\\{k\\}(?=.*est\\(\\{x\\})", then: "select({x}", say: ["(and|what is|what about) their {x}", "(show|give me) the {x} (itself|values)"]}
  - {weight: 0.6, when: "^count_distinct\\(", then: "select(", say: ["(which|what) are they", "(list|name) them", "which ones"]}
  - {weight: 0.6, when: "^exists\\((?!\\{e\\}|.*est\\()", then: "count(", say: ["how many", "how many (of them|are there|exactly)"]}
