import pytest
from tiny import tiny_processor


@pytest.fixture(scope="module")
def solve():
    return solver()


@pytest.fixture(scope="module")
def solve_words():
    return solver(layout={"mathqa": "digits_and_words"})


def solver(**options):
    """The result when the search finds these programs, each half as likely as the one before."""
    processor = tiny_processor(language="mathqa", number_placeholder="#", **options)

    def result(question, *programs, threshold=None):
        problem = processor.prepare(question)
        labels = [processor.encode_labels(problem, {"program": program})["labels"].tolist() for program in programs]
        return processor.interpret(problem, [(rows, 0.5**k) for k, rows in enumerate(labels, 1)], None, threshold)

    return result


def test_a_formula_takes_the_place_of_the_models_program(solve):
    result = solve("1840 / 16", "n0 * n1")
    assert (result["answer"], result["confidence"], result["threshold"]) == (115, 1, 0)
    assert [solve("2023-24", "n0 * n1", threshold=given)["answer"] for given in (None, 0)] == [None, 1999]


@pytest.mark.parametrize(
    ("question", "program", "display"),
    [
        ("A plant grows 12 cm in 4 years. How much does it grow in a year?", "n0 / n1", "3"),
        ("At what rate does a tap fill 30 litres in 5 minutes?", "n0 / n1", "6"),
        ("12 is 40 percent of what number?", "n0 / (n1 / const_100)", "30"),
        ("A 6 m rope is cut in 4. How many cm is a piece?", "n0 / n1 * const_100", "150"),
        ("The percentage of girls is 40%. There are 12. How many pupils are there?", "n1 / (n0 / const_100)", "30"),
        ("20 is what percent of 80?", "n0 / n1", "25%"),
        ("20 is what percent of 80?", "n0 * const_100 / n1", "25%"),
        ("20 is what percent of 80?", "n0 / (n1 / const_100)", "25%"),
        ("30% are red and 45% blue. What percentage is neither?", "const_100 - n0 - n1", "25%"),
    ],
)
def test_only_a_percentage_is_shown_as_one(solve, question, program, display):
    assert solve(question, program)["display"] == display


def test_unused_numbers_are_named(solve):
    question = "Two shelves hold 5 cups, 1,200 pins and 7 cups. How many cups?"
    assert 'does not use 1,200, "Two".' in solve(question, "n0 + n2")["notes"][0]
    assert solve("Add 4 to 4.", "n0 + n0")["notes"] == []
    assert "another 4" in solve("Add 4, 4 and 5.", "n0 + n2")["notes"][0]


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("Ana tiene 12 lápices y compra 5 más. ¿Cuántos tiene?", "English"),
        ("Tom hat 12 Stifte und kauft 5. Wie viele hat er?", "English"),
        ("小明有12支笔，又买了5支。一共有几支？", "English"),
        ("Ann has 12 pens, buys 5 and loses seventeen. How many are left?", '"seventeen"'),
        ("Ann has 12 pens, buys 5 and loses three. How many are left?", '"three"'),
        ("Eggs cost 3 cents. What do a dozen cost?", '"a dozen"'),
        ("Split 2.5k among 4 people.", '"2.5k"'),
        ("Split $3 million among 4 people.", '"3 million"'),
        ("Who sold 12 pens and 5 cups?", '"who"'),
        ("What was the price of oil in 2008?", "year"),
        ("In △ABC, AC = 3 and BC = 4. Find AB.", "geometry"),
        ("12 + * 5", "nor a formula"),
    ],
)
def test_a_check_refuses_by_default_and_keeps_the_best_guess(solve, question, reason):
    programs = ("n0 + n0", "n0 - const_3")
    refused, forced = solve(question, *programs), solve(question, *programs, threshold=0)
    assert refused["answer"] is None and reason in refused["reason"]
    assert refused["candidates"][0]["program"] == forced["program"] and forced["program"].startswith("add")
    assert refused["reason"] in forced["notes"]


@pytest.mark.parametrize(
    ("question", "program"),
    [
        ("Ann has 12 pens and loses three. How many are left?", "n0 - const_3"),
        ("What is half of 80?", "n0 / const_2"),
        ("Two trains are 120 m and 80 m long. How long are both?", "n0 + n1"),
        ("José has 12 pens and Zoë has 5. Who has more, and by how many?", "n0 - n1"),
        ("How many minutes are in 1920 seconds?", "n0 / const_60"),
        ("tip 18% bill 45", "n0 * n1 / const_100"),
    ],
)
def test_the_checks_let_a_sound_program_pass(solve, question, program):
    assert solve(question, program)["reason"] is None


@pytest.mark.parametrize(
    ("question", "rephrased"),
    [
        ("I often split 2.5k among twenty-five people.", ["I often split 2500 among 25 people."]),
        ("What is seventeen plus half a dozen?", ["What is 17 plus 6?"]),
        ("Split five thousand and ten among 3.", []),
        ("What is two thirds of ninety?", []),
    ],
)
def test_a_refusal_offers_the_question_in_digits_where_that_is_certain(solve, question, rephrased):
    result = solve(question, "const_1 + const_1")
    assert (result["answer"], result["rephrased"]) == (None, rephrased)


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("seventeen", 17),
        ("Twenty-five", 25),
        ("a dozen", 12),
        ("half a dozen", 6),
        ("3 dozen", 36),
        ("2.5k", 2500),
        ("3 million", 3e6),
        ("two thousand five hundred and ten", 2510),
        ("one hundred and one", 101),
        ("2 and a half", 2.5),
        ("one and a half million", 1.5e6),
        ("1½", 1.5),
    ],
)
def test_a_number_in_words_is_an_operand_with_the_option(solve_words, written, value):
    result = solve_words(f"How much is {written} shared by 40 people?", f"{value:.10g} / 40")
    assert (result["answer"], result["notes"]) == (value / 40, [])
    assert [operand["text"] for operand in result["evidence"]] == [written, "40"]


