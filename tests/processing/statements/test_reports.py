"""Long questions about a whole report: its firm's name, definitions, and the primary statements."""

import pytest
from statements import INCOME, result_of, statement_processor

from modeling_elastic.blueprint import GLOSSARIES
from modeling_elastic.processing.statements.evidence.report_labels import ReportGlossary
from modeling_elastic.processing.text.glossary import Glossary, read_glossary


def statement(caption, page, *rows, primary=True):
    header = ["", "December 2, 2024", "November 27, 2023"]
    return {"caption": f"{caption} ($ in millions)", "page": page, "primary": primary, "rows": [header, *rows]}


REPORT = {
    "table": [
        statement(
            "Segments", 20, ["Net sales", 77, 70], ["Kites", 31, 29], ["Adjusted EBITDA", 333, 322], primary=False
        ),
        statement(
            "Statements of Operations",
            40,
            ["Net sales", 2000, 1600],
            ["Cost of sales", 1200, 1100],
            ["Gross margin", 800, 500],
            ["Operating income", 300, 120],
            ["Net income (loss) attributable to Tern Works", 190, -40],
        ),
        statement(
            "Balance Sheets",
            41,
            ["Inventories, net of reserves of $4", 260, 220],
            ["Property and equipment", 950, 910],
            ["Less accumulated depreciation", -350, -330],
            ["Property and equipment, net", 600, 580],
            ["Total assets", 2100, 1700],
        ),
        statement(
            "Statements of Cash Flows",
            42,
            ["Depreciation, amortization and accretion", 55, 52],
            ["Inventories", -41, -12],
            ["Purchases of property and equipment", -90, -64],
        ),
    ],
    "context": [
        {"text": "TERN WORKS, INC.", "page": 1},
        {"text": "(Exact name of registrant as specified in its charter)", "page": 1},
        {"text": "Inventories at our depots were $18 million in 2024.", "page": 21},
    ],
}


def shown(question, **inputs):
    problem = statement_processor().prepare(question, **(inputs or REPORT))
    cells = [one for one in problem.mentions if one.kind == "number" and one.features.get("period_same")]
    return problem.layout.demands.query.text, sorted(round(one.value, 4) for one in cells)


@pytest.mark.parametrize(
    ("question", "asked", "offered"),
    [
        ("What were Tern's inventories in FY2024?", "What were inventories in 2024?", [260]),
        ("2024 inventories, per the cash flow statement", "2024 inventories", [-41]),
        ("PP&E 2024 for Tern Works, Inc.", "PP&E 2024.", [600]),
        ("What did TRNW spend on capex in 2024?", "What did we spend on capex in 2024?", [90]),
        ("net income 2023", "net income 2023", [-40]),
        ("gross margin % 2024", "gross margin % 2024", [0.4]),
        ("unadjusted EBITDA 2024", "EBITDA 2024", [355]),
        ("capex margin 2024", "capex margin 2024", [0.045]),
    ],
)
def test_the_primary_statements_offer_only_what_is_named(question, asked, offered):
    assert shown(question) == (asked, offered)


@pytest.mark.parametrize(("question", "number"), [("Kites net sales 2024", 31), ("inventories at depots 2024", 18)])
def test_any_other_word_opens_the_rest_of_the_report(question, number):
    assert number in [one.value for one in statement_processor().prepare(question, **REPORT).mentions]


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("Stock cover 2024? Stock cover = 52 * average inventory / COGS.", 52 * 240 / 1200),
        ("2024 purchases made? Take purchases made as cost of sales plus the change in inventories.", 1240),
        ("What was ROA in 2024, defined as operating income divided by 2023 total assets?", 300 / 1700),
        ("ROA (using average total assets) 2024", 0.1),
        ("What is 2024 EBITDA? Compute EBITDA from operating income and D&A.", 355),
    ],
)
def test_a_definition_becomes_a_row(question, value):
    asked, offered = shown(question)
    assert offered == [round(value, 4)]
    assert len(asked) < 25


@pytest.mark.parametrize("definition", ["net sales / kiosks", "net sales / 2019 total assets", "(net sales / / 2"])
def test_a_definition_that_cannot_be_worked_out_stays(definition):
    assert definition in shown(f"2024 reach? Reach is defined as {definition}.")[0]


def test_rounding_changes_only_the_display():
    result = result_of("2024 sales growth. Round to 2 decimals.", "subtract(2000, 1600), divide(#0, 1600)", **REPORT)
    assert (result["answer"], result["display"]) == (0.25, "25.00%")


@pytest.mark.parametrize(
    ("question", "reason"),
    [("What were Globex's net sales in 2024?", "not Globex's"), ("Net sales 2024? Reply in € millions.", "in €")],
)
def test_another_firm_or_currency_is_refused(question, reason):
    assert reason in result_of(question, "lookup(2000)", **REPORT)["reason"]


def test_a_table_that_names_no_firm_is_taken_for_the_one_asked_about():
    result = result_of("net sales of Tern Airways in 2024", "lookup(5829)", table=INCOME)
    assert result["answer"] == 5829
    assert "does not name Tern Airways" in result["notes"][-1]
    assert "Europe" in shown("Europe's net sales in 2024", table=INCOME)[0]


def test_a_name_that_may_be_a_missing_row_gets_no_total():
    table = [["", "Sales 2024"], ["Ode", 31], ["Pia", 45], ["Total", 76]]
    assert "does not mention Ras" in result_of("Ras's sales 2024", "lookup(76)", table=table)["reason"]


def test_a_year_that_ends_in_early_january_is_the_year_before():
    rows = [["", "January 2, 2022", "January 3, 2021"], ["Net sales", 930, 820], ["Net income", 20, 14]]
    assert shown("net sales FY2021", table={"rows": rows, "primary": True})[1] == [930]


@pytest.mark.parametrize(
    ("label", "entry"),
    [
        ("Loss from continuing operations before income tax benefit", "pre-tax income"),
        ("Total Tern Works shareholders’ equity", "equity"),
        ("Net earnings attributable to Tern Works, Inc.", "net income"),
        ("Net income attributable to noncontrolling interests", None),
        ("Net income attributable to Tern Works per share", None),
        ("Net loss on disposals", None),
    ],
)
def test_a_reports_labels(label, entry):
    found = ReportGlossary.of(Glossary(read_glossary(GLOSSARIES / "finance.yaml")), []).of_label(label)
    assert (found and found[0].name) == entry


@pytest.mark.parametrize(("item", "value"), [("net income", 210), ("net income attributable to shareholders", 190)])
def test_the_owners_share_is_told_from_the_whole(item, value):
    rows = ["Net income", 210, 5], ["Net income attributable to Tern Works", 190, 4]
    assert shown(f"{item} 2024", table=statement("Statements of Income", 40, *rows))[1] == [value]
