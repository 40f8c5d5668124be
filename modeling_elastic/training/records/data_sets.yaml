# Invented tables like those that people download, in the notation of exports.yaml. Their headers are codes and
# abbreviations, so questions mostly use the names in `say`.
- rows: patient|person|participant|individual
  seen: examined|screened|studied|enrolled
  columns:
    - id PatientID|subject_id
    - level age|AgeYrs; in=29-79; say=age; unit=years; how=old; more=older/younger/oldest/youngest
    - gender_code
    - level sysBP|SBP|ap_hi; in=95-190; say=systolic blood pressure|systolic pressure|systolic reading; bad
    - level diaBP|DBP|ap_lo; in=60-115; say=diastolic blood pressure|diastolic pressure
    - level chol|totChol; in=130-390; say=cholesterol|cholesterol level|total cholesterol; bad; gaps
    - level BMI; in=17.0-44.0; say=body mass index|body mass
    - level HR|bpm|RestHR; in=50-120; say=heart rate|pulse|beats per minute
    - level wt|WeightKg; in=48-130; say=weight|body weight; unit=kg; how=heavy; does=weigh; more=heavier/lighter/heaviest/lightest
    - level ht|HeightCm; in=148-199; say=height|stature; unit=cm; how=tall; more=taller/shorter/tallest/shortest
    - level gluc|FBS; in=65-240; say=blood sugar|glucose|glucose level
    - flag smoke|currentSmoker; is=who smoke|smoking; isnt=who do not smoke|non-smoking; rate=smoking
    - flag diabetes|Diab; is=diabetic|with diabetes; isnt=without diabetes|non-diabetic; rate=diabetes
    - group cp|PainType; of=Typical, Atypical, Asymptomatic, Non-anginal; say=chest pain type|kind of pain; by=with
- rows: house|home|property|dwelling
  seen: sold|advertised|appraised
  columns:
    - id Id|ParcelNo
    - group Nbhd|Suburb; of=site; say=neighbourhood|area|district; by=in
    - amount SalePrice|price_usd; in=90000-950000; unit=money; say=price|selling price|value; how=expensive; does=cost|sell for; more=pricier/cheaper/priciest/cheapest|more expensive/less expensive/most expensive/least expensive
    - level sqft_living|GrLivArea; in=600-4800; say=living area|floor space|square footage|size; unit=square feet; how=big|large; more=bigger/smaller/most spacious/smallest
    - level LotArea|sqft_lot; in=2500-30000; say=plot size|land area|lot size
    - level beds|BR|n_bed; in=1-6; say=bedrooms|number of bedrooms
    - level baths|BA; in=1-4; say=bathrooms|number of bathrooms
    - level GarageCars|parking; in=0-3; say=parking spaces|garage spaces; none=parking|garage
    - level OverallQual|cond; in=1-10; say=condition|quality rating; good
    - year YrBuilt|yr_built
    - flag waterfront; is=on the waterfront|waterfront; isnt=not on the waterfront
    - flag AC|has_aircon; is=with air conditioning; isnt=without air conditioning
    - group BldgType|prop_type; of=property; say=property type|kind of building; adj
    - level DOM|days_on_mkt; in=3-210; say=days on the market|time on the market; unit=days; bad
- rows: car|vehicle|model
  seen: tested|offered|advertised
  columns:
    - name model|car_name; of=title; say=name|model name
    - group mfr|make; of=make; say=manufacturer|brand|carmaker; by=from|made by; adj
    - level mpg|comb_MPG; in=12.0-52.0; say=fuel economy|miles per gallon|fuel efficiency; good; how=efficient; more=more efficient/less efficient/most fuel-efficient/thirstiest
    - level hp|bhp; in=60-480; say=horsepower|power|engine power; how=powerful; more=more powerful/less powerful/most powerful/least powerful
    - level cyl|n_cyl; in=3-8; say=cylinders|number of cylinders
    - level disp|eng_cc; in=900-5200; say=engine size|displacement|engine capacity
    - level wt|curb_wt; in=850-2900; say=weight|mass; unit=kg; how=heavy; does=weigh; more=heavier/lighter/heaviest/lightest
    - level odo|km_driven; in=4000-240000; say=mileage|distance driven|odometer reading; unit=km
    - level MSRP|ask_price; in=4000-88000; unit=money; say=price|sticker price; how=expensive; does=cost; more=dearer/cheaper/priciest/cheapest
    - level vmax|top_spd; in=140-310; say=top speed|speed; how=fast; more=faster/slower/fastest/slowest
    - level co2_gkm|CO2; in=80-340; say=emissions|carbon output; bad; does=emit; more=dirtier/cleaner/most polluting/cleanest
    - group trans|gearbox; of=Manual, Automatic, CVT; say=transmission; by=with; adj
    - group fuel|fuelType; of=fuel; say=fuel|kind of fuel; by=running on; adj
    - level prev_owners; in=0-4; say=previous owners; none=previous owners
- rows: wine|bottle|sample
  seen: tasted|reviewed|analysed
  columns:
    - name label|wine_name; of=title; say=name|wine name
    - group variety|varietal; of=Merlot, Riesling, Malbec, Syrah, Chardonnay, Pinot Noir, Tempranillo; say=grape|grape variety; by=made from; adj
    - group ctry|origin; of=country; say=country|country of origin; by=from
    - level ABV|alc_vol; in=8.5-15.5; say=alcohol content|alcohol|strength; how=strong; more=stronger/weaker/most alcoholic/least alcoholic
    - level res_sugar|RS_gL; in=0.6-45.0; say=residual sugar|sweetness|sugar content; how=sweet; more=sweeter/drier/sweetest/driest
    - level tot_SO2|TSO2; in=10-280; say=sulphur dioxide|sulphites
    - level fixed_acid|TA; in=4.0-14.0; say=acidity|acid level; more=more acidic/less acidic/most acidic/least acidic
    - level pts|points; in=78-100; say=score|rating|critic score; good; does=score; more=rated higher/rated lower/top rated/lowest rated
    - level btl_price|usd; in=6-240; unit=money; say=price|bottle price; how=expensive; does=cost; more=pricier/cheaper/priciest/cheapest; gaps
    - year vintage
    - flag organic|is_org; is=organic; isnt=not organic|conventional
    - group taster|reviewer_nm; of=person; say=critic|reviewer; by=reviewed by; gaps
