import pytest
import torch
from literal_elastic import literal_losses
from tiny import CPU_OPTIONS, REPORT_ROWS, WORD_ROWS, labelled_batch, tiny_model, tiny_processor, without_labels
from torch.overrides import TorchFunctionMode
from transformers import AutoTokenizer

from modeling_elastic import ElasticConfig, ElasticForProgramGeneration, ElasticProcessor
from modeling_elastic.configuration_compiler import CACHE_UPDATES


@pytest.fixture(scope="module")
def plain():
    return tiny_processor()


@pytest.fixture(scope="module")
def featured():
    return tiny_processor(use_features=True, number_placeholder="#", can_decline=True)


@pytest.mark.parametrize("options", [*({"cache_update": name} for name in CACHE_UPDATES), {"memory_register": False}])
def test_the_fast_compiler_equals_the_papers_equations(plain, options):
    long = {**REPORT_ROWS[0], "program": "add(5829, 3412), biggest(#0, 5735, const_2), divide(#1, #0)"}
    model, batch = tiny_model(plain, num_compiler_layers=2, **options), labelled_batch(plain, [*REPORT_ROWS, long])
    del batch["label_alternatives"]
    with torch.no_grad():
        for parameter in model.compiler.parameters():  # Sharper choices, so that a wrong vector shows in the loss.
            parameter *= 3
        output = model(**batch)
        losses = []
        for row, length in enumerate(batch["attention_mask"].sum(1)):
            tokens, kinds = batch["operand_spans"][row, :, 0, 0].tolist(), batch["operand_kinds"][row].tolist()
            mentions = [
                (token, plain.grammar["kinds"][kind - 1]) for token, kind in zip(tokens, kinds, strict=True) if kind
            ]
            program = [
                (step[0], [id_ for id_ in step[1:] if id_ > 0]) for step in batch["labels"][row].tolist() if step[0] > 0
            ]
            encoded, is_question = output.encoder_last_hidden_state[row, :length], batch["question_mask"][row, :length]
            losses.append(torch.stack(literal_losses(model, encoded, is_question, mentions, program)))
    expected = torch.stack(losses).mean(0)
    torch.testing.assert_close(torch.stack([output.operator_loss, output.operand_loss]), expected, rtol=1e-4, atol=1e-4)
    torch.testing.assert_close(output.loss, expected.sum(), rtol=1e-4, atol=1e-4)


@pytest.mark.parametrize(("language", "rows"), [("finqa", REPORT_ROWS), ("mathqa", WORD_ROWS)])
@pytest.mark.parametrize("as_in_paper", [True, False])
def test_a_tiny_model_learns_a_few_programs(language, rows, as_in_paper):
    processor = tiny_processor(language=language, use_features=not as_in_paper)
    options = {"num_compiler_layers": 1} if as_in_paper else CPU_OPTIONS
    model, batch = tiny_model(processor, **options), labelled_batch(processor, rows)
    model.get_input_embeddings().requires_grad_(False)
    optimizer = torch.optim.Adam(model.parameters(), lr=1e-2)
    for _ in range(400):
        loss = model(**batch).loss
        if loss < 0.05:
            break
        optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()

    inputs, parse = processor([without_labels(row) for row in rows]), processor.program_language.parse
    for num_beams in (1, 4):
        results = processor.decode(model.generate(**inputs, num_beams=num_beams), inputs)
        assert [parse(result["notation"]) for result in results] == [parse(row["program"]) for row in rows]


def test_a_repeated_value_gets_the_sum_of_its_pointers(plain):
    row = {"question": "How many?", "table": [["", "A", "B"], ["Cars", "77", "77"]], "program": "lookup(77)"}
    batch = labelled_batch(plain, [row])
    output, first = tiny_model(plain)(**batch), plain.symbols.first_mention
    torch.testing.assert_close(output.operand_loss, -output.operand_log_probs[0, 0, 0, first : first + 2].logsumexp(0))


def test_without_labels_there_is_no_loss(featured):
    output = tiny_model(featured, **CPU_OPTIONS)(**featured([without_labels(row) for row in REPORT_ROWS]))
    assert output.loss is None
    assert output.class_logits.shape == (4, 4)


def test_every_weight_gets_a_gradient(featured):
    model = tiny_model(featured, **CPU_OPTIONS).train()
    model(**labelled_batch(featured, REPORT_ROWS), sampling_probability=0.5).loss.backward()
    assert [name for name, weight in model.named_parameters() if weight.grad is None or not weight.grad.any()] == []


