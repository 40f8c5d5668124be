"""Answers through the view of a word problem: checks the best program, and says what its value is and leaves out."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from ..answers.answerer import Answerer
from ..answers.conversion import UNCONVERTED, Operand, Units, with_unit
from ..answers.ranking import Candidate, Objection, raised_by
from ..answers.scorer import Features
from ..programs.printer import used_steps
from ..programs.program import step_index
from ..programs.reading import Phrase
from ..text.measurements import Measurement, read_measurements
from ..text.numerals import WORDS
from ..views.mentions import Mention, Unit
from ..views.view import TextProblem
from .adjustments import favour_rounding, use_stated_pi
from .checks import missed_numbers, object_to_program
from .clock import show_time
from .formulas import formula_result
from .language import POWERS, ROUNDING
from .numbers import in_digits
from .quantities import object_to_quantities, object_to_times
from .view import DIGITS

_PERCENT = r"(?:%|\bper ?cent)"
_GIVEN_PERCENTAGE = re.compile(rf"(?:\d|\b{WORDS}) ?(?:%|per ?cent)", re.IGNORECASE)
_ASKS_FOR_PERCENT = re.compile(rf"{_PERCENT}|\brate of interest\b|\b(?:interest|tax) rate\b|\bmargin\b", re.IGNORECASE)
_IS_PERCENT = re.compile(r" ?(?:%|per ?cent)", re.IGNORECASE)
_ASKING = re.compile(r"\b(?:what|how|find|calculate)\b(?:(?!\b(?:if|when|given)\b|[?.](?!\d)).)*", re.IGNORECASE)
_ASKS_FOR_A_COUNT = re.compile(r"\bhow many\b", re.IGNORECASE)
_ARITHMETIC = ("add", "subtract", "multiply", "divide")
_USUAL_WORDS = 25
_MINUTES = Measurement((("min", 1),))


class WordProblemAnswerer(Answerer):
    objects_to_wording = True

    def typed_formula(self, problem: TextProblem, withholds: bool) -> dict[str, Any] | None:
        return None if problem.document.passages else formula_result(problem.question, _mark(problem), withholds)

    def run(self, problem: TextProblem, programs: list[tuple[list, float]]) -> list[Candidate]:
        """Programs are adjusted after the reranker, which was fitted on the model's own."""
        candidates = super().run(problem, programs)
        ran = [one for one in candidates if one.answer is not None]
        pi = [mention for mention in problem.mentions if mention.features.get("pi")]
        for candidate in ran:
            if pi and use_stated_pi(candidate, pi):
                self.compute(problem, candidate)
        self._convert_units(problem, ran)
        favour_rounding(ran, _whole_text(problem))
        return candidates

    def _convert_units(self, problem: TextProblem, candidates: list[Candidate]) -> None:
        text = _whole_text(problem)
        numbers = [mention for mention in problem.mentions if mention.kind]
        shifts = {"context": 0, "question": len(text) - len(problem.question)}
        spans = [[end + shifts[one.evidence["source"]] for end in one.evidence["span"]] for one in numbers]
        measured = read_measurements(text, ((start, end) for start, end in spans))
        stated = {id(mention): Operand(unit) for mention, unit in zip(numbers, measured.numbers, strict=True)}
        stated |= {id(mention): Operand(_MINUTES) for mention in numbers if mention.features["time"]}
        stated |= {id(mention): Operand() for mention in numbers if mention.features["pi"]}
        amounts = [mention for mention in numbers if not mention.features["time"]]
        # The model may write a number of the text as a constant, and 100 is no conversion beside a percentage.
        plain = {1.0: Operand(), math.pi: Operand()} | ({100.0: Operand()} if re.search(_PERCENT, text) else {})
        by_value = {mention.value: stated[id(mention)]._replace(constant=mention.value) for mention in amounts} | plain

        def operand(name: str, mention: Mention | None) -> Operand:
            if mention:
                return stated[id(mention)]
            value = self.language.constant_value(name)
            return by_value.get(value, Operand(constant=value))

        for candidate in candidates:
            units = Units(measured, POWERS, "multiply", "divide", kept=("min",) * _uses_a_time(candidate))
            pairs = (
                pair
                for step, ones in zip(candidate.program, candidate.mentions, strict=True)
                for pair in zip(step.operands, ones, strict=True)
            )
            objection = units.convert(candidate, [operand(*pair) for pair in pairs if step_index(pair[0]) is None])
            objection = objection or (UNCONVERTED if _converts_too_late(candidate) else None)
            if objection and not candidate.objection:  # What the text lacks says more.
                candidate.objection = next(self.objections_to_best(problem, candidate), objection)
            if candidate.conversion:
                self.compute(problem, candidate)

    def objections(self, problem: TextProblem, candidate: Candidate) -> Iterator[Objection]:
        return raised_by("time_of_day", object_to_times(candidate))

    def objections_to_best(self, problem: TextProblem, candidate: Candidate) -> Iterator[Objection]:
        """A less likely program that happens to pass is no better a guess."""
        text = self._in_digits(problem)
        yield from raised_by("wording", object_to_program(text, self._constants(candidate), _mark(problem)))
        yield from raised_by("quantities", object_to_quantities(text, candidate.answer))

    def display(self, problem: TextProblem, candidate: Candidate) -> str:
        candidate.unit = self._unit(problem, candidate)
        shown, last = super().display(problem, candidate), candidate.program[-1].operator
        if last == "clock" and _uses_a_time(candidate):
            return show_time(candidate.answer, _whole_text(problem))
        return f"{shown} min" if last == "elapsed" and _uses_a_time(candidate) else with_unit(shown, candidate)

    def say(self, problem: TextProblem, mention: Mention) -> Phrase:
        return Phrase(mention.name) if mention.features["time"] else super().say(problem, mention)

    def present(self, problem: TextProblem, best: Candidate) -> dict[str, Any]:
        shown = super().present(problem, best)
        if best.conversion:
            shown["notes"] += [f"Step #{index} converts {units}." for index, units in best.conversion.steps.items()]
        if unused := self._unused(problem, best):
            shown["notes"].append(f"The formula does not use {', '.join(unused)}. Check that it need not.")
        return shown

    def signs(self, problem: TextProblem, candidate: Candidate) -> Features:
        """Numbers that go unused or are used twice, and a program or a value of an unusual shape."""
        operands, unused = self._operands(candidate), self._unused_mentions(problem, candidate)
        plain = sum(not mention.features["in_words"] for mention in unused)
        uses = Counter(id(mention) for _, mention in operands if mention)
        values = [value for value in candidate.values if isinstance(value, float)]
        text, has_negatives = _whole_text(problem), any((one.value or 0) < 0 for one in problem.mentions)
        return {
            "unused_number": float(plain > 0),
            "unused_numbers": float(plain > 1),
            "unused_number_word": float(len(unused) > plain),
            "number_used_twice": float(max(uses.values(), default=0) > 1),
            "odd_constants": min(sum(value not in (1, 100) for value in self._constants(candidate)), 2) / 2,
            "log_steps": math.log(len(candidate.program) or 1),
            "one_step": float(len(candidate.program) == 1),
            "beyond_arithmetic": float(any(step.operator not in _ARITHMETIC for step in candidate.program)),
            "step_not_positive": float(any(value <= 0 for value in values)),
            "broken_count": float(bool(values and _ASKS_FOR_A_COUNT.search(text) and round(values[-1], 6) % 1)),
            "negative_number": float(has_negatives),
            "negative_from_positives": float(bool(values) and values[-1] < 0 and not has_negatives),
            "converted": float(candidate.conversion is not None),
            "log_length": math.log(len(text.split()) / _USUAL_WORDS),
        }

    def what_is_missing(self, problem: TextProblem, kind: str) -> Objection:
        return Objection(" Give every figure that the calculation needs.")

    def right_ids(self, problem: TextProblem, operator: str, operand: str) -> list[int]:
        """A data set spells "three" as a constant, which may be pointed at too."""
        ids = super().right_ids(problem, operator, operand)
        mentions = enumerate(problem.mentions, self.symbols.first_mention)
        in_words = [id_ for id_, mention in mentions if mention.aliases == (operand,) and id_ not in ids]
        return in_words + ids

    def _in_digits(self, problem: TextProblem) -> str:
        """The text, with digits for each number in words that the model can point at."""
        text = _whole_text(problem)
        return text if self.view.layout == DIGITS else in_digits(text, _mark(problem) == ",")

    def _operands(self, candidate: Candidate) -> list[tuple[str, Mention | None]]:
        """Those that the answer depends on."""
        steps = used_steps(candidate.program, self.language.operators)
        return [pair for k in steps for pair in zip(candidate.program[k].operands, candidate.mentions[k], strict=True)]

    def _constants(self, candidate: Candidate) -> list[float]:
        constants = self.language.constants
        return [constants[name] for name, mention in self._operands(candidate) if not mention and name in constants]

    def _unused_mentions(self, problem: TextProblem, best: Candidate) -> list[Mention]:
        """By value, since the model may point at either copy of one, or write it as a constant."""
        uses, unused = Counter(self._used_values(best)), []
        for mention in problem.mentions:
            uses[mention.value] -= 1
            if uses[mention.value] < 0 and mention.kind:
                unused.append(mention)
        return unused

    def _used_values(self, best: Candidate) -> list[float]:
        return [*self._constants(best), *(mention.value for _, mention in self._operands(best) if mention)]

    def _unused(self, problem: TextProblem, best: Candidate) -> list[str]:
        used = self._used_values(best)
        offered = [
            f"{'another ' * (mention.value in used)}{_quoted(mention.evidence['text'])}"
            for mention in self._unused_mentions(problem, best)
        ]
        others = missed_numbers(self._in_digits(problem), self._constants(best))
        return list(dict.fromkeys(offered + [_quoted(number.text) for number in others]))

    def _unit(self, problem: TextProblem, best: Candidate) -> Unit:
        """A percentage only if one is asked for, and the program gives either hundredths or a plain quotient."""
        if not _asks_for_percent(_whole_text(problem)):
            return Unit()
        powers: list[int | None] = []  # Of 100, in each step's value: 1 for a percentage, 0 for a plain number.
        has_hundred = False
        for step, mentions in zip(best.program, best.mentions, strict=True):
            found = [
                int(_is_in_hundredths(operand, mention)) if (k := step_index(operand)) is None else powers[k]
                for operand, mention in zip(step.operands, mentions, strict=True)
            ]
            has_hundred |= 1 in found
            powers.append(_power_of_100(step.operator, found))
        is_quotient = best.program[-1].operator == "divide" and not has_hundred
        return Unit(fraction=is_quotient, points=powers[-1] == 1)


