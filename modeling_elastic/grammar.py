"""Which symbol may come next.

Operator ids: 0 ends the program, then the grammar's operators. Operand ids: 0 closes the step, then the constants, the
earlier steps, and the mentions in the input. Kind ids count from 1; 0 is padding.
"""

import torch
from torch import Tensor

END = 0
CLOSE = 0
IGNORED = -100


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

        kinds = [None, *data["kinds"]]
        self._fixed_kinds = [0, *(kinds.index(constant["kind"]) for constant in data["constants"])]
        self._fixed_kinds += [kinds.index(data["step_kind"])] * self.max_steps
        self._accepts = [[False] * len(kinds)]
        self._arities = [(0, 0)]
        for operator in data["operators"]:
            most = self.max_operands if operator["max_operands"] is None else operator["max_operands"]
            self._accepts.append([kind in operator["kinds"] for kind in kinds])
            self._arities.append((operator["min_operands"], min(most, self.max_operands)))

    def arities(self, device: torch.device) -> Tensor:
        """The fewest and the most operands of each operator: `(operators, 2)`."""
        return torch.tensor(self._arities, device=device)

    def choices(
        self, operand_kinds: Tensor, operator_mask: Tensor | None, constant_mask: Tensor | None
    ) -> tuple[Tensor, Tensor]:
        """Each input's usable operators `(batch, operators)` and their operands `(batch, operators, operands)`."""
        device = operand_kinds.device
        fixed = torch.tensor(self._fixed_kinds, device=device).repeat(len(operand_kinds), 1)
        if constant_mask is not None:
            fixed[:, 1 : self.first_step] *= constant_mask
        kinds = torch.cat([fixed, operand_kinds], dim=1)
        operands = torch.tensor(self._accepts, device=device)[:, kinds].transpose(0, 1)

        fewest, most = self.arities(device).unbind(1)
        has_operand = operands[..., : self.first_step].any(-1) | operands[..., self.first_mention :].any(-1)
        operators = (has_operand | (fewest == 0)) & (fewest <= most)
        if operator_mask is not None:
            operators[:, 1:] &= operator_mask.bool()
        return operators, operands

    def next_operators(self, usable: Tensor, step: Tensor) -> Tensor:
        """The mask `(batch, steps, operators)` at the step numbers `(steps,)`."""
        is_end = torch.arange(self.num_operators, device=usable.device) == END
        return usable[:, None] & torch.where(is_end, step[:, None] > 0, step[:, None] < self.max_steps)

    def next_operands(self, accepted: Tensor, arities: Tensor, step: Tensor, position: Tensor) -> Tensor:
        """Narrows an operator's `accepted` operands `(..., operands)` to those allowed at a step and position."""
        ids = torch.arange(accepted.shape[-1], device=accepted.device)
        exists = (ids < self.first_step + step[..., None]) | (ids >= self.first_mention)
        may_add = accepted & exists & (position < arities[..., 1])[..., None]
        return torch.where(ids == CLOSE, (position >= arities[..., 0])[..., None], may_add)
