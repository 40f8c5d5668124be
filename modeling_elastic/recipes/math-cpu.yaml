# The math starter: MathQA and MAWPS.
backbone: sentence-transformers/all-MiniLM-L6-v2
encoder_options: {hidden_dropout_prob: 0.0, attention_probs_dropout_prob: 0.0}
lora: {r: 16, lora_alpha: 32}
model_options:
  compiler_size: 384
  num_compiler_layers: 1
  cache_update: closing_query
  question_summary: true
processor_options:
  language: mathqa
  max_length: 256
  max_steps: 20
  max_operands: 3
  number_placeholder: "#"
  use_features: true

train_data:
  - {dataset: mathqa, file: mathqa/train.json, deduplicate: true}
  - {dataset: mawps, file: "svamp/mawps.csv:train", repeat: 1.5}
dev_data:
  - {dataset: mathqa, file: mathqa/dev.json, limit: 500}
  - {dataset: mawps, file: "svamp/mawps.csv:heldout"}

num_train_epochs: 18
frozen_epochs: 17
per_device_train_batch_size: 32
learning_rate: 1.5e-3
lr_scheduler_type: warmup_stable_decay
lr_scheduler_kwargs: {num_decay_steps: 1600}
warmup_steps: 100
weight_decay: 0.01
max_grad_norm: 5.0
eval_strategy: steps
eval_steps: 0.2
save_steps: 0.2
metric_for_best_model: accuracy
load_best_model_at_end: true
