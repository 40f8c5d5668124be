"""Every row of a printed list is read, or the list is in doubt."""

import io
import random

import pytest
from pdf_pages import Pdf
from reportlab.lib.pagesizes import A4, landscape
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.platypus import Paragraph, SimpleDocTemplate, Spacer, Table

from modeling_elastic.processing.readers.files.formats import read_content

HEADER = ["Booked", "Client", "Town", "Crates", "Kind of job"]
CLIENTS = [
    "Ash",
    "Birch and Daughters Ltd",
    "3 Elms Co",
    "Cedar House (North) Cold Storage and Haulage Company of Hull",
]


def draw_rows(rng, count):
    def crates():
        return rng.choices([str(rng.randint(1, 400)), "2015", "1,250", ""], [20, 1, 1, 2])[0]

    jobs = ["Repair", "Full refit", "Repair not yet priced by the yard or the agent"]
    return [
        [
            f"03/{rng.randint(1, 28):02}/2024",
            rng.choice(CLIENTS),
            rng.choice(["Hull", "St Ives"]),
            crates(),
            rng.choice(jobs),
        ]
        for _ in range(count)
    ]


@pytest.mark.parametrize("seed", range(24))
def test_a_list_is_read_whole_however_it_is_printed(seed):
    rng, style = random.Random(seed), getSampleStyleSheet()["Normal"]
    order = rng.choice([[0, 1, 2, 3, 4], [1, 2, 4, 0, 3], [0, 3, 1, 4, 2]])
    rows = [[row[at] for at in order] for row in [HEADER, *draw_rows(rng, rng.choice([14, 27, 70]))]]
    wraps = rng.random() < 0.5
    cells = [[Paragraph(text, style) if wraps and len(text) > 20 else text for text in row] for row in rows]
    widths = [[70, 190, 60, 50, 140][at] for at in order] if wraps else None
    numbers = order.index(3)
    looks = [
        ("ALIGN", (numbers, 0), (numbers, -1), rng.choice(["LEFT", "RIGHT"])),
        ("ALIGN", (0, 0), (-1, 0), rng.choice(["LEFT", "CENTER"])),
        ("VALIGN", (0, 0), (-1, -1), rng.choice(["TOP", "MIDDLE", "BOTTOM"])),
    ]
    table = Table(cells, widths, repeatRows=rng.randint(0, 1), style=looks)
    summary = Table([["Month", "Jobs", "Staff"], ["March", "70", "4"], ["April", "0", "3"]])

    def footer(canvas, document):
        canvas.drawString(60, 30, "Harbour Works")
        canvas.drawRightString(780, 30, f"Page {document.page}")

    story = [Paragraph("Jobs in March", style), table, Spacer(0, 30), summary]
    SimpleDocTemplate(data := io.BytesIO(), pagesize=landscape(A4)).build(story, footer, footer)
    read = read_content(data.getvalue(), "jobs.pdf")["tables"][0]
    assert (read["rows"], read.get("doubts")) == (rows, None)


def print_page(pdf, rows, shift=0):
    for row in rows:
        for left, text in zip((60, 140, 260, 360), row, strict=True):
            pdf.put(left + shift, text)
        pdf.down()
    return pdf


ROWS = [[f"2024-03-{day:02}", "Ash", "Hull", str(10 * day)] for day in range(1, 26)]


def test_rows_that_do_not_line_up_put_the_list_in_doubt():
    pdf = print_page(print_page(Pdf(), [HEADER[:4], *ROWS]).page(), ROWS[:3], shift=30)
    assert "page 2" in pdf.read()["tables"][0]["doubts"][0].reason


def test_a_page_with_its_own_header_may_stand_elsewhere():
    pdf = print_page(print_page(Pdf(), [HEADER[:4], *ROWS]).page(), [HEADER[:4], ROWS[0]], shift=17)
    assert pdf.read()["tables"][0]["rows"] == [HEADER[:4], *ROWS, ROWS[0]]


def test_a_scanned_page_after_a_list_puts_it_in_doubt():
    pdf = print_page(Pdf(), [HEADER[:4], *ROWS]).page().scan()
    assert "OCR" in pdf.read()["tables"][0]["doubts"][0].reason
