"""The figures behind the report: breakdowns of a score, and the comparison of two systems."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from modeling_elastic.metrics import diagnosis, scoring
from modeling_elastic.metrics.attempts import parse_or_empty
from modeling_elastic.metrics.diagnosis import ERROR_KINDS, NO_GOLD, SOURCES
from modeling_elastic.metrics.uncertainty import accuracy_of_most_confident, mcnemar_p_value, wilson_interval
from modeling_elastic.metrics.verdicts import Measure, Verdict
from modeling_elastic.processing.languages import get_language
from modeling_elastic.processing.programs.language import Language
from modeling_elastic.processing.readers.registry import get_dataset

LAST_COUNT = 10  # longer programs and distances share one group
COUNTS = (*map(str, range(LAST_COUNT)), f"{LAST_COUNT}+")
MAX_GROUPS = 14
OTHERS = "all others"
ORDERS = {
    "steps": COUNTS,
    "memory_departing_distance": COUNTS,
    "operand_source": SOURCES,
    "familiarity": ("seen", "unseen"),
}
COVERAGE_POINTS = 20


class Group(dict[str, Any]):
    """One group's figures. Its verdicts go beside them, so that the report can list them and the JSON does not."""

    def __init__(self, figures: dict[str, Any], members: Sequence[Verdict]) -> None:
        super().__init__(figures)
        self.members = members


def analyse(name: str, verdicts: Sequence[Verdict], seen: Collection[str] | None = None) -> dict[str, Any]:
    """`summarise`'s figures, with intervals, breakdowns, kinds of error, ranks and the coverage curve."""
    spec, measure = get_dataset(name), scoring.main_measure(name, verdicts)
    language, measures = get_language(spec.language), scoring.labelled_measures(verdicts)
    figures = scoring.summarise(name, verdicts, seen) | _group_figures(verdicts, measures)
    figures["measure"] = measure
    kinds = {id(verdict): diagnosis.error_kind(language, verdict) for verdict in verdicts}

    def describe(group: str, members: Sequence[Verdict]) -> Group:
        described = {"group": group, **_group_figures(members, measures)}
        if "program" in measures:
            right = sum(kinds[id(verdict)] in ("right program", "operand error") for verdict in members)
            described["operator_accuracy"] = right / len(members)
        hits = sum(scoring.hit_within(verdict, len(verdict.candidates), measure) for verdict in members)
        return Group(described | {"any_candidate_accuracy": hits / len(members)}, members)

    figures["breakdowns"] = {
        aspect: [describe(group, members) for group, members in _grouped(verdicts, groups, ORDERS.get(aspect)).items()]
        for aspect, groups in _aspects(language, verdicts, seen).items()
    }
    if "program" in measures:
        counts = Counter(kinds.values())
        figures["operator_accuracy"] = describe("all", verdicts)["operator_accuracy"]
        figures["errors"] = {kind: counts[kind] for kind in ERROR_KINDS}
        if (width := max(len(verdict.candidates) for verdict in verdicts)) > 1:
            ranks = Counter(verdict.gold_rank for verdict in verdicts)
            figures["gold_rank"] = {str(rank): ranks[rank] for rank in range(1, width + 1)} | {"absent": ranks[None]}
    if answers := scoring.confidences(verdicts, measure):
        figures["coverage"] = []
        for share in (point / COVERAGE_POINTS for point in range(1, COVERAGE_POINTS + 1)):
            accuracy, threshold = accuracy_of_most_confident(answers, share)
            figures["coverage"].append({"coverage": share, "accuracy": accuracy, "threshold": threshold})
    return figures


def compare(first: Sequence[Verdict], second: Sequence[Verdict]) -> dict[str, Any]:
    """McNemar's exact test of two systems on the same questions, for each measure."""
    tests: dict[str, Any] = {}
    for measure in scoring.labelled_measures(first):
        pairs = Counter((a.right(measure), b.right(measure)) for a, b in zip(first, second, strict=True))
        tests[measure] = {
            "both": pairs[True, True],
            "only_first": pairs[True, False],
            "only_second": pairs[False, True],
            "neither": pairs[False, False],
            "difference": (pairs[True, False] - pairs[False, True]) / len(first),
            "p_value": mcnemar_p_value(pairs[True, False], pairs[False, True]),
        }
    return tests


def _group_figures(verdicts: Sequence[Verdict], measures: Sequence[Measure]) -> dict[str, Any]:
    figures: dict[str, Any] = {"total": len(verdicts)}
    for measure in measures:
        right = sum(verdict.right(measure) for verdict in verdicts)
        figures[f"{measure}_correct"] = right
        figures[f"{measure}_accuracy"] = right / len(verdicts)
        figures[f"{measure}_interval"] = wilson_interval(right, len(verdicts))
    return figures


def _aspects(language: Language, verdicts: Sequence[Verdict], seen: Collection[str] | None) -> dict[str, list[str]]:
    """For each aspect, the one group of each question; so every breakdown adds up to the total."""
    rows = [verdict.row for verdict in verdicts]
    programs = [parse_or_empty(language, row["program"]) for row in rows]
    aspects: dict[str, list[str]] = {}
    if seen is not None:
        aspects["familiarity"] = [scoring.familiarity(verdict, seen) for verdict in verdicts]
    if any(row.get("category") for row in rows):
        aspects["category"] = [row["category"] or "none" for row in rows]
    if not any(programs):
        return aspects
    uses = Counter(operator for program in programs for operator in {step.operator for step in program})
    groups_of = {
        "steps": lambda row, program: COUNTS[min(len(program), LAST_COUNT)],
        "memory_departing_distance": lambda row, program: COUNTS[
            min(diagnosis.memory_departing_distance(program), LAST_COUNT)
        ],
        "operator": lambda row, program: min((uses[step.operator], step.operator) for step in program)[1],
    }
    if any(row["table"] for row in rows):
        groups_of["operand_source"] = lambda row, program: diagnosis.operand_source(language, row, program)
    for aspect, group_of in groups_of.items():
        pairs = zip(rows, programs, strict=True)
        aspects[aspect] = [group_of(row, program) if program else NO_GOLD for row, program in pairs]
    return aspects


def _grouped(
    verdicts: Sequence[Verdict], groups: Sequence[str], order: Sequence[str] | None
) -> dict[str, list[Verdict]]:
    """In the given order, or else the largest groups first and the small ones together."""
    if order is None:
        order = [group for group, _ in Counter(groups).most_common() if group != NO_GOLD]
        order = order if len(order) <= MAX_GROUPS else order[: MAX_GROUPS - 1]
    members = defaultdict(list)
    for verdict, group in zip(verdicts, groups, strict=True):
        members[group if group in (*order, NO_GOLD) else OTHERS].append(verdict)
    return {group: members[group] for group in (*order, OTHERS, NO_GOLD) if group in members}
