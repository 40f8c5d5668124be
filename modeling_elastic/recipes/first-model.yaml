# A small model for everyday word problems, in about five minutes on a CPU. It learns from the corpus in the
# package, so it needs no data set.
backbone: sentence-transformers/all-MiniLM-L6-v2
encoder_options: {num_hidden_layers: 2, hidden_dropout_prob: 0.0, attention_probs_dropout_prob: 0.0}
lora: {r: 16, lora_alpha: 32}
model_options:
  compiler_size: 128
  compiler_dropout: 0.0
  num_compiler_layers: 1
  cache_update: closing_query
  question_summary: true
processor_options:
  language: mathqa
  max_length: 256
  max_steps: 8
  max_operands: 3
  number_placeholder: "#"
  use_features: true
  can_decline: true
  features: all
  layout: {mathqa: as_written}

train_data:
  - {dataset: corpus, file: "train:everyday", perturb: 0.8, unanswerable: 0.04}
dev_data:
  - {dataset: corpus, file: "dev:everyday", limit: 250}

num_train_epochs: 1
per_device_train_batch_size: 32
muon: true
learning_rate: 4.0e-3
lr_scheduler_type: linear
warmup_steps: 20
weight_decay: 0.02
max_grad_norm: 5.0
save_steps: 0.5
