"""Answers through the view of a word problem: checks the best program, and says what its value is and leaves out."""

import re
from collections import Counter
from typing import Any

from ..programs.printer import used_steps
from ..programs.program import step_index
from ..text.numerals import WORDS
from ..views.mentions import Mention, Unit
from ..views.view import TextProblem
from .answerer import Answerer
from .formulas import formula_result
from .ranking import Candidate, rank_candidates
from .word_problem_checks import missed_numbers, object_to_program

_PERCENT = r"(?:%|\bper ?cent)"
_GIVEN_PERCENTAGE = re.compile(rf"(?:\d|\b{WORDS}) ?(?:%|per ?cent)", re.IGNORECASE)
_ASKS_FOR_PERCENT = re.compile(rf"{_PERCENT}|\brate of interest\b|\b(?:interest|tax) rate\b", re.IGNORECASE)
_IS_PERCENT = re.compile(r" ?(?:%|per ?cent)", re.IGNORECASE)
_ASKING = re.compile(r"\b(?:what|how|find|calculate)\b(?:(?!\b(?:if|when|given)\b|[?.](?!\d)).)*", re.IGNORECASE)


class WordProblemAnswerer(Answerer):
    def typed_formula(self, problem: TextProblem, withholds: bool) -> dict[str, Any] | None:
        """The result for a question that already is a formula. It takes the place of the model's."""
        return None if problem.document.passages else formula_result(problem.question, _mark(problem), withholds)

    def run(self, problem: TextProblem, programs: list[tuple[list, float]]) -> list[Candidate]:
        """All share the best one's objection: a less likely program that happens to pass is no better a guess."""
        candidates = super().run(problem, programs)
        constants = self._constants(rank_candidates(candidates)[0])
        objection = object_to_program(_whole_text(problem), constants, _mark(problem))
        for candidate in candidates:
            candidate.objection = objection
        return candidates

    def present(self, problem: TextProblem, best: Candidate) -> dict[str, Any]:
        best.unit = self._unit(problem, best)
        shown = super().present(problem, best)
        if unused := self._unused(problem, best):
            shown["notes"].append(f"The formula does not use {', '.join(unused)}. Check that it need not.")
        return shown

    def _operands(self, candidate: Candidate) -> list[tuple[str, Mention | None]]:
        """Those that the answer depends on."""
        steps = used_steps(candidate.program, self.language.operators)
        return [pair for k in steps for pair in zip(candidate.program[k].operands, candidate.mentions[k], strict=True)]

    def _constants(self, candidate: Candidate) -> list[float]:
        constants = self.language.constants
        return [constants[name] for name, mention in self._operands(candidate) if not mention and name in constants]

    def _unused(self, problem: TextProblem, best: Candidate) -> list[str]:
        """By value, since the model may point at either copy of one, or write it as a constant."""
        constants = self._constants(best)
        values = [*constants, *(mention.value for _, mention in self._operands(best) if mention)]
        uses, unused = Counter(values), []
        for mention in problem.mentions:
            uses[mention.value] -= 1
            if uses[mention.value] < 0:
                is_used = mention.value in values
                unused.append(f"{'another ' * is_used}{mention.evidence['text']}")
        in_words = [f'"{number.text}"' for number in missed_numbers(_whole_text(problem), constants)]
        return list(dict.fromkeys(unused + in_words))

    def _unit(self, problem: TextProblem, best: Candidate) -> Unit:
        """A percentage only if one is asked for, and the program gives either hundredths or a plain quotient."""
        if not _asks_for_percent(_whole_text(problem)):
            return Unit()
        powers: list[int | None] = []  # Of 100, in each step's value: 1 for a percentage, 0 for a plain number.
        has_hundred = False
        for step, mentions in zip(best.program, best.mentions, strict=True):
            found = [
                int(_is_in_hundredths(operand, mention)) if (k := step_index(operand)) is None else powers[k]
                for operand, mention in zip(step.operands, mentions, strict=True)
            ]
            has_hundred |= 1 in found
            powers.append(_power_of_100(step.operator, found))
        is_quotient = best.program[-1].operator == "divide" and not has_hundred
        return Unit(fraction=is_quotient, points=powers[-1] == 1)


def _whole_text(problem: TextProblem) -> str:
    return " ".join([*(passage["text"] for passage in problem.document.passages), problem.question])


def _mark(problem: TextProblem) -> str | None:
    return problem.document.decimal_mark if problem.document.mark_was_given else None


def _asks_for_percent(text: str) -> bool:
    asked = _ASKING.findall(text) or re.split(r"[.,] ", text.rstrip(". "))
    return bool(_ASKS_FOR_PERCENT.search(_GIVEN_PERCENTAGE.sub("", asked[-1])))


def _is_in_hundredths(operand: str, mention: Mention | None) -> bool:
    if mention is None:
        return operand == "const_100"
    return bool(_IS_PERCENT.match(mention.evidence["sentence"], mention.evidence["span"][1]))


def _power_of_100(operator: str, powers: list[int | None]) -> int | None:
    first, last = powers[0], powers[-1]
    if first is None or last is None:
        return None
    if operator in ("add", "subtract"):
        return first if first == last else None
    return {"multiply": first + last, "divide": first - last}.get(operator)
