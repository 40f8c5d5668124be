# Shared by the scripts that compare two short runs on FinQA dev, in two CPU processes.
data=${1:?give the data folder} output=${2:?give an output folder}
root=$(dirname "${BASH_SOURCE[0]}")/..
export ACCELERATE_USE_CPU=true OMP_NUM_THREADS=1

# Muon starts slowly, and the reranker would blur what the model itself has learned.
short=(--muon false --learning_rate 1e-3 --weight_decay 0.05 --per_device_train_batch_size 8 --reranker_rows 0)

launch() {
    accelerate launch --config_file "$root/accelerate_configs/cpu.yaml" "$@"
}

train() { # RECIPE NAME [overrides]
    launch "$root/train.py" "$1" --data_dir "$data" --output_dir "$output/$2" --dev_data "[]" "${@:3}"
}

compare() { # NAME NAME
    local dev=(--dataset finqa --data "$data/finqa/dev.json")
    for name in "$@"; do
        launch -m modeling_elastic.cli predict "${dev[@]}" --model "$output/$name" --output "$output/$name.json"
    done
    python -m modeling_elastic.cli score "${dev[@]}" --predictions "$output/$1.json" "$output/$2.json" --report "$output/report.html"
}
