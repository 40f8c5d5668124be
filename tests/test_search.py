import itertools

import numpy as np
import pytest
import torch
from tiny import CPU_OPTIONS, REPORT_ROWS, tiny_model, tiny_processor, without_labels

from modeling_elastic.compiler import Compiler
from modeling_elastic.configuration_compiler import CACHE_UPDATES, CompilerConfig
from modeling_elastic.processing.programs.program import Step
from modeling_elastic.processing.programs.symbols import Symbols, complete_grammar
from modeling_elastic.search import beam_search
from modeling_elastic.teacher_forcing import score_programs

OPERATORS = [
    {"name": "one", "min_operands": 1, "max_operands": 1, "kinds": ["number"]},
    {"name": "any", "min_operands": 1, "max_operands": None, "kinds": ["number"]},
]
TOY = complete_grammar({"operators": OPERATORS, "constants": [{"name": "c", "kind": "number"}]}, 2, 2)
SYMBOLS = Symbols(TOY)
IDS = {"c": 1, "m0": SYMBOLS.first_mention, "m1": SYMBOLS.first_mention + 1}


def every_program():
    def steps(operands):
        singles = [Step(name, (operand,)) for name in ("one", "any") for operand in operands]
        return singles + [Step("any", pair) for pair in itertools.product(operands, repeat=2)]

    return [(step,) for step in steps(IDS)] + list(itertools.product(steps(IDS), steps([*IDS, "#0"])))


def toy(**options):
    torch.manual_seed(0)
    compiler = Compiler(CompilerConfig(grammar=TOY, num_compiler_layers=2, num_link_keys=1, **options), 8).eval()
    mask, keys = torch.ones(1, 5), torch.tensor([[[1.0], [2.0]]])
    return compiler, compiler.read(torch.randn(1, 5, 8), mask, mask, torch.randn(1, 2, 8), torch.tensor([[1, 1]]), keys)


def log_probabilities(compiler, reading, programs):
    encoded = [SYMBOLS.encode(program, 2, lambda operator, operand: [IDS[operand]])["labels"] for program in programs]
    padded = [np.pad(rows, [(0, 3 - rows.shape[0]), (0, 4 - rows.shape[1])], constant_values=-100) for rows in encoded]
    labels = torch.from_numpy(np.stack(padded))
    scores = score_programs(compiler, reading.select(torch.zeros(len(labels), dtype=torch.long)), labels)
    return dict(zip(programs, scores.log_likelihoods.tolist(), strict=True))


@pytest.mark.parametrize("cache_update", CACHE_UPDATES)
@torch.no_grad()
def test_a_wide_beam_equals_exhaustive_search(cache_update):
    compiler, reading = toy(cache_update=cache_update)
    expected = log_probabilities(compiler, reading, every_program())
    sequences, scores = beam_search(compiler, reading, len(expected) + 5)

    assert scores[0].tolist() == sorted(scores[0].tolist(), reverse=True)
    assert scores.exp().sum().item() == pytest.approx(1, abs=1e-4)
    beams = zip(sequences[0].tolist(), scores[0].tolist(), strict=True)
    found = {SYMBOLS.decode(rows, lambda k: f"m{k}"): score for rows, score in beams if score > -torch.inf}
    assert found == pytest.approx(expected, abs=1e-4)


TYPED = [
    {"name": "pick", "min_operands": 1, "max_operands": 1, "positions": [["value"]], "result": "rows", "final": False},
    {"name": "total", "min_operands": 1, "max_operands": 2, "positions": [["column"], ["rows"]], "result": "number"},
    {"name": "count", "min_operands": 0, "max_operands": 1, "positions": [["rows"]], "result": "number"},
    {"name": "negate", "min_operands": 1, "max_operands": 1, "positions": [["number"]], "result": "number"},
    {"name": "latest", "min_operands": 2, "max_operands": 2, "positions": [["column"], ["date"]], "result": "number"},
]


