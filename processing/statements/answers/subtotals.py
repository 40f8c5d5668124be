"""Whether a program takes a row or a column as a whole, although some of its cells add up others."""

from ...answers.ranking import Candidate
from ...programs.reading import listed
from ...tables.subtotals import find_subtotals

_OVER_ALL_CELLS = ("table_sum", "table_average", "table_max", "shares", "which_max", "top", "nth_highest")
_MOST_NAMED = 5


def doubt_about_subtotals(candidate: Candidate) -> str | None:
    for step, (series, *_) in zip(candidate.program, candidate.mentions, strict=True):
        if step.operator not in _OVER_ALL_CELLS or not series or series.kind != "series" or not series.evidence:
            continue
        if not series.features.get("over_time") and (found := find_subtotals([series.value])):
            names = listed([series.labels[at] for at in found[:_MOST_NAMED]])
            return (
                f"{series.name} seems to have sums beside their own parts: {names}. "
                "Begin the name of each sum with Total, or name the cells that are meant."
            )
    return None
