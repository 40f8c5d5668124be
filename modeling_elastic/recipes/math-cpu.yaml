# The math starter: MathQA and MAWPS. A short run, which sees less than one pass of MathQA.
backbone: sentence-transformers/all-MiniLM-L6-v2
encoder_options: {num_hidden_layers: 3, hidden_dropout_prob: 0.0, attention_probs_dropout_prob: 0.0}
lora: {r: 32, lora_alpha: 32}
model_options:
  compiler_size: 256
  compiler_dropout: 0.0
  num_compiler_layers: 1
  cache_update: closing_query
  question_summary: true
processor_options:
  language: mathqa
  max_length: 256
  max_steps: 16
  max_operands: 3
  number_placeholder: "#"
  use_features: true

train_data:
  - {dataset: mathqa, file: mathqa/train.json, repeat: 0.12}
  - {dataset: mawps, file: "svamp/mawps.csv:train", repeat: 1.5}
dev_data:
  - {dataset: mathqa, file: mathqa/dev.json, limit: 300}
  - {dataset: mawps, file: "svamp/mawps.csv:heldout"}

num_train_epochs: 5
per_device_train_batch_size: 16
learning_rate: 1.5e-3
lr_scheduler_type: linear
warmup_steps: 50
weight_decay: 0.01
max_grad_norm: 5.0
eval_strategy: steps
eval_steps: 0.5
save_steps: 0.5
metric_for_best_model: accuracy
load_best_model_at_end: true
