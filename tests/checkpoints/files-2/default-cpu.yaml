# The default starter: statements, prose and lists of records, as people ask about them. It continues from that
# starter for about 35 minutes on 2 cores. Each further run needs another seed, to draw other rows.
warm_start: default
backbone: sentence-transformers/all-MiniLM-L6-v2
encoder_options: {hidden_dropout_prob: 0.0, attention_probs_dropout_prob: 0.0}
lora: {r: 32, lora_alpha: 32}
model_options:
  compiler_size: 256
  num_compiler_layers: 1
  cache_update: closing_query
  question_summary: true
  num_pair_buckets: 16384
processor_options:
  language: statements
  max_length: 384
  max_steps: 8
  max_operands: 8
  number_placeholder: "#"
  use_features: true
  can_decline: true
  features: all
  layout: [loose_matching, derived_lines, rows_from_anywhere, partial_series, other_units,
           asides, owners, definitions, primary_first, comparatives, asking_words]
  glossary: finance
  reads_records: true
  reranks_only_reports: true

train_data:
  - {dataset: finqa, file: finqa/train.json, limit: 4200}
  - {dataset: hitab, file: hitab/train_samples.jsonl, perturb: 0.2, limit: 2500}
  - {dataset: wikisql, file: "wikisql/train.jsonl:consistent", unanswerable: 0.04, limit: 600}
  - {dataset: finqa, file: finqa/extended_train.json, limit: 120}
  - {dataset: spider, file: spider/train_spider.json, unanswerable: 0.04, limit: 1500}
  - {dataset: tatqa, file: "tatqa/dev.json:train", limit: 240}
  - {dataset: wtq, file: wtq/data/random-split-1-train.tsv, limit: 800}
  - {dataset: tatqa-spans, file: "tatqa/dev.json:train", perturb: 0.3, limit: 400}
  - {dataset: convfinqa, file: convfinqa/train.json, limit: 3600}
made_up_questions: 8000
written_record_questions: 11000
dev_data:
  - {dataset: finqa, file: finqa/dev.json, limit: 150}
  - {dataset: hitab, file: hitab/dev_samples.jsonl, limit: 150}
  - {dataset: spider, file: spider/dev.json, limit: 120}
made_up_dev_questions: 350

num_train_epochs: 1
per_device_train_batch_size: 16
muon: true
learning_rate: 1.0e-3
lr_scheduler_type: linear
warmup_steps: 20
weight_decay: 0.05
max_grad_norm: 5.0
save_steps: 0.25
