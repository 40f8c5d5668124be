# The default model on a base-size encoder, from its backbone, for one GPU. Prepare it first, on a machine with many cores.
backbone: google-bert/bert-base-uncased
lora: {r: 32, lora_alpha: 32}
model_options:
  compiler_size: 256
  num_compiler_layers: 1
  cache_update: closing_query
  question_summary: true
  num_pair_buckets: 16384
  verifier_backbone: cross-encoder/ms-marco-MiniLM-L6-v2
processor_options:
  language: statements
  max_length: 384
  max_steps: 8
  max_operands: 8
  number_placeholder: "#"
  use_features: true
  can_decline: true
  features: all
  layout: {statements: full, records: values_by_meaning}
  glossary: finance
  reads_records: true
  scorers: {statements: {reranks_only_reports: true}}

train_data:
  - {dataset: corpus, file: "train:records", perturb: 0.6, unanswerable: 0.25}
  - {dataset: corpus, file: "train:statements", perturb: 0.4, unanswerable: 0.1}
  - {dataset: finqa, file: finqa/train.json, perturb: 0.3}
  - {dataset: finqa, file: finqa/extended_train.json}
  - {dataset: convfinqa, file: convfinqa/train.json}
  - {dataset: tatqa, file: "tatqa/dev.json:train"}
  - {dataset: tatqa-spans, file: "tatqa/dev.json:train", perturb: 0.3}
  - {dataset: hitab, file: hitab/train_samples.jsonl, perturb: 0.2}
  - {dataset: spider, file: spider/train_spider.json, perturb: 0.3, unanswerable: 0.1}
  - {dataset: bird, file: bird/train.jsonl.gz, repeat: 0.3}
  - {dataset: cosql, file: cosql/sft_cosql_train.json.gz, repeat: 0.3}
  - {dataset: wtq, file: wtq/data/random-split-1-train.tsv, perturb: 0.3}
  - {dataset: wikisql, file: "wikisql/train.jsonl:consistent", repeat: 0.2, unanswerable: 0.1}
reranker_rows: 8000
verifier_data:
  - {dataset: corpus, file: "verifier:records"}
  - {dataset: corpus, file: "verifier:statements"}
dev_data:
  - {dataset: corpus, file: "dev:records"}
  - {dataset: corpus, file: "dev:statements"}
  - {dataset: finqa, file: finqa/dev.json, limit: 200}
  - {dataset: hitab, file: hitab/dev_samples.jsonl, limit: 150}
  - {dataset: spider, file: spider/dev.json, limit: 200}
  - {dataset: wtq, file: wtq/data/random-split-1-dev.tsv, limit: 300}

num_train_epochs: 8
per_device_train_batch_size: 128
dataloader_num_workers: 2
muon: true
learning_rate: 1.0e-3
lr_scheduler_type: linear
warmup_steps: 100
weight_decay: 0.05
max_grad_norm: 5.0
save_steps: 500
