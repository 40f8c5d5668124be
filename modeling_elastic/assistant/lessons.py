"""Has an assistant write questions about a user's lists of records, and keeps those whose program runs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import Any

from tqdm import tqdm

from modeling_elastic.assistant.client import Client, NoReply
from modeling_elastic.assistant.instructions import TEACHING, instructions
from modeling_elastic.assistant.replies import decide_written, unwrapped
from modeling_elastic.assistant.summaries import describe_records, lists_its_values, of_records, quoted, records_for
from modeling_elastic.escapes import warn
from modeling_elastic.processing.answers.given import NO_QUESTION
from modeling_elastic.processing.readers.files.inputs import with_files
from modeling_elastic.processing.records.joined import Joined
from modeling_elastic.processing.records.language import RECORDS
from modeling_elastic.processing.records.operands import Operand
from modeling_elastic.processing.records.records import Records
from modeling_elastic.processing.text.document import check_question

_QUESTIONS_A_REQUEST = 30
_MOST_TOKENS = 4000
_COMMONEST_VALUES = 6
_LINE = re.compile(r"(?:[-*] |\d+[.)] )?(.+?)\s*=>\s*(.+)")
_VOICES = (
    "terse, as in a search box",
    "a manager's, spoken",
    "an analyst's, precise",
    "a newcomer's, who knows none of the trade's words",
    "an old hand's, in the trade's slang",
    "an accountant's, formal",
    "a hurried chat message",
    "a director's, who compares and ranks",
)


class Subject:
    """Files that are asked about together."""

    def __init__(self, processor: Any, paths: Sequence[str]) -> None:
        self.paths, self.answerer = [str(Path(path).resolve()) for path in paths], processor.answerer(RECORDS.name)
        self.document = processor.read(NO_QUESTION, **with_files({}, paths))
        if self.answerer.view.fit(self.document) == "no":
            raise ValueError(f"{', '.join(paths)} holds no list of records. For a statement's words, use a glossary.")
        self.records: Records = records_for(self.answerer, self.document).records

    def prompts(self, count: int) -> Iterator[str]:
        """Each has another voice, and dwells on another third of the columns."""
        columns = [one for one in self.records.columns if not Operand(one.name).is_table]
        lines = describe_records(self.records, columns)
        for column in (one for one in columns if one.kind == "text" and not lists_its_values(one)):
            common = [value for value, rows in column.counts.most_common(_COMMONEST_VALUES) if rows > 1]
            lines += [f"Some values of {Operand(column.name)}: {quoted(common)}"] * bool(common)
        for at, (done, voice) in enumerate(zip(range(0, count, _QUESTIONS_A_REQUEST), cycle(_VOICES))):
            names = ", ".join(str(Operand(one.name)) for one in columns[at % 3 :: 3] or columns)
            task = f"Write {min(_QUESTIONS_A_REQUEST, count - done)} questions. Their voice: {voice}."
            yield "\n".join([*lines, "", f"{task} Two in three use one of {names}, or one of its values."])

    def row(self, line: str) -> dict[str, Any]:
        """A line of a training file. Raises `ValueError` unless the program gives an answer."""
        if not (found := _LINE.fullmatch(line.strip())):
            raise ValueError("it is not of the form QUESTION => PROGRAM")
        question, text = found[1], found[2].strip("`")
        check_question(question)
        if text.startswith("NONE"):
            return {"question": question, "files": self.paths, "view": RECORDS.name, "answer": None}
        document = replace(self.document, question=question)
        decision = decide_written([of_records(self.answerer, document)], document, text)
        if decision.refusal:
            raise ValueError(decision.refusal.reason)
        program = RECORDS.format(decision.best.program)
        return {"question": question, "files": self.paths, "view": RECORDS.name, "program": program}


def subjects_in(processor: Any, paths: Sequence[str]) -> list[Subject]:
    """Files that keys join are one subject. Otherwise each is its own."""
    together = Subject(processor, paths)
    is_joined = isinstance(together.records, Joined) and together.records.joins
    return [together] if is_joined or len(paths) == 1 else [Subject(processor, [path]) for path in paths]


def write_rows(client: Client, subject: Subject, count: int) -> list[dict[str, Any]]:
    """A request that fails costs only its own questions, unless it is the first."""
    system = {"role": "system", "content": instructions(TEACHING, [RECORDS])}
    rows, tally = dict[str, dict[str, Any]](), Counter[str]()
    for prompt in tqdm(list(subject.prompts(count)), f"Asking about {subject.records.title}", leave=False):
        try:
            reply = client.reply([system, {"role": "user", "content": prompt}], _MOST_TOKENS, temperature=0.8)
        except NoReply as cause:
            if not tally:
                raise NoReply(f"The assistant wrote no questions: {cause}.") from None
            warn(f"One request gave no questions: {cause}.")
            continue
        for line in filter(str.strip, unwrapped(reply).splitlines()):
            tally["lines"] += 1
            with suppress(ValueError):
                row = subject.row(line)
                tally["ran"] += 1
                rows.setdefault(row["question"].casefold(), row)
    left_out = f"{tally['lines'] - tally['ran']} had no program that runs, and {tally['ran'] - len(rows)} were repeats"
    warn(f"{subject.records.title}: kept {len(rows)} of {tally['lines']} lines; {left_out}.")
    return list(rows.values())
