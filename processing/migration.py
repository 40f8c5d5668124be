"""Brings the settings of a processor from an earlier format version to the present one."""

import warnings
from collections.abc import Sequence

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
_BIAS, _WITHOUT_CONTEXT = 3, 9  # Places in a calibration.


def migrated_version(version: int) -> int:
    """The version in which a processor is saved again. Its constructor fills in what an older one lacks."""
    if version > FORMAT_VERSION:
        raise ValueError(
            f"This processor was saved in format version {version}, and this release reads up to {FORMAT_VERSION}. "
            "Upgrade elastic-reasoner."
        )
    return FORMAT_VERSION


def named_layout(language: str, listed: Sequence[str]) -> dict[str, str]:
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


def migrated_calibration(calibration: list[float] | None, version: int, layout: dict[str, str]) -> list[float] | None:
    """Before version 3, a word problem in digits had the signs of a report, which all but never vary in one."""
    if version >= 3 or layout.get("mathqa") != "digits" or not calibration or len(calibration) <= _WITHOUT_CONTEXT:
        return calibration
    bias = calibration[_BIAS] + calibration[_WITHOUT_CONTEXT]
    return [*calibration[:_BIAS], bias, *[0.0] * (len(calibration) - _BIAS - 1)]