def well_typed(operators, kinds, steps):
    for operator in operators:
        for count in range(operator["min_operands"], operator["max_operands"] + 1):
            fitting = [[name for name in kinds if kinds[name] in position] for position in operator["positions"]]
            for operands in itertools.product(*fitting[:count]):
                step = Step(operator["name"], operands)
                if operator.get("final", True):
                    yield (step,)
                if steps > 1:
                    later = kinds | {f"#{len(kinds) - 2}": operator["result"]}
                    yield from ((step, *rest) for rest in well_typed(operators, later, steps - 1))


@pytest.mark.parametrize("masked", [None, "negate"])
@torch.no_grad()
def test_a_typed_grammar_gives_all_its_probability_to_well_typed_programs(masked):
    operators = [operator | {"kinds": [kind for (kind,) in operator["positions"]]} for operator in TYPED]
    grammar = complete_grammar({"operators": operators, "constants": []}, 3, 2)
    symbols, kinds = Symbols(grammar), {"m0": "column", "m1": "value"}
    torch.manual_seed(0)
    compiler, mask = Compiler(CompilerConfig(grammar=grammar, num_compiler_layers=1), 8).eval(), torch.ones(1, 5)
    reading = compiler.read(
        *(torch.randn(1, 5, 8), mask, mask, torch.randn(1, 2, 8)),
        operand_kinds=torch.tensor([[symbols.kind_ids[kind] for kind in kinds.values()]]),
        operator_mask=torch.tensor([[operator["name"] != masked for operator in TYPED]]),
    )
    expected = set(well_typed([operator for operator in TYPED if operator["name"] != masked], kinds, 3))

    sequences, scores = beam_search(compiler, reading, len(expected) + 5)
    sequences, scores = sequences[0, : len(expected)], scores[0, : len(expected)]
    assert {symbols.decode(rows, lambda k: f"m{k}") for rows in sequences.tolist()} == expected
    assert scores.exp().sum().item() == pytest.approx(1, abs=1e-4)
    forced = score_programs(compiler, reading.select(torch.zeros(len(expected), dtype=torch.long)), sequences)
    torch.testing.assert_close(forced.log_likelihoods, scores)


@pytest.fixture(scope="module")
def random_model():
    processor = tiny_processor(use_features=True)
    return processor, tiny_model(processor, **CPU_OPTIONS)


def test_one_beam_takes_the_best_symbol_each_time(random_model):
    processor, model = random_model
    inputs = processor([without_labels(row) for row in REPORT_ROWS])
    labels = model.generate(**inputs).sequences[:, 0]
    output = model(**inputs, labels=labels)
    for chosen, log_probs in (
        (labels[..., 0], output.operator_log_probs),
        (labels[:, :-1, 1:], output.operand_log_probs),
    ):
        assert chosen[chosen >= 0].equal(log_probs.argmax(-1)[chosen >= 0])


@pytest.mark.parametrize("num_beams", [1, 6])
def test_a_batch_gives_what_each_input_gives_alone(random_model, num_beams):
    processor, model = random_model
    rows = [without_labels(row) for row in REPORT_ROWS]
    together = model.generate(**processor(rows), num_beams=num_beams).sequences_scores
    alone = torch.cat([model.generate(**processor(**row), num_beams=num_beams).sequences_scores for row in rows])
    torch.testing.assert_close(together, alone, rtol=1e-4, atol=1e-4)


@pytest.mark.parametrize("language", ["finqa", "mathqa"])
def test_whatever_a_random_model_writes_parses(language):
    processor = tiny_processor(language=language)
    rows = [without_labels(row) for row in REPORT_ROWS] if language == "finqa" else [{"question": "Add 3 to 4."}]
    inputs = processor([*rows, {"question": "No numbers here."}])
    for seed in range(3):
        outputs = tiny_model(processor, seed).generate(**inputs, num_beams=20)
        for result in processor.decode(outputs, inputs):
            assert result["candidates"]
            for candidate in result["candidates"]:
                assert processor.program_language.parse(candidate["program"])