def _uses_a_time(candidate: Candidate) -> bool:
    return any(mention.features["time"] for mention in candidate.used)


def _converts_too_late(candidate: Candidate) -> bool:
    """Metres that were rounded are no rounded kilometres."""
    added = candidate.conversion.steps if candidate.conversion else ()
    sources = (step_index(candidate.program[index].operands[0]) for index in added)
    return any(k is not None and candidate.program[k].operator in (*ROUNDING, "clock") for k in sources)


def _quoted(number: str) -> str:
    return f'"{number}"' if any(map(str.isalpha, number)) else number


def _whole_text(problem: TextProblem) -> str:
    return " ".join([*(passage["text"] for passage in problem.document.passages), problem.question])


def _mark(problem: TextProblem) -> str | None:
    return problem.document.decimal_mark if problem.document.mark_was_given else None


def _asks_for_percent(text: str) -> bool:
    asked = _ASKING.findall(text) or re.split(r"[.,] ", text.rstrip(". "))
    return bool(_ASKS_FOR_PERCENT.search(_GIVEN_PERCENTAGE.sub("", asked[-1])))


def _is_in_hundredths(operand: str, mention: Mention | None) -> bool:
    if mention is None:
        return operand == "const_100"
    return bool(_IS_PERCENT.match(mention.evidence["sentence"], mention.evidence["span"][1]))


def _power_of_100(operator: str, powers: list[int | None]) -> int | None:
    first, last = powers[0], powers[-1]
    if first is None or last is None:
        return None
    if operator in ("add", "subtract"):
        return first if first == last else None
    return {"multiply": first + last, "divide": first - last}.get(operator)
