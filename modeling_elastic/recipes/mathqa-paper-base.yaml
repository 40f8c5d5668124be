# ELASTIC's published settings on MathQA, with RoBERTa-base. For a GPU.
backbone: FacebookAI/roberta-base
processor_options: {language: mathqa, max_length: 512, max_steps: 55, max_operands: 3}

train_data:
  - {dataset: mathqa, file: mathqa/train.json}
dev_data:
  - {dataset: mathqa, file: mathqa/dev.json}

num_train_epochs: 100
halve_every_epochs: 50
per_device_train_batch_size: 10
learning_rate: 1.0e-5
weight_decay: 1.0e-5
eval_strategy: steps
eval_steps: 0.01
save_steps: 0.01
metric_for_best_model: accuracy
load_best_model_at_end: true
