# The default starter: statements, prose and lists of records, as people ask about them. It continues from a starter.
warm_start: default
backbone: sentence-transformers/all-MiniLM-L6-v2
encoder_options: {hidden_dropout_prob: 0.0, attention_probs_dropout_prob: 0.0}
lora: {r: 32, lora_alpha: 32}
model_options:
  compiler_size: 256
  num_compiler_layers: 1
  cache_update: closing_query
  question_summary: true
processor_options:
  language: statements
  max_length: 288
  max_steps: 8
  max_operands: 8
  number_placeholder: "#"
  use_features: true
  can_decline: true
  features: all
  layout: [loose_matching, derived_lines, rows_from_anywhere, partial_series, other_units]
  glossary: finance

train_data:
  - {dataset: finqa, file: finqa/train.json, perturb: 0.6, unanswerable: 0.03, repeat: 0.6}
  - {dataset: finqa, file: finqa/extended_train.json, perturb: 0.6}
  - {dataset: tatqa, file: "tatqa/dev.json:train", perturb: 0.6}
  - {dataset: tatqa-spans, file: "tatqa/dev.json:train", perturb: 0.5}
  - {dataset: convfinqa, file: convfinqa/train.json, repeat: 0.7}
  - {dataset: hitab, file: hitab/train_samples.jsonl, perturb: 0.3, limit: 3000}
made_up_questions: 12000
made_up_dev_questions: 500
dev_data:
  - {dataset: finqa, file: finqa/dev.json, limit: 300}

num_train_epochs: 1
per_device_train_batch_size: 16
muon: true
learning_rate: 2.0e-3
lr_scheduler_type: warmup_stable_decay
lr_scheduler_kwargs: {num_decay_steps: 250, decay_type: linear}
warmup_steps: 20
weight_decay: 0.05
max_grad_norm: 5.0
save_steps: 0.25
