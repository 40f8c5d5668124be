"""Seeded random programs over tables with blanks: against pandas, as the user's own SQL, and as formulas."""

import math
import random
import shutil
import subprocess

import duckdb
import numpy as np
import openpyxl
import pandas as pd
import pytest

from modeling_elastic.processing.programs.program import ProgramExecutionError, ProgramSyntaxError
from modeling_elastic.processing.readers.files.formats import read_files
from modeling_elastic.processing.records.answers.spreadsheet import records_formula
from modeling_elastic.processing.records.execution.database import NoValue, answer_in, run, user_sql
from modeling_elastic.processing.records.execution.sql import HeldSource
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.operands import Operand
from modeling_elastic.processing.records.reading import Reading
from modeling_elastic.processing.records.table import read_records
from modeling_elastic.processing.tables.table import read_table

TEAM = 'team"; DROP TABLE records; -- [x]'
TEAMS = ["O'Neil", "a*b", "axb", "x' OR '1'='1", "$p0_", 'say "hi"', ">5"]
TAGS = ["Java", "JavaScript", "Go", "C++"]


def make_frame(seed, rows=40):
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(
        {
            "id": [f"{number:04}" for number in range(rows)],
            "day": pd.Timestamp("2023-10-01") + pd.to_timedelta(np.sort(rng.choice(300, rows, False)), "D"),
            "city": rng.choice(["Leeds", "Porto", "Porto Alegre", "Lyon"], rows),
            TEAM: rng.choice(TEAMS, rows),
            "units": rng.integers(1, 9, rows).astype(float),
            "cost": rng.uniform(-2000, 9000, rows).round(2),
        }
    )
    minutes = pd.to_timedelta(rng.integers(0, 1440, (2, rows)).ravel(), "min")
    frame["opened"], frame["closed"] = frame.day + minutes[:rows], frame.day + minutes[:rows] + 2 * minutes[rows:]
    frame["call"] = frame.opened.dt.strftime("%I:%M %p")
    frame["tags"] = [", ".join(rng.choice(TAGS, rng.integers(1, 4), False)) for _ in range(rows)]
    return frame.mask((rng.random(frame.shape) < 0.12) & frame.columns.isin(["city", "units", "cost"]))


def write_csv(frame, path, is_messy=False):
    if is_messy:
        cost = frame.cost.map(lambda x: "n/a" if pd.isna(x) else f"${x:,.2f}" if x >= 0 else f"(${-x:,.2f})")
        city = frame.city.where(frame.index % 9 > 0, frame.city.str.upper() + " ")
        total = {"id": "Grand total", "cost": f"${frame.cost.sum():,.2f}"}
        printed = frame.assign(cost=cost, city=city, day=frame.day.dt.strftime("%d/%m/%Y"))
        frame = pd.concat([printed, pd.DataFrame([total])])
    frame.to_csv(path, index=False)
    return path


def conditions(frame, rng):
    """Each as its text and its rows, in groups by their column."""
    city, other = rng.sample(sorted(frame.city.dropna().unique()), 2)
    team, bound, days = rng.choice(TEAMS), rng.randint(2, 7), frame.day
    is_city, is_other, is_team = frame.city == city, frame.city == other, frame[TEAM] == team
    a, b, c = (str(Operand(name, "", "=", value)) for name, value in (("city", city), ("city", other), (TEAM, team)))
    month = rng.choice(["2023-11", "2024-02", "2024-04"])
    months = days.dt.strftime("%Y-%m")
    return [
        [
            (a, is_city),
            (f"not({a})", ~is_city),
            (f"either({a}, {c})", is_city | is_team),
            (f"not({a}, {b})", ~(is_city | is_other)),
            ('[city] has "PORTO"', frame.city.str.contains("Porto", na=False)),
            ("blank([city])", frame.city.isna()),
            (f"{a}, {b}", is_city | is_other),
        ],
        [(c, is_team), (f"not({c})", ~is_team), (f"both(not({c}), filled([cost]))", ~is_team & frame.cost.notna())],
        [
            (f"over([units], {bound})", frame.units > bound),
            (f"under([units], {bound})", frame.units < bound),
            (f"at_least([units], {bound})", frame.units >= bound),
            (f"at_most([cost], -{bound}00)", frame.cost <= -100 * bound),
            (f"[units] = {bound}", frame.units == bound),
            (f"equals([units], {bound})", frame.units == bound),
            (f"between([units], 2, {bound})", frame.units.between(2, bound)),
            ("over([cost], average([cost]))", frame.cost > frame.cost.mean()),
        ],
        [
            (f'[day] in "{month}"', months == month),
            ('[day] in "2024-Q1"', months.between("2024-01", "2024-03")),
            ('[day] in "H1"', days.dt.month <= 6),
            (f'before([day] in "{month}")', months < month),
            (f'after([day] in "{month}")', months > month),
            (f'since([day] in "{month}")', months >= month),
            (f'until([day] in "{month}")', months <= month),
            (f'during([day] in "2023-Q4", [day] in "{month}")', months <= month),
            ('[day].weekday = "Monday"', days.dt.day_of_week == 0),
        ],
    ]


