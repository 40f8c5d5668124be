"""Brings the settings of a processor from an earlier format version to the present one."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any

from .views.features import check_names

FORMAT_VERSION = 3

# Version 2 listed options. By view: the layout that has them all, and the options, led by the one that decides.
_LISTED_OPTIONS = {
    "statements": ("full", (
        "loose_matching", "derived_lines", "rows_from_anywhere", "partial_series", "other_units",
        "asides", "owners", "definitions", "primary_first", "comparatives", "asking_words",
    )),
    "mathqa": ("digits_and_words", ("numbers_in_words",)),
}  # fmt: skip

# Versions 1 and 2 saved a list of weights. These are their names, in order, as far as each list went.
_UNPLACED = ("unknown_words", "all_unknown", "unnamed", "unnamed_if_unknown", "unnamed_times_unknown")
_ENDING = ("follow_up", "objected", "log_passed", "rival")
_REPORT_SIGNS = (
    *_UNPLACED, "bare", *(f"bare_{name}" for name in _UNPLACED),
    "left_over", "bare_left_over", "from_prose", "steps", "not_a_number", *_ENDING,
)  # fmt: skip
_LISTED_SIGNS = {
    "finqa": _REPORT_SIGNS,
    "statements": _REPORT_SIGNS,
    "records": (
        "unknown_words", "unnamed", "unnamed_times_unknown", "unused_value", "unused_columns", "negation_differs",
        "steps", "length", "not_a_number", "yes_no_or_zero", *_ENDING,
    ),
    "mathqa": (
        "unused_number", "unused_numbers", "unused_number_word", "number_used_twice", "odd_constants", "log_steps",
        "one_step", "beyond_arithmetic", "step_not_positive", "broken_count", "log_length",
    ),
    "geometry": (
        "unused_in_a_calculation", "unused_values", "flawed", "steps", "rival", "proof", "choice",
        "log_support_of_a_choice", "no_choice",
    ),
}  # fmt: skip


def migrated_version(version: int) -> int:
    """The version in which a processor is saved again. Its constructor fills in what an older one lacks."""
    if version > FORMAT_VERSION:
        raise ValueError(
            f"This processor was saved in format version {version}, and this release reads up to {FORMAT_VERSION}. "
            "Upgrade elastic-reasoner."
        )
    return FORMAT_VERSION


def migrated_options(options: Mapping[str, Any], default_view: str) -> dict[str, Any]:
    """A processor's arguments from a checkpoint, a starter or a recipe. Present ones stay as they are."""
    options, view = dict(options), options.get("language", default_view)
    if isinstance(options.get("layout"), list):
        options["layout"] = _named_layout(view, options["layout"])
    scorers = {name: dict(scorer) for name, scorer in (options.get("scorers") or {}).items()}
    for key, name in (("calibration", view), ("records_calibration", "records")):
        if listed := options.pop(key, None):
            scorers.setdefault(name, {})["weights"] = _named_weights(listed, name, options.get("layout") or {})
    for key in ("clue_weights", "reranks_only_reports"):
        if value := options.pop(key, None):
            scorers.setdefault(view, {})[key] = value
    return options | {"scorers": scorers} if scorers else options


def _named_layout(language: str, listed: Sequence[str]) -> dict[str, str]:
    """The layout for a list of options. A part of a layout's options gives the nearest layout, with a warning."""
    name, options = _LISTED_OPTIONS.get(language, ("", ()))
    check_names("layout", listed, options)
    if not listed:
        return {}
    has_it = options[0] in listed
    if changed := [option for option in options if (option in listed) != has_it]:
        warnings.warn(
            f"The layout options are no longer set one by one. This turns {'on' if has_it else 'off'} "
            f"{', '.join(changed)}, so a model that was trained otherwise may need fine-tuning.",
            stacklevel=3,
        )
    return {language: name} if has_it else {}


def _named_weights(listed: Sequence[float], view: str, layout: Mapping[str, str]) -> dict[str, float]:
    is_in_digits = view == "mathqa" and layout.get(view, "digits") == "digits"
    signs = _REPORT_SIGNS if is_in_digits else _LISTED_SIGNS[view]
    weights = dict(zip(("support_odds", "log_answerable", "answerable_odds", "bias", *signs), listed, strict=False))
    if is_in_digits:  # It had the signs of a report. Only this one was ever set, and nearly always.
        weights["bias"] += weights.pop("bare", 0.0)
    return weights
