# Ways to ask each kind of question. Every entry is model-written.
#
# [a|b|] is a choice, <name> one of the `phrases`, and {name} a slot that wording.py fills. A wording is used only
# where all its slots exist.
#   {x}  what is measured            {when}  the period or other scope, perhaps empty
#   {a} {b} {list}  the labels that the question sets side by side; {xa} {xb} are the same with what is measured
#   {old} {new}  two periods         {noun} {nouns}  what the labels are: store, stores
#   {how} {how_list}  a whole question with a verb: how many units did Leeds sell
#   {how_more} {how_fewer} {did_more}   the same for two labels: how many more units did Leeds sell than York

phrases:
  what: "[what was|what was|what is|what is|what's|what were|what are|calculate|find|give me|show me|tell me|compute|work out|] [the|the|the|the|the|the|||our]"
  was: "[was|was|is|were|are]"
  did: "[did|did|did|has|does]"
  span: "[from {old} to {new}|from {old} to {new}|between {old} and {new}|between {old} and {new}|in {new} [compared with|compared to|versus|vs|over|relative to|from|against] {old}|between {new} and {old}|{old} to {new}|{new} vs {old}]"
  range: "[from {old} to {new}|between {old} and {new}|over {old} to {new}|for {old} through {new}|during {old}-{new}]"
  prior: "[|||[compared with|compared to|over|from|versus|on] the [previous|prior] {noun}|{noun} [over|on] {noun}|[from|compared with] the {noun} before]"
  whole: "[over the [whole|entire|full|] period|from the first {noun} to the last|over the {nouns} shown|from start to finish]"
  percent: "[percentage|percentage|percent|%]"
  by_percent: "[by what <percent>|by what <percent>|by how many percent|what <percent>|at what rate|how fast|in percentage terms, how much]"
  by_much: "[how much|by how much|by how much|by what amount|by how many]"
  rise: "[increase|increase|grow|grow|rise|go up|climb|improve]"
  fall: "[decrease|decrease|fall|fall|drop|decline|go down|shrink]"
  rise_noun: "[increase|increase|rise|gain]"
  fall_noun: "[decrease|decline|drop|fall|reduction]"
  share: "[share|share|percentage|percentage|percent|proportion|fraction|portion|part|%]"
  all: "[[across|for|over|of|in] all [the|] {nouns}|across [the|] {nouns}|[across|over] the {count} {nouns}]"
  among: "[<all>|among [the|all] {nouns}|[of|in|for] any [single|one|] {noun}|in the table]"
  together: "[together|combined|in total|altogether|between them|in all]"
  average: "[average|average|average|mean|avg]"
  top: "[highest|highest|largest|biggest|maximum|greatest|top|peak|max|best]"
  bottom: "[lowest|lowest|smallest|minimum|least|min]"
  higher: "[higher|greater|larger|bigger|more]"
  lower: "[lower|smaller|less]"

openings:
  - according to the table,
  - based on the data,
  - from these figures,
  - can you tell me
  - "quick question:"
  - I need to know
  - please,
  - looking at this report,

lookup:
  - <what> {x} {when}
  - <what> {x} {when}
  - what <was> {x} {when}
  - how [much|high|large|big] <was> [the|] {x} {when}
  - "{x} {when}"
  - what [figure|value|amount|number] is [given|reported|listed|shown|recorded] for {x} {when}
  - what did {x} [come to|amount to|stand at|reach] {when}
  - <what> {quantity_of} {x} {when}
  - <what> {total} {x} {when}
  - how many {counted} [were there|are there|were recorded|] {when}
  - "{how} {when}"
  - "{how} {when}"
  - "{how} {when}"
  - "{how} {when}"
  - "{how} {when}"

# Each of the next six is completed by a way to name two periods, one or none.
change:
  - <what> [change|change|net change|absolute change|difference|movement] in {x} <periods>
  - <by_much> did {x} [change|change|move|differ] <periods>
  - how did {x} change <periods>
  - "[change in {x}|{x} change] <periods>"
change_up:
  - <by_much> did {x} <rise> <periods>
  - <by_much> did {x} <rise> <periods>
  - <what> <rise_noun> in {x} <periods>
  - "{x} [increased|rose|grew|went up] by how much <periods>"
change_down:
  - <by_much> did {x} <fall> <periods>
  - <by_much> did {x} <fall> <periods>
  - <what> <fall_noun> in {x} <periods>
  - "{x} [decreased|fell|dropped|went down] by how much <periods>"
