"""Draws training rows from the written questions."""

import json
import random
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from modeling_elastic.processing.statements.finqa import FINQA
from modeling_elastic.processing.statements.language import STATEMENTS
from modeling_elastic.processing.text.glossary import Glossary, read_glossary
from modeling_elastic.training.written.printing import Omission, Printer
from modeling_elastic.training.written.programs import REFERENCE, Cell, Resolver
from modeling_elastic.training.written.roughening import phrases, roughen, with_a_name
from modeling_elastic.training.written.slots import PERIOD, Slots, is_plan, require
from modeling_elastic.training.written.workbook import DoesNotFit, SheetSpec, Workbook, WorkbookSpec

FOLDER = Path(__file__).parent
GLOSSARY = FOLDER.parent.parent / "recipes" / "glossaries" / "finance.yaml"
PATTERN_SHARE = 0.42
# Of the questions that have an answer, the shares from which it is taken away.
OMISSIONS = {"": 0.845, "row": 0.08, "qualifier": 0.065, "period": 0.005, "owner": 0.005}
HELD_OUT_ONE_IN = 12
LOOK_UP_SHARE = 0.1
TRIES = 60
_CHOICE = re.compile(r"\[([^\[\]]*\|[^\[\]]*)\]")
_HAS_ITEM_SLOTS = re.compile(r"\[(?:avg )?(?:(?:A2?|B|T|G)(?:[+=%]| on average)?|\*S?)[@/\]]")


@dataclass(eq=False)
class Script:
    """A question with the turns that lead up to it, each as wording and program."""

    turns: list[tuple[str, str]]
    workbook: WorkbookSpec | None  # `None` for a pattern.

    @property
    def is_held_out(self) -> bool:
        """Whole workbooks are, and patterns with their follow-ups."""
        key = self.workbook.owner.printed[0] + self.workbook.sheets[0].caption if self.workbook else self.turns[0][0]
        return zlib.crc32(key.encode()) % HELD_OUT_ONE_IN == 0


def make_questions(count: int, seed: int, held_out: bool = False, plain: bool = False) -> list[dict[str, Any]]:
    """Rows in the statements language. One that cannot be answered has no program, and `decline` says why.

    `plain` keeps to what a model of FinQA's language can learn: arithmetic on printed numbers, and no follow-ups.
    """
    rng, rows = random.Random(seed), list[dict[str, Any]]()
    patterns, own = ([s for s in scripts_in(name) if s.is_held_out == held_out] for name in ("patterns", "workbooks"))
    look_ups = [script for script in patterns if re.fullmatch(r"\[A@[YQMP]\]|\[A\]", script.turns[-1][1])]
    while len(rows) < count:
        script = rng.choice(patterns if rng.random() < PATTERN_SHARE else own)
        # Patterns are about as many for each kind, and look-ups are the commonest question.
        script = rng.choice(look_ups) if rng.random() < LOOK_UP_SHARE else script
        if row := draw(script, rng, rng.choices(list(OMISSIONS), list(OMISSIONS.values()))[0], held_out):
            rows += [{"id": f"written-{seed}-{len(rows)}", **row}] * (not plain or _is_plain(row))
    return rows


def draw(script: Script, rng: random.Random, omission: str = "", held_out: bool = False) -> dict[str, Any] | None:
    for _ in range(TRIES if script.workbook is None else TRIES // 3):
        try:
            return _draw(script, Workbook(script.workbook or rng.choice(workbooks(held_out)), rng), rng, omission)
        except DoesNotFit:
            continue
    return None


def read_scripts(path: Path) -> Iterator[Script]:
    for data in yaml.load_all(path.read_text(encoding="utf-8"), yaml.CSafeLoader):
        workbook, turns = WorkbookSpec.read(data) if "sheets" in data else None, list[tuple[str, str]]()
        for line in map(str.strip, data["questions"].splitlines()):
            if line and not line.startswith("# "):
                question, _, program = line.removeprefix("+ ").rpartition(" => ")
                turns = [*turns * line.startswith("+ "), (question.strip(), program.strip())]
                yield Script(turns, workbook)


@cache
def scripts_in(folder: str) -> list[Script]:
    return [script for path in sorted((FOLDER / folder).glob("*.yaml")) for script in read_scripts(path)]


@cache
def workbooks(held_out: bool) -> list[WorkbookSpec]:
    """Those that patterns are asked of."""
    specs = dict.fromkeys(script.workbook for script in scripts_in("workbooks") if script.is_held_out == held_out)
    return [spec for spec in specs if spec and any(sheet.is_printed for sheet in spec.sheets)]


@cache
def _glossary() -> Glossary:
    return Glossary(read_glossary(GLOSSARY))


def _draw(script: Script, book: Workbook, rng: random.Random, omission: str) -> dict[str, Any]:
    written = " ".join(" ".join(turn) for turn in script.turns)
    slots = Slots(book, _home(book, written, rng), _glossary(), rng)
    names_a_place = any("/" in name for _, program in script.turns for name in REFERENCE.findall(program))
    if _HAS_ITEM_SLOTS.search(written) and len(slots.home.columns) > 1 and not names_a_place:
        slots.column = rng.choice(slots.home.columns)
        require("{A" in written or "{T" in written)
    style = rng.random()
    printer = Printer(book, random.Random(style), shows_owner=omission == "owner" or rng.random() < 0.5)
    tables = cache(printer.tables)
    resolver = Resolver(slots, tables)
    questions, programs, answer, decline = [], [], None, ""
    for wording, program in script.turns:
        decline = program.removeprefix("decline ") if program.startswith("decline ") else ""
        flat, answer = ("", None) if decline else resolver.program(program)
        questions.append(slots.say(_choose(wording, rng)))
        programs.append(flat)
    if omission and not decline and (omitted := _omit(omission, script, questions, resolver, printer, rng)):
        decline, printer.rng = omitted, random.Random(style)
        tables.cache_clear()
    is_anonymous = not printer.shows_owner and not book.spec.text and "{O}" not in written
    questions = [roughen(question, rng, is_anonymous, index > 0) for index, question in enumerate(questions)]
    require(all(map(str.strip, questions)))
    return {
        "question": questions[-1],
        "table": tables(),
        "context": _text(book, printer, rng),
        "history": questions[:-1],
        "history_programs": programs[:-1],
        "program": "" if decline else programs[-1],
        "answer": "" if decline else answer if isinstance(answer, str) else json.dumps(answer),
        "decline": decline,
    }


def _is_plain(row: dict[str, Any]) -> bool:
    steps = STATEMENTS.parse(row["program"]) if row["program"] else ()
    operands = [one.lstrip("-").rstrip("%") for step in steps for one in step.operands if one[0] not in "#c"]
    printed = f"{row['table']} {row['context']}".replace(",", "")
    return (
        not row["history"]
        and all(step.operator in FINQA.operators for step in steps)
        and all(one in printed for one in operands)
    )


def _home(book: Workbook, written: str, rng: random.Random) -> SheetSpec:
    """The sheet of the first cell, or for item slots any that is not a plan."""
    names = [re.split(r"@|(?<! )/(?! )", found)[0].removeprefix("avg ").strip() for found in REFERENCE.findall(written)]
    if not _HAS_ITEM_SLOTS.search(written):
        for name in names:
            has = [s for s in book.sheets if s.row(name) or any(r.section and r.section.has(name[1:]) for r in s.rows)]
            if has:
                return has[0]
    sheets = [s for s in book.sheets if not (s.like and s.like.grain == s.grain)]
    require(not any(is_plan(s.name) and any(o.like is s for o in book.sheets) for s in sheets) or "/" in written)
    return rng.choice([sheet for sheet in sheets if sheet.is_printed] or sheets)


def _choose(wording: str, rng: random.Random) -> str:
    while (chosen := _CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), wording)) != wording:
        wording = chosen
    return " ".join(wording.split()).replace(" ?", "?").replace(" ,", ",")


