# Continues a trained model on your own rows: --train_file F.jsonl --output_dir D [--model M]
model: default
lora: {r: 16, lora_alpha: 16}
holdout: 0.2
answer_searches: 3
# So that the model keeps what it knew: general questions in each epoch, and a share of its old weights at the end.
made_up_questions: 80
keep_start: 0.3

num_train_epochs: 10
per_device_train_batch_size: 8
learning_rate: 5.0e-4
lr_scheduler_type: linear
warmup_steps: 10
max_grad_norm: 5.0
save_steps: 200
