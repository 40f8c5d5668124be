"""Results of the pipeline's shape, for the tests of how they are shown."""

INCOME = {"rows": [["", "2024", "2023"], ["Revenue", "5,829", "5,735"], ["Costs", "410", "395"]], "file": "income.csv"}


def cell(raw, row, column, address):
    rows = raw["rows"]
    return {
        "text": rows[row][column],
        "file": raw.get("file"),
        "sheet": raw.get("sheet"),
        "cell": address,
        "row": rows[row][0],
        "column": rows[0][column],
        "table": 0,
        "row_index": row,
        "column_index": column,
    }


def in_sentence(sentence, number):
    start = sentence.index(number)
    span = [start, start + len(number)]
    return {"text": number, "file": None, "source": "context", "sentence": sentence, "sentence_span": span}


def growth(raw=INCOME, **changes):
    return {
        "answer": 0.0163906,
        "display": "1.64%",
        "program": "subtract(5829, 5735), divide(#0, 5735)",
        "formula": "(5829 - 5735) / 5735",
        "spreadsheet_formula": "=(B2-C2)/C2",
        "steps": [
            {"operator": "subtract", "operands": ["5829", "5735"], "value": 94.0},
            {"operator": "divide", "operands": ["#0", "5735"], "value": 0.0163906},
        ],
        "evidence": [cell(raw, 1, 1, "B2"), cell(raw, 1, 2, "C2"), cell(raw, 1, 2, "C2")],
        "confidence": 0.97,
        "reason": None,
        "notes": [],
        "dropped": [],
        "candidates": [],
        **changes,
    }


def declined():
    return growth(
        **dict.fromkeys(["answer", "program", "formula", "spreadsheet_formula"]),
        display="No answer",
        steps=[],
        evidence=[],
        confidence=0.12,
        reason="The period is not in the input.",
        candidates=[{"formula": "5829 - 5735", "answer": 94.0}],
    )
