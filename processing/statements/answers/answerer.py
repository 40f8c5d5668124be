"""Answers through the view of statements and prose: checks each program against the question's demands."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ...answers.answerer import Answerer, is_same
from ...answers.display import answer_unit, display_answer
from ...answers.ranking import Candidate, Objection, raised_by
from ...answers.scorer import Features
from ...answers.spreadsheet import spreadsheet_formula
from ...programs.program import VALUES, Program, Step, step_index
from ...programs.reading import Phrase
from ...programs.symbols import UnreachableProgram
from ...tables.document import Document, holds
from ...tables.headers import clean_label
from ...text.asides import Request
from ...text.document import Turn
from ...text.stems import stem, weight
from ...text.words import EMPTY_STEMS, NEGATIONS
from ...views.layout import Layout
from ...views.mentions import Mention, Unit
from ...views.view import TextProblem
from ..language import read_values
from ..question.question import is_inherited
from .checks.items import nearest_labels
from .checks.periods import nearest_periods
from .checks.qualifiers import object_to_count, object_to_qualifiers
from .checks.statement import object_to
from .date_order import doubt_about_order, doubt_about_year
from .execution import evaluate, official_program, table_of_answer
from .names import Names
from .naming import named_formula
from .reading import say_mention, what_was_understood
from .signs import with_its_sign
from .subtotals import doubt_about_subtotals

_MOST_WORDS = 5
_OVER_CELLS = {"which_max": "which_larger", "which_min": "which_smaller"}
_DERIVED = ("derived_period", "derived_metric", "converted")
_UNLISTED = EMPTY_STEMS.union(map(stem, (*NEGATIONS, "end", "month", "quarter", "use")))  # By a refusal, as missing.


class StatementAnswerer(Answerer):
    """The plain layout finds no demands, so its programs go unchecked."""

    def execute(self, problem: TextProblem, programs: list[tuple[list, float]]) -> list[Candidate]:
        if problem.layout.demands:
            programs = [(with_its_sign(self.symbols, problem, rows), probability) for rows, probability in programs]
        return super().execute(problem, programs)

    def evaluate(self, candidate: Candidate) -> None:
        evaluate(self.language, candidate)

    def official_program(self, candidate: Candidate) -> Program:
        return official_program(candidate)

    def asked(self, problem: TextProblem) -> str:
        return _request(problem).text

    def unit_of(self, problem: TextProblem, candidate: Candidate) -> Unit:
        request = _request(problem)
        return answer_unit(self.language, candidate, request.text + " %" * request.percent)

    def objections(self, problem: TextProblem, candidate: Candidate) -> Iterator[Objection]:
        if demands := problem.layout.demands:
            yield from object_to(candidate, demands, problem.mentions)

    def objections_to_best(self, problem: TextProblem, candidate: Candidate) -> Iterator[Objection]:
        if demands := problem.layout.demands:
            yield from raised_by("unknown_qualifier", object_to_qualifiers(candidate.used, demands))
            yield from raised_by("not_counted", object_to_count(candidate.used, demands))

    def doubt(self, problem: TextProblem, candidate: Candidate) -> str | None:
        numbers = {one.evidence.get("table") for one in (*candidate.used, *candidate.shown.used)}
        tables = [table for number, table in enumerate(problem.document.tables) if number in numbers]
        doubt = super().doubt(problem, candidate) or doubt_about_subtotals(candidate)
        return doubt or doubt_about_order(tables, problem.question) or doubt_about_year(candidate, problem.question)

    def bind(self, document: Document, text: str) -> tuple[TextProblem, Candidate]:  # type: ignore[override]
        document = replace(document, tables=document.tables_apart or document.tables)
        candidate = Names(document).read(self.language, text)
        tables = dict.fromkeys(one.evidence["table"] for one in candidate.used if one.evidence)
        layout = Layout(notes=[note for number in tables for note in document.tables[number].notes])
        return TextProblem({}, candidate.used, document, layout, self.language.name), candidate

    def display(self, problem: TextProblem, candidate: Candidate) -> str:
        return display_answer(candidate, _request(problem).decimals)

    def named_formula(self, problem: TextProblem, candidate: Candidate) -> str | None:
        return named_formula(Names(problem.document), self.language, candidate)  # type: ignore[arg-type]

    def say(self, problem: TextProblem, mention: Mention) -> Phrase:
        return say_mention(mention, problem.document.tables)

    def present(self, problem: TextProblem, best: Candidate) -> dict[str, Any]:
        is_cells_only = isinstance(best.answer, float) or best.program[-1].operator == "greater"
        formula = spreadsheet_formula(self.language, best.shown, problem.document.tables)
        shown, taken = super().present(problem, best), what_was_understood(problem, best, self.asked(problem))
        return shown | {
            "table": table_of_answer(self.language, best.shown),
            "meanings": taken["meanings"],
            "notes": taken["notes"] + shown["notes"],
            "spreadsheet_formula": formula if is_cells_only else None,
        }

    def signs(self, problem: TextProblem, candidate: Candidate) -> Features:
        """Words that the input lacks or the program passes over, and operands that are not named."""
        layout, used = problem.layout, candidate.used
        unnamed = 1 - min((mention.named for mention in used), default=0.0)
        unknown = len(layout.unknown_words) / ((len(layout.unknown_words) + layout.known_words) or 1)
        signs = {
            "unknown_words": unknown,
            "all_unknown": float(unknown == 1),
            "unnamed": unnamed,
            "unnamed_if_unknown": unnamed * (unknown > 0),
            "unnamed_times_unknown": unnamed * unknown,
        }
        if layout.demands:
            covered = frozenset().union(*(mention.words for mention in used))
            shown = frozenset().union(*(mention.words for mention in problem.mentions))
            left_over = sum(weight(word) == 1 for word in (shown - covered) & layout.demands.query.stems)
            signs["left_over"] = min(left_over, 3) / 3
        # A report's text has most words somewhere, so those signs weigh differently without one.
        is_bare = not problem.document.passages
        return {
            **signs,
            **{f"bare_{name}": sign * is_bare for name, sign in signs.items()},
            "bare": float(is_bare),
            "all_accounted_for": float(not (unknown or unnamed or signs.get("left_over"))),
            "derived": float(any(one.features.get(name, 0) for one in used for name in _DERIVED)),
            "least_row_precision": min((one.features.get("row_precision", 0.0) for one in used), default=0.0),
            "several_tables": float(len(problem.document.tables) > 1),
            f"shape {' '.join(step.operator for step in candidate.program[-2:])}": 1.0,
            "from_prose": float(any("sentence" in mention.evidence for mention in used)),
            "steps": min(len(candidate.program) - 1, 3) / 3,
            "not_a_number": float(not isinstance(candidate.answer, float)),
            "follow_up": float(bool(problem.document.history)),
        }

    def takes_over(self, problem: TextProblem, candidate: Candidate, last: Turn) -> bool:
        # After a period that the input lacks, another period is the natural next question.
        return bool(problem.layout.demands.subject) and not last.is_disputed

    def what_is_missing(self, problem: TextProblem, kind: str) -> Objection:
        demands, words = (
            problem.layout.demands,
            [word for word in problem.layout.unknown_words if stem(word) not in _UNLISTED][:_MOST_WORDS],
        )
        if kind == "period":
            return Objection("", nearest_periods(demands.periods[0], demands) if demands and demands.periods else ())
        unplaced = f" It does not mention: {', '.join(words)}." if words else ""
        return Objection(unplaced, nearest_labels(words, demands) if demands else (), " ".join(words))

    def remember(self, problem: TextProblem, answered: Candidate | None) -> Turn:
        """After "and the year before?", the conversation is about that year."""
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
        """The model points at an earlier answer, or at a number that the view has worked out, and does not redo it."""
        program = tuple(self._over_cells(problem, step) for step in self.language.parse(text))
        answers = [mention.value for mention in problem.mentions if "is_answer" in mention.features]
        derived = [
            one.value for one in problem.mentions if any(map(one.features.get, _DERIVED)) and one.kind == "number"
        ]
        if not (answers or derived):
            return program
        steps: list[Step] = []
        moved: list[str] = []
        for index, step in enumerate(program):
            operands = tuple(operand if (k := step_index(operand)) is None else moved[k] for operand in step.operands)
            try:
                value = self.language.execute((*steps, replace(step, operands=operands)))
            except ValueError:
                value = None
            is_last = index == len(program) - 1
            known = derived if is_last else derived + answers
            if not (isinstance(value, float) and any(is_same(value, other) for other in known)):
                steps.append(replace(step, operands=operands))
                moved.append(f"#{len(steps) - 1}")
            elif is_last:
                return (Step("lookup", (f"{value:.15g}",)),)
            else:
                moved.append(f"{value:.15g}")
        return _without_dead_steps(steps)

    def _over_cells(self, problem: TextProblem, step: Step) -> Step:
        """A few items that are no row or column of the input are compared cell by cell."""
        values = read_values(step.operands[0]) if step.operator in _OVER_CELLS else None
        if not values or any(_same_values(m.value, list(values.values())) for _, m in self.offered(problem, "series")):
            return step
        return Step(_OVER_CELLS[step.operator], tuple(f"{value:.15g}" for value in values.values()))

    def right_ids(self, problem: TextProblem, operator: str, operand: str) -> list[int]:
        if (values := read_values(operand)) is not None:
            ids = [id_ for id_, m in self.offered(problem, "series") if _same_values(m.value, list(values.values()))]
            if not ids:
                raise UnreachableProgram("a series that the view does not offer")
            return ids
        kinds = self.language.operators[operator].kinds
        if "series" in kinds or (VALUES in kinds and self.language.literal_value(operand) is None):
            return self.named_ids(problem, "series", operand, clean_label(operand))
        return super().right_ids(problem, operator, operand)

    def why_not_offered(self, problem: TextProblem, value: float | None) -> str:
        if value is not None and holds(problem.document, value):
            return "a number in evidence that max_sentences or max_length leaves out"
        return super().why_not_offered(problem, value)


def _request(problem: TextProblem) -> Request:
    return getattr(problem.layout.demands, "request", None) or Request(problem.question, problem.question)


def _without_dead_steps(steps: list[Step]) -> Program:
    needed = {len(steps) - 1}
    for index in reversed(range(len(steps))):
        if index in needed:
            needed.update(k for operand in steps[index].operands if (k := step_index(operand)) is not None)
    new = {f"#{old}": f"#{index}" for index, old in enumerate(sorted(needed))}
    return tuple(
        replace(steps[k], operands=tuple(new.get(one, one) for one in steps[k].operands)) for k in sorted(needed)
    )


def _same_values(first: Sequence[float], second: Sequence[float]) -> bool:
    return len(first) == len(second) and all(map(is_same, sorted(first), sorted(second)))
