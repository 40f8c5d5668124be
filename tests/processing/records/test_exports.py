"""Files as other systems and people save them give the right answer, or none, from the file to its SQL."""

import datetime
import gzip
import json

import duckdb
import openpyxl
import pytest
from openpyxl.styles import Font

from modeling_elastic.cli.overview import describe
from modeling_elastic.processing.readers.files.formats import read_content
from modeling_elastic.processing.readers.files.inputs import with_files
from modeling_elastic.running import run_program

HEADER = "Day,Farm,Crop,Amount"
JANUARY = "2023-01-02,Ash,Rye,1;2023-01-03,Elm,Oats,20;2023-01-19,Ash,Oats,300"
FEBRUARY = "2023-02-04,Ash,Rye,4;2023-02-05,Elm,Oats,50;2023-02-16,Elm,Rye,600"
LIST = f"{HEADER};{JANUARY};{FEBRUARY}"
TOTAL = "sum([Amount])"


@pytest.fixture
def ask(tmp_path):
    """The answer, which the SQL must give too, or else the reason why there is none."""

    def run(program, text=None, **files):
        paths = {tmp_path / f"{name}.csv": own for name, own in (files or {"list": text}).items()}
        for path, own in paths.items():
            path.write_text(own.replace(";", "\n") + "\n", encoding="utf-8")
        result = run_program(with_files({"program": program}, list(paths)))
        if result["sql"] and result["answer"] is not None:
            with duckdb.connect(config={"threads": 1}) as database:
                for path in paths if "read_csv" not in result["sql"] else ():
                    database.execute(f"CREATE TABLE {path.stem} AS FROM read_csv(?, header = true)", [str(path)])
                assert database.execute(result["sql"]).fetchall() == [(pytest.approx(result["answer"]),)]
        return result["reason"] if result["answer"] is None else result["answer"]

    return run


@pytest.mark.parametrize(
    "below",
    [
        ",,,;,,,",
        "(6 rows)",
        ";Ash,,,305;Elm,,,670",
        ";Lines,6;Total amount,975",
        ",,,;Printed by,J Ash,,;Printed on,2023-03-01,,",
        ",,Sum,975;,,Min,1;,,Max,600;,,Count,6",
        f"Page 1 of 2,,,;{HEADER}",
        ",,(continued in the barn),",
    ],
)
def test_what_stands_under_a_list_is_no_record(ask, below):
    assert (ask(TOTAL, f"{LIST};{below}"), ask("count()", f"{LIST};{below}")) == (975, 6)


def test_each_of_a_files_tables_has_sql_that_reads_only_its_own_rows(ask):
    text = f'"Harvest;of 2023";;{LIST};;Summary;Farm,Tons;Ash,305;Elm,671'
    assert (ask(TOTAL, text), ask("sum([Tons])", text)) == (975, 976)


def test_tax_under_a_subtotal_is_not_added_to_the_records(ask):
    text = f"{LIST};,,Subtotal,975;,,VAT,195;,,Total due,1170"
    assert "ends in row 9" in ask(TOTAL, text)
    assert ask('sum([Amount], [Farm] = "Ash")', text) == 305


@pytest.mark.parametrize(
    ("first", "second", "last"),
    [
        ("Ash Result,,,21", "Elm Result,,,304", ";Overall Result,,,325"),
        ("*,,,21", "*,,,304", ";**,,,325"),
        ("Ash,NULL,NULL,21", "Elm,NULL,NULL,304", ";NULL,NULL,NULL,325"),
        ("Ash,(All),(All),21", "Elm,(All),(All),304", ";(All),(All),(All),325"),
        ("Ash,2 lines,,21", "Elm,2 lines,,304", ""),
        ("Ash Average,,,10.5", "Elm Average,,,152", ";Grand Count,,,4"),
        (",,,---;,,,21", ",,,---;,,,304", ";,,,===;,,,325"),
    ],
)
def test_subtotals_are_known_by_their_sums_under_any_name(ask, first, second, last):
    text = f"Farm,Field,Crop,Amount;Ash,Top,Rye,1;Ash,Low,Oats,20;{first};Elm,Top,Rye,300;Elm,Low,Oats,4;{second}{last}"
    assert (ask(TOTAL, text), ask("count()", text)) == (325, 4)