- rows: movie|film|release|title
  seen: released|reviewed|screened
  columns:
    - id tconst|film_id
    - name primaryTitle|Film; of=title; say=title|name
    - group dir|director_name; of=person; say=director|filmmaker; by=directed by|by
    - group genre|main_genre; of=genre; say=genre|kind of film; by=in; adj
    - amount ww_gross|BoxOffice; in=200000-900000000; unit=money; say=box office takings|earnings|worldwide gross|revenue; verb=earn/earned|gross/grossed; does=earn|gross; more=more lucrative/less lucrative/highest-grossing/lowest-grossing
    - amount prod_budget|Budget_USD; in=500000-200000000; unit=money; say=budget|production cost; does=cost; more=costlier/cheaper/costliest/cheapest; gaps
    - level runtimeMin|dur; in=72-195; say=length|running time|duration; unit=minutes; how=long; does=run|last; more=longer/shorter/longest/shortest
    - level avgRating|vote_avg; in=2.5-9.3; say=rating|audience score; good; more=rated higher/rated lower/best rated/worst rated
    - amount numVotes|vote_cnt; in=50-900000; say=votes|number of votes; more=more voted/less voted/most voted/least voted
    - amount awards_won|wins; in=0-5; say=awards|prizes; verb=win/won; none=awards|prizes
    - year startYear|rel_year
    - group orig_lang|lang; of=language; say=language|original language; by=in; adj
    - flag sequel|is_sequel; is=sequels; isnt=not sequels
- rows: day|observation|reading
  seen: observed|measured|logged
  columns:
    - date obs_date|DATE
    - group stn|station_nm; of=city; say=station|weather station|location; by=at|in
    - level TMAX|temp_hi; in=2.0-41.0; say=daytime high|high temperature|temperature; unit=degrees; how=hot|warm; more=hotter/cooler/hottest/coolest|warmer/colder/warmest/coldest
    - level TMIN|temp_lo; in=-14.0-19.0; say=overnight low|night temperature
    - amount PRCP|precip_mm; in=0-48; say=rainfall|rain|precipitation; unit=mm; how=wet; more=wetter/drier/wettest/driest; none=rain|rainfall
    - amount SNOW|snw_cm; in=0-6; say=snowfall|snow; none=snow
    - level AWND|wspd; in=1.0-70.0; say=wind speed|wind; how=windy; more=windier/calmer/windiest/calmest
    - level RH|rel_hum; in=20-100; say=humidity|relative humidity; unit=percent; how=humid; more=more humid/less humid/most humid/least humid
    - level SLP|pres_hPa; in=975-1040; say=air pressure|barometric pressure; gaps
    - amount sun_hrs|tsun; in=0.0-14.0; say=sunshine|hours of sun; more=sunnier/duller/sunniest/dullest
    - level vis_km|VISIB; in=0.2-30.0; say=visibility; good
    - group wx|conds; of=weather; say=weather|conditions; by=with
- rows: borrower|applicant|loan|customer
  seen: assessed|processed|underwritten
  columns:
    - id LoanID|app_ref
    - amount loan_amnt|principal; in=1000-45000; unit=money; say=loan size|amount borrowed|loan amount; verb=lend/lent; does=borrow; how=big; more=larger/smaller/largest/smallest
    - level int_rate|APR; in=3.5-28.0; unit=percent; say=interest rate|interest; bad
    - level annual_inc|ApplicantIncome; in=14000-210000; unit=money; say=income|yearly earnings|salary; does=earn|make; more=richer/poorer/highest-earning/lowest-earning
    - level DTI; in=1.0-45.0; say=debt-to-income ratio|debt burden; bad
    - level fico|cr_score; in=520-840; say=credit score|credit rating; good; more=more creditworthy/less creditworthy/most creditworthy/least creditworthy
    - level emp_len|yrs_employed; in=0-25; say=length of employment|time in the job; unit=years; gaps
    - level n_dep|Dependents; in=0-4; say=dependants|children; none=dependants|children
    - level delinq_2yrs|late_pmts; in=0-5; say=delinquencies|late payments; none=late payments|delinquencies; bad
    - group purpose|loan_intent; of=purpose; say=reason|purpose; by=for
    - group home_own|housing; of=Rent, Own, Mortgage, Family; say=home ownership|housing situation; by=with
    - flag default|bad_loan; is=who defaulted|in default; isnt=who did not default|not in default; rate=default
    - date issue_d|orig_dt; verb=issued|granted; say=issue date
- rows: school|academy|institution
  seen: inspected|surveyed|assessed
  columns:
    - name sch_name|EstabName; of=title; say=name|school name
    - group LEA|dist_nm; of=city; say=district|local authority; by=in
    - group sch_type|phase; of=Primary, Secondary, Charter, Private, Special; say=type of school|kind; adj
    - amount enrol|NOR; in=90-1800; say=pupils|students|enrolment; verb=teach/taught; how=big; more=bigger/smaller/biggest/smallest
    - amount FTE_tch|n_teach; in=6-130; say=teachers|teaching staff; verb=employ/employed
    - level PTR|stu_tch; in=9.0-31.0; say=pupil-teacher ratio|class size; bad
    - level pct_FSM|FRL_pct; in=2-78; unit=percent; say=free meal eligibility|free lunch rate
    - level grad_rt|GradPct; in=55-99; unit=percent; say=graduation rate|completion rate; good
    - level abs_rt|chronic_abs; in=1.0-24.0; unit=percent; say=absence rate|absenteeism|truancy; bad
    - level PPE|exp_pp; in=4200-19000; unit=money; say=spending per pupil|funding level; more=better funded/less funded/best funded/least funded
    - amount n_susp|excl; in=0-7; say=suspensions|exclusions; none=suspensions; bad
    - flag rural|is_rural; is=rural; isnt=urban|not rural
