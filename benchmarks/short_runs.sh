# Shared by the scripts that compare two short runs on FinQA dev, in two CPU processes.
data=${1:?give the data folder} output=${2:?give an output folder}
root=$(dirname "${BASH_SOURCE[0]}")/..
export ACCELERATE_USE_CPU=true OMP_NUM_THREADS=1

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
