from dataclasses import replace

import pytest
import torch
from pins import RELEASED
from tiny import REPORT_ROWS, labelled_batch
from tiny_geometry import ROWS, labelled

from modeling_elastic.blueprint import load_starter, read_blueprint
from modeling_elastic.processing.geometry.languages.proving import OPERATORS_OF_REASONS, REASONS
from modeling_elastic.training.merged_adapters import merged_adapters
from modeling_elastic.training.recipe import load_recipe
from modeling_elastic.training.warm_start import WarmStart

OLD = RELEASED / "elastic-starter-1"


@pytest.fixture(scope="module")
def grown():
    old = read_blueprint(OLD)
    options = old.processor_options | {"language": "statements", "features": "all", "grammar": None, "scorers": None}
    blueprint = replace(old, processor_options=options)
    start, processor = WarmStart(str(OLD), blueprint), blueprint.build_processor()
    model = blueprint.build_model(processor)
    blueprint.add_adapters(model)
    start.fill_model(model, processor)
    return model.eval(), processor


def test_new_features_and_symbols_leave_the_old_choices_as_they_were(grown):
    old, new = (model(**labelled_batch(processor, REPORT_ROWS[:1])) for model, processor in (load_starter(OLD), grown))
    assert (
        grown[0].config.num_operand_features
        > read_blueprint(OLD).build_processor().model_settings["num_operand_features"]
    )
    torch.testing.assert_close(new.class_logits, old.class_logits, atol=1e-3, rtol=1e-3)
    # Up to the normalisation, which the new operators share in.
    first, second = (output.operator_log_probs[0, 0, 1:14].log_softmax(-1) for output in (old, new))
    torch.testing.assert_close(second, first, atol=1e-3, rtol=1e-3)


def test_gaps_keeps_what_it_knew_of_text_when_it_gets_new_symbols_and_sees_anew():
    folder, recipe = RELEASED / "gaps-starter-1", load_recipe("geometry-cpu").blueprint
    old = read_blueprint(folder)
    blueprint = replace(
        old, model_options=recipe.model_options | {"compiler_size": 16}, processor_options=recipe.processor_options
    )
    start, processor = WarmStart(str(folder), blueprint), blueprint.build_processor()
    model = blueprint.build_model(processor)
    blueprint.add_adapters(model)
    start.fill_model(model, processor)
    pairs = load_starter(folder), (model, processor)
    before, after = (model.eval()(**labelled(processor, ROWS[1:2])) for model, processor in pairs)
    torch.testing.assert_close(after.operand_loss, before.operand_loss, atol=1e-3, rtol=1e-3)
    # Up to the normalisation, which the new reasons share in.
    reasons = [OPERATORS_OF_REASONS[reason] for reason in REASONS]
    first, second = (
        output.operator_log_probs[0][:, [own.symbols.operator_ids[name] for name in reasons]].log_softmax(-1)
        for output, (_, own) in zip((before, after), pairs, strict=True)
    )
    torch.testing.assert_close(second, first, atol=1e-3, rtol=1e-3)


def test_a_starter_of_another_rank_is_refused():
    with pytest.raises(ValueError, match="lora differs"):
        WarmStart(str(OLD), replace(read_blueprint(OLD), lora={"r": 4}))


def test_merged_adapters_give_pefts_gradients(grown):
    model, processor = grown

    def gradients():
        model.zero_grad()
        model(**labelled_batch(processor, REPORT_ROWS)).loss.backward()
        return {
            name: weight.grad
            for name, weight in model.named_parameters()
            if "lora" in name or "token_" in name and weight.requires_grad
        }

    plain = gradients()
    with merged_adapters(model):
        assert any("forward" in vars(module) for module in model.modules())
        torch.testing.assert_close(gradients(), plain, atol=1e-4, rtol=1e-3)
