"""A program that is given as text, and not found by the search. From its execution on, it goes the model's way."""

from collections.abc import Sequence

from ..programs.program import ProgramSyntaxError
from ..text.document import TextDocument
from .answerer import Answerer
from .decision import DOUBT, Decision
from .ranking import Objection

NO_QUESTION = "?"  # Stands in a document that comes with a program alone.


def decide_given(answerers: Sequence[Answerer], document: TextDocument, text: str, written_by: str) -> Decision:
    """Runs it exactly as it is written, through the first view that can read it. Nothing checks it against a question.

    Raises `ValueError` for a mistake in the text. A program that has no value gives a decision with a refusal.
    """
    if not isinstance(text, str):
        raise ValueError(f"Give the program as text, not as {type(text).__name__}.")
    fits = [one.view.fit(document) for one in answerers]
    mistakes: list[tuple[tuple[bool, ...], ValueError]] = []
    for fit, answerer in sorted(zip(fits, answerers, strict=True), key=lambda pair: pair[0] == "no"):
        try:
            problem, candidate = answerer.bind(document, text)
        except ValueError as error:  # A language that reads the text, and only misses a name, knows best what is wrong.
            mistakes.append(((fit != "yes", isinstance(error, ProgramSyntaxError)), error))
            continue
        decision = Decision(answerer, problem, [candidate], (), 1.0, 0.0, False, certainty=1.0, written_by=written_by)
        try:
            answerer.compute(problem, candidate)
        except ValueError as error:
            decision.certainty, decision.refusal = 0.0, Objection(f"The program cannot be computed: {error}.")
        if not decision.refusal and (doubt := answerer.doubt(problem, candidate)):
            decision.certainty, decision.refusal = 0.0, Objection(doubt, check=DOUBT)
        return decision
    raise ValueError(f"The program has a mistake: {min(mistakes, key=lambda one: one[0])[1]}.")
