"""Tables as reports print them."""

import io
import random

import pytest
from pdf_pages import COLUMNS, Pdf
from reportlab.platypus import SimpleDocTemplate, Table

from modeling_elastic.processing.readers.files.formats import read_content
from modeling_elastic.processing.tables.table import read_table

YEARS = ["", "2024", "2023"]
INCOME = [
    ["Revenue", "1,200", "1,050"],
    ["Cost of sales", "(700)", "(640)"],
    ["Gross profit", "500", "410"],
    ["Tax", "(90)", "—"],
    ["Net income", "410", "410"],
]


def test_a_table_without_rules_has_its_cells_caption_and_page():
    pdf = Pdf().lines("Nothing but prose stands on this page.").page()
    table = pdf.lines("Results", "(€ in millions)").rows([YEARS, *INCOME]).table()
    assert table["rows"] == [YEARS, *INCOME]
    assert (table["caption"], table["page"], table["file"]) == ("Results (€ in millions)", 2, "report.pdf")
    assert (read_table(table).scale, read_table(table).currency) == (1e6, "€")


@pytest.mark.parametrize("align", ["LEFT", "CENTER", "RIGHT"])
@pytest.mark.parametrize("heading_align", ["LEFT", "CENTER", "RIGHT"])
def test_a_ruled_table_reads_back_however_it_is_aligned(align, heading_align):
    chance = random.Random(align + heading_align)
    amounts = [f"{chance.randrange(10 ** chance.randint(1, 6)):,}" for _ in range(210)]
    rows = [["Depot", "Region", "Vans", "Parcels sent", "Returns"]]
    rows += [[f"Depot {n}", chance.choice(["North", "South West"]), *amounts[3 * n : 3 * n + 3]] for n in range(70)]
    style = [("GRID", (0, 0), (-1, -1), 0.5, "black"), ("ALIGN", (2, 1), (-1, -1), align)]
    style.append(("ALIGN", (2, 0), (-1, 0), heading_align))
    buffer = io.BytesIO()
    SimpleDocTemplate(buffer).build([Table(rows, colWidths=90, style=style, repeatRows=chance.randint(0, 1))])
    [table] = read_content(buffer.getvalue(), "depots.pdf")["tables"]
    assert table["rows"] == rows
    assert sorted(set(table["row_pages"])) == [1, 2]


def test_a_header_of_several_lines_is_joined():
    pdf = Pdf().put(400, "Years Ended", "centre").down()
    pdf.rows([["", "February 2,", "February 3,"], ["", "2019", "2018"], *INCOME])
    assert pdf.table()["rows"][0] == ["", "Years Ended February 2, 2019", "Years Ended February 3, 2018"]


def test_a_heading_covers_the_columns_over_its_rule():
    columns = (300, 380, 460, 540)
    pdf = Pdf().put(245, "Europe").rule(240, 465).put(540, "Asia", "right").rule(485, 545).down()
    pdf.rows([["", "Shops", "Online", "Trade", "Shops"], ["Sales", "10", "20", "30", "40"]], columns=columns)
    assert pdf.table()["rows"][0] == ["", "Europe Shops", "Europe Online", "Europe Trade", "Asia Shops"]


def test_without_rules_a_heading_covers_one_round_of_those_below():
    pdf = Pdf().put(330, "Quarter", "centre").put(490, "Half", "centre").down()
    pdf.rows([["", "2024", "2023", "2024", "2023"], ["Sales", "10", "20", "30", "40"]], columns=(300, 380, 460, 540))
    assert pdf.table()["rows"][0] == ["", "Quarter 2024", "Quarter 2023", "Half 2024", "Half 2023"]


def test_the_upper_line_of_one_heading_stays_with_it():
    rows = [["", "", "Average", ""], ["", "Shares", "price", "Value"], ["Granted", "10", "2.50", "25"]]
    assert Pdf().rows(rows).table()["rows"][0] == ["", "Shares", "Average price", "Value"]


def test_an_empty_column_keeps_its_heading_and_an_empty_cell_its_place():
    rows = [["", "Cash", "Bonds", "Shares"], ["Fund A", "12", "", "30"], ["Fund B", "", "", "45"]]
    assert Pdf().rows(rows).table()["rows"] == rows