@pytest.mark.parametrize(
    ("text", "program", "answer"),
    [
        ("Who,Team,Crop,Amount;Max,,,7;Al,Top,Rye,1;Bo,Low,Rye,20", TOTAL, 28),
        ("Farm,Field,Crop,Amount;Ash,Top,Rye,5;Ash,,Oats,5;Elm,Low,Rye,5;Elm,,Oats,5", TOTAL, 20),
        ("Bill,Day,Amount;Ash (2),,21;B1,2023-01-02,1;B2,2023-01-03,20;Elm (1),,7;B3,2023-01-04,7", TOTAL, 28),
        ("Name,Amount;Ash,30;  Rye,10;  Oats,20;Elm,7;  Peas,7", TOTAL, 37),
        ('Farm,Crop,Amount;Ash,Rye,1;"""",Oats,20;Elm,Rye,3;ditto,Oats,4', 'sum([Amount], [Farm] = "Ash")', 21),
        ("Farm,Crop,Amount;Ash,Rye,1; ,Oats,20;Elm,Rye,3; ,Oats,4", 'sum([Amount], [Farm] = "Ash")', 21),
        (f"{HEADER};Client:,Oak,,;{JANUARY};Client:,Fir,,;{FEBRUARY}", "count()", 6),
        (f"{HEADER};2023-01-01,Ash,Opening stock,9;{JANUARY};2023-01-31,Ash,Closing stock,330", TOTAL, 321),
        (f"{HEADER};2023-01-01,Ash,Balance,9;{JANUARY};2023-01-31,Ash,New balance,330", TOTAL, 321),
        (f"{HEADER};{JANUARY};2023-01-31,Ash,New Balance,90", TOTAL, 411),
        ("Farm,Crop,Amount;Ash,Rye,1;Ash,Oats,20;Ash,Total,21;Elm,Rye,4;Elm,Total,4;All,Total,25", TOTAL, 25),
        ("Town,Sex,Amount;Hull,Male,1;Hull,Female,20;Hull,Both sexes,21;York,Male,4;York,Both sexes,4", TOTAL, 25),
        ("Farm,Crop,Amount;Wales,,325;Ash,Rye,1;Ash,Oats,20;Elm,Rye,304", TOTAL, 325),
        ("Month,Amount;Jan,1;Feb,20;Mar,300;Q1,321;Apr,4;May,5;Jun,6;Q2,15", TOTAL, 336),
        ("Farm,Crop,Amount;Ash,Total,21;,Rye,1;,Oats,20;Elm,Total,4;,Rye,4", 'sum([Amount], [Farm] = "Ash")', 21),
        ("# A note;" * 25 + f"{LIST};(6 rows)", TOTAL, 975),
        (f"Firm,Oak,Period,Q1;By,Al,State,Final;;{LIST};(6 rows)", TOTAL, 975),
        (",,Sold,Kept;Day,Farm,Tons,Tons;2023-01-02,Ash,1,2;2023-01-03,Elm,30,40;(2 rows)", "sum([Kept Tons])", 42),
    ],
)
def test_a_printout_gives_its_answer(ask, text, program, answer):
    assert ask(program, text) == answer


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("Id,Town,Happy?,Pets,;,Response,Response,Cat,Dog", "Happy?"),
        ("Id,Q1,Q2,Q3,Q4;Number,Town,Happy?,Cat,Dog?;{a},{b},{c},{d},{e}", "Q2 Happy?"),
    ],
)
def test_a_surveys_further_header_rows_are_no_respondents(ask, header, name):
    rows = (f"{900 + at},{'Hull' if at % 2 else 'York'},{'Very' if at % 3 else 'Not'},Puss,Dog" for at in range(15))
    text = ";".join([header, *rows])
    assert (ask("count()", text), ask(f'count([{name}] = "Very")', text)) == (15, 10)