def one_or_all(labels):
    return list(labels) if len(labels) > 1 else labels[0] if len(labels) else None


def cases(frame, rng):
    """Every operator once, each under conditions of its own: the program, and pandas' answer."""

    def chosen():
        picked = [rng.choice(group) for group in rng.sample(conditions(frame, rng), rng.choice([0, 1, 1, 2]))]
        return "".join(f", {text}" for text, _ in picked), frame[
            np.all([rows for _, rows in picked] or [frame.id > ""], 0)
        ]

    def yes(holds):
        return "yes" if holds else "no"

    def groups(rows, key):
        keys = {
            "[city]": rows.city,
            "[day].month": rows.day.dt.strftime("%Y-%m"),
            "[day].year": rows.day.dt.strftime("%Y"),
        }
        return rows.groupby(keys[key])

    for text, rows in (condition for group in conditions(frame, rng) for condition in group):
        yield f"count({text})", rows.sum()
    for team in TEAMS:
        yield f"count({Operand(TEAM, '', '=', team)})", (frame[TEAM] == team).sum()
    statistics = {"average": "mean", "median": "median", "deviation": "std", "maximum": "max", "minimum": "min"}
    for name, method in statistics.items():
        where, rows = chosen()
        yield f"{name}([cost]{where})", rows.cost.agg(method)
        if name != "deviation":
            key = rng.choice(["[city]", "[day].month", "[day].year"])
            yield f"breakdown({name}_by({key}, [cost]{where}))", groups(rows, key).cost.agg(method).dropna()
    for _ in range(4):
        where, rows = chosen()
        yield f"sum([cost]{where})", rows.cost.sum(min_count=1)
        yield f"count({where[2:]})", len(rows)
    where, rows = chosen()
    is_big, total, mean = rows.units > 3, rows.cost.sum(min_count=1), frame.cost.mean()
    yield f"exists({where[2:]})", yes(len(rows))
    yield f"count_distinct([city]{where})", rows.city.nunique()
    yield f"share(over([units], 3){where})", is_big.mean()
    yield f"share_of([cost], over([units], 3){where})", rows.cost[is_big].sum() / total
    yield f"every(over([units], 3){where})", yes(is_big.all()) if len(rows) else None
    yield f"growth(sum([cost]{where}), average([cost]))", (total - mean) / abs(mean)
    yield f"abs(sum([cost]{where}) * 2 - count() / 4 + 1)", abs(total * 2 - len(frame) / 4 + 1)
    yield f"greater(count({where[2:]}), 9)", yes(len(rows) > 9)
    yield "same(maximum([units]), 8)", yes(frame.units.max() == 8)
    yield "cagr(sum([units]), count(), 3)", (frame.units.sum() / len(frame)) ** (1 / 3) - 1
    for name, values in {"times": "mul", "plus": "add", "minus": "sub", "per": "div"}.items():
        yield f"sum({name}([cost], [units]){where})", getattr(rows.cost, values)(rows.units).sum(min_count=1)
    where, rows = chosen()
    costed = rows.dropna(subset="cost")
    yield f"select([city]{where})", one_or_all(sorted(rows.city.dropna().unique()))
    yield f"select([id]{where}, highest([units], 1))", one_or_all(rows.id[rows.units == rows.units.max()].tolist())
    yield f"select([id]{where}, lowest([cost], 3))", costed.nsmallest(3, "cost").id.tolist()
    yield f"sum([cost]{where}, highest([cost], 2))", costed.cost.nlargest(2).sum(min_count=1)
    yield f"select([id]{where}, last([day]))", one_or_all(rows.id.tail(1).tolist())
    yield f"select([id]{where}, first())", one_or_all(rows.id.head(1).tolist())
    yield 'value_of([cost], [id] = "0007") + 1', frame.cost[7] + 1
    yield f"maximum([day]{where})", str(rows.day.max().date()) if len(rows) else None
    where, rows = chosen()
    counts, sums = rows.groupby("city").size(), rows.groupby("city").cost.sum(min_count=1).dropna()
    by_count, by_sum = f"count_by([city]{where})", f"sum_by([city], [cost]{where})"
    most = counts.index[counts == counts.max()]
    yield f"which_max({by_count})", one_or_all(most)
    yield f"which_min({by_sum})", one_or_all(sums.nsmallest(1).index)
    yield f"top({by_sum}, 2)", list(sums.nlargest(2).index)
    yield f"bottom({by_sum}, 3)", list(sums.nsmallest(3).index)
    yield f"nth_highest({by_sum}, 2)", one_or_all(sums.nlargest(2).index[1:])
    yield f"nth_lowest({by_sum}, 2)", one_or_all(sums.nsmallest(2).index[1:])
    yield f"above({by_count}, 3)", list(counts.index[counts > 3])
    yield f"how_many(below({by_count}, 3))", (counts < 3).sum()
    yield f"any_of(equal_to({by_count}, 2))", yes((counts == 2).any())
    yield f'among(which_max({by_count}), [city] = "Lyon")', yes("Lyon" in most)
    yield f"count(is_in([city], top({by_sum}, 2)))", frame.city.isin(sums.nlargest(2).index).sum()
    yield f"shares({by_count})", counts / counts.sum()
    yield f"each_divide({by_sum}, {by_count})", (sums / counts).dropna()
    yield f"each_subtract({by_sum}, {by_count})", (sums - counts).dropna()
    yield f"each_growth({by_sum}, {by_count})", ((sums - counts) / counts).dropna()
    yield f"breakdown(distinct_by([city], [units]{where}))", rows.groupby("city").units.nunique()
    yield f"breakdown(share_by([city], over([units], 3){where}))", (rows.units > 3).groupby(rows.city).mean()
    for name, method in {"average_of": "mean", "largest_of": "max", "smallest_of": "min"}.items():
        yield f"{name}({by_sum})", sums.agg(method)
    monthly = groups(rows, "[day].month").size()
    yield f"changes(count_by([day].month{where}))", monthly.diff().dropna()
    yield f"growths(count_by([day].month{where}))", monthly.pct_change().dropna()
    yield f"running(count_by([day].month{where}))", monthly.cumsum()
    yield f"at_or_above({by_count}, 3)", list(counts.index[counts >= 3])
    yield f"at_or_below({by_count}, 3)", list(counts.index[counts <= 3])
    yield f"descending({by_sum}, 2)", sums.nlargest(2)
    yield f"top(ascending({by_sum}), 0.3)", list(sums.nlargest(math.ceil(0.3 * len(sums))).index)
    yield f"percentile([cost], 90{where})", rows.cost.quantile(0.9)
    yield "correlation([cost], [units])", frame.cost.corr(frame.units)
    yield "sum(times([cost], 1 + 5%))", 1.05 * frame.cost.sum()
    yield "duplicates([units])", frame.units.dropna().duplicated().sum()
    yield "duplicates()", 0
    yield from ranked_cases(frame)
    yield from paired_cases(frame)
    yield from cases_of_parts(frame)


