"""Tables and text that other tools took out of a PDF."""

import pytest

from modeling_elastic.processing.readers.files.formats import read_content
from modeling_elastic.processing.tables.table import read_table
from modeling_elastic.processing.text.quantities import find_quantities


def read(text):
    [raw] = read_content(text.encode(), "export.csv")["tables"]
    table = read_table(raw)
    headers = {column.index: column.header for column in table.columns}
    return {(row.label, headers[at]): cell.value for row in table.rows for at, cell in row.cells.items()}, table.notes


@pytest.mark.parametrize(("printed", "label"), [("NNeett ssaalleess", "Net sales"), ("TTOOTTAALL", "TOTAL")])
def test_a_row_printed_twice_is_read_once(printed, label):
    cells, [note] = read(f'Line,2023\nTea,1100\nCake,100\n{printed},"11,,220000"\n')
    assert (cells[label, "2023"], cells["Tea", "2023"]) == (1200, 1100)
    assert "Row 4" in note


def test_a_code_of_paired_letters_is_left_alone():
    assert read("Code,Stock\nAABBCC,1122\nAADD,3300\n") == ({("AABBCC", "Stock"): 1122, ("AADD", "Stock"): 3300}, [])


@pytest.mark.parametrize(
    "text", ["Crop,,Tonnes,,Acres\nOats,7,,90,\nRye,5,,60,\n", "Crop,Tonnes,,Acres,\nOats,,7,,90\nRye,,5,,60\n"]
)
def test_headings_beside_their_columns_are_moved_over_them(text):
    cells, [note] = read(text)
    assert cells == {("Oats", "Tonnes"): 7, ("Oats", "Acres"): 90, ("Rye", "Tonnes"): 5, ("Rye", "Acres"): 60}
    assert "beside their columns" in note


def test_a_column_that_is_merely_empty_keeps_its_heading():
    assert read("Crop,Tonnes,Acres\nOats,,90\nRye,,60\n") == ({("Oats", "Acres"): 90, ("Rye", "Acres"): 60}, [])


def test_a_number_after_an_unknown_sign_is_not_read():
    cells, [note] = read("Shop,2023,2022\nQuay,(cid:3)45,50\nMill,20,10\n")
    assert ("Quay", "2023") not in cells
    assert "(cid:3)45" in note
    [passage] = read_content(b"Profit went from 50 to (cid:3)1,045 that year.", "export.txt")["passages"]
    assert [number.value for number in find_quantities(passage["text"])] == [50]
