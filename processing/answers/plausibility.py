"""What running a program shows that the model cannot see while it writes: the sizes, signs and units of its values.

Each such clue has a name. Training fits its weight, alone and beside each common word of a question.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from ..programs.program import step_index
from ..text.stems import stems
from ..views.mentions import Mention
from .ranking import Candidate
from .scorer import ClueWeights

ANY_QUESTION = "*"


def question_words(question: str) -> set[str]:
    return {ANY_QUESTION, *stems(question)}


class Clues:
    """Names the clues in the programs that were written for one input."""

    def __init__(self, mentions: Sequence[Mention], constants: Mapping[str, float]) -> None:
        self.constants = constants
        self.printed = {_rounded(m.value, m.unit.fraction) for m in mentions if isinstance(m.value, float)}
        self.in_question = {m.name.rstrip("%") for m in mentions if m.evidence.get("source") == "question"}
        self.ways_asked = {way for mention in mentions for way in mention.asked_as if way}

    def of(self, candidate: Candidate) -> list[str]:
        """The clues of a program that has run."""
        operators, answer = [step.operator for step in candidate.program], candidate.answer
        clues = [f"shape {' '.join(operators)}", *self._steps(candidate), *self._use(candidate)]
        if isinstance(answer, float):
            size, sign = _size(answer), "negative" if answer < 0 else "positive"
            clues += [f"answer {size}", f"answer {size} by {operators[-1]}"]
            clues += [f"answer {sign}", f"answer {sign} by {operators[-1]} in {len(operators)}"]
            clues += [f"answer {'whole' if answer.is_integer() else 'broken'} by {operators[-1]}"]
        elif answer in ("yes", "no"):
            clues.append(f"answer {answer}")
        else:
            clues.append(f"answer {type(answer).__name__}{' empty' * (not answer)}")
        return list(dict.fromkeys(clues))

    def _steps(self, candidate: Candidate) -> Iterator[str]:
        for step, sources, value in zip(candidate.program, candidate.mentions, candidate.values, strict=True):
            kinds: list[str] = []
            values: list[object] = []
            for operand, mention in zip(step.operands, sources, strict=True):
                if mention is not None:
                    kinds.append(_kind(mention))
                    values.append(mention.value)
                elif (earlier := step_index(operand)) is not None:
                    kinds.append(candidate.program[earlier].operator)
                    values.append(candidate.values[earlier])
                else:
                    kinds.append(operand)
                    values.append(self.constants.get(operand))
            yield f"{step.operator} of {' '.join(kinds[:2])}"
            if len(values) == 2:
                yield from (f"{step.operator} {clue}" for clue in _pair(sources, *values))
            if isinstance(value, float) and value not in values and self._is_printed(value):
                yield f"{step.operator} gives a printed number"

    def _is_printed(self, value: float) -> bool:
        return _rounded(value, False) in self.printed or _rounded(value, True) in self.printed

    def _use(self, candidate: Candidate) -> Iterator[str]:
        used = [mention for sources in candidate.mentions for mention in sources if mention]
        needed = {step_index(operand) for step in candidate.program for operand in step.operands}
        if not needed.issuperset(range(len(candidate.program) - 1)):
            yield "dead step"
        yield f"reused {min(len(used) - len({mention.spans['own'] for mention in used}), 2)}"
        if self.in_question - {mention.name.rstrip("%") for mention in used}:
            yield "a number of the question is unused"
        yield from (f"unused {way}" for way in sorted(self.ways_asked.difference(*(m.asked_as for m in used))))
        yield f"least named {round(4 * min((mention.named for mention in used), default=0))}"
        if any({_kind(one), _kind(other)} == {"fraction", "points"} for one, other in pairwise(used)):
            yield "fractions with points"


def reweigh(candidates: Sequence[Candidate], clues: Clues, weights: ClueWeights, question: str) -> None:
    """Moves probability among the candidates that ran, towards the plausible ones. Their total stays the same."""
    ran, words = [candidate for candidate in candidates if candidate.values], question_words(question)
    if len(ran) < 2:
        return
    scores = []
    for candidate in ran:
        found = [weights[clue] for clue in clues.of(candidate) if clue in weights]
        score = math.fsum(by_word[word] for by_word in found for word in words.intersection(by_word))
        scores.append(score + math.log(candidate.probability))
    shares = [math.exp(score - max(scores)) for score in scores]
    scale = sum(candidate.probability for candidate in ran) / sum(shares)
    for candidate, share in zip(ran, shares, strict=True):
        candidate.probability = scale * share


def _kind(mention: Mention) -> str:
    unit = mention.unit
    if mention.kind == "series":
        return "series"
    return "fraction" if unit.fraction else "points" if unit.points else "money" if unit.currency else "number"


def _rounded(value: float, as_percentage: bool) -> str:
    return f"{abs(value):.0%}" if as_percentage else f"{abs(value):.9g}"


def _size(value: float) -> str:
    if abs(value) in (0, 1):
        return f"exactly {abs(value):g}"
    return f"1e{min(max(math.floor(math.log10(abs(value))), -4), 9)}"


def _pair(sources: Sequence[Mention | None], left: object, right: object) -> Iterator[str]:
    first, second = sources
    if isinstance(left, float) and isinstance(right, float) and left and right:
        origin, gap = "inputs" if first and second else "results", math.log10(abs(left)) - math.log10(abs(right))
        yield f"{origin} apart {'equal' if gap == 0 else min(max(math.floor(gap), -5), 5)}"
        yield f"{origin} signed {'+-'[left < 0]}{'+-'[right < 0]}"
    if first is None or second is None or "row" not in first.keys:  # A word problem has no rows, columns or periods.
        return
    (row, other_row), (column, other_column), (time, other_time) = (
        (first.keys[name], second.keys[name]) for name in ("row", "column", "time")
    )
    where = " and ".join(mention.evidence.get("source", "table") for mention in (first, second))
    yield f"from {where}{', one row' * (row == other_row)}{', one column' * (column == other_column)}"
    if first.unit.scale != second.unit.scale:
        yield "one has a scale" if 1 in (first.unit.scale, second.unit.scale) else "scales differ"
    if time and other_time and time != other_time:
        yield "later first" if time > other_time else "earlier first"
    yield f"asked as {'/'.join(first.asked_as)} and {'/'.join(second.asked_as)}"