- rows: student|learner|kid|teenager
  seen: surveyed|tested|enrolled
  columns:
    - id StudentID|roll_no
    - gender_code
    - age
    - level studytime|hrs_study; in=1-30; say=study hours|time spent studying; unit=hours; does=study; more=more studious/less studious/most studious/least studious
    - level absences|n_abs; in=0-9; say=missed classes|days off|absences; none=absences; bad
    - level math_sc|MTH; in=20-100; say=maths mark|mathematics result|math score; good
    - level read_sc|RDG; in=25-100; say=reading mark|reading result; good
    - level GPA; in=1.2-4.0; say=grade point average|grades; good
    - level failures|n_fail; in=0-3; say=failed courses|past failures; none=failed courses|failures
    - level sleep_h|SleepHrs; in=4.0-10.0; say=sleep|hours of sleep; does=sleep; unit=hours
    - group Medu|parent_edu; of=education; say=parental education|parents' schooling; by=with
    - flag internet|net_home; is=with internet access; isnt=without internet access
    - flag tutoring|paid_tutor; is=with a tutor|tutored; isnt=without a tutor
- rows: player|footballer|squad member
  seen: registered|fielded|scouted
  columns:
    - name Player|short_name; of=person; say=name
    - group Squad|Tm; of=team; say=team|club|side; by=at|for|playing for
    - group Pos; of=Goalkeeper, Defender, Midfielder, Striker, Winger; say=position|role; by=playing as; adj
    - group Nat|nation; of=country; say=nationality|country; by=from
    - age
    - amount Gls|G; in=0-24; say=goals|goals scored; verb=score/scored; does=score; none=goals; more=more prolific/less prolific/most prolific/least prolific
    - amount Ast; in=0-15; say=assists; verb=provide/provided; none=assists
    - amount MP|Apps; in=1-38; say=matches played|appearances|games; verb=play/played
    - amount CrdY|YC; in=0-11; say=yellow cards|bookings; verb=get/got; none=yellow cards; bad
    - amount CrdR|RC; in=0-2; say=red cards|dismissals; none=red cards; bad
    - level xG; in=0.1-21.0; say=expected goals
    - level Cmp%|pass_acc; in=55-94; unit=percent; say=passing accuracy|pass completion; good
    - amount wage_eur|wk_wage; in=2000-300000; unit=money; say=wages|pay; does=earn; more=paid more/paid less/highest paid/lowest paid
    - group foot|pref_foot; of=Left, Right; say=preferred foot|stronger foot; by=with
- rows: batter|hitter|player
  seen: rostered|drafted
  columns:
    - name playerName|Name; of=person; say=name
    - group Tm|franch; of=team; say=team|club; by=for|on
    - year yearID|Season
    - amount HR; in=0-48; say=home runs|homers; verb=hit/hit; none=home runs
    - amount RBI; in=4-130; say=runs batted in
    - amount AB; in=60-640; say=at bats
    - amount SB; in=0-40; say=stolen bases|steals; none=steals
    - amount SO|K; in=10-190; say=strikeouts; bad
    - amount BB; in=3-110; say=walks|bases on balls; verb=draw/drew
    - level OBP; in=0.240-0.440; say=on-base percentage; good
    - level WAR; in=0.1-9.0; say=wins above replacement; good
    - flag allstar|AS_flag; is=all-star; isnt=not all-stars
- rows: runner|finisher|athlete|competitor
  seen: timed|entered|classified
  columns:
    - id Bib|bib_no
    - name Runner|athlete_nm; of=person; say=name
    - gender_code
    - group AG|age_grp; of=age_band; say=age group|age bracket; by=aged|in
    - group club|affil; of=team; say=club|running club; by=from; gaps; unset=unattached
    - group NOC|ctry; of=country; say=country|nationality; by=from
    - level chip_min|net_time; in=130.0-340.0; say=finishing time|race time; unit=minutes; bad; how=slow; does=take; more=slower/faster/slowest/fastest
    - level avg_HR; in=125-185; say=heart rate|pulse
    - level wk_km|train_vol; in=15-160; say=weekly training distance|training load; does=train
    - amount prev_races|n_prior; in=0-9; say=previous races|earlier races; none=previous races
    - flag PB; is=with a personal best; isnt=without a personal best
- rows: respondent|person|adult|participant
  seen: surveyed|interviewed|polled|questioned
  columns:
    - id RespID|CASEID
    - level AGE_R|q1_age; in=18-88; say=age; unit=years; how=old; more=older/younger/oldest/youngest
    - gender
    - group educ|EDU_LVL; of=education; say=education|qualification|level of schooling; by=with
    - group marst|MARITAL; of=marital; say=marital status|relationship status; by=who are; adj
    - group wrkstat|emp_stat; of=Employed, Retired, Student, Unemployed, Self-employed; say=employment status|work situation; by=who are; adj
    - level hhinc|HH_INCOME; in=9000-190000; unit=money; say=household income|earnings; does=earn; more=wealthier/poorer/wealthiest/poorest; gaps
    - level childs|n_kids; in=0-5; say=children|number of kids; none=children|kids
    - level hhsize; in=1-7; say=household size|people at home
    - level lifesat|SWL; in=1-10; say=life satisfaction|happiness; good; how=happy|satisfied; more=happier/less happy/happiest/unhappiest
    - level tvhours|TV_hrs; in=0-8; say=television time|hours of viewing; does=watch
    - group Q7_exercise|exer_freq; of=habit; say=exercise frequency|exercise habit; by=who answered|who said
    - flag voted|VOTE_LAST; is=who voted; isnt=who did not vote|who abstained; rate=turnout