def test_signs_set_apart_join_their_numbers():
    pdf = Pdf().row(*YEARS)
    pdf.put(315, "$").put(386, "$").row("Revenue", "1,200", "1,050")
    pdf.put(315, "$").put(383, ")").put(464, "%").row("Change", "(70", "4.5")
    assert pdf.table()["rows"][1:] == [["Revenue", "$1,200", "$1,050"], ["Change", "$(70)", "4.5%"]]


def test_close_numbers_stay_two_and_spaced_thousands_stay_one():
    pdf = Pdf().rows([YEARS, ["Parts", "310", "295"], ["Labour", "245", "260"]], columns=(380, 408))
    assert pdf.table()["rows"][1] == ["Parts", "310", "295"]
    table = read_table(Pdf().rows([YEARS, ["Umsatz", "1 310,5", "12 295,0"]]).table())
    assert [cell.value for cell in table.rows[0].cells.values()] == [1310.5, 12295]


@pytest.mark.parametrize("mark", ["1", "(2)", "a", "1,2"])
def test_a_raised_footnote_mark_is_no_digit(mark):
    pdf = Pdf().row(*YEARS).put(60, "Stores").put(89, mark, size=6, rise=4).put(380, "845", "right")
    pdf.put(380, mark, size=6, rise=4).put(460, "790", "right").down().row("Staff", "12", "11")
    row = read_table(pdf.table()).rows[0]
    assert (row.label, [cell.value for cell in row.cells.values()]) == ("Stores", [845, 790])


def test_text_printed_twice_for_bold_and_dot_leaders_are_read_once():
    pdf = Pdf().row(*YEARS).row("Parts " + "." * 60, "310", "295").row("Labour" + " ." * 30, "307", "300")
    pdf.row("Total", "617", "595").down(-14).row("Total", "617", "595", x=60.4, columns=(380.4, 460.4))
    assert pdf.table()["rows"][1:] == [["Parts", "310", "295"], ["Labour", "307", "300"], ["Total", "617", "595"]]


def test_a_sign_that_the_font_does_not_explain_is_not_taken_for_a_plus():
    pdf = Pdf().rows([YEARS, ["Wholesale", "420", "260"], ["Retail", "840", "~310"]], columns=COLUMNS)
    pdf.canvas.setPageCompression(0)
    [raw] = read_content(pdf.data().replace(b"(~310)", b"(\x01310)"), "report.pdf")["tables"]
    table = read_table(raw)
    assert [cell.value for cell in table.rows[1].cells.values()] == [840]
    assert "not a single number" in table.notes[0]


def test_wrapped_labels_are_joined_and_sections_are_not():
    pdf = Pdf().row(*YEARS).lines("Current assets").row("Cash", "5", "4", x=70)
    pdf.lines("Receivables, net of allowances of $3 and", x=70).row("$2, respectively", "20", "18", x=80)
    pdf.row("Amounts owed by", "7", "6", x=70).lines("related parties", x=80)
    pdf.put(70, "Prepaid Rent").down(6).row("", "9", "8").down(-8).lines("Abroad", x=70)
    assert pdf.row("Total", "41", "36").table()["rows"][1:] == [
        ["Current assets", "", ""],
        ["Cash", "5", "4"],
        ["Receivables, net of allowances of $3 and $2, respectively", "20", "18"],
        ["Amounts owed by related parties", "7", "6"],
        ["Prepaid Rent Abroad", "9", "8"],
        ["Total", "41", "36"],
    ]


def test_rows_of_durations_and_ranges_are_no_header():
    rows = [YEARS, ["Life", "7 years", "6 years"], ["Rate", "1.9% - 2.8%", "0.9% - 2.6%"], ["Yield", "2.7%", "3.0%"]]
    assert Pdf().rows(rows).table()["rows"] == rows


def test_a_sum_without_a_label_is_named_only_if_it_adds_up():
    rows = [["ASSETS"], ["Current"], ["Cash", "5", "4"], ["Stock", "7", "6"], ["", "12", "10"], ["Land", "8", "8"]]
    rows += [["", "20", "18"], ["Debts"], ["Loans", "3", "3"], ["Bonds", "4", "4"], ["", "9", "7"]]
    labels = [row[0] for row in Pdf().rows([YEARS, *rows]).table()["rows"]]
    assert (labels[5], labels[7], labels[11]) == ("Total Current", "Total ASSETS", "")


