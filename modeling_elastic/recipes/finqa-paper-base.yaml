# ELASTIC's published settings on FinQA, with RoBERTa-base. For a GPU.
backbone: FacebookAI/roberta-base
processor_options: {language: finqa, max_length: 512, max_steps: 6, max_operands: 8}

train_data:
  - {dataset: finqa, file: finqa/train.json}
dev_data:
  - {dataset: finqa, file: finqa/dev.json}

num_train_epochs: 50
halve_every_epochs: 25
per_device_train_batch_size: 10
learning_rate: 1.0e-5
weight_decay: 1.0e-5
eval_strategy: steps
eval_steps: 0.02
save_steps: 0.02
metric_for_best_model: accuracy
load_best_model_at_end: true