- rows: developer|respondent|programmer|professional
  seen: surveyed|polled
  columns:
    - id ResponseId
    - country
    - group DevType|role; of=Backend, Frontend, Mobile, Data, DevOps, Embedded; say=specialism|kind of developer; by=in; adj
    - group MainLang|lang_primary; of=Python, Java, Rust, Kotlin, TypeScript, Ruby; say=programming language|language; by=using|who use
    - group OpSys|OS; of=Linux, Windows, macOS, BSD; say=operating system; by=on|using
    - level YearsCodePro|yrs_exp; in=1-35; say=experience|years of experience; unit=years; how=experienced; more=more experienced/less experienced/most experienced/least experienced
    - level CompTotal|comp_usd; in=12000-260000; unit=money; say=salary|pay|compensation; does=earn|make; more=paid more/paid less/highest paid/lowest paid; gaps
    - level WorkWeekHrs; in=20-65; say=weekly hours|working time; does=work; unit=hours
    - level JobSat; in=1-10; say=job satisfaction|happiness at work; good
    - level OrgSize|co_headcount; in=2-9000; say=company size|employer size
    - flag WFH|remote_ok; is=who work from home|remote; isnt=office-based|not remote
- rows: country|nation|economy
  seen: ranked|covered|compared
  columns:
    - name Entity|ctry_name; of=country; say=name|country name
    - group WB_region|cont; of=region; say=region|part of the world; by=in
    - group inc_grp; of=Low, Middle, Upper, High; say=income group|income level; by=in
    - amount pop|POP_EST; in=400000-210000000; say=population|inhabitants|people; how=populous; more=more populous/less populous/most populous/least populous
    - level gdp_pc|GDPpc; in=600-88000; unit=money; say=GDP per capita|income per head; how=rich; more=richer/poorer/richest/poorest
    - level lifeExp|LE_birth; in=52.0-85.0; say=life expectancy|lifespan; good; unit=years
    - level IMR; in=1.8-70.0; say=infant mortality|infant mortality rate; bad
    - level TFR; in=1.1-6.2; say=fertility rate|births per woman
    - level unemp|UR; in=2.0-27.0; unit=percent; say=unemployment|jobless rate; bad
    - level HDI; in=0.400-0.960; say=human development index|development score; good; more=more developed/less developed/most developed/least developed
    - amount area_km2|SurfArea; in=2500-3000000; say=land area|size|territory; how=big; more=larger/smaller/largest/smallest
    - level lit_rt; in=40-100; unit=percent; say=literacy|literacy rate; good; gaps
    - flag landlocked; is=landlocked; isnt=coastal|with a coast
- rows: request|hit|call|event
  seen: served|logged|received|handled
  columns:
    - id req_id|trace_id
    - date ts|event_time
    - group verb|http_method; of=GET, POST, PUT, DELETE, PATCH; say=method|request type; by=using; adj
    - group uri|path; of=checkout, search, login, profile, basket, catalogue; say=endpoint|page|route; by=to|for
    - group ua_family|UA; of=Chrome, Firefox, Safari, Edge, Opera; say=browser|user agent; by=from|using
    - group geo|cc; of=country; say=country|visitor location; by=from
    - level rt_ms|latency_ms; in=8-1800; say=response time|latency; unit=ms; bad; how=slow; does=take; more=slower/faster/slowest/fastest
    - amount bytes_out|resp_sz; in=200-900000; say=data transferred|response size|traffic; verb=send/sent; more=bigger/smaller/biggest/smallest
    - amount n_retry|retries; in=0-4; say=retries|repeat attempts; none=retries; bad
    - flag cache_hit|cached; is=cached; isnt=not cached|uncached; rate=cache hit
    - flag is_bot; is=automated|from bots; isnt=human|not automated; rate=bot
    - group referer|ref_src; of=source; say=referrer|traffic source; by=from; gaps
- rows: reading|measurement|sample
  seen: taken|collected|measured|captured
  columns:
    - date sampled_at|dt
    - group site_nm|monitor; of=site; say=site|monitoring station; by=at|from
    - level PM25|pm2_5; in=2.0-160.0; say=fine particles|particulate level|fine dust; bad; how=polluted; more=more polluted/cleaner/most polluted/cleanest
    - level NO2_ppb; in=3-120; say=nitrogen dioxide; bad; gaps
    - level O3; in=5-140; say=ozone|ozone level; bad
    - level CO_ppm; in=0.1-9.0; say=carbon monoxide; bad
    - level AQI; in=10-290; say=air quality index; bad
    - level T_degC|amb_t; in=-5.0-36.0; say=temperature; unit=degrees; how=warm; more=warmer/colder/warmest/coldest
    - level dBA|Leq; in=35-92; say=noise|noise level|loudness; how=loud|noisy; more=louder/quieter/loudest/quietest; bad
    - level batt_v; in=2.8-4.2; say=battery voltage|battery level
    - flag qc_ok|valid; is=valid|validated; isnt=invalid
- rows: plant|power station|facility|generator
  seen: commissioned|licensed|operated
  columns:
    - name plant_nm|Facility; of=title; say=name|plant name
    - group primary_fuel|src; of=energy; say=energy source|fuel|technology; by=running on|using; adj
    - group opr|utility; of=company; say=operator|owner; by=run by|owned by
    - state
    - amount cap_MW|nameplate; in=5-1800; say=capacity|installed capacity|size; unit=MW; how=big; more=bigger/smaller/biggest/smallest
    - amount gen_GWh|net_gen; in=10-14000; say=output|electricity generated|production; verb=generate/generated|produce/produced; does=generate|produce
    - level CF|cap_factor; in=10-92; unit=percent; say=capacity factor|utilisation; good
    - amount CO2e_kt|ghg; in=0-9000; say=emissions|greenhouse gases; verb=emit/emitted; does=emit; bad; more=dirtier/cleaner/dirtiest/cleanest
    - level LCOE; in=25-190; unit=money; say=levelised cost|cost of electricity; bad
    - amount n_outage|trips; in=0-6; say=outages|breakdowns; none=outages; bad
    - year comm_yr|online_year
