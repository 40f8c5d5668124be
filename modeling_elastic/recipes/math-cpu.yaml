# The math starter: the corpus's everyday problems, MathQA, GSM8K, MAWPS and its paraphrases. It continues from that
# starter for about 25 minutes on one core. The limits leave only rows that are drawn; another seed takes other rows.
warm_start: math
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
  can_decline: true
  features: all
  layout: {mathqa: as_written}

train_data:
  - {dataset: mathqa, file: mathqa/train.json, most_copies: 3, limit: 7000, repeat: 0.5}
  - {dataset: gsm8k, file: "gsm8k/train.jsonl:train", limit: 800, repeat: 0.5}
  - {dataset: mawps, file: "svamp/mawps.csv:train", repeat: 0.5}
  - {dataset: paramawps, file: "paramawps/paramawps-id-corrected.csv.gz:train", limit: 2000, repeat: 0.5}
  - {dataset: corpus, file: "train:everyday", perturb: 0.8, unanswerable: 0.04}
reranker_rows: 1200
dev_data:
  - {dataset: mathqa, file: mathqa/dev.json, limit: 150}
  - {dataset: gsm8k, file: "gsm8k/train.jsonl:heldout", limit: 50}
  - {dataset: mawps, file: "svamp/mawps.csv:heldout"}
  - {dataset: corpus, file: "dev:everyday"}
most_wrong: 0.03

num_train_epochs: 2
per_device_train_batch_size: 64
muon: true
learning_rate: 1.0e-3
lr_scheduler_type: linear
warmup_steps: 20
weight_decay: 0.02
max_grad_norm: 5.0
save_steps: 0.25