def test_a_typed_program_can_name_a_balance(ask):
    text = f"{HEADER};{JANUARY};2023-01-31,Ash,Closing balance,330"
    assert ask('sum([Amount], [Crop] = "Closing balance")', text) == 330


def column(*cells, name="Amount"):
    return f"{name},Crop,Tons;" + ";".join(f'"{cell}",Rye,{2**at}' for at, cell in enumerate(cells))


@pytest.mark.parametrize(
    ("cells", "answer"),
    [
        (["10.00", "4.00 CR", "7.00"], 13),
        (["1'000.50", "250.-", "3.–"], 1253.5),
        (["£1.20", "50p", "£2"], 3.7),
        (['=""120""', '=""30""'], 150),
        (["+10", "-4"], 6),
    ],
)
def test_amounts_keep_their_sign_and_their_size(ask, cells, answer):
    assert ask(TOTAL, column(*cells)) == pytest.approx(answer)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (column("10", "20 (void)", "3", "4", "5"), "Row 3 could change"),
        (column("2", "500 g", "3", "4", "5"), "Row 3 could change"),
        (column("2 kg", "500", "3 kg"), "Row 3 could change"),
        (column("10", "5%", "30"), "mixes percentages"),
        (f"{HEADER};EUR account,,,;{JANUARY};USD account,,,;{FEBRUARY}", "differs (EUR account, USD account)"),
        (f"Sales in EUR;{HEADER};{JANUARY};;Sales in USD;{HEADER};{FEBRUARY}", "different currencies"),
        (f"{LIST};2023-02-28,Office,Period end,975", "Row 8 could change"),
        ("Crop,Kind,Amount;Grain,A,100;of which rye,A,30;Peas,B,50", "count twice"),
        ("Kind,Bill,Crop,Amount;Head,B1,,30;Line,B1,Rye,10;Line,B1,Oats,20;Head,B2,,4;Line,B2,Rye,4", "count twice"),
        ("Crop,Amount,In;Rye,10,kg;Oats,200,g", "In differs"),
        ("Crop,Amount,In;Rye,10,million;Oats,200,thousand", "In differs"),
        ("Crop,Amount,In;Rye,10,Euro;Oats,200,US dollars", "In differs"),
        ("Crop,Amount,S/H;Rye,10,S;Oats,200,H", "has no sign"),
        ("Crop,Amount,Kind;Rye,10,Sale;Oats,200,Refund", "has no sign"),
        ("Crop,Amount,Kind;Rye,10,Debit;Oats,200,Credit;Peas,3,Fee", "has no sign"),
    ],
)
def test_amounts_of_different_sorts_are_not_added(ask, text, reason):
    assert reason in ask(TOTAL, text)


def test_an_orders_total_is_known_by_its_lines_under_any_key(ask):
    text = "Name,Total,Crop,Price;#1,30,Rye,10;#1,30,Oats,20;#2,12,Rye,12"
    assert "repeated on every line" in ask("sum([Total])", text)


@pytest.mark.parametrize(
    "spelling",
    [
        *("%a %b %d %Y 10:00:00 GMT+0000 (UTC)", "%a %b %d 10:00:00 UTC %Y", "%a, %d %b %Y 10:00:00 +0100"),
        *("%d-%b-%y 10.00.00.000 AM", "%d/%b/%Y:10:00:00 +0000", "%b %d, %Y 1:00:00 p.m. PST", "%y-%m-%d"),
        *("%d. %m. %Y", "%Y%m%dT103000Z", "%m/%d'%y", "%Y-%b"),
    ],
)
def test_dates_are_read_as_systems_spell_them(ask, spelling):
    days = [datetime.date(2024, *day).strftime(spelling) for day in ((1, 15), (2, 2), (2, 29))]
    assert ask('sum([Tons], [Date] in "2024-02")', column(*days, name="Date")) == 6


