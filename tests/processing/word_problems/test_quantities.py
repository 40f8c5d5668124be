import pytest
from tiny import tiny_processor

from modeling_elastic.processing.word_problems.language import MATHQA
from modeling_elastic.processing.word_problems.numbers import numbers_as_written

BUSES = "There are 130 students and each bus holds 40. How many buses are needed?"


@pytest.fixture(scope="module")
def processor():
    return tiny_processor(language="mathqa", number_placeholder="#", max_steps=6, layout={"mathqa": "as_written"})


def solve(processor, question, *programs):
    """The result when the search finds these programs, each half as likely as the one before."""
    problem = processor.prepare(question)
    labels = [processor.encode_labels(problem, {"program": program})["labels"].tolist() for program in programs]
    return processor.interpret(problem, [(rows, 0.5**k) for k, rows in enumerate(labels, 1)], None, 0.01)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("From 7 am to 2:40 p.m., with 30 off", "7:00 14:40 30"),
        ("Open from 8:30 to 5:00", "8:30 17:00"),
        ("My train is at 8:52 and it's 8:17 now", "8:52 8:17"),
        ("How long is it from 9:00 until 5.30pm?", "9:00 17:30"),
        ("The shift runs 22:00-06:30. How many hours?", "22:00 6:30"),
        ("What time is 50 minutes before noon?", "50 12:00"),
        ("At noon it was 5 degrees", "5"),
        ("Share 46 minutes in the ratio 3:20", "46 3 20"),
        ("Mix them 1:15. I have 3 amps", "1 15 3"),
    ],
)
def test_a_time_is_one_number_and_a_ratio_two(text, names):
    assert " ".join(number.name for number in numbers_as_written(text)) == names


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("floor(4.8 / 1.6)", 3),
        ("ceil(2.1 / 0.3)", 7),
        ("reminder(4.8, 1.6)", 0),
        ("round(2.5)", 3),
        ("round(-2.5)", -3),
    ],
)
def test_rounding_is_as_at_school(formula, value):
    assert MATHQA.execute(formula) == value


@pytest.mark.parametrize(
    ("question", "program", "display"),
    [
        ("What time is 45 minutes after 9:15?", "clock(9:15 + 45)", "10:00"),
        ("It is 11:30 am. What time is it after 2 hours?", "clock(11:30 + 2)", "1:30 pm"),
        ("It is 11:30 am. What time is it after 2 hours?", "clock(11:30 + 2 * 60)", "1:30 pm"),
        ("We leave at 23:40 and drive 50 minutes. When do we arrive?", "clock(23:40 + 50)", "00:30"),
        ("How long is it from 10:45 pm to 6:30 am?", "elapsed(22:45, 6:30)", "465 min"),
        ("How many hours are there from 9 am to 5:30 pm?", "elapsed(9:00, 17:30)", "8.5 h"),
        ("I work from 9 am to 5 pm at $18 an hour. What do I earn?", "elapsed(9:00, 17:00) * 18", "144"),
        ("A circle has a radius of 5. Find its area, with π = 3.14.", "circle_area(5)", "78.5"),
        ("A wheel is 14 wide. Take pi as 22/7. What is its circumference?", "14 * pi", "44"),
        ("How many 30 cm pieces can I cut from 2 m?", "floor(2 / 30)", "6"),
    ],
)
def test_times_a_stated_pi_and_whole_pieces(processor, question, program, display):
    result = solve(processor, question, program)
    assert result["display"] == display
    assert processor.run(result["program"], question)["answer"] == pytest.approx(result["answer"])


@pytest.mark.parametrize(
    ("question", "program"),
    [
        ("What time is 45 minutes after 9:15?", "9:15 + 45"),
        ("What time is 45 minutes after 9:15?", "clock(9:15 * 45)"),
        ("The film began at 6:15 and has 3 parts of 40 minutes. How long is it?", "elapsed(40, 3)"),
        ("A path is 2.3456 km long. How many metres is that, rounded?", "round(2.3456)"),
    ],
)
def test_a_program_that_misuses_a_time_or_rounds_too_early_is_no_answer(processor, question, program):
    assert solve(processor, question, program)["answer"] is None


def test_a_program_that_rounds_wins_over_a_part_of_a_bus_and_no_other_does(processor):
    assert solve(processor, BUSES, "130 / 40", "130 * 40", "ceil(130 / 40)")["answer"] == 4
    assert "3.25 buses" in solve(processor, BUSES, "130 / 40", "130 * 40")["reason"]
    assert solve(processor, "Share $50 among 3, to the nearest dollar.", "50 / 3", "round(50 / 3)")["answer"] == 17


def test_a_users_own_operator_keeps_a_name_that_the_language_took_later(processor):
    own = processor.with_operators(["ceil(a, b) = b * negate(floor(negate(a / b)))"])
    assert own.run("ceil(130, 40)")["answer"] == 160
    assert [one["min_operands"] for one in own.grammar["operators"] if one["name"] == "ceil"] == [2]
