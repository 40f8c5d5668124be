import pytest
from grids import table_of


def values(table):
    return [cell.value for row in table.rows for cell in row.cells.values()]


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("|A|B; x|120 450|; y|7|8", [7, 8], "'120 450') is not a single number"),
        ("|A|B; x|120 450|9; y|7,100|8,200", [9, 7100, 8200], "'120 450') is not a single number"),
        ("|A|B; x|120\n450|9; y|7|8", [9, 7, 8], "is not a single number"),
        ("|A|B; x|120\n(450)|9; y|7|8", [9, 7, 8], "is not a single number"),
        ("|A|B; x|120 450|9; y|7|8", [120450, 9, 7, 8], "120 450 was read as one number"),
        ("|A|B; x|120 450|; y|70 100|8", [120450, 70100, 8], None),
        ("|A|B; x|120\n(1)|5.2¢; y|7|(0.4)¢", [120, 5.2, 7, -0.4], None),
        ("|Balance; x|90.00 Cr; y|15.00 DR; z|Dr 4", [90, -15, -4], "marked DR were read as negative"),
        ("|Amount; x|90.00; y|15.00 CR", [90, -15], "marked CR were read as negative"),
        ("|Amount; x|90.00 CR; y|15.00 CR", [90, 15], None),
        ("|A; x|R 1,200.50; y|R 750; z|(R80)", [1200.5, 750, -80], None),
        ("Item|Price; x|RM 12; y|RM8", [12, 8], None),
        ("Item|Price band|Qty; x|R 1|30; y|R 2|28", [30, 28], None),
        ("Class|Where|Pupils; x|RM 12|30; y|RM 8|28", [30, 28], None),
    ],
)
def test_a_cell_is_read_in_the_light_of_the_others(text, expected, note):
    table = table_of(text)
    assert values(table) == expected
    assert note in table.notes[0] if note else not table.notes


def test_cr_after_rupees_is_crore():
    table = table_of("|Sales; x|₹12 Cr; y|₹4 Cr")
    assert table.unit(table.rows[0], table.columns[0]) == (1e7, "₹")


@pytest.mark.parametrize(
    ("dates", "note"),
    [
        (("20230704", "20230825"), None),
        (("04072023", "25082023"), None),
        (("7042023", "8252023"), None),
        (("45111", "45163"), "serial dates"),
    ],
)
def test_dates_that_an_export_wrote_as_numbers(dates, note):
    table = table_of("Order date|Qty; {}|3; {}|5".format(*dates))
    assert ([row.label for row in table.rows], values(table)) == (["2023-07-04", "2023-08-25"], [3, 5])
    assert note in table.notes[0] if note else not table.notes


def test_serial_dates_in_a_header_are_told_from_amounts():
    table = table_of("|45473|45565; Tea|3|5")
    assert [column.header for column in table.columns] == ["2024-06-30", "2024-09-30"]
    assert "serial date" in table.notes[0]
    assert values(table_of("Tea|45473|45565|45000; Jam|3|5|7"))[:3] == [45473, 45565, 45000]


def test_a_packed_date_with_two_readings_is_noted():
    assert "04072023 is ambiguous" in table_of("Date|Qty; 04072023|3").notes[0]


@pytest.mark.parametrize("name", ["Account", "Branch"])
def test_padded_numbers_name_their_rows(name):
    table = table_of(f"{name}|Qty; 0070|3; 7000|5")
    assert ([row.label for row in table.rows], values(table)) == ([f"{name} 0070", f"{name} 7000"], [3, 5])
