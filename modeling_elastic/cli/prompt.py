"""The loop of `chat`: questions, commands, and numbered options to choose from."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from pathlib import Path

from rich.console import Console
from rich.text import Text

from modeling_elastic.cli.conversation import Answer, Conversation, Turn
from modeling_elastic.cli.memory import GLOSSARY_FILE, Meaning, with_meaning
from modeling_elastic.cli.output.excerpts import printable
from modeling_elastic.cli.output.saving import check_output, save, write_whole
from modeling_elastic.cli.output.terminal import option_text, print_named, print_view
from modeling_elastic.cli.output.view import Alternative, View, make_view
from modeling_elastic.cli.overview import describe, offer_questions

COMMANDS = {
    "/others": "list the other candidates for the last answer, to pick one",
    "/run": 'run a program, as in /run sum([Sales], [Region] = "West"); alone, edit the last one',
    "/details": "show the last answer's program and SQL",
    "/new": "start a new topic: the next question is no follow-up",
    "/save": "save now and after each answer: /save answers.xlsx, .csv or .json; or pack.jsonl, to run again",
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
        glossary: str | None = None,
    ) -> None:
        """The `protected` files are never saved over."""
        self.conversation, self.output, self.protected = conversation, output, protected
        self.console = console or Console()
        self.glossary = glossary or GLOSSARY_FILE
        self.options: list[Callable[[], None]] = []
        self.draft = ""  # What the next prompt starts with.

    def print_overview(self) -> None:
        for name, contents in describe(self.conversation.inputs):
            self.console.print(Text.assemble((name, "bold"), f": {contents}"))

    def run(self, answer: Answer, interactive: bool) -> None:
        self.answer = answer
        self._offer_questions("Try", offer_questions(answer, self.conversation.inputs))
        self._say("\nType a question, or an option's number. /help lists the commands, and Ctrl-D leaves.", "dim")
        if not self.conversation.takes_history:
            self._say("This model was not trained on follow-ups, so ask each question in full.", "yellow")
        for line in self._typed_lines() if interactive else self._piped_lines():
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
        elif command == "/run":
            self._run(argument.strip())
        elif command == "/details":
            print_named(self.console, list(self._last_view().details.items()))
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

    def _run(self, program: str) -> None:
        if not program:
            last = self.conversation.turns[-1].result if self.conversation.turns else {}
            if not last.get("formula"):
                raise ValueError("Write a program after /run, as in /run sum([Sales]) or /run [Revenue, 2024] * 2.")
            self.draft = f"/run {last['named_formula'] or last['formula']}"
            self._say(printable(self.draft), "dim")
            return
        self.draft = f"/run {program}"  # After a mistake it is there to mend.
        self._show(self.conversation.run(self.answer, program))
        self.draft = ""

    def _pick(self, program: str) -> None:
        self._show(self.conversation.correct(self.answer, program))

    def _keep(self, meaning: Meaning) -> None:
        path = Path(self.glossary).resolve()
        text, entries = with_meaning(path.read_text(encoding="utf-8") if path.exists() else "", meaning)
        write_whole(path, text.encode())
        self.conversation.inputs = {**self.conversation.inputs, "glossary": entries}
        self._say(f"Kept. Later questions use it, and so does --glossary {printable(self.glossary)}.", "dim")
        self.options = []

    def _show(self, turn: Turn) -> None:
        self.options = []
        if "error" in turn.result:
            self._say(printable(turn.result["error"]), "red")
        else:
            print_view(view := self._last_view(), self.console)
            self._offer_picks("It may be" if view.declined else "Use instead", view.options)
            self._offer_questions("Did you mean", view.suggestions)
            meanings = self.conversation.unkept_meanings()
            keeps = [(Text(printable(f'"{one.words}" means {one.name}')), partial(self._keep, one)) for one in meanings]
            self._offer(f"Keep in {printable(self.glossary)}", keeps)
        if self.output:
            save(self.conversation.turns, self.output)

    def _last_view(self) -> View:
        if not self.conversation.turns:
            raise ValueError("Nothing has been asked yet.")
        return make_view(self.conversation.turns[-1].result, self.conversation.inputs.get("table", []))

    def _offer_questions(self, title: str, questions: Sequence[str]) -> None:
        self._offer(title, [(Text(printable(text)), partial(self._ask, text, echo=True)) for text in questions])

    def _offer_candidates(self) -> None:
        if not (others := self._last_view().alternatives):
            raise ValueError("There are no other candidates.")
        self.options = []
        self._offer_picks("Use instead", others)

    def _offer_picks(self, title: str, picks: Sequence[Alternative]) -> None:
        self._offer(title, [(option_text(one), partial(self._pick, one.program)) for one in picks])

    def _offer(self, title: str, options: Sequence[tuple[Text, Callable[[], None]]]) -> None:
        """Their numbers go on from those already offered."""
        if options:
            self._say(f"\n{title}", "dim")
        for text, action in options:
            self.options.append(action)
            self.console.print(Text.assemble((f"  {len(self.options)}  ", "bold cyan"), text))

    def _save_as(self, name: str) -> None:
        if not self.conversation.turns:
            raise ValueError("There is nothing to save yet.")
        unused = (path for n in count(1) if not Path(path := f"answers{f'-{n}' * (n > 1)}.xlsx").exists())
        output = str(Path(name).expanduser()) if name else self.output or next(unused)
        check_output(output, self.protected)
        save(self.conversation.turns, output)
        self.output = output
        self._say(f"Saved in {printable(output)}, which later answers join.", "dim")
        if output.lower().endswith(".jsonl"):
            for turn in self.conversation.turns:
                if not turn.result.get("named_formula") and "program" not in turn.inputs:
                    self._say(
                        f"Saved without a program, so the model will read it anew: {printable(turn.question)}", "yellow"
                    )

    def _say(self, text: str, style: str) -> None:
        self.console.print(Text(text, style))

    def _piped_lines(self) -> Iterator[str]:
        for line in sys.stdin:
            self._say(f"\n{_PROMPT}{printable(line.strip())}", "bold")
            yield line

    def _typed_lines(self) -> Iterator[str]:
        from prompt_toolkit import PromptSession
        from prompt_toolkit.completion import WordCompleter

        completer = WordCompleter(list(COMMANDS), sentence=True)
        session: PromptSession[str] = PromptSession(
            completer=completer, complete_while_typing=False, reserve_space_for_menu=0
        )
        while True:
            try:
                print()
                draft, self.draft = self.draft, ""
                yield session.prompt(_PROMPT, default=draft)
            except KeyboardInterrupt:
                print("Ctrl-D or /quit leaves.")
            except EOFError:
                return
