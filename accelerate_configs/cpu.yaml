# Two processes on CPU cores. Launch with ACCELERATE_USE_CPU=true: accelerate starts several local processes only for
# MULTI_GPU, and the variable keeps them on the CPU.
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
mixed_precision: "no"
num_processes: 2
