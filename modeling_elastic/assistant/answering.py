"""Asks a user's own language model for the program. It is run here, like any other."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from modeling_elastic.assistant.client import Client, Message, NoReply
from modeling_elastic.assistant.instructions import ANSWERING, instructions
from modeling_elastic.assistant.replies import decide_written, reason_to_decline, unwrapped
from modeling_elastic.assistant.summaries import Summary, summarise
from modeling_elastic.earlier_turns import as_turns
from modeling_elastic.processing.answers.outcomes import result_of
from modeling_elastic.processing.answers.result import unanswered

Result = dict[str, Any]

USES = ("unsure", "always")
_ATTEMPTS = 2
_MOST_TURNS = 6
_MOST_TOKENS = 2000  # A reasoning model's thoughts count too.


@dataclass
class Assistant:
    client: Client
    use: str = "unsure"

    def __post_init__(self) -> None:
        if self.use not in USES:
            raise ValueError(f"use_assistant is {' or '.join(map(repr, USES))}, not {self.use!r}.")

    def __call__(self, processor: Any, inputs: Mapping[str, Any], ask_the_model: Callable[[], Result]) -> Result:
        """`inputs` are the arguments of the processor's `prepare`, with the history as the user gave it."""
        own = cache(ask_the_model)
        if self.use == "unsure" and own()["answer"] is not None:
            return own()
        document = processor.read(**{**inputs, "history": None})
        earlier = as_turns(inputs.get("history") or [])[-_MOST_TURNS:]
        # A follow-up may need the values and the numbers of the turns before it.
        said = [str(turn[key]) for turn in earlier for key in ("question", "program") if turn.get(key)]
        answerers = list(map(processor.answerer, processor.languages))
        summaries = summarise(answerers, replace(document, question=" ; ".join([*said, document.question])))
        messages = [
            {"role": "system", "content": instructions(ANSWERING, [one.answerer.language for one in summaries])},
            {"role": "user", "content": _prompt(summaries, earlier, document.question)},
        ]
        record = {"url": self.client.url, "model": self.client.model, "messages": messages, "program": None}
        try:
            result, record["program"] = self._converse(messages, summaries, document)
        except NoReply as cause:
            result = _with_note(own(), f"The assistant was of no help: {cause}. This is the small model's own result.")
        else:
            if self.use == "unsure" and result["answer"] is None:  # The small model's options may still serve.
                result = _with_note(own(), result["reason"])
        return result | {"assistant": record}

    def _converse(self, messages: list[Message], summaries: list[Summary], document: Any) -> tuple[Result, str | None]:
        """The result and its program. Whatever is sent or received is added to `messages`."""
        for attempts_left in reversed(range(_ATTEMPTS)):
            reply = self.client.reply(messages, _MOST_TOKENS)
            messages.append({"role": "assistant", "content": reply})
            if reason := reason_to_decline(program := unwrapped(reply), messages[1]["content"]):
                return unanswered(reason), None
            try:
                decision = decide_written(summaries, document, program)
            except ValueError as error:
                mistake = str(error)
            else:
                result = result_of(decision.judge, decision)  # type: ignore[arg-type]
                # Another program would only avoid the rows that are in doubt.
                if not decision.refusal or decision.is_in_doubt:
                    return result, program
                mistake = decision.refusal.reason
            if attempts_left:
                messages.append({"role": "user", "content": f"{mistake} Reply with the program alone, or with NONE."})
        raise NoReply("it twice wrote no program that runs")


def assistant_at(
    assistant: str | None = None, assistant_model: str | None = None, use_assistant: str = "unsure"
) -> Assistant:
    """From `load`'s arguments."""
    if assistant is None:
        raise ValueError("Give the assistant's address too, as in --assistant http://localhost:11434/v1.")
    return Assistant(Client(assistant, assistant_model), use_assistant)


def _prompt(summaries: Sequence[Summary], earlier: Sequence[Mapping[str, Any]], question: str) -> str:
    """What is the same for every question comes first, so that a server can reuse its work on it."""
    own = [line for summary in summaries for line in summary.of_question]
    for turn in earlier:
        own.append(f"Earlier question: {turn.get('question')}")
        own += [f"Its program: {turn['program']}"] if turn.get("program") else []
    parts = [*(summary.of_input for summary in summaries), [*own, f"Question: {question}"]]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _with_note(result: Result, note: str) -> Result:
    return result | {"notes": [*result["notes"], note]}
