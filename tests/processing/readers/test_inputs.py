"""Files among the pipeline's inputs: read once, and narrowed by pages and sheets."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from openpyxl import Workbook
from pdf_pages import Pdf

from modeling_elastic.processing.readers.files.cache import FileCache
from modeling_elastic.processing.readers.files.formats import read_files
from modeling_elastic.processing.readers.files.inputs import with_files

ROWS = [["", "2024", "2023"], ["Adults", "310", "295"], ["Children", "120", "140"]]


@pytest.fixture
def report(tmp_path):
    pdf = Pdf().lines("Sales were $5 million.").page().lines("Ferry").rows(ROWS).page().row("Dogs", "9", "8").page()
    return pdf.lines("Costs were $3 million.").page().lines("Bus").rows(ROWS).save(tmp_path / "report.pdf")


@pytest.fixture
def workbook(tmp_path):
    book = Workbook()
    for name in ("Years", "Quarters"):
        sheet = book.create_sheet(name)
        for row in ROWS:
            sheet.append(row)
    book.save(tmp_path / "model.xlsx")
    return tmp_path / "model.xlsx"


def test_a_file_is_read_again_only_when_it_has_changed(tmp_path):
    path = tmp_path / "sales.csv"
    path.write_text("Item,2024\nSales,5\n")
    [first] = read_files(path)["tables"]
    assert with_files({}, [path])["table"][0] is first
    path.write_text("Item,2024\nSales,6\n")
    os.utime(path, ns=(0, 0))
    assert read_files(path)["tables"][0]["rows"][1] == ["Sales", "6"]


def test_the_cache_forgets_the_file_unused_for_longest_once_its_memory_is_spent(tmp_path):
    cache, read = FileCache(max_bytes=50_000), []

    def contents(name):
        read.append(name)
        return {"tables": [], "passages": [{"text": name * 1000}]}

    for name in "abacab":
        cache.get(name, tmp_path.stat(), lambda name=name: contents(name))
    assert read == list("abcb")


def test_threads_may_read_pdfs_at_once(tmp_path):
    paths = [Pdf().rows([*ROWS, ["Dogs", str(n), "1"]]).save(tmp_path / f"{n}.pdf") for n in range(6)]
    with ThreadPoolExecutor(6) as pool:
        found = list(pool.map(read_files, paths * 3))
    assert [contents["tables"][0]["rows"][-1][1] for contents in found] == list("012345") * 3


def test_pages_keep_whole_tables_and_what_has_no_pages(report, workbook):
    inputs = with_files({"question": "?", "pages": [3, 4], "context": "Tax was 2."}, [report, workbook])
    assert [(table.get("page"), len(table["rows"])) for table in inputs["table"]] == [(2, 4), (None, 3), (None, 3)]
    assert [passage["text"] for passage in inputs["context"]] == ["Tax was 2.", "Costs were $3 million."]
    assert inputs["table"][0] is read_files(report)["tables"][0]
    assert set(with_files({"pages": 1}, [report])) == {"context"}


def test_sheets_narrow_workbooks_and_values(workbook):
    assert [table["sheet"] for table in with_files({"sheets": ["QUARTERS"]}, [workbook])["table"]] == ["Quarters"]
    values = [{"rows": ROWS, "sheet": name} for name in ("Years", "Quarters")]
    assert with_files({"table": values, "sheets": "years"}, []) == {"table": values[:1]}


@pytest.mark.parametrize(
    ("choice", "file", "message"),
    [
        ({"pages": [8, 9]}, "report", "Nothing could be read on pages 8-9. There is text on pages 1-5"),
        ({"pages": "2-3"}, "report", "pages must be page numbers"),
        ({"pages": []}, "report", "pages must be page numbers"),
        ({"pages": [1]}, "workbook", "no PDF was given"),
        ({"sheets": ["Years", "Months"]}, "workbook", "No sheet named 'Months'.*'Years', 'Quarters'"),
        ({"sheets": [1]}, "workbook", "sheets must be names"),
        ({"sheets": ["Years"]}, "report", "no workbook was given"),
    ],
)
def test_a_choice_that_fits_nothing_gets_one_message(request, choice, file, message):
    with pytest.raises(ValueError, match=message):
        with_files(choice, [request.getfixturevalue(file)])
