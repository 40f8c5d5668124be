# GAPS as published, on UniGeo and PGPS9K together. For one GPU with 40 GB.
# data_dir holds the official downloads (docs/downloads.md). PGPS9K has no dev split.
# To score on Geometry3K, train on its own split: --train_data.2.file PGPS9K_all/Geometry3K/train.json
architecture: gaps
backbone: google-t5/t5-base
model_options: {vision_backbone: microsoft/resnet-101}

train_data:
  - {dataset: unigeo-calculation, file: UniGeo/calculation_train.pk}
  - {dataset: unigeo-proving, file: UniGeo/proving_train.pk}
  - {dataset: pgps9k, file: PGPS9K_all/PGPS9K/train.json}
dev_data:
  - {dataset: unigeo-calculation, file: UniGeo/calculation_val.pk}
  - {dataset: unigeo-proving, file: UniGeo/proving_val.pk}

num_train_epochs: 100
per_device_train_batch_size: 40
learning_rate: 2e-4
lr_scheduler_type: constant
# The chance of feeding the model its own symbols. The paper prints these as the chance of the gold ones.
sampling_schedule: {0: 0.0, 10: 0.1, 20: 0.5, 30: 0.8, 40: 0.9}
dev_num_beams: 10
eval_strategy: steps
eval_steps: 0.02
save_steps: 0.02
metric_for_best_model: accuracy
load_best_model_at_end: true
