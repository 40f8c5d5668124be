"""Several tables as one: the keys that are found, and that nothing is counted twice."""

import duckdb
import numpy as np
import pandas as pd
import pytest
from record_tables import records_processor

from modeling_elastic.processing.records.execution.database import answer_in, run, user_sql
from modeling_elastic.processing.records.execution.joined_sql import held_source
from modeling_elastic.processing.records.joined import join
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.paths import NoPath
from modeling_elastic.processing.records.question.question import RecordQuestion
from modeling_elastic.processing.records.table import read_records
from modeling_elastic.processing.tables.values import as_raw_tables
from modeling_elastic.processing.text.glossary import Glossary


def sheets(frames):
    return [as_raw_tables(frame)[0] | {"sheet": name} for name, frame in frames.items()]


def joined(frames, glossary=None):
    return join(list(map(read_records, sheets(frames))), Glossary(glossary).joins)


def random_schema(rng):
    """A random tree of four tables, whose keys point either way. Some keys find no partner."""
    names = rng.permutation(["shop", "batch", "ticket", "vendor"]).tolist()
    frames, edges = {}, []
    for name in names:
        size = rng.integers(8, 25)
        frames[name] = pd.DataFrame(
            {
                "id": rng.permutation(size) + 1,
                f"{name} colour": rng.choice([f"{name} {colour}" for colour in ("red", "blue", "grey")], size),
                f"{name} weight": rng.uniform(1, 99, size).round(2),
            }
        )
    for at, name in enumerate(names[1:], 1):
        child, parent = rng.permutation([name, names[rng.integers(at)]]).tolist()
        frames[child][f"{parent}_id"] = rng.integers(1, len(frames[parent]) + 2, len(frames[child]))
        edges.append((child, parent))
    return frames, edges


def merged(frames, edges, root):
    """Every table, left-joined outwards from `root`."""
    named = {
        name: frame.rename(columns=lambda c, n=name: f"{n}.{c}" if c.endswith("id") else c)
        for name, frame in frames.items()
    }
    rows, reached = named[root], {root}
    while len(reached) < len(frames):
        child, parent = next(edge for edge in edges if len(set(edge) - reached) == 1)
        new, keys = (parent, 1) if child in reached else (child, -1)
        left, right = [f"{child}.{parent}_id", f"{parent}.id"][::keys]
        rows, reached = rows.merge(named[new], "left", left_on=left, right_on=right), reached | {new}
    return rows


@pytest.mark.parametrize("seed", range(4))
def test_each_row_counts_once_as_in_pandas(seed):
    rng = np.random.default_rng(seed)
    frames, edges = random_schema(rng)
    records, database = joined(frames), duckdb.connect(config={"threads": 1})
    assert {(one.child.table, one.parent.table) for one in records.joins} == set(edges)
    for name, frame in frames.items():
        database.register(name, frame)
    for _ in range(2):
        own, tested, grouping = rng.permutation(list(frames))[:3].tolist()
        rows, key, weight, group = merged(frames, edges, own), f"{own}.id", f"{own} weight", f"{grouping} colour"
        colour = rows[f"{tested} colour"].dropna().iloc[0]
        test, chosen = f'[{tested} colour] = "{colour}"', rows[rows[f"{tested} colour"] == colour]
        once, in_groups = chosen.drop_duplicates(key), rows.drop_duplicates([key, group]).groupby(group)
        cases = {
            f"sum([{weight}], {test})": once[weight].sum(),
            f"average([{weight}], {test})": once[weight].mean(),
            f"count([{own}.*], {test})": len(once),
            f"count([{own}.*], blank([{tested}.id]), blank([{tested} colour]))": rows[key][
                rows[f"{tested}.id"].isna()
            ].nunique(),
            f"share({test}, [{own}.*])": len(once) / len(frames[own]),
            f"share_of([{weight}], {test})": once[weight].sum() / frames[own][weight].sum(),
            f"sum([{weight}], {test}, highest([{weight}], 2))": once[weight].nlargest(2).sum(),
            f"sum_by([{group}], [{weight}])": in_groups[weight].sum().to_dict(),
            f"count_by([{group}], [{own}.*])": in_groups.size().to_dict(),
        }
        for text, expected in cases.items():
            program = RECORDS.parse(text)
            assert run(records, program) == pytest.approx(expected), text
            shape = RECORDS.build(program, held_source(records))[-1].shape
            assert answer_in(database.execute(user_sql(records, program)).fetchall(), shape) == pytest.approx(expected)


