"""Results of the pipeline's shape, for the tests of how they are shown."""

import threading

from modeling_elastic.running import run_program

INCOME = {"rows": [["", "2024", "2023"], ["Revenue", "5,829", "5,735"], ["Costs", "410", "395"]], "file": "income.csv"}
DIFFERENCE = {"program": "subtract(5829, 5735)", "formula": "5829 - 5735", "answer": 94.0, "probability": 0.2}
DIFFERENCE["reading"] = "Revenue in 2024 minus Revenue in 2023"
OPTION = {"program": "[B2] - [C2]", "reading": DIFFERENCE["reading"], "answer": 94.0, "display": "$94"}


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
        "named_formula": "([Revenue, 2024] - [Revenue, 2023]) / [Revenue, 2023]",
        "reading": "Growth of Revenue from 2023 to 2024",
        "meanings": [],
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
        "unit": {"currency": None, "scale": 1.0, "percent": True},
        "threshold": 0.38,
        **changes,
    }


def declined(**changes):
    return growth(
        **dict.fromkeys(["answer", "reading", "program", "formula", "named_formula", "spreadsheet_formula"]),
        display="No answer",
        steps=[],
        evidence=[],
        confidence=0.12,
        reason="The period is not in the input.",
        candidates=[DIFFERENCE],
        options=[OPTION],
        **changes,
    )


def amount(value=5829.0, **changes):
    unit = {"currency": "$", "scale": 1e6, "percent": False}
    return growth(**{"answer": value, "display": f"${value:,.0f} million", "unit": unit} | changes)


def breakdown(values=None, **changes):
    """An answer from a list of records."""
    values = values or {"West": 4225.0, "North": 2455.5, "East": -120.0}
    source = {"file": "orders.csv", "table": 0}
    return growth(
        answer=values,
        table={"columns": ["Region", "Total of Sales"], "rows": list(map(list, values.items()))},
        display=", ".join(f"{label}: ${value:,.0f}" for label, value in values.items()),
        program="within(Date, 2024), total_by(Region, Sales, #0)",
        formula="total of Sales by Region where Date is in 2024",
        spreadsheet_formula=None,
        sql='SELECT "Region", sum("Sales") FROM "orders" WHERE year("Date") = 2024 GROUP BY 1',
        steps=[{"operator": "total_by", "operands": ["Region", "Sales"], "value": values}],
        evidence=[source | {"column": "Date", "condition": "in 2024", "rows": 12}, source | {"column": "Sales"}],
        unit={"currency": "$", "scale": 1.0, "percent": False},
        **changes,
    )


class StandIn:
    """Takes a model's place, and keeps what it was asked. A word of the question chooses the result."""

    def __init__(self):
        self.asked, self.may_answer = [], threading.Event()
        self.may_answer.set()

    def __call__(self, inputs):
        self.asked.append(inputs)
        self.may_answer.wait(timeout=60)
        if "program" in inputs:
            return run_program(inputs)
        if "pick" in inputs:
            meanings = [{"words": "takings", "name": "Revenue"}] * ("takings" in inputs["question"].lower())
            return growth(inputs["table"][0], **DIFFERENCE, display="$94", meanings=meanings)
        question = inputs["question"]
        if "interrupt" in question:
            raise KeyboardInterrupt
        if "fault" in question:
            raise KeyError("fault")
        if "2019" in question or inputs.get("threshold") == 1:
            return declined(suggestions=["2023"], rephrased=["What was revenue in 2023?"])
        if "nowhere" in question:
            return declined(suggestions=["2019"], rephrased=["What was revenue in 2019?"])
        if "region" in question:
            return breakdown()
        if "table" in inputs:
            return growth(
                inputs["table"][0], confidence=0.45 if "perhaps" in question else 0.97, candidates=[DIFFERENCE]
            )
        sentence = inputs["context"][0]["text"] if "context" in inputs else question
        file = {"file": inputs["context"][0]["file"]} if "context" in inputs else {}
        return growth(display="40", evidence=[in_sentence(sentence, "80") | file] if "80" in sentence else [])
