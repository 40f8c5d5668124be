# The geometry starter: UniGeo's calculations and proofs, and PGPS9K.
architecture: gaps
backbone: google/flan-t5-small
# The same activation as the backbone's own, in one kernel.
encoder_options: {num_layers: 1, dropout_rate: 0.0, dense_act_fn: gelu_pytorch_tanh}
lora: {r: 16, lora_alpha: 32, target_modules: [q, v, wo]}
model_options:
  vision_backbone: microsoft/resnet-50
  patch_grid: 1
  num_context_layers: 1
  compiler_size: 256
  compiler_dropout: 0.2
  num_compiler_layers: 1
  cache_update: closing_query
  question_summary: true
processor_options:
  compact: true
  use_features: true

train_data:
  - {dataset: unigeo-calculation, file: unigeo/calculation_train.jsonl, perturb: 0.7, repeat: 2}
  - {dataset: unigeo-calculation, file: unigeo/calculation_answers_only.jsonl, perturb: 0.7, repeat: 0.7}
  - {dataset: unigeo-proving, file: unigeo/proving_train.jsonl, perturb: 0.5}
  - {dataset: pgps9k, file: pgps9k/train.json, perturb: 0.7, repeat: 1.25}
dev_data:
  - {dataset: unigeo-calculation, file: unigeo/calculation_val.jsonl}
  - {dataset: unigeo-proving, file: unigeo/proving_val.jsonl}
  - {dataset: pgps9k, file: pgps9k/val.json}

num_train_epochs: 12
per_device_train_batch_size: 16
learning_rate: 1.5e-3
lr_scheduler_type: linear
warmup_steps: 100
weight_decay: 0.05
max_grad_norm: 5.0
dev_num_beams: 10
eval_strategy: steps
eval_steps: 0.999
save_steps: 0.999
metric_for_best_model: accuracy
load_best_model_at_end: true
