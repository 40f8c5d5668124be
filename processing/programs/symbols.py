"""Programs to symbol ids and back.

Operator ids: 0 ends the program, then the grammar's operators. Operand ids: 0 closes the step, then the constants, the
earlier steps, and the mentions in the input. Kind ids count from 1.
"""

from collections.abc import Callable, Sequence

import numpy as np

from .program import Program, Step

IGNORED = -100


class UnreachableProgram(ValueError):
    """A gold program that the model cannot write. The message is the cause, the same for all programs that share it."""


def joined_grammar(grammars: Sequence[dict]) -> dict:
    """The operators and constants of several languages, each name once."""
    named = {part: [entry for grammar in grammars for entry in grammar[part]] for part in ("operators", "constants")}
    return {part: list({entry["name"]: entry for entry in entries}.values()) for part, entries in named.items()}


def complete_grammar(grammar: dict, max_steps: int, max_operands: int, step_kind: str = "number") -> dict:
    """Adds the length limits and the list of kinds to a language's operators and constants."""
    kinds = [step_kind, *(kind for operator in grammar["operators"] for kind in operator["kinds"])]
    kinds += [operator["result"] for operator in grammar["operators"] if "result" in operator]
    kinds += [constant["kind"] for constant in grammar["constants"]]
    limits = {"max_steps": max_steps, "max_operands": max_operands}
    return {**grammar, **limits, "step_kind": step_kind, "kinds": list(dict.fromkeys(kinds))}


class Symbols:
    """The numbering of a complete grammar's symbols."""

    def __init__(self, grammar: dict) -> None:
        self.grammar = grammar
        self.operator_ids = {operator["name"]: index for index, operator in enumerate(grammar["operators"], 1)}
        self.constant_ids = {constant["name"]: index for index, constant in enumerate(grammar["constants"], 1)}
        self.kind_ids = {kind: index for index, kind in enumerate(grammar["kinds"], 1)}
        self.first_step = 1 + len(self.constant_ids)
        self.first_mention = self.first_step + grammar["max_steps"]

    def encode(
        self, program: Program, num_mentions: int, resolve: Callable[[str, str], Sequence[int]]
    ) -> dict[str, np.ndarray]:
        """The model's `labels` and `label_alternatives` for a program; an empty program is ignored by the loss.

        `resolve(operator, operand)` lists the right ids of an operand other than `#n`, the likeliest first, or raises
        `UnreachableProgram`.
        """
        if len(program) > self.grammar["max_steps"]:
            raise UnreachableProgram("more steps than max_steps")
        positions = 1 + max((len(step.operands) for step in program), default=0)
        if positions - 1 > self.grammar["max_operands"]:
            raise UnreachableProgram("more operands than max_operands")
        steps = max(len(program), 1)
        labels = np.full((steps + 1, 1 + positions), IGNORED, dtype=np.int64)
        alternatives = np.zeros((steps, positions, self.first_mention + num_mentions), dtype=bool)
        for index, step in enumerate(program):
            if step.operator not in self.operator_ids:
                raise UnreachableProgram("an operator that the language lacks")
            labels[index, 0] = self.operator_ids[step.operator]
            for position, operand in enumerate(step.operands):
                right = self._step_ids(operand, index) or resolve(step.operator, operand)
                labels[index, 1 + position] = right[0]
                alternatives[index, position, right] = True
            labels[index, 1 + len(step.operands)] = 0
        if program:
            labels[len(program), 0] = 0
        return {"labels": labels, "label_alternatives": alternatives}

    def decode(self, rows: Sequence[Sequence[int]], mention_name: Callable[[int], str]) -> Program:
        """The program in one beam of `generate`'s `sequences`, with mention k spelled `mention_name(k)`."""

        def name(operand: int) -> str:
            if operand >= self.first_mention:
                return mention_name(operand - self.first_mention)
            if operand >= self.first_step:
                return f"#{operand - self.first_step}"
            return self.grammar["constants"][operand - 1]["name"]

        return tuple(
            Step(self.grammar["operators"][operator - 1]["name"], tuple(name(id_) for id_ in operands if id_ > 0))
            for operator, *operands in rows
            if operator > 0
        )

    def mentions(self, rows: Sequence[Sequence[int]]) -> list[list[int | None]]:
        """For each operand of each step, the mention that it points at, if any."""
        return [
            [id_ - self.first_mention if id_ >= self.first_mention else None for id_ in operands if id_ > 0]
            for operator, *operands in rows
            if operator > 0
        ]

    def _step_ids(self, operand: str, index: int) -> list[int]:
        if not (operand.startswith("#") and operand[1:].isdecimal()):
            return []
        if int(operand[1:]) >= index:
            raise UnreachableProgram("a reference to a step that has not run")
        return [self.first_step + int(operand[1:])]
