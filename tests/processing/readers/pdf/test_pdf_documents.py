"""A PDF's prose, the pages that cannot be read, and the picture of a page."""

import pytest
from pdf_pages import Pdf
from PIL import ImageChops

from modeling_elastic.processing.readers.files.formats import read_content
from modeling_elastic.processing.readers.files.pdf import reader
from modeling_elastic.processing.readers.files.pdf.rendering import page_image

LEFT = ["The ferry carried more people than in any", "year before, and ticket sales rose to $4.2", "million in 2024."]
RIGHT = ["Fuel was dearer all through the winter, so", "the cost of running the boats came to $1.9", "million in all."]
ROWS = [["", "2024", "2023"], ["Adults", "310", "295"], ["Children", "120", "310"]]


def texts(contents):
    return [(passage["page"], passage["text"]) for passage in contents["passages"]]


def test_two_columns_of_text_are_read_one_after_the_other():
    pdf = Pdf().lines("A year on the water, as the harbour office and all of its crews saw it from the quay.").down()
    for left, right in zip(LEFT, RIGHT, strict=True):
        pdf.put(60, left).put(320, right).down()
    contents = pdf.read()
    assert texts(contents)[1:] == [(1, " ".join(LEFT)), (1, " ".join(RIGHT))]
    assert contents["tables"] == []


def test_a_table_in_one_column_takes_nothing_from_the_other():
    contents = Pdf().lines(*LEFT).down(-42).rows(ROWS, x=320, columns=(480, 540)).read()
    assert [table["rows"] for table in contents["tables"]] == [ROWS]
    assert texts(contents) == [(1, " ".join(LEFT))]


def test_a_sentence_keeps_its_end_from_the_next_page():
    pdf = Pdf().lines(*LEFT[:2]).down(600).put(306, "1").page().lines(f"{LEFT[2]} Costs fell.").down(600).put(306, "2")
    assert texts(pdf.read()) == [(1, " ".join(LEFT)), (2, "Costs fell.")]


def test_running_heads_are_read_once():
    pdf = Pdf()
    for name in "ABCDE":
        pdf.lines("Harbour Ferries").down().lines(f"Route {name} is open.").page()
    assert [text for _, text in texts(pdf.read())] == ["Harbour Ferries", *(f"Route {n} is open." for n in "ABCDE")]


def test_scanned_pages_are_named_and_blank_ones_are_not():
    pdf = Pdf().lines(*LEFT).rows(ROWS).page().scan().page().scan().lines("Page 3").page().page().scan().page()
    contents = pdf.read()
    for part in contents["tables"] + contents["passages"]:
        [note] = part["notes"]
        assert note.startswith("Pages 2-3, 5 of report.pdf were not read")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (Pdf().scan().page().scan().data(), "report.pdf is scanned.*OCR"),
        (Pdf(encrypt="secret").lines(*LEFT).data(), "report.pdf is encrypted"),
        (Pdf().lines(*LEFT).data()[:300], "report.pdf is damaged or not a PDF"),
        (b"Revenue,5", "report.pdf is damaged or not a PDF"),
        (Pdf().page().data(), "report.pdf is empty"),
    ],
    ids=["scanned", "encrypted", "cut short", "text", "blank"],
)
def test_a_pdf_that_cannot_be_read_gets_one_message(data, message):
    with pytest.raises(ValueError, match=message):
        read_content(data, "report.pdf")


def test_the_page_limit_is_stated():
    pdf = Pdf()
    for _ in range(reader.MAX_PAGES + 1):
        pdf.page()
    with pytest.raises(ValueError, match="has 1,001 pages, past the limit of 1,000"):
        pdf.read()


def test_a_piped_pdf_is_known_by_its_first_bytes():
    assert read_content(Pdf().rows(ROWS).data(), "standard input")["tables"][0]["rows"] == ROWS


@pytest.mark.parametrize(
    ("marked", "box"),
    [(["295"], (441, 59, 462, 69)), ([("310", "Children")], (441, 73, 462, 83)), (["$310"], (361, 59, 462, 83))],
)
def test_a_page_is_drawn_with_its_numbers_marked(tmp_path, marked, box):
    path = Pdf().page().rows(ROWS).save(tmp_path / "report.pdf")
    plain = page_image(path, 2)
    changed = ImageChops.difference(plain, page_image(path, 2, marked)).getbbox()
    assert [side * 792 / plain.height for side in changed] == pytest.approx(box, abs=3)
    with pytest.raises(ValueError, match="has no page 3"):
        page_image(path, 3)
