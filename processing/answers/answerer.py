"""The way back from a view's programs: runs them, checks them and presents the best. Also finds gold operands."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from ..programs.language import MENTION, Language
from ..programs.program import VALUES, Program, Step, step_index
from ..programs.symbols import Symbols, UnreachableProgram
from ..statements.answers.checks.items import nearest_labels
from ..statements.answers.checks.periods import nearest_periods
from ..statements.answers.checks.qualifiers import object_to_count, object_to_qualifiers
from ..statements.answers.checks.statement import object_to
from ..statements.language import read_values
from ..statements.question.demands import Demands
from ..statements.question.question import is_inherited
from ..tables.document import Turn
from ..tables.headers import clean_label
from ..text.asides import Request
from ..text.matching import weight
from ..text.words import ASKING_WORDS, FUNCTION_WORDS
from ..views.view import TextProblem, TextView
from .display import answer_unit, display_answer
from .execution import run_candidates
from .plausibility import Clues, ClueWeights, reweigh
from .ranking import Candidate, Objection
from .spreadsheet import spreadsheet_formula

_MOST_WORDS = 5
# No document is expected to print these, so a refusal does not list them.
_NAME_NO_THING = (
    FUNCTION_WORDS | ASKING_WORDS | {"ago", "end", "mind", "month", "quarter", "say", "use", "using", "why"}
)


@dataclass
class Answerer:
    """For statements, prose and word problems. `language` is the view's, with a user's own operators."""

    view: TextView
    language: Language
    symbols: Symbols
    clue_weights: ClueWeights | None = None
    reranks_only_reports: bool = False
    objects_to_wording: ClassVar[bool] = False  # Such an objection says more than the model's own reason to decline.

    def run(self, problem: TextProblem, programs: list[tuple[list, float]]) -> list[Candidate]:
        """The search's programs with their answers, and with an objection where one answers another question."""
        candidates = run_candidates(self.language, self.symbols, problem.mentions, programs)
        request = _request(problem)
        question = request.text + " %" * request.percent
        for candidate in candidates:
            if candidate.answer is not None:
                candidate.unit = answer_unit(self.language, candidate, question)
                if problem.layout.demands:
                    candidate.objection = object_to(candidate, problem.layout.demands, problem.mentions)
        if self.clue_weights and self.reranks(problem):
            # The weights know nothing of a user's own operators, so programs with those keep their probability.
            built_in = self.view.language.operators
            known = [one for one in candidates if all(step.operator in built_in for step in one.program)]
            reweigh(known, Clues(problem.mentions, self.language.constants), self.clue_weights, request.text)
        return candidates

    def object_to_best(self, problem: TextProblem, best: Candidate) -> Objection | None:
        """What no other candidate could mend."""
        demands = problem.layout.demands
        if not isinstance(demands, Demands):
            return None
        return object_to_qualifiers(best.used, demands) or object_to_count(best.used, demands)

    def reranks(self, problem: TextProblem) -> bool:
        return not self.reranks_only_reports or bool(problem.document.tables and problem.document.passages)

    def present(self, problem: TextProblem, best: Candidate) -> dict[str, Any]:
        """The keys of the result that depend on the view."""
        notes = [one.note for mention in best.used for one in (mention, *mention.rests_on) if one.note]
        if (
            [step.operator for step in best.program[-2:]] == ["subtract", "divide"]
            and _base(best) < 0
            and best.unit.fraction
        ):
            notes.append("The base is negative, so this percentage has the opposite sign to the change itself.")
        is_cells_only = isinstance(best.answer, float) or best.program[-1].operator == "greater"
        formula = spreadsheet_formula(self.language, best.shown, problem.document.tables)
        return {
            "display": display_answer(best, _request(problem).decimals),
            "spreadsheet_formula": formula if is_cells_only else None,
            "unit": {"currency": best.unit.currency, "scale": best.unit.scale, "percent": best.unit.fraction},
            "notes": problem.notes + list(dict.fromkeys(notes)),
        }

    def signs(self, problem: TextProblem, best: Candidate) -> list[float]:
        """Signs of a guess, for the confidence: words that the input lacks, and operands that are not named."""
        layout = problem.layout
        unnamed = 1 - min((mention.named for mention in best.used), default=0.0)
        unknown = len(layout.unknown_words) / ((len(layout.unknown_words) + layout.known_words) or 1)
        signs = [unknown, float(unknown == 1), unnamed, unnamed * (unknown > 0), unnamed * unknown]
        # A report's text has most words somewhere, so the signs weigh differently without one.
        is_bare = not problem.document.passages
        signs += [float(is_bare), *(sign * is_bare for sign in signs)]
        if layout.demands:
            covered = frozenset().union(*(mention.words for mention in best.used))
            shown = frozenset().union(*(mention.words for mention in problem.mentions))
            left_over = sum(weight(word) == 1 for word in (shown - covered) & layout.demands.query.stems)
            from_prose = any("sentence" in mention.evidence for mention in best.used)
            signs += [min(left_over, 3) / 3, min(left_over, 3) / 3 * is_bare, float(from_prose)]
            signs += [min(len(best.program) - 1, 3) / 3, float(not isinstance(best.answer, float))]
            signs += [float(bool(problem.document.history)), float(best.objection is not None)]
        return signs

    def what_is_missing(self, problem: TextProblem, kind: str) -> Objection:
        """Details for a refusal that the model itself gives, because it misses an "item" or a "period"."""
        demands, words = (
            problem.layout.demands,
            [word for word in problem.layout.unknown_words if word.casefold() not in _NAME_NO_THING][:_MOST_WORDS],
        )
        if kind == "period":
            return Objection("", nearest_periods(demands.periods[0], demands) if demands and demands.periods else ())
        unplaced = f" It does not mention: {', '.join(words)}." if words else ""
        return Objection(unplaced, nearest_labels(words, demands) if demands else (), " ".join(words))

    def remember(self, problem: TextProblem, answered: Candidate | None) -> Turn:
        """The turn, for a follow-up. After "and the year before?", the conversation is about that year."""
        operands = [one for mention in (answered.used if answered else ()) for one in mention.rests_on or [mention]]
        asked = (
            list(problem.layout.demands.query.ranges or problem.layout.demands.query.periods)
            if problem.layout.demands
            else []
        )
        used = [period for mention in operands if mention.kind == "number" for period in mention.periods[-1:]]
        if used and not any(one.same(other) for one in asked for other in used) and all(map(is_inherited, asked)):
            asked = [max(used, key=lambda period: period.order)]
        return Turn(_request(problem).text, answered, asked, operands)

    def gold_program(self, problem: TextProblem, text: Any) -> Program:
        """A label's program as the model would write it: it points at an earlier answer, and does not redo it."""
        program = self.language.parse(text)
        answers = [mention.value for mention in problem.mentions if "is_answer" in mention.features]
        if not answers or len(program) == 1:
            return program
        steps: list[Step] = []
        moved: list[str] = []
        for index, step in enumerate(program):
            operands = tuple(operand if (k := step_index(operand)) is None else moved[k] for operand in step.operands)
            try:
                value = self.language.execute((*steps, replace(step, operands=operands)))
            except ValueError:
                value = None
            if index < len(program) - 1 and isinstance(value, float) and any(_same(value, other) for other in answers):
                moved.append(f"{value:.15g}")
            else:
                steps.append(replace(step, operands=operands))
                moved.append(f"#{len(steps) - 1}")
        return _without_dead_steps(steps)

    def right_ids(self, problem: TextProblem, operator: str, operand: str) -> list[int]:
        """Every symbol with the gold operand's value, the likeliest first."""
        language, symbols = self.language, self.symbols
        ranked = sorted(enumerate(problem.mentions, symbols.first_mention), key=lambda item: -item[1].relevance)
        kinds = language.operators[operator].kinds
        if (values := read_values(operand)) is not None:
            ids = [id_ for id_, m in ranked if m.kind == "series" and _same_values(m.value, list(values.values()))]
            if not ids:
                raise UnreachableProgram("a series that the view does not offer")
            return ids
        is_label = "series" in kinds or (VALUES in kinds and language.literal_value(operand) is None)
        if is_label or MENTION.fullmatch(operand):
            names = {operand.casefold(), clean_label(operand).casefold()}
            fitting = [(id_, m) for id_, m in ranked if m.kind == ("series" if is_label else "number")]
            ids = [id_ for id_, mention in fitting if mention.name == operand]
            ids = ids or [id_ for id_, m in fitting if names & set(map(str.casefold, (m.name, *m.aliases)))]
            if not ids:
                raise UnreachableProgram("a row or a number that the input lacks, or that max_length leaves out")
            return ids

        value = language.literal_value(operand)
        ids = [id_ for id_, mention in ranked if mention.kind == "number" and _same(mention.value, value)]
        constants = [id_ for name, id_ in symbols.constant_ids.items() if _same(language.literal_value(name), value)]
        if operand in symbols.constant_ids:
            return constants + ids if self.view.constants_may_be_printed else constants
        if ids or constants:
            return ids or constants
        if value is not None and problem.document.holds(value):
            raise UnreachableProgram("a number in evidence that max_sentences or max_length leaves out")
        raise UnreachableProgram("a number that is not in the input")


def _request(problem: TextProblem) -> Request:
    return getattr(problem.layout.demands, "request", None) or Request(problem.question, problem.question)


def _base(candidate: Candidate) -> float:
    """The last step's second operand."""
    mention, operand = candidate.mentions[-1][1], candidate.program[-1].operands[1]
    return mention.value if mention else 0.0 if (k := step_index(operand)) is None else candidate.values[k] or 0.0


def _without_dead_steps(steps: list[Step]) -> Program:
    needed = {len(steps) - 1}
    for index in reversed(range(len(steps))):
        if index in needed:
            needed.update(k for operand in steps[index].operands if (k := step_index(operand)) is not None)
    new = {f"#{old}": f"#{index}" for index, old in enumerate(sorted(needed))}
    return tuple(
        replace(steps[k], operands=tuple(new.get(one, one) for one in steps[k].operands)) for k in sorted(needed)
    )


def _same(first: Any, second: float | None) -> bool:
    return first is not None and second is not None and math.isclose(first, second, rel_tol=1e-9)


def _same_values(first: Sequence[float], second: Sequence[float]) -> bool:
    return len(first) == len(second) and all(map(_same, sorted(first), sorted(second)))
