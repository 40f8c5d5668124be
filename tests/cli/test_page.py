"""The parts of the demo that need no browser."""

import pytest
from reportlab.pdfgen.canvas import Canvas
from shown_results import INCOME, breakdown, cell, growth

from modeling_elastic.cli.output.view import make_view
from modeling_elastic.cli.page.charts import make_chart
from modeling_elastic.cli.page.forms import AUTOMATIC, OWN, DocumentForm, in_page_terms, split_choices
from modeling_elastic.cli.page.visit import Visit
from modeling_elastic.processing.geometry.view.view import read_choices
from modeling_elastic.processing.text.numerals import decide_decimal_mark
from modeling_elastic.processing.word_problems.checks import object_to_program


def chart_of(result):
    return make_chart(make_view(result, [INCOME]), result, [INCOME])


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("30°, 2 √3, 1/2, 1,050", [30, 12**0.5, 0.5, 1050]),
        ("1,050 2,100", [1050, 2100]),
        ("100,120,140", [100, 120, 140]),
        ("3;4", [3, 4]),
        (" ", []),
    ],
)
def test_choices_are_read_as_the_library_reads_them(typed, values):
    assert [choice.value for choice in read_choices(split_choices(typed))] == pytest.approx(values)


def test_a_message_names_the_pages_own_control():
    _, note = decide_decimal_mark(["1.234"], None)
    assert in_page_terms({"notes": [note]}, [])["notes"][0].endswith("set Decimal mark to ',' under Options.")
    reason = object_to_program("In △ABC, AB = 5 and BC = 3. Find AC.", [], None)
    assert "--model" in reason.reason and "--model" not in in_page_terms(reason.reason, [])


def test_bars_start_at_zero_on_either_side():
    bars = chart_of(breakdown({"West": 30.0, "East": -10.0})).bars
    assert [(bar.start, bar.length) for bar in bars] == [(25, 75), (0, 25)]


def test_many_periods_make_a_line_that_runs_forward_in_time():
    chart = chart_of(breakdown({str(year): float(year) for year in range(2024, 2014, -1)}))
    assert (chart.line.split()[0], chart.line.split()[-1]) == ("0.00,100.00", "100.00,0.00")
    assert [label for label, _ in chart.ticks] == ["2015", "2018", "2021", "2024"]


def test_the_series_behind_an_answer_is_charted():
    series = {"text": "Costs", "row": "Costs", "table": 0, "positions": [[2, 1], [2, 2]], "value": [410.0, 395.0]}
    assert chart_of(growth(evidence=[series])).parts == [("2024", 410, "410"), ("2023", 395, "395")]
    assert chart_of(growth()) is None


def test_an_answer_from_a_pdf_shows_its_page(tmp_path):
    canvas = Canvas(str(path := tmp_path / "report.pdf"))
    canvas.drawString(72, 700, "The year in brief")
    canvas.showPage()
    for line, row in enumerate(INCOME["rows"]):
        canvas.drawString(72, 700 - 16 * line, row[0])
        for column in (1, 2):
            canvas.drawRightString(200 + 80 * column, 700 - 16 * line, row[column])
    canvas.save()

    def answer(inputs):
        return growth(evidence=[cell(inputs["table"][0], 1, 1, "B2") | {"page": 2}])

    visit = Visit()
    visit.load(answer, DocumentForm(OWN, [str(path)], "", "", "2", None, AUTOMATIC))
    assert visit.ask(answer, "Revenue?", None)
    page = visit.overview() + visit.transcript("")
    assert '<figcaption>report.pdf, page 2</figcaption><img src="data:image/webp' in page
    assert str(tmp_path) not in page
