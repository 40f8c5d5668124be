"""School word problems with exact programs. One story can ask for any of its quantities, and may tell needless ones,
so a model has to read the question."""

import operator
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

from modeling_elastic.processing.programs.program import Step
from modeling_elastic.processing.word_problems.language import MATHQA, in_usual_order
from modeling_elastic.training.made_up.vocabulary import draw_people, expand, read_words

_OPERATORS = {"+": "add", "-": "subtract", "*": "multiply"}
_FUNCTIONS = {"add": operator.add, "subtract": operator.sub, "multiply": operator.mul}
_NEEDLESS_FACT = 0.3  # The chance of each fact that the answer does not need.
_MAY_OMIT_THE_THINGS = re.compile(r"them|ones|more[]|]|\{things\}\|[]|]|\{n\}\]")
_MOST_STEPS = (1, 1, 1, 2, 2, 2, 2, 3)


class Law(NamedTuple):
    result: str
    operator: str
    left: str
    right: str

    def rearranged(self) -> Iterator["Law"]:
        """The law solved for each of its three quantities."""
        result, name, left, right = self
        yield self
        if name == "subtract":
            yield from (Law(left, "add", result, right), Law(right, "subtract", left, result))
        else:
            inverse = "subtract" if name == "add" else "divide"
            yield from (Law(left, inverse, result, right), Law(right, inverse, result, left))


class Fact(NamedTuple):
    told: str = ""
    asked: str = ""
    left_out: str = ""
    told_in_question: str = ""  # A question that brings this number, and asks for the other quantity of its law.


@dataclass(frozen=True)
class Situation:
    weight: int
    casts: list[str]
    laws: list[Law]
    facts: dict[str, Fact]
    any_order: bool

    def values(self, rng: random.Random) -> dict[str, int] | None:
        """Different whole numbers that obey the laws, if this draw gives such."""
        largest = rng.choice([12, 20, 50, 100, 600])
        factors = {name for law in self.laws if law.operator == "multiply" for name in law[2:]}
        names = dict.fromkeys([*self.facts, *(name for law in self.laws for name in law[2:])])
        values = {name: rng.randint(2, min(largest, 40) if name in factors else largest) for name in names}
        for law in self.laws:
            values[law.result] = _FUNCTIONS[law.operator](values[law.left], values[law.right])
        holds = all(values[r] == _FUNCTIONS[name](values[a], values[b]) for r, name, a, b in self.laws)
        return values if holds and min(values.values()) > 1 else None

    def derive(self, wanted: str, steps: int, rng: random.Random, used: tuple[Law, ...] = ()) -> list[Law]:
        """At most `steps` laws, in the order of their use, that give `wanted`."""
        ways = [(law, way) for law in self.laws if law not in used for way in law.rearranged() if way.result == wanted]
        if not ways:
            return []
        law, way = rng.choice(ways)
        earlier = self.derive(rng.choice(way[2:]), steps - 1, rng, (*used, law)) if steps > 1 else []
        return [*earlier, way]

    def follows(self, wanted: str, given: set[str]) -> bool:
        ways = [way for law in self.laws for way in law.rearranged()]
        while found := {way.result for way in ways if {way.left, way.right} <= given} - given:
            given = given | found
        return wanted in given


def make_word_problems(count: int, seed: int) -> list[dict[str, Any]]:
    """Rows with exact programs in the mathqa language."""
    rng, situations = random.Random(seed), _situations()
    rows = []
    for number in range(count):
        situation = rng.choices(situations, weights=[situation.weight for situation in situations])[0]
        while (problem := _pose(situation, rng)) is None:
            pass
        rows.append({"id": f"made-up-{seed}-{number}", "table": [], "context": "", **problem})
    return rows


@cache
def _situations() -> list[Situation]:
    situations = []
    for entry in read_words("situations")["situations"]:
        laws = [Law(result, _OPERATORS[sign], a, b) for result, _, a, sign, b in map(str.split, entry["laws"])]
        lines = (line.split(":", 1) for line in entry["facts"].splitlines())
        facts = {name: Fact(*map(str.strip, parts.split("//"))) for name, parts in lines}
        situations.append(Situation(entry["weight"], entry["casts"], laws, facts, entry.get("any_order", False)))
    return situations


