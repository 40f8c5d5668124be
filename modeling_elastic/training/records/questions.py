"""Writes training rows: plain questions, follow-ups, and questions that must be declined."""

import json
import random
import re
from contextlib import suppress
from typing import Any

from modeling_elastic.processing.programs.program import ProgramExecutionError, spell_number
from modeling_elastic.processing.records.database import run
from modeling_elastic.processing.records.table import read_records
from modeling_elastic.processing.text.words import likeness, spoken, weight_of
from modeling_elastic.training.records.exports import Export, invent_export, invent_value
from modeling_elastic.training.records.parts import Part, choose_window, column_words, period_part, value_part
from modeling_elastic.training.records.scene import SLOT, Scene
from modeling_elastic.training.records.wording import Unfit, choose, load, plural, roughen, say

Row = dict[str, Any]
Kind = dict[str, Any]

_SORTS = {"plain": 75, "follow_up": 12, "new_topic": 3.2, "value": 4.8, "column": 3.3, "period": 1.7}
_USUAL_CONDITIONS = [6, 4, 0.7, 0]
_QUESTIONS_A_TABLE = 3
_TRIES = 12  # Kinds that need much of a table would otherwise be rare.


def make_record_questions(count: int, seed: int = 0) -> list[Row]:
    rng = random.Random(f"records {seed}")
    kinds = load("wordings")["questions"]
    weights, rows = [kind["weight"] for kind in kinds], list[Row]()
    exports = [_export(rng) for _ in range(min(count, 40))]
    while len(rows) < count:
        sort, kind = rng.choices(list(_SORTS), list(_SORTS.values()))[0], rng.choices(kinds, weights)[0]
        follow_ups = load("wordings")["follow_ups"]
        follow_up = rng.choices(follow_ups, [one["weight"] for one in follow_ups])[0]
        for _ in range(_TRIES * (1 if sort == "plain" else 5)):
            try:
                row = _row(
                    rng.choice(exports),
                    kind if sort == "plain" else rng.choices(kinds, weights)[0],
                    sort,
                    follow_up,
                    rng,
                )
            except Unfit:
                continue
            blank = {"context": "", "program": "", "answer": "", "decline": "", "history": [], "history_programs": []}
            rows.append({"id": f"records-{seed}-{len(rows)}", "view": "records"} | blank | row)
            if len(rows) % _QUESTIONS_A_TABLE == 0:
                exports[rng.randrange(len(exports))] = _export(rng)
            break
    return rows


def make_dev_questions(count: int, seed: int = 0) -> list[Row]:
    """Other questions than training's, as a user's own test set has them: with an answer in place of the program."""
    rows = []
    for row in make_record_questions(count, -1 - seed):
        records = read_records({"rows": row["table"], "header_rows": 1})
        with suppress(ProgramExecutionError):
            answer = run(records, row["program"]) if records and row["program"] else ""
            printed = json.dumps(answer) if isinstance(answer, list | dict) else answer
            rows.append(row | {"program": "", "answer": spell_number(answer) if isinstance(answer, float) else printed})
    return rows


def _export(rng: random.Random) -> Export:
    while True:
        try:
            return invent_export(rng)
        except Unfit:
            continue


def _row(export: Export, kind: Kind, sort: str, follow_up: Kind, rng: random.Random) -> Row:
    scene = Scene(export, rng, sort if sort in ("value", "period") else "")
    question, template = _ask(scene, kind)
    row = {"question": question, "table": export.printed()}
    if "decline" in kind:
        if sort != "plain":
            raise Unfit
        return row | {"decline": kind["decline"]}
    if sort in ("value", "period"):
        if scene.absent:
            raise Unfit
        return row | {"decline": "item" if sort == "value" else "period"}
    if sort == "column":
        return row | {"table": _without_a_column(scene, question), "decline": "item"}
    program = scene.program(template)
    if sort == "plain":
        return row | {"program": program}
    row |= {"history": [question], "history_programs": [program]}
    if sort == "follow_up":
        return row | _follow_up(scene, template, follow_up)
    scene, kind = Scene(export, rng), rng.choice(load("wordings")["questions"][:30])
    question, template = _ask(scene, kind)
    return row | {"question": question, "program": scene.program(template)}