def ranked_cases(frame):
    second = sorted(frame.units.dropna().unique())[-2]
    yield "count(nth_largest([units], 2))", (frame.units == second).sum()
    yield "select([cost], nth_smallest([cost], 3))", frame.cost.nsmallest(3).iloc[-1]
    yield "select([id], nearest([cost], 500))", frame.id[(frame.cost - 500).abs().idxmin()]
    yield "select([id], first(3))", frame.id.head(3).tolist()
    yield "select([id], last(3))", frame.id.tail(3).tolist()
    yield "select([id], last([day], 2))", frame.id.tail(2).tolist()[::-1]
    yield "count(highest([cost], 10%))", math.ceil(frame.cost.count() / 10)
    yield "select([id], sort_down([day]))", frame.id.tolist()[::-1]
    yield "select([id], sort_up([cost]), filled([cost]))", frame.dropna(subset="cost").sort_values("cost").id.tolist()
    yield "how_many(show(over([units], 3)))", (frame.units > 3).sum()


def paired_cases(frame):
    by_both = "sum_by(pair([city], [day].year), [cost])"
    sums = frame.groupby(["city", frame.day.dt.strftime("%Y")]).cost.sum(min_count=1).dropna()
    by_city = sums.groupby("city")
    yield by_both, sums
    yield f"which_max({by_both})", " / ".join(sums.idxmax())
    yield f"top_within({by_both}, 1)", sums[sums == by_city.transform("max")]
    yield f"bottom_within({by_both}, 1)", sums[sums == by_city.transform("min")]
    yield f"running({by_both})", by_city.cumsum()
    yield f"shares({by_both})", sums / by_city.transform("sum")
    yield "select(pair([id], [day]), first())", f"0000 / {frame.day[0].date()}"
    yield "together(count(), sum([cost]))", pd.Series({"Number of rows": len(frame), "Total of cost": frame.cost.sum()})
    figures = frame.groupby("city").cost.agg(**{"Number of rows": "size", "Total of cost": "sum"})
    yield "together(count_by([city]), sum_by([city], [cost]))", figures.stack()


