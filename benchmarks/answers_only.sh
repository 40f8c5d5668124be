#!/usr/bin/env bash
# Answers against programs: one model that has seen only made-up questions, fine-tuned twice on the same 1,000 FinQA
# training questions for the same number of steps, and scored on dev. About 10 minutes on 2 cores.
# Usage: benchmarks/answers_only.sh DATA OUTPUT
set -euo pipefail
source "$(dirname "$0")/short_runs.sh"

train finqa-cpu base "${short[@]}" --warmup_steps 60 --encoder_options.num_hidden_layers 3 --train_data "[]" \
    --made_up_questions 3000 --num_train_epochs 1

rows="dataset: finqa, file: finqa/train.json, limit: 1000"
same=(--model "$output/base" --holdout 0 --made_up_questions 0 --learning_rate 1e-3 --lora.r 32 --lora.lora_alpha 32)
same+=(--num_train_epochs 5 --max_steps 220 --keep_start 0)
train finetune programs "${same[@]}" --train_data "[{$rows}]" --answer_searches 0
train finetune answers "${same[@]}" --train_data "[{$rows, answers_only: true}]"
compare programs answers