@pytest.mark.parametrize(
    ("name", "cells", "period"),
    [
        ("Month", ["Feb 23", "Feb 24", "Feb24"], "2024-02"),
        ("Year", ["F23", "F24", "FY24"], "2024"),
        ("Date", ["2024-01-15", "45324", "2024-02-29"], "2024-02"),
        ("Date", ["15/01", "02/02", "29/02"], "February"),
    ],
)
def test_a_columns_name_settles_its_dates(ask, name, cells, period):
    assert ask(f'sum([Tons], [{name}] in "{period}")', column(*cells, name=name)) == 6


def test_dates_that_a_spreadsheet_half_converted_are_in_doubt(ask):
    text = column("2024-05-01", "19/01/2024", "2024-03-02", "14/02/2024", name="Date")
    assert "day or the month first" in ask('sum([Tons], [Date] in "2024-01")', text)
    assert ask('sum([Tons], [Date] in "2024")', text) == 15


@pytest.mark.parametrize(
    "second",
    [
        f"{HEADER};{FEBRUARY}",
        f"DAY,farm_,Crop, amount;{FEBRUARY}",
        f"{HEADER},Note;{FEBRUARY.replace(';', ',dry;')},wet",
        FEBRUARY,
    ],
)
def test_a_typed_program_reads_files_with_one_header_as_one_list(ask, second):
    assert ask(TOTAL, north=f"{HEADER};{JANUARY}", south=second) == 975


def test_such_a_list_joins_another_and_its_parts_keep_their_cells(ask):
    parts = {"north": f"{HEADER};{JANUARY}", "south": f"{HEADER};{FEBRUARY}"}
    assert ask('sum([Amount], [Soil] = "Clay")', farms="Farm,Soil;Ash,Clay;Elm,Sand", **parts) == 305
    assert ask("[north.csv!Rye, Tons]", north="Crop,Tons;Rye,1;Oats,2", south="Crop,Tons;Rye,30;Oats,40") == 1


@pytest.mark.parametrize("times", [1, 150])
@pytest.mark.parametrize(
    ("values", "formats", "answer"),
    [
        ((2_500_000, 800_000), ('0.0,,"M"', '0,"k"'), 3_300_000),
        ((10, 4), ('0.00" Cr"', '0.00" Dr"'), 6),
        ((2, 500), ('0" kg"', '0" g"'), "mixes units (g, kg)"),
        ((2, 500), ('"$"0', '"£"0'), "mixes currencies ($, £)"),
    ],
)
def test_a_workbooks_formats_give_each_amount_its_unit(tmp_path, monkeypatch, times, values, formats, answer):
    monkeypatch.setattr("modeling_elastic.processing.readers.files.long_lists.BULK_CELLS", 500)
    sheet = (book := openpyxl.Workbook()).active
    sheet.append(["Farm", "Crop", "Amount"])
    for value, own in [*zip(values, formats, strict=True)] * times * 2:
        sheet.append(["Ash", "Rye", value])
        sheet.cell(sheet.max_row, 3).number_format = own
    book.save(path := tmp_path / "list.xlsx")
    result = run_program(with_files({"program": TOTAL}, [path]))
    assert answer in result["reason"] if isinstance(answer, str) else result["answer"] == 2 * times * answer


def test_piped_data_is_read_as_its_file_is():
    text = f'Harvest;{LIST};2023-03-01,Oak, Ltd,Rye,5;2023-03-02,Elm,"Rye,7\n'.replace(";", "\n")
    data, rows = text.encode(), read_content(text.encode(), "list.csv")["tables"][0]["rows"]
    for piped in (data, gzip.compress(data)):
        assert read_content(piped, "standard input")["tables"][0]["rows"] == rows
    aligned = "Crop\xa0\xa0\xa0Tons\nRye\xa0\xa0\xa0\xa01\nOats   2\n".encode()
    assert read_content(aligned, "standard input")["tables"][0]["rows"][:2] == [["Crop", "Tons"], ["Rye", "1"]]
    lines = "\n".join(json.dumps({"Crop": "Rye", "Tons": tons}) for tons in (1, 2))
    assert read_content(lines.encode(), "standard input")["tables"][0]["rows"][1:] == [["Rye", 1], ["Rye", 2]]


def test_a_time_of_day_has_sql_although_a_loader_knows_times(ask):
    assert ask("count(over([Start].time, 17:30))", column("09:30", "18:00", "20:15", name="Start")) == 2