growth:
  - <what> [<percent>|<percent>|relative] change [in|in|of] {x} <periods>
  - <what> [growth rate|growth rate|growth|rate of growth|<percent> growth|rate of change] [of|in|for] {x} <periods>
  - <what> {x} growth [rate|] <periods>
  - <by_percent> did {x} change <periods>
  - <by_much> did {x} change <periods> [in percent|as a percentage|in percentage terms|in %]
  - <what> change in {x} <periods> [in percent|as a percentage]
growth_up:
  - <by_percent> did {x} <rise> <periods>
  - <by_percent> did {x} <rise> <periods>
  - <what> <percent> <rise_noun> [in|of] {x} <periods>
  - <by_much> did {x} <rise> <periods> [in percent|as a percentage|in percentage terms]
  - "{x} [increased|rose|grew] by what <percent> <periods>"
growth_down:
  - <by_percent> did {x} <fall> <periods>
  - <by_percent> did {x} <fall> <periods>
  - <what> <percent> <fall_noun> [in|of] {x} <periods>
  - <by_much> did {x} <fall> <periods> [in percent|as a percentage|in percentage terms]

difference:
  - <what> [difference|difference|gap] between {xa} and {xb} {when}
  - <what> [difference|gap] in {x} between {a} and {b} {when}
  - <what> {xa} [minus|less] {xb} {when}
  - subtract {xb} from {xa} {when}
  - <by_much> [do|did] {xa} and {xb} differ {when}
more:
  - how much <higher> <was> {xa} than {xb} {when}
  - how much <higher> <was> {xa} {when} [than|compared with|compared to] {xb}
  - <by_much> [did|does] {xa} [exceed|exceed|beat|top] {xb} {when}
  - how many more {counted} [did|does] {a} have than {b} {when}
  - how many more {counted} [were there|are there|] [in|for] {a} than [in|for|] {b} {when}
  - how [many|much] more {a} than {b} [were there|was there|] {when}
  - how far [ahead of|above] {b} <was> {a} in {x} {when}
  - "{how_more} {when}"
  - "{how_more} {when}"
  - "{how_more} {when}"
  - "{how_more} {when}"
fewer:
  - how much <lower> <was> {xa} than {xb} {when}
  - <by_much> did {xa} [trail|fall short of|lag] {xb} {when}
  - how many fewer {counted} [did|does] {a} have than {b} {when}
  - how far [behind|below] {b} <was> {a} in {x} {when}
  - "{how_fewer} {when}"
  - "{how_fewer} {when}"
percent_more:
  - "[by what <percent>|how many percent|what <percent>] <higher> <was> {xa} than {xb} {when}"
  - by what <percent> [did|does] {xa} exceed {xb} {when}
  - "{how_more} {when} [in percent|as a percentage]"
percent_fewer:
  - "[by what <percent>|how many percent|what <percent>] <lower> <was> {xa} than {xb} {when}"
ratio:
  - <what> ratio of {xa} to {xb} {when}
  - <what> ratio of {xa} to {xb} {when}
  - <what> ratio between {xa} and {xb} {when}
  - <what> {xa} divided by {xb} {when}
  - how many times [<higher> than|as [large|high|big|much] as] {xb} <was> {xa} {when}
  - how many times <higher> <was> {xa} than {xb} {when}
  - <what> {xa} as a [<percent>|share|fraction|proportion|multiple] of {xb} {when}
part_of:
  - <what> {a} as a [<percent>|<percent>|share|fraction|proportion] of {b} {when}
  - what <share> of {b} [<was>|went to|went on|is made up of|was spent on] {a} {when}
  - what <share> of {b} [did|does] {a} [represent|make up|account for] {when}
  - <what> {a} [to|/] {b} ratio {when}
  - "{a} <was> what <share> of {b} {when}"
per:
  - <what> [average|] {a} per {one_b} {when}
  - how [much|many] {a} [was there|were there|] [per|for each|for every] {one_b} {when}
product:
  - <what> {a} [times|multiplied by|x] {b} {when}
  - multiply {a} [by|and] {b} {when}
greater:
  - <was> {xa} [<higher> than|<higher> than|above] {xb} {when}
  - "[did|does] {xa} [exceed|beat|surpass] {xb} {when}"
  - "[did|does] {a} have [more|higher|a higher|greater] {x} than {b} {when}"
  - is it true that {xa} <was> <higher> than {xb} {when}
  - "{did_more} {when}"
  - "{did_more} {when}"
less:
  - <was> {xa} [<lower> than|<lower> than|below] {xb} {when}
  - "[did|does] {a} have [fewer|less|lower|a lower] {x} than {b} {when}"
rose:
  - did {x} <rise> <span>