SHOP = {
    "customers": pd.DataFrame({"id": [1, 2, 3], "name": ["Arno", "Belt", "Cusk"], "country": ["UK", "UK", "Peru"]}),
    "orders": pd.DataFrame({"id": [1, 2, 3, 4], "customer_id": [1, 1, 3, 9], "freight": [10.5, 20, 40, 80]}),
    "lines": pd.DataFrame({"order_id": [1, 1, 2, 3], "product": ["Tea", "Tea", "Rye", "Tea"], "qty": [1, 2, 3, 4]}),
}
FLIGHTS = {
    "airports": pd.DataFrame({"code": ["AAA", "BBB", "CCC"], "city": ["Oslo", "Lima", "Pune"]}),
    "flights": pd.DataFrame({"origin": ["AAA", "AAA", "BBB"], "destination": ["BBB", "CCC", "CCC"], "km": [1, 2, 4]}),
}


@pytest.mark.parametrize(
    ("program", "answer"),
    [
        ('sum([freight], [product] = "Tea")', 50.5),
        ('sum([orders.freight], [lines.*], [product] = "Tea")', 61),
        ("which_min(count_by([name], [orders.*]))", "Belt"),
        ("select([name], blank([orders.id]))", "Belt"),
        ("select([product], highest([freight], 2))", ["Tea", "Rye"]),
    ],
)
def test_what_a_step_reads(program, answer):
    assert run(joined(SHOP), program) == answer


def test_two_customers_with_one_name_stay_apart():
    records = joined(SHOP | {"customers": SHOP["customers"].assign(name=["Arno", "Belt", "Arno"])})
    assert run(records, "sum_by([name], [freight])") == {"Arno (1)": 30.5, "Arno (3)": 40}
    assert run(records, "sum([freight], is_in([name], which_max(sum_by([name], [freight]))))") == 40
    assert run(records, "which_min(count_by([name], [orders.*]))") == "Belt"
    assert run(records, "count_by([name])") == {"Arno": 2, "Belt": 1}


def test_a_count_over_two_tables_must_say_what_it_counts():
    with pytest.raises(ValueError, match=r"which table's rows to take, as in \[customers\.\*\]"):
        run(joined(SHOP), 'count([country] = "UK", over([freight], 1))')


def test_two_paths_ask_unless_the_program_or_the_glossary_chooses():
    program = 'sum([km], [city] = "Lima")'
    with pytest.raises(NoPath, match=r"by flights\.(origin|destination), or by flights\."):
        run(joined(FLIGHTS), program)
    assert run(joined(FLIGHTS), 'sum([km], [city] = "Lima", filled([origin]))') == 4
    assert run(joined(FLIGHTS, {"flights.destination": {"joins": "airports.code"}}), program) == 1
    assert run(joined(FLIGHTS, {"flights.destination": {"joins": False}}), program) == 4
    with pytest.raises(ValueError, match="repeats values"):
        joined(FLIGHTS, {"airports.code": {"joins": "flights.origin"}})


def test_a_column_that_repeats_is_no_key():
    twice = SHOP | {"customers": pd.concat([SHOP["customers"]] * 2)}
    with pytest.raises(NoPath, match="No key joins customers and orders"):
        run(joined(twice), "sum_by([country], [freight])")


def result_of(question, program, frames):
    processor = records_processor(records="values_by_meaning")
    problem = processor.prepare(question, table=sheets(frames))
    labels = processor.encode_labels(problem, {"program": program})["labels"].tolist()
    return processor.result_of(processor.decide(problem, [(labels, 0.9)], None, None))


def test_the_result_names_the_joins_and_the_rows_without_a_partner():
    result = result_of("freight by customer country", "sum_by([customers.country], [freight])", SHOP)
    assert result["answer"] == {"Peru": 40, "UK": 30.5}
    note = "Joined orders.customer_id to customers.id. 1 of the 4 rows of orders found no partner, such as '9'."
    assert note in result["notes"]
    assert {(one["sheet"], one["column"]) for one in result["evidence"]} == {
        ("customers", "country"),
        ("orders", "freight"),
    }


def test_a_question_about_one_of_the_tables_keeps_its_formula():
    result = result_of("how many customers in the UK", 'count([customers.*], [country] = "UK")', SHOP)
    assert (result["answer"], result["spreadsheet_formula"]) == (2, '=COUNTIFS(customers!C2:C4,"=UK")')


def test_the_result_asks_which_path():
    result = result_of("km of flights for Lima", 'sum([km], [city] = "Lima")', FLIGHTS)
    assert result["answer"] is None
    assert "Should airports and flights be joined by" in str(result)


def test_a_table_that_was_asked_about_alone_still_joins_by_a_loose_key():
    people = read_records({"rows": [["name", "age"], ["Ana", "30"], ["Bo", "41"], ["Cy", "25"]], "sheet": "people"})
    visits = [["name", "fee"], ["ANA", "5"], ["ana", "6"], ["bo", "7"], ["bo", "8"]]
    RecordQuestion("how many are married", people, Glossary())
    assert len(join([people, read_records({"rows": visits, "sheet": "visits"})], {}).joins) == 1
