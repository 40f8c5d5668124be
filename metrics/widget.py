"""A page on which to try a metric. `evaluate`'s own widget uses parts that Gradio has removed."""

import json
from typing import Any

import gradio as gr

from modeling_elastic.metrics.evaluation import load_metric
from modeling_elastic.processing.readers.registry import DATASETS

_PROGRAM = "subtract(120, 100), divide(#0, 100)"
_PREDICTIONS = [{"predicted": "subtract(120, 100)", "candidates": ["subtract(120, 100)", _PROGRAM]}]
_REFERENCES = [{"program": _PROGRAM, "answer": 0.2}]


def build_widget(name: str) -> Any:
    def compute(dataset: str, predictions: str, references: str) -> Any:
        try:
            metric = load_metric(name, dataset, keep_in_memory=True)
            return metric.compute(predictions=json.loads(predictions), references=json.loads(references))
        except (ValueError, TypeError) as error:
            return {"error": str(error)}

    inputs = [
        gr.Dropdown(list(DATASETS), value="finqa", label="Rules of"),
        gr.Textbox(json.dumps(_PREDICTIONS), lines=4, label="Predictions, as a JSON list"),
        gr.Textbox(json.dumps(_REFERENCES), lines=4, label="References, as a JSON list"),
    ]
    description = load_metric(name).description
    return gr.Interface(
        compute, inputs, gr.JSON(), title=name, description=description, flagging_mode="never", analytics_enabled=False
    )