def _omit(
    kind: str, script: Script, questions: list[str], resolver: Resolver, printer: Printer, rng: random.Random
) -> str:
    """Takes the last question's answer away, where that is sure to leave none, and gives the reason."""
    cells, question, book = resolver.cells, questions[-1], printer.workbook
    if kind == "owner" and len(questions) == 1 and "{O}" not in script.turns[0][0] and not book.spec.text:
        questions[-1] = with_a_name(question, rng.choice(phrases()["names"]), rng)
        return "item"
    if not cells or (len(questions) > 1 and kind != "period" and not _name_in(question, cells[0])):
        return ""
    cell = rng.choice(cells) if len(questions) == 1 else cells[0]
    if kind == "row" and cell.row.ranges and len(cell.sheet.rows) > 2 and not _follows_from_others(cell):
        name = cell.row.name.printed[0]
        printer.omit = Omission(rows=lambda row: row is cell.row or row.name.has(name))
        return "item"
    if kind == "qualifier" and (name := _name_in(question, cell)):
        questions[-1] = question.replace(name, rng.choice(phrases()["qualifiers"]).replace("{x}", name), 1)
        return "item"
    is_named = any(PERIOD.fullmatch(slot) for slot in re.findall(r"\{([^{}]+)\}", script.turns[-1][0]))
    if kind == "period" and is_named and (period := cell.period) and not book.spec.text and len(cells) < 3:
        printer.omit = Omission(periods=lambda other: other.length <= period.length and other.overlaps(period))
        require(printer.tables())
        return "period"
    return ""


def _name_in(question: str, cell: Cell) -> str:
    names = sorted((*cell.row.name.printed, *cell.row.name.spoken), key=len, reverse=True)
    found = (re.search(rf"\b{re.escape(name)}\b", question, re.IGNORECASE) for name in names)
    return next((match[0] for match in found if match), "")


def _follows_from_others(cell: Cell) -> bool:
    found = _glossary().of_label(cell.row.name.printed[0])
    return bool(found and found[0].formulas)


def _text(book: Workbook, printer: Printer, rng: random.Random) -> str:
    """The workbook's prose, less the sentences that would give an omitted row away."""
    if not book.spec.text:
        return ""
    slots = Slots(book, book.sheets[0], _glossary(), rng)
    resolver, style, kept = Resolver(slots, printer.tables), rng.randrange(6), []
    for sentence in re.split(r"(?<=[.!?])\s+(?=[A-Z\[{])|\n", book.spec.text):
        sentence = _choose(sentence, rng)
        cells = {name: resolver.cell(name) for name in REFERENCE.findall(sentence)}
        if not any(printer.omit.rows(cell.row) for cell in cells.values()):
            for name, cell in cells.items():
                sentence = sentence.replace(f"[{name}]", printer.in_prose(*cell, style))
            kept.append(re.sub(r"\{([^{}]+)\}", lambda slot: _in_prose(slot[1], slots), sentence))
    return " ".join(filter(None, kept))


def _in_prose(slot: str, slots: Slots) -> str:
    if not (found := PERIOD.fullmatch(slot)):
        return slots.say(f"{{{slot}}}")
    styles = {12: "{Y}", 6: "the {nth} half of {Y}", 3: "the {nth} quarter of {Y}", 1: "{Month} {Y}"}
    period = slots.period(slot)
    return period.spelled(
        re.sub(r"( of)? \{Y\}", "", styles[period.length]) if found["bare"] else styles[period.length]
    )
