"""Sharing work among the processes of `accelerate launch`, or among the cores of one."""

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from accelerate import PartialState
from accelerate.utils import gather_object, parse_flag_from_env, patch_environment

_workers = 1
_share: Callable[[int], list[Any]]  # Forked workers inherit it, so neither the work nor its items are pickled.


def own_device() -> Any:
    """This process's device. The first call joins the launch's other processes."""
    return PartialState(cpu=parse_flag_from_env("ACCELERATE_USE_CPU")).device


def move_to_own_device(reasoner: Any) -> None:
    """Among several processes, a pipeline ignores its `device` and leaves the model where it was loaded."""
    reasoner.device = reasoner.model.to(own_device()).device


def is_main_process() -> bool:
    return PartialState().is_main_process


def num_processes() -> int:
    return PartialState().num_processes


def wait_for_everyone() -> None:
    PartialState().wait_for_everyone()


def shared_map(work: Callable[[Sequence[Any]], list[Any]], items: Sequence[Any]) -> list[Any]:
    """`work(items)`, with each process doing a part and all of them getting the whole, in order."""
    global _share
    state = PartialState()
    if state.num_processes > 1:
        parts = gather_object([work(items[state.process_index :: state.num_processes])])
    elif (count := min(_workers, len(items))) > 1:
        _share = lambda index: work(items[index::count])  # noqa: E731
        with multiprocessing.get_context("fork").Pool(count) as pool:
            parts = pool.map(_do_share, range(count))
    else:
        return work(items)
    return [parts[index % len(parts)][index // len(parts)] for index in range(len(items))]


@contextmanager
def all_cores() -> Iterator[None]:
    """Lets `shared_map` fork a worker for each core, on Linux. Threads do not survive a fork, so none are started."""
    global _workers
    threads = torch.get_num_threads()
    _workers = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 1
    torch.set_num_threads(1)
    try:
        with patch_environment(tokenizers_parallelism="false"):
            yield
    finally:
        _workers = 1
        torch.set_num_threads(threads)


def _do_share(index: int) -> list[Any]:
    return _share(index)
