# The default starter: FinQA, TAT-QA and made-up questions.
backbone: sentence-transformers/all-MiniLM-L6-v2
encoder_options: {hidden_dropout_prob: 0.0, attention_probs_dropout_prob: 0.0}
lora: {r: 32, lora_alpha: 32}
model_options:
  compiler_size: 256
  num_compiler_layers: 1
  cache_update: closing_query
  question_summary: true
processor_options:
  language: finqa
  max_length: 288
  max_steps: 6
  max_operands: 8
  number_placeholder: "#"
  use_features: true
  can_decline: true

train_data:
  - {dataset: finqa, file: finqa/train.json, perturb: 0.6, unanswerable: 0.04}
  - {dataset: finqa, file: finqa/extended_train.json, perturb: 0.6, repeat: 3}
  - {dataset: tatqa, file: "tatqa/dev.json:train", perturb: 0.6}
made_up_questions: 2000
reranker_rows: 8000
dev_data:
  - {dataset: finqa, file: finqa/dev.json}

num_train_epochs: 7
per_device_train_batch_size: 16
muon: true
learning_rate: 2.0e-3
lr_scheduler_type: linear
warmup_steps: 20
weight_decay: 0.1
max_grad_norm: 5.0
eval_strategy: steps
eval_steps: 0.25
save_steps: 0.25
metric_for_best_model: accuracy
load_best_model_at_end: true
