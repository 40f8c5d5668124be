"""Compares a program that has run with the question. A check can only refuse a candidate."""

from collections.abc import Sequence

from ....answers.ranking import Candidate, Objection
from ....views.mentions import Mention
from ...question.demands import Demands
from .items import object_to_items, object_to_repeats
from .kinds import object_to_kind
from .periods import object_to_periods


def object_to(candidate: Candidate, demands: Demands, offered: Sequence[Mention]) -> Objection | None:
    used = [operand for mention in candidate.used for operand in (mention, *mention.rests_on)]
    return (
        object_to_periods(used, demands, offered)
        or object_to_items(used, demands)
        or object_to_repeats(used, demands, offered)
        or object_to_kind(candidate, demands)
    )