def _pose(situation: Situation, rng: random.Random) -> dict[str, str] | None:
    """A problem, or None if this draw makes none."""
    facts, values = situation.facts, situation.values(rng)
    wanted = rng.choice(list(facts))
    laws = situation.derive(wanted, rng.choice(_MOST_STEPS), rng)
    derived = {law.result for law in laws}
    given = {name for law in laws for name in law[2:]} - derived
    is_circular = any(law.result in (earlier.result, *earlier[2:]) for earlier, law in combinations(laws, 2))
    if values is None or not laws or is_circular or not given <= facts.keys():
        return None
    in_question = next((name for name in laws[-1][2:] if name in given and facts[name].told_in_question), "")
    if in_question and not facts[wanted].told_in_question:
        return None
    question = facts[in_question].told_in_question if in_question else facts[wanted].asked
    told = given - {in_question}

    def has_one_way(names: set[str]) -> bool:
        return not any(situation.follows(wanted, names - {name}) for name in given)

    if not question or not all(facts[name].told for name in told) or not has_one_way(given):
        return None
    for name, fact in facts.items():
        if fact.told and name not in derived and rng.random() < _NEEDLESS_FACT and has_one_way(given | told | {name}):
            told.add(name)

    story = [
        (name, fact.told) if name in told else ("", fact.left_out * (name == wanted)) for name, fact in facts.items()
    ]
    story = [(name, template) for name, template in story if template]
    if situation.any_order:
        rng.shuffle(story)
    if "{things}" in question and "{others}" not in str(facts) and rng.random() < _NEEDLESS_FACT:
        name, template = rng.choice(story)
        if name and "{things}" in template and not _MAY_OMIT_THE_THINGS.search(template):
            values["twin"] = rng.randint(2, 2 * values[name])
            story.insert(rng.choice([0, len(story)]), ("twin", template.replace("{things}", "{others}")))
    story.append((in_question, question))
    return {
        "question": _tell([(template, values.get(name)) for name, template in story], _cast(situation, rng), rng),
        "program": _program(laws, [name for name, _ in story if name]),
        "answer": str(values[wanted]),
    }


def _program(laws: list[Law], in_order: list[str]) -> str:
    operands, steps = {name: f"n{index}" for index, name in enumerate(in_order)}, []
    for index, law in enumerate(laws):
        steps.append(Step(law.operator, (operands[law.left], operands[law.right])))
        operands[law.result] = f"#{index}"
    return MATHQA.format(in_usual_order(tuple(steps)))


def _cast(situation: Situation, rng: random.Random) -> dict[str, str]:
    words, slots = read_words("situations"), draw_people(rng)
    for name in situation.casts:
        for part in rng.choice(words["casts"][name]).split("; "):
            heading, listing = part.split(": ")
            if heading == "things":
                slots.update(zip(("things", "others", "thirds"), rng.sample(listing.split(", "), 3), strict=True))
            else:
                slots.update(zip(heading.split(), rng.choice(listing.split(", ")).split("/"), strict=True))
    return slots


def _tell(story: list[tuple[str, int | None]], slots: dict[str, str], rng: random.Random) -> str:
    """Joins the facts and the question, which is last, into sentences."""
    phrases = read_words("situations")["phrases"]
    clauses: list[str] = []
    for template, value in story:
        clause = expand(template, rng, phrases)
        if not any(slots["A"] in earlier for earlier in clauses) or rng.random() < 0.3:
            clause = clause.replace("{he}", "{A}", 1)
        clauses.append(" ".join(clause.format(n=value, **slots).split()))
    *facts, question = clauses
    if len(facts) > 1 and rng.random() < 0.3:
        question = f"if {facts.pop()}{rng.choice([',', ',', ''])} {question}"
    sentences = facts[:1]
    for clause in facts[1:]:
        if rng.random() < 0.3 and " and " not in sentences[-1]:
            sentences[-1] += f" {rng.choice(['and', 'and', 'and', 'while', 'but'])} {clause}"
        else:
            sentences.append(clause)
    return ". ".join(text[0].upper() + text[1:] for text in [*sentences, question]) + "?"