@pytest.mark.parametrize("top", [[], [YEARS], [["Results (continued)"], YEARS]])
@pytest.mark.parametrize("shift", [0, 30])
def test_a_table_runs_over_a_page(top, shift):
    pdf = Pdf().lines("Results").rows([YEARS, *INCOME[:3]]).down(600).row("Annual report", "", "", "7").page()
    pdf.rows([*top, *INCOME[3:]], x=60 + shift, columns=[right + shift for right in COLUMNS])
    table = pdf.down(600).row("Annual report", "", "", "8").table()
    assert table["rows"] == [YEARS, *INCOME]
    assert table["row_pages"] == [1, 1, 1, 1, 2, 2]


def test_tables_with_titles_of_their_own_stay_apart():
    pdf = Pdf().lines("Europe").rows([YEARS, *INCOME]).down().lines("Asia").rows([YEARS, *INCOME]).page()
    tables = pdf.lines("Africa").rows([YEARS, *INCOME]).read()["tables"]
    assert [(table["caption"], len(table["rows"])) for table in tables] == [("Europe", 6), ("Asia", 6), ("Africa", 6)]


def test_tables_side_by_side_are_two_if_titled_and_else_one_that_runs_on():
    left, right = [YEARS, *INCOME[:2]], [YEARS, ["Staff", "14", "12"], ["Shops", "3", "2"]]

    def under(pdf):
        pdf.rows(left, columns=(210, 270)).down(-42).rows(right, x=330, columns=(480, 540))
        return [table["rows"] for table in pdf.read()["tables"]]

    assert under(Pdf().put(60, "Money").put(330, "People").down()) == [left, right]
    assert under(Pdf()) == [left + right[1:]]


def test_columns_that_a_spreadsheet_printed_on_the_next_page_join_their_rows():
    pdf = Pdf().rows([YEARS, *INCOME[:2]]).page()
    pdf.rows([["", "2022", "2021"], ["", "990", "870"], ["", "(600)", "(510)"]], columns=(120, 200))
    assert pdf.table()["rows"][:2] == [[*YEARS, "2022", "2021"], [*INCOME[0], "990", "870"]]


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_turned_table_is_read_and_a_watermark_is_not(angle):
    pdf = Pdf()
    pdf.canvas.translate(306, 396)
    pdf.canvas.rotate(angle)
    pdf.canvas.translate(-306, -700)
    pdf.rows([YEARS, *INCOME]).canvas.rotate(30)
    assert pdf.put(600, "DRAFT 1", size=40, rise=-330).table()["rows"] == [YEARS, *INCOME]


def test_a_table_of_contents_holds_no_amounts():
    entries = [["Inventories", "12"], ["Goodwill", "14"], ["Debt", "14"], ["Leases", "19"], ["Taxes", "23"]]
    assert Pdf().rows(entries).read()["tables"] == []
    assert Pdf().rows([["", "Page"], *entries[:2]]).read()["tables"] == []
    assert len(Pdf().rows([["", "Staff"], *entries]).read()["tables"]) == 1


def test_a_unit_stated_once_holds_for_later_sums_but_not_for_prices():
    pdf = Pdf().lines("Unless noted, tabular dollars are in millions.", "Debt was as follows:")
    pdf.rows([YEARS, ["Bonds", "$500", "$450"]]).lines("Our share price was as follows:")
    tables = pdf.rows([YEARS, ["High", "$31.50", "$28.25"]]).read()["tables"]
    assert [read_table(table).scale for table in tables] == [1e6, 1]


def test_the_primary_statements_are_those_that_stand_together():
    titles = ["Consolidated Balance Sheets", *[""] * 9, "CONSOLIDATED STATEMENTS OF OPERATIONS"]
    titles += ["Consolidated Balance Sheets", "Consolidated Statements of Cash Flows", "Note 4. Segments"]
    titles += ["Condensed Consolidating Balance Sheets", "Balance sheet"]
    pdf = Pdf()
    for title in titles:
        (pdf.lines(title, "(in thousands)").rows([YEARS, *INCOME]) if title else pdf).page()
    assert [table["page"] for table in pdf.read()["tables"] if table.get("primary")] == [11, 12, 13]


def test_the_statements_of_a_real_filing_are_found(data_dir):
    path = data_dir / "financebench" / "NETFLIX_2017_10K.pdf"
    primary = [table for table in read_content(path.read_bytes(), path.name)["tables"] if table.get("primary")]
    assert [table["page"] for table in primary] == [42, 44, 45]
    rows = {row.label: [cell.value for cell in row.cells.values()] for row in read_table(primary[-1]).rows}
    assert rows["Total assets"] == rows["Total liabilities and stockholders’ equity"]
