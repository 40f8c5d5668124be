"""Questions and their answers, one after another."""

import gc
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from modeling_elastic.cli.memory import Meaning
from modeling_elastic.processing.answers.result import unanswered
from modeling_elastic.processing.limits import MAX_QUESTION_CHARACTERS
from modeling_elastic.processing.text.document import check_question
from modeling_elastic.processing.word_problems.formulas import formula_result
from modeling_elastic.routing import first_answer, starters_for

Inputs = Mapping[str, Any]
Result = dict[str, Any]
Answer = Callable[[Inputs], Result]  # Takes the pipeline's arguments.


@dataclass
class Turn:
    question: str
    result: Result
    file: str = ""  # What the question was asked of.
    id: Any = None
    inputs: Inputs = field(default_factory=dict)  # All that it was asked with.


class Models:
    """Loads each model when it is first needed. Without a `name`, an input gets the starter that fits it."""

    def __init__(
        self,
        name: str | None,
        revision: str | None = None,
        num_beams: int | None = None,
        assistant: Inputs | None = None,
    ) -> None:
        self._name, self._revision, self._num_beams = name, revision, num_beams
        self._assistant = assistant or {}  # `load`'s arguments
        self._loaded: dict[str, Any] = {}

    def answerer(self, starter: str) -> Answer:
        reasoner = self._load(starter)
        return lambda inputs: reasoner(**inputs, num_beams=self._num_beams)

    def fitting(self, inputs: Inputs) -> Answer:
        if "program" in inputs and not self._name:
            from modeling_elastic.running import run_program

            return run_program
        starters, threshold = starters_for(inputs), inputs.get("threshold")
        question = inputs.get("question", "")
        # A formula need not wait for a model.
        may_be_one = starters[-1] == "math" and "program" not in inputs and len(question) <= MAX_QUESTION_CHARACTERS
        if may_be_one and self._name in (None, "math"):
            typed = formula_result(question, inputs.get("decimal_mark"), withholds=threshold != 0)
            if typed:
                return lambda _: typed | {"threshold": threshold or 0.0}
        if self._name or len(starters) == 1:
            return self.answerer(starters[0])
        return lambda given: first_answer(starters, lambda starter: self.answerer(starter)(given))

    def takes_history(self, starter: str) -> bool:
        return getattr(self._load(starter).processor, "takes_history", False)

    def _load(self, starter: str) -> Any:
        name = self._name or starter
        if name not in self._loaded:
            with _lasting_objects():
                from modeling_elastic.loading import load

                assistant = self._assistant if self._name or name != "geometry" else {}
                self._loaded[name] = load(name, revision=self._revision, **assistant)
        return self._loaded[name]


@contextmanager
def _lasting_objects() -> Iterator[None]:
    """Importing torch and transformers makes objects that live until exit. Searching them for garbage takes seconds."""
    if "transformers" in sys.modules:
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@dataclass
class Conversation:
    inputs: Inputs = field(default_factory=dict)  # The documents, and the options for reading them.
    name: str = ""
    takes_history: bool = True  # False for a model that was not trained on follow-ups.
    turns: list[Turn] = field(default_factory=list)
    history: list[str | dict[str, str]] = field(default_factory=list)

    def change_documents(self, inputs: Inputs, name: str) -> None:
        self.inputs, self.name = inputs, name
        self.forget()

    def forget(self) -> None:
        """The next question follows up on none of those before it. Their answers are kept."""
        self.history = []

    def ask(self, answer: Answer, question: str, **options: Any) -> Turn:
        inputs = {**self.inputs, **options, "question": question, "history": list(self.history) or None}
        result = try_suggestions(answer, inputs, attempt(answer, inputs), self.takes_history)
        self.turns.append(Turn(question, result, self.name, inputs=inputs))
        if self.takes_history and "error" not in result:
            program = result["answer"] is not None and result.get("assistant", {}).get("program")
            self.history.append({"question": question, "program": program} if program else question)
        return self.turns[-1]

    def run(self, answer: Answer, program: str) -> Turn:
        """A typed program as a turn of its own. A mistake in it raises `ValueError`."""
        result = attempt(answer, inputs := {**self.inputs, "program": program})
        if "error" in result:
            raise ValueError(result["error"])
        self.turns.append(Turn(program, result, self.name, inputs=inputs))
        if self.takes_history and result["answer"] is not None:
            self.history.append({"question": result["reading"][:MAX_QUESTION_CHARACTERS], "program": program})
        return self.turns[-1]

    def correct(self, answer: Answer, program: str, is_typed: bool = False) -> Turn:
        """Gives the last turn the answer of a program that was picked or typed, which follow-ups then build on.

        Where that has none, it raises `ValueError` and the turn stays as it is.
        """
        turn = self.turns[-1]
        is_typed = is_typed or "program" in turn.inputs
        result = attempt(answer, {**turn.inputs, "program" if is_typed else "pick": program})
        if result["answer"] is None:
            raise ValueError(result["reason"])
        if self.history and "error" not in turn.result:
            self.history[-1] = {"question": turn.inputs.get("question", result["reading"]), "program": program}
        if "question" not in turn.inputs:
            turn.question = program
        turn.result = result | {"picked": True} if not is_typed else result
        return turn

    def unkept_meanings(self) -> list[Meaning]:
        """What the last pick has settled, and the user's glossary lacks."""
        picks = [turn.result for turn in self.turns[-1:] if turn.result.get("picked") and self.takes_history]
        meanings = [Meaning(**one) for result in picks for one in result["meanings"]]
        return [one for one in meanings if not one.is_in(self.inputs.get("glossary") or {})]


def try_suggestions(answer: Answer, inputs: Inputs, result: Result, follows_up: bool = False) -> Result:
    """Leaves in `rephrased` only the questions that get an answer. As a follow-up, a bare suggestion may too."""
    questions = result.get("rephrased") or (result.get("suggestions", []) if follows_up else [])
    earlier = {"history": [*(inputs.get("history") or []), inputs["question"]]} if follows_up else {}
    unasked = {**inputs, **earlier, "assisted": False}
    tried = (one for one in questions if attempt(answer, unasked | {"question": one})["answer"] is not None)
    return result | {"rephrased": list(tried)}


def attempt(answer: Answer, inputs: Inputs) -> Result:
    """The result, or one that holds the error: a bad question must not cost the answers around it."""
    try:
        if "program" not in inputs:
            check_question(inputs["question"])
        return answer(inputs)
    except Exception as error:
        if os.environ.get("ELASTIC_TRACEBACK"):
            raise
        return failure(error)


def failure(error: Exception | str) -> Result:
    expected = isinstance(error, str | ValueError | OSError)
    message = str(error) if expected else f"A fault in elastic-reasoner stopped this question: {error!r}"
    return unanswered(message) | {"error": message}