def test_token_pairs_start_silent_tell_word_order_and_ignore_padding(tmp_path):
    processor = tiny_processor(language="mathqa", number_placeholder="#")
    model = tiny_model(processor, num_pair_buckets=4096)
    texts = [
        "Ann gave Bob 3 pens",
        "Bob gave Ann 3 pens",
        "Ann gave Bob 7 pens",
        "A much longer problem with 1 number in it",
    ]

    def summaries(model, texts):
        return model.read(**processor([{"question": text} for text in texts]))[1].summary

    assert not summaries(model, texts).any()
    torch.nn.init.normal_(model.token_pairs.weight)
    model.save_pretrained(tmp_path)
    first, swapped, renumbered, _ = summaries(ElasticForProgramGeneration.from_pretrained(tmp_path), texts)
    torch.testing.assert_close(first, summaries(model, texts[:1])[0])
    torch.testing.assert_close(first, renumbered)
    assert not torch.allclose(first, swapped)


def test_scheduled_sampling_changes_what_is_fed(plain):
    model, batch = tiny_model(plain), labelled_batch(plain, REPORT_ROWS)
    forced, sampled = model(**batch), model(**batch, sampling_probability=1.0)
    torch.testing.assert_close(sampled.operator_log_probs[:, 0], forced.operator_log_probs[:, 0])
    assert not torch.allclose(sampled.operator_log_probs[:, 1], forced.operator_log_probs[:, 1])


def test_bfloat16_autocast(featured):
    model, batch = tiny_model(featured, **CPU_OPTIONS, num_pair_buckets=64), labelled_batch(featured, REPORT_ROWS)
    inputs = featured([without_labels(row) for row in REPORT_ROWS])
    with torch.autocast("cpu", dtype=torch.bfloat16):
        loss, found = model(**batch).loss, model.generate(**inputs, num_beams=3)
    loss.backward()
    torch.testing.assert_close(loss, model(**batch).loss, rtol=0.03, atol=0)
    assert found.sequences_scores.isfinite().all()


def test_no_tensor_is_made_on_the_default_device(featured):
    model, batch = tiny_model(featured, **CPU_OPTIONS, num_pair_buckets=64), labelled_batch(featured, REPORT_ROWS)
    inputs = featured([without_labels(row) for row in REPORT_ROWS])
    loss, sequences = model(**batch).loss, model.generate(**inputs, num_beams=3).sequences
    with torch.device("meta"):  # A tensor made without its device now cannot meet the model's.
        assert model(**batch).loss == loss
        assert model(**batch, sampling_probability=0.5).loss.isfinite()
        assert model.generate(**inputs, num_beams=3).sequences.equal(sequences)


def test_training_reads_from_the_device_once_a_batch(featured):
    class Reads(TorchFunctionMode):
        count = 0

        def __torch_function__(self, function, types, args=(), kwargs=None):
            self.count += function.__name__ in ("item", "tolist", "__bool__", "__int__", "__index__", "nonzero", "cpu")
            return function(*args, **(kwargs or {}))

    model, batch = tiny_model(featured, **CPU_OPTIONS), labelled_batch(featured, REPORT_ROWS)
    states = model.encode(batch["input_ids"], batch["attention_mask"], batch["token_features"])
    with Reads() as reads:
        model(**batch, encoder_states=states)
    assert reads.count == 1


@pytest.mark.parametrize("name", ["distilbert/distilroberta-base", "google-t5/t5-small"])
def test_other_backbones(name, tmp_path):
    processor = ElasticProcessor(AutoTokenizer.from_pretrained(name), use_features=True)
    options = {"num_hidden_layers": 1}
    model = ElasticForProgramGeneration.from_encoder_pretrained(
        name, options, **processor.model_settings, **CPU_OPTIONS
    ).eval()
    batch = labelled_batch(processor, REPORT_ROWS)
    start, end = batch["operand_spans"][0, 0, 0]
    assert processor.tokenizer.decode(batch["input_ids"][0, start:end]).strip() == "5829"
    model.save_pretrained(tmp_path)
    torch.testing.assert_close(ElasticForProgramGeneration.from_pretrained(tmp_path)(**batch).loss, model(**batch).loss)


def test_the_default_config_is_the_papers():
    config = ElasticConfig()
    assert (config.num_compiler_layers, config.compiler_size, config.cache_update) == (4, None, "last_operand_query")
    assert config.memory_register


@pytest.mark.parametrize(
    ("fields", "message"), [({"format_version": 99}, "Upgrade"), ({"cache_update": "x"}, "choose")]
)
def test_a_bad_config_is_refused(fields, message):
    with pytest.raises(ValueError, match=message):
        ElasticConfig(**fields)
