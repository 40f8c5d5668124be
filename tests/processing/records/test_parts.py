"""Times, fiscal years and lists in cells: what a question offers, and what the program then gives."""

import pytest

from modeling_elastic.processing.records.execution.database import run
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.parts import parts_of
from modeling_elastic.processing.records.question.question import RecordQuestion
from modeling_elastic.processing.records.table import read_records
from modeling_elastic.processing.text.glossary import Glossary

JOBS = [
    ["Day", "In", "Out", "Took", "Skills", "Place", "Pay"],
    ["2024-03-29", "09:00", "17:30", "2h 30m", "Java; Go", "Austin, TX", "100"],
    ["2024-03-30", "22:00", "06:00", "45 min", "JavaScript", "Waco, TX", "200"],
    ["2024-04-01", "17:45", "18:00", "1h", "Go; JavaScript", "Austin, TX", "400"],
    ["2025-01-06", "08:15", "12:15", "3h 15m", "Java; Go; JavaScript", "Dallas, TX", "800"],
]


@pytest.mark.parametrize(
    ("question", "program", "answer"),
    [
        ("jobs that began after 5:30pm", "count(over([In].time, 17:30))", 2),
        ("longest shift", "maximum(minus([Out].time, [In].time))", 8.5),
        ("hours worked in all", "sum(minus([Out].time, [In].time))", 20.75),
        ("latest start", "maximum([In].time)", "22:00"),
        ("jobs that took over 90 minutes", "count(over([Took].time, 1.5))", 2),
        ("pay for morning starts", 'sum([Pay], [In].daypart = "Morning")', 900),
        ("pay on weekdays", 'sum([Pay], not([Day].weekday = "Saturday", [Day].weekday = "Sunday"))', 1300),
        ("pay by fiscal year, starting in April", "sum_by([Day].fiscal(4).year, [Pay])", {"2024": 300, "2025": 1200}),
        ("pay in the fiscal year ending 31 March 2025", 'sum([Pay], [Day].fiscal(4) in "2025")', 1200),
        ("pay in Q4 FY2024 (April to March)", 'sum([Pay], [Day].fiscal(4) in "2024-Q4")', 300),
        ("pay this fiscal year, which starts on April 1", 'sum([Pay], [Day].fiscal(4) in "2025")', 1200),
        ("how many need Java", 'count([Skills].item = "Java")', 2),
        ("pay if it were 15% higher", "sum([Pay]) * (1 + 15%)", 1725),
    ],
)
def test_the_question_offers_what_its_program_needs(question, program, answer):
    records = read_records({"rows": JOBS})
    asked = RecordQuestion(question, records, Glossary(), by_meaning=True)
    offered = {str(link.operand) for link in asked.links} | {number.value for number in asked.numbers} | {1}
    operands = [one for step in RECORDS.parse(program) for one in step.operands if not one.startswith("#")]
    assert {RECORDS.literal_value(one) or one for one in operands} <= offered
    assert run(records, program) == pytest.approx(answer)


def test_a_comma_alone_makes_no_list():
    assert parts_of(read_records({"rows": JOBS}).column("Place")) == ()
