#!/usr/bin/env bash
# The Memory Register against fixed step embeddings, at a small and equal budget: two encoder layers, one pass over half
# of FinQA's training questions, scored on dev. About 4 minutes on 2 cores.
# Usage: benchmarks/memory_register.sh DATA OUTPUT
set -euo pipefail
source "$(dirname "$0")/short_runs.sh"

same=("${short[@]}" --encoder_options.num_hidden_layers 2 --train_data "[{dataset: finqa, file: finqa/train.json, limit: 2400}]")
same+=(--made_up_questions 0 --num_train_epochs 1 --warmup_steps 15 --model_options.cache_update last_operand_query)
train finqa-cpu with "${same[@]}"
train finqa-cpu without "${same[@]}" --model_options.memory_register false
compare with without
