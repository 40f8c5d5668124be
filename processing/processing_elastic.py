"""Turns a question with its tables and text into ELASTIC's inputs, and the model's symbols into an answer."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from .answers import Candidate, confidence, describe, rank_candidates, run_candidates
from .custom_operators import extend_language, register_operator
from .display import display_answer, spreadsheet_formula
from .documents import Document, read_document
from .evidence import choose_evidence
from .language import MENTION
from .languages import get_language
from .layout import Layout, Mention
from .layout_report import lay_out_report
from .layout_word_problem import WORD_PROBLEM, lay_out_word_problem, notes_on_numbers
from .operand_features import REPORT
from .plausibility import Clues, ClueWeights, reweigh
from .processing_base import (
    FORMAT_VERSION,
    Problem,
    ReasoningProcessor,
    check_format_version,
    not_sure_enough,
    unanswered,
)
from .symbols import UnreachableProgram, complete_grammar
from .table_headers import clean_label

DECLINE_REASONS = {
    "item": "What the question asks about does not seem to be in the input.",
    "period": "The period that the question asks about does not seem to be in the input.",
    "no_number": "The question does not seem to ask for a number.",
}


@dataclass
class ElasticProblem(Problem):
    question: str
    mentions: list[Mention]
    dropped: list[str]
    notes: list[str]
    document: Document
    unknown_words: list[str]
    known_words: int


class ElasticProcessor(ReasoningProcessor):
    """The processor of `ElasticForProgramGeneration`.

    Args:
        tokenizer: The encoder's tokenizer.
        language: `"finqa"` reads reports, `"mathqa"` word problems.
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
    ) -> None:
        self.format_version = check_format_version(format_version)
        self.language = language
        self.max_length = max_length
        self.max_steps = max_steps
        self.max_operands = max_operands
        self.max_sentences = max_sentences
        self.number_placeholder = number_placeholder
        self.use_features = use_features
        self.can_decline = can_decline
        self.sentence_weights = sentence_weights
        self.clue_weights = clue_weights
        self.calibration = calibration
        self.threshold = threshold
        self.operators = list(operators or [])
        self.program_language = extend_language(get_language(language), self.operators)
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
    def reads_reports(self) -> bool:
        return self.language != "mathqa"

    @property
    def model_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = {"grammar": self.grammar}
        if self.use_features:
            shape = REPORT if self.reads_reports else WORD_PROBLEM
            settings["num_token_features"] = shape.marks + shape.features
            settings["num_operand_features"] = shape.features
            settings["num_operand_spans"] = shape.spans
            settings["num_link_keys"] = shape.keys
        if self.can_decline:
            settings["decline_reasons"] = list(DECLINE_REASONS)
        return settings

    def prepare(
        self, question: str, table: Any = None, context: Any = None, decimal_mark: str | None = None
    ) -> ElasticProblem:
        """Reads one input, and chooses the evidence that fits `max_length`.

        Args:
            question: The question, or a whole word problem.
            table: A DataFrame, a list of rows, a list of dicts, a dict of columns, or a list of such tables.
            context: Text, or a list of texts.
            decimal_mark: `"."` or `","`, where the input leaves it open.
        """
        document = read_document(question, table, context, decimal_mark)
        if not self.reads_reports and document.tables:
            raise ValueError("This model solves word problems and reads no tables. Use the default model for a table.")
        budget, shape = self.max_length, REPORT if self.reads_reports else WORD_PROBLEM
        while True:
            layout, dropped = self._lay_out(document, budget)
            if not layout.mentions:
                layout.mentions.append(shape.no_mention())
            features = layout.to_arrays(self.tokenizer, self.symbols.kind_ids, shape.marks)
            length = len(features["input_ids"])
            if length <= self.max_length:
                break
            budget = min(budget - 8, budget * self.max_length // length)
            if budget < 16 or not self.reads_reports:
                raise ValueError(
                    f"The question with its least evidence takes {length} tokens, and this model reads at most "
                    f"{self.max_length} (max_length). Shorten it."
                )
        if not self.use_features:
            features = {name: array for name, array in features.items() if not name.endswith(("_features", "_keys"))}
        read = sorted({mention.evidence["table"] for mention in layout.mentions if "table" in mention.evidence})
        notes = [note for number in read or range(len(document.tables)) for note in document.tables[number].notes]
        notes += document.notes if any("span" in mention.evidence for mention in layout.mentions) else []
        return ElasticProblem(
            features, question, layout.mentions, dropped, notes, document, layout.unknown_words, layout.known_words
        )

    def encode_labels(self, problem: ElasticProblem, row: Mapping[str, Any]) -> dict[str, np.ndarray]:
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
        problem: ElasticProblem,
        programs: list[tuple[list, float]],
        classes: list[float] | None,
        threshold: float | None,
    ) -> dict[str, Any]:
        language = self.program_language
        candidates = run_candidates(language, self.symbols, problem.mentions, programs)
        if self.clue_weights:
            # The weights know nothing of a user's own operators, so programs with those keep their probability.
            built_in = get_language(self.language).operators
            known = [one for one in candidates if all(step.operator in built_in for step in one.program)]
            reweigh(known, Clues(problem.mentions, language.constants), self.clue_weights, problem.question)
        candidates = rank_candidates(candidates)
        described, best = describe(language, candidates), candidates[0]
        has_numbers = problem.mentions[0].kind is not None
        grounding = self.grounding(problem, [mention.evidence for mention in best.used])
        certainty = confidence(best.support * has_numbers, classes[0] if classes else 1.0, self.calibration, grounding)
        reason = (
            self._reason_to_decline(problem, best, certainty, classes, threshold)
            if has_numbers
            else "The input has no numbers."
        )
        result = unanswered(certainty, reason, described) | {"notes": problem.notes, "dropped": problem.dropped}
        if reason is None:
            result |= {name: described[0][name] for name in ("answer", "program", "formula", "notation")}
            result |= {
                "display": display_answer(language, best, problem.question),
                "spreadsheet_formula": spreadsheet_formula(language, best),
                "steps": [
                    {"operator": step.operator, "operands": list(step.operands), "value": value}
                    for step, value in zip(best.program, best.values, strict=True)
                ],
                "evidence": [mention.evidence for mention in best.used],
                "notes": problem.notes + [mention.note for mention in best.used if mention.note],
                "candidates": described[1:],
            }
        return result

    def grounding(self, problem: ElasticProblem, evidence: list[dict[str, Any]]) -> list[float]:
        """Signs of a guess: words of the question that the input lacks, and operands that it does not name."""
        if not self.can_decline:
            return []
        used = [mention for mention in problem.mentions if any(mention.evidence is item for item in evidence)]
        unnamed = 1 - min((mention.named for mention in used), default=0.0)
        unknown = len(problem.unknown_words) / ((len(problem.unknown_words) + problem.known_words) or 1)
        signs = [unknown, float(unknown == 1), unnamed, unnamed * (unknown > 0), unnamed * unknown]
        # A report's text has most words somewhere, so the signs weigh differently without one.
        is_bare = not problem.document.passages
        return [*signs, float(is_bare), *(sign * is_bare for sign in signs)]

    def _lay_out(self, document: Document, budget: int) -> tuple[Layout, list[str]]:
        if not self.reads_reports:
            story = " ".join(passage["text"] for passage in document.passages)
            # Only on request: the data sets number their operands by MathQA's rule.
            comma = document.mark_was_given and document.decimal_mark == ","
            document.notes = [] if comma else notes_on_numbers(f"{story} {document.question}")
            return lay_out_word_problem(document.question, story, self.number_placeholder, comma), []
        cell_cost = 1 if self.number_placeholder else 4
        evidence = choose_evidence(document, budget, self.max_sentences, self.sentence_weights, cell_cost)
        return lay_out_report(evidence, self.number_placeholder), evidence.dropped

    def _reason_to_decline(
        self,
        problem: ElasticProblem,
        best: Candidate,
        certainty: float,
        classes: list[float] | None,
        threshold: float | None,
    ) -> str | None:
        threshold = self.threshold if threshold is None else threshold
        if not best.values:
            return "None of the programs that the model wrote can be computed."
        if certainty >= threshold:
            return None
        if classes and classes[0] < 0.5:
            return list(DECLINE_REASONS.values())[int(np.argmax(classes[1:]))]
        if problem.unknown_words and any(mention.named < 0.5 for mention in best.used):
            return f"{DECLINE_REASONS['item']} It does not mention: {', '.join(problem.unknown_words[:5])}."
        return not_sure_enough(certainty, threshold)

    def _right_ids(self, problem: ElasticProblem, operator: str, operand: str) -> list[int]:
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
            return constants + ids if self.reads_reports else constants
        if ids or constants:
            return ids or constants
        if value is not None and problem.document.holds(value):
            raise UnreachableProgram("a number in evidence that max_sentences or max_length leaves out")
        raise UnreachableProgram("a number that is not in the input")


def _same(first: Any, second: float | None) -> bool:
    return first is not None and second is not None and math.isclose(first, second, rel_tol=1e-9)
