"""Puts a question into words. The slots are described in wordings.yaml."""

import random
import re
from collections.abc import Callable, Sequence

from modeling_elastic.training.made_up.grid import ALL, Axis, Grid, Label, Place
from modeling_elastic.training.made_up.vocabulary import expand, listed, plural, read_words, singular

SLOT = re.compile(r"\{(\w+)\}")
ENTITY_AFTER_PREPOSITION = re.compile(r" (in|on|at|for|from|to|by|of|via|through) \{e\}")
ACTIVE_CLAUSE = re.compile(r"how (?:many|much)(?P<what>.*?) did (?P<who>.+?) (?P<verb>[a-z]+)(?P<rest>(?: .*)?)")
PERIODIC = {"year": "annual", "quarter": "quarterly", "month": "monthly", "week": "weekly", "day": "daily"}
COUNTS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 12: "twelve"}
PAST = {
    "sell": "sold", "spend": "spent", "make": "made", "pay": "paid", "have": "had", "get": "got", "take": "took",
    "win": "won", "buy": "bought", "hold": "held", "lose": "lost", "run": "ran", "see": "saw", "read": "read",
    "bring": "brought", "give": "gave", "build": "built", "grow": "grew", "cost": "cost", "carry": "carried",
    "score": "scored", "earn": "earned", "employ": "employed", "play": "played", "use": "used", "work": "worked",
    "produce": "produced", "receive": "received", "serve": "served", "raise": "raised", "report": "reported",
    "generate": "generated", "order": "ordered", "treat": "treated", "handle": "handled", "hire": "hired",
}  # fmt: skip


class DoesNotFit(Exception):
    """This kind of question, or this wording, cannot be asked of this grid."""


