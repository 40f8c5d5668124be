import io
import re

from rich.console import Console
from shown_results import INCOME, breakdown, cell, declined, growth, in_sentence

from modeling_elastic.cli.output.terminal import print_result


def shown(result, tables=(INCOME,), details=False, **options):
    console = Console(file=io.StringIO(), **{"width": 100, "color_system": None, **options})
    print_result(result, tables, console, details)
    return console.file.getvalue()


def table_lines(text):
    return [[part.strip() for part in line.split("│")[1:-1]] for line in text.splitlines() if "│" in line]


def test_written_steps_and_the_matching_choice_are_shown():
    step = {"operator": "g_minus", "operands": ["const_180", "n0"], "value": 120.0, "text": "180 - 60 = 120"}
    text = shown(growth() | {"steps": [step], "choice_text": "B. 120°"})
    assert "\n180 - 60 = 120\n" in text and re.search("Choice +B. 120°", text)


def test_an_answer_comes_with_what_is_needed_to_check_it():
    text = shown(growth(notes=["1.234 was read as 1234."], dropped=["2 rows of income.csv"]))
    assert text.startswith("1.64%  (confidence 97%, threshold 38%)\nGrowth of Revenue from 2023 to 2024\n")
    assert "divide(#0, 5735)" not in text and "divide(#0, 5735)" in shown(growth(), details=True)
    for part in ("(5829 - 5735) / 5735", "=(B2-C2)/C2", "read as 1234"):
        assert part in text
    assert "Not read" not in text
    assert table_lines(text) == [
        ["", "A", "B", "C"],
        ["1", "", "2024", "2023"],
        ["2", "Revenue", "[5,829]", "[5,735]"],
        ["3", "Costs", "410", "395"],
    ]
    assert len(re.findall(r"5,735 +Revenue, 2023 +income.csv, C2", text)) == 1


def test_used_cells_are_coloured_on_a_terminal():
    text = shown(growth(), color_system="standard", force_terminal=True, no_color=False)
    assert re.findall(r"\x1b\[1;36m(.*?)\x1b", text) == ["[5,829]", "[5,735]"]


def test_a_large_table_is_cut_to_its_labels_and_the_cells_used():
    header = ["Store", *(f"Week {week}" for week in range(1, 31))]
    body = [[f"Store {row}x", *(str(row * 50 + week) for week in range(1, 31))] for row in range(1, 3001)]
    raw = {"rows": [header, *body], "file": "sales.xlsx", "sheet": "North", "first_row": 4, "first_column": 2}
    text = shown(growth(evidence=[cell(raw, 3000, 27, "AC3004")]), [raw])
    assert table_lines(text) == [
        ["", "B", "...", "AC", "..."],
        ["4", "Store", "", "Week 27", ""],
        ["...", "", "", "", ""],
        ["3004", "Store 3000x", "", "[150027]", ""],
    ]
    assert "sales.xlsx, North, AC3004" in text


def test_a_long_series_shows_both_ends_and_its_size():
    raw = {"rows": [["Day", "Visits"], *([f"Day {day}x", str(day * 7)] for day in range(1, 501))]}
    series = {"text": "Visits", "cell": "B2:B501", "table": 0, "positions": [[row, 1] for row in range(1, 501)]}
    text = shown(growth(evidence=[series]), [raw])
    assert len(table_lines(text)) < 15
    assert all(part in text for part in ("[7]", "[3500]", "500 cells", "B2:B501"))


def test_every_month_of_a_sum_is_shown_and_no_number_is_folded():
    raw = {"rows": [["", *(f"2024-{month:02}" for month in range(1, 13))], ["Sales", *range(1_000_001, 1_000_013)]]}
    series = {"text": "Sales", "cell": "B2:M2", "table": 0, "positions": [[1, column] for column in range(1, 13)]}
    text = shown(growth(evidence=[series]), [raw], width=80)
    assert re.findall(r"\[(\d+)\]", text) == list(map(str, raw["rows"][1][1:]))


def test_an_unsure_answer_says_so():
    assert shown(growth(confidence=0.45)).startswith("1.64%  (unsure: confidence 45%")


def test_a_label_is_no_proof():
    assert shown(growth(answer="West", display="West")).startswith("West  (")


def test_a_breakdown_by_two_columns_is_one_table():
    table = {"columns": ["Region", "Kind", "Sales"], "rows": [["West", "[red]", 5.0], ["West", None, 7.5]]}
    text = shown(breakdown() | {"answer": {"West": {"[red]": 5.0, "": 7.5}}, "table": table})
    assert re.search(r"2 values.*Region +Kind +Sales\nWest +\[red\] +\$5\nWest +\$7.50\n", text, re.DOTALL)


def test_a_breakdown_lists_its_values_with_the_query_and_the_rows_matched():
    text = shown(breakdown(), details=True)
    assert re.search(r"Region +Total of Sales\nWest +\$4,225\nNorth +\$2,455.50\nEast +-\$120\n", text)
    assert breakdown()["sql"] in text
    assert re.search("Date +in 2024, 12 rows +orders.csv", text)


def test_a_sentence_is_shown_once_with_its_numbers_marked():
    sentence = "Loans rose from 41,500 to 48,200 in 12 branches" + " and so on" * 500
    text = shown(growth(evidence=[in_sentence(sentence, "48,200"), in_sentence(sentence, "41,500")]), [])
    assert text.count("Loans rose from [41,500] to [48,200] in 12 branches") == 1
    assert len(text) < 1000


def test_a_declined_question_gives_the_reason_and_its_options():
    text = shown(declined(suggestions=["2023"], dropped=["2 rows of income.csv"]))
    assert text.startswith("No answer\n")
    assert re.search("The input holds +2023", text)
    assert re.search("Not read +2 rows of income.csv", text)
    assert "The period is not in the input." in text
    assert re.search(r"It may be +Revenue in 2024 minus Revenue in 2023 = \$94\nProgram +\[B2\] - \[C2\]", text)


def test_a_proof_is_shown_line_by_line():
    proof = "1. ∠1 ≅ ∠2  (vertical angles)\n2. △ABC ~ △DEC  (AA)"
    text = shown(growth(answer=proof, display=proof, evidence=[], spreadsheet_formula=None, problem_type="proving"), [])
    assert text.startswith(f"Proof  (confidence 97%, threshold 38%)\n{proof}\n")


def test_users_text_is_neither_markup_nor_control_sequences():
    label = "[red]x[/b] :smile: \x1b[2J\x9b\u202e"
    raw = {"rows": [["", label, "2023"], [label, "5,829", "5,735"]], "file": label}
    text = shown(growth(raw, notes=[label], formula=label), [raw], width=200)
    assert not re.search("[\x1b\x9b\u202e]", text)
    assert text.count("[red]x[/b] :smile:") == 10


def test_a_long_formula_stays_on_one_line():
    formula = "=" + "+".join(f"B{row}" for row in range(2, 40))
    assert formula in shown(growth(spreadsheet_formula=formula), width=40)
