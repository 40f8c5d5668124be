"""A tiny random GAPS on T5's tokenizer, and one problem of each type."""

from functools import cache

import torch
from PIL import Image, ImageDraw
from transformers import AutoTokenizer, ResNetConfig, T5Config

from modeling_elastic import GapsConfig, GapsForGeometry, GapsProcessor

ANGLES = {
    "question": "In △ABC, ∠A = 50°, angle B is 70 degrees. Find ∠C.",
    "language": "unigeo-calculation",
    "program": "g_minus(const_180, n0), g_minus(#0, n1)",
}
KITE = {
    "question": "Given AB ≅ AD and BC ≅ CD. Prove that ∠B ≅ ∠D.",
    "elements": ["△ADC", "∠B", "AC", "△ABC", "∠D"],
    "language": "unigeo-proving",
    "program": "reflexivity(e2), congruent(e2), sss(e3), congruent(e0), "
    "parts_of_congruent_triangles(e1), congruent(e4)",
}
SEGMENTS = {
    "question": "PR is 27 long. Find x.",
    "clauses": ["line P Q R", "PQ = 2x+1", "QR = 3x-4"],
    "language": "pgps9k",
    "program": "Sum(n1, n2, n0), Get(x)",
}
ROWS = [ANGLES, KITE, SEGMENTS]
CPU_PROCESSOR = {"compact": True, "use_features": True}
CPU_MODEL = {"compiler_size": 32, "num_context_layers": 1, "cache_update": "closing_query", "question_summary": True}
SEEING_MODEL = {"normalize_pixels": True, "patch_pooling": "max", "diagram_summary": True}


@cache
def tokenizer():
    return AutoTokenizer.from_pretrained("google/flan-t5-small")


def gaps_processor(**options):
    return GapsProcessor(tokenizer(), **{"image_size": 32, "max_steps": 7, "max_operands": 4, **options})


def gaps_model(processor, **options):
    torch.manual_seed(0)
    text = T5Config(
        vocab_size=len(tokenizer()), d_model=32, d_kv=8, d_ff=32, num_layers=1, num_heads=2, dropout_rate=0.0
    )
    vision = ResNetConfig(embedding_size=8, hidden_sizes=[8, 16], depths=[1, 1], layer_type="basic")
    options = {"patch_grid": 2, "num_compiler_layers": 1, "compiler_dropout": 0.0, **options}
    config = GapsConfig(encoder_config=text, vision_config=vision, **processor.model_settings, **options)
    return GapsForGeometry(config).eval()


def drawing(shape):
    image = Image.new("L", (32, 32), 255)
    getattr(ImageDraw.Draw(image), shape)([2, 2, 29, 29], fill=0)
    return image


def inputs(row):
    return {name: value for name, value in row.items() if name not in ("program", "language", "decline")}


def labelled(processor, rows):
    problems = [processor.prepare(**inputs(row)) for row in rows]
    return processor.collate(
        [p.features | processor.encode_labels(p, row) for p, row in zip(problems, rows, strict=True)]
    )


def answer(processor, row, *programs, **extra):
    """The result when the search finds these programs, each half as likely as the one before."""
    problem = processor.prepare(**inputs(row) | extra)
    labels = [processor.encode_labels(problem, row | {"program": program})["labels"].tolist() for program in programs]
    classes = [float(name == row["language"]) for name in processor.problem_types]
    return processor.interpret(problem, [(rows, 0.5**rank) for rank, rows in enumerate(labels, 1)], classes, None)
