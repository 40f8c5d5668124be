"""Brings a recipe of format version 2 to the present keys."""

from typing import Any

# These counted the problems to draw in each epoch, from templates. The corpus's subject takes their place.
_PROBLEM_KEYS = {"everyday_problems": "everyday", "made_up_word_problems": "everyday", "school_problems": "school"}
_VARIED = {"perturb": 0.8, "unanswerable": 0.04}


def migrated_recipe(settings: dict[str, Any]) -> dict[str, Any]:
    """Present settings stay as they are."""
    settings = dict(settings)
    counts: dict[str, int] = {}
    for key, subject in _PROBLEM_KEYS.items():
        if key in settings:
            counts[subject] = counts.get(subject, 0) + _count(key, settings.pop(key))
    for subject, count in counts.items():
        _set_part(settings, "train_data", f"train:{subject}", count, _VARIED)
        if count and (dev := settings.get("made_up_dev_questions")):
            own = round(dev * count / (count + settings.get("drawn_problems", 0)))
            settings["made_up_dev_questions"] = dev - own
            _set_part(settings, "dev_data", f"dev:{subject}", own, {})
    return settings


def _count(key: str, value: Any) -> int:
    if not isinstance(value, int) or value < 0:
        raise ValueError(f"{key} should be a whole number, 0 or more, not {value!r}.")
    return value


def _set_part(settings: dict[str, Any], key: str, part: str, count: int, options: dict[str, float]) -> None:
    """In place of the recipe's own entry, which the count may override."""
    others = [entry for entry in settings.get(key, []) if not (isinstance(entry, dict) and entry.get("file") == part)]
    settings[key] = others + [{"dataset": "corpus", "file": part, "limit": count, **options}] * bool(count)