def test_the_overview_counts_files_with_one_header_as_one_list(tmp_path):
    paths = [tmp_path / name for name in ("jan.csv", "feb.csv")]
    for path, rows in zip(paths, (JANUARY, FEBRUARY), strict=True):
        path.write_text(f"{HEADER};{rows}".replace(";", "\n"))
    ((_, contents),) = describe(with_files({}, paths))
    assert contents == "6 rows from 2 tables with one header. Columns: Day, Farm, Crop, Amount, File"


def struck_book(path, *references, sheets=(JANUARY,)):
    book = openpyxl.Workbook()
    for name, text in zip(("Jan", "Feb"), sheets, strict=False):
        sheet = book.create_sheet(name)
        for row in f"{HEADER};{text}".split(";"):
            sheet.append([int(cell) if cell.isdecimal() else cell for cell in row.split(",")])
    for reference in references:
        sheet[reference].font = Font(strike=True)
    book.save(path)
    return lambda program: run_program(with_files({"program": program}, [path]))


@pytest.mark.parametrize("cells", [("A3", "B3", "C3", "D3"), ("B3",)])
def test_a_struck_row_withholds_what_reads_it(tmp_path, cells):
    run = struck_book(tmp_path / "list.xlsx", *cells)
    for program in (TOTAL, "count()", "table_sum(Amount)", "[D3]", "select([Farm], nth_largest([Amount], 3))"):
        assert run(program)["reason"].startswith("Row 3 could change the answer. Sheet 'Jan' strikes")
    assert (run('sum([Amount], [Farm] = "Ash")')["answer"], run("[D4]")["answer"]) == (301, 300)


def test_a_struck_number_leaves_its_row_and_the_other_sheets(tmp_path):
    run = struck_book(tmp_path / "one.xlsx", "D3")
    assert "Row 3 could" in run(TOTAL)["reason"] and run("count()")["answer"] == 3
    run = struck_book(tmp_path / "two.xlsx", "A3", sheets=(JANUARY, FEBRUARY))
    assert "Row 3 of Feb could" in run(TOTAL)["reason"] and run('sum([Amount], [Sheet] = "Jan")')["answer"] == 321


@pytest.mark.parametrize(
    ("rows", "places", "names"),
    [
        ("Rent,100;Power,20;Premises,120;Wages,300;Pension,30;Staff,330", "Rows 4 and 7", "Premises and Staff"),
        ("Rent,1200;Power,340;Premises,1540;Wages,5000;Other,75", "Row 4", "Premises"),
        ("Iberia,152;Spain,140;Portugal,12;Norway,33", "Row 2", "Iberia"),
        ("Rye,1;Oats,20;Grain,21;Peas,300;Beans,4;Pulses,304;Harvest,325", "Rows 4, 7 and 8", "Grain"),
    ],
)
def test_a_subtotal_with_a_name_of_its_own_is_in_doubt(ask, rows, places, names):
    text = f"Item,Amount;{rows}"
    assert all(ask(program, text).startswith(f"{places} could") for program in (TOTAL, "count()", "maximum([Amount])"))
    assert names in ask("table_sum(Amount)", text)
    first, amount = rows.split(";")[0].split(",")
    assert ask(f'sum([Amount], [Item] = "{first}")', text) == int(amount)


@pytest.mark.parametrize("amounts", [(10, 20, 30), (100, 200, 300, 50), (1, 2, 3, 5, 8, 4), (5, 5, 10, 15, 40, 20)])
def test_round_numbers_add_up_by_chance(ask, amounts):
    text = "Item,Amount;" + ";".join(f"Lot {chr(65 + at)},{amount}" for at, amount in enumerate(amounts))
    assert ask(TOTAL, text) == ask("table_sum(Amount)", text) == sum(amounts)