class Speaker:
    """Words for one place in a grid, or for the `indexes` along one `axis` through it.

    `said` collects the labels that the last text named. A terse speaker may leave out what goes without saying.
    """

    def __init__(
        self,
        grid: Grid,
        rng: random.Random,
        place: Place,
        axis: Axis | None = None,
        indexes: Sequence[int] = (),
        terse: bool = True,
    ) -> None:
        self.grid, self.rng, self.place, self.axis, self.indexes, self.terse = grid, rng, place, axis, indexes, terse
        self.metric = grid.labels["metric"][place.metric]
        self.said: list[Label] = []

    def ask(self, kind: str, periods: str = "", **slots: str | None) -> str:
        rng = self.rng
        text = self._fill(read_words("wordings")[kind], slots, periods)
        if rng.random() < 0.05:
            text = f"{rng.choice(read_words('wordings')['openings'])} {text}"
        is_question = re.search(r"\b(what|how|why|who|where)\b|^(did|does|was|is|were|are) ", text)
        text += "?" if is_question and rng.random() < 0.85 else rng.choice(["", "", "." if not is_question else ""])
        return text.lower() if rng.random() < 0.2 else text[0].upper() + text[1:]

    def state(self, kind: str, **slots: str | None) -> str:
        text = self._fill(read_words("wordings")["statements"][kind], slots)
        return f"{text[0].upper()}{text[1:]}."

    def _fill(self, templates: list[str], given: dict[str, str | None], periods: str = "") -> str:
        for _ in range(12):
            template = expand(self.rng.choice(templates).replace("<periods>", periods), self.rng)
            if template.endswith(" {when}") and self.rng.random() < 0.12:
                template = "{when}, " + template.removesuffix(" {when}")
            self.said = []
            slots = {name: given[name] if name in given else self._slot(name) for name in SLOT.findall(template)}
            if None not in slots.values():
                text = " ".join(template.format(**slots).split()).replace(" ,", ",").lstrip(", ")
                return re.sub(r"\b(the|total) \1\b", r"\1", text)
        raise DoesNotFit

    def _slot(self, name: str) -> str | None:
        grid, axis, indexes, metric = self.grid, self.axis, self.indexes, self.metric
        noun = grid.nouns.get(axis) if axis else None
        of_metric = axis != "metric"
        slots: dict[str, Callable[[], str | None]] = {
            "x": lambda: self.subject() if of_metric else None,
            "when": self.when,
            "a": lambda: self._side(indexes[0]),
            "b": lambda: self._side(indexes[1]),
            "one_b": lambda: singular(self._side(indexes[1]).removeprefix("number of ")),
            "xa": lambda: self._side_with_subject(indexes[0]) if len(indexes) <= 2 else None,
            "xb": lambda: self._side(indexes[1]) if self.rng.random() < 0.5 else self._side_with_subject(indexes[1]),
            "list": self._list,
            "xlist": lambda: self._with_subject(self._list()),
            "old": lambda: self._side(min(indexes)),
            "new": lambda: self._side(max(indexes)),
            "noun": lambda: noun,
            "nouns": lambda: noun and plural(noun),
            "count": lambda: COUNTS.get(grid.size(axis)) if axis else None,
            "periodic": lambda: PERIODIC.get(noun or ""),
            "year": lambda: grid.year if grid.year and axis == "period" else None,
            "counted": lambda: self._counted() if of_metric and metric.kind == "count" else None,
            "quantity_of": lambda: {"count": "number of", "money": "amount of"}.get(metric.kind, "value of"),
            "total": lambda: "total" if metric.adds_up else None,
            "how": self.how,
            "how_list": self._how_list,
            "how_more": lambda: self._how_than("more"),
            "how_fewer": lambda: self._how_than("fewer" if metric.kind == "count" else "less"),
            "did_more": self._did_more,
            "what_share": self._what_share,
        }
        return slots[name]()

    def name(self, axis: Axis, index: int) -> str:
        label = self.grid.labels[axis][index]
        self.said.append(label)
        as_printed = axis != "period" and (not self.terse or self.rng.random() < 0.55)
        return label.names[0] if as_printed else self.rng.choice(label.names)

    def scope(self, axis: Axis, index: int) -> str:
        """A label with its preposition: "in 2024", "for Leeds"."""
        if axis == "entity":
            usual = self.grid.preposition
        else:
            usual = {"day": "on", "group": "for"}.get(self.grid.nouns["period"], "in")
        return f"{usual if self.rng.random() < 0.8 else 'for'} {self.name(axis, index)}"

    def subject(self) -> str:
        """What is measured, with its entity unless the question runs along the entities."""
        if self.axis == "entity" or not self.grid.size("entity"):
            return self._metric_name()
        if self.place.entity == ALL:
            nouns = plural(self.grid.nouns["entity"])
            forms = ["total {}", "total {}", "overall {}", "combined {}", "{} of all " + nouns, "{} across " + nouns]
            return self.rng.choice(forms).format(self._metric_name())
        return self._of_entity(self.name("entity", self.place.entity))

    def when(self) -> str:
        grid, place = self.grid, self.place
        parts = []
        if self.axis == "metric" and grid.size("entity"):
            parts.append(self.scope("entity", place.entity))
        count = grid.size("period")
        goes_without_saying = count == 1 and self.terse and self.rng.random() < 0.5
        if self.axis != "period" and count and place.period != ALL and not goes_without_saying:
            if self.terse and grid.timed and place.period == count - 1 and self.rng.random() < 0.04:
                parts.append(f"in the {self.rng.choice(['latest', 'most recent'])} {grid.nouns['period']}")
            else:
                parts.append(self.scope("period", place.period))
        return " ".join(parts)

    def _metric_name(self) -> str:
        self.said.append(self.metric)
        return self.metric.names[0] if self.rng.random() < 0.6 else self.rng.choice(self.metric.names)

    def _counted(self) -> str:
        return self.subject().replace("number of ", "")

    def _of_entity(self, entity: str) -> str:
        goes_without_saying = self.metric.names[0] == "amount" or self.rng.random() < 0.3
        if self.terse and self.grid.size("metric") == 1 and goes_without_saying:
            return entity
        forms = ["{m} {p} {e}", "{m} {p} {e}", "{m} for {e}", "{m} of {e}", "{e} {m}", "{e} {m}", "{e}'s {m}"]
        phrase = self.rng.choice(forms).format(m=self._metric_name(), p=self.grid.preposition, e=entity)
        return phrase.replace("s's ", "s' ")

    def _side(self, index: int) -> str:
        assert self.axis is not None
        return self.name(self.axis, index)

    def _list(self) -> str:
        return listed([self._side(index) for index in self.indexes])

    def _side_with_subject(self, index: int) -> str:
        return self._with_subject(self._side(index))

    def _with_subject(self, side: str) -> str:
        if self.axis == "period":
            return self.rng.choice(["{x} in {p}", "{x} in {p}", "{x} for {p}", "{p} {x}"]).format(
                x=self.subject(), p=side
            )
        return self._of_entity(side) if self.axis == "entity" else side

    def _clause(self) -> str | None:
        if self.axis == "metric" or not self.metric.clauses:
            return None
        self.said.append(self.metric)
        return " ".join(expand(self.rng.choice(self.metric.clauses), self.rng).split())

    def how(self) -> str | None:
        """The question with a verb, about the place's own entity, or about nobody in particular."""
        clause = self._clause()
        if clause is None:
            return None
        if self.axis != "entity" and self.grid.size("entity"):
            return None if self.place.entity == ALL else clause.format(e=self.name("entity", self.place.entity))
        if " did {e} " in clause:
            everyone = f"the {plural(self.grid.nouns['entity'])}" if self.axis == "entity" else "the company"
            return clause.format(e=self.rng.choice([everyone, "we", "they"]))
        if clause.startswith("how many {e}"):
            return clause.format(e=self.rng.choice(["items", "units", "of them"]))
        clause = ENTITY_AFTER_PREPOSITION.sub("", clause)
        return None if "{e}" in clause else clause

    def _how_list(self) -> str | None:
        if self.axis == "period":
            how = self.how()
            return how and f"{how} in {self._list()}"
        clause = self._clause()
        return clause and clause.format(e=self._list())

    def _how_than(self, comparative: str) -> str | None:
        first, second = self.indexes
        if self.axis == "period":
            how = self.how()
            text = how and f"{how} {self.scope('period', first)} than {self.scope('period', second)}"
        elif clause := self._clause():
            preposition = ENTITY_AFTER_PREPOSITION.search(clause)
            repeated = f"{preposition[1]} " if preposition and self.rng.random() < 0.7 else ""
            if clause.startswith("how many {e}") and self.rng.random() < 0.6:
                text = clause.format(e=f"{self._side(first)} than {self._side(second)}")
            else:
                text = f"{clause.format(e=self._side(first))} than {repeated}{self._side(second)}"
        else:
            return None
        if not text or not text.startswith(("how many ", "how much ")):
            return None
        return f"{text[:8]} {comparative}{text[8:]}"

    def _did_more(self) -> str | None:
        clause = self._clause() if self.axis == "entity" else None
        match = ACTIVE_CLAUSE.fullmatch(clause or "")
        if not match or "{e}" in match["what"]:
            return None
        first, second = map(self._side, self.indexes)
        return f"did {match['who']} {match['verb']} more{match['what']}{match['rest']} than ".format(e=first) + second

    def _what_share(self) -> str | None:
        """Turns "how many people chose tea" into "what share of people chose tea"."""
        clause = self._clause() if self.axis == "entity" else None
        match = re.fullmatch(r"how (?:many|much) (?!did|was|is|do|went|\{e\})(.*)", clause or "")
        if not match:
            return None
        opening = expand("what <share> of [all|the|all the|]", self.rng)
        return f"{opening} {match[1].format(e=self._list())}"


def as_statement(question: str | None, value: str) -> str | None:
    """Turns "how many units did Leeds sell" into "Leeds sold 12 units", where the grammar is simple enough."""
    if question is None:
        return None
    if match := ACTIVE_CLAUSE.fullmatch(question):
        if match["verb"] not in PAST:
            return None
        what = f" of{match['what']}" if match["what"] and question.startswith("how much") else match["what"]
        return f"{match['who']} {PAST[match['verb']]} {value}{what}{match['rest']}"
    is_plain = question.startswith("how many ") and " did " not in question and " there" not in question
    return f"{value} {question.removeprefix('how many ')}" if is_plain else None
