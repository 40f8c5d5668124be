"""Formulas are checked by LibreOffice, which recalculates them in the very files that the answers came from."""

import csv
import shutil
import subprocess

import openpyxl
import pytest
from tiny import tiny_processor

from modeling_elastic.processing.answers.ranking import Candidate
from modeling_elastic.processing.answers.spreadsheet import spreadsheet_formula
from modeling_elastic.processing.programs.program import Step
from modeling_elastic.processing.readers.files.formats import read_files
from modeling_elastic.processing.statements.language import STATEMENTS

SHEETS = {
    "Income": [
        ["", 2024, 2023, "Total", 2022],
        ["Revenue", 5829, 5735, 16774, 5210],
        ["Costs", -3412, -3398, -9936, -3126],
        ["Margin", (0.41, "0%"), (0.37, "0%"), None, (0.35, "0%")],
        ["Typed", "71", "83", None, 97],
        ["Scaled", (7_400_000, '#,##0,"k"'), (6_300_000, '#,##0,"k"')],
    ],
    "Q1": [["", 2024, 2023], ["Staff", 59, 48]],
    "Ann's plan": [[], [None, "", 2024, 2023], [None, "Budget", (912.5, '"$"#,##0.00'), 804]],
}
IN_A_WORKBOOK = {
    "subtract(5829, 5735), divide(#0, 5735)": "=(Income!B2-Income!C2)/Income!C2",
    "divide(5829, 59)": "=Income!B2/'Q1'!B2",
    "biggest(912.5, 48)": "=MAX('Ann''s plan'!C3,'Q1'!C2)",
    "table_average(Revenue)": "=AVERAGE(Income!B2:C2,Income!E2)",
    "subtract(3412, 3398)": "=ABS(Income!B3)-ABS(Income!C3)",
    "subtract(41, 37)": "=(Income!B4*100)-(Income!C4*100)",
    "add(-3412, 59), abs(#0), multiply(#1, const_m1)": "=ABS(Income!B3+'Q1'!B2)*-1",
    "add(const_1, const_1), cagr(5829, 5210, #0), multiply(#1, const_100)": "=((Income!B2/Income!E2)^(1/(1+1))-1)*100",
    "greater(59, 48)": """=IF('Q1'!B2>'Q1'!C2,"yes","no")""",
    "add(71, 83)": None,
    "table_sum(Typed)": None,
    "table_sum(Scaled)": None,
    "which_larger(59, 48)": None,
}
READ_ALIKE = [
    "1,234.5",
    "$1,234",
    "$ 1,234",
    "-$12",
    "$-12",
    "(412)",
    "($412)",
    "$(412)",
    "+7",
    "12.5%",
    "-3 %",
    "1.5e3",
    ".5",
]
READ_OTHERWISE = ["1.520,50", "12,5", "1 234", "4.1m", "−5", "350 DR", "120 (a)", "17*", "30 kg", "twelve", "(5)%"]


@pytest.fixture(scope="module")
def processor():
    return tiny_processor(max_length=512, number_placeholder="#")


def formula_and_value(processor, tables, program):
    """Of a program over the tables' operands, as the processor offers them."""
    mentions = {}
    for number, table in enumerate(tables):
        for mention in processor.prepare("What is it?", table=[table]).mentions:
            mention.evidence["table"] = number
            mentions.setdefault(mention.name, mention)
    steps = [step.rstrip(")").split("(") for step in program.split("), ")]
    steps = tuple(Step(operator, tuple(operands.split(", "))) for operator, operands in steps)
    candidate = Candidate(steps, [[mentions.get(name) for name in step.operands] for step in steps], 1.0)
    assert candidate.used
    formula = spreadsheet_formula(STATEMENTS, candidate, processor.prepare("What?", table=tables).document.tables)
    series = {name: mention.value for name, mention in mentions.items() if mention.kind == "series"}
    return formula, formula and STATEMENTS.trace(steps, series=series)[-1]


def write_workbook(path, formulas=()):
    book = openpyxl.Workbook()
    for formula in formulas:
        book.active.append([formula])
    for name, rows in SHEETS.items():
        sheet = book.create_sheet(name)
        for row, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells, 1):
                value, number_format = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.cell(row, column, value).number_format = number_format
    book.save(path)
    return path


def write_csv(path, printed, formulas=()):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["", 2024, 2023], ["Item", printed, 1000], *([formula] for formula in formulas)])
    return path


def test_formulas_name_their_sheets_and_recalculate_to_the_answer(processor, tmp_path):
    tables = read_files(write_workbook(tmp_path / "model.xlsx"))["tables"]
    found = {program: formula_and_value(processor, tables, program) for program in IN_A_WORKBOOK}
    assert {program: formula for program, (formula, _) in found.items()} == IN_A_WORKBOOK
    cases = [case for case in found.values() if case[0]]
    expected = {write_workbook(tmp_path / "model.xlsx", [formula for formula, _ in cases]): [v for _, v in cases]}
    for number, printed in enumerate(READ_ALIKE):
        path = write_csv(tmp_path / f"text-{number}.csv", printed)
        (table,) = read_files(path)["tables"]
        cell = processor.prepare("What is it?", table=[table]).mentions[0].name
        formula, value = formula_and_value(processor, [table], f"biggest({cell}, {cell}), add(#0, 1000)")
        assert formula == "=MAX(B2,B2)+C2", printed  # MAX passes over text, which + would convert.
        expected[write_csv(path, printed, [formula])] = [value]

    if not (soffice := shutil.which("soffice")):
        pytest.skip("LibreOffice's soffice is not on PATH")
    options = [f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless", "--convert-to", "xlsx"]
    # Commas, UTF-8 and US English; numbers with signs are detected, as Excel does, and formulas are computed.
    text_filter = "--infilter=CSV:44,34,76,1,,1033,false,true,false,false,false,0,true"
    subprocess.run(
        [soffice, *options, text_filter, "--outdir", tmp_path / "out", *expected], check=True, capture_output=True
    )
    for path, values in expected.items():
        sheet = openpyxl.load_workbook(tmp_path / "out" / f"{path.stem}.xlsx", data_only=True).worksheets[0]
        assert [cell.value for cell in sheet["A"][-len(values) :]] == pytest.approx(values), path.name


@pytest.mark.parametrize("printed", READ_OTHERWISE)
def test_no_formula_where_a_spreadsheet_reads_the_cell_otherwise(processor, tmp_path, printed):
    tables = read_files(write_csv(tmp_path / "text.csv", printed))["tables"]
    cell = processor.prepare("What is it?", table=tables).mentions[0]
    assert cell.evidence["cell"] == "B2"
    assert formula_and_value(processor, tables, f"lookup({cell.name})")[0] is None


def test_no_formula_across_files_or_from_a_pdf(processor):
    first, second = ([["", 2024, 2023], ["Staff", *values]] for values in ((59, 48), (7, 5)))
    books = [{"rows": first, "file": "a.xlsx", "sheet": "Staff"}, {"rows": second, "file": "b.xlsx", "sheet": "Staff"}]
    assert formula_and_value(processor, books, "add(59, 48)")[0] == "=Staff!B2+Staff!C2"
    assert formula_and_value(processor, books, "add(59, 7)")[0] is None
    assert formula_and_value(processor, [{"rows": first, "file": "a.pdf", "page": 3}], "add(59, 48)")[0] is None
