"""Compares a program that has run with the question. A check can only refuse a candidate."""

from collections.abc import Iterator, Sequence

from ....answers.ranking import Candidate, Objection, raised_by
from ....views.mentions import Mention
from ...question.demands import Demands
from .items import object_to_items, object_to_repeats
from .kinds import object_to_kind
from .periods import object_to_periods


def object_to(candidate: Candidate, demands: Demands, offered: Sequence[Mention]) -> Iterator[Objection]:
    used = [operand for mention in candidate.used for operand in (mention, *mention.rests_on)]
    yield from object_to_periods(used, demands, offered)
    yield from object_to_items(used, demands)
    yield from raised_by("one_of_several_rows", object_to_repeats(used, demands, offered))
    yield from object_to_kind(candidate, demands)