- rows: song|track|tune|recording
  seen: released|charted|streamed
  columns:
    - name track_name|trk; of=title; say=title|song title
    - group artist_nm|performer; of=person; say=artist|singer|musician; by=by|from
    - group genre|style; of=Pop, Rock, Jazz, Folk, Techno, Reggae, Soul; say=genre|kind of music; by=in; adj
    - level BPM|tempo; in=62-190; say=tempo|beats per minute|speed; how=fast; more=faster/slower/fastest/slowest
    - level dur_s|len_sec; in=95-480; say=length|duration; unit=seconds; how=long; does=last; more=longer/shorter/longest/shortest
    - amount streams|play_cnt; in=9000-90000000; say=plays|listens|streams; verb=get/got; more=more played/less played/most played/least played
    - level dnce|danceability; in=0.10-0.98; say=dance score|danceability; more=more danceable/less danceable/most danceable/least danceable
    - level nrgy; in=5-99; say=energy|intensity; more=more energetic/calmer/most energetic/calmest
    - amount wks_chart|WoC; in=0-40; say=weeks on the chart|chart weeks
    - flag explicit; is=explicit|with explicit lyrics; isnt=clean|without explicit lyrics
    - year rel_yr|released_year
- rows: post|tweet|message|video
  seen: published|posted|shared|uploaded
  columns:
    - id post_id
    - group author_nm|handle; of=person; say=author|account|creator; by=by|from
    - date created_at|pub_dt; verb=posted|published
    - group lang; of=language; say=language; by=in|written in; adj
    - amount fav_count|n_likes; in=0-9000; say=likes|favourites; verb=get/got|receive/received; more=more liked/less liked/most liked/least liked
    - amount rt_count|RTs; in=0-12; say=retweets|reposts|shares; verb=get/got; none=retweets|shares; more=more shared/less shared/most shared/least shared
    - amount n_cmt|reply_cnt; in=0-9; say=comments|replies; none=comments|replies; more=more discussed/less discussed/most discussed/least discussed
    - amount impr|view_ct; in=100-800000; say=views|impressions; more=more viewed/less viewed/most viewed/least viewed
    - level char_len|txt_len; in=12-280; say=length|number of characters; how=long; more=longer/shorter/longest/shortest
    - level ER|eng_rt; in=0.1-12.0; unit=percent; say=engagement|engagement rate; good
    - group sent|polarity; of=Positive, Negative, Neutral; say=sentiment|tone; by=with; adj
    - flag has_media|img; is=with an image|with media; isnt=without an image|without media
- rows: rental|listing|place|apartment
  seen: advertised|offered|hosted
  columns:
    - id listing_id
    - name listing_name|headline; of=title; say=name|title
    - group host_name; of=first_name; say=host|owner; by=hosted by
    - group nbhd_grp|borough; of=site; say=neighbourhood|area; by=in
    - level ppn|nightly_usd; in=25-640; unit=money; say=price|nightly rate|price per night; how=expensive; does=cost|charge; more=pricier/cheaper/priciest/cheapest
    - level accommodates|pax; in=1-10; say=guests|capacity|guest limit; does=sleep
    - level min_nts; in=1-14; say=minimum stay|required nights
    - amount n_rev|review_ct; in=0-14; say=reviews|number of reviews; none=reviews; more=more reviewed/less reviewed/most reviewed/least reviewed
    - level rev_score|rsr; in=2.5-5.0; say=rating|guest score; good; gaps; unset=unrated
    - level avail_365; in=0-365; say=availability|days available
    - level dist_ctr; in=0.2-18.0; say=distance from the centre; unit=km; how=far; more=farther/closer/most remote/most central
    - flag superhost|host_is_super; is=with a superhost; isnt=without a superhost
- rows: crash|accident|collision|incident
  seen: reported|attended|investigated
  columns:
    - id CRN|case_no
    - date crash_dt|OccurredOn
    - group boro|juris; of=city; say=town|area|jurisdiction; by=in
    - group DOW|day_of_week; of=Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday; say=weekday|day of the week; by=on
    - group contrib_factor|cause1; of=Speeding, Distraction, Alcohol, Fatigue, Ice, Tailgating; say=cause|reason; by=caused by|due to; gaps; unset=unexplained
    - group wthr; of=weather; say=weather|weather conditions; by=in
    - amount n_inj|INJ; in=0-6; say=injuries|people injured|casualties; none=injuries|casualties; bad
    - amount n_fatal|FATALS; in=0-2; say=deaths|fatalities|people killed; none=deaths|fatalities; bad; more=deadlier/less deadly/deadliest/least deadly
    - amount n_veh|VE_TOTAL; in=1-5; say=vehicles|vehicles involved
    - level spd_lim; in=20-70; say=speed limit
    - amount dmg_est; in=300-60000; unit=money; say=damage|property damage; bad; more=costlier/less costly/costliest/least costly
    - flag hit_run|HitAndRun; is=hit-and-run; isnt=not hit-and-run
- rows: hospital|provider|clinic|trust
  seen: audited|rated|inspected
  columns:
    - name prov_name|OrgName; of=company; say=name|hospital name
    - state
    - group own_type|control; of=Public, Private, Charitable, Military; say=ownership|type of owner; adj
    - amount n_beds|bed_cnt; in=25-1100; say=beds|capacity; how=big; more=bigger/smaller/biggest/smallest
    - amount adm|n_disch; in=800-60000; say=admissions|patients treated; verb=handle/handled; more=busier/quieter/busiest/quietest
    - level ALOS; in=2.1-9.5; say=length of stay|stay; unit=days
    - level readm_rt|RSRR; in=8.0-24.0; unit=percent; say=readmission rate|readmissions; bad
    - level mort_rt|SMR; in=0.8-9.0; say=mortality|death rate; bad; more=deadlier/safer/least safe/safest
    - level HAI_rt; in=0.1-4.5; say=infection rate|hospital infections; bad; gaps
    - level ED_wait; in=12-320; say=emergency waiting time|wait; unit=minutes; bad
    - level star|HCAHPS; in=1-5; say=patient rating|star rating; good; unit=stars
    - flag teaching; is=teaching; isnt=non-teaching