def test_one_blank_label_withholds_only_what_filling_it_would_change(ask):
    text = "Farm,Crop,Amount;Ash,Rye,1;,Oats,20;Elm,Rye,300;Fir,Peas,4"
    for program in ('sum([Amount], [Farm] = "Ash")', "sum_by([Farm], [Amount])"):
        assert ask(program, text).startswith("Row 3 could change the answer. Farm is blank")
    assert [ask(one, text) for one in (TOTAL, 'sum([Amount], [Farm] = "Elm")', "count(blank([Farm]))")] == [325, 300, 1]
    assert ask('sum([Amount], [Farm] = "Ash")', f"{text};Fir,Rye,9") == 1  # There, each row has its own.
    days = "Day,Crop,Amount;2023-01-02,Rye,1;,Oats,20;2023-02-03,Rye,300"
    assert "Row 3 could" in ask('sum([Amount], [Day] in "2023-01")', days)


@pytest.mark.parametrize(
    ("header", "program", "reason"),
    [
        ("Day,Farm,Crop,Value", TOTAL, "Value in place of Amount"),
        ("Day,Grower,Crop,Amount", 'sum([Amount], [Farm] = "Ash")', "Grower in place of Farm"),
        ("Date,Farm,Crop,Value", TOTAL, "Date in place of Day and Value in place of Amount"),
    ],
)
def test_a_renamed_column_does_not_hide_its_file(ask, header, program, reason):
    files = {"north": f"{HEADER};{JANUARY}", "south": f"{header};{FEBRUARY}"}
    assert reason in ask(program, **files)
    assert ask("sum([north.Amount])", **files) == 321


@pytest.mark.parametrize(
    "other", [{"costs": f"Day,Farm,Crop,Cost;{FEBRUARY}"}, {"south": f"Day,Farm,Crop,Tons;{JANUARY}0"}]
)
def test_files_of_different_things_are_not_one_list(ask, other):
    assert ask(TOTAL, north=f"{HEADER};{JANUARY}", **other) == 321


@pytest.mark.parametrize("size", [1, 2, 3, 4, 5])
@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Farm,Crop,Yield;,,t/ha", "Farm {at},Rye,{at}.5"),
        ("Farm,Crop,Yield;Name,Kind,(kg)", "Farm {at},Rye,{at}.5"),
        ("Day,Farm,Sold,Kept;Datum,Hof,Verkauft,Behalten", "2023-01-1{at},Ash,{at}1,7{at}"),
        ("Id,Town,Happy?,Pets,;,Response,Response,Cat,Dog", "90{at},Hull,Very,Puss,Rex"),
        ("Id,Q1,Q2;Number,Town,Happy?", "R_90{at},Hull,Very"),
    ],
)
def test_a_second_header_is_known_over_a_few_rows(ask, header, row, size):
    assert ask("count()", ";".join([header, *(row.format(at=at) for at in range(size))])) == size


@pytest.mark.parametrize("first", ["Ash,Rye,pending", "Ash,,n/a", "Ash,Rye,"])
def test_a_first_record_without_its_number_is_no_header(ask, first):
    assert ask("count()", f"Farm,Crop,Yield;{first};Elm,Oats,2;Fir,Peas,3") == 3


@pytest.mark.parametrize("notes", [("", ""), (",wet", ""), (",wet", ",dry")])
@pytest.mark.parametrize("row", ["Ash,Rye,1,200", "Ash,Rye,1,050.50", "Oak,Ltd,Rye,5", "Oak, Ltd,Rye,5,"])
def test_a_stray_comma_is_found_among_ragged_rows(ask, row, notes):
    text = f"Farm,Crop,Amount,Note;Ash,Rye,1{notes[0]};Elm,Oats,20;{row};Elm,Rye,4{notes[1]}"
    answer = ask('sum([Amount], [Crop] = "Rye")', text)
    assert "row 4" in answer.lower() and "quotes" in answer if isinstance(answer, str) else answer == 10


@pytest.mark.parametrize(
    "rows", ["Ash,Rye,1,wet;Elm,Oats,20", "Ash,Rye,1,40412;Elm,Oats,20", "Ash,Rye,1,12;Elm,Oats,20"]
)
def test_ragged_rows_alone_are_in_no_doubt(ask, rows):
    assert ask(TOTAL, f"Farm,Crop,Amount,Note;{rows};Fir,Peas,300") == 321