def cases_of_parts(frame):
    days, hours = frame.day.dt, frame.opened.dt.hour + frame.opened.dt.minute / 60
    for column in ("[opened]", "[call]"):
        yield f"count(over({column}.time, 9:20))", (hours > 9 + 1 / 3).sum()
        yield f"count_by({column}.hour)", frame.opened.dt.strftime("%H:00").value_counts()
        yield f'count({column}.daypart = "Morning")', hours.between(5, 12, "left").sum()
    yield "average(minus([closed].time, [opened].time))", (frame.closed - frame.opened).mean() / pd.Timedelta("1h")
    yield "count_by([day].daytype)", (days.day_of_week > 4).map({True: "Weekend", False: "Weekday"}).value_counts()
    yield "count_by([day].week)", days.to_period("W").dt.start_time.dt.strftime("%Y-%m-%d").value_counts()
    fiscal = days.to_period("Q-MAR").dt
    yield "count_by([day].fiscal(4).year)", fiscal.qyear.astype(str).value_counts()
    yield 'count([day].fiscal(4) in "2024-Q3")', ((fiscal.qyear == 2024) & (fiscal.quarter == 3)).sum()
    tags = frame.assign(tag=frame.tags.str.split(", ")).explode("tag")
    yield 'count([tags].item = "Java")', (tags.tag == "Java").sum()
    yield "sum_by([tags].item, [units])", tags.groupby("tag").units.sum()
    has_both = frame.tags.str.contains("Go") & frame.tags.str.contains("JavaScript")
    yield 'count(both([tags].item = "Go", [tags].item = "JavaScript"))', has_both.sum()
    yield "count_distinct([tags].item)", len(TAGS)
    yield "average([tags].item_count)", len(tags) / len(frame)


def as_answer(expected):
    if isinstance(expected, pd.Series) and expected.index.nlevels > 1:
        return {label: as_answer(inner.droplevel(0)) for label, inner in expected.groupby(level=0)}
    if isinstance(expected, pd.Series):
        return pytest.approx(expected.to_dict()) if len(expected) else None
    return expected if isinstance(expected, str | list) else None if pd.isna(expected) else pytest.approx(expected)


def or_none(compute, *arguments):
    try:
        return compute(*arguments)
    except NoValue:
        return None


def check(frame, records, database, seed):
    used = set()
    for text, expected in cases(frame, random.Random(seed)):
        program = RECORDS.parse(text)
        used |= {step.operator for step in program}
        assert or_none(run, records, program) == as_answer(expected), text
        shape = RECORDS.build(program, HeldSource(records))[-1].shape
        rows = database.execute(user_sql(records, program)).fetchall()
        assert or_none(answer_in, rows, shape, Reading(program).titles) == as_answer(expected), text
    return used