def _ask(scene: Scene, kind: Kind) -> tuple[str, str]:
    """The question, and its program's template."""
    rng, program = scene.rng, kind.get("program", "")
    wording = choose(rng.choice(kind["say"]), rng)
    if kind.get("opposite") and rng.random() < 0.35 and (opposite := _opposite_wording(wording)) != wording:
        wording, program = opposite, _opposite_program(program)
    if "{row" in wording and scene.export.nouns[0] == "row" and rng.random() < 0.85:
        raise Unfit  # People seldom ask about the rows of a grid.
    wording = say(wording, rng)
    scene.bind(f"{program} {wording}", kind.get("conditions", _USUAL_CONDITIONS) if "{w}" in wording else (1,))
    question = roughen(f"{scene.words(wording)} {_needless_scope(scene, wording)}", rng, scene.is_terse)
    return question if scene.is_terse else _with_asides(scene, question, program), program


def _with_asides(scene: Scene, question: str, program: str) -> str:
    """Adds who is asking and why, or how the answer should look. Neither changes the program."""
    rng = scene.rng
    if rng.random() < 0.2:
        name = invent_value(rng.choice(["brand", "last_name"]), rng)
        if not any(name in cell for one in scene.export.columns for cell in one.cells):
            firm = say(f"{name} <firm>", rng)
            question = f"{say('<context>', rng).format(firm=firm, rows=plural(scene.noun))} {question}"
    if rng.random() < 0.14:
        forms = load("wordings")["answer_forms"]
        if form := next((form for pattern, form in forms.items() if re.match(pattern, program)), None):
            question = f"{question}{'.' * question[-1].isalnum()} {say(form, rng)}"
    return question


def _needless_scope(scene: Scene, wording: str) -> str:
    """Words that rule out no row, as "across all regions" does not."""
    draw, used = scene.rng.random(), scene.maker.used
    free = [one for one in scene.export.of_kind("group") if one not in used]
    if draw < 0.055 and free:
        one = scene.rng.choice(free)
        name, value = column_words(one, scene.rng), scene.rng.choice(list(one.column.counts))
        return say("<whatever>", scene.rng).format(one=name, all=plural(name), value=value)
    if draw > 0.72 and not scene.is_terse:
        nouns = {"row": scene.noun, "rows": plural(scene.noun), "seen": scene.rng.choice(scene.export.verbs)}
        is_about_rows = "{row" not in wording and not scene.conditions and not scene.export.is_grid and draw > 0.84
        return say("<among>" if is_about_rows else "<source>", scene.rng).format(**nouns)
    return say("<scope>", scene.rng) if draw < 0.13 and not scene.conditions else ""


def _opposite_wording(wording: str) -> str:
    pairs = dict(load("wordings")["opposites"]["words"])
    patterns = (rf"(?<![\w<]){re.escape(word)}(?![\w>])" if word[0].isalpha() else re.escape(word) for word in pairs)
    return re.sub("|".join(patterns), lambda match: pairs[match[0]], wording)


def _opposite_program(program: str) -> str:
    if match := re.fullmatch(r"greater\((\w+\([^()]*\)), (.*)\)", program):
        return f"greater({match[2]}, {match[1]})"
    pairs = load("wordings")["opposites"]["operators"]
    return re.sub(r"\w+(?=\()", lambda name: pairs.get(name[0], name[0]), program)


