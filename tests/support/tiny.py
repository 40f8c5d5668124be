"""Tiny random models on a real tokenizer, and a few problems for them."""

import torch
from transformers import AutoTokenizer, BertConfig

from modeling_elastic import ElasticConfig, ElasticForProgramGeneration, ElasticProcessor

BACKBONE = "sentence-transformers/all-MiniLM-L6-v2"
TABLE = [["", "2024", "2023"], ["Revenue", "5,829", "5,735"], ["Costs", "(3,412)", "(3,398)"], ["Margin", "41%", "40%"]]
STORES = [["Store", "Units"], ["North", "17"], ["South", "23"], ["East", "31"], ["West", "47"], ["Harbour", "59"]]
REPORT_ROWS = [
    {"question": "How fast did revenue grow?", "table": TABLE, "program": "subtract(5829, 5735), divide(#0, 5735)"},
    {"question": "Which store sold most?", "table": STORES, "program": "biggest(17, 23, 31, 47, 59)"},
    {"question": "What is the mean revenue?", "table": TABLE, "program": "table_average(Revenue, none)"},
    {"question": "Rent in dollars?", "context": "Rent was $2.5 million.", "program": "multiply(2.5, const_1000000)"},
]
WORD_ROWS = [
    {"question": "A box is 2 by 3 by 4. What is its volume?", "program": "volume_rectangular_prism(n0, n1, n2)"},
    {"question": "What is 15% of 80?", "program": "divide(n0, const_100), multiply(#0, n1)"},
    {"question": "A square has area 49. Find half its side.", "program": "sqrt(n0), divide(#0, const_2)"},
]
CPU_OPTIONS = {"compiler_size": 24, "num_compiler_layers": 1, "cache_update": "closing_query", "question_summary": True}


def tiny_processor(**options):
    return ElasticProcessor(AutoTokenizer.from_pretrained(BACKBONE), **options)


def tiny_encoder_config(processor):
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    return BertConfig(vocab_size=len(processor.tokenizer), **sizes)


def tiny_model(processor, seed=0, **options):
    torch.manual_seed(seed)
    config = ElasticConfig(encoder_config=tiny_encoder_config(processor), **processor.model_settings | options)
    return ElasticForProgramGeneration(config).eval()


def without_labels(row):
    return {name: value for name, value in row.items() if name != "program"}


def labelled_batch(processor, rows):
    problems = [processor.prepare(**without_labels(row)) for row in rows]
    pairs = zip(problems, rows, strict=True)
    return processor.collate([problem.features | processor.encode_labels(problem, row) for problem, row in pairs])
