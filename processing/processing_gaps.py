"""Turns a geometry problem into GAPS's inputs, and the model's symbols into a number or a proof."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .answers import confidence
from .diagrams import prepare_diagram
from .expressions import Expression
from .geometry_answers import (
    GeometryCandidate,
    find_evidence,
    matching_choice,
    rank_candidates,
    reaches_goal,
    read_choices,
)
from .geometry_features import FEATURES, NUM_KEYS, describe_operands
from .geometry_layout import GeometryLayout, lay_out
from .geometry_problem import GeometryProblem, read_problem
from .language import Language
from .language_calculation import CALCULATION
from .language_pgps9k import FRESH_UNKNOWNS, PGPS9K
from .language_proving import PROVING
from .processing_base import (
    FORMAT_VERSION,
    Problem,
    ReasoningProcessor,
    check_format_version,
    not_sure_enough,
    unanswered,
)
from .program import Program, ProgramSyntaxError
from .symbols import UnreachableProgram, complete_grammar

PROBLEM_TYPES: dict[str, Language] = {language.name: language for language in (CALCULATION, PROVING, PGPS9K)}
# What each language's operators take, beside constants. A "step" is an earlier step's result.
_OPERAND_KINDS = {CALCULATION.name: ["number", "step"], PROVING.name: ["element"], PGPS9K.name: ["number", "unknown"]}
TOKENIZER_LOCK = threading.Lock()  # a fast tokenizer cannot be called from two threads at once


@dataclass
class GapsProblem(Problem):
    content: GeometryProblem
    operands: list[str]  # each mention, as a program spells it
    choices: list[float]


def geometry_grammar(problem_types: Sequence[str], max_steps: int, max_operands: int) -> dict[str, Any]:
    """The symbols of several languages as one grammar, with the part of it that each problem type may use."""
    if not problem_types or not set(problem_types) <= PROBLEM_TYPES.keys():
        raise ValueError(f"problem_types is {problem_types!r}; choose among {', '.join(PROBLEM_TYPES)}.")
    operators, types = [], []
    for name in problem_types:
        language = PROBLEM_TYPES[name]
        kinds = [*_OPERAND_KINDS[name], "constant"]
        operators += [operator | {"kinds": kinds} for operator in language.grammar()["operators"]]
        own = [*language.constants, *(FRESH_UNKNOWNS if language is PGPS9K else ())]
        types.append({"name": name, "operators": list(language.operators), "constants": own})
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
        calibration: The weights that turn the model's probabilities into `confidence`, which training fits.
        threshold: The confidence below which the answer is withheld.
        grammar: The symbols that the model was built with. `None` takes those of `problem_types`.
        format_version: Version of the saved layout.
    """

    can_decline = False  # GAPS has no head for questions without an answer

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
        calibration: list[float] | None = None,
        threshold: float = 0.0,
        grammar: dict | None = None,
        format_version: int = FORMAT_VERSION,
    ) -> None:
        self.format_version = check_format_version(format_version)
        self.problem_types = list(PROBLEM_TYPES) if problem_types is None else problem_types
        self.max_length = max_length
        self.max_steps = max_steps
        self.max_operands = max_operands
        self.image_size = image_size
        self.enhance_elements = enhance_elements
        self.enhance_numbers = enhance_numbers
        self.compact = compact
        self.use_features = use_features
        self.calibration = calibration
        self.threshold = threshold
        self.grammar = grammar or geometry_grammar(self.problem_types, max_steps, max_operands)
        super().__init__(tokenizer)

    @property
    def model_settings(self) -> dict[str, Any]:
        features = {"num_operand_features": len(FEATURES), "num_link_keys": NUM_KEYS} if self.use_features else {}
        return {"grammar": self.grammar, **features}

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
            clauses: What the diagram shows, as PGPS9K writes it: `line A B C`, `AB \perp CD on E`, `AB = 3x-4`.
            elements: The segments, angles and triangles of a proof. Without them, they are proposed from the statement.
            numbers: The values of `N_0`, `N_1`, ..., for a question that UniGeo's placeholders stand in.
            problem_type: One of `problem_types`, in place of the classifier's choice.
        """
        content = read_problem(question, clauses, elements, numbers)
        operands = [f"n{index}" for index in range(len(content.values))]
        operands += [unknown.text for unknown in content.unknowns]
        kinds = ["unknown" if isinstance(m.term, Expression) else "number" for m in content.values + content.unknowns]
        operands += [f"e{index}" for index in range(len(content.elements))]
        kinds += ["element"] * len(content.elements)

        features = self._encode(lay_out(content, self.compact, self.enhance_elements, self.enhance_numbers))
        # The last mention, the words that ask, has no kind: it carries features, and no program can point at it.
        features["operand_kinds"] = np.array([*(self.symbols.kind_ids.get(kind, 0) for kind in kinds), 0])
        features["problem_type_mask"] = self._possible_types(content, problem_type)
        features["diagram_mask"] = np.array(image is not None)
        if hasattr(image, "patch_features"):  # training has run the frozen ResNet already
            features["patch_features"] = image.patch_features()
        elif image is not None:
            features["pixel_values"] = prepare_diagram(image, self.image_size)
        if self.use_features:
            descriptions = describe_operands(content)
            features["operand_keys"] = np.array([description.keys for description in descriptions], np.float32)
            features["operand_features"] = np.zeros((len(descriptions), len(FEATURES)), np.float32)
            for row, description in zip(features["operand_features"], descriptions, strict=True):
                row[[FEATURES[name] for name in description.features]] = 1
        return GapsProblem(features, content, operands, read_choices(choices))

    def collate(self, examples: Sequence[Mapping[str, np.ndarray]]) -> dict[str, Any]:
        """In a batch with diagrams, a problem without one gets zeros."""
        blanks = {
            name: np.zeros((0, 0, 0), example[name].dtype)
            for example in examples
            for name in example.keys() & {"pixel_values", "patch_features"}
        }
        return super().collate([{**blanks, **example} for example in examples])

    def encode_labels(self, problem: GapsProblem, row: Mapping[str, Any]) -> dict[str, np.ndarray]:
        """The labels for a row's `program`, which is written in the row's `language`."""
        if not row.get("program"):
            raise UnreachableProgram("no program")
        if row["language"] not in self.problem_types:
            raise UnreachableProgram("a language that problem_types leaves out")
        ids = self.symbols.constant_ids | {
            name: k for k, name in enumerate(problem.operands, self.symbols.first_mention)
        }

        def resolve(operator: str, operand: str) -> list[int]:
            if operand not in ids:
                raise UnreachableProgram("a value, an unknown or an element that the problem lacks")
            return [ids[operand]]

        program = PROBLEM_TYPES[row["language"]].parse(row["program"])
        labels = self.symbols.encode(program, len(problem.operands) + 1, resolve)
        return labels | {"class_labels": np.array(self.problem_types.index(row["language"]))}

    def interpret(
        self,
        problem: GapsProblem,
        programs: list[tuple[list, float]],
        classes: list[float] | None,
        threshold: float | None,
    ) -> dict[str, Any]:
        shares = classes or [1.0]
        language = PROBLEM_TYPES[self.problem_types[int(np.argmax(shares))]]
        found = [(self.symbols.decode(rows, problem.operands.__getitem__), share) for rows, share in programs]
        if classes is None and found:  # No classifier: the best program tells the type, and programs may mix types.
            language = next(own for own in PROBLEM_TYPES.values() if found[0][0][0].operator in own.operators)
            found = [(program, share) for program, share in found if _is_written_in(language, program)]
        candidates = rank_candidates(language, problem.content, found, problem.choices)
        best = candidates[0] if candidates else GeometryCandidate((), 0.0)
        described = [
            {
                "program": language.format(candidate.program),
                "formula": candidate.formula,
                "answer": candidate.answer,
                "probability": candidate.probability,
                "notation": language.notation(candidate.program),
            }
            for candidate in candidates
        ]
        certainty = confidence(best.support * max(shares), 1.0, self.calibration)
        reason = _obstacle(problem.content, best)
        threshold = self.threshold if threshold is None else threshold
        if reason is not None:
            certainty = 0.0
        elif certainty < threshold:
            reason = not_sure_enough(certainty, threshold)
        result = unanswered(certainty, reason, described) | {"choice": None, "problem_type": language.name}
        if reason is not None:
            return result
        choice = matching_choice(best.answer, problem.choices)
        return result | {
            **{name: described[0][name] for name in ("answer", "program", "formula", "notation")},
            "display": best.answer if isinstance(best.answer, str) else f"{best.answer:.6g}",
            "choice": choice,
            "steps": [
                {"operator": step.operator, "operands": list(step.operands), "value": value}
                for step, value in zip(best.program, best.values, strict=True)
            ],
            "evidence": find_evidence(problem.content, best.program),
            "notes": _notes(problem, language, best.program, choice),
            "candidates": described[1:],
        }

    def _encode(self, layout: GeometryLayout) -> dict[str, np.ndarray]:
        with TOKENIZER_LOCK:
            pieces = self.tokenizer([*layout.words, ""], add_special_tokens=False, split_special_tokens=True)[
                "input_ids"
            ]
        if self.compact:  # T5 spends a token on the space before a comma or a rare letter
            space = self.tokenizer.convert_tokens_to_ids("▁")
            pieces = [ids[1:] if len(ids) > 1 and ids[0] == space else ids for ids in pieces]
        input_ids = [*(token for ids in pieces for token in ids), self.tokenizer.eos_token_id]
        if len(input_ids) > self.max_length:
            raise ValueError(
                f"The problem takes {len(input_ids)} tokens, and this model reads at most {self.max_length} "
                "(max_length). Shorten it."
            )
        starts = np.cumsum([0, *map(len, pieces)])
        return {
            "input_ids": np.array(input_ids),
            "attention_mask": np.ones(len(input_ids), dtype=np.int64),
            "operand_spans": starts[np.array(layout.spans)],
        }

    def _possible_types(self, content: GeometryProblem, given: str | None) -> np.ndarray:
        if given is not None and given not in self.problem_types:
            raise ValueError(f"problem_type is {given!r}; choose one of {', '.join(self.problem_types)}.")
        names = [name for name in self.problem_types if given in (None, name)]
        if not (names := [name for name in names if name != PROVING.name or content.elements]):
            raise ValueError("A proof needs elements. Write 'Prove that ...' with named points, or give `elements`.")
        return np.isin(self.problem_types, names)


def _is_written_in(language: Language, program: Program) -> bool:
    try:
        return bool(language.check(program))
    except ProgramSyntaxError:
        return False


def _obstacle(content: GeometryProblem, best: GeometryCandidate) -> str | None:
    if not (content.values or content.elements or len(content.parts) > 1):
        return (
            "The problem names no values to compute with and no figures to prove something of. Numbers that are "
            "printed in the diagram are not read: put them in the question or in `clauses`."
        )
    return "None of the programs that the model wrote can be computed." if best.answer is None else None


def _notes(problem: GapsProblem, language: Language, program: Program, choice: int | None) -> list[str]:
    content, is_proof = problem.content, language is PROVING
    notes = {
        "No program gives one of the choices; this is the likeliest answer without them.": (
            bool(problem.choices) and choice is None
        ),
        "The proof's elements were proposed from the statement. Listing them makes the proof more reliable.": (
            is_proof and not content.elements_listed
        ),
        "The proof does not end in the claim.": is_proof and not reaches_goal(content, program),
        "The proof is the model's; nothing checks that each line follows.": is_proof,
    }
    return [note for note, applies in notes.items() if applies]