- rows: food|item|product|snack
  seen: analysed|sold|stocked
  columns:
    - name Descrip|food_nm; of=title; say=name
    - group FdGrp|cat; of=Cereal, Dairy, Bakery, Meat, Fruit, Sweets, Drinks; say=food group|category; by=in; adj
    - group mfr; of=brand; say=manufacturer|maker|brand; by=from|made by
    - level kcal|Energ_Kcal; in=20-640; say=calories|energy; how=calorific; more=more calorific/lighter/most calorific/lightest
    - level prot_g|PROCNT; in=0.2-32.0; say=protein|protein content; more=richer in protein/lower in protein/most protein-rich/least protein-rich
    - level lipid_g|FAT_tot; in=0.1-48.0; say=fat|fat content; how=fatty; more=fattier/leaner/fattiest/leanest
    - level CHO|carb_g; in=1-85; say=carbohydrates|carbs
    - level sug_g; in=0-9; say=sugar|sugar content; none=sugar; how=sweet; more=sweeter/less sweet/sweetest/least sweet
    - level Na_mg; in=2-1400; say=sodium|salt; how=salty; more=saltier/less salty/saltiest/least salty
    - level Fe_mg; in=0.1-12.0; say=iron|iron content; gaps
    - flag GF|gluten_free; is=gluten-free; isnt=not gluten-free
    - flag vegan; is=vegan|plant-based; isnt=not vegan
- rows: trip|ride|journey|fare
  seen: taken|completed|made|booked
  columns:
    - id trip_id
    - date pickup_dt|started_at
    - group PU_zone|from_stn; of=site; say=pickup point|starting point|origin; by=from|starting at
    - group drv|driver_nm; of=person; say=driver; by=driven by|by
    - group pay_type|pmt; of=payment; say=payment method|way of paying; by=paid by
    - amount trip_dist|dist_mi; in=0.4-32.0; say=distance|miles travelled; unit=miles; how=far|long; verb=cover/covered; does=cover; more=longer/shorter/longest/shortest
    - level dur_min; in=3-95; say=duration|travel time; unit=minutes; does=take|last
    - amount fare_amt; in=3.50-120.00; unit=money; say=fare|price|takings; does=cost; how=expensive; verb=take/took; more=pricier/cheaper/priciest/cheapest
    - amount tip_amt|gratuity; in=0-8; unit=money; say=tips|tip; none=tip; verb=tip/tipped
    - amount pax_cnt|psgr; in=1-6; say=passengers|riders|people; verb=carry/carried
    - level drv_rating; in=1-5; say=rating|stars; good; gaps; unset=unrated
    - flag shared|pool; is=shared|pooled; isnt=private|not shared
- rows: policyholder|member|customer|beneficiary
  seen: insured|covered|enrolled
  columns:
    - id PolNum|member_id
    - age
    - gender
    - region
    - amount prem|ann_prem; in=240-6400; unit=money; say=premium|premiums; does=pay; verb=collect/collected
    - amount clm_amt|incurred; in=0-48000; unit=money; say=claim costs|payouts|amount claimed; does=claim; verb=pay out/paid out; more=costlier/cheaper/costliest/cheapest
    - amount clm_freq|ClaimNb; in=0-4; say=claims|number of claims; none=claims; verb=file/filed
    - level deduct|excess; in=100-1500; unit=money; say=deductible|excess
    - level NCB|ncd_yrs; in=0-9; say=no-claims bonus|claim-free years
    - level tenure_m|mths_cust; in=1-180; say=time as a customer|tenure; unit=months; how=loyal; more=more loyal/newer/longest-standing/newest
    - group cov_lvl|tier; of=plan; say=cover|plan|level of cover; by=on; adj
    - flag lapsed|churn; is=who cancelled|lapsed; isnt=who renewed|who stayed; rate=lapse|cancellation
- rows: animal|bird|specimen|individual
  seen: measured|tagged|caught|observed
  columns:
    - id tag_id|ring_no
    - group spp|taxon; of=Heron, Puffin, Gannet, Kestrel, Plover, Curlew; say=species|kind of bird; by=of; adj
    - group loc|colony; of=site; say=location|colony|place; by=at|from
    - group sex; of=gender; say=sex|gender; adj; gaps; unset=unsexed
    - level mass_g|BM; in=120-1800; say=weight|body mass; unit=grams; how=heavy; does=weigh; more=heavier/lighter/heaviest/lightest
    - level wing_mm|WL; in=110-520; say=wing length|wing size
    - level culmen_mm|bill_len; in=18.0-130.0; say=beak length|beak size
    - level age_est; in=1-22; say=age; unit=years; how=old; more=older/younger/oldest/youngest
    - amount clutch|n_eggs; in=0-5; say=eggs|clutch size; none=eggs; verb=lay/laid; does=lay
    - date capt_dt; say=capture date; verb=captured
    - flag recap; is=recaptured|seen before; isnt=not recaptured; rate=recapture
- rows: earthquake|quake|event|tremor
  seen: detected|registered|felt
  columns:
    - id evid|event_id
    - date origin_time|time
    - country
    - level mag|Mw; in=2.5-8.2; say=magnitude|strength; how=strong|powerful; more=stronger/weaker/most powerful/mildest
    - level dep_km|hypo_depth; in=2-600; say=depth; unit=km; how=deep; more=deeper/shallower/deepest/shallowest
    - level lat; in=-55.00-65.00; say=latitude; more=further north/further south/northernmost/southernmost
    - level lon|lng; in=-170.00-175.00; say=longitude
    - level nst; in=5-400; say=reporting stations|number of stations; gaps
    - level MMI; in=1-9; say=shaking intensity|intensity
    - amount n_aftershock; in=0-12; say=aftershocks; none=aftershocks
    - flag tsu|tsunami; is=with a tsunami; isnt=without a tsunami
