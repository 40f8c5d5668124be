"""The way back from a view's programs: runs them, checks them and presents the best. Also finds gold operands."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ..programs.custom_operators import expand
from ..programs.language import MENTION, Language
from ..programs.program import Program, step_index
from ..programs.reading import Phrase, read_aloud, say_constant, say_number
from ..programs.symbols import Symbols, UnreachableProgram
from ..text.document import TextDocument, Turn
from ..views.layout import Layout
from ..views.mentions import Mention, Unit
from ..views.view import TextProblem, TextView
from .decision import Decision, Judge
from .display import answer_unit, display_answer
from .plausibility import Clues, reweigh
from .ranking import Candidate, Objection, rank_candidates, read_candidates
from .refusals import obstacle, why_not
from .scorer import Features, Scorer
from .verification import Pair, Verify, verifier_features


@dataclass
class Answerer(Judge):
    """Each domain has its own. `language` is the view's, with a user's own operators."""

    view: TextView
    language: Language
    symbols: Symbols
    scorer: Scorer
    verify: Verify | None = None

    def execute(self, problem: TextProblem, programs: list[tuple[list, float]]) -> list[Candidate]:
        """The search's programs with their answers."""
        candidates = read_candidates(self.symbols, problem.mentions, programs)
        for candidate in candidates:
            with suppress(ValueError):
                self.compute(problem, candidate)
        return candidates

    def bind(self, document: TextDocument, text: str) -> tuple[TextProblem, Candidate]:
        """A typed program, with what it points at. Raises `ProgramSyntaxError` if it is not of this language."""
        program = self.language.parse(text)
        candidate = Candidate(program, [[None] * len(step.operands) for step in program], 1.0)
        return TextProblem({}, [], document, Layout(), self.language.name), candidate

    def compute(self, problem: TextProblem, candidate: Candidate) -> None:
        """Runs a program, whoever wrote it. Raises `ValueError` where it has no value."""
        try:
            self.evaluate(candidate)
            candidate.unit = self.unit_of(problem, candidate)
        finally:
            candidate.formula = self.language.formula(candidate.shown.program)
            candidate.notation = self.language.notation(expand(self.language, self.official_program(candidate.shown)))

    def run(self, problem: TextProblem, programs: list[tuple[list, float]]) -> list[Candidate]:
        """The same, reranked, and with an objection where one answers another question."""
        candidates = self.execute(problem, programs)
        for candidate in candidates:
            if candidate.answer is not None:
                candidate.objection = next(self.objections(problem, candidate), None)
        if (weights := self.scorer.clue_weights) and self.reranks(problem):
            # The weights know nothing of a user's own operators, so programs with those keep their probability.
            built_in = self.view.language.operators
            known = [one for one in candidates if all(step.operator in built_in for step in one.program)]
            reweigh(known, Clues(problem.mentions, self.language.constants), weights, self.asked(problem))
        return candidates

    def rank(self, problem: TextProblem, programs: list[tuple[list, float]]) -> list[Candidate]:
        candidates = self.run(problem, programs)
        for candidate in candidates:
            candidate.flaws = (candidate.objection is not None,)
        ranked = rank_candidates(candidates)
        if ranked[0].objection or ranked[0].answer is None:
            return ranked
        # A refused program lends no support to another that happens to give its answer.
        passed = rank_candidates([one for one in candidates if not one.objection and one.answer is not None])
        others = [one for one in ranked if one.objection or one.answer is None]
        for candidate in passed:
            candidate.support += sum(one.probability for one in others if _only_in_another_scale(one, candidate))
        return passed + others

    def obstacle(self, decision: Decision) -> Objection | None:
        return obstacle(decision)

    def doubt(self, problem: TextProblem, candidate: Candidate) -> str | None:
        return next((mention.doubt for mention in (*candidate.used, *candidate.shown.used) if mention.doubt), None)

    def why_not(self, decision: Decision) -> Objection:
        return why_not(decision, partial(self.what_is_missing, decision.problem))

    def evaluate(self, candidate: Candidate) -> None:
        """Fills in its values and its answer. Raises `ValueError` where the program fails."""
        candidate.values = self.language.trace(candidate.program)
        candidate.answer = candidate.values[-1]

    def official_program(self, candidate: Candidate) -> Program:
        """With its operands spelled as its data set does."""
        return tuple(
            replace(step, operands=tuple(map(_official_name, step.operands, mentions)))
            for step, mentions in zip(candidate.program, candidate.mentions, strict=True)
        )

    def asked(self, problem: TextProblem) -> str:
        """The question, less the words that the view set aside."""
        return problem.question

    def unit_of(self, problem: TextProblem, candidate: Candidate) -> Unit:
        return answer_unit(self.language, candidate, self.asked(problem))

    def display(self, problem: TextProblem, candidate: Candidate) -> str:
        return display_answer(candidate)

    def named_formula(self, problem: TextProblem, candidate: Candidate) -> str | None:
        return candidate.formula

    def reading(self, problem: TextProblem, candidate: Candidate) -> str:
        def say(index: int, position: int) -> Phrase:
            if mention := candidate.mentions[index][position]:
                return self.say(problem, mention)
            return say_constant(self.language, candidate.program[index].operands[position])

        return read_aloud(candidate.program, self.language.operators, say)

    def verdicts(self, problem: TextProblem, contenders: Sequence[Candidate]) -> list[Features]:
        if self.verify is None:
            return super().verdicts(problem, contenders)
        return verifier_features(self.verify([self.to_verify(problem, one) for one in contenders]))

    def to_verify(self, problem: TextProblem, candidate: Candidate) -> Pair:
        """The question, after the reading of the turn before, and the candidate's reading."""
        last = [self.reading(problem, turn.candidate) for turn in problem.document.history[-1:] if turn.candidate]
        return " | ".join([*last, self.asked(problem)]), self.reading(problem, candidate)

    def say(self, problem: TextProblem, mention: Mention) -> Phrase:
        return say_number(mention.value)

    def typed_formula(self, problem: TextProblem, withholds: bool) -> dict[str, Any] | None:
        """The result for a question that already is a formula. It takes the place of the model's."""
        return None

    def reranks(self, problem: TextProblem) -> bool:
        return not self.scorer.reranks_only_reports or bool(problem.document.tables and problem.document.passages)

    def present(self, problem: TextProblem, best: Candidate) -> dict[str, Any]:
        """The keys of the result that depend on the view."""
        notes = [one.note for mention in best.used for one in (mention, *mention.rests_on) if one.note]
        if (
            [step.operator for step in best.program[-2:]] == ["subtract", "divide"]
            and _base(best) < 0
            and best.unit.fraction
        ):
            notes.append("The base is negative, so this percentage has the opposite sign to the change itself.")
        return {
            "display": self.display(problem, best),
            "unit": {"currency": best.unit.currency, "scale": best.unit.scale, "percent": best.unit.fraction},
            "notes": problem.notes + list(dict.fromkeys(notes)),
        }

    def what_is_missing(self, problem: TextProblem, kind: str) -> Objection:
        """Details for a refusal that the model itself gives, because it misses an "item" or a "period"."""
        raise NotImplementedError

    def most_certain(self, problem: TextProblem, candidate: Candidate) -> float:
        if not (turns := problem.document.history) or turns[-1].candidate is None:
            return 1.0
        if any(mention.features.get("last_answer") for mention in candidate.used):
            return 0.01 if turns[-1].is_disputed else turns[-1].certainty
        return turns[-1].certainty if self.takes_over(problem, candidate, turns[-1]) else 1.0

    def takes_over(self, problem: TextProblem, candidate: Candidate, last: Turn) -> bool:
        """Whether a follow-up relies on how the last question was read."""
        return False

    def remember(self, problem: TextProblem, answered: Candidate | None) -> Turn:
        """The turn, for a follow-up."""
        return Turn(problem.question, answered)

    def gold_program(self, problem: TextProblem, text: Any) -> Program:
        """A label's program as the model would write it."""
        return self.language.parse(text)

    def right_ids(self, problem: TextProblem, operator: str, operand: str) -> list[int]:
        """Every symbol with the gold operand's value, the likeliest first."""
        if MENTION.fullmatch(operand):
            return self.named_ids(problem, "number", operand)
        literal, constant_ids = self.language.literal_value, self.symbols.constant_ids
        value = literal(operand)
        ids = [id_ for id_, mention in self.offered(problem, "number") if is_same(mention.value, value)]
        constants = [id_ for name, id_ in constant_ids.items() if is_same(literal(name), value)]
        if operand in constant_ids:
            return constants + ids if self.view.constants_may_be_printed else constants
        if not (ids or constants):
            raise UnreachableProgram(self.why_not_offered(problem, value))
        return ids or constants

    def why_not_offered(self, problem: TextProblem, value: float | None) -> str:
        return "a number that is not in the input"

    def named_ids(self, problem: TextProblem, kind: str, name: str, *other_names: str) -> list[int]:
        """The symbols with exactly this name, or else with any of these names in any case."""
        names, fitting = set(map(str.casefold, (name, *other_names))), self.offered(problem, kind)
        ids = [id_ for id_, mention in fitting if mention.name == name]
        ids = ids or [id_ for id_, m in fitting if names & set(map(str.casefold, (m.name, *m.aliases)))]
        if not ids:
            raise UnreachableProgram("a row or a number that the input lacks, or that max_length leaves out")
        return ids

    def offered(self, problem: TextProblem, kind: str) -> list[tuple[int, Mention]]:
        """The operands of one kind with their symbols, the likeliest first."""
        numbered = enumerate(problem.mentions, self.symbols.first_mention)
        return sorted((item for item in numbered if item[1].kind == kind), key=lambda item: -item[1].relevance)


def _only_in_another_scale(refused: Candidate, best: Candidate) -> bool:
    """8,738 million is no rival to 8.738 billion, where the question asks for billions."""
    if not all(isinstance(one.answer, float) and one.unit for one in (refused, best)):
        return False
    reads_alike = [one.place for one in refused.used] == [one.place for one in best.used]
    amounts = (one.answer * one.unit.scale for one in (refused, best))
    return reads_alike and refused.unit.scale != best.unit.scale and math.isclose(*amounts)


def _official_name(operand: str, mention: Mention | None) -> str:
    return mention.aliases[0] if mention and mention.aliases else operand


def _base(candidate: Candidate) -> float:
    """The last step's second operand."""
    mention, operand = candidate.mentions[-1][1], candidate.program[-1].operands[1]
    return mention.value if mention else 0.0 if (k := step_index(operand)) is None else candidate.values[k] or 0.0


def is_same(first: Any, second: float | None) -> bool:
    return first is not None and second is not None and math.isclose(first, second, rel_tol=1e-9)
