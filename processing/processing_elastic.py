"""Turns a question with its tables and text into ELASTIC's inputs, and the model's symbols into an answer."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, Self

import numpy as np

from .answers.answerer import Answerer
from .answers.decision import Decision, decide
from .answers.given import NO_QUESTION, decide_given
from .answers.outcomes import result_of, turn_of
from .answers.refusals import DECLINE_REASONS
from .answers.scorer import ClueWeights
from .answers.verification import Verify, verifying
from .domains import VIEWS
from .migration import FORMAT_VERSION, migrated_version
from .processing_base import ProblemBatch, ReasoningProcessor
from .programs.custom_operators import extend_language, register_operator
from .programs.language import language_of
from .programs.symbols import UnreachableProgram, complete_grammar, joined_grammar
from .remote_code import listing_code
from .text.document import TextDocument, Turn
from .text.word_vectors import WordVectors
from .views.features import FeatureNames, choose_features
from .views.layout import tokenize
from .views.view import TextProblem, choose_layouts

RECORDS = "records"


class ElasticProcessor(ReasoningProcessor):
    """The processor of `ElasticForProgramGeneration`.

    Args:
        tokenizer: The encoder's tokenizer.
        language: Chooses the view: `"statements"` or, with FinQA's operators alone, `"finqa"` read reports, and
            `"mathqa"` word problems.
        max_length: The most tokens to encode. Evidence is chosen to fit.
        max_steps: The longest program.
        max_operands: The most operands in a step.
        max_sentences: The most sentences to encode from a report's text.
        number_placeholder: The token that stands for a number. `None` encodes its digits.
        use_features: Whether the model gets token features, operand features and links. The paper has none.
        can_decline: Whether the model has a head for questions without an answer.
        sentence_weights: The sentence ranker's weights, which training fits.
        scorers: By view, the fields of the `Scorer` that training fits.
        threshold: The confidence below which the answer is withheld, in place of every scorer's.
        operators: A user's own operators and constants: formulas, or names of registered functions.
        grammar: The symbols that the model was built with. `None` takes the language's.
        format_version: Version of the saved layout.
        features: The names of the marks, operand features, spans and keys, or `"all"`. `None` takes
            those of format version 1.
        layout: The name of each view's layout, as in `{"statements": "full"}`. A view that is left out has its oldest.
        glossary: Other names for items, and metrics as formulas over them. It needs the layout `"full"`.
        reads_records: Whether lists of records go through a second view, with operators of their own.
    """

    default_view = "finqa"
    word_vectors: WordVectors | None = None

    def __init__(
        self,
        tokenizer: Any,
        language: str = default_view,
        max_length: int = 512,
        max_steps: int = 6,
        max_operands: int = 8,
        max_sentences: int = 3,
        number_placeholder: str | None = None,
        use_features: bool = False,
        can_decline: bool = False,
        sentence_weights: list[float] | None = None,
        scorers: dict[str, dict[str, Any]] | None = None,
        threshold: float | None = None,
        operators: list[str] | None = None,
        grammar: dict | None = None,
        format_version: int = FORMAT_VERSION,
        features: dict[str, list[str]] | str | None = None,
        layout: dict[str, str] | None = None,
        glossary: dict[str, Any] | None = None,
        reads_records: bool = False,
    ) -> None:
        names = [language, *[RECORDS] * reads_records]
        if unknown := [name for name in names if name not in VIEWS]:
            raise ValueError(f"unknown language {unknown[0]!r} for an ELASTIC model; choose one of {', '.join(VIEWS)}")
        views = [VIEWS[name][0] for name in names]
        self.format_version = migrated_version(format_version)
        self.language = language
        self.max_length = max_length
        self.max_steps = max_steps
        self.max_operands = max_operands
        self.max_sentences = max_sentences
        self.number_placeholder = number_placeholder
        self.use_features = use_features
        offered = sum((view.offered for view in views), FeatureNames())
        self.feature_names = choose_features(features, views[0].version_1, offered)
        self.features = self.feature_names.to_dict()
        self.layout = choose_layouts(layout or {}, views)
        self.glossary = glossary
        self.reads_records = reads_records
        self.can_decline = can_decline
        self.sentence_weights = sentence_weights
        self.set_scorers(names, scorers, threshold)
        self.operators = list(operators or [])
        self.program_language = extend_language(views[0].language, self.operators)
        self.languages = {name: view.language for name, view in zip(names, views, strict=True)}
        self.languages[language] = self.program_language
        joined = joined_grammar([one.grammar() for one in self.languages.values()])
        self.grammar = grammar or complete_grammar(joined, max_steps, max_operands)
        super().__init__(tokenizer)

    def with_operators(self, definitions: Sequence[str | Callable[..., float]]) -> Self:
        """A processor whose language also has these formulas and functions, numbered after the old symbols."""
        added = [register_operator(item).__name__ if callable(item) else item for item in definitions]
        old, new = self.program_language, extend_language(self.program_language, added)
        names = {name for name, operator in new.operators.items() if operator is not old.operators.get(name)}
        names |= new.constants.keys() - old.constants.keys()
        own = {part: [entry for entry in entries if entry["name"] in names] for part, entries in new.grammar().items()}
        grammar = joined_grammar([self.grammar, own])
        for operator in grammar["operators"]:
            if operator["min_operands"] > self.max_operands:
                raise ValueError(f"{operator['name']} takes more operands than max_operands, {self.max_operands}.")
        options: dict[str, Any] = self.options | {
            "operators": self.operators + added,
            "grammar": self.grammar | grammar,
        }
        return type(self)(self.tokenizer, **options)

    def use_word_vectors(self, model: Any) -> None:
        """Also offers the values and rows that are nearest in meaning to a question's words. A pipeline calls it."""
        self.word_vectors = WordVectors(partial(tokenize, self.tokenizer), model.get_input_embeddings())

    @property
    def reads_reports(self) -> bool:
        return self.language in ("finqa", "statements")

    def view_for(self, language: str) -> str | None:
        """The view that writes a data set's programs, if it has one. The statements language holds FinQA's."""
        if language == "finqa" and self.reads_reports:
            return self.language
        return language if language in self.languages else None

    def view_of(self, row: Mapping[str, Any]) -> dict[str, str]:
        if row.get("view") or not (self.reads_records and row.get("program")):
            return {}
        is_over_records = language_of(row["program"], list(self.languages.values())).name == RECORDS
        return {"view": RECORDS if is_over_records else self.language}

    @property
    def takes_history(self) -> bool:
        return self.answerer().view.takes_history

    @property
    def clue_weights(self) -> ClueWeights | None:
        """Those of the first view's scorer. `None` leaves the model's probabilities as they are."""
        return self.scorer().clue_weights

    @clue_weights.setter
    def clue_weights(self, weights: ClueWeights | None) -> None:
        self.scorers[self.language]["clue_weights"] = weights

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

    def rewritten_code(self) -> dict[str, str]:
        return {"domains.py": listing_code("VIEWS", {name: VIEWS[name] for name in self.languages})}

    @cached_property
    def own_glossary(self) -> Any:
        """`None` for a view that takes none."""
        glossary_class = VIEWS[self.language][0].glossary_class
        return glossary_class and glossary_class(self.glossary)

    def answerer(self, name: str = "") -> Answerer:
        """That of a view, with the view itself. By default the first."""
        name = name or self.language
        view, answerer = VIEWS[name]
        settings = view(self.layout[name], self.number_placeholder, self.max_sentences, self.sentence_weights)
        return answerer(settings, self.languages[name], self.symbols, self.scorer(name))

    def prepare(
        self,
        question: str,
        table: Any = None,
        context: Any = None,
        decimal_mark: str | None = None,
        history: Sequence[Any] | None = None,
        glossary: Mapping[str, Any] | str | os.PathLike | None = None,
        view: str | None = None,
    ) -> TextProblem:
        """Reads one input, and chooses the evidence that fits `max_length`.

        Args:
            question: The question, or a whole word problem.
            table: A DataFrame, a list of rows, a list of dicts, a dict of columns, or a list of such tables.
            context: Text, or a list of texts.
            decimal_mark: `"."` or `","`, where the input leaves it open.
            history: The earlier turns, oldest first, as `remember` gives them.
            glossary: A YAML file's path, or its entries, to merge over the checkpoint's glossary.
            view: `"statements"` or `"records"`, in place of the choice by the table's shape.
        """
        document = self.read(question, table, context, decimal_mark, history, glossary, view)
        fit = self.answerer(RECORDS).view.fit(document) if self.reads_records and not view else "no"
        shared = self.answerer(RECORDS).view.leave_to_others(document) if fit == "both" else document
        problem = self._through(view or (RECORDS if fit == "yes" else self.language), shared)
        problem.rival = self._through(RECORDS, document) if fit == "both" else None
        return problem

    def batch(self, problems: Sequence[Any]) -> ProblemBatch:
        """The rivals follow the problems."""
        return super().batch([*problems, *(problem.rival for problem in problems if problem.rival)])

    def encode_labels(self, problem: TextProblem, row: Mapping[str, Any]) -> dict[str, np.ndarray]:
        """The labels for a row's `program`, or for its `decline` reason."""
        reason, answerer = row.get("decline"), self.answerer(problem.view)
        if not row.get("program") and not (reason and self.can_decline):
            raise UnreachableProgram("no program")
        program = () if reason else answerer.gold_program(problem, row["program"])
        labels = self.symbols.encode(program, len(problem.mentions), lambda *named: answerer.right_ids(problem, *named))
        if self.can_decline:
            labels["class_labels"] = np.array(1 + list(DECLINE_REASONS).index(reason) if reason else 0)
        return labels

    def decide(
        self,
        problem: TextProblem,
        programs: list[tuple[list, float]],
        classes: list[float] | None,
        threshold: float | None,
        verify: Verify | None = None,
    ) -> Decision:
        return decide(
            replace(self.answerer(problem.view), verify=verify), problem, programs, (classes or [])[1:], threshold
        )

    def decisions(self, outputs: Any, inputs: ProblemBatch, threshold: float | None = None) -> list[Decision]:
        """One for each input. Of two views a doubt wins, then an answer, and then the more confident one."""
        verify = outputs.get("verify") and verifying(self.tokenizer, outputs["verify"])
        searches = zip(inputs.problems, self.programs_in(outputs), self.classes_in(outputs), strict=True)
        found = {id(one): self.decide(one, programs, classes, threshold, verify) for one, programs, classes in searches}
        decisions = []
        for problem in inputs.problems[: len(found) - sum(one.rival is not None for one in inputs.problems)]:
            both = [found[id(one)] for one in (problem, problem.rival) if one]
            best, *rival = sorted(both, key=lambda one: (not one.is_in_doubt, bool(one.refusal), -one.certainty))
            best.rival = next(iter(rival), None)
            decisions.append(best)
        return decisions

    def choose_another(self, decision: Decision, program: str) -> Decision:
        # The other view's document lacks the cells of a plain list.
        problem = decision.problem.rival or decision.problem
        return self.decide_given(problem.document, program)

    def decide_given(self, document: TextDocument, program: str, view: str | None = None) -> Decision:
        names = [view] if view else self.languages
        return decide_given(list(map(self.answerer, names)), document, program, "user")

    def run(self, program: str, question: str = NO_QUESTION, view: str | None = None, **inputs: Any) -> dict[str, Any]:
        """The result of a typed program, for `prepare`'s arguments. A question only chooses how it is shown."""
        document = self.read(question, **inputs | {"history": None, "view": view})
        return self.result_of(self.decide_given(document, program, view))

    def result_of(self, decision: Decision) -> dict[str, Any]:
        return result_of(self.answerer(decision.problem.view), decision)

    def remember(self, decision: Decision, program: str | None = None) -> Turn:
        """A turn for `history`: with the answer given, or with the candidate whose `program` the user picked."""
        decision = decision if program is None else self.choose(decision, program)
        return turn_of(self.answerer(decision.problem.view), decision, is_picked=program is not None)

    def read(
        self,
        question: str,
        table: Any = None,
        context: Any = None,
        decimal_mark: str | None = None,
        history: Sequence[Any] | None = None,
        glossary: Mapping[str, Any] | str | os.PathLike | None = None,
        view: str | None = None,
    ) -> TextDocument:
        """`prepare`'s arguments, checked and read."""
        if (history or glossary is not None) and not self.takes_history:
            raise ValueError(
                f"This model was not trained with {'history' if history else 'a glossary'}. The default model is."
            )
        if any(isinstance(turn, str | Mapping) for turn in history or ()):
            raise ValueError(
                "Only the pipeline can answer earlier questions again. Give the processor what `remember` gave."
            )
        if view is not None and view not in self.languages:
            raise ValueError(f"view is {view!r}; this model has {', '.join(self.languages)}.")
        in_bulk = self.reads_records and view in (None, RECORDS)
        reader = self.answerer(RECORDS if self.reads_records else self.language).view
        document = reader.read(question, table, context, decimal_mark, in_bulk)
        merged = {"glossary": self.own_glossary.with_own(glossary)} if self.own_glossary else {}
        return replace(document, history=list(history or ()), likeness=self.word_vectors, **merged)

    def _through(self, name: str, document: TextDocument) -> TextProblem:
        view = self.answerer(name).view
        problem = view.encode(document, self.tokenizer, self.max_length, self.symbols.kind_ids, self.feature_names)
        if not self.use_features:
            problem.features = {
                key: one for key, one in problem.features.items() if not key.endswith(("_features", "_keys"))
            }
        if self.reads_records:
            own = self.languages[name].operators
            problem.features["operator_mask"] = np.array([one["name"] in own for one in self.grammar["operators"]])
        return problem
