# The math starter: MathQA, MAWPS and made-up word problems. The encoder learns first; the many later epochs train the
# compiler alone, at several times the speed.
backbone: sentence-transformers/all-MiniLM-L6-v2
encoder_options: {hidden_dropout_prob: 0.0, attention_probs_dropout_prob: 0.0}
lora: {r: 32, lora_alpha: 32}
model_options:
  compiler_size: 256
  compiler_dropout: 0.0
  num_compiler_layers: 1
  cache_update: closing_query
  question_summary: true
  num_pair_buckets: 32768
processor_options:
  language: mathqa
  max_length: 256
  max_steps: 16
  max_operands: 3
  number_placeholder: "#"
  use_features: true

train_data:
  - {dataset: mathqa, file: mathqa/train.json, most_copies: 4, repeat: 0.55}
  - {dataset: mawps, file: "svamp/mawps.csv:train"}
made_up_word_problems: 5000
reranker_rows: 2000
dev_data:
  - {dataset: mathqa, file: mathqa/dev.json, limit: 1000}
  - {dataset: mawps, file: "svamp/mawps.csv:heldout"}

num_train_epochs: 36
freeze_after_epochs: 4
per_device_train_batch_size: 64
muon: true
learning_rate: 3.0e-3
lr_scheduler_type: linear
warmup_steps: 20
weight_decay: 0.02
max_grad_norm: 5.0
eval_strategy: steps
eval_steps: 0.125
save_steps: 0.125
metric_for_best_model: accuracy
load_best_model_at_end: true
