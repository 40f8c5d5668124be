"""Turns a geometry problem into GAPS's inputs, and the model's symbols into a number or a proof."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from .answers.decision import Decision, decide
from .answers.options import options_of
from .answers.result import NOTHING_RUNS, make_result
from .answers.scorer import Scorer
from .geometry.answers.guide import ProofGuide
from .geometry.answers.judge import DECLINE_REASONS, GeometryJudge, matching_choice, unused_values
from .geometry.answers.proofs import why_no_proof
from .geometry.answers.steps import written_steps
from .geometry.diagrams import prepare_diagram
from .geometry.languages.calculation import CALCULATION, EXTRA_SYMBOLS
from .geometry.languages.pgps9k import FRESH_UNKNOWNS, PGPS9K
from .geometry.languages.proving import EXTRA_REASONS, OPERATORS_OF_REASONS, PROVING
from .geometry.problem import GeometryProblem, read_problem
from .geometry.view.features import OFFERED, VERSION_1
from .geometry.view.layout import lay_out
from .geometry.view.view import GapsProblem, encode_words, find_mentions, read_choices
from .migration import FORMAT_VERSION, migrated_version
from .processing_base import ProblemBatch, ReasoningProcessor
from .programs.language import Language, language_of
from .programs.symbols import UnreachableProgram, complete_grammar
from .views.features import choose_features

PROBLEM_TYPES: dict[str, Language] = {language.name: language for language in (CALCULATION, PROVING, PGPS9K)}
# What each language's operators take, beside constants. A "step" is an earlier step's result.
_OPERAND_KINDS = {CALCULATION.name: ["number", "step"], PROVING.name: ["element"], PGPS9K.name: ["number", "unknown"]}
_EXTRAS = {CALCULATION.name: EXTRA_SYMBOLS, PROVING.name: tuple(map(OPERATORS_OF_REASONS.get, EXTRA_REASONS))}


def geometry_grammar(
    problem_types: Sequence[str], max_steps: int, max_operands: int, extra_operators: bool = False
) -> dict[str, Any]:
    """The symbols of several languages as one grammar, with the part of it that each problem type may use."""
    if not problem_types or not set(problem_types) <= PROBLEM_TYPES.keys():
        raise ValueError(f"problem_types is {problem_types!r}; choose among {', '.join(PROBLEM_TYPES)}.")
    operators, types = [], []
    for name in problem_types:
        language = PROBLEM_TYPES[name]
        kinds = [*_OPERAND_KINDS[name], "constant"]
        left_out = () if extra_operators else _EXTRAS.get(name, ())
        offered = [operator for operator in language.grammar()["operators"] if operator["name"] not in left_out]
        operators += [operator | {"kinds": kinds} for operator in offered]
        own = [constant for constant in language.constants if constant not in left_out]
        own += FRESH_UNKNOWNS if language is PGPS9K else ()
        types.append({"name": name, "operators": [operator["name"] for operator in offered], "constants": own})
    names = dict.fromkeys(name for problem_type in types for name in problem_type["constants"])
    constants = [{"name": name, "kind": "constant"} for name in names]
    grammar = {"operators": operators, "constants": constants, "problem_types": types}
    return complete_grammar(grammar, max_steps, max_operands, step_kind="step")


class GapsProcessor(ReasoningProcessor):
    """The processor of `GapsForGeometry`. The defaults are the paper's.

    Args:
        tokenizer: The text encoder's tokenizer.
        problem_types: The languages that the model writes. `None` is all three.
        max_length: The most tokens of text. A longer problem is refused.
        max_steps: The longest program. Each reason and each connective of a proof is a step.
        max_operands: The most operands in a step.
        image_size: The side of the square that a diagram is scaled into.
        enhance_elements: Whether elements are pointed at in copies after the text, even where the text names them.
        enhance_numbers: The same for values, each of which also gets the word "number" before it.
        compact: Whether to encode fewer and more uniform tokens: no filler words, canonical names for points, elements
            in canonical order, and one token for each value.
        use_features: Whether the model gets operand features and links.
        scorers: Under `"geometry"`, the fields of the `Scorer` that training fits.
        threshold: The confidence below which the answer is withheld, in place of the scorer's.
        grammar: The symbols that the model was built with. `None` takes those of `problem_types`.
        format_version: Version of the saved layout.
        features: The names of the operand features and keys, or `"all"`. `None` takes those of format version 1.
        plain_wording: Whether a calculation's words go through a glossary, and its operands are described by what the
            prose says of them. The descriptions need `features="all"`.
        extra_operators: Whether calculations may use roots, powers, trigonometry at any angle and small constants,
            and proofs six more reasons, such as HL.
        can_decline: Whether the model has a head for problems without an answer, signs of a guess lower its
            confidence, and a problem that is not in English is declined.
    """

    default_view = "geometry"

    def __init__(
        self,
        tokenizer: Any,
        problem_types: list[str] | None = None,
        max_length: int = 512,
        max_steps: int = 36,
        max_operands: int = 8,
        image_size: int = 224,
        enhance_elements: bool = True,
        enhance_numbers: bool = False,
        compact: bool = False,
        use_features: bool = False,
        scorers: dict[str, dict[str, Any]] | None = None,
        threshold: float | None = None,
        grammar: dict | None = None,
        format_version: int = FORMAT_VERSION,
        features: dict[str, list[str]] | str | None = None,
        plain_wording: bool = False,
        extra_operators: bool = False,
        can_decline: bool = False,
    ) -> None:
        self.format_version = migrated_version(format_version)
        self.problem_types = list(PROBLEM_TYPES) if problem_types is None else problem_types
        self.max_length = max_length
        self.max_steps = max_steps
        self.max_operands = max_operands
        self.image_size = image_size
        self.enhance_elements = enhance_elements
        self.enhance_numbers = enhance_numbers
        self.compact = compact
        self.use_features = use_features
        self.feature_names = choose_features(features, VERSION_1, OFFERED)
        self.features = self.feature_names.to_dict()
        self.plain_wording = plain_wording
        self.extra_operators = extra_operators
        self.can_decline = can_decline
        self.set_scorers([self.default_view], scorers, threshold)
        self.grammar = grammar or geometry_grammar(self.problem_types, max_steps, max_operands, extra_operators)
        super().__init__(tokenizer)

    @property
    def model_settings(self) -> dict[str, Any]:
        names = self.feature_names
        sizes = {"num_operand_features": len(names.operands), "num_link_keys": len(names.keys)}
        reasons = {"decline_reasons": list(DECLINE_REASONS)} if self.can_decline else {}
        return {"grammar": self.grammar, **(sizes if self.use_features else {}), **reasons}

    def prepare(
        self,
        question: str,
        image: Any = None,
        choices: Sequence[float | str] | None = None,
        clauses: Sequence[str] | None = None,
        elements: Sequence[str] | None = None,
        numbers: Sequence[float] | None = None,
        problem_type: str | None = None,
    ) -> GapsProblem:
        r"""Reads one problem.

        Args:
            question: The statement, in words, signs or LaTeX.
            image: The diagram: a path, a file's bytes, a Pillow image or an array.
            choices: Possible answers. The model does not see them; the first program that gives one of them wins.
                They may also be pasted into the question, as in `A. 30° B. 45°`.
            clauses: What the diagram shows, as PGPS9K writes it: `line A B C`, `AB \perp CD on E`, `AB = 3x-4`.
            elements: The segments, angles and triangles of a proof. Without them, they are proposed from the statement.
            numbers: The values of `N_0`, `N_1`, ..., for a question that UniGeo's placeholders stand in.
            problem_type: One of `problem_types`, in place of the classifier's choice.
        """
        content = read_problem(question, clauses, elements, numbers, self.plain_wording)
        mentions = find_mentions(content, self.use_features)
        layout = lay_out(content, self.compact, self.enhance_elements, self.enhance_numbers)
        features = encode_words(self.tokenizer, layout, self.compact, self.max_length)
        features["operand_kinds"] = np.array([self.symbols.kind_ids.get(str(one.kind), 0) for one in mentions])
        features["problem_type_mask"] = self._possible_types(content, problem_type)
        features["diagram_mask"] = np.array(image is not None)
        if hasattr(image, "patch_features"):  # training has run the frozen ResNet already
            features["patch_features"] = image.patch_features()
        elif image is not None:
            features["pixel_values"] = prepare_diagram(image, self.image_size)
        if self.use_features:
            features |= self.feature_names.operand_arrays(mentions)
        return GapsProblem(features, mentions, content, read_choices(choices) or content.choices)

    def collate(self, examples: Sequence[Mapping[str, np.ndarray]]) -> dict[str, Any]:
        """In a batch with diagrams, a problem without one gets zeros."""
        blanks = {
            name: np.zeros((0, 0, 0), example[name].dtype)
            for example in examples
            for name in example.keys() & {"pixel_values", "patch_features"}
        }
        return super().collate([{**blanks, **example} for example in examples])

    def search_options(self, batch: ProblemBatch) -> dict[str, Any]:
        """With these, the search for a proof drops each line that does not follow."""
        may_check = [one.content.elements and one.content.statement.goals for one in batch.problems]
        guides = [
            ProofGuide(one, self.symbols) if may else None for one, may in zip(batch.problems, may_check, strict=True)
        ]
        return {"guides": guides}

    def labelled(self, row: Mapping[str, Any]) -> dict[str, np.ndarray]:
        """Always with pixels, since `Dataset.map` keeps only the columns of its first row."""
        return {"pixel_values": np.zeros((3, 1, 1), np.float32)} | super().labelled(row)

    def encode_labels(self, problem: GapsProblem, row: Mapping[str, Any]) -> dict[str, np.ndarray]:
        """The labels for a row's `program`, in its `language` if it names one, or for its `decline` reason."""
        if row.get("decline") and self.can_decline:
            reason = len(self.problem_types) + list(DECLINE_REASONS).index(row["decline"])
            return self.symbols.encode((), len(problem.mentions), lambda *_: []) | {"class_labels": np.array(reason)}
        if not row.get("program"):
            raise UnreachableProgram("no program")
        name = row.get("language") or language_of(row["program"], list(PROBLEM_TYPES.values())).name
        if name not in self.problem_types:
            raise UnreachableProgram("a language that problem_types leaves out")
        ids = self.symbols.constant_ids | {
            mention.name: k for k, mention in enumerate(problem.mentions, self.symbols.first_mention)
        }

        def resolve(operator: str, operand: str) -> list[int]:
            if operand not in ids:
                raise UnreachableProgram("a value, an unknown or an element that the problem lacks")
            return [ids[operand]]

        program = PROBLEM_TYPES[name].parse(row["program"])
        labels = self.symbols.encode(program, len(problem.mentions), resolve)
        return labels | {"class_labels": np.array(self.problem_types.index(name))}

    def decide(
        self,
        problem: GapsProblem,
        programs: list[tuple[list, float]],
        classes: list[float] | None,
        threshold: float | None,
    ) -> Decision:
        shares, declines = (classes or [1.0])[: len(self.problem_types)], (classes or [])[len(self.problem_types) :]
        language = PROBLEM_TYPES[self.problem_types[int(np.argmax(shares))]]
        if classes is None and programs:  # The best program tells the type.
            first = self.symbols.decode(programs[0][0], str)[0].operator
            language = next(own for own in PROBLEM_TYPES.values() if first in own.operators)
        if list(np.array(self.problem_types)[problem.features["problem_type_mask"]]) == [PROVING.name]:
            language = PROVING
        if language is PROVING:  # What checks is certain, whatever its probability.
            judge = GeometryJudge(language, self.symbols, Scorer(), self.can_decline, mixes_types=True)
            least = self.scorer().threshold if threshold is None else threshold
            decision = Decision(judge, problem, judge.rank(problem, programs), [], 1.0, least, heeds_objections=True)
            decision.refusal = judge.obstacle(decision)
            return replace(decision, certainty=float(decision.refusal is None))
        judge = GeometryJudge(language, self.symbols, self.scorer(), self.can_decline, mixes_types=classes is None)
        return decide(judge, problem, programs, declines, threshold, share=max(shares) / max(sum(shares), 1e-6))

    def result_of(self, decision: Decision) -> dict[str, Any]:
        problem, language, best = decision.problem, decision.judge.language, decision.best
        reason = decision.refusal.reason if decision.refusal else None
        result: dict[str, Any] = make_result(language, decision.ranked, decision.certainty, reason) | {
            "choice": None,
            "choice_text": None,
            "problem_type": language.name,
            "threshold": decision.threshold,
        }
        if language is PROVING and reason == NOTHING_RUNS:
            programs = [one.program for one in decision.ranked if one.values]
            return result | {"reason": why_no_proof(problem.content, programs), "confidence": 0.0}
        if decision.refusal is not None:
            return result | {"options": options_of(decision)}
        choice = matching_choice(best.answer, problem.choices)
        texts = written_steps(language, problem.content, best)
        unused = unused_values(language, problem, best) if self.can_decline else []
        return result | {
            "steps": [step | {"text": text} for step, text in zip(result["steps"], texts, strict=True)],
            "display": decision.judge.display(problem, best),
            "choice": choice,
            "choice_text": None if choice is None else problem.choices[choice].text,
            "notes": _notes(problem, unused) + ([best.objection.reason] if best.objection else []),
        }

    def _possible_types(self, content: GeometryProblem, given: str | None) -> np.ndarray:
        if given is not None and given not in self.problem_types:
            raise ValueError(f"problem_type is {given!r}; choose one of {', '.join(self.problem_types)}.")
        if not given and PROVING.name in self.problem_types and content.elements and content.asks_for_a_proof:
            given = PROVING.name
        names = [name for name in self.problem_types if given in (None, name)]
        if not (names := [name for name in names if name != PROVING.name or content.elements]):
            raise ValueError("A proof needs elements. Write 'Prove that ...' with named points, or give `elements`.")
        return np.isin(self.problem_types, names)


def _notes(problem: GapsProblem, unused: list[str]) -> list[str]:
    pasted = problem.content.choices
    notes = {
        "The choices in the question were set aside for those that were given separately.": (
            bool(pasted) and problem.choices is not pasted
        ),
        f"The program does not use {', '.join(unused)}. Check that it need not.": bool(unused),
    }
    return [note for note, applies in notes.items() if applies]
