"""Questions and their answers, one after another."""

import gc
import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from modeling_elastic.cli.output.view import is_proof, plain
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


class Models:
    """Loads each model when it is first needed. Without a `name`, an input gets the starter that fits it."""

    def __init__(self, name: str | None, revision: str | None = None, num_beams: int | None = None) -> None:
        self._name, self._revision, self._num_beams = name, revision, num_beams
        self._loaded: dict[str, Any] = {}

    def answerer(self, starter: str) -> Answer:
        reasoner = self._load(starter)
        return lambda inputs: reasoner(**inputs, num_beams=self._num_beams)

    def fitting(self, inputs: Inputs) -> Answer:
        starters, threshold = starters_for(inputs), inputs.get("threshold")
        question = inputs.get("question", "")
        # A formula need not wait for a model.
        if starters[-1] == "math" and self._name in (None, "math") and len(question) <= MAX_QUESTION_CHARACTERS:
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

                self._loaded[name] = load(name, revision=self._revision)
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
        self.turns.append(Turn(question, attempt(answer, inputs), self.name))
        if self.takes_history and "error" not in self.turns[-1].result:
            self.history.append(question)
        return self.turns[-1]

    def pick(self, index: int) -> Turn:
        """Makes one of the last turn's candidates its answer, which follow-ups then build on."""
        turn = self.turns[-1]
        old, others = turn.result, list(turn.result["candidates"])
        chosen = others.pop(index)
        if old["answer"] is not None:
            shown = {name: old.get(name) for name in ("answer", "program", "formula", "notation", "display")}
            others.insert(0, shown | {"probability": old["confidence"]})
        answer = chosen["answer"]
        turn.result = unanswered(None, chosen["probability"]) | {
            **{name: old[name] for name in ("problem_type", "notes") if name in old},
            **{name: value for name, value in chosen.items() if name != "probability"},
            "candidates": others,
            "picked": True,
        }
        turn.result["display"] = chosen.get("display") or (answer if is_proof(old, answer) else plain(answer))
        if self.history and "error" not in old:
            self.history[-1] = {"question": turn.question, "program": chosen["program"]}
        return turn


def attempt(answer: Answer, inputs: Inputs) -> Result:
    """The result, or one that holds the error: a bad question must not cost the answers around it."""
    try:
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