def test_numbers_in_words_leave_the_data_sets_notation_as_it_is(solve_words):
    result = solve_words("Three boxes hold 2.5k pins and 40 nails each. How many?", "(2500 + n1) * const_3")
    assert (result["answer"], result["notation"]) == (7620, "add(2500, n1)|multiply(#0, const_3)")


def test_a_word_that_is_left_out_is_named_or_refused(solve_words):
    assert 'not use "seventeen"' in solve_words("Add 12, 5 and seventeen.", "n0 + n1")["notes"][0]
    assert '"twice"' in solve_words("Ann has twice the sum of 12 and 5. How many?", "n0 + n1")["reason"]


def test_a_price_by_the_dozen_is_not_dozens_of_dollars(solve_words):
    assert solve_words("Eggs are $3 dozen. What do 48 cost?", "n1 / const_12 * n0")["answer"] == 12


@pytest.mark.parametrize(
    ("question", "program", "reason"),
    [
        ("We hiked for 5 hours and took 3 breaks. How many miles did we cover?", "n0 * n1", "no distance or speed"),
        ("Lena did 4 shifts of 7 hours. How much was she paid?", "n0 * n1", "no price or rate of pay"),
        ("I lend £1,200 for 18 months. What is the interest?", "n0 * n1", "gives no rate"),
        ("A crate takes 12 jars. How many crates do 50 jars need?", "n1 / n0", "4.16667 crates"),
    ],
)
def test_a_missing_kind_of_figure_or_a_part_of_a_whole_thing_is_refused(solve_words, question, program, reason):
    result = solve_words(question, program)
    assert result["answer"] is None and reason in result["reason"]


@pytest.mark.parametrize(
    ("question", "program", "answer"),
    [
        ("We hiked for 5 hours at 3. How far did we go?", "n0 * n1", 15),
        ("We hiked for 5 hours, doing 3mph. How many miles did we cover?", "n0 * n1", 15),
        ("Lena did 7 hours for 20 an hour. How much was she paid?", "n0 * n1", 140),
        ("I lent 1,200 and got 1,290 after 18 months. What is the interest?", "n1 - n0", 90),
        ("A crate takes 12 jars. How many crates do 48 jars need?", "n1 / n0", 4),
        ("A litre paints 12 boards. How many litres do 30 boards need?", "n1 / n0", 2.5),
    ],
)
def test_bare_rates_and_parts_of_measures_pass(solve_words, question, program, answer):
    assert solve_words(question, program)["answer"] == answer


@pytest.mark.parametrize(
    ("question", "program", "answer", "conversion"),
    [
        ("Apples cost $2.40 per kg. How much do 750 g cost?", "n0 * n1", 1.8, "g to kg"),
        ("A kilo of tea costs $30. What do 250 grams cost?", "n0 * n1", 7.5, "dollar g to dollar kg"),
        ("A car goes 90 km/h for 20 minutes. How far does it go?", "n0 * n1", 30, "min to h"),
        ("A 3 m rope is cut into 25 cm pieces. How many pieces?", "n0 / n1", 12, "cm to m"),
        ("A film lasts 2 hours 15 minutes. How many minutes is that?", "n0 + n1", 135, "h to min"),
        ("He runs 100 m in 10 seconds. What is his speed in km/h?", "n0 / n1", 36, "m/s to km/h"),
        ("A film lasts 2 hours 15 minutes. How many minutes is that?", "n0 * const_60 + n1", 135, None),
        ("She works 8 hours a day for 5 days at $12 an hour. What does she earn?", "n0 * n1 * n2", 480, None),
        ("I drove 255 miles on 8.5 gallons. What mileage did I get?", "n0 / n1", 30, None),
        ("Each day he reads 20 pages. How many pages in 3 days?", "n0 * n1", 60, None),
    ],
)
def test_a_missing_conversion_becomes_a_step(solve, question, program, answer, conversion):
    result = solve(question, program)
    assert result["answer"] == pytest.approx(answer)
    assert [note.partition("converts ")[2] for note in result["notes"]] == ([f"{conversion}."] if conversion else [])


@pytest.mark.parametrize(
    ("question", "wrong", "right"),
    [
        ("A train goes 120 km in 2 hours. What is its speed in km/h?", "n0 * n1", "n0 / n1"),
        ("She walks 6 km in 2 hours. How far does she walk per hour?", "n0 + n1", "n0 / n1"),
        ("A bag holds 2 kg and 300 g more. How many grams?", "n0 * const_100 + n1", "n0 + n1"),
    ],
)
def test_a_program_whose_units_do_not_fit_is_no_candidate(solve, question, wrong, right):
    assert solve(question, wrong)["answer"] is None
    assert solve(question, wrong, right)["answer"] == solve(question, right)["answer"] is not None


@pytest.mark.parametrize(
    ("question", "values"),
    [
        ("It was -5 degrees and rose by 12 degrees.", [-5, 12]),
        ("From 3 degrees below zero it fell to minus 8.", [-3, 0, -8]),
        ("His balance is -$20. What is 30 minus 8, or 9 -4, on days 3-5?", [-20, 30, 8, 9, 4, 3, 5]),
        ("She needs 2 1/2 cups, 1¾ cups and 3/4 cup.", [2.5, 1.75, 3, 4]),
    ],
)
def test_negative_and_mixed_numbers_are_read_as_such(question, values):
    problem = tiny_processor(language="mathqa", layout={"mathqa": "as_written"}).prepare(question)
    assert [mention.value for mention in problem.mentions if mention.value] == [value for value in values if value]
