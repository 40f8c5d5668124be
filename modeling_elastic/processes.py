"""Sharing work among the processes of `accelerate launch`."""

from collections.abc import Callable, Sequence
from typing import Any

from accelerate import PartialState
from accelerate.utils import gather_object, parse_flag_from_env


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
    state = PartialState()
    if state.num_processes == 1:
        return work(items)
    parts = gather_object([work(items[state.process_index :: state.num_processes])])
    return [parts[index % len(parts)][index // len(parts)] for index in range(len(items))]
