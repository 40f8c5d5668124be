"""Every language, by name."""

from .language import Language
from .language_finqa import FINQA
from .language_mathqa import MATHQA

LANGUAGES: dict[str, Language] = {language.name: language for language in (FINQA, MATHQA)}


def get_language(name: str) -> Language:
    """The language called `name`, which parses, prints and executes its programs."""
    if name not in LANGUAGES:
        raise ValueError(f"unknown language {name!r}; choose one of {', '.join(LANGUAGES)}")
    return LANGUAGES[name]
