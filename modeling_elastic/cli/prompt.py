"""The loop of `chat`: questions, commands, and numbered options to choose from."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from rich.console import Console
from rich.text import Text

from modeling_elastic.cli.conversation import Answer, Conversation, Turn
from modeling_elastic.cli.output.excerpts import printable
from modeling_elastic.cli.output.saving import check_output, save
from modeling_elastic.cli.output.terminal import print_named, print_view
from modeling_elastic.cli.output.view import make_view
from modeling_elastic.cli.overview import describe, offer_questions

COMMANDS = {
    "/others": "list the other candidates for the last answer, to pick one",
    "/new": "start a new topic: the next question is no follow-up",
    "/save": "save the conversation, now and after each answer: /save answers.xlsx, .csv or .json",
    "/files": "say again what the files hold",
    "/help": "list these commands",
    "/quit": "leave, as Ctrl-D does",
}
_PROMPT = "> "


class Chat:
    def __init__(
        self,
        conversation: Conversation,
        output: str | None = None,
        protected: Sequence[str | None] = (),
        console: Console | None = None,
    ) -> None:
        """The `protected` files are never saved over."""
        self.conversation, self.output, self.protected = conversation, output, protected
        self.console = console or Console()
        self.options: list[Callable[[], None]] = []

    def print_overview(self) -> None:
        for name, contents in describe(self.conversation.inputs):
            self.console.print(Text.assemble((name, "bold"), f": {contents}"))

    def run(self, answer: Answer, interactive: bool) -> None:
        self.answer = answer
        self._offer_questions("Try", offer_questions(answer, self.conversation.inputs))
        self._say("\nType a question, or an option's number. /help lists the commands, and Ctrl-D leaves.", "dim")
        if not self.conversation.takes_history:
            self._say("This model was not trained on follow-ups, so ask each question in full.", "yellow")
        for line in _typed_lines() if interactive else self._piped_lines():
            if line.strip().lower() in ("/quit", "/exit", "quit", "exit"):
                break
            try:
                self._handle(line.strip())
            except KeyboardInterrupt:
                if not interactive:
                    raise
                self._say("Stopped.", "yellow")
            except (ValueError, OSError) as error:
                self._say(printable(error), "red")

    def _handle(self, line: str) -> None:
        command, _, argument = line.partition(" ")
        numbered = {str(number): option for number, option in enumerate(self.options, 1)}
        if line in numbered:  # Any other number, such as a year, is a follow-up.
            numbered[line]()
        elif command == "/others":
            self._offer_candidates()
        elif command == "/new":
            self.conversation.forget()
            self._say("The next question starts a new topic.", "dim")
        elif command == "/save":
            self._save_as(argument.strip().strip("'\""))
        elif command == "/files":
            self.print_overview()
        elif command == "/help":
            print_named(self.console, list(COMMANDS.items()))
        elif line.startswith("/"):
            raise ValueError(f"There is no command {command}. The commands are {', '.join(COMMANDS)}.")
        elif line:
            self._ask(line)

    def _ask(self, question: str, echo: bool = False) -> None:
        if echo:
            self._say(printable(question), "bold")
        self._show(self.conversation.ask(self.answer, question))

    def _pick(self, index: int) -> None:
        self._show(self.conversation.pick(index))

    def _show(self, turn: Turn) -> None:
        self.options = []
        if "error" in turn.result:
            self._say(printable(turn.result["error"]), "red")
        else:
            view = make_view(turn.result, self.conversation.inputs.get("table", []))
            print_view(view, self.console)
            self._offer_questions("Did you mean", view.suggestions)
            if view.unsure and view.alternatives:
                self._offer_candidates()
        if self.output:
            save(self.conversation.turns, self.output)

    def _offer_questions(self, title: str, questions: Sequence[str]) -> None:
        self._offer(title, [(text, partial(self._ask, text, echo=True)) for text in questions])

    def _offer_candidates(self) -> None:
        tables = self.conversation.inputs.get("table", [])
        others = [
            other for turn in self.conversation.turns[-1:] for other in make_view(turn.result, tables).alternatives
        ]
        if not others:
            raise ValueError("There are no other candidates.")
        self._offer("Use instead", [(other.text, partial(self._pick, other.position)) for other in others])

    def _offer(self, title: str, options: list[tuple[str, Callable[[], None]]]) -> None:
        self.options = [action for _, action in options]
        if options:
            self._say(f"\n{title}", "dim")
        for number, (text, _) in enumerate(options, 1):
            self.console.print(Text.assemble((f"  {number}  ", "bold cyan"), printable(text)))

    def _save_as(self, name: str) -> None:
        if not self.conversation.turns:
            raise ValueError("There is nothing to save yet.")
        unused = (path for n in count(1) if not Path(path := f"answers{f'-{n}' * (n > 1)}.xlsx").exists())
        output = str(Path(name).expanduser()) if name else self.output or next(unused)
        check_output(output, self.protected)
        save(self.conversation.turns, output)
        self.output = output
        self._say(f"Saved in {printable(output)}, which later answers join.", "dim")

    def _say(self, text: str, style: str) -> None:
        self.console.print(Text(text, style))

    def _piped_lines(self) -> Iterator[str]:
        for line in sys.stdin:
            self._say(f"\n{_PROMPT}{printable(line.strip())}", "bold")
            yield line


def _typed_lines() -> Iterator[str]:
    from prompt_toolkit import PromptSession
    from prompt_toolkit.completion import WordCompleter

    completer = WordCompleter(list(COMMANDS), sentence=True)
    session: PromptSession[str] = PromptSession(
        completer=completer, complete_while_typing=False, reserve_space_for_menu=0
    )
    while True:
        try:
            print()
            yield session.prompt(_PROMPT)
        except KeyboardInterrupt:
            print("Ctrl-D or /quit leaves.")
        except EOFError:
            return
