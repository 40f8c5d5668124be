"""The written questions about records."""

import random
from contextlib import suppress

from record_tables import ORDERS, records_processor

from modeling_elastic.processing.programs.symbols import UnreachableProgram
from modeling_elastic.processing.records.database import NoValue, run
from modeling_elastic.processing.records.table import read_records
from modeling_elastic.training.records import make_dev_questions, make_record_questions, without_what_it_needs
from modeling_elastic.training.sources import encode_row


def test_the_programs_can_be_written_and_run():
    rows, reachable = make_record_questions(150), 0
    for row in rows:
        with suppress(UnreachableProgram):  # A slip of the keys may hide a value.
            encode_row(records_processor(), row)
            reachable += 1
    assert reachable > 0.96 * len(rows)
    assert 0.03 < sum(bool(row["decline"]) for row in rows) / len(rows) < 0.14
    assert any(row["history"] for row in rows)
    for row in rows[:60]:
        with suppress(NoValue):
            assert row["decline"] or run(read_records({"rows": row["table"]}), row["program"]) is not None


def test_no_program_reads_a_column_that_only_numbers_the_rows():
    rows = [row for row in make_record_questions(100) if [line[0] for line in row["table"][1:4]] == ["0", "1", "2"]]
    assert rows
    assert not any(f"[{row['table'][0][0]}]" in row["program"] for row in rows)


def test_a_seed_gives_the_same_questions_and_dev_has_others_with_answers():
    rows, dev = make_record_questions(12, 3), make_dev_questions(12, 3)
    assert rows == make_record_questions(12, 3)
    assert {row["question"] for row in rows}.isdisjoint(row["question"] for row in dev)
    assert all(bool(row["answer"]) != bool(row["decline"]) for row in dev)


def test_an_unanswerable_question_lacks_its_value_or_its_column():
    row = {"id": "a", "question": "Qty in the North?", "table": ORDERS, "program": 'sum([Qty], [Region] = "North")'}
    tables = {str(without_what_it_needs(row, random.Random(seed))["table"]) for seed in range(8)}
    assert sorted(("Qty" in table, "North" in table) for table in tables) == [(False, True), (True, False)]