@pytest.mark.parametrize(
    ("name", "sides"),
    [
        *(("Art", "Soll/Haben"), ("Kz", "S/H"), ("Art", "S/H"), ("Af Bij", "Af/Bij"), ("Af Bij", "A/B")),
        *(("Sens", "Débit/Crédit"), ("Sens", "D/C"), ("Tipo", "DEBE/HABER"), ("D/H", "D/H"), ("Segno", "Dare/Avere")),
        *(("Tipo", "Débito/Crédito"), ("Typ", "Debet/Kredit"), ("Strona", "Wn/Ma"), ("Tür", "BORÇ/ALACAK")),
        *(("Art", "Ausgabe/Einnahme"), ("Tipo", "Saída/Entrada"), ("Nature", "Dépenses/Recettes")),
    ],
)
def test_debits_and_credits_are_known_in_other_languages(ask, name, sides):
    debit, credit = sides.split("/")
    text = f"Text,Betrag,{name},Saldo;Rye,10,{debit},90;Oats,200,{credit},290;Peas,3,{debit},287"
    assert "has no sign" in ask("sum([Betrag])", text)
    assert ask("maximum([Betrag])", text) == 200


@pytest.mark.parametrize(("name", "values"), [("Grade", "C/D"), ("Type", "A/B"), ("Forma de pago", "Débito/Crédito")])
def test_grades_and_cards_are_no_sides(ask, name, values):
    assert ask(TOTAL, "Crop,Amount,{};Rye,10,{};Oats,200,{}".format(name, *values.split("/"))) == 210


def test_a_side_after_an_amount_gives_its_sign(ask):
    assert ask(TOTAL, column("12,50 S", "100,00 H", "0,50 S")) == 87
    assert ask(TOTAL, column("12.50 Af", "100.00 Bij")) == 87.5
    assert "Row 2 could" in ask(TOTAL, column("12,50 S", "100,00", "3,50"))


@pytest.mark.parametrize(
    ("cells", "part"),
    [
        (("ΟΔΟΣ ΕΡΜΟΥ", "Οδός Αθηνάς"), "οδός"),  # noqa: RUF001
        (("ΠΑΡΟΣ", "Πάρος"), "ΡΟΣ"),
        (("Hauptstraße", "HAUPTSTRASSE 4"), "strasse"),
        (("İzmir Kadıköy", "İZMİR KADIKÖY 2"), "izmir kadıköy"),  # noqa: RUF001
    ],
)
def test_a_text_is_found_in_capitals_too(ask, cells, part):
    assert ask(f'sum([Tons], [Place] has "{part}")', column(*cells, "Hull", name="Place")) == 3


@pytest.mark.parametrize(
    ("keys", "used"),
    [
        (("AB1", "AB2", "AB3"), ("ab1", "ab2", "ab1", "ab3")),
        (("AB 1", "AB 2", "AB 3"), ("AB1", "AB2", "AB1", "AB3")),
        (("AB1", "AB2", "AB3"), ("AB1", "AB2", "ab 01", "AB3")),
        (("001", "002", "010"), (1, 2, 1, 10)),
        ((1, 2, 10), ("001", "002", "01", "010")),
    ],
)
def test_keys_join_whatever_their_case_spaces_and_zeros(ask, keys, used):
    farms = "Farm ID,Soil;{},Clay;{},Sand;{},Sand".format(*keys)
    loads = "Load,Farm ID,Amount;L1,{},1;L2,{},20;L3,{},300;L4,{},4000".format(*used)
    assert ask('sum([Amount], [Soil] = "Clay")', farms=farms, loads=loads) == 301


def test_keys_that_differ_only_so_stay_apart(ask):
    farms, loads = "Farm ID,Soil;A1,Clay;A01,Sand;B2,Sand", "Load,Farm ID,Amount;L1,A1,1;L2,A01,20;L3,A1,300;L4,b2,4"
    assert ask('sum([Amount], [Soil] = "Clay")', farms=farms, loads=loads) == 301
