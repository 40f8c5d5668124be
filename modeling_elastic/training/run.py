"""One training run, from a recipe to a complete checkpoint."""

import sys
from pathlib import Path

import torch
from transformers import set_seed

from modeling_elastic.blueprint import merge_adapters, save_starter
from modeling_elastic.pipeline_reasoning import NumericalReasoningPipeline
from modeling_elastic.training.evaluation import DevSet
from modeling_elastic.training.fitting import fit_sentence_ranker
from modeling_elastic.training.recipe import Recipe
from modeling_elastic.training.schedule import Schedule
from modeling_elastic.training.sources import keep_reachable, load_sources, read_rows
from modeling_elastic.training.trainer import ProgramTrainer


def train(recipe: Recipe) -> None:
    blueprint, plan, args = recipe.blueprint, recipe.data, recipe.training
    epochs, folder = args.num_train_epochs, Path(args.output_dir)
    set_seed(args.seed)
    torch.set_flush_denormal(True)  # Gradients of confident choices underflow, and a CPU is very slow on those.
    processor = blueprint.build_processor()
    sources = load_sources(plan, epochs, args.seed)
    dev = [DevSet(entry.dataset, entry.file, read_rows(plan, entry)) for entry in plan.dev_data]
    if getattr(processor, "reads_reports", False) and processor.sentence_weights is None:
        real = [row for source in sources for row in source.rows if "dataset" in row and not row.get("decline")]
        processor.sentence_weights = fit_sentence_ranker(processor, real)
    for source in sources:
        coverage = keep_reachable(source, processor)
        if args.process_index == 0:
            print(coverage, file=sys.stderr)
    batch_size = args.train_batch_size * args.world_size * args.gradient_accumulation_steps
    schedule = Schedule(sources, processor, epochs, batch_size, args.seed)
    model = blueprint.build_model(processor).to(args.device)
    if plan.frozen_epochs:
        schedule.cache_encoder_states(model, plan.frozen_epochs)
    adapters = blueprint.add_adapters(model)
    args.num_train_epochs = 1
    args.remove_unused_columns = False
    args.ddp_find_unused_parameters = True
    trainer = ProgramTrainer(model=model, args=args, plan=plan, schedule=schedule, dev=dev)
    trainer.train()
    if args.process_index == 0:
        if adapters is not None:
            save_starter(folder / "starter", blueprint, model, processor)
        merge_adapters(model, adapters)
        NumericalReasoningPipeline(model=model, processor=processor).save_pretrained(folder)