fell:
  - did {x} <fall> <span>

sum_named:
  - <what> [total|combined|total combined] {x} [of|for|in] {list} {when}
  - <what> {x} [of|for|in] {list} <together> {when}
  - <what> [sum|total] of {xlist} {when}
  - "[what|how much] [do|did] {xlist} [add up to|come to|total] {when}"
  - how much <was> {xlist} <together> {when}
  - add [up|together|] {xlist} {when}
  - <what> {xa} plus {xb} {when}
  - "{how_list} <together> {when}"
  - "{how_list} {when} [<together>|]"
  - "{how_list} {when} [<together>|]"
average_named:
  - <what> <average> {x} [of|for|across|in|over] {list} {when}
  - <what> <average> of {xlist} {when}
  - on average, {how_list} {when}
biggest_named:
  - <what> <top> {x} [of|among|across|for|out of] {list} {when}
  - <what> [<top>|larger|higher] of {xlist} {when}
smallest_named:
  - <what> <bottom> {x} [of|among|across|for|out of] {list} {when}
  - <what> [<bottom>|smaller|lower] of {xlist} {when}

sum_range:
  - <what> [total|cumulative|combined|sum of] {x} <range>
  - "{how} [in total|altogether|] <range>"
average_range:
  - <what> <average> [{periodic}|] {x} <range>
  - "{how} [on average|per {noun}] <range>"
biggest_range:
  - <what> <top> [{periodic}|] {x} <range>
smallest_range:
  - <what> <bottom> [{periodic}|] {x} <range>

sum_all:
  - <what> [total|total|overall|combined] {x} {when}
  - <what> [total|total|combined|] {x} <all> {when}
  - <what> total {x} {when} <all>
  - <what> [sum|total|grand total] of [all|the|] {x} {when}
  - <what> {x} [in total|altogether|overall] {when}
  - "[add up|sum|total up] [the|all|all the] {x} {when}"
  - how many {counted} [were there|are there|] [in total|altogether|in all] {when}
  - <what> [total|total|full-year|overall] {x} {year}
  - "{how} [in total|] {year}"
  - "{how} {when} [in total|in total|altogether|overall|in all|<all>]"
  - "{how} [in total|altogether|<all>] {when}"
  - in total, {how} {when}
  - "{how} {when}"
average_all:
  - <what> <average> {x} {when}
  - <what> <average> {x} [<all>|per {noun}] {when}
  - <what> <average> {x} {when} [<all>|per {noun}]
  - <what> <average> {periodic} {x} {when}
  - <what> {x} on average {when}
  - <what> <average> of [the|all|] {x} {when}
  - on average, {how} [per {noun}|each {noun}|] {when}
  - "{how} [per {noun}|] on average {when}"
biggest_all:
  - <what> <top> {x} {when}
  - <what> <top> {x} [<among>|recorded|reported|value|figure] {when}
  - <what> <top> {x} {when} <among>
  - <what> <top> {periodic} {x} {when}
  - <what> most {counted} [in|for|by] [a|a single|one|any] {noun} {when}
  - <what> {x} [of|in] the [best|top|biggest|busiest] {noun} {when}
  - how high did {x} [get|go|peak] {when}
  - "{how} [at most|at the peak|in the best {noun}] {when}"
smallest_all:
  - <what> <bottom> {x} {when}
  - <what> <bottom> {x} [<among>|recorded|reported|value|figure] {when}
  - <what> <bottom> {x} {when} <among>
  - <what> <bottom> {periodic} {x} {when}
  - <what> fewest {counted} [in|for|by] [a|a single|one|any] {noun} {when}
  - <what> {x} [of|in] the [worst|weakest|smallest|quietest] {noun} {when}
  - how low did {x} [get|go|fall] {when}
spread:
  - <what> [difference|gap|spread] between the [highest and [the|] lowest|largest and smallest|maximum and minimum] {x} {when}
  - <what> [range|spread] of {x} [<all>|] {when}
share:
  - what <share> of [total|total|the total|all|overall|the|] {x} [came from|<was> from|<was> in|<was>|went to|<was> for|belongs to] {a} {when}
  - what <share> of [total|the total|all|the|] {x} {when} [came from|<was> in|<was>|went to] {a}
  - what <share> of [total|the total|all|] {x} [did|does] {a} [account for|make up|represent|contribute|have] {when}
  - what <share> of the [total|whole] [<was>|came from|is made up of] {xa} {when}
  - what <was> {a}'s [share|share|percentage|proportion] of [total|the total|all|the|] {x} {when}
  - <what> {xa} as a [<percent>|share|fraction|proportion] of [the|] total {when}
  - <what> share of {a} in [total|] {x} {when}
  - how much of [the|] total {x} [came from|<was> from|<was>] {a} {when}
  - "{a} [accounted for|made up|<was>] what <share> of [total|the|] {x} {when}"
  - "{what_share} {when}"
  - "{what_share} {when}"
  - "{what_share} {when}"
