"""Every language, by name."""

from .language import Language
from .language_calculation import CALCULATION
from .language_finqa import FINQA
from .language_mathqa import MATHQA
from .language_pgps9k import PGPS9K
from .language_proving import PROVING

LANGUAGES: dict[str, Language] = {language.name: language for language in (FINQA, MATHQA, CALCULATION, PROVING, PGPS9K)}


def get_language(name: str) -> Language:
    """The language called `name`, which parses, prints and executes its programs."""
    if name not in LANGUAGES:
        raise ValueError(f"unknown language {name!r}; choose one of {', '.join(LANGUAGES)}")
    return LANGUAGES[name]
