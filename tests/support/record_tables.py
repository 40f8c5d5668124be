"""Lists of records for tests, and the result for a program that is given, so that no model is needed."""

from functools import cache

from tiny import tiny_processor

from modeling_elastic.blueprint import GLOSSARIES
from modeling_elastic.processing.text.glossary import read_glossary

ORDERS = [
    ["order_id", "Order Date", "Region", "Product", "unitPrice", "Qty", "Sales", "COGS", "Late"],
    ["0071", "2024-01-05", "West", "Desk Lamp", "20", "3", "$60.00", "30", "No"],
    ["0072", "2024-01-19", "East", "Chair", "95", "2", "$190.00", "120", "Yes"],
    ["0073", "2024-02-02", "West", "Chair", "95", "10", "$950.00", "600", "No"],
    ["0074", "2024-02-20", "North", "Desk", "240", "5", "$1,200.00", "900", "Yes"],
    ["0075", "2024-03-08", "West", "Desk Lamp", "20", "", "", "0", "No"],
    ["0076", "2024-03-30", "East", "Chair", "95", "1", "$95.00", "60", "No"],
    ["Total", "", "", "", "", "21", "$2,495.00", "1710", ""],
]


@cache
def records_processor(**layouts):
    return tiny_processor(
        language="statements",
        reads_records=True,
        max_steps=8,
        use_features=True,
        can_decline=True,
        features="all",
        layout={"statements": "full"} | layouts,
        glossary=read_glossary(GLOSSARIES / "finance.yaml"),
        threshold=0.3,
    )


def prepare(question, table=ORDERS, **inputs):
    return records_processor().prepare(question, table=table, view="records", **inputs)


def decide(question, programs, **inputs):
    """As if the search had found these programs, the first with a probability of 0.6 and the second of 0.35."""
    processor, problem = records_processor(), prepare(question, **inputs)
    programs = [programs] if isinstance(programs, str) else programs
    labels = [processor.encode_labels(problem, {"program": program})["labels"].tolist() for program in programs]
    return processor.decide(problem, list(zip(labels, (0.6, 0.35), strict=False)), None, None)


def result_of(question, programs, **inputs):
    return records_processor().result_of(decide(question, programs, **inputs))
