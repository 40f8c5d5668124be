"""The statement view with every option, and its result for a program that is given, so that no model is needed."""

from functools import cache

from tiny import tiny_processor

from modeling_elastic.blueprint import GLOSSARIES
from modeling_elastic.processing.text.glossary import read_glossary

INCOME = {
    "sheet": "Income",
    "caption": "$ in millions",
    "rows": [
        ["", "2024", "2023", "2022"],
        ["Net sales", 5829, 5735, 5100],
        ["Cost of sales", 3412, 3398, 3050],
        ["Selling, general and administrative", 910, 870, 801],
        ["Operating income", 1507, 1467, 1249],
        ["Net income", 612, 540, 498],
    ],
}
BALANCE = {
    "sheet": "Balance",
    "caption": "$ in millions",
    "rows": [["", "2024", "2023"], ["Inventories", 733, 690], ["Total assets", 9100, 8500]],
}


def monthly(sheet, months, factor=1):
    names = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"][:months]
    lines = {"Fees": 1000, "Grants": 310, "Rent": 77}
    rows = [[label, *(factor * (base + 7 * k * k) for k in range(months))] for label, base in lines.items()]
    return {"sheet": sheet, "rows": [["", *(f"{name} 2024" for name in names)], *rows]}


@cache
def statement_processor():
    return tiny_processor(
        language="statements",
        max_steps=8,
        number_placeholder="#",
        use_features=True,
        can_decline=True,
        features="all",
        layout={"statements": "full"},
        glossary=read_glossary(GLOSSARIES / "finance.yaml"),
        threshold=0.3,
    )


def decide(question, programs, **inputs):
    """As if the search had found these programs, the first with a probability of 0.6 and the second of 0.35."""
    processor = statement_processor()
    problem = processor.prepare(question, **inputs)
    programs = [programs] if isinstance(programs, str) else programs
    labels = [processor.encode_labels(problem, {"program": program})["labels"].tolist() for program in programs]
    return processor.decide(problem, list(zip(labels, (0.6, 0.35), strict=False)), None, None)


def result_of(question, programs, **inputs):
    return statement_processor().result_of(decide(question, programs, **inputs))
