"""Turns a question with its tables and text into ELASTIC's inputs, and the model's symbols into an answer."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

import numpy as np

from .answers.confidence import confidence
from .answers.display import display_answer
from .answers.execution import run_candidates
from .answers.plausibility import Clues, ClueWeights, reweigh
from .answers.ranking import Candidate, rank_candidates
from .answers.result import NOTHING_RUNS, make_result, not_sure_enough
from .answers.spreadsheet import spreadsheet_formula
from .processing_base import FORMAT_VERSION, ReasoningProcessor, migrated_version
from .programs.custom_operators import extend_language, register_operator
from .programs.language import MENTION
from .programs.symbols import UnreachableProgram, complete_grammar
from .tables.document import read_document
from .tables.headers import clean_label
from .views.features import check_names, choose_features
from .views.mentions import Mention
from .views.statement import StatementView
from .views.view import TextProblem, TextView
from .views.word_problem import WordProblemView

VIEWS: dict[str, type[TextView]] = {view.language.name: view for view in (StatementView, WordProblemView)}
DECLINE_REASONS = {
    "item": "What the question asks about does not seem to be in the input.",
    "period": "The period that the question asks about does not seem to be in the input.",
    "no_number": "The question does not seem to ask for a number.",
}


class ElasticProcessor(ReasoningProcessor):
    """The processor of `ElasticForProgramGeneration`.

    Args:
        tokenizer: The encoder's tokenizer.
        language: Chooses the view: `"finqa"` reads reports, `"mathqa"` word problems.
        max_length: The most tokens to encode. Evidence is chosen to fit.
        max_steps: The longest program.
        max_operands: The most operands in a step.
        max_sentences: The most sentences to encode from a report's text.
        number_placeholder: The token that stands for a number. `None` encodes its digits.
        use_features: Whether the model gets token features, operand features and links. The paper has none.
        can_decline: Whether the model has a head for questions without an answer.
        sentence_weights: The sentence ranker's weights, which training fits.
        calibration: The weights that turn the model's probabilities into `confidence`, which training fits.
        threshold: The confidence below which the answer is withheld.
        operators: A user's own operators and constants: formulas, or names of registered functions.
        grammar: The symbols that the model was built with. `None` takes the language's.
        format_version: Version of the saved layout.
        clue_weights: The reranker's weights, which training fits. `None` leaves the model's probabilities as they are.
        features: The names of the marks, operand features, spans and keys, or `"all"`. `None` takes
            those of format version 1.
        layout: The names of the view's layout options that are on.
    """

    def __init__(
        self,
        tokenizer: Any,
        language: str = "finqa",
        max_length: int = 512,
        max_steps: int = 6,
        max_operands: int = 8,
        max_sentences: int = 3,
        number_placeholder: str | None = None,
        use_features: bool = False,
        can_decline: bool = False,
        sentence_weights: list[float] | None = None,
        calibration: list[float] | None = None,
        threshold: float = 0.0,
        operators: list[str] | None = None,
        grammar: dict | None = None,
        format_version: int = FORMAT_VERSION,
        clue_weights: ClueWeights | None = None,
        features: dict[str, list[str]] | str | None = None,
        layout: list[str] | None = None,
    ) -> None:
        if language not in VIEWS:
            raise ValueError(f"unknown language {language!r} for an ELASTIC model; choose one of {', '.join(VIEWS)}")
        self.format_version = migrated_version(format_version)
        self.language = language
        self.max_length = max_length
        self.max_steps = max_steps
        self.max_operands = max_operands
        self.max_sentences = max_sentences
        self.number_placeholder = number_placeholder
        self.use_features = use_features
        self.feature_names = choose_features(features, VIEWS[language].version_1, VIEWS[language].offered)
        self.features = self.feature_names.to_dict()
        self.layout = list(layout or [])
        check_names("layout", self.layout, VIEWS[language].layout_options)
        self.can_decline = can_decline
        self.sentence_weights = sentence_weights
        self.clue_weights = clue_weights
        self.calibration = calibration
        self.threshold = threshold
        self.operators = list(operators or [])
        self.program_language = extend_language(VIEWS[language].language, self.operators)
        self.grammar = grammar or complete_grammar(self.program_language.grammar(), max_steps, max_operands)
        super().__init__(tokenizer)

    def with_operators(self, definitions: Sequence[str | Callable[..., float]]) -> Self:
        """A processor whose language also has these formulas and functions, numbered after the old symbols."""
        added = [register_operator(item).__name__ if callable(item) else item for item in definitions]
        old, new = self.program_language.grammar(), extend_language(self.program_language, added).grammar()
        grammar = {part: self.grammar[part] + new[part][len(old[part]) :] for part in ("operators", "constants")}
        for operator in grammar["operators"]:
            if operator["min_operands"] > self.max_operands:
                raise ValueError(f"{operator['name']} takes more operands than max_operands, {self.max_operands}.")
        options: dict[str, Any] = self.options | {
            "operators": self.operators + added,
            "grammar": self.grammar | grammar,
        }
        return type(self)(self.tokenizer, **options)

    @property
    def view(self) -> TextView:
        return VIEWS[self.language](self.number_placeholder, self.layout, self.max_sentences, self.sentence_weights)

    @property
    def reads_reports(self) -> bool:
        return VIEWS[self.language] is StatementView

    @property
    def model_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = {"grammar": self.grammar}
        if self.use_features:
            names = self.feature_names
            settings["num_token_features"] = len(names.marks) + len(names.operands)
            settings["num_operand_features"] = len(names.operands)
            settings["num_operand_spans"] = len(names.spans)
            settings["num_link_keys"] = len(names.keys)
        if self.can_decline:
            settings["decline_reasons"] = list(DECLINE_REASONS)
        return settings

    def prepare(
        self, question: str, table: Any = None, context: Any = None, decimal_mark: str | None = None
    ) -> TextProblem:
        """Reads one input, and chooses the evidence that fits `max_length`.

        Args:
            question: The question, or a whole word problem.
            table: A DataFrame, a list of rows, a list of dicts, a dict of columns, or a list of such tables.
            context: Text, or a list of texts.
            decimal_mark: `"."` or `","`, where the input leaves it open.
        """
        document = read_document(question, table, context, decimal_mark)
        budget, view = self.max_length, self.view
        while True:
            layout = view.lay_out(document, budget)
            layout.mentions = layout.mentions or [Mention("", None)]  # Padding, for an input without numbers.
            features = layout.to_arrays(self.tokenizer, self.symbols.kind_ids, self.feature_names)
            length = len(features["input_ids"])
            if length <= self.max_length:
                break
            budget = min(budget - 8, budget * self.max_length // length)
            if budget < 16 or not view.chooses_evidence:
                raise ValueError(
                    f"The question with its least evidence takes {length} tokens, and this model reads at most "
                    f"{self.max_length} (max_length). Shorten it."
                )
        if not self.use_features:
            features = {name: array for name, array in features.items() if not name.endswith(("_features", "_keys"))}
        return TextProblem(features, layout.mentions, document, layout)

    def encode_labels(self, problem: TextProblem, row: Mapping[str, Any]) -> dict[str, np.ndarray]:
        """The labels for a row's `program`, or for its `decline` reason."""
        reason = row.get("decline")
        if not row.get("program") and not (reason and self.can_decline):
            raise UnreachableProgram("no program")
        program = () if reason else self.program_language.parse(row["program"])
        labels = self.symbols.encode(
            program, len(problem.mentions), lambda operator, operand: self._right_ids(problem, operator, operand)
        )
        if self.can_decline:
            labels["class_labels"] = np.array(1 + list(DECLINE_REASONS).index(reason) if reason else 0)
        return labels

    def interpret(
        self,
        problem: TextProblem,
        programs: list[tuple[list, float]],
        classes: list[float] | None,
        threshold: float | None,
    ) -> dict[str, Any]:
        language = self.program_language
        candidates = run_candidates(language, self.symbols, problem.mentions, programs)
        if self.clue_weights:
            # The weights know nothing of a user's own operators, so programs with those keep their probability.
            built_in = self.view.language.operators
            known = [one for one in candidates if all(step.operator in built_in for step in one.program)]
            reweigh(known, Clues(problem.mentions, language.constants), self.clue_weights, problem.question)
        candidates = rank_candidates(candidates)
        best = candidates[0]
        has_numbers = problem.mentions[0].kind is not None
        grounding = self.grounding(problem, [mention.evidence for mention in best.used])
        certainty = confidence(best.support * has_numbers, classes[0] if classes else 1.0, self.calibration, grounding)
        reason = (
            self._reason_to_decline(problem, best, certainty, classes, threshold)
            if has_numbers
            else "The input has no numbers."
        )
        result = make_result(language, candidates, certainty, reason)
        result |= {"notes": problem.notes, "dropped": problem.dropped}
        if reason is None:
            result["display"] = display_answer(language, best, problem.question)
            result["spreadsheet_formula"] = spreadsheet_formula(language, best)
            result["notes"] = problem.notes + [mention.note for mention in best.used if mention.note]
        return result

    def grounding(self, problem: TextProblem, evidence: list[dict[str, Any]]) -> list[float]:
        """Signs of a guess: words of the question that the input lacks, and operands that it does not name."""
        if not self.can_decline:
            return []
        used = [mention for mention in problem.mentions if any(mention.evidence is item for item in evidence)]
        unnamed = 1 - min((mention.named for mention in used), default=0.0)
        unknown = len(problem.layout.unknown_words) / (
            (len(problem.layout.unknown_words) + problem.layout.known_words) or 1
        )
        signs = [unknown, float(unknown == 1), unnamed, unnamed * (unknown > 0), unnamed * unknown]
        # A report's text has most words somewhere, so the signs weigh differently without one.
        is_bare = not problem.document.passages
        return [*signs, float(is_bare), *(sign * is_bare for sign in signs)]

    def _reason_to_decline(
        self,
        problem: TextProblem,
        best: Candidate,
        certainty: float,
        classes: list[float] | None,
        threshold: float | None,
    ) -> str | None:
        threshold = self.threshold if threshold is None else threshold
        if not best.values:
            return NOTHING_RUNS
        if certainty >= threshold:
            return None
        if classes and classes[0] < 0.5:
            return list(DECLINE_REASONS.values())[int(np.argmax(classes[1:]))]
        if problem.layout.unknown_words and any(mention.named < 0.5 for mention in best.used):
            return f"{DECLINE_REASONS['item']} It does not mention: {', '.join(problem.layout.unknown_words[:5])}."
        return not_sure_enough(certainty, threshold)

    def _right_ids(self, problem: TextProblem, operator: str, operand: str) -> list[int]:
        """Every symbol with the gold operand's value, the likeliest first."""
        language, symbols = self.program_language, self.symbols
        ranked = sorted(enumerate(problem.mentions, symbols.first_mention), key=lambda item: -item[1].relevance)
        if "series" in language.operators[operator].kinds or MENTION.fullmatch(operand):
            names = {operand.casefold(), clean_label(operand).casefold()}
            fitting = [(id_, mention) for id_, mention in ranked if mention.kind in language.operators[operator].kinds]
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


def _same(first: Any, second: float | None) -> bool:
    return first is not None and second is not None and math.isclose(first, second, rel_tol=1e-9)