def _without_a_column(scene: Scene, question: str) -> list[list[str]]:
    """The table less a column that the question names, where no other could be meant."""
    named = [
        part for part in scene.parts.values() if part.sort == "column" and part.forms[""].lower() in question.lower()
    ]
    named += [part for part in scene.conditions if part.sort in ("flag", "test")]
    part = scene.rng.choice(named or [Part([], {})])
    if part.source is None or part.source.kind in ("id", "name", "date", "month", "year"):
        raise Unfit
    words = [word for word in re.findall("[a-z]+", part.forms[""].lower()) if weight_of(word) == 1]
    others = [one for one in scene.export.columns if one is not part.source]
    printed = {word for one in others for name in (one.header, *one.options("say")) for word in spoken(name).split()}
    is_money = part.source.keys.get("unit") == "money" and {"sales", "revenue"} & {*words} and "price" in printed
    if not words or is_money or any(likeness(word, other) for word in words[-1:] for other in printed):
        raise Unfit
    return scene.export.printed(without=part.source)


def _follow_up(scene: Scene, template: str, kind: Kind) -> Row:
    rng, before = scene.rng, scene.program(template)
    if "when" in kind:
        if not re.search(kind["when"], template):
            raise Unfit
        template = re.sub(kind["when"], kind["then"], template) if "then" in kind else template
    if name := kind.get("new"):
        if name in scene.parts:
            scene.parts[f"{name}_before"] = scene.parts.pop(name)
        scene.bind(f"{{{name}}}")
    change, decline = kind.get("change"), ""
    if change == "opposite":
        template = _opposite_program(template) if not template.startswith("greater") else template
    elif change:
        decline = _change_conditions(scene, change, template)
    scene.is_terse = False
    question = roughen(scene.words(say(rng.choice(kind["say"]), rng)), rng, False)
    if decline:
        return {"question": question, "decline": decline}
    if (program := scene.program(template)) == before and change != "share":
        raise Unfit
    return {"question": question, "program": program}


def _change_conditions(scene: Scene, change: str, template: str) -> str:
    """Gives the reason to decline, if the new value is one that the table lacks."""
    rng, conditions = scene.rng, scene.conditions
    slots = [name for name, _ in SLOT.findall(template)]
    if change == "share":
        conditions.sort(key=lambda part: part.sort == "period")
        parts = [*([scene.parts["c"]] if "c" in slots else []), *conditions]
        if not parts or len(parts[0].operands) > 1 or any(part.sort != "period" for part in parts[1:]):
            raise Unfit
    elif change == "drop":
        if len(conditions) != 1:
            raise Unfit
        conditions.clear()
    elif change == "add":
        if "w" not in slots or len(conditions) > 2:
            raise Unfit
        conditions.append(scene.maker.any())
        scene.parts["new"] = conditions[-1]
    else:
        sort = "value" if change == "value" else "period"
        found = [part for part in (*conditions, *map(scene.parts.get, {*slots})) if part and part.sort == sort]
        if not found or "v2" in slots or "p2" in slots or ".before" in template or ".year" in template:
            raise Unfit
        old, is_absent = min(found, key=lambda part: part.operands), change == "value" and rng.random() < 0.12
        new = _in_place_of(scene, old, change, is_absent)
        old.operands, scene.parts["new"] = new.operands, new
        return "item" * is_absent
    return ""


def _in_place_of(scene: Scene, old: Part, change: str, is_absent: bool) -> Part:
    if change in ("before", "year_before"):
        return scene.earlier(old, change)
    if old.source is None:
        raise Unfit
    if change == "value":
        return value_part(old.source, scene.rng, [old], is_absent)
    one, window = choose_window(scene.export, scene.rng, [old.window.grain] if old.window else [])
    if one is not old.source or old.window is None or (window.year is None) != (old.window.year is None):
        raise Unfit
    new = period_part(scene.export, one, window, scene.rng)
    if window.year == old.window.year and window.grain != "year" and scene.rng.random() < 0.7:
        new.forms = period_part(scene.export, one, window._replace(year=None), scene.rng).forms
    return new