- rows: phone|device|handset|model
  seen: launched|benchmarked|sold
  columns:
    - name model_nm|Device; of=title; say=name|model name
    - group OEM|mfr; of=brand; say=brand|maker|manufacturer; by=from|by; adj
    - level RRP|price_eur; in=90-1600; unit=money; say=price|retail price; how=expensive; does=cost|sell for; more=pricier/cheaper/priciest/most affordable
    - level RAM_GB; in=2-16; say=memory
    - level ROM_GB|int_mem; in=16-512; say=storage|storage space
    - level batt_mAh; in=2400-6500; say=battery capacity|battery size; good
    - level scr_in|diag; in=4.7-7.2; say=screen size|display size; unit=inches; how=big; more=bigger/smaller/biggest/smallest
    - level cam_MP; in=8-108; say=camera resolution|megapixels; good
    - level wt_g; in=130-260; say=weight; unit=grams; how=heavy; does=weigh; more=heavier/lighter/heaviest/lightest
    - level thick_mm; in=6.4-11.0; say=thickness; how=thick; more=thicker/thinner/thickest/slimmest
    - flag nfc|has_NFC; is=with contactless payment|with NFC; isnt=without NFC
    - flag dual_sim; is=dual-SIM; isnt=single-SIM
- rows: restaurant|eatery|establishment|business
  seen: inspected|visited|licensed
  columns:
    - id CAMIS|permit_no
    - name DBA|trade_nm; of=title; say=name|trading name
    - group cuisine_desc|cuis; of=Italian, Thai, Mexican, Indian, Greek, Korean, Lebanese; say=cuisine|type of food; by=serving; adj
    - city
    - date insp_dt; say=inspection date
    - amount n_viol|viol_cnt; in=0-9; say=violations|breaches; none=violations; bad
    - level hyg_score; in=40-100; say=hygiene score|cleanliness; good; how=clean; more=cleaner/dirtier/cleanest/dirtiest
    - level cost_for_two|avg_chk; in=14-180; unit=money; say=price of a meal|bill; how=expensive; does=charge; more=pricier/cheaper/priciest/cheapest
    - level agg_rating; in=1-5; say=rating|stars; good; unit=stars
    - amount seats|covers; in=12-240; say=seats|seating capacity; does=seat
    - flag has_delivery|dlvry; is=who deliver|with delivery; isnt=without delivery
    - group grade; of=grade; say=grade|letter grade; by=with grade|graded; gaps; unset=ungraded
- rows: job|vacancy|posting|opening
  seen: advertised|offered|published
  columns:
    - id req_no|JobID
    - group job_ttl|position; of=job; say=role|job title; by=for; adj
    - group co_name|employer; of=company; say=company|employer; by=at|from
    - city
    - group emp_type; of=contract; say=contract type|type of employment; adj
    - level sal_mid|base_comp; in=22000-180000; unit=money; say=salary|pay; does=pay|offer; more=better paid/lower paid/highest-paying/lowest-paying; gaps
    - level min_exp|YoE; in=0-10; say=experience required|years of experience; none=experience requirement
    - amount n_apps|applies; in=0-400; say=applications|applicants|candidates; verb=attract/attracted; more=more sought-after/less sought-after/most sought-after/least sought-after
    - date open_dt|PostedOn; verb=opened; say=opening date|posting
    - date fill_dt|FilledOn; verb=filled; say=fill date|hiring
    - group recruiter_nm; of=person; say=recruiter; by=handled by; gaps; unset=unassigned
    - flag visa_spons; is=with visa sponsorship; isnt=without visa sponsorship
- rows: work order|job|repair|callout
  seen: carried out|performed|raised|undertaken
  columns:
    - id WO_NUM|wo_id
    - date RPT_DT|DateRaised; verb=reported; say=report date|reporting
    - date CMPL_DT|DateDone; verb=completed|finished; say=completion date|completion; gaps; unset=unfinished
    - group asset_cls|EQ_TYPE; of=Boiler, Lift, Pump, Conveyor, Chiller, Generator; say=equipment|kind of asset; by=on|for; adj
    - group tech|assigned_to; of=person; say=technician|engineer; by=done by|assigned to; gaps; unset=unassigned
    - group cc_code|GL; of=Capex, Opex, Warranty, Recharge; say=cost code|budget code; by=under|charged to; gaps; unset=uncoded
    - site
    - amount lab_hrs; in=0.5-30.0; say=labour hours|hours worked; unit=hours; does=take; how=long; more=longer/shorter/longest/shortest
    - amount mat_cost; in=5-4200; unit=money; say=cost of parts|materials spend; verb=spend/spent; does=cost
    - amount DT_min|down_mins; in=0-900; say=downtime|time out of service; bad
    - level prio; in=1-4; say=priority|priority level
    - flag PM_flag|planned; is=planned|preventive; isnt=unplanned|reactive
- rows: farm|field|plot|holding
  seen: harvested|sampled|surveyed
  columns:
    - id plot_id
    - group crop_nm|cultivar; of=crop; say=crop; by=growing|with; adj
    - region
    - amount area_ha; in=2-480; say=hectares|acreage|area; how=big; more=bigger/smaller/biggest/smallest
    - amount prod_t; in=10-4200; say=harvest|production|tonnes; verb=produce/produced|grow/grew; does=produce
    - level yld_tha; in=1.0-12.0; say=yield; good; how=productive; more=more productive/less productive/most productive/least productive
    - level N_kgha; in=0-240; say=nitrogen|fertiliser use
    - level SOM_pct; in=0.8-8.0; say=organic matter|soil organic matter; gaps
    - level elev_m|masl; in=5-1700; say=altitude|elevation|height above sea level; how=high
    - level loss_pct; in=0-35; unit=percent; say=crop loss|losses; bad
    - flag irrig; is=irrigated; isnt=rain-fed|not irrigated
    - year harv_yr|Year
