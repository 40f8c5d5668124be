# The geometry starter: written school problems, typed proofs, drawn problems, UniGeo's calculations and proofs, and
# PGPS9K. It continues from that starter.
warm_start: geometry
architecture: gaps
backbone: google/flan-t5-small
# The same activation as the backbone's own, in one kernel.
encoder_options: {num_layers: 1, dropout_rate: 0.0, dense_act_fn: gelu_pytorch_tanh}
lora: {r: 16, lora_alpha: 32, target_modules: [q, v, wo]}
model_options:
  vision_backbone: microsoft/resnet-50
  vision_stages: 2
  normalize_pixels: true
  patch_grid: 3
  patch_pooling: max
  diagram_summary: true
  num_context_layers: 1
  compiler_size: 256
  compiler_dropout: 0.2
  num_compiler_layers: 1
  cache_update: closing_query
  question_summary: true
processor_options:
  compact: true
  use_features: true
  image_size: 128
  can_decline: true
  plain_wording: true
  extra_operators: true
  features: all

train_data:
  - {dataset: corpus, file: "train:school", perturb: 0.85, unanswerable: 0.02, repeat: 1.8}
  - {dataset: unigeo-calculation, file: unigeo/calculation_train.jsonl, perturb: 0.7, repeat: 2}
  - {dataset: unigeo-calculation, file: unigeo/calculation_answers_only.jsonl, perturb: 0.7, repeat: 0.4}
  - {dataset: unigeo-proving, file: unigeo/proving_train.jsonl, perturb: 0.8, repeat: 0.7}
  - {dataset: pgps9k, file: pgps9k/train.json, perturb: 0.7, repeat: 0.6}
proof_problems: 1500
drawn_problems: 500
dev_data:
  - {dataset: corpus, file: "dev:school"}
  - {dataset: unigeo-calculation, file: unigeo/calculation_val.jsonl}
  - {dataset: unigeo-proving, file: unigeo/proving_val.jsonl, limit: 30}
  - {dataset: pgps9k, file: pgps9k/val.json, limit: 80}
made_up_dev_questions: 60
most_wrong: 0.035

num_train_epochs: 4
per_device_train_batch_size: 32
muon: true
learning_rate: 2.0e-3
lr_scheduler_type: linear
warmup_steps: 20
weight_decay: 0.05
max_grad_norm: 5.0
save_steps: 0.25