rest:
  - <what> [total|combined] {x} [excluding|without|apart from|other than|not counting] {a} {when}

relation:
  - <what> {x} {when}
  - <what> {x} {when}
  - "{x} {when}"
  - "{how} {when}"
  - "{how} {when}"
raised:
  - what would {x} {when} be [if it [rose|grew|increased] by|after an increase of|after a rise of] {n}
  - if {x} {when} [grows|rises|goes up|increases] by {n}, what will it be
lowered:
  - what would {x} {when} be [if it [fell|dropped|decreased] by|after a cut of|after a discount of] {n}
  - if {x} {when} [falls|drops|is cut|is reduced] by {n}, what will it be
percent_of:
  - "[what is|how much is|calculate] {n} of [the|] {x} {when}"
times:
  - "[how much|what] [would|do|will] {n} {a} cost {when}"
  - <what> [total|] [cost|price] of {n} {a} {when}

no_number:
  - why did {x} [<rise>|<fall>|change] {when}
  - why <was> {x} so [high|low] {when}
  - what [caused|drove|explains|was the reason for|is behind] the [change|<rise_noun>|<fall_noun>] in {x} {when}
  - who [is responsible for|manages|reported|approved|audited|prepared|is in charge of] [the|] {x} {when}
  - "[describe|explain|summarise|summarize|comment on|discuss|tell me about] [the|the trend in|] {x} {when}"
  - how [is|was] {x} [defined|measured|calculated|recorded|collected]
  - what does {x} [mean|include|consist of|refer to]
  - "[how can we|how should we|what can be done to] [improve|reduce|increase] {x}"
  - "[what do you think of|should we worry about|are you happy with] {x} {when}"
  - where [is|was] {a} [located|based|founded|made]
  - what [colour|color|kind of thing|type] is {a}
  - "[what is the name of|who is] the [manager|owner|head|director|founder|supplier] of {a}"
  - "[write|draft] [a poem|an email|a summary|a story] about {x}"
  - "[plot|chart|translate|sort|draw] [the|] {x}"
  - who [is|was] the [CEO|auditor|author|chairman|owner|coach|mayor|principal]
  - what is [this|the] [table|document|report|file] about
  - "[summarise|summarize|describe|explain] [this|the] [table|document|report|data]"
  - what [are the main risks|is the strategy|is the outlook|is the capital of France|is your name|should I do next]
  - "[hello|hi there|thanks|good morning|how are you|tell me a joke|help|who are you|is it going to rain]"

# Running text. {values} and {list} are lists of the same length.
statements:
  one:
    - "{x} [was|was|came to|stood at|reached|totalled|amounted to|is] {v} {when}"
    - "[we|they|the report] [recorded|reported|showed] {x} of {v} {when}"
    - "{did} {when}"
    - "{did} {when}"
    - "{did} {when}"
  two_periods:
    - "{x} [was|came to|reached] {v_new} in {new}, [compared with|against|versus|{direction} from] {v_old} in {old}"
    - "{x} {moved} from {v_old} in {old} to {v_new} in {new}"
    - "{x} {moved} to {v_new} in {new} from {v_old} in {old}"
    - in {new}, {x} [was|reached] {v_new}, {direction} from {v_old} [a {noun} earlier|the {noun} before|in {old}]
    - "{did} in {new}, [compared with|{direction} from|after] {v_old} in {old}"
  several:
    - "{x} [was|were|came to] {values} [in|for] {list}, respectively {when}"
    - "{when} [for|in] {list}, {x} [was|were] {values}[, respectively|]"
    - "{when} {x} [was|came to|reached] {pairs}"
    - "{when} {x} [was|came to|reached] {pairs}"
  aside:
    - "[the figures|these numbers|all values] [are unaudited|were checked by {n} reviewers|are provisional|cover {n} locations]"
    - "[the organisation|the business|the programme|the group] [was founded|started|opened] {n} years ago"
    - "[see|details are on|the method is described on] page {n}"
    - "[the team|the board|the committee] met {n} times"
    - "[about|nearly|over] {n}% of [the records|the forms|the entries] were [entered by hand|submitted online|late]"
    - "[a review|the next update|an audit] is [planned|due] in {n} [days|weeks]"
