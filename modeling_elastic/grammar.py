"""Which symbol may come next.

Operator ids: 0 ends the program, then the grammar's operators. Operand ids: 0 closes the step, then the constants, the
earlier steps, and the mentions in the input. Kind ids count from 1; 0 is padding.

In a typed grammar an operator also has `positions`, the kinds that it accepts at each position (the last holds for all
further ones), and a `result` kind. With `"final": false` its result is no answer, so no program ends with it.
"""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

END = 0
CLOSE = 0
IGNORED = -100


class Signatures(NamedTuple):
    """What the grammar says of each operator."""

    accepts: Tensor  # (operators, positions, kinds)
    arities: Tensor  # (operators, 2): the fewest and the most operands
    results: Tensor  # (operators,): a kind
    final: Tensor  # (operators,)


class Choices(NamedTuple):
    """What the grammar allows each input, before any step."""

    kinds: Tensor  # (batch, operands); 0 for a step, and for what may not be used
    operators: Tensor  # (batch, operators)
    unfilled: Tensor  # (batch, operators, positions): the required positions that only an earlier step could fill


class Grammar:
    """The grammar of a config, as the masks that keep every program well formed."""

    def __init__(self, data: dict) -> None:
        if not data:
            raise ValueError("The config has no grammar. Pass grammar=processor.grammar to it.")
        self.max_steps: int = data["max_steps"]
        self.max_operands: int = data["max_operands"]
        self.num_operators = 1 + len(data["operators"])
        self.first_step = 1 + len(data["constants"])
        self.first_mention = self.first_step + self.max_steps
        self.typed = any("positions" in operator for operator in data["operators"])

        kinds = [None, *data["kinds"]]
        self._fixed_kinds = [0, *(kinds.index(constant["kind"]) for constant in data["constants"])]
        self._fixed_kinds += [0] * self.max_steps
        operators: list[dict] = [{"kinds": [], "min_operands": 0, "max_operands": 0}, *data["operators"]]
        width = max(len(operator.get("positions", [None])) for operator in operators)
        self._rows = []
        for operator in operators:
            positions = operator.get("positions", [operator["kinds"]])
            positions = positions + positions[-1:] * (width - len(positions))
            most = self.max_operands if operator["max_operands"] is None else operator["max_operands"]
            self._rows.append(
                (
                    [[kind in position for kind in kinds] for position in positions],
                    (operator["min_operands"], min(most, self.max_operands)),
                    kinds.index(operator.get("result", data["step_kind"])),
                    operator.get("final", True),
                )
            )
        self._signatures: dict[torch.device, Signatures] = {}

    def signatures(self, device: torch.device) -> Signatures:
        if device not in self._signatures:
            parts = zip(*self._rows, strict=True)
            self._signatures[device] = Signatures(*(torch.tensor(part, device=device) for part in parts))
        return self._signatures[device]

    def choices(self, operand_kinds: Tensor, operator_mask: Tensor | None, constant_mask: Tensor | None) -> Choices:
        device = operand_kinds.device
        accepts, arities, _, _ = self.signatures(device)
        fixed = torch.tensor(self._fixed_kinds, device=device).repeat(len(operand_kinds), 1)
        if constant_mask is not None:
            fixed[:, 1 : self.first_step] *= constant_mask
        kinds = torch.cat([fixed, operand_kinds], dim=1)

        fewest, most = arities.unbind(1)
        required = torch.arange(accepts.shape[1], device=device) < fewest[:, None]
        unfilled = required & ~self._fillable(kinds)
        operators = (fewest <= most).repeat(len(kinds), 1)
        if not self.typed:
            operators &= ~unfilled.any(-1)
        if operator_mask is not None:
            operators[:, 1:] &= operator_mask.bool()
        return Choices(kinds, operators, unfilled)

    def next_operators(self, choices: Choices, earlier: Tensor, step: Tensor) -> Tensor:
        """The mask `(batch, n, operators)` at the step numbers `(n,)`.

        `earlier` `(batch, n, steps)` holds each program's operators, of which those before `step` count.
        """
        is_end = torch.arange(self.num_operators, device=step.device) == END
        allowed = choices.operators[:, None] & torch.where(is_end, step[:, None] > 0, step[:, None] < self.max_steps)
        if not self.typed:
            return allowed
        final = self.signatures(step.device).final
        is_latest = torch.arange(earlier.shape[-1], device=step.device) == step[:, None] - 1
        is_open = (is_latest & ~final[earlier]).any(-1, keepdim=True)
        lacking = (choices.unfilled[:, None] & ~self._fillable(self._step_kinds(earlier, step))).any(-1)
        return allowed & ~lacking & ~(is_end & is_open) & (final | (step[:, None] < self.max_steps - 1))

    def next_operands(
        self, choices: Choices, earlier: Tensor, operators: Tensor, step: Tensor, position: Tensor
    ) -> Tensor:
        """The mask `(batch, n, operands)` for `operators` `(batch, n)`, at a step and a position of it."""
        accepts, arities, _, _ = self.signatures(operators.device)
        fewest, most = arities[operators].unbind(-1)
        steps = self._step_kinds(earlier, step)
        after = choices.kinds.shape[1] - self.first_step - steps.shape[-1]
        kinds = choices.kinds[:, None] + functional.pad(steps, (self.first_step, after))
        accepted = accepts[operators, position.clamp(max=accepts.shape[1] - 1)] & (position < most)[..., None]
        allowed = accepted.gather(-1, kinds.expand(*operators.shape, -1))
        allowed[..., CLOSE] = position >= fewest
        return allowed

    def _step_kinds(self, earlier: Tensor, step: Tensor) -> Tensor:
        has_run = torch.arange(earlier.shape[-1], device=step.device) < step[..., None]
        return self.signatures(step.device).results[earlier] * has_run

    def _fillable(self, kinds: Tensor) -> Tensor:
        """Which positions `(..., operators, positions)` accept one of these `kinds` `(..., n)`."""
        accepts = self.signatures(kinds.device).accepts
        present = (kinds[..., None] == torch.arange(accepts.shape[-1], device=kinds.device)).any(-2)
        return (present.float() @ accepts.flatten(0, 1).float().T).unflatten(-1, accepts.shape[:2]) > 0