def test_programs_and_their_sql_give_what_pandas_gives(tmp_path):
    used = set()
    for seed in range(3):
        frame = make_frame(seed)
        path = write_csv(frame, tmp_path / f"my orders {seed}.csv", is_messy=seed % 2)
        database = duckdb.connect(config={"threads": 1})
        database.execute(f'CREATE TABLE "{path.stem}" AS FROM read_csv(?)', [str(path)])
        used |= check(frame, read_records(read_files(path)["tables"][0]), database, seed)
    assert used == set(RECORDS.operators)


def test_a_long_file_gives_what_pandas_gives(tmp_path, monkeypatch):
    monkeypatch.setattr("modeling_elastic.processing.readers.files.long_lists.BULK_CELLS", 1000)
    frame = make_frame(9, rows=290)
    path = write_csv(frame, tmp_path / "long.csv", is_messy=True)
    (raw,) = read_files(path)["tables"]
    assert len(raw["rows"]) < len(frame)
    database = duckdb.connect(config={"threads": 1})
    database.register("long", pd.read_csv(path, dtype={"id": str}))
    check(frame, read_records(raw), database, 9)


def test_libreoffice_computes_the_answer_from_the_formula(tmp_path):
    frame = make_frame(5)
    path = write_csv(frame, tmp_path / "orders.csv")
    (raw,) = read_files(path)["tables"]
    records, table, formulas = read_records(raw), read_table(raw), {}
    for text, expected in (case for seed in range(6) for case in cases(frame, random.Random(seed))):
        if as_answer(expected) is not None and (formula := records_formula(records, table, RECORDS.parse(text))):
            formulas[formula] = as_answer(expected)
    assert len(formulas) > 80
    assert all(any(name in formula for formula in formulas) for name in ("SUMIFS", "COUNTIFS", "MAXIFS", "DATE", "~*"))

    if not (soffice := shutil.which("soffice")):
        pytest.skip("LibreOffice's soffice is not on PATH")
    book = openpyxl.Workbook()
    for row in (list(frame.columns), *frame.astype(object).where(frame.notna(), None).to_numpy().tolist()):
        book.active.append(row)
    for at, formula in enumerate(formulas, 1):
        book.active.cell(at, 14, formula.replace("MAXIFS", "_xlfn.MAXIFS").replace("MINIFS", "_xlfn.MINIFS"))
    book.save(tmp_path / "book.xlsx")
    options = [f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless", "--convert-to", "xlsx"]
    subprocess.run(
        [soffice, *options, "--outdir", tmp_path / "out", tmp_path / "book.xlsx"], check=True, capture_output=True
    )
    sheet = openpyxl.load_workbook(tmp_path / "out" / "book.xlsx", data_only=True).active
    assert dict(zip(formulas, (cell.value for cell in sheet["N"]), strict=False)) == formulas


@pytest.mark.parametrize("form", ["flat", "nested", "infix", "prefix"])
def test_every_form_reads_back(form):
    for text, _ in cases(make_frame(0), random.Random(0)):
        printed = RECORDS.format(RECORDS.parse(text), form)
        assert RECORDS.format(RECORDS.parse(printed, form), form) == printed


@pytest.mark.parametrize(
    ("program", "error", "message"),
    [
        ('sum([city] = "Lyon")', ProgramSyntaxError, "not of the kind measure"),
        ("count(count())", ProgramSyntaxError, "#0 is not of the kind"),
        ("sum([weight])", ProgramExecutionError, "no column 'weight'"),
        ('count([day] in "2024-13")', ProgramExecutionError, "not a period"),
        ('count([units] = "many")', ProgramExecutionError, "does not hold text"),
        ("over([units], 3)", ProgramExecutionError, "computes nothing"),
        ("count() / (count() - count())", NoValue, "no row"),
    ],
)
def test_a_bad_program_says_what_is_wrong(tmp_path, program, error, message):
    records = read_records(read_files(write_csv(make_frame(0), tmp_path / "orders.csv"))["tables"][0])
    with pytest.raises(error, match=message):
        run(records, program)