- rows: billionaire|person|tycoon|individual
  seen: ranked|featured|profiled
  columns:
    - name personName; of=person; say=name
    - amount finalWorth|NW_musd; in=1000-190000; unit=money; say=wealth|fortune|net worth; how=rich|wealthy; more=richer/poorer/richest/least wealthy|wealthier/less wealthy/wealthiest/poorest
    - age
    - gender_code
    - group citizenship|ctry; of=country; say=country|nationality; by=from
    - group src_ind|sector; of=industry; say=industry|line of business; by=in
    - group resid|home_city; of=city; say=city|place of residence; by=living in; gaps
    - level n_child; in=0-6; say=children; none=children
    - level phil_score; in=1-5; say=philanthropy score|generosity; how=generous; more=more generous/less generous/most generous/least generous; gaps
    - flag selfMade; is=self-made; isnt=heirs|not self-made
- rows: shopper|customer|client|household
  seen: profiled|contacted|served
  columns:
    - id CustID
    - group seg|cluster; of=segment; say=segment|customer group; by=in; adj
    - level Recency|days_since; in=1-99; say=days since the last purchase|inactivity; unit=days
    - amount MntWines|amt_wine; in=0-1400; unit=money; say=wine spending|money spent on wine
    - amount MntMeat|amt_meat; in=0-1700; unit=money; say=meat spending|money spent on meat
    - amount NumWebPurch|n_web; in=0-12; say=online purchases|internet orders; none=online purchases; verb=make/made
    - amount NumStorePurch|n_store; in=0-13; say=shop purchases|in-store orders; verb=make/made
    - amount CLV|LTV; in=80-9000; unit=money; say=lifetime value|customer value; how=valuable; more=more valuable/less valuable/most valuable/least valuable
    - level NPS; in=0-10; say=net promoter score|likelihood to recommend; good
    - level Kidhome; in=0-3; say=children|kids at home; none=children|kids
    - date Dt_Customer|signup_dt; verb=who joined; say=sign-up date
    - flag Complain; is=who complained; isnt=who never complained; rate=complaint
    - flag optin|mkt_consent; is=subscribed|who opted in; isnt=unsubscribed; rate=opt-in
# Long tables of statistics: a period, an entity, a category and one amount.
- grid: true
  columns:
    - year Year|TIME_PERIOD|yr
    - group GEO|Entity|REF_AREA; of=country; say=country; by=in|for
    - group SIEC|src|Product; of=energy; say=source|energy source|fuel; by=from|for; adj
    - amount OBS_VALUE|Value|GWh; in=100-90000; say=generation|electricity|output; verb=generate/generated|produce/produced
- grid: true
  columns:
    - year Year|REF_DATE
    - group Force|PFA|Area; of=city; say=area|city; by=in|for
    - group Offence|off_grp; of=Burglary, Robbery, Fraud, Arson, Shoplifting, Assault, Vandalism; say=type of crime|offence type; by=for|of; adj
    - amount Count|n|Incidents; in=20-9000; say=crimes|offences|cases; verb=record/recorded|report/reported; bad
- grid: true
  columns:
    - year Year|yr
    - state
    - group Cause|ICD_chapter; of=diagnosis; say=cause|condition|illness; by=from|for|due to; adj
    - amount Deaths|n_deaths|Total; in=15-14000; say=deaths|fatalities|people; verb=record/recorded; bad
- grid: true
  columns:
    - year FY|Fiscal Year|Year
    - group Agency|dept_nm; of=department; say=department|agency; by=for|at|in
    - group ObjClass|Exp Category; of=expense; say=category|type of spending; by=on|for; adj
    - amount Amt|Outlay|Amount; in=9000-4000000; unit=money; say=spending|expenditure|costs; verb=spend/spent
- grid: true
  columns:
    - year Year|AcadYr
    - group Field|CIP; of=subject; say=subject|field of study; by=in|for; adj
    - amount Headcount|N|Number; in=40-8000; say=graduates|students|degrees; verb=enrol/enrolled
- grid: true
  columns:
    - year Year|Period
    - group Commodity|Item|HS_desc; of=crop; say=commodity|crop|product; by=of|for; adj
    - amount Tonnes|Qty_t|Value; in=500-900000; say=exports|volume|tonnage; verb=export/exported|ship/shipped
- grid: true
  columns:
    - year
    - month_name Month|mth
    - group Origin|src_market; of=country; say=country|home country; by=from
    - amount Arrivals|pax|Total; in=300-90000; say=visitors|tourists|arrivals; verb=welcome/welcomed|receive/received
- grid: true
  columns:
    - year Year|Season
    - group Tm|Club; of=team; say=team|club|side; by=for|by
    - amount W; in=4-30; say=wins|victories; verb=get/got
    - amount L; in=2-24; say=losses|defeats; verb=suffer/suffered; bad
    - amount GF; in=22-98; say=goals scored|goals for
    - amount GA; in=18-84; say=goals conceded|goals against; bad
    - level Att|avg_att; in=4000-62000; say=attendance|crowd size
- grid: true
  columns:
    - year Year|yr
    - group Sector|NAICS_desc; of=industry; say=industry|sector; by=in|for; adj
    - amount Emp|n_workers; in=4000-600000; say=workers|jobs|employment; verb=employ/employed
    - level TRIR|inj_rt; in=0.4-9.0; say=injury rate|accident rate; bad; more=more dangerous/safer/most dangerous/safest
    - level AHE|hr_wage; in=11.00-58.00; unit=money; say=hourly pay|wages; good
    - level quit_rt; in=1.0-6.5; unit=percent; say=quit rate|staff turnover; bad
